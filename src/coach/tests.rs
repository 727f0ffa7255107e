use super::*;
use crate::rules::tests::{played, setup};

fn at(game: &Game, cells: &str) -> Placement {
    game.tables().placement(&cells.parse().unwrap()).unwrap()
}

fn mistake(game: &Game, tried: &str, better: &str) -> Option<Mistake> {
    let colour = game.to_move().unwrap();
    [tried, better].iter().for_each(|cells| game.position().check(colour, at(game, cells)).unwrap());
    advise(game, colour, at(game, tried), at(game, better)).map(|advice| advice.mistake)
}

fn duo() -> Game {
    played(setup("Blokus Duo"), &["e10,f9,e9,f8,g8", "j5,i5,i6"])
}

#[test]
fn each_mistake_is_named_only_where_it_is_made() {
    let game = played(setup("Blokus"), &["a20,a19,b19", "t20", "t1", "a1"]);
    assert_eq!(mistake(&game, "c18", "c18,d18,e18"), Some(Mistake::SmallPiece));
    assert_eq!(mistake(&game, "c20,d20,e20,f20,g20", "c18,d18,d17,e17,e16"), Some(Mistake::Aimless));
    assert_eq!(mistake(&game, "c18,d18,d17,e17,e16", "c20,d20,e20,f20,g20"), None);
    // It is at the centre already, so only the corners differ.
    assert_eq!(mistake(&duo(), "d11,d12,c11,c12", "h7,i7,j7,j6"), Some(Mistake::Blockable));
}

#[test]
fn in_3d_it_is_what_shows_from_above_that_counts() {
    let game = played(setup("Blokus 3D Tower Two-Player"), &["b2.1,b3.1,b3.2", "c2.1,c3.1"]);
    assert_eq!(mistake(&game, "b3.3,b3.4", "c2.2,c3.2"), Some(Mistake::Aimless));
    let covering = Turn { colour: Colour::FIRST, placement: at(&game, "c2.2,c3.2") };
    assert_eq!(virtue(&game, covering), Some(Virtue::Purposeful));
}

#[test]
fn edge_to_edge_gets_the_nearest_legal_place() {
    let game = played(setup("Blokus"), &["a20,a19,b19", "t20", "t1", "a1"]);
    let advice = corner_to_corner(game.position(), Colour::FIRST, at(&game, "b18,c18,d18")).unwrap();
    assert_eq!(advice.better, at(&game, "c18,d18,e18"));
}

#[test]
fn a_hint_has_a_reason_that_holds() {
    let game = duo();
    let reason = |cells| virtue(&game, Turn { colour: Colour::FIRST, placement: at(&game, cells) });
    assert_eq!(reason("h7,i7,j7,j6"), Some(Virtue::Blocks));
    assert_eq!(reason("d11,d12,d13,c11,c12"), Some(Virtue::Big));
    assert_eq!(reason("d11,d12"), Some(Virtue::Opens));
}
