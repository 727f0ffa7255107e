//! The "Learn" screen, which links to the lessons, the puzzles, the study board and the rules.

use yew::prelude::*;

use crate::app::screens::daily_puzzle::DailyPuzzle;
use crate::app::screens::learning::DuePractice;
use crate::app::{Event, Route, StudyTarget};
use crate::library::ExerciseProgress;
use crate::rules::Edition;
use crate::session::lessons::{LESSONS, Lesson};
use crate::text::Language;
use crate::web::art::{EditionPicture, Icon, icon};
use crate::web::parts::{Sender, puzzle_card};

/// Renders the screen. `due` counts the mistakes that each person is due to practise.
pub(crate) fn screen(
    sender: &Sender,
    text: Language,
    progress: &ExerciseProgress,
    due: &[DuePractice],
    daily: DailyPuzzle,
) -> Html {
    let lesson_card = |lesson: &'static Lesson| {
        let glyph = if progress.has(lesson.name) { Icon::Tick } else { Icon::Finger };
        html! {
            <button type="button" class="game" onclick={sender.on(Event::Go(Route::Lesson(lesson)))}>
                <EditionPicture edition={lesson.variant().edition} />
                <b>{icon(glyph)}{text.lesson_offer(lesson)}</b>
            </button>
        }
    };
    let practice_button = |due: &DuePractice| {
        let label = text.mistakes_due(&due.person, due.count);
        sender.button("", Icon::Target, &label, Event::Study(StudyTarget::Practice(due.scope())))
    };
    let rules_button = |edition: Edition| {
        sender.button("", Icon::Book, text.edition_name(edition), Event::Go(Route::Rules(edition)))
    };
    html! {
        <main class="page wide learning" key="learning">
            {sender.screen_header(text, text.learn())}
            <section>
                <h2>{text.lessons()}</h2>
                <div class="games">{for LESSONS.iter().map(lesson_card)}</div>
            </section>
            <section>
                <h2>{text.puzzles()}</h2>
                <div class="games">
                    {puzzle_card(sender, text, daily)}
                    {sender.button("", Icon::Puzzle, text.all_puzzles(), Event::Go(Route::Puzzles))}
                </div>
            </section>
            <section>
                <h2>{text.study_board()}</h2>
                <div class="buttons">
                    <>{for due.iter().map(practice_button)}</>
                    {sender.button("", Icon::Pencil, text.set_up_position(), Event::Go(Route::SetUp))}
                </div>
                if due.is_empty() { <p class="hint">{text.nothing_to_practise()}</p> }
            </section>
            <section>
                <h2>{text.rules()}</h2>
                <div class="buttons">{for Edition::ALL.map(rules_button)}</div>
            </section>
        </main>
    }
}
