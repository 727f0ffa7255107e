//! A small picture of part of a board, with what a puzzle is about standing out.

use yew::prelude::*;

use super::flat::{EmptyBoard, placed_piece};
use super::paint::PaintedPiece;
use super::{path, solid};
use crate::drawing::close_up::RIM;
use crate::drawing::outline::Pen;
use crate::drawing::path::{star, view_box};
use crate::game::Record;
use crate::geometry::Rect;
use crate::rules::{CellSet, Point, Space, Turn};

/// The radius of a star, in rows. It is wider than its cell, so that it shows in a small picture.
const STAR_RADIUS: f32 = 0.62;

/// Renders the part of a flat board within `view`, with its stars. The colours that are not on turn are pale. A 3D
/// building is small, and is shown whole.
pub(crate) fn close_up_picture(record: &Record, stars: CellSet, view: Rect) -> Html {
    let game = record.game();
    let tables = game.tables();
    let board_shape = tables.kit.board_shape;
    let painted = |turn: &Turn| -> PaintedPiece {
        (tables.points(turn.placement).collect(), record.participants.paint(turn.colour))
    };
    if tables.space() == Space::Stacked {
        return solid::picture("close-up", board_shape, &Vec::from_iter(game.pieces().iter().map(painted)));
    }
    let pen = Pen::new(board_shape.lattice());
    let piece = |turn: &Turn| {
        let (cells, paint) = painted(turn);
        let class = classes!((game.to_move() != Some(turn.colour)).then_some("pale"));
        pen.bounds(&cells).overlaps(view).then(|| placed_piece(class, pen, &cells, paint, false))
    };
    let star = |point: Point| path("own-star", star(pen.centre(point), STAR_RADIUS));
    html! {
        <svg class="close-up" viewBox={view_box(view)} aria-hidden="true">
            <EmptyBoard {board_shape} rim={RIM} />
            <g>{for game.pieces().iter().filter_map(piece)}</g>
            {for tables.board.points(stars).map(star)}
        </svg>
    }
}
