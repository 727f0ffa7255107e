//! Features of a position that a beginner can see and count. The coach compares them between two positions.

use crate::geometry::plane;
use crate::rules::{CellSet, Colour, Game, Placement, Position};

/// A position, with the counts that matter to the player who places `colour`.
#[derive(Clone)]
pub(super) struct Features {
    position: Position,
    colour: Colour,
    /// The player's own colours, which include neither the shared colour nor a partner's.
    own: Vec<Colour>,
    /// The colours of the other sides.
    opposed: Vec<Colour>,
    /// The colours that could move before the move under study. A colour that is out has no corners to lose.
    in_play: Vec<Colour>,
}

impl Features {
    /// The features of the game's current position.
    pub fn of_position(game: &Game, colour: Colour) -> Self {
        let setup = game.setup();
        let player = game.placer(colour);
        let position = game.position().clone();
        let other_sides = setup.sides().into_iter().filter(|side| !side.players.contains(&player));
        Self {
            colour,
            own: setup.seating.colours_of(player, setup.variant.kit.colours).collect(),
            opposed: other_sides.flat_map(|side| side.colours).collect(),
            in_play: position.colours().filter(|&colour| position.can_place(colour)).collect(),
            position,
        }
    }

    /// The features of the position after the colour plays `placement`.
    pub fn after(&self, placement: Placement) -> Self {
        let mut features = self.clone();
        features.position.place(self.colour, placement);
        features
    }

    /// Whether the colour has placed a piece.
    pub fn has_begun(&self) -> bool {
        self.position.last_placed(self.colour).is_some()
    }

    pub fn cells_placed(&self) -> i32 {
        self.position.covered(self.colour).len() as i32
    }

    /// The distance, in rows, from the centre of the board to the colour's nearest cell.
    pub fn distance_from_centre(&self) -> f32 {
        let tables = self.position.tables;
        let middle = plane::board_bounds(tables.kit.board_shape).centre();
        let cells = tables.board.points(self.position.covered(self.colour));
        cells.map(|cell| plane::centre(tables.board.lattice, cell).distance(middle)).fold(f32::MAX, f32::min)
    }

    /// The usable anchors of each given colour that is still in play: its free corners, or in 3D the
    /// supported cells next to it.
    fn anchors(&self, colours: &[Colour]) -> impl Iterator<Item = CellSet> {
        let position = &self.position;
        let can_continue = move |colour: &Colour| {
            self.in_play.contains(colour)
                && position.last_placed(*colour).is_some()
                && position.pieces_left(*colour).next().is_some()
        };
        colours
            .iter()
            .copied()
            .filter(can_continue)
            .map(|colour| position.anchors(colour) & position.open_cells(colour))
    }

    pub fn own_anchors(&self) -> impl Iterator<Item = CellSet> {
        self.anchors(&self.own)
    }

    pub fn opposed_anchors(&self) -> impl Iterator<Item = CellSet> {
        self.anchors(&self.opposed)
    }

    pub fn own_cubes_seen(&self) -> impl Iterator<Item = CellSet> {
        self.own.iter().map(|&colour| self.position.seen_from_above(colour))
    }

    pub fn opposed_cubes_seen(&self) -> impl Iterator<Item = CellSet> {
        self.opposed.iter().map(|&colour| self.position.seen_from_above(colour))
    }
}

/// How much better one position is than another for the player, in each feature that the coach mentions.
pub(super) struct FeatureGain {
    /// How many more cells the colour has placed.
    pub cells: i32,
    /// How many rows nearer the centre the colour is. 0 if it was already central or had not begun.
    pub towards_centre: f32,
    /// How many more anchors the player has.
    pub opened: i32,
    /// How many fewer anchors the opponents have.
    pub closed: i32,
    /// How many more of the player's cubes are visible from above. Meaningless on a flat board.
    pub shown: i32,
    /// How many fewer of the opponents' cubes are visible from above. Meaningless on a flat board.
    pub covered: i32,
}

/// A colour within this many rows of the board's centre counts as having reached it.
const CENTRE_RADIUS: f32 = 2.5;

fn count_cells(sets: impl Iterator<Item = CellSet>) -> i32 {
    sets.map(|cells| cells.len() as i32).sum()
}

impl FeatureGain {
    pub fn between(from: &Features, to: &Features) -> Self {
        let distance = from.distance_from_centre();
        let is_on_the_way = from.has_begun() && distance > CENTRE_RADIUS;
        Self {
            cells: to.cells_placed() - from.cells_placed(),
            towards_centre: if is_on_the_way { distance - to.distance_from_centre() } else { 0.0 },
            opened: count_cells(to.own_anchors()) - count_cells(from.own_anchors()),
            closed: count_cells(from.opposed_anchors()) - count_cells(to.opposed_anchors()),
            shown: count_cells(to.own_cubes_seen()) - count_cells(from.own_cubes_seen()),
            covered: count_cells(from.opposed_cubes_seen()) - count_cells(to.opposed_cubes_seen()),
        }
    }
}
