use super::Tab;
use super::by_link::friends;
use crate::app::screens::home::HomeEvent;
use crate::app::screens::new_game::NewGameEvent;
use crate::app::{Effect, Event, Route, Screen, Timer};
use crate::game::{LineupChoice, LineupKind, SeriesGoal};
use crate::rules::Edition;
use crate::session::Command;

/// Goes to the first screen, and returns the ids of the games that it offers once it has read them all.
fn offered_games(tab: &mut Tab) -> Vec<String> {
    tab.send(Event::Go(Route::Home));
    while tab.effects.contains(&Effect::StartTimer(Timer::IndexGames, 0)) {
        tab.send(Event::TimerElapsed(Timer::IndexGames));
    }
    let Screen::Home(screen) = &tab.app.screen else { panic!("{:?}", tab.route()) };
    screen.games_to_continue(tab.app.open_game()).into_iter().map(|record| record.id.clone()).collect()
}

#[test]
fn a_first_visit_reaches_a_game_in_two_taps() {
    for (kind, has_computer) in [(LineupKind::Together, false), (LineupKind::Against, true)] {
        let mut tab = Tab::new();
        tab.send(HomeEvent::OpenLineup(kind).into());
        assert_eq!(tab.route(), Route::NewGame);
        tab.send(NewGameEvent::Start.into());
        let players = &tab.record().participants.players;
        assert_eq!(
            (tab.route(), players.iter().any(|player| !player.is_person())),
            (Route::Play, has_computer)
        );
    }
}

#[test]
fn a_return_visit_continues_an_unfinished_game_or_plays_its_line_up_again() {
    let mut tab = Tab::playing(Edition::Duo, &[1]);
    let first = tab.record().clone();
    assert_eq!(offered_games(&mut Tab::open(&tab.store, 2, "")), [first.id.as_str()]);
    tab.act(Command::EndEarly);

    let mut tab = Tab::open(&tab.store, 2, "");
    assert!(offered_games(&mut tab).is_empty());
    tab.send(HomeEvent::PlayAgain.into());
    assert_eq!((tab.route(), &tab.record().participants.players), (Route::Play, &first.participants.players));
    assert_ne!(tab.record().id, first.id);
}

#[test]
fn a_game_that_waits_for_my_move_comes_first() {
    let (mut here, mut there) = friends();
    let by_link = there.record().id.clone();
    assert_eq!(offered_games(&mut there), [by_link.as_str()]);
    for tab in [&mut here, &mut there] {
        tab.send(Event::PlayOn(Tab::playing(Edition::Duo, &[]).record().clone().into()));
    }
    let [own_here, own_there] = [&here, &there].map(|tab| tab.record().id.clone());
    assert_eq!(offered_games(&mut here), [own_here], "the friend is to move");
    assert_eq!(offered_games(&mut there), [by_link.as_str(), &own_there]);

    there.send(Event::OpenGame(by_link));
    there.play();
    there.send(Event::OpenGame(own_there.clone()));
    assert_eq!(offered_games(&mut there), [own_there]);
}

#[test]
fn play_again_names_the_series_that_it_continues() {
    let mut tab = Tab::new();
    for choice in [LineupChoice::Edition(Edition::Duo), LineupChoice::Goal(Some(SeriesGoal::BestOfThree))] {
        tab.send(NewGameEvent::Choose(choice).into());
    }
    tab.send(NewGameEvent::Start.into());
    while !tab.record().is_over() {
        tab.play();
    }
    tab.send(Event::Go(Route::Home));
    let Screen::Home(screen) = &tab.app.screen else { panic!("{:?}", tab.route()) };
    assert_eq!(screen.series.map(|series| (series.game, series.length)), Some((2, Some(3))));
}
