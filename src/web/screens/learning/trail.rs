//! One stage's steps, along a trail that winds down the page.

use yew::prelude::*;

use crate::app::screens::learning::{LearningEvent, LearningScreen};
use crate::geometry::Vec2;
use crate::session::path::Step;
use crate::text::Language;
use crate::web::art::{Icon, icon, star_row};
use crate::web::parts::{Sender, step_picture};

/// The most steps that lie in one row in a wide window. A longer stage has two rows.
const MAX_SINGLE_ROW: usize = 7;
const NARROW_COLUMNS: usize = 3;
/// How far the steps lie above and below the middle of their row, as a share of its height.
const WAVE: f32 = 0.09;

/// The rows and columns that a trail winds through. The style sheet chooses between a wide and a narrow one.
#[derive(Clone, Copy)]
struct Winding {
    name: &'static str,
    columns: usize,
    rows: usize,
}

impl Winding {
    fn both(steps: usize) -> [Self; 2] {
        let wide_columns = if steps > MAX_SINGLE_ROW { steps.div_ceil(2) } else { steps };
        [("wide", wide_columns), ("narrow", NARROW_COLUMNS)].map(|(name, columns)| Self {
            name,
            columns,
            rows: steps.div_ceil(columns),
        })
    }

    /// The centre of a step, in per cent of the trail's width and height.
    fn place(self, index: usize) -> Vec2 {
        let (row, along) = (index / self.columns, index % self.columns);
        let column = if row.is_multiple_of(2) { along } else { self.columns - 1 - along };
        let wave = if column.is_multiple_of(2) { WAVE } else { -WAVE };
        Vec2::new(
            100.0 * (column as f32 + 0.5) / self.columns as f32,
            100.0 * (row as f32 + 0.5 + wave) / self.rows as f32,
        )
    }

    /// Renders the line between the steps, which is gold from each step that is passed.
    fn line(self, passed: &[bool]) -> Html {
        let stretch = |index: usize| {
            let (from, to) = (self.place(index - 1), self.place(index));
            let data = format!("M{:.1} {:.1}L{:.1} {:.1}", from.x, from.y, to.x, to.y);
            html! { <path class={passed[index - 1].then_some("walked")} d={data} /> }
        };
        html! {
            <svg class={self.name} viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
                {for (1..passed.len()).map(stretch)}
            </svg>
        }
    }
}

pub(super) fn render(sender: &Sender, text: Language, screen: &LearningScreen) -> Html {
    let stage = screen.stage();
    let steps = stage.steps();
    let next = stage.next_step(&screen.progress);
    let passed: Vec<bool> = steps.iter().map(|step| step.is_passed(&screen.progress)).collect();
    let windings = Winding::both(steps.len());
    let stop = |(index, &step): (usize, &Step)| {
        let places = windings.map(|winding| {
            let (name, place) = (winding.name, winding.place(index));
            format!("--{name}-x:{:.1}%;--{name}-y:{:.1}%;", place.x, place.y)
        });
        html! { <li ~style={places.concat()}>{step_button(sender, text, screen, step, Some(step) == next)}</li> }
    };
    let rows = windings.map(|winding| format!("--{}-rows:{};", winding.name, winding.rows));
    html! {
        <div class={classes!("trail", format!("to-{}", stage.word()))} ~style={rows.concat()}>
            <>{for windings.map(|winding| winding.line(&passed))}</>
            <ol>{for steps.iter().enumerate().map(stop)}</ol>
        </div>
    }
}

/// Renders a step. A challenge shows its number and stars, or its board if it is the next.
fn step_button(sender: &Sender, text: Language, screen: &LearningScreen, step: Step, is_next: bool) -> Html {
    let progress = &screen.progress;
    let is_skipped = step.is_skipped(progress);
    let is_done = step.is_passed(progress) && !is_skipped;
    let face = match step {
        Step::Challenge(challenge) if !is_next => html! {
            <><b>{challenge.number()}</b>if is_done { {star_row(challenge.stars(progress))} }</>
        },
        _ => step_picture(step, screen.opponent),
    };
    let mark = match step {
        _ if is_skipped => Some(("skipped", Icon::FastForward)),
        Step::Lesson(_) if !is_done => Some(("show", Icon::Finger)),
        _ if is_next => Some(("go", Icon::Play)),
        Step::Lesson(_) | Step::Game(_) if is_done => Some(("done", Icon::Tick)),
        _ => None,
    };
    let label = text.step_label(step, screen.opponent, progress);
    let class = classes!(
        "step",
        (is_done || is_next).then_some("card"),
        is_skipped.then_some("skipped"),
        matches!(step, Step::Game(_)).then_some("opponent"),
    );
    html! {
        <button
            type="button"
            {class}
            aria-label={label.clone()}
            aria-current={is_next.then_some("step")}
            title={label}
            onclick={sender.on(LearningEvent::Open(step).into())}
        >
            <span class="step-face" aria-hidden="true">{face}</span>
            if let Some((kind, sign)) = mark {
                <span class={classes!("step-mark", kind)}>{icon(sign)}</span>
            }
        </button>
    }
}
