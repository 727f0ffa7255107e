//! Proves a sample of the shipped puzzles, and tests the themes' predicates and the simulated players.

use fastrand::Rng;

use super::*;
use crate::rules::{Colour, Game, Move, PieceSet, Setup, Variant};
use crate::session::goal::Goal;
use crate::session::puzzles::tests::shipped;

/// A Duo position in which the first colour is to move. Each colour has its pieces on the board, with spaces between
/// them, and the names of those in its hand.
fn duo(pieces: [&str; 2], hands: [&str; 2]) -> Game {
    let of_colour = |(colour, pieces): (Colour, &str)| {
        pieces.split_whitespace().map(|cells| (colour, cells.parse().unwrap())).collect::<Vec<_>>()
    };
    let presets: Vec<_> = Colour::ALL.into_iter().zip(pieces).flat_map(of_colour).collect();
    let game = Game::with_presets(Setup::new(Variant::duo()), &presets).unwrap();
    let tables = game.tables();
    let hand = |names: &&str| tables.pieces().filter(|&piece| names.contains(tables.name(piece))).collect();
    game.with_hands(|colour| hands.get(colour.index()).map_or(PieceSet::EMPTY, hand))
}

/// The themes of a position in which `line` is played, and only its first move is right.
fn themes_of(start: &Game, goal: Goal, line: &[&str]) -> Vec<Theme> {
    let mut game = start.clone();
    for cells in line {
        game.play(&cells.parse().unwrap()).unwrap();
    }
    let solver = crate::session::solver::Solver::new(goal, start);
    let solutions = vec![game.turns()[0].placement];
    themes::themes(&Proof { start: start.clone(), goal, solutions, line: game, solver })
}

const WIN: Goal = Goal::Win { lead: 1 };

#[test]
fn a_seeded_sample_of_the_puzzles_is_proved() {
    let mut puzzles: Vec<_> = shipped().iter().collect();
    Rng::with_seed(1).shuffle(&mut puzzles);
    for &puzzle in &puzzles[..100] {
        verify(puzzle).unwrap();
    }
}

#[test]
fn a_goal_that_cannot_be_met_or_that_most_moves_meet_is_no_puzzle() {
    let start = duo(["a1", ""], ["I2 I3", ""]);
    let cover = |star| Goal::from_text(&format!("cover:1:{star}"), &start.tables().board).unwrap();
    let solutions = |star| Proof::search(&start, cover(star), 100).map(|proof| proof.solutions.len());
    assert_eq!(["d2", "e2", "c2"].map(solutions), [Some(1), None, None]);
    assert!(Proof::search(&start, cover("d2"), 2).is_none());
}

#[test]
fn slipping_through_needs_one_opponent_on_both_sides_of_the_corner() {
    let slips =
        |wall| themes_of(&duo(["a1", wall], ["I2", ""]), WIN, &["b2,c2"]).contains(&Theme::SlipThrough);
    assert_eq!(["a2 b1,c1", "a2", "h8"].map(slips), [true, false, false]);
}

#[test]
fn a_block_takes_the_last_place_of_a_piece() {
    // The opponent's only corner is b2.
    let start = duo(["c3", "a1"], ["I2", "I3"]);
    assert!(themes_of(&start, WIN, &["b2,b1"]).contains(&Theme::Block));
    assert!(!themes_of(&start, WIN, &["d4,e4"]).contains(&Theme::Block));
}

#[test]
fn order_matters_if_the_second_move_could_have_been_first() {
    let start = duo(["g7", ""], ["I2 I3", ""]);
    assert!(themes_of(&start, WIN, &["h8,i8,j8", "f6,e6"]).contains(&Theme::Order));
    assert!(!themes_of(&start, WIN, &["h8,i8,j8", "k9,l9"]).contains(&Theme::Order));
}

#[test]
fn a_quiet_move_passes_over_a_larger_piece() {
    let start = duo(["g7", ""], ["I2 I3", ""]);
    assert!(themes_of(&start, WIN, &["f6,e6", "h8,i8,j8"]).contains(&Theme::QuietMove));
    assert!(!themes_of(&start, WIN, &["h8,i8,j8", "f6,e6"]).contains(&Theme::QuietMove));
}

#[test]
fn a_puzzle_about_keeping_a_corner_leaves_most_moves_without_a_next_one() {
    assert!(!themes_of(&duo(["g7", ""], ["I2 I3", ""]), WIN, &["f6,e6"]).contains(&Theme::KeepCorner));
    let puzzles = shipped();
    let with_theme = puzzles.iter().filter(|puzzle| puzzle.has_theme(Theme::KeepCorner));
    for puzzle in with_theme.filter(|puzzle| puzzle.start().unwrap().tables().kit.colours == 2).take(20) {
        let start = puzzle.start().unwrap();
        let after = |game: &Game, cells: &Move| {
            let mut game = game.clone();
            game.play(cells).unwrap();
            game
        };
        let is_stuck = |game: &Game| !game.position().can_place(start.setup().first);
        let can_be_stopped = |cells: &&Move| {
            let game = after(&start, cells);
            let replies = if game.to_move() == start.to_move() { Vec::new() } else { game.legal_moves() };
            is_stuck(&game) || replies.iter().any(|reply| is_stuck(&after(&game, reply)))
        };
        let moves = start.legal_moves();
        assert!(2 * moves.iter().filter(can_be_stopped).count() > moves.len(), "{}", puzzle.number);
    }
}

#[test]
fn a_bonus_is_the_goal_or_is_earned_with_a_whole_hand() {
    let start = duo(["g7,g6", ""], ["I1 I3", ""]);
    let line = ["h8,i8,j8", "k9"];
    assert_eq!(themes_of(&start, Goal::Bonus, &line), [Theme::Bonus]);
    assert_eq!(themes_of(&start, Goal::PlaceAll, &line), []);
    for (number, has_bonus) in [(6, true), (4, false)] {
        let proof = prove(shipped().numbered(number).unwrap()).unwrap();
        let has_emptied = |colour| proof.line.position().pieces_left(colour).next().is_none();
        let mut own =
            proof.line.turns().iter().filter(|turn| {
                proof.line.placer(turn.colour) == proof.start.placer(proof.start.setup().first)
            });
        assert_eq!(own.any(|turn| has_emptied(turn.colour)), has_bonus);
        assert_eq!(themes::themes(&proof).contains(&Theme::Bonus), has_bonus);
    }
}

#[test]
fn a_simple_puzzle_has_one_colour_and_few_pieces() {
    assert!(themes::is_simple(&duo(["g7", ""], ["I2 I3 V3 L4", ""])));
    assert!(!themes::is_simple(&duo(["g7", ""], ["I2 I3 V3 L4 T4", ""])));
    for puzzle in shipped().iter().take(72).filter(|puzzle| puzzle.is_simple) {
        assert_eq!(puzzle.start().unwrap().tables().kit.colours, 2);
    }
}

#[test]
fn a_beginner_solves_a_hundred_puzzles() {
    let mut easy: Vec<_> = shipped().iter().filter(|puzzle| puzzle.grade() == Grade::Easy).collect();
    easy.sort_by_key(|puzzle| puzzle.rating);
    let solved = easy.into_iter().filter(|&puzzle| suits_beginner(prove(puzzle).unwrap()));
    assert_eq!(solved.take(100).count(), 100);
}

#[test]
fn a_stronger_level_solves_a_hard_puzzle_more_often() {
    let mut solved = [0, 0];
    for puzzle in shipped().iter().skip(72).filter(|puzzle| puzzle.grade() == Grade::Hard).take(12) {
        let mut trial = Trial::new(prove(puzzle).unwrap(), 1);
        for (solved, level) in solved.iter_mut().zip([Level::LOWEST, Level::QUICK]) {
            *solved += usize::from(trial.attempt(level));
        }
    }
    assert!(solved[0] <= 3 && solved[1] >= 9, "{solved:?}");
}

#[test]
fn learners_of_two_strengths_settle_near_three_in_four() {
    for level in ["1.5", "2.5"] {
        let result = settling::follow_next(
            &shipped(),
            level.parse().unwrap(),
            6,
            1,
            &indicatif::ProgressBar::hidden(),
        )
        .unwrap();
        assert!((65.0..=85.0).contains(&result.percent_solved[3]), "{level}: {:?}", result.percent_solved);
    }
}

#[test]
fn the_command_prints_new_lines_that_can_be_proved() {
    let mut out = Vec::new();
    run(Arguments { each: 1, seed: 3, task: None }, &mut out).unwrap();
    let found = PuzzleSet::parse(String::from_utf8(out).unwrap()).unwrap();
    assert_eq!(Grade::ALL.map(|grade| found.iter().filter(|puzzle| puzzle.grade() == grade).count()), [1; 3]);
    assert!(found.iter().all(|puzzle| verify(puzzle).is_ok()));
}
