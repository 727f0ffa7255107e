//! A game with all that is kept about it.

use super::{Company, Level, Picture};
use crate::rules::{Colour, Game, Turn};

/// The time and the chance that the pure code cannot get by itself.
pub(crate) trait Clock {
    /// The time in UTC, as `2026-12-25T10:00:00.000Z`.
    fn now(&self) -> String;
    fn random(&self) -> u64;

    fn new_id(&self) -> String {
        format!("{:012x}", self.random() & 0xffff_ffff_ffff)
    }
}

/// The length of a date with no time, which is all that a `.blksgf` record has.
pub(super) const DATE_BYTES: usize = "2026-12-25".len();
const MAX_ID_BYTES: usize = 40;

pub(super) fn is_id(text: &str) -> bool {
    (1..=MAX_ID_BYTES).contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Record {
    pub id: String,
    pub started: String,
    pub updated: String,
    /// Counts the times that it has been saved, so that a tab can tell a later copy from a rival one.
    pub revision: u32,
    pub company: Company,
    pub game: Game,
    /// Moves that were taken back. The last is the next to redo.
    pub undone: Vec<Turn>,
    pub ended_early: bool,
    /// Each with the number of moves before it.
    pub comments: Vec<(usize, String)>,
}

impl Record {
    pub fn new(game: Game, company: Company, clock: &dyn Clock) -> Self {
        let (id, started) = (clock.new_id(), clock.now());
        Self { id, updated: started.clone(), started, company, ..Self::bare(game) }
    }

    /// With no id, no date and no names.
    pub fn bare(game: Game) -> Self {
        let (id, started, updated, undone, comments) = Default::default();
        let company = Company::usual(game.setup());
        Self { id, started, updated, revision: 0, company, game, undone, ended_early: false, comments }
    }

    /// The game as it was after this many moves, with nothing to redo.
    pub fn after(&self, moves: usize) -> Self {
        let mut record = Self { game: self.game.after(moves), ended_early: false, ..self.clone() };
        record.undone.clear();
        record.comments.retain(|comment| comment.0 <= moves);
        record
    }

    pub fn comment(&self, moves: usize) -> Option<&str> {
        self.comments.iter().find(|comment| comment.0 == moves).map(|comment| comment.1.as_str())
    }

    /// When it was played: the last move, or the day that an imported record names.
    pub fn date(&self) -> &str {
        if self.started.len() == DATE_BYTES && self.is_over() { &self.started } else { &self.updated }
    }

    /// `None` when the game is over, by the rules or by agreement.
    pub fn to_move(&self) -> Option<Colour> {
        self.game.to_move().filter(|_| !self.ended_early)
    }

    /// The level of the computer that places this colour's next piece.
    pub fn level_of(&self, colour: Colour) -> Option<Level> {
        self.company.players[self.game.placer(colour)].level
    }

    pub fn level_on_turn(&self) -> Option<Level> {
        self.level_of(self.to_move()?)
    }

    pub fn is_persons_turn(&self) -> bool {
        self.to_move().is_some() && self.level_on_turn().is_none()
    }

    /// The picture of the colour's owner. The shared colour has none.
    pub fn face_of(&self, colour: Colour) -> Option<Picture> {
        self.company.players[self.game.setup().seating.owner(colour)?].face()
    }

    /// The colour whose pieces a person handles: the one on turn, or while computers move, the next that is waiting.
    pub fn acting(&self) -> Option<Colour> {
        let (on_turn, position) = (self.to_move()?, self.game.position());
        let mut in_order = on_turn.and_followers(position.tables.kit.colours);
        in_order.find(|&colour| {
            self.level_of(colour).is_none() && (colour == on_turn || position.can_place(colour))
        })
    }

    /// For each move so far, whether a person made it.
    pub fn by_persons(&self) -> impl Iterator<Item = bool> {
        self.game.placers().map(|player| self.company.players[player].level.is_none())
    }

    pub fn last_move_was_computers(&self) -> bool {
        self.by_persons().last() == Some(false)
    }

    pub fn is_over(&self) -> bool {
        self.to_move().is_none()
    }

    /// The moves played, and then those that can be redone.
    pub fn line(&self) -> impl Iterator<Item = Turn> {
        self.game.turns().iter().chain(self.undone.iter().rev()).copied()
    }

    /// Whether keeping this record loses none of the other's moves.
    pub fn includes(&self, other: &Self) -> bool {
        let mut own = self.line();
        (self.game.setup(), self.game.presets()) == (other.game.setup(), other.game.presets())
            && other.line().all(|turn| own.next() == Some(turn))
    }
}
