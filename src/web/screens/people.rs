//! The "People" screen, which lists the roster, and the dialogs that add, edit, merge and remove a person.

use yew::prelude::*;

use crate::app::screens::people::PeopleEvent;
use crate::app::{Event, LearnerKey, PersonForm, Route};
use crate::game::{Aids, MAX_NAME_CHARS, MAX_PEOPLE, NamesakePair, Person, Roster, RosterError};
use crate::library::import::NamesakeAnswer;
use crate::text::Language;
use crate::text::bidi_isolated;
use crate::web::Appearance;
use crate::web::art::{Icon, icon, portrait};
use crate::web::parts::Sender;
use crate::web::widgets::{Modal, maybe, paragraph};

pub(crate) fn screen(sender: &Sender, text: Language, roster: &Roster) -> Html {
    let people = roster.people_by_name();
    let face = |person: &&Person| {
        sender.avatar_button(
            portrait(person),
            person.name(),
            None,
            Event::People(PeopleEvent::Open(person.id.clone())),
        )
    };
    html! {
        <main class="page wide" key="people">
            {sender.screen_header(text, text.people())}
            {paragraph("hint", if people.is_empty() { text.no_people() } else { text.people_hint() })}
            <div class="faces cards">
                {sender.new_person_button(text, None)}
                <>{for people.iter().map(face)}</>
            </div>
        </main>
    }
}

/// Renders the dialog that asks whether an imported person is the same as a stored person with a matching
/// name. Only the first of `questions` is shown.
pub(crate) fn namesakes_dialog(sender: &Sender, text: Language, questions: &[NamesakePair]) -> Html {
    let Some(first) = questions.first() else { return Html::default() };
    let person_card = |person: &Person, origin: &str| {
        html! {
            <div>{portrait(person)}<bdi class="name">{person.name()}</bdi><small>{origin}</small></div>
        }
    };
    let answer =
        |glyph, label: &str, identity| sender.button("", glyph, label, Event::AnswerNamesake(identity));
    let identical_names: Vec<_> = questions
        .iter()
        .filter(|pair| pair.have_the_same_name())
        .map(|pair| bidi_isolated(pair.local.name()))
        .collect();
    let name_list = if identical_names.len() > 1 { text.short_list(identical_names) } else { None };
    let answer_all = name_list.map(|names| {
        sender.button(
            "quiet",
            Icon::Tick,
            &text.all_the_same(names),
            Event::AnswerNamesake(NamesakeAnswer::AllSame),
        )
    });
    html! {
        <Modal title={text.is_same_person()} {text} onclose={sender.on(Event::CloseDialog)}>
            <div class="namesakes">
                {person_card(&first.local, text.on_this_device())}
                {person_card(&first.imported, text.in_link_or_file())}
            </div>
            // `data-state` differs between questions, so that a double tap answers only one of them.
            <div class="buttons" data-state={first.imported.id.clone()}>
                {answer(Icon::Tick, text.same_person(), NamesakeAnswer::Same)}
                {answer(Icon::People, text.someone_else(), NamesakeAnswer::Different)}
            </div>
            {maybe(answer_all)}
        </Modal>
    }
}

/// The dialog that adds or edits one person.
pub(crate) struct PersonDialog<'a> {
    pub sender: &'a Sender,
    pub appearance: Appearance,
    pub roster: &'a Roster,
    /// The person as edited so far, and the state of the form.
    pub draft: &'a PersonForm,
    /// The device's aids, which apply until the person chooses their own.
    pub default_aids: Aids,
}

impl PersonDialog<'_> {
    /// Returns the event that replaces the draft person by a copy with `change` applied.
    fn edit_event(&self, change: impl FnOnce(&mut Person)) -> Event {
        let mut person = Box::new(self.draft.person.clone());
        change(&mut person);
        Event::People(PeopleEvent::Draft(person))
    }

    pub fn render(&self) -> Html {
        let Self { sender, appearance, roster, draft, .. } = *self;
        let text = appearance.text;
        let stored = roster.person(&draft.person.id);
        let title = stored.map_or(text.new_person(), Person::name).to_owned();
        let content = match stored {
            None if draft.objection == Some(RosterError::Full) => {
                html! { <p role="alert">{text.roster_is_full(MAX_PEOPLE)}</p> }
            }
            Some(stored) if draft.is_merging => self.merge_picker(stored),
            _ => self.form(stored.is_some()),
        };
        html! { <Modal {title} {text} onclose={sender.on(Event::CloseDialog)}>{content}</Modal> }
    }

    /// Renders the choice of whom to merge `own` into, or a request to confirm if the two have played each
    /// other.
    fn merge_picker(&self, own: &Person) -> Html {
        let Self { sender, appearance: Appearance { text, .. }, .. } = *self;
        let back = Event::People(PeopleEvent::OfferMerge);
        if let Some(other) = self.draft.unconfirmed_merge.as_deref().and_then(|id| self.roster.person(id)) {
            let warning = text.have_met(bidi_isolated(own.name()), bidi_isolated(other.name()));
            let merge = Event::People(PeopleEvent::MergeInto(other.id.clone()));
            return html! {
                <>
                    <p class="objection" role="alert">{warning}</p>
                    <div class="buttons">
                        {sender.button("primary", Icon::Back, text.back(), back)}
                        {sender.button("", Icon::Merge, text.merge_anyway(), merge)}
                    </div>
                </>
            };
        }
        let others = self.roster.people_by_name().into_iter().filter(|other| other.id != own.id);
        let face = |person: &Person| {
            sender.avatar_button(
                portrait(person),
                person.name(),
                None,
                Event::People(PeopleEvent::MergeInto(person.id.clone())),
            )
        };
        html! {
            <>
                {paragraph("", &text.merge_hint(bidi_isolated(own.name())))}
                <div class="faces">{for others.map(face)}</div>
                {sender.button("", Icon::Back, text.back(), back)}
            </>
        }
    }

    /// Renders the error that the name is taken, if it is. A person who is already stored is offered a merge.
    fn name_conflict(&self, is_stored: bool) -> Option<Html> {
        let text = self.appearance.text;
        let Some(RosterError::NameTaken(id)) = &self.draft.objection else { return None };
        let name = bidi_isolated(self.roster.person(id)?.name());
        let merge = is_stored.then(|| {
            self.sender.button(
                "",
                Icon::Merge,
                &text.merge_with(&name),
                Event::People(PeopleEvent::MergeInto(id.clone())),
            )
        });
        let message = text.name_is_taken(name);
        Some(html! { <div class="objection" role="alert"><p>{message}</p>{merge}</div> })
    }

    fn form(&self, is_stored: bool) -> Html {
        let Self { sender, appearance, draft: PersonForm { person, .. }, .. } = *self;
        let text = appearance.text;
        let current = person.clone();
        let oninput = sender.on_input(move |name| {
            let mut person = Box::new(current.clone());
            person.set_name(&name);
            Event::People(PeopleEvent::Draft(person))
        });
        let onsubmit = sender.0.reform(|event: SubmitEvent| {
            event.prevent_default();
            Event::People(PeopleEvent::Save)
        });
        let can_merge = is_stored && self.roster.people().nth(1).is_some();
        let merge = can_merge
            .then(|| sender.button("", Icon::Merge, text.merge(), Event::People(PeopleEvent::OfferMerge)));
        // A browser counts an emoji as two characters, so the field allows double and `set_name` truncates.
        let maxlength = (2 * MAX_NAME_CHARS).to_string();
        let set_picture = |picture| self.edit_event(|person| person.picture = picture);
        let set_favourite = |paint| self.edit_event(|person| person.favourite_paint = Some(paint));
        let set_aids = |aids| self.edit_event(|person| person.aids = Some(aids));
        let toggle_coach = self.edit_event(|person| person.is_coached = !person.is_coached);
        html! {
            <form class="person" {onsubmit}>
                <div class="naming">
                    {portrait(person)}
                    <input class="field" type="text" value={person.name().to_owned()} {maxlength} dir="auto"
                        placeholder={text.name()} aria-label={text.name()} autocomplete="off"
                        autocapitalize="words" spellcheck="false" enterkeyhint="done" {oninput} />
                </div>
                if !is_stored {
                    {paragraph("hint", text.names_hint())}
                }
                {sender.picture_choice(text, person.picture, &set_picture)}
                {sender.paint_choice(appearance, text.favourite_colour(), person.favourite_paint, &set_favourite)}
                <details class="more">
                    <summary>{icon(Icon::Right)}{text.aids()}</summary>
                    {sender.switch(text.coach(), None, person.is_coached, toggle_coach)}
                    {sender.aid_switches(text, person.aids.unwrap_or(self.default_aids), &set_aids)}
                </details>
                if is_stored {
                    <div class="buttons">
                        {sender.button("", Icon::Chart, text.progress(), Event::Go(Route::Profile(LearnerKey::of(Some(person)))))}
                        {maybe(merge)}
                        {sender.button("", Icon::Bin, text.remove(), Event::People(PeopleEvent::Remove))}
                    </div>
                }
                <footer>
                    {maybe(self.name_conflict(is_stored))}
                    <button type="submit" class="button primary">{icon(Icon::Tick)}{text.save()}</button>
                </footer>
            </form>
        }
    }
}
