//! The status line of the play screen: chooses the most urgent thing to say, and renders it.

use super::Language;
use crate::coach::Mistake;
use crate::game::Record;
use crate::input::{Action, MovePhase, PlayView, Zoom};
use crate::rules::{BrokenRule, Colour};
use crate::session::{Exercise, News};

/// What the play screen's status line shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum StatusLine<'a> {
    /// The coach's advice on the proposed move.
    Advice(Mistake),
    /// Why the proposed move is illegal.
    Refusal(BrokenRule),
    /// The task of the current exercise.
    Instruction(Exercise),
    /// An offer to finish at once, because only the shared colour, which scores for nobody, can still move.
    OfferToFinish,
    /// A summary of another colour's hand, which the player is viewing in the tray.
    Peek(Colour),
    /// The piece fits in several ways at the tapped cell.
    SeveralFits,
    /// A lesson's prompt to tap again, because the piece fits in a different way than the one asked for.
    TapForNextFit,
    /// A recent event of the game.
    News(&'a News),
    /// A game by link is waiting for the next link from this player.
    AwaitingLink(usize),
    /// The same text as `Prompt`, but in a lesson, where it is part of the teaching.
    LessonPrompt,
    /// The default prompt for the player's next action.
    Prompt,
}

impl<'a> StatusLine<'a> {
    /// Chooses the most urgent line for the current view.
    pub fn of(view: &'a PlayView) -> Self {
        if let Some(colour) = view.peeked {
            return Self::Peek(colour);
        }
        if let Some(advice) = view.advice {
            return Self::Advice(advice.mistake);
        }
        if let MovePhase::Refused(breach) = view.phase {
            return Self::Refusal(breach);
        }
        if let Some(news @ (News::NoSuchShape | News::NotInHand)) = &view.news {
            return Self::News(news);
        }
        // A lesson shows its instruction until the move is ready to confirm, and so does a task, unless it has
        // something to say about the held piece.
        let instructing = view.exercise.filter(|exercise| match exercise.subject.step() {
            Some(_) => !view.is_cued(Action::Confirm),
            None => view.news.is_none() && !matches!(view.phase, MovePhase::Fits { .. }),
        });
        if let Some(exercise) = instructing {
            let can_tap_through_fits =
                view.fit_counter.is_some() && !view.has_mouse && view.example.is_some();
            return if can_tap_through_fits { Self::TapForNextFit } else { Self::Instruction(exercise) };
        }
        let record = &view.record;
        let may_finish = record.is_decided() && view.acting.is_some() && record.awaited_seat().is_none();
        if may_finish && view.phase == MovePhase::Choosing {
            Self::OfferToFinish
        } else if let Some(news) = &view.news {
            Self::News(news)
        } else if view.exercise.is_some_and(|exercise| exercise.subject.step().is_some()) {
            Self::LessonPrompt
        } else if view.fit_counter.is_some() && record.is_persons_turn() {
            Self::SeveralFits
        } else {
            record.awaited_seat().map_or(Self::Prompt, Self::AwaitingLink)
        }
    }
}

impl Language {
    /// The text of the play screen's status line.
    pub(crate) fn status_line(self, view: &PlayView) -> String {
        let record = &view.record;
        match StatusLine::of(view) {
            StatusLine::Advice(mistake) => self.advice_text(mistake).to_owned(),
            StatusLine::Refusal(breach) => self.refusal_in_setup(record.game().setup(), breach).to_owned(),
            StatusLine::Instruction(exercise) => self.exercise_instruction(exercise, record),
            StatusLine::OfferToFinish => self.is_decided().to_owned(),
            StatusLine::Peek(colour) => {
                self.named(self.score_name(record, colour), self.hand_summary(record, colour))
            }
            StatusLine::TapForNextFit => self.tap_until_in_dashes().to_owned(),
            StatusLine::SeveralFits if view.has_mouse => self.it_fits_in_ways_click().to_owned(),
            StatusLine::SeveralFits => self.it_fits_in_ways().to_owned(),
            StatusLine::News(news) => self.news_text(record, news),
            StatusLine::AwaitingLink(player) => {
                self.waiting_for(self.player_name(record.game().setup(), &record.participants, player))
            }
            StatusLine::LessonPrompt | StatusLine::Prompt => self.default_prompt(view).to_owned(),
        }
    }

    fn news_text(self, record: &Record, news: &News) -> String {
        let setup = record.game().setup();
        match news {
            News::ColoursOut(colours) => self.out_announcement(record, colours),
            &News::Undone { colour, player } => self.undo_announcement(record, colour, player),
            News::Resumed => self.resumed().to_owned(),
            News::LotsDrawn => self.lot_fell_on(self.player_name(
                setup,
                &record.participants,
                record.game().placer(setup.first),
            )),
            News::NotYourTurn => self.not_yet().to_owned(),
            News::HourglassEmpty => self.time_is_up().to_owned(),
            News::TimedOut(colour) => {
                let side = setup.sides().into_iter().find(|side| side.colours.contains(colour));
                self.has_timed_out(side.map(|side| self.side_name(record, &side)).unwrap_or_default())
            }
            News::Hint(reason) => self.hint_sentence(*reason).to_owned(),
            News::PickPieceFirst => self.pick_first().to_owned(),
            News::NoSuchShape => self.no_such_shape().to_owned(),
            News::NotInHand => self.not_in_hand().to_owned(),
            News::FitsNowhere => self.fits_nowhere().to_owned(),
        }
    }

    /// Tells the player what to do next, when there is nothing more urgent to say.
    fn default_prompt(self, view: &PlayView) -> &'static str {
        let record = &view.record;
        match view.phase {
            MovePhase::Choosing if record.is_decided() => self.is_decided(),
            _ if record.acting_colour().is_none() => self.only_computers(),
            _ if record.level_on_turn().is_some() => self.try_while_waiting(),
            MovePhase::Choosing => self.pick_piece_prompt(record, view.zoom != Zoom::NONE),
            MovePhase::Fits { by_click: true } => self.it_fits_click(),
            MovePhase::Fits { by_click: false } => self.it_fits(),
            MovePhase::Aiming | MovePhase::Refused(_) => self.show_where(),
        }
    }
}
