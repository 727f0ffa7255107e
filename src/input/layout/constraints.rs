//! The sizes that a layout must accommodate, and the search for the largest board that leaves space for them.

use super::LayoutSpec;
use crate::geometry::{Edge, Vec2};
use crate::input::Surface;
use crate::input::hand_layout::{self, MIN_HAND_SCALE, MIN_TOUCH_SIZE};
use crate::rules::Orientation;
use crate::words::Word;

/// The minimum width and height of the board with its rim, in pixels.
pub(super) const MIN_BOARD_SIZE: f32 = 200.0;
/// A smaller screen is laid out as if it had this width or height. It is unplayable, but the arithmetic must still
/// work.
const MIN_SCREEN_SIDE: f32 = 280.0;
/// The shortest side, in pixels, of a screen that counts as a tablet or larger.
const TABLET_SIDE: f32 = 600.0;
/// The largest scale of a task's board, in pixels per row. A small board would otherwise dwarf the hand.
const MAX_TASK_SCALE: f32 = 112.0;
/// The step between the board scales that the search tries, in pixels per row.
const SCALE_STEP: f32 = 0.1;

/// How tightly the hands are packed to leave space for the board.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum HandDensity {
    /// The pieces in the hand have a comfortable size, and there is room for the other hands in miniature.
    Comfortable,
    /// The whole hand is shown at the smallest scale, with no miniatures.
    Compact,
    /// The hand is one row high, and split into pages.
    Paged,
}

/// The pieces of a hand as seen from one edge.
pub(super) struct HandPieces {
    /// Each piece's default orientation.
    pub resting: Vec<Orientation>,
    /// The size of each piece, in rows.
    pub sizes: Vec<Vec2>,
}

/// The sizes and spacing that every layout strategy works from. Lengths are in pixels unless stated.
pub(super) struct Constraints {
    pub screen: Vec2,
    /// The board's size in rows.
    pub board: Vec2,
    /// The hand as seen from each edge, indexed by the edge's quarter turns.
    hands: Vec<HandPieces>,
    /// The number of colours in the game.
    pub colours: usize,
    /// The number of scores beside the title's own: one for each other colour, and none in a lesson.
    pub other_scores: usize,
    /// The largest board scale to try, in pixels per row.
    max_scale: f32,
    /// The margin around the screen.
    pub margin: f32,
    /// The gap between two parts.
    pub gap: f32,
    /// The width of the board's border.
    pub rim: f32,
    /// Whether the screen is the size of a tablet or larger.
    pub is_large_screen: bool,
    /// Whether the final scores replace the hands.
    pub is_result: bool,
    /// Whether this is a children's edition, which gets larger pieces and buttons, a slightly smaller board, and
    /// no miniature hands.
    pub is_for_children: bool,
}

impl Constraints {
    pub fn new(screen: Vec2, surface: Surface, spec: &LayoutSpec) -> Self {
        let tables = surface.tables;
        let screen = Vec2::new(screen.x.max(MIN_SCREEN_SIDE), screen.y.max(MIN_SCREEN_SIDE));
        let hand = |seat: Edge| {
            let surface = Surface { seat, ..surface };
            let pieces = tables.pieces().filter(|_| seat == Edge::Bottom || !spec.seat_specs.is_empty());
            let resting: Vec<Orientation> = pieces.map(|piece| surface.default_orientation(piece)).collect();
            HandPieces {
                sizes: resting.iter().map(|&orientation| surface.piece_size(orientation)).collect(),
                resting,
            }
        };
        let is_large_screen = screen.x.min(screen.y) >= TABLET_SIDE;
        let (margin, gap) =
            if is_large_screen && spec.seat_specs.is_empty() { (14.0, 10.0) } else { (6.0, 6.0) };
        let bare_rim = if is_large_screen { 10.0 } else { 5.0 };
        Self {
            screen,
            board: surface.bounds().size(),
            hands: Edge::all().map(hand).collect(),
            colours: tables.kit.colours,
            other_scores: if spec.is_lesson { 0 } else { tables.kit.colours - 1 },
            max_scale: if spec.task_hand.is_some() { MAX_TASK_SCALE } else { f32::MAX },
            margin,
            gap,
            rim: surface.rim(bare_rim + if spec.has_coordinates { 9.0 } else { 0.0 }),
            is_large_screen,
            is_result: spec.is_result,
            is_for_children: tables.kit.edition.traits().for_children,
        }
    }

    pub fn hand(&self, seat: Edge) -> &HandPieces {
        &self.hands[usize::from(seat.quarter_turns())]
    }

    /// Whether the message is a lesson's instruction, which has a row of its own in place of the scores.
    pub fn is_lesson(&self) -> bool {
        self.other_scores == 0
    }

    /// The height that a hand needs at this width and density.
    pub fn hand_height(&self, seat: Edge, width: f32, density: HandDensity) -> f32 {
        let scale = match density {
            HandDensity::Paged => return MIN_TOUCH_SIZE,
            HandDensity::Compact => MIN_HAND_SCALE,
            HandDensity::Comfortable if !self.is_large_screen => 9.0,
            HandDensity::Comfortable if self.is_for_children => 18.0,
            HandDensity::Comfortable => 14.0,
        };
        hand_layout::height_at(&self.hand(seat).sizes, scale, width)
    }

    /// The board's size in pixels at this scale, including its rim.
    pub fn board_size(&self, pixels_per_row: f32) -> Vec2 {
        self.board * pixels_per_row + Vec2::new(2.0, 2.0) * self.rim
    }

    /// The scale at which the board with its rim just fits in `room`.
    pub fn scale_to_fit(&self, room: Vec2) -> f32 {
        ((room.x - 2.0 * self.rim) / self.board.x).min((room.y - 2.0 * self.rim) / self.board.y)
    }

    /// The scale of the smallest board that is allowed.
    pub fn min_scale(&self) -> f32 {
        (MIN_BOARD_SIZE - 2.0 * self.rim) / self.board.x.min(self.board.y)
    }

    /// The largest board scale that `fits` accepts, searching down to `least` or to the smallest board that is
    /// allowed.
    pub fn largest_scale(&self, least: f32, fits: impl Fn(f32) -> bool) -> Option<f32> {
        let taken = 2.0 * (self.margin + self.rim);
        let most = ((self.screen.x - taken) / self.board.x).min((self.screen.y - taken) / self.board.y);
        let scales = (0..).map(|step| most.min(self.max_scale) - step as f32 * SCALE_STEP);
        let least = least.max(self.min_scale());
        scales.take_while(|&scale| scale >= least).find(|&scale| fits(scale))
    }

    /// The largest board scale that leaves space for a hand, with the hand's density. A whole hand is preferred,
    /// unless it forces the scale below `least(paged)`, where `paged` is the scale that a paged hand would allow.
    pub fn largest_scale_with_hand(
        &self,
        least: impl Fn(f32) -> f32,
        fits: impl Fn(f32, HandDensity) -> bool,
    ) -> Option<(f32, HandDensity)> {
        let paged = self.largest_scale(0.0, |scale| fits(scale, HandDensity::Paged))?;
        let whole = self.largest_scale(least(paged), |scale| fits(scale, HandDensity::Compact));
        Some(whole.map_or((paged, HandDensity::Paged), |scale| (scale, HandDensity::Compact)))
    }
}
