//! Maps colours to sides, and turns the colours' scores into each side's lead or value.

use super::simulator::{Scores, Simulator};
use crate::rules::{Colour, Game, Seating, Setup};

/// How much of a side's value is its chance of first place, where there are more than two sides.
const FIRST_PLACE_SHARE: f32 = 0.7;
/// The temperature of the softmax that turns expected scores into chances of first place, in units of their error.
const FIRST_PLACE_TEMPERATURE: f32 = 0.4;

/// The sides of a game, as the searches need them.
pub(crate) struct Sides {
    setup: Setup,
    /// How much of each colour's score counts for each side.
    shares: Vec<Scores>,
}

impl Sides {
    pub fn of(game: &Game) -> Self {
        let setup = *game.setup();
        let share = |colours: Vec<Colour>| {
            let each = if setup.seating == Seating::OneTakesTwo { 1.0 / colours.len() as f32 } else { 1.0 };
            Colour::ALL.map(|colour| if colours.contains(&colour) { each } else { 0.0 })
        };
        Self { setup, shares: setup.sides().into_iter().map(|side| share(side.colours)).collect() }
    }

    pub fn count(&self) -> usize {
        self.shares.len()
    }

    /// The side of the player who places the next piece.
    pub fn on_turn<S: Simulator>(&self, simulator: &S, state: &S::State) -> Option<usize> {
        let colour = simulator.to_move(state)?;
        Some(self.setup.placer(colour, || simulator.placed(state, colour)) % self.count())
    }

    /// A side's score, from the scores of its colours.
    pub fn total(&self, side: usize, scores: Scores) -> f32 {
        self.shares[side].iter().zip(scores).map(|(share, score)| share * score).sum()
    }

    /// How far each side is ahead of the mean of the others. In solitaire the lead is the score.
    pub fn leads(&self, scores: Scores) -> [f32; 4] {
        let count = self.count();
        let total = |side| self.total(side, scores);
        let all: f32 = (0..count).map(total).sum();
        let lead = |side| total(side) - (all - total(side)) / (count - 1).max(1) as f32;
        std::array::from_fn(|side| if side < count { lead(side) } else { 0.0 })
    }

    /// Each side's lead by the game's current scores.
    pub fn final_leads(&self, game: &Game) -> [f32; 4] {
        let scoring = self.setup.scoring_in_force();
        self.leads(Colour::ALL.map(|colour| scoring.higher_is_better(game.score(colour)) as f32))
    }

    /// Each side's value, from −1 to 1, against the other sides, or in solitaire against `baseline`. A lead saturates
    /// beyond `value_scale` points, so that a safe win is preferred to a large one.
    pub fn pairwise_values(&self, scores: Scores, baseline: Scores, value_scale: f32) -> [f32; 4] {
        let squashed = |lead: f32| lead / (lead * lead + value_scale * value_scale).sqrt();
        let count = self.count();
        let totals: [f32; 4] =
            std::array::from_fn(|side| if side < count { self.total(side, scores) } else { 0.0 });
        if count == 1 {
            return [squashed(totals[0] - self.total(0, baseline)); 4];
        }
        let mut values = [0.0; 4];
        for side in 0..count {
            for other in 0..side {
                let edge = squashed(totals[side] - totals[other]) / (count - 1) as f32;
                values[side] += edge;
                values[other] -= edge;
            }
        }
        values
    }

    /// Each side's value for a search that plays to win. With more than two sides, it is mostly the chance of first
    /// place, and the rest makes a side that cannot win still play for its place.
    pub fn values(&self, scores: Scores, baseline: Scores, value_scale: f32) -> [f32; 4] {
        let mut values = self.pairwise_values(scores, baseline, value_scale);
        let count = self.count();
        if count > 2 {
            let highest = (0..count).map(|side| self.total(side, scores)).fold(f32::MIN, f32::max);
            let temperature = value_scale * FIRST_PLACE_TEMPERATURE;
            let odds: [f32; 4] = std::array::from_fn(|side| {
                if side < count { ((self.total(side, scores) - highest) / temperature).exp() } else { 0.0 }
            });
            let total: f32 = odds.iter().sum();
            for (value, odds) in values.iter_mut().zip(odds) {
                *value += FIRST_PLACE_SHARE * (2.0 * odds / total - 1.0 - *value);
            }
        }
        values
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tests::setup;

    #[test]
    fn with_four_sides_beating_the_leader_counts_for_more_than_beating_the_rest() {
        let sides = Sides::of(&Game::new(setup("Blokus")));
        let (just_first, safely_second) = ([0.0, -2.0, -6.0, -6.0], [0.0, 6.0, -30.0, -30.0]);
        let value = |scores| sides.values(scores, Scores::default(), 6.0)[0];
        assert!(value(just_first) > value(safely_second));
        assert!(value([0.0, 40.0, -10.0, -10.0]) > value([0.0, 40.0, 10.0, -10.0]));
    }
}
