//! Deleting and undeleting games. A deleted game stays in the store for a while, unless its space is needed.

use chrono::TimeDelta;

use super::merging::contains_all_of;
use super::store::{CURRENT, DELETED_PREFIX, EXPIRED_SINCE};
use super::{GameEntry, Library, game_key};
use crate::formats::save;
use crate::game::{Date, Timestamp};

/// How many days a deleted game can be brought back for.
pub(crate) const DELETED_RETENTION_DAYS: u32 = 30;
/// How long an expired game stays in the store, unlisted, in case the device's date is wrong.
const GRACE_PERIOD: TimeDelta = TimeDelta::days(7);

/// Identifies a game in Recently deleted. Both fields are encoded in its storage key.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct DeletedGame {
    /// When the game was deleted.
    pub at: Timestamp,
    pub id: String,
}

impl DeletedGame {
    fn from_key(key: &str) -> Option<Self> {
        let (millis, id) = key.strip_prefix(DELETED_PREFIX)?.split_once(':')?;
        Some(Self { at: Timestamp::from_timestamp_millis(millis.parse().ok()?)?, id: id.to_owned() })
    }

    fn is_expired(&self, now: Timestamp) -> bool {
        now - self.at > TimeDelta::days(DELETED_RETENTION_DAYS.into())
    }

    /// The days until the game expires, rounded up.
    pub fn days_left(&self, now: Timestamp) -> u32 {
        DELETED_RETENTION_DAYS.saturating_sub((now - self.at).num_days().try_into().unwrap_or(0)).max(1)
    }

    /// The storage key of the deleted game's text.
    pub fn key(&self) -> String {
        format!("{DELETED_PREFIX}{}:{}", self.at.timestamp_millis(), self.id)
    }
}

impl Library {
    /// All deleted games in the store, expired or not, earliest first.
    fn all_deleted(&self) -> Vec<DeletedGame> {
        let mut all: Vec<_> = self.store.keys().iter().filter_map(|key| DeletedGame::from_key(key)).collect();
        all.sort_unstable();
        all
    }

    /// Lists the games that can be brought back, latest first. Also purges the deleted games that are stored again or
    /// have certainly expired.
    pub fn recently_deleted(&mut self) -> Vec<DeletedGame> {
        let mut recent = Vec::new();
        let mut expired = Vec::new();
        for deleted in self.all_deleted() {
            if self.is_stored_again(&deleted) {
                self.store.remove(&deleted.key());
            } else if !deleted.is_expired(self.now) {
                recent.push(deleted);
            } else if let Some(corrected) = self.fix_deletion_time(&deleted) {
                recent.push(corrected);
            } else {
                expired.push(deleted);
            }
        }
        self.purge_expired(&expired);
        recent.reverse();
        recent
    }

    /// Moves a deletion's time to now if it is before the game was played, which means that the device's date was
    /// wrong. Returns the corrected deletion.
    fn fix_deletion_time(&self, deleted: &DeletedGame) -> Option<DeletedGame> {
        let played =
            save::read_date(&self.store.head_and_tail(&deleted.key(), save::DATE_CHARS)?)?.to_timestamp();
        if played <= deleted.at || played > self.now {
            return None;
        }
        let text = self.store.get(&deleted.key())?;
        let corrected = self.new_deletion(&deleted.id);
        if !self.store.set(&corrected.key(), &text) {
            return None;
        }
        self.store.remove(&deleted.key());
        Some(corrected)
    }

    /// Removes the games that had already expired at an earlier check, at least [`GRACE_PERIOD`] ago. One wrong reading
    /// of the clock thus removes nothing.
    fn purge_expired(&self, expired: &[DeletedGame]) {
        if expired.is_empty() {
            self.store.remove(EXPIRED_SINCE);
            return;
        }
        let since = self.store.get(EXPIRED_SINCE).and_then(|text| text.parse().ok()).map(Date::to_timestamp);
        if let Some(since) = since.filter(|&since| since <= self.now) {
            if self.now - since < GRACE_PERIOD {
                return;
            }
            for deleted in expired.iter().filter(|deleted| deleted.is_expired(since)) {
                self.store.remove(&deleted.key());
            }
        }
        self.store.set(EXPIRED_SINCE, &Date::Exact(self.now).to_string());
    }

    /// A deletion of this game at the current time, moved on by milliseconds until its key is unused.
    fn new_deletion(&self, id: &str) -> DeletedGame {
        let mut deleted = DeletedGame { at: self.now, id: id.to_owned() };
        while self.store.get(&deleted.key()).is_some() {
            deleted.at += TimeDelta::milliseconds(1);
        }
        deleted
    }

    /// Whether a stored game contains everything in this deleted one. That happens when another tab had the game open
    /// and makes a move.
    fn is_stored_again(&self, deleted: &DeletedGame) -> bool {
        let stored = self
            .store
            .get(&game_key(&deleted.id))
            .and_then(|text| self.parse_entry(&deleted.id, text).record.ok());
        stored.is_some_and(|own| {
            self.load_deleted(deleted)
                .is_some_and(|copy| copy.record.is_ok_and(|copy| contains_all_of(&own, &copy)))
        })
    }

    fn is_copy_of(&self, deleted: &DeletedGame, entry: &GameEntry) -> bool {
        deleted.id == entry.id && self.store.get(&deleted.key()).as_ref() == Some(&entry.text)
    }

    /// Whether all of these just-deleted games are still in the store. A full store may reject the deleted copy, or
    /// evict it at once.
    pub fn has_copies_of(&self, entries: &[GameEntry]) -> bool {
        let all = self.all_deleted();
        // A game that is not deleted counts too: another tab that had it open may have stored it again.
        let is_stored = |entry: &GameEntry| self.store.get(&game_key(&entry.id)).is_some();
        entries
            .iter()
            .all(|entry| is_stored(entry) || all.iter().any(|deleted| self.is_copy_of(deleted, entry)))
    }

    /// Reads a game from Recently deleted.
    pub fn load_deleted(&self, deleted: &DeletedGame) -> Option<GameEntry> {
        self.store.get(&deleted.key()).map(|text| self.parse_entry(&deleted.id, text))
    }

    /// Moves a game to Recently deleted. Returns the game, so that [`Self::undelete`] works even if the deleted copy is
    /// evicted.
    pub fn delete(&mut self, id: &str) -> Option<GameEntry> {
        self.flush();
        let entry = self.load_game(id)?;
        self.remove_redundant_results();
        if self.current_id().as_deref() == Some(id) {
            self.remove(CURRENT);
        }
        self.remove(&game_key(id));
        self.set_evicting(&self.new_deletion(id).key(), &entry.text);
        self.flush();
        Some(entry)
    }

    /// Restores a deleted game exactly as it was. If the game has been stored again meanwhile, the two copies are
    /// merged.
    pub fn undelete(&mut self, entry: GameEntry) {
        self.flush();
        let kept = self.all_deleted().into_iter().rfind(|deleted| self.is_copy_of(deleted, &entry));
        let GameEntry { id, text, .. } = entry;
        if let Some(deleted) = kept {
            self.store.remove(&deleted.key());
        }
        if self.read(&game_key(&id)).is_none() {
            self.queue_write(&game_key(&id), text);
        } else {
            self.merge_own_copy(&id, text);
            self.forked_ids.remove(&id);
        }
        self.flush();
    }

    /// Stores a text, evicting as few deleted games as it takes, earliest first. Returns `false`, and evicts none, if
    /// the text does not fit even without them all.
    pub(super) fn set_evicting(&self, key: &str, text: &str) -> bool {
        if self.store.set(key, text) {
            return true;
        }
        let mut evicted = Vec::new();
        for deleted in self.all_deleted() {
            let deleted_text = self.store.get(&deleted.key()).unwrap_or_default();
            self.store.remove(&deleted.key());
            evicted.push((deleted, deleted_text));
            if self.store.set(key, text) {
                let early = evicted.iter().filter(|(deleted, _)| !deleted.is_expired(self.now)).count();
                self.evicted.set(self.evicted.get() + early);
                return true;
            }
        }
        for (deleted, text) in evicted {
            self.store.set(&deleted.key(), &text);
        }
        false
    }

    /// How many deleted games were evicted before they expired, since the last [`Self::forget_evictions`].
    pub fn eviction_count(&self) -> usize {
        self.evicted.get()
    }

    pub fn forget_evictions(&mut self) {
        self.evicted.set(0);
    }
}
