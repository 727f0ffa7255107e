//! The study board's search, which publishes its analysis as it runs: the best moves with their lines, and each
//! cell's likely owner.

use std::cmp::Reverse;
use std::sync::Arc;

use super::dispatch::{self, SimulatorTask};
use super::effort::Budget;
use super::pattern_net::{Encodable, Evaluator, OrientedNet, Ownership, PatternNet};
use super::pausing::SearchProgress;
use super::search::{GraphSearch, NODES_PER_PAUSE};
use super::sides::Sides;
use super::{Computer, Effort, endgame};
use crate::game::{Analysis, AnalysisLine};
use crate::rules::{Colour, Game, Placement, Position};

/// The most moves that a line from the tree search shows.
const LONGEST_LINE: usize = 12;
/// One visit in this many is forced on the least visited of the shown lines, so that its figures can be trusted too.
const FORCED_VISIT_PERIOD: u32 = 4;
/// The nodes before the first analysis is published. Each later one comes after half as many nodes again.
const FIRST_ANALYSIS_NODES: u32 = 8 * NODES_PER_PAUSE;
/// The most nodes between two published analyses.
const MAX_NODES_BETWEEN_ANALYSES: u32 = 256 * NODES_PER_PAUSE;
/// The solver is tried when all colours together have at most this many moves.
pub(super) const SOLVABLE_MOVES: usize = 90;
/// The solver gives up on a position after this many nodes.
const EXACT_NODES: u32 = 400_000;

/// The state of one running study.
struct StudySearch<'a, S: Encodable> {
    evaluator: Evaluator<S>,
    root: S::State,
    position: &'a Position,
    sides: &'a Sides,
    search: &'a mut GraphSearch,
    progress: &'a SearchProgress,
    /// How many lines are wanted.
    lines: usize,
}

impl<S: Encodable> StudySearch<'_, S> {
    /// The candidate indices of the moves to show, the most visited first.
    fn shown_moves(&self) -> Vec<usize> {
        self.search.most_visited().into_iter().take(self.lines).map(|(index, _)| index).collect()
    }

    /// For each cell, each colour's chance of owning it, in percent. It is the weighted mean over the positions at
    /// the ends of these lines.
    fn owners(&mut self, lines: &[(&AnalysisLine, f32)]) -> Vec<[u8; 4]> {
        let cells = usize::from(self.position.tables.board.level_size());
        let total: f32 = lines.iter().map(|&(_, weight)| weight).sum();
        let mut sums = vec![[0.0; 4]; cells];
        for (line, weight) in lines {
            let mut state = self.root.clone();
            let mut position = self.position.clone();
            for &placement in &line.moves {
                self.evaluator.simulator.play(&mut state, placement);
                if let Some(colour) = position.to_move() {
                    position.place(colour, placement);
                }
            }
            let mut chances = vec![[0.0; 4]; cells];
            for colour in position.colours() {
                for cell in position.seen_from_above(colour).iter() {
                    chances[cell.index() % cells][colour.index()] = 1.0;
                }
            }
            for Ownership { colour, cell, probability } in self.evaluator.ownership(&state) {
                chances[cell.index() % cells][colour.index()] = probability;
            }
            for (sum, chance) in sums.as_flattened_mut().iter_mut().zip(chances.as_flattened()) {
                *sum += chance * weight / total;
            }
        }
        sums.into_iter().map(|chances| chances.map(|chance: f32| (100.0 * chance).round() as u8)).collect()
    }

    /// Builds an analysis from the search graph as it stands.
    fn analysis(&mut self) -> Analysis {
        let candidates: Vec<_> = self.search.candidates().collect();
        let line = |&index: &usize| {
            let mut moves = self.search.principal_variation(index);
            moves.truncate(LONGEST_LINE);
            AnalysisLine::new(
                moves,
                self.sides.leads(candidates[index].expected_scores),
                candidates[index].visits,
            )
        };
        let shown_moves = self.shown_moves();
        let mut lines: Vec<AnalysisLine> = shown_moves.iter().map(line).collect();
        let weights = shown_moves.iter().map(|&index| candidates[index].visits as f32);
        let weighted_lines: Vec<_> = lines.iter().zip(weights).collect();
        let owners = self.owners(&weighted_lines);
        // The first line is the move that would be played. The others have too few visits to be ranked by them, so
        // they are sorted by lead.
        let side = self.sides.on_turn(&self.evaluator.simulator, &self.root).unwrap_or(0);
        if let Some(others) = lines.get_mut(1..) {
            others.sort_by_key(|line| Reverse(line.leads[side]));
        }
        Analysis { ownership: owners, lines, is_exact: false }
    }

    /// Solves the game to its end, starting with this move if one is given. Returns `None` if the solver gives up.
    async fn solved_line(&mut self, first: Option<Placement>) -> Option<AnalysisLine> {
        let mut state = self.root.clone();
        let mut moves = Vec::new();
        if let Some(placement) = first {
            moves.push(placement);
            self.evaluator.simulator.play(&mut state, placement);
        }
        while self.evaluator.simulator.to_move(&state).is_some() {
            let should_stop = |spent| spent > EXACT_NODES;
            let (best, _) =
                endgame::solve(&mut self.evaluator.simulator, &state, self.sides, self.progress, should_stop)
                    .await?;
            moves.push(best);
            self.evaluator.simulator.play(&mut state, best);
        }
        Some(AnalysisLine::new(moves, self.sides.leads(self.evaluator.simulator.scores(&state)), 0))
    }

    /// Builds an analysis whose lines are all solved. Returns `None` if the solver gives up on any.
    async fn solved_analysis(&mut self) -> Option<Analysis> {
        let mut lines = vec![self.solved_line(None).await?];
        let candidates: Vec<_> = self.search.candidates().collect();
        let best = lines[0].moves[0];
        let others = self
            .shown_moves()
            .into_iter()
            .map(|index| candidates[index].placement)
            .filter(|&placement| placement != best);
        for placement in others.take(self.lines - 1) {
            lines.push(self.solved_line(Some(placement)).await?);
        }
        let side = self.sides.on_turn(&self.evaluator.simulator, &self.root)?;
        lines.sort_by_key(|line| Reverse(line.leads[side]));
        Some(Analysis { ownership: self.owners(&[(&lines[0], 1.0)]), lines, is_exact: true })
    }

    /// Runs the tree search until it has at least this many nodes.
    async fn resume(&mut self, nodes: u32) {
        while self.search.nodes() < nodes {
            if !self.search.has_room(NODES_PER_PAUSE as usize) {
                self.search.prune();
            }
            let candidates: Vec<_> = self.search.candidates().collect();
            let untried = (0..candidates.len().min(self.lines)).find(|&index| candidates[index].visits == 0);
            let neglected = untried.or(self.shown_moves().last().copied());
            for node in 0..NODES_PER_PAUSE {
                let forced = neglected.filter(|_| node.is_multiple_of(FORCED_VISIT_PERIOD));
                self.search.simulate(&mut self.evaluator, &self.root, self.sides, forced);
            }
            self.progress.pause(NODES_PER_PAUSE).await;
        }
    }

    /// Searches and publishes analyses until the position is solved or the budget is spent. Returns the best move.
    async fn study(mut self, budget: Budget) -> Option<Placement> {
        self.search.start_with(&mut self.evaluator, &self.root, self.sides, usize::from(u8::MAX), || 0.0);
        self.search.candidates().next()?;
        let mut may_be_solved =
            self.sides.count() <= 2 && self.evaluator.simulator.total_moves(&self.root) <= SOLVABLE_MOVES;
        loop {
            let nodes = self.search.nodes();
            self.resume(nodes + (nodes / 2).clamp(FIRST_ANALYSIS_NODES, MAX_NODES_BETWEEN_ANALYSES)).await;
            let mut analysis = self.analysis();
            if may_be_solved {
                // The solver gets one try, after the first analysis has been published.
                may_be_solved = false;
                self.progress.analysis.replace(Some(analysis.clone()));
                analysis = self.solved_analysis().await.unwrap_or(analysis);
            }
            let best = analysis.lines.first()?.moves[0];
            let is_done = analysis.is_exact || budget.spent(self.search.nodes().into()) >= 1.0;
            self.progress.analysis.replace(Some(analysis));
            if is_done {
                return Some(best);
            }
        }
    }
}

/// The task that sets up a [`StudySearch`] and runs it.
struct StudyTask<'a> {
    computer: &'a mut Computer,
    oriented_net: OrientedNet,
    game: &'a Game,
    colour: Colour,
    budget: Budget,
    lines: usize,
}

impl SimulatorTask for StudyTask<'_> {
    type Output = Option<Placement>;

    async fn run<S: Encodable>(self, simulator: S, root: S::State) -> Option<Placement> {
        let Self { computer: Computer { search, progress, .. }, oriented_net, game, colour, budget, lines } =
            self;
        StudySearch {
            evaluator: Evaluator::new(simulator, oriented_net),
            root,
            position: &game.position().with_turn(colour),
            sides: &Sides::of(game),
            search,
            progress,
            lines,
        }
        .study(budget)
        .await
    }
}

impl Computer {
    /// Analyses the position and returns the best move. Each analysis, including the last, is published in
    /// [`SearchProgress::analysis`].
    pub(super) async fn study(
        &mut self,
        game: &Game,
        colour: Colour,
        effort: Effort,
        lines: usize,
        network: &Arc<PatternNet>,
    ) -> Option<Placement> {
        if !game.position().can_place(colour) {
            return None;
        }
        self.forget_graph();
        let budget = Budget::new(effort, self.now);
        let oriented_net = self.orient(network);
        dispatch::run_task(
            game,
            colour,
            StudyTask { computer: self, oriented_net, game, colour, budget, lines },
        )
        .await
    }
}
