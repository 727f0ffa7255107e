//! The face of whoever has a seat.

use yew::prelude::*;

use crate::game::Participants;
use crate::rules::Setup;
use crate::web::Appearance;
use crate::web::art::{badge, initial, paint_class};

/// Renders a seat's picture in a ring of its first colour. A person with a name and no picture gets their initial.
pub(crate) fn seat_face(
    appearance: Appearance,
    setup: &Setup,
    participants: &Participants,
    seat: usize,
) -> Html {
    let Some(colour) = setup.seating.colours_of(seat, participants.paints.len()).next() else {
        return Html::default();
    };
    let paint = participants.paint(colour);
    let player = &participants.players[seat];
    if player.face().is_none() && !player.name().is_empty() {
        return html! { <span class={classes!("badge", "with-face", paint_class(paint))}>{initial(player.name())}</span> };
    }
    badge(paint, player.face(), appearance.symbols)
}
