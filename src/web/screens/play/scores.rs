//! The running scores: one chip for each colour, with a miniature of its hand where there is room.

use yew::prelude::*;

use super::clock;
use super::positioning::position_style;
use crate::app::Event;
use crate::game::Record;
use crate::geometry::Vec2;
use crate::input::layout::Panel;
use crate::input::{Action, PlayView};
use crate::rules::Colour;
use crate::text::{Language, running_score, signed_text};
use crate::web::Appearance;
use crate::web::art::{badge, paint_class};
use crate::web::parts::{DragFeed, Sender, hand_miniature};
use crate::web::widgets::{maybe, use_feed};

/// The width in pixels below which a chip gets the narrow style.
const CHIP_WIDTH: f32 = 80.0;
/// The height in pixels below which a chip gets the low style.
const CHIP_HEIGHT: f32 = 52.0;
/// The share of a chip's width that the label (the name and the score) takes beside a miniature hand.
const LABEL_SHARE: f32 = 0.23;
const MIN_LABEL_WIDTH: f32 = 62.0;
const MAX_LABEL_WIDTH: f32 = 110.0;
/// The estimated width of a character in a colour's name, in pixels.
const COLOUR_NAME_CHAR_WIDTH: f32 = 8.8;
/// The estimated width of a character in a computer level's name, in pixels. These names are longer, and
/// have more narrow letters.
const LEVEL_NAME_CHAR_WIDTH: f32 = 7.4;
/// The space that gaps and padding take from a miniature hand, in pixels.
const HAND_PADDING: Vec2 = Vec2::new(10.0, 8.0);

#[derive(Properties, PartialEq)]
struct ScoreChangeProps {
    colour: Colour,
    drag_feed: DragFeed,
}

/// Shows how placing the held piece would change a colour's score. It subscribes to the drag feed, so the
/// number updates during a drag.
#[function_component]
fn ScoreChange(ScoreChangeProps { colour, drag_feed }: &ScoreChangeProps) -> Html {
    let changes =
        use_feed(drag_feed, |motion| motion.piece.as_ref().map_or([0; 4], |piece| piece.score_changes));
    let change = changes[colour.index()];
    let class = classes!("change", (change < 0).then_some("loss"));
    maybe((change != 0).then(|| html! { <span {class}>{signed_text(change, true)}</span> }))
}

/// Renders a colour's current score, followed by the change that the held piece would make.
pub(super) fn score(view: &PlayView, colour: Colour, drag_feed: &DragFeed) -> Html {
    let score = running_score(&view.record, colour);
    html! { <><b>{score}</b><ScoreChange {colour} drag_feed={drag_feed.clone()} /></> }
}

/// Returns the width that a chip's label needs. A person's long name may be truncated, but the name of a
/// colour or of a computer level must fit.
fn min_label_width(text: Language, record: &Record) -> f32 {
    let participants = &record.participants;
    let shows_colour_names = participants.players.iter().any(|player| player.name().is_empty());
    let longest_colour =
        participants.paints.iter().map(|&paint| text.paint_name(paint).chars().count()).max();
    let colour_chars = if shows_colour_names { longest_colour.unwrap_or(0) } else { 0 };
    let levels =
        participants.players.iter().filter(|player| !player.is_person()).filter_map(|player| player.level());
    let level_chars = levels.map(|level| text.level_name(level).chars().count()).max().unwrap_or(0);
    MIN_LABEL_WIDTH
        .max(level_chars as f32 * LEVEL_NAME_CHAR_WIDTH)
        .max(colour_chars as f32 * COLOUR_NAME_CHAR_WIDTH)
}

/// Renders a score chip for each colour. Tapping a chip shows that colour's hand in place of the player's
/// own.
pub(super) fn chips(
    sender: &Sender,
    appearance: Appearance,
    view: &PlayView,
    panel: &Panel,
    drag_feed: &DragFeed,
) -> Html {
    let PlayView { record, peeked, surface, .. } = view;
    let position = record.game().position();
    let area = panel.scores;
    let colours = record.participants.paints.len();
    let columns = Some(panel.miniature_columns).filter(|&columns| columns > 0);
    let chip_size = columns.map(|columns| {
        Vec2::new(area.width / columns as f32, area.height / colours.div_ceil(columns) as f32)
    });
    let min_label = min_label_width(appearance.text, record);
    let label_width =
        chip_size.map_or(0.0, |size| (size.x * LABEL_SHARE).max(min_label).min(MAX_LABEL_WIDTH));
    let chip = |colour: Colour| {
        let paint = record.participants.paint(colour);
        let is_out = !record.is_over() && position.is_out(colour);
        let class = classes!("chip", paint_class(paint), is_out.then_some("out"));
        let on_turn = (record.to_move() == Some(colour)).then_some("true");
        let is_peeked = *peeked == Some(colour);
        let onclick = sender.on(Event::Act(Action::Peek((!is_peeked).then_some(colour))));
        let hand = chip_size.map(|size| {
            hand_miniature(
                appearance,
                record,
                colour,
                *surface,
                size - HAND_PADDING - Vec2::new(label_width, 0.0),
            )
        });
        let label = appearance.text.score_label(record, colour);
        html! {
            <button type="button" {class} aria-label={label} aria-current={on_turn}
                aria-pressed={is_peeked.to_string()} data-state={is_peeked.to_string()} {onclick}>
                {badge(paint, record.face_of(colour), appearance.symbols)}
                <span class="name">{appearance.text.score_name(record, colour)}</span>
                {score(view, colour, drag_feed)}
                {maybe(hand)}
                {clock::of_colour(view, colour)}
            </button>
        }
    };
    let class = match columns {
        Some(1) => classes!("scores", "with-hands"),
        Some(_) => classes!("scores", "with-hands", "paired"),
        None => classes!(
            "scores",
            (area.height < CHIP_HEIGHT).then_some("low"),
            (area.width < CHIP_WIDTH * colours as f32).then_some("narrow")
        ),
    };
    let style = format!("{};--label:{}px", position_style(area), label_width as i32);
    html! {
        <div {class} ~style={style} role="group" aria-label={appearance.text.scores()}>
            {for position.colours().map(chip)}
        </div>
    }
}
