// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=d7d1b1d444ab66e08debb3ac1cdfecb3fff114025d45b64946a101b143e1d558
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The type [`Handle`].

use core::ffi::{c_int, c_longlong, c_void};
use core::marker::PhantomData;
use crate::error::Error;
use crate::sys;

/// cuBLAS's state for one device: its stream, its workspace and its modes.
///
/// Dropping it calls `cublasDestroy_v2`, and ignores a failure.
#[doc(alias = "cublasHandle_t")]
#[derive(Debug)]
pub struct Handle {
    raw: sys::cublasHandle_t,
    marker: PhantomData<core::cell::Cell<()>>,
}

impl Handle {
    /// Calls `cublasCreate_v2`, and returns `handle`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
    #[doc(alias = "cublasCreate_v2")]
    #[inline]
    pub fn new() -> Result<Self, Error> {
        let handle = crate::create()?;
        Ok(Handle::wrap(handle))
    }

    /// Calls `cublasGetAtomicsMode`, and returns `mode`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
    #[doc(alias = "cublasGetAtomicsMode")]
    #[inline]
    pub fn atomics_mode(&self) -> Result<sys::cublasAtomicsMode_t, Error> {
        unsafe { crate::get_atomics_mode(self.raw) }
    }

    /// Calls `cublasGetEmulationSpecialValuesSupport`, and returns `mask`.
    ///
    /// Since CUDA 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
    #[doc(alias = "cublasGetEmulationSpecialValuesSupport")]
    #[inline]
    pub fn emulation_special_values_support(
        &self,
    ) -> Result<sys::cudaEmulationSpecialValuesSupport, Error> {
        unsafe { crate::get_emulation_special_values_support(self.raw) }
    }

    /// Calls `cublasGetEmulationStrategy`, and returns `emulationStrategy`.
    ///
    /// Since CUDA 12.9.
    /// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
    #[doc(alias = "cublasGetEmulationStrategy")]
    #[inline]
    pub fn emulation_strategy(&self) -> Result<sys::cublasEmulationStrategy_t, Error> {
        unsafe { crate::get_emulation_strategy(self.raw) }
    }

    /// Calls `cublasGetFixedPointEmulationMantissaBitOffset`, and returns `mantissaBitOffset`.
    ///
    /// Since CUDA 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
    #[doc(alias = "cublasGetFixedPointEmulationMantissaBitOffset")]
    #[inline]
    pub fn fixed_point_emulation_mantissa_bit_offset(&self) -> Result<c_int, Error> {
        unsafe { crate::get_fixed_point_emulation_mantissa_bit_offset(self.raw) }
    }

    /// Calls `cublasGetFixedPointEmulationMantissaControl`, and returns `mantissaControl`.
    ///
    /// Since CUDA 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
    #[doc(alias = "cublasGetFixedPointEmulationMantissaControl")]
    #[inline]
    pub fn fixed_point_emulation_mantissa_control(
        &self,
    ) -> Result<sys::cudaEmulationMantissaControl, Error> {
        unsafe { crate::get_fixed_point_emulation_mantissa_control(self.raw) }
    }

    /// Calls `cublasGetFixedPointEmulationMaxMantissaBitCount`, and returns `maxMantissaBitCount`.
    ///
    /// Since CUDA 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
    #[doc(alias = "cublasGetFixedPointEmulationMaxMantissaBitCount")]
    #[inline]
    pub fn fixed_point_emulation_max_mantissa_bit_count(&self) -> Result<c_int, Error> {
        unsafe { crate::get_fixed_point_emulation_max_mantissa_bit_count(self.raw) }
    }

    /// Calls `cublasGetMathMode`, and returns `mode`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
    #[doc(alias = "cublasGetMathMode")]
    #[inline]
    pub fn math_mode(&self) -> Result<sys::cublasMath_t, Error> {
        unsafe { crate::get_math_mode(self.raw) }
    }

    /// Calls `cublasGetPointerMode_v2`, and returns `mode`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
    #[doc(alias = "cublasGetPointerMode_v2")]
    #[inline]
    pub fn pointer_mode(&self) -> Result<sys::cublasPointerMode_t, Error> {
        unsafe { crate::get_pointer_mode(self.raw) }
    }

    /// Calls `cublasGetSmCountTarget`, and returns `smCountTarget`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
    #[doc(alias = "cublasGetSmCountTarget")]
    #[inline]
    pub fn sm_count_target(&self) -> Result<c_int, Error> {
        unsafe { crate::get_sm_count_target(self.raw) }
    }

    /// Calls `cublasGetStream_v2`, and returns `streamId`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
    #[doc(alias = "cublasGetStream_v2")]
    #[inline]
    pub fn stream(&self) -> Result<sys::cudaStream_t, Error> {
        unsafe { crate::get_stream(self.raw) }
    }

    /// Calls `cublasGetVersion_v2`, and returns `version`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
    #[doc(alias = "cublasGetVersion_v2")]
    #[inline]
    pub fn version(&self) -> Result<c_int, Error> {
        unsafe { crate::get_version(self.raw) }
    }

    /// Calls `cublasSetAtomicsMode`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
    #[doc(alias = "cublasSetAtomicsMode")]
    #[inline]
    pub fn set_atomics_mode(
        &mut self,
        mode: sys::cublasAtomicsMode_t,
    ) -> Result<(), Error> {
        unsafe { crate::set_atomics_mode(self.raw, mode) }
    }

    /// Calls `cublasSetEmulationSpecialValuesSupport`.
    ///
    /// Since CUDA 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
    #[doc(alias = "cublasSetEmulationSpecialValuesSupport")]
    #[inline]
    pub fn set_emulation_special_values_support(
        &mut self,
        mask: sys::cudaEmulationSpecialValuesSupport,
    ) -> Result<(), Error> {
        unsafe { crate::set_emulation_special_values_support(self.raw, mask) }
    }

    /// Calls `cublasSetEmulationStrategy`.
    ///
    /// Since CUDA 12.9.
    /// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
    #[doc(alias = "cublasSetEmulationStrategy")]
    #[inline]
    pub fn set_emulation_strategy(
        &mut self,
        emulation_strategy: sys::cublasEmulationStrategy_t,
    ) -> Result<(), Error> {
        unsafe { crate::set_emulation_strategy(self.raw, emulation_strategy) }
    }

    /// Calls `cublasSetFixedPointEmulationMantissaBitOffset`.
    ///
    /// Since CUDA 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
    #[doc(alias = "cublasSetFixedPointEmulationMantissaBitOffset")]
    #[inline]
    pub fn set_fixed_point_emulation_mantissa_bit_offset(
        &mut self,
        mantissa_bit_offset: c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::set_fixed_point_emulation_mantissa_bit_offset(
                self.raw,
                mantissa_bit_offset,
            )
        }
    }

    /// Calls `cublasSetFixedPointEmulationMantissaControl`.
    ///
    /// Since CUDA 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
    #[doc(alias = "cublasSetFixedPointEmulationMantissaControl")]
    #[inline]
    pub fn set_fixed_point_emulation_mantissa_control(
        &mut self,
        mantissa_control: sys::cudaEmulationMantissaControl,
    ) -> Result<(), Error> {
        unsafe {
            crate::set_fixed_point_emulation_mantissa_control(self.raw, mantissa_control)
        }
    }

    /// Calls `cublasSetFixedPointEmulationMaxMantissaBitCount`.
    ///
    /// Since CUDA 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
    #[doc(alias = "cublasSetFixedPointEmulationMaxMantissaBitCount")]
    #[inline]
    pub fn set_fixed_point_emulation_max_mantissa_bit_count(
        &mut self,
        max_mantissa_bit_count: c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::set_fixed_point_emulation_max_mantissa_bit_count(
                self.raw,
                max_mantissa_bit_count,
            )
        }
    }

    /// Calls `cublasSetMathMode`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
    #[doc(alias = "cublasSetMathMode")]
    #[inline]
    pub fn set_math_mode(&mut self, mode: sys::cublasMath_t) -> Result<(), Error> {
        unsafe { crate::set_math_mode(self.raw, mode) }
    }

    /// Calls `cublasSetPointerMode_v2`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
    #[doc(alias = "cublasSetPointerMode_v2")]
    #[inline]
    pub fn set_pointer_mode(
        &mut self,
        mode: sys::cublasPointerMode_t,
    ) -> Result<(), Error> {
        unsafe { crate::set_pointer_mode(self.raw, mode) }
    }

    /// Calls `cublasSetSmCountTarget`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
    #[doc(alias = "cublasSetSmCountTarget")]
    #[inline]
    pub fn set_sm_count_target(&mut self, sm_count_target: c_int) -> Result<(), Error> {
        unsafe { crate::set_sm_count_target(self.raw, sm_count_target) }
    }

    /// Calls `cublasDgemmStridedBatched`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
    ///
    /// # Safety
    ///
    /// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cublasDgemmStridedBatched")]
    #[inline]
    pub unsafe fn dgemm_strided_batched(
        &self,
        transa: sys::cublasOperation_t,
        transb: sys::cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const f64,
        a: *const f64,
        lda: c_int,
        stride_a: c_longlong,
        b: *const f64,
        ldb: c_int,
        stride_b: c_longlong,
        beta: *const f64,
        c: *mut f64,
        ldc: c_int,
        stride_c: c_longlong,
        batch_count: c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::dgemm_strided_batched(
                self.raw,
                transa,
                transb,
                m,
                n,
                k,
                alpha,
                a,
                lda,
                stride_a,
                b,
                ldb,
                stride_b,
                beta,
                c,
                ldc,
                stride_c,
                batch_count,
            )
        }
    }

    /// Calls `cublasDgemm_v2`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
    ///
    /// # Safety
    ///
    /// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cublasDgemm_v2")]
    #[inline]
    pub unsafe fn dgemm(
        &self,
        transa: sys::cublasOperation_t,
        transb: sys::cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const f64,
        a: *const f64,
        lda: c_int,
        b: *const f64,
        ldb: c_int,
        beta: *const f64,
        c: *mut f64,
        ldc: c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::dgemm(
                self.raw,
                transa,
                transb,
                m,
                n,
                k,
                alpha,
                a,
                lda,
                b,
                ldb,
                beta,
                c,
                ldc,
            )
        }
    }

    /// Calls `cublasGemmEx`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
    ///
    /// # Safety
    ///
    /// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cublasGemmEx")]
    #[inline]
    pub unsafe fn gemm_ex(
        &self,
        transa: sys::cublasOperation_t,
        transb: sys::cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const c_void,
        a: *const c_void,
        atype: sys::cudaDataType,
        lda: c_int,
        b: *const c_void,
        btype: sys::cudaDataType,
        ldb: c_int,
        beta: *const c_void,
        c: *mut c_void,
        ctype: sys::cudaDataType,
        ldc: c_int,
        compute_type: sys::cublasComputeType_t,
        algo: sys::cublasGemmAlgo_t,
    ) -> Result<(), Error> {
        unsafe {
            crate::gemm_ex(
                self.raw,
                transa,
                transb,
                m,
                n,
                k,
                alpha,
                a,
                atype,
                lda,
                b,
                btype,
                ldb,
                beta,
                c,
                ctype,
                ldc,
                compute_type,
                algo,
            )
        }
    }

    /// Calls `cublasGemmStridedBatchedEx`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
    ///
    /// # Safety
    ///
    /// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cublasGemmStridedBatchedEx")]
    #[inline]
    pub unsafe fn gemm_strided_batched_ex(
        &self,
        transa: sys::cublasOperation_t,
        transb: sys::cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const c_void,
        a: *const c_void,
        atype: sys::cudaDataType,
        lda: c_int,
        stride_a: c_longlong,
        b: *const c_void,
        btype: sys::cudaDataType,
        ldb: c_int,
        stride_b: c_longlong,
        beta: *const c_void,
        c: *mut c_void,
        ctype: sys::cudaDataType,
        ldc: c_int,
        stride_c: c_longlong,
        batch_count: c_int,
        compute_type: sys::cublasComputeType_t,
        algo: sys::cublasGemmAlgo_t,
    ) -> Result<(), Error> {
        unsafe {
            crate::gemm_strided_batched_ex(
                self.raw,
                transa,
                transb,
                m,
                n,
                k,
                alpha,
                a,
                atype,
                lda,
                stride_a,
                b,
                btype,
                ldb,
                stride_b,
                beta,
                c,
                ctype,
                ldc,
                stride_c,
                batch_count,
                compute_type,
                algo,
            )
        }
    }

    /// Calls `cublasSgemmStridedBatched`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
    ///
    /// # Safety
    ///
    /// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cublasSgemmStridedBatched")]
    #[inline]
    pub unsafe fn sgemm_strided_batched(
        &self,
        transa: sys::cublasOperation_t,
        transb: sys::cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const f32,
        a: *const f32,
        lda: c_int,
        stride_a: c_longlong,
        b: *const f32,
        ldb: c_int,
        stride_b: c_longlong,
        beta: *const f32,
        c: *mut f32,
        ldc: c_int,
        stride_c: c_longlong,
        batch_count: c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::sgemm_strided_batched(
                self.raw,
                transa,
                transb,
                m,
                n,
                k,
                alpha,
                a,
                lda,
                stride_a,
                b,
                ldb,
                stride_b,
                beta,
                c,
                ldc,
                stride_c,
                batch_count,
            )
        }
    }

    /// Calls `cublasSgemm_v2`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
    ///
    /// # Safety
    ///
    /// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cublasSgemm_v2")]
    #[inline]
    pub unsafe fn sgemm(
        &self,
        transa: sys::cublasOperation_t,
        transb: sys::cublasOperation_t,
        m: c_int,
        n: c_int,
        k: c_int,
        alpha: *const f32,
        a: *const f32,
        lda: c_int,
        b: *const f32,
        ldb: c_int,
        beta: *const f32,
        c: *mut f32,
        ldc: c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::sgemm(
                self.raw,
                transa,
                transb,
                m,
                n,
                k,
                alpha,
                a,
                lda,
                b,
                ldb,
                beta,
                c,
                ldc,
            )
        }
    }

    /// Calls `cublasSetStream_v2`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
    ///
    /// # Safety
    ///
    /// - `stream_id` must be a live handle, or a special value that the reference allows.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cublasSetStream_v2")]
    #[inline]
    pub unsafe fn set_stream(
        &mut self,
        stream_id: sys::cudaStream_t,
    ) -> Result<(), Error> {
        unsafe { crate::set_stream(self.raw, stream_id) }
    }

    /// Calls `cublasSetWorkspace_v2`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
    ///
    /// # Safety
    ///
    /// - `workspace` is used after the call returns, and must stay valid until the library is done with it.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cublasSetWorkspace_v2")]
    #[inline]
    pub unsafe fn set_workspace(
        &mut self,
        workspace: *mut c_void,
        workspace_size_in_bytes: usize,
    ) -> Result<(), Error> {
        unsafe { crate::set_workspace(self.raw, workspace, workspace_size_in_bytes) }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::cublasHandle_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cublasDestroy_v2`.
    #[inline]
    pub fn into_raw(self) -> sys::cublasHandle_t {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::cublasHandle_t) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::cublasHandle_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for Handle {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::destroy(self.raw) };
    }
}
