//! All legal moves, fast: an orientation is tried at every position of the board at once.
//!
//! An origin is legal when each of the piece's cells is open and one is an anchor. Sliding the open cells and
//! the anchors back by each cell's offset turns that into a few ANDs and ORs of whole boards. In 3D the open cells
//! are the lowest free one of each column, and only the piece's underside need lie in them.

use super::{CellSet, Colour, Orientation, Piece, Placement, Position, Tables};

/// One colour's room on the board, ready to try pieces in.
pub(crate) struct Room {
    tables: &'static Tables,
    /// For each offset, the open cells and the anchors, stepped back by it.
    stepped: Vec<(CellSet, CellSet)>,
    /// Where a piece may have its first cell, which is also its lowest.
    allowed: CellSet,
}

impl Room {
    /// Where this orientation's first cell may lie.
    pub fn origins(&self, orientation: Orientation) -> CellSet {
        let form = self.tables.form(orientation);
        let (mut fitting, mut anchored) = (form.origins & self.allowed, CellSet::EMPTY);
        form.underside.iter().for_each(|&step| fitting &= self.stepped[usize::from(step)].0);
        form.steps.iter().for_each(|&step| anchored |= self.stepped[usize::from(step)].1);
        fitting & anchored
    }

    pub fn fits(&self, piece: Piece) -> bool {
        self.tables.orientations(piece).any(|orientation| !self.origins(orientation).is_empty())
    }

    pub fn add_placements(&self, piece: Piece, placements: &mut Vec<Placement>) {
        for orientation in self.tables.orientations(piece) {
            self.origins(orientation)
                .iter()
                .for_each(|origin| placements.push(Placement { orientation, origin }));
        }
    }
}

impl Position {
    pub fn room(&self, colour: Colour) -> Room {
        let (open, anchors) = (self.open_cells(colour), self.anchors(colour));
        let offsets = self.tables.offsets.iter();
        let stepped = offsets.map(|&offset| (open.stepped_back(offset), anchors.stepped_back(offset)));
        let allowed = match self.last_placed(colour) {
            _ if self.is_out(colour) => CellSet::EMPTY,
            None => self.tables.board.ground,
            Some(_) => self.tables.board.cells,
        };
        Room { tables: self.tables, stepped: stepped.collect(), allowed }
    }

    /// The colour's pieces that have a legal placement.
    pub fn fitting_pieces(&self, colour: Colour) -> impl Iterator<Item = Piece> {
        let room = self.room(colour);
        self.pieces_left(colour).filter(move |&piece| room.fits(piece))
    }

    pub fn can_place(&self, colour: Colour) -> bool {
        self.fitting_pieces(colour).next().is_some()
    }

    /// The colour's legal placements, were it on turn.
    pub fn legal_placements(&self, colour: Colour) -> Vec<Placement> {
        let room = self.room(colour);
        let mut placements = Vec::with_capacity(1024);
        self.pieces_left(colour).for_each(|piece| room.add_placements(piece, &mut placements));
        placements
    }
}
