//! Whose turn it is, and whether a person or a computer has it.

use super::{Author, Face, Level, Record};
use crate::rules::Colour;

impl Record {
    /// Returns the level of the computer on turn, or `None` if it is a person's turn or the game is over.
    pub fn level_on_turn(&self) -> Option<Level> {
        self.level_of(self.to_move()?)
    }

    /// Whether a person at this device moves for this seat. In a study, that holds for every seat.
    fn is_here(&self, player: usize) -> bool {
        self.is_study || self.participants.players[player].is_local()
    }

    /// Whether a person at this device is on turn.
    pub fn is_persons_turn(&self) -> bool {
        self.to_move().is_some_and(|colour| self.is_here(self.game().placer(colour)))
    }

    /// Returns the seat that owns a colour, if a person at this device has that seat.
    pub fn local_owner_of(&self, colour: Colour) -> Option<usize> {
        self.game().setup().seating.owner(colour).filter(|&player| self.is_here(player))
    }

    /// Returns the seat of the last person who moved, or else the first person's seat. In a game by link, that
    /// person's device runs the computers.
    pub fn last_person_seat(&self) -> Option<usize> {
        let players = &self.participants.players;
        let made = self.moves_made_by_person().zip(self.game().placers());
        let movers = made.filter(|&(by_person, seat)| by_person && players[seat].level().is_none());
        movers
            .last()
            .map(|(_, seat)| seat)
            .or_else(|| players.iter().position(|player| player.level().is_none()))
    }

    /// Returns the seat of the remote person who must send the next link, if the game is waiting for one.
    pub fn awaited_seat(&self) -> Option<usize> {
        let placer = self.game().placer(self.to_move().filter(|_| self.participants.is_played_by_link())?);
        let mover = if self.participants.players[placer].level().is_none() {
            placer
        } else {
            self.last_person_seat()?
        };
        self.participants.players[mover].is_remote().then_some(mover)
    }

    /// The face of the colour's owner. The shared colour has none.
    pub fn face_of(&self, colour: Colour) -> Option<Face> {
        self.face_of_player(self.game().setup().seating.owner(colour)?)
    }

    /// Returns the colour whose pieces the local person can handle: the one on turn or, while others move, the next
    /// that a local person will place.
    pub fn acting_colour(&self) -> Option<Colour> {
        let position = self.game().position();
        let in_order = self.to_move()?.and_followers(position.tables.kit.colours);
        let wait = |colour: Colour| self.next_local_placer(colour).filter(|_| position.can_place(colour));
        let waiting = in_order.filter_map(|colour| Some((wait(colour)?.0, colour)));
        waiting.min_by_key(|&(rounds, _)| rounds).map(|(_, colour)| colour)
    }

    /// Finds the next local person to place this colour. Returns how many of its pieces are placed before then, and
    /// the person's seat. Only the shared colour rotates between players.
    pub fn next_local_placer(&self, colour: Colour) -> Option<(usize, usize)> {
        let game = self.game();
        let placed = game.pieces().iter().filter(|turn| turn.colour == colour).count();
        let in_hand = game.tables().kit.shapes.len() * usize::from(game.tables().kit.copies) - placed;
        let mut placers =
            (0..in_hand).map(|later| game.setup().placer(colour, || placed + later)).enumerate();
        placers.find(|&(_, player)| self.is_here(player))
    }

    /// Whether the result is settled although the game is not over, because only the shared colour can still move.
    pub fn is_decided(&self) -> bool {
        let position = self.game().position();
        let is_owned = |colour: Colour| self.game().setup().seating.owner(colour).is_some();
        !self.is_study
            && self.to_move().is_some_and(|colour| !is_owned(colour))
            && position.colours().all(|colour| !is_owned(colour) || !position.can_place(colour))
    }

    /// Iterates over the moves on the board, yielding whether a person made each one.
    pub fn moves_made_by_person(&self) -> impl Iterator<Item = bool> + use<> {
        self.plays().into_iter().map(|play| play.author == Author::Person)
    }

    /// Returns how many of the latest moves to highlight: all since the acting colour last moved, or only the last if
    /// no colour is acting.
    pub fn recent_move_count(&self) -> usize {
        let turns = self.game().turns();
        match self.acting_colour().filter(|_| !self.is_study) {
            Some(own) => turns.iter().rev().take_while(|turn| turn.colour != own).count(),
            None => turns.len().min(1),
        }
    }

    pub fn last_move_was_computers(&self) -> bool {
        !self.is_study && self.tree()[self.cursor()].play.is_some_and(|play| play.author != Author::Person)
    }
}
