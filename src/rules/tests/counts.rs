//! The sizes of each edition, as counted independently of this code.

use super::setup;
use crate::rules::{Colour, Game, Setup, Variant};

/// Cells, cells in a hand, placements, and first moves with `free_start` off and on.
fn expected(name: &str) -> [usize; 5] {
    match name {
        "Blokus" | "Blokus Two-Player" | "Blokus Three-Player" => [400, 89, 30_433, 58, 232],
        "Blokus Duo" => [196, 89, 13_729, 414, 828],
        "Blokus Junior" => [196, 88, 7_217, 189, 378],
        "Blokus Junior Short" => [196, 44, 7_217, 189, 378],
        "Blokus Junior Three-Player" | "Blokus Junior Four-Player" => [196, 44, 7_217, 189, 756],
        "Blokus To Go" | "Blokus To Go Two-Player" | "Blokus To Go Three-Player" => [196, 44, 7_417, 29, 116],
        "Blokus Trigon" | "Blokus Trigon Two-Player" => [486, 110, 32_131, 2_478, 2_478],
        "Blokus Trigon Three-Player" => [384, 110, 24_859, 2_478, 2_478],
        _ => panic!("no counts for {name}"),
    }
}

#[test]
fn cells_placements_and_first_moves() {
    for variant in Variant::all() {
        let tables = variant.kit.tables();
        let game = |free_start| Game::new(Setup { free_start, ..Setup::new(variant) });
        let orientations = tables.pieces().flat_map(|piece| tables.orientations(piece));
        let counted = [
            tables.board.cells.len(),
            game(true).position().score(Colour::FIRST).cells_left as usize,
            orientations.map(|orientation| tables.form(orientation).origins.len()).sum(),
            game(false).legal_moves().len(),
            game(true).legal_moves().len(),
        ];
        assert_eq!(counted, expected(variant.name), "{}", variant.name);
    }
}

#[test]
fn every_shape_is_different() {
    for (name, expected) in [("Blokus", 91), ("Blokus Trigon", 2 + 3 + 6 + 14 + 36 + 94)] {
        let tables = setup(name).variant.kit.tables();
        let orientations = tables.pieces().flat_map(|piece| tables.orientations(piece));
        let forms: Vec<_> = orientations.map(|orientation| &tables.form(orientation).points).collect();
        assert_eq!(forms.len(), expected);
        assert_eq!(forms.iter().collect::<std::collections::HashSet<_>>().len(), expected);
    }
}

#[test]
fn a_full_circle_or_two_flips_change_nothing() {
    for variant in Variant::all() {
        let tables = variant.kit.tables();
        for start in tables.pieces().flat_map(|piece| tables.orientations(piece)) {
            let circle = (0..tables.board.lattice.turns()).fold(start, |now, _| tables.turned(now, 1));
            assert_eq!(circle, start);
            assert_eq!(tables.turned(tables.turned(start, 1), -1), start);
            assert_eq!(tables.mirrored(tables.mirrored(start)), start);
        }
    }
}
