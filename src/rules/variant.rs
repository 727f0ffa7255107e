//! The games that can be played, by the names that GTP and records give them.

use std::error::Error;
use std::fmt;

use super::Seating::{ColourEach, OneTakesTwo, SharedColour, Solitaire, Teams, TwoColoursEach};
use super::kit::Kit;
use super::{BuildingPlan, Edition, Seating, kit};

const MAX_QUOTED: usize = 60;

/// An edition's kit for some number of players.
#[derive(Debug)]
pub(crate) struct Variant {
    pub name: &'static str,
    pub edition: Edition,
    pub kit: &'static Kit,
    /// The first is what the name means when nothing more is said.
    pub seatings: &'static [Seating],
}

impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

const fn variant(name: &'static str, kit: &'static Kit, seatings: &'static [Seating]) -> Variant {
    Variant { name, edition: kit.edition, kit, seatings }
}

const FOUR_OR_ONE: &[Seating] = &[ColourEach, Teams, Solitaire];
const THREE: &[Seating] = &[SharedColour, OneTakesTwo];

/// Within an edition, the variant that is offered first comes first.
static VARIANTS: [Variant; 26] = [
    variant("Blokus", &kit::ORIGINAL, FOUR_OR_ONE),
    variant("Blokus Two-Player", &kit::ORIGINAL, &[TwoColoursEach]),
    variant("Blokus Three-Player", &kit::ORIGINAL, THREE),
    variant("Blokus Duo", &kit::DUO, &[ColourEach]),
    variant("Blokus Trigon", &kit::TRIGON, FOUR_OR_ONE),
    variant("Blokus Trigon Two-Player", &kit::TRIGON, &[TwoColoursEach]),
    variant("Blokus Trigon Three-Player", &kit::TRIGON_THREE, &[ColourEach]),
    variant("Blokus Junior", &kit::JUNIOR_DOUBLES, &[ColourEach]),
    variant("Blokus Junior Short", &kit::JUNIOR_SHORT, &[ColourEach]),
    variant("Blokus Junior Three-Player", &kit::JUNIOR_FOUR, THREE),
    variant("Blokus Junior Four-Player", &kit::JUNIOR_FOUR, &[ColourEach, Teams]),
    variant("Blokus To Go", &kit::TO_GO, FOUR_OR_ONE),
    variant("Blokus To Go Two-Player", &kit::TO_GO, &[TwoColoursEach]),
    variant("Blokus To Go Three-Player", &kit::TO_GO, THREE),
    variant("Blokus 3D Tower Two-Player", &kit::TOWER[0], &[ColourEach]),
    variant("Blokus 3D Tower Three-Player", &kit::TOWER[1], &[ColourEach]),
    variant("Blokus 3D Tower Four-Player", &kit::TOWER[2], &[ColourEach]),
    variant("Blokus 3D Corner Two-Player", &kit::CORNER[0], &[ColourEach]),
    variant("Blokus 3D Corner Three-Player", &kit::CORNER[1], &[ColourEach]),
    variant("Blokus 3D Corner Four-Player", &kit::CORNER[2], &[ColourEach]),
    variant("Blokus 3D Steps Two-Player", &kit::STEPS[0], &[ColourEach]),
    variant("Blokus 3D Steps Three-Player", &kit::STEPS[1], &[ColourEach]),
    variant("Blokus 3D Steps Four-Player", &kit::STEPS[2], &[ColourEach]),
    variant("Blokus 3D Pyramid Two-Player", &kit::PYRAMID[0], &[ColourEach]),
    variant("Blokus 3D Pyramid Three-Player", &kit::PYRAMID[1], &[ColourEach]),
    variant("Blokus 3D Pyramid Four-Player", &kit::PYRAMID[2], &[ColourEach]),
];

/// The small boards of the challenges. No name finds them, so no save, link or command can ask for one.
static SMALL_BOARDS: [Variant; 10] = [
    variant("4x4", &kit::SMALL_BOARDS[0], &[ColourEach]),
    variant("5x5", &kit::SMALL_BOARDS[1], &[ColourEach]),
    variant("6x6", &kit::SMALL_BOARDS[2], &[ColourEach]),
    variant("7x7", &kit::SMALL_BOARDS[3], &[ColourEach]),
    variant("8x8", &kit::SMALL_BOARDS[4], &[ColourEach]),
    variant("9x9", &kit::SMALL_BOARDS[5], &[ColourEach]),
    variant("hexagon-2", &kit::SMALL_BOARDS[6], &[ColourEach]),
    variant("hexagon-3", &kit::SMALL_BOARDS[7], &[ColourEach]),
    variant("3x3x2", &kit::SMALL_BOARDS[8], &[ColourEach]),
    variant("3x3x3", &kit::SMALL_BOARDS[9], &[ColourEach]),
];

const COUNT_WORDS: [&str; 8] = ["one", "two", "three", "four", "five", "six", "seven", "eight"];

/// Names match in any letter case and spacing.
fn squeezed(name: &str) -> String {
    name.chars().filter(|letter| !letter.is_whitespace()).map(|letter| letter.to_ascii_lowercase()).collect()
}

impl Variant {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        VARIANTS.iter()
    }

    /// The boards that only challenges are played on. They are not among [`Self::all`].
    pub fn small_boards() -> impl Iterator<Item = &'static Self> {
        SMALL_BOARDS.iter()
    }

    pub fn original() -> &'static Self {
        &VARIANTS[0]
    }

    pub(crate) fn original_for_two() -> &'static Self {
        &VARIANTS[1]
    }

    /// The one game that has a notation in codes.
    pub(crate) fn duo() -> &'static Self {
        Edition::Duo.variants().next().unwrap_or(&VARIANTS[0])
    }

    pub fn named(name: &str) -> Result<&'static Self, UnknownGame> {
        let wanted = squeezed(name);
        if let Some(variant) = Self::all().find(|variant| squeezed(variant.name) == wanted) {
            return Ok(variant);
        }
        // An edition's name with a player count, which the edition may or may not have.
        let counted = Edition::ALL.into_iter().find_map(|edition| {
            let word =
                wanted.strip_prefix(&squeezed(edition.traits().name_prefix))?.strip_suffix("-player")?;
            let word = BuildingPlan::ALL
                .iter()
                .find_map(|plan| word.strip_prefix(&squeezed(plan.name())))
                .unwrap_or(word);
            Some((edition, 1 + COUNT_WORDS.iter().position(|&known| known == word)?))
        });
        let lacking = counted.filter(|&(edition, players)| !edition.variants().any(|it| it.seats(players)));
        Err(UnknownGame { name: name.trim().chars().take(MAX_QUOTED).collect(), lacking })
    }

    pub fn players(&self, seating: Seating) -> usize {
        seating.players(self.kit.colours)
    }

    pub fn seats(&self, players: usize) -> bool {
        self.seatings.iter().any(|&seating| self.players(seating) == players)
    }
}

/// A name that is none of the games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownGame {
    pub(crate) name: String,
    /// The edition and the player count, where the name asks for a count that the edition lacks.
    pub(crate) lacking: Option<(Edition, usize)>,
}

impl fmt::Display for UnknownGame {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "unknown game `{}`", self.name)?;
        if let Some((edition, players)) = self.lacking {
            write!(out, ": {} has no game for {}", edition.traits().name_prefix, COUNT_WORDS[players - 1])?;
        }
        let names: Vec<&str> = Variant::all()
            .filter(|variant| self.lacking.is_none_or(|(edition, _)| edition == variant.edition))
            .map(|variant| variant.name)
            .collect();
        write!(out, "; try {}", names.join(", "))
    }
}

impl Error for UnknownGame {}
