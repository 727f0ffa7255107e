use super::solve;
use super::{computer, with_move};
use crate::engine::{Computer, Effort};
use crate::rules::Game;
use crate::rules::tests::{all_setups, random_game, setup};

fn play(game: &mut Game, computer: &mut Computer, nodes: u32) {
    let colour = game.to_move().unwrap();
    *game = with_move(game, colour, computer.choose_move(game, colour, Effort::Nodes(nodes)).unwrap());
}

#[test]
fn the_graph_is_kept_only_while_the_game_goes_on_from_it() {
    let duo = setup("Blokus Duo");
    let mut game = random_game(duo, 1, 6);
    let mut computer = computer(1);
    let inherited = |computer: &Computer| {
        computer.search.candidates().map(|it| it.visits).sum::<u32>() - computer.search.nodes()
    };
    play(&mut game, &mut computer, 800);
    let beneath = computer.search.best().unwrap().visits;
    assert_eq!(inherited(&computer), 0);
    play(&mut game, &mut computer, 800);
    assert_eq!(inherited(&computer), beneath - 1);
    for mut other in [game.after(6), random_game(duo, 2, 10)] {
        play(&mut other, &mut computer, 100);
        assert_eq!(inherited(&computer), 0);
    }
}

#[test]
fn pruning_the_graph_keeps_what_it_has_found() {
    let duo = setup("Blokus Duo");
    let mut computer = computer(1);
    computer.analyse(&random_game(duo, 1, 8), crate::rules::Colour::FIRST, Effort::Nodes(3000), 3);
    let best = computer.search.candidates().enumerate().max_by_key(|(_, it)| it.visits).unwrap().0;
    let (votes, line) = (computer.search.votes(), computer.search.principal_variation(best));
    computer.search.prune();
    let kept = computer.search.principal_variation(best);
    assert!(kept.len() > 2 && kept.len() < line.len() && line.starts_with(&kept));
    assert_eq!(computer.search.votes(), votes);
}

#[test]
fn an_analysis_has_legal_lines_and_gives_each_colour_what_it_has() {
    for (setup, seed) in all_setups().step_by(3).zip(0..) {
        let game = random_game(setup, seed, 6);
        let analysis = computer(seed).analyse(&game, game.to_move().unwrap(), Effort::Nodes(1), 3).unwrap();
        assert_eq!(analysis.lines.len(), 3);
        for line in &analysis.lines {
            let mut after = game.clone();
            for &placement in &line.moves {
                after = with_move(&after, after.to_move().unwrap(), placement);
            }
        }
        assert!(analysis.ownership.iter().flatten().any(|chance| (10..90).contains(chance)));
        let turn = game.turns()[0];
        for cell in
            game.tables().cells(turn.placement).filter(|_| setup.variant.kit.board_shape.plan().is_none())
        {
            assert_eq!(analysis.ownership[cell.index()][turn.colour.index()], 100);
        }
    }
}

#[test]
fn a_small_endgame_is_studied_exactly() {
    let duo = setup("Blokus Duo");
    for seed in 0..4 {
        let whole = random_game(duo, seed, usize::MAX);
        let game = whole.after(whole.turns().len() - 4);
        let side = game.to_move().unwrap().index();
        let analysis = computer(seed).analyse(&game, game.to_move().unwrap(), Effort::Nodes(1), 5).unwrap();
        assert!(analysis.is_exact && analysis.lines.is_sorted_by_key(|line| -line.leads[side]));
        assert_eq!(analysis.lines[0].leads[side] as f32, 10.0 * solve(&game).1);
    }
}
