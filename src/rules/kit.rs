//! What is in each box: a board, the hands and the start cells.

use std::sync::OnceLock;

use super::board::BoardShape;
use super::shapes::Shape;
use super::{BuildingPlan, Edition, Tables, shapes};

#[derive(Debug)]
pub(crate) struct Kit {
    pub edition: Edition,
    pub board_shape: BoardShape,
    pub colours: usize,
    pub shapes: &'static [Shape],
    /// How many of each shape a hand holds.
    pub copies: u8,
    /// With `free_start` off, each colour has the cell at its own place in this list.
    pub starts: &'static [&'static str],
    pub bonus: bool,
    tables: OnceLock<Tables>,
}

impl Kit {
    const fn new(
        edition: Edition,
        board_shape: BoardShape,
        colours: usize,
        shapes: &'static [Shape],
        starts: &'static [&str],
    ) -> Self {
        Self {
            edition,
            board_shape,
            colours,
            shapes,
            copies: 1,
            starts,
            bonus: true,
            tables: OnceLock::new(),
        }
    }

    const fn junior(colours: usize, copies: u8, starts: &'static [&str]) -> Self {
        let mut kit = Self::new(Edition::Junior, SMALL, colours, shapes::JUNIOR, starts);
        kit.copies = copies;
        kit.bonus = false;
        kit
    }

    const fn solid(plan: BuildingPlan, players: usize) -> Self {
        let mut kit =
            Self::new(Edition::Solid, BoardShape::Solid { plan, players }, players, shapes::SOLIDS, &[]);
        kit.bonus = false;
        kit
    }

    /// A small square board for two colours, with one start cell.
    const fn small_square(side: i16, start: &'static [&str]) -> Self {
        Self::new(Edition::Original, BoardShape::Square { side }, 2, shapes::SQUARES, start)
    }

    const fn small_hexagon(side: i16) -> Self {
        Self::new(Edition::Trigon, BoardShape::Hexagon { side }, 2, shapes::TRIANGLES, &[])
    }

    const fn small_cuboid(side: i16, height: i16) -> Self {
        let mut kit = Self::new(Edition::Solid, BoardShape::Cuboid { side, height }, 2, shapes::SOLIDS, &[]);
        kit.bonus = false;
        kit
    }

    const fn for_two_to_four(plan: BuildingPlan) -> [Self; 3] {
        [Self::solid(plan, 2), Self::solid(plan, 3), Self::solid(plan, 4)]
    }

    /// Built on first use, so that nobody waits for an edition that they do not play.
    pub fn tables(&'static self) -> &'static Tables {
        self.tables.get_or_init(|| Tables::new(self))
    }

    /// Whether each colour can be given a start cell of its own.
    pub fn has_own_starts(&self) -> bool {
        self.starts.len() == self.colours
    }
}

const SMALL: BoardShape = BoardShape::Square { side: 14 };

pub(super) static ORIGINAL: Kit = Kit::new(
    Edition::Original,
    BoardShape::Square { side: 20 },
    4,
    shapes::SQUARES,
    &["a20", "t20", "t1", "a1"],
);
pub(super) static DUO: Kit = Kit::new(Edition::Duo, SMALL, 2, shapes::SQUARES, &["e10", "j5"]);
pub(super) static JUNIOR_DOUBLES: Kit = Kit::junior(2, 2, &["e10", "j5"]);
pub(super) static JUNIOR_SHORT: Kit = Kit::junior(2, 1, &["e10", "j5"]);
pub(super) static JUNIOR_FOUR: Kit = Kit::junior(4, 1, &["e10", "j10", "j5", "e5"]);
pub(super) static TO_GO: Kit = Kit::new(Edition::ToGo, SMALL, 4, shapes::TO_GO, &["a14", "n14", "n1", "a1"]);
pub(super) static TRIGON: Kit = Kit::new(
    Edition::Trigon,
    BoardShape::Hexagon { side: 9 },
    4,
    shapes::TRIANGLES,
    &["r15", "r4", "j12", "j7", "z12", "z7"],
);
pub(super) static TRIGON_THREE: Kit = Kit::new(
    Edition::Trigon,
    BoardShape::Hexagon { side: 8 },
    3,
    shapes::TRIANGLES,
    &["p14", "p3", "h11", "h6", "x11", "x6"],
);
pub(super) static TOWER: [Kit; 3] = Kit::for_two_to_four(BuildingPlan::Tower);
pub(super) static CORNER: [Kit; 3] = Kit::for_two_to_four(BuildingPlan::Corner);
pub(super) static STEPS: [Kit; 3] = Kit::for_two_to_four(BuildingPlan::Steps);
pub(super) static PYRAMID: [Kit; 3] = Kit::for_two_to_four(BuildingPlan::Pyramid);

/// The boards of the challenges. A square one has its start cell at the top left.
pub(super) static SMALL_BOARDS: [Kit; 10] = [
    Kit::small_square(4, &["a4"]),
    Kit::small_square(5, &["a5"]),
    Kit::small_square(6, &["a6"]),
    Kit::small_square(7, &["a7"]),
    Kit::small_square(8, &["a8"]),
    Kit::small_square(9, &["a9"]),
    Kit::small_hexagon(2),
    Kit::small_hexagon(3),
    Kit::small_cuboid(3, 2),
    Kit::small_cuboid(3, 3),
];
