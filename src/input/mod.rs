//! Turns touch, mouse and keyboard input into moves: the held piece, gestures, snapping, and the play screen's
//! layout.
//!
//! Distances on the board are measured in rows: one unit is the height of one row of cells.

mod action;
mod controller;
mod cue;
mod dragged_piece;
mod dragging;
mod ending;
mod fits;
mod game_board;
pub(crate) mod gesture;
pub(crate) mod hand_layout;
mod held;
pub(crate) mod layout;
mod piece_context;
mod play_view;
mod pointing;
mod seating;
pub(crate) mod shortcuts;
mod snap;
mod stroke;
mod surface;
#[cfg(test)]
mod tests;
mod wheel;
mod zoom;

pub(crate) use action::{Action, Intention, Pointer, PointerTarget, Preparation, Twist, Viewport};
pub(crate) use controller::Controller;
pub(crate) use cue::Cue;
pub(crate) use dragged_piece::{DragOverlay, DraggedPiece, PieceStatus};
pub(crate) use ending::EndingStep;
pub(crate) use game_board::{BoardInput, GameBoard};
pub(crate) use held::{HeldPiece, PieceLocation};
pub(crate) use layout::PlayWindow;
pub(crate) use play_view::{MovePhase, PlayView};
pub(crate) use surface::{PieceButton, Surface, Viewpoint};
pub(crate) use wheel::WheelStepper;
pub(crate) use zoom::Zoom;
