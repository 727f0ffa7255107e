//! Chooses the simulator and the family for a game. Each simulator is a separate type, so work that needs
//! one is passed in as a [`SimulatorTask`].

use super::family::Family;
use super::flat::FlatSimulator;
use super::pattern_net::Encodable;
use super::solid::SolidSimulator;
use crate::rules::{Colour, Game, Kit, Lattice, Space};

/// The most shapes that a kit of the `Small` family has.
const SMALL_KIT_MAX_SHAPES: usize = 12;

impl Family {
    /// The family whose network serves this kit.
    pub fn of(kit: &Kit) -> Self {
        match kit.board_shape.lattice() {
            Lattice::Cubes => Self::Building,
            Lattice::Triangles { .. } => Self::Trigon,
            Lattice::Squares if kit.shapes.len() <= SMALL_KIT_MAX_SHAPES => Self::Small,
            Lattice::Squares if kit.colours == 2 => Self::Duo,
            Lattice::Squares => Self::Original,
        }
    }
}

/// Work that is generic over the simulator. It is a trait because a closure cannot be generic.
pub(crate) trait SimulatorTask {
    type Output;

    async fn run<S: Encodable>(self, simulator: S, state: S::State) -> Self::Output;
}

/// Builds the simulator that suits the game, and runs the task from the game's position with this colour on turn.
pub(crate) async fn run_task<V: SimulatorTask>(game: &Game, colour: Colour, task: V) -> V::Output {
    async fn flat<const WORDS: usize, V: SimulatorTask>(game: &Game, colour: Colour, task: V) -> V::Output {
        let simulator = FlatSimulator::<WORDS>::new(game.setup());
        let state = simulator.state_of(game.position(), colour);
        task.run(simulator, state).await
    }
    if game.tables().space() == Space::Stacked {
        return task.run(SolidSimulator::new(game.tables()), game.position().with_turn(colour)).await;
    }
    match game.tables().board.level_size().div_ceil(64) {
        ..=4 => flat::<4, V>(game, colour, task).await,
        5..=8 => flat::<8, V>(game, colour, task).await,
        _ => flat::<10, V>(game, colour, task).await,
    }
}
