//! Whether pieces lie side by side, or are stacked, and which rules follow: those of `touching` or of `stacking`.

use super::score::{FromAbove, Score};
use super::{CellSet, Colour, Placement, Position, Reason, Refusal, Scoring};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Space {
    Flat,
    Stacked,
}

impl Space {
    /// The scoring that leaves the players no choice.
    pub(super) fn only_scoring(self) -> Option<Scoring> {
        match self {
            Self::Flat => None,
            Self::Stacked => Some(Scoring::Standard),
        }
    }

    /// How many of a colour's moves its reach can be worked out for. A stack changes what is open with each.
    pub(super) fn foreseeable(self, moves: u8) -> u8 {
        match self {
            Self::Flat => moves,
            Self::Stacked => 1,
        }
    }

    /// A broken rule as `reason: a sentence`.
    pub(super) fn explain(self, reason: Reason) -> &'static str {
        match (reason, self) {
            (Reason::Turn, _) => "turn: it is not this colour's turn",
            (Reason::Piece, Self::Flat) => {
                "piece: the cells must be on the board and form a piece that the colour still holds"
            }
            (Reason::Piece, Self::Stacked) => {
                "piece: the cubes must be inside the plan and form a piece that the colour still holds"
            }
            (Reason::Occupied, _) => "occupied: every cell must be free",
            (Reason::Gap, _) => "gap: every cube must rest on the table or on a cube",
            (Reason::Start, Self::Flat) => "start: a colour's first piece must cover a start cell",
            (Reason::Start, Self::Stacked) => {
                "start: a colour's first piece must stand on the table and share a face with a piece"
            }
            (Reason::Edge, _) => "edge: a piece must not share a side with its own colour",
            (Reason::Corner, _) => "corner: a piece must touch its own colour at a corner",
            (Reason::Face, _) => "face: a piece must share a face with its own colour",
        }
    }
}

impl Score {
    fn bonus(self) -> i32 {
        self.all_placed_bonus + self.smallest_last_bonus
    }

    pub fn total(self, scoring: Scoring) -> i32 {
        match (self.from_above, scoring) {
            (Some(above), _) => above.cubes_seen - above.pieces_left,
            (None, Scoring::Standard) => self.bonus() - self.cells_left,
            (None, Scoring::Simple) => self.cells_left,
        }
    }

    /// What GTP counts, and what players see under the standard score. It orders the colours as the standard score does.
    pub fn points(self) -> i32 {
        if self.from_above.is_some() {
            self.total(Scoring::Standard)
        } else {
            self.cells_placed + self.bonus()
        }
    }
}

impl Position {
    /// The cells that the underside of the colour's next piece may cover.
    pub fn open_cells(&self, colour: Colour) -> CellSet {
        match self.tables.space() {
            Space::Flat if self.is_being_set_up => self.anchors(colour),
            Space::Flat => self.clear_of_sides(colour),
            Space::Stacked => self.surface(),
        }
    }

    /// The cells that no rule keeps the colour from covering, now or later.
    pub fn coverable_cells(&self, colour: Colour) -> CellSet {
        match self.tables.space() {
            Space::Flat => self.clear_of_sides(colour),
            Space::Stacked => self.tables.board.cells - self.occupied(),
        }
    }

    /// The cells of which the colour's next piece must cover one.
    pub fn anchors(&self, colour: Colour) -> CellSet {
        match self.tables.space() {
            _ if self.is_being_set_up => self.tables.board.cells - self.occupied(),
            Space::Flat => self.open_corners(colour),
            Space::Stacked => self.contacts(colour),
        }
    }

    /// Whether a later move could cover this cell of the ground, as it is seen from above.
    pub fn can_change_hands(&self, cell: super::Cell) -> bool {
        match self.tables.space() {
            Space::Flat => !self.occupied().contains(cell),
            Space::Stacked => {
                self.surface().iter().any(|top| top.0 % self.tables.board.level_size() == cell.0)
            }
        }
    }

    /// The rules after `piece` and `occupied`.
    pub(super) fn check_contact(&self, colour: Colour, placement: Placement) -> Result<(), Refusal> {
        let result = match self.tables.space() {
            Space::Flat => self.check_touching(colour, placement),
            Space::Stacked => self.check_stacking(colour, placement),
        };
        result.or_else(|refusal| {
            if self.is_being_set_up && refusal.reason() != Reason::Gap { Ok(()) } else { Err(refusal) }
        })
    }

    /// The colour's score, where the view from above decides it.
    pub(super) fn score_from_above(&self, colour: Colour) -> Option<FromAbove> {
        (self.tables.space() == Space::Stacked).then(|| FromAbove {
            cubes_seen: self.seen_from_above(colour).len() as i32,
            pieces_left: self.pieces_left(colour).count() as i32,
        })
    }
}
