//! Tests of the end-of-game animation.

use super::{TABLET, board_of, second_round, window};
use crate::input::{Action, EndingStep, PlayWindow};
use crate::rules::Scoring;
use crate::rules::tests::{all_setups, random_game};
use crate::session::Command;

#[test]
fn the_count_goes_up_and_comes_to_the_points_of_the_last_move() {
    for (setup, seed) in all_setups().zip(0..) {
        let game = random_game(setup, seed, usize::MAX);
        let (last, before) = game.turns().split_last().unwrap();
        let mut board = board_of(game.with_turns(before));
        board.lay(last.placement);
        board.act(Action::Confirm);
        assert!(!board.play_view().unwrap().shows_result);
        let side = &setup.sides()[0];
        let mut counts = Vec::new();
        while let Some(step) = board.ending.filter(|ending| ending.is_under_way()) {
            if matches!(step, EndingStep::Counting(_)) {
                counts.push(step.doubled_points(board.record(), side));
            }
            board.act(Action::AdvanceEnding);
        }
        let bonus = setup.seating.doubled_score(side, &|colour| {
            let score = game.position().score(colour);
            if setup.scoring_in_force() == Scoring::Simple {
                0
            } else {
                score.all_placed_bonus + score.smallest_last_bonus
            }
        });
        assert!(counts.is_sorted() && counts[0] <= 0, "{setup:?}");
        assert_eq!(counts.last().unwrap() + bonus, board.record().doubled_points(side), "{setup:?}");
        assert!(board.play_view().unwrap().shows_result);
    }
}

#[test]
fn reduced_motion_goes_straight_to_the_winner_and_undo_leaves_the_ending() {
    let mut board = second_round();
    board.resize(PlayWindow { reduces_motion: true, ..window(TABLET) });
    board.act(Command::EndEarly);
    assert_eq!(board.ending, Some(EndingStep::Celebrating));
    board.act(Command::Undo);
    board.act(Action::SkipEnding);
    assert_eq!(board.ending, None);
}
