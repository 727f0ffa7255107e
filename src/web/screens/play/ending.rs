//! The full-screen overlay at the end of a game: a button that skips the score count, and then confetti and stars.

use yew::prelude::*;

use super::winners::winners;
use crate::app::Event;
use crate::game::Player;
use crate::input::{Action, EndingStep, PlayView};
use crate::rules::Side;
use crate::text::Language;
use crate::web::art::{paint_class, star_picture};
use crate::web::parts::Sender;

const CONFETTI_COUNT: usize = 48;
const FALLING_STAR_COUNT: usize = 16;

/// Scatters the falling things over the width of the screen and over time.
fn scattered(number: usize) -> String {
    format!("left:{}%;animation-delay:{}ms", number * 37 % 100, number * 211 % 1500)
}

/// Renders confetti in the winners' paints, and stars for a first win against a level. A computer that has beaten a
/// person gets no confetti.
fn confetti(view: &PlayView) -> Html {
    let record = &view.record;
    let players = &record.participants.players;
    let has_people = players.iter().any(Player::is_person);
    let is_celebrated =
        |side: &Side| !has_people || side.players.iter().any(|&seat| players[seat].is_person());
    let paints: Vec<_> = winners(record)
        .into_iter()
        .filter(is_celebrated)
        .flat_map(|side| side.colours)
        .map(|colour| record.participants.paint(colour))
        .collect();
    let scraps = paints.iter().cycle().zip(0..CONFETTI_COUNT).map(|(&paint, number)| {
        html! { <i class={paint_class(paint)} ~style={scattered(number)}></i> }
    });
    let earned: Vec<_> = view.honours.iter().flat_map(|honours| honours.milestones()).collect();
    let stars = earned.iter().cycle().zip(CONFETTI_COUNT..CONFETTI_COUNT + FALLING_STAR_COUNT).map(
        |(award, number)| {
            html! { <span ~style={scattered(number)}>{star_picture(award.star)}</span> }
        },
    );
    html! { <div class="confetti">{for scraps}{for stars}</div> }
}

pub(super) fn overlay(sender: &Sender, text: Language, view: &PlayView) -> Html {
    match view.ending {
        None => Html::default(),
        Some(EndingStep::Celebrating) => confetti(view),
        Some(_) => html! {
            <button type="button" class="skip" aria-label={text.skip_counting()}
                onclick={sender.on(Event::Act(Action::SkipEnding))}></button>
        },
    }
}
