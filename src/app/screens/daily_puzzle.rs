//! The learner's puzzle of the day, which the first screen, the Learn screen and the list of puzzles show.

use fastrand::Rng;

use crate::app::context::{Context, INDEX_BATCH_SIZE};
use crate::app::route::Route;
use crate::library::{ExerciseProgress, PlayerKey};
use crate::rules::Edition;
use crate::session::puzzles::{Puzzle, PuzzleFilter};

/// How many of the learner's latest games decide which editions they play.
const RECENT_GAMES: usize = 10;

/// Today's puzzle, and the streak.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct DailyPuzzle {
    /// The puzzle, which is `None` until the puzzles have been fetched and the learner's games have been read.
    pub puzzle: Option<Puzzle>,
    pub is_solved: bool,
    /// The days in a row on which the day's puzzle was solved.
    pub streak: usize,
}

impl DailyPuzzle {
    /// Reads today's puzzle, and chooses it if this is its first showing. A screen calls this when it is refreshed, and
    /// again on [`Timer::IndexGames`](crate::app::Timer::IndexGames).
    pub(super) fn read(context: &mut Context) -> Self {
        let (progress, today) = (context.progress(), context.day_number());
        let puzzle = context.puzzle_set().and_then(|puzzles| {
            if let Some(seen) =
                progress.daily_puzzles(today).into_iter().find_map(|number| puzzles.numbered(number))
            {
                return Some(seen);
            }
            // The seed gives a learner the same puzzle on two devices that know the same about them.
            let random = &mut Rng::with_seed(today as u64);
            let edition = random.choice(played_editions(context)?)?;
            let puzzle = puzzles.choose(PuzzleFilter { edition, theme: None }, None, &progress, random)?;
            context.add_progress(ExerciseProgress::of_daily_puzzle(today, puzzle.number));
            Some(puzzle)
        });
        Self { puzzle, is_solved: progress.has_day(today), streak: progress.streak(today) }
    }

    /// Where the card leads: to the puzzle, or else to the list, which says why there is none.
    pub fn route(&self) -> Route {
        self.puzzle.map_or(Route::Puzzles, |puzzle| Route::Puzzle(puzzle.number))
    }
}

/// The edition of each of the learner's latest games, or the line-up's if they have played none. The guest has every
/// game on the device. Returns `None` while the games are still being indexed.
fn played_editions(context: &mut Context) -> Option<Vec<Edition>> {
    if !context.index_games(INDEX_BATCH_SIZE) {
        return None;
    }
    let learner = context.learner();
    let is_learner = |key: &Option<PlayerKey>| match key {
        Some(PlayerKey::Person(entry)) => learner.is_none() || context.roster.entries.get(*entry) == learner,
        Some(_) => learner.is_none(),
        None => false,
    };
    let games = context
        .game_index
        .as_ref()?
        .latest_first(|game| !game.summary.is_study && game.player_keys.iter().any(is_learner));
    let editions: Vec<_> =
        games.iter().take(RECENT_GAMES).map(|game| game.summary.setup.variant.edition).collect();
    Some(if editions.is_empty() { vec![context.lineup.edition()] } else { editions })
}
