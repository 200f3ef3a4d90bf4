// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=001593cf042019f39cbd684f29bb88d0086b328c71ed28984cdda1838a47d2b4
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "version".

use core::ffi::c_int;
use crate::error::{Error, check_for};
use crate::sys;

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
