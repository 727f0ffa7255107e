//! The study board's opening explorer, and the empty board that Learn offers.

use std::rc::Rc;

use super::Tab;
use crate::app::screens::learning::LearningEvent;
use crate::app::screens::study::{BookLookup, OwnGamesLookup, StudyEvent, StudyTab};
use crate::app::{Effect, Event, Route, StudyTarget, Timer};
use crate::game::tests::{moment, moves, record_of};
use crate::game::{BookName, Record};
use crate::library::tests::{TestStore, duo};
use crate::library::{PlayerKey, ResultTally};
use crate::rules::tests::random_game;
use crate::rules::{Edition, Setup, Variant};
use crate::session::study::{TreeEdit, TreeStep};

const BOOK: &str = "free > e10,f10=25 e10=-40\nfree e10,f10 > j5,j6=-25\nfree e10 > j5,j6=40";

/// Ends a game between Åse and Ola, and gives it an id.
fn finish(mut record: Record, number: i64) -> Record {
    for (player, name) in record.participants.players.iter_mut().zip(["Åse", "Ola"]) {
        player.set_name(name);
    }
    while let Some(colour) = record.to_move().filter(|_| record.moves_played() < 60) {
        let placement = record.game().position().legal_placements(colour)[0];
        record.add(record.plain_play(crate::rules::Turn { colour, placement })).unwrap();
    }
    if !record.is_over() {
        record.end_early();
    }
    record.into_new_game(format!("game-{number}"), moment(number))
}

/// The first player's results in these games, counted from their places.
fn tally(games: &[&Record]) -> ResultTally {
    let mut tally = ResultTally::default();
    for game in games {
        match (&game.standings()[..], game.standings()[0].side.players.contains(&0)) {
            ([.., last], _) if last.place == 1 => tally.drawn += 1,
            (_, true) => tally.won += 1,
            (_, false) => tally.lost += 1,
        }
    }
    tally
}

impl Tab {
    fn on_empty_board(store: &TestStore, variant: &'static Variant) -> Self {
        let mut tab = Self::open(store, 1, "#/learning");
        tab.open_study(StudyTarget::Blank(variant));
        tab
    }

    /// Lets the stored games be read, and returns how many further steps that took.
    fn finish_indexing(&mut self) -> usize {
        let mut steps = 0;
        while self.effects.contains(&Effect::StartTimer(Timer::IndexGames, 0)) {
            self.send(Event::TimerElapsed(Timer::IndexGames));
            steps += 1;
        }
        steps
    }

    fn deliver_book(&mut self, text: Option<&str>) {
        assert_eq!(self.study_screen().explorer.book, BookLookup::Loading);
        self.send_study_event(StudyEvent::BookFetched(BookName::Duo, text.map(str::to_owned)));
    }

    pub(super) fn add_moves(&mut self, moves: &[&str]) {
        for cells in moves {
            let placement = self.board().game().tables().placement(&cells.parse().unwrap()).unwrap();
            self.send_study_event(StudyEvent::Edit(TreeEdit::Play(vec![placement])));
        }
    }

    /// The book's moves, each with the first side's lead.
    fn book_moves(&self) -> Vec<String> {
        let BookLookup::Found(analysis) = &self.study_screen().explorer.book else { return Vec::new() };
        let tables = self.board().game().tables();
        analysis
            .lines
            .iter()
            .map(|line| format!("{} {}", tables.to_move(line.moves[0]), line.leads[0]))
            .collect()
    }

    fn choose_player(&mut self, name: &str) {
        let entry = self.app.context.roster.entries.iter().position(|person| person.name() == name).unwrap();
        self.send_study_event(StudyEvent::ChoosePlayer(PlayerKey::Person(entry)));
    }

    /// The results from the position, and after each next move.
    fn own_results(&self) -> (ResultTally, Vec<(String, ResultTally)>) {
        let OwnGamesLookup::Found { results, .. } = &self.study_screen().explorer.own_games else { panic!() };
        let named =
            |&(placement, tally)| (self.board().game().tables().to_move(placement).to_string(), tally);
        (results.total, results.moves.iter().map(named).collect())
    }
}

#[test]
fn an_empty_board_is_stored_once_it_has_a_move_and_outlasts_a_reload_before_that() {
    let mut tab = Tab::open(&TestStore::default(), 1, "#/learning");
    tab.send(LearningEvent::OpenStudyBoard.into());
    assert_eq!(tab.board().game().setup().variant, Variant::original());
    tab.open_study(StudyTarget::Blank(Variant::duo()));
    tab.reload();
    assert_eq!((tab.board().game().setup().variant, tab.store.tab().ids().len()), (Variant::duo(), 0));
    tab.add_moves(&["e10"]);
    tab.reload();
    assert_eq!((moves(tab.board()), tab.store.tab().ids().len()), (vec!["e10".to_owned()], 1));
    assert!(tab.study().record.is_study && !tab.study_screen().is_blank);
    tab.traverse(-1);
    assert_eq!(tab.route(), Route::Learning);
}

#[test]
fn the_book_is_fetched_once_and_follows_the_mirror_image_that_the_tree_has() {
    let mut tab = Tab::on_empty_board(&TestStore::default(), Variant::duo());
    assert!(tab.effects.contains(&Effect::LoadBook(BookName::Duo)));
    tab.deliver_book(Some(BOOK));
    assert_eq!(tab.book_moves()[1], "e10 -40");
    tab.add_moves(&["i5,j5"]);
    assert_eq!(tab.book_moves(), ["e9,e10 25"]);
    tab.send_study_event(StudyEvent::Step(TreeStep::Back));
    assert_eq!(tab.book_moves(), ["i5,j5 25", "e10 -40"]);
    tab.add_moves(&["d10,e10"]);
    assert_eq!(tab.study_screen().explorer.book, BookLookup::OutOfBook);
    assert_eq!(tab.question, None);
}

#[test]
fn a_book_that_does_not_arrive_can_be_fetched_again() {
    let mut tab = Tab::on_empty_board(&TestStore::default(), Variant::duo());
    for response in [None, Some("<html>Log in</html>")] {
        tab.deliver_book(response);
        assert_eq!(tab.study_screen().explorer.book, BookLookup::Failed);
        tab.send_study_event(StudyEvent::ShowBook);
        assert!(tab.effects.contains(&Effect::LoadBook(BookName::Duo)));
    }
    tab.deliver_book(Some(BOOK));
    assert_eq!(tab.book_moves().len(), 2);
}

#[test]
fn the_book_counts_as_help_in_an_unfinished_game_even_in_a_mirrored_copy() {
    for is_copy in [false, true] {
        let mut tab = Tab::open(&TestStore::with_games([duo(&["e10,f10"])]), 1, "");
        tab.send(Event::OpenGame(duo(&[]).id));
        let record = tab.record().clone();
        if is_copy {
            tab.open_study(StudyTarget::Blank(Variant::duo()));
            tab.add_moves(&["j5,j6"]);
        } else {
            tab.open_study(StudyTarget::Game(Rc::new(record.clone())));
            tab.send_study_event(StudyEvent::ShowTab(StudyTab::Openings));
        }
        assert_eq!(tab.study_screen().explorer.book, BookLookup::Withheld);
        assert!(tab.study_screen().drawn_analysis().is_none() && !tab.stored(&record.id).was_analysed);
        tab.send_study_event(StudyEvent::ShowBook);
        tab.deliver_book(Some(BOOK));
        assert!(tab.book_moves().len() == 1 && tab.stored(&record.id).was_analysed);
    }
}

#[test]
fn own_games_are_counted_through_mirror_images_and_transpositions() {
    let openings: [&[&str]; 4] = [
        &["e10", "j5", "f11,f12", "k4,k3", "d9,d8,d7", "i6,i7,i8"],
        // The same position, mirrored in a diagonal and reached in another order.
        &["e10", "j5", "f11,g11,h11", "k4,l4", "c9,d9", "g6,h6,i6"],
        &["e10", "j5", "f11,f12", "k4,k3", "d9,d8,d7", "i4,h4,g4"],
        &["e10,f10"],
    ];
    let games: Vec<Record> =
        openings.iter().zip(0..).map(|(moves, number)| finish(duo(moves), number)).collect();
    let unfinished = duo(openings[0]).into_new_game("unfinished".to_owned(), moment(9));
    let store = TestStore::with_games(games.iter().cloned().chain([unfinished]));
    let mut tab = Tab::on_empty_board(&store, Variant::duo());
    tab.choose_player("Åse");
    let [first, mirrored, other, last] = [0, 1, 2, 3].map(|index| &games[index]);
    let (total, next) = tab.own_results();
    assert_eq!(
        (total, &next[0]),
        (tally(&[first, mirrored, other, last]), &("e10".to_owned(), tally(&[first, mirrored, other])))
    );
    assert_eq!((next.len(), next[1].1), (2, tally(&[last])));

    tab.add_moves(&openings[0][..5]);
    let expected = [("i6,i7,i8", tally(&[first, mirrored])), ("g4,h4,i4", tally(&[other]))];
    let (total, next) = tab.own_results();
    assert_eq!((total.games(), next), (3, expected.map(|(cells, tally)| (cells.to_owned(), tally)).to_vec()));
    tab.choose_player("Ola");
    assert_eq!(tab.own_results().0, ResultTally { won: total.lost, lost: total.won, ..total });
}

#[test]
fn own_games_are_found_in_every_edition() {
    for edition in Edition::ALL {
        let setup = Setup::new(edition.usual_variant());
        let game = finish(record_of(random_game(setup, 1, 3)), 1);
        let mut tab = Tab::open(&TestStore::with_games([game.clone()]), 1, "");
        tab.open_study(StudyTarget::GameAt(Rc::new(game.clone()), 5));
        tab.send_study_event(StudyEvent::ShowTab(StudyTab::Openings));
        let (total, next) = tab.own_results();
        assert_eq!((total.games(), next.len(), &next[0].0), (1, 1, &moves(&game)[5]), "{edition:?}");
    }
}

#[test]
fn a_thousand_games_are_read_in_batches_and_only_once() {
    let game = finish(duo(&["e10"]), 0);
    let games = (0..1000).map(|number| game.clone().into_new_game(format!("game-{number}"), moment(number)));
    let mut tab = Tab::on_empty_board(&TestStore::with_games(games), Variant::duo());
    assert_eq!(tab.study_screen().explorer.own_games, OwnGamesLookup::Loading);
    assert_eq!((tab.finish_indexing(), tab.own_results().0.games()), (18, 1000));
    tab.add_moves(&["j5"]);
    assert_eq!((tab.finish_indexing(), tab.own_results().0.games()), (0, 1000));
}
