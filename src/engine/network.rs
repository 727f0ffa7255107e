//! The forecast: a small network from each colour's features to the points that each will still gain.

use super::world::Scores;

pub(crate) const FEATURES: usize = 56;
/// The colour on turn comes first, and then the others in order.
pub(crate) const INPUTS: usize = 4 * FEATURES;
pub(crate) const HIDDEN: usize = 32;
pub(crate) const INNER: usize = 16;
/// Points to one unit of output.
pub(crate) const POINTS: f32 = 16.0;

/// Each layer has a row of weights for each of its inputs, and then a row of biases.
pub(crate) const LAYERS: [(usize, usize); 3] = [(INPUTS, HIDDEN), (HIDDEN, INNER), (INNER, 4)];
pub(crate) const WEIGHTS: usize = (INPUTS + 1) * HIDDEN + (HIDDEN + 1) * INNER + (INNER + 1) * 4;

pub(crate) type Inputs = [f32; INPUTS];

pub(crate) struct Activations {
    pub hidden: [f32; HIDDEN],
    pub inner: [f32; INNER],
    pub output: Scores,
}

/// Also returns the weights of the layers after it.
#[inline(always)]
fn layer<'a, const WIDTH: usize>(
    weights: &'a [f32],
    inputs: &[f32],
    used: usize,
) -> ([f32; WIDTH], &'a [f32]) {
    let (own, rest) = weights.split_at((inputs.len() + 1) * WIDTH);
    let rows = own.as_chunks::<WIDTH>().0;
    let mut sums = rows[inputs.len()];
    for (row, &input) in rows.iter().zip(&inputs[..used]) {
        sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight * input);
    }
    (sums, rest)
}

#[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
pub(crate) fn forward(weights: &[f32], inputs: &Inputs, colours: usize) -> Activations {
    let rectified = |sum: f32| if sum > 0.0 { sum } else { 0.0 };
    let (hidden, weights) = layer::<HIDDEN>(weights, inputs, colours * FEATURES);
    let hidden = hidden.map(rectified);
    let (inner, weights) = layer::<INNER>(weights, &hidden, HIDDEN);
    let inner = inner.map(rectified);
    Activations { hidden, inner, output: layer(weights, &inner, INNER).0 }
}
