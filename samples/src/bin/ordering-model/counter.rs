//! Memory that any thread changes by a replay, while another holds it as `&mut`.
//!
//! The threads' order is unknown, so all of them add 1. Only work that overlaps can then make the
//! two copies of the count differ.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering::SeqCst};

use cuspan::gpu::{Buffer, Graph, Result, Stream};

use crate::dice::Dice;
use crate::kernels::Kernels;

pub struct Counter {
    /// Replays don't take this lock.
    pair: Mutex<Buffer<u32>>,
    /// There are two, since the driver itself keeps the replays of one graph apart.
    graphs: [Graph; 2],
    /// How many calls that add have begun, and how many have returned.
    begun: AtomicU32,
    returned: AtomicU32,
}

impl Counter {
    pub fn new(stream: &Stream, kernels: &Kernels) -> Result<Self> {
        let mut pair = stream.zeros(2)?;
        let mut capture = |pause| stream.capture(|it| kernels.count(it, &mut pair, pause));
        Ok(Self {
            graphs: [capture(5)?, capture(30)?],
            pair: Mutex::new(pair),
            begun: AtomicU32::new(0),
            returned: AtomicU32::new(0),
        })
    }

    /// Adds 1, by one of the graphs or by a launch.
    pub fn add(&self, stream: &Stream, kernels: &Kernels, dice: &mut Dice) -> Result<()> {
        self.begun.fetch_add(1, SeqCst);
        match self.graphs.get(dice.below(3)) {
            Some(graph) => stream.replay(graph)?,
            None => kernels.count(stream, &mut self.pair.lock().unwrap(), dice.pause())?,
        }
        self.returned.fetch_add(1, SeqCst);
        Ok(())
    }

    /// The count must hold all that was added before this call, and no half of an addition.
    pub fn check(&self, stream: &Stream) -> Result<Option<String>> {
        let least = self.returned.load(SeqCst);
        let pair = stream.download(&*self.pair.lock().unwrap())?;
        let allowed = least..=self.begun.load(SeqCst);
        let is_right = pair[0] == pair[1] && allowed.contains(&pair[0]);
        Ok((!is_right).then(|| format!("the counts are {pair:?}, not one number in {allowed:?}")))
    }
}
