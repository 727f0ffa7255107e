//! An axis-aligned rectangle.

use super::{Edge, Vec2};

/// An axis-aligned rectangle, given by its top left corner and its size.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    /// The largest difference between two lengths that is put down to rounding.
    pub const ROUNDING_ERROR: f32 = 0.01;

    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    /// The bounding box of these points.
    pub fn bounding(points: impl Iterator<Item = Vec2>) -> Self {
        let mut low = Vec2::new(f32::MAX, f32::MAX);
        let mut high = Vec2::new(f32::MIN, f32::MIN);
        for point in points {
            low = Vec2::new(low.x.min(point.x), low.y.min(point.y));
            high = Vec2::new(high.x.max(point.x), high.y.max(point.y));
        }
        Self::new(low.x, low.y, high.x - low.x, high.y - low.y)
    }

    /// The top left corner.
    pub fn top_left(self) -> Vec2 {
        Vec2::new(self.x, self.y)
    }

    pub fn size(self) -> Vec2 {
        Vec2::new(self.width, self.height)
    }

    pub fn centre(self) -> Vec2 {
        self.top_left() + self.size() * 0.5
    }

    pub fn centred(centre: Vec2, size: Vec2) -> Self {
        Self::new(centre.x - size.x / 2.0, centre.y - size.y / 2.0, size.x, size.y)
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    /// This rectangle with every side moved outwards by `by`. A negative amount shrinks it.
    pub fn grown(self, by: f32) -> Self {
        Self::new(self.x - by, self.y - by, self.width + 2.0 * by, self.height + 2.0 * by)
    }

    pub fn contains(self, point: Vec2) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// Whether two rectangles overlap by more than a rounding error.
    pub fn overlaps(self, other: Self) -> bool {
        let inner = self.grown(-Self::ROUNDING_ERROR);
        inner.x < other.right()
            && other.x < inner.right()
            && inner.y < other.bottom()
            && other.y < inner.bottom()
    }

    /// The distance from a point inside the rectangle to one of its sides.
    pub fn distance_from(self, edge: Edge, point: Vec2) -> f32 {
        match edge {
            Edge::Bottom => self.bottom() - point.y,
            Edge::Left => point.x - self.x,
            Edge::Top => point.y - self.y,
            Edge::Right => self.right() - point.x,
        }
    }
}
