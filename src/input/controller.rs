//! The controller applies each action to the held piece or the view. It never changes the game, but returns an
//! `Intention` to the board's owner.

use std::rc::Rc;

use super::dragging::Drag;
use super::gesture::{Gesture, GestureRecogniser, PointerTrack};
use super::layout::{Layout, LayoutSpec};
use super::piece_context::PieceContext;
use super::pointing::PressOrigin;
use super::zoom::Pinch;
use super::{Action, EndingStep, HeldPiece, Intention, PlayWindow, Surface, Twist, Zoom};
use crate::game::Aids;
use crate::geometry::plane;
use crate::rules::{Colour, Orientation, Piece, Placement, Refusal};
use crate::session::{BoardSituation, Exercise, News, SessionChange};

/// The input state of one board: the held piece, the pointers that are down, the zoom and the layout.
///
/// More of its methods are in `pointing`, `dragging`, `seating`, `cue`, `dragged_piece` and `play_view`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Controller {
    // The game.
    /// The controller's snapshot of the game.
    pub(super) situation: BoardSituation,
    pub(super) aids: Aids,
    /// The current step of the end-of-game animation. A game that was already over when opened has no animation.
    pub(super) ending: Option<EndingStep>,

    // The pieces.
    pub(super) held: Option<HeldPiece>,
    /// The piece that each waiting colour has got ready, in the orientation that its hand displays.
    pub(super) prepared: [Option<Orientation>; 4],
    /// The colour whose hand is shown in place of the acting colour's.
    pub(super) peeked: Option<Colour>,

    // The pointers.
    pub(super) pointers: GestureRecogniser<PressOrigin>,
    /// The last tap on each colour's hand, kept to tell a double tap from a tap that deselects the piece.
    pub(super) hand_taps: [Option<PointerTrack<PressOrigin>>; 4],
    pub(super) drag: Option<Drag>,
    pub(super) pinch: Option<Pinch>,

    // The screen.
    pub(super) surface: Surface,
    pub(super) zoom: Zoom,
    pub(super) window: Option<PlayWindow>,
    /// The screen's layout, or `None` until the window has been measured.
    pub(super) layout: Option<Rc<Layout>>,
    /// The spec that `layout` was computed from. The layout is recomputed when the spec changes.
    pub(super) layout_spec: LayoutSpec,
}

impl Controller {
    pub fn new(situation: BoardSituation, aids: Aids, window: Option<PlayWindow>) -> Self {
        let surface = Surface::new(situation.tables());
        let mut controller = Self {
            situation,
            aids,
            surface,
            held: None,
            pointers: GestureRecogniser::default(),
            hand_taps: Default::default(),
            drag: None,
            pinch: None,
            zoom: Zoom::NONE,
            prepared: [None; 4],
            peeked: None,
            ending: None,
            window,
            layout: None,
            layout_spec: LayoutSpec::default(),
        };
        controller.apply_change(SessionChange::NewTurn);
        controller
    }

    pub fn situation(&self) -> &BoardSituation {
        &self.situation
    }

    /// Applies an action, and returns any request that it makes of the game.
    pub fn handle(&mut self, action: Action) -> Option<Intention> {
        let proposed = self.proposal();
        let intention = self.interpret(action);
        if !matches!(action, Action::Move(_) | Action::Release(_)) {
            self.reveal_proposal(proposed);
        }
        intention
    }

    /// Pans a zoomed board to the proposed placement if it differs from `before`, as after a hint or a button
    /// press.
    fn reveal_proposal(&mut self, before: Option<Placement>) {
        if let Some(placement) = self.proposal()
            && let Some(layout) = &self.layout
            && Some(placement) != before
            && self.zoom != Zoom::NONE
        {
            self.zoom =
                self.zoom.panned_to(plane::placement_centre(self.surface.tables, placement), layout.frame());
        }
    }

    /// Updates the controller after a command has changed the game.
    pub(super) fn sync_after_command(&mut self, situation: BoardSituation, change: SessionChange) {
        let proposed = self.proposal();
        let was_over = self.situation.record.is_over();
        self.situation = situation;
        if !self.situation.record.is_over() || self.situation.exercise.is_some() {
            self.ending = None;
        } else if !was_over {
            let reduces_motion = self.window.is_some_and(|window| window.reduces_motion);
            self.ending = Some(if reduces_motion { EndingStep::Celebrating } else { EndingStep::LastMove });
        }
        self.apply_change(change);
        self.reveal_proposal(proposed);
    }

    /// Shows another position of the same game. The 3D view keeps its rotation.
    pub fn show(&mut self, situation: BoardSituation) {
        self.situation = situation;
        self.ending = None;
        self.apply_change(SessionChange::NewTurn);
    }

    /// Applies the side effects that every button has: frees the piece from a resting finger, and stops showing
    /// another colour's hand.
    pub(super) fn before_button_press(&mut self) {
        self.free_piece();
        self.peeked = None;
    }

    pub fn set_aids(&mut self, aids: Aids) {
        if self.aids != aids {
            self.aids = aids;
            self.update_layout();
        }
    }

    pub fn ending(&self) -> Option<EndingStep> {
        self.ending
    }

    /// Moves the end-of-game animation to the step that `step` returns, if any.
    fn step_ending(&mut self, step: impl FnOnce(EndingStep) -> Option<EndingStep>) {
        if let Some(ending) = self.ending.and_then(step) {
            self.ending = Some(ending);
            self.apply_change(SessionChange::NewTurn);
        }
    }

    /// Records the window's new measurements. A change of size cancels all pointers and recomputes the layout.
    pub fn resize(&mut self, window: PlayWindow) {
        let has_new_size = self.window.is_none_or(|before| before.size() != window.size());
        self.window = Some(window);
        if has_new_size {
            self.cancel(|_| true);
            self.layout = None;
            self.update_layout();
        }
    }

    /// Dispatches an action to its handler, and returns any request that it makes of the game.
    fn interpret(&mut self, action: Action) -> Option<Intention> {
        match action {
            Action::Press(..) | Action::Move(_) | Action::Release(_) | Action::Cancel(_) => {}
            Action::Prepare(..) | Action::CancelAll => {}
            // A player may turn the piece with one hand while dragging it with the other.
            Action::Turn(_) | Action::Flip => {
                self.end_grab();
                self.peeked = None;
            }
            _ => self.before_button_press(),
        }
        match action {
            Action::Prepare(colour, preparation) => self.prepare(colour, preparation),
            Action::Peek(colour) => self.peeked = colour.filter(|_| colour != self.situation.acting),
            Action::ResetZoom => self.zoom = Zoom::NONE,
            Action::AdvanceEnding => {
                let record = self.situation.record.clone();
                self.step_ending(|ending| Some(ending.next_step(&record)?.1));
            }
            Action::SkipEnding => {
                self.step_ending(|ending| ending.is_under_way().then_some(EndingStep::Celebrating));
            }
            Action::TurnView(steps) if self.drag.is_none() => self.surface.turn_view(steps),
            Action::CancelAll => self.cancel(|_| true),
            Action::Cancel(id) => self.cancel(|pressed| pressed == id),
            Action::Release(pointer) if !self.situation.accepts_moves() => self.cancel(|id| id == pointer.id),
            _ if !self.situation.accepts_moves() => {}
            Action::Press(pointer, target) => self.press(pointer, target),
            Action::Move(pointer) => self.pointer_moved(pointer),
            Action::Release(pointer) => return self.release(pointer),
            Action::Turn(steps) => {
                self.update_held_or_prompt(|held, context| held.apply_twist(context, Twist::Turn(steps)));
            }
            Action::Flip => {
                self.update_held_or_prompt(|held, context| held.apply_twist(context, Twist::Flip));
            }
            Action::PutBack => self.put_back(),
            // The remaining actions are ignored while a pointer has the piece.
            _ if self.drag.is_some() => {}
            Action::Confirm => return self.confirm(),
            Action::Take(piece) => {
                if self.select_piece(piece) {
                    self.update_held(HeldPiece::bring_to_board);
                }
            }
            Action::Nudge(direction) => {
                self.update_held(|held, context| held.nudge(context, direction));
            }
            Action::NextSpot(step) => self.step(step, true),
            Action::NextFit => self.update_held_or_prompt(|held, context| {
                let at = held
                    .placement()
                    .map_or(held.aim, |placement| context.surface.nearest_column(placement, held.aim));
                held.fit(context, at, true, f64::MIN);
            }),
            Action::NextAnywhere(step) => self.step(step, false),
            Action::TurnView(_) => {}
        }
        None
    }

    /// Brings the layout, the held piece and the pointers into line with a change to the game.
    fn apply_change(&mut self, change: SessionChange) {
        self.update_layout();
        match change {
            SessionChange::Nothing => {}
            SessionChange::ShowHint(placement) => {
                let reason = self.situation.news.take();
                self.lay(placement);
                self.situation.news = reason.filter(|_| self.proposal() == Some(placement));
            }
            // Keep the held piece, unless a computer has just played it for the shared colour.
            SessionChange::BoardOnly if self.held.is_none_or(|held| self.can_take(held.piece)) => {
                self.end_grab();
                self.update_held(HeldPiece::on_board_changed);
            }
            SessionChange::BoardOnly | SessionChange::NewTurn => {
                self.held = None;
                self.drag = None;
                // Ignore gestures in progress. An undecided press is kept, since it may be the next player's.
                self.pointers.mark_resting(|track| track.gesture != Gesture::Press);
                self.pinch = None;
                self.peeked = None;
                self.zoom = Zoom::NONE;
                let record = &self.situation.record;
                let is_counted = self.situation.exercise.is_none_or(Exercise::is_about_points);
                self.surface.viewpoint.is_overhead = record.is_over()
                    && is_counted
                    && !record.is_study
                    && self.ending != Some(EndingStep::LastMove);
                self.hold_prepared();
                let blunder = self
                    .situation
                    .exercise
                    .filter(|exercise| exercise.accepts_moves())
                    .and_then(|exercise| exercise.wrong_start);
                if let Some(placement) = blunder {
                    self.lay(placement);
                }
            }
        }
    }

    /// Calls `movement` on the held piece. Returns `None` if no piece is held or no colour is acting.
    pub(super) fn update_held<T>(
        &mut self,
        movement: impl FnOnce(&mut HeldPiece, PieceContext) -> T,
    ) -> Option<T> {
        let context = PieceContext {
            surface: &self.surface,
            position: self.situation.position(),
            colour: self.situation.acting?,
            snaps: self.aids.snapping,
        };
        Some(movement(self.held.as_mut()?, context))
    }

    /// Calls `movement` on the held piece, or prompts the player to pick a piece first.
    fn update_held_or_prompt(&mut self, movement: impl FnOnce(&mut HeldPiece, PieceContext)) {
        if self.update_held(movement).is_none() {
            self.ask_to_pick();
        }
    }

    /// Shows the prompt to pick a piece first.
    pub fn ask_to_pick(&mut self) {
        self.situation.news = self.situation.acting.map(|_| News::PickPieceFirst);
    }

    /// Steps the held piece to its next or previous legal placement, or shows a message if there is none.
    fn step(&mut self, step: i8, stays_at_aim: bool) {
        match self.update_held(|held, context| held.step(context, step, stays_at_aim)) {
            None => self.ask_to_pick(),
            Some(false) => self.situation.news = Some(News::FitsNowhere),
            Some(true) => {}
        }
    }

    /// Whether the acting colour has this piece left, and any exercise allows it.
    pub(super) fn can_take(&self, piece: Piece) -> bool {
        let is_offered =
            self.situation.exercise.and_then(|exercise| exercise.only_piece).is_none_or(|only| only == piece);
        is_offered
            && self
                .situation
                .acting
                .is_some_and(|colour| self.situation.position().copies_left(colour, piece) > 0)
    }

    /// Selects a piece, and returns whether that was allowed. Selecting the held piece again keeps its orientation.
    pub(super) fn select_piece(&mut self, piece: Piece) -> bool {
        if !self.can_take(piece) {
            return false;
        }
        self.peeked = None;
        self.pointers.mark_resting(|track| track.gesture == Gesture::Stroke);
        let kept = self.held.filter(|held| held.piece == piece).map(|held| held.orientation);
        let orientation =
            kept.unwrap_or_else(|| self.surface.board_orientation(self.surface.default_orientation(piece)));
        self.held = Some(HeldPiece::in_hand(&self.surface, orientation));
        self.situation.news =
            (self.aids.dimming && !self.situation.fitting.contains(&piece)).then_some(News::FitsNowhere);
        true
    }

    /// Proposes a placement, legal or not. Does nothing while the player is dragging a piece.
    pub(super) fn lay(&mut self, placement: Placement) {
        if self.free_piece() && self.select_piece(self.surface.tables.piece(placement)) {
            self.update_held(|held, context| held.put_down(context, placement));
        }
    }

    /// Deselects the held piece, ending any drag and clearing the message.
    pub(super) fn put_back(&mut self) {
        self.held = None;
        self.end_drag();
        self.situation.news = None;
    }

    /// Asks to play the held piece where it lies. An illegal placement only shows its refusal.
    pub(super) fn confirm(&mut self) -> Option<Intention> {
        self.situation.acting?;
        match &mut self.held {
            _ if !self.situation.record.is_persons_turn() => self.situation.news = Some(News::NotYourTurn),
            None => self.ask_to_pick(),
            Some(held) => {
                held.confirm_attempts += 1;
                let placement = held.placement()?;
                return self.check_held()?.is_ok().then_some(Intention::Place(placement));
            }
        }
        None
    }

    pub fn held(&self) -> Option<&HeldPiece> {
        self.held.as_ref()
    }

    /// The piece that each waiting colour has got ready.
    pub fn prepared(&self) -> [Option<Orientation>; 4] {
        self.prepared
    }

    /// The placement that awaits confirmation: where the held piece lies on the board, unless it is being dragged.
    pub fn proposal(&self) -> Option<Placement> {
        self.held.filter(|_| !self.is_dragging())?.placement()
    }

    /// Checks the held piece's placement against the rules. `None` if the piece is not on the board.
    pub(super) fn check_held(&self) -> Option<Result<(), Refusal>> {
        Some(self.situation.position().check(self.situation.acting?, self.held?.placement()?))
    }

    /// The reason to show for an illegal proposal. A piece that follows the mouse gets none until it is clicked.
    pub fn refusal(&self) -> Option<Refusal> {
        self.proposal()?;
        let held = self.held?;
        if held.follows_mouse && held.confirm_attempts == 0 {
            return None;
        }
        self.check_held()?.err()
    }
}
