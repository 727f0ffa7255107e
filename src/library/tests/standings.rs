use chrono::FixedOffset;

use super::{TestStore, as_version_2};
use crate::game::tests::{duo_between, moment};
use crate::game::{Author, Date, Level, Lineup, LineupChoice, Play, Record, utc};
use crate::library::ladder::{Ladder, Star};
use crate::library::standings::{self, HeadToHead, SortColumn};
use crate::library::{
    CardFormatter, Completion, GameFilter, GameIndex, Library, Period, PlayerKey, Store, game_key,
};
use crate::rules::Edition;
use crate::text::tests::english;

/// A library with these games, dated a minute apart in this order.
pub fn library_of(records: impl IntoIterator<Item = Record>) -> Library {
    let numbered = records
        .into_iter()
        .zip(0..)
        .map(|(record, number)| record.into_new_game(number.to_string(), moment(60 * number)));
    let mut library = TestStore::with_games(numbered).tab();
    library.init_roster_from_games();
    library
}

impl Library {
    pub fn complete_index(&self) -> GameIndex {
        let mut game_index = self.new_index();
        while !game_index.is_complete() {
            self.extend_index(&mut game_index, 7);
        }
        game_index
    }

    fn who(&self, name: &str) -> PlayerKey {
        PlayerKey::Person(self.roster().entries.iter().position(|person| person.name() == name).unwrap())
    }

    /// The standings as rows of name, games and wins.
    pub fn table(&self, column: SortColumn) -> Vec<(String, u32, u32)> {
        let mut stats = self.complete_index().player_stats(|_| true, None);
        standings::sort(&mut stats, column, false, self.roster());
        let name = |key| english().standings_name(key, self.roster());
        stats.into_iter().map(|it| (name(it.player), it.games, it.wins)).collect()
    }

    pub fn duo_ladder(&self, name: &str) -> Ladder {
        self.complete_index().ladders(self.who(name)).swap_remove(Edition::Duo as usize)
    }
}

pub fn rows<const N: usize>(rows: [(&str, u32, u32); N]) -> Vec<(String, u32, u32)> {
    rows.map(|(name, games, wins)| (name.to_owned(), games, wins)).into()
}

fn family() -> Library {
    let mut given_up = duo_between(["Ola", "Åse"], 3).truncated_to(4);
    given_up.end_early();
    library_of([
        duo_between(["åse", "Ola"], 1),
        duo_between(["Ola", "Åse"], -2),
        duo_between(["Åse", "Ola"], 0),
        duo_between(["Per", "Åse"], 4),
        duo_between(["Ola", "Åse"], 3).truncated_to(22),
        given_up,
    ])
}

#[test]
fn games_and_wins_add_up_and_sort_by_any_column() {
    let library = family();
    assert_eq!(library.table(SortColumn::Wins), rows([("Åse", 4, 2), ("Per", 1, 1), ("Ola", 3, 0)]));
    for (column, first) in
        [(SortColumn::Name, "Ola"), (SortColumn::WinPercent, "Per"), (SortColumn::Games, "Åse")]
    {
        assert_eq!(library.table(column)[0].0, first);
    }
}

#[test]
fn head_to_head_figures_are_of_the_games_in_which_the_two_met() {
    let library = family();
    let stats = library.complete_index().player_stats(|_| true, Some(library.who("Åse")));
    let against = |name| stats.iter().find(|it| it.player == library.who(name)).unwrap().head_to_head;
    assert_eq!(
        ["Ola", "Per", "Åse"].map(against),
        [
            HeadToHead { won: 0, drawn: 1, lost: 2 },
            HeadToHead { won: 1, drawn: 0, lost: 0 },
            HeadToHead::default()
        ]
    );
}

#[test]
fn guests_are_told_apart_by_colour_unless_they_play_alone() {
    let library =
        library_of([duo_between(["", ""], 1), duo_between(["", "1"], 1), duo_between(["2", ""], -1)]);
    assert_eq!(
        library.table(SortColumn::Wins),
        rows([("Guest", 2, 2), ("Guest (purple)", 1, 1), ("Guest (orange)", 1, 0)])
    );
}

#[test]
fn a_ladder_has_the_levels_beaten_their_best_margins_and_the_next_to_try() {
    let games = [("1", 3), ("1", 7), ("2", 0), ("3", 2), ("5", -1)];
    let ladder =
        library_of(games.map(|(level, margin)| duo_between(["Åse", level], margin))).duo_ladder("Åse");
    assert_eq!(ladder.margins, [Some(14), None, Some(4), None, None, None, None]);
    assert_eq!((ladder.games, ladder.wins, ladder.next()), (5, 3, Level::new(4)));
}

#[test]
fn help_of_any_kind_earns_a_silver_star_and_not_a_gold_one() {
    let won = duo_between(["Åse", "5"], 6);
    let replayed = |change: &dyn Fn(usize, Play) -> Play| {
        let mut record = won.truncated_to(0);
        for (number, play) in won.plays().into_iter().enumerate() {
            record.play(change(number, play)).unwrap();
        }
        record
    };
    let with = |change: fn(&mut crate::game::Player)| {
        let mut record = won.truncated_to(0);
        change(&mut record.participants.players[0]);
        for play in won.plays() {
            record.play(play).unwrap();
        }
        record
    };
    let helped = [
        replayed(&|number, play| Play { is_helped: number == 4, ..play }),
        replayed(&|number, play| if number == 3 { Play { author: Author::Person, ..play } } else { play }),
        replayed(&|number, play| {
            if number == 3 { Play { author: Author::from_level(Level::new(1)), ..play } } else { play }
        }),
        with(|player| player.edit_human(|human| human.was_helped = true)),
        with(|player| player.edit_human(|human| human.is_coached = true)),
        with(|player| player.head_start = 1),
        with(|player| player.edit_human(|human| human.has_handed_over = true)),
    ];
    let copy = library_of([
        won.clone().into_copy(),
        won.clone().into_new_game("other".to_owned(), won.date.unwrap().to_timestamp()),
    ]);
    assert_eq!(copy.duo_ladder("Åse").wins, 1, "a copy is no second win");
    for (number, record) in helped.into_iter().enumerate() {
        let ladder = library_of([record]).duo_ladder("Åse");
        let star = ladder.star(Level::QUICK);
        assert_eq!((ladder.wins, star, ladder.next()), (1, Some(Star::Silver), Level::new(1)), "{number}");
    }
    assert_eq!(library_of([won]).duo_ladder("Åse").next(), Level::new(6));
}

#[test]
fn no_best_figure_comes_from_a_game_that_a_computer_mostly_played() {
    let won = duo_between(["Åse", "3"], 14);
    let mut handed_over = won.truncated_to(0);
    handed_over.participants.players[0].edit_human(|human| human.has_handed_over = true);
    for (number, play) in won.plays().into_iter().enumerate() {
        let author = if number < 4 { play.author } else { Author::from_level(Level::new(7)) };
        handed_over.play(Play { author, ..play }).unwrap();
    }
    let ladder = library_of([handed_over]).duo_ladder("Åse");
    assert_eq!((ladder.games, ladder.bests.len(), ladder.margins), (1, 0, [None; Level::COUNT]));
}

#[test]
fn ending_a_game_while_ahead_climbs_no_ladder() {
    let mut record = duo_between(["Åse", "5"], 12).truncated_to(23);
    record.end_early();
    let ladder = library_of([record]).duo_ladder("Åse");
    assert_eq!((ladder.wins, ladder.star(Level::QUICK), ladder.next()), (1, None, Level::new(1)));
}

#[test]
fn the_head_start_that_is_offered_evens_the_last_five_games_without_theirs() {
    let mut had_one = duo_between(["Ola", "Åse"], -6).truncated_to(0);
    had_one.participants.players[0].head_start = 30;
    for play in duo_between(["Ola", "Åse"], -6).plays() {
        had_one.play(play).unwrap();
    }
    let margins = [-15, 9, 4, 8, 6].map(|margin| duo_between(["Åse", "Ola"], margin));
    let library = library_of(margins.into_iter().chain([had_one, duo_between(["Åse", "Per"], -9)]));
    let offer = |edition, names: [&str; 2]| {
        let mut lineup = Lineup::new(edition);
        lineup.choose(LineupChoice::Players(2));
        for (seat, name) in names.into_iter().enumerate() {
            lineup.choose(LineupChoice::Seat(
                seat,
                library.roster().people().find(|it| it.name() == name).cloned().map(Box::new),
            ));
        }
        library.complete_index().suggest_head_starts(&lineup, library.roster())
    };
    assert_eq!(offer(Edition::Duo, ["Ola", "Åse"]), Some(vec![7, 0]));
    assert_eq!(offer(Edition::Duo, ["Per", "Åse"]), Some(vec![0, 9]));
    assert_eq!(
        [
            offer(Edition::Duo, ["Per", "Ola"]),
            offer(Edition::Duo, ["", "Åse"]),
            offer(Edition::ToGo, ["Ola", "Åse"])
        ],
        [None, None, None]
    );
}

#[test]
fn periods_go_by_the_local_calendar() {
    let oslo = |_| FixedOffset::east_opt(3600).unwrap();
    for (period, now, inside, outside) in [
        (
            Period::Today,
            "2026-12-27T12:00:00Z",
            ["2026-12-26T23:00:00Z", "2026-12-27"],
            ["2026-12-26T22:59:59Z", "2026-12-26"],
        ),
        (
            Period::Weekend,
            "2026-12-25T12:00:00Z",
            ["2026-12-24T23:00:00Z", "2026-12-25"],
            ["2026-12-24T22:00:00Z", "2026-12-20"],
        ),
        (
            Period::Weekend,
            "2026-12-31T12:00:00Z",
            ["2026-12-27T22:59:00Z", "2026-12-25"],
            ["2026-12-27T23:00:00Z", "2026-12-24"],
        ),
        (
            Period::Month,
            "2026-12-30T12:00:00Z",
            ["2026-11-30T23:00:00Z", "2026-12-01"],
            ["2026-11-30T22:00:00Z", ""],
        ),
    ] {
        let is_in = period.date_filter(now.parse().unwrap(), oslo);
        let test = |date: &str| is_in(date.parse::<Date>().ok());
        assert_eq!((inside.map(test), outside.map(test)), ([true; 2], [false; 2]), "{period:?} {now}");
    }
}

#[test]
fn games_are_found_by_words_person_edition_and_state() {
    let library = family();
    let formatter = CardFormatter {
        zone: utc,
        card: &|game| english().card_phrases(game, || library.load_game(&game.id)?.record.ok()),
        day: &|_| "25 Dec".to_owned(),
        time: &|_| String::new(),
    };
    let found =
        |filter: GameFilter| library.complete_index().search(&filter, library.roster(), &formatter).concat();
    let words = |words: &str| GameFilter { query: words.to_owned(), ..GameFilter::default() };
    let per = library.roster().people().find(|person| person.name() == "Per").map(|person| person.id.clone());
    assert_eq!(
        [" ÅS  ol ", "duo dec 2026-12-25", "trigon"].map(|it| found(words(it))),
        ["54210", "543210", ""]
    );
    assert_eq!(found(GameFilter { person: per, ..words("åse") }), "3");
    assert_eq!(
        found(GameFilter { state: Some(Completion::Unfinished), edition: Some(Edition::Duo), ..words("") }),
        "4"
    );
    assert_eq!(found(GameFilter { edition: Some(Edition::Junior), ..words("") }), "");
}

#[test]
fn a_seat_that_changes_after_the_end_changes_no_standing() {
    let record = duo_between(["Åse", "3"], 2);
    let mut changed = record.clone();
    changed.set_seat_level(0, Level::new(6));
    changed.set_seat_level(1, None);
    assert_eq!(library_of([changed]).duo_ladder("Åse"), library_of([record]).duo_ladder("Åse"));
}

#[test]
fn older_saves_are_replayed_once_even_with_no_room_to_spare() {
    let store = TestStore::default();
    let game = duo_between(["Åse", "Ola"], 2);
    for number in 0..60 {
        store.set(
            &game_key(&number.to_string()),
            &as_version_2(&game.clone().into_new_game(number.to_string(), moment(0))),
        );
    }
    store.fill();
    let mut library = store.tab();
    library.init_roster_from_games();
    let records = || Vec::from_iter(library.entries().into_iter().map(|entry| entry.record));
    let before = records();
    let is_read_at_once = |library: &Library| {
        let mut game_index = library.new_index();
        library.extend_index(&mut game_index, usize::MAX);
        game_index.is_complete()
    };
    for is_blocked in [true, false] {
        store.full.set(is_blocked);
        assert!(!is_read_at_once(&library));
        assert_eq!(library.table(SortColumn::Wins), rows([("Åse", 60, 60), ("Ola", 60, 0)]));
        assert!(!library.has_unsaved() && records() == before);
    }
    assert!(is_read_at_once(&store.tab()));
}
