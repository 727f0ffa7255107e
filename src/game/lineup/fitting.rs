//! Fitting a game to the chosen players: the edition and its form, the default players, and who sits out.

use super::{Lineup, LineupKind, LineupSeat, MAX_PLAYERS};
use crate::geometry::Edge;
use crate::rules::{Edition, Seating, Setup, Variant};

/// Iterates over the forms of an edition. A form is a variant with one of its seatings.
fn forms(edition: Edition) -> impl Iterator<Item = (&'static Variant, Seating)> {
    edition.variants().flat_map(|variant| variant.seatings.iter().map(move |&seating| (variant, seating)))
}

pub(super) fn usual_players(edition: Edition) -> usize {
    Setup::new(edition.usual_variant()).players()
}

fn most_players(edition: Edition) -> usize {
    Lineup::player_counts(edition).max().unwrap_or(MAX_PLAYERS)
}

/// The edition to suggest: one that is made for this many players if there is one, and that suits the device.
fn suggested_edition(players: usize, is_phone: bool) -> Edition {
    let misfit = |&edition: &Edition| {
        let has_room = Lineup::player_counts(edition).any(|count| count == players);
        (!has_room, usual_players(edition) != players, edition.traits().suits_phone != is_phone)
    };
    Edition::ALL.into_iter().min_by_key(misfit).unwrap_or_default()
}

impl Lineup {
    /// Iterates over the numbers of players that an edition supports.
    pub fn player_counts(edition: Edition) -> impl Iterator<Item = usize> {
        (1..=MAX_PLAYERS).filter(move |&players| edition.variants().any(|variant| variant.seats(players)))
    }

    /// Iterates over the variants and seatings of the current edition that the players can choose among.
    pub fn modes(&self) -> impl Iterator<Item = (&'static Variant, Seating)> + use<> {
        let most = self.setup.players();
        let counts = most - usize::from(self.has_default_fourth())..=most;
        forms(self.edition()).filter(move |&(variant, seating)| counts.contains(&variant.players(seating)))
    }

    /// Whether the variant and seating are what the edition has for this many players unless they choose otherwise.
    pub fn has_usual_mode(&self) -> bool {
        let usual = self.modes().find(|&(variant, seating)| variant.players(seating) == self.setup.players());
        usual == Some((self.setup.variant, self.setup.seating))
    }

    /// Whether three players have been given a computer as the fourth.
    pub(super) fn has_default_fourth(&self) -> bool {
        self.kind == LineupKind::Together
            && self.seats.get(MAX_PLAYERS - 1).is_some_and(|seat| seat.is_default && seat.is_computer())
    }

    /// Whether taking this seat's player out leaves one player fewer, rather than a default player in their place.
    pub fn can_remove(&self, seat: usize) -> bool {
        let mut without = self.clone();
        without.choose(super::LineupChoice::Remove(seat));
        without.seats.len() < self.seats.len()
    }

    /// Goes back to the suggested edition if the chosen one has no room for everyone.
    pub(super) fn give_up_small_edition(&mut self) {
        let count = self.seats.len();
        self.requested.edition.take_if(|edition| most_players(*edition) < count);
    }

    /// Derives everything else from the chosen players and the requested options.
    pub(super) fn fit(&mut self) {
        self.seats.retain(|seat| !seat.is_default);
        self.requested.is_emptied &= self.kind == LineupKind::Against || self.seats.is_empty();
        self.give_guests_own_pictures();
        self.add_default_guests();
        self.place_friend();
        let fewest = if self.kind == LineupKind::Against { 2 } else { 1 };
        let suggested = suggested_edition(self.seats.len().max(fewest), self.is_phone);
        let edition = self.requested.edition.unwrap_or(suggested);
        self.add_default_computers(edition);
        self.apply_closest_form(edition);
        self.choose_who_sits_out();
        let beginner = self.playing().position(|seat| seat.begins).unwrap_or(0);
        self.setup.first = self.first_colour_of(beginner);
        if !self.requested.has_chosen_edges {
            let edges = Edge::defaults(self.setup.players());
            for (seat, edge) in self.seats.iter_mut().filter(|seat| !seat.sits_out).zip(edges) {
                seat.player.edge = edge;
            }
        }
        self.assign_paints();
    }

    /// Gives another animal to a guest whose picture a person has, so that no child mistakes one for the other.
    fn give_guests_own_pictures(&mut self) {
        for index in 0..self.seats.len() {
            let picture = self.seats[index].player.picture();
            let is_a_persons =
                self.seats.iter().any(|other| !other.is_guest() && other.player.picture() == picture);
            if self.seats[index].is_guest() && picture.is_some() && is_a_persons {
                let free = self.unused_picture();
                self.seats[index].player.edit_human(|human| human.picture = free);
            }
        }
    }

    /// Adds the guests without whom there would be no game: on a first visit, or for a friend who has no name here.
    fn add_default_guests(&mut self) {
        let people = self.seats.iter().filter(|seat| !seat.is_computer()).count();
        let wanted = match self.kind {
            LineupKind::Against => 1,
            LineupKind::Together if self.requested.with_friend => 2,
            LineupKind::Together if self.seats.is_empty() => {
                self.requested.edition.map_or(MAX_PLAYERS, most_players)
            }
            LineupKind::Together => 0,
        };
        for _ in 0..wanted.saturating_sub(people).min(MAX_PLAYERS - self.seats.len()) {
            self.push(LineupSeat { is_default: true, ..LineupSeat::guest(self.unused_picture()) });
            if self.kind == LineupKind::Against {
                self.seats.rotate_right(1);
            }
        }
    }

    /// Makes the last person the friend far away if one is wanted, and keeps at least one person at this device.
    fn place_friend(&mut self) {
        let with_friend = self.requested.with_friend && self.kind == LineupKind::Together;
        let mut people: Vec<_> = self.seats.iter_mut().filter(|seat| !seat.is_computer()).collect();
        if with_friend
            && !people.iter().any(|seat| seat.is_far_away())
            && let Some(last) = people.last_mut()
        {
            last.player.set_remote(true);
        }
        if people.iter().all(|seat| seat.is_far_away())
            && let Some(first) = people.first_mut()
        {
            first.player.set_remote(false);
        }
    }

    /// Adds computers for the colours that the edition has left over.
    fn add_default_computers(&mut self, edition: Edition) {
        let wanted = match self.kind {
            LineupKind::Against if !self.seats.iter().any(LineupSeat::is_computer) => usual_players(edition),
            // A shared colour is hard to explain to the youngest.
            LineupKind::Together
                if self.seats.len() == 3
                    && edition.traits().for_children
                    && !self.requested.declines_computer =>
            {
                MAX_PLAYERS
            }
            _ => Self::player_counts(edition).min().unwrap_or(1),
        };
        while self.seats.len() < wanted {
            self.push(LineupSeat { is_default: true, ..LineupSeat::computer(self.new_computer_strength()) });
        }
    }

    /// Switches to the edition's form that fits best: by player count first, then by the requested seating, building
    /// plan and variant.
    fn apply_closest_form(&mut self, edition: Edition) {
        let requested = self.requested;
        let misfit = |&(variant, seating): &(&Variant, Seating)| {
            let players = variant.players(seating);
            (
                players.abs_diff(self.seats.len()),
                Some(seating) != requested.seatings[players - 1],
                variant.kit.board_shape.plan() != requested.variant.kit.board_shape.plan(),
                variant != requested.variant,
            )
        };
        let Some((variant, seating)) = forms(edition).min_by_key(misfit) else { return };
        if edition.traits().usual_scoring != self.edition().traits().usual_scoring {
            self.setup.scoring = edition.traits().usual_scoring;
        }
        self.setup = Setup { variant, seating, ..self.setup };
    }

    /// Lets as many play as the form has room for, and changes as few as possible. Computers sit out before guests, and
    /// guests before people. A game with a friend keeps someone on each device.
    fn choose_who_sits_out(&mut self) {
        let first_here = self.seats.iter().position(|seat| seat.player.is_local());
        let first_friend = self.seats.iter().position(LineupSeat::is_far_away);
        let mut order: Vec<usize> = (0..self.seats.len()).collect();
        order.sort_by_key(|&index| {
            let seat = &self.seats[index];
            let is_needed = first_friend.is_some() && [first_here, first_friend].contains(&Some(index));
            (!is_needed, seat.sits_out, seat.is_computer(), seat.is_guest())
        });
        for (rank, index) in order.into_iter().enumerate() {
            self.seats[index].sits_out = rank >= self.setup.players();
        }
    }
}
