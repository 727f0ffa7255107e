//! The questions that the engine can be asked, its answers, and how both travel between the page and the worker.

pub(crate) mod messages;
mod page_side;
pub(crate) mod supervisor;
#[cfg(test)]
mod tests;
mod worker_side;

use crate::game::{Analysis, Level};
use crate::rules::{Colour, Game, Placement, Turn};
use messages::NetworkFault;

/// What a question asks the engine to do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum QuestionKind {
    /// Choose a move for the colour on turn, at this level.
    Move(Level),
    /// Suggest a better move if this one makes a common mistake. Otherwise the answer is this move.
    Coach(Turn),
    /// Review this move: find the best move in its place, the points that it lost, and each side's lead after it.
    Review(Turn),
    /// Review this move with a much longer search.
    DeepReview(Turn),
    /// Analyse the position until the time limit, reporting the analysis on the way, and answer with the best move.
    Study,
}

/// A request to the engine. An answer to one question also serves any equal question.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Question {
    pub game: Game,
    pub kind: QuestionKind,
    pub seed: u32,
    /// The most milliseconds to search for, in a study or when a clock is running.
    pub time_limit: Option<u32>,
}

/// The engine's answer. Only reviews fill in `loss`, `gain` and `leads`, which are in tenths of a point.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Answer {
    pub placement: Placement,
    /// How much the reviewed move cost its side.
    pub loss: i32,
    /// How far each side is expected to end ahead of the mean of the others. In solitaire the lead is the score.
    pub leads: [i32; 4],
    /// The expected play after the better move that a review found.
    pub continuation: Vec<Placement>,
    /// The expected play after the reviewed move, if that move lost anything.
    pub replies: Vec<Placement>,
    /// How much better the reviewed move is than the [obvious](crate::coach::obvious_move) one, if it is a good move.
    pub gain: i32,
}

impl From<Placement> for Answer {
    fn from(placement: Placement) -> Self {
        Self { placement, loss: 0, leads: [0; 4], continuation: Vec::new(), replies: Vec::new(), gain: 0 }
    }
}

impl Question {
    /// Whether helper workers also search this question, on a device where they help.
    pub fn uses_helpers(&self) -> bool {
        self.kind == QuestionKind::Move(Level::TOP)
    }

    /// The colour whose move the question is about.
    pub fn colour(&self) -> Option<Colour> {
        match self.kind {
            QuestionKind::Move(_) | QuestionKind::Study => self.game.to_move(),
            QuestionKind::Coach(turn) | QuestionKind::Review(turn) | QuestionKind::DeepReview(turn) => {
                Some(turn.colour)
            }
        }
    }
}

/// What the page hears back about a question.
#[derive(Clone, Debug)]
pub(crate) enum EngineReply {
    /// The final answer, whose move has been checked to be legal.
    Answered(Question, Answer),
    /// An analysis from a study that is still running. Its lines have been checked to be legal.
    Analysed(Question, Analysis),
    /// The engine is not searching, for this reason.
    Stalled(Question, Stall),
    /// The engine has finished loading, and is searching.
    Resumed(Question),
}

/// Why the engine is not searching.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stall {
    /// The worker or its network is being loaded. The search begins when that is done.
    Loading,
    /// The loading goes on, and has taken so long that the player should be told.
    SlowLoading,
    /// The network could not be loaded. Nothing more happens until a question is asked.
    NoNetwork(NetworkFault),
    /// The worker has failed twice. Nothing more happens until a question is asked.
    NoAnswer,
}
