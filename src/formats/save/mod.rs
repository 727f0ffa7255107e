//! The JSON format in which a game is saved. Every version can be read, and the latest is written.

mod main_line;
mod reading;
mod summary;
mod writing;

pub(crate) use main_line::read_played_moves;
use serde::{Deserialize, Serialize};
use serde_json::Number;
pub(crate) use summary::{
    DATE_CHARS, GameStatus, GameSummary, RESULT_CHARS, ResultSummary, read_date, read_summary, without_moves,
};

use super::json::is_default;
use super::player::SavedPlayer;
use crate::game::UnknownFields;

pub(super) const FORMAT: &str = "hjorne-game";
const VERSION: u32 = 3;
/// The bytes by which a save may exceed its [limit](super::Limit::Save) and still load. The limit is enforced when
/// studying or merging, but playing on adds a little more, and that game must still open.
const SIZE_ALLOWANCE: usize = 64 * super::KILOBYTE;
/// The letter for a person's move in a save's `by` field. The following letters stand for the entries of `levels`,
/// and upper case marks a helped move.
const PERSON_LETTER: u8 = b'a';

/// The JSON layout of a saved game. The fields that summaries need come first, up to `played`, and the moves come
/// last, so that a truncated save can be salvaged. Nodes are numbered in order through the root, `moves` and
/// `variations`.
#[derive(Serialize, Deserialize)]
struct Save {
    format: String,
    version: u32,
    id: String,
    started: String,
    updated: String,
    revision: u32,
    /// The name of the variant.
    game: String,
    seating: String,
    scoring: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    free_start: Option<bool>,
    /// The number of the colour that moves first. `None` means 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    first: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    drew_lots: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    around_table: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    study: bool,
    players: Vec<SavedPlayer>,
    paints: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    ended_early: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<SavedResult>,
    /// The number of `moves` that are on the board. The rest can be redone.
    played: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    reopenings: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    copied: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    analysed: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    unclaimed: bool,
    /// The goal of the series, or an empty string.
    #[serde(default, skip_serializing_if = "is_default")]
    series: String,
    /// The number of earlier games in the series, followed by each player's wins.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tally: Vec<u32>,
    /// The games whose results may still change the tally. Each is an id, followed, if the tally includes its result,
    /// by a space and a digit for each player: 1 for a winner.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    awaits: Vec<String>,
    /// The time control: `[seconds]` for an hourglass, or `[seconds, increment]` for a clock.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    timing: Vec<u32>,
    /// The clock time spent on each move, in tenths of a second.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    spent: Vec<u32>,
    /// The clock time spent on the current turn, in tenths of a second.
    #[serde(default, skip_serializing_if = "is_default")]
    running: u32,
    /// A flat list of pairs: a colour's number, and the number of moves after which its time ran out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    timeouts: Vec<u32>,
    #[serde(flatten)]
    extras: UnknownFields,
    /// The pieces on the board at the start.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    presets: Vec<String>,
    /// The computer levels that `by` refers to.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    levels: Vec<Number>,
    /// The author of each move, as one letter (see [`PERSON_LETTER`]). Empty if every move was made unhelped by the occupant
    /// of its seat.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    by: String,
    /// The timestamp of each move, as seconds since the previous move that has one, or since the start.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    seconds: Vec<Option<i64>>,
    /// The comments of a version 2 save. Each begins with the number of moves before it.
    #[serde(default, skip_serializing)]
    comments: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    deleted: Vec<SavedDeletion>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    notes: Vec<SavedNotes>,
    /// The moves off the main line, in pre-order. Each begins with its move number.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    variations: Vec<String>,
    moves: Vec<String>,
}

/// The JSON layout of a game's result. Sides are listed in the order of their first players.
#[derive(Serialize, Deserialize)]
struct SavedResult {
    /// Each side's score, in half points.
    halves: Vec<i16>,
    places: Vec<u32>,
    /// The seats, from 0, whose players had help.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    helped: Vec<u32>,
    /// Whether the game is excluded from the statistics.
    #[serde(default, skip_serializing_if = "is_default")]
    void: bool,
    /// The computer level that each seat has now. Empty if the seats are as they were played.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    seats: Vec<Option<Number>>,
}

/// The JSON layout of one node's notes.
#[derive(Serialize, Deserialize)]
struct SavedNotes {
    node: u32,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    comment: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    mark: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    comment_edits: Option<SavedEdits>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mark_edits: Option<SavedEdits>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    name_edits: Option<SavedEdits>,
    /// The review's expected lead for each side, in tenths of a point. Empty if the move has not been reviewed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    leads: Vec<i16>,
    #[serde(default, skip_serializing_if = "is_default")]
    loss: u32,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    best: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    replies: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    gain: u16,
    /// Raw SGF text from an imported record.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    sgf: Vec<String>,
    #[serde(flatten)]
    extras: UnknownFields,
}

/// The JSON layout of the edit history of a comment or mark.
#[derive(Serialize, Deserialize)]
struct SavedEdits {
    /// The time of the last edit, in milliseconds since 1970.
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<i64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    replaces: Vec<u32>,
}

/// The JSON layout of a deleted line. Its nodes are numbered in order through the root and `line`.
#[derive(Serialize, Deserialize)]
struct SavedDeletion {
    /// The time of the deletion, in seconds since 1970.
    at: i64,
    /// The number of the first deleted node. Earlier nodes are the path to it.
    first: u32,
    /// The index that the first deleted move had among its siblings.
    rank: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    levels: Vec<Number>,
    by: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    notes: Vec<SavedNotes>,
    /// The moves, written as a save's `variations` are.
    line: Vec<String>,
}

/// Whether a save may be waiting for the result of the game with this id. This is a text search, with no parsing.
pub(crate) fn may_await(text: &str, id: &str) -> bool {
    text.split_once("\"awaits\":[")
        .and_then(|(_, rest)| rest.split_once(']'))
        .is_some_and(|(ids, _)| ids.contains(id))
}

/// Whether a save is a study, by a text search. Quotes inside strings are escaped, so no name or comment can match.
pub(crate) fn is_study(text: &str) -> bool {
    text.contains(",\"study\":true,\"players\":")
}

/// Whether a review has found a better move anywhere in this save. This is a text search, with no parsing.
pub(crate) fn may_have_mistakes(text: &str) -> bool {
    text.contains("\"best\":")
}
