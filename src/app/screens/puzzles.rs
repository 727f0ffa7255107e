//! The puzzles: the screen that lists their themes, and what a learner's tries add to the progress.

use super::daily_puzzle::DailyPuzzle;
use crate::app::context::Context;
use crate::app::request::Request;
use crate::app::route::Route;
use crate::library::ExerciseProgress;
use crate::rules::Edition;
use crate::session::puzzles::{Attempt, Puzzle, PuzzleFilter, PuzzleRating, Theme};
use crate::session::{Exercise, ExerciseStatus};
use crate::words::Word;

/// How many of some puzzles the learner has solved.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Tally {
    pub solved: usize,
    pub count: usize,
}

/// A puzzle whose address was opened before the file had arrived.
#[derive(Clone, Copy, Debug)]
pub(crate) struct AwaitedPuzzle {
    pub number: usize,
    /// The day on which it was first opened, if its history entry has one.
    pub opened_on: Option<usize>,
}

/// The list of themes. Until the file has arrived, this screen also stands in for a puzzle.
#[derive(Debug, Default)]
pub(crate) struct PuzzlesScreen {
    pub awaited: Option<AwaitedPuzzle>,
    pub daily: DailyPuzzle,
    pub rating: PuzzleRating,
    pub edition: Edition,
    /// The learner's progress in the edition's puzzles.
    pub total: Tally,
    /// The same for each theme that the edition has puzzles of.
    pub themes: Vec<(Theme, Tally)>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum PuzzlesEvent {
    ChooseEdition(Edition),
    /// Opens a puzzle of the chosen edition that suits the learner, and has this theme if one is given.
    Play(Option<Theme>),
    /// Fetches the file again, after a failure.
    Retry,
}

impl PuzzlesScreen {
    pub(super) fn open(awaited: Option<AwaitedPuzzle>, context: &mut Context) -> Self {
        context.puzzles.forget_failure();
        context.puzzles.theme = None;
        Self { awaited, ..Self::default() }
    }

    pub(super) fn route(&self) -> Route {
        self.awaited.map_or(Route::Puzzles, |awaited| Route::Puzzle(awaited.number))
    }

    pub(super) fn update(&mut self, event: PuzzlesEvent, context: &mut Context) {
        match event {
            PuzzlesEvent::ChooseEdition(edition) => context.puzzles.edition = Some(edition),
            PuzzlesEvent::Retry => context.puzzles.forget_failure(),
            PuzzlesEvent::Play(theme) => {
                context.puzzles.theme = theme;
                open_chosen(PuzzleFilter { edition: self.edition, theme }, None, context);
                return;
            }
        }
        self.refresh(context);
    }

    pub(super) fn refresh(&mut self, context: &mut Context) {
        let Some(puzzles) = context.puzzle_set() else { return };
        self.daily = DailyPuzzle::read(context);
        let of_daily = self.daily.puzzle.map(|puzzle| puzzle.edition);
        self.edition = context.puzzles.edition.or(of_daily).unwrap_or(context.lineup.edition());

        let progress = context.progress();
        self.rating = PuzzleRating::of(&progress);
        let (solved, unsolved): (Vec<_>, Vec<_>) = (puzzles.iter())
            .filter(|puzzle| puzzle.edition == self.edition)
            .partition(|puzzle| progress.has(&puzzle.progress_key()));
        let tally = |theme: Option<Theme>| {
            let filter = PuzzleFilter { edition: self.edition, theme };
            let count = |puzzles: &[Puzzle]| puzzles.iter().filter(|puzzle| filter.matches(puzzle)).count();
            Tally { solved: count(&solved), count: count(&solved) + count(&unsolved) }
        };
        self.total = tally(None);
        self.themes = Theme::all().map(|theme| (theme, tally(Some(theme)))).collect();
        self.themes.retain(|(_, tally)| tally.count > 0);
    }
}

fn open_chosen(filter: PuzzleFilter, current: Option<Puzzle>, context: &mut Context) {
    let progress = context.progress();
    let chosen =
        context.puzzle_set().and_then(|set| set.choose(filter, current, &progress, &mut context.random));
    context.request(Request::Go(chosen.map_or(Route::Puzzles, |puzzle| Route::Puzzle(puzzle.number))));
}

/// Goes on to a puzzle of the same edition that suits the learner.
pub(super) fn next(current: Puzzle, context: &mut Context) {
    let theme = context.puzzles.theme.filter(|&theme| current.has_theme(theme));
    open_chosen(PuzzleFilter { edition: current.edition, theme }, Some(current), context);
}

/// Adds to the learner's progress what has happened so far in a puzzle that was opened on the day `opened_on`.
pub(super) fn record(puzzle: Puzzle, exercise: Exercise, opened_on: usize, context: &mut Context) {
    let progress = context.progress();
    let is_done = exercise.status == ExerciseStatus::Done;
    let has_slipped = exercise.was_helped() || exercise.wrong_tries > 0;
    let mut more = ExerciseProgress::default();
    if is_done || has_slipped {
        let now = context.library.now.timestamp().try_into().unwrap_or(0);
        more = Attempt::record(puzzle, !has_slipped, now, &progress).unwrap_or_default();
    }
    if exercise.was_helped() {
        more = more.union(ExerciseProgress::of(&puzzle.hint_progress_key(opened_on)));
    } else if is_done {
        more = more.union(ExerciseProgress::of(&puzzle.progress_key()));
        // A puzzle may be opened before midnight and solved after it.
        for day in [opened_on, context.day_number()] {
            if progress.daily_puzzles(day).contains(&puzzle.number) {
                more = more.union(ExerciseProgress::of_day(day));
            }
        }
    }
    if more != ExerciseProgress::default() {
        context.add_progress(more);
    }
}
