//! The computer players' worker.

fn main() {
    hjorne::run_worker();
}
