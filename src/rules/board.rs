//! A board: cells, with their side and corner neighbours.

use super::{Cell, CellSet, Lattice, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outline {
    Square { side: i16 },
    Hexagon { side: i16 },
}

impl Outline {
    pub fn lattice(self) -> Lattice {
        match self {
            Self::Square { .. } => Lattice::Squares,
            Self::Hexagon { side } => Lattice::Triangles { parity: side % 2 },
        }
    }

    pub fn columns_and_rows(self) -> (i16, i16) {
        match self {
            Self::Square { side } => (side, side),
            Self::Hexagon { side } => (4 * side - 1, 2 * side),
        }
    }

    /// Every cell, in the order of the notation.
    pub fn points(self) -> impl Iterator<Item = Point> {
        let (columns, rows) = self.columns_and_rows();
        (0..rows).flat_map(move |y| {
            let indent = match self {
                Self::Square { .. } => 0,
                Self::Hexagon { side } => (side - 1 - y).max(y - side),
            };
            (indent..columns - indent).map(move |x| Point::new(x, y))
        })
    }
}

#[derive(Debug)]
pub(crate) struct Board {
    pub lattice: Lattice,
    pub columns: i16,
    pub rows: i16,
    pub cells: CellSet,
    neighbours: Vec<Neighbours>,
}

#[derive(Clone, Debug, Default)]
struct Neighbours {
    sides: CellSet,
    corners: CellSet,
}

impl Board {
    pub(super) fn new(outline: Outline) -> Self {
        let (columns, rows) = outline.columns_and_rows();
        let size = (columns * rows) as usize;
        assert!(size <= CellSet::CAPACITY);
        let lattice = outline.lattice();
        let mut board = Self { lattice, columns, rows, cells: CellSet::EMPTY, neighbours: Vec::new() };
        board.cells = outline.points().map(|point| Cell(board.offset(point) as u16)).collect();
        board.neighbours = (0..size).map(|index| board.find_neighbours(Cell(index as u16))).collect();
        board
    }

    fn find_neighbours(&self, cell: Cell) -> Neighbours {
        let point = self.point(cell);
        let mut found = Neighbours::default();
        for near in (-1..=1).flat_map(|dy| (-2..=2).map(move |dx| point.moved(dx, dy))) {
            match (self.cell(near), self.lattice.shared_vertices(point, near).count()) {
                (Some(cell), 1) => found.corners.insert(cell),
                (Some(cell), 2) => found.sides.insert(cell),
                _ => {}
            }
        }
        found
    }

    /// How far along the grid a point lies from the origin.
    pub(super) fn offset(&self, point: Point) -> i16 {
        point.y * self.columns + point.x
    }

    pub fn cell(&self, point: Point) -> Option<Cell> {
        let in_grid = (0..self.columns).contains(&point.x) && (0..self.rows).contains(&point.y);
        in_grid.then(|| Cell(self.offset(point) as u16)).filter(|&cell| self.cells.contains(cell))
    }

    pub fn point(&self, cell: Cell) -> Point {
        Point::new(cell.0 as i16 % self.columns, cell.0 as i16 / self.columns)
    }

    pub fn points(&self, cells: CellSet) -> impl Iterator<Item = Point> {
        cells.iter().map(|cell| self.point(cell))
    }

    pub fn sides(&self, cell: Cell) -> CellSet {
        self.neighbours[cell.index()].sides
    }

    pub fn corners(&self, cell: Cell) -> CellSet {
        self.neighbours[cell.index()].corners
    }
}
