//! A person's page: their path, the characters that they have beaten, their level over time, and their best games.

use yew::prelude::*;

use crate::app::Event;
use crate::app::screens::profile::{GameRecord, ProfileScreen};
use crate::game::Level;
use crate::library::ladder::Star;
use crate::session::challenges::{Chapter, MAX_STARS};
use crate::session::path::{Stage, total_stars};
use crate::text::Language;
use crate::web::Appearance;
use crate::web::art::{Icon, icon};
use crate::web::parts::{
    Sender, game_card, learner_face, level_chart, line_chart, rung, stage_emblem, star_count,
};
use crate::web::widgets::{maybe, paragraph};
use crate::words::Word;

/// The least that a chart of the puzzle rating spans.
const MIN_RATING_SPAN: i32 = 200;

pub(super) fn screen(sender: &Sender, appearance: Appearance, profile: &ProfileScreen) -> Html {
    let text = appearance.text;
    let person = profile.person.as_ref();
    let games = profile.games.as_ref();
    html! {
        <main class="page wide profile" key="profile">
            <header class="heading">
                {sender.icon_button("", Icon::Back, text.back(), Some(Event::Back))}
                {learner_face(person)}
                <h1 tabindex="-1"><bdi>{text.learner_name(person)}</bdi></h1>
                {star_count(text, total_stars(&profile.progress))}
            </header>
            <section class="card">
                <h2>{text.the_path()}</h2>
                <ol class="chapters">{for Chapter::all().map(|chapter| chapter_row(text, profile, chapter))}</ol>
            </section>
            {maybe(games.map(|games| characters(text, &games.stars)))}
            {levels(text, profile)}
            {maybe(games.and_then(|games| best_games(sender, appearance, games)))}
        </main>
    }
}

fn chapter_row(text: Language, profile: &ProfileScreen, chapter: Chapter) -> Html {
    let stage = Stage::Chapter(chapter);
    let stars = chapter.stars(&profile.progress);
    let most = chapter.challenges().count() * usize::from(MAX_STARS);
    html! {
        <li>
            <span class="stage-tab">
                {stage_emblem(stage)}
                if stage.is_complete(&profile.progress) {
                    <span class="step-mark" role="img" aria-label={text.step_done()}>{icon(Icon::Tick)}</span>
                }
            </span>
            <span>
                <b>{text.chapter_name(chapter)}</b>
                <span class="star-bar-chart"><span ~style={format!("width:{}%", 100 * stars / most.max(1))}></span></span>
            </span>
            {star_count(text, stars)}
        </li>
    }
}

fn characters(text: Language, stars: &[Option<Star>]) -> Html {
    html! {
        <section class="card ladder">
            <h2>{text.characters_beaten()}</h2>
            <ol>{for Level::all().zip(stars).map(|(level, &star)| rung(text, level, star, false))}</ol>
        </section>
    }
}

/// Renders a figure's present value, with a line of how it has changed.
fn trend(name: &str, now: String, chart: Html) -> Html {
    html! { <li><span><small>{name}</small><b>{now}</b></span>{chart}</li> }
}

fn levels(text: Language, profile: &ProfileScreen) -> Html {
    let mut trends = Vec::new();
    for (edition, history) in profile.games.iter().flat_map(|games| &games.levels) {
        if let Some(&now) = history.last() {
            trends.push(trend(text.edition_name(*edition), text.level_name(now), level_chart(history)));
        }
    }
    if let [_, .., now] = profile.puzzle_ratings[..] {
        trends.push(trend(
            text.puzzles(),
            now.to_string(),
            line_chart(&profile.puzzle_ratings, MIN_RATING_SPAN),
        ));
    }
    html! {
        <section class="card">
            <h2>{text.level_over_time()}</h2>
            if trends.is_empty() {
                {paragraph("hint", text.no_level_yet())}
            } else {
                <ul class="trends">{for trends}</ul>
            }
            if profile.streak > 0 {
                <p class="days">{icon(Icon::Puzzle)}{text.streak_length(profile.streak)}</p>
            }
        </section>
    }
}

fn best_games(sender: &Sender, appearance: Appearance, games: &GameRecord) -> Option<Html> {
    let card = |record| html! { <li class="card">{game_card(sender, appearance, record)}</li> };
    (!games.best.is_empty()).then(|| {
        html! {
            <section class="best-games">
                <h2>{appearance.text.best_games()}</h2>
                <ul class="games">{for games.best.iter().map(card)}</ul>
            </section>
        }
    })
}
