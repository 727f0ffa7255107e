//! Tests of play around the table, and of looking at another colour's hand.

use super::{board_of, second_round};
use crate::game::Level;
use crate::geometry::Edge;
use crate::input::{Action, GameBoard, PointerTarget, Preparation, Twist};
use crate::rules::Colour;
use crate::rules::tests::{played, setup};
use crate::session::Command;

const YELLOW: Colour = Colour::ALL[1];

fn around() -> GameBoard {
    let mut board = second_round();
    board.act(Command::SetAroundTable(true));
    board
}

fn play(board: &mut GameBoard) {
    board.act(Action::Take(board.situation.fitting[0]));
    board.act(Action::NextSpot(1));
    assert!(board.act(Action::Confirm));
}

#[test]
fn no_place_moves_from_the_first_turn_to_the_last() {
    let mut board = around();
    let layout = board.play_view().unwrap().layout;
    while let Some(colour) = board.record().to_move() {
        assert_eq!(board.surface.seat, board.record().participants.players[colour.index()].edge);
        play(&mut board);
        assert_eq!(board.play_view().unwrap().layout, layout);
    }
}

#[test]
fn a_waiting_player_turns_a_piece_without_disturbing_anyone_and_then_has_it_in_hand() {
    let mut board = around();
    let piece = board.piece("L4");
    let finger = board.finger(1, board.at("j10"));
    board.act(Action::Press(finger, PointerTarget::Hand(board.piece("I1"))));
    board.act(Action::Prepare(YELLOW, Preparation::Pick(piece)));
    board.act(Action::Release(finger));
    board.tap_cell("c19", 0.0);
    let picked = board.prepared[1].unwrap();
    board.act(Action::Prepare(YELLOW, Preparation::Twist(Twist::Turn(1))));
    board.act(Action::Prepare(YELLOW, Preparation::Pick(piece)));
    assert_eq!(board.proposed(), "c19");
    assert!(board.act(Action::Confirm));
    assert_eq!(board.held().map(|held| held.orientation), Some(board.tables().turned(picked, 1)));
}

#[test]
fn a_player_can_move_to_another_edge_and_one_who_takes_over_gets_a_free_one() {
    let mut board = around();
    board.act(Command::SetComputerLevel(1, Some(Level::TOP)));
    assert!(board.act(Command::SetSeatEdge(0, Edge::Left)));
    assert_eq!(board.surface.seat, Edge::Left);
    board.act(Command::SetComputerLevel(1, None));
    assert_eq!(board.play_view().unwrap().layout.seat(YELLOW).edge, Edge::Bottom);
}

#[test]
fn a_player_who_takes_anothers_edge_swaps_with_them() {
    let mut board = around();
    board.act(Command::SetSeatEdge(2, Edge::Bottom));
    let edges: Vec<_> = board.record().participants.players.iter().map(|player| player.edge).collect();
    assert_eq!(edges, [Edge::Top, Edge::Left, Edge::Bottom, Edge::Right]);
}

#[test]
fn a_look_at_another_hand_keeps_the_proposal_and_ends_with_the_turn() {
    let mut board = second_round();
    board.act(Action::Take(board.piece("I1")));
    board.act(Action::Peek(Some(YELLOW)));
    assert_eq!((board.peeked, board.proposed().as_str()), (Some(YELLOW), "c19"));
    board.act(Action::Peek(Some(Colour::FIRST)));
    assert_eq!(board.peeked, None);
    board.act(Action::Peek(Some(YELLOW)));
    board.act(Action::Confirm);
    assert_eq!(board.peeked, None);
}

#[test]
fn the_fresh_moves_are_those_since_the_acting_colours_own() {
    let moves = ["a20,b20", "t20", "t1", "a1", "c19"];
    let fresh = |count| board_of(played(setup("Blokus"), &moves[..count])).record().recent_move_count();
    assert_eq!([0, 1, 2, 3, 4, 5].map(fresh), [0, 1, 2, 3, 3, 3]);
    let mut waiting = board_of(played(setup("Blokus"), &moves[..2]));
    for player in 1..4 {
        waiting.act(Command::SetComputerLevel(player, Some(Level::TOP)));
    }
    assert_eq!(waiting.record().recent_move_count(), 1);
}

#[test]
fn only_the_other_colours_get_rows_and_nothing_shifts_between_turns() {
    let mut board = second_round();
    let layout = board.play_view().unwrap().layout;
    for on_turn in Colour::ALL {
        let view = board.play_view().unwrap();
        let others: Vec<_> = Colour::ALL.into_iter().filter(|&colour| colour != on_turn).collect();
        assert_eq!((view.listed_colours(), &view.layout), (others, &layout));
        play(&mut board);
    }
}

#[test]
fn the_rows_stay_as_they_are_while_computers_take_their_turns() {
    let mut board = second_round();
    for player in 1..4 {
        board.act(Command::SetComputerLevel(player, Some(Level::TOP)));
    }
    play(&mut board);
    assert_eq!(board.record().to_move(), Some(YELLOW));
    assert_eq!(board.play_view().unwrap().listed_colours(), Colour::ALL[1..]);
}
