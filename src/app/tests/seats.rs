//! Changing who has a seat in mid-game.

use super::Tab;
use super::by_link::friends;
use crate::app::screens::play::PlayEvent;
use crate::app::{Dialog, Event};
use crate::game::tests::person;
use crate::rules::Edition;
use crate::session::Command;

impl Tab {
    /// Adds a person to the roster if need be, and offers them a seat of the open game.
    fn offer_seat(&mut self, seat: usize, name: &str) {
        let id = self.app.context.library.save_person(person(name)).unwrap();
        self.send(Event::StorageChanged);
        self.send(PlayEvent::SeatPerson(seat, id).into());
    }

    /// For each seat, the name of the person for whom its result counts, or `None` for a computer.
    fn credited_names(&self) -> Vec<Option<&str>> {
        self.record()
            .participants
            .players
            .iter()
            .map(|player| player.is_person().then(|| player.name()))
            .collect()
    }
}

#[test]
fn taking_over_a_seat_is_help_only_if_it_has_moved() {
    let mut tab = Tab::playing(Edition::Duo, &[]);
    tab.play();
    tab.offer_seat(0, "Kari");
    tab.offer_seat(1, "Ola");
    tab.play();
    tab.offer_seat(1, "Ola");
    tab.reload();
    assert_eq!(tab.credited_names(), [Some("Kari"), Some("Ola")]);
    assert_eq!(tab.record().helped_seats(), [true, false]);
}

#[test]
fn a_computers_seat_counts_for_whoever_made_most_of_its_moves() {
    for (own_moves, credited) in [(1, None), (3, Some("Kari"))] {
        let mut tab = Tab::playing(Edition::Duo, &[1]);
        for _ in 0..2 {
            tab.play();
            tab.answer();
        }
        tab.offer_seat(1, "Kari");
        for _ in 0..2 * own_moves {
            tab.play();
        }
        tab.act(Command::EndEarly);
        assert_eq!((tab.credited_names()[1], tab.record().helped_seats()[1]), (credited, credited.is_some()));
    }
}

#[test]
fn nobody_gets_a_second_seat_or_a_finished_games_result() {
    let mut tab = Tab::playing(Edition::Duo, &[]);
    tab.offer_seat(0, "Kari");
    tab.offer_seat(1, "Kari");
    tab.offer_seat(2, "Ola");
    tab.act(Command::EndEarly);
    tab.offer_seat(1, "Ola");
    assert_eq!(tab.credited_names(), [Some("Kari"), Some("")]);
}

#[test]
fn a_guest_by_link_can_take_a_name_and_that_parts_no_game() {
    let (mut here, mut there) = friends();
    there.offer_seat(0, "Per");
    there.offer_seat(1, "Ola");
    there.offer_seat(1, "Kari");
    there.play();
    there.send_to(&mut here);
    assert_eq!((here.credited_names()[1], here.store.tab().ids().len()), (Some("Ola"), 1));
    assert_ne!(here.credited_names()[0], Some("Per"));
}

#[test]
fn a_persons_seat_can_go_to_match_me_and_stays_theirs_with_help() {
    let mut tab = Tab::playing(Edition::Duo, &[]);
    tab.offer_seat(0, "Kari");
    tab.play();
    tab.send(Event::ShowDialog(Dialog::Occupant(0)));
    let level = tab.app.play_view.as_ref().unwrap().matched_level.unwrap();
    tab.act(Command::SetMatchedLevel(0, level));
    tab.reload();
    assert!(tab.record().is_seat_matched(0));
    assert_eq!((tab.credited_names()[0], tab.record().helped_seats()), (Some("Kari"), vec![true, false]));
}
