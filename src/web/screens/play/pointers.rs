//! Handles touch, pen and mouse input on the play screen. Pointer moves are queued, and sent to the app once
//! per animation frame.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::render::{AnimationFrame, request_animation_frame};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::app::Event;
use crate::geometry::Vec2;
use crate::input::{Action, PlayView, Pointer, PointerTarget, WheelStepper};
use crate::web::parts::Sender;
use crate::web::platform::page;

/// The least time between two turns of the piece by a trackpad, which sends dozens of wheel events for one
/// flick.
const TRACKPAD_INTERVAL_MS: f64 = 140.0;
/// A wheel event that scrolls at least this far is taken for one notch of a mouse wheel.
const NOTCH_PIXELS: f64 = 50.0;
/// The least time between two turns of the piece by a mouse wheel.
const NOTCH_INTERVAL_MS: f64 = 30.0;
const RIGHT_BUTTON: i16 = 2;

/// Turns the browser's pointer, wheel and touch events into actions.
pub(super) struct PointerInput {
    sender: Sender,
    /// The position of the play screen's top left corner in the window.
    pub origin: Cell<Vec2>,
    /// The latest view of the game, which the play area keeps up to date.
    pub view: RefCell<Option<Rc<PlayView>>>,
    /// The latest unsent position of each pointer that has moved.
    queued_moves: RefCell<Vec<Pointer>>,
    /// The animation frame that will send the queued moves. Dropping the handle would cancel it.
    frame_request: RefCell<Option<AnimationFrame>>,
    /// The timestamp of the last wheel event that turned the piece.
    last_wheel_turn_ms: Cell<f64>,
    wheel_stepper: RefCell<WheelStepper>,
}

impl PartialEq for PointerInput {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// Returns whether an event happened on the board or among the pieces, rather than in a dialog, a notice, the
/// final scores or the study board's tabs.
fn is_on_play_surface(event: &web_sys::Event) -> bool {
    page::closest(event, ".play, .results, .notice, .desk")
        .is_some_and(|element| element.class_list().contains("play"))
}

impl PointerInput {
    pub fn new(sender: Sender) -> Rc<Self> {
        Rc::new(Self {
            sender,
            origin: Cell::default(),
            view: RefCell::default(),
            queued_moves: RefCell::default(),
            frame_request: RefCell::default(),
            last_wheel_turn_ms: Cell::new(f64::MIN),
            wheel_stepper: RefCell::default(),
        })
    }

    /// Converts a browser event to a pointer in board coordinates. Returns `None` before the screen is
    /// measured.
    fn read_pointer(&self, event: &PointerEvent) -> Option<Pointer> {
        let view = self.view.borrow().clone()?;
        let layout = &view.layout;
        let pixel = Vec2::new(event.client_x() as f32, event.client_y() as f32) - self.origin.get();
        let at = layout.to_plane(pixel * (1.0 / view.ui_scale));
        Some(Pointer {
            id: event.pointer_id(),
            is_mouse: event.pointer_type() == "mouse",
            at,
            viewport: layout.viewport(),
            time: event.time_stamp(),
        })
    }

    fn flush_moves(&self) {
        for pointer in self.queued_moves.take() {
            self.sender.send(Event::Act(Action::Move(pointer)));
        }
    }

    /// Sends an action after any queued moves, so that the app sees them in the order they happened.
    fn act(&self, action: Action) {
        self.flush_moves();
        self.sender.send(Event::Act(action));
    }

    /// Returns the `pointerdown` callback for the board or for a piece in a hand.
    pub fn on_press(self: &Rc<Self>, target: PointerTarget) -> Callback<PointerEvent> {
        let this = self.clone();
        Callback::from(move |event: PointerEvent| {
            if let Some(pointer) = this.read_pointer(&event).filter(|_| event.button() == 0) {
                this.act(Action::Press(pointer, target));
            }
        })
    }

    fn on_pointer_move(self: &Rc<Self>, event: &web_sys::Event) {
        let Some(pointer) = self.read_pointer(event.unchecked_ref()) else { return };
        let mut queued_moves = self.queued_moves.borrow_mut();
        if queued_moves.is_empty() {
            let this = Rc::downgrade(self);
            let request = request_animation_frame(move |_| {
                if let Some(this) = this.upgrade() {
                    this.flush_moves();
                }
            });
            self.frame_request.replace(Some(request));
        }
        queued_moves.retain(|earlier| earlier.id != pointer.id);
        queued_moves.push(pointer);
    }

    fn on_pointer_up(self: &Rc<Self>, event: &web_sys::Event) {
        if let Some(pointer) = self.read_pointer(event.unchecked_ref()) {
            self.act(Action::Release(pointer));
        }
    }

    /// Turns the piece with the wheel, at a limited rate. On the study board with no piece held, the wheel acts as the
    /// left and right arrow keys, which step through the moves.
    fn on_wheel(self: &Rc<Self>, event: &web_sys::Event) {
        let wheel: &WheelEvent = event.unchecked_ref();
        // Ctrl with the wheel is the browser's zoom.
        if !is_on_play_surface(event) || wheel.ctrl_key() || wheel.delta_y() == 0.0 {
            return;
        }
        event.prevent_default();
        if self.view.borrow().as_ref().is_some_and(|view| view.record.is_study && view.selected.is_none()) {
            let unit = if wheel.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { NOTCH_PIXELS };
            let pixels = [wheel.delta_x() * unit, wheel.delta_y() * unit];
            let step = self.wheel_stepper.borrow_mut().step(pixels, event.time_stamp());
            if let Some(step) = step {
                self.act(Action::Nudge(Vec2::new(step.into(), 0.0)));
            }
            return;
        }
        let is_notch =
            wheel.delta_mode() != WheelEvent::DOM_DELTA_PIXEL || wheel.delta_y().abs() >= NOTCH_PIXELS;
        let interval = if is_notch { NOTCH_INTERVAL_MS } else { TRACKPAD_INTERVAL_MS };
        if event.time_stamp() - self.last_wheel_turn_ms.get() > interval {
            self.last_wheel_turn_ms.set(event.time_stamp());
            self.act(Action::Turn(wheel.delta_y().signum() as i8));
        }
    }

    /// Flips the piece on a right click. Any click also clears the focus, so that Enter places the piece
    /// instead of pressing the last button again.
    fn on_mouse_down(self: &Rc<Self>, event: &web_sys::Event) {
        if is_on_play_surface(event) {
            event.prevent_default();
            page::blur();
            if event.unchecked_ref::<MouseEvent>().button() == RIGHT_BUTTON {
                self.act(Action::Flip);
            }
        }
    }

    /// Cancels the browser's default action for an event on the play surface.
    fn prevent_default(self: &Rc<Self>, event: &web_sys::Event) {
        if event.cancelable() && is_on_play_surface(event) {
            event.prevent_default();
        }
    }

    /// Cancels the default action of a touch move, because Chromium would take a quick drag for a fling and
    /// swallow the next tap. A touch on a button is left alone, because WebKit sends no click after a
    /// cancelled move.
    fn on_touch_move(self: &Rc<Self>, event: &web_sys::Event) {
        if page::closest(event, "button:not(.slot)").is_none() {
            self.prevent_default(event);
        }
    }

    /// Starts listening on the window, so that a drag is followed wherever it goes. Dropping the returned
    /// listeners stops it.
    pub fn listen(self: &Rc<Self>) -> Vec<EventListener> {
        type Handler = fn(&Rc<PointerInput>, &web_sys::Event);
        let handlers: [(&'static str, Handler); 8] = [
            ("pointermove", Self::on_pointer_move),
            ("pointerup", Self::on_pointer_up),
            ("pointercancel", |this, event| {
                this.act(Action::Cancel(event.unchecked_ref::<PointerEvent>().pointer_id()));
            }),
            ("blur", |this, _| this.act(Action::CancelAll)),
            ("wheel", Self::on_wheel),
            ("mousedown", Self::on_mouse_down),
            ("contextmenu", Self::prevent_default),
            ("touchmove", Self::on_touch_move),
        ];
        let listen = |(name, handler): (&'static str, Handler)| {
            let this = self.clone();
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&window(), name, options, move |event| handler(&this, event))
        };
        handlers.map(listen).into()
    }
}
