//! The Learn screen: which lessons and puzzles are done, and whose mistakes are due for practice.

use std::rc::Rc;

use super::daily_puzzle::DailyPuzzle;
use crate::app::context::Context;
use crate::app::request::PracticeScope;
use crate::game::Player;
use crate::library::ExerciseProgress;
use crate::session::study::practice::{PracticeTask, practice_key};

#[derive(Debug, Default)]
pub(crate) struct LearningScreen {
    pub progress: ExerciseProgress,
    pub daily: DailyPuzzle,
    pub due: Vec<DuePractice>,
}

/// A person, and how many of their mistakes are due for practice today.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DuePractice {
    pub person: Player,
    pub count: usize,
}

impl DuePractice {
    pub fn scope(&self) -> PracticeScope {
        PracticeScope::Person(practice_key(&self.person).to_owned())
    }
}

impl LearningScreen {
    pub(super) fn refresh(&mut self, context: &mut Context) {
        self.daily = DailyPuzzle::read(context);
        self.progress = context.progress();
        self.due.clear();
        for task in due_tasks(context) {
            match self.due.iter_mut().find(|due| practice_key(&due.person) == practice_key(task.person())) {
                Some(due) => due.count += 1,
                None => self.due.push(DuePractice { person: task.person().clone(), count: 1 }),
            }
        }
    }
}

/// The mistakes that are due for practice today, for everyone who plays at this device.
pub(super) fn due_tasks(context: &Context) -> Vec<PracticeTask> {
    let progress = context.library.progress();
    let tasks = context.library.reviewed_games().flat_map(|record| PracticeTask::from_game(&Rc::new(record)));
    PracticeTask::due(
        tasks.filter(|task| task.belongs_on_device(&progress)).collect(),
        &progress,
        context.day_number(),
    )
}
