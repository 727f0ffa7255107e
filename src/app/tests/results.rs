//! Tests that results and series tallies record what really happened.

use std::rc::Rc;

use super::Tab;
use crate::app::screens::games::GamesEvent;
use crate::app::screens::new_game::NewGameEvent;
use crate::app::screens::play::PlayEvent;
use crate::app::screens::share::{ExportFormat, ShareEvent};
use crate::app::screens::study::StudyEvent;
use crate::app::{Dialog, Effect, Event, ImportSource, PracticeScope, Route, StudyTarget};
use crate::formats::{blksgf, link};
use crate::game::{Level, LineupChoice, Record, SeriesGoal, utc};
use crate::input::Action;
use crate::library::tests::TestStore;
use crate::rules::Edition;
use crate::session::Command;
use crate::session::study::TreeStep;
use crate::session::study::practice::PracticePhase;
use crate::text::tests::english;

impl Tab {
    pub(super) fn finish(&mut self) {
        while !self.record().is_over() {
            if self.question.is_some() { self.answer() } else { self.play() }
        }
    }
}

#[test]
fn the_study_boards_engine_is_help_in_a_game_that_goes_on() {
    let uses = [StudyEvent::ShowLines(true), StudyEvent::ShowOwners(true), StudyEvent::Review(true)];
    for (event, is_help) in
        uses.into_iter().map(|it| (it, true)).chain([(StudyEvent::Step(TreeStep::Back), false)])
    {
        let mut tab = Tab::studying(Edition::Duo, 2);
        tab.send_study_event(event);
        tab.traverse(-1);
        tab.reload();
        tab.finish();
        assert_eq!(tab.record().helped_seats(), [is_help; 2]);
    }
}

#[test]
fn the_engine_is_help_too_when_the_position_is_set_up_for_it_but_not_after_the_end() {
    let mut tab = Tab::studying(Edition::Duo, 2);
    for event in [StudyEvent::SetUpFromHere, StudyEvent::StudyPosition, StudyEvent::ShowLines(true)] {
        tab.send_study_event(event);
    }
    assert!(tab.record().was_analysed);

    let mut tab = Tab::playing(Edition::Duo, &[]);
    tab.finish();
    tab.open_study(StudyTarget::Review(Rc::new(tab.record().clone())));
    assert_eq!(tab.stored(&tab.record().id).helped_seats(), [false; 2]);
}

#[test]
fn a_game_played_on_from_another_counts_nowhere_and_says_why() {
    let mut tab = Tab::playing(Edition::Duo, &[1]);
    tab.finish();
    let first = tab.record().clone();
    tab.send(Event::PlayOn(Rc::new(first.truncated_to(first.moves_played() - 1))));
    tab.finish();
    let copy = tab.record().clone();
    let by_link = link::read(&link::write(&copy)).unwrap().unwrap();
    let by_file =
        blksgf::SgfCollection::from_text(blksgf::write(&copy, utc)).unwrap().next().unwrap().0.unwrap();
    for record in [tab.stored(&copy.id), by_link, by_file] {
        assert!(record.has_result() && !record.counts_in_stats());
        let notes = english().scoring_notes(&record, None);
        assert!(
            notes.starts_with("This game was played on from another one") && !notes.contains("help"),
            "{notes}"
        );
    }
    tab.send(Event::from(PlayEvent::Rematch));
    assert_eq!((tab.record().participants.series.games, tab.record().is_copy), (1, false));
}

#[test]
fn a_game_from_a_set_up_position_counts_nowhere_but_a_stored_result_stands() {
    let mut tab = Tab::new();
    tab.send(Event::Import(ImportSource::Text("(;GM[Blokus Duo]AB[e10]PL[W])".to_owned())));
    tab.send(Event::PlayOn(tab.study().record.clone()));
    tab.finish();
    let record = tab.record();
    assert!(!record.counts_in_stats() && english().scoring_notes(record, None).contains("set-up position"));
    assert!(Record::from_text(&record.to_text().replace(",\"void\":true", "")).unwrap().counts_in_stats());
}

#[test]
fn a_series_counts_its_games_in_whatever_order_they_are_finished() {
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        let mut tab = Tab::new();
        tab.send(Event::from(NewGameEvent::Choose(LineupChoice::Edition(Edition::Duo))));
        let ids = [(); 3].map(|()| {
            tab.send(Event::from(NewGameEvent::Start));
            tab.record().id.clone()
        });
        for (game, finished) in order.into_iter().zip(1..) {
            tab.send(Event::OpenGame(ids[game].clone()));
            tab.finish();
            assert_eq!(tab.record().series_score().games, finished, "{order:?}");
        }
        tab.send(Event::from(PlayEvent::Rematch));
        assert_eq!(
            (tab.record().participants.series.games, tab.record().awaited_games.len()),
            (3, 0),
            "{order:?}"
        );
    }
}

#[test]
fn a_computers_seat_that_is_set_to_person_and_back_is_still_a_computers() {
    let mut tab = Tab::playing(Edition::Duo, &[1]);
    tab.act(Command::SetComputerLevel(1, None));
    tab.act(Command::SetComputerLevel(1, Level::new(3)));
    assert!(!tab.record().participants.players[1].is_person());
    tab.act(Command::EndEarly);
    tab.send(Event::from(PlayEvent::Rematch));
    assert_eq!(tab.record().participants.players[1].level(), Level::new(3));
}

#[test]
fn the_review_names_no_winner_of_a_game_that_has_none_and_gives_a_loss_as_it_is_graded() {
    let mut tab = Tab::playing(Edition::Duo, &[]);
    for _ in 0..3 {
        tab.play();
    }
    tab.act(Command::EndEarly);
    tab.open_study(StudyTarget::Review(Rc::new(tab.record().clone())));
    for loss in [0, 78, 0] {
        tab.answer_with_loss(loss);
    }
    let remark =
        |tab: &Tab| english().review_comment(tab.study(), &tab.study().review().projections()).unwrap();
    assert!(remark(&tab).ends_with("so the game counts for nobody."), "{}", remark(&tab));
    tab.send_study_event(StudyEvent::Step(TreeStep::To(1)));
    assert!(remark(&tab).contains("about 7.8 points"), "{}", remark(&tab));
}

#[test]
fn an_answer_that_was_shown_is_no_first_try_after_a_look_at_the_study_board() {
    let mut tab = Tab::reviewed();
    tab.open_study(StudyTarget::Practice(PracticeScope::Seat(tab.record().id.clone(), 0)));
    tab.send_study_event(StudyEvent::RevealOrNext);
    let task = tab.practice().task().clone();
    tab.open_study(StudyTarget::GameAt(task.record.clone(), task.move_index));
    tab.traverse(-1);
    tab.send_study_event(StudyEvent::Try(task.best.placement));
    assert_eq!(
        (tab.practice().phase, &tab.practice().results[..]),
        (PracticePhase::Right(task.best), &[false][..])
    );
}

#[test]
fn strangers_mistakes_are_not_due() {
    for names in ["", "PB[Stranger]PW[Other]"] {
        let mut tab = Tab::new();
        tab.send(Event::Import(ImportSource::Text(format!("(;GM[Blokus Duo]{names};B[e10];W[j5])"))));
        tab.send_study_event(StudyEvent::Review(true));
        tab.answer_with_loss(90);
        tab.answer_with_loss(90);
        assert_eq!((tab.study().review().faults().len(), tab.due()), (2, 0));
    }
}

#[test]
fn a_picture_from_the_study_board_shows_the_position_in_view() {
    let mut tab = Tab::studying(Edition::Duo, 4);
    tab.send_study_event(StudyEvent::Step(TreeStep::To(1)));
    tab.place_largest();
    tab.send(Event::Share(ShareEvent::Open(tab.study().record.clone())));
    tab.send(Event::Share(ShareEvent::Export(ExportFormat::Svg)));
    let Effect::DownloadPicture { record, .. } = &tab.effects[0] else { panic!("{:?}", tab.effects) };
    assert_eq!((record.game().turns(), record.moves_played()), (tab.board().game().turns(), 2));
    assert!(matches!(&tab.app.dialog, Some(Dialog::Share(sharing)) if sharing.record.moves_played() == 4));
}

impl Tab {
    /// A tab in the first game of a best of three.
    fn in_series() -> Self {
        let mut tab = Self::new();
        tab.send_into(NewGameEvent::Choose(LineupChoice::Edition(Edition::Duo)));
        tab.send_into(NewGameEvent::Choose(LineupChoice::Goal(Some(SeriesGoal::BestOfThree))));
        tab.send_into(NewGameEvent::Start);
        tab
    }

    /// The goal of the open game's series, and how many games came before it.
    fn series(&self) -> (Option<SeriesGoal>, u32) {
        (self.record().participants.series.goal, self.record().participants.series.games)
    }
}

#[test]
fn a_series_outlasts_a_copy_and_a_deleted_rematch() {
    let mut tab = Tab::in_series();
    tab.finish();
    tab.send(Event::PlayOn(Rc::new(tab.record().truncated_to(tab.record().moves_played() - 1))));
    tab.finish();
    tab.send_into(PlayEvent::Rematch);
    assert_eq!(tab.series(), (Some(SeriesGoal::BestOfThree), 1));
    tab.send(Event::Go(Route::Games));
    tab.send_into(GamesEvent::Delete(tab.record().id.clone()));
    tab.send_into(NewGameEvent::Start);
    assert_eq!(tab.series(), (Some(SeriesGoal::BestOfThree), 1));
}

#[test]
fn a_late_game_counts_once_however_often_and_wherever_it_is_ended() {
    for is_elsewhere in [false, true] {
        let mut tab = Tab::in_series();
        let late = tab.record().id.clone();
        tab.send_into(NewGameEvent::Start);
        let second = tab.record().id.clone();
        let mut other =
            Tab::open(&if is_elsewhere { TestStore::default() } else { tab.store.clone() }, 2, "");
        other.send(Event::Import(ImportSource::Text(tab.stored(&late).to_text())));
        other.send(Event::OpenGame(late.clone()));
        other.act(Command::EndEarly);
        for _ in 0..2 {
            other.act(Command::Undo);
            other.finish();
        }
        tab.send(Event::Import(ImportSource::Text(other.stored(&late).to_text())));
        tab.send(Event::OpenGame(second));
        assert_eq!(tab.series().1, 1);
    }
}

#[test]
fn a_game_that_is_finished_after_its_series_was_settled_changes_nothing() {
    let mut tab = Tab::in_series();
    let late = tab.record().id.clone();
    while !tab.record().series_score().is_settled {
        tab.send_into(NewGameEvent::Start);
        tab.finish();
    }
    let (last, settled) = (tab.record().id.clone(), tab.record().series_score());
    tab.send(Event::OpenGame(late));
    tab.finish();
    assert_eq!([tab.record().series_score(), tab.stored(&last).series_score()], [settled.clone(), settled]);
}

#[test]
fn a_result_has_a_compliment_for_everyone_and_the_same_after_a_reload_and_later_games() {
    let mut tab = Tab::playing(Edition::Duo, &[1]);
    let honours = |tab: &Tab| tab.app.play_view.as_ref().unwrap().honours.clone();
    assert_eq!(honours(&tab), None);
    tab.finish();
    tab.act(Action::SkipEnding);
    let (id, first) = (tab.record().id.clone(), honours(&tab).unwrap());
    assert_eq!(first.compliments.len(), 2);
    tab.send_into(PlayEvent::Rematch);
    assert_eq!(honours(&tab), None);
    tab.finish();
    tab.reload();
    tab.send(Event::OpenGame(id));
    assert_eq!(honours(&tab), Some(first));
    tab.act(Command::Undo);
    assert_eq!(honours(&tab), None);
}
