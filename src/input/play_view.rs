//! The play screen's view model, apart from the held piece. It does not change during a drag, so a drag does not
//! re-render the screen.

use std::rc::Rc;

use super::layout::{Layout, SeatLayout};
use super::{Action, Controller, Cue, EndingStep, PieceLocation, Surface, Zoom};
use crate::coach::Advice;
use crate::game::{Aids, Level, Record};
use crate::geometry::Vec2;
use crate::library::honours::Honours;
use crate::rules::{BrokenRule, Colour, Orientation, Piece, Placement, Turn};
use crate::session::path::PathGame;
use crate::session::{ComputerPace, Exercise, News};

/// How far the player has got with the current move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MovePhase {
    /// No piece is selected.
    Choosing,
    /// A piece is selected, but there is nothing to say about its placement yet.
    Aiming,
    /// The placement is legal and awaits confirmation. `by_click` means that the piece follows the mouse, so a
    /// click confirms it.
    Fits { by_click: bool },
    /// The placement breaks this rule.
    Refused(BrokenRule),
}

/// Everything that the play screen draws, except for the held piece and strokes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlayView {
    // The game.
    pub record: Rc<Record>,
    /// The colour whose pieces the player can handle now. It need not be on turn.
    pub acting: Option<Colour>,
    pub aids: Aids,
    pub pace: ComputerPace,
    /// When the current clock started running. The time since then is not yet in the record.
    pub running_since: Option<std::time::Duration>,
    pub can_undo: bool,
    pub can_redo: bool,

    // The screen.
    pub surface: Surface,
    pub layout: Rc<Layout>,
    /// The scale of the whole interface, which follows the browser's text size.
    pub ui_scale: f32,
    /// The board's pinch zoom and pan.
    pub zoom: Zoom,
    pub has_mouse: bool,
    /// The colour whose panel shows the tool buttons.
    pub tools_colour: Colour,

    // The move in progress, and the hands.
    pub phase: MovePhase,
    /// The selected piece, with its displayed orientation if it is still in the hand.
    pub selected: Option<(Piece, Option<Orientation>)>,
    /// Where the held piece has been put down. `None` while a pointer is still moving it.
    pub settled_placement: Option<Placement>,
    /// The piece's position in the tap-to-fit cycle (from 1) and the cycle's length, if it fits in several ways.
    pub fit_counter: Option<(usize, usize)>,
    /// The pieces that have a legal placement, so that the others can be dimmed. `None` turns dimming off.
    pub playable_pieces: Option<Rc<[Piece]>>,
    pub shows_anchors: bool,
    /// The piece that each waiting colour has got ready, in the orientation that its hand displays.
    pub prepared: [Option<Orientation>; 4],
    /// The colour whose hand is shown in place of the acting colour's.
    pub peeked: Option<Colour>,

    // Messages and help.
    pub news: Option<News>,
    pub advice: Option<Advice>,
    /// Whether a hint has been requested and has not yet arrived.
    pub wants_hint: bool,
    /// Whether the engine is not searching although somebody waits for it.
    pub is_engine_stalled: bool,
    pub exercise: Option<Exercise>,
    /// The move to outline on the board: a lesson's example, or the coach's suggestion for the held piece.
    pub example: Option<Turn>,
    pub cue: Option<Cue>,
    /// The start, middle and end of the path of the cue's animated finger, in pixels.
    pub cue_path: Option<[Vec2; 3]>,

    // The end of the game.
    pub ending: Option<EndingStep>,
    /// Whether the final scores are shown in place of the hands.
    pub shows_result: bool,
    /// The computer level that level matching has chosen, if there is one to show. The play screen fills this in.
    pub matched_level: Option<Level>,
    /// The compliments and stars of a finished game, once they are known. The play screen fills this in too.
    pub honours: Option<Rc<Honours>>,
    /// Which of the path's games this is, if it is one. The play screen fills this in too.
    pub path_game: Option<PathGame>,
    /// Whether this is a lesson that leads back to the path. The exercise screen fills this in.
    pub is_path_lesson: bool,
}

impl PlayView {
    /// A key that identifies the current turn or exercise step. When the key changes, the same control means
    /// something else.
    pub fn turn_key(&self) -> String {
        let step = self.exercise.map(|exercise| exercise.subject.number());
        format!("{}.{}", step.unwrap_or(0), self.record.game().pieces().len())
    }

    /// The layout of the panel that shows the tool buttons.
    pub fn tools_seat_layout(&self) -> &Rc<SeatLayout> {
        self.layout.seat(self.tools_colour)
    }

    /// Whether the screen is laid out as a lesson, with an instruction in place of the scores. So is every exercise but
    /// a puzzle that needs every score or hand.
    pub fn is_lesson(&self) -> bool {
        self.exercise.is_some_and(|exercise| !exercise.is_shown_as_game)
    }

    /// The colour whose hand the shared panel shows. A remote player's hand is never shown there, even when only
    /// they can move.
    pub fn tray_colour(&self) -> Colour {
        let record = &self.record;
        let local = record.participants.is_played_by_link().then_some(self.tools_colour);
        let last_to_move = record.game().turns().last().map(|turn| turn.colour);
        self.acting.or(local).or(record.to_move()).or(last_to_move).unwrap_or(Colour::FIRST)
    }

    /// The colours that have a row among the shared panel's scores. The title shows the score of the tray's colour,
    /// except on the study board, which has no such title.
    pub fn listed_colours(&self) -> Vec<Colour> {
        let in_title = (!self.record.is_study).then(|| self.tray_colour());
        self.record.game().position().colours().filter(|&colour| Some(colour) != in_title).collect()
    }

    /// Converts a board point to screen pixels, with the zoom applied.
    pub fn to_pixels(&self, at: Vec2) -> Vec2 {
        self.layout.to_pixels(self.zoom.to_displayed(at))
    }

    /// Whether a lesson is highlighting the button for this action.
    pub fn is_cued(&self, action: Action) -> bool {
        self.cue == Some(Cue::Press(action))
    }
}

impl Controller {
    fn phase(&self) -> MovePhase {
        match (self.held, self.refusal()) {
            (None, _) => MovePhase::Choosing,
            // A lesson that opens with an illegal placement shows its instruction first, not the refusal.
            (Some(held), Some(_))
                if held.confirm_attempts == 0
                    && self.proposal()
                        == self.situation.exercise.and_then(|exercise| exercise.wrong_start) =>
            {
                MovePhase::Aiming
            }
            (_, Some(refusal)) => MovePhase::Refused(refusal.broken_rule),
            (Some(held), None) if !self.is_dragging() && self.check_held() == Some(Ok(())) => {
                MovePhase::Fits { by_click: held.follows_mouse }
            }
            (Some(_), None) => MovePhase::Aiming,
        }
    }

    /// Builds the view model of the position and the held piece, or `None` until the window has been measured.
    /// `GameBoard` adds what only a session knows, such as the coach's advice.
    pub fn play_view(&self) -> Option<PlayView> {
        let situation = &self.situation;
        let in_hand = self
            .held
            .filter(|held| held.location == PieceLocation::Hand)
            .map(|held| self.surface.displayed_orientation(held.orientation));
        let fit_cycle = self.proposal().and(self.held).and_then(|held| held.fits);
        let cue = self.cue();
        Some(PlayView {
            record: situation.record.clone(),
            surface: self.surface,
            layout: self.layout.as_ref()?.clone(),
            ui_scale: self.window?.ui_scale(),
            has_mouse: self.window?.has_mouse,
            zoom: self.zoom,
            acting: situation.acting,
            tools_colour: self.tools_colour(),
            prepared: self.prepared,
            peeked: self.peeked,
            ending: self.ending,
            shows_result: self.shows_result(),
            matched_level: None,
            honours: None,
            path_game: None,
            is_path_lesson: false,
            fit_counter: fit_cycle.filter(|cycle| cycle.count > 1).map(|cycle| (cycle.number, cycle.count)),
            aids: self.aids,
            phase: self.phase(),
            selected: self.held.map(|held| (held.piece, in_hand)),
            settled_placement: self.proposal().filter(|_| self.held.is_some_and(|held| !held.follows_mouse)),
            playable_pieces: (self.aids.dimming && situation.acting.is_some())
                .then(|| situation.fitting.clone()),
            shows_anchors: self.aids.anchors && situation.accepts_moves(),
            news: situation.news.clone(),
            advice: None,
            pace: ComputerPace::default(),
            running_since: None,
            wants_hint: false,
            is_engine_stalled: false,
            can_undo: false,
            can_redo: false,
            exercise: situation.exercise,
            example: situation.example,
            cue,
            cue_path: cue.filter(|_| self.zoom == Zoom::NONE).and_then(|cue| self.finger_path(cue)),
        })
    }
}
