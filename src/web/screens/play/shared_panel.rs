//! The single panel that all colours take turns to use, when the players have no places of their own. It
//! also shows the result of a game or an exercise.

use yew::prelude::*;

use super::controls::ArrowPad;
use super::panel_props::PanelProps;
use super::positioning::{position_style, rotated_frame};
use super::{controls, exercise, goal, message, results, scores, title};
use crate::app::Event;
use crate::input::layout::{PanelShape, SeatLayout};
use crate::input::{Action, PlayView};
use crate::rules::Colour;
use crate::web::art::paint_class;
use crate::web::widgets::maybe;

pub(super) fn render(props: &PanelProps, pad: Option<ArrowPad>) -> Html {
    let PanelProps { view, sender, .. } = props;
    let PlayView { record, layout, .. } = &**view;
    let appearance = props.appearance;
    let seat = view.tools_seat_layout();
    let panel = &seat.panel;
    let colour = view.tray_colour();
    let ended_exercise = view.exercise.filter(|exercise| exercise.has_ended());
    let hides_hands = props.study_shows_hands == Some(false);

    let tray = if hides_hands {
        Html::default()
    } else if view.shows_result {
        results::card(sender, appearance, view, panel.results)
    } else if let Some(exercise) = ended_exercise {
        exercise::outcome_card(sender, appearance, exercise, record, layout, view.is_path_lesson)
    } else {
        let message = (!record.is_over()).then(|| message::message_line(sender, view, appearance, panel));
        html! {
            <>
                {maybe(view.exercise.zip(seat.goal).map(|(exercise, area)| goal::strip(props, exercise, area)))}
                {props.hand(colour, seat)}
                {maybe(view.peeked.map(|colour| peeked_hand(props, colour, seat)))}
                {maybe(message)}
                {controls::buttons(sender, appearance.text, view, panel.controls, pad)}
            </>
        }
    };
    let card_covers_scores = ended_exercise.is_some() && panel.results.overlaps(panel.scores);
    let shows_points = !view.shows_result && !view.is_lesson();
    let has_scores = shows_points && !hides_hands && !card_covers_scores;
    let (shape_class, tray_style) = match panel.shape {
        PanelShape::Usual => (classes!(), String::new()),
        PanelShape::Column => (classes!("compact", "column"), String::new()),
        PanelShape::Rail { footer } => {
            (classes!("compact", "rail"), format!("--footer-width:{}px", footer.width.round()))
        }
    };
    // Only the tray gets the colour's class, so that a new turn does not restyle the other hands.
    let tray_class = classes!("tray", paint_class(record.participants.paint(colour)));
    let content = html! {
        <>
            if props.study_shows_hands.is_none() {
                {title::banner(props, panel.title, shows_points.then_some(colour))}
                {props.toolbar(panel.tools)}
            }
            {maybe(has_scores.then(|| scores::chips(props, panel)))}
            <div class={tray_class} ~style={tray_style}>{tray}</div>
            {props.notices(panel.notices)}
        </>
    };
    rotated_frame(classes!("host", shape_class), seat.edge, layout.screen, content)
}

/// Renders another colour's hand on top of the player's own, as a button that closes it.
fn peeked_hand(props: &PanelProps, colour: Colour, seat: &SeatLayout) -> Html {
    let area = seat.panel.hand;
    let record = &props.view.record;
    let text = props.appearance.text;
    let position = record.game().position();
    let names: Vec<_> =
        position.pieces_left(colour).map(|piece| text.piece_name(position.tables, piece)).collect();
    let class = classes!("card", "shown-hand", "peeked", paint_class(record.participants.paint(colour)));
    let onclick = props.sender.on(Event::Act(Action::Peek(None)));
    html! {
        <button type="button" {class} ~style={position_style(area)} title={text.back_to_own()} {onclick}>
            <span class="unseen">{names.join(". ")}</span>{props.hand_picture(colour, seat, area)}
        </button>
    }
}
