//! Play around a table: which edge the screen faces, and how waiting players get a piece ready.

use std::rc::Rc;

use super::layout::{Layout, LayoutSpec, SeatSpec};
use super::{Controller, EndingStep, HeldPiece, Preparation, Surface, Zoom};
use crate::geometry::Edge;
use crate::rules::{Colour, Game, Piece, PieceSet};

impl Controller {
    /// The colour whose panel shows the tool buttons: the acting colour, or else the first that a person owns.
    pub(super) fn tools_colour(&self) -> Colour {
        let record = &self.situation.record;
        let own =
            || self.situation.position().colours().find(|&colour| record.local_owner_of(colour).is_some());
        self.situation.acting.or_else(own).unwrap_or(Colour::FIRST)
    }

    /// Whether the final scores are shown in place of the hands.
    pub fn shows_result(&self) -> bool {
        let record = &self.situation.record;
        record.is_over()
            && !record.is_study
            && self.ending != Some(EndingStep::LastMove)
            && self.situation.exercise.is_none()
    }

    /// The layout spec that the game's current state calls for.
    fn wanted_layout_spec(&self) -> LayoutSpec {
        let record = &self.situation.record;
        let players = &record.participants.players;
        let is_result = self.shows_result();
        let first_edge =
            players.iter().find(|player| player.level().is_none()).map_or(Edge::Bottom, |player| player.edge);
        let seat_spec = |colour: Colour| {
            let owner = record.local_owner_of(colour);
            let player = owner.or_else(|| Some(record.next_local_placer(colour)?.1));
            SeatSpec {
                edge: player.map_or(first_edge, |index| players[index].edge),
                is_fixed: owner.is_some(),
            }
        };
        let seated =
            self.situation.position().colours().filter(|_| record.participants.around_table && !is_result);
        let lesson = self.situation.exercise.filter(|exercise| !exercise.is_shown_as_game);
        LayoutSpec {
            seat_specs: seated.map(seat_spec).collect(),
            is_result,
            is_study: record.is_study,
            is_lesson: lesson.is_some(),
            task_hand: lesson.and_then(|exercise| exercise.task).map(|_| pieces_to_play(record.game())),
            has_coordinates: self.aids.coordinates,
        }
    }

    /// Recomputes the layout if its spec has changed, and turns the surface to face the acting player.
    pub(super) fn update_layout(&mut self) {
        let spec = self.wanted_layout_spec();
        if self.layout.is_none() || self.layout_spec != spec {
            self.layout = self.window.map(|window| Rc::new(Layout::new(window.size(), self.surface, &spec)));
            self.layout_spec = spec;
            self.zoom = Zoom::NONE;
        }
        self.surface.seat = self.surface_of(self.tools_colour()).seat;
    }

    /// The surface as seen from this colour's edge.
    fn surface_of(&self, colour: Colour) -> Surface {
        let seat = self.layout.as_ref().map_or(Edge::Bottom, |layout| layout.seat(colour).edge);
        Surface { seat, ..self.surface }
    }

    /// The piece that a waiting colour has got ready.
    pub(super) fn prepared_piece(&self, colour: Colour) -> Option<Piece> {
        self.prepared[colour.index()]
            .map(|orientation| self.surface.tables.orientation_data(orientation).piece)
    }

    /// Whether each colour has its own panel around the board.
    fn has_table_seats(&self) -> bool {
        self.layout.as_ref().is_some_and(|layout| layout.is_around_table())
    }

    /// Saves the held piece as this colour's prepared piece, when the colour loses the turn without moving, as on
    /// undo.
    pub(super) fn keep_as_prepared(&mut self, colour: Colour) {
        if self.has_table_seats() {
            self.prepared[colour.index()] =
                self.held.map(|held| self.surface.displayed_orientation(held.orientation));
        }
    }

    /// Selects or turns a waiting colour's prepared piece, without affecting the acting player.
    pub(super) fn prepare(&mut self, colour: Colour, preparation: Preparation) {
        if !self.has_table_seats() {
            return;
        }
        let surface = self.surface_of(colour);
        let prepared = self.prepared[colour.index()];
        self.prepared[colour.index()] = match preparation {
            Preparation::Pick(piece) if self.prepared_piece(colour) == Some(piece) => prepared,
            Preparation::Pick(piece) => Some(surface.default_orientation(piece)),
            Preparation::Twist(twist) => prepared.map(|orientation| {
                surface.displayed_orientation(surface.twisted(surface.board_orientation(orientation), twist))
            }),
        };
    }

    /// Makes the acting colour's prepared piece the held piece, at the start of its turn.
    pub(super) fn hold_prepared(&mut self) {
        let prepared = self.situation.acting.and_then(|colour| self.prepared[colour.index()].take());
        if let Some(seen) = prepared
            .filter(|&orientation| self.can_take(self.surface.tables.orientation_data(orientation).piece))
        {
            self.held = Some(HeldPiece::in_hand(&self.surface, self.surface.board_orientation(seen)));
        }
    }
}

/// The pieces that the player who begins an exercise has at its start, in any of their colours.
fn pieces_to_play(game: &Game) -> PieceSet {
    let start = game.after(0);
    let player = start.placer(start.setup().first);
    let own = start.position().colours().filter(|&colour| start.placer(colour) == player);
    own.flat_map(|colour| start.position().pieces_left(colour)).collect()
}
