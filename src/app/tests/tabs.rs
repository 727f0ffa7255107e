use super::Tab;
use crate::app::screens::games::GamesEvent;
use crate::app::screens::new_game::NewGameEvent;
use crate::app::screens::settings::SettingsEvent;
use crate::app::{Effect, Event, Notice, Timer};
use crate::formats::Locale;
use crate::game::tests::moves;
use crate::input::Action;
use crate::library::tests::stored_games;
use crate::rules::Edition;
use crate::session::Command;
use crate::text::tests::bokmal;

fn two_tabs() -> [Tab; 2] {
    let one = Tab::playing(Edition::Duo, &[]);
    let other = Tab::open(&one.store, 2, "#/play");
    [one, other]
}

/// Places another piece than [`Tab::play`] would.
fn play_otherwise(tab: &mut Tab) {
    let piece = tab.app.controller().unwrap().situation().fitting[1];
    for action in [Action::Take(piece), Action::NextSpot(1), Action::Confirm] {
        tab.act(action);
    }
}

#[test]
fn tabs_follow_each_others_moves_undos_and_settings() {
    let mut tabs = two_tabs();
    for turn in 0..4 {
        tabs[turn % 2].play();
        tabs[1 - turn % 2].send(Event::StorageChanged);
        assert_eq!(tabs[0].record(), tabs[1].record());
    }
    let [mut one, mut other] = tabs;
    one.act(Command::Undo);
    one.send(Event::Settings(SettingsEvent::Set(
        one.app.context.settings.with(|it| it.language = Locale::from_tag("nb")),
    )));
    other.send(Event::StorageChanged);
    assert_eq!(
        (other.record().moves_played(), other.app.context.language, &other.app.context.notice),
        (3, bokmal(), &None)
    );
}

#[test]
fn a_tab_that_missed_a_move_keeps_both_and_says_so() {
    let [mut one, mut other] = two_tabs();
    other.play();
    play_otherwise(&mut one);
    assert_eq!((&one.app.context.notice, one.record()), (&Some(Notice::KeptBoth), other.record()));
    let games = stored_games(&one.store.tab());
    assert!(games.len() == 2 && games[0] != games[1]);
}

#[test]
fn returning_to_an_unsaved_game_erases_nothing_that_another_tab_stored() {
    let [mut one, mut other] = two_tabs();
    let id = one.record().id.clone();
    one.store.full.set(true);
    play_otherwise(&mut one);
    let unsaved = moves(one.record());
    one.send(Event::from(NewGameEvent::Start));

    one.store.full.set(false);
    for _ in 0..4 {
        other.play();
    }
    one.send(Event::OpenGame(id));
    assert_eq!((&one.app.context.notice, one.record()), (&Some(Notice::KeptBoth), other.record()));
    one.play();
    let games = stored_games(&one.store.tab());
    assert!(
        games.contains(&unsaved) && games.contains(&moves(one.record())) && one.record().moves_played() == 5
    );
}

#[test]
fn saving_resumes_when_another_tab_makes_room() {
    let mut other = Tab::among_games(2);
    let mut one = Tab::open(&other.store, 2, "#/play");
    one.send(Event::from(NewGameEvent::Start));
    one.store.fill();
    one.play();
    assert!(one.app.context.library.warns_of_unsaved());
    other.send_into(GamesEvent::Delete("game-0".to_owned()));
    one.send(Event::StorageChanged);
    assert!(!one.app.has_unsaved());
    one.reload();
    assert_eq!(one.record().moves_played(), 1);
}

#[test]
fn a_game_that_another_tab_deleted_is_stored_again_only_if_it_is_played_on() {
    let [mut one, mut other] = two_tabs();
    other.send(Event::Go(crate::app::Route::Games));
    other.send_into(GamesEvent::Delete(one.record().id.clone()));
    one.send(Event::StorageChanged);
    assert!(stored_games(&one.store.tab()).is_empty());
    one.play();
    assert_eq!(stored_games(&one.store.tab()), [moves(one.record())]);
}

#[test]
fn my_games_follows_another_tab_once_it_is_quiet() {
    let mut tab = Tab::among_games(1);
    Tab::open(&tab.store, 2, "").send(Event::from(NewGameEvent::Start));
    tab.send(Event::StorageChanged);
    assert!(tab.effects.iter().any(|effect| matches!(effect, Effect::StartTimer(Timer::StorageSettled, _))));
    tab.send(Event::TimerElapsed(Timer::StorageSettled));
    assert_eq!(tab.game_list().count, 2);
}
