// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=84e79da5c7b3e5c740bda9af4c7bf5d63393173a83ec8c2bac317505bdb0e7cf
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! Items with several forms, in the form that CUDA 12.4 first had.

use core::ptr;
use cuspan_loader::call;
use crate::error::{Error, check};
use crate::sys;
pub use crate::forms::v12_4::*;

/// Computes the chosen metrics for the time between two snapshots of performance counters. Each metric has a status of its own.
///
/// Calls `nvmlGpmMetricsGet`.
///
/// This is its form from CUDA 12.4 or earlier up to, but not in, 12.9.
/// On 12.9 use the form in `v12_9`.
/// On 13.2 use the form in `v13_2`.
/// On 13.4 use the form in `v13_4`.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlGpmFunctions.html).
///
/// # Safety
///
/// - `metrics_get` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - `numMetrics` must not exceed the length of `metrics`, and no other thread may fill or free either sample during the call.
#[cfg_attr(
    cuspan_releases,
    deprecated = "cuspan: CUDA, removed in 12.9, newer form 12.9"
)]
#[doc(alias("nvmlGpmMetricsGet"))]
#[inline]
pub unsafe fn gpm_metrics_get(
    metrics_get: &mut sys::v12_4::nvmlGpmMetricsGet_t,
) -> Result<(), Error> {
    metrics_get.version = sys::NVML_GPM_METRICS_GET_VERSION;
    let guard = call::Guard::new(&crate::symbols::v12_4_nvmlGpmMetricsGet);
    let status = unsafe {
        sys::v12_4::nvmlGpmMetricsGet(guard.inout(ptr::from_mut(metrics_get)))
    };
    check("nvmlGpmMetricsGet", guard.finish(status))
}
