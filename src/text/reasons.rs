//! Text for the review's reasons. Each sentence is about the better move, and follows one that names it. The tests in
//! `coach::reasons` check that each claim is true.

use super::Language;
use crate::coach::{Cause, Explanation};
use crate::game::Record;

impl Language {
    /// Says what the better move does that the played one does not.
    pub(crate) fn reason_text(self, record: &Record, Explanation { cause, evidence }: Explanation) -> String {
        let colour = evidence.reply.map_or(evidence.colour, |reply| reply.turn.colour);
        let name = self.colour_label(record, colour);
        match cause {
            Cause::BonusLost => self.reason_bonus().to_owned(),
            Cause::SingleSpent => self.reason_single().to_owned(),
            Cause::PieceLost => self.reason_piece().to_owned(),
            Cause::ReplyTakesLastPlace => self.reason_last_place(name),
            Cause::NoMoveLeft => self.reason_no_move(name),
            Cause::MissedShutOut => self.reason_shut_out(name),
            Cause::MissedPieceBlock => self.reason_piece_block(name),
            Cause::SmallPiece => self.reason_bigger().to_owned(),
            Cause::FarFromCentre => self.reason_centre().to_owned(),
            Cause::OpenCorner => self.reason_corner(name),
            Cause::ReplyBreaksIn => self.reason_break_in(name),
            Cause::ReplyCutsOff => self.reason_cut_off(name),
            Cause::AreaLost => self.reason_area().to_owned(),
            Cause::AreaLeftOpen => self.reason_keep_out(name),
            Cause::AreaLostAfterReply => self.reason_area_later(name),
            Cause::AreaOpenAfterReply => self.reason_keep_out_later(name),
            Cause::NotFirst => self.reason_first(name),
            Cause::CouldWait => self.reason_urgent(name),
            Cause::ReplyCovers => self.reason_covered(name),
            Cause::FewSafeCubes => self.reason_safe_cubes().to_owned(),
            Cause::CoversLittle => self.reason_covers().to_owned(),
            Cause::LeavesRoom => self.reason_room(name),
        }
    }
}
