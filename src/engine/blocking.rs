//! Blocking wrappers around the async searches, for the native command and for tests.

use std::sync::Arc;

use super::family::Family;
use super::pattern_net::PatternNet;
use super::pausing::block_on;
use super::{Computer, Effort};
use crate::coach::Advice;
use crate::game::Analysis;
use crate::protocol::{Answer, Question};
use crate::rules::{Colour, Game, Placement, Turn};

impl Computer {
    /// The given network, or else the built-in one for this game.
    fn network_for(&self, game: &Game) -> Arc<PatternNet> {
        self.given_network.clone().unwrap_or_else(|| Family::of(game.tables().kit).network())
    }

    /// Chooses a move for the colour, whether or not it is on turn. Returns `None` if it cannot place.
    pub fn choose_move(&mut self, game: &Game, colour: Colour, effort: Effort) -> Option<Placement> {
        block_on(self.find_move(game, colour, effort, &self.network_for(game)))
    }

    /// Analyses the colour's best moves, whether or not it is on turn. Returns `None` if it cannot place.
    pub fn analyse(&mut self, game: &Game, colour: Colour, effort: Effort, lines: usize) -> Option<Analysis> {
        block_on(self.study(game, colour, effort, lines, &self.network_for(game)))?;
        self.progress.analysis.take()
    }

    /// The coach's advice against the tried move, if it has any.
    pub fn coach(&mut self, game: &Game, tried: Turn) -> Option<Advice> {
        block_on(self.find_advice(game, tried, &self.network_for(game)))
    }

    /// Answers one of the page's questions.
    pub fn answer(&mut self, question: &Question) -> Option<Answer> {
        block_on(self.find_answer(question, &self.network_for(&question.game)))
    }
}
