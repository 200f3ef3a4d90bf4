// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=2745c78ca87caadad81b0b923aceb6707c57fe4a1e05bac6f422bcb2068fcf9a
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter a".

use core::ffi::{c_int, c_void};
use crate::error::{Error, check};
use crate::sys;

/// Calls `cublasAsumEx`.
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
#[doc(alias("cublasAsumEx"))]
#[inline]
pub unsafe fn asum_ex(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const c_void,
    x_type: sys::cudaDataType,
    incx: c_int,
    result: *mut c_void,
    result_type: sys::cudaDataType,
    executiontype: sys::cudaDataType,
) -> Result<(), Error> {
    check(
        "cublasAsumEx",
        unsafe {
            sys::cublasAsumEx(
                handle,
                n,
                x,
                x_type,
                incx,
                result,
                result_type,
                executiontype,
            )
        },
    )
}

/// Calls `cublasAsumEx_64`.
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
#[doc(alias("cublasAsumEx_64"))]
#[inline]
pub unsafe fn asum_ex_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const c_void,
    x_type: sys::cudaDataType,
    incx: i64,
    result: *mut c_void,
    result_type: sys::cudaDataType,
    executiontype: sys::cudaDataType,
) -> Result<(), Error> {
    check(
        "cublasAsumEx_64",
        unsafe {
            sys::cublasAsumEx_64(
                handle,
                n,
                x,
                x_type,
                incx,
                result,
                result_type,
                executiontype,
            )
        },
    )
}

/// Calls `cublasAxpyEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasAxpyEx"))]
#[inline]
pub unsafe fn axpy_ex(
    handle: sys::cublasHandle_t,
    n: c_int,
    alpha: *const c_void,
    alpha_type: sys::cudaDataType,
    x: *const c_void,
    x_type: sys::cudaDataType,
    incx: c_int,
    y: *mut c_void,
    y_type: sys::cudaDataType,
    incy: c_int,
    executiontype: sys::cudaDataType,
) -> Result<(), Error> {
    check(
        "cublasAxpyEx",
        unsafe {
            sys::cublasAxpyEx(
                handle,
                n,
                alpha,
                alpha_type,
                x,
                x_type,
                incx,
                y,
                y_type,
                incy,
                executiontype,
            )
        },
    )
}

/// Calls `cublasAxpyEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasAxpyEx_64"))]
#[inline]
pub unsafe fn axpy_ex_64(
    handle: sys::cublasHandle_t,
    n: i64,
    alpha: *const c_void,
    alpha_type: sys::cudaDataType,
    x: *const c_void,
    x_type: sys::cudaDataType,
    incx: i64,
    y: *mut c_void,
    y_type: sys::cudaDataType,
    incy: i64,
    executiontype: sys::cudaDataType,
) -> Result<(), Error> {
    check(
        "cublasAxpyEx_64",
        unsafe {
            sys::cublasAxpyEx_64(
                handle,
                n,
                alpha,
                alpha_type,
                x,
                x_type,
                incx,
                y,
                y_type,
                incy,
                executiontype,
            )
        },
    )
}
