//! Text for the study board: moves, engine analysis, the position editor and practice.

use super::{Language, bidi_isolated, capitalised, cells_text, halves_text};
use crate::game::{Analysis, Mark, NodeId, Player, Record};
use crate::rules::{Colour, Setup};
use crate::session::study::practice::{PracticePhase, PracticeTask};
use crate::session::study::{PositionEditor, PracticeRound, Study, margins};

impl Language {
    /// Says who placed the last piece, and which piece it was. Empty before the first move.
    pub(crate) fn last_move_of(self, record: &Record) -> String {
        let game = record.game();
        let tables = record.game().tables();
        game.turns().last().map_or_else(String::new, |turn| {
            let name = self.colour_name(game.setup(), &record.participants, turn.colour);
            self.named(name, self.piece_name(tables, tables.piece(turn.placement)))
        })
    }

    /// The study board's caption: the current move number, and the last move or the result. `shown` is the
    /// position on the board.
    pub(crate) fn study_caption(self, study: &Study, shown: &Record) -> (String, String) {
        let (record, node) = (&study.record, study.node());
        let place = match shown.moves_played() {
            _ if node == NodeId::ROOT => self.before_first_move().to_owned(),
            moves if node.index() <= record.moves_played() => self.move_of(moves, record.moves_played()),
            moves => self.move_in_variation(moves),
        };
        let what = if !record.is_study && node == record.last_played() && record.is_over() {
            self.result_headline(record).to_string()
        } else if shown.is_over() {
            self.headline(shown).to_string()
        } else {
            self.last_move_of(shown)
        };
        (place, what)
    }

    /// The name of a move annotation, such as "brilliant" or "blunder".
    pub(crate) fn mark_name(self, mark: Mark) -> &'static str {
        match mark {
            Mark::Brilliant => self.mark_brilliant(),
            Mark::Good => self.mark_good(),
            Mark::Interesting => self.mark_interesting(),
            Mark::Doubtful => self.mark_doubtful(),
            Mark::Bad => self.mark_bad(),
            Mark::Blunder => self.mark_blunder(),
        }
    }

    /// Formats the absolute value of a number given in tenths, such as `3.4`.
    pub(crate) fn tenths_text(self, tenths: i32) -> String {
        self.number(f64::from(tenths.abs()) / 10.0, 1)
    }

    /// Formats a signed margin given in tenths of a point: in halves if it is exact, or else with one
    /// decimal.
    pub(crate) fn margin_text(self, tenths: i32, is_exact: bool) -> String {
        if is_exact {
            return halves_text(tenths / 5, true);
        }
        let sign = match tenths {
            ..0 => "−",
            0 => "",
            1.. => "+",
        };
        format!("{sign}{}", self.tenths_text(tenths))
    }

    /// Explains whose margin the engine's figures show when `colour` is on turn.
    pub(crate) fn margins_hint(self, record: &Record, colour: Colour) -> String {
        let sides = record.game().setup().sides();
        let side = &sides[margins::side_index(record, record.game().placer(colour))];
        if sides.len() == 1 {
            self.margins_hint_alone().to_owned()
        } else {
            self.margins_hint_ahead(self.side_name(record, side))
        }
    }

    /// States the outcome of a position that the engine has solved exactly.
    pub(crate) fn solved_outcome(self, record: &Record, analysis: &Analysis) -> String {
        let margins =
            margins::from_forecast(record, analysis.lines.first().map_or([0; 4], |line| line.leads));
        let sides = record.game().setup().sides();
        match margins.iter().position(|&margin| margin > 0) {
            _ if sides.len() == 1 => {
                let lead = margins[0] - margins::from_scores(record)[0];
                self.solved_alone(halves_text(record.doubled_points(&sides[0]) + lead / 5, false))
            }
            Some(winner) => self.solved_win(
                self.side_name(record, &sides[winner]),
                self.halves_in_points(margins[winner] / 5),
            ),
            None => self.solved_draw().to_owned(),
        }
    }

    /// Warns of the colours that cannot move in a position that is being set up, if there are any.
    pub(crate) fn stuck_colours_warning(self, editor: &PositionEditor) -> Option<String> {
        let game = editor.game();
        let Some(next) = game.to_move() else { return Some(self.no_moves_left().to_owned()) };
        let name = |colour| self.paint_name(editor.record.participants.paint(colour));
        let warning = |colour| {
            if colour == game.setup().first {
                self.turn_passes(capitalised(name(colour)), name(next))
            } else {
                self.cannot_place(capitalised(name(colour)))
            }
        };
        editor.stuck_colours().map(warning).reduce(|earlier, later| self.sentence_pair(earlier, later))
    }

    /// Names a setup by its edition, number of players and mode.
    pub(crate) fn setup_name(self, setup: &Setup) -> String {
        self.game_for(
            self.edition_name(setup.variant.edition),
            setup.players(),
            self.mode_name_and_hint(setup.variant, setup.seating).0,
        )
    }

    /// Says how many of a person's mistakes are due for practice.
    pub(crate) fn mistakes_due(self, person: &Player, count: usize) -> String {
        match person.name().trim() {
            "" => self.my_mistakes_due(count),
            name => self.mistakes_of_due(bidi_isolated(name), count),
        }
    }

    /// Says which move a practice task comes from, who made it, and how many points it lost.
    pub(crate) fn mistake_description(self, task: &PracticeTask) -> String {
        self.move_cost(
            task.move_index + 1,
            self.mover_name(&task.record, task.move_index),
            self.loss_in_points(task.loss),
        )
    }

    /// The status line during practice.
    pub(crate) fn practice_status(self, practice: &PracticeRound) -> String {
        let task = practice.task();
        match practice.phase {
            PracticePhase::Trying => self.find_best(task.record.participants.paint(task.played.colour)),
            PracticePhase::Checking(_) => self.checking_move().to_owned(),
            PracticePhase::Wrong(loss) => self.try_lost(self.loss_in_points(loss)),
            PracticePhase::Right(turn) if turn == task.best => self.is_the_best().to_owned(),
            PracticePhase::Right(_) => self.is_as_good().to_owned(),
            PracticePhase::AnswerShown => {
                self.answer_is(cells_text(task.record.game().tables(), task.best.placement))
            }
            PracticePhase::Finished => self.practised(
                practice.results.iter().filter(|&&is_solved| is_solved).count(),
                practice.tasks.len(),
            ),
        }
    }
}
