//! Handles imports of files, text and links, which can happen on any screen.

use std::rc::Rc;

use super::dialog::Dialog;
use super::effect::Effect;
use super::event::ImportSource;
use super::notice::Notice;
use super::request::StudyTarget;
use super::route::Route;
use super::screens::notices;
use super::state::App;
use crate::game::Record;
use crate::library::import::{ImportOutcome, NamesakeAnswer};
use crate::library::{ImportReport, MergeOutcome};

impl App {
    pub(super) fn import(&mut self, source: ImportSource) {
        self.dialog = None;
        self.stop_clocks();
        let address = match &source {
            ImportSource::Text(text) if text.starts_with('#') => Some(text.clone()),
            _ => None,
        };
        let library = &mut self.context.library;
        let outcome = match source {
            ImportSource::File(Ok(bytes)) => library.import_file(&bytes).map_err(Notice::ImportRefused),
            ImportSource::File(Err(problem)) => Err(Notice::ImportRefused(problem.into())),
            ImportSource::Text(text) => library.import_paste(&text).map_err(Notice::ImportRefused),
            ImportSource::SeveralFiles => Err(Notice::SeveralFiles),
        };
        match outcome {
            Ok(imported) => self.show_imported(imported, address),
            Err(refusal) => self.context.notice = Some(refusal),
        }
        self.update_game_visibility();
    }

    pub(super) fn import_more(&mut self) {
        if let Some(Notice::Imported(ImportOutcome::Collection(batch))) = self.context.notice.take() {
            let batch = self.context.library.import_batch(batch.rest);
            self.show_imported(ImportOutcome::Collection(Box::new(batch)), None);
        }
    }

    pub(super) fn answer_import(&mut self, identity: NamesakeAnswer) {
        if let Some(Dialog::Namesakes(pending, address)) =
            self.dialog.take_if(|dialog| matches!(dialog, Dialog::Namesakes(..)))
        {
            let imported = self.context.library.continue_import(pending, identity);
            self.show_imported(imported, address);
        }
    }

    pub(super) fn undo_import(&mut self) {
        if !matches!(self.context.notice, Some(Notice::Imported(_))) {
            return;
        }
        let changed_games = self.context.library.undo_import();
        // The open game would store itself again as the import left it.
        if let Some(game) = self.game.take_if(|game| changed_games.contains(&game.record().id)) {
            self.open(&game.record().id);
        }
        self.sync_with_storage();
        self.go(Route::Games);
        self.context.show_notice(Notice::ImportUndone);
    }

    /// Shows the screen, dialog or notice for an import's outcome. `address` is the URL fragment, if the import came
    /// from following a link.
    fn show_imported(&mut self, imported: ImportOutcome, address: Option<String>) {
        // A problem with the roster waits until the import's own notice has been closed.
        let roster_problem = self.context.library.roster_problem.take();
        self.sync_with_storage();
        match &imported {
            ImportOutcome::Pending(pending) => {
                self.context.notice = None;
                self.context.library.roster_problem = roster_problem;
                self.show_dialog(Dialog::Namesakes(pending.clone(), address));
                self.save_history_entry();
                return;
            }
            ImportOutcome::Link { id, merged, .. } => {
                self.open_stored_game(id);
                let is_new = *merged == MergeOutcome::Added;
                let game = self.shown_game().filter(|game| is_new && !game.is_unclaimed());
                if let Some(invitation) = game.and_then(|game| game.invitation(&self.context)) {
                    self.show_dialog(Dialog::Invitation(invitation));
                }
            }
            ImportOutcome::Game { id, .. } => self.open_study(StudyTarget::Stored(id.clone())),
            ImportOutcome::Oversized(record, _) => {
                self.open_study(StudyTarget::Oversized(Rc::new(Record::clone(record))));
            }
            ImportOutcome::Backup(_) | ImportOutcome::TruncatedBackup(..) | ImportOutcome::Collection(_) => {
                self.go(Route::Games);
            }
        }
        let context = &mut self.context;
        let lacked_room = imported.left_out() > 0;
        // A friend's new move needs no notice, since the board shows it.
        let is_expected =
            matches!(imported, ImportOutcome::Link { merged: MergeOutcome::Advanced, was_by_link: true, .. })
                && !context.library.import_report().is_some_and(ImportReport::has_changed_people);
        context.notice = (!is_expected).then_some(Notice::Imported(imported));
        if notices::notice_to_show(context).is_none() {
            context.library.set_unsaved_acknowledged(false);
        }
        context.library.roster_problem = roster_problem;
        context.show_roster_problem();
        context.emit(Effect::RequestPersistentStorage);
        if lacked_room {
            self.reload_screen();
        }
    }
}
