//! The settings dialog and the language dialog.

use yew::prelude::*;

use crate::app::screens::settings::SettingsEvent;
use crate::app::{Dialog, Event};
use crate::formats::{Locale, Settings, Tempo, Theme};
use crate::game::{Aids, Person};
use crate::geometry::Edge;
use crate::rules::Edition;
use crate::text::bidi_isolated;
use crate::web::Appearance;
use crate::web::art::{Icon, SettingPicture, pictured};
use crate::web::parts::{RadioOption, Sender};
use crate::web::widgets::{Modal, maybe};

/// The data that the settings and language dialogs are rendered from.
pub(super) struct SettingsView<'a> {
    pub sender: &'a Sender,
    pub appearance: Appearance,
    pub settings: Settings,
    /// Whether the device has a voice that can read the page's language aloud.
    pub can_speak: bool,
    /// The edition whose aids the dialog shows.
    pub edition: Edition,
    /// The person who is handling the pieces, if any. The dialog then edits their aids instead of the
    /// device's.
    pub person: Option<&'a Person>,
    /// The edge of the screen that the dialog faces.
    pub seat: Edge,
}

impl SettingsView<'_> {
    /// Renders the settings dialog. `unsaved_warning` is the warning about unsaved data, if the player has
    /// dismissed it from the screen.
    pub fn dialog(&self, unsaved_warning: Option<Html>) -> Html {
        let Self { sender, appearance: Appearance { text, .. }, .. } = *self;
        let language = text.named(text.language(), text.locale().name);
        html! {
            <Modal title={text.settings()} {text} onclose={sender.on(Event::CloseDialog)} seat={self.seat}>
                {maybe(unsaved_warning)}
                {sender.button("", Icon::Globe, &language, Event::ShowDialog(Dialog::Language))}
                {self.general_options()}
                {self.aid_options()}
            </Modal>
        }
    }

    /// Renders the list of languages. Each is named in its own language, so that a player can find theirs
    /// whichever language is active.
    pub fn language_dialog(&self) -> Html {
        let Self { sender, appearance: Appearance { text, .. }, .. } = *self;
        let option = |locale: Option<Locale>| {
            let lang = locale.map(|locale| locale.tag);
            let name = locale.map_or(text.browsers_language(), |locale| locale.name);
            let is_chosen = locale == self.settings.language;
            let onclick = sender.on(Event::Settings(SettingsEvent::ChooseLanguage(locale)));
            html! {
                <button type="button" class="button" {lang} aria-pressed={is_chosen.to_string()} {onclick}>
                    {name}
                </button>
            }
        };
        html! {
            <Modal title={text.language()} {text} onclose={sender.on(Event::CloseDialog)} seat={self.seat}>
                <div class="languages">
                    {option(None)}
                    <>{for Locale::ALL.iter().copied().map(Some).map(option)}</>
                </div>
            </Modal>
        }
    }

    /// Returns the event that replaces the settings by a copy with `change` applied.
    fn edit_event(&self, change: impl FnOnce(&mut Settings)) -> Event {
        Event::Settings(SettingsEvent::Set(self.settings.with(change)))
    }

    /// Renders the choices of theme and tempo, and the switches for sounds, reading aloud and symbols.
    fn general_options(&self) -> Html {
        let Self { sender, appearance: Appearance { text, .. }, settings, .. } = *self;
        let theme = |(theme, name): (Option<Theme>, &str)| {
            RadioOption::new(name, theme == settings.theme, self.edit_event(|new| new.theme = theme))
        };
        let tempo = |(tempo, name): (Option<Tempo>, &str)| {
            RadioOption::new(name, tempo == settings.tempo, self.edit_event(|new| new.tempo = tempo))
        };
        let tempos =
            [(Some(Tempo::Slow), text.slow()), (None, text.usual()), (Some(Tempo::Quick), text.quick())];
        let themes =
            [(None, text.automatic()), (Some(Theme::Light), text.light()), (Some(Theme::Dark), text.dark())];
        let toggle_symbols = self.edit_event(|new| new.symbols = !settings.symbols);
        let toggle_sounds = self.edit_event(|new| new.muted = !settings.muted);
        let toggle_reading = self.edit_event(|new| new.reads_aloud = !settings.reads_aloud);
        let reading_hint = if self.can_speak { text.read_aloud_hint() } else { text.no_voice() };
        let reading =
            sender.switch(text.read_aloud(), Some(reading_hint), settings.reads_aloud, toggle_reading);
        html! {
            <>
                {pictured(SettingPicture::Sounds, sender.switch(text.sounds(), None, !settings.muted, toggle_sounds))}
                {pictured(SettingPicture::ReadAloud, reading)}
                {pictured(SettingPicture::Symbols, sender.switch(text.symbols(), None, settings.symbols, toggle_symbols))}
                {pictured(SettingPicture::Theme, sender.radio_group("segments inline", text.theme(), themes.map(theme).into()))}
                {pictured(SettingPicture::Tempo, sender.radio_group("segments inline", text.tempo(), tempos.map(tempo).into()))}
            </>
        }
    }

    /// Renders the switches for the playing aids, which are the acting person's if there is one and otherwise
    /// the device's, and then the switches for the board.
    fn aid_options(&self) -> Html {
        let Self { sender, appearance: Appearance { text, .. }, settings, edition, .. } = *self;
        let device_aids = settings.aids(edition);
        let set_device_aids = |aids: Aids| self.edit_event(|new| *new.aids_mut(edition) = aids);
        let (title, switches) = match self.person {
            Some(person) => {
                let set_aids = |aids| Event::Settings(SettingsEvent::SetAids(person.id.clone(), aids));
                let switches = sender.aid_switches(text, person.aids.unwrap_or(device_aids), &set_aids);
                (text.aids_of(bidi_isolated(person.name())), switches)
            }
            None => {
                let title = if edition.traits().for_children { text.junior_aids() } else { text.aids() };
                (title.to_owned(), sender.aid_switches(text, device_aids, &set_device_aids))
            }
        };
        let toggle_coordinates =
            set_device_aids(Aids { coordinates: !device_aids.coordinates, ..device_aids });
        let toggle_reach = self.edit_event(|new| new.reach = !settings.reach);
        html! {
            <>
                <h3>{title}</h3>
                {switches}
                {maybe(self.person.is_some().then(|| html! { <h3>{text.board()}</h3> }))}
                {pictured(SettingPicture::Coordinates, sender.switch(text.coordinates(), None, device_aids.coordinates, toggle_coordinates))}
                {pictured(SettingPicture::Reach, sender.switch(text.reach(), Some(text.reach_hint()), settings.reach, toggle_reach))}
            </>
        }
    }
}
