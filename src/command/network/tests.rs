use fastrand::Rng;

use super::backprop::{Losses, OWNERSHIP_WEIGHT, Trainer, VALUE_WEIGHT};
use super::dataset::{Dataset, Sample};
use super::{fit, self_play};
use crate::engine::family::Family;
use crate::engine::pattern_net::architecture::Architecture;
use crate::engine::pattern_net::encoding::{Footprint, ROLES};
use crate::engine::pattern_net::signature::output_signature;
use crate::engine::pattern_net::{Inference, PatternNet, Weights};
use crate::rules::Variant;
use crate::rules::tests::{random_game, setup};

const GAMES: [&str; 3] = ["Blokus Duo", "Blokus Trigon Three-Player", "Blokus 3D Steps Four-Player"];

/// Random weights, rounded as in a file, with several blocks in each of several layers. The last is no pattern layer.
fn deep_weights(seed: u64) -> Weights {
    let architecture = Architecture { pattern_layers: 2, ..Architecture::new(4, 13, vec![96, 64, 64]) };
    let weights = fit::random_weights(architecture, &mut Rng::with_seed(seed));
    Weights::from_bytes(&weights.to_bytes()).unwrap()
}

fn sample_from(game: &str) -> Sample {
    let mut dataset = Dataset::default();
    dataset.add(self_play::play(setup(game), None, 16, &mut Rng::with_seed(1))).unwrap();
    dataset.build_sample((0, 9)).clone()
}

/// A trainer that has run one sample with these weights.
fn trained_on(weights: Weights, sample: &Sample) -> Trainer {
    let mut trainer = Trainer::new(weights);
    trainer.learn(sample, 5);
    trainer
}

#[test]
fn the_gradient_of_each_weight_group_matches_finite_differences() {
    let weights = deep_weights(1);
    for game in GAMES {
        let mut sample = sample_from(game);
        // Large errors are clipped in the gradient, so keep the target close to the network's output.
        let mut inference = Inference::new(PatternNet::new(&weights), sample.grid, 5);
        sample.gains = inference.gains(&sample.encoding).map(|gain| gain + 0.1);
        let gradients = trained_on(weights.clone(), &sample).gradients.values;
        for (group, range) in weights.architecture.ranges() {
            let norm =
                gradients[range.clone()].iter().map(|gradient| gradient * gradient).sum::<f32>().sqrt();
            let loss_after = |step: f32| {
                let mut moved = weights.clone();
                for index in range.clone() {
                    moved.values[index] += step * gradients[index] / norm;
                }
                let Losses { squared_error, policy, ownership, .. } = trained_on(moved, &sample).losses;
                VALUE_WEIGHT * squared_error + policy + OWNERSHIP_WEIGHT * ownership
            };
            let found = (loss_after(0.002) - loss_after(-0.002)) / 0.004;
            assert!((found / norm - 1.0).abs() < 0.05, "{game}, {group:?}: {found} against {norm}");
        }
    }
}

#[test]
fn the_engine_computes_what_was_fitted() {
    for game in GAMES {
        let shipped = Weights::from_bytes(Family::of(setup(game).variant.kit).network_file()).unwrap();
        for weights in [shipped, deep_weights(2)] {
            let mut sample = sample_from(game);
            let mut inference = Inference::new(PatternNet::new(&weights), sample.grid, 5);
            sample.gains = inference.gains(&sample.encoding);
            inference.prepare_policy(&sample.encoding);
            let placement = random_game(setup(game), 1, 1).turns()[0].placement;
            let step = |&effect: &u16| {
                let slot = sample.encoding[0].active_cells[usize::from(effect) / ROLES].slot;
                (slot * ROLES as u16 + effect % ROLES as u16) as i16
            };
            let mut logits = Vec::new();
            for choice in &sample.choices {
                let steps: Vec<i16> = sample.effects[choice.effects.clone()].iter().map(step).collect();
                logits.push(inference.logit(&Footprint {
                    placement,
                    piece: choice.piece,
                    base: 0,
                    steps: &steps,
                }));
            }
            let total = logits.iter().map(|logit| logit.exp()).sum::<f32>().ln();
            let cross_entropy: f32 =
                sample.choices.iter().zip(logits).map(|(choice, logit)| choice.share * (total - logit)).sum();

            let losses = trained_on(weights, &sample).losses;
            assert!(losses.squared_error.sqrt() < 0.01, "{game}: {}", losses.squared_error);
            assert!(
                (losses.policy - cross_entropy).abs() < 0.1,
                "{game}: {} against {cross_entropy}",
                losses.policy
            );
        }
    }
}

#[test]
fn a_widened_and_deepened_network_computes_the_same() {
    let trained = Weights::from_bytes(include_bytes!("../../../tests/fixtures/network-1.bin")).unwrap();
    for narrow in [deep_weights(3), trained] {
        let architecture = Architecture { channels: vec![128, 96, 96, 64], ..narrow.architecture.clone() };
        let mut wide = fit::random_weights(architecture, &mut Rng::with_seed(1));
        assert!(wide.can_adopt(&narrow.architecture) && !narrow.can_adopt(&wide.architecture));
        wide.adopt(&narrow);
        let signature = |weights| output_signature(Variant::duo(), PatternNet::new(weights));
        assert_eq!(signature(&wide), signature(&narrow));
    }
}
