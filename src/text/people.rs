//! Text about the people in the roster, and who has which seat.

use super::{Language, bidi_isolated};
use crate::formats::MEGABYTE;
use crate::game::{Lineup, MAX_PEOPLE, Person, Picture, Player, RosterChanges};
use crate::library::{MAX_ROSTER_BYTES, RosterProblem};

/// The most names that a sentence lists. With more, it gives only their count.
const MAX_LISTED_NAMES: usize = 8;

impl Language {
    /// The default name of a person who types none: the name of their picture, if they have one.
    pub(crate) fn default_person_name(self, picture: Option<Picture>) -> &'static str {
        picture.map_or(self.person(), |picture| self.picture_name(picture))
    }

    /// The name of whoever has a seat in the line-up, or "Guest".
    pub(crate) fn seat_occupant_name(self, lineup: &Lineup, seat: usize) -> String {
        self.chosen_name(&lineup.participants(), seat).unwrap_or_else(|| self.guest().to_owned())
    }

    /// A name that tells a seat of the line-up from every other, by its paint if need be.
    pub(crate) fn seat_name(self, lineup: &Lineup, seat: usize) -> String {
        self.player_name(&lineup.setup, &lineup.participants(), seat)
    }

    /// Says for whom the line-up's edition has no room. `None` if everyone plays.
    pub(crate) fn sitting_out_note(self, lineup: &Lineup) -> Option<String> {
        let name = |player: &Player| match (player.name(), self.fallback_name(player)) {
            ("", "") => self.guest().to_owned(),
            (typed, "") => bidi_isolated(typed),
            (_, fallback) => fallback.to_owned(),
        };
        let names = self.short_list(lineup.sitting_out().map(name))?;
        Some(self.sitting_out(self.edition_name(lineup.edition()), lineup.players().len(), names))
    }

    /// Explains why a roster could not be read or imported in full.
    pub(crate) fn roster_problem_text(self, trouble: RosterProblem) -> String {
        match trouble {
            RosterProblem::Damaged => self.roster_is_damaged().to_owned(),
            RosterProblem::DamagedInFile => self.file_roster_is_damaged().to_owned(),
            RosterProblem::TooLargeInFile => self.file_roster_is_too_large(MAX_ROSTER_BYTES / MEGABYTE),
            RosterProblem::Full(count) => self.people_left_out(MAX_PEOPLE, count),
        }
    }

    /// Lists the items, or gives their count if there are many. `None` if there are none.
    pub(crate) fn short_list(self, items: impl IntoIterator<Item = String>) -> Option<String> {
        let items = Vec::from_iter(items);
        match items.len() {
            0 => None,
            1..=MAX_LISTED_NAMES => Some(self.list(&items)),
            count => Some(self.number(count as f64, 0)),
        }
    }

    /// Reports how an import changed the roster. Empty if nothing changed.
    pub(crate) fn roster_changes_report(self, changes: &RosterChanges) -> String {
        let names = |names: &[String]| self.short_list(names.iter().map(|name| bidi_isolated(name)));
        let pairs = |pairs: &[(String, String)]| {
            self.short_list(
                pairs.iter().map(|(old, new)| format!("{} → {}", bidi_isolated(old), bidi_isolated(new))),
            )
        };
        let sentences = [
            names(&changes.added).map(|names| self.people_added(names)),
            names(&changes.recognised).map(|names| self.people_recognised(names)),
            pairs(&changes.renamed).map(|names| self.people_renamed(names)),
            pairs(&changes.merged).map(|names| self.people_merged(names)),
            names(&changes.edited).map(|names| self.people_edited(names)),
        ];
        self.optional_sentences(&sentences)
    }

    /// Reports that a person was removed or, given two people, that the first was merged into the second.
    pub(crate) fn removal_report(self, people: &[Person]) -> String {
        let names: Vec<String> = people.iter().map(|person| bidi_isolated(person.name())).collect();
        match &names[..] {
            [gone, kept] => self.was_merged(gone, kept),
            names => self.was_removed(names.concat()),
        }
    }
}
