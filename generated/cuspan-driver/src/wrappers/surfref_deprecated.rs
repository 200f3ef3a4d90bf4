// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=7f6da1e4476fc1ec6d425c3998e8ed5956bf2ef4557cc52946fcd6098a01ac7a
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "surfref deprecated".

use core::ffi::c_uint;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `cuSurfRefGetArray`, and returns `phArray`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__SURFREF__DEPRECATED.html).
///
/// # Safety
///
/// - `surf_ref` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuSurfRefGetArray"))]
#[inline]
pub unsafe fn surf_ref_get_array(
    surf_ref: sys::CUsurfref,
) -> Result<sys::CUarray, Error> {
    let mut array = sys::CUarray::default();
    check_for(
        "cuSurfRefGetArray",
        unsafe { sys::cuSurfRefGetArray(&raw mut array, surf_ref) },
        array,
    )
}

/// Calls `cuSurfRefSetArray`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__SURFREF__DEPRECATED.html).
///
/// # Safety
///
/// - `surf_ref` must be a live handle, or a special value that the reference allows.
/// - `array` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuSurfRefSetArray"))]
#[inline]
pub unsafe fn surf_ref_set_array(
    surf_ref: sys::CUsurfref,
    array: sys::CUarray,
    flags: c_uint,
) -> Result<(), Error> {
    check("cuSurfRefSetArray", unsafe { sys::cuSurfRefSetArray(surf_ref, array, flags) })
}
