//! Fetches one of the site's text files, which the service worker keeps for offline use.

use gloo::utils::window;

use super::try_call;

/// The text that the server answers with, or `None` if it cannot be reached.
pub(super) async fn fetch(path: &str) -> Option<String> {
    let response = try_call(&window(), "fetch", &[path.into()]).await?;
    try_call(&response, "text", &[]).await?.as_string()
}
