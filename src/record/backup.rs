//! Games in a file, to carry to another device or to an installed app's own storage.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::library::{SETTINGS, game_key};
use super::save::{self, Label, json_problem};
use super::{Library, Problem, Record, encoding};

const FORMAT: &str = "hjorne-backup";
const VERSION: u32 = 1;
pub(crate) const MAX_FILE_BYTES: usize = 32 * 1024 * 1024;

#[derive(Deserialize)]
struct BackupV1<'a> {
    #[serde(borrow)]
    settings: Option<&'a RawValue>,
    /// A save, or a string with the raw text of one that could not be read.
    #[serde(borrow)]
    games: Vec<&'a RawValue>,
}

/// How many of a file's games were new, already here, and unreadable.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Restored {
    pub added: usize,
    pub known: usize,
    pub damaged: usize,
}

/// An id that is the same each time that this text is restored. The hash is 64-bit FNV-1a.
fn id_of_text(text: &str) -> String {
    let hash = text
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    format!("{hash:016x}")
}

impl Library {
    pub fn backup(&self) -> String {
        let games: Vec<String> = (self.entries().into_iter())
            .map(|entry| match entry.record {
                Ok(record) => record.to_text(),
                Err(_) => serde_json::to_string(&entry.text).unwrap_or_default(),
            })
            .collect();
        let settings = self.settings().to_text(&self.read(SETTINGS).unwrap_or_default());
        let games = games.join(",\n");
        format!(
            "{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\"settings\":{settings},\"games\":[\n{games}\n]}}\n"
        )
    }

    /// Adds the games of a backup, or a single save. A file that is refused changes nothing.
    pub fn restore(&mut self, bytes: &[u8]) -> Result<Restored, Problem> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(Problem::TooLarge);
        }
        let text = encoding::decode(bytes);
        // Some editors end a file with a NUL or a Ctrl-Z.
        let text = text.trim_matches(|letter: char| letter.is_whitespace() || letter.is_control());
        let label: Label = serde_json::from_str(text).map_err(json_problem)?;
        let mut restored = Restored::default();
        match (label.format.as_str(), label.version) {
            (save::FORMAT, _) => {
                self.merge(Record::from_text(text).map_err(|damage| damage.problem)?, &mut restored)
            }
            (FORMAT, VERSION) => {
                self.merge_backup(serde_json::from_str(text).map_err(json_problem)?, &mut restored)
            }
            (FORMAT, version) if version > VERSION => return Err(Problem::Newer),
            _ => return Err(Problem::Garbled),
        }
        Ok(restored)
    }

    fn merge_backup(&mut self, backup: BackupV1, restored: &mut Restored) {
        let mut hashes_here: Option<Vec<String>> = None;
        for game in backup.games {
            let text = serde_json::from_str(game.get()).unwrap_or_else(|_| game.get().to_owned());
            match Record::from_text(&text) {
                Ok(record) => self.merge(record, restored),
                Err(_) => {
                    restored.damaged += 1;
                    let hashes = || {
                        self.ids()
                            .into_iter()
                            .filter_map(|id| self.read(&game_key(&id)))
                            .map(|text| id_of_text(&text))
                    };
                    let id = id_of_text(&text);
                    if !hashes_here.get_or_insert_with(|| hashes().collect()).contains(&id) {
                        self.write(&game_key(&id), text);
                    }
                }
            }
        }
        // What has been chosen on this device outranks what was chosen on another.
        if let (Some(settings), None) = (backup.settings, self.read(SETTINGS)) {
            self.write(SETTINGS, settings.get().to_owned());
        }
    }

    /// A longer copy moves a game on. A copy that differs is kept beside it.
    fn merge(&mut self, mut record: Record, restored: &mut Restored) {
        loop {
            match self.entry(&record.id).map(|entry| entry.record) {
                None => break,
                Some(Ok(own)) if own.includes(&record) => return restored.known += 1,
                Some(Ok(own)) if record.includes(&own) => {
                    record.revision = record.revision.max(own.revision.wrapping_add(1));
                    break;
                }
                Some(_) => record.id = id_of_text(&record.id),
            }
        }
        restored.added += 1;
        self.write(&game_key(&record.id), record.to_text());
    }
}
