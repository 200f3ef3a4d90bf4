// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=c5f084189c0bbbbb0f86eb05c072de445a0fa8cd7209495693e5cf566804d349
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter r".

use core::ffi::{c_int, c_void};
use cuspan_loader::call;
use crate::error::{Error, check};
use crate::sys;

/// Turns each pair of elements of two vectors by a Givens rotation, with the types as arguments. The work is only queued.
///
/// Calls `cublasRotEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x`, `y`, `c` and `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasRotEx"))]
#[inline]
pub unsafe fn rot_ex(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *mut c_void,
    x_type: sys::cudaDataType,
    incx: c_int,
    y: *mut c_void,
    y_type: sys::cudaDataType,
    incy: c_int,
    c: *const c_void,
    s: *const c_void,
    cs_type: sys::cudaDataType,
    executiontype: sys::cudaDataType,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasRotEx)?;
    check(
        "cublasRotEx",
        unsafe {
            sys::cublasRotEx(
                handle,
                n,
                x,
                x_type,
                incx,
                y,
                y_type,
                incy,
                c,
                s,
                cs_type,
                executiontype,
            )
        },
    )
}

/// Turns each pair of elements of two vectors by a Givens rotation, with the types as arguments. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasRotEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x`, `y`, `c` and `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasRotEx_64"))]
#[inline]
pub unsafe fn rot_ex_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *mut c_void,
    x_type: sys::cudaDataType,
    incx: i64,
    y: *mut c_void,
    y_type: sys::cudaDataType,
    incy: i64,
    c: *const c_void,
    s: *const c_void,
    cs_type: sys::cudaDataType,
    executiontype: sys::cudaDataType,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasRotEx_64)?;
    check(
        "cublasRotEx_64",
        unsafe {
            sys::cublasRotEx_64(
                handle,
                n,
                x,
                x_type,
                incx,
                y,
                y_type,
                incy,
                c,
                s,
                cs_type,
                executiontype,
            )
        },
    )
}

/// Finds the Givens rotation that zeroes `b` in the pair `(a, b)`, with the types as arguments. It overwrites the pair.
///
/// Calls `cublasRotgEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `b`, `c` and `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cublasRotgEx"))]
#[inline]
pub unsafe fn rotg_ex(
    handle: sys::cublasHandle_t,
    a: *mut c_void,
    b: *mut c_void,
    ab_type: sys::cudaDataType,
    c: *mut c_void,
    s: *mut c_void,
    cs_type: sys::cudaDataType,
    executiontype: sys::cudaDataType,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasRotgEx)?;
    check(
        "cublasRotgEx",
        unsafe { sys::cublasRotgEx(handle, a, b, ab_type, c, s, cs_type, executiontype) },
    )
}

/// Applies the modified Givens transformation in `param` to two vectors whose types are arguments. The work is only queued.
///
/// Calls `cublasRotmEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x`, `y` and `param` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `param` must have five elements.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasRotmEx"))]
#[inline]
pub unsafe fn rotm_ex(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *mut c_void,
    x_type: sys::cudaDataType,
    incx: c_int,
    y: *mut c_void,
    y_type: sys::cudaDataType,
    incy: c_int,
    param: *const c_void,
    param_type: sys::cudaDataType,
    executiontype: sys::cudaDataType,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasRotmEx)?;
    check(
        "cublasRotmEx",
        unsafe {
            sys::cublasRotmEx(
                handle,
                n,
                x,
                x_type,
                incx,
                y,
                y_type,
                incy,
                param,
                param_type,
                executiontype,
            )
        },
    )
}

/// Applies the modified Givens transformation in `param` to two vectors whose types are arguments. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasRotmEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x`, `y` and `param` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `param` must have five elements.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasRotmEx_64"))]
#[inline]
pub unsafe fn rotm_ex_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *mut c_void,
    x_type: sys::cudaDataType,
    incx: i64,
    y: *mut c_void,
    y_type: sys::cudaDataType,
    incy: i64,
    param: *const c_void,
    param_type: sys::cudaDataType,
    executiontype: sys::cudaDataType,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasRotmEx_64)?;
    check(
        "cublasRotmEx_64",
        unsafe {
            sys::cublasRotmEx_64(
                handle,
                n,
                x,
                x_type,
                incx,
                y,
                y_type,
                incy,
                param,
                param_type,
                executiontype,
            )
        },
    )
}

/// Finds the modified Givens transformation that zeroes the second of two scaled numbers, with the types as arguments.
///
/// Calls `cublasRotmgEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d1`, `d2`, `x1`, `y1` and `param` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `param` must have five elements.
#[doc(alias("cublasRotmgEx"))]
#[inline]
pub unsafe fn rotmg_ex(
    handle: sys::cublasHandle_t,
    d1: *mut c_void,
    d1_type: sys::cudaDataType,
    d2: *mut c_void,
    d2_type: sys::cudaDataType,
    x1: *mut c_void,
    x1_type: sys::cudaDataType,
    y1: *const c_void,
    y1_type: sys::cudaDataType,
    param: *mut c_void,
    param_type: sys::cudaDataType,
    executiontype: sys::cudaDataType,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasRotmgEx)?;
    check(
        "cublasRotmgEx",
        unsafe {
            sys::cublasRotmgEx(
                handle,
                d1,
                d1_type,
                d2,
                d2_type,
                x1,
                x1_type,
                y1,
                y1_type,
                param,
                param_type,
                executiontype,
            )
        },
    )
}
