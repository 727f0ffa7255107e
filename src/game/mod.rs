//! A game as people play it: the tree of moves, the seats and who controls them, the dates and the outcome.

mod analysis;
mod book;
mod by_link;
mod clocks;
mod compliment;
mod copies;
mod date;
mod edit_history;
mod eligibility;
mod face;
mod level;
mod line_validator;
mod lineup;
mod notes;
mod occupant;
mod outcome;
mod paint;
mod participants;
mod person;
mod player;
mod points;
mod rating;
mod record;
mod roster;
mod seat_change;
mod series;
mod series_state;
#[cfg(test)]
pub(crate) mod tests;
mod time_control;
mod tree;
pub(crate) mod turn_text;
mod turns;

pub(crate) use analysis::{Analysis, AnalysisLine};
pub(crate) use book::{Book, BookName, MAX_BOOK_DEPTH, is_opening};
pub(crate) use clocks::MS_PER_TENTH;
pub(crate) use compliment::Compliment;
pub(crate) use date::{Date, TimeZone, Timestamp, utc};
pub(crate) use edit_history::{EditHistory, fingerprints};
pub(crate) use face::{Face, Mood};
pub(crate) use level::Level;
pub(crate) use line_validator::LineValidator;
pub(crate) use lineup::{Lineup, LineupChoice, LineupKind, LineupSeat, MAX_PLAYERS, RequestedOptions};
pub(crate) use notes::{MAX_STUDY_NAME_CHARS, Mark, MarkTiebreak, MoveReview, Notes, PARAGRAPH_BREAK};
pub(crate) use occupant::{Human, MAX_NAME_CHARS, Occupant, Picture, Strength};
pub(crate) use outcome::GameOutcome;
pub(crate) use paint::Paint;
pub(crate) use participants::Participants;
pub(crate) use person::{Aids, Person, normalise_name};
pub(crate) use player::{MAX_HEAD_START, Player};
pub(crate) use rating::Rating;
pub(crate) use record::{Record, new_id};
pub(crate) use roster::{MAX_PEOPLE, NamesakeAnswers, NamesakePair, Roster, RosterChanges, RosterError};
pub(crate) use series::{SeriesScore, is_win};
pub(crate) use series_state::{AwaitedGame, Series, SeriesGoal};
pub(crate) use time_control::{ClockState, TimeControl};
pub(crate) use tree::{Author, Deletion, MoveNode, NodeId, Play, Tree};

/// JSON fields that a later release wrote and this one does not know. They are kept and written back unchanged.
pub(crate) type UnknownFields = serde_json::Map<String, serde_json::Value>;
