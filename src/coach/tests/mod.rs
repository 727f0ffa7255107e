//! Tests of the coach's advice and hint reasons in example positions.

mod recount;

use super::*;
use crate::rules::Turn;
use crate::rules::tests::{played, setup};

/// Parses a list of cells as a placement.
fn placement_at(game: &Game, cells: &str) -> Placement {
    game.tables().placement(&cells.parse().unwrap()).unwrap()
}

/// The mistake that the coach finds in `tried` compared with `better`. Both moves must be legal.
fn mistake(game: &Game, tried: &str, better: &str) -> Option<Mistake> {
    let colour = game.to_move().unwrap();
    for cells in [tried, better] {
        game.position().check(colour, placement_at(game, cells)).unwrap();
    }
    advise(game, colour, placement_at(game, tried), placement_at(game, better)).map(|advice| advice.mistake)
}

/// A Duo game after one move each, in which the first colour has reached the centre.
fn duo() -> Game {
    played(setup("Blokus Duo"), &["e10,f9,e9,f8,g8", "j5,i5,i6"])
}

#[test]
fn each_mistake_is_named_only_where_it_is_made() {
    let game = played(setup("Blokus"), &["a20,a19,b19", "t20", "t1", "a1"]);
    assert_eq!(mistake(&game, "c18", "c18,d18,e18"), Some(Mistake::SmallPiece));
    assert_eq!(mistake(&game, "c20,d20,e20,f20,g20", "c18,d18,d17,e17,e16"), Some(Mistake::FarFromCentre));
    assert_eq!(mistake(&game, "c18,d18,d17,e17,e16", "c20,d20,e20,f20,g20"), None);
    // The colour is at the centre already, so only the corners differ.
    assert_eq!(mistake(&duo(), "d11,d12,c11,c12", "h7,i7,j7,j6"), Some(Mistake::ClosesFewCorners));
}

#[test]
fn in_3d_it_is_what_shows_from_above_that_counts() {
    let game = played(setup("Blokus 3D Tower Two-Player"), &["b2.1,b3.1,b3.2", "c2.1,c3.1"]);
    assert_eq!(mistake(&game, "b3.3,b3.4", "c2.2,c3.2"), Some(Mistake::ShowsLittle));
    let covering = Turn { colour: Colour::FIRST, placement: placement_at(&game, "c2.2,c3.2") };
    assert_eq!(hint_reason(&game, covering), Some(HintReason::Covers));
}

#[test]
fn edge_to_edge_gets_the_nearest_legal_place() {
    let game = played(setup("Blokus"), &["a20,a19,b19", "t20", "t1", "a1"]);
    let advice =
        correct_edge_contact(game.position(), Colour::FIRST, placement_at(&game, "b18,c18,d18")).unwrap();
    assert_eq!(advice.better, placement_at(&game, "c18,d18,e18"));
}

#[test]
fn a_hint_has_a_reason_that_holds() {
    let game = duo();
    let reason =
        |cells| hint_reason(&game, Turn { colour: Colour::FIRST, placement: placement_at(&game, cells) });
    assert_eq!(reason("h7,i7,j7,j6"), Some(HintReason::ClosesCorners));
    assert_eq!(reason("d11,d12,d13,c11,c12"), Some(HintReason::Big));
    assert_eq!(reason("d11,d12"), Some(HintReason::OpensCorners));
}

#[test]
fn a_piece_that_shows_fully_is_never_told_to_show_more() {
    let game = played(setup("Blokus 3D Tower Two-Player"), &["b1.1,c1.1,d1.1,e1.1", "a1.1,a2.1,b2.1,c2.1"]);
    let tried = placement_at(&game, "d2.1,e2.1,c3.1,d3.1");
    let others = game.position().legal_placements(Colour::FIRST).into_iter();
    let said: Vec<Mistake> =
        others.filter_map(|better| Some(advise(&game, Colour::FIRST, tried, better)?.mistake)).collect();
    assert!(said.contains(&Mistake::CoversLittle) && !said.contains(&Mistake::ShowsLittle));
}

#[test]
fn the_marked_corners_are_those_that_the_advice_is_about() {
    let game = duo();
    let advice = advise(
        &game,
        Colour::FIRST,
        placement_at(&game, "d11,d12,c11,c12"),
        placement_at(&game, "h7,i7,j7,j6"),
    )
    .unwrap();
    let marked = game.tables().board.points(advice.highlighted_corners(&game, Colour::FIRST));
    assert_eq!(Vec::from_iter(marked.map(|cell| cell.to_string())), ["h7", "j7"]);
}

#[test]
fn a_move_is_obvious_if_no_rule_of_thumb_prefers_another() {
    let turn = |game: &Game, cells| Turn { colour: Colour::FIRST, placement: placement_at(game, cells) };
    let game = duo();
    let obvious = obvious_move(&game, turn(&game, "d11,d12")).unwrap();
    assert_eq!(game.tables().cells(obvious).count(), 5);
    assert_eq!(obvious_move(&game, Turn { colour: Colour::FIRST, placement: obvious }), None);

    let empty = game.after(0);
    assert_eq!(obvious_move(&empty, turn(&empty, "e10")), None);
}
