//! Tracks the page's entries in the browser's history.
//!
//! A dialog has an entry of its own, so that Back closes it. Going back is asynchronous, so a dialog that is closed in
//! another way leaves its entry behind: the next screen reuses that entry, and Back skips it.

use serde::{Deserialize, Serialize};

use super::screens::study::StudyTab;

/// The place on a screen to return to after Back or a reload.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bookmark {
    /// The scroll offset in pixels.
    pub scroll: i32,
    /// A number that depends on the screen: a list's row count, the study board's node, a lesson's step, or the day on
    /// which a puzzle was opened.
    #[serde(rename = "shown")]
    pub position: Option<usize>,
    /// The study board's open tab.
    pub tab: Option<StudyTab>,
}

/// The state stored with a history entry. It survives a reload, and belongs to one tab.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct HistoryState {
    /// The id of the game that the screen was about.
    pub game: Option<String>,
    /// The game id for the previous entry, if this entry replaced a dialog's. The dialog's entry was written later than
    /// the screen's beneath it, so this id overrides that screen's.
    game_before: Option<String>,
    /// The id of the tab's learner, which is empty for the guest. Another tab may choose someone else before a reload.
    pub learner: Option<String>,
    /// How many of the page's own entries come before this one.
    depth: u32,
    is_dialog: bool,
    bookmark: Bookmark,
}

/// A change to the browser's history, with the entry's fragment.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum HistoryWrite {
    /// Adds an entry.
    Push(String, HistoryState),
    /// Rewrites the current entry.
    Replace(String, HistoryState),
}

/// What a navigation in the browser's history means for the app.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Arrival {
    /// The browser went to a screen, which is to open at this bookmark.
    Screen(Bookmark),
    /// The browser went back from a dialog's entry to the screen beneath it.
    BackFromDialog,
    /// The browser went forward to the entry of a dialog that is no longer open.
    ForwardToClosedDialog,
}

/// The app's model of the browser's history.
#[derive(Debug, Default)]
pub(super) struct History {
    /// The URL fragment of the current entry.
    fragment: String,
    /// The state of the current entry, or `None` before the first navigation.
    visit: Option<HistoryState>,
    /// The bookmark for each depth. They are kept here because an entry cannot be written to once the browser's own
    /// buttons have left it.
    bookmarks: Vec<(u32, Bookmark)>,
    /// Whether the browser has been asked to go back, and has not arrived yet.
    is_going_back: bool,
}

impl History {
    /// The id of the current entry's game.
    pub fn game(&self) -> Option<&str> {
        self.visit.as_ref()?.game.as_deref()
    }

    /// The depth of the screen, beneath any dialog.
    fn depth(&self) -> u32 {
        self.visit.as_ref().map_or(0, |visit| visit.depth.saturating_sub(visit.is_dialog.into()))
    }

    fn store_bookmark(&mut self, bookmark: Bookmark) {
        let depth = self.depth();
        self.bookmarks.retain(|&(other, _)| other != depth);
        self.bookmarks.push((depth, bookmark));
    }

    fn stored_bookmark(&self) -> Option<Bookmark> {
        self.bookmarks.iter().find(|&&(depth, _)| depth == self.depth()).map(|&(_, bookmark)| bookmark)
    }

    /// Whether the page has just loaded, and has yet to hear of its entry.
    pub fn is_new(&self) -> bool {
        self.visit.is_none()
    }

    pub fn is_at_dialog(&self) -> bool {
        self.visit.as_ref().is_some_and(|visit| visit.is_dialog)
    }

    pub fn has_previous(&self) -> bool {
        self.depth() > 0
    }

    /// Records that the browser is to go back one entry. Returns `false` if it is already on its way, since a second
    /// step would be counted from an entry that the app has not seen, and might leave the page.
    pub fn start_going_back(&mut self) -> bool {
        // From the page's first entry, the browser goes to another page and reports no arrival.
        let will_arrive = self.has_previous();
        !std::mem::replace(&mut self.is_going_back, will_arrive)
    }

    /// Rewrites the current entry, so that a reload finds this screen, game and learner, whatever other tabs have opened.
    pub fn replace_entry(
        &mut self,
        fragment: String,
        game: Option<String>,
        learner: String,
        bookmark: Bookmark,
    ) -> HistoryWrite {
        self.store_bookmark(bookmark);
        let visit = self.visit.get_or_insert_default();
        visit.game = game;
        visit.learner = Some(learner);
        visit.bookmark = bookmark;
        self.fragment.clone_from(&fragment);
        HistoryWrite::Replace(fragment, visit.clone())
    }

    /// Adds an entry for a new screen, or reuses the current entry if it is a dialog's.
    pub fn enter_screen(&mut self, fragment: String, game: Option<String>) -> HistoryWrite {
        self.is_going_back = false;
        let dialog = self.visit.as_ref().filter(|visit| visit.is_dialog);
        let reuses_entry = dialog.is_some();
        let game_before = dialog.and_then(|visit| visit.game.clone());
        let learner = self.visit.as_ref().and_then(|visit| visit.learner.clone());
        let visit =
            HistoryState { game, game_before, learner, depth: self.depth() + 1, ..HistoryState::default() };
        self.bookmarks.retain(|&(depth, _)| depth < visit.depth);
        self.fragment.clone_from(&fragment);
        self.visit = Some(visit.clone());
        if reuses_entry {
            HistoryWrite::Replace(fragment, visit)
        } else {
            HistoryWrite::Push(fragment, visit)
        }
    }

    /// Adds an entry for a dialog, unless the current entry already is one.
    pub fn enter_dialog(&mut self) -> Option<HistoryWrite> {
        let visit = self.visit.as_mut().filter(|visit| !visit.is_dialog)?;
        visit.depth += 1;
        visit.is_dialog = true;
        Some(HistoryWrite::Push(self.fragment.clone(), visit.clone()))
    }

    /// Records a navigation by the browser. `left` is the bookmark of the screen that was left. `visit` is `None` for a
    /// new entry, whose address was typed or came from a link.
    pub fn record_navigation(&mut self, visit: Option<HistoryState>, left: Bookmark) -> Arrival {
        self.is_going_back = false;
        let screen_left = self.depth();
        self.store_bookmark(left);
        let Some(before) = self.visit.take() else {
            self.bookmarks.clear();
            return Arrival::Screen(self.visit.insert(visit.unwrap_or_default()).bookmark);
        };
        let is_new = visit.is_none();
        let mut visit = visit.unwrap_or(HistoryState { depth: before.depth + 1, ..HistoryState::default() });
        if visit.depth + 1 == screen_left {
            visit.game = before.game_before.or(visit.game);
        }
        self.visit = Some(visit.clone());
        match (before.is_dialog, visit.is_dialog) {
            _ if is_new => Arrival::Screen(Bookmark::default()),
            (true, false) if self.depth() == screen_left => Arrival::BackFromDialog,
            (false, true) if self.depth() == screen_left => Arrival::ForwardToClosedDialog,
            _ => Arrival::Screen(self.stored_bookmark().unwrap_or(visit.bookmark)),
        }
    }
}
