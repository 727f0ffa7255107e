//! Renders the held piece and the other things that float over the board. The piece has its own layer, so
//! that moving it changes one CSS transform and repaints nothing.

use std::rc::Rc;

use yew::prelude::*;

use super::arrival::ArrivalLayer;
use super::positioning::{facing, over_board, position_style};
use crate::app::Event;
use crate::drawing::outline::Pen;
use crate::drawing::path::add_command;
use crate::geometry::{Rect, Vec2, plane};
use crate::input::{Action, DragOverlay, DraggedPiece, PieceStatus, PlayView};
use crate::text::Language;
use crate::web::Appearance;
use crate::web::art::{Icon, Pose, board_view_box, path, refusal_marks};
use crate::web::parts::{DragFeed, HeldShape, Sender, shake_class};
use crate::web::widgets::{maybe, use_feed};

/// The side of the square element that holds the piece, in board rows. The longest piece can turn within it.
const HELD_BOX_ROWS: f32 = 6.4;
/// The size of the label that `fit_counter` renders, in pixels.
const COUNTER_SIZE: Vec2 = Vec2::new(64.0, 26.0);

#[derive(Clone, Properties, PartialEq)]
pub(super) struct HeldPieceLayerProps {
    pub view: Rc<PlayView>,
    pub drag_feed: DragFeed,
    pub appearance: Appearance,
}

/// Shows the pieces that are above the board: the one that has just been placed, and the one that is held.
#[function_component]
pub(super) fn HeldPieceLayer(props: &HeldPieceLayerProps) -> Html {
    html! {
        <>
            <ArrivalLayer view={props.view.clone()} symbols={props.appearance.symbols} />
            <DragLayer ..props.clone() />
        </>
    }
}

/// Shows the held piece, and the strokes that the player is drawing on the board. It subscribes to the drag
/// feed, so that a drag does not re-render its parent.
#[function_component]
fn DragLayer(props: &HeldPieceLayerProps) -> Html {
    let DragOverlay { piece: dragged, strokes } = use_feed(&props.drag_feed, Clone::clone);
    let piece = dragged.and_then(|dragged| held_piece(&props.view, dragged, props.appearance));
    let mut ink_path = String::new();
    for stroke in strokes {
        for (index, point) in stroke.into_iter().enumerate() {
            add_command(&mut ink_path, if index == 0 { 'M' } else { 'L' }, point);
        }
    }
    let ink = (!ink_path.is_empty()).then(|| board_layer(&props.view, path("ink", ink_path)));
    html! { <>{maybe(piece)}{maybe(ink)}</> }
}

/// Wraps SVG content in a layer that covers the board and uses the board's coordinates.
fn board_layer(view: &PlayView, content: Html) -> Html {
    let PlayView { layout, surface, .. } = view;
    let view_box = board_view_box(surface.tables.kit.board_shape, layout.rim / layout.pixels_per_row);
    html! {
        <div class="marks" ~style={over_board(view)}>
            <svg viewBox={view_box} aria-hidden="true">{content}</svg>
        </div>
    }
}

/// Renders the label that says which of several ways to fit the piece is shown, such as "2 of 5". The label
/// goes on the far side of the piece, or on the near side if there is no room.
fn fit_counter(text: Language, view: &PlayView) -> Option<Html> {
    let PlayView { layout, surface, .. } = view;
    let (number, count) = view.fit_counter?;
    let placement = view.settled_placement?;
    let ahead = Vec2::ahead_of(surface.seat);
    let room = layout.board.grown(-COUNTER_SIZE.x / 2.0);
    let beside_piece = |centre: Vec2| {
        let bounds = plane::piece_bounds(surface.tables, placement.orientation, surface.seat);
        let offset = |rows: f32, pixels: f32| {
            view.to_pixels(centre) - ahead * (rows * layout.pixels_per_row * view.zoom.scale + pixels)
        };
        let beyond = offset(bounds.y, -COUNTER_SIZE.y);
        if layout.board.distance_from(surface.seat.opposite(), beyond) > COUNTER_SIZE.y {
            beyond
        } else {
            offset(bounds.bottom(), COUNTER_SIZE.y)
        }
    };
    let at = surface
        .overlay_centre(plane::placement_centre(surface.tables, placement))
        .map_or(room.top_left(), beside_piece);
    let at = Vec2::new(at.x.min(room.right()).max(room.x), at.y.min(room.bottom()).max(room.y));
    let class = classes!("counter", facing(surface.seat));
    let style = position_style(Rect::centred(at, COUNTER_SIZE));
    Some(html! { <div {class} ~style={style} role="status">{text.fit_number(number, count)}</div> })
}

/// Renders the fit counter and the button that zooms out to the whole board.
pub(super) fn fit_counter_and_zoom_button(sender: &Sender, text: Language, view: &PlayView) -> Html {
    let zoom_out = view.whole_board_button().map(|area| {
        let button =
            sender.icon_button("", Icon::ZoomOut, text.whole_board(), Some(Event::Act(Action::ResetZoom)));
        html! { <div class="whole-board" ~style={position_style(area)}>{button}</div> }
    });
    html! { <>{maybe(fit_counter(text, view))}{maybe(zoom_out)}</> }
}

/// Renders the held piece, with marks on the cells that make its placement illegal. Returns `None` if the
/// piece has no position to be drawn at.
fn held_piece(view: &PlayView, dragged: DraggedPiece, appearance: Appearance) -> Option<Html> {
    let PlayView { record, layout, .. } = view;
    let surface = view.surface;
    let tables = surface.tables;
    let held = dragged.held;
    let symbol = appearance.symbol(record.participants.paint(dragged.colour));
    let size = (HELD_BOX_ROWS * layout.pixels_per_row * view.zoom.scale).round();
    let centre = view.to_pixels(dragged.centre?);
    let [x, y, size] =
        [centre.x - size / 2.0, centre.y - size / 2.0, size].map(|pixels| pixels.round() as i32);
    let style = format!("width:{size}px;height:{size}px;transform:translate({x}px,{y}px)");
    let state = match dragged.status {
        PieceStatus::Legal => "fits",
        PieceStatus::Refused => "refused",
        PieceStatus::Moving => "loose",
    };
    let pose = Pose { orientation: dragged.displayed_orientation, last_twist: held.last_twist };
    let is_refused = dragged.status == PieceStatus::Refused;
    let refusal = dragged.refusal.filter(|_| is_refused);
    let refusal =
        refusal.map(|refusal| board_layer(view, refusal_marks(Pen::new(tables.board.lattice), &refusal)));
    let cells = held.placement().map(|placement| tables.to_move(placement).to_string());
    Some(html! {
        <>
            <div key={held.piece.0} class={classes!("held", state)} ~style={style} data-cells={cells}>
                <div class={classes!(shake_class(held.confirm_attempts))}>
                    <HeldShape {surface} {pose} {is_refused} {symbol} span={HELD_BOX_ROWS} />
                </div>
            </div>
            <key="marks">{refusal}</>
        </>
    })
}
