//! Draws the flat board or the 3D building for a poster. Colours are inline, since the file has no style sheet.

use super::shades;
use crate::drawing::cubes;
use crate::drawing::cubes::{Face, FloorPaths, Shade, faces_path};
use crate::drawing::outline::{BoardPaths, Pen, PiecePaths};
use crate::game::Record;
use crate::geometry::{Camera, Rect, plane};
use crate::rules::{Point, Space};

/// The margin around the board, in rows.
const RIM: f32 = 0.3;
/// The colours of the empty board, as in the page's light theme.
const LIP: &str = "#a9b1cd";
const SLAB: &str = "#f6f8fe";
const WELL: &str = "#c3cadf";
const TILE: &str = "#dfe4f1";

/// Returns the board's bounds in rows, and the SVG elements that draw it.
pub(super) fn render(record: &Record) -> (Rect, String) {
    match record.game().tables().space() {
        Space::Flat => render_flat(record),
        Space::Stacked => render_stacked(record),
    }
}

/// Formats a `<path>` element. `attributes` is any further markup for the tag.
fn path_element(fill: &str, attributes: &str, data: &str) -> String {
    format!("<path fill=\"{fill}\" {attributes} d=\"{data}\"/>\n")
}

fn render_flat(record: &Record) -> (Rect, String) {
    let tables = record.game().tables();
    let pen = Pen::new(tables.board.lattice);
    let cells: Vec<Point> = tables.kit.board_shape.points().collect();
    let BoardPaths { lip, slab, wells, tiles } = pen.board(&cells, RIM);
    let layers = [(LIP, lip), (SLAB, slab), (WELL, wells), (TILE, tiles)];
    let mut art = layers.map(|(fill, data)| path_element(fill, "", &data)).concat();
    for turn in record.game().pieces() {
        let cells: Vec<Point> = tables.points(turn.placement).collect();
        let [paint, light, deep] = shades(record.participants.paint(turn.colour));
        let PiecePaths { base, face, studs, shine } = pen.plastic(&cells, true);
        art += &path_element(deep, "", &base);
        art += &path_element(paint, "", &face);
        art += &path_element(light, "opacity=\".5\"", &studs);
        art += &path_element("#fff", "opacity=\".42\"", &shine);
    }
    // The second rim leaves room for the lip.
    (plane::board_bounds(tables.kit.board_shape).grown(2.0 * RIM), art)
}

fn render_stacked(record: &Record) -> (Rect, String) {
    let camera = Camera::default_side_view();
    let board = &record.game().tables().board;
    let cubes = cubes::of_game(record.game());
    let FloorPaths { lip, slab, squares } = cubes::floor(&Vec::from_iter(board.points(board.ground)), camera);
    let layers = [(LIP, lip), (SLAB, slab), (TILE, squares)];
    let mut art = layers.map(|(fill, data)| path_element(fill, "", &data)).concat();
    for face in cubes::visible_faces(&cubes, camera) {
        let [paint, light, deep] = shades(cubes::paint_of(record, face.cube));
        let fill = match face.shade {
            Shade::Top => light,
            Shade::Left => paint,
            Shade::Right => deep,
        };
        art += &path_element(
            fill,
            "stroke=\"#000\" stroke-opacity=\".13\"",
            &faces_path([&face], Face::add_outline),
        );
        art += &path_element("#fff", "opacity=\".15\"", &faces_path([&face], Face::add_stud));
        art += &path_element("#fff", "opacity=\".42\"", &faces_path([&face], Face::add_shine));
        art += &path_element(
            "none",
            "stroke=\"#171a33\" stroke-width=\"2\" stroke-linecap=\"round\"",
            &faces_path([&face], Face::add_borders),
        );
    }
    let points = board.points(board.ground).chain(cubes.iter().map(|cube| cube.at));
    (camera.bounds(points).grown(RIM), art)
}
