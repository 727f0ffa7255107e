//! What the page asks its worker. It is plain text, so that it means the same to a worker of another release.

use super::{Level, link};
use crate::rules::Game;

/// The move of the colour on turn. Equal questions have equally good answers.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Question {
    pub game: Game,
    pub level: Level,
    pub seed: u32,
}

impl Question {
    pub fn to_text(&self) -> String {
        format!("{};{};{}", self.level.number(), self.seed, link::code_of(&self.game))
    }

    #[cfg(any(test, feature = "worker"))]
    pub fn from_text(text: &str) -> Option<Self> {
        let mut parts = text.split(';');
        let (level, seed) = (Level::new(parts.next()?.parse().ok()?)?, parts.next()?.parse().ok()?);
        Some(Self { game: link::game_of(parts.next()?)?, level, seed })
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
