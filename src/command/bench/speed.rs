//! Times the generation of all legal moves in the middle of a game, and a search of a fixed number of nodes.

use std::hint::black_box;
use std::io::{self, Write};
use std::time::Instant;

use fastrand::Rng;
use indicatif::ProgressBar;

use crate::command::progress;
use crate::engine::bench::{BenchResult, NODES, SEARCHES, search};
use crate::engine::family::Family;
use crate::rules::{Colour, Edition, Game, Position, Setup, Variant};

/// How many positions move generation is timed on.
const POSITIONS: u64 = 200;
/// How many times one run generates the moves of each position.
const REPEATS: u32 = 50;
/// How many runs of move generation are timed. The median is reported.
const RUNS: usize = 9;
/// How many runs of the search are timed. The fastest is reported, since other work on the machine can only slow a
/// run.
const SEARCH_RUNS: usize = 4;

/// Each edition's first variant that has one copy of each piece, so that the hands are comparable.
fn one_of_each() -> impl Iterator<Item = &'static Variant> {
    Edition::ALL.into_iter().filter_map(|edition| edition.variants().find(|variant| variant.kit.copies == 1))
}

/// Prints the timings for one variant, or for one of each edition.
pub fn report(only: Option<&'static Variant>, out: &mut impl Write) -> io::Result<()> {
    let variants: Vec<&Variant> = only.map_or_else(|| one_of_each().collect(), |variant| vec![variant]);
    let bar = progress::bar((variants.len() * (1 + SEARCH_RUNS)) as u64, "timings");
    writeln!(out, "All legal moves of a mid-game position: {POSITIONS} positions, median of {RUNS} runs")?;
    writeln!(out, "{:<28}{:>12}{:>14}", "game", "mean moves", "microseconds")?;
    for &variant in &variants {
        let positions: Vec<_> = (0..POSITIONS).filter_map(|seed| mid_game(variant, seed)).collect();
        let moves: usize =
            positions.iter().map(|(position, colour)| position.legal_placements(*colour).len()).sum();
        let mut runs: Vec<f64> = (0..RUNS).map(|_| microseconds_each(&positions)).collect();
        runs.sort_by(f64::total_cmp);
        bar.inc(1);
        writeln!(out, "{:<28}{:>12}{:>14.2}", variant.name, moves / positions.len(), runs[RUNS / 2])?;
    }
    writeln!(
        out,
        "\nA search of up to {NODES} positions from each of {SEARCHES}, fastest of {SEARCH_RUNS} runs. A change of speed leaves the signature alone"
    )?;
    writeln!(out, "{:<28}{:>12}{:>14}{:>12}", "game", "positions", "a second", "signature")?;
    for variant in &variants {
        report_search(variant, &bar, out)?;
    }
    Ok(())
}

fn report_search(variant: &'static Variant, bar: &ProgressBar, out: &mut impl Write) -> io::Result<()> {
    let network = Family::of(variant.kit).network();
    let runs = [(); SEARCH_RUNS].map(|()| {
        let start = Instant::now();
        let found = search(variant, &network);
        let time = start.elapsed();
        bar.inc(1);
        (time, found)
    });
    let (time, BenchResult { nodes, signature }) =
        runs.into_iter().min_by_key(|&(time, _)| time).unwrap_or_default();
    let speed = f64::from(nodes) / time.as_secs_f64();
    writeln!(out, "{:<28}{nodes:>12}{speed:>14.0}    {signature:08x}", variant.name)
}

/// A random position with a third of the pieces placed, the largest first as people play. Legal moves are most
/// numerous at that stage.
fn mid_game(variant: &'static Variant, seed: u64) -> Option<(Position, Colour)> {
    let mut random = Rng::with_seed(seed);
    let mut position = Game::new(Setup::new(variant)).position().clone();
    let tables = position.tables;
    let kit = variant.kit;
    for _ in 0..kit.colours * kit.shapes.len() * usize::from(kit.copies) / 3 {
        let colour = position.to_move()?;
        let placements = position.legal_placements(colour).into_iter();
        let chosen =
            placements.max_by_key(|&placement| (tables.size(tables.piece(placement)), random.u32(..)))?;
        position.place(colour, chosen);
    }
    position.to_move().map(|colour| (position, colour))
}

/// The mean time to generate one position's moves.
fn microseconds_each(positions: &[(Position, Colour)]) -> f64 {
    let start = Instant::now();
    for _ in 0..REPEATS {
        for (position, colour) in positions {
            black_box(black_box(position).legal_placements(*colour));
        }
    }
    start.elapsed().as_secs_f64() * 1e6 / f64::from(REPEATS) / positions.len() as f64
}
