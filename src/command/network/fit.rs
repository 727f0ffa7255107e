//! `hjorne fit`: fits the pattern network to games of self-play.

use std::io::{self, Write};
use std::path::PathBuf;

use fastrand::Rng;

use super::backprop::{Losses, Trainer};
use super::dataset::{Dataset, SampleId};
use super::optimiser::Optimiser;
use crate::command::{files, progress};
use crate::engine::pattern_net::Weights;
use crate::engine::pattern_net::architecture::POINTS_PER_UNIT;
use crate::engine::pattern_net::architecture::{Architecture, WeightGroup, are_valid_channels};
use crate::engine::pattern_net::file::WeightsError;
use crate::rules::Lattice;

const BATCH_SIZE: usize = 128;
const REPORTS: usize = 5;
/// One game in this many is held out for validation.
const HELD_OUT_PERIOD: u32 = 40;
/// The most validation positions that a report uses.
const MAX_HELD_OUT: usize = 20_000;
/// The learning rate rises over this share of a run, and then decays to zero.
const WARM_UP_SHARE: f32 = 0.02;
/// The layers of a new network, unless `--channels` says otherwise.
const DEFAULT_CHANNELS: [usize; 2] = [128, 64];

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
    /// A network to go on from, rather than a random one
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// The width of each layer, such as 64,32. With --from, the network is widened or deepened to this
    #[arg(long, value_name = "N,…", value_delimiter = ',')]
    channels: Option<Vec<usize>>,
    /// The seed of the first weights, and of the order of the positions
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn parse_rate(text: &str) -> Result<f32, &'static str> {
    let rate = text.parse().ok().filter(|&rate| rate > 0.0 && rate <= 1.0);
    rate.ok_or("a rate is a number above 0 and at most 1, such as 0.01")
}

/// Random initial weights.
pub(super) fn random_weights(architecture: Architecture, random: &mut Rng) -> Weights {
    let mut weights = Weights::zeros(architecture.clone());
    for (group, range) in architecture.ranges() {
        let rows = architecture.shape(group).rows() as f32;
        let spread = match group {
            WeightGroup::Embeddings => 0.6 / (architecture.taps as f32).sqrt(),
            WeightGroup::PolicyOutput => 0.5,
            WeightGroup::GlobalBias => 0.01,
            WeightGroup::ValueHidden | WeightGroup::ValueInner => (3.0 / rows).sqrt(),
            WeightGroup::Mixing(_) => (0.5 / rows).sqrt(),
            _ => 0.05,
        };
        weights.values[range].fill_with(|| (2.0 * random.f32() - 1.0) * spread);
    }
    weights
}

/// How many cells make a regular window on this lattice.
fn window_cells(lattice: Lattice) -> usize {
    match lattice {
        Lattice::Squares | Lattice::Cubes => 21,
        Lattice::Triangles { .. } => 19,
    }
}

/// The weights to start from: those of the given network, widened if `channels` asks for it, or else random ones.
fn first_weights(
    from: Option<Weights>,
    channels: Option<Vec<usize>>,
    dataset: &Dataset,
    random: &mut Rng,
) -> Result<Weights, String> {
    let kits = || dataset.setups().map(|setup| setup.variant.kit);
    let colours = kits().map(|kit| kit.colours).max().unwrap_or(4);
    let Some(from) = from else {
        let taps = kits().map(|kit| window_cells(kit.board_shape.lattice())).max().unwrap_or(1);
        return Ok(random_weights(
            Architecture::new(colours, taps, channels.unwrap_or(DEFAULT_CHANNELS.into())),
            random,
        ));
    };
    let narrow = &from.architecture;
    if narrow.colours < colours {
        return Err(format!("the network is for at most {} colours", narrow.colours));
    }
    let channels = channels.unwrap_or_else(|| narrow.channels.clone());
    let mut weights = random_weights(Architecture { channels, ..narrow.clone() }, random);
    if !weights.can_adopt(narrow) {
        return Err(format!("the network has {:?} channels, and can only be made larger", narrow.channels));
    }
    weights.adopt(&from);
    Ok(weights)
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
        "the value is out by {:.3} points, and the cross-entropy is {:.3} for the policy and {:.4} for the ownership",
        (squared_error / positions).sqrt() * POINTS_PER_UNIT,
        policy / positions,
        ownership / active_cells
    )
}

/// Fits a network. Errors in printing are ignored, so that the work still finishes when the pipe is closed.
pub fn run(arguments: Arguments, out: &mut impl Write) -> io::Result<()> {
    if arguments.channels.as_deref().is_some_and(|channels| !are_valid_channels(channels)) {
        return Err(io::Error::other(
            "a layer has 32, 64, 96 or 128 channels, and no more than the one before it. There are at most 13 layers",
        ));
    }
    files::check_kind(&arguments.out, "a network", |bytes| {
        Weights::from_bytes(bytes) != Err(WeightsError::NotANetwork)
    })?;
    files::check_replaceable(&arguments.out)?;
    let mut random = Rng::with_seed(arguments.seed);
    let from = arguments.from.as_deref().map(super::read_weights).transpose()?;
    let mut dataset = Dataset::default();
    for path in &arguments.games {
        let skipped = dataset.read(path)?;
        if let Some(first) = skipped.first() {
            _ = writeln!(
                out,
                "{}: line {first} is not a whole legal game as selfplay writes it. Lines left out: {}",
                path.display(),
                skipped.len()
            );
        }
    }
    let (mut held_out, mut sample_ids): (Vec<SampleId>, Vec<SampleId>) =
        dataset.sample_ids().partition(|(game, _)| game % HELD_OUT_PERIOD == 0);
    random.shuffle(&mut held_out);
    held_out.truncate(MAX_HELD_OUT);
    if sample_ids.is_empty() {
        return Err(io::Error::other("at least two games are needed"));
    }
    _ = writeln!(out, "{} positions to learn from", sample_ids.len());
    let weights = first_weights(from, arguments.channels, &dataset, &mut random).map_err(io::Error::other)?;

    let mut optimiser = Optimiser::new(&weights.architecture);
    let mut trainer = Trainer::new(weights);
    let batches = (arguments.positions as usize).div_ceil(BATCH_SIZE);
    let bar = progress::bar((batches * BATCH_SIZE) as u64, "positions");
    for batch in 0..batches {
        bar.inc(BATCH_SIZE as u64);
        for drawn in (batch * BATCH_SIZE..).take(BATCH_SIZE) {
            let index = drawn % sample_ids.len();
            if index == 0 {
                random.shuffle(&mut sample_ids);
            }
            trainer.learn(dataset.build_sample(sample_ids[index]), random.u32(..Trainer::SYMMETRIES));
        }
        let done = (batch + 1) as f32 / batches as f32;
        let rate = arguments.rate * (done / WARM_UP_SHARE).min(1.0) * (1.0 - done);
        optimiser.step(&mut trainer.weights, &trainer.gradients, rate);
        trainer.begin_batch();
        if (batches - 1 - batch).is_multiple_of(batches.div_ceil(REPORTS)) {
            let losses = report(&mut trainer, &mut dataset, &held_out);
            _ = writeln!(out, "{} positions: {losses}", (batch + 1) * BATCH_SIZE);
        }
    }
    files::replace(&arguments.out, &trainer.weights.to_bytes())
}
