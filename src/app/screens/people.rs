//! The dialog in which a person is added, changed, merged or removed.

use crate::app::context::Context;
use crate::app::dialog::{Dialog, PersonForm};
use crate::app::effect::{Effect, Focus};
use crate::app::notice::Notice;
use crate::app::request::Request;
use crate::game::{
    LineupChoice, LineupKind, MAX_PEOPLE, Paint, Person, Picture, Roster, RosterError, normalise_name,
};

/// What separates several names in the name field: the Latin, Chinese and Japanese commas.
const NAME_SEPARATORS: [char; 3] = [',', '，', '、'];

#[derive(Clone, Debug)]
pub(crate) enum PeopleEvent {
    /// Opens the dialog for a new person, who will take this seat of the line-up or the open game, or else a new seat
    /// of the line-up.
    New(Option<usize>),
    /// Opens the dialog for a new person, who will be the learner.
    NewLearner,
    /// Opens the dialog for the person with this id.
    Open(String),
    /// Replaces the person in the form with an edited version.
    Draft(Box<Person>),
    Save,
    /// Shows or hides the list of people to merge with.
    OfferMerge,
    /// Merges the dialog's person, with their games, into the person with this id.
    MergeInto(String),
    Remove,
    /// Undoes the merge or removal that the current notice reports.
    Undo,
    /// Downloads the roster that could not be read.
    SaveUnreadable,
}

impl PeopleEvent {
    pub(in crate::app) fn changes_roster(&self) -> bool {
        matches!(self, Self::Save | Self::Remove | Self::MergeInto(_))
    }
}

/// Handles an event of the person dialog. `form` is the dialog's state, if it is open. With `is_over_lineup`, a new
/// person also takes a seat.
pub(in crate::app) fn update(
    event: PeopleEvent,
    form: Option<&mut PersonForm>,
    is_over_lineup: bool,
    context: &mut Context,
) {
    match (event, form) {
        (PeopleEvent::New(seat), _) => {
            let seat_in_game = seat.filter(|_| !is_over_lineup);
            let taken = seat_in_game.map(|seat| other_players_pictures(seat, context)).unwrap_or_default();
            ask_for_person(
                PersonForm { person: new_person(&taken, context), seat, ..PersonForm::default() },
                context,
            );
        }
        (PeopleEvent::NewLearner, _) => {
            let person = new_person(&[], context);
            ask_for_person(PersonForm { person, is_learner: true, ..PersonForm::default() }, context);
        }
        (PeopleEvent::Open(id), _) => {
            if let Some(person) = context.roster.person(&id).cloned() {
                let form = PersonForm { person, ..PersonForm::default() };
                context.request(Request::ShowDialog(Dialog::Person(Box::new(form))));
            }
        }
        (PeopleEvent::Undo, _) => undo_removal(context),
        (PeopleEvent::SaveUnreadable, _) => {
            if let Some(text) = context.library.unreadable_roster() {
                context.emit(Effect::Download { name: "hjorne-people.json".to_owned(), text });
            }
        }
        (_, None) => {}
        (PeopleEvent::Draft(mut person), Some(form)) => {
            // A new person's paint follows their animal until it is picked by hand.
            let old = &form.person;
            if old.id.is_empty()
                && person.picture != old.picture
                && old.favourite_paint == suited_paint(old.picture)
            {
                person.favourite_paint = suited_paint(person.picture).or(old.favourite_paint);
            }
            form.person = *person;
            form.objection.take_if(|objection| *objection != RosterError::Full);
        }
        (PeopleEvent::OfferMerge, Some(form)) => {
            form.is_merging = !form.is_merging;
            form.unconfirmed_merge = None;
        }
        (PeopleEvent::Save, Some(form)) => save(form, is_over_lineup, context),
        (PeopleEvent::Remove, Some(form)) => remove(&form.person.id, None, context),
        (PeopleEvent::MergeInto(kept), Some(form)) => {
            let is_confirmed = form.unconfirmed_merge.as_ref() == Some(&kept);
            if is_confirmed || !context.library.have_met(&form.person.id, &kept) {
                remove(&form.person.id, Some(&kept), context);
            } else {
                form.is_merging = true;
                form.unconfirmed_merge = Some(kept);
            }
        }
    }
}

/// Opens the dialog for a new person. `form` has their first looks, and says what they are added for.
fn ask_for_person(mut form: PersonForm, context: &mut Context) {
    form.objection = (context.roster.people().count() >= MAX_PEOPLE).then_some(RosterError::Full);
    context.emit(Effect::Focus(Focus::Name));
    context.request(Request::ShowDialog(Dialog::Person(Box::new(form))));
}

/// Applies another tab's changes to the form, so that saving it undoes none of them. Returns whether the form's person
/// still exists.
pub(in crate::app) fn rebase(form: &mut PersonForm, before: &Roster, roster: &Roster) -> bool {
    let Some(old) = before.person(&form.person.id) else { return true };
    let was_merged = |new: &Person| before.person(&new.id).is_some_and(|kept| kept.id != old.id);
    let Some(new) = roster.person(&old.id).filter(|new| !was_merged(new)) else { return false };
    form.person.rebase(old, new);
    true
}

fn suited_paint(picture: Option<Picture>) -> Option<Paint> {
    picture?.paints().first().copied()
}

/// The pictures of everyone in the open game but the player of this seat.
fn other_players_pictures(seat: usize, context: &mut Context) -> Vec<Picture> {
    let players = context.library.open_game().map(|record| record.participants.players).unwrap_or_default();
    let others = players.iter().enumerate().filter(|&(other, _)| other != seat);
    others.filter_map(|(_, player)| player.picture()).collect()
}

/// A new person, with the least used animal that is not `taken`, and the paint that suits it.
fn new_person(taken: &[Picture], context: &Context) -> Person {
    let uses = |&picture: &Picture| {
        let in_roster = context.roster.people().filter(|other| other.picture == Some(picture)).count();
        (taken.contains(&picture), in_roster, !context.lineup.free_pictures().any(|free| free == picture))
    };
    let mut person = Person::default();
    person.picture = Picture::GUEST_ORDER.into_iter().min_by_key(uses);
    person.favourite_paint = suited_paint(person.picture);
    person
}

/// Stores the dialog's person or people, and closes the dialog unless the roster objects.
fn save(form: &mut PersonForm, is_over_lineup: bool, context: &mut Context) {
    let saved = if form.person.id.is_empty() {
        add_people(form, is_over_lineup, context)
    } else {
        save_changes(form, context)
    };
    match saved {
        Ok(()) => {
            context.emit(Effect::RequestPersistentStorage);
            context.request(Request::CloseDialog);
        }
        Err(objection) => form.objection = Some(objection),
    }
    context.request(Request::SyncWithStorage);
}

/// Stores the changes to a person of the roster. If the name is blank, they keep theirs.
fn save_changes(form: &PersonForm, context: &mut Context) -> Result<(), RosterError> {
    let mut person = form.person.clone();
    let stored = context.roster.person(&person.id).filter(|_| person.key().is_empty());
    person.set_name(stored.unwrap_or(&form.person).name().trim());
    context.library.save_person(person)?;
    Ok(())
}

/// Adds a person for each name in the form. The first gets the form's picture and paint, and the others their own.
/// With no name, one person is named after the picture.
fn add_people(form: &PersonForm, is_over_lineup: bool, context: &mut Context) -> Result<(), RosterError> {
    let typed = form.person.name().split(NAME_SEPARATORS).filter(|name| !normalise_name(name).is_empty());
    let mut names: Vec<String> = typed.map(|name| name.trim().to_owned()).collect();
    if names.is_empty() {
        names.push(name_after_picture(form.person.picture, context));
    }
    for (number, name) in names.iter().enumerate() {
        let mut person = form.person.clone();
        if number > 0 {
            let looks = new_person(&[], context);
            person.picture = looks.picture;
            person.favourite_paint = looks.favourite_paint;
        }
        person.set_name(name);
        let id = match context.library.save_person(person) {
            // In a list of names, one that the roster has means that person.
            Err(RosterError::NameTaken(id)) if names.len() > 1 => id,
            saved => saved?,
        };
        context.sync_roster();
        if form.is_learner && number == 0 {
            context.choose_learner(Some(id.clone()));
        }
        let seat = form.seat.filter(|_| number == 0);
        // Only one person plays against the computer.
        if is_over_lineup && (number == 0 || context.lineup.kind == LineupKind::Together) {
            seat_newcomer(&id, seat, context);
        } else if let Some(seat) = seat {
            context.request(Request::SeatPerson(seat, id));
        }
    }
    Ok(())
}

/// The name of a picture, with a number if somebody has that name already.
fn name_after_picture(picture: Option<Picture>, context: &Context) -> String {
    let name = context.language.default_person_name(picture);
    let is_free = |name: &String| context.roster.people().all(|other| other.key() != normalise_name(name));
    let numbered = (2..).map(|number| format!("{name} {number}"));
    [name.to_owned()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
}

/// Puts a new person in the line-up: in the seat that they were added for, or else beside the others.
fn seat_newcomer(id: &str, seat: Option<usize>, context: &mut Context) {
    let Some(person) = context.roster.person(id).cloned().map(Box::new) else { return };
    if let Some(seat) = seat {
        context.edit_lineup(LineupChoice::Seat(seat, Some(person)));
    } else if !context.lineup.has_person(id) {
        context.edit_lineup(LineupChoice::TogglePerson(person));
    }
}

/// Removes a person, or merges them into the person with the id `kept`.
fn remove(id: &str, kept: Option<&str>, context: &mut Context) {
    let before =
        [id].into_iter().chain(kept).filter_map(|id| context.roster.person(id).cloned()).collect::<Vec<_>>();
    context.library.change_roster(|roster, timestamp| match kept {
        Some(kept) => roster.merge_people(id, kept, timestamp),
        None => roster.remove(id, timestamp),
    });
    context.notice =
        (!before.is_empty()).then(|| Notice::PersonRemoved(before, Box::new(context.lineup.clone())));
    context.request(Request::CloseDialog);
    context.request(Request::SyncWithStorage);
}

fn undo_removal(context: &mut Context) {
    let Some(Notice::PersonRemoved(people, lineup)) = context.notice.take() else { return };
    context.library.change_roster(|roster, timestamp| roster.restore_people(people, timestamp));
    context.lineup = *lineup;
    context.library.set_lineup(&context.lineup);
    context.request(Request::SyncWithStorage);
}
