use std::error::Error;
use std::fmt;

use super::Point;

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
    /// In 3D, a cube has nothing beneath it.
    Gap,
    /// A first piece covers no start cell. In 3D, it is not both on the table and against a placed piece.
    Start,
    /// The piece shares a side with its own colour.
    Edge,
    /// The piece touches its own colour at no corner.
    Corner,
    /// In 3D, the piece shares no face with its own colour.
    Face,
}

/// A reason, and whether it is the 3D edition's, which words some of them differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Breach {
    pub reason: Reason,
    pub is_solid: bool,
}

/// Why a move was refused. It prints as `reason: a sentence`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub(crate) breach: Breach,
    /// The piece's own cells that break the rule.
    pub(crate) at_fault: Vec<Point>,
    /// The cells that it must not touch (for `Edge`), one of which it must cover (`Start`, `Corner`), or that it
    /// leaves empty (`Gap`).
    pub(crate) against: Vec<Point>,
}

impl Refusal {
    /// The rule that was broken.
    pub fn reason(&self) -> Reason {
        self.breach.reason
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.breach.fmt(out)
    }
}

impl fmt::Display for Breach {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match (self.reason, self.is_solid) {
            (Reason::Turn, _) => "turn: it is not this colour's turn",
            (Reason::Piece, false) => {
                "piece: the cells must be on the board and form a piece that the colour still holds"
            }
            (Reason::Piece, true) => {
                "piece: the cubes must be inside the plan and form a piece that the colour still holds"
            }
            (Reason::Occupied, _) => "occupied: every cell must be free",
            (Reason::Gap, _) => "gap: every cube must rest on the table or on a cube",
            (Reason::Start, false) => "start: a colour's first piece must cover a start cell",
            (Reason::Start, true) => {
                "start: a colour's first piece must stand on the table and share a face with a piece"
            }
            (Reason::Edge, _) => "edge: a piece must not share a side with its own colour",
            (Reason::Corner, _) => "corner: a piece must touch its own colour at a corner",
            (Reason::Face, _) => "face: a piece must share a face with its own colour",
        })
    }
}

impl Error for Refusal {}
