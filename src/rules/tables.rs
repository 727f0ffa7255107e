//! Every way that a kit's pieces can lie on its board, worked out once.

use std::ops::Range;
use std::sync::OnceLock;

use super::kit::Kit;
use super::symmetry::Symmetry;
use super::{Board, Cell, CellSet, Move, Point, Space};

/// A shape of the kit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Piece(pub u8);

impl Piece {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Some of a kit's shapes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PieceSet(u32);

impl PieceSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self(u32::MAX);

    pub fn contains(self, piece: Piece) -> bool {
        self.0 >> piece.0 & 1 == 1
    }
}

impl FromIterator<Piece> for PieceSet {
    fn from_iter<I: IntoIterator<Item = Piece>>(pieces: I) -> Self {
        Self(pieces.into_iter().fold(0, |bits, piece| bits | 1 << piece.0))
    }
}

/// A piece turned and flipped one particular way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Orientation(u8);

impl Orientation {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// An orientation at one position, wholly on the board unless it was [dropped](super::Position::drops) there.
/// Only good for the tables that gave it: never store it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Placement {
    pub orientation: Orientation,
    /// Where the piece's first cell lies.
    pub origin: Cell,
}

#[derive(Debug)]
pub(crate) struct OrientationData {
    pub piece: Piece,
    pub points: Vec<Point>,
    /// For each cell, its place in [`Tables::offsets`].
    pub steps: Vec<u8>,
    /// The steps of the cells with none of the piece beneath them. On a flat board, that is all.
    pub(super) underside: Vec<u8>,
    /// The origins of all its placements.
    pub origins: CellSet,
}

pub(crate) struct Tables {
    pub kit: &'static Kit,
    pub board: Board,
    pub starts: Vec<Cell>,
    /// The distances along the grid from a piece's first cell to its others. Few, and shared by all pieces.
    pub offsets: Vec<u16>,
    forms: Vec<OrientationData>,
    forms_of_piece: Vec<Range<u8>>,
    symmetries: OnceLock<Vec<Symmetry>>,
}

impl PartialEq for Tables {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.kit, other.kit)
    }
}

impl Tables {
    pub(super) fn new(kit: &'static Kit) -> Self {
        let board = Board::new(kit.board_shape);
        let starts = kit.starts.iter().filter_map(|name| board.cell(name.parse().ok()?)).collect();
        let lattice = board.lattice;
        let mut tables = Self {
            kit,
            board,
            starts,
            offsets: Vec::new(),
            forms: Vec::new(),
            forms_of_piece: Vec::new(),
            symmetries: OnceLock::new(),
        };
        for (shape, piece) in kit.shapes.iter().zip(0..) {
            let first = tables.forms.len();
            // Every turn of the shape as it is drawn, and then of each new side that flipping shows.
            let mut sides = vec![shape.points(lattice)];
            while let Some(mut points) = sides.pop() {
                for _turn in 0..lattice.turns() {
                    if tables.forms[first..].iter().all(|form| form.points != points) {
                        tables.add_form(Piece(piece), &points);
                        sides.insert(
                            0,
                            lattice.normalised(points.iter().map(|&point| lattice.flipped(point))),
                        );
                    }
                    points = lattice.normalised(points.iter().map(|&point| lattice.turned(point)));
                }
            }
            tables.forms_of_piece.push(first as u8..tables.forms.len() as u8);
        }
        tables
    }

    fn add_form(&mut self, piece: Piece, points: &[Point]) {
        let board = &self.board;
        let first = points[0];
        let fits = |origin: &Cell| {
            let at = board.point(*origin);
            let moved = |point: &Point| point.moved(at.x - first.x, at.y - first.y).at_level(at.z + point.z);
            board.lattice.alike(at, first) && points.iter().all(|point| board.cell(moved(point)).is_some())
        };
        let origins = board.cells.iter().filter(fits).collect();
        let steps = points.iter().map(|&point| {
            let offset = (board.offset(point) - board.offset(first)) as u16;
            let known = self.offsets.iter().position(|&known| known == offset);
            known.unwrap_or_else(|| {
                self.offsets.push(offset);
                self.offsets.len() - 1
            }) as u8
        });
        let steps: Vec<u8> = steps.collect();
        let is_lowest = |&(point, _): &(&Point, &u8)| !points.contains(&point.at_level(point.z - 1));
        let underside = points.iter().zip(&steps).filter(is_lowest).map(|(_, &step)| step).collect();
        self.forms.push(OrientationData { piece, points: points.to_vec(), steps, underside, origins });
    }

    /// The rotations and reflections of the board, beginning with the identity. They are worked out on first use.
    pub(super) fn symmetries(&self) -> &[Symmetry] {
        self.symmetries.get_or_init(|| Symmetry::all_of(&self.board))
    }

    pub fn space(&self) -> Space {
        self.kit.board_shape.space()
    }

    pub fn pieces(&self) -> impl Iterator<Item = Piece> + use<> {
        (0..self.kit.shapes.len() as u8).map(Piece)
    }

    pub fn size(&self, piece: Piece) -> usize {
        self.orientation_data(self.upright(piece)).points.len()
    }

    /// The piece as its shape is drawn.
    pub fn upright(&self, piece: Piece) -> Orientation {
        Orientation(self.forms_of_piece[piece.index()].start)
    }

    pub fn orientations(&self, piece: Piece) -> impl Iterator<Item = Orientation> + use<> {
        self.forms_of_piece[piece.index()].clone().map(Orientation)
    }

    pub fn orientation_data(&self, orientation: Orientation) -> &OrientationData {
        &self.forms[orientation.index()]
    }

    fn orientation_of(&self, points: impl Iterator<Item = Point>) -> Option<Orientation> {
        let shape = self.board.lattice.normalised(points);
        self.forms.iter().position(|form| form.points == shape).map(|index| Orientation(index as u8))
    }

    /// The placement that covers just these cells, if they are on the board and form a piece.
    pub fn placement(&self, cells: &Move) -> Option<Placement> {
        self.laid_from(cells).filter(|it| self.orientation_data(it.orientation).origins.contains(it.origin))
    }

    /// The placement of these cells, of which only the first need be on the board.
    pub fn laid_from(&self, cells: &Move) -> Option<Placement> {
        let origin = self.board.cell(*cells.points().first()?)?;
        Some(Placement { orientation: self.orientation_of(cells.points().iter().copied())?, origin })
    }

    pub fn piece(&self, placement: Placement) -> Piece {
        self.orientation_data(placement.orientation).piece
    }

    pub fn cells(&self, placement: Placement) -> impl Iterator<Item = Cell> {
        let steps = self.orientation_data(placement.orientation).steps.iter();
        steps.map(move |&step| Cell(placement.origin.0 + self.offsets[usize::from(step)]))
    }

    pub fn points(&self, placement: Placement) -> impl Iterator<Item = Point> {
        self.cells(placement).map(|cell| self.board.point(cell))
    }

    pub fn to_move(&self, placement: Placement) -> Move {
        Move::from_points(self.points(placement).collect())
    }

    pub fn name(&self, piece: Piece) -> &'static str {
        self.kit.shapes[piece.index()].name
    }

    pub fn chirality(&self, piece: Piece) -> Option<super::Chirality> {
        self.kit.shapes[piece.index()].chirality
    }

    /// The orientation after some clockwise turns; negative turns go the other way.
    pub fn turned(&self, orientation: Orientation, turns: i8) -> Orientation {
        let lattice = self.board.lattice;
        let turns = turns.rem_euclid(lattice.turns() as i8);
        self.mapped(orientation, |point| (0..turns).fold(point, |point, _| lattice.turned(point)))
    }

    pub fn flipped(&self, orientation: Orientation) -> Orientation {
        self.mapped(orientation, |point| self.board.lattice.flipped(point))
    }

    fn mapped(&self, orientation: Orientation, map: impl Fn(Point) -> Point) -> Orientation {
        self.orientation_of(self.orientation_data(orientation).points.iter().copied().map(map))
            .unwrap_or(orientation)
    }
}

/// The kit holds its tables, so showing both in full would never end.
impl std::fmt::Debug for Tables {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_struct("Tables").field("edition", &self.kit.edition).finish_non_exhaustive()
    }
}
