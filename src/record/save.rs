//! A game as it is stored.

use serde::{Deserialize, Serialize};

use super::{Company, Edge, Level, MAX_NAME_CHARS, Paint, Picture, Player, Record, Word};
use crate::rules::{Breach, Colour, Edition, Game, Scoring, Seating, Setup, UnknownGame, Variant};

pub(super) const FORMAT: &str = "hjorne-game";
const VERSION: u32 = 1;
const MAX_BYTES: usize = 64 * 1024;
const MAX_ID_BYTES: usize = 40;

/// What every stored form begins with.
#[derive(Deserialize)]
pub(super) struct Label {
    pub format: String,
    pub version: u32,
}

/// The moves come last, so that a save that is cut short keeps its beginning.
#[derive(Serialize, Deserialize)]
struct SaveV1 {
    format: String,
    version: u32,
    id: String,
    started: String,
    updated: String,
    revision: u32,
    game: String,
    seating: String,
    scoring: String,
    free_start: bool,
    first: u32,
    drew_lots: bool,
    around_table: bool,
    players: Vec<PlayerV1>,
    paints: Vec<String>,
    ended_early: bool,
    played: u32,
    moves: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct PlayerV1 {
    name: String,
    picture: Option<String>,
    edge: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<u32>,
}

/// Why a save or a file cannot be read whole.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Problem {
    Garbled,
    CutShort,
    TooLarge,
    /// Written by a later release.
    Newer,
    UnknownGame(UnknownGame),
    PlayerCount(Edition, usize),
    /// Moves are numbered from 1.
    UnreadableMove {
        number: usize,
    },
    IllegalMove {
        number: usize,
        paint: Paint,
        breach: Breach,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Damage {
    pub problem: Problem,
    /// The game as far as it is legal, where the set-up could be read.
    pub beginning: Option<Box<Record>>,
}

impl From<Problem> for Damage {
    fn from(problem: Problem) -> Self {
        Self { problem, beginning: None }
    }
}

fn is_id(text: &str) -> bool {
    (1..=MAX_ID_BYTES).contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}

impl Record {
    pub fn to_text(&self) -> String {
        let (setup, tables, company) = (self.game.setup(), self.game.tables(), &self.company);
        let player = |player: &Player| PlayerV1 {
            name: player.name.clone(),
            picture: player.picture.map(|picture| picture.word().to_owned()),
            edge: player.edge.word().to_owned(),
            level: player.level.map(|level| level.number().into()),
        };
        let save = SaveV1 {
            format: FORMAT.to_owned(),
            version: VERSION,
            id: self.id.clone(),
            started: self.started.clone(),
            updated: self.updated.clone(),
            revision: self.revision,
            game: setup.variant.name.to_owned(),
            seating: setup.seating.word().to_owned(),
            scoring: setup.scoring.word().to_owned(),
            free_start: setup.free_start,
            first: setup.first.number().into(),
            drew_lots: company.drew_lots,
            around_table: company.around_table,
            players: company.players.iter().map(player).collect(),
            paints: company.paints.iter().map(|paint| paint.word().to_owned()).collect(),
            ended_early: self.ended_early,
            played: self.game.turns().len() as u32,
            moves: self
                .line()
                .map(|turn| format!("{} {}", turn.colour, tables.to_move(turn.placement)))
                .collect(),
        };
        serde_json::to_string(&save).expect("strings and numbers always serialise")
    }

    /// Replays the moves through the rules, so that what loads is a legal game.
    pub fn from_text(text: &str) -> Result<Self, Damage> {
        if text.len() > MAX_BYTES {
            return Err(Problem::TooLarge.into());
        }
        match parse(text) {
            Ok(save) => save.replay(),
            Err(Problem::CutShort) => Err(salvage(text)),
            Err(problem) => Err(problem.into()),
        }
    }
}

pub(super) fn json_problem(error: serde_json::Error) -> Problem {
    if error.is_eof() { Problem::CutShort } else { Problem::Garbled }
}

fn parse(text: &str) -> Result<SaveV1, Problem> {
    let label: Label = serde_json::from_str(text).map_err(json_problem)?;
    match (label.format.as_str(), label.version) {
        (FORMAT, VERSION) => serde_json::from_str(text).map_err(json_problem),
        (FORMAT, version) if version > VERSION => Err(Problem::Newer),
        _ => Err(Problem::Garbled),
    }
}

/// Closes the list of moves after its last whole one. That is at one of the last two quotes, or at its opening.
fn salvage(text: &str) -> Damage {
    let ends = text.rmatch_indices(['"', '[']).take(2);
    let save = ends.map(|(index, _)| parse(&format!("{}]}}", &text[..=index]))).find_map(Result::ok);
    let beginning = save.and_then(|save| match save.replay() {
        Ok(record) => Some(Box::new(Record { ended_early: false, ..record })),
        Err(damage) => damage.beginning,
    });
    Damage { problem: Problem::CutShort, beginning }
}

fn known<T: Word>(word: &str) -> Result<T, Problem> {
    T::from_word(word).ok_or(Problem::Garbled)
}

fn colour(number: u32, variant: &Variant) -> Option<Colour> {
    Colour::from_number(number.try_into().ok()?).filter(|colour| colour.index() < variant.kit.colours)
}

impl SaveV1 {
    fn setup(&self) -> Result<Setup, Problem> {
        let variant = Variant::named(&self.game).map_err(Problem::UnknownGame)?;
        let (seating, scoring): (Seating, Scoring) = (known(&self.seating)?, known(&self.scoring)?);
        let players = self.players.len();
        if !variant.edition.variants().any(|variant| variant.seats(players)) {
            return Err(Problem::PlayerCount(variant.edition, players));
        }
        if !variant.seatings.contains(&seating) || variant.players(seating) != players {
            return Err(Problem::Garbled);
        }
        let first = colour(self.first, variant).ok_or(Problem::Garbled)?;
        Ok(Setup { variant, seating, scoring, free_start: self.free_start, first })
    }

    fn company(&self, colours: usize) -> Result<Company, Problem> {
        let player = |stored: &PlayerV1| {
            let picture = stored.picture.as_deref().map(known::<Picture>).transpose()?;
            let name = stored.name.chars().take(MAX_NAME_CHARS).collect();
            let level = stored
                .level
                .map(|number| number.try_into().ok().and_then(Level::new).ok_or(Problem::Garbled));
            Ok(Player { name, picture, edge: known::<Edge>(&stored.edge)?, level: level.transpose()? })
        };
        let players = self.players.iter().map(player).collect::<Result<_, Problem>>()?;
        let paints: Vec<Paint> = self.paints.iter().map(|word| known(word)).collect::<Result<_, _>>()?;
        if paints.len() != colours || Paint::all().filter(|paint| paints.contains(paint)).count() != colours {
            return Err(Problem::Garbled);
        }
        Ok(Company { players, paints, around_table: self.around_table, drew_lots: self.drew_lots })
    }

    fn replay(self) -> Result<Record, Damage> {
        let setup = self.setup()?;
        let company = self.company(setup.variant.kit.colours)?;
        if !is_id(&self.id) {
            return Err(Problem::Garbled.into());
        }
        let mut game = Game::new(setup);
        let outcome = self.moves.iter().zip(1..).try_for_each(|(text, number)| {
            let parts = text.trim().split_once(' ');
            let turn = parts.and_then(|(who, cells)| {
                Some((colour(who.parse().ok()?, setup.variant)?, cells.parse().ok()?))
            });
            let (colour, cells) = turn.ok_or(Problem::UnreadableMove { number })?;
            let illegal = |breach| Problem::IllegalMove { number, paint: company.paint(colour), breach };
            game.play_in_turn(colour, &cells).map_err(|refusal| illegal(refusal.breach))
        });
        let played = self.played as usize;
        let outcome = outcome.and(if played > self.moves.len() { Err(Problem::CutShort) } else { Ok(()) });
        let undone = (played..game.turns().len()).filter_map(|_| game.take_back()).collect();
        let Self { id, started, updated, revision, ended_early, .. } = self;
        let ended_early = ended_early && outcome.is_ok();
        let record = Record { id, started, updated, revision, company, game, undone, ended_early };
        match outcome {
            Ok(()) => Ok(record),
            Err(problem) => Err(Damage { problem, beginning: Some(Box::new(record)) }),
        }
    }
}
