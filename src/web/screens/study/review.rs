//! The Review tab: a chart of the predicted score margin over the game, the costliest moves with their reasons, and
//! each player's accuracy and best moment.

use std::fmt::Write;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::StudyView;
use super::moves::{go_to_node, grade_class};
use crate::app::screens::study::StudyEvent;
use crate::app::{Event, PracticeScope, StudyTarget};
use crate::game::Record;
use crate::session::challenges::Chapter;
use crate::session::study::Study;
use crate::session::study::margins::whole_points;
use crate::session::study::practice::PracticeTask;
use crate::session::study::review::{MoveGrade, Projection};
use crate::text::signed_text;
use crate::web::art::{Icon, badge, lone_star, paint_class, path};
use crate::web::parts::chapter_link;
use crate::web::widgets::{maybe, paragraph};

/// The chart's vertical range is rounded up to a multiple of this, in tenths of a point.
const Y_AXIS_STEP: i32 = 100;

impl StudyView<'_> {
    /// Renders the chart of each side's predicted margin after every move, with a slider that goes to a move.
    fn chart(&self, study: &Study, projections: &[Projection]) -> Html {
        let text = self.appearance.text;
        let record = &study.record;
        let review = study.review();
        let sides = record.game().setup().sides();
        let length = review.move_count();
        let has_two_sides = sides.len() == 2;
        let margins = projections.iter().flat_map(|forecast| &forecast.margins);
        let widest = margins.map(|margin| margin.abs()).max().unwrap_or(0);
        let y_limit = (widest / Y_AXIS_STEP + 1) * Y_AXIS_STEP;
        let paint = |side: usize| paint_class(record.participants.paint(sides[side].colours[0]));
        let points = |side: usize| {
            let mut data = String::new();
            for (forecast, number) in projections.iter().zip(1..) {
                _ = write!(data, "{number} {} ", -forecast.margins[side]);
            }
            data
        };
        // Two sides need only one line: the first side leads above the axis, and the second below it.
        let lines: Html = if has_two_sides {
            let area = |side: usize| {
                let top = if side == 0 { -y_limit } else { 0 };
                html! {
                    <svg class={paint(side)} y={top.to_string()} x="0"
                        width={length.to_string()} height={y_limit.to_string()}
                        viewBox={format!("0 {top} {length} {y_limit}")} preserveAspectRatio="none">
                        {path("ahead", format!("M1 0L{}V0Z", points(0)))}
                    </svg>
                }
            };
            html! { <>{area(0)}{area(1)}{path("lead both", format!("M{}", points(0)))}</> }
        } else {
            (0..sides.len())
                .map(|side| html! { <g class={paint(side)}>{path("lead", format!("M{}", points(side)))}</g> })
                .collect()
        };
        let vertical_line = |moves: usize| format!("M{moves} -{y_limit}V{y_limit}");
        // The cursor is at the current move, or where the current variation leaves the reviewed game.
        let mut ancestors = study.tree().ancestors(study.node()).map(|id| id.index());
        let cursor = ancestors.find(|&number| number <= length).unwrap_or(0);
        let oninput = self.sender.0.reform(|event: InputEvent| {
            go_to_node(event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize)
        });
        let label_class = |side: usize| classes!(has_two_sides.then(|| classes!("whose", paint(side))));
        let limit_points = whole_points(y_limit);
        let top_label = signed_text(limit_points, true);
        let bottom_label = signed_text(if has_two_sides { limit_points } else { -limit_points }, true);
        let view_box = format!("0 -{y_limit} {length} {}", 2 * y_limit);
        html! {
            <div class="chart">
                <div aria-hidden="true">
                    <span class={label_class(0)}>{top_label}</span>
                    <span>{0}</span>
                    <span class={label_class(1)}>{bottom_label}</span>
                </div>
                <div>
                    <svg viewBox={view_box} preserveAspectRatio="none" aria-hidden="true">
                        {path("axis", format!("M0 0H{length}"))}
                        {path("costly", review.costliest().into_iter().map(vertical_line).collect())}
                        <g>{lines}</g>
                        {path("now", vertical_line(cursor))}
                    </svg>
                    <input type="range" min="0" max={length.to_string()} value={cursor.to_string()}
                        aria-label={text.moves()} aria-valuetext={text.move_of(cursor, length)} {oninput} />
                </div>
            </div>
        }
    }

    /// Renders a player's face on their first colour.
    fn player_badge(&self, record: &Record, player: usize) -> Html {
        let colour =
            record.game().setup().seating.colours_of(player, record.participants.paints.len()).next();
        maybe(colour.map(|colour| {
            badge(record.participants.paint(colour), record.face_of(colour), self.appearance.symbols)
        }))
    }

    /// Renders each player's accuracy, mean loss and counts of mistakes, with a button to their best moment.
    fn player_accuracy(&self, study: &Study) -> Html {
        let text = self.appearance.text;
        let record = &study.record;
        let review = study.review();
        let setup = record.game().setup();
        let row = |player: usize| {
            let mean = review.mean_loss(player)?;
            let losses = review.losses_of(player);
            let tally = [MoveGrade::Inaccuracy, MoveGrade::Mistake, MoveGrade::Blunder].map(|grade| {
                let count = losses.iter().filter(|&&(_, loss)| MoveGrade::of(loss) == grade).count();
                let class = classes!("graded", grade_class(grade));
                html! { <span {class}>{text.fault_count_text(grade, count)}</span> }
            });
            let accuracy =
                review.accuracy(player).map(|percent| html! { <b>{text.accuracy(percent as usize)}</b> });
            let best_moment = review.best_moment(player).map(|moment| {
                let aria_current = (moment.moves == study.node().index()).then_some("true");
                html! {
                    <button type="button" class="button best-moment" aria-current={aria_current}
                        onclick={self.sender.on(go_to_node(moment.moves))}>
                        {lone_star(true)}<span>{text.best_moment(moment.moves + 1)}</span>
                    </button>
                }
            });
            Some(html! {
                <li>
                    {self.player_badge(record, player)}
                    <b class="name">{text.player_name(setup, &record.participants, player)}</b>
                    {maybe(accuracy)}
                    <p class="hint">{for tally}<span>{text.mean_loss(text.tenths_text(mean))}</span></p>
                    {maybe(best_moment)}
                </li>
            })
        };
        html! { <ul class="accuracy">{for (0..setup.players()).filter_map(row)}</ul> }
    }

    /// Renders the bar that stays in view and starts the practice of mistakes. If several people made some, each has a
    /// button with their face.
    fn practice_bar(&self, study: &Study) -> Html {
        if self.screen.is_too_large || study.is_reviewing {
            return Html::default();
        }
        let text = self.appearance.text;
        let record = &study.record;
        let tasks = PracticeTask::from_game(record);
        let has_task = |&player: &usize| tasks.iter().any(|task| task.player == player);
        let players: Vec<usize> = (0..record.participants.players.len()).filter(has_task).collect();
        let start =
            |player| Event::Study(StudyTarget::Practice(PracticeScope::Seat(record.id.clone(), player)));
        let face_button = |player: usize| {
            let name = text.player_name(record.game().setup(), &record.participants, player);
            let label = text.named(text.practise_mistakes(), name);
            html! {
                <button type="button" class="button" aria-label={label.clone()} title={label} onclick={self.sender.on(start(player))}>
                    {self.player_badge(record, player)}
                </button>
            }
        };
        let content = match players[..] {
            [] => return Html::default(),
            [player] => self.button("primary", Icon::Target, text.practise_mistakes(), start(player)),
            ref several => html! {
                <><b>{text.practise_mistakes()}</b>{for several.iter().copied().map(face_button)}</>
            },
        };
        html! { <div class="practice-bar">{content}</div> }
    }

    /// Renders the comment on the position. Before a costly move it has the reason, and a link to its chapter.
    fn remark(&self, study: &Study, projections: &[Projection]) -> Html {
        let text = self.appearance.text;
        let explanation = self.screen.explanation();
        let reason = explanation
            .map(|explanation| html! { <>{" "}<b>{text.reason_text(&study.record, explanation)}</b></> });
        let link = explanation.map(|explanation| {
            chapter_link(
                self.sender,
                text,
                Chapter::explaining(explanation.cause, study.record.game().tables().space()),
            )
        });
        html! {
            <div class="remark">
                <p role={(!study.is_reviewing).then_some("status")}>
                    {text.review_comment(study, projections).unwrap_or_default()}{maybe(reason)}
                </p>
                {maybe(link)}
            </div>
        }
    }

    /// Renders the moves that lost the most points, as buttons that go to the position before each.
    fn costliest_moves(&self, study: &Study) -> Html {
        let text = self.appearance.text;
        let record = &study.record;
        let review = study.review();
        let entry = |moves: usize| {
            let colour = record.game().turns()[moves].colour;
            let onclick = self.sender.on(go_to_node(moves));
            let aria_current = (moves == study.node().index()).then_some("true");
            let loss = text.margin_text(-review.loss(moves).unwrap_or(0), false);
            html! {
                <li key={moves}>
                    <button type="button" class="button" aria-current={aria_current} title={text.mover_name(record, moves)} {onclick}>
                        {badge(record.participants.paint(colour), None, self.appearance.symbols)}
                        <span>
                            <small>{text.move_number(moves + 1)}</small>
                            <span class="unseen">{" · "}{text.mover_name(record, moves)}{" · "}</span>
                            <b>{loss}</b>
                        </span>
                    </button>
                </li>
            }
        };
        let costliest = review.costliest();
        if costliest.is_empty() {
            // The list leaves out a computer's mistakes in a game with people, so an empty list does not
            // mean that there were none.
            let is_faultless = (0..review.move_count())
                .all(|index| review.loss(index).is_some_and(|loss| !MoveGrade::of(loss).is_fault()));
            return maybe(is_faultless.then(|| paragraph("hint", text.no_costly_moves())));
        }
        html! { <ol class="costliest" aria-label={text.costliest()}>{for costliest.into_iter().map(entry)}</ol> }
    }

    pub(super) fn review_tab(&self, study: &Study) -> Html {
        let text = self.appearance.text;
        let review = study.review();
        let done = review.reviewed_count();
        let length = review.move_count();
        if length == 0 {
            return paragraph("hint", text.nothing_to_review());
        }
        let projections = review.projections();
        let (glyph, label) = match done {
            _ if study.is_reviewing => (Icon::Close, text.stop_review()),
            0 => (Icon::Chart, text.start_review()),
            _ => (Icon::Chart, text.resume_review()),
        };
        let progress = html! {
            <progress max={length.to_string()} value={done.to_string()} aria-label={text.review()}></progress>
        };
        html! {
            <>
                if done < length {
                    <div class="buttons">
                        {maybe(study.is_reviewing.then_some(progress))}
                        {self.button("", glyph, label, StudyEvent::Review(!study.is_reviewing))}
                    </div>
                }
                if done > 0 {
                    {self.chart(study, &projections)}
                    {self.costliest_moves(study)}
                    {self.remark(study, &projections)}
                    {self.player_accuracy(study)}
                    {paragraph("hint", text.chart_caption(&study.record))}
                    {self.practice_bar(study)}
                } else {
                    {paragraph("hint", text.review_hint())}
                    {self.help_warning(study)}
                }
            </>
        }
    }
}
