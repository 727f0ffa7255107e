//! Text for the puzzles.

use super::Language;
use crate::session::puzzles::{Grade, Puzzle, Theme};

impl Language {
    fn grade_name(self, grade: Grade) -> &'static str {
        match grade {
            Grade::Easy => self.easy(),
            Grade::Medium => self.medium(),
            Grade::Hard => self.hard(),
        }
    }

    pub(crate) fn theme_name(self, theme: Theme) -> &'static str {
        match theme {
            Theme::Star => self.puzzle_theme_star(),
            Theme::Block => self.puzzle_theme_block(),
            Theme::SlipThrough => self.puzzle_theme_slip(),
            Theme::Order => self.puzzle_theme_order(),
            Theme::KeepCorner => self.puzzle_theme_corner(),
            Theme::Bonus => self.puzzle_theme_bonus(),
            Theme::QuietMove => self.puzzle_theme_quiet(),
            Theme::Ending => self.puzzle_theme_ending(),
        }
    }

    /// A puzzle's edition and difficulty.
    pub(crate) fn kind_of_puzzle(self, puzzle: Puzzle) -> String {
        format!("{} · {}", self.edition_name(puzzle.edition), self.grade_name(puzzle.grade()))
    }
}
