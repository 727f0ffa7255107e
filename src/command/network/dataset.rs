//! Turns self-play games into training samples.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::ops::Range;
use std::path::Path;

use super::games::{MoveNumber, SelfPlayGame, Step, number};
use crate::command::with_path;
use crate::engine::dispatch::{SimulatorTask, run_task};
use crate::engine::pattern_net::Encodable;
use crate::engine::pattern_net::architecture::POINTS_PER_UNIT;
use crate::engine::pattern_net::encoding::{Encoding, PaddedGrid, ROLES};
use crate::engine::pausing::block_on;
use crate::engine::simulator::Scores;
use crate::rules::{Cell, CellSet, Colour, Game, Placement, Setup};

/// A legal move in a sample.
#[cfg_attr(test, derive(Clone))]
pub struct LegalMove {
    number: MoveNumber,
    pub piece: usize,
    /// The move's range in [`Sample::effects`].
    pub effects: Range<usize>,
    /// The move's target probability.
    pub share: f32,
}

/// An encoded position with its training targets. The per-colour arrays are in the encoding's order.
#[cfg_attr(test, derive(Clone))]
pub struct Sample {
    pub grid: PaddedGrid,
    pub encoding: Encoding,
    pub choices: Vec<LegalMove>,
    /// The effects that each move has on the mover's active cells, concatenated. An effect is the cell's index among
    /// those, times [`ROLES`], plus its role.
    pub effects: Vec<u16>,
    /// The value target: the points that each colour will still gain, in the network's units.
    pub gains: Scores,
    /// The ownership target: the cells that each colour ended with.
    pub owned: [CellSet; 4],
}

/// A self-play game whose moves have been checked.
struct CheckedGame {
    /// The index of the sample builder for the game's setup.
    builder: usize,
    moves: Vec<Placement>,
    steps: Vec<Step>,
    owned: [CellSet; 4],
}

/// Builds samples for the games of one setup. The trait hides the simulator's type.
trait SampleBuilder {
    /// Builds the sample for the position before the move with this index.
    fn build_sample(&mut self, replay: &CheckedGame, step: usize) -> &Sample;

    /// Decodes the moves. Returns `None` unless they form a whole legal game.
    fn check(&mut self, steps: &[Step]) -> Option<Vec<Placement>>;
}

/// A [`SampleBuilder`] for one type of simulator.
struct TypedSampleBuilder<S: Encodable> {
    simulator: S,
    start: S::State,
    /// A buffer that is reused for each sample.
    sample: Sample,
}

/// The task that makes a [`SampleBuilder`].
struct BuilderTask;

impl SimulatorTask for BuilderTask {
    type Output = Box<dyn SampleBuilder>;

    async fn run<S: Encodable>(self, simulator: S, start: S::State) -> Box<dyn SampleBuilder> {
        let sample = Sample {
            grid: simulator.grid(),
            encoding: simulator.empty_encoding(),
            choices: Vec::new(),
            effects: Vec::new(),
            gains: Scores::default(),
            owned: [CellSet::EMPTY; 4],
        };
        Box::new(TypedSampleBuilder { simulator, start, sample })
    }
}

impl<S: Encodable> SampleBuilder for TypedSampleBuilder<S> {
    fn build_sample(&mut self, replay: &CheckedGame, step: usize) -> &Sample {
        let Self { simulator, start, sample } = self;
        let mut state = start.clone();
        for &placement in &replay.moves[..step] {
            simulator.play(&mut state, placement);
        }
        let colours = simulator.colours();
        simulator.encode(&state, &mut sample.encoding, colours);
        sample.choices.clear();
        sample.effects.clear();
        let mut active_effects = vec![None; sample.grid.slots * ROLES];
        for (index, active_cell) in sample.encoding[0].active_cells.iter().enumerate() {
            for role in 0..ROLES {
                active_effects[usize::from(active_cell.slot) * ROLES + role] =
                    Some((index * ROLES + role) as u16);
            }
        }
        simulator.footprints(&state, |footprint| {
            let start = sample.effects.len();
            sample.effects.extend(footprint.effects().filter_map(|effect| active_effects[effect]));
            sample.choices.push(LegalMove {
                number: number(footprint.placement),
                piece: footprint.piece,
                effects: start..sample.effects.len(),
                share: 0.0,
            });
        });
        let step = &replay.steps[step];
        let total: f32 = step.policy.iter().map(|&(_, percent)| f32::from(percent)).sum();
        for &(number, percent) in &step.policy {
            if let Some(choice) = sample.choices.iter_mut().find(|choice| choice.number == number) {
                choice.share = f32::from(percent) / total.max(1.0);
            }
        }
        let first = simulator.to_move(&state).map_or(0, Colour::index);
        let scores = simulator.scores(&state);
        let expected_scores = step.expected_scores();
        for (turn, colour) in (first..first + colours).map(|index| index % colours).enumerate() {
            sample.gains[turn] = (expected_scores[colour] - scores[colour]) / POINTS_PER_UNIT;
            sample.owned[turn] = replay.owned[colour];
        }
        sample
    }

    fn check(&mut self, steps: &[Step]) -> Option<Vec<Placement>> {
        let mut state = self.start.clone();
        let mut legal = Vec::new();
        let mut moves = Vec::with_capacity(steps.len());
        for step in steps {
            legal.clear();
            self.simulator.moves(&state, self.simulator.to_move(&state)?, &mut legal);
            moves.push(*legal.iter().find(|&&placement| number(placement) == step.played)?);
            self.simulator.play(&mut state, *moves.last()?);
        }
        self.simulator.to_move(&state).is_none().then_some(moves)
    }
}

/// The cells that each colour has at the end. In 3D, they are the columns that it tops.
fn owned(setup: Setup, moves: &[Placement]) -> [CellSet; 4] {
    let mut position = Game::new(setup).position().clone();
    for &placement in moves {
        if let Some(colour) = position.to_move() {
            position.place(colour, placement);
        }
    }
    let level = position.tables.board.level_size();
    Colour::ALL
        .map(|colour| position.seen_from_above(colour).iter().map(|cell| Cell(cell.0 % level)).collect())
}

/// The training games. Samples are built on demand, by replaying a game.
#[derive(Default)]
pub struct Dataset {
    builders: Vec<(Setup, Box<dyn SampleBuilder>)>,
    replays: Vec<CheckedGame>,
}

/// Identifies a sample by the index of its game and of its move.
pub type SampleId = (u32, u8);

impl Dataset {
    /// Adds the games in a file, and returns the numbers of the lines that are neither blank nor valid games. An
    /// interrupted run may leave such a line.
    pub fn read(&mut self, path: &Path) -> io::Result<Vec<usize>> {
        let mut skipped = Vec::new();
        let file = BufReader::new(File::open(path).map_err(with_path(path))?);
        for (line, line_number) in file.split(b'\n').zip(1..) {
            let line = line.map_err(with_path(path))?;
            let is_added = match serde_json::from_slice(&line) {
                Ok(played) => self.add(played).is_some(),
                Err(_) => false,
            };
            if !is_added && !line.trim_ascii().is_empty() {
                skipped.push(line_number);
            }
        }
        Ok(skipped)
    }

    /// Adds a game. Returns `None` if it is not valid.
    pub fn add(&mut self, played: SelfPlayGame) -> Option<()> {
        let setup = played.setup()?;
        let builder =
            self.builders.iter().position(|(known, _)| *known == setup).unwrap_or(self.builders.len());
        if builder == self.builders.len() {
            self.builders.push((setup, block_on(run_task(&Game::new(setup), setup.first, BuilderTask))));
        }
        let moves = self.builders[builder].1.check(&played.steps)?;
        self.replays.push(CheckedGame { builder, owned: owned(setup, &moves), moves, steps: played.steps });
        Some(())
    }

    pub fn setups(&self) -> impl Iterator<Item = &Setup> {
        self.builders.iter().map(|(setup, _)| setup)
    }

    /// The ids of all samples.
    pub fn sample_ids(&self) -> impl Iterator<Item = SampleId> {
        self.replays
            .iter()
            .zip(0..)
            .flat_map(|(replay, game)| (0..replay.moves.len() as u8).map(move |step| (game, step)))
    }

    pub fn build_sample(&mut self, (game, step): SampleId) -> &Sample {
        let replay = &self.replays[game as usize];
        self.builders[replay.builder].1.build_sample(replay, step.into())
    }
}
