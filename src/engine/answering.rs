//! Answers the page's questions.

use fastrand::Rng;

use super::analysis::{Care, side_of};
use super::{Computer, Effort, endgame};
use crate::protocol::{Answer, Ask, Question};
use crate::rules::{Game, Turn};

/// How many positions a judgement looks at: half to find the best move, and the rest to weigh it and the one played.
const REVIEW_NODES: u32 = 400;
const CHECK_NODES: u32 = 8000;
/// How many moves are told of those that follow a better one.
const SEQUEL_MOVES: usize = 3;
const STUDY_LINES: usize = 5;

impl Computer {
    pub async fn find_answer(&mut self, question: &Question) -> Option<Answer> {
        let game = &question.game;
        self.random = Rng::with_seed(question.seed.into());
        let placement = match question.ask {
            Ask::Move(level) => {
                let effort =
                    Effort::of(level, &mut self.random).within(question.time_limit.unwrap_or(u32::MAX));
                self.find_move(game, question.colour()?, effort).await?
            }
            Ask::Exact => endgame::prove(game, u32::MAX, &self.progress).await?.0,
            Ask::Coach(turn) => {
                self.find_advice(game, turn).await.map_or(turn.placement, |advice| advice.better)
            }
            Ask::Judge(turn) => return Some(self.judge(game, turn, REVIEW_NODES).await),
            Ask::Check(turn) => return Some(self.judge(game, turn, CHECK_NODES).await),
            Ask::Study => {
                self.study(game, question.colour()?, Effort::Millis(question.time_limit?), STUDY_LINES)
                    .await?
            }
        };
        Some(placement.into())
    }

    async fn judge(&mut self, game: &Game, played: Turn, nodes: u32) -> Answer {
        let tenths = |points: f32| (points * 10.0).round() as i32;
        let best = self.consider(game, played.colour, Care::Thorough(nodes / 2)).await.moves.first().copied();
        let leads = self.consider_after(game, played, Care::Thorough(nodes / 4)).await.leads;
        let approval = Answer { leads: leads.map(tenths), ..played.placement.into() };
        let Some(placement) = best.filter(|&best| best != played.placement) else { return approval };
        let side = side_of(game, played);
        let mut better =
            self.consider_after(game, Turn { placement, ..played }, Care::Thorough(nodes / 4)).await;
        better.line.truncate(SEQUEL_MOVES);
        let loss = tenths(better.leads[side] - leads[side]);
        if loss > 0 { Answer { placement, loss, sequel: better.line, ..approval } } else { approval }
    }
}
