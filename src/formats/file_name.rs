//! File names for exported games.

use crate::game::{Record, TimeZone};
use crate::words::Word;

const MAX_CHARS_PER_NAME: usize = 16;
/// How many words of a study's name are kept, which is as many as a game has players.
const MAX_NAMES: usize = 4;
/// The byte limit for each name, so that all the names and the rest fit a file system's 255 bytes.
const MAX_NAME_BYTES: usize = 48;

/// Returns a game's file name without the extension, such as `hjorne-duo-2026-12-25-Åse-Ola`. A study that has
/// a name ends with that instead of the players.
pub(crate) fn file_stem(record: &Record, zone: TimeZone) -> String {
    let mut parts = vec!["hjorne".to_owned(), record.game().setup().variant.edition.word().to_owned()];
    if let Some(date) = record.date {
        parts.push(date.day(zone).to_string());
    }
    if let Some(name) = record.study_name() {
        parts.extend(name.split_whitespace().take(MAX_NAMES).map(safe_name));
    } else {
        parts.extend(record.participants.players.iter().map(|player| safe_name(player.name())));
    }
    parts.retain(|part| !part.is_empty());
    parts.join("-")
}

/// Removes unsafe characters from a name, and shortens it to fit a file name.
fn safe_name(name: &str) -> String {
    let mut safe: String = name.chars().filter(|&letter| is_safe(letter)).take(MAX_CHARS_PER_NAME).collect();
    while safe.len() > MAX_NAME_BYTES {
        safe.pop();
    }
    safe
}

/// Whether a character may appear in a file name. Only ASCII is special to file systems, and many scripts need
/// combining marks, so beyond ASCII everything is allowed except spaces, punctuation and bidirectional controls.
fn is_safe(letter: char) -> bool {
    match letter {
        '-' => true,
        ..'À' => letter.is_ascii_alphanumeric(),
        '\u{61c}' | '\u{2000}'..='\u{206f}' | '\u{feff}' => false,
        _ => !letter.is_whitespace(),
    }
}

#[cfg(test)]
mod tests {
    use chrono::FixedOffset;

    use super::file_stem;
    use crate::game::tests::record_of;
    use crate::game::{Record, utc};
    use crate::rules::Game;

    fn between(game: &str, names: &[&str]) -> Record {
        let mut record = record_of(Game::named(game).unwrap());
        for (player, name) in record.participants.players.iter_mut().zip(names) {
            player.set_name(name);
        }
        record
    }

    #[test]
    fn names_are_kept_in_any_script() {
        for name in ["Åse", "A\u{30a}se", "Оля", "太郎", "민준", "ليلى", "דנה", "लक्ष्मी", "น้ำ", "Nguyễn"]
        {
            let stem = file_stem(&between("Blokus Duo", &[name, "Ola"]), utc);
            assert_eq!(stem, format!("hjorne-duo-2026-12-25-{name}-Ola"));
        }
    }

    #[test]
    fn nothing_is_kept_that_steers_a_file_system_or_the_text() {
        let record = between("Blokus", &["../a\\b:*?", "<>\"|\0\n", "\u{202e}exe.\u{3000}", "Anne-Li B."]);
        assert_eq!(file_stem(&record, utc), "hjorne-original-2026-12-25-ab-exe-Anne-LiB");
    }

    #[test]
    fn the_longest_names_fit_a_file_system() {
        let stem = file_stem(&between("Blokus", &["𠮷".repeat(200).as_str(); 4]), utc);
        assert!(stem.ends_with('𠮷') && format!("{stem}.blksgf").len() <= 255);
    }

    #[test]
    fn the_day_is_the_local_one() {
        let samoa = |_| FixedOffset::west_opt(11 * 3600).unwrap();
        assert_eq!(file_stem(&between("Blokus Duo", &[]), samoa), "hjorne-duo-2026-12-24");
    }
}
