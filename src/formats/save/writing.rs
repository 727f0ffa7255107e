//! Writes a record as a save.

use serde_json::Number;

use super::{
    FORMAT, PERSON_LETTER, Save, SavedDeletion, SavedEdits, SavedNotes, SavedPlayer, SavedResult, VERSION,
};
use crate::formats::json::{level_number, timing_numbers, to_json};
use crate::game::{
    Author, AwaitedGame, Date, Deletion, EditHistory, GameOutcome, MoveNode, Notes, Play, Record, turn_text,
};
use crate::rules::{Colour, Game};
use crate::words::Word;

impl Record {
    /// Serialises the record as a save of the latest version.
    pub fn to_text(&self) -> String {
        let game = self.game();
        let setup = game.setup();
        let participants = &self.participants;
        let moves: Vec<String> = self.main_line_turns().map(|turn| turn_text::write(game, turn)).collect();
        let plays: Vec<Play> = self.tree().nodes().filter_map(|node| node.play).collect();
        let is_seated = plays.len() == moves.len() && are_by_their_seats(self, &plays);
        let (levels, by) = if is_seated { Default::default() } else { encode_authors(&plays) };
        let sides = setup.sides().len();
        let series = &participants.series;
        let tally = [&series.games].into_iter().chain(&series.wins[..participants.players.len()]);
        to_json(&Save {
            format: FORMAT.to_owned(),
            version: VERSION,
            id: self.id.clone(),
            started: date_text(self.started),
            updated: date_text(self.date),
            revision: self.revision,
            game: setup.variant.name.to_owned(),
            seating: setup.seating.word().to_owned(),
            scoring: setup.scoring.word().to_owned(),
            free_start: (!setup.free_start).then_some(false),
            first: (setup.first != Colour::FIRST).then(|| setup.first.number().into()),
            drew_lots: participants.drew_lots,
            around_table: participants.around_table,
            study: self.is_study,
            players: players(self),
            paints: participants.paints.iter().map(|paint| paint.word().to_owned()).collect(),
            ended_early: self.final_outcome().is_some_and(|outcome| outcome.is_early),
            result: self.final_outcome().map(|outcome| result(self, outcome)),
            played: self.moves_reached() as u32,
            reopenings: self.reopenings,
            copied: self.is_copy,
            analysed: self.was_analysed,
            unclaimed: participants.is_unclaimed,
            awaits: self.awaited_games.iter().map(awaited_text).collect(),
            series: series.goal.map_or("", Word::word).to_owned(),
            tally: tally.copied().filter(|_| series.games > 0).collect(),
            timing: timing_numbers(participants.timing),
            spent: self.clocks.spent.clone(),
            running: self.clocks.running,
            timeouts: self
                .clocks
                .timeouts
                .iter()
                .flat_map(|timeout| [timeout.colour.number().into(), timeout.moves as u32])
                .collect(),
            extras: self.extras.clone(),
            presets: game.presets().iter().map(|&turn| turn_text::write(game, turn)).collect(),
            levels,
            by,
            seconds: encode_timestamps(self.started, &plays),
            comments: Vec::new(),
            deleted: self.deletions.iter().map(|deletion| saved_deletion(game, deletion, sides)).collect(),
            notes: all_notes(self.tree().nodes(), sides),
            variations: numbered_moves(game, self.tree().nodes().skip(1 + moves.len())),
            moves,
        })
    }
}

fn date_text(date: Option<Date>) -> String {
    date.as_ref().map(Date::to_string).unwrap_or_default()
}

fn players(record: &Record) -> Vec<SavedPlayer> {
    let mut players: Vec<_> = record.participants.players.iter().map(SavedPlayer::of).collect();
    for (seat, player) in players.iter_mut().enumerate() {
        player.matched |= record.is_seat_matched(seat);
    }
    players
}

/// Formats one entry of a save's `awaits`.
fn awaited_text(AwaitedGame { id, winners }: &AwaitedGame) -> String {
    match winners {
        Some(winners) => {
            format!("{id} {}", String::from_iter(winners.map(|has_won| if has_won { '1' } else { '0' })))
        }
        None => id.clone(),
    }
}

/// Formats each node's move, prefixed with its move number.
fn numbered_moves<'a>(game: &Game, nodes: impl Iterator<Item = &'a MoveNode>) -> Vec<String> {
    nodes
        .filter_map(|node| Some(format!("{} {}", node.depth, turn_text::write(game, node.play?.turn))))
        .collect()
}

fn saved_deletion(game: &Game, deletion: &Deletion, sides: usize) -> SavedDeletion {
    let plays: Vec<Play> = deletion.nodes.iter().filter_map(|node| node.play).collect();
    let (levels, by) = encode_authors(&plays);
    SavedDeletion {
        at: deletion.at.timestamp(),
        first: deletion.first as u32,
        rank: deletion.rank as u32,
        levels,
        by,
        notes: all_notes(deletion.nodes.iter(), sides),
        line: numbered_moves(game, deletion.nodes.iter()),
    }
}

fn all_notes<'a>(nodes: impl Iterator<Item = &'a MoveNode>, sides: usize) -> Vec<SavedNotes> {
    let noted = nodes.zip(0..).filter(|(node, _)| node.notes != Notes::default());
    noted.map(|(node, number)| saved_notes(number, &node.notes, sides)).collect()
}

fn saved_notes(node: u32, notes: &Notes, sides: usize) -> SavedNotes {
    let review = notes.review.as_ref();
    SavedNotes {
        node,
        comment: notes.comment.clone(),
        mark: notes.mark_text().to_owned(),
        comment_edits: saved_edits(&notes.comment_history),
        mark_edits: saved_edits(&notes.mark_history),
        name: notes.name.clone(),
        name_edits: saved_edits(&notes.name_history),
        leads: review.map(|review| review.leads[..sides].into()).unwrap_or_default(),
        loss: review.map_or(0, |review| review.loss.into()),
        best: review.map(|review| review.best.clone()).unwrap_or_default(),
        replies: review.map(|review| review.replies.clone()).unwrap_or_default(),
        gain: review.map_or(0, |review| review.gain),
        sgf: notes.raw_sgf.clone(),
        extras: notes.extras.clone(),
    }
}

fn saved_edits(history: &EditHistory) -> Option<SavedEdits> {
    (*history != EditHistory::default()).then(|| SavedEdits {
        at: history.edited.map(|at| at.timestamp_millis()),
        replaces: history.replaces.iter().copied().collect(),
    })
}

fn result(record: &Record, outcome: &GameOutcome) -> SavedResult {
    let mut standings = outcome.standings.clone();
    standings.sort_by_key(|standing| standing.side.players[0]);
    let players = &record.participants.players;
    let seats = (0..players.len()).map(|player| record.seat_level(player));
    let are_the_same = seats.clone().eq(players.iter().map(|player| player.level()));
    SavedResult {
        halves: standings.iter().map(|standing| standing.doubled_score as i16).collect(),
        places: standings.iter().map(|standing| standing.place as u32).collect(),
        helped: (0..).zip(record.helped_seats()).filter(|&(_, had)| had).map(|(seat, _)| seat).collect(),
        void: !record.counts_in_stats(),
        seats: seats.filter(|_| !are_the_same).map(|level| level.map(level_number)).collect(),
    }
}

/// Whether every move of a line was made unhelped by the occupant of its seat, so that `by` can be left out.
fn are_by_their_seats(record: &Record, line: &[Play]) -> bool {
    let game = record.game();
    line.iter().enumerate().all(|(index, play)| {
        let colour = play.turn.colour;
        let earlier = game.presets().iter().chain(line[..index].iter().map(|play| &play.turn));
        let seat = game.setup().placer(colour, || earlier.filter(|turn| turn.colour == colour).count());
        !play.is_helped && play.author == Author::from_level(record.participants.players[seat].level())
    })
}

/// Encodes who made each move, as a save's `levels` and `by` fields.
fn encode_authors(plays: &[Play]) -> (Vec<Number>, String) {
    let mut known = vec![Author::Person];
    let mut by = String::new();
    for play in plays {
        if !known.contains(&play.author) {
            known.push(play.author);
        }
        let place = known.iter().position(|&author| author == play.author).unwrap_or(0);
        let letter = char::from((PERSON_LETTER + place as u8).min(b'z'));
        by.push(if play.is_helped { letter.to_ascii_uppercase() } else { letter });
    }
    (known.into_iter().filter_map(Author::level).map(level_number).collect(), by)
}

/// Encodes the moves' timestamps as differences, leaving out trailing moves that have none.
fn encode_timestamps(started: Option<Date>, plays: &[Play]) -> Vec<Option<i64>> {
    let timed = plays.iter().rposition(|play| play.made_at.is_some()).map_or(0, |last| last + 1);
    let mut last = started.map_or(0, |date| date.to_timestamp().timestamp());
    let since_last = |play: &Play| {
        let at = play.made_at?.timestamp();
        Some(at - std::mem::replace(&mut last, at))
    };
    plays[..timed].iter().map(since_last).collect()
}
