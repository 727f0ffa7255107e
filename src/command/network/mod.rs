//! `hjorne selfplay` and `hjorne fit`: the two steps that train the pattern network.

mod backprop;
mod dataset;
pub mod fit;
mod games;
mod optimiser;
pub mod self_play;
#[cfg(test)]
mod tests;

use std::io;
use std::path::Path;

use crate::engine::pattern_net::PatternNet;
use crate::engine::pattern_net::Weights;
use crate::engine::pattern_net::file::WeightsError;
use crate::rules::Variant;

/// Refuses a network that has too few colours for this variant.
pub fn check_suits(network: &PatternNet, variant: &Variant) -> Result<(), String> {
    if network.suits(variant.kit) {
        return Ok(());
    }
    Err(format!("the network has too few colours for {}, which has {}", variant.name, variant.kit.colours))
}

pub fn read_weights(path: &Path) -> io::Result<Weights> {
    let bytes = std::fs::read(path).map_err(super::with_path(path))?;
    Weights::from_bytes(&bytes).map_err(|error| {
        let why = match error {
            WeightsError::NotANetwork => "holds no network",
            WeightsError::OtherVersion => "holds a network of another version",
            WeightsError::Convolutional => "holds a convolutional network, which is no longer supported",
            WeightsError::Damaged => "is damaged",
        };
        io::Error::other(format!("{} {why}", path.display()))
    })
}
