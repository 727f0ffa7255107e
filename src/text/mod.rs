//! All user-facing text, as methods of [`Language`]. The build script generates one method for each message
//! in `static/languages`. The modules here add methods that choose among those messages and combine them.

mod challenges;
mod coaching;
mod computers;
mod editions;
mod honours;
mod import_export;
mod language;
mod learning;
mod names;
mod narration;
mod new_game;
mod path;
mod people;
mod playing;
mod puzzles;
mod reasons;
mod results;
mod review;
mod saved_games;
mod standings;
mod status_line;
mod study;
mod terms;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use language::{Conventions, Language};
pub(crate) use names::{
    bidi_isolated, capitalised, cells_text, halves_text, signed_text, without_bidi_isolates,
};
pub(crate) use narration::Narration;
pub(crate) use playing::running_score;
pub(crate) use results::Headline;
pub(crate) use status_line::StatusLine;
pub(crate) use terms::clock_text;
