//! Turns a level into a way of choosing moves and a search budget.

use fastrand::Rng;

use crate::game::Level;
use crate::rules::{Edition, Kit};

/// The top level's time for a move: a little under the promised three seconds, so that the answer has time to arrive.
const TOP_MS: u32 = 2850;
/// How the work grows from Master to the top level. Each doubling gains less than the one before, so that even steps
/// in strength need ever more doublings. With 1, every step would have as many.
const TOP_GROWTH_EXPONENT: f32 = 1.5;

/// A function that returns the milliseconds since any fixed moment.
pub(crate) type TimeSource = fn() -> f64;

/// How a computer chooses one move, and how much it may search.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Effort {
    /// No search: a random move.
    Random,
    /// No search: a move sampled from the policy at this temperature. A higher temperature is more random.
    SamplePolicy(f32),
    /// A search of at most this many nodes.
    Nodes(u32),
    /// A search of at most this many milliseconds.
    Millis(u32),
    /// A search limited by both nodes and milliseconds, whichever runs out first.
    NodesWithin(u32, u32),
}

/// How much the engine works at each level of an edition. Editions that share a network have separate ladders, since a
/// network is stronger in some of its editions than in others. `docs/engine.md` says how the figures are found.
struct Ladder {
    /// The policy's temperatures at levels 2 to 4.
    temperatures: [f32; 3],
    /// The nodes that levels 5 and 6 search, and about as many as level 7 has time for.
    nodes: [u32; 3],
}

impl Ladder {
    fn of(edition: Edition) -> Self {
        let (temperatures, nodes) = match edition {
            Edition::Original => ([7.4, 2.7, 0.74], [3, 70, 25_000]),
            Edition::Duo => ([5.9, 2.47, 0.79], [8, 320, 50_000]),
            Edition::Trigon => ([8.0, 3.25, 0.98], [3, 70, 15_000]),
            Edition::Junior => ([6.2, 2.5, 0.76], [6, 130, 50_000]),
            Edition::Solid => ([3.9, 1.82, 1.04], [3, 50, 100_000]),
            Edition::ToGo => ([5.5, 1.95, 0.53], [14, 130, 50_000]),
        };
        Self { temperatures, nodes }
    }

    /// The effort of a whole level. The top level's is given in nodes.
    fn effort(&self, number: u8) -> Effort {
        match usize::from(number) {
            ..=1 => Effort::Random,
            number @ 2..=4 => Effort::SamplePolicy(self.temperatures[number - 2]),
            number => Effort::Nodes(self.nodes[number - 5]),
        }
    }
}

/// Interpolates geometrically from one number to another, by this share of the way.
fn interpolate(from: f32, to: f32, share: f32) -> f32 {
    from * (to / from).powf(share)
}

impl Effort {
    /// The effort for one move at this level. Between two levels that choose in different ways, one of the ways is
    /// drawn at random.
    pub fn for_level(level: Level, kit: &Kit, random: &mut Rng) -> Self {
        if level == Level::TOP {
            return Self::Millis(TOP_MS);
        }
        let ladder = Ladder::of(kit.edition);
        let share = level.as_f32().fract();
        let nodes = |from: u32, to: u32, share| interpolate(from as f32, to as f32, share).round() as u32;
        match (ladder.effort(level.number()), ladder.effort(level.number() + 1)) {
            (lower, _) if level.is_whole() => lower,
            (Self::SamplePolicy(from), Self::SamplePolicy(to)) => {
                Self::SamplePolicy(interpolate(from, to, share))
            }
            (Self::Nodes(from), Self::Nodes(to)) if level > Level::MASTER => {
                Self::NodesWithin(nodes(from, to, share.powf(TOP_GROWTH_EXPONENT)), TOP_MS)
            }
            (Self::Nodes(from), Self::Nodes(to)) => Self::Nodes(nodes(from, to, share)),
            (_, upper) if random.f32() < share => upper,
            (lower, _) => lower,
        }
    }

    /// Caps the effort's time at this many milliseconds, for games with a clock.
    pub fn within(self, limit: u32) -> Self {
        match self {
            Self::Millis(usual) => Self::Millis(usual.min(limit).max(1)),
            Self::Nodes(nodes) => Self::NodesWithin(nodes, limit.max(1)),
            Self::NodesWithin(nodes, usual) => Self::NodesWithin(nodes, usual.min(limit).max(1)),
            fixed => fixed,
        }
    }
}

/// An effort with its start time, which tracks how much of it has been spent.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub effort: Effort,
    now: TimeSource,
    began: f64,
}

impl Budget {
    pub fn new(effort: Effort, now: TimeSource) -> Self {
        Self { effort, now, began: now() }
    }

    /// The share of the effort that is spent after this many nodes. It is 1 or more when the search must stop.
    pub fn spent(&self, nodes: f64) -> f64 {
        let of_time = |most: u32| ((self.now)() - self.began) / f64::from(most);
        match self.effort {
            Effort::Nodes(most) => nodes / f64::from(most),
            Effort::Millis(most) => of_time(most),
            Effort::NodesWithin(most, millis) => of_time(millis).max(nodes / f64::from(most)),
            Effort::Random | Effort::SamplePolicy(_) => 1.0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Variant;

    #[test]
    fn every_tenth_works_harder_than_the_one_below_and_only_those_above_master_watch_the_clock() {
        for variant in Variant::all() {
            // The mean over many draws of a number that rises with the effort.
            let work = |level: Level| -> f32 {
                let mut random = Rng::with_seed(1);
                let draw = |_| match Effort::for_level(level, variant.kit, &mut random) {
                    Effort::Random => -10.0,
                    Effort::SamplePolicy(temperature) => -temperature,
                    Effort::Nodes(nodes) if level <= Level::MASTER => nodes as f32,
                    Effort::NodesWithin(nodes, TOP_MS) if level > Level::MASTER => nodes as f32,
                    Effort::Millis(TOP_MS) if level == Level::TOP => 1e6,
                    other => panic!("{other:?} at {level}"),
                };
                (0..200).map(draw).sum()
            };
            let works: Vec<f32> = (0..=u8::MAX).filter_map(Level::from_tenths).map(work).collect();
            assert!(works.is_sorted_by(|lower, upper| lower < upper), "{}: {works:?}", variant.name);
        }
    }
}
