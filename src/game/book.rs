//! Opening books: which games have one, the form of their files, and looking up a position.
//!
//! Each line of a file is a position. It has the start rule, the moves that lead there, a `>`, and the moves that were
//! searched there, the best first:
//!
//! ```text
//! own e8,d9,e9,f9,e10 > j5,i6,j6,k6,j7=-31 i4,h5,i5,j5,i6=-38
//! ```
//!
//! A move's value is each side's [lead](super::AnalysisLine::leads), beginning with the side that makes it, and
//! separated by slashes. The last side's is left out, since the leads add up to zero.

use std::collections::HashMap;

use super::AnalysisLine;
use crate::rules::{
    Colour, Game, PieceSet, Placement, PositionImages, PositionKey, Scoring, Setup, Turn, Variant,
};
use crate::words::{Word, worded};

/// The most moves that lead to any position in a book.
pub(crate) const MAX_BOOK_DEPTH: usize = 16;

worded! {
    /// One of the opening books. Its word is the name of its file in `static/books`.
    BookName { Duo = "duo", OriginalForTwo = "original-2", OriginalForFour = "original-4" }
}

worded! {
    StartRule { Own = "own", Free = "free" }
}

impl BookName {
    /// The game that the book is grown for.
    pub fn variant(self) -> &'static Variant {
        match self {
            Self::Duo => Variant::duo(),
            Self::OriginalForTwo => Variant::original_for_two(),
            Self::OriginalForFour => Variant::original(),
        }
    }

    /// The book whose values are true of this set-up: it has the same kit, the same colours on each side, and the
    /// standard scoring. So two teams share the book for two players.
    pub fn of(setup: &Setup) -> Option<Self> {
        let colours_by_side = |setup: &Setup| setup.sides().into_iter().map(|side| side.colours);
        Self::all().find(|name| {
            std::ptr::eq(name.variant().kit, setup.variant.kit)
                && colours_by_side(&Setup::new(name.variant())).eq(colours_by_side(setup))
                && setup.scoring_in_force() == Scoring::Standard
        })
    }
}

/// Whether a book could have this position: it is early, and every colour is still in with its whole hand.
pub(crate) fn is_opening(game: &Game) -> bool {
    let position = game.position();
    game.pieces().len() <= MAX_BOOK_DEPTH
        && position.colours().all(|colour| !position.is_out(colour) && game.hand(colour) == PieceSet::ALL)
}

/// The indices of the sides in the order of play, from the one on turn.
fn sides_from_mover(game: &Game) -> Vec<usize> {
    let count = game.setup().sides().len();
    let mover = game.to_move().map_or(0, Colour::index);
    (0..count).map(|offset| (mover + offset) % count).collect()
}

/// An opening book, indexed by position.
#[derive(Debug)]
pub(crate) struct Book {
    /// The text of each position's moves, which is parsed when the position is looked up.
    positions: HashMap<PositionKey, String>,
}

impl Book {
    /// Parses a book's file. Returns `None` if the text is not a book.
    pub fn parse(name: BookName, text: &str) -> Option<Self> {
        let tables = name.variant().kit.tables();
        let position = |line: &str| {
            let (before, moves) = line.split_once('>')?;
            let mut words = before.split_whitespace();
            let free_start = StartRule::from_word(words.next()?)? == StartRule::Free;
            let turn = |(cells, &colour): (&str, &Colour)| {
                Some(Turn { colour, placement: tables.placement(&cells.parse().ok()?)? })
            };
            let colours = Colour::ALL[..tables.kit.colours].iter().cycle();
            let turns: Vec<Turn> = words.zip(colours).map(turn).collect::<Option<_>>()?;
            let setup = Setup { free_start, ..Setup::new(name.variant()) };
            Some((PositionKey::after(&setup, &turns), moves.to_owned()))
        };
        let positions: HashMap<_, _> = text.trim().lines().map(position).collect::<Option<_>>()?;
        (!positions.is_empty()).then_some(Self { positions })
    }

    /// Formats a position and its moves as a line of a book's file. Each of the `lines` gives one move.
    pub fn format_line(game: &Game, lines: &[AnalysisLine]) -> String {
        let rule = if game.setup().free_start { StartRule::Free } else { StartRule::Own };
        let mut words = vec![rule.word().to_owned()];
        words.extend(game.moves().map(|(_, cells)| cells.to_string()));
        words.push(">".to_owned());
        let mut sides = sides_from_mover(game);
        sides.pop();
        for line in lines {
            let leads: Vec<String> = sides.iter().map(|&side| line.leads[side].to_string()).collect();
            words.push(format!("{}={}", game.tables().to_move(line.moves[0]), leads.join("/")));
        }
        words.join(" ")
    }

    /// The book's moves for the colour on turn, the best first, each as a line of one move. Of moves that are symmetric
    /// to each other, one is listed. The list is empty outside the book.
    pub fn moves(&self, game: &Game) -> Vec<AnalysisLine> {
        let images = PositionImages::of(game);
        let found = images.keys().iter().find_map(|key| self.positions.get_key_value(key));
        let Some((&key, text)) = found.filter(|_| is_opening(game)) else { return Vec::new() };
        let sides = sides_from_mover(game);
        let line = |word: &str| {
            let (cells, values) = word.split_once('=')?;
            let placement: Placement = game.tables().placement(&cells.parse().ok()?)?;
            let mut values: Vec<i32> = values
                .split('/')
                .map(|value| value.parse::<i16>().ok().map(i32::from))
                .collect::<Option<_>>()?;
            values.push(-values.iter().sum::<i32>());
            let mut leads = [0; 4];
            for (&side, value) in sides.iter().zip(values) {
                leads[side] = value;
            }
            Some(AnalysisLine { moves: vec![*images.moves_for(key, placement).first()?], leads, visits: 0 })
        };
        text.split_whitespace().filter_map(line).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tests::{played, setup};
    use crate::rules::{Forfeit, Seating};

    fn moves(book: &Book, game: &Game) -> Vec<(String, [i32; 4])> {
        let listed = |line: AnalysisLine| (game.tables().to_move(line.moves[0]).to_string(), line.leads);
        book.moves(game).into_iter().map(listed).collect()
    }

    #[test]
    fn a_line_serves_its_mirror_images_under_either_start_rule() {
        let book = Book::parse(BookName::Duo, "own e10,f10 > j5,j6=-12\r\n\r\n").unwrap();
        let duo = Setup { free_start: true, ..setup("Blokus Duo") };
        for (first, reply) in [("e10,f10", "j5,j6"), ("e9,e10", "i5,j5"), ("i5,j5", "e9,e10")] {
            assert_eq!(moves(&book, &played(duo, &[first])), [(reply.to_owned(), [12, -12, 0, 0])]);
        }
        assert_eq!(moves(&book, &played(duo, &["d10,e10"])), []);
    }

    #[test]
    fn the_values_follow_the_sides_when_another_colour_begins() {
        let text = "free a20 > t20=10/20/30";
        let book = Book::parse(BookName::OriginalForFour, text).unwrap();
        let usual = Setup { free_start: true, ..setup("Blokus") };
        let game = played(usual, &["a20"]);
        assert_eq!(Book::format_line(&game, &book.moves(&game)), text);
        assert_eq!(moves(&book, &game)[0].1, [-60, 10, 20, 30]);
        let other = played(Setup { first: Colour::ALL[2], ..usual }, &["t1"]);
        assert_eq!(moves(&book, &other)[0].1, [20, 30, -60, 10]);
    }

    #[test]
    fn a_book_serves_only_the_games_that_its_values_are_true_of() {
        let book = |name, seating| BookName::of(&Setup { seating, ..setup(name) });
        assert_eq!(book("Blokus Duo", Seating::ColourEach), Some(BookName::Duo));
        assert_eq!(book("Blokus", Seating::ColourEach), Some(BookName::OriginalForFour));
        assert_eq!(book("Blokus", Seating::Teams), Some(BookName::OriginalForTwo));
        assert_eq!(book("Blokus Two-Player", Seating::TwoColoursEach), Some(BookName::OriginalForTwo));
        assert_eq!(book("Blokus", Seating::Solitaire), None);
        assert_eq!(book("Blokus Three-Player", Seating::SharedColour), None);
        assert_eq!(book("Blokus Three-Player", Seating::OneTakesTwo), None);
        assert_eq!(book("Blokus Junior Short", Seating::ColourEach), None);
        assert_eq!(BookName::of(&Setup { scoring: Scoring::Simple, ..setup("Blokus Duo") }), None);

        let book = Book::parse(BookName::OriginalForFour, "free a20 > t20=1/2/3").unwrap();
        let game = played(Setup { free_start: true, ..setup("Blokus") }, &["a20"]);
        let timed_out = game.with_forfeits(game.turns(), &[Forfeit { colour: Colour::ALL[3], moves: 1 }]);
        let own_starts = played(Setup { free_start: false, ..*game.setup() }, &["a20"]);
        assert_eq!([&game, &timed_out, &own_starts].map(|game| book.moves(game).len()), [1, 0, 0]);
    }

    #[test]
    fn another_text_is_no_book_and_a_bad_move_is_left_out() {
        for text in ["", "<html>Log in</html>", "own e10,z99 > j5=0", "Not found"] {
            assert!(Book::parse(BookName::Duo, text).is_none(), "{text}");
        }
        let book = Book::parse(BookName::Duo, "own e10 > a1=0 j5=x j5,j6=99999999999 j5=3 j5,j").unwrap();
        assert_eq!(moves(&book, &played(setup("Blokus Duo"), &["e10"])), [("j5".to_owned(), [-3, 3, 0, 0])]);
    }
}
