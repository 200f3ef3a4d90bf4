// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=e3953de772de7be9f395d614db1f6b26e90984fd3e75ae3ca8f1156ed6a798de
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "general".

use cuspan_loader::call;
use crate::error::{Error, check_for};
use crate::sys;

/// Calls `nvmlDeviceGetCapabilities`, and returns `caps`.
///
/// Since CUDA 12.5.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/index.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetCapabilities"))]
#[inline]
pub unsafe fn device_get_capabilities(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlDeviceCapabilities_t, Error> {
    let mut caps = sys::nvmlDeviceCapabilities_t::default();
    caps.version = sys::nvmlDeviceCapabilities_v1;
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetCapabilities);
    let status = unsafe {
        sys::nvmlDeviceGetCapabilities(device, guard.inout(&raw mut caps))
    };
    check_for("nvmlDeviceGetCapabilities", guard.finish(status), caps)
}
