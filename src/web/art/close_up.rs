//! A small picture of part of a board, with what a puzzle is about standing out.

use yew::prelude::*;

use super::flat::{EmptyBoard, placed_piece};
use super::paint::PaintedPiece;
use super::praise::STAR;
use super::{path, solid};
use crate::drawing::close_up::RIM;
use crate::drawing::outline::Pen;
use crate::drawing::path::{to_svg_units, view_box};
use crate::game::Record;
use crate::geometry::{Rect, Vec2};
use crate::rules::{CellSet, Point, Space, Turn};

/// The width of a star, in rows. It is wider than its cell, so that it shows in a small picture.
const STAR_SIZE: f32 = 1.5;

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
    let star = |point: Point| {
        let area = Rect::centred(pen.centre(point), Vec2::new(STAR_SIZE, STAR_SIZE));
        let [x, y, size] =
            [area.top_left().x, area.top_left().y, STAR_SIZE].map(|it| to_svg_units(it).to_string());
        html! { <svg {x} {y} width={size.clone()} height={size} viewBox="0 0 24 24">{path("goal", STAR.to_owned())}</svg> }
    };
    html! {
        <svg class="close-up" viewBox={view_box(view)} aria-hidden="true">
            <EmptyBoard {board_shape} rim={RIM} />
            <g>{for game.pieces().iter().filter_map(piece)}</g>
            {for tables.board.points(stars).map(star)}
        </svg>
    }
}
