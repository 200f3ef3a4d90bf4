// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=1f98c735e9ec942f04256c012b2f2bfe35250b248d5727d027e46aca7cc997d1
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The type [`Device`].

use core::ffi::c_int;
use core::marker::PhantomData;
use cuspan_loader::call;
use crate::error::Error;
use crate::sys;

/// A GPU, as the driver numbers it. Call \`init\` first.
#[doc(alias = "CUdevice")]
#[derive(Clone, Copy, Debug)]
pub struct Device {
    raw: sys::CUdevice,
    marker: PhantomData<()>,
}

impl Device {
    /// Calls `cuDeviceGet`, and returns `device`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
    #[doc(alias = "cuDeviceGet")]
    #[inline]
    pub fn new(ordinal: c_int) -> Result<Self, Error> {
        let device = crate::device_get(ordinal)?;
        Ok(Device::wrap(device))
    }

    /// Calls `cuDeviceGetByPCIBusId`, and returns `dev`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
    #[doc(alias = "cuDeviceGetByPCIBusId")]
    #[inline]
    pub fn by_pci_bus_id(pci_bus_id: &str) -> Result<Self, Error> {
        let dev = crate::device_get_by_pci_bus_id(pci_bus_id)?;
        Ok(Device::wrap(dev))
    }

    /// Calls `cuDeviceGetAttribute`, and returns `pi`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
    #[doc(alias = "cuDeviceGetAttribute")]
    #[inline]
    pub fn attribute(&self, attrib: sys::CUdevice_attribute) -> Result<c_int, Error> {
        crate::device_get_attribute(attrib, self.raw)
    }

    /// Calls `cuDeviceGetName`, and returns `name`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
    #[doc(alias = "cuDeviceGetName")]
    #[inline]
    pub fn name(&self) -> Result<String, Error> {
        crate::device_get_name(self.raw)
    }

    /// Calls `cuDeviceGetPCIBusId`, and returns `pciBusId`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__MEM.html).
    #[doc(alias = "cuDeviceGetPCIBusId")]
    #[inline]
    pub fn pci_bus_id(&self) -> Result<String, Error> {
        crate::device_get_pci_bus_id(self.raw)
    }

    /// Calls `cuDeviceGetUuid_v2`, and returns `uuid`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
    #[doc(alias = "cuDeviceGetUuid_v2")]
    #[inline]
    pub fn uuid(&self) -> Result<sys::CUuuid, Error> {
        crate::device_get_uuid_v2(self.raw)
    }

    /// Calls `cuDeviceTotalMem_v2`, and returns `bytes`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
    #[doc(alias = "cuDeviceTotalMem_v2")]
    #[inline]
    pub fn total_mem(&self) -> Result<usize, Error> {
        crate::device_total_mem(self.raw)
    }

    /// Calls `cuDeviceCanAccessPeer`, and returns `canAccessPeer`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PEER__ACCESS.html).
    #[doc(alias = "cuDeviceCanAccessPeer")]
    #[inline]
    pub fn can_access_peer(&self, peer_dev: &Self) -> Result<bool, Error> {
        let can_access_peer = crate::device_can_access_peer(
            self.raw,
            peer_dev.as_raw(),
        )?;
        Ok(can_access_peer != 0)
    }

    /// Calls `cuDeviceGetDefaultMemPool`, and returns `pool_out`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__DEVICE.html).
    #[doc(alias = "cuDeviceGetDefaultMemPool")]
    #[inline]
    pub fn default_memory_pool(&self) -> Result<super::DefaultMemoryPool, Error> {
        let pool_out = crate::device_get_default_mem_pool(self.raw)?;
        Ok(super::DefaultMemoryPool::wrap(pool_out))
    }

    /// Calls `cuDeviceGetDevResource`, and returns `resource`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html).
    #[doc(alias = "cuDeviceGetDevResource")]
    #[inline]
    pub fn resource(
        &self,
        type_: sys::CUdevResourceType,
    ) -> Result<sys::CUdevResource, Error> {
        crate::device_get_dev_resource(self.raw, type_)
    }

    /// Calls `cuDevicePrimaryCtxRetain`, and returns `pctx`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PRIMARY__CTX.html).
    #[doc(alias = "cuDevicePrimaryCtxRetain")]
    #[inline]
    pub fn primary_context(&self) -> Result<super::Context, Error> {
        let pctx = crate::device_primary_ctx_retain(self.raw)?;
        Ok(super::Context::wrap(pctx, self.raw))
    }

    /// Calls `cuDeviceGraphMemTrim`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GRAPH.html).
    #[doc(alias = "cuDeviceGraphMemTrim")]
    #[inline]
    pub fn trim_graph_memory(&self) -> Result<(), Error> {
        unsafe { crate::device_graph_mem_trim(self.raw) }
    }

    /// Calls `cuGreenCtxCreate`, and returns `phCtx`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html).
    ///
    /// # Safety
    ///
    /// - `desc` must be a live handle, or a special value that the reference allows.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cuGreenCtxCreate")]
    #[inline]
    pub unsafe fn create_green_context(
        &self,
        desc: sys::CUdevResourceDesc,
        flags: sys::CUgreenCtxCreate_flags,
    ) -> Result<super::GreenContext, Error> {
        let ctx = unsafe { crate::green_ctx_create(desc, self.raw, flags) }?;
        Ok(super::GreenContext::wrap(ctx))
    }

    /// The attribute `CU_GRAPH_MEM_ATTR_USED_MEM_CURRENT`, from `cuDeviceGetGraphMemAttribute`.
    ///
    /// Since CUDA 12.4 or earlier.
    #[doc(alias = "CU_GRAPH_MEM_ATTR_USED_MEM_CURRENT")]
    #[inline]
    pub fn graph_used_mem_current(&self) -> Result<u64, Error> {
        unsafe {
            self.device_get_graph_mem_attribute(
                sys::CUgraphMem_attribute::CU_GRAPH_MEM_ATTR_USED_MEM_CURRENT,
            )
        }
    }

    /// The attribute `CU_GRAPH_MEM_ATTR_USED_MEM_HIGH`, from `cuDeviceGetGraphMemAttribute`.
    ///
    /// Since CUDA 12.4 or earlier.
    #[doc(alias = "CU_GRAPH_MEM_ATTR_USED_MEM_HIGH")]
    #[inline]
    pub fn graph_used_mem_high(&self) -> Result<u64, Error> {
        unsafe {
            self.device_get_graph_mem_attribute(
                sys::CUgraphMem_attribute::CU_GRAPH_MEM_ATTR_USED_MEM_HIGH,
            )
        }
    }

    /// Sets the attribute `CU_GRAPH_MEM_ATTR_USED_MEM_HIGH`, with `cuDeviceSetGraphMemAttribute`.
    ///
    /// Since CUDA 12.4 or earlier.
    #[doc(alias = "CU_GRAPH_MEM_ATTR_USED_MEM_HIGH")]
    #[inline]
    pub fn set_graph_used_mem_high(&self, value: u64) -> Result<(), Error> {
        unsafe {
            self.device_set_graph_mem_attribute(
                sys::CUgraphMem_attribute::CU_GRAPH_MEM_ATTR_USED_MEM_HIGH,
                value,
            )
        }
    }

    /// The attribute `CU_GRAPH_MEM_ATTR_RESERVED_MEM_CURRENT`, from `cuDeviceGetGraphMemAttribute`.
    ///
    /// Since CUDA 12.4 or earlier.
    #[doc(alias = "CU_GRAPH_MEM_ATTR_RESERVED_MEM_CURRENT")]
    #[inline]
    pub fn graph_reserved_mem_current(&self) -> Result<u64, Error> {
        unsafe {
            self.device_get_graph_mem_attribute(
                sys::CUgraphMem_attribute::CU_GRAPH_MEM_ATTR_RESERVED_MEM_CURRENT,
            )
        }
    }

    /// The attribute `CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH`, from `cuDeviceGetGraphMemAttribute`.
    ///
    /// Since CUDA 12.4 or earlier.
    #[doc(alias = "CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH")]
    #[inline]
    pub fn graph_reserved_mem_high(&self) -> Result<u64, Error> {
        unsafe {
            self.device_get_graph_mem_attribute(
                sys::CUgraphMem_attribute::CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH,
            )
        }
    }

    /// Sets the attribute `CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH`, with `cuDeviceSetGraphMemAttribute`.
    ///
    /// Since CUDA 12.4 or earlier.
    #[doc(alias = "CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH")]
    #[inline]
    pub fn set_graph_reserved_mem_high(&self, value: u64) -> Result<(), Error> {
        unsafe {
            self.device_set_graph_mem_attribute(
                sys::CUgraphMem_attribute::CU_GRAPH_MEM_ATTR_RESERVED_MEM_HIGH,
                value,
            )
        }
    }

    /// `T` must be the type of `key`, and any bytes must be valid for it.
    #[inline]
    unsafe fn device_get_graph_mem_attribute<T: Copy>(
        &self,
        key: sys::CUgraphMem_attribute,
    ) -> Result<T, Error> {
        let mut room = call::AttributeRoom::<T>::zeroed();
        let pointer = room.as_mut_ptr();
        unsafe { crate::device_get_graph_mem_attribute(self.raw, key, pointer) }?;
        Ok(unsafe { room.value() })
    }

    /// `T` must be the type of `key`, and what `value` names must last while the library keeps it.
    #[inline]
    unsafe fn device_set_graph_mem_attribute<T: Copy>(
        &self,
        key: sys::CUgraphMem_attribute,
        value: T,
    ) -> Result<(), Error> {
        let mut room = call::AttributeRoom::zeroed();
        let pointer = room.write(value);
        unsafe { crate::device_set_graph_mem_attribute(self.raw, key, pointer) }
    }

    /// The handle.
    #[inline]
    pub const fn as_raw(&self) -> sys::CUdevice {
        self.raw
    }

    /// Gives `raw` these methods.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, and stay so while this lives.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::CUdevice) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::CUdevice) -> Self {
        Self { raw, marker: PhantomData }
    }
}
