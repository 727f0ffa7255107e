//! Files in and out.

use gloo::file::callbacks::{FileReader, read_as_bytes};
use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{HtmlAnchorElement, HtmlInputElement};
use yew::Callback;

use crate::record::{MAX_FILE_BYTES, Problem};

/// Safari reads the file only after the player has agreed to the download.
const KEEP_URL_MS: u32 = 120_000;

pub(crate) fn download(name: &str, text: &str) {
    let Ok(link) = document().create_element("a") else { return };
    let link: HtmlAnchorElement = link.unchecked_into();
    let url = ObjectUrl::from(Blob::new_with_options(text, Some("application/octet-stream")));
    link.set_href(&url);
    link.set_download(name);
    link.click();
    Timeout::new(KEEP_URL_MS, || drop(url)).forget();
}

/// Reads the file that was picked. Dropping the reader cancels it.
pub(crate) fn read_picked(
    picker: &HtmlInputElement,
    done: Callback<Result<Vec<u8>, Problem>>,
) -> Option<FileReader> {
    let file = gloo::file::File::from(picker.files()?.get(0)?);
    // So that picking the same file again is a change too.
    picker.set_value("");
    if file.size() > MAX_FILE_BYTES as u64 {
        done.emit(Err(Problem::TooLarge));
        return None;
    }
    Some(read_as_bytes(&file, move |bytes| done.emit(bytes.map_err(|_| Problem::Garbled))))
}
