//! The simulator for the 3D edition. Its boards are small, so it uses the rules' own position.

mod encoding;

use super::simulator::{Scores, Simulator, mix_hash};
use crate::rules::{CellSet, Colour, Placement, Position, Scoring, Tables};

/// The evaluation's typical error, in points.
const UNCERTAINTY: f32 = 6.0;

/// The simulator for a 3D board.
pub(super) struct SolidSimulator {
    tables: &'static Tables,
}

impl SolidSimulator {
    pub fn new(tables: &'static Tables) -> Self {
        Self { tables }
    }

    /// Builds scores from a value for each colour in play.
    fn each(&self, value: impl Fn(Colour) -> f32) -> Scores {
        Colour::ALL.map(|colour| if colour.index() < self.tables.kit.colours { value(colour) } else { 0.0 })
    }

    /// The free, supported cells that touch the colour: the places where it can build next.
    fn footholds(position: &Position, colour: Colour) -> CellSet {
        let is_in = !position.is_out(colour) && position.pieces_left(colour).next().is_some();
        if is_in { position.open_cells(colour) & position.anchors(colour) } else { CellSet::EMPTY }
    }
}

impl Simulator for SolidSimulator {
    type State = Position;

    fn to_move(&self, position: &Position) -> Option<Colour> {
        position.to_move()
    }

    fn placed(&self, position: &Position, colour: Colour) -> usize {
        self.tables.pieces().count() - position.pieces_left(colour).count()
    }

    fn play(&mut self, position: &mut Position, placement: Placement) {
        if let Some(colour) = position.to_move() {
            position.place(colour, placement);
        }
    }

    fn moves(&mut self, position: &Position, colour: Colour, moves: &mut Vec<Placement>) {
        moves.extend(position.legal_placements(colour).into_iter().rev());
    }

    fn scores(&self, position: &Position) -> Scores {
        self.each(|colour| position.score(colour).total(Scoring::Standard) as f32)
    }

    fn bounds(&self, _: &Position) -> [Scores; 2] {
        [
            self.each(|_| -(self.tables.pieces().count() as f32)),
            self.each(|_| self.tables.board.ground.len() as f32),
        ]
    }

    fn uncertainty(&self, _: &Position) -> f32 {
        UNCERTAINTY
    }

    fn position_hash(&self, position: &Position) -> u64 {
        let turn = position.to_move().map_or(0, |colour| colour.number().into());
        position.colours().fold(turn, |key, colour| {
            let hand = position
                .pieces_left(colour)
                .fold(u64::from(position.is_out(colour)), |bits, piece| bits | 2 << piece.0);
            position.covered(colour).words().into_iter().fold(mix_hash(key, hand), mix_hash)
        })
    }
}
