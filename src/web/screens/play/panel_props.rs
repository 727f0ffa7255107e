//! The properties of the players' panels, and the parts that the shared panel and a place at the table both
//! render from them.

use std::rc::Rc;

use yew::prelude::*;

use super::exercise;
use super::hand::Hand;
use super::pointers::PointerInput;
use super::positioning::position_style;
use crate::app::{Dialog, Event};
use crate::geometry::Rect;
use crate::input::hand_layout::MIN_TOUCH_SIZE;
use crate::input::layout::SeatLayout;
use crate::input::{PlayView, Surface};
use crate::rules::Colour;
use crate::session::Command;
use crate::web::Appearance;
use crate::web::art::Icon;
use crate::web::parts::{DragFeed, Sender, hand_miniature};
use crate::web::widgets::maybe;

/// The padding around a picture of a hand, in pixels.
const HAND_PADDING: f32 = 6.0;

#[derive(Properties, PartialEq)]
pub(super) struct PanelProps {
    pub view: Rc<PlayView>,
    pub drag_feed: DragFeed,
    pub notices: Option<Html>,
    /// On the study board, whether the hands are visible. `None` on any other screen. The study board brings
    /// its own title and toolbar, so the panel leaves them out when this is set.
    pub study_shows_hands: Option<bool>,
    /// Whether the menu button gets a dot, for an update or for unsaved data.
    pub menu_has_news: bool,
    pub appearance: Appearance,
    pub sender: Sender,
    pub pointers: Rc<PointerInput>,
}

impl PanelProps {
    /// Renders the toolbar of the game or the exercise.
    pub fn toolbar(&self, area: Rect) -> Html {
        let buttons = match self.view.exercise {
            Some(exercise) => exercise::toolbar_buttons(&self.sender, self.appearance.text, exercise),
            None => self.game_buttons(),
        };
        // The hint's step is part of the state, so that a double tap gives away only one.
        let state = self
            .view
            .exercise
            .map(|exercise| format!("{} {:?}", self.view.turn_key(), exercise.hint.map(|hint| hint.step)));
        let is_block = area.width.min(area.height) >= 2.0 * MIN_TOUCH_SIZE && !self.view.shows_result;
        let class = classes!("tools", is_block.then_some("block"));
        html! { <div {class} ~style={position_style(area)} data-state={state}>{buttons}</div> }
    }

    /// Renders hint, undo, redo and the menu. Hint and redo are left out while the final scores are shown.
    fn game_buttons(&self) -> Html {
        let Self { view, sender, .. } = self;
        let text = self.appearance.text;
        let button = |class, glyph, label, is_enabled: bool, command| {
            sender.icon_button(class, glyph, label, is_enabled.then_some(Event::Command(command)))
        };
        let is_playing = !view.shows_result;
        let hint = is_playing.then(|| {
            let class = if view.wants_hint { "busy" } else { "" };
            button(class, Icon::Hint, text.hint(), view.record.is_persons_turn(), Command::Hint)
        });
        let undo = button("", Icon::Undo, text.undo(), view.can_undo, Command::Undo);
        let redo = is_playing.then(|| button("", Icon::Redo, text.redo(), view.can_redo, Command::Redo));
        let menu_class = if self.menu_has_news { "dotted" } else { "" };
        let menu =
            sender.icon_button(menu_class, Icon::Menu, text.menu(), Some(Event::ShowDialog(Dialog::Menu)));
        html! { <>{maybe(hint)}{undo}{maybe(redo)}{menu}</> }
    }

    /// Renders the notices, stacked upwards from the bottom of `area`.
    pub fn notices(&self, area: Rect) -> Html {
        let Some(notices) = self.notices.clone() else { return Html::default() };
        let position = position_style(Rect { y: 0.0, height: area.bottom(), ..area });
        let style = format!("{position};--scores:{}px", area.height.round() as i32);
        html! { <div class="notices" ~style={style}>{notices}</div> }
    }

    /// Renders an interactive hand, for the acting colour or for a colour that is waiting at its place.
    pub fn hand(&self, colour: Colour, seat: &Rc<SeatLayout>) -> Html {
        let view = &self.view;
        let is_waiting = view.acting != Some(colour) && view.layout.is_around_table();
        let tables = view.surface.tables;
        let (chosen, playable) = if is_waiting {
            let prepared = view.prepared[colour.index()];
            (
                prepared.map(|orientation| (tables.orientation_data(orientation).piece, Some(orientation))),
                None,
            )
        } else {
            (view.selected, view.playable_pieces.clone())
        };
        html! {
            <Hand
                record={view.record.clone()}
                {colour}
                seat={seat.clone()}
                surface={self.surface_facing(seat)}
                {chosen}
                {playable}
                only_piece={view.exercise.and_then(|exercise| exercise.only_piece)}
                hinted={view.exercise.and_then(|exercise| exercise.hint).map(|hint| hint.piece(view.record.game().position()))}
                {is_waiting}
                is_covered={view.peeked.is_some()}
                drag_feed={self.drag_feed.clone()}
                appearance={self.appearance}
                sender={self.sender.clone()}
                pointers={self.pointers.clone()}
            />
        }
    }

    /// Renders a colour's unplayed pieces as a picture that fits in `area`.
    pub fn hand_picture(&self, colour: Colour, seat: &SeatLayout, area: Rect) -> Html {
        let size = area.grown(-HAND_PADDING).size();
        hand_miniature(self.appearance, &self.view.record, colour, self.surface_facing(seat), size)
    }

    /// Returns the board's surface as seen from a seat's edge of the screen.
    fn surface_facing(&self, seat: &SeatLayout) -> Surface {
        Surface { seat: seat.edge, ..self.view.surface }
    }
}
