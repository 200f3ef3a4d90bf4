// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=a7fe2be6d65cae5945e910d634b89289139dc1f88933bcf98949a583897dbcf7
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter g".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_char, c_int};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cusparseGather`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseGather(
    handle: sys::cusparseHandle_t,
    vecY: sys::cusparseConstDnVecDescr_t,
    vecX: sys::cusparseSpVecDescr_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cusparseGather, handle, vecY, vecX) }
}

/// The C function `cusparseGetErrorName`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseGetErrorName(
    status: sys::cusparseStatus_t,
) -> Result<*const c_char, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseGetErrorName, status) }
}

/// The C function `cusparseGetErrorString`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseGetErrorString(
    status: sys::cusparseStatus_t,
) -> Result<*const c_char, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseGetErrorString, status) }
}

/// The C function `cusparseGetMatDiagType`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseGetMatDiagType(
    descrA: sys::cusparseMatDescr_t,
) -> Result<sys::cusparseDiagType_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseGetMatDiagType, descrA) }
}

/// The C function `cusparseGetMatFillMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseGetMatFillMode(
    descrA: sys::cusparseMatDescr_t,
) -> Result<sys::cusparseFillMode_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseGetMatFillMode, descrA) }
}

/// The C function `cusparseGetMatIndexBase`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseGetMatIndexBase(
    descrA: sys::cusparseMatDescr_t,
) -> Result<sys::cusparseIndexBase_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseGetMatIndexBase, descrA) }
}

/// The C function `cusparseGetMatType`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseGetMatType(
    descrA: sys::cusparseMatDescr_t,
) -> Result<sys::cusparseMatrixType_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusparseGetMatType, descrA) }
}

/// The C function `cusparseGetPointerMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseGetPointerMode(
    handle: sys::cusparseHandle_t,
    mode: *mut sys::cusparsePointerMode_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusparseGetPointerMode, handle, mode) }
}

/// The C function `cusparseGetProperty`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseGetProperty(
    type_: sys::libraryPropertyType,
    value: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusparseGetProperty, type_, value) }
}

/// The C function `cusparseGetStream`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseGetStream(
    handle: sys::cusparseHandle_t,
    streamId: *mut sys::cudaStream_t,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusparseGetStream, handle, streamId) }
}

/// The C function `cusparseGetVersion`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[inline]
pub unsafe fn cusparseGetVersion(
    handle: sys::cusparseHandle_t,
    version: *mut c_int,
) -> Result<sys::cusparseStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusparseGetVersion, handle, version) }
}
