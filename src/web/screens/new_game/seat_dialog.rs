//! The dialog for one seat of the next game: who has it, their paints, head start and coach, and whether they are far
//! away.

use yew::prelude::*;

use super::{NewGameView, choose};
use crate::app::Event;
use crate::game::{LineupChoice, LineupKind, Person};
use crate::rules::Colour;
use crate::web::art::{Icon, icon, portrait};
use crate::web::parts::LevelChoice;
use crate::web::widgets::{Modal, maybe};

impl NewGameView<'_> {
    pub fn seat_dialog(&self, seat: usize) -> Html {
        let Self { sender, appearance, lineup, .. } = *self;
        let text = appearance.text;
        let Some(player) = lineup.players().get(seat).copied() else { return Html::default() };
        let is_person = player.level().is_none();
        let is_together = lineup.kind == LineupKind::Together;
        let levels = (is_together || !is_person).then(|| {
            LevelChoice {
                legend: text.robot(),
                class: "cast",
                selected: player.strength(),
                match_me: Some(choose(LineupChoice::MatchMe(Some(seat)))),
                choose: &|level| choose(LineupChoice::Level(seat, Some(level))),
            }
            .render(sender, text)
        });
        let colours: Vec<Colour> = lineup.colours_of(seat).collect();
        let paints = colours.iter().zip(1..).map(|(&colour, number): (_, usize)| {
            let legend =
                if colours.len() == 1 { text.which_colour().to_owned() } else { text.colour_number(number) };
            sender.paint_choice(appearance, &legend, Some(lineup.paint(colour)), &|paint| {
                choose(LineupChoice::Paint(colour, paint))
            })
        });
        let pictures = (is_person && player.name().is_empty()).then(|| {
            sender.picture_choice(text, player.picture(), &|picture| {
                choose(LineupChoice::Picture(seat, picture))
            })
        });
        let coach = is_person.then(|| {
            let toggle = choose(LineupChoice::Coach(seat, !player.is_coached()));
            sender.switch(text.coach(), None, player.is_coached(), toggle)
        });
        let is_another_here = lineup
            .players()
            .iter()
            .enumerate()
            .any(|(other_seat, other)| other_seat != seat && other.is_local());
        let remote = (is_person && is_another_here).then(|| {
            let toggle = choose(LineupChoice::Remote(seat, !player.is_remote()));
            sender.switch(text.by_link(), Some(text.by_link_hint()), player.is_remote(), toggle)
        });
        let remove = lineup
            .can_remove(seat)
            .then(|| sender.button("", Icon::Close, text.take_out(), choose(LineupChoice::Remove(seat))));
        html! {
            <Modal title={text.seat_number(seat + 1)} class="wide" {text} onclose={sender.on(Event::CloseDialog)}>
                <div class="columns">
                    <div>
                        {maybe((is_together || is_person).then(|| self.occupant_choice(seat)))}
                        {maybe(levels)}
                    </div>
                    <div>
                        {maybe(pictures)}
                        <>{for paints}</>
                        {maybe((lineup.players().len() > 1).then(|| self.head_start_steppers(seat..seat + 1)))}
                        {maybe(remote)}
                        {maybe(coach)}
                    </div>
                </div>
                <footer>
                    <div class="buttons">
                        {maybe(remove)}
                        {sender.button("primary", Icon::Tick, text.done(), Event::CloseDialog)}
                    </div>
                </footer>
            </Modal>
        }
    }

    /// Renders the people who can take a seat: a guest, anyone in the roster, or someone new.
    fn occupant_choice(&self, seat: usize) -> Html {
        let Self { sender, lineup, roster, .. } = *self;
        let text = self.appearance.text;
        let player = lineup.player(seat);
        let face = |person: &Person| {
            let choice = LineupChoice::Seat(seat, Some(Box::new(person.clone())));
            let is_seated = lineup.seat_of(&person.id) == Some(seat);
            sender.avatar_button(portrait(person), person.name(), Some(is_seated), choose(choice))
        };
        let guest = sender.avatar_button(
            html! { <span class="blank-face">{icon(Icon::People)}</span> },
            text.guest(),
            Some(player.level().is_none() && player.name().is_empty()),
            choose(LineupChoice::Level(seat, None)),
        );
        html! {
            <div class="faces capped scrolls" role="group" aria-label={text.who_plays()}>
                {guest}
                <>{for roster.people().map(face)}</>
                {sender.new_person_button(text, Some(seat))}
            </div>
        }
    }
}
