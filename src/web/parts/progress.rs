//! Pictures of a person's progress, which their own page and the standings share.

use yew::prelude::*;

use crate::game::{Level, Mood};
use crate::library::ladder::Star;
use crate::text::Language;
use crate::web::art::{character, star_picture};
use crate::web::widgets::maybe;

/// The most values that a chart shows. They are the latest.
const CHART_VALUES: usize = 60;
/// The least that a chart of levels spans, in tenths.
const MIN_LEVEL_SPAN: i32 = 10;

/// Renders one level of a ladder: its character, and the star that has been earned against it.
pub(crate) fn rung(text: Language, level: Level, star: Option<Star>, is_next: bool) -> Html {
    let spoken = star.map_or(text.not_beaten().to_owned(), |star| text.star_text(star, level));
    html! {
        <li class={classes!(star.is_some().then_some("beaten"), is_next.then_some("next"))}>
            {character(level, if star.is_some() { Mood::Pleased } else { Mood::Calm })}
            {maybe(star.map(star_picture))}
            <span>{text.whole_level_name(level)}</span>
            <span class="unseen">{spoken}</span>
        </li>
    }
}

/// The part of a history that a chart shows.
pub(crate) fn charted<T>(history: &[T]) -> &[T] {
    &history[history.len().saturating_sub(CHART_VALUES)..]
}

/// Renders a line of how a figure has changed. It spans at least `min_span`, so that a small change looks small.
pub(crate) fn line_chart(history: &[i32], min_span: i32) -> Html {
    let recent = charted(history);
    let lowest = recent.iter().copied().min().unwrap_or(0);
    let highest = recent.iter().copied().max().unwrap_or(0);
    let height = (highest - lowest).max(min_span) + 2;
    let view_box =
        format!("0 {} {} {height}", -(highest + lowest + height) / 2, recent.len().saturating_sub(1));
    let points: Vec<String> =
        recent.iter().enumerate().map(|(index, value)| format!("{index},{}", -value)).collect();
    html! {
        <svg viewBox={view_box} preserveAspectRatio="none" aria-hidden="true"><polyline points={points.join(" ")} /></svg>
    }
}

pub(crate) fn level_chart(history: &[Level]) -> Html {
    let tenths: Vec<i32> = history.iter().map(|level| level.tenths().into()).collect();
    line_chart(&tenths, MIN_LEVEL_SPAN)
}
