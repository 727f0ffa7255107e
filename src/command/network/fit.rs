//! `hjorne fit`: fits the pattern network to games of self-play.

use std::io::{self, Write};
use std::path::PathBuf;

use fastrand::Rng;

use super::backprop::{Losses, Tensor, Trainer};
use super::dataset::{Dataset, SampleId};
use crate::command::{self, files};
use crate::engine::pattern_net::architecture::POINTS_PER_UNIT;
use crate::engine::pattern_net::architecture::{Architecture, WEIGHT_UNIT, WeightGroup};
use crate::engine::pattern_net::file::{Weights, WeightsError};

const BATCH_SIZE: usize = 128;
const REPORTS: usize = 5;
/// One game in this many is held out for validation.
const HELD_OUT_PERIOD: u32 = 40;
/// The most validation positions that a report uses.
const MAX_HELD_OUT: usize = 20_000;
/// The learning rate rises over this share of a run, and then decays to zero.
const WARM_UP_SHARE: f32 = 0.02;
/// From this share of a run on, training is quantisation-aware: gradients are taken at the rounded weights.
const QUANTISED_FROM_SHARE: f32 = 0.7;
const WEIGHT_DECAY: f32 = 0.02;
/// The largest weight that the file can hold.
const MAX_WEIGHT: f32 = 127.0 * WEIGHT_UNIT;
/// Adam's 1 − β₁.
const ONE_MINUS_BETA1: f32 = 0.1;
/// Adam's 1 − β₂.
const ONE_MINUS_BETA2: f32 = 0.002;
/// Adam's epsilon.
const EPSILON: f32 = 1e-3;
/// A tiny term that keeps Adam's moments from decaying into subnormal floats, which are slow.
const SUBNORMAL_GUARD: f32 = 1e-20;

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to write the network
    out: PathBuf,
    /// The files that `hjorne selfplay` wrote
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// How many positions to learn from. Each may be drawn several times
    #[arg(long, default_value_t = 1_000_000, value_parser = clap::value_parser!(u32).range(1..))]
    positions: u32,
    /// The size of the largest steps, above 0 and at most 1
    #[arg(long, default_value_t = 0.01, value_parser = parse_rate)]
    rate: f32,
    /// A network to go on from, rather than a random one. It keeps its shape
    #[arg(long, value_name = "FILE", conflicts_with_all = ["window", "layers", "layer_window"])]
    from: Option<PathBuf>,
    /// How many cells the first layer reads around each. On triangles, 19 make a regular shape
    #[arg(long, value_name = "CELLS", default_value_t = 21, value_parser = clap::value_parser!(u8).range(1..=25))]
    window: u8,
    /// How many layers follow the first
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(0..=12))]
    layers: u8,
    /// How many cells each of those reads. With 9, the network is convolutional
    #[arg(long, value_name = "CELLS", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=25))]
    layer_window: u8,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn parse_rate(text: &str) -> Result<f32, &'static str> {
    let rate = text.parse().ok().filter(|&rate| rate > 0.0 && rate <= 1.0);
    rate.ok_or("a rate is a number above 0 and at most 1, such as 0.01")
}

/// Random initial weights.
pub(super) fn initial_weights(architecture: Architecture, random: &mut Rng) -> Vec<f32> {
    let spread = |group: WeightGroup| match group {
        WeightGroup::Patterns | WeightGroup::LocalFeatures => 0.6 / f32::from(architecture.taps).sqrt(),
        WeightGroup::PolicyOutput => 0.5,
        WeightGroup::GlobalBias => 0.01,
        WeightGroup::ValueHidden | WeightGroup::ValueInner => {
            (3.0 / architecture.rows_and_width(group).0 as f32).sqrt()
        }
        WeightGroup::Layers => (0.5 / architecture.layer_rows() as f32).sqrt(),
        _ => 0.05,
    };
    let spreads =
        WeightGroup::ALL.into_iter().flat_map(|group| architecture.range(group).map(move |_| spread(group)));
    spreads.map(|spread| (2.0 * random.f32() - 1.0) * spread).collect()
}

/// A group's learning rate multiplier. A group with many inputs that are seldom zero takes smaller steps, since their
/// effects add up.
fn rate_multiplier(group: WeightGroup) -> f32 {
    match group {
        WeightGroup::GlobalBias => 0.1,
        WeightGroup::PolicyContext | WeightGroup::ValueHidden => 0.3,
        WeightGroup::Patterns | WeightGroup::LocalFeatures | WeightGroup::Pieces => 2.0,
        _ => 0.5,
    }
}

/// The optimiser's state: the unrounded weights, and Adam's first and second moments.
struct Adam {
    weights: Vec<f32>,
    means: Vec<f32>,
    squares: Vec<f32>,
    rate_multipliers: Vec<f32>,
}

impl Adam {
    fn step(&mut self, gradients: &[f32], rate: f32, step_index: usize) {
        let bias_correction = 1.0 / (1.0 - (1.0 - ONE_MINUS_BETA2).powi(step_index as i32 + 1));
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, (mean, square)), (&gradient, rate_multiplier)) in
            self.weights.iter_mut().zip(moments).zip(gradients.iter().zip(&self.rate_multipliers))
        {
            *mean += ONE_MINUS_BETA1 * (gradient + SUBNORMAL_GUARD - *mean);
            *square += ONE_MINUS_BETA2 * (gradient * gradient + SUBNORMAL_GUARD - *square);
            let step = *mean / ((*square * bias_correction).sqrt() + EPSILON) + WEIGHT_DECAY * *weight;
            *weight = (*weight - rate * rate_multiplier * step).clamp(-MAX_WEIGHT, MAX_WEIGHT);
        }
    }
}

/// Formats the losses on the validation positions.
fn report(trainer: &mut Trainer, dataset: &mut Dataset, held_out: &[SampleId]) -> String {
    trainer.losses = Losses::default();
    for &id in held_out {
        trainer.learn(dataset.build_sample(id), 0);
    }
    trainer.begin_batch();
    let Losses { positions, squared_error, policy, ownership, active_cells } = trainer.losses;
    format!(
        "forecasts are out by {:.3} points, and the surprise is {:.3} for moves and {:.4} for owners",
        (squared_error / positions).sqrt() * POINTS_PER_UNIT,
        policy / positions,
        ownership / active_cells
    )
}

pub fn run(arguments: Arguments, out: &mut impl Write) -> io::Result<()> {
    files::check_kind(&arguments.out, "a network", |bytes| {
        Weights::from_bytes(bytes) != Err(WeightsError::NotANetwork)
    })?;
    files::check_replaceable(&arguments.out)?;
    let mut random = Rng::with_seed(arguments.seed);
    let from = arguments.from.as_deref().map(super::read_weights).transpose()?;
    let mut dataset = Dataset::default();
    for path in &arguments.games {
        let skipped = dataset.read(path)?;
        if skipped > 0 {
            command::progress(out, format_args!("{}: {skipped} of its lines are no games", path.display()));
        }
    }
    let (mut held_out, mut sample_ids): (Vec<SampleId>, Vec<SampleId>) =
        dataset.sample_ids().partition(|(game, _)| game % HELD_OUT_PERIOD == 0);
    random.shuffle(&mut held_out);
    held_out.truncate(MAX_HELD_OUT);
    if sample_ids.is_empty() {
        return Err(io::Error::other("at least two games are needed"));
    }
    command::progress(out, format_args!("{} positions to learn from", sample_ids.len()));
    let colours = dataset.setups().map(|setup| setup.variant.kit.colours as u8).max().unwrap_or(4);
    let Arguments { window, layers, layer_window, .. } = arguments;
    let architecture = from
        .as_ref()
        .map_or(Architecture { colours, taps: window, layers, layer_taps: layer_window }, |weights| {
            weights.architecture
        });
    if architecture.colours < colours {
        return Err(io::Error::other(format!("the network is for at most {} colours", architecture.colours)));
    }
    let weights = match from {
        Some(from) => from.values.into_iter().map(|value| f32::from(value) * WEIGHT_UNIT).collect(),
        None => initial_weights(architecture, &mut random),
    };

    let mut trainer = Trainer::new(Tensor { architecture, numbers: weights.clone() });
    let mut adam = Adam {
        rate_multipliers: WeightGroup::ALL
            .into_iter()
            .flat_map(|group| vec![rate_multiplier(group); architecture.range(group).len()])
            .collect(),
        means: vec![0.0; weights.len()],
        squares: vec![0.0; weights.len()],
        weights,
    };
    let batches = (arguments.positions as usize).div_ceil(BATCH_SIZE);
    for batch in 0..batches {
        for drawn in (batch * BATCH_SIZE..).take(BATCH_SIZE) {
            let index = drawn % sample_ids.len();
            if index == 0 {
                random.shuffle(&mut sample_ids);
            }
            trainer.learn(dataset.build_sample(sample_ids[index]), random.u32(..Trainer::SYMMETRIES));
        }
        let progress = (batch + 1) as f32 / batches as f32;
        adam.step(
            &trainer.gradients.numbers,
            arguments.rate * (progress / WARM_UP_SHARE).min(1.0) * (1.0 - progress),
            batch,
        );
        trainer.weights.numbers.copy_from_slice(&adam.weights);
        if progress >= QUANTISED_FROM_SHARE {
            for weight in &mut trainer.weights.numbers {
                *weight = (*weight / WEIGHT_UNIT).round_ties_even() * WEIGHT_UNIT;
            }
        }
        trainer.begin_batch();
        if (batches - 1 - batch).is_multiple_of(batches.div_ceil(REPORTS)) {
            let losses = report(&mut trainer, &mut dataset, &held_out);
            command::progress(out, format_args!("{} positions: {losses}", (batch + 1) * BATCH_SIZE));
        }
    }
    let values = trainer.weights.numbers.iter().map(|weight| (weight / WEIGHT_UNIT) as i8).collect();
    files::replace(&arguments.out, &Weights { architecture, values }.to_bytes())
}
