//! The playing strength of a computer.

use std::fmt;
use std::str::FromStr;

/// A computer's playing strength, from 1.0 to 7.0, stored in tenths. The whole levels have names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Level(u8);

impl Level {
    /// The number of whole levels.
    pub const COUNT: usize = 7;
    pub const LOWEST: Self = Self(10);
    /// Level 3, whose moves are sensible and varied.
    pub const BUDDY: Self = Self(30);
    /// Level 5, which plays well and answers at once, so that it can play many moves in a row.
    pub const QUICK: Self = Self(50);
    /// Level 6, the strongest that does the same work on any device.
    pub const MASTER: Self = Self(60);
    pub const TOP: Self = Self(10 * Self::COUNT as u8);

    /// Returns the whole level with this number, if it is from 1 to 7.
    pub fn new(number: u8) -> Option<Self> {
        Self::from_tenths(number.checked_mul(10)?)
    }

    pub fn from_tenths(tenths: u8) -> Option<Self> {
        Some(Self(tenths)).filter(|level| (Self::LOWEST..=Self::TOP).contains(level))
    }

    pub fn tenths(self) -> u8 {
        self.0
    }

    /// Returns the level rounded down to a whole number.
    pub fn number(self) -> u8 {
        self.0 / 10
    }

    pub fn is_whole(self) -> bool {
        self.0.is_multiple_of(10)
    }

    /// Iterates over the whole levels.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..).map_while(Self::new)
    }

    /// Rounds a number to the nearest valid level.
    pub fn nearest(level: f32) -> Self {
        Self((level * 10.0).round() as u8).clamp(Self::LOWEST, Self::TOP)
    }

    pub fn as_f32(self) -> f32 {
        f32::from(self.0) / 10.0
    }
}

/// Formats a level as `3` or `3.4`.
impl fmt::Display for Level {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.number())?;
        if self.is_whole() { Ok(()) } else { write!(out, ".{}", self.0 % 10) }
    }
}

impl FromStr for Level {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
        let tenths = match fraction.trim_end_matches('0').as_bytes() {
            [] => Some(0),
            [digit @ b'1'..=b'9'] => Some(digit - b'0'),
            _ => None,
        };
        let level = || Self::from_tenths(Self::new(whole.parse().ok()?)?.0 + tenths?);
        level().ok_or("a level is from 1 to 7, with at most one decimal")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_is_read_as_it_is_written() {
        for level in (0..=u8::MAX).filter_map(Level::from_tenths) {
            assert_eq!(level.to_string().parse(), Ok(level));
        }
        assert_eq!(["3,4", "3.40", "+3.4"].map(str::parse), [Ok(Level(34)); 3]);
        for text in ["", "0.9", "7.1", "3.45", "3.-1", "26", "x", ".5", "3.4.5"] {
            assert!(text.parse::<Level>().is_err(), "{text}");
        }
    }
}
