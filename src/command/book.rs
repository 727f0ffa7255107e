//! `hjorne book`: grows the opening book of Duo, one searched position at a time (Lincke's drop-out expansion).

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use clap::builder::RangedU64ValueParser;

use crate::engine::book::{CoveredCells, MAX_MOVES, SYMMETRIES, covered_cells};
use crate::engine::{Computer, Effort};
use crate::rules::{Game, Placement, Setup, Turn, Variant};

/// How many moves of each position are evaluated.
const LINES: usize = 8;
/// How far behind the best a move may be and still go in the book, in tenths of a point. Having several moves makes
/// games vary.
const MARGIN: i32 = 4;
/// The wider margin for the first move, which nearly every game takes from the book.
const FIRST_MOVE_MARGIN: i32 = 20;
/// The cost of each move of depth when choosing the next position to add, in tenths of a point. It is added to the
/// points that the moves have lost.
const DEPTH_COST: i32 = 4;

#[derive(clap::Args)]
pub struct Arguments {
    /// How many positions the book is to have
    #[arg(long, default_value_t = 400, value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    positions: usize,
    /// How many positions to search from each
    #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(u32).range(1..))]
    nodes: u32,
}

/// A candidate move in a book position.
struct BookMove {
    placement: Placement,
    /// The mover's lead in tenths of a point, as the search of the position before the move found it.
    lead: i32,
    after: Game,
    /// The key of the position after the move.
    key: CoveredCells,
}

/// A searched position with its candidate moves.
struct BookEntry {
    game: Game,
    choices: Vec<BookMove>,
}

/// The searched positions, by key.
#[derive(Default)]
struct Book(BTreeMap<CoveredCells, BookEntry>);

/// A position's canonical key, which is the same for all its rotations and reflections.
fn key(game: &Game) -> CoveredCells {
    let Some(colour) = game.to_move() else { return CoveredCells::default() };
    SYMMETRIES.map(|symmetry| covered_cells(game, colour, symmetry)).min().unwrap_or_default()
}

impl Book {
    /// The mover's lead after a move: by minimax where the book has the next position, and otherwise from the search.
    fn lead(&self, choice: &BookMove) -> i32 {
        self.0.get(&choice.key).map_or(choice.lead, |entry| -self.best_lead(entry))
    }

    fn best_lead(&self, entry: &BookEntry) -> i32 {
        entry.choices.iter().map(|choice| self.lead(choice)).max().unwrap_or(0)
    }

    /// The cheapest position outside the book that can be reached from this entry, with its cost. Good play is
    /// likeliest to reach that position.
    fn cheapest_expansion<'a>(&'a self, entry: &'a BookEntry) -> Option<(i32, &'a Game)> {
        let best = self.best_lead(entry);
        let through = |choice: &'a BookMove| {
            let (cost, game) = self
                .0
                .get(&choice.key)
                .map_or(Some((0, &choice.after)), |next| self.cheapest_expansion(next))?;
            Some((cost + DEPTH_COST + best - self.lead(choice), game))
        };
        if entry.game.turns().len() >= MAX_MOVES {
            return None;
        }
        entry.choices.iter().filter_map(through).min_by_key(|&(cost, _)| cost)
    }

    /// Searches a position, and adds it to the book. Returns `None` if it has no move.
    fn add(&mut self, game: Game, computer: &mut Computer, nodes: u32) -> Option<()> {
        let colour = game.to_move()?;
        let mut keys = BTreeSet::new();
        let mut choices = Vec::new();
        for line in computer.analyse(&game, colour, Effort::Nodes(nodes), LINES)?.lines {
            let placement = line.moves[0];
            let mut after = game.clone();
            if after.place(Turn { colour, placement }).is_err() {
                continue;
            }
            let key = key(&after);
            // Of moves that lead to symmetric positions, only the first is kept.
            if keys.insert(key.clone()) {
                choices.push(BookMove { placement, lead: line.leads[colour.index()], after, key });
            }
        }
        self.0.insert(key(&game), BookEntry { game, choices });
        Some(())
    }

    /// Formats an entry as a line of the book's file.
    fn line(&self, entry: &BookEntry) -> String {
        let BookEntry { game, choices } = entry;
        let least = self.best_lead(entry) - if game.turns().is_empty() { FIRST_MOVE_MARGIN } else { MARGIN };
        let good = choices.iter().filter(|choice| self.lead(choice) >= least);
        let before = game.moves().map(|(_, cells)| cells.to_string());
        let after = good.map(|choice| game.tables().to_move(choice.placement).to_string());
        before.chain([">".to_owned()]).chain(after).collect::<Vec<_>>().join(" ")
    }
}

pub fn run(Arguments { positions, nodes }: Arguments, out: &mut impl Write) -> io::Result<()> {
    let start = Game::new(Setup { free_start: false, ..Setup::new(Variant::duo()) });
    let mut computer = Computer::new(1, || 0.0);
    let mut book = Book::default();
    let mut next = Some(start.clone());
    while let Some(game) = next.filter(|_| book.0.len() < positions) {
        next = book
            .add(game, &mut computer, nodes)
            .and_then(|()| Some(book.cheapest_expansion(book.0.get(&key(&start))?)?.1.clone()));
        super::progress(&mut io::stderr(), format_args!("{}/{positions}", book.0.len()));
    }
    let lines: BTreeSet<String> = book.0.values().map(|entry| book.line(entry)).collect();
    for line in lines {
        writeln!(out, "{line}")?;
    }
    Ok(())
}
