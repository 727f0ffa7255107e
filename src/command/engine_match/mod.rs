//! `hjorne match`: plays two GTP engines against each other, and checks every move.

mod process;
mod referee;
mod results;
mod save_folder;
mod sprt;

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use indicatif::ProgressBar;
use process::GtpProcess;
use results::{GameResult, Results};
use save_folder::SaveFolder;
use sprt::Hypotheses;

use super::progress;
use crate::engine::{Computer, Effort};
use crate::game::Level;
use crate::rules::{Game, Setup, Turn, Variant};

#[derive(clap::Args)]
pub struct Arguments {
    /// The command of the engine whose score is reported, such as 'hjorne gtp --level 3'
    first: String,
    /// The command of its opponent. With more than two players, it takes all the other seats
    second: String,
    /// The game's name
    #[arg(long = "game", default_value = "Blokus Duo", value_parser = Variant::named)]
    variant: &'static Variant,
    /// How many games to play. The first engine moves one seat on for each
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// How many games to play at once, each with its own pair of engines
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: u16,
    /// A folder to save each game in, as .blksgf, numbered on from any that are there
    #[arg(long, value_name = "FOLDER")]
    save: Option<PathBuf>,
    /// How long an engine may take over any one answer. One that takes longer ends the match
    #[arg(long, value_name = "SECONDS", default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..))]
    timeout: u32,
    /// Begin each game with so many moves that a casual player might make. The first engine has each opening once in each seat
    #[arg(long, value_name = "MOVES", default_value_t = 0)]
    openings: u8,
    /// Chooses the openings
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u32,
    /// Stop early, once it is clear which of these two scores in percent is nearer the truth
    #[arg(long, value_name = "LOW,HIGH")]
    until_clear: Option<Hypotheses>,
}

/// The state of a match, which all its threads share.
struct Match<'a> {
    arguments: &'a Arguments,
    save_folder: Option<SaveFolder>,
    /// The index of the next game to play.
    games_begun: AtomicU32,
    tally: Mutex<Tally>,
    /// Counts the finished games, and shows the score so far.
    bar: ProgressBar,
}

/// The results of a match, with each distinct game counted once. A repeat adds no information, and would narrow the
/// interval falsely.
#[derive(Default)]
struct Tally {
    results: Results,
    /// The first engine's seat and the moves, for each game that has been counted.
    seen: HashSet<(usize, Vec<String>)>,
    repeats: usize,
}

impl Tally {
    fn add(&mut self, game: &Game, result: GameResult) {
        let moves = game.moves().map(|(_, cells)| cells.to_string()).collect();
        if self.seen.insert((result.seat, moves)) {
            self.results.add(result);
        } else {
            self.repeats += 1;
        }
    }
}

impl Match<'_> {
    /// The starting position for all the games of a round.
    fn opening(&self, round: u32) -> io::Result<Game> {
        let &Arguments { variant, openings, seed, .. } = self.arguments;
        let mut game = Game::new(Setup { free_start: false, ..Setup::new(variant) });
        let mut computer = Computer::new(u64::from(seed) << 32 | u64::from(round), || 0.0);
        for _ in 0..openings {
            let effort = Effort::for_level(Level::BUDDY, game.tables().kit, &mut computer.random);
            if let Some(colour) = game.to_move()
                && let Some(placement) = computer.choose_move(&game, colour, effort)
            {
                _ = game.place(Turn { colour, placement });
            }
        }
        if game.to_move().is_none() {
            return Err(io::Error::other(format!(
                "--openings {openings} leaves the engines no move to make"
            )));
        }
        Ok(game)
    }

    /// Plays games with one pair of engines, until none is left to begin.
    fn play_games(&self, job: u16) -> io::Result<()> {
        let Arguments { first, second, variant, games, timeout, until_clear, .. } = self.arguments;
        let seats = Setup::new(variant).players();
        let timeout = Duration::from_secs((*timeout).into());
        let mut engines = [GtpProcess::start(first, timeout)?, GtpProcess::start(second, timeout)?];
        // Reseed the engines of later jobs. With a `--seed` in their commands they would repeat the first job's games.
        if job > 0 {
            for process in &mut engines {
                process.reseed()?;
            }
        }
        let indices = std::iter::repeat_with(|| self.games_begun.fetch_add(1, Ordering::Relaxed));
        for index in indices.take_while(|index| index < games) {
            let (record, result) = referee::play(&mut engines, self.opening(index / seats as u32)?, index)?;
            if let Some(save_folder) = &self.save_folder {
                save_folder.save(index, &record)?;
            }
            let mut tally = self.tally.lock().unwrap_or_else(PoisonError::into_inner);
            tally.add(record.game(), result);
            let results = &tally.results;
            self.bar.set_message(results.score());
            self.bar.inc(1);
            if until_clear.is_some_and(|hypotheses| hypotheses.test(&results.rounds(seats)).is_clear()) {
                self.stop();
            }
        }
        Ok(())
    }

    /// Lets no more games begin. The other threads finish the games that they are playing.
    fn stop(&self) {
        self.games_begun.store(self.arguments.games, Ordering::Relaxed);
    }
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> io::Result<()> {
    let Arguments { first, second, variant, games, jobs, save, until_clear, .. } = &arguments;
    let shared = Match {
        arguments: &arguments,
        save_folder: save.as_deref().map(SaveFolder::open).transpose()?,
        games_begun: AtomicU32::new(0),
        tally: Mutex::default(),
        bar: progress::bar((*games).into(), "games"),
    };
    std::thread::scope(|scope| {
        let play = |job| shared.play_games(job).inspect_err(|_| shared.stop());
        let running: Vec<_> = (0..*jobs).map(|job| scope.spawn(move || play(job))).collect();
        for job in running {
            job.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        }
        io::Result::Ok(())
    })?;
    shared.bar.finish_and_clear();
    let Tally { results, repeats, .. } = shared.tally.into_inner().unwrap_or_else(PoisonError::into_inner);
    writeln!(out, "{}, {} games: `{first}` against `{second}`", variant.name, results.games())?;
    writeln!(out, "{}\n{}", results.score(), results.details())?;
    if repeats > 0 {
        writeln!(
            out,
            "not counted: {repeats} more that repeated an earlier game; --openings makes games differ"
        )?;
    }
    let seats = Setup::new(variant).players();
    for line in results.by_seat(seats) {
        writeln!(out, "{line}")?;
    }
    if let Some(hypotheses) = until_clear {
        writeln!(out, "{}", hypotheses.test(&results.rounds(seats)))?;
    }
    Ok(())
}
