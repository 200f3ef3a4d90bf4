// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=b40f6c94faa075cabe7803c4768273550c01957d6790b68b063119192712df71
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter n".

use core::ffi::{c_int, c_void};
use crate::error::{Error, check};
use crate::sys;

/// Calls `cublasNrm2Ex`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasNrm2Ex"))]
#[inline]
pub unsafe fn nrm2_ex(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const c_void,
    x_type: sys::cudaDataType,
    incx: c_int,
    result: *mut c_void,
    result_type: sys::cudaDataType,
    execution_type: sys::cudaDataType,
) -> Result<(), Error> {
    check(
        "cublasNrm2Ex",
        unsafe {
            sys::cublasNrm2Ex(
                handle,
                n,
                x,
                x_type,
                incx,
                result,
                result_type,
                execution_type,
            )
        },
    )
}

/// Calls `cublasNrm2Ex_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasNrm2Ex_64"))]
#[inline]
pub unsafe fn nrm2_ex_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const c_void,
    x_type: sys::cudaDataType,
    incx: i64,
    result: *mut c_void,
    result_type: sys::cudaDataType,
    execution_type: sys::cudaDataType,
) -> Result<(), Error> {
    check(
        "cublasNrm2Ex_64",
        unsafe {
            sys::cublasNrm2Ex_64(
                handle,
                n,
                x,
                x_type,
                incx,
                result,
                result_type,
                execution_type,
            )
        },
    )
}
