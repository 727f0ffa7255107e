//! A cache of what the pattern layers compute. A move leaves most of the board as it was, so a search meets the same
//! patterns again and again.

use super::cell_layers::{CellBuffer, Embeddings, MixingLayer};
use super::encoding::{ColourView, PaddedGrid};
use super::vectors::{Block, SparseVector};
use super::window::PatternWindow;
use crate::engine::simulator::mix_hash;

/// How many bits number the patterns in the cache. It is emptied when the numbers run out, at 8 MB for 64 channels.
const INDEX_BITS: u32 = 16;
const INDEX_MASK: u64 = (1 << INDEX_BITS) - 1;

/// The sums of the last pattern layer, for the patterns that have been seen lately. A pattern is all that those layers
/// read: the codes in a cell's window, its local features, and whether its colour is on turn.
pub(super) struct PatternCache {
    window: PatternWindow,
    /// A direct-mapped hash table. A pattern's place is given by the low bits of its hash, and its entry is the hash with
    /// those bits replaced by the pattern's index. The table is small and has no probing, since the time goes on waiting
    /// for memory.
    table: Vec<u64>,
    /// How many patterns have an index.
    patterns: usize,
    /// The blocks of each pattern in turn.
    pub sums: Vec<Block>,
    /// The index of each active cell's pattern, for the view that was last looked up.
    pub indices: Vec<u16>,

    // Scratch space.
    /// The hash of each active cell's pattern, and the entry that was found for it.
    probes: Vec<(u64, u64)>,
}

impl PatternCache {
    pub fn new(grid: PaddedGrid, taps: usize, symmetry: u32) -> Self {
        Self {
            window: PatternWindow::new(grid, taps, symmetry),
            table: vec![0; 1 << INDEX_BITS],
            patterns: 0,
            sums: Vec::new(),
            indices: Vec::new(),
            probes: Vec::new(),
        }
    }

    /// Reads the table's entry for each active cell. Reading them all at once lets the processor wait for many together.
    #[inline(always)]
    fn probe(&mut self, view: &ColourView, is_on_turn: bool) {
        self.probes.resize(view.active_cells.len(), (0, 0));
        for (&cell, (hash, _)) in view.active_cells.iter().zip(&mut self.probes) {
            let [first, second, third] = cell.local_features;
            let rest = u32::from_le_bytes([first, second, third, is_on_turn.into()]);
            *hash = mix_hash(self.window.hash(&view.codes, cell), rest.into());
        }
        for (hash, entry) in &mut self.probes {
            *entry = self.table[(*hash & INDEX_MASK) as usize];
        }
    }

    /// Fills `indices`, running the layers on the patterns that are new. The layers must be the same every time.
    #[inline(always)]
    pub fn look_up(
        &mut self,
        view: &ColourView,
        is_on_turn: bool,
        embeddings: &Embeddings,
        layers: &[MixingLayer],
    ) {
        let cells = &view.active_cells;
        let mut buffer = CellBuffer::default();
        self.indices.clear();
        if layers.is_empty() {
            // Adding up the embeddings is quicker than looking for their sums, so nothing is kept.
            self.sums.clear();
            for &cell in cells {
                let codes = self.window.codes(&view.codes, cell);
                for &block in &*embeddings.add_up(cell, codes, is_on_turn, &mut buffer) {
                    self.sums.push(block);
                }
            }
            self.indices.extend(0..cells.len() as u16);
            return;
        }
        if self.patterns + cells.len() > self.table.len() {
            self.table.fill(0);
            self.sums.clear();
            self.patterns = 0;
        }
        self.probe(view, is_on_turn);
        let mut inputs = SparseVector::EMPTY;
        for (&cell, &(hash, mut entry)) in cells.iter().zip(&self.probes) {
            if entry & !INDEX_MASK != hash & !INDEX_MASK {
                let codes = self.window.codes(&view.codes, cell);
                let mut sums = embeddings.add_up(cell, codes, is_on_turn, &mut buffer);
                for layer in layers {
                    sums = layer.apply(sums, &mut inputs);
                }
                self.sums.extend_from_slice(sums);
                entry = hash & !INDEX_MASK | self.patterns as u64;
                self.table[(hash & INDEX_MASK) as usize] = entry;
                self.patterns += 1;
            }
            self.indices.push(entry as u16);
        }
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use crate::engine::dispatch::{SimulatorTask, run_task};
    use crate::engine::family::Family;
    use crate::engine::pattern_net::{Encodable, Evaluator, OrientedNet};
    use crate::engine::pausing::block_on;
    use crate::rules::tests::setup;
    use crate::rules::{Colour, Game};

    /// Plays so many random games with one evaluator, and then evaluates each position of one more.
    struct AfterGames(usize, OrientedNet);

    impl SimulatorTask for AfterGames {
        type Output = Vec<[f32; 4]>;

        async fn run<S: Encodable>(self, simulator: S, start: S::State) -> Self::Output {
            let Self(games, oriented_net) = self;
            let mut evaluator = Evaluator::new(simulator, oriented_net);
            let mut evaluations = Vec::new();
            for seed in (0..=games as u64).rev() {
                let mut random = Rng::with_seed(seed);
                let mut state = start.clone();
                evaluations.clear();
                while let Some(colour) = evaluator.simulator.to_move(&state) {
                    evaluations.push(evaluator.evaluate(&state));
                    let mut moves = Vec::new();
                    evaluator.simulator.moves(&state, colour, &mut moves);
                    evaluator.simulator.play(&mut state, random.choice(moves).unwrap());
                }
            }
            evaluations
        }
    }

    #[test]
    fn an_evaluation_does_not_depend_on_what_was_evaluated_before() {
        // Twelve games on a large board fill the cache, so that it is emptied on the way.
        for name in ["Blokus", "Blokus Trigon"] {
            let game = Game::new(setup(name));
            let network = OrientedNet { network: Family::Original.network(), symmetry: 5 };
            let after = |games| block_on(run_task(&game, Colour::FIRST, AfterGames(games, network.clone())));
            assert_eq!(after(12), after(0), "{name}");
        }
    }
}
