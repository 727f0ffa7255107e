//! The study board's practice mode, in which a player retries positions where they made a mistake.

use yew::prelude::*;

use super::{ModeContent, StudyView};
use crate::app::screens::study::StudyEvent;
use crate::app::{Event, StudyTarget};
use crate::session::study::PracticeRound;
use crate::session::study::practice::PracticePhase;
use crate::web::art::{Icon, tick_or_cross};
use crate::web::platform::calendar::edition_and_date;
use crate::web::widgets::{maybe, paragraph};

impl StudyView<'_> {
    /// Returns the content for practice mode: the task, whether the attempt was right, and the buttons to
    /// continue.
    pub(super) fn practice_content(&self, practice: &PracticeRound) -> ModeContent {
        let text = self.appearance.text;
        let task = practice.task();
        let mark = match practice.phase {
            PracticePhase::Right(_) => Some(tick_or_cross(true, text.correct())),
            PracticePhase::Wrong(_) => Some(tick_or_cross(false, text.incorrect())),
            _ => None,
        };
        let is_answer_known = matches!(practice.phase, PracticePhase::Right(_) | PracticePhase::AnswerShown);
        let is_finished = practice.phase == PracticePhase::Finished;
        let show_answer = (!is_answer_known && !is_finished)
            .then(|| self.tool(Icon::Hint, text.show_answer(), Some(StudyEvent::RevealOrNext)));
        let toolbar = html! {
            <>
                {maybe(mark)}
                <p class="fit" role="status">{text.practice_status(practice)}</p>
                {maybe(show_answer)}
            </>
        };
        let content = if is_finished {
            let has_missed = practice.results.contains(&false);
            html! {
                <>
                    {maybe(has_missed.then(|| paragraph("", text.misses_come_back())))}
                    {self.sender.button("primary", Icon::Tick, text.close(), Event::Back)}
                </>
            }
        } else {
            let next = is_answer_known
                .then(|| self.button("primary", Icon::Right, text.next(), StudyEvent::RevealOrNext));
            let study_game = is_answer_known.then(|| {
                let target = StudyTarget::GameAt(task.record.clone(), task.move_index);
                self.button("", Icon::Tree, text.study_it(), Event::Study(target))
            });
            let reason = self
                .screen
                .explanation()
                .map(|explanation| paragraph("", &text.reason_text(&task.record, explanation)));
            html! {
                <>
                    {maybe(next)}
                    {maybe(reason)}
                    <h2>{text.position_of(practice.task_index + 1, practice.tasks.len())}</h2>
                    {paragraph("", &text.mistake_description(task))}
                    {paragraph("hint", &edition_and_date(text, &task.record))}
                    {maybe(study_game)}
                </>
            }
        };
        ModeContent {
            title: text.practice(),
            tabs: Vec::new(),
            toolbar,
            sheet: html! { <div class="leaf scrolls" data-state={practice.task_index.to_string()}>{content}</div> },
            forces_sheet: is_answer_known || is_finished,
        }
    }
}
