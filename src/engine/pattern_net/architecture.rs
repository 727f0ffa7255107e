//! The pattern network's dimensions, and the position of each group of weights among all of them.

use std::ops::Range;

use super::encoding::{CODES, GLOBAL_FEATURES, LOCAL_FEATURE_VALUES, ROLES};

/// A layer's channels are computed in blocks of this many, which fit in a processor's registers.
pub(crate) const BLOCK: usize = 32;
/// The most channels that a layer may have.
pub(crate) const MAX_CHANNELS: usize = 4 * BLOCK;
/// The most layers that a network may have.
pub(crate) const MAX_LAYERS: usize = 13;
/// The most cells that the first layer's window may have.
const MAX_TAPS: usize = 25;
/// The number of activations for each move.
pub(crate) const MOVE_CHANNELS: usize = 16;
/// The size of a cell's output to the policy head: a move's activations for each role.
pub(crate) const EFFECT_CHANNELS: usize = ROLES * MOVE_CHANNELS;
/// An upper limit on the number of shapes in a hand.
pub(crate) const PIECE_SLOTS: usize = 24;
/// The size of the position's output to the policy head: a term for each move activation, and a logit for each piece.
pub(crate) const CONTEXT_SIZE: usize = MOVE_CHANNELS + PIECE_SLOTS;
/// The size of the value head's first layer.
pub(crate) const VALUE_HIDDEN_SIZE: usize = 64;
/// The size of the value head's second layer.
pub(crate) const VALUE_INNER_SIZE: usize = 32;
/// How many points one unit of the value head's output stands for.
pub(crate) const POINTS_PER_UNIT: f32 = 16.0;
/// The fixed-point step of an activation, and of the embeddings that are added to one.
pub(crate) const ACTIVATION_UNIT: f32 = 1.0 / 128.0;
/// The number of fraction bits of a weight that multiplies an activation.
pub(crate) const WEIGHT_BITS: u32 = 10;
pub(crate) const WEIGHT_UNIT: f32 = 1.0 / (1 << WEIGHT_BITS) as f32;
/// Scales the sum of a colour's cell activations to about 1.
pub(crate) const POOLING_SCALE: f32 = 1.0 / 32.0;

/// The dimensions that can differ from one network file to another.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Architecture {
    /// The most colours that the network can evaluate.
    pub colours: usize,
    /// How many cells the first layer reads around each active cell.
    pub taps: usize,
    /// How many channels each layer has for each active cell. The first layer adds up embeddings, and each later one
    /// mixes the channels of the one before.
    pub channels: Vec<usize>,
    /// How many of the layers are pattern layers, whose sums depend only on a cell's surroundings and can be cached. The
    /// global bias is added to the last of them.
    pub pattern_layers: usize,
    /// How many of a colour's global features are read. A file may know fewer than the encoding has.
    pub global_features: usize,
    /// How many values of local features have an embedding. A file may know fewer than the encoding has.
    pub local_values: usize,
}

/// The groups of weights. Each is one or more matrices with a row for each input, and some end with a row of biases.
/// A layer has one matrix for each block of its channels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum WeightGroup {
    /// An embedding for each code at each cell of the window, first for the colour on turn and then for the others.
    /// After those comes one for each value of an active cell's local features.
    Embeddings,
    /// Maps the global features of a colour and of the next colour to a bias for all of the colour's cells.
    GlobalBias,
    /// The residual layer with this index, which is at least 1.
    Mixing(usize),
    /// Maps a cell's activations to the logit that the colour ends up covering it.
    Ownership,
    /// Maps a cell's activations to what it adds to a move, in each role.
    MoveEffects,
    /// An embedding for each piece, which is added to a move's activations.
    Pieces,
    /// Maps the mover's summary to terms that all its moves share. A colour's summary is its global features and its
    /// pooled cell activations.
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
    /// The step that the group's weights are rounded to.
    pub fn unit(self) -> f32 {
        if matches!(self, Self::Embeddings | Self::Pieces) { ACTIVATION_UNIT } else { WEIGHT_UNIT }
    }
}

/// The dimensions of a [`WeightGroup`].
pub(crate) struct GroupShape {
    pub matrices: usize,
    /// The number of rows for each kind of input. The biases are a kind of their own.
    pub inputs: Vec<usize>,
    pub width: usize,
}

impl GroupShape {
    pub fn rows(&self) -> usize {
        self.inputs.iter().sum()
    }

    /// The number of weights in one matrix.
    pub fn matrix_size(&self) -> usize {
        self.rows() * self.width
    }

    fn weights(&self) -> usize {
        self.matrices * self.matrix_size()
    }
}

/// Whether layers can have these numbers of channels: whole blocks, and never more than the layer before.
pub(crate) fn are_valid_channels(channels: &[usize]) -> bool {
    (1..=MAX_LAYERS).contains(&channels.len())
        && channels.iter().all(|width| width.is_multiple_of(BLOCK) && (1..=MAX_CHANNELS).contains(width))
        && channels.is_sorted_by(|earlier, later| earlier >= later)
}

impl Architecture {
    /// An architecture that reads the whole encoding, and has only pattern layers.
    pub fn new(colours: usize, taps: usize, channels: Vec<usize>) -> Self {
        let local_values = LOCAL_FEATURE_VALUES.iter().sum();
        Self {
            colours,
            taps,
            pattern_layers: channels.len(),
            channels,
            global_features: GLOBAL_FEATURES,
            local_values,
        }
    }

    pub fn is_valid(&self) -> bool {
        (2..=4).contains(&self.colours)
            && (1..=MAX_TAPS).contains(&self.taps)
            && are_valid_channels(&self.channels)
            && (1..=self.channels.len()).contains(&self.pattern_layers)
            && self.global_features <= GLOBAL_FEATURES
            && self.local_values <= LOCAL_FEATURE_VALUES.iter().sum()
    }

    /// The number of channels that the heads read.
    pub fn last_channels(&self) -> usize {
        self.channels[self.channels.len() - 1]
    }

    /// The groups of weights, in file order.
    pub fn groups(&self) -> impl Iterator<Item = WeightGroup> + use<> {
        use WeightGroup::*;
        let heads = [
            Ownership,
            MoveEffects,
            Pieces,
            PolicyContext,
            PolicyOutput,
            ValueHidden,
            ValueInner,
            ValueOutput,
        ];
        [Embeddings, GlobalBias].into_iter().chain((1..self.channels.len()).map(Mixing)).chain(heads)
    }

    pub fn shape(&self, group: WeightGroup) -> GroupShape {
        let layer = |index: usize, inputs| GroupShape {
            matrices: self.channels[index] / BLOCK,
            inputs,
            width: BLOCK,
        };
        let head = |inputs, width| GroupShape { matrices: 1, inputs, width };
        let (global, last) = (self.global_features, self.last_channels());
        match group {
            WeightGroup::Embeddings => layer(0, vec![2 * self.taps * CODES, self.local_values]),
            WeightGroup::GlobalBias => layer(self.pattern_layers - 1, vec![global, global, 1]),
            WeightGroup::Mixing(index) => layer(index, vec![self.channels[index - 1], 1]),
            WeightGroup::Ownership => head(vec![last, 1], 1),
            WeightGroup::MoveEffects => head(vec![last], EFFECT_CHANNELS),
            WeightGroup::Pieces => head(vec![PIECE_SLOTS], MOVE_CHANNELS),
            WeightGroup::PolicyContext => head(vec![global, last, 1], CONTEXT_SIZE),
            WeightGroup::PolicyOutput => head(vec![1], MOVE_CHANNELS),
            WeightGroup::ValueHidden => {
                head([[global, last].repeat(self.colours), vec![1]].concat(), VALUE_HIDDEN_SIZE)
            }
            WeightGroup::ValueInner => head(vec![VALUE_HIDDEN_SIZE, 1], VALUE_INNER_SIZE),
            WeightGroup::ValueOutput => head(vec![VALUE_INNER_SIZE, 1], 4),
        }
    }

    /// Each group, with its indices among all the weights.
    pub fn ranges(&self) -> impl Iterator<Item = (WeightGroup, Range<usize>)> {
        self.groups().scan(0, |end, group| {
            let start = *end;
            *end += self.shape(group).weights();
            Some((group, start..*end))
        })
    }

    /// Each matrix, as its group and its indices among all the weights.
    pub fn matrix_ranges(&self) -> impl Iterator<Item = (WeightGroup, Range<usize>)> {
        self.ranges().flat_map(|(group, range)| {
            let size = self.shape(group).matrix_size();
            range.step_by(size).map(move |start| (group, start..start + size))
        })
    }

    /// The total number of weights.
    pub fn weights(&self) -> usize {
        self.groups().map(|group| self.shape(group).weights()).sum()
    }
}

/// Applies a dense layer whose last row is the biases. Missing inputs count as zero.
#[inline(always)]
pub(crate) fn dense<const OUT: usize>(rows: &[[f32; OUT]], inputs: &[f32]) -> [f32; OUT] {
    let mut sums = rows[rows.len() - 1];
    for (row, &input) in rows.iter().zip(inputs) {
        // About half of the inputs stand for a piece that is gone, or a flag that is not set.
        if input != 0.0 {
            for (sum, weight) in sums.iter_mut().zip(row) {
                *sum += weight * input;
            }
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
