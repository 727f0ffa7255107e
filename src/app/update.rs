//! The app's entry point, which dispatches each event to its handler.

use std::rc::Rc;

use super::dialog::Dialog;
use super::effect::{Effect, Timer};
use super::event::Event;
use super::puzzle_state::PuzzleFile;
use super::request::Request;
use super::screens::exercise::ExerciseScreen;
use super::screens::play::PlayEvent;
use super::screens::{Screen, ScreenEvent, notices, people, settings, share};
use super::state::App;
use crate::input::{Action, BoardInput, PlayWindow};
use crate::session::{Command, Now};

/// How long another tab must stop writing before a list of games is reloaded. A tab that imports a backup writes
/// thousands of games.
const LIST_RELOAD_DELAY_MS: u32 = 100;

impl App {
    /// Handles one event, and returns the effects for the browser to carry out.
    pub fn update(&mut self, event: Event, now: Now) -> Vec<Effect> {
        self.context.library.now = now.date;
        self.context.uptime = now.uptime;
        // These events are frequent, and seldom change anything that is rendered.
        let is_frequent =
            matches!(event, Event::Act(_) | Event::Scrolled(_) | Event::TimerElapsed(Timer::RetrySave));
        self.handle(event);
        self.carry_out_requests();
        self.update_engine_request();

        let play_view = self.current_play_view();
        let has_changed = play_view.as_ref() != self.play_view.as_deref();
        if has_changed {
            self.play_view = play_view.map(Rc::new);
        }
        if has_changed || !is_frequent || !self.context.effects.is_empty() {
            let (route, view) = (self.screen.route(), self.play_view.as_deref());
            if let Some(speech) = self.narrator.follow(&self.context, route, view, self.dialog.is_some()) {
                self.context.emit(speech);
            }
            self.context.emit(Effect::Redraw);
        }
        self.schedule_save_retry();
        std::mem::take(&mut self.context.effects)
    }

    fn handle(&mut self, event: Event) {
        let context = &mut self.context;
        match event {
            Event::Go(route) => self.go(route),
            Event::Back => self.back(),
            Event::ShowDialog(dialog) => self.show_dialog(dialog),
            Event::CloseDialog => self.close_dialog(),
            Event::OpenGame(id) => self.open_stored_game(&id),
            Event::PlayOn(record) => super::starting::play_on(&record, context),
            Event::Study(target) => self.open_study(target),

            Event::Screen(ScreenEvent::Play(event)) => {
                if let Some(game) = &mut self.game {
                    game.update(event, context);
                }
            }
            Event::Screen(event) => self.screen.update(event, context),
            Event::Act(action) => self.act(action),
            Event::Command(command) => {
                if command == Command::EndEarly {
                    self.close_dialog();
                }
                self.send_to_board(BoardInput::Command(command));
            }

            Event::People(event) => self.update_people(event),
            Event::Settings(event) => settings::update(event, context),
            Event::Share(event) => self.update_share(event),
            Event::Notice(event) => notices::update(event, context),

            Event::Import(source) => self.import(source),
            Event::ImportMore => self.import_more(),
            Event::AnswerNamesake(identity) => self.answer_import(identity),
            Event::UndoImport => self.undo_import(),

            Event::SaveBackup => {
                context
                    .emit(Effect::Download { name: context.backup_name(), text: context.library.backup() });
            }
            Event::RetryEngine => self.retry_engine(),
            Event::DismissStall => self.engine.dismiss_stall(),
            Event::Install => context.emit(Effect::Install),
            Event::Update if context.library.has_unsaved() => self.show_dialog(Dialog::ConfirmUpdate),
            Event::Update | Event::UpdateAnyway => context.emit(Effect::Update),

            Event::Navigated(fragment, visit) => self.on_navigation(fragment, visit),
            Event::Scrolled(scroll) => self.scroll = scroll,
            Event::Resized(window) => {
                // The pointer that was last used is better evidence than the browser's guess.
                let has_mouse = context.window.unwrap_or(window).has_mouse;
                self.set_window(PlayWindow { has_mouse, ..window });
            }
            Event::Hidden(is_hidden) => {
                context.is_hidden = is_hidden;
                self.save_history_entry();
                self.update_game_visibility();
            }
            Event::StorageChanged => self.on_storage_changed(),
            Event::VoicesListed(voices) => self.narrator.voices = voices,
            Event::EngineReply(reply) => self.on_engine_reply(*reply),
            Event::PuzzlesFetched(text) => {
                context.puzzles.file = PuzzleFile::from_response(text);
                self.screen.refresh(context);
            }
            Event::TimerElapsed(timer) => self.on_timer(timer),
        }
    }

    fn on_timer(&mut self, timer: Timer) {
        match timer {
            Timer::AnswerDelay => self.end_answer_delay(),
            Timer::Bookmark => self.save_history_entry(),
            Timer::Ending => self.act(Action::AdvanceEnding),
            Timer::StorageSettled => self.reload_screen(),
            Timer::RetrySave => self.retry_saving(),
            Timer::Autoplay | Timer::Clock | Timer::IndexGames => {
                if let Some(game) = &mut self.game {
                    game.on_timer(timer, &mut self.context);
                }
                self.screen.on_timer(timer, &mut self.context);
            }
        }
    }

    /// Carries out what the screens have asked for, and whatever they ask for in turn.
    pub(super) fn carry_out_requests(&mut self) {
        while !self.context.requests.is_empty() {
            match self.context.requests.remove(0) {
                Request::Go(route) => self.go(route),
                Request::ShowDialog(dialog) => self.show_dialog(dialog),
                Request::CloseDialog => self.close_dialog(),
                Request::Play(record) => self.play(*record),
                Request::OpenGame(id) => self.open_stored_game(&id),
                Request::CloseGame(id) => self.game = self.game.take().filter(|game| game.record().id != id),
                Request::SeatPerson(seat, id) => self.handle(PlayEvent::SeatPerson(seat, id).into()),
                Request::Study(target) => self.open_study(target),
                Request::Exercise(subject) => {
                    if let Some(exercise) = ExerciseScreen::open(subject, None, &self.context) {
                        let exercise = exercise.reached_by(self.screen.route());
                        self.push_screen(Screen::Exercise(Box::new(exercise)));
                    }
                }
                Request::ReloadGame => self.reload_game(),
                Request::SyncWithStorage => {
                    self.sync_with_storage();
                    self.reload_screen();
                    self.context.emit(Effect::Redraw);
                }
                Request::ApplySettings => {
                    self.reload_game();
                    self.screen.refresh(&mut self.context);
                }
                Request::SaveHistoryEntry => self.save_history_entry(),
            }
        }
    }

    /// Sends an action to the board. A press also records whether the player uses a mouse.
    fn act(&mut self, action: Action) {
        if let (Action::Press(pointer, _), Some(window)) = (action, self.context.window) {
            self.set_window(PlayWindow { has_mouse: pointer.is_mouse, ..window });
        }
        self.send_to_board(BoardInput::Action(action));
    }

    /// Hands an action or a command to the owner of the board in view.
    pub(super) fn send_to_board(&mut self, input: BoardInput) {
        match (&mut self.screen, &mut self.game) {
            (Screen::Play, Some(game)) => game.handle(input, &mut self.context),
            (Screen::Exercise(exercise), _) => exercise.handle(input, &mut self.context),
            (Screen::Study(study), _) => study.handle(input, &mut self.context),
            _ => {}
        }
    }

    fn set_window(&mut self, window: PlayWindow) {
        self.context.window = Some(window);
        if let Some(game) = &mut self.game {
            game.board.controller.resize(window);
        }
        if let Some(controller) = self.controller_mut() {
            controller.resize(window);
        }
    }

    fn update_people(&mut self, event: people::PeopleEvent) {
        // Another tab's storage event may not have arrived yet.
        if event.changes_roster() && self.sync_with_storage() {
            self.reload_screen();
        }
        let form = if let Some(Dialog::Person(form)) = &mut self.dialog { Some(&mut **form) } else { None };
        people::update(event, form, matches!(self.screen, Screen::NewGame(_)), &mut self.context);
    }

    fn update_share(&mut self, event: share::ShareEvent) {
        let view = share::VisibleGames {
            game: self.shown_game().map(|game| game.record().clone()),
            position: if let Screen::Study(study) = &self.screen { study.position_to_share() } else { None },
        };
        let sharing = if let Some(Dialog::Share(sharing)) = &mut self.dialog { Some(sharing) } else { None };
        share::update(event, sharing, view, &mut self.context);
    }

    fn on_storage_changed(&mut self) {
        let has_roster_changed = self.sync_with_storage();
        if self.screen.lists_games() && !has_roster_changed {
            self.context.emit(Effect::StartTimer(Timer::StorageSettled, LIST_RELOAD_DELAY_MS));
        } else {
            self.reload_screen();
        }
    }

    /// Flushes queued writes, and reloads the roster, the settings and the open game. Returns whether the roster
    /// changed.
    pub(super) fn sync_with_storage(&mut self) -> bool {
        self.context.library.flush();
        self.context.library.read_roster();
        self.context.read_settings();
        self.context.show_roster_problem();
        let earlier_roster = self.context.sync_roster();
        if let (Some(before), Some(Dialog::Person(form))) = (&earlier_roster, &mut self.dialog)
            && !people::rebase(form, before, &self.context.roster)
        {
            self.close_dialog();
        }
        self.reload_game();
        earlier_roster.is_some()
    }

    pub(super) fn reload_game(&mut self) {
        if let Some(game) = &mut self.game {
            game.reload(&mut self.context);
        }
    }

    /// Drops the game index and refreshes the screen.
    pub(super) fn reload_screen(&mut self) {
        self.context.game_index = None;
        self.screen.refresh(&mut self.context);
    }
}
