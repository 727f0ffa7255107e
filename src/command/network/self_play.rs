//! `hjorne selfplay`: the engine plays itself, and writes the games with their training targets.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use fastrand::Rng;

use super::games::{self, SelfPlayGame, Step, number};
use crate::command::{progress, random_seed, with_path};
use crate::engine::dispatch::{SimulatorTask, run_task};
use crate::engine::family::Family;
use crate::engine::gumbel::gumbel;
use crate::engine::pattern_net::{Encodable, Evaluator, OrientedNet, PatternNet};
use crate::engine::pausing::block_on;
use crate::engine::search::halving::VALUE_LOGIT_SCALE;
use crate::engine::search::{Candidate, GraphSearch};
use crate::engine::sides::Sides;
use crate::rules::{Game, Scoring, Seating, Setup, Variant};

/// How many root moves are sampled from the policy for each search.
const CANDIDATES: usize = 16;
/// How often a random candidate is played instead of the best, so that the network also sees what follows mistakes.
const EXPLORATION_CHANCE: f32 = 0.04;
/// The higher rate of random candidates for each colour's first two moves, so that the openings vary.
const OPENING_EXPLORATION_CHANCE: f32 = 0.3;
/// Scales the logits of the policy target down, because being sampled at all has already favoured these moves.
const TARGET_SCALE: f32 = 0.5;
/// How often a game gets another scoring than its usual one, and how often another seating.
const UNUSUAL_SETUP_CHANCE: f32 = 0.15;

#[derive(clap::Args)]
pub struct Arguments {
    /// The file to add the games to
    out: PathBuf,
    /// A game to play. Given several times, they take turns
    #[arg(long = "game", required = true, value_parser = Variant::named)]
    variants: Vec<&'static Variant>,
    /// How many games to play
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// How many positions to search for each move
    #[arg(long, default_value_t = 96, value_parser = clap::value_parser!(u32).range(16..=100_000))]
    nodes: u32,
    /// The pattern network to play with, rather than the built-in one
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// Repeat the same games in a new file. A file that has games gets others
    #[arg(long)]
    seed: Option<u64>,
}

/// The task that plays one game of self-play.
struct SelfPlayTask<'a> {
    oriented_net: OrientedNet,
    sides: Sides,
    nodes: u32,
    random: &'a mut Rng,
}

/// The policy target in percent: the softmax of the searched moves' logits plus their scaled values.
fn policy_target(candidates: &[Candidate], logit_of: impl Fn(&Candidate) -> f32) -> Vec<(u32, u8)> {
    let logits: Vec<f32> = candidates
        .iter()
        .map(|candidate| TARGET_SCALE * (logit_of(candidate) + VALUE_LOGIT_SCALE * candidate.value))
        .collect();
    let highest = logits.iter().copied().fold(f32::MIN, f32::max);
    let total: f32 = logits.iter().map(|logit| (logit - highest).exp()).sum();
    let percents = logits.iter().map(|logit| (100.0 * (logit - highest).exp() / total).round() as u8);
    candidates
        .iter()
        .map(|candidate| number(candidate.placement))
        .zip(percents)
        .filter(|&(_, percent)| percent > 0)
        .collect()
}

impl SimulatorTask for SelfPlayTask<'_> {
    type Output = Vec<Step>;

    async fn run<S: Encodable>(self, simulator: S, mut state: S::State) -> Vec<Step> {
        let Self { oriented_net, sides, nodes, random } = self;
        let mut evaluator = Evaluator::new(simulator, oriented_net);
        let mut search = GraphSearch::default();
        search.is_centred = true;
        let mut steps = Vec::new();
        let mut scored = Vec::new();
        while let Some(colour) = evaluator.simulator.to_move(&state) {
            search.start_with(&mut evaluator, &state, &sides, CANDIDATES, || gumbel(random));
            let Some(best) = search.sequential_halving(&mut evaluator, &state, &sides, nodes) else { break };
            let candidates: Vec<Candidate> = search.candidates().collect();
            scored.clear();
            evaluator.scored_moves(&state, &mut scored);
            let logit_of = |candidate: &Candidate| {
                scored
                    .iter()
                    .find(|&&(_, placement)| placement == candidate.placement)
                    .map_or(0.0, |&(logit, _)| logit)
            };
            let exploration_chance = if evaluator.simulator.placed(&state, colour) < 2 {
                OPENING_EXPLORATION_CHANCE
            } else {
                EXPLORATION_CHANCE
            };
            let played = if random.f32() < exploration_chance {
                candidates[random.usize(..candidates.len())]
            } else {
                best
            };
            let step = Step {
                played: number(played.placement),
                score_tenths: best.expected_scores.map(|points| (points * 10.0).round() as i16),
                policy: policy_target(&candidates, logit_of),
            };
            let is_exploratory = played.placement != best.placement;
            steps.push((step, is_exploratory));
            evaluator.simulator.play(&mut state, played.placement);
        }
        blend_value_targets(steps, evaluator.simulator.scores(&state))
    }
}

/// The λ of TD(λ): how much of a position's value target comes from later in the game.
const TD_LAMBDA: f32 = 0.8;

/// Blends each step's value target with the later ones, back from the final scores. The blend stops at a step flagged
/// as exploratory, since what followed it says nothing of the position before it.
fn blend_value_targets(mut steps: Vec<(Step, bool)>, scores: [f32; 4]) -> Vec<Step> {
    let mut later = scores.map(|points| 10.0 * points);
    for (step, is_exploratory) in steps.iter_mut().rev() {
        let lambda = if *is_exploratory { 0.0 } else { TD_LAMBDA };
        for (own, later) in step.score_tenths.iter_mut().zip(&mut later) {
            *later = f32::from(*own) + lambda * (*later - f32::from(*own));
            *own = later.round() as i16;
        }
    }
    steps.into_iter().map(|(step, _)| step).collect()
}

/// A random setup for the variant, which is usually the standard one.
fn random_setup(variant: &'static Variant, random: &mut Rng) -> Setup {
    let mut setup = Setup { free_start: random.bool(), ..Setup::new(variant) };
    if random.f32() < UNUSUAL_SETUP_CHANCE {
        setup.scoring = Scoring::Simple;
    }
    // Other seatings are left out: teams play just as two colours each do, and solitaire has no opponent.
    if random.f32() < UNUSUAL_SETUP_CHANCE && variant.seatings.contains(&Seating::OneTakesTwo) {
        setup.seating = Seating::OneTakesTwo;
    }
    setup
}

pub(super) fn play(
    setup: Setup,
    network: Option<Arc<PatternNet>>,
    nodes: u32,
    random: &mut Rng,
) -> SelfPlayGame {
    let game = Game::new(setup);
    let oriented_net = OrientedNet {
        network: network.unwrap_or_else(|| Family::of(setup.variant.kit).network()),
        symmetry: random.u32(..),
    };
    SelfPlayGame::new(
        &setup,
        block_on(run_task(
            &game,
            setup.first,
            SelfPlayTask { oriented_net, sides: Sides::of(&game), nodes, random },
        )),
    )
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> io::Result<()> {
    let Arguments { out: path, variants, games, nodes, network, seed } = arguments;
    let network =
        network.map(|path| super::read_weights(&path)).transpose()?.map(|weights| PatternNet::new(&weights));
    if let Some(network) = &network {
        for variant in &variants {
            super::check_suits(network, variant).map_err(io::Error::other)?;
        }
    }
    let mut file = games::open_to_append(&path)?;
    // The file's length goes into the seed, so that the same command adds new games each time.
    let length = file.metadata().map_err(with_path(&path))?.len();
    let mut random = Rng::with_seed(seed.unwrap_or_else(random_seed) ^ length.rotate_left(32));
    let mut positions = 0;
    let bar = progress::bar(games.into(), "games");
    for &variant in variants.iter().cycle().take(games as usize) {
        let played = play(random_setup(variant, &mut random), network.clone(), nodes, &mut random);
        bar.inc(1);
        positions += played.steps.len();
        // One write for each game, so that several programs can add to one file.
        let line = serde_json::to_string(&played)? + "\n";
        file.write_all(line.as_bytes()).map_err(with_path(&path))?;
    }
    writeln!(out, "{games} games, {positions} positions")
}
