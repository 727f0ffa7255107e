//! The worker's side of the wire format: it parses and checks questions, and serialises answers.

use super::messages::{Vote, WireAnalysis, WireAnswer, WireKind, WireLine, WireQuestion, WireTurn};
use super::{Answer, Question, QuestionKind};
use crate::game::{Analysis, AnalysisLine, Level};
use crate::rules::{Colour, Forfeit, Game, Move, Placement, Scoring, Seating, Setup, Turn, Variant};
use crate::words::Word;

impl WireTurn {
    fn read(&self, setup: &Setup) -> Option<(Colour, Move)> {
        let Self(colour, cells) = self;
        Some((setup.colour(*colour)?, cells.parse().ok()?))
    }

    /// Parses the turn, if it is a legal move in this game.
    fn legal_in(&self, game: &Game) -> Option<Turn> {
        let (colour, cells) = self.read(game.setup())?;
        game.turn_of(colour, &cells).ok().filter(|turn| game.position().check(colour, turn.placement).is_ok())
    }
}

impl WireQuestion {
    fn setup(&self) -> Option<Setup> {
        let variant = Variant::named(&self.variant).ok()?;
        Some(Setup {
            variant,
            seating: Seating::from_word(&self.seating)
                .filter(|seating| variant.seatings.contains(seating))?,
            scoring: Scoring::from_word(&self.scoring)?,
            free_start: self.free_start,
            first: Setup::new(variant).colour(self.first)?,
        })
    }

    /// Rebuilds the question. Returns `None` unless its setup is valid and every move in it is legal.
    pub fn read(&self) -> Option<Question> {
        let setup = self.setup()?;
        let presets: Vec<_> = self.presets.iter().map(|preset| preset.read(&setup)).collect::<Option<_>>()?;
        let mut game = Game::with_presets(setup, &presets).ok()?;
        for turn in &self.turns {
            let (colour, cells) = turn.read(&setup)?;
            game.play_as(colour, &cells).ok()?;
        }
        let retired =
            |&number: &u32| Some(Forfeit { colour: setup.colour(number)?, moves: self.turns.len() });
        let retirements: Vec<_> = self.out.iter().map(retired).collect::<Option<_>>()?;
        let game = game.with_forfeits(game.turns(), &retirements);
        let ask = match &self.ask {
            WireKind::Move(level) => QuestionKind::Move(Level::new(*level)?),
            WireKind::MoveTenths(tenths) => QuestionKind::Move(Level::from_tenths(*tenths)?),
            WireKind::Study => QuestionKind::Study,
            WireKind::Coach(turn) => QuestionKind::Coach(turn.legal_in(&game)?),
            WireKind::Judge(turn) => QuestionKind::Review(turn.legal_in(&game)?),
            WireKind::Check(turn) => QuestionKind::DeepReview(turn.legal_in(&game)?),
        };
        Some(Question { game, kind: ask, seed: self.seed, time_limit: self.time_limit })
    }
}

impl Question {
    /// A move in the text notation.
    fn cells(&self, placement: Placement) -> String {
        self.game.tables().to_move(placement).to_string()
    }

    pub fn answer_to_wire(
        &self,
        Answer { placement, loss, leads, continuation, replies, gain }: Answer,
    ) -> WireAnswer {
        let continuation = continuation.into_iter().map(|placement| self.cells(placement)).collect();
        WireAnswer {
            cells: self.cells(placement),
            loss,
            leads,
            continuation,
            replies: replies.into_iter().map(|placement| self.cells(placement)).collect(),
            gain: (gain > 0).then_some(gain),
            votes: Vec::new(),
        }
    }

    /// Serialises the visit counts. They are sent only for a question that helpers also search.
    pub fn votes_to_wire(&self, votes: &[(Placement, u32)]) -> Vec<Vote> {
        if !self.uses_helpers() {
            return Vec::new();
        }
        votes.iter().map(|&(placement, visits)| (self.cells(placement), visits)).collect()
    }

    pub fn analysis_to_wire(
        &self,
        Analysis { lines, ownership: owners, is_exact }: Analysis,
    ) -> WireAnalysis {
        let line = |AnalysisLine { moves, leads, visits }| {
            WireLine(moves.into_iter().map(|placement| self.cells(placement)).collect(), leads, visits)
        };
        WireAnalysis { lines: lines.into_iter().map(line).collect(), owners, exact: is_exact }
    }
}
