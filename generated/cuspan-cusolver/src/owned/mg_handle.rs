// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=04f1637703d65165556dea1d2f4588ae4727581e4432f596dcb70868a48cb5fc
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The type [`MgHandle`].

use core::ffi::{c_int, c_void};
use core::marker::PhantomData;
use crate::error::Error;
use crate::sys;

/// The state of the dense solvers for several GPUs.
///
/// Dropping it calls `cusolverMgDestroy`, and ignores a failure.
#[doc(alias = "cusolverMgHandle_t")]
#[derive(Debug)]
pub struct MgHandle {
    raw: sys::cusolverMgHandle_t,
    marker: PhantomData<core::cell::Cell<()>>,
}

impl MgHandle {
    /// Calls `cusolverMgCreate`, and returns `handle`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    #[doc(alias = "cusolverMgCreate")]
    #[inline]
    pub fn new() -> Result<Self, Error> {
        let handle = crate::mg_create()?;
        Ok(MgHandle::wrap(handle))
    }

    /// Calls `cusolverMgGetrf`, and returns `info`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `array_d_a` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `array_d_ipiv` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `array_d_work` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - The devices must have been selected, and each array must hold an address on each of them.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverMgGetrf")]
    #[inline]
    pub unsafe fn getrf(
        &self,
        m: c_int,
        n: c_int,
        array_d_a: *mut *mut c_void,
        ia: c_int,
        ja: c_int,
        descr_a: &super::MgMatrixDesc<'_>,
        array_d_ipiv: *mut *mut c_int,
        compute_type: sys::cudaDataType,
        array_d_work: *mut *mut c_void,
        lwork: i64,
    ) -> Result<c_int, Error> {
        unsafe {
            crate::mg_getrf(
                self.raw,
                m,
                n,
                array_d_a,
                ia,
                ja,
                descr_a.as_raw(),
                array_d_ipiv,
                compute_type,
                array_d_work,
                lwork,
            )
        }
    }

    /// Calls `cusolverMgGetrf_bufferSize`, and returns `lwork`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `array_d_a` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `array_d_ipiv` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - The devices must have been selected, and each array must hold an address on each of them.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverMgGetrf_bufferSize")]
    #[inline]
    pub unsafe fn getrf_buffer_size(
        &self,
        m: c_int,
        n: c_int,
        array_d_a: *mut *mut c_void,
        ia: c_int,
        ja: c_int,
        descr_a: &super::MgMatrixDesc<'_>,
        array_d_ipiv: *mut *mut c_int,
        compute_type: sys::cudaDataType,
    ) -> Result<i64, Error> {
        unsafe {
            crate::mg_getrf_buffer_size(
                self.raw,
                m,
                n,
                array_d_a,
                ia,
                ja,
                descr_a.as_raw(),
                array_d_ipiv,
                compute_type,
            )
        }
    }

    /// Calls `cusolverMgGetrs`, and returns `info`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `array_d_a` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `array_d_ipiv` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `array_d_b` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `array_d_work` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - The devices must have been selected, and each array must hold an address on each of them.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverMgGetrs")]
    #[inline]
    pub unsafe fn getrs(
        &self,
        trans: sys::cublasOperation_t,
        n: c_int,
        nrhs: c_int,
        array_d_a: *mut *mut c_void,
        ia: c_int,
        ja: c_int,
        descr_a: &super::MgMatrixDesc<'_>,
        array_d_ipiv: *mut *mut c_int,
        array_d_b: *mut *mut c_void,
        ib: c_int,
        jb: c_int,
        descr_b: &super::MgMatrixDesc<'_>,
        compute_type: sys::cudaDataType,
        array_d_work: *mut *mut c_void,
        lwork: i64,
    ) -> Result<c_int, Error> {
        unsafe {
            crate::mg_getrs(
                self.raw,
                trans,
                n,
                nrhs,
                array_d_a,
                ia,
                ja,
                descr_a.as_raw(),
                array_d_ipiv,
                array_d_b,
                ib,
                jb,
                descr_b.as_raw(),
                compute_type,
                array_d_work,
                lwork,
            )
        }
    }

    /// Calls `cusolverMgGetrs_bufferSize`, and returns `lwork`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `array_d_a` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `array_d_ipiv` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `array_d_b` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - The devices must have been selected, and each array must hold an address on each of them.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverMgGetrs_bufferSize")]
    #[inline]
    pub unsafe fn getrs_buffer_size(
        &self,
        trans: sys::cublasOperation_t,
        n: c_int,
        nrhs: c_int,
        array_d_a: *mut *mut c_void,
        ia: c_int,
        ja: c_int,
        descr_a: &super::MgMatrixDesc<'_>,
        array_d_ipiv: *mut *mut c_int,
        array_d_b: *mut *mut c_void,
        ib: c_int,
        jb: c_int,
        descr_b: &super::MgMatrixDesc<'_>,
        compute_type: sys::cudaDataType,
    ) -> Result<i64, Error> {
        unsafe {
            crate::mg_getrs_buffer_size(
                self.raw,
                trans,
                n,
                nrhs,
                array_d_a,
                ia,
                ja,
                descr_a.as_raw(),
                array_d_ipiv,
                array_d_b,
                ib,
                jb,
                descr_b.as_raw(),
                compute_type,
            )
        }
    }

    /// Calls `cusolverMgPotrf`, and returns `h_info`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `array_d_a` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `array_d_work` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - The devices must have been selected, and each array must hold an address on each of them.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverMgPotrf")]
    #[inline]
    pub unsafe fn potrf(
        &self,
        uplo: sys::cublasFillMode_t,
        n: c_int,
        array_d_a: *mut *mut c_void,
        ia: c_int,
        ja: c_int,
        descr_a: &super::MgMatrixDesc<'_>,
        compute_type: sys::cudaDataType,
        array_d_work: *mut *mut c_void,
        lwork: i64,
    ) -> Result<c_int, Error> {
        unsafe {
            crate::mg_potrf(
                self.raw,
                uplo,
                n,
                array_d_a,
                ia,
                ja,
                descr_a.as_raw(),
                compute_type,
                array_d_work,
                lwork,
            )
        }
    }

    /// Calls `cusolverMgPotrf_bufferSize`, and returns `lwork`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `array_d_a` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - The devices must have been selected, and each array must hold an address on each of them.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverMgPotrf_bufferSize")]
    #[inline]
    pub unsafe fn potrf_buffer_size(
        &self,
        uplo: sys::cublasFillMode_t,
        n: c_int,
        array_d_a: *mut *mut c_void,
        ia: c_int,
        ja: c_int,
        descr_a: &super::MgMatrixDesc<'_>,
        compute_type: sys::cudaDataType,
    ) -> Result<i64, Error> {
        unsafe {
            crate::mg_potrf_buffer_size(
                self.raw,
                uplo,
                n,
                array_d_a,
                ia,
                ja,
                descr_a.as_raw(),
                compute_type,
            )
        }
    }

    /// Calls `cusolverMgPotri`, and returns `h_info`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `array_d_a` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `array_d_work` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - The devices must have been selected, and each array must hold an address on each of them.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverMgPotri")]
    #[inline]
    pub unsafe fn potri(
        &self,
        uplo: sys::cublasFillMode_t,
        n: c_int,
        array_d_a: *mut *mut c_void,
        ia: c_int,
        ja: c_int,
        descr_a: &super::MgMatrixDesc<'_>,
        compute_type: sys::cudaDataType,
        array_d_work: *mut *mut c_void,
        lwork: i64,
    ) -> Result<c_int, Error> {
        unsafe {
            crate::mg_potri(
                self.raw,
                uplo,
                n,
                array_d_a,
                ia,
                ja,
                descr_a.as_raw(),
                compute_type,
                array_d_work,
                lwork,
            )
        }
    }

    /// Calls `cusolverMgPotri_bufferSize`, and returns `lwork`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `array_d_a` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - The devices must have been selected, and each array must hold an address on each of them.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverMgPotri_bufferSize")]
    #[inline]
    pub unsafe fn potri_buffer_size(
        &self,
        uplo: sys::cublasFillMode_t,
        n: c_int,
        array_d_a: *mut *mut c_void,
        ia: c_int,
        ja: c_int,
        descr_a: &super::MgMatrixDesc<'_>,
        compute_type: sys::cudaDataType,
    ) -> Result<i64, Error> {
        unsafe {
            crate::mg_potri_buffer_size(
                self.raw,
                uplo,
                n,
                array_d_a,
                ia,
                ja,
                descr_a.as_raw(),
                compute_type,
            )
        }
    }

    /// Calls `cusolverMgPotrs`, and returns `h_info`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `array_d_a` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `array_d_b` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `array_d_work` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - The devices must have been selected, and each array must hold an address on each of them.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverMgPotrs")]
    #[inline]
    pub unsafe fn potrs(
        &self,
        uplo: sys::cublasFillMode_t,
        n: c_int,
        nrhs: c_int,
        array_d_a: *mut *mut c_void,
        ia: c_int,
        ja: c_int,
        descr_a: &super::MgMatrixDesc<'_>,
        array_d_b: *mut *mut c_void,
        ib: c_int,
        jb: c_int,
        descr_b: &super::MgMatrixDesc<'_>,
        compute_type: sys::cudaDataType,
        array_d_work: *mut *mut c_void,
        lwork: i64,
    ) -> Result<c_int, Error> {
        unsafe {
            crate::mg_potrs(
                self.raw,
                uplo,
                n,
                nrhs,
                array_d_a,
                ia,
                ja,
                descr_a.as_raw(),
                array_d_b,
                ib,
                jb,
                descr_b.as_raw(),
                compute_type,
                array_d_work,
                lwork,
            )
        }
    }

    /// Calls `cusolverMgPotrs_bufferSize`, and returns `lwork`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `array_d_a` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `array_d_b` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - The devices must have been selected, and each array must hold an address on each of them.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverMgPotrs_bufferSize")]
    #[inline]
    pub unsafe fn potrs_buffer_size(
        &self,
        uplo: sys::cublasFillMode_t,
        n: c_int,
        nrhs: c_int,
        array_d_a: *mut *mut c_void,
        ia: c_int,
        ja: c_int,
        descr_a: &super::MgMatrixDesc<'_>,
        array_d_b: *mut *mut c_void,
        ib: c_int,
        jb: c_int,
        descr_b: &super::MgMatrixDesc<'_>,
        compute_type: sys::cudaDataType,
    ) -> Result<i64, Error> {
        unsafe {
            crate::mg_potrs_buffer_size(
                self.raw,
                uplo,
                n,
                nrhs,
                array_d_a,
                ia,
                ja,
                descr_a.as_raw(),
                array_d_b,
                ib,
                jb,
                descr_b.as_raw(),
                compute_type,
            )
        }
    }

    /// Calls `cusolverMgSyevd`, and returns `info`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `array_d_a` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `w` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `array_d_work` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - The devices must have been selected, and each array must hold an address on each of them.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverMgSyevd")]
    #[inline]
    pub unsafe fn syevd(
        &self,
        jobz: sys::cusolverEigMode_t,
        uplo: sys::cublasFillMode_t,
        n: c_int,
        array_d_a: *mut *mut c_void,
        ia: c_int,
        ja: c_int,
        descr_a: &super::MgMatrixDesc<'_>,
        w: *mut c_void,
        data_type_w: sys::cudaDataType,
        compute_type: sys::cudaDataType,
        array_d_work: *mut *mut c_void,
        lwork: i64,
    ) -> Result<c_int, Error> {
        unsafe {
            crate::mg_syevd(
                self.raw,
                jobz,
                uplo,
                n,
                array_d_a,
                ia,
                ja,
                descr_a.as_raw(),
                w,
                data_type_w,
                compute_type,
                array_d_work,
                lwork,
            )
        }
    }

    /// Calls `cusolverMgSyevd_bufferSize`, and returns `lwork`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - `array_d_a` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - `w` must point to host memory, with room for all that the reference says the call reads or writes there.
    /// - The devices must have been selected, and each array must hold an address on each of them.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverMgSyevd_bufferSize")]
    #[inline]
    pub unsafe fn syevd_buffer_size(
        &self,
        jobz: sys::cusolverEigMode_t,
        uplo: sys::cublasFillMode_t,
        n: c_int,
        array_d_a: *mut *mut c_void,
        ia: c_int,
        ja: c_int,
        descr_a: &super::MgMatrixDesc<'_>,
        w: *mut c_void,
        data_type_w: sys::cudaDataType,
        compute_type: sys::cudaDataType,
    ) -> Result<i64, Error> {
        unsafe {
            crate::mg_syevd_buffer_size(
                self.raw,
                jobz,
                uplo,
                n,
                array_d_a,
                ia,
                ja,
                descr_a.as_raw(),
                w,
                data_type_w,
                compute_type,
            )
        }
    }

    /// Calls `cusolverMgDeviceSelect`.
    ///
    /// Since CUDA 12.4 or earlier.
    /// **Deprecated** since 13.0.
    /// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
    ///
    /// # Safety
    ///
    /// - Each device must exist, and be named once.
    /// - Nothing that the call frees, resets or changes may still be in use, on any thread.
    #[doc(alias = "cusolverMgDeviceSelect")]
    #[inline]
    pub unsafe fn device_select(&mut self, device_id: &[c_int]) -> Result<(), Error> {
        unsafe { crate::mg_device_select(self.raw, device_id) }
    }

    /// The handle, which is valid until this is dropped.
    #[inline]
    pub const fn as_raw(&self) -> sys::cusolverMgHandle_t {
        self.raw
    }

    /// Gives the handle up. The caller must then see to `cusolverMgDestroy`.
    #[inline]
    pub fn into_raw(self) -> sys::cusolverMgHandle_t {
        core::mem::ManuallyDrop::new(self).raw
    }

    /// Takes `raw` over.
    ///
    /// # Safety
    ///
    /// `raw` must be a valid handle of this kind, which nothing else frees or uses while this lives.
    #[inline]
    pub const unsafe fn from_raw(raw: sys::cusolverMgHandle_t) -> Self {
        Self::wrap(raw)
    }

    #[inline]
    pub(super) const fn wrap(raw: sys::cusolverMgHandle_t) -> Self {
        Self { raw, marker: PhantomData }
    }
}

impl Drop for MgHandle {
    #[inline]
    fn drop(&mut self) {
        let _ = unsafe { crate::mg_destroy(self.raw) };
    }
}
