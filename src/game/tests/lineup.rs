//! Tests of how a line-up fits a game to its players.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::{moment, person};
use crate::game::{Level, Lineup, LineupChoice, LineupKind, Paint, Picture, Player, Record};
use crate::geometry::Edge;
use crate::rules::{Colour, Edition, Scoring, Seating};
use crate::words::Word;

/// Returns the line-up of a first visit after these choices.
fn chosen(choices: impl IntoIterator<Item = LineupChoice>) -> Lineup {
    let mut lineup = Lineup::default();
    for choice in choices {
        lineup.choose(choice);
    }
    lineup
}

fn seat(player: usize, name: &str) -> LineupChoice {
    LineupChoice::Seat(player, Some(Box::new(person(name))))
}

/// Returns the choice that tapping a person's face makes.
fn tap(name: char) -> LineupChoice {
    LineupChoice::TogglePerson(Box::new(person(&name.to_string())))
}

/// Returns the line-up after tapping the face of a person for each letter, and then these choices.
fn with_people(letters: &str, choices: &[LineupChoice]) -> Lineup {
    chosen(letters.chars().map(tap).chain(choices.to_vec()))
}

fn tap_with_favourite(name: &str, favourite: Paint) -> LineupChoice {
    let mut person = person(name);
    person.favourite_paint = Some(favourite);
    LineupChoice::TogglePerson(Box::new(person))
}

fn started(lineup: &Lineup) -> Record {
    lineup.start(&mut Rng::with_seed(0), moment(0))
}

/// Spells the players in turn order: a person's name, a computer's level, or `?` for a guest.
fn names(lineup: &Lineup) -> String {
    let name = |player: &Player| match player.level() {
        Some(level) => level.number().to_string(),
        None if player.name().is_empty() => "?".to_owned(),
        None => player.name().to_owned(),
    };
    started(lineup).participants.players.iter().map(name).collect()
}

fn pictures(lineup: &Lineup) -> Vec<Picture> {
    lineup.players().iter().filter_map(|player| player.picture()).collect()
}

#[test]
fn a_first_visit_has_guests_whose_animals_suit_their_paints_in_every_edition() {
    assert_eq!(pictures(&Lineup::default()), [Picture::Penguin, Picture::Owl, Picture::Fox, Picture::Frog]);
    assert_eq!(Lineup::default().paints, [Paint::Blue, Paint::Yellow, Paint::Red, Paint::Green]);
    assert_eq!(Lineup::new(Edition::Duo).paints, [Paint::Purple, Paint::Orange]);
    for edition in Edition::ALL {
        for players in Lineup::player_counts(edition) {
            let lineup = chosen([LineupChoice::Edition(edition), LineupChoice::Players(players)]);
            assert_eq!(pictures(&lineup).len(), players);
            for (seat, picture) in pictures(&lineup).into_iter().enumerate() {
                assert!(picture.paints().contains(&lineup.paint_of(seat)), "{edition:?} for {players}");
            }
        }
    }
    let against = chosen([LineupChoice::Kind(LineupKind::Against)]);
    assert_eq!((names(&against), pictures(&against)), ("?1".to_owned(), vec![Picture::Penguin]));
}

#[test]
fn the_faces_set_the_number_of_players_and_the_suggested_game() {
    for (letters, on_tablet, on_phone) in [
        ("A", "Blokus", "Blokus To Go"),
        ("AB", "Blokus Duo", "Blokus Duo"),
        ("ABC", "Blokus Three-Player", "Blokus To Go Three-Player"),
        ("ABCD", "Blokus", "Blokus To Go"),
    ] {
        let lineup = with_people(letters, &[]);
        assert_eq!((names(&lineup).as_str(), lineup.setup.variant.name), (letters, on_tablet));
        assert_eq!(lineup.on_device(true).setup.variant.name, on_phone);
    }
}

#[test]
fn a_fifth_face_takes_a_computers_seat_and_nobody_elses() {
    assert_eq!(names(&with_people("ABCDE", &[])), "ABCD");
    assert_eq!(names(&with_people("ABCDBE", &[])), "ACDE");
    assert_eq!(names(&with_people("ABC", &[LineupChoice::AddComputer, tap('D')])), "ABCD");
    assert_eq!(
        names(&with_people("ABC", &[LineupChoice::ToggleGuest(Some(Picture::Pig)), tap('D')])),
        "ABC?"
    );
    assert_eq!(names(&with_people("ABCD", &[seat(0, "D")])), "DBCA");
}

#[test]
fn default_guests_give_way_until_one_of_them_is_tapped() {
    let guest = |picture| LineupChoice::ToggleGuest(Some(picture));
    assert_eq!(pictures(&chosen([guest(Picture::Cat)])), [Picture::Cat]);
    assert_eq!(names(&chosen([guest(Picture::Owl), guest(Picture::Fox), tap('A')])), "??A");
    let nobody = chosen(Picture::GUEST_ORDER[..4].iter().copied().map(guest));
    assert!(nobody.is_empty() && nobody.guests().is_empty());
}

#[test]
fn three_share_a_colour_but_in_junior_get_a_computer_unless_they_choose_otherwise() {
    assert_eq!(with_people("ABC", &[]).setup.seating, Seating::SharedColour);
    assert_eq!(names(&with_people("ABC", &[LineupChoice::AddComputer])), "ABC1");

    let junior = with_people("ABC", &[LineupChoice::Edition(Edition::Junior)]);
    assert_eq!(names(&junior), "ABC1");
    let (variant, seating) = junior.modes().find(|&(_, seating)| seating == Seating::SharedColour).unwrap();
    for (choice, expected) in [
        (LineupChoice::Remove(3), "ABC"),
        (LineupChoice::Mode(variant, seating), "ABC"),
        (LineupChoice::Edition(Edition::Original), "ABC"),
        (LineupChoice::Level(3, Level::new(3)), "ABC3"),
        (tap('D'), "ABCD"),
        (tap('C'), "AB"),
    ] {
        let mut lineup = junior.clone();
        lineup.choose(choice);
        assert_eq!(names(&lineup), expected);
    }
}

#[test]
fn those_for_whom_an_edition_has_no_room_sit_out_and_come_back() {
    let mut lineup = chosen([
        LineupChoice::ToggleGuest(Some(Picture::Pig)),
        LineupChoice::AddComputer,
        tap('A'),
        tap('B'),
        LineupChoice::FirstPlayer(Some(3)),
        LineupChoice::Edition(Edition::Duo),
    ]);
    assert_eq!(
        (names(&lineup).as_str(), lineup.sitting_out().count(), lineup.first_player()),
        ("AB", 2, Some(1))
    );
    lineup.choose(LineupChoice::Edition(Edition::Trigon));
    assert_eq!((names(&lineup).as_str(), lineup.first_player()), ("?1AB", Some(3)));
}

#[test]
fn a_face_that_the_chosen_edition_has_no_room_for_brings_the_suggested_one() {
    let duo = LineupChoice::Edition(Edition::Duo);
    assert_eq!(names(&with_people("A", std::slice::from_ref(&duo))), "A1");
    let lineup = with_people("A", &[duo, tap('B'), tap('C')]);
    assert_eq!((names(&lineup).as_str(), lineup.edition()), ("ABC", Edition::Original));
}

#[test]
fn a_head_start_stays_with_its_player() {
    let head_starts = |choice| {
        let lineup = with_people("ABC", &[LineupChoice::HeadStart(1, 12), choice]);
        lineup.players().iter().map(|player| player.head_start).collect::<Vec<_>>()
    };
    assert_eq!(head_starts(LineupChoice::Level(1, Level::new(2))), [0, 0, 0]);
    assert_eq!(head_starts(LineupChoice::MatchMe(Some(1))), [0, 0, 0]);
    assert_eq!(head_starts(seat(1, "D")), [0, 0, 0]);
    assert_eq!(head_starts(seat(0, "B")), [12, 0, 0]);
    assert_eq!(head_starts(tap('A')), [12, 0]);
    assert_eq!(head_starts(LineupChoice::HeadStart(1, 200)), [0, 89, 0]);
}

#[test]
fn a_look_at_the_other_way_to_play_loses_nobody() {
    let mut lineup = with_people("ABCD", &[LineupChoice::Level(3, Level::new(5))]);
    for (choice, expected) in [
        (LineupChoice::Kind(LineupKind::Against), "A1"),
        (LineupChoice::OpponentLevel(Level::TOP), "A7"),
        (tap('E'), "E7"),
        (LineupChoice::Kind(LineupKind::Together), "ABC5"),
        (LineupChoice::Kind(LineupKind::Against), "E7"),
    ] {
        lineup.choose(choice);
        assert_eq!(names(&lineup), expected);
    }
}

#[test]
fn a_friend_far_away_is_the_last_person_or_else_a_guest() {
    let far_away =
        |lineup: &Lineup| lineup.players().iter().map(|player| player.is_remote()).collect::<Vec<_>>();
    let mut lineup = chosen([LineupChoice::WithFriend(true)]);
    assert_eq!((names(&lineup).as_str(), far_away(&lineup)), ("??", vec![false, true]));
    for (choice, expected, remote) in [
        (tap('A'), "A?", &[false, true][..]),
        (tap('B'), "AB", &[false, true]),
        (tap('C'), "ABC", &[false, true, false]),
        (LineupChoice::Remote(2, true), "ABC", &[false, true, true]),
        (LineupChoice::Remote(1, false), "ABC", &[false, false, true]),
        (LineupChoice::Edition(Edition::Duo), "AC", &[false, true]),
        (tap('C'), "AB", &[false, false]),
    ] {
        lineup.choose(choice);
        assert_eq!((names(&lineup).as_str(), &far_away(&lineup)[..]), (expected, remote));
    }
}

#[test]
fn an_edition_brings_its_own_paints_and_score() {
    let junior = with_people("AB", &[LineupChoice::Edition(Edition::Junior)]);
    assert_eq!((junior.setup.variant.name, junior.setup.scoring), ("Blokus Junior", Scoring::Simple));
    assert_eq!(junior.paints, [Paint::Green, Paint::Orange]);
    let trigon = with_people("ABC", &[LineupChoice::Edition(Edition::Trigon)]);
    assert_eq!(trigon.paints, [Paint::Blue, Paint::Yellow, Paint::Red]);
}

#[test]
fn a_favourite_paint_comes_and_goes_with_its_person() {
    let kari = || tap_with_favourite("Kari", Paint::Green);
    let mut lineup = chosen([kari(), tap_with_favourite("Ola", Paint::Green)]);
    assert_eq!(lineup.paints, [Paint::Green, Paint::Orange], "the first to sit has the favourite");
    lineup.choose(kari());
    assert_eq!(lineup.paint_of(0), Paint::Green);
}

#[test]
fn a_computer_gets_a_paint_that_contrasts_with_any_favourite() {
    for favourite in Paint::all() {
        for edition in Edition::ALL {
            let against = [LineupChoice::Kind(LineupKind::Against), LineupChoice::Edition(edition)];
            let lineup = chosen(against.into_iter().chain([tap_with_favourite("A", favourite)]));
            assert_eq!(lineup.paints[0], favourite);
            assert!(
                lineup.paints[1..].iter().all(|other| other.likeness(favourite) == 0),
                "{:?}",
                lineup.paints
            );
        }
    }
}

#[test]
fn yellow_meets_orange_only_when_it_is_picked_by_hand() {
    let mut lineup = chosen([tap_with_favourite("A", Paint::Yellow), tap_with_favourite("B", Paint::Orange)]);
    assert_eq!(lineup.paints, [Paint::Yellow, Paint::Purple]);
    lineup.choose(LineupChoice::Paint(Colour::ALL[0], Paint::Yellow));
    lineup.choose(LineupChoice::Paint(Colour::ALL[1], Paint::Orange));
    assert_eq!(lineup.paints, [Paint::Yellow, Paint::Orange]);
}

#[test]
fn taking_anothers_paint_swaps() {
    let lineup = chosen([LineupChoice::Paint(Colour::FIRST, Paint::Red)]);
    assert_eq!(lineup.paints, [Paint::Red, Paint::Yellow, Paint::Blue, Paint::Green]);
}

#[test]
fn no_change_of_the_players_leaves_two_at_one_edge() {
    for (before, after) in (1..=4).flat_map(|before| (1..=4).map(move |after| (before, after))) {
        for turns in 0..4 {
            let moved = Edge::all().chain(Edge::all()).skip(turns).take(before).enumerate();
            let moved = moved.map(|(player, edge)| LineupChoice::Edge(player, edge));
            let lineup = chosen(
                [LineupChoice::Players(before)]
                    .into_iter()
                    .chain(moved)
                    .chain([LineupChoice::Players(after)]),
            );
            let taken = Edge::all().filter(|&edge| lineup.players().iter().any(|it| it.edge == edge));
            assert_eq!(taken.count(), after, "{before} to {after}");
        }
    }
}

#[test]
fn against_the_computer_the_count_is_the_editions_own_unless_one_was_chosen() {
    let against = |choices: &[LineupChoice]| {
        names(&with_people("A", &[&[LineupChoice::Kind(LineupKind::Against)], choices].concat()))
    };
    let [junior, trigon] = [Edition::Junior, Edition::Trigon].map(LineupChoice::Edition);
    assert_eq!(against(std::slice::from_ref(&trigon)), "A111");
    assert_eq!(against(&[trigon.clone(), junior]), "A1");
    assert_eq!(against(&[LineupChoice::AddComputer, trigon]), "A11");
}

#[test]
fn a_guest_never_has_a_persons_picture() {
    let mut mum = person("Mum");
    mum.picture = Some(Picture::Cat);
    let lineup =
        chosen([LineupChoice::ToggleGuest(Some(Picture::Cat)), LineupChoice::TogglePerson(Box::new(mum))]);
    assert_eq!(pictures(&lineup), [Picture::Penguin, Picture::Cat]);
}

#[test]
fn a_look_at_another_edition_or_player_count_loses_no_form() {
    for &edition in &Edition::ALL {
        for players in Lineup::player_counts(edition) {
            let counted = [LineupChoice::Edition(edition), LineupChoice::Players(players)];
            for (variant, seating) in
                chosen(counted.clone()).modes().filter(|(it, seating)| it.players(*seating) == players)
            {
                let editions = Edition::ALL.map(|other| [other, edition].map(LineupChoice::Edition));
                let counts =
                    Lineup::player_counts(edition).map(|other| [other, players].map(LineupChoice::Players));
                for look in editions.into_iter().chain(counts) {
                    let form = [LineupChoice::Mode(variant, seating)];
                    let setup = chosen([&counted[..], &form, &look].concat()).setup;
                    assert_eq!((setup.variant.name, setup.seating), (variant.name, seating), "{look:?}");
                }
            }
        }
    }
}

#[test]
fn turns_go_clockwise_as_people_sit_and_each_keeps_their_paint() {
    let names = ["A", "B", "C", "D"].into_iter().enumerate().map(|(player, name)| seat(player, name));
    let seats = [
        LineupChoice::AroundTable(true),
        LineupChoice::Edge(1, Edge::Right),
        LineupChoice::Edge(3, Edge::Bottom),
    ];
    let record = chosen(names.chain(seats).chain([LineupChoice::FirstPlayer(Some(1))]))
        .start(&mut Rng::with_seed(0), moment(0));
    assert_eq!(record.participants.players.iter().map(|player| player.name()).collect::<String>(), "ADCB");
    assert_eq!(record.participants.paints, [Paint::Blue, Paint::Green, Paint::Red, Paint::Yellow]);
    assert_eq!(record.to_move(), Some(Colour::ALL[3]));
}

#[test]
fn lots_can_fall_on_any_player() {
    let mut record = chosen([LineupChoice::Players(3), LineupChoice::FirstPlayer(None)])
        .start(&mut Rng::with_seed(0), moment(0));
    let mut beginners = BTreeSet::new();
    for round in 0..9 {
        record = Lineup::from_record(&record).start(&mut Rng::with_seed(round), moment(0));
        beginners.insert(record.to_move().unwrap());
    }
    assert_eq!(record.game().setup().seating, Seating::SharedColour);
    assert_eq!(Vec::from_iter(beginners), Colour::ALL[..3]);
}

#[test]
fn any_run_of_choices_starts_a_game_that_can_be_saved() {
    let mut random = Rng::with_seed(3);
    let mut lineup = Lineup::new(Edition::ToGo);
    for _ in 0..3000 {
        let player = random.usize(..lineup.players().len());
        let (variant, seating) = random.choice(Vec::from_iter(lineup.modes())).unwrap();
        let choices = [
            LineupChoice::Edition(random.choice(Edition::ALL).unwrap()),
            LineupChoice::Players(random.usize(1..=4)),
            LineupChoice::Mode(variant, seating),
            seat(player, &"🦊".repeat(random.usize(1..300))),
            LineupChoice::Seat(player, None),
            LineupChoice::ToggleGuest(random.choice(Picture::GUEST_ORDER)),
            LineupChoice::AddComputer,
            LineupChoice::Remove(player),
            LineupChoice::WithFriend(random.bool()),
            LineupChoice::TogglePerson(Box::new(person(random.choice(["A", "B", "C", "D", "E"]).unwrap()))),
            seat(player, random.choice(["A", "B", "C", "D", "E"]).unwrap()),
            LineupChoice::Kind(random.choice([LineupKind::Together, LineupKind::Against]).unwrap()),
            LineupChoice::HeadStart(player, random.u8(..)),
            LineupChoice::Remote(player, random.bool()),
            LineupChoice::Picture(player, random.choice(Vec::from_iter(Picture::all()))),
            LineupChoice::Paint(random.choice(Colour::ALL).unwrap(), random.choice(Paint::WORDS).unwrap().0),
            LineupChoice::Edge(player, random.choice(Edge::WORDS).unwrap().0),
            LineupChoice::FirstPlayer(random.bool().then_some(player)),
            LineupChoice::Level(player, crate::game::Level::new(random.u8(..8))),
            LineupChoice::AroundTable(random.bool()),
        ];
        lineup.choose(random.choice(choices).unwrap());
        let record = lineup.start(&mut Rng::with_seed(0), moment(0));
        let ids = Vec::from_iter(record.participants.players.iter().filter_map(|player| player.person()));
        assert_eq!(ids.len(), BTreeSet::from_iter(&ids).len(), "nobody sits twice");
        assert_eq!(Lineup::from_record(&record).paints, record.participants.paints);
        assert_eq!(Record::from_text(&record.to_text()), Ok(record));
        let stored = Lineup::from_text(&lineup.to_text(""));
        assert_eq!(stored, Ok(lineup.clone()));
    }
}
