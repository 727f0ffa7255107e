//! Animates the piece that has just been placed. A copy of it settles onto the board, or flies there from a
//! computer's hand, on a layer of its own so that the board is not repainted meanwhile.

use std::rc::Rc;

use yew::prelude::*;

use super::positioning::{facing, position_style};
use crate::drawing::outline::Pen;
use crate::drawing::path::view_box;
use crate::game::Paint;
use crate::geometry::{Edge, Rect, Vec2};
use crate::input::{PlayView, Surface};
use crate::rules::{Colour, Placement, Point};
use crate::web::art::solid::Detail;
use crate::web::art::{lifted_piece, paint_class, solid, use_arrival};
use crate::web::platform::page;

/// The centre of the first element that matches a selector, in the window's pixels.
fn centre_of(selector: &str) -> Option<Vec2> {
    let bounds = page::find(selector)?.get_bounding_client_rect();
    let centre = [bounds.x() + bounds.width() / 2.0, bounds.y() + bounds.height() / 2.0];
    (bounds.width() > 0.0).then(|| Vec2::new(centre[0] as f32, centre[1] as f32))
}

/// Where a colour's hand is shown, in the layout's pixels. Returns `None` if it is not on the screen.
fn hand_position(view: &PlayView, colour: Colour) -> Option<Vec2> {
    let from_board = centre_of(&format!("[data-hand='{colour}']"))? - centre_of(".board")?;
    Some(view.to_pixels(view.layout.frame().centre()) + from_board * (1.0 / view.ui_scale))
}

/// Renders a placed piece alone. Returns its bounds in the drawing of the board, in rows, and its SVG elements.
fn piece_alone(surface: Surface, placement: Placement, paint: Paint, symbols: bool) -> (Rect, Html) {
    let cells: Vec<Point> = surface.tables.points(placement).collect();
    match surface.cameras() {
        Some([camera, _]) => (
            camera.bounds(cells.iter().copied()),
            solid::piece(&cells, camera, paint, Detail::at_rest(symbols)),
        ),
        None => {
            let pen = Pen::new(surface.tables.board.lattice);
            (pen.bounds(&cells), lifted_piece(pen, &cells, symbols.then_some(paint)))
        }
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct ArrivalProps {
    pub view: Rc<PlayView>,
    pub symbols: bool,
}

/// The layer with the arriving piece. The piece is drawn once, and is invisible when its animation has ended.
#[function_component]
pub(super) fn ArrivalLayer(&ArrivalProps { ref view, symbols }: &ArrivalProps) -> Html {
    let arrival = use_arrival(&view.record);
    let layer = use_memo(arrival, |&arrival| {
        let arrival = arrival?;
        let paint = view.record.participants.paint(arrival.turn.colour);
        let (bounds, art) = piece_alone(view.surface, arrival.turn.placement, paint, symbols);
        // The 3D stage turns to face the player, and a flat board does not.
        let edge = view.surface.stage.map_or(Edge::Bottom, |_| view.surface.seat);
        let centre = view.to_pixels(bounds.centre().quarter_turned(edge.quarter_turns()));
        let area = Rect::centred(centre, bounds.size() * (view.layout.pixels_per_row * view.zoom.scale));
        let hand = arrival.flies.then(|| hand_position(view, arrival.turn.colour)).flatten();
        let from = hand.unwrap_or(centre) - centre;
        let style =
            format!("{};--from:translate({}px,{}px)", position_style(area), from.x as i32, from.y as i32);
        let class =
            classes!("arrival", if arrival.flies { "flying" } else { "settling" }, paint_class(paint));
        Some(html! {
            <div key={arrival.number} {class} ~style={style}>
                <svg class={facing(edge)} viewBox={view_box(bounds)} aria-hidden="true">{art}</svg>
            </div>
        })
    });
    // A key takes effect only in a list. It gives each move a new element, whose animation starts afresh.
    layer.iter().cloned().collect()
}
