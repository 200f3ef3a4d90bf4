// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=d264fc2a6c319b74897bde0f3171575a2b8d0dc25c6546a3fd032c834d9ca827
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The type [`DnHandle`].

use core::ffi::{c_int, c_schar, c_void};
use core::marker::PhantomData;
use crate::error::Error;
use crate::sys;

/// The dense solvers' state for one device: its stream and its modes.
///
/// Dropping it calls `cusolverDnDestroy`, and ignores a failure.
#[doc(alias = "cusolverDnHandle_t")]
#[derive(Debug)]
pub struct DnHandle {
    raw: sys::cusolverDnHandle_t,
    marker: PhantomData<core::cell::Cell<()>>,
}

impl DnHandle {
    /// Calls `cusolverDnCreate`, and returns `handle`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    #[doc(alias = "cusolverDnCreate")]
    #[inline]
    pub fn new() -> Result<Self, Error> {
        let handle = crate::dn_create()?;
        Ok(DnHandle::wrap(handle))
    }

    /// Calls `cusolverDnGetDeterministicMode`, and returns `mode`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    #[doc(alias = "cusolverDnGetDeterministicMode")]
    #[inline]
    pub fn deterministic_mode(&self) -> Result<sys::cusolverDeterministicMode_t, Error> {
        unsafe { crate::dn_get_deterministic_mode(self.raw) }
    }

    /// Calls `cusolverDnGetEmulationSpecialValuesSupport`, and returns `mask`.
    ///
    /// Since CUDA 13.2.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    #[doc(alias = "cusolverDnGetEmulationSpecialValuesSupport")]
    #[inline]
    pub fn emulation_special_values_support(
        &self,
    ) -> Result<sys::cudaEmulationSpecialValuesSupport_t, Error> {
        unsafe { crate::dn_get_emulation_special_values_support(self.raw) }
    }

    /// Calls `cusolverDnGetEmulationStrategy`, and returns `strategy`.
    ///
    /// Since CUDA 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    #[doc(alias = "cusolverDnGetEmulationStrategy")]
    #[inline]
    pub fn emulation_strategy(&self) -> Result<sys::cudaEmulationStrategy_t, Error> {
        unsafe { crate::dn_get_emulation_strategy(self.raw) }
    }

    /// Calls `cusolverDnGetFixedPointEmulationMantissaBitOffset`, and returns `mantissaBitOffset`.
    ///
    /// Since CUDA 13.2.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    #[doc(alias = "cusolverDnGetFixedPointEmulationMantissaBitOffset")]
    #[inline]
    pub fn fixed_point_emulation_mantissa_bit_offset(&self) -> Result<c_int, Error> {
        unsafe { crate::dn_get_fixed_point_emulation_mantissa_bit_offset(self.raw) }
    }

    /// Calls `cusolverDnGetFixedPointEmulationMantissaControl`, and returns `control`.
    ///
    /// Since CUDA 13.2.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    #[doc(alias = "cusolverDnGetFixedPointEmulationMantissaControl")]
    #[inline]
    pub fn fixed_point_emulation_mantissa_control(
        &self,
    ) -> Result<sys::cudaEmulationMantissaControl_t, Error> {
        unsafe { crate::dn_get_fixed_point_emulation_mantissa_control(self.raw) }
    }

    /// Calls `cusolverDnGetFixedPointEmulationMaxMantissaBitCount`, and returns `mantissaBitCount`.
    ///
    /// Since CUDA 13.2.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    #[doc(alias = "cusolverDnGetFixedPointEmulationMaxMantissaBitCount")]
    #[inline]
    pub fn fixed_point_emulation_max_mantissa_bit_count(&self) -> Result<c_int, Error> {
        unsafe { crate::dn_get_fixed_point_emulation_max_mantissa_bit_count(self.raw) }
    }

    /// Calls `cusolverDnGetMathMode`, and returns `mode`.
    ///
    /// Since CUDA 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    #[doc(alias = "cusolverDnGetMathMode")]
    #[inline]
    pub fn math_mode(&self) -> Result<sys::cusolverMathMode_t, Error> {
        unsafe { crate::dn_get_math_mode(self.raw) }
    }

    /// Calls `cusolverDnGetStream`, and returns `streamId`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    #[doc(alias = "cusolverDnGetStream")]
    #[inline]
    pub fn stream(&self) -> Result<sys::cudaStream_t, Error> {
        unsafe { crate::dn_get_stream(self.raw) }
    }

    /// Calls `cusolverDnSetDeterministicMode`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    #[doc(alias = "cusolverDnSetDeterministicMode")]
    #[inline]
    pub fn set_deterministic_mode(
        &mut self,
        mode: sys::cusolverDeterministicMode_t,
    ) -> Result<(), Error> {
        unsafe { crate::dn_set_deterministic_mode(self.raw, mode) }
    }

    /// Calls `cusolverDnSetEmulationSpecialValuesSupport`.
    ///
    /// Since CUDA 13.2.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    #[doc(alias = "cusolverDnSetEmulationSpecialValuesSupport")]
    #[inline]
    pub fn set_emulation_special_values_support(
        &mut self,
        mask: sys::cudaEmulationSpecialValuesSupport_t,
    ) -> Result<(), Error> {
        unsafe { crate::dn_set_emulation_special_values_support(self.raw, mask) }
    }

    /// Calls `cusolverDnSetEmulationStrategy`.
    ///
    /// Since CUDA 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    #[doc(alias = "cusolverDnSetEmulationStrategy")]
    #[inline]
    pub fn set_emulation_strategy(
        &mut self,
        strategy: sys::cudaEmulationStrategy_t,
    ) -> Result<(), Error> {
        unsafe { crate::dn_set_emulation_strategy(self.raw, strategy) }
    }

    /// Calls `cusolverDnSetFixedPointEmulationMantissaBitOffset`.
    ///
    /// Since CUDA 13.2.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    #[doc(alias = "cusolverDnSetFixedPointEmulationMantissaBitOffset")]
    #[inline]
    pub fn set_fixed_point_emulation_mantissa_bit_offset(
        &mut self,
        mantissa_bit_offset: c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::dn_set_fixed_point_emulation_mantissa_bit_offset(
                self.raw,
                mantissa_bit_offset,
            )
        }
    }

    /// Calls `cusolverDnSetFixedPointEmulationMantissaControl`.
    ///
    /// Since CUDA 13.2.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    #[doc(alias = "cusolverDnSetFixedPointEmulationMantissaControl")]
    #[inline]
    pub fn set_fixed_point_emulation_mantissa_control(
        &mut self,
        control: sys::cudaEmulationMantissaControl_t,
    ) -> Result<(), Error> {
        unsafe {
            crate::dn_set_fixed_point_emulation_mantissa_control(self.raw, control)
        }
    }

    /// Calls `cusolverDnSetFixedPointEmulationMaxMantissaBitCount`.
    ///
    /// Since CUDA 13.2.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    #[doc(alias = "cusolverDnSetFixedPointEmulationMaxMantissaBitCount")]
    #[inline]
    pub fn set_fixed_point_emulation_max_mantissa_bit_count(
        &mut self,
        mantissa_bit_count: c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::dn_set_fixed_point_emulation_max_mantissa_bit_count(
                self.raw,
                mantissa_bit_count,
            )
        }
    }

    /// Calls `cusolverDnSetMathMode`.
    ///
    /// Since CUDA 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    #[doc(alias = "cusolverDnSetMathMode")]
    #[inline]
    pub fn set_math_mode(&mut self, mode: sys::cusolverMathMode_t) -> Result<(), Error> {
        unsafe { crate::dn_set_math_mode(self.raw, mode) }
    }

    /// Calls `cusolverDnXgeev`.
    ///
    /// Since CUDA 12.6.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `vl` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `vr` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXgeev")]
    #[inline]
    pub unsafe fn xgeev(
        &self,
        params: &super::DnParams,
        jobvl: sys::cusolverEigMode_t,
        jobvr: sys::cusolverEigMode_t,
        n: i64,
        data_type_a: sys::cudaDataType,
        a: *mut c_void,
        lda: i64,
        data_type_w: sys::cudaDataType,
        w: *mut c_void,
        data_type_vl: sys::cudaDataType,
        vl: *mut c_void,
        ldvl: i64,
        data_type_vr: sys::cudaDataType,
        vr: *mut c_void,
        ldvr: i64,
        compute_type: sys::cudaDataType,
        buffer_on_device: *mut c_void,
        workspace_in_bytes_on_device: usize,
        buffer_on_host: *mut c_void,
        workspace_in_bytes_on_host: usize,
        info: *mut c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::dn_xgeev(
                self.raw,
                params.as_raw(),
                jobvl,
                jobvr,
                n,
                data_type_a,
                a,
                lda,
                data_type_w,
                w,
                data_type_vl,
                vl,
                ldvl,
                data_type_vr,
                vr,
                ldvr,
                compute_type,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                info,
            )
        }
    }

    /// Calls `cusolverDnXgeev_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
    ///
    /// Since CUDA 12.6.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `vl` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `vr` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXgeev_bufferSize")]
    #[inline]
    pub unsafe fn xgeev_buffer_size(
        &self,
        params: &super::DnParams,
        jobvl: sys::cusolverEigMode_t,
        jobvr: sys::cusolverEigMode_t,
        n: i64,
        data_type_a: sys::cudaDataType,
        a: *const c_void,
        lda: i64,
        data_type_w: sys::cudaDataType,
        w: *const c_void,
        data_type_vl: sys::cudaDataType,
        vl: *const c_void,
        ldvl: i64,
        data_type_vr: sys::cudaDataType,
        vr: *const c_void,
        ldvr: i64,
        compute_type: sys::cudaDataType,
    ) -> Result<(usize, usize), Error> {
        unsafe {
            crate::dn_xgeev_buffer_size(
                self.raw,
                params.as_raw(),
                jobvl,
                jobvr,
                n,
                data_type_a,
                a,
                lda,
                data_type_w,
                w,
                data_type_vl,
                vl,
                ldvl,
                data_type_vr,
                vr,
                ldvr,
                compute_type,
            )
        }
    }

    /// Calls `cusolverDnXgeqrf`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXgeqrf")]
    #[inline]
    pub unsafe fn xgeqrf(
        &self,
        params: &super::DnParams,
        m: i64,
        n: i64,
        data_type_a: sys::cudaDataType,
        a: *mut c_void,
        lda: i64,
        data_type_tau: sys::cudaDataType,
        tau: *mut c_void,
        compute_type: sys::cudaDataType,
        buffer_on_device: *mut c_void,
        workspace_in_bytes_on_device: usize,
        buffer_on_host: *mut c_void,
        workspace_in_bytes_on_host: usize,
        info: *mut c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::dn_xgeqrf(
                self.raw,
                params.as_raw(),
                m,
                n,
                data_type_a,
                a,
                lda,
                data_type_tau,
                tau,
                compute_type,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                info,
            )
        }
    }

    /// Calls `cusolverDnXgeqrf_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXgeqrf_bufferSize")]
    #[inline]
    pub unsafe fn xgeqrf_buffer_size(
        &self,
        params: &super::DnParams,
        m: i64,
        n: i64,
        data_type_a: sys::cudaDataType,
        a: *const c_void,
        lda: i64,
        data_type_tau: sys::cudaDataType,
        tau: *const c_void,
        compute_type: sys::cudaDataType,
    ) -> Result<(usize, usize), Error> {
        unsafe {
            crate::dn_xgeqrf_buffer_size(
                self.raw,
                params.as_raw(),
                m,
                n,
                data_type_a,
                a,
                lda,
                data_type_tau,
                tau,
                compute_type,
            )
        }
    }

    /// Calls `cusolverDnXgesvd`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `s` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `u` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `vt` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXgesvd")]
    #[inline]
    pub unsafe fn xgesvd(
        &self,
        params: &super::DnParams,
        jobu: c_schar,
        jobvt: c_schar,
        m: i64,
        n: i64,
        data_type_a: sys::cudaDataType,
        a: *mut c_void,
        lda: i64,
        data_type_s: sys::cudaDataType,
        s: *mut c_void,
        data_type_u: sys::cudaDataType,
        u: *mut c_void,
        ldu: i64,
        data_type_vt: sys::cudaDataType,
        vt: *mut c_void,
        ldvt: i64,
        compute_type: sys::cudaDataType,
        buffer_on_device: *mut c_void,
        workspace_in_bytes_on_device: usize,
        buffer_on_host: *mut c_void,
        workspace_in_bytes_on_host: usize,
        info: *mut c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::dn_xgesvd(
                self.raw,
                params.as_raw(),
                jobu,
                jobvt,
                m,
                n,
                data_type_a,
                a,
                lda,
                data_type_s,
                s,
                data_type_u,
                u,
                ldu,
                data_type_vt,
                vt,
                ldvt,
                compute_type,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                info,
            )
        }
    }

    /// Calls `cusolverDnXgesvd_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `s` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `u` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `vt` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXgesvd_bufferSize")]
    #[inline]
    pub unsafe fn xgesvd_buffer_size(
        &self,
        params: &super::DnParams,
        jobu: c_schar,
        jobvt: c_schar,
        m: i64,
        n: i64,
        data_type_a: sys::cudaDataType,
        a: *const c_void,
        lda: i64,
        data_type_s: sys::cudaDataType,
        s: *const c_void,
        data_type_u: sys::cudaDataType,
        u: *const c_void,
        ldu: i64,
        data_type_vt: sys::cudaDataType,
        vt: *const c_void,
        ldvt: i64,
        compute_type: sys::cudaDataType,
    ) -> Result<(usize, usize), Error> {
        unsafe {
            crate::dn_xgesvd_buffer_size(
                self.raw,
                params.as_raw(),
                jobu,
                jobvt,
                m,
                n,
                data_type_a,
                a,
                lda,
                data_type_s,
                s,
                data_type_u,
                u,
                ldu,
                data_type_vt,
                vt,
                ldvt,
                compute_type,
            )
        }
    }

    /// Calls `cusolverDnXgesvdp`, and returns `h_err_sigma`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `s` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `u` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `v` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXgesvdp")]
    #[inline]
    pub unsafe fn xgesvdp(
        &self,
        params: &super::DnParams,
        jobz: sys::cusolverEigMode_t,
        econ: c_int,
        m: i64,
        n: i64,
        data_type_a: sys::cudaDataType,
        a: *mut c_void,
        lda: i64,
        data_type_s: sys::cudaDataType,
        s: *mut c_void,
        data_type_u: sys::cudaDataType,
        u: *mut c_void,
        ldu: i64,
        data_type_v: sys::cudaDataType,
        v: *mut c_void,
        ldv: i64,
        compute_type: sys::cudaDataType,
        buffer_on_device: *mut c_void,
        workspace_in_bytes_on_device: usize,
        buffer_on_host: *mut c_void,
        workspace_in_bytes_on_host: usize,
        d_info: *mut c_int,
    ) -> Result<f64, Error> {
        unsafe {
            crate::dn_xgesvdp(
                self.raw,
                params.as_raw(),
                jobz,
                econ,
                m,
                n,
                data_type_a,
                a,
                lda,
                data_type_s,
                s,
                data_type_u,
                u,
                ldu,
                data_type_v,
                v,
                ldv,
                compute_type,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                d_info,
            )
        }
    }

    /// Calls `cusolverDnXgesvdp_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `s` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `u` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `v` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXgesvdp_bufferSize")]
    #[inline]
    pub unsafe fn xgesvdp_buffer_size(
        &self,
        params: &super::DnParams,
        jobz: sys::cusolverEigMode_t,
        econ: c_int,
        m: i64,
        n: i64,
        data_type_a: sys::cudaDataType,
        a: *const c_void,
        lda: i64,
        data_type_s: sys::cudaDataType,
        s: *const c_void,
        data_type_u: sys::cudaDataType,
        u: *const c_void,
        ldu: i64,
        data_type_v: sys::cudaDataType,
        v: *const c_void,
        ldv: i64,
        compute_type: sys::cudaDataType,
    ) -> Result<(usize, usize), Error> {
        unsafe {
            crate::dn_xgesvdp_buffer_size(
                self.raw,
                params.as_raw(),
                jobz,
                econ,
                m,
                n,
                data_type_a,
                a,
                lda,
                data_type_s,
                s,
                data_type_u,
                u,
                ldu,
                data_type_v,
                v,
                ldv,
                compute_type,
            )
        }
    }

    /// Calls `cusolverDnXgesvdr`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `srand` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `urand` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `vrand` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXgesvdr")]
    #[inline]
    pub unsafe fn xgesvdr(
        &self,
        params: &super::DnParams,
        jobu: c_schar,
        jobv: c_schar,
        m: i64,
        n: i64,
        k: i64,
        p: i64,
        niters: i64,
        data_type_a: sys::cudaDataType,
        a: *mut c_void,
        lda: i64,
        data_type_srand: sys::cudaDataType,
        srand: *mut c_void,
        data_type_urand: sys::cudaDataType,
        urand: *mut c_void,
        ld_urand: i64,
        data_type_vrand: sys::cudaDataType,
        vrand: *mut c_void,
        ld_vrand: i64,
        compute_type: sys::cudaDataType,
        buffer_on_device: *mut c_void,
        workspace_in_bytes_on_device: usize,
        buffer_on_host: *mut c_void,
        workspace_in_bytes_on_host: usize,
        d_info: *mut c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::dn_xgesvdr(
                self.raw,
                params.as_raw(),
                jobu,
                jobv,
                m,
                n,
                k,
                p,
                niters,
                data_type_a,
                a,
                lda,
                data_type_srand,
                srand,
                data_type_urand,
                urand,
                ld_urand,
                data_type_vrand,
                vrand,
                ld_vrand,
                compute_type,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                d_info,
            )
        }
    }

    /// Calls `cusolverDnXgesvdr_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `srand` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `urand` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `vrand` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXgesvdr_bufferSize")]
    #[inline]
    pub unsafe fn xgesvdr_buffer_size(
        &self,
        params: &super::DnParams,
        jobu: c_schar,
        jobv: c_schar,
        m: i64,
        n: i64,
        k: i64,
        p: i64,
        niters: i64,
        data_type_a: sys::cudaDataType,
        a: *const c_void,
        lda: i64,
        data_type_srand: sys::cudaDataType,
        srand: *const c_void,
        data_type_urand: sys::cudaDataType,
        urand: *const c_void,
        ld_urand: i64,
        data_type_vrand: sys::cudaDataType,
        vrand: *const c_void,
        ld_vrand: i64,
        compute_type: sys::cudaDataType,
    ) -> Result<(usize, usize), Error> {
        unsafe {
            crate::dn_xgesvdr_buffer_size(
                self.raw,
                params.as_raw(),
                jobu,
                jobv,
                m,
                n,
                k,
                p,
                niters,
                data_type_a,
                a,
                lda,
                data_type_srand,
                srand,
                data_type_urand,
                urand,
                ld_urand,
                data_type_vrand,
                vrand,
                ld_vrand,
                compute_type,
            )
        }
    }

    /// Calls `cusolverDnXgetrf`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXgetrf")]
    #[inline]
    pub unsafe fn xgetrf(
        &self,
        params: &super::DnParams,
        m: i64,
        n: i64,
        data_type_a: sys::cudaDataType,
        a: *mut c_void,
        lda: i64,
        ipiv: *mut i64,
        compute_type: sys::cudaDataType,
        buffer_on_device: *mut c_void,
        workspace_in_bytes_on_device: usize,
        buffer_on_host: *mut c_void,
        workspace_in_bytes_on_host: usize,
        info: *mut c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::dn_xgetrf(
                self.raw,
                params.as_raw(),
                m,
                n,
                data_type_a,
                a,
                lda,
                ipiv,
                compute_type,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                info,
            )
        }
    }

    /// Calls `cusolverDnXgetrf_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXgetrf_bufferSize")]
    #[inline]
    pub unsafe fn xgetrf_buffer_size(
        &self,
        params: &super::DnParams,
        m: i64,
        n: i64,
        data_type_a: sys::cudaDataType,
        a: *const c_void,
        lda: i64,
        compute_type: sys::cudaDataType,
    ) -> Result<(usize, usize), Error> {
        unsafe {
            crate::dn_xgetrf_buffer_size(
                self.raw,
                params.as_raw(),
                m,
                n,
                data_type_a,
                a,
                lda,
                compute_type,
            )
        }
    }

    /// Calls `cusolverDnXgetrs`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXgetrs")]
    #[inline]
    pub unsafe fn xgetrs(
        &self,
        params: &super::DnParams,
        trans: sys::cublasOperation_t,
        n: i64,
        nrhs: i64,
        data_type_a: sys::cudaDataType,
        a: *const c_void,
        lda: i64,
        ipiv: *const i64,
        data_type_b: sys::cudaDataType,
        b: *mut c_void,
        ldb: i64,
        info: *mut c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::dn_xgetrs(
                self.raw,
                params.as_raw(),
                trans,
                n,
                nrhs,
                data_type_a,
                a,
                lda,
                ipiv,
                data_type_b,
                b,
                ldb,
                info,
            )
        }
    }

    /// Calls `cusolverDnXhetrf`.
    ///
    /// Since CUDA 13.4.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXhetrf")]
    #[inline]
    pub unsafe fn xhetrf(
        &self,
        params: &super::DnParams,
        uplo: sys::cublasFillMode_t,
        n: i64,
        data_type_a: sys::cudaDataType,
        a: *mut c_void,
        lda: i64,
        ipiv: *mut i64,
        compute_type: sys::cudaDataType,
        buffer_on_device: *mut c_void,
        workspace_in_bytes_on_device: usize,
        buffer_on_host: *mut c_void,
        workspace_in_bytes_on_host: usize,
        info: *mut c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::dn_xhetrf(
                self.raw,
                params.as_raw(),
                uplo,
                n,
                data_type_a,
                a,
                lda,
                ipiv,
                compute_type,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                info,
            )
        }
    }

    /// Calls `cusolverDnXhetrf_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
    ///
    /// Since CUDA 13.4.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXhetrf_bufferSize")]
    #[inline]
    pub unsafe fn xhetrf_buffer_size(
        &self,
        params: &super::DnParams,
        uplo: sys::cublasFillMode_t,
        n: i64,
        data_type_a: sys::cudaDataType,
        a: *const c_void,
        lda: i64,
        ipiv: *const i64,
        compute_type: sys::cudaDataType,
    ) -> Result<(usize, usize), Error> {
        unsafe {
            crate::dn_xhetrf_buffer_size(
                self.raw,
                params.as_raw(),
                uplo,
                n,
                data_type_a,
                a,
                lda,
                ipiv,
                compute_type,
            )
        }
    }

    /// Calls `cusolverDnXhetrs`.
    ///
    /// Since CUDA 13.4.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXhetrs")]
    #[inline]
    pub unsafe fn xhetrs(
        &self,
        params: &super::DnParams,
        uplo: sys::cublasFillMode_t,
        n: i64,
        nrhs: i64,
        data_type_a: sys::cudaDataType,
        a: *const c_void,
        lda: i64,
        ipiv: *const i64,
        data_type_b: sys::cudaDataType,
        b: *mut c_void,
        ldb: i64,
        buffer_on_device: *mut c_void,
        workspace_in_bytes_on_device: usize,
        buffer_on_host: *mut c_void,
        workspace_in_bytes_on_host: usize,
        info: *mut c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::dn_xhetrs(
                self.raw,
                params.as_raw(),
                uplo,
                n,
                nrhs,
                data_type_a,
                a,
                lda,
                ipiv,
                data_type_b,
                b,
                ldb,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                info,
            )
        }
    }

    /// Calls `cusolverDnXhetrs_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
    ///
    /// Since CUDA 13.4.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXhetrs_bufferSize")]
    #[inline]
    pub unsafe fn xhetrs_buffer_size(
        &self,
        params: &super::DnParams,
        uplo: sys::cublasFillMode_t,
        n: i64,
        nrhs: i64,
        data_type_a: sys::cudaDataType,
        a: *const c_void,
        lda: i64,
        ipiv: *const i64,
        data_type_b: sys::cudaDataType,
        b: *mut c_void,
        ldb: i64,
    ) -> Result<(usize, usize), Error> {
        unsafe {
            crate::dn_xhetrs_buffer_size(
                self.raw,
                params.as_raw(),
                uplo,
                n,
                nrhs,
                data_type_a,
                a,
                lda,
                ipiv,
                data_type_b,
                b,
                ldb,
            )
        }
    }

    /// Calls `cusolverDnXlarft`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `v` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `t` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXlarft")]
    #[inline]
    pub unsafe fn xlarft(
        &self,
        params: &super::DnParams,
        direct: sys::cusolverDirectMode_t,
        storev: sys::cusolverStorevMode_t,
        n: i64,
        k: i64,
        data_type_v: sys::cudaDataType,
        v: *const c_void,
        ldv: i64,
        data_type_tau: sys::cudaDataType,
        tau: *const c_void,
        data_type_t: sys::cudaDataType,
        t: *mut c_void,
        ldt: i64,
        compute_type: sys::cudaDataType,
        buffer_on_device: *mut c_void,
        workspace_in_bytes_on_device: usize,
        buffer_on_host: *mut c_void,
        workspace_in_bytes_on_host: usize,
    ) -> Result<(), Error> {
        unsafe {
            crate::dn_xlarft(
                self.raw,
                params.as_raw(),
                direct,
                storev,
                n,
                k,
                data_type_v,
                v,
                ldv,
                data_type_tau,
                tau,
                data_type_t,
                t,
                ldt,
                compute_type,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
            )
        }
    }

    /// Calls `cusolverDnXlarft_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `v` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `t` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXlarft_bufferSize")]
    #[inline]
    pub unsafe fn xlarft_buffer_size(
        &self,
        params: &super::DnParams,
        direct: sys::cusolverDirectMode_t,
        storev: sys::cusolverStorevMode_t,
        n: i64,
        k: i64,
        data_type_v: sys::cudaDataType,
        v: *const c_void,
        ldv: i64,
        data_type_tau: sys::cudaDataType,
        tau: *const c_void,
        data_type_t: sys::cudaDataType,
        t: *mut c_void,
        ldt: i64,
        compute_type: sys::cudaDataType,
    ) -> Result<(usize, usize), Error> {
        unsafe {
            crate::dn_xlarft_buffer_size(
                self.raw,
                params.as_raw(),
                direct,
                storev,
                n,
                k,
                data_type_v,
                v,
                ldv,
                data_type_tau,
                tau,
                data_type_t,
                t,
                ldt,
                compute_type,
            )
        }
    }

    /// Calls `cusolverDnXpolar`.
    ///
    /// Since CUDA 13.2.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `h` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `d_res_nrm` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `d_a_nrm_f` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `d_rcond` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXpolar")]
    #[inline]
    pub unsafe fn xpolar(
        &self,
        params: &super::DnParams,
        uplo: sys::cublasFillMode_t,
        m: i64,
        n: i64,
        data_type_a: sys::cudaDataType,
        a: *mut c_void,
        lda: i64,
        data_type_h: sys::cudaDataType,
        h: *mut c_void,
        ldh: i64,
        compute_type: sys::cudaDataType,
        buffer_on_device: *mut c_void,
        workspace_in_bytes_on_device: usize,
        buffer_on_host: *mut c_void,
        workspace_in_bytes_on_host: usize,
        d_res_nrm: *mut f64,
        d_a_nrm_f: *mut f64,
        d_rcond: *mut f64,
        d_info: *mut c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::dn_xpolar(
                self.raw,
                params.as_raw(),
                uplo,
                m,
                n,
                data_type_a,
                a,
                lda,
                data_type_h,
                h,
                ldh,
                compute_type,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                d_res_nrm,
                d_a_nrm_f,
                d_rcond,
                d_info,
            )
        }
    }

    /// Calls `cusolverDnXpolar_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
    ///
    /// Since CUDA 13.2.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `h` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXpolar_bufferSize")]
    #[inline]
    pub unsafe fn xpolar_buffer_size(
        &self,
        params: &super::DnParams,
        uplo: sys::cublasFillMode_t,
        m: i64,
        n: i64,
        data_type_a: sys::cudaDataType,
        a: *const c_void,
        lda: i64,
        data_type_h: sys::cudaDataType,
        h: *const c_void,
        ldh: i64,
        compute_type: sys::cudaDataType,
    ) -> Result<(usize, usize), Error> {
        unsafe {
            crate::dn_xpolar_buffer_size(
                self.raw,
                params.as_raw(),
                uplo,
                m,
                n,
                data_type_a,
                a,
                lda,
                data_type_h,
                h,
                ldh,
                compute_type,
            )
        }
    }

    /// Calls `cusolverDnXpotrf`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXpotrf")]
    #[inline]
    pub unsafe fn xpotrf(
        &self,
        params: &super::DnParams,
        uplo: sys::cublasFillMode_t,
        n: i64,
        data_type_a: sys::cudaDataType,
        a: *mut c_void,
        lda: i64,
        compute_type: sys::cudaDataType,
        buffer_on_device: *mut c_void,
        workspace_in_bytes_on_device: usize,
        buffer_on_host: *mut c_void,
        workspace_in_bytes_on_host: usize,
        info: *mut c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::dn_xpotrf(
                self.raw,
                params.as_raw(),
                uplo,
                n,
                data_type_a,
                a,
                lda,
                compute_type,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                info,
            )
        }
    }

    /// Calls `cusolverDnXpotrf_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXpotrf_bufferSize")]
    #[inline]
    pub unsafe fn xpotrf_buffer_size(
        &self,
        params: &super::DnParams,
        uplo: sys::cublasFillMode_t,
        n: i64,
        data_type_a: sys::cudaDataType,
        a: *const c_void,
        lda: i64,
        compute_type: sys::cudaDataType,
    ) -> Result<(usize, usize), Error> {
        unsafe {
            crate::dn_xpotrf_buffer_size(
                self.raw,
                params.as_raw(),
                uplo,
                n,
                data_type_a,
                a,
                lda,
                compute_type,
            )
        }
    }

    /// Calls `cusolverDnXpotrs`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXpotrs")]
    #[inline]
    pub unsafe fn xpotrs(
        &self,
        params: &super::DnParams,
        uplo: sys::cublasFillMode_t,
        n: i64,
        nrhs: i64,
        data_type_a: sys::cudaDataType,
        a: *const c_void,
        lda: i64,
        data_type_b: sys::cudaDataType,
        b: *mut c_void,
        ldb: i64,
        info: *mut c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::dn_xpotrs(
                self.raw,
                params.as_raw(),
                uplo,
                n,
                nrhs,
                data_type_a,
                a,
                lda,
                data_type_b,
                b,
                ldb,
                info,
            )
        }
    }

    /// Calls `cusolverDnXstedc`.
    ///
    /// Since CUDA 13.2.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `d` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `e` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `z` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXstedc")]
    #[inline]
    pub unsafe fn xstedc(
        &self,
        params: &super::DnParams,
        compz: sys::cusolverEigComp_t,
        n: i64,
        data_type_de: sys::cudaDataType,
        d: *mut c_void,
        e: *mut c_void,
        data_type_z: sys::cudaDataType,
        z: *mut c_void,
        ldz: i64,
        compute_type: sys::cudaDataType,
        buffer_on_device: *mut c_void,
        workspace_in_bytes_on_device: usize,
        buffer_on_host: *mut c_void,
        workspace_in_bytes_on_host: usize,
        info: *mut c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::dn_xstedc(
                self.raw,
                params.as_raw(),
                compz,
                n,
                data_type_de,
                d,
                e,
                data_type_z,
                z,
                ldz,
                compute_type,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                info,
            )
        }
    }

    /// Calls `cusolverDnXstedc_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
    ///
    /// Since CUDA 13.2.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `d` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `e` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `z` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXstedc_bufferSize")]
    #[inline]
    pub unsafe fn xstedc_buffer_size(
        &self,
        params: &super::DnParams,
        compz: sys::cusolverEigComp_t,
        n: i64,
        data_type_de: sys::cudaDataType,
        d: *const c_void,
        e: *const c_void,
        data_type_z: sys::cudaDataType,
        z: *const c_void,
        ldz: i64,
        compute_type: sys::cudaDataType,
    ) -> Result<(usize, usize), Error> {
        unsafe {
            crate::dn_xstedc_buffer_size(
                self.raw,
                params.as_raw(),
                compz,
                n,
                data_type_de,
                d,
                e,
                data_type_z,
                z,
                ldz,
                compute_type,
            )
        }
    }

    /// Calls `cusolverDnXsyevBatched`.
    ///
    /// Since CUDA 12.6.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXsyevBatched")]
    #[inline]
    pub unsafe fn xsyev_batched(
        &self,
        params: &super::DnParams,
        jobz: sys::cusolverEigMode_t,
        uplo: sys::cublasFillMode_t,
        n: i64,
        data_type_a: sys::cudaDataType,
        a: *mut c_void,
        lda: i64,
        data_type_w: sys::cudaDataType,
        w: *mut c_void,
        compute_type: sys::cudaDataType,
        buffer_on_device: *mut c_void,
        workspace_in_bytes_on_device: usize,
        buffer_on_host: *mut c_void,
        workspace_in_bytes_on_host: usize,
        info: *mut c_int,
        batch_size: i64,
    ) -> Result<(), Error> {
        unsafe {
            crate::dn_xsyev_batched(
                self.raw,
                params.as_raw(),
                jobz,
                uplo,
                n,
                data_type_a,
                a,
                lda,
                data_type_w,
                w,
                compute_type,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                info,
                batch_size,
            )
        }
    }

    /// Calls `cusolverDnXsyevBatched_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
    ///
    /// Since CUDA 12.6.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXsyevBatched_bufferSize")]
    #[inline]
    pub unsafe fn xsyev_batched_buffer_size(
        &self,
        params: &super::DnParams,
        jobz: sys::cusolverEigMode_t,
        uplo: sys::cublasFillMode_t,
        n: i64,
        data_type_a: sys::cudaDataType,
        a: *const c_void,
        lda: i64,
        data_type_w: sys::cudaDataType,
        w: *const c_void,
        compute_type: sys::cudaDataType,
        batch_size: i64,
    ) -> Result<(usize, usize), Error> {
        unsafe {
            crate::dn_xsyev_batched_buffer_size(
                self.raw,
                params.as_raw(),
                jobz,
                uplo,
                n,
                data_type_a,
                a,
                lda,
                data_type_w,
                w,
                compute_type,
                batch_size,
            )
        }
    }

    /// Calls `cusolverDnXsyevd`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXsyevd")]
    #[inline]
    pub unsafe fn xsyevd(
        &self,
        params: &super::DnParams,
        jobz: sys::cusolverEigMode_t,
        uplo: sys::cublasFillMode_t,
        n: i64,
        data_type_a: sys::cudaDataType,
        a: *mut c_void,
        lda: i64,
        data_type_w: sys::cudaDataType,
        w: *mut c_void,
        compute_type: sys::cudaDataType,
        buffer_on_device: *mut c_void,
        workspace_in_bytes_on_device: usize,
        buffer_on_host: *mut c_void,
        workspace_in_bytes_on_host: usize,
        info: *mut c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::dn_xsyevd(
                self.raw,
                params.as_raw(),
                jobz,
                uplo,
                n,
                data_type_a,
                a,
                lda,
                data_type_w,
                w,
                compute_type,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                info,
            )
        }
    }

    /// Calls `cusolverDnXsyevd_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXsyevd_bufferSize")]
    #[inline]
    pub unsafe fn xsyevd_buffer_size(
        &self,
        params: &super::DnParams,
        jobz: sys::cusolverEigMode_t,
        uplo: sys::cublasFillMode_t,
        n: i64,
        data_type_a: sys::cudaDataType,
        a: *const c_void,
        lda: i64,
        data_type_w: sys::cudaDataType,
        w: *const c_void,
        compute_type: sys::cudaDataType,
    ) -> Result<(usize, usize), Error> {
        unsafe {
            crate::dn_xsyevd_buffer_size(
                self.raw,
                params.as_raw(),
                jobz,
                uplo,
                n,
                data_type_a,
                a,
                lda,
                data_type_w,
                w,
                compute_type,
            )
        }
    }

    /// Calls `cusolverDnXsyevdx`, and returns `meig64`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `vl` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `vu` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXsyevdx")]
    #[inline]
    pub unsafe fn xsyevdx(
        &self,
        params: &super::DnParams,
        jobz: sys::cusolverEigMode_t,
        range: sys::cusolverEigRange_t,
        uplo: sys::cublasFillMode_t,
        n: i64,
        data_type_a: sys::cudaDataType,
        a: *mut c_void,
        lda: i64,
        vl: *mut c_void,
        vu: *mut c_void,
        il: i64,
        iu: i64,
        data_type_w: sys::cudaDataType,
        w: *mut c_void,
        compute_type: sys::cudaDataType,
        buffer_on_device: *mut c_void,
        workspace_in_bytes_on_device: usize,
        buffer_on_host: *mut c_void,
        workspace_in_bytes_on_host: usize,
        info: *mut c_int,
    ) -> Result<i64, Error> {
        unsafe {
            crate::dn_xsyevdx(
                self.raw,
                params.as_raw(),
                jobz,
                range,
                uplo,
                n,
                data_type_a,
                a,
                lda,
                vl,
                vu,
                il,
                iu,
                data_type_w,
                w,
                compute_type,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                info,
            )
        }
    }

    /// Calls `cusolverDnXsyevdx_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `vl` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `vu` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXsyevdx_bufferSize")]
    #[inline]
    pub unsafe fn xsyevdx_buffer_size(
        &self,
        params: &super::DnParams,
        jobz: sys::cusolverEigMode_t,
        range: sys::cusolverEigRange_t,
        uplo: sys::cublasFillMode_t,
        n: i64,
        data_type_a: sys::cudaDataType,
        a: *const c_void,
        lda: i64,
        vl: *mut c_void,
        vu: *mut c_void,
        il: i64,
        iu: i64,
        meig: &mut i64,
        data_type_w: sys::cudaDataType,
        w: *const c_void,
        compute_type: sys::cudaDataType,
    ) -> Result<(usize, usize), Error> {
        unsafe {
            crate::dn_xsyevdx_buffer_size(
                self.raw,
                params.as_raw(),
                jobz,
                range,
                uplo,
                n,
                data_type_a,
                a,
                lda,
                vl,
                vu,
                il,
                iu,
                meig,
                data_type_w,
                w,
                compute_type,
            )
        }
    }

    /// Calls `cusolverDnXsygvStridedBatched`.
    ///
    /// Since CUDA 13.5.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXsygvStridedBatched")]
    #[inline]
    pub unsafe fn xsygv_strided_batched(
        &self,
        params: &super::DnParams,
        itype: sys::cusolverEigType_t,
        jobz: sys::cusolverEigMode_t,
        uplo: sys::cublasFillMode_t,
        n: i64,
        data_type_a: sys::cudaDataType,
        a: *mut c_void,
        lda: i64,
        stride_a: i64,
        data_type_b: sys::cudaDataType,
        b: *mut c_void,
        ldb: i64,
        stride_b: i64,
        data_type_w: sys::cudaDataType,
        w: *mut c_void,
        stride_w: i64,
        compute_type: sys::cudaDataType,
        batch_size: i64,
        buffer_on_device: *mut c_void,
        workspace_in_bytes_on_device: usize,
        buffer_on_host: *mut c_void,
        workspace_in_bytes_on_host: usize,
        info: *mut c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::dn_xsygv_strided_batched(
                self.raw,
                params.as_raw(),
                itype,
                jobz,
                uplo,
                n,
                data_type_a,
                a,
                lda,
                stride_a,
                data_type_b,
                b,
                ldb,
                stride_b,
                data_type_w,
                w,
                stride_w,
                compute_type,
                batch_size,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                info,
            )
        }
    }

    /// Calls `cusolverDnXsygvStridedBatched_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
    ///
    /// Since CUDA 13.5.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXsygvStridedBatched_bufferSize")]
    #[inline]
    pub unsafe fn xsygv_strided_batched_buffer_size(
        &self,
        params: &super::DnParams,
        itype: sys::cusolverEigType_t,
        jobz: sys::cusolverEigMode_t,
        uplo: sys::cublasFillMode_t,
        n: i64,
        data_type_a: sys::cudaDataType,
        a: *const c_void,
        lda: i64,
        stride_a: i64,
        data_type_b: sys::cudaDataType,
        b: *const c_void,
        ldb: i64,
        stride_b: i64,
        data_type_w: sys::cudaDataType,
        w: *const c_void,
        stride_w: i64,
        compute_type: sys::cudaDataType,
        batch_size: i64,
    ) -> Result<(usize, usize), Error> {
        unsafe {
            crate::dn_xsygv_strided_batched_buffer_size(
                self.raw,
                params.as_raw(),
                itype,
                jobz,
                uplo,
                n,
                data_type_a,
                a,
                lda,
                stride_a,
                data_type_b,
                b,
                ldb,
                stride_b,
                data_type_w,
                w,
                stride_w,
                compute_type,
                batch_size,
            )
        }
    }

    /// Calls `cusolverDnXsygvd`.
    ///
    /// Since CUDA 13.2.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `d_w` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXsygvd")]
    #[inline]
    pub unsafe fn xsygvd(
        &self,
        params: &super::DnParams,
        itype: sys::cusolverEigType_t,
        jobz: sys::cusolverEigMode_t,
        uplo: sys::cublasFillMode_t,
        n: i64,
        data_type_a: sys::cudaDataType,
        d_a: *mut c_void,
        lda: i64,
        data_type_b: sys::cudaDataType,
        d_b: *mut c_void,
        ldb: i64,
        data_type_w: sys::cudaDataType,
        d_w: *mut c_void,
        compute_type: sys::cudaDataType,
        buffer_on_device: *mut c_void,
        workspace_in_bytes_on_device: usize,
        buffer_on_host: *mut c_void,
        workspace_in_bytes_on_host: usize,
        d_info: *mut c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::dn_xsygvd(
                self.raw,
                params.as_raw(),
                itype,
                jobz,
                uplo,
                n,
                data_type_a,
                d_a,
                lda,
                data_type_b,
                d_b,
                ldb,
                data_type_w,
                d_w,
                compute_type,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                d_info,
            )
        }
    }

    /// Calls `cusolverDnXsygvd_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
    ///
    /// Since CUDA 13.2.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `d_w` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXsygvd_bufferSize")]
    #[inline]
    pub unsafe fn xsygvd_buffer_size(
        &self,
        params: &super::DnParams,
        itype: sys::cusolverEigType_t,
        jobz: sys::cusolverEigMode_t,
        uplo: sys::cublasFillMode_t,
        n: i64,
        data_type_a: sys::cudaDataType,
        d_a: *const c_void,
        lda: i64,
        data_type_b: sys::cudaDataType,
        d_b: *const c_void,
        ldb: i64,
        data_type_w: sys::cudaDataType,
        d_w: *const c_void,
        compute_type: sys::cudaDataType,
    ) -> Result<(usize, usize), Error> {
        unsafe {
            crate::dn_xsygvd_buffer_size(
                self.raw,
                params.as_raw(),
                itype,
                jobz,
                uplo,
                n,
                data_type_a,
                d_a,
                lda,
                data_type_b,
                d_b,
                ldb,
                data_type_w,
                d_w,
                compute_type,
            )
        }
    }

    /// Calls `cusolverDnXsygvdx`, and returns `meig`.
    ///
    /// Since CUDA 13.2.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `vl` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `vu` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `d_w` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXsygvdx")]
    #[inline]
    pub unsafe fn xsygvdx(
        &self,
        params: &super::DnParams,
        itype: sys::cusolverEigType_t,
        jobz: sys::cusolverEigMode_t,
        range: sys::cusolverEigRange_t,
        uplo: sys::cublasFillMode_t,
        n: i64,
        data_type_a: sys::cudaDataType,
        d_a: *mut c_void,
        lda: i64,
        data_type_b: sys::cudaDataType,
        d_b: *mut c_void,
        ldb: i64,
        vl: *mut c_void,
        vu: *mut c_void,
        il: i64,
        iu: i64,
        data_type_w: sys::cudaDataType,
        d_w: *mut c_void,
        compute_type: sys::cudaDataType,
        buffer_on_device: *mut c_void,
        workspace_in_bytes_on_device: usize,
        buffer_on_host: *mut c_void,
        workspace_in_bytes_on_host: usize,
        d_info: *mut c_int,
    ) -> Result<i64, Error> {
        unsafe {
            crate::dn_xsygvdx(
                self.raw,
                params.as_raw(),
                itype,
                jobz,
                range,
                uplo,
                n,
                data_type_a,
                d_a,
                lda,
                data_type_b,
                d_b,
                ldb,
                vl,
                vu,
                il,
                iu,
                data_type_w,
                d_w,
                compute_type,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                d_info,
            )
        }
    }

    /// Calls `cusolverDnXsygvdx_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
    ///
    /// Since CUDA 13.2.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `vl` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `vu` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `d_w` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXsygvdx_bufferSize")]
    #[inline]
    pub unsafe fn xsygvdx_buffer_size(
        &self,
        params: &super::DnParams,
        itype: sys::cusolverEigType_t,
        jobz: sys::cusolverEigMode_t,
        uplo: sys::cublasFillMode_t,
        n: i64,
        data_type_a: sys::cudaDataType,
        d_a: *const c_void,
        lda: i64,
        data_type_b: sys::cudaDataType,
        d_b: *const c_void,
        ldb: i64,
        vl: *mut c_void,
        vu: *mut c_void,
        il: i64,
        iu: i64,
        meig: &mut i64,
        data_type_w: sys::cudaDataType,
        d_w: *const c_void,
        compute_type: sys::cudaDataType,
    ) -> Result<(usize, usize), Error> {
        unsafe {
            crate::dn_xsygvdx_buffer_size(
                self.raw,
                params.as_raw(),
                itype,
                jobz,
                uplo,
                n,
                data_type_a,
                d_a,
                lda,
                data_type_b,
                d_b,
                ldb,
                vl,
                vu,
                il,
                iu,
                meig,
                data_type_w,
                d_w,
                compute_type,
            )
        }
    }

    /// Calls `cusolverDnXsytrf`.
    ///
    /// Since CUDA 13.4.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXsytrf")]
    #[inline]
    pub unsafe fn xsytrf(
        &self,
        params: &super::DnParams,
        uplo: sys::cublasFillMode_t,
        n: i64,
        data_type_a: sys::cudaDataType,
        a: *mut c_void,
        lda: i64,
        ipiv: *mut i64,
        compute_type: sys::cudaDataType,
        buffer_on_device: *mut c_void,
        workspace_in_bytes_on_device: usize,
        buffer_on_host: *mut c_void,
        workspace_in_bytes_on_host: usize,
        info: *mut c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::dn_xsytrf(
                self.raw,
                params.as_raw(),
                uplo,
                n,
                data_type_a,
                a,
                lda,
                ipiv,
                compute_type,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                info,
            )
        }
    }

    /// Calls `cusolverDnXsytrf_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
    ///
    /// Since CUDA 13.4.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXsytrf_bufferSize")]
    #[inline]
    pub unsafe fn xsytrf_buffer_size(
        &self,
        params: &super::DnParams,
        uplo: sys::cublasFillMode_t,
        n: i64,
        data_type_a: sys::cudaDataType,
        a: *const c_void,
        lda: i64,
        ipiv: *const i64,
        compute_type: sys::cudaDataType,
    ) -> Result<(usize, usize), Error> {
        unsafe {
            crate::dn_xsytrf_buffer_size(
                self.raw,
                params.as_raw(),
                uplo,
                n,
                data_type_a,
                a,
                lda,
                ipiv,
                compute_type,
            )
        }
    }

    /// Calls `cusolverDnXsytrs`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXsytrs")]
    #[inline]
    pub unsafe fn xsytrs(
        &self,
        uplo: sys::cublasFillMode_t,
        n: i64,
        nrhs: i64,
        data_type_a: sys::cudaDataType,
        a: *const c_void,
        lda: i64,
        ipiv: *const i64,
        data_type_b: sys::cudaDataType,
        b: *mut c_void,
        ldb: i64,
        buffer_on_device: *mut c_void,
        workspace_in_bytes_on_device: usize,
        buffer_on_host: *mut c_void,
        workspace_in_bytes_on_host: usize,
        info: *mut c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::dn_xsytrs(
                self.raw,
                uplo,
                n,
                nrhs,
                data_type_a,
                a,
                lda,
                ipiv,
                data_type_b,
                b,
                ldb,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                info,
            )
        }
    }

    /// Calls `cusolverDnXsytrs_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXsytrs_bufferSize")]
    #[inline]
    pub unsafe fn xsytrs_buffer_size(
        &self,
        uplo: sys::cublasFillMode_t,
        n: i64,
        nrhs: i64,
        data_type_a: sys::cudaDataType,
        a: *const c_void,
        lda: i64,
        ipiv: *const i64,
        data_type_b: sys::cudaDataType,
        b: *mut c_void,
        ldb: i64,
    ) -> Result<(usize, usize), Error> {
        unsafe {
            crate::dn_xsytrs_buffer_size(
                self.raw,
                uplo,
                n,
                nrhs,
                data_type_a,
                a,
                lda,
                ipiv,
                data_type_b,
                b,
                ldb,
            )
        }
    }

    /// Calls `cusolverDnXtrtri`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXtrtri")]
    #[inline]
    pub unsafe fn xtrtri(
        &self,
        uplo: sys::cublasFillMode_t,
        diag: sys::cublasDiagType_t,
        n: i64,
        data_type_a: sys::cudaDataType,
        a: *mut c_void,
        lda: i64,
        buffer_on_device: *mut c_void,
        workspace_in_bytes_on_device: usize,
        buffer_on_host: *mut c_void,
        workspace_in_bytes_on_host: usize,
        dev_info: *mut c_int,
    ) -> Result<(), Error> {
        unsafe {
            crate::dn_xtrtri(
                self.raw,
                uplo,
                diag,
                n,
                data_type_a,
                a,
                lda,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                dev_info,
            )
        }
    }

    /// Calls `cusolverDnXtrtri_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXtrtri_bufferSize")]
    #[inline]
    pub unsafe fn xtrtri_buffer_size(
        &self,
        uplo: sys::cublasFillMode_t,
        diag: sys::cublasDiagType_t,
        n: i64,
        data_type_a: sys::cudaDataType,
        a: *mut c_void,
        lda: i64,
    ) -> Result<(usize, usize), Error> {
        unsafe {
            crate::dn_xtrtri_buffer_size(self.raw, uplo, diag, n, data_type_a, a, lda)
        }
    }

    /// Calls `cusolverDnIRSXgels`, and returns `niters`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnIRSXgels")]
    #[inline]
    pub unsafe fn irs_xgels(
        &self,
        gels_irs_params: &super::IrsParams,
        gels_irs_infos: &super::IrsInfos,
        m: sys::cusolver_int_t,
        n: sys::cusolver_int_t,
        nrhs: sys::cusolver_int_t,
        d_a: *mut c_void,
        ldda: sys::cusolver_int_t,
        d_b: *mut c_void,
        lddb: sys::cusolver_int_t,
        d_x: *mut c_void,
        lddx: sys::cusolver_int_t,
        d_workspace: *mut c_void,
        lwork_bytes: usize,
        d_info: *mut sys::cusolver_int_t,
    ) -> Result<sys::cusolver_int_t, Error> {
        unsafe {
            crate::dn_irs_xgels(
                self.raw,
                gels_irs_params.as_raw(),
                gels_irs_infos.as_raw(),
                m,
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                d_info,
            )
        }
    }

    /// Calls `cusolverDnIRSXgels_bufferSize`, and returns `lwork_bytes`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnIRSXgels_bufferSize")]
    #[inline]
    pub unsafe fn irs_xgels_buffer_size(
        &self,
        params: &super::IrsParams,
        m: sys::cusolver_int_t,
        n: sys::cusolver_int_t,
        nrhs: sys::cusolver_int_t,
    ) -> Result<usize, Error> {
        unsafe { crate::dn_irs_xgels_buffer_size(self.raw, params.as_raw(), m, n, nrhs) }
    }

    /// Calls `cusolverDnIRSXgesv`, and returns `niters`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnIRSXgesv")]
    #[inline]
    pub unsafe fn irs_xgesv(
        &self,
        gesv_irs_params: &super::IrsParams,
        gesv_irs_infos: &super::IrsInfos,
        n: sys::cusolver_int_t,
        nrhs: sys::cusolver_int_t,
        d_a: *mut c_void,
        ldda: sys::cusolver_int_t,
        d_b: *mut c_void,
        lddb: sys::cusolver_int_t,
        d_x: *mut c_void,
        lddx: sys::cusolver_int_t,
        d_workspace: *mut c_void,
        lwork_bytes: usize,
        d_info: *mut sys::cusolver_int_t,
    ) -> Result<sys::cusolver_int_t, Error> {
        unsafe {
            crate::dn_irs_xgesv(
                self.raw,
                gesv_irs_params.as_raw(),
                gesv_irs_infos.as_raw(),
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                d_info,
            )
        }
    }

    /// Calls `cusolverDnIRSXgesv_bufferSize`, and returns `lwork_bytes`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnIRSXgesv_bufferSize")]
    #[inline]
    pub unsafe fn irs_xgesv_buffer_size(
        &self,
        params: &super::IrsParams,
        n: sys::cusolver_int_t,
        nrhs: sys::cusolver_int_t,
    ) -> Result<usize, Error> {
        unsafe { crate::dn_irs_xgesv_buffer_size(self.raw, params.as_raw(), n, nrhs) }
    }

    /// Calls `cusolverDnXgesvdjGetResidual`, and returns `residual`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - A solver must have filled \`info\`.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXgesvdjGetResidual")]
    #[inline]
    pub unsafe fn xgesvdj_get_residual(
        &self,
        info: &super::GesvdjInfo,
    ) -> Result<f64, Error> {
        unsafe { crate::dn_xgesvdj_get_residual(self.raw, info.as_raw()) }
    }

    /// Calls `cusolverDnXgesvdjGetSweeps`, and returns `executed_sweeps`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - A solver must have filled \`info\`.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXgesvdjGetSweeps")]
    #[inline]
    pub unsafe fn xgesvdj_get_sweeps(
        &self,
        info: &super::GesvdjInfo,
    ) -> Result<c_int, Error> {
        unsafe { crate::dn_xgesvdj_get_sweeps(self.raw, info.as_raw()) }
    }

    /// Calls `cusolverDnXsyevjGetResidual`, and returns `residual`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - A solver must have filled \`info\`.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXsyevjGetResidual")]
    #[inline]
    pub unsafe fn xsyevj_get_residual(
        &self,
        info: &super::SyevjInfo,
    ) -> Result<f64, Error> {
        unsafe { crate::dn_xsyevj_get_residual(self.raw, info.as_raw()) }
    }

    /// Calls `cusolverDnXsyevjGetSweeps`, and returns `executed_sweeps`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - A solver must have filled \`info\`.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnXsyevjGetSweeps")]
    #[inline]
    pub unsafe fn xsyevj_get_sweeps(
        &self,
        info: &super::SyevjInfo,
    ) -> Result<c_int, Error> {
        unsafe { crate::dn_xsyevj_get_sweeps(self.raw, info.as_raw()) }
    }

    /// Calls `cusolverDnSetStream`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `stream_id` must be a live handle, or a special value that the reference allows.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverDnSetStream")]
    #[inline]
    pub unsafe fn set_stream(
        &mut self,
        stream_id: sys::cudaStream_t,
    ) -> Result<(), Error> {
        unsafe { crate::dn_set_stream(self.raw, stream_id) }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::cusolverDnHandle_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cusolverDnDestroy`.
    #[inline]
    pub fn into_raw(self) -> sys::cusolverDnHandle_t {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::cusolverDnHandle_t) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::cusolverDnHandle_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for DnHandle {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::dn_destroy(self.raw) };
    }
}
