//! The exact best move, where there are at most two sides and few moves are left: alpha-beta to the end of the game.

use super::sides::Sides;
use super::world::{Scores, World};
use crate::rules::Placement;

/// A position is small when all colours together have at most this many moves.
const SMALL: usize = 56;
/// 1.5 MB.
const REMEMBERED: usize = 1 << 16;

/// What is known of a position's lead.
#[derive(Clone, Copy, Default)]
struct Known {
    key: u64,
    range: [f32; 2],
    /// Where its best move so far stands in its list.
    best: usize,
}

struct Solver<'a, W> {
    world: &'a mut W,
    sides: &'a Sides,
    side: usize,
    known: Vec<Known>,
    /// The moves of each position on the way here, end to end.
    moves: Vec<Placement>,
    nodes: u32,
    is_tired: &'a dyn Fn(u32) -> bool,
}

/// The best move, and the final lead that it gives its side; alone, that is the score. `None` if it took too long,
/// or there are more than two sides.
pub(super) fn solve<W: World>(
    world: &mut W,
    state: &W::State,
    sides: &Sides,
    is_tired: &dyn Fn(u32) -> bool,
) -> Option<(Placement, f32)> {
    if sides.count() > 2 {
        return None;
    }
    let (side, colour) = (sides.on_turn(world, state)?, world.to_move(state)?);
    let known = vec![Known::default(); REMEMBERED];
    let mut solver = Solver { world, sides, side, known, moves: Vec::new(), nodes: 0, is_tired };
    let (lead, best) = solver.try_moves(state, f32::MIN, f32::MAX, 0)?;
    solver.world.moves(state, colour, &mut solver.moves);
    Some((solver.moves[best], lead))
}

/// The same, where it is likely to be done soon.
pub(super) fn solve_if_small<W: World>(
    world: &mut W,
    state: &W::State,
    sides: &Sides,
    is_tired: &dyn Fn(u32) -> bool,
) -> Option<(Placement, f32)> {
    (world.total_moves(state) <= SMALL).then(|| solve(world, state, sides, is_tired))?
}

impl<W: World> Solver<'_, W> {
    fn lead(&self, own: Scores, theirs: Scores) -> f32 {
        let other = if self.sides.count() == 2 { self.sides.total(1 - self.side, theirs) } else { 0.0 };
        self.sides.total(self.side, own) - other
    }

    /// Exact if it lies between `low` and `high`, and else a bound on that side.
    fn value(&mut self, state: &W::State, low: f32, high: f32) -> Option<f32> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(64) && (self.is_tired)(self.nodes) {
            return None;
        }
        if self.world.to_move(state).is_none() {
            return Some(self.lead(self.world.scores(state), self.world.scores(state)));
        }
        let key = self.world.key(state);
        let slot = key as usize % REMEMBERED;
        let mut known = Some(self.known[slot]).filter(|known| known.key == key).unwrap_or_else(|| {
            let [least, most] = self.world.bounds(state);
            Known { key, range: [self.lead(least, most), self.lead(most, least)], best: 0 }
        });
        let [least, most] = known.range;
        if least >= high || least == most {
            return Some(least);
        }
        if most <= low {
            return Some(most);
        }
        let (low, high) = (low.max(least), high.min(most));
        let (value, best) = self.try_moves(state, low, high, known.best)?;
        known.range = [if value > low { value } else { least }, if value < high { value } else { most }];
        self.known[slot] = Known { best, ..known };
        Some(value)
    }

    fn try_moves(
        &mut self,
        state: &W::State,
        mut low: f32,
        mut high: f32,
        first: usize,
    ) -> Option<(f32, usize)> {
        let is_own = self.sides.on_turn(self.world, state) == Some(self.side);
        let start = self.moves.len();
        self.world.moves(state, self.world.to_move(state)?, &mut self.moves);
        let count = self.moves.len() - start;
        let first = first.min(count - 1);
        let mut best = (if is_own { f32::MIN } else { f32::MAX }, first);
        for index in [first].into_iter().chain((0..count).filter(|&index| index != first)) {
            let mut next = state.clone();
            self.world.play(&mut next, self.moves[start + index]);
            let value = self.value(&next, low, high)?;
            if is_own && value > best.0 {
                (best, low) = ((value, index), low.max(value));
            } else if !is_own && value < best.0 {
                (best, high) = ((value, index), high.min(value));
            }
            if low >= high {
                break;
            }
        }
        self.moves.truncate(start);
        Some(best)
    }
}
