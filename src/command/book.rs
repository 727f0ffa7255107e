//! `hjorne book`: grows an opening book by self-play.
//!
//! The engine plays the book against itself, more freely than it does in earnest. The first position outside the book
//! is searched and added, and its value is backed up along the game by minimax.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use clap::builder::RangedU64ValueParser;

use super::progress;
use crate::engine::book::{Variety, after_move};
use crate::engine::{Computer, Effort};
use crate::game::{AnalysisLine, Book, BookName, MAX_BOOK_DEPTH};
use crate::rules::{Game, Placement, PositionImages, PositionKey, Setup, Variant};
use crate::words::Word;

/// How many moves of a position are searched. A symmetric position gets as many again for each of its symmetries, and
/// as many more nodes, since the search treats mirror images as different moves.
const LINES: usize = 6;
/// The most moves that a position keeps.
const MAX_LINES: usize = 12;
/// How much higher the temperature of self-play is than that of the engine's play from the finished book.
const EXPLORATION: f32 = 2.0;

#[derive(clap::Args)]
pub struct Arguments {
    /// The game: Blokus Duo, Blokus Two-Player or Blokus
    #[arg(long, value_name = "NAME", default_value = "Blokus Duo", value_parser = book_of_game)]
    game: BookName,
    /// How many positions the book is to have
    #[arg(long, default_value_t = 2000, value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    positions: usize,
    /// How many positions to search from each
    #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(u32).range(1..))]
    nodes: u32,
}

/// Parses the name of a game that has a book.
fn book_of_game(name: &str) -> Result<BookName, String> {
    let variant = Variant::named(name).map_err(|error| error.to_string())?;
    BookName::of(&Setup::new(variant)).ok_or_else(|| {
        let names: Vec<&str> = BookName::all().map(|name| name.variant().name).collect();
        format!("{} has no book; try {}", variant.name, names.join(", "))
    })
}

/// The index of the side on turn, or 0 when the game is over.
fn side_on_turn(game: &Game) -> usize {
    game.to_move().map_or(0, |colour| game.placing_side(colour))
}

/// A searched position.
struct Entry {
    game: Game,
    /// The moves with their values, the best first.
    lines: Vec<AnalysisLine>,
    /// The key of the position after each move.
    successors: BTreeMap<Placement, PositionKey>,
}

impl Entry {
    /// Searches a position. Of moves that lead to symmetric positions, the most searched is kept.
    fn search(game: Game, computer: &mut Computer, nodes: u32) -> Self {
        let symmetries = PositionImages::of(&game).symmetry_count();
        let effort = Effort::Nodes(nodes.saturating_mul(symmetries as u32));
        let analysis =
            game.to_move().and_then(|colour| computer.analyse(&game, colour, effort, LINES * symmetries));
        let mut candidates = analysis.map(|analysis| analysis.lines).unwrap_or_default();
        candidates.sort_by_key(|line| Reverse(line.visits));

        let side = side_on_turn(&game);
        let mut lines: Vec<AnalysisLine> = Vec::new();
        let mut successors = BTreeMap::new();
        for mut line in candidates {
            let Some(after) = after_move(&game, line.moves[0]) else { continue };
            let key = PositionImages::of(&after).canonical_key();
            if lines.len() == MAX_LINES || successors.values().any(|&known| known == key) {
                continue;
            }
            // A less searched move that looks better than the search's choice is mostly noise, which minimax would pick.
            if let Some(choice) = lines.first().filter(|choice| choice.leads[side] < line.leads[side]) {
                line.leads = choice.leads;
            }
            successors.insert(line.moves[0], key);
            lines.push(line);
        }
        Self { game, lines, successors }
    }
}

/// A book that is being grown: the searched positions, by their canonical keys.
#[derive(Default)]
struct GrowingBook(BTreeMap<PositionKey, Entry>);

impl GrowingBook {
    /// Plays from `start` until the game leaves the book, and adds that position unless it is too deep.
    fn play_game(&mut self, start: &Game, computer: &mut Computer, nodes: u32) {
        let mut key = PositionImages::of(start).canonical_key();
        let mut game = Some(start.clone());
        let mut path = vec![key];
        while let Some(entry) = self.0.get(&key) {
            let temperature = EXPLORATION * Variety::of(&entry.game).temperature;
            let variety = Variety { margin: i32::MAX, temperature };
            let Some(line) = variety.draw(&entry.game, &entry.lines, &mut computer.random) else { return };
            key = entry.successors[&line.moves[0]];
            game = after_move(&entry.game, line.moves[0]);
            path.push(key);
        }
        let Some(game) = game.filter(|game| game.turns().len() <= MAX_BOOK_DEPTH) else { return };
        self.0.insert(key, Entry::search(game, computer, nodes));
        for &key in path.iter().rev() {
            self.back_up(key);
        }
    }

    /// Gives each move of a position the value of the best reply, where the book has one, and sorts the moves again.
    fn back_up(&mut self, key: PositionKey) {
        let Some(mut entry) = self.0.remove(&key) else { return };
        for line in &mut entry.lines {
            if let Some(reply) =
                self.0.get(&entry.successors[&line.moves[0]]).and_then(|next| next.lines.first())
            {
                line.leads = reply.leads;
            }
        }
        let side = side_on_turn(&entry.game);
        entry.lines.sort_by_key(|line| Reverse(line.leads[side]));
        self.0.insert(key, entry);
    }

    /// Backs up every position, the deepest first. A game backs up only its own path, and not its transpositions.
    fn back_up_all(&mut self) {
        let mut keys: Vec<PositionKey> = self.0.keys().copied().collect();
        keys.sort_by_key(|key| Reverse(self.0[key].game.turns().len()));
        for key in keys {
            self.back_up(key);
        }
    }
}

pub fn run(Arguments { game, positions, nodes }: Arguments, out: &mut impl Write) -> io::Result<()> {
    let starts =
        [false, true].map(|free_start| Game::new(Setup { free_start, ..Setup::new(game.variant()) }));
    let mut computer = Computer::new(1, || 0.0);
    let mut book = GrowingBook::default();
    let bar = progress::bar(positions as u64, "positions");
    for start in starts.iter().cycle() {
        if book.0.len() >= positions {
            break;
        }
        book.play_game(start, &mut computer, nodes);
        bar.set_position(book.0.len() as u64);
    }
    drop(bar);
    book.back_up_all();
    let lines: BTreeSet<String> =
        book.0.values().map(|entry| Book::format_line(&entry.game, &entry.lines)).collect();
    for line in lines {
        writeln!(out, "{line}")?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grown_book_has_its_positions_and_each_move_has_the_value_of_the_best_reply() {
        let mut out = Vec::new();
        run(Arguments { game: BookName::Duo, positions: 6, nodes: 1 }, &mut out).unwrap();
        let text = String::from_utf8(out).unwrap();
        assert_eq!(text.lines().count(), 6);
        let book = Book::parse(BookName::Duo, &text).unwrap();
        let start = Game::new(Setup { free_start: false, ..Setup::new(Variant::duo()) });
        let lines = book.moves(&start);
        assert!(lines.is_sorted_by_key(|line| Reverse(line.leads[0])));
        let values = lines.iter().filter_map(|line| {
            Some([line.leads, book.moves(&after_move(&start, line.moves[0])?).first()?.leads])
        });
        let values: Vec<_> = values.collect();
        assert!(!values.is_empty() && values.iter().all(|[own, reply]| own == reply), "{text}");
    }

    #[test]
    fn a_game_with_no_book_is_refused() {
        assert_eq!(book_of_game("blokus two-player"), Ok(BookName::OriginalForTwo));
        assert_eq!(
            book_of_game("Blokus Trigon").unwrap_err(),
            "Blokus Trigon has no book; try Blokus Duo, Blokus Two-Player, Blokus"
        );
    }
}
