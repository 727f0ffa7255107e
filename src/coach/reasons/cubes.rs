//! The predicates of 3D, where the cubes that show from above are the score.

use super::Evidence;
use super::comparison::{Comparison, largest};
use super::prospects::Prospects;
use crate::rules::{CellSet, Colour};

/// The smallest difference in cubes on top that is worth mentioning.
const MIN_CUBES: usize = 2;
/// The smallest difference in the cells that a colour can build in that is worth mentioning.
const MIN_ROOM: usize = 4;

fn cubes_on_top(prospects: &Prospects, colour: Colour) -> usize {
    prospects.position.seen_from_above(colour).len()
}

impl Comparison<'_> {
    /// The mover's cubes on top that no opponent can cover with their next move.
    fn safe_cubes(&self, prospects: &Prospects) -> CellSet {
        let threatened =
            self.opposed.iter().fold(CellSet::EMPTY, |all, &other| all | prospects.within(other, 1));
        prospects.position.seen_from_above(self.colour)
            - threatened.stepped_back(self.game.tables().board.level_size())
    }

    fn safe_cubes_gained(&self) -> i32 {
        self.safe_cubes(&self.after_better).len() as i32 - self.safe_cubes(&self.after_played).len() as i32
    }

    pub fn reply_covers(&self) -> Option<Evidence> {
        if self.safe_cubes_gained() < 0 {
            return None;
        }
        self.prevented_replies().find_map(|outcome| {
            let on_top = |prospects: &Prospects| prospects.position.seen_from_above(self.colour);
            let covered = on_top(&self.after_played) - on_top(&outcome.after_played);
            (!covered.is_empty()).then(|| Evidence::new(self.colour, covered).after(outcome.reply))
        })
    }

    pub fn few_safe_cubes(&self) -> Option<Evidence> {
        let gained = self.safe_cubes(&self.after_better) - self.safe_cubes(&self.after_played);
        let is_safer =
            self.safe_cubes_gained() > 0 && self.safe_cubes_gained() + self.advantage(cubes_on_top) > 0;
        is_safer.then(|| Evidence::new(self.colour, gained))
    }

    pub fn covers_little(&self) -> Option<Evidence> {
        let on_top = |prospects: &Prospects, colour| prospects.position.seen_from_above(colour);
        let total =
            |prospects| self.opposed.iter().map(|&colour| cubes_on_top(prospects, colour)).sum::<usize>();
        if self.advantage(cubes_on_top) < MIN_CUBES as i32
            || self.safe_cubes_gained() < 0
            || total(&self.after_better) >= total(&self.after_played)
        {
            return None;
        }
        largest(&self.opposed, 1, |colour| {
            on_top(&self.after_played, colour) - on_top(&self.after_better, colour)
        })
    }

    pub fn leaves_room(&self) -> Option<Evidence> {
        let room = |prospects: &Prospects, colour| prospects.within(colour, 1);
        if self.advantage(|prospects, colour| room(prospects, colour).len()) < MIN_ROOM as i32 {
            return None;
        }
        let has_less = |&colour: &Colour| {
            room(&self.after_better, colour).len() < room(&self.after_played, colour).len()
        };
        let crowded = Vec::from_iter(self.opposed.iter().copied().filter(has_less));
        largest(&crowded, MIN_ROOM, |colour| {
            room(&self.after_played, colour) - room(&self.after_better, colour)
        })
    }
}
