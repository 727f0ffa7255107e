//! Encodes a flat position for the pattern network. A cell's code combines its grade for the colour with its grade
//! for the colour's opponents.

use super::bitboard::Bitboard;
use super::mobility::{FEATURES, Mobility};
use super::{FlatSimulator, FlatState};
use crate::engine::pattern_net::encoding::{
    ActiveCell, ColourView, Encodable, Encoding, Footprint, PaddedGrid, ROLES,
};
use crate::rules::{CellSet, Colour, Seating};

/// How many grades of reach there are. A cell is closed, open, within two moves, within one, within reach of a
/// largest piece, an anchor for smaller pieces only, or an anchor for a largest piece.
const GRADES: u8 = 7;

/// The number of values of a count of opponents, from none to three. The local feature for how a cell is contested has
/// three digits in this base: the opponents that reach it in one move, those that do in two, and whether any does in
/// three and in four.
const CONTEST_BASE: u8 = 4;

/// How many of a colour's global features are flags.
const FLAGS: usize = 8;

/// A lookup table that expands the eight bits of a byte into eight bytes of 0 or 1.
const UNPACKED: [u64; 256] = {
    let mut table = [0; 256];
    let mut bit = 0;
    while bit < 8 * 256 {
        table[bit / 8] |= (((bit as u64 / 8) >> (bit % 8)) & 1) << (8 * (bit % 8));
        bit += 1;
    }
    table
};

/// Writes, for each cell, the sum of the values of the sets that contain it.
#[inline(always)]
fn tally<const WORDS: usize>(sets: &[(Bitboard<WORDS>, u8)], sums: &mut [u8; CellSet::CAPACITY]) {
    for (word, sums) in sums.as_chunks_mut::<64>().0.iter_mut().enumerate().take(WORDS) {
        let mut eights = [0; 8];
        for (cells, value) in sets {
            for (eight, byte) in eights.iter_mut().zip(cells.0[word].to_le_bytes()) {
                *eight += UNPACKED[usize::from(byte)] * u64::from(*value);
            }
        }
        sums.copy_from_slice(eights.map(u64::to_le_bytes).as_flattened());
    }
}

impl<const WORDS: usize> Mobility<WORDS> {
    /// The sets and values that [`tally`] adds up to each cell's grade times `step`.
    #[inline(always)]
    fn grades(&self, step: u8) -> [(Bitboard<WORDS>, u8); 5] {
        [
            (self.open, step),
            (self.reach[1], step),
            (self.reach[0], step),
            (self.largest_reach, step),
            (self.anchors, 2 * step),
        ]
    }
}

impl<const WORDS: usize> FlatSimulator<WORDS> {
    /// The other colour on this colour's side, if any. The shared colour's ally is the colour of the player who
    /// places it next.
    fn ally(&self, state: &FlatState<WORDS>, colour: usize) -> Option<usize> {
        match self.setup.seating {
            Seating::ColourEach => None,
            Seating::OneTakesTwo if colour % 2 == 1 => None,
            Seating::SharedColour if self.setup.seating.owner(Colour::ALL[colour]).is_some() => None,
            Seating::SharedColour => {
                Some(self.setup.placer(Colour::ALL[colour], || state.hands[colour].placed.into()))
            }
            _ => Some((colour + 2) % 4),
        }
    }

    /// Fills in the cell codes and active cells of the colour at index `turn` in `order`.
    #[inline(always)]
    fn encode_view(&self, state: &FlatState<WORDS>, order: &[usize], turn: usize, view: &mut ColourView) {
        let own = &self.mobilities[order[turn]];
        let ally = self.ally(state, order[turn]);
        let [mut opponents, mut earlier] = [Mobility::EMPTY; 2];
        // For each opponent, the cells that it reaches in one move and in two.
        let mut contest = [(Bitboard::EMPTY, 0); 8];
        for (other_turn, &other) in
            order.iter().enumerate().filter(|&(other_turn, &other)| other_turn != turn && Some(other) != ally)
        {
            opponents.merge(&self.mobilities[other]);
            let index = 2 * (other_turn - usize::from(other_turn > turn));
            contest[index] = (self.mobilities[other].reach[0], 1);
            contest[index + 1] = (self.mobilities[other].reach[1], CONTEST_BASE);
            if other_turn < turn {
                earlier.merge(&self.mobilities[other]);
            }
        }
        let ally = ally.map_or(&Mobility::EMPTY, |ally| &self.mobilities[ally]);
        let next = &self.mobilities[order[(turn + 1) % order.len()]];

        let mut sums = [0; CellSet::CAPACITY];
        tally([own.grades(GRADES), opponents.grades(1)].as_flattened(), &mut sums);
        let grid = self.geometry.grid;
        let board = &self.geometry.tables.board;
        for (row, y) in sums.chunks(board.columns as usize).zip(0..board.rows) {
            view.codes[grid.slot(0, y).into()..][..row.len()].copy_from_slice(row);
        }
        let relations = [
            (earlier.reach[0], 1),
            (earlier.anchors, 1),
            (ally.reach[1], 3),
            (ally.reach[0], 3),
            (ally.anchors, 3),
            (next.reach[0], 12),
        ];
        tally(&relations, &mut sums);
        contest[6] = (opponents.reach[2], CONTEST_BASE.pow(2));
        contest[7] = (opponents.reach[3], CONTEST_BASE.pow(2));
        let mut contest_sums = [0; CellSet::CAPACITY];
        tally(&contest, &mut contest_sums);
        let near = own.reach[0].neighbours(&self.geometry.side_steps) & own.open;
        (own.reach[1] | near).for_each_cell(|cell| {
            let site = &self.geometry.sites[cell.index()];
            let local_features = [sums[cell.index()], site.ring as u8, contest_sums[cell.index()]];
            view.active_cells.push(ActiveCell {
                cell,
                slot: site.slot as u16,
                points_down: site.points_down,
                local_features,
            });
        });
    }
}

impl<const WORDS: usize> Encodable for FlatSimulator<WORDS> {
    fn grid(&self) -> PaddedGrid {
        self.geometry.grid
    }

    fn colours(&self) -> usize {
        self.colours
    }

    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    fn encode(&mut self, state: &FlatState<WORDS>, encoding: &mut Encoding, views: usize) {
        let inputs = self.inputs(state);
        let mut order = [0; 4];
        for (place, colour) in order.iter_mut().zip(self.in_turn(state)) {
            *place = colour;
        }
        for (turn, (view, features)) in encoding.iter_mut().zip(inputs.as_chunks::<FEATURES>().0).enumerate()
        {
            let colour = order[turn];
            view.active_cells.clear();
            view.global_features.fill(0.0);
            if self.mobilities[colour].anchors.is_empty() {
                continue;
            }
            let (counted, rest) = view.global_features.split_at_mut(FEATURES);
            let (flags, tightness) = rest.split_at_mut(FLAGS);
            // A piece in hand is the tighter the fewer places it has.
            for ((tightness, moves), copies) in
                tightness.iter_mut().zip(self.mobilities[colour].piece_moves).zip(state.hands[colour].copies)
            {
                *tightness = f32::from(copies.min(1)) / (f32::from(moves) + 1.0).sqrt();
            }
            counted.copy_from_slice(features);
            // The flags: 0–3 are the place in the turn order, 4–6 the turns until the ally, and 7 marks the shared colour.
            flags[turn] = 1.0;
            if let Some(ally) = self.ally(state, colour) {
                let turns_to_ally = (ally + 4 - colour) % 4;
                flags[3 + turns_to_ally] = 1.0;
            }
            flags[7] = f32::from(self.setup.seating.owner(Colour::ALL[colour]).is_none());
            if turn < views {
                self.encode_view(state, &order[..self.colours], turn, view);
            }
        }
    }

    #[inline(always)]
    fn footprints(&mut self, state: &FlatState<WORDS>, mut visit: impl FnMut(Footprint)) {
        let Some(colour) = state.to_move else { return };
        self.for_each_move(state, colour.index(), |this, placement| {
            let form = &this.geometry.forms[placement.orientation.index()];
            let base = this.geometry.sites[placement.origin.index()].slot * ROLES;
            visit(Footprint { placement, piece: form.piece, base, steps: &form.footprint });
        });
    }
}
