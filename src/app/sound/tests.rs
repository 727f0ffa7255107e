//! Tests of the synthesised samples, and a way to listen to them.

use std::f32::consts::TAU;
use std::fs;
use std::path::Path;

use crate::app::Sound;

const SAMPLE_RATE: f32 = 48_000.0;

fn all_sounds() -> impl Iterator<Item = Sound> {
    Sound::immediate().chain([Sound::Nudge]).chain([1, 12, 24].map(Sound::Tick))
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn energy(sound: Sound) -> f32 {
    sound.samples(SAMPLE_RATE).iter().map(|sample| sample * sample).sum()
}

/// The mean frequency of the sound's power spectrum, in hertz.
fn spectral_centroid(sound: Sound) -> f32 {
    let samples = sound.samples(SAMPLE_RATE);
    let power = |hertz: f32| {
        let (mut real, mut imaginary) = (0.0, 0.0);
        for (index, sample) in samples.iter().enumerate() {
            let (sin, cos) = (TAU * hertz * index as f32 / SAMPLE_RATE).sin_cos();
            real += sample * cos;
            imaginary += sample * sin;
        }
        real * real + imaginary * imaginary
    };
    let spectrum: Vec<_> = (1..400).map(|bin| 20.0 * bin as f32).map(|hertz| (hertz, power(hertz))).collect();
    let total: f32 = spectrum.iter().map(|&(_, power)| power).sum();
    spectrum.iter().map(|&(hertz, power)| hertz * power / total).sum()
}

#[test]
fn no_sound_clips_or_starts_or_ends_with_a_jump() {
    // A headset in a call runs at 8 or 16 kHz.
    for sample_rate in [8_000.0, 16_000.0, 44_100.0, SAMPLE_RATE, 96_000.0] {
        for sound in all_sounds() {
            let samples = sound.samples(sample_rate);
            let last_millisecond = &samples[samples.len() - sample_rate as usize / 1000..];
            let mean = samples.iter().sum::<f32>() / samples.len() as f32;
            assert!((0.1..0.6).contains(&peak(&samples)), "{sound:?} at {sample_rate}");
            assert_eq!(samples[0], 0.0, "{sound:?} at {sample_rate}");
            assert!(peak(last_millisecond) < 0.001, "{sound:?} at {sample_rate}");
            assert!(mean.abs() < 0.002, "{sound:?} at {sample_rate}");
        }
    }
}

#[test]
fn the_last_click_and_the_tune_do_not_clip_together() {
    let [click, tune] =
        [Sound::Placed { cells: 6 }, Sound::Won].map(|sound| peak(&sound.samples(SAMPLE_RATE)));
    assert!(click + tune < 1.0);
}

#[test]
fn a_larger_piece_is_lower_and_the_largest_is_louder() {
    let clicks = [1, 2, 3, 4, 5, 6].map(|cells| Sound::Placed { cells });
    let pitches = clicks.map(spectral_centroid);
    assert!(pitches.is_sorted_by(|smaller, larger| *smaller > 1.05 * larger), "{pitches:?}");
    assert!(energy(clicks[5]) > 1.5 * energy(clicks[0]));
}

#[test]
fn taking_turning_and_ticks_are_softer_than_the_smallest_piece() {
    for sound in [Sound::Taken, Sound::Turned, Sound::Tick(1)] {
        assert!(energy(sound) < 0.6 * energy(Sound::Placed { cells: 1 }), "{sound:?}");
    }
}

#[test]
fn the_ticks_rise_by_an_octave_and_no_more() {
    let [first, middle, last, beyond] = [0, 12, 24, 99].map(Sound::Tick).map(spectral_centroid);
    assert!(first < middle && middle < last && (last / first - 2.0).abs() < 0.1, "{first}, {middle}, {last}");
    assert_eq!(last, beyond);
}

/// Encodes samples as a mono 16-bit WAV file.
fn wav(samples: &[f32]) -> Vec<u8> {
    let data: Vec<u8> =
        samples.iter().flat_map(|sample| ((sample * 32_767.0) as i16).to_le_bytes()).collect();
    let chunk = |name: &[u8], body: &[u8]| [name, &(body.len() as u32).to_le_bytes(), body].concat();
    let rate = SAMPLE_RATE as u32;
    // PCM and one channel; samples and bytes a second; bytes and bits a sample.
    let format = [[1, 0, 1, 0], rate.to_le_bytes(), (2 * rate).to_le_bytes(), [2, 0, 16, 0]].concat();
    chunk(b"RIFF", &[b"WAVE".to_vec(), chunk(b"fmt ", &format), chunk(b"data", &data)].concat())
}

#[test]
#[ignore = "writes each sound to target/sounds"]
fn render_sounds() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/sounds");
    fs::create_dir_all(&folder).unwrap();
    for sound in all_sounds() {
        let name = format!("{sound:?}").to_lowercase();
        let words: Vec<_> =
            name.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
        fs::write(folder.join(words.join("-") + ".wav"), wav(&sound.samples(SAMPLE_RATE))).unwrap();
    }
}
