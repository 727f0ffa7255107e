//! The session's requests to the engine (computer moves, hints and coaching), and changes to who plays a
//! seat.

use super::{ComputerPace, News, Session, SessionChange};
use crate::game::{Author, Level, Player, Strength, Timestamp};
use crate::protocol::{Question, QuestionKind};
use crate::rules::Placement;

/// The multiplier of the hash that turns a game's id and its number of moves into the engine's random seed.
const SEED_FACTOR: u32 = 31;

impl Session {
    pub fn pace(&self) -> ComputerPace {
        self.pace
    }

    /// Sets the computers' pace. Ignored while a person still has a scoring move.
    pub(super) fn set_pace(&mut self, pace: ComputerPace) -> SessionChange {
        if self.acting.is_none() || self.record.is_decided() {
            self.pace = pace;
            return self.begin_turn(self.news.clone());
        }
        SessionChange::Nothing
    }

    /// The level of the computer that makes the next move on this device, if any. At the instant pace, a
    /// computer also plays the shared colour for a person.
    pub fn level_to_move(&self) -> Option<Level> {
        let colour = self.record.to_move().filter(|_| self.record.awaited_seat().is_none())?;
        let level = self.record.level_of(colour);
        if self.pace == ComputerPace::Instant {
            Some(level.map_or(Level::QUICK, |level| level.min(Level::QUICK)))
        } else {
            level
        }
    }

    /// The request that the engine should be working on, if any. An answer stays valid as long as this
    /// request is unchanged. The seed comes from the game's id, so the same moves get the same replies.
    /// `proposal` is where the held piece lies on the board.
    pub fn question(&self, proposal: Option<Placement>) -> Option<Question> {
        let kind = match (self.exercise, self.level_to_move()) {
            // The scripted move is this question's answer, so the question never reaches the engine.
            (Some(_), _) => self.scripted_move().map(|_| QuestionKind::Move(Level::MASTER))?,
            (_, Some(level)) => (self.pace != ComputerPace::Paused).then_some(QuestionKind::Move(level))?,
            _ if self.wants_hint() => QuestionKind::Move(Level::QUICK),
            _ => QuestionKind::Coach(self.unchecked_proposal(proposal?)?),
        };
        let mix = |seed: u32, byte: u8| seed.wrapping_mul(SEED_FACTOR).wrapping_add(byte.into());
        let seed = self.record.id.bytes().fold(self.record.moves_played() as u32, mix);
        let time_limit = self.level_to_move().and(self.record.move_time_budget_ms());
        Some(Question { game: self.record.game().clone(), kind, seed, time_limit })
    }

    /// Applies the engine's answer as a computer's move, a hint, or the coach's better move.
    pub(super) fn apply_answer(
        &mut self,
        placement: Placement,
        proposal: Option<Placement>,
        now: Timestamp,
    ) -> SessionChange {
        match self.level_to_move() {
            Some(level) => self.move_by_computer(placement, level, now),
            None if self.wants_hint() => self.give_hint(placement),
            None => {
                if let Some(tried) = proposal {
                    self.apply_coach_answer(tried, placement);
                }
                SessionChange::Nothing
            }
        }
    }

    /// Plays a computer's move. A waiting person keeps the held piece, and earlier news of a blocked colour
    /// stays visible.
    fn move_by_computer(&mut self, placement: Placement, level: Level, now: Timestamp) -> SessionChange {
        let waiting = self.acting;
        let blocked = self.news.clone().filter(|news| matches!(news, News::ColoursOut(_)));
        // The move is credited to the seat's level, even if the instant pace searched at a lower one.
        let seated = self.record.to_move().and_then(|colour| self.record.level_of(colour));
        let change = self.commit(placement, Author::Computer(seated.unwrap_or(level)), false, now);
        self.news = self.news.take().or(blocked);
        if change == SessionChange::NewTurn && waiting.is_some() && waiting == self.acting {
            SessionChange::BoardOnly
        } else {
            change
        }
    }

    /// Gives a seat to a computer of `level`, or to a person if `level` is `None`.
    pub(super) fn set_computer_level(&mut self, player: usize, level: Option<Level>) -> SessionChange {
        let seated = self.record.participants.players.get(player);
        if seated.is_none() || self.record.seat_strength(player) == level.map(Strength::Fixed) {
            return SessionChange::Nothing;
        }
        self.hand_seat_to(player, level);
        self.begin_turn(None)
    }

    /// Changes who plays a seat, and records it if a person hands over an unfinished game.
    fn hand_seat_to(&mut self, player: usize, level: Option<Level>) {
        let record = self.record_mut();
        let first_move =
            record.moves_made_by_person().zip(record.game().placers()).find(|&(_, placer)| placer == player);
        // A seat with no name or picture counts as a person's only if a person made its first move. It may be a
        // computer's seat that was set to Person by mistake.
        let seated = &record.participants.players[player];
        let is_identified = !seated.name().is_empty() || seated.picture().is_some();
        let belongs_to_person = first_move.map_or(is_identified, |(by_person, _)| by_person);
        if !record.is_over() && record.seat_level(player).is_none() && belongs_to_person {
            record.participants.players[player].edit_human(|human| human.has_handed_over = true);
        }
        if level.is_some() && !record.is_over() {
            record.participants.players[player].set_remote(false);
        }
        record.set_seat_level(player, level);
        if level.is_none() {
            record.participants.find_free_edge(player, record.participants.players.len());
        }
    }

    /// Gives a seat to the adaptive opponent, "Match me".
    pub(super) fn set_matched_level(&mut self, player: usize, level: Level) -> SessionChange {
        if self.record.is_over()
            || self.record.participants.players.get(player).is_none_or(Player::is_matched)
        {
            return SessionChange::Nothing;
        }
        self.hand_seat_to(player, Some(level));
        self.record_mut().set_seat_strength(player, Some(Strength::Matched(level)));
        self.begin_turn(None)
    }

    /// Sets whether a person plays on another device. Ignored if nobody would be left at this device.
    pub(super) fn set_seat_remote(&mut self, player: usize, is_remote: bool) -> SessionChange {
        let players = &self.record.participants.players;
        let has_others = players.iter().enumerate().any(|(seat, other)| seat != player && other.is_local());
        let can_change = players
            .get(player)
            .is_some_and(|seated| seated.level().is_none() && seated.is_remote() != is_remote);
        if !can_change || (is_remote && !has_others) {
            return SessionChange::Nothing;
        }
        self.record_mut().participants.players[player].set_remote(is_remote);
        self.begin_turn(None)
    }
}
