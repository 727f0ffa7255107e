//! The pattern network's file format: magic bytes, a version, the architecture, the weights and a checksum.

use super::architecture::{ACTIVATION_UNIT, Architecture, BLOCK};
use super::weights::Weights;
use crate::engine::simulator::mix_hash;

const MAGIC: &[u8; 8] = b"HJORNENN";
const VERSION: u8 = 2;
/// How many global features a file of version 1 reads.
const VERSION_1_GLOBAL_FEATURES: usize = 64;
/// How many values of local features a file of version 1 knows.
const VERSION_1_LOCAL_VALUES: usize = 36;

/// Why a network file cannot be read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum WeightsError {
    NotANetwork,
    OtherVersion,
    /// The file is of version 1, and its later layers read more than one cell.
    Convolutional,
    Damaged,
}

fn checksum(bytes: &[u8]) -> [u8; 8] {
    bytes.iter().fold(0, |sum, &byte| mix_hash(sum, byte.into())).to_le_bytes()
}

/// Zero weights for an architecture, if it is valid and has this many weights.
fn checked_zeros(architecture: Architecture, weights: usize) -> Result<Weights, WeightsError> {
    let is_sound = architecture.is_valid() && architecture.weights() == weights;
    is_sound.then(|| Weights::zeros(architecture)).ok_or(WeightsError::Damaged)
}

/// Reads what follows the version in a file of version 1, whose weights have one byte each.
fn read_version_1(body: &[u8]) -> Result<Weights, WeightsError> {
    let &[colours, taps, later_layers, layer_taps, ref values @ ..] = body else {
        return Err(WeightsError::Damaged);
    };
    if later_layers > 0 && layer_taps > 1 {
        return Err(WeightsError::Convolutional);
    }
    let architecture = Architecture {
        colours: colours.into(),
        taps: taps.into(),
        channels: vec![BLOCK; usize::from(later_layers) + 1],
        pattern_layers: 1,
        global_features: VERSION_1_GLOBAL_FEATURES,
        local_values: VERSION_1_LOCAL_VALUES,
    };
    let mut weights = checked_zeros(architecture, values.len())?;
    for (weight, &byte) in weights.values.iter_mut().zip(values) {
        *weight = f32::from(byte as i8) * ACTIVATION_UNIT;
    }
    Ok(weights)
}

/// Reads what follows the version in a file of version 2, whose weights have two bytes each.
fn read_version_2(body: &[u8]) -> Result<Weights, WeightsError> {
    let &[colours, taps, global_features, local_values, pattern_layers, layers, ref rest @ ..] = body else {
        return Err(WeightsError::Damaged);
    };
    let (channels, values) = rest.split_at_checked(layers.into()).ok_or(WeightsError::Damaged)?;
    let (values, []) = values.as_chunks() else { return Err(WeightsError::Damaged) };
    let architecture = Architecture {
        colours: colours.into(),
        taps: taps.into(),
        channels: channels.iter().map(|&channels| channels.into()).collect(),
        pattern_layers: pattern_layers.into(),
        global_features: global_features.into(),
        local_values: local_values.into(),
    };
    let mut weights = checked_zeros(architecture, values.len())?;
    for (group, range) in weights.architecture.ranges() {
        for index in range {
            weights.values[index] = f32::from(i16::from_le_bytes(values[index])) * group.unit();
        }
    }
    Ok(weights)
}

impl Weights {
    /// Reads a file of any version. Features that the file does not know get weights of zero.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, WeightsError> {
        let after_magic = bytes.strip_prefix(MAGIC).ok_or(WeightsError::NotANetwork)?;
        let read = match after_magic.first() {
            Some(1) => read_version_1,
            Some(2) => read_version_2,
            Some(_) => return Err(WeightsError::OtherVersion),
            None => return Err(WeightsError::Damaged),
        };
        let checked = bytes.split_last_chunk().filter(|(checked, sum)| checksum(checked) == **sum);
        let body = checked.and_then(|(checked, _)| checked.get(MAGIC.len() + 1..));
        let stored = read(body.ok_or(WeightsError::Damaged)?)?;
        let Architecture { colours, taps, channels, pattern_layers, .. } = stored.architecture.clone();
        let mut weights =
            Self::zeros(Architecture { pattern_layers, ..Architecture::new(colours, taps, channels) });
        weights.adopt(&stored);
        Ok(weights)
    }

    /// Writes a file of the latest version, with each weight rounded to its group's unit.
    pub fn to_bytes(&self) -> Vec<u8> {
        let Architecture { colours, taps, ref channels, pattern_layers, global_features, local_values } =
            self.architecture;
        let mut bytes = [&MAGIC[..], &[VERSION]].concat();
        let header = [colours, taps, global_features, local_values, pattern_layers, channels.len()];
        bytes.extend(header.iter().chain(channels).map(|&number| number as u8));
        for (group, range) in self.architecture.ranges() {
            for weight in &self.values[range] {
                bytes.extend(((weight / group.unit()).round() as i16).to_le_bytes());
            }
        }
        bytes.extend(checksum(&bytes));
        bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::pattern_net::PatternNet;
    use crate::engine::pattern_net::signature::output_signature;
    use crate::rules::Variant;

    const VERSION_1: &[u8] = include_bytes!("../../../tests/fixtures/network-1.bin");
    const VERSION_2: &[u8] = include_bytes!("../../../tests/fixtures/network-2.bin");

    #[test]
    fn a_file_of_version_1_gives_the_outputs_that_it_always_has() {
        let weights = Weights::from_bytes(VERSION_1).unwrap();
        assert_eq!(output_signature(Variant::duo(), PatternNet::new(&weights)), 2_810_623_638);
        assert_eq!(Weights::from_bytes(&weights.to_bytes()), Ok(weights));
    }

    #[test]
    fn a_file_of_version_2_gives_the_outputs_that_it_always_has() {
        let weights = Weights::from_bytes(VERSION_2).unwrap();
        assert_eq!(output_signature(Variant::duo(), PatternNet::new(&weights)), 1_392_085_197);
        assert!(weights.to_bytes() == VERSION_2);
    }

    #[test]
    fn a_header_that_makes_no_sense_is_refused_despite_its_checksum() {
        let with_byte = |file: &[u8], place: usize, byte: u8| {
            let mut bytes = file[..file.len() - 8].to_vec();
            bytes[place] = byte;
            bytes.extend(checksum(&bytes));
            Weights::from_bytes(&bytes)
        };
        assert_eq!(with_byte(VERSION_1, 12, 9), Err(WeightsError::Convolutional));
        let latest = Weights::from_bytes(VERSION_1).unwrap().to_bytes();
        for place in 9..17 {
            for byte in [0, 33, 160, 255] {
                assert_eq!(with_byte(&latest, place, byte), Err(WeightsError::Damaged));
            }
        }
    }

    #[test]
    fn a_file_that_is_changed_or_cut_anywhere_is_refused() {
        for whole in [VERSION_1, VERSION_2] {
            for place in (0..40).chain((40..whole.len()).step_by(9973)).chain(whole.len() - 9..whole.len()) {
                let mut changed = whole.to_vec();
                changed[place] ^= 4;
                let error = match place {
                    0..8 => WeightsError::NotANetwork,
                    8 => WeightsError::OtherVersion,
                    _ => WeightsError::Damaged,
                };
                assert_eq!(Weights::from_bytes(&changed), Err(error));
                assert!(Weights::from_bytes(&whole[..place]).is_err());
            }
        }
    }
}
