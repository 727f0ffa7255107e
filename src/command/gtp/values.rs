//! Formats the replies to `move_values` and `get_value`.

use crate::engine::RatedMove;
use crate::rules::Game;

/// How many moves `move_values` lists by default.
pub const DEFAULT_MOVES: usize = 5;
const MAX_MOVES: usize = 50;
/// The scale that turns a lead into a value at the start of a game, where a lead of this many points has the value
/// 0.85.
const OPENING_SPREAD: f32 = 14.0;

/// A search's ratings of one colour's moves, with the position that they are of.
pub struct MoveValues {
    pub game: Game,
    pub rated_moves: Vec<RatedMove>,
}

/// Parses the argument of `move_values`.
pub fn count(word: &str) -> Result<usize, String> {
    let count = word.parse().ok().filter(|count| (1..=MAX_MOVES).contains(count));
    count.ok_or_else(|| format!("the number of moves is from 1 to {MAX_MOVES}"))
}

impl MoveValues {
    /// A move's value, from 0 for a sure loss to 1 for a sure win. A lead counts for more as the hands empty.
    fn value(&self, rated: &RatedMove) -> f32 {
        let kit = self.game.tables().kit;
        let pieces = kit.colours * kit.shapes.len() * usize::from(kit.copies);
        let left = if rated.is_solved() { 0 } else { pieces - self.game.pieces().len() };
        let spread = (OPENING_SPREAD * left as f32 / pieces as f32).max(f32::EPSILON);
        0.5 + 0.5 * rated.lead / rated.lead.hypot(spread)
    }

    /// The reply to `get_value`.
    pub fn best(&self) -> String {
        self.rated_moves.first().map(|rated| format!("{:.3}", self.value(rated))).unwrap_or_default()
    }

    /// The reply to `move_values`: a row for each move, with its visits, margin, value and cells.
    pub fn table(&self) -> String {
        let row = |rated: &RatedMove| {
            let cells = self.game.tables().to_move(rated.placement);
            format!("{} {:.1} {:.3} {cells}", rated.visits, rated.lead, self.value(rated))
        };
        self.rated_moves.iter().map(row).collect::<Vec<_>>().join("\n")
    }
}
