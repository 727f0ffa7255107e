//! Requests from a screen to the app.

use std::rc::Rc;

use super::dialog::Dialog;
use super::route::Route;
use crate::game::Record;
use crate::rules::Variant;
use crate::session::ExerciseSubject;

/// Something that a screen asks the app to do, once the screen has handled its event.
#[derive(Debug)]
pub(super) enum Request {
    Go(Route),
    ShowDialog(Dialog),
    CloseDialog,
    /// Shows a game that has just been stored and opened in the library.
    Play(Box<Record>),
    /// Opens the stored game with this id.
    OpenGame(String),
    /// Forgets the open game if it has this id, since it has been deleted.
    CloseGame(String),
    /// Gives a seat of the open game to the person with this id.
    SeatPerson(usize, String),
    Study(StudyTarget),
    Exercise(ExerciseSubject),
    /// Syncs the open game with its stored copy.
    ReloadGame,
    /// Reloads the roster, the settings, the open game and the screen after a change to stored data.
    SyncWithStorage,
    /// Refreshes the open game and the screen after a change to the settings.
    ApplySettings,
    /// Rewrites the current entry in the browser's history.
    SaveHistoryEntry,
}

/// What to open on the study board.
#[derive(Clone, Debug)]
pub(crate) enum StudyTarget {
    /// A game at its current position.
    Game(Rc<Record>),
    /// A game after this many moves.
    GameAt(Rc<Record>, usize),
    /// A game, with its review started.
    Review(Rc<Record>),
    /// The stored game with this id.
    Stored(String),
    /// A new study with an empty board.
    Blank(&'static Variant),
    /// A tree from a file, which is too large to be stored.
    Oversized(Rc<Record>),
    /// The position editor, starting from this position.
    SetUp(Rc<Record>),
    /// Practice on the mistakes that reviews have found.
    Practice(PracticeScope),
}

/// Which mistakes a practice session covers.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PracticeScope {
    /// All the mistakes of one seat, given as a game's id and the seat's index.
    Seat(String, usize),
    /// The due mistakes of the person with this key.
    Person(String),
    /// The due mistakes of everyone at this device.
    Anybody,
}

impl PracticeScope {
    /// Encodes the scope for a history entry.
    pub(super) fn to_history_id(&self) -> Option<String> {
        match self {
            Self::Seat(id, seat) => Some(format!("{seat}:{id}")),
            Self::Person(key) => Some(format!(":{key}")),
            Self::Anybody => None,
        }
    }

    /// Decodes the result of [`Self::to_history_id`].
    pub(super) fn from_history_id(history_id: Option<&str>) -> Self {
        let Some((seat, name)) = history_id.and_then(|text| text.split_once(':')) else {
            return Self::Anybody;
        };
        match seat.parse() {
            Ok(seat) => Self::Seat(name.to_owned(), seat),
            Err(_) => Self::Person(name.to_owned()),
        }
    }
}
