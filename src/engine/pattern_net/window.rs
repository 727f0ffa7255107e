//! The network's receptive field: the cells that it reads around an active cell.

use super::encoding::{ActiveCell, PaddedGrid, WINDOW_SPAN};
use crate::rules::Point;

/// The places of a cell's nearest cells in the padded grid, starting with the cell itself.
#[derive(Clone)]
pub(crate) struct PatternWindow {
    /// How many slots before its centre a window begins.
    lead: usize,
    /// The offsets from that beginning for a square or a triangle that points up, and those for a triangle that points
    /// down.
    steps: [Vec<u8>; 2],
}

impl PatternWindow {
    /// Builds a window of `taps` cells, rotated and mirrored as `symmetry` says. The rules do not change under these,
    /// so any symmetry is as good as another.
    pub fn new(grid: PaddedGrid, taps: usize, symmetry: u32) -> Self {
        let lattice = grid.lattice.upright();
        let across = (3.0 * lattice.column_width()).powi(2).round() as i16;
        let distance = |&Point { x, y, .. }: &Point| {
            // The squared distance between cell centres, with both axes scaled by three so that it is an integer.
            let along = 3 * y + i16::from(lattice.points_down(Point::new(x, y)));
            across * x * x + along * along
        };
        let mut points: Vec<Point> = (-2..=2).flat_map(|y| (-4..=4).map(move |x| Point::new(x, y))).collect();
        points.sort_by_key(distance);
        points.truncate(taps);
        for point in &mut points {
            let mirrored = if symmetry % 2 == 1 { lattice.flipped(*point) } else { *point };
            *point = (0..symmetry / 2 % u32::from(lattice.turns()))
                .fold(mirrored, |point, _| lattice.turned(point));
        }
        let centre = points[0];
        let sign = if lattice.points_down(centre) { -1 } else { 1 };
        let step = |point: &Point| sign * ((point.y - centre.y) * grid.stride + point.x - centre.x);
        let lead = points.iter().map(|point| step(point).abs()).max().unwrap_or(0);
        let steps = [1, -1].map(|way| points.iter().map(|point| (lead + way * step(point)) as u8).collect());
        Self { lead: lead as usize, steps }
    }

    /// The codes in the window around this cell.
    #[inline(always)]
    pub fn codes(&self, codes: &[u8], active_cell: ActiveCell) -> impl Iterator<Item = usize> {
        // A step of one byte cannot leave this span, so the loop needs no bounds check.
        let span = &codes[usize::from(active_cell.slot) - self.lead..][..WINDOW_SPAN];
        self.steps[usize::from(active_cell.points_down)]
            .iter()
            .map(move |&step| span[usize::from(step)].into())
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::Lattice;
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn each_symmetry_reads_the_same_cells_in_another_order() {
        for (lattice, taps, orders) in [(Lattice::Squares, 21, 8), (Lattice::Triangles { parity: 1 }, 19, 6)]
        {
            let window = |symmetry| {
                PatternWindow::new(PaddedGrid::new(lattice, 20, 20), taps, symmetry).steps[0].clone()
            };
            let all: BTreeSet<_> = (0..24).map(window).collect();
            let cells: BTreeSet<_> = all.iter().map(|steps| BTreeSet::from_iter(steps.clone())).collect();
            assert_eq!((all.len(), cells.len(), cells.first().unwrap().len()), (orders, 1, taps));
            assert!(all.iter().all(|steps| steps[0] == all.first().unwrap()[0]));
        }
    }
}
