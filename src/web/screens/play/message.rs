//! The message line beside the board, which says why a move is illegal, what has just happened or what to do
//! next.

use yew::prelude::*;

use super::positioning::position_style;
use super::scores::with_flag;
use crate::app::Event;
use crate::drawing::figures::FigureTopic;
use crate::game::Record;
use crate::input::layout::Panel;
use crate::input::{Action, PlayView};
use crate::rules::{BrokenRule, Colour};
use crate::session::Command;
use crate::session::{ComputerPace, News};
use crate::text::StatusLine;
use crate::web::Appearance;
use crate::web::art::{FigureArt, Icon, badge, icon};
use crate::web::parts::Sender;

/// The height that the message needs to put its picture above the text, in pixels.
const UPRIGHT_HEIGHT: f32 = 80.0;
/// The width that the message needs to put its picture beside the text, in pixels.
const SIDE_BY_SIDE_WIDTH: f32 = 180.0;
/// The width that the message needs for a button with a visible label, in pixels.
const LABELLED_BUTTON_WIDTH: f32 = 340.0;

/// Renders a small diagram of the rule that a placement breaks, if the rule has one.
fn rule_diagram(appearance: Appearance, record: &Record, breach: BrokenRule) -> Html {
    let own = record.participants.paint(record.acting_colour().unwrap_or(Colour::FIRST));
    let other = record.participants.paints.iter().copied().find(|&paint| paint != own).unwrap_or(own);
    let Some(topic) = FigureTopic::for_refusal(breach.reason) else { return Html::default() };
    let tables = record.game().tables();
    html! { <FigureArt {tables} {topic} paints={[own, other]} margin=0.0 {appearance} /> }
}

fn news_icon(appearance: Appearance, record: &Record, news: &News) -> Html {
    let flagged = |&colour: &Colour| {
        with_flag(badge(record.participants.paint(colour), record.face_of(colour), appearance.symbols), true)
    };
    match news {
        News::ColoursOut(colours) => html! { <span class="emblems">{for colours.iter().map(flagged)}</span> },
        News::Undone { .. } => icon(Icon::Undo),
        News::Resumed => icon(Icon::Play),
        News::LotsDrawn => icon(Icon::Dice),
        News::Hint(_) => icon(Icon::Hint),
        News::FitsNowhere | News::NoSuchShape | News::NotInHand => icon(Icon::Close),
        News::TimedOut(colour) => flagged(colour),
        News::NotYourTurn | News::PickPieceFirst | News::HourglassEmpty => Html::default(),
    }
}

/// Renders the current message, with a picture or a button beside it.
pub(super) fn message_line(sender: &Sender, view: &PlayView, appearance: Appearance, panel: &Panel) -> Html {
    let record = &view.record;
    let text = appearance.text;
    let (kind, picture) = match StatusLine::of(view) {
        StatusLine::Advice(_) => (
            "advice",
            sender.icon_button("", Icon::Hint, text.take_advice(), Some(Event::Command(Command::Hint))),
        ),
        StatusLine::Refusal(breach) => ("refusal", rule_diagram(appearance, record, breach)),
        StatusLine::Instruction(_) if view.is_lesson() => ("news lasting", Html::default()),
        StatusLine::LessonPrompt | StatusLine::TapForNextFit => ("news lasting", Html::default()),
        StatusLine::Instruction(_) => ("news", Html::default()),
        StatusLine::OfferToFinish => {
            let finish = Event::Command(Command::SetPace(ComputerPace::Instant));
            let button = if panel.message.width >= LABELLED_BUTTON_WIDTH {
                sender.button("fit", Icon::FastForward, text.finish_at_once(), finish)
            } else {
                sender.icon_button("", Icon::FastForward, text.finish_at_once(), Some(finish))
            };
            ("advice", button)
        }
        StatusLine::News(news) => ("news", news_icon(appearance, record, news)),
        StatusLine::SeveralFits => (
            "prompt ways",
            sender.icon_button("", Icon::Next, text.next_way(), Some(Event::Act(Action::NextFit))),
        ),
        StatusLine::Prompt | StatusLine::Peek(_) | StatusLine::AwaitingLink(_) => ("prompt", Html::default()),
    };
    let line = text.status_line(view);
    let is_upright = panel.message.height > UPRIGHT_HEIGHT && panel.message.width < SIDE_BY_SIDE_WIDTH;
    let class = classes!(
        "message",
        is_upright.then_some("upright"),
        panel.message_floats().then_some("floating"),
        view.is_lesson().then_some("teaching")
    );
    html! {
        <div {class} ~style={position_style(panel.message)} role="status">
            // The key makes a new element for each new message, which replays the entrance animation.
            <div key={line.clone()} class={kind}>{picture}<p class="fit">{line}</p></div>
        </div>
    }
}
