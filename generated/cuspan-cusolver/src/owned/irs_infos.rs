// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=e49031a97f2437c2f2f6bf1c91d32a9d8fc4b925db6e6638fe2c9d2ba1312f6e
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The type [`IrsInfos`].

use core::ffi::c_void;
use core::marker::PhantomData;
use crate::error::Error;
use crate::sys;

/// What a solver with iterative refinement reports.
///
/// Dropping it calls `cusolverDnIRSInfosDestroy`, and ignores a failure.
#[doc(alias = "cusolverDnIRSInfos_t")]
#[derive(Debug)]
pub struct IrsInfos {
    raw: sys::cusolverDnIRSInfos_t,
    marker: PhantomData<core::cell::Cell<()>>,
}

impl IrsInfos {
    /// Calls `cusolverDnIRSInfosCreate`, and returns `infos_ptr`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    #[doc(alias = "cusolverDnIRSInfosCreate")]
    #[inline]
    pub fn new() -> Result<Self, Error> {
        let infos_ptr = crate::dn_irs_infos_create()?;
        Ok(IrsInfos::wrap(infos_ptr))
    }

    /// Calls `cusolverDnIRSInfosRequestResidual`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    #[doc(alias = "cusolverDnIRSInfosRequestResidual")]
    #[inline]
    pub fn request_residual(&mut self) -> Result<(), Error> {
        unsafe { crate::dn_irs_infos_request_residual(self.raw) }
    }

    /// Calls `cusolverDnIRSInfosGetMaxIters`, and returns `maxiters`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - A solver must have filled it.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnIRSInfosGetMaxIters")]
    #[inline]
    pub unsafe fn max_iters(&self) -> Result<sys::cusolver_int_t, Error> {
        unsafe { crate::dn_irs_infos_get_max_iters(self.raw) }
    }

    /// Calls `cusolverDnIRSInfosGetNiters`, and returns `niters`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - A solver must have filled it.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnIRSInfosGetNiters")]
    #[inline]
    pub unsafe fn niters(&self) -> Result<sys::cusolver_int_t, Error> {
        unsafe { crate::dn_irs_infos_get_niters(self.raw) }
    }

    /// Calls `cusolverDnIRSInfosGetOuterNiters`, and returns `outer_niters`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - A solver must have filled it.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnIRSInfosGetOuterNiters")]
    #[inline]
    pub unsafe fn outer_niters(&self) -> Result<sys::cusolver_int_t, Error> {
        unsafe { crate::dn_irs_infos_get_outer_niters(self.raw) }
    }

    /// Calls `cusolverDnIRSInfosGetResidualHistory`, and returns `residual_history`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - A solver must have filled it.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnIRSInfosGetResidualHistory")]
    #[inline]
    pub unsafe fn residual_history(&self) -> Result<*mut c_void, Error> {
        unsafe { crate::dn_irs_infos_get_residual_history(self.raw) }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::cusolverDnIRSInfos_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cusolverDnIRSInfosDestroy`.
    #[inline]
    pub fn into_raw(self) -> sys::cusolverDnIRSInfos_t {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::cusolverDnIRSInfos_t) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::cusolverDnIRSInfos_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for IrsInfos {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::dn_irs_infos_destroy(self.raw) };
    }
}
