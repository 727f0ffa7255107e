//! The first screen: which game it offers to go on with, and the ways to a new one.

use std::rc::Rc;

use super::daily_puzzle::DailyPuzzle;
use super::exercise::offered_lesson;
use super::new_game::{SeriesUnderWay, series_under_way};
use crate::app::context::{Context, INDEX_BATCH_SIZE};
use crate::app::path_games;
use crate::app::request::Request;
use crate::app::route::Route;
use crate::app::starting;
use crate::game::{Level, LineupChoice, LineupKind, Player, Record};
use crate::session::lessons::Lesson;
use crate::session::path::{Stage, Step};

/// What the first screen has read from the library.
#[derive(Debug, Default)]
pub(crate) struct HomeScreen {
    /// The latest stored game in which a friend waits for a move from this device.
    awaiting_move: Option<Rc<Record>>,
    /// Whether there is a line-up to play again: a game has been started here, and somebody is in the line-up.
    pub can_play_again: bool,
    /// The series that playing again would continue.
    pub series: Option<SeriesUnderWay>,
    /// The lesson that is offered for the line-up's edition.
    pub lesson: Option<&'static Lesson>,
    pub daily: DailyPuzzle,
    /// The learner's next step on the path.
    pub next_step: Option<Step>,
    /// The level of the computer at that step, if it is a game and the stored games have been read.
    pub opponent: Option<Level>,
    /// Whether the open game is one of the path's. The path offers it, and the large card stays the family's.
    is_path_game_open: bool,
    /// The game that was last started from the line-up, while one of the path's is open.
    displaced_game: Option<Rc<Record>>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum HomeEvent {
    /// Opens the line-up for this kind of game.
    OpenLineup(LineupKind),
    /// Starts a game with the last line-up.
    PlayAgain,
}

pub(super) fn update(event: HomeEvent, context: &mut Context) {
    match event {
        HomeEvent::OpenLineup(kind) => {
            context.edit_lineup(LineupChoice::Kind(kind));
            context.request(Request::Go(Route::NewGame));
        }
        HomeEvent::PlayAgain => starting::start(context),
    }
}

impl HomeScreen {
    /// The games to go on with, the most urgent first: one in which a friend waits for a move, and the `open` game if
    /// it is unfinished.
    pub fn games_to_continue<'a>(&'a self, open: Option<&'a Rc<Record>>) -> Vec<&'a Rc<Record>> {
        let open = if self.is_path_game_open { self.displaced_game.as_ref() } else { open };
        let unfinished = open.filter(|record| !record.is_over());
        let waiting = self
            .awaiting_move
            .as_ref()
            .filter(|waiting| open.is_none_or(|open| open.id != waiting.id && !open.awaits_move_by_link()));
        waiting.into_iter().chain(unfinished).collect()
    }

    pub(super) fn refresh(&mut self, context: &mut Context) {
        self.can_play_again = context.library.last_started_id().is_some() && !context.lineup.is_empty();
        self.series = if self.can_play_again { series_under_way(context) } else { None };
        self.lesson = offered_lesson(context.lineup.edition(), context);
        self.daily = DailyPuzzle::read(context);
        let progress = context.progress();
        self.next_step = Stage::current(&progress).next_step(&progress);
        self.is_path_game_open =
            context.library.open_game().is_some_and(|open| path_games::kind_of(&open, context).is_some());
        let displaced_id = context.library.last_started_id().filter(|_| self.is_path_game_open);
        self.displaced_game =
            displaced_id.and_then(|id| context.library.load_game(&id)?.record.ok()).map(Rc::new);
        if context.poll_index() {
            if let Some(Step::Game(game)) = self.next_step {
                self.opponent = Some(path_games::opponent_level(game, context));
            }
            self.awaiting_move = latest_game_awaiting_move(context).map(Rc::new);
            starting::update_matched_level(context);
        }
    }

    /// Indexes the next batch of stored games, among which one may wait for a move.
    pub(super) fn continue_indexing(&mut self, context: &mut Context) {
        if context.index_games(INDEX_BATCH_SIZE) {
            self.refresh(context);
        }
    }
}

/// Finds the latest game by link in which this device is to move. Only unfinished games by link are replayed.
fn latest_game_awaiting_move(context: &Context) -> Option<Record> {
    let by_link = context.game_index.as_ref()?.latest_first(|game| {
        game.summary.result().is_none() && game.summary.players.iter().any(Player::is_remote)
    });
    by_link
        .into_iter()
        .filter_map(|game| context.library.load_game(&game.id)?.record.ok())
        .find(Record::awaits_move_by_link)
}
