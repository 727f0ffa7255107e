//! The title banner, which says whose turn it is or who has won, in type large enough to read across a room.

use yew::prelude::*;

use super::panel_props::PanelProps;
use super::positioning::position_style;
use super::winners::sole_winner;
use super::{clock, scores};
use crate::geometry::Rect;
use crate::input::hand_layout::MIN_TOUCH_SIZE;
use crate::input::{EndingStep, PlayView};
use crate::rules::Colour;
use crate::text::{Headline, Language};
use crate::web::art::{Icon, badge, icon, paint_class};
use crate::web::parts::headline;
use crate::web::widgets::maybe;

/// The minimum width of a banner with its usual margins and picture, in pixels.
const USUAL_WIDTH: f32 = 180.0;
/// The minimum width of a banner in large type, in pixels.
const LARGE_TYPE_WIDTH: f32 = 220.0;
/// The minimum height of a banner in large type, in pixels.
const LARGE_TYPE_HEIGHT: f32 = 54.0;

/// What the banner says, and whom it is about.
struct BannerContent {
    heading: Headline,
    subtitle: String,
    /// The colour whose paint the banner has.
    colour: Option<Colour>,
    /// The seat of the player whose picture the banner shows.
    player: Option<usize>,
}

impl BannerContent {
    /// Makes content that is about no colour and no player.
    fn plain(heading: String, subtitle: String) -> Self {
        Self { heading: Headline::nameless(heading), subtitle, colour: None, player: None }
    }

    fn of(text: Language, view: &PlayView) -> Self {
        let record = &view.record;
        if let Some(exercise) = view.exercise {
            let (heading, subtitle) = text.exercise_title(exercise.subject);
            return Self { colour: Some(record.game().setup().first), ..Self::plain(heading, subtitle) };
        }
        if let Some(colour) = record.to_move() {
            let (heading, mut subtitle) = text.turn_title(record, colour, view.pace);
            if view.is_engine_stalled && !view.wants_hint {
                subtitle = text.paused().to_owned();
            }
            let player = Some(record.game().placer(colour));
            return Self { colour: Some(colour), player, ..Self::plain(heading, subtitle) };
        }
        match view.ending {
            Some(EndingStep::LastMove) => Self::plain(text.game_over().to_owned(), String::new()),
            Some(ending) if ending.is_under_way() => Self::plain(text.counting().to_owned(), String::new()),
            _ => {
                let winner = sole_winner(record);
                let subtitle = if record.has_result() { text.result_subtitle(record) } else { "" };
                Self {
                    heading: text.result_headline(record),
                    subtitle: subtitle.to_owned(),
                    colour: winner.as_ref().map(|side| side.colours[0]),
                    player: winner.as_ref().map(|side| side.players[0]),
                }
            }
        }
    }
}

/// Returns the class that sizes a banner's picture and type for its area, if that is not the usual size.
pub(super) fn size_class(area: Rect) -> Option<&'static str> {
    if area.height < MIN_TOUCH_SIZE {
        Some("thin")
    } else if area.width < USUAL_WIDTH {
        Some("narrow")
    } else {
        (area.height >= LARGE_TYPE_HEIGHT && area.width >= LARGE_TYPE_WIDTH).then_some("roomy")
    }
}

/// Renders a score, above the clock of the player on turn. The score of another colour than theirs comes with its
/// owner's face: while a computer thinks, it is that of the person whose hand is in the tray.
fn score_and_clock(props: &PanelProps, scored: Option<Colour>, subject: Option<Colour>) -> Html {
    let PanelProps { view, drag_feed, sender, appearance, .. } = props;
    let score = scored.map(|colour| {
        let score = scores::score(view, colour, drag_feed);
        if Some(colour) == subject {
            return score;
        }
        let label = appearance.text.score_label(&view.record, colour);
        html! {
            <span class="own" role="img" aria-label={label}>{scores::face(*appearance, view, colour)}{score}</span>
        }
    });
    html! { <div class="running">{maybe(score)}{clock::on_turn(sender, appearance.text, view)}</div> }
}

/// Renders the banner in `area`, with the score of the colour `scored`.
pub(super) fn banner(props: &PanelProps, area: Rect, scored: Option<Colour>) -> Html {
    let appearance = props.appearance;
    let &PlayView { ref record, exercise, ending, .. } = &*props.view;
    let participants = &record.participants;
    let is_counting = ending.is_some_and(EndingStep::is_under_way);
    let BannerContent { heading, subtitle, colour, player } = BannerContent::of(appearance.text, &props.view);
    let paint = colour.map(|colour| participants.paint(colour));
    let face = player.and_then(|player| record.face_of_player(player));
    let is_result = record.is_over() && exercise.is_none() && !is_counting;
    let emblem = match paint {
        Some(paint) if face.is_some() || appearance.symbols && !is_result => {
            badge(paint, face, appearance.symbols)
        }
        _ if is_result && record.has_result() => icon(Icon::Trophy),
        _ => Html::default(),
    };
    let class = classes!(
        "title",
        size_class(area),
        (participants.timing.is_some() && !record.is_over()).then_some("timed"),
        paint.map_or("plain".to_owned(), paint_class),
    );
    html! {
        <div {class} ~style={position_style(area)}>
            {emblem}
            <div class="words fit" aria-live="polite"><h1 tabindex="-1">{headline(heading)}</h1><p>{subtitle}</p></div>
            {score_and_clock(props, scored, colour)}
        </div>
    }
}
