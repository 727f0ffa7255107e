//! The text form of a puzzle's hands, which may hold fewer pieces than the colours had left in the game.
//!
//! The colours' hands have slashes between them. Each is `all`, `none`, or the names of its pieces: `L4,I1/all`.

use crate::rules::{Colour, Game, PieceSet};

pub(super) fn to_text(game: &Game) -> String {
    let hand = |colour: Colour| match game.hand(colour) {
        PieceSet::ALL => "all".to_owned(),
        PieceSet::EMPTY => "none".to_owned(),
        _ => {
            let names = game.position().pieces_left(colour).map(|piece| game.tables().name(piece));
            names.collect::<Vec<_>>().join(",")
        }
    };
    game.position().colours().map(hand).collect::<Vec<_>>().join("/")
}

/// The game before its first move, with the hands that the text gives.
pub(super) fn apply(text: &str, game: &Game) -> Option<Game> {
    let tables = game.tables();
    let hand = |text: &str| match text {
        "all" => Some(PieceSet::ALL),
        "none" => Some(PieceSet::EMPTY),
        _ => text.split(',').map(|name| tables.pieces().find(|&piece| tables.name(piece) == name)).collect(),
    };
    let hands: Vec<PieceSet> = text.split('/').map(hand).collect::<Option<_>>()?;
    Some(game.with_hands(|colour| hands.get(colour.index()).copied().unwrap_or(PieceSet::ALL)))
}
