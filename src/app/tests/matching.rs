use super::Tab;
use crate::app::screens::new_game::NewGameEvent;
use crate::app::screens::play::PlayEvent;
use crate::app::screens::study::{StudyEvent, StudyMode};
use crate::app::{Dialog, Effect, Event, Route, Screen, Timer};
use crate::formats::link;
use crate::game::{Level, LineupChoice, LineupKind, Record};
use crate::input::Action;
use crate::rules::Edition;
use crate::session::Command;

fn against_the_computer() -> Tab {
    let mut tab = Tab::new();
    tab.send(Event::from(NewGameEvent::Choose(LineupChoice::Edition(Edition::Duo))));
    tab.send(Event::from(NewGameEvent::Choose(LineupChoice::Kind(LineupKind::Against))));
    tab
}

fn opponent(record: &Record) -> (String, bool) {
    let player = &record.participants.players[1];
    (player.level().unwrap().to_string(), player.is_matched())
}

/// Finishes the game with the person playing the smallest pieces first, which loses.
fn lose(tab: &mut Tab) {
    while !tab.record().is_over() {
        if tab.record().level_on_turn().is_some() { tab.answer() } else { tab.play() }
    }
}

#[test]
fn match_me_is_the_first_opponent_and_changes_only_between_games() {
    let mut tab = against_the_computer();
    tab.send(Event::from(NewGameEvent::Start));
    lose(&mut tab);
    tab.reload();
    assert_eq!(opponent(tab.record()), ("1.5".to_owned(), true));
    tab.send(Event::from(PlayEvent::Rematch));
    let (level, is_matched) = opponent(tab.record());
    assert!(is_matched && level.as_str() < "1.5", "{level}");
    assert_eq!(tab.record().participants.series.games, 1);

    tab.send(Event::Go(Route::NewGame));
    tab.send(Event::TimerElapsed(Timer::IndexGames));
    let Screen::NewGame(screen) = &tab.app.screen else { panic!() };
    assert_eq!(
        screen.weakest_person.map(|(seat, rating)| (seat, rating.level().to_string())),
        Some((0, level))
    );
    tab.send(Event::from(NewGameEvent::Choose(LineupChoice::Edition(Edition::Junior))));
    tab.send(Event::from(NewGameEvent::Start));
    assert_eq!(opponent(tab.record()), ("1.5".to_owned(), true));
}

#[test]
fn a_chosen_level_stays_and_match_me_can_be_had_back() {
    let mut tab = against_the_computer();
    for (choice, expected) in [
        (LineupChoice::OpponentLevel(Level::TOP), ("7", false)),
        (LineupChoice::MatchMe(None), ("1.5", true)),
    ] {
        tab.send(Event::from(NewGameEvent::Choose(choice)));
        for way in [LineupKind::Together, LineupKind::Against] {
            tab.send(Event::from(NewGameEvent::Choose(LineupChoice::Kind(way))));
        }
        tab.reload();
        tab.send(Event::from(NewGameEvent::Start));
        assert_eq!(opponent(tab.record()), (expected.0.to_owned(), expected.1));
        assert_eq!(
            opponent(&link::read(&link::write(tab.record())).unwrap().unwrap()),
            opponent(tab.record())
        );
        tab.send(Event::Go(Route::NewGame));
    }
}

#[test]
fn the_result_tells_the_level_of_the_rematch() {
    let mut tab = against_the_computer();
    tab.send(Event::from(NewGameEvent::Start));
    lose(&mut tab);
    tab.send(Event::Act(Action::SkipEnding));
    let told = tab.app.play_view.as_ref().unwrap().matched_level.unwrap();
    tab.send(Event::from(PlayEvent::Rematch));
    assert_eq!(opponent(tab.record()), (told.to_string(), true));
    assert_eq!(tab.app.play_view.as_ref().unwrap().matched_level, None);
}

#[test]
fn match_me_can_be_had_back_in_mid_game() {
    let mut tab = against_the_computer();
    tab.send(Event::from(NewGameEvent::Start));
    tab.send(Event::ShowDialog(Dialog::Players));
    tab.send(Event::Command(Command::SetComputerLevel(1, Some(Level::TOP))));
    assert_eq!(opponent(tab.record()), ("7".to_owned(), false));
    let offered = tab.app.play_view.as_ref().unwrap().matched_level.unwrap();
    tab.act(Command::SetMatchedLevel(1, offered));
    tab.reload();
    assert_eq!(opponent(tab.record()), ("1.5".to_owned(), true));
}

#[test]
fn the_rematch_of_a_set_up_position_has_the_level_that_was_told() {
    let mut tab = Tab::studying(Edition::Duo, 2);
    tab.send_study_event(StudyEvent::SetUpFromHere);
    let StudyMode::SetUp(arrangement) = &tab.study_screen().mode else { panic!() };
    let mut record = arrangement.to_game().unwrap();
    record.set_seat_strength(1, Some(crate::game::Strength::Matched(Level::QUICK)));
    tab.send(Event::PlayOn(record.into()));
    lose(&mut tab);
    tab.send(Event::Act(Action::SkipEnding));
    let told = tab.app.play_view.as_ref().unwrap().matched_level.unwrap();
    assert_ne!(told, Level::QUICK);
    tab.send(Event::from(PlayEvent::Rematch));
    assert_eq!((opponent(tab.record()), tab.record().game().presets().len()), ((told.to_string(), true), 2));
}

#[test]
fn a_reload_does_not_make_the_usual_number_of_computers_a_choice() {
    for (chosen, in_junior, in_trigon) in [(None, 2, 4), (Some(3), 3, 3)] {
        let mut tab = Tab::new();
        tab.send(Event::from(NewGameEvent::Choose(LineupChoice::Kind(LineupKind::Against))));
        if let Some(players) = chosen {
            tab.send(Event::from(NewGameEvent::Choose(LineupChoice::Players(players))));
        }
        tab.reload();
        for (edition, players) in [(Edition::Junior, in_junior), (Edition::Trigon, in_trigon)] {
            tab.send(Event::from(NewGameEvent::Choose(LineupChoice::Edition(edition))));
            assert_eq!(tab.app.context.lineup.players().len(), players, "{edition:?}");
        }
    }
}

#[test]
fn among_many_games_the_result_is_shown_before_the_next_level_is_known() {
    let mut tab = against_the_computer();
    tab.send(Event::from(NewGameEvent::Start));
    for _ in 0..150 {
        let mut copy = tab.record().clone();
        tab.app.context.library.open_as_new(&mut copy);
    }
    tab.send(Event::from(NewGameEvent::Start));
    lose(&mut tab);
    while !tab.app.controller().unwrap().shows_result() {
        tab.send(Event::TimerElapsed(Timer::Ending));
    }
    assert_eq!(tab.app.play_view.as_ref().unwrap().matched_level, None);
    assert!(tab.effects.contains(&Effect::StartTimer(Timer::IndexGames, 0)));
    tab.send(Event::TimerElapsed(Timer::IndexGames));
    assert!(tab.app.play_view.as_ref().unwrap().matched_level.is_some());
}
