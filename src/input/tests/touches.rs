//! Measures how many touches a move takes, including Confirm, for a player who knows the shortest way.

use fastrand::Rng;

use super::strokes::traced;
use super::{TABLET, board_of, window};
use crate::engine::{Computer, Effort};
use crate::game::Level;
use crate::geometry::{Vec2, plane};
use crate::input::{Action, GameBoard, Pointer, PointerTarget};
use crate::rules::tests::setup;
use crate::rules::{Game, Placement, Turn};

const PHONE: Vec2 = Vec2::new(390.0, 844.0);
/// The one touch that presses Confirm.
const CONFIRM: usize = 1;

/// The touches needed to drag the piece into place, after selecting and turning it if necessary.
fn by_hand(board: &GameBoard, to: Placement) -> usize {
    let surface = board.surface;
    let routes = surface.routes(surface.default_orientation(surface.tables.piece(to)));
    let presses = usize::from(routes.iter().find(|route| route.to == to.orientation).unwrap().presses);
    usize::from(presses > 0) + presses + 1 + CONFIRM
}

/// The touches needed to select the piece and tap the best cell until it fits, or to drag it if that takes fewer.
fn by_taps(board: &GameBoard, to: Placement) -> usize {
    let tables = board.tables();
    let taps_at = |cell| {
        let mut trial = board.clone();
        trial.pick(tables.name(tables.piece(to)));
        let finger = trial.finger(1, plane::centre(tables.board.lattice, cell));
        (1..9).find(|&taps| {
            trial.tap(Pointer { time: 1000.0 * taps as f64, ..finger }, PointerTarget::Board);
            trial.proposal() == Some(to)
        })
    };
    let taps = tables.points(to).filter_map(taps_at).min().map_or(usize::MAX, |taps| 1 + taps + CONFIRM);
    taps.min(by_hand(board, to))
}

/// The touches needed to draw the piece with an imprecise finger. A misread stroke is one wasted touch.
fn by_drawing(board: &GameBoard, to: Placement, random: &mut Rng) -> usize {
    let mut trial = board.clone();
    trial.draw(&traced(trial.tables(), to, 0.15, random));
    if trial.proposal() == Some(to) && trial.act(Action::Confirm) {
        1 + CONFIRM
    } else {
        1 + by_taps(board, to)
    }
}

/// The mean touches per move: with buttons and dragging only, on a tablet, and on a phone without drawing.
fn touches(name: &str, level: u8, games: u64) -> [f32; 3] {
    let mut random = Rng::with_seed(1);
    let mut counts = Vec::new();
    for seed in 0..games {
        let mut computer = Computer::new(seed, || 0.0);
        let mut game = Game::new(setup(name));
        while let Some(colour) = game.to_move() {
            let effort =
                Effort::for_level(Level::new(level).unwrap(), game.tables().kit, &mut computer.random);
            let placement = computer.choose_move(&game, colour, effort).unwrap();
            let [tablet, phone] = [TABLET, PHONE].map(|screen| {
                let mut board = board_of(game.clone());
                board.resize(window(screen));
                board
            });
            let plain = by_hand(&tablet, placement);
            let drawn = if plain > 1 + CONFIRM { by_drawing(&tablet, placement, &mut random) } else { plain };
            counts.push([plain, drawn, by_taps(&phone, placement)]);
            game.place(Turn { colour, placement }).unwrap();
        }
    }
    let means = [0, 1, 2]
        .map(|way| counts.iter().map(|count| count[way]).sum::<usize>() as f32 / counts.len() as f32);
    println!("{name}, {} moves: by hand, on a tablet and on a phone {means:.2?}", counts.len());
    means
}

fn assert_few(level: u8, games: u64) {
    for name in ["Blokus", "Blokus Trigon"] {
        let [by_hand, tablet, phone] = touches(name, level, games);
        assert!(tablet <= 2.4 && phone <= 3.6 && phone < by_hand, "{name}");
    }
}

#[test]
fn a_move_takes_few_touches() {
    assert_few(3, 2);
}

#[test]
#[ignore = "level 4 searches, which takes a minute"]
fn a_strong_move_takes_few_touches() {
    assert_few(4, 4);
}
