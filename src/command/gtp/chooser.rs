//! Chooses and rates moves for the GTP server, as the flags of `hjorne gtp` say.

use std::io;

use cpu_time::ThreadTime;

use super::flags::{Arguments, Baseline};
use super::threads::{Choice, ComputerSettings, SearchThreads};
use crate::command::network::{check_suits, read_weights};
use crate::command::{milliseconds, random_seed};
use crate::engine::pattern_net::PatternNet;
use crate::engine::{Effort, RatedMove, greedy_move, random_move};
use crate::game::AnalysisLine;
use crate::rules::{Colour, Game, Variant};

/// How long a position is searched in order to rate its moves, unless `--time` or `--nodes` is given.
const RATING_MS: u32 = 1000;

/// The clock of `--cpu-time`: the milliseconds of CPU time that this thread has used.
fn cpu_milliseconds() -> f64 {
    ThreadTime::now().as_duration().as_secs_f64() * 1000.0
}

/// A computer player with its settings from the command line.
pub struct MoveChooser {
    flags: Arguments,
    settings: ComputerSettings,
    threads: SearchThreads,
}

impl MoveChooser {
    pub fn new(flags: Arguments) -> io::Result<Self> {
        let weights = flags.network.as_deref().map(read_weights).transpose()?;
        let settings = ComputerSettings {
            clock: if flags.cpu_time { cpu_milliseconds } else { milliseconds },
            network: weights.as_ref().map(PatternNet::new),
            uses_book: !flags.no_book,
        };
        let threads = SearchThreads::start(flags.threads, &settings, flags.seed.unwrap_or_else(random_seed))?;
        Ok(Self { flags, settings, threads })
    }

    /// Resets the computer, as if the program had just been started with this seed.
    pub fn set_seed(&mut self, seed: u64) -> io::Result<()> {
        self.threads = SearchThreads::start(self.flags.threads, &self.settings, seed)?;
        Ok(())
    }

    /// Refuses a game that the network of `--network` cannot play.
    pub fn check_suits(&self, variant: &Variant) -> Result<(), String> {
        self.settings.network.as_ref().map_or(Ok(()), |network| check_suits(network, variant))
    }

    /// The effort from `--time` or `--nodes`, which overrides the level's.
    fn given_effort(&self) -> Option<Effort> {
        self.flags.time.map(Effort::Millis).or(self.flags.nodes.map(Effort::Nodes))
    }

    /// Searches for the colour's best moves, and rates this many. Returns `None` if it cannot place.
    pub fn rate_moves(&mut self, game: &Game, colour: Colour, count: usize) -> Option<Vec<RatedMove>> {
        let effort = self.given_effort().unwrap_or(Effort::Millis(RATING_MS));
        let side = game.placing_side(colour);
        let rated = |line: &AnalysisLine| RatedMove {
            placement: line.moves[0],
            visits: line.visits,
            lead: line.leads[side] as f32 / 10.0,
        };
        Some(self.threads.main.analyse(game, colour, effort, count)?.lines.iter().map(rated).collect())
    }

    /// Chooses a move for the colour. Returns `None` if it cannot place.
    pub fn choose(&mut self, game: &Game, colour: Colour) -> Option<Choice> {
        let given_effort = self.given_effort();
        let random = &mut self.threads.main.random;
        let placement = match self.flags.baseline {
            Some(Baseline::Random) => random_move(game.position(), colour, random)?,
            Some(Baseline::Greedy) => greedy_move(game.position(), colour, random)?,
            None => {
                let effort = given_effort
                    .unwrap_or_else(|| Effort::for_level(self.flags.level, game.tables().kit, random));
                return self.threads.choose_move(game, colour, effort);
            }
        };
        Some(Choice { placement, rated_moves: Vec::new() })
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    fn chooser(flags: &str) -> MoveChooser {
        #[derive(Parser)]
        struct Line {
            #[command(flatten)]
            flags: Arguments,
        }
        MoveChooser::new(Line::parse_from(["gtp"].into_iter().chain(flags.split(' '))).flags).unwrap()
    }

    #[test]
    fn with_nobook_the_first_move_is_searched_for() {
        let game = Game::named("Blokus Duo").unwrap();
        for (flags, is_searched) in [("--time 5", false), ("--time 5 --nobook --cpu-time --threads 2", true)]
        {
            let choice = chooser(flags).choose(&game, Colour::ALL[0]).unwrap();
            assert_eq!(!choice.rated_moves.is_empty(), is_searched, "{flags}");
        }
    }

    #[test]
    fn the_clock_of_cpu_time_stands_while_its_thread_waits() {
        for (flags, counts_the_wait) in [("--time 5", true), ("--cpu-time", false)] {
            let clock = chooser(flags).settings.clock;
            let before = clock();
            std::thread::sleep(std::time::Duration::from_millis(100));
            assert_eq!(clock() - before > 50.0, counts_the_wait, "{flags}");
        }
    }
}
