//! Suggests the head starts that would have made some people's recent games even.

use super::game_index::IndexedGame;
use super::{GameIndex, PlayerKey};
use crate::game::{Lineup, MAX_HEAD_START, Roster};
use crate::rules::{Setup, Side};

/// How many of the latest games a suggestion is based on.
const RECENT_GAMES: usize = 5;

/// The people on each side of a line-up, or `None` unless every seat has someone from the roster.
fn sides_of(lineup: &Lineup, roster: &Roster) -> Option<Vec<Vec<PlayerKey>>> {
    let key_of = |seat: usize| roster.entry_index_of(lineup.player(seat), None).map(PlayerKey::Person);
    lineup.setup.sides().into_iter().map(|side| side.players.into_iter().map(key_of).collect()).collect()
}

/// Each side's score in a game, in half points without its head start, signed so that more is better. Returns `None`
/// unless all these sides played in the game.
fn net_scores(game: &IndexedGame, sides: &[Vec<PlayerKey>]) -> Option<Vec<i32>> {
    let scoring = game.summary.setup.scoring_in_force();
    let net_score = |people: &Vec<PlayerKey>| {
        let standing = game.standing_of(people[0])?;
        let seats = &standing.side.players;
        let is_same_side = seats.len() == people.len()
            && seats.iter().all(|&seat| game.player_keys[seat].is_some_and(|key| people.contains(&key)));
        let head_start: i32 =
            seats.iter().map(|&seat| 2 * i32::from(game.summary.players[seat].head_start)).sum();
        is_same_side.then(|| scoring.higher_is_better(standing.doubled_score) - head_start)
    };
    sides.iter().map(net_score).collect()
}

impl GameIndex {
    /// Whether a line-up has several sides, all made up of people from the roster.
    pub fn can_suggest_head_starts(lineup: &Lineup, roster: &Roster) -> bool {
        sides_of(lineup, roster).is_some_and(|sides| sides.len() > 1)
    }

    /// Suggests a head start for each seat, from the mean scores of the sides' latest games together in this edition.
    /// Returns `None` if there are no such games, or they were even.
    pub fn suggest_head_starts(&self, lineup: &Lineup, roster: &Roster) -> Option<Vec<u8>> {
        let sides = sides_of(lineup, roster)?;
        let colours_each = |setup: &Setup| setup.sides().last().map(|side: &Side| side.colours.len());
        let alike = self.latest_first(|game| {
            let setup = &game.summary.setup;
            setup.variant.edition == lineup.edition() && colours_each(setup) == colours_each(&lineup.setup)
        });
        let recent: Vec<_> = alike
            .into_iter()
            .filter_map(|game| Some((game, net_scores(game, &sides)?)))
            .take(RECENT_GAMES)
            .collect();

        let total_of = |side: usize| recent.iter().map(|(_, scores)| scores[side]).sum();
        let totals: Vec<i32> = (0..sides.len()).map(total_of).collect();
        let best = *totals.iter().max()?;
        let count = recent.len().max(1) as i32;
        let mut head_starts = vec![0; lineup.players().len()];
        for (side, total) in lineup.setup.sides().iter().zip(totals) {
            // The totals are in half points, and the mean is rounded to whole points.
            let mean_deficit = (best - total + count) / (2 * count);
            head_starts[side.players[0]] = mean_deficit.min(MAX_HEAD_START.into()) as u8;
        }
        head_starts.iter().any(|&points| points > 0).then_some(head_starts)
    }
}
