//! The computer players as characters: seven pieces with faces, which grow from one square to five.
//!
//! Each stands on a 100 × 100 grid, with the square that holds its face drawn larger so that it reads at 24 pixels.
//! `cast.css` gives every layer its colours and stroke. A dot is a line of no length with round caps.

use yew::prelude::*;

use crate::game::{Level, Mood};

/// One path of a drawing: its CSS classes and its path data.
pub(super) type Layer = (&'static str, &'static str);

/// What sets one level's character apart.
struct Character {
    /// The CSS class that gives the character its own colours.
    class: &'static str,
    /// The outline of the piece, before its stroke rounds the corners.
    body: &'static str,
    /// The highlights of the piece's squares.
    gloss: &'static str,
    /// The point between the eyes.
    face_centre: (u8, u8),
    /// The view box of the head alone.
    head: &'static str,
    /// What is drawn between the body and the face, such as a hat.
    costume: &'static [Layer],
    /// What is drawn over the face, such as glasses. Its origin is the point between the eyes.
    mask: &'static [Layer],
}

const CHARACTERS: [Character; Level::COUNT] = [
    Character {
        class: "sprout",
        body: "M30 50h40v36H30z",
        gloss: "M30 55q0-5 5-5",
        face_centre: (50, 64),
        head: "13 21 74 74",
        costume: &[
            ("stem", "M50 45q1-6-1-11"),
            ("leaf", "M49 37Q34 39 31 25q15-2 18 12zM50 35q1-15 19-14-1 16-19 14z"),
        ],
        mask: &[],
    },
    Character {
        class: "learner",
        body: "M32 36h36v50H32z",
        gloss: "M33 81v-3q0-4 4-4h4",
        face_centre: (50, 49),
        head: "14 7 72 72",
        costume: &[
            ("eraser", "M27 27v-6q0-9 9-9h28q9 0 9 9v6z"),
            ("gloss", "M32 21q0-4 4-4h5"),
            ("ferrule", "M26 25h48v7H26z"),
        ],
        mask: &[],
    },
    Character {
        class: "buddy",
        body: "M17 32h66v28H47v26H17z",
        gloss: "M17 39v-2q0-5 5-5M18 79v-3q0-4 4-4h4",
        face_centre: (50, 43),
        head: "15 3 70 70",
        costume: &[
            ("cap", "M29 28q0-20 21-20t21 20z"),
            ("cap", "M50 28q8-6 20-6t17 6z"),
            ("glint large", "M50 17h.01"),
        ],
        mask: &[("freckles", "M-22 10h.01M-17 12h.01M-21 15h.01M22 10h.01M17 12h.01M21 15h.01")],
    },
    Character {
        class: "trickster",
        body: "M38 33h52v29H62v24H10V66h28z",
        gloss: "M10 75v-4q0-5 5-5h4",
        face_centre: (64, 45),
        head: "28 2 72 72",
        costume: &[
            ("jester", "M46 28q-2-9-11-8 11-13 24 2l5 6zM82 28q2-9 11-8-11-13-24 2l-5 6z"),
            ("gold", "M54 28q1-14 10-21 9 7 10 21z"),
            ("bells", "M35 21h.01M64 7h.01M93 21h.01"),
        ],
        mask: &[("eyelid", "M-19-3h18v-7h-18zM1-3h18v-7H1z")],
    },
    Character {
        class: "expert",
        body: "M10 30h80v28H62v28H38V58H10z",
        gloss: "M10 39v-4q0-5 5-5h4",
        face_centre: (50, 42),
        head: "14 1 72 72",
        costume: &[
            ("mortarboard", "M35 16h30v10H35z"),
            ("mortarboard", "M22 13l28-9 28 9-28 8z"),
            ("tassel", "M50 12l22 3v9"),
            ("gold", "M50 73l-10-5v10zM50 73l10-5v10z"),
        ],
        mask: &[("glasses", "M-1 0a10 10 0 1 0-20 0 10 10 0 1 0 20 0h2a10 10 0 1 0 20 0A10 10 0 1 0 1 0")],
    },
    Character {
        class: "master",
        body: "M10 9h20v26h33v33h27v18H40V63H10z",
        gloss: "M10 18v-4q0-5 5-5h4M71 76q0-4 4-4h5",
        face_centre: (37, 45),
        head: "3 19 68 68",
        costume: &[("whiskers", "M24 58h26q1 15-13 26-14-11-13-26z")],
        mask: &[("whiskers", "M0 8q-6-3-11 1t-11 0q2 9 12 7 7-1 10-5 3 4 10 5 10 2 12-7-6 4-11 0T0 8z")],
    },
    Character {
        class: "legend",
        body: "M35 26h30v15h25v25H65v20H35V66H10V41h25z",
        gloss: "M10 50v-4q0-5 5-5h4M36 84v-2q0-4 4-4h3",
        face_centre: (50, 46),
        head: "14 1 72 72",
        costume: &[("gold", "M32 25L28 8l12 7L50 3l10 12 12-7-4 17z"), ("jewel", "M50 18h.01")],
        mask: &[],
    },
];

const EYES: Layer = ("eyes", "M-10 0h.01M10 0h.01");

const CALM: &[Layer] = &[
    EYES,
    ("pupils", "M-9 1h.01M9 1h.01"),
    ("glint", "M-7.5-.8h.01M10.5-.8h.01"),
    ("feature mouth", "M-6 14q6 6 12 0"),
];
const THINKING: &[Layer] = &[
    EYES,
    ("pupils", "M-7-2.5h.01M13-2.5h.01"),
    ("glint", "M-5.5-4h.01M14.5-4h.01"),
    ("feature", "M-16-11h10M5-12q6-4 12 0"),
    ("feature mouth", "M-1 17l8-2"),
];
const PLEASED: &[Layer] = &[
    ("cheeks", "M-19 9h3M16 9h3"),
    ("feature bold", "M-16 2q6-10 12 0M4 2q6-10 12 0"),
    ("grin mouth", "M-9 9H9q0 12-9 12T-9 9z"),
    ("tongue mouth", "M-5 19q5-6 10 0-5 4-10 0z"),
];
const SORRY: &[Layer] = &[
    EYES,
    ("pupils", "M-8.5 2.5h.01M8.5 2.5h.01"),
    ("glint", "M-7 .8h.01M10 .8h.01"),
    ("feature", "M-18-8q7-1 12-5M18-8q-7-1-12-5"),
    ("feature mouth", "M-5 17q5-5 10 0"),
];
/// The bubbles beside a thinking face, and the drop beside a sorry one. They are drawn over any mask.
const THOUGHT: Layer = ("thought", "M24-11a2 2 0 1 0 .01 0zM29-22a4 4 0 1 0 .01 0z");
const DROP: Layer = ("drop", "M25-12q-9 12 0 13 9-1 0-13z");

/// A round face and a square one, which keep a seesaw level.
const SEESAW: &[Layer] = &[
    ("gold", "M50 72l13 20H37z"),
    ("plank", "M6 72h88"),
    ("child", "M27 27a20 20 0 1 0 .01 0z"),
    ("leaf", "M73 28q-11 0-12-10 11 0 12 10zM73 28q0-13 13-13 0 13-13 13z"),
    ("match", "M62 29h22q8 0 8 8v22q0 8-8 8H62q-8 0-8-8V37q0-8 8-8z"),
    ("eyes small", "M19 44h.01M35 44h.01M65 44h.01M81 44h.01"),
    ("pupils small", "M21 44h.01M37 44h.01M63 44h.01M79 44h.01"),
    ("feature", "M22 56q5 5 10 0M68 56q5 5 10 0"),
];

pub(super) fn layers(layers: &[Layer]) -> Html {
    layers.iter().map(|&(class, data)| html! { <path {class} d={data} /> }).collect()
}

impl Character {
    /// The character of a level. A level between two has that of the lower.
    fn of(level: Level) -> &'static Self {
        &CHARACTERS[usize::from(level.number() - 1)]
    }

    fn render(&self, mood: Mood, view_box: &'static str) -> Html {
        let (mood_class, expression, sign) = match mood {
            Mood::Calm => ("calm", CALM, None),
            Mood::Thinking => ("pondering", THINKING, Some(THOUGHT)),
            Mood::Pleased => ("pleased", PLEASED, None),
            Mood::Sorry => ("sorry", SORRY, Some(DROP)),
        };
        let (x, y) = self.face_centre;
        let piece =
            [("underside", self.body), ("rim", self.body), ("plastic", self.body), ("gloss", self.gloss)];
        html! {
            <svg class={classes!("picture", "character", self.class, mood_class)} viewBox={view_box} aria-hidden="true">
                {layers(&piece)}
                {layers(self.costume)}
                <g transform={format!("translate({x} {y})")}>{layers(expression)}{layers(self.mask)}{layers(sign.as_slice())}</g>
            </svg>
        }
    }
}

/// Renders a level's character from head to foot, as a square `<svg>` that fills the width it is given.
pub(crate) fn character(level: Level, mood: Mood) -> Html {
    Character::of(level).render(mood, "0 0 100 100")
}

/// Renders the head of a level's character, to fill a round badge.
pub(super) fn character_head(level: Level, mood: Mood) -> Html {
    let character = Character::of(level);
    character.render(mood, character.head)
}

/// Renders the picture of "Match me", in the size and style of a character.
pub(crate) fn match_me_picture() -> Html {
    html! { <svg class="picture character sprout" viewBox="0 0 100 100" aria-hidden="true">{layers(SEESAW)}</svg> }
}
