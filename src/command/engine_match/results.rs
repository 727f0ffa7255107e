//! Sums up a match's games, and formats the report.

use std::collections::BTreeMap;

use crate::command::Z_95;

/// The result of one game. Each pair has the first engine's figure and then the second's.
#[derive(Clone, Copy)]
pub struct GameResult {
    /// The game's index in the match, from 0.
    pub index: u32,
    /// The first engine's seat.
    pub seat: usize,
    /// The first engine's share of first place.
    pub share: f64,
    /// The first engine's points minus those of the best other side, or `None` if anyone resigned.
    pub lead: Option<f64>,
    pub moves: [u32; 2],
    pub cpu_seconds: [f64; 2],
}

/// The results of the games so far.
#[derive(Default)]
pub struct Results(Vec<GameResult>);

/// Wilson's 95% confidence interval for a share, which stays accurate near 0 and 1.
fn interval(share: f64, games: f64) -> [f64; 2] {
    let spread = Z_95 * Z_95 / games;
    let half = (spread * share * (1.0 - share) + spread * spread / 4.0).sqrt();
    [-half, half].map(|half| ((share + spread / 2.0 + half) / (1.0 + spread)).max(0.0))
}

impl Results {
    pub fn add(&mut self, result: GameResult) {
        self.0.push(result);
    }

    pub fn games(&self) -> usize {
        self.0.len()
    }

    fn sum(&self, part: impl Fn(&GameResult) -> f64) -> f64 {
        self.0.iter().map(part).sum()
    }

    fn count(&self, is_counted: impl Fn(&GameResult) -> bool) -> usize {
        self.0.iter().filter(|result| is_counted(result)).count()
    }

    /// Formats the first engine's score, its interval and the mean lead.
    pub fn score(&self) -> String {
        let games = self.games() as f64;
        let share = self.sum(|result| result.share) / games;
        let [low, high] = interval(share, games).map(|share| 100.0 * share);
        let lead = match self.count(|result| result.lead.is_some()) {
            0 => "unknown".to_owned(),
            played_out => {
                format!("{:+.1}", self.sum(|result| result.lead.unwrap_or(0.0)) / played_out as f64)
            }
        };
        format!("score {:.1}% (95% interval {low:.1}–{high:.1}), mean lead {lead}", 100.0 * share)
    }

    /// The mean score of each round that is complete. In a round, the first engine has each seat once.
    pub fn rounds(&self, seats: usize) -> Vec<f64> {
        let mut rounds: BTreeMap<usize, Vec<f64>> = BTreeMap::new();
        for result in &self.0 {
            rounds.entry(result.index as usize / seats).or_default().push(result.share);
        }
        let complete = rounds.into_values().filter(|shares| shares.len() == seats);
        complete.map(|shares| shares.iter().sum::<f64>() / seats as f64).collect()
    }

    /// Formats the score in each seat that the first engine has had.
    pub fn by_seat(&self, seats: usize) -> impl Iterator<Item = String> {
        let in_seat = |seat| Self(self.0.iter().filter(|result| result.seat == seat).copied().collect());
        let played = (0..seats).map(in_seat).zip(1..).filter(|(results, _)| results.games() > 0);
        played.map(|(results, number)| format!("in seat {number}: {}", results.score()))
    }

    /// Formats the wins, ties and losses, and each engine's CPU time a move.
    pub fn details(&self) -> String {
        let won = self.count(|result| result.share == 1.0);
        let lost = self.count(|result| result.share == 0.0);
        let shared = self.games() - won - lost;
        let resigned = match self.count(|result| result.lead.is_none()) {
            0 => String::new(),
            games => format!(", {games} with a resignation"),
        };
        let [first, second] = [0, 1].map(|engine| {
            let moves = self.sum(|result| result.moves[engine].into());
            let seconds = self.sum(|result| result.cpu_seconds[engine]) / moves;
            if seconds.is_finite() { format!("{seconds:.3} s") } else { "unknown".to_owned() }
        });
        format!("won {won}, shared {shared}, lost {lost}{resigned}; CPU time a move {first} against {second}")
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_interval_is_wilsons() {
        for (share, games, expected) in [(0.5, 100.0, [0.4038, 0.5962]), (1.0, 10.0, [0.7225, 1.0])] {
            assert!(
                super::interval(share, games)
                    .iter()
                    .zip(expected)
                    .all(|(found, expected)| (found - expected).abs() < 1e-4)
            );
        }
    }
}
