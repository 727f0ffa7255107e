//! Display names of colours, pictures and players, and the formatting of signed numbers.

use super::Language;
use crate::game::{Level, Paint, Participants, Picture, Player};
use crate::rules::{Colour, Placement, Setup, Tables};

pub(crate) fn capitalised(text: &str) -> String {
    let (first, rest) = text.split_at(text.chars().next().map_or(0, char::len_utf8));
    first.to_uppercase() + rest
}

/// Wraps a name in Unicode bidi isolates, so that a right-to-left name does not reorder the sentence around
/// it.
pub(crate) fn bidi_isolated(name: &str) -> String {
    format!("\u{2068}{name}\u{2069}")
}

/// Removes what [`bidi_isolated`] adds, for a speech synthesiser.
pub(crate) fn without_bidi_isolates(text: &str) -> String {
    text.replace(['\u{2068}', '\u{2069}'], "")
}

/// Formats a number with a typographic minus sign, or with a plus sign if it is positive and `with_plus` is
/// set.
pub(crate) fn signed_text(number: i32, with_plus: bool) -> String {
    let sign = match number {
        ..=-1 => "−",
        1.. if with_plus => "+",
        _ => "",
    };
    format!("{sign}{}", number.abs())
}

/// Formats a score given in half points, such as `−3½`.
pub(crate) fn halves_text(halves: i32, with_plus: bool) -> String {
    match halves {
        -1 | 1 => signed_text(halves, with_plus).replace('1', "½"),
        _ if halves % 2 == 0 => signed_text(halves / 2, with_plus),
        _ => signed_text(halves / 2, with_plus) + "½",
    }
}

impl Language {
    pub(crate) fn paint_name(self, paint: Paint) -> &'static str {
        match paint {
            Paint::Blue => self.blue(),
            Paint::Yellow => self.yellow(),
            Paint::Red => self.red(),
            Paint::Green => self.green(),
            Paint::Purple => self.purple(),
            Paint::Orange => self.orange(),
        }
    }

    pub(crate) fn picture_name(self, picture: Picture) -> &'static str {
        match picture {
            Picture::Fox => self.fox(),
            Picture::Owl => self.owl(),
            Picture::Frog => self.frog(),
            Picture::Cat => self.cat(),
            Picture::Bear => self.bear(),
            Picture::Rabbit => self.rabbit(),
            Picture::Penguin => self.penguin(),
            Picture::Pig => self.pig(),
            Picture::Robot => self.robot(),
        }
    }

    /// A player's display name: the chosen name if there is one, or else the names of the player's colours.
    /// Computers of the same name are told apart by colour, since a number would read as another level.
    pub(crate) fn player_name(self, setup: &Setup, participants: &Participants, player: usize) -> String {
        let colours = setup.seating.colours_of(player, setup.variant.kit.colours);
        let paints: Vec<_> = colours.map(|colour| self.paint_name(participants.paint(colour))).collect();
        let name = self.chosen_name(participants, player).unwrap_or_else(|| match paints.len() {
            1 | 2 => capitalised(&paints.join("/")),
            _ => self.solitaire().to_owned(),
        });
        let occupant = &participants.players[player];
        let Some(level) = occupant.level() else { return name };
        let is_same_level =
            |other: &&Player| !other.is_person() && other.level().map(Level::number) == Some(level.number());
        if occupant.is_person() {
            self.qualified(name, self.whole_level_name(level))
        } else if participants.players.iter().filter(is_same_level).count() > 1 {
            self.qualified(name, paints.join("/"))
        } else {
            name
        }
    }

    /// A player's typed name, computer level or picture name. `None` for a person with neither name nor
    /// picture.
    pub(crate) fn chosen_name(self, participants: &Participants, player: usize) -> Option<String> {
        let player = &participants.players[player];
        let typed = player.name().trim();
        if player.is_person() && !typed.is_empty() {
            return Some(bidi_isolated(typed));
        }
        let fallback = self.fallback_name(player);
        (!fallback.is_empty()).then(|| fallback.to_owned())
    }

    /// The name for a player who has typed none: a computer's level name, or the name of a person's picture.
    /// Empty if neither applies.
    pub(crate) fn fallback_name(self, player: &Player) -> &'static str {
        match player.level().filter(|_| !player.is_person()) {
            Some(level) => self.whole_level_name(level),
            None => player
                .picture()
                .filter(|_| player.name().trim().is_empty())
                .map_or("", |picture| self.picture_name(picture)),
        }
    }

    /// A colour's display name: its owner's chosen name, or else the name of its paint.
    pub(crate) fn colour_name(self, setup: &Setup, participants: &Participants, colour: Colour) -> String {
        let name = setup.seating.owner(colour).and_then(|owner| self.chosen_name(participants, owner));
        name.unwrap_or_else(|| capitalised(self.paint_name(participants.paint(colour))))
    }
}

/// Lists the cells of a placement for use in a sentence, such as "a1, b1".
pub(crate) fn cells_text(tables: &Tables, placement: Placement) -> String {
    tables.to_move(placement).to_string().replace(',', ", ")
}
