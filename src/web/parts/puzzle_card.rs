//! The card for the daily puzzle, and a puzzle's thumbnail.

use std::rc::Rc;

use yew::prelude::*;

use super::Sender;
use crate::app::{Event, Route};
use crate::game::Record;
use crate::library::ExerciseProgress;
use crate::session::puzzles::Puzzle;
use crate::text::Language;
use crate::web::art::{Icon, Thumbnail, icon};
use crate::web::widgets::maybe;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub puzzle: Puzzle,
}

/// A puzzle's starting position, for a picture of it.
pub(crate) fn puzzle_position(puzzle: Puzzle) -> Option<Rc<Record>> {
    puzzle.solution().map(|game| Rc::new(Record::with_guests(game.after(0))))
}

/// A thumbnail of a puzzle's starting position.
#[function_component]
pub(crate) fn PuzzlePicture(Props { puzzle }: &Props) -> Html {
    maybe(puzzle_position(*puzzle).map(|record| html! { <Thumbnail {record} /> }))
}

/// A button that opens the daily puzzle, and shows the streak of solved days. `today` counts days since 1970.
pub(crate) fn puzzle_card(
    sender: &Sender,
    text: Language,
    progress: &ExerciseProgress,
    today: usize,
) -> Html {
    let Some(puzzle) = Puzzle::of_day(today) else { return Html::default() };
    let is_solved = progress.has_day(today);
    html! {
        <button type="button" class="card game" onclick={sender.on(Event::Go(Route::Puzzle(puzzle)))}>
            <PuzzlePicture {puzzle} />
            <span>
                <b>{icon(if is_solved { Icon::Tick } else { Icon::Play })}<span>{text.puzzle_of_today()}</span></b>
                <span>{text.kind_of_puzzle(puzzle)}</span>
                <small>{text.streak_text(progress.streak(today), is_solved)}</small>
            </span>
        </button>
    }
}
