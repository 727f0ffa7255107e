//! Measures how often a player of fixed strength wins against Match me, the opponent whose level follows the
//! player's results. The player is simulated by a computer.

use std::io::{self, Write};

use fastrand::Rng;
use indicatif::ProgressBar;

use crate::command::progress;
use crate::engine::{Computer, Effort};
use crate::game::{Level, Participants, Rating};
use crate::rules::{Colour, Game, Setup, Standing, Turn, Variant};

/// The variants that are measured unless `--game` names one.
const VARIANTS: [&str; 7] = [
    "Blokus Duo",
    "Blokus Two-Player",
    "Blokus",
    "Blokus Trigon",
    "Blokus Junior",
    "Blokus To Go",
    "Blokus 3D Tower Two-Player",
];
/// The levels of the simulated players, in tenths.
const LEVEL_TENTHS: [u8; 4] = [15, 25, 35, 45];
/// How many simulated players, each with a seed of its own, go into one figure.
const PLAYERS_PER_LEVEL: u64 = 4;
/// How many of each player's first games are not counted, because Match me is still finding the level.
pub const WARM_UP_GAMES: u32 = 5;
/// The simulated player's seat. Match me has all the others.
const SEAT: usize = 0;

/// Prints a table of the share of first places, with a row for each variant and a column for each level.
pub fn report(only: Option<&'static Variant>, games: u32, out: &mut impl Write) -> io::Result<()> {
    let variants: Vec<_> = match only {
        Some(variant) => vec![variant],
        None => {
            VARIANTS.into_iter().map(Variant::named).collect::<Result<_, _>>().map_err(io::Error::other)?
        }
    };
    let levels: Vec<Level> = LEVEL_TENTHS.into_iter().filter_map(Level::from_tenths).collect();
    let first_counted = WARM_UP_GAMES + 1;
    writeln!(
        out,
        "First places against Match me in games {first_counted} to {games}, mean of {PLAYERS_PER_LEVEL} simulated players of each level"
    )?;
    let heading: String = levels.iter().map(|level| format!("{:>8}", level.to_string())).collect();
    writeln!(out, "{:<28}{heading}", "game")?;
    let players = (variants.len() * levels.len()) as u64 * PLAYERS_PER_LEVEL;
    let bar = progress::bar(players * u64::from(games), "games");
    for variant in variants {
        let row: String = levels
            .iter()
            .map(|&level| format!("{:>7.0}%", percent_won(variant, level, games, &bar)))
            .collect();
        writeln!(out, "{:<28}{row}", variant.name)?;
    }
    Ok(())
}

/// The mean share of first places among the simulated players of one level, in percent.
fn percent_won(variant: &'static Variant, level: Level, games: u32, bar: &ProgressBar) -> f32 {
    let shares = (0..PLAYERS_PER_LEVEL).map(|seed| share_won(Setup::new(variant), level, games, seed, bar));
    100.0 * shares.sum::<f32>() / PLAYERS_PER_LEVEL as f32
}

/// Plays one simulated player's games, and returns the share of first places after the warm-up. The players take
/// turns to move first.
fn share_won(setup: Setup, own_level: Level, games: u32, seed: u64, bar: &ProgressBar) -> f32 {
    // With a stopped clock, the figures are the same on any machine.
    let mut computer = Computer::new(seed, || 0.0);
    let mut random = Rng::with_seed(seed);
    let mut rating = Rating::default();
    let mut wins = 0.0;
    for index in 0..games {
        let mut game = Game::new(Setup { first: Colour::ALL[index as usize % setup.players()], ..setup });
        let mut players = Participants::with_defaults(&setup).players;
        for opponent in &mut players[SEAT + 1..] {
            opponent.set_level(Some(rating.level()));
        }
        while let Some(colour) = game.to_move() {
            let level = players[game.placer(colour)].level().unwrap_or(own_level);
            let effort = Effort::for_level(level, game.tables().kit, &mut random);
            let Some(placement) = computer.choose_move(&game, colour, effort) else { break };
            _ = game.place(Turn { colour, placement });
        }
        let standings = game.standings();
        rating.add_game(&setup, &players, &standings, SEAT);
        if index >= WARM_UP_GAMES {
            wins += share_of_first_place(&standings);
        }
        bar.inc(1);
    }
    wins / (games - WARM_UP_GAMES) as f32
}

/// The simulated player's share of first place: 1 for a win, a fraction for a tie, and otherwise 0.
fn share_of_first_place(standings: &[Standing]) -> f32 {
    let winners: Vec<_> = standings.iter().filter(|standing| standing.place == 1).collect();
    f32::from(winners.iter().any(|winner| winner.side.players.contains(&SEAT))) / winners.len() as f32
}
