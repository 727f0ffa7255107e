//! What a finished game earns its players: a compliment each, and stars for the levels that they beat.
//!
//! A game is compared only with those that ended before it, so it earns the same whenever it is opened.

use super::ladder::{Ladder, Star};
use super::{GameIndex, Library, PlayerKey};
use crate::formats::save::GameSummary;
use crate::game::{Compliment, Date, Level, Record};
use crate::rules::Seating;

/// What is new about beating a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Milestone {
    FirstWin,
    /// The level had only been beaten with help.
    FirstWinWithoutHelp,
}

/// A star that a person earned in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Award {
    pub seat: usize,
    pub level: Level,
    pub star: Star,
    pub milestone: Option<Milestone>,
}

/// The praise that a game's result shows.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Honours {
    /// One compliment for each seat.
    pub compliments: Vec<Compliment>,
    /// At most one award for each seat: for the highest level that is a milestone, or else the highest beaten.
    pub awards: Vec<Award>,
}

impl Honours {
    /// The awards that are celebrated.
    pub fn milestones(&self) -> impl Iterator<Item = Award> {
        self.awards.iter().copied().filter(|award| award.milestone.is_some())
    }
}

impl GameIndex {
    /// A player's ladder in a game's edition, as it was before that game. `None` if the game has no date.
    fn ladder_before(&self, game: &GameSummary, player: PlayerKey) -> Option<Ladder> {
        let edition = game.setup.variant.edition;
        let end = (Some(game.date?.to_timestamp()), &game.id);
        let mut ladder = Ladder::new(edition);
        for other in self.games.iter().filter(|other| other.id != game.id) {
            if other.summary.setup.variant.edition == edition
                && (other.summary.date.map(Date::to_timestamp), &other.id) < end
                && let Some(seat) = other.seat_of(player)
            {
                ladder.add(&other.summary, seat);
            }
        }
        Some(ladder)
    }
}

/// Picks a seat's award, from a ladder of this game alone and one of the earlier games, if they are known.
fn award(seat: usize, this_game: &Ladder, before: Option<&Ladder>) -> Option<Award> {
    let awards = Level::all().filter_map(|level| {
        let star = this_game.star(level)?;
        let milestone = before.and_then(|before| match before.star(level) {
            None => Some(Milestone::FirstWin),
            Some(earlier) => (star > earlier).then_some(Milestone::FirstWinWithoutHelp),
        });
        Some(Award { seat, level, star, milestone })
    });
    awards.max_by_key(|award| (award.milestone.is_some(), award.level))
}

impl Library {
    /// Works out the honours of a finished game. The index must be complete, and need not have the game itself.
    pub fn honours(&self, index: &mut GameIndex, record: &Record) -> Honours {
        let game = GameSummary::of(record);
        let keys = self.player_keys(index, &game.players, game.date, |seat| game.paint_of(seat));
        let mut personal_bests = Vec::new();
        let mut awards = Vec::new();
        for (seat, player) in game.players.iter().enumerate().filter(|(_, player)| player.is_person()) {
            let mut this_game = Ladder::new(game.setup.variant.edition);
            this_game.add(&game, seat);
            // The earlier games of someone who plays by link are on another device.
            let before =
                keys[seat].filter(|_| !player.is_remote()).and_then(|key| index.ladder_before(&game, key));
            awards.extend(award(seat, &this_game, before.as_ref()));

            let beats_earlier = |(colours, points): (&usize, &i32)| {
                before.as_ref().and_then(|before| before.bests.get(colours)).is_some_and(|best| points > best)
            };
            if game.setup.seating != Seating::Teams && this_game.bests.iter().any(beats_earlier) {
                personal_bests.push(seat);
            }
        }
        Honours { compliments: record.compliments(&personal_bests), awards }
    }
}
