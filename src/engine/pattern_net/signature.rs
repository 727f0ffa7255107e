//! A hash of the network's outputs, which lets tests check that every build computes the same bits.

use std::sync::Arc;

use super::{Encodable, Evaluator, OrientedNet, PatternNet};
use crate::engine::dispatch::{SimulatorTask, run_task};
use crate::engine::pausing::block_on;
use crate::engine::simulator::mix_hash;
use crate::rules::{Game, Setup, Variant};

/// The task that plays a game by the policy alone, and hashes every output on the way.
struct SignatureTask(OrientedNet);

impl SimulatorTask for SignatureTask {
    type Output = u32;

    async fn run<S: Encodable>(self, simulator: S, mut state: S::State) -> u32 {
        let mut evaluator = Evaluator::new(simulator, self.0);
        let mut signature = 0;
        let mut scored = Vec::new();
        loop {
            scored.clear();
            evaluator.scored_moves(&state, &mut scored);
            let numbers = scored.iter().map(|&(logit, _)| logit).chain(evaluator.evaluate(&state));
            signature = numbers.fold(signature, |sum, number| mix_hash(sum, number.to_bits().into()));
            let Some(&(_, best)) = scored.iter().max_by(|one, other| one.0.total_cmp(&other.0)) else {
                return signature as u32;
            };
            evaluator.simulator.play(&mut state, best);
        }
    }
}

/// Hashes the network's evaluations and logits through a game in which it always plays its top move.
pub(crate) fn output_signature(variant: &'static Variant, network: Arc<PatternNet>) -> u32 {
    let game = Game::new(Setup::new(variant));
    block_on(run_task(&game, game.setup().first, SignatureTask(OrientedNet { network, symmetry: 1 })))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::family::Family;
    use crate::words::Word;

    /// The browser tests check both worker builds against the same fixture.
    #[test]
    fn the_networks_forecasts_stay() {
        let known = include_str!("../../../tests/fixtures/forecasts.txt");
        let line = |line: &str| {
            let variant = Variant::named(line.splitn(3, ' ').nth(2).unwrap()).unwrap();
            let family = Family::of(variant.kit);
            format!("{} {} {}\n", output_signature(variant, family.network()), family.word(), variant.name)
        };
        assert_eq!(known.lines().map(line).collect::<String>(), known);
        assert_eq!(known.lines().count(), Family::all().count());
    }
}
