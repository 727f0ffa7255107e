//! Blocking wrappers around the async searches, for the native command and for tests.

use super::pausing::block_on;
use super::{Computer, Effort};
use crate::coach::Advice;
use crate::game::Analysis;
use crate::rules::{Colour, Game, Placement, Turn};

impl Computer {
    /// Chooses a move for the colour, whether or not it is on turn. Returns `None` if it cannot place.
    pub fn choose_move(&mut self, game: &Game, colour: Colour, effort: Effort) -> Option<Placement> {
        block_on(self.find_move(game, colour, effort))
    }

    /// Analyses the colour's best moves, whether or not it is on turn. Returns `None` if it cannot place.
    pub fn analyse(&mut self, game: &Game, colour: Colour, effort: Effort, lines: usize) -> Option<Analysis> {
        block_on(self.study(game, colour, effort, lines))?;
        self.progress.analysis.take()
    }

    /// The coach's advice against the tried move, if it has any.
    pub fn coach(&mut self, game: &Game, tried: Turn) -> Option<Advice> {
        block_on(self.find_advice(game, tried))
    }

    #[cfg(test)]
    pub fn answer(&mut self, question: &crate::protocol::Question) -> Option<crate::protocol::Answer> {
        block_on(self.find_answer(question))
    }
}
