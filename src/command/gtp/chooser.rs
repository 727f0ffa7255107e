//! Chooses and rates moves for the GTP server, as the flags of `hjorne gtp` say.

use std::io;
use std::path::PathBuf;

use cpu_time::ThreadTime;

use crate::command::network::{check_suits, read_weights};
use crate::command::{milliseconds, random_seed};
use crate::engine::pattern_net::PatternNet;
use crate::engine::{Computer, Effort, TimeSource, greedy_move, random_move};
use crate::game::{Analysis, Level};
use crate::rules::{Colour, Game, Placement, Variant};

/// How long `move_values` and `get_value` search, unless `--time` or `--nodes` is given.
const RATING_MS: u32 = 1000;

/// A simple player that takes the engine's place.
#[derive(Clone, Copy, clap::ValueEnum)]
enum Baseline {
    /// Any legal move, each as likely
    Random,
    /// The move that gains most at once
    Greedy,
}

#[derive(clap::Args)]
pub struct Arguments {
    /// How well to play, from 1 to 7 in steps of 0.1
    #[arg(long, value_name = "N", default_value_t = Level::MASTER)]
    level: Level,
    /// Search for at most this many milliseconds a move, whatever the level
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u32).range(1..))]
    time: Option<u32>,
    /// Count a search's time as the CPU time of its thread, so that other work on the machine does not weaken it
    #[arg(long)]
    cpu_time: bool,
    /// Search at most this many positions a move, whatever the level
    #[arg(long, value_name = "N", conflicts_with = "time", value_parser = clap::value_parser!(u32).range(1..))]
    nodes: Option<u32>,
    /// Search with the pattern network in this file, and not with a built-in one
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// Repeat the same games. A search that is limited by time may still differ
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play as a simple baseline to measure the levels against
    #[arg(long, conflicts_with_all = ["level", "time", "nodes", "network"])]
    baseline: Option<Baseline>,
}

/// The clock of `--cpu-time`: the milliseconds of CPU time that this thread has used.
fn cpu_milliseconds() -> f64 {
    ThreadTime::now().as_duration().as_secs_f64() * 1000.0
}

/// A computer player with its settings from the command line.
pub struct MoveChooser {
    computer: Computer,
    clock: TimeSource,
    level: Level,
    /// The effort from `--time` or `--nodes`, which overrides the level's.
    effort: Option<Effort>,
    baseline: Option<Baseline>,
}

impl MoveChooser {
    pub fn new(
        Arguments { level, time, cpu_time, nodes, network, seed, baseline }: Arguments,
    ) -> io::Result<Self> {
        let effort = time.map(Effort::Millis).or(nodes.map(Effort::Nodes));
        let clock: TimeSource = if cpu_time { cpu_milliseconds } else { milliseconds };
        let mut computer = Computer::new(seed.unwrap_or_else(random_seed), clock);
        if let Some(path) = network {
            computer.given_network = Some(PatternNet::new(&read_weights(&path)?));
        }
        Ok(Self { computer, clock, level, effort, baseline })
    }

    /// Resets the computer, as if the program had just been started with this seed.
    pub fn set_seed(&mut self, seed: u64) {
        let given_network = self.computer.given_network.take();
        self.computer = Computer::new(seed, self.clock);
        self.computer.given_network = given_network;
    }

    /// Refuses a game that the network of `--network` cannot play.
    pub fn check_suits(&self, variant: &Variant) -> Result<(), String> {
        self.computer.given_network.as_ref().map_or(Ok(()), |network| check_suits(network, variant))
    }

    /// Rates the colour's best moves.
    pub fn analyse(&mut self, game: &Game, colour: Colour, moves: usize) -> Option<Analysis> {
        self.computer.analyse(game, colour, self.effort.unwrap_or(Effort::Millis(RATING_MS)), moves)
    }

    pub fn choose(&mut self, game: &Game, colour: Colour) -> Option<Placement> {
        match self.baseline {
            Some(Baseline::Random) => random_move(game.position(), colour, &mut self.computer.random),
            Some(Baseline::Greedy) => greedy_move(game.position(), colour, &mut self.computer.random),
            None => {
                let effort =
                    self.effort.unwrap_or_else(|| Effort::for_level(self.level, &mut self.computer.random));
                self.computer.choose_move(game, colour, effort)
            }
        }
    }
}
