// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=fe23d3db9ae2ccd627a6613f18b3368d111482f2c289ee7bb4b69f66ac7e73ca
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The type [`RfHandle`].

use core::ffi::c_int;
use core::marker::PhantomData;
use crate::error::Error;
use crate::sys;

/// A sparse LU factorization that is made again for new values of the same pattern.
///
/// Dropping it calls `cusolverRfDestroy`, and ignores a failure.
#[doc(alias = "cusolverRfHandle_t")]
#[derive(Debug)]
pub struct RfHandle {
    raw: sys::cusolverRfHandle_t,
    marker: PhantomData<core::cell::Cell<()>>,
}

impl RfHandle {
    /// Calls `cusolverRfCreate`, and returns `handle`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    #[doc(alias = "cusolverRfCreate")]
    #[inline]
    pub fn new() -> Result<Self, Error> {
        let handle = crate::rf_create()?;
        Ok(RfHandle::wrap(handle))
    }

    /// Calls `cusolverRfGetAlgs`, and returns `factAlg` and `solveAlg`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    #[doc(alias = "cusolverRfGetAlgs")]
    #[inline]
    pub fn algs(
        &self,
    ) -> Result<
        (sys::cusolverRfFactorization_t, sys::cusolverRfTriangularSolve_t),
        Error,
    > {
        unsafe { crate::rf_get_algs(self.raw) }
    }

    /// Calls `cusolverRfGetMatrixFormat`, and returns `format` and `diag`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    #[doc(alias = "cusolverRfGetMatrixFormat")]
    #[inline]
    pub fn matrix_format(
        &self,
    ) -> Result<(sys::cusolverRfMatrixFormat_t, sys::cusolverRfUnitDiagonal_t), Error> {
        unsafe { crate::rf_get_matrix_format(self.raw) }
    }

    /// Calls `cusolverRfGetNumericProperties`, and returns `zero` and `boost`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    #[doc(alias = "cusolverRfGetNumericProperties")]
    #[inline]
    pub fn numeric_properties(&self) -> Result<(f64, f64), Error> {
        unsafe { crate::rf_get_numeric_properties(self.raw) }
    }

    /// Calls `cusolverRfGetResetValuesFastMode`, and returns `fastMode`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    #[doc(alias = "cusolverRfGetResetValuesFastMode")]
    #[inline]
    pub fn reset_values_fast_mode(
        &self,
    ) -> Result<sys::cusolverRfResetValuesFastMode_t, Error> {
        unsafe { crate::rf_get_reset_values_fast_mode(self.raw) }
    }

    /// Calls `cusolverRfSetNumericProperties`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    #[doc(alias = "cusolverRfSetNumericProperties")]
    #[inline]
    pub fn set_numeric_properties(
        &mut self,
        zero: f64,
        boost: f64,
    ) -> Result<(), Error> {
        unsafe { crate::rf_set_numeric_properties(self.raw, zero, boost) }
    }

    /// Calls `cusolverRfAccessBundledFactorsDevice`, and returns `nnzM`, `Mp`, `Mi` and `Mx`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 12.8.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - The steps must come in the order that the reference gives.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverRfAccessBundledFactorsDevice")]
    #[inline]
    pub unsafe fn access_bundled_factors_device(
        &mut self,
    ) -> Result<(c_int, *mut c_int, *mut c_int, *mut f64), Error> {
        unsafe { crate::rf_access_bundled_factors_device(self.raw) }
    }

    /// Calls `cusolverRfAnalyze`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 12.8.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - The steps must come in the order that the reference gives.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverRfAnalyze")]
    #[inline]
    pub unsafe fn analyze(&mut self) -> Result<(), Error> {
        unsafe { crate::rf_analyze(self.raw) }
    }

    /// Calls `cusolverRfBatchAnalyze`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - The steps must come in the order that the reference gives.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverRfBatchAnalyze")]
    #[inline]
    pub unsafe fn batch_analyze(&mut self) -> Result<(), Error> {
        unsafe { crate::rf_batch_analyze(self.raw) }
    }

    /// Calls `cusolverRfBatchRefactor`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - The steps must come in the order that the reference gives.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverRfBatchRefactor")]
    #[inline]
    pub unsafe fn batch_refactor(&mut self) -> Result<(), Error> {
        unsafe { crate::rf_batch_refactor(self.raw) }
    }

    /// Calls `cusolverRfBatchResetValues`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `csr_row_ptr_a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `csr_val_a_array` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `p` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `q` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - The steps must come in the order that the reference gives.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverRfBatchResetValues")]
    #[inline]
    pub unsafe fn batch_reset_values(
        &mut self,
        batch_size: c_int,
        n: c_int,
        nnz_a: c_int,
        csr_row_ptr_a: *mut c_int,
        csr_col_ind_a: *mut c_int,
        csr_val_a_array: *mut *mut f64,
        p: *mut c_int,
        q: *mut c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::rf_batch_reset_values(
                batch_size,
                n,
                nnz_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                csr_val_a_array,
                p,
                q,
                self.raw,
            )
        }
    }

    /// Calls `cusolverRfBatchSetupHost`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `csr_val_a_array` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `csr_row_ptr_l` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `csr_col_ind_l` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `csr_val_l` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `csr_row_ptr_u` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `csr_col_ind_u` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `csr_val_u` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `p` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `q` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - The steps must come in the order that the reference gives.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverRfBatchSetupHost")]
    #[inline]
    pub unsafe fn batch_setup_host(
        &mut self,
        batch_size: c_int,
        n: c_int,
        nnz_a: c_int,
        csr_row_ptr_a: *mut c_int,
        csr_col_ind_a: *mut c_int,
        csr_val_a_array: *mut *mut f64,
        nnz_l: c_int,
        csr_row_ptr_l: *mut c_int,
        csr_col_ind_l: *mut c_int,
        csr_val_l: *mut f64,
        nnz_u: c_int,
        csr_row_ptr_u: *mut c_int,
        csr_col_ind_u: *mut c_int,
        csr_val_u: *mut f64,
        p: *mut c_int,
        q: *mut c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::rf_batch_setup_host(
                batch_size,
                n,
                nnz_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                csr_val_a_array,
                nnz_l,
                csr_row_ptr_l,
                csr_col_ind_l,
                csr_val_l,
                nnz_u,
                csr_row_ptr_u,
                csr_col_ind_u,
                csr_val_u,
                p,
                q,
                self.raw,
            )
        }
    }

    /// Calls `cusolverRfBatchSolve`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `p` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `q` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `temp` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `xf_array` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - The steps must come in the order that the reference gives.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverRfBatchSolve")]
    #[inline]
    pub unsafe fn batch_solve(
        &mut self,
        p: *mut c_int,
        q: *mut c_int,
        nrhs: c_int,
        temp: *mut f64,
        ldt: c_int,
        xf_array: *mut *mut f64,
        ldxf: c_int,
    ) -> Result<(), Error> {
        unsafe { crate::rf_batch_solve(self.raw, p, q, nrhs, temp, ldt, xf_array, ldxf) }
    }

    /// Calls `cusolverRfBatchZeroPivot`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `position` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - The steps must come in the order that the reference gives.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverRfBatchZeroPivot")]
    #[inline]
    pub unsafe fn batch_zero_pivot(
        &mut self,
        position: *mut c_int,
    ) -> Result<(), Error> {
        unsafe { crate::rf_batch_zero_pivot(self.raw, position) }
    }

    /// Calls `cusolverRfExtractBundledFactorsHost`, and returns `h_nnzM`, `h_Mp`, `h_Mi` and `h_Mx`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 12.8.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - The steps must come in the order that the reference gives.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverRfExtractBundledFactorsHost")]
    #[inline]
    pub unsafe fn extract_bundled_factors_host(
        &mut self,
    ) -> Result<(c_int, *mut c_int, *mut c_int, *mut f64), Error> {
        unsafe { crate::rf_extract_bundled_factors_host(self.raw) }
    }

    /// Calls `cusolverRfExtractSplitFactorsHost`, and returns `h_nnzL`, `h_csrRowPtrL`, `h_csrColIndL`, `h_csrValL`, `h_nnzU`, `h_csrRowPtrU`, `h_csrColIndU` and `h_csrValU`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 12.8.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - The steps must come in the order that the reference gives.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverRfExtractSplitFactorsHost")]
    #[inline]
    pub unsafe fn extract_split_factors_host(
        &mut self,
    ) -> Result<
        (
            c_int,
            *mut c_int,
            *mut c_int,
            *mut f64,
            c_int,
            *mut c_int,
            *mut c_int,
            *mut f64,
        ),
        Error,
    > {
        unsafe { crate::rf_extract_split_factors_host(self.raw) }
    }

    /// Calls `cusolverRfGetNumericBoostReport`, and returns `report`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - The steps must come in the order that the reference gives.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverRfGetNumericBoostReport")]
    #[inline]
    pub unsafe fn numeric_boost_report(
        &mut self,
    ) -> Result<sys::cusolverRfNumericBoostReport_t, Error> {
        unsafe { crate::rf_get_numeric_boost_report(self.raw) }
    }

    /// Calls `cusolverRfRefactor`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 12.8.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - The steps must come in the order that the reference gives.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverRfRefactor")]
    #[inline]
    pub unsafe fn refactor(&mut self) -> Result<(), Error> {
        unsafe { crate::rf_refactor(self.raw) }
    }

    /// Calls `cusolverRfResetValues`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 12.8.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `csr_row_ptr_a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `csr_val_a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `p` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `q` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - The steps must come in the order that the reference gives.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverRfResetValues")]
    #[inline]
    pub unsafe fn reset_values(
        &mut self,
        n: c_int,
        nnz_a: c_int,
        csr_row_ptr_a: *mut c_int,
        csr_col_ind_a: *mut c_int,
        csr_val_a: *mut f64,
        p: *mut c_int,
        q: *mut c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::rf_reset_values(
                n,
                nnz_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                csr_val_a,
                p,
                q,
                self.raw,
            )
        }
    }

    /// Calls `cusolverRfSetAlgs`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - The steps must come in the order that the reference gives.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverRfSetAlgs")]
    #[inline]
    pub unsafe fn set_algs(
        &mut self,
        fact_alg: sys::cusolverRfFactorization_t,
        solve_alg: sys::cusolverRfTriangularSolve_t,
    ) -> Result<(), Error> {
        unsafe { crate::rf_set_algs(self.raw, fact_alg, solve_alg) }
    }

    /// Calls `cusolverRfSetMatrixFormat`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - The steps must come in the order that the reference gives.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverRfSetMatrixFormat")]
    #[inline]
    pub unsafe fn set_matrix_format(
        &mut self,
        format: sys::cusolverRfMatrixFormat_t,
        diag: sys::cusolverRfUnitDiagonal_t,
    ) -> Result<(), Error> {
        unsafe { crate::rf_set_matrix_format(self.raw, format, diag) }
    }

    /// Calls `cusolverRfSetResetValuesFastMode`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - The steps must come in the order that the reference gives.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverRfSetResetValuesFastMode")]
    #[inline]
    pub unsafe fn set_reset_values_fast_mode(
        &mut self,
        fast_mode: sys::cusolverRfResetValuesFastMode_t,
    ) -> Result<(), Error> {
        unsafe { crate::rf_set_reset_values_fast_mode(self.raw, fast_mode) }
    }

    /// Calls `cusolverRfSetupDevice`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 12.8.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `csr_row_ptr_a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `csr_val_a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `csr_row_ptr_l` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `csr_col_ind_l` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `csr_val_l` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `csr_row_ptr_u` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `csr_col_ind_u` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `csr_val_u` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `p` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `q` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - The steps must come in the order that the reference gives.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverRfSetupDevice")]
    #[inline]
    pub unsafe fn setup_device(
        &mut self,
        n: c_int,
        nnz_a: c_int,
        csr_row_ptr_a: *mut c_int,
        csr_col_ind_a: *mut c_int,
        csr_val_a: *mut f64,
        nnz_l: c_int,
        csr_row_ptr_l: *mut c_int,
        csr_col_ind_l: *mut c_int,
        csr_val_l: *mut f64,
        nnz_u: c_int,
        csr_row_ptr_u: *mut c_int,
        csr_col_ind_u: *mut c_int,
        csr_val_u: *mut f64,
        p: *mut c_int,
        q: *mut c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::rf_setup_device(
                n,
                nnz_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                csr_val_a,
                nnz_l,
                csr_row_ptr_l,
                csr_col_ind_l,
                csr_val_l,
                nnz_u,
                csr_row_ptr_u,
                csr_col_ind_u,
                csr_val_u,
                p,
                q,
                self.raw,
            )
        }
    }

    /// Calls `cusolverRfSetupHost`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 12.8.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `csr_row_ptr_l` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `csr_col_ind_l` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `csr_val_l` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `csr_row_ptr_u` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `csr_col_ind_u` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `csr_val_u` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `p` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `q` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - The steps must come in the order that the reference gives.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverRfSetupHost")]
    #[inline]
    pub unsafe fn setup_host(
        &mut self,
        n: c_int,
        nnz_a: c_int,
        csr_row_ptr_a: *mut c_int,
        csr_col_ind_a: *mut c_int,
        csr_val_a: *mut f64,
        nnz_l: c_int,
        csr_row_ptr_l: *mut c_int,
        csr_col_ind_l: *mut c_int,
        csr_val_l: *mut f64,
        nnz_u: c_int,
        csr_row_ptr_u: *mut c_int,
        csr_col_ind_u: *mut c_int,
        csr_val_u: *mut f64,
        p: *mut c_int,
        q: *mut c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::rf_setup_host(
                n,
                nnz_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                csr_val_a,
                nnz_l,
                csr_row_ptr_l,
                csr_col_ind_l,
                csr_val_l,
                nnz_u,
                csr_row_ptr_u,
                csr_col_ind_u,
                csr_val_u,
                p,
                q,
                self.raw,
            )
        }
    }

    /// Calls `cusolverRfSolve`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 12.8.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `p` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `q` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `temp` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `xf` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - The steps must come in the order that the reference gives.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverRfSolve")]
    #[inline]
    pub unsafe fn solve(
        &mut self,
        p: *mut c_int,
        q: *mut c_int,
        nrhs: c_int,
        temp: *mut f64,
        ldt: c_int,
        xf: *mut f64,
        ldxf: c_int,
    ) -> Result<(), Error> {
        unsafe { crate::rf_solve(self.raw, p, q, nrhs, temp, ldt, xf, ldxf) }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::cusolverRfHandle_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cusolverRfDestroy`.
    #[inline]
    pub fn into_raw(self) -> sys::cusolverRfHandle_t {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::cusolverRfHandle_t) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::cusolverRfHandle_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for RfHandle {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::rf_destroy(self.raw) };
    }
}
