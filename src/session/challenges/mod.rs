//! The path: chapters of challenges on small boards, and what a learner has done of them.

pub(crate) mod notation;

use std::sync::LazyLock;

use super::task::Task;
use crate::formats::ExerciseProgress;
use crate::game::{Paint, Record};
use crate::rules::{Edition, Game, Variant};
use crate::words::{Word, worded};

/// The most stars that a challenge gives.
pub(crate) const MAX_STARS: u8 = 3;

/// Every challenge, in the order of the path.
static CHALLENGES: LazyLock<Vec<Challenge>> = LazyLock::new(|| {
    let mut challenges = Vec::new();
    let mut chapter = Chapter::Corners;
    for text in include_str!("path.txt").split("\n\n").filter(|text| !text.starts_with('#')) {
        match text.strip_prefix("chapter ").and_then(Chapter::from_word) {
            Some(next) => chapter = next,
            None => challenges.push(Challenge { chapter, text }),
        }
    }
    challenges
});

worded! {
    /// A run of challenges about one idea, or a side path about one edition.
    Chapter {
        Corners = "corners",
        BigFirst = "big-first",
        Centre = "centre",
        KeepCorners = "keep-corners",
        Block = "block",
        SlipThrough = "slip-through",
        SingleSquare = "single-square",
        Ending = "ending",
        Trigon = "trigon",
        Solid = "3d",
    }
}

impl Chapter {
    /// The chapters of the path itself, in order.
    pub fn main_path() -> impl Iterator<Item = Self> {
        Self::all().filter(|chapter| !chapter.is_side_path())
    }

    pub fn is_side_path(self) -> bool {
        matches!(self, Self::Trigon | Self::Solid)
    }

    /// The edition whose pieces and rules the chapter uses.
    pub fn edition(self) -> Edition {
        self.challenges().find_map(Challenge::board).map_or(Edition::default(), |board| board.edition)
    }

    pub fn challenges(self) -> impl Iterator<Item = Challenge> {
        Challenge::all().filter(move |challenge| challenge.chapter == self)
    }

    /// The stars earned in the chapter.
    pub fn stars(self, progress: &ExerciseProgress) -> usize {
        self.challenges().map(|challenge| usize::from(challenge.stars(progress))).sum()
    }
}

/// A position on a small board, with a goal and a par.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Challenge {
    pub chapter: Chapter,
    /// Its lines of `path.txt`.
    text: &'static str,
}

impl Challenge {
    pub fn all() -> impl Iterator<Item = Self> {
        CHALLENGES.iter().copied()
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|challenge| challenge.name() == name)
    }

    /// The challenge's id in its address and in the stored progress. It never changes.
    pub fn name(self) -> &'static str {
        self.text.split(' ').next().unwrap_or_default()
    }

    /// Its place in its chapter, from 1.
    pub fn number(self) -> usize {
        1 + self.chapter.challenges().take_while(|&other| other != self).count()
    }

    /// The challenge that follows it in its chapter.
    pub fn next(self) -> Option<Self> {
        self.chapter.challenges().nth(self.number())
    }

    fn board(self) -> Option<&'static Variant> {
        notation::board_named(self.text.split(' ').nth(1)?)
    }

    /// The position to start from, and what to do in it. The player has the first colour.
    pub fn start(self) -> Option<(Game, Task)> {
        notation::read(self.text)
    }

    /// The same as a record to draw or to play. The opponent is red, so that gold is left to the stars.
    pub fn record(self) -> Option<(Record, Task)> {
        let (game, task) = self.start()?;
        let mut record = Record::with_guests(game);
        record.participants.paints = vec![Paint::Blue, Paint::Red];
        Some((record, task))
    }

    /// The most stars that the learner has earned, which is 0 until the challenge is done.
    pub fn stars(self, progress: &ExerciseProgress) -> u8 {
        (1..=MAX_STARS).rfind(|&stars| progress.has(&self.stars_key(stars))).unwrap_or(0)
    }

    /// Whether the learner has skipped the challenge, and not done it since.
    pub fn is_skipped(self, progress: &ExerciseProgress) -> bool {
        progress.has(&self.skip_key()) && self.stars(progress) == 0
    }

    /// Whether the challenge is done or skipped.
    pub fn is_passed(self, progress: &ExerciseProgress) -> bool {
        self.stars(progress) > 0 || self.is_skipped(progress)
    }

    /// The name in the stored progress for having earned this many stars.
    pub fn stars_key(self, stars: u8) -> String {
        format!("challenge-{}-{stars}", self.name())
    }

    /// The name in the stored progress for having skipped the challenge.
    pub fn skip_key(self) -> String {
        format!("challenge-{}-skipped", self.name())
    }
}
