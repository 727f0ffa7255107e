//! The parts of a panel: the title, tools, scores, message, hand and controls that accompany the board.

use crate::geometry::{Rect, Vec2};
use crate::input::hand_layout::MIN_TOUCH_SIZE;

/// The length of the four tool buttons in a line: hint, undo, redo and the menu.
pub(super) const TOOLS_WIDTH: f32 = 4.0 * MIN_TOUCH_SIZE;
/// The title's minimum width.
pub(super) const MIN_TITLE_WIDTH: f32 = 84.0;
/// The narrowest panel in which the title and the tools share a row.
pub(super) const MIN_PANEL_WIDTH: f32 = TOOLS_WIDTH + 6.0 + MIN_TITLE_WIDTH;
/// The greatest width of a panel beside the board.
pub(super) const MAX_PANEL_WIDTH: f32 = 600.0;
/// The least and the greatest height of the strip that shows a task's goal.
const MIN_GOAL_HEIGHT: f32 = 44.0;
const MAX_GOAL_HEIGHT: f32 = 112.0;
/// The least height that is left to a hand with that strip above it.
const MIN_HEIGHT_UNDER_GOAL: f32 = 48.0;
/// The spare height, in pixels, at which rows reach their greatest height.
const SPARE_HEIGHT_FOR_FULL_ROWS: f32 = 200.0;

/// How the buttons are arranged within a panel's parts.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum PanelShape {
    #[default]
    Usual,
    /// A narrow panel, four buttons wide.
    Column,
    /// A strip two buttons wide. The buttons of a closing card do not fit in it, so they go in `footer`.
    Rail { footer: Rect },
}

/// The rectangles of the parts of the play screen other than the board.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Panel {
    pub shape: PanelShape,
    /// The heading that says whose turn it is.
    pub title: Rect,
    /// The hint, undo, redo and menu buttons.
    pub tools: Rect,
    /// The other colours' scores, or on the study board every colour's. In a panel around the table this equals
    /// `title`, which shows the score. In a lesson it is empty.
    pub scores: Rect,
    /// The number of scores in each row of `scores`.
    pub score_columns: usize,
    /// Whether each score shows its colour's hand in miniature.
    pub has_miniatures: bool,
    /// The message to the player. Without space for its own row, it overlays the scores and shows only urgent
    /// messages.
    pub message: Rect,
    pub hand: Rect,
    /// The buttons that turn, flip and confirm the piece.
    pub controls: Rect,
    /// The area that the final scores or a computer's hand take over. The study board puts its tabs here.
    pub results: Rect,
    /// The area from which notices grow upwards, chosen so that they cover nothing needed for a move.
    pub notices: Rect,
}

/// Cuts strips from the sides of a rectangle, leaving a gap after each.
pub(super) struct RectCutter {
    /// The part of the rectangle that has not been cut off yet.
    pub rest: Rect,
    pub gap: f32,
}

impl RectCutter {
    /// Cuts a strip of this height from the top, and returns it.
    pub fn cut_top(&mut self, height: f32) -> Rect {
        let cut = Rect { height, ..self.rest };
        self.rest.y += height + self.gap;
        self.rest.height -= height + self.gap;
        cut
    }

    /// Cuts a strip of this height from the bottom, and returns it.
    pub fn cut_bottom(&mut self, height: f32) -> Rect {
        self.rest.height -= height + self.gap;
        Rect { y: self.rest.bottom() + self.gap, height, ..self.rest }
    }

    /// Splits a strip into a left and a right part, with a gap between them.
    pub fn split(&self, strip: Rect, right_width: f32) -> (Rect, Rect) {
        let left = Rect { width: strip.width - right_width - self.gap, ..strip };
        (left, Rect { x: strip.right() - right_width, width: right_width, ..strip })
    }
}

/// A row's height, growing from `least` to `most` with the spare height. It grows slowly, so most of the spare
/// height goes to the hand.
pub(super) fn row_height(least: f32, most: f32, spare: f32) -> f32 {
    (least + spare * (most - least) / SPARE_HEIGHT_FOR_FULL_ROWS).min(most).floor()
}

impl Panel {
    /// Whether the message overlays the scores instead of having its own row.
    pub fn message_floats(&self) -> bool {
        self.message.overlaps(self.scores)
    }

    /// Whether the title is too low to hold a button.
    pub fn has_thin_title(&self) -> bool {
        self.title.height < MIN_TOUCH_SIZE
    }

    /// Whether the hand is shown as one of the tabs, as on a small study board.
    pub fn is_hand_a_tab(&self) -> bool {
        self.results.overlaps(self.hand)
    }

    /// The size of each of `count` scores, with its share of the gaps between them.
    pub fn score_size(&self, count: usize) -> Vec2 {
        let columns = self.score_columns.max(1);
        let rows = count.div_ceil(columns).max(1);
        Vec2::new(self.scores.width / columns as f32, self.scores.height / rows as f32)
    }

    /// A panel with the title and the tools in one row, and the final scores in all the remaining space.
    pub(super) fn result_under_head(room: Rect, gap: f32, head_height: f32) -> Self {
        let mut room = RectCutter { rest: room, gap };
        let head = room.cut_top(head_height);
        // A finished game needs no Hint or Redo button, so the title gets their space for the winners' names.
        let (title, tools) = room.split(head, 2.0 * MIN_TOUCH_SIZE);
        let results = room.rest;
        Self { title, tools, hand: results, results, notices: head, ..Self::default() }
    }

    /// Takes a strip for a task's goal from the top of the hand, or from its left if the hand is low.
    pub(super) fn cut_goal_from_hand(&mut self, gap: f32) -> Rect {
        let mut room = RectCutter { rest: self.hand, gap };
        let goal;
        if self.hand.height >= MIN_GOAL_HEIGHT + gap + MIN_HEIGHT_UNDER_GOAL {
            goal = room.cut_top((self.hand.height * 0.3).clamp(MIN_GOAL_HEIGHT, MAX_GOAL_HEIGHT).floor());
            self.hand = room.rest;
        } else {
            (goal, self.hand) = room.split(self.hand, (self.hand.width * 0.55).floor());
        }
        goal
    }

    /// Moves `results` and the parts within it down by `height` to make space for the board. Returns the y of the
    /// gap's top.
    pub(super) fn open_gap_above_hand(&mut self, height: f32) -> f32 {
        let top = self.results.y;
        let Self { message, hand, controls, results, notices, .. } = self;
        for part in [message, hand, controls, results, notices] {
            if part.y >= top {
                part.y += height;
            }
        }
        top
    }
}
