//! Parses one record, and replays its main line through the rules.

use super::moves::{cells_of, is_pass, setup_colour_label};
use super::omitted::Omissions;
use super::root::{self, Root};
use super::syntax::{Property, Token, Tokens};
use super::variations::{self, BranchPoints};
use super::{label, notes};
use crate::formats::{DamagedGame, FormatError, Limit};
use crate::game::{NodeId, Notes, Record};
use crate::rules::{Colour, Game, Move, Refusal, Setup};

/// The parser's state while it replays a record's main line.
struct MainLineReader<'a> {
    record: Record,
    /// The pieces of the position being set up. It is `Some` from a set-up node until the next move.
    presets: Option<Vec<(Colour, Move)>>,
    /// The colour on turn, as given by a `PL` property.
    first: Option<Colour>,
    /// The notes of the current node. They belong to the node's move, even if they are written before it.
    notes: Notes,
    /// Whether the node that is being read has a move.
    has_move: bool,
    /// The number of nodes seen so far, including the root.
    nodes: usize,
    branch_points: BranchPoints,
    /// The number of moves seen so far, for error messages.
    moves: usize,
    /// The number of set-up pieces added or removed so far, which is limited.
    preset_changes: usize,
    omitted: &'a mut Omissions,
}

/// Parses the text of one game. `syntax_error` is an error that was already found just after this text.
pub(super) fn read(
    game: &str,
    syntax_error: Option<FormatError>,
    omitted: &mut Omissions,
) -> Result<Record, DamagedGame> {
    let root = Root::read(game).map_err(|problem| match (problem, &syntax_error) {
        (FormatError::MissingGameName, Some(syntax_error)) => syntax_error.clone(),
        (problem, _) => problem,
    })?;
    let mut reader = MainLineReader::new(root.to_empty_record(), omitted);
    let mut tokens = Tokens::at(game, 0);
    let problem = reader.read_main_line(&mut tokens).err().or(syntax_error);
    let MainLineReader { record, branch_points, .. } = reader;
    let mut record = root.complete(record);
    let Some(problem) = problem else {
        variations::read(&mut record, tokens, branch_points, omitted);
        return Ok(record);
    };
    // An early end applies to the whole record, so the salvaged part can still be played on.
    if record.ended_early() {
        record.reopen();
    }
    let has_pieces = !record.game().pieces().is_empty();
    Err(DamagedGame { problem, salvaged: has_pieces.then(|| Box::new(record)) })
}

impl<'a> MainLineReader<'a> {
    fn new(record: Record, omitted: &'a mut Omissions) -> Self {
        Self {
            record,
            presets: None,
            first: None,
            notes: Notes::default(),
            has_move: false,
            nodes: 0,
            branch_points: BranchPoints::new(),
            moves: 0,
            preset_changes: 0,
            omitted,
        }
    }

    fn colour(&self, label: &str) -> Option<Colour> {
        label::index(label, self.record.game().tables().kit.colours).map(|index| Colour::ALL[index])
    }

    /// Replays the main line, which is everything before the first closing bracket.
    fn read_main_line(&mut self, tokens: &mut Tokens) -> Result<(), FormatError> {
        loop {
            match tokens.next() {
                Some(Token::Property(property)) => self.apply_property(property)?,
                Some(Token::Node) => {
                    self.flush_notes();
                    self.nodes += 1;
                }
                Some(Token::Open) => {
                    self.branch_points.push(Some(if self.presets.is_some() {
                        0
                    } else {
                        self.record.moves_played()
                    }));
                }
                Some(Token::Close) => {
                    tokens.step_back();
                    break;
                }
                Some(Token::Stray(_)) | None => break,
            }
        }
        self.restart_from_presets(None)?;
        self.flush_notes();
        Ok(())
    }

    /// Applies one property of the current node.
    fn apply_property(&mut self, property: Property) -> Result<(), FormatError> {
        if label::is_colour(property.name) {
            return self.play(property);
        } else if let Some(label) = setup_colour_label(property) {
            return self.change_presets(Some(self.colour(label).ok_or(FormatError::Malformed)?), property);
        } else if property.is("AE") {
            return self.change_presets(None, property);
        } else if property.is("PL") {
            self.first = self.colour(property.text().trim());
        }
        notes::read_property(&mut self.notes, property);
        Ok(())
    }

    /// Attaches the notes of the node just read to the last move, or to the root.
    fn flush_notes(&mut self) {
        let mut node_notes = std::mem::take(&mut self.notes);
        let node = if self.presets.is_some() { NodeId::ROOT } else { self.record.cursor() };
        if node == NodeId::ROOT {
            node_notes.raw_sgf.retain(|property| !root::is_regenerated(property));
            if self.nodes == 1 {
                notes::read_name(&mut node_notes);
            }
        }
        let has_move = std::mem::take(&mut self.has_move);
        if !has_move && self.nodes > 1 {
            node_notes = notes::without_move(node_notes);
        }
        notes::append(self.record.notes_mut(node), node_notes);
    }

    /// Adds set-up pieces of a colour, or removes pieces if `colour` is `None`.
    fn change_presets(&mut self, colour: Option<Colour>, property: Property) -> Result<(), FormatError> {
        self.branch_points.fill(None);
        let game = self.record.game();
        let presets = self.presets.get_or_insert_with(|| {
            self.omitted.early_moves |= !game.turns().is_empty();
            game.as_moves(game.pieces()).collect()
        });
        for value in property.values() {
            self.preset_changes += 1;
            Limit::PresetChanges.check(self.preset_changes)?;
            let cells: Move = cells_of([value].into_iter()).parse().map_err(|_| FormatError::Malformed)?;
            match colour {
                Some(colour) => presets.push((colour, cells)),
                None => presets.retain(|preset| preset.1 != cells),
            }
        }
        Ok(())
    }

    /// Restarts the game from the pending set-up position, or from an empty board if nothing has been played. `mover`
    /// begins, unless `PL` named another colour.
    fn restart_from_presets(&mut self, mover: Option<Colour>) -> Result<(), FormatError> {
        let game = self.record.game();
        let declared_first = self.first.take();
        let Some(mut presets) = self.presets.take().or_else(|| game.pieces().is_empty().then(Vec::new))
        else {
            return Ok(());
        };
        // Presets are written grouped by colour, so sorting them makes a record survive a round trip unchanged.
        presets.sort_by_key(|&(colour, _)| colour);
        let setup = Setup { first: declared_first.or(mover).unwrap_or(Colour::FIRST), ..*game.setup() };
        let game = Game::with_presets(setup, &presets).map_err(|(colour, breach)| {
            FormatError::IllegalPreset { paint: self.record.participants.paint(colour), breach }
        })?;
        // Move the notes rather than clone them, since a record may have a thousand set-up nodes.
        let notes = std::mem::take(self.record.notes_mut(NodeId::ROOT));
        self.record = self.record.restarted(game);
        *self.record.notes_mut(NodeId::ROOT) = notes;
        Ok(())
    }

    fn play(&mut self, property: Property) -> Result<(), FormatError> {
        if is_pass(property) {
            return Ok(());
        }
        let cells = cells_of(property.values());
        self.has_move = true;
        self.moves += 1;
        let number = self.moves;
        let colour = self.colour(property.name);
        self.restart_from_presets(colour)?;
        let (colour, cells) = colour.zip(cells.parse().ok()).ok_or(FormatError::UnreadableMove { number })?;
        let paint = self.record.participants.paint(colour);
        let illegal =
            |refusal: Refusal| FormatError::IllegalMove { number, paint, breach: refusal.broken_rule };
        let turn = self.record.game().turn_of(colour, &cells).map_err(illegal)?;
        self.record.add(self.record.plain_play(turn)).map_err(illegal)
    }
}
