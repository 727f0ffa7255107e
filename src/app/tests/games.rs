use super::Tab;
use crate::app::screens::games::{GameList, GamesEvent};
use crate::app::screens::new_game::NewGameEvent;
use crate::app::screens::notices::NoticeEvent;
use crate::app::screens::play::PlayEvent;
use crate::app::screens::standings::StandingsEvent;
use crate::app::{Dialog, Effect, Event, Notice, Route, Screen, Timer};
use crate::formats::tests::as_version_2;
use crate::game::tests::{duo_between, moment, varied_records};
use crate::library::tests::{TestStore, finished};
use crate::library::{GameFilter, Period, Store, game_key};
use crate::rules::Edition;

impl Tab {
    /// A tab on the My games screen, with this many finished games.
    pub(super) fn among_games(count: i64) -> Self {
        Self::open(&TestStore::with_games((0..count).map(finished)), 1, "#/games")
    }

    pub(super) fn send_into(&mut self, event: impl Into<Event>) {
        self.send(event.into());
    }

    /// Confirms that the backup is saved, if the dialog is asking.
    pub(super) fn confirm_file(&mut self) {
        if let Some(Dialog::ClearOut(_, clearing)) = self.app.dialog.clone() {
            self.send_into(GamesEvent::ClearOut(clearing));
        }
    }

    pub(super) fn game_list(&self) -> &GameList {
        let Screen::Games(list) = &self.app.screen else { panic!("{:?}", self.route()) };
        list
    }

    /// Searches My games, and returns the ids of all matches.
    fn search(&mut self, words: &str) -> Vec<String> {
        self.send_into(GamesEvent::Filter(GameFilter { query: words.to_owned(), ..GameFilter::default() }));
        while self.game_list().rows.len() < self.game_list().count {
            self.send_into(GamesEvent::ShowMore);
        }
        self.game_list().rows.iter().map(|row| row.id.clone()).collect()
    }

    fn wins(&self) -> Option<Vec<u32>> {
        let Screen::Standings(standings) = &self.app.screen else { panic!("{:?}", self.route()) };
        Some(standings.rows.as_ref()?.iter().map(|stats| stats.wins).collect())
    }
}

#[test]
fn games_are_listed_latest_first_a_page_at_a_time() {
    let mut tab = Tab::among_games(14);
    assert_eq!((tab.game_list().rows.len(), tab.game_list().count), (12, 14));
    tab.send_into(GamesEvent::ShowMore);
    let ids = tab.game_list().rows.iter().map(|row| row.id.clone());
    assert!(ids.eq((0..14).rev().map(|number| format!("game-{number}"))));
}

#[test]
fn one_undo_brings_back_all_the_deleted_games_also_in_a_full_store() {
    let mut tab = Tab::among_games(3);
    let before = tab.store.contents();
    tab.store.fill();
    for id in ["game-2", "game-0"] {
        tab.send_into(GamesEvent::Delete(id.to_owned()));
    }
    assert_eq!(tab.game_list().count, 1);
    tab.send_into(GamesEvent::Undelete);
    assert_eq!((tab.store.contents(), &tab.app.context.notice), (before, &None));
}

#[test]
fn a_deleted_game_is_listed_and_can_be_brought_back_weeks_later() {
    let mut tab = Tab::among_games(2);
    let before = tab.store.contents();
    tab.send_into(GamesEvent::Delete("game-1".to_owned()));
    tab.seconds += 20 * 24 * 3600;
    tab.reload();
    assert_eq!((tab.game_list().deleted_count, tab.game_list().deleted_rows.len()), (1, 0));
    tab.send_into(GamesEvent::ShowDeleted);
    let listed = &tab.game_list().deleted_rows[0];
    assert_eq!(
        (listed.row.record.as_ref().map(|it| it.game()), listed.days_left),
        (Ok(finished(1).game()), 10)
    );
    tab.send_into(GamesEvent::BringBack(listed.deleted.clone()));
    assert_eq!((tab.store.contents(), &tab.app.context.notice), (before, &Some(Notice::Undeleted)));
    assert_eq!((tab.game_list().count, tab.game_list().deleted_count), (2, 0));
}

#[test]
fn the_standings_of_older_saves_let_the_page_draw_and_are_at_once_the_next_time() {
    let store = TestStore::default();
    let game = duo_between(["Åse", "Ola"], 2);
    for number in 0..60 {
        let record = game.clone().into_new_game(number.to_string(), moment(number * 24 * 3600));
        store.set(&game_key(&record.id), &as_version_2(&record));
    }
    let mut tab = Tab::open(&store, 1, "#/standings");
    assert_eq!(tab.wins(), None);
    while tab.effects.contains(&Effect::StartTimer(Timer::IndexGames, 0)) {
        tab.send(Event::TimerElapsed(Timer::IndexGames));
    }
    assert_eq!(tab.wins(), Some(vec![60, 0]));
    tab.reload();
    assert_eq!(tab.wins(), Some(vec![60, 0]));

    tab.seconds = 79 * 24 * 3600;
    tab.send_into(StandingsEvent::Period(Period::Month));
    assert_eq!(tab.wins(), Some(vec![10, 0]));
}

#[test]
fn a_deletion_that_leaves_no_copy_is_told_of() {
    for is_full in [false, true] {
        let mut tab = Tab::among_games(2);
        if is_full {
            tab.store.fill();
        }
        tab.send_into(GamesEvent::Delete("game-0".to_owned()));
        assert_eq!(
            (
                crate::app::screens::notices::is_undo_the_only_way_back(&tab.app.context),
                tab.game_list().deleted_count
            ),
            (is_full, usize::from(!is_full))
        );
    }
}

#[test]
fn clearing_out_is_offered_from_a_hundred_games_with_its_count() {
    assert_eq!(Tab::among_games(99).game_list().clearable.count, 0);
    let mut tab = Tab::among_games(100);
    let label = |tab: &Tab| tab.app.context.language.clear_out_label(tab.game_list().clearable);
    assert_eq!(label(&tab), "Save all, clear out 50 of the old games");
    tab.store.set(&game_key("game-0"), &as_version_2(&finished(0)));
    tab.reload();
    assert_eq!(label(&tab), "Save all, clear out up to 50 of the old games");
}

#[test]
fn a_file_that_is_not_confirmed_clears_nothing_and_the_next_has_another_name() {
    let mut tab = Tab::among_games(4);
    let before = tab.store.contents();
    let names = [(); 2].map(|()| {
        tab.send_into(GamesEvent::SaveAndClearOut);
        let Some(Dialog::ClearOut(name, _)) = tab.app.dialog.clone() else { panic!() };
        assert!(
            tab.effects.iter().any(|it| matches!(it, Effect::Download { name: saved, .. } if *saved == name))
        );
        tab.send(Event::CloseDialog);
        name
    });
    tab.confirm_file();
    assert_eq!(tab.store.contents(), before);
    assert!(names[0] != names[1] && names[0].starts_with("hjorne-2026-12-25-"), "{names:?}");
}

#[test]
fn a_cleared_game_is_neither_listed_nor_found() {
    let games =
        (0..2).map(|number| duo_between(["Åse", "Ola"], 1).into_new_game(number.to_string(), moment(number)));
    let mut tab = Tab::open(&TestStore::with_games(games), 1, "#/games");
    tab.send_into(GamesEvent::SaveAndClearOut);
    tab.confirm_file();
    assert_eq!((tab.search("åse"), tab.game_list().count), (vec!["1".to_owned()], 1));
    tab.send(Event::Go(Route::Standings));
    assert_eq!(tab.wins(), Some(vec![2, 0]));
}

#[test]
fn a_deleted_game_that_gives_up_its_room_is_told_of_until_that_is_closed() {
    let mut tab = Tab::among_games(2);
    tab.send_into(GamesEvent::Delete("game-0".to_owned()));
    tab.send(Event::from(NewGameEvent::Start));
    tab.store.fill();
    tab.play();
    tab.send(Event::Go(Route::Games));
    assert_eq!((tab.app.context.library.eviction_count(), tab.game_list().deleted_count), (1, 0));
    tab.send(Event::Notice(crate::app::screens::notices::NoticeEvent::CloseEvictions));
    assert_eq!(tab.app.context.library.eviction_count(), 0);
}

#[test]
fn a_hidden_storage_warning_stays_hidden_for_its_game_and_returns_for_the_next() {
    let mut tab = Tab::playing(Edition::Duo, &[]);
    tab.store.full.set(true);
    tab.play();
    tab.send(Event::Notice(NoticeEvent::HideWarning));
    tab.play();
    assert!(!tab.app.context.library.warns_of_unsaved());
    tab.send(Event::from(PlayEvent::Rematch));
    assert!(tab.app.context.library.warns_of_unsaved());
}

#[test]
fn a_search_takes_numbers_whole_and_names_with_any_accents() {
    let games = [
        ("1", "2026-12-01T09:30:00Z", ["José", "Bjørn"]),
        ("11", "2026-12-11T01:01:00Z", ["Åse", "Ola"]),
        ("12", "2026-01-12T12:01:00Z", ["Åse", "Mum 2"]),
        ("24", "2026-12-24T11:12:00Z", ["Ola", "Åse"]),
    ];
    let records = games.map(|(id, date, names)| {
        duo_between(names, 1).truncated_to(0).into_new_game(id.to_owned(), date.parse().unwrap())
    });
    let mut tab = Tab::open(&TestStore::with_games(records), 1, "#/games");
    for (words, expected) in [
        ("1 Dec", "1"),
        ("dec 01", "1"),
        ("1. december 2026", "1"),
        ("12 Dec", ""),
        ("12", "12"),
        ("2026-12", "24 11 1"),
        ("24/12", "24"),
        ("11 Dec 2026, 01:01", "11"),
        ("9:30", "1"),
        ("jose", "1"),
        ("BJORN", "1"),
        ("Åse and Ola", "24 11"),
        ("mum 2", "12"),
        ("move 1 jan", "12"),
    ] {
        assert_eq!(tab.search(words).join(" "), expected, "{words}");
    }
}

#[test]
fn every_phrase_of_a_card_finds_its_game() {
    let mut by_link =
        duo_between(["Åse", "Ola"], 1).truncated_to(1).into_new_game("link".to_owned(), moment(0));
    by_link.participants.players[1].set_remote(true);
    let study =
        duo_between(["", ""], 1).truncated_to(5).into_new_game("study".to_owned(), moment(0)).into_study();
    for record in varied_records().chain([by_link, study]) {
        let mut tab = Tab::open(&TestStore::with_games([record]), 1, "#/games");
        let record = tab.game_list().rows[0].record.clone().unwrap();
        let (text, setup) = (tab.app.context.language, record.game().setup());
        let is_finished = record.is_over() && !record.is_study;
        let state =
            if is_finished { text.result_headline(&record).to_string() } else { text.card_status(&record) };
        let players = text.list_of_players(setup, &record.participants, &Vec::from_iter(0..setup.players()));
        for phrase in [&state, &players, text.edition_name(setup.variant.edition)] {
            assert_eq!(tab.search(phrase), [record.id.as_str()], "{phrase}");
        }
    }
}

#[test]
fn the_search_appears_with_enough_games_and_stays_while_the_screen_does() {
    let offers_search = |tab: &Tab| matches!(&tab.app.screen, Screen::Games(list) if list.offers_search);
    let mut tab = Tab::among_games(9);
    let id = tab.store.tab().ids_latest_first().remove(0);
    let filter =
        |query: &str| GamesEvent::Filter(GameFilter { query: query.to_owned(), ..GameFilter::default() });
    for event in [filter("duo"), GamesEvent::Delete(id), filter("")] {
        tab.send(event.into());
        assert!(offers_search(&tab));
    }
    assert!(!offers_search(&Tab::open(&tab.store, 2, "#/games")));
}
