// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=b4cc48d9dcf39b897543ba8e75742c959d30b48e939306d2fdebdf27388dd9d3
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "unit queries".

#![allow(clippy::missing_safety_doc)]

use core::ffi::c_uint;
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `nvmlUnitGetCount`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlUnitQueries.html).
#[inline]
pub unsafe fn nvmlUnitGetCount(
    unitCount: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::nvmlUnitGetCount, unitCount) }
}

/// The C function `nvmlUnitGetDevices`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlUnitQueries.html).
#[inline]
pub unsafe fn nvmlUnitGetDevices(
    unit: sys::nvmlUnit_t,
    deviceCount: *mut c_uint,
    devices: *mut sys::nvmlDevice_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::nvmlUnitGetDevices, unit, deviceCount, devices) }
}

/// The C function `nvmlUnitGetFanSpeedInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlUnitQueries.html).
#[inline]
pub unsafe fn nvmlUnitGetFanSpeedInfo(
    unit: sys::nvmlUnit_t,
    fanSpeeds: *mut sys::nvmlUnitFanSpeeds_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlUnitGetFanSpeedInfo, unit, fanSpeeds) }
}

/// The C function `nvmlUnitGetHandleByIndex`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlUnitQueries.html).
#[inline]
pub unsafe fn nvmlUnitGetHandleByIndex(
    index: c_uint,
    unit: *mut sys::nvmlUnit_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlUnitGetHandleByIndex, index, unit) }
}

/// The C function `nvmlUnitGetLedState`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlUnitQueries.html).
#[inline]
pub unsafe fn nvmlUnitGetLedState(
    unit: sys::nvmlUnit_t,
    state: *mut sys::nvmlLedState_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlUnitGetLedState, unit, state) }
}

/// The C function `nvmlUnitGetPsuInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlUnitQueries.html).
#[inline]
pub unsafe fn nvmlUnitGetPsuInfo(
    unit: sys::nvmlUnit_t,
    psu: *mut sys::nvmlPSUInfo_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlUnitGetPsuInfo, unit, psu) }
}

/// The C function `nvmlUnitGetTemperature`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlUnitQueries.html).
#[inline]
pub unsafe fn nvmlUnitGetTemperature(
    unit: sys::nvmlUnit_t,
    type_: c_uint,
    temp: *mut c_uint,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::nvmlUnitGetTemperature, unit, type_, temp) }
}

/// The C function `nvmlUnitGetUnitInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlUnitQueries.html).
#[inline]
pub unsafe fn nvmlUnitGetUnitInfo(
    unit: sys::nvmlUnit_t,
    info: *mut sys::nvmlUnitInfo_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::nvmlUnitGetUnitInfo, unit, info) }
}
