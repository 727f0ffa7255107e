//! The controller's input (`Action`) and output (`Intention`).

use super::gesture::PointerSample;
use crate::geometry::{Rect, Vec2};
use crate::rules::{Colour, Piece, Placement, Point};

/// The state of a finger, pen or mouse in one pointer event.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pointer {
    pub id: i32,
    /// Whether the pointer is a mouse. A finger or a pen, unlike a mouse, hides what is beneath it.
    pub is_mouse: bool,
    /// The pointer's position in the board's plane, in rows.
    pub at: Vec2,
    pub viewport: Viewport,
    /// The event's timestamp in milliseconds, from an arbitrary origin.
    pub time: f64,
}

impl Pointer {
    /// Converts the pointer to pixels, for the gesture recogniser.
    pub(super) fn to_sample(self) -> PointerSample {
        PointerSample {
            id: self.id,
            is_mouse: self.is_mouse,
            at: self.at * self.viewport.pixels_per_row,
            time: self.time,
        }
    }
}

/// The mapping between the screen and the board's plane.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewport {
    /// The whole screen, in the board's coordinates.
    pub screen: Rect,
    pub pixels_per_row: f32,
}

/// What a pointer was pressed on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PointerTarget {
    /// A piece in the acting colour's hand.
    Hand(Piece),
    /// A piece in the hand of a colour that is waiting for its turn, when players sit around the screen.
    WaitingHand(Colour, Piece),
    Board,
}

/// A change of a piece's orientation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Twist {
    /// A rotation by this many clockwise steps. Negative steps go anticlockwise.
    Turn(i8),
    /// A mirroring, or in 3D a tip onto another side.
    Flip,
}

/// What a waiting player does to get a piece ready for their next turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Preparation {
    Pick(Piece),
    Twist(Twist),
}

/// An input to the controller. An action changes the held piece or the view, never the game itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    Press(Pointer, PointerTarget),
    Move(Pointer),
    Release(Pointer),
    /// The browser cancelled the pointer with this id.
    Cancel(i32),
    /// Cancels every pointer, because the screen rotated or the page can no longer track them.
    CancelAll,
    /// Selects a piece and puts it straight on the board. The keyboard uses this.
    Take(Piece),
    /// Rotates the held piece by this many clockwise steps. Negative steps go anticlockwise.
    Turn(i8),
    /// Flips the held piece, or in 3D tips it onto another side.
    Flip,
    /// Rotates the 3D view by clockwise quarter turns.
    TurnView(i8),
    /// Moves the held piece one cell in this screen direction.
    Nudge(Vec2),
    /// Steps to the held piece's next legal placement, or with −1 the previous one. In 3D it stays over the column
    /// that is aimed at.
    NextSpot(i8),
    /// Steps like `NextSpot`, but through the legal placements on the whole board, in 3D too.
    NextAnywhere(i8),
    /// Rotates and flips the held piece to fit where it lies, or steps to the next way in which it fits there.
    NextFit,
    /// Selects or turns a piece for a colour that is waiting for its turn.
    Prepare(Colour, Preparation),
    /// Shows another colour's hand in place of the acting colour's. `None` switches back.
    Peek(Option<Colour>),
    /// Resets the zoom.
    ResetZoom,
    /// Advances the end-of-game animation by one step.
    AdvanceEnding,
    /// Skips to the last step of the end-of-game animation.
    SkipEnding,
    /// Plays the held piece where it lies, if that is legal.
    Confirm,
    /// Returns the held piece to the hand and deselects it.
    PutBack,
}

/// A request from the controller to the game or study that owns the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Intention {
    /// Play this placement, which the player has confirmed and which is legal.
    Place(Placement),
    /// The player tapped this cell while holding no piece. In 3D it is the cube that is seen there, or a point of level 0.
    Tapped(Point),
}
