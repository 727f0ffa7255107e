//! The face that stands for a player, and the mood that a game puts a computer in.

use super::{Author, Level, Picture, Record};
use crate::rules::{Colour, Position, Turn};

/// A move is good if it leaves its colour with at least this many more anchors.
const GOOD_ANCHOR_GAIN: usize = 3;
/// A person is far behind a computer if one of their colours covers at least this many cells fewer.
const FAR_BEHIND_CELLS: usize = 10;

/// The expression on a computer's face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mood {
    Calm,
    Thinking,
    Pleased,
    Sorry,
}

/// What stands for a player: a person's picture, or the character of a computer's level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Face {
    Picture(Picture),
    Computer(Level, Mood),
}

impl From<Picture> for Face {
    fn from(picture: Picture) -> Self {
        Self::Picture(picture)
    }
}

impl Record {
    /// Returns a player's face, in the mood that the game has put a computer in.
    pub fn face_of_player(&self, player: usize) -> Option<Face> {
        self.participants.players[player].face().map(|face| match face {
            Face::Computer(level, _) => Face::Computer(level, self.mood_of(player)),
            Face::Picture(_) => face,
        })
    }

    /// Returns the mood of the computer in a seat. It does not gloat: blocking someone makes it sorry however good the
    /// move was, and no move pleases it while a person is blocked or far behind.
    fn mood_of(&self, player: usize) -> Mood {
        if self.is_study {
            return Mood::Calm;
        }
        let game = self.game();
        let Some(on_turn) = self.to_move() else {
            let standings = self.standings();
            let has_won = standings.iter().any(|own| own.place == 1 && own.side.players.contains(&player));
            return if has_won { Mood::Pleased } else { Mood::Sorry };
        };
        if game.placer(on_turn) == player {
            return Mood::Thinking;
        }
        let now = game.position();
        let mut own_colours = game.setup().seating.colours_of(player, game.tables().kit.colours);
        if own_colours.all(|colour| is_blocked(now, colour)) {
            return Mood::Sorry;
        }
        self.fresh_move_of(player).map_or(Mood::Calm, |index| self.mood_after_move(index))
    }

    /// Returns the index of the last move with one of a player's own colours, unless a person has moved since.
    fn fresh_move_of(&self, player: usize) -> Option<usize> {
        let seating = self.game().setup().seating;
        let plays = self.plays();
        let mut fresh = plays.iter().enumerate().rev().take_while(|(_, play)| play.author != Author::Person);
        fresh.find(|(_, play)| seating.owner(play.turn.colour) == Some(player)).map(|(index, _)| index)
    }

    /// Returns the mood that the move with this index left its computer in.
    fn mood_after_move(&self, index: usize) -> Mood {
        let game = self.game();
        let Turn { colour: own, placement } = game.turns()[index];
        let earlier = game.after(index);
        let (before, now) = (earlier.position(), game.position());
        let mut after = before.clone();
        after.place(own, placement);

        let mut others = now.colours().filter(|&colour| colour != own);
        if others.any(|colour| is_blocked(&after, colour) && !is_blocked(before, colour)) {
            return Mood::Sorry;
        }
        let is_persons = |&colour: &Colour| {
            let owner = game.setup().seating.owner(colour);
            owner.is_some_and(|owner| self.participants.players[owner].level().is_none())
        };
        let is_struggling = |colour: Colour| {
            is_blocked(now, colour) || now.covered(colour).len() + FAR_BEHIND_CELLS <= now.covered(own).len()
        };
        let is_good = after.pieces_left(own).next().is_none()
            || after.anchors(own).len() >= before.anchors(own).len() + GOOD_ANCHOR_GAIN;
        if is_good && !now.colours().filter(is_persons).any(is_struggling) {
            Mood::Pleased
        } else {
            Mood::Calm
        }
    }
}

/// Whether a colour has pieces left, and can place none of them.
fn is_blocked(position: &Position, colour: Colour) -> bool {
    position.pieces_left(colour).next().is_some() && (position.is_out(colour) || !position.can_place(colour))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::tests::{duo_between, play, record_of};
    use crate::rules::Game;
    use crate::rules::tests::{random_game, setup};

    /// Wraps a game in a record in which only the first seat is a person's.
    fn against_computers(game: Game) -> Record {
        let mut participants = record_of(game.clone()).participants;
        for player in &mut participants.players[1..] {
            player.set_level(Level::new(3));
        }
        Record::new(game, participants)
    }

    #[test]
    fn a_computer_thinks_on_its_turn_and_is_pleased_with_a_good_move_until_a_person_replies() {
        let mut record = against_computers(Game::named("Blokus").unwrap());
        let moods = |record: &Record| [1, 2, 3].map(|seat| record.mood_of(seat));
        assert_eq!(moods(&record), [Mood::Calm; 3]);
        play(&mut record, "a20");
        assert_eq!(moods(&record), [Mood::Thinking, Mood::Calm, Mood::Calm]);
        // The third colour's cross gains four anchors, and each domino two.
        for cells in ["t20", "t1", "a1", "b19,c19", "s19,r19", "s2,r2,q2,r1,r3", "b2,c2"] {
            play(&mut record, cells);
        }
        assert_eq!(moods(&record), [Mood::Calm, Mood::Pleased, Mood::Calm]);
        play(&mut record, "d18,d17,d16");
        assert_eq!(moods(&record), [Mood::Thinking, Mood::Calm, Mood::Calm]);
    }

    #[test]
    fn the_winner_is_pleased_the_loser_is_sorry_and_a_person_keeps_their_picture() {
        let face = |margin| duo_between(["Åse", "2"], margin).face_of_player(1);
        let learner = |mood| Level::new(2).map(|level| Face::Computer(level, mood));
        assert_eq!([-3, 0, 3].map(face), [Mood::Pleased, Mood::Pleased, Mood::Sorry].map(learner));

        let mut record = duo_between(["Åse", "2"], 3);
        record.participants.players[0].edit_human(|human| human.picture = Some(Picture::Owl));
        assert_eq!(record.face_of_player(0), Some(Face::Picture(Picture::Owl)));
    }

    #[test]
    fn a_computer_is_sorry_to_block_or_be_blocked_and_never_gloats() {
        let child = Colour::FIRST;
        let (mut blocks, mut blocked) = (0, 0);
        for seed in 0..40 {
            let game = random_game(setup("Blokus"), seed, usize::MAX);
            for moves in 1..game.turns().len() {
                let record = against_computers(game.after(moves));
                let (before, now) = (game.after(moves - 1), record.game().position());
                let mover = game.turns()[moves - 1].colour;
                let is_victim =
                    |other| other != mover && before.position().can_place(other) && !now.can_place(other);
                for colour in now.colours().skip(1).filter(|&colour| now.to_move() != Some(colour)) {
                    let mood = record.mood_of(colour.index());
                    let has_blocked = colour == mover && now.colours().any(is_victim);
                    blocks += usize::from(has_blocked);
                    blocked += usize::from(now.is_out(colour));
                    if has_blocked || now.is_out(colour) {
                        assert_eq!(mood, Mood::Sorry, "seed {seed}, move {moves}");
                    }
                    if !now.can_place(child) || now.covered(colour).len() >= now.covered(child).len() + 10 {
                        assert_ne!(mood, Mood::Pleased, "seed {seed}, move {moves}");
                    }
                }
            }
        }
        assert!(blocks > 0 && blocked > 0, "{blocks}, {blocked}");
    }
}
