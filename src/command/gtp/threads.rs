//! Searches for a move on several threads (root parallelisation), as the page does on several workers. Each thread has
//! its own graph and seed, and their visit counts are added up.

use std::cmp::Reverse;
use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use crate::engine::pattern_net::PatternNet;
use crate::engine::{Computer, Effort, RatedMove, TimeSource};
use crate::rules::{Colour, Game, Placement};

/// What a thread needs in order to make its [`Computer`], which cannot be sent between threads.
#[derive(Clone)]
pub struct ComputerSettings {
    pub clock: TimeSource,
    /// The network to use in place of the built-in ones.
    pub network: Option<Arc<PatternNet>>,
    pub uses_book: bool,
}

impl ComputerSettings {
    fn computer(&self, seed: u64) -> Computer {
        let mut computer = Computer::new(seed, self.clock);
        computer.given_network = self.network.clone();
        computer.uses_book = self.uses_book;
        computer
    }
}

/// A move for a helper thread to search for.
struct Job {
    game: Game,
    colour: Colour,
    effort: Effort,
}

/// The channels to a helper thread, which ends when they are dropped.
struct Helper {
    jobs: Sender<Job>,
    results: Receiver<Vec<RatedMove>>,
}

impl Helper {
    fn spawn(settings: ComputerSettings, seed: u64) -> io::Result<Self> {
        let (jobs, jobs_to_do) = mpsc::channel();
        let (results_to_send, results) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let mut computer = settings.computer(seed);
            for Job { game, colour, effort } in jobs_to_do {
                computer.choose_move(&game, colour, effort);
                _ = results_to_send.send(computer.rated_moves.clone());
            }
        })?;
        Ok(Self { jobs, results })
    }
}

/// A move, and the ratings of the search that chose it.
pub struct Choice {
    pub placement: Placement,
    /// The rated moves, the most visited first. There are none if the move was chosen without a search.
    pub rated_moves: Vec<RatedMove>,
}

/// The calling thread's computer, and its helper threads.
pub struct SearchThreads {
    pub main: Computer,
    helpers: Vec<Helper>,
}

impl SearchThreads {
    pub fn start(threads: u16, settings: &ComputerSettings, seed: u64) -> io::Result<Self> {
        let spawn = |index| Helper::spawn(settings.clone(), seed.wrapping_add(u64::from(index) << 32));
        Ok(Self {
            main: settings.computer(seed),
            helpers: (1..threads).map(spawn).collect::<Result<_, _>>()?,
        })
    }

    /// Chooses a move for the colour. Returns `None` if it cannot place.
    pub fn choose_move(&mut self, game: &Game, colour: Colour, effort: Effort) -> Option<Choice> {
        for helper in &self.helpers {
            _ = helper.jobs.send(Job { game: game.clone(), colour, effort });
        }
        self.main.progress.votes.take();
        let own_move = self.main.choose_move(game, colour, effort);
        let helpers_moves: Vec<_> =
            self.helpers.iter().flat_map(|helper| helper.results.recv()).flatten().collect();
        let mut choice = Choice { placement: own_move?, rated_moves: self.main.rated_moves.clone() };
        if !helpers_moves.is_empty() {
            add_visits(&mut choice.rated_moves, &helpers_moves);
            // There are no votes on a move that is solved, or drawn at random to vary the opening.
            let is_chosen_by_visits = !self.main.progress.votes.borrow().is_empty();
            if is_chosen_by_visits {
                choice.placement = choice.rated_moves.first()?.placement;
            }
        }
        Some(choice)
    }
}

/// Adds other searches' visits to the moves that the main search has visited, and sorts those anew. A move's lead becomes
/// the mean over all its visits.
fn add_visits(own: &mut [RatedMove], others: &[RatedMove]) {
    for rated in own.iter_mut().filter(|rated| !rated.is_solved()) {
        let placement = rated.placement;
        for other in others.iter().filter(|other| other.placement == placement) {
            rated.visits = rated.visits.saturating_add(other.visits);
            rated.lead += (other.lead - rated.lead) * other.visits as f32 / rated.visits as f32;
        }
    }
    own.sort_by_key(|rated| Reverse(rated.visits));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn visits_add_up_and_weigh_the_leads() {
        let moves = Game::named("Blokus Duo").unwrap().position().legal_placements(Colour::ALL[0]);
        let rated = |index: usize, visits, lead| RatedMove { placement: moves[index], visits, lead };
        let mut own = [rated(0, 50, 1.0), rated(1, 20, 8.0)];
        add_visits(&mut own, &[rated(1, 20, 4.0), rated(2, 900, 9.0), rated(1, 40, 2.0)]);
        assert_eq!(own, [rated(1, 80, 4.0), rated(0, 50, 1.0)]);

        let mut solved = [rated(0, 0, 3.0)];
        add_visits(&mut solved, &[rated(0, 70, 1.0)]);
        assert_eq!(solved, [rated(0, 0, 3.0)]);
    }
}
