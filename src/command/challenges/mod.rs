//! `hjorne challenges`: finds candidates for the path, and prints the path's own challenges with their solutions.

mod candidates;
mod printing;
mod proof;
#[cfg(test)]
mod tests;

use std::io::{self, Write};

use crate::session::challenges::{Challenge, Chapter};
use crate::words::Word;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Try random positions, and print those that suit a chapter, the easiest first
    Find(candidates::Recipe),
    /// Print the challenges of the path
    Show {
        /// Only this chapter
        #[arg(value_parser = chapter_named)]
        chapter: Option<Chapter>,
    },
}

fn chapter_named(name: &str) -> Result<Chapter, String> {
    let names = || Chapter::all().map(Chapter::word).collect::<Vec<_>>().join(", ");
    Chapter::from_word(name).ok_or_else(|| format!("try {}", names()))
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> io::Result<()> {
    match arguments.action {
        Action::Find(recipe) => {
            for (game, task) in recipe.candidates() {
                writeln!(out, "{}", printing::with_solution("unnamed", &game, task))?;
            }
        }
        Action::Show { chapter } => {
            for challenge in Challenge::all().filter(|it| chapter.is_none_or(|chapter| chapter == it.chapter))
            {
                let name = challenge.name();
                let (game, task) =
                    challenge.start().ok_or_else(|| io::Error::other(format!("cannot read {name}")))?;
                writeln!(out, "{}", printing::with_solution(name, &game, task))?;
            }
        }
    }
    Ok(())
}
