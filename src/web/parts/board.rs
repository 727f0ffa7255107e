//! The board with its overlays, flat or 3D, and the shape of the piece that is dragged over it.

use std::rc::Rc;

use yew::prelude::*;

use super::building::Building;
use super::{DragFeed, Sender};
use crate::coach::Advice;
use crate::drawing::outline::Pen;
use crate::drawing::path::view_box;
use crate::game::{Paint, Record};
use crate::geometry::{Rect, Vec2, plane};
use crate::input::{Cue, Surface};
use crate::rules::{Colour, Turn};
use crate::web::Appearance;
use crate::web::art::{
    BoardArt, CoordinateLayer, Pose, ReachLayer, TwistAnimation, advice_layer, ghost_layer, lifted_piece,
    piece_svg, refused_piece, solid_ghost, use_twist,
};
use crate::web::widgets::maybe;
use crate::words::Word;

/// Pixels per cube for a 3D piece that is being dragged and is not yet over the building.
const DRAGGED_CUBE_PIXELS: f32 = 34.0;

/// Everything that is needed to render the board and its overlays.
pub(crate) struct BoardView<'a> {
    pub record: &'a Rc<Record>,
    pub surface: Surface,
    pub appearance: Appearance,
    /// The border around a flat board, in rows.
    pub rim: f32,
    /// Whether to mark the acting colour's anchors.
    pub anchors: bool,
    /// Whether to label the rows and columns.
    pub coordinates: bool,
    /// A recommended move, which is drawn as an outline.
    pub ghost: Option<Turn>,
    /// The coach's advice, and the colour that it is for.
    pub advice: Option<(Colour, Advice)>,
    /// The action that a lesson is prompting for.
    pub cue: Option<Cue>,
    /// The feed of the dragged piece. Only the 3D view uses it, since it draws that piece among the cubes.
    pub drag_feed: Option<&'a DragFeed>,
}

impl BoardView<'_> {
    pub fn draw(self, sender: &Sender) -> Html {
        let Self { record, surface, appearance, rim, anchors, coordinates, ghost, advice, cue, drag_feed } =
            self;
        if let Some(stage) = surface.stage {
            let ghost = ghost.or(advice.map(|(colour, advice)| Turn { colour, placement: advice.better }));
            return html! {
                <Building record={record.clone()} {stage} {surface}
                    drag_feed={drag_feed.cloned()} {ghost} {anchors} {coordinates} {cue} {appearance} sender={sender.clone()} />
            };
        }
        html! {
            <>
                <BoardArt record={record.clone()} {rim} symbols={appearance.symbols} {anchors} />
                {maybe(coordinates.then(|| html! { <CoordinateLayer board_shape={surface.tables.kit.board_shape} {rim} /> }))}
                {maybe(appearance.reach.then(|| html! { <ReachLayer record={record.clone()} {rim} /> }))}
                {maybe(ghost.map(|turn| ghost_layer("ghost", record, turn, rim)))}
                {maybe(advice.map(|(colour, advice)| advice_layer(record, colour, advice, rim)))}
            </>
        }
    }
}

/// An overlay with the outline of a move, on a flat board or in both 3D views. The CSS class sets its style.
pub(crate) fn move_layer(
    class: &'static str,
    record: &Record,
    turn: Turn,
    surface: Surface,
    rim: f32,
) -> Html {
    match surface.cameras() {
        Some(cameras) => solid_ghost(class, record, turn, cameras),
        None => ghost_layer(class, record, turn, rim),
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct HeldShapeProps {
    pub surface: Surface,
    pub pose: Pose,
    pub is_refused: bool,
    /// The paint whose symbol is drawn in each cell, if symbols are on.
    pub symbol: Option<Paint>,
    /// The side of the square `viewBox` that a flat piece is centred in, in rows.
    pub span: f32,
}

/// The piece that the player is holding. The caller positions it.
#[function_component]
pub(crate) fn HeldShape(
    &HeldShapeProps { surface, pose, is_refused, symbol, span }: &HeldShapeProps,
) -> Html {
    let TwistAnimation { class, style } = use_twist(surface, pose, surface.seat);
    let pen = Pen::new(surface.tables.board.lattice);
    let cells = &surface.tables.orientation_data(pose.orientation).points;
    let shape = if surface.stage.is_some() {
        let class = format!("airborne facing-{}", surface.seat.word());
        html! { <div {class}>{piece_svg(pen, cells, symbol, DRAGGED_CUBE_PIXELS, 1)}</div> }
    } else {
        let window =
            Rect::centred(plane::centroid(pen.lattice, cells.iter().copied()), Vec2::new(span, span));
        let art = if is_refused { refused_piece(pen, cells) } else { lifted_piece(pen, cells, symbol) };
        html! { <svg viewBox={view_box(window)} aria-hidden="true">{art}</svg> }
    };
    html! { <div {class} ~style={style}>{shape}</div> }
}
