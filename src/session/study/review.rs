//! The engine's move-by-move review of a game. The result for each move is stored in that move's tree node.

use std::cmp::Reverse;

use super::{Study, margins};
use crate::coach::{self, Explanation};
use crate::game::{Author, Level, MoveReview, NodeId, Play, Record};
use crate::protocol::{Answer, Question, QuestionKind};
use crate::rules::{Colour, Position, Turn};

/// How many of the worst moves the review lists.
const MAX_COSTLIEST: usize = 3;
/// The loss, in tenths of a point, that halves a move's accuracy. It is where mistakes begin.
const HALVING_LOSS: f32 = 40.0;
/// The least that a best moment gains over the obvious move, in tenths of a point. The obvious move is then at least
/// an inaccuracy.
const MIN_GAIN_FOR_BEST_MOMENT: u16 = 20;
/// The number of visits from which an analysis overrules the review's shorter search.
pub(super) const MIN_VISITS_TO_OVERRULE: u32 = 1000;

/// The quality of a move, by how many points it lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum MoveGrade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl MoveGrade {
    /// Grades a loss given in tenths of a point.
    pub fn of(loss: i32) -> Self {
        match loss {
            ..=0 => Self::Best,
            1..20 => Self::Good,
            20..40 => Self::Inaccuracy,
            40..80 => Self::Mistake,
            80.. => Self::Blunder,
        }
    }

    /// Whether the move is an inaccuracy or worse.
    pub fn is_fault(self) -> bool {
        self > Self::Good
    }
}

/// The expected final result, as seen from one position. Both the review's chart and its comment are made
/// from this.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Projection {
    /// The [margin](margins) of each side.
    pub margins: Vec<i32>,
    /// Whether the margins are the final result rather than a forecast.
    pub is_final: bool,
}

/// A player's finest move of a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BestMoment {
    /// The move's index, which is the number of moves before it.
    pub moves: usize,
    /// How much better it is than the obvious move, in tenths of a point.
    pub gain: u16,
}

/// A read-only view of a game's review, which may be incomplete. It covers the played moves, indexed from 0.
#[derive(Clone, Copy)]
pub(crate) struct GameReview<'a>(pub &'a Record);

impl<'a> GameReview<'a> {
    /// The number of moves to review.
    pub fn move_count(self) -> usize {
        self.0.moves_played()
    }

    /// The review of the move at index `moves`, if it has one yet.
    pub fn move_review(self, moves: usize) -> Option<&'a MoveReview> {
        if moves >= self.move_count() {
            return None;
        }
        let tree = self.0.tree();
        tree[tree.id_at(moves + 1)?].notes.review.as_ref()
    }

    /// How many moves have been reviewed, counting from the first.
    pub fn reviewed_count(self) -> usize {
        (0..).take_while(|&moves| self.move_review(moves).is_some()).count()
    }

    pub fn is_complete(self) -> bool {
        self.reviewed_count() == self.move_count()
    }

    /// The engine request for the first unreviewed move.
    pub fn question(self) -> Option<Question> {
        let (game, moves) = (self.0.game(), self.reviewed_count());
        let turn = *game.turns().get(moves)?;
        Some(Question {
            game: game.after(moves),
            kind: QuestionKind::Review(turn),
            seed: 0,
            time_limit: None,
        })
    }

    /// What the move at index `moves` lost, in tenths of a point.
    pub fn loss(self, moves: usize) -> Option<i32> {
        self.move_review(moves).map(|review| review.loss.into())
    }

    /// The played move at index `moves` and the better one, if the played move is a fault.
    pub fn fault_at(self, moves: usize) -> Option<[Turn; 2]> {
        let review = self.move_review(moves).filter(|review| MoveGrade::of(review.loss.into()).is_fault())?;
        let played = self.0.game().turns()[moves];
        let mut game = self.0.game().after(moves);
        game.play_as(played.colour, &review.best.parse().ok()?).ok()?;
        Some([played, game.turns()[moves]])
    }

    /// Why the move at index `moves` is a fault, if it is one and the board shows a reason.
    pub fn explanation(self, moves: usize) -> Option<Explanation> {
        let [played, better] = self.fault_at(moves)?;
        let game = self.0.game().after(moves);
        let placement = |cells: &String| game.tables().placement(&cells.parse().ok()?);
        let replies = Vec::from_iter(self.move_review(moves)?.replies.iter().map_while(placement));
        coach::explain(&game, played, better.placement, &replies)
    }

    /// The projection after each reviewed move. Two searches never quite agree, so the figures are smoothed:
    /// a move that lost nothing never lowers its side's margin.
    pub fn projections(self) -> Vec<Projection> {
        let record = self.0;
        let forecast = |review: &MoveReview| Projection {
            margins: margins::from_forecast(record, review.leads.map(i32::from)),
            is_final: false,
        };
        let mut projections: Vec<_> =
            (0..).map_while(|moves| self.move_review(moves)).map(forecast).collect();
        if let Some(last) = projections.last_mut().filter(|_| record.is_over() && self.is_complete()) {
            *last = Projection { margins: margins::from_scores(record), is_final: true };
        }
        let placers: Vec<_> = record.game().placers().collect();
        for moves in (1..projections.len()).rev().filter(|&moves| self.loss(moves) == Some(0)) {
            let side = margins::side_index(record, placers[moves]);
            let after = projections[moves].margins[side];
            let before = &mut projections[moves - 1].margins;
            before[side] = before[side].min(after);
            if before.len() == 2 {
                before[1 - side] = -before[side];
            }
        }
        projections
    }

    /// The index and loss of each reviewed move by a player.
    pub fn losses_of(self, player: usize) -> Vec<(usize, i32)> {
        let own = self.0.game().placers().enumerate().filter(|&(_, placer)| placer == player);
        own.filter_map(|(moves, _)| Some((moves, self.loss(moves)?))).collect()
    }

    /// A player's mean loss per reviewed move, in tenths of a point.
    pub fn mean_loss(self, player: usize) -> Option<i32> {
        let losses = self.losses_of(player);
        let count = losses.len() as i32;
        (losses.iter().map(|(_, loss)| loss).sum::<i32>() + count / 2).checked_div(count)
    }

    /// A player's accuracy in percent: the mean over their reviewed moves of a score that is 100 for no loss, and halves
    /// with every four points lost. Forced moves say nothing of a player, and are left out.
    pub fn accuracy(self, player: usize) -> Option<u32> {
        let game = self.0.game();
        let mut position = game.after(0).position().clone();
        let mut scores = Vec::new();
        for (moves, (turn, placer)) in game.turns().iter().zip(game.placers()).enumerate() {
            if placer == player
                && let Some(loss) = self.loss(moves)
                && has_choice(&position, turn.colour)
            {
                scores.push(100.0 * (-loss as f32 / HALVING_LOSS).exp2());
            }
            position.place(turn.colour, turn.placement);
        }
        (!scores.is_empty()).then(|| (scores.iter().sum::<f32>() / scores.len() as f32).round() as u32)
    }

    /// The player's good move that gained most over the obvious one, among those made without help.
    pub fn best_moment(self, player: usize) -> Option<BestMoment> {
        let plays = self.0.plays();
        let own = self.losses_of(player).into_iter().filter(|&(moves, _)| !plays[moves].is_helped);
        own.filter_map(|(moves, _)| Some(BestMoment { moves, gain: self.move_review(moves)?.gain }))
            .max_by_key(|moment| moment.gain)
            .filter(|moment| moment.gain >= MIN_GAIN_FOR_BEST_MOMENT)
    }

    /// The move at index `moves`, if it is its player's best moment.
    pub fn best_moment_at(self, moves: usize) -> Option<BestMoment> {
        self.best_moment(self.0.game().placers().nth(moves)?).filter(|moment| moment.moves == moves)
    }

    /// The indices of the faulty moves, worst first. If any person played, computers' moves are left out.
    pub fn faults(self) -> Vec<usize> {
        let by_persons: Vec<_> = self.0.moves_made_by_person().collect();
        let counts = |&moves: &usize| by_persons[moves] || !by_persons.contains(&true);
        let is_fault = |&moves: &usize| self.loss(moves).is_some_and(|loss| MoveGrade::of(loss).is_fault());
        let mut faults: Vec<_> = (0..by_persons.len()).filter(counts).filter(is_fault).collect();
        faults.sort_by_key(|&moves| Reverse(self.loss(moves)));
        faults
    }

    /// The indices of the few worst faults.
    pub fn costliest(self) -> Vec<usize> {
        self.faults().into_iter().take(MAX_COSTLIEST).collect()
    }
}

/// Whether the colour has more than one legal move. Two pieces that fit settle it without listing the moves.
fn has_choice(position: &Position, colour: Colour) -> bool {
    position.fitting_pieces(colour).nth(1).is_some() || position.legal_placements(colour).len() > 1
}

impl Study {
    /// The index of the game's next move. `None` in a variation.
    pub fn next_move_index(&self) -> Option<usize> {
        Some(self.tree()[self.node].depth).filter(|&moves| self.node.index() == moves)
    }

    /// The game's next move, if it is its player's best moment.
    pub fn next_best_moment(&self) -> Option<BestMoment> {
        self.review().best_moment_at(self.next_move_index()?)
    }
}

/// Stores the engine's answer as the review of the first unreviewed move. For a fault, the better line is
/// added as a variation.
pub(super) fn add_move_review(record: &mut Record, answer: &Answer) {
    let moves = GameReview(record).reviewed_count();
    let Some((before, node)) = record.tree().id_at(moves).zip(record.tree().id_at(moves + 1)) else {
        return;
    };
    let Some(play) = record.tree()[node].play else { return };
    // A computer at Master level or above has searched deeper than the review does, so its move loses nothing.
    let is_engines_own =
        play.author.level() >= Some(Level::MASTER) || answer.placement == play.turn.placement;
    let loss = if is_engines_own { 0 } else { answer.loss };
    let game = record.game_at(before);
    let cells = |placement| game.tables().to_move(placement).to_string();
    let mut review = MoveReview {
        leads: answer.leads.map(|lead| lead as i16),
        loss: loss as u16,
        gain: answer.gain as u16,
        ..MoveReview::default()
    };
    if MoveGrade::of(loss).is_fault() {
        review.best = cells(answer.placement);
        review.replies = answer.replies.iter().copied().map(cells).collect();
        let line = game.line(play.turn.colour, &[&[answer.placement], &answer.continuation[..]].concat());
        record.add_line(before, line.into_iter().map(|turn| Play::plain(turn, Author::Computer(Level::TOP))));
    }
    record.notes_mut(node).review = Some(review);
}

/// Clears a move's loss, because a longer search has chosen that move after all.
pub(super) fn clear_loss(record: &mut Record, node: NodeId) {
    if let Some(review) = &mut record.notes_mut(node).review {
        review.loss = 0;
        review.best.clear();
        review.replies.clear();
    }
}
