//! Rows of 16-bit numbers, worked on eight at a time. Left to themselves, compilers take such rows apart.

#[cfg(all(feature = "simd", target_arch = "wasm32"))]
mod vector {
    pub use core::arch::wasm32::{i16x8_add as sum, i32x4_splat as repeated, v128 as Eight, v128 as Four};
    use core::arch::wasm32::{
        i16x8_max, i16x8_narrow_i32x4, i16x8_splat, i32x4_add, i32x4_dot_i16x8, i32x4_shr,
    };

    #[inline(always)]
    pub fn rectified(numbers: Eight) -> Eight {
        i16x8_max(numbers, i16x8_splat(0))
    }

    #[inline(always)]
    pub fn add_products(sums: Four, one: Eight, other: Eight) -> Four {
        i32x4_add(sums, i32x4_dot_i16x8(one, other))
    }

    #[inline(always)]
    pub fn narrowed([low, high]: [Four; 2], bits: u32) -> Eight {
        i16x8_narrow_i32x4(i32x4_shr(low, bits), i32x4_shr(high, bits))
    }
}

/// The `wide` crate cannot serve the SIMD worker, which switches its instructions on function by function.
#[cfg(not(all(feature = "simd", target_arch = "wasm32")))]
mod vector {
    pub use wide::{i16x8 as Eight, i32x4 as Four};

    #[inline(always)]
    pub fn sum(one: Eight, other: Eight) -> Eight {
        one + other
    }

    #[inline(always)]
    pub fn repeated(number: i32) -> Four {
        Four::splat(number)
    }

    #[inline(always)]
    pub fn rectified(numbers: Eight) -> Eight {
        numbers.max(Eight::ZERO)
    }

    #[inline(always)]
    pub fn add_products(sums: Four, one: Eight, other: Eight) -> Four {
        sums + one.dot(other)
    }

    #[inline(always)]
    pub fn narrowed([low, high]: [Four; 2], bits: u32) -> Eight {
        Eight::from_i32x8_saturate(bytemuck::cast([low >> bits, high >> bits]))
    }
}

use bytemuck::{Zeroable, cast, cast_slice, cast_slice_mut};
use vector::Eight;

use super::shape::WIDTH;

/// Multiplying two numbers that are in the weights' unit leaves this many bits too many.
const UNIT_BITS: u32 = 7;

/// `8 * EIGHTS` numbers, in the weights' unit.
#[derive(Clone, Copy)]
pub(super) struct Lanes<const EIGHTS: usize>([Eight; EIGHTS]);

/// A spot's numbers.
pub(super) type Row = Lanes<{ WIDTH / 8 }>;

impl<const EIGHTS: usize> Lanes<EIGHTS> {
    #[inline(always)]
    pub fn zero() -> Self {
        Self([Eight::zeroed(); EIGHTS])
    }

    #[inline(always)]
    pub fn of(numbers: impl IntoIterator<Item = i16>) -> Self {
        let mut lanes = Self::zero();
        cast_slice_mut(&mut lanes.0).iter_mut().zip(numbers).for_each(|(lane, number)| *lane = number);
        lanes
    }

    #[inline(always)]
    pub fn numbers(&self) -> &[i16] {
        cast_slice(&self.0)
    }

    /// Into equal parts.
    #[inline(always)]
    pub fn split<const PART: usize>(&self, parts: &mut [Lanes<PART>]) {
        parts.iter_mut().zip(self.0.as_chunks().0).for_each(|(part, &numbers)| part.0 = numbers);
    }

    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        for (sum, &numbers) in self.0.iter_mut().zip(&other.0) {
            *sum = vector::sum(*sum, numbers);
        }
    }

    #[inline(always)]
    pub fn rectify(&mut self) {
        for numbers in &mut self.0 {
            *numbers = vector::rectified(*numbers);
        }
    }

    #[inline(always)]
    pub fn dot(&self, other: &Self) -> i32 {
        let mut sums = vector::repeated(0);
        for (&one, &other) in self.0.iter().zip(&other.0) {
            sums = vector::add_products(sums, one, other);
        }
        cast::<_, [i32; 4]>(sums).iter().sum()
    }
}

/// Weights from a [`Row`] to `8 * EIGHTS` sums. Those of two inputs lie side by side.
pub(super) struct Matrix<const EIGHTS: usize>([[[Eight; 2]; EIGHTS]; WIDTH / 2]);

impl<const EIGHTS: usize> Matrix<EIGHTS> {
    /// Takes a row of weights for each input.
    pub fn new(rows: &[i8]) -> Self {
        let weight = |input: usize, output: usize| i16::from(rows[input * 8 * EIGHTS + output]);
        Self(std::array::from_fn(|pair| {
            std::array::from_fn(|eight| {
                Lanes::of((0..16).map(|lane| weight(2 * pair + lane % 2, 8 * eight + lane / 2))).0
            })
        }))
    }

    /// Rounded to the unit.
    #[inline(always)]
    pub fn product(&self, inputs: &Row) -> Lanes<EIGHTS> {
        let mut sums = [[vector::repeated(1 << (UNIT_BITS - 1)); 2]; EIGHTS];
        for (weights, &pair) in self.0.iter().zip(cast_slice(&inputs.0)) {
            let pair = cast(vector::repeated(pair));
            for (sum, &weights) in sums.as_flattened_mut().iter_mut().zip(weights.as_flattened()) {
                *sum = vector::add_products(*sum, weights, pair);
            }
        }
        let mut product = Lanes::zero();
        for (numbers, sums) in product.0.iter_mut().zip(sums) {
            *numbers = vector::narrowed(sums, UNIT_BITS);
        }
        product
    }
}
