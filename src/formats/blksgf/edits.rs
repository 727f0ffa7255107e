//! The `HJEDIT` node property, which records when a comment, mark or name was edited so that an exported record can be
//! merged back into its game.
//!
//! Each value is a subject, a time, the fingerprints of the text as it was written, and after a slash those of the
//! text that it replaced: `HJEDIT[comment 1798711200000 5f3a9c01 / 0b7e21aa]`. Other programs carry the property along
//! unread. If one has changed the text, the fingerprints no longer fit, and tell what it was changed from.

use std::collections::BTreeSet;

use super::syntax::{Property, Tokens};
use crate::game::{EditHistory, Notes, fingerprints};

pub(super) const NAME: &str = "HJEDIT";
const COMMENT: &str = "comment";
const MARK: &str = "mark";
const STUDY_NAME: &str = "name";

fn write_value(subject: &str, text: &str, history: &EditHistory) -> Option<String> {
    let listed =
        |prints: &BTreeSet<u32>| -> String { prints.iter().map(|print| format!(" {print:08x}")).collect() };
    let time = history.edited?.timestamp_millis();
    Some(format!("{subject} {time}{} /{}", listed(&fingerprints(text)), listed(&history.replaces)))
}

/// Returns the property's values for a node. There are none if the notes were never edited in Hjørne.
pub(super) fn values(notes: &Notes) -> impl Iterator<Item = String> {
    let comment = write_value(COMMENT, &notes.comment, &notes.comment_history);
    let mark = write_value(MARK, notes.mark_text(), &notes.mark_history);
    [comment, mark, write_value(STUDY_NAME, &notes.name, &notes.name_history)].into_iter().flatten()
}

/// Parses the edit history of one subject. If `text` has been changed by another program since, the history has no
/// time.
fn read_value(property: Property, subject: &str, text: &str) -> Option<EditHistory> {
    let (written, replaced) =
        property.values().find_map(|value| value.strip_prefix(subject))?.split_once('/')?;
    let prints = |words: std::str::SplitWhitespace| {
        BTreeSet::from_iter(words.filter_map(|word| u32::from_str_radix(word, 16).ok()))
    };
    let mut words = written.split_whitespace();
    let time = words.next()?.parse().ok();
    let written = prints(words);
    let replaced = prints(replaced.split_whitespace());
    Some(if written == fingerprints(text) {
        EditHistory::from_stored(time, replaced)
    } else {
        EditHistory::from_stored(None, &written | &replaced)
    })
}

/// Moves the property from a node's raw properties into its edit histories. Call it after the comment, mark and name have
/// been read.
pub(super) fn read(notes: &mut Notes) {
    let Some(index) = notes.raw_sgf.iter().position(|written| written.starts_with(NAME)) else { return };
    let written = notes.raw_sgf.remove(index);
    if let Some(property) = Tokens::at(&written, 0).next_property() {
        notes.comment_history = read_value(property, COMMENT, &notes.comment).unwrap_or_default();
        notes.mark_history = read_value(property, MARK, notes.mark_text()).unwrap_or_default();
        notes.name_history = read_value(property, STUDY_NAME, &notes.name).unwrap_or_default();
    }
}
