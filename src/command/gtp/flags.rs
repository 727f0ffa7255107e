//! The flags of `hjorne gtp`. Those that Pentobi's GTP program also has are spelt as it spells them.

use std::path::PathBuf;

use clap::value_parser;

use crate::game::Level;
use crate::rules::{UnknownGame, Variant};

/// Pentobi's names for the games that both programs play: the long one, its abbreviation, and the name of `set_game`.
const PENTOBI_GAMES: [[&str; 3]; 8] = [
    ["classic", "c", "Blokus"],
    ["classic_2", "c2", "Blokus Two-Player"],
    ["classic_3", "c3", "Blokus Three-Player"],
    ["duo", "d", "Blokus Duo"],
    ["trigon", "t", "Blokus Trigon"],
    ["trigon_2", "t2", "Blokus Trigon Two-Player"],
    ["trigon_3", "t3", "Blokus Trigon Three-Player"],
    ["junior", "j", "Blokus Junior"],
];
/// Pentobi's levels that are above the top one here.
const HIGHER_PENTOBI_LEVELS: [&str; 2] = ["8", "9"];

/// A simple player that takes the engine's place.
#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Baseline {
    /// Any legal move, each as likely
    Random,
    /// The move that gains most at once
    Greedy,
}

#[derive(clap::Args)]
pub struct Arguments {
    /// The game to start with, by its name or by Pentobi's, such as duo or c2
    #[arg(short, long, default_value = "Blokus", value_parser = game_named)]
    pub(super) game: &'static Variant,
    /// How well to play, from 1 to 7 in steps of 0.1. Pentobi's 8 and 9 are taken as 7
    #[arg(short, long, value_name = "N", default_value_t = Level::MASTER, value_parser = level_named)]
    pub(super) level: Level,
    /// Search for at most this many milliseconds a move, whatever the level
    #[arg(long, value_name = "MS", value_parser = value_parser!(u32).range(1..))]
    pub(super) time: Option<u32>,
    /// Count a search's time as the CPU time of its thread, so that other work on the machine does not weaken it
    #[arg(long)]
    pub(super) cpu_time: bool,
    /// Search at most this many positions a move, whatever the level
    #[arg(long, value_name = "N", conflicts_with = "time", value_parser = value_parser!(u32).range(1..))]
    pub(super) nodes: Option<u32>,
    /// Search for each move on this many threads, each with the whole time or number of positions
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    pub(super) threads: u16,
    /// Search with the pattern network in this file, and not with a built-in one
    #[arg(long, value_name = "FILE")]
    pub(super) network: Option<PathBuf>,
    /// Use no opening book
    #[arg(long = "nobook")]
    pub(super) no_book: bool,
    /// Never resign. This engine never does, with or without the flag
    #[arg(long = "noresign")]
    _no_resign: bool,
    /// Repeat the same games. A search that is limited by time may still differ
    #[arg(short = 'r', long, value_name = "N")]
    pub(super) seed: Option<u64>,
    /// Play as a simple baseline to measure the levels against
    #[arg(long, conflicts_with_all = ["level", "time", "nodes", "network"])]
    pub(super) baseline: Option<Baseline>,
    /// Write nothing to standard error once the flags have been read
    #[arg(short, long)]
    pub quiet: bool,
}

fn game_named(name: &str) -> Result<&'static Variant, UnknownGame> {
    let is_named =
        |[long, short, _]: &[&str; 3]| name.eq_ignore_ascii_case(long) || name.eq_ignore_ascii_case(short);
    Variant::named(PENTOBI_GAMES.into_iter().find(is_named).map_or(name, |[.., own]| own))
}

fn level_named(number: &str) -> Result<Level, &'static str> {
    if HIGHER_PENTOBI_LEVELS.contains(&number) { Ok(Level::TOP) } else { number.parse() }
}
