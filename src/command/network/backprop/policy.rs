//! The policy head's loss and gradients.

use super::Trainer;
use super::matrices::{
    add, add_dense_gradients, add_gradients, add_products, add_scaled, dot, mask, passed_back, relu,
};
use crate::command::network::dataset::Sample;
use crate::engine::pattern_net::architecture::{
    BLOCK, CONTEXT_SIZE, EFFECT_CHANNELS, MOVE_CHANNELS, PIECE_SLOTS, WeightGroup, dense,
};
use crate::engine::pattern_net::encoding::GLOBAL_FEATURES;

/// A move that should have no share, and whose logit is this far below the best, teaches too little to be worth its time.
/// It is left out of the total as well, or the errors would add up to a pull on all logits.
const NEGLIGIBLE_LOGIT: f32 = -8.0;

type MoveRow = [f32; MOVE_CHANNELS];

/// The policy head's scratch space.
#[derive(Default)]
pub(super) struct Buffers {
    /// What each of the mover's active cells adds to a move in each role. The backward pass puts their errors here.
    effects: Vec<[f32; EFFECT_CHANNELS]>,
    /// Each legal move's activations.
    activations: Vec<MoveRow>,
    /// Each legal move's logit, and later its odds.
    odds: Vec<f32>,
}

impl Trainer {
    /// Computes each legal move's activations and odds, and returns the sum of the odds.
    fn forward_policy(&mut self, sample: &Sample) -> f32 {
        let Self { weights, trace, policy: Buffers { effects, activations, odds }, .. } = self;
        let summary = &trace.summaries[..trace.summaries.len() / sample.encoding.len()];
        let context: [f32; CONTEXT_SIZE] = dense(weights.rows(WeightGroup::PolicyContext), summary);
        effects.clear();
        effects.resize(trace.views[0].len(), [0.0; EFFECT_CHANNELS]);
        let last_layer = &trace.activations[trace.activations.len() - 1];
        for (block, rows) in last_layer.iter().zip(weights.rows(WeightGroup::MoveEffects).chunks(BLOCK)) {
            add_products(&block[..effects.len()], rows, effects);
        }

        let effects: &[MoveRow] = effects.as_flattened().as_chunks().0;
        let pieces: &[MoveRow] = weights.rows(WeightGroup::Pieces);
        let output: MoveRow = weights.rows(WeightGroup::PolicyOutput)[0];
        activations.clear();
        odds.clear();
        for choice in &sample.choices {
            let mut sums: MoveRow = std::array::from_fn(|lane| context[lane]);
            add(&mut sums, &pieces[choice.piece]);
            for &effect in &sample.effects[choice.effects.clone()] {
                add(&mut sums, &effects[usize::from(effect)]);
            }
            activations.push(relu(sums));
        }
        for (choice, activations) in sample.choices.iter().zip(&*activations) {
            odds.push(dot(activations, &output) + context[MOVE_CHANNELS + choice.piece]);
        }
        let highest = odds.iter().copied().fold(f32::MIN, f32::max);
        for (odds, choice) in odds.iter_mut().zip(&sample.choices) {
            let below = (*odds - highest).max(4.0 * NEGLIGIBLE_LOGIT);
            *odds = if below > NEGLIGIBLE_LOGIT || choice.share > 0.0 { below.exp() } else { 0.0 };
        }
        odds.iter().sum()
    }

    /// Adds the loss, and the gradients of the weights that work on each move. Leaves the errors of the effects in
    /// their buffer, and returns those of the context.
    fn backward_moves(&mut self, sample: &Sample, total_odds: f32) -> [f32; CONTEXT_SIZE] {
        let Buffers { effects, activations, odds } = &mut self.policy;
        let output: MoveRow = self.weights.rows(WeightGroup::PolicyOutput)[0];
        effects.fill([0.0; EFFECT_CHANNELS]);
        let effect_errors: &mut [MoveRow] = effects.as_flattened_mut().as_chunks_mut().0;
        let mut context_errors = [0.0; CONTEXT_SIZE];
        let mut piece_gradients = [[0.0; MOVE_CHANNELS]; PIECE_SLOTS];
        let mut output_gradients = [0.0; MOVE_CHANNELS];
        for ((choice, odds), activations) in sample.choices.iter().zip(&*odds).zip(&*activations) {
            let probability = odds / total_odds;
            if choice.share > 0.0 {
                self.losses.policy -= choice.share * probability.ln();
            }
            let error = probability - choice.share;
            if error != 0.0 {
                context_errors[MOVE_CHANNELS + choice.piece] += error;
                add_scaled(&mut output_gradients, activations, error);
                let mut errors = [0.0; MOVE_CHANNELS];
                add_scaled(&mut errors, &output, error);
                mask(&mut errors, activations);
                add(&mut piece_gradients[choice.piece], &errors);
                for &effect in &sample.effects[choice.effects.clone()] {
                    add(&mut effect_errors[usize::from(effect)], &errors);
                }
            }
        }
        add(&mut self.gradients.rows_mut(WeightGroup::PolicyOutput)[0], &output_gradients);
        for (gradients, found) in
            self.gradients.rows_mut(WeightGroup::Pieces).iter_mut().zip(&piece_gradients)
        {
            add(gradients, found);
            for (error, found) in context_errors.iter_mut().zip(found) {
                *error += found;
            }
        }
        context_errors
    }

    pub(super) fn learn_policy(&mut self, sample: &Sample) {
        let total_odds = self.forward_policy(sample);
        let context_errors = self.backward_moves(sample, total_odds);
        let Self { weights, gradients, trace, policy, .. } = self;
        let last = trace.activations.len() - 1;
        for (block, gradients) in gradients.rows_mut(WeightGroup::MoveEffects).chunks_mut(BLOCK).enumerate() {
            let cells = policy.effects.len();
            add_gradients(&trace.activations[last][block][..cells], &policy.effects, gradients);
            add_products(
                &policy.effects,
                &self.transposed_effects[block],
                &mut trace.errors[last][block][..cells],
            );
        }
        let summary = &trace.summaries[..trace.summaries.len() / sample.encoding.len()];
        add_dense_gradients(summary, &context_errors, gradients.rows_mut(WeightGroup::PolicyContext));
        let pooled_rows = weights.rows(WeightGroup::PolicyContext)[GLOBAL_FEATURES..].chunks_exact(BLOCK);
        for (pooled_errors, rows) in trace.pooled_errors.iter_mut().zip(pooled_rows) {
            add(pooled_errors, &passed_back(rows, &context_errors));
        }
    }
}
