// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=2a9591cb1b7907a9c282894a40e2376bf283895098bf32fb295060284c84fb28
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The type [`IrsParams`].

use core::marker::PhantomData;
use crate::error::Error;
use crate::sys;

/// The settings of the solvers with iterative refinement.
///
/// Dropping it calls `cusolverDnIRSParamsDestroy`, and ignores a failure.
#[doc(alias = "cusolverDnIRSParams_t")]
#[derive(Debug)]
pub struct IrsParams {
    raw: sys::cusolverDnIRSParams_t,
    marker: PhantomData<core::cell::Cell<()>>,
}

impl IrsParams {
    /// Calls `cusolverDnIRSParamsGetMaxIters`, and returns `maxiters`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    #[doc(alias = "cusolverDnIRSParamsGetMaxIters")]
    #[inline]
    pub fn max_iters(&self) -> Result<sys::cusolver_int_t, Error> {
        unsafe { crate::dn_irs_params_get_max_iters(self.raw) }
    }

    /// Calls `cusolverDnIRSParamsCreate`, and returns `params_ptr`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    #[doc(alias = "cusolverDnIRSParamsCreate")]
    #[inline]
    pub fn new() -> Result<Self, Error> {
        let params_ptr = crate::dn_irs_params_create()?;
        Ok(IrsParams::wrap(params_ptr))
    }

    /// Calls `cusolverDnIRSParamsDisableFallback`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    #[doc(alias = "cusolverDnIRSParamsDisableFallback")]
    #[inline]
    pub fn disable_fallback(&mut self) -> Result<(), Error> {
        unsafe { crate::dn_irs_params_disable_fallback(self.raw) }
    }

    /// Calls `cusolverDnIRSParamsEnableFallback`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    #[doc(alias = "cusolverDnIRSParamsEnableFallback")]
    #[inline]
    pub fn enable_fallback(&mut self) -> Result<(), Error> {
        unsafe { crate::dn_irs_params_enable_fallback(self.raw) }
    }

    /// Calls `cusolverDnIRSParamsSetMaxIters`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    #[doc(alias = "cusolverDnIRSParamsSetMaxIters")]
    #[inline]
    pub fn set_max_iters(&mut self, maxiters: sys::cusolver_int_t) -> Result<(), Error> {
        unsafe { crate::dn_irs_params_set_max_iters(self.raw, maxiters) }
    }

    /// Calls `cusolverDnIRSParamsSetMaxItersInner`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    #[doc(alias = "cusolverDnIRSParamsSetMaxItersInner")]
    #[inline]
    pub fn set_max_iters_inner(
        &mut self,
        maxiters_inner: sys::cusolver_int_t,
    ) -> Result<(), Error> {
        unsafe { crate::dn_irs_params_set_max_iters_inner(self.raw, maxiters_inner) }
    }

    /// Calls `cusolverDnIRSParamsSetRefinementSolver`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    #[doc(alias = "cusolverDnIRSParamsSetRefinementSolver")]
    #[inline]
    pub fn set_refinement_solver(
        &mut self,
        refinement_solver: sys::cusolverIRSRefinement_t,
    ) -> Result<(), Error> {
        unsafe {
            crate::dn_irs_params_set_refinement_solver(self.raw, refinement_solver)
        }
    }

    /// Calls `cusolverDnIRSParamsSetSolverLowestPrecision`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    #[doc(alias = "cusolverDnIRSParamsSetSolverLowestPrecision")]
    #[inline]
    pub fn set_solver_lowest_precision(
        &mut self,
        solver_lowest_precision: sys::cusolverPrecType_t,
    ) -> Result<(), Error> {
        unsafe {
            crate::dn_irs_params_set_solver_lowest_precision(
                self.raw,
                solver_lowest_precision,
            )
        }
    }

    /// Calls `cusolverDnIRSParamsSetSolverMainPrecision`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    #[doc(alias = "cusolverDnIRSParamsSetSolverMainPrecision")]
    #[inline]
    pub fn set_solver_main_precision(
        &mut self,
        solver_main_precision: sys::cusolverPrecType_t,
    ) -> Result<(), Error> {
        unsafe {
            crate::dn_irs_params_set_solver_main_precision(
                self.raw,
                solver_main_precision,
            )
        }
    }

    /// Calls `cusolverDnIRSParamsSetSolverPrecisions`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    #[doc(alias = "cusolverDnIRSParamsSetSolverPrecisions")]
    #[inline]
    pub fn set_solver_precisions(
        &mut self,
        solver_main_precision: sys::cusolverPrecType_t,
        solver_lowest_precision: sys::cusolverPrecType_t,
    ) -> Result<(), Error> {
        unsafe {
            crate::dn_irs_params_set_solver_precisions(
                self.raw,
                solver_main_precision,
                solver_lowest_precision,
            )
        }
    }

    /// Calls `cusolverDnIRSParamsSetTol`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    #[doc(alias = "cusolverDnIRSParamsSetTol")]
    #[inline]
    pub fn set_tol(&mut self, val: f64) -> Result<(), Error> {
        unsafe { crate::dn_irs_params_set_tol(self.raw, val) }
    }

    /// Calls `cusolverDnIRSParamsSetTolInner`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    #[doc(alias = "cusolverDnIRSParamsSetTolInner")]
    #[inline]
    pub fn set_tol_inner(&mut self, val: f64) -> Result<(), Error> {
        unsafe { crate::dn_irs_params_set_tol_inner(self.raw, val) }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::cusolverDnIRSParams_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cusolverDnIRSParamsDestroy`.
    #[inline]
    pub fn into_raw(self) -> sys::cusolverDnIRSParams_t {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::cusolverDnIRSParams_t) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::cusolverDnIRSParams_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for IrsParams {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::dn_irs_params_destroy(self.raw) };
    }
}
