//! Tests of the save format.

use fastrand::Rng;

use super::fixture;
use crate::formats::blksgf::SgfCollection;
use crate::formats::save::{self, GameSummary};
use crate::formats::{FormatError, link};
use crate::game::tests::{moment, moves, play, record_of, varied_records};
use crate::game::{
    Author, Level, Mark, MoveReview, NodeId, Paint, Picture, Play, Record, Series, SeriesGoal,
};
use crate::geometry::Edge;
use crate::rules::tests::{all_setups, random_game, setup};
use crate::rules::{Colour, Edition, Game, Reason, Scoring, Seating, Turn};

/// Loads the version 1 fixture with a replacement that damages it. Returns the error and the number of salvaged
/// moves.
fn changed(from: &str, to: &str) -> (FormatError, Option<usize>) {
    let text = fixture("save-v1.json");
    assert!(text.contains(from));
    let damage = Record::from_text(&text.replace(from, to)).unwrap_err();
    (damage.problem, damage.salvaged.map(|record| record.game().turns().len()))
}

#[test]
fn version_1_opens_whole() {
    let text = fixture("save-v1.json");
    let record = Record::from_text(&text).unwrap();
    let setup = record.game().setup();
    assert_eq!(
        (setup.variant.name, setup.seating, setup.scoring),
        ("Blokus Three-Player", Seating::OneTakesTwo, Scoring::Simple)
    );
    assert_eq!(
        (record.id.as_str(), &*record.started.unwrap().to_string()),
        ("5f3a9c01b7e2", "2026-12-24T18:30:00.000Z")
    );
    assert_eq!(moves(&record), ["s20,t20", "t1", "a1,a2,a3", "a20", "r19"]);
    assert_eq!(record.main_line_turns().count() - record.moves_played(), 1);
    let first = &record.participants.players[0];
    assert_eq!((first.name(), first.picture(), first.edge), ("Åse", Some(Picture::Fox), Edge::Bottom));
    assert_eq!(record.participants.paints, [Paint::Purple, Paint::Yellow, Paint::Red, Paint::Green]);
    assert_eq!(record.date.unwrap().to_string(), "2026-12-24T18:41:07.250Z");
    assert_eq!(
        (setup.first.number(), record.participants.drew_lots, record.participants.around_table),
        (2, true, true)
    );
    assert_eq!(Record::from_text(&record.to_text()), Ok(record));
}

#[test]
fn version_2_opens_whole() {
    let text = fixture("save-v2.json");
    let record = Record::from_text(&text).unwrap();
    assert_eq!(
        (record.game().presets().len(), record.main_line_turns().count() - record.moves_played()),
        (2, 1)
    );
    assert_eq!(moves(&record), ["f11,f12", "g13,h13,i13"]);
    assert_eq!(
        [0, 2].map(|moves| record.truncated_to(moves).notes().comment.clone()),
        ["A study", "Twice\nin a row"]
    );
    assert!(record.participants.players[0].is_coached());
    assert_eq!(record.participants.players[1].level(), Level::new(4));
    assert_eq!(Record::from_text(&record.to_text()), Ok(record));
}

#[test]
fn version_3_opens_whole_and_keeps_the_fields_that_it_does_not_know() {
    let text = fixture("save-v3.json");
    let mut record = Record::from_text(&text).unwrap();
    assert_eq!(record.to_text(), text.trim_end());
    assert_eq!(moves(&record), ["e10", "j5", "f11,f12", "i6,i7,i8"]);
    let made = |play: &Play| (play.author.level().map(Level::tenths), play.is_helped, play.made_at);
    assert_eq!(
        Vec::from_iter(record.plays().iter().map(made)),
        [
            (None, false, Some(moment(12))),
            (Some(34), false, Some(moment(13))),
            (None, true, None),
            (Some(70), false, Some(moment(73)))
        ]
    );
    assert!(record.ended_early());
    assert_eq!(
        (record.participants.players[1].level(), record.seat_level(1)),
        (Level::from_tenths(34), None)
    );
    assert_eq!(record.participants.players[0].extras["rating"], 5);

    assert_eq!(record.tree()[NodeId::ROOT].notes.raw_sgf, ["EV[Club night]", "LB[e10:A][j5:B]"]);
    let notes = &record.tree()[record.tree().id_at(3).unwrap()].notes;
    let review =
        MoveReview { leads: [-31, 31, 0, 0], loss: 25, best: "d8,d9".to_owned(), ..MoveReview::default() };
    assert_eq!((notes.mark, &notes.review), (Some(Mark::Doubtful), &Some(review)));

    let first_move = record.tree().first_child(NodeId::ROOT).unwrap();
    record.go_to(record.tree().children(first_move).last().unwrap());
    assert_eq!(moves(&record), ["e10", "j5,k5"]);
    assert_eq!(record.notes().comment, "Or this");
    assert_eq!(record.to_text(), text.trim_end(), "looking at a variation changes no game");
}

#[test]
fn head_starts_clocks_and_a_series_open_whole_from_a_save_and_a_link() {
    let text = fixture("save-v3-terms.json");
    let saved = Record::from_text(&text).unwrap();
    assert_eq!(saved.to_text(), text.trim_end());
    assert_eq!(link::write(&saved), fixture("link-v1-people.txt").trim_end());
    let people = |record: &Record| {
        Vec::from_iter(record.participants.players.iter().map(|it| it.person().map(str::to_owned)))
    };
    assert_eq!(people(&link::read(&fixture("link-v1-people.txt")).unwrap().unwrap()), people(&saved));
    let linked = link::read(&fixture("link-v1-terms.txt")).unwrap().unwrap();
    for (record, left, remote) in [(saved, 462, [false, true]), (linked, 493, [true, false])] {
        let participants = &record.participants;
        assert_eq!([0, 1].map(|it| record.time_left(Colour::ALL[it])), [Some(left), Some(0)]);
        assert_eq!([0, 1].map(|it| participants.players[it].is_remote()), remote);
        assert_eq!((participants.players[0].head_start, record.to_move()), (5, Some(Colour::FIRST)));
        assert_eq!(
            participants.series,
            Series { goal: Some(SeriesGoal::BestOfFive), games: 3, wins: [2, 0, 0, 0] }
        );
    }
}

#[test]
fn a_head_start_past_the_limit_is_refused_by_name() {
    let too_large = FormatError::TooLarge(crate::formats::Limit::HeadStart);
    assert_eq!(
        Record::from_text(&fixture("save-v3-terms.json").replace("start\":5", "start\":90"))
            .unwrap_err()
            .problem,
        too_large
    );
    let mut records =
        SgfCollection::from_text("(;GM[Blokus Duo]HJORNE[head-starts - 4000];B[e10])".to_owned()).unwrap();
    assert_eq!(records.next().unwrap().0.unwrap_err().problem, too_large);
}

#[test]
fn an_old_record_that_was_only_opened_keeps_its_own_date() {
    let text = fixture("save-v2.json");
    let date = |text: &str| (Record::from_text(text).unwrap().date, save::read_date(text));
    let [played_on, opened] = ["2026-12-25T09:00:00.000Z", "2026-12-20"].map(|date| date.parse().ok());
    assert_eq!(date(&text), (played_on, played_on));
    assert_eq!(date(&text.replace("\"revision\":3", "\"revision\":0")), (opened, opened));
}

#[test]
fn a_stored_result_is_not_counted_again() {
    let text =
        fixture("save-v3.json").replace(r#"[-162,-170],"places":[1,2]"#, r#"[-162,-160],"places":[2,1]"#);
    let record = Record::from_text(&text).unwrap();
    let winner = &record.outcome().unwrap().standings[0];
    assert_eq!((winner.side.players[0], winner.doubled_score), (1, -160));
}

#[test]
fn a_glance_says_what_replaying_does() {
    for record in varied_records() {
        let expected = GameSummary::of(&record);
        assert_eq!(save::read_summary(&record.to_text()), Some(expected));
        assert_eq!(save::read_date(&record.to_text()), record.date);
    }
}

/// Generates a random tree, with random authors, timestamps and comments.
fn grown(seed: u64) -> Record {
    let mut random = Rng::with_seed(seed);
    let mut record = record_of(Game::named("Blokus Duo").unwrap());
    for _ in 0..30 {
        if random.u8(..4) == 0 {
            record.seek(random.usize(..=record.moves_played()));
        }
        let Some(colour) = record.to_move() else { break };
        let placement = random.choice(record.game().position().legal_placements(colour)).unwrap();
        let author = Author::from_level(Level::from_tenths(random.choice([0, 10, 34, 70]).unwrap()));
        let at = random.bool().then(|| moment(random.i64(-100..100_000)));
        record
            .add(Play { turn: Turn { colour, placement }, author, is_helped: random.bool(), made_at: at })
            .unwrap();
        if random.u8(..5) == 0 {
            record.notes_mut(record.cursor()).comment = format!("\"{}\"\n", random.u8(..));
        }
    }
    record.seek(random.usize(..8));
    record
}

#[test]
fn any_tree_comes_back() {
    for record in (0..100).map(grown) {
        assert_eq!(Record::from_text(&record.to_text()), Ok(record));
    }
}

#[test]
fn a_finished_original_with_authors_and_times_takes_under_3_kb() {
    let game = random_game(setup("Blokus"), 1, usize::MAX);
    let mut record = record_of(game.after(0));
    for (&turn, number) in game.turns().iter().zip(1..) {
        let at = Some(moment(45 * number));
        record.play(Play { made_at: at, is_helped: number % 9 == 0, ..record.plain_play(turn) }).unwrap();
    }
    let bare = record.truncated_to(0).to_text().len();
    // As if every piece had been placed.
    assert!(bare + (record.to_text().len() - bare) * 84 / record.moves_played() < 3000);
}

#[test]
fn a_game_that_is_played_on_keeps_what_a_later_release_stored() {
    let mut record = Record::from_text(&fixture("save-v3.json")).unwrap();
    record.take_back(0);
    play(&mut record, "d9,d8,d7");
    let text = record.to_text();
    for kept in [r#""rating":5"#, r#""venue":{"table":[4]}"#, r#""arrows":[1]"#] {
        assert!(text.contains(kept), "{kept}");
    }
}

#[test]
fn set_up_positions_come_back() {
    for record in varied_records() {
        assert_eq!(Record::from_text(&record.to_text()), Ok(record));
    }
}

#[test]
fn a_saved_game_replays_to_the_same_position() {
    for (setup, seed) in all_setups().zip(0..) {
        let mut record = record_of(random_game(setup, seed, usize::MAX));
        assert!(record.to_text().len() <= 3000);
        record.participants.players[0].set_name(&"\"<script>\\ 🦊\n".repeat(10));
        record.take_back(seed as usize % 4);
        if seed % 2 == 0 {
            record.end_early();
        }
        assert_eq!(Record::from_text(&record.to_text()), Ok(record));
    }
}

#[test]
fn placing_every_piece_earns_the_bonuses() {
    for (name, score) in [("all-placed", 15), ("smallest-last", 20)] {
        let record = Record::from_text(&fixture(&format!("games/{name}.json"))).unwrap();
        assert_eq!(record.game().score(Colour::FIRST), score);
        assert_eq!(record.game().position().score(Colour::FIRST).total(Scoring::Simple), 0);
    }
}

#[test]
fn a_save_cut_anywhere_offers_every_whole_move() {
    let whole = record_of(random_game(setup("Blokus"), 3, 12));
    let text = whole.to_text();
    let list = text.find("\"moves\":[").unwrap() + "\"moves\":[".len();
    for length in 0..text.len() {
        let damage = Record::from_text(&text[..length]).unwrap_err();
        let expected =
            (length >= list).then(|| moves(&whole)[..text[list..length].matches('"').count() / 2].to_vec());
        assert_eq!(damage.problem, FormatError::Truncated);
        assert_eq!(damage.salvaged.as_deref().map(moves), expected, "cut at {length}");
    }
}

#[test]
fn a_bad_move_is_named_and_the_beginning_offered() {
    let illegal = |number, paint, reason| FormatError::IllegalMove {
        number,
        paint,
        breach: crate::rules::BrokenRule { reason, space: crate::rules::Space::Flat },
    };
    assert_eq!(changed("2 r19", "2 r20"), (illegal(5, Paint::Yellow, Reason::Edge), Some(4)));
    assert_eq!(changed("3 t1", "4 t1"), (illegal(2, Paint::Green, Reason::Turn), Some(1)));
    assert_eq!(changed("3 t1", "9 t1"), (FormatError::UnreadableMove { number: 2 }, Some(1)));
    assert_eq!(changed("\"played\":5", "\"played\":50"), (FormatError::Truncated, Some(6)));
}

#[test]
fn a_bad_setup_is_named() {
    assert_eq!(changed("\"version\":1", "\"version\":4"), (FormatError::NewerVersion, None));
    assert_eq!(
        changed("Blokus Three-Player", "Blokus Duo"),
        (FormatError::PlayerCount(Edition::Duo, 3), None)
    );
    assert!(
        matches!(changed("Blokus Three-Player", "Nexos").0, FormatError::UnknownGame(game) if game.name == "Nexos")
    );
    for (from, to) in [
        ("\"purple\"", "\"red\""),
        ("\"first\":2", "\"first\":5"),
        ("one-takes-two", "teams"),
        ("5f3a", "../"),
    ] {
        assert_eq!(changed(from, to), (FormatError::Malformed, None));
    }
    assert_eq!(
        changed("Åse", &"x".repeat(600_000)),
        (FormatError::TooLarge(crate::formats::Limit::Save), None)
    );
    assert_eq!(
        changed("\"Åse\"", &format!("{}{}", "[".repeat(20_000), "]".repeat(20_000))),
        (FormatError::Malformed, None)
    );
}

#[test]
fn whatever_loads_from_a_mangled_save_can_be_saved_again() {
    let texts = ["save-v1.json", "save-v2.json", "save-v3.json", "save-v3-terms.json"]
        .map(|name| fixture(name).into_bytes());
    let mut random = Rng::with_seed(7);
    for text in texts.iter().cycle().take(9000) {
        let mut mangled = text.clone();
        for _ in 0..random.usize(1..4) {
            mangled[random.usize(..text.len())] = text[random.usize(..text.len())];
        }
        let loaded = Record::from_text(&String::from_utf8_lossy(&mangled));
        if let Some(record) = loaded.map_or_else(|damage| damage.salvaged.map(|it| *it), Some) {
            assert_eq!(Record::from_text(&record.to_text()), Ok(record));
        }
    }
}
