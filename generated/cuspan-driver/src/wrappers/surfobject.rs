// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=832a4be3895f617e28f3dcb5d1c697496672e497392bba1d4de30bc3c50f83da
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "surfobject".

use core::ptr;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `cuSurfObjectCreate`, and returns `pSurfObject`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__SURFOBJECT.html).
///
/// # Safety
///
/// - `res_desc` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuSurfObjectCreate"))]
#[inline]
pub unsafe fn surf_object_create(
    res_desc: &sys::CUDA_RESOURCE_DESC,
) -> Result<sys::CUsurfObject, Error> {
    let mut surf_object = 0;
    check_for(
        "cuSurfObjectCreate",
        unsafe {
            sys::cuSurfObjectCreate(&raw mut surf_object, ptr::from_ref(res_desc))
        },
        surf_object,
    )
}

/// Calls `cuSurfObjectDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__SURFOBJECT.html).
///
/// # Safety
///
/// - `surf_object` must name device memory or an object that is still valid, for all that the call does with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuSurfObjectDestroy"))]
#[inline]
pub unsafe fn surf_object_destroy(surf_object: sys::CUsurfObject) -> Result<(), Error> {
    check("cuSurfObjectDestroy", unsafe { sys::cuSurfObjectDestroy(surf_object) })
}

/// Calls `cuSurfObjectGetResourceDesc`, and returns `pResDesc`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__SURFOBJECT.html).
///
/// # Safety
///
/// - `surf_object` must name device memory or an object that is still valid, for all that the call does with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuSurfObjectGetResourceDesc"))]
#[inline]
pub unsafe fn surf_object_get_resource_desc(
    surf_object: sys::CUsurfObject,
) -> Result<sys::CUDA_RESOURCE_DESC, Error> {
    let mut res_desc = sys::CUDA_RESOURCE_DESC::default();
    check_for(
        "cuSurfObjectGetResourceDesc",
        unsafe { sys::cuSurfObjectGetResourceDesc(&raw mut res_desc, surf_object) },
        res_desc,
    )
}
