//! The messages that are shown over a screen.

use crate::formats::DamagedGame;
use crate::game::{Lineup, Person};
use crate::library::import::ImportOutcome;
use crate::library::{GameEntry, RosterProblem};
use crate::protocol::messages::NetworkFault;

/// A message to the player. It stays until it is closed or the screen changes.
#[derive(Debug, PartialEq)]
pub(crate) enum Notice {
    /// The open game conflicted with another tab's copy, and both were kept.
    KeptBoth,
    /// The chosen language's catalogue could not be loaded.
    LanguageMissing,
    /// The coach is silent, because the engine's network could not be loaded.
    CoachHasNoNetwork(NetworkFault),
    Imported(ImportOutcome),
    ImportUndone,
    /// An import was rejected.
    ImportRefused(DamagedGame),
    /// Several files were offered at once, and none was imported.
    SeveralFiles,
    /// A change on the study board was not made, since the game could not be stored with it.
    TooLargeToChange,
    /// These games were deleted. They are held here for Undo.
    Deleted(Vec<GameEntry>),
    /// A game was restored from Recently deleted.
    Undeleted,
    /// This many games were cleared out.
    ClearedOut(usize),
    /// The player shared the link of a game whose seats are all local, and may mean to play it by link.
    MaybeByLink,
    /// The link of a move was copied to the clipboard.
    LinkCopied,
    Roster(RosterProblem),
    /// A person was removed or merged. For Undo, this holds the affected people and the line-up as they were before.
    PersonRemoved(Vec<Person>, Box<Lineup>),
}
