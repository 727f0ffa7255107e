//! The native `hjorne` command.

mod bench;
mod diagram;
mod gtp;
mod perft;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::rules::{Game, Setup, Variant};

/// The rules of Blokus at the command line. To play, open the web page: see the README.
#[derive(Parser)]
#[command(name = "hjorne", version, after_help = after_help())]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Speak the Go Text Protocol, in Pentobi's dialect, on standard input and output
    #[command(after_help = format!("Commands:\n  {}", gtp::COMMANDS.join("\n  ")))]
    Gtp,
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
    /// Time the move generator on seeded mid-game positions
    Bench {
        /// Only the game with this name, not one of each edition
        #[arg(long, value_parser = Variant::named)]
        game: Option<&'static Variant>,
    },
}

fn after_help() -> String {
    let names: Vec<&str> = Variant::all().map(|variant| variant.name).collect();
    format!(
        "Examples:\n  hjorne perft 3 --game 'Blokus Duo'\n  \
         printf 'play 1 a20\\nshowboard\\n' | hjorne gtp\n\nGames:\n  {}",
        names.join("\n  ")
    )
}

/// The entry point of the `hjorne` command.
pub fn run() -> ExitCode {
    let out = &mut io::stdout().lock();
    let outcome = match Arguments::parse().command {
        Command::Gtp => gtp::serve(&mut io::stdin().lock(), out),
        Command::Perft { depth, game, free_start } => {
            perft::report(&Game::new(Setup { free_start, ..Setup::new(game) }), depth, out)
        }
        Command::Bench { game } => bench::report(game, out),
    };
    match outcome {
        // A reader that has had enough, such as `head`, is no failure.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            eprintln!("hjorne: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
