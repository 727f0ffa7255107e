//! Loading and listing the stored games.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::store::GAME_PREFIX;
use super::{Library, game_key};
use crate::formats::DamagedGame;
use crate::formats::save::{self, GameStatus, GameSummary};
use crate::game::Record;

/// A stored game: its id, its raw text, and the result of parsing that text.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GameEntry {
    pub id: String,
    pub text: String,
    pub record: Result<Record, DamagedGame>,
}

impl Library {
    /// Parses a stored text. The record gets `id`, whatever id the text has, and its people get their current names.
    pub(super) fn parse_entry(&self, id: &str, text: String) -> GameEntry {
        let mut record = Record::from_text(&text);
        if let Ok(record) = &mut record {
            id.clone_into(&mut record.id);
            self.roster.refresh_players(record);
        }
        GameEntry { id: id.to_owned(), text, record }
    }

    pub fn load_game(&self, id: &str) -> Option<GameEntry> {
        self.read(&game_key(id)).map(|text| self.parse_entry(id, text))
    }

    /// The ids of all games, including those whose write is still queued.
    pub(super) fn unordered_ids(&self) -> impl Iterator<Item = String> {
        let unstored = self.unsaved.keys().filter(|key| self.store.get(key).is_none()).cloned();
        self.store
            .keys()
            .into_iter()
            .chain(unstored)
            .filter_map(|key| key.strip_prefix(GAME_PREFIX).map(str::to_owned))
    }

    pub fn ids(&self) -> BTreeSet<String> {
        self.unordered_ids().collect()
    }

    /// Reads at least the first `chars` characters of a game's text, and its last few.
    fn read_head_and_tail(&self, id: &str, chars: u32) -> Option<String> {
        let key = game_key(id);
        self.unsaved
            .get(&key)
            .map(|unsaved| unsaved.text.clone())
            .or_else(|| self.store.head_and_tail(&key, chars))
    }

    /// The ids of all games, latest first, after any whose date cannot be read. No moves are parsed.
    pub fn ids_latest_first(&self) -> Vec<String> {
        let dated = |id: String| {
            let date = self.read_head_and_tail(&id, save::DATE_CHARS).and_then(|text| save::read_date(&text));
            (date.map(|date| Reverse(date.to_timestamp())), Reverse(id))
        };
        let mut in_order: Vec<_> = self.ids().into_iter().map(dated).collect();
        in_order.sort_unstable();
        in_order.into_iter().map(|(_, Reverse(id))| id).collect()
    }

    /// Reads a game's summary without replaying its moves. Returns `None` if that takes [`Self::replay_and_upgrade`].
    pub(super) fn summary(&self, id: &str) -> Option<GameSummary> {
        let from_beginning =
            self.read_head_and_tail(id, save::RESULT_CHARS).and_then(|text| save::read_summary(&text));
        let summary = from_beginning.or_else(|| save::read_summary(&self.read(&game_key(id))?))?;
        Some(GameSummary { id: id.to_owned(), ..summary })
    }

    /// Whether a game is finished, or `None` if only replaying it can tell.
    pub(super) fn is_finished(&self, id: &str) -> Option<bool> {
        let summary = self.summary(id)?;
        (summary.status != GameStatus::Unknown).then(|| summary.result().is_some())
    }

    /// Replays a game to get its summary, and rewrites it in the latest save format, which is usually shorter. The
    /// rewrite is only an optimisation, so it is never queued and evicts nothing.
    pub(super) fn replay_and_upgrade(&self, id: &str) -> Option<GameSummary> {
        let key = game_key(id);
        let stored = self.read(&key)?;
        let mut record = Record::from_text(&stored).ok()?;
        id.clone_into(&mut record.id);
        let text = record.to_text();
        let is_in_use = self.open_id() == Some(id) || self.unsaved.contains_key(&key);
        if !is_in_use && (self.unsaved.is_empty() || text.len() <= stored.len()) {
            self.store.set(&key, &text);
        }
        Some(GameSummary::of(&record))
    }
}
