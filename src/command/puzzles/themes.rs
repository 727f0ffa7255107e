//! The predicates that say what a puzzle is about, and whether it is simple.

use super::proof::Proof;
use crate::rules::{CellSet, Colour, Game, PieceSet, Placement, Position, Space, Turn};
use crate::session::goal::Goal;
use crate::session::puzzles::Theme;
use crate::session::solver::Solver;
use crate::words::Word;

/// The most different pieces in the hand of a simple puzzle.
const MAX_SIMPLE_HAND: usize = 6;
/// The most of those that fit somewhere.
const MAX_SIMPLE_FITTING: usize = 4;

/// Whether the player on turn has only one colour, and few pieces to choose among.
pub(super) fn is_simple(start: &Game) -> bool {
    let (position, colour) = (start.position(), start.setup().first);
    own_colours(start).len() == 1
        && position.pieces_left(colour).count() <= MAX_SIMPLE_HAND
        && position.fitting_pieces(colour).count() <= MAX_SIMPLE_FITTING
}

/// The themes of a puzzle. A predicate on the first move must hold for every right one.
pub(super) fn themes(proof: &Proof) -> Vec<Theme> {
    let Proof { start, goal, solutions, line, .. } = proof;
    let every_solution = |test: fn(&Game, Placement) -> bool| solutions.iter().all(|&it| test(start, it));
    let is_ending = matches!(goal, Goal::Win { .. });
    let holds = |theme: &Theme| match theme {
        Theme::Star => matches!(goal, Goal::Cover { .. }),
        Theme::Ending => is_ending,
        Theme::Block => matches!(goal, Goal::Block { .. }) || is_ending && every_solution(shuts_out_piece),
        Theme::SlipThrough => every_solution(slips_through),
        Theme::Order => depends_on_order(line, solutions),
        Theme::KeepCorner => keeps_corner(start, solutions),
        Theme::Bonus => *goal == Goal::Bonus || has_whole_hands(start) && earns_bonus(line),
        Theme::QuietMove => line.turns().len() > 1 && every_solution(passes_over_larger_piece),
    };
    Theme::all().filter(holds).collect()
}

/// Whether every colour has all the pieces that it had left in the game.
pub(super) fn has_whole_hands(start: &Game) -> bool {
    start.position().colours().all(|colour| start.hand(colour) == PieceSet::ALL)
}

/// The colours of the side that moves first.
fn own_colours(game: &Game) -> Vec<Colour> {
    let side = game.setup().sides().into_iter().find(|side| side.colours.contains(&game.setup().first));
    side.map(|side| side.colours).unwrap_or_default()
}

fn opposing_colours(game: &Game) -> impl Iterator<Item = Colour> {
    let own = own_colours(game);
    game.position().colours().filter(move |colour| !own.contains(colour))
}

/// Whether the first move takes the last place of one of an opponent's pieces.
fn shuts_out_piece(start: &Game, placement: Placement) -> bool {
    let mut after = start.position().clone();
    after.place(start.setup().first, placement);
    let has_lost_piece = |colour| {
        start.position().fitting_pieces(colour).any(|piece| !after.move_generator(colour).fits(piece))
    };
    opposing_colours(start).any(has_lost_piece)
}

/// Whether the first move touches its own colour only through corners where one opposing colour meets itself.
fn slips_through(start: &Game, placement: Placement) -> bool {
    let (position, board) = (start.position(), &start.tables().board);
    let own = position.covered(start.setup().first);
    let is_wall = |gate: CellSet| opposing_colours(start).any(|it| (gate - position.covered(it)).is_empty());
    let mut gates = start.tables().cells(placement).flat_map(|cell| {
        let touched = (board.corners(cell) & own).iter();
        touched.map(move |from| board.sides(cell) & (board.sides(from) | board.corners(from)))
    });
    start.tables().space() == Space::Flat && !own.is_empty() && gates.all(is_wall)
}

/// Whether the second move of the first colour could be made first, but then fails.
fn depends_on_order(line: &Game, solutions: &[Placement]) -> bool {
    let start = line.after(0);
    let second = line.turns().iter().filter(|turn| turn.colour == start.setup().first).nth(1);
    second.is_some_and(|&Turn { colour, placement }| {
        start.position().check(colour, placement).is_ok() && !solutions.contains(&placement)
    })
}

/// Whether the right moves keep a move for the next turn against every reply, while most others do not.
fn keeps_corner(start: &Game, solutions: &[Placement]) -> bool {
    /// Enough for any position in which the player is near to running out of moves.
    const NODE_LIMIT: u32 = 4000;
    let mut solver = Solver::new(Goal::KeepMoving { pieces: 2 }, start).with_node_limit(NODE_LIMIT);
    let safe = solver.solutions(start);
    !solver.has_given_up()
        && solutions.iter().all(|solution| safe.contains(solution))
        && 2 * safe.len() < start.position().legal_placements(start.setup().first).len()
}

/// Whether the line earns one of the player's colours the bonus for placing every piece.
fn earns_bonus(line: &Game) -> bool {
    let bonus = |position: &Position, colour| position.score(colour).all_placed_bonus;
    let start = line.after(0);
    own_colours(line)
        .into_iter()
        .any(|colour| bonus(line.position(), colour) > bonus(start.position(), colour))
}

/// Whether the first move is made while a larger piece fits.
fn passes_over_larger_piece(start: &Game, placement: Placement) -> bool {
    let tables = start.tables();
    let size = tables.size(tables.piece(placement));
    start.position().fitting_pieces(start.setup().first).any(|piece| tables.size(piece) > size)
}
