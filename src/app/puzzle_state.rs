//! The state of the puzzles that outlives a screen: their file, and what was chosen in their list.

use super::effect::Effect;
use crate::rules::Edition;
use crate::session::puzzles::{PuzzleSet, Theme};

/// How far the page has got with fetching the puzzles.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum PuzzleFile {
    #[default]
    Unrequested,
    Loading,
    Failed,
    Loaded(PuzzleSet),
}

impl PuzzleFile {
    /// What a fetch has brought. A text that is not the puzzles, such as a captive portal's page, is a failure.
    pub(super) fn from_response(text: Option<String>) -> Self {
        text.and_then(|text| PuzzleSet::parse(text).ok()).map_or(Self::Failed, Self::Loaded)
    }
}

/// The puzzles, and the choices that Next and the list remember.
#[derive(Debug, Default)]
pub(crate) struct PuzzleState {
    pub file: PuzzleFile,
    /// The edition that was last chosen in the list.
    pub(super) edition: Option<Edition>,
    /// The theme that was opened from the list, which Next keeps to.
    pub(super) theme: Option<Theme>,
}

impl PuzzleState {
    /// The puzzles, if they have arrived. The first call starts the fetch, and the screen is refreshed when it ends.
    pub(super) fn get_or_fetch(&mut self, effects: &mut Vec<Effect>) -> Option<PuzzleSet> {
        if self.file == PuzzleFile::Unrequested {
            self.file = PuzzleFile::Loading;
            effects.push(Effect::LoadPuzzles);
        }
        if let PuzzleFile::Loaded(puzzles) = &self.file { Some(puzzles.clone()) } else { None }
    }

    /// Lets the file be fetched again, if the last fetch failed.
    pub(super) fn forget_failure(&mut self) {
        if self.file == PuzzleFile::Failed {
            self.file = PuzzleFile::Unrequested;
        }
    }
}
