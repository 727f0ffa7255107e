//! Lays a hand's pieces out in a box, as large as they fit and the largest first. Each piece keeps its slot for
//! the whole game.

use std::ops::Range;

use crate::geometry::plane::min_by_f32;
use crate::geometry::{Rect, Vec2};
use crate::rules::{Piece, PieceSet};

/// The minimum width and height of a touch target, in CSS pixels.
pub(crate) const MIN_TOUCH_SIZE: f32 = 44.0;
/// The smallest scale of a hand, in pixels per row. Smaller pieces are hard to tell apart.
pub(crate) const MIN_HAND_SCALE: f32 = 7.5;
/// The largest scale of a hand that is split into pages, in pixels per row.
const MAX_PAGED_SCALE: f32 = 13.0;
/// The gap between the pieces of a large hand, in rows.
const SLOT_PADDING: f32 = 0.45;
/// A smaller hand keeps this gap in pixels, until that is about the size of a cell.
const USUAL_SLOT_PADDING: f32 = 10.0;
/// The width of the button that turns the page.
const PAGER_WIDTH: f32 = 48.0;
/// The gap between pieces in a miniature hand, in rows.
const MINIATURE_GAP: f32 = 0.55;
/// The factor by which a miniature hand shrinks between attempts to fit it.
const MINIATURE_STEP: f32 = 0.96;

/// The size and position of each piece in a hand.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct HandLayout {
    /// The pieces' scale, in pixels per row.
    pub scale: f32,
    /// Each piece's page number and its rectangle within the box, by piece index.
    pub slots: Vec<(usize, Rect)>,
    /// The button that turns the page, if the box is too small for the whole hand.
    pub pager: Option<Rect>,
}

impl HandLayout {
    pub fn pages(&self) -> usize {
        self.slots.iter().map(|&(page, _)| page + 1).max().unwrap_or(1)
    }

    pub fn has_slot(&self, piece: Piece) -> bool {
        self.slots[piece.index()].1 != Rect::default()
    }

    /// The piece in `among` that an arrow key moves the focus to. Left and right follow its order and wrap
    /// around; up and down go to the nearest piece in that direction.
    pub fn neighbour(&self, from: Piece, direction: Vec2, among: &[Piece]) -> Piece {
        if direction.x != 0.0 {
            let step = if direction.x > 0.0 { 1 } else { among.len() - 1 };
            return among
                .iter()
                .position(|&piece| piece == from)
                .map_or(from, |at| among[(at + step) % among.len()]);
        }
        let offset =
            |piece: &Piece| self.slots[piece.index()].1.centre() - self.slots[from.index()].1.centre();
        let ahead = among.iter().copied().filter(|piece| offset(piece).dot(direction) > 1.0);
        min_by_f32(ahead, |piece| 100.0 * offset(piece).y.abs() + offset(piece).x.abs()).unwrap_or(from)
    }
}

/// The pixel size of the slot for a piece of this size: padded, and at least a touch target.
fn slot_size(piece: Vec2, scale: f32) -> Vec2 {
    let padding = (scale * SLOT_PADDING).max(USUAL_SLOT_PADDING).min(scale - 2.5);
    Vec2::new(
        (piece.x * scale + padding).max(MIN_TOUCH_SIZE),
        (piece.y * scale + padding).max(MIN_TOUCH_SIZE),
    )
}

/// Slots wrapped into rows, like words into lines. A kit lists its smallest piece first, so the slots are in the
/// reverse order of the pieces.
struct SlotRows {
    /// The size of each slot, in pixels.
    sizes: Vec<Vec2>,
    /// The range of slot indices in each row.
    rows: Vec<Range<usize>>,
}

impl SlotRows {
    fn new(pieces: &[Vec2], scale: f32, width: f32) -> Self {
        Self::wrap(pieces.iter().rev().map(|&piece| slot_size(piece, scale)).collect(), width)
    }

    fn wrap(sizes: Vec<Vec2>, width: f32) -> Self {
        let mut rows = Vec::<Range<usize>>::new();
        let mut used = 0.0;
        for (index, size) in sizes.iter().enumerate() {
            used += size.x;
            match rows.last_mut() {
                Some(row) if used <= width => row.end += 1,
                _ => {
                    rows.push(index..index + 1);
                    used = size.x;
                }
            }
        }
        Self { sizes, rows }
    }

    /// Evens out rows that were wrapped at `width`, so that the last is not nearly empty. Only results with as many
    /// rows, and that `keep` accepts, are considered.
    fn balanced(self, width: f32, keep: impl Fn(&Self) -> bool) -> Self {
        let narrower = (1..40).map(|step| Self::wrap(self.sizes.clone(), width * (1.0 - step as f32 / 80.0)));
        let evenest = narrower.take_while(|rows| rows.rows.len() == self.rows.len()).filter(keep).last();
        evenest.unwrap_or(self)
    }

    fn row_height(&self, row: &Range<usize>) -> f32 {
        self.sizes[row.clone()].iter().map(|size| size.y).fold(0.0, f32::max)
    }

    fn height(&self, rows: &[Range<usize>]) -> f32 {
        rows.iter().map(|row| self.row_height(row)).sum()
    }

    /// Whether all the rows fit in a box of size `room`.
    fn fit_in(&self, room: Vec2) -> bool {
        self.height(&self.rows) <= room.y && self.sizes.iter().all(|size| size.x <= room.x)
    }

    fn on_one_page(&self, scale: f32, room: Vec2) -> HandLayout {
        let slots = self.spread(&self.rows, room).into_iter().rev().map(|slot| (0, slot)).collect();
        HandLayout { scale, slots, pager: None }
    }

    /// The rectangles of the slots in these rows, stretched evenly to fill `room`.
    fn spread(&self, rows: &[Range<usize>], room: Vec2) -> Vec<Rect> {
        let spare_height = (room.y - self.height(rows)) / rows.len() as f32;
        let mut slots = Vec::new();
        let mut y = 0.0;
        for row in rows {
            let sizes = &self.sizes[row.clone()];
            let height = self.row_height(row) + spare_height;
            let spare_width = (room.x - sizes.iter().map(|size| size.x).sum::<f32>()) / sizes.len() as f32;
            let mut x = 0.0;
            for size in sizes {
                slots.push(Rect::new(x, y, size.x + spare_width, height));
                x += size.x + spare_width;
            }
            y += height;
        }
        slots
    }
}

/// The height that the whole hand needs at this scale and width.
pub(crate) fn height_at(pieces: &[Vec2], scale: f32, width: f32) -> f32 {
    let rows = SlotRows::new(pieces, scale, width);
    rows.height(&rows.rows)
}

/// Lays a hand out at the largest scale that fits, or in pages if none does. `pieces` holds the pieces' sizes in
/// rows, and `room` is the box's size in pixels.
pub(crate) fn arrange(pieces: &[Vec2], room: Vec2, largest_scale: f32) -> HandLayout {
    let scales = (0..)
        .map(|step| largest_scale.floor() - step as f32 * 0.5)
        .take_while(|&scale| scale > MIN_HAND_SCALE);
    match scales.chain([MIN_HAND_SCALE]).find(|&scale| SlotRows::new(pieces, scale, room.x).fit_in(room)) {
        Some(scale) => SlotRows::new(pieces, scale, room.x)
            .balanced(room.x, |rows| rows.fit_in(room))
            .on_one_page(scale, room),
        None => paged(pieces, room),
    }
}

/// Lays out only the pieces that are `shown`, as [`arrange`] does. The others get empty slots.
pub(crate) fn arrange_some(pieces: &[Vec2], shown: PieceSet, room: Vec2, largest_scale: f32) -> HandLayout {
    let indices: Vec<usize> = (0..pieces.len()).filter(|&index| shown.contains(Piece(index as u8))).collect();
    let sizes: Vec<Vec2> = indices.iter().map(|&index| pieces[index]).collect();
    let layout = arrange(&sizes, room, largest_scale);
    let mut slots = vec![(0, Rect::default()); pieces.len()];
    for (&index, &slot) in indices.iter().zip(&layout.slots) {
        slots[index] = slot;
    }
    HandLayout { slots, ..layout }
}

/// Lays out a display-only hand, whose slots may be smaller than a touch target.
pub(crate) fn miniature(pieces: &[Vec2], room: Vec2, largest_scale: f32) -> HandLayout {
    let mut scale = largest_scale;
    loop {
        let sizes =
            pieces.iter().rev().map(|&piece| (piece + Vec2::new(MINIATURE_GAP, MINIATURE_GAP)) * scale);
        let rows = SlotRows::wrap(sizes.collect(), room.x);
        if rows.fit_in(room) || scale < 1.0 {
            return rows.balanced(room.x, |rows| rows.fit_in(room)).on_one_page(scale, room);
        }
        scale *= MINIATURE_STEP;
    }
}

/// Lays a hand out in several pages, with a button to turn them.
fn paged(pieces: &[Vec2], room: Vec2) -> HandLayout {
    let page = Vec2::new(room.x - PAGER_WIDTH, room.y);
    let rows_to_a_page = ((room.y / MIN_TOUCH_SIZE) as usize).max(1);
    let scale = ((room.y / rows_to_a_page as f32 - 10.0) / 3.3).clamp(MIN_HAND_SCALE, MAX_PAGED_SCALE);
    let rows = SlotRows::new(pieces, scale, page.x).balanced(page.x, |_| true);
    let pages = rows.rows.chunks(rows_to_a_page).enumerate();
    let slots = pages
        .flat_map(|(number, on_page)| rows.spread(on_page, page).into_iter().map(move |slot| (number, slot)));
    HandLayout {
        scale,
        slots: slots.rev().collect(),
        pager: Some(Rect::new(page.x, 0.0, PAGER_WIDTH, room.y)),
    }
}
