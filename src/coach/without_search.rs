//! Coaching that needs no search: reasons for hints, corrections of edge-to-edge moves, and the corners to
//! highlight.

use super::features::{FeatureGain, Features};
use super::{Advice, HintReason, MIN_ROWS_TOWARDS_CENTRE, Mistake, Priorities};
use crate::geometry::plane;
use crate::rules::{CellSet, Colour, Game, Placement, Position, Turn};

/// The cost of reorienting a piece, as a distance in rows, when looking for the nearest legal move.
const REORIENTING_COST: f32 = 3.0;

impl HintReason {
    /// How strongly this reason applies to a move with the given gain. A yes-or-no reason gives 1 or 0.
    fn amount(self, gain: &FeatureGain, largest_fitting: i32) -> i32 {
        match self {
            Self::Big => (gain.cells >= largest_fitting).into(),
            Self::HeadsForCentre => (gain.towards_centre >= MIN_ROWS_TOWARDS_CENTRE).into(),
            Self::ClosesCorners | Self::TakesFootholds => gain.closed,
            Self::OpensCorners | Self::GainsFootholds => gain.opened,
            Self::Covers => gain.covered,
        }
    }
}

/// Suggests the nearest legal move for a piece that touches its own colour edge to edge. The same piece and
/// orientation are preferred.
pub(crate) fn correct_edge_contact(position: &Position, colour: Colour, tried: Placement) -> Option<Advice> {
    let tables = position.tables;
    let mut legal = Vec::new();
    position.move_generator(colour).add_placements(tables.piece(tried), &mut legal);
    if legal.is_empty() {
        legal = position.legal_placements(colour);
    }
    let from = plane::placement_centre(tables, tried);
    let cost = |other: &Placement| {
        let turning = if other.orientation == tried.orientation { 0.0 } else { REORIENTING_COST };
        plane::placement_centre(tables, *other).distance(from) + turning
    };
    let better = legal.into_iter().min_by(|one, other| cost(one).total_cmp(&cost(other)))?;
    Some(Advice { mistake: Mistake::EdgeToEdge, tried, better })
}

/// The most important reason that is true of a hinted move, if any.
pub(crate) fn hint_reason(game: &Game, Turn { colour, placement }: Turn) -> Option<HintReason> {
    let tables = game.tables();
    let before = Features::of_position(game, colour);
    let gain = FeatureGain::between(&before, &before.after(placement));
    let largest = game.position().fitting_pieces(colour).map(|piece| tables.size(piece) as i32).max()?;
    let mut hint_reasons = Priorities::of(tables.space()).hint_reasons.iter();
    hint_reasons.find(|(reason, least)| reason.amount(&gain, largest) >= *least).map(|&(reason, _)| reason)
}

impl Advice {
    /// The corners to highlight for this advice: the player's that only the better move keeps, or the
    /// opponents' that only the better move blocks.
    pub fn highlighted_corners(&self, game: &Game, colour: Colour) -> CellSet {
        let before = Features::of_position(game, colour);
        let [tried, better] = [self.tried, self.better].map(|placement| before.after(placement));
        match self.mistake {
            Mistake::KeepsFewCorners => union(better.own_anchors()) - union(tried.own_anchors()),
            Mistake::ClosesFewCorners => union(tried.opposed_anchors()) - union(better.opposed_anchors()),
            _ => CellSet::EMPTY,
        }
    }
}

fn union(sets: impl Iterator<Item = CellSet>) -> CellSet {
    sets.fold(CellSet::EMPTY, |all, set| all | set)
}
