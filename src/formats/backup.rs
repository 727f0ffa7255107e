//! The backup file: all of a device's games, with its people, the results of cleared games, settings and progress.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::json::{FormatHeader, from_json, to_json};
use super::{FormatError, KILOBYTE, save};

const FORMAT: &str = "hjorne-backup";
const VERSION: u32 = 1;
const GAMES_KEY: &str = "\"games\"";
const RESULTS_KEY: &str = "\"results\"";
/// The size limit for the settings. Larger ones are ignored.
const MAX_SETTINGS_BYTES: usize = 64 * KILOBYTE;

/// The contents of a backup. Each part is the same text that is kept in browser storage.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Backup {
    pub settings: Option<String>,
    pub progress: Option<String>,
    pub people: Option<String>,
    pub games: Vec<String>,
    /// The results of old games whose moves have been cleared out to save space.
    pub results: Vec<String>,
    /// The text after the last complete game, if the file is truncated.
    pub truncated_tail: Option<String>,
}

/// The JSON layout of a backup. The lists come last, so that a truncated file keeps the other parts and its first
/// games.
#[derive(Serialize, Deserialize)]
struct BackupFile {
    format: String,
    version: u32,
    settings: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    progress: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    people: Option<Box<RawValue>>,
    /// Each game as an embedded save, or as a JSON string if its text is not valid JSON.
    games: Vec<Box<RawValue>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    results: Vec<Box<RawValue>>,
}

/// Whether a text, possibly truncated, is a single save rather than a backup.
pub(crate) fn is_save(text: &str) -> bool {
    match from_json::<FormatHeader>(text) {
        Ok(label) => label.format == save::FORMAT,
        Err(_) => text.contains(save::FORMAT) && !text.contains(FORMAT),
    }
}

/// Converts stored text to a JSON value: the object itself if the text is one, and otherwise a string.
fn text_to_value(text: &str) -> Option<Box<RawValue>> {
    let object = from_json(text).ok().filter(|_| text.starts_with('{'));
    object.or_else(|| RawValue::from_string(to_json(&text)).ok())
}

/// Recovers the stored text from a value made by [`embedded`].
fn value_to_text(value: &RawValue) -> String {
    from_json(value.get()).unwrap_or_else(|_| value.get().to_owned())
}

/// Parses the complete values at the start of a possibly truncated JSON list, and returns them with the remaining
/// text.
fn complete_values(mut rest: &str) -> (Vec<String>, &str) {
    let mut whole = Vec::new();
    loop {
        rest = rest.trim_start().trim_start_matches(',');
        let mut values = serde_json::Deserializer::from_str(rest).into_iter::<&RawValue>();
        let Some(Ok(value)) = values.next() else { return (whole, rest.trim()) };
        whole.push(value_to_text(value));
        rest = &rest[values.byte_offset()..];
    }
}

impl Backup {
    pub fn to_text(&self) -> String {
        let file = BackupFile {
            format: FORMAT.to_owned(),
            version: VERSION,
            settings: self.settings.as_deref().and_then(text_to_value),
            progress: self.progress.as_deref().and_then(text_to_value),
            people: self.people.as_deref().and_then(text_to_value),
            games: self.games.iter().filter_map(|text| text_to_value(text)).collect(),
            results: self.results.iter().filter_map(|text| text_to_value(text)).collect(),
        };
        serde_json::to_string_pretty(&file).expect("every key is a string")
    }

    pub fn from_text(text: &str) -> Result<Self, FormatError> {
        match Self::from_complete(text) {
            Err(FormatError::Truncated) => Self::from_truncated(text),
            outcome => outcome,
        }
    }

    fn from_complete(text: &str) -> Result<Self, FormatError> {
        from_json::<FormatHeader>(text)?.check(FORMAT, VERSION)?;
        let file: BackupFile = from_json(text)?;
        Ok(Self {
            settings: file
                .settings
                .as_deref()
                .map(value_to_text)
                .filter(|text| text.len() <= MAX_SETTINGS_BYTES),
            progress: file.progress.as_deref().map(value_to_text),
            people: file.people.as_deref().map(value_to_text),
            games: file.games.iter().map(|game| value_to_text(game)).collect(),
            results: file.results.iter().map(|result| value_to_text(result)).collect(),
            truncated_tail: None,
        })
    }

    /// Salvages the complete games and results from a truncated backup.
    fn from_truncated(text: &str) -> Result<Self, FormatError> {
        // A person may be named "games", so only a match that is followed by a colon is the key.
        let is_key =
            |&(place, _): &(usize, &str)| text[place + GAMES_KEY.len()..].trim_start().starts_with(':');
        let list = text
            .match_indices(GAMES_KEY)
            .find(is_key)
            .and_then(|(key, _)| Some(key + text[key..].find('[')? + 1));
        let (head, rest) = text.split_at(list.ok_or(FormatError::Truncated)?);
        let backup = Self::from_complete(&[head, "]}"].concat()).map_err(|problem| {
            if problem == FormatError::NewerVersion { problem } else { FormatError::Truncated }
        })?;
        let (games, rest) = complete_values(rest);
        let results = rest.strip_prefix(']').and_then(|rest| rest.split_once(RESULTS_KEY)?.1.split_once('['));
        let results = results.map_or(Vec::new(), |(_, list)| complete_values(list).0);
        Ok(Self { games, results, truncated_tail: Some(rest.to_owned()), ..backup })
    }
}
