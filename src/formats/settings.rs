//! The device's settings and their JSON format. Each field is parsed separately, so that one bad field does not lose
//! the others.

use serde_json::{Map, Value};

use super::KILOBYTE;
use super::json::to_json;
use crate::game::Aids;
use crate::rules::Edition;
use crate::words::{Word, worded};

const VERSION: u32 = 1;
const MAX_BYTES: usize = 64 * KILOBYTE;

/// A language that the page has a message catalogue for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Locale {
    /// The BCP 47 language tag, which is also the catalogue's file name.
    pub tag: &'static str,
    /// The name of the language in that language.
    pub name: &'static str,
}

worded! {
    /// The colour scheme of the page.
    Theme { Light = "light", Dark = "dark" }
}

worded! {
    /// The pace of the computers, which sets the minimum duration of their turns.
    Tempo { Slow = "slow", Quick = "quick" }
}

impl Locale {
    pub const ALL: &[Self] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

    /// Looks up a locale by its exact language tag.
    pub fn from_tag(tag: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|locale| locale.tag == tag)
    }
}

/// The preferences of this device.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    /// The language of the page. `None` means the browser's.
    pub language: Option<Locale>,
    /// The colour scheme. `None` means the system's.
    pub theme: Option<Theme>,
    /// The pace of the computers. `None` means the normal pace.
    pub tempo: Option<Tempo>,
    /// Whether pieces show a symbol for their colour, for colour-blind players.
    pub symbols: bool,
    /// Whether the board shows the area that each colour can still reach.
    pub reach: bool,
    /// Whether the study board shows each piece's move number.
    pub move_numbers: bool,
    /// Whether sounds and vibration are both off.
    pub muted: bool,
    /// Whether prompts and names are read aloud.
    pub reads_aloud: bool,
    aids: Aids,
    /// The aids for children's editions. They are separate, so that a parent who plays without aids leaves the
    /// child's on.
    junior_aids: Aids,
}

/// Parses settings text as a JSON object, which is empty if the text is invalid or too large.
fn fields(text: &str) -> Map<String, Value> {
    if text.len() > MAX_BYTES {
        return Map::new();
    }
    serde_json::from_str(text).unwrap_or_default()
}

impl Settings {
    /// Returns a copy of the settings with `change` applied.
    pub fn with(mut self, change: impl FnOnce(&mut Self)) -> Self {
        change(&mut self);
        self
    }

    pub fn aids(mut self, edition: Edition) -> Aids {
        *self.aids_mut(edition)
    }

    pub fn aids_mut(&mut self, edition: Edition) -> &mut Aids {
        if edition.traits().for_children { &mut self.junior_aids } else { &mut self.aids }
    }

    /// Pairs each boolean setting with its stored name.
    fn switches(&mut self) -> [(&'static str, &mut bool); 15] {
        [
            ("symbols", &mut self.symbols),
            ("reach", &mut self.reach),
            ("muted", &mut self.muted),
            ("read_aloud", &mut self.reads_aloud),
            ("move_numbers", &mut self.move_numbers),
            ("anchors", &mut self.aids.anchors),
            ("dimming", &mut self.aids.dimming),
            ("snapping", &mut self.aids.snapping),
            ("fitting", &mut self.aids.fitting),
            ("coordinates", &mut self.aids.coordinates),
            ("junior_fitting", &mut self.junior_aids.fitting),
            ("junior_coordinates", &mut self.junior_aids.coordinates),
            ("junior_anchors", &mut self.junior_aids.anchors),
            ("junior_dimming", &mut self.junior_aids.dimming),
            ("junior_snapping", &mut self.junior_aids.snapping),
        ]
    }

    pub fn from_text(text: &str) -> Self {
        let fields = fields(text);
        let word = |name: &str| fields.get(name).and_then(Value::as_str);
        let mut settings = Self {
            language: word("language").and_then(Locale::from_tag),
            theme: word("theme").and_then(Theme::from_word),
            tempo: word("tempo").and_then(Tempo::from_word),
            ..Self::default()
        };
        for (name, switch) in settings.switches() {
            *switch = fields.get(name).and_then(Value::as_bool).unwrap_or(*switch);
        }
        settings
    }

    /// Returns every setting as a JSON field.
    fn values(mut self) -> Vec<(&'static str, Value)> {
        let choices = [
            ("language", self.language.map(|locale| locale.tag)),
            ("theme", self.theme.map(Word::word)),
            ("tempo", self.tempo.map(Word::word)),
        ];
        let choices = choices.map(|(name, word)| (name, word.unwrap_or("auto").into()));
        choices.into_iter().chain(self.switches().map(|(name, is_on)| (name, (*is_on).into()))).collect()
    }

    /// Serialises the settings by updating the previously stored text `earlier`, so that fields from a later release
    /// are kept.
    pub fn to_text(self, earlier: &str) -> String {
        self.write_changes(Self::from_text(earlier), earlier)
    }

    /// Writes into `text` only the fields in which these settings differ from `base`, and returns the result.
    pub fn write_changes(self, base: Self, text: &str) -> String {
        let mut fields = fields(text);
        fields.entry("version").or_insert(VERSION.into());
        for ((name, value), (_, before)) in self.values().into_iter().zip(base.values()) {
            if value != before {
                fields.insert(name.to_owned(), value);
            }
        }
        to_json(&fields)
    }
}
