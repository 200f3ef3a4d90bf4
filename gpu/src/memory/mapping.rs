//! Reserved addresses, and the memory that is mapped into them piece by piece.

use std::sync::Arc;

use cuspan_driver::{self as cu, CUdevice_attribute, CUmemAllocationProp, CUmemLocation};

use crate::context::Context;
use crate::ledger::Extent;
use crate::{Device, Result};

/// Addresses, which cost no memory.
pub(crate) struct Reservation {
    pub extent: Extent,
    /// The sizes of memory are multiples of this.
    pub granule: usize,
    context: Arc<Context>,
}

/// Memory behind a part of a reservation. Drop it only after all work on it, as a `Resource` does.
pub(crate) struct Mapping {
    pub extent: Extent,
    _reservation: Arc<Reservation>,
}

pub(super) fn location(context: &Context) -> CUmemLocation {
    properties(context).location
}

fn properties(context: &Context) -> CUmemAllocationProp {
    let mut properties = CUmemAllocationProp::default();
    properties.type_ = cu::CUmemAllocationType::CU_MEM_ALLOCATION_TYPE_PINNED;
    properties.location.type_ = cu::CUmemLocationType::CU_MEM_LOCATION_TYPE_DEVICE;
    properties.location.id = context.device;
    properties
}

impl Reservation {
    /// What a device must have.
    pub const SUPPORT: CUdevice_attribute =
        CUdevice_attribute::CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED;

    /// At least `bytes` addresses, which must fit an `isize`.
    pub fn new(device: &Device, bytes: usize) -> Result<Arc<Self>> {
        let context = device.context();
        let _entered = context.enter_relaxed()?;
        let minimum = cu::CUmemAllocationGranularity_flags::CU_MEM_ALLOC_GRANULARITY_MINIMUM;
        // SAFETY: The properties hold no pointer.
        let granule = unsafe { cu::mem_get_allocation_granularity(&properties(context), minimum)? };
        let bytes = bytes.max(1).next_multiple_of(granule);
        // SAFETY: No particular address is asked for.
        let base = unsafe { cu::mem_address_reserve(bytes, 0, 0, 0)? };
        Ok(Arc::new(Self {
            extent: Extent::new(base, bytes),
            granule,
            context: context.clone(),
        }))
    }

    /// Puts memory behind `extent`, of whole granules that have none. The driver refuses any other.
    pub fn map(self: &Arc<Self>, extent: Extent) -> Result<Mapping> {
        let (address, bytes) = (extent.start, extent.bytes());
        let mut access = cu::CUmemAccessDesc::default();
        access.location = location(&self.context);
        access.flags = cu::CUmemAccess_flags::CU_MEM_ACCESS_FLAGS_PROT_READWRITE;

        let _entered = self.context.enter_relaxed()?;
        // SAFETY: These addresses are ours and have no memory yet, so no view reaches them. The
        // mapping keeps the memory once its handle is released.
        unsafe {
            let memory = cu::mem_create(bytes, &properties(&self.context), 0)?;
            let mapped = cu::mem_map(address, bytes, 0, memory, 0);
            let _ = cu::mem_release(memory);
            mapped?;
            let mapping = Mapping {
                extent,
                _reservation: self.clone(),
            };
            cu::mem_set_access(address, bytes, &[access])?;
            Ok(mapping)
        }
    }
}

impl Drop for Mapping {
    fn drop(&mut self) {
        // SAFETY: This is one whole mapping, and no work uses it.
        let _ = unsafe { cu::mem_unmap(self.extent.start, self.extent.bytes()) };
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        let _entered = self.context.enter_relaxed();
        // SAFETY: The addresses are ours, and each mapping has kept `self`.
        let _ = unsafe { cu::mem_address_free(self.extent.start, self.extent.bytes()) };
    }
}
