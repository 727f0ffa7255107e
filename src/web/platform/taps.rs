//! Makes the browser's click events agree with the gesture recogniser, on every screen.
//!
//! Browsers send no click for a tap that slips, lasts long or is made while another finger is down, so this module
//! synthesises one. They do send a click for the second tap of a double tap. This module suppresses that click if the
//! first tap has changed the control under the finger. A button that stays the same, such as Turn, gets every tap. A
//! button that looks the same while its meaning changes must show the change in its `data-state` attribute.

use gloo::events::EventListener;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent, PointerEvent, Touch, TouchEvent};

use super::page::{Handler, listen_in_capture_phase};
use super::{spawn_detached, try_call};
use crate::geometry::Vec2;
use crate::input::gesture::{Gesture, GestureRecogniser, PointerSample, PointerTrack};

/// The CSS selector for everything that counts as a control.
const CONTROL_SELECTOR: &str = "button, a, label, summary, input, textarea, [role=application], dialog";
/// The CSS selector for the controls that need a click event. The board and the pieces in the hand use pointer events
/// instead.
const BUTTON_SELECTOR: &str = "button:not(.slot), a, label, summary";
/// The CSS selector for the controls that a synthesised tap focuses rather than clicks.
const FIELD_SELECTOR: &str = "textarea, input[type=text]";
/// How many pixels a single touch can move and still produce a click in every browser.
const NATIVE_CLICK_MAX_PIXELS: f32 = 8.0;
/// How long a single touch can last and still produce a click in every browser.
const NATIVE_CLICK_MAX_MS: f64 = 400.0;

/// A control's identity and state at one moment. Comparing two shows whether a tap has changed the control.
#[derive(PartialEq)]
struct ControlSnapshot {
    element: Element,
    /// The control's `aria-label`, or else its text.
    name: Option<String>,
    /// The nearest `data-state` attribute.
    state: Option<String>,
    /// Whether the control is checked, or is the summary of an open `<details>`.
    is_on: bool,
}

impl ControlSnapshot {
    /// Takes a snapshot of the control that contains `target`, if there is one.
    fn containing(target: &Element) -> Option<Self> {
        let element = closest(target, "label").or_else(|| closest(target, CONTROL_SELECTOR))?;
        let is_checked = element.query_selector(":checked").ok()?.is_some();
        Some(Self {
            name: element.get_attribute("aria-label").or_else(|| element.text_content()),
            state: closest(target, "[data-state]").and_then(|element| element.get_attribute("data-state")),
            is_on: is_checked || element.matches("[open] > summary").ok()?,
            element,
        })
    }
}

/// What was under a pointer when it was pressed.
struct PressTarget {
    target: Element,
    control: Option<ControlSnapshot>,
    /// The target's distance from the top of the viewport at the press. A later change shows that the page has
    /// scrolled.
    top: f64,
}

impl PressTarget {
    fn on(target: Element) -> Self {
        Self {
            control: ControlSnapshot::containing(&target),
            top: target.get_bounding_client_rect().top(),
            target,
        }
    }

    /// Whether the control is still at this point: not scrolled, removed or covered since the press.
    fn is_still_at(&self, at: Vec2) -> bool {
        let Some(control) = &self.control else { return false };
        let is_seen_at = |at: Vec2| {
            let seen = document()
                .element_from_point(at.x, at.y)
                .and_then(|element| ControlSnapshot::containing(&element));
            seen.is_some_and(|seen| seen.element == control.element)
        };
        let bounds = self.target.get_bounding_client_rect();
        // Browsers may assign a touch to a control that it just missed, so the control's centre is tested too.
        let centre = Vec2::new(
            (bounds.x() + bounds.width() / 2.0) as f32,
            (bounds.y() + bounds.height() / 2.0) as f32,
        );
        bounds.top() == self.top && (is_seen_at(at) || is_seen_at(centre))
    }
}

/// The state that this module's event handlers share.
#[derive(Default)]
struct TapTracker {
    /// Tracks all pointers, to detect double taps.
    pointers: GestureRecogniser<PressTarget>,
    /// Tracks the fingers on buttons and fields. Their touch events continue after the browser has cancelled the
    /// pointer events of a finger that slipped.
    touches: GestureRecogniser<PressTarget>,
    /// Whether several fingers have been down together since the screen was last untouched.
    is_multi_touch: bool,
    /// The recent taps, which a new press may turn into a double tap.
    recent_taps: Vec<PointerTrack<PressTarget>>,
    /// Whether the `mousedown` and `click` of the current press are to be suppressed.
    suppresses_click: bool,
}

impl TapTracker {
    /// Whether a press is the second tap of a double tap whose first tap changed the control under it.
    fn is_stale_double_tap(&self, press: PointerSample, pressed: &PressTarget) -> bool {
        let first_tap = self.recent_taps.iter().rfind(|tap| tap.forms_double_tap_with(press));
        first_tap.is_some_and(|tap| tap.target.control != pressed.control)
    }

    /// Records a finished gesture if it is a tap, and forgets the taps that ended before it began.
    fn remember(&mut self, track: PointerTrack<PressTarget>) {
        self.recent_taps.retain(|tap| tap.last.time > track.start.time);
        if track.gesture == Gesture::Tap {
            self.recent_taps.push(track);
        }
    }

    fn pointer_down(&mut self, event: &Event) {
        let pointer: &PointerEvent = event.unchecked_ref();
        let Some(target) = event.target().and_then(|target| target.dyn_into().ok()) else { return };
        let press = pointer_contact(pointer);
        let pressed = PressTarget::on(target);
        self.suppresses_click = self.is_stale_double_tap(press, &pressed);
        if self.suppresses_click {
            event.stop_immediate_propagation();
        } else if pointer.button() == 0 {
            self.pointers.press(press, pressed);
        }
    }

    fn pointer_up(&mut self, event: &Event) {
        if let Some(track) = self.pointers.release(pointer_contact(event.unchecked_ref())) {
            self.remember(track);
        }
    }

    fn pointer_cancel(&mut self, event: &Event) {
        self.pointers.cancel(|id| id == event.unchecked_ref::<PointerEvent>().pointer_id());
    }

    fn touch_start(&mut self, event: &Event) {
        self.is_multi_touch = event.unchecked_ref::<TouchEvent>().touches().length() > 1;
        if !self.is_multi_touch {
            // Forget any leftover touches: no `touchend` arrives for a touch whose element has been removed.
            self.touches.cancel(|_| true);
        }
        for (touch, press) in changed_touches(event) {
            if let Some(pressed) = clickable_under(&touch).map(|element| PressTarget::on(element.into()))
                && !self.is_stale_double_tap(press, &pressed)
            {
                self.touches.press(press, pressed);
            }
        }
    }

    /// Synthesises a click for each tap that the browser might not count as one, and prevents the browser's own.
    fn touch_end(&mut self, event: &Event) {
        for (touch, lift) in changed_touches(event) {
            let Some(clickable) = clickable_under(&touch) else { continue };
            let tap = self.touches.release(lift).filter(|track| track.gesture == Gesture::Tap);
            if tap.as_ref().is_some_and(|tap| self.gets_native_click(tap)) {
                continue;
            }
            if event.cancelable() {
                event.prevent_default();
            }
            self.suppresses_click = false;
            if let Some(tap) = tap.filter(|tap| tap.target.is_still_at(tap.start.at)) {
                self.remember(tap);
                spawn_detached(activate(clickable));
            }
        }
    }

    fn gets_native_click(&self, tap: &PointerTrack<PressTarget>) -> bool {
        !self.is_multi_touch
            && tap.max_distance <= NATIVE_CLICK_MAX_PIXELS
            && tap.last.time - tap.start.time <= NATIVE_CLICK_MAX_MS
    }

    fn touch_cancel(&mut self, event: &Event) {
        for (_, contact) in changed_touches(event) {
            self.touches.cancel(|id| id == contact.id);
        }
    }

    fn mouse_down(&mut self, event: &Event) {
        if self.suppresses_click {
            suppress(event);
        }
    }

    fn click(&mut self, event: &Event) {
        if std::mem::take(&mut self.suppresses_click) {
            suppress(event);
        }
    }

    fn key_down(&mut self, event: &Event) {
        self.recent_taps.clear();
        self.suppresses_click = false;
        // Suppress auto-repeated Enter, which would press each button that receives the focus in turn.
        let is_held =
            event.dyn_ref::<KeyboardEvent>().is_some_and(|key| key.repeat() && key.key() == "Enter");
        if is_held && super::page::closest(event, "button").is_some() {
            suppress(event);
        }
    }
}

fn closest(element: &Element, selector: &str) -> Option<Element> {
    element.closest(selector).ok()?
}

fn pointer_contact(event: &PointerEvent) -> PointerSample {
    PointerSample {
        id: event.pointer_id(),
        is_mouse: event.pointer_type() == "mouse",
        at: Vec2::new(event.client_x() as f32, event.client_y() as f32),
        time: event.time_stamp(),
    }
}

fn changed_touches(event: &Event) -> impl Iterator<Item = (Touch, PointerSample)> {
    let touches = event.unchecked_ref::<TouchEvent>().changed_touches();
    (0..touches.length()).filter_map(move |index| touches.get(index)).map(|touch| {
        let at = Vec2::new(touch.client_x() as f32, touch.client_y() as f32);
        let contact = PointerSample { id: touch.identifier(), is_mouse: false, at, time: event.time_stamp() };
        (touch, contact)
    })
}

/// The field or button that a touch began on.
fn clickable_under(touch: &Touch) -> Option<HtmlElement> {
    let target: Element = touch.target()?.dyn_into().ok()?;
    closest(&target, FIELD_SELECTOR).or_else(|| closest(&target, BUTTON_SELECTOR))?.dyn_into().ok()
}

/// Does what a native tap would: focuses a field and opens its picker, or clicks any other control.
async fn activate(control: HtmlElement) {
    if control.matches(FIELD_SELECTOR).unwrap_or(false) {
        _ = control.focus();
        try_call(&control, "showPicker", &[]).await;
    } else {
        control.click();
    }
}

/// Prevents an event's default action, and hides the event from all later listeners.
fn suppress(event: &Event) {
    event.prevent_default();
    event.stop_immediate_propagation();
}

/// Registers the handlers, which stay active until the returned listeners are dropped.
pub(super) fn listen() -> Vec<EventListener> {
    let handlers: [Handler<TapTracker>; 9] = [
        ("pointerdown", TapTracker::pointer_down),
        ("pointerup", TapTracker::pointer_up),
        ("pointercancel", TapTracker::pointer_cancel),
        ("touchstart", TapTracker::touch_start),
        ("touchend", TapTracker::touch_end),
        ("touchcancel", TapTracker::touch_cancel),
        ("mousedown", TapTracker::mouse_down),
        ("click", TapTracker::click),
        ("keydown", TapTracker::key_down),
    ];
    listen_in_capture_phase(&handlers)
}
