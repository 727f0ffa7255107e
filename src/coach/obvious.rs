//! The obvious move: the one that the coach's rules of thumb lead to, with no looking ahead.

use super::features::{FeatureGain, Features};
use crate::rules::{Game, Placement, Space, Turn};

/// Ranks a move by the rules of thumb. The first figure matters most.
fn rank(space: Space, gain: &FeatureGain) -> [i32; 3] {
    let anchors = gain.opened + gain.closed;
    match space {
        Space::Flat => [gain.cells, gain.towards_centre.round() as i32, anchors],
        Space::Stacked => [gain.shown + gain.covered, gain.cells, anchors],
    }
}

/// The move that the rules of thumb prefer to the played one. `None` if the played move is itself obvious: if they
/// prefer no other, as when it is forced, or if it is the colour's first.
pub(crate) fn obvious_move(game: &Game, played: Turn) -> Option<Placement> {
    let before = Features::of_position(game, played.colour);
    if !before.has_begun() {
        return None;
    }
    let rank_of =
        |placement| rank(game.tables().space(), &FeatureGain::between(&before, &before.after(placement)));
    let legal = game.position().legal_placements(played.colour);
    let obvious = legal.into_iter().max_by_key(|&placement| rank_of(placement))?;
    (rank_of(obvious) > rank_of(played.placement)).then_some(obvious)
}
