//! The My games screen: listing, searching, deleting and undeleting stored games.

use std::rc::Rc;

use crate::app::context::{Context, Environment, INDEX_BATCH_SIZE};
use crate::app::dialog::Dialog;
use crate::app::effect::{Effect, Focus};
use crate::app::notice::Notice;
use crate::app::request::Request;
use crate::formats::DamagedGame;
use crate::game::Record;
use crate::library::{BackupManifest, CardFormatter, ClearableCount, DeletedGame, GameEntry, GameFilter};

/// How many games are shown at first, and added by "show more".
const PAGE_SIZE: usize = 12;
/// The number of games from which the search and the filters are offered.
const GAMES_TO_OFFER_SEARCH: usize = 9;
/// The number of games from which clearing out is offered even if the store is not full.
const GAMES_TO_OFFER_CLEARING: usize = 100;

/// A game in the list, or what is wrong with its save.
#[derive(Debug)]
pub(crate) struct GameRow {
    pub id: String,
    pub record: Result<Rc<Record>, DamagedGame>,
}

impl From<GameEntry> for GameRow {
    fn from(entry: GameEntry) -> Self {
        Self { id: entry.id, record: entry.record.map(Rc::new) }
    }
}

/// A game in Recently deleted.
#[derive(Debug)]
pub(crate) struct DeletedRow {
    pub deleted: DeletedGame,
    pub row: GameRow,
    pub days_left: u32,
}

/// The state of the My games screen.
#[derive(Debug, Default)]
pub(crate) struct GameList {
    // The games that pass the filter.
    pub rows: Vec<GameRow>,
    /// How many games pass the filter, shown or not.
    pub count: usize,
    /// The most rows to show.
    pub row_limit: usize,
    /// Whether the search and the filters are shown. Once they are, they stay until the screen is left.
    pub offers_search: bool,
    /// Whether a search is waiting for the games to be indexed.
    pub is_searching: bool,

    // Clearing out.
    /// Whether the store has been found full since the screen was opened or games were last cleared out.
    pub is_short_of_room: bool,
    /// How many games can be cleared out. The count is 0 when clearing out is not offered.
    pub clearable: ClearableCount,

    // Recently deleted.
    pub deleted_rows: Vec<DeletedRow>,
    pub deleted_count: usize,
    /// The most deleted rows to show, which is 0 until that list is opened.
    pub deleted_row_limit: usize,
}

#[derive(Clone, Debug)]
pub(crate) enum GamesEvent {
    Filter(GameFilter),
    ShowMore,
    Delete(String),
    /// Restores all the games that the deletion notice lists.
    Undelete,
    /// Shows the recently deleted games, or more of them.
    ShowDeleted,
    /// Restores one game from Recently deleted.
    BringBack(DeletedGame),
    /// Downloads the raw stored text of the game with this id.
    SaveRaw(String),
    /// Downloads a backup, and asks the player to confirm that it was saved.
    SaveAndClearOut,
    /// Clears out the old games of the backup that the player has confirmed.
    ClearOut(Rc<BackupManifest>),
}

impl GameList {
    /// Creates the screen. `rows` is the row count from the history entry when the player returns to the list, and only
    /// then is the filter kept.
    pub(super) fn open(rows: Option<usize>, context: &mut Context) -> Self {
        if rows.is_none() {
            context.game_filter = GameFilter::default();
        }
        Self { row_limit: rows.unwrap_or(PAGE_SIZE).max(PAGE_SIZE), ..Self::default() }
    }

    pub(super) fn update(&mut self, event: GamesEvent, context: &mut Context) {
        match event {
            GamesEvent::Filter(filter) => {
                context.game_filter = filter;
                self.row_limit = PAGE_SIZE;
                self.refresh(context);
            }
            GamesEvent::ShowMore => {
                self.row_limit += PAGE_SIZE;
                self.refresh(context);
            }
            GamesEvent::ShowDeleted => {
                if self.deleted_row_limit == 0 {
                    context.emit(Effect::Focus(Focus::DeletedGames));
                }
                self.deleted_row_limit += PAGE_SIZE;
                self.refresh(context);
            }
            GamesEvent::Delete(id) => delete(id, context),
            GamesEvent::Undelete => undelete(context),
            GamesEvent::BringBack(deleted) => {
                if let Some(entry) = context.library.load_deleted(&deleted) {
                    context.library.undelete(entry);
                    context.show_notice(Notice::Undeleted);
                }
                context.request(Request::SyncWithStorage);
            }
            GamesEvent::SaveRaw(id) => {
                if let Some(entry) = context.library.load_game(&id) {
                    context.emit(Effect::Download { name: format!("hjorne-{id}.json"), text: entry.text });
                }
            }
            // A browser does not tell a page how a download ends, so the player is asked.
            GamesEvent::SaveAndClearOut => {
                let (text, clearing) = context.library.backup_with_manifest();
                let name = context.backup_name();
                context.emit(Effect::Download { name: name.clone(), text });
                context.request(Request::ShowDialog(Dialog::ClearOut(name, Rc::new(clearing))));
            }
            GamesEvent::ClearOut(clearing) => {
                let cleared = context.library.clear_out(&clearing);
                self.is_short_of_room = false;
                context.show_notice(Notice::ClearedOut(cleared));
                context.request(Request::CloseDialog);
                context.request(Request::SyncWithStorage);
            }
        }
    }

    /// Continues indexing the stored games: all at once if a search is waiting, and otherwise one batch.
    pub(super) fn continue_indexing(&mut self, context: &mut Context) {
        if self.is_searching {
            self.refresh(context);
        } else {
            context.index_games(INDEX_BATCH_SIZE);
        }
    }

    pub(super) fn refresh(&mut self, context: &mut Context) {
        context.poll_index();
        let is_unfiltered = context.game_filter.is_empty();
        let found = if is_unfiltered { Some(context.library.ids_latest_first()) } else { search(context) };
        self.is_searching = found.is_none();
        let mut ids = found.unwrap_or_default();
        self.offers_search |= !is_unfiltered || ids.len() >= GAMES_TO_OFFER_SEARCH;

        let library = &mut context.library;
        self.is_short_of_room |= library.has_unsaved()
            || matches!(&context.notice, Some(Notice::Imported(imported)) if imported.left_out() > 0);
        let offers_clearing =
            is_unfiltered && (self.is_short_of_room || ids.len() >= GAMES_TO_OFFER_CLEARING);
        self.clearable = if offers_clearing { library.clearable(&ids) } else { ClearableCount::default() };

        // Put the current game first if it is damaged, since it may be why this screen is shown. The listing misses an
        // illegal move, because it parses no moves.
        let is_damaged = |id: &String| library.load_game(id).is_some_and(|entry| entry.record.is_err());
        let damaged = library.current_id().filter(is_damaged);
        if let Some(index) = ids.iter().position(|id| Some(id) == damaged.as_ref()) {
            ids[..=index].rotate_right(1);
        }
        self.rows = ids
            .iter()
            .take(self.row_limit)
            .filter_map(|id| library.load_game(id))
            .map(GameRow::from)
            .collect();
        self.count = ids.len();

        let all_deleted = library.recently_deleted();
        self.deleted_count = all_deleted.len();
        let deleted_row = |deleted: DeletedGame| {
            let row = library.load_deleted(&deleted)?.into();
            Some(DeletedRow { row, days_left: deleted.days_left(library.now), deleted })
        };
        self.deleted_rows =
            all_deleted.into_iter().take(self.deleted_row_limit).filter_map(deleted_row).collect();
    }
}

/// The ids of the games that pass the filter, or `None` while the games are being indexed.
fn search(context: &mut Context) -> Option<Vec<String>> {
    if !context.index_games(usize::MAX) {
        return None;
    }
    let text = context.language;
    let Environment { zone, format_day, format_time, .. } = context.environment;
    let library = &context.library;
    let formatter = CardFormatter {
        zone,
        card: &|game| text.card_phrases(game, || library.load_game(&game.id)?.record.ok()),
        day: &|day| format_day(day, text),
        time: &|date| format_time(date, text),
    };
    Some(context.game_index.as_ref()?.search(&context.game_filter, library.roster(), &formatter))
}

fn delete(id: String, context: &mut Context) {
    if let Some(entry) = context.library.delete(&id) {
        let mut entries = match context.notice.take() {
            Some(Notice::Deleted(earlier)) => earlier,
            _ => Vec::new(),
        };
        entries.push(entry);
        context.show_notice(Notice::Deleted(entries));
        context.request(Request::CloseGame(id));
    }
    context.request(Request::SyncWithStorage);
}

fn undelete(context: &mut Context) {
    let Some(Notice::Deleted(entries)) = &mut context.notice else { return };
    for entry in entries.drain(..).rev() {
        context.library.undelete(entry);
    }
    context.close_notice();
    context.request(Request::SyncWithStorage);
}
