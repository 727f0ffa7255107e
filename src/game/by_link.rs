//! What a game by link asks of the people at this device.

use super::Record;

impl Record {
    /// Whether a friend on another device waits for this one to move and to send the link back.
    pub fn awaits_move_by_link(&self) -> bool {
        self.participants.is_played_by_link()
            && !self.is_study
            && !self.is_over()
            && self.awaited_seat().is_none()
    }

    /// The seat of the friend whose invitation this game is: the first remote person who moved, or else the first
    /// remote seat. A game is no invitation once somebody at this device has moved.
    pub fn inviter(&self) -> Option<usize> {
        let players = &self.participants.players;
        let made = self.moves_made_by_person().zip(self.game().placers());
        let movers: Vec<usize> = made.filter_map(|(by_person, seat)| by_person.then_some(seat)).collect();
        if self.is_over() || movers.iter().any(|&seat| players[seat].is_local()) {
            return None;
        }
        movers.into_iter().chain(0..players.len()).find(|&seat| players[seat].is_remote())
    }
}
