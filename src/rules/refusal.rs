use std::error::Error;
use std::fmt;

use super::CellSet;

/// The rule that a move breaks. Where it breaks several, the first listed here is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// It is another colour's turn, or the game is over.
    Turn,
    /// The cells are off the board, or are no piece that the colour still holds.
    Piece,
    /// A cell is taken.
    Occupied,
    /// A first piece covers no start cell.
    Start,
    /// The piece shares a side with its own colour.
    Edge,
    /// The piece touches its own colour at no corner.
    Corner,
}

/// Why a move was refused. It prints as `reason: a sentence`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    reason: Reason,
    marks: Box<Marks>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks {
    /// The piece's own cells that break the rule.
    pub at_fault: CellSet,
    /// The cells that it must not touch (for `Edge`), or one of which it must cover (`Start`, `Corner`).
    pub against: CellSet,
}

impl Refusal {
    pub(super) fn new(reason: Reason, at_fault: CellSet, against: CellSet) -> Self {
        Self { reason, marks: Box::new(Marks { at_fault, against }) }
    }

    pub(super) fn unmarked(reason: Reason) -> Self {
        Self { reason, marks: Box::default() }
    }

    /// The rule that was broken.
    pub fn reason(&self) -> Reason {
        self.reason
    }

    pub(crate) fn marks(&self) -> &Marks {
        &self.marks
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self.reason {
            Reason::Turn => "turn: it is not this colour's turn",
            Reason::Piece => {
                "piece: the cells must be on the board and form a piece that the colour still holds"
            }
            Reason::Occupied => "occupied: every cell must be free",
            Reason::Start => "start: a colour's first piece must cover a start cell",
            Reason::Edge => "edge: a piece must not share a side with its own colour",
            Reason::Corner => "corner: a piece must touch its own colour at a corner",
        })
    }
}

impl Error for Refusal {}
