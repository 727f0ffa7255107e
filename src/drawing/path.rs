//! Helpers for writing SVG path data. They take lengths in rows, and write integer SVG units.

use std::f32::consts::{FRAC_PI_2, TAU};

use crate::geometry::{Rect, Vec2};

/// The number of SVG units in one row of the board.
pub(crate) const UNITS_PER_ROW: f32 = 100.0;

/// The distance of a star's inner corners from its centre, as a fraction of that of its points.
const STAR_WAIST: f32 = 0.5;

/// Converts a length in rows to whole SVG units.
pub(crate) fn to_svg_units(rows: f32) -> i32 {
    (rows * UNITS_PER_ROW).round() as i32
}

/// Appends the numbers, separated by spaces. This uses `itoa`, since `write!` would take most of the drawing time.
pub(crate) fn add_numbers(text: &mut String, numbers: &[i32]) {
    for (index, &number) in numbers.iter().enumerate() {
        if index > 0 {
            text.push(' ');
        }
        text.push_str(itoa::Buffer::new().format(number));
    }
}

/// Formats a rectangle in rows as the value of a `viewBox` attribute.
pub(crate) fn view_box(rect: Rect) -> String {
    let mut text = String::new();
    add_numbers(&mut text, &[rect.x, rect.y, rect.width, rect.height].map(to_svg_units));
    text
}

/// Appends a path command, such as `M` or `L`, and its point.
pub(crate) fn add_command(path: &mut String, command: char, to: Vec2) {
    path.push(command);
    add_numbers(path, &[to_svg_units(to.x), to_svg_units(to.y)]);
}

pub(crate) fn add_polygon(path: &mut String, corners: &[Vec2]) {
    for (index, &corner) in corners.iter().enumerate() {
        add_command(path, if index == 0 { 'M' } else { 'L' }, corner);
    }
    path.push('Z');
}

/// Path data for an upright star with five points. `radius` is in rows.
pub(crate) fn star(centre: Vec2, radius: f32) -> String {
    let corners: [Vec2; 10] = std::array::from_fn(|index| {
        let reach = if index % 2 == 0 { radius } else { radius * STAR_WAIST };
        centre + Vec2::at_angle(index as f32 * TAU / 10.0 - FRAC_PI_2) * reach
    });
    let mut path = String::new();
    add_polygon(&mut path, &corners);
    path
}

/// Path data for a circle around each centre. `radius` is in rows.
pub(crate) fn circles(centres: impl Iterator<Item = Vec2>, radius: f32) -> String {
    let r = to_svg_units(radius);
    let half_circles = format!("a{r} {r} 0 1 0 {0} 0a{r} {r} 0 1 0 -{0} 0", 2 * r);
    let mut path = String::new();
    for centre in centres {
        add_command(&mut path, 'M', centre - Vec2::new(radius, 0.0));
        path.push_str(&half_circles);
    }
    path
}
