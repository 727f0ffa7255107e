//! The Engine tab: the engine's best moves with their continuations, and the switch that shows who is likely
//! to get each cell.

use yew::prelude::*;

use super::StudyView;
use super::moves::{describe_move, move_thumbnail};
use crate::app::Event;
use crate::app::screens::study::{DRAWN_MOVES, StudyEvent};
use crate::game::{Analysis, AnalysisLine};
use crate::session::study::{Study, TreeEdit, margins};
use crate::web::art::Icon;
use crate::web::widgets::{maybe, paragraph};

/// How many moves of each engine line are shown.
const MAX_LINE_MOVES: usize = 6;

/// How one of the best moves is told from the others, both on the board and in its row.
pub(super) struct RankStyle {
    pub letter: &'static str,
    /// The CSS class of the outline, which is dashed, solid or dotted.
    pub outline: &'static str,
}

pub(super) const RANK_STYLES: [RankStyle; DRAWN_MOVES] = [
    RankStyle { letter: "A", outline: "ghost" },
    RankStyle { letter: "B", outline: "candidate" },
    RankStyle { letter: "C", outline: "last-candidate" },
];

/// Renders the letter of a move that is drawn on the board, framed as its outline is. Any other move gets a blank.
pub(super) fn rank_badge(rank: Option<usize>) -> Html {
    let letter = rank.and_then(|rank| RANK_STYLES.get(rank)).map(|style| style.letter);
    html! { <i class="move-letter" data-letter={letter}>{letter.unwrap_or_default()}</i> }
}

impl StudyView<'_> {
    /// Formats the final score margin that the engine predicts for the side on turn, if it plays the line's
    /// first move.
    pub(super) fn margin_text(&self, analysis: &Analysis, line: &AnalysisLine) -> String {
        let record = &self.play_view.record;
        let side =
            record.to_move().map_or(0, |colour| margins::side_index(record, record.game().placer(colour)));
        self.appearance.text.margin_text(margins::from_forecast(record, line.leads)[side], analysis.is_exact)
    }

    /// Renders one engine line, as a button that plays its first move.
    fn line_item(&self, analysis: &Analysis, rank: usize) -> Option<Html> {
        let line = &analysis.lines[rank];
        let record = &self.play_view.record;
        let text = self.appearance.text;
        let tables = record.game().tables();
        let turns =
            record.game().line(record.to_move()?, &line.moves[..line.moves.len().min(MAX_LINE_MOVES)]);
        let paint = |colour| record.participants.paint(colour);
        let margin = self.margin_text(analysis, line);
        let label =
            format!("{margin}: {}", describe_move(text, tables, line.moves[0], paint(turns.first()?.colour)));
        let play = Event::from(StudyEvent::Edit(TreeEdit::Play(vec![line.moves[0]])));
        let moves = turns.iter().map(|turn| move_thumbnail(tables, turn.placement, paint(turn.colour)));
        Some(html! {
            <li>
                <button type="button" class="line" aria-label={label} onclick={self.sender.on(play)}>
                    {rank_badge(Some(rank))}<b>{margin}</b><span class="continuation">{for moves}</span>
                </button>
            </li>
        })
    }

    /// Renders what the engine is doing, with a button to resume if it has stopped without solving the
    /// position.
    fn engine_status(&self, study: &Study) -> Html {
        let text = self.appearance.text;
        let record = &self.play_view.record;
        let has_stopped =
            study.is_analysis_done && study.analysis.as_ref().is_none_or(|analysis| !analysis.is_exact);
        let status = match &study.analysis {
            _ if record.is_over() => text.no_moves_left().to_owned(),
            _ if self.play_view.is_engine_stalled => text.paused().to_owned(),
            _ if study.is_reviewing => text.waits_for_review().to_owned(),
            Some(analysis) if analysis.is_exact => text.solved_outcome(record, analysis),
            _ if has_stopped => text.has_stopped_thinking().to_owned(),
            Some(analysis) => text.positions_searched(analysis.visits()),
            None => text.thinking().to_owned(),
        };
        let resume =
            has_stopped.then(|| self.button("", Icon::Play, text.think_on(), StudyEvent::ExtendAnalysis));
        html! { <>{paragraph("engine-status", &status)}{maybe(resume)}</> }
    }

    /// Renders the warning that analysing an unfinished game counts as getting help. A game that has already
    /// been analysed gets no warning.
    pub(super) fn help_warning(&self, study: &Study) -> Html {
        let is_needed = study.is_unfinished_game() && !study.record.is_over() && !study.record.was_analysed;
        maybe(is_needed.then(|| paragraph("hint", self.appearance.text.counts_as_help())))
    }

    pub(super) fn engine_tab(&self, study: &Study) -> Html {
        let text = self.appearance.text;
        let record = &self.play_view.record;
        let shows_lines = self.screen.shows_lines;
        let shows_owners = self.screen.shows_owners;
        let lines: Vec<Html> = match &study.analysis {
            Some(analysis) if shows_lines => {
                (0..analysis.lines.len()).filter_map(|rank| self.line_item(analysis, rank)).collect()
            }
            _ => Vec::new(),
        };
        let hint = record.to_move().map(|colour| text.margins_hint(record, colour));
        let toggle_lines = StudyEvent::ShowLines(!shows_lines);
        let toggle_owners = StudyEvent::ShowOwners(!shows_owners);
        let state = study.node().index().to_string();
        html! {
            <>
                <div class="switch-pair">
                    {self.sender.switch(text.best_moves(), None, shows_lines, toggle_lines.into())}
                    {self.sender.switch(text.who_gets_what(), None, shows_owners, toggle_owners.into())}
                </div>
                {self.help_warning(study)}
                if shows_lines {
                    <ol class="lines" aria-label={text.best_moves()} data-state={state}>{for lines}</ol>
                }
                {maybe((shows_lines || shows_owners).then(|| self.engine_status(study)))}
                {maybe(shows_owners.then(|| paragraph("hint", text.owners_hint())))}
                {maybe(hint.filter(|_| shows_lines).map(|hint| paragraph("hint", &hint)))}
            </>
        }
    }
}
