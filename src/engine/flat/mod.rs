//! The simulator for flat boards, whose positions are bitboards that are cheap to copy.

mod bitboard;
mod encoding;
mod geometry;
mod mobility;

use bitboard::Bitboard;
use geometry::FlatTables;
use mobility::{MAX_OFFSETS, Mobility};

use super::simulator::{Scores, Simulator, mix_hash};
use crate::rules::{
    ALL_PLACED_BONUS, Colour, Placement, Position, SMALLEST_LAST_BONUS, Scoring, Seating, Setup,
};

/// The most shapes that any flat kit has.
const MAX_SHAPES: usize = 22;
/// The part of an evaluation's typical error that is always there, in points.
const MIN_UNCERTAINTY: f32 = 1.9;
/// How the typical error grows with the square root of the number of cells left to place.
const UNCERTAINTY_PER_ROOT_CELL: f32 = 0.675;

/// One colour's part of a position.
#[derive(Clone, Copy)]
struct ColourState<const WORDS: usize> {
    /// The cells that share a side with the colour's pieces, which it may not cover.
    beside: Bitboard<WORDS>,
    /// The cells at the colour's corners, or before its first piece, the start cells.
    at_corners: Bitboard<WORDS>,
    /// How many copies of each piece are left.
    copies: [u8; MAX_SHAPES],
    cells_left: u32,
    /// How many pieces the colour has placed.
    placed: u8,
    bonus: u8,
    is_out: bool,
}

/// A position on a flat board.
#[derive(Clone)]
pub(crate) struct FlatState<const WORDS: usize> {
    free: Bitboard<WORDS>,
    hands: [ColourState<WORDS>; 4],
    to_move: Option<Colour>,
}

/// The simulator for a flat board that fits in `WORDS` 64-bit words.
pub(crate) struct FlatSimulator<const WORDS: usize> {
    geometry: FlatTables<WORDS>,
    colours: usize,
    setup: Setup,
    /// The size of the largest pieces.
    largest: u32,
    has_bonus: bool,
    /// Whether opposite colours are on one side.
    is_in_pairs: bool,

    // Scratch space.
    /// For each offset within a piece, the origins that put that cell on an open cell, and those that put it on an
    /// anchor.
    stepped: Box<[[Bitboard<WORDS>; 2]; MAX_OFFSETS]>,
    /// For each offset, the origins of the legal moves that have a cell there.
    landing: Box<[Bitboard<WORDS>; MAX_OFFSETS]>,
    /// Each colour's mobility in the position that was last measured.
    mobilities: [Mobility<WORDS>; 4],
}

impl<const WORDS: usize> FlatSimulator<WORDS> {
    pub fn new(setup: &Setup) -> Self {
        let kit = setup.variant.kit;
        let geometry = FlatTables::new(setup.variant.kit.tables());
        assert!(geometry.tables.offsets.len() <= MAX_OFFSETS);
        Self {
            colours: kit.colours,
            setup: *setup,
            largest: geometry.pieces.iter().map(|&(size, _)| size).max().unwrap_or(0),
            has_bonus: kit.bonus && setup.scoring_in_force() == Scoring::Standard,
            is_in_pairs: matches!(
                setup.seating,
                Seating::Teams | Seating::TwoColoursEach | Seating::Solitaire
            ),
            stepped: Box::new([[Bitboard::EMPTY; 2]; MAX_OFFSETS]),
            landing: Box::new([Bitboard::EMPTY; MAX_OFFSETS]),
            mobilities: [Mobility::EMPTY; 4],
            geometry,
        }
    }

    /// Converts a position of the rules, with this colour on turn.
    pub fn state_of(&self, position: &Position, to_move: Colour) -> FlatState<WORDS> {
        let tables = position.tables;
        let free = self.geometry.cells - Bitboard::of(position.occupied());
        let hand = |colour: Colour| {
            let score = position.score(colour);
            let mut copies = [0; MAX_SHAPES];
            for piece in tables.pieces() {
                copies[piece.index()] = position.copies_left(colour, piece);
            }
            let in_play = colour.index() < self.colours;
            ColourState {
                beside: free - Bitboard::of(position.open_cells(colour)),
                at_corners: Bitboard::of(position.anchors(colour)),
                copies,
                cells_left: score.cells_left as u32,
                placed: tables.pieces().map(|piece| tables.kit.copies - copies[piece.index()]).sum(),
                bonus: if self.has_bonus && in_play {
                    (score.all_placed_bonus + score.smallest_last_bonus) as u8
                } else {
                    0
                },
                is_out: !in_play || position.is_out(colour),
            }
        };
        FlatState { free, hands: Colour::ALL.map(hand), to_move: Some(to_move) }
    }

    /// The cells that the colour may cover, and its anchors.
    #[inline(always)]
    fn open_and_anchors(
        &self,
        state: &FlatState<WORDS>,
        colour: usize,
    ) -> (Bitboard<WORDS>, Bitboard<WORDS>) {
        let open = state.free - state.hands[colour].beside;
        (open, open & state.hands[colour].at_corners)
    }

    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    fn can_place(&mut self, state: &FlatState<WORDS>, colour: usize) -> bool {
        let hand = &state.hands[colour];
        let (open, anchors) = self.open_and_anchors(state, colour);
        if hand.is_out || anchors.is_empty() || hand.copies[0] > 0 {
            // The first piece is a single cell, which fits on any anchor.
            return !hand.is_out && !anchors.is_empty();
        }
        self.prepare_origins(open, anchors);
        let held = self.geometry.pieces.iter().zip(hand.copies).filter(|&(_, copies)| copies > 0);
        held.flat_map(|((_, forms), _)| &self.geometry.forms[forms.clone()])
            .any(|form| !self.origins(form).is_empty())
    }

    #[inline(always)]
    fn for_each_move(
        &mut self,
        state: &FlatState<WORDS>,
        colour: usize,
        mut visit: impl FnMut(&Self, Placement),
    ) {
        let (open, anchors) = self.open_and_anchors(state, colour);
        self.prepare_origins(open, anchors);
        for ((_, forms), copies) in self.geometry.pieces.iter().zip(state.hands[colour].copies).rev() {
            for form in if copies > 0 { &self.geometry.forms[forms.clone()] } else { &[] } {
                self.origins(form)
                    .for_each_cell(|origin| visit(self, Placement { orientation: form.orientation, origin }));
            }
        }
    }

    /// The colours' indices in turn order, starting with the one on turn. The network takes colours in this order.
    pub(crate) fn in_turn(&self, state: &FlatState<WORDS>) -> impl Iterator<Item = usize> + use<WORDS> {
        let first = state.to_move.map_or(0, Colour::index);
        let colours = self.colours;
        (0..colours).map(move |turn| (first + turn) % colours)
    }
}

impl<const WORDS: usize> Simulator for FlatSimulator<WORDS> {
    type State = FlatState<WORDS>;

    fn to_move(&self, state: &FlatState<WORDS>) -> Option<Colour> {
        state.to_move
    }

    fn placed(&self, state: &FlatState<WORDS>, colour: Colour) -> usize {
        state.hands[colour.index()].placed.into()
    }

    fn play(&mut self, state: &mut FlatState<WORDS>, placement: Placement) {
        let Some(colour) = state.to_move else { return };
        let tables = self.geometry.tables;
        let hand = &mut state.hands[colour.index()];
        let mut taken = Bitboard::EMPTY;
        if hand.placed == 0 {
            hand.at_corners = Bitboard::EMPTY;
        }
        for cell in tables.cells(placement) {
            let site = &self.geometry.sites[cell.index()];
            taken.insert(cell);
            hand.beside = hand.beside | site.sides;
            hand.at_corners = hand.at_corners | site.corners;
            hand.cells_left -= 1;
        }
        let piece = tables.piece(placement).index();
        hand.copies[piece] -= 1;
        hand.placed += 1;
        if self.has_bonus && hand.cells_left == 0 {
            hand.bonus = (ALL_PLACED_BONUS + if piece == 0 { SMALLEST_LAST_BONUS } else { 0 }) as u8;
        }
        state.free = state.free - taken;
        state.to_move = None;
        for next in colour.followers(self.colours) {
            let can_place = self.can_place(state, next.index());
            state.hands[next.index()].is_out = !can_place;
            if can_place {
                state.to_move = Some(next);
                break;
            }
        }
    }

    fn moves(&mut self, state: &FlatState<WORDS>, colour: Colour, moves: &mut Vec<Placement>) {
        self.for_each_move(state, colour.index(), |_, placement| moves.push(placement));
    }

    fn scores(&self, state: &FlatState<WORDS>) -> Scores {
        state.hands.each_ref().map(|hand| f32::from(hand.bonus) - hand.cells_left as f32)
    }

    fn bounds(&self, state: &FlatState<WORDS>) -> [Scores; 2] {
        let least = self.scores(state);
        let bonus = (ALL_PLACED_BONUS + SMALLEST_LAST_BONUS) as f32 * f32::from(self.has_bonus);
        [least, std::array::from_fn(|colour| if state.hands[colour].is_out { least[colour] } else { bonus })]
    }

    fn uncertainty(&self, state: &FlatState<WORDS>) -> f32 {
        let still_in = state.hands.iter().filter(|hand| !hand.is_out);
        MIN_UNCERTAINTY
            + still_in.map(|hand| hand.cells_left as f32).sum::<f32>().sqrt() * UNCERTAINTY_PER_ROOT_CELL
    }

    fn position_hash(&self, state: &FlatState<WORDS>) -> u64 {
        let turn = state.to_move.map_or(0, |colour| colour.number().into());
        (0..self.colours).fold(turn, |key, colour| {
            let hand = &state.hands[colour];
            let (open, anchors) = self.open_and_anchors(state, colour);
            let key = mix_hash(
                key,
                hand.copies.iter().fold(hand.bonus.into(), |bits, &copies| bits << 2 | u64::from(copies)),
            );
            if hand.is_out { key } else { open.0.into_iter().chain(anchors.0).fold(key, mix_hash) }
        })
    }
}
