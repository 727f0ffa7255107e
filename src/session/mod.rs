//! The state of a game, study or exercise in progress: turns, computer moves, hints and the coach. This
//! module knows nothing of the screen.

pub(crate) mod challenges;
mod coaching;
mod computers;
mod exercise;
pub(crate) mod goal;
pub(crate) mod lessons;
mod now;
pub(crate) mod path;
pub(crate) mod puzzles;
mod situation;
pub(crate) mod solver;
mod solving;
mod state;
pub(crate) mod study;
pub(crate) mod task;
mod timekeeping;
mod turns;

pub(crate) use exercise::{Exercise, ExerciseStatus, ExerciseSubject};
pub(crate) use now::Now;
pub(crate) use situation::BoardSituation;
pub(crate) use solving::{Failure, HintStep};
pub(crate) use state::{Command, ComputerPace, News, OnScreen, Session, SessionChange};
