// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=d015c4a489959cea37be512ac8a494462c55a432bbd67dff0cbb5735acf0e00b
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "driver entry point".

use core::ffi::{c_uint, c_void};
use core::ptr;
use cuspan_loader::call;
use crate::error::{Error, check_for};
use crate::sys;

/// Calls `cudaGetDriverEntryPoint`, and returns `funcPtr` and `driverStatus`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DRIVER__ENTRY__POINT.html).
#[doc(alias("cudaGetDriverEntryPoint"))]
#[inline]
pub fn get_driver_entry_point(
    symbol: &str,
    flags: sys::cudaGetDriverEntryPointFlags,
) -> Result<(*mut c_void, sys::cudaDriverEntryPointQueryResult), Error> {
    let symbol = call::text("cudaGetDriverEntryPoint", "symbol", symbol)?;
    let mut func_ptr = ptr::null_mut();
    let mut driver_status = sys::cudaDriverEntryPointQueryResult::default();
    check_for(
        "cudaGetDriverEntryPoint",
        unsafe {
            sys::cudaGetDriverEntryPoint(
                symbol.as_ptr(),
                &raw mut func_ptr,
                flags.0 as _,
                &raw mut driver_status,
            )
        },
        (func_ptr, driver_status),
    )
}

/// Calls `cudaGetDriverEntryPointByVersion`, and returns `funcPtr` and `driverStatus`.
///
/// Since CUDA 12.5.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__DRIVER__ENTRY__POINT.html).
#[doc(alias("cudaGetDriverEntryPointByVersion"))]
#[inline]
pub fn get_driver_entry_point_by_version(
    symbol: &str,
    cuda_version: c_uint,
    flags: sys::cudaGetDriverEntryPointFlags,
) -> Result<(*mut c_void, sys::cudaDriverEntryPointQueryResult), Error> {
    let symbol = call::text("cudaGetDriverEntryPointByVersion", "symbol", symbol)?;
    let mut func_ptr = ptr::null_mut();
    let mut driver_status = sys::cudaDriverEntryPointQueryResult::default();
    check_for(
        "cudaGetDriverEntryPointByVersion",
        unsafe {
            sys::cudaGetDriverEntryPointByVersion(
                symbol.as_ptr(),
                &raw mut func_ptr,
                cuda_version,
                flags.0 as _,
                &raw mut driver_status,
            )
        },
        (func_ptr, driver_status),
    )
}
