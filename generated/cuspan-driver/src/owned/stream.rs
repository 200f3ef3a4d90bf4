// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=60852d34ae344075c280e2ca6d4536f152510aed4793eab27f1e962d53c33a08
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The type [`Stream`].

use core::marker::PhantomData;
use crate::error::Error;
use crate::sys;

/// A queue of work.
///
/// Dropping it calls `cuStreamDestroy_v2`, and ignores a failure.
/// It borrows a [`Context`](super::Context), which must outlive it.
/// Each method first calls `cuCtxSetCurrent`, which lasts beyond the method.
#[doc(alias = "CUstream")]
#[derive(Debug)]
pub struct Stream<'a> {
    raw: sys::CUstream,
    pub(super) entered: sys::CUcontext,
    marker: PhantomData<(&'a (), ())>,
}

impl<'a> Stream<'a> {
    /// Calls `cuStreamQuery`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
    #[doc(alias = "cuStreamQuery")]
    #[inline]
    pub fn query(&self) -> Result<bool, Error> {
        self.enter()?;
        unsafe { crate::stream_query(self.raw) }
    }

    /// Calls `cuStreamSynchronize`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__STREAM.html).
    #[doc(alias = "cuStreamSynchronize")]
    #[inline]
    pub fn synchronize(&self) -> Result<(), Error> {
        self.enter()?;
        unsafe { crate::stream_synchronize(self.raw) }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::CUstream {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cuStreamDestroy_v2`.
    #[inline]
    pub fn into_raw(self) -> sys::CUstream {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    /// It must belong to `owner`.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::CUstream, owner: &'a super::Context) -> Self {
        Self::wrap(raw, owner.as_raw())
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::CUstream, entered: sys::CUcontext) -> Self {
        Self {
            raw,
            entered,
            marker: PhantomData,
        }
    }

    #[inline]
    fn enter(&self) -> Result<(), Error> {
        unsafe { crate::ctx_set_current(self.entered) }
    }
}

impl Drop for Stream<'_> {
    #[inline]
    fn drop(&mut self) {
        let _ = self.enter();
        let _ = unsafe { crate::stream_destroy(self.raw) };
    }
}
