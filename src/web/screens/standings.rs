//! The standings screen: a sortable table of the players' results, and the selected player's ladders, which
//! show the computer levels they have beaten in each edition.

use yew::prelude::*;

use crate::app::screens::people::PeopleEvent;
use crate::app::screens::standings::{StandingsEvent, StandingsScreen};
use crate::app::{App, Event};
use crate::game::{Level, Roster};
use crate::library::ladder::{Ladder, Star};
use crate::library::standings::{HeadToHead, PlayerStats, SortColumn};
use crate::library::{Period, PlayerKey};
use crate::text::{bidi_isolated, halves_text};
use crate::web::Appearance;
use crate::web::art::{Icon, badge, icon, picture, portrait, star_picture};
use crate::web::parts::{RadioOption, Sender, charted, level_chart, rung};
use crate::web::widgets::{maybe, paragraph};

/// The data that the standings screen is rendered from.
struct StandingsView<'a> {
    sender: &'a Sender,
    appearance: Appearance,
    roster: &'a Roster,
    standings: &'a StandingsScreen,
}

impl StandingsView<'_> {
    /// Renders the picture that stands for a player.
    fn face(&self, player: PlayerKey) -> Html {
        match player {
            PlayerKey::Person(entry) => maybe(self.roster.entries.get(entry).map(portrait)),
            PlayerKey::Picture(face) => html! { <span class="blank-face">{picture(face)}</span> },
            PlayerKey::Paint(paint) => badge(paint, None, self.appearance.symbols),
            PlayerKey::Guest => html! { <span class="blank-face">{icon(Icon::People)}</span> },
        }
    }

    /// Renders a column's heading as a button that sorts the table by that column.
    fn column_heading(&self, column: SortColumn, name: &str) -> Html {
        let is_sorted = column == self.standings.column;
        let is_ascending = (column == SortColumn::Name) != self.standings.is_reversed;
        let order = is_sorted.then_some(if is_ascending { "ascending" } else { "descending" });
        let onclick = self.sender.on(StandingsEvent::Sort(column).into());
        let arrow = is_sorted.then(|| icon(if is_ascending { Icon::Up } else { Icon::Down }));
        html! {
            <th scope="col" aria-sort={order}>
                <button type="button" data-state={order} {onclick}><span>{name}</span>{arrow}</button>
            </th>
        }
    }

    /// Renders one player's row. With `has_rivals`, the row includes the head-to-head record with the
    /// selected player.
    fn row(&self, stats: &PlayerStats, has_rivals: bool) -> Html {
        let is_chosen = Some(stats.player) == self.standings.selected;
        let HeadToHead { won, drawn, lost } = stats.head_to_head;
        let name = self.appearance.text.standings_name(stats.player, self.roster);
        let onclick = self.sender.on(StandingsEvent::Select(stats.player).into());
        html! {
            <tr class={is_chosen.then_some("chosen")}>
                <th scope="row">
                    <button type="button" aria-pressed={is_chosen.to_string()} {onclick}>
                        {self.face(stats.player)}<bdi class="name">{name}</bdi>
                    </button>
                </th>
                <td>{stats.games}</td><td>{stats.wins}</td><td>{stats.win_percent()}</td>
                if has_rivals {
                    <td>{(won + drawn + lost > 0).then(|| format!("{won}–{drawn}–{lost}"))}</td>
                }
            </tr>
        }
    }

    fn table(&self, all_stats: &[PlayerStats], chosen: PlayerKey) -> Html {
        let text = self.appearance.text;
        let row_limit = self.standings.row_limit;
        let has_rivals = all_stats.len() > 1;
        let show_more =
            || self.sender.button("", Icon::Down, text.show_more(), StandingsEvent::ShowMore.into());
        let against_heading = has_rivals.then(|| {
            self.column_heading(
                SortColumn::HeadToHead,
                &text.against(bidi_isolated(&text.standings_name(chosen, self.roster))),
            )
        });
        let rows = all_stats.iter().take(row_limit).map(|stats| self.row(stats, has_rivals));
        html! {
            <section class="standings-table">
                <div class="card"><table>
                    <thead><tr>
                        {self.column_heading(SortColumn::Name, text.who())}
                        {self.column_heading(SortColumn::Games, text.games())}
                        {self.column_heading(SortColumn::Wins, text.won())}
                        {self.column_heading(SortColumn::WinPercent, "%")}
                        {maybe(against_heading)}
                    </tr></thead>
                    <tbody>{for rows}</tbody>
                </table></div>
                {maybe((all_stats.len() > row_limit).then(show_more))}
                {maybe(has_rivals.then(|| paragraph("hint", text.standings_hint())))}
            </section>
        }
    }

    /// Renders a line chart of the level that the "Match me" computer played at in recent games. Returns
    /// `None` if there are fewer than two levels to plot.
    fn level_chart(&self, levels: &[Level]) -> Option<Html> {
        let text = self.appearance.text;
        let &[first, .., now] = charted(levels) else { return None };
        let change = text.level_moved(text.level_number(first), text.level_number(now));
        Some(html! {
            <p class="movement">
                <b>{text.qualified(text.match_me(), text.level_name(now))}</b>
                {level_chart(levels)}
                <small>{maybe((first != now).then(|| change.into()))}</small>
            </p>
        })
    }

    /// Renders the figures behind a ladder, folded away: the best margin against each level, and the Match me level.
    fn ladder_details(&self, ladder: &Ladder) -> Html {
        let text = self.appearance.text;
        let margin_line = |(level, margin): (Level, Option<i32>)| {
            let line = text.named(text.whole_level_name(level), text.beaten_by(halves_text(margin?, true)));
            Some(html! { <p>{line}</p> })
        };
        let margins = Level::all().zip(ladder.margins).filter_map(margin_line);
        let parts: Vec<Html> = margins.chain(self.level_chart(&ladder.match_me_levels)).collect();
        html! {
            if !parts.is_empty() {
                <details><summary>{text.ladder_details()}{icon(Icon::Down)}</summary>{for parts}</details>
            }
        }
    }

    /// Renders one edition's ladder: every computer level, and a button of this class to challenge the next.
    fn ladder(&self, player: PlayerKey, ladder: &Ladder, button_class: &'static str) -> Html {
        let text = self.appearance.text;
        let next = ladder.next().map(|level| {
            self.sender.button(
                button_class,
                Icon::Play,
                &text.try_level(text.whole_level_name(level)),
                StandingsEvent::Challenge(player, ladder.edition, level).into(),
            )
        });
        html! {
            <li class="card ladder">
                <div>
                    <h3>{text.edition_name(ladder.edition)}</h3>
                    <small>{text.ladder_summary(ladder)}</small>
                </div>
                {maybe(next)}
                <ol>{for Level::all().map(|level| rung(text, level, ladder.star(level), ladder.next() == Some(level)))}</ol>
                {self.ladder_details(ladder)}
            </li>
        }
    }

    /// Renders a player's ladder for each edition they have played, and a button to start each of the others.
    fn ladders(&self, player: PlayerKey) -> Html {
        let Self { sender, appearance: Appearance { text, .. }, .. } = *self;
        let name = bidi_isolated(&text.standings_name(player, self.roster));
        let person =
            if let PlayerKey::Person(entry) = player { self.roster.entries.get(entry) } else { None };
        let edit_button = person.map(|person| {
            sender.icon_button(
                "",
                Icon::Pencil,
                text.change_person(),
                Some(Event::People(PeopleEvent::Open(person.id.clone()))),
            )
        });
        let (played, unplayed): (Vec<&Ladder>, Vec<&Ladder>) =
            self.standings.ladders.iter().partition(|ladder| ladder.games > 0);
        let challenge_button = |ladder: &&Ladder| {
            let event = Event::from(StandingsEvent::Challenge(player, ladder.edition, ladder.next()?));
            Some(sender.button("", Icon::Play, text.edition_name(ladder.edition), event))
        };
        let most_played = played.iter().max_by_key(|ladder| ladder.games).map(|ladder| ladder.edition);
        let played = played.iter().map(|ladder| {
            self.ladder(player, ladder, if Some(ladder.edition) == most_played { "primary" } else { "" })
        });
        let legend =
            |star, meaning: &str| html! { <p class="hint star-legend">{star_picture(star)}{meaning}</p> };
        html! {
            <section class="ladders">
                <header>{self.face(player)}<h2>{text.ladders_of(name)}</h2>{edit_button}</header>
                <ul>{for played}</ul>
                {legend(Star::Gold, text.gold_star_hint())}
                {legend(Star::Silver, text.silver_star_hint())}
                if !unplayed.is_empty() {
                    <h3>{text.other_editions()}</h3>
                    <div class="buttons">{for unplayed.iter().filter_map(challenge_button)}</div>
                }
            </section>
        }
    }
}

pub(crate) fn screen(
    sender: &Sender,
    appearance: Appearance,
    app: &App,
    standings: &StandingsScreen,
) -> Html {
    let text = appearance.text;
    let view = StandingsView { sender, appearance, roster: &app.context.roster, standings };
    let period = |period: Period| {
        RadioOption::new(
            text.period_name(period, app.context.today()),
            period == standings.period,
            StandingsEvent::Period(period).into(),
        )
    };
    let content = match (&standings.rows, standings.selected) {
        (None, _) => html! { <progress aria-label={text.standings()}></progress> },
        (Some(_), None) => paragraph("empty", text.no_standings()),
        (Some(all_stats), Some(chosen)) => {
            html! { <div class="tally">{view.table(all_stats, chosen)}{view.ladders(chosen)}</div> }
        }
    };
    html! {
        <main class="page wide" key="standings">
            {sender.screen_header(text, text.standings())}
            {sender.radio_group("segments unnamed periods", text.period(), Period::ALL.map(period).into())}
            {content}
        </main>
    }
}
