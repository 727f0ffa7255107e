//! Import of Duo games written as four-character move codes such as `55t6`: a column, a row, a piece and its
//! orientation.

use super::{DamagedGame, FormatError, blksgf};
use crate::game::Record;
use crate::rules::{Colour, Game, Move, Point, Setup, Variant};

/// Drawings of the pieces `a` to `u` in orientation 0, top row first, with `/` between rows. The `o` is the cell at a
/// code's column and row.
const PIECES: [&str; 21] = [
    "o",
    "o/#",
    "#/o/#",
    "#/o#",
    "#/o/#/#",
    ".#/.o/##",
    "#/o#/#",
    "o#/##",
    "#o/.##",
    "#/#/o/#/#",
    ".#/.#/.o/##",
    ".#/.#/#o/#",
    ".#/#o/##",
    "##/.o/##",
    "#/o#/#/#",
    ".#/.o/###",
    "#/#/o##",
    "##/.o#/..#",
    "#/#o#/..#",
    "#/#o#/.#",
    ".#/#o#/.#",
];
const PASSES: [&str; 2] = ["0000", "----"];
const ROWS: i16 = 14;
/// The most words in a label such as `Player 1:`.
const MAX_LABEL_WORDS: usize = 3;
/// The most characters of a bad code that an error message quotes.
const MAX_QUOTED_CHARS: usize = 12;
/// The word count above which a text is not taken for a game. The longest game has 42 moves and as many passes.
const MAX_WORDS: usize = 1000;

/// The radix of a code's column and row digits, which run from `1` to `e`.
const COORDINATE_RADIX: u32 = 15;
const ORIENTATIONS: u32 = 8;

/// Returns the cells of a drawing in [`PIECES`], as offsets right and down from its `o`.
fn offsets(drawing: &str) -> Option<Vec<(i16, i16)>> {
    let mut cells = Vec::new();
    let mut pivot = None;
    for (row, y) in drawing.split('/').zip(0..) {
        for (mark, x) in row.bytes().zip(0..) {
            if mark == b'o' {
                pivot = Some((x, y));
            }
            if mark != b'.' {
                cells.push((x, y));
            }
        }
    }
    let (pivot_x, pivot_y): (i16, i16) = pivot?;
    Some(cells.into_iter().map(|(x, y)| (x - pivot_x, y - pivot_y)).collect())
}

/// Parses a code into the cells that its piece covers. Returns `None` for a pass or a malformed code.
fn cells(code: &str) -> Option<Move> {
    let &[column, row, piece, orientation] = code.to_ascii_lowercase().as_bytes() else { return None };
    let number = |digit: u8, radix| char::from(digit).to_digit(radix).map(|value| value as i16);
    let coordinate = |digit| number(digit, COORDINATE_RADIX).filter(|&value| value > 0);
    let centre = Point::new(coordinate(column)? - 1, ROWS - coordinate(row)?);
    let orientation = number(orientation, ORIENTATIONS)?;
    let drawing = PIECES.get(usize::from(piece.checked_sub(b'a')?))?;
    // Every second orientation adds a quarter turn clockwise, and an odd one is then mirrored.
    let point = |offset: (i16, i16)| {
        let (right, down) = (0..orientation / 2).fold(offset, |(right, down), _| (-down, right));
        centre.moved(if orientation % 2 == 1 { -right } else { right }, -down)
    };
    Some(Move::from_points(offsets(drawing)?.into_iter().map(point).collect()))
}

fn is_code(word: &str) -> bool {
    PASSES.contains(&word) || cells(word).is_some()
}

/// Extracts the words that should be move codes, skipping labels (which end in a colon) and move numbers (which end
/// in a full stop).
fn codes(text: &str) -> Vec<&str> {
    let mut codes: Vec<&str> = Vec::new();
    for line in text.split(['\n', '\r', '/']) {
        let line_start = codes.len();
        let words = line.split(|letter: char| {
            letter.is_whitespace() || matches!(letter, ',' | ';' | '"' | '>' | '\u{feff}')
        });
        for word in words.flat_map(|word| word.split_inclusive(':')) {
            if word.ends_with(':') {
                let earlier = codes[line_start..].iter().rev().take(MAX_LABEL_WORDS - 1);
                codes.truncate(codes.len() - earlier.take_while(|word| is_in_label(word)).count());
            } else if word.strip_suffix('.').is_none_or(|number| number.parse::<u8>().is_err()) {
                let code = word.trim_end_matches('.');
                if !code.is_empty() {
                    codes.push(code);
                }
            }
            if codes.len() > MAX_WORDS {
                return Vec::new();
            }
        }
    }
    codes
}

/// Whether a word before a colon can be part of a label. A longer word with digits cannot, so that a mistyped code is
/// reported rather than skipped.
fn is_in_label(word: &str) -> bool {
    !is_code(word) && (word.chars().all(char::is_alphabetic) || word.len() <= 2)
}

/// Parses a game of move codes. Returns `None` if the text is not in this format, which requires at least half of its
/// words to be codes.
pub(crate) fn read(text: &str) -> Option<Result<Record, DamagedGame>> {
    let codes = codes(text);
    let moves = codes.iter().filter(|code| cells(code).is_some()).count();
    let valid_codes = codes.iter().filter(|code| is_code(code)).count();
    if moves == 0 || 2 * valid_codes < codes.len() {
        return None;
    }
    let mut record = Record::with_guests(Game::new(Setup::new(Variant::duo())));
    let played = play(&mut record, &codes);
    record.id = blksgf::id_of(&record, None);
    Some(match played {
        Ok(()) => Ok(record),
        Err(problem) => {
            Err(DamagedGame { problem, salvaged: (record.moves_played() > 0).then(|| Box::new(record)) })
        }
    })
}

/// Plays the codes into `record`, stopping at the first malformed or illegal one.
fn play(record: &mut Record, codes: &[&str]) -> Result<(), FormatError> {
    let other = |colour: Colour| Colour::ALL[1 - colour.index()];
    let mut colour = Colour::FIRST;
    for (&code, number) in codes.iter().zip(1..) {
        if !PASSES.contains(&code) {
            let quoted =
                || code.chars().filter(|letter| !letter.is_control()).take(MAX_QUOTED_CHARS).collect();
            let bad = |breach| FormatError::BadCode { number, code: quoted(), breach };
            let cells = cells(code).ok_or_else(|| bad(None))?;
            // A colour that cannot place has passed, even if the text leaves the pass out.
            if !record.game().position().can_place(colour) {
                colour = other(colour);
            }
            let played =
                record.game().turn_of(colour, &cells).and_then(|turn| record.add(record.plain_play(turn)));
            played.map_err(|refusal| bad(Some(refusal.broken_rule)))?;
        }
        colour = other(colour);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::tests::moves;
    use crate::rules::Reason;

    const GAME: [&str; 4] = ["55a0", "aab2", "76c2", "b8c0"];

    #[test]
    fn every_code_is_its_own_piece_in_every_orientation() {
        let tables = Variant::duo().kit.tables();
        let placements = |piece: char| {
            (0..8).map(move |it| tables.placement(&cells(&format!("77{piece}{it}")).unwrap()).unwrap())
        };
        let mut orientations = Vec::from_iter(('a'..='u').flat_map(placements).map(|it| it.orientation));
        orientations.sort_unstable();
        orientations.dedup();
        assert_eq!(orientations.len(), 91);
        assert_eq!(
            ["55d0", "55d1", "55d2"].map(|it| cells(it).unwrap().to_string()),
            ["e10,f10,e11", "d10,e10,e11", "e9,e10,f10"]
        );
    }

    #[test]
    fn a_game_reads_the_same_however_it_is_written() {
        let plain = read(&GAME.join("/")).unwrap().unwrap();
        assert_eq!(moves(&plain)[..2], ["e10", "i5,j5"]);
        let labelled = |label: &dyn Fn(usize) -> String| {
            Vec::from_iter(GAME.iter().zip(0..).map(|(code, it)| label(it) + code))
        };
        let players = labelled(&|it| format!("Player {}: ", it % 2 + 1));
        for text in [
            GAME.join(" ").to_uppercase(),
            format!("\u{feff}{}/0000/----\r\n", GAME.join("\r\n")),
            players.join("\n"),
            players.join(" "),
            labelled(&|_| "Violet:".to_owned()).join("/"),
            labelled(&|it| format!("{}. ", it + 1)).join(", "),
        ] {
            assert_eq!(read(&text), Some(Ok(plain.clone())), "{text}");
        }
        assert_eq!(["", "0000", "Try 55a0 or a later move"].map(read), [None, None, None]);
    }

    #[test]
    fn a_bad_code_is_named_with_its_place() {
        let fault = |text: &str| {
            let DamagedGame { problem: FormatError::BadCode { number, code, breach }, salvaged: beginning } =
                read(text).unwrap().unwrap_err()
            else {
                panic!()
            };
            (number, code, breach.map(|it| it.reason), beginning.map_or(0, |it| it.moves_played()))
        };
        assert_eq!(fault("55a0 0000 76z2 aab2"), (3, "76z2".to_owned(), None, 1));
        assert_eq!(fault("P1: 55a9 P2: aab2"), (1, "55a9".to_owned(), None, 0));
        assert_eq!(fault("55a0/aab2/56b0"), (3, "56b0".to_owned(), Some(Reason::Edge), 2));
        assert_eq!(fault("11u0"), (1, "11u0".to_owned(), Some(Reason::Piece), 0));
    }
}
