//! What the app waits for from outside: the engine's answer, and free space in the store.
//!
//! Both are derived from the state after each event, and an effect is emitted only when they change.

use super::effect::{Effect, Timer};
use super::engine_client::PendingRequest;
use super::notice::Notice;
use super::screens::Screen;
use super::state::App;
use crate::formats::Tempo;
use crate::game::TimeControl;
use crate::input::{BoardInput, GameBoard};
use crate::protocol::{Answer, EngineReply, QuestionKind};
use crate::session::{Command, ComputerPace};

/// How long the mouse must rest before the coach evaluates the piece under it.
const HOVER_MS: u32 = 400;
/// The interval between attempts to store unsaved data. No browser event reports freed disk space.
const RETRY_MS: u32 = 3000;

/// The least time that a computer's turn takes, in milliseconds.
fn min_turn_ms(tempo: Option<Tempo>) -> u32 {
    match tempo {
        Some(Tempo::Slow) => 2000,
        None => 850,
        Some(Tempo::Quick) => 200,
    }
}

/// The engine request for a game or an exercise, with a delay that lets a person follow the play.
fn request_of(board: &GameBoard, tempo: Option<Tempo>) -> Option<PendingRequest> {
    let session = board.session();
    let question = board.question()?;
    let delay = match question.kind {
        QuestionKind::Coach(_) => board.controller.held().filter(|held| held.follows_mouse).map(|_| HOVER_MS),
        _ if session.wants_hint() || session.pace() != ComputerPace::Normal => None,
        _ => Some(min_turn_ms(tempo).min(question.time_limit.unwrap_or(u32::MAX))),
    };
    Some(PendingRequest { question, delay, answer: session.scripted_move().map(Answer::from) })
}

impl App {
    /// The engine request that the current state calls for.
    fn engine_request(&self) -> Option<PendingRequest> {
        // Nobody watches a hidden tab, and another tab may have the game open.
        if self.context.is_hidden {
            return None;
        }
        let board = match &self.screen {
            Screen::Study(study) => {
                return Some(PendingRequest { question: study.question.clone()?, delay: None, answer: None });
            }
            Screen::Exercise(exercise) => &exercise.board,
            _ => &self.shown_game()?.board,
        };
        let is_paused =
            self.dialog.is_some() && board.record().participants.timing.is_some_and(TimeControl::is_clock);
        request_of(board, self.context.settings.tempo).filter(|_| !is_paused)
    }

    /// Sends the screen's question to the engine, unless the engine is already working on it.
    pub(super) fn update_engine_request(&mut self) {
        let was_stalled = self.engine.awaited_stall().is_some();
        self.engine.ask(self.engine_request(), &mut self.context.effects);
        // Restart the clocks, which were stopped for the stalled question.
        if was_stalled && self.engine.awaited_stall().is_none() {
            self.update_game_visibility();
        }
    }

    pub(super) fn on_engine_reply(&mut self, reply: EngineReply) {
        if let Some(analysis) = self.engine.handle_reply(reply)
            && let Screen::Study(study) = &mut self.screen
        {
            study.on_analysis(analysis, &mut self.context);
        }
        if let Some(fault) = self.engine.take_coach_fault() {
            self.context.notice.get_or_insert(Notice::CoachHasNoNetwork(fault));
        }
        // A stall that somebody waits for has a notice of its own.
        if self.engine.awaited_stall().is_some() {
            self.close_coach_notice();
        }
        self.deliver_answer();
        self.update_game_visibility();
    }

    pub(super) fn end_answer_delay(&mut self) {
        self.engine.end_delay();
        self.deliver_answer();
    }

    fn close_coach_notice(&mut self) {
        self.context.notice.take_if(|notice| matches!(notice, Notice::CoachHasNoNetwork(_)));
    }

    pub(super) fn retry_engine(&mut self) {
        self.close_coach_notice();
        if let Some(effect) = self.engine.try_again() {
            self.context.emit(effect);
        }
        self.update_game_visibility();
    }

    /// Gives the engine's answer to the screen, once it has come and its delay is over.
    fn deliver_answer(&mut self) {
        let Some(answer) = self.engine.take_answer() else { return };
        self.close_coach_notice();
        match &mut self.screen {
            Screen::Study(study) => study.on_answer(&answer, &mut self.context),
            _ => self.send_to_board(BoardInput::Command(Command::EngineAnswer(answer.placement))),
        }
    }

    /// Starts the retry timer if something is unsaved and the timer is not running.
    pub(super) fn schedule_save_retry(&mut self) {
        if self.has_unsaved() && !self.is_retry_scheduled {
            self.is_retry_scheduled = true;
            self.context.emit(Effect::StartTimer(Timer::RetrySave, RETRY_MS));
        }
    }

    pub(super) fn retry_saving(&mut self) {
        self.is_retry_scheduled = false;
        if self.has_unsaved() && (self.sync_with_storage() || !self.has_unsaved()) {
            self.reload_screen();
            self.context.emit(Effect::Redraw);
        }
    }
}
