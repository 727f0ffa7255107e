//! Gets the table's questions answered, at a pace that a person can follow.

use gloo::timers::callback::Timeout;
use gloo::utils::document;

use super::{App, Msg};
use crate::platform::Thinker;
use crate::record::Question;
use crate::rules::Placement;
use crate::table::{Action, Pace};
use crate::ui::route::Route;
use crate::ui::widgets::Sender;

/// The least time that a computer's turn takes.
const TURN_MS: u32 = 850;

pub(super) struct Thinking {
    pub thinker: Thinker,
    /// The question in hand, and the wait before its answer may be played.
    wanted: Option<(Question, Option<Timeout>)>,
    answer: Option<Placement>,
}

impl Thinking {
    pub fn new(sender: &Sender) -> Self {
        Self { thinker: Thinker::new(sender.0.reform(Msg::Replied)), wanted: None, answer: None }
    }

    pub fn has_failed(&self) -> bool {
        self.wanted.is_some() && self.thinker.has_given_up()
    }

    /// An answer to anything but the question in hand is stale.
    pub fn hear(&mut self, reply: &str) {
        let heard = self.thinker.hear(reply);
        let is_wanted =
            |(asked, _): &(Question, _)| self.wanted.as_ref().is_some_and(|(wanted, _)| wanted == asked);
        self.answer = heard.filter(is_wanted).map(|(_, placement)| placement).or(self.answer);
    }

    pub fn stop_waiting(&mut self) {
        self.wanted.iter_mut().for_each(|(_, wait)| *wait = None);
    }
}

impl App {
    /// Called after every change. Returns whether an answer was used.
    pub(super) fn think(&mut self) -> bool {
        // Not out of sight, where nobody follows the game and another tab may have it open.
        let table = self.table.as_ref().filter(|_| self.route == Route::Play && !document().hidden());
        let (question, thinking) = (table.and_then(|table| table.question()), &mut self.thinking);
        if question.as_ref() != thinking.wanted.as_ref().map(|(wanted, _)| wanted) {
            let is_paced = table
                .is_some_and(|table| !table.record().is_persons_turn() && table.pace() == Pace::Watchable);
            let waited = self.sender.on(Msg::Waited);
            thinking.wanted =
                question.map(|it| (it, is_paced.then(|| Timeout::new(TURN_MS, move || waited.emit(())))));
            thinking.answer = None;
        }
        match (&thinking.wanted, thinking.answer) {
            (Some((question, _)), None) => thinking.thinker.ask(question),
            (Some((_, None)), Some(placement)) => {
                thinking.wanted = None;
                self.act(Action::Answer(placement));
                self.think();
                return true;
            }
            _ => {}
        }
        false
    }
}
