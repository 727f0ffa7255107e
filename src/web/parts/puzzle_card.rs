//! The card for the day's puzzle, and its picture.

use yew::prelude::*;

use super::Sender;
use crate::app::Event;
use crate::app::screens::daily_puzzle::DailyPuzzle;
use crate::drawing::close_up;
use crate::game::Record;
use crate::session::puzzles::Puzzle;
use crate::text::Language;
use crate::web::art::{Icon, close_up_picture, icon};
use crate::web::widgets::maybe;

#[derive(Properties, PartialEq)]
pub(crate) struct Props {
    pub puzzle: Option<Puzzle>,
}

/// A close-up of where a puzzle's play is, or a stand-in while there is no puzzle.
#[function_component]
pub(crate) fn PuzzlePicture(Props { puzzle }: &Props) -> Html {
    let Some((start, goal)) = puzzle.and_then(|puzzle| puzzle.start().zip(puzzle.goal())) else {
        return html! { <span class="close-up empty">{icon(Icon::Puzzle)}</span> };
    };
    let stars = goal.own_stars() | goal.opposing_stars();
    let view = close_up::around_play(&start, stars);
    close_up_picture(&Record::with_guests(start), stars, view)
}

/// A button that opens the day's puzzle, and tells of the streak.
pub(crate) fn puzzle_card(sender: &Sender, text: Language, daily: DailyPuzzle) -> Html {
    html! {
        <button type="button" class="card daily-puzzle" onclick={sender.on(Event::Go(daily.route()))}>
            <PuzzlePicture puzzle={daily.puzzle} />
            <span>
                <b>{text.puzzle_of_today()}</b>
                {maybe(daily.puzzle.map(|puzzle| html! { <span>{text.kind_of_puzzle(puzzle)}</span> }))}
                <small>{text.streak_text(daily.streak, daily.is_solved)}</small>
            </span>
            {maybe(daily.is_solved.then(|| icon(Icon::Tick)))}
        </button>
    }
}
