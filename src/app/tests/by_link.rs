use super::Tab;
use crate::app::screens::new_game::NewGameEvent;
use crate::app::screens::play::PlayEvent;
use crate::app::screens::share::{ExportFormat, ShareEvent};
use crate::app::{Dialog, Effect, Event, ImportSource, Invitation, Notice, Route};
use crate::formats::id::copy_number;
use crate::formats::link;
use crate::game::tests::person;
use crate::game::{Level, LineupChoice};
use crate::input::Action;
use crate::library::MergeOutcome;
use crate::library::import::ImportOutcome;
use crate::library::tests::TestStore;
use crate::rules::{Colour, Edition};
use crate::session::Command;
use crate::session::lessons::Lesson;

impl Tab {
    fn sent_link(&mut self) -> String {
        self.send(Event::Share(ShareEvent::SendMove(ExportFormat::SharedLink)));
        let Some(Effect::ShareLink(url)) = self.effects.first() else { panic!("{:?}", self.effects) };
        url[url.find('#').unwrap()..].to_owned()
    }

    pub(super) fn send_to(&mut self, friend: &mut Self) {
        friend.send(Event::Import(ImportSource::Text(self.sent_link())));
    }
}

#[test]
fn each_device_learns_its_seat_from_one_answer_and_remembers_it() {
    let mut here = Tab::playing(Edition::Duo, &[]);
    here.play();
    let mut there = Tab::open(&TestStore::default(), 2, &link::write(here.record()));
    assert_eq!(there.app.dialog, Some(Dialog::WhoIsHere));
    there.send(Event::from(PlayEvent::PlayAs(1)));
    there.play();
    there.reload();
    assert_eq!(there.record().awaited_seat(), Some(0));
    assert_eq!(
        there.app.play_view.as_ref().unwrap().acting,
        Some(Colour::ALL[1]),
        "the own hand stays in the tray"
    );
    there.send_to(&mut here);
    assert_eq!((here.app.dialog.take(), here.record().awaited_seat()), (None, None));
    assert!(!here.app.play_view.as_ref().unwrap().can_undo, "a friend's move is not taken back");
    here.play();
    let piece = here.app.controller().unwrap().situation().fitting[0];
    for action in [Action::Take(piece), Action::NextSpot(1), Action::Confirm] {
        here.act(action);
    }
    here.act(Command::Hint);
    assert_eq!(
        (here.record().moves_played(), here.record().awaited_seat(), &here.question),
        (3, Some(1), &None)
    );
}

#[test]
fn a_computers_move_is_made_on_one_device_however_early_the_link_is_sent() {
    let mut here = Tab::new();
    let computer = |seat| LineupChoice::Level(seat, Level::new(3));
    for choice in
        [LineupChoice::Edition(Edition::ToGo), computer(1), computer(3), LineupChoice::Remote(2, true)]
    {
        here.send(Event::from(NewGameEvent::Choose(choice)));
    }
    here.send(Event::from(NewGameEvent::Start));
    here.play();
    let mut there = Tab::open(&TestStore::default(), 2, &here.sent_link());
    assert_eq!((&there.question, there.record().awaited_seat()), (&None, Some(0)));
    while !here.record().is_over() {
        for _ in 0..2 {
            while here.record().awaited_seat().is_none() && !here.record().is_over() {
                assert_eq!(there.question, None);
                if here.question.is_some() { here.answer() } else { here.play() }
            }
            here.send_to(&mut there);
            std::mem::swap(&mut here, &mut there);
        }
    }
    assert_eq!(here.record().game(), there.record().game());
    assert_eq!([&here, &there].map(|tab| tab.store.tab().ids_latest_first().len()), [1, 1]);
}

#[test]
fn a_friend_who_goes_by_another_name_there_parts_no_game() {
    let mut here = Tab::new();
    let ids = ["Kari", "Ola"].map(|name| here.app.context.library.save_person(person(name)).unwrap());
    let seat = |seat, name| LineupChoice::Seat(seat, Some(Box::new(person(name))));
    for choice in
        [LineupChoice::Edition(Edition::Duo), seat(0, "Kari"), seat(1, "Ola"), LineupChoice::Remote(1, true)]
    {
        here.send(Event::from(NewGameEvent::Choose(choice)));
    }
    here.send(Event::from(NewGameEvent::Start));
    here.play();
    let mut there = Tab::open(&TestStore::default(), 2, &here.sent_link());
    let mut mother = there.app.context.roster.people().next().unwrap().clone();
    mother.set_name("Mamma");
    there.app.context.library.save_person(mother).unwrap();
    there.send(Event::StorageChanged);
    there.play();
    there.send_to(&mut here);
    let people = here
        .record()
        .participants
        .players
        .iter()
        .map(|it| (it.name(), it.person().map(str::to_owned).unwrap()));
    assert!(people.eq(["Kari", "Ola"].into_iter().zip(ids)));
    assert_eq!(
        (there.record().participants.players[0].name(), here.store.tab().ids_latest_first().len()),
        ("Mamma", 1)
    );
}

/// Two devices in a game of Duo by link, after the first move has been sent.
pub(super) fn friends() -> (Tab, Tab) {
    let mut here = Tab::new();
    for choice in [LineupChoice::Edition(Edition::Duo), LineupChoice::Remote(1, true)] {
        here.send(Event::from(NewGameEvent::Choose(choice)));
    }
    here.send(Event::from(NewGameEvent::Start));
    here.play();
    let mut there = Tab::open(&TestStore::default(), 2, &here.sent_link());
    assert_eq!(there.app.dialog, Some(invitation_from(0)));
    there.send(Event::CloseDialog);
    (here, there)
}

/// The invitation that a newcomer gets from the friend in this seat.
fn invitation_from(inviter: usize) -> Dialog {
    Dialog::Invitation(Invitation { inviter, lesson: Lesson::named("basics") })
}

fn game_count(tab: &Tab) -> usize {
    tab.store.tab().ids_latest_first().len()
}

#[test]
fn the_code_for_another_device_keeps_ones_own_seat() {
    let (mut here, _) = friends();
    here.send(Event::Share(ShareEvent::Open(here.app.open_game().unwrap().clone())));
    let Some(Dialog::Share(sharing)) = &here.app.dialog else { panic!() };
    let url = &sharing.handover_url;
    let other_device = Tab::open(&TestStore::default(), 3, &url[url.find('#').unwrap()..]);
    assert_eq!((other_device.record().awaited_seat(), &other_device.app.dialog), (Some(1), &None));
}

#[test]
fn who_plays_here_is_asked_until_it_is_answered() {
    for answer in [PlayEvent::PlayAs(1), PlayEvent::PlayTogether] {
        let mut here = Tab::playing(Edition::Duo, &[]);
        here.play();
        let mut there = Tab::open(&TestStore::default(), 2, &link::write(here.record()));
        there.reload();
        assert_eq!(there.app.dialog, Some(Dialog::WhoIsHere));
        let is_by_link = matches!(answer, PlayEvent::PlayAs(_));
        there.send(answer.into());
        assert_eq!(there.app.dialog, is_by_link.then(|| invitation_from(0)));
        there.reload();
        assert_eq!(there.app.dialog, None);
    }
}

#[test]
fn a_move_that_was_tried_and_undone_parts_no_game() {
    let mut here = Tab::playing(Edition::Duo, &[]);
    here.play();
    let mut there = Tab::open(&TestStore::default(), 2, &link::write(here.record()));
    there.send(Event::from(PlayEvent::PlayAs(1)));
    here.place_largest();
    here.act(Command::Undo);
    there.play();
    there.send_to(&mut here);
    assert_eq!((here.record().game(), game_count(&here)), (there.record().game(), 1));
}

#[test]
fn a_move_that_is_changed_after_it_was_sent_replaces_the_first_in_either_order() {
    let (mut here, mut there) = friends();
    let first_link = here.sent_link();
    here.act(Command::Undo);
    here.place_largest();
    here.send_to(&mut there);
    assert!(matches!(
        there.app.context.notice,
        Some(Notice::Imported(ImportOutcome::Link { merged: MergeOutcome::MovesReplaced, .. }))
    ));
    there.send(Event::Import(ImportSource::Text(first_link)));
    assert_eq!((there.record().game(), game_count(&there)), (here.record().game(), 1));
}

#[test]
fn a_changed_move_never_replaces_the_answer_to_the_first() {
    let (mut here, mut there) = friends();
    there.play();
    here.act(Command::Undo);
    here.place_largest();
    here.send_to(&mut there);
    assert_eq!((game_count(&there), copy_number(&there.record().id)), (2, Some(2)));
}

#[test]
fn friends_who_both_ask_for_a_rematch_get_one_game() {
    let (mut here, mut there) = friends();
    there.act(Command::EndEarly);
    there.send_to(&mut here);
    here.send(Event::from(PlayEvent::Rematch));
    there.send(Event::from(PlayEvent::Rematch));
    there.play();
    there.send_to(&mut here);
    assert_eq!((here.record().moves_played(), here.record().awaited_seat(), game_count(&here)), (1, None, 2));
}

#[test]
fn someone_who_is_invited_returns_from_the_lesson_to_the_game() {
    let (mut here, mut there) = friends();
    there.skip_through(Lesson::named("basics").unwrap());
    assert_eq!((there.route(), &there.record().id, game_count(&there)), (Route::Play, &here.record().id, 1));
    there.play();
    there.send_to(&mut here);
    assert_eq!(here.app.dialog, None, "an answer is no invitation");
}
