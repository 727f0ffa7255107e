use super::Tab;
use crate::app::screens::home::HomeEvent;
use crate::app::screens::new_game::NewGameEvent;
use crate::app::screens::people::PeopleEvent;
use crate::app::screens::play::PlayEvent;
use crate::app::screens::settings::SettingsEvent;
use crate::app::{Dialog, Effect, Event, Route, Screen, Timer};
use crate::formats::ExerciseProgress;
use crate::game::tests::{duo_between, person};
use crate::game::{Aids, Level, LineupChoice, LineupKind, Paint, Person, Picture, RosterError, SeriesGoal};
use crate::library::tests::TestStore;
use crate::rules::Edition;
use crate::session::Command;
use crate::text::tests::english;

impl Tab {
    pub(super) fn add(&mut self, name: &str) -> Person {
        self.send(Event::People(PeopleEvent::New(None)));
        self.name_and_save(name);
        self.app.context.roster.people().last().unwrap().clone()
    }

    pub(super) fn name_and_save(&mut self, name: &str) {
        let Some(Dialog::Person(mut draft)) = self.app.dialog.clone() else { panic!() };
        draft.person.set_name(name);
        self.send(Event::People(PeopleEvent::Draft(Box::new(draft.person))));
        self.send(Event::People(PeopleEvent::Save));
    }

    fn seated(&self) -> Vec<&str> {
        self.app.context.lineup.players().iter().map(|player| player.name()).collect()
    }

    fn play_out(&mut self) {
        while !self.record().is_over() {
            if self.question.is_some() { self.answer() } else { self.play() }
        }
    }
}

fn plain(sentence: String) -> String {
    sentence.replace(['\u{2068}', '\u{2069}'], "")
}

fn kari_and_ola() -> (Tab, [Person; 2]) {
    let mut tab = Tab::new();
    tab.send(Event::from(NewGameEvent::Choose(LineupChoice::Edition(Edition::Duo))));
    let people = [" Kari ", "Ola"].map(|name| tab.add(name));
    (tab, people)
}

#[test]
fn a_new_person_sits_down_with_looks_of_their_own_and_is_there_after_a_reload() {
    let (mut tab, [kari, ola]) = kari_and_ola();
    assert!(kari.picture != ola.picture && kari.favourite_paint != ola.favourite_paint);
    assert_eq!(tab.add(" \u{200b}").name(), "Fox");
    tab.reload();
    assert_eq!(
        (tab.seated(), tab.app.context.lineup.edition()),
        (vec!["Kari", "Ola", "Fox"], Edition::Original)
    );
    tab.add("KARI");
    assert!(
        matches!(&tab.app.dialog, Some(Dialog::Person(draft)) if draft.objection == Some(RosterError::NameTaken(kari.id)))
    );
}

#[test]
fn several_names_are_added_at_once_with_animals_that_suit_their_paints() {
    let mut tab = Tab::open(&TestStore::default(), 1, "#/new");
    tab.add("Åse, Bjørn、 ,Kari,");
    assert_eq!(tab.seated(), ["Åse", "Bjørn", "Kari"]);
    tab.add("kari, Ola, Per");
    assert_eq!(tab.seated(), ["Åse", "Bjørn", "Kari", "Ola"]);
    let looks = tab.app.context.roster.people().map(|it| (it.picture.unwrap(), it.favourite_paint.unwrap()));
    assert!(looks.eq([
        (Picture::Penguin, Paint::Blue),
        (Picture::Owl, Paint::Yellow),
        (Picture::Fox, Paint::Red),
        (Picture::Frog, Paint::Green),
        (Picture::Cat, Paint::Purple),
    ]));
}

#[test]
fn a_child_is_added_by_picture_alone_even_if_another_has_that_animal() {
    let mut tab = Tab::open(&TestStore::default(), 1, "#/new");
    for _ in 0..2 {
        tab.send(Event::People(PeopleEvent::New(None)));
        let Some(Dialog::Person(mut form)) = tab.app.dialog.clone() else { panic!() };
        form.person.picture = Some(Picture::Frog);
        tab.send(Event::People(PeopleEvent::Draft(Box::new(form.person))));
        tab.send(Event::People(PeopleEvent::Save));
    }
    assert_eq!((tab.seated(), tab.app.context.lineup.paint_of(0)), (vec!["Frog", "Frog 2"], Paint::Green));
}

#[test]
fn a_series_under_way_is_shown_with_who_begins_and_both_can_be_changed() {
    let shown = |tab: &Tab| {
        let Screen::NewGame(screen) = &tab.app.screen else { panic!() };
        screen.series.map(|series| (series.game, series.length, series.beginner))
    };
    for (choice, expected, (games, first)) in [
        (LineupChoice::AroundTable(true), Some((2, Some(3), Some(1))), (1, 1)),
        (LineupChoice::FirstPlayer(Some(0)), Some((2, Some(3), Some(0))), (1, 0)),
        (LineupChoice::NewSeries, None, (0, 0)),
    ] {
        let (mut tab, _) = kari_and_ola();
        tab.send(Event::from(NewGameEvent::Choose(LineupChoice::FirstPlayer(Some(0)))));
        tab.send(Event::from(NewGameEvent::Choose(LineupChoice::Goal(Some(SeriesGoal::BestOfThree)))));
        assert_eq!(shown(&tab), None);
        tab.send(Event::from(NewGameEvent::Start));
        tab.play_out();
        tab.send(Event::from(NewGameEvent::Choose(choice)));
        tab.reload();
        assert_eq!(shown(&tab), expected);
        tab.send(Event::from(NewGameEvent::Start));
        let record = tab.record();
        assert_eq!((record.participants.series.games, record.game().setup().first.index()), (games, first));
    }
}

/// A tab in which Kari and Ola have finished the first game of a best of five.
fn after_first_of_five() -> Tab {
    let (mut tab, _) = kari_and_ola();
    tab.send(NewGameEvent::Choose(LineupChoice::Goal(Some(SeriesGoal::BestOfFive))).into());
    tab.send(NewGameEvent::Start.into());
    tab.play_out();
    tab
}

#[test]
fn a_series_with_a_goal_waits_while_someone_plays_the_computer() {
    let mut tab = after_first_of_five();
    let wins = tab.record().series_score().sides.iter().map(|&(_, wins)| wins).sum::<u32>();
    tab.send(Event::Go(Route::Home));
    tab.send(HomeEvent::OpenLineup(LineupKind::Against).into());
    tab.send(NewGameEvent::Start.into());
    assert_eq!(tab.record().participants.series.games, 0);
    tab.play_out();
    tab.send(Event::Go(Route::Home));
    tab.reload();
    tab.send(HomeEvent::OpenLineup(LineupKind::Together).into());
    tab.send(Event::TimerElapsed(Timer::IndexGames));
    let Screen::NewGame(screen) = &tab.app.screen else { panic!() };
    assert_eq!(screen.series.map(|series| (series.game, series.beginner)), Some((2, Some(1))));
    tab.reload();
    tab.send(NewGameEvent::Start.into());
    let series = tab.record().participants.series;
    assert_eq!((series.games, series.wins.iter().sum()), (1, wins));
}

#[test]
fn a_newcomer_who_takes_over_a_seat_goes_on_with_its_series_the_next_day() {
    let mut tab = after_first_of_five();
    tab.send(PlayEvent::Rematch.into());
    tab.play();
    tab.send(Event::People(PeopleEvent::New(Some(1))));
    tab.name_and_save("Mormor");
    assert_eq!((tab.record().participants.players[1].name(), &tab.app.dialog), ("Mormor", &None));
    tab.play_out();
    let mut tab = Tab::open(&tab.store, 2, "");
    assert_eq!(tab.seated(), ["Kari", "Mormor"]);
    tab.send(HomeEvent::PlayAgain.into());
    assert_eq!(tab.record().participants.series.games, 2);
}

#[test]
fn a_newcomer_in_mid_game_is_offered_no_other_players_animal() {
    let mut tab = Tab::playing(Edition::Duo, &[]);
    tab.send(Event::People(PeopleEvent::New(Some(1))));
    tab.send(Event::People(PeopleEvent::Save));
    let players = &tab.record().participants.players;
    assert_eq!((players[0].picture(), players[1].name()), (Some(Picture::Penguin), "Owl"));
}

#[test]
fn a_guest_does_not_get_the_animal_of_a_person_who_is_not_playing() {
    let (mut tab, [kari, _]) = kari_and_ola();
    tab.send(NewGameEvent::Choose(LineupChoice::TogglePerson(Box::new(kari))).into());
    let context = &tab.app.context;
    assert_eq!(context.lineup.next_guest_picture(&context.roster), Some(Picture::Fox));
}

#[test]
fn a_person_who_has_only_played_the_computer_comes_along_to_a_game_together() {
    let mut tab = Tab::new();
    tab.send(HomeEvent::OpenLineup(LineupKind::Against).into());
    tab.add("Ingrid");
    tab.send(NewGameEvent::Choose(LineupChoice::Kind(LineupKind::Together)).into());
    tab.add("Per");
    assert_eq!(tab.seated(), ["Ingrid", "Per"]);
}

#[test]
fn a_rematch_gives_a_removed_persons_seat_to_a_guest() {
    let (mut tab, [_, ola]) = kari_and_ola();
    tab.send(Event::from(NewGameEvent::Start));
    tab.play_out();
    for event in [PeopleEvent::Open(ola.id), PeopleEvent::Remove] {
        tab.send(Event::People(event));
    }
    tab.send(Event::from(PlayEvent::Rematch));
    let players = tab.record().participants.players.iter().map(|player| (player.name(), player.is_local()));
    assert!(players.eq([("Kari", true), ("", true)]));
}

#[test]
fn a_renaming_reaches_the_line_up_the_open_game_and_the_other_tab() {
    let (mut tab, [kari, _]) = kari_and_ola();
    tab.send(Event::from(NewGameEvent::Start));
    let mut other = Tab::open(&tab.store, 2, "#/people");
    other.send(Event::People(PeopleEvent::Open(kari.id)));
    other.name_and_save("Karianne");
    tab.send(Event::StorageChanged);
    tab.play();
    assert_eq!((tab.seated()[0], tab.record().participants.players[0].name()), ("Karianne", "Karianne"));
    assert_eq!(tab.store.tab().ids_latest_first().len(), 1);
}

#[test]
fn an_open_person_dialog_undoes_no_change_from_another_tab() {
    for hears_of_it in [false, true] {
        let (mut tab, [kari, ola]) = kari_and_ola();
        let mut other = Tab::open(&tab.store, 2, "#/people");
        tab.send(Event::People(PeopleEvent::Open(kari.id.clone())));
        let mut with_picture = kari.clone();
        with_picture.picture = Some(Picture::Pig);
        tab.send(Event::People(PeopleEvent::Draft(Box::new(with_picture))));
        other.send(Event::People(PeopleEvent::Open(kari.id.clone())));
        other.name_and_save("Karianne");
        if hears_of_it {
            tab.send(Event::StorageChanged);
        }
        tab.send(Event::People(PeopleEvent::Save));
        let saved = tab.app.context.roster.person(&kari.id).unwrap();
        assert_eq!((saved.name(), saved.picture), ("Karianne", Some(Picture::Pig)));

        tab.send(Event::People(PeopleEvent::Open(ola.id.clone())));
        other.send(Event::People(PeopleEvent::Open(ola.id)));
        other.send(Event::People(if hears_of_it {
            PeopleEvent::Remove
        } else {
            PeopleEvent::MergeInto(kari.id)
        }));
        tab.name_and_save("Ola Jr");
        assert_eq!(Vec::from_iter(tab.app.context.roster.people().map(Person::name)), ["Karianne"]);
        assert_eq!(tab.app.dialog, None);
    }
}

#[test]
fn a_removal_or_a_merging_frees_the_seat_and_can_be_undone() {
    for is_merged in [false, true] {
        let (mut tab, [kari, ola]) = kari_and_ola();
        tab.send(Event::People(PeopleEvent::Open(ola.id.clone())));
        tab.send(Event::People(if is_merged {
            PeopleEvent::MergeInto(kari.id)
        } else {
            PeopleEvent::Remove
        }));
        assert_eq!((tab.seated(), tab.app.context.roster.people().count()), (vec!["Kari", ""], 1));
        tab.send(Event::People(PeopleEvent::Undo));
        assert_eq!(tab.app.context.roster.person(&ola.id).map(Person::name), Some("Ola"));
        assert_eq!(tab.seated(), ["Kari", "Ola"]);
    }
}

#[test]
fn merging_two_who_have_met_is_asked_about_first() {
    let (mut tab, [kari, ola]) = kari_and_ola();
    for event in
        [Event::from(NewGameEvent::Start), Event::Go(Route::People), Event::People(PeopleEvent::Open(ola.id))]
    {
        tab.send(event);
    }
    for people in [2, 1] {
        tab.send(Event::People(PeopleEvent::MergeInto(kari.id.clone())));
        assert_eq!(tab.app.context.roster.people().count(), people);
    }
}

#[test]
fn each_person_plays_with_their_own_aids_and_coach() {
    let (mut tab, [kari, ola]) = kari_and_ola();
    tab.send(Event::from(NewGameEvent::Start));
    tab.send(Event::Settings(SettingsEvent::SetAids(kari.id, Aids { anchors: false, ..Aids::default() })));
    tab.act(Command::SetCoached(1, true));
    for shows_anchors in [false, true, false] {
        assert_eq!(tab.app.play_view.as_ref().unwrap().shows_anchors, shows_anchors);
        tab.play();
        tab.reload();
    }
    assert!(tab.app.context.roster.person(&ola.id).unwrap().is_coached);
}

#[test]
fn someone_who_hands_their_seat_to_a_computer_is_in_the_result_and_the_rematch() {
    let (mut tab, _) = kari_and_ola();
    tab.send(Event::from(NewGameEvent::Start));
    tab.act(Command::SetComputerLevel(1, Level::new(5)));
    tab.play_out();
    let record = tab.record();
    assert_eq!(plain(english().player_name(record.game().setup(), &record.participants, 1)), "Ola (Expert)");
    tab.send(Event::from(PlayEvent::Rematch));
    let second = &tab.record().participants.players[1];
    assert_eq!((second.name(), second.level(), tab.record().participants.series.games), ("Ola", None, 1));
    assert_eq!(tab.record().game().placer(tab.record().to_move().unwrap()), 1);
}

#[test]
fn a_series_goes_on_through_a_new_game_and_a_reload() {
    let (mut tab, _) = kari_and_ola();
    for games in 0..3 {
        tab.send(if games == 1 { Event::from(PlayEvent::Rematch) } else { Event::from(NewGameEvent::Start) });
        assert_eq!(tab.record().participants.series.games, games);
        tab.play_out();
        tab.send(Event::Go(Route::NewGame));
        tab.reload();
    }
    tab.send(Event::from(NewGameEvent::Choose(LineupChoice::Seat(1, Some(Box::new(person("Per")))))));
    tab.send(Event::from(NewGameEvent::Start));
    assert_eq!(tab.record().participants.series.games, 0);
}

#[test]
fn a_hint_or_an_undo_is_help_whatever_is_played_and_after_a_reload() {
    for action in [Command::Hint, Command::Undo] {
        let mut tab = Tab::playing(Edition::Duo, &[1]);
        tab.play();
        tab.answer();
        assert_eq!(tab.record().helped_seats(), [false; 2]);
        tab.act(action);
        if tab.question.is_some() {
            tab.answer();
        } else {
            tab.act(Command::Redo);
        }
        tab.reload();
        assert_eq!(tab.record().helped_seats(), [true, false]);
    }
}

#[test]
fn computers_of_one_level_are_told_apart_by_colour_and_not_by_number() {
    let tab = Tab::playing(Edition::Original, &[1, 2, 3]);
    let record = tab.record();
    assert_eq!(
        [1, 2, 3].map(|seat| english().player_name(record.game().setup(), &record.participants, seat)),
        ["Legend (yellow)", "Legend (red)", "Legend (green)"]
    );
    assert!(
        record
            .game()
            .position()
            .colours()
            .skip(1)
            .all(|colour| english().score_name(record, colour) == "Legend")
    );
}

#[test]
fn a_head_start_is_offered_once_the_line_up_is_drawn() {
    let mut tab = Tab::open(&TestStore::with_games([duo_between(["Kari", "Ola"], 6)]), 1, "#/new");
    let people: Vec<_> = tab.app.context.roster.people().cloned().map(Box::new).collect();
    for choice in [LineupChoice::Edition(Edition::Duo)]
        .into_iter()
        .chain(people.into_iter().map(LineupChoice::TogglePerson))
    {
        tab.send(Event::from(NewGameEvent::Choose(choice)));
    }
    assert!(tab.effects.contains(&Effect::StartTimer(Timer::IndexGames, 0)));
    tab.send(Event::TimerElapsed(Timer::IndexGames));
    let Screen::NewGame(screen) = &tab.app.screen else { panic!() };
    assert_eq!(
        plain(
            english().head_start_suggestion(
                &tab.app.context.lineup,
                screen.suggested_head_starts.as_ref().unwrap()
            )
        ),
        "A head start would have evened your last games: Ola +6."
    );
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let progress = [3, 5, 6, 7]
        .into_iter()
        .fold(ExerciseProgress::default(), |all, day| all.union(ExerciseProgress::of_day(day)));
    assert_eq!([4, 5, 7, 8, 9].map(|today| progress.streak(today)), [1, 1, 3, 3, 0]);
}
