//! The "My games" screen: the list of stored games, with search, import, backup and the recently deleted
//! games. A damaged game is listed too, with what can still be done about it.

use std::rc::Rc;

use yew::prelude::*;

use crate::app::screens::games::{DeletedRow, GameList, GameRow, GamesEvent};
use crate::app::screens::share::ShareEvent;
use crate::app::{Dialog, Event, Route, StudyTarget};
use crate::formats::DamagedGame;
use crate::game::{MAX_NAME_CHARS, Record, Roster};
use crate::library::{BackupManifest, Completion, DELETED_RETENTION_DAYS, GameFilter};
use crate::rules::Edition;
use crate::text::Language;
use crate::web::Appearance;
use crate::web::art::{Icon, icon};
use crate::web::parts::{Sender, disabled_game_card, game_card, open_legal_part_button};
use crate::web::platform::files;
use crate::web::widgets::{Modal, maybe, paragraph};

pub(crate) fn screen(
    sender: &Sender,
    appearance: Appearance,
    list: &GameList,
    filter: &GameFilter,
    roster: &Roster,
) -> Html {
    let text = appearance.text;
    let GameList { rows, count, .. } = list;
    let is_unfiltered = filter.is_empty();
    let row = |GameRow { id, record }: &GameRow| match record {
        Ok(record) => html! {
            <li key={id.clone()} class="card">
                {game_card(sender, appearance, record)}{game_actions(sender, text, record)}
            </li>
        },
        Err(damage) => damaged_game(sender, text, id, damage),
    };
    let import = sender.0.reform(Event::Import);
    let on_file_picked = move |event: web_sys::Event| {
        files::import_picked_file(&event.target_unchecked_into(), import.clone());
    };
    let search = list.offers_search.then(|| search_bar(sender, text, list, filter, roster));
    let show_more = || sender.button("", Icon::Down, text.show_more(), GamesEvent::ShowMore.into());
    // The offer to clear out moves to the top when storage is running low.
    let offer = clear_out_offer(sender, text, list);
    let (offer_above, offer_below) = if list.is_short_of_room { (offer, None) } else { (None, offer) };
    html! {
        <main class="page wide my-games" key="games">
            {sender.screen_header(text, text.my_games())}
            <div class="buttons">
                {sender.button("primary", Icon::Plus, text.new_game(), Event::Go(Route::NewGame))}
                {sender.button("", Icon::Trophy, text.standings(), Event::Go(Route::Standings))}
                <label class="button">
                    {icon(Icon::Upload)}
                    {text.games_from_file()}
                    // The input has no `accept`, because an iPad greys out every file of an unknown type.
                    <input type="file" onchange={on_file_picked} />
                </label>
                {sender.button("", Icon::Paste, text.paste_link(), Event::ShowDialog(Dialog::Paste))}
            </div>
            {maybe(offer_above)}
            {maybe(search)}
            {maybe((*count == 0 && is_unfiltered).then(|| paragraph("empty", text.no_games())))}
            <ul class="games">{for rows.iter().map(row)}</ul>
            {maybe((*count > rows.len()).then(show_more))}
            if *count > 0 || !is_unfiltered {
                <div class="buttons in-bulk">
                    {sender.button("", Icon::Download, text.games_as_file(), Event::SaveBackup)}
                </div>
            }
            {paragraph("hint", text.file_hint())}
            {maybe(offer_below)}
            {maybe((list.deleted_count > 0).then(|| recently_deleted(sender, appearance, list)))}
        </main>
    }
}

/// Renders the search field, the filters by person, edition and state, and the number of matches.
fn search_bar(
    sender: &Sender,
    text: Language,
    list: &GameList,
    filter: &GameFilter,
    roster: &Roster,
) -> Html {
    let option = |name: &str, wanted: GameFilter| {
        (name.to_owned(), wanted == *filter, Event::from(GamesEvent::Filter(wanted)))
    };
    let people = roster.people_by_name().into_iter().map(|person| (person.name(), Some(person.id.clone())));
    let people = [(text.anyone(), None)]
        .into_iter()
        .chain(people)
        .map(|(name, person)| option(name, GameFilter { person, ..filter.clone() }));
    let editions = [None].into_iter().chain(Edition::ALL.map(Some)).map(|edition| {
        let name = edition.map_or(text.any_edition(), |edition| text.edition_name(edition));
        option(name, GameFilter { edition, ..filter.clone() })
    });
    let states = [
        (text.any_state(), None),
        (text.in_progress(), Some(Completion::Unfinished)),
        (text.finished(), Some(Completion::Finished)),
    ];
    let states = states.map(|(name, state)| option(name, GameFilter { state, ..filter.clone() }));
    let current = filter.clone();
    let oninput = sender
        .on_input(move |words| GamesEvent::Filter(GameFilter { query: words, ..current.clone() }).into());
    let matches = (!filter.is_empty()).then(|| {
        let status = if list.is_searching { text.loading().to_owned() } else { text.games_found(list.count) };
        let clear_filter = GamesEvent::Filter(GameFilter::default());
        let show_all = sender.button("quiet", Icon::Close, text.show_all(), clear_filter.into());
        html! { <><span>{status}</span>{show_all}</> }
    });
    html! {
        <div class="card search" role="search">
            <input class="field" type="search" value={filter.query.clone()}
                aria-label={text.search()} placeholder={text.search_hint()}
                maxlength={MAX_NAME_CHARS.to_string()} autocomplete="off" spellcheck="false" {oninput} />
            {sender.dropdown(text.person(), people.collect())}
            {sender.dropdown(text.which_edition(), editions.collect())}
            {sender.dropdown(text.state(), states.into())}
            <p role="status">{matches}</p>
        </div>
    }
}

/// Renders the button that frees storage by saving games to a file and then removing them. Returns `None` if
/// no game can be cleared out.
fn clear_out_offer(sender: &Sender, text: Language, list: &GameList) -> Option<Html> {
    if list.clearable.count == 0 {
        return None;
    }
    let label = text.clear_out_label(list.clearable);
    let button = sender.button("", Icon::Bin, &label, GamesEvent::SaveAndClearOut.into());
    Some(html! { <><div class="buttons in-bulk">{button}</div>{paragraph("hint", text.clear_out_hint())}</> })
}

/// Renders the dialog that asks whether the backup file was saved, before its games are removed. Neither
/// button is highlighted, because the player must check the device's files before answering.
pub(crate) fn clear_out_dialog(
    sender: &Sender,
    text: Language,
    file_name: &str,
    clearing: &Rc<BackupManifest>,
) -> Html {
    let confirm = GamesEvent::ClearOut(clearing.clone());
    html! {
        <Modal title={text.is_file_saved()} {text} onclose={sender.on(Event::CloseDialog)}>
            {paragraph("", text.look_for_file())}
            <p class="file-name">{file_name}</p>
            {sender.button("", Icon::Download, text.save_again(), GamesEvent::SaveAndClearOut.into())}
            {sender.button("", Icon::Bin, text.file_is_saved(), confirm.into())}
        </Modal>
    }
}

/// Renders the list of recently deleted games, or a button that opens the list while none of it is loaded.
fn recently_deleted(
    sender: &Sender,
    appearance: Appearance,
    GameList { deleted_rows, deleted_count, .. }: &GameList,
) -> Html {
    let text = appearance.text;
    let show = |glyph, label: &str| sender.button("", glyph, label, GamesEvent::ShowDeleted.into());
    if deleted_rows.is_empty() {
        return show(Icon::Bin, &text.recently_deleted_count(deleted_count));
    }
    html! {
        <section class="deleted-games">
            <h2 tabindex="-1">{text.recently_deleted()}</h2>
            {paragraph("hint", &text.deleted_hint(DELETED_RETENTION_DAYS))}
            <ul class="games">{for deleted_rows.iter().map(|row| deleted_game(sender, appearance, row))}</ul>
            {maybe((*deleted_count > deleted_rows.len()).then(|| show(Icon::Down, text.show_more())))}
        </section>
    }
}

fn deleted_game(
    sender: &Sender,
    appearance: Appearance,
    DeletedRow { deleted, row, days_left }: &DeletedRow,
) -> Html {
    let text = appearance.text;
    let card = match &row.record {
        Ok(record) => disabled_game_card(appearance, record),
        Err(_) => html! { <div class="game"><b>{icon(Icon::Warning)}{text.damaged()}</b></div> },
    };
    let restore = GamesEvent::BringBack(deleted.clone());
    html! {
        <li key={deleted.key()} class="card">
            {card}
            <div class="game-tools">
                <small>{text.days_left(days_left)}</small>
                {sender.button("quiet", Icon::Undo, text.bring_back(), restore.into())}
            </div>
        </li>
    }
}

fn delete_button(sender: &Sender, text: Language, class: &'static str, id: &str) -> Html {
    sender.button(class, Icon::Bin, text.delete(), GamesEvent::Delete(id.to_owned()).into())
}

/// Renders the Study, Share and Delete buttons beneath a game's card.
fn game_actions(sender: &Sender, text: Language, record: &Rc<Record>) -> Html {
    let study = (!record.is_study).then(|| {
        sender.button("quiet", Icon::Replay, text.study(), Event::Study(StudyTarget::Game(record.clone())))
    });
    let share = Event::Share(ShareEvent::Open(record.clone()));
    html! {
        <div class="game-tools">
            {maybe(study)}
            {sender.button("quiet", Icon::Share, text.share(), share)}
            {delete_button(sender, text, "quiet", &record.id)}
        </div>
    }
}

/// Renders the list item of a save that cannot be read: what is wrong, and buttons to recover, download or
/// delete it.
fn damaged_game(sender: &Sender, text: Language, id: &str, damage: &DamagedGame) -> Html {
    let download = GamesEvent::SaveRaw(id.to_owned());
    html! {
        <li key={id} class="card damaged">
            <h2>{icon(Icon::Warning)}{text.damaged()}</h2>
            {paragraph("", &text.sentence_pair(text.problem_text(&damage.problem), text.damaged_is_kept()))}
            <div class="buttons">
                {open_legal_part_button(sender, text, damage)}
                {sender.button("", Icon::Download, text.download_raw(), download.into())}
                {delete_button(sender, text, "", id)}
            </div>
        </li>
    }
}
