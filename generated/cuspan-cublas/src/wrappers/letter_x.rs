// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=5d53527ce83edafe3bd2100c13f1a7c850f5fef2288bdce75a8d1d1276dfd30f
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter x".

use core::ffi::c_int;
use cuspan_loader::call;
use crate::error::Error;
use crate::sys;

/// Reports that the named routine was given a bad argument, as BLAS's error handler does. `info` is the argument's position.
///
/// Calls `cublasXerbla`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - It is cuBLAS's own error hook, with no documented contract. Pass only what BLAS would: a routine's short name, and an argument's position.
#[doc(alias("cublasXerbla"))]
#[inline]
pub unsafe fn xerbla(sr_name: &str, info: c_int) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasXerbla)?;
    let sr_name = call::text("cublasXerbla", "sr_name", sr_name)?;
    unsafe { sys::cublasXerbla(sr_name.as_ptr(), info) }?;
    Ok(())
}
