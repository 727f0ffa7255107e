//! Plays from the opening books, which are built into the engine. `hjorne book` grows them.

use std::sync::OnceLock;

use fastrand::Rng;

use super::gumbel::sample_softmax;
use crate::game::{AnalysisLine, Book, BookName, is_opening};
use crate::rules::{Colour, Game, Placement, PositionImages, Turn};

/// How freely a move is drawn from a book. Both numbers are in tenths of a point.
#[derive(Clone, Copy)]
pub(crate) struct Variety {
    /// The most that a move may lose against the best.
    pub margin: i32,
    /// The loss that makes a move e times less likely.
    pub temperature: f32,
}

impl Variety {
    /// For a colour's first move, where variety shows most. Where four play, the values of first moves that are about
    /// equally good can be over two points apart, so a narrower margin may leave only one.
    const FIRST_MOVE: Self = Self { margin: 30, temperature: 12.0 };
    const LATER_MOVE: Self = Self { margin: 4, temperature: 3.0 };

    /// The variety with which the engine plays in this position.
    pub fn of(game: &Game) -> Self {
        if game.pieces().len() < game.tables().kit.colours { Self::FIRST_MOVE } else { Self::LATER_MOVE }
    }

    /// Draws one of these moves of the colour on turn, which are sorted with the best first.
    pub fn draw<'a>(
        self,
        game: &Game,
        lines: &'a [AnalysisLine],
        random: &mut Rng,
    ) -> Option<&'a AnalysisLine> {
        let side = game.placing_side(game.to_move()?);
        let least = lines.first()?.leads[side].saturating_sub(self.margin);
        let good = lines.iter().filter(|line| line.leads[side] >= least);
        sample_softmax(good.map(|line| (line.leads[side] as f32 / self.temperature, line)), random)
    }
}

/// The game after a legal move of the colour on turn.
pub(crate) fn after_move(game: &Game, placement: Placement) -> Option<Game> {
    let mut after = game.clone();
    after.place(Turn { colour: game.to_move()?, placement }).ok()?;
    Some(after)
}

/// The text of a built-in book. The page fetches the same file.
fn file(name: BookName) -> &'static str {
    match name {
        BookName::Duo => include_str!("../../../static/books/duo.txt"),
        BookName::OriginalForTwo => include_str!("../../../static/books/original-2.txt"),
        BookName::OriginalForFour => include_str!("../../../static/books/original-4.txt"),
    }
}

/// A built-in book, which is indexed on first use.
fn built_in(name: BookName) -> Option<&'static Book> {
    static BOOKS: [OnceLock<Option<Book>>; 3] = [const { OnceLock::new() }; 3];
    BOOKS[name as usize].get_or_init(|| Book::parse(name, file(name))).as_ref()
}

/// Draws a good move for the colour from the game's book. Returns `None` if the engine is to search instead.
pub(super) fn choose_move(game: &Game, colour: Colour, random: &mut Rng) -> Option<Placement> {
    if game.to_move() != Some(colour) || !is_opening(game) {
        return None;
    }
    choose_from(built_in(BookName::of(game.setup())?)?, game, random)
}

/// Draws one of the good moves whose next position is in the book too, and then one of its mirror images. Any other
/// move's value rests on a part of one search, so the engine's own search is better if the best move is such a one.
fn choose_from(book: &Book, game: &Game, random: &mut Rng) -> Option<Placement> {
    let is_followed_up = |line: &AnalysisLine| {
        after_move(game, line.moves[0]).is_some_and(|after| !book.moves(&after).is_empty())
    };
    let mut lines = book.moves(game);
    if !is_followed_up(lines.first()?) {
        return None;
    }
    lines.retain(is_followed_up);
    let line = Variety::of(game).draw(game, &lines, random)?;
    random.choice(PositionImages::of(game).equivalent_moves(line.moves[0]))
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;
    use crate::rules::Setup;
    use crate::rules::tests::{played, setup};
    use crate::words::Word;

    /// How often each move is chosen in 200 tries.
    fn choices(book: &str, moves: &[&str]) -> BTreeMap<String, usize> {
        let book = Book::parse(BookName::Duo, book).unwrap();
        let game = played(Setup { free_start: false, ..setup("Blokus Duo") }, moves);
        let mut random = Rng::with_seed(1);
        let mut counts = BTreeMap::new();
        for placement in (0..200).filter_map(|_| choose_from(&book, &game, &mut random)) {
            *counts.entry(game.tables().to_move(placement).to_string()).or_default() += 1;
        }
        counts
    }

    #[test]
    fn good_moves_are_drawn_in_each_mirror_image_and_the_better_more_often() {
        let book = "own > e10=50 e10,e11,e12=45 e10,f10=20 e10,f10,g10=19
            own e10 > j5=-50
            own e10,f10 > j5=-20
            own e10,f10,g10 > j5=-19";
        let counts = choices(book, &[]);
        assert_eq!(Vec::from_iter(counts.keys()), ["e10", "e10,f10", "e9,e10"]);
        assert!(counts["e10"] > 140, "{counts:?}");
    }

    #[test]
    fn the_engine_searches_where_the_best_move_is_not_followed_up() {
        let book = "own e10 > j5=5 j5,j6=4\nown e10 j5,j6 > f11,f12=-4";
        assert_eq!(choices(book, &["e10"]), BTreeMap::new());
    }

    #[test]
    fn every_line_of_the_books_is_legal_and_is_a_position_of_its_own() {
        for name in BookName::all() {
            let mut keys = BTreeSet::new();
            for line in file(name).lines() {
                let words: Vec<&str> = line.split(' ').take_while(|&word| word != ">").collect();
                let game = played(
                    Setup { free_start: words[0] == "free", ..Setup::new(name.variant()) },
                    &words[1..],
                );
                assert_eq!(built_in(name).unwrap().moves(&game).len(), line.matches('=').count(), "{line}");
                assert!(keys.insert(PositionImages::of(&game).canonical_key()), "{line}");
            }
            assert!(keys.len() >= if name == BookName::Duo { 2000 } else { 500 }, "{name:?}");
        }
    }

    #[test]
    fn the_first_move_varies_beyond_its_mirror_images() {
        for name in BookName::all() {
            for free_start in [false, true] {
                let game = Game::new(Setup { free_start, ..Setup::new(name.variant()) });
                let mut random = Rng::with_seed(1);
                let mut draw =
                    || after_move(&game, choose_move(&game, Colour::FIRST, &mut random).unwrap()).unwrap();
                let keys: BTreeSet<_> =
                    (0..50).map(|_| PositionImages::of(&draw()).canonical_key()).collect();
                assert!(keys.len() >= 3, "{name:?} has {} first moves", keys.len());
            }
        }
    }
}
