//! Renders the whole page from the app's state: the current screen, the notices and the open dialog. Each
//! screen or dialog has a module of its own, and those modules do not import each other.

mod games;
mod home;
mod install;
mod invitation;
mod learning;
mod menu;
mod new_game;
mod notices;
mod people;
mod play;
mod players;
mod profile;
mod puzzles;
mod rules_page;
mod settings;
mod share;
mod standings;
mod study;

use home::HomeView;
use learning::LearningView;
use new_game::NewGameView;
use people::PersonDialog;
use play::PlayArea;
use settings::SettingsView;
use study::StudyView;
use yew::prelude::*;

use crate::app::{App, Dialog, Screen};
use crate::geometry::Edge;
use crate::web::Appearance;
use crate::web::parts::{DragFeed, Sender};
use crate::web::platform::DeviceStatus;
use crate::web::widgets::maybe;

/// Everything needed to render the page once.
pub(crate) struct Page<'a> {
    pub app: &'a App,
    pub sender: &'a Sender,
    /// Publishes the dragged piece to the few components that follow it, so that a drag does not re-render
    /// the page.
    pub drag_feed: &'a DragFeed,
    /// Whether the app is ready for offline use, can be installed or has an update.
    pub device: DeviceStatus,
}

impl Page<'_> {
    pub fn render(&self) -> Html {
        // The play area renders the notices itself, so that they face the player.
        let notices =
            if self.app.controller().is_none() { notices::all(self.sender, self.app) } else { None };
        let class =
            classes!("notices", matches!(self.app.screen, Screen::NewGame(_)).then_some("above-start"));
        html! {
            <>
                {maybe(notices.map(|notices| html! { <div {class}>{notices}</div> }))}
                {self.screen()}
                {maybe(self.app.dialog.as_ref().map(|dialog| self.dialog(dialog)))}
            </>
        }
    }

    fn screen(&self) -> Html {
        let Self { app, sender, drag_feed, device } = *self;
        let context = &app.context;
        let appearance = self.appearance();
        let menu_has_news = device.offline_status.has_update || app.has_unsaved();
        match &app.screen {
            Screen::Play | Screen::Exercise(_) | Screen::Study(_) => html! {
                <PlayArea
                    view={app.play_view.clone()}
                    drag_feed={drag_feed.clone()}
                    notices={notices::all(sender, app)}
                    study_overlay={self.study().map(|study| study.overlay())}
                    {menu_has_news}
                    {appearance}
                    sender={sender.clone()}
                />
            },
            Screen::Home(screen) => HomeView {
                sender,
                appearance,
                screen,
                open_game: app.open_game(),
                learner: context.learner(),
                lineup: &context.lineup,
                menu_has_news,
            }
            .render(),
            Screen::NewGame(screen) => {
                self.new_game().screen(screen, app.open_game().is_some_and(|record| !record.is_over()))
            }
            Screen::Games(list) => {
                games::screen(sender, appearance, list, &context.game_filter, &context.roster)
            }
            Screen::Standings(screen) => standings::screen(sender, appearance, app, screen),
            Screen::People => people::screen(sender, appearance.text, &context.roster),
            Screen::Profile(screen) => profile::screen(sender, appearance, screen),
            Screen::Learning(screen) => LearningView {
                sender,
                text: appearance.text,
                screen,
                roster: &context.roster,
                learner: context.learner(),
            }
            .render(),
            Screen::Rules(edition) => rules_page::screen(sender, appearance, *edition),
            Screen::Puzzles(screen) => {
                puzzles::screen(sender, appearance.text, screen, &context.puzzles.file)
            }
        }
    }

    fn dialog(&self, dialog: &Dialog) -> Html {
        let Self { app, sender, device, .. } = *self;
        let appearance = self.appearance();
        let text = appearance.text;
        let view = app.play_view.as_deref();
        let content = match dialog {
            Dialog::HomeMenu => menu::home_dialog(
                sender,
                text,
                app.context.lineup.edition(),
                self.dismissed_warning(),
                device,
            ),
            Dialog::Menu => maybe(
                view.map(|view| menu::game_dialog(sender, text, view, self.dismissed_warning(), device)),
            ),
            Dialog::Pause => play::pause_dialog(sender, text, view),
            Dialog::Players => maybe(view.map(|view| players::dialog(sender, appearance, view))),
            Dialog::Occupant(seat) => {
                maybe(view.map(|view| {
                    players::occupant_dialog(sender, appearance, view, &app.context.roster, *seat)
                }))
            }
            Dialog::Settings => self.settings().dialog(self.dismissed_warning()),
            Dialog::Language => self.settings().language_dialog(),
            Dialog::Install => install::dialog(sender, text),
            Dialog::ConfirmUpdate => install::update_dialog(sender, text),
            Dialog::Seat(seat) => self.new_game().seat_dialog(*seat),
            Dialog::Editions => self.new_game().editions_dialog(),
            Dialog::MoreOptions => self.new_game().options_dialog(),
            Dialog::Person(draft) => {
                let default_aids = app.context.settings.aids(Default::default());
                PersonDialog { sender, appearance, roster: &app.context.roster, draft, default_aids }.render()
            }
            Dialog::Namesakes(pending, _) => people::namesakes_dialog(sender, text, &pending.questions),
            Dialog::ClearOut(file_name, clearing) => {
                games::clear_out_dialog(sender, text, file_name, clearing)
            }
            Dialog::Share(sharing) => share::dialog(sender, text, sharing),
            Dialog::Paste => share::paste_dialog(sender, text),
            Dialog::WhoIsHere => maybe(
                app.open_game().map(|record| invitation::who_is_here_dialog(sender, appearance, record)),
            ),
            Dialog::Invitation(details) => {
                maybe(app.open_game().map(|record| invitation::dialog(sender, appearance, record, *details)))
            }
            Dialog::StudyMenu => maybe(self.study().map(|study| study.menu())),
        };
        // The key makes Yew close one kind of dialog before it opens another, instead of reusing the element.
        html! { <><key={format!("{:?}", std::mem::discriminant(dialog))}>{content}</></> }
    }

    fn appearance(&self) -> Appearance {
        let context = &self.app.context;
        Appearance {
            text: context.language,
            symbols: context.settings.symbols,
            reach: context.settings.reach,
        }
    }

    /// Renders the warning about unsaved data if the player has dismissed it from the screen. The menu and
    /// the settings then show it.
    fn dismissed_warning(&self) -> Option<Html> {
        let app = self.app;
        (app.has_unsaved() && !app.context.library.warns_of_unsaved())
            .then(|| notices::unsaved_warning(self.sender, app, false))
    }

    fn settings(&self) -> SettingsView<'_> {
        let app = self.app;
        let view = app.play_view.as_deref();
        SettingsView {
            sender: self.sender,
            appearance: self.appearance(),
            settings: app.context.settings,
            can_speak: app.narrator.can_speak(app.context.language),
            edition: view
                .map_or(app.context.lineup.edition(), |view| view.record.game().setup().variant.edition),
            person: app.acting_person(),
            seat: view.map_or(Edge::Bottom, |view| view.surface.seat),
        }
    }

    fn new_game(&self) -> NewGameView<'_> {
        let context = &self.app.context;
        NewGameView {
            sender: self.sender,
            appearance: self.appearance(),
            lineup: &context.lineup,
            roster: &context.roster,
            series: if let Screen::NewGame(screen) = &self.app.screen { screen.series } else { None },
        }
    }

    /// Returns the study board's view, if the study screen is open and has been measured.
    fn study(&self) -> Option<StudyView<'_>> {
        let Screen::Study(screen) = &self.app.screen else { return None };
        Some(StudyView {
            sender: self.sender,
            appearance: self.appearance(),
            settings: self.app.context.settings,
            screen,
            play_view: self.app.play_view.as_deref()?,
        })
    }
}
