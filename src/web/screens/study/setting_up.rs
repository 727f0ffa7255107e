//! The study board's set-up mode, in which the user arranges a position, chooses who is on turn, and then
//! studies or plays it.

use std::rc::Rc;

use yew::prelude::*;

use super::moves::{describe_move, move_thumbnail};
use super::{ModeContent, StudyView, TabButton};
use crate::app::Event;
use crate::app::screens::study::{StudyEvent, StudyTab};
use crate::game::Level;
use crate::rules::{Colour, Setup, Turn, Variant};
use crate::session::study::{PositionEdit, PositionEditor};
use crate::text::capitalised;
use crate::web::art::{Icon, badge, icon};
use crate::web::parts::RadioOption;
use crate::web::widgets::{maybe, paragraph};

/// Returns the event that applies a change to the position being set up.
fn rearrange(change: PositionEdit) -> Event {
    Event::from(StudyEvent::Rearrange(change))
}

impl StudyView<'_> {
    /// Renders the drop-down of every variant and seating. Choosing one starts a new position.
    fn game_choice(&self, arrangement: &PositionEditor) -> Html {
        let text = self.appearance.text;
        let chosen = arrangement.game().setup();
        let option = |variant: &'static Variant, seating| {
            let setup = Setup { seating, ..Setup::new(variant) };
            let is_chosen = (variant, seating) == (chosen.variant, chosen.seating);
            (text.setup_name(&setup), is_chosen, rearrange(PositionEdit::SwitchSetup(setup)))
        };
        let options = Variant::all()
            .flat_map(|variant| variant.seatings.iter().map(move |&seating| option(variant, seating)));
        self.sender.dropdown(text.which_edition(), options.collect())
    }

    /// Renders the choice of the colour on turn, with a warning for each colour that has no legal move.
    fn turn_choice(&self, arrangement: &PositionEditor) -> Html {
        let text = self.appearance.text;
        let game = arrangement.game();
        let paint = |colour: Colour| arrangement.record.participants.paint(colour);
        let pick = |colour: Colour| {
            RadioOption::new(
                badge(paint(colour), None, self.appearance.symbols),
                colour == game.setup().first,
                rearrange(PositionEdit::SetTurn(colour)),
            )
            .labelled(capitalised(text.paint_name(paint(colour))))
        };
        let warning = text.stuck_colours_warning(arrangement);
        let options = game.position().colours().map(pick).collect();
        html! {
            <>
                {self.sender.radio_group("swatches on-turn", text.on_turn(), options)}
                {maybe(warning.map(|warning| paragraph("remark", &warning)))}
            </>
        }
    }

    /// Renders a button for each placed piece, which removes it.
    fn pieces_on_board(&self, arrangement: &PositionEditor) -> Html {
        let text = self.appearance.text;
        let tables = arrangement.game().tables();
        let entry = |&turn: &Turn| {
            let paint = arrangement.record.participants.paint(turn.colour);
            let label = text.remove_piece(describe_move(text, tables, turn.placement, paint));
            let onclick = self.sender.on(rearrange(PositionEdit::Remove(turn)));
            html! {
                <button type="button" class="entry" aria-label={label} {onclick}>
                    {move_thumbnail(tables, turn.placement, paint)}{icon(Icon::Close)}
                </button>
            }
        };
        html! { <div class="presets">{for arrangement.game().pieces().iter().map(entry)}</div> }
    }

    /// Returns the content for set-up mode.
    pub(super) fn set_up_content(&self, arrangement: &PositionEditor) -> ModeContent {
        let text = self.appearance.text;
        let tool = |glyph, label, is_enabled: bool, change| {
            self.tool(glyph, label, is_enabled.then_some(StudyEvent::Rearrange(change)))
        };
        let hint = if arrangement.is_blocked { text.piece_is_beneath() } else { text.set_up_hint() };
        let has_pieces = !arrangement.game().pieces().is_empty();
        let toolbar = html! {
            <>
                <p role="status" class={classes!("fit", arrangement.is_blocked.then_some("refused"))}>{hint}</p>
                {tool(Icon::Undo, text.undo(), arrangement.can_undo(), PositionEdit::Undo)}
                {tool(Icon::Bin, text.clear_board(), has_pieces, PositionEdit::Clear)}
            </>
        };
        let level = |level: Level| {
            (
                text.level_name(level),
                level == arrangement.level,
                rearrange(PositionEdit::SetOpponentLevel(level)),
            )
        };
        let has_opponents = arrangement.game().setup().players() > 1;
        let play = arrangement.to_game().map(|game| {
            let label = if has_opponents { text.play_it_out() } else { text.play_on() };
            let levels = has_opponents
                .then(|| self.sender.dropdown(text.opponents_level(), Level::all().map(level).collect()));
            html! {
                <div class="buttons">
                    {self.sender.button("", Icon::Play, label, Event::PlayOn(Rc::new(game)))}
                    {maybe(levels)}
                </div>
            }
        });
        let sheet = html! {
            <div class="leaf scrolls">
                {self.game_choice(arrangement)}
                {self.turn_choice(arrangement)}
                {self.button("primary", Icon::Tree, text.study_it(), StudyEvent::StudyPosition)}
                {maybe(play)}
                {self.pieces_on_board(arrangement)}
            </div>
        };
        let tabs = vec![TabButton { tab: StudyTab::Moves, icon: Icon::Flag, label: text.finish_position() }];
        ModeContent { title: text.set_up_position(), tabs, toolbar, sheet, forces_sheet: false }
    }
}
