//! The JSON format of the line-up, which holds the options for the next game.

mod version_1;

use serde::{Deserialize, Serialize};
use serde_json::Number;

use super::FormatError;
use super::json::{
    FormatHeader, from_json, is_default, level_number, parse_level, parse_timing, parse_word, timing_numbers,
    to_json,
};
use super::player::SavedPlayer;
use crate::game::{Lineup, LineupSeat, MAX_PLAYERS, Paint, RequestedOptions, UnknownFields};
use crate::rules::{Setup, Variant};
use crate::words::Word;

const FORMAT: &str = "hjorne-lineup";
const VERSION: u32 = 2;

/// The JSON layout of a [`Lineup`].
#[derive(Serialize, Deserialize)]
struct SavedLineup {
    format: String,
    version: u32,
    way: String,
    /// The name of the variant.
    game: String,
    seating: String,
    scoring: String,
    free_start: bool,
    /// The number of the colour that moves first, from 1.
    first: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    draws_lots: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    around_table: bool,
    seats: Vec<SavedSeat>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    other_seats: Vec<SavedSeat>,
    paints: Vec<String>,
    matched_level: Number,
    /// The goal of the series.
    #[serde(skip_serializing_if = "Option::is_none")]
    series: Option<String>,
    /// The time control: `[seconds]` for an hourglass, or `[seconds, increment]` for a clock.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    timing: Vec<u32>,
    wishes: SavedRequestedOptions,
    #[serde(flatten)]
    extras: UnknownFields,
}

/// The JSON layout of one seat of the line-up.
#[derive(Serialize, Deserialize)]
struct SavedSeat {
    player: SavedPlayer,
    #[serde(skip_serializing_if = "Option::is_none")]
    favourite: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    paints: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    begins: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    default: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    sits_out: bool,
    #[serde(flatten)]
    extras: UnknownFields,
}

/// The JSON layout of the options that the user has asked for.
#[derive(Serialize, Deserialize)]
struct SavedRequestedOptions {
    #[serde(skip_serializing_if = "Option::is_none")]
    edition: Option<String>,
    game: String,
    seatings: [Option<String>; MAX_PLAYERS],
    #[serde(skip_serializing_if = "Option::is_none")]
    opponent_level: Option<Number>,
    #[serde(default, skip_serializing_if = "is_default")]
    no_fourth: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    friend: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    chose_edges: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    emptied: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    new_series: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    chose_beginner: bool,
    #[serde(flatten)]
    extras: UnknownFields,
}

impl Lineup {
    pub fn from_text(text: &str) -> Result<Self, FormatError> {
        from_json::<FormatHeader>(text)?.check(FORMAT, VERSION)?;
        let saved = from_json::<SavedLineup>(text)?;
        let mut lineup = saved.lineup()?;
        if saved.version == 1 {
            lineup = version_1::upgrade(lineup, text)?;
        }
        let is_sound = lineup.players().len() == lineup.setup.players()
            && lineup.seats.len().max(lineup.other_seats.len()) <= MAX_PLAYERS;
        is_sound.then_some(lineup).ok_or(FormatError::Malformed)
    }

    /// Serialises the line-up, keeping any unknown fields of the previously stored text `earlier`.
    pub fn to_text(&self, earlier: &str) -> String {
        let mut saved = SavedLineup::of(self);
        if let Ok(earlier) = from_json::<SavedLineup>(earlier) {
            saved.extras = version_1::without_its_fields(earlier.extras);
            saved.wishes.extras = version_1::without_its_fields(earlier.wishes.extras);
        }
        to_json(&saved)
    }
}

fn word(value: impl Word) -> String {
    value.word().to_owned()
}

fn variant(name: &str) -> Result<&'static Variant, FormatError> {
    Variant::all().find(|variant| variant.name == name).ok_or(FormatError::Malformed)
}

impl SavedLineup {
    fn of(lineup: &Lineup) -> Self {
        let Setup { variant, seating, scoring, free_start, first } = lineup.setup;
        Self {
            format: FORMAT.to_owned(),
            version: VERSION,
            way: word(lineup.kind),
            game: variant.name.to_owned(),
            seating: word(seating),
            scoring: word(scoring),
            free_start,
            first: first.number().into(),
            draws_lots: lineup.draws_lots,
            around_table: lineup.around_table,
            seats: lineup.seats.iter().map(SavedSeat::of).collect(),
            other_seats: lineup.other_seats.iter().map(SavedSeat::of).collect(),
            paints: lineup.paints.iter().copied().map(word).collect(),
            matched_level: level_number(lineup.level_to_match),
            series: lineup.goal.map(word),
            timing: timing_numbers(lineup.timing),
            wishes: SavedRequestedOptions::of(lineup.requested),
            extras: UnknownFields::new(),
        }
    }

    fn lineup(&self) -> Result<Lineup, FormatError> {
        let variant = variant(&self.game)?;
        let setup = Setup {
            variant,
            seating: parse_word(&self.seating)?,
            scoring: parse_word(&self.scoring)?,
            free_start: self.free_start,
            first: Setup::new(variant).colour(self.first).ok_or(FormatError::Malformed)?,
        };
        let paints: Vec<Paint> = self.paints.iter().map(|word| parse_word(word)).collect::<Result<_, _>>()?;
        if !variant.seatings.contains(&setup.seating) || !Paint::are_valid_for(&paints, variant) {
            return Err(FormatError::Malformed);
        }
        let seats = |saved: &[SavedSeat]| saved.iter().map(SavedSeat::seat).collect::<Result<_, _>>();
        Ok(Lineup {
            setup,
            kind: parse_word(&self.way)?,
            seats: seats(&self.seats)?,
            other_seats: seats(&self.other_seats)?,
            level_to_match: parse_level(&self.matched_level)?,
            paints,
            around_table: self.around_table,
            draws_lots: self.draws_lots,
            timing: parse_timing(&self.timing)?,
            goal: self.series.as_deref().and_then(Word::from_word),
            requested: self.wishes.requested()?,
            is_phone: false,
        })
    }
}

impl SavedSeat {
    fn of(seat: &LineupSeat) -> Self {
        Self {
            player: SavedPlayer::of(&seat.player),
            favourite: seat.favourite.map(word),
            paints: seat.picked_paints.iter().copied().map(word).collect(),
            begins: seat.begins,
            default: seat.is_default,
            sits_out: seat.sits_out,
            extras: seat.extras.clone(),
        }
    }

    fn seat(&self) -> Result<LineupSeat, FormatError> {
        Ok(LineupSeat {
            player: self.player.player()?,
            favourite: self.favourite.as_deref().and_then(Word::from_word),
            picked_paints: self.paints.iter().map_while(|word| Word::from_word(word)).collect(),
            begins: self.begins,
            is_default: self.default,
            sits_out: self.sits_out,
            extras: version_1::without_its_fields(self.extras.clone()),
        })
    }
}

impl SavedRequestedOptions {
    fn of(requested: RequestedOptions) -> Self {
        Self {
            edition: requested.edition.map(word),
            game: requested.variant.name.to_owned(),
            seatings: requested.seatings.map(|seating| seating.map(word)),
            opponent_level: requested.opponent_level.map(level_number),
            no_fourth: requested.declines_computer,
            friend: requested.with_friend,
            chose_edges: requested.has_chosen_edges,
            emptied: requested.is_emptied,
            new_series: requested.starts_new_series,
            chose_beginner: requested.has_chosen_beginner,
            extras: UnknownFields::new(),
        }
    }

    fn requested(&self) -> Result<RequestedOptions, FormatError> {
        Ok(RequestedOptions {
            edition: self.edition.as_deref().and_then(Word::from_word),
            variant: variant(&self.game)?,
            seatings: self.seatings.each_ref().map(|word| word.as_deref().and_then(Word::from_word)),
            opponent_level: self.opponent_level.as_ref().map(parse_level).transpose()?,
            declines_computer: self.no_fourth,
            with_friend: self.friend,
            has_chosen_edges: self.chose_edges,
            is_emptied: self.emptied,
            starts_new_series: self.new_series,
            has_chosen_beginner: self.chose_beginner,
        })
    }
}
