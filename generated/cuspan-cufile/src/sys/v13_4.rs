// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=d7b20a6907ce5d2c6a08be639e74edee66b5ffd555b1b0805f5e1b23f0473492
// Made by `cuspan-codegen regen` from CUDA 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Items with several forms, in the form that CUDA 13.4 first had.

#![allow(clippy::missing_safety_doc)]

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};
pub use crate::forms::v13_4::*;

/// Returns the basic statistics: operations, bytes, bandwidth and latency. The level must be at least 1.
///
/// The C function `cuFileGetStatsL1`.
///
/// This is its form since CUDA 13.4.
/// On 13.0 use the form in `v13_0`.
/// It is unavailable on 13.6 and later, whose types were not read and may differ.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(
    cuspan_releases,
    deprecated = "cuspan: CUDA, since 13.4, older form 13.0, unverified in 13.6"
)]
#[inline]
pub unsafe fn cuFileGetStatsL1(
    stats: *mut sys::v13_4::CUfileStatsLevel1_t,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::v13_4_cuFileGetStatsL1, stats) }
}

/// Returns the basic statistics, with histograms of the transfers' sizes. The level must be at least 2.
///
/// The C function `cuFileGetStatsL2`.
///
/// This is its form since CUDA 13.4.
/// On 13.0 use the form in `v13_0`.
/// It is unavailable on 13.6 and later, whose types were not read and may differ.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(
    cuspan_releases,
    deprecated = "cuspan: CUDA, since 13.4, older form 13.0, unverified in 13.6"
)]
#[inline]
pub unsafe fn cuFileGetStatsL2(
    stats: *mut sys::v13_4::CUfileStatsLevel2_t,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::v13_4_cuFileGetStatsL2, stats) }
}

/// Returns all statistics, including those for each GPU. The level must be 3.
///
/// The C function `cuFileGetStatsL3`.
///
/// This is its form since CUDA 13.4.
/// On 13.0 use the form in `v13_0`.
/// It is unavailable on 13.6 and later, whose types were not read and may differ.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(
    cuspan_releases,
    deprecated = "cuspan: CUDA, since 13.4, older form 13.0, unverified in 13.6"
)]
#[inline]
pub unsafe fn cuFileGetStatsL3(
    stats: *mut sys::v13_4::CUfileStatsLevel3_t,
) -> Result<sys::CUfileError_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::v13_4_cuFileGetStatsL3, stats) }
}
