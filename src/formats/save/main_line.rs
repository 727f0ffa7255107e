//! Reads a save's moves without replaying them, for comparing many games at once.

use super::Save;
use crate::game::turn_text;
use crate::rules::Turn;

/// The moves that were played in a save. Each is a piece on the board, but need not be legal. Returns `None` if the save
/// is damaged, or began from a set-up position.
pub(crate) fn read_played_moves(text: &str) -> Option<Vec<Turn>> {
    let save = Save::parse(text).ok().filter(|save| save.presets.is_empty())?;
    let setup = save.setup().ok()?;
    let turn = |text: &String| {
        let (colour, cells) = turn_text::read(&setup, text)?;
        Some(Turn { colour, placement: setup.variant.kit.tables().placement(&cells)? })
    };
    save.moves.get(..save.played as usize)?.iter().map(turn).collect()
}
