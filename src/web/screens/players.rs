//! The dialogs that change who has each seat of the open game, and where at the table they sit.

use yew::prelude::*;

use crate::app::screens::play::PlayEvent;
use crate::app::{Dialog, Event};
use crate::game::{Person, Roster, Strength};
use crate::input::PlayView;
use crate::session::Command;
use crate::text::Language;
use crate::web::Appearance;
use crate::web::art::{Icon, icon, picture, portrait};
use crate::web::parts::{LevelChoice, Sender, seat_face};
use crate::web::widgets::{Modal, maybe, paragraph};

/// Renders the list of seats.
pub(super) fn dialog(sender: &Sender, appearance: Appearance, view: &PlayView) -> Html {
    let text = appearance.text;
    let participants = &view.record.participants;
    let row = |seat: usize| seat_row(sender, appearance, view, seat);
    let toggle_table = Event::Command(Command::SetAroundTable(!participants.around_table));
    html! {
        <Modal title={text.players()} {text} onclose={sender.on(Event::CloseDialog)} seat={view.surface.seat}>
            <ol class="seat-list">{for (0..participants.players.len()).map(row)}</ol>
            {sender.switch(text.around_table(), None, participants.around_table, toggle_table)}
        </Modal>
    }
}

/// Renders one seat: a button with whoever has it, the coach toggle and the player's edge of the table.
fn seat_row(sender: &Sender, appearance: Appearance, view: &PlayView, seat: usize) -> Html {
    let text = appearance.text;
    let record = &view.record;
    let setup = record.game().setup();
    let participants = &record.participants;
    let player = &participants.players[seat];
    let remark = match record.seat_level(seat) {
        Some(_) if record.is_seat_matched(seat) => Some(text.match_me()),
        Some(_) => Some(text.robot()),
        None => player.is_remote().then(|| text.by_link()),
    };
    let coach_toggle = (record.seat_level(seat).is_none() && !player.is_remote()).then(|| {
        let toggle = Event::Command(Command::SetCoached(seat, !player.is_coached()));
        sender.coach_toggle(text, seat, player.is_coached(), toggle)
    });
    let edge_choice = (participants.around_table && player.is_local()).then(|| {
        sender.edge_choice(text, seat, player.edge, |seat, edge| {
            Event::Command(Command::SetSeatEdge(seat, edge))
        })
    });
    let name = text.player_name(setup, participants, seat);
    html! {
        <li>
            <button type="button" class="button occupant" aria-label={text.seat_called(seat + 1, name.clone())}
                onclick={sender.on(Event::ShowDialog(Dialog::Occupant(seat)))}>
                {seat_face(appearance, setup, participants, seat)}
                <span>{name}{remark.map(|remark| html! { <small>{remark}</small> })}</span>
                {icon(Icon::Right)}
            </button>
            {maybe(coach_toggle)}
            {maybe(edge_choice)}
        </li>
    }
}

/// Renders the choice of who has a seat: a person, at this device or by link, or a computer.
pub(super) fn occupant_dialog(
    sender: &Sender,
    appearance: Appearance,
    view: &PlayView,
    roster: &Roster,
    seat: usize,
) -> Html {
    let text = appearance.text;
    let record = &view.record;
    let players = &record.participants.players;
    let Some(player) = players.get(seat) else { return Html::default() };
    let is_person = record.seat_level(seat).is_none();

    let own_person = player.person().and_then(|id| roster.person(id));
    let candidates: Vec<&Person> = roster
        .people()
        .filter(|&person| Some(person) == own_person || record.can_seat(seat, person))
        .collect();
    let take_back = Event::Command(Command::SetComputerLevel(seat, None));
    let person_button = |person: &Person| {
        let is_own = Some(person) == own_person;
        let event =
            if is_own { take_back.clone() } else { PlayEvent::SeatPerson(seat, person.id.clone()).into() };
        sender.avatar_button(portrait(person), person.name(), Some(is_own && is_person), event)
    };
    let guest_button = own_person.is_none().then(|| {
        let face = player.picture().map_or_else(
            || html! { <span class="blank-face">{icon(Icon::People)}</span> },
            |animal| html! { <span class="badge with-face portrait">{picture(animal)}</span> },
        );
        let guest_name = player.picture().map_or(text.guest(), |animal| text.picture_name(animal));
        let name = if player.name().is_empty() { guest_name } else { player.name() };
        sender.avatar_button(face, name, Some(is_person), take_back.clone())
    });
    let can_be_taken_over = record.can_seat(seat, &Person::default());
    let new_person = can_be_taken_over.then(|| sender.new_person_button(text, Some(seat)));
    let hint =
        (can_be_taken_over && record.has_seat_moved(seat)).then(|| paragraph("hint", text.take_over_hint()));

    let is_another_here =
        players.iter().enumerate().any(|(other_seat, other)| other_seat != seat && other.is_local());
    let by_link = (is_person && is_another_here).then(|| {
        let toggle = Event::Command(Command::SetRemote(seat, !player.is_remote()));
        sender.switch(text.by_link(), Some(text.by_link_hint()), player.is_remote(), toggle)
    });
    let back = Event::ShowDialog(Dialog::Players);
    html! {
        <Modal title={text.who_is(seat + 1)} {text} onclose={sender.on(back.clone())} seat={view.surface.seat}>
            <div class="faces"><>{for candidates.into_iter().map(person_button)}</>{maybe(guest_button)}{maybe(new_person)}</div>
            {maybe(hint)}
            {maybe(by_link)}
            {level_choice(sender, text, view, seat)}
            {sender.button("primary", Icon::Tick, text.done(), back)}
        </Modal>
    }
}

/// Renders the computers that can have a seat: "Match me" while the game goes on, and each fixed level.
fn level_choice(sender: &Sender, text: Language, view: &PlayView, seat: usize) -> Html {
    let selected = view.record.seat_strength(seat);
    let matched_level =
        selected.filter(|strength| strength.is_matched()).map(Strength::level).or(view.matched_level);
    LevelChoice {
        legend: text.robot(),
        class: "cast",
        selected,
        match_me: matched_level.map(|level| Event::Command(Command::SetMatchedLevel(seat, level))),
        choose: &|level| Event::Command(Command::SetComputerLevel(seat, Some(level))),
    }
    .render(sender, text)
}
