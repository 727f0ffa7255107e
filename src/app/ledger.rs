//! Reads the stored games for the screens that need them all, a part at a time where that is slow.

use super::{App, Dialog, Effect, Screen, Timer};
use crate::game::{Lineup, Rating};
use crate::library::Ledger;

/// Behind the screens that lead to the standings, so few games are read at a time that no tap has to wait.
const UNNOTICED: usize = 100;

impl App {
    /// Reads up to so many more games. Returns whether all are read; if not, a timer brings the screen back here.
    pub(super) fn read_ledger(&mut self, most: usize) -> bool {
        let ledger = self.ledger.get_or_insert_with(|| self.library.ledger());
        self.library.read_on(ledger, most);
        self.effects.extend((!ledger.is_complete()).then_some(Effect::Wait(Timer::Ledger, 0)));
        ledger.is_complete()
    }

    /// Returns whether all games are read. If not, that begins once the screen has been drawn.
    pub(super) fn await_ledger(&mut self) -> bool {
        let is_read = self.ledger.as_ref().is_some_and(Ledger::is_complete);
        self.effects.extend((!is_read).then_some(Effect::Wait(Timer::Ledger, 0)));
        is_read
    }

    /// Goes on reading, and then shows what has waited for that.
    pub(super) fn read_ahead(&mut self) {
        match &self.screen {
            Screen::Games(shelf) if !shelf.is_searching => _ = self.read_ledger(UNNOTICED),
            Screen::New(_) => {
                if self.read_ledger(UNNOTICED) {
                    self.refresh_later_screen();
                }
            }
            _ => self.refresh_later_screen(),
        }
    }

    /// Offers a head start, and sets the level of Match me.
    pub(super) fn even_out(&mut self) {
        let is_read = self.await_ledger();
        let is_offered = is_read && Ledger::can_even(&self.lineup, &self.roster);
        let matched = if is_read { self.match_weakest() } else { None };
        if let Screen::New(home) = &mut self.screen {
            let ledger = self.ledger.as_ref().filter(|_| is_offered);
            home.evening = ledger.and_then(|ledger| ledger.evening(&self.lineup, &self.roster));
            home.matched = matched;
        }
    }

    /// Returns the seat of the person who is matched, and their rating.
    fn match_weakest(&mut self) -> Option<(usize, Rating)> {
        self.lineup.matched_level()?;
        let weakest = self.library.weakest(self.ledger.as_mut()?, &self.lineup);
        self.lineup.match_at(weakest.unwrap_or_default().1.level());
        weakest
    }

    /// The result says which level comes next, and the dialog of the players offers it.
    pub(super) fn match_open_game(&mut self) {
        let Some(game) = self.game.as_mut() else { return };
        let record = game.session.record();
        let is_told = game.shows_result() && record.company.players.iter().any(|it| it.is_matched);
        let is_offered = self.dialog == Some(Dialog::Players) && !record.is_over();
        if !matches!(self.screen, Screen::Play) {
            game.matched_level = None;
        } else if !(is_told || is_offered) {
            // The game goes on, so what has been read of it will not hold.
            (game.matched_level, self.ledger) = (None, None);
        } else if game.matched_level.is_none() && self.read_ledger(UNNOTICED) {
            let Some((game, mut ledger)) = self.game.as_mut().zip(self.ledger.take()) else { return };
            let weakest = self.library.weakest(&mut ledger, &Lineup::of(game.session.record()));
            game.matched_level = Some(weakest.unwrap_or_default().1.level());
        }
    }

    /// A game is about to start, and cannot wait for the ledger to be read in parts.
    pub(super) fn match_at_once(&mut self) {
        if self.lineup.matched_level().is_some() {
            self.library.read_on(self.ledger.get_or_insert_with(|| self.library.ledger()), usize::MAX);
            self.match_weakest();
        }
    }
}
