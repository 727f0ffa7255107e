//! One player of a game: the occupant of a seat, with the seat's edge and head start.

use super::{Face, Human, Level, Mood, Occupant, Picture, Strength, UnknownFields};
use crate::geometry::Edge;
use crate::words::Word;

/// The largest head start, in points. It equals the value of all of one colour's pieces in the Original.
pub(crate) const MAX_HEAD_START: u8 = 89;

/// One seat of a game: its occupant, where they sit, and their head start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Player {
    pub occupant: Occupant,
    /// The edge of the screen at which the player sits.
    pub edge: Edge,
    /// Points that count on top of the score. A computer can have them too.
    pub head_start: u8,
    pub extras: UnknownFields,
}

impl Player {
    /// Creates a local guest who sits at this edge.
    pub fn guest_at(edge: Edge) -> Self {
        Self {
            occupant: Occupant::Local(Human::default()),
            edge,
            head_start: 0,
            extras: UnknownFields::new(),
        }
    }

    /// The person in the seat, or the one for whom a computer stands in.
    pub fn human(&self) -> Option<&Human> {
        self.occupant.human()
    }

    /// Returns the person's name, which is empty for a guest or a plain computer.
    pub fn name(&self) -> &str {
        self.human().map_or("", |human| &human.name)
    }

    pub fn picture(&self) -> Option<Picture> {
        self.human()?.picture
    }

    /// The id of the person in the roster.
    pub fn person(&self) -> Option<&str> {
        self.human()?.person.as_deref()
    }

    pub fn is_coached(&self) -> bool {
        self.human().is_some_and(|human| human.is_coached)
    }

    pub fn was_helped(&self) -> bool {
        self.human().is_some_and(|human| human.was_helped)
    }

    pub fn has_handed_over(&self) -> bool {
        self.human().is_some_and(|human| human.has_handed_over)
    }

    /// Returns the strength of the computer that plays this seat, or `None` if a person does.
    pub fn strength(&self) -> Option<Strength> {
        self.occupant.strength()
    }

    /// Returns the level of the computer that plays this seat, or `None` if a person does.
    pub fn level(&self) -> Option<Level> {
        self.strength().map(Strength::level)
    }

    /// Whether a computer plays this seat at a level set by "Match me".
    pub fn is_matched(&self) -> bool {
        self.strength().is_some_and(Strength::is_matched)
    }

    /// Whether the seat's person is at another device.
    pub fn is_remote(&self) -> bool {
        self.occupant.is_remote()
    }

    /// Returns the face to show: the calm character while a computer plays, and otherwise the person's picture.
    pub fn face(&self) -> Option<Face> {
        self.level().map(|level| Face::Computer(level, Mood::Calm)).or(self.picture().map(Face::Picture))
    }

    /// Whether the seat's result is credited to a person, even if a computer is standing in for them.
    pub fn is_person(&self) -> bool {
        self.level().is_none() || self.has_handed_over()
    }

    /// Whether a person moves for this seat on this device.
    pub fn is_local(&self) -> bool {
        matches!(self.occupant, Occupant::Local(_))
    }

    /// Edits the details of the seat's person, without changing who makes the moves.
    pub fn edit_human(&mut self, edit: impl FnOnce(&mut Human)) {
        let mut human = self.human_or_guest();
        edit(&mut human);
        self.occupant = Occupant::new(human, self.is_remote(), self.strength());
    }

    pub fn set_name(&mut self, name: &str) {
        self.edit_human(|human| human.set_name(name));
    }

    pub fn set_remote(&mut self, is_remote: bool) {
        self.occupant = Occupant::new(self.human_or_guest(), is_remote, self.strength());
    }

    /// Gives the seat to a computer, or back to its person if `strength` is `None`.
    pub fn set_strength(&mut self, strength: Option<Strength>) {
        self.occupant = Occupant::new(self.human_or_guest(), self.is_remote(), strength);
    }

    /// Sets the computer's level, or gives the seat back to its person if `level` is `None`. A matched computer stays
    /// matched, and any other gets a fixed level.
    pub fn set_level(&mut self, level: Option<Level>) {
        self.set_strength(level.map(|level| Strength::new(level, self.is_matched())));
    }

    fn human_or_guest(&self) -> Human {
        self.human().cloned().unwrap_or_default()
    }
}

/// Returns `own` if none of the `taken` edges is the same, and otherwise the first edge that is free.
pub(super) fn free_edge(own: Edge, taken: &[Edge]) -> Edge {
    [own].into_iter().chain(Edge::all()).find(|edge| !taken.contains(edge)).unwrap_or(own)
}
