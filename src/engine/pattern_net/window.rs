//! The network's receptive field: the cells that it reads around an active cell.

use super::encoding::{ActiveCell, PaddedGrid, WINDOW_SPAN};
use crate::engine::simulator::mix_hash;
use crate::rules::Point;

/// The places of a cell's nearest cells in the padded grid, starting with the cell itself.
#[derive(Clone)]
pub(crate) struct PatternWindow {
    /// How many slots before its centre a window begins.
    lead: usize,
    /// The offsets from that beginning for a square or a triangle that points up, and those for a triangle that points
    /// down.
    steps: [Vec<u8>; 2],
    /// The same cells, in runs.
    runs: [Vec<Run>; 2],
}

/// Eight slots in a row, whose codes are read as one number.
#[derive(Clone, Copy)]
struct Run {
    /// The offset of its first slot.
    start: u8,
    /// The mask of the bytes that are in the window.
    mask: u64,
}

/// Covers these offsets with runs.
fn runs(steps: &[u8]) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    for step in (0..=u8::MAX).filter(|step| steps.contains(step)) {
        match runs.last_mut() {
            Some(run) if step - run.start < 8 => run.mask |= 0xff << (8 * (step - run.start)),
            _ => runs.push(Run { start: step, mask: 0xff }),
        }
    }
    runs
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
        let steps: [Vec<u8>; 2] =
            [1, -1].map(|way| points.iter().map(|point| (lead + way * step(point)) as u8).collect());
        Self { lead: lead as usize, runs: [runs(&steps[0]), runs(&steps[1])], steps }
    }

    /// The codes from the beginning of this cell's window. A step of one byte cannot leave them, so reading a window
    /// needs no further bounds check.
    #[inline(always)]
    fn span<'a>(&self, codes: &'a [u8], active_cell: ActiveCell) -> &'a [u8] {
        &codes[usize::from(active_cell.slot) - self.lead..][..WINDOW_SPAN]
    }

    /// The codes in the window around this cell.
    #[inline(always)]
    pub fn codes(&self, codes: &[u8], active_cell: ActiveCell) -> impl Iterator<Item = usize> {
        let span = self.span(codes, active_cell);
        self.steps[usize::from(active_cell.points_down)]
            .iter()
            .map(move |&step| span[usize::from(step)].into())
    }

    /// A hash of those codes, and of the way that the cell points.
    #[inline(always)]
    pub fn hash(&self, codes: &[u8], active_cell: ActiveCell) -> u64 {
        let span = self.span(codes, active_cell);
        let mut hash = u64::from(active_cell.points_down) << 63;
        for &Run { start, mask } in &self.runs[usize::from(active_cell.points_down)] {
            let run: u64 = bytemuck::pod_read_unaligned(&span[start.into()..][..8]);
            hash = mix_hash(hash, u64::from_le(run) & mask);
        }
        hash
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
