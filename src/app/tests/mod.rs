//! Tests of the whole app, run in a simulated browser tab.

mod by_link;
mod challenges;
mod clocks;
mod explorer;
mod games;
mod home;
mod importing;
mod learning;
mod lineup_model;
mod matching;
mod monkey;
mod namesakes;
mod navigation;
mod notes;
mod path;
mod people;
mod playing;
mod puzzles;
mod reading_aloud;
mod results;
mod reviewing;
mod saving;
mod seats;
mod settings;
mod sounds;
mod stalls;
mod study_tools;
mod studying;
mod tabs;
mod thinking;

use fastrand::Rng;

use super::screens::new_game::NewGameEvent;
use super::screens::settings::SettingsEvent;
use super::screens::{Screen, ScreenEvent};
use super::{App, Effect, Environment, Event, HistoryState, Route, Timer};
use crate::game::tests::moment;
use crate::game::{Level, LineupChoice, Record, utc};
use crate::geometry::Vec2;
use crate::input::{Action, BoardInput, GameBoard, PlayWindow};
use crate::library::tests::TestStore;
use crate::protocol::{Answer, EngineReply, Question};
use crate::rules::Edition;
use crate::rules::tests::random_turn;
use crate::session::Now;
use crate::text::tests::{bokmal, english};

/// A simulated browser tab, which runs an [`App`] and carries out its effects.
struct Tab {
    app: App,
    store: TestStore,
    seed: u64,
    /// The simulated time. Each event advances it by one second.
    seconds: i64,
    /// The seconds by which the device's time is set wrong.
    date_error: i64,
    history: Vec<(String, Option<HistoryState>)>,
    /// The index of the current entry in `history`.
    entry: usize,
    /// The question that the engine worker has been sent.
    question: Option<Question>,
    /// The effects of the last event, and of the events that it triggered.
    effects: Vec<Effect>,
}

impl Tab {
    /// Opens a tab at a URL fragment. Tabs that share a store need different seeds.
    fn open(store: &TestStore, seed: u64, fragment: &str) -> Self {
        let mut tab = Self {
            app: Self::app(store, seed),
            store: store.clone(),
            seed,
            seconds: 0,
            date_error: 0,
            history: vec![(fragment.to_owned(), None)],
            entry: 0,
            question: None,
            effects: Vec::new(),
        };
        tab.load();
        tab
    }

    fn app(store: &TestStore, seed: u64) -> App {
        let folder = "https://example.org/".to_owned();
        let environment = Environment {
            language: english(),
            zone: utc,
            format_day: |day, _| day.format("%d/%m/%Y\n%-d %b %Y\n%-d %B %Y").to_string(),
            format_time: |date, _| date.to_timestamp().format("%-d %b %Y, %H:%M").to_string(),
            is_phone: false,
            base_url: folder,
        };
        App::new(Box::new(store.clone()), environment, seed, moment(0))
    }

    fn new() -> Self {
        Self::open(&TestStore::default(), 1, "")
    }

    /// A tab in a new game, with computers in these seats.
    fn playing(edition: Edition, computers: &[usize]) -> Self {
        let mut tab = Self::new();
        tab.send(Event::from(NewGameEvent::Choose(LineupChoice::Edition(edition))));
        for &player in computers {
            tab.send(Event::from(NewGameEvent::Choose(LineupChoice::Level(player, Some(Level::TOP)))));
        }
        tab.send(Event::from(NewGameEvent::Start));
        tab
    }

    fn load(&mut self) {
        self.send(Event::Resized(PlayWindow {
            pixels: Vec2::new(1180.0, 820.0),
            text_size: 16.0,
            has_mouse: false,
            reduces_motion: false,
        }));
        self.traverse(0);
    }

    fn reload(&mut self) {
        self.send(Event::Hidden(true));
        self.seed += 1000;
        self.app = Self::app(&self.store, self.seed);
        self.question = None;
        self.load();
    }

    /// Moves through the history, as the browser's Back and Forward buttons do.
    fn traverse(&mut self, steps: isize) {
        self.entry = self.entry.checked_add_signed(steps).expect("the page is left");
        let (fragment, visit) = self.history[self.entry].clone();
        self.send(Event::Navigated(fragment, visit));
    }

    /// Sends an event and carries out its effects. For a new-game event, the tab first goes to that screen.
    fn send(&mut self, event: Event) {
        if matches!(event, Event::Screen(ScreenEvent::NewGame(_)))
            && self.app.screen.route() != Route::NewGame
        {
            self.seconds -= 1;
            self.send(Event::Go(Route::NewGame));
        }
        self.seconds += 1;
        let mut effects = self
            .app
            .update(event, Now { date: moment(self.seconds + self.date_error), ..Now::at(self.seconds) });
        for effect in &effects {
            match effect.clone() {
                Effect::PushHistory(fragment, visit) => {
                    self.entry += 1;
                    self.history.splice(self.entry.., [(fragment, Some(visit))]);
                }
                Effect::ReplaceHistory(fragment, visit) => self.history[self.entry] = (fragment, Some(visit)),
                Effect::AskEngine(question) => self.question = Some(*question),
                Effect::CancelEngine => self.question = None,
                _ => {}
            }
        }
        if let Some(&Effect::LoadLanguage(choice)) =
            effects.iter().find(|it| matches!(it, Effect::LoadLanguage(_)))
        {
            let language = [english(), bokmal()]
                .into_iter()
                .find(|it| choice.is_none_or(|chosen| it.locale() == chosen));
            self.send(Event::Settings(SettingsEvent::LanguageLoaded(choice, language)));
            effects.append(&mut self.effects);
        }
        if effects.contains(&Effect::Back) {
            self.traverse(-1);
            effects.append(&mut self.effects);
        }
        self.effects = effects;
    }

    fn act(&mut self, input: impl Into<BoardInput>) {
        self.send(match input.into() {
            BoardInput::Action(action) => Event::Act(action),
            BoardInput::Command(command) => Event::Command(command),
        });
    }

    /// The game or the exercise in view.
    fn game_board(&self) -> &GameBoard {
        match &self.app.screen {
            Screen::Exercise(exercise) => &exercise.board,
            _ => &self.app.game.as_ref().unwrap().board,
        }
    }

    fn route(&self) -> Route {
        assert_eq!(self.history[self.entry].0, self.app.screen.route().fragment());
        self.app.screen.route()
    }

    fn record(&self) -> &Record {
        self.app.open_game().unwrap()
    }

    /// Places the smallest piece that fits.
    fn play(&mut self) {
        let before = self.record().moves_played();
        let piece = self.app.controller().unwrap().situation().fitting[0];
        for action in [Action::Take(piece), Action::NextSpot(1), Action::Confirm] {
            self.act(action);
        }
        assert_eq!(self.record().moves_played(), before + 1);
    }

    /// Answers the engine's question with a random move, and ends the answer's delay.
    fn answer(&mut self) {
        let question = self.question.take().unwrap();
        self.send(answer_to(question));
        self.send(Event::TimerElapsed(Timer::AnswerDelay));
    }
}

fn answer_to(question: Question) -> Event {
    let placement = random_turn(&question.game, &mut Rng::with_seed(1)).unwrap().placement;
    Event::EngineReply(Box::new(EngineReply::Answered(question, Answer::from(placement))))
}
