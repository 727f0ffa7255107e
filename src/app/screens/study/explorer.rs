//! The opening explorer: the book's moves in the position on the study board, and how a player's own games went from it.

use super::{StudyMode, StudyScreen, StudyTab};
use crate::app::context::{Context, INDEX_BATCH_SIZE};
use crate::app::effect::{Effect, Timer};
use crate::game::{Analysis, Book, BookName, Record, is_opening};
use crate::library::{OwnGames, PlayerKey, PositionResults};
use crate::rules::{Game, Placement, PositionImages};
use crate::session::study::Study;

/// How far the screen has got with fetching its book.
#[derive(Debug, Default)]
enum BookFile {
    #[default]
    Unrequested,
    Loading(BookName),
    Failed,
    Loaded(BookName, Book),
}

/// What the book says about the position on the board.
#[derive(Debug, Default, PartialEq)]
pub(crate) enum BookLookup {
    /// The game has no book.
    #[default]
    NoBook,
    /// Looking would be help in a game that is not over, so the player must ask for it.
    Withheld,
    Loading,
    Failed,
    OutOfBook,
    /// The book's moves, as lines of one move each.
    Found(Analysis),
}

/// What the stored games say about the position on the board.
#[derive(Debug, Default, PartialEq)]
pub(crate) enum OwnGamesLookup {
    #[default]
    Loading,
    /// Nobody has a counted game with this variant and seating.
    NoGames,
    Found {
        /// Everyone who has such a game, with their name.
        players: Vec<(PlayerKey, String)>,
        /// The player whose results are shown.
        player: PlayerKey,
        results: PositionResults,
    },
}

/// The state of the Openings tab. It is brought up to date only while that tab is shown.
#[derive(Debug, Default)]
pub(crate) struct Explorer {
    pub book: BookLookup,
    pub own_games: OwnGamesLookup,
    book_file: BookFile,
    /// The stored games, once they have been indexed.
    games: Option<OwnGames>,
    pub(super) chosen_player: Option<PlayerKey>,
}

impl Explorer {
    /// Takes the text that a fetch has brought. One that is not the book, such as a captive portal's page, is a failure.
    pub(super) fn receive_book(&mut self, name: BookName, text: Option<&str>) {
        if matches!(self.book_file, BookFile::Loading(awaited) if awaited == name) {
            let book = text.and_then(|text| Book::parse(name, text));
            self.book_file = book.map_or(BookFile::Failed, |book| BookFile::Loaded(name, book));
        }
    }

    /// Lets the book be fetched again, if the last fetch failed.
    pub(super) fn forget_failure(&mut self) {
        if matches!(self.book_file, BookFile::Failed) {
            self.book_file = BookFile::Unrequested;
        }
    }

    /// Drops what has been read of the stored games, since they may have changed.
    pub(super) fn forget_games(&mut self) {
        self.games = None;
    }

    /// Looks the position up in a book, or starts fetching that book.
    fn look_up_book(&mut self, name: BookName, game: &Game, context: &mut Context) -> BookLookup {
        match &self.book_file {
            BookFile::Loaded(loaded, book) if *loaded == name => match book.moves(game) {
                lines if lines.is_empty() => BookLookup::OutOfBook,
                lines => BookLookup::Found(Analysis { lines, ownership: Vec::new(), is_exact: false }),
            },
            BookFile::Loading(awaited) if *awaited == name => BookLookup::Loading,
            BookFile::Failed => BookLookup::Failed,
            _ => {
                self.book_file = BookFile::Loading(name);
                context.emit(Effect::LoadBook(name));
                BookLookup::Loading
            }
        }
    }

    /// Looks the position up in the stored games, or reads the next batch of them.
    fn look_up_own_games(&mut self, studied: &Record, game: &Game, context: &mut Context) -> OwnGamesLookup {
        if self.games.is_none() && context.index_games(INDEX_BATCH_SIZE) {
            self.games = context.game_index.as_ref().map(|index| OwnGames::new(index, game.setup()));
        }
        let Some(games) = &mut self.games else { return OwnGamesLookup::Loading };
        context.library.extend_own_games(games, INDEX_BATCH_SIZE);
        if !games.is_complete() {
            context.emit(Effect::StartTimer(Timer::IndexGames, 0));
            return OwnGamesLookup::Loading;
        }
        let players = games.players();
        let chosen = self.chosen_player.filter(|player| players.contains(player));
        let Some(player) = chosen.or_else(|| likeliest_player(&players, studied, context)) else {
            return OwnGamesLookup::NoGames;
        };
        let named = |key| (key, context.language.standings_name(key, &context.roster));
        OwnGamesLookup::Found {
            players: players.into_iter().map(named).collect(),
            player,
            results: games.results_from(game, player),
        }
    }

    /// Replaces each listed move by its mirror image if the tree has that, so that tapping it follows the tree's line.
    fn follow_tree(&mut self, study: &Study, game: &Game) {
        let images = PositionImages::of(game);
        let tree = study.tree();
        let children: Vec<Placement> =
            tree.children(study.node()).filter_map(|child| Some(tree[child].play?.turn.placement)).collect();
        let follow = |placement: &mut Placement| {
            let equivalent = images.equivalent_moves(*placement);
            *placement =
                children.iter().copied().find(|child| equivalent.contains(child)).unwrap_or(*placement);
        };
        if let BookLookup::Found(analysis) = &mut self.book {
            for line in &mut analysis.lines {
                follow(&mut line.moves[0]);
            }
        }
        if let OwnGamesLookup::Found { results, .. } = &mut self.own_games {
            for (placement, _) in &mut results.moves {
                follow(placement);
            }
        }
    }
}

/// Guesses whose games are wanted: someone who plays here in the studied game, or else the learner, or else the first.
fn likeliest_player(players: &[PlayerKey], studied: &Record, context: &Context) -> Option<PlayerKey> {
    let indexed = context.game_index.iter().flat_map(|index| &index.games).find(|game| game.id == studied.id);
    let seats = indexed.iter().flat_map(|game| game.player_keys).zip(&studied.participants.players);
    let seated: Vec<PlayerKey> =
        seats.filter(|(_, player)| !player.is_remote()).filter_map(|(key, _)| key).collect();
    let learner = context.learner().map(|person| PlayerKey::of_learner(Some(person), &context.roster));
    players.iter().copied().min_by_key(|player| (!seated.contains(player), Some(*player) != learner))
}

impl StudyScreen {
    /// Brings the explorer up to date with the position on the board, if its tab is shown.
    pub(super) fn update_explorer(&mut self, context: &mut Context) {
        let StudyMode::Study(study) = &self.mode else { return };
        if self.tab != StudyTab::Openings {
            return;
        }
        let game = study.record.game_at(study.node());
        self.explorer.book = match BookName::of(game.setup()) {
            None => BookLookup::NoBook,
            Some(_) if !is_opening(&game) => BookLookup::OutOfBook,
            Some(name) => match self.games_to_mark_as_helped(context) {
                helped if helped.iter().any(|record| !record.is_over()) => BookLookup::Withheld,
                // A game that was ended early is marked without asking, since it may be reopened.
                helped => {
                    self.mark_as_helped(helped, context);
                    self.explorer.look_up_book(name, &game, context)
                }
            },
        };
        if let StudyMode::Study(study) = &self.mode {
            self.explorer.own_games = self.explorer.look_up_own_games(&study.record, &game, context);
            self.explorer.follow_tree(study, &game);
        }
    }
}
