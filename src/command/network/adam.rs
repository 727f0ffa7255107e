//! The Adam optimiser, with decoupled weight decay.

use crate::engine::pattern_net::Weights;
use crate::engine::pattern_net::architecture::WeightGroup;

const BETA1: f32 = 0.9;
const BETA2: f32 = 0.998;
const EPSILON: f32 = 1e-3;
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

/// The optimiser's state: each weight's first and second moment.
pub struct Adam {
    means: Vec<f32>,
    squares: Vec<f32>,
    steps: i32,
}

impl Adam {
    pub fn new(weights: usize) -> Self {
        Self { means: vec![0.0; weights], squares: vec![0.0; weights], steps: 0 }
    }

    pub fn step(&mut self, weights: &mut Weights, gradients: &Weights, rate: f32) {
        self.steps += 1;
        let bias_correction = 1.0 / (1.0 - BETA2.powi(self.steps));
        for (group, range) in gradients.architecture.ranges() {
            let rate = rate * rate_multiplier(group);
            let moments = self.means[range.clone()].iter_mut().zip(&mut self.squares[range.clone()]);
            let pairs = weights.values[range.clone()].iter_mut().zip(&gradients.values[range]);
            for ((weight, &gradient), (mean, square)) in pairs.zip(moments) {
                *mean += (1.0 - BETA1) * (gradient + SUBNORMAL_GUARD - *mean);
                *square += (1.0 - BETA2) * (gradient * gradient + SUBNORMAL_GUARD - *square);
                let step = *mean / ((*square * bias_correction).sqrt() + EPSILON) + WEIGHT_DECAY * *weight;
                *weight = (*weight - rate * step).clamp(-MAX_WEIGHT, MAX_WEIGHT);
            }
        }
    }
}
