//! Marks that are drawn over the cells of a flat board: dots, rings, and crosses for a refused move.

use yew::prelude::*;

use super::path;
use crate::drawing;
use crate::drawing::outline::Pen;
use crate::drawing::path::add_command;
use crate::geometry::{Vec2, plane};
use crate::rules::{Point, Reason, Refusal};

/// The radius of a ring, as a fraction of the cell's inradius.
const RING_RADIUS: f32 = 0.52;
/// Half the width of a cross, as a fraction of the cell's inradius.
const CROSS_RADIUS: f32 = 0.36;

/// One `<path>` with a circle around each centre. `radius` is in rows.
pub(crate) fn circles(class: &'static str, centres: impl Iterator<Item = Vec2>, radius: f32) -> Html {
    path(class, drawing::path::circles(centres, radius))
}

/// One `<path>` with a ring in each cell.
pub(crate) fn rings(class: &'static str, pen: Pen, cells: &[Point]) -> Html {
    circles(class, cells.iter().map(|&cell| pen.centre(cell)), pen.inradius() * RING_RADIUS)
}

fn crosses(pen: Pen, cells: &[Point]) -> String {
    let mut data = String::new();
    for centre in cells.iter().map(|&cell| pen.centre(cell)) {
        for arm in
            [Vec2::new(1.0, 1.0), Vec2::new(1.0, -1.0)].map(|arm| arm * (pen.inradius() * CROSS_RADIUS))
        {
            add_command(&mut data, 'M', centre - arm);
            add_command(&mut data, 'L', centre + arm);
        }
    }
    data
}

/// Renders path data as red lines on white, which show on any paint.
fn faults(data: String) -> Html {
    html! { <>{path("halo", data.clone())}{path("fault", data)}</> }
}

/// Shows why a move was refused, with crosses on the cells that break the rule. A piece that missed the cells of which
/// it had to cover one gets a single cross, and those cells get rings.
pub(crate) fn refusal_marks(pen: Pen, refusal: &Refusal) -> Html {
    let Refusal { at_fault, against, .. } = refusal;
    if matches!(refusal.reason(), Reason::Start | Reason::Corner) {
        let centre = Vec2::mean(at_fault.iter().map(|&cell| pen.centre(cell)));
        let middle = plane::min_by_f32(at_fault.iter().copied(), |&cell| pen.centre(cell).distance(centre));
        let cross = faults(crosses(pen, middle.as_slice()));
        return html! { <>{rings("halo", pen, against)}{rings("wanted", pen, against)}{cross}</> };
    }
    faults(crosses(pen, at_fault) + &pen.shared_sides(at_fault, against))
}
