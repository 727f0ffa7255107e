//! The interface between the searches and the game. Flat boards and 3D each implement it.

use crate::rules::{Colour, Placement};

/// Points for each colour.
pub(crate) type Scores = [f32; 4];

/// A fast model of the game for the searches: move generation, play and scoring.
pub(crate) trait Simulator {
    /// A position.
    type State: Clone;

    fn to_move(&self, state: &Self::State) -> Option<Colour>;

    /// How many pieces the colour has placed.
    fn placed(&self, state: &Self::State, colour: Colour) -> usize;

    /// Makes a legal move for the colour on turn.
    fn play(&mut self, state: &mut Self::State, placement: Placement);

    /// Appends the colour's legal moves, the largest pieces first.
    fn moves(&mut self, state: &Self::State, colour: Colour, moves: &mut Vec<Placement>);

    /// Each colour's current score.
    fn scores(&self, state: &Self::State) -> Scores;

    /// The lowest and the highest final score that each colour can still get.
    fn bounds(&self, state: &Self::State) -> [Scores; 2];

    /// The typical error of an evaluation of this position, in points.
    fn uncertainty(&self, state: &Self::State) -> f32;

    /// A hash of the position, for the transposition table.
    fn position_hash(&self, state: &Self::State) -> u64;

    /// How many legal moves all colours have together.
    fn total_moves(&mut self, state: &Self::State) -> usize {
        let mut moves = Vec::new();
        for colour in Colour::ALL {
            self.moves(state, colour, &mut moves);
        }
        moves.len()
    }
}

/// Mixes a word into a hash.
pub(crate) fn mix_hash(key: u64, word: u64) -> u64 {
    let mixed = (key ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93).rotate_left(29)
}
