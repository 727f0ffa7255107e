//! The pattern network's forward and backward passes in floating point. The forward pass computes what
//! `engine::pattern_net::inference` does.

mod cells;
mod matrices;
mod ownership;
mod policy;
mod value;

use std::ops::Range;

use super::dataset::Sample;
use crate::engine::pattern_net::Weights;
use crate::engine::pattern_net::architecture::{BLOCK, EFFECT_CHANNELS, WeightGroup};
use crate::engine::pattern_net::encoding::PaddedGrid;
use crate::engine::pattern_net::window::PatternWindow;
use matrices::transposed;

/// The weight of the value loss, where the policy loss has weight 1.
pub(super) const VALUE_WEIGHT: f32 = 24.0;
/// The weight of each cell's ownership loss.
pub(super) const OWNERSHIP_WEIGHT: f32 = 0.02;

/// One block of a cell's activations, or of their errors.
type Row = [f32; BLOCK];
/// A layer's activations or errors: for each block, a row for each active cell of every view.
type Layer = Vec<Vec<Row>>;

/// The losses, summed over some positions.
#[derive(Clone, Copy, Default)]
pub struct Losses {
    pub positions: f32,
    /// The value head's mean squared error for a colour, in the network's units, less the forgiven shared error.
    pub squared_error: f32,
    /// The policy's cross-entropy.
    pub policy: f32,
    /// The ownership head's cross-entropy, summed over the active cells.
    pub ownership: f32,
    pub active_cells: f32,
}

/// What one sample's forward pass keeps for its backward pass.
#[derive(Default)]
struct Trace {
    /// Each view's range among the active cells.
    views: Vec<Range<usize>>,
    /// The embeddings that each active cell adds up.
    embedding_rows: Vec<u16>,
    activations: Vec<Layer>,
    /// The loss's gradient for each activation.
    errors: Vec<Layer>,
    /// Each view's global features and pooled activations, one after the other.
    summaries: Vec<f32>,
    /// The loss's gradient for each view's pooled activations, block by block.
    pooled_errors: Vec<Row>,
}

/// Accumulates the losses and gradients of a batch.
pub struct Trainer {
    pub weights: Weights,
    pub gradients: Weights,
    pub losses: Losses,
    /// For each mixing layer, the transposed weights from each input block to each output block.
    transposed_mixing: Vec<Vec<[Row; BLOCK]>>,
    /// For each block of the last layer, the transposed weights from it to a move's effect channels.
    transposed_effects: Vec<[Row; EFFECT_CHANNELS]>,
    /// For each board that has been seen, its window under each symmetry.
    windows: Vec<(PaddedGrid, Vec<PatternWindow>)>,
    trace: Trace,
    policy: policy::Buffers,
}

impl Trainer {
    /// A number of symmetries that is a multiple of every lattice's.
    pub const SYMMETRIES: u32 = 24;

    pub fn new(weights: Weights) -> Self {
        let layers = || {
            weights.architecture.channels.iter().map(|channels| vec![Vec::new(); channels / BLOCK]).collect()
        };
        let mut trainer = Self {
            gradients: Weights::zeros(weights.architecture.clone()),
            trace: Trace { activations: layers(), errors: layers(), ..Trace::default() },
            weights,
            losses: Losses::default(),
            transposed_mixing: Vec::new(),
            transposed_effects: Vec::new(),
            windows: Vec::new(),
            policy: policy::Buffers::default(),
        };
        trainer.begin_batch();
        trainer
    }

    /// Clears the gradients and transposes the weights. Call this whenever the weights have changed.
    pub fn begin_batch(&mut self) {
        self.gradients.values.fill(0.0);
        let of_layer = |layer| {
            let matrices = self.weights.matrices(WeightGroup::Mixing(layer));
            matrices.flat_map(|rows| rows.chunks_exact(BLOCK)).map(transposed).collect()
        };
        self.transposed_mixing = (1..self.weights.architecture.channels.len()).map(of_layer).collect();
        self.transposed_effects =
            self.weights.rows(WeightGroup::MoveEffects).chunks(BLOCK).map(transposed).collect();
    }

    /// Adds one sample's losses and gradients.
    pub fn learn(&mut self, sample: &Sample, symmetry: u32) {
        self.losses.positions += 1.0;
        self.forward_cells(sample, symmetry);
        self.learn_value(sample);
        self.learn_policy(sample);
        self.learn_ownership(sample);
        self.backward_cells(sample);
    }
}
