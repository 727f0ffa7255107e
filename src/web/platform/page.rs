//! Helpers for the HTML document: language and theme, focus, scrolling, global listeners and panic reporting.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::{document, document_element, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, FocusOptions, HtmlElement};
use yew::Callback;

use crate::app;
use crate::formats::Theme;
use crate::text::Language;
use crate::words::Word;

const PREFERS_DARK: &str = "(prefers-color-scheme: dark)";

/// Whether a CSS media query currently matches.
pub(crate) fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

/// Whether the window is as narrow or as short as a phone's.
pub(crate) fn is_phone() -> bool {
    matches_media("(max-width: 599px), (max-height: 499px)")
}

/// Calls back when the system switches between its light and dark themes.
pub(crate) fn watch_theme(changed: Callback<()>) -> Option<EventListener> {
    let list = window().match_media(PREFERS_DARK).ok()??;
    Some(EventListener::new(&list, "change", move |_| changed.emit(())))
}

/// Calls back when the device comes online.
pub(super) fn watch_online(changed: Callback<()>) -> EventListener {
    EventListener::new(&window(), "online", move |_| changed.emit(()))
}

/// Sets the document's language and theme. If `theme` is `None`, the system's theme is used.
pub(crate) fn set_language_and_theme(language: Language, theme: Option<Theme>) {
    let theme = theme.unwrap_or(if matches_media(PREFERS_DARK) { Theme::Dark } else { Theme::Light });
    let root = document_element();
    let attributes = [("lang", language.locale().tag), ("data-theme", theme.word())];
    // Setting an attribute, even to its current value, may restyle the whole page.
    if attributes.iter().all(|&(name, value)| root.get_attribute(name).as_deref() == Some(value)) {
        return;
    }
    for (name, value) in attributes {
        _ = root.set_attribute(name, value);
    }
    if let Some(meta) = find("meta[name=theme-color]") {
        _ = meta.set_attribute("content", if theme == Theme::Dark { "#1b1f3d" } else { "#353f78" });
    }
}

/// The first element that matches a CSS selector.
pub(crate) fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

/// Focuses the first element that matches the selector. Returns whether there was one.
pub(crate) fn focus(selector: &str) -> bool {
    let Some(element) = find(selector) else { return false };
    element.unchecked_into::<HtmlElement>().focus().is_ok()
}

/// Focuses the first element that matches the selector, without scrolling to it.
pub(super) fn focus_without_scrolling(selector: &str) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    if let Some(element) = find(selector) {
        _ = element.unchecked_into::<HtmlElement>().focus_with_options(&options);
    }
}

pub(super) fn scroll_into_view(selector: &str) {
    if let Some(element) = find(selector) {
        element.scroll_into_view();
    }
}

/// Scrolls an element into view by the shortest distance, then restores the scroll position of the play screen
/// itself, so that only an inner list moves. Returns whether the element exists.
pub(super) fn scroll_into_view_nearest(selector: &str) -> bool {
    let options = web_sys::ScrollIntoViewOptions::new();
    options.set_block(web_sys::ScrollLogicalPosition::Nearest);
    let Some(element) = find(selector) else { return false };
    let before = find(".play").map(|screen| screen.scroll_top());
    element.scroll_into_view_with_scroll_into_view_options(&options);
    if let Some(scroll) = before {
        scroll_to(scroll);
    }
    true
}

pub(crate) fn blur() {
    if let Some(element) = document().active_element() {
        _ = element.unchecked_into::<HtmlElement>().blur();
    }
}

/// Whether the focused element matches the selector.
pub(crate) fn is_focused(selector: &str) -> bool {
    document().active_element().is_some_and(|element| element.matches(selector).unwrap_or(false))
}

/// The URL of the folder that the page is served from, with its trailing slash.
pub(crate) fn base_url() -> Option<String> {
    let location = window().location();
    let path = location.pathname().ok()?;
    Some(location.origin().ok()? + &path[..=path.rfind('/')?])
}

pub(super) fn reload() {
    _ = window().location().reload();
}

/// Sets the vertical scroll position of the `<main>` element, in pixels.
pub(super) fn scroll_to(scroll: i32) {
    if let Some(main) = find("main") {
        main.set_scroll_top(scroll);
    }
}

/// The event that tells the app whether the tab is currently hidden.
pub(crate) fn visibility_event() -> app::Event {
    app::Event::Hidden(document().hidden())
}

/// Sends the app an event whenever the tab is hidden, shown or scrolled.
pub(super) fn watch_visibility_and_scroll(events: Callback<app::Event>) -> [EventListener; 2] {
    let scrolled = events.reform(app::Event::Scrolled);
    let options = EventListenerOptions::run_in_capture_phase();
    [
        EventListener::new(&document(), "visibilitychange", move |_| events.emit(visibility_event())),
        EventListener::new_with_options(&document(), "scroll", options, move |_| {
            if let Some(main) = find("main") {
                scrolled.emit(main.scroll_top());
            }
        }),
    ]
}

/// Makes the browser ask for confirmation before leaving the page, until the listener is dropped.
pub(super) fn ask_before_leaving() -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), "beforeunload", options, |event| {
        event.prevent_default();
        // Chrome before 119 shows the prompt only if `returnValue` is set.
        _ = js_sys::Reflect::set(event, &"returnValue".into(), &true.into());
    })
}

/// The event's target or its nearest ancestor that matches the selector.
pub(crate) fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// A DOM event's name, and a handler for it that can change shared state.
pub(super) type Handler<State> = (&'static str, fn(&mut State, &Event));

/// Registers handlers on the window in the capture phase, so that they run before any element's. They share one
/// `State`.
pub(super) fn listen_in_capture_phase<State: Default + 'static>(
    handlers: &[Handler<State>],
) -> Vec<EventListener> {
    let state = Rc::new(RefCell::new(State::default()));
    let listen = |&(name, handle): &Handler<State>| {
        let state = state.clone();
        // The `touchstart` handler never calls `preventDefault`, so it is passive and does not delay scrolling.
        let options =
            EventListenerOptions { phase: EventListenerPhase::Capture, passive: name == "touchstart" };
        EventListener::new_with_options(&window(), name, options, move |event| {
            handle(&mut state.borrow_mut(), event);
        })
    };
    handlers.iter().map(listen).collect()
}

/// The panic hook. It logs the panic and tells `static/boot.js` to show an error message, since the app can no longer
/// render one.
pub(crate) fn report_panic(panic: &std::panic::PanicHookInfo) {
    web_sys::console::error_1(&panic.to_string().into());
    if let Ok(event) = Event::new("hjorne-panic") {
        _ = window().dispatch_event(&event);
    }
}
