//! A piece on the board as one short text, such as `2 s20,t20`.

use crate::rules::{Colour, Game, Move, Setup, Turn};

pub(super) fn write(game: &Game, turn: Turn) -> String {
    format!("{} {}", turn.colour, game.tables().to_move(turn.placement))
}

pub(super) fn read(setup: &Setup, text: &str) -> Option<(Colour, Move)> {
    let (number, cells) = text.trim().split_once(' ')?;
    Some((setup.colour(number.parse().ok()?)?, cells.parse().ok()?))
}
