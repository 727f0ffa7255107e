//! Text for the end of a game: who won, and the notes on the scores.

use std::fmt;

use super::{Language, halves_text, signed_text};
use crate::game::{Level, Record};
use crate::rules::{Scoring, Seating, Side, Standing};

/// A placeholder for the winners' names, at which a formatted headline is split.
const NAMES_PLACEHOLDER: &str = "\0";

/// A game's result in a few words, split around the winners' names so that a narrow layout can truncate only
/// the names.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Headline {
    pub before: String,
    /// The winners' names. Empty if nobody has won.
    pub names: String,
    pub after: String,
}

impl Headline {
    /// A headline that names no winner.
    pub fn nameless(text: impl Into<String>) -> Self {
        Self { after: text.into(), ..Self::default() }
    }
}

impl fmt::Display for Headline {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}{}", self.before, self.names, self.after)
    }
}

impl Language {
    /// The names of a side's players, as a list.
    pub(crate) fn side_name(self, record: &Record, side: &Side) -> String {
        self.list_of_players(record.game().setup(), &record.participants, &side.players)
    }

    /// Announces the winners or a draw, or in solitaire how much was placed.
    pub(crate) fn headline(self, record: &Record) -> Headline {
        let standings = record.standings();
        let first = standings.iter().filter(|standing| standing.place == 1);
        let winners: Vec<usize> = first.flat_map(|standing| standing.side.players.clone()).collect();

        match &standings[..] {
            [alone] => Headline::nameless(self.solitaire_result(record, &alone.side)),
            _ if winners.len() == record.game().setup().players() => Headline::nameless(self.draw()),
            _ => {
                let sentence = self.wins(NAMES_PLACEHOLDER, winners.len());
                let (before, after) = sentence.split_once(NAMES_PLACEHOLDER).unwrap_or_default();
                Headline {
                    before: before.to_owned(),
                    names: self.list_of_players(record.game().setup(), &record.participants, &winners),
                    after: after.to_owned(),
                }
            }
        }
    }

    /// The headline of a finished game, or "Ended early" if it was abandoned too soon to have a winner.
    pub(crate) fn result_headline(self, record: &Record) -> Headline {
        if record.has_result() { self.headline(record) } else { Headline::nameless(self.ended_early()) }
    }

    /// The subtitle beneath a finished game's headline.
    pub(crate) fn result_subtitle(self, record: &Record) -> &'static str {
        if record.ended_early() {
            self.ended_early()
        } else if record.game().setup().variant.edition.traits().for_children {
            self.well_played()
        } else {
            self.game_over()
        }
    }

    fn solitaire_result(self, record: &Record, side: &Side) -> String {
        let scores = || side.colours.iter().map(|&colour| record.game().position().score(colour));
        let placed: i32 = scores().map(|score| score.cells_placed).sum();
        match scores().map(|score| score.cells_left).sum::<i32>() {
            0 => self.solved().to_owned(),
            left => self.placed_of(placed, placed + left),
        }
    }

    /// Lists what a side's points have besides the cells that it placed, such as "Head start +5".
    pub(crate) fn point_details(self, record: &Record, side: &Side) -> Vec<String> {
        let parts = side.colours.iter().flat_map(|&colour| self.point_parts(record, colour));
        let head_start = (self.head_start(), record.participants.head_start(side) / 2);
        let shown = parts.chain([head_start]).filter(|&(_, amount)| amount != 0);
        shown.map(|(label, amount)| format!("{label}\u{a0}{}", signed_text(amount, true))).collect()
    }

    /// A side's score as the box counts it, or its simple score if that was chosen. Neither includes a head start.
    pub(crate) fn rules_score(self, record: &Record, side: &Side) -> String {
        let game = record.game();
        let halves = game.setup().seating.doubled_score(side, &|colour| game.score(colour));
        match game.setup().scoring_in_force() {
            Scoring::Standard => self.box_score_of(halves_text(halves, true)),
            Scoring::Simple => self.simple_score_of(halves_text(halves, false)),
        }
    }

    /// Explains why a finished game is left out of the standings. `None` if it counts.
    fn why_not_counted(self, record: &Record) -> Option<&'static str> {
        if record.counts_in_stats() {
            None
        } else if !record.has_result() {
            Some(self.counts_for_none())
        } else if record.game().presets().is_empty() {
            Some(self.played_on_not_counted())
        } else {
            Some(self.set_up_not_counted())
        }
    }

    /// The footnotes beneath the final scores. `matched` is the level that the adaptive opponent, "Match me",
    /// has chosen for the next game.
    pub(crate) fn scoring_notes(self, record: &Record, matched: Option<Level>) -> String {
        let seating = record.game().setup().seating;
        let shared = record.game().position().colours().find(|&colour| seating.owner(colour).is_none());
        let names = |players: Vec<usize>| {
            (!players.is_empty())
                .then(|| self.list_of_players(record.game().setup(), &record.participants, &players))
        };
        let winners = |standings: Vec<Standing>| {
            let first = standings.into_iter().filter(|standing| standing.place == 1);
            names(first.flat_map(|standing| standing.side.players).collect())
        };
        // The game's own standings ignore head starts, and the record's include them.
        let actual_winners = winners(record.standings());
        let winners_without_head_start =
            winners(record.game().standings()).filter(|names| Some(names) != actual_winners.as_ref());
        let has_timed_out = |&player: &usize| {
            record.clocks.timeouts.iter().any(|timeout| seating.owner(timeout.colour) == Some(player))
        };
        let timed_out = (0..record.participants.players.len()).filter(has_timed_out);
        let notes = [
            self.why_not_counted(record).map(str::to_owned),
            winners_without_head_start.map(|names| self.first_without_head_start(names)),
            names(timed_out.collect()).map(|names| self.ran_out_of_time(names)),
            matched.map(|level| self.plays_next_as(self.whole_level_name(level))),
            self.scoring_rule(record),
            (seating == Seating::OneTakesTwo).then(|| self.mean_of_two().to_owned()),
            shared.map(|colour| self.counts_for_nobody(record.participants.paint(colour))),
        ];
        self.optional_sentences(&notes)
    }
}
