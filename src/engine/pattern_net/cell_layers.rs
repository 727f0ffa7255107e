//! The layers that work on each active cell, laid out for fast inference.

use super::Weights;
use super::architecture::{ACTIVATION_UNIT, BLOCK, MAX_CHANNELS, WeightGroup};
use super::encoding::{ActiveCell, CODES};
use super::vectors::{Block, LANES, Matrix, SparseVector};

/// Room for one cell's activations in the widest layer.
pub(super) type CellBuffer = [Block; MAX_CHANNELS / BLOCK];

/// A block aligned to one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Aligned(Block);

/// The first layer's embeddings, each as its blocks in turn.
pub(super) struct Embeddings {
    rows: Vec<Aligned>,
    blocks: usize,
    taps: usize,
}

impl Embeddings {
    pub fn new(weights: &Weights) -> Self {
        let blocks: Vec<&[[f32; BLOCK]]> = weights.matrices(WeightGroup::Embeddings).collect();
        let embedding =
            |row: usize| blocks.iter().map(move |block| Aligned(Block::of(&block[row], ACTIVATION_UNIT)));
        Self {
            rows: (0..blocks[0].len()).flat_map(embedding).collect(),
            blocks: blocks.len(),
            taps: weights.architecture.taps,
        }
    }

    /// Adds up the embeddings of a cell's local features and of the codes in its window. Returns the blocks of `sums`
    /// that it has filled.
    #[inline(always)]
    pub fn add_up<'a>(
        &self,
        cell: ActiveCell,
        codes: impl Iterator<Item = usize>,
        is_on_turn: bool,
        sums: &'a mut CellBuffer,
    ) -> &'a mut [Block] {
        // With a constant width, the sums stay in registers.
        match self.blocks {
            1 => sums[..1].copy_from_slice(&self.sums::<1>(cell, codes, is_on_turn)),
            2 => sums[..2].copy_from_slice(&self.sums::<2>(cell, codes, is_on_turn)),
            3 => sums[..3].copy_from_slice(&self.sums::<3>(cell, codes, is_on_turn)),
            _ => *sums = self.sums(cell, codes, is_on_turn),
        }
        &mut sums[..self.blocks]
    }

    #[inline(always)]
    fn sums<const BLOCKS: usize>(
        &self,
        cell: ActiveCell,
        codes: impl Iterator<Item = usize>,
        is_on_turn: bool,
    ) -> [Block; BLOCKS] {
        let (of_window, of_local) = self.rows.as_chunks::<BLOCKS>().0.split_at(2 * self.taps * CODES);
        let of_window =
            &of_window.as_chunks::<CODES>().0[usize::from(!is_on_turn) * self.taps..][..self.taps];
        let mut sums = [Block::default(); BLOCKS];
        for value in cell.local_values() {
            add_embedding(&mut sums, &of_local[value]);
        }
        for (of_tap, code) in of_window.iter().zip(codes) {
            add_embedding(&mut sums, &of_tap[code]);
        }
        sums
    }
}

#[inline(always)]
fn add_embedding<const BLOCKS: usize>(sums: &mut [Block; BLOCKS], embedding: &[Aligned; BLOCKS]) {
    for (sum, block) in sums.iter_mut().zip(embedding) {
        sum.add(&block.0);
    }
}

/// The weights that compute one block of a mixing layer's channels.
struct BlockWeights {
    matrix: Matrix<{ BLOCK / LANES }>,
    biases: Block,
}

/// A residual layer.
pub(super) struct MixingLayer(Vec<BlockWeights>);

impl MixingLayer {
    pub fn new(weights: &Weights, layer: usize) -> Self {
        let block = |rows: &[[f32; BLOCK]]| {
            let biases = rows[rows.len() - 1].map(|bias| (bias / ACTIVATION_UNIT).round());
            BlockWeights { matrix: Matrix::new(rows), biases: Block::of(&biases, 1.0) }
        };
        Self(weights.matrices(WeightGroup::Mixing(layer)).map(block).collect())
    }

    pub fn blocks(&self) -> usize {
        self.0.len()
    }

    /// Takes one cell's sums in the layer before, and puts this layer's in their place. `inputs` is scratch space.
    #[inline(always)]
    pub fn apply<'a>(&self, sums: &'a mut [Block], inputs: &mut SparseVector) -> &'a mut [Block] {
        for block in &mut *sums {
            block.apply_relu();
        }
        inputs.copy_from(sums);
        for (BlockWeights { matrix, biases }, sums) in self.0.iter().zip(&mut *sums) {
            sums.add(&matrix.product(inputs));
            sums.add(biases);
        }
        &mut sums[..self.0.len()]
    }

    /// Takes every cell's activations in the layer before, which has `input_blocks` blocks, and puts this layer's in
    /// their place.
    #[inline(always)]
    pub fn apply_to_cells(&self, activations: &mut Vec<Block>, input_blocks: usize) {
        let cells = activations.len() / input_blocks;
        let mut inputs = SparseVector::EMPTY;
        for cell in 0..cells {
            self.apply(&mut activations[cell * input_blocks..][..input_blocks], &mut inputs);
            for index in 0..self.blocks() {
                let mut sums = activations[cell * input_blocks + index];
                sums.apply_relu();
                activations[cell * self.blocks() + index] = sums;
            }
        }
        activations.truncate(cells * self.blocks());
    }
}
