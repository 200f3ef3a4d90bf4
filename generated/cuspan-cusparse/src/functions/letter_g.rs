// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=62ed0fccd910f3f3f7c3fce7a0d8e3f48b50250f25d3bf3b1974657126d69a2c
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter g".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_char, c_int};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Fills a sparse vector's values with the elements of a dense vector at its indices. The work is only queued.
///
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

/// Returns the C name of a status, such as `CUSPARSE_STATUS_SUCCESS`.
///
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

/// Returns a short description of a status, in English.
///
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

/// Returns whether the diagonal is taken to be all ones, whatever is stored there.
///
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

/// Returns whether the lower or the upper triangle of the matrix is used.
///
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

/// Returns whether the matrix's indices count from 0 or from 1.
///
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

/// Returns whether the matrix is general, symmetric, Hermitian or triangular. Most routines take only general ones.
///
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

/// Returns whether scalars such as `alpha`, and scalar results, are in host or in device memory. A new handle has them on the host.
///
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

/// Returns one part of the loaded cuSPARSE's version: major, minor or patch.
///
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

/// Returns the stream on which the handle queues its work. Null stands for the default stream.
///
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

/// Returns the version of the loaded cuSPARSE as one number.
///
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
