//! The study board, for exploring a game's move tree, setting up a position, or practising mistakes.

mod board;
mod explorer;
mod mode;
mod opening;
mod reason;
mod storing;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub(crate) use board::{DRAWN_MOVES, labelled_moves};
pub(crate) use explorer::{BookLookup, Explorer, OwnGamesLookup};
pub(crate) use mode::StudyMode;
use reason::CachedReason;

use crate::app::context::Context;
use crate::app::effect::{Effect, Focus, Timer};
use crate::app::notice::Notice;
use crate::app::request::{Request, StudyTarget};
use crate::app::route::Route;
use crate::game::{Aids, Analysis, BookName, Record};
use crate::input::Controller;
use crate::library::PlayerKey;
use crate::library::import::ImportOutcome;
use crate::protocol::{Answer, Question};
use crate::rules::Placement;
use crate::session::BoardSituation;
use crate::session::study::practice::PracticePhase;
use crate::session::study::{AnalysisDemand, PositionEdit, TreeEdit, TreeStep};

/// The interval between moves in autoplay.
const AUTOPLAY_MS: u32 = 900;
/// How long the position must stay the same before it is saved in the history entry. Safari rejects too many history
/// writes in a row.
const BOOKMARK_DEBOUNCE_MS: u32 = 300;

/// A tab of the study board's side panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum StudyTab {
    /// The hand of pieces. Only a small screen has this tab, since a larger one always shows the hand.
    Pieces,
    Moves,
    Openings,
    Engine,
    Review,
}

#[derive(Debug)]
pub(crate) struct StudyScreen {
    pub mode: StudyMode,
    pub controller: Controller,
    /// The game's id or the encoded practice scope, for the history entry to remember.
    pub(in crate::app) history_id: Option<String>,

    // Display.
    pub tab: StudyTab,
    /// Whether the engine's best moves are switched on.
    pub shows_lines: bool,
    /// Whether the board shows which colour the engine expects to cover each cell.
    pub shows_owners: bool,
    pub explorer: Explorer,
    reason: Option<CachedReason>,
    /// The question for the engine about the current position.
    pub(in crate::app) question: Option<Question>,
    /// The node and the tab that the list of moves was last scrolled to.
    last_revealed: Option<(Option<usize>, StudyTab)>,

    // Storage.
    /// Whether this is an empty board, which is stored only once it is changed.
    pub is_blank: bool,
    /// Whether the tree came from a file and is too large to be stored. An edit is then accepted only if it makes the
    /// tree fit.
    pub is_too_large: bool,
    /// The stored text that the study came from, or was last saved as.
    stored_text: String,
}

#[derive(Clone, Debug)]
pub(crate) enum StudyEvent {
    ShowTab(StudyTab),
    ShowLines(bool),
    ShowOwners(bool),

    // In a game's tree.
    Step(TreeStep),
    /// Plays the next move of autoplay.
    Autoplay,
    Edit(TreeEdit),
    /// Gives the engine another minute.
    ExtendAnalysis,
    /// Starts or stops the review.
    Review(bool),
    /// Sets up a position, beginning from the one on the board.
    SetUpFromHere,

    // In the opening explorer.
    /// Shows the book's moves although that counts as help, or fetches the book again after a failure.
    ShowBook,
    /// The fetch of a book has ended, with this text if the server answered.
    BookFetched(BookName, Option<String>),
    /// Shows this player's games.
    ChoosePlayer(PlayerKey),

    // In a position that is being set up.
    Rearrange(PositionEdit),
    /// Stores the set-up position as a study, and opens it.
    StudyPosition,

    // In practice.
    /// Attempts a move in the position being practised.
    Try(Placement),
    /// Shows the answer, or goes on to the next position.
    RevealOrNext,
}

impl StudyScreen {
    fn new(mode: StudyMode, history_id: Option<String>, context: &Context) -> Self {
        let position = mode.position();
        let aids = mode.aids(context.settings, &position);
        Self {
            controller: Controller::new(BoardSituation::of_position(position), aids, context.window),
            tab: if matches!(mode, StudyMode::Study(_)) { StudyTab::Moves } else { StudyTab::Pieces },
            mode,
            history_id,
            shows_lines: false,
            shows_owners: false,
            explorer: Explorer::default(),
            reason: None,
            question: None,
            last_revealed: None,
            is_blank: false,
            is_too_large: false,
            stored_text: String::new(),
        }
    }

    pub(super) fn route(&self) -> Route {
        match self.mode {
            StudyMode::Study(_) => Route::Study,
            StudyMode::SetUp(_) => Route::SetUp,
            StudyMode::Practice(_) => Route::Practice,
        }
    }

    /// The place for the history entry to remember: the number of the current node, or of the practice position.
    pub(super) fn bookmark_position(&self) -> Option<usize> {
        match &self.mode {
            StudyMode::Study(study) => Some(study.node().index()),
            StudyMode::SetUp(_) => None,
            StudyMode::Practice(practice) => Some(practice.task_index),
        }
    }

    /// The tab for the history entry to remember. Only a game's tree has tabs that are worth coming back to.
    pub(in crate::app) fn bookmark_tab(&self) -> Option<StudyTab> {
        matches!(self.mode, StudyMode::Study(_)).then_some(self.tab)
    }

    /// Whether the engine's best moves are drawn. They are hidden while the review tab explains a mistake, which the
    /// board shows instead.
    pub fn draws_lines(&self) -> bool {
        let is_explaining = matches!(&self.mode, StudyMode::Study(study) if self.tab == StudyTab::Review && study.next_fault().is_some());
        self.shows_lines && !is_explaining
    }

    /// The analysis whose best moves are drawn on the board: the book's while its tab lists some, or else the engine's.
    pub fn drawn_analysis(&self) -> Option<&Analysis> {
        match (&self.mode, &self.explorer.book) {
            (StudyMode::Study(_), BookLookup::Found(analysis)) if self.tab == StudyTab::Openings => {
                Some(analysis)
            }
            (StudyMode::Study(study), _) if self.draws_lines() => study.analysis.as_ref(),
            _ => None,
        }
    }

    /// Whether the board shows the review's mistake in the next move, if there is one. Best moves take its place.
    pub fn draws_mistake(&self) -> bool {
        !self.draws_lines() && self.drawn_analysis().is_none()
    }

    /// The game up to the current node, or `None` if that is the game's own current position.
    pub(in crate::app) fn position_to_share(&self) -> Option<Rc<Record>> {
        let StudyMode::Study(study) = &self.mode else { return None };
        if study.node() == study.record.cursor() && !study.record.is_study {
            return None;
        }
        let mut position = study.record.record_up_to(study.node());
        position.date = study.record.date;
        position.end_if_played_out();
        Some(Rc::new(position))
    }

    pub(super) fn update(&mut self, event: StudyEvent, context: &mut Context) {
        // Close the import notice, which covers the scores or the tabs and has been read by now.
        context.notice.take_if(|notice| {
            matches!(notice, Notice::Imported(ImportOutcome::Game { omitted, .. }) if *omitted == Default::default())
        });
        let is_step = matches!(event, StudyEvent::Step(_) | StudyEvent::Autoplay);
        let now = context.library.now;
        match (event, &mut self.mode) {
            (StudyEvent::ShowTab(tab), _) => self.tab = tab,
            (StudyEvent::ShowLines(is_on), _) => self.shows_lines = is_on,
            (StudyEvent::ShowOwners(is_on), _) => self.shows_owners = is_on,
            (StudyEvent::SetUpFromHere, _) => {
                let position = self.controller.situation().record.clone();
                context.request(Request::Study(StudyTarget::SetUp(position)));
                return;
            }

            (StudyEvent::Step(step), StudyMode::Study(study)) => study.step(step),
            (StudyEvent::Autoplay, StudyMode::Study(study)) => study.advance_autoplay(),
            (StudyEvent::Edit(edit), StudyMode::Study(_)) => {
                self.change_tree(|study| study.edit(edit, now), context);
            }
            (StudyEvent::ExtendAnalysis, StudyMode::Study(study)) => study.is_analysis_done = false,
            (StudyEvent::Review(is_on), StudyMode::Study(study)) => {
                study.is_reviewing = is_on && !study.review().is_complete();
            }

            (StudyEvent::ShowBook, _) => {
                self.explorer.forget_failure();
                self.mark_as_helped(self.games_to_mark_as_helped(context), context);
            }
            (StudyEvent::BookFetched(name, text), _) => self.explorer.receive_book(name, text.as_deref()),
            (StudyEvent::ChoosePlayer(player), _) => self.explorer.chosen_player = Some(player),

            (StudyEvent::Rearrange(change), StudyMode::SetUp(arrangement)) => {
                arrangement.apply(change);
                match change {
                    PositionEdit::SelectColour(_) => {}
                    PositionEdit::SetOpponentLevel(level) => context.library.save_set_up_level(level),
                    _ => context.library.save_set_up_position(&arrangement.to_study()),
                }
            }
            (StudyEvent::StudyPosition, StudyMode::SetUp(arrangement)) => {
                let (id, _) = context.library.merge_received(arrangement.to_study());
                context.request(Request::Study(StudyTarget::Stored(id)));
                return;
            }

            (StudyEvent::Try(placement), StudyMode::Practice(practice)) => practice.try_move(placement),
            (StudyEvent::RevealOrNext, StudyMode::Practice(practice)) => {
                practice.advance();
                // The button that was pressed is gone now.
                let has_outcome =
                    matches!(practice.phase, PracticePhase::AnswerShown | PracticePhase::Finished);
                context.emit(Effect::Focus(if has_outcome { Focus::Outcome } else { Focus::Board }));
            }
            _ => {}
        }
        if is_step && matches!(&self.mode, StudyMode::Study(study) if study.is_autoplaying) {
            context.emit(Effect::StartTimer(Timer::Autoplay, AUTOPLAY_MS));
        }
        self.finish_change(context);
    }

    /// Handles the engine's final answer.
    pub(in crate::app) fn on_answer(&mut self, answer: &Answer, context: &mut Context) {
        match (&mut self.mode, self.question.clone()) {
            (StudyMode::Study(_), Some(question)) => {
                self.change_tree(|study| study.apply_answer(&question, answer), context);
            }
            (StudyMode::Practice(practice), _) => practice.apply_answer(answer),
            _ => {}
        }
        self.finish_change(context);
    }

    /// Handles the engine's interim analysis.
    pub(in crate::app) fn on_analysis(&mut self, analysis: Analysis, context: &mut Context) {
        self.change_tree(|study| study.apply_analysis(analysis), context);
        self.finish_change(context);
    }

    /// Picks up changes to the stored game and to the settings.
    pub(super) fn refresh(&mut self, context: &mut Context) {
        self.explorer.forget_games();
        self.sync_with_stored(context);
        self.record_engine_help(context);
        self.update_board(context);
    }

    /// Reads the next batch of stored games for the explorer.
    pub(super) fn continue_indexing(&mut self, context: &mut Context) {
        self.update_explorer(context);
    }

    /// Stores any practice result or use of the engine after an event, and updates the board.
    fn finish_change(&mut self, context: &mut Context) {
        if let StudyMode::Practice(practice) = &mut self.mode
            && let Some(result) = practice.take_result(&context.library.progress(), context.day_number())
        {
            context.library.add_progress(result);
        }
        self.record_engine_help(context);
        self.update_board(context);
        context.emit(Effect::Redraw);
    }

    /// Shows the mode's position, and updates the explorer, the reason and the question for the engine. A held piece
    /// stays held while the position is unchanged.
    fn update_board(&mut self, context: &mut Context) {
        self.update_explorer(context);
        self.reason = self.take_current_reason();
        let position = self.mode.position();
        let aids = self.mode.aids(context.settings, &position);
        let shown = &self.controller.situation().record;
        if position.game().setup().variant != shown.game().setup().variant {
            self.controller = Controller::new(BoardSituation::of_position(position), aids, context.window);
        } else if (position.game(), &position.participants) != (shown.game(), &shown.participants) {
            self.controller.show(BoardSituation::of_position(position));
        }
        // Hide the anchors' dots, which would be mistaken for ownership dots.
        self.controller.set_aids(Aids { anchors: aids.anchors && !self.shows_owners, ..aids });

        self.question = match &self.mode {
            StudyMode::Study(study) if self.shows_lines || self.shows_owners => {
                study.question(AnalysisDemand::Full)
            }
            StudyMode::Study(study) if self.tab == StudyTab::Engine => {
                study.question(AnalysisDemand::FirstResult)
            }
            StudyMode::Study(study) => study.question(AnalysisDemand::None),
            StudyMode::SetUp(_) => None,
            StudyMode::Practice(practice) => practice.question(),
        };

        let place = Some((self.bookmark_position(), self.tab));
        if self.last_revealed != place {
            self.last_revealed = place;
            context.emit(Effect::ScrollToMove);
            context.emit(Effect::StartTimer(Timer::Bookmark, BOOKMARK_DEBOUNCE_MS));
        }
    }
}
