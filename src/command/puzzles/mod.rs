//! `hjorne puzzles`: finds, proves and rates the puzzles, and measures how Next chooses among them.

mod finding;
mod players;
mod proof;
mod settling;
#[cfg(test)]
mod tests;
mod themes;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::builder::RangedU64ValueParser;
use indicatif::ProgressIterator;

use self::players::Trial;
use self::proof::Proof;
use super::progress;
use crate::game::Level;
use crate::rules::Edition;
use crate::session::puzzles::{Assessment, Grade, Puzzle, PuzzleSet, Theme};
use crate::words::Word;

/// The solver's budget for proving a puzzle from a file.
const MAX_PROOF_NODES: u32 = 1_000_000;
/// The seed of the simulated players who rate a puzzle. It is fixed, so that the same engine gives the same rating.
const RATING_SEED: u64 = 1;

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Arguments {
    /// How many of each of the three grades
    #[arg(long, value_name = "N", default_value_t = 24, value_parser = at_least_one())]
    each: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(subcommand)]
    task: Option<Task>,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Prove every puzzle in a file, and count them by edition, grade and theme
    Prove { file: PathBuf },
    /// Print a file's puzzles with their ratings and themes worked out anew
    Rate { file: PathBuf },
    /// Let simulated learners follow Next, and report how many puzzles they solve
    Settle {
        file: PathBuf,
        /// The learners' levels; the puzzles are rated with the whole ones
        #[arg(long, value_delimiter = ',', default_value = "1.5,2.5,3.5")]
        levels: Vec<Level>,
        /// How many learners of each level
        #[arg(long, value_name = "N", default_value_t = 120, value_parser = at_least_one())]
        learners: usize,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
}

fn at_least_one() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=1_000_000)
}

fn read(path: &Path) -> io::Result<PuzzleSet> {
    let parse = |text| {
        PuzzleSet::parse(text).map_err(|line| io::Error::other(format!("line {line} is not a puzzle")))
    };
    fs::read_to_string(path).and_then(parse).map_err(super::with_path(path))
}

fn prove(puzzle: Puzzle) -> io::Result<Proof> {
    let proof = puzzle
        .start()
        .zip(puzzle.goal())
        .and_then(|(start, goal)| Proof::search(&start, goal, MAX_PROOF_NODES));
    proof.ok_or_else(|| io::Error::other(format!("puzzle {} cannot be proved", puzzle.number)))
}

/// Proves a puzzle, and checks what its line says of it. Returns the number of positions searched.
fn verify(puzzle: Puzzle) -> io::Result<u32> {
    let proof = prove(puzzle)?;
    let is_described = puzzle.edition == proof.start.setup().variant.edition
        && puzzle.is_simple == themes::is_simple(&proof.start)
        && puzzle.themes().eq(themes::themes(&proof));
    if !is_described {
        return Err(io::Error::other(format!("puzzle {} is not what its line says", puzzle.number)));
    }
    Ok(proof.solver.nodes())
}

/// Whether level 1 solves the puzzle three times in four, in other attempts than those that rated it.
fn suits_beginner(proof: Proof) -> bool {
    let mut trial = Trial::new(proof, RATING_SEED + 1);
    (0..20).filter(|_| trial.attempt(Level::LOWEST)).count() >= 15
}

fn prove_all(puzzles: &PuzzleSet, out: &mut impl Write) -> io::Result<()> {
    let mut most_nodes = 0;
    for puzzle in puzzles.iter().progress_with(progress::bar(puzzles.iter().count() as u64, "proofs")) {
        most_nodes = most_nodes.max(verify(puzzle)?);
    }
    let count = |test: &dyn Fn(&Puzzle) -> bool| puzzles.iter().filter(test).count();
    for edition in Edition::ALL {
        let [easy, medium, hard] =
            Grade::ALL.map(|grade| count(&|it| it.edition == edition && it.grade() == grade));
        writeln!(out, "{}: {easy} easy, {medium} medium, {hard} hard", edition.word())?;
    }
    for theme in Theme::all() {
        writeln!(out, "{}: {}", theme.word(), count(&|it| it.has_theme(theme)))?;
    }
    let is_easy = |puzzle: &Puzzle| puzzle.grade() == Grade::Easy;
    let bar = progress::bar(count(&is_easy) as u64, "easy puzzles");
    let easy = puzzles.iter().filter(is_easy).progress_with(bar);
    let for_beginners =
        easy.filter_map(|puzzle| prove(puzzle).ok()).map(suits_beginner).filter(|&suits| suits).count();
    writeln!(out, "easy puzzles that level 1 solves three times in four: {for_beginners}")?;
    writeln!(out, "{} puzzles proved, each with at most {most_nodes} positions", puzzles.iter().count())
}

fn rate_all(puzzles: &PuzzleSet, out: &mut impl Write) -> io::Result<()> {
    for puzzle in puzzles.iter().progress_with(progress::bar(puzzles.iter().count() as u64, "puzzles")) {
        let proof = prove(puzzle)?;
        let (is_simple, themes) = (themes::is_simple(&proof.start), themes::themes(&proof));
        let rating = Trial::new(proof, RATING_SEED).rating();
        writeln!(out, "{}", puzzle.line_with(&Assessment { rating, is_simple, themes }))?;
    }
    Ok(())
}

pub fn run(Arguments { each, seed, task }: Arguments, out: &mut impl Write) -> io::Result<()> {
    match task {
        None => finding::find(each, seed, out),
        Some(Task::Prove { file }) => prove_all(&read(&file)?, out),
        Some(Task::Rate { file }) => rate_all(&read(&file)?, out),
        Some(Task::Settle { file, levels, learners, seed }) => {
            let puzzles = read(&file)?;
            let bar = progress::bar((levels.len() * learners) as u64, "learners");
            for level in levels {
                let settling = settling::follow_next(&puzzles, level, learners, seed, &bar)?;
                writeln!(out, "level {level}: {settling}")?;
            }
            Ok(())
        }
    }
}
