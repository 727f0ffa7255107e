//! Checks every claim of every reason in seeded games, by trying all legal moves. It shares no code with the reasons.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;

use crate::coach::reasons::comparison::Comparison;
use crate::coach::reasons::{Cause, Evidence, explain};
use crate::geometry::plane;
use crate::rules::tests::{all_setups, random_game, random_turn};
use crate::rules::{
    Colour, Game, Move, Piece, Placement, Point, Position, Scoring, Setup, Space, Turn, Variant,
};

/// The number of moves between the sampled positions of a whole game.
const POSITIONS_APART: usize = 4;
/// How often a cause is checked in one set-up. The checks take much longer than the reasons.
const CHECKS_PER_SETUP: usize = 2;
/// How many short games are played on each small board.
const SHORT_GAMES: u64 = 40;
/// The most positions that the search for a piece's place visits.
const MAX_POSITIONS: usize = 2000;

type Points = BTreeSet<Point>;

fn after(position: &Position, colour: Colour, placement: Placement) -> Position {
    position.check(colour, placement).unwrap();
    let mut after = position.clone();
    after.place(colour, placement);
    after
}

/// The positions that the colour can get to with one move.
fn successors(position: &Position, colour: Colour) -> impl Iterator<Item = Position> {
    position.legal_placements(colour).into_iter().map(move |placement| after(position, colour, placement))
}

fn covered(position: &Position, colour: Colour) -> Points {
    position.tables.board.points(position.covered(colour)).collect()
}

/// Which of the cells the colour covers already, or can cover with this many moves in a row.
fn reached(position: &Position, colour: Colour, moves: usize, cells: &Points) -> Points {
    let mut found = &covered(position, colour) & cells;
    if moves == 1 {
        let placements = position.legal_placements(colour).into_iter();
        found.extend(placements.flat_map(|it| position.tables.points(it)).filter(|at| cells.contains(at)));
    } else {
        for next in successors(position, colour) {
            found.extend(reached(&next, colour, moves - 1, cells));
        }
    }
    found
}

fn fits(position: &Position, colour: Colour, piece: Piece) -> bool {
    position.legal_placements(colour).into_iter().any(|placement| position.tables.piece(placement) == piece)
}

/// Whether the piece fits after some run of the colour's own moves, as far as a bounded search finds.
fn ever_fits(position: &Position, colour: Colour, piece: Piece) -> bool {
    let mut waiting = vec![position.clone()];
    for _ in 0..MAX_POSITIONS {
        let Some(next) = waiting.pop() else { break };
        if fits(&next, colour, piece) {
            return true;
        }
        waiting.extend(successors(&next, colour));
    }
    false
}

/// The colour's best score if it alone moves.
fn best_score(position: &Position, colour: Colour) -> i32 {
    let now = position.score(colour).total(Scoring::Standard);
    successors(position, colour).map(|next| best_score(&next, colour)).fold(now, i32::max)
}

/// The cubes of a colour that have none above them.
fn on_top(position: &Position, colour: Colour) -> Points {
    let all = Points::from_iter(position.tables.board.points(position.occupied()));
    covered(position, colour).into_iter().filter(|at| !all.contains(&at.at_level(at.z + 1))).collect()
}

/// Two moves in one position, and a line of play after the first.
struct Case {
    game: Game,
    played: Turn,
    better: Placement,
    line: Vec<Placement>,
}

impl Case {
    /// Picks random moves. If it can, it picks a reply that overlaps the better move half of the time.
    fn random(game: Game, random: &mut Rng) -> Option<Self> {
        let played = random_turn(&game, random)?;
        let better = random_turn(&game, random)?.placement;
        let contested = Points::from_iter(game.tables().points(better));
        let mut continued = game.clone();
        continued.place(played).unwrap();
        let mut line = Vec::new();
        while let Some(mut turn) = random_turn(&continued, random).filter(|_| line.len() < 3) {
            let mut overlapping = continued.position().legal_placements(turn.colour);
            overlapping.retain(|&it| game.tables().points(it).any(|at| contested.contains(&at)));
            turn.placement = random.choice(overlapping).filter(|_| random.bool()).unwrap_or(turn.placement);
            continued.place(turn).unwrap();
            line.push(turn.placement);
        }
        Some(Self { game, played, better, line })
    }

    /// Whether everything that the cause's sentence says, and that its marks show, is true.
    fn confirms(&self, cause: Cause, Evidence { colour, cells, reply }: Evidence) -> bool {
        let (game, mover) = (&self.game, self.played.colour);
        let tables = game.tables();
        let is_flat = tables.space() == Space::Flat;
        let played = after(game.position(), mover, self.played.placement);
        let better = after(game.position(), mover, self.better);
        let cells = Points::from_iter(tables.board.points(cells));
        let better_cells = Points::from_iter(tables.points(self.better));

        let sides = game.setup().sides();
        let side = sides.iter().find(|side| side.players.contains(&game.placer(mover))).unwrap();
        let is_own = side.colours.contains(&colour);
        let is_opposed =
            |other: &Colour| game.setup().seating.owner(*other).is_some() && !side.colours.contains(other);
        let opponents = || played.colours().filter(is_opposed);

        let all_within = |position, moves| reached(position, colour, moves, &cells) == cells;
        let none_within = |position: &Position, who, moves| reached(position, who, moves, &cells).is_empty();
        let is_area = cells.len() >= 4;
        let place = || tables.placement(&Move::from_points(Vec::from_iter(cells.clone()))).unwrap();
        let has_place = |position: &Position| position.check(colour, place()).is_ok();
        let piece = || tables.piece(place());

        if let Some(reply) = reply {
            let Turn { colour: replier, placement } = reply.turn;
            assert!(self.line.contains(&placement) && !side.players.contains(&game.placer(replier)));
            let replied = after(&played, replier, placement);
            let is_prevented = better.check(replier, placement).is_err();
            let instead = if is_prevented { better.clone() } else { after(&better, replier, placement) };
            let breaks_in = || {
                is_prevented
                    && colour == replier
                    && is_opposed(&colour)
                    && is_area
                    && all_within(&replied, 1)
                    && none_within(&better, colour, 2)
            };
            let signs = Points::from_iter(tables.board.points(reply.anchors));
            assert!(!signs.is_empty() && signs.is_subset(&tables.points(placement).collect()));
            return match cause {
                Cause::OpenCorner => {
                    let own = covered(&played, replier);
                    let is_corner = |&at: &Point| {
                        own.is_empty()
                            || own.iter().any(|&it| tables.board.lattice.shared_vertices(at, it).count() == 1)
                    };
                    breaks_in() && signs.is_subset(&better_cells) && signs.iter().all(is_corner)
                }
                Cause::ReplyBreaksIn => breaks_in(),
                Cause::ReplyCutsOff => {
                    is_own
                        && is_area
                        && all_within(&played, 2)
                        && all_within(&instead, 2)
                        && none_within(&replied, colour, 2)
                }
                Cause::AreaLostAfterReply => {
                    !is_prevented
                        && is_own
                        && is_area
                        && all_within(&instead, 2)
                        && none_within(&replied, colour, 2)
                }
                Cause::AreaOpenAfterReply => {
                    !is_prevented
                        && colour == replier
                        && is_opposed(&colour)
                        && is_area
                        && all_within(&replied, 2)
                        && none_within(&instead, colour, 2)
                }
                Cause::ReplyTakesLastPlace => {
                    let is_placed = colour == mover && piece() == tables.piece(self.better);
                    let is_saved =
                        is_placed || successors(&better, replier).all(|next| fits(&next, colour, piece()));
                    is_own && has_place(&played) && !ever_fits(&replied, colour, piece()) && is_saved
                }
                Cause::ReplyCovers => {
                    is_prevented
                        && !cells.is_empty()
                        && cells == &on_top(&played, mover) - &on_top(&replied, mover)
                }
                _ => false,
            };
        }

        match cause {
            Cause::BonusLost => is_own && best_score(&played, mover) < 15 && best_score(&better, mover) >= 15,
            Cause::SingleSpent => {
                is_own && best_score(&played, mover) < 20 && best_score(&better, mover) == 20
            }
            Cause::PieceLost => {
                let is_held = played.copies_left(colour, piece()) > 0;
                let is_placed = colour == mover && cells == better_cells;
                is_own && is_held && (is_placed || has_place(&better)) && !ever_fits(&played, colour, piece())
            }
            Cause::NoMoveLeft => is_own && has_place(&better) && played.legal_placements(colour).is_empty(),
            Cause::MissedShutOut => {
                is_opposed(&colour) && has_place(&played) && better.legal_placements(colour).is_empty()
            }
            Cause::MissedPieceBlock => {
                let has_room = if is_flat { ever_fits } else { fits };
                is_opposed(&colour) && has_place(&played) && !has_room(&better, colour, piece())
            }
            Cause::SmallPiece => {
                is_own && better_cells.len() >= tables.points(self.played.placement).count() + 2
            }
            Cause::FarFromCentre => {
                let lattice = tables.board.lattice;
                let middle = plane::centroid(lattice, tables.kit.board_shape.points());
                let distance = |at: &Point| plane::centre(lattice, *at).distance(middle);
                let nearest =
                    |position| covered(position, mover).iter().map(distance).fold(f32::MAX, f32::min);
                is_own
                    && nearest(&better) + 1.0 < nearest(&played)
                    && cells.iter().all(|at| distance(at) < 2.0)
            }
            Cause::AreaLost => is_own && is_area && all_within(&better, 2) && none_within(&played, colour, 2),
            Cause::AreaLeftOpen => {
                is_opposed(&colour) && is_area && all_within(&played, 2) && none_within(&better, colour, 2)
            }
            Cause::NotFirst => {
                let others = || played.colours().filter(|other| !side.colours.contains(other));
                let is_first = |position: &Position, at: &Point| {
                    let reaches = |who| !reached(position, who, 1, &Points::from([*at])).is_empty();
                    reaches(colour) && !others().any(reaches)
                };
                is_own && is_area && cells.iter().all(|at| is_first(&better, at) && !is_first(&played, at))
            }
            Cause::CouldWait => {
                let can_wait = |other| {
                    successors(&better, other).all(|next| next.check(mover, self.played.placement).is_ok())
                };
                is_opposed(&colour)
                    && cells.len() >= 2
                    && cells.is_subset(&better_cells)
                    && all_within(&played, 1)
                    && better.check(mover, self.played.placement).is_ok()
                    && opponents().all(can_wait)
            }
            Cause::FewSafeCubes => {
                let safe = |position| {
                    let replies = opponents().flat_map(|other| successors(position, other));
                    replies.fold(on_top(position, mover), |safe, next| &safe & &on_top(&next, mover))
                };
                safe(&better).len() > safe(&played).len() && cells == &safe(&better) - &safe(&played)
            }
            Cause::CoversLittle => {
                let theirs = |position| opponents().map(|other| on_top(position, other).len()).sum::<usize>();
                is_opposed(&colour)
                    && theirs(&better) < theirs(&played)
                    && cells == &on_top(&played, colour) - &on_top(&better, colour)
            }
            Cause::LeavesRoom => {
                let board = Points::from_iter(tables.kit.board_shape.points());
                let room = |position| reached(position, colour, 1, &board).len();
                is_opposed(&colour)
                    && is_area
                    && room(&better) < room(&played)
                    && all_within(&played, 1)
                    && none_within(&better, colour, 1)
            }
            _ => false,
        }
    }
}

/// Positions from one game of every variant and seating, and from short games on small boards, where pieces run out
/// of room. Each list has one set-up.
fn position_lists() -> impl Iterator<Item = Vec<Game>> {
    let whole_games = all_setups().zip(0..).map(|(setup, seed)| {
        let whole = random_game(setup, seed, usize::MAX);
        Vec::from_iter(
            (0..whole.turns().len()).rev().step_by(POSITIONS_APART).map(|moves| whole.after(moves)),
        )
    });
    let short_games = Variant::small_boards().map(|variant| {
        let mut positions = Vec::new();
        for seed in 0..SHORT_GAMES {
            let mut random = Rng::with_seed(seed);
            let mut game = Game::new(Setup::new(variant));
            let pieces = Vec::from_iter(game.tables().pieces());
            let hand =
                [0, 1, 2, 3].map(|index| pieces[if index == 0 { 0 } else { random.usize(..pieces.len()) }]);
            game = game.with_hands(|_| hand.into_iter().collect());
            while let Some(turn) = random_turn(&game, &mut random) {
                positions.push(game.clone());
                game.place(turn).unwrap();
            }
        }
        positions
    });
    whole_games.chain(short_games)
}

#[test]
fn every_reason_is_true_of_the_board() {
    let mut random = Rng::with_seed(1);
    let mut checks = BTreeMap::<Cause, usize>::new();
    for positions in position_lists() {
        let mut checked_here = Vec::new();
        for game in positions {
            let case = Case::random(game, &mut random).unwrap();
            let comparison = Comparison::new(&case.game, case.played, case.better, &case.line);
            for &cause in Cause::in_order(case.game.tables().space()) {
                if checked_here.iter().filter(|&&checked| checked == cause).count() < CHECKS_PER_SETUP
                    && let Some(evidence) = cause.find(&comparison)
                {
                    let Setup { variant, seating, .. } = case.game.setup();
                    let moves = case.game.turns().len();
                    assert!(
                        case.confirms(cause, evidence),
                        "{cause:?} in {}, {seating:?}, after {moves} moves",
                        variant.name
                    );
                    checked_here.push(cause);
                    *checks.entry(cause).or_default() += 1;
                }
            }
        }
    }
    let causes = BTreeSet::from_iter([Space::Flat, Space::Stacked].into_iter().flat_map(Cause::in_order));
    assert!(checks.keys().eq(causes), "{checks:?}");
}

#[test]
fn a_move_is_never_told_apart_from_itself() {
    let mut random = Rng::with_seed(2);
    for game in position_lists().flatten().step_by(5) {
        let Case { game, played, line, .. } = Case::random(game, &mut random).unwrap();
        assert_eq!(explain(&game, played, played.placement, &line), None);
    }
}
