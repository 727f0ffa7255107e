//! The layout for a tablet lying flat: the board in the middle, and a panel for each colour that faces its player.
//!
//! The panels are in the screen's corners, arranged like a pinwheel: each edge gets the corner to its right. With
//! two colours, each gets two corners.

use super::constraints::{Constraints, HandDensity};
use super::{LayoutPlan, on_screen, size_seen_from, table_place, to_edge_frame, upright};
use crate::geometry::{Edge, Rect, Vec2};
use crate::words::Word;

/// The board shrinks to no less than this fraction of the screen's short side to allow larger pieces in the hands.
const COMFORTABLE_BOARD_SHARE: f32 = 0.81;
/// The smallest board for this layout, as a fraction of the screen's short side.
const MIN_BOARD_SHARE: f32 = 0.6;
/// The order in which a player is offered corners, as quarter turns from their own: the near ones first.
const CORNER_PREFERENCES: [usize; 4] = [0, 1, 3, 2];

/// Where one colour's player sits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SeatSpec {
    pub edge: Edge,
    /// Whether the colour belongs to a person, and so keeps its edge. A computer's colour or the shared colour
    /// takes a leftover corner.
    pub is_fixed: bool,
}

/// Arranges a panel for each colour around the board. Returns `None` if no person is seated or the screen is too
/// small.
pub(super) fn arrange(constraints: &Constraints, seat_specs: &[SeatSpec]) -> Option<LayoutPlan> {
    let mut edges = seat_specs.iter().filter(|seat| seat.is_fixed).map(|seat| seat.edge);
    let first = edges.next()?;
    if edges.all(|edge| edge == first) {
        return upright::arrange(constraints, first);
    }
    let corners = assign_corners(seat_specs);
    let board = |scale: f32| Rect::centred(constraints.screen * 0.5, constraints.board_size(scale));
    let panel = |scale: f32, density: HandDensity, colour: usize, edge: Edge| {
        let room = match seat_specs {
            &[one, other] => side_area(constraints, board(scale), [one.edge, other.edge], colour),
            _ => corner_area(constraints, board(scale), corners[colour]),
        };
        let [room, board] = [room, board(scale)].map(|rect| to_edge_frame(rect, edge, constraints.screen));
        table_place::arrange(room, board, constraints, edge, density)
    };
    // The shared colour's panel turns to whoever places it next. The board must not move then, so that panel
    // has to fit facing every edge.
    let fits = |scale: f32, density: HandDensity| {
        seat_specs.iter().enumerate().all(|(colour, seat_spec)| {
            let mut edges = Edge::all().filter(|&edge| edge == seat_spec.edge || !seat_spec.is_fixed);
            edges.all(|edge| panel(scale, density, colour, edge).is_some())
        })
    };
    let scale_at = |share: f32| {
        (share * constraints.screen.x.min(constraints.screen.y) - 2.0 * constraints.rim) / constraints.board.x
    };
    let (most, density) = constraints.largest_scale_with_hand(|_| scale_at(MIN_BOARD_SHARE), fits)?;
    let least = most.min(scale_at(COMFORTABLE_BOARD_SHARE));
    let scale =
        constraints.largest_scale(least, |scale| fits(scale, HandDensity::Comfortable)).unwrap_or(least);
    let panels = seat_specs
        .iter()
        .enumerate()
        .map(|(colour, seat)| Some((seat.edge, panel(scale, density, colour, seat.edge)?)));
    let panels = panels.collect::<Option<_>>()?;
    (scale >= scale_at(MIN_BOARD_SHARE)).then(|| LayoutPlan { scale, board: board(scale), panels })
}

/// Assigns each colour a corner. A corner is identified by the edge that has it on the right.
fn assign_corners(seat_specs: &[SeatSpec]) -> Vec<Edge> {
    let edges: Vec<_> = Edge::all().collect();
    let mut corners = vec![None; seat_specs.len()];
    for is_fixed in [true, false] {
        for preference in CORNER_PREFERENCES {
            for (colour, seat_spec) in
                seat_specs.iter().enumerate().filter(|(_, seat)| seat.is_fixed == is_fixed)
            {
                let own = if is_fixed { seat_spec.edge.quarter_turns().into() } else { colour };
                let wanted = Some(edges[(own + preference) % edges.len()]);
                if !corners.contains(&wanted) {
                    corners[colour] = corners[colour].or(wanted);
                }
            }
        }
    }
    corners.into_iter().flatten().collect()
}

/// Whether an edge is one of the screen's long sides. On a square screen, the top and bottom count as long.
fn is_along_long_side(constraints: &Constraints, edge: Edge) -> bool {
    let frame = size_seen_from(edge, constraints.screen);
    frame.x > frame.y || frame.x == frame.y && edge.quarter_turns().is_multiple_of(2)
}

/// The free rectangle in the corner to the right of a player at `edge`.
fn corner_area(constraints: &Constraints, board: Rect, edge: Edge) -> Rect {
    let Constraints { margin, gap, screen, .. } = *constraints;
    let frame = size_seen_from(edge, screen);
    let board = to_edge_frame(board, edge, screen);
    let from = if is_along_long_side(constraints, edge) {
        Vec2::new(board.right() + gap, (frame.y + gap) / 2.0)
    } else {
        Vec2::new((frame.x + gap) / 2.0, board.bottom() + gap)
    };
    let size = frame - from - Vec2::new(margin, margin);
    on_screen(Rect::new(from.x, from.y, size.x, size.y), edge, screen)
}

/// The rectangle for one of two colours: all the space on one side of the board. If both want the same side, the
/// player at that end of the screen gets it.
fn side_area(constraints: &Constraints, board: Rect, edges: [Edge; 2], colour: usize) -> Rect {
    let own_side = |edge: Edge| {
        let [whole, half] = [board, corner_area(constraints, board, edge)];
        let along = if is_along_long_side(constraints, Edge::Bottom) {
            Vec2::new(0.0, 1.0)
        } else {
            Vec2::new(1.0, 0.0)
        };
        let shift = along * (whole.centre() - half.centre()).dot(along);
        Rect::centred(half.centre() + shift, half.size() + along * (2.0 * shift.length()))
    };
    let own = own_side(edges[colour]);
    let yields = own.overlaps(own_side(edges[1 - colour])) && is_along_long_side(constraints, edges[colour]);
    if yields { Rect::centred(constraints.screen - own.centre(), own.size()) } else { own }
}
