//! The compliments that the players get at the end of a game, each with the test that makes it true.

use super::Record;
use crate::rules::{CellSet, Colour, Point, Space, Turn};

/// How many of a player's first pieces must be of the largest size for [`Compliment::BigStart`].
const BIG_START_PIECES: usize = 3;

/// Something good and true to say of one player's game. The most remarkable comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Compliment {
    /// The player scored more than in any earlier game. Only the library can tell.
    PersonalBest,
    /// None of the player's pieces is left.
    AllPlaced,
    /// None of the player's pieces of the largest size is left.
    AllBiggest,
    /// The player has more pieces on the board than any other.
    MostPieces,
    /// One of the player's colours reaches two opposite edges of a flat board.
    Crossed,
    /// No cube of the building is higher than one of the player's.
    Highest,
    /// The player made the last move.
    LastPiece,
    /// The player's first three moves were with pieces of the largest size.
    BigStart,
    /// The player's pieces share a side with each other colour, of which there are several.
    MetEveryone,
    /// The player covers a cell at the middle point of a flat board.
    Middle,
    /// The player has this many pieces on the board, which is at least one.
    Pieces(usize),
    /// The player placed nothing, and is thanked all the same.
    TookPart,
}

/// One player's part in a game.
struct PlayersGame<'a> {
    record: &'a Record,
    seat: usize,
    colours: Vec<Colour>,
}

impl<'a> PlayersGame<'a> {
    fn of(record: &'a Record, seat: usize) -> Self {
        let setup = record.game().setup();
        Self { record, seat, colours: setup.seating.colours_of(seat, setup.variant.kit.colours).collect() }
    }

    fn is_own(&self, turn: &Turn) -> bool {
        self.colours.contains(&turn.colour)
    }

    fn piece_count(&self) -> usize {
        self.record.game().pieces().iter().filter(|turn| self.is_own(turn)).count()
    }

    fn covered(&self) -> CellSet {
        let position = self.record.game().position();
        self.colours.iter().fold(CellSet::EMPTY, |all, &colour| all | position.covered(colour))
    }

    /// The size of the largest piece that the player has left, or `None` if all are placed.
    fn largest_left(&self) -> Option<usize> {
        let position = self.record.game().position();
        let left = self.colours.iter().flat_map(|&colour| position.pieces_left(colour));
        left.map(|piece| position.tables.size(piece)).max()
    }

    fn has_most_pieces(&self) -> bool {
        let others = (0..self.record.participants.players.len()).filter(|&other| other != self.seat);
        let most = others.map(|other| Self::of(self.record, other).piece_count()).max();
        most.is_some_and(|most| self.piece_count() > most)
    }

    fn has_crossed(&self) -> bool {
        let position = self.record.game().position();
        let board = &position.tables.board;
        self.colours.iter().any(|&colour| {
            let spans = |axis: fn(Point) -> i16, length: i16| {
                let reaches = |edge| board.points(position.covered(colour)).any(|cell| axis(cell) == edge);
                reaches(0) && reaches(length - 1)
            };
            spans(|cell| cell.x, board.columns) || spans(|cell| cell.y, board.rows)
        })
    }

    fn is_highest(&self) -> bool {
        let position = self.record.game().position();
        let top = |cells| position.tables.board.points(cells).map(|cube| cube.z).max();
        top(self.covered()).is_some_and(|own| Some(own) == top(position.occupied()))
    }

    fn made_last_move(&self) -> bool {
        self.record.participants.players.len() > 1 && self.record.game().placers().last() == Some(self.seat)
    }

    fn began_with(&self, size: usize) -> bool {
        let game = self.record.game();
        let first = game.turns().iter().filter(|turn| self.is_own(turn)).take(BIG_START_PIECES);
        first.filter(|turn| game.tables().cells(turn.placement).count() == size).count() == BIG_START_PIECES
    }

    fn has_met_everyone(&self) -> bool {
        let position = self.record.game().position();
        let sides = self.covered().iter().map(|cell| position.tables.board.sides(cell));
        let beside = sides.fold(CellSet::EMPTY, |all, cells| all | cells);
        let others: Vec<Colour> =
            position.colours().filter(|colour| !self.colours.contains(colour)).collect();
        others.len() > 1 && others.iter().all(|&other| !(position.covered(other) & beside).is_empty())
    }

    /// Whether the player covers one of the four squares, or six triangles, that meet in the middle of the board.
    fn is_in_middle(&self) -> bool {
        let board = &self.record.game().tables().board;
        let is_central = |at: i16, length: i16| (2 * at + 1 - length).abs() <= 2;
        board
            .points(self.covered())
            .any(|cell| is_central(cell.x, board.columns) && is_central(cell.y, board.rows))
    }
}

impl Record {
    /// Returns every compliment that the game itself makes true of a player, the best first. There is always one.
    pub fn true_compliments(&self, seat: usize) -> Vec<Compliment> {
        let own = PlayersGame::of(self, seat);
        let tables = self.game.tables();
        let is_flat = tables.space() == Space::Flat;
        let largest = tables.pieces().map(|piece| tables.size(piece)).max().unwrap_or(0);
        let pieces = own.piece_count();
        let tested = [
            (Compliment::AllPlaced, own.largest_left().is_none()),
            (Compliment::AllBiggest, own.largest_left() < Some(largest)),
            (Compliment::MostPieces, own.has_most_pieces()),
            (Compliment::Crossed, is_flat && own.has_crossed()),
            (Compliment::Highest, !is_flat && own.is_highest()),
            (Compliment::LastPiece, own.made_last_move()),
            (Compliment::BigStart, own.began_with(largest)),
            (Compliment::MetEveryone, own.has_met_everyone()),
            (Compliment::Middle, is_flat && own.is_in_middle()),
            (Compliment::Pieces(pieces), pieces > 0),
            (Compliment::TookPart, pieces == 0),
        ];
        tested.into_iter().filter_map(|(compliment, is_true)| is_true.then_some(compliment)).collect()
    }

    /// Chooses one compliment for each seat. A personal best, or placing every piece, is always told. Otherwise as few
    /// as possible are repeated, and the people get the best that this leaves before the computers do.
    pub fn compliments(&self, personal_bests: &[usize]) -> Vec<Compliment> {
        let players = &self.participants.players;
        let mut order = Vec::from_iter(0..players.len());
        order.sort_by_key(|&seat| !players[seat].is_person());

        // Each deal has a compliment for every seat, in `order`. They are listed in order of preference.
        let mut deals: Vec<Vec<Compliment>> = vec![Vec::new()];
        for &seat in &order {
            let mut options = self.true_compliments(seat);
            if personal_bests.contains(&seat) {
                options = vec![Compliment::PersonalBest];
            } else if options[0] == Compliment::AllPlaced {
                options.truncate(1);
            }
            let extended =
                |deal: &Vec<_>| Vec::from_iter(options.iter().map(|&next| [&deal[..], &[next]].concat()));
            deals = deals.iter().flat_map(extended).collect();
        }
        let best = deals.into_iter().min_by_key(|deal| repeats(deal)).unwrap_or_default();

        let mut by_seat = vec![Compliment::TookPart; players.len()];
        for (seat, compliment) in order.into_iter().zip(best) {
            by_seat[seat] = compliment;
        }
        by_seat
    }
}

/// Counts the compliments that are of the same kind as an earlier one.
fn repeats(compliments: &[Compliment]) -> usize {
    let kinds: Vec<_> = compliments.iter().map(std::mem::discriminant).collect();
    kinds.iter().enumerate().filter(|&(index, kind)| kinds[..index].contains(kind)).count()
}
