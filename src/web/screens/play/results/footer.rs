//! The buttons beneath the result. One of them stands out: Rematch, sending the result of a game by link, or the way
//! back to the path.

use yew::prelude::*;

use super::super::controls::send_button;
use crate::app::screens::play::PlayEvent;
use crate::app::screens::share::ShareEvent;
use crate::app::{Event, Route, StudyTarget};
use crate::game::Record;
use crate::input::PlayView;
use crate::text::Language;
use crate::web::art::Icon;
use crate::web::parts::Sender;
use crate::web::platform::sharing;
use crate::web::widgets::paragraph;

/// Returns the seats of the friends by link who have yet to be told the result, because the game ended here.
fn seats_to_tell(record: &Record) -> Vec<usize> {
    let players = &record.participants.players;
    let ended_here =
        record.ended_early() || record.last_person_seat().is_some_and(|seat| players[seat].is_local());
    (0..players.len()).filter(|&seat| ended_here && players[seat].is_remote()).collect()
}

pub(super) fn render(sender: &Sender, text: Language, view: &PlayView) -> Html {
    let record = &view.record;
    let is_series_over = text.series_line(record).is_some() && record.series_score().is_settled;
    let rematch_label = if is_series_over { text.new_series() } else { text.rematch() };
    let rematch = |class| sender.button(class, Icon::TurnRight, rematch_label, PlayEvent::Rematch.into());
    let quiet = |glyph, label, event| sender.button("quiet", glyph, label, event);
    let friends = seats_to_tell(record);
    let send = || {
        let names = text.list_of_players(record.game().setup(), &record.participants, &friends);
        let label = if sharing::has_share_sheet() { text.send_to(names) } else { text.copy_for(names) };
        send_button(sender, "primary", &label)
    };
    let (other, main) = if !friends.is_empty() {
        (rematch("quiet"), send())
    } else if view.path_game.is_some() {
        (
            rematch("quiet"),
            sender.button("primary", Icon::Right, text.back_to_path(), Event::Go(Route::Learning)),
        )
    } else {
        (quiet(Icon::Plus, text.new_game(), Event::Go(Route::NewGame)), rematch("primary"))
    };
    html! {
        <footer>
            if !friends.is_empty() {
                {paragraph("send-hint", text.send_result_hint())}
            }
            <div class="game-tools">
                if !record.game().setup().variant.edition.traits().for_children {
                    {quiet(Icon::Replay, text.study(), Event::Study(StudyTarget::Game(record.clone())))}
                    {quiet(Icon::Chart, text.review(), Event::Study(StudyTarget::Review(record.clone())))}
                }
                {quiet(Icon::Share, text.share(), Event::Share(ShareEvent::Open(record.clone())))}
                {other}
            </div>
            {main}
        </footer>
    }
}
