//! The strip beside the hand that shows a task in pictures: what to do and with how many pieces, and what the other
//! colours have in hand.

use yew::prelude::*;

use super::panel_props::PanelProps;
use super::positioning::position_style;
use crate::game::Record;
use crate::geometry::{Rect, Vec2};
use crate::rules::{ALL_PLACED_BONUS, Colour, SMALLEST_LAST_BONUS};
use crate::session::Exercise;
use crate::session::goal::Goal;
use crate::session::solver::Solver;
use crate::session::task::Task;
use crate::text::{running_score, signed_text};
use crate::web::art::{Icon, badge, barred_star, icon, lone_star, opposing_paint, paint_class};
use crate::web::parts::hand_miniature;

/// The share of the strip's width that the other hands take, if there are any.
const HANDS_SHARE: f32 = 0.5;
/// The room that a face takes beside a miniature hand, with the padding, in pixels.
const HAND_INSET: Vec2 = Vec2::new(52.0, 10.0);
/// The least width for a colour's hand with its face beside it, in pixels. A narrower one leaves the face out.
const MIN_WIDTH_WITH_FACE: f32 = 110.0;
/// The padding around a miniature hand with no face, in pixels.
const BARE_HAND_INSET: Vec2 = Vec2::new(12.0, 10.0);

/// A box for each piece of the par, which fills when it is played. Pieces beyond the par get boxes of their own.
fn piece_boxes(task: Task, record: &Record) -> Html {
    let game = record.game();
    let used = Solver::new(task.goal, game).pieces_used(game);
    let count = match task.goal {
        Goal::Cover { pieces, .. } | Goal::KeepMoving { pieces } => task.par.unwrap_or(pieces),
        Goal::Block { turns, .. } => task.par.unwrap_or(turns),
        Goal::PlaceAll | Goal::Bonus | Goal::Win { .. } => {
            used + game.position().pieces_left(game.setup().first).count() as u8
        }
    };
    let draw = |index: u8| {
        let is_single = task.goal == Goal::Bonus && index + 1 == count;
        let class =
            classes!("piece-box", (index < used).then_some("used"), (index >= count).then_some("extra"));
        html! {
            <span {class}>
                if is_single {
                    <i class="single"></i>
                } else {
                    {icon(Icon::Piece)}
                }
            </span>
        }
    };
    (0..count.max(used)).map(draw).collect()
}

/// The goal as a row of pictures: the pieces to play, an arrow, and what they lead to.
fn goal_pictures(task: Task, record: &Record) -> Html {
    let own = record.game().setup().first;
    let prize = match task.goal {
        Goal::Cover { .. } => lone_star(true),
        Goal::Block { .. } => barred_star(opposing_paint(record, task.goal)),
        Goal::PlaceAll | Goal::KeepMoving { .. } => {
            html! { <span class="all-done">{icon(Icon::Tick)}</span> }
        }
        Goal::Bonus => {
            let bonuses = [ALL_PLACED_BONUS, SMALLEST_LAST_BONUS]
                .map(|bonus| html! { <b>{signed_text(bonus, true)}</b> });
            html! { <span class="bonuses">{for bonuses}</span> }
        }
        Goal::Win { .. } => {
            let lead = task.par.map(|par| signed_text(par.into(), true));
            return html! {
                <><b class="points">{running_score(record, own)}</b>{icon(Icon::Right)}<span class="prize">{icon(Icon::Trophy)}<b>{lead}</b></span></>
            };
        }
    };
    html! { <>{piece_boxes(task, record)}{icon(Icon::Right)}{prize}</> }
}

/// Renders the strip in `area`.
pub(super) fn strip(props: &PanelProps, exercise: Exercise, area: Rect) -> Html {
    let Some(task) = exercise.task else { return Html::default() };
    let (view, appearance) = (&props.view, props.appearance);
    let (record, text) = (&view.record, appearance.text);
    let start = record.game().after(0);
    // The other hands matter only if they can be played before the task is decided.
    let is_one_move = matches!(task.goal, Goal::Cover { pieces: 1, .. });
    let matters = |&colour: &Colour| !is_one_move && start.position().can_place(colour);
    let others: Vec<Colour> = view.listed_colours().into_iter().filter(matters).collect();
    let room = Vec2::new(area.width * HANDS_SHARE / others.len().max(1) as f32, area.height);
    let has_faces = room.x >= MIN_WIDTH_WITH_FACE;
    let size = room - if has_faces { HAND_INSET } else { BARE_HAND_INSET };
    let hand = |&colour: &Colour| {
        let position = record.game().position();
        let paint = record.participants.paint(colour);
        let names: Vec<String> =
            position.pieces_left(colour).map(|piece| text.piece_name(position.tables, piece)).collect();
        let owner = if exercise.is_about_points() {
            text.score_label(record, colour)
        } else {
            text.paint_name(paint).to_owned()
        };
        html! {
            <div class={classes!("rival", paint_class(paint))} role="img" aria-label={text.named(owner, text.list(&names))} data-hand={colour.to_string()}>
                <span>
                    if has_faces {
                        {badge(paint, record.face_of(colour), appearance.symbols)}
                    }
                    if exercise.is_about_points() {
                        <b>{running_score(record, colour)}</b>
                    }
                </span>
                {hand_miniature(appearance, record, colour, view.surface, Vec2::new(size.x.max(1.0), size.y))}
            </div>
        }
    };
    let style =
        format!("{};--height:{}px;--width:{}px", position_style(area), area.height as i32, area.width as i32);
    html! {
        <div class={classes!("goal-strip", (!others.is_empty()).then_some("contested"))} ~style={style}>
            <div class="aim" aria-hidden="true">{goal_pictures(task, record)}</div>
            <p class="unseen" aria-live="polite">{text.task_description(exercise, record)}</p>
            {for others.iter().map(hand)}
        </div>
    }
}
