// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=55f7f4823214da03794b8b0587c0b93a652e0c47e12b7ea91d2b93f36c653d7a
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter n".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Computes the Euclidean length of a vector whose type is an argument. The call blocks if the result goes to the host.
///
/// The C function `cublasNrm2Ex`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasNrm2Ex(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const c_void,
    xType: sys::cudaDataType,
    incx: c_int,
    result: *mut c_void,
    resultType: sys::cudaDataType,
    executionType: sys::cudaDataType,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasNrm2Ex,
            handle,
            n,
            x,
            xType,
            incx,
            result,
            resultType,
            executionType,
        )
    }
}

/// Computes the Euclidean length of a vector whose type is an argument. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// The C function `cublasNrm2Ex_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasNrm2Ex_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const c_void,
    xType: sys::cudaDataType,
    incx: i64,
    result: *mut c_void,
    resultType: sys::cudaDataType,
    executionType: sys::cudaDataType,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasNrm2Ex_64,
            handle,
            n,
            x,
            xType,
            incx,
            result,
            resultType,
            executionType,
        )
    }
}
