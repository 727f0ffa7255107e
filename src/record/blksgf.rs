//! A game as `.blksgf`, the format that Blokus programs exchange.

use std::fmt::Write;

use crate::rules::Game;

pub(crate) fn write(game: &Game, names: &[&str]) -> String {
    let variant = game.setup().variant;
    let label =
        |index: usize, count: usize| if count == 2 { ["B", "W"][index] } else { ["1", "2", "3", "4"][index] };
    let mut text = format!("(;GM[{}]CA[UTF-8]", variant.name);
    for (player, name) in names.iter().enumerate() {
        _ = write!(
            text,
            "P{}[{}]",
            label(player, names.len()),
            name.replace('\\', "\\\\").replace(']', "\\]")
        );
    }
    for (colour, cells) in game.moves() {
        _ = write!(text, "\n;{}[{cells}]", label(colour.index(), variant.kit.colours));
    }
    text + ")\n"
}
