//! Fetches the file of puzzles, which the service worker keeps for offline use.

use gloo::utils::window;

use super::try_call;

/// The text that the server answers with, or `None` if it cannot be reached.
pub(super) async fn fetch() -> Option<String> {
    let response = try_call(&window(), "fetch", &["puzzles.txt".into()]).await?;
    try_call(&response, "text", &[]).await?.as_string()
}
