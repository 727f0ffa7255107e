//! The pictures of the path's stages, steps and learners, and the button that leads to a chapter.

use yew::prelude::*;

use super::{Sender, challenge_picture};
use crate::app::{Event, Route};
use crate::game::{Level, Mood, Person};
use crate::session::challenges::Chapter;
use crate::session::path::{PathGame, Stage, Step};
use crate::text::Language;
use crate::web::art::{EditionPicture, character, lone_star, match_me_picture, portrait};

/// Renders a stage's emblem: a sign of the chapter's idea on a tile of its own colour, or the strongest character.
pub(crate) fn stage_emblem(stage: Stage) -> Html {
    let Stage::Chapter(chapter) = stage else {
        return html! { <span class="stage-emblem paint-yellow">{character(Level::TOP, Mood::Calm)}</span> };
    };
    let (paint, sign) = match chapter {
        Chapter::Corners => ("paint-blue", "M4 4h8v8H4zM12 12h8v8h-8z"),
        Chapter::BigFirst => ("paint-red", "M3 5h10v14H3zM17 15h4v4h-4z"),
        Chapter::Centre => ("paint-green", "M3 3l7 7M10 5v5H5M21 21l-7-7M14 19v-5h5"),
        Chapter::KeepCorners => (
            "paint-purple",
            "M8 8h8v8H8zM3.5 3.5h1v1h-1zM19.5 3.5h1v1h-1zM3.5 19.5h1v1h-1zM19.5 19.5h1v1h-1z",
        ),
        Chapter::Block => ("paint-orange", "M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6z"),
        Chapter::SlipThrough => ("paint-blue", "M3 3h6v6H3zM15 15h6v6h-6zM5 19L19 5M14 5h5v5"),
        Chapter::SingleSquare => ("paint-red", "M6 10h8v8H6zM18 3v6M15 6h6"),
        Chapter::Ending => ("paint-green", "M6 21V4h13l-3 4.5 3 4.5H6"),
        Chapter::Trigon => ("paint-purple", "M12 4l9 15H3z"),
        Chapter::Solid => ("paint-orange", "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9"),
    };
    html! {
        <span class={classes!("stage-emblem", paint)}>
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={sign} /></svg>
        </span>
    }
}

/// Renders what waits at a step. `opponent` is the level of a chapter's game, if it is known.
pub(crate) fn step_picture(step: Step, opponent: Option<Level>) -> Html {
    match step {
        Step::Lesson(lesson) => html! { <EditionPicture edition={lesson.variant().edition} /> },
        Step::Challenge(challenge) => challenge_picture(challenge),
        Step::Game(PathGame::Rival(level)) => character(level, Mood::Calm),
        Step::Game(PathGame::Chapter(_)) => {
            opponent.map_or_else(match_me_picture, |level| character(level, Mood::Calm))
        }
    }
}

/// Renders a person's portrait, or the guest's plain one.
pub(crate) fn learner_face(learner: Option<&Person>) -> Html {
    let silhouette = || {
        html! {
            <span class="badge with-face portrait">
                <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><circle cx="12" cy="7" r="4.5" /><path d="M3 22a9 7 0 0 1 18 0" /></svg>
            </span>
        }
    };
    learner.map_or_else(silhouette, portrait)
}

/// Renders a star with a number beside it.
pub(crate) fn star_count(text: Language, stars: usize) -> Html {
    html! { <span class="star-count" role="img" aria-label={text.stars_in_all(stars)}>{lone_star(true)}{stars}</span> }
}

/// A button that opens a chapter of the path.
pub(crate) fn chapter_link(sender: &Sender, text: Language, chapter: Chapter) -> Html {
    let stage = Stage::Chapter(chapter);
    html! {
        <button type="button" class="button chapter-link" onclick={sender.on(Event::Go(Route::Stage(stage)))}>
            {stage_emblem(stage)}<span>{text.named(text.learn(), text.chapter_name(chapter))}</span>
        </button>
    }
}
