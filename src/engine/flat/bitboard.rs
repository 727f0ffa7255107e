//! Bitboards that use no more words than the board needs.

use std::ops::{BitAnd, BitOr, Shl, Shr, Sub};

use crate::rules::{Cell, CellSet};

/// A bitboard's words with zeros after them: room for the largest board and the longest shift beyond it.
pub(super) type Padded = [u64; 14];

/// A set of cells, with one bit for each.
#[derive(Clone, Copy, PartialEq)]
#[repr(align(16))]
pub(super) struct Bitboard<const WORDS: usize>(pub [u64; WORDS]);

impl<const WORDS: usize> Bitboard<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);

    pub fn of(cells: CellSet) -> Self {
        Self::first_of(&cells.words())
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline(always)]
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.0 % 64);
    }

    #[inline(always)]
    pub fn for_each_cell(self, mut visit: impl FnMut(Cell)) {
        for (mut word, index) in self.0.into_iter().zip(0..) {
            while word != 0 {
                visit(Cell(index * 64 + word.trailing_zeros() as u16));
                word &= word - 1;
            }
        }
    }

    #[inline(always)]
    pub fn padded(self) -> Padded {
        let mut words = Padded::default();
        words[..WORDS].copy_from_slice(&self.0);
        words
    }

    /// Builds a bitboard from the first `WORDS` of these words.
    #[inline(always)]
    fn first_of(words: &[u64]) -> Self {
        // `array::from_fn` is not inlined into the SIMD worker's functions.
        let mut first = Self::EMPTY;
        first.0.copy_from_slice(&words[..WORDS]);
        first
    }

    /// The cells from which a step of `offset` lands in the set.
    #[inline(always)]
    pub fn stepped_back(words: &Padded, offset: u16) -> Self {
        let words = &words[usize::from(offset / 64 % 4)..];
        let bits = u32::from(offset % 64);
        Self::first_of(words) >> bits | Self::first_of(&words[1..]) << 1 << (63 - bits)
    }

    /// Adds to `words` the cells that a step of `offset` from this set lands on.
    #[inline(always)]
    pub fn add_stepped_forward(self, words: &mut Padded, offset: u16) {
        let words = &mut words[usize::from(offset / 64 % 4)..];
        let bits = offset % 64;
        let mut carry = 0;
        for (word, own) in words.iter_mut().zip(self.0) {
            *word |= own << bits | carry;
            carry = own >> 1 >> (63 - bits);
        }
        words[WORDS] |= carry;
    }

    /// The neighbours of the set's cells. Each step is an index distance from 1 to 63, taken in both directions, with
    /// the mask of the cells that have a neighbour that far ahead.
    #[inline(always)]
    pub fn neighbours(self, steps: &[(u32, Self)]) -> Self {
        let mut reached = Self::EMPTY;
        for &(bits, from) in steps {
            let leaving = (self & from).0;
            for index in 0..WORDS {
                let below = if index > 0 { leaving[index - 1] >> (64 - bits) } else { 0 };
                let above = if index + 1 < WORDS { self.0[index + 1] << (64 - bits) } else { 0 };
                reached.0[index] |=
                    leaving[index] << bits | below | (self.0[index] >> bits | above) & from.0[index];
            }
        }
        reached
    }
}

/// Implements a binary operator word by word.
macro_rules! word_by_word {
    ($name:ident, $method:ident, |$one:ident, $other:ident| $word:expr) => {
        impl<const WORDS: usize> $name for Bitboard<WORDS> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for (word, $other) in self.0.iter_mut().zip(other.0) {
                    let $one = *word;
                    *word = $word;
                }
                self
            }
        }
    };
}

word_by_word!(BitAnd, bitand, |one, other| one & other);
word_by_word!(BitOr, bitor, |one, other| one | other);
word_by_word!(Sub, sub, |one, other| one & !other);

/// Implements a shift of each word by itself, with no carry. The SIMD instructions are explicit because the compiler
/// does not choose WebAssembly's vector shifts.
macro_rules! shift_words {
    ($name:ident, $method:ident, $of_pair:ident) => {
        impl<const WORDS: usize> $name<u32> for Bitboard<WORDS> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, bits: u32) -> Self {
                const { assert!(WORDS.is_multiple_of(2)) };
                #[cfg(all(feature = "simd", target_arch = "wasm32"))]
                for pair in self.0.as_chunks_mut::<2>().0 {
                    *pair = bytemuck::cast(core::arch::wasm32::$of_pair(bytemuck::cast(*pair), bits));
                }
                #[cfg(not(all(feature = "simd", target_arch = "wasm32")))]
                for word in &mut self.0 {
                    *word = word.$method(bits);
                }
                self
            }
        }
    };
}

shift_words!(Shl, shl, u64x2_shl);
shift_words!(Shr, shr, u64x2_shr);
