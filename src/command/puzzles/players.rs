//! Simulated players, and the rating that a puzzle gets from how they do on it.
//!
//! A computer level plays for points, and knows nothing of stars. So a simulated player first thinks of its level's
//! move, and then checks that and other moves against the goal, as far as the level lets it look ahead.

use fastrand::Rng;

use super::proof::Proof;
use crate::engine::{Computer, Effort};
use crate::game::Level;
use crate::rules::{Colour, Game, Placement, Turn};
use crate::session::puzzles::PuzzleRating;
use crate::session::solver::Solver;

/// The rating is taken from the whole levels up to this one. Those above it search by the clock, and would not give the
/// same result twice.
const TOP_LEVEL: Level = Level::QUICK;
/// How often each level tries a puzzle.
const ATTEMPTS: usize = 16;
/// The rating of level 1, and what each further level adds.
const LOWEST_LEVEL_RATING: f32 = 800.0;
const RATING_PER_LEVEL: f32 = 400.0;
/// How many positions level 1 looks at for one move, and the factor by which each further level looks at more.
const LOWEST_LEVEL_NODES: f32 = 4.0;
const NODES_FACTOR_PER_LEVEL: f32 = 3.5;
/// How far a player's eye strays, in cells, when it takes the moves nearest to a star first.
const DISTANCE_NOISE: u16 = 4;

/// Lets simulated players try one puzzle, against the replies that the page would make.
pub(super) struct Trial {
    proof: Proof,
    computer: Computer,
    /// The moves that have been searched for so far.
    searched: Vec<SearchedMove>,
}

/// The result of a search, which is remembered because every attempt meets the same few positions.
struct SearchedMove {
    turns: Vec<Turn>,
    /// The effort of the player's search, or `None` for the opponent's reply.
    effort: Option<Effort>,
    placement: Option<Placement>,
}

impl Trial {
    pub fn new(proof: Proof, seed: u64) -> Self {
        Self { proof, computer: Computer::new(seed, crate::command::milliseconds), searched: Vec::new() }
    }

    /// The rating at which the levels would be expected to solve the puzzle as often as they did.
    pub fn rating(&mut self) -> i32 {
        let levels: Vec<_> = Level::all().filter(|&level| level <= TOP_LEVEL).collect();
        let mut successes = 0;
        let mut last = 0;
        for &level in &levels {
            // Once a level never fails, the higher ones are taken not to.
            if last < ATTEMPTS {
                last = (0..ATTEMPTS).filter(|_| self.attempt(level)).count();
            }
            successes += last;
        }
        // Half a success and half a failure are added, so that no rating is infinite.
        let share = (successes as f32 + 0.5) / (levels.len() * ATTEMPTS + 1) as f32;
        let expected_share = |rating: i32| {
            let level_rating =
                |level: &Level| LOWEST_LEVEL_RATING + RATING_PER_LEVEL * (level.as_f32() - 1.0);
            let chances =
                levels.iter().map(|level| PuzzleRating::chance(level_rating(level) - rating as f32));
            chances.sum::<f32>() / levels.len() as f32
        };
        (0..).step_by(10).find(|&rating| expected_share(rating) <= share).unwrap_or_default()
    }

    /// Whether a player of this level solves the puzzle with no wrong move.
    pub fn attempt(&mut self, level: Level) -> bool {
        let mut game = self.proof.start.clone();
        while self.proof.solver.verdict(&game).is_none()
            && let Some(colour) = game.to_move()
        {
            let placement = if self.proof.solver.is_players_turn(&game) {
                self.players_move(&game, colour, level)
            } else {
                self.search(&game, colour, None)
            };
            let is_placed = placement.is_some_and(|placement| game.place(Turn { colour, placement }).is_ok());
            if !is_placed || !self.proof.solver.is_solvable(&game) {
                return false;
            }
        }
        true
    }

    /// The engine's move at this effort, or with `None` the solver's.
    fn search(&mut self, game: &Game, colour: Colour, effort: Option<Effort>) -> Option<Placement> {
        if let Some(known) = self.searched.iter().find(|it| it.effort == effort && it.turns == game.turns()) {
            return known.placement;
        }
        let placement = match effort {
            Some(effort) => self.computer.choose_move(game, colour, effort),
            None => self.proof.solver.best_move(game),
        };
        self.searched.push(SearchedMove { turns: game.turns().to_vec(), effort, placement });
        placement
    }

    /// The first candidate that the player cannot see to be wrong.
    fn players_move(&mut self, game: &Game, colour: Colour, level: Level) -> Option<Placement> {
        let first_thought = match Effort::for_level(level, game.tables().kit, &mut self.computer.random) {
            effort @ (Effort::Random | Effort::SamplePolicy(_)) => {
                self.computer.choose_move(game, colour, effort)
            }
            effort => self.search(game, colour, Some(effort)),
        };
        let nodes = LOWEST_LEVEL_NODES * NODES_FACTOR_PER_LEVEL.powf(level.as_f32() - 1.0);
        let mut foresight = Solver::new(self.proof.goal, game).with_node_limit(nodes as u32);
        let others = moves_by_appeal(&self.proof, game, colour, &mut self.computer.random);
        first_thought.into_iter().chain(others).find(|&placement| {
            let mut after = game.clone();
            after.place(Turn { colour, placement }).is_ok()
                && (foresight.is_solvable(&after) || foresight.has_given_up())
        })
    }
}

/// The legal moves in random order, except that those near a star tend to come first.
fn moves_by_appeal(proof: &Proof, game: &Game, colour: Colour, random: &mut Rng) -> Vec<Placement> {
    let tables = game.tables();
    let stars: Vec<_> = tables.board.points(proof.goal.own_stars() | proof.goal.opposing_stars()).collect();
    let distance = |placement: Placement| {
        let to_stars = tables
            .points(placement)
            .flat_map(|cell| stars.iter().map(move |star| cell.x.abs_diff(star.x) + cell.y.abs_diff(star.y)));
        to_stars.min().unwrap_or(0)
    };
    let mut moves = game.position().legal_placements(colour);
    random.shuffle(&mut moves);
    moves.sort_by_cached_key(|&placement| distance(placement) + random.u16(0..DISTANCE_NOISE));
    moves
}
