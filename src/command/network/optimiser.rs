//! The optimiser: Muon for the matrices between layers, and Adam for the rest, both with decoupled weight decay.
//!
//! A layer's inputs are strongly correlated, so a few directions dominate its gradient. Muon (Jordan and others, 2024)
//! takes steps of the same size in every direction, and so reaches a given loss with fewer positions.

use std::ops::Range;

use ndarray::Array2;

use crate::engine::pattern_net::Weights;
use crate::engine::pattern_net::architecture::{Architecture, WeightGroup};

const ADAM_BETA1: f32 = 0.9;
const ADAM_BETA2: f32 = 0.998;
const ADAM_EPSILON: f32 = 1e-3;
const MUON_MOMENTUM: f32 = 0.95;
/// The root mean square of a Muon update, which makes it about as large as one of Adam's.
const MUON_UPDATE_SIZE: f32 = 0.3;
/// The coefficients of x, x³ and x⁵ in the polynomial that a Newton–Schulz step applies to each singular value.
const NEWTON_SCHULZ: [f32; 3] = [3.4445, -4.775, 2.0315];
const NEWTON_SCHULZ_STEPS: usize = 4;
/// Keeps a matrix of zeros from being divided by zero.
const NORM_EPSILON: f32 = 1e-20;
const WEIGHT_DECAY: f32 = 0.02;
/// The largest size of a weight, which keeps the engine's 16-bit sums from overflowing.
const MAX_WEIGHT: f32 = 2.0;
/// A tiny term that keeps the moments from decaying into subnormal floats, which are slow.
const SUBNORMAL_GUARD: f32 = 1e-20;

/// A group's learning rate multiplier. A group with many inputs that are seldom zero takes smaller steps, since their
/// effects add up.
fn rate_multiplier(group: WeightGroup) -> f32 {
    match group {
        WeightGroup::GlobalBias => 0.1,
        WeightGroup::PolicyContext | WeightGroup::ValueHidden => 0.3,
        WeightGroup::Embeddings | WeightGroup::Pieces => 2.0,
        _ => 0.5,
    }
}

/// Whether a group is trained by Muon, which does not suit embeddings or a head's last layer.
fn uses_muon(group: WeightGroup) -> bool {
    use WeightGroup::*;
    !matches!(group, Embeddings | Pieces | Ownership | PolicyOutput | ValueOutput)
}

/// Brings a matrix's singular values near to 1, and keeps its singular vectors. The steps work on the Gram matrix of the
/// columns, which is small.
fn orthogonalised(matrix: &Array2<f32>) -> Array2<f32> {
    let gram = matrix.t().dot(matrix);
    let norm = gram.iter().map(|number| number * number).sum::<f32>().sqrt() + NORM_EPSILON;
    let mut gram = gram / norm;
    let identity = Array2::<f32>::eye(matrix.ncols());
    let mut transform = &identity / norm.sqrt();
    let [linear, cubic, quintic] = NEWTON_SCHULZ;
    for _ in 0..NEWTON_SCHULZ_STEPS {
        let factor = &identity * linear + &gram * cubic + gram.dot(&gram) * quintic;
        transform = transform.dot(&factor);
        gram = factor.dot(&gram).dot(&factor);
    }
    matrix.dot(&transform)
}

/// Moves a weight against its update, and a little towards zero.
fn update_weight(weight: &mut f32, update: f32, rate: f32) {
    *weight = (*weight - rate * (update + WEIGHT_DECAY * *weight)).clamp(-MAX_WEIGHT, MAX_WEIGHT);
}

/// Adam's state for one matrix: the running means of each gradient and of its square.
struct Adam {
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl Adam {
    /// `steps` is the number of steps so far, including this one.
    fn step(&mut self, weights: &mut [f32], gradients: &[f32], rate: f32, steps: i32) {
        let bias_correction = 1.0 / (1.0 - ADAM_BETA2.powi(steps));
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, &gradient), (mean, square)) in weights.iter_mut().zip(gradients).zip(moments) {
            *mean += (1.0 - ADAM_BETA1) * (gradient + SUBNORMAL_GUARD - *mean);
            *square += (1.0 - ADAM_BETA2) * (gradient * gradient + SUBNORMAL_GUARD - *square);
            update_weight(weight, *mean / ((*square * bias_correction).sqrt() + ADAM_EPSILON), rate);
        }
    }
}

/// Muon's state for one matrix: the running mean of its gradient.
struct Muon {
    means: Array2<f32>,
}

impl Muon {
    fn step(&mut self, weights: &mut [f32], gradients: &[f32], rate: f32) {
        let (rows, columns) = self.means.dim();
        let mut direction = Array2::zeros((rows, columns));
        for ((direction, &gradient), mean) in direction.iter_mut().zip(gradients).zip(&mut self.means) {
            *mean += (1.0 - MUON_MOMENTUM) * (gradient + SUBNORMAL_GUARD - *mean);
            // Nesterov's momentum looks one step ahead.
            *direction = *mean + (1.0 - MUON_MOMENTUM) * (gradient - *mean);
        }
        let scale = MUON_UPDATE_SIZE * (rows.max(columns) as f32).sqrt();
        for (weight, update) in weights.iter_mut().zip(&orthogonalised(&direction)) {
            update_weight(weight, scale * update, rate);
        }
    }
}

/// The rule that turns a matrix's gradients into steps, with its state.
enum UpdateRule {
    Adam(Adam),
    Muon(Muon),
}

/// One matrix of the network, with the state of the rule that trains it.
struct TrainedMatrix {
    /// The matrix's place in [`Weights::values`].
    range: Range<usize>,
    rate_multiplier: f32,
    rule: UpdateRule,
}

/// Updates a network's weights after each batch. Each matrix has its own state.
pub struct Optimiser {
    matrices: Vec<TrainedMatrix>,
    steps: i32,
}

impl Optimiser {
    pub fn new(architecture: &Architecture) -> Self {
        let mut matrices = Vec::new();
        for (group, range) in architecture.matrix_ranges() {
            let shape = architecture.shape(group);
            let rule = if uses_muon(group) {
                UpdateRule::Muon(Muon { means: Array2::zeros((shape.rows(), shape.width)) })
            } else {
                UpdateRule::Adam(Adam { means: vec![0.0; range.len()], squares: vec![0.0; range.len()] })
            };
            matrices.push(TrainedMatrix { range, rate_multiplier: rate_multiplier(group), rule });
        }
        Self { matrices, steps: 0 }
    }

    pub fn step(&mut self, weights: &mut Weights, gradients: &Weights, rate: f32) {
        self.steps += 1;
        for matrix in &mut self.matrices {
            let weights = &mut weights.values[matrix.range.clone()];
            let gradients = &gradients.values[matrix.range.clone()];
            let rate = rate * matrix.rate_multiplier;
            match &mut matrix.rule {
                UpdateRule::Adam(adam) => adam.step(weights, gradients, rate, self.steps),
                UpdateRule::Muon(muon) => muon.step(weights, gradients, rate),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use ndarray::array;

    use super::*;

    #[test]
    fn orthogonalising_evens_out_the_singular_values_and_keeps_the_directions() {
        // The singular values are 50 and 1.
        let directions = array![[0.6, 0.0], [0.8, 0.0], [0.0, -1.0]];
        let turn = array![[0.8, 0.6], [-0.6, 0.8]];
        let matrix = directions.dot(&array![[50.0, 0.0], [0.0, 1.0]]).dot(&turn);
        let values = directions.t().dot(&orthogonalised(&matrix)).dot(&turn.t());
        for ((row, column), value) in values.indexed_iter() {
            let expected = if row == column { 0.65..1.25 } else { -0.01..0.01 };
            assert!(expected.contains(value), "{values}");
        }
    }

    #[test]
    fn a_gradient_of_zero_gives_no_update() {
        assert_eq!(orthogonalised(&Array2::zeros((3, 2))), Array2::<f32>::zeros((3, 2)));
    }
}
