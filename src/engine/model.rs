//! The fitted weights. `hjorne train` makes the files in `weights/` by self-play.

use std::sync::OnceLock;

use super::flat::policy;
use super::network;
use crate::rules::Kit;

#[derive(Clone)]
pub(crate) struct Model {
    pub value: Vec<f32>,
    pub policy: Vec<f32>,
}

const FILES: [&[u8]; 4] = [
    include_bytes!("weights/duo.bin"),
    include_bytes!("weights/original.bin"),
    include_bytes!("weights/trigon.bin"),
    include_bytes!("weights/small.bin"),
];

impl Model {
    pub fn shipped(kit: &Kit) -> &'static Self {
        static MODELS: [OnceLock<Model>; 4] = [const { OnceLock::new() }; 4];
        let family = match (kit.shapes.len(), kit.colours) {
            _ if kit.outline.lattice().is_triangular() => 2,
            (..=12, _) => 3,
            (_, 2) => 0,
            _ => 1,
        };
        MODELS[family]
            .get_or_init(|| Self::from_bytes(FILES[family]).expect("a test reads each shipped file"))
    }

    /// The value's weights and then the policy's, each as the upper half of an `f32`, little end first.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let weights = bytes.as_chunks().0.iter().map(|&[low, high]| f32::from_le_bytes([0, 0, low, high]));
        let mut value: Vec<f32> = weights.collect();
        let is_whole =
            bytes.len() == 2 * (network::WEIGHTS + policy::WEIGHTS) && value.iter().all(|it| it.is_finite());
        is_whole.then(|| Self { policy: value.split_off(network::WEIGHTS), value })
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn to_bytes(&self) -> Vec<u8> {
        // Finer steps than these play no better, and compress worse.
        let on_grid = |steps: f32| move |weight: &f32| (weight * steps).round() / steps + 0.0;
        let weights = self.value.iter().map(on_grid(256.0)).chain(self.policy.iter().map(on_grid(64.0)));
        weights.flat_map(|weight| (((weight.to_bits() + 0x8000) >> 16) as u16).to_le_bytes()).collect()
    }
}
