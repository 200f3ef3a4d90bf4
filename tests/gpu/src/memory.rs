//! The address space, and the record of uses by which races and early frees are found.

use std::alloc::{self, Layout};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::sync::Arc;

use cuspan_driver::sys::CUresult;

use crate::clock::{Clock, Moment};
use crate::driver::{Answer, DeviceId, Driver};
use crate::pools::PoolId;
use crate::session::Misuse;

/// The bytes that each device has in all. No one allocation is larger, on the host either.
pub const CAPACITY: usize = 1 << 26;

/// Real memory. Work that is put off shares it, so the fake stays sound when it is misused.
pub(crate) struct Block {
    start: *mut u8,
    layout: Layout,
}

// SAFETY: The driver touches the bytes only under its lock.
unsafe impl Send for Block {}
// SAFETY: As above.
unsafe impl Sync for Block {}

impl Block {
    /// New memory holds junk, so that a missing fill shows.
    pub(crate) fn new(len: usize) -> Answer<Arc<Self>> {
        if len > CAPACITY {
            return Err(CUresult::CUDA_ERROR_OUT_OF_MEMORY);
        }
        let layout = Layout::from_size_align(len.max(1), 512).expect("the size is small");
        // SAFETY: The layout is not empty.
        let start = unsafe { alloc::alloc(layout) };
        assert!(!start.is_null());
        // SAFETY: The allocation has that many bytes.
        unsafe { start.write_bytes(0xA5, len) };
        Ok(Arc::new(Self { start, layout }))
    }

    /// A device knows only addresses. So under Miri it may use pinned memory through whichever
    /// pointer the program passed, such as a `&mut` slice's.
    fn at(&self, offset: usize) -> *mut u8 {
        std::ptr::with_exposed_provenance_mut(self.start.expose_provenance() + offset)
    }

    pub(crate) fn len(&self) -> usize {
        self.layout.size()
    }
}

impl Drop for Block {
    fn drop(&mut self) {
        // SAFETY: `new` allocated it with this layout.
        unsafe { alloc::dealloc(self.start, self.layout) };
    }
}

/// The memory behind a range of addresses, which may cross from one mapping into the next.
pub(crate) struct Bytes(Vec<(Arc<Block>, Range<usize>)>);

impl Bytes {
    pub(crate) fn read(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for (block, range) in &self.0 {
            // SAFETY: The range is in the block. A host that touches it now is the race that the
            // tests look for.
            bytes.extend_from_slice(unsafe {
                std::slice::from_raw_parts(block.at(range.start), range.len())
            });
        }
        bytes
    }

    pub(crate) fn write(&self, mut bytes: &[u8]) {
        for (block, range) in &self.0 {
            let (part, rest) = bytes.split_at(range.len());
            // SAFETY: As in `read`.
            unsafe { block.at(range.start).copy_from(part.as_ptr(), part.len()) };
            bytes = rest;
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    Plain,
    Pooled {
        pool: PoolId,
    },
    /// Allocated during a capture, so it exists only once the graph has been launched.
    Graph {
        launched: bool,
    },
    Pinned,
    Managed,
    Global,
    Mapped {
        accessible: bool,
    },
}

pub(crate) struct Region {
    pub kind: Kind,
    pub device: DeviceId,
    pub block: Arc<Block>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Access {
    Read,
    Write,
}

struct Use {
    range: Range<u64>,
    access: Access,
    moment: Moment,
}

#[derive(Default)]
pub(crate) struct Memory {
    /// By address.
    pub regions: BTreeMap<u64, Region>,
    /// Ranges of addresses that `cuMemAddressReserve` gave, by their start.
    pub reservations: BTreeMap<u64, usize>,
    /// What `cuMemCreate` made, by handle.
    pub physical: BTreeMap<u64, (DeviceId, Arc<Block>)>,
    /// Uses that the host does not know to be over, of the program's own memory too.
    uses: Vec<Use>,
    addresses_given: u64,
}

/// Device addresses are made up, and no process has any this high.
pub(crate) const DEVICE_ADDRESSES: u64 = 1 << 60;

pub(crate) fn span(address: u64, len: usize) -> Range<u64> {
    address..address.saturating_add(len as u64)
}

/// Whether two uses need an order: they share a byte, and one of them writes.
pub(crate) fn conflicts(
    a: &Range<u64>,
    a_access: Access,
    b: &Range<u64>,
    b_access: Access,
) -> bool {
    let overlaps = a.start.max(b.start) < a.end.min(b.end);
    overlaps && (a_access == Access::Write || b_access == Access::Write)
}

impl Kind {
    /// Managed memory can move to the host, and a module's few bytes are not counted.
    fn takes_device_memory(self) -> bool {
        !matches!(self, Self::Pinned | Self::Managed | Self::Global)
    }
}

impl Memory {
    /// No address is given twice, and a gap follows each range.
    pub(crate) fn fresh_addresses(&mut self, len: usize) -> u64 {
        let start = DEVICE_ADDRESSES + self.addresses_given;
        self.addresses_given += (len as u64 + 1).next_multiple_of(1 << 21);
        start
    }

    pub(crate) fn region_at(&self, address: u64) -> Option<(u64, &Region)> {
        let (&start, region) = self.regions.range(..=address).next_back()?;
        let inside = span(start, region.block.len()).contains(&address);
        inside.then_some((start, region))
    }

    pub(crate) fn is_pinned(&self, address: u64) -> bool {
        self.region_at(address)
            .is_some_and(|(_, region)| region.kind == Kind::Pinned)
    }

    /// Whether this is the program's own memory, which the driver knows nothing of.
    pub(crate) fn is_pageable(&self, address: u64) -> bool {
        address < DEVICE_ADDRESSES && self.region_at(address).is_none()
    }
}

impl Driver {
    pub(crate) fn free_bytes(&self, device: DeviceId) -> usize {
        let regions = self.memory.regions.values();
        let regions = regions.filter(|it| it.kind.takes_device_memory());
        let physical = self.memory.physical.values();
        // Physical memory counts once, however many handles and mappings keep it.
        let blocks: BTreeSet<_> = regions
            .map(|it| (it.device, &it.block))
            .chain(physical.map(|(owner, block)| (*owner, block)))
            .filter(|&(owner, _)| owner == device)
            .map(|(_, block)| (block.start, block.len()))
            .collect();
        let live: usize = blocks.iter().map(|(_, len)| len).sum();
        let pools = self.pools.iter().filter(|it| it.device == device);
        let withheld: usize = pools.map(|it| it.withheld_bytes(&self.host)).sum();
        CAPACITY - live - withheld
    }

    pub(crate) fn check_room(&self, device: DeviceId, len: usize) -> Answer {
        if len > self.free_bytes(device) {
            return Err(CUresult::CUDA_ERROR_OUT_OF_MEMORY);
        }
        Ok(())
    }

    pub(crate) fn allocate(&mut self, kind: Kind, device: DeviceId, len: usize) -> Answer<u64> {
        if len == 0 {
            return self.refuse(Misuse::BadCall, "an allocation of 0 bytes");
        }
        if kind.takes_device_memory() {
            self.check_room(device, len)?;
        }
        let block = Block::new(len)?;
        let address = match kind {
            Kind::Pinned | Kind::Managed => block.start.expose_provenance() as u64,
            _ => self.memory.fresh_addresses(len),
        };
        let region = Region {
            kind,
            device,
            block,
        };
        self.memory.regions.insert(address, region);
        Ok(address)
    }

    /// Frees a region, all of whose uses must be ordered before `after`. The host's own free has
    /// no moment.
    pub(crate) fn free(&mut self, address: u64, after: &Clock, moment: Option<Moment>) -> Answer {
        let Some(region) = self.memory.regions.remove(&address) else {
            return self.stale("allocation");
        };
        let range = span(address, region.block.len());
        if let Some(conflict) = self.conflict(&range, Access::Write, after) {
            let detail = format!(
                "{:?} memory is freed, with no order after {conflict}",
                region.kind
            );
            self.report(Misuse::UseAfterFree, detail);
        }
        self.memory
            .uses
            .retain(|it| !range.contains(&it.range.start));
        if let Kind::Pooled { pool } = region.kind {
            self.pools[pool].keep(region.block.len(), moment);
        }
        Ok(())
    }

    fn conflict(&self, range: &Range<u64>, access: Access, after: &Clock) -> Option<String> {
        let earlier = self.memory.uses.iter().find(|it| {
            conflicts(range, access, &it.range, it.access) && !after.has_seen(it.moment)
        })?;
        Some(format!("a {:?} at {:?}", earlier.access, earlier.moment))
    }

    /// Checks a use against all earlier ones. The host's own has no moment: it is over at once.
    pub(crate) fn touch(
        &mut self,
        range: Range<u64>,
        access: Access,
        after: &Clock,
        moment: Option<Moment>,
    ) {
        if range.is_empty() {
            return;
        }
        self.memory.uses.retain(|it| !self.host.has_seen(it.moment));
        if let Some(conflict) = self.conflict(&range, access, after) {
            let user = moment.map_or("the host".to_owned(), |it| format!("{it:?}"));
            let detail =
                format!("a {access:?} of {range:#x?} by {user} has no order after {conflict}");
            self.report(Misuse::Race, detail);
        }
        if let Some(moment) = moment {
            self.memory.uses.push(Use {
                range,
                access,
                moment,
            });
        }
    }

    /// Finds the memory behind addresses. A kernel reaches only its own device's, and the host's.
    pub(crate) fn resolve(
        &mut self,
        range: Range<u64>,
        kernel_on: Option<DeviceId>,
    ) -> Answer<Bytes> {
        let mut parts = Vec::new();
        let mut address = range.start;
        while address < range.end {
            let Some((start, region)) = self.memory.region_at(address) else {
                return self.refuse(
                    Misuse::UseAfterFree,
                    format!("{address:#x} is not allocated"),
                );
            };
            let on_host = matches!(region.kind, Kind::Pinned | Kind::Managed);
            if !on_host && kernel_on.is_some_and(|device| device != region.device) {
                return self.refuse(Misuse::BadCall, "a kernel uses another device's memory");
            }
            if let kind @ (Kind::Mapped { accessible: false } | Kind::Graph { launched: false }) =
                region.kind
            {
                return self.refuse(Misuse::BadCall, format!("a use of {kind:?} memory"));
            }
            let end = range.end.min(start + region.block.len() as u64);
            let offsets = (address - start) as usize..(end - start) as usize;
            parts.push((Arc::clone(&region.block), offsets));
            address = end;
        }
        Ok(Bytes(parts))
    }
}
