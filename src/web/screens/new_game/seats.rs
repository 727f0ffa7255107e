//! The row of seats on the line-up screen, which shows who will play in which paint.

use yew::prelude::*;

use super::{NewGameView, choose};
use crate::app::{Dialog, Event};
use crate::game::{Level, LineupChoice, MAX_PLAYERS, Mood};
use crate::rules::{Colour, Seating};
use crate::web::art::{Icon, badge, character, icon, initial, paint_class};
use crate::web::widgets::maybe;

impl NewGameView<'_> {
    /// Renders a badge for each colour that a seat plays. The first badge carries the player's picture or initial.
    pub(super) fn badges(&self, seat: usize) -> Html {
        let lineup = self.lineup;
        let player = lineup.player(seat);
        let colour_badge = |(index, colour): (usize, Colour)| match (index, player.face()) {
            (0, None) if !player.name().is_empty() => {
                let class = classes!("badge", "with-face", paint_class(lineup.paint(colour)));
                html! { <span {class}>{initial(player.name())}</span> }
            }
            (_, face) => badge(lineup.paint(colour), face.filter(|_| index == 0), self.appearance.symbols),
        };
        html! { <span class="badges">{for lineup.colours_of(seat).enumerate().map(colour_badge)}</span> }
    }

    /// Renders the seats, the shared colour if there is one, and a button for one more computer if there is room.
    pub(super) fn seats(&self) -> Html {
        let Self { sender, lineup, appearance, .. } = *self;
        let text = appearance.text;
        let seated = if lineup.is_empty() { 0 } else { lineup.players().len() };
        let shared = lineup.shared_paint().map(|paint| {
            html! { <div class="shared-seat">{badge(paint, None, appearance.symbols)}{text.shared()}</div> }
        });
        let add_computer = (seated < MAX_PLAYERS && lineup.sitting_out().next().is_none()).then(|| {
            html! {
                <button type="button" class="add-seat" aria-label={text.add_computer()}
                    onclick={sender.on(choose(LineupChoice::AddComputer))}>
                    <span>{character(Level::LOWEST, Mood::Calm)}{icon(Icon::Plus)}</span>{text.robot()}
                </button>
            }
        });
        html! {
            <div class="lineup" role="group" aria-label={text.lineup()}>
                <>{for (0..seated).map(|seat| self.seat_button(seat))}</>
                {maybe(shared)}
                {maybe(add_computer)}
            </div>
        }
    }

    /// Renders one seat, as a button that opens the seat's dialog.
    fn seat_button(&self, seat: usize) -> Html {
        let text = self.appearance.text;
        let player = self.lineup.player(seat);
        let name = text.seat_occupant_name(self.lineup, seat);
        let head_start = (player.head_start > 0 && self.lineup.players().len() > 1)
            .then(|| format!("+{}", player.head_start));
        let is_person = player.level().is_none();
        let is_remote = is_person && player.is_remote();
        let is_coached = is_person && player.is_coached();
        let team = (self.lineup.setup.seating == Seating::Teams).then(|| text.team(seat % 2 + 1));
        let label_parts = [
            Some(text.seat_called(seat + 1, &name)),
            team.clone(),
            head_start.clone(),
            is_remote.then(|| text.by_link().to_owned()),
            is_coached.then(|| text.coach().to_owned()),
        ];
        let label = label_parts.into_iter().flatten().collect::<Vec<_>>().join(", ");
        let shown_name = if is_person && !player.name().is_empty() { player.name() } else { name.as_str() };
        let onclick = self.sender.on(Event::ShowDialog(Dialog::Seat(seat)));
        html! {
            <button type="button" class="seat" aria-label={label} {onclick}>
                {self.badges(seat)}<bdi class="name">{shown_name}</bdi>
                {maybe(team.map(|team| html! { <small class="team">{team}</small> }))}
                if head_start.is_some() || is_remote || is_coached {
                    <small class="marks">
                        {head_start}{is_remote.then(|| icon(Icon::Link))}{is_coached.then(|| icon(Icon::Coach))}
                    </small>
                }
            </button>
        }
    }
}
