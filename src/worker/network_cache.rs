//! Fetches a pattern network when a question first needs it, and caches the latest one.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use crate::engine::family::Family;
use crate::engine::pattern_net::PatternNet;
use crate::engine::pattern_net::Weights;
use crate::engine::pausing::SearchProgress;
use crate::protocol::messages::NetworkFault;
use crate::rules::Kit;
use crate::words::Word;

/// Where a fetch may take its file from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Source {
    /// The service worker's cache or the browser's, if either has the file.
    CacheFirst,
    /// The server, whose file replaces the cached copies.
    Server,
}

/// A callback that receives a fetched file's bytes, or `None` if the fetch failed.
pub(super) type FetchCallback = Box<dyn FnOnce(Option<Vec<u8>>)>;
/// A function that starts fetching a path. Tests supply their own.
pub(super) type Fetch = fn(&str, Source, FetchCallback);

type LoadResult = Result<Arc<PatternNet>, NetworkFault>;
/// The shared result of loading one network. It is `None` until the loading has ended.
type NetworkSlot = Rc<RefCell<Option<LoadResult>>>;

/// A cache for the network of the family that was last asked for.
pub(super) struct NetworkCache {
    fetch: Fetch,
    latest: Option<(Family, NetworkSlot)>,
    /// Set each time a question finds that the file has not arrived yet.
    pub is_waiting: Rc<Cell<bool>>,
}

fn check_suits(network: Arc<PatternNet>, kit: &Kit) -> LoadResult {
    network.suits(kit).then_some(network).ok_or(NetworkFault::Damaged)
}

fn parse(bytes: Option<Vec<u8>>, kit: &Kit) -> LoadResult {
    let bytes = bytes.ok_or(NetworkFault::Missing)?;
    let weights = Weights::from_bytes(&bytes).map_err(|_| NetworkFault::Damaged)?;
    check_suits(PatternNet::new(&weights), kit)
}

/// Starts to load the kit's network. If the first fetch fails, a second one goes to the server, since a cache may hold a
/// damaged copy or an error.
fn load(fetch: Fetch, kit: &'static Kit) -> NetworkSlot {
    let slot = NetworkSlot::default();
    let destination = Rc::clone(&slot);
    let path = move || format!("networks/{}.bin", Family::of(kit).word());
    let on_first_fetch = move |bytes| match parse(bytes, kit) {
        Ok(network) => *destination.borrow_mut() = Some(Ok(network)),
        Err(fault) => {
            let on_second_fetch =
                move |bytes| *destination.borrow_mut() = Some(parse(bytes, kit).map_err(|_| fault));
            fetch(&path(), Source::Server, Box::new(on_second_fetch));
        }
    };
    fetch(&path(), Source::CacheFirst, Box::new(on_first_fetch));
    slot
}

impl NetworkCache {
    pub fn new(fetch: Fetch) -> Self {
        Self { fetch, latest: None, is_waiting: Rc::default() }
    }

    /// The slot that has the kit's network or is about to get it, or else a new one with its loading started.
    fn slot(&mut self, kit: &'static Kit) -> NetworkSlot {
        let family = Family::of(kit);
        let is_usable = |result: &LoadResult| result.as_ref().is_ok_and(|network| network.suits(kit));
        if let Some((cached, slot)) = &self.latest
            && *cached == family
            && slot.borrow().as_ref().is_none_or(is_usable)
        {
            return Rc::clone(slot);
        }
        let slot = load(self.fetch, kit);
        self.latest = Some((family, Rc::clone(&slot)));
        slot
    }

    /// Waits for the kit's network, and pauses the job for as long as the download takes.
    pub async fn network(&mut self, kit: &'static Kit, progress: &SearchProgress) -> LoadResult {
        let slot = self.slot(kit);
        loop {
            if let Some(result) = slot.borrow().clone() {
                return check_suits(result?, kit);
            }
            self.is_waiting.set(true);
            progress.pause(0).await;
        }
    }
}
