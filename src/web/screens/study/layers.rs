//! The SVG layers over the study board: each cell's likely owner, move numbers, and outlines of suggested
//! moves.

use yew::prelude::*;

use super::StudyView;
use super::engine::RANK_STYLES;
use crate::app::screens::study::{StudyMode, labelled_moves};
use crate::drawing::path::{circles, to_svg_units, view_box};
use crate::game::Analysis;
use crate::geometry::plane::{self, min_by_f32};
use crate::rules::{Cell, Colour, Point, Turn};
use crate::session::study::Study;
use crate::session::study::practice::PracticePhase;
use crate::web::art::{paint_class, path};
use crate::web::parts::move_layer;
use crate::web::widgets::maybe;

/// The lowest chance of getting a cell, in percent, that is marked with a dot.
const MIN_OWNER_CHANCE: u8 = 25;
/// The radius of the dot on a cell that a colour is certain to get, as a share of the cell's width.
const MAX_DOT_RADIUS: f32 = 0.42;
/// The font size of a move number, as a share of a cell's width.
const NUMBER_SIZE: f32 = 0.62;
/// The minimum height of the label on a candidate move, in pixels.
const MIN_LABEL_PIXELS: f32 = 20.0;
/// The minimum height of the label on a candidate move, in board rows.
const MIN_LABEL_ROWS: f32 = 0.46;
/// The least height of a board row, in pixels, at which a label has the margin too. It would hide a smaller piece.
const MIN_ROW_PIXELS_FOR_MARGIN: f32 = 30.0;

impl StudyView<'_> {
    /// Returns the width of the board's border, in board rows.
    fn rim(&self) -> f32 {
        self.play_view.layout.rim / self.play_view.layout.pixels_per_row
    }

    pub(super) fn move_outline(&self, class: &'static str, turn: Turn) -> Html {
        move_layer(class, &self.play_view.record, turn, self.play_view.surface, self.rim())
    }

    /// Renders a dot on each cell in the colour most likely to get it. A higher chance gives a larger dot.
    fn ownership_dots(&self, analysis: &Analysis) -> Html {
        let record = &self.play_view.record;
        let surface = self.play_view.surface;
        let position = record.game().position();
        let board = &position.tables.board;
        let dots = |colour: Colour| {
            let dot = |cell: Cell| {
                let chances = analysis.ownership.get(cell.index())?;
                let chance = chances[colour.index()];
                // Of colours with equal chances, the last gets the dot.
                let best_chance = chances.iter().max();
                let likeliest = chances.iter().rposition(|chance| Some(chance) == best_chance);
                let is_likeliest = likeliest == Some(colour.index());
                let (at, width) = surface.seen_from_above(board.point(cell));
                let radius = MAX_DOT_RADIUS * width * f32::from(chance.min(100)) / 100.0;
                (is_likeliest && chance >= MIN_OWNER_CHANCE).then(|| circles([at].into_iter(), radius))
            };
            let cells = board.ground.iter().filter(|&cell| position.can_change_hands(cell));
            let class = paint_class(record.participants.paint(colour));
            html! { <g {class}>{path("owner", cells.filter_map(dot).collect())}</g> }
        };
        position.colours().map(dots).collect()
    }

    /// Renders each move's number on its piece, on the visible cell nearest the piece's centre.
    fn move_numbers(&self) -> Html {
        let record = &self.play_view.record;
        let surface = self.play_view.surface;
        let position = record.game().position();
        let tables = surface.tables;
        let number = |(turn, number): (&Turn, usize)| {
            let seen = position.seen_from_above(turn.colour);
            let cells = tables
                .cells(turn.placement)
                .filter(|&cell| seen.contains(cell))
                .map(|cell| tables.board.point(cell));
            let middle = plane::placement_centre(tables, turn.placement);
            let cell = min_by_f32(cells, |&point: &Point| {
                plane::centre(tables.board.lattice, point).distance(middle)
            })?;
            let (at, width) = surface.seen_from_above(cell);
            let class = paint_class(record.participants.paint(turn.colour));
            let [x, y, size] =
                [at.x, at.y, NUMBER_SIZE * width.sqrt()].map(|length| to_svg_units(length).to_string());
            Some(html! { <text key={number} {class} {x} {y} font-size={size}>{number}</text> })
        };
        let numbers = record.game().turns().iter().zip(1..).filter_map(number);
        html! { <g class="move-numbers">{for numbers}</g> }
    }

    /// Renders the best moves. Returns their outlines and their lettered labels separately, so that
    /// every label can be drawn above every outline.
    fn candidate_moves(&self, analysis: &Analysis) -> Option<(Html, Html)> {
        let record = &self.play_view.record;
        let surface = self.play_view.surface;
        let colour = record.to_move()?;
        let height = (MIN_LABEL_PIXELS / self.play_view.layout.pixels_per_row).max(MIN_LABEL_ROWS);
        let drawn = labelled_moves(surface.tables, analysis);
        let outlines = drawn.iter().enumerate().rev().map(|(rank, &(placement, _))| {
            self.move_outline(RANK_STYLES[rank].outline, Turn { colour, placement })
        });
        let label = |(rank, (&(_, column), line)): (usize, _)| {
            let (at, _) = surface.seen_from_above(column);
            let mut caption = RANK_STYLES[rank].letter.to_owned();
            if self.play_view.layout.pixels_per_row >= MIN_ROW_PIXELS_FOR_MARGIN {
                caption = format!("{caption} {}", self.margin_text(analysis, line));
            }
            let width = height * (0.7 + 0.3 * caption.chars().count() as f32);
            let [x, y, width, height, radius, size] =
                [-width / 2.0, -height / 2.0, width, height, height / 2.0, height * 0.64]
                    .map(|length| to_svg_units(length).to_string());
            let class = classes!("label", (rank == 0).then_some("first"));
            let transform = format!("translate({} {})", to_svg_units(at.x), to_svg_units(at.y));
            html! {
                <g {class} {transform}>
                    <rect {x} {y} {width} {height} rx={radius} /><text font-size={size}>{caption}</text>
                </g>
            }
        };
        let labels = drawn.iter().zip(&analysis.lines).enumerate().rev().map(label);
        Some((outlines.collect(), labels.collect()))
    }

    /// Renders the layers for studying a game.
    fn study_layers(&self, study: &Study) -> Html {
        let analysis = study.analysis.as_ref();
        // Outlines of other moves would get in the way of a piece that the player is trying out.
        let is_hand_empty = self.play_view.selected.is_none();
        let shows_mistake = is_hand_empty && self.screen.draws_mistake();
        let drawn = self.screen.drawn_analysis().filter(|_| is_hand_empty);
        let (outlines, labels) = drawn.and_then(|analysis| self.candidate_moves(analysis)).unzip();
        let mistake = study.next_fault().filter(|_| shows_mistake).map(|turns| self.mistake_marks(turns));
        let owners =
            analysis.filter(|_| self.screen.shows_owners).map(|analysis| self.ownership_dots(analysis));
        let bounds = view_box(self.play_view.layout.frame());
        html! {
            <>
                <svg class="layer" viewBox={bounds.clone()} aria-hidden="true">
                    {maybe(owners)}
                    {maybe(self.settings.move_numbers.then(|| self.move_numbers()))}
                </svg>
                {maybe(mistake)}
                {maybe(self.best_moment_marks(study).filter(|_| is_hand_empty))}
                {maybe(outlines)}
                <svg class="layer" viewBox={bounds} aria-hidden="true">{maybe(labels)}</svg>
            </>
        }
    }

    /// Renders the layers for the study board's current mode.
    pub(super) fn layers(&self) -> Html {
        match &self.screen.mode {
            StudyMode::Study(study) => self.study_layers(study),
            StudyMode::SetUp(_) => Html::default(),
            StudyMode::Practice(practice) => match practice.phase {
                PracticePhase::Trying | PracticePhase::Wrong(_) => {
                    self.move_outline("played", practice.task().played)
                }
                PracticePhase::AnswerShown => {
                    self.mistake_marks([practice.task().played, practice.task().best])
                }
                PracticePhase::Checking(_) | PracticePhase::Right(_) | PracticePhase::Finished => {
                    Html::default()
                }
            },
        }
    }
}
