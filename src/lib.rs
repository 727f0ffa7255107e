//! Hjørne: the board game Blokus in the browser. The public API is the [`rules`].

// Much of the crate serves only the page. The build with `web` finds what is really dead.
#![cfg_attr(not(feature = "web"), allow(dead_code, unused_imports))]

#[cfg(not(target_arch = "wasm32"))]
mod command;
mod drawing;
#[cfg(feature = "web")]
mod platform;
mod record;
pub mod rules;
mod table;
#[cfg(feature = "web")]
mod ui;

#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use command::run as run_command;
#[cfg(feature = "web")]
#[doc(hidden)]
pub use ui::run as run_page;
