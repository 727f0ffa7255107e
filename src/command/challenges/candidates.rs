//! Makes random positions on a small board, and keeps those that could be challenges.

use clap::value_parser;
use fastrand::Rng;

use super::proof::{self, OPPONENT, PLAYER, WrongWay};
use crate::command::progress;
use crate::geometry::plane;
use crate::rules::{Cell, CellSet, Colour, Game, Move, Piece, PieceSet, Space, Variant};
use crate::session::challenges::notation;
use crate::session::goal::Goal;
use crate::session::solver::Solver;
use crate::session::task::Task;

/// The smallest piece that is put on the board beforehand. Smaller ones look like clutter.
const MIN_PRESET_SIZE: usize = 3;

/// The goal to look for, and where its stars lie.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Theme {
    /// Cover stars that lie on the pieces of a random line of play
    Stars,
    /// Reach a star in the middle of the board
    Centre,
    /// Reach a star behind a wall
    Wall,
    All,
    Bonus,
    Keep,
    Block,
    Win,
}

/// The kind of position to look for.
#[derive(clap::Args)]
pub struct Recipe {
    theme: Theme,
    #[arg(long, default_value = "6x6", value_parser = board_named)]
    board: &'static Variant,
    /// The player's pieces on the board
    #[arg(long, value_name = "N", default_value_t = 1)]
    placed: u8,
    /// The opponent's pieces on the board
    #[arg(long, value_name = "N", default_value_t = 0)]
    opposing: u8,
    /// The pieces in the player's hand
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u8).range(1..=5))]
    hand: u8,
    /// The pieces in the opponent's hand
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u8).range(0..=3))]
    against: u8,
    /// The size of the largest piece in the player's hand
    #[arg(long, value_name = "N", default_value_t = 6)]
    largest: usize,
    #[arg(long, value_name = "N", default_value_t = 1)]
    stars: u8,
    /// The par to look for
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u8).range(1..=9))]
    par: u8,
    /// A way that must fail; may be given several times
    #[arg(long, value_name = "WAY")]
    wrong: Vec<WrongWay>,
    /// The fewest first moves that may be legal
    #[arg(long, value_name = "N", default_value_t = 4)]
    min_choices: usize,
    /// The most first moves that may be legal
    #[arg(long, value_name = "N", default_value_t = 40)]
    max_choices: usize,
    /// The fewest moves, of both colours, that the solution may have
    #[arg(long, value_name = "N", default_value_t = 1)]
    min_moves: usize,
    /// The most first moves that may be right
    #[arg(long, value_name = "N", default_value_t = 4)]
    solutions: usize,
    /// How many candidates to print
    #[arg(long, value_name = "N", default_value_t = 10)]
    count: usize,
    /// How many positions to try at most
    #[arg(long, value_name = "N", default_value_t = 20_000)]
    tries: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn board_named(name: &str) -> Result<&'static Variant, String> {
    let names = || Variant::small_boards().map(|board| board.name).collect::<Vec<_>>().join(", ");
    notation::board_named(name).ok_or_else(|| format!("try {}", names()))
}

/// Whether a piece in either hand fits at no point of the line, and so is only clutter.
fn has_idle_piece(line: &Game) -> bool {
    let positions: Vec<Game> = (0..=line.turns().len()).map(|moves| line.after(moves)).collect();
    let ever_fits =
        |colour, piece| positions.iter().any(|it| it.position().move_generator(colour).fits(piece));
    let end = line.position();
    end.colours().any(|colour| end.pieces_left(colour).any(|piece| !ever_fits(colour, piece)))
}

impl Recipe {
    /// The candidates, with those that are most often solved by luck first.
    pub fn candidates(&self) -> Vec<(Game, Task)> {
        let mut random = Rng::with_seed(self.seed);
        let bar = progress::bar(self.tries as u64, "tries");
        let mut found = Vec::new();
        for tried in 1..=self.tries {
            if found.len() == self.count {
                break;
            }
            found.extend(self.candidate(&mut random));
            // The search ends early if the finds keep coming at this rate.
            let expected_tries = tried.saturating_mul(self.count).checked_div(found.len());
            bar.set_length(expected_tries.map_or(self.tries, |tries| tries.min(self.tries)) as u64);
            bar.set_message(format!("{} of {} found", found.len(), self.count));
            bar.inc(1);
        }
        found.sort_by_cached_key(|(game, task)| std::cmp::Reverse(proof::luck(game, *task).to_bits()));
        found
    }

    fn candidate(&self, random: &mut Rng) -> Option<(Game, Task)> {
        let board = self.random_board(random)?;
        let hands = [self.random_hand(&board, PLAYER, random), self.random_hand(&board, OPPONENT, random)];
        let game = board.with_hands(|colour| hands.get(colour.index()).copied().unwrap_or(PieceSet::EMPTY));
        let choices = game.position().legal_placements(PLAYER).len();
        if !(self.min_choices..=self.max_choices).contains(&choices) {
            return None;
        }
        let goal = self.random_goal(&game, random)?;
        if Solver::new(goal, &game).verdict(&game).is_some() || proof::par(goal, &game)? != self.par {
            return None;
        }
        let task = Task { goal, par: Some(self.par) };
        let line = proof::best_line(&game, task);
        let is_suitable = line.turns().len() >= self.min_moves
            && !has_idle_piece(&line)
            && proof::first_moves_at_par(&game, task).len() <= self.solutions.min(choices.saturating_sub(1))
            && self.wrong.iter().all(|way| way.fails(&game, task));
        is_suitable.then_some((game, task))
    }

    /// Pieces that the colours could have played in turn. On a flat board the player's first lies in a corner, and the
    /// opponent's at the rim.
    fn random_board(&self, random: &mut Rng) -> Option<Game> {
        let setup = notation::setup(self.board);
        let tables = self.board.kit.tables();
        let sides = |cell: Cell| tables.board.sides(cell).len();
        let fewest_sides = tables.board.cells.iter().map(sides).min()?;
        let most_sides = tables.board.cells.iter().map(sides).max()?;
        let mut game = Game::new(setup);
        let mut presets: Vec<(Colour, Move)> = Vec::new();
        for round in 0..self.placed.max(self.opposing) {
            for (colour, count, start_sides) in
                [(PLAYER, self.placed, fewest_sides), (OPPONENT, self.opposing, most_sides - 1)]
            {
                if round >= count {
                    continue;
                }
                let mut moves;
                if round == 0 && tables.space() == Space::Flat {
                    moves = game.as_being_set_up(colour).position().legal_placements(colour);
                    moves.retain(|&it| tables.cells(it).any(|cell| sides(cell) <= start_sides));
                } else {
                    moves = game.position().legal_placements(colour);
                }
                moves.retain(|&it| tables.size(tables.piece(it)) >= MIN_PRESET_SIZE);
                presets.push((colour, tables.to_move(random.choice(moves)?)));
                game = Game::with_presets(setup, &presets).ok()?;
            }
        }
        Some(game)
    }

    /// Each size is as likely as any other, and then each shape of that size.
    fn random_hand(&self, game: &Game, colour: Colour, random: &mut Rng) -> PieceSet {
        let tables = game.tables();
        let mut left: Vec<Piece> = game.position().pieces_left(colour).collect();
        let mut hand = Vec::new();
        if colour == PLAYER {
            if self.theme == Theme::Bonus {
                hand.extend(left.first());
            }
            left.retain(|&piece| (2..=self.largest).contains(&tables.size(piece)));
        }
        while hand.len() < usize::from(if colour == PLAYER { self.hand } else { self.against })
            && let Some(&largest) = left.last()
        {
            let size = random.usize(1..=tables.size(largest)).max(random.usize(1..=tables.size(largest)));
            let of_size: Vec<Piece> = left.iter().copied().filter(|&it| tables.size(it) == size).collect();
            hand.extend(random.choice(of_size));
            left.retain(|piece| !hand.contains(piece));
        }
        hand.into_iter().collect()
    }

    fn random_goal(&self, game: &Game, random: &mut Rng) -> Option<Goal> {
        let position = game.position();
        let tables = game.tables();
        let cover = |stars| Goal::Cover { stars, pieces: self.hand };
        let pick = |cells: CellSet, random: &mut Rng| random.choice(cells.iter().collect::<Vec<_>>());
        match self.theme {
            Theme::Stars => {
                let mut line = game.clone();
                for _ in 0..self.par {
                    line = proof::after(&line, random.choice(proof::legal_moves(&line))?);
                }
                let pieces = line.turns().iter().rev().cycle().take(self.stars.into());
                let stars = pieces.map(|turn| pick(tables.cells(turn.placement).collect(), random));
                stars.collect::<Option<CellSet>>().filter(|it| it.len() == usize::from(self.stars)).map(cover)
            }
            Theme::Centre => {
                let middle = plane::board_bounds(tables.kit.board_shape).centre();
                let is_central = |&cell: &Cell| {
                    (plane::centre(tables.board.lattice, tables.board.point(cell)) - middle).length() < 1.0
                };
                let star =
                    pick(position.coverable_cells(PLAYER).iter().filter(is_central).collect(), random)?;
                Some(cover(CellSet::from_iter([star])))
            }
            Theme::Wall => {
                let stars = (0..self.stars).map(|_| pick(position.coverable_cells(PLAYER), random));
                stars.collect::<Option<CellSet>>().filter(|&it| proof::is_walled_off(game, it)).map(cover)
            }
            Theme::All => Some(Goal::PlaceAll),
            Theme::Bonus => Some(Goal::Bonus),
            Theme::Keep => Some(Goal::KeepMoving { pieces: self.par }),
            Theme::Block => {
                // A star that the player could simply cover would teach nothing.
                let own_reach = position.reach(PLAYER).first().copied().unwrap_or_default();
                let star = pick(*position.reach(OPPONENT).last()? - own_reach, random)?;
                Some(Goal::Block { stars: CellSet::from_iter([star]), turns: self.against })
            }
            // With as many cells in all, the colour that covers more of the board is the one with less left.
            Theme::Win => {
                let total = |colour| position.score(colour).cells_placed + position.score(colour).cells_left;
                (tables.space() == Space::Stacked || total(PLAYER) == total(OPPONENT))
                    .then_some(Goal::Win { lead: 1 })
            }
        }
    }
}
