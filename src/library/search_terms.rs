//! Matching a search query against the text of a game's card.
//!
//! Letters match any part of a word, ignoring case and accents. A number matches only a whole number.

use icu_normalizer::DecomposingNormalizer;
use icu_normalizer::properties::CanonicalCombiningClassMap;

use crate::game::normalise_name;

/// The opening bracket around a number in normalised text, so that a search for 1 does not find 11. Brackets in the
/// query are dropped as punctuation.
const NUMBER_START: char = '<';
const NUMBER_END: char = '>';

/// The searchable text of a game: its normalised phrases, one per line.
#[derive(Clone, Debug)]
pub(super) struct SearchText(String);

/// A parsed search query.
pub(super) struct Query {
    /// The typed words, normalised.
    words: Vec<String>,
    /// The words that look like a time of day, not normalised.
    times: Vec<String>,
}

/// The class of a character, for splitting text into tokens.
#[derive(Clone, Copy, PartialEq)]
enum CharClass {
    Digit,
    Letter,
    Separator,
}

fn char_class(letter: char) -> CharClass {
    let is_punctuation = letter.is_ascii_punctuation()
        || matches!(letter, '·' | '«' | '»' | '−' | '\u{2010}'..='\u{2027}' | '、' | '。' | '・');
    if letter.is_ascii_digit() {
        CharClass::Digit
    } else if letter.is_whitespace() || is_punctuation {
        CharClass::Separator
    } else {
        CharClass::Letter
    }
}

/// Converts text to upper-case words without accents and bracketed numbers, separated by single spaces.
fn normalised(text: &str) -> String {
    let mut letters = Vec::new();
    let is_accent = |letter: char| CanonicalCombiningClassMap::new().get_u8(letter) != 0;
    let name = normalise_name(text);
    for letter in
        DecomposingNormalizer::new_nfkd().normalize(&name).chars().filter(|&letter| !is_accent(letter))
    {
        // Unicode does not split these into a letter and an accent.
        match letter {
            'Æ' => letters.extend(['A', 'E']),
            'Œ' => letters.extend(['O', 'E']),
            'Ø' => letters.push('O'),
            'Ł' => letters.push('L'),
            'Đ' => letters.push('D'),
            _ => letters.push(letter),
        }
    }
    let tokens = letters.chunk_by(|&one, &other| char_class(one) == char_class(other)).filter_map(|run| {
        let token = String::from_iter(run);
        match char_class(run[0]) {
            CharClass::Digit => Some(format!("{NUMBER_START}{}{NUMBER_END}", token.trim_start_matches('0'))),
            CharClass::Letter => Some(token),
            CharClass::Separator => None,
        }
    });
    tokens.collect::<Vec<_>>().join(" ")
}

/// Whether a normalised word is a single number.
fn is_number(word: &str) -> bool {
    word.starts_with(NUMBER_START) && !word.contains(' ')
}

/// Whether a word looks like a time of day, such as `9:05` or `21.05`.
fn is_time(word: &str) -> bool {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    word.split_once([':', '.']).is_some_and(|(hours, minutes)| is_digits(hours) && is_digits(minutes))
}

impl SearchText {
    pub fn new<'a>(phrases: impl IntoIterator<Item = &'a str>) -> Self {
        let lines: Vec<_> = phrases.into_iter().map(normalised).collect();
        Self(format!("\n{}\n", lines.join("\n")))
    }

    /// Concatenates two texts.
    pub fn and(&self, other: &Self) -> Self {
        Self([self.0.as_str(), &other.0].concat())
    }
}

impl Query {
    pub fn new(typed: &str) -> Self {
        let words = typed.split_whitespace();
        Self {
            words: words.clone().map(normalised).filter(|word| !word.is_empty()).collect(),
            times: words.filter(|word| is_time(word)).map(str::to_owned).collect(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    pub fn has_time(&self) -> bool {
        !self.times.is_empty()
    }

    /// Whether a formatted date and time contains one of the query's times.
    pub fn matches_time(&self, formatted: &str) -> bool {
        self.times.iter().any(|time| formatted.contains(time))
    }

    /// Whether the text contains every word of the query. A bare number must be a whole phrase, or occur next to its
    /// neighbour in the query. So "12 Dec" does not find 24 December by its month number, and "1 Dec" does not find it
    /// by "move 1".
    pub fn matches(&self, SearchText(text): &SearchText) -> bool {
        self.words.iter().enumerate().all(|(index, word)| {
            if !is_number(word) {
                return text.contains(word);
            }
            let neighbourhood = &self.words[index.saturating_sub(1)..self.words.len().min(index + 2)];
            text.contains(&format!("\n{word}\n"))
                || neighbourhood.windows(2).any(|pair| text.contains(&pair.join(" ")))
        })
    }
}
