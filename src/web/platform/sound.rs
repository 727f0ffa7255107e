//! Plays the sound effects with Web Audio, and the vibration that goes with them.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use js_sys::Date;
use wasm_bindgen::JsValue;
use web_sys::{AudioBuffer, AudioContext};

use super::{spawn_detached, truthy_property, try_call};
use crate::app::Sound;

/// The pause before each step of the preparation, in which the page can render and take input.
const PREPARATION_STEP_MS: u32 = 20;
/// How long after a sound the audio context is suspended. A running context keeps the device awake, but one that has to
/// resume plays late.
const SUSPEND_AFTER_MS: u32 = 20_000;
/// A sound is dropped if the context takes longer than this to resume, as it does while the browser waits for a tap.
const MAX_LATENESS_MS: f64 = 500.0;

/// The audio device, and the sounds that have been synthesised for it.
struct Output {
    context: AudioContext,
    buffers: RefCell<Vec<(Sound, AudioBuffer)>>,
}

impl Output {
    fn open() -> Option<Self> {
        Some(Self { context: AudioContext::new().ok()?, buffers: RefCell::default() })
    }

    /// Returns a sound's buffer, which is synthesised on first use.
    fn buffer(&self, sound: Sound) -> Result<AudioBuffer, JsValue> {
        let mut buffers = self.buffers.borrow_mut();
        if let Some((_, buffer)) = buffers.iter().find(|&&(known, _)| known == sound) {
            return Ok(buffer.clone());
        }
        let sample_rate = self.context.sample_rate();
        let samples = sound.samples(sample_rate);
        let buffer = self.context.create_buffer(1, samples.len() as u32, sample_rate)?;
        buffer.copy_to_channel(&samples, 0)?;
        buffers.push((sound, buffer.clone()));
        Ok(buffer)
    }

    fn start(&self, sound: Sound, delay_ms: u32) -> Result<(), JsValue> {
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(&self.buffer(sound)?));
        source.connect_with_audio_node(&self.context.destination())?;
        source.start_with_when(self.context.current_time() + f64::from(delay_ms) / 1000.0)
    }
}

/// Plays sound effects, once it has been [prepared](Self::prepare).
#[derive(Default)]
pub(crate) struct SoundPlayer {
    /// The output, once there has been an attempt to open it.
    output: Rc<OnceCell<Option<Output>>>,
    /// The timeouts of the preparation's steps.
    preparation: Vec<Timeout>,
    /// The timeout that suspends the context. A new sound replaces it.
    suspension: Option<Timeout>,
}

impl SoundPlayer {
    /// Opens the audio device and synthesises the sounds, one in each task. Both are slow, so they are done when a board
    /// first appears, and not when a piece is first touched.
    pub fn prepare(&mut self) {
        if !self.preparation.is_empty() {
            return;
        }
        for (sound, step) in Sound::immediate().zip(1..) {
            let output = self.output.clone();
            self.preparation.push(Timeout::new(step * PREPARATION_STEP_MS, move || {
                if let Some(output) = output.get_or_init(Output::open) {
                    _ = output.buffer(sound);
                }
            }));
        }
        self.suspend_later();
    }

    pub fn play(&mut self, sound: Sound, delay_ms: u32, vibration_ms: Option<u32>) {
        let navigator = window().navigator();
        // Browsers block both audio and vibration until the user has interacted with the page.
        if let Some(activation) = truthy_property(&navigator, "userActivation")
            && truthy_property(&activation, "hasBeenActive").is_none()
        {
            return;
        }
        if let Some(milliseconds) = vibration_ms {
            spawn_detached(try_call(&navigator, "vibrate", &[milliseconds.into()]));
        }
        let Some(Some(output)) = self.output.get() else { return };
        let resumed = try_call(&output.context, "resume", &[]);
        let asked_at = Date::now();
        let output = self.output.clone();
        spawn_detached(async move {
            resumed.await;
            if let Some(Some(output)) = output.get()
                && Date::now() - asked_at < MAX_LATENESS_MS
            {
                _ = output.start(sound, delay_ms);
            }
        });
        self.suspend_later();
    }

    fn suspend_later(&mut self) {
        let output = self.output.clone();
        self.suspension = Some(Timeout::new(SUSPEND_AFTER_MS, move || {
            if let Some(Some(output)) = output.get() {
                spawn_detached(try_call(&output.context, "suspend", &[]));
            }
        }));
    }
}
