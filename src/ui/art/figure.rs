//! A rule as a picture, with a tick or a cross that needs no reading.

use yew::prelude::*;

use super::marks::circles;
use super::{Icon, PieceArt, icon, paint_class, path, refusal_marks, rings};
use crate::drawing::figures::{Figure, Topic};
use crate::drawing::outline::{Pen, view_box};
use crate::record::Paint;
use crate::rules::{Point, Reason, Tables};
use crate::ui::Look;

#[derive(Properties, PartialEq)]
pub(in crate::ui) struct Props {
    pub tables: &'static Tables,
    pub topic: Topic,
    /// The colour that the rule is about, and another.
    pub paints: [Paint; 2],
    pub margin: f32,
    pub look: Look,
}

#[function_component]
pub(in crate::ui) fn FigureArt(&Props { tables, topic, paints: [own, other], margin, look }: &Props) -> Html {
    let Some(figure) = Figure::new(tables, topic, margin) else { return Html::default() };
    let pen = Pen::new(tables.board.lattice);
    let piece = |cells: &[Point], paint: Paint| {
        let art = html! { <PieceArt {pen} cells={cells.to_vec()} symbol={look.symbol(paint)} /> };
        (!cells.is_empty()).then(|| html! { <g class={paint_class(paint)}>{art}</g> })
    };
    let marks = match &figure.verdict {
        Err(refusal) if refusal.reason() == Reason::Corner => Html::default(),
        Err(refusal) => refusal_marks(&tables.board, refusal),
        Ok(()) => circles("contact", pen.shared_corners(&figure.attempt, &figure.own).into_iter(), 0.2),
    };
    let (class, sign, label) = match figure.verdict {
        Ok(()) => ("verdict right", Icon::Tick, look.text.allowed()),
        Err(_) => ("verdict wrong", Icon::Close, look.text.not_allowed()),
    };
    html! {
        <span class="figure">
            <svg viewBox={view_box(pen.bounds(&figure.ground))} aria-hidden="true">
                {path("tiles", pen.tiles(&figure.ground))}
                {piece(&figure.own, own)}
                {piece(&figure.other, other)}
                {piece(&figure.attempt, own)}
                {rings("halo", pen, &figure.starts)}
                {rings("fault", pen, &figure.starts)}
                {marks}
            </svg>
            <span {class} role="img" aria-label={label}>{icon(sign)}</span>
        </span>
    }
}
