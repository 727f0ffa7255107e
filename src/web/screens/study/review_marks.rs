//! The review's marks on the board: what makes its reason for a costly move true, and a player's best moment.

use yew::prelude::*;

use super::StudyView;
use crate::app::screens::study::StudyTab;
use crate::coach::{Evidence, Reply};
use crate::drawing::outline::Pen;
use crate::drawing::path::{circles, star, to_svg_units, view_box};
use crate::geometry::Vec2;
use crate::rules::{Colour, Point, Turn};
use crate::session::study::Study;
use crate::web::art::{paint_class, path, solid};
use crate::web::widgets::maybe;

/// The radius of the disc on a reply, and of the star on a best moment, in rows, on a cell that is one row wide.
const SIGN_RADIUS: f32 = 0.44;
/// The smallest radius of such a sign, in pixels.
const MIN_SIGN_PIXELS: f32 = 8.0;
/// The font size of the reply's sign, in radii.
const SIGN_FONT_SIZE: f32 = 1.7;

impl StudyView<'_> {
    fn paint_of(&self, colour: Colour) -> String {
        paint_class(self.play_view.record.participants.paint(colour))
    }

    /// Path data for these cells: on a flat board, or in both views of a building.
    fn cells_path(&self, cells: &[Point], flat: fn(Pen, &[Point]) -> String) -> String {
        let surface = self.play_view.surface;
        match surface.cameras() {
            Some(cameras) => cameras.map(|camera| solid::silhouette(cells.iter().copied(), camera)).concat(),
            None => flat(Pen::new(surface.tables.board.lattice), cells),
        }
    }

    /// The centre and the radius of a sign on this cell, in each view of the board.
    fn sign_places(&self, cell: Point) -> Vec<(Vec2, f32)> {
        let surface = self.play_view.surface;
        let least = MIN_SIGN_PIXELS / self.play_view.layout.pixels_per_row;
        let (centre, width) = surface.seen_from_above(cell);
        let in_main_view = surface.cameras().map(|[camera, _]| (camera.centre(cell), camera.scale));
        let places = [(centre, width)].into_iter().chain(in_main_view);
        places.map(|(centre, width)| (centre, (SIGN_RADIUS * width.sqrt()).max(least))).collect()
    }

    fn marks_layer(&self, marks: Html) -> Html {
        let class = classes!("layer", "review-marks", self.play_view.surface.cameras().map(|_| "thin"));
        html! { <svg {class} viewBox={view_box(self.play_view.layout.frame())} aria-hidden="true">{marks}</svg> }
    }

    /// Renders stripes on the cells that a reason is about, and the reply.
    fn evidence_marks(&self, Evidence { colour, cells, reply }: Evidence) -> Html {
        let tables = self.play_view.surface.tables;
        let reply = reply.map(|Reply { turn, .. }| {
            let outline = self.cells_path(&Vec::from_iter(tables.points(turn.placement)), Pen::piece);
            html! {
                <path class={classes!("reply", self.paint_of(turn.colour))} d={outline}
                    data-move={tables.to_move(turn.placement).to_string()} />
            }
        });
        let striped = self.cells_path(&Vec::from_iter(tables.board.points(cells)), Pen::tiles);
        let period = if self.play_view.surface.cameras().is_none() { "34" } else { "20" };
        self.marks_layer(html! {
            <g class={self.paint_of(colour)}>
                <pattern id="stripes" width={period} height={period} patternUnits="userSpaceOnUse"
                    patternTransform="rotate(45)">
                    <path d="M10 0V34" class="stripe" />
                </pattern>
                <path class="striped" fill="url(#stripes)" d={striped} />
                {maybe(reply)}
            </g>
        })
    }

    /// Renders a sign where a reply builds from.
    fn reply_sign(&self, reply: Reply) -> Html {
        let anchor = self.play_view.surface.tables.board.points(reply.anchors).last();
        let sign = |(centre, radius): (Vec2, f32)| {
            let [x, y, size] =
                [centre.x, centre.y, radius * SIGN_FONT_SIZE].map(|length| to_svg_units(length).to_string());
            html! { <>{path("reply-sign", circles([centre].into_iter(), radius))}<text {x} {y} font-size={size}>{"!"}</text></> }
        };
        let signs = anchor.into_iter().flat_map(|anchor| self.sign_places(anchor)).map(sign);
        self.marks_layer(html! { <g class={self.paint_of(reply.turn.colour)}>{for signs}</g> })
    }

    /// Renders a move that was played and the better one, with the evidence for the reason that is shown. The reply
    /// often wants the better move's cells, so it lies beneath that move's dashes.
    pub(super) fn mistake_marks(&self, [played, better]: [Turn; 2]) -> Html {
        let evidence = self.screen.explanation().map(|explanation| explanation.evidence);
        html! {
            <>
                {maybe(evidence.map(|evidence| self.evidence_marks(evidence)))}
                {self.move_outline("played", played)}
                {self.move_outline("ghost", better)}
                {maybe(evidence.and_then(|evidence| evidence.reply).map(|reply| self.reply_sign(reply)))}
            </>
        }
    }

    /// Renders the next move with a star on it, if it is a best moment and the Review tab says so.
    pub(super) fn best_moment_marks(&self, study: &Study) -> Option<Html> {
        if self.screen.tab != StudyTab::Review {
            return None;
        }
        let turn = study.record.game().turns()[study.next_best_moment()?.moves];
        let points = Vec::from_iter(self.play_view.surface.tables.points(turn.placement));
        let signs = self.sign_places(points[points.len() / 2]).into_iter();
        Some(self.marks_layer(html! {
            <g class={self.paint_of(turn.colour)}>
                {path("best-move", self.cells_path(&points, Pen::piece))}
                {path("best-star", signs.map(|(centre, radius)| star(centre, radius)).collect())}
            </g>
        }))
    }
}
