//! Device memory that grows without moving.

use std::marker::PhantomData;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex};

use super::mapping::{Mapping, Reservation};
use super::view::{Place, Region, size_of_allocation};
use crate::hold::Hold;
use crate::ledger::Extent;
use crate::resource::Resource;
use crate::{Device, Error, Pod, Result, lock};

/// A buffer that grows in place, such as a model's cache of keys and values.
///
/// Its capacity costs only addresses, and memory is added as it grows. Since it never moves, growing
/// neither copies nor waits for work, and a graph that was captured with it stays valid. For such a graph a
/// view has no end, so its kernels may use the elements that are added later.
///
/// ```no_run
/// # let device = cuspan_gpu::Device::open(0)?;
/// # let stream = device.stream()?;
/// let mut log = device.growable::<f32>(1 << 30)?;
/// for step in 0..100 {
///     log.grow(step + 1)?;
///     stream.upload_to(&[step as f32], log.slice_mut(step..)?)?;
/// }
/// # Ok::<(), cuspan_gpu::Error>(())
/// ```
pub struct Growable<T> {
    region: Region,
    hold: Hold,
    capacity: usize,
    reservation: Arc<Reservation>,
    /// Each starts where the one before ends.
    mappings: Resource<Mutex<Vec<Mapping>>>,
    device: Device,
    elements: PhantomData<T>,
}

writable_memory!(Growable<T>);

impl Device {
    /// An empty buffer that can grow to `capacity` elements.
    pub fn growable<T: Pod>(&self, capacity: usize) -> Result<Growable<T>> {
        let bytes = size_of_allocation::<T>(capacity)?;
        self.require(
            Reservation::SUPPORT,
            "virtual memory, which a growable buffer needs",
        )?;
        let (reservation, mappings) = (
            Reservation::new(self, bytes)?,
            Resource::new(self, Mutex::default()),
        );
        Ok(Growable {
            region: Region::new::<T>(Place::Growable, reservation.extent.start, 0),
            hold: mappings.hold().clone(),
            capacity,
            reservation,
            mappings,
            device: self.clone(),
            elements: PhantomData,
        })
    }
}

impl<T> Growable<T> {
    /// How many elements it can grow to.
    pub fn capacity(&self) -> usize {
        self.capacity
    }

    /// Grows to `len` elements, unless it has as many. The new ones read as zero.
    ///
    /// Memory comes in pieces of the device's choosing, often 2 MiB, so most small steps make no call.
    pub fn grow(&mut self, len: usize) -> Result<()> {
        if len > self.capacity {
            return Err(beyond_capacity(len, self.capacity));
        }
        if len > self.region.len {
            let region = Region::new::<T>(Place::Growable, self.region.address, len);
            self.map_up_to(region.bytes)?;
            self.region = region;
        }
        Ok(())
    }

    /// Sees to it that the first `bytes`, which are within the reservation, have memory.
    fn map_up_to(&self, bytes: usize) -> Result<()> {
        let base = self.region.address;
        let start = lock(&self.mappings).last().map_or(base, |it| it.extent.end);
        let end = Extent::new(base, bytes.next_multiple_of(self.reservation.granule)).end;
        if end > start {
            let mapping =
                (self.device).reclaiming(|| self.reservation.map(Extent { start, end }))?;
            self.hold.entry.add_unwritten(mapping.extent);
            lock(&self.mappings).push(mapping);
        }
        // The program may write there through an address that it took before.
        if self.hold.is_exposed.load(Ordering::Relaxed) && !self.hold.entry.unwritten().is_empty() {
            self.hold.clear_and_wait()?;
        }
        Ok(())
    }
}

#[cold]
fn beyond_capacity(len: usize, capacity: usize) -> Error {
    Error::invalid(format!(
        "the buffer can't grow to {len} elements, since its capacity is {capacity}: give \
         `Device::growable` a larger one, which costs no memory"
    ))
}
