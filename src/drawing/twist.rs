//! Works out how a piece has turned or flipped, so that the change can be animated.

use crate::geometry::Edge;
use crate::input::{Surface, Twist};
use crate::rules::Orientation;

/// The numbers of clockwise steps that lead to every rotation of a piece, the shortest first.
const STEPS: [i8; 6] = [0, 1, -1, 2, -2, 3];
/// How far a piece of cubes leans as it begins to turn, in degrees.
const CUBE_LEAN_DEGREES: i32 = 24;

/// A change of orientation as the player sees it: perhaps a flip from left to right, and then a turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TwistMotion {
    flips: bool,
    /// The number of clockwise steps.
    steps: i8,
}

impl From<Twist> for TwistMotion {
    fn from(twist: Twist) -> Self {
        match twist {
            Twist::Turn(steps) => Self { flips: false, steps },
            Twist::Flip => Self { flips: true, steps: 0 },
        }
    }
}

impl TwistMotion {
    /// The simplest motion from one orientation to the other. Cubes can lie in ways that no single motion leads to,
    /// and are then shown as tipping over.
    pub fn between(surface: Surface, from: Orientation, to: Orientation) -> Self {
        let leads_there = |motion: &Self| {
            let flipped = if motion.flips { surface.twisted(from, Twist::Flip) } else { from };
            surface.tables.turned(flipped, motion.steps) == to
        };
        let mut motions =
            [false, true].into_iter().flat_map(|flips| STEPS.map(|steps| Self { flips, steps }));
        motions.find(leads_there).unwrap_or(Twist::Flip.into())
    }

    /// The CSS transform that the animation starts from, which makes a flat piece look as it did before. `viewer` is
    /// the edge of the piece's own element at which the player sits.
    pub fn transform_before(self, surface: Surface, viewer: Edge) -> String {
        let steps = i32::from(self.steps);
        if surface.stage.is_some() {
            // No flat transform undoes a turn of cubes, so the piece opens out along the way that it has turned.
            let lean = steps.signum() * CUBE_LEAN_DEGREES;
            return if self.flips {
                "scaleY(0.25)".to_owned()
            } else {
                format!("skewY({lean}deg) scaleX(0.3)")
            };
        }
        let mirror = match (self.flips, viewer) {
            (false, _) => "",
            (true, Edge::Bottom | Edge::Top) => "scaleX(-1) ",
            (true, Edge::Left | Edge::Right) => "scaleY(-1) ",
        };
        format!("{mirror}rotate({}deg)", -steps * 360 / i32::from(surface.tables.board.lattice.turns()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{Vec2, plane};
    use crate::rules::Edition;

    /// The centres of an orientation's cells around its centroid, after a CSS transform.
    fn transformed(surface: Surface, orientation: Orientation, transform: &str) -> Vec<Vec2> {
        let lattice = surface.tables.board.lattice;
        let cells = &surface.tables.orientation_data(orientation).points;
        let middle = plane::centroid(lattice, cells.iter().copied());
        let degrees: f32 =
            transform.split("rotate(").nth(1).unwrap().trim_end_matches("deg)").parse().unwrap();
        let x_axis = Vec2::at_angle(degrees.to_radians());
        let sign = |name: &str| if transform.contains(name) { -1.0 } else { 1.0 };
        let centres = cells.iter().map(|&cell| plane::centre(lattice, cell) - middle);
        centres
            .map(|at| x_axis * at.x + x_axis.quarter_turned(1) * at.y)
            .map(|at| Vec2::new(at.x * sign("scaleX"), at.y * sign("scaleY")))
            .collect()
    }

    #[test]
    fn every_twist_starts_from_the_piece_as_it_lay() {
        for edition in [Edition::Original, Edition::Trigon] {
            for seat in [Edge::Bottom, Edge::Left] {
                let tables = edition.usual_variant().kit.tables();
                let surface = Surface { seat, ..Surface::new(tables) };
                for from in tables.pieces().flat_map(|piece| tables.orientations(piece)) {
                    let pressed = [Twist::Turn(1), Twist::Turn(-1), Twist::Flip]
                        .map(|twist| (surface.twisted(from, twist), TwistMotion::from(twist)));
                    let fitted = tables
                        .orientations(tables.orientation_data(from).piece)
                        .map(|to| (to, TwistMotion::between(surface, from, to)));
                    let before = transformed(surface, from, "rotate(0deg)");
                    for (to, motion) in fitted.chain(pressed) {
                        for at in transformed(surface, to, &motion.transform_before(surface, seat)) {
                            assert!(before.iter().any(|cell| cell.distance(at) < 0.01), "{motion:?}");
                        }
                    }
                }
            }
        }
    }
}
