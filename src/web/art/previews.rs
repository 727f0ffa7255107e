//! Small preview pictures of an edition or a game, flat or 3D.

use std::rc::Rc;

use yew::prelude::*;

use super::paint::PaintedPiece;
use super::{flat, solid};
use crate::drawing::samples;
use crate::game::{Paint, Record};
use crate::rules::{Edition, Space, Turn};

#[derive(Properties, PartialEq)]
pub(crate) struct EditionProps {
    pub edition: Edition,
}

/// A small picture of an edition's board after a sample opening.
#[function_component]
pub(crate) fn EditionPicture(&EditionProps { edition }: &EditionProps) -> Html {
    let variant = edition.usual_variant();
    let board_shape = variant.kit.board_shape;
    let paints = Paint::defaults(variant);
    let moves = samples::opening_moves(edition).zip(paints.iter().cycle());
    let pieces: Vec<PaintedPiece> = moves.map(|(cells, &paint)| (cells.points().to_vec(), paint)).collect();
    match board_shape.space() {
        Space::Flat => flat::picture("edition-art", board_shape, &pieces),
        Space::Stacked => solid::picture("edition-art", board_shape, &pieces),
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct GamePictureProps {
    pub record: Rc<Record>,
}

pub(super) fn painted_pieces(record: &Record) -> Vec<PaintedPiece> {
    let tables = record.game().tables();
    let painted =
        |turn: &Turn| (tables.points(turn.placement).collect(), record.participants.paint(turn.colour));
    record.game().pieces().iter().map(painted).collect()
}

/// A picture of a record's position, with as much detail as the board has in play.
#[function_component]
pub(crate) fn GamePicture(GamePictureProps { record }: &GamePictureProps) -> Html {
    let board_shape = record.game().tables().kit.board_shape;
    match board_shape.space() {
        Space::Flat => flat::picture("game-picture", board_shape, &painted_pieces(record)),
        Space::Stacked => solid::picture("game-picture", board_shape, &painted_pieces(record)),
    }
}

/// A small, plain picture of a record's position, for lists of games.
#[function_component]
pub(crate) fn Thumbnail(GamePictureProps { record }: &GamePictureProps) -> Html {
    let board_shape = record.game().tables().kit.board_shape;
    match board_shape.space() {
        Space::Flat => flat::thumbnail("thumbnail", board_shape, &painted_pieces(record)),
        Space::Stacked => solid::picture("thumbnail", board_shape, &painted_pieces(record)),
    }
}
