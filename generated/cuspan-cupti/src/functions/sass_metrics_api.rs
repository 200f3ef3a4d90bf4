// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=81870bc31f4d8b1f53bb2e23b3c0a151c3a1cf6a35e4b8b4c928773f1709945c
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "sass metrics api".

#![allow(clippy::missing_safety_doc)]

use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cuptiSassMetricsDisable`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiSassMetricsDisable(
    pParams: *mut sys::CUpti_SassMetricsDisable_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiSassMetricsDisable, pParams) }
}

/// The C function `cuptiSassMetricsEnable`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiSassMetricsEnable(
    pParams: *mut sys::CUpti_SassMetricsEnable_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiSassMetricsEnable, pParams) }
}

/// The C function `cuptiSassMetricsFlushData`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiSassMetricsFlushData(
    pParams: *mut sys::CUpti_SassMetricsFlushData_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiSassMetricsFlushData, pParams) }
}

/// The C function `cuptiSassMetricsGetDataProperties`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiSassMetricsGetDataProperties(
    pParams: *mut sys::CUpti_SassMetricsGetDataProperties_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiSassMetricsGetDataProperties, pParams) }
}

/// The C function `cuptiSassMetricsGetMetrics`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiSassMetricsGetMetrics(
    pParams: *mut sys::CUpti_SassMetrics_GetMetrics_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiSassMetricsGetMetrics, pParams) }
}

/// The C function `cuptiSassMetricsGetNumOfMetrics`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiSassMetricsGetNumOfMetrics(
    pParams: *mut sys::CUpti_SassMetrics_GetNumOfMetrics_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiSassMetricsGetNumOfMetrics, pParams) }
}

/// The C function `cuptiSassMetricsGetProperties`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiSassMetricsGetProperties(
    pParams: *mut sys::CUpti_SassMetrics_GetProperties_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiSassMetricsGetProperties, pParams) }
}

/// The C function `cuptiSassMetricsSetConfig`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiSassMetricsSetConfig(
    pParams: *mut sys::CUpti_SassMetricsSetConfig_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiSassMetricsSetConfig, pParams) }
}

/// The C function `cuptiSassMetricsUnsetConfig`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cupti/).
#[inline]
pub unsafe fn cuptiSassMetricsUnsetConfig(
    pParams: *mut sys::CUpti_SassMetricsUnsetConfig_Params,
) -> Result<sys::CUptiResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuptiSassMetricsUnsetConfig, pParams) }
}
