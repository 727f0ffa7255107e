//! The card on the line-up screen that shows the game: its edition, its seats, and whatever else is in force.

use yew::prelude::*;

use super::{NewGameView, choose};
use crate::app::screens::new_game::NewGameScreen;
use crate::app::{Dialog, Event, Route};
use crate::game::{LineupChoice, LineupKind};
use crate::rules::Edition;
use crate::web::art::{EditionPicture, Icon, friends_picture, icon};
use crate::web::parts::LevelChoice;
use crate::web::widgets::{maybe, paragraph};

/// How many of the other editions are pictured on the button that leads to them.
const PICTURED_EDITIONS: usize = 2;

impl NewGameView<'_> {
    pub(super) fn game_card(&self, screen: &NewGameScreen) -> Html {
        let lineup = self.lineup;
        let text = self.appearance.text;
        let is_against = lineup.kind == LineupKind::Against;
        html! {
            <section class={classes!("card", "next-game", is_against.then_some("against"))}>
                <div class="box-art"><EditionPicture edition={lineup.edition()} /></div>
                {self.edition_title()}
                <div class="details">
                    {maybe(is_against.then(|| self.opponent_choice()))}
                    {self.seats()}
                    if lineup.is_empty() {
                        {paragraph("note", text.tap_a_face())}
                    } else {
                        {self.notes(screen)}
                        {self.option_buttons(screen)}
                    }
                </div>
            </section>
        }
    }

    /// Renders the edition's name, a line about it, and the button that leads to the others.
    fn edition_title(&self) -> Html {
        let text = self.appearance.text;
        let setup = self.lineup.setup;
        let edition = self.lineup.edition();
        // The usual form is named unless it is simply a colour each. Any other has a chip.
        let (mode, _) = text.mode_name_and_hint(setup.variant, setup.seating);
        let names_mode = self.lineup.has_usual_mode() && mode != text.colour_each();
        let facts = [
            edition.traits().for_children.then(|| text.for_the_youngest().to_owned()),
            Some(text.playing_time(edition)),
            names_mode.then(|| mode.to_owned()),
        ];
        let others = Edition::ALL.into_iter().filter(|&other| other != edition).take(PICTURED_EDITIONS);
        html! {
            <header>
                <div>
                    <h2>{text.edition_name(edition)}</h2>
                    {paragraph("hint", &facts.into_iter().flatten().collect::<Vec<_>>().join(" · "))}
                </div>
                <button type="button" class="button other-games" onclick={self.sender.on(Event::ShowDialog(Dialog::Editions))}>
                    {for others.map(|edition| html! { <EditionPicture {edition} /> })}
                    <span>{text.other_games()}</span>
                </button>
            </header>
        }
    }

    /// Renders the characters, among which every computer's level is chosen.
    fn opponent_choice(&self) -> Html {
        let text = self.appearance.text;
        let strengths: Vec<_> = self.lineup.players().iter().filter_map(|player| player.strength()).collect();
        let selected =
            strengths.first().copied().filter(|first| strengths.iter().all(|other| other == first));
        LevelChoice {
            legend: text.which_level(),
            class: "cast wide unnamed",
            selected,
            match_me: Some(choose(LineupChoice::MatchMe(None))),
            choose: &|level| choose(LineupChoice::OpponentLevel(level)),
        }
        .render(self.sender, text)
    }

    /// Renders what the players should know before they start, and what they are offered.
    fn notes(&self, screen: &NewGameScreen) -> Html {
        let Self { sender, lineup, .. } = *self;
        let text = self.appearance.text;
        let players = lineup.players();
        let friends =
            (0..players.len()).filter(|&seat| players[seat].level().is_none() && players[seat].is_remote());
        let notes = [
            text.sitting_out_note(lineup),
            text.short_list(friends.map(|seat| text.seat_name(lineup, seat)))
                .map(|names| text.friend_hint(names)),
        ];
        let matched =
            screen.weakest_person.map(|(seat, rating)| text.matched_level_note(lineup, seat, rating));
        let series = self.series.map(|series| {
            let game = text.series_game_name(series.game, series.length);
            html! {
                <div class="offer series-game">
                    <p><b>{game}</b>{" · "}{text.beginner_text(lineup, series.beginner)}</p>
                    {sender.button("", Icon::Replay, text.new_series(), choose(LineupChoice::NewSeries))}
                </div>
            }
        });
        let is_news = |offered: &&[u8]| !players.iter().map(|player| &player.head_start).eq(*offered);
        let head_starts = screen.suggested_head_starts.as_deref().filter(is_news).map(|offered| {
            let accept = choose(LineupChoice::HeadStarts(offered.to_vec()));
            html! {
                <div class="offer suggestion">
                    {paragraph("", &text.head_start_suggestion(lineup, offered))}
                    {sender.button("", Icon::Plus, text.use_head_start(), accept)}
                </div>
            }
        });
        html! {
            <>
                <>{for notes.into_iter().flatten().map(|note| paragraph("note", &note))}</>
                {maybe(matched.map(|note| paragraph("hint matched", &note)))}
                if series.is_some() || head_starts.is_some() {
                    <div class="offers">{maybe(series)}{maybe(head_starts)}</div>
                }
            </>
        }
    }

    /// Whether "Around the table" has a switch on the card. Otherwise it is among the further options.
    pub(super) fn shows_around_table(&self) -> bool {
        let people_here = self.lineup.players().iter().filter(|player| player.is_local()).count();
        !self.lineup.is_phone && people_here > 1
    }

    /// Renders the two switches that stay in view, a chip for each further option that is on, and the way to those.
    fn option_buttons(&self, screen: &NewGameScreen) -> Html {
        let Self { sender, lineup, .. } = *self;
        let text = self.appearance.text;
        let has_opponents = lineup.players().len() > 1;
        let switch = |sign, label: &str, checked: bool, choice: fn(bool) -> LineupChoice| {
            html! {
                <label class="toggle">
                    <input type="checkbox" role="switch" {checked} onchange={sender.on(choose(choice(!checked)))} />
                    <span>{icon(sign)}{label}</span>
                </label>
            }
        };
        let around_table = self.shows_around_table().then(|| {
            switch(Icon::Table, text.around_table(), lineup.around_table, LineupChoice::AroundTable)
        });
        let friend = (lineup.kind == LineupKind::Together)
            .then(|| switch(Icon::Link, text.with_friend(), lineup.has_friend(), LineupChoice::WithFriend));
        let together = (lineup.kind == LineupKind::Against).then(|| {
            let switch_kind = choose(LineupChoice::Kind(LineupKind::Together));
            html! {
                <button type="button" class="button to-together" onclick={sender.on(switch_kind)}>
                    <span class="badges">{friends_picture()}</span>{text.play_together()}
                </button>
            }
        });
        let lesson = screen.lesson.map(|lesson| {
            sender.button(
                "lesson",
                Icon::Finger,
                &text.lesson_offer(lesson),
                Event::Go(Route::Lesson(lesson)),
            )
        });

        let mut chips = text.options_in_force(lineup);
        if has_opponents && lineup.around_table && around_table.is_none() {
            chips.push(text.around_table().to_owned());
        }
        if has_opponents && self.series.is_none() && self.beginner() != Some(0) {
            chips.push(text.beginner_text(lineup, self.beginner()));
        }
        let more = Event::ShowDialog(Dialog::MoreOptions);
        html! {
            <>
                if !chips.is_empty() {
                    <ul class="in-force">{for chips.into_iter().map(|chip| html! { <li>{chip}</li> })}</ul>
                }
                <div class="option-buttons">
                    {maybe(together)}
                    {maybe(around_table)}
                    {maybe(friend)}
                    {maybe(lesson)}
                    {sender.button("more-options", Icon::Settings, text.more_choices(), more)}
                </div>
            </>
        }
    }
}
