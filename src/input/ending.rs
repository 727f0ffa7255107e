//! The end-of-game animation: show the last move, count up each side's points, add the bonuses, and celebrate the
//! winner.

use crate::game::Record;
use crate::rules::{Colour, Game, Side};

/// How long the last move is shown before the count starts.
const LAST_MOVE_MS: u32 = 1600;
/// The target duration of the whole count. The time per step is clamped to the two limits below.
const COUNT_MS: u32 = 2400;
const QUICKEST_STEP_MS: u32 = 110;
const SLOWEST_STEP_MS: u32 = 380;
/// How long the bonuses are shown before the winner is named.
const BONUSES_MS: u32 = 900;

/// A step of the end-of-game animation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EndingStep {
    /// The final board is shown, with no scores yet.
    LastMove,
    /// This many of each colour's placed pieces have been counted, or in 3D of its cubes that are seen from above.
    Counting(usize),
    /// The bonuses have been added to the scores.
    Bonuses,
    /// The winner is shown. This is the last step.
    Celebrating,
}

/// How one colour's points are counted up, before any bonus.
struct Count {
    /// The points before the first step. In 3D, the pieces that are left have been taken off.
    start: i32,
    /// The points that each step adds.
    steps: Vec<i32>,
}

impl Count {
    fn of(game: &Game, colour: Colour) -> Self {
        if let Some(above) = game.position().score(colour).from_above {
            return Self { start: -above.pieces_left, steps: vec![1; above.cubes_seen as usize] };
        }
        let placed = game.pieces().iter().filter(|turn| turn.colour == colour);
        Self {
            start: 0,
            steps: placed.map(|turn| game.tables().cells(turn.placement).count() as i32).collect(),
        }
    }

    fn after(&self, steps: usize) -> i32 {
        self.start + self.steps.iter().take(steps).sum::<i32>()
    }
}

impl EndingStep {
    /// Whether the animation has yet to name the winner.
    pub fn is_under_way(self) -> bool {
        self != Self::Celebrating
    }

    /// This step's duration in milliseconds and the next step, or `None` for the last step.
    pub fn next_step(self, record: &Record) -> Option<(u32, Self)> {
        let game = record.game();
        let scoring_colours = game.setup().sides().into_iter().flat_map(|side| side.colours);
        let most = scoring_colours.map(|colour| Count::of(game, colour).steps.len()).max().unwrap_or(0);
        let step = (COUNT_MS / most.max(1) as u32).clamp(QUICKEST_STEP_MS, SLOWEST_STEP_MS);
        match self {
            Self::LastMove => Some((LAST_MOVE_MS, Self::Counting(0))),
            Self::Counting(0) if most > 0 => Some((SLOWEST_STEP_MS, Self::Counting(1))),
            Self::Counting(counted) if counted < most => Some((step, Self::Counting(counted + 1))),
            Self::Counting(_) => Some((step, Self::Bonuses)),
            Self::Bonuses => Some((BONUSES_MS, Self::Celebrating)),
            Self::Celebrating => None,
        }
    }

    /// Twice the points to show for a side at this step of the animation.
    pub fn doubled_points(self, record: &Record, side: &Side) -> i32 {
        let Self::Counting(steps) = self else { return record.doubled_points(side) };
        record.doubled_points_from(side, &|colour| Count::of(record.game(), colour).after(steps))
    }
}
