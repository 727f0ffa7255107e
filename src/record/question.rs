//! What the page asks its worker. It is plain text, so that it means the same to a worker of another release.

use super::{Level, Word};
use crate::rules::{Game, Setup};

/// The move of the colour on turn. Equal questions have equally good answers.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Question {
    pub game: Game,
    pub level: Level,
    pub seed: u32,
}

impl Question {
    pub fn to_text(&self) -> String {
        let Setup { variant, seating, scoring, free_start, first } = *self.game.setup();
        let (level, seed, seating, scoring) =
            (self.level.number(), self.seed, seating.word(), scoring.word());
        let moves: String = self.game.moves().map(|(_, cells)| format!(";{cells}")).collect();
        format!("{level};{seed};{};{seating};{scoring};{free_start};{first}{moves}", variant.name)
    }

    #[cfg(any(test, feature = "worker"))]
    pub fn from_text(text: &str) -> Option<Self> {
        use crate::rules::{Colour, Variant};

        let mut parts = text.split(';');
        let (level, seed) = (Level::new(parts.next()?.parse().ok()?)?, parts.next()?.parse().ok()?);
        let mut game = Game::new(Setup {
            variant: Variant::named(parts.next()?).ok()?,
            seating: Word::from_word(parts.next()?)?,
            scoring: Word::from_word(parts.next()?)?,
            free_start: parts.next()?.parse().ok()?,
            first: Colour::from_number(parts.next()?.parse().ok()?)?,
        });
        parts.try_for_each(|cells| game.play(&cells.parse().ok()?).ok())?;
        Some(Self { game, level, seed })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tests::{all_setups, random_game};

    #[test]
    fn a_question_comes_through_whole() {
        for (setup, seed) in all_setups().zip(0..) {
            let question = Question { game: random_game(setup, seed.into(), 12), level: Level::TOP, seed };
            assert_eq!(Question::from_text(&question.to_text()), Some(question));
        }
    }
}
