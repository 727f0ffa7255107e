//! The study board's layout: a heading, the hands, a row of step buttons and the tabs, beside the board or above
//! and below it. In a window too small for either, the screen is taller than the window, and scrolls.

use super::constraints::Constraints;
use super::panel::{PanelShape, RectCutter};
use super::{LayoutPlan, Panel, hand_layout};
use crate::geometry::{Edge, Rect, Vec2};
use crate::input::hand_layout::MIN_TOUCH_SIZE;

/// The panel's share of the screen's long side, before the pixel limits below are applied.
const PANEL_SHARE: f32 = 0.37;
const MIN_PANEL_WIDTH: f32 = 7.0 * MIN_TOUCH_SIZE;
const MAX_PANEL_WIDTH: f32 = 560.0;
const MIN_PANEL_HEIGHT: f32 = 256.0;
/// The panel width from which the hands and the tabs are shown side by side.
const WIDE_PANEL_WIDTH: f32 = 680.0;
/// The panel height from which the hands are shown above the tabs.
const TALL_PANEL_HEIGHT: f32 = 600.0;
/// The number of rows that the panel needs: the heading, the step buttons, the scores, the hand and the controls.
const PANEL_ROWS: f32 = 5.0;
const SCORE_ROW_HEIGHT: f32 = 50.0;
/// The scale of the pieces in the hand, in pixels per row.
const HAND_SCALE: f32 = 9.0;

/// The board's scale with the panel beside it, if the screen is wide enough for that.
fn scale_beside(constraints: &Constraints) -> Option<f32> {
    let Constraints { screen, margin, gap, .. } = *constraints;
    if screen.x <= screen.y {
        return None;
    }
    let panel = (screen.x * PANEL_SHARE).clamp(MIN_PANEL_WIDTH, MAX_PANEL_WIDTH);
    constraints
        .largest_scale(0.0, |scale| screen.x - 2.0 * margin - constraints.board_size(scale).x - gap >= panel)
}

/// The board's scale with the panel beneath it. The panel shrinks if the smallest board needs the space.
fn scale_above(constraints: &Constraints) -> f32 {
    let Constraints { screen, margin, gap, .. } = *constraints;
    let panel = (screen.y * PANEL_SHARE).max(MIN_PANEL_HEIGHT);
    let fits = |scale| {
        screen.y - 2.0 * margin - constraints.board_size(scale).y - MIN_TOUCH_SIZE - 2.0 * gap >= panel
    };
    constraints.largest_scale(0.0, fits).unwrap_or(constraints.min_scale())
}

/// The height to lay out: the window's, or more if the smallest board and the panel's rows need more.
pub(super) fn screen_height(constraints: &Constraints) -> f32 {
    let Constraints { screen, margin, gap, .. } = *constraints;
    if scale_beside(constraints).is_some() {
        return screen.y;
    }
    screen.y.max(
        (2.0 * margin
            + constraints.board_size(constraints.min_scale()).y
            + PANEL_ROWS * (MIN_TOUCH_SIZE + gap))
            .ceil(),
    )
}

pub(super) fn arrange(constraints: &Constraints) -> LayoutPlan {
    let Constraints { screen, margin, gap, .. } = *constraints;
    let whole = Rect::new(0.0, 0.0, screen.x, screen.y).grown(-margin);
    let scale_beside = scale_beside(constraints);
    let scale = scale_beside.unwrap_or_else(|| scale_above(constraints));
    let size = constraints.board_size(scale);
    let mut room = RectCutter { rest: whole, gap };
    let mut beside = None;
    if scale_beside.is_some() {
        let width = (whole.width - gap - size.x).min(MAX_PANEL_WIDTH);
        let both = Rect::centred(whole.centre(), Vec2::new(size.x + gap + width, whole.height));
        let (left, right) = room.split(both, width);
        beside = Some(left);
        room.rest = right;
    }
    let title = room.cut_top(MIN_TOUCH_SIZE);
    let board = Rect::centred(beside.unwrap_or_else(|| room.cut_top(size.y)).centre(), size);
    LayoutPlan { scale, board, panels: vec![(Edge::Bottom, panel(constraints, title, room))] }
}

/// Lays out the study panel's parts, other than the title, in what is left of `room`.
fn panel(constraints: &Constraints, title: Rect, mut room: RectCutter) -> Panel {
    let gap = room.gap;
    let miniatures = constraints.colours.div_ceil(2) as f32 * SCORE_ROW_HEIGHT;
    let sizes = &constraints.hand(Edge::Bottom).sizes;
    let hands_height = |width: f32| {
        miniatures + hand_layout::height_at(sizes, HAND_SCALE, width) + MIN_TOUCH_SIZE + 2.0 * gap
    };
    let hands_area = if room.rest.width >= WIDE_PANEL_WIDTH {
        let (left, right) = room.split(room.rest, room.rest.width / 2.0);
        room.rest = right;
        Some(left)
    } else if room.rest.height >= TALL_PANEL_HEIGHT {
        let height = hands_height(room.rest.width).max(miniatures + 3.0 * MIN_TOUCH_SIZE + 2.0 * gap);
        Some(room.cut_top(height))
    } else {
        None
    };
    let tools = room.cut_top(MIN_TOUCH_SIZE);
    let mut hands = RectCutter { rest: hands_area.unwrap_or(room.rest), gap };
    let has_miniatures = hands_area.is_some() || hands.rest.height >= hands_height(hands.rest.width);
    let scores = hands.cut_top(if has_miniatures { miniatures } else { MIN_TOUCH_SIZE });
    let controls = hands.cut_bottom(MIN_TOUCH_SIZE);
    Panel {
        shape: PanelShape::Usual,
        title,
        tools,
        scores,
        score_columns: if has_miniatures { 2 } else { constraints.colours },
        has_miniatures,
        message: Rect { height: scores.height.min(SCORE_ROW_HEIGHT), ..scores },
        hand: hands.rest,
        controls,
        results: room.rest,
        notices: Rect { height: SCORE_ROW_HEIGHT, ..scores },
    }
}
