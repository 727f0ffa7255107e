//! Tests of the review's reasons in example positions.

mod recount;

use super::{Cause, Explanation, explain};
use crate::rules::tests::{played, setup};
use crate::rules::{CellSet, Game, Turn};

/// The reason why the first move is worse than the second, given the expected line after the first.
fn reason(game: &Game, [worse, better]: [&str; 2], line: &[&str]) -> Option<Explanation> {
    let placement = |cells: &&str| game.tables().placement(&cells.parse().unwrap()).unwrap();
    let played = Turn { colour: game.to_move().unwrap(), placement: placement(&worse) };
    explain(game, played, placement(&better), &Vec::from_iter(line.iter().map(placement)))
}

fn names(game: &Game, cells: CellSet) -> String {
    Vec::from_iter(game.tables().board.points(cells).map(|cell| cell.to_string())).join(",")
}

#[test]
fn an_open_corner_is_shown_with_the_reply_that_uses_it() {
    let opening = ["f9,e10,f10,g10,f11", "j5,i6,j6,k6,j7", "g7,g8,h8,i8,j8", "g5,h5,e6,f6,g6"];
    let game = played(setup("Blokus Duo"), &opening);
    let moves = ["m7,l8,m8,k9,l9", "d6,c7,d7,e7,e8"];
    let Explanation { cause, evidence } = reason(&game, moves, &["d7,d8,e8,f8,d9"]).unwrap();
    let reply = evidence.reply.unwrap();
    assert_eq!((cause, names(&game, reply.anchors).as_str()), (Cause::OpenCorner, "d7"));
    assert_eq!((reply.turn.colour.number(), evidence.colour.number()), (2, 2));

    // A reply is never made up, nor taken from a line that is not legal.
    for line in [&[][..], &["a1"]] {
        assert!(reason(&game, moves, line).is_none_or(|explanation| explanation.evidence.reply.is_none()));
    }
}

#[test]
fn mirrored_moves_have_no_reason() {
    let game = played(setup("Blokus Duo"), &["e10", "j5"]);
    assert_eq!(reason(&game, ["f9,g9,h9", "f7,f8,f9"], &[]), None);
}

#[test]
fn the_size_of_a_shared_piece_is_no_reason() {
    let opening = ["a20", "t20", "t1", "a1", "b19,c19", "s19,r19", "s2,r2"];
    let cause = |name| Some(reason(&played(setup(name), &opening), ["b2,c2", "b2,c2,d2,e2,f2"], &[])?.cause);
    assert_eq!([cause("Blokus"), cause("Blokus Three-Player")], [Some(Cause::SmallPiece), None]);
}

#[test]
fn in_3d_the_cubes_that_a_reply_covers_are_shown() {
    let game = played(setup("Blokus 3D Tower Two-Player"), &["b2.1,c2.1,d2.1,d3.1", "c1.1,c1.2,b2.2,c2.2"]);
    let moves = ["d2.2,c1.3,c2.3,d2.3", "b1.1,b1.2,b1.3,b1.4"];
    let Explanation { cause, evidence } = reason(&game, moves, &["b2.3,c1.4,b2.4,c2.4"]).unwrap();
    assert_eq!((cause, names(&game, evidence.cells).as_str()), (Cause::ReplyCovers, "c1.3,c2.3"));
}
