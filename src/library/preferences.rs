//! Storing the settings, and the progress in lessons and puzzles.

use super::Library;
use super::store::{LEARNER, PROGRESS, SETTINGS, UNREADABLE_PROGRESS};
use crate::formats::{ExerciseProgress, Settings};

impl Library {
    pub fn settings(&self) -> Settings {
        Settings::from_text(&self.read(SETTINGS).unwrap_or_default())
    }

    /// Stores only the settings that differ between `before` and `after`, since another tab may have changed the
    /// others.
    pub fn change_settings(&mut self, before: Settings, after: Settings) {
        self.write(SETTINGS, after.write_changes(before, &self.read(SETTINGS).unwrap_or_default()));
    }

    /// The id of the person who last chose to learn, or `None` for the guest.
    pub fn last_learner(&self) -> Option<String> {
        self.read(LEARNER).filter(|id| !id.is_empty())
    }

    pub fn set_last_learner(&mut self, id: Option<&str>) {
        self.write(LEARNER, id.unwrap_or_default().to_owned());
    }

    /// The stored progress of all learners, which is empty if it cannot be parsed.
    pub fn progress(&self) -> ExerciseProgress {
        self.read(PROGRESS).and_then(|text| ExerciseProgress::from_text(&text)).unwrap_or_default()
    }

    pub fn add_progress(&mut self, more: ExerciseProgress) {
        self.queue_progress(more);
        self.flush();
    }

    /// Queues a write of the stored progress plus `more`. Stored progress that cannot be parsed is first copied to
    /// another key.
    pub(super) fn queue_progress(&mut self, more: ExerciseProgress) {
        if let Some(unreadable) =
            self.read(PROGRESS).filter(|text| ExerciseProgress::from_text(text).is_none())
        {
            self.queue_write(UNREADABLE_PROGRESS, unreadable);
        }
        self.queue_write(PROGRESS, self.progress().union(more).to_text());
    }
}
