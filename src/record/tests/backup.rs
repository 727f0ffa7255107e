use super::{TestStore, fixture, play, record_of, stored_games};
use crate::record::{Language, MAX_FILE_BYTES, Problem, Restored, Store};
use crate::rules::Game;

#[test]
fn version_1_restores_whole_and_twice_adds_nothing() {
    let store = TestStore::default();
    let (mut library, file) = (store.tab(), fixture("backup-v1.json"));
    assert_eq!(library.restore(file.as_bytes()), Ok(Restored { added: 1, known: 0, damaged: 1 }));
    assert_eq!(library.settings().language, Some(Language::Bokmal));
    assert_eq!(library.backup(), file);
    let keys = store.keys();
    assert_eq!(library.restore(file.as_bytes()), Ok(Restored { added: 0, known: 1, damaged: 1 }));
    assert_eq!(store.keys(), keys);
}

#[test]
fn a_longer_copy_moves_on_and_a_different_one_is_kept_beside() {
    let mut library = TestStore::default().tab();
    for moves in [&["a1"][..], &["a1", "t1"], &["a1"], &["a20"], &["a20"], &["t20"]] {
        let mut record = record_of(Game::named("Blokus").unwrap());
        moves.iter().for_each(|cells| play(&mut record, cells));
        library.restore(record.to_text().as_bytes()).unwrap();
    }
    assert_eq!(stored_games(&library), [vec!["a1", "t1"], vec!["a20"], vec!["t20"]]);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let text = fixture("save-v1.json");
    let wide = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<u8>>();
    let marked = format!("\u{feff}{text}");
    for bytes in [
        marked.clone().into_bytes(),
        format!("\r\n {}\u{1a}", text.replace(",\"", ",\r\n\t\"")).into_bytes(),
        wide(&marked, u16::to_le_bytes),
        wide(&marked, u16::to_be_bytes),
        wide(&text, u16::to_le_bytes),
        text.chars().map(|letter| letter as u8).collect(),
    ] {
        let mut library = TestStore::default().tab();
        library.restore(&bytes).unwrap();
        assert_eq!(library.entries()[0].text, text.trim_end());
    }
}

#[test]
fn a_refused_file_changes_nothing() {
    let store = TestStore::default();
    let file = fixture("backup-v1.json");
    for (text, problem) in [
        (file[..file.len() - 9].to_owned(), Problem::CutShort),
        (file.replacen("\"version\":1", "\"version\":2", 1), Problem::Newer),
        ("<html>".to_owned(), Problem::Garbled),
        ("[".repeat(100_000), Problem::Garbled),
        (" ".repeat(MAX_FILE_BYTES + 1), Problem::TooLarge),
    ] {
        assert_eq!(store.tab().restore(text.as_bytes()), Err(problem));
        assert!(store.keys().is_empty());
    }
}
