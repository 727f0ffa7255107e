//! What a challenge or a puzzle asks of the player.

use crate::rules::{Board, CellSet, Move};

/// A goal for the side that moves first in a set-up position.
///
/// The colours take turns as in any game, and all those of other sides play against the goal. A colour with an empty
/// hand is only in the way, so a position in which the others have no pieces is a solitaire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// Cover every star, with at most this many pieces.
    Cover { stars: CellSet, pieces: u8 },
    /// Place every piece in the hand.
    PlaceAll,
    /// Place every piece in the hand, and the single square last.
    Bonus,
    /// Place this many pieces. With two, the player must still have a move after the best reply.
    KeepMoving { pieces: u8 },
    /// Keep each opposing colour off all of these stars for this many of its turns. The goal is met as soon as none
    /// could get there in time even if it were left alone.
    Block { stars: CellSet, turns: u8 },
    /// End the game at least this many points ahead of every other side.
    Win { lead: i32 },
}

impl Goal {
    /// The cells that the player must cover.
    pub fn own_stars(self) -> CellSet {
        if let Self::Cover { stars, .. } = self { stars } else { CellSet::EMPTY }
    }

    /// The cells that the opponent must not cover.
    pub fn opposing_stars(self) -> CellSet {
        if let Self::Block { stars, .. } = self { stars } else { CellSet::EMPTY }
    }

    /// The goal as text without spaces, such as `cover:2:a1,c3`, `all`, `bonus`, `keep:2`, `block:1:e5` or `win:1`.
    pub fn to_text(self, board: &Board) -> String {
        let cells = |stars| Move::from_points(board.points(stars).collect());
        match self {
            Self::Cover { stars, pieces } => format!("cover:{pieces}:{}", cells(stars)),
            Self::PlaceAll => "all".to_owned(),
            Self::Bonus => "bonus".to_owned(),
            Self::KeepMoving { pieces } => format!("keep:{pieces}"),
            Self::Block { stars, turns } => format!("block:{turns}:{}", cells(stars)),
            Self::Win { lead } => format!("win:{lead}"),
        }
    }

    /// Reads what [`Self::to_text`] writes.
    pub fn from_text(text: &str, board: &Board) -> Option<Self> {
        let cells = |names: &str| -> Option<CellSet> {
            names.split(',').map(|name| board.cell(name.parse().ok()?)).collect()
        };
        Some(match text.split(':').collect::<Vec<_>>()[..] {
            ["cover", pieces, stars] => Self::Cover { stars: cells(stars)?, pieces: pieces.parse().ok()? },
            ["all"] => Self::PlaceAll,
            ["bonus"] => Self::Bonus,
            ["keep", pieces] => Self::KeepMoving { pieces: pieces.parse().ok()? },
            ["block", turns, stars] => Self::Block { stars: cells(stars)?, turns: turns.parse().ok()? },
            ["win", lead] => Self::Win { lead: lead.parse().ok()? },
            _ => return None,
        })
    }
}
