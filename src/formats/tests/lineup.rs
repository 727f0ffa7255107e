//! Tests of the stored line-up.

use super::fixture;
use crate::formats::FormatError;
use crate::game::{Level, Lineup, LineupChoice, LineupKind, Paint, Picture, SeriesGoal, TimeControl};
use crate::rules::{Edition, Seating};

#[test]
fn version_1_opens_whole() {
    let text = fixture("lineup-v1.json");
    let mut lineup = Lineup::from_text(&text).unwrap();
    assert_eq!(
        (lineup.kind, lineup.edition(), lineup.first_player()),
        (LineupKind::Against, Edition::Duo, None)
    );
    assert_eq!((lineup.timing, lineup.goal), (TimeControl::new(600, Some(5)), Some(SeriesGoal::BestOfThree)));
    assert_eq!((lineup.player(0).name(), lineup.paint_of(0)), ("Åse", Paint::Green));
    assert_eq!(lineup.matched_level(), Level::from_tenths(24));

    lineup.choose(LineupChoice::Kind(LineupKind::Together));
    lineup.choose(LineupChoice::Edition(Edition::Original));
    assert_eq!((lineup.setup.seating, lineup.seat_of("d4e5f6")), (Seating::Teams, Some(1)));
    assert!(lineup.player(1).is_remote() && lineup.player(2).is_matched());
    assert_eq!(lineup.player(3).level(), Level::new(6));
}

#[test]
fn version_1_keeps_those_for_whom_its_edition_had_no_room() {
    let mut lineup = Lineup::from_text(&fixture("lineup-v1.json").replace("against", "together")).unwrap();
    lineup.choose(LineupChoice::Edition(Edition::Trigon));
    let levels: Vec<_> = lineup.players().iter().map(|player| player.level().map(Level::tenths)).collect();
    assert_eq!(levels, [None, Some(24), Some(30), Some(30)]);
}

#[test]
fn version_2_opens_whole() {
    let text = fixture("lineup-v2.json");
    let mut lineup = Lineup::from_text(&text).unwrap();
    assert_eq!(lineup.to_text(&text), text.trim_end());
    assert_eq!((lineup.edition(), lineup.first_player(), lineup.has_friend()), (Edition::Duo, Some(1), true));
    assert_eq!((lineup.player(0).head_start, &lineup.paints[..]), (5, &[Paint::Green, Paint::Blue][..]));

    lineup.choose(LineupChoice::Edition(Edition::Original));
    assert_eq!((lineup.setup.seating, lineup.guests()), (Seating::Teams, vec![Some(Picture::Pig)]));
    lineup.choose(LineupChoice::Kind(LineupKind::Against));
    assert_eq!((lineup.player(0).name(), lineup.player(3).level()), ("Åse", Level::new(6)));
}

#[test]
fn unknown_fields_outlast_new_choices() {
    let earlier = fixture("lineup-v1.json");
    let mut lineup = Lineup::from_text(&earlier).unwrap();
    lineup.choose(LineupChoice::Edition(Edition::Trigon));
    let text = lineup.to_text(&earlier);
    assert!(!text.contains("chose_count") && !text.contains("other_level"));
    for field in [r#""cushion":true"#, r#""board":"large""#, r#""venue":{"table":[4]}"#] {
        assert!(text.contains(field), "{field}");
    }
}

#[test]
fn a_lineup_that_could_start_no_game_is_refused() {
    let changed = |from, to| Lineup::from_text(&fixture("lineup-v1.json").replace(from, to));
    assert_eq!(changed(r#""version":1"#, r#""version":3"#), Err(FormatError::NewerVersion));
    for (from, to) in [
        ("Blokus Duo", "Nexos"),
        ("colour-each", "teams"),
        (r#""first":1"#, r#""first":3"#),
        ("orange", "green"),
        (r#""seats":["#, r#""seats":[],"other":["#),
        (r#""other_level":6"#, r#""other_level":8"#),
    ] {
        assert_eq!(changed(from, to), Err(FormatError::Malformed), "{to}");
    }
    let too_many = fixture("lineup-v2.json").replace(r#","sits_out":true"#, "");
    assert_eq!(Lineup::from_text(&too_many), Err(FormatError::Malformed));
}
