//! The poster: a standalone SVG file with a game's title, board and scores, for export as a picture.

mod board;

use std::fmt::Write;

use super::path::view_box;
use crate::game::{Paint, Record};

/// The poster's width in pixels. The other lengths here are in pixels too.
pub(crate) const WIDTH: u32 = 1200;
const MARGIN: u32 = 50;
const BOARD_TOP: u32 = 180;
const BOARD_SIDE: u32 = WIDTH - 2 * MARGIN;
const LINE_HEIGHT: u32 = 76;
/// The horizontal distance from one colour swatch to the next.
const SWATCH_STEP: u32 = 60;
/// The width that is reserved for the score at the right end of its line.
const SCORE_WIDTH: u32 = 200;
const TITLE_SIZE: f32 = 50.0;
const NAME_SIZE: f32 = 44.0;
const MAX_SHOWN_NAME_CHARS: usize = 40;
/// The colours of the page's ground, and of the plain and the quiet text on it.
const GROUND_COLOUR: &str = "#262c58";
const TEXT_COLOUR: &str = "#fff";
const FAINT_COLOUR: &str = "#c3c9e8";

/// One row of the poster's score table: a side's paints, name and score.
pub(crate) struct ScoreRow {
    pub paints: Vec<Paint>,
    pub name: String,
    pub score: String,
}

/// A paint's plain, light and dark CSS colours, as in the page's light theme.
fn shades(paint: Paint) -> [&'static str; 3] {
    match paint {
        Paint::Blue => ["#2e6fdf", "#5f97f0", "#1c4ba6"],
        Paint::Yellow => ["#f8cb38", "#ffe078", "#c4940a"],
        Paint::Red => ["#cf332c", "#e9625a", "#92201b"],
        Paint::Green => ["#27b597", "#62d6bb", "#127c66"],
        Paint::Purple => ["#6b2f9e", "#9458c6", "#451b6b"],
        Paint::Orange => ["#f58b2b", "#ffb064", "#b85c0c"],
    }
}

/// Escapes text for XML. Control characters are removed, since XML forbids them even when escaped.
fn escape_xml(text: &str) -> String {
    let is_forbidden = |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}');
    text.replace(is_forbidden, "").replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// Truncates names to [`MAX_SHOWN_NAME_CHARS`], with an ellipsis. It also closes the name's Unicode directional isolate, or
/// a right-to-left name would reorder the words after it.
fn truncate_names(names: &str) -> String {
    match names.char_indices().nth(MAX_SHOWN_NAME_CHARS) {
        Some((end, _)) => format!("{}\u{2069}…", &names[..end]),
        None => names.to_owned(),
    }
}

/// The largest font size, up to `size`, at which the text fits in `width` pixels. The font depends on the viewer's
/// system, so this assumes a wide one.
fn fitting_font_size(text: &str, size: f32, width: u32) -> f32 {
    let ems = |letter: char| match letter {
        '\u{2068}' | '\u{2069}' => 0.0,
        ' ' | '!' | ',' | 'i' | 'j' | 'l' => 0.45,
        'm' | 'w' => 1.1,
        'a'..='z' | '0'..='9' => 0.72,
        _ => 1.3,
    };
    size.min((width as f32 / text.chars().map(ems).sum::<f32>()).floor())
}

/// The SVG elements for one row of the score table, with its top edge at `top`.
fn render_score_row(line: &ScoreRow, top: u32) -> String {
    let mut svg = String::new();
    let mut x = MARGIN;
    for &paint in &line.paints {
        let [fill, light, _] = shades(paint);
        _ = write!(
            svg,
            "<rect x=\"{x}\" y=\"{top}\" width=\"52\" height=\"52\" rx=\"14\" fill=\"{fill}\" stroke=\"{light}\" stroke-width=\"3\"/>"
        );
        x += SWATCH_STEP;
    }
    let name = truncate_names(&line.name);
    let right = WIDTH - MARGIN;
    let baseline = top + 42;
    _ = writeln!(
        svg,
        "<text x=\"{x}\" dx=\"12\" y=\"{baseline}\" font-size=\"{}\">{}</text>\
         <text x=\"{right}\" y=\"{baseline}\" text-anchor=\"end\" font-weight=\"700\">{}</text>",
        fitting_font_size(&name, NAME_SIZE, right - SCORE_WIDTH - x),
        escape_xml(&name),
        escape_xml(&line.score),
    );
    svg
}

/// Renders the whole SVG file. The title comes in three parts: the words before the names, the names, and the words
/// after them. Long names are truncated and set smaller, so that the words about the result always fit.
pub(crate) fn poster(
    record: &Record,
    [before, names, after]: [&str; 3],
    caption: &str,
    lines: &[ScoreRow],
) -> String {
    let (bounds, art) = board::render(record);
    let title = [before, &truncate_names(names), after].concat();
    let lines_top = BOARD_TOP + BOARD_SIDE + MARGIN;
    let height = lines_top + LINE_HEIGHT * lines.len() as u32 + MARGIN;
    let lines: String = lines
        .iter()
        .zip(0..)
        .map(|(line, row)| render_score_row(line, lines_top + LINE_HEIGHT * row))
        .collect();
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{WIDTH}\" height=\"{height}\" viewBox=\"0 0 {WIDTH} {height}\" \
         font-family=\"ui-rounded, system-ui, sans-serif\" font-size=\"{NAME_SIZE}\" fill=\"{TEXT_COLOUR}\">\n\
         <rect width=\"100%\" height=\"100%\" fill=\"{GROUND_COLOUR}\"/>\n\
         <text x=\"{MARGIN}\" y=\"94\" font-size=\"{}\" font-weight=\"700\">{}</text>\n\
         <text x=\"{MARGIN}\" y=\"144\" font-size=\"32\" fill=\"{FAINT_COLOUR}\">{}</text>\n\
         <svg x=\"{MARGIN}\" y=\"{BOARD_TOP}\" width=\"{BOARD_SIDE}\" height=\"{BOARD_SIDE}\" viewBox=\"{}\">\n{art}</svg>\n\
         {lines}</svg>\n",
        fitting_font_size(&title, TITLE_SIZE, BOARD_SIDE),
        escape_xml(&title),
        escape_xml(caption),
        view_box(bounds),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Game;
    use crate::words::Word;

    #[test]
    fn the_paints_are_those_of_the_page() {
        for paint in Paint::all() {
            let [plain, light, deep] = shades(paint);
            let rule =
                format!(".paint-{} {{ --paint: {plain}; --light: {light}; --deep: {deep};", paint.word());
            assert!(include_str!("../../../static/styles/drawing.css").contains(&rule), "{rule}");
        }
    }

    #[test]
    fn long_names_leave_room_for_the_result() {
        let record = Record::with_guests(Game::named("Blokus Duo").unwrap());
        let title = |names: &str| {
            let svg = poster(&record, ["", names, " win!"], "", &[]);
            let (size, text) = svg.split_once("y=\"94\" font-size=\"").unwrap().1.split_once('"').unwrap();
            let text = text.split(['>', '<']).nth(1).unwrap();
            (size.parse::<f32>().unwrap(), text.to_owned())
        };
        assert_eq!(title("Åse and Ola"), (TITLE_SIZE, "Åse and Ola win!".to_owned()));
        for letter in ["W", "漢", "🦊", "ش"] {
            let (size, text) = title(&letter.repeat(400));
            assert!(text.ends_with("… win!"), "{text}");
            assert!(size >= 18.0 && size * text.chars().count() as f32 <= BOARD_SIDE as f32, "{size}");
        }
    }

    #[test]
    fn a_name_stays_text() {
        let line = ScoreRow {
            paints: vec![Paint::Red],
            name: "</text><b>&\u{0}".to_owned(),
            score: "−3".to_owned(),
        };
        let svg = poster(&Record::with_guests(Game::named("Blokus Duo").unwrap()), [""; 3], "", &[line]);
        assert!(svg.contains(">&lt;/text&gt;&lt;b&gt;&amp;</text>"));
    }
}
