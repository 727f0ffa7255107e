//! The computer player, which picks a move by the book, the policy, the endgame solver or the tree search.

use std::rc::Rc;
use std::sync::Arc;

use fastrand::Rng;

use super::dispatch::{self, SimulatorTask};
use super::effort::Budget;
use super::pattern_net::{Encodable, Evaluator, OrientedNet, PatternNet};
use super::pausing::SearchProgress;
use super::search::{Candidate, GraphSearch};
use super::sides::Sides;
use super::{Effort, TimeSource, book, endgame, sampling};
use crate::rules::{Colour, Game, Placement};

/// For this many moves of each colour, one of several good moves is drawn, so that games vary.
const OPENING_MOVES: usize = 2;
/// The share of a move's budget that the endgame solver may use.
const ENDGAME_SHARE: f64 = 0.4;
/// How many nodes of the endgame solver cost as much as one node of the tree search.
const ENDGAME_NODES_PER_NODE: f64 = 30.0;

/// What a search has found out about one of the moves that it chose among.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RatedMove {
    pub placement: Placement,
    /// How many positions were searched under the move. The endgame solver counts none.
    pub visits: u32,
    /// The expected final lead of the mover's side, in points.
    pub lead: f32,
}

impl RatedMove {
    /// Whether the lead is exact, since the endgame solver found it.
    pub fn is_solved(&self) -> bool {
        self.visits == 0
    }
}

/// A computer player. It keeps its random generator and its search graph between moves.
pub(crate) struct Computer {
    pub random: Rng,
    /// What the running search has found so far. The caller reads it while the search is paused.
    pub progress: Rc<SearchProgress>,
    /// The network that the blocking methods use in place of the built-in ones.
    pub given_network: Option<Arc<PatternNet>>,
    /// Whether a search that is limited by time takes its first moves from the opening book.
    pub uses_book: bool,
    /// The moves that the search for the latest move has rated, the most visited first. There are none if that move was
    /// chosen without a search.
    pub rated_moves: Vec<RatedMove>,
    /// The game at the root of the search graph, if the next search may reuse that graph.
    root_game: Option<Game>,
    pub(super) now: TimeSource,
    pub(super) search: GraphSearch,
}

impl Computer {
    pub fn new(seed: u64, now: TimeSource) -> Self {
        Self {
            random: Rng::with_seed(seed),
            progress: Rc::default(),
            given_network: None,
            uses_book: true,
            rated_moves: Vec::new(),
            root_game: None,
            now,
            search: GraphSearch::default(),
        }
    }

    /// Chooses a move for the colour, whether or not it is on turn. Returns `None` if it cannot place.
    pub(super) async fn find_move(
        &mut self,
        game: &Game,
        colour: Colour,
        effort: Effort,
        network: &Arc<PatternNet>,
    ) -> Option<Placement> {
        self.rated_moves.clear();
        if effort == Effort::Random || !game.position().can_place(colour) {
            return sampling::beginner_move(game.position(), colour, &mut self.random);
        }
        let uses_book = self.uses_book && matches!(effort, Effort::Millis(_));
        if uses_book && let Some(placement) = book::choose_move(game, colour, &mut self.random) {
            return Some(placement);
        }
        let budget = Budget::new(effort, self.now);
        let oriented_net = self.orient(network);
        let is_in_turn = game.to_move() == Some(colour);
        let earlier = self.root_game.take().filter(|_| is_in_turn);
        let moves_since = earlier.and_then(|earlier| moves_between(&earlier, game));
        let task = MoveTask {
            computer: self,
            oriented_net,
            game: is_in_turn.then_some(game),
            moves_since,
            sides: Sides::of(game),
            budget,
        };
        dispatch::run_task(game, colour, task).await
    }

    /// Pairs the network with a random symmetry, so that its errors differ from search to search.
    pub(super) fn orient(&mut self, network: &Arc<PatternNet>) -> OrientedNet {
        OrientedNet { network: Arc::clone(network), symmetry: self.random.u32(..) }
    }

    /// Stops the next move from reusing the graph. Call this before starting a search of another kind.
    pub(super) fn forget_graph(&mut self) {
        self.root_game = None;
    }
}

/// The moves that lead from the earlier game to the later. Returns `None` unless the later game continues the earlier
/// one with every move made in turn.
fn moves_between(earlier: &Game, later: &Game) -> Option<Vec<Placement>> {
    let turns = later.turns().strip_prefix(earlier.turns()).filter(|_| earlier.setup() == later.setup())?;
    let mut position = earlier.position().clone();
    for turn in turns {
        if position.to_move() != Some(turn.colour) || position.check(turn.colour, turn.placement).is_err() {
            return None;
        }
        position.place(turn.colour, turn.placement);
    }
    (position == *later.position()).then(|| turns.iter().map(|turn| turn.placement).collect())
}

/// The task that chooses one move.
struct MoveTask<'a> {
    computer: &'a mut Computer,
    oriented_net: OrientedNet,
    /// The game being searched, if the graph is to be kept for the next move.
    game: Option<&'a Game>,
    /// The moves played since the last search, if its graph can be reused.
    moves_since: Option<Vec<Placement>>,
    sides: Sides,
    budget: Budget,
}

impl SimulatorTask for MoveTask<'_> {
    type Output = Option<Placement>;

    async fn run<S: Encodable>(self, simulator: S, state: S::State) -> Option<Placement> {
        let Self {
            computer: Computer { random, search, progress, rated_moves, root_game, .. },
            oriented_net,
            game,
            moves_since,
            sides,
            budget,
        } = self;
        let evaluator = &mut Evaluator::new(simulator, oriented_net);
        if let Effort::SamplePolicy(temperature) = budget.effort {
            return sampling::sample_policy(evaluator, &state, temperature, random);
        }
        let should_stop =
            |nodes: u32| budget.spent(f64::from(nodes) / ENDGAME_NODES_PER_NODE) > ENDGAME_SHARE;
        if endgame::is_small(&mut evaluator.simulator, &state)
            && let Some((placement, lead)) =
                endgame::solve(&mut evaluator.simulator, &state, &sides, progress, should_stop).await
        {
            rated_moves.push(RatedMove { placement, visits: 0, lead });
            return Some(placement);
        }
        let is_graph_reused = match moves_since {
            Some(moves) => search.advance_root(evaluator, &state, &sides, &moves),
            None => false,
        };
        if !is_graph_reused {
            search.start(evaluator, &state, &sides, random);
        }
        *root_game = game.cloned();
        search.run(evaluator, &state, &sides, progress, budget).await;
        let simulator = &evaluator.simulator;
        let side = sides.on_turn(simulator, &state)?;
        for (_, Candidate { placement, visits, expected_scores, .. }) in search.most_visited() {
            rated_moves.push(RatedMove { placement, visits, lead: sides.leads(expected_scores)[side] });
        }
        let is_opening = simulator.placed(&state, simulator.to_move(&state)?) < OPENING_MOVES;
        progress.votes.replace(if is_opening { Vec::new() } else { search.votes() });
        let chosen = if is_opening { search.sample_good(random) } else { search.best() };
        chosen.map(|candidate| candidate.placement)
    }
}
