//! The native `hjorne` command.

// `println!` and `eprintln!` panic when their pipe is closed.
#![cfg_attr(not(test), deny(clippy::print_stdout, clippy::print_stderr))]

mod bench;
mod book;
mod challenges;
mod coach;
mod diagram;
mod engine_match;
mod files;
mod gtp;
mod network;
mod perft;
mod progress;
mod puzzles;
mod record_file;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::OnceLock;
use std::time::Instant;

use clap::Parser;

use crate::rules::{Game, Setup, Variant};

/// The half-width of a 95% interval, in standard errors.
const Z_95: f64 = 1.96;

/// The rules of Blokus at the command line. To play, open the web page: see the README.
#[derive(Parser)]
#[command(name = "hjorne", version, after_help = after_help())]
struct Arguments {
    #[command(subcommand)]
    command: Subcommand,
}

#[derive(clap::Subcommand)]
enum Subcommand {
    /// Speak the Go Text Protocol, in Pentobi's dialect, on standard input and output
    #[command(after_help = format!("Commands:\n  {}", gtp::COMMANDS.join("\n  ")))]
    Gtp(gtp::Arguments),
    /// Play two GTP engines against each other, and report the score
    Match(engine_match::Arguments),
    /// Count the sequences of moves from the empty board, for each length up to DEPTH
    Perft {
        /// The number of moves; each one more takes about a hundred times as long
        #[arg(value_parser = clap::value_parser!(u8).range(1..=8))]
        depth: u8,
        /// The game's name
        #[arg(long, default_value = "Blokus", value_parser = Variant::named)]
        game: &'static Variant,
        /// Let a colour take any free start cell, not only its own
        #[arg(long)]
        free_start: bool,
    },
    /// Time the move generator and a fixed search, or measure Match me
    Bench(bench::Arguments),
    /// Play games for the pattern network to learn from
    Selfplay(network::self_play::Arguments),
    /// Fit the pattern network to such games
    Fit(network::fit::Arguments),
    /// Grow an opening book by self-play, and print it
    Book(book::Arguments),
    /// Find challenges for the path, or print those that it has
    Challenges(challenges::Arguments),
    /// Measure what the coach's advice is worth, or how many mistakes the review explains
    Coach(coach::Arguments),
    /// Find puzzles by self-play, and print them as the page keeps them; or prove or rate a file of them
    Puzzles(puzzles::Arguments),
}

/// The engine's clock: the milliseconds since the first call.
fn milliseconds() -> f64 {
    static FIRST_ASKED: OnceLock<Instant> = OnceLock::new();
    FIRST_ASKED.get_or_init(Instant::now).elapsed().as_secs_f64() * 1000.0
}

/// A seed that differs from call to call and from run to run.
fn random_seed() -> u64 {
    RandomState::new().hash_one(())
}

/// Returns a function that puts the file's path in front of an error's message.
fn with_path(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}

/// The examples and the list of games at the end of `--help`.
fn after_help() -> String {
    let names: Vec<&str> = Variant::all().map(|variant| variant.name).collect();
    format!(
        "Examples:\n  hjorne perft 3 --game 'Blokus Duo'\n  \
         printf 'play 1 a20\\nshowboard\\n' | hjorne gtp\n  \
         hjorne match --games 20 'hjorne gtp --level 3' 'hjorne gtp --level 2'\n\nGames:\n  {}",
        names.join("\n  ")
    )
}

/// The entry point of the `hjorne` command.
pub fn run() -> ExitCode {
    let out = &mut progress::AboveBars(io::stdout());
    let command = Arguments::parse().command;
    let is_quiet = matches!(&command, Subcommand::Gtp(arguments) if arguments.quiet);
    let outcome = match command {
        Subcommand::Gtp(arguments) => gtp::serve(arguments, &mut io::stdin().lock(), out),
        Subcommand::Match(arguments) => engine_match::run(arguments, out),
        Subcommand::Selfplay(arguments) => network::self_play::run(arguments, out),
        Subcommand::Fit(arguments) => network::fit::run(arguments, out),
        Subcommand::Book(arguments) => book::run(arguments, out),
        Subcommand::Challenges(arguments) => challenges::run(arguments, out),
        Subcommand::Coach(arguments) => coach::run(&arguments, out),
        Subcommand::Puzzles(arguments) => puzzles::run(arguments, out),
        Subcommand::Perft { depth, game, free_start } => {
            perft::report(&Game::new(Setup { free_start, ..Setup::new(game) }), depth, out)
        }
        Subcommand::Bench(arguments) => bench::run(arguments, out),
    };
    match outcome {
        // A pipe that its reader has closed, as `head` does, is not an error.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            if !is_quiet {
                _ = writeln!(io::stderr(), "hjorne: {error}");
            }
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
