//! The modal dialogs and their state.

use std::rc::Rc;

use crate::game::{Person, Record, RosterError};
use crate::library::BackupManifest;
use crate::library::import::PendingImport;
use crate::session::lessons::Lesson;

/// The dialog that is open over the screen.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Dialog {
    /// The first screen's menu.
    HomeMenu,
    /// The in-game menu.
    Menu,
    Settings,
    Language,
    /// Lists the seats of the open game.
    Players,
    /// Chooses who has the open game's seat with this index.
    Occupant(usize),
    /// Explains how to install the page as an app.
    Install,
    Share(ShareState),
    /// Takes a pasted link or record to import.
    Paste,
    /// The study board's menu.
    StudyMenu,
    /// Edits the line-up's seat with this index.
    Seat(usize),
    /// Chooses the line-up's edition.
    Editions,
    /// The line-up's further options.
    MoreOptions,
    Person(Box<PersonForm>),
    /// Asks whether a person in a backup or link is their namesake in the roster. The string is the link's URL
    /// fragment, if it came from the address bar. It stays there until the answer, so that a reload asks again.
    Namesakes(PendingImport, Option<String>),
    /// Asks whether the backup with this name has been saved, before its old games are cleared out.
    ClearOut(String, Rc<BackupManifest>),
    /// Asks which of the open game's people play at this device.
    WhoIsHere,
    /// Welcomes someone who has opened a friend's link to a new game.
    Invitation(Invitation),
    /// The pause dialog of a timed game. The clocks stop behind it, as behind any dialog.
    Pause,
    /// Asks for confirmation before an app update that would lose unsaved data.
    ConfirmUpdate,
}

/// The state of the dialog that adds or edits a person.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct PersonForm {
    /// The person as edited so far. A new person's id is empty.
    pub person: Person,
    /// The seat that a new person is to take, in the line-up or in the open game.
    pub seat: Option<usize>,
    /// Whether a new person is to be the learner.
    pub is_learner: bool,
    /// Why the person cannot be saved.
    pub objection: Option<RosterError>,
    /// Whether the list of people to merge with is shown.
    pub is_merging: bool,
    /// The id of a merge target that needs a second confirmation, because the two people have played in the same game.
    pub unconfirmed_merge: Option<String>,
}

/// What the invitation to the open game tells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Invitation {
    /// The seat of the friend who invites.
    pub inviter: usize,
    /// The lesson that is offered before the game.
    pub lesson: Option<&'static Lesson>,
}

/// The state of the share dialog.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ShareState {
    pub record: Rc<Record>,
    /// The position for an exported picture: the game's, or the one that the study board shows.
    pub position: Rc<Record>,
    /// The link for a friend.
    pub url: String,
    /// The link for continuing on another device of one's own. It keeps the same seats local.
    pub handover_url: String,
    /// Whether the browser let the link be copied, once that has been tried.
    pub copied: Option<bool>,
}
