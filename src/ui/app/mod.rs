//! The root component. It owns all that outlasts a screen, and is the only one that changes it.

mod keeping;
mod navigation;
mod thinking;
mod view;

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::file::callbacks::FileReader;
use gloo::utils::window;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Look;
use super::route::Route;
use super::widgets::Sender;
use crate::platform::{self, Installer, Offline, WakeLock, page};
use crate::record::{Language, Library, Problem, Restored, Settings};
use crate::rules::{Colour, Edition};
use crate::table::{Action, Choice, Lineup, Table};
use thinking::Thinking;

#[derive(Clone, Debug)]
pub(super) enum Msg {
    Go(Route),
    Back,
    /// The browser has moved in its history.
    Arrived,
    Show(Option<Popup>),
    DismissNotice,
    Set(Settings),
    /// Something that the view asks the browser about has changed.
    Refresh,

    Choose(Choice),
    Start,
    Rematch,
    Act(Action),
    SeatAround(bool),
    /// The worker has answered, or has taken too long.
    Replied(String),
    /// A computer's turn has lasted long enough to be followed.
    Waited,
    ThinkAgain,

    Open(String),
    OpenBeginning(String),
    ShowMoreGames,
    StorageChanged,
    DownloadGame(String),
    DownloadAll,
    Picked(HtmlInputElement),
    Restore(Result<Vec<u8>, Problem>),
    Install,
    Update,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Popup {
    Menu,
    Install,
    /// A player's picture and colours, on the new-game screen.
    Looks(usize),
    PiecesLeft(Colour),
}

/// What the player is told once, across the top of any screen.
enum Notice {
    KeptBoth,
    Restored(Restored),
    FileRefused(Problem),
}

pub(super) struct App {
    sender: Sender,
    library: Library,
    settings: Settings,
    browser_language: Language,
    route: Route,
    /// Whether the screen has just changed, and so should take the focus.
    has_moved: bool,
    popup: Option<Popup>,
    notice: Option<Notice>,
    lineup: Lineup,
    table: Option<Rc<Table>>,
    thinking: Thinking,
    games_shown: usize,
    reader: Option<FileReader>,
    offline: Rc<Offline>,
    installer: Installer,
    wake_lock: Option<WakeLock>,
    _listeners: Vec<EventListener>,
}

impl App {
    fn look(&self) -> Look {
        Look { text: self.settings.language.unwrap_or(self.browser_language), symbols: self.settings.symbols }
    }

    fn apply(&mut self, settings: Settings) {
        self.settings = settings;
        page::dress(self.look().text, settings.theme);
        if let Some(table) = &mut self.table {
            Rc::make_mut(table).aids = settings.aids(table.record().game.setup().variant.edition);
        }
    }

    /// Returns whether anything looks different.
    fn act(&mut self, action: Action) -> bool {
        let Some(table) = &mut self.table else { return false };
        let before = table.clone();
        if Rc::make_mut(table).act(action) {
            self.popup.take_if(|_| action == Action::EndEarly);
            self.save();
        }
        self.table != Some(before)
    }

    /// Returns whether anything may look different.
    fn handle(&mut self, message: Msg) -> bool {
        match message {
            Msg::Act(action) => return self.act(action),
            Msg::Replied(reply) => self.thinking.hear(&reply),
            Msg::Waited => self.thinking.stop_waiting(),
            Msg::ThinkAgain => self.thinking.thinker.try_again(),
            Msg::Go(route) => self.go(route),
            Msg::Back => self.back(),
            Msg::Arrived => self.arrive(),
            Msg::Show(popup) => self.popup = popup,
            Msg::DismissNotice => self.notice = None,
            Msg::Set(settings) => {
                self.library.set_settings(settings);
                self.apply(settings);
            }
            Msg::Refresh => page::dress(self.look().text, self.settings.theme),
            Msg::Choose(choice) => self.lineup.choose(choice),
            Msg::Start => self.start(),
            Msg::Rematch => {
                self.table.iter().for_each(|table| self.lineup = Lineup::of(table.record()));
                self.start();
            }
            Msg::SeatAround(around_table) => self.seat_around(around_table),
            Msg::Open(id) => {
                let route = if self.open(&id) { Route::Play } else { Route::Games };
                self.go(route);
            }
            Msg::OpenBeginning(id) => self.open_beginning(&id),
            Msg::ShowMoreGames => self.games_shown += super::games::PAGE,
            Msg::StorageChanged => self.follow_storage(),
            Msg::DownloadGame(id) => self.download_game(&id),
            Msg::DownloadAll => self.download_all(),
            Msg::Picked(picker) => {
                self.reader = platform::files::read_picked(&picker, self.sender.0.reform(Msg::Restore));
            }
            Msg::Restore(bytes) => self.restore(bytes),
            Msg::Install => self.installer.prompt(),
            Msg::Update => self.offline.update(),
        }
        true
    }
}

impl Component for App {
    type Message = Msg;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let sender = Sender(context.link().callback(std::convert::identity));
        let library = platform::open_library();
        let suggested = || Lineup::new(if page::is_phone() { Edition::ToGo } else { Edition::Original });
        let arrived = sender.on(Msg::Arrived);
        let mut listeners = Vec::from(platform::watch_storage(sender.on(Msg::StorageChanged)));
        listeners.extend(page::watch_theme(sender.on(Msg::Refresh)));
        listeners.push(EventListener::new(&window(), "popstate", move |_| arrived.emit(())));
        let mut app = Self {
            settings: library.settings(),
            browser_language: page::browser_language(),
            route: Route::New,
            has_moved: false,
            popup: None,
            notice: None,
            lineup: library.last_lineup().as_ref().map_or_else(suggested, Lineup::of),
            table: None,
            thinking: Thinking::new(&sender),
            games_shown: 0,
            reader: None,
            offline: Offline::start(sender.on(Msg::Refresh)),
            installer: Installer::new(sender.on(Msg::Refresh)),
            wake_lock: None,
            _listeners: listeners,
            library,
            sender,
        };
        app.apply(app.settings);
        app.arrive();
        app.has_moved = false;
        app.think();
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Msg) -> bool {
        self.handle(message) | self.think()
    }

    fn view(&self, _: &Context<Self>) -> Html {
        self.draw()
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let is_playing =
            self.route == Route::Play && self.table.as_ref().is_some_and(|it| it.to_move().is_some());
        if is_playing != self.wake_lock.is_some() {
            self.wake_lock = is_playing.then(WakeLock::new);
        }
        if std::mem::take(&mut self.has_moved) {
            page::focus("main h1");
        }
    }
}
