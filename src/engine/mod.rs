//! The computer players: a tree search guided by a learned policy and evaluation, with an exact endgame solver.
//! `docs/engine.md` gives an overview.

mod answering;
mod baselines;
pub(crate) mod bench;
mod blocking;
pub(crate) mod book;
mod computer;
pub(crate) mod dispatch;
mod effort;
mod endgame;
pub(crate) mod family;
pub(crate) mod flat;
pub(crate) mod gumbel;
pub(crate) mod pattern_net;
pub(crate) mod pausing;
mod review;
mod sampling;
pub(crate) mod search;
pub(crate) mod sides;
pub(crate) mod simulator;
mod solid;
mod study;
#[cfg(test)]
mod tests;

pub(crate) use computer::{Computer, RatedMove};
pub(crate) use effort::{Effort, TimeSource};
pub(crate) use {baselines::greedy_move, sampling::random_move};
