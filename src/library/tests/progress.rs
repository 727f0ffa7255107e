//! Progress belongs to a learner, and survives merges, backups, other tabs and a full store.

use super::*;
use crate::formats::ExerciseProgress;
use crate::game::Person;

fn person(id: &str, former_ids: &[&str]) -> Person {
    let mut person = Person::default();
    person.id = id.to_owned();
    person.former_ids = former_ids.iter().map(|&id| id.to_owned()).collect();
    person
}

fn names(library: &Library, learner: Option<&Person>) -> Vec<String> {
    library.progress().of_learner(learner).after_prefix("").map(str::to_owned).collect()
}

fn tab_with(fixture_name: &str) -> Library {
    let store = TestStore::default();
    store.set("hjorne:progress", fixture(fixture_name).trim_end());
    store.tab()
}

#[test]
fn each_learner_has_their_own_progress_and_that_of_their_former_ids() {
    let library = tab_with("progress-v2.json");
    assert_eq!(names(&library, None), ["basics", "puzzle-0badf00d"]);
    assert_eq!(names(&library, Some(&person("aase", &[]))), ["basics", "day-20818"]);
    assert_eq!(names(&library, Some(&person("aase", &["old-aase"]))), ["basics", "day-20818", "trigon"]);
    assert!(names(&library, Some(&person("aas", &[]))).is_empty());
    assert!(!library.progress().has_offer_for(&person("ola", &[])));
}

#[test]
fn progress_of_the_first_format_is_the_guests_and_is_offered_until_it_is_taken() {
    let [ola, aase] = [person("ola", &[]), person("aase", &[])];
    for is_accepted in [false, true] {
        let mut library = tab_with("progress-v1.json");
        assert!(library.progress().has_offer_for(&ola));
        library.add_progress(library.progress().answer_offer(&ola, is_accepted));
        assert!(!library.progress().has_offer_for(&ola));
        assert_eq!(library.progress().has_offer_for(&aase), !is_accepted);
        assert_eq!(names(&library, None), ["basics", "puzzle-0badf00d"]);
        assert_eq!(library.progress().of_learner(Some(&ola)).has("puzzle-0badf00d"), is_accepted);
    }
}

#[test]
fn two_learners_in_two_tabs_lose_nothing_to_a_full_store() {
    let store = TestStore::default();
    let [aase, ola] = [person("aase", &[]), person("ola", &[])];
    let [mut one, mut other] = [store.tab(), store.tab()];
    store.full.set(true);
    one.add_progress(ExerciseProgress::of("basics").credited_to(Some(&aase)));
    assert!(one.has_unsaved());
    store.full.set(false);
    other.add_progress(ExerciseProgress::of("trigon").credited_to(Some(&ola)));
    one.flush();
    assert_eq!(names(&store.tab(), Some(&aase)), ["basics"]);
    assert_eq!(names(&store.tab(), Some(&ola)), ["trigon"]);
}

#[test]
fn a_backup_carries_years_of_progress() {
    let aase = person("aase", &[]);
    let days =
        (0..5000).fold(ExerciseProgress::default(), |all, day| ExerciseProgress::of_day(day).union(all));
    let mut there = TestStore::default().tab();
    there.add_progress(days.credited_to(Some(&aase)));
    let mut here = tab_with("progress-v2.json");
    here.restore_file(there.backup().as_bytes()).unwrap();
    let progress = here.progress().of_learner(Some(&aase));
    assert_eq!((progress.streak(5000), progress.has("basics")), (5000, true));
}
