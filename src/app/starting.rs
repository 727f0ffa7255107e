//! Starting a game: from the line-up, as a rematch, or as a copy of another.

use fastrand::Rng;

use super::context::Context;
use super::effect::Effect;
use super::path_games;
use super::request::Request;
use super::route::Route;
use super::screens::notices;
use crate::formats::id::rematch_id;
use crate::game::{Date, Level, Lineup, Rating, Record};

/// Sets the line-up's Match me level from the games indexed so far. Returns the seat and rating of the weakest person,
/// whom the level follows.
pub(super) fn update_matched_level(context: &mut Context) -> Option<(usize, Rating)> {
    context.lineup.matched_level()?;
    let weakest = context.library.weakest_person(context.game_index.as_mut()?, &context.lineup);
    let (_, rating) = weakest.unwrap_or_default();
    context.lineup.set_matched_level(rating.level());
    weakest
}

/// Sets a line-up's Match me level without waiting for background indexing, for a game that is about to start.
fn update_matched_level_now(lineup: &mut Lineup, context: &mut Context) {
    if lineup.matched_level().is_some() {
        let game_index = context.game_index.get_or_insert_with(|| context.library.new_index());
        context.library.extend_index(game_index, usize::MAX);
        let (_, rating) = context.library.weakest_person(game_index, lineup).unwrap_or_default();
        lineup.set_matched_level(rating.level());
    }
}

/// The most recently started game: the last one started here, or the open one, which a friend may have started.
fn latest_game(context: &mut Context) -> Option<Record> {
    let open = context.library.open_game();
    let open = open.filter(|record| !record.is_staged() && path_games::kind_of(record, context).is_none());
    let library = &mut context.library;
    let candidates = library.last_started_game().into_iter().chain(open);
    let mut latest = candidates.max_by_key(|record| record.started.map(Date::to_timestamp))?;
    library.update_tally(&mut latest);
    Some(latest)
}

/// The game whose series `next` would continue. A series with a goal waits while others play, and is then looked up
/// among the games indexed so far.
fn previous_in_series(next: &Record, context: &mut Context) -> Option<Record> {
    let latest = latest_game(context).filter(|latest| next.has_the_players_of(latest));
    if latest.is_some() || next.participants.series.goal.is_none() {
        return latest;
    }
    context.library.latest_game_between(context.game_index.as_ref()?, next)
}

/// Creates the game that the line-up leads to, as part of any series that is under way. The series decides who begins,
/// unless that was chosen for this game.
pub(super) fn next_game(random: &mut Rng, context: &mut Context) -> Record {
    let requested = context.lineup.requested;
    let mut record = context.lineup.start(random, context.library.now);
    if !requested.starts_new_series
        && let Some(previous) = previous_in_series(&record, context)
    {
        if requested.has_chosen_beginner {
            record.join_series(&previous);
        } else {
            record.continue_series(&previous, false);
        }
    }
    record
}

/// Starts the line-up's game. If nobody is in the line-up, it is shown instead.
pub(super) fn start(context: &mut Context) {
    if context.lineup.is_empty() {
        context.request(Request::Go(Route::NewGame));
        return;
    }
    let mut lineup = context.lineup.clone();
    update_matched_level_now(&mut lineup, context);
    context.lineup = lineup;
    if context.lineup.goal.is_some() {
        context.index_games(usize::MAX);
    }
    let mut record = next_game(&mut context.random.fork(), context);
    context.library.start(&mut record);
    show(record, context);
}

/// Starts the next game between the players of `last`. `announced` is the Match me level that its result screen showed.
pub(super) fn rematch(last: &Record, announced: Option<Level>, context: &mut Context) {
    if !last.game().presets().is_empty() {
        let mut again = last.truncated_to(0);
        for player in again.participants.players.iter_mut().filter(|player| player.is_matched()) {
            player.set_level(announced.or(player.level()));
        }
        play_on(&again, context);
        return;
    }
    let mut lineup = Lineup::for_rematch(last, &context.roster);
    match announced {
        Some(level) => lineup.set_matched_level(level),
        None => update_matched_level_now(&mut lineup, context),
    }
    if last.participants.is_played_by_link() {
        rematch_by_link(last, lineup, context);
        return;
    }
    let mut record = lineup.start(&mut context.random, context.library.now);
    let latest = latest_game(context).filter(|latest| record.has_the_players_of(latest));
    // A copied game is not part of the series, but its rematch continues the series.
    if let Some(latest) = latest.as_ref().filter(|_| last.is_copy) {
        record.participants.series.goal = latest.participants.series.goal;
    }
    let latest = latest.filter(|latest| latest.participants.series.goal == record.participants.series.goal);
    record.continue_series(latest.as_ref().unwrap_or(last), true);
    context.library.start(&mut record);
    show(record, context);
}

/// Starts the rematch of a game by link. Its id and seats depend only on the last game, so if both friends start it,
/// they get the same game and their links merge.
fn rematch_by_link(last: &Record, mut lineup: Lineup, context: &mut Context) {
    let id = rematch_id(&last.id);
    if context.library.load_game(&id).is_some() {
        context.request(Request::OpenGame(id));
        return;
    }
    lineup.around_table = false;
    let mut record = lineup.start(&mut context.random, context.library.now);
    record.id = id;
    record.participants.around_table = last.participants.around_table;
    record.continue_series(last, true);
    context.library.start_with_id(&mut record);
    show(record, context);
}

/// Starts a new game from the current position of another.
pub(super) fn play_on(from: &Record, context: &mut Context) {
    let mut record =
        from.truncated_to(from.moves_played()).into_copy().into_new_game(String::new(), context.library.now);
    context.library.open_as_new(&mut record);
    context.request(Request::Play(Box::new(record)));
}

/// Shows a game that has just been started, keeps its line-up for the next, and asks for persistent storage.
fn show(record: Record, context: &mut Context) {
    context.lineup.follow(&record);
    context.library.save_lineup(&context.lineup);
    notices::drop_link_notices(context);
    context.request(Request::Play(Box::new(record)));
    context.emit(Effect::RequestPersistentStorage);
}
