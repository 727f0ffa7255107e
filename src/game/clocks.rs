//! The clocks of a game. Remaining time is computed from the moves on the board, so undoing a move restores it.

use super::{ClockState, Record, TimeControl};
use crate::rules::{Colour, Forfeit, Side};

/// The milliseconds in a tenth of a second, which is the unit of all clock times.
pub(crate) const MS_PER_TENTH: u32 = 100;
const TENTHS_PER_SECOND: u32 = 10;
/// Extra moves that a computer budgets for beyond its remaining pieces, as a reserve for slow devices.
const SPARE_MOVES: u32 = 3;

impl Record {
    /// Returns the side that owns a colour. The shared colour has no side, and so no clock.
    pub fn side_of(&self, colour: Colour) -> Option<Side> {
        self.game.setup().sides().into_iter().find(|side| side.colours.contains(&colour))
    }

    pub fn has_timed_out(&self, colour: Colour) -> bool {
        self.clocks
            .timeouts
            .iter()
            .any(|timeout| timeout.colour == colour && timeout.moves <= self.moves_played())
    }

    /// Returns the time that a colour had left when the current turn began, in tenths of a second. `None` if it is
    /// not timed.
    pub fn time_before_turn(&self, colour: Colour) -> Option<u32> {
        let TimeControl { seconds, increment } = self.participants.timing?;
        let whole = seconds * TENTHS_PER_SECOND;
        let Some(increment) = increment else { return self.level_of(colour).is_none().then_some(whole) };
        let side = self.side_of(colour)?;
        let spent = self.clocks.spent.iter().chain(std::iter::repeat(&0));
        let own = self.game.turns().iter().zip(spent).filter(|(turn, _)| side.colours.contains(&turn.colour));
        let left =
            own.fold(whole, |left, (_, &spent)| left.saturating_sub(spent) + increment * TENTHS_PER_SECOND);
        Some(if self.has_timed_out(colour) { 0 } else { left })
    }

    /// Whether this colour's clock or hourglass is the one that runs during the current turn.
    pub fn is_timed_now(&self, colour: Colour) -> bool {
        let is_clock = self.participants.timing.is_some_and(TimeControl::is_clock);
        self.to_move().is_some_and(|mover| {
            if is_clock {
                self.side_of(mover).is_some_and(|side| side.colours.contains(&colour))
            } else {
                mover == colour
            }
        })
    }

    /// Returns the time that a colour had left when the clocks were last stopped, in tenths of a second.
    pub fn time_left(&self, colour: Colour) -> Option<u32> {
        let running = if self.is_timed_now(colour) { self.clocks.running } else { 0 };
        Some(self.time_before_turn(colour)?.saturating_sub(running))
    }

    /// Returns the thinking time, in milliseconds, that the computer on turn can afford. `None` if there is no chess
    /// clock.
    pub fn move_time_budget_ms(&self) -> Option<u32> {
        let increment = self.participants.timing?.increment? * TENTHS_PER_SECOND;
        let colour = self.to_move()?;
        let left = self.time_before_turn(colour)?;
        let position = self.game.position();
        let in_hand = |own: Colour| {
            position.tables.pieces().map(move |piece| u32::from(position.copies_left(own, piece)))
        };
        let pieces: u32 = self.side_of(colour)?.colours.into_iter().flat_map(in_hand).sum();
        Some((left / (pieces + SPARE_MOVES) + increment / 2).min(left / 2) * MS_PER_TENTH)
    }

    /// Records that the side on turn has run out of time and may place no more pieces. Returns that side's colours.
    pub fn time_out(&mut self) -> Vec<Colour> {
        let side = self.to_move().and_then(|colour| self.side_of(colour));
        let colours = side.map_or(Vec::new(), |side| side.colours);
        let moves = self.moves_played();
        self.clocks.timeouts.extend(colours.iter().map(|&colour| Forfeit { colour, moves }));
        self.clocks.running = 0;
        self.go_to(self.cursor);
        if self.game.to_move().is_none() {
            self.freeze_outcome();
        }
        colours
    }

    /// Undoes a timeout, and rewinds the game to the start of the turn in which it happened.
    pub fn take_back_timeout(&mut self, timeout: Forfeit) {
        let earlier = self.clocks.timeouts.iter().position(|&other| other == timeout).unwrap_or(0);
        let side = self.side_of(timeout.colour).map_or(Vec::new(), |side| side.colours);
        self.clocks.timeouts.truncate(earlier);
        self.clocks.timeouts.retain(|other| !side.contains(&other.colour));
        self.clocks.running = 0;
        self.take_back(self.moves_played() - timeout.moves);
    }

    /// Restores the clock state from a save or link, and returns whether its timeouts agree with the moves. If they
    /// do not, they are all dropped.
    pub fn restore_clocks(&mut self, times: ClockState) -> bool {
        let turns = self.game.turns();
        let has_no_later_move = |timeout: &Forfeit| {
            turns
                .get(timeout.moves..)
                .is_some_and(|later| later.iter().all(|turn| turn.colour != timeout.colour))
        };
        let is_unique = |timeout: &Forfeit| {
            times.timeouts.iter().filter(|other| other.colour == timeout.colour).count() == 1
        };
        let has_clocks = self.participants.timing.is_some_and(TimeControl::is_clock);
        let is_sound = times
            .timeouts
            .iter()
            .all(|timeout| has_clocks && is_unique(timeout) && has_no_later_move(timeout));
        self.clocks = times;
        if !is_sound {
            self.clocks.timeouts.clear();
        }
        if !self.clocks.timeouts.is_empty() {
            self.go_to(self.cursor);
        }
        is_sound
    }
}
