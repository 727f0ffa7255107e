//! How a chapter's idea showed in a game. Each remark makes one claim, which is counted on the board.

use crate::rules::{Cell, CellSet, Colour, Game, Position, Turn};
use crate::session::challenges::Chapter;

/// How many of the first pieces [`IdeaInGame::BigOpening`] looks at. Its message has the number in words.
const OPENING_PIECES: usize = 5;
/// How many of the last pieces [`IdeaInGame::EndingCells`] looks at. Its message has the number in words.
const ENDING_PIECES: usize = 3;
/// The width of the square in the middle of the board that counts as the centre.
const CENTRE_WIDTH: i16 = 4;

/// A true remark on one colour's game. Every number is at least 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum IdeaInGame {
    /// This many pieces were laid at a corner of an earlier one.
    CornerPieces(usize),
    /// This many of the first five pieces were of the largest size.
    BigOpening(usize),
    /// The piece with this number was the first to reach the centre.
    CentreAt(usize),
    /// The most free corners that the colour had after one of its moves.
    MostCorners(usize),
    /// This many free corners of the opponents were covered.
    CornersTaken(usize),
    /// This many pieces passed between two cells of one opponent that meet at a corner.
    Slips(usize),
    /// The single square was played last, or not at all.
    SingleSaved,
    /// The single square was the piece with this number, and others followed it.
    SingleAt(usize),
    /// The last three pieces had this many cells.
    EndingCells(usize),
    /// This many cubes show from above at the end.
    CubesOnTop(usize),
    /// There is nothing to count.
    Unused,
}

/// One move, with the position that it was made in.
struct MoveMade {
    before: Position,
    turn: Turn,
    cells: CellSet,
}

impl MoveMade {
    fn opponents(&self) -> impl Iterator<Item = Colour> {
        self.before.colours().filter(|&other| other != self.turn.colour)
    }

    fn reaches_centre(&self) -> bool {
        let board = &self.before.tables.board;
        let is_central = |at: i16, length: i16| (2 * at + 1 - length).abs() < CENTRE_WIDTH;
        board
            .points(self.cells)
            .any(|cell| is_central(cell.x, board.columns) && is_central(cell.y, board.rows))
    }

    fn corners_kept(&self) -> usize {
        let mut after = self.before.clone();
        after.place(self.turn.colour, self.turn.placement);
        free_corners(&after, self.turn.colour).len()
    }

    fn corners_taken(&self) -> usize {
        self.opponents().map(|other| (free_corners(&self.before, other) & self.cells).len()).sum()
    }

    fn slips_through(&self) -> bool {
        let board = &self.before.tables.board;
        let is_wall = |from: Cell, to: Cell| {
            let gate = board.sides(from) & board.sides(to);
            self.opponents().any(|other| (gate - self.before.covered(other)).is_empty())
        };
        let own = self.before.covered(self.turn.colour);
        self.cells.iter().any(|to| (board.corners(to) & own).iter().any(|from| is_wall(from, to)))
    }
}

/// The empty cells that touch a colour at a corner, and along no side.
fn free_corners(position: &Position, colour: Colour) -> CellSet {
    if position.covered(colour).is_empty() {
        CellSet::EMPTY
    } else {
        position.anchors(colour) & position.open_cells(colour)
    }
}

fn moves_of(game: &Game, colour: Colour) -> Vec<MoveMade> {
    let mut position = game.after(0).position().clone();
    let mut moves = Vec::new();
    for &turn in game.turns() {
        if turn.colour == colour {
            moves.push(MoveMade {
                before: position.clone(),
                turn,
                cells: game.tables().cells(turn.placement).collect(),
            });
        }
        position.place(turn.colour, turn.placement);
    }
    moves
}

impl IdeaInGame {
    pub fn of(chapter: Chapter, game: &Game, colour: Colour) -> Self {
        let moves = moves_of(game, colour);
        let tables = game.tables();
        let sizes = || moves.iter().map(|made| made.cells.len());
        let counted =
            |remark: fn(usize) -> Self, count| if count == 0 { Self::Unused } else { remark(count) };
        match chapter {
            _ if moves.is_empty() => Self::Unused,
            Chapter::Corners | Chapter::Trigon => counted(Self::CornerPieces, moves.len() - 1),
            Chapter::BigFirst => {
                let largest = tables.pieces().map(|piece| tables.size(piece)).max();
                counted(
                    Self::BigOpening,
                    sizes().take(OPENING_PIECES).filter(|&size| Some(size) == largest).count(),
                )
            }
            Chapter::Centre => moves
                .iter()
                .position(MoveMade::reaches_centre)
                .map_or(Self::Unused, |index| Self::CentreAt(index + 1)),
            Chapter::KeepCorners => {
                counted(Self::MostCorners, moves.iter().map(MoveMade::corners_kept).max().unwrap_or(0))
            }
            Chapter::Block => counted(Self::CornersTaken, moves.iter().map(MoveMade::corners_taken).sum()),
            Chapter::SlipThrough => {
                counted(Self::Slips, moves.iter().filter(|made| made.slips_through()).count())
            }
            Chapter::SingleSquare => {
                let early = sizes().take(moves.len() - 1).position(|size| size == 1);
                early.map_or(Self::SingleSaved, |index| Self::SingleAt(index + 1))
            }
            Chapter::Ending => counted(Self::EndingCells, sizes().rev().take(ENDING_PIECES).sum()),
            Chapter::Solid => counted(Self::CubesOnTop, game.position().seen_from_above(colour).len()),
        }
    }
}
