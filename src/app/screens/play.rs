//! The open game: playing it, saving it, and running its clocks.

use std::rc::Rc;
use std::time::Duration;

use super::exercise::offered_lesson;
use super::notices;
use crate::app::board_input;
use crate::app::context::{Context, INDEX_BATCH_SIZE};
use crate::app::dialog::{Dialog, Invitation};
use crate::app::effect::{Effect, Timer};
use crate::app::notice::Notice;
use crate::app::path_games;
use crate::app::request::Request;
use crate::app::starting;
use crate::formats::save::GameSummary;
use crate::game::{Aids, Level, Lineup, Person, Player, Record, Roster, TimeControl};
use crate::input::{Action, BoardInput, GameBoard, PlayView};
use crate::library::honours::Honours;
use crate::library::{Library, SyncOutcome};
use crate::session::path::PathGame;
use crate::session::{Command, Session};

/// Extra time added to the clock timer, since a timer may fire slightly early.
const TIMER_SLACK_MS: u128 = 10;

/// The state of the open game.
#[derive(Debug)]
pub(crate) struct PlayScreen {
    pub board: GameBoard,
    visibility: Visibility,
    /// The uptime that [`Timer::Clock`] is set for.
    pub(in crate::app) deadline: Option<Duration>,
    /// The level that Match me would choose now. The result screen announces it, and the players dialog offers it.
    matched_level: Option<Level>,
    /// The compliments and stars of the finished game, once the stored games have been read.
    honours: Option<Rc<Honours>>,
    /// Which of the path's games this is, if it is one.
    path_game: Option<PathGame>,
}

/// Whether the players can see the game and play it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::app) enum Visibility {
    /// The game is visible and playable, so its clocks run.
    InPlay,
    /// The game is on the screen, but the page is hidden, a dialog covers it, or the engine has stalled.
    Paused,
    /// The game is paused behind the players dialog.
    BehindPlayersDialog,
    /// Another screen is shown.
    OffScreen,
}

#[derive(Clone, Debug)]
pub(crate) enum PlayEvent {
    Rematch,
    /// The player in this seat is the only one at this device.
    PlayAs(usize),
    /// All the game's people share this device.
    PlayTogether,
    /// Gives a seat to the person of the roster who has this id.
    SeatPerson(usize, String),
}

impl PlayScreen {
    pub(in crate::app) fn new(record: Record, context: &Context) -> Self {
        let aids = context.settings.aids(record.game().setup().variant.edition);
        Self {
            path_game: path_games::kind_of(&record, context),
            board: GameBoard::new(Session::new(record), aids, context.window),
            visibility: Visibility::OffScreen,
            deadline: None,
            matched_level: None,
            honours: None,
        }
    }

    pub fn record(&self) -> &Rc<Record> {
        self.board.record()
    }

    pub(in crate::app) fn play_view(&self) -> Option<PlayView> {
        Some(PlayView {
            matched_level: self.matched_level,
            honours: self.honours.clone(),
            path_game: self.path_game,
            ..self.board.play_view()?
        })
    }

    /// The person from the roster whose pieces are being handled.
    pub(in crate::app) fn acting_person<'a>(&self, roster: &'a Roster) -> Option<&'a Person> {
        let record = self.record();
        let (_, seat) = record.next_local_placer(self.board.session().acting()?)?;
        roster.person(record.participants.players[seat].person()?)
    }

    /// Whether the player must still be asked who plays at this device.
    pub(in crate::app) fn is_unclaimed(&self) -> bool {
        self.record().participants.is_unclaimed && !self.record().is_over()
    }

    /// The invitation to this game, if it is a friend's in which nobody at this device has moved yet.
    pub(in crate::app) fn invitation(&self, context: &Context) -> Option<Invitation> {
        let inviter = self.record().inviter()?;
        Some(Invitation {
            inviter,
            lesson: offered_lesson(self.record().game().setup().variant.edition, context),
        })
    }

    /// Whether a side's clock would be counting down. An hourglass does not count, since running it out costs nothing.
    pub(in crate::app) fn has_running_clock(&self) -> bool {
        self.board.session().is_timed()
            && self.record().participants.timing.is_some_and(TimeControl::is_clock)
    }

    pub(in crate::app) fn update(&mut self, event: PlayEvent, context: &mut Context) {
        match event {
            PlayEvent::Rematch => match self.path_game {
                Some(game) => path_games::play(game, context),
                None => starting::rematch(self.record(), self.matched_level, context),
            },
            PlayEvent::PlayAs(player) => self.play_as(player, context),
            PlayEvent::PlayTogether => {
                self.mark_seats_claimed(context);
                context.request(Request::CloseDialog);
            }
            PlayEvent::SeatPerson(seat, id) => self.seat_person(seat, &id, context),
        }
    }

    pub(in crate::app) fn handle(&mut self, input: BoardInput, context: &mut Context) {
        if board_input::apply(input, &mut self.board, context) {
            self.save(context);
            notices::drop_link_notices(context);
        }
        if let BoardInput::Command(Command::SetCoached(seat, is_on)) = input {
            let player = self.record().participants.players.get(seat);
            context
                .change_person(player.and_then(|player| player.person()), |person| person.is_coached = is_on);
        }
        self.sync_with_turn(context);
    }

    pub(in crate::app) fn on_timer(&mut self, timer: Timer, context: &mut Context) {
        if timer == Timer::Clock {
            self.deadline = None;
            if self.visibility == Visibility::InPlay {
                self.handle(BoardInput::Command(Command::CheckTime), context);
            }
        } else if timer == Timer::IndexGames {
            self.consult_library(context);
        }
    }

    pub(in crate::app) fn set_visibility(&mut self, visibility: Visibility, context: &mut Context) {
        self.visibility = visibility;
        self.sync_with_turn(context);
    }

    /// Reloads what another tab or screen may have changed: the game itself, its people's names, and their aids.
    pub(in crate::app) fn reload(&mut self, context: &mut Context) {
        self.save_or_sync(Library::sync_open_game, context);
        self.board.edit_record(|record| context.roster.refresh_players(record));
        self.sync_with_turn(context);
    }

    /// Updates what depends on whose turn it is and on visibility: the aids, the clocks and the Match me level.
    fn sync_with_turn(&mut self, context: &mut Context) {
        let usual = context.settings.aids(self.board.session().tables().kit.edition);
        let own = self.acting_person(&context.roster).and_then(|person| person.aids);
        self.board.controller.set_aids(Aids { coordinates: usual.coordinates, ..own.unwrap_or(usual) });

        self.run_clocks(self.visibility == Visibility::InPlay && self.board.session().is_timed(), context);
        let deadline = self.board.session().deadline();
        if let Some(due) = deadline.filter(|_| deadline != self.deadline) {
            let wait = due.saturating_sub(context.uptime).as_millis() + TIMER_SLACK_MS;
            context.emit(Effect::StartTimer(Timer::Clock, wait as u32));
        }
        self.deadline = deadline;

        self.consult_library(context);
    }

    /// Starts or stops the clocks. Stopping them saves their times.
    pub(in crate::app) fn run_clocks(&mut self, is_on: bool, context: &mut Context) {
        let mut has_changed = false;
        // If a side's time runs out at this moment, the first command only ends its turn.
        for _ in 0..2 {
            if self.board.session().running_since().is_some() != is_on {
                has_changed |= self.board.handle(Command::RunClocks(is_on), context.now());
            }
        }
        if has_changed {
            self.board.handle(Action::SkipEnding, context.now());
            self.save(context);
        }
    }

    /// Computes `honours` and `matched_level` while the result or the players dialog needs them, and clears them
    /// otherwise.
    fn consult_library(&mut self, context: &mut Context) {
        let record = self.board.record();
        let is_on_screen = self.visibility != Visibility::OffScreen;
        let shows_result = is_on_screen && self.board.controller.shows_result();
        let needs_level = shows_result
            && record.participants.players.iter().any(|player| player.is_matched())
            || self.visibility == Visibility::BehindPlayersDialog && !record.is_over();
        self.honours.take_if(|_| !shows_result);
        self.matched_level.take_if(|_| !needs_level);
        if is_on_screen && !shows_result && !needs_level {
            // The game continues, so its entry in the index will go stale.
            context.game_index = None;
        }
        if (shows_result && self.honours.is_none() || needs_level && self.matched_level.is_none())
            && context.index_games(INDEX_BATCH_SIZE)
            && let Some(mut game_index) = context.game_index.take()
        {
            let library = &context.library;
            self.honours = shows_result.then(|| Rc::new(library.honours(&mut game_index, record)));
            self.matched_level = needs_level.then(|| {
                let weakest = library.weakest_person(&mut game_index, &Lineup::from_record(record));
                weakest.unwrap_or_default().1.level()
            });
        }
    }

    fn save(&mut self, context: &mut Context) {
        self.save_or_sync(Library::save, context);
        if self.path_game.is_some() {
            path_games::credit(self.record(), context);
        }
    }

    /// Saves or syncs the game by calling `operation`, and rebuilds the screen if another tab had changed the game.
    fn save_or_sync(
        &mut self,
        operation: fn(&mut Library, &mut Record) -> SyncOutcome,
        context: &mut Context,
    ) {
        let outcome = self.board.edit_record(|record| operation(&mut context.library, record));
        if outcome != SyncOutcome::Unchanged {
            *self = Self { visibility: self.visibility, ..Self::new(Record::clone(self.record()), context) };
        }
        if outcome == SyncOutcome::KeptBoth {
            context.notice = Some(Notice::KeptBoth);
            context.request(Request::SaveHistoryEntry);
        }
    }

    /// Records that the question of who plays at this device has been answered.
    fn mark_seats_claimed(&mut self, context: &mut Context) {
        if self.record().participants.is_unclaimed {
            self.board.edit_record(|record| record.participants.is_unclaimed = false);
            self.save(context);
            notices::drop_link_notices(context);
        }
    }

    /// Gives a seat to a person of the roster, if they may have it. Whoever relieves a person does so in the line-up
    /// too, so that a series goes on from the first screen as it does by a rematch.
    fn seat_person(&mut self, seat: usize, id: &str, context: &mut Context) {
        let roster = context.roster.clone();
        let Some(person) = roster.person(id).filter(|person| self.record().can_seat(seat, person)) else {
            return;
        };
        let changes_lineup = self.record().participants.players[seat].is_person()
            && context.lineup.has_the_players_of(self.record());
        self.board.edit_record(|record| record.seat_person(seat, person));
        self.handle(BoardInput::Command(Command::SetComputerLevel(seat, None)), context);
        self.save(context);
        if changes_lineup {
            context.lineup.follow(self.record());
            context.library.set_lineup(&context.lineup);
        }
        // Neither the hand that is held nor a hint that is shown passes to the new person.
        *self = Self { visibility: self.visibility, ..Self::new(Record::clone(self.record()), context) };
        self.sync_with_turn(context);
    }

    /// Makes this seat the only local one, and the other people remote. Someone who got the game by link is then shown
    /// the invitation.
    fn play_as(&mut self, player: usize, context: &mut Context) {
        let was_received = self.is_unclaimed();
        let sender = self.record().participants.players.iter().position(Player::is_remote);
        self.mark_seats_claimed(context);
        context.notice.take_if(|notice| *notice == Notice::MaybeByLink);
        self.handle(BoardInput::Command(Command::SetRemote(player, false)), context);
        for seat in (0..self.record().participants.players.len()).filter(|&seat| seat != player) {
            self.handle(BoardInput::Command(Command::SetRemote(seat, true)), context);
        }
        context.library.add_people_from(vec![GameSummary::of(self.record())]);
        context.request(match self.invitation(context).filter(|_| was_received) {
            Some(invitation) => {
                let inviter = sender.unwrap_or(invitation.inviter);
                Request::ShowDialog(Dialog::Invitation(Invitation { inviter, ..invitation }))
            }
            None => Request::CloseDialog,
        });
        context.request(Request::SyncWithStorage);
    }
}
