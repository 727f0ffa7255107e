//! Form controls for a player's settings, shared by several screens: picture, paint, aids, coach and screen edge.

use yew::prelude::*;

use super::{RadioOption, Sender};
use crate::app::Event;
use crate::app::screens::people::PeopleEvent;
use crate::game::{Aids, Paint, Picture};
use crate::geometry::Edge;
use crate::text::{Language, capitalised};
use crate::web::Appearance;
use crate::web::art::{Icon, SettingPicture, badge, icon, picture, pictured};
use crate::words::Word;

impl Sender {
    /// A switch that turns the coach on or off for a player.
    pub fn coach_toggle(&self, text: Language, player: usize, checked: bool, toggle: Event) -> Html {
        html! {
            <label class="coach-toggle">
                <input type="checkbox" role="switch" aria-label={text.coach_for(player + 1)} {checked} onchange={self.on(toggle)} />
                <span>{icon(if checked { Icon::Tick } else { Icon::Coach })}<small>{text.coach()}</small></span>
            </label>
        }
    }

    /// Radio buttons for the edge of the screen that a player sits at.
    pub fn edge_choice(
        &self,
        text: Language,
        player: usize,
        selected: Edge,
        message: fn(usize, Edge) -> Event,
    ) -> Html {
        let seat = |edge: Edge| {
            let sign = html! { <span class={format!("facing-{}", edge.word())}>{icon(Icon::Seat)}</span> };
            RadioOption::new(sign, edge == selected, message(player, edge)).labelled(text.edge_name(edge))
        };
        self.radio_group("segments seats unnamed", &text.seat_of(player + 1), Edge::all().map(seat).collect())
    }

    /// A switch for each aid that can be set per person. `message` is given the aids with that one toggled.
    pub fn aid_switches(&self, text: Language, aids: Aids, message: &dyn Fn(Aids) -> Event) -> Html {
        let switch = |picture, label: &'static str, aid: fn(&mut Aids) -> &mut bool| {
            let mut toggled = aids;
            let is_on = *aid(&mut toggled);
            *aid(&mut toggled) = !is_on;
            pictured(picture, self.switch(label, None, is_on, message(toggled)))
        };
        html! {
            <>
                {switch(SettingPicture::Anchors, text.anchors(), |aids| &mut aids.anchors)}
                {switch(SettingPicture::Dimming, text.dimming(), |aids| &mut aids.dimming)}
                {switch(SettingPicture::Snapping, text.snapping(), |aids| &mut aids.snapping)}
                {switch(SettingPicture::Fitting, text.fitting(), |aids| &mut aids.fitting)}
            </>
        }
    }

    /// Radio buttons for a player's animal picture, or none.
    pub fn picture_choice(
        &self,
        text: Language,
        selected: Option<Picture>,
        message: &dyn Fn(Option<Picture>) -> Event,
    ) -> Html {
        let face = |face: Option<Picture>| {
            let content = face.map_or_else(|| icon(Icon::Close), picture);
            RadioOption::new(content, face == selected, message(face))
                .labelled(face.map_or(text.no_picture(), |face| text.picture_name(face)))
        };
        self.radio_group(
            "swatches animals",
            text.which_picture(),
            Picture::animals().map(Some).chain([None]).map(face).collect(),
        )
    }

    /// Radio buttons for a paint.
    pub fn paint_choice(
        &self,
        appearance: Appearance,
        legend: &str,
        selected: Option<Paint>,
        message: &dyn Fn(Paint) -> Event,
    ) -> Html {
        let swatch = |paint: Paint| {
            RadioOption::new(badge(paint, None, appearance.symbols), Some(paint) == selected, message(paint))
                .labelled(capitalised(appearance.text.paint_name(paint)))
        };
        self.radio_group("swatches", legend, Paint::all().map(swatch).collect())
    }

    /// A button that shows an avatar with a name beneath it. It is a toggle button if `is_pressed` is given.
    pub fn avatar_button(&self, face: Html, name: &str, is_pressed: Option<bool>, message: Event) -> Html {
        let pressed = is_pressed.map(|is_pressed| is_pressed.to_string());
        html! {
            <button type="button" class="face-button" aria-pressed={pressed.clone()} data-state={pressed} onclick={self.on(message)}>
                {face}<bdi class="name">{name}</bdi>
            </button>
        }
    }

    /// A button that opens the dialog for adding a person. They then take `seat`, or a new seat if it is `None`.
    pub fn new_person_button(&self, text: Language, seat: Option<usize>) -> Html {
        self.avatar_button(
            html! { <span class="blank-face">{icon(Icon::Plus)}</span> },
            text.new_person(),
            None,
            Event::People(PeopleEvent::New(seat)),
        )
    }
}
