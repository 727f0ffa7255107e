//! The layout for a screen that faces one edge: the board, with one panel beside it or beneath it.

use super::constraints::{Constraints, HandDensity};
use super::panel::MAX_PANEL_WIDTH;
use super::{LayoutPlan, Panel, on_screen, size_seen_from, stacked};
use crate::geometry::{Edge, Rect, Vec2};

/// The board may shrink to this fraction of its largest size so that the other hands are shown.
const MIN_BOARD_SHARE: f32 = 0.8;
/// The limit on shrinking the board on a phone, where the board has little size to spare.
const MIN_BOARD_SHARE_ON_PHONE: f32 = 0.95;
/// The board may shrink to this fraction of its largest size before the hand is split into pages.
const MIN_BOARD_SHARE_FOR_WHOLE_HAND: f32 = 0.74;

/// Arranges the board and one panel facing `edge`, or returns `None` if the screen is too small.
pub(super) fn arrange(constraints: &Constraints, edge: Edge) -> Option<LayoutPlan> {
    let frame = size_seen_from(edge, constraints.screen);
    let attempt = |scale: f32, density: HandDensity| {
        let candidate = Candidate {
            constraints,
            edge,
            frame,
            board: size_seen_from(edge, constraints.board_size(scale)),
            density,
        };
        if frame.x > frame.y {
            candidate.with_panel_beside().or_else(|| candidate.with_panel_below())
        } else {
            candidate.with_panel_below().or_else(|| candidate.with_panel_beside())
        }
    };
    let (most, density) = constraints.largest_scale_with_hand(
        |paged| paged * MIN_BOARD_SHARE_FOR_WHOLE_HAND,
        |scale, density| attempt(scale, density).is_some(),
    )?;
    let least = most * if constraints.is_large_screen { MIN_BOARD_SHARE } else { MIN_BOARD_SHARE_ON_PHONE };
    let ample = constraints.largest_scale(least, |scale| attempt(scale, HandDensity::Comfortable).is_some());
    let (scale, density) = ample.map_or((most, density), |scale| (scale, HandDensity::Comfortable));
    let (board, panel) = attempt(scale, density)?;
    Some(LayoutPlan { scale, board: on_screen(board, edge, constraints.screen), panels: vec![(edge, panel)] })
}

/// One combination of board size and hand density to try, in the edge's frame.
struct Candidate<'a> {
    constraints: &'a Constraints,
    edge: Edge,
    /// The screen's size as seen from the edge.
    frame: Vec2,
    /// The board's size in pixels, including its rim.
    board: Vec2,
    density: HandDensity,
}

impl Candidate<'_> {
    /// The board's rectangle and a panel to its right, if both fit.
    fn with_panel_beside(&self) -> Option<(Rect, Panel)> {
        let Self { constraints, frame, board, .. } = *self;
        let Constraints { margin, gap, .. } = *constraints;
        let spare = frame.x - 2.0 * margin - gap - board.x;
        let width = spare.min(MAX_PANEL_WIDTH);
        let least = if constraints.is_for_children { 440.0 } else { (frame.x * 0.25).clamp(200.0, 320.0) };
        if width < least.min(frame.x * 0.4) {
            return None;
        }
        let board = Rect::new(margin + (spare - width) / 2.0, (frame.y - board.y) / 2.0, board.x, board.y);
        let room = Rect::new(board.right() + gap, margin, width, frame.y - 2.0 * margin);
        Some((board, stacked::arrange(room, constraints, self.edge, self.density)?))
    }

    /// The board's rectangle and a panel with the hand beneath the board, if both fit.
    fn with_panel_below(&self) -> Option<(Rect, Panel)> {
        let Self { constraints, frame, board, .. } = *self;
        let Constraints { margin, gap, .. } = *constraints;
        let room = Rect::new(margin, margin, frame.x - 2.0 * margin, frame.y - 2.0 * margin - board.y - gap);
        let mut panel = stacked::arrange(room, constraints, self.edge, self.density)?;
        let top = panel.open_gap_above_hand(board.y + gap);
        Some((Rect::new((frame.x - board.x) / 2.0, top, board.x, board.y), panel))
    }
}
