//! A learner's way along the path: its steps, which of them comes next, and the games that are played on it.
//!
//! All of it is derived from names in the learner's progress, so that two copies merge without loss.

mod idea;
#[cfg(test)]
mod tests;

pub(crate) use idea::IdeaInGame;

use super::challenges::{Challenge, Chapter};
use super::lessons::Lesson;
use crate::coach::{Cause, Mistake};
use crate::formats::ExerciseProgress;
use crate::game::{Level, Lineup, LineupChoice, LineupKind, Person};
use crate::rules::{Seating, Space, Variant};
use crate::words::Word;

/// The learner's seat in a game of the path.
pub(crate) const LEARNERS_SEAT: usize = 0;
/// The weakest level whose character waits at the path's end.
const FIRST_RIVAL: u8 = 4;
/// How the names begin which record that a learner turned to another chapter. A serial number and the chapter follow.
const TURNED_TO: &str = "turned-to-";

/// A part of the path that has a page of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stage {
    Chapter(Chapter),
    /// The path's end, where the stronger characters wait.
    Summit,
}

/// One stop on the path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Step {
    Lesson(&'static Lesson),
    Challenge(Challenge),
    Game(PathGame),
}

/// A game that is started from the path, and not from the line-up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PathGame {
    /// The game that ends a chapter, against a computer of the learner's strength.
    Chapter(Chapter),
    /// A game against one of the characters at the path's end.
    Rival(Level),
}

impl Stage {
    /// The chapters of the path itself, and then its end.
    pub fn main_path() -> impl Iterator<Item = Self> {
        Chapter::main_path().map(Self::Chapter).chain([Self::Summit])
    }

    pub fn side_paths() -> impl Iterator<Item = Self> {
        Chapter::all().filter(|chapter| chapter.is_side_path()).map(Self::Chapter)
    }

    /// The stage's name in its address.
    pub fn word(self) -> &'static str {
        match self {
            Self::Chapter(chapter) => chapter.word(),
            Self::Summit => "summit",
        }
    }

    pub fn from_word(word: &str) -> Option<Self> {
        Self::main_path().chain(Self::side_paths()).find(|stage| stage.word() == word)
    }

    pub fn steps(self) -> Vec<Step> {
        let Self::Chapter(chapter) = self else { return PathGame::rivals().map(Step::Game).collect() };
        let lesson = Lesson::named(if chapter == Chapter::Corners { "basics" } else { chapter.word() });
        let challenges = chapter.challenges().map(Step::Challenge);
        lesson
            .map(Step::Lesson)
            .into_iter()
            .chain(challenges)
            .chain([Step::Game(PathGame::Chapter(chapter))])
            .collect()
    }

    /// The first step that is not passed, or `None` if the stage is complete. Someone who has gone on to the
    /// challenges is not sent back to the lesson.
    pub fn next_step(self, progress: &ExerciseProgress) -> Option<Step> {
        let steps = self.steps();
        let has_begun = steps.iter().any(|step| step.is_passed(progress));
        let is_behind =
            |step: &Step| step.is_passed(progress) || has_begun && matches!(step, Step::Lesson(_));
        steps.into_iter().find(|step| !is_behind(step))
    }

    /// Whether the stage's last game has been finished, which is all that it takes to go on.
    pub fn is_complete(self, progress: &ExerciseProgress) -> bool {
        self.steps().last().is_some_and(|step| step.is_passed(progress))
    }

    /// The stage that the learner is at: the one that they last turned to, or else the first unfinished one after it.
    pub fn current(progress: &ExerciseProgress) -> Self {
        let turns: Vec<Self> = turns(progress).into_iter().rev().map(|(_, stage)| stage).collect();
        let is_open = |stage: &Self| *stage == Self::Summit || !stage.is_complete(progress);
        let start = turns.iter().find_map(|&turn| Self::main_path().position(|stage| stage == turn));
        let onwards = Self::main_path().skip(start.unwrap_or(0));
        turns.first().copied().into_iter().chain(onwards).find(is_open).unwrap_or(Self::Summit)
    }

    /// What to add to the progress when the learner opens a step of this stage, so that the path goes on from there.
    /// Going back to a finished chapter changes nothing.
    pub fn turn_to(self, progress: &ExerciseProgress) -> Option<ExerciseProgress> {
        let is_new = self != Self::current(progress) && !self.is_complete(progress);
        let serial = turns(progress).last().map_or(1, |&(serial, _)| serial.saturating_add(1));
        is_new.then(|| ExerciseProgress::of(&format!("{TURNED_TO}{serial}-{}", self.word())))
    }
}

/// The stages that the learner has turned to, each with its serial number, the earliest first.
fn turns(progress: &ExerciseProgress) -> Vec<(u32, Stage)> {
    let parse = |name: &str| {
        let (serial, word) = name.split_once('-')?;
        Some((serial.parse().ok()?, Stage::from_word(word)?))
    };
    let mut turns: Vec<_> = progress.after_prefix(TURNED_TO).filter_map(parse).collect();
    turns.sort_by_key(|&(serial, _)| serial);
    turns
}

/// The stars earned on the path and its side paths.
pub(crate) fn total_stars(progress: &ExerciseProgress) -> usize {
    Chapter::all().map(|chapter| chapter.stars(progress)).sum()
}

/// The name in the stored progress for having left a lesson of the path by its last step, done or not.
pub(crate) fn lesson_passed_key(lesson: &Lesson) -> String {
    format!("lesson-{}-passed", lesson.name)
}

impl Chapter {
    /// The chapter that teaches how to avoid a mistake that the coach points out.
    pub fn against(mistake: Mistake) -> Self {
        match mistake {
            Mistake::EdgeToEdge => Self::Corners,
            Mistake::SmallPiece => Self::BigFirst,
            Mistake::FarFromCentre => Self::Centre,
            Mistake::KeepsFewCorners => Self::KeepCorners,
            Mistake::ClosesFewCorners => Self::Block,
            Mistake::ShowsLittle
            | Mistake::CoversLittle
            | Mistake::KeepsFewFootholds
            | Mistake::TakesFewFootholds => Self::Solid,
        }
    }

    /// The chapter that teaches the idea behind one of the review's reasons.
    pub fn explaining(cause: Cause, space: Space) -> Self {
        use Cause::*;
        match cause {
            _ if space == Space::Stacked => Self::Solid,
            NoMoveLeft | ReplyCovers | FewSafeCubes | CoversLittle | LeavesRoom => Self::Solid,
            SmallPiece | PieceLost => Self::BigFirst,
            FarFromCentre => Self::Centre,
            ReplyTakesLastPlace | ReplyCutsOff | AreaLost | AreaLostAfterReply | NotFirst => {
                Self::KeepCorners
            }
            OpenCorner | ReplyBreaksIn | AreaLeftOpen | AreaOpenAfterReply | MissedShutOut
            | MissedPieceBlock => Self::Block,
            SingleSpent => Self::SingleSquare,
            BonusLost | CouldWait => Self::Ending,
        }
    }
}

impl Step {
    /// Whether the step is done or skipped.
    pub fn is_passed(self, progress: &ExerciseProgress) -> bool {
        match self {
            Self::Lesson(lesson) => progress.has(lesson.name) || progress.has(&lesson_passed_key(lesson)),
            Self::Challenge(challenge) => challenge.is_passed(progress),
            Self::Game(game) => progress.has(&game.finished_key()),
        }
    }

    pub fn is_skipped(self, progress: &ExerciseProgress) -> bool {
        match self {
            Self::Lesson(lesson) => self.is_passed(progress) && !progress.has(lesson.name),
            Self::Challenge(challenge) => challenge.is_skipped(progress),
            Self::Game(_) => false,
        }
    }
}

impl PathGame {
    fn rivals() -> impl Iterator<Item = Self> {
        (FIRST_RIVAL..).map_while(Level::new).map(Self::Rival)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Chapter::all().map(Self::Chapter).chain(Self::rivals())
    }

    /// The game that is played. The first chapters have a roomy board, and the later ones a crowded one, on which their
    /// ideas matter.
    pub fn variant(self) -> &'static Variant {
        let name = match self {
            Self::Chapter(Chapter::Corners | Chapter::BigFirst) => "Blokus Junior Short",
            Self::Chapter(Chapter::Trigon) => "Blokus Trigon Three-Player",
            Self::Chapter(Chapter::Solid) => "Blokus 3D Steps Two-Player",
            Self::Chapter(_) => "Blokus To Go",
            Self::Rival(_) => "Blokus Duo",
        };
        Variant::named(name).unwrap_or(Variant::original())
    }

    /// The game's own line-up: the learner, and a computer of this level for each other colour.
    pub fn lineup(self, learner: Option<&Person>, level: Level) -> Lineup {
        let variant = self.variant();
        let mut lineup = Lineup::default();
        for choice in [
            LineupChoice::Kind(LineupKind::Against),
            LineupChoice::Edition(variant.edition),
            LineupChoice::Seat(LEARNERS_SEAT, learner.cloned().map(Box::new)),
            LineupChoice::Players(variant.kit.colours),
            LineupChoice::Mode(variant, Seating::ColourEach),
            LineupChoice::OpponentLevel(level),
        ] {
            lineup.choose(choice);
        }
        lineup
    }

    fn key(self) -> String {
        match self {
            Self::Chapter(chapter) => format!("game-{}", chapter.word()),
            Self::Rival(level) => format!("game-level-{level}"),
        }
    }

    /// The name in the stored progress for having started the game that has this id.
    pub fn started_key(self, id: &str) -> String {
        format!("{}-started-{id}", self.key())
    }

    /// The name in the stored progress for being done with the game.
    pub fn finished_key(self) -> String {
        format!("{}-finished", self.key())
    }
}
