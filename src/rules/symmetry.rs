//! The symmetries of a board, and hash keys by which a position is recognised when it is rotated, mirrored or reached
//! in another order.

use super::colour::MAX_COLOURS;
use super::{Board, Cell, CellSet, Colour, Game, Move, Placement, Point, Position, Setup, Tables, Turn};

/// A rotation or reflection that maps a board onto itself.
#[derive(Debug)]
pub(crate) struct Symmetry {
    /// The cell that each cell goes to, by index.
    images: Vec<Cell>,
    /// The cell that each cell comes from, by index.
    preimages: Vec<Cell>,
}

impl Symmetry {
    /// All symmetries of a board, beginning with the identity.
    pub(super) fn all_of(board: &Board) -> Vec<Self> {
        let lattice = board.lattice;
        let upright: Vec<Point> = board.points(board.cells).collect();
        let mirrored = upright.iter().map(|&point| lattice.mirrored(point)).collect();
        let mut symmetries = Vec::new();
        for mut points in [upright, mirrored] {
            for _ in 0..lattice.turns() {
                symmetries.extend(Self::from_images(board, &points));
                for point in &mut points {
                    *point = lattice.turned(*point);
                }
            }
        }
        symmetries
    }

    /// Builds the symmetry that takes the board's cells to these points, once they are slid back onto the board.
    /// Returns `None` if they do not have the board's shape.
    fn from_images(board: &Board, points: &[Point]) -> Option<Self> {
        let from = *points.iter().min()?;
        let to = board.points(board.cells).next().filter(|&to| board.lattice.alike(from, to))?;
        let mut images = vec![Cell(0); CellSet::CAPACITY];
        let mut preimages = images.clone();
        for (cell, point) in board.cells.iter().zip(points) {
            let image = board.cell(point.moved(to.x - from.x, to.y - from.y))?;
            images[cell.index()] = image;
            preimages[image.index()] = cell;
        }
        Some(Self { images, preimages })
    }

    /// The placement that this symmetry takes to the given one.
    fn preimage(&self, tables: &Tables, placement: Placement) -> Option<Placement> {
        let points = tables.cells(placement).map(|cell| tables.board.point(self.preimages[cell.index()]));
        tables.placement(&Move::from_points(points.collect()))
    }
}

/// A hash of a position: its pieces, who is next, and the start cells that are open to each colour with no piece yet.
///
/// The order of the moves does not count, and colours are numbered from the next one where the seating allows it.
/// The start rule counts only through the open start cells, so it stops mattering once they are settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct PositionKey(u64);

/// Scrambles a number, as SplitMix64 does.
fn mix(number: u64) -> u64 {
    let number = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let number = (number ^ number >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let number = (number ^ number >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    number ^ number >> 31
}

/// Hashes some cells as a symmetry moves them, in any order, together with a tag that says what they are.
fn hash_cells(tag: usize, cells: impl Iterator<Item = Cell>, symmetry: &Symmetry) -> u64 {
    mix(cells.map(|cell| mix(symmetry.images[cell.index()].0.into())).fold(tag as u64, u64::wrapping_add))
}

impl PositionKey {
    /// The key of the position after these moves from the empty board. They are not checked.
    pub fn after(setup: &Setup, turns: &[Turn]) -> Self {
        Self::of_pieces(setup, turns, setup.colour_after(turns))
    }

    /// The key of the position with these pieces on the board, and this colour next.
    pub fn of_pieces(setup: &Setup, pieces: &[Turn], next: Colour) -> Self {
        Self::under(&setup.variant.kit.tables().symmetries()[0], setup, pieces, next)
    }

    fn under(symmetry: &Symmetry, setup: &Setup, pieces: &[Turn], next: Colour) -> Self {
        let tables = setup.variant.kit.tables();
        let colours = tables.kit.colours;
        let origin = if setup.seating.treats_colours_alike() { next.index() } else { 0 };
        let number = |colour: Colour| (colour.index() + colours - origin) % colours;
        let mut key = mix(number(next) as u64);
        for turn in pieces {
            key ^= hash_cells(number(turn.colour), tables.cells(turn.placement), symmetry);
        }
        let has_no_piece = |&colour: &Colour| pieces.iter().all(|turn| turn.colour != colour);
        for colour in next.and_followers(colours).filter(has_no_piece) {
            let occupied = pieces.iter().flat_map(|turn| tables.cells(turn.placement)).collect();
            let starts = Position::new(tables, setup.free_start, next).start_cells(colour) - occupied;
            key ^= hash_cells(MAX_COLOURS + number(colour), starts.iter(), symmetry);
        }
        Self(key)
    }
}

impl Setup {
    /// The colour whose turn comes after these moves, whether or not it can place.
    pub fn colour_after(&self, turns: &[Turn]) -> Colour {
        let follower = turns.last().and_then(|turn| turn.colour.followers(self.variant.kit.colours).next());
        follower.unwrap_or(self.first)
    }
}

/// A game's position as each symmetry of its board shows it.
pub(crate) struct PositionImages<'a> {
    game: &'a Game,
    /// The key of the position under each of [`Tables::symmetries`].
    keys: Vec<PositionKey>,
}

impl<'a> PositionImages<'a> {
    pub fn of(game: &'a Game) -> Self {
        let setup = game.setup();
        let next = setup.colour_after(game.turns());
        let key = |symmetry| PositionKey::under(symmetry, setup, game.pieces(), next);
        Self { game, keys: game.tables().symmetries().iter().map(key).collect() }
    }

    /// The keys of the position and of its rotations and reflections. The position's own is the first.
    pub fn keys(&self) -> &[PositionKey] {
        &self.keys
    }

    /// The one key that the position shares with all that are symmetric to it.
    pub fn canonical_key(&self) -> PositionKey {
        self.keys.iter().copied().fold(self.keys[0], Ord::min)
    }

    /// How many symmetries leave the position as it is, counting the identity.
    pub fn symmetry_count(&self) -> usize {
        self.keys.iter().filter(|&&key| key == self.keys[0]).count()
    }

    /// Translates a move in the image with this key to the legal moves that it stands for here. A position that is
    /// itself symmetric has several. Those on the colour's own start cell come first.
    pub fn moves_for(&self, key: PositionKey, placement: Placement) -> Vec<Placement> {
        let Some(colour) = self.game.to_move() else { return Vec::new() };
        let tables = self.game.tables();
        let matching = tables.symmetries().iter().zip(&self.keys).filter(|&(_, &own)| own == key);
        let mut moves: Vec<Placement> = matching
            .filter_map(|(symmetry, _)| symmetry.preimage(tables, placement))
            .filter(|&placement| self.game.position().check(colour, placement).is_ok())
            .collect();
        let own_start = tables.starts.get(colour.index());
        moves.sort_by_key(|&it| (tables.cells(it).all(|cell| Some(&cell) != own_start), it));
        moves.dedup();
        moves
    }

    /// The legal moves that lead to the same position as this one, up to symmetry, in the order of [`Self::moves_for`].
    pub fn equivalent_moves(&self, placement: Placement) -> Vec<Placement> {
        self.moves_for(self.keys[0], placement)
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::rules::tests::{played, random_turn, setup};
    use crate::rules::{Seating, Variant};

    fn key(setup: Setup, moves: &[&str]) -> PositionKey {
        PositionImages::of(&played(setup, moves)).canonical_key()
    }

    #[test]
    fn a_board_has_the_symmetries_of_its_shape() {
        let count = |name| setup(name).variant.kit.tables().symmetries().len();
        assert_eq!(
            ["Blokus", "Blokus Duo", "Blokus Trigon", "Blokus Trigon Three-Player"].map(count),
            [8, 8, 12, 12]
        );
        assert_eq!(["Blokus 3D Pyramid Four-Player", "Blokus 3D Steps Four-Player"].map(count), [8, 2]);
    }

    #[test]
    fn a_rotated_or_mirrored_game_is_the_same_position_with_the_same_moves() {
        for variant in Variant::all() {
            let mut random = Rng::with_seed(1);
            let mut game = Game::new(Setup::new(variant));
            for _ in 0..5 {
                game.place(random_turn(&game, &mut random).unwrap()).unwrap();
            }
            let next = random_turn(&game, &mut random).unwrap().placement;
            let original = PositionImages::of(&game);
            let tables = game.tables();
            for symmetry in tables.symmetries() {
                let starts = tables.starts.iter().map(|start| symmetry.images[start.index()]);
                if CellSet::from_iter(starts) != tables.starts.iter().copied().collect() {
                    continue;
                }
                let mut turned = game.after(0);
                for &turn in game.turns() {
                    turned
                        .place(Turn { placement: symmetry.preimage(tables, turn.placement).unwrap(), ..turn })
                        .unwrap();
                }
                let images = PositionImages::of(&turned);
                assert_eq!(images.canonical_key(), original.canonical_key(), "{}", variant.name);
                assert_eq!(
                    images.moves_for(original.keys()[0], next),
                    [symmetry.preimage(tables, next).unwrap()]
                );
            }
        }
    }

    #[test]
    fn the_order_of_the_moves_does_not_count() {
        let duo = setup("Blokus Duo");
        let one = key(duo, &["e10", "j5", "f11,f12", "k4,k3", "d9,d8,d7"]);
        assert_eq!(one, key(duo, &["e10", "j5", "d9,d8,d7", "k4,k3", "f11,f12"]));
        assert_ne!(one, key(duo, &["e10", "j5", "d9,d8", "k4,k3", "f11,f12,f13"]));
    }

    #[test]
    fn who_began_counts_only_where_the_colours_differ_in_their_roles() {
        for (name, seating, is_same) in
            [("Blokus", Seating::Teams, true), ("Blokus Three-Player", Seating::SharedColour, false)]
        {
            let usual = Setup { seating, free_start: true, ..setup(name) };
            let other = Setup { first: Colour::ALL[1], ..usual };
            assert_eq!(key(usual, &["a20", "t20"]) == key(other, &["a20", "t20"]), is_same, "{name}");
        }
    }

    #[test]
    fn the_start_rule_counts_until_the_start_cells_are_settled() {
        let [own, free] = [false, true].map(|free_start| Setup { free_start, ..setup("Blokus") });
        assert_ne!(key(own, &["a20", "t20"]), key(free, &["a20", "t20"]));
        assert_eq!(key(own, &["a20", "t20", "t1"]), key(free, &["a20", "a1", "t1"]));
        // With its own start, the next colour is either along the piece or across it.
        assert_ne!(key(own, &["a20,b20"]), key(own, &["a20,a19"]));
        assert_eq!(key(free, &["a20,b20"]), key(free, &["a20,a19"]));
    }
}
