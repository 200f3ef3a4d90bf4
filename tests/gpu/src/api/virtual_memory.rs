//! Reserved addresses, and memory that is mapped into them. Unmapping waits for nothing.

use std::sync::Arc;

use cuspan_driver::sys::{CUmemAccessDesc, CUmemAllocationGranularity_flags, CUmemAllocationProp};

use super::{devices, give};
use crate::driver::{Answer, Driver};
use crate::memory::{Block, Kind, Region, span};
use crate::session::Misuse;

/// Real devices have 2 MiB. This lets small tests cross from one mapping into the next.
const GRANULE: usize = 64;

impl Driver {
    fn whole_granules(&mut self, len: usize) -> Answer {
        if len == 0 || !len.is_multiple_of(GRANULE) {
            return self.refuse(
                Misuse::BadCall,
                format!("{len} bytes are no whole granules"),
            );
        }
        Ok(())
    }

    /// The starts of the mappings that make up exactly this range.
    fn mappings(&mut self, address: u64, len: usize) -> Answer<Vec<u64>> {
        let range = span(address, len);
        let regions = || self.memory.regions.range(range.clone());
        let mapped: usize = regions().map(|(_, region)| region.block.len()).sum();
        if len == 0 || mapped != len {
            return self.refuse(Misuse::BadCall, "the range is not made of whole mappings");
        }
        Ok(regions().map(|(&start, _)| start).collect())
    }
}

functions! {
    fn cuMemGetAllocationGranularity(
        _, granule: *mut usize, _properties: *const CUmemAllocationProp,
        _option: CUmemAllocationGranularity_flags,
    ) needs Context {
        give(granule, GRANULE)
    }

    fn cuMemAddressReserve(
        driver, address: *mut u64, len: usize, _alignment: usize, _wish: u64, _flags: u64,
    ) needs Context {
        driver.whole_granules(len)?;
        if len > 1 << 47 {
            return Err(cuspan_driver::sys::CUresult::CUDA_ERROR_OUT_OF_MEMORY);
        }
        let start = driver.memory.fresh_addresses(len);
        driver.memory.reservations.insert(start, len);
        give(address, start)
    }

    fn cuMemAddressFree(driver, address: u64, len: usize) needs Context {
        let mapped = driver.memory.regions.range(span(address, len)).next().is_some();
        if mapped || driver.memory.reservations.remove(&address) != Some(len) {
            return driver.refuse(Misuse::BadCall, "the range is still mapped, or is no reservation");
        }
        Ok(())
    }

    fn cuMemCreate(
        driver, handle: *mut u64, len: usize, properties: *const CUmemAllocationProp, _flags: u64,
    ) needs Context {
        driver.whole_granules(len)?;
        let device = devices::device((*properties).location.id)?;
        driver.check_room(device, len)?;
        let memory = (device, Block::new(len)?);
        let new = driver.new_handle() as u64;
        driver.memory.physical.insert(new, memory);
        give(handle, new)
    }

    // A mapping keeps the memory.
    fn cuMemRelease(driver, handle: u64) needs Context {
        match driver.memory.physical.remove(&handle) {
            Some(_) => Ok(()),
            None => driver.stale("physical allocation"),
        }
    }

    fn cuMemMap(driver, address: u64, len: usize, offset: usize, handle: u64, _flags: u64) needs Context {
        let memory = &driver.memory;
        let Some((device, block)) = memory.physical.get(&handle) else {
            return driver.stale("physical allocation");
        };
        let range = span(address, len);
        let holds = |(&start, &size): (&u64, &usize)| start <= address && range.end <= start + size as u64;
        let taken = memory.region_at(address).is_some() || memory.regions.range(range.clone()).next().is_some();
        if taken || !memory.reservations.iter().any(holds) || offset != 0 || len != block.len() {
            return driver.refuse(Misuse::BadCall, "the range is taken, unreserved or of another size");
        }
        let kind = Kind::Mapped { accessible: false };
        let region = Region { kind, device: *device, block: Arc::clone(block) };
        driver.memory.regions.insert(address, region);
        Ok(())
    }

    fn cuMemSetAccess(
        driver, address: u64, len: usize, _access: *const CUmemAccessDesc, _count: usize,
    ) needs Context {
        driver.mappings(address, len)?;
        for (_, region) in driver.memory.regions.range_mut(span(address, len)) {
            region.kind = Kind::Mapped { accessible: true };
        }
        Ok(())
    }

    fn cuMemUnmap(driver, address: u64, len: usize) needs Context {
        let host = driver.host.clone();
        driver.mappings(address, len)?.into_iter().try_for_each(|start| driver.free(start, &host, None))
    }
}
