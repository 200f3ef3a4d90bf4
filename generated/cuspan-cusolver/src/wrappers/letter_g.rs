// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=f7692ab54a3bfbe5bdc388cf00e06171405e8939ea30a4c447c762eb39f1b407
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter g".

use core::ffi::c_int;
use cuspan_loader::call;
use crate::error::{Error, check_for};
use crate::sys;

/// Returns one part of the loaded cuSOLVER's version: major, minor or patch.
///
/// Calls `cusolverGetProperty`, and returns `value`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[doc(alias("cusolverGetProperty"))]
#[inline]
pub fn get_property(type_: sys::libraryPropertyType) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverGetProperty)?;
    let mut value = 0;
    check_for(
        "cusolverGetProperty",
        unsafe { sys::cusolverGetProperty(type_, &raw mut value) },
        value,
    )
}

/// Returns the version of the loaded cuSOLVER as one number.
///
/// Calls `cusolverGetVersion`, and returns `version`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[doc(alias("cusolverGetVersion"))]
#[inline]
pub fn get_version() -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverGetVersion)?;
    let mut version = 0;
    check_for(
        "cusolverGetVersion",
        unsafe { sys::cusolverGetVersion(&raw mut version) },
        version,
    )
}
