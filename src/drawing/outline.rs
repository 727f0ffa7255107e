//! Builds SVG path data for the cells, pieces and background of a flat board.

use super::path::add_command;
use super::polygon::{OutlineStyle, RoundedPolygon};
use crate::geometry::{Edge, Rect, Vec2, plane};
use crate::rules::{Lattice, Point, Vertex};

const WELL_STYLE: OutlineStyle = OutlineStyle { inset: 0.06, rounding: 0.18, shift_down: 0.0 };
const TILE_STYLE: OutlineStyle = OutlineStyle { inset: 0.08, rounding: 0.17, shift_down: 0.02 };
const PIECE_STYLE: OutlineStyle = OutlineStyle { inset: 0.05, rounding: 0.24, shift_down: 0.0 };
const BASE_STYLE: OutlineStyle = OutlineStyle { inset: 0.04, rounding: 0.22, shift_down: 0.03 };
const FACE_STYLE: OutlineStyle = OutlineStyle { inset: 0.05, rounding: 0.22, shift_down: -0.03 };
const EDGE_SHINE_STYLE: OutlineStyle = OutlineStyle { inset: 0.085, rounding: 0.18, ..FACE_STYLE };
const SHADOW_STYLE: OutlineStyle = OutlineStyle { inset: -0.08, rounding: 0.3, shift_down: 0.26 };
/// The gap between a stud and its cell's sides, as a fraction of the cell's inradius.
const STUD_INSET: f32 = 0.47;
const STUD_ROUNDING: f32 = 0.14;
/// The width of a highlight, as a fraction of the cell's inradius.
const SHINE_WIDTH: f32 = 0.13;
/// The corner rounding of a board's slab, to which the width of its rim is added.
const SLAB_ROUNDING: f32 = 0.3;
/// How far a slab's lip shows beneath it, as a fraction of the board's height.
const SLAB_THICKNESS: f32 = 0.007;
/// The least thickness of a slab, in rows.
const MIN_SLAB_THICKNESS: f32 = 0.12;

/// The path data of a plastic piece, in the order in which it is drawn. Plain fills are quicker to rasterise than a
/// pattern or a filter.
pub(crate) struct PiecePaths {
    /// The piece's dark side, which shows along its lower edges.
    pub base: String,
    pub face: String,
    /// A lighter, raised shape in the middle of each cell.
    pub studs: String,
    /// The highlights on the edges that face the light.
    pub shine: String,
}

/// The path data of an empty board, in the order in which it is drawn.
pub(crate) struct BoardPaths {
    /// The slab's dark side, which shows along its lower edges.
    pub lip: String,
    pub slab: String,
    /// The hollow of each cell between the ridges of the grid. What the tile leaves uncovered is its shadow.
    pub wells: String,
    /// The floor of each well.
    pub tiles: String,
}

/// Turns cells of one lattice into SVG path data and screen positions, rotated for a player at one edge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pen {
    pub lattice: Lattice,
    /// The edge of the screen that the viewer sits at.
    pub seat: Edge,
}

impl Pen {
    /// Makes a pen for a viewer at the bottom edge, so that nothing is rotated.
    pub fn new(lattice: Lattice) -> Self {
        Self { lattice, seat: Edge::Bottom }
    }

    pub fn centre(self, cell: Point) -> Vec2 {
        plane::centre(self.lattice, cell).seen_from(self.seat)
    }

    fn vertex(self, vertex: Vertex) -> Vec2 {
        plane::vertex_at(self.lattice, vertex).seen_from(self.seat)
    }

    pub fn bounds(self, cells: &[Point]) -> Rect {
        Rect::bounding(
            cells.iter().flat_map(|&cell| self.lattice.vertices(cell)).map(|vertex| self.vertex(vertex)),
        )
    }

    /// The distance from a cell's centre to its sides, in rows.
    pub fn inradius(self) -> f32 {
        self.lattice.inradius()
    }

    /// The screen positions of a cell's corners.
    fn cell_corners(self, cell: Point) -> Vec<Vec2> {
        self.lattice.vertices(cell).map(|vertex| self.vertex(vertex)).collect()
    }

    /// The screen positions of the corners of a piece's boundary.
    fn piece_corners(self, cells: &[Point]) -> Vec<Vec2> {
        boundary_corners(self.lattice, cells).into_iter().map(|vertex| self.vertex(vertex)).collect()
    }

    fn cell_outlines(self, cells: &[Point], style: OutlineStyle) -> String {
        let mut path = String::new();
        for &cell in cells {
            RoundedPolygon::new(&self.cell_corners(cell), style).add_outline(&mut path);
        }
        path
    }

    /// Path data with a separate rounded outline for each cell, as on the empty board.
    pub fn tiles(self, cells: &[Point]) -> String {
        self.cell_outlines(cells, TILE_STYLE)
    }

    /// Path data for one rounded outline around all the cells of a piece.
    pub fn piece(self, cells: &[Point]) -> String {
        RoundedPolygon::new(&self.piece_corners(cells), PIECE_STYLE).outline()
    }

    /// Path data for the shadow that a piece casts while it is held above the board.
    pub fn shadow(self, cells: &[Point]) -> String {
        RoundedPolygon::new(&self.piece_corners(cells), SHADOW_STYLE).outline()
    }

    /// The paths of a plastic piece. One that has no studs leaves room for symbols.
    pub fn plastic(self, cells: &[Point], has_studs: bool) -> PiecePaths {
        let corners = self.piece_corners(cells);
        let shine_width = self.inradius() * SHINE_WIDTH;
        let mut shine = String::new();
        RoundedPolygon::new(&corners, EDGE_SHINE_STYLE).add_highlights(&mut shine, shine_width);
        let mut studs = String::new();
        if has_studs {
            let style =
                OutlineStyle { inset: self.inradius() * STUD_INSET, rounding: STUD_ROUNDING, ..FACE_STYLE };
            for &cell in cells {
                let stud = RoundedPolygon::new(&self.cell_corners(cell), style);
                stud.add_outline(&mut studs);
                stud.add_highlights(&mut shine, shine_width);
            }
        }
        let [base, face] =
            [BASE_STYLE, FACE_STYLE].map(|style| RoundedPolygon::new(&corners, style).outline());
        PiecePaths { base, face, studs, shine }
    }

    /// The paths of an empty board, whose slab extends `rim` rows beyond the cells.
    pub fn board(self, cells: &[Point], rim: f32) -> BoardPaths {
        let thickness = (self.bounds(cells).height * SLAB_THICKNESS).max(MIN_SLAB_THICKNESS);
        let corners = self.board_corners(cells);
        let [lip, slab] = [thickness, 0.0].map(|shift_down| slab_outline(&corners, rim, shift_down));
        BoardPaths { lip, slab, wells: self.cell_outlines(cells, WELL_STYLE), tiles: self.tiles(cells) }
    }

    /// Path data for a board's slab alone, which extends `rim` rows beyond the cells.
    pub fn slab(self, cells: &[Point], rim: f32) -> String {
        slab_outline(&self.board_corners(cells), rim, 0.0)
    }

    /// The screen positions of the corners of the cells' convex hull. Only the two ends of each row of vertices can be
    /// on it.
    fn board_corners(self, cells: &[Point]) -> Vec<Vec2> {
        let mut corners: Vec<Vertex> = cells.iter().flat_map(|&cell| self.lattice.vertices(cell)).collect();
        corners.sort_unstable();
        let rows: Vec<&[Vertex]> = corners.chunk_by(|one, other| one.y == other.y).collect();
        let right = rows.iter().filter_map(|row| row.last());
        let left = rows.iter().rev().filter_map(|row| row.first());
        let mut boundary: Vec<Vertex> = right.chain(left).copied().collect();
        boundary.dedup();
        loop {
            let convex = corners_where(&boundary, |bend| bend > 0);
            if convex.len() == boundary.len() {
                break;
            }
            boundary = convex;
        }
        boundary.into_iter().map(|vertex| self.vertex(vertex)).collect()
    }

    /// Path data with a line along each side that a cell of `one` shares with a cell of `other`.
    pub fn shared_sides(self, one: &[Point], other: &[Point]) -> String {
        let mut path = String::new();
        for &here in one {
            for &there in other {
                if let [from, to] = self.lattice.shared_vertices(here, there).collect::<Vec<_>>()[..] {
                    add_command(&mut path, 'M', self.vertex(from));
                    add_command(&mut path, 'L', self.vertex(to));
                }
            }
        }
        path
    }

    /// The screen positions of the vertices that cells of `one` share with cells of `other`.
    pub fn shared_corners(self, one: &[Point], other: &[Point]) -> Vec<Vec2> {
        let touches =
            |vertex: &Vertex| other.iter().any(|&cell| self.lattice.vertices(cell).any(|it| it == *vertex));
        let mut shared: Vec<Vertex> =
            one.iter().flat_map(|&cell| self.lattice.vertices(cell)).filter(touches).collect();
        shared.sort_unstable();
        shared.dedup();
        shared.into_iter().map(|vertex| self.vertex(vertex)).collect()
    }
}

fn slab_outline(corners: &[Vec2], rim: f32, shift_down: f32) -> String {
    RoundedPolygon::new(corners, OutlineStyle { inset: -rim, rounding: rim + SLAB_ROUNDING, shift_down })
        .outline()
}

/// Traces a piece's boundary and returns its corners, anticlockwise. This relies on no piece having a hole or
/// touching itself at a corner.
fn boundary_corners(lattice: Lattice, cells: &[Point]) -> Vec<Vertex> {
    let sides_of = |&cell: &Point| lattice.vertices(cell).zip(lattice.vertices(cell).cycle().skip(1));
    let sides: Vec<(Vertex, Vertex)> = cells.iter().flat_map(sides_of).collect();
    let outer: Vec<_> = sides.iter().filter(|&&(from, to)| !sides.contains(&(to, from))).collect();
    let walk = std::iter::successors(outer.first(), |(_, to)| outer.iter().find(|(from, _)| from == to));
    let ring: Vec<Vertex> = walk.take(outer.len()).map(|&&(from, _)| from).collect();
    corners_where(&ring, |bend| bend != 0)
}

/// The vertices of an anticlockwise polygon whose bend passes a test. A bend is positive at a convex corner, negative
/// at a concave one, and zero on a straight line.
fn corners_where(ring: &[Vertex], keeps: fn(i16) -> bool) -> Vec<Vertex> {
    let at = |index: usize| ring[index % ring.len()];
    let is_kept = |&index: &usize| {
        let [before, here, after] = [index, index + 1, index + 2].map(at);
        keeps((here.x - before.x) * (after.y - here.y) - (here.y - before.y) * (after.x - here.x))
    };
    (0..ring.len()).filter(is_kept).map(|index| at(index + 1)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Space, Variant};

    /// Twice the area of a polygon, by the shoelace formula. Both a square and a triangular cell have area 1 when
    /// measured in columns and rows.
    fn double_area(ring: &[Vertex]) -> i16 {
        ring.iter().zip(ring.iter().cycle().skip(1)).map(|(from, to)| from.x * to.y - to.x * from.y).sum()
    }

    #[test]
    fn one_outline_holds_every_cell_of_every_piece() {
        for tables in
            Variant::all().map(|variant| variant.kit.tables()).filter(|tables| tables.space() == Space::Flat)
        {
            for orientation in tables.pieces().flat_map(|piece| tables.orientations(piece)) {
                let cells = &tables.orientation_data(orientation).points;
                assert_eq!(
                    double_area(&boundary_corners(tables.board.lattice, cells)),
                    2 * cells.len() as i16
                );
            }
        }
    }

    #[test]
    fn a_square_is_drawn_inside_its_grid_lines() {
        let path = Pen::new(Lattice::Squares).piece(&[Point::new(0, 0)]);
        assert_eq!(path, "M95 -71Q95 -95 71 -95L29 -95Q5 -95 5 -71L5 -29Q5 -5 29 -5L71 -5Q95 -5 95 -29Z");
    }

    /// The points of path data that has only absolute commands, in rows.
    fn points_of(path: &str) -> Vec<Vec2> {
        let numbers = path.split(['M', 'L', 'Q', 'Z', ' ']).filter(|number| !number.is_empty());
        let numbers: Vec<f32> = numbers.map(|number| number.parse::<f32>().unwrap() / 100.0).collect();
        numbers.chunks(2).map(|pair| Vec2::new(pair[0], pair[1])).collect()
    }

    #[test]
    fn plastic_is_one_body_with_a_stud_a_cell_and_stays_on_its_own_cells() {
        for name in ["Blokus", "Blokus Trigon"] {
            let tables = Variant::named(name).unwrap().kit.tables();
            for seat in [Edge::Bottom, Edge::Left] {
                let pen = Pen { lattice: tables.board.lattice, seat };
                for orientation in tables.pieces().flat_map(|piece| tables.orientations(piece)) {
                    let cells = &tables.orientation_data(orientation).points;
                    let PiecePaths { base, face, studs, shine } = pen.plastic(cells, true);
                    let shapes = |path: &String| path.matches('Z').count();
                    assert_eq!([&base, &face, &studs].map(shapes), [1, 1, cells.len()]);
                    assert!(shapes(&shine) > cells.len());
                    let is_on = |at: Vec2, cell: Point| {
                        let corners = pen.cell_corners(cell);
                        let mut sides = corners.iter().zip(corners.iter().cycle().skip(1));
                        sides.all(|(&from, &to)| (to - from).quarter_turned(3).dot(at - from) > -0.001)
                    };
                    for at in points_of(&[base, face, studs, shine].concat()) {
                        assert!(cells.iter().any(|&cell| is_on(at, cell)), "{name}: {at:?} of {cells:?}");
                    }
                }
            }
        }
    }

    #[test]
    fn a_boards_slab_has_its_corners() {
        for (name, corners) in [("Blokus", 4), ("Blokus Trigon", 6)] {
            let board_shape = Variant::named(name).unwrap().kit.board_shape;
            let slab = Pen::new(board_shape.lattice()).slab(&board_shape.points().collect::<Vec<_>>(), 0.3);
            assert_eq!(slab.matches('Q').count(), corners);
        }
    }
}
