//! Text for the path's stages and steps, and for what is said after a chapter's game.

use super::Language;
use crate::formats::ExerciseProgress;
use crate::game::{Level, Person};
use crate::session::path::{IdeaInGame, PathGame, Stage, Step};

impl Language {
    pub(crate) fn learner_name(self, learner: Option<&Person>) -> &str {
        learner.map_or(self.guest(), Person::name)
    }

    pub(crate) fn stage_name(self, stage: Stage) -> &'static str {
        match stage {
            Stage::Chapter(chapter) => self.chapter_name(chapter),
            Stage::Summit => self.summit(),
        }
    }

    /// Describes a step and how far the learner has got with it. `opponent` is the level of a chapter's game.
    pub(crate) fn step_label(
        self,
        step: Step,
        opponent: Option<Level>,
        progress: &ExerciseProgress,
    ) -> String {
        let name = match step {
            Step::Lesson(lesson) => self.lesson_offer(lesson),
            Step::Challenge(challenge) => self.challenge_label(challenge, challenge.stars(progress)),
            Step::Game(PathGame::Rival(level)) => self.try_level(self.whole_level_name(level)),
            Step::Game(PathGame::Chapter(_)) => match opponent {
                Some(level) => self.named(self.play_a_game(), self.whole_level_name(level)),
                None => self.play_a_game().to_owned(),
            },
        };
        if step.is_skipped(progress) {
            self.qualified(name, self.step_skipped())
        } else if step.is_passed(progress) && !matches!(step, Step::Challenge(_)) {
            self.qualified(name, self.step_done())
        } else {
            name
        }
    }

    pub(crate) fn idea_sentence(self, idea: IdeaInGame) -> String {
        match idea {
            IdeaInGame::CornerPieces(count) => self.idea_corners(count),
            IdeaInGame::BigOpening(count) => self.idea_big(count),
            IdeaInGame::CentreAt(number) => self.idea_centre(number),
            IdeaInGame::MostCorners(count) => self.idea_free_corners(count),
            IdeaInGame::CornersTaken(count) => self.idea_block(count),
            IdeaInGame::Slips(count) => self.idea_slip(count),
            IdeaInGame::SingleSaved => self.idea_single_saved().to_owned(),
            IdeaInGame::SingleAt(number) => self.idea_single_used(number),
            IdeaInGame::EndingCells(count) => self.idea_ending(count),
            IdeaInGame::CubesOnTop(count) => self.idea_cubes(count),
            IdeaInGame::Unused => self.idea_unused().to_owned(),
        }
    }
}
