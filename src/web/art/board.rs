//! Renders a flat board with its pieces.

use std::rc::Rc;

use yew::prelude::*;

use super::flat::{EmptyBoard, board_view_box, placed_piece};
use super::{circles, paint_class, path, rings, use_arrival};
use crate::drawing::outline::Pen;
use crate::game::{Paint, Record};
use crate::rules::{Colour, Placement, Point, Tables, Turn};

/// The radius of an anchor's dot, as a fraction of the cell's inradius.
const ANCHOR_RADIUS: f32 = 0.32;
/// The number of pieces in one [`PieceChunk`]. Chunks let Yew compare a few lists after each move, instead of every
/// piece.
const PIECES_PER_CHUNK: usize = 12;
/// The CSS class that hides a piece and its glow until the piece's flight from the hand has ended.
const AWAITED: &str = "awaited";

#[derive(Properties, PartialEq)]
struct PlacedPieceProps {
    tables: &'static Tables,
    placement: Placement,
    paint: Paint,
    symbols: bool,
    is_awaited: bool,
}

#[function_component]
fn PlacedPiece(
    &PlacedPieceProps { tables, placement, paint, symbols, is_awaited }: &PlacedPieceProps,
) -> Html {
    let cells: Vec<Point> = tables.points(placement).collect();
    placed_piece(
        classes!(is_awaited.then_some(AWAITED)),
        Pen::new(tables.board.lattice),
        &cells,
        paint,
        symbols,
    )
}

#[derive(Properties, PartialEq)]
struct PieceChunkProps {
    tables: &'static Tables,
    pieces: Vec<(Placement, Paint)>,
    symbols: bool,
    /// The piece that is flying in, if it is one of these.
    awaited: Option<Placement>,
}

/// A group of consecutively played pieces, which Yew skips as a whole while it is unchanged.
#[function_component]
fn PieceChunk(&PieceChunkProps { tables, ref pieces, symbols, awaited }: &PieceChunkProps) -> Html {
    let piece = |(index, &(placement, paint))| {
        let is_awaited = awaited == Some(placement);
        html! { <PlacedPiece key={index} {tables} {placement} {paint} {symbols} {is_awaited} /> }
    };
    (0_usize..).zip(pieces).map(piece).collect()
}

#[derive(Properties, PartialEq)]
pub(crate) struct BoardProps {
    pub record: Rc<Record>,
    /// The border around the board, in rows.
    pub rim: f32,
    /// Whether pieces show their paint's symbol.
    pub symbols: bool,
    /// Whether to mark the acting colour's anchors with dots.
    pub anchors: bool,
}

/// A flat board with its pieces, the start cells that are still needed, and a glow around the recent moves. A position
/// that is being set up shows every free start cell.
#[function_component]
pub(crate) fn BoardArt(&BoardProps { ref record, rim, symbols, anchors }: &BoardProps) -> Html {
    let flying = use_arrival(record).filter(|arrival| arrival.flies).map(|arrival| arrival.turn);
    let position = record.game().position();
    let tables = record.game().tables();
    let board_shape = tables.kit.board_shape;
    let pen = Pen::new(tables.board.lattice);
    let has_begun = |colour: Colour| position.is_being_set_up || position.last_placed(colour).is_some();
    let points = |cells| tables.board.points(cells).collect::<Vec<_>>();

    let waiting = position.colours().filter(|&colour| {
        position.is_being_set_up
            || !has_begun(colour) && position.pieces_left(colour).next().is_some() && !record.is_over()
    });
    let starts = waiting.map(|colour| rings("start", pen, &points(position.start_cells(colour))));
    let guides = record.acting_colour().map(|colour| {
        let cells = points(position.anchors(colour));
        let guide = match (has_begun(colour), anchors) {
            (false, _) => rings("start own", pen, &cells),
            (true, true) => {
                circles("anchors", cells.iter().map(|&cell| pen.centre(cell)), pen.inradius() * ANCHOR_RADIUS)
            }
            (true, false) => Html::default(),
        };
        html! { <g class={paint_class(record.participants.paint(colour))}>{guide}</g> }
    });
    let chunks = record.game().pieces().chunks(PIECES_PER_CHUNK).enumerate().map(|(index, turns)| {
        let pieces: Vec<_> =
            turns.iter().map(|turn| (turn.placement, record.participants.paint(turn.colour))).collect();
        let awaited = flying.filter(|turn| turns.last() == Some(turn)).map(|turn| turn.placement);
        html! { <PieceChunk key={index} {tables} {pieces} {symbols} {awaited} /> }
    });
    let glow = |(index, &turn): (usize, &Turn)| {
        let outline = pen.piece(&Vec::from_iter(tables.points(turn.placement)));
        let paint = paint_class(record.participants.paint(turn.colour));
        html! {
            <g key={index} class={classes!(paint, (flying == Some(turn)).then_some(AWAITED))}>
                {path("glow wide", outline.clone())}
                {path("glow", outline.clone())}
                {path("fresh", outline)}
            </g>
        }
    };
    let turns = record.game().turns();
    let glows = turns.iter().enumerate().skip(turns.len() - record.recent_move_count()).map(glow);
    html! {
        <svg class="board-art" viewBox={board_view_box(board_shape, rim)} aria-hidden="true">
            <EmptyBoard {board_shape} {rim} />
            <g>{for starts}</g>
            {guides.unwrap_or_default()}
            <g>{for chunks}</g>
            <g>{for glows}</g>
        </svg>
    }
}
