//! Tests each compliment against a recount from the cells of the moves.

use std::collections::{BTreeSet, HashSet};
use std::mem::discriminant;

use super::{record_of, varied_records};
use crate::game::{Compliment, Level, Record};
use crate::rules::tests::{all_setups, played, random_game, setup};
use crate::rules::{BoardShape, Colour, Lattice, Point};

/// Finished games of every kind: random ones, some with set-up positions or early ends, and two with all placed.
fn games() -> impl Iterator<Item = Record> {
    let fixtures = [
        include_str!("../../../tests/fixtures/games/all-placed.json"),
        include_str!("../../../tests/fixtures/games/smallest-last.json"),
    ];
    let whole = all_setups().zip(100..).map(|(setup, seed)| record_of(random_game(setup, seed, usize::MAX)));
    varied_records().chain(whole).chain(fixtures.map(|text| Record::from_text(text).unwrap()))
}

fn share_a_side(lattice: Lattice, one: Point, other: Point) -> bool {
    let (dx, dy, dz) = (other.x - one.x, other.y - one.y, other.z - one.z);
    let is_step = dx.abs() + dy.abs() + dz.abs() == 1;
    match lattice {
        Lattice::Triangles { .. } => is_step && (dy == 0 || (dy == 1) == lattice.points_down(one)),
        Lattice::Squares | Lattice::Cubes => is_step,
    }
}

/// Works out the true compliments from the list of pieces alone.
fn recount(record: &Record, seat: usize) -> BTreeSet<Compliment> {
    let game = record.game();
    let (seating, kit) = (game.setup().seating, game.setup().variant.kit);
    let lattice = kit.board_shape.lattice();
    let pieces: Vec<(Colour, Vec<Point>)> =
        game.as_moves(game.pieces()).map(|(colour, cells)| (colour, cells.points().to_vec())).collect();
    let of_seat = |seat| pieces.iter().filter(move |(colour, _)| seating.owner(*colour) == Some(seat));
    let of_colour =
        |wanted| pieces.iter().filter(move |(colour, _)| *colour == wanted).flat_map(|(_, cells)| cells);
    let own_cells = || of_seat(seat).flat_map(|(_, cells)| cells);
    let (own, others): (Vec<Colour>, Vec<Colour>) =
        Colour::ALL[..kit.colours].iter().partition(|&&colour| seating.owner(colour) == Some(seat));
    let count = of_seat(seat).count();
    let hands = own.len() * usize::from(kit.copies);
    let big = match lattice {
        Lattice::Squares => 5,
        Lattice::Triangles { .. } => 6,
        Lattice::Cubes => 4,
    };
    let big_shapes = kit.shapes.iter().filter(|shape| shape.points(lattice).len() == big).count();
    let moves = pieces[game.presets().len()..].iter().filter(|(colour, _)| own.contains(colour));
    let first_sizes: Vec<usize> = moves.take(3).map(|(_, cells)| cells.len()).collect();
    let players = game.setup().players();
    let (columns, rows) = kit.board_shape.columns_and_rows();
    let is_flat = lattice != Lattice::Cubes;
    let spans = |&colour: &Colour| {
        let (xs, ys): (BTreeSet<i16>, BTreeSet<i16>) = of_colour(colour).map(|cell| (cell.x, cell.y)).unzip();
        xs.is_superset(&[0, columns - 1].into()) || ys.is_superset(&[0, rows - 1].into())
    };
    let is_central = |&Point { x, y, .. }: &Point| match kit.board_shape {
        BoardShape::Square { side } => [x, y].iter().all(|at| (side / 2 - 1..=side / 2).contains(at)),
        BoardShape::Hexagon { side } => {
            (2 * side - 2..=2 * side).contains(&x) && (side - 1..=side).contains(&y)
        }
        BoardShape::Solid { .. } | BoardShape::Cuboid { .. } => false,
    };
    let touches = |&colour: &Colour| {
        of_colour(colour).any(|&other| own_cells().any(|&cell| share_a_side(lattice, cell, other)))
    };
    let is_top = |cube: &Point| pieces.iter().flat_map(|(_, cells)| cells).all(|other| other.z <= cube.z);
    let last_placer =
        game.turns().len().checked_sub(1).map(|last| game.after(last).placer(game.turns()[last].colour));
    let claims = [
        (Compliment::AllPlaced, count == hands * kit.shapes.len()),
        (
            Compliment::AllBiggest,
            of_seat(seat).filter(|(_, cells)| cells.len() == big).count() == hands * big_shapes,
        ),
        (
            Compliment::MostPieces,
            players > 1 && (0..players).filter(|&it| of_seat(it).count() >= count).eq([seat]),
        ),
        (Compliment::Crossed, is_flat && own.iter().any(spans)),
        (Compliment::Highest, !is_flat && own_cells().any(is_top)),
        (Compliment::LastPiece, players > 1 && last_placer == Some(seat)),
        (Compliment::BigStart, first_sizes == [big; 3]),
        (Compliment::MetEveryone, others.len() > 1 && others.iter().all(touches)),
        (Compliment::Middle, own_cells().any(is_central)),
        (Compliment::Pieces(count), count > 0),
        (Compliment::TookPart, count == 0),
    ];
    claims.into_iter().filter(|&(_, is_true)| is_true).map(|(compliment, _)| compliment).collect()
}

#[test]
fn everyone_gets_a_compliment_that_a_recount_confirms_and_repeats_one_only_for_want_of_another() {
    let mut kinds = HashSet::new();
    for record in games() {
        let told = record.compliments(&[]);
        assert_eq!(told.len(), record.participants.players.len());
        let times_told =
            |compliment| told.iter().filter(|it| discriminant(*it) == discriminant(&compliment)).count();
        for (seat, &compliment) in told.iter().enumerate() {
            let truths = recount(&record, seat);
            assert_eq!(
                record.true_compliments(seat),
                Vec::from_iter(truths.clone()),
                "{:?}",
                record.game().setup()
            );
            assert!(truths.contains(&compliment));
            if times_told(compliment) > 1 && compliment != Compliment::AllPlaced {
                assert!(truths.iter().all(|&other| times_told(other) > 0), "{told:?} {truths:?}");
            }
            kinds.insert(discriminant(&compliment));
        }
    }
    assert_eq!(kinds.len(), 11, "each kind but the personal best is told in some game");
}

#[test]
fn a_person_chooses_before_a_computer_and_a_personal_best_is_always_told() {
    let mut record = record_of(played(setup("Blokus Duo"), &["e10,f10,g10,g9,g8", "j5,i5,h5,h6,h7"]));
    assert_eq!(record.compliments(&[]), [Compliment::Middle, Compliment::LastPiece]);
    record.participants.players[0].set_level(Level::new(1));
    assert_eq!(record.compliments(&[1]), [Compliment::Middle, Compliment::PersonalBest]);
    assert_eq!(record.compliments(&[0, 1]), [Compliment::PersonalBest; 2]);

    let mut record = record_of(played(setup("Blokus"), &["a20", "t20", "t1", "a1"]));
    record.participants.players[0].set_level(Level::new(1));
    assert_eq!(record.compliments(&[])[3], Compliment::LastPiece);
}
