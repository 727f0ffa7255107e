//! Renders an example of a rule or a tip, with a tick or a cross so that it can be understood without reading.

use yew::prelude::*;

use super::flat::{empty_board, placed_piece};
use super::marks::circles;
use super::solid::Detail;
use super::{Icon, icon, lifted_piece, paint_class, path, refusal_marks, refused_piece, rings, solid};
use crate::drawing::cubes;
use crate::drawing::cubes::{Cube, Face, faces_path};
use crate::drawing::figures::{Figure, FigureTopic};
use crate::drawing::outline::Pen;
use crate::drawing::path::{star, view_box};
use crate::drawing::tips::TipPicture;
use crate::game::Paint;
use crate::geometry::{Camera, Rect};
use crate::rules::{Colour, Point, Space, Tables};
use crate::web::Appearance;

/// The radius of the ring around a corner where two pieces touch, in rows.
const CONTACT_RADIUS: f32 = 0.24;
/// The width of the border around a figure's cells, in rows.
const RIM: f32 = 0.14;
/// The radius of the ring on an anchor, as a fraction of the cell's inradius.
const ANCHOR_RADIUS: f32 = 0.66;
/// The radius of the star in the middle of the board, in rows.
const STAR_RADIUS: f32 = 1.2;

#[derive(Properties, PartialEq)]
pub(crate) struct FigureProps {
    pub tables: &'static Tables,
    pub topic: FigureTopic,
    /// The paint of the colour that moves, then that of another colour.
    pub paints: [Paint; 2],
    /// How many rows of empty board to show around the pieces.
    pub margin: f32,
    pub appearance: Appearance,
}

/// Renders path data as green lines on white, for the places where a legal move touches.
fn contacts(data: String) -> Html {
    html! { <>{path("halo", data.clone())}{path("contact", data)}</> }
}

/// Renders a figure on a flat board. Returns its bounds in rows, and its SVG elements.
fn flat_figure(figure: &Figure, [own, other]: [Paint; 2], symbols: bool) -> (Rect, Html) {
    let pen = Pen::new(figure.board_shape.lattice());
    let placed = |cells: &[Point], paint: Paint| {
        (!cells.is_empty()).then(|| placed_piece(classes!(), pen, cells, paint, symbols))
    };
    let attempt = match &figure.legality {
        Err(refusal) => html! { <>{refused_piece(pen, &figure.attempt)}{refusal_marks(pen, refusal)}</> },
        Ok(()) => {
            let corners = pen.shared_corners(&figure.attempt, &figure.own);
            html! {
                <>
                    {lifted_piece(pen, &figure.attempt, symbols.then_some(own))}
                    {contacts(pen.shared_sides(&figure.attempt, &figure.other))}
                    {circles("contact filled", corners.into_iter(), CONTACT_RADIUS)}
                    {rings("halo", pen, &figure.starts)}
                    {rings("contact", pen, &figure.starts)}
                </>
            }
        }
    };
    let art = html! {
        <>
            {empty_board(pen, &figure.ground, RIM)}
            {placed(&figure.own, own)}
            {placed(&figure.other, other)}
            {attempt}
        </>
    };
    (pen.bounds(&figure.ground).grown(RIM), art)
}

/// Renders a figure of the 3D edition. Returns its bounds in rows, and its SVG elements.
fn stacked_figure(
    figure: &Figure,
    topic: FigureTopic,
    [own, other]: [Paint; 2],
    symbols: bool,
) -> (Rect, Html) {
    let camera = Camera::default_side_view();
    let detail = Detail::at_rest(symbols);
    let paints = [own, other];
    let pieces = [&figure.own, &figure.other].into_iter().zip(0..);
    let placed: Vec<Cube> =
        pieces.flat_map(|(points, piece)| cubes::of_piece(points.iter().copied(), piece)).collect();
    let board_shape = figure.board_shape;
    let (visible_points, ground): (Vec<Point>, _) = match topic {
        FigureTopic::OutsidePlan => (board_shape.points().collect(), solid::plan(board_shape, camera)),
        _ => (figure.ground.clone(), solid::floor(&figure.ground, camera)),
    };
    let faces = cubes::visible_faces(&cubes::of_piece(figure.attempt.iter().copied(), 0), camera);
    let attempt = match &figure.legality {
        Err(refusal) => html! {
            <>{solid::gaps(refusal, camera)}{solid::refused_piece(&faces)}{solid::refusal_marks(refusal, &faces)}</>
        },
        Ok(()) => html! {
            <>{path("rim", faces_path(&faces, Face::add_outline))}{solid::piece(&figure.attempt, camera, own, detail)}</>
        },
    };
    let art = html! {
        <>
            {ground}
            {solid::render_cubes(&placed, camera, |cube| paints[usize::from(cube.piece)], detail)}
            {attempt}
        </>
    };
    let cubes = placed.iter().map(|cube| cube.at).chain(figure.attempt.iter().copied());
    (camera.bounds(visible_points.into_iter().chain(cubes)), art)
}

/// A tick or a cross, with `label` for screen readers.
pub(crate) fn tick_or_cross(is_right: bool, label: impl Into<AttrValue>) -> Html {
    let (class, sign) = if is_right { ("verdict right", Icon::Tick) } else { ("verdict wrong", Icon::Close) };
    html! { <span {class} role="img" aria-label={label.into()}>{icon(sign)}</span> }
}

/// The figure for a topic, marked as allowed or not. It renders nothing if the lattice has no such figure.
#[function_component]
pub(crate) fn FigureArt(&FigureProps { tables, topic, paints, margin, appearance }: &FigureProps) -> Html {
    let Some(figure) = Figure::new(tables, topic, margin) else { return Html::default() };
    let (bounds, art) = match tables.space() {
        Space::Flat => flat_figure(&figure, paints, appearance.symbols),
        Space::Stacked => stacked_figure(&figure, topic, paints, appearance.symbols),
    };
    let label =
        if figure.legality.is_ok() { appearance.text.allowed() } else { appearance.text.not_allowed() };
    html! {
        <span class={classes!("figure", paint_class(paints[0]))}>
            <svg viewBox={view_box(bounds)} aria-hidden="true">{art}</svg>
            {tick_or_cross(figure.legality.is_ok(), label)}
        </span>
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct TipProps {
    pub picture: TipPicture,
    /// The reader's paint, then that of every other colour.
    pub paints: [Paint; 2],
    pub symbols: bool,
}

/// The position that illustrates a tip, with a star on its goal or a ring on each of its anchors.
#[function_component]
pub(crate) fn TipArt(&TipProps { ref picture, paints, symbols }: &TipProps) -> Html {
    let tables = picture.game.tables();
    let pen = Pen::new(tables.board.lattice);
    let pieces = picture.game.pieces().iter().map(|turn| {
        let paint = paints[usize::from(turn.colour != Colour::FIRST)];
        placed_piece(classes!(), pen, &Vec::from_iter(tables.points(turn.placement)), paint, symbols)
    });
    let anchors = picture.anchors.iter().map(|&cell| pen.centre(cell));
    html! {
        <svg viewBox={view_box(pen.bounds(&picture.ground).grown(RIM))} aria-hidden="true">
            {empty_board(pen, &picture.ground, RIM)}
            <g>{for pieces}</g>
            {picture.goal.map(|centre| path("goal", star(centre, STAR_RADIUS)))}
            {circles("contact filled", anchors, pen.inradius() * ANCHOR_RADIUS)}
        </svg>
    }
}
