//! Which paint each colour of the line-up gets.

use super::{Lineup, LineupSeat};
use crate::game::{Paint, Picture};
use crate::rules::Colour;
use crate::words::Word;

/// The paints that have been given out so far, by colour index.
struct Assignment(Vec<Option<Paint>>);

impl Assignment {
    /// How much a paint resembles those that have been given out.
    fn likeness(&self, paint: Paint) -> u8 {
        self.0.iter().flatten().map(|&given| paint.likeness(given)).max().unwrap_or(0)
    }

    /// Gives a colour that has no paint the first of `candidates` whose likeness to the others is below `limit`.
    fn offer(&mut self, colour: Colour, candidates: impl IntoIterator<Item = Paint>, limit: u8) {
        if self.0[colour.index()].is_none() {
            self.0[colour.index()] = candidates.into_iter().find(|&paint| self.likeness(paint) < limit);
        }
    }
}

impl Lineup {
    pub fn paint(&self, colour: Colour) -> Paint {
        self.paints[colour.index()]
    }

    /// Returns the paint of a seat's first colour.
    pub fn paint_of(&self, seat: usize) -> Paint {
        self.paint(self.first_colour_of(seat))
    }

    /// Returns the paint of the colour that nobody owns, if there is one.
    pub fn shared_paint(&self) -> Option<Paint> {
        let mut colours = Colour::ALL.into_iter().take(self.paints.len());
        colours.find(|&colour| self.setup.seating.owner(colour).is_none()).map(|colour| self.paint(colour))
    }

    /// Picks a colour's paint by hand. A colour that had that paint gets the one that is given up.
    pub(super) fn pick_paint(&mut self, colour: Colour, paint: Paint) {
        let Some(&given_up) = self.paints.get(colour.index()) else { return };
        let holder = self.paints.iter().position(|&other| other == paint).map(|index| Colour::ALL[index]);
        if let Some(holder) = holder {
            self.paints[holder.index()] = given_up;
        }
        self.paints[colour.index()] = paint;
        for changed in holder.into_iter().chain([colour]) {
            if let Some(seat) = self.setup.seating.owner(changed) {
                self.edit_seat(seat).picked_paints = self.paints_of(seat);
            }
        }
    }

    fn paints_of(&self, seat: usize) -> Vec<Paint> {
        self.colours_of(seat).map(|colour| self.paint(colour)).collect()
    }

    /// Sets the paints to those of a stored game or line-up. If the players would not get them anyway, they count as
    /// picked by hand.
    pub fn restore_paints(&mut self, paints: &[Paint]) {
        self.assign_paints();
        if self.paints != paints {
            self.paints = paints.to_vec();
            for seat in 0..self.setup.players() {
                self.edit_seat(seat).picked_paints = self.paints_of(seat);
            }
        }
    }

    /// Gives out the paints: those picked by hand, then the people's favourites, then those that suit the guests'
    /// animals, and last whatever stands out most from the rest. Earlier seats go first.
    pub(super) fn assign_paints(&mut self) {
        let defaults = Paint::defaults(self.setup.variant);
        let colours = || Colour::ALL.into_iter().take(defaults.len());
        let seats: Vec<(usize, &LineupSeat)> = self.playing().enumerate().collect();
        let mut assignment = Assignment(vec![None; defaults.len()]);
        for &(number, seat) in &seats {
            for (colour, &paint) in self.colours_of(number).zip(&seat.picked_paints) {
                assignment.offer(colour, [paint], Paint::SAME);
            }
        }
        for &(number, seat) in &seats {
            assignment.offer(self.first_colour_of(number), seat.favourite, Paint::CONFUSABLE);
        }
        for &(number, seat) in seats.iter().filter(|(_, seat)| seat.is_guest()) {
            let mut suited = seat.player.picture().map_or(&[][..], Picture::paints).to_vec();
            suited.sort_by_key(|paint| !defaults.contains(paint));
            assignment.offer(self.first_colour_of(number), suited, 1);
        }
        for colour in colours() {
            assignment.offer(colour, [defaults[colour.index()]], 1);
        }
        for colour in colours() {
            let candidates = defaults.iter().copied().chain(Paint::all());
            let most_distinct = candidates.min_by_key(|&paint| assignment.likeness(paint));
            assignment.offer(colour, most_distinct, Paint::SAME);
        }
        self.paints = assignment.0.into_iter().flatten().collect();
    }
}
