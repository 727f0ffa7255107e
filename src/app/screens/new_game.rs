//! The line-up screen: choosing who plays what, and starting the game.

use fastrand::Rng;

use super::exercise::offered_lesson;
use crate::app::context::{Context, INDEX_BATCH_SIZE};
use crate::app::request::Request;
use crate::app::starting;
use crate::game::{LineupChoice, LineupKind, Rating};
use crate::library::GameIndex;
use crate::session::lessons::Lesson;

/// What the screen shows besides the line-up.
#[derive(Debug, Default)]
pub(crate) struct NewGameScreen {
    /// The lesson that is offered, for an edition with rules of its own.
    pub lesson: Option<&'static Lesson>,
    /// The suggested head start for each seat, which would have made the players' recent games even.
    pub suggested_head_starts: Option<Vec<u8>>,
    /// The seat of the person whom Match me follows, and their rating.
    pub weakest_person: Option<(usize, Rating)>,
    /// Whether a long roster is shown in full.
    pub shows_everyone: bool,
    /// Whether the last tap on a face added nobody, because every seat is taken.
    pub has_no_room: bool,
    /// The series that the game would continue.
    pub series: Option<SeriesUnderWay>,
}

/// The place of the next game in a series.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SeriesUnderWay {
    /// The game's number, from 1.
    pub game: u32,
    /// The most games that the series has. `None` if it has no end.
    pub length: Option<u32>,
    /// The seat that will begin. `None` if lots are drawn.
    pub beginner: Option<usize>,
}

#[derive(Clone, Debug)]
pub(crate) enum NewGameEvent {
    Choose(LineupChoice),
    /// Expands a long roster.
    ShowEveryone,
    Start,
}

impl NewGameScreen {
    pub(super) fn update(&mut self, event: NewGameEvent, context: &mut Context) {
        match event {
            NewGameEvent::Choose(choice) => {
                let lineup = &context.lineup;
                let is_newcomer = match &choice {
                    LineupChoice::TogglePerson(person) => !lineup.has_person(&person.id),
                    LineupChoice::ToggleGuest(picture) => !lineup.guests().contains(picture),
                    _ => false,
                };
                self.has_no_room = is_newcomer && lineup.kind == LineupKind::Together && lineup.is_full();
                if matches!(choice, LineupChoice::Edition(_) | LineupChoice::Remove(_)) {
                    context.request(Request::CloseDialog);
                }
                context.edit_lineup(choice);
                self.refresh(context);
            }
            NewGameEvent::ShowEveryone => self.shows_everyone = true,
            NewGameEvent::Start => starting::start(context),
        }
    }

    pub(super) fn refresh(&mut self, context: &mut Context) {
        self.lesson = offered_lesson(context.lineup.edition(), context).filter(|lesson| !lesson.is_basic());
        self.series = series_under_way(context);
        self.weakest_person = None;
        self.suggested_head_starts = None;
        if context.poll_index() {
            self.weakest_person = starting::update_matched_level(context);
            if let Some(index) = &context.game_index
                && GameIndex::can_suggest_head_starts(&context.lineup, &context.roster)
            {
                self.suggested_head_starts = index.suggest_head_starts(&context.lineup, &context.roster);
            }
        }
    }

    /// Indexes the next batch of stored games, which Match me and the suggested head starts need.
    pub(super) fn continue_indexing(&mut self, context: &mut Context) {
        if context.index_games(INDEX_BATCH_SIZE) {
            self.refresh(context);
        }
    }
}

/// The series that the line-up's game would continue. Games in a row with no goal count as one from the third, when
/// there is a score to lose.
pub(super) fn series_under_way(context: &mut Context) -> Option<SeriesUnderWay> {
    let next = starting::next_game(&mut Rng::with_seed(0), context);
    let score = next.series_score();
    let is_under_way = match score.length {
        Some(_) => score.games > 0 || !next.awaited_games.is_empty(),
        None => score.games > 1,
    };
    let setup = next.game().setup();
    let beginner = setup.seating.owner(setup.first).filter(|_| !next.participants.drew_lots);
    (is_under_way && !context.lineup.is_empty()).then(|| SeriesUnderWay {
        game: score.games + 1,
        length: score.length,
        beginner: beginner.map(|player| context.lineup.turn_order()[player]),
    })
}
