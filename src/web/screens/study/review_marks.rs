//! The review's marks on the board: what makes its reason for a costly move true, and a player's best moment.

use yew::prelude::*;

use super::StudyView;
use crate::app::screens::study::StudyTab;
use crate::coach::Evidence;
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

    /// Renders stripes on the cells that a reason is about, and the reply with a sign where it builds from.
    fn evidence_marks(&self, Evidence { colour, cells, reply }: Evidence) -> Html {
        let tables = self.play_view.surface.tables;
        let is_flat = self.play_view.surface.cameras().is_none();
        let reply = reply.map(|reply| {
            let points = Vec::from_iter(tables.points(reply.turn.placement));
            let anchor = tables.board.points(reply.anchors).last();
            let sign = |(centre, radius): (Vec2, f32)| {
                let [x, y, size] =
                    [centre.x, centre.y, radius * SIGN_FONT_SIZE].map(|length| to_svg_units(length).to_string());
                html! { <>{path("reply-sign", circles([centre].into_iter(), radius))}<text {x} {y} font-size={size}>{"!"}</text></> }
            };
            html! {
                <g class={self.paint_of(reply.turn.colour)}>
                    <path class="reply" d={self.cells_path(&points, Pen::piece)}
                        data-move={tables.to_move(reply.turn.placement).to_string()} />
                    {for anchor.into_iter().flat_map(|anchor| self.sign_places(anchor)).map(sign)}
                </g>
            }
        });
        let striped = self.cells_path(&Vec::from_iter(tables.board.points(cells)), Pen::tiles);
        let period = if is_flat { "34" } else { "20" };
        html! {
            <>
                <g class={self.paint_of(colour)}>
                    <pattern id="stripes" width={period} height={period} patternUnits="userSpaceOnUse"
                        patternTransform="rotate(45)">
                        <path d="M10 0V34" class="stripe" />
                    </pattern>
                    <path class="striped" fill="url(#stripes)" d={striped} />
                </g>
                {maybe(reply)}
            </>
        }
    }

    /// Renders the move of a best moment, with a star on it.
    fn best_moment_marks(&self, turn: Turn) -> Html {
        let points = Vec::from_iter(self.play_view.surface.tables.points(turn.placement));
        let signs = self.sign_places(points[points.len() / 2]).into_iter();
        html! {
            <g class={self.paint_of(turn.colour)}>
                {path("best-move", self.cells_path(&points, Pen::piece))}
                {path("best-star", signs.map(|(centre, radius)| star(centre, radius)).collect())}
            </g>
        }
    }

    /// Renders the marks that the Review tab's comment speaks of, while that tab is open and no piece is held.
    pub(super) fn review_marks(&self, study: &Study) -> Html {
        if self.active_tab() != StudyTab::Review || self.play_view.selected.is_some() {
            return Html::default();
        }
        let evidence = study.next_explanation().map(|explanation| self.evidence_marks(explanation.evidence));
        let best_moment = study
            .next_best_moment()
            .map(|moment| self.best_moment_marks(study.record.game().turns()[moment.moves]));
        let class = classes!("layer", "review-marks", self.play_view.surface.cameras().map(|_| "thin"));
        html! {
            <svg {class} viewBox={view_box(self.play_view.layout.frame())} aria-hidden="true">
                {maybe(evidence.or(best_moment))}
            </svg>
        }
    }
}
