// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=1d0bae28aac7e11a44fa060c1fcf95ce2ae4961e635bf562babb9d7c09eba313
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter g".

use core::ffi::c_int;
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Fills a sparse vector's values with the elements of a dense vector at its indices. The work is only queued.
///
/// Calls `cusparseGather`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `vec_y` and `vec_x` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each descriptor must be true of its device memory, which must live until the work is done.
#[doc(alias("cusparseGather"))]
#[inline]
pub unsafe fn gather(
    handle: sys::cusparseHandle_t,
    vec_y: sys::cusparseConstDnVecDescr_t,
    vec_x: sys::cusparseSpVecDescr_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseGather)?;
    check("cusparseGather", unsafe { sys::cusparseGather(handle, vec_y, vec_x) })
}

/// Returns the C name of a status, such as `CUSPARSE_STATUS_SUCCESS`.
///
/// Calls `cusparseGetErrorName`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[doc(alias("cusparseGetErrorName"))]
#[inline]
pub fn get_error_name(status_: sys::cusparseStatus_t) -> Result<String, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseGetErrorName)?;
    let answer = unsafe { sys::cusparseGetErrorName(status_) }?;
    let answer = unsafe { call::string_at(answer) };
    Ok(answer)
}

/// Returns a short description of a status, in English.
///
/// Calls `cusparseGetErrorString`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[doc(alias("cusparseGetErrorString"))]
#[inline]
pub fn get_error_string(status_: sys::cusparseStatus_t) -> Result<String, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseGetErrorString)?;
    let answer = unsafe { sys::cusparseGetErrorString(status_) }?;
    let answer = unsafe { call::string_at(answer) };
    Ok(answer)
}

/// Returns whether the diagonal is taken to be all ones, whatever is stored there.
///
/// Calls `cusparseGetMatDiagType`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `descr_a` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::MatDescr::diag_type`.
#[doc(alias("cusparseGetMatDiagType"))]
#[inline]
pub unsafe fn get_mat_diag_type(
    descr_a: sys::cusparseMatDescr_t,
) -> Result<sys::cusparseDiagType_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseGetMatDiagType)?;
    let answer = unsafe { sys::cusparseGetMatDiagType(descr_a) }?;
    Ok(answer)
}

/// Returns whether the lower or the upper triangle of the matrix is used.
///
/// Calls `cusparseGetMatFillMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `descr_a` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::MatDescr::fill_mode`.
#[doc(alias("cusparseGetMatFillMode"))]
#[inline]
pub unsafe fn get_mat_fill_mode(
    descr_a: sys::cusparseMatDescr_t,
) -> Result<sys::cusparseFillMode_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseGetMatFillMode)?;
    let answer = unsafe { sys::cusparseGetMatFillMode(descr_a) }?;
    Ok(answer)
}

/// Returns whether the matrix's indices count from 0 or from 1.
///
/// Calls `cusparseGetMatIndexBase`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `descr_a` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::MatDescr::index_base`.
#[doc(alias("cusparseGetMatIndexBase"))]
#[inline]
pub unsafe fn get_mat_index_base(
    descr_a: sys::cusparseMatDescr_t,
) -> Result<sys::cusparseIndexBase_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseGetMatIndexBase)?;
    let answer = unsafe { sys::cusparseGetMatIndexBase(descr_a) }?;
    Ok(answer)
}

/// Returns whether the matrix is general, symmetric, Hermitian or triangular. Most routines take only general ones.
///
/// Calls `cusparseGetMatType`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `descr_a` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::MatDescr::matrix_type`.
#[doc(alias("cusparseGetMatType"))]
#[inline]
pub unsafe fn get_mat_type(
    descr_a: sys::cusparseMatDescr_t,
) -> Result<sys::cusparseMatrixType_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseGetMatType)?;
    let answer = unsafe { sys::cusparseGetMatType(descr_a) }?;
    Ok(answer)
}

/// Returns whether scalars such as `alpha`, and scalar results, are in host or in device memory. A new handle has them on the host.
///
/// Calls `cusparseGetPointerMode`, and returns `mode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::Handle::pointer_mode`.
#[doc(alias("cusparseGetPointerMode"))]
#[inline]
pub unsafe fn get_pointer_mode(
    handle: sys::cusparseHandle_t,
) -> Result<sys::cusparsePointerMode_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseGetPointerMode)?;
    let mut mode = sys::cusparsePointerMode_t::default();
    check_for(
        "cusparseGetPointerMode",
        unsafe { sys::cusparseGetPointerMode(handle, &raw mut mode) },
        mode,
    )
}

/// Returns one part of the loaded cuSPARSE's version: major, minor or patch.
///
/// Calls `cusparseGetProperty`, and returns `value`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[doc(alias("cusparseGetProperty"))]
#[inline]
pub fn get_property(type_: sys::libraryPropertyType) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseGetProperty)?;
    let mut value = 0;
    check_for(
        "cusparseGetProperty",
        unsafe { sys::cusparseGetProperty(type_, &raw mut value) },
        value,
    )
}

/// Returns the stream on which the handle queues its work. Null stands for the default stream.
///
/// Calls `cusparseGetStream`, and returns `streamId`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::Handle::stream`.
#[doc(alias("cusparseGetStream"))]
#[inline]
pub unsafe fn get_stream(
    handle: sys::cusparseHandle_t,
) -> Result<sys::cudaStream_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseGetStream)?;
    let mut stream_id = sys::cudaStream_t::default();
    check_for(
        "cusparseGetStream",
        unsafe { sys::cusparseGetStream(handle, &raw mut stream_id) },
        stream_id,
    )
}

/// Returns the version of the loaded cuSPARSE as one number.
///
/// Calls `cusparseGetVersion`, and returns `version`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::Handle::version`.
#[doc(alias("cusparseGetVersion"))]
#[inline]
pub unsafe fn get_version(handle: sys::cusparseHandle_t) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseGetVersion)?;
    let mut version = 0;
    check_for(
        "cusparseGetVersion",
        unsafe { sys::cusparseGetVersion(handle, &raw mut version) },
        version,
    )
}
