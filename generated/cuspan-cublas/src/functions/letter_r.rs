// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=d81255aebd7bf95ae7ad2575933e579de124e0ba498c3efecb5b216264387486
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter r".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Turns each pair of elements of two vectors by a Givens rotation, with the types as arguments. The work is only queued.
///
/// The C function `cublasRotEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasRotEx(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *mut c_void,
    xType: sys::cudaDataType,
    incx: c_int,
    y: *mut c_void,
    yType: sys::cudaDataType,
    incy: c_int,
    c: *const c_void,
    s: *const c_void,
    csType: sys::cudaDataType,
    executiontype: sys::cudaDataType,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cublasRotEx,
            handle,
            n,
            x,
            xType,
            incx,
            y,
            yType,
            incy,
            c,
            s,
            csType,
            executiontype,
        )
    }
}

/// Turns each pair of elements of two vectors by a Givens rotation, with the types as arguments. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasRotEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasRotEx_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *mut c_void,
    xType: sys::cudaDataType,
    incx: i64,
    y: *mut c_void,
    yType: sys::cudaDataType,
    incy: i64,
    c: *const c_void,
    s: *const c_void,
    csType: sys::cudaDataType,
    executiontype: sys::cudaDataType,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cublasRotEx_64,
            handle,
            n,
            x,
            xType,
            incx,
            y,
            yType,
            incy,
            c,
            s,
            csType,
            executiontype,
        )
    }
}

/// Finds the Givens rotation that zeroes `b` in the pair `(a, b)`, with the types as arguments. It overwrites the pair.
///
/// The C function `cublasRotgEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasRotgEx(
    handle: sys::cublasHandle_t,
    a: *mut c_void,
    b: *mut c_void,
    abType: sys::cudaDataType,
    c: *mut c_void,
    s: *mut c_void,
    csType: sys::cudaDataType,
    executiontype: sys::cudaDataType,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasRotgEx,
            handle,
            a,
            b,
            abType,
            c,
            s,
            csType,
            executiontype,
        )
    }
}

/// Applies the modified Givens transformation in `param` to two vectors whose types are arguments. The work is only queued.
///
/// The C function `cublasRotmEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasRotmEx(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *mut c_void,
    xType: sys::cudaDataType,
    incx: c_int,
    y: *mut c_void,
    yType: sys::cudaDataType,
    incy: c_int,
    param: *const c_void,
    paramType: sys::cudaDataType,
    executiontype: sys::cudaDataType,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cublasRotmEx,
            handle,
            n,
            x,
            xType,
            incx,
            y,
            yType,
            incy,
            param,
            paramType,
            executiontype,
        )
    }
}

/// Applies the modified Givens transformation in `param` to two vectors whose types are arguments. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasRotmEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasRotmEx_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *mut c_void,
    xType: sys::cudaDataType,
    incx: i64,
    y: *mut c_void,
    yType: sys::cudaDataType,
    incy: i64,
    param: *const c_void,
    paramType: sys::cudaDataType,
    executiontype: sys::cudaDataType,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cublasRotmEx_64,
            handle,
            n,
            x,
            xType,
            incx,
            y,
            yType,
            incy,
            param,
            paramType,
            executiontype,
        )
    }
}

/// Finds the modified Givens transformation that zeroes the second of two scaled numbers, with the types as arguments.
///
/// The C function `cublasRotmgEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasRotmgEx(
    handle: sys::cublasHandle_t,
    d1: *mut c_void,
    d1Type: sys::cudaDataType,
    d2: *mut c_void,
    d2Type: sys::cudaDataType,
    x1: *mut c_void,
    x1Type: sys::cudaDataType,
    y1: *const c_void,
    y1Type: sys::cudaDataType,
    param: *mut c_void,
    paramType: sys::cudaDataType,
    executiontype: sys::cudaDataType,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cublasRotmgEx,
            handle,
            d1,
            d1Type,
            d2,
            d2Type,
            x1,
            x1Type,
            y1,
            y1Type,
            param,
            paramType,
            executiontype,
        )
    }
}
