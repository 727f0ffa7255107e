//! Where to crop a flat board, so that a small picture shows where the play is.

use super::outline::Pen;
use crate::geometry::{Rect, Vec2, plane};
use crate::rules::{CellSet, Game};

/// The side of a close-up, in rows.
const SIDE: f32 = 7.0;
/// How far a close-up may reach beyond the board, in rows. It shows that the board ends there.
pub(crate) const RIM: f32 = 0.5;

/// The square of the board that holds the stars, and then as many as possible of the cells that the colour on turn can
/// cover.
pub(crate) fn around_play(game: &Game, stars: CellSet) -> Rect {
    let tables = game.tables();
    let pen = Pen::new(tables.board.lattice);
    let centres =
        |cells: CellSet| tables.board.points(cells).map(|point| pen.centre(point)).collect::<Vec<_>>();
    let reach = game.to_move().and_then(|colour| game.position().reach(colour).first().copied());
    let (stars, reach) = (centres(stars), centres(reach.unwrap_or_default()));

    let board = plane::board_bounds(tables.kit.board_shape).grown(RIM);
    let limit = board.grown(-SIDE / 2.0);
    let view_at = |centre: Vec2| {
        let x = centre.x.max(limit.top_left().x).min(limit.right());
        let y = centre.y.max(limit.top_left().y).min(limit.bottom());
        Rect::centred(Vec2::new(x, y), Vec2::new(SIDE, SIDE))
    };
    // A cell counts once for being in view, and again for each step that it is clear of the edge.
    let shown = |view: Rect, cells: &[Vec2]| -> usize {
        let within = |margin: f32| cells.iter().filter(|&&cell| view.grown(-margin).contains(cell)).count();
        within(0.4) + within(1.4)
    };
    let views = centres(tables.board.cells).into_iter().map(view_at);
    views.max_by_key(|&view| (shown(view, &stars), shown(view, &reach))).unwrap_or(board)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Space;
    use crate::session::puzzles::tests::shipped;

    #[test]
    fn a_close_up_shows_the_star_or_somewhere_to_play() {
        for puzzle in shipped().iter().step_by(15) {
            let (start, goal) = (puzzle.start().unwrap(), puzzle.goal().unwrap());
            if start.tables().space() == Space::Stacked {
                continue;
            }
            let stars = goal.own_stars() | goal.opposing_stars();
            let view = around_play(&start, stars);
            let wanted =
                if stars.is_empty() { start.position().reach(start.setup().first)[0] } else { stars };
            let board = &start.tables().board;
            let is_shown = |point| view.contains(Pen::new(board.lattice).centre(point));
            assert!(board.points(wanted).any(is_shown), "puzzle {}", puzzle.number);
        }
    }
}
