//! Lays out one colour's panel around the table, in the frame of the edge that it faces.

use super::constraints::{Constraints, HandDensity};
use super::panel::{MIN_TITLE_WIDTH, Panel, RectCutter, TOOLS_WIDTH, row_height};
use super::size_seen_from;
use crate::geometry::{Edge, Rect};
use crate::input::hand_layout::MIN_TOUCH_SIZE;

/// The gap between the parts. It is small, since the hand needs every pixel.
const GAP: f32 = 4.0;
/// The width of the four buttons that turn, flip and confirm.
const MIN_CONTROLS_WIDTH: f32 = 4.0 * MIN_TOUCH_SIZE + 3.0 * GAP;
/// The narrowest message that has room for a sentence beside its picture or button.
const MIN_MESSAGE_WIDTH: f32 = 200.0;
/// The panel width from which the title has room enough beside the tools.
const WIDE_PANEL_WIDTH: f32 = 560.0;
/// The greatest depth of the strip along the board that a panel uses.
const MAX_STRIP_DEPTH: f32 = 60.0;
/// The height that the last row gets before any other grows, since it may hold the message.
const PREFERRED_FOOT_HEIGHT: f32 = 54.0;

/// The free strip between the board and the long side of the screen that is next to a panel. It lies in front of a
/// player at that side, and runs away from a player at the end of the screen. `None` if no button fits in it.
fn strip_along_board(board: Rect, room: Rect, constraints: &Constraints, seat: Edge) -> Option<Rect> {
    let Constraints { margin, gap, screen, .. } = *constraints;
    let frame = size_seen_from(seat, screen);
    let strip = if frame.x > frame.y {
        let y = board.bottom() + gap;
        Rect { y, height: (frame.y - margin - y).min(MAX_STRIP_DEPTH), ..board }
    } else {
        let width = (board.x - margin - gap).min(MAX_STRIP_DEPTH);
        let x = if room.right() > board.right() { board.right() + gap } else { board.x - gap - width };
        Rect { x, width, ..board }
    };
    (strip.width.min(strip.height) >= MIN_TOUCH_SIZE).then_some(strip)
}

/// The panel in `room`, or `None` if its parts do not fit. A narrow panel puts its tools in the strip along the
/// board, and its message too if the strip lies in front of the player.
pub(super) fn arrange(
    room: Rect,
    board: Rect,
    constraints: &Constraints,
    seat: Edge,
    density: HandDensity,
) -> Option<Panel> {
    let strip = strip_along_board(board, room, constraints, seat).filter(|_| room.width < WIDE_PANEL_WIDTH);
    let fits_tools_in_head = room.width >= TOOLS_WIDTH + GAP + 2.0 * MIN_TITLE_WIDTH;
    let rows = if fits_tools_in_head || strip.is_some() { 2.0 } else { 3.0 };
    let hand_height = constraints.hand_height(seat, room.width, density);
    let spare = room.height - hand_height - rows * (MIN_TOUCH_SIZE + GAP);
    let for_foot = PREFERRED_FOOT_HEIGHT - MIN_TOUCH_SIZE;
    let least_spare = if density == HandDensity::Comfortable { for_foot } else { 0.0 };
    if spare < least_spare || room.width < MIN_CONTROLS_WIDTH {
        return None;
    }
    let for_foot = for_foot.min(spare);
    let row = |least: f32, most: f32| row_height(least, most, spare - for_foot);

    let mut room = RectCutter { rest: room, gap: GAP };
    let head = room.cut_top(row(MIN_TOUCH_SIZE, 60.0));
    let (title, tools, message_in_strip) = match strip {
        Some(strip) if strip.width > strip.height => {
            let (message, tools) = room.split(strip, TOOLS_WIDTH);
            (head, tools, Some(message).filter(|message| message.width >= MIN_MESSAGE_WIDTH))
        }
        Some(strip) => (head, Rect { y: strip.bottom() - TOOLS_WIDTH, height: TOOLS_WIDTH, ..strip }, None),
        None if fits_tools_in_head => {
            let (title, tools) = room.split(head, TOOLS_WIDTH);
            (title, tools, None)
        }
        None => (head, room.cut_top(MIN_TOUCH_SIZE), None),
    };
    let results = room.rest;
    let tallest_foot = if constraints.is_for_children { 80.0 } else { 64.0 };
    let foot = room.cut_bottom(row(MIN_TOUCH_SIZE + for_foot, tallest_foot));
    let controls_width = (foot.width * 0.45).clamp(MIN_CONTROLS_WIDTH, 360.0);
    let (message, controls) = match message_in_strip {
        Some(message) => (message, foot),
        None if foot.width - controls_width - GAP >= MIN_MESSAGE_WIDTH => room.split(foot, controls_width),
        None if room.rest.height - hand_height >= 1.5 * MIN_TOUCH_SIZE => {
            (room.cut_bottom(row(MIN_TOUCH_SIZE, 72.0)), foot)
        }
        None => (title, foot),
    };
    if density == HandDensity::Comfortable && constraints.is_large_screen && message.width < MIN_MESSAGE_WIDTH
    {
        return None;
    }
    let notices = Rect { y: board.y.max(60.0) - 54.0, height: 54.0, ..board };
    Some(Panel {
        title,
        tools,
        scores: title,
        message,
        hand: room.rest,
        controls,
        results,
        notices,
        ..Panel::default()
    })
}
