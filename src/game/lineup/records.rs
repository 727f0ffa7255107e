//! Turning a line-up into the record of a new game, and a record back into a line-up.

use fastrand::Rng;

use super::fitting::usual_players;
use super::seats::copy_roster;
use super::{Lineup, LineupKind, LineupSeat, RequestedOptions};
use crate::game::{Occupant, Player, Record, Roster, Strength, Timestamp, new_id};
use crate::geometry::Edge;
use crate::rules::{Game, Seating, Setup};

/// A full circle, in quarter turns.
const QUARTER_TURNS: i32 = 4;

impl Lineup {
    /// Recovers the line-up that a game was started with. A person who handed their seat to a computer gets it back.
    pub fn from_record(record: &Record) -> Self {
        let participants = &record.participants;
        let mut lineup = Self {
            setup: *record.game().setup(),
            seats: Vec::new(),
            around_table: participants.around_table,
            draws_lots: participants.drew_lots,
            timing: participants.timing,
            goal: participants.series.goal,
            ..Self::default()
        };
        for (seat, mut player) in participants.players.iter().cloned().enumerate() {
            if player.has_handed_over() {
                player.set_strength(None);
            }
            player.edit_human(|human| {
                human.has_handed_over = false;
                human.was_helped = false;
            });
            if let Some(Strength::Matched(level)) = player.strength() {
                lineup.level_to_match = level;
            }
            let favourite = player.person().map(|_| participants.paint(lineup.first_colour_of(seat)));
            lineup.seats.push(LineupSeat { favourite, ..LineupSeat::of(player) });
        }
        let seated = lineup.seats.len();
        if seated > 1 && lineup.computers().eq(1..seated) {
            lineup.kind = LineupKind::Against;
        }
        lineup.request_present_game();
        lineup.restore_paints(&participants.paints);
        lineup
    }

    /// Fills in the requested options that lead to the present set-up and seats, for a line-up that was stored without
    /// them.
    pub fn request_present_game(&mut self) {
        let Setup { variant, seating, first, .. } = self.setup;
        let players = self.players();
        let has_default_edges =
            players.iter().zip(Edge::defaults(players.len())).all(|(player, edge)| player.edge == edge);
        let opponent =
            players.get(1).filter(|player| self.kind == LineupKind::Against && !player.is_matched());
        self.requested = RequestedOptions {
            edition: Some(variant.edition),
            opponent_level: opponent.and_then(|player| player.level()).or(self.requested.opponent_level),
            declines_computer: players.len() == 3,
            with_friend: self.has_friend(),
            has_chosen_edges: !has_default_edges,
            ..self.requested
        };
        self.requested.set_form(variant, seating);
        if let Some(beginner) = seating.owner(first).filter(|&seat| seat > 0) {
            self.edit_seat(beginner).begins = true;
        }
        // The edition's usual opponents are default ones, so that their number follows the edition.
        let usual = Occupant::Computer(self.new_computer_strength());
        let is_usual =
            |seat: &LineupSeat| seat.player.occupant == usual && seat.player.head_start == 0 && !seat.begins;
        if self.kind == LineupKind::Against
            && has_default_edges
            && self.seats.len() == usual_players(variant.edition)
            && self.seats.iter().skip(1).all(is_usual)
        {
            for seat in self.seats.iter_mut().skip(1) {
                seat.is_default = true;
            }
        }
    }

    /// Returns the line-up for a rematch. A person who has left the roster plays on as a guest.
    pub fn for_rematch(last: &Record, roster: &Roster) -> Self {
        let mut lineup = Self::from_record(last);
        for seat in copy_roster(&mut lineup.seats, roster, roster) {
            lineup.seat_guest(seat);
        }
        lineup
    }

    /// Whether the line-up's game would have the same players and sides as this one.
    pub fn has_the_players_of(&self, record: &Record) -> bool {
        !self.is_empty()
            && self.start(&mut Rng::with_seed(0), Timestamp::UNIX_EPOCH).has_the_players_of(record)
    }

    /// Makes the line-up that of a game that has just been started, unless it has those players and that game already.
    /// The seats of the other way to play are kept.
    pub fn follow(&mut self, started: &Record) {
        self.requested.starts_new_series = false;
        self.requested.has_chosen_beginner = false;
        let is_same_game = self.setup.variant == started.game().setup().variant
            && self.goal == started.participants.series.goal;
        if is_same_game && self.has_the_players_of(started) {
            return;
        }
        let next = Self::from_record(started);
        let mut other_seats =
            std::mem::take(if next.kind == self.kind { &mut self.other_seats } else { &mut self.seats });
        other_seats.retain(|seat| !seat.is_default);
        *self = Self { other_seats, is_phone: self.is_phone, ..next };
    }

    /// Returns the seat numbers in turn order. When playing around the table, that is clockwise from the first seat.
    pub fn turn_order(&self) -> Vec<usize> {
        let players = self.players();
        let quarter_turns = |player: usize| i32::from(players[player].edge.quarter_turns());
        let clockwise = |player: usize| (quarter_turns(player) - quarter_turns(0)).rem_euclid(QUARTER_TURNS);
        if !self.around_table {
            (0..players.len()).collect()
        } else if self.setup.seating == Seating::Teams {
            // Partners stay partners, and never follow each other.
            if clockwise(3) < clockwise(1) { vec![0, 3, 2, 1] } else { vec![0, 1, 2, 3] }
        } else {
            let mut order: Vec<usize> = (0..players.len()).collect();
            order.sort_by_key(|&player| clockwise(player));
            order
        }
    }

    /// Creates the record of a new game with these options.
    pub fn start(&self, random: &mut Rng, now: Timestamp) -> Record {
        let order = self.turn_order();
        let Setup { seating, variant, .. } = self.setup;
        let mut participants = self.participants();
        participants.players = order.iter().map(|&player| self.player(player).clone()).collect();
        for (seat, &player) in order.iter().enumerate() {
            let colours = |player| seating.colours_of(player, variant.kit.colours);
            for (taken, chosen) in colours(seat).zip(colours(player)) {
                participants.paints[taken.index()] = self.paint(chosen);
            }
        }
        let is_solitaire = order.len() == 1;
        let has_anyone_here = participants.players.iter().any(Player::is_local);
        for player in &mut participants.players {
            if let Some(strength) = player.strength() {
                let occupant = Occupant::Computer(strength);
                *player = Player { occupant, head_start: player.head_start, ..Player::guest_at(player.edge) };
            }
            if !has_anyone_here {
                player.set_remote(false);
            }
            if is_solitaire {
                player.head_start = 0;
            }
        }
        let chosen =
            self.first_player().and_then(|beginner| order.iter().position(|&player| player == beginner));
        let beginner = chosen.unwrap_or_else(|| random.usize(..order.len()));
        Record::new(Game::new(Setup { first: self.first_colour_of(beginner), ..self.setup }), participants)
            .into_new_game(new_id(random), now)
    }
}
