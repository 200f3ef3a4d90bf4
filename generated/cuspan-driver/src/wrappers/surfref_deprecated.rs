// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=729369d56858ad8ed3b7b94297013a58e61bb1ae68c403e9538978a7e50b7f79
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "surfref deprecated".

use core::ffi::c_uint;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Returns the array behind a surface reference, and fails if there is none.
///
/// Calls `cuSurfRefGetArray`, and returns `phArray`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier. Use `surf_object_get_resource_desc`.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__SURFREF__DEPRECATED.html).
///
/// # Safety
///
/// - `surf_ref` must be a live handle, or a special value that the reference allows.
#[deprecated(note = "use `surf_object_get_resource_desc`")]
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

/// Points a surface reference at an array, which needs `CUDA_ARRAY3D_SURFACE_LDST`. `flags` must be 0.
///
/// Calls `cuSurfRefSetArray`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier. Use `surf_object_create`.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__SURFREF__DEPRECATED.html).
///
/// # Safety
///
/// - Each of `surf_ref` and `array` must be a live handle, or a special value that the reference allows.
/// - Kernels reach the memory or array through it later, so that must be as large as described, and stay valid while they do.
/// - No other thread may use the reference, or launch a kernel that uses it, meanwhile.
#[deprecated(note = "use `surf_object_create`")]
#[doc(alias("cuSurfRefSetArray"))]
#[inline]
pub unsafe fn surf_ref_set_array(
    surf_ref: sys::CUsurfref,
    array: sys::CUarray,
    flags: c_uint,
) -> Result<(), Error> {
    check("cuSurfRefSetArray", unsafe { sys::cuSurfRefSetArray(surf_ref, array, flags) })
}
