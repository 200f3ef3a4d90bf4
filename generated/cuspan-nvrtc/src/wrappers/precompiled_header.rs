// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=9c639ede91e22645aad0f9d6174bd39783b2ceca96dcf9a59deef9fa8103f117
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "precompiled header".

use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `nvrtcGetPCHCreateStatus`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
///
/// # Safety
///
/// - `prog` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvrtcGetPCHCreateStatus"))]
#[inline]
pub unsafe fn get_pch_create_status(prog: sys::nvrtcProgram) -> Result<(), Error> {
    check("nvrtcGetPCHCreateStatus", unsafe { sys::nvrtcGetPCHCreateStatus(prog) })
}

/// Calls `nvrtcGetPCHHeapSize`, and returns `ret`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
#[doc(alias("nvrtcGetPCHHeapSize"))]
#[inline]
pub fn get_pch_heap_size() -> Result<usize, Error> {
    let mut ret = 0;
    check_for(
        "nvrtcGetPCHHeapSize",
        unsafe { sys::nvrtcGetPCHHeapSize(&raw mut ret) },
        ret,
    )
}

/// Calls `nvrtcGetPCHHeapSizeRequired`, and returns `size`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
///
/// # Safety
///
/// - `prog` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvrtcGetPCHHeapSizeRequired"))]
#[inline]
pub unsafe fn get_pch_heap_size_required(
    prog: sys::nvrtcProgram,
) -> Result<usize, Error> {
    let mut size = 0;
    check_for(
        "nvrtcGetPCHHeapSizeRequired",
        unsafe { sys::nvrtcGetPCHHeapSizeRequired(prog, &raw mut size) },
        size,
    )
}

/// Calls `nvrtcSetPCHHeapSize`.
///
/// Since CUDA 12.8.
/// [Reference](https://docs.nvidia.com/cuda/nvrtc/index.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("nvrtcSetPCHHeapSize"))]
#[inline]
pub unsafe fn set_pch_heap_size(size: usize) -> Result<(), Error> {
    check("nvrtcSetPCHHeapSize", unsafe { sys::nvrtcSetPCHHeapSize(size) })
}
