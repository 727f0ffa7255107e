//! Tests that the points which players see rank the sides as the scores of the rules do.

use fastrand::Rng;

use super::record_of;
use crate::formats::save::read_summary;
use crate::game::{Record, TimeControl};
use crate::rules::tests::{all_setups, random_game, random_turn};
use crate::rules::{Colour, Game, Scoring, Seating, Setup, Side, Space};

/// Adds up a side's points from the pieces on the board, without the rules' own score.
fn recount(record: &Record, side: &Side) -> i32 {
    let game = record.game();
    let (setup, tables) = (game.setup(), game.tables());
    let of_colour = |&colour: &Colour| {
        let own = game.pieces().iter().filter(|turn| turn.colour == colour);
        let sizes: Vec<i32> = own.map(|turn| tables.points(turn.placement).count() as i32).collect();
        let left = tables.kit.shapes.len() * usize::from(tables.kit.copies) - sizes.len();
        if tables.space() == Space::Stacked {
            return game.position().seen_from_above(colour).len() as i32 - left as i32;
        }
        let is_standard = setup.scoring == Scoring::Standard && setup.seating != Seating::Solitaire;
        let bonus = if sizes.last() == Some(&1) { 20 } else { 15 };
        sizes.iter().sum::<i32>() + if left == 0 && tables.kit.bonus && is_standard { bonus } else { 0 }
    };
    let sum: i32 = side.colours.iter().map(of_colour).sum();
    let is_mean = setup.seating == Seating::OneTakesTwo && side.colours.len() == 2;
    let head_starts =
        side.players.iter().map(|&seat| i32::from(record.participants.players[seat].head_start));
    2 * head_starts.sum::<i32>() + if is_mean { sum } else { 2 * sum }
}

/// Checks the points of a position against a recount, and their order against the places of the rules.
fn check_position(record: &Record) {
    let setup = record.game().setup();
    let standings = record.standings();
    for standing in &standings {
        let points = record.doubled_points(&standing.side);
        assert_eq!(
            [recount(record, &standing.side), setup.doubled_points(standing)],
            [points; 2],
            "{setup:?}"
        );
        let ahead = standings.iter().filter(|other| record.doubled_points(&other.side) > points);
        assert_eq!(standing.place, 1 + ahead.count(), "{setup:?}");
    }
}

/// Checks that the result in a save has the same places and points as the finished game.
fn check_save(record: &Record, text: &str) {
    let summary = read_summary(text).unwrap();
    let stored = &summary.result().unwrap().standings;
    assert_eq!(*stored, record.standings());
    for standing in stored {
        assert_eq!(summary.setup.doubled_points(standing), record.doubled_points(&standing.side));
    }
}

/// A set-up position in which the colours have placed different numbers of pieces.
fn with_unequal_hands(setup: Setup, seed: u64) -> Game {
    let game = random_game(setup, seed, 9);
    let is_flat = game.tables().space() == Space::Flat;
    let kept = game.moves().filter(|&(colour, _)| !is_flat || colour != Colour::FIRST);
    Game::with_presets(setup, &Vec::from_iter(kept)).unwrap()
}

#[test]
fn points_count_up_and_rank_the_sides_as_the_stored_outcome_does() {
    let setups = all_setups()
        .flat_map(|setup| [Scoring::Standard, Scoring::Simple].map(|scoring| Setup { scoring, ..setup }));
    let mut timeouts = 0;
    for (setup, seed) in setups.flat_map(|setup| [setup; 2]).zip(0..) {
        let mut random = Rng::with_seed(seed);
        let mut record =
            record_of(if seed % 2 == 0 { Game::new(setup) } else { with_unequal_hands(setup, seed) });
        record.participants.timing = Some(TimeControl { seconds: 60, increment: Some(0) });
        for player in &mut record.participants.players {
            player.head_start = random.choice([0, 0, 1, 7, 89]).unwrap();
        }
        let points =
            |record: &Record| Vec::from_iter(setup.sides().iter().map(|side| record.doubled_points(side)));
        while !record.is_over() {
            let before = points(&record);
            match random.u8(..100) {
                0 => timeouts += record.time_out().len(),
                1 if seed % 5 == 0 => assert!(record.end_early()),
                _ => {
                    record.play(record.plain_play(random_turn(record.game(), &mut random).unwrap())).unwrap();
                }
            }
            check_position(&record);
            let has_risen = before.iter().zip(points(&record)).all(|(&before, after)| before <= after);
            assert!(has_risen || record.game().tables().space() == Space::Stacked, "{setup:?}");
        }
        check_save(&record, &record.to_text());
    }
    assert!(timeouts > 20);
}

#[test]
fn a_bonus_is_in_the_points_only_under_the_standard_score() {
    let games = [
        (include_str!("../../../tests/fixtures/games/all-placed.json"), 15),
        (include_str!("../../../tests/fixtures/games/smallest-last.json"), 20),
    ];
    for (text, bonus) in games {
        let record = Record::from_text(text).unwrap();
        let best = [Scoring::Standard, Scoring::Simple].map(|scoring| {
            let record = record.with_setup(Setup { scoring, ..*record.game().setup() }).unwrap();
            check_position(&record);
            record.doubled_points(&record.standings()[0].side) / 2
        });
        assert_eq!(best[0] - best[1], bonus);
    }
}

#[test]
fn a_result_that_was_stored_without_its_moves_has_its_points() {
    let summary = read_summary(include_str!("../../../tests/fixtures/result-v1.json")).unwrap();
    let standings = &summary.result().unwrap().standings;
    // The scores are −12 and −19.
    assert_eq!(Vec::from_iter(standings.iter().map(|it| summary.setup.doubled_points(it) / 2)), [77, 70]);
}
