//! The 3D edition's main view: the building as the movable camera sees it, usually from the side.

use std::rc::Rc;

use yew::prelude::*;

use super::solid::{BatchPaths, Detail, PathKind};
use super::{paint_class, solid};
use crate::drawing::cubes;
use crate::drawing::cubes::{Face, Shade};
use crate::drawing::path::{circles, to_svg_units, view_box};
use crate::game::Record;
use crate::geometry::{Camera, stage};
use crate::rules::{Colour, Point, Turn};

/// The radius of the dot that marks a foothold, in cube widths.
pub(super) const FOOTHOLD_RADIUS: f32 = 0.11;
/// The font size of the numbers in the final count, in cube widths.
const COUNT_FONT_SIZE: f32 = 0.42;
/// The delay between one number of the final count appearing and the next.
const COUNT_STEP_MS: usize = 70;
/// The z coordinate of the floor. The lowest cubes are at 1.
const FLOOR_LEVEL: i16 = 0;

/// Lists the footholds, which are the 3D edition's guide to anchors: the cubes on top of which the acting colour can
/// build. A square of the floor is listed as a point at [`FLOOR_LEVEL`].
pub(super) fn footholds(record: &Record) -> Vec<Point> {
    let position = record.game().position();
    let Some(colour) =
        record.acting_colour().filter(|_| !position.occupied().is_empty() && !position.is_being_set_up)
    else {
        return Vec::new();
    };
    let has_begun = position.last_placed(colour).is_some();
    let cells = position.tables.board.points(position.open_cells(colour) & position.anchors(colour));
    cells.filter(|cell| has_begun || cell.z == 1).map(|cell| cell.at_level(cell.z - 1)).collect()
}

/// The index in `Game::pieces` of the first piece played since the acting colour's last turn.
pub(super) fn first_recent_piece(record: &Record) -> usize {
    record.game().pieces().len() - record.recent_move_count()
}

/// A cube that is visible from above, and so scores a point.
struct CountedCube {
    colour: Colour,
    cube: Point,
    /// The cube's number within its colour, from 1.
    count: usize,
}

/// Renders the final count: the cubes that are visible from above are numbered one by one, colour by colour.
fn final_count(record: &Record, camera: Camera) -> Html {
    let position = record.game().position();
    let board = &position.tables.board;
    let mut counted: Vec<CountedCube> = Vec::new();
    for colour in position.colours() {
        let tops = position.seen_from_above(colour);
        let top_of = |foot: Point| board.points(tops).find(|top| top.column() == foot.column());
        for (cube, count) in board.points(board.ground).filter_map(top_of).zip(1..) {
            counted.push(CountedCube { colour, cube, count });
        }
    }
    let numbers = counted.into_iter().enumerate().map(|(order, CountedCube { colour, cube, count })| {
        let at = camera.top_centre(cube);
        let style = format!("animation-delay:{}ms", order * COUNT_STEP_MS);
        html! {
            <text class={paint_class(record.participants.paint(colour))} x={to_svg_units(at.x).to_string()} y={to_svg_units(at.y).to_string()} ~style={style}>
                {count}
            </text>
        }
    });
    html! { <g class="counting" font-size={to_svg_units(camera.scale * COUNT_FONT_SIZE).to_string()}>{for numbers}</g> }
}

/// An overlay with the outline of an unplayed 3D move, in both the main view and the top view.
pub(crate) fn solid_ghost(class: &'static str, record: &Record, turn: Turn, cameras: [Camera; 2]) -> Html {
    let tables = record.game().tables();
    let outlines = cameras.map(|camera| solid::silhouette(tables.points(turn.placement), camera)).concat();
    html! {
        <svg class={classes!("layer", paint_class(record.participants.paint(turn.colour)))} viewBox={view_box(stage::BOUNDS)} aria-hidden="true">
            <path class={classes!(class, "thin")} d={outlines} data-move={tables.to_move(turn.placement).to_string()} />
        </svg>
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct SceneProps {
    pub record: Rc<Record>,
    pub camera: Camera,
    pub detail: Detail,
    /// Whether to mark the footholds.
    pub anchors: bool,
    /// Whether to leave out the last piece, because it is still flying in.
    pub awaits_last: bool,
}

/// The plan and the placed cubes, with footholds and recent moves marked. Seen from overhead, it shows the final
/// count.
#[function_component]
pub(crate) fn Scene(&SceneProps { ref record, camera, detail, anchors, awaits_last }: &SceneProps) -> Html {
    let tables = record.game().tables();
    let is_still = detail != Detail::FacesOnly;
    let acting_paint = record.acting_colour().map(|colour| record.participants.paint(colour));
    let footholds = if anchors && is_still { footholds(record) } else { Vec::new() };
    let first_recent = first_recent_piece(record);
    let mut placed = cubes::of_game(record.game());
    if awaits_last {
        placed.retain(|cube| usize::from(cube.piece) + 1 < record.game().pieces().len());
    }

    let dot = |cube: Point| circles([camera.top_centre(cube)].into_iter(), camera.scale * FOOTHOLD_RADIUS);
    let floor_dots: String = footholds.iter().copied().filter(|at| at.z == FLOOR_LEVEL).map(dot).collect();
    // The acting colour's paint is set on the dots rather than on the whole scene, so that a new turn restyles no cube.
    let add = |face: &Face, paths: &mut BatchPaths| {
        let paint = Some(cubes::paint_of(record, face.cube));
        paths.add_face(face, paint, detail);
        if face.shade == Shade::Top && footholds.contains(&face.cube.at) {
            paths.data(PathKind::Footholds, acting_paint).push_str(&dot(face.cube.at));
        }
        if usize::from(face.cube.piece) >= first_recent && is_still && !camera.is_overhead() {
            face.add_borders(paths.data(PathKind::RecentBorders, paint));
        }
    };
    let final_count = (camera.is_overhead() && is_still).then(|| final_count(record, camera));
    html! {
        <svg class="scene" viewBox={view_box(stage::BOUNDS)} aria-hidden="true">
            {solid::plan(tables.kit.board_shape, camera)}
            <path class={classes!("foothold", acting_paint.map(paint_class))} d={floor_dots} />
            <g>{solid::render_faces(&cubes::visible_faces(&placed, camera), camera, add)}</g>
            {final_count.unwrap_or_default()}
        </svg>
    }
}
