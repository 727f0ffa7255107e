//! Text about a game's optional terms: head starts, time limits and series.

use super::Language;
use crate::game::{Lineup, Record, SeriesGoal, SeriesScore};
use crate::rules::Scoring;

/// Formats seconds as minutes and seconds, such as `4:05`.
pub(crate) fn clock_text(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

impl Language {
    /// The name of a series format, such as best of three. `None` is an open-ended series.
    pub(crate) fn series_goal_name(self, goal: Option<SeriesGoal>) -> &'static str {
        match goal {
            None => self.open_series(),
            Some(SeriesGoal::BestOfThree) => self.best_of_three(),
            Some(SeriesGoal::BestOfFive) => self.best_of_five(),
            Some(SeriesGoal::StartEach) => self.start_each(),
        }
    }

    /// Formats a duration in minutes if it is a whole number of them, or else in seconds.
    pub(crate) fn seconds_text(self, seconds: u32) -> String {
        if seconds > 0 && seconds.is_multiple_of(60) {
            self.minutes(seconds / 60)
        } else {
            self.seconds(seconds)
        }
    }

    /// A sentence with the series score and who leads. After only one game there is none, unless the series
    /// was given a length.
    pub(crate) fn series_line(self, record: &Record) -> Option<String> {
        let SeriesScore { length, games, sides, is_settled } = record.series_score();
        let min_games = if length.is_some() { 1 } else { 2 };
        if sides.len() < 2 || games < min_games {
            return None;
        }
        let score = sides.iter().map(|(_, wins)| wins.to_string()).collect::<Vec<_>>().join("–");
        let leaders: Vec<_> =
            sides.iter().filter(|(_, wins)| *wins == sides[0].1).map(|(side, _)| side).collect();
        let names: Vec<String> = leaders.iter().map(|side| self.side_name(record, side)).collect();
        let names = self.list(&names);
        let line = match (&leaders[..], is_settled) {
            (all, true) if all.len() == sides.len() => self.series_ends_level(score),
            (all, false) if all.len() == sides.len() => self.is_level(score),
            ([_], true) => self.takes_series(names, score),
            ([side], false) if side.players.len() > 1 => self.partners_lead(names, score),
            ([_], false) => self.leads(names, score),
            (_, true) => self.share_series(names, score),
            (_, false) => self.share_lead(names, score),
        };
        match length {
            Some(length) if !is_settled => Some(self.after_games(line, games, length)),
            _ => Some(line),
        }
    }

    /// Names a game of a series, as in "Game 2 of 3".
    pub(crate) fn series_game_name(self, game: u32, length: Option<u32>) -> String {
        length.map_or_else(|| self.game_number(game), |length| self.game_of(game, length))
    }

    /// Says who begins the line-up's game. `None` means that lots are drawn.
    pub(crate) fn beginner_text(self, lineup: &Lineup, seat: Option<usize>) -> String {
        seat.map_or_else(|| self.draw_lots().to_owned(), |seat| self.begins(self.seat_name(lineup, seat)))
    }

    /// Lists every further option of the line-up that differs from its default, in a few words each. The beginner is
    /// left to [`Self::beginner_text`].
    pub(crate) fn options_in_force(self, lineup: &Lineup) -> Vec<String> {
        let setup = lineup.setup;
        let has_opponents = setup.players() > 1;
        let has_head_start = has_opponents && lineup.players().iter().any(|player| player.head_start > 0);
        let has_own_scoring =
            setup.fixed_scoring().is_none() && setup.scoring != lineup.edition().traits().usual_scoring;
        let timing = lineup.timing.map(|timing| {
            let kind = if timing.is_clock() { self.clock() } else { self.hourglass() };
            format!("{kind} {}", self.seconds_text(timing.seconds))
        });
        let options = [
            (!lineup.has_usual_mode())
                .then(|| self.mode_name_and_hint(setup.variant, setup.seating).0.to_owned()),
            has_head_start.then(|| self.head_start().to_owned()),
            timing,
            (has_opponents && lineup.goal.is_some()).then(|| self.series_goal_name(lineup.goal).to_owned()),
            has_own_scoring.then(|| self.qualified(self.kind_of_score(), self.scoring_name(setup.scoring))),
            (!setup.free_start && setup.variant.kit.has_own_starts()).then(|| self.own_starts().to_owned()),
        ];
        options.into_iter().flatten().collect()
    }

    pub(crate) fn scoring_name(self, scoring: Scoring) -> &'static str {
        match scoring {
            Scoring::Standard => self.standard_score(),
            Scoring::Simple => self.simple_score(),
        }
    }

    /// A sentence that suggests the head starts, by seat, that would have evened out the recent games.
    pub(crate) fn head_start_suggestion(self, lineup: &Lineup, head_starts: &[u8]) -> String {
        let given = head_starts.iter().enumerate().filter(|&(_, &points)| points > 0);
        let shares: Vec<String> = given
            .map(|(seat, points)| format!("{} +{points}", self.seat_occupant_name(lineup, seat)))
            .collect();
        self.would_have_evened(self.list(&shares))
    }
}
