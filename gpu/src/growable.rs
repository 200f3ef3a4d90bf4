//! Device memory that grows without moving.

use std::marker::PhantomData;
use std::sync::Mutex;

use cuspan_driver::{self as cu, CUdevice_attribute, CUdeviceptr, CUmemAllocationProp};

use crate::resource::Resource;
use crate::view::{Place, Span, size_of_allocation};
use crate::{Device, Error, Pod, Result, lock};

/// A buffer that grows in place, such as a model's cache of keys and values.
///
/// Its capacity costs only addresses, and memory is added as it grows. Since it never moves, growing
/// neither copies nor waits for work, and a graph that was captured with it stays valid.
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
    span: Span,
    capacity: usize,
    range: Resource<Range>,
    device: Device,
    elements: PhantomData<T>,
}

writable_memory!(Growable<T>);

/// Reserved addresses, whose start has memory.
struct Range {
    base: CUdeviceptr,
    bytes: usize,
    /// The sizes of memory are multiples of this.
    granule: usize,
    /// Where each piece of memory ends, from `base`. It starts where the one before ends.
    piece_ends: Mutex<Vec<usize>>,
}

impl Device {
    /// An empty buffer that can grow to `capacity` elements.
    pub fn growable<T: Pod>(&self, capacity: usize) -> Result<Growable<T>> {
        let range = Range::reserve(self, size_of_allocation::<T>(capacity)?)?;
        Ok(Growable {
            span: Span::new(self, Place::Device, range.base, 0, range.hold()),
            capacity,
            range,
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

    /// Grows to `len` elements, unless it has as many. The new ones hold whatever was in that memory.
    ///
    /// Memory comes in pieces of the device's choosing, often 2 MiB, so most small steps make no call.
    pub fn grow(&mut self, len: usize) -> Result<()> {
        if len > self.capacity {
            return Err(beyond_capacity(len, self.capacity));
        }
        if len > self.span.len {
            self.range.back(&self.device, len * size_of::<T>())?;
            self.span.len = len;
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

fn properties(device: &Device) -> CUmemAllocationProp {
    let mut properties = CUmemAllocationProp::default();
    properties.type_ = cu::CUmemAllocationType::CU_MEM_ALLOCATION_TYPE_PINNED;
    properties.location.type_ = cu::CUmemLocationType::CU_MEM_LOCATION_TYPE_DEVICE;
    properties.location.id = device.as_raw();
    properties
}

impl Range {
    fn reserve(device: &Device, bytes: usize) -> Result<Resource<Self>> {
        device.require(
            CUdevice_attribute::CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED,
            "virtual memory, which a growable buffer needs",
        )?;
        let _entered = device.enter()?;
        let minimum = cu::CUmemAllocationGranularity_flags::CU_MEM_ALLOC_GRANULARITY_MINIMUM;
        // SAFETY: The properties hold no pointer.
        let granule = unsafe { cu::mem_get_allocation_granularity(&properties(device), minimum)? };
        // This can't overflow, since `bytes` fits an `isize`.
        let bytes = bytes.max(1).next_multiple_of(granule);
        let range = Self {
            // SAFETY: No particular address is asked for.
            base: unsafe { cu::mem_address_reserve(bytes, 0, 0, 0)? },
            bytes,
            granule,
            piece_ends: Mutex::default(),
        };
        Ok(Resource::new(device, range))
    }

    /// Sees to it that the first `bytes`, which are within the range, have memory.
    fn back(&self, device: &Device, bytes: usize) -> Result<()> {
        let mut piece_ends = lock(&self.piece_ends);
        let start = piece_ends.last().copied().unwrap_or(0);
        if bytes <= start {
            return Ok(());
        }
        let end = bytes.next_multiple_of(self.granule);
        let (address, size) = (self.base + start as CUdeviceptr, end - start);
        let properties = properties(device);
        let mut access = cu::CUmemAccessDesc::default();
        access.location = properties.location;
        access.flags = cu::CUmemAccess_flags::CU_MEM_ACCESS_FLAGS_PROT_READWRITE;

        let _entered = device.enter()?;
        // SAFETY: These addresses are ours and have no memory yet, so no view reaches them. The
        // mapping keeps the memory once its handle is released.
        unsafe {
            let memory = cu::mem_create(size, &properties, 0)?;
            let mapped = cu::mem_map(address, size, 0, memory, 0);
            let _ = cu::mem_release(memory);
            mapped?;
            if let Err(error) = cu::mem_set_access(address, size, &[access]) {
                let _ = cu::mem_unmap(address, size);
                return Err(error.into());
            }
        }
        piece_ends.push(end);
        Ok(())
    }
}

impl Drop for Range {
    fn drop(&mut self) {
        let mut start = 0;
        for &end in lock(&self.piece_ends).iter() {
            // SAFETY: This is one whole mapping, and a `Resource` is dropped after all work on it.
            if unsafe { cu::mem_unmap(self.base + start as CUdeviceptr, end - start) }.is_err() {
                return;
            }
            start = end;
        }
        // SAFETY: The addresses are ours, and have no memory any more.
        let _ = unsafe { cu::mem_address_free(self.base, self.bytes) };
    }
}
