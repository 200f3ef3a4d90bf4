// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=0e2fd7bf4aec102ae1a440ead320ca2497e7c52fb91538dbe63a3372b45dacbb
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "texref deprecated".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_uint};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};
pub use self::cuTexRefGetAddress_v2 as cuTexRefGetAddress;
pub use self::cuTexRefSetAddress2D_v3 as cuTexRefSetAddress2D;
pub use self::cuTexRefSetAddress_v2 as cuTexRefSetAddress;

/// The C function `cuTexRefCreate`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
#[inline]
pub unsafe fn cuTexRefCreate(
    pTexRef: *mut sys::CUtexref,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuTexRefCreate, pTexRef) }
}

/// The C function `cuTexRefDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
#[inline]
pub unsafe fn cuTexRefDestroy(
    hTexRef: sys::CUtexref,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cuTexRefDestroy, hTexRef) }
}

/// The C function `cuTexRefGetAddressMode`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
#[inline]
pub unsafe fn cuTexRefGetAddressMode(
    pam: *mut sys::CUaddress_mode,
    hTexRef: sys::CUtexref,
    dim: c_int,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuTexRefGetAddressMode, pam, hTexRef, dim) }
}

/// The C function `cuTexRefGetAddress_v2`, also called `cuTexRefGetAddress`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
#[inline]
pub unsafe fn cuTexRefGetAddress_v2(
    pdptr: *mut sys::CUdeviceptr,
    hTexRef: sys::CUtexref,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuTexRefGetAddress_v2, pdptr, hTexRef) }
}

/// The C function `cuTexRefGetArray`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
#[inline]
pub unsafe fn cuTexRefGetArray(
    phArray: *mut sys::CUarray,
    hTexRef: sys::CUtexref,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuTexRefGetArray, phArray, hTexRef) }
}

/// The C function `cuTexRefGetBorderColor`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
#[inline]
pub unsafe fn cuTexRefGetBorderColor(
    pBorderColor: *mut f32,
    hTexRef: sys::CUtexref,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuTexRefGetBorderColor, pBorderColor, hTexRef) }
}

/// The C function `cuTexRefGetFilterMode`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
#[inline]
pub unsafe fn cuTexRefGetFilterMode(
    pfm: *mut sys::CUfilter_mode,
    hTexRef: sys::CUtexref,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuTexRefGetFilterMode, pfm, hTexRef) }
}

/// The C function `cuTexRefGetFlags`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
#[inline]
pub unsafe fn cuTexRefGetFlags(
    pFlags: *mut c_uint,
    hTexRef: sys::CUtexref,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuTexRefGetFlags, pFlags, hTexRef) }
}

/// The C function `cuTexRefGetFormat`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
#[inline]
pub unsafe fn cuTexRefGetFormat(
    pFormat: *mut sys::CUarray_format,
    pNumChannels: *mut c_int,
    hTexRef: sys::CUtexref,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuTexRefGetFormat, pFormat, pNumChannels, hTexRef) }
}

/// The C function `cuTexRefGetMaxAnisotropy`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
#[inline]
pub unsafe fn cuTexRefGetMaxAnisotropy(
    pmaxAniso: *mut c_int,
    hTexRef: sys::CUtexref,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuTexRefGetMaxAnisotropy, pmaxAniso, hTexRef) }
}

/// The C function `cuTexRefGetMipmapFilterMode`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
#[inline]
pub unsafe fn cuTexRefGetMipmapFilterMode(
    pfm: *mut sys::CUfilter_mode,
    hTexRef: sys::CUtexref,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuTexRefGetMipmapFilterMode, pfm, hTexRef) }
}

/// The C function `cuTexRefGetMipmapLevelBias`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
#[inline]
pub unsafe fn cuTexRefGetMipmapLevelBias(
    pbias: *mut f32,
    hTexRef: sys::CUtexref,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuTexRefGetMipmapLevelBias, pbias, hTexRef) }
}

/// The C function `cuTexRefGetMipmapLevelClamp`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
#[inline]
pub unsafe fn cuTexRefGetMipmapLevelClamp(
    pminMipmapLevelClamp: *mut f32,
    pmaxMipmapLevelClamp: *mut f32,
    hTexRef: sys::CUtexref,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuTexRefGetMipmapLevelClamp,
            pminMipmapLevelClamp,
            pmaxMipmapLevelClamp,
            hTexRef,
        )
    }
}

/// The C function `cuTexRefGetMipmappedArray`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
#[inline]
pub unsafe fn cuTexRefGetMipmappedArray(
    phMipmappedArray: *mut sys::CUmipmappedArray,
    hTexRef: sys::CUtexref,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::cuTexRefGetMipmappedArray, phMipmappedArray, hTexRef)
    }
}

/// The C function `cuTexRefSetAddress2D_v3`, also called `cuTexRefSetAddress2D`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
#[inline]
pub unsafe fn cuTexRefSetAddress2D_v3(
    hTexRef: sys::CUtexref,
    desc: *const sys::CUDA_ARRAY_DESCRIPTOR,
    dptr: sys::CUdeviceptr,
    Pitch: usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call4(&symbols::cuTexRefSetAddress2D_v3, hTexRef, desc, dptr, Pitch)
    }
}

/// The C function `cuTexRefSetAddressMode`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
#[inline]
pub unsafe fn cuTexRefSetAddressMode(
    hTexRef: sys::CUtexref,
    dim: c_int,
    am: sys::CUaddress_mode,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuTexRefSetAddressMode, hTexRef, dim, am) }
}

/// The C function `cuTexRefSetAddress_v2`, also called `cuTexRefSetAddress`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
#[inline]
pub unsafe fn cuTexRefSetAddress_v2(
    ByteOffset: *mut usize,
    hTexRef: sys::CUtexref,
    dptr: sys::CUdeviceptr,
    bytes: usize,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call4(&symbols::cuTexRefSetAddress_v2, ByteOffset, hTexRef, dptr, bytes)
    }
}

/// The C function `cuTexRefSetArray`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
#[inline]
pub unsafe fn cuTexRefSetArray(
    hTexRef: sys::CUtexref,
    hArray: sys::CUarray,
    Flags: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cuTexRefSetArray, hTexRef, hArray, Flags) }
}

/// The C function `cuTexRefSetBorderColor`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
#[inline]
pub unsafe fn cuTexRefSetBorderColor(
    hTexRef: sys::CUtexref,
    pBorderColor: *mut f32,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuTexRefSetBorderColor, hTexRef, pBorderColor) }
}

/// The C function `cuTexRefSetFilterMode`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
#[inline]
pub unsafe fn cuTexRefSetFilterMode(
    hTexRef: sys::CUtexref,
    fm: sys::CUfilter_mode,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuTexRefSetFilterMode, hTexRef, fm) }
}

/// The C function `cuTexRefSetFlags`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
#[inline]
pub unsafe fn cuTexRefSetFlags(
    hTexRef: sys::CUtexref,
    Flags: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuTexRefSetFlags, hTexRef, Flags) }
}

/// The C function `cuTexRefSetFormat`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
#[inline]
pub unsafe fn cuTexRefSetFormat(
    hTexRef: sys::CUtexref,
    fmt: sys::CUarray_format,
    NumPackedComponents: c_int,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cuTexRefSetFormat, hTexRef, fmt, NumPackedComponents)
    }
}

/// The C function `cuTexRefSetMaxAnisotropy`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
#[inline]
pub unsafe fn cuTexRefSetMaxAnisotropy(
    hTexRef: sys::CUtexref,
    maxAniso: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuTexRefSetMaxAnisotropy, hTexRef, maxAniso) }
}

/// The C function `cuTexRefSetMipmapFilterMode`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
#[inline]
pub unsafe fn cuTexRefSetMipmapFilterMode(
    hTexRef: sys::CUtexref,
    fm: sys::CUfilter_mode,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuTexRefSetMipmapFilterMode, hTexRef, fm) }
}

/// The C function `cuTexRefSetMipmapLevelBias`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
#[inline]
pub unsafe fn cuTexRefSetMipmapLevelBias(
    hTexRef: sys::CUtexref,
    bias: f32,
) -> Result<sys::CUresult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cuTexRefSetMipmapLevelBias, hTexRef, bias) }
}

/// The C function `cuTexRefSetMipmapLevelClamp`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
#[inline]
pub unsafe fn cuTexRefSetMipmapLevelClamp(
    hTexRef: sys::CUtexref,
    minMipmapLevelClamp: f32,
    maxMipmapLevelClamp: f32,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuTexRefSetMipmapLevelClamp,
            hTexRef,
            minMipmapLevelClamp,
            maxMipmapLevelClamp,
        )
    }
}

/// The C function `cuTexRefSetMipmappedArray`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html).
#[inline]
pub unsafe fn cuTexRefSetMipmappedArray(
    hTexRef: sys::CUtexref,
    hMipmappedArray: sys::CUmipmappedArray,
    Flags: c_uint,
) -> Result<sys::CUresult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cuTexRefSetMipmappedArray,
            hTexRef,
            hMipmappedArray,
            Flags,
        )
    }
}
