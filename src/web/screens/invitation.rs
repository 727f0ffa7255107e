//! The dialogs for someone who opens a friend's link to a new game: which player they are, and the invitation.

use yew::prelude::*;

use crate::app::screens::play::PlayEvent;
use crate::app::{Event, Invitation, Route};
use crate::game::Record;
use crate::web::Appearance;
use crate::web::art::{EditionPicture, Icon, icon};
use crate::web::parts::{Sender, seat_face};
use crate::web::widgets::{Modal, maybe, paragraph};

/// Renders the invitation: who sent it, how a game by link goes, and the offer of a lesson.
pub(super) fn dialog(
    sender: &Sender,
    appearance: Appearance,
    record: &Record,
    Invitation { inviter, lesson }: Invitation,
) -> Html {
    let text = appearance.text;
    let setup = record.game().setup();
    let name = text.player_name(setup, &record.participants, inviter);
    let lesson = lesson.map(|lesson| {
        sender.button("", Icon::Finger, &text.lesson_offer(lesson), Event::Go(Route::Lesson(lesson)))
    });
    html! {
        <Modal title={text.invites_you(name)} {text} onclose={sender.on(Event::CloseDialog)}>
            <div class="invitation">
                {seat_face(appearance, setup, &record.participants, inviter)}
                {icon(Icon::Link)}
                <EditionPicture edition={setup.variant.edition} />
            </div>
            <ol class="steps">
                <li>{icon(Icon::Piece)}{text.invitation_move()}</li>
                <li>{icon(Icon::Share)}{text.invitation_send()}</li>
                <li>{icon(Icon::Link)}{text.invitation_open()}</li>
            </ol>
            {sender.button("primary large", Icon::Play, text.play(), Event::CloseDialog)}
            {maybe(lesson)}
        </Modal>
    }
}

/// Renders the dialog that asks which player is using this device.
pub(super) fn who_is_here_dialog(sender: &Sender, appearance: Appearance, record: &Record) -> Html {
    let text = appearance.text;
    let setup = record.game().setup();
    let participants = &record.participants;
    let seat_button = |seat: usize| {
        let face = seat_face(appearance, setup, participants, seat);
        let name = text.player_name(setup, participants, seat);
        sender.avatar_button(face, &name, None, PlayEvent::PlayAs(seat).into())
    };
    let local_seats = (0..setup.players()).filter(|&seat| participants.players[seat].is_local());
    html! {
        <Modal title={text.who_is_here()} {text} onclose={sender.on(Event::CloseDialog)}>
            <div class="faces cards">{for local_seats.map(seat_button)}</div>
            {paragraph("hint", text.who_is_here_hint())}
            {sender.button("", Icon::People, text.all_are_here(), PlayEvent::PlayTogether.into())}
        </Modal>
    }
}
