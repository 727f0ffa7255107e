//! Fetches a pattern network when a question first needs it, and caches the latest one.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use crate::engine::TimeSource;
use crate::engine::family::Family;
use crate::engine::pattern_net::PatternNet;
use crate::engine::pattern_net::Weights;
use crate::engine::pausing::SearchProgress;
use crate::protocol::messages::NetworkFault;
use crate::rules::Kit;
use crate::words::Word;

/// How long a question waits for a network file. A file that arrives later serves the next question.
const TIMEOUT_MS: f64 = 4000.0;

/// A callback that receives a fetched file's bytes, or `None` if the fetch failed.
pub(super) type FetchCallback = Box<dyn FnOnce(Option<Vec<u8>>)>;
/// A function that starts fetching a path. Tests supply their own.
pub(super) type Fetch = fn(&str, FetchCallback);

/// The shared result of loading one network. It is `None` until the fetch has ended.
type NetworkSlot = Rc<RefCell<Option<Result<Arc<PatternNet>, NetworkFault>>>>;

/// A cache for the network of the family that was last asked for.
pub(super) struct NetworkCache {
    fetch: Fetch,
    now: TimeSource,
    latest: Option<(Family, NetworkSlot)>,
    /// Set each time a question finds that the file has not arrived yet.
    pub is_waiting: Rc<Cell<bool>>,
}

impl NetworkCache {
    pub fn new(fetch: Fetch, now: TimeSource) -> Self {
        Self { fetch, now, latest: None, is_waiting: Rc::default() }
    }

    /// The family's cached slot, or else a new one with a fetch started. A failed load is retried by the next
    /// question.
    fn slot(&mut self, family: Family) -> NetworkSlot {
        if let Some((cached, slot)) = &self.latest
            && *cached == family
            && !matches!(*slot.borrow(), Some(Err(_)))
        {
            return Rc::clone(slot);
        }
        let slot = NetworkSlot::default();
        self.latest = Some((family, Rc::clone(&slot)));
        let destination = Rc::clone(&slot);
        let on_fetched = move |bytes: Option<Vec<u8>>| {
            let weights = match bytes {
                Some(bytes) => Weights::from_bytes(&bytes).map_err(|_| NetworkFault::Damaged),
                None => Err(NetworkFault::Missing),
            };
            destination.replace(Some(weights.map(|weights| PatternNet::new(&weights))));
        };
        (self.fetch)(&format!("networks/{}.bin", family.word()), Box::new(on_fetched));
        slot
    }

    /// Waits for the kit's network, pausing the job until it has arrived or the wait times out.
    pub async fn network(
        &mut self,
        kit: &Kit,
        progress: &SearchProgress,
    ) -> Result<Arc<PatternNet>, NetworkFault> {
        let slot = self.slot(Family::of(kit));
        let began = (self.now)();
        while slot.borrow().is_none() && ((self.now)() - began).abs() < TIMEOUT_MS {
            self.is_waiting.set(true);
            progress.pause(0).await;
        }
        let network = slot.borrow().clone().unwrap_or(Err(NetworkFault::Missing))?;
        network.suits(kit).then_some(network).ok_or(NetworkFault::Damaged)
    }
}
