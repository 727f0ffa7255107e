//! The row of faces on the line-up screen, which are tapped to choose who plays.

use yew::prelude::*;

use super::{NewGameView, choose};
use crate::app::screens::new_game::{NewGameEvent, NewGameScreen};
use crate::game::{LineupChoice, MAX_PLAYERS, Person, Picture};
use crate::web::art::{Icon, icon, paint_class, picture, portrait};
use crate::web::widgets::maybe;

/// How many people of a long roster are shown until the player asks for everyone. Those who play are shown besides.
const COLLAPSED_PEOPLE: usize = 6;
/// How many animals are offered as guests while there is no roster.
const OFFERED_GUESTS: usize = MAX_PLAYERS + 2;

impl NewGameView<'_> {
    /// Renders the faces: the roster's people, the guests, and the buttons that add more of either.
    pub(super) fn faces(&self, screen: &NewGameScreen) -> Html {
        let Self { sender, roster, lineup, .. } = *self;
        let text = self.appearance.text;
        let count = roster.people().count();
        let is_collapsed = !screen.shows_everyone && count > COLLAPSED_PEOPLE + 1;
        let is_shown = |&(index, person): &(usize, &Person)| {
            !is_collapsed || index < COLLAPSED_PEOPLE || lineup.has_person(&person.id)
        };
        let people = roster.people().enumerate().filter(is_shown).map(|(_, person)| self.person_face(person));
        let blank = |sign| html! { <span class="blank-face">{icon(sign)}</span> };
        let everyone = is_collapsed.then(|| {
            sender.avatar_button(
                blank(Icon::Down),
                &text.everyone(count),
                None,
                NewGameEvent::ShowEveryone.into(),
            )
        });
        let add_guest = lineup.next_guest_picture(roster).filter(|_| count > 0).map(|animal| {
            let add = choose(LineupChoice::ToggleGuest(Some(animal)));
            sender.avatar_button(blank(Icon::People), text.guest(), None, add)
        });
        html! {
            <div class="who-plays">
                // `data-state` differs after each new guest, so that a double tap adds only one.
                <div class="faces" role="group" aria-labelledby="who-plays" data-state={lineup.guests().len().to_string()}>
                    <>{for people}</>
                    {maybe(everyone)}
                    <>{for self.shown_guests().into_iter().map(|guest| self.guest_face(guest))}</>
                    {maybe(add_guest)}
                    {sender.new_person_button(text, None)}
                </div>
                <p role="status">{screen.has_no_room.then(|| text.no_room())}</p>
            </div>
        }
    }

    /// The pictures of the guests to show: those in the line-up and, if there is no roster, some to choose among.
    fn shown_guests(&self) -> Vec<Option<Picture>> {
        let offered = if self.roster.people().next().is_none() { OFFERED_GUESTS } else { 0 };
        let mut shown: Vec<_> = Picture::GUEST_ORDER.into_iter().take(offered).map(Some).collect();
        for guest in self.lineup.guests() {
            if guest.is_none() || !shown.contains(&guest) {
                shown.push(guest);
            }
        }
        shown
    }

    /// Renders a person's face, in the paint that they will play with.
    fn person_face(&self, person: &Person) -> Html {
        let mut as_seated = person.clone();
        as_seated.favourite_paint = self.lineup.seat_of(&person.id).map(|seat| self.lineup.paint_of(seat));
        let toggle = choose(LineupChoice::TogglePerson(Box::new(person.clone())));
        self.sender.avatar_button(
            portrait(&as_seated),
            person.name(),
            Some(self.lineup.has_person(&person.id)),
            toggle,
        )
    }

    fn guest_face(&self, guest: Option<Picture>) -> Html {
        let Self { sender, lineup, appearance, .. } = *self;
        let is_chosen = lineup.guests().contains(&guest);
        let seat = lineup.players().iter().position(|player| {
            player.level().is_none() && player.name().is_empty() && player.picture() == guest
        });
        let paint =
            seat.filter(|_| is_chosen && guest.is_some()).map(|seat| paint_class(lineup.paint_of(seat)));
        let face = html! {
            <span class={classes!("badge", "with-face", "portrait", paint)}>
                {guest.map_or_else(|| icon(Icon::People), picture)}
            </span>
        };
        let name = guest.map_or(appearance.text.guest(), |animal| appearance.text.picture_name(animal));
        sender.avatar_button(face, name, Some(is_chosen), choose(LineupChoice::ToggleGuest(guest)))
    }
}
