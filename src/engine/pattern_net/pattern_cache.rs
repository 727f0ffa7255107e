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
    /// those bits replaced by the pattern's index. The table is small, and a new pattern takes the place of an old one,
    /// since the time goes on waiting for memory.
    table: Vec<u64>,
    /// How many patterns have an index.
    patterns: usize,
    /// The blocks of each pattern in turn.
    pub sums: Vec<Block>,
    /// The index of each active cell's pattern, for the view that was last looked up.
    pub indices: Vec<u16>,

    // Scratch space.
    /// One for each active cell.
    probes: Vec<Probe>,
}

/// A pattern's hash, and the table's entry at its place.
#[derive(Clone, Copy, Default)]
struct Probe {
    hash: u64,
    entry: u64,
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
        self.probes.resize(view.active_cells.len(), Probe::default());
        for (&cell, probe) in view.active_cells.iter().zip(&mut self.probes) {
            let [first, second, third] = cell.local_features;
            let rest = u32::from_le_bytes([first, second, third, is_on_turn.into()]);
            probe.hash = mix_hash(self.window.hash(&view.codes, cell), rest.into());
        }
        for probe in &mut self.probes {
            probe.entry = self.table[(probe.hash & INDEX_MASK) as usize];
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
        if self.patterns + cells.len() > self.table.len() {
            self.table.fill(0);
            self.sums.clear();
            self.patterns = 0;
        }
        self.probe(view, is_on_turn);
        let mut inputs = SparseVector::EMPTY;
        for (&cell, &Probe { hash, mut entry }) in cells.iter().zip(&self.probes) {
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

    use super::*;
    use crate::engine::dispatch::{SimulatorTask, run_task};
    use crate::engine::family::Family;
    use crate::engine::pattern_net::{Encodable, Weights};
    use crate::engine::pausing::block_on;
    use crate::rules::tests::setup;
    use crate::rules::{Colour, Game};

    /// Looks up the views of random games until the cache has been emptied twice. Checks the sums of every cell against
    /// those that the layers give, and returns the share of cells that were found in the cache.
    struct CheckLookUps;

    impl SimulatorTask for CheckLookUps {
        type Output = f32;

        async fn run<S: Encodable>(self, mut simulator: S, start: S::State) -> f32 {
            let weights = Weights::from_bytes(Family::Original.network_file()).unwrap();
            let (embeddings, layers) = (Embeddings::new(&weights), [MixingLayer::new(&weights, 1)]);
            let blocks = layers[0].blocks();
            let mut cache = PatternCache::new(simulator.grid(), weights.architecture.taps, 5);
            let mut encoding = simulator.empty_encoding();
            let mut random = Rng::with_seed(1);
            let mut state = start.clone();
            let (mut emptyings, mut cells, mut misses) = (0, 0, 0);
            while emptyings < 2 {
                let Some(colour) = simulator.to_move(&state) else {
                    state = start.clone();
                    continue;
                };
                simulator.encode(&state, &mut encoding, simulator.colours());
                for (turn, view) in encoding.iter().enumerate() {
                    let before = cache.patterns;
                    cache.look_up(view, turn == 0, &embeddings, &layers);
                    emptyings += usize::from(cache.patterns < before);
                    misses += cache.patterns.checked_sub(before).unwrap_or(cache.patterns);
                    cells += view.active_cells.len();
                    assert_eq!(cache.indices.len(), view.active_cells.len());
                    for (&cell, &index) in view.active_cells.iter().zip(&cache.indices) {
                        let (mut buffer, mut inputs) = (CellBuffer::default(), SparseVector::EMPTY);
                        let codes = cache.window.codes(&view.codes, cell);
                        let sums = embeddings.add_up(cell, codes, turn == 0, &mut buffer);
                        let expected = layers[0].apply(sums, &mut inputs).iter().flat_map(Block::numbers);
                        let cached = &cache.sums[usize::from(index) * blocks..][..blocks];
                        assert!(cached.iter().flat_map(Block::numbers).eq(expected));
                    }
                }
                let mut moves = Vec::new();
                simulator.moves(&state, colour, &mut moves);
                simulator.play(&mut state, random.choice(moves).unwrap());
            }
            1.0 - misses as f32 / cells as f32
        }
    }

    #[test]
    fn the_cache_gives_what_the_layers_compute_also_after_it_has_been_full() {
        for name in ["Blokus", "Blokus Trigon"] {
            let hit_share = block_on(run_task(&Game::new(setup(name)), Colour::FIRST, CheckLookUps));
            assert!(hit_share > 0.2, "{name}: {hit_share}");
        }
    }
}
