//! The page: Yew components that draw a table and send it actions.

mod app;
mod art;
mod games;
mod install;
mod menu;
mod new_game;
mod play;
mod puzzles;
mod replay;
mod route;
mod rules_page;
mod share;
mod standings;
mod text;
mod widgets;

use crate::platform::page;
use crate::record::{Language, Paint};

/// The settings that every screen follows.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Look {
    text: Language,
    symbols: bool,
    reach: bool,
}

impl Look {
    fn symbol(self, paint: Paint) -> Option<Paint> {
        self.symbols.then_some(paint)
    }
}

/// Starts the page in the element with the id `app`.
pub fn run() {
    let Some(root) = page::find("#app") else { return };
    yew::set_custom_panic_hook(Box::new(page::report_panic));
    yew::Renderer::<app::App>::with_root(root).render();
}
