//! Measures whether Next settles at puzzles that a learner solves three times in four.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fmt;
use std::io;
use std::ops::RangeInclusive;

use fastrand::Rng;
use indicatif::ProgressBar;

use super::players::Trial;
use crate::formats::ExerciseProgress;
use crate::game::Level;
use crate::rules::Edition;
use crate::session::puzzles::{Attempt, PuzzleFilter, PuzzleRating, PuzzleSet};

/// The stretches of a learner's puzzles that are reported.
const STRETCHES: [RangeInclusive<usize>; 4] = [1..=5, 6..=15, 16..=20, 21..=40];

/// How some learners of one level did.
#[derive(Default)]
pub(super) struct Settling {
    /// The share of the puzzles in each of the `STRETCHES` that were solved at the first try.
    pub percent_solved: [f64; STRETCHES.len()],
    /// The learners' mean rating at the end.
    rating: f64,
}

impl fmt::Display for Settling {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (stretch, percent) in STRETCHES.iter().zip(self.percent_solved) {
            write!(out, "{percent:.0}% of puzzles {}-{}, ", stretch.start(), stretch.end())?;
        }
        write!(out, "rating {:.0}", self.rating)
    }
}

/// Lets new learners of a level follow Next. The editions take turns, and each learner keeps to one, as Next does.
pub(super) fn follow_next(
    puzzles: &PuzzleSet,
    level: Level,
    learners: usize,
    seed: u64,
    bar: &ProgressBar,
) -> io::Result<Settling> {
    let random = &mut Rng::with_seed(seed);
    let mut trials = HashMap::new();
    let mut result = Settling::default();
    for edition in Edition::ALL.into_iter().cycle().take(learners) {
        let mut progress = ExerciseProgress::default();
        for (stretch, percent) in STRETCHES.into_iter().zip(&mut result.percent_solved) {
            let percent_each = 100.0 / (stretch.clone().count() * learners) as f64;
            for _ in stretch {
                let puzzle = (puzzles.choose(PuzzleFilter { edition, theme: None }, None, &progress, random))
                    .ok_or_else(|| io::Error::other("the file must have puzzles of every edition"))?;
                let trial = match trials.entry(puzzle.number) {
                    Entry::Occupied(entry) => entry.into_mut(),
                    Entry::Vacant(entry) => entry.insert(Trial::new(super::prove(puzzle)?, random.u64(..))),
                };
                let is_success = trial.attempt(level);
                *percent += percent_each * f64::from(is_success);
                let attempt = Attempt::record(puzzle, is_success, 0, &progress).unwrap_or_default();
                // A learner tries again until the puzzle is solved, and only then goes on.
                progress = attempt.union(ExerciseProgress::of(&puzzle.progress_key())).union(progress);
            }
        }
        result.rating += f64::from(PuzzleRating::of(&progress).points()) / learners as f64;
        bar.inc(1);
    }
    Ok(result)
}
