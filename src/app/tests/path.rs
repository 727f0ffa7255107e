//! Tests of the path as a learner meets it: its lessons and games, who is learning, and a person's page.

use super::Tab;
use crate::app::screens::exercise::ExerciseEvent;
use crate::app::screens::home::{HomeEvent, HomeScreen};
use crate::app::screens::learning::{LearningEvent, LearningScreen};
use crate::app::screens::new_game::NewGameEvent;
use crate::app::screens::people::PeopleEvent;
use crate::app::screens::play::PlayEvent;
use crate::app::screens::profile::ProfileScreen;
use crate::app::screens::study::StudyEvent;
use crate::app::{Event, ImportSource, LearnerKey, PracticeScope, Route, Screen, StudyTarget, Timer};
use crate::formats::hash;
use crate::game::{Level, LineupChoice, Person, SeriesGoal, turn_text};
use crate::library::ExerciseProgress;
use crate::library::tests::TestStore;
use crate::rules::Edition;
use crate::session::Command;
use crate::session::challenges::Chapter;
use crate::session::lessons::LESSONS;
use crate::session::path::{PathGame, Stage, Step, total_stars};

const FIRST_GAME: PathGame = PathGame::Chapter(Chapter::Corners);

impl Tab {
    fn learning(&self) -> &LearningScreen {
        let Screen::Learning(screen) = &self.app.screen else { panic!("{:?}", self.route()) };
        screen
    }

    fn first_screen(&mut self) -> &HomeScreen {
        self.send(Event::Go(Route::Home));
        self.send(Event::TimerElapsed(Timer::IndexGames));
        let Screen::Home(screen) = &self.app.screen else { panic!("{:?}", self.route()) };
        screen
    }

    fn profile(&self) -> &ProfileScreen {
        let Screen::Profile(screen) = &self.app.screen else { panic!("{:?}", self.route()) };
        screen
    }

    fn add_learner(&mut self, name: &str) -> Person {
        self.send(Event::Go(Route::Learning));
        self.send(Event::People(PeopleEvent::NewLearner));
        self.name_and_save(name);
        self.app.context.learner().unwrap().clone()
    }

    fn learn_as(&mut self, learner: Option<&Person>) {
        self.send(Event::Go(Route::Learning));
        self.send(LearningEvent::ChooseLearner(learner.map(|person| person.id.clone())).into());
    }

    fn open_path_game(&mut self, game: PathGame) {
        let stage =
            if let PathGame::Chapter(chapter) = game { Stage::Chapter(chapter) } else { Stage::Summit };
        self.send(Event::Go(Route::Stage(stage)));
        self.send(LearningEvent::Open(Step::Game(game)).into());
        assert_eq!((self.route(), self.app.play_view.as_ref().unwrap().path_game), (Route::Play, Some(game)));
    }

    /// Plays the open game to its end, with the largest pieces or the smallest, against random moves.
    fn finish_path_game(&mut self, plays_well: bool) {
        while !self.record().is_over() {
            if !self.record().is_persons_turn() {
                self.answer();
            } else if plays_well {
                self.place_largest();
            } else {
                self.play();
            }
        }
    }

    fn stage_now(&mut self) -> Stage {
        self.send(Event::Go(Route::Learning));
        self.learning().stage()
    }

    fn earn_stars(&mut self, chapter: Chapter, stars: u8) {
        self.app
            .context
            .add_progress(ExerciseProgress::of(&chapter.challenges().next().unwrap().stars_key(stars)));
    }

    fn merge_person(&mut self, gone: &Person, kept: &Person) {
        self.send(Event::People(PeopleEvent::Open(gone.id.clone())));
        self.send(Event::People(PeopleEvent::MergeInto(kept.id.clone())));
    }

    fn hear_of_other_tab(&mut self) {
        self.send(Event::StorageChanged);
        self.send(Event::TimerElapsed(Timer::StorageSettled));
    }
}

#[test]
fn the_path_begins_with_the_lesson_which_leads_back_to_it() {
    let mut tab = Tab::new();
    let lesson = &LESSONS[0];
    assert_eq!(tab.first_screen().next_step, Some(Step::Lesson(lesson)));
    tab.send(Event::Go(Route::Learning));
    tab.send(LearningEvent::Open(Step::Lesson(lesson)).into());
    for _ in lesson.steps {
        tab.reload();
        assert_eq!(tab.route(), Route::PathLesson(lesson));
        tab.send(ExerciseEvent::Next.into());
    }
    assert!(Step::Lesson(lesson).is_skipped(&tab.learning().progress));
    assert!(tab.app.open_game().is_none() && tab.app.context.library.lineup().is_none());
    assert_eq!(tab.first_screen().next_step, Chapter::Corners.challenges().next().map(Step::Challenge));
}

#[test]
fn every_stage_has_an_address_and_can_be_begun_at() {
    let mut tab = Tab::open(&TestStore::default(), 1, "#/learning/no-such-stage");
    for stage in Stage::side_paths().chain(Stage::main_path()) {
        tab.send(Event::Go(Route::Learning));
        tab.send(LearningEvent::Show(stage).into());
        tab.reload();
        assert_eq!((tab.route(), tab.learning().stage()), (Route::Stage(stage), stage));
        let first = stage.steps()[0];
        tab.send(LearningEvent::Open(first).into());
        assert_eq!((tab.stage_now(), tab.first_screen().next_step), (stage, Some(first)));
    }
}

#[test]
fn a_chapters_game_is_resumed_and_counts_for_whoever_began_it() {
    let mut tab = Tab::new();
    let ase = tab.add_learner("Åse");
    tab.open_path_game(FIRST_GAME);
    tab.play();
    let id = tab.record().id.clone();
    assert_eq!(tab.record().participants.players[0].person(), Some(ase.id.as_str()));
    tab.reload();
    tab.open_path_game(FIRST_GAME);
    assert_eq!((&tab.record().id, tab.record().moves_played()), (&id, 1));

    tab.learn_as(None);
    tab.send(Event::OpenGame(id));
    tab.finish_path_game(false);
    tab.reload();
    assert_eq!(tab.app.play_view.as_ref().unwrap().path_game, Some(FIRST_GAME));
    assert_eq!(tab.stage_now(), Stage::Chapter(Chapter::Corners));
    tab.learn_as(Some(&ase));
    assert_eq!(tab.stage_now(), Stage::Chapter(Chapter::BigFirst));
}

#[test]
fn a_lost_game_ends_a_chapter_but_beats_no_rival_and_one_given_up_does_neither() {
    let mut tab = Tab::new();
    let is_passed = |tab: &Tab, game| Step::Game(game).is_passed(&tab.app.context.progress());
    for (game, is_enough) in [(PathGame::Chapter(Chapter::Block), true), (PathGame::Rival(Level::TOP), false)]
    {
        tab.open_path_game(game);
        tab.act(Command::EndEarly);
        assert!(!is_passed(&tab, game));
        tab.send(PlayEvent::Rematch.into());
        tab.finish_path_game(false);
        assert_ne!(tab.record().standings()[0].side.players, [0]);
        assert_eq!(is_passed(&tab, game), is_enough);
    }
    assert_eq!(tab.record().participants.players[1].level(), Some(Level::TOP));
}

#[test]
fn the_opponent_follows_the_learners_rating_also_from_another_edition() {
    let mut tab = Tab::new();
    let ase = tab.add_learner("Åse");
    let rival = PathGame::Rival(Level::QUICK);
    tab.open_path_game(rival);
    tab.finish_path_game(true);
    assert!(Step::Game(rival).is_passed(&tab.app.context.progress()));
    let won = tab.record().id.clone();

    tab.send(Event::Go(Route::Profile(LearnerKey::of(Some(&ase)))));
    let games = tab.profile().games.as_ref().unwrap();
    let [(Edition::Duo, history)] = &games.levels[..] else { panic!("{:?}", games.levels) };
    let level = history[1];
    assert!(level > Level::QUICK && games.stars[4].is_some() && games.stars.iter().flatten().count() == 1);

    tab.send(Event::Go(Route::Stage(Stage::Chapter(Chapter::Corners))));
    assert_eq!(tab.learning().opponent, Some(level));
    tab.open_path_game(PathGame::Chapter(Chapter::Block));
    assert_eq!(tab.record().participants.players[1].level(), Some(level));
    tab.finish_path_game(false);
    tab.send(Event::Go(Route::Profile(LearnerKey::of(Some(&ase)))));
    let best = &tab.profile().games.as_ref().unwrap().best;
    assert_eq!((best.len(), &best[0].id), (2, &won));
    tab.learn_as(None);
    assert_eq!(tab.learning().opponent, Some(Level::nearest(1.5)));
}

#[test]
fn a_game_of_the_path_leaves_the_line_up_play_again_and_the_series_alone() {
    let mut tab = Tab::new();
    for choice in [LineupChoice::Edition(Edition::Duo), LineupChoice::Goal(Some(SeriesGoal::BestOfThree))] {
        tab.send(NewGameEvent::Choose(choice).into());
    }
    tab.send(NewGameEvent::Start.into());
    let family_game = tab.record().id.clone();
    let lineup = tab.app.context.library.lineup();
    let offered = |tab: &mut Tab| {
        let open = tab.app.open_game().cloned();
        Vec::from_iter(
            tab.first_screen().games_to_continue(open.as_ref()).iter().map(|record| record.id.clone()),
        )
    };
    tab.open_path_game(FIRST_GAME);
    assert_eq!(offered(&mut tab), [family_game.as_str()]);
    tab.send(Event::OpenGame(family_game));
    tab.finish_path_game(false);

    tab.open_path_game(FIRST_GAME);
    tab.finish_path_game(true);
    tab.send(PlayEvent::Rematch.into());
    tab.reload();
    assert!(offered(&mut tab).is_empty());
    assert_eq!(tab.first_screen().series.map(|series| series.game), Some(2));
    assert_eq!(tab.app.context.library.lineup(), lineup);
    tab.send(HomeEvent::PlayAgain.into());
    assert_eq!(tab.record().participants.series.goal, Some(SeriesGoal::BestOfThree));
    assert_eq!(tab.app.play_view.as_ref().unwrap().path_game, None);
}

#[test]
fn the_guests_progress_is_offered_to_each_person_until_one_takes_it() {
    for is_accepted in [true, false] {
        let mut tab = Tab::new();
        tab.earn_stars(Chapter::Corners, 2);
        tab.send(Event::Go(Route::Learning));
        assert!(tab.learning().offer.is_none());
        tab.add_learner("Åse");
        assert_eq!(tab.learning().offer.as_ref().map(total_stars), Some(2));
        let mut other = Tab::open(&tab.store, 2, "#/learning");
        other.add_learner("Ola");
        tab.send(LearningEvent::AnswerOffer(is_accepted).into());
        assert_eq!(total_stars(&tab.learning().progress), if is_accepted { 2 } else { 0 });
        other.send(LearningEvent::AnswerOffer(true).into());
        assert_eq!(total_stars(&other.learning().progress), if is_accepted { 0 } else { 2 });
        assert_eq!((&tab.learning().offer, &other.learning().offer), (&None, &None));
        tab.learn_as(None);
        assert_eq!(total_stars(&tab.learning().progress), 2);
    }
}

#[test]
fn a_puzzle_that_the_guest_was_only_shown_is_not_offered() {
    let mut tab = Tab::new();
    tab.app.context.add_progress(ExerciseProgress::of_daily_puzzle(tab.app.context.day_number(), 1));
    tab.add_learner("Åse");
    assert_eq!(tab.learning().offer, None);
}

#[test]
fn back_leaves_the_path_for_the_first_screen_or_for_the_tip_that_led_there() {
    let mut tab = Tab::new();
    tab.send(Event::Go(Route::Challenge(Chapter::Corners.challenges().last().unwrap())));
    tab.send(ExerciseEvent::Next.into());
    tab.send(LearningEvent::Show(Stage::Summit).into());
    tab.send(tab.learning().way_out());
    assert_eq!(tab.route(), Route::Home);

    tab.send(Event::Go(Route::Rules(Edition::Duo)));
    tab.send(Event::Go(Route::Stage(Stage::Chapter(Chapter::Block))));
    tab.send(tab.learning().way_out());
    assert_eq!(tab.route(), Route::Rules(Edition::Duo));
}

#[test]
fn two_tabs_have_a_learner_each_and_see_each_others_progress() {
    let mut tab = Tab::new();
    let ase = tab.add_learner("Åse");
    let mut other = Tab::open(&tab.store, 2, "#/learning");
    other.earn_stars(Chapter::Corners, 3);
    let ola = other.add_learner("Ola");
    other.earn_stars(Chapter::Block, 1);
    tab.hear_of_other_tab();
    assert_eq!((tab.app.context.learner(), total_stars(&tab.learning().progress)), (Some(&ase), 3));
    assert_eq!(Tab::open(&tab.store, 3, "").app.context.learner(), Some(&ola));
    tab.reload();
    tab.send(Event::Go(Route::Challenge(Chapter::Block.challenges().next().unwrap())));
    tab.reload();
    assert_eq!(tab.app.context.learner(), Some(&ase));
    tab.learn_as(None);
    other.learn_as(Some(&ola));
    tab.reload();
    assert_eq!(tab.app.context.learner(), None);
}

#[test]
fn a_chapter_that_is_finished_in_a_full_store_is_kept_once_there_is_room() {
    let mut tab = Tab::new();
    tab.store.fill();
    tab.open_path_game(FIRST_GAME);
    tab.finish_path_game(true);
    assert!(tab.app.has_unsaved());
    assert_eq!(tab.stage_now(), Stage::Chapter(Chapter::BigFirst));
    tab.store.quota.set(None);
    tab.send(Event::TimerElapsed(Timer::RetrySave));
    assert_eq!(Tab::open(&tab.store, 2, "").stage_now(), Stage::Chapter(Chapter::BigFirst));
}

#[test]
fn a_persons_page_follows_a_rename_a_merge_and_a_backup_and_closes_on_removal() {
    let mut tab = Tab::new();
    let ase = tab.add_learner("Åse");
    tab.earn_stars(Chapter::Corners, 3);
    let ola = tab.add_learner("Ola");
    tab.earn_stars(Chapter::Block, 1);
    let address = Route::Profile(LearnerKey::of(Some(&ase))).fragment();
    let mut page = Tab::open(&tab.store, 2, &address);
    let shown = |page: &Tab| {
        (page.profile().person.clone().unwrap().name().to_owned(), total_stars(&page.profile().progress))
    };

    tab.send(Event::People(PeopleEvent::Open(ase.id.clone())));
    tab.name_and_save("Aase");
    page.hear_of_other_tab();
    assert_eq!(shown(&page), ("Aase".to_owned(), 3));
    tab.merge_person(&ase, &ola);
    page.hear_of_other_tab();
    assert_eq!(shown(&page), ("Ola".to_owned(), 4));

    let mut elsewhere = Tab::open(&TestStore::default(), 3, &address);
    assert_eq!(elsewhere.route(), Route::People);
    elsewhere.send(Event::Import(ImportSource::Text(tab.app.context.library.backup())));
    assert_eq!(shown(&Tab::open(&elsewhere.store, 4, &address)), ("Ola".to_owned(), 4));

    tab.send(Event::People(PeopleEvent::Open(ola.id)));
    tab.send(Event::People(PeopleEvent::Remove));
    page.hear_of_other_tab();
    assert_eq!((page.route(), tab.app.context.learner()), (Route::People, None));
}

#[test]
fn practice_is_the_learners_own_and_its_history_follows_a_merge() {
    let mut tab = Tab::new();
    let [ola, ase] = ["Ola", "Åse"].map(|name| tab.add_learner(name));
    for choice in [LineupChoice::Edition(Edition::Duo), LineupChoice::Seat(0, Some(Box::new(ase.clone())))] {
        tab.send(NewGameEvent::Choose(choice).into());
    }
    tab.send(NewGameEvent::Start.into());
    for _ in 0..4 {
        tab.play();
    }
    let game = tab.record().game().after(2);
    tab.open_study(StudyTarget::Game(tab.record().clone().into()));
    tab.send_study_event(StudyEvent::Review(true));
    for loss in [0, 5, 90, 0] {
        tab.answer_with_loss(loss);
    }
    let due = [None, Some(&ola), Some(&ase)].map(|learner| {
        tab.learn_as(learner);
        tab.due()
    });
    assert_eq!(due, [0, 0, 1]);

    // A miss, under the name that the first release stored it by.
    let pieces: String = game.pieces().iter().map(|&turn| turn_text::write(&game, turn)).collect();
    let id = hash(&format!("{}Blokus Duo{pieces}", ase.id)) >> 32;
    let missed = format!("missed-{id:08x}-{}", tab.app.context.day_number());
    tab.app.context.library.add_progress(ExerciseProgress::of(&missed));
    assert_eq!((tab.due(), &tab.learning().offer), (0, &None));
    tab.merge_person(&ase, &ola);
    assert_eq!(tab.due(), 0);
    tab.seconds += 24 * 3600;
    assert_eq!(tab.due(), 1);
    tab.open_study(StudyTarget::Practice(PracticeScope::Person(ola.id)));
    assert_eq!(tab.practice().tasks.len(), 1);
}
