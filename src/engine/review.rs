//! Short searches that assess a person's move, for the coach and the review.

use std::sync::Arc;

use super::dispatch::{self, SimulatorTask};
use super::pattern_net::{Encodable, Evaluator, OrientedNet, PatternNet};
use super::search::NODES_PER_PAUSE;
use super::sides::Sides;
use super::study::SOLVABLE_MOVES;
use super::{Computer, endgame};
use crate::coach;
use crate::coach::Advice;
use crate::rules::{Colour, Game, Placement, Turn};

/// The coach's node budget: half to find better moves, and a quarter each to evaluate the advised move and the tried
/// one.
const COACH_NODES: u32 = 120;
/// How many of the search's best moves the coach tries to find an explanation for.
const COACH_MOVES: usize = 3;
/// How many nodes the endgame solver may use for each node of the tree search's budget.
const EXACT_NODES_PER_NODE: u32 = 20;
/// The endgame solver's minimum budget in a review, so that the review seldom contradicts what the study board
/// solves.
const THOROUGH_EXACT_NODES: u32 = 60_000;
/// How many root moves the search considers.
const CANDIDATES: usize = 24;
/// The coach stays silent about a move that loses fewer points than this.
const MIN_LOSS_FOR_ADVICE: f32 = 3.0;

/// The result of a short search of one position.
pub(super) struct SearchSummary {
    /// The moves that were searched, the most visited first.
    pub moves: Vec<Placement>,
    /// The principal variation: the best move and the expected play after it.
    pub line: Vec<Placement>,
    /// Each side's expected final lead, in points.
    pub leads: [f32; 4],
}

/// How many nodes a short search may use, and how hard it tries to solve an endgame.
#[derive(Clone, Copy)]
pub(super) enum NodeBudget {
    /// Solves only a small endgame. The coach uses this.
    Quick(u32),
    /// Also tries larger endgames, with a larger solver budget. The review uses this.
    Thorough(u32),
}

/// The task that searches one position and returns a [`SearchSummary`].
struct SummaryTask<'a> {
    computer: &'a mut Computer,
    oriented_net: OrientedNet,
    sides: Sides,
    node_budget: NodeBudget,
}

impl SimulatorTask for SummaryTask<'_> {
    type Output = SearchSummary;

    async fn run<S: Encodable>(self, mut simulator: S, state: S::State) -> SearchSummary {
        let Self { computer: Computer { search, progress, .. }, oriented_net, sides, node_budget } = self;
        let (NodeBudget::Quick(nodes) | NodeBudget::Thorough(nodes)) = node_budget;
        let is_thorough = matches!(node_budget, NodeBudget::Thorough(_));
        let max_solver_nodes =
            (nodes * EXACT_NODES_PER_NODE).max(if is_thorough { THOROUGH_EXACT_NODES } else { 0 });
        let should_stop = |spent| spent > max_solver_nodes;
        let may_be_solved = endgame::is_small(&mut simulator, &state)
            || is_thorough && simulator.total_moves(&state) <= SOLVABLE_MOVES;
        if may_be_solved
            && let Some((best, lead)) =
                endgame::solve(&mut simulator, &state, &sides, progress, should_stop).await
        {
            let own = sides.on_turn(&simulator, &state).unwrap_or(0);
            let leads = std::array::from_fn(|side| if side == own { lead } else { -lead });
            return SearchSummary { moves: vec![best], line: vec![best], leads };
        }
        let evaluator = &mut Evaluator::new(simulator, oriented_net);
        search.start_with(evaluator, &state, &sides, CANDIDATES, || 0.0);
        for node in 1..=nodes {
            search.simulate(evaluator, &state, &sides, None);
            if node.is_multiple_of(NODES_PER_PAUSE) {
                progress.pause(NODES_PER_PAUSE).await;
            }
        }
        let scored = search.most_visited();
        let best = scored
            .first()
            .map(|(index, best)| (search.principal_variation(*index), sides.leads(best.expected_scores)));
        let (line, leads) = best.unwrap_or_default();
        SearchSummary {
            moves: scored.iter().map(|(_, candidate)| candidate.placement).collect(),
            line,
            leads,
        }
    }
}

impl Computer {
    /// Searches the position from scratch with this colour on turn.
    pub(super) async fn summarise(
        &mut self,
        game: &Game,
        colour: Colour,
        node_budget: NodeBudget,
        network: &Arc<PatternNet>,
    ) -> SearchSummary {
        self.forget_graph();
        let oriented_net = self.orient(network);
        dispatch::run_task(
            game,
            colour,
            SummaryTask { computer: self, oriented_net, sides: Sides::of(game), node_budget },
        )
        .await
    }

    /// Searches the position after a move. Two moves are compared by a search each, because the search that proposed
    /// one of them has spent most of its visits on that one.
    pub(super) async fn summarise_after(
        &mut self,
        game: &Game,
        turn: Turn,
        node_budget: NodeBudget,
        network: &Arc<PatternNet>,
    ) -> SearchSummary {
        let mut after = game.clone();
        _ = after.place(turn);
        match after.to_move() {
            Some(colour) => self.summarise(&after, colour, node_budget, network).await,
            None => SearchSummary {
                moves: Vec::new(),
                line: Vec::new(),
                leads: Sides::of(game).final_leads(&after),
            },
        }
    }

    /// Finds a clearly better move than the tried one, with a reason that the coach can give.
    pub(super) async fn find_advice(
        &mut self,
        game: &Game,
        tried: Turn,
        network: &Arc<PatternNet>,
    ) -> Option<Advice> {
        let moves =
            self.summarise(game, tried.colour, NodeBudget::Quick(COACH_NODES / 2), network).await.moves;
        let mut preferred =
            moves.into_iter().take_while(|&placement| placement != tried.placement).take(COACH_MOVES);
        let advice =
            preferred.find_map(|better| coach::advise(game, tried.colour, tried.placement, better))?;
        let side = game.placing_side(tried.colour);
        let tried_lead =
            self.summarise_after(game, tried, NodeBudget::Quick(COACH_NODES / 4), network).await.leads[side];
        let advised = Turn { placement: advice.better, ..tried };
        let advised_lead =
            self.summarise_after(game, advised, NodeBudget::Quick(COACH_NODES / 4), network).await.leads
                [side];
        (advised_lead - tried_lead >= MIN_LOSS_FOR_ADVICE).then_some(advice)
    }
}
