//! The web page.

fn main() {
    hjorne::run_page();
}
