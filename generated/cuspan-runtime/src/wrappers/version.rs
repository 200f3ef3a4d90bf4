// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=a429ee5745e1a82a4ad32f05e39c1306afc4e8b452f4af67a3d9a18c2944ad4a
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "version".

use core::ffi::c_int;
use crate::error::{Error, check_for};
use crate::sys;

/// Returns the newest CUDA version that the driver supports, as `1000 * major + 10 * minor`. It is 0 without a driver.
///
/// Calls `cudaDriverGetVersion`, and returns `driverVersion`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART____VERSION.html).
#[doc(alias("cudaDriverGetVersion"))]
#[inline]
pub fn driver_get_version() -> Result<c_int, Error> {
    let mut driver_version = 0;
    check_for(
        "cudaDriverGetVersion",
        unsafe { sys::cudaDriverGetVersion(&raw mut driver_version) },
        driver_version,
    )
}

/// Returns the version of the loaded runtime, as `1000 * major + 10 * minor`.
///
/// Calls `cudaRuntimeGetVersion`, and returns `runtimeVersion`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART____VERSION.html).
#[doc(alias("cudaRuntimeGetVersion"))]
#[inline]
pub fn runtime_get_version() -> Result<c_int, Error> {
    let mut runtime_version = 0;
    check_for(
        "cudaRuntimeGetVersion",
        unsafe { sys::cudaRuntimeGetVersion(&raw mut runtime_version) },
        runtime_version,
    )
}
