//! Tests of the puzzle file, the learner's rating and the choice of the next puzzle.

use std::collections::HashSet;

use fastrand::Rng;

use super::*;
use crate::formats::ExerciseProgress;

/// The text of the file that the page fetches.
pub(crate) const FILE: &str = include_str!("../../../static/puzzles.txt");

pub(crate) fn shipped() -> PuzzleSet {
    thread_local!(static PUZZLES: PuzzleSet = PuzzleSet::parse(FILE.to_owned()).unwrap());
    PUZZLES.with(PuzzleSet::clone)
}

fn count(test: impl Fn(&Puzzle) -> bool) -> usize {
    shipped().iter().filter(test).count()
}

/// The progress after one more attempt, made at the time `now`.
fn attempted(progress: ExerciseProgress, number: usize, is_success: bool, now: u64) -> ExerciseProgress {
    let attempt = Attempt::record(shipped().numbered(number).unwrap(), is_success, now, &progress);
    progress.union(attempt.unwrap_or_default())
}

#[test]
fn every_edition_grade_and_theme_has_its_puzzles() {
    assert!(count(|_| true) >= 1000);
    for edition in Edition::ALL {
        assert!(
            Grade::ALL.iter().all(|&grade| count(|it| it.edition == edition && it.grade() == grade) >= 30)
        );
    }
    for edition in [Edition::Original, Edition::Duo, Edition::Junior] {
        assert!(count(|it| it.edition == edition) >= 200);
    }
    assert!(Theme::all().all(|theme| count(|it| it.has_theme(theme)) >= 100));
}

#[test]
fn released_puzzles_keep_their_addresses_and_ticks() {
    let keys = |count| hash(&shipped().iter().take(count).map(|it| it.progress_key()).collect::<String>());
    assert_eq!(keys(72), 0xa861c5ce4f376f7e);
    assert_eq!(keys(1212), 0xc992eb54c61d62f0);
}

#[test]
fn no_two_puzzles_share_a_tick_or_nearly_a_position() {
    let keys: HashSet<_> = shipped().iter().map(|puzzle| puzzle.progress_key()).collect();
    assert_eq!(keys.len(), count(|_| true));
    let starts: Vec<Game> = shipped().iter().map(|puzzle| puzzle.start().unwrap()).collect();
    for (index, one) in starts.iter().enumerate() {
        for other in starts[..index].iter().filter(|other| std::ptr::eq(other.tables(), one.tables())) {
            let is_same_game = one.pieces().iter().zip(other.pieces()).all(|(one, other)| one == other);
            assert!(
                !is_same_game || one.pieces().len().abs_diff(other.pieces().len()) >= 10,
                "{}",
                index + 1
            );
        }
    }
}

#[test]
fn a_line_is_read_as_it_is_written() {
    for (puzzle, line) in shipped().iter().zip(FILE.lines()).skip(72).step_by(20) {
        let Puzzle { rating, is_simple, .. } = puzzle;
        let assessment = Assessment { rating, is_simple, themes: puzzle.themes().collect() };
        assert_eq!(Puzzle::line(&puzzle.start().unwrap(), puzzle.goal().unwrap(), &assessment), line);
        assert_eq!(puzzle.line_with(&assessment), line);
    }
    let cut_short = format!("{}\nduo 900 simple", FILE.lines().next().unwrap());
    assert_eq!(
        ["", "<!doctype html>", &cut_short].map(|text| PuzzleSet::parse(text.into()).err()),
        [1, 1, 2].map(Some)
    );
}

#[test]
fn only_the_first_attempt_at_a_puzzle_moves_the_rating() {
    let new = ExerciseProgress::default;
    let points = |progress: &ExerciseProgress| PuzzleRating::of(progress).points();
    let (solved, missed) = (attempted(new(), 2, true, 5), attempted(new(), 2, false, 5));
    assert!(points(&missed) < points(&new()) && points(&new()) < points(&solved));
    assert_eq!(attempted(missed.clone(), 2, true, 9), missed);
    let ticked = ExerciseProgress::of(&shipped().numbered(2).unwrap().progress_key());
    assert_eq!(PuzzleRating::of(&attempted(ticked, 2, true, 5)), PuzzleRating::default());
}

#[test]
fn two_copies_merge_into_the_rating_of_one_sitting() {
    let after = |attempts: &[(usize, bool, u64)]| {
        let add = |progress, &(number, is_success, now)| attempted(progress, number, is_success, now);
        attempts.iter().fold(ExerciseProgress::default(), add)
    };
    let here = after(&[(80, true, 9), (82, false, 100), (81, true, 200)]);
    let there = after(&[(81, false, 50), (83, true, 150)]);
    let whole = after(&[(80, true, 9), (81, false, 50), (82, false, 100), (83, true, 150)]);
    assert_eq!(PuzzleRating::of(&here.clone().union(there.clone())), PuzzleRating::of(&whole));
    assert_eq!(PuzzleRating::of(&there.union(here)).attempts, 4);
    // A clock that is set back does not reorder the attempts.
    let numbers: Vec<_> =
        Attempt::all(&after(&[(90, true, 70), (85, true, 3)])).iter().map(|it| it.number).collect();
    assert_eq!(numbers, [90, 85]);
}

#[test]
fn a_new_learner_gets_easy_puzzles_and_none_twice() {
    for edition in Edition::ALL {
        let (mut progress, random) = (ExerciseProgress::default(), &mut Rng::with_seed(1));
        let mut seen = HashSet::new();
        for round in 0..12 {
            let puzzle =
                shipped().choose(PuzzleFilter { edition, theme: None }, None, &progress, random).unwrap();
            assert_eq!((puzzle.edition, puzzle.grade()), (edition, Grade::Easy));
            assert!(seen.insert(puzzle.number));
            progress = attempted(progress, puzzle.number, round % 2 == 1, 0);
            progress = progress.union(ExerciseProgress::of(&puzzle.progress_key()));
        }
    }
}

#[test]
fn any_line_ending_and_blank_lines_at_the_end_give_the_same_puzzles() {
    let lines: Vec<&str> = FILE.lines().take(3).collect();
    for ending in ["\n", "\r\n", "\r"] {
        let puzzles = PuzzleSet::parse([&lines.join(ending), ending, " ", ending].concat()).unwrap();
        assert_eq!(Vec::from_iter(puzzles.iter()), Vec::from_iter(shipped().iter().take(3)));
    }
}
