//! Writing to a store that may be full, and that other tabs write to. Rejected writes stay queued in memory.

use super::merging::MergeSource;
use super::store::{
    CURRENT, GAME_PREFIX, LAST_STARTED, LEARNER, LINEUP, PEOPLE, PROGRESS, SETTINGS, UNREADABLE_PEOPLE,
};
use super::{Library, game_key};
use crate::formats::hash::id_of_text;
use crate::formats::{ExerciseProgress, Settings};
use crate::game::Record;

/// A queued write that the store has not accepted yet.
pub(super) struct PendingWrite {
    pub text: String,
    /// The stored value when the write was first queued. If the store holds anything else, another tab has written
    /// since, and the two must be merged.
    base: Option<String>,
    /// Whether the player has dismissed the warning that this text is not saved.
    is_acknowledged: bool,
}

impl Library {
    /// Reads a key, preferring a queued write to the stored value.
    pub(super) fn read(&self, key: &str) -> Option<String> {
        self.unsaved.get(key).map(|unsaved| unsaved.text.clone()).or_else(|| self.store.get(key))
    }

    /// Queues a write, and flushes the queue.
    pub(super) fn write(&mut self, key: &str, text: String) {
        self.queue_write(key, text);
        self.flush();
    }

    /// Queues a write for the next [`Self::flush`].
    pub(super) fn queue_write(&mut self, key: &str, text: String) {
        let earlier = self.unsaved.shift_remove(key);
        let is_acknowledged = earlier.as_ref().is_some_and(|earlier| earlier.is_acknowledged);
        let base = earlier.map_or_else(|| self.store.get(key), |earlier| earlier.base);
        if base.as_ref() != Some(&text) {
            self.unsaved.insert(key.to_owned(), PendingWrite { text, base, is_acknowledged });
        }
    }

    /// Stores the queued writes, as far as there is room. The open game goes first, and if it does not fit, nothing
    /// else is tried.
    pub fn flush(&mut self) {
        self.merge_concurrent_writes();
        if let Some(key) = self.open_id().map(game_key)
            && !self.flush_key(&key)
        {
            return;
        }
        let keys: Vec<String> = self.unsaved.keys().cloned().collect();
        for key in keys {
            self.flush_key(&key);
        }
    }

    /// Tries to store the queued write for one key. Returns whether none is left queued for that key.
    fn flush_key(&mut self, key: &str) -> bool {
        // A damaged roster is overwritten only once its copy is safe.
        if key == PEOPLE && !self.flush_key(UNREADABLE_PEOPLE) {
            return false;
        }
        let is_stored = self.unsaved.get(key).is_none_or(|unsaved| match key {
            LINEUP => self.store_lineup(&unsaved.text),
            _ => self.set_evicting(key, &unsaved.text),
        });
        if is_stored {
            self.unsaved.shift_remove(key);
        }
        is_stored
    }

    /// Merges the queued writes with whatever another tab has since stored under the same keys.
    fn merge_concurrent_writes(&mut self) {
        while let Some((key, PendingWrite { text, base, .. })) = self.take_conflicting_write() {
            match (key.strip_prefix(GAME_PREFIX), key.as_str()) {
                (Some(id), _) => self.merge_own_copy(id, text),
                (_, PROGRESS) => self.queue_progress(ExerciseProgress::from_text(&text).unwrap_or_default()),
                (_, PEOPLE) => self.merge_own_roster(&text),
                (_, SETTINGS) => {
                    let stored = self.read(SETTINGS).unwrap_or_default();
                    let base = Settings::from_text(&base.unwrap_or_default());
                    self.queue_write(SETTINGS, Settings::from_text(&text).write_changes(base, &stored));
                }
                _ => self.queue_write(&key, text),
            }
        }
    }

    /// Removes and returns a queued write whose key another tab has since written to.
    fn take_conflicting_write(&mut self) -> Option<(String, PendingWrite)> {
        let (key, _) = self.unsaved.iter().find(|(key, unsaved)| self.store.get(key) != unsaved.base)?;
        self.unsaved.shift_remove_entry(&key.clone())
    }

    /// Merges this tab's text of a game with the stored copies, or queues it under a new id if they conflict.
    pub(super) fn merge_own_copy(&mut self, id: &str, text: String) {
        match Record::from_text(&text) {
            Ok(mut record) => {
                id.clone_into(&mut record.id);
                let plan = self.plan_merge(record, MergeSource::Backup, &self.ids(), &[]);
                if plan.id != id {
                    self.forked_ids.insert(id.to_owned());
                }
                if let Some(text) = plan.text {
                    self.queue_write(&game_key(&plan.id), text);
                }
            }
            Err(_) if self.read(&game_key(id)).as_ref() == Some(&text) => {}
            Err(_) => self.queue_write(&game_key(&id_of_text(&text)), text),
        }
    }

    /// Whether the game with this id has a queued write.
    pub fn is_unsaved(&self, id: &str) -> bool {
        self.unsaved.contains_key(&game_key(id))
    }

    /// Whether closing the tab would lose a game or a move.
    pub fn has_unsaved_games(&self) -> bool {
        self.unsaved.keys().any(|key| key.starts_with(GAME_PREFIX))
    }

    /// Whether closing the tab would lose anything that the player has made, solved or set.
    pub fn has_unsaved(&self) -> bool {
        let progress = |text: &str| ExerciseProgress::from_text(text).unwrap_or_default();
        self.unsaved.iter().any(|(key, PendingWrite { text, base, .. })| match key.as_str() {
            PROGRESS => progress(text).has_achievement_beyond(&progress(base.as_deref().unwrap_or_default())),
            CURRENT | LAST_STARTED | LEARNER | LINEUP => false,
            // People who were never edited can be rebuilt from the names in the games.
            PEOPLE => self.roster.entries.iter().any(|person| person.changed_at > 0),
            _ => true,
        })
    }

    /// Whether to show the warning that something is not saved. A dismissed warning returns when another key is queued.
    pub fn warns_of_unsaved(&self) -> bool {
        self.has_unsaved() && self.unsaved.values().any(|unsaved| !unsaved.is_acknowledged)
    }

    /// Dismisses the warning for all writes that are queued now, or brings it back.
    pub fn set_unsaved_acknowledged(&mut self, is_acknowledged: bool) {
        for unsaved in self.unsaved.values_mut() {
            unsaved.is_acknowledged = is_acknowledged;
        }
    }

    /// Whether the store holds any game besides the open one.
    pub fn has_other_games(&self) -> bool {
        let keys = self.store.keys();
        keys.iter().filter_map(|key| key.strip_prefix(GAME_PREFIX)).any(|id| self.open_id() != Some(id))
    }
}
