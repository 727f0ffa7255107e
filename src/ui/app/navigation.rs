//! Moving between screens, in step with the browser's history.

use super::App;
use crate::platform::history;
use crate::ui::games;
use crate::ui::route::Route;

impl App {
    fn open_id(&self) -> Option<String> {
        self.table.as_ref().map(|table| table.record().id.clone())
    }

    fn show(&mut self, route: Route) {
        self.has_moved = !matches!((self.route, route), (Route::Rules(_), Route::Rules(_)));
        self.route = route;
        self.popup = None;
        self.games_shown = games::PAGE;
    }

    pub(super) fn go(&mut self, route: Route) {
        let is_same_screen = std::mem::discriminant(&route) == std::mem::discriminant(&self.route);
        self.show(route);
        if is_same_screen { self.note_visit() } else { history::push(&route.fragment(), self.open_id()) }
    }

    /// So that a reload of this tab finds this screen and this game, whatever other tabs have opened.
    pub(super) fn note_visit(&self) {
        history::replace(&self.route.fragment(), self.open_id());
    }

    pub(super) fn back(&mut self) {
        if !history::back() {
            self.show(self.home());
            self.note_visit();
        }
    }

    /// A visit resumes the game in progress.
    fn home(&self) -> Route {
        if self.table.as_ref().is_some_and(|table| table.to_move().is_some()) {
            Route::Play
        } else {
            Route::New
        }
    }

    /// Takes the screen and the game from the address and its history entry.
    pub(super) fn arrive(&mut self) {
        let asked = Route::from_fragment(&history::fragment());
        let visited = history::visit().game.filter(|_| asked == Some(Route::Play));
        let wanted = visited.or_else(|| self.open_id()).or_else(|| self.library.current_id());
        let is_damaged = wanted.is_some_and(|id| {
            self.open_id().as_ref() != Some(&id) && !self.open(&id) && self.library.entry(&id).is_some()
        });
        self.show(match asked {
            // That screen says what is wrong with the game.
            None | Some(Route::Play) if is_damaged => Route::Games,
            Some(Route::Play) if self.table.is_none() => Route::New,
            Some(route) => route,
            None => self.home(),
        });
        self.note_visit();
    }
}
