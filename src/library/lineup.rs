//! Storing the line-up for the next game, and the id of the game that was last started.
//!
//! Earlier releases stored both as saves with no moves, under other keys. Those keys are removed whenever the line-up
//! is stored, so anything found under them is the newest data, perhaps just written by a tab that runs an old release.

use super::Library;
use super::store::{LAST_STARTED, LINEUP, OLD_DRAFT, OLD_LINEUP};
use crate::game::{Lineup, Record};

impl Library {
    /// The stored line-up for the next game, or `None` if there is none or it cannot be parsed.
    pub fn lineup(&self) -> Option<Lineup> {
        match self.old_save(OLD_DRAFT).or_else(|| self.old_save(OLD_LINEUP)) {
            Some(record) => Some(Lineup::from_record(&record)),
            None => Lineup::from_text(&self.read(LINEUP)?).ok(),
        }
    }

    /// Stores the line-up if there is room now. A line-up is easily chosen again, so it is never queued and evicts
    /// nothing.
    pub fn set_lineup(&self, lineup: &Lineup) {
        if !self.unsaved.is_empty() {
            return;
        }
        if let Some(started) = self.old_save(OLD_LINEUP)
            && !self.store.set(LAST_STARTED, &started.id)
        {
            return;
        }
        self.store_lineup(&self.lineup_text(lineup));
    }

    /// The id of the game that was last started on this device. That game may have been deleted since.
    pub fn last_started_id(&self) -> Option<String> {
        self.old_save(OLD_LINEUP).map(|record| record.id).or_else(|| self.read(LAST_STARTED))
    }

    /// Stores the line-up of a game that has just been started, now or as soon as there is room.
    pub fn save_lineup(&mut self, lineup: &Lineup) {
        let text = self.lineup_text(lineup);
        self.unsaved.shift_remove(LINEUP);
        if !self.unsaved.is_empty() || !self.store_lineup(&text) {
            self.queue_write(LINEUP, text);
        }
    }

    /// Serialises a line-up on top of the stored one.
    fn lineup_text(&self, lineup: &Lineup) -> String {
        lineup.to_text(&self.read(LINEUP).unwrap_or_default())
    }

    /// Reads a line-up that an earlier release stored as a save with no moves. A line-up that this tab is still waiting
    /// to store is newer, so there is then none.
    fn old_save(&self, key: &str) -> Option<Record> {
        if self.unsaved.contains_key(LINEUP) {
            return None;
        }
        Record::from_text(&self.store.get(key)?).ok()
    }

    /// Writes the line-up's text to the store, and returns whether it fitted. Only then are the earlier releases' keys
    /// removed, or a full store would lose both.
    pub(super) fn store_lineup(&self, text: &str) -> bool {
        let is_stored = self.store.set(LINEUP, text);
        if is_stored {
            self.store.remove(OLD_DRAFT);
            self.store.remove(OLD_LINEUP);
        }
        is_stored
    }
}
