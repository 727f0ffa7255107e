//! Explains moves to beginners. The engine finds a better move, and this module picks a true statement about
//! the difference. Each statement is one enum value, which makes one claim and has one predicate. The review's
//! reasons for costly moves are made in the same way.

mod features;
mod obvious;
mod reasons;
#[cfg(test)]
mod tests;
mod without_search;

use features::{FeatureGain, Features};
pub(crate) use obvious::obvious_move;
pub(crate) use reasons::{Cause, Evidence, Explanation, Reply, explain};
pub(crate) use without_search::{correct_edge_contact, hint_reason};

use crate::rules::{Colour, Game, Placement, Space};

/// How many rows nearer the centre a move must come to count as heading there.
const MIN_ROWS_TOWARDS_CENTRE: f32 = 1.5;
/// The smallest total of corners or cubes, gained and taken from opponents, that is worth mentioning.
const MIN_NOTABLE_GAIN: i32 = 2;

/// The way in which a tried move is worse than the better one. A foothold is the 3D counterpart of a corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    /// The piece touches its own colour along an edge, which is illegal.
    EdgeToEdge,
    /// The better move places a larger piece.
    SmallPiece,
    /// The better move gets nearer the centre.
    FarFromCentre,
    /// The better move leaves the player more corners to build from.
    KeepsFewCorners,
    /// The better move blocks more of the opponents' corners.
    ClosesFewCorners,
    /// In 3D, the better move leaves more of the player's cubes visible from above.
    ShowsLittle,
    /// In 3D, the better move covers more of the opponents' cubes.
    CoversLittle,
    /// In 3D, the better move leaves the player more places to build from.
    KeepsFewFootholds,
    /// In 3D, the better move takes more of the places that opponents can build from.
    TakesFewFootholds,
}

/// The reason given for a hint: what is good about the suggested move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HintReason {
    /// No larger piece fits.
    Big,
    HeadsForCentre,
    ClosesCorners,
    OpensCorners,
    /// In 3D, the move covers opponents' cubes.
    Covers,
    TakesFootholds,
    GainsFootholds,
}

/// The coach's objection to a tried move, with a better move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Advice {
    pub mistake: Mistake,
    pub tried: Placement,
    pub better: Placement,
}

/// The mistakes and hint reasons that apply to flat or to stacked boards, most important first.
struct Priorities {
    mistakes: &'static [Mistake],
    /// Each hint reason with the smallest amount for which it is given.
    hint_reasons: &'static [(HintReason, i32)],
}

impl Priorities {
    fn of(space: Space) -> Self {
        use HintReason::*;
        use Mistake::*;
        match space {
            Space::Flat => Self {
                mistakes: &[SmallPiece, FarFromCentre, KeepsFewCorners, ClosesFewCorners],
                hint_reasons: &[
                    (HeadsForCentre, 1),
                    (ClosesCorners, MIN_NOTABLE_GAIN),
                    (Big, 1),
                    (ClosesCorners, 1),
                    (OpensCorners, 1),
                ],
            },
            Space::Stacked => Self {
                mistakes: &[SmallPiece, ShowsLittle, CoversLittle, KeepsFewFootholds, TakesFewFootholds],
                hint_reasons: &[
                    (Covers, MIN_NOTABLE_GAIN),
                    (TakesFootholds, MIN_NOTABLE_GAIN),
                    (Big, 1),
                    (TakesFootholds, 1),
                    (GainsFootholds, 1),
                ],
            },
        }
    }
}

/// Whether two gains are worth mentioning together, and `part` is at least as large as `rest`.
fn is_main_part(part: i32, rest: i32) -> bool {
    part + rest >= MIN_NOTABLE_GAIN && part >= rest
}

impl Mistake {
    /// Whether the tried move makes this mistake, given the better move's gain over it.
    fn is_made(self, gain: &FeatureGain) -> bool {
        match self {
            // The rules detect this mistake, and `corner_to_corner` gives the advice.
            Self::EdgeToEdge => false,
            Self::SmallPiece => gain.cells > 0,
            Self::FarFromCentre => gain.towards_centre >= MIN_ROWS_TOWARDS_CENTRE,
            Self::KeepsFewCorners | Self::KeepsFewFootholds => is_main_part(gain.opened, gain.closed),
            Self::ClosesFewCorners | Self::TakesFewFootholds => is_main_part(gain.closed, gain.opened),
            Self::ShowsLittle => is_main_part(gain.shown, gain.covered),
            Self::CoversLittle => is_main_part(gain.covered, gain.shown),
        }
    }
}

/// Finds the most important beginner's mistake that the tried move makes and the better one avoids, if any.
pub(crate) fn advise(game: &Game, colour: Colour, tried: Placement, better: Placement) -> Option<Advice> {
    let before = Features::of_position(game, colour);
    let gain = FeatureGain::between(&before.after(tried), &before.after(better));
    let mistake =
        *Priorities::of(game.tables().space()).mistakes.iter().find(|mistake| mistake.is_made(&gain))?;
    Some(Advice { mistake, tried, better })
}

/// Remembers each colour's last advice, so that the coach never repeats it on two turns in a row.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct RepeatGuard([Option<Mistake>; 4]);

impl RepeatGuard {
    /// Whether the advice differs from what the colour was told on its previous turn.
    pub fn allows(&self, colour: Colour, advice: &Advice) -> bool {
        self.0[colour.index()] != Some(advice.mistake)
    }

    /// Records the advice, if any, that the colour got on the turn that just ended.
    pub fn end_turn(&mut self, colour: Colour, given: Option<Advice>) {
        self.0[colour.index()] = given.map(|advice| advice.mistake);
    }
}
