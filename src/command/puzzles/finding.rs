//! Finding puzzles in games that the computer plays against itself.

use std::io::{self, Write};

use fastrand::Rng;

use super::players::Trial;
use super::proof::Proof;
use super::themes::{has_whole_hands, is_simple, themes};
use crate::command::progress;
use crate::engine::{Computer, Effort};
use crate::rules::{CellSet, Colour, Edition, Game, PieceSet, Position, Setup, Space, Turn, Variant};
use crate::session::goal::Goal;
use crate::session::puzzles::{Assessment, Grade, Puzzle};
use crate::words::Word;

/// The solver's budget for a whole proof. It is small, so that a tablet answers any move at once.
const PROOF_NODES: u32 = 3000;
/// The efforts of self-play, of which each game has one. The search is what empties a hand now and then.
const EFFORTS: [Effort; 3] = [Effort::SamplePolicy(1.2), Effort::SamplePolicy(2.2), Effort::Nodes(4)];
/// The first rounds are sampled widely, or the search would play the same few games again and again.
const OPENING_ROUNDS: usize = 3;
const OPENING_EFFORT: Effort = Effort::SamplePolicy(3.0);
/// The fewest rounds between two puzzles from one game.
const MIN_ROUNDS_APART: usize = 5;
/// How many of a game's positions are tried for each kind of goal.
const TRIES_PER_GAME: usize = 8;
/// The most legal moves of all colours together, for a goal that is searched to the end of the game.
const MAX_ENDGAME_MOVES: usize = 70;
/// The most pieces in a hand that is to be emptied.
const MAX_PIECES_TO_PLACE: usize = 4;
/// One kind of goal may take this share of an edition's puzzles of a grade, and more once the others prove scarce.
const MAX_SHARE_OF_KIND: f32 = 0.25;
/// After this many games without a find, each kind of goal may have one more puzzle.
const PATIENCE: usize = 15;

/// Where an edition's puzzles come from.
struct Source {
    variants: &'static [&'static str],
    /// The edition's share of the puzzles, in percent.
    share: usize,
}

fn source(edition: Edition) -> Source {
    let (share, variants): (_, &[_]) = match edition {
        Edition::Original => (22, &["Blokus", "Blokus", "Blokus Two-Player"]),
        Edition::Duo => (22, &["Blokus Duo"]),
        Edition::Junior => (20, &["Blokus Junior", "Blokus Junior Four-Player"]),
        Edition::Trigon => (12, &["Blokus Trigon", "Blokus Trigon Two-Player", "Blokus Trigon Three-Player"]),
        Edition::ToGo => (14, &["Blokus To Go", "Blokus To Go", "Blokus To Go Two-Player"]),
        Edition::Solid => {
            (10, &["Blokus 3D Steps Two-Player", "Blokus 3D Tower Two-Player", "Blokus 3D Corner Two-Player"])
        }
    };
    Source { variants, share }
}

/// A goal without its stars.
#[derive(Clone, Copy, Debug, PartialEq)]
enum GoalKind {
    Win,
    EmptyHand,
    KeepMoving,
    Block,
    /// Cover a star that is two or three pieces away.
    Reach,
    /// Cover a star with one piece.
    Cover,
}

impl GoalKind {
    /// The scarcest kinds come first, so that they get the first pick of a game's positions.
    const ALL: [Self; 6] =
        [Self::EmptyHand, Self::Win, Self::KeepMoving, Self::Reach, Self::Block, Self::Cover];

    /// A goal of this kind that is worth trying to prove in the position.
    fn propose(self, start: &Game, random: &mut Rng) -> Option<Goal> {
        let (position, colour) = (start.position(), start.setup().first);
        let tables = start.tables();
        // Only a short hand can be searched one move further.
        let extra_move = u8::from(is_simple(start) && random.bool());
        let mut star = |cells: CellSet| {
            let cells = Some(cells).filter(|_| tables.space() == Space::Flat)?;
            random.choice(cells.iter().collect::<Vec<_>>()).map(|cell| CellSet::from_iter([cell]))
        };
        let reach = |colour, moves: u8| position.reach(colour).get(usize::from(moves) - 1).copied();
        let hand: usize =
            position.pieces_left(colour).map(|it| usize::from(position.copies_left(colour, it))).sum();
        match self {
            Self::Win => (has_whole_hands(start) && is_endgame(position)).then_some(Goal::Win { lead: 1 }),
            // With two colours, the other goals would leave it unclear which colour they are for.
            _ if start.setup().players() < tables.kit.colours => None,
            Self::EmptyHand if (2..=MAX_PIECES_TO_PLACE).contains(&hand) => {
                let has_single = position.pieces_left(colour).any(|piece| tables.size(piece) == 1);
                Some(if has_single && tables.kit.bonus { Goal::Bonus } else { Goal::PlaceAll })
            }
            Self::EmptyHand => None,
            Self::KeepMoving => is_endgame(position).then_some(Goal::KeepMoving { pieces: 2 + extra_move }),
            Self::Block => {
                let rivals = position.colours().filter(|&other| other != colour);
                let turns = 1 + extra_move;
                let threatened =
                    rivals.filter_map(|rival| reach(rival, turns)).reduce(|all, cells| all | cells)?;
                Some(Goal::Block { stars: star(threatened - reach(colour, 1)?)?, turns })
            }
            Self::Reach => {
                let pieces = 2 + extra_move;
                Some(Goal::Cover {
                    stars: star(reach(colour, pieces)? - reach(colour, pieces - 1)?)?,
                    pieces,
                })
            }
            Self::Cover => {
                Some(Goal::Cover { stars: star(reach(colour, 1)? - position.anchors(colour))?, pieces: 1 })
            }
        }
    }
}

fn is_endgame(position: &Position) -> bool {
    position.colours().map(|colour| position.legal_placements(colour).len()).sum::<usize>()
        <= MAX_ENDGAME_MOVES
}

/// The puzzles of one edition that are still wanted.
struct Quota {
    edition: Edition,
    /// How many of each grade are wanted in all.
    each: usize,
    found: Vec<(Grade, GoalKind)>,
    games_since_find: usize,
    /// How many more puzzles than its share a kind of goal may have.
    slack: usize,
}

impl Quota {
    fn is_met(&self) -> bool {
        self.found.len() == self.each * Grade::ALL.len()
    }

    fn wants(&self, grade: Grade, kind: GoalKind) -> bool {
        let of_grade = self.found.iter().filter(|found| found.0 == grade);
        let most_of_kind = (self.each as f32 * MAX_SHARE_OF_KIND).ceil() as usize + self.slack;
        of_grade.clone().count() < self.each
            && of_grade.filter(|found| found.1 == kind).count() < most_of_kind
    }

    /// Tries for a puzzle of this kind in the position, and returns its line if it is wanted.
    fn take(&mut self, start: &Game, kind: GoalKind, random: &mut Rng) -> Option<String> {
        let is_simple = is_simple(start);
        let could_be = |grade: Grade| is_simple || grade != Grade::Easy;
        if !Grade::ALL.into_iter().any(|grade| could_be(grade) && self.wants(grade, kind)) {
            return None;
        }
        let goal = kind.propose(start, random)?;
        let proof = Proof::search(start, goal, PROOF_NODES)?;
        let themes = Some(themes(&proof)).filter(|themes| !themes.is_empty())?;
        let rating = Trial::new(proof, super::RATING_SEED).rating();
        let grade = Grade::of(rating, is_simple);
        // A puzzle that is too crowded for a beginner, and too plain for anyone else, suits nobody.
        if grade != Grade::of(rating, true) || !self.wants(grade, kind) {
            return None;
        }
        self.found.push((grade, kind));
        self.games_since_find = 0;
        Some(Puzzle::line(start, goal, &Assessment { rating, is_simple, themes }))
    }

    /// Plays one game, and returns the lines of the wanted puzzles in it. No two have the same kind of goal.
    fn take_from_game(&mut self, computer: &mut Computer) -> io::Result<Vec<String>> {
        let name = computer.random.choice(source(self.edition).variants).copied().unwrap_or_default();
        let game = self_play(Variant::named(name).map_err(io::Error::other)?, computer);
        let random = &mut computer.random;
        self.games_since_find += 1;
        self.slack += usize::from(self.games_since_find.is_multiple_of(PATIENCE));

        let plies = game.turns().len();
        let mut starts: Vec<_> =
            (plies / 3..plies).filter_map(|ply| Some((ply, position_after(&game, ply)?))).collect();
        let mut lines = Vec::new();
        for kind in GoalKind::ALL {
            random.shuffle(&mut starts);
            // An ending is one of the last few positions, while any other goal can be tried almost anywhere.
            let tries = if kind == GoalKind::Win { starts.len() } else { TRIES_PER_GAME };
            let shortens_hands = kind != GoalKind::Win && random.bool();
            let found = starts.iter().take(tries).find_map(|(ply, start)| {
                let start = if shortens_hands { with_short_hands(start, random)? } else { start.clone() };
                Some((*ply, self.take(&start, kind, random)?))
            });
            if let Some((taken, line)) = found {
                starts.retain(|(ply, _)| ply.abs_diff(taken) >= MIN_ROUNDS_APART * game.tables().kit.colours);
                lines.push(line);
            }
        }
        Ok(lines)
    }
}

fn self_play(variant: &'static Variant, computer: &mut Computer) -> Game {
    let later_effort = EFFORTS[computer.random.usize(..EFFORTS.len())];
    let effort = |game: &Game| {
        let is_opening = game.turns().len() < OPENING_ROUNDS * variant.kit.colours;
        if is_opening { OPENING_EFFORT } else { later_effort }
    };
    let mut game = Game::new(Setup::new(variant));
    while let Some(colour) = game.to_move()
        && let Some(placement) = computer.choose_move(&game, colour, effort(&game))
        && game.place(Turn { colour, placement }).is_ok()
    {}
    game
}

/// The position after this many moves as a set-up position, with no history.
fn position_after(game: &Game, moves: usize) -> Option<Game> {
    let presets: Vec<_> = game.moves().take(moves).collect();
    Game::with_presets(Setup { first: game.turns().get(moves)?.colour, ..*game.setup() }, &presets).ok()
}

/// The position with a few of the player's pieces, and a few or none of one opponent's. The other colours stand still.
fn with_short_hands(start: &Game, random: &mut Rng) -> Option<Game> {
    let (position, own) = (start.position(), start.setup().first);
    let rival = random.choice(position.colours().filter(|&colour| colour != own).collect::<Vec<_>>())?;
    let hands = Colour::ALL.map(|colour| {
        let count = match colour {
            _ if colour == own => random.usize(2..=MAX_PIECES_TO_PLACE),
            _ if colour == rival => random.usize(0..MAX_PIECES_TO_PLACE),
            _ => 0,
        };
        let mut pieces: Vec<_> = position.pieces_left(colour).collect();
        random.shuffle(&mut pieces);
        pieces.into_iter().take(count).collect::<PieceSet>()
    });
    Some(start.with_hands(|colour| hands[colour.index()])).filter(|game| game.to_move() == Some(own))
}

/// Prints `each` puzzles of each grade as they are found, shared among the editions.
pub(super) fn find(each: usize, seed: u64, out: &mut impl Write) -> io::Result<()> {
    let mut computer = Computer::new(seed, crate::command::milliseconds);
    let mut percent = 0;
    let mut quotas = Edition::ALL.map(|edition| {
        // Rounding the running total makes the editions' numbers add up.
        let before = each.saturating_mul(percent).div_ceil(100);
        percent += source(edition).share;
        let each = each.saturating_mul(percent).div_ceil(100) - before;
        Quota { edition, each, found: Vec::new(), games_since_find: 0, slack: 0 }
    });
    let bar = progress::bar((each * Grade::ALL.len()) as u64, "puzzles");
    while !quotas.iter().all(Quota::is_met) {
        for quota in quotas.iter_mut().filter(|quota| !quota.is_met()) {
            for line in quota.take_from_game(&mut computer)? {
                writeln!(out, "{line}")?;
                let (found, wanted) = (quota.found.len(), quota.each * Grade::ALL.len());
                bar.set_message(format!("{}: {found} of {wanted}", quota.edition.word()));
                bar.inc(1);
            }
        }
    }
    Ok(())
}
