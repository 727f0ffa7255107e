//! Stars, and a small picture for each compliment, for those who cannot read it.

use yew::prelude::*;

use super::path;
use crate::game::Compliment;
use crate::library::ladder::Star;

/// One path of a picture on a 24 × 24 grid: its CSS class and its path data. `own` takes the player's paint.
type Layer = (&'static str, &'static str);

const STAR: &str = "M12 2.5l2.9 6 6.6.9-4.8 4.6 1.2 6.6-5.9-3.2-5.9 3.2 1.2-6.6-4.8-4.6 6.6-.9z";
/// The lit half of each of the star's points, which makes it look like metal.
const STAR_FACETS: &str = "M12 12.5v-9L9.4 9zM12 12.5l8.5-2.8L14.6 9zM12 12.5l5.2 7.1-1.1-5.8zM12 12.5l-5.2 7.1 5.2-2.8zM12 12.5L3.5 9.7l4.4 4.1z";
const BOARD: Layer = ("other", "M2 2h20v20H2z");

fn layers(compliment: Compliment) -> &'static [Layer] {
    match compliment {
        // Steps that rise to a star.
        Compliment::PersonalBest => &[
            ("other", "M2 18h4v4H2zM9 15h4v7H9z"),
            ("own", "M16 12h5v10h-5z"),
            ("gold", "M18.5 1l1.4 2.8 3.1.5-2.2 2.2.5 3.1-2.8-1.5-2.8 1.5.5-3.1L14 4.3l3.1-.5z"),
        ],
        // A full board with a tick.
        Compliment::AllPlaced => &[("own", "M2 2h20v20H2z"), ("tick", "M7 12.5l3.5 3.5L17 8")],
        // A big piece with a tick.
        Compliment::AllBiggest => {
            &[("own", "M8 2h8v6h6v8h-6v6H8v-6H2V8h6z"), ("tick", "M8.5 12l2.5 2.5 4.5-5")]
        }
        // A pile.
        Compliment::MostPieces => &[
            ("own", "M2 17h5v5H2zM9.5 17h5v5h-5zM17 17h5v5h-5zM5.7 9.5h5v5h-5zM13.3 9.5h5v5h-5z"),
            ("gold", "M9.5 2h5v5h-5z"),
        ],
        // A chain from corner to corner.
        Compliment::Crossed => {
            &[BOARD, ("own", "M2 18h4v4H2zM7.3 12.7h4v4h-4zM12.7 7.3h4v4h-4zM18 2h4v4h-4z")]
        }
        // A tower with a flag.
        Compliment::Highest => &[
            ("other", "M3 17h17v5H3z"),
            ("own", "M8 10h7v5H8z"),
            ("line", "M11.5 9V2"),
            ("gold", "M12 2l6 2-6 2z"),
        ],
        // A chequered flag.
        Compliment::LastPiece => &[
            ("other", "M5 3h16v12H5z"),
            ("own", "M5 3h4v5H5zM17 3h4v5h-4zM11 10h4v5h-4z"),
            ("line", "M3.5 2v20"),
        ],
        // A big piece at speed.
        Compliment::BigStart => &[("line", "M1.5 7H6M3 12h3M1.5 17H6"), ("own", "M10 3h12v12h-6v6h-6z")],
        // A square with neighbours on all sides.
        Compliment::MetEveryone => {
            &[("other", "M9 1.5h6V7H9zM9 17h6v5.5H9zM1.5 9H7v6H1.5zM17 9h5.5v6H17z"), ("own", "M9 9h6v6H9z")]
        }
        // A target.
        Compliment::Middle => {
            &[BOARD, ("line", "M5 12a7 7 0 1 0 14 0 7 7 0 1 0-14 0"), ("own", "M9.5 9.5h5v5h-5z")]
        }
        Compliment::Pieces(_) => &[("own", "M2 4h6v12h6v6H2zM12 3h10v5H12zM17.5 12H22v4.5h-4.5z")],
        // A heart.
        Compliment::TookPart => {
            &[("own", "M12 21C2 14 1 9 4 5.5 7 2.5 11 4 12 7c1-3 5-4.5 8-1.5C23 9 22 14 12 21z")]
        }
    }
}

/// Renders a compliment's picture, in the paint of the enclosing element.
pub(crate) fn compliment_picture(compliment: Compliment) -> Html {
    let paths = layers(compliment).iter().map(|&(class, data)| path(class, data.to_owned()));
    html! { <svg class="praise" viewBox="0 0 24 24" aria-hidden="true">{for paths}</svg> }
}

pub(crate) fn star_picture(star: Star) -> Html {
    let metal = match star {
        Star::Gold => "gold",
        Star::Silver => "silver",
    };
    html! {
        <svg class="praise award-star" viewBox="0 0 24 24" aria-hidden="true">
            {path(metal, STAR.to_owned())}{path("facets", STAR_FACETS.to_owned())}
        </svg>
    }
}

/// Renders the crown that a winner wears.
pub(crate) fn crown_picture() -> Html {
    let crown = path("gold", "M4 19L2 7l6 5 4-8 4 8 6-5-2 12z".to_owned());
    html! { <svg class="praise crown" viewBox="0 0 24 24" aria-hidden="true">{crown}</svg> }
}
