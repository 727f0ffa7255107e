//! Persistent storage of the games, roster, settings and progress on this device. No move is ever lost, except by
//! deleting its game.

mod achievements;
mod backup;
mod clearing;
mod deleting;
mod filter;
mod game_index;
mod head_starts;
pub(crate) mod honours;
pub(crate) mod import;
mod import_report;
pub(crate) mod ladder;
mod lineup;
mod listing;
mod matching;
mod merging;
mod namesakes;
mod open_game;
mod own_games;
mod people;
mod period;
mod preferences;
mod search_terms;
mod series;
pub(crate) mod standings;
mod store;
mod studies;
#[cfg(test)]
pub(crate) mod tests;
mod writing;

use std::cell::Cell;
use std::collections::HashSet;
use std::rc::Rc;

pub(crate) use backup::ImportCounts;
pub(crate) use clearing::{BackupManifest, ClearableCount};
pub(crate) use deleting::{DELETED_RETENTION_DAYS, DeletedGame};
use fastrand::Rng;
pub(crate) use filter::{CardFormatter, Completion, GameFilter};
pub(crate) use game_index::{GameIndex, PlayerKey};
pub(crate) use import_report::ImportReport;
use indexmap::IndexMap;
pub(crate) use listing::GameEntry;
pub(crate) use merging::MergeOutcome;
pub(crate) use namesakes::MAX_ROSTER_BYTES;
use open_game::OpenGame;
pub(crate) use open_game::SyncOutcome;
pub(crate) use own_games::{OwnGames, PositionResults, ResultTally};
pub(crate) use people::RosterProblem;
pub(crate) use period::Period;
pub(crate) use store::{Store, game_key};
pub(crate) use studies::{can_be_changed, can_be_stored};
use writing::PendingWrite;

pub(crate) use crate::formats::ExerciseProgress;
use crate::game::{Roster, Timestamp};

/// One browser tab's access to the stored data. It queues the writes that the store rejects, and merges them with what
/// other tabs write.
pub(crate) struct Library {
    /// The time of the event that is being handled.
    pub now: Timestamp,
    /// The source of new ids.
    random: Rng,

    // The store.
    store: Box<dyn Store>,
    /// The queued writes by key, which the store has not accepted yet. Reads look here first.
    unsaved: IndexMap<String, PendingWrite>,

    // Games.
    /// The game that this tab is playing.
    open: Option<OpenGame>,
    /// The ids of games that conflicted with another tab's copy and were split in two, until the player is told.
    forked_ids: HashSet<String>,
    /// How many deleted games were evicted before they expired, since the player last dismissed the notice about it.
    evicted: Cell<usize>,
    import_report: Option<ImportReport>,

    // People.
    roster: Rc<Roster>,
    /// The text that `roster` was parsed from, for detecting changes.
    roster_text: Option<String>,
    /// A problem with the roster that the player has not been told about yet.
    pub roster_problem: Option<RosterProblem>,
}

impl Library {
    pub fn new(store: Box<dyn Store>, seed: u64, now: Timestamp) -> Self {
        let mut library = Self {
            store,
            now,
            random: Rng::with_seed(seed),
            unsaved: IndexMap::new(),
            open: None,
            forked_ids: HashSet::new(),
            roster: Rc::default(),
            roster_text: None,
            roster_problem: None,
            evicted: Cell::new(0),
            import_report: None,
        };
        library.read_roster();
        library
    }

    /// Removes a key from the store, and drops any queued write to it.
    fn remove(&mut self, key: &str) {
        self.unsaved.shift_remove(key);
        self.store.remove(key);
    }
}
