use super::Tab;
use crate::app::screens::exercise::ExerciseEvent;
use crate::app::screens::new_game::NewGameEvent;
use crate::app::{Event, Route, Screen};
use crate::game::LineupChoice;
use crate::rules::Edition;
use crate::session::ExerciseSubject;
use crate::session::lessons::Lesson;

fn offered(tab: &mut Tab) -> Option<&'static str> {
    tab.send(Event::Go(Route::Home));
    let Screen::Home(screen) = &tab.app.screen else { panic!("{:?}", tab.route()) };
    screen.lesson.map(|lesson| lesson.name)
}

#[test]
fn a_first_visit_offers_a_lesson_that_holds_for_the_chosen_edition() {
    let mut tab = Tab::new();
    for (edition, lesson) in [(Edition::Solid, "3d"), (Edition::Trigon, "basics"), (Edition::Duo, "basics")] {
        tab.send(Event::from(NewGameEvent::Choose(LineupChoice::Edition(edition))));
        assert_eq!(offered(&mut tab), Some(lesson));
    }
    tab.send(Event::from(NewGameEvent::Start));
    assert_eq!(offered(&mut tab), None);
    tab.send(Event::from(NewGameEvent::Choose(LineupChoice::Edition(Edition::Trigon))));
    assert_eq!(offered(&mut tab), Some("trigon"));
}

impl Tab {
    /// Opens a lesson, and skips all of its steps.
    pub(super) fn skip_through(&mut self, lesson: &'static Lesson) {
        self.send(Event::Go(Route::Lesson(lesson)));
        for _ in lesson.steps {
            self.send(Event::from(ExerciseEvent::Next));
        }
    }
}

#[test]
fn a_lesson_starts_a_game_that_it_has_taught() {
    for (name, chosen, started) in [
        ("3d", Edition::Duo, Edition::Solid),
        ("trigon", Edition::Duo, Edition::Trigon),
        ("basics", Edition::Duo, Edition::Duo),
        ("basics", Edition::Solid, Edition::ToGo),
    ] {
        let mut tab = Tab::new();
        tab.send(Event::from(NewGameEvent::Choose(LineupChoice::Edition(chosen))));
        tab.skip_through(Lesson::named(name).unwrap());
        assert_eq!((tab.route(), tab.record().game().setup().variant.edition), (Route::Play, started));
    }
}

#[test]
fn a_first_lesson_starts_a_game_against_the_computer() {
    let mut tab = Tab::new();
    tab.skip_through(Lesson::named("basics").unwrap());
    let people = tab.record().participants.players.iter().filter(|player| player.is_person());
    assert_eq!((tab.route(), people.count()), (Route::Play, 1));
    assert!(tab.record().is_persons_turn() && tab.record().participants.players[1].is_matched());
}

#[test]
fn a_lesson_keeps_its_step_through_back_forward_and_a_reload() {
    let lesson = Lesson::named("basics").unwrap();
    let is_at = |tab: &Tab, step| matches!(&tab.app.screen, Screen::Exercise(exercise) if exercise.subject == ExerciseSubject::Lesson(lesson, step));
    let mut tab = Tab::new();
    for event in
        [Event::Go(Route::Lesson(lesson)), Event::from(ExerciseEvent::Next), Event::from(ExerciseEvent::Next)]
    {
        tab.send(event);
    }
    tab.traverse(-1);
    tab.traverse(1);
    assert!(is_at(&tab, 2));
    tab.send(Event::from(ExerciseEvent::Next));
    tab.reload();
    assert!(is_at(&tab, 3));
    tab.traverse(-1);
    tab.send(Event::Go(Route::Lesson(lesson)));
    assert!(is_at(&tab, 0));
}
