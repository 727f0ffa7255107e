//! Reads aloud what is new on the screen, for players who cannot read.

use super::context::Context;
use super::effect::Effect;
use super::route::Route;
use super::voice::{Voice, best_voice};
use crate::formats::Tempo;
use crate::input::PlayView;
use crate::text::{Language, Narration, without_bidi_isolates};

/// Remembers what has been said, so that a redraw repeats nothing.
#[derive(Debug, Default)]
pub(crate) struct Narrator {
    pub(super) voices: Vec<Voice>,
    /// The screen that `said` is about. `None` until reading aloud has begun.
    route: Option<Route>,
    /// The announcements that have been made on the present occasion, and the response that is showing.
    said: Narration,
    /// Whether anything has been said since the last [`Effect::Silence`].
    may_be_speaking: bool,
}

impl Narrator {
    /// Whether the device has a voice of its own for the language.
    pub fn can_speak(&self, language: Language) -> bool {
        best_voice(&self.voices, language.locale()).is_some()
    }

    /// Returns the speech that the page's present state calls for. `view` is the board on the screen, if there is one.
    pub(super) fn follow(
        &mut self,
        context: &Context,
        route: Route,
        view: Option<&PlayView>,
        has_dialog: bool,
    ) -> Option<Effect> {
        let text = context.language;
        let voice = context.settings.reads_aloud.then(|| best_voice(&self.voices, text.locale())).flatten();
        let Some(voice_uri) = voice.map(|voice| voice.uri.clone()) else {
            self.route = None;
            return self.silence();
        };
        if context.is_hidden {
            return self.silence();
        }
        let earlier_route = self.route.replace(route);
        let is_new_screen = earlier_route != Some(route);
        if is_new_screen {
            self.said = Narration::default();
        }
        let sentences = match (has_dialog, earlier_route) {
            // The switch answers with its own name, so that whoever sets it hears the voice.
            (true, None) => vec![text.read_aloud().to_owned()],
            (true, Some(_)) => Vec::new(),
            (false, _) => self.new_sentences(narration(context, route, view)),
        };
        if sentences.is_empty() {
            return if is_new_screen { self.silence() } else { None };
        }
        self.may_be_speaking = true;
        Some(Effect::Speak {
            voice_uri,
            sentences: sentences.iter().map(|it| without_bidi_isolates(it)).collect(),
        })
    }

    /// Returns the sentences of a narration that have not been said, and notes them as said.
    fn new_sentences(&mut self, narration: Narration) -> Vec<String> {
        let Narration { occasion, mut announcements, response } = narration;
        if occasion != self.said.occasion {
            self.said.occasion = occasion;
            self.said.announcements.clear();
        }
        announcements.retain(|sentence| !self.said.announcements.contains(sentence));
        self.said.announcements.extend_from_slice(&announcements);
        let new_response = response.clone().filter(|_| response != self.said.response);
        self.said.response = response;
        new_response.into_iter().chain(announcements).collect()
    }

    fn silence(&mut self) -> Option<Effect> {
        std::mem::take(&mut self.may_be_speaking).then_some(Effect::Silence)
    }
}

fn narration(context: &Context, route: Route, view: Option<&PlayView>) -> Narration {
    let text = context.language;
    match (view, route) {
        (Some(view), _) => text.narration(view, context.settings.tempo != Some(Tempo::Quick)),
        (None, Route::Home) => {
            Narration::of(&[text.what_to_play(), text.play_together(), text.against_computer(), text.learn()])
        }
        (None, Route::NewGame) => Narration::of(&[text.who_plays()]),
        (None, _) => Narration::default(),
    }
}
