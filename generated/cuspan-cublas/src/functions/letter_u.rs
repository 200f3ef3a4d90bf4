// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=81dda435a778a6e066ba5d28f278e5cf27421b34add852f3e2bd1ac56ae1f6f0
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter u".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_uchar};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Multiplies two matrices of unsigned bytes, with a bias for each matrix, and a multiplier and a shift for the result.
///
/// The C function `cublasUint8gemmBias`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasUint8gemmBias(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    transc: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    A: *const c_uchar,
    A_bias: c_int,
    lda: c_int,
    B: *const c_uchar,
    B_bias: c_int,
    ldb: c_int,
    C: *mut c_uchar,
    C_bias: c_int,
    ldc: c_int,
    C_mult: c_int,
    C_shift: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call18(
            &symbols::cublasUint8gemmBias,
            handle,
            transa,
            transb,
            transc,
            m,
            n,
            k,
            A,
            A_bias,
            lda,
            B,
            B_bias,
            ldb,
            C,
            C_bias,
            ldc,
            C_mult,
            C_shift,
        )
    }
}
