//! The Gumbel-max trick: adding Gumbel noise to logits and taking the largest samples from their softmax.

use fastrand::Rng;

/// The lower limit on a logarithm's argument, so that the result stays finite.
const LOG_EPSILON: f32 = 1e-9;

/// Draws standard Gumbel noise.
pub(crate) fn gumbel(random: &mut Rng) -> f32 {
    -(-random.f32().max(LOG_EPSILON).ln()).max(LOG_EPSILON).ln()
}

/// Draws one of the items, by the softmax of their logits.
pub(super) fn sample_softmax<T>(items: impl Iterator<Item = (f32, T)>, random: &mut Rng) -> Option<T> {
    let drawn = items.map(|(logit, item)| (logit + gumbel(random), item));
    drawn.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, item)| item)
}
