//! Moving between screens and dialogs, in step with the browser's history.

use std::mem::discriminant;

use super::dialog::Dialog;
use super::effect::{Effect, Focus};
use super::event::ImportSource;
use super::history::{Arrival, Bookmark, HistoryState};
use super::request::StudyTarget;
use super::route::Route;
use super::screens::Screen;
use super::screens::play::{PlayScreen, Visibility};
use super::screens::study::StudyScreen;
use super::state::App;
use crate::formats::link;
use crate::game::Record;
use crate::input::Action;

impl App {
    /// Creates the screen for a route, opened at the bookmark.
    fn screen_at(&mut self, route: Route, bookmark: Bookmark) -> Screen {
        let route = if route == Route::Play && self.game.is_none() { Route::Home } else { route };
        // The study board reads the stored game, so the clocks' times must be saved first.
        if route != Route::Play {
            self.stop_clocks();
        }
        let mut screen = Screen::open(route, self.history.game(), bookmark.position, &mut self.context);
        if let (Screen::Study(study), Some(tab)) = (&mut screen, bookmark.tab) {
            study.tab = tab;
        }
        screen
    }

    fn bookmark(&self) -> Bookmark {
        let tab = match &self.screen {
            Screen::Study(study) => study.bookmark_tab(),
            _ => None,
        };
        Bookmark { scroll: self.scroll, position: self.screen.bookmark_position(), tab }
    }

    /// Replaces the current screen, without adding a history entry.
    fn show(&mut self, screen: Screen, scroll: i32) {
        if let Some(controller) = self.controller_mut() {
            controller.handle(Action::CancelAll);
            controller.handle(Action::SkipEnding);
        }
        // The tabs of the rules are one screen.
        if !matches!((&self.screen, &screen), (Screen::Rules(_), Screen::Rules(_))) {
            self.scroll = scroll;
            self.context.emit(Effect::Focus(Focus::Heading));
            self.context.emit(Effect::ScrollTo(scroll));
        }
        if screen.route() != self.screen.route() {
            self.context.notice = None;
        }
        self.context.show_roster_problem();
        // Keep the index that these screens have built in the background for the next one.
        let keeps_index = matches!(
            (&self.screen, &screen),
            (Screen::Home(_), Screen::NewGame(_))
                | (Screen::Home(_) | Screen::Games(_), Screen::Standings(_))
        );
        if !keeps_index {
            self.context.game_index = None;
        }
        self.screen = screen;
        self.close_dialog();
        self.screen.refresh(&mut self.context);
    }

    pub(super) fn go(&mut self, route: Route) {
        let screen = self.screen_at(route, Bookmark::default());
        self.push_screen(screen);
    }

    /// Shows a screen with a new history entry. A screen of the same kind as the current one reuses its entry.
    pub(super) fn push_screen(&mut self, screen: Screen) {
        if discriminant(&screen.route()) == discriminant(&self.screen.route()) {
            self.show(screen, 0);
            self.save_history_entry();
            return;
        }
        let game_left = self.history.game().map(str::to_owned);
        let learner = self.context.learner_for_history();
        let write =
            self.history.replace_entry(self.screen.route().fragment(), game_left, learner, self.bookmark());
        self.context.emit(write);
        self.show(screen, 0);
        let write = self.history.enter_screen(self.screen.route().fragment(), self.shown_game_id());
        self.context.emit(write);
        if let Route::Puzzle(_) = self.screen.route() {
            self.save_history_entry();
        }
    }

    pub(super) fn show_dialog(&mut self, dialog: Dialog) {
        self.dialog = Some(dialog);
        self.save_history_entry();
        if let Some(write) = self.history.enter_dialog() {
            self.context.emit(write);
        }
        self.update_game_visibility();
    }

    pub(super) fn close_dialog(&mut self) {
        if let Some(Dialog::Namesakes(..)) = self.dialog.take() {
            self.save_history_entry();
        }
        self.update_game_visibility();
    }

    /// Tells the open game whether it is visible and playable, which decides whether its clocks run.
    pub(super) fn update_game_visibility(&mut self) {
        let visibility = match &self.dialog {
            _ if !matches!(self.screen, Screen::Play) => Visibility::OffScreen,
            Some(Dialog::Players | Dialog::Occupant(_)) => Visibility::BehindPlayersDialog,
            Some(_) => Visibility::Paused,
            None if self.context.is_hidden || self.engine.awaited_stall().is_some() => Visibility::Paused,
            None => Visibility::InPlay,
        };
        if let Some(game) = &mut self.game {
            game.set_visibility(visibility, &mut self.context);
        }
    }

    /// Stops the open game's clocks and saves their times, before something else reads or replaces the game.
    pub(super) fn stop_clocks(&mut self) {
        if let Some(game) = &mut self.game {
            game.run_clocks(false, &mut self.context);
        }
    }

    /// Makes a stored game the open one. Returns whether it could be read.
    pub(super) fn open(&mut self, id: &str) -> bool {
        self.stop_clocks();
        let Some(mut record) = self.context.library.open(id).and_then(|entry| entry.record.ok()) else {
            return false;
        };
        self.context.library.update_tally(&mut record);
        self.game = Some(PlayScreen::new(record, &self.context));
        true
    }

    /// Shows a game that has just been started.
    pub(super) fn play(&mut self, record: Record) {
        self.game = Some(PlayScreen::new(record, &self.context));
        self.go(Route::Play);
    }

    /// Shows a stored game: a study on the study board, and any other on the play screen.
    pub(super) fn open_stored_game(&mut self, id: &str) {
        if self.context.library.is_study(id) {
            self.open_study(StudyTarget::Stored(id.to_owned()));
            return;
        }
        let route = if self.open(id) { Route::Play } else { Route::Games };
        self.go(route);
        // Opening the game may have put this tab's unsaved copy beside another tab's.
        self.reload_game();
        self.ask_who_is_here();
    }

    /// Opens the study board. With nothing to practise, it goes to the Learn screen instead.
    pub(super) fn open_study(&mut self, target: StudyTarget) {
        self.stop_clocks();
        let is_practice = matches!(target, StudyTarget::Practice(_));
        match StudyScreen::open(target, &mut self.context) {
            Some(study) => self.push_screen(Screen::Study(Box::new(study))),
            None if is_practice => self.go(Route::Learning),
            None => self.update_game_visibility(),
        }
    }

    /// Asks which players are at this device, if that is not yet known for the game in view.
    pub(super) fn ask_who_is_here(&mut self) {
        if self.shown_game().is_some_and(PlayScreen::is_unclaimed) {
            self.show_dialog(Dialog::WhoIsHere);
        }
    }

    /// The id of the game that the screen is about.
    fn shown_game_id(&self) -> Option<String> {
        match &self.screen {
            Screen::Study(study) => study.history_id.clone(),
            _ => self.open_game().map(|record| record.id.clone()),
        }
    }

    /// Rewrites the current history entry, so that a reload returns to this place.
    pub(super) fn save_history_entry(&mut self) {
        let address = match &self.dialog {
            Some(Dialog::Namesakes(_, Some(link))) if self.history.is_at_dialog() => link.clone(),
            _ => self.screen.route().fragment(),
        };
        let learner = self.context.learner_for_history();
        let write = self.history.replace_entry(address, self.shown_game_id(), learner, self.bookmark());
        self.context.emit(write);
    }

    /// Handles the page's own Back button, which never leaves the page.
    pub(super) fn back(&mut self) {
        self.close_dialog();
        if !self.history.has_previous() {
            let screen = self.screen_at(Route::Home, Bookmark::default());
            self.show(screen, 0);
            self.save_history_entry();
        } else if self.history.start_going_back() {
            self.context.emit(Effect::Back);
        }
    }

    /// Handles a navigation by the browser: a page load, Back, Forward or a new address.
    pub(super) fn on_navigation(&mut self, fragment: String, visit: Option<HistoryState>) {
        if self.history.is_new()
            && let Some(id) = visit.as_ref().and_then(|visit| visit.learner.clone())
        {
            self.context.resume_learner(id);
        }
        match self.history.record_navigation(visit, self.bookmark()) {
            Arrival::Screen(bookmark) => self.arrive_at_screen(fragment, bookmark),
            Arrival::BackFromDialog => {
                let had_dialog = self.dialog.is_some();
                self.close_dialog();
                self.save_history_entry();
                // The entry that was left belonged to a dialog that was already closed, so go back once more.
                if !had_dialog && self.history.start_going_back() {
                    self.context.emit(Effect::Back);
                }
            }
            Arrival::ForwardToClosedDialog => self.save_history_entry(),
        }
    }

    /// Opens the screen and the game that the URL fragment and its history entry name.
    fn arrive_at_screen(&mut self, fragment: String, bookmark: Bookmark) {
        let requested_route = Route::from_fragment(&fragment);
        let open_id = self.open_game().map(|record| record.id.clone());
        let history_game_id =
            self.history.game().filter(|_| requested_route == Some(Route::Play)).map(str::to_owned);
        let id_to_open =
            history_game_id.or_else(|| open_id.clone()).or_else(|| self.context.library.current_id());
        let mut is_damaged = false;
        if let Some(id) = id_to_open.filter(|id| Some(id) != open_id.as_ref()) {
            is_damaged = !self.open(&id) && self.context.library.load_game(&id).is_some();
        }
        let route = match requested_route {
            // The My games screen explains what is wrong with the game.
            None | Some(Route::Play) if is_damaged => Route::Games,
            Some(route) => route,
            None => Route::Home,
        };
        let screen = self.screen_at(route, bookmark);
        self.show(screen, bookmark.scroll);
        self.save_history_entry();
        if link::contains_link(&fragment) {
            self.import(ImportSource::Text(fragment));
        } else if open_id.is_none() {
            // A page that has just loaded does not start a clock unasked.
            if self.shown_game().is_some_and(PlayScreen::has_running_clock) {
                self.show_dialog(Dialog::Pause);
            }
            self.ask_who_is_here();
        }
    }
}
