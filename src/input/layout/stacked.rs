//! Lays out the panel that all colours share, with its parts stacked from the title down to the controls.

use super::constraints::{Constraints, HandDensity};
use super::panel::{MIN_TITLE_WIDTH, Panel, PanelShape, RectCutter, TOOLS_WIDTH, row_height};
use crate::geometry::{Edge, Rect};
use crate::input::hand_layout::MIN_TOUCH_SIZE;

/// The panel width from which the message shares the controls' row, and scores without miniatures share the title's.
const WIDE_PANEL_WIDTH: f32 = 640.0;
/// In a panel narrower than this, the tools stand two by two if there is height for it, to leave the title its width.
const NARROW_PANEL_WIDTH: f32 = 480.0;
/// In a panel narrower than this, four tools in a row leave the title too little for a name and a clock.
const CRAMPED_PANEL_WIDTH: f32 = 340.0;
/// The side of the square that the tools fill when they stand two by two.
const TOOL_BLOCK_SIDE: f32 = 92.0;
/// The width that a score without a miniature gets beside the title.
const SCORE_WIDTH: f32 = 130.0;
/// The height of a score that has a row to itself, with the miniature hand beside it.
const SCORE_ROW_HEIGHT: f32 = 48.0;
/// The height of scores that share a row, and may have their miniature hands beneath them.
const SHARED_SCORE_ROW_HEIGHT: f32 = 66.0;
/// The gap between two rows of scores.
const SCORE_GAP: f32 = 5.0;
/// The greatest height of what floats over the scores: a notice, or a message that has no row of its own.
const MAX_FLOATING_HEIGHT: f32 = 66.0;

/// Stacks a game's parts in `room`, or returns `None` if they do not fit.
pub(super) fn arrange(
    room: Rect,
    constraints: &Constraints,
    seat: Edge,
    density: HandDensity,
) -> Option<Panel> {
    let Constraints { gap, other_scores, is_for_children, .. } = *constraints;
    if room.width < TOOLS_WIDTH + gap + MIN_TITLE_WIDTH {
        return None;
    }
    if constraints.is_result {
        return result(room, constraints);
    }
    let is_lesson = constraints.is_lesson();
    let is_wide = room.width >= WIDE_PANEL_WIDTH;
    let has_miniatures = density == HandDensity::Comfortable && !is_for_children && !is_lesson;
    let has_score_rows = has_miniatures && (other_scores == 1 || constraints.is_large_screen && !is_wide);
    let has_scores_in_head = is_wide && !has_miniatures && !is_lesson;
    // A lesson's instruction takes the height that the scores would.
    let scores_height = if has_score_rows {
        other_scores as f32 * (SCORE_ROW_HEIGHT + SCORE_GAP) - SCORE_GAP
    } else if has_miniatures {
        SHARED_SCORE_ROW_HEIGHT
    } else {
        MIN_TOUCH_SIZE
    };
    let mut spare = room.height
        - constraints.hand_height(seat, room.width, density)
        - 2.0 * (MIN_TOUCH_SIZE + gap)
        - if has_scores_in_head { 0.0 } else { scores_height + gap };
    if spare < 0.0 {
        return None;
    }

    // The spare height goes first to a row for the message, and then to a tall title, unless the title is cramped.
    let mut claim = |height: f32| {
        let fits = spare >= height;
        if fits {
            spare -= height;
        }
        fits
    };
    let block_height = TOOL_BLOCK_SIDE - MIN_TOUCH_SIZE;
    let has_tool_block = room.width < CRAMPED_PANEL_WIDTH && claim(block_height);
    let has_message_row = !is_wide && !is_lesson && claim(MIN_TOUCH_SIZE + gap);
    let has_tool_block = has_tool_block || room.width < NARROW_PANEL_WIDTH && claim(block_height);
    let row = |most: f32| row_height(MIN_TOUCH_SIZE, most, spare);

    let mut room = RectCutter { rest: room, gap };
    let head = room.cut_top(if has_tool_block { TOOL_BLOCK_SIDE } else { row(64.0) });
    let (heading, tools) = room.split(head, if has_tool_block { TOOL_BLOCK_SIDE } else { TOOLS_WIDTH });
    let (title, scores) = if is_lesson {
        (heading, Rect::default())
    } else if has_scores_in_head {
        room.split(heading, (other_scores as f32 * SCORE_WIDTH).min(heading.width * 0.55))
    } else {
        (heading, room.cut_top(row_height(scores_height, scores_height.max(64.0), spare)))
    };
    let floating = Rect { height: scores.height.min(MAX_FLOATING_HEIGHT), ..scores };

    let results = room.rest;
    let foot = room.cut_bottom(row(if is_for_children { 96.0 } else { 68.0 }));
    let (message, controls) = if is_lesson {
        (room.cut_top(row(if is_wide { 64.0 } else { 104.0 })), foot)
    } else if is_wide {
        room.split(foot, (foot.width * 0.46).min(420.0))
    } else if has_message_row {
        (room.cut_bottom(row(50.0)), foot)
    } else {
        (floating, foot)
    };
    let notices = if is_lesson {
        message
    } else if has_scores_in_head {
        heading
    } else {
        Rect { y: scores.bottom() - floating.height, ..floating }
    };
    Some(Panel {
        shape: PanelShape::Usual,
        title,
        tools,
        scores,
        score_columns: if has_score_rows { 1 } else { other_scores },
        has_miniatures,
        message,
        hand: room.rest,
        controls,
        results,
        notices,
    })
}

/// The panel for the final scores, or `None` if they do not fit in `room`. A phone keeps most of its board, and
/// lets the card scroll.
fn result(room: Rect, constraints: &Constraints) -> Option<Panel> {
    let columns = if room.width >= WIDE_PANEL_WIDTH { 2 } else { 1 };
    let rows = constraints.colours.div_ceil(columns) as f32;
    let (row, buttons) = if constraints.is_large_screen { (116.0, 130.0) } else { (60.0, 86.0) };
    let spare = room.height - MIN_TOUCH_SIZE - constraints.gap - rows * row - buttons;
    let head_height = row_height(MIN_TOUCH_SIZE, 92.0, spare);
    (spare >= 0.0).then(|| Panel::result_under_head(room, constraints.gap, head_height))
}
