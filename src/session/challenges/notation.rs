//! Reads a challenge from its lines of text. The top of `path.txt` describes the notation.

use crate::rules::{Board, Cell, CellSet, Colour, Game, Move, PieceSet, Scoring, Setup, Tables, Variant};
use crate::session::goal::Goal;
use crate::session::task::Task;

pub(crate) fn board_named(name: &str) -> Option<&'static Variant> {
    Variant::small_boards().find(|board| board.name == name)
}

/// The cells of each row of a drawing, from the top. In 3D a row holds each level in turn, from the lowest.
pub(crate) fn rows(board: &Board) -> impl Iterator<Item = Vec<Cell>> {
    (0..board.rows).rev().map(|y| board.cells.iter().filter(|&cell| board.point(cell).y == y).collect())
}

/// The set-up of a challenge. An ending is won on cells alone, which a child can count.
pub(crate) fn setup(board: &'static Variant) -> Setup {
    Setup { scoring: Scoring::Simple, ..Setup::new(board) }
}

pub(crate) fn read(text: &str) -> Option<(Game, Task)> {
    let mut lines = text.lines();
    let [_name, board, goal, "par", par] = lines.next()?.split(' ').collect::<Vec<_>>()[..] else {
        return None;
    };
    let setup = setup(board_named(board)?);
    let tables = setup.variant.kit.tables();
    let hands = lines.next()?.strip_prefix("hand ")?;
    let (own, opposing) = hands.split_once(" against ").unwrap_or((hands, ""));
    let marks = read_drawing(&tables.board, lines)?;
    let game = Game::with_presets(setup, &pieces(&tables.board, &marks)).ok()?;
    let hands = [read_hand(tables, own)?, read_hand(tables, opposing)?];
    let game = game.with_hands(|colour| hands.get(colour.index()).copied().unwrap_or(PieceSet::EMPTY));

    let par = par.parse().ok()?;
    let stars = cells_marked(&marks, '*');
    let held = |colour| game.position().pieces_left(colour).count() as u8;
    let goal = match goal {
        "cover" => Goal::Cover { stars, pieces: held(Colour::FIRST) },
        "all" => Goal::PlaceAll,
        "bonus" => Goal::Bonus,
        "keep" => Goal::KeepMoving { pieces: par },
        "block" => Goal::Block { stars, turns: held(Colour::ALL[1]) },
        "win" => Goal::Win { lead: 1 },
        _ => return None,
    };
    Some((game, Task { goal, par: Some(par) }))
}

fn read_hand(tables: &Tables, names: &str) -> Option<PieceSet> {
    names.split_whitespace().map(|name| tables.pieces().find(|&piece| tables.name(piece) == name)).collect()
}

/// Each cell with its mark, or `None` if the drawing does not have the board's shape.
fn read_drawing<'a>(board: &Board, mut lines: impl Iterator<Item = &'a str>) -> Option<Vec<(Cell, char)>> {
    let mut marks = Vec::new();
    for row in rows(board) {
        let drawn: Vec<char> = lines.next()?.chars().filter(|mark| !matches!(mark, ' ' | '|')).collect();
        if drawn.len() != row.len() {
            return None;
        }
        marks.extend(row.into_iter().zip(drawn));
    }
    Some(marks)
}

fn cells_marked(marks: &[(Cell, char)], wanted: char) -> CellSet {
    marks.iter().filter(|&&(_, mark)| mark == wanted).map(|&(cell, _)| cell).collect()
}

/// The pieces in a drawing. Each is a group of one letter, joined by sides.
fn pieces(board: &Board, marks: &[(Cell, char)]) -> Vec<(Colour, Move)> {
    let mut pieces = Vec::new();
    let mut taken = CellSet::EMPTY;
    for &(cell, mark) in marks {
        if mark.is_ascii_alphabetic() && !taken.contains(cell) {
            let piece = board.region(cell, cells_marked(marks, mark));
            taken |= piece;
            let colour = Colour::ALL[usize::from(mark.is_ascii_uppercase())];
            pieces.push((colour, Move::from_points(board.points(piece).collect())));
        }
    }
    pieces
}
