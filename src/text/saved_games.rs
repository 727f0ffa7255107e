//! Text about saved games: their cards in the list, clearing out, and restoring a backup.

use super::{Language, bidi_isolated};
use crate::formats::id::copy_number;
use crate::formats::save::GameSummary;
use crate::game::{Participants, Record};
use crate::library::{ClearableCount, ImportCounts};
use crate::rules::Setup;

impl Language {
    /// The status on the card of an unfinished game or a study.
    pub(crate) fn card_status(self, record: &Record) -> String {
        match record.awaited_seat() {
            _ if record.is_study => {
                record.study_name().map_or_else(|| self.study_size(record), |name| bidi_isolated(&name))
            }
            Some(player) => {
                self.waiting_for(self.player_name(record.game().setup(), &record.participants, player))
            }
            None if record.awaits_move_by_link() => {
                format!("{} · {}", self.your_turn(), self.move_number(record.moves_played() + 1))
            }
            None => self.resume_label(record.moves_played()),
        }
    }

    /// Says how many moves a study has.
    fn study_size(self, record: &Record) -> String {
        match record.tree().nodes().len() - 1 {
            0 => self.finish_position().to_owned(),
            moves => self.study_of(moves),
        }
    }

    /// The remarks after the date on a game's card: a named study's size, the version number, and whether the game is
    /// uncounted or was played with help.
    pub(crate) fn card_remarks(self, record: &Record) -> Vec<String> {
        let mut remarks = Vec::new();
        if record.study_name().is_some() {
            remarks.push(self.study_size(record));
        }
        if let Some(number) = copy_number(&record.id) {
            remarks.push(self.version_number(number));
        }
        let has_computer = record.participants.players.iter().any(|player| !player.is_person());
        if record.has_result() && !record.counts_in_stats() {
            remarks.push(self.not_counted().to_owned());
        } else if has_computer && record.counts_in_stats() && record.helped_seats().contains(&true) {
            remarks.push(self.with_help().to_owned());
        }
        remarks
    }

    /// The status of a resumable game, with the number of its next move.
    fn resume_label(self, moves: usize) -> String {
        format!("{} · {}", self.go_on(), self.move_number(moves + 1))
    }

    /// The names of the players in the given seats, such as "Åse, Ola and Per".
    pub(crate) fn list_of_players(
        self,
        setup: &Setup,
        participants: &Participants,
        seats: &[usize],
    ) -> String {
        let names: Vec<String> =
            seats.iter().map(|&seat| self.player_name(setup, participants, seat)).collect();
        self.list(&names)
    }

    /// The searchable phrases on a game's card, except its date. `load` replays the game, which is too slow
    /// to do for every game, so it is called only if the summary is not enough.
    pub(crate) fn card_phrases(
        self,
        game: &GameSummary,
        load: impl FnOnce() -> Option<Record>,
    ) -> Vec<String> {
        let participants = Participants {
            players: game.players.clone(),
            paints: game.paints.clone(),
            ..Participants::with_defaults(&game.setup)
        };
        let names = |seats: &[usize]| self.list_of_players(&game.setup, &participants, seats);
        let seats = Vec::from_iter(0..game.players.len());
        let state = match game.result() {
            None if !game.is_study && !participants.is_played_by_link() => {
                Some(self.resume_label(game.played))
            }
            None => load().map(|record| {
                format!("{} {}", self.card_status(&record), self.card_remarks(&record).join(" "))
            }),
            Some(finish) if finish.counts && finish.standings.len() > 1 => {
                let first = finish.standings.iter().filter(|standing| standing.place == 1);
                let winners: Vec<_> =
                    first.flat_map(|standing| standing.side.players.iter().copied()).collect();
                let is_draw = winners.len() == seats.len();
                Some(if is_draw { self.draw().to_owned() } else { self.wins(names(&winners), winners.len()) })
            }
            Some(_) => load().map(|record| {
                format!("{} {}", self.result_headline(&record), self.card_remarks(&record).join(" "))
            }),
        };
        let has_computer = game.players.iter().any(|player| !player.is_person());
        let was_helped = has_computer
            && game.result().is_some_and(|finish| finish.counts && finish.helped.contains(&true));
        let mut phrases = vec![names(&seats), self.edition_name(game.setup.variant.edition).to_owned()];
        if let Some(state) = state {
            phrases.push(state);
        }
        if was_helped {
            phrases.push(self.with_help().to_owned());
        }
        // Each name is also a phrase of its own, because a numeric name matches only a whole phrase.
        phrases.extend(
            game.players.iter().filter(|player| player.is_person()).map(|player| player.name().to_owned()),
        );
        phrases
    }

    /// The label of the button that backs up and removes games to free storage.
    pub(crate) fn clear_out_label(self, ClearableCount { count, may_be_fewer }: ClearableCount) -> String {
        if may_be_fewer { self.save_and_clear_out_up_to(count) } else { self.save_and_clear_out(count) }
    }

    /// Reports how many games and results a backup restored, and how many were damaged.
    pub(crate) fn restore_report(self, restored: ImportCounts) -> String {
        let damaged = (restored.damaged > 0).then(|| self.restored_damaged(restored.damaged));
        let results = (restored.results > 0).then(|| self.restored_results(restored.results));
        let damaged_results =
            (restored.damaged_results > 0).then(|| self.damaged_results(restored.damaged_results));
        let sentences =
            [Some(self.restored_counts(restored.added, restored.known)), results, damaged, damaged_results];
        self.optional_sentences(&sentences)
    }

    /// Reports what was restored from a truncated backup.
    pub(crate) fn truncated_restore_report(self, restored: ImportCounts) -> String {
        self.sentence_pair(self.backup_is_cut(), self.restore_report(restored))
    }
}
