use std::fmt;

pub(crate) const MAX_COLOURS: usize = 4;

/// One hand of pieces and its turn in the order. How it is painted is no business of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colour(u8);

impl Colour {
    pub(crate) const ALL: [Self; MAX_COLOURS] = [Self(0), Self(1), Self(2), Self(3)];
    pub(crate) const FIRST: Self = Self(0);

    /// The colour with this place in the order, from 1 to 4.
    pub fn from_number(number: u8) -> Option<Self> {
        Self::ALL.get(usize::from(number.checked_sub(1)?)).copied()
    }

    /// The colour's place in the order, from 1 to 4.
    pub fn number(self) -> u8 {
        self.0 + 1
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    /// Every colour of a game with `count` colours, from the next one round to this one.
    pub(crate) fn followers(self, count: usize) -> impl Iterator<Item = Self> {
        (1..=count).map(move |step| Self::ALL[(self.index() + step) % count])
    }

    /// Every colour of a game with `count` colours, beginning with this one.
    pub(crate) fn and_followers(self, count: usize) -> impl Iterator<Item = Self> {
        (0..count).map(move |step| Self::ALL[(self.index() + step) % count])
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.number().fmt(out)
    }
}
