//! Starting, opening and saving games.

use std::rc::Rc;

use super::{App, Notice};
use crate::platform::{self, files};
use crate::record::{Library, Problem, Reconciled, Record};
use crate::table::Table;
use crate::ui::route::Route;

impl App {
    fn lay_table(&mut self, record: Record) {
        let aids = self.settings.aids(record.game.setup().variant.edition);
        self.table = Some(Rc::new(Table::new(record, aids)));
    }

    pub(super) fn start(&mut self) {
        let mut record = self.lineup.start(&*self.library.clock);
        self.library.start(&mut record);
        self.lay_table(record);
        self.go(Route::Play);
        platform::ask_to_persist();
    }

    /// Returns whether the game could be read.
    pub(super) fn open(&mut self, id: &str) -> bool {
        let record = self.library.open(id).and_then(|entry| entry.record.ok());
        record.map(|record| self.lay_table(record)).is_some()
    }

    pub(super) fn open_beginning(&mut self, id: &str) {
        let Some(mut record) = self.library.entry(id).and_then(|entry| entry.record.err()?.beginning) else {
            return;
        };
        self.library.open_as_new(&mut record);
        self.lay_table(*record);
        self.go(Route::Play);
    }

    pub(super) fn seat_around(&mut self, around_table: bool) {
        if let Some(table) = &mut self.table {
            Rc::make_mut(table).record_mut().company.around_table = around_table;
            self.save();
        }
    }

    pub(super) fn save(&mut self) {
        self.reconcile(Library::save);
    }

    pub(super) fn follow_storage(&mut self) {
        self.apply(self.library.settings());
        self.reconcile(Library::follow);
    }

    fn reconcile(&mut self, with: fn(&mut Library, &mut Record) -> Reconciled) {
        let Some(table) = self.table.as_mut().map(Rc::make_mut) else { return };
        let outcome = with(&mut self.library, table.record_mut());
        if outcome != Reconciled::Unchanged {
            let record = table.record_mut().clone();
            self.lay_table(record);
        }
        if outcome == Reconciled::KeptBoth {
            self.notice = Some(Notice::KeptBoth);
            self.note_visit();
        }
    }

    pub(super) fn download_game(&self, id: &str) {
        if let Some(entry) = self.library.entry(id) {
            files::download(&format!("hjorne-{id}.json"), &entry.text);
        }
    }

    pub(super) fn download_all(&self) {
        let today: String = self.library.clock.now().chars().take_while(|&letter| letter != 'T').collect();
        files::download(&format!("hjorne-{today}.json"), &self.library.backup());
    }

    pub(super) fn restore(&mut self, bytes: Result<Vec<u8>, Problem>) {
        let outcome = bytes.and_then(|bytes| self.library.restore(&bytes));
        self.follow_storage();
        self.notice = Some(outcome.map_or_else(Notice::FileRefused, Notice::Restored));
    }
}
