//! An in-memory index of all stored and cleared games, for the standings, the ratings and the search.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::HashMap;

use super::Library;
use super::search_terms::SearchText;
use crate::formats::save::{GameStatus, GameSummary};
use crate::game::{Date, Paint, Picture, Player};

/// How many saves with no stored result are replayed in one step, so that the page can render between steps.
const REPLAYS_AT_A_TIME: usize = 25;

/// Identifies the human player whom a result is credited to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum PlayerKey {
    /// A person, by index into the roster's entries.
    Person(usize),
    /// An unnamed guest with this picture.
    Picture(Picture),
    /// An unnamed guest with no picture, who is told apart from the game's other people by paint.
    Paint(Paint),
    /// An unnamed guest with no picture, who was the only person in the game.
    Guest,
}

/// One game in a [`GameIndex`]: its summary, and who played in it.
#[derive(Debug)]
pub(crate) struct IndexedGame {
    pub id: String,
    pub summary: GameSummary,
    /// The player in each seat, or `None` for a computer or a name that is not in the roster.
    pub player_keys: [Option<PlayerKey>; 4],
    /// Whether the game has been cleared out, so that only its result is stored.
    pub is_cleared: bool,
    /// The game's searchable text, which the first search caches.
    pub(super) search_text: OnceCell<SearchText>,
}

/// The summaries of all games. [`Library::extend_index`] fills the index in steps.
#[derive(Debug, Default)]
pub(crate) struct GameIndex {
    pub games: Vec<IndexedGame>,
    /// The ids of the games that have not been read yet.
    unread_ids: Vec<String>,
    /// The ids of the games whose saves have no result, and must be replayed.
    ids_to_replay: Vec<String>,
    /// The storage keys of the cleared games' results that have not been read yet.
    unread_result_keys: Vec<String>,
    /// Caches the roster index for each person id, and for each name that has only ever been one person's.
    roster_cache: HashMap<String, Option<usize>>,
}

impl GameIndex {
    /// The games that pass a test, latest first.
    pub fn latest_first(&self, test: impl Fn(&IndexedGame) -> bool) -> Vec<&IndexedGame> {
        let mut games: Vec<&IndexedGame> = self.games.iter().filter(|game| test(game)).collect();
        games.sort_by_key(|&game| (Reverse(game.summary.date.map(Date::to_timestamp)), &game.id));
        games
    }

    pub fn is_complete(&self) -> bool {
        self.unread_ids.is_empty() && self.ids_to_replay.is_empty() && self.unread_result_keys.is_empty()
    }
}

/// Removes and returns up to `count` items from the end of a list.
fn take_last(items: &mut Vec<String>, count: usize) -> Vec<String> {
    items.split_off(items.len().saturating_sub(count))
}

impl Library {
    /// Creates an empty index, for [`Self::extend_index`] to fill.
    pub fn new_index(&self) -> GameIndex {
        let people = self.roster.entries.iter().enumerate();
        GameIndex {
            unread_ids: self.unordered_ids().collect(),
            unread_result_keys: self.result_keys(),
            roster_cache: people.map(|(entry, person)| (person.id.clone(), Some(entry))).collect(),
            ..GameIndex::default()
        }
    }

    /// Reads up to `limit` more games into the index. Older saves must be replayed, so only a few of those are added.
    pub fn extend_index(&self, index: &mut GameIndex, limit: usize) {
        let result_limit = limit.saturating_sub(index.unread_ids.len());
        for key in take_last(&mut index.unread_result_keys, result_limit) {
            if let Some(summary) = self.cleared_game(&key) {
                let game = self.indexed_game(index, summary);
                index.games.push(IndexedGame { is_cleared: true, ..game });
            }
        }
        for id in take_last(&mut index.unread_ids, limit) {
            match self.summary(&id).filter(|summary| summary.status != GameStatus::Unknown) {
                Some(summary) => self.add_to_index(index, summary),
                None => index.ids_to_replay.push(id),
            }
        }
        for id in take_last(&mut index.ids_to_replay, REPLAYS_AT_A_TIME) {
            if let Some(summary) = self.replay_and_upgrade(&id) {
                self.add_to_index(index, summary);
            }
        }
    }

    /// Finds the roster entry of a player in a game of this date, using the index's cache.
    fn cached_roster_entry(
        &self,
        index: &mut GameIndex,
        player: &Player,
        date: Option<Date>,
    ) -> Option<usize> {
        if let Some(&entry) = player.person().and_then(|id| index.roster_cache.get(id)) {
            return entry;
        }
        // No id contains a space, so this key cannot collide with one.
        let key = [player.person().unwrap_or_default(), " ", player.name()].concat();
        if let Some(&entry) = index.roster_cache.get(&key) {
            return entry;
        }
        let entry = self.roster.entry_index_of(player, date);
        let earliest = Some(Date::Exact(Default::default()));
        let holds_for_any_date =
            [earliest, None].iter().all(|&date| self.roster.entry_index_of(player, date) == entry);
        if holds_for_any_date {
            index.roster_cache.insert(key, entry);
        }
        entry
    }

    /// Identifies the human player in each seat. No key is given to two seats.
    pub(super) fn player_keys(
        &self,
        index: &mut GameIndex,
        players: &[Player],
        date: Option<Date>,
        paint_of: impl Fn(usize) -> Option<Paint>,
    ) -> [Option<PlayerKey>; 4] {
        let is_alone = players.iter().filter(|player| player.is_person()).count() == 1;
        let mut entries = [None; 4];
        for (entry, player) in entries.iter_mut().zip(players) {
            if player.is_person() && !player.name().is_empty() {
                let found = self.cached_roster_entry(index, player, date);
                *entry = found.filter(|&found| !self.roster.entries[found].is_removed);
            }
        }
        self.roster.drop_duplicate_seats(players, &mut entries);
        let mut keys = [None; 4];
        for (seat, player) in players.iter().enumerate().filter(|(_, player)| player.is_person()) {
            let key = match player.picture() {
                _ if !player.name().is_empty() => entries[seat].map(PlayerKey::Person),
                Some(picture) => Some(PlayerKey::Picture(picture)),
                None if is_alone => Some(PlayerKey::Guest),
                None => paint_of(seat).map(PlayerKey::Paint),
            };
            if !keys.contains(&key) {
                keys[seat] = key;
            }
        }
        keys
    }

    fn indexed_game(&self, index: &mut GameIndex, summary: GameSummary) -> IndexedGame {
        let player_keys =
            self.player_keys(index, &summary.players, summary.date, |seat| summary.paint_of(seat));
        IndexedGame {
            id: summary.id.clone(),
            summary,
            player_keys,
            is_cleared: false,
            search_text: OnceCell::new(),
        }
    }

    fn add_to_index(&self, index: &mut GameIndex, summary: GameSummary) {
        let game = self.indexed_game(index, summary);
        index.games.push(game);
    }
}
