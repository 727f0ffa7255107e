//! The board and the hands at one moment, and whose turn it is.

use super::colour::MAX_COLOURS;
use super::{CellSet, Colour, Piece, PieceSet, Placement, Tables};

const MAX_SHAPES: usize = 22;

/// All that the rules know of one colour.
#[derive(Clone, Debug, Default, PartialEq)]
struct ColourState {
    covered: CellSet,
    beside: CellSet,
    at_corners: CellSet,
    hand: [u8; MAX_SHAPES],
    last: Option<Placement>,
    /// Its turn came, and it could not place.
    out: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Position {
    pub tables: &'static Tables,
    free_start: bool,
    /// It is being set up: a piece may lie wherever it has room and support.
    pub is_being_set_up: bool,
    occupied: CellSet,
    colour_states: [ColourState; MAX_COLOURS],
    to_move: Option<Colour>,
}

impl Position {
    pub fn new(tables: &'static Tables, free_start: bool, first: Colour) -> Self {
        let mut colour_states: [ColourState; MAX_COLOURS] = Default::default();
        for state in &mut colour_states[..tables.kit.colours] {
            state.hand[..tables.kit.shapes.len()].fill(tables.kit.copies);
        }
        let free_start = free_start || !tables.kit.has_own_starts();
        Self {
            tables,
            free_start,
            is_being_set_up: false,
            occupied: CellSet::EMPTY,
            colour_states,
            to_move: Some(first),
        }
    }

    fn colour_state(&self, colour: Colour) -> &ColourState {
        &self.colour_states[colour.index()]
    }

    pub fn colours(&self) -> impl Iterator<Item = Colour> + use<> {
        Colour::ALL.into_iter().take(self.tables.kit.colours)
    }

    /// `None` once no colour can place.
    pub fn to_move(&self) -> Option<Colour> {
        self.to_move
    }

    /// This position, with a colour that can place on turn.
    pub fn with_turn(&self, colour: Colour) -> Self {
        Self { to_move: Some(colour), ..self.clone() }
    }

    pub fn occupied(&self) -> CellSet {
        self.occupied
    }

    pub fn covered(&self, colour: Colour) -> CellSet {
        self.colour_state(colour).covered
    }

    pub fn last_placed(&self, colour: Colour) -> Option<Placement> {
        self.colour_state(colour).last
    }

    /// Whether the colour's turn has come and gone with nothing to place.
    pub fn is_out(&self, colour: Colour) -> bool {
        self.colour_state(colour).out
    }

    pub fn copies_left(&self, colour: Colour, piece: Piece) -> u8 {
        self.colour_state(colour).hand[piece.index()]
    }

    pub fn pieces_left(&self, colour: Colour) -> impl Iterator<Item = Piece> {
        self.tables.pieces().filter(move |&piece| self.copies_left(colour, piece) > 0)
    }

    /// The free start cells that the colour's first piece may cover.
    pub fn start_cells(&self, colour: Colour) -> CellSet {
        let starts = self.tables.starts.iter().enumerate();
        let allowed = starts.filter(|&(index, _)| self.free_start || index == colour.index());
        allowed.map(|(_, &cell)| cell).collect::<CellSet>() - self.occupied
    }

    /// The cells that share a side with the colour.
    pub(super) fn beside(&self, colour: Colour) -> CellSet {
        self.colour_state(colour).beside
    }

    /// The cells that share a corner with the colour.
    pub(super) fn at_corners(&self, colour: Colour) -> CellSet {
        self.colour_state(colour).at_corners
    }

    /// Makes a move that is known to be legal, and passes the turn to the next colour that can place.
    pub fn place(&mut self, colour: Colour, placement: Placement) {
        self.put(colour, placement);
        self.offer_turn(colour.followers(self.tables.kit.colours));
    }

    /// Puts a colour out although it could place.
    pub(super) fn forfeit(&mut self, colour: Colour) {
        self.colour_states[colour.index()].out = true;
        if self.to_move == Some(colour) {
            self.offer_turn(colour.followers(self.tables.kit.colours));
        }
    }

    /// Takes a piece from the hand to the board, and leaves the turn where it is.
    pub(super) fn put(&mut self, colour: Colour, placement: Placement) {
        let tables = self.tables;
        let state = &mut self.colour_states[colour.index()];
        for cell in tables.cells(placement) {
            self.occupied.insert(cell);
            state.covered.insert(cell);
            state.beside |= tables.board.sides(cell);
            state.at_corners |= tables.board.corners(cell);
        }
        state.hand[tables.piece(placement).index()] -= 1;
        state.last = Some(placement);
    }

    /// Takes every piece that is not in `kept` out of the colour's hand.
    pub(super) fn restrict_hand(&mut self, colour: Colour, kept: PieceSet) {
        for piece in self.tables.pieces().filter(|&piece| !kept.contains(piece)) {
            self.colour_states[colour.index()].hand[piece.index()] = 0;
        }
    }

    /// The first of these that can place gets the turn. Those before it are out.
    pub(super) fn offer_turn(&mut self, mut colours: impl Iterator<Item = Colour>) {
        self.to_move = colours.find(|&next| {
            let out = self.is_out(next) || !self.can_place(next);
            self.colour_states[next.index()].out = out;
            !out
        });
    }
}
