//! The card of a game's result: who won, each side's points as they are counted up, and what to do next.

mod footer;
mod row;

use yew::prelude::*;

use super::positioning::position_style;
use super::winners::winners;
use crate::game::{Mood, Record};
use crate::geometry::Rect;
use crate::input::{EndingStep, PlayView};
use crate::library::honours::Award;
use crate::rules::Colour;
use crate::session::path::{IdeaInGame, PathGame, Stage};
use crate::web::Appearance;
use crate::web::art::{badge, character, crown_picture, star_picture};
use crate::web::parts::{Sender, stage_emblem};
use crate::web::widgets::{maybe, paragraph};

// All lengths are in pixels.

/// A card at least this wide lists the sides in two columns, if they would be cramped in one.
const TWO_COLUMN_WIDTH: f32 = 440.0;
/// The height that one player needs in the spacious style.
const ROOMY_ROW_HEIGHT: f32 = 116.0;
/// The height of one line of buttons.
const BUTTON_LINE_HEIGHT: f32 = 72.0;
/// A card at least this wide has room for the buttons' labels in one line. Any other needs two.
const ONE_LINE_FOOTER_WIDTH: f32 = 630.0;
/// The height of the winners' large faces, with room to spare for rows that wrap.
const PODIUM_HEIGHT: f32 = 240.0;
/// The height of the picture of a first win, and of its sentence in the row.
const MILESTONE_HEIGHT: f32 = 130.0;
/// The height of the remark on a chapter's game.
const REMARK_HEIGHT: f32 = 76.0;
/// An en dash between word joiners, so that a score such as 2–1 stays on one line.
const UNBREAKABLE_DASH: &str = "\u{2060}–\u{2060}";

/// How the result uses the space of its card. Whatever does not fit scrolls.
struct CardLayout {
    has_two_columns: bool,
    /// Whether the rows have the spacious style.
    is_roomy: bool,
    /// The height that spacious rows and labelled buttons leave for a picture. If it is negative, the small buttons
    /// lose their labels.
    spare_height: f32,
}

impl CardLayout {
    fn new(record: &Record, area: Rect) -> Self {
        let setup = record.game().setup();
        let rows_height = |columns: usize| setup.players().div_ceil(columns) as f32 * ROOMY_ROW_HEIGHT;
        let list_height = area.height - BUTTON_LINE_HEIGHT;
        let has_two_columns =
            area.width >= TWO_COLUMN_WIDTH && setup.sides().len() > 1 && rows_height(1) > list_height;
        let spare = list_height - rows_height(if has_two_columns { 2 } else { 1 });
        let labels_height = if area.width >= ONE_LINE_FOOTER_WIDTH { 0.0 } else { BUTTON_LINE_HEIGHT };
        Self { has_two_columns, is_roomy: spare >= 0.0, spare_height: spare - labels_height }
    }
}

/// Renders the result at one step of the count.
struct ResultCard<'a> {
    appearance: Appearance,
    view: &'a PlayView,
    step: EndingStep,
}

impl ResultCard<'_> {
    /// Renders a player's face in a ring of their first paint. A computer's face gives nothing away during the count.
    fn face(&self, seat: usize) -> Html {
        let record = &self.view.record;
        let participants = &record.participants;
        let face = if self.step.is_under_way() {
            participants.players[seat].face()
        } else {
            record.face_of_player(seat)
        };
        let colour = record.game().setup().seating.colours_of(seat, participants.paints.len()).next();
        maybe(colour.map(|colour| badge(participants.paint(colour), face, self.appearance.symbols)))
    }

    /// Renders first wins against a level as pictures: the player, the star, and the beaten character.
    fn first_wins(&self, milestones: &[Award], is_large: bool) -> Html {
        let picture = |award: &Award| {
            html! { <span>{self.face(award.seat)}{star_picture(award.star)}{character(award.level, Mood::Sorry)}</span> }
        };
        html! { <div class={classes!("first-wins", is_large.then_some("large"))}>{for milestones.iter().map(picture)}</div> }
    }

    /// Renders the winners' faces, large and crowned.
    fn podium(&self) -> Html {
        let seats = winners(&self.view.record).into_iter().flat_map(|side| side.players);
        let crowned = |seat| html! { <span>{self.face(seat)}{crown_picture()}</span> };
        html! { <div class="podium">{for seats.map(crowned)}</div> }
    }

    /// Renders what stands above the rows once the winner is known: any first wins, or else the podium.
    fn celebration(&self, layout: &CardLayout) -> Html {
        let Some(honours) = self.view.honours.as_ref().filter(|_| !self.step.is_under_way()) else {
            return Html::default();
        };
        let milestones: Vec<Award> = honours.milestones().collect();
        let is_large = layout.spare_height >= PODIUM_HEIGHT;
        if milestones.is_empty() {
            maybe((is_large && self.view.record.has_result()).then(|| self.podium()))
        } else {
            maybe((layout.spare_height >= MILESTONE_HEIGHT).then(|| self.first_wins(&milestones, is_large)))
        }
    }

    /// Renders how the chapter's idea showed in the learner's play, if this is a chapter's game.
    fn chapter_remark(&self) -> Option<Html> {
        let PathGame::Chapter(chapter) = self.view.path_game? else { return None };
        let idea = IdeaInGame::of(chapter, self.view.record.game(), Colour::FIRST);
        Some(
            html! { <p class="idea">{stage_emblem(Stage::Chapter(chapter))}{self.appearance.text.idea_sentence(idea)}</p> },
        )
    }

    /// Renders the rows: in the order of the seats during the count, and then with the winner first.
    fn rows(&self) -> Html {
        let record = &self.view.record;
        if self.step.is_under_way() {
            record.game().setup().sides().iter().map(|side| self.row(side, None)).collect()
        } else {
            record.standings().iter().map(|standing| self.row(&standing.side, Some(standing.place))).collect()
        }
    }
}

/// Renders the card of a finished game in `area`.
pub(super) fn card(sender: &Sender, appearance: Appearance, view: &PlayView, area: Rect) -> Html {
    let text = appearance.text;
    let record = &view.record;
    let step = view.ending.unwrap_or(EndingStep::Celebrating);
    let card = ResultCard { appearance, view, step };
    let remark_height = if let Some(PathGame::Chapter(_)) = view.path_game { REMARK_HEIGHT } else { 0.0 };
    let layout = CardLayout::new(record, Rect { height: area.height - remark_height, ..area });
    let series = text.series_line(record).map(|line| {
        // If the players did not ask for a series, its score is labelled, or it could pass for this game's.
        let label = record.participants.series.goal.is_none().then(|| text.series());
        html! { <p class="series" data-label={label}>{line.replace('–', UNBREAKABLE_DASH)}</p> }
    });
    let class = classes!(
        "card",
        "results",
        "final",
        if layout.is_roomy { "roomy" } else { "low" },
        layout.has_two_columns.then_some("paired"),
        (layout.spare_height < 0.0).then_some("slim-footer"),
        step.is_under_way().then_some("unsettled"),
        matches!(step, EndingStep::Counting(_)).then_some("counting-up"),
    );
    html! {
        <section {class} ~style={position_style(area)} aria-label={text.final_scores()} tabindex="-1">
            <div class="scrolls" tabindex="0">
                {maybe(card.chapter_remark())}
                <>{card.celebration(&layout)}</>
                <ol>{card.rows()}</ol>
                {maybe(series)}
                {paragraph("hint", &text.scoring_notes(record, view.matched_level))}
            </div>
            {footer::render(sender, text, view)}
        </section>
    }
}
