//! `hjorne perft`: counts move sequences, so that the move generator can be compared with other programs'.

use std::io::{self, Write};

use super::progress;
use crate::rules::{Game, Position};

pub fn report(game: &Game, deepest: u8, out: &mut impl Write) -> io::Result<()> {
    for depth in 1..=deepest {
        writeln!(out, "{depth} {}", count_with_progress(game.position(), depth))?;
    }
    Ok(())
}

/// Does what [`count`] does, with a bar that has a step for each sequence of the first two moves.
fn count_with_progress(start: &Position, depth: u8) -> u64 {
    if depth <= 2 {
        return count(start, depth);
    }
    let bar = progress::bar(count(start, 2), "openings");
    bar.set_message(format!("depth {depth}"));
    let mut total = 0;
    for first in successors(start) {
        for second in successors(&first) {
            total += count(&second, depth - 2);
            bar.inc(1);
        }
    }
    total
}

/// The number of move sequences of this length from the position.
fn count(position: &Position, depth: u8) -> u64 {
    if depth == 1 {
        return position.to_move().map_or(0, |colour| position.legal_placements(colour).len() as u64);
    }
    successors(position).map(|next| count(&next, depth - 1)).sum()
}

/// The position after each legal move of the colour on turn.
fn successors(position: &Position) -> impl Iterator<Item = Position> {
    position.to_move().into_iter().flat_map(move |colour| {
        position.legal_placements(colour).into_iter().map(move |placement| {
            let mut next = position.clone();
            next.place(colour, placement);
            next
        })
    })
}
