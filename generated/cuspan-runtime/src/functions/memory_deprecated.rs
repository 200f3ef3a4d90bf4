// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=749625ded5753a52b3d802668113115bfa9ea556baafac2364cfd202baec94ba
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "memory deprecated".

#![allow(clippy::missing_safety_doc)]

use core::ffi::c_void;
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cudaMemcpyArrayToArray`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__DEPRECATED.html).
#[inline]
pub unsafe fn cudaMemcpyArrayToArray(
    dst: sys::cudaArray_t,
    wOffsetDst: usize,
    hOffsetDst: usize,
    src: sys::cudaArray_const_t,
    wOffsetSrc: usize,
    hOffsetSrc: usize,
    count: usize,
    kind: sys::cudaMemcpyKind,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cudaMemcpyArrayToArray,
            dst,
            wOffsetDst,
            hOffsetDst,
            src,
            wOffsetSrc,
            hOffsetSrc,
            count,
            kind,
        )
    }
}

/// The C function `cudaMemcpyFromArray`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__DEPRECATED.html).
#[inline]
pub unsafe fn cudaMemcpyFromArray(
    dst: *mut c_void,
    src: sys::cudaArray_const_t,
    wOffset: usize,
    hOffset: usize,
    count: usize,
    kind: sys::cudaMemcpyKind,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cudaMemcpyFromArray,
            dst,
            src,
            wOffset,
            hOffset,
            count,
            kind,
        )
    }
}

/// The C function `cudaMemcpyFromArrayAsync`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__DEPRECATED.html).
#[inline]
pub unsafe fn cudaMemcpyFromArrayAsync(
    dst: *mut c_void,
    src: sys::cudaArray_const_t,
    wOffset: usize,
    hOffset: usize,
    count: usize,
    kind: sys::cudaMemcpyKind,
    stream: sys::cudaStream_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cudaMemcpyFromArrayAsync,
            dst,
            src,
            wOffset,
            hOffset,
            count,
            kind,
            stream,
        )
    }
}

/// The C function `cudaMemcpyToArray`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__DEPRECATED.html).
#[inline]
pub unsafe fn cudaMemcpyToArray(
    dst: sys::cudaArray_t,
    wOffset: usize,
    hOffset: usize,
    src: *const c_void,
    count: usize,
    kind: sys::cudaMemcpyKind,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cudaMemcpyToArray,
            dst,
            wOffset,
            hOffset,
            src,
            count,
            kind,
        )
    }
}

/// The C function `cudaMemcpyToArrayAsync`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/group__CUDART__MEMORY__DEPRECATED.html).
#[inline]
pub unsafe fn cudaMemcpyToArrayAsync(
    dst: sys::cudaArray_t,
    wOffset: usize,
    hOffset: usize,
    src: *const c_void,
    count: usize,
    kind: sys::cudaMemcpyKind,
    stream: sys::cudaStream_t,
) -> Result<sys::cudaError_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cudaMemcpyToArrayAsync,
            dst,
            wOffset,
            hOffset,
            src,
            count,
            kind,
            stream,
        )
    }
}
