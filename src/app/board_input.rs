//! Applies board input to a game or an exercise, and emits the resulting sound, focus and timer effects.

use super::context::Context;
use super::effect::{Effect, Focus, Sound, Timer};
use super::sound::Handling;
use crate::input::{BoardInput, EndingStep, GameBoard};
use crate::session::{Command, ComputerPace, ExerciseStatus, News};

/// The board state that is compared before and after an input, to choose a sound.
#[derive(Clone, Copy)]
struct BoardSnapshot {
    status: Option<ExerciseStatus>,
    ending: Option<EndingStep>,
    /// The number of moves played.
    played: usize,
    handling: Handling,
}

impl BoardSnapshot {
    fn of(board: &GameBoard) -> Self {
        let controller = &board.controller;
        Self {
            status: board.session().exercise().map(|exercise| exercise.status),
            ending: controller.ending(),
            played: board.record().moves_played(),
            handling: Handling::of(controller),
        }
    }
}

/// Returns the click of the piece that an input has placed, unless computers are finishing the game at once.
fn click(before: BoardSnapshot, board: &GameBoard) -> Option<Sound> {
    let game = board.record().game();
    let is_heard =
        board.record().moves_played() > before.played && board.session().pace() != ComputerPace::Instant;
    game.turns().last().filter(|_| is_heard).map(|turn| Sound::of_placing(game.tables(), turn.placement))
}

/// Returns the sound of what an input has led to: an exercise's verdict, a step of the ending, or the end of a turn's time.
fn outcome_sound(input: BoardInput, before: BoardSnapshot, board: &GameBoard) -> Option<Sound> {
    let status = board.session().exercise().map(|exercise| exercise.status);
    let ending = board.controller.ending();
    let is_out_of_time = input == BoardInput::Command(Command::CheckTime)
        && matches!(board.controller.situation().news, Some(News::HourglassEmpty | News::TimedOut(_)));
    match (status.filter(|_| status != before.status), ending.filter(|_| ending != before.ending)) {
        (Some(ExerciseStatus::Missed | ExerciseStatus::Failed), _) => Some(Sound::Refused),
        (Some(ExerciseStatus::Done), _) => Some(Sound::Solved),
        (_, Some(EndingStep::Celebrating)) => Some(Sound::Won),
        (_, Some(EndingStep::Counting(count @ 1..))) => Some(Sound::Tick(count)),
        _ => is_out_of_time.then_some(Sound::Nudge),
    }
}

/// Returns the sound of taking or turning a piece, or of its being refused. A hint takes its piece for the player.
fn handling_sound(
    input: BoardInput,
    before: BoardSnapshot,
    board: &GameBoard,
    is_hint_shown: bool,
) -> Option<Sound> {
    match input {
        BoardInput::Action(action) => before.handling.sound_of(action, &board.controller),
        BoardInput::Command(_) => is_hint_shown.then_some(Sound::Taken),
    }
}

/// Applies the input. Returns whether the game changed, and so must be saved.
pub(super) fn apply(input: BoardInput, board: &mut GameBoard, context: &mut Context) -> bool {
    let before = BoardSnapshot::of(board);
    let has_changed = board.handle(input, context.now());
    let is_answer = matches!(input, BoardInput::Command(Command::EngineAnswer(_)));
    let is_hint_shown = (is_answer || input == BoardInput::Command(Command::Hint))
        && matches!(board.controller.situation().news, Some(News::Hint(_)));
    if is_hint_shown {
        context.emit(Effect::Focus(Focus::Board));
    }
    if let Some(ending) = board.controller.ending().filter(|&ending| Some(ending) != before.ending)
        && let Some((wait, _)) = ending.next_step(board.record())
    {
        context.emit(Effect::StartTimer(Timer::Ending, wait));
    }
    match click(before, board).or_else(|| handling_sound(input, before, board, is_hint_shown)) {
        Some(sound @ Sound::Placed { .. }) if is_answer => sound.play_on_landing(context),
        Some(sound) => sound.play(context),
        None => {}
    }
    if let Some(sound) = outcome_sound(input, before, board) {
        sound.play(context);
    }
    has_changed
}
