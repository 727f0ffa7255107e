//! Tests of the library, and an in-memory store that the app's tests use too.

mod backup;
mod clearing;
mod deleting;
mod honours;
mod import;
mod lineup;
mod matching;
mod merging;
mod model;
mod namesakes;
mod people;
mod progress;
mod standings;
mod tabs;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::import::ImportOutcome;
use super::{GameEntry, ImportCounts, Library, Store, game_key};
use crate::formats::FormatError;
use crate::formats::tests::{as_version_2, fixture};
use crate::game::Record;
use crate::game::tests::{moment, moves, play, record_of};
use crate::rules::Game;

/// An in-memory store. Clones share their contents, as browser tabs do.
#[derive(Clone, Default)]
pub struct TestStore {
    texts: Rc<RefCell<BTreeMap<String, String>>>,
    /// Whether every write is rejected.
    pub full: Rc<Cell<bool>>,
    /// The limit on the bytes in keys and texts together. As in a browser, a text may always shrink.
    pub quota: Rc<Cell<Option<usize>>>,
    /// How many tabs have been opened, which gives each its own seed.
    tabs: Rc<Cell<u64>>,
}

impl Store for TestStore {
    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        let freed = self.get(key).map_or(0, |old| key.len() + old.len());
        let growth = (key.len() + text.len()).saturating_sub(freed);
        let fits = !self.full.get()
            && self.quota.get().is_none_or(|quota| growth == 0 || self.used() + growth <= quota);
        if fits {
            self.texts.borrow_mut().insert(key.to_owned(), text.to_owned());
        }
        fits
    }

    fn remove(&self, key: &str) {
        self.texts.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }
}

impl TestStore {
    pub fn with_games(records: impl IntoIterator<Item = Record>) -> Self {
        let store = Self::default();
        for record in records {
            store.set(&game_key(&record.id), &record.to_text());
        }
        store
    }

    /// Opens a library on this store, as a new browser tab would.
    pub fn tab(&self) -> Library {
        self.tabs.set(self.tabs.get() + 1);
        Library::new(Box::new(self.clone()), self.tabs.get(), moment(0))
    }

    /// Every key with its text.
    pub fn contents(&self) -> BTreeMap<String, String> {
        self.texts.borrow().clone()
    }

    fn used(&self) -> usize {
        self.texts.borrow().iter().map(|(key, text)| key.len() + text.len()).sum()
    }

    /// Sets the quota to what is in use, so that nothing more fits.
    pub fn fill(&self) {
        self.quota.set(Some(self.used()));
    }
}

impl Library {
    fn entries(&self) -> Vec<GameEntry> {
        self.ids_latest_first().iter().filter_map(|id| self.load_game(id)).collect()
    }

    fn restore_file(&mut self, bytes: &[u8]) -> Result<ImportCounts, FormatError> {
        match self.import_file(bytes).map_err(|damage| damage.problem)? {
            ImportOutcome::Backup(restored) => Ok(restored),
            other => panic!("{other:?}"),
        }
    }
}

/// A game of Duo with these moves.
pub fn duo(moves: &[&str]) -> Record {
    let mut record = record_of(Game::named("Blokus Duo").unwrap());
    for cells in moves {
        play(&mut record, cells);
    }
    record
}

/// A game that Åse won against Ola. Its id is `game-NUMBER`, and it is dated `number` seconds after the tests' start
/// time.
pub fn finished(number: i64) -> Record {
    let mut record = duo(&["e10,e11", "j5"]).into_new_game(format!("game-{number}"), moment(number));
    for (player, name) in record.participants.players.iter_mut().zip(["Åse", "Ola"]) {
        player.set_name(name);
    }
    record.end_early();
    record
}

fn stored(library: &Library, id: &str) -> Record {
    library.load_game(id).unwrap().record.unwrap()
}

/// The moves of every readable game, sorted.
pub fn stored_games(library: &Library) -> Vec<Vec<String>> {
    let mut games: Vec<_> =
        library.entries().iter().filter_map(|entry| entry.record.as_ref().ok()).map(moves).collect();
    games.sort();
    games
}
