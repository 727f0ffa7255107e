//! The Openings tab: one list of moves, each with its value in the book and a player's results after it.

use yew::prelude::*;

use super::StudyView;
use super::engine::rank_badge;
use super::moves::{describe_move, move_thumbnail};
use crate::app::screens::study::{BookLookup, OwnGamesLookup, StudyEvent};
use crate::app::{Event, StudyTarget};
use crate::game::BookName;
use crate::library::ResultTally;
use crate::rules::{Placement, Setup, Variant};
use crate::session::study::TreeEdit;
use crate::text::bidi_isolated;
use crate::web::art::Icon;
use crate::web::widgets::{maybe, paragraph};
use crate::words::Word;

/// A move in the explorer's list.
struct ExplorerRow {
    placement: Placement,
    /// The move's margin as text, if the book has the move.
    margin: Option<String>,
    /// The player's results after the move, if it was played in their games.
    tally: Option<ResultTally>,
}

/// Renders wins, draws and losses as the parts of a bar, such as `+3 =1 −2`.
fn result_bar(ResultTally { won, drawn, lost }: ResultTally) -> Html {
    let parts = [("won", '+', won), ("drawn", '=', drawn), ("lost", '−', lost)];
    let part = |(class, sign, count): (&'static str, char, usize)| {
        html! { <span {class} ~style={format!("flex-grow:{count}")}>{format!("{sign}{count}")}</span> }
    };
    html! { <span class="result-bar">{for parts.into_iter().filter(|&(_, _, count)| count > 0).map(part)}</span> }
}

impl StudyView<'_> {
    /// Renders the choice of game for an empty board: each edition as it is usually played, and any other with a book.
    fn edition_choice(&self) -> Html {
        let text = self.appearance.text;
        let chosen = self.play_view.record.game().setup().variant;
        let is_offered = |&variant: &&'static Variant| {
            variant == variant.edition.usual_variant()
                || BookName::all().any(|book| book.variant() == variant)
        };
        let option = |variant: &'static Variant| {
            let players = text.count_of_players(Setup::new(variant).players());
            let name = text.qualified(text.edition_name(variant.edition), players);
            (name, variant == chosen, Event::Study(StudyTarget::Blank(variant)))
        };
        self.sender.dropdown(text.which_edition(), Variant::all().filter(is_offered).map(option).collect())
    }

    /// Whether the game has winners and losers, as solitaire has not.
    fn has_opponents(&self) -> bool {
        self.play_view.record.game().setup().sides().len() > 1
    }

    fn tally_text(&self, tally: ResultTally) -> String {
        let text = self.appearance.text;
        let games = text.games_from_here(tally.games());
        if tally.games() == 0 || !self.has_opponents() {
            return games;
        }
        text.sentence_pair(games, text.won_drawn_lost(tally.won, tally.drawn, tally.lost))
    }

    /// Lists the book's moves, and then the others that were played.
    fn explorer_rows(&self) -> Vec<ExplorerRow> {
        let explorer = &self.screen.explorer;
        let mut rows = Vec::new();
        if let BookLookup::Found(analysis) = &explorer.book {
            for line in &analysis.lines {
                let margin = Some(self.margin_text(analysis, line));
                rows.push(ExplorerRow { placement: line.moves[0], margin, tally: None });
            }
        }
        if let OwnGamesLookup::Found { results, .. } = &explorer.own_games {
            for &(placement, tally) in &results.moves {
                match rows.iter_mut().find(|row| row.placement == placement) {
                    Some(row) => row.tally = Some(tally),
                    None => rows.push(ExplorerRow { placement, margin: None, tally: Some(tally) }),
                }
            }
        }
        rows
    }

    /// Renders one row, as a button that plays its move.
    fn explorer_row(
        &self,
        rank: usize,
        ExplorerRow { placement, margin, tally }: ExplorerRow,
    ) -> Option<Html> {
        let text = self.appearance.text;
        let record = &self.play_view.record;
        let tables = record.game().tables();
        let paint = record.participants.paint(record.to_move()?);
        let description = describe_move(text, tables, placement, paint);
        let mut label =
            margin.as_ref().map_or(description.clone(), |margin| format!("{margin}: {description}"));
        if let Some(tally) = tally {
            label = format!("{label}. {}", self.tally_text(tally));
        }
        let has_values = matches!(self.screen.explorer.book, BookLookup::Found(_));
        let results = tally.map(|tally| {
            if self.has_opponents() {
                result_bar(tally)
            } else {
                html! { <span>{format!("× {}", tally.games())}</span> }
            }
        });
        let play = Event::from(StudyEvent::Edit(TreeEdit::Play(vec![placement])));
        Some(html! {
            <li>
                <button type="button" class="line" aria-label={label} onclick={self.sender.on(play)}>
                    if has_values {
                        {rank_badge(margin.as_ref().map(|_| rank))}<b>{margin.unwrap_or_default()}</b>
                    }
                    {move_thumbnail(tables, placement, paint)}
                    {maybe(results)}
                </button>
            </li>
        })
    }

    /// Renders what there is to say about the book, with a button where its moves must be asked for.
    fn book_status(&self) -> Html {
        let text = self.appearance.text;
        let record = &self.play_view.record;
        let with_button = |hint, glyph, label| {
            html! { <>{paragraph("hint", hint)}{self.button("", glyph, label, StudyEvent::ShowBook)}</> }
        };
        match self.screen.explorer.book {
            BookLookup::NoBook => paragraph("hint", text.no_book()),
            BookLookup::Withheld => with_button(text.counts_as_help(), Icon::Book, text.show_book()),
            BookLookup::Loading => paragraph("hint", text.loading()),
            BookLookup::Failed => with_button(text.book_failed(), Icon::Replay, text.try_again()),
            BookLookup::OutOfBook => paragraph("hint", text.out_of_book()),
            BookLookup::Found(_) => maybe(record.to_move().map(|colour| {
                paragraph("hint", &text.sentence_pair(text.book_hint(), text.margins_hint(record, colour)))
            })),
        }
    }

    /// Renders whose games are counted, and how they went from here.
    fn own_games_summary(&self) -> Html {
        let text = self.appearance.text;
        let (players, player, results) = match &self.screen.explorer.own_games {
            OwnGamesLookup::Loading => return paragraph("hint", text.loading()),
            OwnGamesLookup::NoGames => return Html::default(),
            OwnGamesLookup::Found { players, player, results } => (players, player, results),
        };
        let summary = self.tally_text(results.total);
        if let [(_, name)] = &players[..] {
            return paragraph("own-games", &text.named(bidi_isolated(name), summary));
        }
        let options = players
            .iter()
            .map(|(key, name)| (name.clone(), key == player, StudyEvent::ChoosePlayer(*key).into()));
        html! {
            <div class="own-games">
                {self.sender.dropdown(text.whose_games(), options.collect())}<p>{summary}</p>
            </div>
        }
    }

    pub(super) fn openings_tab(&self) -> Html {
        let rows = self
            .explorer_rows()
            .into_iter()
            .enumerate()
            .filter_map(|(rank, row)| self.explorer_row(rank, row));
        let has_no_games = self.screen.explorer.own_games == OwnGamesLookup::NoGames;
        let text = self.appearance.text;
        html! {
            <>
                {maybe(self.screen.is_blank.then(|| self.edition_choice()))}
                {self.own_games_summary()}
                <ol class="explorer" aria-label={text.openings()} data-state={self.play_view.turn_key()}>{for rows}</ol>
                {self.book_status()}
                {maybe(has_no_games.then(|| paragraph("hint", text.no_own_games())))}
            </>
        }
    }
}
