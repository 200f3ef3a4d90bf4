//! A device's memory, as the driver gives it and takes it back.
//!
//! Dropped memory is kept in two places. Each stream has a [`StreamCache`] of whole blocks, which cost
//! no call to the driver. Behind those is a memory pool of our own, in which the driver splits and
//! joins blocks for all streams. The device's default pool and its settings are left to others.

use std::ffi::c_void;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, Weak};
use std::{env, iter, mem};

use cuspan_driver::{
    self as cu, CUdevice_attribute, CUdeviceptr, CUmemPool_attribute, CUmemoryPool,
};

use super::StreamCache;
use super::mapping::location;
use crate::context::Context;
use crate::hold::{OnHost, free_on_host};
use crate::ledger::{EVERYTHING, Entry, Extent, Mode, OpenQueue, Point, Queue, Touch, Uses};
use crate::ledger::{Ordered, Outline, order};
use crate::{Error, Result, lock, twice};

/// Gives each device its first limit, in bytes.
const LIMIT_VARIABLE: &str = "CUSPAN_CACHE_LIMIT";

/// One allocation of the driver's, with the work that may still use it.
pub(crate) struct Block {
    pub address: CUdeviceptr,
    pub bytes: usize,
    pub uses: Uses,
}

pub(crate) struct Heap {
    /// How many bytes may be kept.
    limit: AtomicUsize,
    caches: Mutex<Vec<Weak<StreamCache>>>,
    /// The queues of dropped streams, until their work is seen to be done.
    closed: Mutex<Vec<Arc<Queue>>>,
    /// `None` on a device without memory pools.
    pool: Option<Pool>,
    pub context: Arc<Context>,
}

struct Pool {
    raw: CUmemoryPool,
    /// Frees what several streams use, so that none of them has to wait for another.
    sweeper: OpenQueue,
    /// Each free reads this, so that all of them can be waited for.
    frees: Entry,
}

impl Heap {
    pub fn new(context: Arc<Context>) -> Result<Self> {
        let limit = match env::var_os(LIMIT_VARIABLE).filter(|it| !it.is_empty()) {
            None => usize::MAX,
            Some(text) => text.to_string_lossy().trim().parse().map_err(|_| {
                Error::invalid(format!(
                    "{LIMIT_VARIABLE} is {text:?}: set it to a number of bytes, or to 0 for no cache"
                ))
            })?,
        };
        let pools = CUdevice_attribute::CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED;
        let has_pools = cu::device_get_attribute(pools, context.device)? != 0;
        let heap = Self {
            limit: AtomicUsize::new(limit),
            caches: Mutex::default(),
            closed: Mutex::default(),
            pool: has_pools.then(|| Pool::new(&context)).transpose()?,
            context,
        };
        heap.set_limit(limit)?;
        Ok(heap)
    }

    #[inline]
    pub fn limit(&self) -> usize {
        self.limit.load(Ordering::Relaxed)
    }

    /// Sets the limit for what is dropped from now on.
    pub fn set_limit(&self, bytes: usize) -> Result<()> {
        if let Some(pool) = &self.pool {
            let _entered = self.context.enter_relaxed()?;
            let threshold = CUmemPool_attribute::CU_MEMPOOL_ATTR_RELEASE_THRESHOLD;
            let mut value = bytes as u64;
            // SAFETY: The pool is ours, and this attribute is a `u64`.
            unsafe { cu::mem_pool_set_attribute(pool.raw, threshold, (&raw mut value).cast())? };
        }
        self.limit.store(bytes, Ordering::Relaxed);
        Ok(())
    }

    /// Whether the driver can reuse a freed block without a wait on the host.
    pub fn has_pool(&self) -> bool {
        self.pool.is_some()
    }

    pub(super) fn add_cache(&self, cache: &Arc<StreamCache>) {
        let mut caches = lock(&self.caches);
        caches.retain(|it| it.strong_count() > 0);
        caches.push(Arc::downgrade(cache));
    }

    pub(super) fn caches(&self) -> Vec<Arc<StreamCache>> {
        lock(&self.caches)
            .iter()
            .filter_map(Weak::upgrade)
            .collect()
    }

    /// Keeps a dropped stream's queue until its work is done, and lets go of those whose work is.
    pub fn retire(&self, queue: &Arc<Queue>) {
        let mut closed = mem::take(&mut *lock(&self.closed));
        closed.retain(|it| !matches!(it.end().is_done(), Ok(true)));
        closed.push(queue.clone());
        lock(&self.closed).append(&mut closed);
    }

    /// How many bytes the streams' caches have.
    pub(super) fn bytes_in_caches(&self) -> usize {
        self.caches().iter().map(|it| it.bytes()).sum()
    }

    /// How many bytes are kept that no buffer has.
    pub fn cached_bytes(&self) -> Result<usize> {
        let _entered = self.context.enter_relaxed()?;
        let mut bytes = self.bytes_in_caches();
        if let Some(pool) = &self.pool {
            let reserved = pool.count(CUmemPool_attribute::CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT)?;
            let used = pool.count(CUmemPool_attribute::CU_MEMPOOL_ATTR_USED_MEM_CURRENT)?;
            bytes += reserved.saturating_sub(used);
        }
        Ok(bytes)
    }

    /// Gives all that is kept back to the driver. It waits for the work that uses it.
    pub fn trim(&self) -> Result<()> {
        for cache in self.caches() {
            for block in cache.drain() {
                self.free_apart(block);
            }
        }
        if let Some(pool) = &self.pool {
            // The pool lets go only of memory whose free the host has seen done.
            pool.frees.wait()?;
            let _entered = self.context.enter_relaxed()?;
            // SAFETY: The pool is ours.
            unsafe { cu::mem_pool_trim_to(pool.raw, 0)? };
        }
        Ok(())
    }

    /// A new block, which is ready in `queue`.
    pub(super) fn allocate(&self, queue: &Arc<Queue>, bytes: usize) -> Result<Block> {
        let _entered = self.context.enter_relaxed()?;
        let (address, uses) = match &self.pool {
            None => (cu::mem_alloc(bytes)?, Uses::default()),
            Some(pool) => {
                let mut turn = queue.take();
                let stream = turn.start_work(Outline::default())?;
                // SAFETY: The pool is ours, and the stream is alive during its turn.
                let address = unsafe { cu::mem_alloc_from_pool_async(bytes, pool.raw, stream)? };
                (address, Uses::after(&turn, Extent::new(address, bytes)))
            }
        };
        Ok(Block {
            address,
            bytes,
            uses,
        })
    }

    /// Frees a block in `queue`, whose next allocation can then have its memory.
    pub(super) fn free_in(&self, queue: &Arc<Queue>, block: Block) {
        match &self.pool {
            Some(pool) if pool.free(queue, &block).is_ok() => {}
            _ => self.free_apart(block),
        }
    }

    /// Frees a block after its own work, and holds up no stream of the program's.
    pub(super) fn free_apart(&self, block: Block) {
        match &self.pool {
            Some(pool) if twice(|| pool.free(&pool.sweeper.queue, &block)).is_ok() => {}
            _ => free_on_host(&self.context, &block.uses, OnHost::Plain(block.address)),
        }
    }
}

impl Drop for Heap {
    /// Waits for the work of dropped streams, which would die with the context.
    fn drop(&mut self) {
        for queue in mem::take(&mut *lock(&self.closed)) {
            let _ = twice(|| queue.end().wait());
        }
    }
}

impl Pool {
    fn new(context: &Arc<Context>) -> Result<Self> {
        let sweeper = OpenQueue::create(context)?;
        let mut properties = cu::CUmemPoolProps::default();
        properties.allocType = cu::CUmemAllocationType::CU_MEM_ALLOCATION_TYPE_PINNED;
        properties.location = location(context);
        let _entered = context.enter_relaxed()?;
        Ok(Self {
            // SAFETY: The properties hold no pointer.
            raw: unsafe { cu::mem_pool_create(&properties)? },
            sweeper,
            frees: Entry::default(),
        })
    }

    fn count(&self, attribute: CUmemPool_attribute) -> Result<usize> {
        let mut value = 0u64;
        let place = (&raw mut value).cast::<c_void>();
        // SAFETY: The pool is ours, and each of its counts is a `u64`.
        unsafe { cu::mem_pool_get_attribute(self.raw, attribute, place)? };
        Ok(value as usize)
    }

    /// Frees a block in the order of `queue`. After an error it is still allocated.
    fn free(&self, queue: &Arc<Queue>, block: &Block) -> Result<()> {
        let follow = |point: &Point| queue.follow(point);
        block.uses.points().try_for_each(follow)?;
        let _entered = queue.context.enter_relaxed()?;
        let touch = Touch {
            entry: &self.frees,
            extent: EVERYTHING,
            mode: Mode::Read,
            is_borrowed: true,
        };
        if let Ordered::Ready(turn) = order(queue, Outline::default(), iter::once(touch))? {
            // SAFETY: Nothing holds the block, and the stream follows all work on it. After a failure
            // the block's state is unknown, so it is not freed a second time.
            let _ = unsafe { cu::mem_free_async(block.address, turn.stream()?) };
        }
        Ok(())
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        let _ = twice(|| self.frees.wait());
        let _entered = self.sweeper.queue.context.enter_relaxed();
        // SAFETY: The pool is ours. The driver keeps what `Buffer::into_raw` has given away.
        let _ = unsafe { cu::mem_pool_destroy(self.raw) };
    }
}
