//! The hand: a player's unplayed pieces, each in a fixed slot that it can be picked from.

use std::rc::Rc;

use yew::prelude::*;

use super::keyboard::arrow_direction;
use super::pointers::PointerInput;
use super::positioning::position_style;
use super::slot::Slot;
use crate::game::Record;
use crate::input::Surface;
use crate::input::layout::SeatLayout;
use crate::rules::{Colour, Orientation, Piece};
use crate::web::Appearance;
use crate::web::art::{Icon, icon};
use crate::web::parts::{DragFeed, Sender};
use crate::web::platform::page;
use crate::web::widgets::maybe;

#[derive(Properties, PartialEq)]
pub(super) struct HandProps {
    pub record: Rc<Record>,
    pub colour: Colour,
    pub seat: Rc<SeatLayout>,
    pub surface: Surface,
    /// The selected piece, with its orientation for as long as it is still in its slot.
    pub chosen: Option<(Piece, Option<Orientation>)>,
    /// The pieces that fit somewhere on the board. The others are dimmed, unless this is `None`.
    pub playable: Option<Rc<[Piece]>>,
    /// The one piece to show, in a lesson step that hides the rest.
    pub only_piece: Option<Piece>,
    /// The piece that a hint points out.
    pub hinted: Option<Piece>,
    /// Whether the hand belongs to a player at the table who is waiting for their turn.
    pub is_waiting: bool,
    /// Whether another colour's hand is being shown on top of this one.
    pub is_covered: bool,
    pub drag_feed: DragFeed,
    pub appearance: Appearance,
    pub sender: Sender,
    pub pointers: Rc<PointerInput>,
}

impl HandProps {
    fn fits(&self, piece: Piece) -> bool {
        self.playable.as_ref().is_none_or(|playable| playable.contains(&piece))
    }

    /// Returns how many copies of a piece the hand shows.
    fn copies(&self, piece: Piece) -> u8 {
        let is_offered = self.only_piece.is_none_or(|only| only == piece);
        if is_offered { self.record.game().position().copies_left(self.colour, piece) } else { 0 }
    }

    /// Returns the one piece that the Tab key stops at: the selected piece, or else the first playable one,
    /// or else the first.
    fn tab_stop(&self, shown: &[Piece]) -> Option<Piece> {
        let chosen = self.chosen.map(|(piece, _)| piece).filter(|piece| shown.contains(piece));
        chosen.or(shown.iter().copied().find(|&piece| self.fits(piece))).or(shown.first().copied())
    }

    fn slot(&self, piece: Piece, is_tab_stop: bool) -> Html {
        let chosen = self.chosen.filter(|&(chosen, _)| chosen == piece).map(|(_, in_hand)| in_hand);
        let copies = self.copies(piece);
        let orientation = chosen.flatten().unwrap_or(self.seat.default_orientations[piece.index()]);
        html! {
            <Slot
                key={piece.0}
                {piece}
                {orientation}
                {copies}
                surface={self.surface}
                area={self.seat.hand.slots[piece.index()].1}
                scale={self.seat.hand.scale}
                fits={self.fits(piece)}
                is_chosen={chosen.is_some()}
                is_lifted={chosen == Some(None)}
                is_hinted={self.hinted == Some(piece)}
                {is_tab_stop}
                waiting_colour={self.is_waiting.then_some(self.colour)}
                symbol={self.appearance.symbol(self.record.participants.paint(self.colour))}
                drag_feed={(!self.is_waiting).then(|| self.drag_feed.clone())}
                text={self.appearance.text}
                sender={self.sender.clone()}
                pointers={self.pointers.clone()}
            />
        }
    }

    /// Returns the callback with which the arrow keys move the focus between pieces.
    fn arrow_key_handler(&self, shown: Vec<Piece>) -> Callback<KeyboardEvent> {
        let seat = self.seat.clone();
        Callback::from(move |event: KeyboardEvent| {
            let from = shown.iter().find(|piece| page::is_focused(&format!("#piece-{}", piece.0)));
            if let (Some(direction), Some(&from)) = (arrow_direction(&event), from) {
                event.prevent_default();
                page::focus(&format!("#piece-{}", seat.hand.neighbour(from, direction, &shown).0));
            }
        })
    }
}

/// Shows one page of a colour's pieces, with a pager button if they do not all fit.
#[function_component]
pub(super) fn Hand(props: &HandProps) -> Html {
    let HandProps { record, colour, .. } = props;
    let layout = &props.seat.hand;
    let position = record.game().position();
    let page_of = |piece: Piece| layout.slots[piece.index()].0;
    let pages = layout.pages();
    // A hand opens on the page of its largest playable piece. After that, only the colour's own move, a hint or
    // the pager button changes the page.
    let copies_left: u8 = position.tables.pieces().map(|piece| position.copies_left(*colour, piece)).sum();
    let hand_key = (*colour, copies_left, props.hinted);
    let first_page = use_memo((hand_key, pages, props.only_piece), |_| {
        let largest = position.pieces_left(*colour).filter(|&piece| props.fits(piece)).last();
        props.hinted.or(largest).map_or(0, page_of)
    });
    let page_turns = use_state(|| (hand_key, 0));
    let turned = if page_turns.0 == hand_key { page_turns.1 } else { 0 };
    let page = (*first_page + turned) % pages;

    let mut on_page: Vec<Piece> =
        position.tables.pieces().filter(|&piece| layout.has_slot(piece) && page_of(piece) == page).collect();
    // The layout puts the largest piece first, and the keys and screen readers follow it.
    on_page.reverse();
    let shown: Vec<Piece> = on_page.iter().copied().filter(|&piece| props.copies(piece) > 0).collect();
    let tab_stop = props.tab_stop(&shown).filter(|_| !props.is_waiting);
    let text = props.appearance.text;
    let label = if props.is_waiting {
        text.pieces_of(text.score_name(record, *colour))
    } else {
        text.hand().to_owned()
    };
    let pager = layout.pager.map(|area| {
        let onclick = move |_| page_turns.set((hand_key, turned + 1));
        html! {
            <button type="button" class="tool pager" ~style={position_style(area)}
                aria-label={text.more_pieces()} {onclick}>
                {icon(Icon::Right)}<small>{format!("{}/{pages}", page + 1)}</small>
            </button>
        }
    });
    let class = classes!("card", "hand", props.is_covered.then_some("covered"));
    html! {
        <div {class} ~style={position_style(props.seat.panel.hand)} role="toolbar"
            aria-label={label} data-hand={colour.to_string()} onkeydown={props.arrow_key_handler(shown)}>
            <>{for on_page.into_iter().map(|piece| props.slot(piece, tab_stop == Some(piece)))}</>
            {maybe(pager)}
        </div>
    }
}
