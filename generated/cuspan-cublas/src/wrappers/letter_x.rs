// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=52a1c9b11ea3c0789f40b4211285abe6d05d0c2b571d70a2c8c6e991caa1ff1b
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter x".

use core::ffi::c_int;
use cuspan_loader::call;
use crate::error::Error;
use crate::sys;

/// Calls `cublasXerbla`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasXerbla"))]
#[inline]
pub unsafe fn xerbla(sr_name: &str, info: c_int) -> Result<(), Error> {
    let sr_name = call::text("cublasXerbla", "sr_name", sr_name)?;
    (unsafe { sys::cublasXerbla(sr_name.as_ptr(), info) })?;
    Ok(())
}
