//! Text for the lessons and the puzzles.

use super::Language;
use crate::game::Record;
use crate::session::lessons::{Lesson, LessonTopic};
use crate::session::{Exercise, ExerciseStatus, ExerciseSubject};

impl Language {
    /// The label of the link that starts a lesson.
    pub(crate) fn lesson_offer(self, lesson: &Lesson) -> String {
        let edition = self.edition_name(lesson.variant().edition);
        if lesson.is_basic() {
            self.learn_basics().to_owned()
        } else if lesson.builds_on_basics {
            self.learn_differences(edition)
        } else {
            self.learn_edition(edition)
        }
    }

    /// The title and subtitle of an exercise.
    pub(crate) fn exercise_title(self, subject: ExerciseSubject) -> (String, String) {
        match subject {
            ExerciseSubject::Lesson(lesson, step) => {
                let name = if lesson.is_basic() {
                    self.learn_to_play()
                } else {
                    self.edition_name(lesson.variant().edition)
                };
                (name.to_owned(), self.step_of(step + 1, lesson.steps.len()))
            }
            ExerciseSubject::Challenge(challenge) => {
                (self.chapter_name(challenge.chapter).to_owned(), self.challenge_place(challenge))
            }
            ExerciseSubject::Puzzle(puzzle) => {
                (self.puzzle_number(puzzle.number), self.kind_of_puzzle(puzzle))
            }
        }
    }

    /// A lesson topic's two texts: the instruction, and the comment shown once the step is done.
    fn topic_texts(self, topic: LessonTopic) -> [&'static str; 2] {
        match topic {
            LessonTopic::Start => [self.teach_start(), self.taught_start()],
            LessonTopic::Corner => [self.teach_corner(), self.taught_corner()],
            LessonTopic::Edge => [self.teach_edge(), self.taught_edge()],
            LessonTopic::OtherColours => [self.teach_others(), self.taught_others()],
            LessonTopic::FlipAndTurn => [self.teach_twist(), self.taught_twist()],
            LessonTopic::TapToFit => [self.teach_fit(), self.taught_fit()],
            LessonTopic::Draw => [self.teach_draw(), self.taught_draw()],
            LessonTopic::Block => [self.teach_block(), self.taught_block()],
            LessonTopic::Count => [self.teach_count(), self.taught_count()],
            LessonTopic::Rings => [self.teach_rings(), self.taught_rings()],
            LessonTopic::Tip => [self.teach_tip(), self.taught_tip()],
            LessonTopic::Table => [self.teach_table(), self.taught_table()],
            LessonTopic::Face => [self.teach_face(), self.taught_face()],
            LessonTopic::Gap => [self.teach_gap(), self.taught_gap()],
            LessonTopic::Standing => [self.teach_standing(), self.taught_standing()],
            LessonTopic::NextFit => [self.teach_next_fit(), self.taught_next_fit()],
            LessonTopic::View => [self.teach_view(), self.taught_view()],
            LessonTopic::Height => [self.teach_height(), self.taught_height()],
            LessonTopic::Cover => [self.teach_cover(), self.taught_cover()],
        }
    }

    /// The status line while an exercise is in progress.
    pub(super) fn exercise_instruction(self, exercise: Exercise, record: &Record) -> String {
        match (exercise.subject.step(), exercise.goal()) {
            (Some(_), _) if exercise.status == ExerciseStatus::Missed => self.try_the_dashes().to_owned(),
            (Some(step), _) => self.topic_texts(step.topic)[0].to_owned(),
            (None, goal) => {
                goal.map(|goal| self.task_instruction(exercise, goal, record)).unwrap_or_default()
            }
        }
    }

    /// The text shown when an exercise has ended.
    pub(crate) fn exercise_conclusion(self, exercise: Exercise, record: &Record) -> String {
        match exercise.subject.step() {
            Some(step) => self.topic_texts(step.topic)[1].to_owned(),
            None => self.task_conclusion(exercise, record),
        }
    }

    /// Describes the streak of days with a solved puzzle. `has_today` says whether today's is solved.
    pub(crate) fn streak_text(self, days: usize, has_today: bool) -> String {
        match (days, has_today) {
            (0, _) => self.no_streak().to_owned(),
            (1, true) => self.solved_today().to_owned(),
            (1, false) => self.solved_yesterday().to_owned(),
            (_, true) => self.days_in_a_row(days),
            (_, false) => self.keep_streak(days),
        }
    }
}
