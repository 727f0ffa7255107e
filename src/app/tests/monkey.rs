//! A randomised test with seeded events, which include going back, reloading and a full store.

use std::rc::Rc;

use fastrand::Rng;

use super::Tab;
use crate::app::screens::exercise::ExerciseEvent;
use crate::app::screens::games::GamesEvent;
use crate::app::screens::home::HomeEvent;
use crate::app::screens::learning::LearningEvent;
use crate::app::screens::new_game::NewGameEvent;
use crate::app::screens::notices::NoticeEvent;
use crate::app::screens::people::PeopleEvent;
use crate::app::screens::play::PlayEvent;
use crate::app::screens::share::ShareEvent;
use crate::app::screens::study::{StudyEvent, StudyTab};
use crate::app::{Dialog, Event, ImportSource, LearnerKey, PracticeScope, Route, Screen, StudyTarget, Timer};
use crate::formats::link;
use crate::game::{Level, LineupChoice, LineupKind, Picture, TimeControl};
use crate::input::Action;
use crate::rules::Edition;
use crate::session::Command;
use crate::session::ComputerPace;
use crate::session::challenges::Challenge;
use crate::session::lessons::LESSONS;
use crate::session::path::Stage;
use crate::session::study::{self, PositionEdit, TreeStep};

fn random_event(tab: &Tab, random: &mut Rng) -> Event {
    let level = random.bool().then_some(Level::TOP);
    let stage = random.choice(Vec::from_iter(Stage::main_path().chain(Stage::side_paths()))).unwrap();
    let learner = tab.app.context.roster.people().nth(random.usize(..3));
    let routes = [
        Route::Home,
        Route::NewGame,
        Route::Play,
        Route::Play,
        Route::Play,
        Route::Games,
        Route::Standings,
        Route::Study,
        Route::SetUp,
        Route::Practice,
        Route::Puzzles,
        Route::Learning,
        Route::Stage(stage),
        Route::Profile(LearnerKey::of(learner)),
        Route::PathLesson(&LESSONS[0]),
        Route::Puzzle(1),
        Route::Challenge(random.choice(Challenge::all().collect::<Vec<_>>()).unwrap()),
        Route::Lesson(random.choice(&LESSONS).unwrap()),
    ];
    let actions = [
        Command::Undo,
        Command::Redo,
        Command::EndEarly,
        Command::Hint,
        Command::SetComputerLevel(random.usize(..4), level),
        Command::SetMatchedLevel(random.usize(..4), Level::LOWEST),
        Command::SetCoached(random.usize(..4), true),
        Command::SetAroundTable(random.bool()),
        Command::SetPace(ComputerPace::Instant),
        Command::SetRemote(random.usize(..4), random.u8(..4) == 0),
    ];
    let studies = [
        StudyEvent::Step(TreeStep::Back),
        StudyEvent::Step(TreeStep::To(random.usize(..9))),
        StudyEvent::Edit(study::TreeEdit::Promote),
        StudyEvent::Edit(study::TreeEdit::Delete),
        StudyEvent::Edit(study::TreeEdit::Undelete),
        StudyEvent::Edit(study::TreeEdit::Comment("Hm".to_owned())),
        StudyEvent::ShowLines(random.bool()),
        StudyEvent::ShowTab(StudyTab::Openings),
        StudyEvent::ShowBook,
        StudyEvent::SetUpFromHere,
        StudyEvent::Rearrange(PositionEdit::Undo),
        StudyEvent::StudyPosition,
    ];
    let seat = random.usize(..4);
    let dialogs = [
        Dialog::Menu,
        Dialog::HomeMenu,
        Dialog::Occupant(seat),
        Dialog::Editions,
        Dialog::MoreOptions,
        Dialog::Seat(seat),
    ];
    let lineup_choices = [
        LineupChoice::ToggleGuest(random.choice(Vec::from_iter(Picture::animals()))),
        LineupChoice::AddComputer,
        LineupChoice::Remove(seat),
        LineupChoice::WithFriend(random.bool()),
        LineupChoice::NewSeries,
        LineupChoice::HeadStart(seat, random.u8(..)),
    ];
    let mut events = vec![
        Event::Go(random.choice(routes).unwrap()),
        Event::Go(Route::Play),
        Event::Command(random.choice(actions).unwrap()),
        Event::Command(random.choice(actions).unwrap()),
        Event::Act(Action::TurnView(1)),
        Event::Study(StudyTarget::Practice(PracticeScope::Anybody)),
        LearningEvent::Open(random.choice(stage.steps()).unwrap()).into(),
        LearningEvent::ChooseLearner(learner.map(|person| person.id.clone())).into(),
        LearningEvent::AnswerOffer(random.bool()).into(),
        Event::Back,
        Event::ShowDialog(random.choice(dialogs).unwrap()),
        Event::from(NewGameEvent::Choose(random.choice(lineup_choices).unwrap())),
        Event::from(
            match random.choice([None, Some(LineupKind::Together), Some(LineupKind::Against)]).unwrap() {
                Some(kind) => HomeEvent::OpenLineup(kind),
                None => HomeEvent::PlayAgain,
            },
        ),
        Event::CloseDialog,
        Event::Notice(NoticeEvent::Close),
        Event::from(NewGameEvent::Choose(LineupChoice::Edition(random.choice(Edition::ALL).unwrap()))),
        Event::from(NewGameEvent::Choose(LineupChoice::Level(random.usize(..2), level))),
        [Event::from(NewGameEvent::Start), Event::from(PlayEvent::Rematch)][random.usize(..2)].clone(),
        Event::from(ExerciseEvent::Next),
        Event::from(random.choice(studies.clone()).unwrap()),
        Event::from(random.choice(studies).unwrap()),
        Event::from(GamesEvent::Undelete),
        Event::StorageChanged,
        Event::from(NewGameEvent::Choose(LineupChoice::Timing(TimeControl::new(
            random.u32(..60),
            random.bool().then_some(1),
        )))),
        Event::TimerElapsed(random.choice([Timer::Clock, Timer::IndexGames]).unwrap()),
        Event::People(
            random
                .choice([PeopleEvent::New(None), PeopleEvent::Save, PeopleEvent::Remove, PeopleEvent::Undo])
                .unwrap(),
        ),
    ];
    if let Some(person) = tab.app.context.roster.people().last() {
        events.push(Event::from(PlayEvent::SeatPerson(random.usize(..4), person.id.clone())));
        events.push(Event::People(if random.bool() {
            PeopleEvent::Open(person.id.clone())
        } else {
            PeopleEvent::MergeInto(person.id.clone())
        }));
    }
    if let Some(record) = tab.app.open_game() {
        events.extend([
            Event::Study(StudyTarget::Review(record.clone())),
            Event::Share(ShareEvent::Open(record.clone())),
            Event::PlayOn(Rc::new(record.truncated_to(record.moves_played() / 2))),
            Event::Import(ImportSource::Text(link::write(record))),
        ]);
        if let Screen::Games(_) = tab.app.screen {
            events.extend(vec![Event::from(GamesEvent::Delete(record.id.clone())); 8]);
        }
    }
    random.choice(events).unwrap()
}

#[test]
fn the_address_the_screen_and_the_store_always_agree() {
    let mut most_moves = 0;
    for seed in 0..4 {
        let mut random = Rng::with_seed(seed);
        let mut tab = Tab::new();
        for _ in 0..1000 {
            let piece = tab.app.controller().and_then(|it| it.situation().fitting.first().copied());
            match (random.u8(..40), piece) {
                (0, _) => tab.reload(),
                (1, _) => tab.store.full.set(random.u8(..4) == 0),
                // The first entries may be a screen and its closed dialog, from which Back leaves the page.
                (2, _) if tab.entry > 1 => tab.traverse(-1),
                (3, _) if tab.entry + 1 < tab.history.len() => tab.traverse(1),
                (4..16, _) if tab.question.is_some() => tab.answer(),
                (16..28, Some(piece)) => {
                    for action in [Action::Take(piece), Action::NextSpot(1), Action::Confirm] {
                        tab.act(action);
                    }
                }
                _ => tab.send(random_event(&tab, &mut random)),
            }
            if tab.app.context.puzzles.file == crate::app::PuzzleFile::Loading {
                tab.deliver_puzzles();
            }
            let is_playing = matches!(
                tab.route(),
                Route::Play
                    | Route::Lesson(_)
                    | Route::PathLesson(_)
                    | Route::Challenge(_)
                    | Route::Puzzle(_)
                    | Route::Study
                    | Route::SetUp
                    | Route::Practice
            );
            assert_eq!(tab.app.play_view.is_some(), is_playing);
            if let Some(record) = tab.app.open_game().filter(|_| !tab.app.has_unsaved()) {
                let stored = tab.store.tab().load_game(&record.id).unwrap().record.unwrap();
                assert_eq!(
                    (stored.game().turns(), stored.is_over()),
                    (record.game().turns(), record.is_over())
                );
                most_moves = most_moves.max(record.moves_played());
            }
        }
    }
    assert!(most_moves > 8);
}
