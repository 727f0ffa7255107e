//! A game is a set-up and a list of moves. The position follows from them.

use super::colour::MAX_COLOURS;
use super::{
    BrokenRule, Colour, Move, PieceSet, Placement, Position, Reason, Refusal, Scoring, Seating, Side, Tables,
    UnknownGame, Variant,
};

/// What the players agree on before the first move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Setup {
    pub variant: &'static Variant,
    pub seating: Seating,
    pub scoring: Scoring,
    /// Whether a colour may take any free start cell.
    pub free_start: bool,
    pub first: Colour,
}

impl Setup {
    pub fn new(variant: &'static Variant) -> Self {
        let seating = variant.seatings[0];
        Self { variant, seating, scoring: Scoring::Standard, free_start: true, first: Colour::FIRST }
    }

    pub fn players(&self) -> usize {
        self.variant.players(self.seating)
    }

    pub fn sides(&self) -> Vec<Side> {
        self.seating.sides(self.variant.kit.colours)
    }

    /// The colour with this number, if the game has one.
    pub fn colour(&self, number: u32) -> Option<Colour> {
        Colour::from_number(number.try_into().ok()?)
            .filter(|colour| colour.index() < self.variant.kit.colours)
    }

    /// The scoring that is not the players' to choose: solitaire counts the cells left, and 3D has its own.
    pub fn fixed_scoring(&self) -> Option<Scoring> {
        match self.seating {
            Seating::Solitaire => Some(Scoring::Simple),
            _ => self.variant.kit.board_shape.space().only_scoring(),
        }
    }

    pub fn scoring_in_force(&self) -> Scoring {
        self.fixed_scoring().unwrap_or(self.scoring)
    }

    /// Who places a colour that has `placed` pieces on the board. The shared one goes round from the player who began.
    pub fn placer(&self, colour: Colour, placed: impl FnOnce() -> usize) -> usize {
        let began = self.seating.owner(self.first).unwrap_or(0);
        self.seating.owner(colour).unwrap_or_else(|| (began + placed()) % self.players())
    }

    fn opening(&self) -> Position {
        Position::new(self.variant.kit.tables(), self.free_start, self.first)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub colour: Colour,
    pub placement: Placement,
}

/// A colour that places no more after so many moves, although it could.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Forfeit {
    pub colour: Colour,
    pub moves: usize,
}

/// A game in which every move has been legal. A colour that cannot place is skipped.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    setup: Setup,
    /// The pieces of a set-up position, and then those that were played.
    pieces: Vec<Turn>,
    presets: usize,
    /// The shapes that each colour may play. Only exercises restrict them, and no stored form keeps them.
    hands: [PieceSet; MAX_COLOURS],
    position: Position,
}

impl Game {
    /// Starts the game with this name, such as `Blokus` or `Blokus Duo`. Colour 1 begins, on any start cell.
    pub fn named(name: &str) -> Result<Self, UnknownGame> {
        Variant::named(name).map(Setup::new).map(Self::new)
    }

    /// The colour on turn, or `None` when the game is over.
    pub fn to_move(&self) -> Option<Colour> {
        self.position.to_move()
    }

    /// The moves of the colour on turn, in no particular order.
    pub fn legal_moves(&self) -> Vec<Move> {
        let placements = self.to_move().map(|colour| self.position.legal_placements(colour));
        placements.into_iter().flatten().map(|placement| self.tables().to_move(placement)).collect()
    }

    /// Plays for the colour on turn. A refused move changes nothing.
    pub fn play(&mut self, cells: &Move) -> Result<(), Refusal> {
        self.play_in_turn(self.to_move().unwrap_or(Colour::FIRST), cells)
    }

    /// Takes back the last move, and returns it with its colour.
    pub fn undo(&mut self) -> Option<(Colour, Move)> {
        self.take_back().map(|turn| (turn.colour, self.tables().to_move(turn.placement)))
    }

    /// The moves so far, each with its colour.
    pub fn moves(&self) -> impl Iterator<Item = (Colour, Move)> {
        self.as_moves(self.turns())
    }

    pub(crate) fn as_moves(&self, turns: &[Turn]) -> impl Iterator<Item = (Colour, Move)> {
        turns.iter().map(|turn| (turn.colour, self.tables().to_move(turn.placement)))
    }

    /// The colour's score as it stands: −1 for each cell in hand, plus any bonus. In 3D it is +1 for each
    /// cube seen from above, and −1 for each piece in hand.
    pub fn score(&self, colour: Colour) -> i32 {
        let in_game = colour.index() < self.setup.variant.kit.colours;
        if in_game { self.position.score(colour).total(self.setup.scoring_in_force()) } else { 0 }
    }

    pub(crate) fn new(setup: Setup) -> Self {
        Self {
            setup,
            pieces: Vec::new(),
            presets: 0,
            hands: [PieceSet::ALL; MAX_COLOURS],
            position: setup.opening(),
        }
    }

    /// Begins from pieces that are on the board already. They need not touch as moves must.
    pub(crate) fn with_presets(
        setup: Setup,
        presets: &[(Colour, Move)],
    ) -> Result<Self, (Colour, BrokenRule)> {
        let mut game = Self::new(setup);
        for &(colour, ref cells) in presets {
            let turn = game.turn_of(colour, cells).map_err(|refusal| (colour, refusal.broken_rule))?;
            game.position
                .check_free(colour, turn.placement)
                .map_err(|refusal| (colour, refusal.broken_rule))?;
            game.position.put(colour, turn.placement);
            game.pieces.push(turn);
        }
        if let Some(colour) = game.position.colours().find(|&colour| game.position.is_hanging(colour)) {
            return Err((colour, BrokenRule { reason: Reason::Gap, space: game.tables().space() }));
        }
        game.presets = presets.len();
        Ok(game.after(0))
    }

    /// The game before its first move, with only these shapes in each colour's hand.
    pub(crate) fn with_hands(&self, hand: impl Fn(Colour) -> PieceSet) -> Self {
        Self { hands: Colour::ALL.map(hand), ..self.clone() }.after(0)
    }

    /// The shapes that the colour may play, whether or not it has played them.
    pub(crate) fn hand(&self, colour: Colour) -> PieceSet {
        self.hands[colour.index()]
    }

    /// All of its pieces as a position that is being set up, with this colour to add the next.
    pub(crate) fn as_being_set_up(&self, colour: Colour) -> Self {
        let mut position = self.setup.opening();
        position.is_being_set_up = true;
        for turn in &self.pieces {
            position.put(turn.colour, turn.placement);
        }
        position.offer_turn(colour.and_followers(self.tables().kit.colours));
        Self { pieces: self.pieces.clone(), presets: self.pieces.len(), position, ..*self }
    }

    /// The game as it was after this many moves.
    pub(crate) fn after(&self, moves: usize) -> Self {
        self.with_turns(&self.turns()[..moves.min(self.turns().len())])
    }

    /// The same beginning with other moves, which are known to be legal.
    pub(crate) fn with_turns(&self, turns: &[Turn]) -> Self {
        self.with_forfeits(turns, &[])
    }

    /// The same beginning with other legal moves, during which some colours forfeit their remaining turns.
    pub(crate) fn with_forfeits(&self, turns: &[Turn], forfeits: &[Forfeit]) -> Self {
        let presets = self.presets();
        let mut position = self.setup.opening();
        if !presets.is_empty() || self.hands != [PieceSet::ALL; MAX_COLOURS] {
            for turn in presets {
                position.put(turn.colour, turn.placement);
            }
            for (colour, hand) in Colour::ALL.into_iter().zip(self.hands) {
                position.restrict_hand(colour, hand);
            }
            position.offer_turn(self.setup.first.and_followers(self.tables().kit.colours));
        }
        for moves in 0..=turns.len() {
            for forfeit in forfeits.iter().filter(|forfeit| forfeit.moves == moves) {
                position.forfeit(forfeit.colour);
            }
            if let Some(turn) = turns.get(moves) {
                position.place(turn.colour, turn.placement);
            }
        }
        Self { pieces: [presets, turns].concat(), position, ..*self }
    }

    pub(crate) fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn tables(&self) -> &'static Tables {
        self.position.tables
    }

    pub(crate) fn turns(&self) -> &[Turn] {
        &self.pieces[self.presets..]
    }

    pub(crate) fn presets(&self) -> &[Turn] {
        &self.pieces[..self.presets]
    }

    /// All that are on the board.
    pub(crate) fn pieces(&self) -> &[Turn] {
        &self.pieces
    }

    pub(crate) fn play_in_turn(&mut self, colour: Colour, cells: &Move) -> Result<(), Refusal> {
        if self.to_move() != Some(colour) {
            return Err(self.position.refuse(Reason::Turn, Vec::new(), Vec::new()));
        }
        self.play_as(colour, cells)
    }

    /// Plays for any colour, as GTP and records allow. Those before it in the order pass.
    pub(crate) fn play_as(&mut self, colour: Colour, cells: &Move) -> Result<(), Refusal> {
        self.place(self.turn_of(colour, cells)?)
    }

    pub(crate) fn turn_of(&self, colour: Colour, cells: &Move) -> Result<Turn, Refusal> {
        let no_piece = || self.position.refuse(Reason::Piece, Vec::new(), Vec::new());
        Ok(Turn { colour, placement: self.tables().placement(cells).ok_or_else(no_piece)? })
    }

    pub(crate) fn place(&mut self, turn: Turn) -> Result<(), Refusal> {
        self.position.check(turn.colour, turn.placement)?;
        self.position.place(turn.colour, turn.placement);
        self.pieces.push(turn);
        Ok(())
    }

    pub(crate) fn take_back(&mut self) -> Option<Turn> {
        let (&last, earlier) = self.turns().split_last()?;
        *self = self.after(earlier.len());
        Some(last)
    }

    /// These moves as turns, as far as they are legal: the first for this colour, and the rest for those on turn.
    pub(crate) fn line(&self, first: Colour, moves: &[Placement]) -> Vec<Turn> {
        let mut game = self.clone();
        let mut colour = Some(first);
        let follow = |&placement: &Placement| {
            let turn = Turn { colour: colour?, placement };
            game.place(turn).ok()?;
            colour = game.to_move();
            Some(turn)
        };
        moves.iter().map_while(follow).collect()
    }

    /// The player who places the colour's next piece.
    pub(crate) fn placer(&self, colour: Colour) -> usize {
        self.placer_after(&self.pieces, colour)
    }

    /// The index of the side whose player places the colour's next piece.
    pub(crate) fn placing_side(&self, colour: Colour) -> usize {
        self.placer(colour) % self.setup().sides().len()
    }

    /// For each move so far, the player who made it.
    pub(crate) fn placers(&self) -> impl Iterator<Item = usize> {
        let indices = self.presets..self.pieces.len();
        indices.map(|index| self.placer_after(&self.pieces[..index], self.pieces[index].colour))
    }

    fn placer_after(&self, pieces: &[Turn], colour: Colour) -> usize {
        self.setup.placer(colour, || pieces.iter().filter(|turn| turn.colour == colour).count())
    }
}
