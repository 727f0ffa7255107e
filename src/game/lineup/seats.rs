//! Who is in the line-up. Nobody joins or leaves except by a choice about them, or by leaving the roster.

use super::{Lineup, LineupKind, LineupSeat, MAX_PLAYERS};
use crate::game::player::free_edge;
use crate::game::{Level, Person, Picture, Roster, Strength};

impl Lineup {
    /// Returns the seat in which the person with this id plays.
    pub fn seat_of(&self, id: &str) -> Option<usize> {
        self.playing().position(|seat| seat.has_person(id))
    }

    /// Whether the person with this id is in the line-up, even if they sit out.
    pub fn has_person(&self, id: &str) -> bool {
        self.seats.iter().any(|seat| seat.has_person(id))
    }

    /// Returns the picture of each guest in the line-up.
    pub fn guests(&self) -> Vec<Option<Picture>> {
        let guests = self.seats.iter().filter(|seat| seat.is_guest() && !self.is_empty());
        guests.map(|seat| seat.player.picture()).collect()
    }

    /// Iterates over the animals that nobody who was chosen has as their picture.
    pub fn free_pictures(&self) -> impl Iterator<Item = Picture> {
        let is_taken =
            |animal| self.seats.iter().any(|seat| !seat.is_default && seat.player.picture() == Some(animal));
        Picture::GUEST_ORDER.into_iter().filter(move |&animal| !is_taken(animal))
    }

    /// Returns an animal that nobody in the line-up has, not even a default guest.
    pub(super) fn unused_picture(&self) -> Option<Picture> {
        self.unused_pictures().next()
    }

    fn unused_pictures(&self) -> impl Iterator<Item = Picture> {
        self.free_pictures().filter(|&animal| !self.seats.iter().any(|seat| seat.is_guest_with(Some(animal))))
    }

    /// Returns the animal for one more guest. If possible it is no person's, since their faces stand side by side.
    pub fn next_guest_picture(&self, roster: &Roster) -> Option<Picture> {
        self.unused_pictures()
            .min_by_key(|&animal| roster.people().any(|person| person.picture == Some(animal)))
    }

    /// Whether as many people and guests are chosen as any game can seat.
    pub fn is_full(&self) -> bool {
        self.seats.iter().filter(|seat| !seat.is_vacant() && !seat.is_computer()).count() >= MAX_PLAYERS
    }

    /// Whether one of those who play is at another device.
    pub fn has_friend(&self) -> bool {
        self.playing().any(LineupSeat::is_far_away)
    }

    /// Iterates over the seats that have a computer.
    pub fn computers(&self) -> impl Iterator<Item = usize> {
        (0..self.setup.players()).filter(|&seat| self.player(seat).level().is_some())
    }

    /// Returns the "Match me" level, if any computer that plays has it.
    pub fn matched_level(&self) -> Option<Level> {
        self.playing().any(|seat| seat.player.is_matched()).then_some(self.level_to_match)
    }

    /// Sets the level of all computers that are set to "Match me".
    pub fn set_matched_level(&mut self, level: Level) {
        self.level_to_match = level;
        for seat in self.seats.iter_mut().chain(&mut self.other_seats).filter(|seat| seat.player.is_matched())
        {
            seat.player.set_level(Some(level));
        }
    }

    /// The strength of a computer that joins the line-up.
    pub(super) fn new_computer_strength(&self) -> Strength {
        let level = self.requested.opponent_level.filter(|_| self.kind == LineupKind::Against);
        level.map_or(Strength::Matched(self.level_to_match), Strength::Fixed)
    }

    /// Converts a seat number to an index into `seats`.
    pub(super) fn index_of(&self, seat: usize) -> usize {
        (0..self.seats.len()).filter(|&index| !self.seats[index].sits_out).nth(seat).unwrap_or(0)
    }

    /// Makes the default computers, or else the default guests, chosen ones, who no longer give way.
    fn keep_defaults(&mut self, computers: bool) {
        for seat in self.seats.iter_mut().filter(|seat| seat.is_computer() == computers) {
            seat.is_default = false;
        }
    }

    /// Lends a seat for editing. A default player who is edited counts as chosen, and so do the others of their kind.
    pub(super) fn edit_seat(&mut self, seat: usize) -> &mut LineupSeat {
        let index = self.index_of(seat);
        self.keep_defaults(self.seats[index].is_computer());
        &mut self.seats[index]
    }

    /// Switches the way to play, and brings back the seats that were last chosen for it. If there are none, the first
    /// person comes along.
    pub(super) fn switch_kind(&mut self, kind: LineupKind) {
        if std::mem::replace(&mut self.kind, kind) == kind {
            return;
        }
        self.seats.retain(|seat| !seat.is_default);
        std::mem::swap(&mut self.seats, &mut self.other_seats);
        let comes_along = |seat: &&LineupSeat| match kind {
            LineupKind::Against => self.seats.iter().all(LineupSeat::is_computer) && seat.player.is_local(),
            // A lone guest gives way to the guests of a first visit.
            LineupKind::Together => {
                self.seats.is_empty() && !self.requested.is_emptied && seat.player.person().is_some()
            }
        };
        if let Some(first) = self.other_seats.iter().find(comes_along) {
            // A head start against the family is none against the computer, nor the other way round.
            let mut seat = LineupSeat { favourite: first.favourite, ..LineupSeat::of(first.player.clone()) };
            seat.player.head_start = 0;
            self.seats.insert(0, seat);
        }
        self.give_up_small_edition();
    }

    /// Takes out the last seat that `is_same` accepts, or adds the newcomer if there is none.
    pub(super) fn toggle(&mut self, newcomer: LineupSeat, is_same: impl Fn(&LineupSeat) -> bool) {
        let present = self.seats.iter().rposition(is_same).filter(|_| !self.is_empty());
        match (self.kind, present) {
            (LineupKind::Together, Some(index)) => self.remove(index),
            (LineupKind::Together, None) => self.join(newcomer),
            (LineupKind::Against, Some(_)) => self.keep_defaults(false),
            (LineupKind::Against, None) => self.replace(0, newcomer),
        }
    }

    /// Adds a person or a guest. If every seat is taken, the last computer gives way, but never a person or a guest.
    fn join(&mut self, newcomer: LineupSeat) {
        if self.is_full() {
            return;
        }
        self.seats.retain(|seat| !seat.is_vacant());
        self.make_room();
        self.push(newcomer);
        self.requested.declines_computer = false;
        self.give_up_small_edition();
    }

    /// Removes the last computer if every seat is taken.
    fn make_room(&mut self) {
        if self.seats.len() >= MAX_PLAYERS
            && let Some(index) = self.seats.iter().rposition(LineupSeat::is_computer)
        {
            self.seats.remove(index);
        }
    }

    /// Adds a seat at the end, at an edge that nobody else has.
    pub(super) fn push(&mut self, mut seat: LineupSeat) {
        let taken: Vec<_> = self.seats.iter().map(|other| other.player.edge).collect();
        seat.player.edge = free_edge(seat.player.edge, &taken);
        self.seats.push(seat);
    }

    pub(super) fn add_computer(&mut self) {
        if self.is_empty() {
            self.seats.clear();
        }
        if self.seats.len() < MAX_PLAYERS {
            self.keep_defaults(false);
            self.keep_defaults(true);
            self.push(LineupSeat::computer(self.new_computer_strength()));
            self.give_up_small_edition();
        }
    }

    pub(super) fn remove(&mut self, index: usize) {
        self.keep_defaults(self.seats[index].is_computer());
        let leaving = self.seats.remove(index);
        if self.kind == LineupKind::Together {
            self.requested.declines_computer = leaving.is_computer();
            self.requested.is_emptied = self.seats.iter().all(|seat| seat.is_default);
        }
        if leaving.is_far_away() {
            self.update_with_friend();
        }
    }

    pub(super) fn set_player_count(&mut self, count: usize) {
        let count = count.clamp(1, MAX_PLAYERS);
        self.keep_defaults(false);
        self.keep_defaults(true);
        while self.seats.len() > count
            && let Some(index) = self.seats.iter().rposition(|seat| seat.is_computer() || seat.is_guest())
        {
            self.seats.remove(index);
        }
        while self.seats.len() < count {
            self.push(match self.kind {
                LineupKind::Together => LineupSeat::guest(self.unused_picture()),
                LineupKind::Against => LineupSeat::computer(self.new_computer_strength()),
            });
        }
        self.give_up_small_edition();
    }

    /// Gives a seat to someone new, who inherits nothing but its edge. Whoever had it leaves the line-up.
    pub(super) fn replace(&mut self, seat: usize, mut newcomer: LineupSeat) {
        let taken = self.edit_seat(seat);
        newcomer.player.edge = taken.player.edge;
        // A friend's seat stays far away when another friend gets it.
        if taken.is_far_away() && !newcomer.is_computer() {
            newcomer.player.set_remote(true);
        }
        *taken = newcomer;
        self.update_with_friend();
    }

    pub(super) fn seat_person(&mut self, seat: usize, person: &Person) {
        let Some(from) = self.seats.iter().position(|other| other.has_person(&person.id)) else {
            self.replace(seat, LineupSeat::person(person));
            return;
        };
        self.edit_seat(seat);
        let to = self.index_of(seat);
        // The two swap, but each place keeps its edge, and whether it plays.
        let places =
            [from, to].map(|index| (index, self.seats[index].player.edge, self.seats[index].sits_out));
        self.seats.swap(from, to);
        for (index, edge, sits_out) in places {
            self.seats[index].player.edge = edge;
            self.seats[index].sits_out = sits_out;
        }
    }

    pub(super) fn seat_guest(&mut self, seat: usize) {
        if !self.seats[self.index_of(seat)].is_guest() {
            self.replace(seat, LineupSeat::guest(self.unused_picture()));
        }
    }

    pub(super) fn seat_computer(&mut self, seat: usize, strength: Strength) {
        if self.player(seat).level().is_some() {
            self.edit_seat(seat).player.set_strength(Some(strength));
        } else {
            self.replace(seat, LineupSeat::computer(strength));
        }
    }

    /// Sets the level of every computer. `None` means "Match me".
    pub(super) fn set_every_computer(&mut self, level: Option<Level>) {
        match self.kind {
            LineupKind::Against => self.requested.opponent_level = level,
            LineupKind::Together => self.keep_defaults(true),
        }
        let strength = level.map_or(Strength::Matched(self.level_to_match), Strength::Fixed);
        for seat in self.seats.iter_mut().filter(|seat| seat.is_computer()) {
            seat.player.set_strength(Some(strength));
        }
    }

    pub(super) fn set_with_friend(&mut self, with_friend: bool) {
        self.requested.with_friend = with_friend;
        if !with_friend {
            for seat in &mut self.seats {
                seat.player.set_remote(false);
            }
        } else if self.seats.iter().filter(|seat| !seat.is_computer()).count() < 2 {
            self.make_room();
        }
    }

    /// Updates the wish to play with a friend after a seat has changed. It needs someone here and someone far away.
    pub(super) fn update_with_friend(&mut self) {
        if self.kind == LineupKind::Together {
            let has_anyone_here = self.seats.iter().any(|seat| seat.player.is_local());
            self.set_with_friend(has_anyone_here && self.seats.iter().any(LineupSeat::is_far_away));
        }
    }

    /// Updates the seats after the roster has changed. A person who was removed, or would now have two seats, leaves.
    pub fn sync_with_roster(&mut self, before: &Roster, roster: &Roster) {
        for index in copy_roster(&mut self.other_seats, before, roster).into_iter().rev() {
            self.other_seats.remove(index);
            self.requested.is_emptied |= self.kind == LineupKind::Against && self.other_seats.is_empty();
        }
        let earlier = self.seats.clone();
        for index in copy_roster(&mut self.seats, before, roster).into_iter().rev() {
            self.remove(index);
        }
        if self.seats != earlier {
            self.fit();
        }
    }
}

/// Copies the roster's changes into the seats. Returns the indices of the seats whose person is removed, or has an
/// earlier seat.
pub(super) fn copy_roster(seats: &mut [LineupSeat], before: &Roster, roster: &Roster) -> Vec<usize> {
    let mut seated = Vec::new();
    let mut leaving = Vec::new();
    for (index, seat) in seats.iter_mut().enumerate() {
        let Some(entry) = roster.entry_index_of(&seat.player, None) else { continue };
        let person = &roster.entries[entry];
        if person.is_removed || seated.contains(&entry) {
            leaving.push(index);
        } else if seat.player.person().and_then(|id| before.person(id)) != Some(person) {
            seat.copy_person(person);
        }
        seated.push(entry);
    }
    leaving
}
