//! Layouts for windows that are too small for the usual panel beside a board of `MIN_BOARD_SIZE` pixels.
//!
//! These are computed directly, with no search, so one always exists. The tightest is the rail, a strip two buttons
//! wide, which fills a window of 320 × 280 exactly. Only beside a rail can Trigon's hexagon be wide enough and yet
//! a little too low.

use super::constraints::Constraints;
use super::panel::{MAX_PANEL_WIDTH, MIN_PANEL_WIDTH, PanelShape, RectCutter};
use super::{LayoutPlan, Panel};
use crate::geometry::{Edge, Rect, Vec2};
use crate::input::hand_layout::MIN_TOUCH_SIZE;

/// The screen's margin, and the gap between two parts.
const GAP: f32 = 4.0;
/// The width of the column layout's panel: four buttons.
const COLUMN_WIDTH: f32 = 4.0 * MIN_TOUCH_SIZE + 3.0 * GAP;
/// The width of the rail: two buttons, and a little extra for the text of a message.
const RAIL_WIDTH: f32 = 104.0;
/// The rail's width while it shows the final scores, as far as the board allows.
const RESULT_RAIL_WIDTH: f32 = 190.0;
/// The height of one section of the rail: two rows of buttons, the scores or the message.
const RAIL_SECTION_HEIGHT: f32 = 2.0 * MIN_TOUCH_SIZE + 2.0;
/// The greatest height of the rail's block of controls.
const MAX_CONTROLS_HEIGHT: f32 = 124.0;
/// The title's height when the board needs the space of a full row.
const THIN_TITLE_HEIGHT: f32 = 20.0;
/// The height of a card with its buttons and two rows of final scores. The other rows scroll.
const MIN_CARD_HEIGHT: f32 = 150.0;
const NOTICE_HEIGHT: f32 = 54.0;

/// Chooses a compact layout: for a game, the column or the rail, whichever gives the larger board.
pub(super) fn arrange(constraints: &Constraints) -> LayoutPlan {
    if constraints.is_result {
        return result_beside(constraints)
            .or_else(|| result_below(constraints))
            .unwrap_or_else(|| rail(constraints, RESULT_RAIL_WIDTH));
    }
    let rail = rail(constraints, RAIL_WIDTH);
    column_layout(constraints).filter(|column| column.scale >= rail.scale).unwrap_or(rail)
}

/// The screen's rectangle, less a margin.
fn inset_screen(constraints: &Constraints, margin: f32) -> Rect {
    Rect::new(0.0, 0.0, constraints.screen.x, constraints.screen.y).grown(-margin)
}

/// Builds a plan with the board centred in `room`, and one panel that faces the bottom edge.
fn centred_plan(constraints: &Constraints, scale: f32, room: Rect, panel: Panel) -> LayoutPlan {
    let board = Rect::centred(room.centre(), constraints.board_size(scale));
    LayoutPlan { scale, board, panels: vec![(Edge::Bottom, panel)] }
}

/// The scale of the largest board that leaves `width` pixels beside it, or `None` if that board is too small.
fn scale_beside(constraints: &Constraints, whole: Rect, width: f32) -> Option<f32> {
    let room = whole.size() - Vec2::new(width, 0.0);
    Some(constraints.scale_to_fit(room)).filter(|&scale| scale >= constraints.min_scale())
}

/// Lays the board out beside a narrow panel, in which every part has its own row.
fn column_layout(constraints: &Constraints) -> Option<LayoutPlan> {
    let whole = inset_screen(constraints, GAP);
    let scale = scale_beside(constraints, whole, COLUMN_WIDTH + GAP)?;
    let mut room = RectCutter { rest: whole, gap: GAP };
    let (for_board, column) = room.split(whole, whole.width - constraints.board_size(scale).x - GAP);

    // The tools have a margin of their own, and so need no gap around them.
    room = RectCutter { rest: column, gap: 0.0 };
    let title = room.cut_top(MIN_TOUCH_SIZE);
    let tools = room.cut_top(MIN_TOUCH_SIZE);
    room.gap = GAP;
    let scores = room.cut_top(MIN_TOUCH_SIZE);
    let results = room.rest;
    let controls = room.cut_bottom(MIN_TOUCH_SIZE);
    let panel = Panel {
        shape: PanelShape::Column,
        title,
        tools,
        scores: if constraints.is_lesson() { Rect::default() } else { scores },
        score_columns: constraints.other_scores,
        message: scores,
        hand: room.rest,
        controls,
        results: Rect { y: scores.y, height: results.bottom() - scores.y, ..results },
        notices: Rect { height: NOTICE_HEIGHT, ..whole },
        ..Panel::default()
    };
    Some(centred_plan(constraints, scale, for_board, panel))
}

/// Lays the title out above the board and the hand below it, with the tools, scores and controls stacked in a rail
/// beside them.
fn rail(constraints: &Constraints, rail_width: f32) -> LayoutPlan {
    let whole = inset_screen(constraints, GAP);
    let least = constraints.board_size(constraints.min_scale());
    let beside_rail = (whole.width - GAP - rail_width).max(least.x).min(whole.width - GAP - RAIL_WIDTH);
    let between_rows = (whole.height - 2.0 * (MIN_TOUCH_SIZE + GAP)).max(least.y);
    let scale = constraints.scale_to_fit(Vec2::new(beside_rail, between_rows));
    let board = constraints.board_size(scale);

    let mut room = RectCutter { rest: whole, gap: GAP };
    let (main, rail) = room.split(whole, whole.width - board.x - GAP);
    room.rest = main;
    let has_full_title = main.height - board.y >= 2.0 * (MIN_TOUCH_SIZE + GAP) - Rect::ROUNDING_ERROR;
    let title = room.cut_top(if has_full_title { MIN_TOUCH_SIZE } else { THIN_TITLE_HEIGHT });
    let footer = Rect { y: whole.bottom() - MIN_TOUCH_SIZE, height: MIN_TOUCH_SIZE, ..whole };
    let for_board = room.cut_top(if constraints.is_result { footer.y - GAP - room.rest.y } else { board.y });
    let hand = room.rest;

    room = RectCutter { rest: rail, gap: 0.0 };
    let tools = room.cut_top(if constraints.is_result { MIN_TOUCH_SIZE } else { 2.0 * MIN_TOUCH_SIZE });
    room.gap = GAP;
    let results = Rect { height: footer.y - GAP - room.rest.y, ..room.rest };
    let has_message_block = room.rest.height >= 3.0 * RAIL_SECTION_HEIGHT + 2.0 * GAP;
    let controls = room.cut_bottom(RAIL_SECTION_HEIGHT.max(room.rest.height / 4.0).min(MAX_CONTROLS_HEIGHT));
    let scores = if constraints.is_lesson() {
        Rect::default()
    } else if has_message_block {
        room.cut_top(RAIL_SECTION_HEIGHT)
    } else {
        room.rest
    };
    let panel = Panel {
        shape: PanelShape::Rail { footer },
        title,
        tools,
        scores,
        score_columns: constraints.other_scores.min(2),
        has_miniatures: false,
        message: room.rest,
        hand,
        controls,
        results,
        notices: Rect { height: NOTICE_HEIGHT, ..whole },
    };
    centred_plan(constraints, scale, for_board, panel)
}

/// Lays the board out beside a scrolling list of final scores.
fn result_beside(constraints: &Constraints) -> Option<LayoutPlan> {
    let whole = inset_screen(constraints, constraints.margin);
    let scale = scale_beside(constraints, whole, MIN_PANEL_WIDTH + constraints.gap)?;
    let board = constraints.board_size(scale);
    let width = (whole.width - constraints.gap - board.x).min(MAX_PANEL_WIDTH);
    let both = Rect::centred(whole.centre(), Vec2::new(board.x + constraints.gap + width, whole.height));
    let (for_board, room) = RectCutter { rest: both, gap: constraints.gap }.split(both, width);
    Some(centred_plan(
        constraints,
        scale,
        for_board,
        Panel::result_under_head(room, constraints.gap, MIN_TOUCH_SIZE),
    ))
}

/// Lays the smallest board out above a scrolling list of final scores.
fn result_below(constraints: &Constraints) -> Option<LayoutPlan> {
    let whole = inset_screen(constraints, constraints.margin);
    let scale = constraints.min_scale();
    let board = constraints.board_size(scale);
    let room = Rect { height: whole.height - board.y - constraints.gap, ..whole };
    let mut panel = Panel::result_under_head(room, constraints.gap, MIN_TOUCH_SIZE);
    let top = panel.open_gap_above_hand(board.y + constraints.gap);
    let for_board = Rect { y: top, height: board.y, ..whole };
    (panel.results.height >= MIN_CARD_HEIGHT).then(|| centred_plan(constraints, scale, for_board, panel))
}
