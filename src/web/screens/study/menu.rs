//! The study board's menu.

use std::rc::Rc;

use yew::prelude::*;

use super::StudyView;
use crate::app::screens::settings::SettingsEvent;
use crate::app::screens::share::ShareEvent;
use crate::app::screens::study::{StudyEvent, StudyMode};
use crate::app::{Dialog, Event};
use crate::formats::{KILOBYTE, Limit};
use crate::game::{MAX_STUDY_NAME_CHARS, NodeId, Record};
use crate::session::study::TreeEdit;
use crate::web::art::Icon;
use crate::web::platform::calendar::edition_and_date;
use crate::web::widgets::{Modal, maybe, paragraph};

impl StudyView<'_> {
    /// Renders the warning that the study is too large to be stored, if it is.
    pub(super) fn size_warning(&self) -> Html {
        maybe(self.screen.is_too_large.then(|| {
            paragraph("too-large", &self.appearance.text.too_large_to_keep(Limit::Save.max() / KILOBYTE))
        }))
    }

    /// Renders the field for a study's name. Enter in it closes the menu.
    fn name_field(&self, record: &Record) -> Html {
        let label = self.appearance.text.study_name();
        let name: String =
            record.tree()[NodeId::ROOT].notes.name.chars().take(MAX_STUDY_NAME_CHARS).collect();
        let oninput = self.sender.on_input(|name| StudyEvent::Edit(TreeEdit::Name(name)).into());
        html! {
            <form method="dialog">
                <input type="text" class="field" dir="auto" autocomplete="off" enterkeyhint="done"
                    maxlength={MAX_STUDY_NAME_CHARS.to_string()} value={name} aria-label={label} placeholder={label} {oninput} />
            </form>
        }
    }

    pub fn menu(&self) -> Html {
        let Self { sender, settings, .. } = *self;
        let text = self.appearance.text;
        let StudyMode::Study(study) = &self.screen.mode else { return Html::default() };
        let record = &study.record;
        let is_at_end = !record.is_study && study.node() == record.last_played() && !self.screen.is_too_large;
        let play = if is_at_end && !record.is_over() {
            Some(sender.button("", Icon::Play, text.go_on(), Event::OpenGame(record.id.clone())))
        } else if self.play_view.record.is_over() {
            None
        } else {
            let play_on = Event::PlayOn(Rc::new(record.record_up_to(study.node())));
            Some(sender.button("", Icon::Play, text.play_on(), play_on))
        };
        let share = Event::Share(ShareEvent::Open(record.clone()));
        let toggle_numbers = Event::Settings(SettingsEvent::Set(
            settings.with(|new| new.move_numbers = !settings.move_numbers),
        ));
        html! {
            <Modal title={text.study_board()} {text} onclose={sender.on(Event::CloseDialog)}>
                {paragraph("hint", &edition_and_date(text, record))}
                {maybe(record.is_study.then(|| self.name_field(record)))}
                {self.size_warning()}
                <nav class="ways-out">
                    {maybe(play)}
                    {self.button("", Icon::Pencil, text.set_up_from_here(), StudyEvent::SetUpFromHere)}
                    {sender.button("", Icon::Share, text.share(), share)}
                    {sender.button("", Icon::Settings, text.settings(), Event::ShowDialog(Dialog::Settings))}
                    {sender.button("", Icon::Globe, text.language(), Event::ShowDialog(Dialog::Language))}
                </nav>
                {sender.switch(text.move_numbers(), None, settings.move_numbers, toggle_numbers)}
            </Modal>
        }
    }
}
