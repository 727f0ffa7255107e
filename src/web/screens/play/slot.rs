//! The button for one piece in the hand. It inherits its colour through CSS and knows nothing of the turn, so
//! a new turn re-renders only the slots that differ.

use std::rc::Rc;

use yew::prelude::*;

use super::pointers::PointerInput;
use super::positioning::position_style;
use crate::app::Event;
use crate::drawing::outline::Pen;
use crate::game::Paint;
use crate::geometry::{Edge, Rect};
use crate::input::{Action, DragOverlay, PointerTarget, Preparation, Surface};
use crate::rules::{Chirality, Colour, Orientation, Piece};
use crate::text::Language;
use crate::web::art::{Icon, Pose, TwistAnimation, icon, piece_svg, use_twist};
use crate::web::parts::{DragFeed, Sender};
use crate::web::platform::page;
use crate::web::widgets::{maybe, use_feed};

/// The minimum gap between a piece and the sides of its slot, in pixels.
const MARGIN: f32 = 2.0;

#[derive(Clone, Properties, PartialEq)]
pub(super) struct SlotProps {
    pub piece: Piece,
    pub orientation: Orientation,
    pub surface: Surface,
    pub area: Rect,
    /// The size to draw the piece at, in pixels per board row.
    pub scale: f32,
    /// How many copies of the piece are left. With none, the slot is disabled.
    pub copies: u8,
    /// Whether the piece fits anywhere on the board. A piece that does not is dimmed.
    pub fits: bool,
    pub is_chosen: bool,
    /// Whether the piece is selected and has been moved out of the hand.
    pub is_lifted: bool,
    /// Whether a hint points the piece out.
    pub is_hinted: bool,
    /// Whether this is the one slot of the hand that the Tab key stops at.
    pub is_tab_stop: bool,
    /// The hand's colour if it is waiting for its turn, or `None` if it is acting.
    pub waiting_colour: Option<Colour>,
    /// The paint whose symbol is drawn on the piece, if symbols are switched on.
    pub symbol: Option<Paint>,
    /// The feed of the held piece, if this is the acting colour's hand.
    #[prop_or_default]
    pub drag_feed: Option<DragFeed>,
    pub text: Language,
    pub sender: Sender,
    pub pointers: Rc<PointerInput>,
}

impl SlotProps {
    /// Renders the piece in this orientation. A long piece that has been turned upright shrinks to stay within its
    /// slot.
    fn picture(&self, orientation: Orientation) -> Html {
        let Surface { tables, seat, .. } = self.surface;
        let size = self.surface.piece_size(orientation);
        let room = self.area.grown(-MARGIN);
        let scale = self.scale.min(room.width / size.x).min(room.height / size.y);
        let pen = Pen { lattice: tables.board.lattice, seat };
        piece_svg(pen, &tables.orientation_data(orientation).points, self.symbol, scale, self.copies)
    }
}

fn held_pose(overlay: &DragOverlay) -> Option<(Piece, Pose)> {
    let dragged = overlay.piece.as_ref()?;
    let pose = Pose { orientation: dragged.displayed_orientation, last_twist: dragged.held.last_twist };
    Some((dragged.held.piece, pose))
}

/// The selected piece while it is still in its slot, where it is raised and can be seen to turn.
#[function_component]
fn ChosenPiece(props: &SlotProps) -> Html {
    let held = use_feed(&props.drag_feed.clone().unwrap_or_default(), held_pose);
    let pose = match held {
        Some((piece, pose)) if piece == props.piece => pose,
        _ => Pose { orientation: props.orientation, last_twist: None },
    };
    let TwistAnimation { class, style } = use_twist(props.surface, pose, Edge::Bottom);
    html! { <span class={classes!("raised", class)} ~style={style}>{props.picture(pose.orientation)}</span> }
}

#[function_component]
pub(super) fn Slot(props: &SlotProps) -> Html {
    let &SlotProps { piece, orientation, surface, area, copies, fits, text, .. } = props;
    let tables = surface.tables;
    let label = match text.piece_name(tables, piece) {
        name if !fits => text.without_room(name),
        name if copies > 1 => text.copies(name, copies),
        name => name,
    };
    let class = classes!(
        "slot",
        (copies > 0 && !fits).then_some("dimmed"),
        props.is_lifted.then_some("lifted"),
        props.is_hinted.then_some("hinted")
    );
    let prepare = props.waiting_colour.map(|colour| Action::Prepare(colour, Preparation::Pick(piece)));
    let onclick = props.sender.on_optional(move |event: MouseEvent| {
        // Only keys and screen readers are handled here. A pointer's click arrives as a press and a release.
        if event.detail() != 0 {
            return None;
        }
        if let Some(prepare) = prepare {
            return Some(Event::Act(prepare));
        }
        let has_board = page::focus(".board");
        has_board.then_some(Event::Act(Action::Take(piece)))
    });
    let target = props
        .waiting_colour
        .map_or(PointerTarget::Hand(piece), |colour| PointerTarget::WaitingHand(colour, piece));
    let onpointerdown = props.pointers.on_press(target);
    let handedness_icon = tables
        .chirality(piece)
        .map(|screw| if screw == Chirality::Left { Icon::TurnLeft } else { Icon::TurnRight });
    let id = props.waiting_colour.is_none().then(|| format!("piece-{}", piece.0));
    let tabindex = if props.is_tab_stop { "0" } else { "-1" };
    html! {
        <button type="button" {class} {id} ~style={position_style(area)}
            aria-label={label} aria-pressed={props.is_chosen.to_string()} {tabindex}
            disabled={copies == 0} aria-hidden={(copies == 0).then_some("true")}
            {onpointerdown} {onclick}>
            if props.is_chosen && !props.is_lifted {
                <ChosenPiece ..props.clone() />
            } else {
                {props.picture(orientation)}
            }
            {maybe(handedness_icon.map(icon))}
        </button>
    }
}
