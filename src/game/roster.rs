//! The list of people known on this device, and the lookup from a seat in a game to one of them.

mod merging;

pub(crate) use merging::{NamesakeAnswers, NamesakePair, RosterChanges};

use super::{Date, Paint, Person, Player, Record, UnknownFields, normalise_name};

pub(crate) const MAX_PEOPLE: usize = 200;

/// The people known on this device.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Roster {
    /// Every entry, including removed people. Those who are not removed have unique names.
    pub entries: Vec<Person>,
    /// Whether the one-time import of the player names in the stored games has been done.
    pub has_imported_names: bool,
    pub extras: UnknownFields,
}

/// Why a person cannot be added to the roster or renamed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RosterError {
    /// The roster already has [`MAX_PEOPLE`] people.
    Full,
    /// The name already belongs to the person with this id.
    NameTaken(String),
}

impl Roster {
    /// Iterates over the people who have not been removed.
    pub fn people(&self) -> impl Iterator<Item = &Person> {
        self.entries.iter().filter(|person| !person.is_removed)
    }

    /// The people who have not been removed, in the order of their names.
    pub fn people_by_name(&self) -> Vec<&Person> {
        let mut people: Vec<&Person> = self.people().collect();
        people.sort_by_key(|&person| person.key());
        people
    }

    fn index_of(&self, id: &str) -> Option<usize> {
        self.entries.iter().position(|person| person.has_id(id))
    }

    /// Whether an entry has this id, even a removed one.
    pub fn contains_id(&self, id: &str) -> bool {
        self.index_of(id).is_some()
    }

    /// Looks up a person who has not been removed, by current or former id.
    pub fn person(&self, id: &str) -> Option<&Person> {
        Some(&self.entries[self.index_of(id)?]).filter(|person| !person.is_removed)
    }

    /// Returns the index of the entry for a player in a game of this date, by id or else by name. The entry may be a
    /// removed one.
    pub fn entry_index_of(&self, player: &Player, date: Option<Date>) -> Option<usize> {
        if !player.is_person() || player.name().is_empty() || self.entries.is_empty() {
            return None;
        }
        player.person().and_then(|id| self.index_of(id)).or_else(|| self.index_by_name(player.name(), date))
    }

    /// Finds the entry that a name referred to on this date. Old games stay with their person even if the name has
    /// since passed to somebody else.
    fn index_by_name(&self, name: &str, date: Option<Date>) -> Option<usize> {
        let key = normalise_name(name);
        let find = |is_removed: bool| {
            self.entries.iter().position(|person| person.key() == key && person.is_removed == is_removed)
        };
        let holder = find(false);
        let removed_holder = || find(true);
        let former_holder = || self.entries.iter().position(|person| person.was_called(&key));
        let played_at = date.map_or(i64::MAX, |date| date.to_timestamp().timestamp());
        let had_name_then = |entry: &usize| i64::from(self.entries[*entry].named_at) <= played_at;
        holder
            .filter(had_name_then)
            .or_else(former_holder)
            .or_else(|| removed_holder().filter(had_name_then))
            .or(holder)
            .or_else(removed_holder)
    }

    /// Clears duplicates in `entries`, so that nobody has two seats after two people were merged. The seat with the
    /// person's own name is kept, or else the first.
    pub fn drop_duplicate_seats(&self, players: &[Player], entries: &mut [Option<usize>]) {
        for later in 1..players.len() {
            let Some(entry) = entries[later] else { continue };
            if let Some(earlier) = entries[..later].iter().position(|&other| other == Some(entry)) {
                let is_own = |seat: usize| players[seat].name() == self.entries[entry].name();
                entries[if is_own(later) && !is_own(earlier) { earlier } else { later }] = None;
            }
        }
    }

    /// Updates a game's players with their current names, pictures and ids from the roster.
    pub fn refresh_players(&self, record: &mut Record) {
        let players = &mut record.participants.players;
        let mut entries: Vec<_> =
            players.iter().map(|player| self.entry_index_of(player, record.date)).collect();
        self.drop_duplicate_seats(players, &mut entries);
        for (player, entry) in players.iter_mut().zip(entries) {
            if let Some(person) = entry.map(|entry| &self.entries[entry]).filter(|person| !person.is_removed)
            {
                player.edit_human(|human| {
                    human.set_name(person.name());
                    human.picture = person.picture;
                    human.person = Some(person.id.clone());
                });
            }
        }
    }

    /// Adds or updates a person, and returns their id. A removed person with the same name is restored, with their
    /// games.
    pub fn upsert(&mut self, mut person: Person, now: u32) -> Result<String, RosterError> {
        let index = self.index_of(&person.id);
        // A stored roster may have two names that differ only in their Unicode form. Both people can still be edited.
        let is_name_new = self.person(&person.id).is_none_or(|entry| entry.key() != person.key());
        if let Some(other) = self.people().find(|other| is_name_new && other.key() == person.key()) {
            return Err(RosterError::NameTaken(other.id.clone()));
        }
        if self.person(&person.id).is_none() && self.people().count() >= MAX_PEOPLE {
            return Err(RosterError::Full);
        }
        let index = index.or_else(|| self.entries.iter().position(|other| other.key() == person.key()));
        let before = index.map(|index| &self.entries[index]);
        person.is_removed = false;
        person.changed_at = now.max(before.map_or(0, |entry| entry.changed_at.saturating_add(1)));
        person.named_at =
            before.filter(|entry| entry.key() == person.key()).map_or(now, |entry| entry.named_at);
        if let Some(before) = before {
            person.id.clone_from(&before.id);
            person.former_ids.clone_from(&before.former_ids);
            person.former_names.clone_from(&before.former_names);
            if before.key() != person.key()
                && !self.entries.iter().any(|entry| entry.was_called(before.key()))
            {
                person.former_names.push(before.key().to_owned());
            }
        }
        let id = person.id.clone();
        match index {
            Some(index) => self.entries[index] = person,
            None => self.entries.push(person),
        }
        Ok(id)
    }

    /// Marks a person as removed. The entry stays as a tombstone.
    pub fn remove(&mut self, id: &str, now: u32) {
        if let Some(person) = self.entries.iter_mut().find(|person| person.has_id(id)) {
            person.is_removed = true;
            person.changed_at = now.max(person.changed_at.saturating_add(1));
        }
    }

    /// Merges the person `gone` into the person `kept`, who inherits their games.
    pub fn merge_people(&mut self, gone: &str, kept: &str, now: u32) {
        let (Some(gone), Some(kept)) = (self.index_of(gone), self.index_of(kept)) else { return };
        if gone == kept {
            return;
        }
        let other = self.entries[gone].clone();
        self.entries[kept].changed_at = now.max(other.changed_at.saturating_add(1));
        self.entries[kept].merge_duplicate(other);
        self.entries.remove(gone);
    }

    /// Undoes a removal or a merge, given the affected people as they were before it.
    pub fn restore_people(&mut self, people: Vec<Person>, now: u32) {
        let before = self.clone();
        for mut person in people.into_iter().rev() {
            let index = self.entries.iter().position(|entry| entry.id == person.id);
            person.changed_at =
                now.max(index.map_or(0, |index| self.entries[index].changed_at.saturating_add(1)));
            match index {
                Some(index) => self.entries[index] = person,
                None => self.entries.push(person),
            }
        }
        // The name may have been given to somebody new meanwhile.
        self.number_clashing_names(&before);
    }

    /// Adds a game's player to the roster if they are a named person whom it has never had. Returns `false` only if
    /// the roster is too full for that.
    pub fn add_player_if_new(
        &mut self,
        player: &Player,
        favourite: Option<Paint>,
        new_id: &mut dyn FnMut() -> String,
    ) -> bool {
        if !player.is_person()
            || normalise_name(player.name()).is_empty()
            || self.entry_index_of(player, None).is_some()
        {
            return true;
        }
        let has_room = self.people().count() < MAX_PEOPLE;
        if has_room {
            let id = player.person().map_or_else(new_id, str::to_owned);
            self.entries.push(Person::from_player(id, player, favourite));
        }
        has_room
    }
}
