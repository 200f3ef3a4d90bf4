// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=538f72cd06a826b0aa760be5c32a88799919675e6711b30377df82c800e2b8c5
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "texobject".

use core::ptr;
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `cuTexObjectCreate`, and returns `pTexObject`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXOBJECT.html).
///
/// # Safety
///
/// - `res_desc` must hold only pointers, addresses and handles that are valid for what is read or written through them, with counts that match them.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuTexObjectCreate"))]
#[inline]
pub unsafe fn tex_object_create(
    res_desc: &sys::CUDA_RESOURCE_DESC,
    tex_desc: &sys::CUDA_TEXTURE_DESC,
    res_view_desc: Option<&sys::CUDA_RESOURCE_VIEW_DESC>,
) -> Result<sys::CUtexObject, Error> {
    let mut tex_object = 0;
    check_for(
        "cuTexObjectCreate",
        unsafe {
            sys::cuTexObjectCreate(
                &raw mut tex_object,
                ptr::from_ref(res_desc),
                ptr::from_ref(tex_desc),
                call::optional_ptr(res_view_desc),
            )
        },
        tex_object,
    )
}

/// Calls `cuTexObjectDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXOBJECT.html).
///
/// # Safety
///
/// - `tex_object` must name device memory or an object that is still valid, for all that the call does with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuTexObjectDestroy"))]
#[inline]
pub unsafe fn tex_object_destroy(tex_object: sys::CUtexObject) -> Result<(), Error> {
    check("cuTexObjectDestroy", unsafe { sys::cuTexObjectDestroy(tex_object) })
}

/// Calls `cuTexObjectGetResourceDesc`, and returns `pResDesc`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXOBJECT.html).
///
/// # Safety
///
/// - `tex_object` must name device memory or an object that is still valid, for all that the call does with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuTexObjectGetResourceDesc"))]
#[inline]
pub unsafe fn tex_object_get_resource_desc(
    tex_object: sys::CUtexObject,
) -> Result<sys::CUDA_RESOURCE_DESC, Error> {
    let mut res_desc = sys::CUDA_RESOURCE_DESC::default();
    check_for(
        "cuTexObjectGetResourceDesc",
        unsafe { sys::cuTexObjectGetResourceDesc(&raw mut res_desc, tex_object) },
        res_desc,
    )
}

/// Calls `cuTexObjectGetResourceViewDesc`, and returns `pResViewDesc`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXOBJECT.html).
///
/// # Safety
///
/// - `tex_object` must name device memory or an object that is still valid, for all that the call does with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuTexObjectGetResourceViewDesc"))]
#[inline]
pub unsafe fn tex_object_get_resource_view_desc(
    tex_object: sys::CUtexObject,
) -> Result<sys::CUDA_RESOURCE_VIEW_DESC, Error> {
    let mut res_view_desc = sys::CUDA_RESOURCE_VIEW_DESC::default();
    check_for(
        "cuTexObjectGetResourceViewDesc",
        unsafe {
            sys::cuTexObjectGetResourceViewDesc(&raw mut res_view_desc, tex_object)
        },
        res_view_desc,
    )
}

/// Calls `cuTexObjectGetTextureDesc`, and returns `pTexDesc`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXOBJECT.html).
///
/// # Safety
///
/// - `tex_object` must name device memory or an object that is still valid, for all that the call does with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuTexObjectGetTextureDesc"))]
#[inline]
pub unsafe fn tex_object_get_texture_desc(
    tex_object: sys::CUtexObject,
) -> Result<sys::CUDA_TEXTURE_DESC, Error> {
    let mut tex_desc = sys::CUDA_TEXTURE_DESC::default();
    check_for(
        "cuTexObjectGetTextureDesc",
        unsafe { sys::cuTexObjectGetTextureDesc(&raw mut tex_desc, tex_object) },
        tex_desc,
    )
}
