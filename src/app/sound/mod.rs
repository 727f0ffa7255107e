//! Plays the sound effects, and finds the one that handling a piece makes.

mod synthesis;
#[cfg(test)]
mod tests;

use super::context::Context;
use super::effect::{Effect, Sound};
use crate::drawing::arrival::FLIGHT_MS;
use crate::input::{Action, Controller, HeldPiece, PieceLocation};
use crate::rules::{Orientation, Placement, Tables};

impl Sound {
    /// The click of a piece that is placed.
    pub(super) fn of_placing(tables: &Tables, placement: Placement) -> Self {
        Self::Placed { cells: tables.size(tables.piece(placement)) }
    }

    /// How long the device vibrates with the sound, if it does.
    fn vibration_ms(self) -> Option<u32> {
        match self {
            Self::Taken | Self::Turned | Self::Tick(_) => None,
            Self::Placed { .. } => Some(10),
            Self::Nudge => Some(20),
            Self::Refused | Self::Solved => Some(35),
            Self::Won => Some(80),
        }
    }

    /// Plays the sound with its vibration, unless sounds are switched off.
    pub(super) fn play(self, context: &mut Context) {
        if !context.settings.muted {
            context.emit(Effect::Sound { sound: self, delay_ms: 0, vibration_ms: self.vibration_ms() });
        }
    }

    /// Plays the click of a computer's piece as it lands on the board. Nobody's hand should feel it.
    pub(super) fn play_on_landing(self, context: &mut Context) {
        let flies = !context.window.is_some_and(|window| window.reduces_motion);
        if !context.settings.muted {
            context.emit(Effect::Sound {
                sound: self,
                delay_ms: if flies { FLIGHT_MS } else { 0 },
                vibration_ms: None,
            });
        }
    }
}

/// The pieces in the players' hands before an action. Comparing them with those after it finds every way of taking and
/// turning a piece, whether by button, key, tap, stroke or drag.
#[derive(Clone, Copy)]
pub(super) struct Handling {
    held: Option<HeldPiece>,
    /// Whether the held piece lies in its slot or on the board, and is not being carried.
    is_lying: bool,
    /// How many times the player has tried to confirm the held piece, if its placement is illegal.
    refusals: Option<u32>,
    prepared: [Option<Orientation>; 4],
}

impl Handling {
    pub fn of(controller: &Controller) -> Self {
        Self {
            held: controller.held().copied(),
            is_lying: controller.proposal().is_some()
                || controller.held().is_some_and(|held| held.location == PieceLocation::Hand),
            refusals: controller.refusal().and(controller.held()).map(|held| held.confirm_attempts),
            prepared: controller.prepared(),
        }
    }

    /// Returns the sound of an action that placed nothing. `controller` has handled the action.
    pub fn sound_of(self, action: Action, controller: &Controller) -> Option<Sound> {
        let after = Self::of(controller);
        match action {
            Action::Cancel(_) | Action::CancelAll => None,
            Action::Confirm | Action::Release(_) if after.refusals > self.refusals => Some(Sound::Refused),
            _ => self
                .sound_of_held(after, action)
                .or_else(|| self.sound_of_prepared(after, controller.situation().tables())),
        }
    }

    fn sound_of_held(self, after: Self, action: Action) -> Option<Sound> {
        let now = after.held?;
        let Some(before) = self.held.filter(|before| before.piece == now.piece) else {
            return Some(Sound::Taken);
        };
        // A symmetrical piece has the same orientation after a twist.
        let is_twisted = now.last_twist.is_some() && now.last_twist != before.last_twist;
        if is_twisted || now.orientation != before.orientation {
            return Some(Sound::Turned);
        }
        let is_taken_again = match action {
            Action::Take(piece) => piece == now.piece,
            Action::Move(_) => self.is_lying && !after.is_lying && !before.follows_mouse,
            _ => now.follows_mouse && !before.follows_mouse,
        };
        is_taken_again.then_some(Sound::Taken)
    }

    /// Returns the sound of a waiting player's getting a piece ready.
    fn sound_of_prepared(self, after: Self, tables: &Tables) -> Option<Sound> {
        let (before, now) =
            self.prepared.into_iter().zip(after.prepared).find(|(before, now)| before != now)?;
        let piece = |orientation| tables.orientation_data(orientation).piece;
        Some(if before.map(piece) == Some(piece(now?)) { Sound::Turned } else { Sound::Taken })
    }
}
