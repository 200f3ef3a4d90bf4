// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=addd8cb193da05e834008947e6ae9a351862b6c7bc8b8a8bc90160896926a135
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "field value queries".

#![allow(clippy::missing_safety_doc)]

use core::ffi::c_int;
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Resets several `NVML_FI_*` fields in one call.
///
/// The C function `nvmlDeviceClearFieldValues`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlFieldValueQueries.html).
#[inline]
pub unsafe fn nvmlDeviceClearFieldValues(
    device: sys::nvmlDevice_t,
    valuesCount: c_int,
    values: *mut sys::nvmlFieldValue_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::nvmlDeviceClearFieldValues, device, valuesCount, values)
    }
}

/// Reads several `NVML_FI_*` fields in one call. Each has a status of its own, so one can fail while the call succeeds.
///
/// The C function `nvmlDeviceGetFieldValues`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlFieldValueQueries.html).
#[inline]
pub unsafe fn nvmlDeviceGetFieldValues(
    device: sys::nvmlDevice_t,
    valuesCount: c_int,
    values: *mut sys::nvmlFieldValue_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::nvmlDeviceGetFieldValues, device, valuesCount, values)
    }
}
