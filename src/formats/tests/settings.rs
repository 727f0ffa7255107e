//! Tests of the stored settings.

use super::fixture;
use crate::formats::{Locale, Settings, Theme};
use crate::game::Aids;
use crate::rules::Edition;

#[test]
fn version_1_opens_whole() {
    let settings = Settings::from_text(&fixture("settings-v1.json"));
    assert_eq!(
        (settings.language, settings.theme, settings.symbols),
        (Locale::from_tag("nb"), Some(Theme::Dark), true)
    );
    assert_eq!(
        settings.aids(Edition::Original),
        Aids { anchors: false, dimming: false, snapping: false, ..Aids::default() }
    );
    assert_eq!(
        settings.aids(Edition::Junior),
        Aids { anchors: true, dimming: false, snapping: true, ..Aids::default() }
    );
    assert_eq!(Settings::from_text(&settings.to_text("")), settings);
}

#[test]
fn odd_fields_spoil_nothing_and_are_kept() {
    let text = r#"{"language":"se","sound":{"volume":3},"symbols":true,"anchors":7,"version":4}"#;
    let mut settings = Settings::from_text(text);
    assert_eq!(
        (settings.language, settings.symbols, settings.aids(Edition::Duo)),
        (None, true, Aids::default())
    );
    settings.theme = Some(Theme::Light);
    assert_eq!(
        settings.to_text(text),
        r#"{"anchors":7,"language":"se","sound":{"volume":3},"symbols":true,"theme":"light","version":4}"#
    );
    assert_eq!(Settings::from_text("[oops"), Settings::default());
}

#[test]
fn reading_aloud_is_off_until_it_is_stored() {
    let stored = fixture("settings-v1.json");
    let settings = Settings::from_text(&stored);
    assert!(!settings.reads_aloud && !Settings::default().reads_aloud);

    let changed = settings.with(|it| it.reads_aloud = true);
    assert!(changed.to_text(&stored).contains(r#""read_aloud":true"#));
    assert_eq!(Settings::from_text(&changed.to_text(&stored)), changed);
}
