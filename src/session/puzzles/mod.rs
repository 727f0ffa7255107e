//! The puzzles: positions from games, each with a goal that the solver has proved. `hjorne puzzles` makes the lines of
//! `static/puzzles.txt`, which the page fetches after its first screen.

mod attempts;
mod choice;
mod hands;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use attempts::{Attempt, PuzzleRating};
pub(crate) use choice::PuzzleFilter;

use std::fmt;
use std::rc::Rc;

use super::goal::Goal;
use crate::formats::{hash, link};
use crate::rules::{Edition, Game};
use crate::words::{Word, worded};

/// The highest rating of an easy puzzle.
const MAX_EASY_RATING: i32 = 800;
/// The highest rating of a medium puzzle.
const MAX_MEDIUM_RATING: i32 = 1500;

worded! {
    /// What a puzzle is about. `command/puzzles/themes.rs` has the predicate of each.
    Theme {
        Star = "star",
        Block = "block",
        SlipThrough = "slip",
        Order = "order",
        KeepCorner = "corner",
        Bonus = "bonus",
        QuietMove = "quiet",
        Ending = "ending",
    }
}

/// A puzzle's difficulty in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The grade for a puzzle's rating. Only a [simple](Puzzle::is_simple) puzzle can be easy.
    pub fn of(rating: i32, is_simple: bool) -> Self {
        match rating {
            ..=MAX_EASY_RATING if is_simple => Self::Easy,
            ..=MAX_MEDIUM_RATING => Self::Medium,
            _ => Self::Hard,
        }
    }
}

/// One line of the puzzle file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Puzzle {
    /// The line's number, from 1, as used in the puzzle's address.
    pub number: usize,
    pub edition: Edition,
    /// The rating of a player who solves it half the time.
    pub rating: i32,
    /// Whether the player has only one colour and few pieces.
    pub is_simple: bool,
    /// The words of the themes, with commas between them.
    themes: &'static str,
    goal: &'static str,
    hands: &'static str,
    /// The position in the link encoding. Any moves in it are ignored.
    code: &'static str,
}

impl Puzzle {
    /// Parses a line, but does not decode its position yet.
    fn parse(line: &'static str, number: usize) -> Option<Self> {
        let mut fields = line.split(' ');
        Some(Self {
            number,
            edition: Edition::from_word(fields.next()?)?,
            rating: fields.next()?.parse::<i16>().ok()?.into(),
            is_simple: fields.next()? == "simple",
            themes: fields.next()?,
            goal: fields.next()?,
            hands: fields.next()?,
            code: fields.next()?,
        })
    }

    pub fn grade(&self) -> Grade {
        Grade::of(self.rating, self.is_simple)
    }

    pub fn themes(&self) -> impl Iterator<Item = Theme> + use<> {
        self.themes.split(',').filter_map(Theme::from_word)
    }

    pub fn has_theme(&self, theme: Theme) -> bool {
        self.themes().any(|own| own == theme)
    }

    /// The position that the player starts from.
    pub fn start(&self) -> Option<Game> {
        hands::apply(self.hands, &link::decode_game(self.code)?)
    }

    pub fn goal(&self) -> Option<Goal> {
        Goal::from_text(self.goal, &link::decode_variant(self.code)?.kit.tables().board)
    }

    /// This puzzle's line with another assessment.
    pub fn line_with(&self, assessment: &Assessment) -> String {
        format!("{} {assessment} {} {} {}", self.edition.word(), self.goal, self.hands, self.code)
    }

    /// The line for a new puzzle.
    pub fn line(start: &Game, goal: Goal, assessment: &Assessment) -> String {
        let edition = start.setup().variant.edition.word();
        let goal = goal.to_text(&start.tables().board);
        format!("{edition} {assessment} {goal} {} {}", hands::to_text(start), link::encode_game(start))
    }

    /// The name that marks the puzzle as solved in the stored progress. It is a hash of the position.
    pub fn progress_key(&self) -> String {
        format!("puzzle-{:08x}", hash(self.code) >> 32)
    }

    /// The name in the stored progress which records that this puzzle had a hint on `day`.
    pub fn hint_progress_key(&self, day: usize) -> String {
        format!("hint-{}-{day}", self.progress_key())
    }
}

/// The fields of a puzzle's line that are worked out from its position and goal.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Assessment {
    pub rating: i32,
    pub is_simple: bool,
    pub themes: Vec<Theme>,
}

impl fmt::Display for Assessment {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let themes: Vec<_> = self.themes.iter().map(|theme| theme.word()).collect();
        write!(out, "{} {} {}", self.rating, if self.is_simple { "simple" } else { "full" }, themes.join(","))
    }
}

/// All the puzzles of a file, in its order.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PuzzleSet(Rc<[Puzzle]>);

impl PuzzleSet {
    /// Parses a puzzle file, or returns the number of the first line that is not a puzzle. The text is leaked, so that
    /// a `Puzzle` can be copied freely. A program reads the file once.
    pub fn parse(text: String) -> Result<Self, usize> {
        let lines = text.leak().trim_end().lines().flat_map(|line| line.split('\r')).zip(1..);
        let puzzles: Rc<[_]> = lines
            .map(|(line, number)| Puzzle::parse(line, number).ok_or(number))
            .collect::<Result<_, _>>()?;
        if puzzles.is_empty() { Err(1) } else { Ok(Self(puzzles)) }
    }

    pub fn iter(&self) -> impl Iterator<Item = Puzzle> {
        self.0.iter().copied()
    }

    pub fn numbered(&self, number: usize) -> Option<Puzzle> {
        self.0.get(number.checked_sub(1)?).copied()
    }
}
