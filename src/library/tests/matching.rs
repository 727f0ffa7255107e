use fastrand::Rng;

use super::standings::library_of;
use crate::engine::{Computer, Effort};
use crate::game::tests::{duo_between, person};
use crate::game::{Level, Lineup, LineupChoice, LineupKind, Participants, Rating, Record, is_win};
use crate::rules::tests::{all_setups, random_game, setup};
use crate::rules::{Colour, Edition, Game, Setup, Turn};

/// Åse's Match me level before these games and after each.
fn levels(games: impl IntoIterator<Item = Record>) -> Vec<String> {
    let ladder = library_of(games).duo_ladder("Åse");
    ladder.match_me_levels.iter().map(Level::to_string).collect()
}

#[test]
fn the_level_starts_gently_and_follows_the_margins() {
    let rising =
        levels([("2", 8), ("3", 4), ("3", -6)].map(|(level, margin)| duo_between(["Åse", level], margin)));
    let [first, second, third, last] = &rising[..] else { panic!("{rising:?}") };
    assert!(first == "1.5" && first < second && second < third && last < third, "{rising:?}");
}

#[test]
fn a_win_never_lowers_it_and_games_among_people_say_nothing() {
    let games = [(["Åse", "5"], 1), (["Åse", "1"], 3), (["Åse", "Ola"], -9), (["7", "Åse"], 2)];
    assert_eq!(levels(games.map(|(names, margin)| duo_between(names, margin)))[1..], ["5.1"; 3]);
}

#[test]
fn it_never_moves_against_the_result_whoever_plays_and_whatever_the_head_starts() {
    let mut random = Rng::with_seed(1);
    let (mut rises, mut falls) = (0, 0);
    for setup in all_setups() {
        let game = random_game(setup, random.u64(..), usize::MAX);
        let mut rating = Rating::default();
        for _ in 0..30 {
            let mut participants = Participants::with_defaults(&setup);
            let seat = random.usize(..participants.players.len());
            for (index, player) in participants.players.iter_mut().enumerate() {
                let is_computer = index != seat && random.u8(..4) > 0;
                player.set_level(Level::from_tenths(random.u8(10..=70)).filter(|_| is_computer));
                player.head_start = if random.bool() { random.u8(..30) } else { 0 };
            }
            let record = Record::new(game.clone(), participants);
            let standings = record.standings();
            let own = standings.iter().find(|it| it.side.players.contains(&seat)).unwrap();
            let before = rating.level();
            rating.add_game(&setup, &record.participants.players, &standings, seat);
            assert!(rating.level() <= before || own.place == 1, "{standings:?}");
            assert!(rating.level() >= before || !is_win(own, &standings), "{standings:?}");
            rises += usize::from(rating.level() > before);
            falls += usize::from(rating.level() < before);
        }
    }
    assert!(rises > 50 && falls > 50, "{rises} rises, {falls} falls");
}

#[test]
fn a_draw_in_junior_moves_it_little() {
    let game = Game::new(setup("Blokus Junior Short"));
    let mut players = Participants::with_defaults(game.setup()).players;
    players[1].set_level(Some(Level::TOP));
    let mut rating = Rating::default();
    assert!(rating.add_game(game.setup(), &players, &game.standings(), 0));
    assert_eq!(rating.level().to_string(), "1.8");
}

#[test]
fn a_win_by_hints_raises_it_little() {
    let mut game = duo_between(["Åse", "4"], 8);
    game.participants.players[0].edit_human(|human| human.was_helped = true);
    assert_eq!(levels([game]), ["1.5", "1.8"]);
}

#[test]
fn with_several_people_it_matches_the_weakest_in_that_edition() {
    let library = library_of([duo_between(["Åse", "4"], 0), duo_between(["Ola", "3"], 0)]);
    let named = |name| {
        Box::new(library.roster().people().find(|it| it.name() == name).cloned().unwrap_or(person(name)))
    };
    let weakest = |edition, names: &[&'static str]| {
        let mut lineup = Lineup::new(edition);
        lineup.choose(LineupChoice::Kind(LineupKind::Against));
        for (seat, name) in names.iter().enumerate() {
            lineup.choose(LineupChoice::Seat(seat, Some(named(*name))));
        }
        let (seat, rating) = library.weakest_person(&mut library.complete_index(), &lineup).unwrap();
        (seat, rating.level().to_string())
    };
    assert_eq!(weakest(Edition::Duo, &["Åse"]), (0, "4".to_owned()));
    assert_eq!(weakest(Edition::Duo, &["Åse", "Ola"]), (1, "3".to_owned()));
    assert_eq!(weakest(Edition::Original, &["Åse"]), (0, "1.5".to_owned()));
}

/// Simulates 40 games against Match me by a computer of level `own`, and returns its share of first places in games 6
/// to 40. The first move rotates.
fn share_of_wins(usual: Setup, own: Level, seed: u64) -> f32 {
    let mut computer = Computer::new(seed, || 0.0);
    let mut random = Rng::with_seed(seed);
    let mut rating = Rating::default();
    let mut wins = 0.0;
    for number in 1..=40 {
        let mut game = Game::new(Setup { first: Colour::ALL[(number - 1) % usual.players()], ..usual });
        let mut players = Participants::with_defaults(&usual).players;
        for player in &mut players[1..] {
            player.set_level(Some(rating.level()));
        }
        while let Some(colour) = game.to_move() {
            let effort = Effort::for_level(
                players[game.placer(colour)].level().unwrap_or(own),
                game.tables().kit,
                &mut random,
            );
            game.place(Turn { colour, placement: computer.choose_move(&game, colour, effort).unwrap() })
                .unwrap();
        }
        let standings = game.standings();
        assert!(rating.add_game(&usual, &players, &standings, 0));
        let winners: Vec<_> = standings.iter().filter(|it| it.place == 1).collect();
        wins +=
            f32::from(number >= 6 && winners.iter().any(|it| it.side.players[0] == 0)) / winners.len() as f32;
    }
    wins / 35.0
}

fn percent_won(name: &str, level: &str, people: u64) -> f32 {
    let shares = (0..people).map(|seed| share_of_wins(setup(name), level.parse().unwrap(), seed));
    100.0 * shares.sum::<f32>() / people as f32
}

#[test]
fn a_simulated_player_wins_about_half() {
    let percent = percent_won("Blokus Duo", "2.5", 3);
    assert!((40.0..=60.0).contains(&percent), "{percent}");
}

#[test]
fn a_simulated_player_among_four_wins_about_a_quarter() {
    let percent = percent_won("Blokus", "2.5", 3);
    assert!((15.0..=40.0).contains(&percent), "{percent}");
}
