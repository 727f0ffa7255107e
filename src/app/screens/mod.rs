//! The screens and dialogs, each with its own state, events and `update`. `web/screens` renders them, mostly
//! in a module of the same name. A screen with no state or events of its own, such as the rules, has no module here.

pub(crate) mod daily_puzzle;
pub(crate) mod exercise;
pub(crate) mod games;
pub(crate) mod home;
pub(crate) mod learning;
pub(crate) mod new_game;
pub(crate) mod notices;
pub(crate) mod people;
pub(crate) mod play;
pub(crate) mod profile;
pub(crate) mod puzzles;
pub(crate) mod settings;
pub(crate) mod share;
pub(crate) mod standings;
pub(crate) mod study;

use exercise::ExerciseScreen;
use games::GameList;
use home::HomeScreen;
use learning::LearningScreen;
use new_game::NewGameScreen;
use profile::ProfileScreen;
use puzzles::{AwaitedPuzzle, PuzzlesScreen};
use standings::StandingsScreen;
use study::StudyScreen;

use super::context::Context;
use super::effect::Timer;
use super::request::Request;
use super::route::Route;
use crate::rules::Edition;
use crate::session::ExerciseSubject;

/// The current screen, with its state.
#[derive(Debug)]
pub(crate) enum Screen {
    Home(HomeScreen),
    NewGame(NewGameScreen),
    /// The open game. Its state is in `App::game`, since it outlives the screen.
    Play,
    Exercise(Box<ExerciseScreen>),
    Study(Box<StudyScreen>),
    Games(GameList),
    Standings(StandingsScreen),
    People,
    Profile(Box<ProfileScreen>),
    Learning(LearningScreen),
    Rules(Edition),
    Puzzles(PuzzlesScreen),
}

/// Declares [`ScreenEvent`] with a conversion from each screen's own events, so that `event.into()` sends one.
macro_rules! screen_events {
    ($($screen:ident($event:ty)),+ $(,)?) => {
        #[derive(Clone, Debug)]
        pub(crate) enum ScreenEvent { $($screen($event)),+ }

        $(impl From<$event> for ScreenEvent {
            fn from(event: $event) -> Self {
                Self::$screen(event)
            }
        })+
    };
}

screen_events! {
    Home(home::HomeEvent),
    NewGame(new_game::NewGameEvent),
    Play(play::PlayEvent),
    Exercise(exercise::ExerciseEvent),
    Learning(learning::LearningEvent),
    Puzzles(puzzles::PuzzlesEvent),
    Study(study::StudyEvent),
    Games(games::GamesEvent),
    Standings(standings::StandingsEvent),
}

impl Screen {
    /// Creates the screen for a route, or a fallback screen if the route has nothing to show. The screen has no data
    /// until it is [refreshed](Self::refresh). `history_id` and `position` come from its history entry.
    pub(super) fn open(
        route: Route,
        history_id: Option<&str>,
        position: Option<usize>,
        context: &mut Context,
    ) -> Self {
        let exercise = |screen: Option<ExerciseScreen>| screen.map(|screen| Self::Exercise(Box::new(screen)));
        let screen = match route {
            Route::Home => None,
            Route::NewGame => Some(Self::NewGame(NewGameScreen::default())),
            Route::Play => Some(Self::Play),
            Route::Lesson(lesson) | Route::PathLesson(lesson) => {
                let step = position.filter(|&step| step < lesson.steps.len()).unwrap_or(0);
                let screen = ExerciseScreen::open(ExerciseSubject::Lesson(lesson, step), None, context);
                exercise(screen.map(|screen| screen.reached_by(route)))
            }
            Route::Challenge(challenge) => {
                exercise(ExerciseScreen::open(ExerciseSubject::Challenge(challenge), None, context))
            }
            Route::Puzzle(number) => {
                let puzzles = context.puzzle_set();
                let awaited = puzzles.is_none().then_some(AwaitedPuzzle { number, opened_on: position });
                let subject =
                    puzzles.and_then(|puzzles| puzzles.numbered(number)).map(ExerciseSubject::Puzzle);
                exercise(subject.and_then(|subject| ExerciseScreen::open(subject, position, context)))
                    .or_else(|| Some(Self::Puzzles(PuzzlesScreen::open(awaited, context))))
            }
            Route::Study | Route::SetUp | Route::Practice => {
                Some(match StudyScreen::restore(route, history_id, position, context) {
                    Some(study) => Self::Study(Box::new(study)),
                    None if route == Route::Practice => Self::Learning(LearningScreen::default()),
                    None => Self::Games(GameList::open(None, context)),
                })
            }
            Route::Games => Some(Self::Games(GameList::open(position, context))),
            Route::Standings => Some(Self::Standings(StandingsScreen::default())),
            Route::People => Some(Self::People),
            Route::Profile(key) => Some(
                ProfileScreen::read(key, context)
                    .map_or(Self::People, |screen| Self::Profile(Box::new(screen))),
            ),
            Route::Stage(stage) => Some(Self::Learning(LearningScreen::at(stage))),
            Route::Learning => Some(Self::Learning(LearningScreen::default())),
            Route::Rules(edition) => Some(Self::Rules(edition)),
            Route::Puzzles => Some(Self::Puzzles(PuzzlesScreen::open(None, context))),
        };
        screen.unwrap_or(Self::Home(HomeScreen::default()))
    }

    pub fn route(&self) -> Route {
        match self {
            Self::Home(_) => Route::Home,
            Self::NewGame(_) => Route::NewGame,
            Self::Play => Route::Play,
            Self::Exercise(exercise) => exercise.route(),
            Self::Study(study) => study.route(),
            Self::Games(_) => Route::Games,
            Self::Standings(_) => Route::Standings,
            Self::People => Route::People,
            Self::Profile(screen) => Route::Profile(screen.key),
            Self::Learning(screen) => screen.route(),
            Self::Rules(edition) => Route::Rules(*edition),
            Self::Puzzles(screen) => screen.route(),
        }
    }

    /// Hands an event to the screen. An event that is meant for a screen that has since been left is dropped.
    pub(super) fn update(&mut self, event: ScreenEvent, context: &mut Context) {
        match (self, event) {
            (Self::Home(_), ScreenEvent::Home(event)) => home::update(event, context),
            (Self::NewGame(screen), ScreenEvent::NewGame(event)) => screen.update(event, context),
            (Self::Exercise(screen), ScreenEvent::Exercise(event)) => screen.update(event, context),
            (Self::Learning(screen), ScreenEvent::Learning(event)) => screen.update(event, context),
            (Self::Puzzles(screen), ScreenEvent::Puzzles(event)) => screen.update(event, context),
            (Self::Study(screen), ScreenEvent::Study(event)) => screen.update(event, context),
            (Self::Games(screen), ScreenEvent::Games(event)) => screen.update(event, context),
            (Self::Standings(screen), ScreenEvent::Standings(event)) => screen.update(event, context),
            _ => {}
        }
    }

    /// Reloads the screen's data from the library.
    pub(super) fn refresh(&mut self, context: &mut Context) {
        if let Self::Puzzles(PuzzlesScreen { awaited: Some(awaited), .. }) = *self
            && context.puzzle_set().is_some()
        {
            *self = Self::open(Route::Puzzle(awaited.number), None, awaited.opened_on, context);
            context.request(Request::SaveHistoryEntry);
        }
        // The person may have been renamed, merged or removed.
        if let Self::Profile(screen) = self {
            *self = Self::open(Route::Profile(screen.key), None, None, context);
            if let Self::People = self {
                context.request(Request::SaveHistoryEntry);
            }
        }
        match self {
            Self::Home(screen) => screen.refresh(context),
            Self::Profile(screen) => screen.continue_indexing(context),
            Self::NewGame(screen) => screen.refresh(context),
            Self::Study(screen) => screen.refresh(context),
            Self::Games(screen) => screen.refresh(context),
            Self::Standings(screen) => screen.refresh(context),
            Self::Learning(screen) => screen.refresh(context),
            Self::Puzzles(screen) => screen.refresh(context),
            Self::Play | Self::Exercise(_) | Self::People | Self::Rules(_) => {}
        }
    }

    /// Passes an elapsed timer to the screen, if the screen uses that timer.
    pub(super) fn on_timer(&mut self, timer: Timer, context: &mut Context) {
        match (self, timer) {
            (Self::Home(screen), Timer::IndexGames) => screen.continue_indexing(context),
            (Self::NewGame(screen), Timer::IndexGames) => screen.continue_indexing(context),
            (Self::Games(screen), Timer::IndexGames) => screen.continue_indexing(context),
            (Self::Learning(screen), Timer::IndexGames) => screen.continue_indexing(context),
            (Self::Profile(screen), Timer::IndexGames) => screen.continue_indexing(context),
            (Self::Puzzles(screen), Timer::IndexGames) => screen.refresh(context),
            (Self::Standings(screen), Timer::IndexGames) => screen.refresh(context),
            (Self::Study(screen), Timer::IndexGames) => screen.continue_indexing(context),
            (Self::Study(screen), Timer::Autoplay) => screen.update(study::StudyEvent::Autoplay, context),
            _ => {}
        }
    }

    /// The screen's place for its history entry to remember, such as a row count or a lesson's step.
    pub(super) fn bookmark_position(&self) -> Option<usize> {
        match self {
            Self::Games(list) => Some(list.row_limit),
            Self::Exercise(exercise) => exercise.bookmark_position(),
            Self::Puzzles(screen) => screen.awaited?.opened_on,
            Self::Study(study) => study.bookmark_position(),
            _ => None,
        }
    }

    /// Whether refreshing the screen reads all the stored games.
    pub(super) fn lists_games(&self) -> bool {
        matches!(
            self,
            Self::Home(_) | Self::Games(_) | Self::Standings(_) | Self::Learning(_) | Self::Profile(_)
        )
    }
}
