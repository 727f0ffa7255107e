//! Translates board actions and commands into study events.

use super::{StudyEvent, StudyMode, StudyScreen, StudyTab};
use crate::app::context::Context;
use crate::app::effect::Sound;
use crate::app::sound::Handling;
use crate::game::Analysis;
use crate::geometry::plane::{self, min_by_f32};
use crate::input::{Action, BoardInput, Intention};
use crate::rules::{Placement, Point, Tables, Turn};
use crate::session::study::{PositionEdit, TreeEdit, TreeStep};
use crate::session::{BoardSituation, Command};

/// How many of the best moves are drawn on the board.
pub(crate) const DRAWN_MOVES: usize = 3;

/// The engine's best moves, each with the board column on which to draw its label. Moves overlap, so a column that no
/// other move covers is preferred.
pub(crate) fn labelled_moves(tables: &Tables, analysis: &Analysis) -> Vec<(Placement, Point)> {
    let moves: Vec<_> = analysis.lines.iter().take(DRAWN_MOVES).map(|line| line.moves[0]).collect();
    let columns = |placement: Placement| tables.points(placement).map(Point::column);
    let centre = |column: Point| plane::centre(tables.board.lattice, column);
    let mut labels = Vec::<(Placement, Point)>::new();
    for &placement in &moves {
        let penalty = |&column: &Point| {
            let sharers = moves.iter().filter(|&&other| columns(other).any(|it| it == column)).count();
            let crowding: f32 = labels
                .iter()
                .map(|&(_, label)| (1.5 - centre(label).distance(centre(column))).max(0.0))
                .sum();
            20.0 * crowding
                + 5.0 * sharers as f32
                + centre(column).distance(plane::placement_centre(tables, placement))
        };
        if let Some(column) = min_by_f32(columns(placement), penalty) {
            labels.push((placement, column));
        }
    }
    labels
}

impl StudyScreen {
    pub(in crate::app) fn handle(&mut self, input: BoardInput, context: &mut Context) {
        let event = match input {
            BoardInput::Command(command) => self.event_for_command(command),
            BoardInput::Action(action) => self.event_for_action(action).or_else(|| self.act(action, context)),
        };
        if let Some(event) = event {
            self.update(event, context);
        }
    }

    fn event_for_command(&self, command: Command) -> Option<StudyEvent> {
        Some(match (command, &self.mode) {
            (Command::Undo, StudyMode::Study(study)) if study.has_just_deleted() => {
                StudyEvent::Edit(TreeEdit::Undelete)
            }
            (Command::Undo, StudyMode::Study(_)) => StudyEvent::Step(TreeStep::Back),
            (Command::Redo, StudyMode::Study(_)) => StudyEvent::Step(TreeStep::Forward),
            (Command::Hint, StudyMode::Study(_)) => StudyEvent::ShowLines(!self.shows_lines),
            (Command::Undo, StudyMode::SetUp(_)) => StudyEvent::Rearrange(PositionEdit::Undo),
            _ => return None,
        })
    }

    /// The study event for an action, or `None` if the controller is to handle the action.
    fn event_for_action(&self, action: Action) -> Option<StudyEvent> {
        Some(match (action, &self.mode) {
            (Action::Nudge(way), StudyMode::Study(_)) if self.controller.held().is_none() => {
                StudyEvent::Step(match way.x {
                    ..0.0 => TreeStep::Back,
                    0.0 => TreeStep::Sibling(way.y.signum() as isize),
                    _ => TreeStep::Forward,
                })
            }
            (Action::Peek(Some(colour)), StudyMode::SetUp(_)) => {
                StudyEvent::Rearrange(PositionEdit::SelectColour(colour))
            }
            _ => return None,
        })
    }

    /// Hands an action to the controller, and returns the event that it leads to.
    fn act(&mut self, action: Action, context: &mut Context) -> Option<StudyEvent> {
        let is_closed = matches!(&self.mode, StudyMode::Practice(practice) if !practice.accepts_moves());
        let leaves_pieces_alone = matches!(
            action,
            Action::TurnView(_)
                | Action::ResetZoom
                | Action::Peek(_)
                | Action::Release(_)
                | Action::Cancel(_)
        );
        if is_closed && !leaves_pieces_alone {
            return None;
        }
        let proposed = self.controller.proposal();
        let handling = Handling::of(&self.controller);
        let intention = self.controller.handle(action);
        if let Some(sound) = handling.sound_of(action, &self.controller) {
            sound.play(context);
        }
        if self.controller.proposal().is_some_and(|now| Some(now) != proposed) && self.hides_confirm_button()
        {
            return Some(StudyEvent::ShowTab(StudyTab::Pieces));
        }
        if let StudyMode::Study(study) = &mut self.mode {
            study.is_autoplaying &= self.controller.held().is_none();
        }
        let event = match intention? {
            Intention::Place(placement) => self.event_for_placement(placement),
            Intention::Tapped(cell) => self.event_for_tap(cell),
        };
        let Some(event) = event else {
            self.controller.ask_to_pick();
            return None;
        };
        // Reset the controller, so that the piece leaves the hand even if the position does not change.
        self.controller.show(BoardSituation { news: None, ..self.controller.situation().clone() });
        if !matches!(event, StudyEvent::Step(_)) {
            self.sound_of(&event).play(context);
        }
        Some(event)
    }

    /// The sound of an event that puts a piece on the board, or takes one off it.
    fn sound_of(&self, event: &StudyEvent) -> Sound {
        let placement = match event {
            StudyEvent::Edit(TreeEdit::Play(moves)) => moves.last(),
            StudyEvent::Rearrange(PositionEdit::Add(turn)) => Some(&turn.placement),
            StudyEvent::Try(placement) => Some(placement),
            _ => None,
        };
        let tables = self.controller.situation().tables();
        placement.map_or(Sound::Taken, |&placement| Sound::of_placing(tables, placement))
    }

    /// Whether another tab covers the hand and the confirm button, as happens on a small screen.
    fn hides_confirm_button(&self) -> bool {
        self.tab != StudyTab::Pieces
            && self.controller.play_view().is_some_and(|view| view.tools_seat_layout().panel.is_hand_a_tab())
    }

    fn event_for_placement(&self, placement: Placement) -> Option<StudyEvent> {
        let colour = self.controller.situation().acting?;
        Some(match self.mode {
            StudyMode::Study(_) => StudyEvent::Edit(TreeEdit::Play(vec![placement])),
            StudyMode::SetUp(_) => StudyEvent::Rearrange(PositionEdit::Add(Turn { colour, placement })),
            StudyMode::Practice(_) => StudyEvent::Try(placement),
        })
    }

    /// The study event for a tap on the board: removing a piece in the editor, playing the suggested move that was
    /// tapped, or going back to the move of the piece that was tapped.
    fn event_for_tap(&self, cell: Point) -> Option<StudyEvent> {
        let column = cell.column();
        let tables = self.controller.situation().tables();
        let covers = |placement: Placement| tables.points(placement).any(|point| point.column() == column);
        match &self.mode {
            StudyMode::SetUp(arrangement) => {
                Some(StudyEvent::Rearrange(PositionEdit::Remove(arrangement.top_piece_at(column)?)))
            }
            StudyMode::Study(study) => {
                let drawn = self
                    .drawn_analysis()
                    .map(|analysis| labelled_moves(tables, analysis))
                    .unwrap_or_default();
                let labelled =
                    drawn.iter().find(|&&(_, label)| label == column).map(|&(placement, _)| placement);
                let better =
                    study.next_fault().filter(|_| self.draws_mistake()).map(|[_, better]| better.placement);
                let mut others = drawn.iter().map(|&(placement, _)| placement).chain(better);
                if let Some(tapped) = labelled.or_else(|| others.find(|&placement| covers(placement))) {
                    return Some(StudyEvent::Edit(TreeEdit::Play(vec![tapped])));
                }
                let turns = self.controller.situation().record.game().turns();
                let index =
                    turns.iter().position(|turn| tables.points(turn.placement).any(|point| point == cell))?;
                Some(StudyEvent::Step(TreeStep::BackTo(index + 1)))
            }
            StudyMode::Practice(_) => None,
        }
    }
}
