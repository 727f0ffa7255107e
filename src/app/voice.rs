//! Chooses the voice that reads aloud.

use crate::formats::Locale;

/// Parts of the names of Apple's joke and robot voices, which are listed before its ordinary ones.
const NOVELTY_VOICES: [&str; 2] = ["com.apple.speech.synthesis.voice", "com.apple.eloquence"];

/// A voice of the browser's speech synthesiser.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Voice {
    pub uri: String,
    /// The voice's language tag, which Android writes with underscores.
    pub language: String,
    /// Whether the voice runs on the device. Any other would send the players' names to a server.
    pub is_local: bool,
    pub is_default: bool,
}

impl Voice {
    /// Whether the voice's language is `tag`, or a variety of it.
    fn speaks(&self, tag: &str) -> bool {
        let own = self.language.to_ascii_lowercase().replace('_', "-");
        own.strip_prefix(tag).is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
    }
}

/// The tags of the voices that can read a language, in lower case and with the best first.
fn suitable_tags(locale: Locale) -> Vec<&'static str> {
    match locale.tag {
        "nb" => vec!["nb", "no", "nn"],
        "nn" => vec!["nn", "nb", "no"],
        "pt" => vec!["pt-br", "pt"],
        // A bare "zh" would also match Cantonese voices.
        "zh-Hans" => vec!["zh-cn", "zh-hans", "cmn", "zh-sg", "zh-tw"],
        tag => vec![tag],
    }
}

/// Returns the device's best voice for a language, if it has one.
pub(super) fn best_voice(voices: &[Voice], locale: Locale) -> Option<&Voice> {
    suitable_tags(locale).into_iter().find_map(|tag| {
        let suitable = voices.iter().filter(|voice| voice.is_local && voice.speaks(tag));
        suitable.min_by_key(|voice| {
            (NOVELTY_VOICES.iter().any(|name| voice.uri.contains(name)), !voice.is_default)
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn voice(language: &str) -> Voice {
        Voice { uri: language.to_owned(), language: language.to_owned(), is_local: true, is_default: false }
    }

    fn chosen<'a>(voices: &'a [Voice], tag: &str) -> Option<&'a str> {
        best_voice(voices, Locale::from_tag(tag).unwrap()).map(|voice| voice.uri.as_str())
    }

    #[test]
    fn a_voice_must_suit_the_language() {
        let voices = ["nl-NL", "no-NO", "zh-HK", "zh_CN_#Hans", "pt-PT", "pt-BR", "est", "de"].map(voice);
        assert_eq!(
            ["nb", "nn", "zh-Hans", "pt", "de"].map(|tag| chosen(&voices, tag)),
            ["no-NO", "no-NO", "zh_CN_#Hans", "pt-BR", "de"].map(Some)
        );
        assert_eq!(["es", "en", "sv"].map(|tag| chosen(&voices, tag)), [None; 3]);
        assert_eq!(chosen(&["zh-HK", "yue-HK"].map(voice), "zh-Hans"), None);
        assert_eq!(chosen(&["nb-NO", "nn-NO"].map(voice), "nn"), Some("nn-NO"));
    }

    #[test]
    fn a_remote_voice_is_never_chosen_and_a_novelty_only_if_it_is_alone() {
        let voices = [
            Voice { is_local: false, is_default: true, ..voice("en-US") },
            Voice { uri: "com.apple.eloquence.en-US.Eddy".to_owned(), is_default: true, ..voice("en-US") },
            voice("en-AU"),
            Voice { is_default: true, ..voice("en-GB") },
        ];
        assert_eq!(
            [1, 2, 3, 4].map(|count| chosen(&voices[..count], "en")),
            [None, Some("com.apple.eloquence.en-US.Eddy"), Some("en-AU"), Some("en-GB")]
        );
    }
}
