//! The pattern network's forward pass. The work for each cell is in integers, and every build gives the same result.

use std::sync::Arc;

use super::Weights;
use super::architecture::{
    ACTIVATION_UNIT, Architecture, BLOCK, CONTEXT_SIZE, EFFECT_CHANNELS, MOVE_CHANNELS, PIECE_SLOTS,
    POOLING_SCALE, VALUE_HIDDEN_SIZE, VALUE_INNER_SIZE, WEIGHT_UNIT, WeightGroup, dense, relu,
};
use super::cell_layers::{Embeddings, MixingLayer};
use super::encoding::{Encoding, Footprint, PaddedGrid, ROLES};
use super::pattern_cache::PatternCache;
use super::vectors::{Block, FixedVector, LANES, Matrix, SparseVector};
use crate::engine::simulator::Scores;
use crate::rules::{Cell, Kit};

/// The activations for one move.
type MoveVector = FixedVector<{ MOVE_CHANNELS / LANES }>;

/// The pattern network's weights, laid out for fast inference. [`WeightGroup`] explains each field.
pub(crate) struct PatternNet {
    pub architecture: Architecture,
    embeddings: Embeddings,
    global_bias: Vec<Vec<[f32; BLOCK]>>,
    mixing_layers: Vec<MixingLayer>,
    ownership: Vec<[f32; 1]>,
    effects: Matrix<{ EFFECT_CHANNELS / LANES }>,
    pieces: Vec<MoveVector>,
    context: Vec<[f32; CONTEXT_SIZE]>,
    policy_output: MoveVector,
    hidden: Vec<[f32; VALUE_HIDDEN_SIZE]>,
    inner: Vec<[f32; VALUE_INNER_SIZE]>,
    gains: Vec<[f32; 4]>,
}

impl PatternNet {
    /// Whether the network has inputs for as many colours as the kit has.
    pub fn suits(&self, kit: &Kit) -> bool {
        self.architecture.colours >= kit.colours
    }

    pub fn new(weights: &Weights) -> Arc<Self> {
        let pieces = weights.rows::<MOVE_CHANNELS>(WeightGroup::Pieces).iter();
        Arc::new(Self {
            architecture: weights.architecture.clone(),
            embeddings: Embeddings::new(weights),
            global_bias: weights.matrices(WeightGroup::GlobalBias).map(<[_]>::to_vec).collect(),
            mixing_layers: (1..weights.architecture.channels.len())
                .map(|layer| MixingLayer::new(weights, layer))
                .collect(),
            ownership: weights.rows(WeightGroup::Ownership).to_vec(),
            effects: Matrix::new(weights.rows::<EFFECT_CHANNELS>(WeightGroup::MoveEffects)),
            pieces: pieces.map(|row| MoveVector::of(row, ACTIVATION_UNIT)).collect(),
            context: weights.rows(WeightGroup::PolicyContext).to_vec(),
            policy_output: MoveVector::of(
                &weights.rows::<MOVE_CHANNELS>(WeightGroup::PolicyOutput)[0],
                WEIGHT_UNIT,
            ),
            hidden: weights.rows(WeightGroup::ValueHidden).to_vec(),
            inner: weights.rows(WeightGroup::ValueInner).to_vec(),
            gains: weights.rows(WeightGroup::ValueOutput).to_vec(),
        })
    }

    /// Fills `activations` with those of the last pattern layer, for the view that was last looked up.
    #[inline(always)]
    fn add_global_bias(&self, patterns: &PatternCache, features: &[f32], activations: &mut Vec<Block>) {
        let blocks = self.global_bias.len();
        activations.resize(patterns.indices.len() * blocks, Block::default());
        for (index, rows) in self.global_bias.iter().enumerate() {
            let bias = Block::of(&dense(rows, features), ACTIVATION_UNIT);
            for (&pattern, of_cell) in patterns.indices.iter().zip(activations.chunks_exact_mut(blocks)) {
                let mut sums = patterns.sums[usize::from(pattern) * blocks + index];
                sums.add(&bias);
                sums.apply_relu();
                of_cell[index] = sums;
            }
        }
    }
}

/// Runs a network on one board under one symmetry, and owns the buffers for that.
pub(crate) struct Inference {
    network: Arc<PatternNet>,
    patterns: PatternCache,

    // Scratch space.
    /// The blocks of each active cell in turn, in the last layer, for the view that was last run.
    activations: Vec<Block>,
    /// The summaries of the views that have been run, one after the other.
    summaries: Vec<f32>,
    /// For each slot and role, what the cell adds to a move's activations.
    effects: Vec<[MoveVector; ROLES]>,
    /// What the whole position adds to every move's activations.
    context: MoveVector,
    piece_logits: [f32; PIECE_SLOTS],
}

impl Inference {
    pub fn new(network: Arc<PatternNet>, grid: PaddedGrid, symmetry: u32) -> Self {
        Self {
            patterns: PatternCache::new(grid, network.architecture.taps, symmetry),
            network,
            activations: Vec::new(),
            summaries: Vec::new(),
            effects: vec![[MoveVector::default(); ROLES]; grid.slots],
            context: MoveVector::default(),
            piece_logits: [0.0; PIECE_SLOTS],
        }
    }

    /// Runs the cell layers on one colour's view, which fills `activations`.
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    fn forward_cells(&mut self, encoding: &Encoding, turn: usize) {
        let Self { network, patterns, activations, .. } = self;
        let (cached_layers, later_layers) =
            network.mixing_layers.split_at(network.architecture.pattern_layers - 1);
        patterns.look_up(&encoding[turn], turn == 0, &network.embeddings, cached_layers);
        let both = [encoding[turn].global_features, encoding[(turn + 1) % encoding.len()].global_features];
        network.add_global_bias(patterns, both.as_flattened(), activations);
        let mut blocks = network.global_bias.len();
        for layer in later_layers {
            layer.apply_to_cells(activations, blocks);
            blocks = layer.blocks();
        }
    }

    /// Runs the cell layers on one colour's view, and appends the colour's summary to `summaries`.
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    fn summarise(&mut self, encoding: &Encoding, turn: usize) {
        self.forward_cells(encoding, turn);
        let blocks = self.network.architecture.last_channels() / BLOCK;
        self.summaries.extend_from_slice(&encoding[turn].global_features);
        for index in 0..blocks {
            let mut sums = [0_i32; BLOCK];
            for activations in self.activations.chunks_exact(blocks) {
                for (sum, &number) in sums.iter_mut().zip(activations[index].numbers()) {
                    *sum += i32::from(number);
                }
            }
            self.summaries.extend(sums.iter().map(|&sum| sum as f32 * (ACTIVATION_UNIT * POOLING_SCALE)));
        }
    }

    /// The value head: the points that each colour will still gain, in the encoding's order and in units of
    /// [`POINTS_PER_UNIT`](super::architecture::POINTS_PER_UNIT).
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    pub fn gains(&mut self, encoding: &Encoding) -> Scores {
        self.summaries.clear();
        for turn in 0..encoding.len() {
            self.summarise(encoding, turn);
        }
        let network = &*self.network;
        let hidden = relu(dense(&network.hidden, &self.summaries));
        dense(&network.gains, &relu(dense(&network.inner, &hidden)))
    }

    /// The ownership head: each of a colour's active cells, with the logit that the colour ends up covering it.
    pub fn ownership(&mut self, encoding: &Encoding, turn: usize) -> Vec<(Cell, f32)> {
        self.forward_cells(encoding, turn);
        let logit = |blocks: &[Block]| {
            let numbers = blocks.iter().flat_map(Block::numbers);
            let inputs: Vec<f32> = numbers.map(|&number| f32::from(number) * ACTIVATION_UNIT).collect();
            dense(&self.network.ownership, &inputs)[0]
        };
        let of_cells = self.activations.chunks_exact(self.network.architecture.last_channels() / BLOCK);
        let active_cells = encoding[turn].active_cells.iter();
        active_cells.zip(of_cells).map(|(active_cell, blocks)| (active_cell.cell, logit(blocks))).collect()
    }

    /// Runs the part of the policy head that all moves share, which prepares [`Self::logit`] for the colour on turn.
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    pub fn prepare_policy(&mut self, encoding: &Encoding) {
        self.summaries.clear();
        self.summarise(encoding, 0);
        let context = dense(&self.network.context, &self.summaries);
        self.context = MoveVector::of(&context, ACTIVATION_UNIT);
        self.piece_logits.copy_from_slice(&context[MOVE_CHANNELS..]);
        self.effects.fill([MoveVector::default(); ROLES]);
        let of_cells = self.activations.chunks_exact(self.network.architecture.last_channels() / BLOCK);
        let mut inputs = SparseVector::EMPTY;
        for (active_cell, blocks) in encoding[0].active_cells.iter().zip(of_cells) {
            inputs.copy_from(blocks);
            self.network.effects.product(&inputs).split(&mut self.effects[usize::from(active_cell.slot)]);
        }
    }

    /// The policy's logit for one move.
    #[inline(always)]
    pub fn logit(&self, footprint: &Footprint) -> f32 {
        let effects = self.effects.as_flattened();
        let mut activations = self.context;
        activations.add(&self.network.pieces[footprint.piece]);
        for effect in footprint.effects() {
            activations.add(&effects[effect]);
        }
        activations.apply_relu();
        activations.dot(&self.network.policy_output) as f32 * (ACTIVATION_UNIT * WEIGHT_UNIT)
            + self.piece_logits[footprint.piece]
    }
}
