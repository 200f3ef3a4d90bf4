// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=c3eb571c6a10dab75d447d3a6a851a1eaefd73a92bfa94c27217dd6d461b83d3
// Made by `cuspan-codegen regen` from CUDA 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Items with several forms, in the form that CUDA 13.4 first had.

use core::ffi::{
    c_char, c_int, c_long, c_longlong, c_schar, c_short, c_uchar, c_uint, c_ulong,
    c_ulonglong, c_ushort, c_void,
};
use core::ptr;
use std::path::Path;
use cuspan_loader::{KernelArg, call};
use crate::error::{self, Error, check, check_for};
use crate::sys;
pub use crate::forms::v13_4::*;

/// Returns the basic statistics: operations, bytes, bandwidth and latency. The level must be at least 1.
///
/// Calls `cuFileGetStatsL1`, and returns `stats`.
///
/// This is its form since CUDA 13.4.
/// On 13.0 use the form in `v13_0`.
/// It is unavailable on 13.6 and later, whose types were not read and may differ.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(
    cuspan_releases,
    deprecated = "cuspan: CUDA, since 13.4, older form 13.0, unverified in 13.6"
)]
#[doc(alias("cuFileGetStatsL1"))]
#[inline]
pub fn get_stats_l1() -> Result<sys::v13_4::CUfileStatsLevel1_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::v13_4_cuFileGetStatsL1)?;
    let mut stats = sys::v13_4::CUfileStatsLevel1_t::default();
    let guard = call::Guard::new(&crate::symbols::v13_4_cuFileGetStatsL1);
    let status = unsafe { sys::v13_4::cuFileGetStatsL1(guard.output(&raw mut stats)) };
    check_for("cuFileGetStatsL1", guard.finish(status), stats)
}

/// Returns the basic statistics, with histograms of the transfers' sizes. The level must be at least 2.
///
/// Calls `cuFileGetStatsL2`, and returns `stats`.
///
/// This is its form since CUDA 13.4.
/// On 13.0 use the form in `v13_0`.
/// It is unavailable on 13.6 and later, whose types were not read and may differ.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(
    cuspan_releases,
    deprecated = "cuspan: CUDA, since 13.4, older form 13.0, unverified in 13.6"
)]
#[doc(alias("cuFileGetStatsL2"))]
#[inline]
pub fn get_stats_l2() -> Result<sys::v13_4::CUfileStatsLevel2_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::v13_4_cuFileGetStatsL2)?;
    let mut stats = sys::v13_4::CUfileStatsLevel2_t::default();
    let guard = call::Guard::new(&crate::symbols::v13_4_cuFileGetStatsL2);
    let status = unsafe { sys::v13_4::cuFileGetStatsL2(guard.output(&raw mut stats)) };
    check_for("cuFileGetStatsL2", guard.finish(status), stats)
}

/// Returns all statistics, including those for each GPU. The level must be 3.
///
/// Calls `cuFileGetStatsL3`, and returns `stats`.
///
/// This is its form since CUDA 13.4.
/// On 13.0 use the form in `v13_0`.
/// It is unavailable on 13.6 and later, whose types were not read and may differ.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[cfg_attr(
    cuspan_releases,
    deprecated = "cuspan: CUDA, since 13.4, older form 13.0, unverified in 13.6"
)]
#[doc(alias("cuFileGetStatsL3"))]
#[inline]
pub fn get_stats_l3() -> Result<sys::v13_4::CUfileStatsLevel3_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::v13_4_cuFileGetStatsL3)?;
    let mut stats = sys::v13_4::CUfileStatsLevel3_t::default();
    let guard = call::Guard::new(&crate::symbols::v13_4_cuFileGetStatsL3);
    let status = unsafe { sys::v13_4::cuFileGetStatsL3(guard.output(&raw mut stats)) };
    check_for("cuFileGetStatsL3", guard.finish(status), stats)
}
