//! The row of buttons that turn, flip, nudge and place the piece.

use yew::prelude::*;

use super::positioning::position_style;
use crate::app::Event;
use crate::app::screens::share::{ExportFormat, ShareEvent};
use crate::geometry::{Edge, Rect, Vec2};
use crate::input::hand_layout::MIN_TOUCH_SIZE;
use crate::input::{Action, MovePhase, PieceButton, PlayView, Preparation};
use crate::rules::Colour;
use crate::session::Command;
use crate::session::ComputerPace;
use crate::text::Language;
use crate::web::art::{Icon, icon};
use crate::web::parts::Sender;
use crate::web::platform::sharing;
use crate::web::widgets::maybe;

/// The state of the arrow pad, which nudges the piece on a board whose cells are too small to aim at.
#[derive(Clone)]
pub(super) struct ArrowPad {
    /// Whether the arrows are shown in place of the turning buttons.
    pub is_open: bool,
    pub toggle: Callback<MouseEvent>,
}

/// An icon button that acts on the piece.
#[derive(Clone, Copy)]
struct Control {
    icon: Icon,
    label: &'static str,
    action: Action,
}

/// The number of buttons that the arrow pad needs room for: four arrows, its toggle and the confirm button.
const MIN_PAD_BUTTONS: usize = 6;

/// Path data for a scalloped seal with a tick cut out of it, on the icons' grid.
const SEALED_TICK: &str = "M21.6 12A3.2 3.2 0 0 1 19.8 17.6A3.2 3.2 0 0 1 15 21.1A3.2 3.2 0 0 1 9 21.1A3.2 3.2 0 0 1 4.2 17.6\
    A3.2 3.2 0 0 1 2.4 12A3.2 3.2 0 0 1 4.2 6.4A3.2 3.2 0 0 1 9 2.9A3.2 3.2 0 0 1 15 2.9A3.2 3.2 0 0 1 19.8 6.4A3.2 3.2 0 0 1 21.6 12z\
    M5.6 13.2l2.2-1.7 1.9 2.5Q12.9 8.6 17.7 5.9l.5.7Q13.5 11 10.7 17.9H9z";

impl Control {
    fn new(icon: Icon, label: &'static str, action: Action) -> Self {
        Self { icon, label, action }
    }

    fn render(self, sender: &Sender, class: Classes) -> Html {
        self.render_with(sender, class, icon(self.icon))
    }

    /// Renders the button with `picture` in place of its icon.
    fn render_with(self, sender: &Sender, class: Classes, picture: Html) -> Html {
        let class = classes!("control", class);
        let onclick = sender.on(Event::Act(self.action));
        html! {
            <button type="button" {class} aria-label={self.label} title={self.label} {onclick}>{picture}</button>
        }
    }
}

/// Renders the confirm button's tick. Seen from the side, two bare strokes are an arrow, so around the table the
/// tick is a tapering brush stroke on a round seal.
fn tick(view: &PlayView) -> Html {
    if !view.record.participants.around_table {
        return icon(Icon::Tick);
    }
    html! {
        <svg class="icon seal" viewBox="0 0 24 24" aria-hidden="true"><path d={SEALED_TICK} /></svg>
    }
}

fn icon_and_label(text: Language, button: PieceButton) -> (Icon, &'static str) {
    match button {
        PieceButton::TurnLeft => (Icon::TurnLeft, text.turn_left()),
        PieceButton::TurnRight => (Icon::TurnRight, text.turn_right()),
        PieceButton::Flip => (Icon::Flip, text.flip()),
        PieceButton::Tip => (Icon::TipOver, text.tip()),
        PieceButton::NextFit => (Icon::Next, text.next_here()),
    }
}

/// Renders the buttons to pause and to fast-forward, shown when only computers can still move.
fn spectator_buttons(sender: &Sender, text: Language, pace: ComputerPace, area: Rect) -> Html {
    let set_pace = |pace| Event::Command(Command::SetPace(pace));
    let pause_or_resume = match pace {
        ComputerPace::Paused => {
            sender.button("fit", Icon::Play, text.go_on(), set_pace(ComputerPace::Normal))
        }
        ComputerPace::Normal | ComputerPace::Instant => {
            sender.button("fit", Icon::Pause, text.pause(), set_pace(ComputerPace::Paused))
        }
    };
    html! {
        <div class="controls watching" ~style={position_style(area)}>
            {pause_or_resume}
            {sender.button("primary fit", Icon::FastForward, text.finish_at_once(), set_pace(ComputerPace::Instant))}
        </div>
    }
}

/// Renders a button that passes the game's link to the system's share sheet, or copies it if there is no
/// share sheet.
pub(super) fn send_button(sender: &Sender, class: &'static str, label: &str) -> Html {
    let format = if sharing::has_share_sheet() { ExportFormat::SharedLink } else { ExportFormat::CopiedLink };
    sender.button(class, Icon::Share, label, Event::Share(ShareEvent::SendMove(format)))
}

/// Renders the buttons with which a player at the table turns a piece while waiting for their turn.
pub(super) fn waiting_buttons(
    sender: &Sender,
    text: Language,
    view: &PlayView,
    colour: Colour,
    area: Rect,
) -> Html {
    // A button that only works on one's own turn is replaced by a placeholder of the same size. The tick's
    // is empty, so that the only tick on the table is that of the player on turn.
    let blank = |class: &'static str, picture: Html| {
        html! { <span class={classes!("control", "blank", class)}>{picture}</span> }
    };
    let twist = |button: PieceButton| {
        let (glyph, label) = icon_and_label(text, button);
        let Some(twist) = button.twist() else { return blank("", icon(glyph)) };
        let action = Action::Prepare(colour, Preparation::Twist(twist));
        Control::new(glyph, label, action).render(sender, Classes::new())
    };
    let class = classes!("controls", view.prepared[colour.index()].is_none().then_some("idle"));
    // The children match those of `buttons` one for one, so that Yew keeps the element under a finger when
    // the turn arrives.
    html! {
        <div {class} ~style={position_style(area)}>
            <>{for view.surface.buttons().map(twist)}</>
            {Html::default()}
            {blank("confirm", Html::default())}
        </div>
    }
}

/// Returns the arrow pad's four arrows, preceded by as many of the two buttons that jump to a legal spot as
/// `spare_slots` has room for.
fn arrows(text: Language, seat: Edge, spare_slots: usize) -> Vec<Control> {
    let nudge = |quarter_turns: u8| Action::Nudge(Vec2::ahead_of(seat).quarter_turned(quarter_turns));
    let all = [
        Control::new(Icon::Previous, text.previous_spot(), Action::NextSpot(-1)),
        Control::new(Icon::Next, text.next_spot(), Action::NextSpot(1)),
        Control::new(Icon::Left, text.left(), nudge(3)),
        Control::new(Icon::Up, text.up(), nudge(0)),
        Control::new(Icon::Down, text.down(), nudge(2)),
        Control::new(Icon::Right, text.right(), nudge(1)),
    ];
    all[2_usize.saturating_sub(spare_slots)..].into()
}

/// Renders the main row of buttons: normally the controls for the piece, but a send button while a remote
/// player is awaited, and the spectator's buttons while no person can act. `pad` is `None` if the board needs
/// no arrow pad.
pub(super) fn buttons(
    sender: &Sender,
    text: Language,
    view: &PlayView,
    area: Rect,
    pad: Option<ArrowPad>,
) -> Html {
    if let Some(awaited) = view.record.awaited_seat() {
        let name = text.player_name(view.record.game().setup(), &view.record.participants, awaited);
        let label = if sharing::has_share_sheet() { text.send_to(name) } else { text.copy_for(name) };
        let send = send_button(sender, "primary fit", &label);
        return html! { <div class="controls watching sending" ~style={position_style(area)}>{send}</div> };
    }
    if view.acting.is_none() {
        let is_watched = view.exercise.is_none() && !view.record.is_over();
        return maybe(is_watched.then(|| spectator_buttons(sender, text, view.pace, area)));
    }
    let cued = |control: Control| classes!(view.is_cued(control.action).then_some("cued"));
    let twist = |button: PieceButton| {
        let (glyph, label) = icon_and_label(text, button);
        Control::new(glyph, label, button.action())
    };
    let is_choosing = view.phase == MovePhase::Choosing;

    // The arrow pad is offered only where the row has room for it.
    let capacity = (area.width / MIN_TOUCH_SIZE) as usize;
    let pad = pad.filter(|_| capacity >= MIN_PAD_BUTTONS);
    let shows_arrows = pad.as_ref().is_some_and(|pad| pad.is_open);
    let controls: Vec<Control> = if shows_arrows {
        arrows(text, view.surface.seat, capacity - MIN_PAD_BUTTONS)
    } else {
        view.surface.buttons().map(twist).into()
    };
    let pad_toggle = pad.map(|ArrowPad { is_open, toggle }| {
        let onclick = if is_choosing { sender.on(Event::Act(Action::NextSpot(1))) } else { toggle };
        html! {
            <button type="button" class="control" aria-label={text.nudge_pad()}
                aria-pressed={is_open.to_string()} {onclick}>
                {icon(Icon::Nudge)}
            </button>
        }
    });

    let can_confirm = matches!(view.phase, MovePhase::Fits { .. }) && view.record.is_persons_turn();
    let confirm = Control::new(Icon::Tick, text.confirm(), Action::Confirm);
    let confirm_class = classes!("confirm", can_confirm.then_some("ready"), cued(confirm));
    let class = classes!("controls", shows_arrows.then_some("pad"), is_choosing.then_some("idle"));
    html! {
        <div {class} ~style={position_style(area)} data-state={view.turn_key()}>
            <>{for controls.into_iter().map(|control| control.render(sender, cued(control)))}</>
            {maybe(pad_toggle)}
            {confirm.render_with(sender, confirm_class, tick(view))}
        </div>
    }
}
