//! The state that all screens share, and through which they emit effects and requests.

use std::rc::Rc;
use std::time::Duration;

use chrono::{NaiveDate, Timelike};
use fastrand::Rng;

use super::effect::{Effect, Focus, Timer};
use super::notice::Notice;
use super::puzzle_state::PuzzleState;
use super::request::Request;
use crate::formats::{ExerciseProgress, Locale, Settings};
use crate::game::{Date, Lineup, LineupChoice, Person, Roster, TimeZone, Timestamp};
use crate::input::PlayWindow;
use crate::library::{GameFilter, GameIndex, Library, Store};
use crate::session::Now;
use crate::session::puzzles::PuzzleSet;
use crate::text::Language;

/// How many games are indexed per background step. The number is small, so that input stays responsive.
pub(super) const INDEX_BATCH_SIZE: usize = 100;

/// Facts about the device and browser that stay the same while the page is open.
#[derive(Clone, Debug)]
pub(crate) struct Environment {
    /// The language that the page has started in.
    pub language: Language,
    pub zone: TimeZone,
    /// Formats a day in each of the browser's date formats, one per line.
    pub format_day: fn(NaiveDate, Language) -> String,
    /// Formats a date and time as a game's card shows it.
    pub format_time: fn(Date, Language) -> String,
    pub is_phone: bool,
    /// The base URL of shared links.
    pub base_url: String,
}

/// The shared state that the app passes to each screen's `update`.
pub(crate) struct Context {
    // The device.
    pub(super) environment: Environment,
    /// The window's size and input capabilities, once they have been measured.
    pub(super) window: Option<PlayWindow>,
    /// Whether the browser tab is hidden.
    pub(super) is_hidden: bool,
    /// The monotonic time of the event that is being handled. Its wall-clock time is `library.now`.
    pub(super) uptime: Duration,
    pub(super) random: Rng,

    // Stored data.
    pub library: Library,
    pub settings: Settings,
    /// The roster that `lineup` was last synced with.
    pub roster: Rc<Roster>,
    /// The index of the stored games, which may be incomplete. It is dropped whenever the games may have changed.
    pub(super) game_index: Option<GameIndex>,

    // State that outlives a screen.
    pub language: Language,
    /// The language setting whose catalogue was last requested. `None` means the browser's language.
    requested_locale: Option<Locale>,
    /// The choices for the next game.
    pub lineup: Lineup,
    /// The id of the person who is learning in this tab, or `None` for the guest. Another tab may have another.
    learner_id: Option<String>,
    /// The search filter of the My games screen.
    pub game_filter: GameFilter,
    pub puzzles: PuzzleState,

    // The output of handling an event.
    pub notice: Option<Notice>,
    pub(super) effects: Vec<Effect>,
    pub(super) requests: Vec<Request>,
}

impl Context {
    pub(super) fn new(store: Box<dyn Store>, environment: Environment, seed: u64, now: Timestamp) -> Self {
        let mut random = Rng::with_seed(seed);
        let mut library = Library::new(store, random.u64(..), now);
        library.init_roster_from_games();
        let lineup = library.lineup().unwrap_or_default().on_device(environment.is_phone);
        let settings = library.settings();
        let mut context = Self {
            language: environment.language,
            environment,
            window: None,
            is_hidden: false,
            uptime: Duration::ZERO,
            random,
            learner_id: library.last_learner(),
            library,
            settings,
            roster: Rc::default(),
            game_index: None,
            requested_locale: settings.language,
            lineup,
            game_filter: GameFilter::default(),
            puzzles: PuzzleState::default(),
            notice: None,
            effects: Vec::new(),
            requests: Vec::new(),
        };
        context.sync_roster();
        context
    }

    /// Queues an effect for the browser.
    pub(super) fn emit(&mut self, effect: impl Into<Effect>) {
        self.effects.push(effect.into());
    }

    /// Queues a request for the app.
    pub(super) fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub(super) fn now(&self) -> Now {
        Now { date: self.library.now, uptime: self.uptime }
    }

    pub fn today(&self) -> NaiveDate {
        Date::Exact(self.library.now).day(self.environment.zone)
    }

    /// The days from 1970 to today.
    pub fn day_number(&self) -> usize {
        (self.today() - Timestamp::UNIX_EPOCH.date_naive()).num_days() as usize
    }

    /// Shows a notice, and moves the focus to it.
    pub(super) fn show_notice(&mut self, notice: Notice) {
        self.notice = Some(notice);
        self.emit(Effect::Focus(Focus::Notice));
    }

    pub(super) fn close_notice(&mut self) {
        self.notice = None;
        self.show_roster_problem();
        self.emit(Effect::Focus(Focus::Heading));
    }

    /// Shows any pending problem with the roster as a notice, unless another notice is showing.
    pub(super) fn show_roster_problem(&mut self) {
        if self.notice.is_none() {
            self.notice = self.library.roster_problem.take().map(Notice::Roster);
        }
    }

    /// Reloads the settings, and requests another catalogue if the language has changed.
    pub(super) fn read_settings(&mut self) {
        self.settings = self.library.settings();
        if self.requested_locale != self.settings.language {
            self.request_language();
        }
    }

    pub(super) fn request_language(&mut self) {
        self.requested_locale = self.settings.language;
        self.emit(Effect::LoadLanguage(self.settings.language));
    }

    /// Updates `roster` and the line-up from the library's roster. Returns the previous roster if there was a change.
    pub(super) fn sync_roster(&mut self) -> Option<Rc<Roster>> {
        if Rc::ptr_eq(&self.roster, self.library.roster()) {
            return None;
        }
        let before = std::mem::replace(&mut self.roster, self.library.roster().clone());
        self.lineup.sync_with_roster(&before, &self.roster);
        Some(before)
    }

    /// Edits and stores the person with this id. Does nothing for a guest, who has no id.
    pub(super) fn change_person(&mut self, id: Option<&str>, change: impl FnOnce(&mut Person)) {
        self.library.read_roster();
        if let Some(mut person) = id.and_then(|id| self.library.roster().person(id).cloned()) {
            change(&mut person);
            // Only a new name or a new person can be refused.
            _ = self.library.save_person(person);
            self.request(Request::SyncWithStorage);
        }
    }

    /// The person who is learning, or `None` for the guest, who also stands in for someone who has been removed.
    pub fn learner(&self) -> Option<&Person> {
        self.roster.person(self.learner_id.as_deref()?)
    }

    pub(super) fn choose_learner(&mut self, id: Option<String>) {
        self.library.set_last_learner(id.as_deref());
        self.learner_id = id;
        self.request(Request::SaveHistoryEntry);
    }

    /// The learner as a history entry names them.
    pub(super) fn learner_for_history(&self) -> String {
        self.learner_id.clone().unwrap_or_default()
    }

    /// Goes on with the learner that a history entry names. The device's last learner stays as it is.
    pub(super) fn resume_learner(&mut self, id: String) {
        self.learner_id = Some(id).filter(|id| !id.is_empty());
    }

    /// What the learner has done.
    pub(super) fn progress(&self) -> ExerciseProgress {
        self.library.progress().of_learner(self.learner())
    }

    /// Adds to what the learner has done.
    pub(super) fn add_progress(&mut self, more: ExerciseProgress) {
        self.library.add_progress(more.credited_to(self.learner()));
    }

    /// The puzzles, if they have arrived. If not, they are fetched, and the screen is then refreshed.
    pub(super) fn puzzle_set(&mut self) -> Option<PuzzleSet> {
        self.puzzles.get_or_fetch(&mut self.effects)
    }

    /// Makes a choice for the next game, and stores the line-up.
    pub(super) fn edit_lineup(&mut self, choice: LineupChoice) {
        if let LineupChoice::Coach(seat, is_on) = choice {
            let id = self.lineup.players().get(seat).and_then(|player| player.person()).map(str::to_owned);
            self.change_person(id.as_deref(), |person| person.is_coached = is_on);
        }
        self.lineup.choose(choice);
        self.library.set_lineup(&self.lineup);
    }

    /// Indexes up to `limit` more games. Returns whether the index is complete, and otherwise sets
    /// [`Timer::IndexGames`] to continue.
    pub(super) fn index_games(&mut self, limit: usize) -> bool {
        let game_index = self.game_index.get_or_insert_with(|| self.library.new_index());
        self.library.extend_index(game_index, limit);
        self.poll_index()
    }

    /// Returns whether the game index is complete. If not, sets [`Timer::IndexGames`], so that indexing continues after
    /// the screen is rendered.
    pub(super) fn poll_index(&mut self) -> bool {
        let is_read = self.game_index.as_ref().is_some_and(GameIndex::is_complete);
        if !is_read {
            self.emit(Effect::StartTimer(Timer::IndexGames, 0));
        }
        is_read
    }

    /// A backup's file name, such as `hjorne-2026-12-24-183005.json`. It includes the local time, so that no backup
    /// replaces another.
    pub(super) fn backup_name(&self) -> String {
        let now = self.library.now;
        let time = now.with_timezone(&(self.environment.zone)(now));
        format!("hjorne-{}-{:02}{:02}{:02}.json", self.today(), time.hour(), time.minute(), time.second())
    }
}
