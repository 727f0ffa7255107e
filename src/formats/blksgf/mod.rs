//! Reading and writing `.blksgf`, the SGF dialect that Blokus programs exchange.

mod charset;
mod date;
mod edits;
mod identity;
pub(crate) mod label;
mod moves;
mod notes;
mod omitted;
mod private;
mod reading;
mod root;
mod span;
mod syntax;
#[cfg(test)]
mod tests;
mod variations;
mod writing;

use charset::Decoded;
pub(super) use identity::id_of;
pub(super) use notes::read_name;
pub(crate) use omitted::Omissions;
use span::GameSpan;
pub(crate) use writing::write;

use super::{DamagedGame, FormatError, Limit, encoding};
use crate::game::Record;

/// An iterator over the games in one `.blksgf` file. Each game is parsed and replayed only when it is reached.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SgfCollection {
    decoded: Decoded,
    /// The number of games in the file, including undecodable ones.
    count: usize,
    /// The number of games returned so far.
    games_read: usize,
    /// The offset of the next game in the decoded text.
    next_start: Option<usize>,
}

/// The result of parsing one game, with what had to be left out of it.
pub(crate) type ParsedGame = (Result<Record, DamagedGame>, Omissions);

impl SgfCollection {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        Limit::Record.check(bytes.len())?;
        Self::from_decoded(charset::decode(bytes)?)
    }

    pub fn from_text(text: String) -> Result<Self, FormatError> {
        Self::from_decoded(text.into())
    }

    fn from_decoded(decoded: Decoded) -> Result<Self, FormatError> {
        let Decoded { text, refused } = &decoded;
        let count = GameSpan::all(text).try_fold(refused.len(), |count, found| found.map(|_| count + 1))?;
        match count {
            0 if encoding::trimmed(text).is_empty() => Err(FormatError::Empty),
            0 => Err(FormatError::NoGame),
            _ => Ok(Self { next_start: span::first_start(text), decoded, count, games_read: 0 }),
        }
    }

    /// Returns the number of games read so far.
    pub fn taken(&self) -> usize {
        self.games_read
    }

    /// Returns the number of games not yet read.
    pub fn remaining(&self) -> usize {
        self.count - self.games_read
    }
}

impl Iterator for SgfCollection {
    type Item = ParsedGame;

    fn next(&mut self) -> Option<ParsedGame> {
        let Decoded { text, refused } = &mut self.decoded;
        let mut omitted = Omissions::default();
        let is_undecodable_next =
            refused.front().is_some_and(|(offset, _)| self.next_start.is_none_or(|next| *offset <= next));
        let record = if is_undecodable_next {
            Err(refused.pop_front()?.1.into())
        } else {
            let found = GameSpan::at(text, self.next_start?).ok()?;
            self.next_start = found.next_start;
            reading::read(&text[found.span], found.syntax_error, &mut omitted)
        };
        self.games_read += 1;
        Some((record, omitted))
    }
}
