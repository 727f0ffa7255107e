//! Text for the standings and the ladders against computer levels.

use chrono::{Datelike, NaiveDate, Weekday};

use super::{Language, halves_text};
use crate::game::Roster;
use crate::library::ladder::Ladder;
use crate::library::{Period, PlayerKey};

impl Language {
    pub(crate) fn period_name(self, period: Period, today: NaiveDate) -> String {
        match period {
            Period::Today => self.today().to_owned(),
            Period::Weekend if matches!(today.weekday(), Weekday::Fri | Weekday::Sat | Weekday::Sun) => {
                self.this_weekend().to_owned()
            }
            Period::Weekend => self.last_weekend().to_owned(),
            Period::Month => self.last_days(Period::MONTH_DAYS),
            Period::Always => self.all_time().to_owned(),
        }
    }

    /// The display name of a player in the standings. Guests are told apart by picture or paint.
    pub(crate) fn standings_name(self, key: PlayerKey, roster: &Roster) -> String {
        match key {
            PlayerKey::Person(entry) => {
                roster.entries.get(entry).map_or("", |person| person.name()).to_owned()
            }
            PlayerKey::Picture(picture) => self.qualified(self.guest(), self.picture_name(picture)),
            PlayerKey::Paint(paint) => self.qualified(self.guest(), self.paint_name(paint)),
            PlayerKey::Guest => self.guest().to_owned(),
        }
    }

    /// One line that sums up a person's ladder in an edition: their wins and their best points.
    pub(crate) fn ladder_summary(self, ladder: &Ladder) -> String {
        let mut parts = vec![self.wins_of(ladder.wins, ladder.games)];
        for (&colours, &halves) in &ladder.bests {
            let points = halves_text(halves, false);
            parts.push(if colours == 1 {
                self.best_score(points)
            } else {
                self.best_with_colours(colours, points)
            });
        }
        parts.join(" · ")
    }
}
