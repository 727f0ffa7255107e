use std::rc::Rc;

use super::Tab;
use crate::app::screens::games::GamesEvent;
use crate::app::screens::new_game::NewGameEvent;
use crate::app::screens::play::PlayEvent;
use crate::app::screens::share::ShareEvent;
use crate::app::{Dialog, Effect, Event, Route, Screen};
use crate::game::tests::{moment, record_of};
use crate::library::tests::TestStore;
use crate::rules::{Edition, Game};
use crate::session::{Command, Now};

#[test]
fn a_visit_begins_at_the_first_screen_and_a_reload_stays_in_the_game() {
    let mut tab = Tab::playing(Edition::Duo, &[]);
    tab.play();
    for fragment in ["", "#/home", "#/nowhere"] {
        assert_eq!(Tab::open(&tab.store, 2, fragment).route(), Route::Home);
    }
    tab.reload();
    assert_eq!((tab.route(), tab.record().moves_played()), (Route::Play, 1));
}

#[test]
fn a_second_press_on_back_waits_for_the_first() {
    let mut tab = Tab::new();
    tab.send(Event::Go(Route::Games));
    let effects = [0, 1].map(|_| tab.app.update(Event::Back, Now::at(tab.seconds)));
    assert_eq!(effects.map(|effects| effects.contains(&Effect::Back)), [true, false]);
    tab.traverse(-1);
    for event in [Event::Go(Route::People), Event::Back] {
        tab.send(event);
    }
    assert_eq!((tab.route(), tab.entry), (Route::Home, 0));
}

#[test]
fn an_address_with_nothing_to_show_gives_the_screen_that_leads_there() {
    for (fragment, route) in
        [("#/play", Route::Home), ("#/study", Route::Games), ("#/puzzles/x", Route::Puzzles)]
    {
        assert_eq!(Tab::open(&TestStore::default(), 1, fragment).route(), route);
    }
}

#[test]
fn back_closes_a_dialog_and_stays_in_the_game() {
    let mut tab = Tab::playing(Edition::Duo, &[]);
    tab.send(Event::ShowDialog(Dialog::Menu));
    tab.send(Event::Share(ShareEvent::Open(Rc::new(tab.record().clone()))));
    tab.traverse(-1);
    assert_eq!((tab.route(), &tab.app.dialog), (Route::Play, &None));
    tab.traverse(-1);
    assert_eq!(tab.route(), Route::NewGame);
}

#[test]
fn a_dialog_that_was_closed_costs_no_extra_back() {
    let mut tab = Tab::playing(Edition::Duo, &[]);
    for event in [
        Event::ShowDialog(Dialog::Menu),
        Event::CloseDialog,
        Event::ShowDialog(Dialog::Menu),
        Event::Go(Route::Games),
    ] {
        tab.send(event);
    }
    tab.send(Event::Back);
    assert_eq!((tab.route(), &tab.app.dialog), (Route::Play, &None));
    for event in [Event::ShowDialog(Dialog::Menu), Event::CloseDialog] {
        tab.send(event);
    }
    tab.traverse(-1);
    assert_eq!(tab.route(), Route::NewGame);
    tab.traverse(1);
    assert_eq!(tab.route(), Route::Play);
}

#[test]
fn the_back_button_of_a_first_screen_stays_on_the_page() {
    let mut tab = Tab::open(&TestStore::default(), 1, "#/rules/duo");
    tab.send(Event::Go(Route::Rules(Edition::Trigon)));
    tab.send(Event::Back);
    assert_eq!((tab.route(), tab.history.len()), (Route::Home, 1));
}

#[test]
fn back_finds_the_place_in_the_list() {
    let games = (0..30)
        .map(|n| record_of(Game::named("Blokus Duo").unwrap()).into_new_game(format!("game-{n}"), moment(n)));
    let mut tab = Tab::open(&TestStore::with_games(games), 1, "#/games");
    for event in [Event::from(GamesEvent::ShowMore), Event::Scrolled(1234)] {
        tab.send(event);
    }
    tab.send(Event::OpenGame("game-7".to_owned()));
    assert!(tab.effects.contains(&Effect::ScrollTo(0)));
    tab.reload();
    tab.traverse(-1);
    assert!(matches!(&tab.app.screen, Screen::Games(list) if list.rows.len() == 24));
    assert!(tab.effects.contains(&Effect::ScrollTo(1234)));
}

#[test]
fn each_tab_reloads_into_its_own_game() {
    let mut tab = Tab::playing(Edition::Duo, &[]);
    let own = tab.record().id.clone();
    Tab::open(&tab.store, 2, "#/new").send(Event::from(NewGameEvent::Start));
    tab.reload();
    assert_eq!(tab.record().id, own);
}

#[test]
fn back_finds_the_rematch_that_began_after_a_dialog_was_closed() {
    for reloads in [false, true] {
        let mut tab = Tab::playing(Edition::Duo, &[]);
        tab.play();
        tab.send(Event::ShowDialog(Dialog::Menu));
        tab.act(Command::EndEarly);
        tab.send(Event::from(PlayEvent::Rematch));
        let rematch = tab.record().id.clone();
        tab.send(Event::Go(Route::Rules(Edition::Duo)));
        if reloads {
            tab.reload();
        }
        tab.traverse(-1);
        assert_eq!((tab.route(), &tab.record().id), (Route::Play, &rematch));
    }
}
