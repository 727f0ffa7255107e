//! A fixed search workload for timing. It does the same work natively and in the worker.

use std::sync::Arc;

use super::pattern_net::PatternNet;
use super::pausing::block_on;
use super::{Computer, Effort};
use crate::rules::{Game, Setup, Turn, Variant};

/// How many moves the benchmark plays.
pub(crate) const SEARCHES: usize = 12;
/// The node budget for each move.
pub(crate) const NODES: u32 = 1000;

/// What one run of the benchmark found.
#[derive(Clone, Copy, Default)]
pub(crate) struct BenchResult {
    /// How many positions were searched in all.
    pub nodes: u32,
    /// A hash of the chosen moves and the node counts. Any change in the search's behaviour changes it.
    pub signature: u32,
}

/// Plays the first moves of a game, each chosen by a search of fixed size.
pub(crate) fn search(variant: &'static Variant, network: &Arc<PatternNet>) -> BenchResult {
    let mut game = Game::new(Setup::new(variant));
    let mut computer = Computer::new(1, || 0.0);
    let mut nodes = 0;
    let mut signature = 0_u32;
    while let Some(colour) = game.to_move().filter(|_| game.turns().len() < SEARCHES) {
        let Some(placement) = block_on(computer.find_move(&game, colour, Effort::Nodes(NODES), network))
        else {
            break;
        };
        _ = game.place(Turn { colour, placement });
        nodes += computer.search.nodes();
        let cells = game.tables().cells(placement);
        signature = cells.fold(signature ^ nodes, |sum, cell| sum.wrapping_mul(31) ^ u32::from(cell.0));
    }
    BenchResult { nodes, signature }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::family::Family;

    /// An optimisation or a refactoring must leave these signatures alone. A change of strength replaces them.
    #[test]
    fn the_signatures_stay() {
        let games = [
            "Blokus",
            "Blokus Duo",
            "Blokus Trigon",
            "Blokus Junior Short",
            "Blokus 3D Tower Two-Player",
            "Blokus To Go",
        ];
        let threads = games.map(|game| {
            std::thread::spawn(|| {
                let variant = Variant::named(game).unwrap();
                search(variant, &Family::of(variant.kit).network()).signature
            })
        });
        let signatures = threads.map(|thread| format!("{:08x}", thread.join().unwrap()));
        assert_eq!(signatures, ["71d5ff63", "05a7d7fa", "8ebd136c", "f6dcdf27", "7fadf36b", "f8310093"]);
    }
}
