//! Handles keyboard shortcuts on the play screen, and moves the focus as the turn changes.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::app::Event;
use crate::app::screens::study::StudyEvent;
use crate::geometry::Vec2;
use crate::input::{Action, EndingStep, PlayView, shortcuts};
use crate::session::Command;
use crate::session::study::TreeStep;
use crate::web::parts::Sender;
use crate::web::platform::page;

/// The CSS selector of the one piece in the hand that Tab stops at.
const HAND_TAB_STOP: &str = ".slot[tabindex='0']";
/// The CSS selector of the form fields that handle keys themselves. Shortcuts are off while one has the
/// focus.
const FORM_FIELDS: &str = "textarea, input:not([type=checkbox])";
/// The `keyCode` of a key press that an input method editor has consumed. In Safari, nothing else marks the
/// key that ends a composition.
const IME_KEY_CODE: u32 = 229;

/// Turns key presses anywhere in the window into the app's events.
pub(super) struct KeyboardInput {
    sender: Sender,
    /// The latest view of the game, which the play area keeps up to date.
    pub view: RefCell<Option<Rc<PlayView>>>,
    /// Whether the keyboard has been used since the last touch or click.
    in_use: Cell<bool>,
}

/// Returns the direction of an arrow key, or `None` for any other key.
pub(super) fn arrow_direction(event: &KeyboardEvent) -> Option<Vec2> {
    let quarter_turns =
        ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"].iter().position(|&key| key == event.key())?;
    Some(Vec2::UP.quarter_turned(quarter_turns as u8))
}

/// Returns the event that a key is a shortcut for, if any.
fn shortcut(event: &KeyboardEvent) -> Option<Event> {
    let step = if event.shift_key() { -1 } else { 1 };
    let key = shortcuts::key_name(&event.key(), &event.code());
    if event.ctrl_key() || event.meta_key() {
        return match key.as_str() {
            "z" if !event.shift_key() => Some(Event::Command(Command::Undo)),
            "z" | "y" => Some(Event::Command(Command::Redo)),
            _ => None,
        };
    }
    let action = match key.as_str() {
        "h" => return Some(Event::Command(Command::Hint)),
        "r" => Action::Turn(step),
        "f" => Action::Flip,
        "n" => Action::NextSpot(step),
        "t" => Action::NextFit,
        "v" => Action::TurnView(step),
        "escape" => Action::PutBack,
        // Auto-repeat is ignored, or a held key would pick and place a piece on every turn.
        "enter" | " " if !page::is_focused("button") && !event.repeat() => Action::Confirm,
        _ => Action::Nudge(arrow_direction(event)?),
    };
    Some(Event::Act(action))
}

impl KeyboardInput {
    pub fn new(sender: Sender) -> Rc<Self> {
        Rc::new(Self { sender, view: RefCell::default(), in_use: Cell::new(false) })
    }

    /// Returns whether a piece is selected, or a requested hint is about to select one.
    fn is_holding(&self) -> bool {
        self.view.borrow().as_ref().is_some_and(|view| view.selected.is_some() || view.wants_hint)
    }

    /// Starts listening on the window. Dropping the returned listeners stops it.
    pub fn listen(self: &Rc<Self>) -> [EventListener; 2] {
        let for_keys = self.clone();
        let for_pointer = self.clone();
        let options = EventListenerOptions::enable_prevent_default();
        [
            EventListener::new_with_options(&window(), "keydown", options, move |event| {
                if let Some(event) = event.dyn_ref() {
                    for_keys.on_key_down(event);
                }
            }),
            EventListener::new(&window(), "pointerdown", move |_| for_pointer.in_use.set(false)),
        ]
    }

    fn on_key_down(&self, event: &KeyboardEvent) {
        if event.is_composing() || event.key_code() == IME_KEY_CODE {
            return;
        }
        self.in_use.set(true);
        if event.key() == "Escape" && page::is_focused(".study textarea") {
            page::focus(".board");
            return;
        }
        if event.default_prevented()
            || event.alt_key()
            || page::find("dialog").is_some()
            || page::is_focused(FORM_FIELDS)
        {
            return;
        }
        if self.is_studying() && !self.is_holding() {
            self.on_key_down_in_study(event);
            return;
        }
        let ending = self.view.borrow().as_ref().and_then(|view| view.ending);
        if ending.is_some_and(EndingStep::is_under_way) && !event.repeat() {
            event.prevent_default();
            self.sender.send(Event::Act(Action::SkipEnding));
            return;
        }
        let is_holding = self.is_holding();
        let is_over = self.view.borrow().as_ref().is_none_or(|view| view.record.is_over());
        let Some(shortcut) = shortcut(event) else { return };
        let is_undo_or_redo = matches!(shortcut, Event::Command(Command::Undo | Command::Redo));
        if is_over && !is_undo_or_redo && !matches!(shortcut, Event::Act(Action::TurnView(_))) {
            return;
        }
        event.prevent_default();
        if !is_holding && matches!(shortcut, Event::Act(Action::Nudge(_) | Action::Confirm)) {
            page::focus(HAND_TAB_STOP);
            return;
        }
        // Move the focus to the board, where Enter places the piece.
        let keeps_piece = is_holding && !is_undo_or_redo && !matches!(shortcut, Event::Act(Action::PutBack));
        if keeps_piece || matches!(shortcut, Event::Command(Command::Hint)) {
            page::focus(".board");
        }
        self.sender.send(shortcut);
    }

    fn is_studying(&self) -> bool {
        self.view.borrow().as_ref().is_some_and(|view| view.record.is_study)
    }

    /// Handles a key on the study board while no piece is selected. The arrows, Home and End then step
    /// through the moves.
    fn on_key_down_in_study(&self, event: &KeyboardEvent) {
        let step = |step| Event::from(StudyEvent::Step(step));
        let message = match (event.key().as_str(), shortcut(event)) {
            ("Home", _) => step(TreeStep::To(0)),
            ("End", _) => step(TreeStep::Last),
            (_, Some(Event::Act(Action::Confirm))) => {
                if !page::is_focused("input") && page::focus(HAND_TAB_STOP) {
                    // Otherwise the same key press would also click the piece that has just received the
                    // focus.
                    event.prevent_default();
                }
                return;
            }
            (_, Some(shortcut)) => shortcut,
            _ => return,
        };
        event.prevent_default();
        self.sender.send(message);
    }

    /// Moves a keyboard user's focus to the hand, or to the final scores, if it was left on the board or the
    /// body while no piece is selected.
    pub fn restore_focus(&self) {
        let is_idle = self.in_use.get() && !self.is_holding() && !self.is_studying();
        if !is_idle || !page::is_focused("body, .board") {
            return;
        }
        let has_hand = page::focus(HAND_TAB_STOP);
        if !has_hand {
            page::focus(".results");
        }
    }
}
