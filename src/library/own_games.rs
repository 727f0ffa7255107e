//! How a player's stored games went from a position, for the study board's opening explorer.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use indexmap::IndexMap;

use super::game_index::IndexedGame;
use super::{GameIndex, Library, PlayerKey, game_key};
use crate::formats::save::read_played_moves;
use crate::game::is_win;
use crate::rules::{Game, Placement, PositionImages, PositionKey, Setup, Standing, Turn};

/// A player's results in some games. A game in which every side shares first place is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ResultTally {
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

impl ResultTally {
    pub fn games(self) -> usize {
        self.won + self.drawn + self.lost
    }

    fn add(&mut self, own: &Standing, all: &[Standing]) {
        match own.place {
            _ if is_win(own, all) => self.won += 1,
            1 => self.drawn += 1,
            _ => self.lost += 1,
        }
    }
}

/// A player's results in the games that reached a position.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct PositionResults {
    pub total: ResultTally,
    /// The moves that were played next, by anyone, the commonest first.
    pub moves: Vec<(Placement, ResultTally)>,
}

/// A game that counts in the standings.
#[derive(Debug)]
struct OwnGame {
    id: String,
    setup: Setup,
    player_keys: [Option<PlayerKey>; 4],
    standings: Vec<Standing>,
    turns: Vec<Turn>,
}

impl OwnGame {
    /// Takes a game from the index, with no moves yet.
    fn of(game: &IndexedGame) -> Option<Self> {
        Some(Self {
            standings: game.counted_result().filter(|_| !game.is_cleared)?.standings.clone(),
            id: game.id.clone(),
            setup: game.summary.setup,
            player_keys: game.player_keys,
            turns: Vec::new(),
        })
    }

    fn standing_of(&self, player: PlayerKey) -> Option<&Standing> {
        let seat = self.player_keys.iter().position(|&key| key == Some(player))?;
        self.standings.iter().find(|standing| standing.side.players.contains(&seat))
    }
}

/// The counted games of one variant and seating, with their moves. [`Library::extend_own_games`] reads them in steps.
#[derive(Debug)]
pub(crate) struct OwnGames {
    games: Vec<OwnGame>,
    /// The games whose moves have not been read yet.
    unread: Vec<OwnGame>,
}

impl OwnGames {
    pub fn new(index: &GameIndex, setup: &Setup) -> Self {
        let is_alike = |game: &&IndexedGame| {
            (game.summary.setup.variant, game.summary.setup.seating) == (setup.variant, setup.seating)
        };
        Self {
            games: Vec::new(),
            unread: index.games.iter().filter(is_alike).filter_map(OwnGame::of).collect(),
        }
    }

    pub fn is_complete(&self) -> bool {
        self.unread.is_empty()
    }

    /// Everyone who has played in these games, the one with the most games first.
    pub fn players(&self) -> Vec<PlayerKey> {
        let mut counts = IndexMap::<PlayerKey, usize>::new();
        for &player in self.games.iter().flat_map(|game| game.player_keys.iter().flatten()) {
            *counts.entry(player).or_default() += 1;
        }
        counts.sort_by_key(|_, &count| Reverse(count));
        counts.into_keys().collect()
    }

    /// How the player's games went from this position. A game counts if it reached the position in any order of moves,
    /// rotated or mirrored. Its next move is translated to this board.
    pub fn results_from(&self, position: &Game, player: PlayerKey) -> PositionResults {
        let images = PositionImages::of(position);
        let depth = position.pieces().len();
        let mut total = ResultTally::default();
        let mut moves = BTreeMap::<Placement, ResultTally>::new();
        for game in &self.games {
            let Some((own, (before, after))) =
                game.standing_of(player).zip(game.turns.split_at_checked(depth))
            else {
                continue;
            };
            // A game with own start cells is also a game with a free start.
            let free_start = game.setup.free_start || position.setup().free_start;
            let key = PositionKey::after(&Setup { free_start, ..game.setup }, before);
            if !images.keys().contains(&key) {
                continue;
            }
            total.add(own, &game.standings);
            if let Some(&next) =
                after.first().map(|turn| images.moves_for(key, turn.placement)).unwrap_or_default().first()
            {
                moves.entry(next).or_default().add(own, &game.standings);
            }
        }
        let mut moves = Vec::from_iter(moves);
        moves.sort_by_key(|(_, tally)| Reverse(tally.games()));
        PositionResults { total, moves }
    }
}

impl Library {
    /// Reads the moves of up to `limit` more games.
    pub fn extend_own_games(&self, own: &mut OwnGames, limit: usize) {
        for game in own.unread.split_off(own.unread.len().saturating_sub(limit)) {
            if let Some(turns) = self.read(&game_key(&game.id)).and_then(|text| read_played_moves(&text)) {
                own.games.push(OwnGame { turns, ..game });
            }
        }
    }
}
