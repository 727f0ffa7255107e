//! A board: cells, with their side and corner neighbours.

use std::ops::RangeInclusive;

use super::{BuildingPlan, Cell, CellSet, Lattice, Point, Space};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BoardShape {
    Square {
        side: i16,
    },
    Hexagon {
        side: i16,
    },
    Solid {
        plan: BuildingPlan,
        players: usize,
    },
    /// A box of cubes on a square ground plan.
    Cuboid {
        side: i16,
        height: i16,
    },
}

impl BoardShape {
    pub fn lattice(self) -> Lattice {
        match self {
            Self::Square { .. } => Lattice::Squares,
            Self::Hexagon { side } => Lattice::Triangles { parity: side % 2 },
            Self::Solid { .. } | Self::Cuboid { .. } => Lattice::Cubes,
        }
    }

    pub fn space(self) -> Space {
        if self.lattice() == Lattice::Cubes { Space::Stacked } else { Space::Flat }
    }

    pub fn plan(self) -> Option<BuildingPlan> {
        if let Self::Solid { plan, .. } = self { Some(plan) } else { None }
    }

    pub fn columns_and_rows(self) -> (i16, i16) {
        match self {
            Self::Square { side } | Self::Cuboid { side, .. } => (side, side),
            Self::Hexagon { side } => (4 * side - 1, 2 * side),
            Self::Solid { plan, players } => plan.columns_and_rows(players),
        }
    }

    pub fn levels(self) -> RangeInclusive<i16> {
        match self {
            Self::Square { .. } | Self::Hexagon { .. } => 0..=0,
            Self::Solid { plan, players } => 1..=plan.ceiling(players),
            Self::Cuboid { height, .. } => 1..=height,
        }
    }

    /// Whether a point of the grid is on the board.
    pub fn holds(self, Point { x, y, z }: Point) -> bool {
        match self {
            Self::Square { .. } | Self::Cuboid { .. } => true,
            Self::Hexagon { side } => {
                let indent = (side - 1 - y).max(y - side);
                (indent..4 * side - 1 - indent).contains(&x)
            }
            Self::Solid { plan, players } => z <= plan.height_limit(players, x, y),
        }
    }

    /// Every cell, in the order of the notation.
    pub fn points(self) -> impl Iterator<Item = Point> {
        let (columns, rows) = self.columns_and_rows();
        let level = move |z| {
            (0..rows * columns).map(move |index| Point { z, y: index / columns, x: index % columns })
        };
        self.levels().flat_map(level).filter(move |&point| self.holds(point))
    }
}

#[derive(Debug)]
pub(crate) struct Board {
    pub lattice: Lattice,
    pub columns: i16,
    pub rows: i16,
    levels: RangeInclusive<i16>,
    pub cells: CellSet,
    /// The cells of the lowest level.
    pub ground: CellSet,
    neighbours: Vec<Neighbours>,
}

#[derive(Clone, Debug, Default)]
struct Neighbours {
    sides: CellSet,
    corners: CellSet,
}

impl Board {
    pub(super) fn new(board_shape: BoardShape) -> Self {
        let (columns, rows) = board_shape.columns_and_rows();
        let levels = board_shape.levels();
        let lattice = board_shape.lattice();
        let size = (columns * rows) as usize * levels.len();
        assert!(size <= CellSet::CAPACITY);
        let (cells, ground, neighbours) = Default::default();
        let mut board = Self { lattice, columns, rows, levels, cells, ground, neighbours };
        board.cells = board_shape.points().map(|point| Cell(board.offset(point) as u16)).collect();
        board.ground = board.cells.iter().take_while(|cell| cell.0 < board.level_size()).collect();
        board.neighbours = (0..size).map(|index| board.find_neighbours(Cell(index as u16))).collect();
        board
    }

    /// For cubes, a side is a face, and corners do not matter.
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
        found.sides |= [-1, 1].into_iter().filter_map(|dz| self.cell(point.at_level(point.z + dz))).collect();
        found
    }

    /// How far along the grid a cell lies from the one beneath it.
    pub fn level_size(&self) -> u16 {
        (self.columns * self.rows) as u16
    }

    /// How far along the grid a point lies from the origin.
    pub(super) fn offset(&self, point: Point) -> i16 {
        ((point.z - self.levels.start()) * self.rows + point.y) * self.columns + point.x
    }

    pub(super) fn is_over_grid(&self, point: Point) -> bool {
        (0..self.columns).contains(&point.x) && (0..self.rows).contains(&point.y)
    }

    pub fn cell(&self, point: Point) -> Option<Cell> {
        let in_grid = self.is_over_grid(point) && self.levels.contains(&point.z);
        in_grid.then(|| Cell(self.offset(point) as u16)).filter(|&cell| self.cells.contains(cell))
    }

    /// The point of a cell, even of one above the highest level.
    pub fn point(&self, cell: Cell) -> Point {
        let row = cell.0 as i16 / self.columns;
        let x = cell.0 as i16 % self.columns;
        Point { z: row / self.rows + self.levels.start(), y: row % self.rows, x }
    }

    pub fn points(&self, cells: CellSet) -> impl Iterator<Item = Point> {
        cells.iter().map(|cell| self.point(cell))
    }

    pub fn sides(&self, cell: Cell) -> CellSet {
        self.neighbours[cell.index()].sides
    }

    /// The cells that share a side with any of these.
    pub fn beside(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(CellSet::EMPTY, |all, cell| all | self.sides(cell))
    }

    /// The cell, and those of `within` that are joined to it by sides.
    pub fn region(&self, cell: Cell, within: CellSet) -> CellSet {
        let mut region = CellSet::EMPTY;
        let mut added = CellSet::from_iter([cell]);
        while !added.is_empty() {
            region |= added;
            added = (self.beside(added) & within) - region;
        }
        region
    }

    pub fn corners(&self, cell: Cell) -> CellSet {
        self.neighbours[cell.index()].corners
    }
}
