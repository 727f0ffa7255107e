//! All legal moves, fast: an orientation is tried at every position of the board at once.
//!
//! An origin is legal when each of the piece's cells is open and one is an anchor. Sliding the open cells and
//! the anchors back by each cell's offset turns that into a few ANDs and ORs of whole boards. In 3D the open cells
//! are the lowest free one of each column, and only the piece's underside need lie in them.

use super::{CellSet, Colour, Orientation, Piece, Placement, Position, Tables};

/// One colour's room on the board, ready to try pieces in.
pub(crate) struct MoveGenerator {
    tables: &'static Tables,
    /// For each offset, the open cells and the anchors, stepped back by it.
    stepped: Vec<(CellSet, CellSet)>,
    /// Where a piece may have its first cell, which is also its lowest.
    allowed: CellSet,
}

impl MoveGenerator {
    /// Where this orientation's first cell may lie.
    pub fn origins(&self, orientation: Orientation) -> CellSet {
        let form = self.tables.orientation_data(orientation);
        let mut fitting = form.origins & self.allowed;
        let mut anchored = CellSet::EMPTY;
        for &step in &form.underside {
            fitting &= self.stepped[usize::from(step)].0;
        }
        for &step in &form.steps {
            anchored |= self.stepped[usize::from(step)].1;
        }
        fitting & anchored
    }

    pub fn fits(&self, piece: Piece) -> bool {
        self.tables.orientations(piece).any(|orientation| !self.origins(orientation).is_empty())
    }

    /// The cells that some placement of the piece covers.
    fn cover(&self, piece: Piece) -> CellSet {
        let mut cells = CellSet::EMPTY;
        for orientation in self.tables.orientations(piece) {
            let origins = self.origins(orientation);
            for &step in &self.tables.orientation_data(orientation).steps {
                cells |= origins.stepped_forward(self.tables.offsets[usize::from(step)]);
            }
        }
        cells
    }

    pub fn add_placements(&self, piece: Piece, placements: &mut Vec<Placement>) {
        for orientation in self.tables.orientations(piece) {
            for origin in self.origins(orientation).iter() {
                placements.push(Placement { orientation, origin });
            }
        }
    }
}

impl Position {
    pub fn move_generator(&self, colour: Colour) -> MoveGenerator {
        self.move_generator_from(colour, self.anchors(colour))
    }

    fn move_generator_from(&self, colour: Colour, anchors: CellSet) -> MoveGenerator {
        let open = self.open_cells(colour);
        let offsets = self.tables.offsets.iter();
        let stepped = offsets.map(|&offset| (open.stepped_back(offset), anchors.stepped_back(offset)));
        let allowed = match self.last_placed(colour) {
            _ if self.is_out(colour) => CellSet::EMPTY,
            None if !self.is_being_set_up => self.tables.board.ground,
            _ => self.tables.board.cells,
        };
        MoveGenerator { tables: self.tables, stepped: stepped.collect(), allowed }
    }

    /// The colour's pieces that have a legal placement.
    pub fn fitting_pieces(&self, colour: Colour) -> impl Iterator<Item = Piece> {
        let room = self.move_generator(colour);
        self.pieces_left(colour).filter(move |&piece| room.fits(piece))
    }

    /// The cells that the colour can cover with its next move.
    pub fn next_cover(&self, colour: Colour) -> CellSet {
        let room = self.move_generator(colour);
        self.pieces_left(colour).fold(CellSet::EMPTY, |cells, piece| cells | room.cover(piece))
    }

    /// The cells that the colour can cover in one move, within two, and so on, if the others leave it alone. Beyond
    /// one move it is generous: it lets a piece be used again. In 3D it stops at one.
    pub fn reach(&self, colour: Colour) -> Vec<CellSet> {
        let mut anchors = self.anchors(colour);
        let mut layers = Vec::<CellSet>::new();
        let moves: u8 = self.pieces_left(colour).map(|piece| self.copies_left(colour, piece)).sum();
        for _ in 0..self.tables.space().foreseeable(moves) {
            let room = self.move_generator_from(colour, anchors);
            let before = layers.last().copied().unwrap_or_default();
            let cells = self.pieces_left(colour).fold(before, |cells, piece| cells | room.cover(piece));
            if cells == before {
                break;
            }
            anchors = (cells - before)
                .iter()
                .fold(CellSet::EMPTY, |all, cell| all | self.tables.board.corners(cell));
            layers.push(cells);
        }
        layers
    }

    pub fn can_place(&self, colour: Colour) -> bool {
        let has_single = self.pieces_left(colour).next().is_some_and(|piece| self.tables.size(piece) == 1);
        if has_single && !self.is_out(colour) {
            // It fits on any anchor. Every move of a stored game comes by here.
            return !self.anchors(colour).is_empty();
        }
        self.fitting_pieces(colour).next().is_some()
    }

    /// The colour's legal placements, were it on turn.
    pub fn legal_placements(&self, colour: Colour) -> Vec<Placement> {
        let room = self.move_generator(colour);
        let mut placements = Vec::with_capacity(1024);
        for piece in self.pieces_left(colour) {
            room.add_placements(piece, &mut placements);
        }
        placements
    }
}
