//! Speaks with the Web Speech API, and reports its voices.

use gloo::utils::window;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};
use yew::Callback;

use super::truthy_property;
use crate::app::Voice;

/// The browser's speech synthesiser.
pub(crate) struct Speaker {
    synthesis: SpeechSynthesis,
    _on_voices_changed: Closure<dyn Fn()>,
}

fn voices(synthesis: &SpeechSynthesis) -> impl Iterator<Item = SpeechSynthesisVoice> + use<> {
    synthesis.get_voices().into_iter().map(JsCast::unchecked_into)
}

fn describe(voice: SpeechSynthesisVoice) -> Voice {
    Voice {
        uri: voice.voice_uri(),
        language: voice.lang(),
        is_local: voice.local_service(),
        is_default: voice.default(),
    }
}

impl Speaker {
    /// Reports the voices now, and again whenever they change. Returns `None` in a browser that cannot speak.
    pub fn start(on_voices: Callback<Vec<Voice>>) -> Option<Self> {
        let synthesis: SpeechSynthesis = truthy_property(&window(), "speechSynthesis")?.unchecked_into();
        let source = synthesis.clone();
        let report = move || on_voices.emit(voices(&source).map(describe).collect());
        report();
        let listener = Closure::<dyn Fn()>::new(report);
        // Safari before 16 has no `addEventListener` here.
        synthesis.set_onvoiceschanged(Some(listener.as_ref().unchecked_ref()));
        Some(Self { synthesis, _on_voices_changed: listener })
    }

    /// Speaks the sentences in place of anything that is being said. If the voice has gone, nothing is spoken, since the
    /// browser's own choice might send the text to a server.
    pub fn speak(&self, voice_uri: &str, sentences: &[String]) {
        self.silence();
        let is_chosen =
            |voice: &SpeechSynthesisVoice| voice.local_service() && voice.voice_uri() == voice_uri;
        let Some(voice) = voices(&self.synthesis).find(is_chosen) else { return };
        for sentence in sentences {
            if let Ok(utterance) = SpeechSynthesisUtterance::new_with_text(sentence) {
                utterance.set_voice(Some(&voice));
                utterance.set_lang(&voice.lang().replace('_', "-"));
                self.synthesis.speak(&utterance);
            }
        }
    }

    pub fn silence(&self) {
        self.synthesis.cancel();
    }
}
