//! The rules, one by one, as a person would check them. The generator is tested against this.

use super::{Cell, CellSet, Colour, Placement, Position, Reason, Refusal};

impl Position {
    /// Whether the colour could make this placement, were it on turn.
    pub fn check(&self, colour: Colour, placement: Placement) -> Result<(), Refusal> {
        let (tables, own) = (self.tables, self.covered(colour));
        let cells: CellSet = tables.cells(placement).collect();
        let touching = |neighbours: &dyn Fn(Cell) -> CellSet| -> CellSet {
            tables.cells(placement).filter(|&cell| !(neighbours(cell) & own).is_empty()).collect()
        };

        if self.copies_left(colour, tables.piece(placement)) == 0 {
            return Err(Refusal::new(Reason::Piece, cells, CellSet::EMPTY));
        }
        let taken = cells & self.occupied();
        if !taken.is_empty() {
            return Err(Refusal::new(Reason::Occupied, taken, CellSet::EMPTY));
        }
        if own.is_empty() {
            let starts = self.start_cells(colour);
            let missed = (cells & starts).is_empty();
            return if missed { Err(Refusal::new(Reason::Start, cells, starts)) } else { Ok(()) };
        }
        let at_sides = touching(&|cell| tables.board.sides(cell));
        if !at_sides.is_empty() {
            let beside = at_sides.iter().fold(CellSet::EMPTY, |all, cell| all | tables.board.sides(cell));
            return Err(Refusal::new(Reason::Edge, at_sides, beside & own));
        }
        if touching(&|cell| tables.board.corners(cell)).is_empty() {
            return Err(Refusal::new(Reason::Corner, cells, self.anchors(colour)));
        }
        Ok(())
    }
}
