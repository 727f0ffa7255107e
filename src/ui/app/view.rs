//! The screen, with the notices above it and the dialog over it.

use yew::prelude::*;

use super::{App, Msg, Notice, Popup};
use crate::table::Table;
use crate::ui::art::{Icon, icon};
use crate::ui::install::{self, Device};
use crate::ui::menu::Menu;
use crate::ui::new_game::{self, NewGame};
use crate::ui::play::{self, Play};
use crate::ui::route::Route;
use crate::ui::widgets::maybe;
use crate::ui::{games, rules_page};

fn bar(class: &'static str, sign: Option<Icon>, text: &str, button: Html) -> Html {
    html! { <div class={classes!("notice", class)} role="alert">{sign.map(icon)}<p>{text}</p>{button}</div> }
}

impl App {
    pub(super) fn draw(&self) -> Html {
        html! { <>{self.notices()}{self.screen()}{maybe(self.popup.and_then(|popup| self.dialog(popup)))}</> }
    }

    fn device(&self) -> Device {
        Device { readiness: self.offline.readiness(), install: self.installer.offer() }
    }

    fn playing(&self) -> Option<&Table> {
        self.table.as_deref().filter(|_| self.route == Route::Play)
    }

    fn screen(&self) -> Html {
        let (sender, look) = (&self.sender, self.look());
        match (self.route, &self.table) {
            (Route::Play, Some(table)) => {
                let has_update = self.offline.readiness().update;
                html! { <Play table={table.clone()} {look} {has_update} sender={sender.clone()} /> }
            }
            (Route::Rules(edition), _) => rules_page::screen(sender, look, edition),
            (Route::Games, _) => games::screen(sender, look, self.library.entries(), self.games_shown),
            (Route::New | Route::Play, table) => {
                let unfinished =
                    table.as_ref().map(|table| table.record()).filter(|record| !record.is_over());
                NewGame { sender, look, lineup: &self.lineup }.screen(unfinished, self.device())
            }
        }
    }

    fn notices(&self) -> Html {
        let (sender, text) = (&self.sender, self.look().text);
        let unsaved = self.library.has_unsaved_games().then(|| {
            let save = sender.button("", Icon::Download, text.save_as_file(), Msg::DownloadAll);
            bar("warning", Some(Icon::Warning), text.not_saved(), save)
        });
        let told = self.notice.as_ref().map(|notice| {
            let close = sender.icon_button("", Icon::Close, text.close(), Some(Msg::DismissNotice));
            match notice {
                Notice::KeptBoth => bar("", None, text.kept_both(), close),
                Notice::Restored(restored) => bar("", Some(Icon::Tick), &text.restored(*restored), close),
                Notice::FileRefused(problem) => {
                    bar("warning", Some(Icon::Warning), &text.file_refused(text.problem(problem)), close)
                }
            }
        });
        let stuck = self.thinking.has_failed().then(|| {
            let again = sender.button("", Icon::TurnRight, text.try_again(), Msg::ThinkAgain);
            bar("warning", Some(Icon::Warning), text.computer_failed(), again)
        });
        html! { <>{maybe(unsaved)}{maybe(told)}{maybe(stuck)}</> }
    }

    fn dialog(&self, popup: Popup) -> Option<Html> {
        let (sender, look) = (&self.sender, self.look());
        let dialog = match popup {
            Popup::Menu => {
                let edition = self
                    .playing()
                    .map_or(self.lineup.edition(), |it| it.record().game.setup().variant.edition);
                Menu { sender, look, settings: self.settings, edition }.dialog(self.playing(), self.device())
            }
            Popup::Install => install::dialog(sender, look.text),
            Popup::Looks(player) => {
                new_game::looks_dialog(&NewGame { sender, look, lineup: &self.lineup }, player)
            }
            Popup::PiecesLeft(colour) => play::pieces_left_dialog(sender, look, self.playing()?, colour)?,
        };
        // Keyed, so that one dialog is closed before the next is opened.
        Some(html! { <><key={format!("{popup:?}")}>{dialog}</></> })
    }
}
