//! The board as a surface to point at. Every difference in input between flat boards and the 3D building is in this
//! file.

use super::snap::nearest_cell;
use super::stroke::Stroke;
use super::{Action, Pointer, Twist};
use crate::geometry::plane::{self, min_by_f32};
use crate::geometry::stage::{self, TOP_VIEW};
use crate::geometry::{Camera, Edge, Rect, Stage, Vec2};
use crate::rules::{CellSet, Colour, Orientation, Piece, Placement, Point, Position, Scoring, Tables};

/// A point within this many rows of a cell's centre is over the board.
const BOARD_REACH: f32 = 1.4;
/// A finger within this many rows of the centre of one of the piece's cells grabs the piece.
const GRIP_REACH: f32 = 1.0;
/// The tighter grab distance for a mouse, and in 3D, in cells.
const EXACT_GRIP_REACH: f32 = 0.72;
/// The step in height used when ray-marching down through the 3D building.
const RAY_STEP: f32 = 0.05;
/// How far ahead of a finger a dragged piece is drawn, in rows, so that the finger does not hide it.
const DRAG_OFFSET: f32 = 2.5;
/// The larger drag offset used when rows are narrower than a fingertip.
const DRAG_OFFSET_ON_SMALL_ROWS: f32 = 3.0;
/// The greatest drag offset in pixels, which matters on the large cells of a small board.
const MAX_DRAG_OFFSET_PIXELS: f32 = 150.0;
/// The row height, in pixels, below which the larger drag offset applies.
const SMALL_ROW_PIXELS: f32 = 28.0;
/// The drag offset in 3D. It is smaller because cubes are drawn large, and rise above the column that is pointed
/// at.
const DRAG_OFFSET_IN_3D: f32 = 1.2;
/// The drag offset is zero within this many pixels of the player's edge of the screen, so that the nearest row can
/// be reached.
const NO_OFFSET_PIXELS: f32 = 36.0;
/// How much the drag offset grows per unit of distance from the player's edge of the screen.
const OFFSET_TAPER: f32 = 0.6;
/// A board with cells smaller than this, in pixels, gets arrow buttons and can be zoomed.
const SMALL_CELL_PIXELS: f32 = 24.0;
/// How far sideways the aim may be from the centre of a piece that zigzags over triangles, in rows.
const MAX_DRIFT: f32 = 0.6;
/// Piece heights are rounded to this many steps per row before they are compared.
const HEIGHT_STEPS_PER_ROW: f32 = 20.0;

/// The direction from which the 3D building is viewed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Viewpoint {
    /// The view's rotation in clockwise quarter turns. It does not wrap, so that the animation knows which way to
    /// swing.
    pub turns: i32,
    /// Whether the view from above fills the stage, as it does while the score is counted.
    pub is_overhead: bool,
}

/// Where a pointer grabbed a piece that lay on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Grip {
    /// The vector from the pointer to the piece's centre.
    pub offset: Vec2,
    /// The height at which the piece slides in 3D, so that it follows the finger smoothly over high and low
    /// columns.
    pub height: f32,
}

/// One of the three piece buttons beside Confirm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PieceButton {
    TurnLeft,
    TurnRight,
    Flip,
    /// Tips a 3D piece onto another side.
    Tip,
    /// Steps to the next legal placement over the same 3D column.
    NextFit,
}

impl PieceButton {
    /// The turn or flip that the button performs, if it performs one.
    pub fn twist(self) -> Option<Twist> {
        match self {
            Self::TurnLeft => Some(Twist::Turn(-1)),
            Self::TurnRight => Some(Twist::Turn(1)),
            Self::Flip | Self::Tip => Some(Twist::Flip),
            Self::NextFit => None,
        }
    }

    pub fn action(self) -> Action {
        match self.twist() {
            Some(Twist::Turn(steps)) => Action::Turn(steps),
            Some(Twist::Flip) => Action::Flip,
            None => Action::NextSpot(1),
        }
    }
}

/// The shortest sequence of button presses that reaches an orientation.
#[derive(Clone, Copy)]
pub(super) struct TwistRoute {
    pub to: Orientation,
    pub presses: u8,
    /// The first button to press, or `None` if no press is needed.
    pub first: Option<PieceButton>,
}

/// The board as one player sees it and points at it, whether flat or 3D.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Surface {
    pub tables: &'static Tables,
    /// The 3D camera framing, or `None` for a flat board.
    pub stage: Option<Stage>,
    pub viewpoint: Viewpoint,
    /// The screen edge at which the player sits.
    pub seat: Edge,
}

impl Surface {
    pub fn new(tables: &'static Tables) -> Self {
        Self {
            tables,
            stage: Stage::of(tables.kit.board_shape),
            viewpoint: Viewpoint::default(),
            seat: Edge::Bottom,
        }
    }

    /// The bounding box of the flat board or of the 3D stage, in rows.
    pub(super) fn bounds(&self) -> Rect {
        self.stage.map_or_else(|| plane::board_bounds(self.tables.kit.board_shape), |_| stage::BOUNDS)
    }

    pub fn buttons(&self) -> [PieceButton; 3] {
        match self.stage {
            None => [PieceButton::TurnLeft, PieceButton::TurnRight, PieceButton::Flip],
            Some(_) => [PieceButton::TurnRight, PieceButton::Tip, PieceButton::NextFit],
        }
    }

    /// Whether cells are so small at this scale that the board gets arrow buttons and can be zoomed.
    pub fn needs_arrows(&self, pixels_per_row: f32) -> bool {
        self.stage.is_none() && pixels_per_row < SMALL_CELL_PIXELS
    }

    /// The stroke that a pointer's path makes. A 3D board takes no strokes.
    pub(super) fn stroke_along(&self, path: &[Vec2]) -> Option<Stroke> {
        Stroke::from_path(path).filter(|_| self.stage.is_none())
    }

    /// How a legal move would change each colour's score. All zero on a flat board: this is shown only in 3D, where
    /// a move can change every score.
    pub(super) fn score_changes(&self, before: &Position, colour: Colour, placement: Placement) -> [i32; 4] {
        if self.stage.is_none() {
            return [0; 4];
        }
        let mut after = before.clone();
        after.place(colour, placement);
        let score = |position: &Position, colour| position.score(colour).total(Scoring::Standard);
        Colour::ALL.map(|colour| score(&after, colour) - score(before, colour))
    }

    /// The size of a piece as drawn in the hand, in rows.
    pub fn piece_size(&self, orientation: Orientation) -> Vec2 {
        match self.stage {
            None => plane::piece_bounds(self.tables, orientation, self.seat).size(),
            Some(_) => Camera::default_side_view()
                .bounds(self.tables.orientation_data(orientation).points.iter().copied())
                .size(),
        }
    }

    /// A piece's default orientation in the hand: the rotation with the least height, or in 3D its shape as
    /// defined.
    pub fn default_orientation(&self, piece: Piece) -> Orientation {
        let upright = self.tables.upright(piece);
        let turns = self.stage.map_or(self.tables.board.lattice.turns(), |_| 0);
        let facing = turns * self.seat.quarter_turns() / 4;
        let orientations = (facing..facing + turns).map(|steps| self.tables.turned(upright, steps as i8));
        min_by_f32(orientations, |&orientation| {
            (self.piece_size(orientation).y * HEIGHT_STEPS_PER_ROW).round()
        })
        .unwrap_or(upright)
    }

    /// The camera's quarter turns within the stage. The stage rotates to face each player, and the building rotates
    /// back by as much, so that it stays still relative to the real table.
    pub fn camera_turns(&self) -> i32 {
        self.viewpoint.turns - i32::from(self.seat.quarter_turns())
    }

    /// Rotates the 3D view by clockwise quarter turns. From the overhead view, this only returns to the side view.
    pub fn turn_view(&mut self, steps: i8) {
        if self.stage.is_some() {
            let steps = if self.viewpoint.is_overhead { 0 } else { steps.into() };
            self.viewpoint = Viewpoint { turns: self.viewpoint.turns + steps, is_overhead: false };
        }
    }

    /// How far pieces in the hand are rotated to match the 3D view. Zero on a flat board.
    fn quarter_turns_of_hand(&self) -> i8 {
        self.stage.map_or(0, |_| self.camera_turns().rem_euclid(4) as i8)
    }

    /// Converts an orientation on the board to the one that the hand displays. In 3D the hand follows the camera's
    /// rotation.
    pub(super) fn displayed_orientation(&self, orientation: Orientation) -> Orientation {
        self.tables.turned(orientation, self.quarter_turns_of_hand())
    }

    /// Converts an orientation that the hand displays back to the one on the board.
    pub(super) fn board_orientation(&self, seen: Orientation) -> Orientation {
        self.tables.turned(seen, -self.quarter_turns_of_hand())
    }

    /// The orientation after a turn or a flip.
    pub fn twisted(&self, orientation: Orientation, twist: Twist) -> Orientation {
        match twist {
            Twist::Turn(steps) => self.tables.turned(orientation, steps),
            Twist::Flip => self.flipped(orientation),
        }
    }

    /// The shortest route to every orientation that the buttons can reach from `from`, found breadth first.
    pub(super) fn routes(&self, from: Orientation) -> Vec<TwistRoute> {
        let mut routes = vec![TwistRoute { to: from, presses: 0, first: None }];
        let mut followed = 0;
        while let Some(&TwistRoute { to: here, presses, first }) = routes.get(followed) {
            followed += 1;
            for button in self.buttons() {
                let next = button.twist().map(|twist| self.twisted(here, twist));
                if let Some(to) = next.filter(|&next| routes.iter().all(|route| route.to != next)) {
                    routes.push(TwistRoute { to, presses: presses + 1, first: first.or(Some(button)) });
                }
            }
        }
        routes
    }

    /// Mirrors an orientation left to right as the player sees it. A 3D piece tips towards the player instead.
    fn flipped(&self, orientation: Orientation) -> Orientation {
        if self.stage.is_some() {
            return self.board_orientation(self.tables.flipped(self.displayed_orientation(orientation)));
        }
        // For a player at the left or right edge, mirror about the other axis by adding a half turn.
        let turns = self.tables.board.lattice.turns() / 2 * (self.seat.quarter_turns() % 2);
        self.tables.turned(self.tables.flipped(orientation), turns as i8)
    }

    /// Every origin at which an orientation can lie, legally or not.
    pub(super) fn origins(&self, position: &Position, orientation: Orientation) -> CellSet {
        self.stage.map_or(self.tables.orientation_data(orientation).origins, |_| position.drops(orientation))
    }

    /// The anchors that a legal placement covers, which the piece should keep when rotated. Empty for an illegal
    /// placement, and in 3D.
    pub(super) fn anchors_used(&self, position: &Position, colour: Colour, placement: Placement) -> CellSet {
        let is_kept = self.stage.is_none() && position.check(colour, placement).is_ok();
        if is_kept {
            position.anchors(colour) & self.tables.cells(placement).collect()
        } else {
            CellSet::EMPTY
        }
    }

    /// Converts a screen direction to the board's plane, allowing for the 3D view's rotation.
    pub(super) fn board_direction(&self, direction: Vec2) -> Vec2 {
        direction.quarter_turned((-self.viewpoint.turns).rem_euclid(4) as u8)
    }

    /// The offset from a pointer to the piece that it drags, which keeps the piece clear of the finger.
    pub(super) fn drag_offset(&self, pointer: Pointer) -> Vec2 {
        let pixels = pointer.viewport.pixels_per_row;
        let full = match self.stage {
            _ if pointer.is_mouse => 0.0,
            Some(_) => DRAG_OFFSET_IN_3D,
            None if pixels < SMALL_ROW_PIXELS => DRAG_OFFSET_ON_SMALL_ROWS,
            None => DRAG_OFFSET,
        };
        let room = pointer.viewport.screen.distance_from(self.seat, pointer.at) - NO_OFFSET_PIXELS / pixels;
        Vec2::ahead_of(self.seat)
            * (room * OFFSET_TAPER).clamp(0.0, full).min(MAX_DRAG_OFFSET_PIXELS / pixels)
    }

    /// The camera of the 3D view (side or top) that contains a point, or `None` on a flat board.
    fn camera_at(&self, at: Vec2) -> Option<Camera> {
        let stage = self.stage?;
        let is_top = TOP_VIEW.contains(at.seen_from(self.seat)) && !self.viewpoint.is_overhead;
        Some(if is_top {
            stage.above(self.camera_turns(), TOP_VIEW)
        } else {
            stage.side(self.camera_turns())
        })
    }

    /// One point inside each view of the board: the main view first, and in 3D also the top view.
    pub(super) fn views(&self) -> impl Iterator<Item = Vec2> + use<> {
        let from_above = self.stage.map(|_| TOP_VIEW.centre().quarter_turned(self.seat.quarter_turns()));
        [self.bounds().top_left()].into_iter().chain(from_above)
    }

    /// Whether a point is in the 3D side view, where a swipe rotates the building.
    pub(super) fn is_in_side_view(&self, at: Vec2) -> bool {
        self.camera_at(at).is_some_and(|camera| !camera.is_overhead())
    }

    pub(super) fn is_over_board(&self, at: Vec2) -> bool {
        match self.stage {
            Some(_) => stage::BOUNDS.contains(at),
            None => nearest_cell(self.tables, at).is_some_and(|(_, distance)| distance <= BOARD_REACH),
        }
    }

    /// The ground-plane point under a screen point. In 3D the ray is cut at `height`, or by default where it first
    /// hits the building.
    pub(super) fn ground_point(&self, position: &Position, at: Vec2, height: Option<f32>) -> Vec2 {
        let Some(camera) = self.camera_at(at) else { return at };
        let at = at.seen_from(self.seat);
        camera.unproject(at, height.unwrap_or_else(|| self.ray_hit_height(position, camera, at)))
    }

    /// The level of the cube that is seen at a screen point. It is 0 where there is none, as on a flat board.
    pub(super) fn level_at(&self, position: &Position, at: Vec2) -> i16 {
        let height = |camera| self.ray_hit_height(position, camera, at.seen_from(self.seat));
        self.camera_at(at).map_or(0, |camera| height(camera).ceil() as i16)
    }

    /// The height at which the ray through a screen point first hits the building, or 0 if it reaches the ground.
    fn ray_hit_height(&self, position: &Position, camera: Camera, at: Vec2) -> f32 {
        let ceiling = f32::from(*self.tables.kit.board_shape.levels().end());
        let mut heights = (0..(ceiling / RAY_STEP) as i32).map(|step| ceiling - step as f32 * RAY_STEP);
        let column = |height: f32| stage::column_at(camera.unproject(at, height));
        heights.find(|&height| f32::from(position.height(column(height))) >= height).unwrap_or(0.0)
    }

    /// Whether the building hides every cube of a placement in the current side view. Always false on a flat board.
    pub(super) fn hides(&self, position: &Position, placement: Placement) -> bool {
        let Some(camera) = self.stage.map(|stage| stage.side(self.camera_turns())) else { return false };
        let is_behind = |cube: Point| {
            self.ray_hit_height(position, camera, camera.centre(cube)) > f32::from(cube.z) - 0.5
        };
        self.tables.points(placement).all(is_behind)
    }

    /// Where each cell of a placement is drawn, in the view that contains the point `near`.
    pub(super) fn drawn_cells(&self, placement: Placement, near: Vec2) -> impl Iterator<Item = Vec2> {
        let camera = self.camera_at(near);
        self.tables.points(placement).map(move |cell| match camera {
            Some(camera) => camera.centre(cell).quarter_turned(self.seat.quarter_turns()),
            None => plane::centre(self.tables.board.lattice, cell),
        })
    }

    /// The side-view and top-view cameras, or `None` on a flat board.
    pub fn cameras(&self) -> Option<[Camera; 2]> {
        self.stage.map(|stage| [stage.side(self.camera_turns()), stage.above(self.camera_turns(), TOP_VIEW)])
    }

    /// The centre and width of a cell as drawn from above: on the flat board, or in the 3D top view.
    pub fn seen_from_above(&self, cell: Point) -> (Vec2, f32) {
        let lattice = self.tables.board.lattice;
        let flat = || (plane::centre(lattice, cell), lattice.column_width());
        self.cameras().map_or_else(flat, |[_, above]| (above.top_centre(cell), above.scale))
    }

    /// The width of the board's border: `usual` for a flat board, and 0 for the 3D stage, which is drawn out to its
    /// edges.
    pub(super) fn rim(&self, usual: f32) -> f32 {
        self.stage.map_or(usual, |_| 0.0)
    }

    /// Where the overlay draws a piece centred at this board point. `None` in 3D, where the piece is drawn with the
    /// building instead.
    pub fn overlay_centre(&self, centre: Vec2) -> Option<Vec2> {
        self.stage.is_none().then_some(centre)
    }

    /// Where a pointer grabs a placement, or `None` if the pointer is neither on the piece nor close to it.
    pub(super) fn grip(&self, placement: Placement, pointer: Pointer) -> Option<Grip> {
        let flat_reach = if pointer.is_mouse { EXACT_GRIP_REACH } else { GRIP_REACH };
        let reach = self.camera_at(pointer.at).map_or(flat_reach, |camera| EXACT_GRIP_REACH * camera.scale);
        let middle = |cube: Point| Vec2::new(0.0, f32::from(cube.z) - 0.5);
        let grip = Grip {
            offset: Vec2::mean(self.drawn_cells(placement, pointer.at)) - pointer.at,
            height: Vec2::mean(self.tables.points(placement).map(middle)).y,
        };
        self.drawn_cells(placement, pointer.at).any(|cell| cell.distance(pointer.at) <= reach).then_some(grip)
    }

    /// Whether a pointer is on the piece itself. This is stricter than `grip`: a neighbouring cell does not count.
    pub(super) fn is_on_piece(&self, placement: Placement, pointer: Pointer) -> bool {
        let is_covered = |(nearest, _)| self.tables.cells(placement).any(|cell| cell == nearest);
        self.grip(placement, pointer).is_some()
            && (self.stage.is_some() || nearest_cell(self.tables, pointer.at).is_some_and(is_covered))
    }

    /// The centre of the placement's column that is nearest to a point.
    pub(super) fn nearest_column(&self, placement: Placement, to: Vec2) -> Vec2 {
        let centres =
            self.tables.points(placement).map(|cell| plane::centre(self.tables.board.lattice, cell));
        min_by_f32(centres, |centre| centre.distance(to)).unwrap_or(to)
    }

    /// The aim of a piece that has been put down: its centre, or in 3D its column nearest to the previous aim.
    pub(super) fn aim_at_rest(&self, placement: Placement, aim: Vec2) -> Vec2 {
        self.stage.map_or_else(
            || plane::placement_centre(self.tables, placement),
            |_| self.nearest_column(placement, aim),
        )
    }

    /// The aim after a tap. In 3D it moves to the tapped point, so that stepping cycles through what fits at that
    /// column, wherever the piece has snapped to.
    pub(super) fn aim_after_tap(&self, aim: Vec2, tapped: Vec2) -> Vec2 {
        self.stage.map_or(aim, |_| tapped)
    }

    /// The aim after an arrow key has moved the piece to `placement`. It stays on the line of travel, so that the
    /// piece does not drift sideways over triangles.
    pub(super) fn aim_after_nudge(&self, placement: Placement, aim: Vec2, direction: Vec2) -> Vec2 {
        if self.stage.is_some() {
            return self.nearest_column(placement, aim + direction);
        }
        let centre = plane::placement_centre(self.tables, placement);
        let across = direction.quarter_turned(1);
        centre + across * (aim - centre).dot(across).clamp(-MAX_DRIFT, MAX_DRIFT)
    }

    /// In 3D, keeps only the placements over one column: the one aimed at, or else the nearest that has any.
    /// Returns the new aim. Changes nothing on a flat board.
    pub(super) fn narrow_to_aim(&self, legal: &mut Vec<Placement>, aim: Vec2) -> Vec2 {
        let columns = legal
            .iter()
            .filter(|_| self.stage.is_some())
            .map(|&placement| self.nearest_column(placement, aim));
        let Some(column) = min_by_f32(columns, |column| column.distance(aim)) else { return aim };
        legal.retain(|&placement| self.nearest_column(placement, column) == column);
        column
    }
}
