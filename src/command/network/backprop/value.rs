//! The value head's loss and gradients.

use super::matrices::{add, add_dense_gradients, dot, mask, passed_back, relu};
use super::{Trainer, VALUE_WEIGHT};
use crate::command::network::dataset::Sample;
use crate::engine::pattern_net::architecture::{
    BLOCK, VALUE_HIDDEN_SIZE, VALUE_INNER_SIZE, WeightGroup, dense,
};
use crate::engine::pattern_net::encoding::GLOBAL_FEATURES;

/// An error that all colours share hardly changes who wins, so this much of it is forgiven.
const SHARED_ERROR_FORGIVEN: f32 = 0.7;
/// An error beyond this, in the network's units, teaches no more than one of this size.
const LARGE_ERROR: f32 = 0.25;

impl Trainer {
    pub(super) fn learn_value(&mut self, sample: &Sample) {
        let Self { weights, gradients, trace, .. } = self;
        let colours = sample.encoding.len();
        let hidden: [f32; VALUE_HIDDEN_SIZE] =
            relu(dense(weights.rows(WeightGroup::ValueHidden), &trace.summaries));
        let inner: [f32; VALUE_INNER_SIZE] = relu(dense(weights.rows(WeightGroup::ValueInner), &hidden));
        let gains: [f32; 4] = dense(weights.rows(WeightGroup::ValueOutput), &inner);

        let is_in = |turn: usize| {
            f32::from(sample.encoding.get(turn).is_some_and(|view| !view.active_cells.is_empty()))
        };
        let misses: [f32; 4] = std::array::from_fn(|turn| is_in(turn) * (gains[turn] - sample.gains[turn]));
        let forgiven = SHARED_ERROR_FORGIVEN * misses.iter().sum::<f32>() / colours as f32;
        let errors: [f32; 4] = std::array::from_fn(|turn| is_in(turn) * (misses[turn] - forgiven));
        self.losses.squared_error += dot(&misses, &errors) / colours as f32;

        let errors =
            errors.map(|error| error.clamp(-LARGE_ERROR, LARGE_ERROR) * 2.0 * VALUE_WEIGHT / colours as f32);
        add_dense_gradients(&inner, &errors, gradients.rows_mut(WeightGroup::ValueOutput));
        let mut errors = passed_back(weights.rows(WeightGroup::ValueOutput), &errors);
        mask(&mut errors, &inner);
        add_dense_gradients(&hidden, &errors, gradients.rows_mut(WeightGroup::ValueInner));
        let mut errors = passed_back(weights.rows(WeightGroup::ValueInner), &errors);
        mask(&mut errors, &hidden);
        add_dense_gradients(&trace.summaries, &errors, gradients.rows_mut(WeightGroup::ValueHidden));
        let of_views = weights.rows(WeightGroup::ValueHidden).chunks_exact(trace.summaries.len() / colours);
        let pooled_rows = of_views.flat_map(|rows| rows[GLOBAL_FEATURES..].chunks(BLOCK));
        for (pooled_errors, rows) in trace.pooled_errors.iter_mut().zip(pooled_rows) {
            add(pooled_errors, &passed_back(rows, &errors));
        }
    }
}
