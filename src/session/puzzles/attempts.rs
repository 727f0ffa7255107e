//! A learner's attempts at puzzles, and the rating that follows from them.
//!
//! The progress holds the attempts and never the rating, so two copies of it merge without loss.

use std::collections::HashSet;

use super::Puzzle;
use crate::formats::ExerciseProgress;

const PREFIX: &str = "attempt-";
/// The lead in rating at which the odds of solving are ten to one, as in chess.
const ELO_SCALE: f32 = 400.0;
/// How far below the learner's rating a puzzle is solved three times in four.
const THREE_IN_FOUR: i32 = 191;
/// The rating of a new learner, which is low so that the first puzzles are the easiest.
const INITIAL_RATING: f32 = 500.0;
const MIN_RATING: f32 = 300.0;
/// The K-factor until the first miss. It is large, so that a strong player soon leaves the easy puzzles.
const INITIAL_K: f32 = 560.0;
const MIN_K: f32 = 80.0;

/// The outcome of trying a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Attempt {
    /// The seconds from 1970.
    pub time: u64,
    /// The puzzle's number.
    pub number: usize,
    /// The puzzle's rating at the time, so that rating the puzzles anew does not rewrite anyone's past.
    puzzle_rating: i32,
    /// Whether the puzzle was solved with no wrong move and no hint.
    pub is_success: bool,
}

impl Attempt {
    fn parse(text: &str) -> Option<Self> {
        let mut fields = text.split('-');
        Some(Self {
            time: fields.next()?.parse().ok()?,
            number: fields.next()?.parse().ok()?,
            puzzle_rating: fields.next()?.parse::<i16>().ok()?.into(),
            is_success: fields.next()? == "solved",
        })
    }

    /// The first attempt at each puzzle, the earliest first. Later ones, which a merge can bring, do not count.
    pub fn all(progress: &ExerciseProgress) -> Vec<Self> {
        let mut attempts: Vec<_> = progress.after_prefix(PREFIX).filter_map(Self::parse).collect();
        attempts.sort_unstable();
        let mut seen = HashSet::new();
        attempts.retain(|attempt| seen.insert(attempt.number));
        attempts
    }

    /// What to add to the progress for an attempt, or `None` if the learner has met the puzzle before.
    pub fn record(
        puzzle: Puzzle,
        is_success: bool,
        now: u64,
        progress: &ExerciseProgress,
    ) -> Option<ExerciseProgress> {
        let earlier = Self::all(progress);
        if progress.has(&puzzle.progress_key()) || earlier.iter().any(|it| it.number == puzzle.number) {
            return None;
        }
        // The attempts keep their order even if the device's clock is set back.
        let time = earlier.last().map_or(now, |last| now.max(last.time.saturating_add(1)));
        let outcome = if is_success { "solved" } else { "missed" };
        Some(ExerciseProgress::of(&format!("{PREFIX}{time}-{}-{}-{outcome}", puzzle.number, puzzle.rating)))
    }
}

/// A learner's Elo rating, on the same scale as the puzzles'.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PuzzleRating {
    rating: f32,
    misses: u32,
    /// How many attempts the rating is based on.
    pub attempts: u32,
}

impl Default for PuzzleRating {
    fn default() -> Self {
        Self { rating: INITIAL_RATING, misses: 0, attempts: 0 }
    }
}

impl PuzzleRating {
    pub fn of(progress: &ExerciseProgress) -> Self {
        Attempt::all(progress).into_iter().fold(Self::default(), Self::after)
    }

    /// The chance that a player solves a puzzle whose rating is `lead` below their own.
    pub fn chance(lead: f32) -> f32 {
        1.0 / (1.0 + 10f32.powf(-lead / ELO_SCALE))
    }

    /// The rating after one more attempt. The steps shrink with each miss, since a run of successes only shows that the
    /// learner's level has not been reached yet.
    pub fn after(self, attempt: Attempt) -> Self {
        let misses = self.misses + u32::from(!attempt.is_success);
        let k_factor = (INITIAL_K / (1 + misses) as f32).max(MIN_K);
        let surprise =
            f32::from(attempt.is_success) - Self::chance(self.rating - attempt.puzzle_rating as f32);
        Self {
            rating: (self.rating + k_factor * surprise).max(MIN_RATING),
            misses,
            attempts: self.attempts + 1,
        }
    }

    pub fn points(self) -> i32 {
        self.rating.round() as i32
    }

    /// The rating of the puzzles that the learner should solve three times in four.
    pub(super) fn target(self) -> i32 {
        self.points() - THREE_IN_FOUR
    }
}
