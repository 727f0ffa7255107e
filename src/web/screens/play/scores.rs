//! The running scores: a chip for each colour but the one in the tray, with a miniature of its hand where there is
//! room.

use yew::prelude::*;

use super::clock;
use super::panel_props::PanelProps;
use super::positioning::position_style;
use crate::app::Event;
use crate::game::Record;
use crate::geometry::Vec2;
use crate::input::layout::Panel;
use crate::input::{Action, EndingStep, PlayView};
use crate::rules::Colour;
use crate::text::{running_score, signed_text};
use crate::web::Appearance;
use crate::web::art::{Icon, badge, icon, paint_class};
use crate::web::parts::{DragFeed, hand_miniature};
use crate::web::widgets::{maybe, use_feed};

/// The width in pixels from which a chip has all its parts side by side.
const FULL_ROW_WIDTH: f32 = 250.0;
/// The height in pixels from which a narrower chip has its miniature hand beneath its name.
const STACKED_HEIGHT: f32 = 60.0;
/// The width in pixels from which a chip without a miniature has room for a name.
const NAMED_WIDTH: f32 = 100.0;

/// How a chip arranges its face, name, score and miniature hand.
#[derive(Clone, Copy, PartialEq)]
enum ChipShape {
    /// The face, the name above the score, and the hand.
    FullRow,
    /// The name above the face and the score, and the hand beside them.
    ShortRow,
    /// The face, the name and the score above the hand.
    Stacked,
    /// The face, the name, the score, and a piece that invites a tap.
    OneLine,
    /// The face, and the name above the score.
    Named,
    /// The face above the score.
    Tiny,
}

impl ChipShape {
    fn of(size: Vec2, has_miniature: bool) -> Self {
        match has_miniature {
            true if size.x >= FULL_ROW_WIDTH => Self::FullRow,
            true if size.y >= STACKED_HEIGHT => Self::Stacked,
            true => Self::ShortRow,
            false if size.x >= FULL_ROW_WIDTH => Self::OneLine,
            false if size.x >= NAMED_WIDTH => Self::Named,
            false => Self::Tiny,
        }
    }

    fn class(self) -> &'static str {
        match self {
            Self::FullRow => "full-rows",
            Self::ShortRow => "short-rows",
            Self::Stacked => "stacked",
            Self::OneLine => "one-line",
            Self::Named => "named",
            Self::Tiny => "tiny",
        }
    }

    /// The size that the miniature hand usually gets in a chip of this size. A long name takes more of the chip, and
    /// the picture then scales down.
    fn hand_size(self, chip: Vec2) -> Option<Vec2> {
        match self {
            Self::FullRow => Some(chip - Vec2::new(114.0, 9.0)),
            Self::ShortRow => Some(chip - Vec2::new(72.0, 7.0)),
            Self::Stacked => Some(chip - Vec2::new(12.0, 30.0)),
            Self::OneLine | Self::Named | Self::Tiny => None,
        }
    }
}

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

/// Whether a colour has made its last move while the others play on.
pub(super) fn has_finished(record: &Record, colour: Colour) -> bool {
    !record.is_over() && record.game().position().is_out(colour)
}

/// Pins a small finishing flag to a badge if `is_flagged`.
pub(super) fn with_flag(badge: Html, is_flagged: bool) -> Html {
    html! { <span class="emblem">{badge}{maybe(is_flagged.then(|| icon(Icon::Flag)))}</span> }
}

/// Renders the face of a colour's owner, with a flag once the colour has finished. A computer's face gives nothing
/// away before the winner is named.
pub(super) fn face(appearance: Appearance, view: &PlayView, colour: Colour) -> Html {
    let record = &view.record;
    let face = if view.ending.is_some_and(EndingStep::is_under_way) {
        let owner = record.game().setup().seating.owner(colour);
        owner.and_then(|owner| record.participants.players[owner].face())
    } else {
        record.face_of(colour)
    };
    with_flag(
        badge(record.participants.paint(colour), face, appearance.symbols),
        has_finished(record, colour),
    )
}

/// Renders the score chips. Tapping a chip shows that colour's hand in place of the player's own.
pub(super) fn chips(props: &PanelProps, panel: &Panel) -> Html {
    let PanelProps { view, drag_feed, sender, .. } = props;
    let PlayView { record, peeked, surface, .. } = &**view;
    let appearance = props.appearance;
    let listed = view.listed_colours();
    let size = panel.score_size(listed.len());
    let shape = ChipShape::of(size, panel.has_miniatures);
    let chip = |colour: Colour| {
        let is_in_tray = colour == view.tray_colour();
        let class = classes!(
            "chip",
            paint_class(record.participants.paint(colour)),
            has_finished(record, colour).then_some("out"),
            is_in_tray.then_some("in-tray")
        );
        let on_turn = (record.to_move() == Some(colour)).then_some("true");
        let is_peeked = *peeked == Some(colour);
        let onclick = sender.on(Event::Act(Action::Peek((!is_peeked).then_some(colour))));
        let hand =
            shape.hand_size(size).map(|size| hand_miniature(appearance, record, colour, *surface, size));
        // A chip that is not listed stays in the page, so that a new turn draws no miniature afresh.
        html! {
            <button type="button" {class} hidden={!listed.contains(&colour)}
                aria-label={appearance.text.score_label(record, colour)} aria-current={on_turn}
                aria-pressed={is_peeked.to_string()} data-state={is_peeked.to_string()}
                data-hand={(!is_in_tray).then(|| colour.to_string())} {onclick}>
                {face(appearance, view, colour)}
                <span class="name fit">{appearance.text.score_name(record, colour)}</span>
                <span class="running">{score(view, colour, drag_feed)}{clock::of_colour(view, colour)}</span>
                {maybe(hand.or_else(|| (shape == ChipShape::OneLine).then(|| icon(Icon::Piece))))}
            </button>
        }
    };
    let style = format!("{};--columns:{}", position_style(panel.scores), panel.score_columns);
    html! {
        <div class={classes!("scores", shape.class())} ~style={style} role="group" aria-label={appearance.text.scores()}>
            {for record.game().position().colours().map(chip)}
        </div>
    }
}
