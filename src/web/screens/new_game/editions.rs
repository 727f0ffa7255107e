//! The dialog in which another edition is chosen for the line-up.

use yew::prelude::*;

use super::{NewGameView, choose};
use crate::app::Event;
use crate::game::{Lineup, LineupChoice};
use crate::rules::Edition;
use crate::web::art::EditionPicture;
use crate::web::widgets::Modal;

impl NewGameView<'_> {
    pub fn editions_dialog(&self) -> Html {
        let text = self.appearance.text;
        html! {
            <Modal title={text.which_edition()} class="wide" {text} onclose={self.sender.on(Event::CloseDialog)}>
                <div class="editions">{for Edition::ALL.map(|edition| self.edition_button(edition))}</div>
            </Modal>
        }
    }

    fn edition_button(&self, edition: Edition) -> Html {
        let text = self.appearance.text;
        let counts = match Lineup::player_counts(edition).collect::<Vec<_>>()[..] {
            [fewest, .., most] => text.player_range(fewest, most),
            ref only => only.iter().map(|count| text.count_of_players(count)).collect(),
        };
        let is_chosen = edition == self.lineup.edition();
        html! {
            <button type="button" aria-pressed={is_chosen.to_string()}
                onclick={self.sender.on(choose(LineupChoice::Edition(edition)))}>
                <EditionPicture {edition} />
                <b>{text.edition_name(edition)}</b>
                if edition.traits().for_children {
                    <small class="youngest">{text.for_the_youngest()}</small>
                }
                <small>{counts}</small>
                <small>{text.playing_time(edition)}</small>
            </button>
        }
    }
}
