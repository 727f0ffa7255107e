//! The play screen, which games, exercises and the study board share. It positions its parts as the computed
//! layout says, and turns browser input into actions.

mod arrival;
mod clock;
mod controls;
mod ending;
mod exercise;
mod goal;
mod hand;
mod held;
mod keyboard;
mod message;
mod panel;
mod panel_props;
mod pointers;
mod positioning;
mod results;
mod scores;
mod screen_reader;
mod shared_panel;
mod slot;
mod table_place;
mod text_fit;
mod title;
mod winners;

use std::rc::Rc;

pub(super) use clock::pause_dialog;
use gloo::events::EventListener;
use held::HeldPieceLayer;
use keyboard::KeyboardInput;
use panel::PlayerPanels;
use pointers::PointerInput;
use positioning::{over_board, position_style};
use text_fit::TextFitter;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

use crate::app::Event;
use crate::geometry::{Rect, Vec2};
use crate::input::{PlayView, PlayWindow, PointerTarget};
use crate::web::Appearance;
use crate::web::art::{goal_layer, paint_class};
use crate::web::parts::{BoardView, DragFeed, Sender, StudyOverlay};
use crate::web::platform::page;
use crate::web::widgets::maybe;

#[derive(Properties, PartialEq)]
pub(super) struct PlayAreaProps {
    /// What to show of the game, or `None` until the screen has been measured.
    pub view: Option<Rc<PlayView>>,
    /// Publishes the dragged piece on every frame of a drag.
    pub drag_feed: DragFeed,
    pub notices: Option<Html>,
    /// What the study board adds, or `None` in a game or an exercise.
    pub study_overlay: Option<StudyOverlay>,
    /// Whether the menu button gets a dot, for an update or for unsaved data.
    pub menu_has_news: bool,
    pub appearance: Appearance,
    pub sender: Sender,
}

/// The root component of the play screen: the board, the players' panels and the held piece. It measures the
/// window for the app, and owns the pointer and keyboard listeners.
pub(super) struct PlayArea {
    root: NodeRef,
    /// An empty element whose width is the font size, for measuring the text size that the user has set.
    text_gauge: NodeRef,
    pointers: Rc<PointerInput>,
    keyboard: Rc<KeyboardInput>,
    text_fitter: Rc<TextFitter>,
    /// The resize observer, with the callback that must live as long as it does.
    observer: Option<(ResizeObserver, Closure<dyn Fn()>)>,
    _listeners: Vec<EventListener>,
}

/// Tells the pointer input where the screen's top left corner is in the window. The corner moves when the
/// screen scrolls.
fn update_origin(root: &Element, pointers: &PointerInput) {
    let bounds = root.get_bounding_client_rect();
    pointers.origin.set(Vec2::new(bounds.x() as f32, bounds.y() as f32 - root.scroll_top() as f32));
}

impl PlayArea {
    /// Reads the screen's size, the text size and the user's pointer and motion preferences.
    fn measure(&self) -> Option<PlayWindow> {
        let root = self.root.cast::<Element>()?;
        update_origin(&root, &self.pointers);
        let root = root.get_bounding_client_rect();
        Some(PlayWindow {
            pixels: Vec2::new(root.width() as f32, root.height() as f32),
            text_size: self.text_gauge.cast::<Element>()?.client_width() as f32,
            has_mouse: page::matches_media("(pointer: fine)"),
            reduces_motion: page::matches_media("(prefers-reduced-motion: reduce)"),
        })
    }

    /// Starts watching the screen's size and the text size, and triggers the first measurement.
    fn observe_size(&mut self, context: &Context<Self>) {
        let Some(root) = self.root.cast::<Element>() else { return };
        let link = context.link().clone();
        let on_resize = Closure::<dyn Fn()>::new(move || link.send_message(()));
        if let Ok(observer) = ResizeObserver::new(on_resize.as_ref().unchecked_ref()) {
            observer.observe(&root);
            if let Some(text_gauge) = self.text_gauge.cast::<Element>() {
                observer.observe(&text_gauge);
            }
            self.observer = Some((observer, on_resize));
        }
        context.link().send_message(());
    }

    /// Passes the latest view to the pointer and keyboard handlers, which run outside rendering.
    fn share_view(&self, props: &PlayAreaProps) {
        self.pointers.view.replace(props.view.clone());
        self.keyboard.view.replace(props.view.clone());
    }

    fn content(&self, props: &PlayAreaProps, view: &Rc<PlayView>) -> Html {
        let PlayAreaProps { drag_feed, sender, .. } = props;
        let appearance = props.appearance;
        let study = props.study_overlay.as_ref();
        let PlayView { record, layout, .. } = &**view;
        let rim = layout.rim / layout.pixels_per_row;
        let board = BoardView {
            record,
            surface: view.surface,
            appearance,
            rim,
            anchors: view.shows_anchors,
            coordinates: view.aids.coordinates,
            ghost: view.example,
            advice: view.acting.zip(view.advice),
            cue: view.cue,
            drag_feed: Some(drag_feed),
        };
        let paint = view.acting.map(|colour| paint_class(record.participants.paint(colour)));
        let tabindex = if view.selected.is_some() { "0" } else { "-1" };
        let full_screen = position_style(Rect::centred(layout.screen * 0.5, layout.screen));
        let percent = (view.ui_scale * 100.0).round() as i32;
        let style = format!("{full_screen};transform:scale(calc({percent} / 100))");
        let onpointerdown = self.pointers.on_press(PointerTarget::Board);
        html! {
            // The key recreates the element when the scale changes, so that its layers are repainted sharply.
            <><div key={percent} class="zoomed" ~style={style}>
                // Swipes and the wheel over a `.desk` are left to the browser, so this backdrop lets the
                // empty space scroll the screen.
                {maybe(layout.scrolls.then(|| html! { <div class="desk backdrop"></div> }))}
                <div class="board" ~style={over_board(view)} {onpointerdown} {tabindex} role="application"
                    aria-label={appearance.text.board()} data-state={view.turn_key()}>
                    {board.draw(sender)}
                    {maybe(view.exercise.map(|exercise| goal_layer(record, exercise, view.surface.cameras(), rim, view.shows_anchors)))}
                    {maybe(study.map(|study| study.layers.clone()))}
                </div>
                {maybe(study.map(|study| study.panel.clone()))}
                <PlayerPanels
                    view={view.clone()}
                    drag_feed={drag_feed.clone()}
                    notices={props.notices.clone()}
                    study_shows_hands={study.map(|study| study.shows_hands)}
                    menu_has_news={props.menu_has_news}
                    {appearance}
                    sender={sender.clone()}
                    pointers={self.pointers.clone()}
                />
                {held::fit_counter_and_zoom_button(sender, appearance.text, view)}
                // The acting colour's class is set here rather than on the whole screen, so that a new turn
                // does not restyle the placed pieces.
                <div class={paint}>
                    <HeldPieceLayer view={view.clone()} drag_feed={drag_feed.clone()} {appearance} />
                    {maybe(view.cue_path.map(exercise::finger))}
                </div>
                {ending::overlay(sender, appearance.text, view)}
                {screen_reader::hidden_content(sender, appearance.text, view)}
            </div></>
        }
    }
}

impl Component for PlayArea {
    /// The only message means that the screen may have been resized.
    type Message = ();
    type Properties = PlayAreaProps;

    fn create(context: &Context<Self>) -> Self {
        let sender = &context.props().sender;
        let pointers = PointerInput::new(sender.clone());
        let keyboard = KeyboardInput::new(sender.clone());
        let text_fitter = Rc::new(TextFitter::default());
        let listeners =
            pointers.listen().into_iter().chain(keyboard.listen()).chain(text_fitter.watch_fonts()).collect();
        let play = Self {
            root: NodeRef::default(),
            text_gauge: NodeRef::default(),
            pointers,
            keyboard,
            text_fitter,
            observer: None,
            _listeners: listeners,
        };
        play.share_view(context.props());
        play
    }

    fn update(&mut self, context: &Context<Self>, (): ()) -> bool {
        if let Some(window) = self.measure() {
            context.props().sender.send(Event::Resized(window));
            self.text_fitter.fit_all();
        }
        false
    }

    fn changed(&mut self, context: &Context<Self>, _: &PlayAreaProps) -> bool {
        self.share_view(context.props());
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let view = context.props().view.as_ref();
        let is_for_children = view.is_some_and(|view| view.surface.tables.kit.edition.traits().for_children);
        let scrolls = view.is_some_and(|view| view.layout.scrolls);
        let class = classes!("play", is_for_children.then_some("junior"), scrolls.then_some("overflowing"));
        let root = self.root.clone();
        let pointers = self.pointers.clone();
        let onscroll = move |_| {
            if let Some(root) = root.cast::<Element>() {
                update_origin(&root, &pointers);
                _ = root.toggle_attribute_with_force("data-scrolled", root.scroll_top() > 0);
            }
        };
        html! {
            <main ref={self.root.clone()} {class} {onscroll}>
                {maybe(view.map(|view| self.content(context.props(), view)))}
                <div ref={self.text_gauge.clone()} class="gauge"></div>
            </main>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        self.keyboard.restore_focus();
        self.text_fitter.fit_new_text();
        if is_first {
            self.observe_size(context);
        }
    }

    fn destroy(&mut self, _: &Context<Self>) {
        if let Some((observer, _)) = &self.observer {
            observer.disconnect();
        }
    }
}
