//! Groups the variants into families, each of which shares one network.

use std::sync::{Arc, OnceLock};

use super::pattern_net::PatternNet;
use super::pattern_net::Weights;
use crate::words::worded;

worded! {
    Family { Duo = "duo", Original = "original", Trigon = "trigon", Small = "small", Building = "3d" }
}

impl Family {
    /// The bytes of the family's pattern network, built into the command. The worker fetches the same file.
    pub fn network_file(self) -> &'static [u8] {
        match self {
            Self::Duo => include_bytes!("../../static/networks/duo.bin"),
            Self::Original => include_bytes!("../../static/networks/original.bin"),
            Self::Trigon => include_bytes!("../../static/networks/trigon.bin"),
            Self::Small => include_bytes!("../../static/networks/small.bin"),
            Self::Building => include_bytes!("../../static/networks/3d.bin"),
        }
    }

    /// The family's built-in pattern network, which is parsed on first use.
    pub fn network(self) -> Arc<PatternNet> {
        static NETWORKS: [OnceLock<Arc<PatternNet>>; 5] = [const { OnceLock::new() }; 5];
        let parse =
            || PatternNet::new(&Weights::from_bytes(self.network_file()).expect("a test reads each file"));
        Arc::clone(NETWORKS[self as usize].get_or_init(parse))
    }
}
