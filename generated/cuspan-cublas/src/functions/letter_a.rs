// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=6827e81a708da8149874507717f594dad7cdaae6806a70647f6ee8674df5f539
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter a".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Adds up the magnitudes in a vector whose type is an argument. The call blocks if the result goes to the host.
///
/// The C function `cublasAsumEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasAsumEx(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const c_void,
    xType: sys::cudaDataType,
    incx: c_int,
    result: *mut c_void,
    resultType: sys::cudaDataType,
    executiontype: sys::cudaDataType,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasAsumEx,
            handle,
            n,
            x,
            xType,
            incx,
            result,
            resultType,
            executiontype,
        )
    }
}

/// Adds up the magnitudes in a vector whose type is an argument. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// The C function `cublasAsumEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasAsumEx_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const c_void,
    xType: sys::cudaDataType,
    incx: i64,
    result: *mut c_void,
    resultType: sys::cudaDataType,
    executiontype: sys::cudaDataType,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasAsumEx_64,
            handle,
            n,
            x,
            xType,
            incx,
            result,
            resultType,
            executiontype,
        )
    }
}

/// Computes `y = alpha * x + y` for vectors whose types are arguments. The work is only queued.
///
/// The C function `cublasAxpyEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasAxpyEx(
    handle: sys::cublasHandle_t,
    n: c_int,
    alpha: *const c_void,
    alphaType: sys::cudaDataType,
    x: *const c_void,
    xType: sys::cudaDataType,
    incx: c_int,
    y: *mut c_void,
    yType: sys::cudaDataType,
    incy: c_int,
    executiontype: sys::cudaDataType,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cublasAxpyEx,
            handle,
            n,
            alpha,
            alphaType,
            x,
            xType,
            incx,
            y,
            yType,
            incy,
            executiontype,
        )
    }
}

/// Computes `y = alpha * x + y` for vectors whose types are arguments. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasAxpyEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasAxpyEx_64(
    handle: sys::cublasHandle_t,
    n: i64,
    alpha: *const c_void,
    alphaType: sys::cudaDataType,
    x: *const c_void,
    xType: sys::cudaDataType,
    incx: i64,
    y: *mut c_void,
    yType: sys::cudaDataType,
    incy: i64,
    executiontype: sys::cudaDataType,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cublasAxpyEx_64,
            handle,
            n,
            alpha,
            alphaType,
            x,
            xType,
            incx,
            y,
            yType,
            incy,
            executiontype,
        )
    }
}
