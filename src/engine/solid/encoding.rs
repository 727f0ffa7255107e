//! Encodes a 3D position for the pattern network. The board is seen from above, and each column is an active cell.

use super::SolidSimulator;
use crate::engine::pattern_net::encoding::{
    ActiveCell, ColourView, Encodable, Encoding, Footprint, PaddedGrid, ROLES,
};
use crate::engine::simulator::Simulator;
use crate::rules::{Cell, CellSet, Colour, Lattice, Position};

/// The size of most pieces.
const CUBES_PER_PIECE: f32 = 4.0;
/// The code of a column that has been built on distinguishes up to this many free cells.
const BUILT_ROOM: u8 = 4;
/// The code of an empty column distinguishes up to this many free cells.
const BARE_ROOM: u8 = 3;
/// The number of codes for no room at all: off the board, a full column topped by another colour, and one topped by
/// this colour.
const CLOSED_CODES: u8 = 3;
/// The index of the first global feature for the pieces in hand.
const FIRST_HAND_FEATURE: usize = 16;
/// The index of the first global feature for the colour's place in the turn order.
const FIRST_TURN_FEATURE: usize = 32;

/// The state of one column of the board.
#[derive(Clone, Copy)]
struct ColumnState {
    ground: Cell,
    /// The lowest free cell, which is off the board if the column is full.
    surface: Cell,
    /// How many free cells the column has.
    room: u8,
    /// The colour of the highest cube.
    top: Option<Colour>,
}

impl SolidSimulator {
    /// This cell and those above it, as far as the board goes.
    fn upwards(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let board = &self.tables.board;
        (cell.0..CellSet::CAPACITY as u16)
            .step_by(board.level_size().into())
            .map(Cell)
            .take_while(|&above| board.cells.contains(above))
    }

    fn column(&self, position: &Position, ground: Cell) -> ColumnState {
        let occupied = position.occupied();
        let highest = self.upwards(ground).take_while(|&cell| occupied.contains(cell)).last();
        let surface = highest.map_or(ground, |cell| Cell(cell.0 + self.tables.board.level_size()));
        let top = highest
            .and_then(|cell| position.colours().find(|&colour| position.covered(colour).contains(cell)));
        ColumnState { ground, surface, room: self.upwards(surface).count() as u8, top }
    }

    /// The index of a cell's column in the padded grid.
    fn slot(&self, cell: Cell) -> u16 {
        let point = self.tables.board.point(cell);
        self.grid().slot(point.x, point.y)
    }

    /// Fills in the view of the colour at index `turn` in `order`, which pairs each colour with its footholds.
    fn encode_view(
        &self,
        position: &Position,
        columns: &[ColumnState],
        order: &[(Colour, CellSet)],
        turn: usize,
        view: &mut ColourView,
    ) {
        let (colour, footholds) = order[turn];
        let (next, next_footholds) = order[(turn + 1) % order.len()];
        let joined =
            |others: &[(Colour, CellSet)]| others.iter().fold(CellSet::EMPTY, |all, other| all | other.1);
        let earlier = joined(&order[..turn]);
        let opponents = earlier | joined(&order[turn + 1..]);
        // Counts of columns: own and full, own and threatened, others' that the colour threatens, those that it can
        // build on, and those that only it can build on. The last number is the free cells in all columns.
        let mut tallies = [0_u8; 6];
        for &ColumnState { ground, surface, room, top } in columns {
            let has = |cells: CellSet| u8::from(cells.contains(surface));
            let is_own = top == Some(colour);
            let kind = match top {
                Some(_) => u8::from(is_own) * BUILT_ROOM + room.clamp(1, BUILT_ROOM) - 1,
                None => 2 * BUILT_ROOM + room.min(BARE_ROOM) - 1,
            };
            let open = CLOSED_CODES + 4 * kind + 2 * has(footholds) + has(opponents);
            let slot = self.slot(ground);
            view.codes[usize::from(slot)] = if room == 0 { 1 + u8::from(is_own) } else { open };
            let relations = has(earlier) + 2 * has(next_footholds) + 4 * u8::from(top == Some(next));
            view.active_cells.push(ActiveCell {
                cell: ground,
                slot,
                points_down: false,
                local_features: [relations, room, 0],
            });
            let found = [
                u8::from(is_own && room == 0),
                u8::from(is_own) * has(opponents),
                u8::from(!is_own && top.is_some()) * has(footholds),
                has(footholds),
                has(footholds - opponents),
                room,
            ];
            for (tally, one) in tallies.iter_mut().zip(found) {
                *tally += one;
            }
        }
        let [kept, at_risk, within_grasp, places, private, room] = tallies.map(f32::from);
        let pieces = position.pieces_left(colour).count() as f32;
        view.global_features.fill(0.0);
        let features = [
            1.0,
            f32::from(places > 0.0),
            f32::from(position.is_out(colour)),
            f32::from(pieces == self.tables.pieces().count() as f32),
            pieces / 4.0,
            position.seen_from_above(colour).len() as f32 / 8.0,
            kept / 8.0,
            at_risk / 4.0,
            within_grasp / 4.0,
            places.sqrt() / 2.0,
            private.sqrt() / 2.0,
            (room / CUBES_PER_PIECE).sqrt() / 3.0,
            columns.len() as f32 / 32.0,
            order.len() as f32 - 3.0,
        ];
        view.global_features[..features.len()].copy_from_slice(&features);
        for piece in position.pieces_left(colour) {
            view.global_features[FIRST_HAND_FEATURE + piece.index()] = 0.5;
        }
        view.global_features[FIRST_TURN_FEATURE + turn] = 1.0;
    }
}

impl Encodable for SolidSimulator {
    fn grid(&self) -> PaddedGrid {
        PaddedGrid::new(Lattice::Squares, self.tables.board.columns, self.tables.board.rows)
    }

    fn colours(&self) -> usize {
        self.tables.kit.colours
    }

    /// Encodes every colour's view. A colour that is out can still lose its columns, so it keeps its view.
    fn encode(&mut self, position: &Position, encoding: &mut Encoding, _: usize) {
        let first = position.to_move().unwrap_or(Colour::FIRST);
        let with_footholds = |colour| (colour, Self::footholds(position, colour));
        let order: Vec<_> =
            first.and_followers(self.colours()).take(self.colours()).map(with_footholds).collect();
        let columns: Vec<_> =
            self.tables.board.ground.iter().map(|ground| self.column(position, ground)).collect();
        for (turn, view) in encoding.iter_mut().enumerate() {
            view.active_cells.clear();
            self.encode_view(position, &columns, &order, turn, view);
        }
    }

    /// Visits the legal moves. In 3D, a column's role is the number of free cells that the move leaves in it, up to
    /// two.
    fn footprints(&mut self, position: &Position, mut visit: impl FnMut(Footprint)) {
        let mut moves = Vec::new();
        if let Some(colour) = position.to_move() {
            self.moves(position, colour, &mut moves);
        }
        let up = self.tables.board.level_size();
        let mut steps = Vec::new();
        for placement in moves {
            let cells = || self.tables.cells(placement);
            let effect =
                |top: Cell| self.slot(top) as usize * ROLES + self.upwards(top).take(ROLES).count() - 1;
            steps.clear();
            steps.extend(
                cells()
                    .filter(|cell| cells().all(|other| other.0 != cell.0 + up))
                    .map(|top| effect(top) as i16),
            );
            visit(Footprint {
                placement,
                piece: self.tables.piece(placement).index(),
                base: 0,
                steps: &steps,
            });
        }
    }
}
