//! The games that are played on the path. They are ordinary stored games, which the learner's progress names by id.
//! The line-up, Play again and the series know nothing of them.

use super::context::Context;
use super::effect::Effect;
use super::request::Request;
use crate::formats::id::base_id;
use crate::game::{Level, Person, Record, is_win};
use crate::library::{ExerciseProgress, PlayerKey};
use crate::session::path::{LEARNERS_SEAT, PathGame};

/// The level of the computer that the learner meets in a game, as far as the games indexed so far tell.
pub(super) fn opponent_level(game: PathGame, context: &Context) -> Level {
    let player = PlayerKey::of_learner(context.learner(), &context.roster);
    match (game, &context.game_index) {
        (PathGame::Rival(level), _) => level,
        (PathGame::Chapter(_), Some(index)) => index.even_level(player, game.variant().edition),
        (PathGame::Chapter(_), None) => Level::LOWEST,
    }
}

/// Goes on with the learner's unfinished game of this kind, or else starts one.
pub(super) fn play(game: PathGame, context: &mut Context) {
    let progress = context.progress();
    let prefix = game.started_key("");
    let started = progress.after_prefix(&prefix);
    let mut stored = started.filter_map(|id| context.library.load_game(id)?.record.ok());
    let unfinished = stored.find(|record| !record.is_over());
    if let Some(record) = unfinished {
        context.request(Request::OpenGame(record.id));
        return;
    }
    while !context.index_games(usize::MAX) {}
    let lineup = game.lineup(context.learner(), opponent_level(game, context));
    let mut record = lineup.start(&mut context.random, context.library.now);
    context.library.open_as_new(&mut record);
    context.add_progress(ExerciseProgress::of(&game.started_key(&record.id)));
    context.request(Request::Play(Box::new(record)));
    context.emit(Effect::RequestPersistentStorage);
}

/// The learners who started this game from the path, each with the kind of game. A guest's game has two once a person
/// has taken a copy of the guest's progress.
fn starters<'a>(record: &Record, context: &'a Context) -> Vec<(Option<&'a Person>, PathGame)> {
    let all = context.library.progress();
    let keys: Vec<_> = PathGame::all().map(|game| (game, game.started_key(base_id(&record.id)))).collect();
    let started_by = |learner| {
        let progress = all.of_learner(learner);
        keys.iter().find(|(_, key)| progress.has(key)).map(|&(game, _)| (learner, game))
    };
    context.roster.people().map(Some).chain([None]).filter_map(started_by).collect()
}

/// Which of the path's games this is, if it is one.
pub(super) fn kind_of(record: &Record, context: &Context) -> Option<PathGame> {
    starters(record, context).first().map(|&(_, game)| game)
}

/// Credits a game that has a result to whoever started it, even if somebody else is learning now. A chapter's game
/// counts won or lost, and a rival stays in the way until it is beaten.
pub(super) fn credit(record: &Record, context: &mut Context) {
    let Some(outcome) = record.final_outcome().filter(|_| record.has_result()) else { return };
    let own = outcome.standings.iter().find(|standing| standing.side.players.contains(&LEARNERS_SEAT));
    let is_won = !outcome.is_early && own.is_some_and(|own| is_win(own, &outcome.standings));
    let stored = context.library.progress();
    let earned: Vec<ExerciseProgress> = starters(record, context)
        .into_iter()
        .filter(|(_, game)| is_won || matches!(game, PathGame::Chapter(_)))
        .filter(|&(learner, game)| !stored.of_learner(learner).has(&game.finished_key()))
        .map(|(learner, game)| ExerciseProgress::of(&game.finished_key()).credited_to(learner))
        .collect();
    for done in earned {
        context.library.add_progress(done);
    }
}
