//! Renders notices: the short messages and warnings that can appear on any screen. A notice floats over the
//! screen, so that no button moves just as it is tapped.

use yew::prelude::*;

use crate::app::screens::games::GamesEvent;
use crate::app::screens::notices::{NoticeEvent, is_undo_the_only_way_back, notice_to_show};
use crate::app::screens::people::PeopleEvent;
use crate::app::{App, Dialog, Event, Notice, Route, Screen};
use crate::formats::{KILOBYTE, Limit};
use crate::library::RosterProblem;
use crate::library::import::{BATCH_SIZE, ImportBatch, ImportOutcome};
use crate::protocol::Stall;
use crate::protocol::messages::NetworkFault;
use crate::text::Language;
use crate::web::art::{Icon, icon};
use crate::web::parts::{Sender, open_legal_part_button};
use crate::web::widgets::maybe;

/// A notice ready to render: its message, its buttons, and whether it is styled as a warning.
#[derive(Default)]
struct NoticeBox {
    is_warning: bool,
    message: String,
    buttons: Vec<Html>,
}

impl NoticeBox {
    fn info(message: impl Into<String>) -> Self {
        Self { message: message.into(), ..Self::default() }
    }

    fn warning(message: impl Into<String>) -> Self {
        Self { is_warning: true, ..Self::info(message) }
    }

    fn with_buttons(mut self, buttons: impl IntoIterator<Item = Html>) -> Self {
        self.buttons.extend(buttons);
        self
    }

    fn render(self, class: &'static str) -> Html {
        html! {
            <div class={classes!("notice", class, self.is_warning.then_some("warning"))} role="alert">
                {self.is_warning.then(|| icon(Icon::Warning))}<p>{self.message}</p>{for self.buttons}
            </div>
        }
    }
}

/// Renders every current notice, or returns `None` if there are none.
pub(super) fn all(sender: &Sender, app: &App) -> Option<Html> {
    let text = app.context.language;
    let close = || sender.icon_button("", Icon::Close, text.close(), Some(Event::Notice(NoticeEvent::Close)));
    let latest = notice_to_show(&app.context)
        .map(|notice| describe(sender, app, notice).with_buttons([close()]).render(css_class(notice)));
    let notices = [
        app.context.library.warns_of_unsaved().then(|| unsaved_warning(sender, app, true)),
        latest,
        (app.context.library.eviction_count() > 0).then(|| eviction_warning(sender, app)),
        app.engine_stall()
            .and_then(|stall| describe_stall(sender, text, stall))
            .map(|notice_box| notice_box.with_buttons(way_out_of_stall(sender, app)).render("")),
    ];
    notices.iter().any(Option::is_some).then(|| notices.into_iter().map(maybe).collect())
}

/// Chooses the message for an engine that is not searching, with a button to ask it again. A short wait has none.
fn describe_stall(sender: &Sender, text: Language, stall: Stall) -> Option<NoticeBox> {
    let notice_box = match stall {
        Stall::Loading => return None,
        Stall::SlowLoading => NoticeBox::info(text.engine_loading()),
        Stall::NoNetwork(NetworkFault::Missing) => NoticeBox::warning(text.network_missing()),
        Stall::NoNetwork(NetworkFault::Damaged) => NoticeBox::warning(text.network_damaged()),
        Stall::NoAnswer => NoticeBox::warning(text.computer_failed()),
    };
    Some(notice_box.with_buttons([sender.button("", Icon::TurnRight, text.try_again(), Event::RetryEngine)]))
}

/// The button that lets the player go on without the engine. A hint needs none, since any move ends it.
fn way_out_of_stall(sender: &Sender, app: &App) -> Option<Html> {
    let text = app.context.language;
    match app.screen {
        Screen::Play if app.play_view.as_ref().is_some_and(|view| view.wants_hint) => None,
        // The players dialog can give the computer's seat to a person.
        Screen::Play => {
            Some(sender.button("", Icon::Seat, text.players(), Event::ShowDialog(Dialog::Players)))
        }
        // On a phone, the notice covers the controls that turn the engine off.
        _ => Some(sender.icon_button("", Icon::Close, text.close(), Some(Event::DismissStall))),
    }
}

fn css_class(notice: &Notice) -> &'static str {
    if matches!(notice, Notice::Imported(_)) { "told imported" } else { "told" }
}

/// Renders the warning that stored games were removed to free space.
fn eviction_warning(sender: &Sender, app: &App) -> Html {
    let text = app.context.language;
    let close =
        sender.icon_button("", Icon::Close, text.close(), Some(Event::Notice(NoticeEvent::CloseEvictions)));
    NoticeBox::warning(text.games_evicted(app.context.library.eviction_count()))
        .with_buttons([close])
        .render("")
}

/// Renders the warning that something could not be stored, with a button to save a backup file instead.
pub(super) fn unsaved_warning(sender: &Sender, app: &App, can_close: bool) -> Html {
    let text = app.context.language;
    let save = sender.button("", Icon::Download, text.save_as_file(), Event::SaveBackup);
    let close = can_close.then(|| {
        sender.icon_button(
            "",
            Icon::Close,
            text.hide_warning(),
            Some(Event::Notice(NoticeEvent::HideWarning)),
        )
    });
    let can_make_room = app.context.library.has_other_games() && !matches!(app.screen, Screen::Games(_));
    let my_games =
        can_make_room.then(|| sender.button("", Icon::Games, text.my_games(), Event::Go(Route::Games)));
    // Over the board, a notice with two buttons only has room for a short message.
    let is_cramped = can_make_room && can_close && app.controller().is_some();
    let message = if is_cramped { text.not_saved_briefly() } else { text.not_saved() };
    NoticeBox::warning(message).with_buttons([save]).with_buttons(my_games).with_buttons(close).render("")
}

/// Chooses the message and the buttons for a notice.
fn describe(sender: &Sender, app: &App, notice: &Notice) -> NoticeBox {
    let text = app.context.language;
    let notice_box = match notice {
        Notice::KeptBoth => NoticeBox::info(text.kept_both()),
        Notice::LanguageMissing => NoticeBox::warning(text.language_missing()),
        &Notice::CoachHasNoNetwork(fault) => {
            describe_stall(sender, text, Stall::NoNetwork(fault)).unwrap_or_default()
        }
        // A pending import has a dialog instead of a notice.
        Notice::Imported(ImportOutcome::Pending(_)) => NoticeBox::default(),
        Notice::TooLargeToChange => {
            NoticeBox::warning(text.too_large_to_change(Limit::Save.max() / KILOBYTE))
        }
        Notice::SeveralFiles => NoticeBox::warning(text.one_file()),
        Notice::ImportRefused(damage) => NoticeBox::warning(text.refused(text.problem_text(&damage.problem)))
            .with_buttons([open_legal_part_button(sender, text, damage)]),
        Notice::Deleted(entries) => {
            let message = text.games_deleted(entries.len());
            let notice_box = if is_undo_the_only_way_back(&app.context) {
                NoticeBox::warning(text.sentence_pair(message, text.only_undo()))
            } else {
                NoticeBox::info(message)
            };
            notice_box.with_buttons([sender.button("", Icon::Undo, text.undo(), GamesEvent::Undelete.into())])
        }
        Notice::ImportUndone => NoticeBox::info(text.import_undone()),
        Notice::Undeleted => NoticeBox::info(text.brought_back()),
        Notice::ClearedOut(0) => NoticeBox::info(text.nothing_to_clear_out()),
        Notice::ClearedOut(count) => NoticeBox::info(text.cleared_out(count)),
        Notice::MaybeByLink => {
            let choose =
                sender.button("", Icon::Link, text.choose_seat(), Event::ShowDialog(Dialog::WhoIsHere));
            NoticeBox::info(text.maybe_by_link()).with_buttons([choose])
        }
        Notice::LinkCopied => NoticeBox::info(text.move_is_copied()),
        &Notice::Roster(trouble) => {
            let download = sender.button(
                "",
                Icon::Download,
                text.download_raw(),
                Event::People(PeopleEvent::SaveUnreadable),
            );
            NoticeBox::warning(text.roster_problem_text(trouble))
                .with_buttons((trouble == RosterProblem::Damaged).then_some(download))
        }
        Notice::PersonRemoved(people, _) => {
            let undo = sender.button("", Icon::Undo, text.undo(), Event::People(PeopleEvent::Undo));
            NoticeBox::info(text.removal_report(people)).with_buttons([undo])
        }
        Notice::Imported(ImportOutcome::Backup(restored)) => NoticeBox::info(text.restore_report(*restored)),
        Notice::Imported(ImportOutcome::TruncatedBackup(restored, damage)) => {
            NoticeBox::warning(text.truncated_restore_report(*restored))
                .with_buttons([open_legal_part_button(sender, text, damage)])
        }
        Notice::Imported(ImportOutcome::Link { merged, .. }) => NoticeBox::info(text.merge_report(*merged)),
        Notice::Imported(ImportOutcome::Game { merged, omitted, .. }) => {
            NoticeBox::info(text.sentences(&[text.merge_report(*merged), &text.omissions_report(*omitted)]))
        }
        Notice::Imported(ImportOutcome::Oversized(_, omitted)) => NoticeBox::warning(text.sentences(&[
            &text.too_large_to_keep(Limit::Save.max() / KILOBYTE),
            &text.omissions_report(*omitted),
        ])),
        Notice::Imported(ImportOutcome::Collection(batch)) => describe_batch(sender, text, batch),
    };
    match notice {
        Notice::Imported(imported) => with_import_effects(sender, app, imported, notice_box),
        _ => notice_box,
    }
}

/// Extends an import's notice with the number of games that did not fit, the changes to the roster, and an
/// Undo button.
fn with_import_effects(
    sender: &Sender,
    app: &App,
    imported: &ImportOutcome,
    mut notice_box: NoticeBox,
) -> NoticeBox {
    let text = app.context.language;
    if imported.left_out() > 0 {
        notice_box.is_warning = true;
        notice_box.message = text.sentence_pair(notice_box.message, text.no_room_for(imported.left_out()));
    }
    let Some(report) = app.context.library.import_report() else { return notice_box };
    notice_box.message = text.sentences(&[&notice_box.message, &text.roster_changes_report(&report.people)]);
    // A link opens over the board, where Undo would seem to take back the friend's move. So a link offers
    // Undo only if it changed the roster.
    let offers_undo = match imported {
        ImportOutcome::Link { .. } => report.has_changed_people(),
        _ => report.has_changed_anything(),
    };
    notice_box.with_buttons(
        offers_undo.then(|| sender.button("", Icon::Undo, text.undo_import(), Event::UndoImport)),
    )
}

/// Chooses the message and the buttons for the import of a batch of games from one file.
fn describe_batch(
    sender: &Sender,
    text: Language,
    ImportBatch { counts, omitted, damage, rest }: &ImportBatch,
) -> NoticeBox {
    let mut notice_box =
        NoticeBox::info(text.sentences(&[
            &text.restored_counts(counts.added, counts.known),
            &text.omissions_report(*omitted),
        ]));
    if let Some((number, damage)) = damage {
        notice_box.is_warning = true;
        notice_box.message = text.sentence_pair(
            notice_box.message,
            text.games_refused(counts.damaged, number, text.problem_text(&damage.problem)),
        );
        notice_box.buttons.push(open_legal_part_button(sender, text, damage));
    }
    if rest.remaining() > 0 {
        notice_box.message = text.sentence_pair(notice_box.message, text.games_left(rest.remaining()));
        let label = text.add_more(rest.remaining().min(BATCH_SIZE));
        notice_box.buttons.push(sender.button("", Icon::Plus, &label, Event::ImportMore));
    }
    notice_box
}
