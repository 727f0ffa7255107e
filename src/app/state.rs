//! The app's state, and the accessors that the web layer reads it through.

use std::rc::Rc;

use super::context::{Context, Environment};
use super::dialog::Dialog;
use super::engine_client::EngineClient;
use super::history::History;
use super::narrator::Narrator;
use super::screens::Screen;
use super::screens::play::PlayScreen;
use crate::game::{Person, Record, Timestamp};
use crate::input::{Controller, PlayView};
use crate::library::Store;
use crate::protocol::Stall;

/// The whole state of the page.
pub(crate) struct App {
    pub context: Context,
    pub screen: Screen,
    pub dialog: Option<Dialog>,
    /// The game that was last opened in this tab. It outlives its screen, so that a look at the rules does not drop the
    /// held piece.
    pub(super) game: Option<PlayScreen>,
    /// The cached view model of the visible board, for skipping a render when an event changes nothing in it.
    pub play_view: Option<Rc<PlayView>>,
    pub narrator: Narrator,
    pub(super) history: History,
    /// How far the screen is scrolled down, in pixels.
    pub(super) scroll: i32,
    pub(super) engine: EngineClient,
    /// Whether [`Timer::RetrySave`](super::Timer::RetrySave) is running.
    pub(super) is_retry_scheduled: bool,
}

impl App {
    /// Creates the app. It shows its first screen on the first [`Event::Navigated`](super::Event::Navigated).
    pub fn new(store: Box<dyn Store>, environment: Environment, seed: u64, now: Timestamp) -> Self {
        Self {
            context: Context::new(store, environment, seed, now),
            screen: Screen::Home(Default::default()),
            dialog: None,
            game: None,
            play_view: None,
            narrator: Narrator::default(),
            history: History::default(),
            scroll: 0,
            engine: EngineClient::default(),
            is_retry_scheduled: false,
        }
    }

    /// The game that was last opened in this tab.
    pub fn open_game(&self) -> Option<&Rc<Record>> {
        self.game.as_ref().map(PlayScreen::record)
    }

    /// The open game, if it is in view.
    pub(super) fn shown_game(&self) -> Option<&PlayScreen> {
        self.game.as_ref().filter(|_| matches!(self.screen, Screen::Play))
    }

    /// The controller of the board in view.
    pub fn controller(&self) -> Option<&Controller> {
        match &self.screen {
            Screen::Study(study) => Some(&study.controller),
            Screen::Exercise(exercise) => Some(&exercise.board.controller),
            _ => Some(&self.shown_game()?.board.controller),
        }
    }

    pub(super) fn controller_mut(&mut self) -> Option<&mut Controller> {
        match &mut self.screen {
            Screen::Play => Some(&mut self.game.as_mut()?.board.controller),
            Screen::Study(study) => Some(&mut study.controller),
            Screen::Exercise(exercise) => Some(&mut exercise.board.controller),
            _ => None,
        }
    }

    pub(super) fn current_play_view(&self) -> Option<PlayView> {
        let view = match &self.screen {
            Screen::Study(study) => study.controller.play_view()?,
            Screen::Exercise(exercise) => {
                PlayView { is_path_lesson: exercise.is_on_path, ..exercise.board.play_view()? }
            }
            _ => self.shown_game()?.play_view()?,
        };
        // A short wait for the network is not worth a change of words.
        let is_engine_stalled = self.engine.awaited_stall().is_some_and(|stall| stall != Stall::Loading);
        Some(PlayView { is_engine_stalled, ..view })
    }

    /// The person from the roster whose pieces are being handled.
    pub fn acting_person(&self) -> Option<&Person> {
        self.shown_game()?.acting_person(&self.context.roster)
    }

    /// Whether closing or reloading the tab would lose something.
    pub fn has_unsaved(&self) -> bool {
        self.context.library.has_unsaved()
    }

    /// Why the engine is not searching, while somebody waits for its answer and has not closed the notice.
    pub fn engine_stall(&self) -> Option<Stall> {
        self.engine.stall_to_show()
    }

    /// Whether to hold a screen wake lock. A player can think for longer than a tablet stays awake.
    pub fn keeps_awake(&self) -> bool {
        self.shown_game().is_some_and(|game| !game.record().is_over())
    }
}
