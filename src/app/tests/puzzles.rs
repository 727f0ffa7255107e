//! Tests of the puzzles as a learner meets them: loading, the day's puzzle, the rating, Next and the list.

use super::Tab;
use crate::app::screens::exercise::ExerciseEvent;
use crate::app::screens::new_game::NewGameEvent;
use crate::app::screens::puzzles::{PuzzlesEvent, PuzzlesScreen};
use crate::app::{Effect, Event, PuzzleFile, Route, Screen, Timer};
use crate::game::LineupChoice;
use crate::game::tests::moment;
use crate::input::Action;
use crate::library::ExerciseProgress;
use crate::library::tests::TestStore;
use crate::rules::{Edition, PieceSet, Placement};
use crate::session::puzzles::tests::{FILE, shipped};
use crate::session::puzzles::{Grade, Puzzle, PuzzleRating, Theme};
use crate::session::solver::Solver;
use crate::session::{Command, ExerciseSubject};

const DAY: i64 = 24 * 3600;

impl Tab {
    /// Opens a tab at a URL fragment, and lets the puzzles arrive.
    pub(super) fn with_puzzles(store: &TestStore, fragment: &str) -> Self {
        let mut tab = Self::open(store, 1, fragment);
        tab.deliver_puzzles();
        tab
    }

    pub(super) fn deliver_puzzles(&mut self) {
        self.send(Event::PuzzlesFetched(Some(FILE.to_owned())));
    }

    fn puzzle(&self) -> Puzzle {
        let exercise = self.game_board().session().exercise().unwrap();
        let ExerciseSubject::Puzzle(puzzle) = exercise.subject else { panic!("{exercise:?}") };
        puzzle
    }

    /// The moves that keep the puzzle's goal within reach.
    fn right_moves(&self) -> Vec<Placement> {
        let game = self.game_board().session().record().game();
        let mut solver = Solver::new(self.puzzle().goal().unwrap(), game);
        solver.best_move(game).into_iter().chain(solver.solutions(game)).collect()
    }

    /// Places a piece with the keyboard's actions, in no time.
    fn place_in_puzzle(&mut self, placement: Placement) {
        self.act(Action::Take(self.game_board().session().tables().piece(placement)));
        let is_found = (0..1000).any(|_| {
            self.seconds -= 1;
            self.act(Action::NextAnywhere(1));
            self.app.controller().unwrap().proposal() == Some(placement)
        });
        assert!(is_found);
        self.act(Action::Confirm);
    }

    /// Plays the puzzle to its end, with no wrong move and no hint.
    pub(super) fn solve(&mut self) {
        for _ in 0..100 {
            let exercise = self.game_board().session().exercise().unwrap();
            if exercise.has_ended() {
                return;
            } else if exercise.accepts_moves() {
                self.place_in_puzzle(self.right_moves()[0]);
            } else {
                self.send(Event::TimerElapsed(Timer::AnswerDelay));
            }
        }
        panic!("the puzzle does not end");
    }

    /// Makes a wrong move, waits for the answer, and starts the puzzle again.
    fn miss(&mut self) {
        let game = self.game_board().session().record().game();
        let (legal, right) = (game.position().legal_placements(game.to_move().unwrap()), self.right_moves());
        self.place_in_puzzle(legal.into_iter().find(|it| !right.contains(it)).unwrap());
        for _ in 0..20 {
            self.send(Event::TimerElapsed(Timer::AnswerDelay));
        }
        self.act(Command::Undo);
    }

    fn puzzle_list(&mut self) -> &PuzzlesScreen {
        self.send(Event::Go(Route::Puzzles));
        let Screen::Puzzles(screen) = &self.app.screen else { panic!("{:?}", self.route()) };
        screen
    }

    fn daily_puzzle(&mut self) -> Puzzle {
        self.send(Event::Go(Route::Home));
        self.send(Event::TimerElapsed(Timer::IndexGames));
        let Screen::Home(screen) = &self.app.screen else { panic!("{:?}", self.route()) };
        screen.daily.puzzle.unwrap()
    }

    fn open_puzzle(&mut self, number: usize) {
        self.send(Event::Go(Route::Puzzle(number)));
    }

    fn progress(&self) -> ExerciseProgress {
        self.app.context.progress()
    }
}

#[test]
fn a_puzzles_address_waits_for_the_file_and_survives_a_failed_fetch() {
    for failure in [None, Some("<!doctype html>".to_owned())] {
        let mut tab = Tab::open(&TestStore::default(), 1, "#/puzzles/500");
        assert!(tab.effects.contains(&Effect::LoadPuzzles));
        tab.send(Event::PuzzlesFetched(failure));
        assert_eq!((tab.route(), &tab.app.context.puzzles.file), (Route::Puzzle(500), &PuzzleFile::Failed));
        assert!(!tab.effects.contains(&Effect::LoadPuzzles));
        tab.send(PuzzlesEvent::Retry.into());
        assert!(tab.effects.contains(&Effect::LoadPuzzles));
        tab.deliver_puzzles();
        assert_eq!((tab.route(), tab.puzzle().number, tab.history.len()), (Route::Puzzle(500), 500, 1));
    }
}

#[test]
fn an_address_that_is_no_puzzles_leads_to_the_list() {
    for fragment in ["#/puzzles/0", "#/puzzles/99999", "#/puzzles/x"] {
        assert_eq!(Tab::with_puzzles(&TestStore::default(), fragment).route(), Route::Puzzles);
    }
}

#[test]
fn a_puzzle_against_three_opponents_shows_every_hand() {
    for (number, is_shown_as_game) in [(269, true), (119, false), (4, true)] {
        let tab = Tab::with_puzzles(&TestStore::default(), &format!("#/puzzles/{number}"));
        assert_eq!(tab.app.play_view.unwrap().is_lesson(), !is_shown_as_game);
    }
}

#[test]
fn only_a_clean_first_try_raises_the_rating() {
    let start = PuzzleRating::default().points();
    let slips: [fn(&mut Tab); 3] = [|_| {}, Tab::miss, |tab| tab.act(Command::Hint)];
    for (slip, (rises, is_ticked)) in slips.into_iter().zip([(true, true), (false, true), (false, false)]) {
        let mut tab = Tab::with_puzzles(&TestStore::default(), "#/puzzles/2");
        slip(&mut tab);
        tab.act(Command::Undo);
        tab.solve();
        let rating = PuzzleRating::of(&tab.progress());
        assert_eq!((rating.points() > start, rating.attempts), (rises, 1));
        assert_eq!(tab.progress().has(&tab.puzzle().progress_key()), is_ticked);
    }
}

#[test]
fn a_puzzle_that_had_a_hint_is_not_solved_by_starting_again_until_another_day() {
    let mut tab = Tab::with_puzzles(&TestStore::default(), "#/puzzles/1");
    let key = tab.puzzle().progress_key();
    tab.act(Command::Hint);
    tab.act(Command::Undo);
    tab.solve();
    tab.reload();
    tab.deliver_puzzles();
    tab.solve();
    assert!(!tab.progress().has(&key));
    tab.seconds += DAY;
    tab.send(Event::Go(Route::Puzzles));
    tab.open_puzzle(1);
    tab.solve();
    assert!(tab.progress().has(&key));
}

#[test]
fn a_solved_puzzle_that_cannot_be_stored_is_told_of_and_stored_later() {
    let mut tab = Tab::with_puzzles(&TestStore::default(), "#/puzzles/1");
    tab.store.full.set(true);
    tab.solve();
    assert!(tab.app.context.library.warns_of_unsaved());

    tab.store.full.set(false);
    tab.send(Event::StorageChanged);
    assert!(!tab.app.has_unsaved() && tab.store.tab().progress().has(&tab.puzzle().progress_key()));
}

#[test]
fn next_keeps_to_the_chosen_edition_and_theme_and_the_list_counts_them() {
    let mut tab = Tab::with_puzzles(&TestStore::default(), "#/puzzles");
    tab.send(PuzzlesEvent::ChooseEdition(Edition::Junior).into());
    tab.send(PuzzlesEvent::Play(Some(Theme::Block)).into());
    assert_eq!(tab.puzzle().grade(), Grade::Easy);
    for _ in 0..3 {
        assert!(tab.puzzle().edition == Edition::Junior && tab.puzzle().has_theme(Theme::Block));
        tab.solve();
        tab.send(ExerciseEvent::Next.into());
    }
    let list = tab.puzzle_list();
    let blocks = list.themes.iter().find(|(theme, _)| *theme == Theme::Block).unwrap().1;
    assert_eq!((list.edition, list.total.solved, blocks.solved), (Edition::Junior, 3, 3));
    assert_eq!(list.total.count, shipped().iter().filter(|it| it.edition == Edition::Junior).count());
    // Junior has no bonus.
    assert!(list.themes.iter().all(|(theme, _)| *theme != Theme::Bonus));
}

#[test]
fn the_days_puzzle_is_an_easy_one_of_an_edition_that_the_learner_plays() {
    for edition in Edition::ALL {
        let mut tab = Tab::playing(edition, &[]);
        tab.play();
        tab.send(NewGameEvent::Choose(LineupChoice::Edition(Edition::Duo)).into());
        tab.deliver_puzzles();
        let puzzle = tab.daily_puzzle();
        assert_eq!((puzzle.edition, puzzle.grade()), (edition, Grade::Easy));
    }
}

#[test]
fn each_person_gets_the_days_puzzle_from_their_own_games() {
    let mut tab = Tab::with_puzzles(&TestStore::default(), "#/new");
    let kari = tab.add("Kari");
    tab.send(NewGameEvent::Choose(LineupChoice::Edition(Edition::Junior)).into());
    tab.send(NewGameEvent::Start.into());
    tab.send(Event::Go(Route::NewGame));
    let ola = tab.add("Ola");
    tab.send(NewGameEvent::Choose(LineupChoice::Edition(Edition::Trigon)).into());
    for (person, edition) in [(kari, Edition::Junior), (ola, Edition::Trigon)] {
        tab.app.context.choose_learner(Some(person.id));
        assert_eq!(tab.daily_puzzle().edition, edition);
    }
}

#[test]
fn the_days_puzzle_stays_while_the_rating_moves_and_then_follows_it() {
    let mut tab = Tab::with_puzzles(&TestStore::default(), "");
    let first = tab.daily_puzzle();
    tab.puzzle_list();
    tab.send(PuzzlesEvent::Play(None).into());
    for _ in 0..6 {
        tab.solve();
        tab.send(ExerciseEvent::Next.into());
    }
    tab.reload();
    tab.deliver_puzzles();
    assert_eq!(tab.daily_puzzle(), first);
    tab.seconds += DAY;
    assert!(tab.daily_puzzle().rating > first.rating + 400);
}

#[test]
fn only_the_days_own_puzzle_adds_to_the_streak() {
    let mut tab = Tab::with_puzzles(&TestStore::default(), "");
    for (days_on, is_todays, streak) in [(0, true, 1), (1, false, 1), (0, true, 2), (2, false, 0)] {
        tab.seconds += days_on * DAY;
        let todays = tab.daily_puzzle().number;
        tab.open_puzzle(if is_todays { todays } else { 1 });
        tab.solve();
        assert_eq!(tab.puzzle_list().daily.streak, streak);
    }
}

#[test]
fn the_days_puzzle_counts_for_the_day_on_which_it_was_opened() {
    for reloads in [false, true] {
        let mut tab = Tab::with_puzzles(&TestStore::default(), "");
        let day = tab.app.context.day_number();
        let midnight = moment(0).date_naive().succ_opt().unwrap().and_time(Default::default()).and_utc();
        tab.seconds = (midnight - moment(120)).num_seconds();
        let number = tab.daily_puzzle().number;
        tab.open_puzzle(number);
        tab.seconds += 180;
        if reloads {
            tab.reload();
            tab.deliver_puzzles();
        }
        tab.solve();
        assert_eq!((tab.app.context.day_number(), tab.progress().streak(day + 1)), (day + 1, 1));
    }
}

#[test]
fn a_solved_puzzle_opens_on_the_study_board_with_whole_hands() {
    let has_short_hand =
        |puzzle: &Puzzle| puzzle.start().is_some_and(|it| it.hand(it.setup().first) != PieceSet::ALL);
    let puzzle = shipped().iter().find(has_short_hand).unwrap();
    let mut tab = Tab::with_puzzles(&TestStore::default(), &Route::Puzzle(puzzle.number).fragment());
    tab.solve();
    let played = tab.game_board().record().game().clone();
    tab.send(ExerciseEvent::Study.into());
    let record = &tab.app.controller().unwrap().situation().record;
    assert_eq!((tab.route(), record.moves_played()), (Route::Study, 0));
    assert_eq!(record.game().hand(record.game().setup().first), PieceSet::ALL);
    assert_eq!(record.game().presets(), played.presets());
}

#[test]
fn being_shown_the_days_puzzle_on_a_full_store_raises_no_warning() {
    let store = TestStore::default();
    store.full.set(true);
    let tab = Tab::with_puzzles(&store, "#/home");
    assert_eq!(tab.app.context.progress().daily_puzzles(tab.app.context.day_number()).len(), 1);
    assert!(!tab.app.has_unsaved());
}
