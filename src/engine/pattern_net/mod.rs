//! The pattern network, which evaluates a position from the patterns of cells on the board. `docs/network.md`
//! describes it.

pub(crate) mod architecture;
mod cell_layers;
pub(crate) mod encoding;
mod evaluator;
pub(crate) mod file;
pub(crate) mod inference;
mod pattern_cache;
pub(crate) mod signature;
mod vectors;
mod weights;
pub(crate) mod window;

pub(crate) use encoding::Encodable;
pub(crate) use evaluator::{Evaluator, OrientedNet, Ownership};
pub(crate) use inference::{Inference, PatternNet};
pub(crate) use weights::Weights;
