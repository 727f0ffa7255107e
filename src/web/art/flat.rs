//! Renders flat pieces and the empty flat board.

use yew::prelude::*;

use super::paint::PaintedPiece;
use super::{paint_class, path, symbols_path};
use crate::drawing::outline::{BoardPaths, Pen, PiecePaths};
use crate::drawing::path::{to_svg_units, view_box};
use crate::game::Paint;
use crate::geometry::{Rect, plane};
use crate::rules::{BoardShape, Point};
use crate::words::Word;

/// The radius of a paint's symbol, as a fraction of the cell's inradius.
const SYMBOL_RADIUS: f32 = 0.48;
/// The border around the board in a preview picture, in rows.
const PICTURE_RIM: f32 = 0.2;
const THUMBNAIL_RIM: f32 = 0.3;

/// The `viewBox` attribute for a board with a border that is `rim` rows wide.
pub(crate) fn board_view_box(board_shape: BoardShape, rim: f32) -> String {
    view_box(plane::board_bounds(board_shape).grown(rim))
}

#[derive(Properties, PartialEq)]
pub(super) struct EmptyBoardProps {
    pub board_shape: BoardShape,
    pub rim: f32,
}

/// Renders these cells as a raised grid, on a slab that extends `rim` rows beyond them.
pub(super) fn empty_board(pen: Pen, cells: &[Point], rim: f32) -> Html {
    let BoardPaths { lip, slab, wells, tiles } = pen.board(cells, rim);
    html! { <g class="ground">{path("lip", lip)}{path("slab", slab)}{path("wells", wells)}{path("tiles", tiles)}</g> }
}

/// A whole empty board.
#[function_component]
pub(super) fn EmptyBoard(&EmptyBoardProps { board_shape, rim }: &EmptyBoardProps) -> Html {
    empty_board(Pen::new(board_shape.lattice()), &Vec::from_iter(board_shape.points()), rim)
}

/// Renders a plastic piece, in colours that it inherits. Each cell gets the paint's symbol if one is given, and
/// otherwise a stud.
fn piece(pen: Pen, cells: &[Point], symbol: Option<Paint>) -> Html {
    let PiecePaths { base, face, studs, shine } = pen.plastic(cells, symbol.is_none());
    let centres =
        cells.iter().map(|&cell| pen.centre(cell)).map(|at| (to_svg_units(at.x), to_svg_units(at.y)));
    let marks = match symbol {
        Some(paint) => {
            path("symbol", symbols_path(paint, centres, to_svg_units(pen.inradius() * SYMBOL_RADIUS)))
        }
        None => path("studs", studs),
    };
    html! { <>{path("base", base)}{path("face", face)}{marks}{path("shine", shine)}</> }
}

/// Renders a piece that is held above the board, with a shadow and a bright rim. It inherits its colours.
pub(crate) fn lifted_piece(pen: Pen, cells: &[Point], symbol: Option<Paint>) -> Html {
    let outline = pen.piece(cells);
    html! {
        <>
            {path("shadow", pen.shadow(cells))}
            {path("outer-rim", outline.clone())}
            {path("rim", outline)}
            {piece(pen, cells, symbol)}
        </>
    }
}

/// Renders a piece that the rules refuse: a pale shape with a broken red edge, and none of the plastic of a placed one.
pub(crate) fn refused_piece(pen: Pen, cells: &[Point]) -> Html {
    let outline = pen.piece(cells);
    html! { <>{path("veil", outline.clone())}{path("hollow", outline.clone())}{path("broken-edge", outline)}</> }
}

/// Renders a piece that lies on the board, in its paint and with any further CSS class.
pub(super) fn placed_piece(class: Classes, pen: Pen, cells: &[Point], paint: Paint, symbols: bool) -> Html {
    html! { <g class={classes!("placed", class, paint_class(paint))}>{piece(pen, cells, symbols.then_some(paint))}</g> }
}

/// Renders one piece without a board, on top of a second copy if `is_doubled`. Returns its bounds in rows, and its
/// SVG elements.
pub(super) fn lone_piece(pen: Pen, cells: &[Point], symbol: Option<Paint>, is_doubled: bool) -> (Rect, Html) {
    let art = html! {
        <>
            if is_doubled {
                <path class="beneath" d={pen.piece(cells)} transform="translate(20 22)" />
            }
            {piece(pen, cells, symbol)}
        </>
    };
    (pen.bounds(cells), art)
}

/// Renders a whole `<svg>` with a small picture of a board and these pieces.
pub(super) fn picture(class: &'static str, board_shape: BoardShape, pieces: &[PaintedPiece]) -> Html {
    marked_picture(class, board_shape, pieces, Html::default())
}

/// Renders a [`picture`] with marks on top of the pieces.
pub(super) fn marked_picture(
    class: &'static str,
    board_shape: BoardShape,
    pieces: &[PaintedPiece],
    marks: Html,
) -> Html {
    let pen = Pen::new(board_shape.lattice());
    html! {
        <svg {class} viewBox={board_view_box(board_shape, PICTURE_RIM)} aria-hidden="true">
            <EmptyBoard {board_shape} rim={PICTURE_RIM} />
            {for pieces.iter().map(|(cells, paint)| placed_piece(classes!(), pen, cells, *paint, false))}
            {marks}
        </svg>
    }
}

/// Renders a cheaper [`picture`] for long lists, with one path for each paint and no grid.
pub(super) fn thumbnail(class: &'static str, board_shape: BoardShape, pieces: &[PaintedPiece]) -> Html {
    let pen = Pen::new(board_shape.lattice());
    let path_for_paint = |paint: Paint| {
        let data: String = pieces
            .iter()
            .filter(|(_, piece_paint)| *piece_paint == paint)
            .map(|(cells, _)| pen.piece(cells))
            .collect();
        (!data.is_empty()).then(|| html! { <path class={classes!("face", paint_class(paint))} d={data} /> })
    };
    html! {
        <svg {class} viewBox={board_view_box(board_shape, THUMBNAIL_RIM)} aria-hidden="true">
            {path("tiles", pen.slab(&Vec::from_iter(board_shape.points()), THUMBNAIL_RIM))}
            {for Paint::all().filter_map(path_for_paint)}
        </svg>
    }
}
