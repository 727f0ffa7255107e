//! Text about computer players and their levels.

use super::Language;
use crate::game::{Level, Lineup, Rating};

impl Language {
    /// The name of a computer level, rounded down to a whole level, such as "Buddy".
    pub(crate) fn whole_level_name(self, level: Level) -> &'static str {
        let names = [
            Self::sprout,
            Self::learner,
            Self::buddy,
            Self::trickster,
            Self::expert,
            Self::master,
            Self::legend,
        ];
        names[usize::from(level.number() - 1)](self)
    }

    /// A level's number, such as "3" or "3.4".
    pub(crate) fn level_number(self, level: Level) -> String {
        self.number(f64::from(level.tenths()) / 10.0, usize::from(!level.is_whole()))
    }

    /// A level's name, followed by its number if it is fractional: "Buddy" or "Buddy 3.4". Only the ladder's details
    /// are this exact.
    pub(crate) fn level_name(self, level: Level) -> String {
        if level.is_whole() {
            self.whole_level_name(level).to_owned()
        } else {
            format!("{} {}", self.whole_level_name(level), self.level_number(level))
        }
    }

    /// Explains which level the adaptive opponent, "Match me", has chosen for the person in `seat`.
    pub(crate) fn matched_level_note(self, lineup: &Lineup, seat: usize, rating: Rating) -> String {
        let level = rating.level().number().to_string();
        match lineup.players().iter().filter(|player| player.is_person()).count() {
            _ if rating.games == 0 => self.starts_gently(level),
            1 => self.matches_you(level),
            _ => self.matches_person(level, self.seat_occupant_name(lineup, seat)),
        }
    }
}
