//! Shrinks the type in a box until its text fits, which CSS cannot do by itself.
//!
//! A box with the class `fit` wraps its text as usual. If the text still overflows, the box's `data-fit` attribute
//! goes up a step at a time, and `play.css` says what each step does. The boxes are measured in an animation frame,
//! which has to lay the page out anyway, and never while an event is being handled.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::render::{AnimationFrame, request_animation_frame};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::Element;

/// The attribute that holds a box's step.
const STEP: &str = "data-fit";
/// The attribute that holds the text for which the step was chosen.
const FITTED_TEXT: &str = "data-fitted";
/// The last step, at which the box scrolls.
const LAST_STEP: u8 = 8;
/// The height in pixels by which a text may overflow. A line's box is taller than its letters.
const SPARE_LEADING: i32 = 1;

/// Fits the text of every `.fit` box before the next frame is painted.
#[derive(Default)]
pub(super) struct TextFitter {
    /// The pending animation frame, which serves every request until it has run.
    frame_request: RefCell<Option<AnimationFrame>>,
    /// Whether the boxes or the typeface have changed, so that a shrunken text may have room again.
    is_stale: Cell<bool>,
}

impl TextFitter {
    /// Fits the boxes whose text has changed.
    pub fn fit_new_text(self: &Rc<Self>) {
        self.frame_request.borrow_mut().get_or_insert_with(|| {
            let this = self.clone();
            request_animation_frame(move |_| {
                this.frame_request.take();
                fit_boxes(this.is_stale.take());
            })
        });
    }

    /// Fits every box afresh.
    pub fn fit_all(self: &Rc<Self>) {
        self.is_stale.set(true);
        self.fit_new_text();
    }

    /// Fits every box afresh whenever a typeface arrives. Dropping the returned listener stops that.
    pub fn watch_fonts(self: &Rc<Self>) -> Option<EventListener> {
        let fonts = js_sys::Reflect::get(&document(), &"fonts".into()).ok()?;
        let this = self.clone();
        Some(EventListener::new(fonts.dyn_ref()?, "loadingdone", move |_| this.fit_all()))
    }
}

fn overflows(element: &Element) -> bool {
    element.scroll_width() > element.client_width()
        || element.scroll_height() > element.client_height() + SPARE_LEADING
}

/// Whether a box has the right step for its text, as far as can be told without trying the others.
fn is_settled(element: &Element, is_stale: bool) -> bool {
    let Some(step) = element.get_attribute(STEP) else { return !overflows(element) };
    let is_same_text = element.get_attribute(FITTED_TEXT) == element.text_content();
    !is_stale && is_same_text && (step.parse() == Ok(LAST_STEP) || !overflows(element))
}

/// Gives each box the first step at which its text fits. The boxes take each step together, so that they share
/// its layout.
fn fit_boxes(is_stale: bool) {
    let Ok(nodes) = document().query_selector_all(".play .fit") else { return };
    let all = (0..nodes.length()).filter_map(|index| nodes.get(index)?.dyn_into::<Element>().ok());
    let mut boxes: Vec<Element> = all.filter(|element| !is_settled(element, is_stale)).collect();
    for element in &boxes {
        _ = element.remove_attribute(STEP);
        _ = element.set_attribute(FITTED_TEXT, &element.text_content().unwrap_or_default());
    }
    for step in 1..=LAST_STEP {
        boxes.retain(overflows);
        for element in &boxes {
            _ = element.set_attribute(STEP, &step.to_string());
        }
    }
}
