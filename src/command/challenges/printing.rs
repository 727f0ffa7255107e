//! Writes a challenge in the notation of `path.txt`, with its solution beside it.

use super::proof::{self, OPPONENT, PLAYER};
use crate::rules::{Cell, Colour, Game, Space, Turn};
use crate::session::challenges::notation;
use crate::session::goal::Goal;
use crate::session::task::Task;

/// The letters of the player's pieces. Flat pieces of one colour never touch by a side, and all use the first.
const PLAYER_LETTERS: [char; 4] = ['x', 'y', 'z', 'w'];
const OPPONENT_LETTERS: [char; 4] = ['O', 'P', 'Q', 'R'];

/// The challenge's lines. To their right, after `#`, are how hard it is and a solution with its moves numbered.
pub fn with_solution(name: &str, game: &Game, task: Task) -> String {
    let good = proof::first_moves_at_par(game, task).len();
    let legal = game.position().legal_placements(PLAYER).len();
    let remarks = [
        format!("{good} of {legal} first moves"),
        format!("luck {:.1}%, {} nodes", 100.0 * proof::luck(game, task), task.hint(game).nodes),
    ];
    let lines = lines(name, game, task);
    let width = lines.iter().map(String::len).max().unwrap_or(0);
    let beside = remarks.into_iter().chain(drawing(&proof::best_line(game, task), task.goal));
    lines.iter().zip(beside).map(|(line, remark)| format!("{line:width$}  # {remark}\n")).collect()
}

/// The challenge as `path.txt` has it.
pub fn lines(name: &str, game: &Game, task: Task) -> Vec<String> {
    let goal = match task.goal {
        Goal::Cover { .. } => "cover",
        Goal::PlaceAll => "all",
        Goal::Bonus => "bonus",
        Goal::KeepMoving { .. } => "keep",
        Goal::Block { .. } => "block",
        Goal::Win { .. } => "win",
    };
    let hand = |colour: Colour| {
        let names: Vec<&str> = game.position().pieces_left(colour).map(|it| game.tables().name(it)).collect();
        names.join(" ")
    };
    let heading = format!("{name} {} {goal} par {}", game.setup().variant.name, task.par.unwrap_or(0));
    let hands = match hand(OPPONENT).as_str() {
        "" => format!("hand {}", hand(PLAYER)),
        opposing => format!("hand {} against {opposing}", hand(PLAYER)),
    };
    [heading, hands].into_iter().chain(drawing(game, task.goal)).collect()
}

fn drawing(game: &Game, goal: Goal) -> Vec<String> {
    let board = &game.tables().board;
    let row = |cells: Vec<Cell>| {
        let indent = cells.first().map_or(0, |&cell| board.point(cell).x as usize);
        let levels = cells.chunk_by(|&one, &other| board.point(one).z == board.point(other).z);
        let marks =
            |level: &[Cell]| level.iter().map(|&cell| format!("{} ", mark(game, goal, cell))).collect();
        "  ".repeat(indent) + levels.map(marks).collect::<Vec<String>>().join("| ").trim_end()
    };
    notation::rows(board).map(row).collect()
}

fn mark(game: &Game, goal: Goal, cell: Cell) -> char {
    let covers = |turn: &Turn| game.tables().cells(turn.placement).any(|covered| covered == cell);
    if let Some(index) = game.turns().iter().position(covers) {
        return char::from_digit(index as u32 + 1, 36).unwrap_or('?');
    }
    for (colour, letters) in [(PLAYER, PLAYER_LETTERS), (OPPONENT, OPPONENT_LETTERS)] {
        if let Some(index) = game.presets().iter().filter(|turn| turn.colour == colour).position(covers) {
            return letters[if game.tables().space() == Space::Flat { 0 } else { index % letters.len() }];
        }
    }
    let position = game.position();
    if (goal.own_stars() | goal.opposing_stars()).contains(cell) {
        '*'
    } else if position.covered(PLAYER).is_empty() && position.start_cells(PLAYER).contains(cell) {
        '+'
    } else {
        '.'
    }
}
