//! Visually hidden content for screen readers: descriptions of the game, and buttons that replace pointing at
//! the board.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::app::Event;
use crate::game::Record;
use crate::geometry::Vec2;
use crate::input::{Action, MovePhase, PlayView};
use crate::rules::{CellSet, Colour, Tables, Turn};
use crate::text::Language;
use crate::text::cells_text;
use crate::web::parts::Sender;

/// How long after a move the description of the board is updated.
const DESCRIPTION_DELAY_MS: u32 = 150;

fn cell_names(tables: &Tables, cells: CellSet) -> String {
    tables.board.points(cells).map(|cell| cell.to_string()).collect::<Vec<_>>().join(", ")
}

/// Returns a sentence that says where the held piece is and whether it fits. The message line gives the
/// reason if it does not.
fn held_piece_status(text: Language, view: &PlayView) -> Option<String> {
    let place = cells_text(view.surface.tables, view.settled_placement?);
    Some(if matches!(view.phase, MovePhase::Fits { .. }) {
        text.fits_at(place)
    } else {
        text.does_not_fit_at(place)
    })
}

#[derive(Properties, PartialEq)]
struct DescriptionProps {
    record: Rc<Record>,
    text: Language,
}

/// Announces the latest move, as a live region.
#[function_component]
fn LastMove(&DescriptionProps { ref record, text }: &DescriptionProps) -> Html {
    let game = record.game();
    let describe =
        |turn: &Turn| text.placed_at(text.last_move_of(record), cells_text(game.tables(), turn.placement));
    html! {
        <p role="log" aria-label={text.moves()}>
            <span key={game.turns().len()}>{game.turns().last().map(describe)}</span>
        </p>
    }
}

/// Lists each colour's covered cells and anchors, for the user to read when they choose.
#[function_component]
fn BoardDescription(&DescriptionProps { ref record, text }: &DescriptionProps) -> Html {
    let position = record.game().position();
    let tables = position.tables;
    let describe = |colour: Colour| {
        let name = text.colour_label(record, colour);
        let covered = position.covered(colour);
        let anchors = position.anchors(colour) & position.open_cells(colour);
        let anchors = (!anchors.is_empty()).then(|| text.can_go_on_from(cell_names(tables, anchors)));
        let covers = if covered.is_empty() {
            text.has_not_begun(name)
        } else {
            text.covers(name, cell_names(tables, covered))
        };
        html! {
            <li>
                {text.sentences(&[&covers, &anchors.unwrap_or_default()])}
            </li>
        }
    };
    let takes_part = |&colour: &Colour| {
        position.last_placed(colour).is_some() || position.pieces_left(colour).next().is_some()
    };
    html! { <ul aria-label={text.on_the_board()}>{for position.colours().filter(takes_part).map(describe)}</ul> }
}

/// Shows `BoardDescription` after a short delay. Its hundreds of words are slow to lay out, and would hold up
/// painting the move.
#[function_component]
fn DelayedBoardDescription(&DescriptionProps { ref record, text }: &DescriptionProps) -> Html {
    let described = use_state_eq(|| record.clone());
    let describe = described.setter();
    use_memo(record.clone(), |record| {
        let record = record.clone();
        Timeout::new(DESCRIPTION_DELAY_MS, move || describe.set(record))
    });
    html! { <BoardDescription record={Rc::clone(&described)} {text} /> }
}

#[derive(Properties, PartialEq)]
struct MoveButtonsProps {
    sender: Sender,
    text: Language,
}

/// Shows buttons that move the piece, for a screen reader on a touch screen. Tab skips them, because a
/// keyboard has shortcuts for the same actions.
#[function_component]
fn MoveButtons(&MoveButtonsProps { ref sender, text }: &MoveButtonsProps) -> Html {
    let nudge = |quarter_turns: u8| Action::Nudge(Vec2::UP.quarter_turned(quarter_turns));
    let steps = [
        (text.next_legal(), Action::NextAnywhere(1)),
        (text.previous_legal(), Action::NextAnywhere(-1)),
        (text.move_up(), nudge(0)),
        (text.move_right(), nudge(1)),
        (text.move_down(), nudge(2)),
        (text.move_left(), nudge(3)),
    ];
    let button = |(label, action): (&'static str, Action)| {
        html! { <button type="button" tabindex="-1" onclick={sender.on(Event::Act(action))}>{label}</button> }
    };
    steps.into_iter().map(button).collect()
}

/// Renders everything on the play screen that only a screen reader gets.
pub(super) fn hidden_content(sender: &Sender, text: Language, view: &PlayView) -> Html {
    html! {
        <div class="unseen">
            if view.acting.is_some() {
                <MoveButtons sender={sender.clone()} {text} />
            }
            <p role="log" aria-label={text.piece_in_hand()}>{held_piece_status(text, view)}</p>
            <LastMove record={view.record.clone()} {text} />
            <DelayedBoardDescription record={view.record.clone()} {text} />
        </div>
    }
}
