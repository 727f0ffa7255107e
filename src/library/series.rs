//! Keeping the tally of a series correct when its games are finished out of order, or with others in between.

use super::{GameIndex, Library, game_key};
use crate::formats::save;
use crate::game::Record;

impl Library {
    /// Updates a game's series tally from the earlier games that were unfinished when it began. They may have been
    /// finished on another device.
    pub fn update_tally(&self, record: &mut Record) {
        for awaited in record.awaited_games.clone() {
            if let Some(game) = self.load_game(&awaited.id).and_then(|entry| entry.record.ok()) {
                record.recount_series(&game);
            }
        }
    }

    /// The game that was last started on this device, even if it is in Recently deleted, since the next game continues
    /// its series.
    pub fn last_started_game(&mut self) -> Option<Record> {
        let id = self.last_started_id()?;
        let entry = self.load_game(&id).or_else(|| {
            let deleted = self.recently_deleted().into_iter().find(|deleted| deleted.id == id)?;
            self.load_deleted(&deleted)
        });
        entry?.record.ok()
    }

    /// The latest of the indexed games between the players of `next`, apart from copies and set-up positions.
    pub fn latest_game_between(&self, index: &GameIndex, next: &Record) -> Option<Record> {
        let games =
            index.latest_first(|game| !game.summary.is_study && next.is_between(&game.summary.players));
        let mut records = games.into_iter().map_while(|game| self.load_game(&game.id)?.record.ok());
        let mut latest = records.find(|record| !record.is_staged())?;
        self.update_tally(&mut latest);
        Some(latest)
    }

    /// Updates the series tallies of a game that has just finished, and of the stored games that await its result. The
    /// caller saves the finished game.
    pub fn settle_series(&mut self, finished: &mut Record) {
        let is_latest = self.last_started_id().is_some_and(|id| id == finished.id);
        if is_latest && finished.awaited_games.is_empty() {
            return;
        }
        self.update_tally(finished);
        let mut waiting = Vec::new();
        for id in self.unordered_ids().filter(|id| *id != finished.id) {
            if let Some(text) = self.read(&game_key(&id)).filter(|text| save::may_await(text, &finished.id))
                && let Ok(record) = self.parse_entry(&id, text).record
                && record.awaited_games.iter().any(|game| game.id == finished.id)
            {
                waiting.push(record);
            }
        }
        finished.catch_up_series(&waiting);
        for mut record in waiting {
            record.recount_series(finished);
            record.revision = record.revision.saturating_add(1);
            self.write(&game_key(&record.id), record.to_text());
        }
    }
}
