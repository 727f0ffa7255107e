//! A person's page: their path, the characters that they have beaten, their level over time, and their best games.

use std::cmp::Reverse;
use std::rc::Rc;

use crate::app::context::{Context, INDEX_BATCH_SIZE};
use crate::app::route::LearnerKey;
use crate::game::{Level, Person, Record};
use crate::library::ladder::Star;
use crate::library::{ExerciseProgress, GameIndex, PlayerKey};
use crate::rules::Edition;
use crate::session::puzzles::{Attempt, PuzzleRating};

const BEST_GAMES: usize = 4;

#[derive(Debug)]
pub(crate) struct ProfileScreen {
    pub key: LearnerKey,
    /// Whose page it is. `None` is the guest.
    pub person: Option<Person>,
    pub progress: ExerciseProgress,
    /// The puzzle rating at first, and after each attempt.
    pub puzzle_ratings: Vec<i32>,
    /// The days in a row on which the day's puzzle was solved.
    pub streak: usize,
    /// What the stored games tell, once they have been read.
    pub games: Option<GameRecord>,
}

/// One player's results in the stored games.
#[derive(Debug)]
pub(crate) struct GameRecord {
    /// The best star against each level. Index 0 is level 1.
    pub stars: Vec<Option<Star>>,
    /// The history of the Match me level in each edition that has one, the longest first.
    pub levels: Vec<(Edition, Vec<Level>)>,
    pub best: Vec<Rc<Record>>,
}

impl GameRecord {
    fn read(index: &GameIndex, player: PlayerKey, context: &Context) -> Self {
        let mut levels: Vec<_> = index
            .ladders(player)
            .into_iter()
            .map(|ladder| (ladder.edition, ladder.match_me_levels))
            .collect();
        levels.retain(|(_, history)| history.len() > 1);
        levels.sort_by_key(|(_, history)| Reverse(history.len()));
        let best =
            index.best_games(player).into_iter().filter_map(|id| context.library.load_game(id)?.record.ok());
        Self { stars: index.best_stars(player), levels, best: best.take(BEST_GAMES).map(Rc::new).collect() }
    }
}

impl ProfileScreen {
    /// Reads a learner's page. Returns `None` if the person has been removed, or was never here.
    pub(super) fn read(key: LearnerKey, context: &mut Context) -> Option<Self> {
        let person = match key {
            LearnerKey::Guest => None,
            LearnerKey::Person(_) => Some(context.roster.people().find(|person| key.names(person))?.clone()),
        };
        let progress = context.library.progress().of_learner(person.as_ref());
        let mut rating = PuzzleRating::default();
        let mut puzzle_ratings = vec![rating.points()];
        for attempt in Attempt::all(&progress) {
            rating = rating.after(attempt);
            puzzle_ratings.push(rating.points());
        }
        Some(Self {
            key,
            person,
            streak: progress.streak(context.day_number()),
            progress,
            puzzle_ratings,
            games: None,
        })
    }

    /// Indexes the next batch of stored games, and reads the person's results once all are indexed.
    pub(super) fn continue_indexing(&mut self, context: &mut Context) {
        if context.index_games(INDEX_BATCH_SIZE) {
            let player = PlayerKey::of_learner(self.person.as_ref(), &context.roster);
            self.games = context.game_index.as_ref().map(|index| GameRecord::read(index, player, context));
        }
    }
}
