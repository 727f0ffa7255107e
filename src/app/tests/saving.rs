use super::Tab;
use crate::app::screens::games::GamesEvent;
use crate::app::screens::new_game::NewGameEvent;
use crate::app::{Effect, Event, ImportSource, Notice, Route, Timer};
use crate::formats::tests::fixture;
use crate::game::Date;
use crate::game::tests::{moment, moves};
use crate::input::Action;
use crate::library::tests::{TestStore, duo, finished, stored_games};
use crate::library::{Store, game_key};
use crate::rules::Edition;
use crate::session::Command;

impl Tab {
    pub(super) fn downloaded(&self) -> String {
        let text = self.effects.iter().find_map(|effect| match effect {
            Effect::Download { text, .. } => Some(text.clone()),
            _ => None,
        });
        text.expect("a file is downloaded")
    }
}

#[test]
fn each_move_is_stored_at_once_and_dates_the_game() {
    let mut tab = Tab::playing(Edition::Duo, &[1]);
    tab.play();
    tab.answer();
    let record = tab.record().clone();
    assert_eq!(record.date, Some(Date::Exact(moment(tab.seconds))));
    tab.reload();
    assert_eq!(tab.record(), &record);

    tab.seconds += 1_000_000;
    for action in [Command::Undo, Command::Redo] {
        tab.act(action);
    }
    tab.reload();
    assert_eq!((tab.record().date, tab.record().moves_played()), (record.date, 2));
}

#[test]
fn with_storage_blocked_play_goes_on_and_the_file_has_every_move() {
    let store = TestStore::default();
    store.full.set(true);
    let mut tab = Tab::open(&store, 1, "");
    tab.send(Event::from(NewGameEvent::Start));
    for _ in 0..3 {
        tab.play();
    }
    assert!(tab.app.context.library.warns_of_unsaved() && !tab.app.context.library.has_other_games());
    tab.send(Event::SaveBackup);

    let mut elsewhere = Tab::new();
    elsewhere.send(Event::Import(ImportSource::Text(tab.downloaded())));
    assert_eq!(stored_games(&elsewhere.store.tab()), [moves(tab.record())]);
}

#[test]
fn a_full_store_is_cleared_out_only_once_the_file_is_confirmed() {
    let mut tab = Tab::among_games(9);
    tab.send(Event::from(NewGameEvent::Start));
    tab.store.fill();
    let before = tab.store.contents();
    tab.play();
    assert!(tab.app.context.library.warns_of_unsaved() && tab.app.context.library.has_other_games());

    tab.send(Event::Go(Route::Games));
    assert_eq!((tab.game_list().is_short_of_room, tab.game_list().clearable.count), (true, 5));
    tab.send_into(GamesEvent::SaveAndClearOut);
    let file = tab.downloaded();
    assert_eq!(tab.store.contents(), before);
    tab.confirm_file();
    assert_eq!((&tab.app.context.notice, tab.app.has_unsaved()), (&Some(Notice::ClearedOut(5)), false));
    assert_eq!(tab.game_list().clearable.count, 0);
    tab.reload();
    assert_eq!(tab.record().moves_played(), 1);

    tab.store.quota.set(None);
    tab.send(Event::Import(ImportSource::Text(file)));
    assert_eq!(tab.game_list().count, 10);
}

#[test]
fn a_damaged_save_is_kept_shown_first_and_offered_as_far_as_it_goes() {
    let whole = duo(&["e10", "j5", "f11,f12"]).to_text();
    let castle = fixture("save-v1.json").replace("Three-Player", "3D Castle Three-Player");
    for (text, told, legal_moves) in [
        (whole[..whole.len() - 6].to_owned(), "The end is missing", Some(2)),
        (whole.replace("f11,f12", "e11,e12"), "Move 3, by blue, breaks a rule: Never edge to edge", Some(2)),
        ("\u{1} not a game <b>".to_owned(), "not a Hjørne game", None),
        (whole.replace("\"version\":3", "\"version\":99"), "newer version. Update", None),
        (whole.replace("Duo", "Giant"), "“Blokus Giant” is not an edition", None),
        (castle, "“Blokus 3D Castle Three-Player” is not an edition or plan", None),
        (fixture("save-v1.json").replace("Three-Player", "Duo"), "Duo has no game for 3", None),
    ] {
        let store = Tab::among_games(20).store;
        store.set(&game_key("bad"), &text);
        store.set("hjorne:current", "bad");
        let mut tab = Tab::open(&store, 1, "");
        let damage = tab.game_list().rows[0].record.clone().unwrap_err();
        let said = tab.app.context.language.problem_text(&damage.problem);
        assert!(said.contains(told), "{said}");
        assert_eq!(damage.salvaged.as_ref().map(|record| record.moves_played()), legal_moves);
        tab.send_into(GamesEvent::SaveRaw("bad".to_owned()));
        assert_eq!(tab.downloaded(), text);
        if let Some(beginning) = damage.salvaged {
            tab.send(Event::PlayOn(beginning.into()));
            assert_eq!((tab.route(), Some(tab.record().moves_played())), (Route::Play, legal_moves));
        }
        assert_eq!(store.get(&game_key("bad")), Some(text));
    }
}

#[test]
fn playing_on_from_a_replay_copies_no_later_move_and_leaves_the_game_whole() {
    let mut tab = Tab::among_games(1);
    let mut shown = finished(0);
    shown.seek(1);
    tab.send(Event::PlayOn(shown.into()));
    assert_eq!((tab.record().main_line_turns().count(), tab.record().final_outcome()), (1, None));
    assert_eq!(stored_games(&tab.store.tab()), [vec!["e10,e11"], vec!["e10,e11", "j5"]]);
}

#[test]
fn what_the_first_release_stored_opens_and_plays_on() {
    let store = TestStore::default();
    store.set(&game_key("old"), &fixture("save-v1.json"));
    store.set("hjorne:current", "old");
    store.set("hjorne:settings", &fixture("settings-v1.json"));
    let mut tab = Tab::open(&store, 1, "#/play");
    assert_eq!(
        (tab.route(), tab.record().moves_played(), tab.app.context.settings.symbols),
        (Route::Play, 5, true)
    );
    tab.act(Command::Redo);
    tab.play();
    tab.reload();
    assert_eq!((tab.record().id.as_str(), tab.record().moves_played()), ("old", 7));
}

#[test]
fn saving_is_tried_again_on_a_timer_that_disturbs_nothing() {
    let waits = |tab: &Tab| {
        tab.effects.iter().any(|effect| matches!(effect, Effect::StartTimer(Timer::RetrySave, _)))
    };
    let mut tab = Tab::playing(Edition::Duo, &[]);
    tab.store.full.set(true);
    tab.play();
    assert!(waits(&tab));
    tab.act(Action::Take(tab.app.controller().unwrap().situation().fitting[0]));
    assert!(!waits(&tab), "other events do not put it off");
    tab.send(Event::TimerElapsed(Timer::RetrySave));
    assert!(waits(&tab) && tab.effects.len() == 1);

    tab.store.full.set(false);
    tab.send(Event::TimerElapsed(Timer::RetrySave));
    assert!(tab.effects.contains(&Effect::Redraw) && !waits(&tab));
    assert!(!tab.app.has_unsaved() && tab.app.controller().unwrap().held().is_some());
}
