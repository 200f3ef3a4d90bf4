// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=11991b0ea781ea846733c2c8148fa5037353342b3bc68a0b7b77d051a5bd3fda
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
    check(
        "nvmlDeviceClearFieldValues",
        unsafe {
            sys::nvmlDeviceClearFieldValues(
                device,
                values_count,
                call::slice_ptr_mut(values),
            )
        },
    )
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
    check(
        "nvmlDeviceGetFieldValues",
        unsafe {
            sys::nvmlDeviceGetFieldValues(
                device,
                values_count,
                call::slice_ptr_mut(values),
            )
        },
    )
}
