//! An exact solver for [goals](Goal): a depth-first AND/OR search with a transposition table.
//!
//! It is meant for positions with few pieces in hand or few moves to make, which the page can search between two
//! frames. Longer endgames are for the engine's solver.

use std::collections::HashMap;

use super::goal::Goal;
use crate::rules::{CellSet, Colour, Game, Placement, Position, Setup, Turn};

/// A position in the search, with what has been played since the exercise began.
#[derive(Clone)]
struct Node {
    position: Position,
    /// How many pieces each colour has placed.
    placed: [u8; Colour::ALL.len()],
    /// A hash of those pieces, whatever their order.
    pieces_hash: u64,
}

impl Node {
    fn of(game: &Game) -> Self {
        let mut node = Self { position: game.position().clone(), placed: Default::default(), pieces_hash: 0 };
        for &turn in game.turns() {
            node.count(turn);
        }
        node
    }

    fn count(&mut self, Turn { colour, placement }: Turn) {
        self.placed[colour.index()] += 1;
        let seed = colour.index() << 24 | placement.orientation.index() << 16 | placement.origin.index();
        self.pieces_hash ^= fastrand::Rng::with_seed(seed as u64).u64(..);
    }

    fn after(&self, colour: Colour, placement: Placement) -> Self {
        let mut next = self.clone();
        next.position.place(colour, placement);
        next.count(Turn { colour, placement });
        next
    }

    /// The key in the transposition table. Of the order of the moves, only a single square played last can matter.
    fn key(&self, on_turn: Colour) -> u64 {
        let position = &self.position;
        let flags = position.colours().fold(on_turn.index() as u64, |flags, colour| {
            flags << 2 | u64::from(position.is_out(colour)) << 1 | u64::from(ends_on_single(position, colour))
        });
        self.pieces_hash ^ flags
    }

    /// The colour's legal placements, the largest pieces first, since those most often decide.
    fn moves(&self, colour: Colour) -> Vec<Placement> {
        let mut moves = self.position.legal_placements(colour);
        moves.reverse();
        moves
    }

    fn cells(&self, placement: Placement) -> CellSet {
        self.position.tables.cells(placement).collect()
    }
}

fn ends_on_single(position: &Position, colour: Colour) -> bool {
    position.last_placed(colour).is_some_and(|last| position.tables.size(position.tables.piece(last)) == 1)
}

/// The solver for one goal from one set-up position. Each method takes that game after any number of moves, and
/// what one call has worked out speeds up the next.
pub(crate) struct Solver {
    goal: Goal,
    setup: Setup,
    /// The colours of the side that has the goal.
    own: Vec<Colour>,
    opposing: Vec<Colour>,
    transpositions: HashMap<u64, bool>,
    nodes: u32,
    node_limit: u32,
}

impl Solver {
    pub fn new(goal: Goal, game: &Game) -> Self {
        let setup = *game.setup();
        let side = setup.sides().into_iter().find(|side| side.colours.contains(&setup.first));
        let own = side.map_or(vec![setup.first], |side| side.colours);
        let opposing = game.position().colours().filter(|colour| !own.contains(colour)).collect();
        Self { goal, setup, own, opposing, transpositions: HashMap::new(), nodes: 0, node_limit: u32::MAX }
    }

    /// Makes the solver give up after this many nodes in all. Its answers mean nothing once it
    /// [has given up](Self::has_given_up).
    pub fn with_node_limit(self, node_limit: u32) -> Self {
        Self { node_limit, ..self }
    }

    pub fn has_given_up(&self) -> bool {
        self.nodes >= self.node_limit
    }

    /// How many positions have been visited so far.
    pub fn nodes(&self) -> u32 {
        self.nodes
    }

    /// Whether the colour on turn is one of the player's.
    pub fn is_players_turn(&self, game: &Game) -> bool {
        game.to_move().is_some_and(|colour| self.own.contains(&colour))
    }

    /// Whether the goal has been met, or has failed in a way that shows on the board. `None` while play goes on, even
    /// if the goal is out of reach.
    pub fn verdict(&mut self, game: &Game) -> Option<bool> {
        self.judge(&Node::of(game))
    }

    /// Whether the player can meet the goal against every defence.
    pub fn is_solvable(&mut self, game: &Game) -> bool {
        self.search(&Node::of(game))
    }

    /// The moves of the colour on turn after which the player can still meet the goal.
    pub fn solutions(&mut self, game: &Game) -> Vec<Placement> {
        let node = Node::of(game);
        let Some(colour) = game.to_move() else { return Vec::new() };
        node.moves(colour).into_iter().filter(|&it| self.search(&node.after(colour, it))).collect()
    }

    /// The best move for the colour on turn. For the player, that is a move which meets the goal, and `None` if there
    /// is none. For the opponent it is a refutation, or else the most stubborn defence.
    pub fn best_move(&mut self, game: &Game) -> Option<Placement> {
        let node = Node::of(game);
        let colour = game.to_move()?;
        let is_own = self.own.contains(&colour);
        let mut moves: Vec<(Placement, Node)> =
            node.moves(colour).into_iter().map(|it| (it, node.after(colour, it))).collect();
        // A move that decides at once shows the point best.
        if let Some((placement, _)) = moves.iter().find(|(_, next)| self.judge(next) == Some(is_own)) {
            return Some(*placement);
        }
        if !is_own {
            moves.sort_by_cached_key(|(placement, next)| (self.judge(next), self.comfort(next, *placement)));
        }
        let decisive = moves.iter().find(|(_, next)| self.search(next) == is_own);
        decisive.or(moves.first().filter(|_| !is_own)).map(|(placement, _)| *placement)
    }

    /// The game played on with the best moves of both sides, until there is a verdict or the player has no good move.
    pub fn best_line(&mut self, game: &Game) -> Game {
        let mut game = game.clone();
        while self.verdict(&game).is_none()
            && let Some((colour, placement)) = game.to_move().zip(self.best_move(&game))
            && game.place(Turn { colour, placement }).is_ok()
        {}
        game
    }

    /// How many pieces the player has placed.
    pub fn pieces_used(&self, game: &Game) -> u8 {
        game.turns().iter().filter(|turn| self.own.contains(&turn.colour)).count() as u8
    }

    /// How many points the player is ahead of the best other side. Half a point is rounded down.
    pub fn lead(&self, position: &Position) -> i32 {
        let scoring = self.setup.scoring_in_force();
        let standings = position.standings(self.setup.seating, scoring);
        let best = |is_own: bool| {
            let standing = standings.iter().find(|it| it.side.colours.contains(&self.setup.first) == is_own);
            standing.map_or(0, |it| scoring.higher_is_better(it.doubled_score))
        };
        (best(true) - best(false)).div_euclid(2)
    }

    fn used(&self, node: &Node) -> u8 {
        self.own.iter().map(|colour| node.placed[colour.index()]).sum()
    }

    fn judge(&mut self, node: &Node) -> Option<bool> {
        self.nodes = self.nodes.saturating_add(1);
        let position = &node.position;
        let is_stuck = self.own.iter().all(|&colour| position.is_out(colour));
        let is_empty = |colour: Colour| position.pieces_left(colour).next().is_none();
        let (is_met, has_failed) = match self.goal {
            Goal::Cover { stars, pieces } => {
                let left = self.own.iter().fold(stars, |left, &colour| left - position.covered(colour));
                let coverable = |all, &colour: &Colour| all | position.coverable_cells(colour);
                let spoilt = left - self.own.iter().fold(CellSet::EMPTY, coverable);
                (left.is_empty(), is_stuck || self.used(node) >= pieces || !spoilt.is_empty())
            }
            Goal::PlaceAll => (self.own.iter().all(|&colour| is_empty(colour)), is_stuck),
            Goal::Bonus => {
                let is_all_placed = self.own.iter().all(|&colour| is_empty(colour));
                let is_single_last = self.own.iter().all(|&colour| ends_on_single(position, colour));
                let is_too_early = |&colour: &Colour| {
                    let smallest = position.pieces_left(colour).next();
                    smallest.is_some_and(|piece| position.tables.size(piece) > 1)
                };
                (
                    is_all_placed && is_single_last,
                    is_stuck || is_all_placed || self.own.iter().any(is_too_early),
                )
            }
            Goal::KeepMoving { pieces } => (self.used(node) >= pieces, is_stuck),
            Goal::Block { stars, turns } => {
                if self.opposing.iter().any(|&colour| !(position.covered(colour) & stars).is_empty()) {
                    return Some(false);
                }
                let is_threatened = self.opposing.clone().into_iter().any(|colour| {
                    self.can_reach(node, colour, stars, turns.saturating_sub(node.placed[colour.index()]))
                });
                (!is_threatened, false)
            }
            Goal::Win { lead } => (position.to_move().is_none() && self.lead(position) >= lead, false),
        };
        (is_met || has_failed || position.to_move().is_none()).then_some(is_met)
    }

    fn search(&mut self, node: &Node) -> bool {
        let Some(colour) = node.position.to_move() else { return self.judge(node) == Some(true) };
        let key = node.key(colour);
        if let Some(&known) = self.transpositions.get(&key) {
            return known;
        }
        let is_solvable = self.judge(node).unwrap_or_else(|| self.search_moves(node, colour));
        self.transpositions.insert(key, is_solvable);
        is_solvable
    }

    fn search_moves(&mut self, node: &Node, colour: Colour) -> bool {
        if self.has_given_up() {
            return false;
        }
        if !self.own.contains(&colour) {
            return node.moves(colour).into_iter().all(|it| self.search(&node.after(colour, it)));
        }
        let pieces_to_place = |pieces: u8| pieces.saturating_sub(self.used(node));
        let moves = node.moves(colour);
        match self.goal {
            // The colour on turn always has a move.
            Goal::KeepMoving { pieces } if pieces_to_place(pieces) == 1 => return true,
            Goal::Cover { stars, pieces } if pieces_to_place(pieces) == 1 => {
                let left = stars - node.position.occupied();
                return moves.into_iter().any(|it| (left - node.cells(it)).is_empty());
            }
            _ => {}
        }
        moves.into_iter().any(|it| self.search(&node.after(colour, it)))
    }

    /// Whether the colour could cover one of the stars in this many moves, if nobody else moved.
    fn can_reach(&mut self, node: &Node, colour: Colour, stars: CellSet, turns: u8) -> bool {
        self.nodes = self.nodes.saturating_add(1);
        if turns == 0 || self.has_given_up() || (stars & node.position.coverable_cells(colour)).is_empty() {
            return false;
        }
        let moves = node.moves(colour);
        moves.iter().any(|&it| !(node.cells(it) & stars).is_empty())
            || turns > 1
                && moves.iter().any(|&it| self.can_reach(&node.after(colour, it), colour, stars, turns - 1))
    }

    /// A rough measure of how easy the opponent's move leaves things for the player. It orders the replies, so that
    /// one which cannot refute still looks like an attempt.
    fn comfort(&self, after: &Node, reply: Placement) -> usize {
        let tables = after.position.tables;
        let stars = tables.board.points(self.goal.opposing_stars());
        let distances = stars.flat_map(|star| {
            tables.points(reply).map(move |cell| cell.x.abs_diff(star.x) + cell.y.abs_diff(star.y))
        });
        let mobility = || self.own.iter().map(|&colour| after.moves(colour).len()).sum();
        distances.min().map_or_else(mobility, usize::from)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::challenges::Challenge;

    const PLAYER: Colour = Colour::FIRST;
    const OPPONENT: Colour = Colour::ALL[1];

    /// Plays out every line to the end of the game, and only then looks at the goal.
    fn by_brute_force(goal: Goal, game: &Game) -> bool {
        if let Some(colour) = game.to_move() {
            let mut results = game.position().legal_placements(colour).into_iter().map(|placement| {
                let mut next = game.clone();
                next.place(Turn { colour, placement }).unwrap();
                by_brute_force(goal, &next)
            });
            return if colour == PLAYER {
                results.any(|is_met| is_met)
            } else {
                results.all(|is_met| is_met)
            };
        }
        let (position, tables) = (game.position(), game.tables());
        let played =
            |colour| game.turns().iter().filter(move |turn| turn.colour == colour).map(|turn| turn.placement);
        let covered = |colour, count: u8| -> CellSet {
            played(colour).take(count.into()).flat_map(|it| tables.cells(it)).collect()
        };
        let is_empty = position.pieces_left(PLAYER).next().is_none();
        match goal {
            Goal::Cover { stars, pieces } => (stars - covered(PLAYER, pieces)).is_empty(),
            Goal::PlaceAll => is_empty,
            Goal::Bonus => position.score(PLAYER).smallest_last_bonus > 0,
            Goal::KeepMoving { pieces } => played(PLAYER).count() >= pieces.into(),
            Goal::Block { stars, turns } => (stars & covered(OPPONENT, turns)).is_empty(),
            Goal::Win { lead } => {
                let points = |colour| game.setup().scoring_in_force().higher_is_better(game.score(colour));
                points(PLAYER) - points(OPPONENT) >= lead
            }
        }
    }

    #[test]
    fn the_solver_agrees_with_brute_force_on_every_first_move_of_every_challenge() {
        for challenge in Challenge::all() {
            let (game, task) = challenge.start().unwrap();
            for goal in task.graded_goals() {
                let solutions = Solver::new(goal, &game).solutions(&game);
                for placement in game.position().legal_placements(PLAYER) {
                    let is_met =
                        by_brute_force(goal, &game.with_turns(&[Turn { colour: PLAYER, placement }]));
                    assert_eq!(solutions.contains(&placement), is_met, "{} {goal:?}", challenge.name());
                }
            }
        }
    }

    #[test]
    fn the_solver_gives_up_at_its_node_limit() {
        let (game, task) = Challenge::named("three-turns").unwrap().start().unwrap();
        for (limit, gives_up) in [(5, true), (5000, false)] {
            let mut solver = Solver::new(task.goal, &game).with_node_limit(limit);
            solver.solutions(&game);
            assert_eq!(solver.has_given_up(), gives_up);
        }
    }
}
