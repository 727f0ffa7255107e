//! Text for the compliments and stars at the end of a game.

use super::Language;
use crate::game::{Compliment, Level, Record};
use crate::library::honours::{Award, Milestone};
use crate::library::ladder::Star;

impl Language {
    /// A compliment in words. It names nobody, since it stands beneath its player's name.
    pub(crate) fn compliment_text(self, record: &Record, compliment: Compliment) -> String {
        let sentence = match compliment {
            Compliment::PersonalBest => self.praise_personal_best(),
            Compliment::AllPlaced => self.solved(),
            Compliment::AllBiggest => self.all_biggest_placed(record.game().tables()),
            Compliment::MostPieces => self.praise_most_pieces(),
            Compliment::Crossed => self.praise_crossed(),
            Compliment::Highest => self.praise_highest(),
            Compliment::LastPiece => self.praise_last_piece(),
            Compliment::BigStart => self.praise_big_start(),
            Compliment::MetEveryone => self.praise_met_everyone(),
            Compliment::Middle => self.praise_middle(),
            Compliment::Pieces(count) => return self.praise_pieces(self.count_of_pieces(count)),
            Compliment::TookPart => self.praise_took_part(),
        };
        sentence.to_owned()
    }

    /// Names a star and the level that it was earned against.
    pub(crate) fn star_text(self, star: Star, level: Level) -> String {
        match star {
            Star::Gold => self.gold_star_against(self.whole_level_name(level)),
            Star::Silver => self.silver_star_against(self.whole_level_name(level)),
        }
    }

    /// Announces a first win against a level. After a gold star it also names the next level.
    pub(crate) fn milestone_sentence(self, record: &Record, award: Award) -> String {
        let name = self.player_name(record.game().setup(), &record.participants, award.seat);
        let level = self.whole_level_name(award.level);
        let first = if award.milestone == Some(Milestone::FirstWinWithoutHelp) {
            self.first_win_without_help(name, level)
        } else {
            self.first_win(name, level)
        };
        let next = (award.star == Star::Gold).then(|| match Level::new(award.level.number() + 1) {
            Some(next) => self.next_level(self.whole_level_name(next)),
            None => self.top_of_ladder().to_owned(),
        });
        self.optional_sentences(&[Some(first), next])
    }
}
