//! Quick, seeded checks. Strength is measured by `hjorne match`.

mod search;

use super::dispatch::{self, SimulatorTask};
use super::pattern_net::Encodable;
use super::pausing::block_on;
use super::sides::Sides;
use super::{Computer, Effort};
use crate::game::Level;
use crate::protocol::{Question, QuestionKind};
use crate::rules::tests::{all_setups, played, random_game, setup};
use crate::rules::{Colour, Edition, Game, Placement, Scoring, Seating, Setup, Turn};
use fastrand::Rng;

fn computer(seed: u64) -> Computer {
    Computer::new(seed, || 0.0)
}

/// Plays a whole game, with the effort for each move given by a function.
fn played_out(setup: Setup, seed: u64, effort: impl Fn(&Game) -> Effort) -> Game {
    let mut game = Game::new(setup);
    let mut computer = computer(seed);
    while let Some(colour) = game.to_move() {
        let placement = computer.choose_move(&game, colour, effort(&game)).unwrap();
        game.place(Turn { colour, placement }).unwrap();
    }
    game
}

/// Runs a task on the game's position.
fn run_on<V: SimulatorTask>(game: &Game, task: V) -> V::Output {
    block_on(dispatch::run_task(game, game.to_move().unwrap(), task))
}

#[test]
fn every_move_is_legal_in_every_edition_and_seating() {
    for (setup, seed) in all_setups().zip(0..) {
        let game = played_out(setup, seed, |game| {
            Effort::for_level(
                Level::from_tenths(game.turns().len() as u8 * 2 % 37 + 10).unwrap(),
                game.tables().kit,
                &mut Rng::with_seed(seed),
            )
        });
        assert!(game.turns().len() > 5);
    }
}

#[test]
fn a_seed_repeats_a_game_and_another_varies_it() {
    let game = |seed| played_out(setup("Blokus Duo"), seed, |_| Effort::Nodes(20));
    assert_eq!(game(1), game(1));
    assert_ne!(game(1), game(2));
}

/// Replays these turns in the simulator, and compares it with the rules at each move.
struct ReplayTask<'a>(Game, &'a [Turn]);

impl SimulatorTask for ReplayTask<'_> {
    type Output = ();

    async fn run<S: Encodable>(self, mut simulator: S, mut state: S::State) {
        let Self(mut game, turns) = self;
        for &turn in turns {
            let mut found = Vec::new();
            let mut legal = game.position().legal_placements(turn.colour);
            simulator.moves(&state, turn.colour, &mut found);
            found.sort();
            legal.sort();
            assert_eq!((simulator.to_move(&state), found), (Some(turn.colour), legal));
            simulator.play(&mut state, turn.placement);
            game.place(turn).unwrap();
        }
        assert_eq!(simulator.to_move(&state), None);
        for colour in game.position().colours() {
            assert_eq!(
                simulator.scores(&state)[colour.index()],
                game.position().score(colour).total(Scoring::Standard) as f32
            );
        }
    }
}

#[test]
fn the_simulator_agrees_with_the_rules() {
    for (setup, seed) in all_setups().filter(|it| it.seating != Seating::Solitaire).zip(0..) {
        let whole = random_game(setup, seed, usize::MAX);
        let start = random_game(setup, seed, seed as usize % 6);
        run_on(&start, ReplayTask(start.clone(), &whole.turns()[start.turns().len()..]));
    }
}

/// The final lead of a player's side with best play, by trying every sequence through the rules.
fn exhaustive_lead(game: &Game, player: usize) -> i32 {
    let standings = game.standings();
    let side_of = |player: usize| {
        standings.iter().position(|standing| standing.side.players.contains(&player)).unwrap()
    };
    let Some(colour) = game.to_move() else {
        return (standings[side_of(player)].doubled_score - standings[1 - side_of(player)].doubled_score) / 2;
    };
    let after = |placement| exhaustive_lead(&with_move(game, colour, placement), player);
    let leads = game.position().legal_placements(colour).into_iter().map(after);
    if side_of(game.placer(colour)) == side_of(player) { leads.max() } else { leads.min() }.unwrap()
}

fn with_move(game: &Game, colour: Colour, placement: Placement) -> Game {
    let mut next = game.clone();
    next.place(Turn { colour, placement }).unwrap();
    next
}

#[test]
fn small_endgames_agree_with_exhaustive_search() {
    let mut solved = 0;
    for name in [
        "Blokus Duo",
        "Blokus To Go Two-Player",
        "Blokus Junior",
        "Blokus Trigon Two-Player",
        "Blokus 3D Corner Two-Player",
    ] {
        for seed in 0..6 {
            let mut game = played_out(setup(name), seed, |_| Effort::SamplePolicy(2.0));
            let moves = |game: &Game| {
                game.position()
                    .colours()
                    .map(|colour| game.position().legal_placements(colour).len())
                    .sum::<usize>()
            };
            let end = game.turns().len();
            while game.take_back().is_some() && moves(&game) <= 14 && end - game.turns().len() <= 4 {
                let colour = game.to_move().unwrap();
                let player = game.placer(colour);
                let (placement, lead) = solve(&game);
                assert_eq!(lead, exhaustive_lead(&game, player) as f32, "{name}");
                assert_eq!(
                    lead,
                    exhaustive_lead(&with_move(&game, colour, placement), player) as f32,
                    "{name}"
                );
                solved += 1;
            }
        }
    }
    assert!(solved > 50, "{solved}");
}

#[test]
fn a_little_search_beats_random_play_in_each_family() {
    for name in [
        "Blokus Duo",
        "Blokus Two-Player",
        "Blokus Trigon Two-Player",
        "Blokus Junior",
        "Blokus 3D Steps Two-Player",
    ] {
        let effort = |game: &Game| {
            if game.placer(game.to_move().unwrap()) == 1 { Effort::Nodes(30) } else { Effort::Random }
        };
        assert_eq!(played_out(setup(name), 1, effort).standings()[0].side.players, [1], "{name}");
    }
}

/// The task that returns the index of the side on turn.
struct SideOnTurnTask(Sides);

impl SimulatorTask for SideOnTurnTask {
    type Output = Option<usize>;

    async fn run<S: Encodable>(self, simulator: S, state: S::State) -> Option<usize> {
        self.0.on_turn(&simulator, &state)
    }
}

#[test]
fn each_move_is_made_for_the_side_of_the_player_who_places_it() {
    for (setup, seed) in all_setups().filter(|it| it.variant.name.contains("To Go")).zip(0..) {
        let mut game = random_game(setup, seed, 16);
        while let Some(turn) = game.take_back() {
            let side = run_on(&game, SideOnTurnTask(Sides::of(&game))).unwrap();
            assert!(setup.seating.sides(4)[side].players.contains(&game.placer(turn.colour)));
        }
    }
}

#[test]
fn the_move_that_threw_the_game_away_is_judged_the_costliest() {
    let game = played(setup("Blokus Duo"), &["e10,f9,e9,f8,g8", "j5,i6,j6,i7,h7", "d11", "g6,f6,f5,e5,f4"]);
    let judge = |(moves, &turn)| {
        computer(0).answer(&Question {
            game: game.after(moves),
            kind: QuestionKind::Review(turn),
            seed: 0,
            time_limit: None,
        })
    };
    let judgements: Vec<_> = game.turns().iter().enumerate().filter_map(judge).collect();
    let fault = &judgements[2];
    assert_eq!(judgements.iter().filter(|other| other.loss < fault.loss).count(), 3);
    assert_eq!(game.tables().size(game.tables().piece(fault.placement)), 5);
    assert!(fault.leads[0] < 0 && fault.leads[0] == -fault.leads[1]);
}

#[test]
fn advice_is_a_legal_move_with_a_matching_reason_in_every_edition() {
    let mut computer = computer(0);
    for edition in Edition::ALL {
        let games = (0..20).map(|seed| random_game(Setup::new(edition.usual_variant()), seed, 16));
        let mut moves = games.flat_map(|game| {
            (0..).zip(game.turns()).map(|(moves, &turn)| (game.after(moves), turn)).collect::<Vec<_>>()
        });
        for _ in 0..3 {
            let given = moves.find_map(|(game, turn)| Some((computer.coach(&game, turn)?, game, turn)));
            let (advice, game, turn) = given.unwrap_or_else(|| panic!("{edition:?}"));
            assert_eq!(game.position().check(turn.colour, advice.better), Ok(()));
            assert_eq!(crate::coach::advise(&game, turn.colour, turn.placement, advice.better), Some(advice));
        }
    }
}

/// The task that solves an endgame.
struct SolveTask(Sides);

impl SimulatorTask for SolveTask {
    type Output = Option<(Placement, f32)>;

    async fn run<S: Encodable>(self, mut simulator: S, state: S::State) -> Self::Output {
        super::endgame::solve(&mut simulator, &state, &self.0, &Default::default(), |_| false).await
    }
}

/// Solves an endgame, and returns the best move with its side's lead.
fn solve(game: &Game) -> (Placement, f32) {
    run_on(game, SolveTask(Sides::of(game))).unwrap()
}
