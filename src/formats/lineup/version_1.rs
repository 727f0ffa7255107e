//! Reading version 1 of the line-up. It always had four seats, of which the first were in use, and each seat held its
//! player for both ways to play.

use serde::Deserialize;
use serde_json::Number;

use crate::formats::FormatError;
use crate::formats::json::from_json;
use crate::formats::player::strength;
use crate::game::{Lineup, LineupKind, LineupSeat, MAX_PLAYERS, Occupant, Player, Strength, UnknownFields};

/// The names of the fields that only version 1 has, at any depth.
const FIELDS: [&str; 6] =
    ["chose_paints", "other_level", "other_matched", "players", "chose_count", "beginner"];

/// Those fields of version 1 that say who plays.
#[derive(Deserialize)]
struct OldLineup {
    seats: [OldSeat; MAX_PLAYERS],
    wishes: OldWishes,
}

/// The computer that had a seat in the other way to play.
#[derive(Deserialize)]
struct OldSeat {
    other_level: Option<Number>,
    #[serde(default)]
    other_matched: bool,
}

#[derive(Deserialize)]
struct OldWishes {
    /// The number of players that was asked for, which the edition may have had no room for.
    players: usize,
}

pub(super) fn without_its_fields(mut extras: UnknownFields) -> UnknownFields {
    extras.retain(|name, _| !FIELDS.contains(&name.as_str()));
    extras
}

/// Returns the seat with only the player who has it: a computer of this strength, or else its person.
fn taken_by(seat: &LineupSeat, strength: Option<Strength>) -> LineupSeat {
    let mut seat = seat.clone();
    let Some(strength) = strength else {
        seat.player.set_strength(None);
        return seat;
    };
    // A head start that a person left behind is not the computer's.
    let head_start = if seat.player.name().is_empty() { seat.player.head_start } else { 0 };
    let player = Player { occupant: Occupant::Computer(strength), head_start, ..seat.player };
    LineupSeat { extras: seat.extras, ..LineupSeat::of(player) }
}

/// Completes a line-up that was read from the version 1 `text` as though it had the present version.
pub(super) fn upgrade(mut lineup: Lineup, text: &str) -> Result<Lineup, FormatError> {
    let old = from_json::<OldLineup>(text)?;
    let playing = lineup.setup.players();
    let (mut seats, mut other_seats) = (Vec::new(), Vec::new());
    for (number, (seat, old_seat)) in lineup.seats.iter().zip(&old.seats).enumerate() {
        let is_wanted = number < old.wishes.players;
        let own = LineupSeat { sits_out: number >= playing, ..taken_by(seat, seat.player.strength()) };
        if !own.sits_out || is_wanted && lineup.kind == LineupKind::Together {
            seats.push(own);
        }
        let other_strength = strength(old_seat.other_level.as_ref(), old_seat.other_matched)?;
        match (lineup.kind, other_strength) {
            (LineupKind::Against, _) if is_wanted => other_seats.push(taken_by(seat, other_strength)),
            (LineupKind::Together, Some(Strength::Fixed(level))) => {
                lineup.requested.opponent_level = Some(level);
            }
            _ => {}
        }
    }
    lineup.seats = seats;
    lineup.other_seats = other_seats;
    lineup.request_present_game();
    lineup.restore_paints(&lineup.paints.clone());
    Ok(lineup)
}
