//! The side effects that the app asks the browser to carry out.

use std::rc::Rc;

use super::history::{HistoryState, HistoryWrite};
use crate::formats::Locale;
use crate::game::{BookName, Record};
use crate::protocol::Question;

/// A side effect that [`App::update`](super::App::update) returns for the browser to carry out.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Effect {
    /// Renders the page again. Moving only the held piece does not need this.
    Redraw,
    /// Moves the keyboard focus, after the next render.
    Focus(Focus),
    /// Scrolls to this offset in pixels, after the next render.
    ScrollTo(i32),
    /// Scrolls the study board's move list to the current move, after the next render.
    ScrollToMove,

    /// Adds an entry with this URL fragment to the browser's history.
    PushHistory(String, HistoryState),
    /// Replaces the current history entry.
    ReplaceHistory(String, HistoryState),
    /// Goes back one history entry.
    Back,

    /// Sends a question to the engine worker, replacing any earlier one.
    AskEngine(Box<Question>),
    /// Cancels the engine's current question.
    CancelEngine,
    /// Starts a timer of this many milliseconds, replacing any running timer of the same kind.
    StartTimer(Timer, u32),

    Sound {
        sound: Sound,
        delay_ms: u32,
        vibration_ms: Option<u32>,
    },
    /// Reads sentences aloud, in place of anything that is being read.
    Speak {
        voice_uri: String,
        sentences: Vec<String>,
    },
    /// Stops reading aloud.
    Silence,

    /// Loads the catalogue for this locale, or with `None` for the browser's language.
    LoadLanguage(Option<Locale>),
    /// Fetches the file of puzzles.
    LoadPuzzles,
    /// Fetches the file of an opening book.
    LoadBook(BookName),

    Download {
        name: String,
        text: String,
    },
    /// Downloads a picture of the board, as PNG or SVG. `stem` is the file name without its extension.
    DownloadPicture {
        stem: String,
        record: Rc<Record>,
        is_png: bool,
    },
    /// Opens the system's share sheet with this URL.
    ShareLink(String),
    CopyLink(String),
    /// Asks the browser for persistent storage, so that it does not evict the games when short of space.
    RequestPersistentStorage,
    /// Shows the browser's prompt to install the app.
    Install,
    /// Switches to the newly downloaded version of the app.
    Update,
}

impl From<HistoryWrite> for Effect {
    fn from(write: HistoryWrite) -> Self {
        match write {
            HistoryWrite::Push(fragment, visit) => Self::PushHistory(fragment, visit),
            HistoryWrite::Replace(fragment, visit) => Self::ReplaceHistory(fragment, visit),
        }
    }
}

/// An element that can be given the keyboard focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Focus {
    Heading,
    /// The board, so that Enter places the piece that lies there.
    Board,
    /// The button that continues from a finished exercise or practice task.
    Outcome,
    Notice,
    DeletedGames,
    /// The field for a new person's name.
    Name,
}

/// The kinds of timer. At most one of each kind runs at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Timer {
    /// Debounces saving the study board's position in the history entry.
    Bookmark,
    /// Delays the engine's move, so that a person can follow the play.
    AnswerDelay,
    /// Plays the next move on the study board.
    Autoplay,
    /// Advances the end-of-game animation by one step.
    Ending,
    /// Continues indexing the stored games after the page has rendered.
    IndexGames,
    /// Fires when the current turn's time runs out.
    Clock,
    /// Debounces another tab's writes, so that a list of games is reloaded once they stop.
    StorageSettled,
    /// Tries again to store unsaved data.
    RetrySave,
}

/// A sound effect.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sound {
    /// A piece is taken from the hand, or lifted from the board.
    Taken,
    /// A piece is turned or flipped.
    Turned,
    /// A piece with this many cells is placed.
    Placed {
        cells: usize,
    },
    Refused,
    /// The final count has reached this step.
    Tick(usize),
    Won,
    /// A lesson's step or a puzzle is done.
    Solved,
    /// A turn's time has run out.
    Nudge,
}
