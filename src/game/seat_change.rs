//! Giving a seat of a game under way to a person of the roster.

use super::{Person, Record};

impl Record {
    /// Whether a person may take this seat. They must have no other, and a finished game keeps its players.
    ///
    /// In a game by link, a friend's seat and one with a name stay as they are, because the friend's copy would become
    /// another game.
    pub fn can_seat(&self, seat: usize, person: &Person) -> bool {
        let players = &self.participants.players;
        let Some(player) = players.get(seat) else { return false };
        let own_seat = players.iter().position(|player| player.person().is_some_and(|id| person.has_id(id)));
        let is_fixed =
            self.participants.is_played_by_link() && (player.is_remote() || !player.name().is_empty());
        !self.is_over() && own_seat.map_or(!is_fixed, |own_seat| own_seat == seat)
    }

    /// Whether a piece of one of the seat's own colours has been played.
    pub fn has_seat_moved(&self, seat: usize) -> bool {
        let seating = self.game().setup().seating;
        self.game().turns().iter().any(|turn| seating.owner(turn.colour) == Some(seat))
    }

    /// Makes a person the one for whom a seat's result counts. If its moves so far were not theirs, they have had help.
    /// The seat keeps its head start, and a computer that has it goes on playing.
    pub fn seat_person(&mut self, seat: usize, person: &Person) {
        let has_moved = self.has_seat_moved(seat);
        self.participants.players[seat].edit_human(|human| {
            if human.person.as_deref().is_some_and(|id| person.has_id(id)) {
                return;
            }
            human.set_name(person.name());
            human.person = Some(person.id.clone());
            human.picture = person.picture;
            human.is_coached = person.is_coached;
            human.was_helped |= has_moved;
            human.has_handed_over = false;
        });
    }
}
