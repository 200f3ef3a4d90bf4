// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=0795b144620ff6a729aa8989d64f439806d36a8ecb72741a9681640a71639eec
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The type [`DefaultMemoryPool`].

use core::ffi::{c_int, c_void};
use core::marker::PhantomData;
use cuspan_loader::call;
use crate::error::Error;
use crate::sys;

/// The pool that a device has from the start, which is never destroyed.
#[doc(alias = "cudaMemPool_t")]
#[derive(Clone, Copy, Debug)]
pub struct DefaultMemoryPool {
    raw: sys::cudaMemPool_t,
    marker: PhantomData<()>,
}

impl DefaultMemoryPool {
    /// Calls `cudaDeviceGetDefaultMemPool`, and returns `memPool`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DEVICE.html).
    #[doc(alias = "cudaDeviceGetDefaultMemPool")]
    #[inline]
    pub fn of_device(device: c_int) -> Result<Self, Error> {
        let mem_pool = crate::device_get_default_mem_pool(device)?;
        Ok(DefaultMemoryPool::wrap(mem_pool))
    }

    /// Calls `cudaMemPoolTrimTo`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
    #[doc(alias = "cudaMemPoolTrimTo")]
    #[inline]
    pub fn trim_to(&self, min_bytes_to_keep: usize) -> Result<(), Error> {
        unsafe { crate::mem_pool_trim_to(self.raw, min_bytes_to_keep) }
    }

    /// Calls `cudaMemPoolGetAccess`, and returns `flags`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
    #[doc(alias = "cudaMemPoolGetAccess")]
    #[inline]
    pub fn access(
        &self,
        location: &sys::cudaMemLocation,
    ) -> Result<sys::cudaMemAccessFlags, Error> {
        unsafe { crate::mem_pool_get_access(self.raw, location) }
    }

    /// Calls `cudaMallocFromPoolAsync`, and returns `ptr`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
    ///
    /// # Safety
    ///
    /// - The memory must be used and freed in the order of the stream.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cudaMallocFromPoolAsync")]
    #[inline]
    pub unsafe fn alloc(
        &self,
        size: usize,
        stream: &super::Stream,
    ) -> Result<*mut c_void, Error> {
        unsafe { crate::malloc_from_pool_async(size, self.raw, stream.as_raw()) }
    }

    /// Calls `cudaMemPoolSetAccess`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html).
    ///
    /// # Safety
    ///
    /// - No work may need an access that this takes away.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cudaMemPoolSetAccess")]
    #[inline]
    pub unsafe fn set_access(
        &self,
        desc_list: &[sys::cudaMemAccessDesc],
    ) -> Result<(), Error> {
        unsafe { crate::mem_pool_set_access(self.raw, desc_list) }
    }

    /// The attribute `cudaMemPoolReuseFollowEventDependencies`, from `cudaMemPoolGetAttribute`.
    ///
    /// Since CUDA 12.4 or earlier.
    #[doc(alias = "cudaMemPoolReuseFollowEventDependencies")]
    #[inline]
    pub fn reuse_follow_event_dependencies(&self) -> Result<bool, Error> {
        let value: i32 = unsafe {
            self.mem_pool_get_attribute(
                sys::cudaMemPoolAttr::cudaMemPoolReuseFollowEventDependencies,
            )
        }?;
        Ok(value != 0)
    }

    /// Sets the attribute `cudaMemPoolReuseFollowEventDependencies`, with `cudaMemPoolSetAttribute`.
    ///
    /// Since CUDA 12.4 or earlier.
    #[doc(alias = "cudaMemPoolReuseFollowEventDependencies")]
    #[inline]
    pub fn set_reuse_follow_event_dependencies(&self, value: bool) -> Result<(), Error> {
        let value = i32::from(value);
        unsafe {
            self.mem_pool_set_attribute(
                sys::cudaMemPoolAttr::cudaMemPoolReuseFollowEventDependencies,
                value,
            )
        }
    }

    /// The attribute `cudaMemPoolReuseAllowOpportunistic`, from `cudaMemPoolGetAttribute`.
    ///
    /// Since CUDA 12.4 or earlier.
    #[doc(alias = "cudaMemPoolReuseAllowOpportunistic")]
    #[inline]
    pub fn reuse_allow_opportunistic(&self) -> Result<bool, Error> {
        let value: i32 = unsafe {
            self.mem_pool_get_attribute(
                sys::cudaMemPoolAttr::cudaMemPoolReuseAllowOpportunistic,
            )
        }?;
        Ok(value != 0)
    }

    /// Sets the attribute `cudaMemPoolReuseAllowOpportunistic`, with `cudaMemPoolSetAttribute`.
    ///
    /// Since CUDA 12.4 or earlier.
    #[doc(alias = "cudaMemPoolReuseAllowOpportunistic")]
    #[inline]
    pub fn set_reuse_allow_opportunistic(&self, value: bool) -> Result<(), Error> {
        let value = i32::from(value);
        unsafe {
            self.mem_pool_set_attribute(
                sys::cudaMemPoolAttr::cudaMemPoolReuseAllowOpportunistic,
                value,
            )
        }
    }

    /// The attribute `cudaMemPoolReuseAllowInternalDependencies`, from `cudaMemPoolGetAttribute`.
    ///
    /// Since CUDA 12.4 or earlier.
    #[doc(alias = "cudaMemPoolReuseAllowInternalDependencies")]
    #[inline]
    pub fn reuse_allow_internal_dependencies(&self) -> Result<bool, Error> {
        let value: i32 = unsafe {
            self.mem_pool_get_attribute(
                sys::cudaMemPoolAttr::cudaMemPoolReuseAllowInternalDependencies,
            )
        }?;
        Ok(value != 0)
    }

    /// Sets the attribute `cudaMemPoolReuseAllowInternalDependencies`, with `cudaMemPoolSetAttribute`.
    ///
    /// Since CUDA 12.4 or earlier.
    #[doc(alias = "cudaMemPoolReuseAllowInternalDependencies")]
    #[inline]
    pub fn set_reuse_allow_internal_dependencies(
        &self,
        value: bool,
    ) -> Result<(), Error> {
        let value = i32::from(value);
        unsafe {
            self.mem_pool_set_attribute(
                sys::cudaMemPoolAttr::cudaMemPoolReuseAllowInternalDependencies,
                value,
            )
        }
    }

    /// The attribute `cudaMemPoolAttrReleaseThreshold`, from `cudaMemPoolGetAttribute`.
    ///
    /// Since CUDA 12.4 or earlier.
    #[doc(alias = "cudaMemPoolAttrReleaseThreshold")]
    #[inline]
    pub fn release_threshold(&self) -> Result<u64, Error> {
        unsafe {
            self.mem_pool_get_attribute(
                sys::cudaMemPoolAttr::cudaMemPoolAttrReleaseThreshold,
            )
        }
    }

    /// Sets the attribute `cudaMemPoolAttrReleaseThreshold`, with `cudaMemPoolSetAttribute`.
    ///
    /// Since CUDA 12.4 or earlier.
    #[doc(alias = "cudaMemPoolAttrReleaseThreshold")]
    #[inline]
    pub fn set_release_threshold(&self, value: u64) -> Result<(), Error> {
        unsafe {
            self.mem_pool_set_attribute(
                sys::cudaMemPoolAttr::cudaMemPoolAttrReleaseThreshold,
                value,
            )
        }
    }

    /// The attribute `cudaMemPoolAttrReservedMemCurrent`, from `cudaMemPoolGetAttribute`.
    ///
    /// Since CUDA 12.4 or earlier.
    #[doc(alias = "cudaMemPoolAttrReservedMemCurrent")]
    #[inline]
    pub fn reserved_mem_current(&self) -> Result<u64, Error> {
        unsafe {
            self.mem_pool_get_attribute(
                sys::cudaMemPoolAttr::cudaMemPoolAttrReservedMemCurrent,
            )
        }
    }

    /// The attribute `cudaMemPoolAttrReservedMemHigh`, from `cudaMemPoolGetAttribute`.
    ///
    /// Since CUDA 12.4 or earlier.
    #[doc(alias = "cudaMemPoolAttrReservedMemHigh")]
    #[inline]
    pub fn reserved_mem_high(&self) -> Result<u64, Error> {
        unsafe {
            self.mem_pool_get_attribute(
                sys::cudaMemPoolAttr::cudaMemPoolAttrReservedMemHigh,
            )
        }
    }

    /// Sets the attribute `cudaMemPoolAttrReservedMemHigh`, with `cudaMemPoolSetAttribute`.
    ///
    /// Since CUDA 12.4 or earlier.
    #[doc(alias = "cudaMemPoolAttrReservedMemHigh")]
    #[inline]
    pub fn set_reserved_mem_high(&self, value: u64) -> Result<(), Error> {
        unsafe {
            self.mem_pool_set_attribute(
                sys::cudaMemPoolAttr::cudaMemPoolAttrReservedMemHigh,
                value,
            )
        }
    }

    /// The attribute `cudaMemPoolAttrUsedMemCurrent`, from `cudaMemPoolGetAttribute`.
    ///
    /// Since CUDA 12.4 or earlier.
    #[doc(alias = "cudaMemPoolAttrUsedMemCurrent")]
    #[inline]
    pub fn used_mem_current(&self) -> Result<u64, Error> {
        unsafe {
            self.mem_pool_get_attribute(
                sys::cudaMemPoolAttr::cudaMemPoolAttrUsedMemCurrent,
            )
        }
    }

    /// The attribute `cudaMemPoolAttrUsedMemHigh`, from `cudaMemPoolGetAttribute`.
    ///
    /// Since CUDA 12.4 or earlier.
    #[doc(alias = "cudaMemPoolAttrUsedMemHigh")]
    #[inline]
    pub fn used_mem_high(&self) -> Result<u64, Error> {
        unsafe {
            self.mem_pool_get_attribute(sys::cudaMemPoolAttr::cudaMemPoolAttrUsedMemHigh)
        }
    }

    /// Sets the attribute `cudaMemPoolAttrUsedMemHigh`, with `cudaMemPoolSetAttribute`.
    ///
    /// Since CUDA 12.4 or earlier.
    #[doc(alias = "cudaMemPoolAttrUsedMemHigh")]
    #[inline]
    pub fn set_used_mem_high(&self, value: u64) -> Result<(), Error> {
        unsafe {
            self.mem_pool_set_attribute(
                sys::cudaMemPoolAttr::cudaMemPoolAttrUsedMemHigh,
                value,
            )
        }
    }

    /// The attribute `cudaMemPoolAttrAllocationType`, from `cudaMemPoolGetAttribute`.
    ///
    /// Since CUDA 13.2.
    #[doc(alias = "cudaMemPoolAttrAllocationType")]
    #[inline]
    pub fn allocation_type(&self) -> Result<sys::cudaMemAllocationType, Error> {
        unsafe {
            self.mem_pool_get_attribute(
                sys::cudaMemPoolAttr::cudaMemPoolAttrAllocationType,
            )
        }
    }

    /// The attribute `cudaMemPoolAttrExportHandleTypes`, from `cudaMemPoolGetAttribute`.
    ///
    /// Since CUDA 13.2.
    #[doc(alias = "cudaMemPoolAttrExportHandleTypes")]
    #[inline]
    pub fn export_handle_types(
        &self,
    ) -> Result<sys::cudaMemAllocationHandleType, Error> {
        unsafe {
            self.mem_pool_get_attribute(
                sys::cudaMemPoolAttr::cudaMemPoolAttrExportHandleTypes,
            )
        }
    }

    /// The attribute `cudaMemPoolAttrLocationId`, from `cudaMemPoolGetAttribute`.
    ///
    /// Since CUDA 13.2.
    #[doc(alias = "cudaMemPoolAttrLocationId")]
    #[inline]
    pub fn location_id(&self) -> Result<i32, Error> {
        unsafe {
            self.mem_pool_get_attribute(sys::cudaMemPoolAttr::cudaMemPoolAttrLocationId)
        }
    }

    /// The attribute `cudaMemPoolAttrLocationType`, from `cudaMemPoolGetAttribute`.
    ///
    /// Since CUDA 13.2.
    #[doc(alias = "cudaMemPoolAttrLocationType")]
    #[inline]
    pub fn location_type(&self) -> Result<sys::cudaMemLocationType, Error> {
        unsafe {
            self.mem_pool_get_attribute(
                sys::cudaMemPoolAttr::cudaMemPoolAttrLocationType,
            )
        }
    }

    /// The attribute `cudaMemPoolAttrMaxPoolSize`, from `cudaMemPoolGetAttribute`.
    ///
    /// Since CUDA 13.2.
    #[doc(alias = "cudaMemPoolAttrMaxPoolSize")]
    #[inline]
    pub fn max_pool_size(&self) -> Result<u64, Error> {
        unsafe {
            self.mem_pool_get_attribute(sys::cudaMemPoolAttr::cudaMemPoolAttrMaxPoolSize)
        }
    }

    /// The attribute `cudaMemPoolAttrHwDecompressEnabled`, from `cudaMemPoolGetAttribute`.
    ///
    /// Since CUDA 13.2.
    #[doc(alias = "cudaMemPoolAttrHwDecompressEnabled")]
    #[inline]
    pub fn hw_decompress_enabled(&self) -> Result<bool, Error> {
        let value: i32 = unsafe {
            self.mem_pool_get_attribute(
                sys::cudaMemPoolAttr::cudaMemPoolAttrHwDecompressEnabled,
            )
        }?;
        Ok(value != 0)
    }

    /// The attribute `cudaMemPoolAttrLocalityDomainId`, from `cudaMemPoolGetAttribute`.
    ///
    /// Since CUDA 13.4.
    #[doc(alias = "cudaMemPoolAttrLocalityDomainId")]
    #[inline]
    pub fn locality_domain_id(&self) -> Result<i32, Error> {
        unsafe {
            self.mem_pool_get_attribute(
                sys::cudaMemPoolAttr::cudaMemPoolAttrLocalityDomainId,
            )
        }
    }

    /// `T` must be the type of `key`, and any bytes must be valid for it.
    #[inline]
    unsafe fn mem_pool_get_attribute<T: Copy>(
        &self,
        key: sys::cudaMemPoolAttr,
    ) -> Result<T, Error> {
        let mut room = call::AttributeRoom::<T>::zeroed();
        let pointer = room.as_mut_ptr();
        unsafe { crate::mem_pool_get_attribute(self.raw, key, pointer) }?;
        Ok(unsafe { room.value() })
    }

    /// `T` must be the type of `key`, and what `value` names must last while the library keeps it.
    #[inline]
    unsafe fn mem_pool_set_attribute<T: Copy>(
        &self,
        key: sys::cudaMemPoolAttr,
        value: T,
    ) -> Result<(), Error> {
        let mut room = call::AttributeRoom::zeroed();
        let pointer = room.write(value);
        unsafe { crate::mem_pool_set_attribute(self.raw, key, pointer) }
    }

    /// The handle.
    #[inline]
    pub const fn as_raw(&self) -> sys::cudaMemPool_t {
        self.raw
    }

    /// Gives `raw` these methods.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, and stay so while this lives.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::cudaMemPool_t) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::cudaMemPool_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}
