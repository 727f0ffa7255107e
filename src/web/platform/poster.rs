//! Exports a game as a picture file.

use super::{calendar, files};
use crate::drawing::poster::{ScoreRow, poster};
use crate::game::Record;
use crate::rules::Standing;
use crate::text::{Headline, Language, halves_text};

/// Renders the game's poster and saves it as a PNG or an SVG. `stem` is the file name without its extension.
pub(super) fn download(stem: String, record: &Record, text: Language, is_png: bool) {
    let score_row = |Standing { side, .. }| ScoreRow {
        paints: side.colours.iter().map(|&colour| record.participants.paint(colour)).collect(),
        name: text.side_name(record, &side),
        score: halves_text(record.doubled_points(&side), false),
    };
    let title = if record.is_over() {
        text.result_headline(record)
    } else {
        Headline::nameless(text.after_move(record.game().turns().len()))
    };
    let rows: Vec<ScoreRow> = record.standings().into_iter().map(score_row).collect();
    let caption = format!("Hjørne · {}", calendar::edition_and_date(text, record));
    let svg = poster(record, [&title.before, &title.names, &title.after], &caption, &rows);
    if is_png { files::download_as_png(stem, svg) } else { files::download(&format!("{stem}.svg"), &svg) }
}
