//! A small picture of a challenge, for the path and the first screen.

use yew::prelude::*;

use crate::session::challenges::Challenge;
use crate::web::art::goal_picture;
use crate::web::widgets::maybe;

#[derive(Properties, PartialEq)]
struct PictureProps {
    challenge: Challenge,
}

#[function_component]
fn Picture(props: &PictureProps) -> Html {
    maybe(
        props.challenge.record().map(|(record, task)| goal_picture("challenge-picture", &record, task.goal)),
    )
}

/// Renders a challenge's board with its pieces and stars, as an `<svg>` that fills its parent.
pub(crate) fn challenge_picture(challenge: Challenge) -> Html {
    html! { <Picture {challenge} /> }
}
