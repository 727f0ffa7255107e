use std::collections::{HashMap, HashSet};

use fastrand::Rng;

use super::*;
use crate::rules::tests::random_turn;
use crate::rules::{Colour, Game, Setup};

type Spot = (i16, i16);

const SIDES: [Spot; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const DIAGONALS: [Spot; 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];

/// Counts a chapter's idea for the first colour again, from the coordinates of the pieces alone.
fn recount(chapter: Chapter, game: &Game) -> IdeaInGame {
    let own = Colour::FIRST;
    let mut board: HashMap<Spot, Colour> = HashMap::new();
    let is_corner = |board: &HashMap<Spot, Colour>, (x, y): Spot, colour| {
        let touches =
            |steps: [Spot; 4]| steps.iter().any(|(dx, dy)| board.get(&(x + dx, y + dy)) == Some(&colour));
        !board.contains_key(&(x, y)) && touches(DIAGONALS) && !touches(SIDES)
    };
    let mut sizes = Vec::new();
    let mut centre = None;
    let [mut most, mut taken, mut slips] = [0; 3];
    for turn in game.turns() {
        let spots: Vec<Spot> = game.tables().points(turn.placement).map(|cell| (cell.x, cell.y)).collect();
        if turn.colour == own {
            sizes.push(spots.len());
            if spots.iter().any(|(x, y)| (5..9).contains(x) && (5..9).contains(y)) {
                centre.get_or_insert(sizes.len());
            }
            for other in game.position().colours().skip(1) {
                taken += spots.iter().filter(|&&spot| is_corner(&board, spot, other)).count();
            }
            let is_gate = |(x, y): Spot, (dx, dy): Spot| {
                let wall = board.get(&(x + dx, y));
                board.get(&(x + dx, y + dy)) == Some(&own)
                    && wall.is_some()
                    && wall == board.get(&(x, y + dy))
            };
            slips += usize::from(spots.iter().any(|&spot| DIAGONALS.iter().any(|&step| is_gate(spot, step))));
        }
        // In 3D a later cube lies above an earlier one, so the map holds the view from above.
        board.extend(spots.iter().map(|&spot| (spot, turn.colour)));
        if turn.colour == own {
            let all = (0..14).flat_map(|x| (0..14).map(move |y| (x, y)));
            most = most.max(all.filter(|&spot| is_corner(&board, spot, own)).count());
        }
    }
    let (remark, count): (fn(usize) -> IdeaInGame, usize) = match chapter {
        Chapter::Corners | Chapter::Trigon => (IdeaInGame::CornerPieces, sizes.len() - 1),
        Chapter::BigFirst => {
            (IdeaInGame::BigOpening, sizes.iter().take(5).filter(|&&size| size == 5).count())
        }
        Chapter::Centre => (IdeaInGame::CentreAt, centre.unwrap_or(0)),
        Chapter::KeepCorners => (IdeaInGame::MostCorners, most),
        Chapter::Block => (IdeaInGame::CornersTaken, taken),
        Chapter::SlipThrough => (IdeaInGame::Slips, slips),
        Chapter::SingleSquare => match sizes.iter().position(|&size| size == 1) {
            Some(index) if index + 1 < sizes.len() => (IdeaInGame::SingleAt, index + 1),
            _ => return IdeaInGame::SingleSaved,
        },
        Chapter::Ending => (IdeaInGame::EndingCells, sizes.iter().rev().take(3).sum()),
        Chapter::Solid => (IdeaInGame::CubesOnTop, board.values().filter(|&&colour| colour == own).count()),
    };
    if count == 0 { IdeaInGame::Unused } else { remark(count) }
}

#[test]
fn every_remark_agrees_with_a_separate_count_of_seeded_games() {
    let mut kinds = HashSet::new();
    for chapter in Chapter::all() {
        for seed in 0..25 {
            let mut game = Game::new(Setup::new(PathGame::Chapter(chapter).variant()));
            assert_eq!(IdeaInGame::of(chapter, &game, Colour::FIRST), IdeaInGame::Unused);
            let random = &mut Rng::with_seed(seed);
            while let Some(turn) = random_turn(&game, random) {
                game.place(turn).unwrap();
            }
            let remark = IdeaInGame::of(chapter, &game, Colour::FIRST);
            assert_eq!(remark, recount(chapter, &game), "{chapter:?} with seed {seed}");
            kinds.insert(std::mem::discriminant(&remark));
        }
    }
    assert_eq!(kinds.len(), 11, "every remark occurs");
}

#[test]
fn each_game_seats_the_learner_first_against_computers_of_the_level() {
    let mut person = Person::default();
    person.id = "ase".to_owned();
    person.set_name("Åse");
    let level = Level::nearest(2.4);
    for game in PathGame::all() {
        for learner in [None, Some(&person)] {
            let lineup = game.lineup(learner, level);
            assert_eq!((lineup.setup.variant, lineup.setup.seating), (game.variant(), Seating::ColourEach));
            assert_eq!(lineup.setup.scoring, lineup.edition().traits().usual_scoring);
            assert_eq!(lineup.first_player(), Some(LEARNERS_SEAT));
            let players = lineup.players();
            assert_eq!((players[0].person(), players[0].level()), (learner.map(|it| it.id.as_str()), None));
            assert!(learner.is_some() || players[0].picture().is_none());
            assert!(players[1..].iter().all(|player| player.level() == Some(level)));
        }
        assert_ne!(game.variant(), Variant::original());
    }
}

#[test]
fn the_path_leads_through_every_step_to_the_summit() {
    let mut progress = ExerciseProgress::default();
    for stage in Stage::main_path() {
        for step in stage.steps() {
            assert_eq!((Stage::current(&progress), stage.next_step(&progress)), (stage, Some(step)));
            progress = progress.union(ExerciseProgress::of(&match step {
                Step::Lesson(lesson) => lesson.name.to_owned(),
                Step::Challenge(challenge) => challenge.skip_key(),
                Step::Game(game) => game.finished_key(),
            }));
        }
    }
    assert_eq!((Stage::current(&progress), Stage::Summit.next_step(&progress)), (Stage::Summit, None));
    let has_lesson = |chapter: &Chapter| matches!(Stage::Chapter(*chapter).steps()[0], Step::Lesson(_));
    assert!(Chapter::all().filter(has_lesson).eq([Chapter::Corners, Chapter::Trigon, Chapter::Solid]));
}

#[test]
fn the_path_goes_on_from_the_chapter_that_was_last_turned_to() {
    let turn = |progress: ExerciseProgress, chapter| {
        Stage::Chapter(chapter).turn_to(&progress).unwrap_or_default().union(progress)
    };
    let finish =
        |progress, chapter| ExerciseProgress::of(&PathGame::Chapter(chapter).finished_key()).union(progress);
    let mut progress = turn(turn(ExerciseProgress::default(), Chapter::Ending), Chapter::Block);
    assert_eq!(Stage::current(&progress), Stage::Chapter(Chapter::Block));
    progress = turn(finish(progress, Chapter::Block), Chapter::Trigon);
    assert_eq!(Stage::current(&progress), Stage::Chapter(Chapter::Trigon));
    progress = turn(finish(progress, Chapter::Trigon), Chapter::Block);
    assert_eq!(Stage::current(&progress), Stage::Chapter(Chapter::SlipThrough));
}
