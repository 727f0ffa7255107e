//! The edits that can be made to a line-up.

use super::{Lineup, LineupKind, LineupSeat, MAX_PLAYERS};
use crate::game::{Level, MAX_HEAD_START, Paint, Person, Picture, SeriesGoal, Strength, TimeControl};
use crate::geometry::Edge;
use crate::rules::{Colour, Edition, Scoring, Seating, Variant};

/// One edit to the line-up. A leading `usize` is a seat number, except in `Players`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LineupChoice {
    // Who plays.
    Kind(LineupKind),
    /// Adds a person to the line-up, or takes them out. Against the computer, they replace the one who plays.
    TogglePerson(Box<Person>),
    /// Does the same for the guest with this picture.
    ToggleGuest(Option<Picture>),
    AddComputer,
    Remove(usize),
    /// Adds or removes guests and computers until this many are in the line-up. It never removes a person.
    Players(usize),
    /// Gives a seat to a person, or to a guest without a picture. Someone who is already in the line-up swaps seats.
    Seat(usize, Option<Box<Person>>),
    /// Gives a seat to a computer of this level, or to a guest if there is no level.
    Level(usize, Option<Level>),
    /// Sets the level of every computer.
    OpponentLevel(Level),
    /// Gives this seat to a computer that matches the people's level. With no seat, every computer does so.
    MatchMe(Option<usize>),
    /// Sets whether someone plays from another device.
    WithFriend(bool),

    // One seat.
    /// Sets whether a seat's person plays from another device.
    Remote(usize, bool),
    /// Sets a seat's head start, in points.
    HeadStart(usize, u8),
    /// Sets the head start of every seat.
    HeadStarts(Vec<u8>),
    Picture(usize, Option<Picture>),
    Paint(Colour, Paint),
    Edge(usize, Edge),
    Coach(usize, bool),

    // The game.
    Edition(Edition),
    /// Sets the variant and the seating.
    Mode(&'static Variant, Seating),
    Timing(Option<TimeControl>),
    Goal(Option<SeriesGoal>),
    /// Makes the next game the first of a series.
    NewSeries,
    /// Sets the seat that moves first. `None` means a random one.
    FirstPlayer(Option<usize>),
    Scoring(Scoring),
    FreeStart(bool),
    AroundTable(bool),
}

impl LineupChoice {
    /// The seat that the choice is about, if it is about one.
    fn seat(&self) -> Option<usize> {
        match *self {
            Self::Remove(seat)
            | Self::Seat(seat, _)
            | Self::Level(seat, _)
            | Self::Remote(seat, _)
            | Self::HeadStart(seat, _)
            | Self::Picture(seat, _)
            | Self::Edge(seat, _)
            | Self::Coach(seat, _) => Some(seat),
            Self::MatchMe(seat) | Self::FirstPlayer(seat) => seat,
            _ => None,
        }
    }
}

impl Lineup {
    /// Applies one edit, and adjusts the rest to fit it. An edit to a seat that does not exist is ignored.
    pub fn choose(&mut self, choice: LineupChoice) {
        if choice.seat().is_some_and(|seat| seat >= self.setup.players()) {
            return;
        }
        match choice {
            LineupChoice::Kind(kind) => self.switch_kind(kind),
            LineupChoice::TogglePerson(person) => {
                self.toggle(LineupSeat::person(&person), |seat| seat.has_person(&person.id));
            }
            LineupChoice::ToggleGuest(picture) => {
                self.toggle(LineupSeat::guest(picture), |seat| seat.is_guest_with(picture));
            }
            LineupChoice::AddComputer => self.add_computer(),
            LineupChoice::Remove(seat) => self.remove(self.index_of(seat)),
            LineupChoice::Players(count) => self.set_player_count(count),
            LineupChoice::Seat(seat, Some(person)) => self.seat_person(seat, &person),
            LineupChoice::Seat(seat, None) => self.replace(seat, LineupSeat::guest(None)),
            LineupChoice::Level(seat, Some(level)) => self.seat_computer(seat, Strength::Fixed(level)),
            LineupChoice::Level(seat, None) => self.seat_guest(seat),
            LineupChoice::OpponentLevel(level) => self.set_every_computer(Some(level)),
            LineupChoice::MatchMe(Some(seat)) => {
                self.seat_computer(seat, Strength::Matched(self.level_to_match));
            }
            LineupChoice::MatchMe(None) => self.set_every_computer(None),
            LineupChoice::WithFriend(with_friend) => self.set_with_friend(with_friend),

            LineupChoice::Remote(seat, is_remote) => {
                self.edit_seat(seat).player.set_remote(is_remote);
                self.update_with_friend();
            }
            LineupChoice::HeadStart(seat, points) => self.set_head_start(seat, points),
            LineupChoice::HeadStarts(points) => {
                for (seat, points) in (0..self.setup.players()).zip(points) {
                    self.set_head_start(seat, points);
                }
            }
            LineupChoice::Picture(seat, picture) => self.set_picture(seat, picture),
            LineupChoice::Paint(colour, paint) => self.pick_paint(colour, paint),
            LineupChoice::Edge(seat, edge) => {
                self.edit_seat(seat).player.edge = edge;
                self.requested.has_chosen_edges = true;
            }
            LineupChoice::Coach(seat, is_on) => {
                self.edit_seat(seat).player.edit_human(|human| human.is_coached = is_on);
            }

            LineupChoice::Edition(edition) => self.requested.edition = Some(edition),
            LineupChoice::Mode(variant, seating) => {
                self.requested.set_form(variant, seating);
                self.requested.declines_computer |=
                    self.has_default_fourth() && variant.players(seating) < MAX_PLAYERS;
            }
            LineupChoice::Timing(timing) => self.timing = timing,
            LineupChoice::Goal(goal) => self.goal = goal,
            LineupChoice::NewSeries => self.requested.starts_new_series = true,
            LineupChoice::FirstPlayer(seat) => self.set_first_player(seat),
            LineupChoice::Scoring(scoring) => self.setup.scoring = scoring,
            LineupChoice::FreeStart(free_start) => self.setup.free_start = free_start,
            LineupChoice::AroundTable(around_table) => self.around_table = around_table,
        }
        self.fit();
    }

    fn set_head_start(&mut self, seat: usize, points: u8) {
        if self.player(seat).head_start != points {
            self.edit_seat(seat).player.head_start = points.min(MAX_HEAD_START);
        }
    }

    /// Sets a player's picture. A guest who had that picture gets the player's old one.
    fn set_picture(&mut self, seat: usize, picture: Option<Picture>) {
        let given_up = self.player(seat).picture();
        if let Some(holder) =
            self.seats.iter_mut().find(|other| picture.is_some() && other.is_guest_with(picture))
        {
            holder.player.edit_human(|human| human.picture = given_up);
        }
        self.edit_seat(seat).player.edit_human(|human| human.picture = picture);
    }

    fn set_first_player(&mut self, beginner: Option<usize>) {
        self.draws_lots = beginner.is_none();
        self.requested.has_chosen_beginner = true;
        for seat in &mut self.seats {
            seat.begins = false;
        }
        if let Some(seat) = beginner {
            self.edit_seat(seat).begins = true;
        }
    }
}
