//! The rules, one by one, as a person would check them. The generator is tested against this.

use super::{Breach, Cell, CellSet, Colour, Placement, Point, Position, Reason, Refusal};

impl Position {
    /// Whether the colour could make this placement, were it on turn.
    pub fn check(&self, colour: Colour, placement: Placement) -> Result<(), Refusal> {
        self.check_free(colour, placement)?;
        if !self.tables.is_solid() {
            return self.check_touching(colour, placement);
        }
        self.check_stacking(colour, placement)?;
        // Only in 3D can room open for a colour that has had none.
        if self.is_out(colour) { Err(self.refuse(Reason::Turn, Vec::new(), Vec::new())) } else { Ok(()) }
    }

    /// Whether the colour holds the piece, and its cells are on the board and free.
    pub(super) fn check_free(&self, colour: Colour, placement: Placement) -> Result<(), Refusal> {
        let (tables, board) = (self.tables, &self.tables.board);
        let outside: Vec<Point> = tables.points(placement).filter(|&at| board.cell(at).is_none()).collect();
        if !outside.is_empty() || self.copies_left(colour, tables.piece(placement)) == 0 {
            return Err(self.refuse(Reason::Piece, outside, Vec::new()));
        }
        let taken = tables.cells(placement).collect::<CellSet>() & self.occupied();
        if !taken.is_empty() {
            return Err(self.refuse(Reason::Occupied, board.points(taken).collect(), Vec::new()));
        }
        Ok(())
    }

    pub(super) fn refuse(&self, reason: Reason, at_fault: Vec<Point>, against: Vec<Point>) -> Refusal {
        Refusal { breach: Breach { reason, is_solid: self.tables.is_solid() }, at_fault, against }
    }

    fn check_touching(&self, colour: Colour, placement: Placement) -> Result<(), Refusal> {
        let (tables, board, own) = (self.tables, &self.tables.board, self.covered(colour));
        let cells: CellSet = tables.cells(placement).collect();
        let touching = |neighbours: &dyn Fn(Cell) -> CellSet| -> CellSet {
            tables.cells(placement).filter(|&cell| !(neighbours(cell) & own).is_empty()).collect()
        };
        let refuse = |reason, at_fault, against| {
            Err(self.refuse(reason, board.points(at_fault).collect(), board.points(against).collect()))
        };

        if own.is_empty() {
            let starts = self.start_cells(colour);
            return if (cells & starts).is_empty() { refuse(Reason::Start, cells, starts) } else { Ok(()) };
        }
        let at_sides = touching(&|cell| board.sides(cell));
        if !at_sides.is_empty() {
            let beside = at_sides.iter().fold(CellSet::EMPTY, |all, cell| all | board.sides(cell));
            return refuse(Reason::Edge, at_sides, beside & own);
        }
        if touching(&|cell| board.corners(cell)).is_empty() {
            return refuse(Reason::Corner, cells, self.anchors(colour));
        }
        Ok(())
    }
}
