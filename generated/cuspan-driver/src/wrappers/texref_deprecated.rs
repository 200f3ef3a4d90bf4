// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=d592fcca512bcce17ec60d9aff55d3a6e6f727f4652e786616747f4935a355e8
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "texref deprecated".

use core::ffi::{c_int, c_uint};
use core::ptr;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `cuTexRefCreate`, and returns `pTexRef`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuTexRefCreate"))]
#[inline]
pub unsafe fn tex_ref_create() -> Result<sys::CUtexref, Error> {
    let mut tex_ref = sys::CUtexref::default();
    check_for(
        "cuTexRefCreate",
        unsafe { sys::cuTexRefCreate(&raw mut tex_ref) },
        tex_ref,
    )
}

/// Calls `cuTexRefDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
///
/// # Safety
///
/// - `tex_ref` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuTexRefDestroy"))]
#[inline]
pub unsafe fn tex_ref_destroy(tex_ref: sys::CUtexref) -> Result<(), Error> {
    check("cuTexRefDestroy", unsafe { sys::cuTexRefDestroy(tex_ref) })
}

/// Calls `cuTexRefGetAddressMode`, and returns `pam`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
///
/// # Safety
///
/// - `tex_ref` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuTexRefGetAddressMode"))]
#[inline]
pub unsafe fn tex_ref_get_address_mode(
    tex_ref: sys::CUtexref,
    dim: c_int,
) -> Result<sys::CUaddress_mode, Error> {
    let mut pam = sys::CUaddress_mode::default();
    check_for(
        "cuTexRefGetAddressMode",
        unsafe { sys::cuTexRefGetAddressMode(&raw mut pam, tex_ref, dim) },
        pam,
    )
}

/// Calls `cuTexRefGetAddress_v2`, and returns `pdptr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
///
/// # Safety
///
/// - `tex_ref` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuTexRefGetAddress_v2", "cuTexRefGetAddress"))]
#[inline]
pub unsafe fn tex_ref_get_address(
    tex_ref: sys::CUtexref,
) -> Result<sys::CUdeviceptr, Error> {
    let mut pdptr = 0;
    check_for(
        "cuTexRefGetAddress_v2",
        unsafe { sys::cuTexRefGetAddress_v2(&raw mut pdptr, tex_ref) },
        pdptr,
    )
}

/// Calls `cuTexRefGetArray`, and returns `phArray`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
///
/// # Safety
///
/// - `tex_ref` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuTexRefGetArray"))]
#[inline]
pub unsafe fn tex_ref_get_array(tex_ref: sys::CUtexref) -> Result<sys::CUarray, Error> {
    let mut array = sys::CUarray::default();
    check_for(
        "cuTexRefGetArray",
        unsafe { sys::cuTexRefGetArray(&raw mut array, tex_ref) },
        array,
    )
}

/// Calls `cuTexRefGetBorderColor`, and returns `pBorderColor`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
///
/// # Safety
///
/// - `tex_ref` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuTexRefGetBorderColor"))]
#[inline]
pub unsafe fn tex_ref_get_border_color(
    tex_ref: sys::CUtexref,
) -> Result<[f32; 4], Error> {
    let mut border_color = [0.0; 4];
    check_for(
        "cuTexRefGetBorderColor",
        unsafe { sys::cuTexRefGetBorderColor(border_color.as_mut_ptr(), tex_ref) },
        border_color,
    )
}

/// Calls `cuTexRefGetFilterMode`, and returns `pfm`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
///
/// # Safety
///
/// - `tex_ref` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuTexRefGetFilterMode"))]
#[inline]
pub unsafe fn tex_ref_get_filter_mode(
    tex_ref: sys::CUtexref,
) -> Result<sys::CUfilter_mode, Error> {
    let mut pfm = sys::CUfilter_mode::default();
    check_for(
        "cuTexRefGetFilterMode",
        unsafe { sys::cuTexRefGetFilterMode(&raw mut pfm, tex_ref) },
        pfm,
    )
}

/// Calls `cuTexRefGetFlags`, and returns `pFlags`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
///
/// # Safety
///
/// - `tex_ref` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuTexRefGetFlags"))]
#[inline]
pub unsafe fn tex_ref_get_flags(tex_ref: sys::CUtexref) -> Result<c_uint, Error> {
    let mut flags = 0;
    check_for(
        "cuTexRefGetFlags",
        unsafe { sys::cuTexRefGetFlags(&raw mut flags, tex_ref) },
        flags,
    )
}

/// Calls `cuTexRefGetFormat`, and returns `pFormat` and `pNumChannels`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
///
/// # Safety
///
/// - `tex_ref` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuTexRefGetFormat"))]
#[inline]
pub unsafe fn tex_ref_get_format(
    tex_ref: sys::CUtexref,
) -> Result<(sys::CUarray_format, c_int), Error> {
    let mut format = sys::CUarray_format::default();
    let mut num_channels = 0;
    check_for(
        "cuTexRefGetFormat",
        unsafe {
            sys::cuTexRefGetFormat(&raw mut format, &raw mut num_channels, tex_ref)
        },
        (format, num_channels),
    )
}

/// Calls `cuTexRefGetMaxAnisotropy`, and returns `pmaxAniso`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
///
/// # Safety
///
/// - `tex_ref` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuTexRefGetMaxAnisotropy"))]
#[inline]
pub unsafe fn tex_ref_get_max_anisotropy(
    tex_ref: sys::CUtexref,
) -> Result<c_int, Error> {
    let mut pmax_aniso = 0;
    check_for(
        "cuTexRefGetMaxAnisotropy",
        unsafe { sys::cuTexRefGetMaxAnisotropy(&raw mut pmax_aniso, tex_ref) },
        pmax_aniso,
    )
}

/// Calls `cuTexRefGetMipmapFilterMode`, and returns `pfm`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
///
/// # Safety
///
/// - `tex_ref` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuTexRefGetMipmapFilterMode"))]
#[inline]
pub unsafe fn tex_ref_get_mipmap_filter_mode(
    tex_ref: sys::CUtexref,
) -> Result<sys::CUfilter_mode, Error> {
    let mut pfm = sys::CUfilter_mode::default();
    check_for(
        "cuTexRefGetMipmapFilterMode",
        unsafe { sys::cuTexRefGetMipmapFilterMode(&raw mut pfm, tex_ref) },
        pfm,
    )
}

/// Calls `cuTexRefGetMipmapLevelBias`, and returns `pbias`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
///
/// # Safety
///
/// - `tex_ref` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuTexRefGetMipmapLevelBias"))]
#[inline]
pub unsafe fn tex_ref_get_mipmap_level_bias(
    tex_ref: sys::CUtexref,
) -> Result<f32, Error> {
    let mut pbias = 0.0;
    check_for(
        "cuTexRefGetMipmapLevelBias",
        unsafe { sys::cuTexRefGetMipmapLevelBias(&raw mut pbias, tex_ref) },
        pbias,
    )
}

/// Calls `cuTexRefGetMipmapLevelClamp`, and returns `pminMipmapLevelClamp` and `pmaxMipmapLevelClamp`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
///
/// # Safety
///
/// - `tex_ref` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuTexRefGetMipmapLevelClamp"))]
#[inline]
pub unsafe fn tex_ref_get_mipmap_level_clamp(
    tex_ref: sys::CUtexref,
) -> Result<(f32, f32), Error> {
    let mut pmin_mipmap_level_clamp = 0.0;
    let mut pmax_mipmap_level_clamp = 0.0;
    check_for(
        "cuTexRefGetMipmapLevelClamp",
        unsafe {
            sys::cuTexRefGetMipmapLevelClamp(
                &raw mut pmin_mipmap_level_clamp,
                &raw mut pmax_mipmap_level_clamp,
                tex_ref,
            )
        },
        (pmin_mipmap_level_clamp, pmax_mipmap_level_clamp),
    )
}

/// Calls `cuTexRefGetMipmappedArray`, and returns `phMipmappedArray`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
///
/// # Safety
///
/// - `tex_ref` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuTexRefGetMipmappedArray"))]
#[inline]
pub unsafe fn tex_ref_get_mipmapped_array(
    tex_ref: sys::CUtexref,
) -> Result<sys::CUmipmappedArray, Error> {
    let mut mipmapped_array = sys::CUmipmappedArray::default();
    check_for(
        "cuTexRefGetMipmappedArray",
        unsafe { sys::cuTexRefGetMipmappedArray(&raw mut mipmapped_array, tex_ref) },
        mipmapped_array,
    )
}

/// Calls `cuTexRefSetAddress2D_v3`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
///
/// # Safety
///
/// - `tex_ref` must be a live handle, or a special value that the reference allows.
/// - `dptr` must name device memory or an object that is still valid, for all that the call does with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuTexRefSetAddress2D_v3", "cuTexRefSetAddress2D"))]
#[inline]
pub unsafe fn tex_ref_set_address_2d(
    tex_ref: sys::CUtexref,
    desc: &sys::CUDA_ARRAY_DESCRIPTOR,
    dptr: sys::CUdeviceptr,
    pitch: usize,
) -> Result<(), Error> {
    check(
        "cuTexRefSetAddress2D_v3",
        unsafe {
            sys::cuTexRefSetAddress2D_v3(tex_ref, ptr::from_ref(desc), dptr, pitch)
        },
    )
}

/// Calls `cuTexRefSetAddressMode`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
///
/// # Safety
///
/// - `tex_ref` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuTexRefSetAddressMode"))]
#[inline]
pub unsafe fn tex_ref_set_address_mode(
    tex_ref: sys::CUtexref,
    dim: c_int,
    am: sys::CUaddress_mode,
) -> Result<(), Error> {
    check(
        "cuTexRefSetAddressMode",
        unsafe { sys::cuTexRefSetAddressMode(tex_ref, dim, am) },
    )
}

/// Calls `cuTexRefSetAddress_v2`, and returns `ByteOffset`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
///
/// # Safety
///
/// - `tex_ref` must be a live handle, or a special value that the reference allows.
/// - `dptr` must name device memory or an object that is still valid, for all that the call does with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuTexRefSetAddress_v2", "cuTexRefSetAddress"))]
#[inline]
pub unsafe fn tex_ref_set_address(
    tex_ref: sys::CUtexref,
    dptr: sys::CUdeviceptr,
    bytes: usize,
) -> Result<usize, Error> {
    let mut byte_offset = 0;
    check_for(
        "cuTexRefSetAddress_v2",
        unsafe {
            sys::cuTexRefSetAddress_v2(&raw mut byte_offset, tex_ref, dptr, bytes)
        },
        byte_offset,
    )
}

/// Calls `cuTexRefSetArray`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
///
/// # Safety
///
/// - `tex_ref` must be a live handle, or a special value that the reference allows.
/// - `array` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuTexRefSetArray"))]
#[inline]
pub unsafe fn tex_ref_set_array(
    tex_ref: sys::CUtexref,
    array: sys::CUarray,
    flags: c_uint,
) -> Result<(), Error> {
    check("cuTexRefSetArray", unsafe { sys::cuTexRefSetArray(tex_ref, array, flags) })
}

/// Calls `cuTexRefSetBorderColor`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
///
/// # Safety
///
/// - `tex_ref` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuTexRefSetBorderColor"))]
#[inline]
pub unsafe fn tex_ref_set_border_color(
    tex_ref: sys::CUtexref,
    border_color: &[f32; 4],
) -> Result<(), Error> {
    check(
        "cuTexRefSetBorderColor",
        unsafe { sys::cuTexRefSetBorderColor(tex_ref, border_color.as_ptr().cast_mut()) },
    )
}

/// Calls `cuTexRefSetFilterMode`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
///
/// # Safety
///
/// - `tex_ref` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuTexRefSetFilterMode"))]
#[inline]
pub unsafe fn tex_ref_set_filter_mode(
    tex_ref: sys::CUtexref,
    fm: sys::CUfilter_mode,
) -> Result<(), Error> {
    check("cuTexRefSetFilterMode", unsafe { sys::cuTexRefSetFilterMode(tex_ref, fm) })
}

/// Calls `cuTexRefSetFlags`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
///
/// # Safety
///
/// - `tex_ref` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuTexRefSetFlags"))]
#[inline]
pub unsafe fn tex_ref_set_flags(
    tex_ref: sys::CUtexref,
    flags: c_uint,
) -> Result<(), Error> {
    check("cuTexRefSetFlags", unsafe { sys::cuTexRefSetFlags(tex_ref, flags) })
}

/// Calls `cuTexRefSetFormat`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
///
/// # Safety
///
/// - `tex_ref` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuTexRefSetFormat"))]
#[inline]
pub unsafe fn tex_ref_set_format(
    tex_ref: sys::CUtexref,
    fmt: sys::CUarray_format,
    num_packed_components: c_int,
) -> Result<(), Error> {
    check(
        "cuTexRefSetFormat",
        unsafe { sys::cuTexRefSetFormat(tex_ref, fmt, num_packed_components) },
    )
}

/// Calls `cuTexRefSetMaxAnisotropy`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
///
/// # Safety
///
/// - `tex_ref` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuTexRefSetMaxAnisotropy"))]
#[inline]
pub unsafe fn tex_ref_set_max_anisotropy(
    tex_ref: sys::CUtexref,
    max_aniso: c_uint,
) -> Result<(), Error> {
    check(
        "cuTexRefSetMaxAnisotropy",
        unsafe { sys::cuTexRefSetMaxAnisotropy(tex_ref, max_aniso) },
    )
}

/// Calls `cuTexRefSetMipmapFilterMode`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
///
/// # Safety
///
/// - `tex_ref` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuTexRefSetMipmapFilterMode"))]
#[inline]
pub unsafe fn tex_ref_set_mipmap_filter_mode(
    tex_ref: sys::CUtexref,
    fm: sys::CUfilter_mode,
) -> Result<(), Error> {
    check(
        "cuTexRefSetMipmapFilterMode",
        unsafe { sys::cuTexRefSetMipmapFilterMode(tex_ref, fm) },
    )
}

/// Calls `cuTexRefSetMipmapLevelBias`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
///
/// # Safety
///
/// - `tex_ref` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuTexRefSetMipmapLevelBias"))]
#[inline]
pub unsafe fn tex_ref_set_mipmap_level_bias(
    tex_ref: sys::CUtexref,
    bias: f32,
) -> Result<(), Error> {
    check(
        "cuTexRefSetMipmapLevelBias",
        unsafe { sys::cuTexRefSetMipmapLevelBias(tex_ref, bias) },
    )
}

/// Calls `cuTexRefSetMipmapLevelClamp`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
///
/// # Safety
///
/// - `tex_ref` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuTexRefSetMipmapLevelClamp"))]
#[inline]
pub unsafe fn tex_ref_set_mipmap_level_clamp(
    tex_ref: sys::CUtexref,
    min_mipmap_level_clamp: f32,
    max_mipmap_level_clamp: f32,
) -> Result<(), Error> {
    check(
        "cuTexRefSetMipmapLevelClamp",
        unsafe {
            sys::cuTexRefSetMipmapLevelClamp(
                tex_ref,
                min_mipmap_level_clamp,
                max_mipmap_level_clamp,
            )
        },
    )
}

/// Calls `cuTexRefSetMipmappedArray`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
///
/// # Safety
///
/// - `tex_ref` must be a live handle, or a special value that the reference allows.
/// - `mipmapped_array` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cuTexRefSetMipmappedArray"))]
#[inline]
pub unsafe fn tex_ref_set_mipmapped_array(
    tex_ref: sys::CUtexref,
    mipmapped_array: sys::CUmipmappedArray,
    flags: c_uint,
) -> Result<(), Error> {
    check(
        "cuTexRefSetMipmappedArray",
        unsafe { sys::cuTexRefSetMipmappedArray(tex_ref, mipmapped_array, flags) },
    )
}
