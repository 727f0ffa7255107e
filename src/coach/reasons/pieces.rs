//! The predicates about pieces: which one is played, and which are left without a place.

use super::Evidence;
use super::comparison::Comparison;
use super::prospects::{Prospects, placed};
use crate::rules::{
    ALL_PLACED_BONUS, CellSet, Colour, Piece, Placement, Position, SMALLEST_LAST_BONUS, Scoring, Turn,
};

/// The smallest stranded piece that is worth mentioning, and the least net difference in stranded cells.
const MIN_STRANDED_CELLS: usize = 3;
/// How many more cells the better move's piece must have.
const MIN_SIZE_GAIN: usize = 2;

/// The most pieces that a colour may hold after the move for its bonus to be searched for.
const MAX_PIECES_FOR_BONUS: u8 = 3;

/// Whether the colour, if it is left alone, can place all its pieces and earn at least this bonus.
fn can_earn(position: &Position, colour: Colour, bonus: i32) -> bool {
    if position.pieces_left(colour).next().is_none() {
        return position.score(colour).total(Scoring::Standard) >= bonus;
    }
    let is_single = |piece| position.tables.size(piece) == 1;
    if bonus > ALL_PLACED_BONUS && !position.pieces_left(colour).any(is_single) {
        return false;
    }
    // The smallest pieces are tried last, as they are most often played.
    position
        .legal_placements(colour)
        .into_iter()
        .rev()
        .any(|placement| can_earn(&placed(position, Turn { colour, placement }), colour, bonus))
}

impl Comparison<'_> {
    fn size(&self, placement: Placement) -> usize {
        self.cells(placement).len()
    }

    /// Whether the side has fewer cells stranded in `to` than in `from`, less what the opponents have.
    fn strands_less(&self, from: &Prospects, to: &Prospects) -> bool {
        -self.net_gain(from, to, Prospects::stranded_cells) >= MIN_STRANDED_CELLS as i32
    }

    /// The place of the largest piece of these colours that is stranded in one position, and for which `place` finds
    /// a place in another.
    fn largest_stranded(
        &self,
        colours: &[Colour],
        prospects: &Prospects,
        place: impl Fn(Colour, Piece) -> Option<Placement>,
    ) -> Option<Evidence> {
        let stranded =
            colours.iter().flat_map(|&colour| prospects.stranded(colour).map(move |piece| (colour, piece)));
        stranded
            .filter_map(|(colour, piece)| Some(Evidence::new(colour, self.cells(place(colour, piece)?))))
            .max_by_key(|evidence| evidence.cells.len())
            .filter(|evidence| evidence.cells.len() >= MIN_STRANDED_CELLS)
    }

    fn is_placed_by_better(&self, colour: Colour, piece: Piece) -> bool {
        colour == self.colour && piece == self.game.tables().piece(self.better)
    }

    /// Where the better move puts a piece, or else a place that it leaves for the piece.
    fn place_with_better(&self, colour: Colour, piece: Piece) -> Option<Placement> {
        if self.is_placed_by_better(colour, piece) {
            Some(self.better)
        } else {
            self.after_better.place_for(colour, piece)
        }
    }

    /// The evidence that only the better move keeps the chance of this bonus.
    fn forfeits(&self, bonus: i32) -> Option<Evidence> {
        let position = &self.after_played.position;
        let held: u8 =
            position.pieces_left(self.colour).map(|piece| position.copies_left(self.colour, piece)).sum();
        let has_bonus =
            position.tables.kit.bonus && self.game.setup().scoring_in_force() == Scoring::Standard;
        if !has_bonus || held > MAX_PIECES_FOR_BONUS || !self.own.contains(&self.colour) {
            return None;
        }
        let is_possible = |prospects: &Prospects| {
            prospects.stranded_cells(self.colour) == 0 && can_earn(&prospects.position, self.colour, bonus)
        };
        (!is_possible(&self.after_played) && is_possible(&self.after_better))
            .then(|| Evidence::new(self.colour, CellSet::EMPTY))
    }

    pub fn bonus_lost(&self) -> Option<Evidence> {
        self.forfeits(ALL_PLACED_BONUS)
    }

    pub fn single_spent(&self) -> Option<Evidence> {
        self.forfeits(ALL_PLACED_BONUS + SMALLEST_LAST_BONUS)
    }

    pub fn piece_lost(&self) -> Option<Evidence> {
        if !self.strands_less(&self.after_played, &self.after_better) {
            return None;
        }
        self.largest_stranded(&self.own, &self.after_played, |colour, piece| {
            self.place_with_better(colour, piece)
        })
    }

    /// Whether the better move places the piece, or leaves it a place whatever `replier` then plays.
    fn is_saved_by_better(&self, colour: Colour, piece: Piece, replier: Colour) -> bool {
        let position = &self.after_better.position;
        let leaves_a_place = |placement| {
            placed(position, Turn { colour: replier, placement }).move_generator(colour).fits(piece)
        };
        self.is_placed_by_better(colour, piece)
            || self.after_better.place_for(colour, piece).is_some()
                && position.legal_placements(replier).into_iter().all(leaves_a_place)
    }

    pub fn reply_takes_last_place(&self) -> Option<Evidence> {
        self.replies.iter().find_map(|outcome| {
            if !self.strands_less(&outcome.after_played, self.instead_of(outcome)) {
                return None;
            }
            let last_place = |colour, piece| {
                let place = self.after_played.place_for(colour, piece)?;
                self.is_saved_by_better(colour, piece, outcome.reply.turn.colour).then_some(place)
            };
            Some(self.largest_stranded(&self.own, &outcome.after_played, last_place)?.after(outcome.reply))
        })
    }

    pub fn missed_piece_block(&self) -> Option<Evidence> {
        if !self.strands_less(&self.after_played, &self.after_better) {
            return None;
        }
        self.largest_stranded(&self.opposed, &self.after_better, |colour, piece| {
            self.after_played.place_for(colour, piece)
        })
    }

    /// The largest move of one of these colours that can place in `open`, but holds only stranded pieces in `closed`.
    fn move_of_blocked(&self, colours: &[Colour], closed: &Prospects, open: &Prospects) -> Option<Evidence> {
        let is_blocked = |colour: &Colour| !closed.position.can_place(*colour);
        let blocked = Vec::from_iter(colours.iter().copied().filter(is_blocked));
        self.largest_stranded(&blocked, closed, |colour, piece| open.place_for(colour, piece))
    }

    pub fn no_move_left(&self) -> Option<Evidence> {
        self.move_of_blocked(&self.own, &self.after_played, &self.after_better)
    }

    pub fn missed_shut_out(&self) -> Option<Evidence> {
        self.move_of_blocked(&self.opposed, &self.after_better, &self.after_played)
    }

    pub fn small_piece(&self) -> Option<Evidence> {
        let is_larger = self.size(self.better) >= self.size(self.played) + MIN_SIZE_GAIN;
        let gives_up_room = self.advantage(Prospects::room_size) < 0;
        (is_larger && !gives_up_room && self.own.contains(&self.colour))
            .then(|| Evidence::new(self.colour, CellSet::EMPTY))
    }
}
