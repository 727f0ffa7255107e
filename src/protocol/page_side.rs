//! The page's side of the wire format: it serialises questions, and parses and checks answers.

use super::messages::{WireAnalysis, WireAnswer, WireKind, WireLine, WireQuestion, WireTurn};
use super::{Answer, Question, QuestionKind};
use crate::game::{Analysis, AnalysisLine};
use crate::rules::{Placement, Turn};
use crate::words::Word;

impl Question {
    pub fn to_wire(&self) -> WireQuestion {
        let setup = self.game.setup();
        let position = self.game.position();
        let wire = |turn: &Turn| {
            WireTurn(turn.colour.number().into(), self.game.tables().to_move(turn.placement).to_string())
        };
        let out = position.colours().filter(|&colour| position.is_out(colour));
        WireQuestion {
            variant: setup.variant.name.to_owned(),
            seating: setup.seating.word().to_owned(),
            scoring: setup.scoring.word().to_owned(),
            free_start: setup.free_start,
            first: setup.first.number().into(),
            presets: self.game.presets().iter().map(wire).collect(),
            turns: self.game.turns().iter().map(wire).collect(),
            out: out.map(|colour| colour.number().into()).collect(),
            ask: match &self.kind {
                QuestionKind::Move(level) if level.is_whole() => WireKind::Move(level.number()),
                QuestionKind::Move(level) => WireKind::MoveTenths(level.tenths()),
                QuestionKind::Study => WireKind::Study,
                QuestionKind::Coach(turn) => WireKind::Coach(wire(turn)),
                QuestionKind::Review(turn) => WireKind::Judge(wire(turn)),
                QuestionKind::DeepReview(turn) => WireKind::Check(wire(turn)),
            },
            seed: self.seed,
            time_limit: self.time_limit,
        }
    }

    /// Parses a line of moves. Returns `None` if it is empty, or if the moves are not legal one after another.
    fn line_from_wire<'a>(&self, moves: impl IntoIterator<Item = &'a String>) -> Option<Vec<Placement>> {
        let placement = |cells: &String| self.game.tables().placement(&cells.parse().ok()?);
        let line: Vec<Placement> = moves.into_iter().map(placement).collect::<Option<_>>()?;
        (!line.is_empty() && self.game.line(self.colour()?, &line).len() == line.len()).then_some(line)
    }

    /// Parses an answer to this question. Returns `None` if any of its moves is illegal.
    pub(super) fn answer_from_wire(&self, wire: &WireAnswer) -> Option<Answer> {
        let mut continuation = self.line_from_wire([&wire.cells].into_iter().chain(&wire.continuation))?;
        let replies = match self.kind {
            QuestionKind::Review(played) | QuestionKind::DeepReview(played) => {
                let played = self.game.tables().to_move(played.placement).to_string();
                self.line_from_wire([&played].into_iter().chain(&wire.replies))?.split_off(1)
            }
            _ => Vec::new(),
        };
        Some(Answer {
            placement: continuation.remove(0),
            loss: wire.loss,
            leads: wire.leads,
            continuation,
            replies,
            gain: wire.gain.unwrap_or(0),
        })
    }

    /// Parses an analysis of this question. Returns `None` if any of its moves is illegal.
    pub(super) fn analysis_from_wire(&self, wire: WireAnalysis) -> Option<Analysis> {
        let line = |WireLine(moves, leads, visits)| {
            Some(AnalysisLine { moves: self.line_from_wire(&moves)?, leads, visits })
        };
        let lines = wire.lines.into_iter().map(line).collect::<Option<_>>()?;
        Some(Analysis { lines, ownership: wire.owners, is_exact: wire.exact })
    }
}
