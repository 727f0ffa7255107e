//! Turns a level into a way of choosing moves and a search budget.

use fastrand::Rng;

use crate::game::Level;

/// The policy's temperatures at levels 2, 3 and 4.
const TEMPERATURES: [f32; 3] = [1.9, 0.9, 0.4];
/// The node budgets of the shortest search, and of levels 5 and 6.
const NODES: [f32; 3] = [4.0, 48.0, 1000.0];
/// The top level's time for a move: a little under the promised three seconds, so that the answer has time to arrive.
const TOP_MS: u32 = 2850;
/// About how long Master's nodes take, which is the time that the levels above it are interpolated from.
const MASTER_MS: f32 = 100.0;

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

/// Interpolates geometrically from one number to another, by this many tenths of the way.
fn interpolate([from, to]: [f32; 2], tenths: u8) -> f32 {
    from * (to / from).powf(f32::from(tenths) / 10.0)
}

impl Effort {
    /// The effort for one move at this level. Between two levels that choose in different ways, one of the ways is
    /// drawn at random.
    pub fn for_level(level: Level, random: &mut Rng) -> Self {
        let tenths = level.tenths() % 10;
        let mut is_upper = || tenths > 0 && random.u8(..10) < tenths;
        match level.number() {
            1 if is_upper() => Self::SamplePolicy(TEMPERATURES[0]),
            1 => Self::Random,
            2 => Self::SamplePolicy(interpolate([TEMPERATURES[0], TEMPERATURES[1]], tenths)),
            3 => Self::SamplePolicy(interpolate([TEMPERATURES[1], TEMPERATURES[2]], tenths)),
            4 if is_upper() => Self::Nodes(interpolate([NODES[0], NODES[1]], tenths) as u32),
            4 => Self::SamplePolicy(TEMPERATURES[2]),
            5 => Self::Nodes(interpolate([NODES[1], NODES[2]], tenths) as u32),
            6 if tenths == 0 => Self::Nodes(NODES[2] as u32),
            6 => Self::Millis(interpolate([MASTER_MS, TOP_MS as f32], tenths) as u32),
            _ => Self::Millis(TOP_MS),
        }
    }

    /// Caps the effort's time at this many milliseconds, for games with a clock.
    pub fn within(self, limit: u32) -> Self {
        match self {
            Self::Millis(usual) => Self::Millis(usual.min(limit).max(1)),
            Self::Nodes(nodes) => Self::NodesWithin(nodes, limit.max(1)),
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
