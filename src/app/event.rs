//! The input to the app: user actions and browser events.

use std::rc::Rc;

use super::dialog::Dialog;
use super::effect::Timer;
use super::history::HistoryState;
use super::request::StudyTarget;
use super::route::Route;
use super::screens::{ScreenEvent, notices, people, settings, share};
use super::voice::Voice;
use crate::formats::FormatError;
use crate::game::Record;
use crate::input::{Action, PlayWindow};
use crate::library::import::NamesakeAnswer;
use crate::protocol::EngineReply;
use crate::session::Command;

/// Something that has happened, for [`App::update`](super::App::update) to handle.
#[derive(Clone, Debug)]
pub(crate) enum Event {
    // Navigation.
    Go(Route),
    Back,
    ShowDialog(Dialog),
    CloseDialog,
    /// Opens the stored game with this id.
    OpenGame(String),
    /// Starts a new game from this game's position.
    PlayOn(Rc<Record>),
    Study(StudyTarget),

    // The screen in view, and its board if it has one.
    Screen(ScreenEvent),
    /// A pointer or keyboard action on the board.
    Act(Action),
    /// A game command, such as undo or hint.
    Command(Command),

    // Dialogs and notices, which several screens share.
    People(people::PeopleEvent),
    Settings(settings::SettingsEvent),
    Share(share::ShareEvent),
    Notice(notices::NoticeEvent),

    // Importing files and links.
    Import(ImportSource),
    /// Imports the next batch of the collection that the current notice reports on.
    ImportMore,
    /// Answers the namesakes dialog.
    AnswerNamesake(NamesakeAnswer),
    /// Undoes the import that the current notice reports on.
    UndoImport,

    // The page as a whole.
    SaveBackup,
    /// Asks the engine again, if it has stalled. The browser sends this too, when the device comes online.
    RetryEngine,
    /// Closes the notice that the engine has stalled.
    DismissStall,
    /// Asks to install the page as an app.
    Install,
    /// Asks to switch to a new version of the app.
    Update,
    /// Confirms the update although something is not saved.
    UpdateAnyway,

    // Browser events.
    /// The browser has navigated to this URL fragment. The state is present if the history entry was visited before.
    Navigated(String, Option<HistoryState>),
    /// The screen has been scrolled to this offset in pixels.
    Scrolled(i32),
    Resized(PlayWindow),
    /// The browser tab has been hidden, or shown again.
    Hidden(bool),
    /// Another tab may have stored something.
    StorageChanged,
    /// The browser has listed the voices that it can speak with.
    VoicesListed(Vec<Voice>),
    /// The engine worker has replied.
    EngineReply(Box<EngineReply>),
    /// The fetch of the puzzles has ended, with this text if the server answered.
    PuzzlesFetched(Option<String>),
    TimerElapsed(Timer),
}

impl<T: Into<ScreenEvent>> From<T> for Event {
    fn from(event: T) -> Self {
        Self::Screen(event.into())
    }
}

/// The input to an import, which the player has picked, dropped or pasted.
#[derive(Clone, Debug)]
pub(crate) enum ImportSource {
    File(Result<Vec<u8>, FormatError>),
    Text(String),
    /// More than one file at once, which is refused.
    SeveralFiles,
}
