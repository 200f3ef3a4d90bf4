// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=7d20309654863a9a8928767f293d06b7addec1e7fd3510f74b66e85273d827ac
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The type [`SpHandle`].

use core::marker::PhantomData;
use crate::error::Error;
use crate::sys;

/// The sparse solvers' state for one device. Their routines take \`as\_raw()\`.
///
/// Dropping it calls `cusolverSpDestroy`, and ignores a failure.
#[doc(alias = "cusolverSpHandle_t")]
#[derive(Debug)]
pub struct SpHandle {
    raw: sys::cusolverSpHandle_t,
    marker: PhantomData<core::cell::Cell<()>>,
}

impl SpHandle {
    /// Makes a handle for the sparse solvers on the current device. That is slow, so keep the handle and reuse it.
    ///
    /// Calls `cusolverSpCreate`, and returns `handle`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    #[doc(alias = "cusolverSpCreate")]
    #[inline]
    pub fn new() -> Result<Self, Error> {
        let handle = crate::sp_create()?;
        Ok(SpHandle::wrap(handle))
    }

    /// Returns the stream on which this handle of the sparse solvers queues its work.
    ///
    /// Calls `cusolverSpGetStream`, and returns `streamId`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    #[doc(alias = "cusolverSpGetStream")]
    #[inline]
    pub fn stream(&self) -> Result<sys::cudaStream_t, Error> {
        unsafe { crate::sp_get_stream(self.raw) }
    }

    /// Sets the stream on which this handle of the sparse solvers queues its work.
    ///
    /// Calls `cusolverSpSetStream`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `stream_id` must be a live handle, or a special value that the reference allows.
    /// - No other thread may use the object that is changed, during the call.
    /// - The stream must be of the handle's device, and must live for as long as the handle uses it.
    #[doc(alias = "cusolverSpSetStream")]
    #[inline]
    pub unsafe fn set_stream(
        &mut self,
        stream_id: sys::cudaStream_t,
    ) -> Result<(), Error> {
        unsafe { crate::sp_set_stream(self.raw, stream_id) }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::cusolverSpHandle_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cusolverSpDestroy`.
    #[inline]
    pub fn into_raw(self) -> sys::cusolverSpHandle_t {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::cusolverSpHandle_t) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::cusolverSpHandle_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for SpHandle {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::sp_destroy(self.raw) };
    }
}
