//! Text for the path, and for the goals that challenges and puzzles share.

use super::Language;
use crate::game::Record;
use crate::rules::{CellSet, Move, Tables};
use crate::session::challenges::{Challenge, Chapter};
use crate::session::goal::Goal;
use crate::session::{Exercise, ExerciseStatus, ExerciseSubject, Failure, HintStep};

impl Language {
    pub(crate) fn chapter_name(self, chapter: Chapter) -> &'static str {
        match chapter {
            Chapter::Corners => self.chapter_corners(),
            Chapter::BigFirst => self.chapter_big_first(),
            Chapter::Centre => self.chapter_centre(),
            Chapter::KeepCorners => self.chapter_keep_corners(),
            Chapter::Block => self.chapter_block(),
            Chapter::SlipThrough => self.chapter_slip_through(),
            Chapter::SingleSquare => self.chapter_single_square(),
            Chapter::Ending => self.chapter_ending(),
            Chapter::Trigon | Chapter::Solid => self.edition_name(chapter.edition()),
        }
    }

    /// A challenge's place in its chapter.
    pub(super) fn challenge_place(self, challenge: Challenge) -> String {
        self.step_of(challenge.number(), challenge.chapter.challenges().count())
    }

    /// Describes a challenge, with the stars that it has earned, for a screen reader.
    pub(crate) fn challenge_label(self, challenge: Challenge, stars: u8) -> String {
        let name = self.named(self.chapter_name(challenge.chapter), self.challenge_place(challenge));
        self.list(&[name, self.stars_earned(usize::from(stars))])
    }

    /// The status line while a challenge or a puzzle is in progress: the hint, or else the goal.
    pub(super) fn task_instruction(self, exercise: Exercise, goal: Goal, record: &Record) -> String {
        let Some(hint) = exercise.hint else { return self.goal_sentence(exercise.subject, goal, record) };
        match hint.step {
            HintStep::Piece if hint.went_back => self.sentence_pair(self.hint_went_back(), self.hint_piece()),
            HintStep::Piece => self.hint_piece().to_owned(),
            HintStep::Corner => self.hint_corner().to_owned(),
            HintStep::Move => self.hint_move().to_owned(),
        }
    }

    fn goal_sentence(self, subject: ExerciseSubject, goal: Goal, record: &Record) -> String {
        let chapter =
            if let ExerciseSubject::Challenge(challenge) = subject { Some(challenge.chapter) } else { None };
        let sentence = match (goal, chapter) {
            (Goal::Cover { .. }, Some(Chapter::Centre)) => self.goal_reach(),
            (Goal::Cover { .. }, Some(Chapter::SlipThrough)) => self.goal_slip(),
            (Goal::Cover { stars, .. }, _) if stars.len() == 1 => self.goal_star(),
            (Goal::Cover { .. }, _) => self.goal_stars(),
            (Goal::PlaceAll, _) => self.goal_all(),
            (Goal::Bonus, _) => self.goal_bonus(),
            (Goal::KeepMoving { .. }, _) => self.goal_keep(),
            (Goal::Block { .. }, _) => self.goal_block(),
            (Goal::Win { .. }, _) => self.goal_win(),
        };
        match (goal, chapter) {
            (Goal::Cover { pieces, .. }, None) => {
                self.sentence_pair(sentence, self.piece_limit(usize::from(pieces)))
            }
            (Goal::Win { .. }, None) => self.sentence_pair(self.own_colours(record), sentence),
            _ => sentence.to_owned(),
        }
    }

    /// Says which colours are the player's.
    fn own_colours(self, record: &Record) -> String {
        let setup = record.game().setup();
        let own = setup.seating.colours_of(record.game().placer(setup.first), setup.variant.kit.colours);
        let paints: Vec<String> =
            own.map(|colour| self.paint_name(record.participants.paint(colour)).to_owned()).collect();
        self.your_colours(self.list(&paints))
    }

    /// What is said when a challenge or a puzzle has ended.
    pub(super) fn task_conclusion(self, exercise: Exercise, record: &Record) -> String {
        if exercise.status != ExerciseStatus::Done {
            return match exercise.failure(record.game()) {
                Failure::MissedStar => self.missed_star(),
                Failure::NoRoom => self.no_room_left(),
                Failure::SingleTooEarly => self.single_too_early(),
                Failure::StarTaken => self.star_taken(),
                Failure::NotAhead => self.not_ahead(),
                Failure::Refuted => self.refuted(),
            }
            .to_owned();
        }
        let advice = match exercise.subject {
            ExerciseSubject::Puzzle(_) if exercise.was_helped() => self.solved_with_help(),
            ExerciseSubject::Puzzle(_) => return self.puzzle_solved().to_owned(),
            _ if exercise.shortfall > 0 && exercise.is_about_points() => self.can_win_by_more(),
            _ if exercise.shortfall > 0 => self.can_use_fewer(),
            _ if exercise.was_helped() => self.try_without_hints(),
            _ => return self.right_move().to_owned(),
        };
        self.sentence_pair(self.right_move(), advice)
    }

    /// Says in words what the marks and pictures of a task show: the player's colour, the stars, the par and any hint.
    pub(crate) fn task_description(self, exercise: Exercise, record: &Record) -> String {
        let Some(task) = exercise.task else { return String::new() };
        let position = record.game().position();
        let tables = position.tables;
        let stars = task.goal.own_stars() | task.goal.opposing_stars();
        let stars = (!stars.is_empty()).then(|| self.stars_at(cell_names(tables, stars)));
        let par = task.par.map(usize::from).map(|par| match task.goal {
            Goal::Win { .. } => self.best_lead(par),
            _ => self.pieces_needed(par),
        });
        let piece =
            exercise.hint.map(|hint| self.marked_piece(self.piece_name(tables, hint.piece(position))));
        let corner = exercise.hint.and_then(|hint| hint.corner(position));
        let corner = corner.map(|cell| self.ring_at(tables.board.point(cell).to_string()));
        let sentences: Vec<String> =
            [Some(self.own_colours(record)), stars, par, piece, corner].into_iter().flatten().collect();
        self.sentences(&sentences.iter().map(String::as_str).collect::<Vec<_>>())
    }
}

fn cell_names(tables: &Tables, cells: CellSet) -> String {
    Move::from_points(tables.board.points(cells).collect()).to_string().replace(',', ", ")
}
