//! The display colours of the pieces.

use super::Picture;
use crate::rules::{Edition, Variant};
use crate::words::{Word, worded};

worded! {
    /// The visible colour in which a rules-level [`Colour`](crate::rules::Colour) is drawn.
    Paint { Blue = "blue", Yellow = "yellow", Red = "red", Green = "green", Purple = "purple", Orange = "orange" }
}

impl Paint {
    /// The [likeness](Self::likeness) of a paint to itself.
    pub const SAME: u8 = 4;
    /// The likeness of two paints that are too easily mistaken for each other to meet unasked.
    pub const CONFUSABLE: u8 = 3;

    /// How much two paints resemble each other on the board, from 0 for a clear contrast up to [`Self::SAME`].
    pub fn likeness(self, other: Self) -> u8 {
        match (self, other) {
            _ if self == other => Self::SAME,
            (Self::Yellow, Self::Orange) | (Self::Orange, Self::Yellow) => Self::CONFUSABLE,
            (Self::Red, Self::Orange) | (Self::Orange, Self::Red) => 2,
            (Self::Blue, Self::Purple) | (Self::Purple, Self::Blue) => 1,
            _ => 0,
        }
    }

    /// Returns a variant's default paints, one for each colour.
    pub fn defaults(variant: &Variant) -> Vec<Self> {
        let for_two = match variant.edition {
            Edition::Duo => [Self::Purple, Self::Orange],
            Edition::Junior => [Self::Green, Self::Orange],
            Edition::Original | Edition::Trigon | Edition::Solid | Edition::ToGo => {
                [Self::Blue, Self::Yellow]
            }
        };
        let colours = variant.kit.colours;
        if colours == for_two.len() { for_two.into() } else { Self::all().take(colours).collect() }
    }

    /// Whether `paints` has exactly one paint for each of the variant's colours, with no duplicates.
    pub fn are_valid_for(paints: &[Self], variant: &Variant) -> bool {
        let different = Self::all().filter(|paint| paints.contains(paint)).count();
        paints.len() == variant.kit.colours && different == paints.len()
    }
}

impl Picture {
    /// The animals in the order in which guests and new people get them. The first four suit the four usual paints.
    pub const GUEST_ORDER: [Self; 8] =
        [Self::Penguin, Self::Owl, Self::Fox, Self::Frog, Self::Cat, Self::Bear, Self::Pig, Self::Rabbit];

    /// The paints that suit an animal, the best first.
    pub fn paints(self) -> &'static [Paint] {
        match self {
            Self::Penguin | Self::Rabbit => &[Paint::Blue, Paint::Purple],
            Self::Owl => &[Paint::Yellow, Paint::Orange],
            Self::Fox => &[Paint::Red, Paint::Orange],
            Self::Frog => &[Paint::Green],
            Self::Cat => &[Paint::Purple, Paint::Blue],
            Self::Bear => &[Paint::Orange, Paint::Yellow],
            Self::Pig => &[Paint::Red, Paint::Purple],
            Self::Robot => &[],
        }
    }
}
