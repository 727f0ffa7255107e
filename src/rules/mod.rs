//! What is legal, and who wins.
//!
//! ```
//! use hjorne::rules::{Game, Reason};
//!
//! let mut game = Game::named("Blokus")?;
//! assert_eq!(game.legal_moves().len(), 232);
//!
//! let refusal = game.play(&"j10".parse()?).unwrap_err();
//! assert_eq!(refusal.reason(), Reason::Start);
//!
//! let blue = game.to_move().unwrap();
//! game.play(&"a19,a20,b20".parse()?)?;
//! assert_eq!(game.score(blue), -86);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod cell_set;
mod colour;
mod edition;
mod game;
mod generator;
mod kit;
mod lattice;
mod legality;
mod notation;
mod plan;
mod position;
mod refusal;
mod score;
mod seating;
mod shapes;
mod space;
mod stacking;
mod standing;
mod symmetry;
mod tables;
#[cfg(test)]
pub(crate) mod tests;
mod touching;
mod variant;

pub(crate) use board::{Board, BoardShape};
pub(crate) use cell_set::{Cell, CellSet};
pub use colour::Colour;
pub(crate) use edition::Edition;
pub use game::Game;
pub(crate) use game::{Forfeit, Setup, Turn};
pub(crate) use kit::Kit;
pub(crate) use lattice::{Lattice, Point, Vertex};
pub use notation::{Move, NotationError};
pub(crate) use plan::BuildingPlan;
pub(crate) use position::Position;
pub(crate) use refusal::BrokenRule;
pub use refusal::{Reason, Refusal};
pub(crate) use score::{ALL_PLACED_BONUS, SMALLEST_LAST_BONUS, Scoring};
pub(crate) use seating::{Seating, Side};
pub(crate) use shapes::Chirality;
pub(crate) use space::Space;
pub(crate) use standing::Standing;
pub(crate) use symmetry::{PositionImages, PositionKey};
pub(crate) use tables::{Orientation, Piece, PieceSet, Placement, Tables};
pub use variant::UnknownGame;
pub(crate) use variant::Variant;
