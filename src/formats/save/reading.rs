//! Loads a record from a save. The moves are replayed through the rules, so a loaded game is always legal.

use serde_json::Number;

use super::summary::date_of;
use super::{
    FORMAT, PERSON_LETTER, SIZE_ALLOWANCE, Save, SavedDeletion, SavedEdits, SavedNotes, SavedPlayer,
    SavedResult, VERSION,
};
use crate::formats::id::is_valid_id;
use crate::formats::json::{FormatHeader, from_json, parse_level, parse_timing, parse_word};
use crate::formats::player::strength;
use crate::formats::{DamagedGame, FormatError, Limit, blksgf};
use crate::game::{
    Author, AwaitedGame, ClockState, Date, Deletion, EditHistory, LineValidator, Mark, MoveNode, MoveReview,
    Notes, Paint, Participants, Play, Player, Record, Series, SeriesGoal, Strength, Timestamp, Tree,
    turn_text,
};
use crate::rules::{Forfeit, Game, Setup, Standing, Variant};
use crate::words::Word;

impl Record {
    /// Parses a save. On failure, the error holds whatever part of the game could be salvaged.
    pub fn from_text(text: &str) -> Result<Self, DamagedGame> {
        Limit::Save.check(text.len().saturating_sub(SIZE_ALLOWANCE))?;
        match Save::parse(text) {
            Ok(save) => save.replay(true),
            Err(FormatError::Truncated) => Err(salvage(text)),
            Err(problem) => Err(problem.into()),
        }
    }
}

/// Recovers a truncated save by closing its move list after the last complete move. That point is one of the last two
/// quotes, or the list's opening bracket.
fn salvage(text: &str) -> DamagedGame {
    let ends = text.rmatch_indices(['"', '[']).take(2);
    let save = ends.map(|(index, _)| Save::parse(&[&text[..=index], "]}"].concat())).find_map(Result::ok);
    DamagedGame {
        problem: FormatError::Truncated,
        salvaged: save.and_then(|save| save.replay(false).err()?.salvaged),
    }
}

impl SavedNotes {
    fn notes(&self, sides: usize) -> Notes {
        let review = (self.leads.len() == sides).then(|| MoveReview {
            leads: std::array::from_fn(|side| self.leads.get(side).copied().unwrap_or(0)),
            loss: self.loss as u16,
            best: self.best.clone(),
            replies: self.replies.clone(),
            gain: self.gain,
        });
        let Self { comment, sgf, extras, .. } = self;
        let mut notes = Notes {
            comment: comment.clone(),
            comment_history: self.comment_edits.as_ref().map(SavedEdits::history).unwrap_or_default(),
            mark: Mark::from_word(&self.mark),
            mark_history: self.mark_edits.as_ref().map(SavedEdits::history).unwrap_or_default(),
            name: self.name.clone(),
            name_history: self.name_edits.as_ref().map(SavedEdits::history).unwrap_or_default(),
            review,
            raw_sgf: sgf.clone(),
            extras: extras.clone(),
        };
        // Earlier releases stored a record's name as raw SGF.
        if self.node == 0 {
            blksgf::read_name(&mut notes);
        }
        notes
    }
}

impl SavedEdits {
    fn history(&self) -> EditHistory {
        EditHistory::from_stored(self.at, self.replaces.iter().copied().collect())
    }
}

impl SavedDeletion {
    /// Rebuilds the deleted line, or returns `None` if it is damaged. `start` is the game before its first move.
    fn deletion(&self, start: &Game) -> Option<Deletion> {
        let mut nodes = vec![MoveNode::default()];
        add_numbered_moves(start, &self.line, &mut nodes)?;
        add_authors(&self.levels, &self.by, &mut nodes)?;
        add_notes(&self.notes, start.setup().sides().len(), &mut nodes)?;
        let first = self.first as usize;
        let is_one_line = first > 0
            && nodes.get(..=first)?.iter().enumerate().all(|(depth, node)| node.depth == depth)
            && nodes[first + 1..].iter().all(|node| node.depth > first);
        let at = Timestamp::from_timestamp(i64::from(u32::try_from(self.at).ok()?), 0)?;
        is_one_line.then_some(Deletion { at, nodes, first, rank: self.rank as usize })
    }
}

impl SavedResult {
    /// Rebuilds the standings, best side first. Returns `None` if the result does not fit the set-up.
    pub fn standings(&self, setup: &Setup) -> Option<Vec<Standing>> {
        let sides = setup.sides();
        let count = sides.len();
        let figures =
            self.halves.iter().zip(&self.places).filter(|(_, place)| (1..=count as u32).contains(place));
        let mut standings: Vec<Standing> = (sides.into_iter().zip(figures))
            .map(|(side, (&halves, &place))| Standing {
                side,
                doubled_score: halves.into(),
                place: place as usize,
            })
            .collect();
        standings.sort_by_key(|standing| standing.place);
        (standings.len() == count).then_some(standings)
    }

    /// Returns the computer that has each seat now. Returns `None` if the result does not say, which means that the
    /// seats are as they were played.
    fn seats(&self, players: &[SavedPlayer]) -> Option<Vec<Option<Strength>>> {
        if self.seats.len() != players.len() {
            return None;
        }
        self.seats
            .iter()
            .zip(players)
            .map(|(level, player)| strength(level.as_ref(), player.matched).ok())
            .collect()
    }
}

impl Save {
    /// Parses the JSON of a save, and checks its format and version.
    pub(super) fn parse(text: &str) -> Result<Self, FormatError> {
        let save = from_json::<Self>(text);
        // A later version need not have this one's fields.
        let label = match &save {
            Ok(save) => FormatHeader { format: save.format.clone(), version: save.version },
            Err(_) => from_json(text)?,
        };
        label.check(FORMAT, VERSION).and(save)
    }

    pub(super) fn setup(&self) -> Result<Setup, FormatError> {
        let exact = Variant::all().find(|variant| variant.name == self.game);
        let variant =
            exact.map_or_else(|| Variant::named(&self.game), Ok).map_err(FormatError::UnknownGame)?;
        let seating = parse_word(&self.seating)?;
        let players = self.players.len();
        if !variant.edition.variants().any(|variant| variant.seats(players)) {
            return Err(FormatError::PlayerCount(variant.edition, players));
        }
        if !variant.seatings.contains(&seating) || variant.players(seating) != players {
            return Err(FormatError::Malformed);
        }
        Ok(Setup {
            variant,
            seating,
            scoring: parse_word(&self.scoring)?,
            free_start: self.free_start.unwrap_or(true),
            first: Setup::new(variant).colour(self.first.unwrap_or(1)).ok_or(FormatError::Malformed)?,
        })
    }

    pub(super) fn participants(&self, variant: &Variant) -> Result<Participants, FormatError> {
        let players = self.players.iter().map(SavedPlayer::player).collect::<Result<_, _>>()?;
        let paints: Vec<Paint> = self.paints.iter().map(|word| parse_word(word)).collect::<Result<_, _>>()?;
        if !Paint::are_valid_for(&paints, variant) {
            return Err(FormatError::Malformed);
        }
        let mut series = Series { goal: SeriesGoal::from_word(&self.series), ..Series::default() };
        if let Some((games, wins)) = self.tally.split_first().filter(|(games, _)| **games > 0) {
            series.games = *games;
            for (own, &stored) in series.wins[..self.players.len()].iter_mut().zip(wins) {
                *own = stored;
            }
        }
        Ok(Participants {
            players,
            paints,
            around_table: self.around_table,
            drew_lots: self.drew_lots,
            is_unclaimed: self.unclaimed,
            timing: parse_timing(&self.timing)?,
            series,
        })
    }

    fn times(&self, setup: &Setup) -> Option<ClockState> {
        let timeout =
            |pair: &[u32]| Some(Forfeit { colour: setup.colour(pair[0])?, moves: *pair.get(1)? as usize });
        let timeouts = self.timeouts.chunks(2).map(timeout).collect::<Option<_>>()?;
        Some(ClockState { spent: self.spent.clone(), running: self.running, timeouts })
    }

    /// Builds the record by replaying the save's moves. `is_whole` is false if the save was truncated.
    fn replay(self, is_whole: bool) -> Result<Record, DamagedGame> {
        let setup = self.setup()?;
        let participants = self.participants(setup.variant)?;
        let presets: Option<Vec<_>> = self.presets.iter().map(|text| turn_text::read(&setup, text)).collect();
        let presets = presets.filter(|_| is_valid_id(&self.id)).ok_or(FormatError::Malformed)?;
        let mut game = Game::with_presets(setup, &presets).map_err(|(colour, breach)| {
            FormatError::IllegalPreset { paint: participants.paint(colour), breach }
        })?;
        let played = self.played as usize;
        let is_whole = is_whole && played <= self.moves.len();

        // Errors are collected rather than returned, so that as much as possible of a damaged save is salvaged.
        let main_line = self
            .play_main_line(&mut game, &participants)
            .and(is_whole.then_some(()).ok_or(FormatError::Truncated));
        let mut nodes = vec![MoveNode::default()];
        for (&turn, seat) in game.turns().iter().zip(game.placers()) {
            let play = Play::plain(turn, Author::from_level(participants.players[seat].level()));
            nodes.push(MoveNode { depth: nodes.len(), play: Some(play), notes: Notes::default() });
        }
        let moves = main_line.and_then(|()| {
            add_numbered_moves(&game, &self.variations, &mut nodes).ok_or(FormatError::Malformed)
        });
        let details = [
            add_authors(&self.levels, &self.by, &mut nodes),
            self.add_times(&mut nodes),
            self.add_comments(&mut nodes),
            add_notes(&self.notes, setup.sides().len(), &mut nodes),
        ];
        let validity = moves.and(details.into_iter().collect::<Option<()>>().ok_or(FormatError::Malformed));

        let tree = Tree::from_nodes(nodes, game.turns().len());
        if played < game.turns().len() {
            game = game.after(played);
        }
        let mut record = Record::from_tree(game, participants, tree);
        record.is_study = self.study;
        record.started = self.started.parse().ok();
        record.is_copy = self.copied || has_copied_moves(&record);
        record.was_analysed = self.analysed;
        if !self.deleted.is_empty() {
            let start = record.game().after(0);
            record.deletions = self.deleted.iter().filter_map(|saved| saved.deletion(&start)).collect();
        }
        let are_times_sound = self.times(&setup).is_some_and(|times| record.restore_clocks(times));
        let validity = validity.and(are_times_sound.then_some(()).ok_or(FormatError::Malformed));
        self.restore_result(&mut record, validity.is_ok());
        record.date = date_of(self.version, self.revision, &self.started, &self.updated);
        record.awaited_games = self.awaits.iter().map(|text| awaited_game(text)).collect();
        record.id = self.id;
        record.revision = self.revision;
        record.reopenings = self.reopenings;
        record.extras = self.extras;
        match validity {
            Ok(()) => Ok(record),
            Err(problem) => Err(DamagedGame { problem, salvaged: Some(Box::new(record)) }),
        }
    }

    fn play_main_line(&self, game: &mut Game, participants: &Participants) -> Result<(), FormatError> {
        // From version 2, a save may be of a record in which a colour passes though it could place.
        let play = if self.version == 1 { Game::play_in_turn } else { Game::play_as };
        for (text, number) in self.moves.iter().zip(1..) {
            let (colour, cells) =
                turn_text::read(game.setup(), text).ok_or(FormatError::UnreadableMove { number })?;
            let illegal =
                |breach| FormatError::IllegalMove { number, paint: participants.paint(colour), breach };
            play(game, colour, &cells).map_err(|refusal| illegal(refusal.broken_rule))?;
        }
        Ok(())
    }

    /// Sets the timestamps of the moves from `seconds`. Returns `None` if one is out of range.
    fn add_times(&self, nodes: &mut [MoveNode]) -> Option<()> {
        let mut last = self.started.parse().map_or(0, |date: Date| date.to_timestamp().timestamp());
        for (play, seconds) in plays(nodes).zip(&self.seconds) {
            if let Some(seconds) = seconds {
                last = last.checked_add(*seconds)?;
                play.made_at = Some(Timestamp::from_timestamp(last, 0)?);
            }
        }
        Some(())
    }

    /// Reads the comments of version 2.
    fn add_comments(&self, nodes: &mut [MoveNode]) -> Option<()> {
        for text in &self.comments {
            let (moves, comment) = text.split_once(' ')?;
            // Version 2 kept the comments of moves that were gone.
            if let Some(node) = nodes.get_mut(moves.parse::<usize>().ok()?) {
                comment.clone_into(&mut node.notes.comment);
            }
        }
        Some(())
    }

    /// Restores a finished game's stored result, or computes one from the board if none is stored.
    fn restore_result(&self, record: &mut Record, is_sound: bool) {
        let is_played_out = record.game().to_move().is_none();
        if self.study || !(is_played_out || self.ended_early && is_sound) {
            return;
        }
        let stored = self.result.as_ref().filter(|_| is_sound);
        let standings = stored.and_then(|result| result.standings(record.game().setup()));
        let seats = stored.and_then(|result| result.seats(&self.players));
        let seated = || record.participants.players.iter().map(Player::strength).collect();
        let seats = seats.unwrap_or_else(seated);
        let was_counted = record.is_staged() && stored.is_some_and(|result| !result.void);
        record.restore_outcome(standings.unwrap_or_else(|| record.standings()), seats, was_counted);
    }
}

/// Parses one entry of a save's `awaits`.
fn awaited_game(text: &str) -> AwaitedGame {
    let (id, digits) =
        text.split_once(' ').map_or((text, None), |(id, digits)| (id, Some(digits.as_bytes())));
    let winners = digits.map(|digits| std::array::from_fn(|player| digits.get(player) == Some(&b'1')));
    AwaitedGame { id: id.to_owned(), winners }
}

/// Detects a copied game that an earlier release saved without `copied`: its first move is older than the game
/// itself.
fn has_copied_moves(record: &Record) -> bool {
    let first = record.tree().nodes().find_map(|node| node.play).filter(|play| play.is_helped);
    let times = first.and_then(|play| play.made_at).zip(record.started);
    times.is_some_and(|(made, started)| made.timestamp() < started.to_timestamp().timestamp())
}

/// Parses moves that each begin with their move number, and appends them to `nodes`. The first branches off from
/// `game`. Returns `None` at a malformed or illegal move.
fn add_numbered_moves(game: &Game, texts: &[String], nodes: &mut Vec<MoveNode>) -> Option<()> {
    if texts.is_empty() {
        return Some(());
    }
    let mut validator = LineValidator::new(game);
    for text in texts {
        let (number, turn) = text.split_once(' ')?;
        let depth: usize = number.parse().ok()?;
        let (colour, cells) = turn_text::read(game.setup(), turn)?;
        let turn = game.turn_of(colour, &cells).ok()?;
        validator.try_play(depth.checked_sub(1)?, turn)?;
        nodes.push(MoveNode::plain(depth, turn));
    }
    Some(())
}

/// Sets each move's author and help flag from a save's `levels` and `by`.
fn add_authors(levels: &[Number], by: &str, nodes: &mut [MoveNode]) -> Option<()> {
    for (play, letter) in plays(nodes).zip(by.bytes()) {
        let place = letter
            .to_ascii_lowercase()
            .checked_sub(PERSON_LETTER)
            .filter(|_| letter.is_ascii_alphabetic())?;
        play.author = match usize::from(place).checked_sub(1) {
            Some(computer) => Author::Computer(parse_level(levels.get(computer)?).ok()?),
            None => Author::Person,
        };
        play.is_helped = letter.is_ascii_uppercase();
    }
    Some(())
}

fn add_notes(notes: &[SavedNotes], sides: usize, nodes: &mut [MoveNode]) -> Option<()> {
    for saved in notes {
        nodes.get_mut(saved.node as usize)?.notes = saved.notes(sides);
    }
    Some(())
}

fn plays(nodes: &mut [MoveNode]) -> impl Iterator<Item = &mut Play> {
    nodes.iter_mut().filter_map(|node| node.play.as_mut())
}
