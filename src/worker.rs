//! The Web Worker that the computer players think in. The page links only its type.

use gloo_worker::{HandlerId, Worker, WorkerScope};

/// Answers the text of a [`Question`](crate::record::Question) with a move, or with nothing if it cannot.
pub(crate) struct Mind {
    #[cfg(feature = "worker")]
    computer: crate::engine::Computer,
}

impl Worker for Mind {
    type Message = ();
    type Input = String;
    type Output = String;

    fn create(_: &WorkerScope<Self>) -> Self {
        Self {
            #[cfg(feature = "worker")]
            computer: crate::engine::Computer::new(0, js_sys::Date::now),
        }
    }

    fn update(&mut self, _: &WorkerScope<Self>, (): ()) {}

    fn received(&mut self, scope: &WorkerScope<Self>, _question: String, asker: HandlerId) {
        #[cfg(feature = "worker")]
        let answer = crate::record::Question::from_text(&_question).and_then(|it| self.computer.answer(&it));
        #[cfg(not(feature = "worker"))]
        let answer = None::<crate::rules::Move>;
        scope.respond(asker, answer.map(|cells| cells.to_string()).unwrap_or_default());
    }
}

/// Starts answering.
#[cfg(feature = "worker")]
pub fn run() {
    <Mind as gloo_worker::Registrable>::registrar().register();
}
