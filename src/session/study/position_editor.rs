//! The position editor, in which a position is set up piece by piece.

use crate::formats::hash::id_of_text;
use crate::game::{Level, Participants, Record};
use crate::rules::{Colour, Game, Point, Setup, Turn};

/// A command to the position editor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PositionEdit {
    Add(Turn),
    Remove(Turn),
    /// Selects the colour whose pieces are being added.
    SelectColour(Colour),
    /// Sets the colour on turn.
    SetTurn(Colour),
    Clear,
    /// Switches to another setup, and restores the pieces that were last placed with the same kit.
    SwitchSetup(Setup),
    Undo,
    /// Sets the level of the computers that the position will be played out against.
    SetOpponentLevel(Level),
}

/// A position being set up, with its undo history.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PositionEditor {
    /// The position. Its pieces are presets, and the setup's first colour is the one on turn.
    pub record: Record,
    /// The colour whose pieces are being added.
    pub selected_colour: Colour,
    /// The level of the computers that the position will be played out against.
    pub level: Level,
    /// Whether the last edit was refused, as when the piece to remove has another on top of it.
    pub is_blocked: bool,
    /// The earlier positions, most recent last.
    undo_stack: Vec<Record>,
}

/// Builds a game with `pieces` as presets, or `None` if a piece has no room or no support. The presets are
/// sorted by colour, as a game record lists them, so that they survive export and import unchanged.
fn game_with_presets(setup: Setup, game: &Game, pieces: &[Turn]) -> Option<Game> {
    let mut presets: Vec<_> = game.as_moves(pieces).collect();
    presets.sort_by_key(|&(colour, _)| colour);
    Game::with_presets(setup, &presets).ok()
}

impl PositionEditor {
    /// Starts from all the pieces on a record's board. Of the participants, only the paints are kept.
    pub fn of(record: &Record) -> Self {
        let game = record.game();
        let first = match game.to_move() {
            Some(colour) if !game.turns().is_empty() => colour,
            _ => game.setup().first,
        };
        let setup = Setup { first, ..*game.setup() };
        let participants = Participants {
            paints: record.participants.paints.clone(),
            ..Participants::with_defaults(&setup)
        };
        let game = game_with_presets(setup, game, game.pieces()).unwrap_or_else(|| Game::new(setup));
        let record = Record::new(game, participants).into_study();
        Self {
            record,
            selected_colour: first,
            level: Level::QUICK,
            is_blocked: false,
            undo_stack: Vec::new(),
        }
    }

    /// Puts an earlier draft on the undo stack, unless it equals the current position.
    pub fn push_earlier_draft(&mut self, draft: Option<Record>) {
        let Some(draft) = draft else { return };
        let record = Self::of(&draft).record;
        if record != self.record {
            self.undo_stack.push(record);
        }
    }

    pub fn game(&self) -> &Game {
        self.record.game()
    }

    pub fn can_undo(&self) -> bool {
        !self.undo_stack.is_empty()
    }

    /// The position to show, with the placement rules loosened so that any piece can be added.
    pub fn position(&self) -> Record {
        let game = self.game().as_being_set_up(self.selected_colour);
        let mut record = Record::from_tree(game, self.record.participants.clone(), Default::default());
        record.is_study = true;
        record
    }

    /// The colours that have no legal move in the position.
    pub fn stuck_colours(&self) -> impl Iterator<Item = Colour> {
        let position = self.game().position();
        position.colours().filter(|&colour| !position.can_place(colour))
    }

    /// The topmost piece in a column of the board.
    pub fn top_piece_at(&self, column: Point) -> Option<Turn> {
        let tables = self.game().tables();
        let top = |turn: &Turn| {
            tables.points(turn.placement).filter(|cell| cell.column() == column).map(|cell| cell.z).max()
        };
        self.game().pieces().iter().copied().filter(|turn| top(turn).is_some()).max_by_key(top)
    }

    pub fn apply(&mut self, change: PositionEdit) {
        let setup = *self.game().setup();
        let mut pieces = self.game().pieces().to_vec();
        self.is_blocked = false;
        match change {
            PositionEdit::Add(turn) => {
                pieces.push(turn);
                self.rebuild(setup, &pieces);
            }
            PositionEdit::Remove(turn) => {
                pieces.retain(|&other| other != turn);
                self.rebuild(setup, &pieces);
            }
            PositionEdit::Clear => self.rebuild(setup, &[]),
            PositionEdit::SetTurn(first) => self.rebuild(Setup { first, ..setup }, &pieces),
            PositionEdit::SelectColour(colour) => self.selected_colour = colour,
            PositionEdit::SetOpponentLevel(level) => self.level = level,
            PositionEdit::SwitchSetup(other) => self.switch_setup(other),
            PositionEdit::Undo => {
                if let Some(record) = self.undo_stack.pop() {
                    self.set_record(record);
                }
            }
        }
    }

    /// Replaces the position with `pieces`, or sets `is_blocked` if they cannot all be placed.
    fn rebuild(&mut self, setup: Setup, pieces: &[Turn]) {
        match game_with_presets(setup, self.game(), pieces) {
            Some(game) => self.replace(self.record.study_of(game)),
            None => self.is_blocked = true,
        }
    }

    /// Switches to another setup, and restores the pieces that were last placed with the same kit.
    fn switch_setup(&mut self, setup: Setup) {
        let has_same_kit = |game: &&Game| std::ptr::eq(game.tables(), setup.variant.kit.tables());
        let last_with_kit =
            self.undo_stack.iter().chain([&self.record]).map(Record::game).rfind(has_same_kit);
        let kept = last_with_kit.and_then(|game| {
            game_with_presets(Setup { first: game.setup().first, ..setup }, game, game.pieces())
        });
        self.replace(Record::with_guests(kept.unwrap_or_else(|| Game::new(setup))).into_study());
    }

    /// Makes `record` the current position, as an undoable step.
    fn replace(&mut self, record: Record) {
        if record != self.record {
            self.undo_stack.push(self.record.clone());
            self.set_record(record);
        }
    }

    /// Makes `record` the current position, and keeps the selected colour if the new setup has it.
    fn set_record(&mut self, record: Record) {
        self.selected_colour =
            record.game().setup().colour(self.selected_colour.number().into()).unwrap_or(Colour::FIRST);
        self.record = record;
    }

    /// Turns the position into a study. The id is a hash of the content, so the same position always gives
    /// the same study.
    pub fn to_study(&self) -> Record {
        let mut study = self.record.clone();
        study.id = id_of_text(&study.to_text());
        study
    }

    /// Turns the position into a game, with a person on turn and computers in the other seats. `None` if no
    /// colour can move.
    pub fn to_game(&self) -> Option<Record> {
        let person = self.game().placer(self.game().to_move()?);
        let mut participants = self.record.participants.clone();
        for (seat, player) in participants.players.iter_mut().enumerate() {
            player.set_level((seat != person).then_some(self.level));
        }
        Some(Record::new(self.game().clone(), participants))
    }
}
