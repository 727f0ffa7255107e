//! `hjorne coach --review`: measures how many mistakes and blunders the review gives a reason for.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::rc::Rc;

use indicatif::ProgressIterator;

use super::Arguments;
use crate::coach::{self, Cause};
use crate::command::{milliseconds, progress, record_file};
use crate::engine::{Computer, Effort};
use crate::game::{Level, Record};
use crate::protocol::Answer;
use crate::rules::{Game, Setup, Turn};
use crate::session::study::review::MoveGrade;
use crate::session::study::{GameReview, Study};

/// The counts over all the reviewed games.
#[derive(Default)]
struct Tally {
    games: usize,
    /// The number of mistakes and blunders.
    mistakes: usize,
    /// How many of those got each reason.
    causes: BTreeMap<Cause, usize>,
    /// How many would get a reason with the two moves exchanged, which shows how much a reason tells.
    reversed: usize,
    /// The accuracy of each player in each game.
    accuracies: Vec<u32>,
    best_moments: usize,
}

/// Plays a seeded game in which every colour has this level.
fn play(setup: Setup, level: Level, seed: u32) -> Game {
    let mut game = Game::new(setup);
    let mut computer = Computer::new(seed.into(), milliseconds);
    while let Some(colour) = game.to_move() {
        let effort = Effort::for_level(level, game.tables().kit, &mut computer.random);
        let Some(placement) = computer.choose_move(&game, colour, effort) else { break };
        _ = game.place(Turn { colour, placement });
    }
    game
}

fn percent(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole.max(1) as f64
}

impl Tally {
    /// Reviews a game as the study board does, and counts the moves of the players whose names hold `name`.
    fn add_game(&mut self, record: Record, name: &str) {
        let players = record.participants.players.iter().enumerate();
        let counted =
            Vec::from_iter(players.filter(|(_, player)| player.name().contains(name)).map(|(seat, _)| seat));
        let placers = Vec::from_iter(record.game().placers());
        let mut study = Study::of(Rc::new(record));
        let mut computer = Computer::new(0, milliseconds);
        while let Some(question) = study.review().question()
            && let Some(answer) = computer.answer(&question)
        {
            study.apply_answer(&question, &answer);
            let moves = question.game.turns().len();
            if counted.contains(&placers[moves]) {
                self.add_move(study.review(), &question.game, &answer);
            }
        }
        self.games += 1;
        for player in counted {
            self.accuracies.extend(study.review().accuracy(player));
            self.best_moments += usize::from(study.review().best_moment(player).is_some());
        }
    }

    /// Counts the move that follows the position `before`, if it is a mistake or a blunder.
    fn add_move(&mut self, review: GameReview, before: &Game, answer: &Answer) {
        let moves = before.turns().len();
        let is_mistake = review.loss(moves).is_some_and(|loss| MoveGrade::of(loss) >= MoveGrade::Mistake);
        let Some([played, better]) = review.fault_at(moves).filter(|_| is_mistake) else { return };
        self.mistakes += 1;
        if let Some(explanation) = review.explanation(moves) {
            *self.causes.entry(explanation.cause).or_default() += 1;
        }
        self.reversed +=
            usize::from(coach::explain(before, better, played.placement, &answer.continuation).is_some());
    }

    fn print(&self, out: &mut impl Write) -> io::Result<()> {
        let Self { games, mistakes, .. } = *self;
        let explained = self.causes.values().sum();
        let share = percent(explained, mistakes);
        writeln!(
            out,
            "{games} games: a reason for {explained} of {mistakes} mistakes and blunders, {share:.0}%"
        )?;
        for (cause, count) in &self.causes {
            writeln!(out, "{count:>6} {cause:?}")?;
        }
        writeln!(out, "With the two moves exchanged: {:.0}%", percent(self.reversed, mistakes))?;
        let players = self.accuracies.len();
        writeln!(
            out,
            "Mean accuracy {:.0}%, and a best moment for {:.0}% of the players",
            f64::from(self.accuracies.iter().sum::<u32>()) / players.max(1) as f64,
            percent(self.best_moments, players),
        )
    }
}

/// Reviews the given records, or else seeded games, and prints the counts.
pub(super) fn report(arguments: &Arguments, out: &mut impl Write) -> io::Result<()> {
    let mut tally = Tally::default();
    if arguments.records.is_empty() {
        let setup = arguments.setup()?;
        for seed in (0..arguments.games).progress_with(progress::bar(arguments.games.into(), "games")) {
            tally.add_game(Record::with_guests(play(setup, arguments.level, seed)), "");
        }
    } else {
        for path in
            arguments.records.iter().progress_with(progress::bar(arguments.records.len() as u64, "games"))
        {
            tally.add_game(record_file::load(path)?, &arguments.player);
        }
    }
    tally.print(out)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tests::setup;

    #[test]
    fn most_mistakes_get_a_reason_and_far_fewer_better_moves_would() {
        let mut tally = Tally::default();
        for name in ["Blokus Duo", "Blokus 3D Tower Two-Player"] {
            for seed in 0..5 {
                tally.add_game(Record::with_guests(play(setup(name), Level::new(2).unwrap(), seed)), "");
            }
        }
        let explained = tally.causes.values().sum();
        assert!(
            tally.mistakes >= 10 && percent(explained, tally.mistakes) >= 65.0,
            "{explained} of {}",
            tally.mistakes
        );
        assert!(tally.reversed < explained * 3 / 4, "{} against {explained}", tally.reversed);
    }
}
