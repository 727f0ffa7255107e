//! The rules' tables for one kit, copied into a layout that is fast to search with.

use std::ops::Range;

use super::bitboard::Bitboard;
use crate::engine::pattern_net::encoding::{PaddedGrid, ROLES};
use crate::rules::{Cell, CellSet, Orientation, Point, Tables};

/// How many bands the cells are sorted into by their distance from the board's centre.
const RINGS: usize = 12;
/// How many rings lie between the centre and the middle of an edge. The rest are in the corners.
const RINGS_TO_EDGE: f32 = 9.0;

/// Precomputed data for one orientation of a piece.
pub(super) struct OrientationData<const WORDS: usize> {
    pub orientation: Orientation,
    /// The origins at which the piece lies wholly on the board.
    pub origins: Bitboard<WORDS>,
    /// The piece's cells, as indices into the tables' `offsets`.
    pub steps: &'static [u8],
    /// The piece's cells, those at its sides and those at its corners, as the steps of a
    /// [`Footprint`](crate::engine::pattern_net::encoding::Footprint).
    pub footprint: Vec<i16>,
    pub piece: usize,
}

/// Precomputed data for one cell.
pub(super) struct CellData<const WORDS: usize> {
    pub sides: Bitboard<WORDS>,
    pub corners: Bitboard<WORDS>,
    /// The cell's index in the padded grid.
    pub slot: usize,
    /// The cell's band of distance from the board's centre.
    pub ring: usize,
    pub points_down: bool,
}

/// All the precomputed data for one kit.
pub(super) struct FlatTables<const WORDS: usize> {
    pub tables: &'static Tables,
    pub cells: Bitboard<WORDS>,
    /// The data of each cell, by cell index.
    pub sites: Vec<CellData<WORDS>>,
    pub grid: PaddedGrid,
    /// The data of each orientation, by orientation index.
    pub forms: Vec<OrientationData<WORDS>>,
    /// For each piece, its size and its range in `forms`.
    pub pieces: Vec<(u32, Range<usize>)>,
    /// The steps for [`Bitboard::neighbours`] that lead across a side.
    pub side_steps: Vec<(u32, Bitboard<WORDS>)>,
    /// The steps for [`Bitboard::neighbours`] that lead across a corner.
    pub corner_steps: Vec<(u32, Bitboard<WORDS>)>,
}

/// Turns a neighbour relation into the steps that [`Bitboard::neighbours`] takes.
fn steps<const WORDS: usize>(
    cells: CellSet,
    neighbours: impl Fn(Cell) -> CellSet,
) -> Vec<(u32, Bitboard<WORDS>)> {
    let mut from = [Bitboard::EMPTY; 64];
    for cell in cells.iter() {
        for next in neighbours(cell).iter().filter(|&next| next > cell) {
            from[usize::from(next.0 - cell.0)].insert(cell);
        }
    }
    (0..).zip(from).filter(|(_, from)| !from.is_empty()).collect()
}

/// Builds an orientation's data, for a padded grid with this row length.
fn form<const WORDS: usize>(
    tables: &'static Tables,
    orientation: Orientation,
    stride: i16,
) -> OrientationData<WORDS> {
    let form = tables.orientation_data(orientation);
    let mut around: [Vec<i16>; 3] = Default::default();
    for (dx, dy) in (-1..=5).flat_map(|dy| (-8..=8).map(move |dx| (dx, dy))) {
        let at = form.points[0].moved(dx, dy);
        let close = form.points.iter().filter(|own| (own.x - at.x).abs() <= 2 && (own.y - at.y).abs() <= 1);
        // The lattice decides what touches what: see `Lattice::shared_vertices`.
        let shared_vertices = close.map(|&own| tables.board.lattice.shared_vertices(own, at).count()).max();
        let [covered, at_sides, at_corners] = &mut around;
        let offsets = match shared_vertices {
            None | Some(0) => continue,
            Some(1) => at_corners,
            Some(2) => at_sides,
            Some(_) => covered,
        };
        offsets.push(dy * stride + dx);
    }
    let mut footprint = Vec::new();
    for (offsets, role) in around.iter().zip(0..) {
        footprint.extend(offsets.iter().map(|offset| offset * ROLES as i16 + role));
    }
    OrientationData {
        orientation,
        origins: Bitboard::of(form.origins),
        steps: &form.steps,
        footprint,
        piece: form.piece.index(),
    }
}

impl<const WORDS: usize> FlatTables<WORDS> {
    pub fn new(tables: &'static Tables) -> Self {
        let board = &tables.board;
        let grid = PaddedGrid::new(board.lattice, board.columns, board.rows);
        let side_steps = steps(board.cells, |cell| board.sides(cell));
        let site = |cell: Cell| {
            let Point { x, y, .. } = board.point(cell);
            let across = f32::from(2 * x + 1 - board.columns) * board.lattice.column_width();
            let along = f32::from(2 * y + 1 - board.rows);
            let distance = (across * across + along * along).sqrt() / f32::from(board.rows);
            CellData {
                sides: Bitboard::of(board.sides(cell)),
                corners: Bitboard::of(board.corners(cell)),
                slot: grid.slot(x, y).into(),
                points_down: board.lattice.points_down(board.point(cell)),
                ring: ((distance * RINGS_TO_EDGE) as usize).min(RINGS - 1),
            }
        };
        let mut forms = Vec::new();
        let mut pieces = Vec::new();
        for piece in tables.pieces() {
            let first = forms.len();
            forms
                .extend(tables.orientations(piece).map(|orientation| form(tables, orientation, grid.stride)));
            pieces.push((tables.size(piece) as u32, first..forms.len()));
        }
        Self {
            tables,
            cells: Bitboard::of(board.cells),
            sites: (0..board.level_size()).map(Cell).map(site).collect(),
            grid,
            forms,
            pieces,
            corner_steps: steps(board.cells, |cell| board.corners(cell)),
            side_steps,
        }
    }
}
