//! Scoring a series of games between the same players, and passing the tally and the first move on to the next game.

use std::cmp::Reverse;

use super::{AwaitedGame, Player, Record, Series, SeriesGoal};
use crate::rules::{Game, Side, Standing};

/// The most unfinished games that a series keeps waiting for. Without a limit, every abandoned game would stay in the
/// list for ever.
const MAX_AWAITED_GAMES: usize = 16;

/// The current score of a series, for display.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SeriesScore {
    /// The maximum number of games. `None` for an open-ended series.
    pub length: Option<u32>,
    /// The number of games that have counted so far.
    pub games: u32,
    /// Each side with its number of wins, the leader first.
    pub sides: Vec<(Side, u32)>,
    /// Whether the series is over, because all its games are played or the leader cannot be caught.
    pub is_settled: bool,
}

/// Whether a standing is a win: first place, unless every side shares it.
pub(crate) fn is_win(own: &Standing, all: &[Standing]) -> bool {
    own.place == 1 && all.iter().any(|other| other.place > 1)
}

impl Player {
    /// Whether two seats in different games have the same person or the same computer. Guests with neither name nor
    /// picture all count as the same.
    fn is_same_as(&self, other: &Self) -> bool {
        match (self.is_person(), other.is_person()) {
            (true, true) if self.person().is_some() || other.person().is_some() => {
                self.person() == other.person()
            }
            (true, true) => (self.name(), self.picture()) == (other.name(), other.picture()),
            (false, false) if self.is_matched() || other.is_matched() => {
                self.is_matched() == other.is_matched()
            }
            (false, false) => self.level() == other.level(),
            _ => false,
        }
    }
}

impl Record {
    /// Returns the tally including this game's result, if the game counts and the series was not already settled.
    fn series_so_far(&self) -> Series {
        let mut series = self.participants.series;
        if let Some(winners) =
            self.winners(&[0, 1, 2, 3]).filter(|_| !self.series_score_from(series).is_settled)
        {
            series.count(winners, 1);
        }
        series
    }

    /// Returns whether each of the given seats won, or `None` if the game does not count.
    fn winners(&self, seats: &[usize]) -> Option<[bool; 4]> {
        let standings = &self.final_outcome().filter(|_| self.counts_in_stats())?.standings;
        let has_won = |seat| {
            standings
                .iter()
                .any(|standing| is_win(standing, standings) && standing.side.players.contains(seat))
        };
        Some(std::array::from_fn(|player| seats.get(player).is_some_and(has_won)))
    }

    /// Inherits the tally of another game of the series, including that game's result. `seats` maps each seat here to
    /// its seat there.
    fn inherit_tally(&mut self, other: &Self, seats: &[usize]) {
        let Series { games, wins, .. } = other.series_so_far();
        self.participants.series.games = games;
        for (own, &seat) in self.participants.series.wins.iter_mut().zip(seats) {
            *own = wins[seat];
        }
        let still_open =
            other.awaited_games.iter().filter(|game| game.winners.is_none() && game.id != self.id);
        self.awaited_games = still_open.cloned().collect();
        if !other.counts_in_stats() {
            self.awaited_games.push(AwaitedGame { id: other.id.clone(), winners: None });
        }
        self.awaited_games.drain(..self.awaited_games.len().saturating_sub(MAX_AWAITED_GAMES));
    }

    /// Corrects the tally after the result of an awaited game has changed.
    pub fn recount_series(&mut self, awaited: &Self) {
        let winners = self.seats_in(awaited).and_then(|seats| awaited.winners(&seats));
        self.count_awaited(&awaited.id, winners);
    }

    /// Replaces an awaited game's contribution to the tally with these winners.
    fn count_awaited(&mut self, id: &str, winners: Option<[bool; 4]>) {
        let Some(index) = self.awaited_games.iter().position(|game| game.id == id) else { return };
        if let Some(earlier) = self.awaited_games[index].winners.take() {
            self.participants.series.count(earlier, -1);
        }
        if let Some(winners) = winners.filter(|_| !self.series_score().is_settled) {
            self.participants.series.count(winners, 1);
            self.awaited_games[index].winners = Some(winners);
        }
    }

    /// Updates the tally of a game that finishes late with the results of the later games that were waiting for it.
    pub fn catch_up_series(&mut self, waiting: &[Self]) {
        let mut others = waiting.to_vec();
        for other in &mut others {
            other.count_awaited(&self.id, None);
        }
        let best_informed =
            others.iter().max_by_key(|other| (other.series_so_far().games, other.awaited_games.len()));
        if let Some(other) = best_informed
            && let Some(seats) = self.seats_in(other)
        {
            self.inherit_tally(other, &seats);
        }
    }

    pub fn series_score(&self) -> SeriesScore {
        self.series_score_from(self.series_so_far())
    }

    fn series_score_from(&self, Series { goal, games, wins }: Series) -> SeriesScore {
        let setup = self.game.setup();
        let with_wins = |side: Side| {
            let won = wins[side.players[0]];
            (side, won)
        };
        let mut sides: Vec<_> = setup.sides().into_iter().map(with_wins).collect();
        sides.sort_by_key(|&(_, won)| Reverse(won));
        let lead = sides[0].1 - sides.get(1).map_or(0, |&(_, won)| won);
        let length = goal.map(|goal| match goal {
            SeriesGoal::BestOfThree => 3,
            SeriesGoal::BestOfFive => 5,
            SeriesGoal::StartEach => setup.players() as u32,
        });
        let is_settled = length
            .is_some_and(|most| games >= most || goal != Some(SeriesGoal::StartEach) && lead > most - games);
        SeriesScore { length, games, sides, is_settled }
    }

    /// Maps each seat here to the same player's seat in the other game. Returns `None` unless both games have the
    /// same players and sides.
    fn seats_in(&self, other: &Self) -> Option<Vec<usize>> {
        let theirs = &other.participants.players;
        let mut seats: Vec<usize> = Vec::new();
        for player in &self.participants.players {
            let seat =
                (0..theirs.len()).find(|seat| !seats.contains(seat) && player.is_same_as(&theirs[*seat]))?;
            seats.push(seat);
        }
        let sides = other.game.setup().sides();
        let is_kept = |side: &Side| {
            let has_same_players =
                |was: &Side| side.players.iter().all(|&player| was.players.contains(&seats[player]));
            sides.iter().any(|was| was.players.len() == side.players.len() && has_same_players(was))
        };
        (seats.len() == theirs.len() && self.game.setup().sides().iter().all(is_kept)).then_some(seats)
    }

    pub fn has_the_players_of(&self, other: &Self) -> bool {
        self.seats_in(other).is_some()
    }

    /// Whether these are the game's players, on whatever sides.
    pub fn is_between(&self, players: &[Player]) -> bool {
        let own = &self.participants.players;
        let includes = |all: &[Player], some: &[Player]| {
            some.iter().all(|player| all.iter().any(|other| other.is_same_as(player)))
        };
        own.len() == players.len() && includes(own, players) && includes(players, own)
    }

    /// Makes this new game count in the series of `previous`, if the same players take part and that series goes on.
    /// Returns whether it does.
    pub fn join_series(&mut self, previous: &Self) -> bool {
        let Some(seats) = self.seats_in(previous).filter(|seats| seats.len() > 1) else { return false };
        let goes_on = previous.participants.series.goal == self.participants.series.goal
            && !previous.series_score().is_settled;
        if goes_on {
            self.inherit_tally(previous, &seats);
        }
        goes_on
    }

    /// Makes this new game continue the series of `previous`, if the same players take part. In a rematch, and in a
    /// series with a goal, the next player in order begins.
    pub fn continue_series(&mut self, previous: &Self, is_rematch: bool) {
        let Some(seats) = self.seats_in(previous).filter(|seats| seats.len() > 1) else { return };
        let must_rotate = self.join_series(previous) && self.participants.series.goal.is_some();
        if is_rematch || must_rotate {
            let setup = *previous.game.setup();
            let began = setup.seating.owner(setup.first).unwrap_or(0);
            // In a series with a goal, whoever began a game that did not count begins again.
            let next = (began + usize::from(!must_rotate || previous.counts_in_stats())) % seats.len();
            self.begin_with(seats.iter().position(|&seat| seat == next).unwrap_or(0));
        }
    }

    /// Resets the game so that this player moves first.
    fn begin_with(&mut self, player: usize) {
        let mut setup = *self.game.setup();
        setup.first =
            setup.seating.colours_of(player, setup.variant.kit.colours).next().unwrap_or(setup.first);
        self.game = Game::new(setup);
        self.participants.drew_lots = false;
    }
}
