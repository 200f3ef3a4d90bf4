// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=f6375649aff8e88ff188888e5107a195f34c3e20b7b48bc769047162f59f2b08
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "driver entry point".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_char, c_uint, c_ulonglong, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cudaGetDriverEntryPoint`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DRIVER__ENTRY__POINT.html).
#[inline]
pub unsafe fn cudaGetDriverEntryPoint(
    symbol: *const c_char,
    funcPtr: *mut *mut c_void,
    flags: c_ulonglong,
    driverStatus: *mut sys::cudaDriverEntryPointQueryResult,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cudaGetDriverEntryPoint,
            symbol,
            funcPtr,
            flags,
            driverStatus,
        )
    }
}

/// The C function `cudaGetDriverEntryPointByVersion`.
///
/// Since CUDA 12.5.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DRIVER__ENTRY__POINT.html).
#[inline]
pub unsafe fn cudaGetDriverEntryPointByVersion(
    symbol: *const c_char,
    funcPtr: *mut *mut c_void,
    cudaVersion: c_uint,
    flags: c_ulonglong,
    driverStatus: *mut sys::cudaDriverEntryPointQueryResult,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cudaGetDriverEntryPointByVersion,
            symbol,
            funcPtr,
            cudaVersion,
            flags,
            driverStatus,
        )
    }
}
