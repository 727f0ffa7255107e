//! The coordinate labels around a board: column letters and row numbers.

use yew::prelude::*;

use super::board_view_box;
use crate::drawing::path::to_svg_units;
use crate::geometry::{Vec2, plane};
use crate::rules::{BoardShape, Point};

/// The labels' largest font size, as a fraction of the width of the board's border.
const FONT_TO_RIM_RATIO: f32 = 0.8;
/// The labels' largest font size, as a fraction of a column's width.
const FONT_TO_COLUMN_RATIO: f32 = 0.68;

/// Renders the labels below and to the left of the board, in a border that is `rim` rows wide. `project` maps a point
/// of the board's plane to the screen.
pub(super) fn labels(board_shape: BoardShape, rim: f32, size: f32, project: impl Fn(Vec2) -> Vec2) -> Html {
    let (columns, rows) = board_shape.columns_and_rows();
    let letters = (0..columns)
        .step_by(board_shape.lattice().columns_per_cell().into())
        .map(|x| Point::new(x, 0))
        .map(|cell| (Vec2::new(plane::centre(board_shape.lattice(), cell).x, rim / 2.0), cell.column_name()));
    let numbers = (1..=rows).map(|row| (Vec2::new(-rim / 2.0, 0.5 - f32::from(row)), row.to_string()));
    let label = |(at, name): (Vec2, String)| {
        let at = project(at);
        html! { <text x={to_svg_units(at.x).to_string()} y={to_svg_units(at.y).to_string()}>{name}</text> }
    };
    html! { <g class="coordinates" font-size={to_svg_units(size).to_string()}>{for letters.chain(numbers).map(label)}</g> }
}

/// Renders a strip of the board's colour beneath each line of labels, for a hexagon, whose border leaves them.
fn rulers(board_shape: BoardShape, rim: f32) -> Html {
    let size = plane::board_bounds(board_shape).size();
    let [middle, width, height] = [rim / 2.0, size.x, size.y].map(to_svg_units);
    let strips = format!("M-{middle} -{height}V{middle}H{width}");
    html! { <path class="rulers" d={strips} stroke-width={to_svg_units(rim).to_string()} /> }
}

#[derive(Properties, PartialEq)]
pub(crate) struct CoordinateProps {
    pub board_shape: BoardShape,
    pub rim: f32,
}

/// An overlay with the coordinate labels of a flat board.
#[function_component]
pub(crate) fn CoordinateLayer(&CoordinateProps { board_shape, rim }: &CoordinateProps) -> Html {
    let lattice = board_shape.lattice();
    let size_for_column =
        lattice.column_width() * FONT_TO_COLUMN_RATIO * f32::from(lattice.columns_per_cell()).sqrt();
    let size = (rim * FONT_TO_RIM_RATIO).min(size_for_column);
    html! {
        <svg class="layer" viewBox={board_view_box(board_shape, rim)} aria-hidden="true">
            if lattice.columns_per_cell() > 1 {
                {rulers(board_shape, rim)}
            }
            {labels(board_shape, rim, size, |at| at)}
        </svg>
    }
}
