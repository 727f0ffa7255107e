//! Ways to choose a move without a search, for the lowest levels.

use fastrand::Rng;

use super::gumbel::sample_softmax;
use super::pattern_net::{Encodable, Evaluator};
use crate::rules::{Colour, Placement, Position};

/// How often level 1 picks a piece first and then a place for it. A uniform choice among moves would nearly always
/// take a piece that has many places.
const PIECE_FIRST_CHANCE: f32 = 0.3;

/// Picks uniformly among the legal moves.
pub(crate) fn random_move(position: &Position, colour: Colour, random: &mut Rng) -> Option<Placement> {
    random.choice(position.legal_placements(colour))
}

/// Level 1's move: a random legal move, or sometimes a random piece in a random place.
pub(super) fn beginner_move(position: &Position, colour: Colour, random: &mut Rng) -> Option<Placement> {
    if random.f32() > PIECE_FIRST_CHANCE {
        return random_move(position, colour, random);
    }
    let piece = random.choice(position.fitting_pieces(colour).collect::<Vec<_>>())?;
    let mut placements = Vec::new();
    position.move_generator(colour).add_placements(piece, &mut placements);
    random.choice(placements)
}

/// Samples a move from the policy at this temperature.
pub(super) fn sample_policy<S: Encodable>(
    evaluator: &mut Evaluator<S>,
    state: &S::State,
    temperature: f32,
    random: &mut Rng,
) -> Option<Placement> {
    let mut scored = Vec::new();
    evaluator.scored_moves(state, &mut scored);
    sample_softmax(scored.into_iter().map(|(logit, placement)| (logit / temperature, placement)), random)
}
