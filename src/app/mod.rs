//! The whole page as plain data. An [`Event`] goes into [`App::update`], and the [`Effect`]s that the browser is to
//! carry out come back. Nothing here calls a browser or reads a clock.
//!
//! [`App`] holds the current screen and routes events to it. Each of the [`screens`] has its own state, events and
//! `update`, and reaches the rest of the page only through the [`Context`](context::Context) that it is lent.

mod board_input;
mod context;
mod dialog;
mod effect;
mod engine_client;
mod event;
mod history;
mod importing;
mod narrator;
mod navigation;
mod notice;
mod path_games;
mod puzzle_state;
mod request;
mod route;
pub(crate) mod screens;
mod sound;
mod starting;
mod state;
mod subscriptions;
#[cfg(test)]
mod tests;
mod update;
mod voice;

pub(crate) use context::Environment;
pub(crate) use dialog::{Dialog, Invitation, PersonForm, ShareState};
pub(crate) use effect::{Effect, Focus, Sound, Timer};
pub(crate) use event::{Event, ImportSource};
pub(crate) use history::HistoryState;
pub(crate) use notice::Notice;
pub(crate) use puzzle_state::PuzzleFile;
pub(crate) use request::{PracticeScope, StudyTarget};
pub(crate) use route::{LearnerKey, Route};
pub(crate) use screens::Screen;
pub(crate) use state::App;
pub(crate) use voice::Voice;
