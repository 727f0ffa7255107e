//! Runs the right search for each kind of [`Question`] from the page.

use std::sync::Arc;

use fastrand::Rng;

use super::pattern_net::PatternNet;
use super::review::NodeBudget;
use super::{Computer, Effort};
use crate::coach;
use crate::protocol::{Answer, Question, QuestionKind};
use crate::rules::{Game, Turn};

/// The node budget for reviewing a move: half to find the best move, and a quarter each to evaluate the best and the
/// played move. A good move takes another quarter, to evaluate the obvious one.
const REVIEW_NODES: u32 = 400;
/// The node budget for a second look at a mistake, which is divided in the same way.
const SECOND_LOOK_NODES: u32 = 2000;
/// The smallest loss, in tenths of a point, that may get a second look. It is where mistakes begin.
const MIN_LOSS_FOR_SECOND_LOOK: i32 = 40;
/// The node budget for a deep review, which is divided in the same way.
const DEEP_REVIEW_NODES: u32 = 8000;
/// How many moves of the expected play, after the better move and after the played one, are included in the answer.
const CONTINUATION_MOVES: usize = 3;
/// The largest loss, in tenths of a point, at which a move is good enough to be compared with the obvious one.
const MAX_LOSS_FOR_GAIN: i32 = 10;
/// How many lines the study board is sent.
const STUDY_LINES: usize = 5;

impl Computer {
    /// Answers a question, with the random numbers seeded from it. Returns `None` if it has no answer.
    pub async fn find_answer(&mut self, question: &Question, network: &Arc<PatternNet>) -> Option<Answer> {
        let game = &question.game;
        self.random = Rng::with_seed(question.seed.into());
        let placement = match question.kind {
            QuestionKind::Move(level) => {
                let effort = Effort::for_level(level, game.tables().kit, &mut self.random)
                    .within(question.time_limit.unwrap_or(u32::MAX));
                self.find_move(game, question.colour()?, effort, network).await?
            }
            QuestionKind::Coach(turn) => {
                self.find_advice(game, turn, network).await.map_or(turn.placement, |advice| advice.better)
            }
            QuestionKind::Review(turn) => return Some(self.review_in_game(game, turn, network).await),
            QuestionKind::DeepReview(turn) => {
                return Some(self.review(game, turn, DEEP_REVIEW_NODES, network).await);
            }
            QuestionKind::Study => {
                self.study(
                    game,
                    question.colour()?,
                    Effort::Millis(question.time_limit?),
                    STUDY_LINES,
                    network,
                )
                .await?
            }
        };
        Some(placement.into())
    }

    /// Reviews one move of a game. A mistake for which the board shows no reason is often the short search's own
    /// error, so it is searched again for longer.
    async fn review_in_game(&mut self, game: &Game, played: Turn, network: &Arc<PatternNet>) -> Answer {
        let answer = self.review(game, played, REVIEW_NODES, network).await;
        if answer.loss >= MIN_LOSS_FOR_SECOND_LOOK
            && coach::explain(game, played, answer.placement, &answer.replies).is_none()
        {
            return self.review(game, played, SECOND_LOOK_NODES, network).await;
        }
        answer
    }

    /// Reviews a played move. The answer has a better move and the points lost, or else the played move itself.
    async fn review(&mut self, game: &Game, played: Turn, nodes: u32, network: &Arc<PatternNet>) -> Answer {
        let budget = NodeBudget::Thorough(nodes / 4);
        let side = game.placing_side(played.colour);
        let search = self.summarise(game, played.colour, NodeBudget::Thorough(nodes / 2), network).await;
        let mut after = self.summarise_after(game, played, budget, network).await;
        let mut answer = Answer { leads: after.leads.map(tenths), ..played.placement.into() };

        let best = search.moves.first().copied().filter(|&best| best != played.placement);
        if let Some(placement) = best {
            let mut better = self.summarise_after(game, Turn { placement, ..played }, budget, network).await;
            let loss = tenths(better.leads[side] - after.leads[side]);
            if loss > 0 {
                better.line.truncate(CONTINUATION_MOVES);
                after.line.truncate(CONTINUATION_MOVES);
                answer = Answer { placement, loss, continuation: better.line, replies: after.line, ..answer };
            }
        }

        if answer.loss <= MAX_LOSS_FOR_GAIN
            && let Some(placement) =
                coach::obvious_move(game, played).filter(|&obvious| Some(obvious) != best)
        {
            let obvious = self.summarise_after(game, Turn { placement, ..played }, budget, network).await;
            answer.gain = tenths(after.leads[side] - obvious.leads[side]).max(0);
        }
        answer
    }
}

fn tenths(points: f32) -> i32 {
    (points * 10.0).round() as i32
}
