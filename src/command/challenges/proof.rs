//! What makes a challenge sound: its par, that it is about its chapter's idea, and that a natural wrong way fails.

use fastrand::Rng;

use crate::rules::{CellSet, Colour, Game, Placement, Point, Turn};
use crate::session::goal::Goal;
use crate::session::solver::Solver;
use crate::session::task::Task;

pub const PLAYER: Colour = Colour::FIRST;
pub const OPPONENT: Colour = Colour::ALL[1];
/// A position that takes the solver more nodes than this is too large to be a challenge.
const PROOF_NODES: u32 = 20_000;
const LUCK_TRIES: u32 = 300;

/// The game after a legal move of the colour on turn.
pub fn after(game: &Game, placement: Placement) -> Game {
    let mut game = game.clone();
    if let Some(colour) = game.to_move() {
        _ = game.place(Turn { colour, placement });
    }
    game
}

/// Whether the goal can be met, or `None` if the position is too large to tell.
fn is_solvable(goal: Goal, game: &Game) -> Option<bool> {
    let mut solver = Solver::new(goal, game).with_node_limit(PROOF_NODES);
    let is_solvable = solver.is_solvable(game);
    (!solver.has_given_up()).then_some(is_solvable)
}

/// The best that can be done against the best defence, or `None` if the goal cannot be proved.
pub fn par(goal: Goal, game: &Game) -> Option<u8> {
    if !is_solvable(goal, game)? {
        return None;
    }
    match goal {
        Goal::Cover { stars, pieces } => {
            let mut fewest = 1;
            while fewest < pieces && !is_solvable(Goal::Cover { stars, pieces: fewest }, game)? {
                fewest += 1;
            }
            Some(fewest)
        }
        Goal::Win { mut lead } => {
            while is_solvable(Goal::Win { lead: lead + 1 }, game)? {
                lead += 1;
            }
            lead.try_into().ok()
        }
        Goal::PlaceAll | Goal::Bonus => Some(game.position().pieces_left(PLAYER).count() as u8),
        Goal::KeepMoving { pieces } => Some(pieces),
        Goal::Block { turns, .. } => {
            let mut solver = Solver::new(goal, game);
            (1..=turns).find(|&pieces| blocks_within(&mut solver, game, pieces))
        }
    }
}

/// Whether the player can force a verdict of success with at most this many more pieces.
fn blocks_within(solver: &mut Solver, game: &Game, pieces: u8) -> bool {
    solver.verdict(game).unwrap_or_else(|| {
        let mut next = legal_moves(game).into_iter().map(|placement| after(game, placement));
        if solver.is_players_turn(game) {
            pieces > 0 && next.any(|next| blocks_within(solver, &next, pieces - 1))
        } else {
            next.all(|next| blocks_within(solver, &next, pieces))
        }
    })
}

pub fn legal_moves(game: &Game) -> Vec<Placement> {
    game.to_move().map(|colour| game.position().legal_placements(colour)).unwrap_or_default()
}

/// The first moves from which the par can be reached.
pub fn first_moves_at_par(game: &Game, task: Task) -> Vec<Placement> {
    let mut solver = Solver::new(task.graded_goals()[0], game);
    let mut moves = solver.solutions(game);
    if let (Goal::Block { .. }, Some(par)) = (task.goal, task.par) {
        moves.retain(|&placement| blocks_within(&mut solver, &after(game, placement), par - 1));
    }
    moves
}

/// The game played out with the hints against the best replies.
pub fn best_line(game: &Game, task: Task) -> Game {
    let mut solver = Solver::new(task.goal, game);
    let mut game = game.clone();
    while solver.verdict(&game).is_none() {
        let choice = if solver.is_players_turn(&game) { task.hint(&game) } else { task.reply(&game) };
        let Some(placement) = choice.placement else { break };
        game = after(&game, placement);
    }
    game
}

/// The share of tries in which random legal moves reach the par, against the best replies.
pub fn luck(start: &Game, task: Task) -> f32 {
    let mut random = Rng::with_seed(0);
    let mut solver = Solver::new(task.graded_goals()[0], start);
    let mut is_lucky = || {
        let mut game = start.clone();
        while solver.verdict(&game).is_none() && solver.is_solvable(&game) {
            let placement = if solver.is_players_turn(&game) {
                random.choice(legal_moves(&game))
            } else {
                solver.best_move(&game)
            };
            let Some(placement) = placement else { break };
            game = after(&game, placement);
        }
        solver.verdict(&game) == Some(true) && task.shortfall(&game) == 0
    };
    (0..LUCK_TRIES).filter(|_| is_lucky()).count() as f32 / LUCK_TRIES as f32
}

/// Whether the opponent's pieces part every star from the player's, so that the only way there is between two corners.
pub fn is_walled_off(game: &Game, stars: CellSet) -> bool {
    let position = game.position();
    let board = &game.tables().board;
    let own =
        if position.covered(PLAYER).is_empty() { position.anchors(PLAYER) } else { position.covered(PLAYER) };
    stars.iter().all(|star| (board.region(star, board.cells - position.covered(OPPONENT)) & own).is_empty())
}

/// A way to begin that a learner is likely to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum WrongWay {
    /// Some piece that covers a star and touches the player's colour is refused, or spoils the par
    GrabStar,
    /// Every start with the smallest piece that fits fails
    SmallestFirst,
    /// Every start with the largest piece that fits fails
    LargestFirst,
    /// Some start with the largest piece that fits fails
    CarelessLargest,
    /// Some start that gets as near to a star as any can fails
    Beeline,
    /// Every start that gets as near to a star as any can fails
    EveryBeeline,
    /// Some start that leaves room for the next piece fails to the reply
    LooksSafe,
    /// Every start that does not leave the most corners fails, and one of them only to the reply
    FewCorners,
    /// Some start that takes one of the opponent's corners, or lies beside the star, fails
    HalfBlock,
    /// Every piece can be placed by starting with the single square, which loses its bonus
    SingleFirst,
}

impl WrongWay {
    /// Whether this way is open to the player, and misses the par.
    pub fn fails(self, game: &Game, task: Task) -> bool {
        let tables = game.tables();
        let position = game.position();
        let legal = legal_moves(game);
        let good = first_moves_at_par(game, task);
        let stars = task.goal.own_stars() | task.goal.opposing_stars();
        let cells = |placement| tables.cells(placement).collect::<CellSet>();
        let size = |placement| tables.size(tables.piece(placement)) as i32;
        let distance = |placement| {
            let to_stars = |cell: Point| {
                let stars = tables.board.points(stars);
                stars.map(move |star| i32::from((cell.x - star.x).pow(2) + (cell.y - star.y).pow(2)))
            };
            tables.points(placement).flat_map(to_stars).min().unwrap_or(0)
        };
        // For each legal move with the lowest measure, whether it fails.
        let least = |measure: &dyn Fn(Placement) -> i32| -> Vec<bool> {
            let lowest = legal.iter().map(|&it| measure(it)).min();
            legal.iter().filter(|&&it| Some(measure(it)) == lowest).map(|it| !good.contains(it)).collect()
        };
        let mut bad = legal.iter().copied().filter(|placement| !good.contains(placement));
        match self {
            Self::GrabStar => {
                let touching = position.anchors(PLAYER) | tables.board.beside(position.covered(PLAYER));
                let anywhere = game.as_being_set_up(PLAYER).position().legal_placements(PLAYER);
                anywhere.into_iter().any(|it| {
                    game.hand(PLAYER).contains(tables.piece(it))
                        && !(cells(it) & stars).is_empty()
                        && !(cells(it) & touching).is_empty()
                        && !good.contains(&it)
                })
            }
            Self::SmallestFirst => !least(&size).contains(&false),
            Self::LargestFirst => !least(&|it| -size(it)).contains(&false),
            Self::CarelessLargest => least(&|it| -size(it)).contains(&true),
            Self::Beeline => least(&distance).contains(&true),
            Self::EveryBeeline => !least(&distance).contains(&false),
            Self::LooksSafe => bad.any(|it| after(game, it).position().can_place(PLAYER)),
            Self::FewCorners => {
                let corners = |it| after(game, it).position().anchors(PLAYER).len();
                let most = legal.iter().map(|&it| corners(it)).max();
                good.iter().all(|&it| Some(corners(it)) == most) && Self::LooksSafe.fails(game, task)
            }
            Self::HalfBlock => {
                let in_the_way = position.anchors(OPPONENT) | tables.board.beside(stars);
                bad.any(|it| !(cells(it) & in_the_way).is_empty())
            }
            Self::SingleFirst => {
                bad.any(|it| size(it) == 1 && is_solvable(Goal::PlaceAll, &after(game, it)) == Some(true))
            }
        }
    }
}
