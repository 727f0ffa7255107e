//! The Learn screen: who is learning, one stage of their path, their puzzle, and their mistakes that are due.

use std::rc::Rc;

use super::daily_puzzle::DailyPuzzle;
use crate::app::context::{Context, INDEX_BATCH_SIZE};
use crate::app::event::Event;
use crate::app::path_games;
use crate::app::request::{PracticeScope, Request, StudyTarget};
use crate::app::route::Route;
use crate::game::{Level, Player};
use crate::library::ExerciseProgress;
use crate::session::path::{PathGame, Stage, Step};
use crate::session::study::practice::{PracticeTask, practice_key};

#[derive(Debug, Default)]
pub(crate) struct LearningScreen {
    /// The stage that was asked for. With `None`, the screen follows the learner.
    chosen: Option<Stage>,
    /// Whether the screen was opened at a stage, as the links of the tips and the coach do.
    is_linked: bool,
    pub progress: ExerciseProgress,
    /// The level of the computer in the game that ends the chapter in view, once the stored games have been read.
    pub opponent: Option<Level>,
    /// The guest's progress, while it is on offer to the learner.
    pub offer: Option<ExerciseProgress>,
    pub daily: DailyPuzzle,
    /// The learner's mistakes that are due. The guest has those of everyone who is not in the roster.
    pub due: Vec<DuePractice>,
}

#[derive(Clone, Debug)]
pub(crate) enum LearningEvent {
    /// Makes the person with this id the learner, or the guest.
    ChooseLearner(Option<String>),
    Show(Stage),
    /// Opens a step of the stage in view.
    Open(Step),
    /// Accepts or declines the guest's progress.
    AnswerOffer(bool),
    /// Opens an empty study board, in the edition of the line-up.
    OpenStudyBoard,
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
    pub(super) fn at(stage: Stage) -> Self {
        Self { chosen: Some(stage), is_linked: true, ..Self::default() }
    }

    pub(super) fn route(&self) -> Route {
        self.chosen.map_or(Route::Learning, Route::Stage)
    }

    /// What the Back button does. Every finished chapter and game leads on to the path, so the entry before it in the
    /// history is often a step that is done, and not the way out.
    pub fn way_out(&self) -> Event {
        if self.is_linked { Event::Back } else { Event::Go(Route::Home) }
    }

    /// The stage in view.
    pub fn stage(&self) -> Stage {
        self.chosen.unwrap_or_else(|| Stage::current(&self.progress))
    }

    pub(super) fn update(&mut self, event: LearningEvent, context: &mut Context) {
        match event {
            LearningEvent::ChooseLearner(id) => {
                context.choose_learner(id);
                self.chosen = None;
                self.refresh(context);
            }
            LearningEvent::Show(stage) => {
                self.chosen = Some(stage);
                self.continue_indexing(context);
                context.request(Request::SaveHistoryEntry);
            }
            LearningEvent::Open(step) => self.open(step, context),
            LearningEvent::OpenStudyBoard => {
                let variant = context.lineup.edition().usual_variant();
                context.request(Request::Study(StudyTarget::Blank(variant)));
            }
            LearningEvent::AnswerOffer(is_accepted) => {
                // Another tab may have answered already.
                let stored = context.library.progress();
                if let Some(person) = context.learner().filter(|person| stored.has_offer_for(person)) {
                    let answer = stored.answer_offer(person, is_accepted);
                    context.library.add_progress(answer);
                }
                self.refresh(context);
            }
        }
    }

    fn open(&self, step: Step, context: &mut Context) {
        if let Some(turn) = self.stage().turn_to(&context.progress()) {
            context.add_progress(turn);
        }
        match step {
            Step::Lesson(lesson) => context.request(Request::Go(Route::PathLesson(lesson))),
            Step::Challenge(challenge) => context.request(Request::Go(Route::Challenge(challenge))),
            Step::Game(game) => path_games::play(game, context),
        }
    }

    pub(super) fn refresh(&mut self, context: &mut Context) {
        let stored = context.library.progress();
        let learner = context.learner();
        self.progress = stored.of_learner(learner);
        self.offer =
            learner.is_some_and(|person| stored.has_offer_for(person)).then(|| stored.of_learner(None));
        self.due.clear();
        let is_own =
            |task: &PracticeTask| task.person().person().and_then(|id| context.roster.person(id)) == learner;
        for task in due_tasks(context).into_iter().filter(is_own) {
            match self.due.iter_mut().find(|due| practice_key(&due.person) == practice_key(task.person())) {
                Some(due) => due.count += 1,
                None => self.due.push(DuePractice { person: task.person().clone(), count: 1 }),
            }
        }
        self.continue_indexing(context);
    }

    /// Indexes the next batch of stored games, and reads what depends on them.
    pub(super) fn continue_indexing(&mut self, context: &mut Context) {
        self.daily = DailyPuzzle::read(context);
        self.opponent = match self.stage() {
            Stage::Chapter(chapter) if context.index_games(INDEX_BATCH_SIZE) => {
                Some(path_games::opponent_level(PathGame::Chapter(chapter), context))
            }
            _ => None,
        };
    }
}

/// The mistakes that are due for practice today, for everyone who plays at this device.
pub(super) fn due_tasks(context: &Context) -> Vec<PracticeTask> {
    let progress = context.library.progress();
    let tasks = context.library.reviewed_games().flat_map(|record| PracticeTask::from_game(&Rc::new(record)));
    let tasks = tasks.map(|task| task.with_former_ids(&context.roster));
    PracticeTask::due(
        tasks.filter(|task| task.belongs_on_device(&progress)).collect(),
        &progress,
        context.day_number(),
    )
}
