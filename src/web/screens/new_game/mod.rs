//! The line-up screen. It asks who is playing, and shows a game for them that one tap starts.

mod editions;
mod faces;
mod game;
mod options;
mod seat_dialog;
mod seats;

use yew::prelude::*;

use crate::app::Event;
use crate::app::screens::new_game::{NewGameEvent, NewGameScreen, SeriesUnderWay};
use crate::game::{Lineup, LineupChoice, Roster};
use crate::web::Appearance;
use crate::web::art::{Icon, icon};
use crate::web::parts::{RadioOption, Sender};
use crate::web::widgets::paragraph;

/// The data that the line-up screen and its dialogs are rendered from.
pub(crate) struct NewGameView<'a> {
    pub sender: &'a Sender,
    pub appearance: Appearance,
    pub lineup: &'a Lineup,
    pub roster: &'a Roster,
    /// The series that the game would continue.
    pub series: Option<SeriesUnderWay>,
}

/// Returns the event that applies a choice to the line-up.
fn choose(choice: LineupChoice) -> Event {
    NewGameEvent::Choose(choice).into()
}

/// Makes a radio button that applies a choice to the line-up.
fn pick(content: impl Into<Html>, checked: bool, choice: LineupChoice) -> RadioOption {
    RadioOption::new(content, checked, choose(choice))
}

impl NewGameView<'_> {
    /// Renders the screen. With `has_unfinished_game`, it says that starting another does not lose that game.
    pub fn screen(&self, screen: &NewGameScreen, has_unfinished_game: bool) -> Html {
        let Self { sender, lineup, .. } = *self;
        let text = self.appearance.text;
        let start = (!lineup.is_empty()).then(|| sender.on(NewGameEvent::Start.into()));
        html! {
            <main class="page new-game" key="new">
                <header class="heading">
                    {sender.icon_button("", Icon::Back, text.back(), Some(Event::Back))}
                    <h1 id="who-plays" tabindex="-1">{text.who_plays()}</h1>
                </header>
                {self.faces(screen)}
                {self.game_card(screen)}
                if has_unfinished_game {
                    {paragraph("hint kept", text.unfinished_is_kept())}
                }
                <div class="start-bar">
                    <button type="button" class="button primary large" aria-disabled={start.is_none().then_some("true")}
                        onclick={start}>
                        {icon(Icon::Play)}<span>{text.start_game()}</span>
                    </button>
                </div>
            </main>
        }
    }

    /// The seat that will begin, be it by choice or by the rotation of a series. `None` if lots are drawn.
    fn beginner(&self) -> Option<usize> {
        self.series.map_or(self.lineup.first_player(), |series| series.beginner)
    }
}
