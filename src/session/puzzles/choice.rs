//! Choosing a puzzle that suits a learner.

use std::collections::HashSet;

use fastrand::Rng;

use super::{Attempt, MAX_EASY_RATING, Puzzle, PuzzleRating, PuzzleSet, Theme};
use crate::formats::ExerciseProgress;
use crate::rules::Edition;

// A puzzle's cost is its distance from the learner's target rating, plus these, which are in rating points too.
/// The largest random cost, which varies the choice among puzzles that suit about equally.
const JITTER: i32 = 80;
/// The cost of a puzzle that was missed and is still unsolved.
const MISSED_COST: i32 = 400;
/// The cost of a solved puzzle, which therefore comes back only when all the others are far off.
const SOLVED_COST: i32 = 1000;
/// The cost of a puzzle with two colours or many pieces, for a learner who needs easy ones.
const CROWDED_COST: i32 = 500;

/// Which puzzles to choose among.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PuzzleFilter {
    pub edition: Edition,
    pub theme: Option<Theme>,
}

impl PuzzleFilter {
    pub fn matches(&self, puzzle: &Puzzle) -> bool {
        puzzle.edition == self.edition && self.theme.is_none_or(|theme| puzzle.has_theme(theme))
    }
}

impl PuzzleSet {
    /// Picks a puzzle that the learner should solve about three times in four. `current` is picked only if there is no
    /// other.
    pub fn choose(
        &self,
        filter: PuzzleFilter,
        current: Option<Puzzle>,
        progress: &ExerciseProgress,
        random: &mut Rng,
    ) -> Option<Puzzle> {
        let target = PuzzleRating::of(progress).target();
        let tried: HashSet<usize> = Attempt::all(progress).iter().map(|attempt| attempt.number).collect();
        let cost = |puzzle: &Puzzle| {
            let history = if progress.has(&puzzle.progress_key()) {
                SOLVED_COST
            } else {
                MISSED_COST * i32::from(tried.contains(&puzzle.number))
            };
            let crowding = CROWDED_COST * i32::from(target <= MAX_EASY_RATING && !puzzle.is_simple);
            (puzzle.rating - target).abs() + history + crowding
        };
        let matching = self.iter().filter(|puzzle| filter.matches(puzzle));
        matching.min_by_key(|puzzle| (Some(*puzzle) == current, cost(puzzle) + random.i32(0..JITTER)))
    }
}
