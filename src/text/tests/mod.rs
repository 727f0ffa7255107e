//! Tests that the sentences composed about a game are true of that game.

mod status_line;

use std::rc::Rc;

use super::Conventions;
use super::{capitalised, halves_text, running_score};
use crate::formats::Locale;
use crate::game::MoveReview;
use crate::game::{Level, Picture, Record};
use crate::rules::tests::{played, random_game, setup};
use crate::rules::{Colour, Game, Scoring, Seating, Setup};
use crate::session::ComputerPace;
use crate::session::lessons::LESSONS;
use crate::session::study::{Study, TreeStep};
use crate::text::Language;

/// Number and list formatting for English and Bokmål. The browser's own formatting is tested in the browser.
struct TestConventions {
    decimal_point: &'static str,
    conjunction: &'static str,
}

impl Conventions for TestConventions {
    fn format_number(&self, number: f64, decimals: usize) -> String {
        format!("{number:.decimals$}").replace('.', self.decimal_point)
    }

    fn plural(&self, number: f64) -> String {
        if number == 1.0 { "one" } else { "other" }.to_owned()
    }

    fn list(&self, items: &[String]) -> String {
        let (last, most) = items.split_last().unwrap();
        most.join(", ") + self.conjunction + last
    }
}

/// Loads a compiled catalogue from the build script's output.
fn load(tag: &str) -> Language {
    let text = std::fs::read_to_string(format!("{}/languages/{tag}.json", env!("OUT_DIR"))).unwrap();
    let messages =
        serde_json::from_str::<serde_json::Value>(&text).unwrap()["messages"].as_array().unwrap().clone();
    Language::new(Locale::from_tag(tag).unwrap(), messages, |locale| {
        Box::new(if locale == "nb" {
            TestConventions { decimal_point: ",", conjunction: " og " }
        } else {
            TestConventions { decimal_point: ".", conjunction: " and " }
        })
    })
}

thread_local!(static LOADED: [Language; 2] = ["en", "nb"].map(load));

pub fn english() -> Language {
    LOADED.with(|languages| languages[0])
}

pub fn bokmal() -> Language {
    LOADED.with(|languages| languages[1])
}

/// One move for each colour, of 5, 4, 1 and 1 squares.
const OPENING: [&str; 4] = ["a20,b20,c20,d20,e20", "t20,t19,t18,t17", "t1", "a1"];

/// The setup of the named variant, with another seating.
fn seated(name: &str, seating: Seating) -> Setup {
    Setup { seating, ..setup(name) }
}

/// A game that was ended early after the given moves.
fn ended(setup: Setup, moves: &[&str]) -> Record {
    let mut record = Record::with_guests(played(setup, moves));
    record.end_early();
    record
}

/// Gives every move the same review. `leads` are as the worker reports them: tenths of a point over the mean
/// of the other sides.
fn reviewed(mut record: Record, leads: [i16; 4]) -> Record {
    for node in record.tree().main_line().skip(1) {
        record.notes_mut(node).review = Some(MoveReview { leads, loss: 1, ..MoveReview::default() });
    }
    record
}

/// The review's comment after `moves` moves, without the last move's grade.
fn remark(language: Language, record: &Record, moves: usize) -> Option<String> {
    let mut study = Study::of(Rc::new(record.clone()));
    study.step(TreeStep::To(moves));
    let said = language.review_comment(&study, &study.review().projections())?;
    Some(said.replace(&(language.graded(moves, language.grade_good()) + " "), ""))
}

#[test]
fn numbers_and_capitals() {
    assert_eq!([-7, -1, 0, 1, 4].map(|it| halves_text(it, true)), ["−3½", "−½", "0", "+½", "+2"]);
    assert_eq!(["blå", "én", ""].map(capitalised), ["Blå", "Én", ""]);
}

#[test]
fn a_headline_names_those_who_won_apart_from_its_verb() {
    let headline = |setup, moves| english().headline(&ended(setup, moves));
    let teams = headline(seated("Blokus", Seating::Teams), &OPENING);
    assert_eq!((teams.names.as_str(), teams.after.as_str()), ("Blue and Red", " win!"));
    assert_eq!(headline(setup("Blokus"), &OPENING).to_string(), "Blue wins!");
    assert_eq!(headline(setup("Blokus"), &["a20", "t20"]).to_string(), "Blue and Yellow win!");
    assert_eq!(headline(setup("Blokus Duo"), &["e10", "j5"]).to_string(), "It’s a draw!");
    assert_eq!(headline(seated("Blokus", Seating::Solitaire), &OPENING).to_string(), "11 of 356 placed");
    assert_eq!(english().result_headline(&ended(setup("Blokus"), &OPENING)).to_string(), "Ended early");
}

#[test]
fn a_row_of_the_result_explains_its_points_and_gives_the_score_of_the_rules() {
    let row = |record: &Record| {
        let side = &record.game().setup().sides()[0];
        let mut parts = vec![running_score(record, Colour::FIRST), english().rules_score(record, side)];
        parts.extend(english().point_details(record, side));
        parts.join(" | ").replace('\u{a0}', " ")
    };
    let mut record =
        Record::from_text(include_str!("../../../tests/fixtures/games/smallest-last.json")).unwrap();
    assert_eq!(row(&record), "109 | Box score +20 | Every piece placed +15 | The smallest last +5");
    record.participants.players[0].head_start = 3;
    let simple = record.with_setup(Setup { scoring: Scoring::Simple, ..*record.game().setup() }).unwrap();
    assert_eq!(row(&simple), "92 | Simple score 0 | Head start +3");
    assert_eq!(row(&ended(seated("Blokus", Seating::Teams), &OPENING)), "6 | Box score −172");
    assert_eq!(
        row(&ended(setup("Blokus 3D Tower Two-Player"), &["a1.1,a2.1"])),
        "−8 | Box score −8 | Seen from above +2 | Pieces left −10"
    );

    let record = ended(seated("Blokus Three-Player", Seating::OneTakesTwo), &OPENING[..2]);
    assert_eq!(row(&record), "2½ | Box score −86½");
    assert_eq!(
        english().scoring_notes(&record, None),
        "Fewer than half of the pieces were placed, so the game counts for nobody. Each square placed is a point. \
         The box counts −1 for each that is left. Two colours count as their mean."
    );
}

#[test]
fn a_turns_title_says_who_places_which_colour() {
    let title = |record: &Record| {
        let (name, line) = english().turn_title(record, record.to_move().unwrap(), ComputerPace::Normal);
        format!("{name}: {line}").replace(['\u{2068}', '\u{2069}'], "")
    };
    let mut two = Record::with_guests(played(setup("Blokus Two-Player"), &OPENING[..2]));
    assert_eq!(title(&two), "Red: Your turn");
    two.participants.players[0].set_name("Åse");
    assert_eq!(title(&two), "Åse: Your turn with red");
    two.set_seat_level(0, Some(Level::TOP));
    assert_eq!(title(&two), "Legend: Thinking…");
    let three = Record::with_guests(played(setup("Blokus Three-Player"), &OPENING[..3]));
    assert_eq!(title(&three), "Blue: Your turn with shared green");
    assert_eq!(english().score_label(&three, Colour::ALL[3]), "Shared, Green");
    assert_eq!(english().score_label(&three, Colour::FIRST), "Blue, 5");
}

#[test]
fn those_who_are_out_are_named_and_told_what_they_placed() {
    let out = |name, moves: &[&str], colours: &[usize]| {
        let mut record = Record::with_guests(played(setup(name), moves));
        record.participants.players[0].set_name("Kari");
        record.participants.players[1].edit_human(|human| human.picture = Some(Picture::Owl));
        let colours = Vec::from_iter(colours.iter().map(|&index| Colour::ALL[index]));
        english().out_announcement(&record, &colours).replace(['\u{2068}', '\u{2069}'], "")
    };
    let two_rounds = [&OPENING[..], &["f19"]].concat();
    assert_eq!(out("Blokus", &two_rounds, &[0]), "Kari placed 2 pieces! Now there is no more room.");
    assert_eq!(out("Blokus", &OPENING, &[2]), "Red placed 1 piece! Now there is no more room.");
    assert_eq!(
        out("Blokus", &two_rounds, &[0, 1]),
        "Kari and Owl placed 3 pieces between them! Now there is no more room."
    );
    assert!(out("Blokus Two-Player", &OPENING, &[2]).starts_with("Kari (red) placed 1 piece!"));
    assert_eq!(out("Blokus Three-Player", &OPENING, &[3]), "The shared colour has finished.");
    assert_eq!(
        out("Blokus 3D Tower Two-Player", &["a1.1,a2.1"], &[1]),
        "Owl has no room to start this time."
    );
    let record = Record::from_text(include_str!("../../../tests/fixtures/games/all-placed.json")).unwrap();
    assert_eq!(english().out_announcement(&record, &[Colour::FIRST]), "Blue has placed every piece!");
}

#[test]
fn a_piece_on_anothers_ring_is_not_told_to_cover_a_ring() {
    let mut game = Game::new(Setup { free_start: false, ..setup("Blokus") });
    let breach = game.play(&"t20".parse().unwrap()).unwrap_err().broken_rule;
    assert_eq!(
        english().refusal_in_setup(game.setup(), breach),
        "Your first piece must cover the ring in your colour."
    );
    assert_eq!(english().refusal_in_setup(&setup("Blokus"), breach), "Your first piece must cover a ring.");
    assert!(english().pick_piece_prompt(&Record::with_guests(game), false).contains("in your colour"));
}

#[test]
fn a_side_of_two_colours_is_told_its_joint_score() {
    let summary =
        |name| english().hand_summary(&Record::with_guests(played(setup(name), &OPENING)), Colour::FIRST);
    assert_eq!(summary("Blokus"), "84 squares left");
    assert_eq!(summary("Blokus Two-Player"), "84 squares left · Together: 6");
}

#[test]
fn an_early_end_is_called_one() {
    assert_eq!(english().result_subtitle(&ended(setup("Blokus Junior"), &["e10"])), "Ended early");
    let closing =
        |name| english().result_subtitle(&Record::with_guests(random_game(setup(name), 0, usize::MAX)));
    assert_eq!(["Blokus Duo", "Blokus Junior"].map(closing), ["Game over", "Well played, everyone!"]);
}

#[test]
fn only_a_lesson_that_builds_on_the_basics_speaks_of_differences() {
    assert_eq!(
        LESSONS.each_ref().map(|lesson| english().lesson_offer(lesson)),
        ["Learn to play in two minutes", "Learn what differs in Trigon", "Learn to play 3D"]
    );
}

#[test]
fn the_norwegian_is_idiomatic() {
    assert!(bokmal().what_age_answer().contains("Man trenger ikke å kunne lese"));
    for sentence in [bokmal().it_fits(), bokmal().hint_plain(), bokmal().by_touch_text()] {
        assert!(sentence.contains("Trykk på haken for å legge den"), "{sentence}");
    }
    assert_eq!([bokmal().set_up(), bokmal().many_corners()], ["Før dere begynner", "For mange til å stenge"]);
}

#[test]
fn a_lead_is_over_the_best_other_side() {
    // Scores of −10, −11, −17 and −20: the first is 6 above the mean of the others, and wins by 1.
    let review = reviewed(Record::with_guests(played(setup("Blokus"), &OPENING)), [60, 47, -33, -73]);
    assert_eq!(crate::session::study::GameReview(&review).projections()[3].margins, [10, -10, -70, -100]);
    assert_eq!(remark(english(), &review, 4).unwrap(), "Forecast: Blue ahead by about 1 point.");
    assert_eq!(remark(bokmal(), &review, 4).unwrap(), "Prognose: Blå leder med omtrent 1 poeng.");
    assert_eq!(remark(english(), &review, 0), None);
}

#[test]
fn only_a_game_that_is_even_for_all_is_called_even() {
    let said = |leads| remark(english(), &reviewed(ended(setup("Blokus"), &OPENING), leads), 2).unwrap();
    assert_eq!(said([100, -100, 102, -102]), "Forecast: Blue and Red about level at the top.");
    assert_eq!(said([1, -1, 2, -2]), "Forecast: an even game.");
}

#[test]
fn the_final_position_is_a_fact_whatever_was_forecast() {
    let said = |setup, moves: &[&str]| {
        let record = reviewed(ended(setup, moves), [-90, 90, 0, 0]);
        let projections = crate::session::study::GameReview(&record).projections();
        english().projection_sentence(&record, projections.last().unwrap()).unwrap()
    };
    assert_eq!(said(setup("Blokus"), &OPENING), "Blue won by 1 point.");
    assert_eq!(said(Setup { scoring: Scoring::Simple, ..setup("Blokus") }, &OPENING), "Blue won by 1 point.");
    assert_eq!(said(seated("Blokus", Seating::Teams), &OPENING[..3]), "Blue and Red won by 2 points.");
    assert_eq!(
        said(seated("Blokus Three-Player", Seating::OneTakesTwo), &["a20"]),
        "Blue/red won by ½ point."
    );
    assert_eq!(said(setup("Blokus"), &["a20", "t20"]), "Blue and Yellow shared first place.");
    assert_eq!(said(setup("Blokus Duo"), &["e10", "j5"]), "It ended in a draw.");
}

#[test]
fn a_move_of_the_shared_colour_costs_its_placer() {
    let mut review = reviewed(ended(setup("Blokus Three-Player"), &OPENING), [0; 4]);
    review.notes_mut(review.cursor()).review =
        Some(MoveReview { loss: 26, best: "a1".to_owned(), ..MoveReview::default() });
    let said = "The next move seems to cost Blue about 2.6 points. The dashed one looks better: a1.";
    assert_eq!(remark(english(), &review, 3).unwrap(), said);
}
