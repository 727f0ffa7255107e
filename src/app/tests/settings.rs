//! The settings, as several tabs change them. A [`Tab`] can load English and Bokmål, and no other language.

use super::Tab;
use crate::app::screens::settings::SettingsEvent;
use crate::app::{Effect, Event, Notice};
use crate::formats::{Locale, Settings, Theme};
use crate::text::tests::{bokmal, english};

fn two_tabs() -> [Tab; 2] {
    let one = Tab::new();
    let other = Tab::open(&one.store, 2, "#/play");
    [one, other]
}

fn stored(tab: &Tab) -> Settings {
    tab.store.tab().settings()
}

#[test]
fn a_tab_that_missed_a_change_writes_only_its_own() {
    let [mut one, mut stale] = two_tabs();
    one.send(Event::Settings(SettingsEvent::ChooseLanguage(Locale::from_tag("nb"))));
    one.send(Event::Settings(SettingsEvent::Set(
        one.app.context.settings.with(|it| it.theme = Some(Theme::Dark)),
    )));
    stale.send(Event::Settings(SettingsEvent::Set(stale.app.context.settings.with(|it| it.muted = true))));

    let expected = Settings::default().with(|it| {
        it.language = Locale::from_tag("nb");
        it.theme = Some(Theme::Dark);
        it.muted = true;
    });
    assert_eq!((stored(&one), stale.app.context.settings), (expected, expected));
    assert_eq!(stale.app.context.language, bokmal());
}

#[test]
fn a_tab_that_missed_a_change_can_choose_the_language_that_it_shows() {
    let [mut one, mut stale] = two_tabs();
    one.send(Event::Settings(SettingsEvent::ChooseLanguage(Locale::from_tag("nb"))));
    one.send(Event::Settings(SettingsEvent::Set(one.app.context.settings.with(|it| it.muted = true))));
    stale.send(Event::Settings(SettingsEvent::ChooseLanguage(None)));
    assert_eq!(stored(&one), Settings::default().with(|it| it.muted = true));
}

#[test]
fn a_tab_that_cannot_load_anothers_language_leaves_it_stored() {
    let [mut one, mut old] = two_tabs();
    let german = Locale::from_tag("de");
    one.send(Event::Settings(SettingsEvent::ChooseLanguage(german)));
    old.send(Event::StorageChanged);
    assert_eq!((stored(&old).language, old.app.context.language), (german, english()));

    old.send(Event::Settings(SettingsEvent::Set(old.app.context.settings.with(|it| it.muted = true))));
    assert_eq!(stored(&old).language, german);
    assert!(!old.effects.contains(&Effect::LoadLanguage(german)), "it does not try again at each event");
}

#[test]
fn a_language_that_did_not_load_is_tried_again_when_it_is_chosen_again() {
    let mut tab = Tab::new();
    let german = Locale::from_tag("de");
    for _ in 0..2 {
        tab.send(Event::Settings(SettingsEvent::ChooseLanguage(german)));
        assert!(tab.effects.contains(&Effect::LoadLanguage(german)));
        assert_eq!(
            (stored(&tab).language, &tab.app.context.notice),
            (german, &Some(Notice::LanguageMissing))
        );
    }
    tab.send(Event::Settings(SettingsEvent::ChooseLanguage(Locale::from_tag("nb"))));
    assert_eq!((tab.app.context.language, &tab.app.context.notice), (bokmal(), &None));
}
