//! Games and settings as text, and the shelf that they are kept on. The formats are in `docs/formats.md`.

mod backup;
pub(crate) mod blksgf;
mod company;
mod encoding;
#[cfg(fuzzing)]
#[doc(hidden)]
pub mod fuzzing;
mod game_record;
mod hash;
pub(crate) mod import;
mod library;
pub(crate) mod link;
mod merging;
mod pairs;
mod problem;
mod progress;
mod question;
mod save;
mod settings;
pub(crate) mod standings;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod turn_text;
mod words;

pub(crate) use backup::Restored;
pub(crate) use company::{Company, Edge, Level, MAX_NAME_CHARS, Paint, Picture, Player};
pub(crate) use game_record::{Clock, Record};
pub(crate) use hash::hash;
pub(crate) use library::{Entry, Library, Reconciled, Store};
pub(crate) use merging::Merged;
pub(crate) use problem::{Damage, Problem};
pub(crate) use progress::Progress;
pub(crate) use question::{Answer, Ask, Question};
pub(crate) use settings::{Aids, Language, Settings, Theme};
pub(crate) use words::Word;
