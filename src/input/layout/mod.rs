//! Computes the position of everything on the play screen, in CSS pixels.
//!
//! The board gets all the space that the hands can spare. The layout depends only on the screen and the seats, so
//! it never shifts during a game. In every window from 320 × 280 up, the board is at least `MIN_BOARD_SIZE` pixels
//! wide: an arrangement that cannot provide that is skipped for the next, and the last one always can.

mod around;
mod compact;
mod constraints;
mod panel;
mod stacked;
mod study;
mod table_place;
mod upright;
mod window;

use std::rc::Rc;

pub(crate) use around::SeatSpec;
use constraints::{Constraints, MIN_BOARD_SIZE};
pub(crate) use panel::{Panel, PanelShape};
pub(crate) use window::PlayWindow;

use super::hand_layout::HandLayout;
use super::{Surface, Viewport, hand_layout};
use crate::geometry::{Edge, Rect, Vec2};
use crate::rules::{Colour, Orientation, PieceSet};

/// The largest size of pieces in the hand, as a fraction of their size on the board.
const HAND_SHARE: f32 = 0.8;
/// The limits, in pixels per row, to which the hand's largest scale is clamped.
const HAND_SCALE_CAP_MIN: f32 = 20.0;
const HAND_SCALE_CAP_MAX: f32 = 48.0;
/// The upper limit for a task's hand, which has only a few pieces.
const TASK_HAND_SCALE_CAP: f32 = 64.0;

/// The facts about a game that its layout depends on.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct LayoutSpec {
    /// Where each colour's player sits, when playing around the table. Empty if everybody shares one upright
    /// screen.
    pub seat_specs: Vec<SeatSpec>,
    /// Whether the final scores replace the hands.
    pub is_result: bool,
    pub is_study: bool,
    /// Whether this is laid out as a lesson, with an instruction in place of the scores.
    pub is_lesson: bool,
    /// In a challenge or a puzzle that shows its goal in pictures, the only pieces that the hand has slots for.
    pub task_hand: Option<PieceSet>,
    /// Whether the board's rim is widened for row and column labels.
    pub has_coordinates: bool,
}

/// The panel and hand that face one edge. Their coordinates are in that edge's frame: the screen rotated so that
/// the edge is at the bottom.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SeatLayout {
    pub edge: Edge,
    pub panel: Panel,
    pub hand: HandLayout,
    /// The strip that shows a task's goal, which is cut from the room for the hand.
    pub goal: Option<Rect>,
    /// Each piece's default orientation in the hand, by piece index.
    pub default_orientations: Vec<Orientation>,
}

/// The positions of the board and the panels on the play screen.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Layout {
    /// The size of the laid-out screen.
    pub screen: Vec2,
    /// Whether the screen is taller than the window, and so scrolls.
    pub scrolls: bool,
    /// The board's rectangle, including its rim.
    pub board: Rect,
    /// The width of the border around the board.
    pub rim: f32,
    pub pixels_per_row: f32,
    /// The board's bounding box in its own plane, in rows.
    bounds: Rect,
    /// Either one seat that all colours share, or one for each colour.
    seats: Vec<Rc<SeatLayout>>,
}

/// The board and panel rectangles that one layout strategy produces.
struct LayoutPlan {
    /// The board's scale, in pixels per row.
    scale: f32,
    board: Rect,
    panels: Vec<(Edge, Panel)>,
}

/// A size as a player at this edge sees it: width and height swap for the left and right edges.
pub(crate) fn size_seen_from(edge: Edge, size: Vec2) -> Vec2 {
    if edge.quarter_turns() % 2 == 1 { Vec2::new(size.y, size.x) } else { size }
}

/// Converts a rectangle from an edge's frame to screen coordinates.
pub(super) fn on_screen(rect: Rect, edge: Edge, screen: Vec2) -> Rect {
    let from_middle =
        (rect.centre() - size_seen_from(edge, screen) * 0.5).quarter_turned(edge.quarter_turns());
    Rect::centred(screen * 0.5 + from_middle, size_seen_from(edge, rect.size()))
}

/// Converts a rectangle from screen coordinates to an edge's frame.
fn to_edge_frame(rect: Rect, edge: Edge, screen: Vec2) -> Rect {
    let from_middle = (rect.centre() - screen * 0.5).seen_from(edge);
    Rect::centred(size_seen_from(edge, screen) * 0.5 + from_middle, size_seen_from(edge, rect.size()))
}

impl Layout {
    pub fn new(window: Vec2, surface: Surface, spec: &LayoutSpec) -> Self {
        let mut constraints = Constraints::new(window, surface, spec);
        let LayoutPlan { scale: pixels_per_row, board, panels } = if spec.is_study {
            constraints.screen.y = study::screen_height(&constraints);
            study::arrange(&constraints)
        } else {
            around::arrange(&constraints, &spec.seat_specs)
                .or_else(|| upright::arrange(&constraints, Edge::Bottom))
                .unwrap_or_else(|| compact::arrange(&constraints))
        };
        let cap = if spec.task_hand.is_some() { TASK_HAND_SCALE_CAP } else { HAND_SCALE_CAP_MAX };
        let largest = (pixels_per_row * HAND_SHARE).clamp(HAND_SCALE_CAP_MIN, cap);
        let seat = |(edge, mut panel): (Edge, Panel)| {
            let hand = constraints.hand(edge);
            let goal = spec.task_hand.map(|_| panel.cut_goal_from_hand(constraints.gap));
            let pieces = spec.task_hand.unwrap_or(PieceSet::ALL);
            let slots = hand_layout::arrange_some(&hand.sizes, pieces, panel.hand.size(), largest);
            Rc::new(SeatLayout { edge, panel, hand: slots, goal, default_orientations: hand.resting.clone() })
        };
        let seats = panels.into_iter().map(seat).collect();
        let Constraints { screen, rim, .. } = constraints;
        Self {
            screen,
            scrolls: screen.y > window.y,
            board,
            rim,
            pixels_per_row,
            bounds: surface.bounds(),
            seats,
        }
    }

    /// The rectangle of the card that closes an exercise, given its preferred height. The card grows upwards over
    /// the scores and the board, but leaves the tools and `MIN_BOARD_SIZE` pixels of the board visible.
    pub fn exercise_card(&self, height: f32) -> Rect {
        let Panel { results, tools, .. } = self.seats[0].panel;
        let is_below_board = results.y >= self.board.bottom();
        let highest = if is_below_board { self.board.y + MIN_BOARD_SIZE } else { tools.bottom() };
        let y = (results.bottom() - height).max(highest).min(results.y);
        Rect { y, height: results.bottom() - y, ..results }
    }

    /// Whether each colour has its own panel around the board.
    pub fn is_around_table(&self) -> bool {
        self.seats.len() > 1
    }

    pub fn seat(&self, colour: Colour) -> &Rc<SeatLayout> {
        self.seats.get(colour.index()).unwrap_or(&self.seats[0])
    }

    /// The board's rectangle including its rim, in the board's plane. A zoomed board is clipped to this.
    pub fn frame(&self) -> Rect {
        self.bounds.grown(self.rim / self.pixels_per_row)
    }

    /// Converts pixels on the screen to the board's plane.
    pub fn to_plane(&self, pixel: Vec2) -> Vec2 {
        self.bounds.top_left()
            + (pixel - self.board.grown(-self.rim).top_left()) * (1.0 / self.pixels_per_row)
    }

    /// Converts a point in the board's plane to pixels on the screen.
    pub fn to_pixels(&self, at: Vec2) -> Vec2 {
        self.board.grown(-self.rim).top_left() + (at - self.bounds.top_left()) * self.pixels_per_row
    }

    /// The mapping between this layout's screen and the board's plane.
    pub fn viewport(&self) -> Viewport {
        let screen =
            Rect::bounding([Vec2::default(), self.screen].into_iter().map(|pixel| self.to_plane(pixel)));
        Viewport { screen, pixels_per_row: self.pixels_per_row }
    }
}
