//! Points: the one number that players see for a side, from the first move to the result.
//!
//! On a flat board the points are the cells placed, plus any bonus and head start. That is the score of the rules,
//! turned so that more is better, plus the cells of a full hand. Every side gets the same addition, so the points rank
//! the sides as the chosen scoring does. In 3D the points are the score itself. Only scores are stored.

use super::Record;
use crate::rules::{Colour, Scoring, Setup, Side, Space, Standing};

impl Setup {
    /// Converts a standing's score to twice its points. It needs no moves, so it serves stored results too.
    pub(crate) fn doubled_points(&self, standing: &Standing) -> i32 {
        let kit = self.variant.kit;
        let full_hand = match kit.board_shape.space() {
            Space::Flat => {
                let cells = kit.shapes.iter().map(|shape| shape.points(kit.board_shape.lattice()).len());
                cells.sum::<usize>() as i32 * i32::from(kit.copies)
            }
            Space::Stacked => 0,
        };
        self.scoring_in_force().higher_is_better(standing.doubled_score)
            + self.seating.doubled_score(&standing.side, &|_| full_hand)
    }
}

impl Record {
    /// Returns twice a side's points as they stand, since the mean of two colours can end in a half.
    pub fn doubled_points(&self, side: &Side) -> i32 {
        self.doubled_points_from(side, &|colour| self.colour_points(colour))
    }

    /// Returns twice the points that a side would have if its colours had these, with its head start.
    pub fn doubled_points_from(&self, side: &Side, colour_points: &dyn Fn(Colour) -> i32) -> i32 {
        self.game.setup().seating.doubled_score(side, colour_points) + self.participants.head_start(side)
    }

    /// Returns what one colour has earned for its side.
    fn colour_points(&self, colour: Colour) -> i32 {
        let score = self.game.position().score(colour);
        match self.game.setup().scoring_in_force() {
            Scoring::Standard => score.points(),
            Scoring::Simple => score.cells_placed,
        }
    }
}
