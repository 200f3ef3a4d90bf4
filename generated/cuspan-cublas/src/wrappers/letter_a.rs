// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=8175cae4b9bd5bfe9d2c29683879923a02131c2f460c903879801bf98dade4ec
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter a".

use core::ffi::{c_int, c_void};
use cuspan_loader::call;
use crate::error::{Error, check};
use crate::sys;

/// Adds up the magnitudes in a vector whose type is an argument. The call blocks if the result goes to the host.
///
/// Calls `cublasAsumEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasAsumEx)?;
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

/// Adds up the magnitudes in a vector whose type is an argument. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// Calls `cublasAsumEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasAsumEx_64)?;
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

/// Computes `y = alpha * x + y` for vectors whose types are arguments. The work is only queued.
///
/// Calls `cublasAxpyEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `x` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasAxpyEx)?;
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

/// Computes `y = alpha * x + y` for vectors whose types are arguments. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasAxpyEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `x` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasAxpyEx_64)?;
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
