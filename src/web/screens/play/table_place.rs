//! One colour's own panel, when the players sit around the device as at a table. The panel faces its player,
//! and is highlighted on their turn.

use yew::prelude::*;

use super::controls::ArrowPad;
use super::panel_props::PanelProps;
use super::positioning::{position_style, rotated_frame};
use super::{clock, controls, message, scores, title};
use crate::geometry::Rect;
use crate::rules::Colour;
use crate::web::art::paint_class;
use crate::web::widgets::maybe;

pub(super) fn render(props: &PanelProps, colour: Colour, pad: Option<ArrowPad>) -> Html {
    let PanelProps { view, drag_feed, sender, appearance, .. } = props;
    let text = appearance.text;
    let record = &view.record;
    let seat = view.layout.seat(colour);
    let panel = &seat.panel;
    let paint = record.participants.paint(colour);
    let is_host = colour == view.tools_colour;
    let is_on_turn = record.to_move() == Some(colour);
    let has_finished = scores::has_finished(record, colour);
    let is_interactive =
        view.acting == Some(colour) || record.local_owner_of(colour).is_some() && !has_finished;

    // Only the host's place has the toolbar. At the other places the heading takes that space too, unless it
    // lies along the board.
    let has_tools_in_head = (panel.title.y..panel.hand.y).contains(&panel.tools.y);
    let last_part = if !is_host && has_tools_in_head { panel.tools } else { panel.title };
    let corners = [panel.title, last_part]
        .into_iter()
        .flat_map(|rect| [rect.top_left(), rect.top_left() + rect.size()]);
    let heading_area = Rect::bounding(corners);
    let heading = if is_on_turn {
        title::banner(props, heading_area, Some(colour))
    } else {
        let class = classes!("plate", title::size_class(heading_area), has_finished.then_some("out"));
        let label = text.score_label(record, colour);
        html! {
            <div {class} ~style={position_style(heading_area)} role="group" aria-label={label}>
                {scores::face(*appearance, view, colour)}
                <span class="name fit">{text.score_name(record, colour)}</span>
                <span class="running">{scores::score(view, colour, drag_feed)}{clock::of_colour(view, colour)}</span>
            </div>
        }
    };
    let hand = if is_interactive {
        props.hand(colour, seat)
    } else {
        let area = if is_host { panel.hand } else { panel.results };
        let picture = props.hand_picture(colour, seat, area);
        html! { <div class="card shown-hand" ~style={position_style(area)} data-hand={colour.to_string()}>{picture}</div> }
    };
    let buttons = if is_host {
        controls::buttons(sender, text, view, panel.controls, pad)
    } else {
        maybe(is_interactive.then(|| controls::waiting_buttons(sender, text, view, colour, panel.controls)))
    };
    let message =
        (is_host && !record.is_over()).then(|| message::message_line(sender, view, *appearance, panel));
    let content = html! {
        <>
            {heading}
            {maybe(is_host.then(|| props.toolbar(panel.tools)))}
            {hand}
            {buttons}
            {maybe(message)}
            {maybe(is_host.then(|| props.notices(panel.notices)))}
        </>
    };
    let class =
        classes!("place", paint_class(paint), is_host.then_some("host"), is_on_turn.then_some("on-turn"));
    rotated_frame(class, seat.edge, view.layout.screen, content)
}
