//! The ownership head's loss and gradients.

use super::matrices::{add, add_scaled, dot};
use super::{OWNERSHIP_WEIGHT, Trainer};
use crate::command::network::dataset::Sample;
use crate::engine::pattern_net::architecture::{BLOCK, WeightGroup};

/// The largest size of a logit, which keeps the loss finite.
const MAX_LOGIT: f32 = 12.0;

impl Trainer {
    pub(super) fn learn_ownership(&mut self, sample: &Sample) {
        let last = self.trace.activations.len() - 1;
        let activations = &self.trace.activations[last];
        let (weights, bias) =
            self.weights.rows::<1>(WeightGroup::Ownership).as_flattened().as_chunks::<BLOCK>();
        let views = sample.encoding.iter().zip(&sample.owned);
        let targets = views
            .flat_map(|(view, owned)| view.active_cells.iter().map(|active| owned.contains(active.cell)));
        let mut cell_errors = Vec::with_capacity(activations[0].len());
        for (cell, is_owned) in targets.enumerate() {
            let products = activations.iter().zip(weights).map(|(block, weights)| dot(&block[cell], weights));
            let logit = (bias[0] + products.sum::<f32>()).clamp(-MAX_LOGIT, MAX_LOGIT);
            let miss = 1.0 / (1.0 + (-logit).exp()) - f32::from(is_owned);
            self.losses.ownership -= (1.0 - miss.abs()).ln();
            cell_errors.push(miss * OWNERSHIP_WEIGHT);
        }
        self.losses.active_cells += cell_errors.len() as f32;

        let gradients = self.gradients.rows_mut::<1>(WeightGroup::Ownership).as_flattened_mut();
        let (gradients, bias_gradient) = gradients.as_chunks_mut::<BLOCK>();
        bias_gradient[0] += cell_errors.iter().sum::<f32>();
        for (block, errors) in self.trace.errors[last].iter_mut().enumerate() {
            let mut sums = [0.0; BLOCK];
            for ((row, errors), &error) in activations[block].iter().zip(errors).zip(&cell_errors) {
                add_scaled(&mut sums, row, error);
                add_scaled(errors, &weights[block], error);
            }
            add(&mut gradients[block], &sums);
        }
    }
}
