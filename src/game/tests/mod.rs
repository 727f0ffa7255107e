//! Tests of games as people play them, and records for other modules' tests.

mod clocks;
mod compliments;
mod lineup;
mod points;
mod record;
mod roster;
mod series;

use super::{Level, Paint, Participants, Person, Picture, Player, Record, Timestamp};
use crate::geometry::Edge;
use crate::rules::tests::{all_setups, random_game, setup};
use crate::rules::{Colour, Game, Scoring, Setup, Turn};
use crate::words::Word;

/// Returns the time that is `seconds` after 10:00 UTC on 25 December 2026.
pub fn moment(seconds: i64) -> Timestamp {
    "2026-12-25T10:00:00Z".parse::<Timestamp>().unwrap() + chrono::TimeDelta::seconds(seconds)
}

/// Wraps a game in a record between guests, with a fixed id and date.
pub fn record_of(game: Game) -> Record {
    let players = Edge::all().take(game.setup().players()).map(Player::guest_at);
    let paints = Paint::all().take(game.tables().kit.colours).collect();
    let participants =
        Participants { players: players.collect(), paints, ..Participants::with_defaults(game.setup()) };
    Record::new(game, participants).into_new_game("000000000000".to_owned(), moment(0))
}

/// Creates a person whose id is derived from the name.
pub fn person(name: &str) -> Person {
    let mut person = Person::default();
    person.set_name(name);
    person.id = name.bytes().map(|byte| char::from(b'a' + byte % 26)).take(30).collect();
    person
}

/// Creates a finished game of Duo that the first player wins by `margin` points. A digit as a name means a computer
/// of that level.
pub fn duo_between(names: [&str; 2], margin: i32) -> Record {
    let usual = setup("Blokus Duo");
    let seeds = (0..).filter(|&seed| *random_game(usual, seed, 0).setup() == usual);
    let mut games = seeds.map(|seed| random_game(usual, seed, usize::MAX));
    let game = games.find(|game| game.score(Colour::ALL[0]) - game.score(Colour::ALL[1]) == margin).unwrap();
    let mut participants = Participants::with_defaults(game.setup());
    for (player, name) in participants.players.iter_mut().zip(names) {
        player.set_level(name.parse().ok().and_then(Level::new));
        player.set_name(if player.level().is_some() { "" } else { name });
    }
    Record::new(game, participants).into_new_game("000000000000".to_owned(), moment(0))
}

/// Parses cells as a move for the colour on turn.
pub fn turn(record: &Record, cells: &str) -> Turn {
    let placement = record.game().tables().placement(&cells.parse().unwrap()).unwrap();
    Turn { colour: record.to_move().unwrap(), placement }
}

pub fn play(record: &mut Record, cells: &str) {
    record.play(record.plain_play(turn(record, cells))).unwrap();
}

/// The cells of each move on the board.
pub fn moves(record: &Record) -> Vec<String> {
    record.game().moves().map(|(_, cells)| cells.to_string()).collect()
}

/// Generates games of every variant and seating, with all kinds of players. Some have preset pieces and some are
/// unfinished.
pub fn varied_records() -> impl Iterator<Item = Record> {
    (0..2).flat_map(|_| all_setups()).zip(0..).map(|(setup, seed)| {
        let mut random = fastrand::Rng::with_seed(seed);
        let scoring = random.choice(Vec::from_iter(Scoring::all())).unwrap();
        let mut game = random_game(Setup { scoring, ..setup }, seed, random.choice([0, 9, 99, 99]).unwrap());
        if game.turns().len() > 5 && seed % 3 == 0 {
            let mut presets: Vec<_> = game.moves().take(5).collect();
            let later = game.turns()[5..].to_vec();
            presets.sort_by_key(|preset: &(Colour, _)| preset.0);
            game = Game::with_presets(Setup { first: later[0].colour, ..*game.setup() }, &presets).unwrap();
            for turn in later {
                game.place(turn).unwrap();
            }
        }
        let mut participants: Participants = record_of(game.clone()).participants;
        participants.paints.rotate_left(1);
        for player in &mut participants.players {
            player.set_name(random.choice(["", "Åse", "a]b\\c <i>&amp; (;🦊"]).unwrap());
            player.edit_human(|human| human.picture = Picture::all().nth(random.usize(..20)));
            player.set_level(Level::from_tenths(random.choice([0, 0, 0, 0, 10, 34, 60, 70]).unwrap()));
            player.head_start = random.choice([0, 0, 7, 89]).unwrap();
            player.edit_human(|human| {
                human.was_helped = random.u8(..4) == 0;
                human.has_handed_over = random.u8(..4) == 0;
            });
        }
        let mut record = Record::new(game, participants).into_new_game(format!("{seed:012x}"), moment(0));
        if seed % 5 == 0 {
            record.end_early();
        }
        record
    })
}
