//! What each colour can still do in one position: the cells that it can reach, and the pieces that it can place.

use crate::rules::{CellSet, Colour, Piece, Placement, Position, Space, Turn};

/// A position, with each colour's reach.
#[derive(Clone)]
pub(super) struct Prospects {
    pub position: Position,
    /// [`Position::reach`] for each colour.
    reaches: Vec<Vec<CellSet>>,
}

impl Prospects {
    pub fn after(position: &Position, turn: Turn) -> Self {
        let position = placed(position, turn);
        Self { reaches: position.colours().map(|colour| position.reach(colour)).collect(), position }
    }

    /// An upper bound on the cells that the colour can cover within this many moves. It is exact for one move.
    pub fn within(&self, colour: Colour, moves: usize) -> CellSet {
        self.reaches[colour.index()].iter().take(moves).next_back().copied().unwrap_or_default()
    }

    /// The cells that the colour covers, and an upper bound on those within its reach.
    pub fn room(&self, colour: Colour) -> CellSet {
        self.position.covered(colour) | self.within(colour, 2)
    }

    pub fn room_size(&self, colour: Colour) -> usize {
        self.room(colour).len()
    }

    /// Those of the cells that the colour really can cover in two moves. [`Self::within`] is too generous to show,
    /// because it lets a piece be used twice, or lie beside the one before it.
    pub fn reachable(&self, colour: Colour, cells: CellSet) -> CellSet {
        let tables = self.position.tables;
        let mut unreached = cells - self.within(colour, 1);
        let approaches = self.approaches(colour, unreached);
        for placement in self.position.legal_placements(colour) {
            if !unreached.is_empty() && tables.cells(placement).any(|cell| approaches.contains(cell)) {
                unreached = unreached - placed(&self.position, Turn { colour, placement }).next_cover(colour);
            }
        }
        cells - unreached
    }

    /// The cells that touch, at a corner, a cell that is near enough to one of these to lie in the same piece. Only a
    /// move that covers one of them can lead to these cells.
    fn approaches(&self, colour: Colour, cells: CellSet) -> CellSet {
        let tables = self.position.tables;
        let open = self.position.open_cells(colour);
        let largest = self.position.pieces_left(colour).map(|piece| tables.size(piece)).max().unwrap_or(0);
        let near = (1..largest).fold(cells, |near, _| near | (tables.board.beside(near) & open));
        near.iter().fold(CellSet::EMPTY, |all, cell| all | tables.board.corners(cell))
    }

    /// A legal placement of a piece that the colour holds, if it has one.
    pub fn place_for(&self, colour: Colour, piece: Piece) -> Option<Placement> {
        let mut placements = Vec::new();
        self.position.move_generator(colour).add_placements(piece, &mut placements);
        placements.first().copied().filter(|_| self.position.copies_left(colour, piece) > 0)
    }

    /// The colour's pieces that have no place. On a flat board they will never have one, whatever is played. In 3D any
    /// move may make one.
    pub fn stranded(&self, colour: Colour) -> impl Iterator<Item = Piece> {
        let tables = self.position.tables;
        let area = self.within(colour, usize::MAX);
        let lies_in_area = move |orientation| {
            let origins = tables.orientation_data(orientation).origins & area;
            origins
                .iter()
                .any(|origin| tables.cells(Placement { orientation, origin }).all(|cell| area.contains(cell)))
        };
        self.position.pieces_left(colour).filter(move |&piece| match tables.space() {
            Space::Flat => !tables.orientations(piece).any(lies_in_area),
            Space::Stacked => self.place_for(colour, piece).is_none(),
        })
    }

    /// The total size of the colour's stranded pieces.
    pub fn stranded_cells(&self, colour: Colour) -> usize {
        let copies = |piece| usize::from(self.position.copies_left(colour, piece));
        self.stranded(colour).map(|piece| copies(piece) * self.position.tables.size(piece)).sum()
    }
}

/// The position after a legal move.
pub(super) fn placed(position: &Position, turn: Turn) -> Position {
    let mut after = position.clone();
    after.place(turn.colour, turn.placement);
    after
}
