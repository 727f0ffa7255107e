//! The pattern network's forward pass. The work for each cell is in integers, and every build gives the same result.

use std::sync::Arc;

use super::architecture::{
    Architecture, CHANNELS, CONTEXT_SIZE, EFFECT_CHANNELS, MOVE_CHANNELS, PIECE_SLOTS, POOLING_SCALE,
    SUMMARY_SIZE, VALUE_HIDDEN_SIZE, VALUE_INNER_SIZE, WEIGHT_UNIT, WeightGroup, dense, relu,
};
use super::encoding::{
    CODES, ColourView, Encoding, Footprint, GLOBAL_FEATURES, LOCAL_FEATURE_VALUES, PaddedGrid, ROLES,
};
use super::file::Weights;
use super::vectors::{CellVector, FixedVector, Matrix};
use super::window::PatternWindow;
use crate::engine::simulator::Scores;
use crate::rules::{Cell, Kit};

/// A cell vector aligned to one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Aligned(CellVector);

/// The activations for one move.
type MoveVector = FixedVector<{ MOVE_CHANNELS / 8 }>;

/// A residual layer after the first.
struct ResidualLayer {
    /// A weight matrix for each cell in the layer's window.
    taps: Vec<Matrix<{ CHANNELS / 8 }>>,
    biases: CellVector,
}

/// The pattern network's weights, laid out for fast inference. [`WeightGroup`] explains each field.
pub(crate) struct PatternNet {
    pub architecture: Architecture,
    patterns: Vec<[Aligned; CODES]>,
    local_features: Vec<CellVector>,
    global_bias: Vec<[f32; CHANNELS]>,
    layers: Vec<ResidualLayer>,
    ownership: Vec<[f32; 1]>,
    effects: Matrix<{ EFFECT_CHANNELS / 8 }>,
    pieces: Vec<MoveVector>,
    context: Vec<[f32; CONTEXT_SIZE]>,
    policy_output: MoveVector,
    hidden: Vec<[f32; VALUE_HIDDEN_SIZE]>,
    inner: Vec<[f32; VALUE_INNER_SIZE]>,
    gains: Vec<[f32; 4]>,
}

/// Splits quantised weights into integer vectors.
fn integer_rows<const REGISTERS: usize>(values: &[i8]) -> Vec<FixedVector<REGISTERS>> {
    values.chunks(8 * REGISTERS).map(|row| FixedVector::of(row.iter().map(|&value| value.into()))).collect()
}

/// Splits quantised weights into rows of floats.
fn float_rows<const N: usize>(values: &[i8]) -> Vec<[f32; N]> {
    values.as_chunks().0.iter().map(|row| row.map(|value| f32::from(value) * WEIGHT_UNIT)).collect()
}

impl PatternNet {
    /// Whether the network has inputs for as many colours as the kit has.
    pub fn suits(&self, kit: &Kit) -> bool {
        usize::from(self.architecture.colours) >= kit.colours
    }

    pub fn new(Weights { architecture, values }: &Weights) -> Arc<Self> {
        let group = |group| &values[architecture.range(group)];
        let layer = |values: &[i8]| {
            let (taps, biases) = values.split_at(values.len() - CHANNELS);
            ResidualLayer {
                taps: taps.chunks(CHANNELS * CHANNELS).map(Matrix::new).collect(),
                biases: integer_rows(biases)[0],
            }
        };
        Arc::new(Self {
            architecture: *architecture,
            patterns: integer_rows(group(WeightGroup::Patterns))
                .as_chunks()
                .0
                .iter()
                .map(|rows| rows.map(Aligned))
                .collect(),
            local_features: integer_rows(group(WeightGroup::LocalFeatures)),
            global_bias: float_rows(group(WeightGroup::GlobalBias)),
            layers: group(WeightGroup::Layers)
                .chunks(architecture.layer_rows() * CHANNELS)
                .map(layer)
                .collect(),
            ownership: float_rows(group(WeightGroup::Ownership)),
            effects: Matrix::new(group(WeightGroup::MoveEffects)),
            pieces: integer_rows(group(WeightGroup::Pieces)),
            context: float_rows(group(WeightGroup::PolicyContext)),
            policy_output: integer_rows(group(WeightGroup::PolicyOutput))[0],
            hidden: float_rows(group(WeightGroup::ValueHidden)),
            inner: float_rows(group(WeightGroup::ValueInner)),
            gains: float_rows(group(WeightGroup::ValueOutput)),
        })
    }
}

/// Runs a network on one board under one symmetry, and owns the buffers for that.
pub(crate) struct Inference {
    network: Arc<PatternNet>,
    /// The cells that the first layer reads around each active cell.
    window: PatternWindow,
    /// The cells that each later layer reads.
    layer_window: PatternWindow,

    // Scratch space.
    /// The activations of each active cell, for the view that was last run.
    rows: Vec<CellVector>,
    /// The previous layer's activations by slot, with zeros where there is no active cell.
    rows_by_slot: Vec<CellVector>,
    /// For each slot and role, what the cell adds to a move's activations.
    effects: Vec<[MoveVector; ROLES]>,
    /// What the whole position adds to every move's activations.
    context: MoveVector,
    piece_logits: [f32; PIECE_SLOTS],
}

impl Inference {
    pub fn new(network: Arc<PatternNet>, grid: PaddedGrid, symmetry: u32) -> Self {
        Self {
            window: PatternWindow::new(grid, network.architecture.taps.into(), symmetry),
            layer_window: PatternWindow::new(grid, network.architecture.layer_taps.into(), symmetry),
            network,
            rows: Vec::new(),
            rows_by_slot: vec![CellVector::zero(); grid.slots],
            effects: vec![[MoveVector::zero(); ROLES]; grid.slots],
            context: MoveVector::zero(),
            piece_logits: [0.0; PIECE_SLOTS],
        }
    }

    /// Runs the cell layers on one colour's view, which fills `rows`. Returns the colour's summary: its global
    /// features and its pooled activations.
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    fn forward_cells(&mut self, encoding: &Encoding, turn: usize) -> [f32; SUMMARY_SIZE] {
        let network = &*self.network;
        let ColourView { global_features, codes, active_cells } = &encoding[turn];
        let mut summary = [0.0; SUMMARY_SIZE];
        self.rows.clear();
        if active_cells.is_empty() {
            return summary;
        }
        let both = [*global_features, encoding[(turn + 1) % encoding.len()].global_features];
        let global_bias = CellVector::of(
            dense(&network.global_bias, both.as_flattened()).map(|sum| (sum / WEIGHT_UNIT) as i16),
        );
        let taps = usize::from(network.architecture.taps);
        let patterns = &network.patterns[turn.min(1) * taps..][..taps];
        for &active_cell in active_cells {
            let mut row = global_bias;
            row.add(&network.local_features[usize::from(active_cell.local_features[0])]);
            row.add(
                &network.local_features[LOCAL_FEATURE_VALUES[0] + usize::from(active_cell.local_features[1])],
            );
            for (rows, slot) in patterns.iter().zip(self.window.slots(active_cell)) {
                row.add(&rows[usize::from(codes[slot])].0);
            }
            row.apply_relu();
            self.rows.push(row);
        }
        for layer in &network.layers {
            for (active_cell, row) in active_cells.iter().zip(&self.rows) {
                self.rows_by_slot[usize::from(active_cell.slot)] = *row;
            }
            for (&active_cell, row) in active_cells.iter().zip(&mut self.rows) {
                row.add(&layer.biases);
                for (matrix, slot) in layer.taps.iter().zip(self.layer_window.slots(active_cell)) {
                    row.add(&matrix.product(&self.rows_by_slot[slot]));
                }
                row.apply_relu();
            }
        }
        if network.architecture.layer_taps > 1 {
            self.rows_by_slot.fill(CellVector::zero());
        }
        let mut sums = [0_i32; CHANNELS];
        for row in &self.rows {
            for (sum, &number) in sums.iter_mut().zip(row.numbers()) {
                *sum += i32::from(number);
            }
        }
        summary[..GLOBAL_FEATURES].copy_from_slice(global_features);
        summary[GLOBAL_FEATURES..]
            .copy_from_slice(&sums.map(|sum| sum as f32 * (WEIGHT_UNIT * POOLING_SCALE)));
        summary
    }

    /// The value head: the points that each colour will still gain, in the encoding's order and in units of
    /// [`POINTS_PER_UNIT`](super::architecture::POINTS_PER_UNIT).
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    pub fn gains(&mut self, encoding: &Encoding) -> Scores {
        let mut summaries = [[0.0; SUMMARY_SIZE]; 4];
        for (turn, summary) in summaries[..encoding.len()].iter_mut().enumerate() {
            *summary = self.forward_cells(encoding, turn);
        }
        let network = &*self.network;
        let hidden = relu(dense(&network.hidden, summaries[..encoding.len()].as_flattened()));
        dense(&network.gains, &relu(dense(&network.inner, &hidden)))
    }

    /// The ownership head: each of a colour's active cells, with the logit that the colour ends up covering it.
    pub fn ownership(&mut self, encoding: &Encoding, turn: usize) -> Vec<(Cell, f32)> {
        self.forward_cells(encoding, turn);
        let logit = |row: &CellVector| {
            let inputs: Vec<f32> =
                row.numbers().iter().map(|&number| f32::from(number) * WEIGHT_UNIT).collect();
            dense(&self.network.ownership, &inputs)[0]
        };
        encoding[turn]
            .active_cells
            .iter()
            .zip(&self.rows)
            .map(|(active_cell, row)| (active_cell.cell, logit(row)))
            .collect()
    }

    /// Runs the part of the policy head that all moves share, which prepares [`Self::logit`] for the colour on turn.
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    pub fn prepare_policy(&mut self, encoding: &Encoding) {
        let summary = self.forward_cells(encoding, 0);
        let context = dense(&self.network.context, &summary);
        self.context = MoveVector::of(context.iter().map(|sum| (sum / WEIGHT_UNIT) as i16));
        self.piece_logits.copy_from_slice(&context[MOVE_CHANNELS..]);
        self.effects.fill([MoveVector::zero(); ROLES]);
        for (active_cell, row) in encoding[0].active_cells.iter().zip(&self.rows) {
            self.network.effects.product(row).split(&mut self.effects[usize::from(active_cell.slot)]);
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
        activations.dot(&self.network.policy_output) as f32 * (WEIGHT_UNIT * WEIGHT_UNIT)
            + self.piece_logits[footprint.piece]
    }
}
