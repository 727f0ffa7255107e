//! Opening the study board, from a target or from a history entry.

use std::rc::Rc;

use super::{StudyMode, StudyScreen, StudyTab};
use crate::app::context::Context;
use crate::app::request::{PracticeScope, StudyTarget};
use crate::app::route::Route;
use crate::app::screens::learning::due_tasks;
use crate::game::{Record, new_id};
use crate::rules::{Game, Setup, Variant};
use crate::session::study::practice::{PracticeTask, practice_key};
use crate::session::study::{PositionEditor, PracticeRound, Study, TreeStep};

/// How the history entry of an empty board begins. The variant's name follows. No game's id has a colon.
const BLANK_PREFIX: &str = "blank:";

impl StudyScreen {
    /// Creates the screen for a target. Returns `None` if the game cannot be read, or there is nothing to practise.
    pub(in crate::app) fn open(target: StudyTarget, context: &mut Context) -> Option<Self> {
        match target {
            StudyTarget::Game(record) => Some(Self::of_latest_copy(record, None, context)),
            StudyTarget::GameAt(record, moves) => {
                let mut screen = Self::of_latest_copy(record, Some(moves), context);
                if matches!(&screen.mode, StudyMode::Study(study) if study.next_fault().is_some()) {
                    screen.tab = StudyTab::Review;
                }
                Some(screen)
            }
            StudyTarget::Review(record) => {
                let mut screen =
                    Self { tab: StudyTab::Review, ..Self::of_latest_copy(record, None, context) };
                if let StudyMode::Study(study) = &mut screen.mode {
                    study.is_reviewing = !study.review().is_complete();
                }
                Some(screen)
            }
            StudyTarget::Stored(id) => Self::of_stored(&id, None, context),
            StudyTarget::Blank(variant) => Some(Self::blank(variant, context)),
            StudyTarget::Oversized(record) => {
                Some(Self { is_too_large: true, ..Self::of_game(record, None, context) })
            }
            StudyTarget::SetUp(position) => {
                let mut arrangement = PositionEditor::of(&position);
                // Undo brings back the position that was being set up before.
                arrangement.push_earlier_draft(context.library.load_set_up_position());
                context.library.save_set_up_position(&arrangement.to_study());
                Some(Self::of_editor(arrangement, context))
            }
            StudyTarget::Practice(scope) => Self::of_practice(&scope, None, context),
        }
    }

    /// Opens the study board as a history entry remembers it.
    pub(in crate::app::screens) fn restore(
        route: Route,
        history_id: Option<&str>,
        position: Option<usize>,
        context: &mut Context,
    ) -> Option<Self> {
        match route {
            Route::SetUp => {
                let empty =
                    || Record::with_guests(Game::new(Setup::new(context.lineup.edition().usual_variant())));
                let arrangement =
                    PositionEditor::of(&context.library.load_set_up_position().unwrap_or_else(empty));
                Some(Self::of_editor(arrangement, context))
            }
            Route::Practice => {
                Self::of_practice(&PracticeScope::from_history_id(history_id), position, context)
            }
            _ => match history_id?.strip_prefix(BLANK_PREFIX) {
                Some(name) => Some(Self::blank(Variant::named(name).ok()?, context)),
                None => Self::of_stored(history_id?, position, context),
            },
        }
    }

    /// Opens a new study with an empty board, at the opening explorer.
    fn blank(variant: &'static Variant, context: &mut Context) -> Self {
        let study = Record::with_guests(Game::new(Setup::new(variant))).into_study();
        let record = study.into_new_game(new_id(&mut context.random), context.library.now);
        Self {
            is_blank: true,
            tab: StudyTab::Openings,
            history_id: Some([BLANK_PREFIX, variant.name].concat()),
            ..Self::of_game(Rc::new(record), None, context)
        }
    }

    fn of_editor(mut editor: PositionEditor, context: &Context) -> Self {
        editor.level = context.library.set_up_level();
        Self::new(StudyMode::SetUp(editor), None, context)
    }

    fn of_game(record: Rc<Record>, node: Option<usize>, context: &Context) -> Self {
        let history_id = Some(record.id.clone());
        let mut study = Study::of(record);
        if let Some(number) = node {
            study.step(TreeStep::To(number));
        }
        Self::new(StudyMode::Study(study), history_id, context)
    }

    fn of_stored(id: &str, node: Option<usize>, context: &Context) -> Option<Self> {
        let entry = context.library.load_game(id)?;
        Some(Self { stored_text: entry.text, ..Self::of_game(Rc::new(entry.record.ok()?), node, context) })
    }

    /// Opens the stored copy of a game, which may be newer than `record`, or else `record` itself.
    fn of_latest_copy(record: Rc<Record>, node: Option<usize>, context: &Context) -> Self {
        Self::of_stored(&record.id, node, context).unwrap_or_else(|| Self::of_game(record, node, context))
    }

    fn of_practice(scope: &PracticeScope, position: Option<usize>, context: &Context) -> Option<Self> {
        let mut tasks = match scope {
            PracticeScope::Seat(id, _) => {
                let tasks = PracticeTask::from_game(&Rc::new(context.library.load_game(id)?.record.ok()?));
                tasks.into_iter().map(|task| task.with_former_ids(&context.roster)).collect()
            }
            PracticeScope::Person(_) | PracticeScope::Anybody => due_tasks(context),
        };
        tasks.retain(|task| match scope {
            PracticeScope::Seat(_, seat) => task.player == *seat,
            PracticeScope::Person(key) => practice_key(task.person()) == key,
            PracticeScope::Anybody => true,
        });
        let mut practice = PracticeRound::from_tasks(tasks)?;
        // A list of due positions needs no resuming, since those that have been tried are no longer due.
        if let (PracticeScope::Seat(..), Some(position)) = (scope, position) {
            practice.resume(position, &context.library.progress(), context.day_number());
        }
        Some(Self::new(StudyMode::Practice(practice), scope.to_history_id(), context))
    }
}
