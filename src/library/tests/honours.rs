//! Tests that personal bests and first wins are true of the stored games.

use super::standings::library_of;
use crate::game::tests::duo_between;
use crate::game::{Compliment, Level, Player, Record};
use crate::library::Library;
use crate::library::honours::{Award, Honours, Milestone};
use crate::library::ladder::Star;
use crate::rules::Colour;
use crate::rules::tests::{random_game, setup};
use crate::text::tests::english;

impl Library {
    /// The honours of the game with this number, when it is opened now.
    fn honours_of(&self, number: usize) -> Honours {
        let record = self.load_game(&number.to_string()).unwrap().record.unwrap();
        self.honours(&mut self.complete_index(), &record)
    }
}

/// The same game, played with a change to its first player.
fn with_first_player(game: &Record, change: impl FnOnce(&mut Player)) -> Record {
    let mut participants = game.participants.clone();
    change(&mut participants.players[0]);
    Record::new(game.game().clone(), participants)
}

fn helped(game: &Record) -> Record {
    with_first_player(game, |player| player.edit_human(|human| human.was_helped = true))
}

#[test]
fn a_personal_best_beats_every_earlier_game_and_stays_when_better_ones_follow() {
    let games: Vec<Record> = (0..24)
        .map(|seed| {
            let name = ["Blokus Duo", "Blokus To Go", "Blokus To Go Two-Player"][seed % 3];
            let game = Record::with_guests(random_game(setup(name), seed as u64, usize::MAX));
            with_first_player(&game, |player| {
                player.set_name("Åse");
                player.head_start = [0, 40][seed % 2];
            })
        })
        .collect();
    let earned = |game: &Record| -> i32 {
        let colours = game.game().setup().sides().remove(0).colours;
        colours.iter().map(|&colour| game.game().score(colour)).sum()
    };
    let library = library_of(games.clone());
    let mut bests = 0;
    for (number, game) in games.iter().enumerate() {
        let alike =
            games[..number].iter().filter(|it| it.game().setup().variant == game.game().setup().variant);
        let is_best = alike.map(earned).max().is_some_and(|best| earned(game) > best);
        let honours = library.honours_of(number);
        assert_eq!(honours.compliments[0] == Compliment::PersonalBest, is_best, "game {number}");
        assert_eq!(honours, library_of(games[..=number].to_vec()).honours_of(number));
        bests += usize::from(is_best);
    }
    assert!(bests >= 3);
}

#[test]
fn the_first_win_against_a_level_is_a_milestone_and_so_is_the_first_without_help() {
    let won = duo_between(["Åse", "3"], 2);
    let games = [
        helped(&duo_between(["Åse", "3"], -1)),
        duo_between(["Ola", "3"], 2),
        helped(&won),
        helped(&won),
        won.clone(),
        won.clone(),
        helped(&won),
    ];
    let library = library_of(games);
    let award = |star, milestone| vec![Award { seat: 0, level: Level::new(3).unwrap(), star, milestone }];
    assert_eq!(
        Vec::from_iter((0..7).map(|number| library.honours_of(number).awards)),
        [
            vec![],
            award(Star::Gold, Some(Milestone::FirstWin)),
            award(Star::Silver, Some(Milestone::FirstWin)),
            award(Star::Silver, None),
            award(Star::Gold, Some(Milestone::FirstWinWithoutHelp)),
            award(Star::Gold, None),
            award(Star::Silver, None),
        ]
    );
    let said = |number| {
        let award = library.honours_of(number).awards[0];
        english().milestone_sentence(&won, award).replace(['\u{2068}', '\u{2069}'], "")
    };
    assert_eq!(said(2), "Åse beat Buddy for the first time!");
    assert_eq!(said(4), "Åse beat Buddy with no help for the first time! Next up: Trickster.");
}

#[test]
fn a_game_that_counts_nowhere_earns_no_star_and_a_friend_by_link_no_milestone() {
    let won = duo_between(["Åse", "3"], 2);
    assert_eq!(library_of([won.clone().into_copy()]).honours_of(0).awards, []);
    let remote = with_first_player(&won, |player| player.set_remote(true));
    let awards = library_of([remote]).honours_of(0).awards;
    assert_eq!((awards[0].star, awards[0].milestone), (Star::Gold, None));
}

#[test]
fn the_ladders_best_is_the_number_that_the_result_showed() {
    let won = duo_between(["Åse", "3"], 2);
    let shown = crate::text::running_score(&won, Colour::FIRST);
    assert_eq!(
        english().ladder_summary(&library_of([won]).duo_ladder("Åse")),
        format!("Won 1 of 1 · best {shown}")
    );
}
