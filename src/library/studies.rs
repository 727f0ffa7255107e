//! Storage for the study board: edits to a game's move tree, and the position that is being set up.

use super::store::{SET_UP, SET_UP_LEVEL};
use super::{GameEntry, Library, game_key};
use crate::formats::{KILOBYTE, Limit, save};
use crate::game::{Level, MarkTiebreak, Record};

/// How many bytes a save may exceed its limit by to keep deleted variations, so that a deletion can be undone in a full
/// tree too.
const UNDO_ALLOWANCE_BYTES: usize = 8 * KILOBYTE;
/// An upper bound on the bytes that one move takes in a save.
const MAX_MOVE_BYTES: usize = 56;

/// The size of a game's save without its deleted variations, which are dropped when there is no room for them.
pub(super) fn tree_bytes(record: &Record) -> usize {
    if record.deletions.is_empty() {
        return record.to_text().len();
    }
    let mut bare = record.clone();
    bare.deletions.clear();
    bare.to_text().len()
}

/// Whether a game's save is within the size limit.
pub(crate) fn can_be_stored(record: &Record) -> bool {
    let nodes = record.tree().nodes();
    let is_plainly_small = MAX_MOVE_BYTES * nodes.len() < Limit::Save.max() / 2
        && nodes.clone().all(|node| node.notes == Default::default());
    is_plainly_small || tree_bytes(record) <= Limit::Save.max()
}

/// Whether a change to a stored game may be kept: the game is within the limit, or has at least not grown.
pub(crate) fn can_be_changed(from: &Record, to: &Record) -> bool {
    can_be_stored(to) || tree_bytes(to) <= tree_bytes(from)
}

/// Drops the oldest deleted variations until the save fits, and returns its text.
pub(super) fn trim_and_serialise(record: &mut Record) -> String {
    let mut text = record.to_text();
    while text.len() > Limit::Save.max() + UNDO_ALLOWANCE_BYTES && !record.deletions.is_empty() {
        record.deletions.remove(0);
        text = record.to_text();
    }
    text
}

impl Library {
    pub fn is_study(&self, id: &str) -> bool {
        self.read(&game_key(id)).is_some_and(|text| save::is_study(&text))
    }

    /// Reloads the game on the study board, if its stored text differs from `seen`. Returns the game and its stored
    /// text.
    ///
    /// When two tabs write at the same instant, one overwrites the other. So whatever `own` has and the stored game
    /// lacks is merged in and stored again.
    pub fn sync_studied(&mut self, own: &Record, seen: &str) -> Option<(Record, String)> {
        let text = self.read(&game_key(&own.id)).filter(|text| text != seen)?;
        let GameEntry { record, text, .. } = self.parse_entry(&own.id, text);
        let stored = record.ok()?;
        if !stored.has_same_start(own) {
            return Some((stored, text));
        }
        // The stored copy decides which moves were actually played.
        let mut own = own.clone();
        if !own.is_study {
            own.truncate_main_line(own.common_move_count(&stored));
        }
        let mut united = stored.clone();
        united.merge_tree(&own, MarkTiebreak::KeepOwn);
        trim_and_serialise(&mut united);
        if united == stored || !can_be_changed(&stored, &united) {
            return Some((stored, text));
        }
        let text = self.save_studied(&mut united);
        Some((united, text))
    }

    /// Stores an edit made on the study board, and returns the stored text. The game must have just been reloaded,
    /// since nothing is merged.
    pub fn save_studied(&mut self, record: &mut Record) -> String {
        record.revision = record.revision.saturating_add(1);
        let text = trim_and_serialise(record);
        self.write(&game_key(&record.id), text.clone());
        text
    }

    /// The games in which a review may have found a mistake.
    pub fn reviewed_games(&self) -> impl Iterator<Item = Record> {
        self.ids().into_iter().filter_map(|id| {
            let text = self.read(&game_key(&id)).filter(|text| save::may_have_mistakes(text))?;
            self.parse_entry(&id, text).record.ok()
        })
    }

    /// The position that was last set up on the study board.
    pub fn load_set_up_position(&self) -> Option<Record> {
        Record::from_text(&self.read(SET_UP)?).ok()
    }

    pub fn save_set_up_position(&mut self, record: &Record) {
        self.write(SET_UP, record.to_text());
    }

    /// The level that was last chosen for playing out a set-up position.
    pub fn set_up_level(&self) -> Level {
        self.read(SET_UP_LEVEL).and_then(|text| text.parse().ok()).unwrap_or(Level::QUICK)
    }

    pub fn save_set_up_level(&mut self, level: Level) {
        self.write(SET_UP_LEVEL, level.to_string());
    }
}
