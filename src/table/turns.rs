//! The flow of the game: confirming, undoing, redoing and ending.

use super::{Gesture, Table};
use crate::rules::{Colour, Turn};

/// Something that the table should be told.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum News {
    /// These colours were skipped, and will be from now on.
    Out(Vec<Colour>),
    Undone {
        colour: Colour,
        player: usize,
    },
    /// An early end was taken back.
    Resumed,
    /// The lot fell on the colour on turn.
    LotsDrawn,
    PickFirst,
    FitsNowhere,
}

impl Table {
    pub(super) fn begin_turn(&mut self, news: Option<News>) {
        let position = self.position();
        let fitting = self.to_move().into_iter().flat_map(|colour| {
            let room = position.room(colour);
            position.pieces_left(colour).filter(move |&piece| room.fits(piece))
        });
        self.fitting = fitting.collect();
        let unplayed = self.record.line().next().is_none() && !self.record.is_over();
        self.news = news.or((unplayed && self.record.company.drew_lots).then_some(News::LotsDrawn));
        self.viewpoint.is_overhead = self.record.is_over();
        self.held = None;
        self.gesture = Gesture::default();
    }

    /// Places the proposed piece. Where that is refused, the refusal shows and nothing else changes.
    pub(super) fn confirm(&mut self) -> bool {
        let Some(colour) = self.to_move().filter(|_| !self.is_dragging()) else { return false };
        let Some(held) = &mut self.held else {
            self.news = Some(News::PickFirst);
            return false;
        };
        held.tries += 1;
        let Some(placement) = held.placement() else { return false };
        let turn = Turn { colour, placement };
        let is_next_to_redo = self.record.undone.last() == Some(&turn);
        let played = self.play(turn);
        if played {
            let undone = &mut self.record_mut().undone;
            undone.truncate(if is_next_to_redo { undone.len() - 1 } else { 0 });
        }
        played
    }

    fn play(&mut self, turn: Turn) -> bool {
        let before = self.position().clone();
        if self.record_mut().game.place(turn).is_err() {
            return false;
        }
        let now = self.position();
        let skipped: Vec<Colour> =
            now.colours().filter(|&colour| now.is_out(colour) && !before.is_out(colour)).collect();
        self.begin_turn((!skipped.is_empty()).then_some(News::Out(skipped)));
        true
    }

    pub fn can_undo(&self) -> bool {
        self.record.ended_early || !self.record.game.turns().is_empty()
    }

    pub(super) fn undo(&mut self) -> bool {
        let record = self.record_mut();
        let news = if std::mem::take(&mut record.ended_early) {
            News::Resumed
        } else {
            let Some(turn) = record.game.take_back() else { return false };
            record.undone.push(turn);
            News::Undone { colour: turn.colour, player: record.game.placer(turn.colour) }
        };
        self.begin_turn(Some(news));
        true
    }

    pub fn can_redo(&self) -> bool {
        !self.record.undone.is_empty() && !self.record.ended_early
    }

    pub(super) fn redo(&mut self) -> bool {
        self.can_redo() && self.record_mut().undone.pop().is_some_and(|turn| self.play(turn))
    }

    pub(super) fn end_early(&mut self) -> bool {
        let was_on = !self.record.is_over();
        if was_on {
            self.record_mut().ended_early = true;
            self.begin_turn(None);
        }
        was_on
    }
}
