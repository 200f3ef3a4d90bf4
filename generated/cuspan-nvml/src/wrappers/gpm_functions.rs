// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=bda360d5c272c38866da09ca0fbf43ad5f2974f689aca9dbb77edd511bb29474
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "gpm functions".

use core::ffi::c_uint;
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `nvmlGpmMigSampleGet`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlGpmFunctions.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - `gpm_sample` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlGpmMigSampleGet"))]
#[inline]
pub unsafe fn gpm_mig_sample_get(
    device: sys::nvmlDevice_t,
    gpu_instance_id: c_uint,
    gpm_sample: sys::nvmlGpmSample_t,
) -> Result<(), Error> {
    check(
        "nvmlGpmMigSampleGet",
        unsafe { sys::nvmlGpmMigSampleGet(device, gpu_instance_id, gpm_sample) },
    )
}

/// Calls `nvmlGpmQueryDeviceSupport`, and returns `gpmSupport`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlGpmFunctions.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlGpmQueryDeviceSupport"))]
#[inline]
pub unsafe fn gpm_query_device_support(
    device: sys::nvmlDevice_t,
) -> Result<sys::nvmlGpmSupport_t, Error> {
    let mut gpm_support = sys::nvmlGpmSupport_t::default();
    gpm_support.version = sys::NVML_GPM_SUPPORT_VERSION;
    let guard = call::Guard::new(&crate::symbols::nvmlGpmQueryDeviceSupport);
    let status = unsafe {
        sys::nvmlGpmQueryDeviceSupport(device, guard.inout(&raw mut gpm_support))
    };
    check_for("nvmlGpmQueryDeviceSupport", guard.finish(status), gpm_support)
}

/// Calls `nvmlGpmQueryIfStreamingEnabled`, and returns `state`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlGpmFunctions.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlGpmQueryIfStreamingEnabled"))]
#[inline]
pub unsafe fn gpm_query_if_streaming_enabled(
    device: sys::nvmlDevice_t,
) -> Result<c_uint, Error> {
    let mut state = 0;
    check_for(
        "nvmlGpmQueryIfStreamingEnabled",
        unsafe { sys::nvmlGpmQueryIfStreamingEnabled(device, &raw mut state) },
        state,
    )
}

/// Calls `nvmlGpmSampleAlloc`, and returns `gpmSample`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlGpmFunctions.html).
#[doc(alias("nvmlGpmSampleAlloc"))]
#[inline]
pub fn gpm_sample_alloc() -> Result<sys::nvmlGpmSample_t, Error> {
    let mut gpm_sample = sys::nvmlGpmSample_t::default();
    check_for(
        "nvmlGpmSampleAlloc",
        unsafe { sys::nvmlGpmSampleAlloc(&raw mut gpm_sample) },
        gpm_sample,
    )
}

/// Calls `nvmlGpmSampleFree`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlGpmFunctions.html).
///
/// # Safety
///
/// - `gpm_sample` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlGpmSampleFree"))]
#[inline]
pub unsafe fn gpm_sample_free(gpm_sample: sys::nvmlGpmSample_t) -> Result<(), Error> {
    check("nvmlGpmSampleFree", unsafe { sys::nvmlGpmSampleFree(gpm_sample) })
}

/// Calls `nvmlGpmSampleGet`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlGpmFunctions.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - `gpm_sample` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlGpmSampleGet"))]
#[inline]
pub unsafe fn gpm_sample_get(
    device: sys::nvmlDevice_t,
    gpm_sample: sys::nvmlGpmSample_t,
) -> Result<(), Error> {
    check("nvmlGpmSampleGet", unsafe { sys::nvmlGpmSampleGet(device, gpm_sample) })
}

/// Calls `nvmlGpmSetStreamingEnabled`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/deploy/nvml-api/group__nvmlGpmFunctions.html).
///
/// # Safety
///
/// - `device` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvmlGpmSetStreamingEnabled"))]
#[inline]
pub unsafe fn gpm_set_streaming_enabled(
    device: sys::nvmlDevice_t,
    state: c_uint,
) -> Result<(), Error> {
    check(
        "nvmlGpmSetStreamingEnabled",
        unsafe { sys::nvmlGpmSetStreamingEnabled(device, state) },
    )
}
