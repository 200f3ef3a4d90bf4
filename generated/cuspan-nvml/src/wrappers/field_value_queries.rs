// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=788146b953f6e9efa5d7188e0dc4c44e1b851267ec2a0a4b5a20db971923f969
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "field value queries".

use cuspan_loader::call;
use crate::error::{Error, check};
use crate::sys;

/// Calls `nvmlDeviceClearFieldValues`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlFieldValueQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceClearFieldValues"))]
#[inline]
pub unsafe fn device_clear_field_values(
    device: sys::nvmlDevice_t,
    values: &mut [sys::nvmlFieldValue_t],
) -> Result<(), Error> {
    let values_count = call::count(
        "nvmlDeviceClearFieldValues",
        "values",
        values.len(),
    )?;
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceClearFieldValues);
    let status = unsafe {
        sys::nvmlDeviceClearFieldValues(device, values_count, guard.inout_list(values))
    };
    check("nvmlDeviceClearFieldValues", guard.finish(status))
}

/// Calls `nvmlDeviceGetFieldValues`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlFieldValueQueries.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlDeviceGetFieldValues"))]
#[inline]
pub unsafe fn device_get_field_values(
    device: sys::nvmlDevice_t,
    values: &mut [sys::nvmlFieldValue_t],
) -> Result<(), Error> {
    let values_count = call::count("nvmlDeviceGetFieldValues", "values", values.len())?;
    let guard = call::Guard::new(&crate::symbols::nvmlDeviceGetFieldValues);
    let status = unsafe {
        sys::nvmlDeviceGetFieldValues(device, values_count, guard.inout_list(values))
    };
    check("nvmlDeviceGetFieldValues", guard.finish(status))
}
