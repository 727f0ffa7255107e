//! The menus of the first screen and of a game.

use yew::prelude::*;

use crate::app::screens::share::ShareEvent;
use crate::app::{Dialog, Event, Route, StudyTarget};
use crate::input::PlayView;
use crate::rules::Edition;
use crate::session::Command;
use crate::session::challenges::Chapter;
use crate::text::Language;
use crate::web::art::Icon;
use crate::web::parts::{Sender, chapter_link, device_status};
use crate::web::platform::DeviceStatus;
use crate::web::widgets::{Modal, maybe};

/// Renders the first screen's menu, which leads to the rules of `edition`. `unsaved_warning` is the warning about
/// unsaved data, if the player has dismissed it from the screen.
pub(super) fn home_dialog(
    sender: &Sender,
    text: Language,
    edition: Edition,
    unsaved_warning: Option<Html>,
    device: DeviceStatus,
) -> Html {
    let button = |glyph, label, event| menu_button(sender, glyph, label, event);
    html! {
        <Modal title={text.menu()} {text} onclose={sender.on(Event::CloseDialog)}>
            {maybe(unsaved_warning)}
            <div class="ways-out menu">
                {button(Icon::People, text.people(), Event::Go(Route::People))}
                {button(Icon::Trophy, text.standings(), Event::Go(Route::Standings))}
                {button(Icon::Games, text.my_games(), Event::Go(Route::Games))}
                {button(Icon::Book, text.rules(), Event::Go(Route::Rules(edition)))}
                {button(Icon::Settings, text.settings(), Event::ShowDialog(Dialog::Settings))}
                {button(Icon::Globe, text.language(), Event::ShowDialog(Dialog::Language))}
            </div>
            {device_status(sender, text, device)}
        </Modal>
    }
}

/// Renders the in-game menu. `unsaved_warning` is as for [`home_dialog`].
pub(super) fn game_dialog(
    sender: &Sender,
    text: Language,
    view: &PlayView,
    unsaved_warning: Option<Html>,
    device: DeviceStatus,
) -> Html {
    let record = &view.record;
    let button = |glyph, label, event| menu_button(sender, glyph, label, event);
    let edition = record.game().setup().variant.edition;
    let coachs_chapter =
        view.advice.map(|advice| chapter_link(sender, text, Chapter::against(advice.mistake)));
    let end_game = record
        .to_move()
        .is_some()
        .then(|| button(Icon::Flag, text.end_game(), Event::Command(Command::EndEarly)));
    html! {
        <Modal title={text.menu()} {text} onclose={sender.on(Event::CloseDialog)} seat={view.surface.seat}>
            {maybe(unsaved_warning)}
            <div class="ways-out menu">
                {button(Icon::People, text.players(), Event::ShowDialog(Dialog::Players))}
                {button(Icon::Book, text.rules(), Event::Go(Route::Rules(edition)))}
                {button(Icon::Replay, text.study(), Event::Study(StudyTarget::Game(record.clone())))}
                {button(Icon::Share, text.share(), Event::Share(ShareEvent::Open(record.clone())))}
                {button(Icon::Plus, text.new_game(), Event::Go(Route::NewGame))}
                {button(Icon::Games, text.my_games(), Event::Go(Route::Games))}
                {button(Icon::Settings, text.settings(), Event::ShowDialog(Dialog::Settings))}
                {button(Icon::Globe, text.language(), Event::ShowDialog(Dialog::Language))}
                {button(Icon::Home, text.first_screen(), Event::Go(Route::Home))}
                {maybe(end_game)}
            </div>
            {maybe(coachs_chapter)}
            {device_status(sender, text, device)}
        </Modal>
    }
}

/// Renders an entry of a menu. Its icon has the same colour in both menus, for someone who cannot read the label.
fn menu_button(sender: &Sender, glyph: Icon, label: &str, event: Event) -> Html {
    let paint = match glyph {
        Icon::Trophy | Icon::Home => "paint-yellow",
        Icon::Games | Icon::Replay => "paint-green",
        Icon::Book | Icon::Plus => "paint-orange",
        Icon::Settings | Icon::Share => "paint-purple",
        Icon::Flag => "paint-red",
        _ => "paint-blue",
    };
    sender.button(paint, glyph, label, event)
}
