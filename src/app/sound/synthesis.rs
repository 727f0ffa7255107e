//! Modal synthesis of the sound effects. Each is a few strikes on a material, which rings as a sum of damped sines.

use std::f32::consts::TAU;

use fastrand::Rng;

use crate::app::effect::Sound;

/// A mode is cut off after this many decay times, when it has fallen by 61 dB.
const DECAY_TIMES: f32 = 7.0;
/// How quickly the noise of a contact dies away, in seconds.
const NOISE_DECAY: f32 = 0.0015;
/// The weight of each new sample in the low-pass filter that takes the hiss out of the noise.
const NOISE_SMOOTHING: f32 = 0.45;

/// The pitch of a piece of one cell, in hertz.
const SMALLEST_PIECE_HZ: f32 = 2000.0;
/// The pitch of a piece is proportional to its cells to this power, so that five cells are an octave below one.
const SIZE_EXPONENT: f32 = -0.43;
/// The most cells that a piece has, which is in Trigon.
const MAX_CELLS: usize = 6;
/// The ticks of the count rise by an octave in this many steps, and then rise no more.
const TICKS_PER_OCTAVE: usize = 24;

// Notes, in hertz.
const C4: f32 = 261.63;
const E4: f32 = 329.63;
const G4: f32 = 392.0;
const C5: f32 = 523.25;
const E5: f32 = 659.26;
const G5: f32 = 783.99;
const A5: f32 = 880.0;
const C6: f32 = 1046.5;

/// One way in which a material vibrates.
struct Mode {
    /// The frequency, as a multiple of the strike's pitch.
    ratio: f32,
    gain: f32,
    /// The time in which the amplitude falls by a factor of e, in seconds.
    decay: f32,
}

/// What is struck.
struct Material {
    modes: &'static [Mode],
    /// The time to full amplitude, in seconds. A longer one sounds like a softer mallet.
    attack: f32,
    /// The gain of the burst of noise at the contact.
    noise: f32,
}

/// A hard piece. Its modes are inharmonic and brief, so that it clicks and does not sing.
const PLASTIC: Material = Material {
    modes: &[
        Mode { ratio: 1.0, gain: 1.0, decay: 0.009 },
        Mode { ratio: 1.58, gain: 0.7, decay: 0.006 },
        Mode { ratio: 2.37, gain: 0.5, decay: 0.004 },
        Mode { ratio: 3.41, gain: 0.3, decay: 0.0025 },
    ],
    attack: 0.0004,
    noise: 0.9,
};
/// The hollow board, or a piece under a fingertip.
const MUFFLED: Material = Material {
    modes: &[Mode { ratio: 1.0, gain: 1.0, decay: 0.016 }, Mode { ratio: 2.1, gain: 0.3, decay: 0.008 }],
    attack: 0.002,
    noise: 0.25,
};
/// A marimba's bar, whose first overtone is tuned two octaves up.
const BAR: Material = Material {
    modes: &[
        Mode { ratio: 1.0, gain: 1.0, decay: 0.15 },
        Mode { ratio: 2.0, gain: 0.12, decay: 0.1 },
        Mode { ratio: 4.0, gain: 0.25, decay: 0.035 },
    ],
    attack: 0.003,
    noise: 0.0,
};
/// A bar that is held still after the strike.
const DAMPED_BAR: Material = Material {
    modes: &[Mode { ratio: 1.0, gain: 1.0, decay: 0.04 }, Mode { ratio: 2.0, gain: 0.45, decay: 0.03 }],
    attack: 0.005,
    noise: 0.0,
};

/// A mono signal to which strikes are added.
struct Track {
    sample_rate: f32,
    samples: Vec<f32>,
}

impl Track {
    /// Adds a strike `start` seconds in, at `pitch` hertz.
    fn strike(&mut self, material: &Material, start: f32, pitch: f32, gain: f32) {
        let mut random = Rng::with_seed(0);
        let mut smoothed = 0.0;
        self.add(start, material.attack, NOISE_DECAY, gain * material.noise, || {
            smoothed += NOISE_SMOOTHING * (2.0 * random.f32() - 1.0 - smoothed);
            smoothed
        });
        for mode in material.modes {
            let step = TAU * pitch * mode.ratio / self.sample_rate;
            // A mode above half the sample rate would alias.
            if step < TAU / 2.0 {
                self.add(start, material.attack, mode.decay, gain * mode.gain, sine(step));
            }
        }
    }

    /// Adds a wave under an envelope with a linear attack and an exponential decay. The times are in seconds.
    fn add(&mut self, start: f32, attack: f32, decay: f32, gain: f32, mut wave: impl FnMut() -> f32) {
        let first = (start * self.sample_rate) as usize;
        let end = first + (DECAY_TIMES * decay * self.sample_rate) as usize;
        self.samples.resize(end.max(self.samples.len()), 0.0);
        let damping = (-1.0 / (decay * self.sample_rate)).exp();
        let mut amplitude = gain;
        for (index, sample) in self.samples[first..end].iter_mut().enumerate() {
            *sample += wave() * amplitude * (index as f32 / (attack * self.sample_rate)).min(1.0);
            amplitude *= damping;
        }
    }

    /// Returns the samples, scaled so that the loudest has the amplitude `peak`.
    fn normalised(mut self, peak: f32) -> Vec<f32> {
        let loudest = self.samples.iter().fold(0.0, |loudest, sample| sample.abs().max(loudest));
        for sample in &mut self.samples {
            *sample *= peak / loudest;
        }
        self.samples
    }
}

/// Makes a sine oscillator that advances by `step` radians. It rotates a vector, which is far quicker than calling `sin`
/// for each sample.
fn sine(step: f32) -> impl FnMut() -> f32 {
    let (sin, cos) = step.sin_cos();
    let (mut x, mut y) = (1.0, 0.0);
    move || {
        (x, y) = (x * cos - y * sin, x * sin + y * cos);
        y
    }
}

impl Sound {
    /// The sounds that a touch or a key can cause, the soonest needed first. They should be synthesised in advance.
    pub fn immediate() -> impl Iterator<Item = Self> {
        let clicks = (1..=MAX_CELLS).rev().map(|cells| Self::Placed { cells });
        [Self::Taken, Self::Turned].into_iter().chain(clicks).chain([Self::Refused, Self::Solved, Self::Won])
    }

    /// Synthesises the sound as mono samples between −1 and 1. The peaks leave room for two sounds at once.
    pub fn samples(self, sample_rate: f32) -> Vec<f32> {
        let mut track = Track { sample_rate, samples: Vec::new() };
        let peak = match self {
            // One edge of the piece touches, and then it drops into the grid and the board answers.
            Self::Placed { cells } => {
                let size = cells as f32;
                let pitch = SMALLEST_PIECE_HZ * size.powf(SIZE_EXPONENT);
                let drop = 0.012 + 0.003 * size;
                track.strike(&PLASTIC, 0.0, 1.3 * pitch, 0.35);
                track.strike(&PLASTIC, drop, pitch, 1.0);
                track.strike(&MUFFLED, drop, 0.27 * pitch, 0.2 + 0.08 * size);
                0.38 + 0.025 * size
            }
            Self::Taken => {
                track.strike(&MUFFLED, 0.0, 620.0, 0.6);
                track.strike(&MUFFLED, 0.022, 900.0, 1.0);
                0.12
            }
            // Two teeth of a ratchet.
            Self::Turned => {
                track.strike(&PLASTIC, 0.0, 1500.0, 0.6);
                track.strike(&PLASTIC, 0.035, 1750.0, 1.0);
                0.13
            }
            Self::Tick(count) => {
                let octaves = count.min(TICKS_PER_OCTAVE) as f32 / TICKS_PER_OCTAVE as f32;
                track.strike(&MUFFLED, 0.0, G5 * 2.0_f32.powf(octaves), 1.0);
                0.16
            }
            Self::Refused => {
                track.strike(&DAMPED_BAR, 0.0, E4, 1.0);
                track.strike(&DAMPED_BAR, 0.11, C4, 0.9);
                0.22
            }
            Self::Nudge => {
                track.strike(&BAR, 0.0, G5, 1.0);
                track.strike(&BAR, 0.24, E5, 1.0);
                0.22
            }
            // The notes begin after the click of the piece that solved the exercise.
            Self::Solved => {
                for (start, pitch) in [(0.1, E5), (0.19, G5), (0.28, C6)] {
                    track.strike(&BAR, start, pitch, 1.0);
                }
                0.25
            }
            Self::Won => {
                const BEAT: f32 = 0.125;
                let melody = [(0, G4), (1, C5), (2, E5), (3, G5), (5, E5), (6, A5), (8, G5), (10, C6)];
                let harmony = [(3, C4), (6, C5), (8, G4), (10, C4), (10, E5), (10, G5)];
                for (notes, gain) in [(&melody[..], 1.0), (&harmony[..], 0.5)] {
                    for &(beat, pitch) in notes {
                        track.strike(&BAR, BEAT * beat as f32, pitch, gain);
                    }
                }
                0.4
            }
        };
        track.normalised(peak)
    }
}
