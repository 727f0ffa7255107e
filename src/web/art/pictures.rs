//! Players' avatars: the animal pictures by which children who cannot read recognise themselves, and the badges that
//! hold them. Each animal is defined by its left half on a 48 × 48 grid, and mirrored.

use yew::prelude::*;

use super::characters::{character, character_head};
use super::{paint_class, path, symbols_path};
use crate::game::{Face, Paint, Person, Picture};

/// One filled shape of an animal picture.
enum AnimalShape {
    /// A fill colour and SVG path data.
    Path(&'static str, &'static str),
    /// A fill colour and an ellipse, as `[cx, cy, rx, ry]`.
    Ellipse(&'static str, [f32; 4]),
}
use AnimalShape::{Ellipse, Path};

const BADGE_CENTRE: (i32, i32) = (24, 24);
const BADGE_SYMBOL_RADIUS: i32 = 13;
/// The near-black colour of eyes and noses.
const BLACK: &str = "#2b2530";
const WHITE: &str = "#fff";

/// The shapes of the picture's left half, from back to front.
fn left_half(picture: Picture) -> &'static [AnimalShape] {
    match picture {
        Picture::Fox => &[
            Path("#e8702a", "M25 14h-5L10 6q-3 9-1 15l-5 8q5 11 21 14z"),
            Path("#7a3413", "M11.5 10.5l6 5-6 3.5z"),
            Path("#fbdfba", "M4 29q14-3 18 6h3v8Q9 40 4 29z"),
            Ellipse(BLACK, [17.0, 25.5, 2.4, 2.8]),
            Ellipse(WHITE, [17.0, 24.4, 0.9, 0.9]),
            Ellipse(BLACK, [24.0, 34.5, 2.8, 2.2]),
            Path(BLACK, "M19.5 37.5q2 1.5 5 1.4v1.4q-3.5 0-5-2.8z"),
        ],
        Picture::Owl => &[
            Path("#8a5a3b", "M25 10h-7L10 7l.5 8C1 28 9 44 25 44z"),
            Ellipse("#f6e7cf", [16.5, 24.0, 7.8, 7.8]),
            Ellipse(BLACK, [17.0, 24.0, 4.0, 4.0]),
            Ellipse(WHITE, [17.0, 22.2, 1.3, 1.3]),
            Path("#f5a623", "M24 27l-3.5 3 3.5 6.5 3.5-6.5z"),
            Path("#c79a6f", "M14 35q3 2 6 1-4 4-6-1zM21 39q3 2 6 0-3 5-6 0z"),
        ],
        Picture::Frog => &[
            Ellipse("#5cb84a", [24.0, 28.5, 19.0, 13.0]),
            Ellipse("#5cb84a", [15.0, 16.0, 7.5, 7.5]),
            Ellipse(WHITE, [15.0, 16.0, 5.0, 5.0]),
            Ellipse(BLACK, [15.6, 16.3, 3.0, 3.0]),
            Ellipse(WHITE, [15.6, 15.0, 1.0, 1.0]),
            Ellipse("#245a22", [22.0, 25.0, 0.7, 0.9]),
            Path("#245a22", "M13 28.5q5 2.5 11 2.5v6q-8.5 0-11-8.5zM23.5 31h1v6h-1z"),
            Ellipse("#ff8196", [24.0, 35.4, 3.6, 1.5]),
        ],
        Picture::Cat => &[
            Path("#8d93a1", "M22 14L10 6 8 26z"),
            Path("#f4b6c2", "M17.5 14.5L12 10.5l-.8 8z"),
            Ellipse("#8d93a1", [24.0, 27.0, 17.0, 14.5]),
            Path("#6a7080", "M23 12.6h2L24 19zM18.5 13.3l2-.5.5 5z"),
            Ellipse("#d9f06b", [16.5, 25.0, 4.0, 4.0]),
            Ellipse(BLACK, [17.0, 25.0, 2.4, 3.2]),
            Ellipse(WHITE, [17.0, 23.6, 0.9, 0.9]),
            Ellipse(WHITE, [21.0, 34.0, 3.8, 2.8]),
            Path("#e56b87", "M21.5 30h5L24 33z"),
            Path(BLACK, "M5 30l10.5 2v.8L5 30.8zM7.5 37l8-2.6v.8l-7.7 2.6z"),
        ],
        Picture::Bear => &[
            Ellipse("#a06a3e", [12.5, 13.0, 6.0, 6.0]),
            Ellipse("#e9c9a3", [12.5, 13.0, 3.0, 3.0]),
            Ellipse("#a06a3e", [24.0, 26.5, 17.0, 16.0]),
            Ellipse("#f1d7b5", [24.0, 33.0, 8.5, 7.0]),
            Ellipse(BLACK, [16.5, 23.5, 2.4, 2.8]),
            Ellipse(WHITE, [16.5, 22.4, 0.9, 0.9]),
            Ellipse(BLACK, [24.0, 30.0, 3.4, 2.4]),
            Path(BLACK, "M19.5 34.5q2 1.5 5 1.4v1.5q-3.5 0-5-2.9z"),
        ],
        Picture::Rabbit => &[
            Ellipse("#c4b09c", [18.0, 14.5, 4.6, 11.5]),
            Ellipse("#f4b6c2", [18.0, 14.0, 2.0, 8.0]),
            Ellipse("#c4b09c", [24.0, 32.0, 14.5, 12.5]),
            Ellipse(BLACK, [17.5, 29.0, 2.2, 2.6]),
            Ellipse(WHITE, [17.5, 28.0, 0.8, 0.8]),
            Path(WHITE, "M21.6 37h2.2v4.5h-2.2z"),
            Ellipse("#f3ebe2", [21.0, 36.0, 3.6, 2.7]),
            Path("#e56b87", "M21.5 32h5L24 35z"),
        ],
        Picture::Penguin => &[
            Ellipse("#39466a", [24.0, 24.5, 18.5, 18.5]),
            Ellipse(WHITE, [17.5, 25.0, 7.5, 9.5]),
            Ellipse(WHITE, [24.0, 31.5, 12.5, 8.5]),
            Ellipse(BLACK, [17.5, 24.0, 2.4, 2.8]),
            Ellipse(WHITE, [17.5, 22.9, 0.9, 0.9]),
            Ellipse("#ffc9d3", [15.0, 30.0, 2.4, 1.6]),
            Path("#f5a623", "M24 27.5l-5 2.5 5 5 5-5z"),
        ],
        Picture::Robot => &[
            Path("#5b6478", "M23 6h2v8h-2zM3 23h6v10H3z"),
            Ellipse("#e0564c", [24.0, 6.0, 3.0, 3.0]),
            Path("#9aa7bd", "M25 13H13q-6 0-6 6v16q0 6 6 6h12z"),
            Path(BLACK, "M25 19H15q-4 0-4 4v3q0 4 4 4h10z"),
            Ellipse("#7fe7ff", [18.0, 24.0, 3.0, 3.0]),
            Path(WHITE, "M17 33q3 1 8 1v4q-6 0-8-5z"),
        ],
        Picture::Pig => &[
            Path("#e9829c", "M21 12Q14 7 9 9q-2 6 1 13z"),
            Ellipse("#f7aebf", [24.0, 26.0, 17.5, 15.5]),
            Ellipse("#e9829c", [24.0, 29.0, 7.0, 5.0]),
            Ellipse("#8c2f4a", [21.5, 29.0, 1.1, 1.8]),
            Ellipse(BLACK, [16.0, 22.0, 2.4, 2.8]),
            Ellipse(WHITE, [16.0, 20.9, 0.9, 0.9]),
            Path("#8c2f4a", "M19.5 35.5q2 1.5 5 1.4v1.5q-3.5 0-5-2.9z"),
        ],
    }
}

fn render_shape(shape: &AnimalShape) -> Html {
    match *shape {
        Path(fill, data) => html! { <path {fill} d={data} /> },
        Ellipse(fill, numbers) => {
            let [cx, cy, rx, ry] = numbers.map(|number| number.to_string());
            html! { <ellipse {fill} {cx} {cy} {rx} {ry} /> }
        }
    }
}

/// Renders a person's animal or a computer's character as its own `<svg>`.
pub(crate) fn picture(face: impl Into<Face>) -> Html {
    match face.into() {
        Face::Picture(picture) => animal(picture),
        Face::Computer(level, mood) => character(level, mood),
    }
}

fn animal(picture: Picture) -> Html {
    let mirrored = |shape| html! { <>{render_shape(shape)}<g transform="matrix(-1 0 0 1 48 0)">{render_shape(shape)}</g></> };
    html! { <svg class="picture" viewBox="0 0 48 48" aria-hidden="true">{for left_half(picture).iter().map(mirrored)}</svg> }
}

/// A small emblem for a player or a colour: the face in a ring of the paint, or a plain tile of the paint if there is
/// no face. A computer shows its head alone, and takes on the paint.
pub(crate) fn badge(paint: Paint, face: Option<Face>, with_symbol: bool) -> Html {
    let symbol = with_symbol.then(|| {
        let art = path("symbol", symbols_path(paint, [BADGE_CENTRE].into_iter(), BADGE_SYMBOL_RADIUS));
        html! { <svg class="sign" viewBox="0 0 48 48" aria-hidden="true">{art}</svg> }
    });
    let (class, art) = match face {
        Some(Face::Picture(picture)) => ("with-face", animal(picture)),
        Some(Face::Computer(level, mood)) => ("with-face computer", character_head(level, mood)),
        None => ("", Html::default()),
    };
    html! { <span class={classes!("badge", paint_class(paint), class)}>{art}{symbol}</span> }
}

/// A person's avatar outside a game: their picture, or else their initial, in a ring of their favourite paint.
pub(crate) fn portrait(person: &Person) -> Html {
    let face = person.picture.map_or_else(|| initial(person.name()), picture);
    html! { <span class={classes!("badge", "with-face", "portrait", person.favourite_paint.map(paint_class))}>{face}</span> }
}

/// The first letter of a name, as a stand-in for a picture.
pub(crate) fn initial(name: &str) -> Html {
    html! { <i class="initial" aria-hidden="true">{String::from_iter(name.trim().chars().next())}</i> }
}

/// Renders three animals in their paints, which stand for playing together.
pub(crate) fn friends_picture() -> Html {
    let friends =
        [(Paint::Blue, Picture::Penguin), (Paint::Red, Picture::Fox), (Paint::Green, Picture::Frog)];
    friends.into_iter().map(|(paint, animal)| badge(paint, Some(animal.into()), false)).collect()
}
