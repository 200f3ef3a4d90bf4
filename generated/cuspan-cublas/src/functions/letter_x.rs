// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=953b9c16b2763452d3e37a23aba42b8a5ab7f394f45aa35c1a0f99d626808252
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter x".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_char, c_int};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::symbols;

/// Reports that the named routine was given a bad argument, as BLAS's error handler does. `info` is the argument's position.
///
/// The C function `cublasXerbla`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasXerbla(
    srName: *const c_char,
    info: c_int,
) -> Result<(), Unavailable> {
    unsafe { Symbol::call2(&symbols::cublasXerbla, srName, info) }
}
