//! Proves the challenges of the path.

use std::collections::BTreeSet;

use clap::Parser;

use super::candidates::Recipe;
use super::printing;
use super::proof::{self, OPPONENT, PLAYER, WrongWay};
use crate::rules::{CellSet, Game, Point, Space, Variant};
use crate::session::challenges::{Challenge, Chapter, notation};
use crate::session::goal::Goal;
use crate::session::solver::Solver;
use crate::session::task::Task;
use crate::words::Word;

/// The most nodes that a hint or a reply may take. A slow tablet searches this many in about a tenth of a second.
const MAX_NODES: u32 = 2500;

fn start(challenge: Challenge) -> (Game, Task) {
    challenge.start().unwrap_or_else(|| panic!("cannot read {}", challenge.name()))
}

/// The names of the challenges for which `is_sound` is false.
fn faulty(is_sound: impl Fn(Challenge, &Game, Task) -> bool) -> Vec<&'static str> {
    let is_faulty = |&challenge: &Challenge| {
        let (game, task) = start(challenge);
        !is_sound(challenge, &game, task)
    };
    Challenge::all().filter(is_faulty).map(Challenge::name).collect()
}

const NONE: [&str; 0] = [];

/// The wrong ways that count for a chapter, the usual one first. Any other is for the chapter's surprise.
fn wrong_ways(chapter: Chapter, goal: Goal) -> &'static [WrongWay] {
    match (chapter, goal) {
        (Chapter::Centre, _) => &[WrongWay::SmallestFirst, WrongWay::EveryBeeline],
        (Chapter::SlipThrough, _) => &[WrongWay::Beeline, WrongWay::GrabStar],
        (_, Goal::Cover { .. }) => &[WrongWay::GrabStar, WrongWay::Beeline],
        (_, Goal::PlaceAll) => &[WrongWay::SmallestFirst, WrongWay::LargestFirst],
        (_, Goal::Bonus) => &[WrongWay::SingleFirst],
        (_, Goal::KeepMoving { .. }) => &[WrongWay::FewCorners, WrongWay::LooksSafe],
        (_, Goal::Block { .. }) => &[WrongWay::HalfBlock],
        (_, Goal::Win { .. }) => &[WrongWay::CarelessLargest],
    }
}

#[test]
fn the_path_has_its_chapters_in_order_and_every_name_once() {
    let mut chapters: Vec<Chapter> = Challenge::all().map(|challenge| challenge.chapter).collect();
    chapters.dedup();
    assert_eq!(chapters, Chapter::all().collect::<Vec<_>>());
    for chapter in Chapter::all() {
        assert!(chapter.challenges().count() >= if chapter.is_side_path() { 5 } else { 10 }, "{chapter:?}");
    }
    let names: BTreeSet<&str> = Challenge::all().map(Challenge::name).collect();
    assert_eq!(names.len(), Challenge::all().count());
    assert!(names.iter().all(|name| name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-')));
}

#[test]
fn every_challenge_can_be_done_and_its_par_is_the_best() {
    assert_eq!(faulty(|_, game, task| proof::par(task.goal, game) == task.par), NONE);
}

#[test]
fn the_hints_reach_the_par_against_the_best_replies() {
    let reaches_par = |_, game: &Game, task: Task| {
        let line = proof::best_line(game, task);
        game.to_move() == Some(PLAYER)
            && Solver::new(task.goal, game).verdict(&line) == Some(true)
            && task.shortfall(&line) == 0
    };
    assert_eq!(faulty(reaches_par), NONE);
}

#[test]
fn a_natural_wrong_way_fails_after_a_chapters_first() {
    let has_wrong_way = |challenge: Challenge, game: &Game, task: Task| {
        let ways = wrong_ways(challenge.chapter, task.goal);
        // A chapter's last two may turn its idea round.
        let is_surprise = challenge.number() + 2 > challenge.chapter.challenges().count();
        challenge.number() == 1
            || ways[..if is_surprise { ways.len() } else { 1 }].iter().any(|way| way.fails(game, task))
    };
    assert_eq!(faulty(has_wrong_way), NONE);
}

#[test]
fn every_challenge_has_its_chapters_goal() {
    let suits_chapter = |challenge: Challenge, game: &Game, task: Task| match (challenge.chapter, task.goal) {
        (Chapter::Centre, Goal::Cover { stars, .. }) => {
            let board = &game.tables().board;
            board.points(stars).eq([Point::new(board.columns / 2, board.rows / 2)])
        }
        (Chapter::SlipThrough, Goal::Cover { stars, .. }) => proof::is_walled_off(game, stars),
        (Chapter::Corners, Goal::Cover { .. })
        | (Chapter::BigFirst, Goal::PlaceAll)
        | (Chapter::KeepCorners, Goal::KeepMoving { .. })
        | (Chapter::Block, Goal::Block { .. })
        | (Chapter::SingleSquare, Goal::Bonus)
        | (Chapter::Ending, Goal::Win { .. }) => true,
        (chapter, _) => chapter.is_side_path() && game.setup().variant.edition == chapter.edition(),
    };
    assert_eq!(faulty(suits_chapter), NONE);
}

#[test]
fn in_a_flat_ending_the_colour_that_covers_more_wins() {
    let is_even = |_, game: &Game, task: Task| {
        let [own, opposing] = [PLAYER, OPPONENT].map(|colour| game.position().score(colour));
        !matches!(task.goal, Goal::Win { .. })
            || game.tables().space() == Space::Stacked
            || own.cells_placed + own.cells_left == opposing.cells_placed + opposing.cells_left
    };
    assert_eq!(faulty(is_even), NONE);
}

#[test]
fn no_two_boards_are_alike_even_when_turned_or_mirrored() {
    let mut seen = BTreeSet::new();
    for challenge in Challenge::all() {
        let (game, task) = start(challenge);
        let (position, board) = (game.position(), &game.tables().board);
        let lattice = board.lattice;
        let stars = task.goal.own_stars() | task.goal.opposing_stars();
        let view = |turns: u8, is_mirrored: bool| {
            let moved = |point: Point| {
                let point =
                    if is_mirrored { Point { x: board.columns - 1 - point.x, ..point } } else { point };
                (0..turns).fold(point, |point, _| lattice.turned(point))
            };
            let origin = board.points(board.cells).map(moved).min().unwrap();
            let shape = |cells: CellSet| -> BTreeSet<Point> {
                board.points(cells).map(|point| moved(point).moved(-origin.x, -origin.y)).collect()
            };
            [board.cells, position.covered(PLAYER), position.covered(OPPONENT), stars].map(shape)
        };
        let views = (0..lattice.turns()).flat_map(|turns| [view(turns, false), view(turns, true)]);
        // An empty board is told from another by its hand.
        let hand: Vec<_> = position.pieces_left(PLAYER).filter(|_| game.presets().is_empty()).collect();
        assert!(seen.insert((views.min(), hand)), "{}", challenge.name());
    }
}

/// The most nodes that a hint or a reply takes in any position that the player can get to.
fn most_nodes(solver: &mut Solver, game: &Game, task: Task) -> u32 {
    if solver.verdict(game).is_some() {
        return 0;
    }
    if !solver.is_players_turn(game) {
        let reply = task.reply(game);
        return reply.nodes.max(most_nodes(solver, &proof::after(game, reply.placement.unwrap()), task));
    }
    // With one piece left, a search only looks through the legal moves.
    let goes_on = game.position().pieces_left(PLAYER).count() > 2 || game.position().can_place(OPPONENT);
    let moves = if goes_on { proof::legal_moves(game) } else { Vec::new() };
    let later = moves.into_iter().map(|it| most_nodes(solver, &proof::after(game, it), task));
    later.fold(task.hint(game).nodes, u32::max)
}

#[test]
fn no_hint_or_reply_needs_a_long_search() {
    assert_eq!(
        faulty(|_, game, task| most_nodes(&mut Solver::new(task.goal, game), game, task) <= MAX_NODES),
        NONE
    );
}

#[test]
fn a_printed_candidate_reads_back_as_itself() {
    #[derive(Parser)]
    struct Line {
        #[command(flatten)]
        recipe: Recipe,
    }
    for line in [
        "find block --opposing 1 --against 1 --par 1",
        "find stars --board hexagon-2",
        "find all --board 3x3x2 --opposing 2",
    ] {
        let candidates = Line::parse_from(line.split(' ').chain(["--count", "2"])).recipe.candidates();
        assert_eq!(candidates.len(), 2, "{line}");
        for (game, task) in candidates {
            let lines = printing::lines("name", &game, task);
            let (read, read_task) = notation::read(&lines.join("\n")).unwrap();
            assert_eq!((proof::legal_moves(&read), read_task), (proof::legal_moves(&game), task));
            assert_eq!(read.position().occupied(), game.position().occupied());
        }
    }
}

#[test]
fn no_name_finds_a_small_board() {
    assert!(Variant::small_boards().all(|board| Variant::named(board.name).is_err()));
}
