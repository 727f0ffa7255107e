use fastrand::Rng;

use super::TestStore;
use crate::formats::tests::fixture;
use crate::game::tests::moment;
use crate::game::{Level, Lineup, LineupChoice, LineupKind, Paint, Record};
use crate::library::Store;
use crate::rules::Edition;

const STARTED_ID: &str = "5f3a9c01b7e2";

/// A store in which an earlier release has started a game.
fn old_store() -> TestStore {
    let store = TestStore::default();
    store.set("hjorne:lineup", &fixture("lineup-as-save-v2.json"));
    store
}

#[test]
fn the_game_that_an_earlier_release_last_started_gives_the_lineup() {
    let library = old_store().tab();
    let lineup = library.lineup().unwrap();
    assert_eq!(
        (lineup.kind, lineup.edition(), lineup.first_player()),
        (LineupKind::Against, Edition::Duo, Some(1))
    );
    assert_eq!((lineup.player(0).name(), lineup.player(1).level()), ("Kari", Level::new(4)));
    assert_eq!(lineup.paints, [Paint::Red, Paint::Blue]);
    assert_eq!(library.last_started_id().as_deref(), Some(STARTED_ID));
}

#[test]
fn an_earlier_releases_draft_is_taken_up_whole_and_moves_to_the_new_keys() {
    let store = old_store();
    let draft = fixture("lineup-as-save-v3.json");
    store.set("hjorne:draft", &draft);
    let lineup = store.tab().lineup().unwrap();
    let started = lineup.start(&mut Rng::with_seed(0), moment(0));
    assert_eq!(started.participants, Record::from_text(&draft).unwrap().participants);

    store.tab().set_lineup(&lineup);
    assert_eq!(store.keys(), ["hjorne:last-started", "hjorne:next-game"]);
    assert_eq!(store.tab().lineup(), Some(lineup));
    assert_eq!(store.tab().last_started_id().as_deref(), Some(STARTED_ID));
}

#[test]
fn a_full_store_keeps_what_an_earlier_release_stored() {
    let store = old_store();
    store.full.set(true);
    store.tab().set_lineup(&Lineup::new(Edition::Trigon));
    assert_eq!(store.keys(), ["hjorne:lineup"]);
}

#[test]
fn a_game_started_in_a_full_store_replaces_an_earlier_releases_lineup_only_once_there_is_room() {
    let store = old_store();
    store.full.set(true);
    let mut library = store.tab();
    let mut record = Lineup::new(Edition::Trigon).start(&mut Rng::with_seed(0), moment(0));
    library.start(&mut record);
    library.save_lineup(&Lineup::new(Edition::Trigon));
    assert_eq!(library.lineup().unwrap().edition(), Edition::Trigon);
    assert_eq!(library.last_started_id().as_ref(), Some(&record.id));
    assert_eq!(store.tab().lineup().unwrap().edition(), Edition::Duo);
    assert_eq!(store.tab().last_started_id().as_deref(), Some(STARTED_ID));

    store.full.set(false);
    library.flush();
    assert_eq!(store.tab().lineup().unwrap().edition(), Edition::Trigon);
    assert_eq!(store.tab().last_started_id(), Some(record.id));
}

#[test]
fn the_last_tab_to_start_a_game_decides_whichever_release_it_runs() {
    let store = old_store();
    let mut library = store.tab();
    let mut record = Lineup::new(Edition::Trigon).start(&mut Rng::with_seed(0), moment(0));
    library.start(&mut record);
    library.save_lineup(&Lineup::new(Edition::Trigon));
    assert_eq!(library.lineup(), Some(Lineup::new(Edition::Trigon)));
    assert_eq!(library.last_started_id(), Some(record.id));

    store.set("hjorne:lineup", &fixture("lineup-as-save-v2.json"));
    assert_eq!(library.lineup().unwrap().edition(), Edition::Duo);
    assert_eq!(library.last_started_id().as_deref(), Some(STARTED_ID));
}

#[test]
fn making_choices_starts_no_game() {
    let store = TestStore::default();
    let mut lineup = Lineup::new(Edition::Original);
    lineup.choose(LineupChoice::Players(3));
    store.tab().set_lineup(&lineup);
    assert_eq!((store.tab().lineup(), store.tab().last_started_id()), (Some(lineup), None));
}
