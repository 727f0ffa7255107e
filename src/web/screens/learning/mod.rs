//! The "Learn" screen: who is learning, one stage of their path, and the ways to the puzzles, practice and the rules.

mod trail;

use yew::prelude::*;

use crate::app::screens::learning::{DuePractice, LearningEvent, LearningScreen};
use crate::app::screens::people::PeopleEvent;
use crate::app::{Event, LearnerKey, Route, StudyTarget};
use crate::game::{Person, Roster};
use crate::rules::Edition;
use crate::session::path::{Stage, total_stars};
use crate::text::{Language, bidi_isolated};
use crate::web::art::{Icon, icon};
use crate::web::parts::{Sender, learner_face, puzzle_card, stage_emblem, star_count};
use crate::web::widgets::maybe;

/// The data that the screen is rendered from.
pub(super) struct LearningView<'a> {
    pub sender: &'a Sender,
    pub text: Language,
    pub screen: &'a LearningScreen,
    pub roster: &'a Roster,
    pub learner: Option<&'a Person>,
}

impl LearningView<'_> {
    pub fn render(&self) -> Html {
        let Self { sender, text, screen, .. } = *self;
        let stage = screen.stage();
        html! {
            <main class="page wide learning" key="learning">
                <header class="heading">
                    {sender.icon_button("", Icon::Back, text.back(), Some(screen.way_out()))}
                    <h1 tabindex="-1">{text.learn()}</h1>
                    {self.learners()}
                    {self.profile_button()}
                </header>
                {maybe(self.offer())}
                <nav class="stages" aria-label={text.the_path()}>
                    <div>{for Stage::main_path().map(|other| self.stage_tab(other, other == stage))}</div>
                    <div class="side-paths">{for Stage::side_paths().map(|other| self.stage_tab(other, other == stage))}</div>
                </nav>
                {self.stage_heading(stage)}
                {trail::render(sender, text, screen)}
                {self.other_ways(stage)}
            </main>
        }
    }

    /// Renders a face for each person and for the guest, and the button that adds a person.
    fn learners(&self) -> Html {
        let Self { sender, text, .. } = *self;
        let people = self.roster.people_by_name();
        let face = |learner: Option<&Person>| {
            let event = LearningEvent::ChooseLearner(learner.map(|person| person.id.clone()));
            sender.avatar_button(
                learner_face(learner),
                text.learner_name(learner),
                Some(learner == self.learner),
                event.into(),
            )
        };
        html! {
            <div class="learners" role="group" aria-label={text.who_is_learning()}>
                <>{for people.into_iter().map(Some).chain([None]).map(face)}</>
                {sender.icon_button("", Icon::Plus, text.new_person(), Some(Event::People(PeopleEvent::NewLearner)))}
            </div>
        }
    }

    /// Renders the learner's stars, as the button that opens their page.
    fn profile_button(&self) -> Html {
        let text = self.text;
        let event = Event::Go(Route::Profile(LearnerKey::of(self.learner)));
        html! {
            <button type="button" class="button to-profile" title={text.progress()} onclick={self.sender.on(event)}>
                <span class="unseen">{text.progress()}</span>
                {star_count(text, total_stars(&self.screen.progress))}{icon(Icon::Chart)}
            </button>
        }
    }

    /// Renders the question whether what the guest has done is the learner's.
    fn offer(&self) -> Option<Html> {
        let Self { sender, text, .. } = *self;
        let stars = total_stars(self.screen.offer.as_ref()?);
        Some(html! {
            <section class="card progress-offer">
                <span>
                    {learner_face(None)}{maybe((stars > 0).then(|| star_count(text, stars)))}
                    {icon(Icon::Right)}{learner_face(self.learner)}
                </span>
                <p>{text.offer_progress(bidi_isolated(self.learner?.name()))}</p>
                <div class="buttons">
                    {sender.button("", Icon::Tick, text.take_progress(), LearningEvent::AnswerOffer(true).into())}
                    {sender.button("", Icon::Close, text.leave_progress(), LearningEvent::AnswerOffer(false).into())}
                </div>
            </section>
        })
    }

    fn stage_tab(&self, stage: Stage, is_shown: bool) -> Html {
        let Self { sender, text, screen, .. } = *self;
        let name = text.stage_name(stage);
        let is_complete = stage.is_complete(&screen.progress);
        let label = if is_complete { text.qualified(name, text.step_done()) } else { name.to_owned() };
        let is_current = stage == Stage::current(&screen.progress);
        html! {
            <button
                type="button"
                class={classes!("stage-tab", is_complete.then_some("complete"))}
                aria-label={label}
                aria-pressed={is_shown.to_string()}
                title={name}
                onclick={sender.on(LearningEvent::Show(stage).into())}
            >
                {stage_emblem(stage)}
                if is_current {
                    <span class="here">{learner_face(self.learner)}</span>
                } else if is_complete {
                    <span class="step-mark">{icon(Icon::Tick)}</span>
                }
            </button>
        }
    }

    /// Renders the stage's name and stars, and a button for its next step, which a small window may not show at once.
    fn stage_heading(&self, stage: Stage) -> Html {
        let Self { sender, text, screen, .. } = *self;
        let stars = if let Stage::Chapter(chapter) = stage { chapter.stars(&screen.progress) } else { 0 };
        let next = stage
            .next_step(&screen.progress)
            .map(|step| sender.button("primary", Icon::Play, text.play(), LearningEvent::Open(step).into()));
        html! {
            <div class="stage-heading">
                <h2>{text.stage_name(stage)}</h2>
                {maybe((stars > 0).then(|| star_count(text, stars)))}
                {maybe(next)}
            </div>
        }
    }

    fn other_ways(&self, stage: Stage) -> Html {
        let Self { sender, text, screen, .. } = *self;
        let practice_button = |due: &DuePractice| {
            let label = text.mistakes_due(&due.person, due.count);
            sender.button("", Icon::Target, &label, Event::Study(StudyTarget::Practice(due.scope())))
        };
        let edition =
            if let Stage::Chapter(chapter) = stage { chapter.edition() } else { Edition::default() };
        html! {
            <section class="other-ways">
                {puzzle_card(sender, text, screen.daily)}
                <div class="buttons">
                    <>{for screen.due.iter().map(practice_button)}</>
                    {sender.button("", Icon::Puzzle, text.all_puzzles(), Event::Go(Route::Puzzles))}
                    {sender.button("", Icon::Book, text.rules(), Event::Go(Route::Rules(edition)))}
                    {sender.button("", Icon::Tree, text.study_board(), LearningEvent::OpenStudyBoard.into())}
                    {sender.button("", Icon::Pencil, text.set_up_position(), Event::Go(Route::SetUp))}
                    if screen.due.is_empty() { <p class="hint">{text.nothing_to_practise()}</p> }
                </div>
            </section>
        }
    }
}
