// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=a80b2a5f17aaf989851068d379e84e8f86e8bf1dfe7343e88598fc9d33df6237
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "version api".

use crate::error::{Error, check_for};
use crate::sys;

/// Calls `cuptiGetVersion`, and returns `version`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
