//! The messages between the page and its worker, which travel as JSON.
//!
//! The worker's files keep their names from build to build, so a page may meet an older or newer worker. For that
//! reason moves are named by their cells, a field whose meaning changes gets a new name, and each side treats a
//! message that it cannot parse as a failure. The names of fields and variants here are the JSON keys.

use serde::{Deserialize, Serialize};

/// Identifies a question, so that late messages about an earlier one can be ignored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct RequestId(pub u32);

/// A message from the page to the worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PageMessage {
    /// Starts a search, and stops any that is running.
    Go(RequestId, Box<WireQuestion>),
    /// Cancels the running search.
    Stop,
}

/// A message from the worker to the page. Each `Go` gets any number of `Progress` and `Analysis` messages, and then
/// one of `Answer`, `Stopped`, `Refused` and `NoNetwork`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum WorkerMessage {
    /// The job is still running. The page relies on this to know that the worker is alive.
    Progress(RequestId, WireProgress),
    /// What a study has found so far.
    #[serde(rename = "outlook")]
    Analysis(RequestId, WireAnalysis),
    Answer(RequestId, WireAnswer),
    /// The search was cancelled before it had an answer.
    Stopped(RequestId),
    /// The question is not about a legal game, or has no answer.
    Refused(RequestId),
    /// The network that the search needs could not be loaded.
    NoNetwork(RequestId, NetworkFault),
    /// The message that was received could not be parsed.
    Unreadable,
}

/// The wire form of a question.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct WireQuestion {
    pub variant: String,
    pub seating: String,
    pub scoring: String,
    pub free_start: bool,
    /// The number of the colour that moves first.
    pub first: u32,
    pub presets: Vec<WireTurn>,
    pub turns: Vec<WireTurn>,
    /// The numbers of the colours that are out. The moves alone do not show a colour whose time has run out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub out: Vec<u32>,
    pub ask: WireKind,
    pub seed: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_limit: Option<u32>,
}

/// The wire form of a turn: the colour's number and the move's cells.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct WireTurn(pub u32, pub String);

/// The wire form of a question's kind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum WireKind {
    /// A move at this whole level.
    Move(u8),
    /// A move at this level in tenths.
    MoveTenths(u8),
    Coach(WireTurn),
    /// A review of this move.
    Judge(WireTurn),
    /// A deep review of this move.
    Check(WireTurn),
    Study,
}

/// A move's cells, and how often a search has visited it.
pub(crate) type Vote = (String, u32);

/// The wire form of a running search's progress.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct WireProgress {
    /// How many nodes have been searched.
    pub nodes: u32,
    /// The milliseconds since the question arrived, by the worker's clock.
    #[serde(default)]
    pub ms: u32,
    /// Whether the search is still waiting for its network.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub loading: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub votes: Vec<Vote>,
}

/// The wire form of an analysis.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct WireAnalysis {
    pub lines: Vec<WireLine>,
    /// For each cell, each colour's chance of owning it, in percent.
    pub owners: Vec<[u8; 4]>,
    /// Whether the lines are solved, and not estimated.
    pub exact: bool,
}

/// One line of an analysis, sent as a JSON array: each move's cells, each side's lead, and the first move's visits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct WireLine(pub Vec<String>, pub [i32; 4], pub u32);

/// Why the worker could not use a pattern network's file.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum NetworkFault {
    Missing,
    Damaged,
}

/// The wire form of an answer.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct WireAnswer {
    pub cells: String,
    pub loss: i32,
    pub leads: [i32; 4],
    /// The expected play after the better move that a review found.
    #[serde(rename = "sequel", default, skip_serializing_if = "Vec::is_empty")]
    pub continuation: Vec<String>,
    /// The expected play after the reviewed move.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub replies: Vec<String>,
    /// How much better the reviewed move is than the obvious one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gain: Option<i32>,
    /// This worker's visit counts, which the helpers' counts are added to. If the list is empty, helpers cannot
    /// change the move.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub votes: Vec<Vote>,
}

pub(crate) fn to_json(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("a message holds nothing that JSON lacks")
}
