//! What one player has achieved across the editions: their strength, the levels beaten, and their best games.

use std::cmp::Reverse;

use super::game_index::IndexedGame;
use super::ladder::Star;
use super::{GameIndex, PlayerKey};
use crate::game::{Level, Person, Roster, is_win};
use crate::rules::Edition;

impl PlayerKey {
    /// The key of a person of the roster, or of the guest.
    pub fn of_learner(learner: Option<&Person>, roster: &Roster) -> Self {
        let entry = learner.and_then(|person| roster.entries.iter().position(|entry| entry.id == person.id));
        entry.map_or(Self::Guest, Self::Person)
    }
}

/// How good a game was for a player. The fields are in order of importance.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    is_won: bool,
    /// The strongest whole level that the player finished ahead of.
    level_beaten: Option<u8>,
    /// The lead over the best other side, in half points.
    lead: i32,
}

fn merit(game: &IndexedGame, player: PlayerKey) -> Option<Merit> {
    let own = game.standing_of(player)?;
    let standings = &game.counted_result()?.standings;
    let others = || standings.iter().filter(|other| other.side != own.side);
    let beaten = others().filter(|other| other.place > own.place).flat_map(|other| &other.side.players);
    let scoring = game.summary.setup.scoring_in_force();
    Some(Merit {
        is_won: is_win(own, standings),
        level_beaten: beaten.filter_map(|&seat| game.summary.players[seat].level()).map(Level::number).max(),
        lead: others()
            .map(|other| scoring.higher_is_better(own.doubled_score - other.doubled_score))
            .min()
            .unwrap_or(0),
    })
}

impl GameIndex {
    /// The level that gives a player an even game in an edition. Until they have a rating there, it is their level in
    /// the edition where they have had the most rated games.
    pub fn even_level(&self, player: PlayerKey, edition: Edition) -> Level {
        let rating = |edition| self.ratings(player, edition).pop().unwrap_or_default();
        let best_known = || Edition::ALL.into_iter().map(rating).max_by_key(|rating| rating.games);
        Some(rating(edition))
            .filter(|rating| rating.games > 0)
            .or_else(best_known)
            .unwrap_or_default()
            .level()
    }

    /// A player's best star against each level, in any edition. Index 0 is level 1.
    pub fn best_stars(&self, player: PlayerKey) -> Vec<Option<Star>> {
        let ladders = self.ladders(player);
        Level::all().map(|level| ladders.iter().filter_map(|ladder| ladder.star(level)).max()).collect()
    }

    /// The ids of a player's stored games that count, the best first.
    pub fn best_games(&self, player: PlayerKey) -> Vec<&str> {
        let stored = self.games.iter().filter(|game| !game.is_cleared);
        let mut games: Vec<_> =
            stored.filter_map(|game| Some((Reverse(merit(game, player)?), game.id.as_str()))).collect();
        games.sort_unstable();
        games.into_iter().map(|(_, id)| id).collect()
    }
}
