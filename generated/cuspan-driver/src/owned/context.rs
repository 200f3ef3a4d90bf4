// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=49c40d28f8aec4f5d0444c4b02859efa0374c030ecdc772a60a6de599e93d8d0
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The type [`Context`].

use core::marker::PhantomData;
use crate::error::Error;
use crate::sys;

/// The primary context of a device, which the runtime and other libraries share.
///
/// Dropping it calls `cuDevicePrimaryCtxRelease_v2`, and ignores a failure.
/// Each method first calls `cuCtxSetCurrent`, which lasts beyond the method.
#[doc(alias = "CUcontext")]
#[derive(Debug)]
pub struct Context {
    raw: sys::CUcontext,
    kept: sys::CUdevice,
    marker: PhantomData<()>,
}

impl Context {
    /// Calls `cuDevicePrimaryCtxRetain`, and returns `pctx`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__PRIMARY__CTX.html).
    #[doc(alias = "cuDevicePrimaryCtxRetain")]
    #[inline]
    pub fn primary(dev: sys::CUdevice) -> Result<Self, Error> {
        let pctx = crate::device_primary_ctx_retain(dev)?;
        Ok(Context::wrap(pctx, dev))
    }

    /// Calls `cuStreamCreate`, and returns `phStream`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
    #[doc(alias = "cuStreamCreate")]
    #[inline]
    pub fn create_stream(
        &self,
        flags: sys::CUstream_flags,
    ) -> Result<super::Stream<'_>, Error> {
        self.enter()?;
        let stream = crate::stream_create(flags)?;
        Ok(super::Stream::wrap(stream, self.raw))
    }

    /// Calls `cuCtxSynchronize`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__CTX.html).
    #[doc(alias = "cuCtxSynchronize")]
    #[inline]
    pub fn synchronize(&self) -> Result<(), Error> {
        self.enter()?;
        crate::ctx_synchronize()
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::CUcontext {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cuDevicePrimaryCtxRelease_v2`.
    #[inline]
    pub fn into_raw(self) -> sys::CUcontext {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    /// `dev` must be what it was made with.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::CUcontext, dev: sys::CUdevice) -> Self {
        Self::wrap(raw, dev)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::CUcontext, kept: sys::CUdevice) -> Self {
        Self {
            raw,
            kept,
            marker: PhantomData,
        }
    }

    #[inline]
    fn enter(&self) -> Result<(), Error> {
        unsafe { crate::ctx_set_current(self.raw) }
    }
}

impl Drop for Context {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::device_primary_ctx_release(self.kept) };
    }
}
