//! Keeps the tree on the study board and its stored game in step.

use std::rc::Rc;

use super::{StudyMode, StudyScreen};
use crate::app::context::Context;
use crate::app::notice::Notice;
use crate::app::request::Request;
use crate::game::Record;
use crate::library::{can_be_changed, can_be_stored};
use crate::rules::{Game, PositionImages, PositionKey};
use crate::session::study::Study;

/// Whether two games have the same pieces on the board, in whatever order they came there. The board may be rotated or
/// mirrored, and the colours may have moved round.
fn is_same_position(one: &Game, other: &Game) -> bool {
    if one.setup().variant != other.setup().variant || one.pieces().is_empty() {
        return false;
    }
    let images = PositionImages::of(one);
    let mut keys =
        other.position().colours().map(|next| PositionKey::of_pieces(one.setup(), other.pieces(), next));
    keys.any(|key| images.keys().contains(&key))
}

impl StudyScreen {
    /// Makes a change to the tree and stores it, or refuses it if the game could then not be stored. `change` returns
    /// whether it changed anything.
    pub(super) fn change_tree(&mut self, change: impl FnOnce(&mut Study) -> bool, context: &mut Context) {
        // Sync first, so that the change does not overwrite what another tab has stored.
        self.sync_with_stored(context);
        let StudyMode::Study(study) = &mut self.mode else { return };
        let before = study.clone();
        if !change(study) {
            return;
        }
        let has_room = if self.is_too_large {
            can_be_stored(&study.record)
        } else {
            can_be_changed(&before.record, &study.record)
        };
        if has_room {
            self.stored_text = context.library.save_studied(Rc::make_mut(&mut study.record));
            self.is_too_large = false;
            context.request(Request::ReloadGame);
            if std::mem::take(&mut self.is_blank) {
                self.history_id = Some(study.record.id.clone());
                context.request(Request::SaveHistoryEntry);
            }
        } else {
            *study = before;
            study.is_reviewing = false;
            context.notice = Some(Notice::TooLargeToChange);
        }
    }

    /// Reloads the study if its stored game has changed.
    pub(super) fn sync_with_stored(&mut self, context: &mut Context) {
        // An oversized tree exists only in memory, and must not be replaced.
        if let StudyMode::Study(study) = &mut self.mode
            && !self.is_too_large
            && let Some((record, text)) = context.library.sync_studied(&study.record, &self.stored_text)
        {
            self.stored_text = text;
            study.sync_with_stored(record);
        }
    }

    /// Marks the games that the engine helps in as analysed, if it is in use.
    pub(super) fn record_engine_help(&mut self, context: &mut Context) {
        let is_reviewing = matches!(&self.mode, StudyMode::Study(study) if study.is_reviewing);
        if is_reviewing || self.shows_lines || self.shows_owners {
            self.mark_as_helped(self.games_to_mark_as_helped(context), context);
        }
    }

    /// The unfinished games that the engine or the book would help in here, and that have had no such help yet. Those
    /// are the game on the study board, and the open game if its position has been set up or copied there.
    pub(super) fn games_to_mark_as_helped(&self, context: &Context) -> Vec<Record> {
        let mut helped = Vec::new();
        let StudyMode::Study(study) = &self.mode else { return helped };
        let library = &context.library;
        if study.is_unfinished_game()
            && !study.record.was_analysed
            && let Some(record) = library.load_game(&study.record.id).and_then(|entry| entry.record.ok())
        {
            helped.push(record);
        }
        if library.open_id() != Some(&study.record.id)
            && let Some(open) = library.open_game().filter(|open| !open.is_over() && !open.was_analysed)
            && is_same_position(open.game(), &study.record.game_at(study.node()))
        {
            helped.push(open);
        }
        helped
    }

    pub(super) fn mark_as_helped(&mut self, records: Vec<Record>, context: &mut Context) {
        for mut record in records {
            record.was_analysed = true;
            context.library.save_studied(&mut record);
            self.sync_with_stored(context);
            context.request(Request::ReloadGame);
        }
    }
}
