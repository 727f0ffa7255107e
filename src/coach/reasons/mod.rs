//! The review's reasons why a costly move is worse than the better one. The engine supplies the better move and the
//! replies that it expects. Everything that a reason says is then counted on the board.

mod areas;
mod comparison;
mod cubes;
mod pieces;
mod prospects;
#[cfg(test)]
mod tests;

use comparison::Comparison;

use crate::rules::{CellSet, Colour, Game, Placement, Space, Turn};

/// The way in which a played move is worse than the better one. A cell is within a colour's reach if the colour can
/// cover it in two moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Cause {
    /// The mover can no longer place every piece and earn the bonus, even if left alone. After the better move it can.
    BonusLost,
    /// Only after the better move can the mover place every piece with the smallest last.
    SingleSpent,
    /// A piece of the mover's side can never be placed. The better move places it, or leaves it a place.
    PieceLost,
    /// The reply takes the last place of such a piece. After the better move, no reply of that colour can.
    ReplyTakesLastPlace,
    /// A colour of the mover's side has no move left, but has one after the better move.
    NoMoveLeft,
    /// The better move leaves an opponent no move.
    MissedShutOut,
    /// The better move leaves no place for a piece of an opponent's.
    MissedPieceBlock,
    /// The better move places a much larger piece, and gives up no room for it.
    SmallPiece,
    /// The better move gets nearer the centre.
    FarFromCentre,
    /// The reply builds from a corner that the better move covers, and gets an area within reach.
    OpenCorner,
    /// The reply gets an area within reach. The better move lies in its way.
    ReplyBreaksIn,
    /// The reply puts an area out of a colour's reach. With the better move it does not.
    ReplyCutsOff,
    /// An area is within a colour's reach only after the better move.
    AreaLost,
    /// An area is out of an opponent's reach only after the better move.
    AreaLeftOpen,
    /// The reply can follow either move. An area is then within a colour's reach only if the better move was made.
    AreaLostAfterReply,
    /// The reply can follow either move. An area is then out of the replier's reach only if the better move was made.
    AreaOpenAfterReply,
    /// Only after the better move is a colour first to an area: it can cover the cells next, and no opponent can.
    NotFirst,
    /// No opponent can take the move's cells next, and it is still legal after the better move, whose cells they can.
    CouldWait,
    /// In 3D, the reply covers cubes of the mover's. The better move prevents that reply.
    ReplyCovers,
    /// In 3D, the better move leaves more of the mover's cubes on top where no opponent can cover them next.
    FewSafeCubes,
    /// In 3D, the better move covers more of the opponents' cubes.
    CoversLittle,
    /// In 3D, the better move leaves an opponent fewer cells to build in.
    LeavesRoom,
}

/// A reason for a costly move, with what to show of it on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Explanation {
    pub cause: Cause,
    pub evidence: Evidence,
}

/// What on the board makes a reason true.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Evidence {
    /// The colour whose area, piece or cubes the reason is about.
    pub colour: Colour,
    /// That area, a place of that piece, or those cubes.
    pub cells: CellSet,
    /// The opponent's reply, if the reason has one.
    pub reply: Option<Reply>,
}

impl Evidence {
    fn new(colour: Colour, cells: CellSet) -> Self {
        Self { colour, cells, reply: None }
    }

    fn after(self, reply: Reply) -> Self {
        Self { reply: Some(reply), ..self }
    }
}

/// An opponent's answer to the played move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Reply {
    pub turn: Turn,
    /// The anchors that the reply builds from.
    pub anchors: CellSet,
}

impl Cause {
    /// The causes that apply to flat or to stacked boards, the most telling first.
    fn in_order(space: Space) -> &'static [Self] {
        use Cause::*;
        match space {
            Space::Flat => &[
                BonusLost,
                SingleSpent,
                OpenCorner,
                PieceLost,
                ReplyTakesLastPlace,
                MissedShutOut,
                SmallPiece,
                FarFromCentre,
                ReplyBreaksIn,
                AreaLost,
                AreaLeftOpen,
                ReplyCutsOff,
                AreaLostAfterReply,
                AreaOpenAfterReply,
                NotFirst,
                CouldWait,
                MissedPieceBlock,
            ],
            Space::Stacked => &[
                NoMoveLeft,
                MissedShutOut,
                ReplyCovers,
                SmallPiece,
                CoversLittle,
                MissedPieceBlock,
                FewSafeCubes,
                LeavesRoom,
            ],
        }
    }

    /// The cause's predicate. Returns its evidence if it is true of the two moves.
    fn find(self, moves: &Comparison) -> Option<Evidence> {
        match self {
            Self::BonusLost => moves.bonus_lost(),
            Self::NotFirst => moves.not_first(),
            Self::PieceLost => moves.piece_lost(),
            Self::ReplyTakesLastPlace => moves.reply_takes_last_place(),
            Self::NoMoveLeft => moves.no_move_left(),
            Self::MissedShutOut => moves.missed_shut_out(),
            Self::MissedPieceBlock => moves.missed_piece_block(),
            Self::SingleSpent => moves.single_spent(),
            Self::SmallPiece => moves.small_piece(),
            Self::FarFromCentre => moves.far_from_centre(),
            Self::OpenCorner => moves.open_corner(),
            Self::ReplyBreaksIn => moves.reply_breaks_in(),
            Self::ReplyCutsOff => moves.reply_cuts_off(),
            Self::AreaLost => moves.area_lost(),
            Self::AreaLeftOpen => moves.area_left_open(),
            Self::AreaLostAfterReply => moves.area_lost_after_reply(),
            Self::AreaOpenAfterReply => moves.area_open_after_reply(),
            Self::CouldWait => moves.could_wait(),
            Self::ReplyCovers => moves.reply_covers(),
            Self::FewSafeCubes => moves.few_safe_cubes(),
            Self::CoversLittle => moves.covers_little(),
            Self::LeavesRoom => moves.leaves_room(),
        }
    }
}

/// Finds the most telling reason why `played` is worse than `better`, if there is one. Both moves must be legal.
/// `line` is the play that the engine expects after `played`, and may be empty.
pub(crate) fn explain(
    game: &Game,
    played: Turn,
    better: Placement,
    line: &[Placement],
) -> Option<Explanation> {
    let moves = Comparison::new(game, played, better, line);
    let mut causes = Cause::in_order(game.tables().space()).iter();
    causes.find_map(|&cause| Some(Explanation { cause, evidence: cause.find(&moves)? }))
}
