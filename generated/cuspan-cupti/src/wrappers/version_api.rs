// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=91c8741a42e5190bbe374c0544e1b823c3fbff1a603c05867ecf76d24b70141a
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "version api".

use crate::error::{Error, check_for};
use crate::sys;

/// Calls `cuptiGetVersion`, and returns `version`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[doc(alias("cuptiGetVersion"))]
#[inline]
pub fn get_version() -> Result<u32, Error> {
    let mut version = 0;
    check_for(
        "cuptiGetVersion",
        unsafe { sys::cuptiGetVersion(&raw mut version) },
        version,
    )
}
