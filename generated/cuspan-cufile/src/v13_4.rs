// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=3e777e573a7d72d6bb695096fcb5c741cbf8672fcb4bb0403c289c52b13f22b3
// Made by `cuspan-codegen regen` from CUDA 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Items with several forms, in the form that CUDA 13.4 first had.

use crate::error::{Error, check_for};
use crate::sys;
pub use crate::forms::v13_4::*;

/// Calls `cuFileGetStatsL1`, and returns `stats`.
///
/// This is its form since CUDA 13.4.
/// On 13.0 use the form in `v13_0`.
/// It is unavailable on 13.6 and later, whose types were not read and may differ.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[doc(alias("cuFileGetStatsL1"))]
#[inline]
pub fn get_stats_l1() -> Result<sys::v13_4::CUfileStatsLevel1_t, Error> {
    let mut stats = sys::v13_4::CUfileStatsLevel1_t::default();
    check_for(
        "cuFileGetStatsL1",
        unsafe { sys::v13_4::cuFileGetStatsL1(&raw mut stats) },
        stats,
    )
}

/// Calls `cuFileGetStatsL2`, and returns `stats`.
///
/// This is its form since CUDA 13.4.
/// On 13.0 use the form in `v13_0`.
/// It is unavailable on 13.6 and later, whose types were not read and may differ.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[doc(alias("cuFileGetStatsL2"))]
#[inline]
pub fn get_stats_l2() -> Result<sys::v13_4::CUfileStatsLevel2_t, Error> {
    let mut stats = sys::v13_4::CUfileStatsLevel2_t::default();
    check_for(
        "cuFileGetStatsL2",
        unsafe { sys::v13_4::cuFileGetStatsL2(&raw mut stats) },
        stats,
    )
}

/// Calls `cuFileGetStatsL3`, and returns `stats`.
///
/// This is its form since CUDA 13.4.
/// On 13.0 use the form in `v13_0`.
/// It is unavailable on 13.6 and later, whose types were not read and may differ.
/// [Reference](https://docs.nvidia.com/gpudirect-storage/api-reference-guide/index.html).
#[doc(alias("cuFileGetStatsL3"))]
#[inline]
pub fn get_stats_l3() -> Result<sys::v13_4::CUfileStatsLevel3_t, Error> {
    let mut stats = sys::v13_4::CUfileStatsLevel3_t::default();
    check_for(
        "cuFileGetStatsL3",
        unsafe { sys::v13_4::cuFileGetStatsL3(&raw mut stats) },
        stats,
    )
}
