//! The key-value store behind the library, and the keys that the library uses.

/// The prefix of every key, since other sites may share the origin.
pub(super) const PREFIX: &str = "hjorne:";
pub(super) const GAME_PREFIX: &str = "hjorne:game:";
pub(super) const DELETED_PREFIX: &str = "hjorne:deleted:";
/// The key for the time at which expired deleted games were first noticed.
pub(super) const EXPIRED_SINCE: &str = "hjorne:overdue-since";
/// The key prefix for the results of cleared games.
pub(super) const RESULT_PREFIX: &str = "hjorne:result:";
/// The key for the id of the game that was last opened.
pub(super) const CURRENT: &str = "hjorne:current";
/// The key for the next game's line-up.
pub(super) const LINEUP: &str = "hjorne:next-game";
/// The key for the id of the game that was last started.
pub(super) const LAST_STARTED: &str = "hjorne:last-started";
pub(super) const SETTINGS: &str = "hjorne:settings";
pub(super) const PROGRESS: &str = "hjorne:progress";
/// The key to which unparsable progress is copied before it is overwritten.
pub(super) const UNREADABLE_PROGRESS: &str = "hjorne:progress-unreadable";
/// The key for the id of the person who last chose to learn. It is empty for the guest.
pub(super) const LEARNER: &str = "hjorne:learner";
/// The key for the roster.
pub(super) const PEOPLE: &str = "hjorne:people";
/// The key to which a damaged roster is copied before it is overwritten.
pub(super) const UNREADABLE_PEOPLE: &str = "hjorne:people-unreadable";
/// The key under which earlier releases stored the game that was last started, as a save with no moves.
pub(super) const OLD_LINEUP: &str = "hjorne:lineup";
/// The key under which earlier releases stored the line-up being edited, as a save with no moves.
pub(super) const OLD_DRAFT: &str = "hjorne:draft";
/// The key for the position that was last set up on the study board.
pub(super) const SET_UP: &str = "hjorne:set-up";
/// The key for the level that set-up positions are played out against.
pub(super) const SET_UP_LEVEL: &str = "hjorne:set-up-level";
/// The key for a filler text, which reserves space for play while a file is imported.
pub(super) const RESERVE: &str = "hjorne:reserve";

/// A key-value store of strings, such as the browser's `localStorage`. Other tabs write to it too.
pub(crate) trait Store {
    fn get(&self, key: &str) -> Option<String>;
    /// Stores a text, and returns whether that succeeded. On failure the key keeps its old value.
    fn set(&self, key: &str, text: &str) -> bool;
    fn remove(&self, key: &str);
    /// Reads at least the first `chars` characters of a text, and its last few. The middle may be left out, for speed.
    fn head_and_tail(&self, key: &str, _chars: u32) -> Option<String> {
        self.get(key)
    }
    fn keys(&self) -> Vec<String>;
}

pub(crate) fn game_key(id: &str) -> String {
    [GAME_PREFIX, id].concat()
}
