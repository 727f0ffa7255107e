//! The choice of a computer's level, by the faces of the characters.

use yew::prelude::*;

use super::{RadioOption, Sender};
use crate::app::Event;
use crate::game::{Level, Mood, Strength};
use crate::text::Language;
use crate::web::art::{character, match_me_picture};

/// A group of radio buttons for "Match me" and the seven characters.
pub(crate) struct LevelChoice<'a> {
    /// The group's name, which must be unique on the screen.
    pub legend: &'a str,
    /// `"cast"` for two rows of four. Add `wide` for one row on a wide screen, and `unnamed` to hide the legend.
    pub class: &'static str,
    /// What is chosen now. A level between two shows as the lower character, and is kept until another is chosen.
    pub selected: Option<Strength>,
    /// The event that chooses "Match me", or `None` if it is not on offer.
    pub match_me: Option<Event>,
    /// Makes the event that chooses a level.
    pub choose: &'a dyn Fn(Level) -> Event,
}

impl LevelChoice<'_> {
    pub fn render(self, sender: &Sender, text: Language) -> Html {
        let match_me = self.match_me.map(|event| {
            let content = html! { <>{match_me_picture()}{text.match_me()}</> };
            RadioOption::new(content, self.selected.is_some_and(Strength::is_matched), event)
        });
        let level = |level: Level| {
            let is_chosen =
                matches!(self.selected, Some(Strength::Fixed(own)) if own.number() == level.number());
            let mood = if is_chosen { Mood::Pleased } else { Mood::Calm };
            let content = html! { <>{character(level, mood)}{text.whole_level_name(level)}</> };
            RadioOption::new(content, is_chosen, (self.choose)(level))
        };
        sender.radio_group(
            self.class,
            self.legend,
            match_me.into_iter().chain(Level::all().map(level)).collect(),
        )
    }
}
