//! The endgame solver: alpha-beta to the end of the game, for at most two sides. It uses an explicit stack instead of
//! recursion, so that it can pause at any depth.

use std::ops::Range;

use super::pausing::SearchProgress;
use super::sides::Sides;
use super::simulator::{Scores, Simulator};
use crate::rules::Placement;

/// A position is small when all colours together have at most this many moves.
const SMALL_ENDGAME_MOVES: usize = 56;
/// The size of the transposition table, which takes 1.5 MB.
const TRANSPOSITION_ENTRIES: usize = 1 << 16;
const NODES_PER_PAUSE: u32 = 64;

/// The known bounds on a position's final lead.
#[derive(Clone, Copy, Default)]
struct TranspositionEntry {
    key: u64,
    lower_bound: f32,
    upper_bound: f32,
    /// The index of the best move so far in the position's move list.
    best: usize,
}

/// An alpha-beta window. A result inside it is exact, and any other is only a bound.
#[derive(Clone, Copy)]
struct SearchWindow {
    alpha: f32,
    beta: f32,
}

/// One level of the solver's stack: a position whose moves are being tried.
struct SolverFrame<State> {
    state: State,
    is_maximising: bool,
    entry: TranspositionEntry,
    /// The window that the position was entered with, before its moves narrowed it.
    first_window: SearchWindow,
    window: SearchWindow,
    /// The range of this position's moves in [`Solver::moves`].
    moves: Range<usize>,
    /// How many of the moves have been searched.
    tried: usize,
    /// The best lead so far.
    lead: f32,
    /// The index of the move that gave the best lead.
    best: usize,
}

impl<State> SolverFrame<State> {
    fn is_done(&self) -> bool {
        self.tried == self.moves.len() || self.window.alpha >= self.window.beta
    }

    /// The index of the move to try next. The transposition table's best move goes first, and the rest keep their
    /// order.
    fn current(&self) -> usize {
        let first = self.entry.best.min(self.moves.len() - 1);
        match self.tried {
            0 => first,
            tried if tried <= first => tried - 1,
            tried => tried,
        }
    }

    /// Records the lead that the current move gives, and advances to the next move.
    fn record(&mut self, lead: f32) {
        if self.is_maximising && lead > self.lead {
            self.lead = lead;
            self.best = self.current();
            self.window.alpha = self.window.alpha.max(lead);
        } else if !self.is_maximising && lead < self.lead {
            self.lead = lead;
            self.best = self.current();
            self.window.beta = self.window.beta.min(lead);
        }
        self.tried += 1;
    }

    /// The transposition entry to store once the position has been searched.
    fn final_entry(&self) -> TranspositionEntry {
        let SearchWindow { alpha, beta } = self.first_window;
        TranspositionEntry {
            key: self.entry.key,
            lower_bound: if self.lead > alpha { self.lead } else { self.entry.lower_bound },
            upper_bound: if self.lead < beta { self.lead } else { self.entry.upper_bound },
            best: self.best,
        }
    }
}

/// The state of one alpha-beta search.
struct Solver<'a, S: Simulator> {
    simulator: &'a mut S,
    sides: &'a Sides,
    /// The side on turn at the root, whose lead is maximised.
    side: usize,
    transpositions: Vec<TranspositionEntry>,
    /// The stack of positions being searched, with the root first.
    frames: Vec<SolverFrame<S::State>>,
    /// The move lists of all frames, concatenated.
    moves: Vec<Placement>,
    nodes: u32,
}

/// The index of a position's entry in the transposition table.
fn table_index(key: u64) -> usize {
    key as usize % TRANSPOSITION_ENTRIES
}

impl<S: Simulator> Solver<'_, S> {
    /// The maximising side's lead, with its own total taken from `own` and the opponent's from `theirs`.
    fn lead(&self, own: Scores, theirs: Scores) -> f32 {
        let other = if self.sides.count() == 2 { self.sides.total(1 - self.side, theirs) } else { 0.0 };
        self.sides.total(self.side, own) - other
    }

    /// Pushes a frame for the position, and generates its moves.
    fn push(&mut self, state: S::State, entry: TranspositionEntry, window: SearchWindow) {
        let is_maximising = self.sides.on_turn(self.simulator, &state) == Some(self.side);
        let start = self.moves.len();
        if let Some(colour) = self.simulator.to_move(&state) {
            self.simulator.moves(&state, colour, &mut self.moves);
        }
        self.frames.push(SolverFrame {
            state,
            is_maximising,
            entry,
            first_window: window,
            window,
            moves: start..self.moves.len(),
            tried: 0,
            lead: if is_maximising { f32::MIN } else { f32::MAX },
            best: 0,
        });
    }

    /// Returns the position's lead if it is known without a search. Otherwise pushes a frame for the position.
    fn probe_or_push(&mut self, state: S::State, SearchWindow { alpha, beta }: SearchWindow) -> Option<f32> {
        self.nodes += 1;
        if self.simulator.to_move(&state).is_none() {
            let scores = self.simulator.scores(&state);
            return Some(self.lead(scores, scores));
        }
        let key = self.simulator.position_hash(&state);
        let mut entry = self.transpositions[table_index(key)];
        if entry.key != key {
            let [least, most] = self.simulator.bounds(&state);
            entry = TranspositionEntry {
                key,
                lower_bound: self.lead(least, most),
                upper_bound: self.lead(most, least),
                best: 0,
            };
        }
        if entry.lower_bound >= beta || entry.lower_bound == entry.upper_bound {
            return Some(entry.lower_bound);
        }
        if entry.upper_bound <= alpha {
            return Some(entry.upper_bound);
        }
        self.push(
            state,
            entry,
            SearchWindow { alpha: alpha.max(entry.lower_bound), beta: beta.min(entry.upper_bound) },
        );
        None
    }

    /// Searches on, and returns the root's best move and lead. Returns `None` instead just before the node count
    /// reaches `node_limit`.
    fn resume(&mut self, node_limit: u32) -> Option<(Placement, f32)> {
        loop {
            let frame = self.frames.last()?;
            let lead = if !frame.is_done() {
                if self.nodes + 1 == node_limit {
                    return None;
                }
                let mut next = frame.state.clone();
                self.simulator.play(&mut next, self.moves[frame.moves.start + frame.current()]);
                self.probe_or_push(next, frame.window)
            } else if self.frames.len() == 1 {
                return Some((self.moves[frame.best], frame.lead));
            } else {
                let lead = frame.lead;
                self.transpositions[table_index(frame.entry.key)] = frame.final_entry();
                self.moves.truncate(frame.moves.start);
                self.frames.truncate(self.frames.len() - 1);
                Some(lead)
            };
            if let Some(lead) = lead {
                self.frames.last_mut()?.record(lead);
            }
        }
    }
}

/// Whether the position has so few moves that the solver is likely to finish soon.
pub(super) fn is_small<S: Simulator>(simulator: &mut S, state: &S::State) -> bool {
    simulator.total_moves(state) <= SMALL_ENDGAME_MOVES
}

/// Finds the best move and the final lead that it gives its side. In solitaire the lead is the score. Returns `None`
/// if there are more than two sides, or if `should_stop` returns true for the number of nodes so far.
pub(super) async fn solve<S: Simulator>(
    simulator: &mut S,
    state: &S::State,
    sides: &Sides,
    progress: &SearchProgress,
    should_stop: impl Fn(u32) -> bool,
) -> Option<(Placement, f32)> {
    if sides.count() > 2 {
        return None;
    }
    let side = sides.on_turn(simulator, state)?;
    let transpositions = vec![TranspositionEntry::default(); TRANSPOSITION_ENTRIES];
    let mut solver =
        Solver { simulator, sides, side, transpositions, frames: Vec::new(), moves: Vec::new(), nodes: 0 };
    solver.push(
        state.clone(),
        TranspositionEntry::default(),
        SearchWindow { alpha: f32::MIN, beta: f32::MAX },
    );
    for node in (1..=u32::MAX / NODES_PER_PAUSE).map(|pauses| pauses * NODES_PER_PAUSE) {
        let solution = solver.resume(node);
        if solution.is_some() || should_stop(node) {
            return solution;
        }
        progress.pause(NODES_PER_PAUSE).await;
    }
    None
}
