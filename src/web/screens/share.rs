//! The dialogs that export a game as a link, a record or a picture, and import one from pasted text.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc};
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use crate::app::screens::share::{ExportFormat, ShareEvent};
use crate::app::{Event, ImportSource, ShareState};
use crate::text::Language;
use crate::web::art::{Icon, icon};
use crate::web::parts::Sender;
use crate::web::platform::sharing;
use crate::web::widgets::{Modal, maybe, paragraph};

/// The width of the blank border that a QR code needs, in modules.
const QUIET_ZONE: i32 = 4;

/// Renders a URL as a QR code, or returns `None` if the URL is too long to fit in one.
fn qr_code(url: &str, label: &'static str) -> Option<Html> {
    let code = QrCode::encode_binary(url.as_bytes(), QrCodeEcc::Low).ok()?;
    let size = code.size();
    let mut path = String::new();
    for y in 0..size {
        for x in 0..size {
            if code.get_module(x, y) {
                _ = write!(path, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
            }
        }
    }
    let view_box = format!("0 0 {0} {0}", size + 2 * QUIET_ZONE);
    Some(html! {
        <svg class="qr-code" viewBox={view_box} role="img" aria-label={label}><path d={path} /></svg>
    })
}

/// Renders the share dialog: the game's link, its QR code and the files that can be downloaded.
pub(crate) fn dialog(
    sender: &Sender,
    text: Language,
    ShareState { url, handover_url, copied, record, .. }: &ShareState,
) -> Html {
    let button = |class, glyph, label: &str, format: ExportFormat| {
        sender.button(class, glyph, label, Event::Share(ShareEvent::Export(format)))
    };
    let has_share_sheet = sharing::has_share_sheet();
    let status = match copied {
        None if record.tree().is_annotated() => text.link_has_main_line(),
        None => text.link_hint(),
        Some(true) => text.link_copied(),
        Some(false) => text.link_not_copied(),
    };
    let select_all = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    let files = html! {
        <>
            <h3>{text.save_as_file()}</h3>
            <div class="buttons">
                {button("", Icon::Download, text.record_file(), ExportFormat::Record)}
                {button("", Icon::Picture, &text.picture_file("PNG"), ExportFormat::Png)}
                {button("", Icon::Picture, &text.picture_file("SVG"), ExportFormat::Svg)}
            </div>
        </>
    };
    // The files come first for a study, because only a record file holds all of it.
    let (files_above, files_below) = if record.is_study { (Some(files), None) } else { (None, Some(files)) };
    let send_link =
        has_share_sheet.then(|| button("primary", Icon::Share, text.send_link(), ExportFormat::SharedLink));
    let copy_class = if has_share_sheet { "" } else { "primary" };
    let main_line_hint = (copied.is_some() && record.tree().is_annotated())
        .then(|| paragraph("hint", text.link_has_main_line()));
    html! {
        <Modal title={text.share_game()} {text} onclose={sender.on(Event::CloseDialog)}>
            {maybe(files_above)}
            <div class="buttons">
                {maybe(send_link)}
                {button(copy_class, Icon::Paste, text.copy_link(), ExportFormat::CopiedLink)}
            </div>
            <p class="hint" role="status">{status}</p>
            {maybe(main_line_hint)}
            {maybe(qr_code(handover_url, text.qr_code()))}
            <input class="field" type="text" readonly=true value={url.clone()} aria-label={text.link()}
                onfocus={select_all} />
            {maybe(files_below)}
        </Modal>
    }
}

/// Renders the dialog for pasting a link or a record. Pasting imports the game at once, so the Open button is
/// only needed for text that was typed or dropped.
pub(crate) fn paste_dialog(sender: &Sender, text: Language) -> Html {
    let field = NodeRef::default();
    let textarea = field.clone();
    let open = sender.on_optional(move |_: MouseEvent| {
        Some(Event::Import(ImportSource::Text(textarea.cast::<HtmlTextAreaElement>()?.value())))
    });
    html! {
        <Modal title={text.paste_link()} {text} onclose={sender.on(Event::CloseDialog)}>
            {paragraph("hint", text.paste_hint())}
            <textarea ref={field} class="field" data-imports="" rows="4"
                aria-label={text.link_or_record()} spellcheck="false" />
            <button type="button" class="button primary" onclick={open}>
                {icon(Icon::Play)}{text.open()}
            </button>
        </Modal>
    }
}
