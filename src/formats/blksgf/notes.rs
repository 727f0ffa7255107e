//! Reading and writing the properties that do not change the board: comments, marks, and unknown properties, which
//! are kept as raw text.

use super::moves::changes_board;
use super::syntax::{Property, Token, Tokens, escaped, format_property};
use super::{date, edits};
use crate::game::{Mark, Notes, PARAGRAPH_BREAK};

/// The root property for the name of a game or a study.
const GAME_NAME: &str = "GN";

/// The SGF property that stands for a mark.
struct MarkProperty {
    mark: Mark,
    name: &'static str,
    value: &'static str,
}

const MARKS: [MarkProperty; 6] = [
    MarkProperty { mark: Mark::Good, name: "TE", value: "1" },
    MarkProperty { mark: Mark::Brilliant, name: "TE", value: "2" },
    MarkProperty { mark: Mark::Bad, name: "BM", value: "1" },
    MarkProperty { mark: Mark::Blunder, name: "BM", value: "2" },
    MarkProperty { mark: Mark::Interesting, name: "IT", value: "" },
    MarkProperty { mark: Mark::Doubtful, name: "DO", value: "" },
];

/// Stores one property in `notes`, as the mark, as comment text or as raw text.
pub(super) fn read_property(notes: &mut Notes, property: Property) {
    let is_mark = |known: &&MarkProperty| property.is(known.name) && property.text().trim() == known.value;
    match MARKS.iter().find(is_mark).filter(|_| notes.mark.is_none()) {
        Some(known) => notes.mark = Some(known.mark),
        None if property.is("C") => notes.comment += &property.text(),
        None => notes.raw_sgf.push(property.to_sgf()),
    }
}

/// Moves the name from the root's raw properties into its own field.
pub(in crate::formats) fn read_name(notes: &mut Notes) {
    let name_in = |(index, raw): (usize, &String)| {
        let property = Tokens::at(raw, 0).next_property().filter(|property| property.is(GAME_NAME))?;
        Some((index, property.text().replace('\n', " ")))
    };
    if notes.name.is_empty()
        && let Some((index, name)) = notes.raw_sgf.iter().enumerate().find_map(name_in)
    {
        notes.name = name;
        notes.raw_sgf.remove(index);
    }
}

/// Prepares the notes of a node that has no move for joining a neighbour's. Its raw properties stay a separate node,
/// since SGF allows each property only once per node.
pub(super) fn without_move(mut notes: Notes) -> Notes {
    if !notes.raw_sgf.is_empty() {
        notes.raw_sgf = vec![format!(";{}", notes.raw_sgf.concat())];
    }
    notes
}

/// Appends the notes of a later node to `notes`.
pub(super) fn append(notes: &mut Notes, mut later: Notes) {
    edits::read(&mut later);
    if notes.is_blank()
        && (&later.comment_history, &later.mark_history) != (&Default::default(), &Default::default())
    {
        notes.comment_history = later.comment_history;
        notes.mark_history = later.mark_history;
    }
    if notes.name.is_empty() && notes.name_history == Default::default() {
        notes.name = later.name;
        notes.name_history = later.name_history;
    }
    let comment = later.comment.trim();
    if !notes.comment.is_empty() && !comment.is_empty() {
        notes.comment += PARAGRAPH_BREAK;
    }
    notes.comment += comment;
    notes.mark = notes.mark.or(later.mark);
    notes.raw_sgf.append(&mut later.raw_sgf);
}

/// Writes a node's notes, and then the nodes without a move that follow it. A save may have been edited, so only whole
/// properties are written, and none that changes the board.
pub(super) fn write(notes: &Notes, is_root: bool, text: &mut String) {
    if let Some(known) = MARKS.iter().find(|known| notes.mark == Some(known.mark)) {
        text.extend([known.name, "[", known.value, "]"]);
    }
    if !notes.comment.is_empty() {
        text.extend(["C[", &escaped(&notes.comment), "]"]);
    }
    *text += &format_property(edits::NAME, edits::values(notes));
    let is_safe_to_write = |property: &Property| !property.is(edits::NAME) && !changes_board(*property);
    // The root's date has already been written, in the heading.
    let is_date = |property: &Property| is_root && property.is(date::NAME);
    let name = Some(&notes.name).filter(|name| !name.is_empty());
    let is_unwritten = |property: &Property| !(is_date(property) || name.is_some() && property.is(GAME_NAME));
    let properties = notes.raw_sgf.iter().filter_map(|raw| Tokens::at(raw, 0).next()?.property());
    text.extend(properties.filter(is_safe_to_write).filter(is_unwritten).map(|property| property.to_sgf()));
    *text += &format_property(GAME_NAME, name);
    for node in notes.raw_sgf.iter().filter_map(|raw| raw.strip_prefix(';')) {
        text.push(';');
        let properties = Tokens::at(node, 0).map_while(Token::property);
        text.extend(properties.filter(is_safe_to_write).map(|property| property.to_sgf()));
    }
}

/// Iterates over the variations that are kept only as raw text, each with its brackets.
pub(super) fn raw_variations(notes: &Notes) -> impl Iterator<Item = &str> {
    notes.raw_sgf.iter().map(String::as_str).filter(|text| {
        let mut tokens = Tokens::at(text, 0);
        tokens.next() == Some(Token::Open) && tokens.skip_past_close().is_some() && tokens.next().is_none()
    })
}
