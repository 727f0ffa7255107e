//! Who plays which colour, and whose colours count together. Players are numbered from 0, clockwise.

use super::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seating {
    /// There are as many players as colours.
    ColourEach,
    /// Four players; those opposite each other add up their scores.
    Teams,
    /// Three players, who place the fourth colour in rotation. It counts for nobody.
    SharedColour,
    /// Three players; the first has two opposite colours, and gets their mean.
    OneTakesTwo,
    TwoColoursEach,
    Solitaire,
}

/// The players and colours that win or lose together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Side {
    pub players: Vec<usize>,
    pub colours: Vec<Colour>,
}

impl Seating {
    pub fn players(self, colours: usize) -> usize {
        match self {
            Self::ColourEach | Self::Teams => colours,
            Self::SharedColour | Self::OneTakesTwo => 3,
            Self::TwoColoursEach => 2,
            Self::Solitaire => 1,
        }
    }

    /// The player whose colour this is; `None` for the shared one.
    pub fn owner(self, colour: Colour) -> Option<usize> {
        let index = colour.index();
        match self {
            Self::ColourEach | Self::Teams => Some(index),
            Self::SharedColour => (index < 3).then_some(index),
            Self::OneTakesTwo => Some([0, 1, 0, 2][index]),
            Self::TwoColoursEach => Some(index % 2),
            Self::Solitaire => Some(0),
        }
    }

    /// Whether the game stays the same when every colour takes the place of the next.
    pub fn treats_colours_alike(self) -> bool {
        !matches!(self, Self::SharedColour | Self::OneTakesTwo)
    }

    pub fn colours_of(self, player: usize, colours: usize) -> impl Iterator<Item = Colour> {
        Colour::ALL.into_iter().take(colours).filter(move |&colour| self.owner(colour) == Some(player))
    }

    pub fn sides(self, colours: usize) -> Vec<Side> {
        let players = self.players(colours);
        let sides = if self == Self::Teams { 2 } else { players };
        let side = |first: usize| {
            let players: Vec<usize> = (first..players).step_by(sides).collect();
            let colours = players.iter().flat_map(|&player| self.colours_of(player, colours)).collect();
            Side { players, colours }
        };
        (0..sides).map(side).collect()
    }
}
