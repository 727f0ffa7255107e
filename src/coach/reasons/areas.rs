//! The predicates about areas of a flat board, and who can reach them.

use super::Evidence;
use super::comparison::{Comparison, ReplyOutcome, largest};
use super::prospects::Prospects;
use crate::coach::MIN_ROWS_TOWARDS_CENTRE;
use crate::coach::features::{FeatureGain, Features};
use crate::geometry::plane;
use crate::rules::{CellSet, Colour};

/// The fewest cells that count as an area, and the least net gain of room that counts as a difference.
const MIN_AREA: usize = 4;
/// The fewest cells of the better move that the opponents must be able to take, for it to be urgent.
const MIN_CONTESTED: usize = 2;
/// The cells within this many rows of the board's centre are shown as the centre.
const SHOWN_CENTRE_RADIUS: f32 = 1.6;

impl Comparison<'_> {
    /// The cells that are within a colour's reach in one position, but not in the other. The better move's own cells are
    /// no part of any area, because every move takes some cells.
    fn only_in(&self, one: &Prospects, other: &Prospects, colour: Colour) -> CellSet {
        one.reachable(colour, one.within(colour, 2) - other.room(colour) - self.cells(self.better))
    }

    /// Whether the better move gains more room than it gives up elsewhere, by an area's worth.
    fn gains_room(&self) -> bool {
        self.advantage(Prospects::room_size) >= MIN_AREA as i32
    }

    pub fn area_lost(&self) -> Option<Evidence> {
        if !self.gains_room() {
            return None;
        }
        let lost = |colour| self.only_in(&self.after_better, &self.after_played, colour);
        // If the opponents get a larger area, that is the better reason.
        let left_open = self.area_left_open().map_or(0, |evidence| evidence.cells.len());
        largest(&self.own, MIN_AREA.max(left_open), lost)
    }

    pub fn area_left_open(&self) -> Option<Evidence> {
        if !self.gains_room() {
            return None;
        }
        largest(&self.opposed, MIN_AREA, |colour| {
            self.only_in(&self.after_played, &self.after_better, colour)
        })
    }

    /// The area that a reply and the move after it can cover, and that the better move puts out of reach.
    fn area_behind(&self, outcome: &ReplyOutcome) -> Option<Evidence> {
        let turn = outcome.reply.turn;
        let opened = self.cells(turn.placement) | outcome.after_played.within(turn.colour, 1);
        let cells = opened - self.after_better.room(turn.colour) - self.cells(self.better);
        let matters = self.opposed.contains(&turn.colour) && cells.len() >= MIN_AREA;
        matters.then(|| Evidence::new(turn.colour, cells).after(outcome.reply))
    }

    pub fn open_corner(&self) -> Option<Evidence> {
        let uses_corner =
            |outcome: &&ReplyOutcome| (outcome.reply.anchors - self.cells(self.better)).is_empty();
        self.prevented_replies().filter(uses_corner).find_map(|outcome| self.area_behind(outcome))
    }

    pub fn reply_breaks_in(&self) -> Option<Evidence> {
        self.prevented_replies().find_map(|outcome| self.area_behind(outcome))
    }

    /// The replies after which the side has an area's worth less room than with the better move.
    fn costly_replies(&self) -> impl Iterator<Item = &ReplyOutcome> {
        self.replies.iter().filter(|outcome| {
            self.net_gain(&outcome.after_played, self.instead_of(outcome), Prospects::room_size)
                >= MIN_AREA as i32
        })
    }

    pub fn reply_cuts_off(&self) -> Option<Evidence> {
        self.costly_replies().find_map(|outcome| {
            let lost = |colour| self.only_in(self.instead_of(outcome), &outcome.after_played, colour);
            let cut_off = |colour| self.after_played.reachable(colour, lost(colour));
            Some(largest(&self.own, MIN_AREA, cut_off)?.after(outcome.reply))
        })
    }

    pub fn area_lost_after_reply(&self) -> Option<Evidence> {
        self.costly_replies().find_map(|outcome| {
            let after_better = outcome.after_better.as_ref()?;
            let lost = |colour| self.only_in(after_better, &outcome.after_played, colour);
            Some(largest(&self.own, MIN_AREA, lost)?.after(outcome.reply))
        })
    }

    pub fn area_open_after_reply(&self) -> Option<Evidence> {
        self.costly_replies().find_map(|outcome| {
            let colour = outcome.reply.turn.colour;
            let cells = self.only_in(&outcome.after_played, outcome.after_better.as_ref()?, colour);
            let matters = self.opposed.contains(&colour) && cells.len() >= MIN_AREA;
            matters.then(|| Evidence::new(colour, cells).after(outcome.reply))
        })
    }

    /// The cells that the colour can cover with its next move, and that no colour of another side can.
    fn first_to(&self, prospects: &Prospects, colour: Colour) -> CellSet {
        let is_rival = |other: &Colour| self.own.contains(other) != self.own.contains(&colour);
        let rivals = prospects.position.colours().filter(is_rival);
        rivals.fold(prospects.within(colour, 1), |cells, rival| cells - prospects.within(rival, 1))
    }

    pub fn not_first(&self) -> Option<Evidence> {
        let held = |prospects: &Prospects, colour| {
            self.first_to(prospects, colour) | prospects.position.covered(colour)
        };
        if self.opposed.is_empty()
            || self.advantage(|prospects, colour| held(prospects, colour).len()) < MIN_AREA as i32
        {
            return None;
        }
        largest(&self.own, MIN_AREA, |colour| {
            self.first_to(&self.after_better, colour) - held(&self.after_played, colour)
        })
    }

    pub fn could_wait(&self) -> Option<Evidence> {
        let is_safe = (self.cells(self.played) - self.first_to(&self.after_better, self.colour)).is_empty();
        let can_follow = self.after_better.position.check(self.colour, self.played).is_ok();
        if !(self.own.contains(&self.colour) && can_follow && is_safe) {
            return None;
        }
        largest(&self.opposed, MIN_CONTESTED, |colour| {
            self.after_played.within(colour, 1) & self.cells(self.better)
        })
    }

    pub fn far_from_centre(&self) -> Option<Evidence> {
        let before = Features::of_position(self.game, self.colour);
        let gain = FeatureGain::between(&before.after(self.played), &before.after(self.better));
        if !self.own.contains(&self.colour) || gain.towards_centre < MIN_ROWS_TOWARDS_CENTRE {
            return None;
        }
        let tables = self.game.tables();
        let middle = plane::board_bounds(tables.kit.board_shape).centre();
        let distance = |cell| plane::centre(tables.board.lattice, tables.board.point(cell)).distance(middle);
        let centre: CellSet =
            tables.board.cells.iter().filter(|&cell| distance(cell) <= SHOWN_CENTRE_RADIUS).collect();
        let free = centre - self.game.position().occupied();
        // A centre that is mostly built on is no longer worth heading for.
        (2 * free.len() > centre.len()).then(|| Evidence::new(self.colour, free))
    }
}
