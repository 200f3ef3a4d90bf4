// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=90c14cb3d231790db8b6a464185c70904122429c5f88e5d113cc5b19a41e50e0
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "version api".

use crate::error::{Error, check_for};
use crate::sys;

/// Returns the version of CUPTI's interface. CUDA 12 gives a small serial number, and CUDA 13 gives `10000 * major + 100 * minor + patch`.
///
/// Calls `cuptiGetVersion`, and returns `version`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - No other thread may be in `finalize` during the call.
#[doc(alias("cuptiGetVersion"))]
#[inline]
pub unsafe fn get_version() -> Result<u32, Error> {
    let mut version = 0;
    check_for(
        "cuptiGetVersion",
        unsafe { sys::cuptiGetVersion(&raw mut version) },
        version,
    )
}
