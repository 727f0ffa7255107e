//! The grids that boards are cut from. Everything that tells squares from triangles and cubes is here.
//!
//! Each property is a `match` with no catch-all arm, so that a new lattice must supply them all.

/// A column and a row, from 0 at the bottom left. Points sort by level, then row, then column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Point {
    /// The level: 0 on a flat board, and from 1 in 3D.
    pub z: i16,
    pub y: i16,
    pub x: i16,
}

impl Point {
    pub const fn new(x: i16, y: i16) -> Self {
        Self { z: 0, y, x }
    }

    pub fn moved(self, dx: i16, dy: i16) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }

    pub fn at_level(self, z: i16) -> Self {
        Self { z, ..self }
    }

    /// The same column and row, at no level.
    pub fn column(self) -> Self {
        self.at_level(0)
    }
}

/// Where grid lines meet, in the same columns and rows as the cells.
pub(crate) type Vertex = Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lattice {
    Squares,
    /// A triangle spans two columns. It points down when `x + y + parity` is odd.
    Triangles {
        parity: i16,
    },
    /// Seen from above, these are squares.
    Cubes,
}

impl Lattice {
    /// How many turns of a piece make a full circle.
    pub fn turns(self) -> u8 {
        match self {
            Self::Squares | Self::Cubes => 4,
            Self::Triangles { .. } => 6,
        }
    }

    /// How many columns one cell spans.
    pub fn columns_per_cell(self) -> u8 {
        match self {
            Self::Squares | Self::Cubes => 1,
            Self::Triangles { .. } => 2,
        }
    }

    /// The distance from a cell's centre to its sides, when a row is 1 high.
    pub fn inradius(self) -> f32 {
        match self {
            Self::Squares | Self::Cubes => 0.5,
            Self::Triangles { .. } => 1.0 / 3.0,
        }
    }

    /// How large a target a cell is for a finger, when a square is 1.
    pub fn target_size(self) -> f32 {
        match self {
            Self::Squares | Self::Cubes => 1.0,
            Self::Triangles { .. } => 0.8,
        }
    }

    /// Whether a piece can touch another with a tip against the middle of a long side, which counts as a corner.
    pub fn has_tips_against_sides(self) -> bool {
        match self {
            Self::Squares | Self::Cubes => false,
            Self::Triangles { .. } => true,
        }
    }

    /// The lattice as it is seen from above, with the cell at the origin upright.
    pub fn upright(self) -> Self {
        match self {
            Self::Squares | Self::Cubes => Self::Squares,
            Self::Triangles { .. } => Self::Triangles { parity: 0 },
        }
    }

    /// The width of a column, when a row is 1 high.
    pub fn column_width(self) -> f32 {
        match self {
            Self::Squares | Self::Cubes => 1.0,
            Self::Triangles { .. } => 1.0 / 3f32.sqrt(),
        }
    }

    pub fn points_down(self, point: Point) -> bool {
        match self {
            Self::Squares | Self::Cubes => false,
            Self::Triangles { parity } => (point.x + point.y + parity) & 1 == 1,
        }
    }

    /// Whether sliding a piece from one point to the other keeps its shape.
    pub fn alike(self, one: Point, other: Point) -> bool {
        self.points_down(one) == self.points_down(other)
    }

    /// A cell's vertices, anticlockwise.
    pub fn vertices(self, point: Point) -> impl Iterator<Item = Vertex> + Clone {
        let steps: &[(i16, i16)] = match self {
            Self::Squares | Self::Cubes => &[(0, 0), (1, 0), (1, 1), (0, 1)],
            Self::Triangles { .. } if self.points_down(point) => &[(1, 0), (2, 1), (0, 1)],
            Self::Triangles { .. } => &[(0, 0), (2, 0), (1, 1)],
        };
        steps.iter().map(move |&(dx, dy)| point.column().moved(dx, dy))
    }

    /// Two shared vertices are a side, and one is a corner.
    pub fn shared_vertices(self, one: Point, other: Point) -> impl Iterator<Item = Vertex> {
        self.vertices(one).filter(move |&vertex| self.vertices(other).any(|theirs| theirs == vertex))
    }

    /// The cell after one clockwise turn of the whole grid.
    pub fn turned(self, point: Point) -> Point {
        self.mapped(point, |Vertex { x, y, .. }| match self {
            Self::Squares | Self::Cubes => Vertex::new(y, -x),
            Self::Triangles { parity } => {
                Vertex::new((x - parity + 3 * y) / 2 + parity, (y - x + parity) / 2)
            }
        })
    }

    /// The cell after the grid's left and right change places. A solid cannot be mirrored, so it is tipped forward.
    pub fn flipped(self, point: Point) -> Point {
        match self {
            Self::Cubes => Point { z: point.y, y: -point.z, ..point },
            _ => self.mirrored(point),
        }
    }

    /// The cell's mirror image from left to right, at the same level.
    pub fn mirrored(self, point: Point) -> Point {
        self.mapped(point, |Vertex { x, y, .. }| Vertex::new(-x, y))
    }

    fn mapped(self, point: Point, map: impl Fn(Vertex) -> Vertex) -> Point {
        let far = Point::new(i16::MAX, i16::MAX);
        self.vertices(point)
            .map(map)
            .fold(far, |low, at| Point::new(low.x.min(at.x), low.y.min(at.y)))
            .at_level(point.z)
    }

    /// The same shape, sorted and slid to the origin, so that equal shapes compare equal.
    pub fn normalised(self, points: impl Iterator<Item = Point>) -> Vec<Point> {
        let mut points: Vec<Point> = points.collect();
        points.sort_unstable();
        let Some(&first) = points.first() else { return points };
        let column = i16::from(!self.alike(first, Point::new(0, 0)));
        points
            .iter()
            .map(|point| point.moved(column - first.x, -first.y).at_level(point.z - first.z))
            .collect()
    }
}
