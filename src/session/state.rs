//! `Session`, the state of one game being played, and the commands that change it.

use std::rc::Rc;
use std::time::Duration;

use super::coaching::Coaching;
use super::{Exercise, Now};
use crate::coach::{Advice, HintReason};
use crate::game::{Level, Record};
use crate::geometry::Edge;
use crate::rules::{Colour, Piece, Placement, Position, Tables};

/// A request to change a session, from the players, the engine or a timer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Command {
    /// Plays a move for the colour on turn.
    Place(Placement),
    Undo,
    Redo,
    EndEarly,
    /// Asks for a hint, or accepts the move that the coach is suggesting.
    Hint,
    /// Delivers the engine's answer to the session's [question](Session::question).
    EngineAnswer(Placement),
    /// Gives a player's seat to a computer of this level, or to a person if the level is `None`.
    SetComputerLevel(usize, Option<Level>),
    /// Gives a seat to the adaptive opponent, "Match me", which has chosen this level.
    SetMatchedLevel(usize, Level),
    /// Turns a player's coach on or off.
    SetCoached(usize, bool),
    /// Sets whether the players sit around the device, each at an edge of the screen.
    SetAroundTable(bool),
    /// Moves a player to an edge of the screen.
    SetSeatEdge(usize, Edge),
    SetPace(ComputerPace),
    /// Sets whether a player is on another device and plays by link.
    SetRemote(usize, bool),
    /// Starts or stops the clocks.
    RunClocks(bool),
    /// Checks whether the player on turn has run out of time.
    CheckTime,
}

/// What the screen shows at the moment when a command is given.
#[derive(Clone, Debug)]
pub(crate) struct OnScreen {
    /// Where the held piece lies on the board, not yet confirmed.
    pub proposal: Option<Placement>,
    pub advice: Option<Advice>,
    pub news: Option<News>,
}

/// The effect of a command, which tells the input controller what to do with the held piece.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SessionChange {
    Nothing,
    /// The hinted move should be laid on the board.
    ShowHint(Placement),
    /// The position changed, but the same person is still next to move, and keeps the held piece.
    BoardOnly,
    /// A new turn has begun.
    NewTurn,
}

/// A game event to announce in the status line.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum News {
    /// These colours can no longer move, and are skipped from now on.
    ColoursOut(Vec<Colour>),
    /// This player's move with this colour was undone.
    Undone { colour: Colour, player: usize },
    /// An early end or a timeout was undone, and the game continues.
    Resumed,
    /// The colour on turn was drawn at random to start.
    LotsDrawn,
    /// The player must pick a piece before acting on the board.
    PickPieceFirst,
    /// The chosen piece has no legal placement.
    FitsNowhere,
    /// The shape drawn on the board matches no piece.
    NoSuchShape,
    /// The shape drawn on the board matches a piece that is not in the hand.
    NotInHand,
    /// A person tried to confirm a move while a computer is on turn.
    NotYourTurn,
    /// A hint was given, with its reason if there is one.
    Hint(Option<HintReason>),
    /// The side with this colour has run out of time.
    TimedOut(Colour),
    /// The hourglass has run out. Unlike a clock, it only reminds the player to move.
    HourglassEmpty,
}

/// How fast computers play when no person has a scoring move left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ComputerPace {
    /// Computers wait between moves, so that people can follow the game.
    #[default]
    Normal,
    Paused,
    /// Computers finish the game without delay.
    Instant,
}

/// One game being played: its record, and the state of the current turn.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Session {
    pub(super) record: Rc<Record>,
    /// The event that the status line is announcing.
    pub(super) news: Option<News>,
    /// The lesson, challenge or puzzle that the game belongs to. Such a game is never saved.
    pub(super) exercise: Option<Exercise>,
    /// The colour whose pieces a person handles: the one on turn or, while computers move, the next person's.
    pub(super) acting: Option<Colour>,
    /// The acting colour's pieces that have a legal placement.
    pub(super) fitting: Rc<[Piece]>,
    pub(super) pace: ComputerPace,
    pub(super) coaching: Coaching,
    /// The uptime from which the current turn's time has not yet been charged to the record. `None` while the
    /// clocks are stopped.
    pub(super) running_since: Option<Duration>,
}

impl Session {
    pub fn new(record: Record) -> Self {
        let mut session = Self {
            record: Rc::new(record),
            news: None,
            exercise: None,
            acting: None,
            fitting: Rc::new([]),
            pace: ComputerPace::default(),
            coaching: Coaching::default(),
            running_since: None,
        };
        session.begin_turn(None);
        session
    }

    /// Charges the clock if necessary, carries out a command, and returns its effect.
    pub fn command(&mut self, command: Command, shown: &OnScreen, now: Now) -> SessionChange {
        self.news.clone_from(&shown.news);
        if let Some(exercise) = self.exercise {
            return exercise.command(self, command, now.date);
        }
        // Charging time changes the record, so do it only for commands that may end the turn or stop its clock.
        let may_end_turn = match command {
            Command::EngineAnswer(_) => self.level_to_move().is_some(),
            Command::Place(_) | Command::EndEarly | Command::RunClocks(false) | Command::CheckTime => true,
            _ => false,
        };
        if may_end_turn && let Some(change) = self.charge_time(now.uptime) {
            return change;
        }
        let before = (self.record.moves_played(), self.record.clocks.timeouts.len());
        let change = self.dispatch(command, shown, now);
        let is_new_turn = before != (self.record.moves_played(), self.record.clocks.timeouts.len());
        if is_new_turn && self.running_since.is_some() {
            self.running_since = Some(now.uptime);
        }
        change
    }

    /// Dispatches a command in an ordinary game, which is one that is not an exercise.
    fn dispatch(&mut self, command: Command, shown: &OnScreen, now: Now) -> SessionChange {
        match command {
            Command::RunClocks(is_on) => {
                self.running_since = is_on.then_some(now.uptime);
                SessionChange::Nothing
            }
            Command::CheckTime => SessionChange::Nothing,
            Command::SetRemote(player, is_remote) => self.set_seat_remote(player, is_remote),
            Command::Place(placement) => self.place(placement, now.date),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::EndEarly => self.end_early(),
            Command::Hint => self.ask_for_hint(shown.advice),
            Command::EngineAnswer(placement) => self.apply_answer(placement, shown.proposal, now.date),
            Command::SetComputerLevel(player, level) => self.set_computer_level(player, level),
            Command::SetMatchedLevel(player, level) => self.set_matched_level(player, level),
            Command::SetCoached(player, is_on) => self.set_coached(player, is_on),
            Command::SetAroundTable(around_table) => {
                self.record_mut().participants.around_table = around_table;
                SessionChange::Nothing
            }
            Command::SetSeatEdge(player, edge) => {
                self.record_mut().participants.move_to_edge(player, edge);
                SessionChange::Nothing
            }
            Command::SetPace(pace) => self.set_pace(pace),
        }
    }

    pub fn record(&self) -> &Rc<Record> {
        &self.record
    }

    /// Mutable access to the record. Other modules may use it only for save metadata, and must not change the
    /// moves.
    pub fn record_mut(&mut self) -> &mut Record {
        Rc::make_mut(&mut self.record)
    }

    pub fn position(&self) -> &Position {
        self.record.game().position()
    }

    pub fn tables(&self) -> &'static Tables {
        self.record.game().tables()
    }

    pub fn exercise(&self) -> Option<Exercise> {
        self.exercise
    }

    pub fn acting(&self) -> Option<Colour> {
        self.acting
    }
}
