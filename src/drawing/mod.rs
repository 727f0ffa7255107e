//! Drawing code that needs no DOM: SVG path data for boards and pieces, how pieces move, the exported poster, and
//! the sample positions that illustrate the rules.
//!
//! Lengths are in rows unless stated otherwise. A row is the height of one row of cells on the board.

pub(crate) mod arrival;
pub(crate) mod batches;
pub(crate) mod close_up;
pub(crate) mod cubes;
pub(crate) mod figures;
pub(crate) mod outline;
pub(crate) mod path;
mod polygon;
pub(crate) mod poster;
pub(crate) mod samples;
pub(crate) mod tips;
pub(crate) mod twist;
