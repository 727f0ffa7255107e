//! The pattern network's dimensions, and the position of each group of weights in the file.

use std::ops::Range;

use super::encoding::{CODES, GLOBAL_FEATURES, LOCAL_FEATURE_VALUES, ROLES};

/// The number of activations for each active cell.
pub(crate) const CHANNELS: usize = 32;
/// The number of activations for each move.
pub(crate) const MOVE_CHANNELS: usize = 16;
/// The size of a cell's output to the policy head: a move's activations for each role.
pub(crate) const EFFECT_CHANNELS: usize = ROLES * MOVE_CHANNELS;
/// An upper limit on the number of shapes in a hand.
pub(crate) const PIECE_SLOTS: usize = 24;
/// The size of the position's output to the policy head: a term for each move activation, and a logit for each piece.
pub(crate) const CONTEXT_SIZE: usize = MOVE_CHANNELS + PIECE_SLOTS;
/// The size of a colour's summary: its global features and its pooled cell activations.
pub(crate) const SUMMARY_SIZE: usize = GLOBAL_FEATURES + CHANNELS;
/// The size of the value head's first layer.
pub(crate) const VALUE_HIDDEN_SIZE: usize = 64;
/// The size of the value head's second layer.
pub(crate) const VALUE_INNER_SIZE: usize = 32;
/// How many points one unit of the value head's output stands for.
pub(crate) const POINTS_PER_UNIT: f32 = 16.0;
/// The quantisation step. A weight is an integer from −127 to 127 times this.
pub(crate) const WEIGHT_UNIT: f32 = 1.0 / 128.0;
/// Scales the sum of a colour's cell activations to about 1.
pub(crate) const POOLING_SCALE: f32 = 1.0 / 32.0;

/// The dimensions that can differ from one network file to another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Architecture {
    /// The most colours that the network can evaluate.
    pub colours: u8,
    /// How many cells the first layer reads around each active cell.
    pub taps: u8,
    /// How many layers follow the first.
    pub layers: u8,
    /// How many cells each later layer reads. With 1, a layer only mixes the channels of one cell.
    pub layer_taps: u8,
}

/// The groups of weights, in file order. Each has a row for each input, and some end with a row of biases.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum WeightGroup {
    /// An embedding for each code at each cell of the window: one table for the colour on turn and one for the
    /// others.
    Patterns,
    /// An embedding for each value of an active cell's local features.
    LocalFeatures,
    /// Maps the global features of a colour and of the next colour to a bias for all of the colour's cells.
    GlobalBias,
    /// The residual layers after the first.
    Layers,
    /// Maps a cell's activations to the logit that the colour ends up covering it.
    Ownership,
    /// Maps a cell's activations to what it adds to a move, in each role.
    MoveEffects,
    /// An embedding for each piece, which is added to a move's activations.
    Pieces,
    /// Maps the mover's summary to terms that all its moves share.
    PolicyContext,
    /// Maps a move's activations to its logit.
    PolicyOutput,
    /// The value head's first layer, which reads every colour's summary.
    ValueHidden,
    /// The value head's second layer.
    ValueInner,
    /// The value head's last layer, which gives the points that each colour will still gain.
    ValueOutput,
}

impl WeightGroup {
    pub const ALL: [Self; 12] = [
        Self::Patterns,
        Self::LocalFeatures,
        Self::GlobalBias,
        Self::Layers,
        Self::Ownership,
        Self::MoveEffects,
        Self::Pieces,
        Self::PolicyContext,
        Self::PolicyOutput,
        Self::ValueHidden,
        Self::ValueInner,
        Self::ValueOutput,
    ];
}

impl Architecture {
    /// The number of weight rows in one residual layer, including its biases.
    pub fn layer_rows(&self) -> usize {
        usize::from(self.layer_taps) * CHANNELS + 1
    }

    pub fn rows_and_width(&self, group: WeightGroup) -> (usize, usize) {
        match group {
            WeightGroup::Patterns => (2 * usize::from(self.taps) * CODES, CHANNELS),
            WeightGroup::LocalFeatures => (LOCAL_FEATURE_VALUES[0] + LOCAL_FEATURE_VALUES[1], CHANNELS),
            WeightGroup::GlobalBias => (2 * GLOBAL_FEATURES + 1, CHANNELS),
            WeightGroup::Layers => (usize::from(self.layers) * self.layer_rows(), CHANNELS),
            WeightGroup::Ownership => (CHANNELS + 1, 1),
            WeightGroup::MoveEffects => (CHANNELS, EFFECT_CHANNELS),
            WeightGroup::Pieces => (PIECE_SLOTS, MOVE_CHANNELS),
            WeightGroup::PolicyContext => (SUMMARY_SIZE + 1, CONTEXT_SIZE),
            WeightGroup::PolicyOutput => (1, MOVE_CHANNELS),
            WeightGroup::ValueHidden => (usize::from(self.colours) * SUMMARY_SIZE + 1, VALUE_HIDDEN_SIZE),
            WeightGroup::ValueInner => (VALUE_HIDDEN_SIZE + 1, VALUE_INNER_SIZE),
            WeightGroup::ValueOutput => (VALUE_INNER_SIZE + 1, 4),
        }
    }

    /// The indices of a group among all the weights.
    pub fn range(&self, group: WeightGroup) -> Range<usize> {
        let size = |group| {
            let (rows, width) = self.rows_and_width(group);
            rows * width
        };
        let start = WeightGroup::ALL.into_iter().take(group as usize).map(size).sum();
        start..start + size(group)
    }

    /// The total number of weights.
    pub fn weights(&self) -> usize {
        self.range(WeightGroup::ValueOutput).end
    }
}

/// Applies a dense layer whose last row is the biases. Missing inputs count as zero.
#[inline(always)]
pub(crate) fn dense<const OUT: usize>(rows: &[[f32; OUT]], inputs: &[f32]) -> [f32; OUT] {
    let mut sums = rows[rows.len() - 1];
    for (row, &input) in rows.iter().zip(inputs) {
        for (sum, weight) in sums.iter_mut().zip(row) {
            *sum += weight * input;
        }
    }
    sums
}

#[inline(always)]
pub(crate) fn relu<const N: usize>(mut sums: [f32; N]) -> [f32; N] {
    for sum in &mut sums {
        *sum = if *sum > 0.0 { *sum } else { 0.0 };
    }
    sums
}
