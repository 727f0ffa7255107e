//! Invariants that must hold for any input to the parsers. The fuzz targets in `tests/fuzz` call these functions.

use super::backup::Backup;
use super::blksgf::SgfCollection;
use super::progress::ExerciseProgress;
use super::{DamagedGame, blksgf, codes, encoding, link};
use crate::game::{Record, Roster, utc};

/// Asserts that any game that loads, even partly, survives a round trip through a save, a link and a `.blksgf`
/// record.
fn check(outcome: Result<Record, DamagedGame>) {
    let Some(record) = outcome.map_or_else(|damage| damage.salvaged.map(|it| *it), Some) else { return };
    assert_eq!(Record::from_text(&record.to_text()).as_ref(), Ok(&record));
    let linked = link::read(&link::write(&record)).expect("it is a link");
    assert_eq!(linked.as_ref().map(Record::game), Ok(record.game()));
    let written = SgfCollection::from_text(blksgf::write(&record, utc)).expect("it is a record").next();
    let back = written.and_then(|(record, _)| record.ok()).expect("it is legal");
    assert_eq!(back.game().turns(), record.game().turns());
    if record.next_play().is_none() {
        let outline = |record: &Record| -> Vec<_> {
            record.tree().nodes().map(|node| (node.depth, node.play.map(|play| play.turn))).collect()
        };
        assert_eq!(outline(&back), outline(&record));
    }
}

/// Fuzzes the parsers of `.blksgf` files and of four-character move codes.
pub fn record(bytes: &[u8]) {
    if let Ok(games) = SgfCollection::from_bytes(bytes) {
        for (outcome, _) in games {
            check(outcome);
        }
    }
    if let Some(outcome) = codes::read(&encoding::decode_lossy(bytes)) {
        check(outcome);
    }
}

/// Fuzzes the link parser, with the input both as a whole link and as the body of a link with a valid checksum.
pub fn link(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let links = [link::read(&text), link::read(&link::wrap_body(&text))];
    for outcome in links.into_iter().flatten() {
        check(outcome.map_err(DamagedGame::from));
    }
}

/// Fuzzes the save parser, including the salvaging of truncated saves.
pub fn save(bytes: &[u8]) {
    check(Record::from_text(&encoding::decode_lossy(bytes)));
}

/// Fuzzes the parsers of backups, rosters and progress, and asserts that what they read can be written and read
/// again.
pub fn backup(bytes: &[u8]) {
    let text = encoding::decode_lossy(bytes);
    let backup = Backup::from_text(&text).unwrap_or_default();
    let reread = Backup::from_text(&backup.to_text()).expect("it is a backup");
    assert_eq!(reread.games.len(), backup.games.len());
    for game in &backup.games {
        check(Record::from_text(game));
    }
    let (roster, _) = Roster::from_text(backup.people.as_deref().unwrap_or(&text));
    let (stored, is_whole) = Roster::from_text(&roster.to_text());
    let names = |roster: &Roster| -> Vec<_> {
        roster.entries.iter().map(|person| (person.id.clone(), person.name().to_owned())).collect()
    };
    assert_eq!((names(&stored), is_whole), (names(&roster), true));
    if let Some(progress) = ExerciseProgress::from_text(backup.progress.as_deref().unwrap_or(&text)) {
        assert!(ExerciseProgress::from_text(&progress.to_text()).is_some());
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use crate::formats::tests::fixture;

    const RUNS: usize = 1000;

    fn fuzz_briefly(target: fn(&[u8]), seed: &str) {
        let seed = seed.as_bytes();
        let mut random = Rng::with_seed(1);
        target(seed);
        for _ in 0..RUNS {
            let mut mangled = seed.to_vec();
            mangled[random.usize(..seed.len())] = seed[random.usize(..seed.len())];
            target(&mangled);
        }
    }

    #[test]
    fn the_targets_hold_of_fixtures_with_a_byte_changed() {
        fuzz_briefly(super::record, &fixture("record-v1.blksgf"));
        for name in ["link-v1.txt", "link-v1-dated.txt", "link-v1-terms.txt"] {
            fuzz_briefly(super::link, &fixture(name));
        }
        for name in ["save-v1.json", "save-v2.json", "save-v3.json", "save-v3-terms.json"] {
            fuzz_briefly(super::save, &fixture(name));
        }
        for name in ["backup-v1.json", "people-v1.json", "progress-v1.json", "progress-v2.json"] {
            fuzz_briefly(super::backup, &fixture(name));
        }
    }

    #[test]
    fn a_date_with_microseconds_is_stored_as_it_was_read() {
        let save = fixture("save-v1.json");
        assert!(save.contains(".250Z"));
        super::save(save.replace(".250Z", ".250666Z").as_bytes());
    }
}
