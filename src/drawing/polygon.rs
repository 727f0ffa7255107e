//! Polygons with rounded corners, and the highlight along their lit sides.

use super::path::add_command;
use crate::geometry::Vec2;

/// The direction on the screen that the light comes from.
const TOWARDS_LIGHT: Vec2 = Vec2::new(-0.6, -0.8);
/// A side is lit if the cosine between its normal and the light is above this.
const MIN_LIT_COSINE: f32 = 0.3;
/// The rounding of a concave corner, as a fraction of that of a convex one.
const CONCAVE_ROUNDING: f32 = 0.4;

/// How a polygon is shrunk, rounded and shifted when it is drawn. All lengths are in rows.
#[derive(Clone, Copy)]
pub(super) struct OutlineStyle {
    /// How far inside the polygon the outline runs. A negative value puts it outside.
    pub inset: f32,
    /// How far from each corner its curve begins.
    pub rounding: f32,
    /// How far the outline is shifted down the screen.
    pub shift_down: f32,
}

/// A quadratic Bézier curve.
#[derive(Clone, Copy)]
struct Curve {
    from: Vec2,
    control: Vec2,
    to: Vec2,
}

impl Curve {
    /// Splits the curve at its middle.
    fn halves(self) -> [Self; 2] {
        let before = (self.from + self.control) * 0.5;
        let after = (self.control + self.to) * 0.5;
        let middle = (before + after) * 0.5;
        [Self { control: before, to: middle, ..self }, Self { from: middle, control: after, ..self }]
    }

    /// The same curve run backwards, and moved by `offset`.
    fn reversed(self, offset: Vec2) -> Self {
        Self { from: self.to + offset, control: self.control + offset, to: self.from + offset }
    }
}

/// Appends a closed shape that consists of these curves, joined by straight lines.
fn add_curves(path: &mut String, curves: impl Iterator<Item = Curve>) {
    for (index, curve) in curves.enumerate() {
        add_command(path, if index == 0 { 'M' } else { 'L' }, curve.from);
        add_command(path, 'Q', curve.control);
        add_command(path, ' ', curve.to);
    }
    path.push('Z');
}

/// A polygon with rounded corners, held as the curve of each corner.
pub(super) struct RoundedPolygon(Vec<Curve>);

impl RoundedPolygon {
    /// Rounds a polygon whose `corners` run anticlockwise on the screen.
    pub fn new(corners: &[Vec2], style: OutlineStyle) -> Self {
        let at = |index: usize| corners[index % corners.len()];
        let curve = |index: usize| {
            let vertex = at(index + 1);
            let arriving = (vertex - at(index)).normalised();
            let leaving = (at(index + 2) - vertex).normalised();
            let inwards = (arriving + leaving).quarter_turned(3) * (1.0 / (1.0 + arriving.dot(leaving)));
            let control = vertex + inwards * style.inset + Vec2::new(0.0, style.shift_down);
            let is_concave = arriving.quarter_turned(3).dot(leaving) < 0.0;
            let rounding = if is_concave { style.rounding * CONCAVE_ROUNDING } else { style.rounding };
            Curve { from: control - arriving * rounding, control, to: control + leaving * rounding }
        };
        Self((0..corners.len()).map(curve).collect())
    }

    pub fn add_outline(&self, path: &mut String) {
        add_curves(path, self.0.iter().copied());
    }

    /// The polygon's outline as path data of its own.
    pub fn outline(&self) -> String {
        let mut path = String::new();
        self.add_outline(&mut path);
        path
    }

    /// Appends a crescent inside each run of sides that face the light. A crescent is `width` rows across, and tapers
    /// into the corners at its ends.
    pub fn add_highlights(&self, path: &mut String, width: f32) {
        let count = self.0.len();
        let corner = |index: usize| self.0[index % count];
        let is_lit_after = |index: usize| {
            let outwards = (corner(index).to - corner(index).control).normalised().quarter_turned(1);
            outwards.dot(TOWARDS_LIGHT) > MIN_LIT_COSINE
        };
        for first in (1..=count).filter(|&index| is_lit_after(index) && !is_lit_after(index - 1)) {
            let mut run = vec![corner(first).halves()[1]];
            run.extend((first + 1..).take_while(|&index| is_lit_after(index)).map(corner));
            run.push(corner(first + run.len()).halves()[0]);
            let back = run.iter().rev().map(|curve| curve.reversed(TOWARDS_LIGHT * -width));
            add_curves(path, run.iter().copied().chain(back));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_square_shines_along_its_top_and_its_left() {
        let corners = [(0.0, 1.0), (1.0, 1.0), (1.0, 0.0), (0.0, 0.0)].map(|(x, y)| Vec2::new(x, y));
        let style = OutlineStyle { inset: 0.0, rounding: 0.2, shift_down: 0.0 };
        let mut path = String::new();
        RoundedPolygon::new(&corners, style).add_highlights(&mut path, 0.1);
        let outer = "M95 5Q90 0 80 0L20 0Q0 0 0 20L0 80Q0 90 5 95";
        let inner = "L11 103Q6 98 6 88L6 28Q6 8 26 8L86 8Q96 8 101 13Z";
        assert_eq!(path, [outer, inner].concat());
    }
}
