// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=c756a49c058a5010481bf3c899765565b81d4157c4caa8882868b8f8cc169a08
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "version".

use core::ffi::c_int;
use crate::error::{Error, check_for};
use crate::sys;

/// Returns the newest CUDA release that the installed driver can run, as `1000 * major + 10 * minor`.
///
/// Calls `cuDriverGetVersion`, and returns `driverVersion`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__VERSION.html).
#[doc(alias("cuDriverGetVersion"))]
#[inline]
pub fn driver_get_version() -> Result<c_int, Error> {
    let mut driver_version = 0;
    check_for(
        "cuDriverGetVersion",
        unsafe { sys::cuDriverGetVersion(&raw mut driver_version) },
        driver_version,
    )
}
