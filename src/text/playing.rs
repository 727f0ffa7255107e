//! Text for the play screen.

use super::{Language, capitalised, halves_text};
use crate::game::Record;
use crate::rules::Colour;
use crate::session::ComputerPace;

/// The points of a colour's side as they stand. Empty for the shared colour, which scores for nobody.
pub(crate) fn running_score(record: &Record, colour: Colour) -> String {
    record.side_of(colour).map_or(String::new(), |side| halves_text(record.doubled_points(&side), false))
}

impl Language {
    /// The title and subtitle that announce a colour's turn.
    pub(crate) fn turn_title(self, record: &Record, colour: Colour, pace: ComputerPace) -> (String, String) {
        let setup = record.game().setup();
        let participants = &record.participants;
        let player = record.game().placer(colour);
        let paint = participants.paint(colour);
        let has_one_colour = setup.seating.colours_of(player, setup.variant.kit.colours).count() == 1;
        if let Some(awaited) = record.awaited_seat() {
            return (self.player_name(setup, participants, awaited), self.plays_by_link().to_owned());
        }
        if let Some(level) = record.level_of(colour) {
            let line = match pace {
                ComputerPace::Paused => self.paused().to_owned(),
                _ if participants.players[player].is_person() => self.stands_in(self.whole_level_name(level)),
                _ => self.thinking().to_owned(),
            };
            return (
                self.chosen_name(participants, player).unwrap_or_else(|| capitalised(self.paint_name(paint))),
                line,
            );
        }
        match self.chosen_name(participants, player) {
            // A computer is playing out the shared colour in a person's place.
            _ if pace == ComputerPace::Instant => (self.shared().to_owned(), self.thinking().to_owned()),
            _ if setup.seating.owner(colour).is_none() => {
                (self.player_name(setup, participants, player), self.your_turn_shared(paint))
            }
            Some(name) if has_one_colour => (name, self.your_turn().to_owned()),
            Some(name) => (name, self.your_turn_with(paint)),
            None => (capitalised(self.paint_name(paint)), self.your_turn().to_owned()),
        }
    }

    /// Names the player of a colour, with the paint if they have several. The shared colour goes by its paint.
    pub(crate) fn colour_label(self, record: &Record, colour: Colour) -> String {
        let setup = record.game().setup();
        let participants = &record.participants;
        let paint = self.paint_name(participants.paint(colour));
        let Some(owner) = setup.seating.owner(colour) else { return capitalised(paint) };
        if setup.seating.colours_of(owner, setup.variant.kit.colours).count() == 1 {
            return self.player_name(setup, participants, owner);
        }
        self.chosen_name(participants, owner)
            .map_or_else(|| capitalised(paint), |name| self.qualified(name, paint))
    }

    /// Announces that the given colours will place no more. It names their players, and says what they placed.
    pub(crate) fn out_announcement(self, record: &Record, colours: &[Colour]) -> String {
        let game = record.game();
        let mut sentences = Vec::new();
        let mut blocked = Vec::new();
        let mut pieces = 0;
        for &colour in colours {
            let name = self.colour_label(record, colour);
            let placed = game.pieces().iter().filter(|turn| turn.colour == colour).count();
            if game.setup().seating.owner(colour).is_none() {
                sentences.push(self.shared_is_done().to_owned());
            } else if game.position().score(colour).cells_left == 0 {
                sentences.push(self.has_placed_all(name));
            } else if placed == 0 {
                sentences.push(self.has_no_start(name));
            } else {
                blocked.push(name);
                pieces += placed;
            }
        }
        match &blocked[..] {
            [] => {}
            [name] => sentences.push(self.has_no_room(name, self.count_of_pieces(pieces))),
            names => sentences.push(self.have_no_room(self.list(names), self.count_of_pieces(pieces))),
        }
        self.sentences(&sentences.iter().map(String::as_str).collect::<Vec<_>>())
    }

    /// Announces that a player's move with `colour` was undone.
    pub(crate) fn undo_announcement(self, record: &Record, colour: Colour, player: usize) -> String {
        let setup = record.game().setup();
        self.took_back(match setup.seating.owner(colour) {
            Some(_) => self.colour_label(record, colour),
            None => self.player_name(setup, &record.participants, player),
        })
    }

    /// The name beside a colour's score.
    pub(crate) fn score_name(self, record: &Record, colour: Colour) -> String {
        let setup = record.game().setup();
        match setup.seating.owner(colour) {
            Some(_) => self.colour_name(setup, &record.participants, colour),
            None => self.shared().to_owned(),
        }
    }

    /// The screen-reader label of a colour's score: name, paint, points, and whether it has finished.
    pub(crate) fn score_label(self, record: &Record, colour: Colour) -> String {
        let mut parts = vec![
            self.score_name(record, colour),
            capitalised(self.paint_name(record.participants.paint(colour))),
        ];
        parts.dedup();
        parts.push(running_score(record, colour));
        parts.retain(|part| !part.is_empty());
        if !record.is_over() && record.game().position().is_out(colour) {
            parts.push(self.out().to_owned());
        }
        parts.join(", ")
    }

    /// Says what a colour has left, and adds its side's joint score if the side has several colours.
    pub(crate) fn hand_summary(self, record: &Record, colour: Colour) -> String {
        let left = self.leftovers(record.game().position(), &[colour]);
        if record.side_of(colour).is_some_and(|side| side.colours.len() > 1) {
            format!("{left} · {}", self.together(running_score(record, colour)))
        } else {
            left
        }
    }
}
