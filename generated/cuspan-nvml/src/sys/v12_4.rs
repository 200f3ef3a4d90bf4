// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=d66df2f1eda5ac91002dc88a3d6822a36c7988ec10f4c89ab285ba7d662c656c
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Items with several forms, in the form that CUDA 12.4 first had.

#![allow(clippy::missing_safety_doc)]

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};
pub use crate::forms::v12_4::*;

/// Computes the chosen metrics for the time between two snapshots of performance counters. Each metric has a status of its own.
///
/// The C function `nvmlGpmMetricsGet`.
///
/// This is its form from CUDA 12.4 or earlier up to, but not in, 12.9.
/// On 12.9 use the form in `v12_9`.
/// On 13.2 use the form in `v13_2`.
/// On 13.4 use the form in `v13_4`.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlGpmFunctions.html).
#[cfg_attr(
    cuspan_releases,
    deprecated = "cuspan: CUDA, removed in 12.9, newer form 12.9"
)]
#[inline]
pub unsafe fn nvmlGpmMetricsGet(
    metricsGet: *mut sys::v12_4::nvmlGpmMetricsGet_t,
) -> Result<sys::nvmlReturn_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::v12_4_nvmlGpmMetricsGet, metricsGet) }
}
