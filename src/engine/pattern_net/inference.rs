//! The pattern network's forward pass. The work for each cell is in integers, and every build gives the same result.

use std::sync::Arc;

use super::Weights;
use super::architecture::{
    ACTIVATION_UNIT, Architecture, BLOCK, CONTEXT_SIZE, EFFECT_CHANNELS, MAX_CHANNELS, MOVE_CHANNELS,
    PIECE_SLOTS, POOLING_SCALE, VALUE_HIDDEN_SIZE, VALUE_INNER_SIZE, WEIGHT_UNIT, WeightGroup, dense, relu,
};
use super::encoding::{CODES, Encoding, Footprint, PaddedGrid, ROLES};
use super::vectors::{Block, FixedVector, LANES, Matrix};
use super::window::PatternWindow;
use crate::engine::simulator::Scores;
use crate::rules::{Cell, Kit};

/// A block aligned to one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Aligned(Block);

#[inline(always)]
fn add_embedding<const BLOCKS: usize>(sums: &mut [Block; BLOCKS], embedding: &[Aligned; BLOCKS]) {
    for (sum, block) in sums.iter_mut().zip(embedding) {
        sum.add(&block.0);
    }
}

/// The activations for one move.
type MoveVector = FixedVector<{ MOVE_CHANNELS / LANES }>;

/// The weights for one block of a later layer.
struct MixingBlock {
    matrix: Matrix<{ BLOCK / LANES }>,
    biases: Block,
}

/// The pattern network's weights, laid out for fast inference. [`WeightGroup`] explains each field.
pub(crate) struct PatternNet {
    pub architecture: Architecture,
    /// The blocks of each embedding in turn.
    embeddings: Vec<Aligned>,
    global_bias: Vec<Vec<[f32; BLOCK]>>,
    mixing_layers: Vec<Vec<MixingBlock>>,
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
        let blocks: Vec<&[[f32; BLOCK]]> = weights.matrices(WeightGroup::Embeddings).collect();
        let embedding =
            |row: usize| blocks.iter().map(move |block| Aligned(Block::of(&block[row], ACTIVATION_UNIT)));
        let mixing_block = |rows: &[[f32; BLOCK]]| MixingBlock {
            matrix: Matrix::new(rows),
            biases: Block::of(&rows[rows.len() - 1].map(|bias| (bias / ACTIVATION_UNIT).round()), 1.0),
        };
        let pieces = weights.rows::<MOVE_CHANNELS>(WeightGroup::Pieces).iter();
        Arc::new(Self {
            architecture: weights.architecture.clone(),
            embeddings: (0..blocks[0].len()).flat_map(embedding).collect(),
            global_bias: weights.matrices(WeightGroup::GlobalBias).map(<[_]>::to_vec).collect(),
            mixing_layers: (1..weights.architecture.channels.len())
                .map(|layer| weights.matrices(WeightGroup::Mixing(layer)).map(mixing_block).collect())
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
}

/// Runs a network on one board under one symmetry, and owns the buffers for that.
pub(crate) struct Inference {
    network: Arc<PatternNet>,
    /// The cells that the first layer reads around each active cell.
    window: PatternWindow,

    // Scratch space.
    /// The blocks of each active cell in turn, for the layer and the view that were last run.
    activations: Vec<Block>,
    /// The same for the layer before.
    inputs: Vec<Block>,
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
            window: PatternWindow::new(grid, network.architecture.taps, symmetry),
            network,
            activations: Vec::new(),
            inputs: Vec::new(),
            summaries: Vec::new(),
            effects: vec![[MoveVector::zero(); ROLES]; grid.slots],
            context: MoveVector::zero(),
            piece_logits: [0.0; PIECE_SLOTS],
        }
    }

    /// Runs the first layer on one colour's view, which fills `activations`.
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    fn add_up_embeddings<const BLOCKS: usize>(&mut self, encoding: &Encoding, turn: usize) {
        let network = &*self.network;
        let view = &encoding[turn];
        let both = [view.global_features, encoding[(turn + 1) % encoding.len()].global_features];
        let mut global_bias = [Block::zero(); BLOCKS];
        for (bias, rows) in global_bias.iter_mut().zip(&network.global_bias) {
            *bias = Block::of(&dense(rows, both.as_flattened()), ACTIVATION_UNIT);
        }
        let taps = network.architecture.taps;
        let (patterns, local) = network.embeddings.as_chunks::<BLOCKS>().0.split_at(2 * taps * CODES);
        let patterns = &patterns.as_chunks::<CODES>().0[turn.min(1) * taps..][..taps];
        self.activations.resize(view.active_cells.len() * BLOCKS, Block::zero());
        for (&active_cell, activations) in view.active_cells.iter().zip(self.activations.as_chunks_mut().0) {
            let mut sums = global_bias;
            for value in active_cell.local_values() {
                add_embedding(&mut sums, &local[value]);
            }
            for (of_codes, code) in patterns.iter().zip(self.window.codes(&view.codes, active_cell)) {
                add_embedding(&mut sums, &of_codes[code]);
            }
            for block in &mut sums {
                block.apply_relu();
            }
            *activations = sums;
        }
    }

    /// Runs the cell layers on one colour's view, which fills `activations`. Appends the colour's summary to
    /// `summaries`.
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    fn forward_cells(&mut self, encoding: &Encoding, turn: usize) {
        let mut blocks = self.network.global_bias.len();
        match blocks {
            1 => self.add_up_embeddings::<1>(encoding, turn),
            2 => self.add_up_embeddings::<2>(encoding, turn),
            3 => self.add_up_embeddings::<3>(encoding, turn),
            _ => self.add_up_embeddings::<{ MAX_CHANNELS / BLOCK }>(encoding, turn),
        }
        for layer in &self.network.mixing_layers {
            std::mem::swap(&mut self.inputs, &mut self.activations);
            self.activations.resize(self.inputs.len() / blocks * layer.len(), Block::zero());
            for (index, weights) in layer.iter().enumerate() {
                let outputs = self.activations.chunks_exact_mut(layer.len());
                for (inputs, outputs) in self.inputs.chunks_exact(blocks).zip(outputs) {
                    let mut sums = weights.matrix.product(inputs);
                    sums.add(&weights.biases);
                    sums.add(&inputs[index]);
                    sums.apply_relu();
                    outputs[index] = sums;
                }
            }
            blocks = layer.len();
        }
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
            self.forward_cells(encoding, turn);
        }
        let network = &*self.network;
        let hidden = relu(dense(&network.hidden, &self.summaries));
        dense(&network.gains, &relu(dense(&network.inner, &hidden)))
    }

    /// The ownership head: each of a colour's active cells, with the logit that the colour ends up covering it.
    pub fn ownership(&mut self, encoding: &Encoding, turn: usize) -> Vec<(Cell, f32)> {
        self.summaries.clear();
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
        self.forward_cells(encoding, 0);
        let context = dense(&self.network.context, &self.summaries);
        self.context = MoveVector::of(&context, ACTIVATION_UNIT);
        self.piece_logits.copy_from_slice(&context[MOVE_CHANNELS..]);
        self.effects.fill([MoveVector::zero(); ROLES]);
        let of_cells = self.activations.chunks_exact(self.network.architecture.last_channels() / BLOCK);
        for (active_cell, blocks) in encoding[0].active_cells.iter().zip(of_cells) {
            self.network.effects.product(blocks).split(&mut self.effects[usize::from(active_cell.slot)]);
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
