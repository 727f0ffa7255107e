//! Ladders: which computer levels a player has beaten in each edition, and their best points there.

use std::collections::BTreeMap;

use super::{GameIndex, PlayerKey};
use crate::formats::save::GameSummary;
use crate::game::{Level, Rating, is_win};
use crate::rules::{Edition, Seating, Standing};

/// The mark of a beaten level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Star {
    /// Beaten with help.
    Silver,
    /// Beaten with no help.
    Gold,
}

/// One player's record in one edition, and the computer levels that they have beaten.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ladder {
    pub edition: Edition,
    /// The number of games that count, against any opponent.
    pub games: u32,
    pub wins: u32,
    /// Twice the best points without any head start, by the number of colours that were added up. Games in which a
    /// computer made most of the player's moves are left out.
    pub bests: BTreeMap<usize, i32>,
    /// The best winning margin against each level with no help, in half points. Index 0 is level 1.
    pub margins: [Option<i32>; Level::COUNT],
    /// Whether each level has been beaten with help. Index 0 is level 1.
    helped_wins: [bool; Level::COUNT],
    /// The history of the Match me level: its initial value, and its value after each game against computers.
    pub match_me_levels: Vec<Level>,
}

impl Ladder {
    pub(super) fn new(edition: Edition) -> Self {
        Self {
            edition,
            games: 0,
            wins: 0,
            bests: BTreeMap::new(),
            margins: [None; Level::COUNT],
            helped_wins: [false; Level::COUNT],
            match_me_levels: Vec::new(),
        }
    }

    /// The best star that the player has earned against a level.
    pub fn star(&self, level: Level) -> Option<Star> {
        let index = usize::from(level.number() - 1);
        self.margins[index].map(|_| Star::Gold).or(self.helped_wins[index].then_some(Star::Silver))
    }

    /// The level to try next: one above the highest gold star, or `None` if the top level has one.
    pub fn next(&self) -> Option<Level> {
        let highest_beaten =
            self.margins.iter().rposition(Option::is_some).map_or(0, |index| index as u8 + 1);
        Level::new(highest_beaten + 1)
    }

    /// Adds a game in which the player had this seat, if the game counts.
    pub(super) fn add(&mut self, game: &GameSummary, seat: usize) {
        let Some(finish) = game.result().filter(|finish| finish.counts) else { return };
        let Some(own) = finish.standings.iter().find(|it| it.side.players.contains(&seat)) else { return };
        let GameSummary { players, setup, .. } = game;
        let seats = || own.side.players.iter().copied();
        self.games += 1;
        self.wins += u32::from(is_win(own, &finish.standings));

        // In a finished game, a person's seat has a level if a computer made most of its moves.
        if seats().all(|seat| !players[seat].is_person() || players[seat].level().is_none()) {
            let head_start: i32 = seats().map(|seat| 2 * i32::from(players[seat].head_start)).sum();
            let points = setup.doubled_points(own) - head_start;
            let colours = if setup.seating == Seating::OneTakesTwo { 1 } else { own.side.colours.len() };
            let best = self.bests.entry(colours).or_insert(points);
            *best = points.max(*best);
        }

        // A game that was ended early beats no level, since the player could stop whenever they are ahead.
        if finish.is_early {
            return;
        }
        let had_help = seats().any(|seat| finish.helped[seat] || !players[seat].is_person());
        let level_of = |other: &Standing| {
            let players = other.side.players.iter().map(|&seat| &players[seat]);
            players.map(|player| player.level().filter(|_| !player.is_person())).min().flatten()
        };
        let lead_over = |other: &Standing| {
            setup.scoring_in_force().higher_is_better(own.doubled_score - other.doubled_score)
        };
        for (index, level) in Level::all().enumerate() {
            let is_of_level = |other: &&Standing| level_of(other).map(Level::number) == Some(level.number());
            let margin =
                finish.standings.iter().filter(is_of_level).map(lead_over).min().filter(|&it| it > 0);
            if had_help {
                self.helped_wins[index] |= margin.is_some();
            } else {
                self.margins[index] = margin.max(self.margins[index]);
            }
        }
    }
}

impl GameIndex {
    /// A player's ladders, one for each edition.
    pub fn ladders(&self, player: PlayerKey) -> Vec<Ladder> {
        let empty = |edition| Ladder {
            match_me_levels: self.ratings(player, edition).into_iter().map(Rating::level).collect(),
            ..Ladder::new(edition)
        };
        let mut ladders = Vec::from(Edition::ALL.map(empty));
        for game in &self.games {
            if let Some(seat) = game.seat_of(player) {
                ladders[game.summary.setup.variant.edition as usize].add(&game.summary, seat);
            }
        }
        ladders
    }
}
