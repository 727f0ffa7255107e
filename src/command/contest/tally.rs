//! The score of a match.

use crate::rules::Standing;

/// One game, with the first engine's figures before the second's.
#[derive(Clone, Copy, Default)]
pub struct Outcome {
    /// The first engine's share of first place.
    share: f64,
    /// Its points over the best of the others.
    lead: f64,
    pub moves: [u32; 2],
    pub seconds: [f64; 2],
}

impl Outcome {
    pub fn judge(&mut self, standings: &[Standing], seat: usize) {
        let (own, others): (Vec<&Standing>, Vec<&Standing>) =
            standings.iter().partition(|it| it.side.players.contains(&seat));
        let winners = standings.iter().filter(|standing| standing.place == 1).count();
        self.share = f64::from(own[0].place == 1) / winners as f64;
        self.lead = f64::from(own[0].halves - others[0].halves) / 2.0;
    }
}

#[derive(Default)]
pub struct Tally(Vec<Outcome>);

/// Wilson's 95% interval, which stays honest near 0 and 1.
fn interval(share: f64, games: f64) -> [f64; 2] {
    let spread = 1.96 * 1.96 / games;
    let half = (spread * share * (1.0 - share) + spread * spread / 4.0).sqrt();
    [-half, half].map(|half| ((share + spread / 2.0 + half) / (1.0 + spread)).max(0.0))
}

impl Tally {
    pub fn add(&mut self, outcome: Outcome) {
        self.0.push(outcome);
    }

    pub fn games(&self) -> usize {
        self.0.len()
    }

    fn mean(&self, part: impl Fn(&Outcome) -> f64) -> f64 {
        self.0.iter().map(part).sum::<f64>() / self.games() as f64
    }

    pub fn score(&self) -> String {
        let share = self.mean(|outcome| outcome.share);
        let [low, high] = interval(share, self.games() as f64).map(|share| 100.0 * share);
        format!(
            "score {:.1}% (95% interval {low:.1}–{high:.1}), mean lead {:+.1}",
            100.0 * share,
            self.mean(|it| it.lead)
        )
    }

    pub fn details(&self) -> String {
        let count = |wanted: fn(f64) -> bool| self.0.iter().filter(|outcome| wanted(outcome.share)).count();
        let (won, lost) = (count(|share| share == 1.0), count(|share| share == 0.0));
        let [first, second] = [0, 1].map(|engine| {
            match self.mean(|it| it.seconds[engine]) / self.mean(|it| it.moves[engine].into()) {
                seconds if seconds.is_nan() => "unknown".to_owned(),
                seconds => format!("{seconds:.3} s"),
            }
        });
        format!(
            "won {won}, shared {}, lost {lost}; CPU time a move {first} against {second}",
            self.games() - won - lost
        )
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
