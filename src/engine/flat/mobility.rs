//! Move generation, and each colour's mobility: the cells that it can reach now and in the next few moves. The
//! network's input is built on it.

use super::bitboard::{Bitboard, Padded};
use super::geometry::OrientationData;
use super::{FlatSimulator, FlatState, MAX_SHAPES};

/// How many of a colour's global features are counts of its moves, cells and pieces.
pub(super) const FEATURES: usize = 56;
/// An upper limit on the number of distinct cell offsets within a kit's pieces.
pub(super) const MAX_OFFSETS: usize = 64;
/// How many steps across sides a later piece is assumed to reach from the corner that it starts at.
const STRIDES: usize = 2;

/// Where one colour can move. Everything is empty if it has no legal move.
#[derive(Clone, Copy)]
pub(super) struct Mobility<const WORDS: usize> {
    /// The cells that the colour may cover.
    pub open: Bitboard<WORDS>,
    /// The anchors that some legal move covers.
    pub anchors: Bitboard<WORDS>,
    /// The cells that one move can cover, and roughly those that two, three and four can.
    pub reach: [Bitboard<WORDS>; 4],
    /// The cells that the largest pieces can cover.
    pub largest_reach: Bitboard<WORDS>,
    /// How many legal moves each piece has.
    pub piece_moves: [u16; MAX_SHAPES],
    moves: u32,
    /// The total size of the pieces that fit somewhere.
    fitting: u32,
    /// The sum of the pieces' sizes, each weighted by the logarithm of its number of moves.
    weighted_fitting: u32,
    /// How many of the largest shapes fit somewhere.
    largest_fitting: u32,
}

impl<const WORDS: usize> Mobility<WORDS> {
    pub const EMPTY: Self = Self {
        open: Bitboard::EMPTY,
        anchors: Bitboard::EMPTY,
        reach: [Bitboard::EMPTY; 4],
        largest_reach: Bitboard::EMPTY,
        piece_moves: [0; MAX_SHAPES],
        moves: 0,
        fitting: 0,
        weighted_fitting: 0,
        largest_fitting: 0,
    };

    /// Adds another colour's cell sets to these. The counts are left alone.
    #[inline(always)]
    pub fn merge(&mut self, other: &Self) {
        self.open = self.open | other.open;
        self.anchors = self.anchors | other.anchors;
        self.largest_reach = self.largest_reach | other.largest_reach;
        for (own, other) in self.reach.iter_mut().zip(other.reach) {
            *own = *own | other;
        }
    }
}

impl<const WORDS: usize> FlatSimulator<WORDS> {
    /// Shifts a colour's open cells and anchors back by each offset, which prepares [`Self::origins`].
    /// `rules::generator` uses the same method.
    #[inline(always)]
    pub(super) fn prepare_origins(&mut self, open: Bitboard<WORDS>, anchors: Bitboard<WORDS>) {
        let open = open.padded();
        let anchors = anchors.padded();
        for (stepped, &offset) in self.stepped.iter_mut().zip(&self.geometry.tables.offsets) {
            *stepped = [Bitboard::stepped_back(&open, offset), Bitboard::stepped_back(&anchors, offset)];
        }
    }

    /// The origins at which this orientation is a legal move.
    #[inline(always)]
    pub(super) fn origins(&self, form: &OrientationData<WORDS>) -> Bitboard<WORDS> {
        let mut fitting = form.origins;
        let mut anchored = Bitboard::EMPTY;
        for &step in form.steps {
            let [open, anchors] = self.stepped[usize::from(step) % MAX_OFFSETS];
            fitting = fitting & open;
            anchored = anchored | anchors;
        }
        fitting & anchored
    }

    /// The cells that are covered by the legal moves collected in `landing`.
    #[inline(always)]
    fn covered_so_far(&self) -> Bitboard<WORDS> {
        let mut words = Padded::default();
        for (origins, &offset) in self.landing.iter().zip(&self.geometry.tables.offsets) {
            origins.add_stepped_forward(&mut words, offset);
        }
        Bitboard::stepped_back(&words, 0)
    }

    /// Measures one colour's mobility.
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    fn measure_mobility(&mut self, state: &FlatState<WORDS>, colour: usize) -> Mobility<WORDS> {
        let hand = &state.hands[colour];
        let mut mobility = Mobility::EMPTY;
        let (open, anchors) = self.open_and_anchors(state, colour);
        if hand.is_out || anchors.is_empty() {
            return mobility;
        }
        self.prepare_origins(open, anchors);
        self.landing[..self.geometry.tables.offsets.len()].fill(Bitboard::EMPTY);
        let mut is_among_largest = true;
        for (piece, (size, forms)) in self.geometry.pieces.iter().enumerate().rev() {
            if is_among_largest && *size < self.largest {
                is_among_largest = false;
                mobility.largest_reach =
                    if mobility.moves > 0 { self.covered_so_far() } else { Bitboard::EMPTY };
            }
            let copies = u32::from(hand.copies[piece]);
            let mut moves = 0;
            for form in if copies > 0 { &self.geometry.forms[forms.clone()] } else { &[] } {
                let origins = self.origins(form);
                moves += origins.len();
                for &step in form.steps {
                    let landing = &mut self.landing[usize::from(step) % MAX_OFFSETS];
                    *landing = *landing | origins;
                }
            }
            mobility.piece_moves[piece] = moves as u16;
            mobility.moves += moves;
            mobility.fitting += size * copies * moves.min(1);
            mobility.weighted_fitting += size * (moves + 1).ilog2();
            mobility.largest_fitting += u32::from(is_among_largest) * moves.min(1);
        }
        if mobility.moves > 0 {
            mobility.reach[0] = self.covered_so_far();
            mobility.open = open;
            mobility.anchors = anchors & mobility.reach[0];
            for moves in 1..4 {
                let before = mobility.reach[moves - 1];
                let mut fresh = (before.neighbours(&self.geometry.corner_steps) & open) - before;
                for _ in 0..STRIDES {
                    fresh = fresh | fresh.neighbours(&self.geometry.side_steps) & open;
                }
                mobility.reach[moves] = before | fresh;
            }
        }
        mobility
    }

    /// Measures every colour's mobility, and stores it in `mobilities`.
    pub(super) fn measure_all(&mut self, state: &FlatState<WORDS>) {
        for colour in 0..self.colours {
            self.mobilities[colour] = self.measure_mobility(state, colour);
        }
    }

    /// The combined mobility of the colour's opponents, and that of its partners.
    #[inline(always)]
    pub(super) fn others(&self, colour: usize) -> [Mobility<WORDS>; 2] {
        let mut joined = [Mobility::EMPTY; 2];
        for other in (0..self.colours).filter(|&other| other != colour) {
            joined[usize::from(self.is_in_pairs && other % 2 == colour % 2)].merge(&self.mobilities[other]);
        }
        joined
    }

    /// Measures every colour, and returns the counts among its global features, in turn order.
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    pub(super) fn inputs(&mut self, state: &FlatState<WORDS>) -> [f32; 4 * FEATURES] {
        self.measure_all(state);
        let mut inputs = [0.0; 4 * FEATURES];
        let first = state.to_move.map_or(0, |colour| colour.index());
        for (turn, features) in inputs.as_chunks_mut::<FEATURES>().0.iter_mut().take(self.colours).enumerate()
        {
            let colour = (first + turn) % self.colours;
            let own = &self.mobilities[colour];
            let hand = &state.hands[colour];
            let [opponents, partner] = self.others(colour);
            if own.moves == 0 {
                continue;
            }
            let next = &self.mobilities[(colour + 1) % self.colours];
            let last = &self.mobilities[(colour + self.colours - 1) % self.colours];
            let [one, two, three, four] = own.reach;
            let [their_one, their_two, their_three, their_four] = opponents.reach;
            let corners = [
                own.anchors,
                own.anchors - their_one,
                own.anchors & opponents.anchors,
                own.anchors & last.reach[0],
            ];
            let areas = [
                one,
                one - their_one,
                one - their_two,
                one - opponents.open,
                one & partner.reach[0],
                one & next.reach[0],
                own.largest_reach,
                own.largest_reach - their_one,
                own.largest_reach - opponents.largest_reach,
                two,
                two - their_one,
                two - their_two,
                two - their_three,
                two - opponents.open,
                two & partner.reach[1],
                three,
                three - their_two,
                three - their_three,
                four,
                four - their_four,
                own.open,
            ];
            let (counts, pieces) = features.split_at_mut(FEATURES - hand.copies.len());
            // One more cell matters most where there are few. Each scale brings its input to about 1.
            let rooted = |count: u32, scale: f32| (count as f32).sqrt() * scale;
            counts[..9].copy_from_slice(&[
                1.0,
                f32::from(self.is_in_pairs),
                f32::from(self.has_bonus),
                hand.cells_left as f32 / 32.0,
                rooted(hand.cells_left, 0.2),
                rooted(own.moves, 0.1),
                own.fitting as f32 / 32.0,
                own.weighted_fitting as f32 / 128.0,
                own.largest_fitting as f32 / 6.0,
            ]);
            for (count, cells) in counts[9..13].iter_mut().zip(corners) {
                *count = rooted(cells.len(), 0.6) - 1.0;
            }
            for (count, cells) in counts[13..].iter_mut().zip(areas) {
                *count = rooted(cells.len(), 0.25) - 1.0;
            }
            for (input, copies) in pieces.iter_mut().zip(hand.copies) {
                *input = f32::from(copies) * 0.25;
            }
        }
        inputs
    }
}
