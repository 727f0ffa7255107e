//! The 3D edition's small view from straight above, which shows the cubes that score. Higher columns cast shadows,
//! and a column that has reached its height limit gets a ring.

use std::rc::Rc;

use yew::prelude::*;

use super::scene::{FOOTHOLD_RADIUS, first_recent_piece, footholds};
use super::{circles, coordinates, paint_class, path, reach_dots, solid};
use crate::drawing::cubes;
use crate::drawing::cubes::{Face, faces_path};
use crate::drawing::path::{add_numbers, add_polygon, to_svg_units, view_box};
use crate::game::{Paint, Record};
use crate::geometry::{Camera, Vec2, stage};
use crate::rules::{Point, Position, Turn};

/// The font size of a column's height, in cube widths.
const HEIGHT_FONT_SIZE: f32 = 0.55;
/// The radius of a paint's symbol, in cube widths.
const SYMBOL_RADIUS: f32 = 0.15;
/// The radius of the ring on a full column, in cube widths.
const FULL_RING_RADIUS: f32 = 0.28;
/// The cell width that the reach dots are scaled for, in cube widths.
const REACH_CELL_SIZE: f32 = 1.4;
/// The width of the border that holds the coordinate labels, in cube widths.
const COORDINATES_RIM: f32 = 0.5;
/// The font size of the coordinate labels, in cube widths.
const COORDINATES_FONT_SIZE: f32 = 0.36;
/// The length of a shadow for each level of height difference, in cube widths.
const SHADOW_PER_LEVEL: f32 = 0.14;
const MAX_SHADOW_LENGTH: f32 = 0.5;
/// The greatest height that is shown, since a label has one digit.
const MAX_HEIGHT_LABEL: i16 = 9;

/// Labels each column under the held piece with the height that it would have, as one digit. `tops` are the piece's
/// topmost cubes.
pub(crate) fn proposed_heights(tops: &[Point], camera: Camera) -> Html {
    let coordinates = |axis: fn(Vec2) -> f32| {
        let mut text = String::new();
        let numbers: Vec<i32> =
            tops.iter().map(|&cube| to_svg_units(axis(camera.top_centre(cube)))).collect();
        add_numbers(&mut text, &numbers);
        text
    };
    let digits: String = tops.iter().map(|cube| cube.z.min(MAX_HEIGHT_LABEL).to_string()).collect();
    html! {
        <text class="height" x={coordinates(|at| at.x)} y={coordinates(|at| at.y)} font-size={to_svg_units(HEIGHT_FONT_SIZE * camera.scale).to_string()}>{digits}</text>
    }
}

/// Path data for the shadows that columns cast on their lower neighbours. The light comes from the top left.
fn shadows(position: &Position, camera: Camera) -> String {
    let board = &position.tables.board;
    let mut data = String::new();
    for column in board.points(board.ground).map(Point::column) {
        let centre = camera.top_centre(column);
        for towards_light in [Vec2::UP, Vec2::UP.quarter_turned(3)].map(|direction| direction * camera.scale)
        {
            let neighbour = stage::column_at(camera.unproject(centre + towards_light, 0.0));
            let rise = position.height(neighbour) - position.height(column);
            let length = (f32::from(rise) * SHADOW_PER_LEVEL).min(MAX_SHADOW_LENGTH);
            let across = towards_light.quarter_turned(1) * 0.5;
            let [near, far] = [0.5, 0.5 - length].map(|fraction| centre + towards_light * fraction);
            if rise > 0 {
                add_polygon(&mut data, &[near - across, near + across, far + across, far - across]);
            }
        }
    }
    data
}

#[derive(Properties, PartialEq)]
pub(crate) struct TopViewProps {
    pub record: Rc<Record>,
    pub camera: Camera,
    /// Whether to mark the footholds. They are hidden while `reach` is on.
    pub anchors: bool,
    pub symbols: bool,
    /// Whether to show dots for the cells that each colour can reach.
    pub reach: bool,
    pub coordinates: bool,
}

/// The building as seen from straight above.
#[function_component]
pub(crate) fn TopView(
    &TopViewProps { ref record, camera, anchors, symbols, reach, coordinates }: &TopViewProps,
) -> Html {
    let position = record.game().position();
    let board = &position.tables.board;
    let faces = cubes::visible_faces(&cubes::of_game(record.game()), camera);
    let group_for_paint = |&paint: &Paint| {
        let own: Vec<&Face> =
            faces.iter().filter(|face| cubes::paint_of(record, face.cube) == paint).collect();
        let tops = || own.iter().map(|face| face.cube.at);
        let marks = if symbols {
            let centres =
                tops().map(|cube| camera.top_centre(cube)).map(|at| (to_svg_units(at.x), to_svg_units(at.y)));
            path("symbol", super::symbols_path(paint, centres, to_svg_units(camera.scale * SYMBOL_RADIUS)))
        } else {
            path("cube-studs", faces_path(own.iter().copied(), Face::add_stud))
        };
        let full = tops().filter(|cube| board.cell(cube.at_level(cube.z + 1)).is_none());
        html! {
            <g class={paint_class(paint)}>
                {path("left-face", faces_path(own.iter().copied(), Face::add_outline))}
                {path("borders", faces_path(own.iter().copied(), Face::add_borders))}
                {marks}
                {circles("full", full.map(|cube| camera.top_centre(cube)), camera.scale * FULL_RING_RADIUS)}
            </g>
        }
    };
    let glow = |(index, turn): (usize, &Turn)| {
        let own = faces.iter().filter(|face| usize::from(face.cube.piece) == index);
        let class = classes!("fresh", paint_class(record.participants.paint(turn.colour)));
        html! { <path {class} d={faces_path(own, Face::add_borders)} /> }
    };
    let glows = record.game().pieces().iter().enumerate().skip(first_recent_piece(record)).map(glow);
    let footholds = if anchors && !reach { footholds(record) } else { Vec::new() };
    let footholds = footholds.into_iter().map(|cube| camera.top_centre(cube));
    let acting_paint = record.acting_colour().map(|colour| paint_class(record.participants.paint(colour)));
    let reach =
        reach.then(|| reach_dots(record, |cube| camera.top_centre(cube), REACH_CELL_SIZE * camera.scale));
    let labels = coordinates.then(|| {
        let size = COORDINATES_FONT_SIZE * camera.scale;
        coordinates::labels(position.tables.kit.board_shape, COORDINATES_RIM, size, |at| {
            camera.project(at, 0.0)
        })
    });
    html! {
        <svg class="top-view" viewBox={view_box(stage::BOUNDS)} aria-hidden="true">
            {solid::floor(&Vec::from_iter(board.points(board.ground)), camera)}
            <g>{for record.participants.paints.iter().map(group_for_paint)}</g>
            {path("shadows", shadows(position, camera))}
            <g>{for glows}</g>
            <g class={acting_paint}>{circles("foothold", footholds, camera.scale * FOOTHOLD_RADIUS)}</g>
            <g>{reach}{labels}</g>
        </svg>
    }
}
