//! A small, non-interactive picture of a colour's unplayed pieces. It scales to its container, and each piece keeps
//! its position as others are played.

use yew::prelude::*;

use crate::drawing::outline::Pen;
use crate::drawing::path::UNITS_PER_ROW;
use crate::game::{Paint, Record};
use crate::geometry::Vec2;
use crate::input::{Surface, Viewpoint, hand_layout};
use crate::rules::{Colour, Orientation, Piece};
use crate::web::Appearance;
use crate::web::art::piece_svg;

/// SVG units per pixel. Sizes are rounded to whole units, so a unit must be smaller than a pixel.
const UNITS_PER_PIXEL: f32 = 8.0;
/// The largest size that pieces are drawn at, in pixels per row.
const MAX_SCALE: f32 = 30.0;
/// Below this size, in pixels per row, a flat piece is drawn as a plain silhouette, which is clearer and cheaper.
const MIN_DETAILED_SCALE: f32 = 12.0;

#[derive(Properties, PartialEq)]
struct MiniatureProps {
    surface: Surface,
    /// The pieces that have a place in the picture.
    pieces: Vec<Piece>,
    /// How many copies are left of each of them.
    copies: Vec<u8>,
    /// The container's approximate size in pixels.
    size: Vec2,
    symbol: Option<Paint>,
}

#[function_component]
fn Miniature(&MiniatureProps { surface, ref pieces, ref copies, size, symbol }: &MiniatureProps) -> Html {
    let tables = surface.tables;
    let size = size * UNITS_PER_PIXEL;
    let resting: Vec<Orientation> = pieces.iter().map(|&piece| surface.default_orientation(piece)).collect();
    let sizes: Vec<Vec2> = resting.iter().map(|&orientation| surface.piece_size(orientation)).collect();
    let layout = hand_layout::miniature(&sizes, size, MAX_SCALE * UNITS_PER_PIXEL);
    let pen = Pen { lattice: tables.board.lattice, seat: surface.seat };
    let is_plain = surface.stage.is_none() && layout.scale < MIN_DETAILED_SCALE * UNITS_PER_PIXEL;
    let piece = |index: usize| {
        let cells = &tables.orientation_data(resting[index]).points;
        let centre = layout.slots[index].1.centre();
        // Only the detailed drawing shows a second copy.
        if is_plain && copies[index] == 1 {
            let at = centre - pen.bounds(cells).centre() * layout.scale;
            let transform =
                format!("translate({} {}) scale({})", at.x as i32, at.y as i32, layout.scale / UNITS_PER_ROW);
            return html! { <path key={index} class="piece silhouette" d={pen.piece(cells)} {transform} /> };
        }
        let at = centre - sizes[index] * (layout.scale / 2.0);
        let art = piece_svg(pen, cells, symbol, layout.scale, copies[index]);
        html! { <g key={index} transform={format!("translate({} {})", at.x as i32, at.y as i32)}>{art}</g> }
    };
    html! {
        <svg class="miniature" viewBox={format!("0 0 {} {}", size.x as i32, size.y as i32)} aria-hidden="true">
            {for (0..copies.len()).filter(|&index| copies[index] > 0).map(piece)}
        </svg>
    }
}

/// Renders a colour's unplayed pieces to fit a container of about `size` pixels. The colours are inherited from the
/// enclosing element.
pub(crate) fn hand_miniature(
    appearance: Appearance,
    record: &Record,
    colour: Colour,
    surface: Surface,
    size: Vec2,
) -> Html {
    let position = record.game().position();
    let pieces: Vec<Piece> =
        position.tables.pieces().filter(|&piece| record.game().hand(colour).contains(piece)).collect();
    let copies: Vec<u8> = pieces.iter().map(|&piece| position.copies_left(colour, piece)).collect();
    let surface = Surface { viewpoint: Viewpoint::default(), ..surface };
    html! { <Miniature {surface} {pieces} {copies} {size} symbol={appearance.symbol(record.participants.paint(colour))} /> }
}
