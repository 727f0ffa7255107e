//! Decides whether a change to the board is the arrival of one piece, which is the only change that is animated.

use crate::game::Record;
use crate::rules::Turn;

/// How long a computer's piece takes from its hand to the board.
pub(crate) const FLIGHT_MS: u32 = 360;

/// The piece that has just been placed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Arrival {
    /// The move's number, from 1.
    pub number: usize,
    pub turn: Turn,
    /// Whether the piece flies in from its hand, as a computer's does. A person has carried theirs to its place.
    pub flies: bool,
}

impl Arrival {
    /// The arrival that leads from one record to the other, if they differ by exactly one new move.
    pub fn between(before: &Record, after: &Record) -> Option<Self> {
        let (&turn, earlier) = after.game().turns().split_last()?;
        (before.id == after.id && before.game().turns() == earlier).then(|| Self {
            number: earlier.len() + 1,
            turn,
            flies: after.last_move_was_computers(),
        })
    }

    /// Whether the piece is still the last one on the board.
    pub fn is_latest(self, record: &Record) -> bool {
        let turns = record.game().turns();
        turns.len() == self.number && turns.last() == Some(&self.turn)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Author, Level, Play};
    use crate::rules::tests::random_game;
    use crate::rules::{Edition, Setup};

    fn after(moves: usize, seed: u64) -> Record {
        Record::with_guests(random_game(Setup::new(Edition::Original.usual_variant()), seed, moves))
    }

    #[test]
    fn only_one_new_move_of_the_same_game_arrives() {
        let arrival = Arrival::between(&after(4, 1), &after(5, 1)).unwrap();
        assert_eq!(arrival, Arrival { number: 5, turn: after(5, 1).game().turns()[4], flies: false });
        for (moves, seed) in [(0, 1), (3, 1), (4, 1), (6, 1), (5, 2)] {
            assert_eq!(Arrival::between(&after(4, 1), &after(moves, seed)), None);
            assert!(!arrival.is_latest(&after(moves, seed)));
        }
        assert!(arrival.is_latest(&after(5, 1)));
        let mut other_game = after(5, 1);
        other_game.id = "other".to_owned();
        assert_eq!(Arrival::between(&after(4, 1), &other_game), None);
    }

    #[test]
    fn a_computers_piece_flies() {
        let mut record = after(4, 1);
        let turn = after(5, 1).game().turns()[4];
        record.play(Play::plain(turn, Author::from_level(Some(Level::LOWEST)))).unwrap();
        assert!(Arrival::between(&after(4, 1), &record).unwrap().flies);
    }

    #[test]
    fn the_flight_is_as_long_as_in_the_style_sheet() {
        assert!(include_str!("../../static/styles/held.css").contains(&format!("--flight: {FLIGHT_MS}ms")));
    }
}
