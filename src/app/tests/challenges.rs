//! Tests of the challenges as a learner meets them: stars, wrong tries, hints, skipping and addresses.

use super::Tab;
use crate::app::screens::exercise::ExerciseEvent;
use crate::app::{Effect, Event, Route, Timer};
use crate::input::Action;
use crate::library::tests::TestStore;
use crate::rules::Colour;
use crate::session::challenges::{Challenge, Chapter};
use crate::session::solver::Solver;
use crate::session::{Command, Exercise, ExerciseStatus, Failure, HintStep};
use crate::words::Word;

fn challenge(name: &str) -> Challenge {
    Challenge::named(name).unwrap()
}

impl Tab {
    fn at_challenge(name: &str) -> Self {
        Self::open(&TestStore::default(), 1, &format!("#/path/{name}"))
    }

    fn exercise(&self) -> Exercise {
        self.game_board().session().exercise().unwrap()
    }

    fn wait_for_reply(&mut self) {
        while !self.exercise().accepts_moves() && !self.exercise().has_ended() {
            assert!(!self.effects.iter().any(|effect| matches!(effect, Effect::AskEngine(_))));
            self.send(Event::TimerElapsed(Timer::AnswerDelay));
        }
    }

    /// Plays each of these moves, and waits for any reply to it.
    fn try_moves(&mut self, moves: &[&str]) {
        for cells in moves {
            let placement = self.game_board().session().tables().placement(&cells.parse().unwrap()).unwrap();
            assert!(
                self.game_board().session().position().check(Colour::FIRST, placement).is_ok(),
                "{cells}"
            );
            self.act(Command::Place(placement));
            self.wait_for_reply();
        }
    }

    fn stars_for(&self, name: &str) -> u8 {
        challenge(name).stars(&self.app.context.progress())
    }

    fn failure(&self) -> Option<Failure> {
        let exercise = self.exercise();
        (exercise.status == ExerciseStatus::Failed)
            .then(|| exercise.failure(self.game_board().record().game()))
    }
}

#[test]
fn hints_alone_lead_through_every_chapter_for_one_star_each() {
    for chapter in Chapter::all() {
        let mut tab = Tab::at_challenge(chapter.challenges().next().unwrap().name());
        for challenge in chapter.challenges() {
            assert_eq!(tab.route(), Route::Challenge(challenge));
            while !tab.exercise().has_ended() {
                for step in [HintStep::Piece, HintStep::Corner, HintStep::Move] {
                    tab.act(Command::Hint);
                    assert_eq!(tab.exercise().hint.map(|hint| hint.step), Some(step));
                }
                tab.act(Action::Confirm);
                tab.wait_for_reply();
            }
            assert_eq!(
                (tab.stars_for(challenge.name()), tab.exercise().shortfall),
                (1, 0),
                "{}",
                challenge.name()
            );
            tab.send(ExerciseEvent::Next.into());
        }
        assert_eq!(
            (tab.route(), chapter.challenges().find(|it| !it.is_passed(&tab.app.context.progress()))),
            (Route::Learning, None)
        );
    }
}

#[test]
fn each_piece_over_par_and_a_small_hint_cost_a_star_and_the_best_is_kept() {
    let mut tab = Tab::at_challenge("one-leap");
    tab.try_moves(&["a5,a4", "b3,c3,d3"]);
    assert_eq!((tab.exercise().stars(), tab.stars_for("one-leap")), (Some(2), 2));
    tab.act(Command::Undo);
    tab.try_moves(&["a5,a4,a3,b3,c3"]);
    assert_eq!(tab.stars_for("one-leap"), 3);

    tab.reload();
    assert_eq!(
        (tab.route(), tab.exercise().status),
        (Route::Challenge(challenge("one-leap")), ExerciseStatus::Trying)
    );
    for command in [Command::Hint, Command::Hint, Command::Undo] {
        tab.act(command);
    }
    tab.try_moves(&["a5,b5,c5,c4,c3"]);
    assert_eq!((tab.exercise().stars(), tab.stars_for("one-leap")), (Some(2), 3));
    tab.act(Command::Undo);
    tab.try_moves(&["a5,b5,c5,c4,c3"]);
    assert_eq!(tab.exercise().stars(), Some(3));
}

#[test]
fn a_wrong_try_ends_where_the_board_shows_why() {
    for (name, moves, failure, played) in [
        ("stepping-stones", &["c3,c2,d2", "e3,e4"][..], Failure::MissedStar, 2),
        // A star that shares a side with the player's colour is lost at once.
        ("turn-it", &["c4,c3,c2"], Failure::MissedStar, 1),
        ("big-then-small", &["b2,b1"], Failure::NoRoom, 1),
        ("single-last", &["c3"], Failure::SingleTooEarly, 1),
    ] {
        let mut tab = Tab::at_challenge(name);
        tab.try_moves(moves);
        assert_eq!(
            (tab.failure(), tab.game_board().record().moves_played()),
            (Some(failure), played),
            "{name}"
        );
        assert_eq!((tab.stars_for(name), tab.exercise().wrong_tries), (0, 1));
        tab.act(Command::Undo);
        assert_eq!(
            (tab.exercise().status, tab.game_board().record().moves_played()),
            (ExerciseStatus::Trying, 0)
        );
    }
}

#[test]
fn the_opponent_punishes_every_wrong_first_move_and_no_right_one() {
    for (name, failure) in
        [("in-the-way", Failure::StarTaken), ("left-or-right", Failure::NoRoom), ("cork", Failure::NotAhead)]
    {
        let (start, task) = challenge(name).start().unwrap();
        let right = Solver::new(task.goal, &start).solutions(&start);
        for first in start.position().legal_placements(start.setup().first) {
            let mut tab = Tab::at_challenge(name);
            let mut next = Some(first);
            while let Some(placement) = next.filter(|_| !tab.exercise().has_ended()) {
                tab.act(Command::Place(placement));
                tab.wait_for_reply();
                let game = tab.game_board().record().game();
                next =
                    task.hint(game).placement.or(game.position().legal_placements(start.setup().first).pop());
            }
            assert_eq!(tab.failure(), (!right.contains(&first)).then_some(failure), "{name}");
            assert_eq!(tab.stars_for(name) > 0, right.contains(&first));
        }
    }
}

#[test]
fn a_hint_goes_on_from_the_players_own_move_or_takes_back_a_hopeless_one() {
    for (first, is_kept) in [("c3,d3", true), ("c3,d3,d4", true), ("c3,c2,d2", false)] {
        let mut tab = Tab::at_challenge("stepping-stones");
        tab.try_moves(&[first]);
        tab.act(Command::Hint);
        let hint = tab.exercise().hint.unwrap();
        assert_eq!(
            (tab.game_board().record().moves_played(), hint.went_back),
            (usize::from(is_kept), !is_kept)
        );
        assert_eq!(hint.corner(tab.game_board().session().position()), None);
        tab.act(Command::Hint);
        let position = tab.game_board().session().position();
        let corner = tab.exercise().hint.unwrap().corner(position).unwrap();
        assert_eq!(position.tables.board.point(corner).to_string(), if is_kept { "e2" } else { "c3" });
    }
}

#[test]
fn a_skipped_challenge_is_passed_without_stars_until_it_is_done() {
    let mut tab = Tab::at_challenge("first-star");
    tab.send(ExerciseEvent::Next.into());
    let (first, progress) = (challenge("first-star"), tab.app.context.progress());
    assert_eq!((first.is_skipped(&progress), first.stars(&progress)), (true, 0));
    assert_eq!(
        Chapter::Corners.challenges().find(|it| !it.is_passed(&progress)).map(Route::Challenge),
        Some(tab.route())
    );

    tab.send(Event::Go(Route::Challenge(first)));
    tab.try_moves(&["c2,d2"]);
    let progress = tab.app.context.progress();
    assert_eq!((first.is_skipped(&progress), Chapter::Corners.stars(&progress)), (false, 3));
}

#[test]
fn back_leaves_a_run_of_challenges_in_one_step_and_none_is_saved_as_a_game() {
    let mut tab = Tab::at_challenge("no-such-challenge");
    assert_eq!(tab.route(), Route::Learning);
    tab.send(Event::Go(Route::Challenge(challenge("first-star"))));
    tab.try_moves(&["c2,c1"]);
    tab.send(ExerciseEvent::Next.into());
    tab.reload();
    assert_eq!(tab.route().fragment(), "#/path/turn-it");
    tab.traverse(-1);
    assert_eq!((tab.route(), tab.app.context.library.open_game()), (Route::Learning, None));
}

#[test]
fn a_hint_that_points_at_the_only_piece_costs_no_star() {
    for (hints, stars) in [(1, 3), (2, 2)] {
        let mut tab = Tab::at_challenge("first-star");
        for _ in 0..hints {
            tab.act(Command::Hint);
        }
        tab.try_moves(&["c2,d2"]);
        assert_eq!(tab.exercise().stars(), Some(stars));
    }
}
