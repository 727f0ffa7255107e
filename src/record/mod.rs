//! Games and settings as text, and the shelf that they are kept on. The formats are in `docs/formats.md`.

mod backup;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod blksgf;
mod company;
mod encoding;
mod game_record;
mod library;
mod pairs;
mod question;
mod save;
mod settings;
#[cfg(test)]
pub(crate) mod tests;
mod words;

pub(crate) use backup::{MAX_FILE_BYTES, Restored};
pub(crate) use company::{Company, Edge, Level, MAX_NAME_CHARS, Paint, Picture, Player};
pub(crate) use game_record::{Clock, Record};
pub(crate) use library::{Entry, Library, Reconciled, Store};
pub(crate) use question::Question;
pub(crate) use save::{Damage, Problem};
pub(crate) use settings::{Aids, Language, Settings, Theme};
pub(crate) use words::Word;
