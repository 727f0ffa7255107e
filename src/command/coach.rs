//! `hjorne coach`: measures how many points the coach's advice gains a beginner, and how often it objects to the
//! moves in records. With `--review`, it measures the review's reasons instead.

mod review;

use std::io::{self, Write};
use std::path::PathBuf;

use indicatif::ProgressIterator;

use super::{Z_95, milliseconds, progress, record_file};
use crate::coach::RepeatGuard;
use crate::engine::{Computer, Effort};
use crate::game::Level;
use crate::rules::{Colour, Game, Seating, Setup, Turn, Variant};
use crate::words::Word;

#[derive(clap::Args)]
pub struct Arguments {
    /// Records to count the coach's objections in, or to review. Without any, it plays seeded games
    records: Vec<PathBuf>,
    /// In the records, count only the moves of players whose names hold this text
    #[arg(long, value_name = "TEXT", default_value = "")]
    player: String,
    /// The game's name
    #[arg(long = "game", default_value = "Blokus", value_parser = Variant::named)]
    variant: &'static Variant,
    /// How the colours are shared, as a save names it. Without it, the game's usual way
    #[arg(long, value_parser = parse_seating)]
    seating: Option<Seating>,
    /// How many seeded games to play
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The level of the other players, or with --review of all
    #[arg(long, default_value_t = Level::LOWEST)]
    level: Level,
    /// Review the games, and count the mistakes and blunders that get a reason
    #[arg(long)]
    review: bool,
}

fn parse_seating(word: &str) -> Result<Seating, String> {
    let words = Vec::from_iter(Seating::all().map(Word::word));
    Seating::from_word(word).ok_or_else(|| format!("a seating is one of {}", words.join(", ")))
}

impl Arguments {
    /// The set-up of the seeded games. Fails if the game does not have the seating.
    fn setup(&self) -> io::Result<Setup> {
        let usual = Setup::new(self.variant);
        let seating = self.seating.unwrap_or(usual.seating);
        if !self.variant.seatings.contains(&seating) {
            return Err(io::Error::other(format!("{} has no seating {}", self.variant.name, seating.word())));
        }
        Ok(Setup { seating, ..usual })
    }
}

/// The learner's score and move counts in one game.
#[derive(Default)]
struct Trial {
    score: f64,
    moves: f64,
    advised_moves: f64,
}

/// Plays one seeded game in which the learner moves at random, and takes the coach's advice if `is_coached`.
fn play(setup: Setup, others: Level, seed: u32, is_coached: bool) -> Trial {
    let mut game = Game::new(setup);
    let mut repeat_guard = RepeatGuard::default();
    let learner = Colour::ALL[seed as usize % setup.variant.kit.colours];
    let mut computer = Computer::new(seed.into(), milliseconds);
    let mut coach = is_coached.then(|| Computer::new(0, milliseconds));
    let mut trial = Trial::default();

    while let Some(colour) = game.to_move() {
        let effort = if colour == learner {
            Effort::Random
        } else {
            Effort::for_level(others, game.tables().kit, &mut computer.random)
        };
        let Some(placement) = computer.choose_move(&game, colour, effort) else { break };
        let mut turn = Turn { colour, placement };
        if colour == learner
            && let Some(coach) = &mut coach
        {
            let advice = coach.coach(&game, turn).filter(|advice| repeat_guard.allows(colour, advice));
            turn.placement = advice.map_or(turn.placement, |advice| advice.better);
            repeat_guard.end_turn(colour, advice);
            trial.moves += 1.0;
            trial.advised_moves += f64::from(advice.is_some());
        }
        _ = game.place(turn);
    }
    Trial { score: game.score(learner).into(), ..trial }
}

/// Plays each game with and without the coach, and prints the mean difference.
fn report_gain(arguments: &Arguments, out: &mut impl Write) -> io::Result<()> {
    let games = f64::from(arguments.games);
    let setup = arguments.setup()?;
    let pairs: Vec<_> = (0..arguments.games)
        .progress_with(progress::bar(arguments.games.into(), "games"))
        .map(|seed| [false, true].map(|is_coached| play(setup, arguments.level, seed, is_coached)))
        .collect();
    let mean = |of: &dyn Fn(&[Trial; 2]) -> f64| pairs.iter().map(of).sum::<f64>() / games;
    let gain = mean(&|[alone, coached]| coached.score - alone.score);
    let error = (mean(&|[alone, coached]| (coached.score - alone.score - gain).powi(2)) / games).sqrt();
    writeln!(
        out,
        "{}, {games} games: level 1 scores {:.1} alone, and gains {gain:.1} ± {:.1} by the advice, given on {:.0}% of its moves",
        arguments.variant.name,
        mean(&|[alone, _]| alone.score),
        Z_95 * error,
        100.0 * mean(&|[_, coached]| coached.advised_moves) / mean(&|[_, coached]| coached.moves),
    )
}

/// Prints the share of the records' moves that the coach objects to.
fn report_objections(arguments: &Arguments, out: &mut impl Write) -> io::Result<()> {
    let mut moves = 0;
    let mut objections = 0;
    for path in arguments.records.iter().progress_with(progress::bar(arguments.records.len() as u64, "games"))
    {
        let record = record_file::load(path)?;
        let mut coach = Computer::new(0, milliseconds);
        for (number, (player, &turn)) in record.game().placers().zip(record.game().turns()).enumerate() {
            if record.participants.players[player].name().contains(&arguments.player) {
                moves += 1;
                objections += u32::from(coach.coach(&record.game().after(number), turn).is_some());
            }
        }
    }
    let games = arguments.records.len();
    let share = 100.0 * f64::from(objections) / f64::from(moves.max(1));
    writeln!(out, "{games} games: the coach objects to {objections} of {moves} moves, {share:.1}%")
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> io::Result<()> {
    if arguments.review {
        review::report(arguments, out)
    } else if arguments.records.is_empty() {
        report_gain(arguments, out)
    } else {
        report_objections(arguments, out)
    }
}
