//! Opening, starting and saving the game that this tab plays, which another tab may be playing too.

use super::store::{CURRENT, LAST_STARTED};
use super::{GameEntry, Library, game_key};
use crate::game::{Record, new_id};

/// The open game as this tab last loaded or saved it, for detecting what has changed since.
pub(super) struct OpenGame {
    id: String,
    /// The stored text at that time.
    known_text: String,
    has_ended: bool,
    has_ended_early: bool,
}

/// The outcome of comparing this tab's copy of the open game with the stored one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SyncOutcome {
    /// No other tab had changed the game.
    Unchanged,
    /// This tab's copy was updated with what another tab stored.
    Updated,
    /// The copies conflicted, so they are stored as two games.
    KeptBoth,
}

fn has_ended_early(record: &Record) -> bool {
    record.final_outcome().is_some_and(|outcome| outcome.is_early)
}

impl Library {
    /// The id of the game that was last opened in any tab.
    pub fn current_id(&self) -> Option<String> {
        self.read(CURRENT)
    }

    /// Loads the stored copy of this tab's open game.
    pub fn open_game(&self) -> Option<Record> {
        self.load_game(self.open_id()?)?.record.ok()
    }

    /// The id of this tab's open game.
    pub fn open_id(&self) -> Option<&str> {
        self.open.as_ref().map(|open| open.id.as_str())
    }

    fn set_open(&mut self, record: &Record, known_text: String) {
        self.open = Some(OpenGame {
            id: record.id.clone(),
            known_text,
            has_ended: record.final_outcome().is_some(),
            has_ended_early: has_ended_early(record),
        });
    }

    /// Loads a stored game, and makes it the open one if it can be parsed.
    pub fn open(&mut self, id: &str) -> Option<GameEntry> {
        self.flush();
        let entry = self.load_game(id)?;
        if let Ok(record) = &entry.record {
            self.set_open(record, entry.text.clone());
            self.write(CURRENT, id.to_owned());
        }
        Some(entry)
    }

    /// Gives a new game an id, stores it and opens it. It is remembered as the last game started.
    pub fn start(&mut self, record: &mut Record) {
        record.id = new_id(&mut self.random);
        self.start_with_id(record);
    }

    /// Like [`Self::start`], for a game that already has an unused id.
    pub fn start_with_id(&mut self, record: &mut Record) {
        self.store_and_open(record);
        self.write(CURRENT, record.id.clone());
        self.write(LAST_STARTED, record.id.clone());
    }

    /// Stores a game under a new id and opens it. Whatever has the old id stays as it is.
    pub fn open_as_new(&mut self, record: &mut Record) {
        record.id = new_id(&mut self.random);
        self.store_and_open(record);
        self.write(CURRENT, record.id.clone());
    }

    /// Stores the next revision of a game, and makes it this tab's open game.
    fn store_and_open(&mut self, record: &mut Record) {
        record.revision = record.revision.saturating_add(1);
        let text = record.to_text();
        self.set_open(record, text.clone());
        self.write(&game_key(&record.id), text);
    }

    /// Stores a change to the open game. If another tab has changed it first, the two changes are merged.
    pub fn save(&mut self, record: &mut Record) -> SyncOutcome {
        let open = self.open.as_ref().filter(|open| open.id == record.id);
        let has_just_ended = open.is_some_and(|open| !open.has_ended) && record.final_outcome().is_some();
        if open.is_some_and(|open| open.has_ended_early) && !has_ended_early(record) {
            record.reopenings = record.reopenings.saturating_add(1);
        }
        if has_just_ended {
            self.settle_series(record);
        }
        let outcome = self.merge_with_stored(record, true);
        if outcome == SyncOutcome::Unchanged {
            self.store_and_open(record);
        }
        if self.forked_ids.remove(&record.id) { SyncOutcome::KeptBoth } else { outcome }
    }

    /// Updates `record` with another tab's changes to the open game, and flushes the queued writes.
    pub fn sync_open_game(&mut self, record: &mut Record) -> SyncOutcome {
        let outcome = self.merge_with_stored(record, false);
        if self.forked_ids.remove(&record.id) { SyncOutcome::KeptBoth } else { outcome }
    }

    /// Merges `own` with the stored game, if another tab has changed that, and replaces `own` with the result.
    fn merge_with_stored(&mut self, own: &mut Record, has_own_changes: bool) -> SyncOutcome {
        self.flush();
        let id = own.id.clone();
        let known_text = self.open.as_ref().filter(|open| open.id == id).map(|open| &open.known_text);
        let Some(text) = self.read(&game_key(&id)).filter(|text| Some(text) != known_text) else {
            return SyncOutcome::Unchanged;
        };
        let mut entry = self.parse_entry(&id, text);
        // A higher revision was derived from this tab's. Any other may be a concurrent write, and must be merged.
        if entry.record.as_ref().is_ok_and(|theirs| has_own_changes || theirs.revision <= own.revision) {
            own.revision = own.revision.saturating_add(has_own_changes.into());
            self.merge_own_copy(&id, own.to_text());
            self.flush();
            entry = self.load_game(&id).unwrap_or(entry);
        }
        let Ok(theirs) = entry.record else {
            self.open_as_new(own);
            return SyncOutcome::KeptBoth;
        };
        self.set_open(&theirs, entry.text);
        *own = theirs;
        SyncOutcome::Updated
    }
}
