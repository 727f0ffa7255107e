//! Fixed-point vectors of 16-bit integers, with explicit SIMD. Compilers do not vectorise these loops reliably.

/// The vector operations for the SIMD worker, as WebAssembly intrinsics on pairs of registers.
#[cfg(all(feature = "simd", target_arch = "wasm32"))]
mod simd {
    use core::arch::wasm32::{
        i16x8_add, i16x8_max, i16x8_narrow_i32x4, i16x8_splat, i32x4_add, i32x4_dot_i16x8, i32x4_shr,
        i32x4_splat, v128,
    };

    pub type I16x16 = [v128; 2];
    pub type I32x8 = [v128; 2];

    #[inline(always)]
    pub fn sum(one: I16x16, other: I16x16) -> I16x16 {
        [i16x8_add(one[0], other[0]), i16x8_add(one[1], other[1])]
    }

    #[inline(always)]
    pub fn splat(number: i32) -> I32x8 {
        [i32x4_splat(number); 2]
    }

    #[inline(always)]
    pub fn relu([low, high]: I16x16) -> I16x16 {
        [i16x8_max(low, i16x8_splat(0)), i16x8_max(high, i16x8_splat(0))]
    }

    #[inline(always)]
    pub fn add_products([low, high]: I32x8, one: I16x16, other: I16x16) -> I32x8 {
        [
            i32x4_add(low, i32x4_dot_i16x8(one[0], other[0])),
            i32x4_add(high, i32x4_dot_i16x8(one[1], other[1])),
        ]
    }

    #[inline(always)]
    pub fn narrowed([low, high]: [I32x8; 2], bits: u32) -> I16x16 {
        [
            i16x8_narrow_i32x4(i32x4_shr(low[0], bits), i32x4_shr(low[1], bits)),
            i16x8_narrow_i32x4(i32x4_shr(high[0], bits), i32x4_shr(high[1], bits)),
        ]
    }
}

/// The vector operations for every other build, from the `wide` crate. That crate cannot serve the SIMD worker, which
/// enables its instructions function by function.
#[cfg(not(all(feature = "simd", target_arch = "wasm32")))]
mod simd {
    use wide::i16x8;
    pub use wide::{i16x16 as I16x16, i32x8 as I32x8};

    #[inline(always)]
    pub fn sum(one: I16x16, other: I16x16) -> I16x16 {
        one + other
    }

    #[inline(always)]
    pub fn splat(number: i32) -> I32x8 {
        I32x8::splat(number)
    }

    #[inline(always)]
    pub fn relu(numbers: I16x16) -> I16x16 {
        numbers.max(I16x16::ZERO)
    }

    #[inline(always)]
    pub fn add_products(sums: I32x8, one: I16x16, other: I16x16) -> I32x8 {
        sums + one.dot(other)
    }

    #[inline(always)]
    pub fn narrowed([low, high]: [I32x8; 2], bits: u32) -> I16x16 {
        bytemuck::cast([i16x8::from_i32x8_saturate(low >> bits), i16x8::from_i32x8_saturate(high >> bits)])
    }
}

use bytemuck::{Zeroable, cast, cast_slice, cast_slice_mut};
use simd::I16x16;

use super::architecture::{BLOCK, MAX_CHANNELS, WEIGHT_BITS, WEIGHT_UNIT};

/// How many numbers a register holds.
pub(super) const LANES: usize = 16;

/// A vector of `LANES * REGISTERS` fixed-point numbers.
#[derive(Clone, Copy)]
pub(super) struct FixedVector<const REGISTERS: usize>([I16x16; REGISTERS]);

/// One block of a cell's activations.
pub(super) type Block = FixedVector<{ BLOCK / LANES }>;

impl<const REGISTERS: usize> Default for FixedVector<REGISTERS> {
    #[inline(always)]
    fn default() -> Self {
        Self([I16x16::zeroed(); REGISTERS])
    }
}

impl<const REGISTERS: usize> FixedVector<REGISTERS> {
    /// Converts floats to whole numbers of this unit.
    #[inline(always)]
    pub fn of(numbers: &[f32], unit: f32) -> Self {
        let mut lanes = Self::default();
        for (lane, number) in cast_slice_mut(&mut lanes.0).iter_mut().zip(numbers) {
            *lane = (number / unit) as i16;
        }
        lanes
    }

    #[inline(always)]
    pub fn numbers(&self) -> &[i16] {
        cast_slice(&self.0)
    }

    /// Copies the vector into equal parts.
    #[inline(always)]
    pub fn split<const PART: usize>(&self, parts: &mut [FixedVector<PART>]) {
        for (part, &numbers) in parts.iter_mut().zip(self.0.as_chunks().0) {
            part.0 = numbers;
        }
    }

    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        for (sum, &numbers) in self.0.iter_mut().zip(&other.0) {
            *sum = simd::sum(*sum, numbers);
        }
    }

    #[inline(always)]
    pub fn apply_relu(&mut self) {
        for numbers in &mut self.0 {
            *numbers = simd::relu(*numbers);
        }
    }

    #[inline(always)]
    pub fn dot(&self, other: &Self) -> i32 {
        let mut sums = simd::splat(0);
        for (&one, &other) in self.0.iter().zip(&other.0) {
            sums = simd::add_products(sums, one, other);
        }
        cast::<_, [i32; LANES / 2]>(sums).into_iter().fold(0, i32::wrapping_add)
    }
}

/// The most pairs of activations that a cell has.
const MAX_PAIRS: usize = MAX_CHANNELS / 2;

/// A cell's activations as pairs of neighbours, without the pairs that are zero. The rectifier makes most of them zero.
pub(super) struct SparseVector {
    /// Each pair's index, and its two numbers.
    pairs: [(u32, i32); MAX_PAIRS],
    length: usize,
}

impl SparseVector {
    pub const EMPTY: Self = Self { pairs: [(0, 0); MAX_PAIRS], length: 0 };

    #[inline(always)]
    pub fn copy_from(&mut self, blocks: &[Block]) {
        let mut length = 0;
        let mut index = 0;
        for block in blocks {
            for &pair in cast_slice(&block.0) {
                // A zero pair is written too, and then overwritten, since a branch here could not be predicted.
                self.pairs[length % MAX_PAIRS] = (index, pair);
                length += usize::from(pair != 0);
                index += 1;
            }
        }
        self.length = length;
    }
}

/// The weights from two inputs to `LANES * REGISTERS` outputs. They are interleaved, as the dot-product instruction
/// needs.
type PairWeights<const REGISTERS: usize> = [[I16x16; 2]; REGISTERS];

/// A weight matrix from a cell's blocks to `LANES * REGISTERS` outputs.
pub(super) struct Matrix<const REGISTERS: usize>(Vec<PairWeights<REGISTERS>>);

impl<const REGISTERS: usize> Matrix<REGISTERS> {
    /// Builds the matrix from a row of weights for each input.
    pub fn new<const OUT: usize>(rows: &[[f32; OUT]]) -> Self {
        let pair_weights = |pair: &[[f32; OUT]]| {
            std::array::from_fn(|register| {
                let weight = |lane: usize| pair[lane % 2][LANES * register + lane / 2];
                FixedVector::of(&std::array::from_fn::<_, { 2 * LANES }, _>(weight), WEIGHT_UNIT).0
            })
        };
        Self(rows.chunks_exact(2).map(pair_weights).collect())
    }

    /// Multiplies the inputs by the matrix, and rounds the result to the inputs' unit.
    #[inline(always)]
    pub fn product(&self, inputs: &SparseVector) -> FixedVector<REGISTERS> {
        let mut sums = [[simd::splat(1 << (WEIGHT_BITS - 1)); 2]; REGISTERS];
        for &(index, pair) in &inputs.pairs[..inputs.length] {
            let pair = cast(simd::splat(pair));
            for (sum, &weights) in
                sums.as_flattened_mut().iter_mut().zip(self.0[index as usize].as_flattened())
            {
                *sum = simd::add_products(*sum, weights, pair);
            }
        }
        let mut product = FixedVector::default();
        for (numbers, sums) in product.0.iter_mut().zip(sums) {
            *numbers = simd::narrowed(sums, WEIGHT_BITS);
        }
        product
    }
}
