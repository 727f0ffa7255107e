//! Sums and products of small matrices. The SIMD is explicit, because a compiler would vectorise these loops across
//! rows, which is several times slower.

use bytemuck::cast;
use wide::{CmpGt, f32x8};

/// Combines two rows number by number, into the first.
#[inline(always)]
fn combine<const N: usize>(own: &mut [f32; N], other: &[f32; N], operation: impl Fn(f32x8, f32x8) -> f32x8) {
    let (own, own_rest) = own.as_chunks_mut::<8>();
    let (other, other_rest) = other.as_chunks::<8>();
    for (own, &other) in own.iter_mut().zip(other) {
        *own = operation((*own).into(), other.into()).into();
    }
    for (own, &other) in own_rest.iter_mut().zip(other_rest) {
        *own = operation((*own).into(), other.into()).to_array()[0];
    }
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], row: &[f32; N], scale: f32) {
    combine(sums, row, |sums, row| row.mul_add(scale.into(), sums));
}

#[inline(always)]
pub fn add<const N: usize>(sums: &mut [f32; N], row: &[f32; N]) {
    combine(sums, row, |sums, row| sums + row);
}

#[inline(always)]
pub fn relu<const N: usize>(mut sums: [f32; N]) -> [f32; N] {
    combine(&mut sums, &[0.0; N], f32x8::fast_max);
    sums
}

/// Zeroes the errors of a rectifier wherever its output was cut off at zero.
#[inline(always)]
pub fn mask<const N: usize>(errors: &mut [f32; N], outputs: &[f32; N]) {
    combine(errors, outputs, |errors, outputs| errors & outputs.cmp_gt(f32x8::ZERO));
}

#[inline(always)]
pub fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    let (one, one_rest) = one.as_chunks::<8>();
    let (other, other_rest) = other.as_chunks::<8>();
    let mut sums = f32x8::ZERO;
    for (&one, &other) in one.iter().zip(other) {
        sums = f32x8::from(one).mul_add(other.into(), sums);
    }
    sums.reduce_add() + one_rest.iter().zip(other_rest).map(|(one, other)| one * other).sum::<f32>()
}

const FLOATS_PER_CACHE_LINE: usize = 64 / size_of::<f32>();

/// Brings a table into the processor's cache, by reading a number from each cache line. Reading all its rows in order
/// is faster than waiting for half of them at random.
pub fn prefetch<const N: usize>(rows: &[[f32; N]]) {
    let lines = rows.as_flattened().as_chunks::<FLOATS_PER_CACHE_LINE>().0;
    std::hint::black_box(lines.iter().fold(0, |bits, line| bits | line[0].to_bits()));
}

/// How many rows a [`Tile`] has.
const TILE_ROWS: usize = 4;
/// How many columns a [`Tile`] has.
const TILE_COLUMNS: usize = 16;

/// A part of a product that is summed in registers. It is large enough that no addition waits for the one before.
#[derive(Default)]
struct Tile([[f32x8; 2]; TILE_ROWS]);

impl Tile {
    /// Adds the outer product of a column and a row.
    #[inline(always)]
    fn add_outer_product(&mut self, column: [f32; TILE_ROWS], row: [f32; TILE_COLUMNS]) {
        let [low, high]: [f32x8; 2] = cast(row);
        for (sums, factor) in self.0.iter_mut().zip(column) {
            let factor = f32x8::splat(factor);
            *sums = [factor.mul_add(low, sums[0]), factor.mul_add(high, sums[1])];
        }
    }

    /// Adds the tile to these rows, as the tile with this index from the left.
    #[inline(always)]
    fn add_to<const N: usize>(self, rows: &mut [[f32; N]], index: usize) {
        for (row, sums) in rows.iter_mut().zip(self.0) {
            let numbers: &mut [f32; TILE_COLUMNS] = &mut row.as_chunks_mut().0[index];
            let [low, high]: [f32x8; 2] = cast(*numbers);
            *numbers = cast([low + sums[0], high + sums[1]]);
        }
    }
}

/// Adds each row of inputs, times the weights, to its row of outputs.
pub fn add_products<const IN: usize, const OUT: usize>(
    inputs: &[[f32; IN]],
    weights: &[[f32; OUT]],
    outputs: &mut [[f32; OUT]],
) {
    let weights = &weights[..IN];
    for (inputs, outputs) in inputs.chunks(TILE_ROWS).zip(outputs.chunks_mut(TILE_ROWS)) {
        // The last group may be short, and repeats a row whose sums are then dropped.
        let inputs: [&[f32; IN]; TILE_ROWS] = std::array::from_fn(|row| &inputs[row.min(inputs.len() - 1)]);
        for index in 0..OUT / TILE_COLUMNS {
            let mut tile = Tile::default();
            for (input, row) in weights.iter().enumerate() {
                let column = [inputs[0][input], inputs[1][input], inputs[2][input], inputs[3][input]];
                tile.add_outer_product(column, row.as_chunks().0[index]);
            }
            tile.add_to(outputs, index);
        }
    }
}

/// Adds the gradients of the weights of [`add_products`], given the errors of its outputs.
pub fn add_gradients<const IN: usize, const OUT: usize>(
    inputs: &[[f32; IN]],
    errors: &[[f32; OUT]],
    gradients: &mut [[f32; OUT]],
) {
    // A few rows at a time stay in the fastest cache while all the tiles read them.
    for (inputs, errors) in inputs.chunks(64).zip(errors.chunks(64)) {
        for (group, gradients) in gradients[..IN].chunks_exact_mut(TILE_ROWS).enumerate() {
            for index in 0..OUT / TILE_COLUMNS {
                let mut tile = Tile::default();
                for (inputs, errors) in inputs.iter().zip(errors) {
                    tile.add_outer_product(inputs.as_chunks().0[group], errors.as_chunks().0[index]);
                }
                tile.add_to(gradients, index);
            }
        }
    }
}

pub fn transposed<const IN: usize, const OUT: usize>(weights: &[[f32; OUT]]) -> [[f32; IN]; OUT] {
    std::array::from_fn(|output| std::array::from_fn(|input| weights[input][output]))
}

/// Adds the gradients of the weights of a [`dense`](crate::engine::pattern_net::architecture::dense) layer.
pub fn add_dense_gradients<const OUT: usize>(
    inputs: &[f32],
    errors: &[f32; OUT],
    gradients: &mut [[f32; OUT]],
) {
    for (row, &input) in gradients.iter_mut().zip(inputs) {
        if input != 0.0 {
            add_scaled(row, errors, input);
        }
    }
    if let Some(biases) = gradients.last_mut() {
        add(biases, errors);
    }
}

/// Backpropagates a dense layer's errors to its first `IN` inputs.
pub fn passed_back<const IN: usize, const OUT: usize>(rows: &[[f32; OUT]], errors: &[f32; OUT]) -> [f32; IN] {
    std::array::from_fn(|input| dot(&rows[input], errors))
}
