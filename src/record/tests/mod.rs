//! Tests of the stored forms, and records for other modules' tests.

mod backup;
mod library;
mod save;
mod settings;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::{Clock, Company, Edge, Library, Paint, Player, Record, Store, Word};
use crate::rules::Game;

/// Ticks once for each question.
#[derive(Default)]
pub struct TestClock(Cell<u64>);

impl Clock for TestClock {
    fn now(&self) -> String {
        format!("2026-12-25T10:00:00.{:03}Z", self.random() % 1000)
    }

    fn random(&self) -> u64 {
        self.0.replace(self.0.get() + 1)
    }
}

#[derive(Clone, Default)]
struct TestStore {
    texts: Rc<RefCell<BTreeMap<String, String>>>,
    full: Rc<Cell<bool>>,
    tabs: Rc<Cell<u64>>,
}

impl Store for TestStore {
    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        if !self.full.get() {
            self.texts.borrow_mut().insert(key.to_owned(), text.to_owned());
        }
        !self.full.get()
    }

    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }
}

impl TestStore {
    fn tab(&self) -> Library {
        self.tabs.set(self.tabs.get() + 1);
        Library::new(Box::new(self.clone()), Box::new(TestClock(Cell::new(self.tabs.get() * 1000))))
    }
}

pub fn record_of(game: Game) -> Record {
    let players = Edge::all().take(game.setup().players()).map(Player::at);
    let paints = Paint::all().take(game.tables().kit.colours).collect();
    let company = Company { players: players.collect(), paints, around_table: false, drew_lots: false };
    Record::new(game, company, &TestClock::default())
}

pub fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn play(record: &mut Record, cells: &str) {
    record.game.play(&cells.parse().unwrap()).unwrap();
}

fn moves(record: &Record) -> Vec<String> {
    record.game.moves().map(|(_, cells)| cells.to_string()).collect()
}

fn stored_games(library: &Library) -> Vec<Vec<String>> {
    let mut games: Vec<_> =
        library.entries().iter().filter_map(|entry| entry.record.as_ref().ok()).map(moves).collect();
    games.sort();
    games
}
