//! The input controller's view of whatever owns the board: a game, an exercise or the study board.

use std::rc::Rc;

use super::{Exercise, News, Session};
use crate::game::Record;
use crate::rules::{Colour, Piece, Position, Tables, Turn};

/// A position, with which pieces a person may handle in it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BoardSituation {
    pub record: Rc<Record>,
    /// The colour whose pieces a person handles.
    pub acting: Option<Colour>,
    /// The acting colour's pieces that have a legal placement.
    pub fitting: Rc<[Piece]>,
    pub exercise: Option<Exercise>,
    /// The move that the current lesson step demonstrates, or that a hint has given away.
    pub example: Option<Turn>,
    /// The event that the status line is announcing.
    pub news: Option<News>,
}

impl BoardSituation {
    /// Describes a position that belongs to no session, as on the study board.
    pub fn of_position(record: Record) -> Self {
        let acting = record.acting_colour();
        let position = record.game().position();
        let fitting = acting.into_iter().flat_map(|colour| position.fitting_pieces(colour)).collect();
        Self { record: Rc::new(record), acting, fitting, exercise: None, example: None, news: None }
    }

    pub fn position(&self) -> &Position {
        self.record.game().position()
    }

    pub fn tables(&self) -> &'static Tables {
        self.record.game().tables()
    }

    /// Whether a person may handle pieces. An exercise forbids it while it replies to a move, and once it has
    /// ended.
    pub fn accepts_moves(&self) -> bool {
        self.exercise.is_none_or(Exercise::accepts_moves)
    }
}

impl Session {
    pub fn situation(&self) -> BoardSituation {
        BoardSituation {
            record: self.record.clone(),
            acting: self.acting,
            fitting: self.fitting.clone(),
            exercise: self.exercise,
            example: self.example(),
            news: self.news.clone(),
        }
    }
}
