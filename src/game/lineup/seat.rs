//! One player of the line-up, with everything that comes and goes with them.

use crate::game::{Human, Occupant, Paint, Person, Picture, Player, Strength, UnknownFields};
use crate::geometry::Edge;

/// A person, a guest or a computer in the line-up.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LineupSeat {
    pub player: Player,
    /// The person's favourite paint.
    pub favourite: Option<Paint>,
    /// The paints that were picked by hand for the player's colours, in order. They go before any favourite.
    pub picked_paints: Vec<Paint>,
    /// Whether the player was picked to move first.
    pub begins: bool,
    /// Whether the line-up added the player so that a game can start. Such a player gives way to whoever is chosen.
    pub is_default: bool,
    /// Whether the edition has no room for the player.
    pub sits_out: bool,
    pub extras: UnknownFields,
}

impl LineupSeat {
    pub fn of(player: Player) -> Self {
        Self {
            player,
            favourite: None,
            picked_paints: Vec::new(),
            begins: false,
            is_default: false,
            sits_out: false,
            extras: UnknownFields::new(),
        }
    }

    fn of_occupant(occupant: Occupant) -> Self {
        Self::of(Player { occupant, ..Player::guest_at(Edge::Bottom) })
    }

    pub(super) fn guest(picture: Option<Picture>) -> Self {
        Self::of_occupant(Occupant::Local(Human { picture, ..Human::default() }))
    }

    pub(super) fn computer(strength: Strength) -> Self {
        Self::of_occupant(Occupant::Computer(strength))
    }

    pub(super) fn person(person: &Person) -> Self {
        let mut seat = Self::guest(None);
        seat.copy_person(person);
        seat
    }

    /// Copies a person's name and preferences into the seat.
    pub(super) fn copy_person(&mut self, person: &Person) {
        self.player.edit_human(|human| {
            human.set_name(person.name());
            human.person = Some(person.id.clone());
            human.picture = person.picture;
            human.is_coached = person.is_coached;
        });
        self.favourite = person.favourite_paint.or(self.favourite);
    }

    pub fn is_computer(&self) -> bool {
        self.player.level().is_some()
    }

    pub fn is_guest(&self) -> bool {
        !self.is_computer() && self.player.name().is_empty()
    }

    pub(super) fn is_guest_with(&self, picture: Option<Picture>) -> bool {
        self.is_guest() && self.player.picture() == picture
    }

    pub(super) fn has_person(&self, id: &str) -> bool {
        !self.is_computer() && self.player.person() == Some(id)
    }

    /// Whether a person moves for this seat on another device.
    pub(super) fn is_far_away(&self) -> bool {
        !self.is_computer() && self.player.is_remote()
    }

    /// Whether the seat is only held until someone is chosen: by a default player, or by a guest without a picture.
    pub(super) fn is_vacant(&self) -> bool {
        self.is_default || self.is_guest_with(None) && !self.is_far_away()
    }
}
