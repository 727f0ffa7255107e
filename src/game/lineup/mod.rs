//! The line-up: who plays the next game, and with which options. The players come first, and the edition, the paints
//! and the edges adjust to them.

mod choice;
mod fitting;
mod paints;
mod records;
mod seat;
mod seats;

pub(crate) use choice::LineupChoice;
pub(crate) use seat::LineupSeat;

use super::{Level, Paint, Participants, Player, Rating, Series, SeriesGoal, TimeControl};
use crate::rules::{Colour, Edition, Seating, Setup, Variant};
use crate::words::worded;

pub(crate) const MAX_PLAYERS: usize = 4;

worded! {
    /// The way to play. `Together` allows any mix of players, and `Against` is one person against computers.
    LineupKind { Together = "together", Against = "against" }
}

/// The players and options of the next game. Change them through [`Self::choose`], which keeps them consistent.
///
/// A seat number counts only those who play, from 0. An index into `seats` also counts those who sit out.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lineup {
    // Who plays.
    pub kind: LineupKind,
    /// Everyone in the line-up, including those for whom the edition has no room.
    pub seats: Vec<LineupSeat>,
    /// The seats that were chosen for the other way to play. They return when that way is chosen again.
    pub other_seats: Vec<LineupSeat>,
    /// The level of the computers that are set to "Match me".
    pub level_to_match: Level,

    // The game.
    pub setup: Setup,
    /// The paint of each colour, by colour index. All are different.
    pub paints: Vec<Paint>,
    pub around_table: bool,
    /// Whether the starting player is chosen at random.
    pub draws_lots: bool,
    pub timing: Option<TimeControl>,
    pub goal: Option<SeriesGoal>,

    // What the rest is derived from.
    pub requested: RequestedOptions,
    /// Whether the device is a phone, for which a smaller game is suggested.
    pub is_phone: bool,
}

/// What the user has asked for. It is remembered while the players or the edition cannot offer it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RequestedOptions {
    /// The edition that was picked by hand. With `None`, the line-up suggests one.
    pub edition: Option<Edition>,
    pub variant: &'static Variant,
    /// The seating last picked for each player count, indexed by the count minus 1.
    pub seatings: [Option<Seating>; MAX_PLAYERS],
    /// The level of new opponents when playing against the computer. `None` means "Match me".
    pub opponent_level: Option<Level>,
    /// Whether three players of a children's edition do without a computer as the fourth.
    pub declines_computer: bool,
    /// Whether someone plays from another device.
    pub with_friend: bool,
    /// Whether an edge was picked by hand. Until then, the edges are the defaults for the number of players.
    pub has_chosen_edges: bool,
    /// Whether the last player was taken out, so that the default guests are not offered again.
    pub is_emptied: bool,
    /// Whether the next game starts a new series.
    pub starts_new_series: bool,
    /// Whether the beginner was picked for the next game, which then goes before the rotation of a series.
    pub has_chosen_beginner: bool,
}

impl Default for RequestedOptions {
    fn default() -> Self {
        Self {
            edition: None,
            variant: Variant::original(),
            seatings: [None; MAX_PLAYERS],
            opponent_level: None,
            declines_computer: false,
            with_friend: false,
            has_chosen_edges: false,
            is_emptied: false,
            starts_new_series: false,
            has_chosen_beginner: false,
        }
    }
}

impl RequestedOptions {
    fn set_form(&mut self, variant: &'static Variant, seating: Seating) {
        self.variant = variant;
        self.seatings[variant.players(seating) - 1] = Some(seating);
    }
}

/// The line-up of a first visit: guests with pictures, in the suggested edition.
impl Default for Lineup {
    fn default() -> Self {
        let mut lineup = Self {
            kind: LineupKind::Together,
            seats: Vec::new(),
            other_seats: Vec::new(),
            level_to_match: Rating::default().level(),
            setup: Setup::new(Variant::original()),
            paints: Vec::new(),
            around_table: false,
            draws_lots: false,
            timing: None,
            goal: None,
            requested: RequestedOptions::default(),
            is_phone: false,
        };
        lineup.fit();
        lineup
    }
}

impl Lineup {
    /// Creates a line-up of guests for an edition.
    #[cfg(test)]
    pub fn new(edition: Edition) -> Self {
        let mut lineup = Self::default();
        lineup.choose(LineupChoice::Edition(edition));
        lineup
    }

    /// Returns the line-up as it is on a phone, or on a larger device.
    pub fn on_device(mut self, is_phone: bool) -> Self {
        if std::mem::replace(&mut self.is_phone, is_phone) != is_phone && self.requested.edition.is_none() {
            self.fit();
        }
        self
    }

    pub fn edition(&self) -> Edition {
        self.setup.variant.edition
    }

    /// Iterates over the seats of those who play.
    fn playing(&self) -> impl Iterator<Item = &LineupSeat> {
        self.seats.iter().filter(|seat| !seat.sits_out)
    }

    /// Those who play, by seat number.
    pub fn players(&self) -> Vec<&Player> {
        self.playing().map(|seat| &seat.player).collect()
    }

    pub fn player(&self, seat: usize) -> &Player {
        self.players()[seat]
    }

    /// Iterates over those who are in the line-up, but for whom the edition has no room.
    pub fn sitting_out(&self) -> impl Iterator<Item = &Player> {
        self.seats.iter().filter(|seat| seat.sits_out).map(|seat| &seat.player)
    }

    /// Whether everyone has been taken out, so that there is no game to start.
    pub fn is_empty(&self) -> bool {
        self.kind == LineupKind::Together && self.requested.is_emptied
    }

    /// Returns the participants in seat order. [`Self::start`] reorders them into turn order.
    pub fn participants(&self) -> Participants {
        Participants {
            players: self.players().into_iter().cloned().collect(),
            paints: self.paints.clone(),
            around_table: self.around_table,
            drew_lots: self.draws_lots,
            is_unclaimed: false,
            timing: self.timing,
            series: Series { goal: self.goal, ..Series::default() },
        }
    }

    /// Returns the seat that moves first, or `None` if it will be chosen at random.
    pub fn first_player(&self) -> Option<usize> {
        self.setup.seating.owner(self.setup.first).filter(|_| !self.draws_lots)
    }

    /// Iterates over the colours that a seat plays.
    pub fn colours_of(&self, seat: usize) -> impl Iterator<Item = Colour> + use<> {
        self.setup.seating.colours_of(seat, self.setup.variant.kit.colours)
    }

    fn first_colour_of(&self, seat: usize) -> Colour {
        self.colours_of(seat).next().unwrap_or(Colour::FIRST)
    }
}
