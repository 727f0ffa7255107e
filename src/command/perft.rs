//! Counts of move sequences: a fingerprint of the rules that other programs can be held against.

use std::io::{self, Write};

use crate::rules::{Game, Position};

pub fn report(game: &Game, deepest: u8, out: &mut impl Write) -> io::Result<()> {
    (1..=deepest).try_for_each(|depth| writeln!(out, "{depth} {}", count(game.position(), depth)))
}

fn count(position: &Position, depth: u8) -> u64 {
    let Some(colour) = position.to_move() else { return 0 };
    let placements = position.legal_placements(colour);
    if depth == 1 {
        return placements.len() as u64;
    }
    let below = |placement| {
        let mut next = position.clone();
        next.place(colour, placement);
        count(&next, depth - 1)
    };
    placements.into_iter().map(below).sum()
}
