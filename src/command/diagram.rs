//! The board as text.

use crate::rules::{Point, Position};

const MARKS: [char; 4] = ['X', 'O', '#', '@'];

pub fn draw(position: &Position) -> String {
    let board = &position.tables.board;
    let mark = |point: Point| {
        let Some(cell) = board.cell(point) else { return ' ' };
        match position.colours().find(|&colour| position.covered(colour).contains(cell)) {
            Some(colour) => MARKS[colour.index()],
            None if position.tables.starts.contains(&cell) => '+',
            None => '.',
        }
    };
    let width = Point::new(board.columns - 1, 0).column_name().len() + 1;
    let row = |label: String, entry: &dyn Fn(i16) -> String| {
        let entries: String = (0..board.columns).map(|x| format!("{:>width$}", entry(x))).collect();
        format!("{label:>2}{}", entries.trim_end())
    };
    let rows =
        (0..board.rows).rev().map(|y| row((y + 1).to_string(), &|x| mark(Point::new(x, y)).to_string()));
    let letters = row(String::new(), &|x| Point::new(x, 0).column_name());
    let legend = position.colours().map(|colour| {
        let on_turn = if position.to_move() == Some(colour) { ", to move" } else { "" };
        format!(
            "{} colour {colour}: {} points{on_turn}",
            MARKS[colour.index()],
            position.score(colour).points()
        )
    });
    rows.chain([letters]).chain(legend).collect::<Vec<_>>().join("\n")
}
