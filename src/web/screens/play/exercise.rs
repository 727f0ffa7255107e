//! The parts of the play screen that only lessons and puzzles have: their toolbar, the animated finger and
//! the outcome card.

use yew::prelude::*;

use super::positioning::position_style;
use super::scores::with_flag;
use crate::app::Event;
use crate::app::screens::exercise::ExerciseEvent;
use crate::game::Record;
use crate::geometry::Vec2;
use crate::input::layout::Layout;
use crate::rules::{Colour, Piece, Standing};
use crate::session::Command;
use crate::session::lessons::LessonTopic;
use crate::session::{Exercise, ExerciseStatus, ExerciseSubject};
use crate::text::Language;
use crate::text::halves_text;
use crate::web::Appearance;
use crate::web::art::{Icon, badge, icon, paint_class, tick_or_cross, upright_piece_svg};
use crate::web::parts::Sender;
use crate::web::widgets::maybe;

/// The height that the outcome card needs to show the scores, in pixels.
const SCORING_CARD_HEIGHT: f32 = 310.0;

/// Returns what the current lesson step teaches, or `None` for a puzzle.
fn teaching(exercise: Exercise) -> Option<LessonTopic> {
    exercise.subject.step().map(|step| step.topic)
}

/// Renders an exercise's toolbar: restart, skip or hint, language and close.
pub(super) fn toolbar_buttons(sender: &Sender, text: Language, exercise: Exercise) -> Html {
    let help = match exercise.subject {
        ExerciseSubject::Lesson(..) => {
            sender.icon_button("", Icon::Right, text.skip_step(), Some(ExerciseEvent::Next.into()))
        }
        ExerciseSubject::Puzzle(_) => sender.icon_button(
            "",
            Icon::Hint,
            text.hint(),
            (exercise.status == ExerciseStatus::Trying).then_some(Event::Command(Command::Hint)),
        ),
    };
    html! {
        <>
            {sender.icon_button("", Icon::Undo, text.start_again(), Some(Event::Command(Command::Undo)))}
            {help}
            {sender.language_button(text)}
            {sender.icon_button("", Icon::Close, text.close(), Some(Event::Back))}
        </>
    }
}

/// Renders the card that says whether the exercise was solved, with a button to continue or to retry.
pub(super) fn outcome_card(
    sender: &Sender,
    appearance: Appearance,
    exercise: Exercise,
    record: &Record,
    layout: &Layout,
) -> Html {
    let text = appearance.text;
    let is_done = exercise.status == ExerciseStatus::Done;
    let button_class = if teaching(exercise).is_some() { "primary cued" } else { "primary" };
    let button = if is_done {
        let (glyph, label) = match exercise.subject {
            subject if subject.next().is_some() => (Icon::Right, text.next()),
            ExerciseSubject::Lesson(..) => (Icon::Play, text.play_a_game()),
            ExerciseSubject::Puzzle(_) => (Icon::Right, text.next()),
        };
        sender.button(button_class, glyph, label, ExerciseEvent::Next.into())
    } else {
        sender.button(button_class, Icon::Undo, text.try_again(), Event::Command(Command::Undo))
    };
    let mark = tick_or_cross(is_done, if is_done { text.correct() } else { text.incorrect() });
    let blocked = (teaching(exercise) == Some(LessonTopic::Block)).then(|| {
        let opponent = badge(record.participants.paint(Colour::ALL[1]), None, appearance.symbols);
        with_flag(opponent, true)
    });
    let default_area = layout.exercise_card(0.0);
    let class =
        classes!("card", "results", "outcome", (default_area.height < SCORING_CARD_HEIGHT).then_some("low"));
    // In the step that teaches scoring, the card matters most, so on a small screen it may cover part of the
    // board.
    let area = if teaching(exercise) == Some(LessonTopic::Count) {
        layout.exercise_card(SCORING_CARD_HEIGHT)
    } else {
        default_area
    };
    html! {
        <section {class} ~style={position_style(area)} aria-labelledby="outcome">
            <div class="scrolls" tabindex="0">
                <p id="outcome" role="status">
                    {mark}{maybe(blocked)}<span>{text.exercise_conclusion(exercise)}</span>
                </p>
                {maybe((is_done && record.is_over()).then(|| score_list(appearance, record)))}
            </div>
            <footer>{button}</footer>
        </section>
    }
}

/// Renders each side's score beside the unplayed pieces that account for it.
fn score_list(appearance: Appearance, record: &Record) -> Html {
    let position = record.game().position();
    let tables = record.game().tables();
    let hand = |&colour: &Colour| {
        let paint = record.participants.paint(colour);
        let piece = |piece: Piece| {
            upright_piece_svg(
                tables,
                piece,
                appearance.symbol(paint),
                13.0,
                position.copies_left(colour, piece),
            )
        };
        html! { <span class={paint_class(paint)}>{for position.pieces_left(colour).map(piece)}</span> }
    };
    let side_row = |Standing { side, place, .. }| {
        html! {
            <li aria-label={appearance.text.side_name(record, &side)}>
                {badge(record.participants.paint(side.colours[0]), None, appearance.symbols)}
                <div>{for side.colours.iter().map(hand)}</div>
                {maybe((place == 1).then(|| icon(Icon::Trophy)))}
                <b>{halves_text(record.doubled_points(&side), false)}</b>
            </li>
        }
    };
    html! { <ul class="leftovers">{for record.game().standings().into_iter().map(side_row)}</ul> }
}

/// Renders the animated finger with which a lesson demonstrates a tap, a drag or a stroke, in a loop through
/// three points given in pixels. A button to press is highlighted instead.
pub(super) fn finger(path: [Vec2; 3]) -> Html {
    let [from, via, to] =
        path.map(|at| format!("translate({}px,{}px)", at.x.round() as i32, at.y.round() as i32));
    let style = format!("--from:{from};--via:{via};--to:{to}");
    html! { <div class="finger" ~style={style}>{icon(Icon::Finger)}</div> }
}
