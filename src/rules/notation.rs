//! Cells and moves as text: `a1` is the bottom left cell, and `a19,a20,b20` is a move.
//! In 3D the level follows a dot: `c2.3`.

use std::error::Error;
use std::fmt;
use std::str::FromStr;

use super::Point;

/// Far beyond any piece, so that a wrong size is the rules' to refuse, yet a flood stops at once.
const MAX_CELLS: usize = 64;
const MAX_ROW: i16 = 999;
const MAX_COLUMN_LETTERS: usize = 2;
const MAX_QUOTED: usize = 24;

/// The cells that a piece is to cover. It reads them in any order and letter case.
///
/// ```
/// let corner: hjorne::rules::Move = "B20, a20, a19".parse()?;
/// assert_eq!(corner.to_string(), "a19,a20,b20");
/// # Ok::<(), hjorne::rules::NotationError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move(Vec<Point>);

impl Move {
    pub(crate) fn from_points(mut points: Vec<Point>) -> Self {
        points.sort_unstable();
        Self(points)
    }

    pub(crate) fn points(&self) -> &[Point] {
        &self.0
    }
}

/// Text that is not a list of cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotationError(Fault);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Fault {
    NotACell(String),
    TooManyCells,
}

impl fmt::Display for NotationError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            Fault::NotACell(text) => write!(out, "`{text}` is not a cell; write cells like a19,a20,b20"),
            Fault::TooManyCells => write!(out, "a move has at most {MAX_CELLS} cells"),
        }
    }
}

impl Error for NotationError {}

impl FromStr for Move {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let cells = text.split(',').take(MAX_CELLS + 1).map(|cell| cell.trim().parse());
        let points: Vec<Point> = cells.collect::<Result<_, _>>()?;
        if points.len() > MAX_CELLS {
            return Err(NotationError(Fault::TooManyCells));
        }
        Ok(Self::from_points(points))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (index, point) in self.0.iter().enumerate() {
            write!(out, "{}{point}", if index == 0 { "" } else { "," })?;
        }
        Ok(())
    }
}

impl FromStr for Point {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let (letters, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
        let number = |digits: &str| {
            let is_plain = digits.bytes().all(|byte| byte.is_ascii_digit());
            digits.parse().ok().filter(|number| is_plain && (1..=MAX_ROW).contains(number))
        };
        let numbers = match rest.split_once('.') {
            Some((row, level)) => number(row).zip(number(level)),
            None => number(rest).zip(Some(0)),
        };
        let (row, level) = (numbers.filter(|_| (1..=MAX_COLUMN_LETTERS).contains(&letters.len())))
            .ok_or_else(|| NotationError(Fault::NotACell(text.chars().take(MAX_QUOTED).collect())))?;
        let column = letters
            .bytes()
            .fold(0, |sum, letter| sum * 26 + i16::from(letter.to_ascii_lowercase() - b'a') + 1);
        Ok(Self::new(column - 1, row - 1).at_level(level))
    }
}

impl Point {
    pub(crate) fn column_name(self) -> String {
        let letter = |index: i16| char::from(b'a' + index as u8);
        (self.x >= 26).then(|| letter(self.x / 26 - 1)).into_iter().chain([letter(self.x % 26)]).collect()
    }
}

impl fmt::Display for Point {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", self.column_name(), self.y + 1)?;
        if self.z > 0 { write!(out, ".{}", self.z) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_run_on_past_z() {
        for (text, x, y) in [("a1", 0, 0), ("i9", 8, 8), ("z18", 25, 17), ("aa1", 26, 0), ("ai10", 34, 9)] {
            assert_eq!(text.parse(), Ok(Point::new(x, y)));
            assert_eq!(Point::new(x, y).to_string(), text);
        }
    }

    #[test]
    fn malformed_moves_are_refused() {
        let flood = vec!["a1"; 65].join(",");
        for text in [
            "", "a", "1", "a0", "a-1", "a+1", "a1,", "a1 a2", "aaa1", "a99999", "å1", "a1b", "a1.", "a1.0",
            "a1.1.1", &flood,
        ] {
            assert!(text.parse::<Move>().is_err(), "{text}");
        }
    }
}
