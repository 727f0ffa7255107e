//! Turns wheel events into steps through a game's moves.
//!
//! A mouse sends one event for each notch, and each is a step. A trackpad sends dozens for one swipe, so those are
//! added up, and the steps are slowed to a pace that the eye can follow.

/// An event after a pause this long begins a new gesture, and is a step however short it is.
const PAUSE_MS: f64 = 200.0;
/// A trackpad sends an event every frame. One that comes later than this, and scrolls a notch's length, is a notch.
const MIN_NOTCH_INTERVAL_MS: f64 = 25.0;
const MIN_NOTCH_PIXELS: f64 = 50.0;
/// How far a swipe scrolls for each step after its first.
const PIXELS_PER_STEP: f64 = 100.0;
/// The least time between two steps of a swipe.
const MIN_STEP_INTERVAL_MS: f64 = 140.0;

/// The state of the wheel between its events.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WheelStepper {
    /// The pixels scrolled since the last step. Downwards is positive.
    scrolled: f64,
    last_event_ms: f64,
    last_step_ms: f64,
}

impl Default for WheelStepper {
    fn default() -> Self {
        Self { scrolled: 0.0, last_event_ms: f64::MIN, last_step_ms: f64::MIN }
    }
}

impl WheelStepper {
    /// Takes an event that scrolls by these pixels. Returns 1 for a step forward, −1 for a step back, or `None`.
    pub fn step(&mut self, [across, down]: [f64; 2], time_ms: f64) -> Option<i8> {
        let interval = time_ms - std::mem::replace(&mut self.last_event_ms, time_ms);
        if down.abs() <= across.abs() {
            return None;
        }
        self.scrolled = if self.scrolled * down > 0.0 { self.scrolled + down } else { down };
        let is_notch = interval >= MIN_NOTCH_INTERVAL_MS && down.abs() >= MIN_NOTCH_PIXELS;
        let has_swiped_on =
            self.scrolled.abs() >= PIXELS_PER_STEP && time_ms - self.last_step_ms >= MIN_STEP_INTERVAL_MS;
        if !(interval >= PAUSE_MS || is_notch || has_swiped_on) {
            return None;
        }
        self.scrolled = 0.0;
        self.last_step_ms = time_ms;
        Some(down.signum() as i8)
    }
}

#[cfg(test)]
mod tests {
    use super::WheelStepper;

    /// The steps that events at this interval make.
    fn steps(interval_ms: f64, events: impl IntoIterator<Item = [f64; 2]>) -> Vec<i8> {
        let mut stepper = WheelStepper::default();
        let timed = events.into_iter().zip(0..);
        timed.filter_map(|(pixels, index)| stepper.step(pixels, interval_ms * f64::from(index))).collect()
    }

    #[test]
    fn each_notch_of_a_mouse_is_a_step() {
        assert_eq!(steps(40.0, [53.0, 120.0, -100.0].map(|down| [0.0, down])), [1, 1, -1]);
        assert_eq!(steps(300.0, [[0.0, -4.0]; 3]), [-1; 3]);
    }

    #[test]
    fn a_gentle_swipe_is_one_step_and_a_flick_a_few() {
        assert_eq!(steps(16.0, [[1.0, 3.0]; 25]), [1]);
        let flick = (0..90).map(|frame| [0.0, 120.0 * 0.93_f64.powi(frame)]);
        assert_eq!(steps(16.0, flick), [1; 6]);
    }

    #[test]
    fn a_sideways_swipe_is_no_step() {
        assert_eq!(steps(16.0, [[40.0, 15.0]; 30]), [0; 0]);
    }
}
