//! My games: every stored game, and what can be done for one that cannot be read.

use std::rc::Rc;

use yew::prelude::*;

use super::Look;
use super::app::Msg;
use super::art::{BoardArt, Icon, icon};
use super::play::outcome;
use super::route::Route;
use super::widgets::{Sender, maybe, paragraph};
use crate::platform::page;
use crate::record::{Damage, Entry, Language, Record};

/// How many games are drawn at a time.
pub(super) const PAGE: usize = 12;

pub(super) fn screen(sender: &Sender, look: Look, entries: Vec<Entry>, shown: usize) -> Html {
    let (text, count) = (look.text, entries.len());
    let row = |Entry { id, record, .. }: Entry| match record {
        Ok(record) => html! { <li>{game_card(sender, look, &Rc::new(record))}</li> },
        Err(damage) => damaged(sender, text, id, &damage),
    };
    let picked = sender.0.reform(|event: Event| Msg::Picked(event.target_unchecked_into()));
    html! {
        <main class="page" key="games">
            {sender.heading(text, text.my_games())}
            {maybe((count == 0).then(|| paragraph("empty", text.no_games())))}
            <ul class="games">{for entries.into_iter().take(shown).map(row)}</ul>
            {maybe((count > shown).then(|| sender.button("", Icon::Down, text.show_more(), Msg::ShowMoreGames)))}
            <div class="buttons">
                {sender.button("primary", Icon::Plus, text.new_game(), Msg::Go(Route::New))}
                {maybe((count > 0).then(|| sender.button("", Icon::Download, text.games_as_file(), Msg::DownloadAll)))}
                // No `accept`: an iPad greys out every file whose type it does not know.
                <label class="button">{icon(Icon::Upload)}{text.games_from_file()}<input type="file" onchange={picked} /></label>
            </div>
            {paragraph("hint", text.file_hint())}
        </main>
    }
}

/// A game at a glance. Tapping it opens the game.
pub(super) fn game_card(sender: &Sender, look: Look, record: &Rc<Record>) -> Html {
    let (text, setup) = (look.text, record.game.setup());
    let players: Vec<String> =
        (0..setup.players()).map(|player| text.player(setup, &record.company, player)).collect();
    let state = if record.is_over() {
        html! { <>{icon(Icon::Trophy)}<span>{outcome(text, record)}</span></> }
    } else {
        let progress = format!("{} · {}", text.go_on(), text.move_number(record.game.turns().len() + 1));
        html! { <>{icon(Icon::Play)}<span>{progress}</span></> }
    };
    let about =
        format!("{} · {}", text.edition(setup.variant.edition), page::local_time(&record.updated, text));
    html! {
        <button type="button" class="game" onclick={sender.on(Msg::Open(record.id.clone()))}>
            <BoardArt record={record.clone()} rim=0.2 symbols=false anchors=false />
            <span><b>{state}</b><span>{players.join(", ")}</span><small>{about}</small></span>
        </button>
    }
}

fn damaged(sender: &Sender, text: Language, id: String, damage: &Damage) -> Html {
    let open = damage.beginning.as_ref().map(|record| {
        let label = match record.game.turns().len() {
            0 => text.open_setup().to_owned(),
            moves => text.open_beginning(moves),
        };
        sender.button("", Icon::Play, &label, Msg::OpenBeginning(id.clone()))
    });
    html! {
        <li class="damaged">
            <h2>{icon(Icon::Warning)}{text.damaged()}</h2>
            {paragraph("", &format!("{} {}", text.problem(&damage.problem), text.damaged_is_kept()))}
            <div class="buttons">{open}{sender.button("", Icon::Download, text.download_raw(), Msg::DownloadGame(id))}</div>
        </li>
    }
}
