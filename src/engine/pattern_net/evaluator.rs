//! Evaluates a simulator's positions and scores its moves with the pattern network.

use std::sync::Arc;

use super::architecture::POINTS_PER_UNIT;
use super::encoding::{Encodable, Encoding};
use super::{Inference, PatternNet};
use crate::engine::simulator::Scores;
use crate::rules::{Cell, Colour, Placement};

/// A pattern network, with the board symmetry that it is run under.
#[derive(Clone)]
pub(crate) struct OrientedNet {
    pub network: Arc<PatternNet>,
    pub symmetry: u32,
}

/// The network's estimate that a colour covers a cell at the end of the game.
pub(crate) struct Ownership {
    pub colour: Colour,
    pub cell: Cell,
    pub probability: f32,
}

/// A simulator together with the network that judges its positions.
pub(crate) struct Evaluator<S> {
    pub simulator: S,
    inference: Inference,
    /// A buffer for the position being evaluated.
    encoding: Encoding,
}

impl<S: Encodable> Evaluator<S> {
    pub fn new(simulator: S, OrientedNet { network, symmetry }: OrientedNet) -> Self {
        Self {
            inference: Inference::new(network, simulator.grid(), symmetry),
            encoding: simulator.empty_encoding(),
            simulator,
        }
    }

    /// Appends the legal moves of the colour on turn, each with its policy logit.
    #[cfg_attr(all(feature = "simd", target_arch = "wasm32"), target_feature(enable = "simd128"))]
    pub fn scored_moves(&mut self, state: &S::State, moves: &mut Vec<(f32, Placement)>) {
        let Self { simulator, inference, encoding } = self;
        if simulator.to_move(state).is_none() {
            return;
        }
        simulator.encode(state, encoding, 1);
        inference.prepare_policy(encoding);
        simulator
            .footprints(state, |footprint| moves.push((inference.logit(&footprint), footprint.placement)));
    }

    /// Each colour's expected final score. The scores are exact once the game is over.
    pub fn evaluate(&mut self, state: &S::State) -> Scores {
        let Self { simulator, inference, encoding } = self;
        let mut scores = simulator.scores(state);
        let Some(first) = simulator.to_move(state) else { return scores };
        let colours = encoding.len();
        simulator.encode(state, encoding, colours);
        for (turn, (view, gain)) in encoding.iter().zip(inference.gains(encoding)).enumerate() {
            if !view.active_cells.is_empty() {
                scores[(first.index() + turn) % colours] += gain * POINTS_PER_UNIT;
            }
        }
        scores
    }

    /// The ownership estimates for every colour's active cells.
    pub fn ownership(&mut self, state: &S::State) -> Vec<Ownership> {
        let Self { simulator, inference, encoding } = self;
        let Some(first) = simulator.to_move(state) else { return Vec::new() };
        let colours = encoding.len();
        simulator.encode(state, encoding, colours);
        let of_colour = |(turn, colour)| {
            let logits = inference.ownership(encoding, turn).into_iter();
            logits.map(move |(cell, logit)| Ownership {
                colour,
                cell,
                probability: 1.0 / (1.0 + (-logit).exp()),
            })
        };
        (0..colours).zip(first.and_followers(colours)).flat_map(of_colour).collect()
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::engine::dispatch::{SimulatorTask, run_task};
    use crate::engine::family::Family;
    use crate::engine::pausing::block_on;
    use crate::rules::Game;
    use crate::rules::tests::setup;

    /// Plays random games with one evaluator, and returns its outputs for each position of the last game.
    struct OutputsOfLastGame {
        earlier_games: u64,
        oriented_net: OrientedNet,
    }

    impl SimulatorTask for OutputsOfLastGame {
        type Output = Vec<(Scores, Vec<(f32, Placement)>)>;

        async fn run<S: Encodable>(self, simulator: S, start: S::State) -> Self::Output {
            let mut evaluator = Evaluator::new(simulator, self.oriented_net);
            let mut outputs = Vec::new();
            for seed in (0..=self.earlier_games).rev() {
                let mut random = Rng::with_seed(seed);
                let mut state = start.clone();
                outputs.clear();
                while evaluator.simulator.to_move(&state).is_some() {
                    let mut moves = Vec::new();
                    evaluator.scored_moves(&state, &mut moves);
                    let &(_, placement) = random.choice(&moves).unwrap();
                    outputs.push((evaluator.evaluate(&state), moves));
                    evaluator.simulator.play(&mut state, placement);
                }
            }
            outputs
        }
    }

    #[test]
    fn the_value_and_the_policy_do_not_depend_on_what_was_evaluated_before() {
        for name in ["Blokus", "Blokus Trigon", "Blokus 3D Tower Two-Player"] {
            let game = Game::new(setup(name));
            let network = Family::of(game.setup().variant.kit).network();
            let after = |earlier_games| {
                let oriented_net = OrientedNet { network: Arc::clone(&network), symmetry: 5 };
                block_on(run_task(&game, Colour::FIRST, OutputsOfLastGame { earlier_games, oriented_net }))
            };
            assert_eq!(after(4), after(0), "{name}");
        }
    }
}
