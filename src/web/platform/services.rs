//! Connects the app to the browser: runs the app's effects, and turns browser events into app events.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use yew::Callback;

use super::engine_workers::EngineWorkers;
use super::install::{InstallMethod, Installer};
use super::offline::{OfflineStatus, ServiceWorkerClient};
use super::sound::SoundPlayer;
use super::speech::Speaker;
use super::wake_lock::WakeLock;
use super::{files, history, languages, page, poster, sharing, storage, taps, text_file};
use crate::app::screens::settings::SettingsEvent;
use crate::app::screens::share::ShareEvent;
use crate::app::screens::study::StudyEvent;
use crate::app::{App, Dialog, Effect, Event, Focus, Timer};
use crate::text::Language;
use crate::words::Word;

/// Whether the game works offline on this device, has an update waiting, and can be installed.
#[derive(Clone, Copy)]
pub(crate) struct DeviceStatus {
    pub offline_status: OfflineStatus,
    pub install: InstallMethod,
}

/// The effects that wait until the page has been rendered.
#[derive(Default)]
struct DeferredEffects {
    focus: Option<Focus>,
    /// The scroll position to set, in pixels.
    scroll: Option<i32>,
    /// Whether to scroll the study's move list to the current move.
    reveals_move: bool,
}

/// Owns the browser resources that the app uses: workers, audio, timers and event listeners.
pub(crate) struct Services {
    events: Callback<Event>,
    engine_workers: EngineWorkers,
    sound_player: SoundPlayer,
    /// The speech synthesiser, once it has been needed. Listing its voices starts a system service.
    speaker: Option<Speaker>,
    offline: Rc<ServiceWorkerClient>,
    installer: Installer,
    /// The latest timeout of each kind. Dropping one cancels it.
    timers: Vec<(Timer, Timeout)>,
    wake_lock: Option<WakeLock>,
    /// The `beforeunload` listener, which is present while leaving would lose unsaved games.
    unload_guard: Option<EventListener>,
    /// Whether the player has chosen to reload for an update, and so should not be asked to confirm leaving.
    is_updating: bool,
    deferred: DeferredEffects,
    _listeners: Vec<EventListener>,
}

impl Services {
    /// Registers the global event listeners and starts the services.
    pub fn start(events: Callback<Event>, device_changed: Callback<()>) -> Self {
        let mut listeners = vec![history::watch_navigation(events.clone())];
        listeners.extend(taps::listen());
        listeners.extend(storage::watch_other_tabs(events.reform(|()| Event::StorageChanged)));
        listeners.extend(page::watch_visibility_and_scroll(events.clone()));
        listeners.push(page::watch_online(events.reform(|()| Event::RetryEngine)));
        if let Some(listener) = page::watch_theme(device_changed.clone()) {
            listeners.push(listener);
        }
        listeners.extend(files::watch_drop_and_paste(events.reform(Event::Import)));
        Self {
            engine_workers: EngineWorkers::new(events.reform(|reply| Event::EngineReply(Box::new(reply)))),
            sound_player: SoundPlayer::default(),
            speaker: None,
            offline: ServiceWorkerClient::start(device_changed.clone()),
            installer: Installer::new(device_changed),
            timers: Vec::new(),
            wake_lock: None,
            unload_guard: None,
            is_updating: false,
            deferred: DeferredEffects::default(),
            events,
            _listeners: listeners,
        }
    }

    pub fn device(&self) -> DeviceStatus {
        DeviceStatus { offline_status: self.offline.status(), install: self.installer.offer() }
    }

    /// Runs one effect. Those that need the updated DOM are deferred to [`Self::after_render`].
    pub fn run_effect(&mut self, effect: Effect, language: Language) {
        match effect {
            Effect::Redraw => {}
            Effect::Focus(focus) => self.deferred.focus = Some(focus),
            Effect::ScrollTo(scroll) => self.deferred.scroll = Some(scroll),
            Effect::ScrollToMove => self.deferred.reveals_move = true,
            Effect::PushHistory(fragment, visit) => history::push(&fragment, &visit),
            Effect::ReplaceHistory(fragment, visit) => history::replace(&fragment, &visit),
            Effect::Back => history::back(),
            Effect::AskEngine(question) => self.engine_workers.ask(*question),
            Effect::CancelEngine => self.engine_workers.stop(),
            Effect::LoadLanguage(setting) => {
                let events = self.events.clone();
                wasm_bindgen_futures::spawn_local(async move {
                    let language = languages::load(Some(setting.map_or("auto", |locale| locale.tag))).await;
                    events.emit(Event::Settings(SettingsEvent::LanguageLoaded(setting, language)));
                });
            }
            Effect::LoadPuzzles => {
                let events = self.events.clone();
                wasm_bindgen_futures::spawn_local(async move {
                    events.emit(Event::PuzzlesFetched(text_file::fetch("puzzles.txt").await));
                });
            }
            Effect::LoadBook(name) => {
                let events = self.events.clone();
                wasm_bindgen_futures::spawn_local(async move {
                    let text = text_file::fetch(&format!("books/{}.txt", name.word())).await;
                    events.emit(StudyEvent::BookFetched(name, text).into());
                });
            }
            Effect::StartTimer(timer, milliseconds) => {
                let events = self.events.clone();
                self.timers.retain(|&(earlier, _)| earlier != timer);
                self.timers.push((
                    timer,
                    Timeout::new(milliseconds, move || events.emit(Event::TimerElapsed(timer))),
                ));
            }
            Effect::Sound { sound, delay_ms, vibration_ms } => {
                self.sound_player.play(sound, delay_ms, vibration_ms);
            }
            Effect::Speak { voice_uri, sentences } => {
                if let Some(speaker) = &self.speaker {
                    speaker.speak(&voice_uri, &sentences);
                }
            }
            Effect::Silence => {
                if let Some(speaker) = &self.speaker {
                    speaker.silence();
                }
            }
            Effect::Download { name, text } => files::download(&name, &text),
            Effect::RequestPersistentStorage => storage::ask_to_persist(),
            Effect::Install => self.installer.prompt(),
            Effect::Update => {
                self.is_updating = true;
                self.offline.update();
            }
            Effect::DownloadPicture { stem, record, is_png } => {
                poster::download(stem, &record, language, is_png);
            }
            Effect::ShareLink(url) => sharing::share_link(&url),
            Effect::CopyLink(url) => {
                sharing::copy(
                    &url,
                    self.events.reform(|is_copied| Event::Share(ShareEvent::Copied(is_copied))),
                );
            }
        }
    }

    /// Brings the browser in line with the app's state: language, theme, audio, wake lock and the warning before leaving.
    pub fn sync_with(&mut self, app: &App) {
        page::set_language_and_theme(app.context.language, app.context.settings.theme);
        if app.play_view.is_some() && !app.context.settings.muted {
            self.sound_player.prepare();
        }
        let needs_voices = app.context.settings.reads_aloud || matches!(app.dialog, Some(Dialog::Settings));
        if needs_voices && self.speaker.is_none() {
            self.speaker = Speaker::start(self.events.reform(Event::VoicesListed));
        }
        if app.keeps_awake() {
            self.wake_lock.get_or_insert_with(WakeLock::new);
        } else {
            self.wake_lock = None;
        }
        if app.has_unsaved() && !self.is_updating {
            self.unload_guard.get_or_insert_with(page::ask_before_leaving);
        } else {
            self.unload_guard = None;
        }
    }

    /// Runs the focus and scroll effects that were waiting for the DOM to be updated.
    pub fn after_render(&mut self) {
        if self.deferred.focus == Some(Focus::DeletedGames) {
            page::scroll_into_view(".deleted-games");
        }
        if let Some(focus) = self.deferred.focus.take() {
            page::focus_without_scrolling(match focus {
                Focus::Heading => "main h1",
                Focus::Board => ".board",
                Focus::Outcome => ".results .primary, .leaf .primary",
                Focus::DeletedGames => ".deleted-games h2",
                Focus::Notice => ".notice.told button",
                Focus::Name => ".naming input",
            });
        }
        if let Some(scroll) = self.deferred.scroll.take() {
            page::scroll_to(scroll);
        }
        // The move list does not exist until the screen has been measured, so keep trying until it does.
        if self.deferred.reveals_move {
            let was_found = page::scroll_into_view_nearest(".move-list [aria-current]");
            self.deferred.reveals_move = !was_found;
        }
    }
}
