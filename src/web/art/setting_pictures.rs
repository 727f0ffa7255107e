//! The small pictures that show what each setting does, on a 40 × 40 grid. `cast.css` colours their layers.

use yew::prelude::*;

use super::characters::{Layer, layers};

/// The name of a setting's picture, which [`pictured`] renders.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SettingPicture {
    Anchors,
    Coordinates,
    Dimming,
    Fitting,
    Reach,
    ReadAloud,
    Snapping,
    Sounds,
    Symbols,
    Tempo,
    Theme,
}

impl SettingPicture {
    fn layers(self) -> &'static [Layer] {
        match self {
            Self::Anchors => {
                &[("blue-part", "M16 16h8v8h-8z"), ("blue-dots", "M9 9h.01M31 9h.01M9 31h.01M31 31h.01")]
            }
            Self::Coordinates => {
                &[("faded-part", "M19 7h14v14H19z"), ("ink-line", "M7 11l3-2v10M22 35l4-9 4 9M23.5 32h5")]
            }
            Self::Dimming => &[("blue-part", "M7 8h7v17H7z"), ("faded-part", "M26 15h7v17H17v-7h9z")],
            Self::Fitting => {
                &[("blue-part", "M8 16h7v9h9v7H8z"), ("ink-line", "M20 8q12 0 12 12M28 17l4 4 4-4")]
            }
            Self::Reach => &[
                ("blue-wash", "M5 5h30L5 35z"),
                ("red-wash", "M35 35H5L35 5z"),
                ("blue-part", "M7 7h7v7H7z"),
                ("red-part", "M26 26h7v7h-7z"),
            ],
            Self::ReadAloud => &[
                ("blue-part", "M12 9h16q5 0 5 5v7q0 5-5 5H19l-7 6v-6q-5 0-5-5v-7q0-5 5-5z"),
                ("white-line", "M13 16v3M18 13v9M23 15v5M28 16.5v2"),
            ],
            Self::Snapping => &[
                ("red-part", "M9 12h5v9a6 6 0 0 0 12 0v-9h5v9a11 11 0 0 1-22 0z"),
                ("faded-part", "M9 7h5v3H9zM26 7h5v3h-5z"),
            ],
            Self::Sounds => {
                &[("blue-part", "M7 17h5l7-6v18l-7-6H7z"), ("ink-line", "M25 15q4 5 0 10M30 11q7 9 0 18")]
            }
            Self::Symbols => &[
                ("blue-part", "M6 6h12v12H6z"),
                ("red-part", "M22 22h12v12H22z"),
                ("white-mark", "M9 9h6v6H9zM28 23l4 5-4 5-4-5z"),
            ],
            Self::Tempo => &[("ink-line", "M8 29a14 14 0 1 1 24 0"), ("red-part", "M18.5 23.5l8-9-5 11z")],
            Self::Theme => {
                &[("sun-part", "M18 9a11 11 0 0 0 0 22z"), ("blue-part", "M22 9a11 11 0 0 1 0 22z")]
            }
        }
    }
}

/// Puts a setting's picture beside its control.
pub(crate) fn pictured(picture: SettingPicture, control: Html) -> Html {
    html! { <div class="pictured"><svg viewBox="0 0 40 40" aria-hidden="true">{layers(picture.layers())}</svg>{control}</div> }
}
