//! The parts of the play screen that only exercises have: their toolbar, the animated finger and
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
use crate::session::challenges::MAX_STARS;
use crate::session::lessons::LessonTopic;
use crate::session::{Exercise, ExerciseStatus, ExerciseSubject, Failure};
use crate::text::Language;
use crate::text::halves_text;
use crate::web::Appearance;
use crate::web::art::{
    Icon, badge, crossed_star, icon, paint_class, star_row, tick_or_cross, upright_piece_svg,
};
use crate::web::parts::Sender;
use crate::web::widgets::maybe;

/// The height that the outcome card needs to show the scores, in pixels.
const SCORING_CARD_HEIGHT: f32 = 310.0;
/// The largest size of a piece that the outcome card crosses out, in pixels per row.
const MAX_FAULTY_PIECE_SCALE: f32 = 48.0;
/// After this many wrong tries, the hint button draws attention to itself.
const TRIES_BEFORE_HINT_CUE: u8 = 2;

/// Returns what the current lesson step teaches, or `None` for a challenge or a puzzle.
fn teaching(exercise: Exercise) -> Option<LessonTopic> {
    exercise.subject.step().map(|step| step.topic)
}

/// Renders an exercise's toolbar. It has room for four buttons: restart, close, and two of hint, skip and language.
pub(super) fn toolbar_buttons(sender: &Sender, text: Language, exercise: Exercise) -> Html {
    let skip = sender.icon_button("", Icon::Right, text.skip_step(), Some(ExerciseEvent::Next.into()));
    let can_hint = exercise.status == ExerciseStatus::Trying;
    let is_struggling = can_hint
        && exercise.wrong_tries >= TRIES_BEFORE_HINT_CUE
        && !exercise.is_astray
        && !exercise.was_helped();
    let hint_class = if is_struggling { "cued" } else { "" };
    let hint = sender.icon_button(
        hint_class,
        Icon::Hint,
        text.hint(),
        can_hint.then_some(Event::Command(Command::Hint)),
    );
    let middle = match exercise.subject {
        ExerciseSubject::Lesson(..) => [skip, sender.language_button(text)],
        ExerciseSubject::Challenge(_) => [hint, skip],
        ExerciseSubject::Puzzle(_) => [hint, sender.language_button(text)],
    };
    html! {
        <>
            {sender.icon_button("", Icon::Undo, text.start_again(), Some(Event::Command(Command::Undo)))}
            {for middle}
            {sender.icon_button("", Icon::Close, text.close(), Some(Event::Back))}
        </>
    }
}

/// Renders the buttons of the outcome card. The one that goes on comes first, and gets the focus.
fn outcome_buttons(sender: &Sender, text: Language, exercise: Exercise, is_path_lesson: bool) -> Html {
    let class = if teaching(exercise).is_some() { "primary cued" } else { "primary" };
    let again = Event::Command(Command::Undo);
    if exercise.status != ExerciseStatus::Done {
        return sender.button(class, Icon::Undo, text.try_again(), again);
    }
    let (glyph, label) = match exercise.subject {
        ExerciseSubject::Lesson(..) if exercise.subject.next().is_none() && !is_path_lesson => {
            (Icon::Play, text.play_a_game())
        }
        _ => (Icon::Right, text.next()),
    };
    let other = if let ExerciseSubject::Puzzle(_) = exercise.subject {
        Some(sender.icon_button("", Icon::Tree, text.study_board(), Some(ExerciseEvent::Study.into())))
    } else {
        let can_improve = exercise.stars().is_some_and(|stars| stars < MAX_STARS);
        can_improve.then(|| sender.icon_button("", Icon::Undo, text.try_again(), Some(again)))
    };
    html! { <>{sender.button(class, glyph, label, ExerciseEvent::Next.into())}{maybe(other)}</> }
}

/// Renders what a failed try was about, with a cross: the pieces that fit nowhere, the single square that came too
/// early, or the star that was missed.
fn fault_picture(appearance: Appearance, exercise: Exercise, record: &Record, scale: f32) -> Option<Html> {
    let game = record.game();
    let tables = game.tables();
    let colour = game.setup().first;
    let pieces: Vec<Piece> = match exercise.failure(game) {
        Failure::NoRoom => game.position().pieces_left(colour).collect(),
        Failure::SingleTooEarly => tables.pieces().take(1).collect(),
        Failure::MissedStar => {
            let label = appearance.text.incorrect();
            return Some(
                html! { <div class="at-fault" role="img" aria-label={label}>{crossed_star()}</div> },
            );
        }
        Failure::StarTaken | Failure::NotAhead | Failure::Refuted => return None,
    };
    let paint = record.participants.paint(colour);
    let symbol = appearance.symbol(paint);
    let scale = scale / (pieces.len() as f32).sqrt().max(1.0);
    let crossed = |piece: Piece| {
        let name = appearance.text.piece_name(tables, piece);
        html! { <span>{upright_piece_svg(tables, piece, symbol, scale, 1)}{tick_or_cross(false, name)}</span> }
    };
    Some(
        html! { <div class={classes!("at-fault", paint_class(paint))}>{for pieces.into_iter().map(crossed)}</div> },
    )
}

/// Renders the card that says whether the exercise was solved, with a button to continue or to retry.
pub(super) fn outcome_card(
    sender: &Sender,
    appearance: Appearance,
    exercise: Exercise,
    record: &Record,
    layout: &Layout,
    is_path_lesson: bool,
) -> Html {
    let text = appearance.text;
    let is_done = exercise.status == ExerciseStatus::Done;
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
    let piece_scale = (area.height / 12.0).min(area.width / 7.0).min(MAX_FAULTY_PIECE_SCALE);
    let picture = match exercise.stars() {
        Some(stars) => Some(
            html! { <div role="img" aria-label={text.stars_earned(usize::from(stars))}>{star_row(stars)}</div> },
        ),
        None if is_done => None,
        None => fault_picture(appearance, exercise, record, piece_scale),
    };
    let mark = picture
        .is_none()
        .then(|| tick_or_cross(is_done, if is_done { text.correct() } else { text.incorrect() }));
    let has_scores = record.is_over() && (exercise.task.is_none() || exercise.is_about_points());
    html! {
        <section {class} ~style={position_style(area)} aria-labelledby="outcome">
            <div class="scrolls" tabindex="0">
                {maybe(picture)}
                <p id="outcome" role="status">
                    {maybe(mark)}{maybe(blocked)}<span>{text.exercise_conclusion(exercise, record)}</span>
                </p>
                {maybe(has_scores.then(|| score_list(appearance, record)))}
            </div>
            <footer>{outcome_buttons(sender, text, exercise, is_path_lesson)}</footer>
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
    let standings = record.game().standings();
    let is_tie = standings.get(1).is_some_and(|second| second.place == 1);
    let side_row = |Standing { side, place, .. }| {
        html! {
            <li aria-label={appearance.text.side_name(record, &side)}>
                {badge(record.participants.paint(side.colours[0]), None, appearance.symbols)}
                <div>{for side.colours.iter().map(hand)}</div>
                {maybe((place == 1 && !is_tie).then(|| icon(Icon::Trophy)))}
                <b>{halves_text(record.doubled_points(&side), false)}</b>
            </li>
        }
    };
    html! { <ul class="leftovers">{for standings.into_iter().map(side_row)}</ul> }
}

/// Renders the animated finger with which a lesson demonstrates a tap, a drag or a stroke, in a loop through
/// three points given in pixels. A button to press is highlighted instead.
pub(super) fn finger(path: [Vec2; 3]) -> Html {
    let [from, via, to] =
        path.map(|at| format!("translate({}px,{}px)", at.x.round() as i32, at.y.round() as i32));
    let style = format!("--from:{from};--via:{via};--to:{to}");
    html! { <div class="finger" ~style={style}>{icon(Icon::Finger)}</div> }
}
