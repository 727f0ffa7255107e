//! Projects the 3D edition's cubes to their visible faces, sorted from back to front for the painter's algorithm.

use super::path::{add_command, add_polygon};
use crate::game::{Paint, Record};
use crate::geometry::{Camera, Rect, Vec2, column_centre, plane};
use crate::rules::{Game, Point};

/// The side of each square that is drawn on the floor, in cube widths. It is under 1 to leave gaps between them.
const FLOOR_SQUARE_SIZE: f32 = 0.86;
/// The side of the part of the slab that lies under each square, in cube widths. It is over 1 to leave a rim.
const SLAB_SQUARE_SIZE: f32 = 1.08;
/// The thickness of the slab, in cube widths.
const SLAB_THICKNESS: f32 = 0.09;
/// The size of the stud on a face, as a fraction of the face.
const STUD_SIZE: f32 = 0.54;

/// One unit cube of a 3D piece.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Cube {
    pub at: Point,
    /// The id of the piece that the cube belongs to. No border is drawn between cubes with the same id.
    pub piece: u8,
}

/// Lists the cubes of all placed pieces. A cube's `piece` is an index into `Game::pieces`.
pub(crate) fn of_game(game: &Game) -> Vec<Cube> {
    let turns = game.pieces().iter().zip(0..);
    turns
        .flat_map(|(turn, piece)| game.tables().points(turn.placement).map(move |at| Cube { at, piece }))
        .collect()
}

/// The paint of a cube that came from [`of_game`] for this record.
pub(crate) fn paint_of(record: &Record, cube: Cube) -> Paint {
    record.participants.paint(record.game().pieces()[usize::from(cube.piece)].colour)
}

/// Makes a cube at each point, all with the same piece id.
pub(crate) fn of_piece(points: impl IntoIterator<Item = Point>, piece: u8) -> Vec<Cube> {
    points.into_iter().map(|at| Cube { at, piece }).collect()
}

/// Which way a face points as the camera sees it. This selects the light, plain or dark shade of its paint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shade {
    Top,
    Left,
    Right,
}

/// One visible face of a cube, projected to the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Face {
    pub cube: Cube,
    pub shade: Shade,
    pub corners: [Vec2; 4],
    /// Whether each edge gets a border line, because the piece's surface ends or bends there. Edge `i` runs from
    /// corner `i` to the next.
    borders: [bool; 4],
    /// The key for depth sorting. It is larger for a cube nearer to the camera.
    nearness: f32,
}

impl Face {
    pub fn bounds(&self) -> Rect {
        Rect::bounding(self.corners.into_iter())
    }

    /// Appends the face to SVG path data as a closed polygon.
    pub fn add_outline(&self, path: &mut String) {
        add_polygon(path, &self.corners);
    }

    /// The middle of one side of the face's stud, and the corner that follows it.
    fn stud_side(&self, side: usize) -> (Vec2, Vec2) {
        let centre = (self.corners[0] + self.corners[2]) * 0.5;
        let [from, to] =
            [side, side + 1].map(|corner| centre + (self.corners[corner % 4] - centre) * STUD_SIZE);
        ((from + to) * 0.5, to)
    }

    /// Appends the rounded stud in the middle of the face to SVG path data.
    pub fn add_stud(&self, path: &mut String) {
        let (start, _) = self.stud_side(0);
        add_command(path, 'M', start);
        // Each curve has both its control points at the corner. All but the first mirror one from the curve before.
        add_command(path, 'C', self.stud_side(0).1);
        for side in 0..4 {
            add_command(path, if side == 0 { ' ' } else { 'S' }, self.stud_side(side).1);
            add_command(path, ' ', self.stud_side(side + 1).0);
        }
    }

    /// Appends a crescent in the stud's top left corner, where it catches the light.
    pub fn add_shine(&self, path: &mut String) {
        let distance_from_light = |&side: &usize| self.stud_side(side).1.dot(Vec2::new(1.0, 1.0));
        let side = plane::min_by_f32(0..4, distance_from_light).unwrap_or_default();
        let (from, corner) = self.stud_side(side);
        let (to, _) = self.stud_side(side + 1);
        for (command, point) in
            [('M', from), ('C', corner), (' ', corner), (' ', to), ('Q', corner), (' ', from)]
        {
            add_command(path, command, point);
        }
    }

    /// Appends the face's border lines to SVG path data.
    pub fn add_borders(&self, path: &mut String) {
        for edge in (0..4).filter(|&edge| self.borders[edge]) {
            add_command(path, 'M', self.corners[edge]);
            add_command(path, 'L', self.corners[(edge + 1) % 4]);
        }
    }
}

/// Builds the data of one SVG path by calling `add` for each face.
pub(crate) fn faces_path<'a>(
    faces: impl IntoIterator<Item = &'a Face>,
    add: fn(&Face, &mut String),
) -> String {
    let mut path = String::new();
    for face in faces {
        add(face, &mut path);
    }
    path
}

/// An integer vector in the grid of cubes: x, y and z.
type Offset = [i16; 3];

/// One of a cube's sides, described by three unit vectors.
#[derive(Clone, Copy)]
struct CubeSide {
    /// The outward normal.
    normal: Offset,
    /// The side's horizontal axis.
    along: Offset,
    /// The side's other axis, which is vertical except on the top.
    up: Offset,
}

/// The four walls and the top of a cube. The bottom is left out, since no camera sees it.
const CUBE_SIDES: [CubeSide; 5] = [
    CubeSide { normal: [1, 0, 0], along: [0, 1, 0], up: [0, 0, 1] },
    CubeSide { normal: [-1, 0, 0], along: [0, -1, 0], up: [0, 0, 1] },
    CubeSide { normal: [0, 1, 0], along: [-1, 0, 0], up: [0, 0, 1] },
    CubeSide { normal: [0, -1, 0], along: [1, 0, 0], up: [0, 0, 1] },
    CubeSide { normal: [0, 0, 1], along: [1, 0, 0], up: [0, 1, 0] },
];

impl CubeSide {
    /// The shade that this side gets from the camera's angle, or `None` if the side is not visible.
    fn shade(self, camera: Camera) -> Option<Shade> {
        let [x, y, z] = self.normal;
        if z == 1 {
            return Some(Shade::Top);
        }
        let outwards = Vec2::new(x.into(), (-y).into());
        if !camera.sees_wall(outwards) {
            return None;
        }
        Some(if camera.turned(outwards).x < 0.0 { Shade::Left } else { Shade::Right })
    }

    /// The side's corners relative to the cube's centre, each as a horizontal offset and a height.
    fn corners(self) -> [(Vec2, f32); 4] {
        [(-1, -1), (1, -1), (1, 1), (-1, 1)].map(|(along, up)| {
            let half = |axis: usize| {
                f32::from(self.normal[axis] + along * self.along[axis] + up * self.up[axis]) / 2.0
            };
            (Vec2::new(half(0), -half(1)), half(2))
        })
    }
}

/// A dense 3D array that holds the piece id at each point of the cubes' bounding box. The box is padded by one empty
/// layer on every side, so looking up a neighbour needs no bounds check.
struct PieceGrid {
    /// The box's smallest x, y and z.
    low: Offset,
    size: Offset,
    pieces: Vec<Option<u8>>,
}

impl PieceGrid {
    fn new(cubes: &[Cube]) -> Self {
        let range = |axis: fn(&Cube) -> i16| {
            let low = cubes.iter().map(axis).min().unwrap_or_default() - 1;
            let high = cubes.iter().map(axis).max().unwrap_or_default() + 1;
            (low, high - low + 1)
        };
        let ranges = [range(|cube| cube.at.x), range(|cube| cube.at.y), range(|cube| cube.at.z)];
        let size = ranges.map(|(_, size)| size);
        let pieces = vec![None; size.iter().map(|&size| size as usize).product()];
        let mut grid = Self { low: ranges.map(|(low, _)| low), size, pieces };
        for cube in cubes {
            let index = grid.index(cube.at);
            grid.pieces[index as usize] = Some(cube.piece);
        }
        grid
    }

    /// The change in array index that corresponds to moving by this offset.
    fn stride(&self, [x, y, z]: Offset) -> isize {
        (isize::from(z) * isize::from(self.size[1]) + isize::from(y)) * isize::from(self.size[0])
            + isize::from(x)
    }

    fn index(&self, at: Point) -> isize {
        self.stride([at.x - self.low[0], at.y - self.low[1], at.z - self.low[2]])
    }

    fn piece_at(&self, index: isize) -> Option<u8> {
        self.pieces[index as usize]
    }
}

/// Lists the faces that point towards the camera and are not covered by an adjacent cube, the farthest first. Sorting
/// by the cubes' centres is enough, since they are equal in size and lie on a grid.
pub(crate) fn visible_faces(cubes: &[Cube], camera: Camera) -> Vec<Face> {
    let grid = PieceGrid::new(cubes);
    let mut faces = Vec::new();
    for side in CUBE_SIDES {
        let Some(shade) = side.shade(camera) else { continue };
        let [normal, along, up] = [side.normal, side.along, side.up].map(|direction| grid.stride(direction));
        let corners = side.corners();
        for &cube in cubes {
            let index = grid.index(cube.at);
            if grid.piece_at(index + normal).is_some() {
                continue;
            }
            let centre = column_centre(cube.at);
            let middle_height = f32::from(cube.at.z) - 0.5;
            let is_border = |next: isize| {
                grid.piece_at(next) != Some(cube.piece) || grid.piece_at(next + normal).is_some()
            };
            faces.push(Face {
                cube,
                shade,
                corners: corners
                    .map(|(place, height)| camera.project(centre + place, middle_height + height)),
                borders: [index - up, index + along, index + up, index - along].map(is_border),
                nearness: camera.nearness(cube.at),
            });
        }
    }
    faces.sort_by(|one, other| one.nearness.total_cmp(&other.nearness));
    faces
}

/// The path data of the board that cubes stand on, in the order in which it is drawn.
pub(crate) struct FloorPaths {
    /// The slab's dark side, which shows along its near edges.
    pub lip: String,
    pub slab: String,
    /// One square beneath each column.
    pub squares: String,
}

/// The paths of a floor that has these columns.
pub(crate) fn floor(columns: &[Point], camera: Camera) -> FloorPaths {
    let squares = |size: f32, height: f32| {
        let mut path = String::new();
        for centre in columns.iter().copied().map(column_centre) {
            let corners = [(-0.5, 0.5), (0.5, 0.5), (0.5, -0.5), (-0.5, -0.5)];
            add_polygon(
                &mut path,
                &corners.map(|(x, y)| camera.project(centre + Vec2::new(x, y) * size, height)),
            );
        }
        path
    };
    FloorPaths {
        lip: squares(SLAB_SQUARE_SIZE, -SLAB_THICKNESS),
        slab: squares(SLAB_SQUARE_SIZE, 0.0),
        squares: squares(FLOOR_SQUARE_SIZE, 0.0),
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::drawing::batches::batch_faces;
    use crate::geometry::{Stage, stage};
    use crate::rules::tests::random_game;
    use crate::rules::{Edition, Setup};

    /// The height at which the ray through the screen point `at` enters the cube, or `None` if it misses.
    fn ray_entry_height(camera: Camera, at: Vec2, cube: Point) -> Option<f32> {
        let start = camera.unproject(at, 0.0);
        let direction = camera.unproject(at, 1.0) - start;
        let middle = column_centre(cube) - start;
        let mut low = f32::from(cube.z - 1);
        let mut high = f32::from(cube.z);
        for (middle, direction) in [(middle.x, direction.x), (middle.y, direction.y)] {
            let [one, other] = [(middle - 0.5) / direction, (middle + 0.5) / direction];
            low = low.max(one.min(other));
            high = high.min(one.max(other));
        }
        (low < high).then_some(high)
    }

    /// Whether the screen point `at` is inside the face.
    fn covers(face: &Face, at: Vec2) -> bool {
        let side = |edge: usize| {
            (face.corners[(edge + 1) % 4] - face.corners[edge]).quarter_turned(1).dot(at - face.corners[edge])
        };
        (0..4).all(|edge| side(edge) > 0.0) || (0..4).all(|edge| side(edge) < 0.0)
    }

    #[test]
    fn the_face_on_top_is_the_nearest_cubes_in_all_four_views() {
        let mut random = Rng::with_seed(1);
        let mut hits = 0;
        for (variant, seed) in Edition::Solid.variants().zip(0..) {
            let cubes = of_game(&random_game(Setup::new(variant), seed, 10 + 2 * seed as usize));
            for turns in 0..4 {
                let camera = Stage::of(variant.kit.board_shape).unwrap().side(turns);
                let faces = visible_faces(&cubes, camera);
                for _ in 0..400 {
                    let at = stage::BOUNDS.top_left()
                        + Vec2::new(random.f32(), random.f32()) * stage::BOUNDS.width;
                    let entries =
                        cubes.iter().filter_map(|cube| Some((*cube, ray_entry_height(camera, at, cube.at)?)));
                    let nearest = plane::min_by_f32(entries, |&(_, height)| -height).map(|(cube, _)| cube);
                    assert_eq!(faces.iter().rfind(|face| covers(face, at)).map(|face| face.cube), nearest);
                    hits += usize::from(nearest.is_some());
                }
            }
        }
        assert!(hits > 2000, "{hits}");
    }

    #[test]
    fn batches_paint_the_same_picture_from_every_angle_of_a_swing() {
        let mut random = Rng::with_seed(2);
        let mut face_count = 0;
        let mut batch_count = 0;
        for (variant, seed) in Edition::Solid.variants().zip(0..) {
            let cubes = of_game(&random_game(Setup::new(variant), seed, 30));
            let stage = Stage::of(variant.kit.board_shape).unwrap();
            let targets = [stage.side(1), stage.side(-2), stage.above(0, stage::BOUNDS)];
            for (target, fraction) in
                targets.into_iter().flat_map(|target| [0.0, 0.3, 0.7, 1.0].map(|fraction| (target, fraction)))
            {
                let camera = stage.side(0).lerp(target, fraction);
                let faces = visible_faces(&cubes, camera);
                let batches = batch_faces(&faces, camera);
                face_count += faces.len();
                batch_count += batches.len();
                assert_eq!(batches.concat().len(), faces.len());
                for _ in 0..100 {
                    let face = &faces[random.usize(..faces.len())];
                    let [from, along, _, up] = face.corners;
                    let mut inside = || 0.02 + 0.96 * random.f32();
                    let at = from + (along - from) * inside() + (up - from) * inside();
                    let front = batches.iter().rfind(|batch| batch.iter().any(|face| covers(face, at)));
                    let on_top = front.unwrap().iter().copied().filter(|face| covers(face, at));
                    assert_eq!(
                        on_top.collect::<Vec<_>>(),
                        [faces.iter().rfind(|face| covers(face, at)).unwrap()]
                    );
                }
            }
        }
        assert!(batch_count * 10 < face_count, "{batch_count} batches for {face_count} faces");
    }

    #[test]
    fn a_block_of_eight_shows_twelve_faces_and_no_inner_border() {
        let points = (0..8).map(|bits| Point { z: 1 + (bits >> 2), y: bits >> 1 & 1, x: bits & 1 });
        let faces = visible_faces(&of_piece(points, 0), Camera::default_side_view());
        assert_eq!(faces.len(), 12);
        assert_eq!(faces_path(&faces, Face::add_borders).matches('M').count(), 3 * 8);
    }
}
