//! Pointer handling: what each recognised gesture, and a hovering mouse, does on the board and in the hands.

use super::gesture::{Gesture, GestureZone, PointerTrack};
use super::snap::nearest_cell;
use super::stroke::{Stroke, best_match};
use super::surface::Grip;
use super::zoom::Pinch;
use super::{Controller, Intention, PieceLocation, Pointer, PointerTarget, Preparation, Zoom};
use crate::geometry::Vec2;
use crate::rules::{Colour, Piece, Placement};
use crate::session::News;
use crate::session::lessons::LessonTopic;

/// How far sideways a swipe must go to rotate the 3D view, in rows.
const MIN_SWIPE: f32 = 1.0;
/// The greatest distance from a cell's centre, in rows, at which a tap is on that cell.
const TAP_REACH: f32 = 0.8;

/// What a pointer was pressed on, recorded at the time of the press.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum PressOrigin {
    /// A piece in a colour's hand. That colour's turn may start or end before the pointer lifts.
    Hand(Colour, Piece),
    /// A point on the board, with the placement that was proposed at the time.
    Board { pointer: Pointer, proposal: Option<Placement> },
}

/// Pointer handlers. A parameter named `seen` is in screen coordinates, before the zoom is undone.
impl Controller {
    pub(super) fn press(&mut self, seen: Pointer, target: PointerTarget) {
        // If this id is already down, the browser never reported its release.
        self.cancel(|id| id == seen.id);
        match target {
            PointerTarget::Board => {
                let origin =
                    PressOrigin::Board { pointer: self.zoom.pointer(seen), proposal: self.proposal() };
                self.pointers.press_pinchable(seen.to_sample(), origin);
            }
            PointerTarget::Hand(piece) => {
                if let Some(colour) = self.situation.acting {
                    self.pointers.press(seen.to_sample(), PressOrigin::Hand(colour, piece));
                }
            }
            PointerTarget::WaitingHand(colour, piece) => {
                self.pointers.press(seen.to_sample(), PressOrigin::Hand(colour, piece));
            }
        }
    }

    pub(super) fn pointer_moved(&mut self, seen: Pointer) {
        let pointer = self.zoom.pointer(seen);
        let Some(&PointerTrack { target: origin, gesture: before, .. }) = self.pointers.track(seen.id) else {
            if pointer.is_mouse && self.held.is_some_and(|held| held.follows_mouse) {
                self.drag_to(pointer, pointer.at, None, PieceLocation::Hand);
            }
            return;
        };
        let Some(gesture) = self.pointers.moved(seen.to_sample(), self.zone(seen.id, origin)) else { return };
        match gesture {
            Gesture::Grab | Gesture::Drag if self.is_dragged_by(seen.id) => self.follow_drag(pointer),
            Gesture::Grab => self.begin_grab(pointer, self.grip(origin)),
            Gesture::Drag => self.start_drag_gesture(pointer, origin),
            Gesture::Stroke => self.peeked = None,
            Gesture::Pinch { partner } if gesture != before => {
                self.begin_pinch([seen.id, partner.unwrap_or(seen.id)]);
            }
            Gesture::Pinch { .. } => self.follow_pinch(seen.id),
            Gesture::Press | Gesture::Tap | Gesture::Rest => {}
        }
    }

    /// Handles a pointer lifting. Only a mouse click can confirm a move this way.
    pub(super) fn release(&mut self, seen: Pointer) -> Option<Intention> {
        self.end_pinch(|id| id == seen.id);
        let has_moved_piece = self.is_dragged_by(seen.id) && self.drop_piece();
        let track = self.pointers.release(seen.to_sample())?;
        if has_moved_piece {
            return None;
        }
        match (track.gesture, track.target) {
            (Gesture::Tap, PressOrigin::Hand(colour, piece)) => self.tap_hand(colour, piece, &track),
            (Gesture::Tap | Gesture::Stroke, origin @ PressOrigin::Board { pointer, .. }) => {
                if !self.free_piece() {
                    return None;
                }
                self.peeked = None;
                let is_tap = track.gesture == Gesture::Tap;
                // A circle around a single cell is small enough to be classified as a tap, so check taps for loops.
                let is_drawn = |stroke: &Stroke| {
                    !is_tap || stroke.is_loop() && self.zone(seen.id, origin) == GestureZone::Canvas
                };
                match self.stroke(&track).filter(is_drawn) {
                    Some(_) if track.is_within_roll_slop() && self.is_drawing() => {}
                    Some(stroke) => self.finish_stroke(&stroke),
                    None if is_tap => return self.tap_board(pointer),
                    None => {}
                }
            }
            _ => {}
        }
        None
    }

    /// Cancels the pointers whose ids match. A piece that one was dragging returns to where it was, still selected.
    pub(super) fn cancel(&mut self, is_cancelled: impl Fn(i32) -> bool) {
        self.cancel_drag(&is_cancelled);
        self.end_pinch(&is_cancelled);
        self.pointers.cancel(&is_cancelled);
    }

    /// Chooses the gesture zone for a pointer, from what it was pressed on and the controller's current state.
    fn zone(&self, id: i32, origin: PressOrigin) -> GestureZone {
        let start = match origin {
            PressOrigin::Board { pointer, .. } => pointer,
            PressOrigin::Hand(colour, piece) => {
                let is_free =
                    self.held.is_none_or(|held| held.piece == piece && held.location == PieceLocation::Hand);
                let is_acting = self.situation.acting == Some(colour);
                return if is_acting && is_free { GestureZone::Handle } else { GestureZone::GuardedDrag };
            }
        };
        let gripped = self.grip(origin).and(self.proposal());
        let teaching =
            self.situation.exercise.and_then(|exercise| exercise.subject.step()).map(|step| step.topic);
        match gripped {
            _ if self.is_dragged_by(id) => GestureZone::Piece,
            Some(placement) if self.surface.is_on_piece(placement, start) => GestureZone::Piece,
            Some(_) => GestureZone::Handle,
            None if self.surface.is_in_side_view(start.at) => GestureZone::GuardedDrag,
            None if teaching == Some(LessonTopic::Draw) => GestureZone::Canvas,
            None if self.zoom != Zoom::NONE => GestureZone::Pannable,
            None if self.held.is_none_or(|held| held.was_drawn) => GestureZone::Canvas,
            None => GestureZone::GuardedDrag,
        }
    }

    /// Where a press grabbed the proposed piece, if it did. A piece that was put beneath the pointer after the
    /// press is not grabbed.
    fn grip(&self, origin: PressOrigin) -> Option<Grip> {
        let PressOrigin::Board { pointer, proposal } = origin else { return None };
        self.surface.grip(proposal.filter(|_| proposal == self.proposal())?, pointer)
    }

    /// Handles a drag that has no piece yet: it takes a piece, rotates the 3D view, or is ignored from then on.
    fn start_drag_gesture(&mut self, now: Pointer, origin: PressOrigin) {
        let grip = self.grip(origin);
        let takes_piece = match origin {
            PressOrigin::Hand(colour, piece) if self.situation.acting != Some(colour) => {
                self.prepare(colour, Preparation::Pick(piece));
                false
            }
            PressOrigin::Hand(_, piece) => self.free_piece() && self.select_piece(piece),
            PressOrigin::Board { pointer: start, .. }
                if grip.is_none() && self.surface.is_in_side_view(start.at) =>
            {
                let rightwards = (now.at - start.at).seen_from(self.surface.seat).x;
                if rightwards.abs() <= MIN_SWIPE {
                    return;
                }
                // The front of the building follows the finger.
                if self.free_piece() {
                    self.surface.turn_view(-rightwards.signum() as i8);
                }
                false
            }
            PressOrigin::Board { .. } => self.held.is_some() && self.free_piece(),
        };
        if takes_piece {
            self.begin_drag(now, grip);
        } else {
            self.pointers.mark_resting(|track| track.start.id == now.id);
        }
    }

    /// Handles a tap on a piece in a hand. One tap selects the piece and a later one deselects it, but a double tap
    /// leaves it selected.
    fn tap_hand(&mut self, colour: Colour, piece: Piece, tap: &PointerTrack<PressOrigin>) {
        let previous = self.hand_taps[colour.index()].replace(tap.clone());
        let is_double = previous
            .is_some_and(|earlier| earlier.target == tap.target && earlier.forms_double_tap_with(tap.start));
        if self.situation.acting != Some(colour) {
            if self.prepared_piece(colour) == Some(piece) && !is_double {
                self.prepared[colour.index()] = None;
            } else {
                self.prepare(colour, Preparation::Pick(piece));
            }
            return;
        }
        if !self.free_piece() {
            return;
        }
        let is_mouse = tap.start.is_mouse;
        // Clicking a piece that was selected without the mouse and is still in its slot picks it up.
        let is_chosen = self.held.is_some_and(|held| {
            held.piece == piece && (!is_mouse || held.follows_mouse || held.location != PieceLocation::Hand)
        });
        if is_chosen && !is_double {
            self.put_back();
        } else if self.select_piece(piece) {
            self.update_held(|held, _| held.follows_mouse = is_mouse);
        }
    }

    /// Handles a tap or click on the board: moves or fits the held piece, confirms it on a click, or reports the
    /// tapped cell if no piece is held.
    fn tap_board(&mut self, pointer: Pointer) -> Option<Intention> {
        let Some(held) = self.held else {
            let at = self.surface.ground_point(self.situation.position(), pointer.at, None);
            let cell = nearest_cell(self.surface.tables, at).filter(|&(_, distance)| distance < TAP_REACH);
            if cell.is_none() {
                self.ask_to_pick();
            }
            let level = self.surface.level_at(self.situation.position(), pointer.at);
            return cell
                .map(|(cell, _)| Intention::Tapped(self.surface.tables.board.point(cell).at_level(level)));
        };
        let is_on_piece =
            held.placement().is_some_and(|placement| self.surface.is_on_piece(placement, pointer));
        let is_click_on_it =
            pointer.is_mouse && (is_on_piece || held.follows_mouse && held.placement().is_some());
        let has_aid = self.aids.fitting;
        let confirms = self.update_held(|held, context| {
            let at = context.surface.ground_point(context.position, pointer.at, None);
            let is_placing = is_click_on_it && held.is_legal(context);
            let is_done = has_aid
                && (held.is_double_tap(context, at, pointer.time)
                    || !is_placing && held.fit(context, at, is_on_piece, pointer.time));
            if !is_done && !is_click_on_it && !is_on_piece {
                held.tap(context, at, pointer.time);
                held.follows_mouse = pointer.is_mouse;
            }
            held.aim = context.surface.aim_after_tap(held.aim, at);
            is_click_on_it && !is_done
        });
        if confirms? { self.confirm() } else { None }
    }

    /// Whether some finger is drawing a long stroke. A short stroke at the same time is taken for a smearing palm.
    fn is_drawing(&self) -> bool {
        self.pointers
            .tracks()
            .iter()
            .any(|track| track.gesture == Gesture::Stroke && !track.is_within_roll_slop())
    }

    /// The stroke that a pointer has traced, if it is long enough to show and the board can be drawn on.
    pub(super) fn stroke(&self, track: &PointerTrack<PressOrigin>) -> Option<Stroke> {
        let rows_per_pixel = 1.0 / self.layout.as_ref()?.pixels_per_row;
        let path: Vec<_> =
            track.path.iter().map(|&pixel| self.zoom.to_board(pixel * rows_per_pixel)).collect();
        self.surface.stroke_along(&path)
    }

    /// Proposes the legal placement that best matches a stroke. If none is legal, shows what is wrong with the best
    /// match.
    fn finish_stroke(&mut self, stroke: &Stroke) {
        let Some(colour) = self.situation.acting else { return };
        let tables = self.surface.tables;
        let match_errors = stroke.match_errors(tables);
        let is_in_hand = |placement: Placement| self.can_take(tables.piece(placement));
        let is_legal =
            |placement| is_in_hand(placement) && self.situation.position().check(colour, placement).is_ok();
        match best_match(&match_errors, is_legal).or_else(|| best_match(&match_errors, |_| true)) {
            Some(placement) if is_in_hand(placement) => {
                self.lay(placement);
                self.update_held(|held, _| held.was_drawn = true);
            }
            drawn => {
                self.put_back();
                self.situation.news = Some(drawn.map_or(News::NoSuchShape, |_| News::NotInHand));
            }
        }
        self.ignore_other_fingers();
    }

    /// Starts zooming or panning. A drag that either finger had begun is undone, even on a board that cannot zoom.
    fn begin_pinch(&mut self, ids: [i32; 2]) {
        self.cancel_drag(|id| ids.contains(&id));
        let Some(layout) = &self.layout else { return };
        if let [Some(one), Some(other)] = ids.map(|id| self.pointers.track(id))
            && self.surface.needs_arrows(layout.pixels_per_row)
        {
            let rows_per_pixel = 1.0 / layout.pixels_per_row;
            self.pinch =
                Some(Pinch([one, other].map(|track| (track.start.id, track.start.at * rows_per_pixel))));
            for id in ids {
                self.follow_pinch(id);
            }
        }
    }

    /// Updates the zoom after one finger of the pinch has moved.
    fn follow_pinch(&mut self, id: i32) {
        if let Some(pinch) = self.pinch.as_mut().filter(|pinch| pinch.has(|finger| finger == id))
            && let Some(layout) = &self.layout
            && let Some(track) = self.pointers.track(id)
        {
            let seen = track.last.at * (1.0 / layout.pixels_per_row);
            self.zoom = pinch.move_finger(id, seen, self.zoom, layout.frame());
        }
    }

    /// Ends the pinch if either finger's id matches `has_left`.
    fn end_pinch(&mut self, has_left: impl Fn(i32) -> bool) {
        if self.pinch.is_some_and(|pinch| pinch.has(has_left)) {
            self.pinch = None;
            self.zoom = self.zoom.settled();
        }
    }

    /// Whether a board point is hidden by the current zoom and pan.
    pub(super) fn is_out_of_view(&self, at: Vec2) -> bool {
        self.layout.as_ref().is_some_and(|layout| self.zoom.hides(at, layout.frame()))
    }
}
