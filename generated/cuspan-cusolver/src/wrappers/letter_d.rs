// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=ee8b1a2ebd7f7f938092a1d3dbf96bd148f9cf0120705b267d8009b2e9d6aa81
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter d".

use core::ffi::{c_int, c_longlong, c_schar, c_void};
use core::ptr;
use std::path::Path;
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Solves a least-squares problem by QR and iterative refinement, for column-major complex `f32`, factoring in the same precision. `A` may not have more columns than rows. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// Calls `cusolverDnCCgels`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_x`, `d_workspace` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnCCgels"))]
#[inline]
pub unsafe fn dn_ccgels(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut sys::cuComplex,
    ldda: sys::cusolver_int_t,
    d_b: *mut sys::cuComplex,
    lddb: sys::cusolver_int_t,
    d_x: *mut sys::cuComplex,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
    lwork_bytes: usize,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCCgels)?;
    let mut iter = 0;
    check_for(
        "cusolverDnCCgels",
        unsafe {
            sys::cusolverDnCCgels(
                handle,
                m,
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                &raw mut iter,
                d_info,
            )
        },
        iter,
    )
}

/// Returns the bytes of device workspace needed to solve a least-squares problem in complex `f32`, factoring in the same precision.
///
/// Calls `cusolverDnCCgels_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_x` and `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnCCgels_bufferSize"))]
#[inline]
pub unsafe fn dn_ccgels_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut sys::cuComplex,
    ldda: sys::cusolver_int_t,
    d_b: *mut sys::cuComplex,
    lddb: sys::cusolver_int_t,
    d_x: *mut sys::cuComplex,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCCgels_bufferSize)?;
    let mut lwork_bytes = 0;
    check_for(
        "cusolverDnCCgels_bufferSize",
        unsafe {
            sys::cusolverDnCCgels_bufferSize(
                handle,
                m,
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                &raw mut lwork_bytes,
            )
        },
        lwork_bytes,
    )
}

/// Solves `A * X = B` by LU and iterative refinement, for column-major complex `f32`, factoring in the same precision. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// Calls `cusolverDnCCgesv`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `dipiv`, `d_b`, `d_x`, `d_workspace` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The pivots need room for `n` integers on the device.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnCCgesv"))]
#[inline]
pub unsafe fn dn_ccgesv(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut sys::cuComplex,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    d_b: *mut sys::cuComplex,
    lddb: sys::cusolver_int_t,
    d_x: *mut sys::cuComplex,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
    lwork_bytes: usize,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCCgesv)?;
    let mut iter = 0;
    check_for(
        "cusolverDnCCgesv",
        unsafe {
            sys::cusolverDnCCgesv(
                handle,
                n,
                nrhs,
                d_a,
                ldda,
                dipiv,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                &raw mut iter,
                d_info,
            )
        },
        iter,
    )
}

/// Returns the bytes of device workspace needed to solve a square system in complex `f32`, factoring in the same precision.
///
/// Calls `cusolverDnCCgesv_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `dipiv`, `d_b`, `d_x` and `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnCCgesv_bufferSize"))]
#[inline]
pub unsafe fn dn_ccgesv_buffer_size(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut sys::cuComplex,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    d_b: *mut sys::cuComplex,
    lddb: sys::cusolver_int_t,
    d_x: *mut sys::cuComplex,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCCgesv_bufferSize)?;
    let mut lwork_bytes = 0;
    check_for(
        "cusolverDnCCgesv_bufferSize",
        unsafe {
            sys::cusolverDnCCgesv_bufferSize(
                handle,
                n,
                nrhs,
                d_a,
                ldda,
                dipiv,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                &raw mut lwork_bytes,
            )
        },
        lwork_bytes,
    )
}

/// Solves a least-squares problem by QR and iterative refinement, for column-major complex `f32`, factoring in bfloat16. `A` may not have more columns than rows. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// Calls `cusolverDnCEgels`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_x`, `d_workspace` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnCEgels"))]
#[inline]
pub unsafe fn dn_cegels(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut sys::cuComplex,
    ldda: sys::cusolver_int_t,
    d_b: *mut sys::cuComplex,
    lddb: sys::cusolver_int_t,
    d_x: *mut sys::cuComplex,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
    lwork_bytes: usize,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCEgels)?;
    let mut iter = 0;
    check_for(
        "cusolverDnCEgels",
        unsafe {
            sys::cusolverDnCEgels(
                handle,
                m,
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                &raw mut iter,
                d_info,
            )
        },
        iter,
    )
}

/// Returns the bytes of device workspace needed to solve a least-squares problem in complex `f32`, factoring in bfloat16.
///
/// Calls `cusolverDnCEgels_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_x` and `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnCEgels_bufferSize"))]
#[inline]
pub unsafe fn dn_cegels_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut sys::cuComplex,
    ldda: sys::cusolver_int_t,
    d_b: *mut sys::cuComplex,
    lddb: sys::cusolver_int_t,
    d_x: *mut sys::cuComplex,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCEgels_bufferSize)?;
    let mut lwork_bytes = 0;
    check_for(
        "cusolverDnCEgels_bufferSize",
        unsafe {
            sys::cusolverDnCEgels_bufferSize(
                handle,
                m,
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                &raw mut lwork_bytes,
            )
        },
        lwork_bytes,
    )
}

/// Solves `A * X = B` by LU and iterative refinement, for column-major complex `f32`, factoring in bfloat16. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// Calls `cusolverDnCEgesv`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `dipiv`, `d_b`, `d_x`, `d_workspace` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The pivots need room for `n` integers on the device.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnCEgesv"))]
#[inline]
pub unsafe fn dn_cegesv(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut sys::cuComplex,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    d_b: *mut sys::cuComplex,
    lddb: sys::cusolver_int_t,
    d_x: *mut sys::cuComplex,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
    lwork_bytes: usize,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCEgesv)?;
    let mut iter = 0;
    check_for(
        "cusolverDnCEgesv",
        unsafe {
            sys::cusolverDnCEgesv(
                handle,
                n,
                nrhs,
                d_a,
                ldda,
                dipiv,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                &raw mut iter,
                d_info,
            )
        },
        iter,
    )
}

/// Returns the bytes of device workspace needed to solve a square system in complex `f32`, factoring in bfloat16.
///
/// Calls `cusolverDnCEgesv_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `dipiv`, `d_b`, `d_x` and `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnCEgesv_bufferSize"))]
#[inline]
pub unsafe fn dn_cegesv_buffer_size(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut sys::cuComplex,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    d_b: *mut sys::cuComplex,
    lddb: sys::cusolver_int_t,
    d_x: *mut sys::cuComplex,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCEgesv_bufferSize)?;
    let mut lwork_bytes = 0;
    check_for(
        "cusolverDnCEgesv_bufferSize",
        unsafe {
            sys::cusolverDnCEgesv_bufferSize(
                handle,
                n,
                nrhs,
                d_a,
                ldda,
                dipiv,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                &raw mut lwork_bytes,
            )
        },
        lwork_bytes,
    )
}

/// Solves a least-squares problem by QR and iterative refinement, for column-major complex `f32`, factoring in half precision. `A` may not have more columns than rows. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// Calls `cusolverDnCKgels`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_x`, `d_workspace` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnCKgels"))]
#[inline]
pub unsafe fn dn_ckgels(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut sys::cuComplex,
    ldda: sys::cusolver_int_t,
    d_b: *mut sys::cuComplex,
    lddb: sys::cusolver_int_t,
    d_x: *mut sys::cuComplex,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
    lwork_bytes: usize,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCKgels)?;
    let mut iter = 0;
    check_for(
        "cusolverDnCKgels",
        unsafe {
            sys::cusolverDnCKgels(
                handle,
                m,
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                &raw mut iter,
                d_info,
            )
        },
        iter,
    )
}

/// Returns the bytes of device workspace needed to solve a least-squares problem in complex `f32`, factoring in half precision.
///
/// Calls `cusolverDnCKgels_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_x` and `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnCKgels_bufferSize"))]
#[inline]
pub unsafe fn dn_ckgels_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut sys::cuComplex,
    ldda: sys::cusolver_int_t,
    d_b: *mut sys::cuComplex,
    lddb: sys::cusolver_int_t,
    d_x: *mut sys::cuComplex,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCKgels_bufferSize)?;
    let mut lwork_bytes = 0;
    check_for(
        "cusolverDnCKgels_bufferSize",
        unsafe {
            sys::cusolverDnCKgels_bufferSize(
                handle,
                m,
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                &raw mut lwork_bytes,
            )
        },
        lwork_bytes,
    )
}

/// Solves `A * X = B` by LU and iterative refinement, for column-major complex `f32`, factoring in half precision. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// Calls `cusolverDnCKgesv`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `dipiv`, `d_b`, `d_x`, `d_workspace` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The pivots need room for `n` integers on the device.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnCKgesv"))]
#[inline]
pub unsafe fn dn_ckgesv(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut sys::cuComplex,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    d_b: *mut sys::cuComplex,
    lddb: sys::cusolver_int_t,
    d_x: *mut sys::cuComplex,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
    lwork_bytes: usize,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCKgesv)?;
    let mut iter = 0;
    check_for(
        "cusolverDnCKgesv",
        unsafe {
            sys::cusolverDnCKgesv(
                handle,
                n,
                nrhs,
                d_a,
                ldda,
                dipiv,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                &raw mut iter,
                d_info,
            )
        },
        iter,
    )
}

/// Returns the bytes of device workspace needed to solve a square system in complex `f32`, factoring in half precision.
///
/// Calls `cusolverDnCKgesv_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `dipiv`, `d_b`, `d_x` and `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnCKgesv_bufferSize"))]
#[inline]
pub unsafe fn dn_ckgesv_buffer_size(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut sys::cuComplex,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    d_b: *mut sys::cuComplex,
    lddb: sys::cusolver_int_t,
    d_x: *mut sys::cuComplex,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCKgesv_bufferSize)?;
    let mut lwork_bytes = 0;
    check_for(
        "cusolverDnCKgesv_bufferSize",
        unsafe {
            sys::cusolverDnCKgesv_bufferSize(
                handle,
                n,
                nrhs,
                d_a,
                ldda,
                dipiv,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                &raw mut lwork_bytes,
            )
        },
        lwork_bytes,
    )
}

/// Solves a least-squares problem by QR and iterative refinement, for column-major complex `f32`, factoring in TF32. `A` may not have more columns than rows. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// Calls `cusolverDnCYgels`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_x`, `d_workspace` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnCYgels"))]
#[inline]
pub unsafe fn dn_cygels(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut sys::cuComplex,
    ldda: sys::cusolver_int_t,
    d_b: *mut sys::cuComplex,
    lddb: sys::cusolver_int_t,
    d_x: *mut sys::cuComplex,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
    lwork_bytes: usize,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCYgels)?;
    let mut iter = 0;
    check_for(
        "cusolverDnCYgels",
        unsafe {
            sys::cusolverDnCYgels(
                handle,
                m,
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                &raw mut iter,
                d_info,
            )
        },
        iter,
    )
}

/// Returns the bytes of device workspace needed to solve a least-squares problem in complex `f32`, factoring in TF32.
///
/// Calls `cusolverDnCYgels_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_x` and `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnCYgels_bufferSize"))]
#[inline]
pub unsafe fn dn_cygels_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut sys::cuComplex,
    ldda: sys::cusolver_int_t,
    d_b: *mut sys::cuComplex,
    lddb: sys::cusolver_int_t,
    d_x: *mut sys::cuComplex,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCYgels_bufferSize)?;
    let mut lwork_bytes = 0;
    check_for(
        "cusolverDnCYgels_bufferSize",
        unsafe {
            sys::cusolverDnCYgels_bufferSize(
                handle,
                m,
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                &raw mut lwork_bytes,
            )
        },
        lwork_bytes,
    )
}

/// Solves `A * X = B` by LU and iterative refinement, for column-major complex `f32`, factoring in TF32. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// Calls `cusolverDnCYgesv`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `dipiv`, `d_b`, `d_x`, `d_workspace` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The pivots need room for `n` integers on the device.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnCYgesv"))]
#[inline]
pub unsafe fn dn_cygesv(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut sys::cuComplex,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    d_b: *mut sys::cuComplex,
    lddb: sys::cusolver_int_t,
    d_x: *mut sys::cuComplex,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
    lwork_bytes: usize,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCYgesv)?;
    let mut iter = 0;
    check_for(
        "cusolverDnCYgesv",
        unsafe {
            sys::cusolverDnCYgesv(
                handle,
                n,
                nrhs,
                d_a,
                ldda,
                dipiv,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                &raw mut iter,
                d_info,
            )
        },
        iter,
    )
}

/// Returns the bytes of device workspace needed to solve a square system in complex `f32`, factoring in TF32.
///
/// Calls `cusolverDnCYgesv_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `dipiv`, `d_b`, `d_x` and `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnCYgesv_bufferSize"))]
#[inline]
pub unsafe fn dn_cygesv_buffer_size(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut sys::cuComplex,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    d_b: *mut sys::cuComplex,
    lddb: sys::cusolver_int_t,
    d_x: *mut sys::cuComplex,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCYgesv_bufferSize)?;
    let mut lwork_bytes = 0;
    check_for(
        "cusolverDnCYgesv_bufferSize",
        unsafe {
            sys::cusolverDnCYgesv_bufferSize(
                handle,
                n,
                nrhs,
                d_a,
                ldda,
                dipiv,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                &raw mut lwork_bytes,
            )
        },
        lwork_bytes,
    )
}

/// Reduces a column-major complex `f32` matrix to bidiagonal form by Householder reflections. It may not have more columns than rows.
///
/// Calls `cusolverDnCgebrd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `d`, `e`, `tauq`, `taup`, `work` and `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d`, `e`, `tauq` and `taup` each need room for `min(m, n)` elements.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnCgebrd"))]
#[inline]
pub unsafe fn dn_cgebrd(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
    d: *mut f32,
    e: *mut f32,
    tauq: *mut sys::cuComplex,
    taup: *mut sys::cuComplex,
    work: *mut sys::cuComplex,
    lwork: c_int,
    dev_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCgebrd)?;
    check(
        "cusolverDnCgebrd",
        unsafe {
            sys::cusolverDnCgebrd(
                handle,
                m,
                n,
                a,
                lda,
                d,
                e,
                tauq,
                taup,
                work,
                lwork,
                dev_info,
            )
        },
    )
}

/// Returns the size of the device workspace for a reduction to bidiagonal form in complex `f32`. It counts elements, not bytes.
///
/// Calls `cusolverDnCgebrd_bufferSize`, and returns `Lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
#[doc(alias("cusolverDnCgebrd_bufferSize"))]
#[inline]
pub unsafe fn dn_cgebrd_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCgebrd_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnCgebrd_bufferSize",
        unsafe { sys::cusolverDnCgebrd_bufferSize(handle, m, n, &raw mut lwork) },
        lwork,
    )
}

/// Factors a column-major matrix of complex `f32` in place, as `Q * R`. `Q` is left as Householder vectors below the diagonal, with their scalars in `tau`.
///
/// Calls `cusolverDnCgeqrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `tau`, `workspace` and `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` needs room for `min(m, n)` elements.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnCgeqrf"))]
#[inline]
pub unsafe fn dn_cgeqrf(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
    tau: *mut sys::cuComplex,
    workspace: *mut sys::cuComplex,
    lwork: c_int,
    dev_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCgeqrf)?;
    check(
        "cusolverDnCgeqrf",
        unsafe {
            sys::cusolverDnCgeqrf(handle, m, n, a, lda, tau, workspace, lwork, dev_info)
        },
    )
}

/// Returns the size of the device workspace for a QR factorization in complex `f32`. It counts elements, not bytes.
///
/// Calls `cusolverDnCgeqrf_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnCgeqrf_bufferSize"))]
#[inline]
pub unsafe fn dn_cgeqrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCgeqrf_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnCgeqrf_bufferSize",
        unsafe {
            sys::cusolverDnCgeqrf_bufferSize(handle, m, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Computes the singular values of a column-major matrix of complex `f32`, largest first, and on request `U` and `V^H`. It destroys `A`, which may not have more columns than rows. Check `info`, on the device.
///
/// Calls `cusolverDnCgesvd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `s`, `u`, `vt`, `work`, `rwork` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` needs room for `min(m, n)` values for each matrix. The matrices of vectors must be as large as the job asks: square, unless it asks for the economy size.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnCgesvd"))]
#[inline]
pub unsafe fn dn_cgesvd(
    handle: sys::cusolverDnHandle_t,
    jobu: c_schar,
    jobvt: c_schar,
    m: c_int,
    n: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
    s: *mut f32,
    u: *mut sys::cuComplex,
    ldu: c_int,
    vt: *mut sys::cuComplex,
    ldvt: c_int,
    work: *mut sys::cuComplex,
    lwork: c_int,
    rwork: *mut f32,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCgesvd)?;
    check(
        "cusolverDnCgesvd",
        unsafe {
            sys::cusolverDnCgesvd(
                handle,
                jobu,
                jobvt,
                m,
                n,
                a,
                lda,
                s,
                u,
                ldu,
                vt,
                ldvt,
                work,
                lwork,
                rwork,
                info,
            )
        },
    )
}

/// Returns the size of the device workspace for a singular value decomposition in complex `f32`. It counts elements, not bytes.
///
/// Calls `cusolverDnCgesvd_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
#[doc(alias("cusolverDnCgesvd_bufferSize"))]
#[inline]
pub unsafe fn dn_cgesvd_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCgesvd_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnCgesvd_bufferSize",
        unsafe { sys::cusolverDnCgesvd_bufferSize(handle, m, n, &raw mut lwork) },
        lwork,
    )
}

/// Approximates the `rank` largest singular values, and on request their vectors, for a batch of tall column-major complex `f32` matrices. Small singular values may be inaccurate.
///
/// Calls `cusolverDnCgesvdaStridedBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_s`, `d_u`, `d_v`, `d_work` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `r_nrm_f` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `r_nrm_f` needs room for `batch_size` values on the host.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - There must be memory for `batch_size` problems, and for as many info values.
#[doc(alias("cusolverDnCgesvdaStridedBatched"))]
#[inline]
pub unsafe fn dn_cgesvda_strided_batched(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    rank: c_int,
    m: c_int,
    n: c_int,
    d_a: *const sys::cuComplex,
    lda: c_int,
    stride_a: c_longlong,
    d_s: *mut f32,
    stride_s: c_longlong,
    d_u: *mut sys::cuComplex,
    ldu: c_int,
    stride_u: c_longlong,
    d_v: *mut sys::cuComplex,
    ldv: c_int,
    stride_v: c_longlong,
    d_work: *mut sys::cuComplex,
    lwork: c_int,
    d_info: *mut c_int,
    r_nrm_f: *mut f64,
    batch_size: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCgesvdaStridedBatched)?;
    check(
        "cusolverDnCgesvdaStridedBatched",
        unsafe {
            sys::cusolverDnCgesvdaStridedBatched(
                handle,
                jobz,
                rank,
                m,
                n,
                d_a,
                lda,
                stride_a,
                d_s,
                stride_s,
                d_u,
                ldu,
                stride_u,
                d_v,
                ldv,
                stride_v,
                d_work,
                lwork,
                d_info,
                r_nrm_f,
                batch_size,
            )
        },
    )
}

/// Returns the size of the device workspace for a batch of approximate singular value decompositions in complex `f32`. It counts elements, not bytes.
///
/// Calls `cusolverDnCgesvdaStridedBatched_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_s`, `d_u` and `d_v` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnCgesvdaStridedBatched_bufferSize"))]
#[inline]
pub unsafe fn dn_cgesvda_strided_batched_buffer_size(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    rank: c_int,
    m: c_int,
    n: c_int,
    d_a: *const sys::cuComplex,
    lda: c_int,
    stride_a: c_longlong,
    d_s: *const f32,
    stride_s: c_longlong,
    d_u: *const sys::cuComplex,
    ldu: c_int,
    stride_u: c_longlong,
    d_v: *const sys::cuComplex,
    ldv: c_int,
    stride_v: c_longlong,
    batch_size: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusolverDnCgesvdaStridedBatched_bufferSize,
    )?;
    let mut lwork = 0;
    check_for(
        "cusolverDnCgesvdaStridedBatched_bufferSize",
        unsafe {
            sys::cusolverDnCgesvdaStridedBatched_bufferSize(
                handle,
                jobz,
                rank,
                m,
                n,
                d_a,
                lda,
                stride_a,
                d_s,
                stride_s,
                d_u,
                ldu,
                stride_u,
                d_v,
                ldv,
                stride_v,
                &raw mut lwork,
                batch_size,
            )
        },
        lwork,
    )
}

/// Computes the singular values of a column-major complex `f32` matrix by Jacobi's method, and on request the vectors. It destroys `A`, and gives `V` rather than `V^H`. Check `info`, on the device, for convergence.
///
/// Calls `cusolverDnCgesvdj`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `s`, `u`, `v`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` needs room for `min(m, n)` values for each matrix. The matrices of vectors must be as large as the job asks: square, unless it asks for the economy size.
/// - No other thread may use `params` during the call, since the solver writes its report there.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnCgesvdj"))]
#[inline]
pub unsafe fn dn_cgesvdj(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    econ: c_int,
    m: c_int,
    n: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
    s: *mut f32,
    u: *mut sys::cuComplex,
    ldu: c_int,
    v: *mut sys::cuComplex,
    ldv: c_int,
    work: *mut sys::cuComplex,
    lwork: c_int,
    info: *mut c_int,
    params: sys::gesvdjInfo_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCgesvdj)?;
    check(
        "cusolverDnCgesvdj",
        unsafe {
            sys::cusolverDnCgesvdj(
                handle,
                jobz,
                econ,
                m,
                n,
                a,
                lda,
                s,
                u,
                ldu,
                v,
                ldv,
                work,
                lwork,
                info,
                params,
            )
        },
    )
}

/// Computes singular value decompositions of a batch of complex `f32` matrices of at most 32 by 32, by Jacobi's method. The matrices are column-major, lie one after another, and are destroyed.
///
/// Calls `cusolverDnCgesvdjBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `s`, `u`, `v`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` needs room for `min(m, n)` values for each matrix. The matrices of vectors must be as large as the job asks: square, unless it asks for the economy size.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - No other thread may use `params` during the call, since the solver writes its report there.
/// - There must be memory for `batch_size` problems, and for as many info values.
#[doc(alias("cusolverDnCgesvdjBatched"))]
#[inline]
pub unsafe fn dn_cgesvdj_batched(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    m: c_int,
    n: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
    s: *mut f32,
    u: *mut sys::cuComplex,
    ldu: c_int,
    v: *mut sys::cuComplex,
    ldv: c_int,
    work: *mut sys::cuComplex,
    lwork: c_int,
    info: *mut c_int,
    params: sys::gesvdjInfo_t,
    batch_size: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCgesvdjBatched)?;
    check(
        "cusolverDnCgesvdjBatched",
        unsafe {
            sys::cusolverDnCgesvdjBatched(
                handle,
                jobz,
                m,
                n,
                a,
                lda,
                s,
                u,
                ldu,
                v,
                ldv,
                work,
                lwork,
                info,
                params,
                batch_size,
            )
        },
    )
}

/// Returns the size of the device workspace for a batch of singular value decompositions by Jacobi's method in complex `f32`. It counts elements, not bytes.
///
/// Calls `cusolverDnCgesvdjBatched_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `s`, `u` and `v` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnCgesvdjBatched_bufferSize"))]
#[inline]
pub unsafe fn dn_cgesvdj_batched_buffer_size(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    m: c_int,
    n: c_int,
    a: *const sys::cuComplex,
    lda: c_int,
    s: *const f32,
    u: *const sys::cuComplex,
    ldu: c_int,
    v: *const sys::cuComplex,
    ldv: c_int,
    params: sys::gesvdjInfo_t,
    batch_size: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusolverDnCgesvdjBatched_bufferSize,
    )?;
    let mut lwork = 0;
    check_for(
        "cusolverDnCgesvdjBatched_bufferSize",
        unsafe {
            sys::cusolverDnCgesvdjBatched_bufferSize(
                handle,
                jobz,
                m,
                n,
                a,
                lda,
                s,
                u,
                ldu,
                v,
                ldv,
                &raw mut lwork,
                params,
                batch_size,
            )
        },
        lwork,
    )
}

/// Returns the size of the device workspace for a singular value decomposition by Jacobi's method in complex `f32`. It counts elements, not bytes.
///
/// Calls `cusolverDnCgesvdj_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `s`, `u` and `v` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnCgesvdj_bufferSize"))]
#[inline]
pub unsafe fn dn_cgesvdj_buffer_size(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    econ: c_int,
    m: c_int,
    n: c_int,
    a: *const sys::cuComplex,
    lda: c_int,
    s: *const f32,
    u: *const sys::cuComplex,
    ldu: c_int,
    v: *const sys::cuComplex,
    ldv: c_int,
    params: sys::gesvdjInfo_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCgesvdj_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnCgesvdj_bufferSize",
        unsafe {
            sys::cusolverDnCgesvdj_bufferSize(
                handle,
                jobz,
                econ,
                m,
                n,
                a,
                lda,
                s,
                u,
                ldu,
                v,
                ldv,
                &raw mut lwork,
                params,
            )
        },
        lwork,
    )
}

/// Factors a column-major matrix of complex `f32` in place, as `P * A = L * U`. Pivots count from 1, and null for them turns pivoting off. A singular matrix shows only in the info value, on the device.
///
/// Calls `cusolverDnCgetrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `workspace`, `dev_ipiv` and `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The pivots, unless null, need room for `min(m, n)` integers on the device.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnCgetrf"))]
#[inline]
pub unsafe fn dn_cgetrf(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
    workspace: *mut sys::cuComplex,
    dev_ipiv: *mut c_int,
    dev_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCgetrf)?;
    check(
        "cusolverDnCgetrf",
        unsafe {
            sys::cusolverDnCgetrf(handle, m, n, a, lda, workspace, dev_ipiv, dev_info)
        },
    )
}

/// Returns the size of the device workspace for an LU factorization in complex `f32`. It counts elements, not bytes.
///
/// Calls `cusolverDnCgetrf_bufferSize`, and returns `Lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnCgetrf_bufferSize"))]
#[inline]
pub unsafe fn dn_cgetrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCgetrf_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnCgetrf_bufferSize",
        unsafe {
            sys::cusolverDnCgetrf_bufferSize(handle, m, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Solves `op(A) * X = B` for column-major matrices of complex `f32`, from the LU factors that `getrf` made. `X` overwrites `B`.
///
/// Calls `cusolverDnCgetrs`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `dev_ipiv`, `b` and `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The pivots must be those that the factorization wrote, since they are used as row numbers.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnCgetrs"))]
#[inline]
pub unsafe fn dn_cgetrs(
    handle: sys::cusolverDnHandle_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    nrhs: c_int,
    a: *const sys::cuComplex,
    lda: c_int,
    dev_ipiv: *const c_int,
    b: *mut sys::cuComplex,
    ldb: c_int,
    dev_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCgetrs)?;
    check(
        "cusolverDnCgetrs",
        unsafe {
            sys::cusolverDnCgetrs(
                handle,
                trans,
                n,
                nrhs,
                a,
                lda,
                dev_ipiv,
                b,
                ldb,
                dev_info,
            )
        },
    )
}

/// Computes all eigenvalues of a column-major Hermitian complex `f32` matrix, smallest first, by divide and conquer. It overwrites `A`, with the eigenvectors if they are asked for. Check `info`, on the device.
///
/// Calls `cusolverDnCheevd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `w`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The array of eigenvalues needs room for `n` real values for each problem, on the device.
#[doc(alias("cusolverDnCheevd"))]
#[inline]
pub unsafe fn dn_cheevd(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
    w: *mut f32,
    work: *mut sys::cuComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCheevd)?;
    check(
        "cusolverDnCheevd",
        unsafe {
            sys::cusolverDnCheevd(handle, jobz, uplo, n, a, lda, w, work, lwork, info)
        },
    )
}

/// Returns the size of the device workspace for finding all eigenvalues, with Hermitian complex `f32` matrices. It counts elements, not bytes.
///
/// Calls `cusolverDnCheevd_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `w` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnCheevd_bufferSize"))]
#[inline]
pub unsafe fn dn_cheevd_buffer_size(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const sys::cuComplex,
    lda: c_int,
    w: *const f32,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCheevd_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnCheevd_bufferSize",
        unsafe {
            sys::cusolverDnCheevd_bufferSize(
                handle,
                jobz,
                uplo,
                n,
                a,
                lda,
                w,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Computes the eigenvalues of a column-major Hermitian complex `f32` matrix in a range of values or of indices, which count from 1. It gives their number, and overwrites `A`, with the eigenvectors if they are asked for.
///
/// Calls `cusolverDnCheevdx`, and returns `meig`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `w`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The array of eigenvalues needs room for `n` real values for each problem, on the device.
#[doc(alias("cusolverDnCheevdx"))]
#[inline]
pub unsafe fn dn_cheevdx(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
    vl: f32,
    vu: f32,
    il: c_int,
    iu: c_int,
    w: *mut f32,
    work: *mut sys::cuComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCheevdx)?;
    let mut meig = 0;
    check_for(
        "cusolverDnCheevdx",
        unsafe {
            sys::cusolverDnCheevdx(
                handle,
                jobz,
                range,
                uplo,
                n,
                a,
                lda,
                vl,
                vu,
                il,
                iu,
                &raw mut meig,
                w,
                work,
                lwork,
                info,
            )
        },
        meig,
    )
}

/// Returns the size of the device workspace for finding a range of eigenvalues, with Hermitian complex `f32` matrices. It counts elements, not bytes.
///
/// Calls `cusolverDnCheevdx_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `w` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnCheevdx_bufferSize"))]
#[inline]
pub unsafe fn dn_cheevdx_buffer_size(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const sys::cuComplex,
    lda: c_int,
    vl: f32,
    vu: f32,
    il: c_int,
    iu: c_int,
    meig: &mut c_int,
    w: *const f32,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCheevdx_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnCheevdx_bufferSize",
        unsafe {
            sys::cusolverDnCheevdx_bufferSize(
                handle,
                jobz,
                range,
                uplo,
                n,
                a,
                lda,
                vl,
                vu,
                il,
                iu,
                ptr::from_mut(meig),
                w,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Computes all eigenvalues of a column-major Hermitian complex `f32` matrix by Jacobi's method, which suits small ones. It overwrites `A`, with the eigenvectors if they are asked for. Check `info`, on the device, for convergence.
///
/// Calls `cusolverDnCheevj`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `w`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The array of eigenvalues needs room for `n` real values for each problem, on the device.
/// - No other thread may use `params` during the call, since the solver writes its report there.
#[doc(alias("cusolverDnCheevj"))]
#[inline]
pub unsafe fn dn_cheevj(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
    w: *mut f32,
    work: *mut sys::cuComplex,
    lwork: c_int,
    info: *mut c_int,
    params: sys::syevjInfo_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCheevj)?;
    check(
        "cusolverDnCheevj",
        unsafe {
            sys::cusolverDnCheevj(
                handle,
                jobz,
                uplo,
                n,
                a,
                lda,
                w,
                work,
                lwork,
                info,
                params,
            )
        },
    )
}

/// Computes the eigenvalues of a batch of Hermitian complex `f32` matrices by Jacobi's method. The matrices are column-major and lie one after another. They are overwritten, with the eigenvectors if those are asked for.
///
/// Calls `cusolverDnCheevjBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `w`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The array of eigenvalues needs room for `n` real values for each problem, on the device.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - No other thread may use `params` during the call, since the solver writes its report there.
/// - There must be memory for `batch_size` problems, and for as many info values.
#[doc(alias("cusolverDnCheevjBatched"))]
#[inline]
pub unsafe fn dn_cheevj_batched(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
    w: *mut f32,
    work: *mut sys::cuComplex,
    lwork: c_int,
    info: *mut c_int,
    params: sys::syevjInfo_t,
    batch_size: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCheevjBatched)?;
    check(
        "cusolverDnCheevjBatched",
        unsafe {
            sys::cusolverDnCheevjBatched(
                handle,
                jobz,
                uplo,
                n,
                a,
                lda,
                w,
                work,
                lwork,
                info,
                params,
                batch_size,
            )
        },
    )
}

/// Returns the size of the device workspace for a batch of eigenproblems by Jacobi's method, with Hermitian complex `f32` matrices. It counts elements, not bytes.
///
/// Calls `cusolverDnCheevjBatched_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `w` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnCheevjBatched_bufferSize"))]
#[inline]
pub unsafe fn dn_cheevj_batched_buffer_size(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const sys::cuComplex,
    lda: c_int,
    w: *const f32,
    params: sys::syevjInfo_t,
    batch_size: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCheevjBatched_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnCheevjBatched_bufferSize",
        unsafe {
            sys::cusolverDnCheevjBatched_bufferSize(
                handle,
                jobz,
                uplo,
                n,
                a,
                lda,
                w,
                &raw mut lwork,
                params,
                batch_size,
            )
        },
        lwork,
    )
}

/// Returns the size of the device workspace for finding eigenvalues by Jacobi's method, with Hermitian complex `f32` matrices. It counts elements, not bytes.
///
/// Calls `cusolverDnCheevj_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `w` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnCheevj_bufferSize"))]
#[inline]
pub unsafe fn dn_cheevj_buffer_size(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const sys::cuComplex,
    lda: c_int,
    w: *const f32,
    params: sys::syevjInfo_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCheevj_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnCheevj_bufferSize",
        unsafe {
            sys::cusolverDnCheevj_bufferSize(
                handle,
                jobz,
                uplo,
                n,
                a,
                lda,
                w,
                &raw mut lwork,
                params,
            )
        },
        lwork,
    )
}

/// Solves a generalized eigenproblem such as `A * x = lambda * B * x` for column-major Hermitian complex `f32` matrices, by divide and conquer. `B` has to be positive definite, and both are overwritten.
///
/// Calls `cusolverDnChegvd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `b`, `w`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The array of eigenvalues needs room for `n` real values for each problem, on the device.
#[doc(alias("cusolverDnChegvd"))]
#[inline]
pub unsafe fn dn_chegvd(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
    b: *mut sys::cuComplex,
    ldb: c_int,
    w: *mut f32,
    work: *mut sys::cuComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnChegvd)?;
    check(
        "cusolverDnChegvd",
        unsafe {
            sys::cusolverDnChegvd(
                handle,
                itype,
                jobz,
                uplo,
                n,
                a,
                lda,
                b,
                ldb,
                w,
                work,
                lwork,
                info,
            )
        },
    )
}

/// Returns the size of the device workspace for finding all generalized eigenvalues, with Hermitian complex `f32` matrices. It counts elements, not bytes.
///
/// Calls `cusolverDnChegvd_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `b` and `w` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnChegvd_bufferSize"))]
#[inline]
pub unsafe fn dn_chegvd_buffer_size(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const sys::cuComplex,
    lda: c_int,
    b: *const sys::cuComplex,
    ldb: c_int,
    w: *const f32,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnChegvd_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnChegvd_bufferSize",
        unsafe {
            sys::cusolverDnChegvd_bufferSize(
                handle,
                itype,
                jobz,
                uplo,
                n,
                a,
                lda,
                b,
                ldb,
                w,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Finds a range of the generalized eigenvalues of two column-major Hermitian complex `f32` matrices, and gives their number. `B` has to be positive definite, and both are overwritten.
///
/// Calls `cusolverDnChegvdx`, and returns `meig`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `b`, `w`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The array of eigenvalues needs room for `n` real values for each problem, on the device.
#[doc(alias("cusolverDnChegvdx"))]
#[inline]
pub unsafe fn dn_chegvdx(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
    b: *mut sys::cuComplex,
    ldb: c_int,
    vl: f32,
    vu: f32,
    il: c_int,
    iu: c_int,
    w: *mut f32,
    work: *mut sys::cuComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnChegvdx)?;
    let mut meig = 0;
    check_for(
        "cusolverDnChegvdx",
        unsafe {
            sys::cusolverDnChegvdx(
                handle,
                itype,
                jobz,
                range,
                uplo,
                n,
                a,
                lda,
                b,
                ldb,
                vl,
                vu,
                il,
                iu,
                &raw mut meig,
                w,
                work,
                lwork,
                info,
            )
        },
        meig,
    )
}

/// Returns the size of the device workspace for finding a range of generalized eigenvalues, with Hermitian complex `f32` matrices. It counts elements, not bytes.
///
/// Calls `cusolverDnChegvdx_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `b` and `w` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnChegvdx_bufferSize"))]
#[inline]
pub unsafe fn dn_chegvdx_buffer_size(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const sys::cuComplex,
    lda: c_int,
    b: *const sys::cuComplex,
    ldb: c_int,
    vl: f32,
    vu: f32,
    il: c_int,
    iu: c_int,
    meig: &mut c_int,
    w: *const f32,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnChegvdx_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnChegvdx_bufferSize",
        unsafe {
            sys::cusolverDnChegvdx_bufferSize(
                handle,
                itype,
                jobz,
                range,
                uplo,
                n,
                a,
                lda,
                b,
                ldb,
                vl,
                vu,
                il,
                iu,
                ptr::from_mut(meig),
                w,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Solves a generalized eigenproblem such as `A * x = lambda * B * x` for column-major Hermitian complex `f32` matrices, by Jacobi's method. `B` has to be positive definite, and both are overwritten.
///
/// Calls `cusolverDnChegvj`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `b`, `w`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The array of eigenvalues needs room for `n` real values for each problem, on the device.
/// - No other thread may use `params` during the call, since the solver writes its report there.
#[doc(alias("cusolverDnChegvj"))]
#[inline]
pub unsafe fn dn_chegvj(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
    b: *mut sys::cuComplex,
    ldb: c_int,
    w: *mut f32,
    work: *mut sys::cuComplex,
    lwork: c_int,
    info: *mut c_int,
    params: sys::syevjInfo_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnChegvj)?;
    check(
        "cusolverDnChegvj",
        unsafe {
            sys::cusolverDnChegvj(
                handle,
                itype,
                jobz,
                uplo,
                n,
                a,
                lda,
                b,
                ldb,
                w,
                work,
                lwork,
                info,
                params,
            )
        },
    )
}

/// Returns the size of the device workspace for finding generalized eigenvalues by Jacobi's method, with Hermitian complex `f32` matrices. It counts elements, not bytes.
///
/// Calls `cusolverDnChegvj_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `b` and `w` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnChegvj_bufferSize"))]
#[inline]
pub unsafe fn dn_chegvj_buffer_size(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const sys::cuComplex,
    lda: c_int,
    b: *const sys::cuComplex,
    ldb: c_int,
    w: *const f32,
    params: sys::syevjInfo_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnChegvj_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnChegvj_bufferSize",
        unsafe {
            sys::cusolverDnChegvj_bufferSize(
                handle,
                itype,
                jobz,
                uplo,
                n,
                a,
                lda,
                b,
                ldb,
                w,
                &raw mut lwork,
                params,
            )
        },
        lwork,
    )
}

/// Reduces a column-major Hermitian complex `f32` matrix to real tridiagonal form by Householder reflections. The diagonal goes to `d`, and the one beside it to `e`.
///
/// Calls `cusolverDnChetrd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `d`, `e`, `tau`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d` needs room for `n` elements, and `e` and `tau` for `n - 1`.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnChetrd"))]
#[inline]
pub unsafe fn dn_chetrd(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
    d: *mut f32,
    e: *mut f32,
    tau: *mut sys::cuComplex,
    work: *mut sys::cuComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnChetrd)?;
    check(
        "cusolverDnChetrd",
        unsafe {
            sys::cusolverDnChetrd(handle, uplo, n, a, lda, d, e, tau, work, lwork, info)
        },
    )
}

/// Returns the size of the device workspace for a reduction to tridiagonal form, with Hermitian complex `f32` matrices. It counts elements, not bytes.
///
/// Calls `cusolverDnChetrd_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `d`, `e` and `tau` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnChetrd_bufferSize"))]
#[inline]
pub unsafe fn dn_chetrd_buffer_size(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const sys::cuComplex,
    lda: c_int,
    d: *const f32,
    e: *const f32,
    tau: *const sys::cuComplex,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnChetrd_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnChetrd_bufferSize",
        unsafe {
            sys::cusolverDnChetrd_bufferSize(
                handle,
                uplo,
                n,
                a,
                lda,
                d,
                e,
                tau,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Swaps rows `k1` to `k2` of a column-major complex `f32` matrix with the rows that the pivots name. Rows count from 1.
///
/// Calls `cusolverDnClaswp`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `dev_ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each pivot that is read must name a row of the matrix.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnClaswp"))]
#[inline]
pub unsafe fn dn_claswp(
    handle: sys::cusolverDnHandle_t,
    n: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
    k1: c_int,
    k2: c_int,
    dev_ipiv: *const c_int,
    incx: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnClaswp)?;
    check(
        "cusolverDnClaswp",
        unsafe { sys::cusolverDnClaswp(handle, n, a, lda, k1, k2, dev_ipiv, incx) },
    )
}

/// Overwrites a column-major triangle of complex `f32` with `U * U^H` if it is upper, or `L^H * L` if it is lower.
///
/// Calls `cusolverDnClauum`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `work` and `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnClauum"))]
#[inline]
pub unsafe fn dn_clauum(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
    work: *mut sys::cuComplex,
    lwork: c_int,
    dev_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnClauum)?;
    check(
        "cusolverDnClauum",
        unsafe { sys::cusolverDnClauum(handle, uplo, n, a, lda, work, lwork, dev_info) },
    )
}

/// Returns the size of the device workspace for the product of a triangle and its conjugate transpose in complex `f32`. It counts elements, not bytes.
///
/// Calls `cusolverDnClauum_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnClauum_bufferSize"))]
#[inline]
pub unsafe fn dn_clauum_buffer_size(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnClauum_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnClauum_bufferSize",
        unsafe {
            sys::cusolverDnClauum_bufferSize(handle, uplo, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Overwrites one triangle of a positive definite column-major matrix of complex `f32` with its Cholesky factor. A matrix that is not positive definite shows only in the info value, on the device.
///
/// Calls `cusolverDnCpotrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `workspace` and `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnCpotrf"))]
#[inline]
pub unsafe fn dn_cpotrf(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
    workspace: *mut sys::cuComplex,
    lwork: c_int,
    dev_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCpotrf)?;
    check(
        "cusolverDnCpotrf",
        unsafe {
            sys::cusolverDnCpotrf(handle, uplo, n, a, lda, workspace, lwork, dev_info)
        },
    )
}

/// Overwrites each of a batch of positive definite column-major complex `f32` matrices with its Cholesky factor. A failure shows only in that matrix's entry of `info_array`.
///
/// Calls `cusolverDnCpotrfBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `aarray` and `info_array` must point to enough host or device memory, as the reference requires, until the work is done.
/// - There must be memory for `batch_size` problems, and for as many info values.
/// - Each array of pointers must itself be device memory, with `batch_size` device addresses of matrices that do not overlap.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnCpotrfBatched"))]
#[inline]
pub unsafe fn dn_cpotrf_batched(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    aarray: *mut *mut sys::cuComplex,
    lda: c_int,
    info_array: *mut c_int,
    batch_size: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCpotrfBatched)?;
    check(
        "cusolverDnCpotrfBatched",
        unsafe {
            sys::cusolverDnCpotrfBatched(
                handle,
                uplo,
                n,
                aarray,
                lda,
                info_array,
                batch_size,
            )
        },
    )
}

/// Returns the size of the device workspace for a Cholesky factorization in complex `f32`. It counts elements, not bytes.
///
/// Calls `cusolverDnCpotrf_bufferSize`, and returns `Lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnCpotrf_bufferSize"))]
#[inline]
pub unsafe fn dn_cpotrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCpotrf_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnCpotrf_bufferSize",
        unsafe {
            sys::cusolverDnCpotrf_bufferSize(handle, uplo, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Inverts a positive definite complex `f32` matrix in place, from the Cholesky factor that `potrf` made. It writes one triangle only.
///
/// Calls `cusolverDnCpotri`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `work` and `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnCpotri"))]
#[inline]
pub unsafe fn dn_cpotri(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
    work: *mut sys::cuComplex,
    lwork: c_int,
    dev_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCpotri)?;
    check(
        "cusolverDnCpotri",
        unsafe { sys::cusolverDnCpotri(handle, uplo, n, a, lda, work, lwork, dev_info) },
    )
}

/// Returns the size of the device workspace for an inverse from a Cholesky factor in complex `f32`. It counts elements, not bytes.
///
/// Calls `cusolverDnCpotri_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnCpotri_bufferSize"))]
#[inline]
pub unsafe fn dn_cpotri_buffer_size(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCpotri_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnCpotri_bufferSize",
        unsafe {
            sys::cusolverDnCpotri_bufferSize(handle, uplo, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Solves `A * X = B` for column-major matrices of complex `f32`, from the Cholesky factor that `potrf` made. `X` overwrites `B`.
///
/// Calls `cusolverDnCpotrs`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `b` and `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnCpotrs"))]
#[inline]
pub unsafe fn dn_cpotrs(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    nrhs: c_int,
    a: *const sys::cuComplex,
    lda: c_int,
    b: *mut sys::cuComplex,
    ldb: c_int,
    dev_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCpotrs)?;
    check(
        "cusolverDnCpotrs",
        unsafe { sys::cusolverDnCpotrs(handle, uplo, n, nrhs, a, lda, b, ldb, dev_info) },
    )
}

/// Solves a batch of complex `f32` systems in place, from the Cholesky factors that `potrfBatched` made. Each may have only one right-hand side.
///
/// Calls `cusolverDnCpotrsBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `b` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each array of pointers must itself be device memory, with `batch_size` device addresses of matrices that do not overlap.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnCpotrsBatched"))]
#[inline]
pub unsafe fn dn_cpotrs_batched(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    nrhs: c_int,
    a: *mut *mut sys::cuComplex,
    lda: c_int,
    b: *mut *mut sys::cuComplex,
    ldb: c_int,
    d_info: *mut c_int,
    batch_size: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCpotrsBatched)?;
    check(
        "cusolverDnCpotrsBatched",
        unsafe {
            sys::cusolverDnCpotrsBatched(
                handle,
                uplo,
                n,
                nrhs,
                a,
                lda,
                b,
                ldb,
                d_info,
                batch_size,
            )
        },
    )
}

/// Makes a handle for the dense solvers on the current device. That is slow, so keep the handle and reuse it. Free what it makes with `dn_destroy`.
///
/// Calls `cusolverDnCreate`, and returns `handle`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[doc(alias("cusolverDnCreate"))]
#[inline]
pub fn dn_create() -> Result<sys::cusolverDnHandle_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCreate)?;
    let mut handle = sys::cusolverDnHandle_t::default();
    check_for(
        "cusolverDnCreate",
        unsafe { sys::cusolverDnCreate(&raw mut handle) },
        handle,
    )
}

/// Makes default settings for finding singular values by Jacobi's method. A solver also leaves its report in them. Free what it makes with `dn_destroy_gesvdj_info`.
///
/// Calls `cusolverDnCreateGesvdjInfo`, and returns `info`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[doc(alias("cusolverDnCreateGesvdjInfo"))]
#[inline]
pub fn dn_create_gesvdj_info() -> Result<sys::gesvdjInfo_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCreateGesvdjInfo)?;
    let mut info = sys::gesvdjInfo_t::default();
    check_for(
        "cusolverDnCreateGesvdjInfo",
        unsafe { sys::cusolverDnCreateGesvdjInfo(&raw mut info) },
        info,
    )
}

/// Makes the options that the generic dense routines take, with the default algorithms. Free what it makes with `dn_destroy_params`.
///
/// Calls `cusolverDnCreateParams`, and returns `params`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[doc(alias("cusolverDnCreateParams"))]
#[inline]
pub fn dn_create_params() -> Result<sys::cusolverDnParams_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCreateParams)?;
    let mut params = sys::cusolverDnParams_t::default();
    check_for(
        "cusolverDnCreateParams",
        unsafe { sys::cusolverDnCreateParams(&raw mut params) },
        params,
    )
}

/// Makes default settings for finding eigenvalues by Jacobi's method. A solver also leaves its report in them. Free what it makes with `dn_destroy_syevj_info`.
///
/// Calls `cusolverDnCreateSyevjInfo`, and returns `info`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[doc(alias("cusolverDnCreateSyevjInfo"))]
#[inline]
pub fn dn_create_syevj_info() -> Result<sys::syevjInfo_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCreateSyevjInfo)?;
    let mut info = sys::syevjInfo_t::default();
    check_for(
        "cusolverDnCreateSyevjInfo",
        unsafe { sys::cusolverDnCreateSyevjInfo(&raw mut info) },
        info,
    )
}

/// Factors a symmetric column-major matrix of complex `f32` in place, as `L * D * L^T` or `U * D * U^T`. It need not be positive definite. A singular one shows only in `info`, on the device.
///
/// Calls `cusolverDnCsytrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `ipiv`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The pivots need room for `n` integers on the device.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnCsytrf"))]
#[inline]
pub unsafe fn dn_csytrf(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
    ipiv: *mut c_int,
    work: *mut sys::cuComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCsytrf)?;
    check(
        "cusolverDnCsytrf",
        unsafe {
            sys::cusolverDnCsytrf(handle, uplo, n, a, lda, ipiv, work, lwork, info)
        },
    )
}

/// Returns the size of the device workspace for a symmetric indefinite factorization in complex `f32`. It counts elements, not bytes.
///
/// Calls `cusolverDnCsytrf_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnCsytrf_bufferSize"))]
#[inline]
pub unsafe fn dn_csytrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    n: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCsytrf_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnCsytrf_bufferSize",
        unsafe { sys::cusolverDnCsytrf_bufferSize(handle, n, a, lda, &raw mut lwork) },
        lwork,
    )
}

/// Inverts a symmetric complex `f32` matrix in place, from the factors that `sytrf` made.
///
/// Calls `cusolverDnCsytri`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `ipiv`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The pivots must be those that the factorization wrote, since they are used as row numbers.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnCsytri"))]
#[inline]
pub unsafe fn dn_csytri(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
    ipiv: *const c_int,
    work: *mut sys::cuComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCsytri)?;
    check(
        "cusolverDnCsytri",
        unsafe {
            sys::cusolverDnCsytri(handle, uplo, n, a, lda, ipiv, work, lwork, info)
        },
    )
}

/// Returns the size of the device workspace for an inverse from a symmetric indefinite factorization in complex `f32`. It counts elements, not bytes.
///
/// Calls `cusolverDnCsytri_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnCsytri_bufferSize"))]
#[inline]
pub unsafe fn dn_csytri_buffer_size(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
    ipiv: *const c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCsytri_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnCsytri_bufferSize",
        unsafe {
            sys::cusolverDnCsytri_bufferSize(
                handle,
                uplo,
                n,
                a,
                lda,
                ipiv,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Forms the unitary complex `f32` matrix of a reduction to bidiagonal form, in place of the Householder vectors that stand for it.
///
/// Calls `cusolverDnCungbr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `tau`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must have an element for each reflector.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnCungbr"))]
#[inline]
pub unsafe fn dn_cungbr(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    m: c_int,
    n: c_int,
    k: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
    tau: *const sys::cuComplex,
    work: *mut sys::cuComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCungbr)?;
    check(
        "cusolverDnCungbr",
        unsafe {
            sys::cusolverDnCungbr(handle, side, m, n, k, a, lda, tau, work, lwork, info)
        },
    )
}

/// Returns the size of the device workspace for forming the unitary complex `f32` matrix of a reduction to bidiagonal form. It counts elements, not bytes.
///
/// Calls `cusolverDnCungbr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `tau` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnCungbr_bufferSize"))]
#[inline]
pub unsafe fn dn_cungbr_buffer_size(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    m: c_int,
    n: c_int,
    k: c_int,
    a: *const sys::cuComplex,
    lda: c_int,
    tau: *const sys::cuComplex,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCungbr_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnCungbr_bufferSize",
        unsafe {
            sys::cusolverDnCungbr_bufferSize(
                handle,
                side,
                m,
                n,
                k,
                a,
                lda,
                tau,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Forms the unitary complex `f32` matrix of a QR factorization, in place of the Householder vectors that stand for it.
///
/// Calls `cusolverDnCungqr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `tau`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must have an element for each reflector.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnCungqr"))]
#[inline]
pub unsafe fn dn_cungqr(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    k: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
    tau: *const sys::cuComplex,
    work: *mut sys::cuComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCungqr)?;
    check(
        "cusolverDnCungqr",
        unsafe { sys::cusolverDnCungqr(handle, m, n, k, a, lda, tau, work, lwork, info) },
    )
}

/// Returns the size of the device workspace for forming the unitary complex `f32` matrix of a QR factorization. It counts elements, not bytes.
///
/// Calls `cusolverDnCungqr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `tau` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnCungqr_bufferSize"))]
#[inline]
pub unsafe fn dn_cungqr_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    k: c_int,
    a: *const sys::cuComplex,
    lda: c_int,
    tau: *const sys::cuComplex,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCungqr_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnCungqr_bufferSize",
        unsafe {
            sys::cusolverDnCungqr_bufferSize(
                handle,
                m,
                n,
                k,
                a,
                lda,
                tau,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Forms the unitary complex `f32` matrix of a reduction to tridiagonal form, in place of the Householder vectors that stand for it.
///
/// Calls `cusolverDnCungtr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `tau`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must have an element for each reflector.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnCungtr"))]
#[inline]
pub unsafe fn dn_cungtr(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
    tau: *const sys::cuComplex,
    work: *mut sys::cuComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCungtr)?;
    check(
        "cusolverDnCungtr",
        unsafe { sys::cusolverDnCungtr(handle, uplo, n, a, lda, tau, work, lwork, info) },
    )
}

/// Returns the size of the device workspace for forming the unitary complex `f32` matrix of a reduction to tridiagonal form. It counts elements, not bytes.
///
/// Calls `cusolverDnCungtr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `tau` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnCungtr_bufferSize"))]
#[inline]
pub unsafe fn dn_cungtr_buffer_size(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const sys::cuComplex,
    lda: c_int,
    tau: *const sys::cuComplex,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCungtr_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnCungtr_bufferSize",
        unsafe {
            sys::cusolverDnCungtr_bufferSize(
                handle,
                uplo,
                n,
                a,
                lda,
                tau,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Multiplies `C` in place by the unitary complex `f32` matrix of a QR factorization, without forming that matrix. It may be transposed, and on either side.
///
/// Calls `cusolverDnCunmqr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `tau`, `c`, `work` and `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must have an element for each reflector.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnCunmqr"))]
#[inline]
pub unsafe fn dn_cunmqr(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    a: *const sys::cuComplex,
    lda: c_int,
    tau: *const sys::cuComplex,
    c: *mut sys::cuComplex,
    ldc: c_int,
    work: *mut sys::cuComplex,
    lwork: c_int,
    dev_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCunmqr)?;
    check(
        "cusolverDnCunmqr",
        unsafe {
            sys::cusolverDnCunmqr(
                handle,
                side,
                trans,
                m,
                n,
                k,
                a,
                lda,
                tau,
                c,
                ldc,
                work,
                lwork,
                dev_info,
            )
        },
    )
}

/// Returns the size of the device workspace for multiplying by the unitary complex `f32` matrix of a QR factorization. It counts elements, not bytes.
///
/// Calls `cusolverDnCunmqr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `tau` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnCunmqr_bufferSize"))]
#[inline]
pub unsafe fn dn_cunmqr_buffer_size(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    a: *const sys::cuComplex,
    lda: c_int,
    tau: *const sys::cuComplex,
    c: *const sys::cuComplex,
    ldc: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCunmqr_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnCunmqr_bufferSize",
        unsafe {
            sys::cusolverDnCunmqr_bufferSize(
                handle,
                side,
                trans,
                m,
                n,
                k,
                a,
                lda,
                tau,
                c,
                ldc,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Multiplies `C` in place by the unitary complex `f32` matrix of a reduction to tridiagonal form, without forming that matrix. It may be transposed, and on either side.
///
/// Calls `cusolverDnCunmtr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `tau`, `c`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must have an element for each reflector.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnCunmtr"))]
#[inline]
pub unsafe fn dn_cunmtr(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
    tau: *mut sys::cuComplex,
    c: *mut sys::cuComplex,
    ldc: c_int,
    work: *mut sys::cuComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCunmtr)?;
    check(
        "cusolverDnCunmtr",
        unsafe {
            sys::cusolverDnCunmtr(
                handle,
                side,
                uplo,
                trans,
                m,
                n,
                a,
                lda,
                tau,
                c,
                ldc,
                work,
                lwork,
                info,
            )
        },
    )
}

/// Returns the size of the device workspace for multiplying by the unitary complex `f32` matrix of a reduction to tridiagonal form. It counts elements, not bytes.
///
/// Calls `cusolverDnCunmtr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `tau` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnCunmtr_bufferSize"))]
#[inline]
pub unsafe fn dn_cunmtr_buffer_size(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    a: *const sys::cuComplex,
    lda: c_int,
    tau: *const sys::cuComplex,
    c: *const sys::cuComplex,
    ldc: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnCunmtr_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnCunmtr_bufferSize",
        unsafe {
            sys::cusolverDnCunmtr_bufferSize(
                handle,
                side,
                uplo,
                trans,
                m,
                n,
                a,
                lda,
                tau,
                c,
                ldc,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Solves a least-squares problem by QR and iterative refinement, for column-major `f64`, factoring in bfloat16. `A` may not have more columns than rows. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// Calls `cusolverDnDBgels`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_x`, `d_workspace` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnDBgels"))]
#[inline]
pub unsafe fn dn_dbgels(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut f64,
    ldda: sys::cusolver_int_t,
    d_b: *mut f64,
    lddb: sys::cusolver_int_t,
    d_x: *mut f64,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
    lwork_bytes: usize,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDBgels)?;
    let mut iter = 0;
    check_for(
        "cusolverDnDBgels",
        unsafe {
            sys::cusolverDnDBgels(
                handle,
                m,
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                &raw mut iter,
                d_info,
            )
        },
        iter,
    )
}

/// Returns the bytes of device workspace needed to solve a least-squares problem in `f64`, factoring in bfloat16.
///
/// Calls `cusolverDnDBgels_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_x` and `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnDBgels_bufferSize"))]
#[inline]
pub unsafe fn dn_dbgels_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut f64,
    ldda: sys::cusolver_int_t,
    d_b: *mut f64,
    lddb: sys::cusolver_int_t,
    d_x: *mut f64,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDBgels_bufferSize)?;
    let mut lwork_bytes = 0;
    check_for(
        "cusolverDnDBgels_bufferSize",
        unsafe {
            sys::cusolverDnDBgels_bufferSize(
                handle,
                m,
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                &raw mut lwork_bytes,
            )
        },
        lwork_bytes,
    )
}

/// Solves `A * X = B` by LU and iterative refinement, for column-major `f64`, factoring in bfloat16. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// Calls `cusolverDnDBgesv`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `dipiv`, `d_b`, `d_x`, `d_workspace` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The pivots need room for `n` integers on the device.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnDBgesv"))]
#[inline]
pub unsafe fn dn_dbgesv(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut f64,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    d_b: *mut f64,
    lddb: sys::cusolver_int_t,
    d_x: *mut f64,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
    lwork_bytes: usize,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDBgesv)?;
    let mut iter = 0;
    check_for(
        "cusolverDnDBgesv",
        unsafe {
            sys::cusolverDnDBgesv(
                handle,
                n,
                nrhs,
                d_a,
                ldda,
                dipiv,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                &raw mut iter,
                d_info,
            )
        },
        iter,
    )
}

/// Returns the bytes of device workspace needed to solve a square system in `f64`, factoring in bfloat16.
///
/// Calls `cusolverDnDBgesv_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `dipiv`, `d_b`, `d_x` and `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnDBgesv_bufferSize"))]
#[inline]
pub unsafe fn dn_dbgesv_buffer_size(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut f64,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    d_b: *mut f64,
    lddb: sys::cusolver_int_t,
    d_x: *mut f64,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDBgesv_bufferSize)?;
    let mut lwork_bytes = 0;
    check_for(
        "cusolverDnDBgesv_bufferSize",
        unsafe {
            sys::cusolverDnDBgesv_bufferSize(
                handle,
                n,
                nrhs,
                d_a,
                ldda,
                dipiv,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                &raw mut lwork_bytes,
            )
        },
        lwork_bytes,
    )
}

/// Solves a least-squares problem by QR and iterative refinement, for column-major `f64`, factoring in the same precision. `A` may not have more columns than rows. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// Calls `cusolverDnDDgels`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_x`, `d_workspace` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnDDgels"))]
#[inline]
pub unsafe fn dn_ddgels(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut f64,
    ldda: sys::cusolver_int_t,
    d_b: *mut f64,
    lddb: sys::cusolver_int_t,
    d_x: *mut f64,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
    lwork_bytes: usize,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDDgels)?;
    let mut iter = 0;
    check_for(
        "cusolverDnDDgels",
        unsafe {
            sys::cusolverDnDDgels(
                handle,
                m,
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                &raw mut iter,
                d_info,
            )
        },
        iter,
    )
}

/// Returns the bytes of device workspace needed to solve a least-squares problem in `f64`, factoring in the same precision.
///
/// Calls `cusolverDnDDgels_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_x` and `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnDDgels_bufferSize"))]
#[inline]
pub unsafe fn dn_ddgels_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut f64,
    ldda: sys::cusolver_int_t,
    d_b: *mut f64,
    lddb: sys::cusolver_int_t,
    d_x: *mut f64,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDDgels_bufferSize)?;
    let mut lwork_bytes = 0;
    check_for(
        "cusolverDnDDgels_bufferSize",
        unsafe {
            sys::cusolverDnDDgels_bufferSize(
                handle,
                m,
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                &raw mut lwork_bytes,
            )
        },
        lwork_bytes,
    )
}

/// Solves `A * X = B` by LU and iterative refinement, for column-major `f64`, factoring in the same precision. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// Calls `cusolverDnDDgesv`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `dipiv`, `d_b`, `d_x`, `d_workspace` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The pivots need room for `n` integers on the device.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnDDgesv"))]
#[inline]
pub unsafe fn dn_ddgesv(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut f64,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    d_b: *mut f64,
    lddb: sys::cusolver_int_t,
    d_x: *mut f64,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
    lwork_bytes: usize,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDDgesv)?;
    let mut iter = 0;
    check_for(
        "cusolverDnDDgesv",
        unsafe {
            sys::cusolverDnDDgesv(
                handle,
                n,
                nrhs,
                d_a,
                ldda,
                dipiv,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                &raw mut iter,
                d_info,
            )
        },
        iter,
    )
}

/// Returns the bytes of device workspace needed to solve a square system in `f64`, factoring in the same precision.
///
/// Calls `cusolverDnDDgesv_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `dipiv`, `d_b`, `d_x` and `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnDDgesv_bufferSize"))]
#[inline]
pub unsafe fn dn_ddgesv_buffer_size(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut f64,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    d_b: *mut f64,
    lddb: sys::cusolver_int_t,
    d_x: *mut f64,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDDgesv_bufferSize)?;
    let mut lwork_bytes = 0;
    check_for(
        "cusolverDnDDgesv_bufferSize",
        unsafe {
            sys::cusolverDnDDgesv_bufferSize(
                handle,
                n,
                nrhs,
                d_a,
                ldda,
                dipiv,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                &raw mut lwork_bytes,
            )
        },
        lwork_bytes,
    )
}

/// Solves a least-squares problem by QR and iterative refinement, for column-major `f64`, factoring in half precision. `A` may not have more columns than rows. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// Calls `cusolverDnDHgels`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_x`, `d_workspace` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnDHgels"))]
#[inline]
pub unsafe fn dn_dhgels(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut f64,
    ldda: sys::cusolver_int_t,
    d_b: *mut f64,
    lddb: sys::cusolver_int_t,
    d_x: *mut f64,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
    lwork_bytes: usize,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDHgels)?;
    let mut iter = 0;
    check_for(
        "cusolverDnDHgels",
        unsafe {
            sys::cusolverDnDHgels(
                handle,
                m,
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                &raw mut iter,
                d_info,
            )
        },
        iter,
    )
}

/// Returns the bytes of device workspace needed to solve a least-squares problem in `f64`, factoring in half precision.
///
/// Calls `cusolverDnDHgels_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_x` and `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnDHgels_bufferSize"))]
#[inline]
pub unsafe fn dn_dhgels_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut f64,
    ldda: sys::cusolver_int_t,
    d_b: *mut f64,
    lddb: sys::cusolver_int_t,
    d_x: *mut f64,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDHgels_bufferSize)?;
    let mut lwork_bytes = 0;
    check_for(
        "cusolverDnDHgels_bufferSize",
        unsafe {
            sys::cusolverDnDHgels_bufferSize(
                handle,
                m,
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                &raw mut lwork_bytes,
            )
        },
        lwork_bytes,
    )
}

/// Solves `A * X = B` by LU and iterative refinement, for column-major `f64`, factoring in half precision. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// Calls `cusolverDnDHgesv`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `dipiv`, `d_b`, `d_x`, `d_workspace` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The pivots need room for `n` integers on the device.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnDHgesv"))]
#[inline]
pub unsafe fn dn_dhgesv(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut f64,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    d_b: *mut f64,
    lddb: sys::cusolver_int_t,
    d_x: *mut f64,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
    lwork_bytes: usize,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDHgesv)?;
    let mut iter = 0;
    check_for(
        "cusolverDnDHgesv",
        unsafe {
            sys::cusolverDnDHgesv(
                handle,
                n,
                nrhs,
                d_a,
                ldda,
                dipiv,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                &raw mut iter,
                d_info,
            )
        },
        iter,
    )
}

/// Returns the bytes of device workspace needed to solve a square system in `f64`, factoring in half precision.
///
/// Calls `cusolverDnDHgesv_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `dipiv`, `d_b`, `d_x` and `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnDHgesv_bufferSize"))]
#[inline]
pub unsafe fn dn_dhgesv_buffer_size(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut f64,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    d_b: *mut f64,
    lddb: sys::cusolver_int_t,
    d_x: *mut f64,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDHgesv_bufferSize)?;
    let mut lwork_bytes = 0;
    check_for(
        "cusolverDnDHgesv_bufferSize",
        unsafe {
            sys::cusolverDnDHgesv_bufferSize(
                handle,
                n,
                nrhs,
                d_a,
                ldda,
                dipiv,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                &raw mut lwork_bytes,
            )
        },
        lwork_bytes,
    )
}

/// Solves a least-squares problem by QR and iterative refinement, for column-major `f64`, factoring in `f32`. `A` may not have more columns than rows. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// Calls `cusolverDnDSgels`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_x`, `d_workspace` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnDSgels"))]
#[inline]
pub unsafe fn dn_dsgels(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut f64,
    ldda: sys::cusolver_int_t,
    d_b: *mut f64,
    lddb: sys::cusolver_int_t,
    d_x: *mut f64,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
    lwork_bytes: usize,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDSgels)?;
    let mut iter = 0;
    check_for(
        "cusolverDnDSgels",
        unsafe {
            sys::cusolverDnDSgels(
                handle,
                m,
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                &raw mut iter,
                d_info,
            )
        },
        iter,
    )
}

/// Returns the bytes of device workspace needed to solve a least-squares problem in `f64`, factoring in `f32`.
///
/// Calls `cusolverDnDSgels_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_x` and `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnDSgels_bufferSize"))]
#[inline]
pub unsafe fn dn_dsgels_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut f64,
    ldda: sys::cusolver_int_t,
    d_b: *mut f64,
    lddb: sys::cusolver_int_t,
    d_x: *mut f64,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDSgels_bufferSize)?;
    let mut lwork_bytes = 0;
    check_for(
        "cusolverDnDSgels_bufferSize",
        unsafe {
            sys::cusolverDnDSgels_bufferSize(
                handle,
                m,
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                &raw mut lwork_bytes,
            )
        },
        lwork_bytes,
    )
}

/// Solves `A * X = B` by LU and iterative refinement, for column-major `f64`, factoring in `f32`. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// Calls `cusolverDnDSgesv`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `dipiv`, `d_b`, `d_x`, `d_workspace` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The pivots need room for `n` integers on the device.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnDSgesv"))]
#[inline]
pub unsafe fn dn_dsgesv(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut f64,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    d_b: *mut f64,
    lddb: sys::cusolver_int_t,
    d_x: *mut f64,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
    lwork_bytes: usize,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDSgesv)?;
    let mut iter = 0;
    check_for(
        "cusolverDnDSgesv",
        unsafe {
            sys::cusolverDnDSgesv(
                handle,
                n,
                nrhs,
                d_a,
                ldda,
                dipiv,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                &raw mut iter,
                d_info,
            )
        },
        iter,
    )
}

/// Returns the bytes of device workspace needed to solve a square system in `f64`, factoring in `f32`.
///
/// Calls `cusolverDnDSgesv_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `dipiv`, `d_b`, `d_x` and `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnDSgesv_bufferSize"))]
#[inline]
pub unsafe fn dn_dsgesv_buffer_size(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut f64,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    d_b: *mut f64,
    lddb: sys::cusolver_int_t,
    d_x: *mut f64,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDSgesv_bufferSize)?;
    let mut lwork_bytes = 0;
    check_for(
        "cusolverDnDSgesv_bufferSize",
        unsafe {
            sys::cusolverDnDSgesv_bufferSize(
                handle,
                n,
                nrhs,
                d_a,
                ldda,
                dipiv,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                &raw mut lwork_bytes,
            )
        },
        lwork_bytes,
    )
}

/// Solves a least-squares problem by QR and iterative refinement, for column-major `f64`, factoring in TF32. `A` may not have more columns than rows. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// Calls `cusolverDnDXgels`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_x`, `d_workspace` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnDXgels"))]
#[inline]
pub unsafe fn dn_dxgels(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut f64,
    ldda: sys::cusolver_int_t,
    d_b: *mut f64,
    lddb: sys::cusolver_int_t,
    d_x: *mut f64,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
    lwork_bytes: usize,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDXgels)?;
    let mut iter = 0;
    check_for(
        "cusolverDnDXgels",
        unsafe {
            sys::cusolverDnDXgels(
                handle,
                m,
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                &raw mut iter,
                d_info,
            )
        },
        iter,
    )
}

/// Returns the bytes of device workspace needed to solve a least-squares problem in `f64`, factoring in TF32.
///
/// Calls `cusolverDnDXgels_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_x` and `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnDXgels_bufferSize"))]
#[inline]
pub unsafe fn dn_dxgels_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut f64,
    ldda: sys::cusolver_int_t,
    d_b: *mut f64,
    lddb: sys::cusolver_int_t,
    d_x: *mut f64,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDXgels_bufferSize)?;
    let mut lwork_bytes = 0;
    check_for(
        "cusolverDnDXgels_bufferSize",
        unsafe {
            sys::cusolverDnDXgels_bufferSize(
                handle,
                m,
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                &raw mut lwork_bytes,
            )
        },
        lwork_bytes,
    )
}

/// Solves `A * X = B` by LU and iterative refinement, for column-major `f64`, factoring in TF32. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// Calls `cusolverDnDXgesv`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `dipiv`, `d_b`, `d_x`, `d_workspace` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The pivots need room for `n` integers on the device.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnDXgesv"))]
#[inline]
pub unsafe fn dn_dxgesv(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut f64,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    d_b: *mut f64,
    lddb: sys::cusolver_int_t,
    d_x: *mut f64,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
    lwork_bytes: usize,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDXgesv)?;
    let mut iter = 0;
    check_for(
        "cusolverDnDXgesv",
        unsafe {
            sys::cusolverDnDXgesv(
                handle,
                n,
                nrhs,
                d_a,
                ldda,
                dipiv,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                &raw mut iter,
                d_info,
            )
        },
        iter,
    )
}

/// Returns the bytes of device workspace needed to solve a square system in `f64`, factoring in TF32.
///
/// Calls `cusolverDnDXgesv_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `dipiv`, `d_b`, `d_x` and `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnDXgesv_bufferSize"))]
#[inline]
pub unsafe fn dn_dxgesv_buffer_size(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut f64,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    d_b: *mut f64,
    lddb: sys::cusolver_int_t,
    d_x: *mut f64,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDXgesv_bufferSize)?;
    let mut lwork_bytes = 0;
    check_for(
        "cusolverDnDXgesv_bufferSize",
        unsafe {
            sys::cusolverDnDXgesv_bufferSize(
                handle,
                n,
                nrhs,
                d_a,
                ldda,
                dipiv,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                &raw mut lwork_bytes,
            )
        },
        lwork_bytes,
    )
}

/// Frees a handle of the dense solvers, and the memory that it holds.
///
/// Calls `cusolverDnDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - No thread or pending work may still use the object, and it must not be used or destroyed again.
///
/// Without `unsafe`: dropping an `owned::DnHandle`.
#[doc(alias("cusolverDnDestroy"))]
#[inline]
pub unsafe fn dn_destroy(handle: sys::cusolverDnHandle_t) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDestroy)?;
    let _turn = call::device_wait();
    check("cusolverDnDestroy", unsafe { sys::cusolverDnDestroy(handle) })
}

/// Frees the settings for finding singular values by Jacobi's method.
///
/// Calls `cusolverDnDestroyGesvdjInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `info` must be a live handle, or a special value that the reference allows.
/// - No thread or pending work may still use the object, and it must not be used or destroyed again.
///
/// Without `unsafe`: dropping an `owned::GesvdjInfo`.
#[doc(alias("cusolverDnDestroyGesvdjInfo"))]
#[inline]
pub unsafe fn dn_destroy_gesvdj_info(info: sys::gesvdjInfo_t) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDestroyGesvdjInfo)?;
    let _turn = call::device_wait();
    check(
        "cusolverDnDestroyGesvdjInfo",
        unsafe { sys::cusolverDnDestroyGesvdjInfo(info) },
    )
}

/// Frees the options of the generic dense routines.
///
/// Calls `cusolverDnDestroyParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `params` must be a live handle, or a special value that the reference allows.
/// - No thread or pending work may still use the object, and it must not be used or destroyed again.
///
/// Without `unsafe`: dropping an `owned::DnParams`.
#[doc(alias("cusolverDnDestroyParams"))]
#[inline]
pub unsafe fn dn_destroy_params(params: sys::cusolverDnParams_t) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDestroyParams)?;
    let _turn = call::device_wait();
    check("cusolverDnDestroyParams", unsafe { sys::cusolverDnDestroyParams(params) })
}

/// Frees the settings for finding eigenvalues by Jacobi's method.
///
/// Calls `cusolverDnDestroySyevjInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `info` must be a live handle, or a special value that the reference allows.
/// - No thread or pending work may still use the object, and it must not be used or destroyed again.
///
/// Without `unsafe`: dropping an `owned::SyevjInfo`.
#[doc(alias("cusolverDnDestroySyevjInfo"))]
#[inline]
pub unsafe fn dn_destroy_syevj_info(info: sys::syevjInfo_t) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDestroySyevjInfo)?;
    let _turn = call::device_wait();
    check("cusolverDnDestroySyevjInfo", unsafe { sys::cusolverDnDestroySyevjInfo(info) })
}

/// Reduces a column-major `f64` matrix to bidiagonal form by Householder reflections. It may not have more columns than rows.
///
/// Calls `cusolverDnDgebrd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `d`, `e`, `tauq`, `taup`, `work` and `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d`, `e`, `tauq` and `taup` each need room for `min(m, n)` elements.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnDgebrd"))]
#[inline]
pub unsafe fn dn_dgebrd(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    a: *mut f64,
    lda: c_int,
    d: *mut f64,
    e: *mut f64,
    tauq: *mut f64,
    taup: *mut f64,
    work: *mut f64,
    lwork: c_int,
    dev_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDgebrd)?;
    check(
        "cusolverDnDgebrd",
        unsafe {
            sys::cusolverDnDgebrd(
                handle,
                m,
                n,
                a,
                lda,
                d,
                e,
                tauq,
                taup,
                work,
                lwork,
                dev_info,
            )
        },
    )
}

/// Returns the size of the device workspace for a reduction to bidiagonal form in `f64`. It counts elements, not bytes.
///
/// Calls `cusolverDnDgebrd_bufferSize`, and returns `Lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
#[doc(alias("cusolverDnDgebrd_bufferSize"))]
#[inline]
pub unsafe fn dn_dgebrd_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDgebrd_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnDgebrd_bufferSize",
        unsafe { sys::cusolverDnDgebrd_bufferSize(handle, m, n, &raw mut lwork) },
        lwork,
    )
}

/// Factors a column-major matrix of `f64` in place, as `Q * R`. `Q` is left as Householder vectors below the diagonal, with their scalars in `tau`.
///
/// Calls `cusolverDnDgeqrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `tau`, `workspace` and `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` needs room for `min(m, n)` elements.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnDgeqrf"))]
#[inline]
pub unsafe fn dn_dgeqrf(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    a: *mut f64,
    lda: c_int,
    tau: *mut f64,
    workspace: *mut f64,
    lwork: c_int,
    dev_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDgeqrf)?;
    check(
        "cusolverDnDgeqrf",
        unsafe {
            sys::cusolverDnDgeqrf(handle, m, n, a, lda, tau, workspace, lwork, dev_info)
        },
    )
}

/// Returns the size of the device workspace for a QR factorization in `f64`. It counts elements, not bytes.
///
/// Calls `cusolverDnDgeqrf_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnDgeqrf_bufferSize"))]
#[inline]
pub unsafe fn dn_dgeqrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    a: *mut f64,
    lda: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDgeqrf_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnDgeqrf_bufferSize",
        unsafe {
            sys::cusolverDnDgeqrf_bufferSize(handle, m, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Computes the singular values of a column-major matrix of `f64`, largest first, and on request `U` and `V^H`. It destroys `A`, which may not have more columns than rows. Check `info`, on the device.
///
/// Calls `cusolverDnDgesvd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `s`, `u`, `vt`, `work`, `rwork` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` needs room for `min(m, n)` values for each matrix. The matrices of vectors must be as large as the job asks: square, unless it asks for the economy size.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnDgesvd"))]
#[inline]
pub unsafe fn dn_dgesvd(
    handle: sys::cusolverDnHandle_t,
    jobu: c_schar,
    jobvt: c_schar,
    m: c_int,
    n: c_int,
    a: *mut f64,
    lda: c_int,
    s: *mut f64,
    u: *mut f64,
    ldu: c_int,
    vt: *mut f64,
    ldvt: c_int,
    work: *mut f64,
    lwork: c_int,
    rwork: *mut f64,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDgesvd)?;
    check(
        "cusolverDnDgesvd",
        unsafe {
            sys::cusolverDnDgesvd(
                handle,
                jobu,
                jobvt,
                m,
                n,
                a,
                lda,
                s,
                u,
                ldu,
                vt,
                ldvt,
                work,
                lwork,
                rwork,
                info,
            )
        },
    )
}

/// Returns the size of the device workspace for a singular value decomposition in `f64`. It counts elements, not bytes.
///
/// Calls `cusolverDnDgesvd_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
#[doc(alias("cusolverDnDgesvd_bufferSize"))]
#[inline]
pub unsafe fn dn_dgesvd_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDgesvd_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnDgesvd_bufferSize",
        unsafe { sys::cusolverDnDgesvd_bufferSize(handle, m, n, &raw mut lwork) },
        lwork,
    )
}

/// Approximates the `rank` largest singular values, and on request their vectors, for a batch of tall column-major `f64` matrices. Small singular values may be inaccurate.
///
/// Calls `cusolverDnDgesvdaStridedBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_s`, `d_u`, `d_v`, `d_work` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `r_nrm_f` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `r_nrm_f` needs room for `batch_size` values on the host.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - There must be memory for `batch_size` problems, and for as many info values.
#[doc(alias("cusolverDnDgesvdaStridedBatched"))]
#[inline]
pub unsafe fn dn_dgesvda_strided_batched(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    rank: c_int,
    m: c_int,
    n: c_int,
    d_a: *const f64,
    lda: c_int,
    stride_a: c_longlong,
    d_s: *mut f64,
    stride_s: c_longlong,
    d_u: *mut f64,
    ldu: c_int,
    stride_u: c_longlong,
    d_v: *mut f64,
    ldv: c_int,
    stride_v: c_longlong,
    d_work: *mut f64,
    lwork: c_int,
    d_info: *mut c_int,
    r_nrm_f: *mut f64,
    batch_size: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDgesvdaStridedBatched)?;
    check(
        "cusolverDnDgesvdaStridedBatched",
        unsafe {
            sys::cusolverDnDgesvdaStridedBatched(
                handle,
                jobz,
                rank,
                m,
                n,
                d_a,
                lda,
                stride_a,
                d_s,
                stride_s,
                d_u,
                ldu,
                stride_u,
                d_v,
                ldv,
                stride_v,
                d_work,
                lwork,
                d_info,
                r_nrm_f,
                batch_size,
            )
        },
    )
}

/// Returns the size of the device workspace for a batch of approximate singular value decompositions in `f64`. It counts elements, not bytes.
///
/// Calls `cusolverDnDgesvdaStridedBatched_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_s`, `d_u` and `d_v` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnDgesvdaStridedBatched_bufferSize"))]
#[inline]
pub unsafe fn dn_dgesvda_strided_batched_buffer_size(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    rank: c_int,
    m: c_int,
    n: c_int,
    d_a: *const f64,
    lda: c_int,
    stride_a: c_longlong,
    d_s: *const f64,
    stride_s: c_longlong,
    d_u: *const f64,
    ldu: c_int,
    stride_u: c_longlong,
    d_v: *const f64,
    ldv: c_int,
    stride_v: c_longlong,
    batch_size: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusolverDnDgesvdaStridedBatched_bufferSize,
    )?;
    let mut lwork = 0;
    check_for(
        "cusolverDnDgesvdaStridedBatched_bufferSize",
        unsafe {
            sys::cusolverDnDgesvdaStridedBatched_bufferSize(
                handle,
                jobz,
                rank,
                m,
                n,
                d_a,
                lda,
                stride_a,
                d_s,
                stride_s,
                d_u,
                ldu,
                stride_u,
                d_v,
                ldv,
                stride_v,
                &raw mut lwork,
                batch_size,
            )
        },
        lwork,
    )
}

/// Computes the singular values of a column-major `f64` matrix by Jacobi's method, and on request the vectors. It destroys `A`, and gives `V` rather than `V^H`. Check `info`, on the device, for convergence.
///
/// Calls `cusolverDnDgesvdj`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `s`, `u`, `v`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` needs room for `min(m, n)` values for each matrix. The matrices of vectors must be as large as the job asks: square, unless it asks for the economy size.
/// - No other thread may use `params` during the call, since the solver writes its report there.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnDgesvdj"))]
#[inline]
pub unsafe fn dn_dgesvdj(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    econ: c_int,
    m: c_int,
    n: c_int,
    a: *mut f64,
    lda: c_int,
    s: *mut f64,
    u: *mut f64,
    ldu: c_int,
    v: *mut f64,
    ldv: c_int,
    work: *mut f64,
    lwork: c_int,
    info: *mut c_int,
    params: sys::gesvdjInfo_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDgesvdj)?;
    check(
        "cusolverDnDgesvdj",
        unsafe {
            sys::cusolverDnDgesvdj(
                handle,
                jobz,
                econ,
                m,
                n,
                a,
                lda,
                s,
                u,
                ldu,
                v,
                ldv,
                work,
                lwork,
                info,
                params,
            )
        },
    )
}

/// Computes singular value decompositions of a batch of `f64` matrices of at most 32 by 32, by Jacobi's method. The matrices are column-major, lie one after another, and are destroyed.
///
/// Calls `cusolverDnDgesvdjBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `s`, `u`, `v`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` needs room for `min(m, n)` values for each matrix. The matrices of vectors must be as large as the job asks: square, unless it asks for the economy size.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - No other thread may use `params` during the call, since the solver writes its report there.
/// - There must be memory for `batch_size` problems, and for as many info values.
#[doc(alias("cusolverDnDgesvdjBatched"))]
#[inline]
pub unsafe fn dn_dgesvdj_batched(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    m: c_int,
    n: c_int,
    a: *mut f64,
    lda: c_int,
    s: *mut f64,
    u: *mut f64,
    ldu: c_int,
    v: *mut f64,
    ldv: c_int,
    work: *mut f64,
    lwork: c_int,
    info: *mut c_int,
    params: sys::gesvdjInfo_t,
    batch_size: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDgesvdjBatched)?;
    check(
        "cusolverDnDgesvdjBatched",
        unsafe {
            sys::cusolverDnDgesvdjBatched(
                handle,
                jobz,
                m,
                n,
                a,
                lda,
                s,
                u,
                ldu,
                v,
                ldv,
                work,
                lwork,
                info,
                params,
                batch_size,
            )
        },
    )
}

/// Returns the size of the device workspace for a batch of singular value decompositions by Jacobi's method in `f64`. It counts elements, not bytes.
///
/// Calls `cusolverDnDgesvdjBatched_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `s`, `u` and `v` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnDgesvdjBatched_bufferSize"))]
#[inline]
pub unsafe fn dn_dgesvdj_batched_buffer_size(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    m: c_int,
    n: c_int,
    a: *const f64,
    lda: c_int,
    s: *const f64,
    u: *const f64,
    ldu: c_int,
    v: *const f64,
    ldv: c_int,
    params: sys::gesvdjInfo_t,
    batch_size: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusolverDnDgesvdjBatched_bufferSize,
    )?;
    let mut lwork = 0;
    check_for(
        "cusolverDnDgesvdjBatched_bufferSize",
        unsafe {
            sys::cusolverDnDgesvdjBatched_bufferSize(
                handle,
                jobz,
                m,
                n,
                a,
                lda,
                s,
                u,
                ldu,
                v,
                ldv,
                &raw mut lwork,
                params,
                batch_size,
            )
        },
        lwork,
    )
}

/// Returns the size of the device workspace for a singular value decomposition by Jacobi's method in `f64`. It counts elements, not bytes.
///
/// Calls `cusolverDnDgesvdj_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `s`, `u` and `v` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnDgesvdj_bufferSize"))]
#[inline]
pub unsafe fn dn_dgesvdj_buffer_size(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    econ: c_int,
    m: c_int,
    n: c_int,
    a: *const f64,
    lda: c_int,
    s: *const f64,
    u: *const f64,
    ldu: c_int,
    v: *const f64,
    ldv: c_int,
    params: sys::gesvdjInfo_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDgesvdj_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnDgesvdj_bufferSize",
        unsafe {
            sys::cusolverDnDgesvdj_bufferSize(
                handle,
                jobz,
                econ,
                m,
                n,
                a,
                lda,
                s,
                u,
                ldu,
                v,
                ldv,
                &raw mut lwork,
                params,
            )
        },
        lwork,
    )
}

/// Factors a column-major matrix of `f64` in place, as `P * A = L * U`. Pivots count from 1, and null for them turns pivoting off. A singular matrix shows only in the info value, on the device.
///
/// Calls `cusolverDnDgetrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `workspace`, `dev_ipiv` and `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The pivots, unless null, need room for `min(m, n)` integers on the device.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnDgetrf"))]
#[inline]
pub unsafe fn dn_dgetrf(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    a: *mut f64,
    lda: c_int,
    workspace: *mut f64,
    dev_ipiv: *mut c_int,
    dev_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDgetrf)?;
    check(
        "cusolverDnDgetrf",
        unsafe {
            sys::cusolverDnDgetrf(handle, m, n, a, lda, workspace, dev_ipiv, dev_info)
        },
    )
}

/// Returns the size of the device workspace for an LU factorization in `f64`. It counts elements, not bytes.
///
/// Calls `cusolverDnDgetrf_bufferSize`, and returns `Lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnDgetrf_bufferSize"))]
#[inline]
pub unsafe fn dn_dgetrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    a: *mut f64,
    lda: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDgetrf_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnDgetrf_bufferSize",
        unsafe {
            sys::cusolverDnDgetrf_bufferSize(handle, m, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Solves `op(A) * X = B` for column-major matrices of `f64`, from the LU factors that `getrf` made. `X` overwrites `B`.
///
/// Calls `cusolverDnDgetrs`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `dev_ipiv`, `b` and `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The pivots must be those that the factorization wrote, since they are used as row numbers.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnDgetrs"))]
#[inline]
pub unsafe fn dn_dgetrs(
    handle: sys::cusolverDnHandle_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    nrhs: c_int,
    a: *const f64,
    lda: c_int,
    dev_ipiv: *const c_int,
    b: *mut f64,
    ldb: c_int,
    dev_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDgetrs)?;
    check(
        "cusolverDnDgetrs",
        unsafe {
            sys::cusolverDnDgetrs(
                handle,
                trans,
                n,
                nrhs,
                a,
                lda,
                dev_ipiv,
                b,
                ldb,
                dev_info,
            )
        },
    )
}

/// Swaps rows `k1` to `k2` of a column-major `f64` matrix with the rows that the pivots name. Rows count from 1.
///
/// Calls `cusolverDnDlaswp`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `dev_ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each pivot that is read must name a row of the matrix.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnDlaswp"))]
#[inline]
pub unsafe fn dn_dlaswp(
    handle: sys::cusolverDnHandle_t,
    n: c_int,
    a: *mut f64,
    lda: c_int,
    k1: c_int,
    k2: c_int,
    dev_ipiv: *const c_int,
    incx: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDlaswp)?;
    check(
        "cusolverDnDlaswp",
        unsafe { sys::cusolverDnDlaswp(handle, n, a, lda, k1, k2, dev_ipiv, incx) },
    )
}

/// Overwrites a column-major triangle of `f64` with `U * U^H` if it is upper, or `L^H * L` if it is lower.
///
/// Calls `cusolverDnDlauum`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `work` and `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnDlauum"))]
#[inline]
pub unsafe fn dn_dlauum(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f64,
    lda: c_int,
    work: *mut f64,
    lwork: c_int,
    dev_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDlauum)?;
    check(
        "cusolverDnDlauum",
        unsafe { sys::cusolverDnDlauum(handle, uplo, n, a, lda, work, lwork, dev_info) },
    )
}

/// Returns the size of the device workspace for the product of a triangle and its conjugate transpose in `f64`. It counts elements, not bytes.
///
/// Calls `cusolverDnDlauum_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnDlauum_bufferSize"))]
#[inline]
pub unsafe fn dn_dlauum_buffer_size(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f64,
    lda: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDlauum_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnDlauum_bufferSize",
        unsafe {
            sys::cusolverDnDlauum_bufferSize(handle, uplo, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Forms the orthogonal `f64` matrix of a reduction to bidiagonal form, in place of the Householder vectors that stand for it.
///
/// Calls `cusolverDnDorgbr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `tau`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must have an element for each reflector.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnDorgbr"))]
#[inline]
pub unsafe fn dn_dorgbr(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    m: c_int,
    n: c_int,
    k: c_int,
    a: *mut f64,
    lda: c_int,
    tau: *const f64,
    work: *mut f64,
    lwork: c_int,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDorgbr)?;
    check(
        "cusolverDnDorgbr",
        unsafe {
            sys::cusolverDnDorgbr(handle, side, m, n, k, a, lda, tau, work, lwork, info)
        },
    )
}

/// Returns the size of the device workspace for forming the orthogonal `f64` matrix of a reduction to bidiagonal form. It counts elements, not bytes.
///
/// Calls `cusolverDnDorgbr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `tau` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnDorgbr_bufferSize"))]
#[inline]
pub unsafe fn dn_dorgbr_buffer_size(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    m: c_int,
    n: c_int,
    k: c_int,
    a: *const f64,
    lda: c_int,
    tau: *const f64,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDorgbr_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnDorgbr_bufferSize",
        unsafe {
            sys::cusolverDnDorgbr_bufferSize(
                handle,
                side,
                m,
                n,
                k,
                a,
                lda,
                tau,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Forms the orthogonal `f64` matrix of a QR factorization, in place of the Householder vectors that stand for it.
///
/// Calls `cusolverDnDorgqr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `tau`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must have an element for each reflector.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnDorgqr"))]
#[inline]
pub unsafe fn dn_dorgqr(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    k: c_int,
    a: *mut f64,
    lda: c_int,
    tau: *const f64,
    work: *mut f64,
    lwork: c_int,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDorgqr)?;
    check(
        "cusolverDnDorgqr",
        unsafe { sys::cusolverDnDorgqr(handle, m, n, k, a, lda, tau, work, lwork, info) },
    )
}

/// Returns the size of the device workspace for forming the orthogonal `f64` matrix of a QR factorization. It counts elements, not bytes.
///
/// Calls `cusolverDnDorgqr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `tau` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnDorgqr_bufferSize"))]
#[inline]
pub unsafe fn dn_dorgqr_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    k: c_int,
    a: *const f64,
    lda: c_int,
    tau: *const f64,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDorgqr_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnDorgqr_bufferSize",
        unsafe {
            sys::cusolverDnDorgqr_bufferSize(
                handle,
                m,
                n,
                k,
                a,
                lda,
                tau,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Forms the orthogonal `f64` matrix of a reduction to tridiagonal form, in place of the Householder vectors that stand for it.
///
/// Calls `cusolverDnDorgtr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `tau`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must have an element for each reflector.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnDorgtr"))]
#[inline]
pub unsafe fn dn_dorgtr(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f64,
    lda: c_int,
    tau: *const f64,
    work: *mut f64,
    lwork: c_int,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDorgtr)?;
    check(
        "cusolverDnDorgtr",
        unsafe { sys::cusolverDnDorgtr(handle, uplo, n, a, lda, tau, work, lwork, info) },
    )
}

/// Returns the size of the device workspace for forming the orthogonal `f64` matrix of a reduction to tridiagonal form. It counts elements, not bytes.
///
/// Calls `cusolverDnDorgtr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `tau` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnDorgtr_bufferSize"))]
#[inline]
pub unsafe fn dn_dorgtr_buffer_size(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const f64,
    lda: c_int,
    tau: *const f64,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDorgtr_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnDorgtr_bufferSize",
        unsafe {
            sys::cusolverDnDorgtr_bufferSize(
                handle,
                uplo,
                n,
                a,
                lda,
                tau,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Multiplies `C` in place by the orthogonal `f64` matrix of a QR factorization, without forming that matrix. It may be transposed, and on either side.
///
/// Calls `cusolverDnDormqr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `tau`, `c`, `work` and `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must have an element for each reflector.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnDormqr"))]
#[inline]
pub unsafe fn dn_dormqr(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    a: *const f64,
    lda: c_int,
    tau: *const f64,
    c: *mut f64,
    ldc: c_int,
    work: *mut f64,
    lwork: c_int,
    dev_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDormqr)?;
    check(
        "cusolverDnDormqr",
        unsafe {
            sys::cusolverDnDormqr(
                handle,
                side,
                trans,
                m,
                n,
                k,
                a,
                lda,
                tau,
                c,
                ldc,
                work,
                lwork,
                dev_info,
            )
        },
    )
}

/// Returns the size of the device workspace for multiplying by the orthogonal `f64` matrix of a QR factorization. It counts elements, not bytes.
///
/// Calls `cusolverDnDormqr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `tau` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnDormqr_bufferSize"))]
#[inline]
pub unsafe fn dn_dormqr_buffer_size(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    a: *const f64,
    lda: c_int,
    tau: *const f64,
    c: *const f64,
    ldc: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDormqr_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnDormqr_bufferSize",
        unsafe {
            sys::cusolverDnDormqr_bufferSize(
                handle,
                side,
                trans,
                m,
                n,
                k,
                a,
                lda,
                tau,
                c,
                ldc,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Multiplies `C` in place by the orthogonal `f64` matrix of a reduction to tridiagonal form, without forming that matrix. It may be transposed, and on either side.
///
/// Calls `cusolverDnDormtr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `tau`, `c`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must have an element for each reflector.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnDormtr"))]
#[inline]
pub unsafe fn dn_dormtr(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    a: *mut f64,
    lda: c_int,
    tau: *mut f64,
    c: *mut f64,
    ldc: c_int,
    work: *mut f64,
    lwork: c_int,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDormtr)?;
    check(
        "cusolverDnDormtr",
        unsafe {
            sys::cusolverDnDormtr(
                handle,
                side,
                uplo,
                trans,
                m,
                n,
                a,
                lda,
                tau,
                c,
                ldc,
                work,
                lwork,
                info,
            )
        },
    )
}

/// Returns the size of the device workspace for multiplying by the orthogonal `f64` matrix of a reduction to tridiagonal form. It counts elements, not bytes.
///
/// Calls `cusolverDnDormtr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `tau` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnDormtr_bufferSize"))]
#[inline]
pub unsafe fn dn_dormtr_buffer_size(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    a: *const f64,
    lda: c_int,
    tau: *const f64,
    c: *const f64,
    ldc: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDormtr_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnDormtr_bufferSize",
        unsafe {
            sys::cusolverDnDormtr_bufferSize(
                handle,
                side,
                uplo,
                trans,
                m,
                n,
                a,
                lda,
                tau,
                c,
                ldc,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Overwrites one triangle of a positive definite column-major matrix of `f64` with its Cholesky factor. A matrix that is not positive definite shows only in the info value, on the device.
///
/// Calls `cusolverDnDpotrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `workspace` and `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnDpotrf"))]
#[inline]
pub unsafe fn dn_dpotrf(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f64,
    lda: c_int,
    workspace: *mut f64,
    lwork: c_int,
    dev_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDpotrf)?;
    check(
        "cusolverDnDpotrf",
        unsafe {
            sys::cusolverDnDpotrf(handle, uplo, n, a, lda, workspace, lwork, dev_info)
        },
    )
}

/// Overwrites each of a batch of positive definite column-major `f64` matrices with its Cholesky factor. A failure shows only in that matrix's entry of `info_array`.
///
/// Calls `cusolverDnDpotrfBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `aarray` and `info_array` must point to enough host or device memory, as the reference requires, until the work is done.
/// - There must be memory for `batch_size` problems, and for as many info values.
/// - Each array of pointers must itself be device memory, with `batch_size` device addresses of matrices that do not overlap.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnDpotrfBatched"))]
#[inline]
pub unsafe fn dn_dpotrf_batched(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    aarray: *mut *mut f64,
    lda: c_int,
    info_array: *mut c_int,
    batch_size: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDpotrfBatched)?;
    check(
        "cusolverDnDpotrfBatched",
        unsafe {
            sys::cusolverDnDpotrfBatched(
                handle,
                uplo,
                n,
                aarray,
                lda,
                info_array,
                batch_size,
            )
        },
    )
}

/// Returns the size of the device workspace for a Cholesky factorization in `f64`. It counts elements, not bytes.
///
/// Calls `cusolverDnDpotrf_bufferSize`, and returns `Lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnDpotrf_bufferSize"))]
#[inline]
pub unsafe fn dn_dpotrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f64,
    lda: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDpotrf_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnDpotrf_bufferSize",
        unsafe {
            sys::cusolverDnDpotrf_bufferSize(handle, uplo, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Inverts a positive definite `f64` matrix in place, from the Cholesky factor that `potrf` made. It writes one triangle only.
///
/// Calls `cusolverDnDpotri`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `work` and `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnDpotri"))]
#[inline]
pub unsafe fn dn_dpotri(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f64,
    lda: c_int,
    work: *mut f64,
    lwork: c_int,
    dev_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDpotri)?;
    check(
        "cusolverDnDpotri",
        unsafe { sys::cusolverDnDpotri(handle, uplo, n, a, lda, work, lwork, dev_info) },
    )
}

/// Returns the size of the device workspace for an inverse from a Cholesky factor in `f64`. It counts elements, not bytes.
///
/// Calls `cusolverDnDpotri_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnDpotri_bufferSize"))]
#[inline]
pub unsafe fn dn_dpotri_buffer_size(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f64,
    lda: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDpotri_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnDpotri_bufferSize",
        unsafe {
            sys::cusolverDnDpotri_bufferSize(handle, uplo, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Solves `A * X = B` for column-major matrices of `f64`, from the Cholesky factor that `potrf` made. `X` overwrites `B`.
///
/// Calls `cusolverDnDpotrs`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `b` and `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnDpotrs"))]
#[inline]
pub unsafe fn dn_dpotrs(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    nrhs: c_int,
    a: *const f64,
    lda: c_int,
    b: *mut f64,
    ldb: c_int,
    dev_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDpotrs)?;
    check(
        "cusolverDnDpotrs",
        unsafe { sys::cusolverDnDpotrs(handle, uplo, n, nrhs, a, lda, b, ldb, dev_info) },
    )
}

/// Solves a batch of `f64` systems in place, from the Cholesky factors that `potrfBatched` made. Each may have only one right-hand side.
///
/// Calls `cusolverDnDpotrsBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `b` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each array of pointers must itself be device memory, with `batch_size` device addresses of matrices that do not overlap.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnDpotrsBatched"))]
#[inline]
pub unsafe fn dn_dpotrs_batched(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    nrhs: c_int,
    a: *mut *mut f64,
    lda: c_int,
    b: *mut *mut f64,
    ldb: c_int,
    d_info: *mut c_int,
    batch_size: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDpotrsBatched)?;
    check(
        "cusolverDnDpotrsBatched",
        unsafe {
            sys::cusolverDnDpotrsBatched(
                handle,
                uplo,
                n,
                nrhs,
                a,
                lda,
                b,
                ldb,
                d_info,
                batch_size,
            )
        },
    )
}

/// Computes all eigenvalues of a column-major symmetric `f64` matrix, smallest first, by divide and conquer. It overwrites `A`, with the eigenvectors if they are asked for. Check `info`, on the device.
///
/// Calls `cusolverDnDsyevd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `w`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The array of eigenvalues needs room for `n` real values for each problem, on the device.
#[doc(alias("cusolverDnDsyevd"))]
#[inline]
pub unsafe fn dn_dsyevd(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f64,
    lda: c_int,
    w: *mut f64,
    work: *mut f64,
    lwork: c_int,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDsyevd)?;
    check(
        "cusolverDnDsyevd",
        unsafe {
            sys::cusolverDnDsyevd(handle, jobz, uplo, n, a, lda, w, work, lwork, info)
        },
    )
}

/// Returns the size of the device workspace for finding all eigenvalues, with symmetric `f64` matrices. It counts elements, not bytes.
///
/// Calls `cusolverDnDsyevd_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `w` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnDsyevd_bufferSize"))]
#[inline]
pub unsafe fn dn_dsyevd_buffer_size(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const f64,
    lda: c_int,
    w: *const f64,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDsyevd_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnDsyevd_bufferSize",
        unsafe {
            sys::cusolverDnDsyevd_bufferSize(
                handle,
                jobz,
                uplo,
                n,
                a,
                lda,
                w,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Computes the eigenvalues of a column-major symmetric `f64` matrix in a range of values or of indices, which count from 1. It gives their number, and overwrites `A`, with the eigenvectors if they are asked for.
///
/// Calls `cusolverDnDsyevdx`, and returns `meig`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `w`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The array of eigenvalues needs room for `n` real values for each problem, on the device.
#[doc(alias("cusolverDnDsyevdx"))]
#[inline]
pub unsafe fn dn_dsyevdx(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f64,
    lda: c_int,
    vl: f64,
    vu: f64,
    il: c_int,
    iu: c_int,
    w: *mut f64,
    work: *mut f64,
    lwork: c_int,
    info: *mut c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDsyevdx)?;
    let mut meig = 0;
    check_for(
        "cusolverDnDsyevdx",
        unsafe {
            sys::cusolverDnDsyevdx(
                handle,
                jobz,
                range,
                uplo,
                n,
                a,
                lda,
                vl,
                vu,
                il,
                iu,
                &raw mut meig,
                w,
                work,
                lwork,
                info,
            )
        },
        meig,
    )
}

/// Returns the size of the device workspace for finding a range of eigenvalues, with symmetric `f64` matrices. It counts elements, not bytes.
///
/// Calls `cusolverDnDsyevdx_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `w` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnDsyevdx_bufferSize"))]
#[inline]
pub unsafe fn dn_dsyevdx_buffer_size(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const f64,
    lda: c_int,
    vl: f64,
    vu: f64,
    il: c_int,
    iu: c_int,
    meig: &mut c_int,
    w: *const f64,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDsyevdx_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnDsyevdx_bufferSize",
        unsafe {
            sys::cusolverDnDsyevdx_bufferSize(
                handle,
                jobz,
                range,
                uplo,
                n,
                a,
                lda,
                vl,
                vu,
                il,
                iu,
                ptr::from_mut(meig),
                w,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Computes all eigenvalues of a column-major symmetric `f64` matrix by Jacobi's method, which suits small ones. It overwrites `A`, with the eigenvectors if they are asked for. Check `info`, on the device, for convergence.
///
/// Calls `cusolverDnDsyevj`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `w`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The array of eigenvalues needs room for `n` real values for each problem, on the device.
/// - No other thread may use `params` during the call, since the solver writes its report there.
#[doc(alias("cusolverDnDsyevj"))]
#[inline]
pub unsafe fn dn_dsyevj(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f64,
    lda: c_int,
    w: *mut f64,
    work: *mut f64,
    lwork: c_int,
    info: *mut c_int,
    params: sys::syevjInfo_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDsyevj)?;
    check(
        "cusolverDnDsyevj",
        unsafe {
            sys::cusolverDnDsyevj(
                handle,
                jobz,
                uplo,
                n,
                a,
                lda,
                w,
                work,
                lwork,
                info,
                params,
            )
        },
    )
}

/// Computes the eigenvalues of a batch of symmetric `f64` matrices by Jacobi's method. The matrices are column-major and lie one after another. They are overwritten, with the eigenvectors if those are asked for.
///
/// Calls `cusolverDnDsyevjBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `w`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The array of eigenvalues needs room for `n` real values for each problem, on the device.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - No other thread may use `params` during the call, since the solver writes its report there.
/// - There must be memory for `batch_size` problems, and for as many info values.
#[doc(alias("cusolverDnDsyevjBatched"))]
#[inline]
pub unsafe fn dn_dsyevj_batched(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f64,
    lda: c_int,
    w: *mut f64,
    work: *mut f64,
    lwork: c_int,
    info: *mut c_int,
    params: sys::syevjInfo_t,
    batch_size: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDsyevjBatched)?;
    check(
        "cusolverDnDsyevjBatched",
        unsafe {
            sys::cusolverDnDsyevjBatched(
                handle,
                jobz,
                uplo,
                n,
                a,
                lda,
                w,
                work,
                lwork,
                info,
                params,
                batch_size,
            )
        },
    )
}

/// Returns the size of the device workspace for a batch of eigenproblems by Jacobi's method, with symmetric `f64` matrices. It counts elements, not bytes.
///
/// Calls `cusolverDnDsyevjBatched_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `w` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnDsyevjBatched_bufferSize"))]
#[inline]
pub unsafe fn dn_dsyevj_batched_buffer_size(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const f64,
    lda: c_int,
    w: *const f64,
    params: sys::syevjInfo_t,
    batch_size: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDsyevjBatched_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnDsyevjBatched_bufferSize",
        unsafe {
            sys::cusolverDnDsyevjBatched_bufferSize(
                handle,
                jobz,
                uplo,
                n,
                a,
                lda,
                w,
                &raw mut lwork,
                params,
                batch_size,
            )
        },
        lwork,
    )
}

/// Returns the size of the device workspace for finding eigenvalues by Jacobi's method, with symmetric `f64` matrices. It counts elements, not bytes.
///
/// Calls `cusolverDnDsyevj_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `w` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnDsyevj_bufferSize"))]
#[inline]
pub unsafe fn dn_dsyevj_buffer_size(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const f64,
    lda: c_int,
    w: *const f64,
    params: sys::syevjInfo_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDsyevj_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnDsyevj_bufferSize",
        unsafe {
            sys::cusolverDnDsyevj_bufferSize(
                handle,
                jobz,
                uplo,
                n,
                a,
                lda,
                w,
                &raw mut lwork,
                params,
            )
        },
        lwork,
    )
}

/// Solves a generalized eigenproblem such as `A * x = lambda * B * x` for column-major symmetric `f64` matrices, by divide and conquer. `B` has to be positive definite, and both are overwritten.
///
/// Calls `cusolverDnDsygvd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `b`, `w`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The array of eigenvalues needs room for `n` real values for each problem, on the device.
#[doc(alias("cusolverDnDsygvd"))]
#[inline]
pub unsafe fn dn_dsygvd(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f64,
    lda: c_int,
    b: *mut f64,
    ldb: c_int,
    w: *mut f64,
    work: *mut f64,
    lwork: c_int,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDsygvd)?;
    check(
        "cusolverDnDsygvd",
        unsafe {
            sys::cusolverDnDsygvd(
                handle,
                itype,
                jobz,
                uplo,
                n,
                a,
                lda,
                b,
                ldb,
                w,
                work,
                lwork,
                info,
            )
        },
    )
}

/// Returns the size of the device workspace for finding all generalized eigenvalues, with symmetric `f64` matrices. It counts elements, not bytes.
///
/// Calls `cusolverDnDsygvd_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `b` and `w` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnDsygvd_bufferSize"))]
#[inline]
pub unsafe fn dn_dsygvd_buffer_size(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const f64,
    lda: c_int,
    b: *const f64,
    ldb: c_int,
    w: *const f64,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDsygvd_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnDsygvd_bufferSize",
        unsafe {
            sys::cusolverDnDsygvd_bufferSize(
                handle,
                itype,
                jobz,
                uplo,
                n,
                a,
                lda,
                b,
                ldb,
                w,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Finds a range of the generalized eigenvalues of two column-major symmetric `f64` matrices, and gives their number. `B` has to be positive definite, and both are overwritten.
///
/// Calls `cusolverDnDsygvdx`, and returns `meig`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `b`, `w`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The array of eigenvalues needs room for `n` real values for each problem, on the device.
#[doc(alias("cusolverDnDsygvdx"))]
#[inline]
pub unsafe fn dn_dsygvdx(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f64,
    lda: c_int,
    b: *mut f64,
    ldb: c_int,
    vl: f64,
    vu: f64,
    il: c_int,
    iu: c_int,
    w: *mut f64,
    work: *mut f64,
    lwork: c_int,
    info: *mut c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDsygvdx)?;
    let mut meig = 0;
    check_for(
        "cusolverDnDsygvdx",
        unsafe {
            sys::cusolverDnDsygvdx(
                handle,
                itype,
                jobz,
                range,
                uplo,
                n,
                a,
                lda,
                b,
                ldb,
                vl,
                vu,
                il,
                iu,
                &raw mut meig,
                w,
                work,
                lwork,
                info,
            )
        },
        meig,
    )
}

/// Returns the size of the device workspace for finding a range of generalized eigenvalues, with symmetric `f64` matrices. It counts elements, not bytes.
///
/// Calls `cusolverDnDsygvdx_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `b` and `w` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnDsygvdx_bufferSize"))]
#[inline]
pub unsafe fn dn_dsygvdx_buffer_size(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const f64,
    lda: c_int,
    b: *const f64,
    ldb: c_int,
    vl: f64,
    vu: f64,
    il: c_int,
    iu: c_int,
    meig: &mut c_int,
    w: *const f64,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDsygvdx_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnDsygvdx_bufferSize",
        unsafe {
            sys::cusolverDnDsygvdx_bufferSize(
                handle,
                itype,
                jobz,
                range,
                uplo,
                n,
                a,
                lda,
                b,
                ldb,
                vl,
                vu,
                il,
                iu,
                ptr::from_mut(meig),
                w,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Solves a generalized eigenproblem such as `A * x = lambda * B * x` for column-major symmetric `f64` matrices, by Jacobi's method. `B` has to be positive definite, and both are overwritten.
///
/// Calls `cusolverDnDsygvj`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `b`, `w`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The array of eigenvalues needs room for `n` real values for each problem, on the device.
/// - No other thread may use `params` during the call, since the solver writes its report there.
#[doc(alias("cusolverDnDsygvj"))]
#[inline]
pub unsafe fn dn_dsygvj(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f64,
    lda: c_int,
    b: *mut f64,
    ldb: c_int,
    w: *mut f64,
    work: *mut f64,
    lwork: c_int,
    info: *mut c_int,
    params: sys::syevjInfo_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDsygvj)?;
    check(
        "cusolverDnDsygvj",
        unsafe {
            sys::cusolverDnDsygvj(
                handle,
                itype,
                jobz,
                uplo,
                n,
                a,
                lda,
                b,
                ldb,
                w,
                work,
                lwork,
                info,
                params,
            )
        },
    )
}

/// Returns the size of the device workspace for finding generalized eigenvalues by Jacobi's method, with symmetric `f64` matrices. It counts elements, not bytes.
///
/// Calls `cusolverDnDsygvj_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `b` and `w` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnDsygvj_bufferSize"))]
#[inline]
pub unsafe fn dn_dsygvj_buffer_size(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const f64,
    lda: c_int,
    b: *const f64,
    ldb: c_int,
    w: *const f64,
    params: sys::syevjInfo_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDsygvj_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnDsygvj_bufferSize",
        unsafe {
            sys::cusolverDnDsygvj_bufferSize(
                handle,
                itype,
                jobz,
                uplo,
                n,
                a,
                lda,
                b,
                ldb,
                w,
                &raw mut lwork,
                params,
            )
        },
        lwork,
    )
}

/// Reduces a column-major symmetric `f64` matrix to real tridiagonal form by Householder reflections. The diagonal goes to `d`, and the one beside it to `e`.
///
/// Calls `cusolverDnDsytrd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `d`, `e`, `tau`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d` needs room for `n` elements, and `e` and `tau` for `n - 1`.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnDsytrd"))]
#[inline]
pub unsafe fn dn_dsytrd(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f64,
    lda: c_int,
    d: *mut f64,
    e: *mut f64,
    tau: *mut f64,
    work: *mut f64,
    lwork: c_int,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDsytrd)?;
    check(
        "cusolverDnDsytrd",
        unsafe {
            sys::cusolverDnDsytrd(handle, uplo, n, a, lda, d, e, tau, work, lwork, info)
        },
    )
}

/// Returns the size of the device workspace for a reduction to tridiagonal form, with symmetric `f64` matrices. It counts elements, not bytes.
///
/// Calls `cusolverDnDsytrd_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `d`, `e` and `tau` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnDsytrd_bufferSize"))]
#[inline]
pub unsafe fn dn_dsytrd_buffer_size(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const f64,
    lda: c_int,
    d: *const f64,
    e: *const f64,
    tau: *const f64,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDsytrd_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnDsytrd_bufferSize",
        unsafe {
            sys::cusolverDnDsytrd_bufferSize(
                handle,
                uplo,
                n,
                a,
                lda,
                d,
                e,
                tau,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Factors a symmetric column-major matrix of `f64` in place, as `L * D * L^T` or `U * D * U^T`. It need not be positive definite. A singular one shows only in `info`, on the device.
///
/// Calls `cusolverDnDsytrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `ipiv`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The pivots need room for `n` integers on the device.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnDsytrf"))]
#[inline]
pub unsafe fn dn_dsytrf(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f64,
    lda: c_int,
    ipiv: *mut c_int,
    work: *mut f64,
    lwork: c_int,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDsytrf)?;
    check(
        "cusolverDnDsytrf",
        unsafe {
            sys::cusolverDnDsytrf(handle, uplo, n, a, lda, ipiv, work, lwork, info)
        },
    )
}

/// Returns the size of the device workspace for a symmetric indefinite factorization in `f64`. It counts elements, not bytes.
///
/// Calls `cusolverDnDsytrf_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnDsytrf_bufferSize"))]
#[inline]
pub unsafe fn dn_dsytrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    n: c_int,
    a: *mut f64,
    lda: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDsytrf_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnDsytrf_bufferSize",
        unsafe { sys::cusolverDnDsytrf_bufferSize(handle, n, a, lda, &raw mut lwork) },
        lwork,
    )
}

/// Inverts a symmetric `f64` matrix in place, from the factors that `sytrf` made.
///
/// Calls `cusolverDnDsytri`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `ipiv`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The pivots must be those that the factorization wrote, since they are used as row numbers.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnDsytri"))]
#[inline]
pub unsafe fn dn_dsytri(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f64,
    lda: c_int,
    ipiv: *const c_int,
    work: *mut f64,
    lwork: c_int,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDsytri)?;
    check(
        "cusolverDnDsytri",
        unsafe {
            sys::cusolverDnDsytri(handle, uplo, n, a, lda, ipiv, work, lwork, info)
        },
    )
}

/// Returns the size of the device workspace for an inverse from a symmetric indefinite factorization in `f64`. It counts elements, not bytes.
///
/// Calls `cusolverDnDsytri_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnDsytri_bufferSize"))]
#[inline]
pub unsafe fn dn_dsytri_buffer_size(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f64,
    lda: c_int,
    ipiv: *const c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnDsytri_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnDsytri_bufferSize",
        unsafe {
            sys::cusolverDnDsytri_bufferSize(
                handle,
                uplo,
                n,
                a,
                lda,
                ipiv,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Factors a column-major matrix in place as `Q * R`, with the type as an argument. `Q` is left as Householder vectors.
///
/// Calls `cusolverDnGeqrf`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier. Use `dn_xgeqrf`.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `tau`, `buffer` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - Each type argument must be the true type of the memory that it describes.
/// - `tau` needs room for `min(m, n)` elements.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, removed in 13.0")]
#[cfg_attr(not(cuspan_releases), deprecated(note = "use `dn_xgeqrf`"))]
#[doc(alias("cusolverDnGeqrf"))]
#[inline]
pub unsafe fn dn_geqrf(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    m: i64,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *mut c_void,
    lda: i64,
    data_type_tau: sys::cudaDataType,
    tau: *mut c_void,
    compute_type: sys::cudaDataType,
    buffer: *mut c_void,
    workspace_in_bytes: usize,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnGeqrf)?;
    check(
        "cusolverDnGeqrf",
        unsafe {
            sys::cusolverDnGeqrf(
                handle,
                params,
                m,
                n,
                data_type_a,
                a,
                lda,
                data_type_tau,
                tau,
                compute_type,
                buffer,
                workspace_in_bytes,
                info,
            )
        },
    )
}

/// Returns the bytes of device workspace needed for a QR factorization.
///
/// Calls `cusolverDnGeqrf_bufferSize`, and returns `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier. Use `dn_xgeqrf_buffer_size`.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `tau` must point to enough host or device memory, as the reference requires, until the work is done.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, removed in 13.0")]
#[cfg_attr(not(cuspan_releases), deprecated(note = "use `dn_xgeqrf_buffer_size`"))]
#[doc(alias("cusolverDnGeqrf_bufferSize"))]
#[inline]
pub unsafe fn dn_geqrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    m: i64,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *const c_void,
    lda: i64,
    data_type_tau: sys::cudaDataType,
    tau: *const c_void,
    compute_type: sys::cudaDataType,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnGeqrf_bufferSize)?;
    let mut workspace_in_bytes = 0;
    check_for(
        "cusolverDnGeqrf_bufferSize",
        unsafe {
            sys::cusolverDnGeqrf_bufferSize(
                handle,
                params,
                m,
                n,
                data_type_a,
                a,
                lda,
                data_type_tau,
                tau,
                compute_type,
                &raw mut workspace_in_bytes,
            )
        },
        workspace_in_bytes,
    )
}

/// Computes the singular values of a column-major matrix, and on request `U` and `V^H`, with the types as arguments. It destroys `A`, which may not have more columns than rows.
///
/// Calls `cusolverDnGesvd`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier. Use `dn_xgesvd`.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `s`, `u`, `vt`, `buffer` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - Each type argument must be the true type of the memory that it describes.
/// - `s` needs room for `min(m, n)` values for each matrix. The matrices of vectors must be as large as the job asks: square, unless it asks for the economy size.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, removed in 13.0")]
#[cfg_attr(not(cuspan_releases), deprecated(note = "use `dn_xgesvd`"))]
#[doc(alias("cusolverDnGesvd"))]
#[inline]
pub unsafe fn dn_gesvd(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobu: c_schar,
    jobvt: c_schar,
    m: i64,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *mut c_void,
    lda: i64,
    data_type_s: sys::cudaDataType,
    s: *mut c_void,
    data_type_u: sys::cudaDataType,
    u: *mut c_void,
    ldu: i64,
    data_type_vt: sys::cudaDataType,
    vt: *mut c_void,
    ldvt: i64,
    compute_type: sys::cudaDataType,
    buffer: *mut c_void,
    workspace_in_bytes: usize,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnGesvd)?;
    check(
        "cusolverDnGesvd",
        unsafe {
            sys::cusolverDnGesvd(
                handle,
                params,
                jobu,
                jobvt,
                m,
                n,
                data_type_a,
                a,
                lda,
                data_type_s,
                s,
                data_type_u,
                u,
                ldu,
                data_type_vt,
                vt,
                ldvt,
                compute_type,
                buffer,
                workspace_in_bytes,
                info,
            )
        },
    )
}

/// Returns the bytes of device workspace needed for a singular value decomposition.
///
/// Calls `cusolverDnGesvd_bufferSize`, and returns `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier. Use `dn_xgesvd_buffer_size`.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `s`, `u` and `vt` must point to enough host or device memory, as the reference requires, until the work is done.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, removed in 13.0")]
#[cfg_attr(not(cuspan_releases), deprecated(note = "use `dn_xgesvd_buffer_size`"))]
#[doc(alias("cusolverDnGesvd_bufferSize"))]
#[inline]
pub unsafe fn dn_gesvd_buffer_size(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobu: c_schar,
    jobvt: c_schar,
    m: i64,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *const c_void,
    lda: i64,
    data_type_s: sys::cudaDataType,
    s: *const c_void,
    data_type_u: sys::cudaDataType,
    u: *const c_void,
    ldu: i64,
    data_type_vt: sys::cudaDataType,
    vt: *const c_void,
    ldvt: i64,
    compute_type: sys::cudaDataType,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnGesvd_bufferSize)?;
    let mut workspace_in_bytes = 0;
    check_for(
        "cusolverDnGesvd_bufferSize",
        unsafe {
            sys::cusolverDnGesvd_bufferSize(
                handle,
                params,
                jobu,
                jobvt,
                m,
                n,
                data_type_a,
                a,
                lda,
                data_type_s,
                s,
                data_type_u,
                u,
                ldu,
                data_type_vt,
                vt,
                ldvt,
                compute_type,
                &raw mut workspace_in_bytes,
            )
        },
        workspace_in_bytes,
    )
}

/// Returns whether routines have to give the same bits on every run, or may vary to be faster.
///
/// Calls `cusolverDnGetDeterministicMode`, and returns `mode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::DnHandle::deterministic_mode`.
#[doc(alias("cusolverDnGetDeterministicMode"))]
#[inline]
pub unsafe fn dn_get_deterministic_mode(
    handle: sys::cusolverDnHandle_t,
) -> Result<sys::cusolverDeterministicMode_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnGetDeterministicMode)?;
    let mut mode = sys::cusolverDeterministicMode_t::default();
    check_for(
        "cusolverDnGetDeterministicMode",
        unsafe { sys::cusolverDnGetDeterministicMode(handle, &raw mut mode) },
        mode,
    )
}

/// Returns the mask that says whether emulated arithmetic has to get infinities and NaNs right.
///
/// Calls `cusolverDnGetEmulationSpecialValuesSupport`, and returns `mask`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::DnHandle::emulation_special_values_support`.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
#[doc(alias("cusolverDnGetEmulationSpecialValuesSupport"))]
#[inline]
pub unsafe fn dn_get_emulation_special_values_support(
    handle: sys::cusolverDnHandle_t,
) -> Result<sys::cudaEmulationSpecialValuesSupport_t, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusolverDnGetEmulationSpecialValuesSupport,
    )?;
    let mut mask = sys::cudaEmulationSpecialValuesSupport_t::default();
    check_for(
        "cusolverDnGetEmulationSpecialValuesSupport",
        unsafe {
            sys::cusolverDnGetEmulationSpecialValuesSupport(handle, &raw mut mask)
        },
        mask,
    )
}

/// Returns when the handle emulates floating-point arithmetic, if the math mode allows it: always, or only where it is faster.
///
/// Calls `cusolverDnGetEmulationStrategy`, and returns `strategy`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::DnHandle::emulation_strategy`.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[doc(alias("cusolverDnGetEmulationStrategy"))]
#[inline]
pub unsafe fn dn_get_emulation_strategy(
    handle: sys::cusolverDnHandle_t,
) -> Result<sys::cudaEmulationStrategy_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnGetEmulationStrategy)?;
    let mut strategy = sys::cudaEmulationStrategy_t::default();
    check_for(
        "cusolverDnGetEmulationStrategy",
        unsafe { sys::cusolverDnGetEmulationStrategy(handle, &raw mut strategy) },
        strategy,
    )
}

/// Returns how many bits fixed-point emulation adds to the mantissa length that it picks. It has to be zero if that length is fixed.
///
/// Calls `cusolverDnGetFixedPointEmulationMantissaBitOffset`, and returns `mantissaBitOffset`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::DnHandle::fixed_point_emulation_mantissa_bit_offset`.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
#[doc(alias("cusolverDnGetFixedPointEmulationMantissaBitOffset"))]
#[inline]
pub unsafe fn dn_get_fixed_point_emulation_mantissa_bit_offset(
    handle: sys::cusolverDnHandle_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusolverDnGetFixedPointEmulationMantissaBitOffset,
    )?;
    let mut mantissa_bit_offset = 0;
    check_for(
        "cusolverDnGetFixedPointEmulationMantissaBitOffset",
        unsafe {
            sys::cusolverDnGetFixedPointEmulationMantissaBitOffset(
                handle,
                &raw mut mantissa_bit_offset,
            )
        },
        mantissa_bit_offset,
    )
}

/// Returns whether fixed-point emulation keeps a fixed number of mantissa bits, or picks one to suit the data.
///
/// Calls `cusolverDnGetFixedPointEmulationMantissaControl`, and returns `control`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::DnHandle::fixed_point_emulation_mantissa_control`.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
#[doc(alias("cusolverDnGetFixedPointEmulationMantissaControl"))]
#[inline]
pub unsafe fn dn_get_fixed_point_emulation_mantissa_control(
    handle: sys::cusolverDnHandle_t,
) -> Result<sys::cudaEmulationMantissaControl_t, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusolverDnGetFixedPointEmulationMantissaControl,
    )?;
    let mut control = sys::cudaEmulationMantissaControl_t::default();
    check_for(
        "cusolverDnGetFixedPointEmulationMantissaControl",
        unsafe {
            sys::cusolverDnGetFixedPointEmulationMantissaControl(
                handle,
                &raw mut control,
            )
        },
        control,
    )
}

/// Returns the most mantissa bits that fixed-point emulation may keep.
///
/// Calls `cusolverDnGetFixedPointEmulationMaxMantissaBitCount`, and returns `mantissaBitCount`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::DnHandle::fixed_point_emulation_max_mantissa_bit_count`.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
#[doc(alias("cusolverDnGetFixedPointEmulationMaxMantissaBitCount"))]
#[inline]
pub unsafe fn dn_get_fixed_point_emulation_max_mantissa_bit_count(
    handle: sys::cusolverDnHandle_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusolverDnGetFixedPointEmulationMaxMantissaBitCount,
    )?;
    let mut mantissa_bit_count = 0;
    check_for(
        "cusolverDnGetFixedPointEmulationMaxMantissaBitCount",
        unsafe {
            sys::cusolverDnGetFixedPointEmulationMaxMantissaBitCount(
                handle,
                &raw mut mantissa_bit_count,
            )
        },
        mantissa_bit_count,
    )
}

/// Returns whether the handle may emulate `f32` or `f64` arithmetic with narrower types.
///
/// Calls `cusolverDnGetMathMode`, and returns `mode`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::DnHandle::math_mode`.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[doc(alias("cusolverDnGetMathMode"))]
#[inline]
pub unsafe fn dn_get_math_mode(
    handle: sys::cusolverDnHandle_t,
) -> Result<sys::cusolverMathMode_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnGetMathMode)?;
    let mut mode = sys::cusolverMathMode_t::default();
    check_for(
        "cusolverDnGetMathMode",
        unsafe { sys::cusolverDnGetMathMode(handle, &raw mut mode) },
        mode,
    )
}

/// Returns the stream on which this handle of the dense solvers queues its work.
///
/// Calls `cusolverDnGetStream`, and returns `streamId`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::DnHandle::stream`.
#[doc(alias("cusolverDnGetStream"))]
#[inline]
pub unsafe fn dn_get_stream(
    handle: sys::cusolverDnHandle_t,
) -> Result<sys::cudaStream_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnGetStream)?;
    let mut stream_id = sys::cudaStream_t::default();
    check_for(
        "cusolverDnGetStream",
        unsafe { sys::cusolverDnGetStream(handle, &raw mut stream_id) },
        stream_id,
    )
}

/// Factors a column-major matrix in place as `P * A = L * U`, with the type as an argument. Check `info`, on the device.
///
/// Calls `cusolverDnGetrf`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier. Use `dn_xgetrf`.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `ipiv`, `buffer` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - Each type argument must be the true type of the memory that it describes.
/// - The pivots, unless null, need room for `min(m, n)` integers on the device.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, removed in 13.0")]
#[cfg_attr(not(cuspan_releases), deprecated(note = "use `dn_xgetrf`"))]
#[doc(alias("cusolverDnGetrf"))]
#[inline]
pub unsafe fn dn_getrf(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    m: i64,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *mut c_void,
    lda: i64,
    ipiv: *mut i64,
    compute_type: sys::cudaDataType,
    buffer: *mut c_void,
    workspace_in_bytes: usize,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnGetrf)?;
    check(
        "cusolverDnGetrf",
        unsafe {
            sys::cusolverDnGetrf(
                handle,
                params,
                m,
                n,
                data_type_a,
                a,
                lda,
                ipiv,
                compute_type,
                buffer,
                workspace_in_bytes,
                info,
            )
        },
    )
}

/// Returns the bytes of device workspace needed for an LU factorization.
///
/// Calls `cusolverDnGetrf_bufferSize`, and returns `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier. Use `dn_xgetrf_buffer_size`.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, removed in 13.0")]
#[cfg_attr(not(cuspan_releases), deprecated(note = "use `dn_xgetrf_buffer_size`"))]
#[doc(alias("cusolverDnGetrf_bufferSize"))]
#[inline]
pub unsafe fn dn_getrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    m: i64,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *const c_void,
    lda: i64,
    compute_type: sys::cudaDataType,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnGetrf_bufferSize)?;
    let mut workspace_in_bytes = 0;
    check_for(
        "cusolverDnGetrf_bufferSize",
        unsafe {
            sys::cusolverDnGetrf_bufferSize(
                handle,
                params,
                m,
                n,
                data_type_a,
                a,
                lda,
                compute_type,
                &raw mut workspace_in_bytes,
            )
        },
        workspace_in_bytes,
    )
}

/// Solves `op(A) * X = B` from LU factors, with the types as arguments. `X` overwrites `B`.
///
/// Calls `cusolverDnGetrs`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier. Use `dn_xgetrs`.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `ipiv`, `b` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - The pivots must be those that the factorization wrote, since they are used as row numbers.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, removed in 13.0")]
#[cfg_attr(not(cuspan_releases), deprecated(note = "use `dn_xgetrs`"))]
#[doc(alias("cusolverDnGetrs"))]
#[inline]
pub unsafe fn dn_getrs(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    trans: sys::cublasOperation_t,
    n: i64,
    nrhs: i64,
    data_type_a: sys::cudaDataType,
    a: *const c_void,
    lda: i64,
    ipiv: *const i64,
    data_type_b: sys::cudaDataType,
    b: *mut c_void,
    ldb: i64,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnGetrs)?;
    check(
        "cusolverDnGetrs",
        unsafe {
            sys::cusolverDnGetrs(
                handle,
                params,
                trans,
                n,
                nrhs,
                data_type_a,
                a,
                lda,
                ipiv,
                data_type_b,
                b,
                ldb,
                info,
            )
        },
    )
}

/// Makes an empty report for a solver with iterative refinement to fill. Free what it makes with `dn_irs_infos_destroy`.
///
/// Calls `cusolverDnIRSInfosCreate`, and returns `infos_ptr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[doc(alias("cusolverDnIRSInfosCreate"))]
#[inline]
pub fn dn_irs_infos_create() -> Result<sys::cusolverDnIRSInfos_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnIRSInfosCreate)?;
    let mut infos_ptr = sys::cusolverDnIRSInfos_t::default();
    check_for(
        "cusolverDnIRSInfosCreate",
        unsafe { sys::cusolverDnIRSInfosCreate(&raw mut infos_ptr) },
        infos_ptr,
    )
}

/// Frees a report of iterative refinement, along with its history of residuals.
///
/// Calls `cusolverDnIRSInfosDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `infos` must be a live handle, or a special value that the reference allows.
/// - The history of residuals must not be read afterwards.
/// - No thread or pending work may still use the object, and it must not be used or destroyed again.
///
/// Without `unsafe`: dropping an `owned::IrsInfos`.
#[doc(alias("cusolverDnIRSInfosDestroy"))]
#[inline]
pub unsafe fn dn_irs_infos_destroy(
    infos: sys::cusolverDnIRSInfos_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnIRSInfosDestroy)?;
    let _turn = call::device_wait();
    check("cusolverDnIRSInfosDestroy", unsafe { sys::cusolverDnIRSInfosDestroy(infos) })
}

/// Returns the limit on iterations under which the solve ran.
///
/// Calls `cusolverDnIRSInfosGetMaxIters`, and returns `maxiters`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `infos` must be a live handle, or a special value that the reference allows.
/// - A solver must have filled the report, and none may be filling it now.
#[doc(alias("cusolverDnIRSInfosGetMaxIters"))]
#[inline]
pub unsafe fn dn_irs_infos_get_max_iters(
    infos: sys::cusolverDnIRSInfos_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnIRSInfosGetMaxIters)?;
    let mut maxiters = 0;
    check_for(
        "cusolverDnIRSInfosGetMaxIters",
        unsafe { sys::cusolverDnIRSInfosGetMaxIters(infos, &raw mut maxiters) },
        maxiters,
    )
}

/// Returns how many iterations the solve took in all.
///
/// Calls `cusolverDnIRSInfosGetNiters`, and returns `niters`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `infos` must be a live handle, or a special value that the reference allows.
/// - A solver must have filled the report, and none may be filling it now.
#[doc(alias("cusolverDnIRSInfosGetNiters"))]
#[inline]
pub unsafe fn dn_irs_infos_get_niters(
    infos: sys::cusolverDnIRSInfos_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnIRSInfosGetNiters)?;
    let mut niters = 0;
    check_for(
        "cusolverDnIRSInfosGetNiters",
        unsafe { sys::cusolverDnIRSInfosGetNiters(infos, &raw mut niters) },
        niters,
    )
}

/// Returns how many iterations the outer loop of the solve took.
///
/// Calls `cusolverDnIRSInfosGetOuterNiters`, and returns `outer_niters`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `infos` must be a live handle, or a special value that the reference allows.
/// - A solver must have filled the report, and none may be filling it now.
#[doc(alias("cusolverDnIRSInfosGetOuterNiters"))]
#[inline]
pub unsafe fn dn_irs_infos_get_outer_niters(
    infos: sys::cusolverDnIRSInfos_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnIRSInfosGetOuterNiters)?;
    let mut outer_niters = 0;
    check_for(
        "cusolverDnIRSInfosGetOuterNiters",
        unsafe { sys::cusolverDnIRSInfosGetOuterNiters(infos, &raw mut outer_niters) },
        outer_niters,
    )
}

/// Returns the address of the recorded residual norms, which the report owns. They exist only if they were requested before the solve.
///
/// Calls `cusolverDnIRSInfosGetResidualHistory`, and returns `residual_history`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `infos` must be a live handle, or a special value that the reference allows.
/// - A solver must have filled the report, and none may be filling it now.
#[doc(alias("cusolverDnIRSInfosGetResidualHistory"))]
#[inline]
pub unsafe fn dn_irs_infos_get_residual_history(
    infos: sys::cusolverDnIRSInfos_t,
) -> Result<*mut c_void, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusolverDnIRSInfosGetResidualHistory,
    )?;
    let mut residual_history = ptr::null_mut();
    check_for(
        "cusolverDnIRSInfosGetResidualHistory",
        unsafe {
            sys::cusolverDnIRSInfosGetResidualHistory(infos, &raw mut residual_history)
        },
        residual_history,
    )
}

/// Asks the solver that fills this report to record the residual's norm at each iteration.
///
/// Calls `cusolverDnIRSInfosRequestResidual`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `infos` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that is changed, during the call.
///
/// Without `unsafe`: `owned::IrsInfos::request_residual`.
#[doc(alias("cusolverDnIRSInfosRequestResidual"))]
#[inline]
pub unsafe fn dn_irs_infos_request_residual(
    infos: sys::cusolverDnIRSInfos_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnIRSInfosRequestResidual)?;
    check(
        "cusolverDnIRSInfosRequestResidual",
        unsafe { sys::cusolverDnIRSInfosRequestResidual(infos) },
    )
}

/// Makes settings for iterative refinement. The two precisions and the method have to be set before a solver takes them. Free what it makes with `dn_irs_params_destroy`.
///
/// Calls `cusolverDnIRSParamsCreate`, and returns `params_ptr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[doc(alias("cusolverDnIRSParamsCreate"))]
#[inline]
pub fn dn_irs_params_create() -> Result<sys::cusolverDnIRSParams_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnIRSParamsCreate)?;
    let mut params_ptr = sys::cusolverDnIRSParams_t::default();
    check_for(
        "cusolverDnIRSParamsCreate",
        unsafe { sys::cusolverDnIRSParamsCreate(&raw mut params_ptr) },
        params_ptr,
    )
}

/// Frees the settings of iterative refinement.
///
/// Calls `cusolverDnIRSParamsDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `params` must be a live handle, or a special value that the reference allows.
/// - No thread or pending work may still use the object, and it must not be used or destroyed again.
///
/// Without `unsafe`: dropping an `owned::IrsParams`.
#[doc(alias("cusolverDnIRSParamsDestroy"))]
#[inline]
pub unsafe fn dn_irs_params_destroy(
    params: sys::cusolverDnIRSParams_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnIRSParamsDestroy)?;
    check(
        "cusolverDnIRSParamsDestroy",
        unsafe { sys::cusolverDnIRSParamsDestroy(params) },
    )
}

/// Makes the solver return what it has if refinement does not converge, with no second try in full precision.
///
/// Calls `cusolverDnIRSParamsDisableFallback`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `params` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that is changed, during the call.
///
/// Without `unsafe`: `owned::IrsParams::disable_fallback`.
#[doc(alias("cusolverDnIRSParamsDisableFallback"))]
#[inline]
pub unsafe fn dn_irs_params_disable_fallback(
    params: sys::cusolverDnIRSParams_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnIRSParamsDisableFallback)?;
    check(
        "cusolverDnIRSParamsDisableFallback",
        unsafe { sys::cusolverDnIRSParamsDisableFallback(params) },
    )
}

/// Lets the solver start again in the data's own precision if refinement does not converge. That is the default.
///
/// Calls `cusolverDnIRSParamsEnableFallback`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `params` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that is changed, during the call.
///
/// Without `unsafe`: `owned::IrsParams::enable_fallback`.
#[doc(alias("cusolverDnIRSParamsEnableFallback"))]
#[inline]
pub unsafe fn dn_irs_params_enable_fallback(
    params: sys::cusolverDnIRSParams_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnIRSParamsEnableFallback)?;
    check(
        "cusolverDnIRSParamsEnableFallback",
        unsafe { sys::cusolverDnIRSParamsEnableFallback(params) },
    )
}

/// Returns the most iterations that refinement may take in all.
///
/// Calls `cusolverDnIRSParamsGetMaxIters`, and returns `maxiters`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `params` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::IrsParams::max_iters`.
#[doc(alias("cusolverDnIRSParamsGetMaxIters"))]
#[inline]
pub unsafe fn dn_irs_params_get_max_iters(
    params: sys::cusolverDnIRSParams_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnIRSParamsGetMaxIters)?;
    let mut maxiters = 0;
    check_for(
        "cusolverDnIRSParamsGetMaxIters",
        unsafe { sys::cusolverDnIRSParamsGetMaxIters(params, &raw mut maxiters) },
        maxiters,
    )
}

/// Sets the most iterations that refinement may take in all.
///
/// Calls `cusolverDnIRSParamsSetMaxIters`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `params` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that is changed, during the call.
///
/// Without `unsafe`: `owned::IrsParams::set_max_iters`.
#[doc(alias("cusolverDnIRSParamsSetMaxIters"))]
#[inline]
pub unsafe fn dn_irs_params_set_max_iters(
    params: sys::cusolverDnIRSParams_t,
    maxiters: sys::cusolver_int_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnIRSParamsSetMaxIters)?;
    check(
        "cusolverDnIRSParamsSetMaxIters",
        unsafe { sys::cusolverDnIRSParamsSetMaxIters(params, maxiters) },
    )
}

/// Sets the most iterations of the inner solver, for methods that nest one solver in another.
///
/// Calls `cusolverDnIRSParamsSetMaxItersInner`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `params` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that is changed, during the call.
///
/// Without `unsafe`: `owned::IrsParams::set_max_iters_inner`.
#[doc(alias("cusolverDnIRSParamsSetMaxItersInner"))]
#[inline]
pub unsafe fn dn_irs_params_set_max_iters_inner(
    params: sys::cusolverDnIRSParams_t,
    maxiters_inner: sys::cusolver_int_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusolverDnIRSParamsSetMaxItersInner,
    )?;
    check(
        "cusolverDnIRSParamsSetMaxItersInner",
        unsafe { sys::cusolverDnIRSParamsSetMaxItersInner(params, maxiters_inner) },
    )
}

/// Chooses the method that refines a solution, such as classical refinement or GMRES.
///
/// Calls `cusolverDnIRSParamsSetRefinementSolver`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `params` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that is changed, during the call.
///
/// Without `unsafe`: `owned::IrsParams::set_refinement_solver`.
#[doc(alias("cusolverDnIRSParamsSetRefinementSolver"))]
#[inline]
pub unsafe fn dn_irs_params_set_refinement_solver(
    params: sys::cusolverDnIRSParams_t,
    refinement_solver: sys::cusolverIRSRefinement_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusolverDnIRSParamsSetRefinementSolver,
    )?;
    check(
        "cusolverDnIRSParamsSetRefinementSolver",
        unsafe { sys::cusolverDnIRSParamsSetRefinementSolver(params, refinement_solver) },
    )
}

/// Sets the narrowest type in which the solver may factor the matrix.
///
/// Calls `cusolverDnIRSParamsSetSolverLowestPrecision`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `params` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that is changed, during the call.
///
/// Without `unsafe`: `owned::IrsParams::set_solver_lowest_precision`.
#[doc(alias("cusolverDnIRSParamsSetSolverLowestPrecision"))]
#[inline]
pub unsafe fn dn_irs_params_set_solver_lowest_precision(
    params: sys::cusolverDnIRSParams_t,
    solver_lowest_precision: sys::cusolverPrecType_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusolverDnIRSParamsSetSolverLowestPrecision,
    )?;
    check(
        "cusolverDnIRSParamsSetSolverLowestPrecision",
        unsafe {
            sys::cusolverDnIRSParamsSetSolverLowestPrecision(
                params,
                solver_lowest_precision,
            )
        },
    )
}

/// Sets the type of the matrices that the solver takes and gives.
///
/// Calls `cusolverDnIRSParamsSetSolverMainPrecision`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `params` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that is changed, during the call.
///
/// Without `unsafe`: `owned::IrsParams::set_solver_main_precision`.
#[doc(alias("cusolverDnIRSParamsSetSolverMainPrecision"))]
#[inline]
pub unsafe fn dn_irs_params_set_solver_main_precision(
    params: sys::cusolverDnIRSParams_t,
    solver_main_precision: sys::cusolverPrecType_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusolverDnIRSParamsSetSolverMainPrecision,
    )?;
    check(
        "cusolverDnIRSParamsSetSolverMainPrecision",
        unsafe {
            sys::cusolverDnIRSParamsSetSolverMainPrecision(params, solver_main_precision)
        },
    )
}

/// Sets both the type of the data, and the narrowest type in which it may be factored.
///
/// Calls `cusolverDnIRSParamsSetSolverPrecisions`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `params` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that is changed, during the call.
///
/// Without `unsafe`: `owned::IrsParams::set_solver_precisions`.
#[doc(alias("cusolverDnIRSParamsSetSolverPrecisions"))]
#[inline]
pub unsafe fn dn_irs_params_set_solver_precisions(
    params: sys::cusolverDnIRSParams_t,
    solver_main_precision: sys::cusolverPrecType_t,
    solver_lowest_precision: sys::cusolverPrecType_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusolverDnIRSParamsSetSolverPrecisions,
    )?;
    check(
        "cusolverDnIRSParamsSetSolverPrecisions",
        unsafe {
            sys::cusolverDnIRSParamsSetSolverPrecisions(
                params,
                solver_main_precision,
                solver_lowest_precision,
            )
        },
    )
}

/// Sets the tolerance at which refinement counts as converged.
///
/// Calls `cusolverDnIRSParamsSetTol`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `params` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that is changed, during the call.
///
/// Without `unsafe`: `owned::IrsParams::set_tol`.
#[doc(alias("cusolverDnIRSParamsSetTol"))]
#[inline]
pub unsafe fn dn_irs_params_set_tol(
    params: sys::cusolverDnIRSParams_t,
    val: f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnIRSParamsSetTol)?;
    check(
        "cusolverDnIRSParamsSetTol",
        unsafe { sys::cusolverDnIRSParamsSetTol(params, val) },
    )
}

/// Sets the tolerance of the inner solver, for methods that nest one solver in another.
///
/// Calls `cusolverDnIRSParamsSetTolInner`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `params` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that is changed, during the call.
///
/// Without `unsafe`: `owned::IrsParams::set_tol_inner`.
#[doc(alias("cusolverDnIRSParamsSetTolInner"))]
#[inline]
pub unsafe fn dn_irs_params_set_tol_inner(
    params: sys::cusolverDnIRSParams_t,
    val: f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnIRSParamsSetTolInner)?;
    check(
        "cusolverDnIRSParamsSetTolInner",
        unsafe { sys::cusolverDnIRSParamsSetTolInner(params, val) },
    )
}

/// Solves a least-squares problem by iterative refinement, with the precisions and the method that the settings name. It gives the number of iterations, which is negative if refinement failed.
///
/// Calls `cusolverDnIRSXgels`, and returns `niters`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `gels_irs_params` and `gels_irs_infos` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_x`, `d_workspace` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The matrices must have the main precision of the settings. No other thread may use the report during the call.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnIRSXgels"))]
#[inline]
pub unsafe fn dn_irs_xgels(
    handle: sys::cusolverDnHandle_t,
    gels_irs_params: sys::cusolverDnIRSParams_t,
    gels_irs_infos: sys::cusolverDnIRSInfos_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut c_void,
    ldda: sys::cusolver_int_t,
    d_b: *mut c_void,
    lddb: sys::cusolver_int_t,
    d_x: *mut c_void,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
    lwork_bytes: usize,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnIRSXgels)?;
    let mut niters = 0;
    check_for(
        "cusolverDnIRSXgels",
        unsafe {
            sys::cusolverDnIRSXgels(
                handle,
                gels_irs_params,
                gels_irs_infos,
                m,
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                &raw mut niters,
                d_info,
            )
        },
        niters,
    )
}

/// Returns the bytes of device workspace needed to solve a least-squares problem by iterative refinement with these settings.
///
/// Calls `cusolverDnIRSXgels_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - The settings must already have their precisions and their method of refinement, and no other thread may change them during the call.
#[doc(alias("cusolverDnIRSXgels_bufferSize"))]
#[inline]
pub unsafe fn dn_irs_xgels_buffer_size(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnIRSParams_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnIRSXgels_bufferSize)?;
    let mut lwork_bytes = 0;
    check_for(
        "cusolverDnIRSXgels_bufferSize",
        unsafe {
            sys::cusolverDnIRSXgels_bufferSize(
                handle,
                params,
                m,
                n,
                nrhs,
                &raw mut lwork_bytes,
            )
        },
        lwork_bytes,
    )
}

/// Solves a square system by iterative refinement, with the precisions and the method that the settings name. It gives the number of iterations, which is negative if refinement failed.
///
/// Calls `cusolverDnIRSXgesv`, and returns `niters`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `gesv_irs_params` and `gesv_irs_infos` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_x`, `d_workspace` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The matrices must have the main precision of the settings. No other thread may use the report during the call.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnIRSXgesv"))]
#[inline]
pub unsafe fn dn_irs_xgesv(
    handle: sys::cusolverDnHandle_t,
    gesv_irs_params: sys::cusolverDnIRSParams_t,
    gesv_irs_infos: sys::cusolverDnIRSInfos_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut c_void,
    ldda: sys::cusolver_int_t,
    d_b: *mut c_void,
    lddb: sys::cusolver_int_t,
    d_x: *mut c_void,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
    lwork_bytes: usize,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnIRSXgesv)?;
    let mut niters = 0;
    check_for(
        "cusolverDnIRSXgesv",
        unsafe {
            sys::cusolverDnIRSXgesv(
                handle,
                gesv_irs_params,
                gesv_irs_infos,
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                &raw mut niters,
                d_info,
            )
        },
        niters,
    )
}

/// Returns the bytes of device workspace needed to solve a square system by iterative refinement with these settings.
///
/// Calls `cusolverDnIRSXgesv_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - The settings must already have their precisions and their method of refinement, and no other thread may change them during the call.
#[doc(alias("cusolverDnIRSXgesv_bufferSize"))]
#[inline]
pub unsafe fn dn_irs_xgesv_buffer_size(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnIRSParams_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnIRSXgesv_bufferSize)?;
    let mut lwork_bytes = 0;
    check_for(
        "cusolverDnIRSXgesv_bufferSize",
        unsafe {
            sys::cusolverDnIRSXgesv_bufferSize(
                handle,
                params,
                n,
                nrhs,
                &raw mut lwork_bytes,
            )
        },
        lwork_bytes,
    )
}

/// Turns the dense solvers' log off for the rest of the process.
///
/// Calls `cusolverDnLoggerForceDisable`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[doc(alias("cusolverDnLoggerForceDisable"))]
#[inline]
pub fn dn_logger_force_disable() -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnLoggerForceDisable)?;
    check("cusolverDnLoggerForceDisable", unsafe { sys::cusolverDnLoggerForceDisable() })
}

/// Opens the file at a path, and sends the dense solvers' log to it.
///
/// Calls `cusolverDnLoggerOpenFile`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - No other thread may be inside cuSOLVER, since the whole process shares the logger.
#[doc(alias("cusolverDnLoggerOpenFile"))]
#[inline]
pub unsafe fn dn_logger_open_file(log_file: impl AsRef<Path>) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnLoggerOpenFile)?;
    let log_file = call::path(
        "cusolverDnLoggerOpenFile",
        "log_file",
        log_file.as_ref(),
    )?;
    check(
        "cusolverDnLoggerOpenFile",
        unsafe { sys::cusolverDnLoggerOpenFile(log_file.as_ptr()) },
    )
}

/// Sets the function that receives each message of the dense solvers' log.
///
/// Calls `cusolverDnLoggerSetCallback`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `callback` must be sound to call, from any thread, for as long as the library keeps it.
/// - No other thread may be inside cuSOLVER, since the whole process shares the logger.
#[doc(alias("cusolverDnLoggerSetCallback"))]
#[inline]
pub unsafe fn dn_logger_set_callback(
    callback: sys::cusolverDnLoggerCallback_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnLoggerSetCallback)?;
    check(
        "cusolverDnLoggerSetCallback",
        unsafe { sys::cusolverDnLoggerSetCallback(callback) },
    )
}

/// Sends the dense solvers' log to a C `FILE` that is already open.
///
/// Calls `cusolverDnLoggerSetFile`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `file` is used after the call returns, and must stay valid until the library is done with it.
/// - No other thread may be inside cuSOLVER, since the whole process shares the logger.
/// - The file must stay open for writing until the log is sent elsewhere.
#[doc(alias("cusolverDnLoggerSetFile"))]
#[inline]
pub unsafe fn dn_logger_set_file(file: *mut sys::FILE) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnLoggerSetFile)?;
    check("cusolverDnLoggerSetFile", unsafe { sys::cusolverDnLoggerSetFile(file) })
}

/// Sets how much the dense solvers log, from 0 for nothing to 5 for every call.
///
/// Calls `cusolverDnLoggerSetLevel`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[doc(alias("cusolverDnLoggerSetLevel"))]
#[inline]
pub fn dn_logger_set_level(level: c_int) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnLoggerSetLevel)?;
    check("cusolverDnLoggerSetLevel", unsafe { sys::cusolverDnLoggerSetLevel(level) })
}

/// Chooses the kinds of message that the dense solvers log, with one bit for each kind.
///
/// Calls `cusolverDnLoggerSetMask`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[doc(alias("cusolverDnLoggerSetMask"))]
#[inline]
pub fn dn_logger_set_mask(mask: c_int) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnLoggerSetMask)?;
    check("cusolverDnLoggerSetMask", unsafe { sys::cusolverDnLoggerSetMask(mask) })
}

/// Overwrites one triangle of a positive definite column-major matrix with its Cholesky factor, with the type as an argument. Check `info`, on the device.
///
/// Calls `cusolverDnPotrf`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier. Use `dn_xpotrf`.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `buffer` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - Each type argument must be the true type of the memory that it describes.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, removed in 13.0")]
#[cfg_attr(not(cuspan_releases), deprecated(note = "use `dn_xpotrf`"))]
#[doc(alias("cusolverDnPotrf"))]
#[inline]
pub unsafe fn dn_potrf(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *mut c_void,
    lda: i64,
    compute_type: sys::cudaDataType,
    buffer: *mut c_void,
    workspace_in_bytes: usize,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnPotrf)?;
    check(
        "cusolverDnPotrf",
        unsafe {
            sys::cusolverDnPotrf(
                handle,
                params,
                uplo,
                n,
                data_type_a,
                a,
                lda,
                compute_type,
                buffer,
                workspace_in_bytes,
                info,
            )
        },
    )
}

/// Returns the bytes of device workspace needed for a Cholesky factorization.
///
/// Calls `cusolverDnPotrf_bufferSize`, and returns `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier. Use `dn_xpotrf_buffer_size`.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, removed in 13.0")]
#[cfg_attr(not(cuspan_releases), deprecated(note = "use `dn_xpotrf_buffer_size`"))]
#[doc(alias("cusolverDnPotrf_bufferSize"))]
#[inline]
pub unsafe fn dn_potrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *const c_void,
    lda: i64,
    compute_type: sys::cudaDataType,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnPotrf_bufferSize)?;
    let mut workspace_in_bytes = 0;
    check_for(
        "cusolverDnPotrf_bufferSize",
        unsafe {
            sys::cusolverDnPotrf_bufferSize(
                handle,
                params,
                uplo,
                n,
                data_type_a,
                a,
                lda,
                compute_type,
                &raw mut workspace_in_bytes,
            )
        },
        workspace_in_bytes,
    )
}

/// Solves `A * X = B` from a Cholesky factor, with the types as arguments. `X` overwrites `B`.
///
/// Calls `cusolverDnPotrs`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier. Use `dn_xpotrs`.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `b` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, removed in 13.0")]
#[cfg_attr(not(cuspan_releases), deprecated(note = "use `dn_xpotrs`"))]
#[doc(alias("cusolverDnPotrs"))]
#[inline]
pub unsafe fn dn_potrs(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    nrhs: i64,
    data_type_a: sys::cudaDataType,
    a: *const c_void,
    lda: i64,
    data_type_b: sys::cudaDataType,
    b: *mut c_void,
    ldb: i64,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnPotrs)?;
    check(
        "cusolverDnPotrs",
        unsafe {
            sys::cusolverDnPotrs(
                handle,
                params,
                uplo,
                n,
                nrhs,
                data_type_a,
                a,
                lda,
                data_type_b,
                b,
                ldb,
                info,
            )
        },
    )
}

/// Solves a least-squares problem by QR and iterative refinement, for column-major `f32`, factoring in bfloat16. `A` may not have more columns than rows. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// Calls `cusolverDnSBgels`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_x`, `d_workspace` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnSBgels"))]
#[inline]
pub unsafe fn dn_sbgels(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut f32,
    ldda: sys::cusolver_int_t,
    d_b: *mut f32,
    lddb: sys::cusolver_int_t,
    d_x: *mut f32,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
    lwork_bytes: usize,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSBgels)?;
    let mut iter = 0;
    check_for(
        "cusolverDnSBgels",
        unsafe {
            sys::cusolverDnSBgels(
                handle,
                m,
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                &raw mut iter,
                d_info,
            )
        },
        iter,
    )
}

/// Returns the bytes of device workspace needed to solve a least-squares problem in `f32`, factoring in bfloat16.
///
/// Calls `cusolverDnSBgels_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_x` and `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnSBgels_bufferSize"))]
#[inline]
pub unsafe fn dn_sbgels_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut f32,
    ldda: sys::cusolver_int_t,
    d_b: *mut f32,
    lddb: sys::cusolver_int_t,
    d_x: *mut f32,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSBgels_bufferSize)?;
    let mut lwork_bytes = 0;
    check_for(
        "cusolverDnSBgels_bufferSize",
        unsafe {
            sys::cusolverDnSBgels_bufferSize(
                handle,
                m,
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                &raw mut lwork_bytes,
            )
        },
        lwork_bytes,
    )
}

/// Solves `A * X = B` by LU and iterative refinement, for column-major `f32`, factoring in bfloat16. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// Calls `cusolverDnSBgesv`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `dipiv`, `d_b`, `d_x`, `d_workspace` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The pivots need room for `n` integers on the device.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnSBgesv"))]
#[inline]
pub unsafe fn dn_sbgesv(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut f32,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    d_b: *mut f32,
    lddb: sys::cusolver_int_t,
    d_x: *mut f32,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
    lwork_bytes: usize,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSBgesv)?;
    let mut iter = 0;
    check_for(
        "cusolverDnSBgesv",
        unsafe {
            sys::cusolverDnSBgesv(
                handle,
                n,
                nrhs,
                d_a,
                ldda,
                dipiv,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                &raw mut iter,
                d_info,
            )
        },
        iter,
    )
}

/// Returns the bytes of device workspace needed to solve a square system in `f32`, factoring in bfloat16.
///
/// Calls `cusolverDnSBgesv_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `dipiv`, `d_b`, `d_x` and `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnSBgesv_bufferSize"))]
#[inline]
pub unsafe fn dn_sbgesv_buffer_size(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut f32,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    d_b: *mut f32,
    lddb: sys::cusolver_int_t,
    d_x: *mut f32,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSBgesv_bufferSize)?;
    let mut lwork_bytes = 0;
    check_for(
        "cusolverDnSBgesv_bufferSize",
        unsafe {
            sys::cusolverDnSBgesv_bufferSize(
                handle,
                n,
                nrhs,
                d_a,
                ldda,
                dipiv,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                &raw mut lwork_bytes,
            )
        },
        lwork_bytes,
    )
}

/// Solves a least-squares problem by QR and iterative refinement, for column-major `f32`, factoring in half precision. `A` may not have more columns than rows. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// Calls `cusolverDnSHgels`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_x`, `d_workspace` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnSHgels"))]
#[inline]
pub unsafe fn dn_shgels(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut f32,
    ldda: sys::cusolver_int_t,
    d_b: *mut f32,
    lddb: sys::cusolver_int_t,
    d_x: *mut f32,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
    lwork_bytes: usize,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSHgels)?;
    let mut iter = 0;
    check_for(
        "cusolverDnSHgels",
        unsafe {
            sys::cusolverDnSHgels(
                handle,
                m,
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                &raw mut iter,
                d_info,
            )
        },
        iter,
    )
}

/// Returns the bytes of device workspace needed to solve a least-squares problem in `f32`, factoring in half precision.
///
/// Calls `cusolverDnSHgels_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_x` and `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnSHgels_bufferSize"))]
#[inline]
pub unsafe fn dn_shgels_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut f32,
    ldda: sys::cusolver_int_t,
    d_b: *mut f32,
    lddb: sys::cusolver_int_t,
    d_x: *mut f32,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSHgels_bufferSize)?;
    let mut lwork_bytes = 0;
    check_for(
        "cusolverDnSHgels_bufferSize",
        unsafe {
            sys::cusolverDnSHgels_bufferSize(
                handle,
                m,
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                &raw mut lwork_bytes,
            )
        },
        lwork_bytes,
    )
}

/// Solves `A * X = B` by LU and iterative refinement, for column-major `f32`, factoring in half precision. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// Calls `cusolverDnSHgesv`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `dipiv`, `d_b`, `d_x`, `d_workspace` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The pivots need room for `n` integers on the device.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnSHgesv"))]
#[inline]
pub unsafe fn dn_shgesv(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut f32,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    d_b: *mut f32,
    lddb: sys::cusolver_int_t,
    d_x: *mut f32,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
    lwork_bytes: usize,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSHgesv)?;
    let mut iter = 0;
    check_for(
        "cusolverDnSHgesv",
        unsafe {
            sys::cusolverDnSHgesv(
                handle,
                n,
                nrhs,
                d_a,
                ldda,
                dipiv,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                &raw mut iter,
                d_info,
            )
        },
        iter,
    )
}

/// Returns the bytes of device workspace needed to solve a square system in `f32`, factoring in half precision.
///
/// Calls `cusolverDnSHgesv_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `dipiv`, `d_b`, `d_x` and `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnSHgesv_bufferSize"))]
#[inline]
pub unsafe fn dn_shgesv_buffer_size(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut f32,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    d_b: *mut f32,
    lddb: sys::cusolver_int_t,
    d_x: *mut f32,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSHgesv_bufferSize)?;
    let mut lwork_bytes = 0;
    check_for(
        "cusolverDnSHgesv_bufferSize",
        unsafe {
            sys::cusolverDnSHgesv_bufferSize(
                handle,
                n,
                nrhs,
                d_a,
                ldda,
                dipiv,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                &raw mut lwork_bytes,
            )
        },
        lwork_bytes,
    )
}

/// Solves a least-squares problem by QR and iterative refinement, for column-major `f32`, factoring in the same precision. `A` may not have more columns than rows. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// Calls `cusolverDnSSgels`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_x`, `d_workspace` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnSSgels"))]
#[inline]
pub unsafe fn dn_ssgels(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut f32,
    ldda: sys::cusolver_int_t,
    d_b: *mut f32,
    lddb: sys::cusolver_int_t,
    d_x: *mut f32,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
    lwork_bytes: usize,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSSgels)?;
    let mut iter = 0;
    check_for(
        "cusolverDnSSgels",
        unsafe {
            sys::cusolverDnSSgels(
                handle,
                m,
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                &raw mut iter,
                d_info,
            )
        },
        iter,
    )
}

/// Returns the bytes of device workspace needed to solve a least-squares problem in `f32`, factoring in the same precision.
///
/// Calls `cusolverDnSSgels_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_x` and `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnSSgels_bufferSize"))]
#[inline]
pub unsafe fn dn_ssgels_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut f32,
    ldda: sys::cusolver_int_t,
    d_b: *mut f32,
    lddb: sys::cusolver_int_t,
    d_x: *mut f32,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSSgels_bufferSize)?;
    let mut lwork_bytes = 0;
    check_for(
        "cusolverDnSSgels_bufferSize",
        unsafe {
            sys::cusolverDnSSgels_bufferSize(
                handle,
                m,
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                &raw mut lwork_bytes,
            )
        },
        lwork_bytes,
    )
}

/// Solves `A * X = B` by LU and iterative refinement, for column-major `f32`, factoring in the same precision. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// Calls `cusolverDnSSgesv`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `dipiv`, `d_b`, `d_x`, `d_workspace` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The pivots need room for `n` integers on the device.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnSSgesv"))]
#[inline]
pub unsafe fn dn_ssgesv(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut f32,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    d_b: *mut f32,
    lddb: sys::cusolver_int_t,
    d_x: *mut f32,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
    lwork_bytes: usize,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSSgesv)?;
    let mut iter = 0;
    check_for(
        "cusolverDnSSgesv",
        unsafe {
            sys::cusolverDnSSgesv(
                handle,
                n,
                nrhs,
                d_a,
                ldda,
                dipiv,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                &raw mut iter,
                d_info,
            )
        },
        iter,
    )
}

/// Returns the bytes of device workspace needed to solve a square system in `f32`, factoring in the same precision.
///
/// Calls `cusolverDnSSgesv_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `dipiv`, `d_b`, `d_x` and `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnSSgesv_bufferSize"))]
#[inline]
pub unsafe fn dn_ssgesv_buffer_size(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut f32,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    d_b: *mut f32,
    lddb: sys::cusolver_int_t,
    d_x: *mut f32,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSSgesv_bufferSize)?;
    let mut lwork_bytes = 0;
    check_for(
        "cusolverDnSSgesv_bufferSize",
        unsafe {
            sys::cusolverDnSSgesv_bufferSize(
                handle,
                n,
                nrhs,
                d_a,
                ldda,
                dipiv,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                &raw mut lwork_bytes,
            )
        },
        lwork_bytes,
    )
}

/// Solves a least-squares problem by QR and iterative refinement, for column-major `f32`, factoring in TF32. `A` may not have more columns than rows. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// Calls `cusolverDnSXgels`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_x`, `d_workspace` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnSXgels"))]
#[inline]
pub unsafe fn dn_sxgels(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut f32,
    ldda: sys::cusolver_int_t,
    d_b: *mut f32,
    lddb: sys::cusolver_int_t,
    d_x: *mut f32,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
    lwork_bytes: usize,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSXgels)?;
    let mut iter = 0;
    check_for(
        "cusolverDnSXgels",
        unsafe {
            sys::cusolverDnSXgels(
                handle,
                m,
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                &raw mut iter,
                d_info,
            )
        },
        iter,
    )
}

/// Returns the bytes of device workspace needed to solve a least-squares problem in `f32`, factoring in TF32.
///
/// Calls `cusolverDnSXgels_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_x` and `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnSXgels_bufferSize"))]
#[inline]
pub unsafe fn dn_sxgels_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut f32,
    ldda: sys::cusolver_int_t,
    d_b: *mut f32,
    lddb: sys::cusolver_int_t,
    d_x: *mut f32,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSXgels_bufferSize)?;
    let mut lwork_bytes = 0;
    check_for(
        "cusolverDnSXgels_bufferSize",
        unsafe {
            sys::cusolverDnSXgels_bufferSize(
                handle,
                m,
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                &raw mut lwork_bytes,
            )
        },
        lwork_bytes,
    )
}

/// Solves `A * X = B` by LU and iterative refinement, for column-major `f32`, factoring in TF32. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// Calls `cusolverDnSXgesv`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `dipiv`, `d_b`, `d_x`, `d_workspace` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The pivots need room for `n` integers on the device.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnSXgesv"))]
#[inline]
pub unsafe fn dn_sxgesv(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut f32,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    d_b: *mut f32,
    lddb: sys::cusolver_int_t,
    d_x: *mut f32,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
    lwork_bytes: usize,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSXgesv)?;
    let mut iter = 0;
    check_for(
        "cusolverDnSXgesv",
        unsafe {
            sys::cusolverDnSXgesv(
                handle,
                n,
                nrhs,
                d_a,
                ldda,
                dipiv,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                &raw mut iter,
                d_info,
            )
        },
        iter,
    )
}

/// Returns the bytes of device workspace needed to solve a square system in `f32`, factoring in TF32.
///
/// Calls `cusolverDnSXgesv_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `dipiv`, `d_b`, `d_x` and `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnSXgesv_bufferSize"))]
#[inline]
pub unsafe fn dn_sxgesv_buffer_size(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut f32,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    d_b: *mut f32,
    lddb: sys::cusolver_int_t,
    d_x: *mut f32,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSXgesv_bufferSize)?;
    let mut lwork_bytes = 0;
    check_for(
        "cusolverDnSXgesv_bufferSize",
        unsafe {
            sys::cusolverDnSXgesv_bufferSize(
                handle,
                n,
                nrhs,
                d_a,
                ldda,
                dipiv,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                &raw mut lwork_bytes,
            )
        },
        lwork_bytes,
    )
}

/// Chooses the algorithm that one of the generic dense routines uses with these options.
///
/// Calls `cusolverDnSetAdvOptions`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `params` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that is changed, during the call.
#[doc(alias("cusolverDnSetAdvOptions"))]
#[inline]
pub unsafe fn dn_set_adv_options(
    params: sys::cusolverDnParams_t,
    function: sys::cusolverDnFunction_t,
    algo: sys::cusolverAlgMode_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSetAdvOptions)?;
    check(
        "cusolverDnSetAdvOptions",
        unsafe { sys::cusolverDnSetAdvOptions(params, function, algo) },
    )
}

/// Sets whether routines have to give the same bits on every run, or may vary to be faster.
///
/// Calls `cusolverDnSetDeterministicMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that is changed, during the call.
///
/// Without `unsafe`: `owned::DnHandle::set_deterministic_mode`.
#[doc(alias("cusolverDnSetDeterministicMode"))]
#[inline]
pub unsafe fn dn_set_deterministic_mode(
    handle: sys::cusolverDnHandle_t,
    mode: sys::cusolverDeterministicMode_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSetDeterministicMode)?;
    check(
        "cusolverDnSetDeterministicMode",
        unsafe { sys::cusolverDnSetDeterministicMode(handle, mode) },
    )
}

/// Sets the mask that says whether emulated arithmetic has to get infinities and NaNs right.
///
/// Calls `cusolverDnSetEmulationSpecialValuesSupport`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that is changed, during the call.
///
/// Without `unsafe`: `owned::DnHandle::set_emulation_special_values_support`.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
#[doc(alias("cusolverDnSetEmulationSpecialValuesSupport"))]
#[inline]
pub unsafe fn dn_set_emulation_special_values_support(
    handle: sys::cusolverDnHandle_t,
    mask: sys::cudaEmulationSpecialValuesSupport_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusolverDnSetEmulationSpecialValuesSupport,
    )?;
    check(
        "cusolverDnSetEmulationSpecialValuesSupport",
        unsafe { sys::cusolverDnSetEmulationSpecialValuesSupport(handle, mask) },
    )
}

/// Sets when the handle emulates floating-point arithmetic, if the math mode allows it: always, or only where it is faster.
///
/// Calls `cusolverDnSetEmulationStrategy`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that is changed, during the call.
///
/// Without `unsafe`: `owned::DnHandle::set_emulation_strategy`.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[doc(alias("cusolverDnSetEmulationStrategy"))]
#[inline]
pub unsafe fn dn_set_emulation_strategy(
    handle: sys::cusolverDnHandle_t,
    strategy: sys::cudaEmulationStrategy_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSetEmulationStrategy)?;
    check(
        "cusolverDnSetEmulationStrategy",
        unsafe { sys::cusolverDnSetEmulationStrategy(handle, strategy) },
    )
}

/// Sets how many bits fixed-point emulation adds to the mantissa length that it picks. It has to be zero if that length is fixed.
///
/// Calls `cusolverDnSetFixedPointEmulationMantissaBitOffset`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that is changed, during the call.
///
/// Without `unsafe`: `owned::DnHandle::set_fixed_point_emulation_mantissa_bit_offset`.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
#[doc(alias("cusolverDnSetFixedPointEmulationMantissaBitOffset"))]
#[inline]
pub unsafe fn dn_set_fixed_point_emulation_mantissa_bit_offset(
    handle: sys::cusolverDnHandle_t,
    mantissa_bit_offset: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusolverDnSetFixedPointEmulationMantissaBitOffset,
    )?;
    check(
        "cusolverDnSetFixedPointEmulationMantissaBitOffset",
        unsafe {
            sys::cusolverDnSetFixedPointEmulationMantissaBitOffset(
                handle,
                mantissa_bit_offset,
            )
        },
    )
}

/// Sets whether fixed-point emulation keeps a fixed number of mantissa bits, or picks one to suit the data.
///
/// Calls `cusolverDnSetFixedPointEmulationMantissaControl`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that is changed, during the call.
///
/// Without `unsafe`: `owned::DnHandle::set_fixed_point_emulation_mantissa_control`.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
#[doc(alias("cusolverDnSetFixedPointEmulationMantissaControl"))]
#[inline]
pub unsafe fn dn_set_fixed_point_emulation_mantissa_control(
    handle: sys::cusolverDnHandle_t,
    control: sys::cudaEmulationMantissaControl_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusolverDnSetFixedPointEmulationMantissaControl,
    )?;
    check(
        "cusolverDnSetFixedPointEmulationMantissaControl",
        unsafe { sys::cusolverDnSetFixedPointEmulationMantissaControl(handle, control) },
    )
}

/// Sets the most mantissa bits that fixed-point emulation may keep.
///
/// Calls `cusolverDnSetFixedPointEmulationMaxMantissaBitCount`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that is changed, during the call.
///
/// Without `unsafe`: `owned::DnHandle::set_fixed_point_emulation_max_mantissa_bit_count`.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
#[doc(alias("cusolverDnSetFixedPointEmulationMaxMantissaBitCount"))]
#[inline]
pub unsafe fn dn_set_fixed_point_emulation_max_mantissa_bit_count(
    handle: sys::cusolverDnHandle_t,
    mantissa_bit_count: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusolverDnSetFixedPointEmulationMaxMantissaBitCount,
    )?;
    check(
        "cusolverDnSetFixedPointEmulationMaxMantissaBitCount",
        unsafe {
            sys::cusolverDnSetFixedPointEmulationMaxMantissaBitCount(
                handle,
                mantissa_bit_count,
            )
        },
    )
}

/// Sets whether the handle may emulate `f32` or `f64` arithmetic with narrower types.
///
/// Calls `cusolverDnSetMathMode`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that is changed, during the call.
///
/// Without `unsafe`: `owned::DnHandle::set_math_mode`.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[doc(alias("cusolverDnSetMathMode"))]
#[inline]
pub unsafe fn dn_set_math_mode(
    handle: sys::cusolverDnHandle_t,
    mode: sys::cusolverMathMode_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSetMathMode)?;
    check("cusolverDnSetMathMode", unsafe { sys::cusolverDnSetMathMode(handle, mode) })
}

/// Sets the stream on which this handle of the dense solvers queues its work.
///
/// Calls `cusolverDnSetStream`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `stream_id` must be a live handle, or a special value that the reference allows.
/// - The stream must be of the handle's device, and must live for as long as the handle uses it.
/// - No other thread may use the object that is changed, during the call.
#[doc(alias("cusolverDnSetStream"))]
#[inline]
pub unsafe fn dn_set_stream(
    handle: sys::cusolverDnHandle_t,
    stream_id: sys::cudaStream_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSetStream)?;
    check("cusolverDnSetStream", unsafe { sys::cusolverDnSetStream(handle, stream_id) })
}

/// Reduces a column-major `f32` matrix to bidiagonal form by Householder reflections. It may not have more columns than rows.
///
/// Calls `cusolverDnSgebrd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `d`, `e`, `tauq`, `taup`, `work` and `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d`, `e`, `tauq` and `taup` each need room for `min(m, n)` elements.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnSgebrd"))]
#[inline]
pub unsafe fn dn_sgebrd(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    a: *mut f32,
    lda: c_int,
    d: *mut f32,
    e: *mut f32,
    tauq: *mut f32,
    taup: *mut f32,
    work: *mut f32,
    lwork: c_int,
    dev_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSgebrd)?;
    check(
        "cusolverDnSgebrd",
        unsafe {
            sys::cusolverDnSgebrd(
                handle,
                m,
                n,
                a,
                lda,
                d,
                e,
                tauq,
                taup,
                work,
                lwork,
                dev_info,
            )
        },
    )
}

/// Returns the size of the device workspace for a reduction to bidiagonal form in `f32`. It counts elements, not bytes.
///
/// Calls `cusolverDnSgebrd_bufferSize`, and returns `Lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
#[doc(alias("cusolverDnSgebrd_bufferSize"))]
#[inline]
pub unsafe fn dn_sgebrd_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSgebrd_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnSgebrd_bufferSize",
        unsafe { sys::cusolverDnSgebrd_bufferSize(handle, m, n, &raw mut lwork) },
        lwork,
    )
}

/// Factors a column-major matrix of `f32` in place, as `Q * R`. `Q` is left as Householder vectors below the diagonal, with their scalars in `tau`.
///
/// Calls `cusolverDnSgeqrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `tau`, `workspace` and `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` needs room for `min(m, n)` elements.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnSgeqrf"))]
#[inline]
pub unsafe fn dn_sgeqrf(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    a: *mut f32,
    lda: c_int,
    tau: *mut f32,
    workspace: *mut f32,
    lwork: c_int,
    dev_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSgeqrf)?;
    check(
        "cusolverDnSgeqrf",
        unsafe {
            sys::cusolverDnSgeqrf(handle, m, n, a, lda, tau, workspace, lwork, dev_info)
        },
    )
}

/// Returns the size of the device workspace for a QR factorization in `f32`. It counts elements, not bytes.
///
/// Calls `cusolverDnSgeqrf_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnSgeqrf_bufferSize"))]
#[inline]
pub unsafe fn dn_sgeqrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    a: *mut f32,
    lda: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSgeqrf_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnSgeqrf_bufferSize",
        unsafe {
            sys::cusolverDnSgeqrf_bufferSize(handle, m, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Computes the singular values of a column-major matrix of `f32`, largest first, and on request `U` and `V^H`. It destroys `A`, which may not have more columns than rows. Check `info`, on the device.
///
/// Calls `cusolverDnSgesvd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `s`, `u`, `vt`, `work`, `rwork` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` needs room for `min(m, n)` values for each matrix. The matrices of vectors must be as large as the job asks: square, unless it asks for the economy size.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnSgesvd"))]
#[inline]
pub unsafe fn dn_sgesvd(
    handle: sys::cusolverDnHandle_t,
    jobu: c_schar,
    jobvt: c_schar,
    m: c_int,
    n: c_int,
    a: *mut f32,
    lda: c_int,
    s: *mut f32,
    u: *mut f32,
    ldu: c_int,
    vt: *mut f32,
    ldvt: c_int,
    work: *mut f32,
    lwork: c_int,
    rwork: *mut f32,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSgesvd)?;
    check(
        "cusolverDnSgesvd",
        unsafe {
            sys::cusolverDnSgesvd(
                handle,
                jobu,
                jobvt,
                m,
                n,
                a,
                lda,
                s,
                u,
                ldu,
                vt,
                ldvt,
                work,
                lwork,
                rwork,
                info,
            )
        },
    )
}

/// Returns the size of the device workspace for a singular value decomposition in `f32`. It counts elements, not bytes.
///
/// Calls `cusolverDnSgesvd_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
#[doc(alias("cusolverDnSgesvd_bufferSize"))]
#[inline]
pub unsafe fn dn_sgesvd_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSgesvd_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnSgesvd_bufferSize",
        unsafe { sys::cusolverDnSgesvd_bufferSize(handle, m, n, &raw mut lwork) },
        lwork,
    )
}

/// Approximates the `rank` largest singular values, and on request their vectors, for a batch of tall column-major `f32` matrices. Small singular values may be inaccurate.
///
/// Calls `cusolverDnSgesvdaStridedBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_s`, `d_u`, `d_v`, `d_work` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `r_nrm_f` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `r_nrm_f` needs room for `batch_size` values on the host.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - There must be memory for `batch_size` problems, and for as many info values.
#[doc(alias("cusolverDnSgesvdaStridedBatched"))]
#[inline]
pub unsafe fn dn_sgesvda_strided_batched(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    rank: c_int,
    m: c_int,
    n: c_int,
    d_a: *const f32,
    lda: c_int,
    stride_a: c_longlong,
    d_s: *mut f32,
    stride_s: c_longlong,
    d_u: *mut f32,
    ldu: c_int,
    stride_u: c_longlong,
    d_v: *mut f32,
    ldv: c_int,
    stride_v: c_longlong,
    d_work: *mut f32,
    lwork: c_int,
    d_info: *mut c_int,
    r_nrm_f: *mut f64,
    batch_size: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSgesvdaStridedBatched)?;
    check(
        "cusolverDnSgesvdaStridedBatched",
        unsafe {
            sys::cusolverDnSgesvdaStridedBatched(
                handle,
                jobz,
                rank,
                m,
                n,
                d_a,
                lda,
                stride_a,
                d_s,
                stride_s,
                d_u,
                ldu,
                stride_u,
                d_v,
                ldv,
                stride_v,
                d_work,
                lwork,
                d_info,
                r_nrm_f,
                batch_size,
            )
        },
    )
}

/// Returns the size of the device workspace for a batch of approximate singular value decompositions in `f32`. It counts elements, not bytes.
///
/// Calls `cusolverDnSgesvdaStridedBatched_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_s`, `d_u` and `d_v` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnSgesvdaStridedBatched_bufferSize"))]
#[inline]
pub unsafe fn dn_sgesvda_strided_batched_buffer_size(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    rank: c_int,
    m: c_int,
    n: c_int,
    d_a: *const f32,
    lda: c_int,
    stride_a: c_longlong,
    d_s: *const f32,
    stride_s: c_longlong,
    d_u: *const f32,
    ldu: c_int,
    stride_u: c_longlong,
    d_v: *const f32,
    ldv: c_int,
    stride_v: c_longlong,
    batch_size: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusolverDnSgesvdaStridedBatched_bufferSize,
    )?;
    let mut lwork = 0;
    check_for(
        "cusolverDnSgesvdaStridedBatched_bufferSize",
        unsafe {
            sys::cusolverDnSgesvdaStridedBatched_bufferSize(
                handle,
                jobz,
                rank,
                m,
                n,
                d_a,
                lda,
                stride_a,
                d_s,
                stride_s,
                d_u,
                ldu,
                stride_u,
                d_v,
                ldv,
                stride_v,
                &raw mut lwork,
                batch_size,
            )
        },
        lwork,
    )
}

/// Computes the singular values of a column-major `f32` matrix by Jacobi's method, and on request the vectors. It destroys `A`, and gives `V` rather than `V^H`. Check `info`, on the device, for convergence.
///
/// Calls `cusolverDnSgesvdj`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `s`, `u`, `v`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` needs room for `min(m, n)` values for each matrix. The matrices of vectors must be as large as the job asks: square, unless it asks for the economy size.
/// - No other thread may use `params` during the call, since the solver writes its report there.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnSgesvdj"))]
#[inline]
pub unsafe fn dn_sgesvdj(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    econ: c_int,
    m: c_int,
    n: c_int,
    a: *mut f32,
    lda: c_int,
    s: *mut f32,
    u: *mut f32,
    ldu: c_int,
    v: *mut f32,
    ldv: c_int,
    work: *mut f32,
    lwork: c_int,
    info: *mut c_int,
    params: sys::gesvdjInfo_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSgesvdj)?;
    check(
        "cusolverDnSgesvdj",
        unsafe {
            sys::cusolverDnSgesvdj(
                handle,
                jobz,
                econ,
                m,
                n,
                a,
                lda,
                s,
                u,
                ldu,
                v,
                ldv,
                work,
                lwork,
                info,
                params,
            )
        },
    )
}

/// Computes singular value decompositions of a batch of `f32` matrices of at most 32 by 32, by Jacobi's method. The matrices are column-major, lie one after another, and are destroyed.
///
/// Calls `cusolverDnSgesvdjBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `s`, `u`, `v`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` needs room for `min(m, n)` values for each matrix. The matrices of vectors must be as large as the job asks: square, unless it asks for the economy size.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - No other thread may use `params` during the call, since the solver writes its report there.
/// - There must be memory for `batch_size` problems, and for as many info values.
#[doc(alias("cusolverDnSgesvdjBatched"))]
#[inline]
pub unsafe fn dn_sgesvdj_batched(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    m: c_int,
    n: c_int,
    a: *mut f32,
    lda: c_int,
    s: *mut f32,
    u: *mut f32,
    ldu: c_int,
    v: *mut f32,
    ldv: c_int,
    work: *mut f32,
    lwork: c_int,
    info: *mut c_int,
    params: sys::gesvdjInfo_t,
    batch_size: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSgesvdjBatched)?;
    check(
        "cusolverDnSgesvdjBatched",
        unsafe {
            sys::cusolverDnSgesvdjBatched(
                handle,
                jobz,
                m,
                n,
                a,
                lda,
                s,
                u,
                ldu,
                v,
                ldv,
                work,
                lwork,
                info,
                params,
                batch_size,
            )
        },
    )
}

/// Returns the size of the device workspace for a batch of singular value decompositions by Jacobi's method in `f32`. It counts elements, not bytes.
///
/// Calls `cusolverDnSgesvdjBatched_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `s`, `u` and `v` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnSgesvdjBatched_bufferSize"))]
#[inline]
pub unsafe fn dn_sgesvdj_batched_buffer_size(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    m: c_int,
    n: c_int,
    a: *const f32,
    lda: c_int,
    s: *const f32,
    u: *const f32,
    ldu: c_int,
    v: *const f32,
    ldv: c_int,
    params: sys::gesvdjInfo_t,
    batch_size: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusolverDnSgesvdjBatched_bufferSize,
    )?;
    let mut lwork = 0;
    check_for(
        "cusolverDnSgesvdjBatched_bufferSize",
        unsafe {
            sys::cusolverDnSgesvdjBatched_bufferSize(
                handle,
                jobz,
                m,
                n,
                a,
                lda,
                s,
                u,
                ldu,
                v,
                ldv,
                &raw mut lwork,
                params,
                batch_size,
            )
        },
        lwork,
    )
}

/// Returns the size of the device workspace for a singular value decomposition by Jacobi's method in `f32`. It counts elements, not bytes.
///
/// Calls `cusolverDnSgesvdj_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `s`, `u` and `v` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnSgesvdj_bufferSize"))]
#[inline]
pub unsafe fn dn_sgesvdj_buffer_size(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    econ: c_int,
    m: c_int,
    n: c_int,
    a: *const f32,
    lda: c_int,
    s: *const f32,
    u: *const f32,
    ldu: c_int,
    v: *const f32,
    ldv: c_int,
    params: sys::gesvdjInfo_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSgesvdj_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnSgesvdj_bufferSize",
        unsafe {
            sys::cusolverDnSgesvdj_bufferSize(
                handle,
                jobz,
                econ,
                m,
                n,
                a,
                lda,
                s,
                u,
                ldu,
                v,
                ldv,
                &raw mut lwork,
                params,
            )
        },
        lwork,
    )
}

/// Factors a column-major matrix of `f32` in place, as `P * A = L * U`. Pivots count from 1, and null for them turns pivoting off. A singular matrix shows only in the info value, on the device.
///
/// Calls `cusolverDnSgetrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `workspace`, `dev_ipiv` and `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The pivots, unless null, need room for `min(m, n)` integers on the device.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnSgetrf"))]
#[inline]
pub unsafe fn dn_sgetrf(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    a: *mut f32,
    lda: c_int,
    workspace: *mut f32,
    dev_ipiv: *mut c_int,
    dev_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSgetrf)?;
    check(
        "cusolverDnSgetrf",
        unsafe {
            sys::cusolverDnSgetrf(handle, m, n, a, lda, workspace, dev_ipiv, dev_info)
        },
    )
}

/// Returns the size of the device workspace for an LU factorization in `f32`. It counts elements, not bytes.
///
/// Calls `cusolverDnSgetrf_bufferSize`, and returns `Lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnSgetrf_bufferSize"))]
#[inline]
pub unsafe fn dn_sgetrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    a: *mut f32,
    lda: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSgetrf_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnSgetrf_bufferSize",
        unsafe {
            sys::cusolverDnSgetrf_bufferSize(handle, m, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Solves `op(A) * X = B` for column-major matrices of `f32`, from the LU factors that `getrf` made. `X` overwrites `B`.
///
/// Calls `cusolverDnSgetrs`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `dev_ipiv`, `b` and `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The pivots must be those that the factorization wrote, since they are used as row numbers.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnSgetrs"))]
#[inline]
pub unsafe fn dn_sgetrs(
    handle: sys::cusolverDnHandle_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    nrhs: c_int,
    a: *const f32,
    lda: c_int,
    dev_ipiv: *const c_int,
    b: *mut f32,
    ldb: c_int,
    dev_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSgetrs)?;
    check(
        "cusolverDnSgetrs",
        unsafe {
            sys::cusolverDnSgetrs(
                handle,
                trans,
                n,
                nrhs,
                a,
                lda,
                dev_ipiv,
                b,
                ldb,
                dev_info,
            )
        },
    )
}

/// Swaps rows `k1` to `k2` of a column-major `f32` matrix with the rows that the pivots name. Rows count from 1.
///
/// Calls `cusolverDnSlaswp`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `dev_ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each pivot that is read must name a row of the matrix.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnSlaswp"))]
#[inline]
pub unsafe fn dn_slaswp(
    handle: sys::cusolverDnHandle_t,
    n: c_int,
    a: *mut f32,
    lda: c_int,
    k1: c_int,
    k2: c_int,
    dev_ipiv: *const c_int,
    incx: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSlaswp)?;
    check(
        "cusolverDnSlaswp",
        unsafe { sys::cusolverDnSlaswp(handle, n, a, lda, k1, k2, dev_ipiv, incx) },
    )
}

/// Overwrites a column-major triangle of `f32` with `U * U^H` if it is upper, or `L^H * L` if it is lower.
///
/// Calls `cusolverDnSlauum`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `work` and `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnSlauum"))]
#[inline]
pub unsafe fn dn_slauum(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f32,
    lda: c_int,
    work: *mut f32,
    lwork: c_int,
    dev_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSlauum)?;
    check(
        "cusolverDnSlauum",
        unsafe { sys::cusolverDnSlauum(handle, uplo, n, a, lda, work, lwork, dev_info) },
    )
}

/// Returns the size of the device workspace for the product of a triangle and its conjugate transpose in `f32`. It counts elements, not bytes.
///
/// Calls `cusolverDnSlauum_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnSlauum_bufferSize"))]
#[inline]
pub unsafe fn dn_slauum_buffer_size(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f32,
    lda: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSlauum_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnSlauum_bufferSize",
        unsafe {
            sys::cusolverDnSlauum_bufferSize(handle, uplo, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Forms the orthogonal `f32` matrix of a reduction to bidiagonal form, in place of the Householder vectors that stand for it.
///
/// Calls `cusolverDnSorgbr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `tau`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must have an element for each reflector.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnSorgbr"))]
#[inline]
pub unsafe fn dn_sorgbr(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    m: c_int,
    n: c_int,
    k: c_int,
    a: *mut f32,
    lda: c_int,
    tau: *const f32,
    work: *mut f32,
    lwork: c_int,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSorgbr)?;
    check(
        "cusolverDnSorgbr",
        unsafe {
            sys::cusolverDnSorgbr(handle, side, m, n, k, a, lda, tau, work, lwork, info)
        },
    )
}

/// Returns the size of the device workspace for forming the orthogonal `f32` matrix of a reduction to bidiagonal form. It counts elements, not bytes.
///
/// Calls `cusolverDnSorgbr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `tau` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnSorgbr_bufferSize"))]
#[inline]
pub unsafe fn dn_sorgbr_buffer_size(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    m: c_int,
    n: c_int,
    k: c_int,
    a: *const f32,
    lda: c_int,
    tau: *const f32,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSorgbr_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnSorgbr_bufferSize",
        unsafe {
            sys::cusolverDnSorgbr_bufferSize(
                handle,
                side,
                m,
                n,
                k,
                a,
                lda,
                tau,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Forms the orthogonal `f32` matrix of a QR factorization, in place of the Householder vectors that stand for it.
///
/// Calls `cusolverDnSorgqr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `tau`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must have an element for each reflector.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnSorgqr"))]
#[inline]
pub unsafe fn dn_sorgqr(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    k: c_int,
    a: *mut f32,
    lda: c_int,
    tau: *const f32,
    work: *mut f32,
    lwork: c_int,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSorgqr)?;
    check(
        "cusolverDnSorgqr",
        unsafe { sys::cusolverDnSorgqr(handle, m, n, k, a, lda, tau, work, lwork, info) },
    )
}

/// Returns the size of the device workspace for forming the orthogonal `f32` matrix of a QR factorization. It counts elements, not bytes.
///
/// Calls `cusolverDnSorgqr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `tau` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnSorgqr_bufferSize"))]
#[inline]
pub unsafe fn dn_sorgqr_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    k: c_int,
    a: *const f32,
    lda: c_int,
    tau: *const f32,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSorgqr_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnSorgqr_bufferSize",
        unsafe {
            sys::cusolverDnSorgqr_bufferSize(
                handle,
                m,
                n,
                k,
                a,
                lda,
                tau,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Forms the orthogonal `f32` matrix of a reduction to tridiagonal form, in place of the Householder vectors that stand for it.
///
/// Calls `cusolverDnSorgtr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `tau`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must have an element for each reflector.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnSorgtr"))]
#[inline]
pub unsafe fn dn_sorgtr(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f32,
    lda: c_int,
    tau: *const f32,
    work: *mut f32,
    lwork: c_int,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSorgtr)?;
    check(
        "cusolverDnSorgtr",
        unsafe { sys::cusolverDnSorgtr(handle, uplo, n, a, lda, tau, work, lwork, info) },
    )
}

/// Returns the size of the device workspace for forming the orthogonal `f32` matrix of a reduction to tridiagonal form. It counts elements, not bytes.
///
/// Calls `cusolverDnSorgtr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `tau` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnSorgtr_bufferSize"))]
#[inline]
pub unsafe fn dn_sorgtr_buffer_size(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const f32,
    lda: c_int,
    tau: *const f32,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSorgtr_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnSorgtr_bufferSize",
        unsafe {
            sys::cusolverDnSorgtr_bufferSize(
                handle,
                uplo,
                n,
                a,
                lda,
                tau,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Multiplies `C` in place by the orthogonal `f32` matrix of a QR factorization, without forming that matrix. It may be transposed, and on either side.
///
/// Calls `cusolverDnSormqr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `tau`, `c`, `work` and `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must have an element for each reflector.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnSormqr"))]
#[inline]
pub unsafe fn dn_sormqr(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    a: *const f32,
    lda: c_int,
    tau: *const f32,
    c: *mut f32,
    ldc: c_int,
    work: *mut f32,
    lwork: c_int,
    dev_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSormqr)?;
    check(
        "cusolverDnSormqr",
        unsafe {
            sys::cusolverDnSormqr(
                handle,
                side,
                trans,
                m,
                n,
                k,
                a,
                lda,
                tau,
                c,
                ldc,
                work,
                lwork,
                dev_info,
            )
        },
    )
}

/// Returns the size of the device workspace for multiplying by the orthogonal `f32` matrix of a QR factorization. It counts elements, not bytes.
///
/// Calls `cusolverDnSormqr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `tau` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnSormqr_bufferSize"))]
#[inline]
pub unsafe fn dn_sormqr_buffer_size(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    a: *const f32,
    lda: c_int,
    tau: *const f32,
    c: *const f32,
    ldc: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSormqr_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnSormqr_bufferSize",
        unsafe {
            sys::cusolverDnSormqr_bufferSize(
                handle,
                side,
                trans,
                m,
                n,
                k,
                a,
                lda,
                tau,
                c,
                ldc,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Multiplies `C` in place by the orthogonal `f32` matrix of a reduction to tridiagonal form, without forming that matrix. It may be transposed, and on either side.
///
/// Calls `cusolverDnSormtr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `tau`, `c`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must have an element for each reflector.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnSormtr"))]
#[inline]
pub unsafe fn dn_sormtr(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    a: *mut f32,
    lda: c_int,
    tau: *mut f32,
    c: *mut f32,
    ldc: c_int,
    work: *mut f32,
    lwork: c_int,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSormtr)?;
    check(
        "cusolverDnSormtr",
        unsafe {
            sys::cusolverDnSormtr(
                handle,
                side,
                uplo,
                trans,
                m,
                n,
                a,
                lda,
                tau,
                c,
                ldc,
                work,
                lwork,
                info,
            )
        },
    )
}

/// Returns the size of the device workspace for multiplying by the orthogonal `f32` matrix of a reduction to tridiagonal form. It counts elements, not bytes.
///
/// Calls `cusolverDnSormtr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `tau` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnSormtr_bufferSize"))]
#[inline]
pub unsafe fn dn_sormtr_buffer_size(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    a: *const f32,
    lda: c_int,
    tau: *const f32,
    c: *const f32,
    ldc: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSormtr_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnSormtr_bufferSize",
        unsafe {
            sys::cusolverDnSormtr_bufferSize(
                handle,
                side,
                uplo,
                trans,
                m,
                n,
                a,
                lda,
                tau,
                c,
                ldc,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Overwrites one triangle of a positive definite column-major matrix of `f32` with its Cholesky factor. A matrix that is not positive definite shows only in the info value, on the device.
///
/// Calls `cusolverDnSpotrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `workspace` and `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnSpotrf"))]
#[inline]
pub unsafe fn dn_spotrf(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f32,
    lda: c_int,
    workspace: *mut f32,
    lwork: c_int,
    dev_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSpotrf)?;
    check(
        "cusolverDnSpotrf",
        unsafe {
            sys::cusolverDnSpotrf(handle, uplo, n, a, lda, workspace, lwork, dev_info)
        },
    )
}

/// Overwrites each of a batch of positive definite column-major `f32` matrices with its Cholesky factor. A failure shows only in that matrix's entry of `info_array`.
///
/// Calls `cusolverDnSpotrfBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `aarray` and `info_array` must point to enough host or device memory, as the reference requires, until the work is done.
/// - There must be memory for `batch_size` problems, and for as many info values.
/// - Each array of pointers must itself be device memory, with `batch_size` device addresses of matrices that do not overlap.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnSpotrfBatched"))]
#[inline]
pub unsafe fn dn_spotrf_batched(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    aarray: *mut *mut f32,
    lda: c_int,
    info_array: *mut c_int,
    batch_size: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSpotrfBatched)?;
    check(
        "cusolverDnSpotrfBatched",
        unsafe {
            sys::cusolverDnSpotrfBatched(
                handle,
                uplo,
                n,
                aarray,
                lda,
                info_array,
                batch_size,
            )
        },
    )
}

/// Returns the size of the device workspace for a Cholesky factorization in `f32`. It counts elements, not bytes.
///
/// Calls `cusolverDnSpotrf_bufferSize`, and returns `Lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnSpotrf_bufferSize"))]
#[inline]
pub unsafe fn dn_spotrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f32,
    lda: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSpotrf_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnSpotrf_bufferSize",
        unsafe {
            sys::cusolverDnSpotrf_bufferSize(handle, uplo, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Inverts a positive definite `f32` matrix in place, from the Cholesky factor that `potrf` made. It writes one triangle only.
///
/// Calls `cusolverDnSpotri`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `work` and `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnSpotri"))]
#[inline]
pub unsafe fn dn_spotri(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f32,
    lda: c_int,
    work: *mut f32,
    lwork: c_int,
    dev_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSpotri)?;
    check(
        "cusolverDnSpotri",
        unsafe { sys::cusolverDnSpotri(handle, uplo, n, a, lda, work, lwork, dev_info) },
    )
}

/// Returns the size of the device workspace for an inverse from a Cholesky factor in `f32`. It counts elements, not bytes.
///
/// Calls `cusolverDnSpotri_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnSpotri_bufferSize"))]
#[inline]
pub unsafe fn dn_spotri_buffer_size(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f32,
    lda: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSpotri_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnSpotri_bufferSize",
        unsafe {
            sys::cusolverDnSpotri_bufferSize(handle, uplo, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Solves `A * X = B` for column-major matrices of `f32`, from the Cholesky factor that `potrf` made. `X` overwrites `B`.
///
/// Calls `cusolverDnSpotrs`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `b` and `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnSpotrs"))]
#[inline]
pub unsafe fn dn_spotrs(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    nrhs: c_int,
    a: *const f32,
    lda: c_int,
    b: *mut f32,
    ldb: c_int,
    dev_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSpotrs)?;
    check(
        "cusolverDnSpotrs",
        unsafe { sys::cusolverDnSpotrs(handle, uplo, n, nrhs, a, lda, b, ldb, dev_info) },
    )
}

/// Solves a batch of `f32` systems in place, from the Cholesky factors that `potrfBatched` made. Each may have only one right-hand side.
///
/// Calls `cusolverDnSpotrsBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `b` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each array of pointers must itself be device memory, with `batch_size` device addresses of matrices that do not overlap.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnSpotrsBatched"))]
#[inline]
pub unsafe fn dn_spotrs_batched(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    nrhs: c_int,
    a: *mut *mut f32,
    lda: c_int,
    b: *mut *mut f32,
    ldb: c_int,
    d_info: *mut c_int,
    batch_size: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSpotrsBatched)?;
    check(
        "cusolverDnSpotrsBatched",
        unsafe {
            sys::cusolverDnSpotrsBatched(
                handle,
                uplo,
                n,
                nrhs,
                a,
                lda,
                b,
                ldb,
                d_info,
                batch_size,
            )
        },
    )
}

/// Computes all eigenvalues of a column-major symmetric `f32` matrix, smallest first, by divide and conquer. It overwrites `A`, with the eigenvectors if they are asked for. Check `info`, on the device.
///
/// Calls `cusolverDnSsyevd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `w`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The array of eigenvalues needs room for `n` real values for each problem, on the device.
#[doc(alias("cusolverDnSsyevd"))]
#[inline]
pub unsafe fn dn_ssyevd(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f32,
    lda: c_int,
    w: *mut f32,
    work: *mut f32,
    lwork: c_int,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSsyevd)?;
    check(
        "cusolverDnSsyevd",
        unsafe {
            sys::cusolverDnSsyevd(handle, jobz, uplo, n, a, lda, w, work, lwork, info)
        },
    )
}

/// Returns the size of the device workspace for finding all eigenvalues, with symmetric `f32` matrices. It counts elements, not bytes.
///
/// Calls `cusolverDnSsyevd_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `w` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnSsyevd_bufferSize"))]
#[inline]
pub unsafe fn dn_ssyevd_buffer_size(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const f32,
    lda: c_int,
    w: *const f32,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSsyevd_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnSsyevd_bufferSize",
        unsafe {
            sys::cusolverDnSsyevd_bufferSize(
                handle,
                jobz,
                uplo,
                n,
                a,
                lda,
                w,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Computes the eigenvalues of a column-major symmetric `f32` matrix in a range of values or of indices, which count from 1. It gives their number, and overwrites `A`, with the eigenvectors if they are asked for.
///
/// Calls `cusolverDnSsyevdx`, and returns `meig`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `w`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The array of eigenvalues needs room for `n` real values for each problem, on the device.
#[doc(alias("cusolverDnSsyevdx"))]
#[inline]
pub unsafe fn dn_ssyevdx(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f32,
    lda: c_int,
    vl: f32,
    vu: f32,
    il: c_int,
    iu: c_int,
    w: *mut f32,
    work: *mut f32,
    lwork: c_int,
    info: *mut c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSsyevdx)?;
    let mut meig = 0;
    check_for(
        "cusolverDnSsyevdx",
        unsafe {
            sys::cusolverDnSsyevdx(
                handle,
                jobz,
                range,
                uplo,
                n,
                a,
                lda,
                vl,
                vu,
                il,
                iu,
                &raw mut meig,
                w,
                work,
                lwork,
                info,
            )
        },
        meig,
    )
}

/// Returns the size of the device workspace for finding a range of eigenvalues, with symmetric `f32` matrices. It counts elements, not bytes.
///
/// Calls `cusolverDnSsyevdx_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `w` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnSsyevdx_bufferSize"))]
#[inline]
pub unsafe fn dn_ssyevdx_buffer_size(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const f32,
    lda: c_int,
    vl: f32,
    vu: f32,
    il: c_int,
    iu: c_int,
    meig: &mut c_int,
    w: *const f32,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSsyevdx_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnSsyevdx_bufferSize",
        unsafe {
            sys::cusolverDnSsyevdx_bufferSize(
                handle,
                jobz,
                range,
                uplo,
                n,
                a,
                lda,
                vl,
                vu,
                il,
                iu,
                ptr::from_mut(meig),
                w,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Computes all eigenvalues of a column-major symmetric `f32` matrix by Jacobi's method, which suits small ones. It overwrites `A`, with the eigenvectors if they are asked for. Check `info`, on the device, for convergence.
///
/// Calls `cusolverDnSsyevj`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `w`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The array of eigenvalues needs room for `n` real values for each problem, on the device.
/// - No other thread may use `params` during the call, since the solver writes its report there.
#[doc(alias("cusolverDnSsyevj"))]
#[inline]
pub unsafe fn dn_ssyevj(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f32,
    lda: c_int,
    w: *mut f32,
    work: *mut f32,
    lwork: c_int,
    info: *mut c_int,
    params: sys::syevjInfo_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSsyevj)?;
    check(
        "cusolverDnSsyevj",
        unsafe {
            sys::cusolverDnSsyevj(
                handle,
                jobz,
                uplo,
                n,
                a,
                lda,
                w,
                work,
                lwork,
                info,
                params,
            )
        },
    )
}

/// Computes the eigenvalues of a batch of symmetric `f32` matrices by Jacobi's method. The matrices are column-major and lie one after another. They are overwritten, with the eigenvectors if those are asked for.
///
/// Calls `cusolverDnSsyevjBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `w`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The array of eigenvalues needs room for `n` real values for each problem, on the device.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - No other thread may use `params` during the call, since the solver writes its report there.
/// - There must be memory for `batch_size` problems, and for as many info values.
#[doc(alias("cusolverDnSsyevjBatched"))]
#[inline]
pub unsafe fn dn_ssyevj_batched(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f32,
    lda: c_int,
    w: *mut f32,
    work: *mut f32,
    lwork: c_int,
    info: *mut c_int,
    params: sys::syevjInfo_t,
    batch_size: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSsyevjBatched)?;
    check(
        "cusolverDnSsyevjBatched",
        unsafe {
            sys::cusolverDnSsyevjBatched(
                handle,
                jobz,
                uplo,
                n,
                a,
                lda,
                w,
                work,
                lwork,
                info,
                params,
                batch_size,
            )
        },
    )
}

/// Returns the size of the device workspace for a batch of eigenproblems by Jacobi's method, with symmetric `f32` matrices. It counts elements, not bytes.
///
/// Calls `cusolverDnSsyevjBatched_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `w` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnSsyevjBatched_bufferSize"))]
#[inline]
pub unsafe fn dn_ssyevj_batched_buffer_size(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const f32,
    lda: c_int,
    w: *const f32,
    params: sys::syevjInfo_t,
    batch_size: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSsyevjBatched_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnSsyevjBatched_bufferSize",
        unsafe {
            sys::cusolverDnSsyevjBatched_bufferSize(
                handle,
                jobz,
                uplo,
                n,
                a,
                lda,
                w,
                &raw mut lwork,
                params,
                batch_size,
            )
        },
        lwork,
    )
}

/// Returns the size of the device workspace for finding eigenvalues by Jacobi's method, with symmetric `f32` matrices. It counts elements, not bytes.
///
/// Calls `cusolverDnSsyevj_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `w` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnSsyevj_bufferSize"))]
#[inline]
pub unsafe fn dn_ssyevj_buffer_size(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const f32,
    lda: c_int,
    w: *const f32,
    params: sys::syevjInfo_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSsyevj_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnSsyevj_bufferSize",
        unsafe {
            sys::cusolverDnSsyevj_bufferSize(
                handle,
                jobz,
                uplo,
                n,
                a,
                lda,
                w,
                &raw mut lwork,
                params,
            )
        },
        lwork,
    )
}

/// Solves a generalized eigenproblem such as `A * x = lambda * B * x` for column-major symmetric `f32` matrices, by divide and conquer. `B` has to be positive definite, and both are overwritten.
///
/// Calls `cusolverDnSsygvd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `b`, `w`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The array of eigenvalues needs room for `n` real values for each problem, on the device.
#[doc(alias("cusolverDnSsygvd"))]
#[inline]
pub unsafe fn dn_ssygvd(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f32,
    lda: c_int,
    b: *mut f32,
    ldb: c_int,
    w: *mut f32,
    work: *mut f32,
    lwork: c_int,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSsygvd)?;
    check(
        "cusolverDnSsygvd",
        unsafe {
            sys::cusolverDnSsygvd(
                handle,
                itype,
                jobz,
                uplo,
                n,
                a,
                lda,
                b,
                ldb,
                w,
                work,
                lwork,
                info,
            )
        },
    )
}

/// Returns the size of the device workspace for finding all generalized eigenvalues, with symmetric `f32` matrices. It counts elements, not bytes.
///
/// Calls `cusolverDnSsygvd_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `b` and `w` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnSsygvd_bufferSize"))]
#[inline]
pub unsafe fn dn_ssygvd_buffer_size(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const f32,
    lda: c_int,
    b: *const f32,
    ldb: c_int,
    w: *const f32,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSsygvd_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnSsygvd_bufferSize",
        unsafe {
            sys::cusolverDnSsygvd_bufferSize(
                handle,
                itype,
                jobz,
                uplo,
                n,
                a,
                lda,
                b,
                ldb,
                w,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Finds a range of the generalized eigenvalues of two column-major symmetric `f32` matrices, and gives their number. `B` has to be positive definite, and both are overwritten.
///
/// Calls `cusolverDnSsygvdx`, and returns `meig`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `b`, `w`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The array of eigenvalues needs room for `n` real values for each problem, on the device.
#[doc(alias("cusolverDnSsygvdx"))]
#[inline]
pub unsafe fn dn_ssygvdx(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f32,
    lda: c_int,
    b: *mut f32,
    ldb: c_int,
    vl: f32,
    vu: f32,
    il: c_int,
    iu: c_int,
    w: *mut f32,
    work: *mut f32,
    lwork: c_int,
    info: *mut c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSsygvdx)?;
    let mut meig = 0;
    check_for(
        "cusolverDnSsygvdx",
        unsafe {
            sys::cusolverDnSsygvdx(
                handle,
                itype,
                jobz,
                range,
                uplo,
                n,
                a,
                lda,
                b,
                ldb,
                vl,
                vu,
                il,
                iu,
                &raw mut meig,
                w,
                work,
                lwork,
                info,
            )
        },
        meig,
    )
}

/// Returns the size of the device workspace for finding a range of generalized eigenvalues, with symmetric `f32` matrices. It counts elements, not bytes.
///
/// Calls `cusolverDnSsygvdx_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `b` and `w` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnSsygvdx_bufferSize"))]
#[inline]
pub unsafe fn dn_ssygvdx_buffer_size(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const f32,
    lda: c_int,
    b: *const f32,
    ldb: c_int,
    vl: f32,
    vu: f32,
    il: c_int,
    iu: c_int,
    meig: &mut c_int,
    w: *const f32,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSsygvdx_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnSsygvdx_bufferSize",
        unsafe {
            sys::cusolverDnSsygvdx_bufferSize(
                handle,
                itype,
                jobz,
                range,
                uplo,
                n,
                a,
                lda,
                b,
                ldb,
                vl,
                vu,
                il,
                iu,
                ptr::from_mut(meig),
                w,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Solves a generalized eigenproblem such as `A * x = lambda * B * x` for column-major symmetric `f32` matrices, by Jacobi's method. `B` has to be positive definite, and both are overwritten.
///
/// Calls `cusolverDnSsygvj`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `b`, `w`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The array of eigenvalues needs room for `n` real values for each problem, on the device.
/// - No other thread may use `params` during the call, since the solver writes its report there.
#[doc(alias("cusolverDnSsygvj"))]
#[inline]
pub unsafe fn dn_ssygvj(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f32,
    lda: c_int,
    b: *mut f32,
    ldb: c_int,
    w: *mut f32,
    work: *mut f32,
    lwork: c_int,
    info: *mut c_int,
    params: sys::syevjInfo_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSsygvj)?;
    check(
        "cusolverDnSsygvj",
        unsafe {
            sys::cusolverDnSsygvj(
                handle,
                itype,
                jobz,
                uplo,
                n,
                a,
                lda,
                b,
                ldb,
                w,
                work,
                lwork,
                info,
                params,
            )
        },
    )
}

/// Returns the size of the device workspace for finding generalized eigenvalues by Jacobi's method, with symmetric `f32` matrices. It counts elements, not bytes.
///
/// Calls `cusolverDnSsygvj_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `b` and `w` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnSsygvj_bufferSize"))]
#[inline]
pub unsafe fn dn_ssygvj_buffer_size(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const f32,
    lda: c_int,
    b: *const f32,
    ldb: c_int,
    w: *const f32,
    params: sys::syevjInfo_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSsygvj_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnSsygvj_bufferSize",
        unsafe {
            sys::cusolverDnSsygvj_bufferSize(
                handle,
                itype,
                jobz,
                uplo,
                n,
                a,
                lda,
                b,
                ldb,
                w,
                &raw mut lwork,
                params,
            )
        },
        lwork,
    )
}

/// Reduces a column-major symmetric `f32` matrix to real tridiagonal form by Householder reflections. The diagonal goes to `d`, and the one beside it to `e`.
///
/// Calls `cusolverDnSsytrd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `d`, `e`, `tau`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d` needs room for `n` elements, and `e` and `tau` for `n - 1`.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnSsytrd"))]
#[inline]
pub unsafe fn dn_ssytrd(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f32,
    lda: c_int,
    d: *mut f32,
    e: *mut f32,
    tau: *mut f32,
    work: *mut f32,
    lwork: c_int,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSsytrd)?;
    check(
        "cusolverDnSsytrd",
        unsafe {
            sys::cusolverDnSsytrd(handle, uplo, n, a, lda, d, e, tau, work, lwork, info)
        },
    )
}

/// Returns the size of the device workspace for a reduction to tridiagonal form, with symmetric `f32` matrices. It counts elements, not bytes.
///
/// Calls `cusolverDnSsytrd_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `d`, `e` and `tau` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnSsytrd_bufferSize"))]
#[inline]
pub unsafe fn dn_ssytrd_buffer_size(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const f32,
    lda: c_int,
    d: *const f32,
    e: *const f32,
    tau: *const f32,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSsytrd_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnSsytrd_bufferSize",
        unsafe {
            sys::cusolverDnSsytrd_bufferSize(
                handle,
                uplo,
                n,
                a,
                lda,
                d,
                e,
                tau,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Factors a symmetric column-major matrix of `f32` in place, as `L * D * L^T` or `U * D * U^T`. It need not be positive definite. A singular one shows only in `info`, on the device.
///
/// Calls `cusolverDnSsytrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `ipiv`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The pivots need room for `n` integers on the device.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnSsytrf"))]
#[inline]
pub unsafe fn dn_ssytrf(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f32,
    lda: c_int,
    ipiv: *mut c_int,
    work: *mut f32,
    lwork: c_int,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSsytrf)?;
    check(
        "cusolverDnSsytrf",
        unsafe {
            sys::cusolverDnSsytrf(handle, uplo, n, a, lda, ipiv, work, lwork, info)
        },
    )
}

/// Returns the size of the device workspace for a symmetric indefinite factorization in `f32`. It counts elements, not bytes.
///
/// Calls `cusolverDnSsytrf_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnSsytrf_bufferSize"))]
#[inline]
pub unsafe fn dn_ssytrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    n: c_int,
    a: *mut f32,
    lda: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSsytrf_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnSsytrf_bufferSize",
        unsafe { sys::cusolverDnSsytrf_bufferSize(handle, n, a, lda, &raw mut lwork) },
        lwork,
    )
}

/// Inverts a symmetric `f32` matrix in place, from the factors that `sytrf` made.
///
/// Calls `cusolverDnSsytri`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `ipiv`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The pivots must be those that the factorization wrote, since they are used as row numbers.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnSsytri"))]
#[inline]
pub unsafe fn dn_ssytri(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f32,
    lda: c_int,
    ipiv: *const c_int,
    work: *mut f32,
    lwork: c_int,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSsytri)?;
    check(
        "cusolverDnSsytri",
        unsafe {
            sys::cusolverDnSsytri(handle, uplo, n, a, lda, ipiv, work, lwork, info)
        },
    )
}

/// Returns the size of the device workspace for an inverse from a symmetric indefinite factorization in `f32`. It counts elements, not bytes.
///
/// Calls `cusolverDnSsytri_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnSsytri_bufferSize"))]
#[inline]
pub unsafe fn dn_ssytri_buffer_size(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f32,
    lda: c_int,
    ipiv: *const c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSsytri_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnSsytri_bufferSize",
        unsafe {
            sys::cusolverDnSsytri_bufferSize(
                handle,
                uplo,
                n,
                a,
                lda,
                ipiv,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Computes all eigenvalues of a symmetric or Hermitian column-major matrix, with the types as arguments. It overwrites `A`, with the eigenvectors if they are asked for.
///
/// Calls `cusolverDnSyevd`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier. Use `dn_xsyevd`.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `w`, `buffer` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - Each type argument must be the true type of the memory that it describes.
/// - The array of eigenvalues needs room for `n` real values for each problem, on the device.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, removed in 13.0")]
#[cfg_attr(not(cuspan_releases), deprecated(note = "use `dn_xsyevd`"))]
#[doc(alias("cusolverDnSyevd"))]
#[inline]
pub unsafe fn dn_syevd(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *mut c_void,
    lda: i64,
    data_type_w: sys::cudaDataType,
    w: *mut c_void,
    compute_type: sys::cudaDataType,
    buffer: *mut c_void,
    workspace_in_bytes: usize,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSyevd)?;
    check(
        "cusolverDnSyevd",
        unsafe {
            sys::cusolverDnSyevd(
                handle,
                params,
                jobz,
                uplo,
                n,
                data_type_a,
                a,
                lda,
                data_type_w,
                w,
                compute_type,
                buffer,
                workspace_in_bytes,
                info,
            )
        },
    )
}

/// Returns the bytes of device workspace needed for all eigenvalues of a symmetric or Hermitian matrix.
///
/// Calls `cusolverDnSyevd_bufferSize`, and returns `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier. Use `dn_xsyevd_buffer_size`.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `w` must point to enough host or device memory, as the reference requires, until the work is done.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, removed in 13.0")]
#[cfg_attr(not(cuspan_releases), deprecated(note = "use `dn_xsyevd_buffer_size`"))]
#[doc(alias("cusolverDnSyevd_bufferSize"))]
#[inline]
pub unsafe fn dn_syevd_buffer_size(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *const c_void,
    lda: i64,
    data_type_w: sys::cudaDataType,
    w: *const c_void,
    compute_type: sys::cudaDataType,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSyevd_bufferSize)?;
    let mut workspace_in_bytes = 0;
    check_for(
        "cusolverDnSyevd_bufferSize",
        unsafe {
            sys::cusolverDnSyevd_bufferSize(
                handle,
                params,
                jobz,
                uplo,
                n,
                data_type_a,
                a,
                lda,
                data_type_w,
                w,
                compute_type,
                &raw mut workspace_in_bytes,
            )
        },
        workspace_in_bytes,
    )
}

/// Computes a range of the eigenvalues of a symmetric or Hermitian column-major matrix, with the types as arguments. It gives their number, and overwrites `A`.
///
/// Calls `cusolverDnSyevdx`, and returns `meig64`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier. Use `dn_xsyevdx`.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `w`, `buffer` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each of `vl` and `vu` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - Each type argument must be the true type of the memory that it describes.
/// - The array of eigenvalues needs room for `n` real values for each problem, on the device.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, removed in 13.0")]
#[cfg_attr(not(cuspan_releases), deprecated(note = "use `dn_xsyevdx`"))]
#[doc(alias("cusolverDnSyevdx"))]
#[inline]
pub unsafe fn dn_syevdx(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *mut c_void,
    lda: i64,
    vl: *mut c_void,
    vu: *mut c_void,
    il: i64,
    iu: i64,
    data_type_w: sys::cudaDataType,
    w: *mut c_void,
    compute_type: sys::cudaDataType,
    buffer: *mut c_void,
    workspace_in_bytes: usize,
    info: *mut c_int,
) -> Result<i64, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSyevdx)?;
    let mut meig64 = 0;
    check_for(
        "cusolverDnSyevdx",
        unsafe {
            sys::cusolverDnSyevdx(
                handle,
                params,
                jobz,
                range,
                uplo,
                n,
                data_type_a,
                a,
                lda,
                vl,
                vu,
                il,
                iu,
                &raw mut meig64,
                data_type_w,
                w,
                compute_type,
                buffer,
                workspace_in_bytes,
                info,
            )
        },
        meig64,
    )
}

/// Returns the bytes of device workspace needed for some eigenvalues of a symmetric or Hermitian matrix.
///
/// Calls `cusolverDnSyevdx_bufferSize`, and returns `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier. Use `dn_xsyevdx_buffer_size`.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each of `vl` and `vu` must point to host memory, with room for all that the reference says the call reads or writes there.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, removed in 13.0")]
#[cfg_attr(not(cuspan_releases), deprecated(note = "use `dn_xsyevdx_buffer_size`"))]
#[doc(alias("cusolverDnSyevdx_bufferSize"))]
#[inline]
pub unsafe fn dn_syevdx_buffer_size(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *const c_void,
    lda: i64,
    vl: *mut c_void,
    vu: *mut c_void,
    il: i64,
    iu: i64,
    meig: &mut i64,
    data_type_w: sys::cudaDataType,
    w: *const c_void,
    compute_type: sys::cudaDataType,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnSyevdx_bufferSize)?;
    let mut workspace_in_bytes = 0;
    check_for(
        "cusolverDnSyevdx_bufferSize",
        unsafe {
            sys::cusolverDnSyevdx_bufferSize(
                handle,
                params,
                jobz,
                range,
                uplo,
                n,
                data_type_a,
                a,
                lda,
                vl,
                vu,
                il,
                iu,
                ptr::from_mut(meig),
                data_type_w,
                w,
                compute_type,
                &raw mut workspace_in_bytes,
            )
        },
        workspace_in_bytes,
    )
}

/// Computes the eigenvalues of a general square column-major matrix, and on request its eigenvectors. It destroys `A`. Check `info`, on the device.
///
/// Calls `cusolverDnXgeev`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `w`, `vl`, `vr`, `buffer_on_device` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - `w` needs room for `n` complex values, or `2 * n` real ones.
/// - The device and the host workspace must each have the bytes that the matching `_bufferSize` call gave for these arguments.
/// - Each type argument must be the true type of the memory that it describes.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.6")]
#[doc(alias("cusolverDnXgeev"))]
#[inline]
pub unsafe fn dn_xgeev(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobvl: sys::cusolverEigMode_t,
    jobvr: sys::cusolverEigMode_t,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *mut c_void,
    lda: i64,
    data_type_w: sys::cudaDataType,
    w: *mut c_void,
    data_type_vl: sys::cudaDataType,
    vl: *mut c_void,
    ldvl: i64,
    data_type_vr: sys::cudaDataType,
    vr: *mut c_void,
    ldvr: i64,
    compute_type: sys::cudaDataType,
    buffer_on_device: *mut c_void,
    workspace_in_bytes_on_device: usize,
    buffer_on_host: *mut c_void,
    workspace_in_bytes_on_host: usize,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXgeev)?;
    check(
        "cusolverDnXgeev",
        unsafe {
            sys::cusolverDnXgeev(
                handle,
                params,
                jobvl,
                jobvr,
                n,
                data_type_a,
                a,
                lda,
                data_type_w,
                w,
                data_type_vl,
                vl,
                ldvl,
                data_type_vr,
                vr,
                ldvr,
                compute_type,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                info,
            )
        },
    )
}

/// Returns the bytes of device workspace, and then of host workspace, needed for the eigenvalues of a general matrix.
///
/// Calls `cusolverDnXgeev_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `w`, `vl` and `vr` must point to enough host or device memory, as the reference requires, until the work is done.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.6")]
#[doc(alias("cusolverDnXgeev_bufferSize"))]
#[inline]
pub unsafe fn dn_xgeev_buffer_size(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobvl: sys::cusolverEigMode_t,
    jobvr: sys::cusolverEigMode_t,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *const c_void,
    lda: i64,
    data_type_w: sys::cudaDataType,
    w: *const c_void,
    data_type_vl: sys::cudaDataType,
    vl: *const c_void,
    ldvl: i64,
    data_type_vr: sys::cudaDataType,
    vr: *const c_void,
    ldvr: i64,
    compute_type: sys::cudaDataType,
) -> Result<(usize, usize), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXgeev_bufferSize)?;
    let mut workspace_in_bytes_on_device = 0;
    let mut workspace_in_bytes_on_host = 0;
    check_for(
        "cusolverDnXgeev_bufferSize",
        unsafe {
            sys::cusolverDnXgeev_bufferSize(
                handle,
                params,
                jobvl,
                jobvr,
                n,
                data_type_a,
                a,
                lda,
                data_type_w,
                w,
                data_type_vl,
                vl,
                ldvl,
                data_type_vr,
                vr,
                ldvr,
                compute_type,
                &raw mut workspace_in_bytes_on_device,
                &raw mut workspace_in_bytes_on_host,
            )
        },
        (workspace_in_bytes_on_device, workspace_in_bytes_on_host),
    )
}

/// Factors a column-major matrix of a type that the call names in place, as `Q * R`. `Q` is left as Householder vectors below the diagonal, with their scalars in `tau`.
///
/// Calls `cusolverDnXgeqrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `tau`, `buffer_on_device` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The device and the host workspace must each have the bytes that the matching `_bufferSize` call gave for these arguments.
/// - Each type argument must be the true type of the memory that it describes.
/// - `tau` needs room for `min(m, n)` elements.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
#[doc(alias("cusolverDnXgeqrf"))]
#[inline]
pub unsafe fn dn_xgeqrf(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    m: i64,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *mut c_void,
    lda: i64,
    data_type_tau: sys::cudaDataType,
    tau: *mut c_void,
    compute_type: sys::cudaDataType,
    buffer_on_device: *mut c_void,
    workspace_in_bytes_on_device: usize,
    buffer_on_host: *mut c_void,
    workspace_in_bytes_on_host: usize,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXgeqrf)?;
    check(
        "cusolverDnXgeqrf",
        unsafe {
            sys::cusolverDnXgeqrf(
                handle,
                params,
                m,
                n,
                data_type_a,
                a,
                lda,
                data_type_tau,
                tau,
                compute_type,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                info,
            )
        },
    )
}

/// Returns the bytes of device workspace, and then of host workspace, needed for a QR factorization.
///
/// Calls `cusolverDnXgeqrf_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `tau` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnXgeqrf_bufferSize"))]
#[inline]
pub unsafe fn dn_xgeqrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    m: i64,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *const c_void,
    lda: i64,
    data_type_tau: sys::cudaDataType,
    tau: *const c_void,
    compute_type: sys::cudaDataType,
) -> Result<(usize, usize), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXgeqrf_bufferSize)?;
    let mut workspace_in_bytes_on_device = 0;
    let mut workspace_in_bytes_on_host = 0;
    check_for(
        "cusolverDnXgeqrf_bufferSize",
        unsafe {
            sys::cusolverDnXgeqrf_bufferSize(
                handle,
                params,
                m,
                n,
                data_type_a,
                a,
                lda,
                data_type_tau,
                tau,
                compute_type,
                &raw mut workspace_in_bytes_on_device,
                &raw mut workspace_in_bytes_on_host,
            )
        },
        (workspace_in_bytes_on_device, workspace_in_bytes_on_host),
    )
}

/// Computes the singular values of a column-major matrix of a type that the call names, largest first, and on request `U` and `V^H`. It destroys `A`, which may not have more columns than rows. Check `info`, on the device.
///
/// Calls `cusolverDnXgesvd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `s`, `u`, `vt`, `buffer_on_device` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The device and the host workspace must each have the bytes that the matching `_bufferSize` call gave for these arguments.
/// - Each type argument must be the true type of the memory that it describes.
/// - `s` needs room for `min(m, n)` values for each matrix. The matrices of vectors must be as large as the job asks: square, unless it asks for the economy size.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
#[doc(alias("cusolverDnXgesvd"))]
#[inline]
pub unsafe fn dn_xgesvd(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobu: c_schar,
    jobvt: c_schar,
    m: i64,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *mut c_void,
    lda: i64,
    data_type_s: sys::cudaDataType,
    s: *mut c_void,
    data_type_u: sys::cudaDataType,
    u: *mut c_void,
    ldu: i64,
    data_type_vt: sys::cudaDataType,
    vt: *mut c_void,
    ldvt: i64,
    compute_type: sys::cudaDataType,
    buffer_on_device: *mut c_void,
    workspace_in_bytes_on_device: usize,
    buffer_on_host: *mut c_void,
    workspace_in_bytes_on_host: usize,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXgesvd)?;
    check(
        "cusolverDnXgesvd",
        unsafe {
            sys::cusolverDnXgesvd(
                handle,
                params,
                jobu,
                jobvt,
                m,
                n,
                data_type_a,
                a,
                lda,
                data_type_s,
                s,
                data_type_u,
                u,
                ldu,
                data_type_vt,
                vt,
                ldvt,
                compute_type,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                info,
            )
        },
    )
}

/// Returns the bytes of device workspace, and then of host workspace, needed for a singular value decomposition.
///
/// Calls `cusolverDnXgesvd_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `s`, `u` and `vt` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnXgesvd_bufferSize"))]
#[inline]
pub unsafe fn dn_xgesvd_buffer_size(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobu: c_schar,
    jobvt: c_schar,
    m: i64,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *const c_void,
    lda: i64,
    data_type_s: sys::cudaDataType,
    s: *const c_void,
    data_type_u: sys::cudaDataType,
    u: *const c_void,
    ldu: i64,
    data_type_vt: sys::cudaDataType,
    vt: *const c_void,
    ldvt: i64,
    compute_type: sys::cudaDataType,
) -> Result<(usize, usize), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXgesvd_bufferSize)?;
    let mut workspace_in_bytes_on_device = 0;
    let mut workspace_in_bytes_on_host = 0;
    check_for(
        "cusolverDnXgesvd_bufferSize",
        unsafe {
            sys::cusolverDnXgesvd_bufferSize(
                handle,
                params,
                jobu,
                jobvt,
                m,
                n,
                data_type_a,
                a,
                lda,
                data_type_s,
                s,
                data_type_u,
                u,
                ldu,
                data_type_vt,
                vt,
                ldvt,
                compute_type,
                &raw mut workspace_in_bytes_on_device,
                &raw mut workspace_in_bytes_on_host,
            )
        },
        (workspace_in_bytes_on_device, workspace_in_bytes_on_host),
    )
}

/// Returns the residual that Jacobi's method for singular values reached in its last run. Batched runs do not report one.
///
/// Calls `cusolverDnXgesvdjGetResidual`, and returns `residual`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - A solver must have filled the report, and none may be filling it now.
#[doc(alias("cusolverDnXgesvdjGetResidual"))]
#[inline]
pub unsafe fn dn_xgesvdj_get_residual(
    handle: sys::cusolverDnHandle_t,
    info: sys::gesvdjInfo_t,
) -> Result<f64, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXgesvdjGetResidual)?;
    let mut residual = 0.0;
    check_for(
        "cusolverDnXgesvdjGetResidual",
        unsafe { sys::cusolverDnXgesvdjGetResidual(handle, info, &raw mut residual) },
        residual,
    )
}

/// Returns how many sweeps Jacobi's method for singular values made in its last run. Batched runs do not report this.
///
/// Calls `cusolverDnXgesvdjGetSweeps`, and returns `executed_sweeps`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - A solver must have filled the report, and none may be filling it now.
#[doc(alias("cusolverDnXgesvdjGetSweeps"))]
#[inline]
pub unsafe fn dn_xgesvdj_get_sweeps(
    handle: sys::cusolverDnHandle_t,
    info: sys::gesvdjInfo_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXgesvdjGetSweeps)?;
    let mut executed_sweeps = 0;
    check_for(
        "cusolverDnXgesvdjGetSweeps",
        unsafe {
            sys::cusolverDnXgesvdjGetSweeps(handle, info, &raw mut executed_sweeps)
        },
        executed_sweeps,
    )
}

/// Sets the most sweeps that Jacobi's method for singular values may make. The default is 100.
///
/// Calls `cusolverDnXgesvdjSetMaxSweeps`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `info` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that is changed, during the call.
///
/// Without `unsafe`: `owned::GesvdjInfo::set_max_sweeps`.
#[doc(alias("cusolverDnXgesvdjSetMaxSweeps"))]
#[inline]
pub unsafe fn dn_xgesvdj_set_max_sweeps(
    info: sys::gesvdjInfo_t,
    max_sweeps: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXgesvdjSetMaxSweeps)?;
    check(
        "cusolverDnXgesvdjSetMaxSweeps",
        unsafe { sys::cusolverDnXgesvdjSetMaxSweeps(info, max_sweeps) },
    )
}

/// Chooses whether the batched Jacobi solver sorts its singular values. Zero turns sorting off.
///
/// Calls `cusolverDnXgesvdjSetSortEig`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `info` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that is changed, during the call.
///
/// Without `unsafe`: `owned::GesvdjInfo::set_sort_eig`.
#[doc(alias("cusolverDnXgesvdjSetSortEig"))]
#[inline]
pub unsafe fn dn_xgesvdj_set_sort_eig(
    info: sys::gesvdjInfo_t,
    sort_svd: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXgesvdjSetSortEig)?;
    check(
        "cusolverDnXgesvdjSetSortEig",
        unsafe { sys::cusolverDnXgesvdjSetSortEig(info, sort_svd) },
    )
}

/// Sets the accuracy at which Jacobi's method for singular values stops. The default is the machine's precision.
///
/// Calls `cusolverDnXgesvdjSetTolerance`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `info` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that is changed, during the call.
///
/// Without `unsafe`: `owned::GesvdjInfo::set_tolerance`.
#[doc(alias("cusolverDnXgesvdjSetTolerance"))]
#[inline]
pub unsafe fn dn_xgesvdj_set_tolerance(
    info: sys::gesvdjInfo_t,
    tolerance: f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXgesvdjSetTolerance)?;
    check(
        "cusolverDnXgesvdjSetTolerance",
        unsafe { sys::cusolverDnXgesvdjSetTolerance(info, tolerance) },
    )
}

/// Computes a singular value decomposition by way of the polar decomposition, and gives `V` rather than `V^H`. It destroys `A`, and returns how far it had to perturb a nearly singular one.
///
/// Calls `cusolverDnXgesvdp`, and returns `h_err_sigma`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `s`, `u`, `v`, `buffer_on_device` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The device and the host workspace must each have the bytes that the matching `_bufferSize` call gave for these arguments.
/// - Each type argument must be the true type of the memory that it describes.
/// - `s` needs room for `min(m, n)` values for each matrix. The matrices of vectors must be as large as the job asks: square, unless it asks for the economy size.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
#[doc(alias("cusolverDnXgesvdp"))]
#[inline]
pub unsafe fn dn_xgesvdp(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobz: sys::cusolverEigMode_t,
    econ: c_int,
    m: i64,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *mut c_void,
    lda: i64,
    data_type_s: sys::cudaDataType,
    s: *mut c_void,
    data_type_u: sys::cudaDataType,
    u: *mut c_void,
    ldu: i64,
    data_type_v: sys::cudaDataType,
    v: *mut c_void,
    ldv: i64,
    compute_type: sys::cudaDataType,
    buffer_on_device: *mut c_void,
    workspace_in_bytes_on_device: usize,
    buffer_on_host: *mut c_void,
    workspace_in_bytes_on_host: usize,
    d_info: *mut c_int,
) -> Result<f64, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXgesvdp)?;
    let mut err_sigma = 0.0;
    check_for(
        "cusolverDnXgesvdp",
        unsafe {
            sys::cusolverDnXgesvdp(
                handle,
                params,
                jobz,
                econ,
                m,
                n,
                data_type_a,
                a,
                lda,
                data_type_s,
                s,
                data_type_u,
                u,
                ldu,
                data_type_v,
                v,
                ldv,
                compute_type,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                d_info,
                &raw mut err_sigma,
            )
        },
        err_sigma,
    )
}

/// Returns the bytes of device workspace, and then of host workspace, needed for a singular value decomposition by way of the polar one.
///
/// Calls `cusolverDnXgesvdp_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `s`, `u` and `v` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnXgesvdp_bufferSize"))]
#[inline]
pub unsafe fn dn_xgesvdp_buffer_size(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobz: sys::cusolverEigMode_t,
    econ: c_int,
    m: i64,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *const c_void,
    lda: i64,
    data_type_s: sys::cudaDataType,
    s: *const c_void,
    data_type_u: sys::cudaDataType,
    u: *const c_void,
    ldu: i64,
    data_type_v: sys::cudaDataType,
    v: *const c_void,
    ldv: i64,
    compute_type: sys::cudaDataType,
) -> Result<(usize, usize), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXgesvdp_bufferSize)?;
    let mut workspace_in_bytes_on_device = 0;
    let mut workspace_in_bytes_on_host = 0;
    check_for(
        "cusolverDnXgesvdp_bufferSize",
        unsafe {
            sys::cusolverDnXgesvdp_bufferSize(
                handle,
                params,
                jobz,
                econ,
                m,
                n,
                data_type_a,
                a,
                lda,
                data_type_s,
                s,
                data_type_u,
                u,
                ldu,
                data_type_v,
                v,
                ldv,
                compute_type,
                &raw mut workspace_in_bytes_on_device,
                &raw mut workspace_in_bytes_on_host,
            )
        },
        (workspace_in_bytes_on_device, workspace_in_bytes_on_host),
    )
}

/// Approximates the `k` largest singular values of a column-major matrix, and on request their vectors, by random sampling. `p` is the oversampling, and `A` is destroyed.
///
/// Calls `cusolverDnXgesvdr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `srand`, `urand`, `vrand`, `buffer_on_device` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The device and the host workspace must each have the bytes that the matching `_bufferSize` call gave for these arguments.
/// - Each type argument must be the true type of the memory that it describes.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
#[doc(alias("cusolverDnXgesvdr"))]
#[inline]
pub unsafe fn dn_xgesvdr(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobu: c_schar,
    jobv: c_schar,
    m: i64,
    n: i64,
    k: i64,
    p: i64,
    niters: i64,
    data_type_a: sys::cudaDataType,
    a: *mut c_void,
    lda: i64,
    data_type_srand: sys::cudaDataType,
    srand: *mut c_void,
    data_type_urand: sys::cudaDataType,
    urand: *mut c_void,
    ld_urand: i64,
    data_type_vrand: sys::cudaDataType,
    vrand: *mut c_void,
    ld_vrand: i64,
    compute_type: sys::cudaDataType,
    buffer_on_device: *mut c_void,
    workspace_in_bytes_on_device: usize,
    buffer_on_host: *mut c_void,
    workspace_in_bytes_on_host: usize,
    d_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXgesvdr)?;
    check(
        "cusolverDnXgesvdr",
        unsafe {
            sys::cusolverDnXgesvdr(
                handle,
                params,
                jobu,
                jobv,
                m,
                n,
                k,
                p,
                niters,
                data_type_a,
                a,
                lda,
                data_type_srand,
                srand,
                data_type_urand,
                urand,
                ld_urand,
                data_type_vrand,
                vrand,
                ld_vrand,
                compute_type,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                d_info,
            )
        },
    )
}

/// Returns the bytes of device workspace, and then of host workspace, needed for a randomized singular value decomposition.
///
/// Calls `cusolverDnXgesvdr_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `srand`, `urand` and `vrand` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnXgesvdr_bufferSize"))]
#[inline]
pub unsafe fn dn_xgesvdr_buffer_size(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobu: c_schar,
    jobv: c_schar,
    m: i64,
    n: i64,
    k: i64,
    p: i64,
    niters: i64,
    data_type_a: sys::cudaDataType,
    a: *const c_void,
    lda: i64,
    data_type_srand: sys::cudaDataType,
    srand: *const c_void,
    data_type_urand: sys::cudaDataType,
    urand: *const c_void,
    ld_urand: i64,
    data_type_vrand: sys::cudaDataType,
    vrand: *const c_void,
    ld_vrand: i64,
    compute_type: sys::cudaDataType,
) -> Result<(usize, usize), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXgesvdr_bufferSize)?;
    let mut workspace_in_bytes_on_device = 0;
    let mut workspace_in_bytes_on_host = 0;
    check_for(
        "cusolverDnXgesvdr_bufferSize",
        unsafe {
            sys::cusolverDnXgesvdr_bufferSize(
                handle,
                params,
                jobu,
                jobv,
                m,
                n,
                k,
                p,
                niters,
                data_type_a,
                a,
                lda,
                data_type_srand,
                srand,
                data_type_urand,
                urand,
                ld_urand,
                data_type_vrand,
                vrand,
                ld_vrand,
                compute_type,
                &raw mut workspace_in_bytes_on_device,
                &raw mut workspace_in_bytes_on_host,
            )
        },
        (workspace_in_bytes_on_device, workspace_in_bytes_on_host),
    )
}

/// Factors a column-major matrix of a type that the call names in place, as `P * A = L * U`. Pivots count from 1, and null for them turns pivoting off. A singular matrix shows only in the info value, on the device.
///
/// Calls `cusolverDnXgetrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `ipiv`, `buffer_on_device` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The device and the host workspace must each have the bytes that the matching `_bufferSize` call gave for these arguments.
/// - Each type argument must be the true type of the memory that it describes.
/// - The pivots, unless null, need room for `min(m, n)` integers on the device.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
#[doc(alias("cusolverDnXgetrf"))]
#[inline]
pub unsafe fn dn_xgetrf(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    m: i64,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *mut c_void,
    lda: i64,
    ipiv: *mut i64,
    compute_type: sys::cudaDataType,
    buffer_on_device: *mut c_void,
    workspace_in_bytes_on_device: usize,
    buffer_on_host: *mut c_void,
    workspace_in_bytes_on_host: usize,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXgetrf)?;
    check(
        "cusolverDnXgetrf",
        unsafe {
            sys::cusolverDnXgetrf(
                handle,
                params,
                m,
                n,
                data_type_a,
                a,
                lda,
                ipiv,
                compute_type,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                info,
            )
        },
    )
}

/// Returns the bytes of device workspace, and then of host workspace, needed for an LU factorization.
///
/// Calls `cusolverDnXgetrf_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnXgetrf_bufferSize"))]
#[inline]
pub unsafe fn dn_xgetrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    m: i64,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *const c_void,
    lda: i64,
    compute_type: sys::cudaDataType,
) -> Result<(usize, usize), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXgetrf_bufferSize)?;
    let mut workspace_in_bytes_on_device = 0;
    let mut workspace_in_bytes_on_host = 0;
    check_for(
        "cusolverDnXgetrf_bufferSize",
        unsafe {
            sys::cusolverDnXgetrf_bufferSize(
                handle,
                params,
                m,
                n,
                data_type_a,
                a,
                lda,
                compute_type,
                &raw mut workspace_in_bytes_on_device,
                &raw mut workspace_in_bytes_on_host,
            )
        },
        (workspace_in_bytes_on_device, workspace_in_bytes_on_host),
    )
}

/// Solves `op(A) * X = B` for column-major matrices of a type that the call names, from the LU factors that `getrf` made. `X` overwrites `B`.
///
/// Calls `cusolverDnXgetrs`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `ipiv`, `b` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - The pivots must be those that the factorization wrote, since they are used as row numbers.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnXgetrs"))]
#[inline]
pub unsafe fn dn_xgetrs(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    trans: sys::cublasOperation_t,
    n: i64,
    nrhs: i64,
    data_type_a: sys::cudaDataType,
    a: *const c_void,
    lda: i64,
    ipiv: *const i64,
    data_type_b: sys::cudaDataType,
    b: *mut c_void,
    ldb: i64,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXgetrs)?;
    check(
        "cusolverDnXgetrs",
        unsafe {
            sys::cusolverDnXgetrs(
                handle,
                params,
                trans,
                n,
                nrhs,
                data_type_a,
                a,
                lda,
                ipiv,
                data_type_b,
                b,
                ldb,
                info,
            )
        },
    )
}

/// Factors a Hermitian column-major matrix in place, as `L * D * L^H` or `U * D * U^H`. It need not be positive definite. Check `info`, on the device.
///
/// Calls `cusolverDnXhetrf`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `ipiv`, `buffer_on_device` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The device and the host workspace must each have the bytes that the matching `_bufferSize` call gave for these arguments.
/// - Each type argument must be the true type of the memory that it describes.
/// - The pivots need room for `n` integers on the device.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.4")]
#[doc(alias("cusolverDnXhetrf"))]
#[inline]
pub unsafe fn dn_xhetrf(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *mut c_void,
    lda: i64,
    ipiv: *mut i64,
    compute_type: sys::cudaDataType,
    buffer_on_device: *mut c_void,
    workspace_in_bytes_on_device: usize,
    buffer_on_host: *mut c_void,
    workspace_in_bytes_on_host: usize,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXhetrf)?;
    check(
        "cusolverDnXhetrf",
        unsafe {
            sys::cusolverDnXhetrf(
                handle,
                params,
                uplo,
                n,
                data_type_a,
                a,
                lda,
                ipiv,
                compute_type,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                info,
            )
        },
    )
}

/// Returns the bytes of device workspace, and then of host workspace, needed for a Hermitian indefinite factorization.
///
/// Calls `cusolverDnXhetrf_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.4")]
#[doc(alias("cusolverDnXhetrf_bufferSize"))]
#[inline]
pub unsafe fn dn_xhetrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *const c_void,
    lda: i64,
    ipiv: *const i64,
    compute_type: sys::cudaDataType,
) -> Result<(usize, usize), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXhetrf_bufferSize)?;
    let mut workspace_in_bytes_on_device = 0;
    let mut workspace_in_bytes_on_host = 0;
    check_for(
        "cusolverDnXhetrf_bufferSize",
        unsafe {
            sys::cusolverDnXhetrf_bufferSize(
                handle,
                params,
                uplo,
                n,
                data_type_a,
                a,
                lda,
                ipiv,
                compute_type,
                &raw mut workspace_in_bytes_on_device,
                &raw mut workspace_in_bytes_on_host,
            )
        },
        (workspace_in_bytes_on_device, workspace_in_bytes_on_host),
    )
}

/// Solves a Hermitian system from the factors that `cusolverDnXhetrf` made, and overwrites `B` with the solution.
///
/// Calls `cusolverDnXhetrs`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `ipiv`, `b`, `buffer_on_device` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The device and the host workspace must each have the bytes that the matching `_bufferSize` call gave for these arguments.
/// - Each type argument must be the true type of the memory that it describes.
/// - The pivots must be those that the factorization wrote, since they are used as row numbers.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.4")]
#[doc(alias("cusolverDnXhetrs"))]
#[inline]
pub unsafe fn dn_xhetrs(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    nrhs: i64,
    data_type_a: sys::cudaDataType,
    a: *const c_void,
    lda: i64,
    ipiv: *const i64,
    data_type_b: sys::cudaDataType,
    b: *mut c_void,
    ldb: i64,
    buffer_on_device: *mut c_void,
    workspace_in_bytes_on_device: usize,
    buffer_on_host: *mut c_void,
    workspace_in_bytes_on_host: usize,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXhetrs)?;
    check(
        "cusolverDnXhetrs",
        unsafe {
            sys::cusolverDnXhetrs(
                handle,
                params,
                uplo,
                n,
                nrhs,
                data_type_a,
                a,
                lda,
                ipiv,
                data_type_b,
                b,
                ldb,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                info,
            )
        },
    )
}

/// Returns the bytes of device workspace, and then of host workspace, needed for solving with a Hermitian indefinite factorization.
///
/// Calls `cusolverDnXhetrs_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `ipiv` and `b` must point to enough host or device memory, as the reference requires, until the work is done.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.4")]
#[doc(alias("cusolverDnXhetrs_bufferSize"))]
#[inline]
pub unsafe fn dn_xhetrs_buffer_size(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    nrhs: i64,
    data_type_a: sys::cudaDataType,
    a: *const c_void,
    lda: i64,
    ipiv: *const i64,
    data_type_b: sys::cudaDataType,
    b: *mut c_void,
    ldb: i64,
) -> Result<(usize, usize), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXhetrs_bufferSize)?;
    let mut workspace_in_bytes_on_device = 0;
    let mut workspace_in_bytes_on_host = 0;
    check_for(
        "cusolverDnXhetrs_bufferSize",
        unsafe {
            sys::cusolverDnXhetrs_bufferSize(
                handle,
                params,
                uplo,
                n,
                nrhs,
                data_type_a,
                a,
                lda,
                ipiv,
                data_type_b,
                b,
                ldb,
                &raw mut workspace_in_bytes_on_device,
                &raw mut workspace_in_bytes_on_host,
            )
        },
        (workspace_in_bytes_on_device, workspace_in_bytes_on_host),
    )
}

/// Forms the triangular matrix `T` that joins `k` Householder reflectors into one, `I - V * T * V^H`.
///
/// Calls `cusolverDnXlarft`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `v`, `tau`, `t` and `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The device and the host workspace must each have the bytes that the matching `_bufferSize` call gave for these arguments.
/// - Each type argument must be the true type of the memory that it describes.
/// - `tau` must have an element for each reflector.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
#[doc(alias("cusolverDnXlarft"))]
#[inline]
pub unsafe fn dn_xlarft(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    direct: sys::cusolverDirectMode_t,
    storev: sys::cusolverStorevMode_t,
    n: i64,
    k: i64,
    data_type_v: sys::cudaDataType,
    v: *const c_void,
    ldv: i64,
    data_type_tau: sys::cudaDataType,
    tau: *const c_void,
    data_type_t: sys::cudaDataType,
    t: *mut c_void,
    ldt: i64,
    compute_type: sys::cudaDataType,
    buffer_on_device: *mut c_void,
    workspace_in_bytes_on_device: usize,
    buffer_on_host: *mut c_void,
    workspace_in_bytes_on_host: usize,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXlarft)?;
    check(
        "cusolverDnXlarft",
        unsafe {
            sys::cusolverDnXlarft(
                handle,
                params,
                direct,
                storev,
                n,
                k,
                data_type_v,
                v,
                ldv,
                data_type_tau,
                tau,
                data_type_t,
                t,
                ldt,
                compute_type,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
            )
        },
    )
}

/// Returns the bytes of device workspace, and then of host workspace, needed for the triangular factor of a block reflector.
///
/// Calls `cusolverDnXlarft_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `v`, `tau` and `t` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnXlarft_bufferSize"))]
#[inline]
pub unsafe fn dn_xlarft_buffer_size(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    direct: sys::cusolverDirectMode_t,
    storev: sys::cusolverStorevMode_t,
    n: i64,
    k: i64,
    data_type_v: sys::cudaDataType,
    v: *const c_void,
    ldv: i64,
    data_type_tau: sys::cudaDataType,
    tau: *const c_void,
    data_type_t: sys::cudaDataType,
    t: *mut c_void,
    ldt: i64,
    compute_type: sys::cudaDataType,
) -> Result<(usize, usize), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXlarft_bufferSize)?;
    let mut workspace_in_bytes_on_device = 0;
    let mut workspace_in_bytes_on_host = 0;
    check_for(
        "cusolverDnXlarft_bufferSize",
        unsafe {
            sys::cusolverDnXlarft_bufferSize(
                handle,
                params,
                direct,
                storev,
                n,
                k,
                data_type_v,
                v,
                ldv,
                data_type_tau,
                tau,
                data_type_t,
                t,
                ldt,
                compute_type,
                &raw mut workspace_in_bytes_on_device,
                &raw mut workspace_in_bytes_on_host,
            )
        },
        (workspace_in_bytes_on_device, workspace_in_bytes_on_host),
    )
}

/// Splits a column-major matrix into one with orthonormal columns times a positive semidefinite `H`. The first overwrites `A`, which may not have more columns than rows.
///
/// Calls `cusolverDnXpolar`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `h`, `buffer_on_device`, `d_res_nrm`, `d_a_nrm_f`, `d_rcond` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The device and the host workspace must each have the bytes that the matching `_bufferSize` call gave for these arguments.
/// - Each type argument must be the true type of the memory that it describes.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
#[doc(alias("cusolverDnXpolar"))]
#[inline]
pub unsafe fn dn_xpolar(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    uplo: sys::cublasFillMode_t,
    m: i64,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *mut c_void,
    lda: i64,
    data_type_h: sys::cudaDataType,
    h: *mut c_void,
    ldh: i64,
    compute_type: sys::cudaDataType,
    buffer_on_device: *mut c_void,
    workspace_in_bytes_on_device: usize,
    buffer_on_host: *mut c_void,
    workspace_in_bytes_on_host: usize,
    d_res_nrm: *mut f64,
    d_a_nrm_f: *mut f64,
    d_rcond: *mut f64,
    d_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXpolar)?;
    check(
        "cusolverDnXpolar",
        unsafe {
            sys::cusolverDnXpolar(
                handle,
                params,
                uplo,
                m,
                n,
                data_type_a,
                a,
                lda,
                data_type_h,
                h,
                ldh,
                compute_type,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                d_res_nrm,
                d_a_nrm_f,
                d_rcond,
                d_info,
            )
        },
    )
}

/// Returns the bytes of device workspace, and then of host workspace, needed for a polar decomposition.
///
/// Calls `cusolverDnXpolar_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `h` must point to enough host or device memory, as the reference requires, until the work is done.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
#[doc(alias("cusolverDnXpolar_bufferSize"))]
#[inline]
pub unsafe fn dn_xpolar_buffer_size(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    uplo: sys::cublasFillMode_t,
    m: i64,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *const c_void,
    lda: i64,
    data_type_h: sys::cudaDataType,
    h: *const c_void,
    ldh: i64,
    compute_type: sys::cudaDataType,
) -> Result<(usize, usize), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXpolar_bufferSize)?;
    let mut workspace_in_bytes_on_device = 0;
    let mut workspace_in_bytes_on_host = 0;
    check_for(
        "cusolverDnXpolar_bufferSize",
        unsafe {
            sys::cusolverDnXpolar_bufferSize(
                handle,
                params,
                uplo,
                m,
                n,
                data_type_a,
                a,
                lda,
                data_type_h,
                h,
                ldh,
                compute_type,
                &raw mut workspace_in_bytes_on_device,
                &raw mut workspace_in_bytes_on_host,
            )
        },
        (workspace_in_bytes_on_device, workspace_in_bytes_on_host),
    )
}

/// Overwrites one triangle of a positive definite column-major matrix of a type that the call names with its Cholesky factor. A matrix that is not positive definite shows only in the info value, on the device.
///
/// Calls `cusolverDnXpotrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `buffer_on_device` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The device and the host workspace must each have the bytes that the matching `_bufferSize` call gave for these arguments.
/// - Each type argument must be the true type of the memory that it describes.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
#[doc(alias("cusolverDnXpotrf"))]
#[inline]
pub unsafe fn dn_xpotrf(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *mut c_void,
    lda: i64,
    compute_type: sys::cudaDataType,
    buffer_on_device: *mut c_void,
    workspace_in_bytes_on_device: usize,
    buffer_on_host: *mut c_void,
    workspace_in_bytes_on_host: usize,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXpotrf)?;
    check(
        "cusolverDnXpotrf",
        unsafe {
            sys::cusolverDnXpotrf(
                handle,
                params,
                uplo,
                n,
                data_type_a,
                a,
                lda,
                compute_type,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                info,
            )
        },
    )
}

/// Returns the bytes of device workspace, and then of host workspace, needed for a Cholesky factorization.
///
/// Calls `cusolverDnXpotrf_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnXpotrf_bufferSize"))]
#[inline]
pub unsafe fn dn_xpotrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *const c_void,
    lda: i64,
    compute_type: sys::cudaDataType,
) -> Result<(usize, usize), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXpotrf_bufferSize)?;
    let mut workspace_in_bytes_on_device = 0;
    let mut workspace_in_bytes_on_host = 0;
    check_for(
        "cusolverDnXpotrf_bufferSize",
        unsafe {
            sys::cusolverDnXpotrf_bufferSize(
                handle,
                params,
                uplo,
                n,
                data_type_a,
                a,
                lda,
                compute_type,
                &raw mut workspace_in_bytes_on_device,
                &raw mut workspace_in_bytes_on_host,
            )
        },
        (workspace_in_bytes_on_device, workspace_in_bytes_on_host),
    )
}

/// Solves `A * X = B` for column-major matrices of a type that the call names, from the Cholesky factor that `potrf` made. `X` overwrites `B`.
///
/// Calls `cusolverDnXpotrs`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `b` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnXpotrs"))]
#[inline]
pub unsafe fn dn_xpotrs(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    nrhs: i64,
    data_type_a: sys::cudaDataType,
    a: *const c_void,
    lda: i64,
    data_type_b: sys::cudaDataType,
    b: *mut c_void,
    ldb: i64,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXpotrs)?;
    check(
        "cusolverDnXpotrs",
        unsafe {
            sys::cusolverDnXpotrs(
                handle,
                params,
                uplo,
                n,
                nrhs,
                data_type_a,
                a,
                lda,
                data_type_b,
                b,
                ldb,
                info,
            )
        },
    )
}

/// Computes the eigenvalues of a symmetric tridiagonal matrix by divide and conquer, and on request its eigenvectors. The eigenvalues overwrite the diagonal `d`.
///
/// Calls `cusolverDnXstedc`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `d`, `e`, `z`, `buffer_on_device` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The device and the host workspace must each have the bytes that the matching `_bufferSize` call gave for these arguments.
/// - Each type argument must be the true type of the memory that it describes.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
#[doc(alias("cusolverDnXstedc"))]
#[inline]
pub unsafe fn dn_xstedc(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    compz: sys::cusolverEigComp_t,
    n: i64,
    data_type_de: sys::cudaDataType,
    d: *mut c_void,
    e: *mut c_void,
    data_type_z: sys::cudaDataType,
    z: *mut c_void,
    ldz: i64,
    compute_type: sys::cudaDataType,
    buffer_on_device: *mut c_void,
    workspace_in_bytes_on_device: usize,
    buffer_on_host: *mut c_void,
    workspace_in_bytes_on_host: usize,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXstedc)?;
    check(
        "cusolverDnXstedc",
        unsafe {
            sys::cusolverDnXstedc(
                handle,
                params,
                compz,
                n,
                data_type_de,
                d,
                e,
                data_type_z,
                z,
                ldz,
                compute_type,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                info,
            )
        },
    )
}

/// Returns the bytes of device workspace, and then of host workspace, needed for the eigenvalues of a tridiagonal matrix.
///
/// Calls `cusolverDnXstedc_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `d`, `e` and `z` must point to enough host or device memory, as the reference requires, until the work is done.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
#[doc(alias("cusolverDnXstedc_bufferSize"))]
#[inline]
pub unsafe fn dn_xstedc_buffer_size(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    compz: sys::cusolverEigComp_t,
    n: i64,
    data_type_de: sys::cudaDataType,
    d: *const c_void,
    e: *const c_void,
    data_type_z: sys::cudaDataType,
    z: *const c_void,
    ldz: i64,
    compute_type: sys::cudaDataType,
) -> Result<(usize, usize), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXstedc_bufferSize)?;
    let mut workspace_in_bytes_on_device = 0;
    let mut workspace_in_bytes_on_host = 0;
    check_for(
        "cusolverDnXstedc_bufferSize",
        unsafe {
            sys::cusolverDnXstedc_bufferSize(
                handle,
                params,
                compz,
                n,
                data_type_de,
                d,
                e,
                data_type_z,
                z,
                ldz,
                compute_type,
                &raw mut workspace_in_bytes_on_device,
                &raw mut workspace_in_bytes_on_host,
            )
        },
        (workspace_in_bytes_on_device, workspace_in_bytes_on_host),
    )
}

/// Computes the eigenvalues of a batch of symmetric or Hermitian matrices, which are column-major and lie one after another. They are overwritten, with the eigenvectors if those are asked for.
///
/// Calls `cusolverDnXsyevBatched`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `w`, `buffer_on_device` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The device and the host workspace must each have the bytes that the matching `_bufferSize` call gave for these arguments.
/// - Each type argument must be the true type of the memory that it describes.
/// - There must be memory for `batch_size` problems, and for as many info values.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The array of eigenvalues needs room for `n` real values for each problem, on the device.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.6")]
#[doc(alias("cusolverDnXsyevBatched"))]
#[inline]
pub unsafe fn dn_xsyev_batched(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *mut c_void,
    lda: i64,
    data_type_w: sys::cudaDataType,
    w: *mut c_void,
    compute_type: sys::cudaDataType,
    buffer_on_device: *mut c_void,
    workspace_in_bytes_on_device: usize,
    buffer_on_host: *mut c_void,
    workspace_in_bytes_on_host: usize,
    info: *mut c_int,
    batch_size: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXsyevBatched)?;
    check(
        "cusolverDnXsyevBatched",
        unsafe {
            sys::cusolverDnXsyevBatched(
                handle,
                params,
                jobz,
                uplo,
                n,
                data_type_a,
                a,
                lda,
                data_type_w,
                w,
                compute_type,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                info,
                batch_size,
            )
        },
    )
}

/// Returns the bytes of device workspace, and then of host workspace, needed for a batch of symmetric or Hermitian eigenproblems.
///
/// Calls `cusolverDnXsyevBatched_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `w` must point to enough host or device memory, as the reference requires, until the work is done.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.6")]
#[doc(alias("cusolverDnXsyevBatched_bufferSize"))]
#[inline]
pub unsafe fn dn_xsyev_batched_buffer_size(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *const c_void,
    lda: i64,
    data_type_w: sys::cudaDataType,
    w: *const c_void,
    compute_type: sys::cudaDataType,
    batch_size: i64,
) -> Result<(usize, usize), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXsyevBatched_bufferSize)?;
    let mut workspace_in_bytes_on_device = 0;
    let mut workspace_in_bytes_on_host = 0;
    check_for(
        "cusolverDnXsyevBatched_bufferSize",
        unsafe {
            sys::cusolverDnXsyevBatched_bufferSize(
                handle,
                params,
                jobz,
                uplo,
                n,
                data_type_a,
                a,
                lda,
                data_type_w,
                w,
                compute_type,
                &raw mut workspace_in_bytes_on_device,
                &raw mut workspace_in_bytes_on_host,
                batch_size,
            )
        },
        (workspace_in_bytes_on_device, workspace_in_bytes_on_host),
    )
}

/// Computes all eigenvalues of a symmetric or Hermitian column-major matrix, smallest first, with the types as arguments. It overwrites `A`, with the eigenvectors if they are asked for. Check `info`, on the device.
///
/// Calls `cusolverDnXsyevd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `w`, `buffer_on_device` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The device and the host workspace must each have the bytes that the matching `_bufferSize` call gave for these arguments.
/// - Each type argument must be the true type of the memory that it describes.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The array of eigenvalues needs room for `n` real values for each problem, on the device.
#[doc(alias("cusolverDnXsyevd"))]
#[inline]
pub unsafe fn dn_xsyevd(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *mut c_void,
    lda: i64,
    data_type_w: sys::cudaDataType,
    w: *mut c_void,
    compute_type: sys::cudaDataType,
    buffer_on_device: *mut c_void,
    workspace_in_bytes_on_device: usize,
    buffer_on_host: *mut c_void,
    workspace_in_bytes_on_host: usize,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXsyevd)?;
    check(
        "cusolverDnXsyevd",
        unsafe {
            sys::cusolverDnXsyevd(
                handle,
                params,
                jobz,
                uplo,
                n,
                data_type_a,
                a,
                lda,
                data_type_w,
                w,
                compute_type,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                info,
            )
        },
    )
}

/// Returns the bytes of device workspace, and then of host workspace, needed for all eigenvalues of a symmetric or Hermitian matrix.
///
/// Calls `cusolverDnXsyevd_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `w` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnXsyevd_bufferSize"))]
#[inline]
pub unsafe fn dn_xsyevd_buffer_size(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *const c_void,
    lda: i64,
    data_type_w: sys::cudaDataType,
    w: *const c_void,
    compute_type: sys::cudaDataType,
) -> Result<(usize, usize), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXsyevd_bufferSize)?;
    let mut workspace_in_bytes_on_device = 0;
    let mut workspace_in_bytes_on_host = 0;
    check_for(
        "cusolverDnXsyevd_bufferSize",
        unsafe {
            sys::cusolverDnXsyevd_bufferSize(
                handle,
                params,
                jobz,
                uplo,
                n,
                data_type_a,
                a,
                lda,
                data_type_w,
                w,
                compute_type,
                &raw mut workspace_in_bytes_on_device,
                &raw mut workspace_in_bytes_on_host,
            )
        },
        (workspace_in_bytes_on_device, workspace_in_bytes_on_host),
    )
}

/// Computes the eigenvalues of a symmetric or Hermitian column-major matrix in a range of values or of indices, which count from 1. It gives their number, and overwrites `A`, with the eigenvectors if they are asked for.
///
/// Calls `cusolverDnXsyevdx`, and returns `meig64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `w`, `buffer_on_device` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each of `vl`, `vu` and `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The device and the host workspace must each have the bytes that the matching `_bufferSize` call gave for these arguments.
/// - Each type argument must be the true type of the memory that it describes.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The array of eigenvalues needs room for `n` real values for each problem, on the device.
#[doc(alias("cusolverDnXsyevdx"))]
#[inline]
pub unsafe fn dn_xsyevdx(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *mut c_void,
    lda: i64,
    vl: *mut c_void,
    vu: *mut c_void,
    il: i64,
    iu: i64,
    data_type_w: sys::cudaDataType,
    w: *mut c_void,
    compute_type: sys::cudaDataType,
    buffer_on_device: *mut c_void,
    workspace_in_bytes_on_device: usize,
    buffer_on_host: *mut c_void,
    workspace_in_bytes_on_host: usize,
    info: *mut c_int,
) -> Result<i64, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXsyevdx)?;
    let mut meig64 = 0;
    check_for(
        "cusolverDnXsyevdx",
        unsafe {
            sys::cusolverDnXsyevdx(
                handle,
                params,
                jobz,
                range,
                uplo,
                n,
                data_type_a,
                a,
                lda,
                vl,
                vu,
                il,
                iu,
                &raw mut meig64,
                data_type_w,
                w,
                compute_type,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                info,
            )
        },
        meig64,
    )
}

/// Returns the bytes of device workspace, and then of host workspace, needed for some eigenvalues of a symmetric or Hermitian matrix.
///
/// Calls `cusolverDnXsyevdx_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each of `vl` and `vu` must point to host memory, with room for all that the reference says the call reads or writes there.
#[doc(alias("cusolverDnXsyevdx_bufferSize"))]
#[inline]
pub unsafe fn dn_xsyevdx_buffer_size(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *const c_void,
    lda: i64,
    vl: *mut c_void,
    vu: *mut c_void,
    il: i64,
    iu: i64,
    meig: &mut i64,
    data_type_w: sys::cudaDataType,
    w: *const c_void,
    compute_type: sys::cudaDataType,
) -> Result<(usize, usize), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXsyevdx_bufferSize)?;
    let mut workspace_in_bytes_on_device = 0;
    let mut workspace_in_bytes_on_host = 0;
    check_for(
        "cusolverDnXsyevdx_bufferSize",
        unsafe {
            sys::cusolverDnXsyevdx_bufferSize(
                handle,
                params,
                jobz,
                range,
                uplo,
                n,
                data_type_a,
                a,
                lda,
                vl,
                vu,
                il,
                iu,
                ptr::from_mut(meig),
                data_type_w,
                w,
                compute_type,
                &raw mut workspace_in_bytes_on_device,
                &raw mut workspace_in_bytes_on_host,
            )
        },
        (workspace_in_bytes_on_device, workspace_in_bytes_on_host),
    )
}

/// Returns the residual that Jacobi's method for eigenvalues reached in its last run. Batched runs do not report one.
///
/// Calls `cusolverDnXsyevjGetResidual`, and returns `residual`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - A solver must have filled the report, and none may be filling it now.
#[doc(alias("cusolverDnXsyevjGetResidual"))]
#[inline]
pub unsafe fn dn_xsyevj_get_residual(
    handle: sys::cusolverDnHandle_t,
    info: sys::syevjInfo_t,
) -> Result<f64, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXsyevjGetResidual)?;
    let mut residual = 0.0;
    check_for(
        "cusolverDnXsyevjGetResidual",
        unsafe { sys::cusolverDnXsyevjGetResidual(handle, info, &raw mut residual) },
        residual,
    )
}

/// Returns how many sweeps Jacobi's method for eigenvalues made in its last run. Batched runs do not report this.
///
/// Calls `cusolverDnXsyevjGetSweeps`, and returns `executed_sweeps`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - A solver must have filled the report, and none may be filling it now.
#[doc(alias("cusolverDnXsyevjGetSweeps"))]
#[inline]
pub unsafe fn dn_xsyevj_get_sweeps(
    handle: sys::cusolverDnHandle_t,
    info: sys::syevjInfo_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXsyevjGetSweeps)?;
    let mut executed_sweeps = 0;
    check_for(
        "cusolverDnXsyevjGetSweeps",
        unsafe {
            sys::cusolverDnXsyevjGetSweeps(handle, info, &raw mut executed_sweeps)
        },
        executed_sweeps,
    )
}

/// Sets the most sweeps that Jacobi's method for eigenvalues may make. The default is 100.
///
/// Calls `cusolverDnXsyevjSetMaxSweeps`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `info` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that is changed, during the call.
///
/// Without `unsafe`: `owned::SyevjInfo::set_max_sweeps`.
#[doc(alias("cusolverDnXsyevjSetMaxSweeps"))]
#[inline]
pub unsafe fn dn_xsyevj_set_max_sweeps(
    info: sys::syevjInfo_t,
    max_sweeps: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXsyevjSetMaxSweeps)?;
    check(
        "cusolverDnXsyevjSetMaxSweeps",
        unsafe { sys::cusolverDnXsyevjSetMaxSweeps(info, max_sweeps) },
    )
}

/// Chooses whether the batched Jacobi solver sorts its eigenvalues. Zero turns sorting off.
///
/// Calls `cusolverDnXsyevjSetSortEig`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `info` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that is changed, during the call.
///
/// Without `unsafe`: `owned::SyevjInfo::set_sort_eig`.
#[doc(alias("cusolverDnXsyevjSetSortEig"))]
#[inline]
pub unsafe fn dn_xsyevj_set_sort_eig(
    info: sys::syevjInfo_t,
    sort_eig: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXsyevjSetSortEig)?;
    check(
        "cusolverDnXsyevjSetSortEig",
        unsafe { sys::cusolverDnXsyevjSetSortEig(info, sort_eig) },
    )
}

/// Sets the accuracy at which Jacobi's method for eigenvalues stops. The default is the machine's precision.
///
/// Calls `cusolverDnXsyevjSetTolerance`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `info` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that is changed, during the call.
///
/// Without `unsafe`: `owned::SyevjInfo::set_tolerance`.
#[doc(alias("cusolverDnXsyevjSetTolerance"))]
#[inline]
pub unsafe fn dn_xsyevj_set_tolerance(
    info: sys::syevjInfo_t,
    tolerance: f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXsyevjSetTolerance)?;
    check(
        "cusolverDnXsyevjSetTolerance",
        unsafe { sys::cusolverDnXsyevjSetTolerance(info, tolerance) },
    )
}

/// Solves a batch of generalized symmetric or Hermitian eigenproblems whose matrices lie at fixed strides. Each `B` has to be positive definite, and the matrices are overwritten.
///
/// Calls `cusolverDnXsygvStridedBatched`.
///
/// Since CUDA 13.5.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `b`, `w`, `buffer_on_device` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The device and the host workspace must each have the bytes that the matching `_bufferSize` call gave for these arguments.
/// - Each type argument must be the true type of the memory that it describes.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The array of eigenvalues needs room for `n` real values for each problem, on the device.
/// - There must be memory for `batch_size` problems, and for as many info values.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.5")]
#[doc(alias("cusolverDnXsygvStridedBatched"))]
#[inline]
pub unsafe fn dn_xsygv_strided_batched(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *mut c_void,
    lda: i64,
    stride_a: i64,
    data_type_b: sys::cudaDataType,
    b: *mut c_void,
    ldb: i64,
    stride_b: i64,
    data_type_w: sys::cudaDataType,
    w: *mut c_void,
    stride_w: i64,
    compute_type: sys::cudaDataType,
    batch_size: i64,
    buffer_on_device: *mut c_void,
    workspace_in_bytes_on_device: usize,
    buffer_on_host: *mut c_void,
    workspace_in_bytes_on_host: usize,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXsygvStridedBatched)?;
    check(
        "cusolverDnXsygvStridedBatched",
        unsafe {
            sys::cusolverDnXsygvStridedBatched(
                handle,
                params,
                itype,
                jobz,
                uplo,
                n,
                data_type_a,
                a,
                lda,
                stride_a,
                data_type_b,
                b,
                ldb,
                stride_b,
                data_type_w,
                w,
                stride_w,
                compute_type,
                batch_size,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                info,
            )
        },
    )
}

/// Returns the bytes of device workspace, and then of host workspace, needed for a batch of generalized eigenproblems.
///
/// Calls `cusolverDnXsygvStridedBatched_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 13.5.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `b` and `w` must point to enough host or device memory, as the reference requires, until the work is done.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.5")]
#[doc(alias("cusolverDnXsygvStridedBatched_bufferSize"))]
#[inline]
pub unsafe fn dn_xsygv_strided_batched_buffer_size(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *const c_void,
    lda: i64,
    stride_a: i64,
    data_type_b: sys::cudaDataType,
    b: *const c_void,
    ldb: i64,
    stride_b: i64,
    data_type_w: sys::cudaDataType,
    w: *const c_void,
    stride_w: i64,
    compute_type: sys::cudaDataType,
    batch_size: i64,
) -> Result<(usize, usize), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusolverDnXsygvStridedBatched_bufferSize,
    )?;
    let mut workspace_in_bytes_on_device = 0;
    let mut workspace_in_bytes_on_host = 0;
    check_for(
        "cusolverDnXsygvStridedBatched_bufferSize",
        unsafe {
            sys::cusolverDnXsygvStridedBatched_bufferSize(
                handle,
                params,
                itype,
                jobz,
                uplo,
                n,
                data_type_a,
                a,
                lda,
                stride_a,
                data_type_b,
                b,
                ldb,
                stride_b,
                data_type_w,
                w,
                stride_w,
                compute_type,
                batch_size,
                &raw mut workspace_in_bytes_on_device,
                &raw mut workspace_in_bytes_on_host,
            )
        },
        (workspace_in_bytes_on_device, workspace_in_bytes_on_host),
    )
}

/// Solves a generalized symmetric or Hermitian eigenproblem such as `A * x = lambda * B * x`, with the types as arguments. `B` has to be positive definite, and both matrices are overwritten.
///
/// Calls `cusolverDnXsygvd`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_w`, `buffer_on_device` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The device and the host workspace must each have the bytes that the matching `_bufferSize` call gave for these arguments.
/// - Each type argument must be the true type of the memory that it describes.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The array of eigenvalues needs room for `n` real values for each problem, on the device.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
#[doc(alias("cusolverDnXsygvd"))]
#[inline]
pub unsafe fn dn_xsygvd(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    data_type_a: sys::cudaDataType,
    d_a: *mut c_void,
    lda: i64,
    data_type_b: sys::cudaDataType,
    d_b: *mut c_void,
    ldb: i64,
    data_type_w: sys::cudaDataType,
    d_w: *mut c_void,
    compute_type: sys::cudaDataType,
    buffer_on_device: *mut c_void,
    workspace_in_bytes_on_device: usize,
    buffer_on_host: *mut c_void,
    workspace_in_bytes_on_host: usize,
    d_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXsygvd)?;
    check(
        "cusolverDnXsygvd",
        unsafe {
            sys::cusolverDnXsygvd(
                handle,
                params,
                itype,
                jobz,
                uplo,
                n,
                data_type_a,
                d_a,
                lda,
                data_type_b,
                d_b,
                ldb,
                data_type_w,
                d_w,
                compute_type,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                d_info,
            )
        },
    )
}

/// Returns the bytes of device workspace, and then of host workspace, needed for all eigenvalues of a generalized problem.
///
/// Calls `cusolverDnXsygvd_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b` and `d_w` must point to enough host or device memory, as the reference requires, until the work is done.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
#[doc(alias("cusolverDnXsygvd_bufferSize"))]
#[inline]
pub unsafe fn dn_xsygvd_buffer_size(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    data_type_a: sys::cudaDataType,
    d_a: *const c_void,
    lda: i64,
    data_type_b: sys::cudaDataType,
    d_b: *const c_void,
    ldb: i64,
    data_type_w: sys::cudaDataType,
    d_w: *const c_void,
    compute_type: sys::cudaDataType,
) -> Result<(usize, usize), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXsygvd_bufferSize)?;
    let mut workspace_in_bytes_on_device = 0;
    let mut workspace_in_bytes_on_host = 0;
    check_for(
        "cusolverDnXsygvd_bufferSize",
        unsafe {
            sys::cusolverDnXsygvd_bufferSize(
                handle,
                params,
                itype,
                jobz,
                uplo,
                n,
                data_type_a,
                d_a,
                lda,
                data_type_b,
                d_b,
                ldb,
                data_type_w,
                d_w,
                compute_type,
                &raw mut workspace_in_bytes_on_device,
                &raw mut workspace_in_bytes_on_host,
            )
        },
        (workspace_in_bytes_on_device, workspace_in_bytes_on_host),
    )
}

/// Finds a range of the generalized eigenvalues of two symmetric or Hermitian matrices, and gives their number. `B` has to be positive definite, and both are overwritten.
///
/// Calls `cusolverDnXsygvdx`, and returns `meig`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_w`, `buffer_on_device` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each of `vl`, `vu` and `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The device and the host workspace must each have the bytes that the matching `_bufferSize` call gave for these arguments.
/// - Each type argument must be the true type of the memory that it describes.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The array of eigenvalues needs room for `n` real values for each problem, on the device.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
#[doc(alias("cusolverDnXsygvdx"))]
#[inline]
pub unsafe fn dn_xsygvdx(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    data_type_a: sys::cudaDataType,
    d_a: *mut c_void,
    lda: i64,
    data_type_b: sys::cudaDataType,
    d_b: *mut c_void,
    ldb: i64,
    vl: *mut c_void,
    vu: *mut c_void,
    il: i64,
    iu: i64,
    data_type_w: sys::cudaDataType,
    d_w: *mut c_void,
    compute_type: sys::cudaDataType,
    buffer_on_device: *mut c_void,
    workspace_in_bytes_on_device: usize,
    buffer_on_host: *mut c_void,
    workspace_in_bytes_on_host: usize,
    d_info: *mut c_int,
) -> Result<i64, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXsygvdx)?;
    let mut meig = 0;
    check_for(
        "cusolverDnXsygvdx",
        unsafe {
            sys::cusolverDnXsygvdx(
                handle,
                params,
                itype,
                jobz,
                range,
                uplo,
                n,
                data_type_a,
                d_a,
                lda,
                data_type_b,
                d_b,
                ldb,
                vl,
                vu,
                il,
                iu,
                &raw mut meig,
                data_type_w,
                d_w,
                compute_type,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                d_info,
            )
        },
        meig,
    )
}

/// Returns the bytes of device workspace, and then of host workspace, needed for some eigenvalues of a generalized problem.
///
/// Calls `cusolverDnXsygvdx_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b` and `d_w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each of `vl` and `vu` must point to host memory, with room for all that the reference says the call reads or writes there.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
#[doc(alias("cusolverDnXsygvdx_bufferSize"))]
#[inline]
pub unsafe fn dn_xsygvdx_buffer_size(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    data_type_a: sys::cudaDataType,
    d_a: *const c_void,
    lda: i64,
    data_type_b: sys::cudaDataType,
    d_b: *const c_void,
    ldb: i64,
    vl: *mut c_void,
    vu: *mut c_void,
    il: i64,
    iu: i64,
    meig: &mut i64,
    data_type_w: sys::cudaDataType,
    d_w: *const c_void,
    compute_type: sys::cudaDataType,
) -> Result<(usize, usize), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXsygvdx_bufferSize)?;
    let mut workspace_in_bytes_on_device = 0;
    let mut workspace_in_bytes_on_host = 0;
    check_for(
        "cusolverDnXsygvdx_bufferSize",
        unsafe {
            sys::cusolverDnXsygvdx_bufferSize(
                handle,
                params,
                itype,
                jobz,
                uplo,
                n,
                data_type_a,
                d_a,
                lda,
                data_type_b,
                d_b,
                ldb,
                vl,
                vu,
                il,
                iu,
                ptr::from_mut(meig),
                data_type_w,
                d_w,
                compute_type,
                &raw mut workspace_in_bytes_on_device,
                &raw mut workspace_in_bytes_on_host,
            )
        },
        (workspace_in_bytes_on_device, workspace_in_bytes_on_host),
    )
}

/// Factors a symmetric column-major matrix of a type that the call names in place, as `L * D * L^T` or `U * D * U^T`. It need not be positive definite. A singular one shows only in `info`, on the device.
///
/// Calls `cusolverDnXsytrf`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `ipiv`, `buffer_on_device` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The device and the host workspace must each have the bytes that the matching `_bufferSize` call gave for these arguments.
/// - Each type argument must be the true type of the memory that it describes.
/// - The pivots need room for `n` integers on the device.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.4")]
#[doc(alias("cusolverDnXsytrf"))]
#[inline]
pub unsafe fn dn_xsytrf(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *mut c_void,
    lda: i64,
    ipiv: *mut i64,
    compute_type: sys::cudaDataType,
    buffer_on_device: *mut c_void,
    workspace_in_bytes_on_device: usize,
    buffer_on_host: *mut c_void,
    workspace_in_bytes_on_host: usize,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXsytrf)?;
    check(
        "cusolverDnXsytrf",
        unsafe {
            sys::cusolverDnXsytrf(
                handle,
                params,
                uplo,
                n,
                data_type_a,
                a,
                lda,
                ipiv,
                compute_type,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                info,
            )
        },
    )
}

/// Returns the bytes of device workspace, and then of host workspace, needed for a symmetric indefinite factorization.
///
/// Calls `cusolverDnXsytrf_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.4")]
#[doc(alias("cusolverDnXsytrf_bufferSize"))]
#[inline]
pub unsafe fn dn_xsytrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *const c_void,
    lda: i64,
    ipiv: *const i64,
    compute_type: sys::cudaDataType,
) -> Result<(usize, usize), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXsytrf_bufferSize)?;
    let mut workspace_in_bytes_on_device = 0;
    let mut workspace_in_bytes_on_host = 0;
    check_for(
        "cusolverDnXsytrf_bufferSize",
        unsafe {
            sys::cusolverDnXsytrf_bufferSize(
                handle,
                params,
                uplo,
                n,
                data_type_a,
                a,
                lda,
                ipiv,
                compute_type,
                &raw mut workspace_in_bytes_on_device,
                &raw mut workspace_in_bytes_on_host,
            )
        },
        (workspace_in_bytes_on_device, workspace_in_bytes_on_host),
    )
}

/// Solves a symmetric system from the factors that `sytrf` made, and overwrites `B` with the solution. Its pivots are 64-bit, so those of a typed `sytrf` have to be widened.
///
/// Calls `cusolverDnXsytrs`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `ipiv`, `b`, `buffer_on_device` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The device and the host workspace must each have the bytes that the matching `_bufferSize` call gave for these arguments.
/// - Each type argument must be the true type of the memory that it describes.
/// - The pivots must be those that the factorization wrote, since they are used as row numbers.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
#[doc(alias("cusolverDnXsytrs"))]
#[inline]
pub unsafe fn dn_xsytrs(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    nrhs: i64,
    data_type_a: sys::cudaDataType,
    a: *const c_void,
    lda: i64,
    ipiv: *const i64,
    data_type_b: sys::cudaDataType,
    b: *mut c_void,
    ldb: i64,
    buffer_on_device: *mut c_void,
    workspace_in_bytes_on_device: usize,
    buffer_on_host: *mut c_void,
    workspace_in_bytes_on_host: usize,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXsytrs)?;
    check(
        "cusolverDnXsytrs",
        unsafe {
            sys::cusolverDnXsytrs(
                handle,
                uplo,
                n,
                nrhs,
                data_type_a,
                a,
                lda,
                ipiv,
                data_type_b,
                b,
                ldb,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                info,
            )
        },
    )
}

/// Returns the bytes of device workspace, and then of host workspace, needed for solving with a symmetric indefinite factorization.
///
/// Calls `cusolverDnXsytrs_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `ipiv` and `b` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnXsytrs_bufferSize"))]
#[inline]
pub unsafe fn dn_xsytrs_buffer_size(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    nrhs: i64,
    data_type_a: sys::cudaDataType,
    a: *const c_void,
    lda: i64,
    ipiv: *const i64,
    data_type_b: sys::cudaDataType,
    b: *mut c_void,
    ldb: i64,
) -> Result<(usize, usize), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXsytrs_bufferSize)?;
    let mut workspace_in_bytes_on_device = 0;
    let mut workspace_in_bytes_on_host = 0;
    check_for(
        "cusolverDnXsytrs_bufferSize",
        unsafe {
            sys::cusolverDnXsytrs_bufferSize(
                handle,
                uplo,
                n,
                nrhs,
                data_type_a,
                a,
                lda,
                ipiv,
                data_type_b,
                b,
                ldb,
                &raw mut workspace_in_bytes_on_device,
                &raw mut workspace_in_bytes_on_host,
            )
        },
        (workspace_in_bytes_on_device, workspace_in_bytes_on_host),
    )
}

/// Inverts a column-major triangular matrix in place. A singular matrix shows only in the info value, on the device.
///
/// Calls `cusolverDnXtrtri`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `buffer_on_device` and `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The device and the host workspace must each have the bytes that the matching `_bufferSize` call gave for these arguments.
/// - Each type argument must be the true type of the memory that it describes.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
#[doc(alias("cusolverDnXtrtri"))]
#[inline]
pub unsafe fn dn_xtrtri(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *mut c_void,
    lda: i64,
    buffer_on_device: *mut c_void,
    workspace_in_bytes_on_device: usize,
    buffer_on_host: *mut c_void,
    workspace_in_bytes_on_host: usize,
    dev_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXtrtri)?;
    check(
        "cusolverDnXtrtri",
        unsafe {
            sys::cusolverDnXtrtri(
                handle,
                uplo,
                diag,
                n,
                data_type_a,
                a,
                lda,
                buffer_on_device,
                workspace_in_bytes_on_device,
                buffer_on_host,
                workspace_in_bytes_on_host,
                dev_info,
            )
        },
    )
}

/// Returns the bytes of device workspace, and then of host workspace, needed for inverting a triangular matrix.
///
/// Calls `cusolverDnXtrtri_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnXtrtri_bufferSize"))]
#[inline]
pub unsafe fn dn_xtrtri_buffer_size(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    data_type_a: sys::cudaDataType,
    a: *mut c_void,
    lda: i64,
) -> Result<(usize, usize), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnXtrtri_bufferSize)?;
    let mut workspace_in_bytes_on_device = 0;
    let mut workspace_in_bytes_on_host = 0;
    check_for(
        "cusolverDnXtrtri_bufferSize",
        unsafe {
            sys::cusolverDnXtrtri_bufferSize(
                handle,
                uplo,
                diag,
                n,
                data_type_a,
                a,
                lda,
                &raw mut workspace_in_bytes_on_device,
                &raw mut workspace_in_bytes_on_host,
            )
        },
        (workspace_in_bytes_on_device, workspace_in_bytes_on_host),
    )
}

/// Solves a least-squares problem by QR and iterative refinement, for column-major complex `f64`, factoring in complex `f32`. `A` may not have more columns than rows. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// Calls `cusolverDnZCgels`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_x`, `d_workspace` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnZCgels"))]
#[inline]
pub unsafe fn dn_zcgels(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    d_b: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    d_x: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
    lwork_bytes: usize,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZCgels)?;
    let mut iter = 0;
    check_for(
        "cusolverDnZCgels",
        unsafe {
            sys::cusolverDnZCgels(
                handle,
                m,
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                &raw mut iter,
                d_info,
            )
        },
        iter,
    )
}

/// Returns the bytes of device workspace needed to solve a least-squares problem in complex `f64`, factoring in complex `f32`.
///
/// Calls `cusolverDnZCgels_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_x` and `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnZCgels_bufferSize"))]
#[inline]
pub unsafe fn dn_zcgels_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    d_b: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    d_x: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZCgels_bufferSize)?;
    let mut lwork_bytes = 0;
    check_for(
        "cusolverDnZCgels_bufferSize",
        unsafe {
            sys::cusolverDnZCgels_bufferSize(
                handle,
                m,
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                &raw mut lwork_bytes,
            )
        },
        lwork_bytes,
    )
}

/// Solves `A * X = B` by LU and iterative refinement, for column-major complex `f64`, factoring in complex `f32`. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// Calls `cusolverDnZCgesv`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `dipiv`, `d_b`, `d_x`, `d_workspace` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The pivots need room for `n` integers on the device.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnZCgesv"))]
#[inline]
pub unsafe fn dn_zcgesv(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    d_b: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    d_x: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
    lwork_bytes: usize,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZCgesv)?;
    let mut iter = 0;
    check_for(
        "cusolverDnZCgesv",
        unsafe {
            sys::cusolverDnZCgesv(
                handle,
                n,
                nrhs,
                d_a,
                ldda,
                dipiv,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                &raw mut iter,
                d_info,
            )
        },
        iter,
    )
}

/// Returns the bytes of device workspace needed to solve a square system in complex `f64`, factoring in complex `f32`.
///
/// Calls `cusolverDnZCgesv_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `dipiv`, `d_b`, `d_x` and `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnZCgesv_bufferSize"))]
#[inline]
pub unsafe fn dn_zcgesv_buffer_size(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    d_b: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    d_x: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZCgesv_bufferSize)?;
    let mut lwork_bytes = 0;
    check_for(
        "cusolverDnZCgesv_bufferSize",
        unsafe {
            sys::cusolverDnZCgesv_bufferSize(
                handle,
                n,
                nrhs,
                d_a,
                ldda,
                dipiv,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                &raw mut lwork_bytes,
            )
        },
        lwork_bytes,
    )
}

/// Solves a least-squares problem by QR and iterative refinement, for column-major complex `f64`, factoring in bfloat16. `A` may not have more columns than rows. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// Calls `cusolverDnZEgels`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_x`, `d_workspace` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnZEgels"))]
#[inline]
pub unsafe fn dn_zegels(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    d_b: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    d_x: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
    lwork_bytes: usize,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZEgels)?;
    let mut iter = 0;
    check_for(
        "cusolverDnZEgels",
        unsafe {
            sys::cusolverDnZEgels(
                handle,
                m,
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                &raw mut iter,
                d_info,
            )
        },
        iter,
    )
}

/// Returns the bytes of device workspace needed to solve a least-squares problem in complex `f64`, factoring in bfloat16.
///
/// Calls `cusolverDnZEgels_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_x` and `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnZEgels_bufferSize"))]
#[inline]
pub unsafe fn dn_zegels_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    d_b: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    d_x: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZEgels_bufferSize)?;
    let mut lwork_bytes = 0;
    check_for(
        "cusolverDnZEgels_bufferSize",
        unsafe {
            sys::cusolverDnZEgels_bufferSize(
                handle,
                m,
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                &raw mut lwork_bytes,
            )
        },
        lwork_bytes,
    )
}

/// Solves `A * X = B` by LU and iterative refinement, for column-major complex `f64`, factoring in bfloat16. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// Calls `cusolverDnZEgesv`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `dipiv`, `d_b`, `d_x`, `d_workspace` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The pivots need room for `n` integers on the device.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnZEgesv"))]
#[inline]
pub unsafe fn dn_zegesv(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    d_b: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    d_x: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
    lwork_bytes: usize,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZEgesv)?;
    let mut iter = 0;
    check_for(
        "cusolverDnZEgesv",
        unsafe {
            sys::cusolverDnZEgesv(
                handle,
                n,
                nrhs,
                d_a,
                ldda,
                dipiv,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                &raw mut iter,
                d_info,
            )
        },
        iter,
    )
}

/// Returns the bytes of device workspace needed to solve a square system in complex `f64`, factoring in bfloat16.
///
/// Calls `cusolverDnZEgesv_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `dipiv`, `d_b`, `d_x` and `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnZEgesv_bufferSize"))]
#[inline]
pub unsafe fn dn_zegesv_buffer_size(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    d_b: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    d_x: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZEgesv_bufferSize)?;
    let mut lwork_bytes = 0;
    check_for(
        "cusolverDnZEgesv_bufferSize",
        unsafe {
            sys::cusolverDnZEgesv_bufferSize(
                handle,
                n,
                nrhs,
                d_a,
                ldda,
                dipiv,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                &raw mut lwork_bytes,
            )
        },
        lwork_bytes,
    )
}

/// Solves a least-squares problem by QR and iterative refinement, for column-major complex `f64`, factoring in half precision. `A` may not have more columns than rows. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// Calls `cusolverDnZKgels`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_x`, `d_workspace` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnZKgels"))]
#[inline]
pub unsafe fn dn_zkgels(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    d_b: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    d_x: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
    lwork_bytes: usize,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZKgels)?;
    let mut iter = 0;
    check_for(
        "cusolverDnZKgels",
        unsafe {
            sys::cusolverDnZKgels(
                handle,
                m,
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                &raw mut iter,
                d_info,
            )
        },
        iter,
    )
}

/// Returns the bytes of device workspace needed to solve a least-squares problem in complex `f64`, factoring in half precision.
///
/// Calls `cusolverDnZKgels_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_x` and `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnZKgels_bufferSize"))]
#[inline]
pub unsafe fn dn_zkgels_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    d_b: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    d_x: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZKgels_bufferSize)?;
    let mut lwork_bytes = 0;
    check_for(
        "cusolverDnZKgels_bufferSize",
        unsafe {
            sys::cusolverDnZKgels_bufferSize(
                handle,
                m,
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                &raw mut lwork_bytes,
            )
        },
        lwork_bytes,
    )
}

/// Solves `A * X = B` by LU and iterative refinement, for column-major complex `f64`, factoring in half precision. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// Calls `cusolverDnZKgesv`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `dipiv`, `d_b`, `d_x`, `d_workspace` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The pivots need room for `n` integers on the device.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnZKgesv"))]
#[inline]
pub unsafe fn dn_zkgesv(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    d_b: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    d_x: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
    lwork_bytes: usize,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZKgesv)?;
    let mut iter = 0;
    check_for(
        "cusolverDnZKgesv",
        unsafe {
            sys::cusolverDnZKgesv(
                handle,
                n,
                nrhs,
                d_a,
                ldda,
                dipiv,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                &raw mut iter,
                d_info,
            )
        },
        iter,
    )
}

/// Returns the bytes of device workspace needed to solve a square system in complex `f64`, factoring in half precision.
///
/// Calls `cusolverDnZKgesv_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `dipiv`, `d_b`, `d_x` and `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnZKgesv_bufferSize"))]
#[inline]
pub unsafe fn dn_zkgesv_buffer_size(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    d_b: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    d_x: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZKgesv_bufferSize)?;
    let mut lwork_bytes = 0;
    check_for(
        "cusolverDnZKgesv_bufferSize",
        unsafe {
            sys::cusolverDnZKgesv_bufferSize(
                handle,
                n,
                nrhs,
                d_a,
                ldda,
                dipiv,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                &raw mut lwork_bytes,
            )
        },
        lwork_bytes,
    )
}

/// Solves a least-squares problem by QR and iterative refinement, for column-major complex `f64`, factoring in TF32. `A` may not have more columns than rows. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// Calls `cusolverDnZYgels`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_x`, `d_workspace` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnZYgels"))]
#[inline]
pub unsafe fn dn_zygels(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    d_b: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    d_x: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
    lwork_bytes: usize,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZYgels)?;
    let mut iter = 0;
    check_for(
        "cusolverDnZYgels",
        unsafe {
            sys::cusolverDnZYgels(
                handle,
                m,
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                &raw mut iter,
                d_info,
            )
        },
        iter,
    )
}

/// Returns the bytes of device workspace needed to solve a least-squares problem in complex `f64`, factoring in TF32.
///
/// Calls `cusolverDnZYgels_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_x` and `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnZYgels_bufferSize"))]
#[inline]
pub unsafe fn dn_zygels_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    d_b: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    d_x: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZYgels_bufferSize)?;
    let mut lwork_bytes = 0;
    check_for(
        "cusolverDnZYgels_bufferSize",
        unsafe {
            sys::cusolverDnZYgels_bufferSize(
                handle,
                m,
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                &raw mut lwork_bytes,
            )
        },
        lwork_bytes,
    )
}

/// Solves `A * X = B` by LU and iterative refinement, for column-major complex `f64`, factoring in TF32. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// Calls `cusolverDnZYgesv`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `dipiv`, `d_b`, `d_x`, `d_workspace` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The pivots need room for `n` integers on the device.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnZYgesv"))]
#[inline]
pub unsafe fn dn_zygesv(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    d_b: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    d_x: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
    lwork_bytes: usize,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZYgesv)?;
    let mut iter = 0;
    check_for(
        "cusolverDnZYgesv",
        unsafe {
            sys::cusolverDnZYgesv(
                handle,
                n,
                nrhs,
                d_a,
                ldda,
                dipiv,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                &raw mut iter,
                d_info,
            )
        },
        iter,
    )
}

/// Returns the bytes of device workspace needed to solve a square system in complex `f64`, factoring in TF32.
///
/// Calls `cusolverDnZYgesv_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `dipiv`, `d_b`, `d_x` and `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnZYgesv_bufferSize"))]
#[inline]
pub unsafe fn dn_zygesv_buffer_size(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    d_b: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    d_x: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZYgesv_bufferSize)?;
    let mut lwork_bytes = 0;
    check_for(
        "cusolverDnZYgesv_bufferSize",
        unsafe {
            sys::cusolverDnZYgesv_bufferSize(
                handle,
                n,
                nrhs,
                d_a,
                ldda,
                dipiv,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                &raw mut lwork_bytes,
            )
        },
        lwork_bytes,
    )
}

/// Solves a least-squares problem by QR and iterative refinement, for column-major complex `f64`, factoring in the same precision. `A` may not have more columns than rows. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// Calls `cusolverDnZZgels`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_x`, `d_workspace` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnZZgels"))]
#[inline]
pub unsafe fn dn_zzgels(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    d_b: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    d_x: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
    lwork_bytes: usize,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZZgels)?;
    let mut iter = 0;
    check_for(
        "cusolverDnZZgels",
        unsafe {
            sys::cusolverDnZZgels(
                handle,
                m,
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                &raw mut iter,
                d_info,
            )
        },
        iter,
    )
}

/// Returns the bytes of device workspace needed to solve a least-squares problem in complex `f64`, factoring in the same precision.
///
/// Calls `cusolverDnZZgels_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_b`, `d_x` and `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnZZgels_bufferSize"))]
#[inline]
pub unsafe fn dn_zzgels_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    d_b: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    d_x: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZZgels_bufferSize)?;
    let mut lwork_bytes = 0;
    check_for(
        "cusolverDnZZgels_bufferSize",
        unsafe {
            sys::cusolverDnZZgels_bufferSize(
                handle,
                m,
                n,
                nrhs,
                d_a,
                ldda,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                &raw mut lwork_bytes,
            )
        },
        lwork_bytes,
    )
}

/// Solves `A * X = B` by LU and iterative refinement, for column-major complex `f64`, factoring in the same precision. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// Calls `cusolverDnZZgesv`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `dipiv`, `d_b`, `d_x`, `d_workspace` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The pivots need room for `n` integers on the device.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnZZgesv"))]
#[inline]
pub unsafe fn dn_zzgesv(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    d_b: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    d_x: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
    lwork_bytes: usize,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolver_int_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZZgesv)?;
    let mut iter = 0;
    check_for(
        "cusolverDnZZgesv",
        unsafe {
            sys::cusolverDnZZgesv(
                handle,
                n,
                nrhs,
                d_a,
                ldda,
                dipiv,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                lwork_bytes,
                &raw mut iter,
                d_info,
            )
        },
        iter,
    )
}

/// Returns the bytes of device workspace needed to solve a square system in complex `f64`, factoring in the same precision.
///
/// Calls `cusolverDnZZgesv_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `dipiv`, `d_b`, `d_x` and `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnZZgesv_bufferSize"))]
#[inline]
pub unsafe fn dn_zzgesv_buffer_size(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    d_a: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    d_b: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    d_x: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    d_workspace: *mut c_void,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZZgesv_bufferSize)?;
    let mut lwork_bytes = 0;
    check_for(
        "cusolverDnZZgesv_bufferSize",
        unsafe {
            sys::cusolverDnZZgesv_bufferSize(
                handle,
                n,
                nrhs,
                d_a,
                ldda,
                dipiv,
                d_b,
                lddb,
                d_x,
                lddx,
                d_workspace,
                &raw mut lwork_bytes,
            )
        },
        lwork_bytes,
    )
}

/// Reduces a column-major complex `f64` matrix to bidiagonal form by Householder reflections. It may not have more columns than rows.
///
/// Calls `cusolverDnZgebrd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `d`, `e`, `tauq`, `taup`, `work` and `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d`, `e`, `tauq` and `taup` each need room for `min(m, n)` elements.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnZgebrd"))]
#[inline]
pub unsafe fn dn_zgebrd(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
    d: *mut f64,
    e: *mut f64,
    tauq: *mut sys::cuDoubleComplex,
    taup: *mut sys::cuDoubleComplex,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    dev_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZgebrd)?;
    check(
        "cusolverDnZgebrd",
        unsafe {
            sys::cusolverDnZgebrd(
                handle,
                m,
                n,
                a,
                lda,
                d,
                e,
                tauq,
                taup,
                work,
                lwork,
                dev_info,
            )
        },
    )
}

/// Returns the size of the device workspace for a reduction to bidiagonal form in complex `f64`. It counts elements, not bytes.
///
/// Calls `cusolverDnZgebrd_bufferSize`, and returns `Lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
#[doc(alias("cusolverDnZgebrd_bufferSize"))]
#[inline]
pub unsafe fn dn_zgebrd_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZgebrd_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnZgebrd_bufferSize",
        unsafe { sys::cusolverDnZgebrd_bufferSize(handle, m, n, &raw mut lwork) },
        lwork,
    )
}

/// Factors a column-major matrix of complex `f64` in place, as `Q * R`. `Q` is left as Householder vectors below the diagonal, with their scalars in `tau`.
///
/// Calls `cusolverDnZgeqrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `tau`, `workspace` and `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` needs room for `min(m, n)` elements.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnZgeqrf"))]
#[inline]
pub unsafe fn dn_zgeqrf(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
    tau: *mut sys::cuDoubleComplex,
    workspace: *mut sys::cuDoubleComplex,
    lwork: c_int,
    dev_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZgeqrf)?;
    check(
        "cusolverDnZgeqrf",
        unsafe {
            sys::cusolverDnZgeqrf(handle, m, n, a, lda, tau, workspace, lwork, dev_info)
        },
    )
}

/// Returns the size of the device workspace for a QR factorization in complex `f64`. It counts elements, not bytes.
///
/// Calls `cusolverDnZgeqrf_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnZgeqrf_bufferSize"))]
#[inline]
pub unsafe fn dn_zgeqrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZgeqrf_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnZgeqrf_bufferSize",
        unsafe {
            sys::cusolverDnZgeqrf_bufferSize(handle, m, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Computes the singular values of a column-major matrix of complex `f64`, largest first, and on request `U` and `V^H`. It destroys `A`, which may not have more columns than rows. Check `info`, on the device.
///
/// Calls `cusolverDnZgesvd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `s`, `u`, `vt`, `work`, `rwork` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` needs room for `min(m, n)` values for each matrix. The matrices of vectors must be as large as the job asks: square, unless it asks for the economy size.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnZgesvd"))]
#[inline]
pub unsafe fn dn_zgesvd(
    handle: sys::cusolverDnHandle_t,
    jobu: c_schar,
    jobvt: c_schar,
    m: c_int,
    n: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
    s: *mut f64,
    u: *mut sys::cuDoubleComplex,
    ldu: c_int,
    vt: *mut sys::cuDoubleComplex,
    ldvt: c_int,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    rwork: *mut f64,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZgesvd)?;
    check(
        "cusolverDnZgesvd",
        unsafe {
            sys::cusolverDnZgesvd(
                handle,
                jobu,
                jobvt,
                m,
                n,
                a,
                lda,
                s,
                u,
                ldu,
                vt,
                ldvt,
                work,
                lwork,
                rwork,
                info,
            )
        },
    )
}

/// Returns the size of the device workspace for a singular value decomposition in complex `f64`. It counts elements, not bytes.
///
/// Calls `cusolverDnZgesvd_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
#[doc(alias("cusolverDnZgesvd_bufferSize"))]
#[inline]
pub unsafe fn dn_zgesvd_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZgesvd_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnZgesvd_bufferSize",
        unsafe { sys::cusolverDnZgesvd_bufferSize(handle, m, n, &raw mut lwork) },
        lwork,
    )
}

/// Approximates the `rank` largest singular values, and on request their vectors, for a batch of tall column-major complex `f64` matrices. Small singular values may be inaccurate.
///
/// Calls `cusolverDnZgesvdaStridedBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_s`, `d_u`, `d_v`, `d_work` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `r_nrm_f` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `r_nrm_f` needs room for `batch_size` values on the host.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - There must be memory for `batch_size` problems, and for as many info values.
#[doc(alias("cusolverDnZgesvdaStridedBatched"))]
#[inline]
pub unsafe fn dn_zgesvda_strided_batched(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    rank: c_int,
    m: c_int,
    n: c_int,
    d_a: *const sys::cuDoubleComplex,
    lda: c_int,
    stride_a: c_longlong,
    d_s: *mut f64,
    stride_s: c_longlong,
    d_u: *mut sys::cuDoubleComplex,
    ldu: c_int,
    stride_u: c_longlong,
    d_v: *mut sys::cuDoubleComplex,
    ldv: c_int,
    stride_v: c_longlong,
    d_work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    d_info: *mut c_int,
    r_nrm_f: *mut f64,
    batch_size: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZgesvdaStridedBatched)?;
    check(
        "cusolverDnZgesvdaStridedBatched",
        unsafe {
            sys::cusolverDnZgesvdaStridedBatched(
                handle,
                jobz,
                rank,
                m,
                n,
                d_a,
                lda,
                stride_a,
                d_s,
                stride_s,
                d_u,
                ldu,
                stride_u,
                d_v,
                ldv,
                stride_v,
                d_work,
                lwork,
                d_info,
                r_nrm_f,
                batch_size,
            )
        },
    )
}

/// Returns the size of the device workspace for a batch of approximate singular value decompositions in complex `f64`. It counts elements, not bytes.
///
/// Calls `cusolverDnZgesvdaStridedBatched_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `d_a`, `d_s`, `d_u` and `d_v` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnZgesvdaStridedBatched_bufferSize"))]
#[inline]
pub unsafe fn dn_zgesvda_strided_batched_buffer_size(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    rank: c_int,
    m: c_int,
    n: c_int,
    d_a: *const sys::cuDoubleComplex,
    lda: c_int,
    stride_a: c_longlong,
    d_s: *const f64,
    stride_s: c_longlong,
    d_u: *const sys::cuDoubleComplex,
    ldu: c_int,
    stride_u: c_longlong,
    d_v: *const sys::cuDoubleComplex,
    ldv: c_int,
    stride_v: c_longlong,
    batch_size: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusolverDnZgesvdaStridedBatched_bufferSize,
    )?;
    let mut lwork = 0;
    check_for(
        "cusolverDnZgesvdaStridedBatched_bufferSize",
        unsafe {
            sys::cusolverDnZgesvdaStridedBatched_bufferSize(
                handle,
                jobz,
                rank,
                m,
                n,
                d_a,
                lda,
                stride_a,
                d_s,
                stride_s,
                d_u,
                ldu,
                stride_u,
                d_v,
                ldv,
                stride_v,
                &raw mut lwork,
                batch_size,
            )
        },
        lwork,
    )
}

/// Computes the singular values of a column-major complex `f64` matrix by Jacobi's method, and on request the vectors. It destroys `A`, and gives `V` rather than `V^H`. Check `info`, on the device, for convergence.
///
/// Calls `cusolverDnZgesvdj`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `s`, `u`, `v`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` needs room for `min(m, n)` values for each matrix. The matrices of vectors must be as large as the job asks: square, unless it asks for the economy size.
/// - No other thread may use `params` during the call, since the solver writes its report there.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnZgesvdj"))]
#[inline]
pub unsafe fn dn_zgesvdj(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    econ: c_int,
    m: c_int,
    n: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
    s: *mut f64,
    u: *mut sys::cuDoubleComplex,
    ldu: c_int,
    v: *mut sys::cuDoubleComplex,
    ldv: c_int,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    info: *mut c_int,
    params: sys::gesvdjInfo_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZgesvdj)?;
    check(
        "cusolverDnZgesvdj",
        unsafe {
            sys::cusolverDnZgesvdj(
                handle,
                jobz,
                econ,
                m,
                n,
                a,
                lda,
                s,
                u,
                ldu,
                v,
                ldv,
                work,
                lwork,
                info,
                params,
            )
        },
    )
}

/// Computes singular value decompositions of a batch of complex `f64` matrices of at most 32 by 32, by Jacobi's method. The matrices are column-major, lie one after another, and are destroyed.
///
/// Calls `cusolverDnZgesvdjBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `s`, `u`, `v`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` needs room for `min(m, n)` values for each matrix. The matrices of vectors must be as large as the job asks: square, unless it asks for the economy size.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - No other thread may use `params` during the call, since the solver writes its report there.
/// - There must be memory for `batch_size` problems, and for as many info values.
#[doc(alias("cusolverDnZgesvdjBatched"))]
#[inline]
pub unsafe fn dn_zgesvdj_batched(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    m: c_int,
    n: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
    s: *mut f64,
    u: *mut sys::cuDoubleComplex,
    ldu: c_int,
    v: *mut sys::cuDoubleComplex,
    ldv: c_int,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    info: *mut c_int,
    params: sys::gesvdjInfo_t,
    batch_size: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZgesvdjBatched)?;
    check(
        "cusolverDnZgesvdjBatched",
        unsafe {
            sys::cusolverDnZgesvdjBatched(
                handle,
                jobz,
                m,
                n,
                a,
                lda,
                s,
                u,
                ldu,
                v,
                ldv,
                work,
                lwork,
                info,
                params,
                batch_size,
            )
        },
    )
}

/// Returns the size of the device workspace for a batch of singular value decompositions by Jacobi's method in complex `f64`. It counts elements, not bytes.
///
/// Calls `cusolverDnZgesvdjBatched_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `s`, `u` and `v` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnZgesvdjBatched_bufferSize"))]
#[inline]
pub unsafe fn dn_zgesvdj_batched_buffer_size(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    m: c_int,
    n: c_int,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    s: *const f64,
    u: *const sys::cuDoubleComplex,
    ldu: c_int,
    v: *const sys::cuDoubleComplex,
    ldv: c_int,
    params: sys::gesvdjInfo_t,
    batch_size: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusolverDnZgesvdjBatched_bufferSize,
    )?;
    let mut lwork = 0;
    check_for(
        "cusolverDnZgesvdjBatched_bufferSize",
        unsafe {
            sys::cusolverDnZgesvdjBatched_bufferSize(
                handle,
                jobz,
                m,
                n,
                a,
                lda,
                s,
                u,
                ldu,
                v,
                ldv,
                &raw mut lwork,
                params,
                batch_size,
            )
        },
        lwork,
    )
}

/// Returns the size of the device workspace for a singular value decomposition by Jacobi's method in complex `f64`. It counts elements, not bytes.
///
/// Calls `cusolverDnZgesvdj_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `s`, `u` and `v` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnZgesvdj_bufferSize"))]
#[inline]
pub unsafe fn dn_zgesvdj_buffer_size(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    econ: c_int,
    m: c_int,
    n: c_int,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    s: *const f64,
    u: *const sys::cuDoubleComplex,
    ldu: c_int,
    v: *const sys::cuDoubleComplex,
    ldv: c_int,
    params: sys::gesvdjInfo_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZgesvdj_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnZgesvdj_bufferSize",
        unsafe {
            sys::cusolverDnZgesvdj_bufferSize(
                handle,
                jobz,
                econ,
                m,
                n,
                a,
                lda,
                s,
                u,
                ldu,
                v,
                ldv,
                &raw mut lwork,
                params,
            )
        },
        lwork,
    )
}

/// Factors a column-major matrix of complex `f64` in place, as `P * A = L * U`. Pivots count from 1, and null for them turns pivoting off. A singular matrix shows only in the info value, on the device.
///
/// Calls `cusolverDnZgetrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `workspace`, `dev_ipiv` and `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The pivots, unless null, need room for `min(m, n)` integers on the device.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnZgetrf"))]
#[inline]
pub unsafe fn dn_zgetrf(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
    workspace: *mut sys::cuDoubleComplex,
    dev_ipiv: *mut c_int,
    dev_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZgetrf)?;
    check(
        "cusolverDnZgetrf",
        unsafe {
            sys::cusolverDnZgetrf(handle, m, n, a, lda, workspace, dev_ipiv, dev_info)
        },
    )
}

/// Returns the size of the device workspace for an LU factorization in complex `f64`. It counts elements, not bytes.
///
/// Calls `cusolverDnZgetrf_bufferSize`, and returns `Lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnZgetrf_bufferSize"))]
#[inline]
pub unsafe fn dn_zgetrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZgetrf_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnZgetrf_bufferSize",
        unsafe {
            sys::cusolverDnZgetrf_bufferSize(handle, m, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Solves `op(A) * X = B` for column-major matrices of complex `f64`, from the LU factors that `getrf` made. `X` overwrites `B`.
///
/// Calls `cusolverDnZgetrs`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `dev_ipiv`, `b` and `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The pivots must be those that the factorization wrote, since they are used as row numbers.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnZgetrs"))]
#[inline]
pub unsafe fn dn_zgetrs(
    handle: sys::cusolverDnHandle_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    nrhs: c_int,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    dev_ipiv: *const c_int,
    b: *mut sys::cuDoubleComplex,
    ldb: c_int,
    dev_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZgetrs)?;
    check(
        "cusolverDnZgetrs",
        unsafe {
            sys::cusolverDnZgetrs(
                handle,
                trans,
                n,
                nrhs,
                a,
                lda,
                dev_ipiv,
                b,
                ldb,
                dev_info,
            )
        },
    )
}

/// Computes all eigenvalues of a column-major Hermitian complex `f64` matrix, smallest first, by divide and conquer. It overwrites `A`, with the eigenvectors if they are asked for. Check `info`, on the device.
///
/// Calls `cusolverDnZheevd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `w`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The array of eigenvalues needs room for `n` real values for each problem, on the device.
#[doc(alias("cusolverDnZheevd"))]
#[inline]
pub unsafe fn dn_zheevd(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
    w: *mut f64,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZheevd)?;
    check(
        "cusolverDnZheevd",
        unsafe {
            sys::cusolverDnZheevd(handle, jobz, uplo, n, a, lda, w, work, lwork, info)
        },
    )
}

/// Returns the size of the device workspace for finding all eigenvalues, with Hermitian complex `f64` matrices. It counts elements, not bytes.
///
/// Calls `cusolverDnZheevd_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `w` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnZheevd_bufferSize"))]
#[inline]
pub unsafe fn dn_zheevd_buffer_size(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    w: *const f64,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZheevd_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnZheevd_bufferSize",
        unsafe {
            sys::cusolverDnZheevd_bufferSize(
                handle,
                jobz,
                uplo,
                n,
                a,
                lda,
                w,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Computes the eigenvalues of a column-major Hermitian complex `f64` matrix in a range of values or of indices, which count from 1. It gives their number, and overwrites `A`, with the eigenvectors if they are asked for.
///
/// Calls `cusolverDnZheevdx`, and returns `meig`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `w`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The array of eigenvalues needs room for `n` real values for each problem, on the device.
#[doc(alias("cusolverDnZheevdx"))]
#[inline]
pub unsafe fn dn_zheevdx(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
    vl: f64,
    vu: f64,
    il: c_int,
    iu: c_int,
    w: *mut f64,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZheevdx)?;
    let mut meig = 0;
    check_for(
        "cusolverDnZheevdx",
        unsafe {
            sys::cusolverDnZheevdx(
                handle,
                jobz,
                range,
                uplo,
                n,
                a,
                lda,
                vl,
                vu,
                il,
                iu,
                &raw mut meig,
                w,
                work,
                lwork,
                info,
            )
        },
        meig,
    )
}

/// Returns the size of the device workspace for finding a range of eigenvalues, with Hermitian complex `f64` matrices. It counts elements, not bytes.
///
/// Calls `cusolverDnZheevdx_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `w` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnZheevdx_bufferSize"))]
#[inline]
pub unsafe fn dn_zheevdx_buffer_size(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    vl: f64,
    vu: f64,
    il: c_int,
    iu: c_int,
    meig: &mut c_int,
    w: *const f64,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZheevdx_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnZheevdx_bufferSize",
        unsafe {
            sys::cusolverDnZheevdx_bufferSize(
                handle,
                jobz,
                range,
                uplo,
                n,
                a,
                lda,
                vl,
                vu,
                il,
                iu,
                ptr::from_mut(meig),
                w,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Computes all eigenvalues of a column-major Hermitian complex `f64` matrix by Jacobi's method, which suits small ones. It overwrites `A`, with the eigenvectors if they are asked for. Check `info`, on the device, for convergence.
///
/// Calls `cusolverDnZheevj`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `w`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The array of eigenvalues needs room for `n` real values for each problem, on the device.
/// - No other thread may use `params` during the call, since the solver writes its report there.
#[doc(alias("cusolverDnZheevj"))]
#[inline]
pub unsafe fn dn_zheevj(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
    w: *mut f64,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    info: *mut c_int,
    params: sys::syevjInfo_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZheevj)?;
    check(
        "cusolverDnZheevj",
        unsafe {
            sys::cusolverDnZheevj(
                handle,
                jobz,
                uplo,
                n,
                a,
                lda,
                w,
                work,
                lwork,
                info,
                params,
            )
        },
    )
}

/// Computes the eigenvalues of a batch of Hermitian complex `f64` matrices by Jacobi's method. The matrices are column-major and lie one after another. They are overwritten, with the eigenvectors if those are asked for.
///
/// Calls `cusolverDnZheevjBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `w`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The array of eigenvalues needs room for `n` real values for each problem, on the device.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - No other thread may use `params` during the call, since the solver writes its report there.
/// - There must be memory for `batch_size` problems, and for as many info values.
#[doc(alias("cusolverDnZheevjBatched"))]
#[inline]
pub unsafe fn dn_zheevj_batched(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
    w: *mut f64,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    info: *mut c_int,
    params: sys::syevjInfo_t,
    batch_size: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZheevjBatched)?;
    check(
        "cusolverDnZheevjBatched",
        unsafe {
            sys::cusolverDnZheevjBatched(
                handle,
                jobz,
                uplo,
                n,
                a,
                lda,
                w,
                work,
                lwork,
                info,
                params,
                batch_size,
            )
        },
    )
}

/// Returns the size of the device workspace for a batch of eigenproblems by Jacobi's method, with Hermitian complex `f64` matrices. It counts elements, not bytes.
///
/// Calls `cusolverDnZheevjBatched_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `w` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnZheevjBatched_bufferSize"))]
#[inline]
pub unsafe fn dn_zheevj_batched_buffer_size(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    w: *const f64,
    params: sys::syevjInfo_t,
    batch_size: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZheevjBatched_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnZheevjBatched_bufferSize",
        unsafe {
            sys::cusolverDnZheevjBatched_bufferSize(
                handle,
                jobz,
                uplo,
                n,
                a,
                lda,
                w,
                &raw mut lwork,
                params,
                batch_size,
            )
        },
        lwork,
    )
}

/// Returns the size of the device workspace for finding eigenvalues by Jacobi's method, with Hermitian complex `f64` matrices. It counts elements, not bytes.
///
/// Calls `cusolverDnZheevj_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `w` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnZheevj_bufferSize"))]
#[inline]
pub unsafe fn dn_zheevj_buffer_size(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    w: *const f64,
    params: sys::syevjInfo_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZheevj_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnZheevj_bufferSize",
        unsafe {
            sys::cusolverDnZheevj_bufferSize(
                handle,
                jobz,
                uplo,
                n,
                a,
                lda,
                w,
                &raw mut lwork,
                params,
            )
        },
        lwork,
    )
}

/// Solves a generalized eigenproblem such as `A * x = lambda * B * x` for column-major Hermitian complex `f64` matrices, by divide and conquer. `B` has to be positive definite, and both are overwritten.
///
/// Calls `cusolverDnZhegvd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `b`, `w`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The array of eigenvalues needs room for `n` real values for each problem, on the device.
#[doc(alias("cusolverDnZhegvd"))]
#[inline]
pub unsafe fn dn_zhegvd(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
    b: *mut sys::cuDoubleComplex,
    ldb: c_int,
    w: *mut f64,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZhegvd)?;
    check(
        "cusolverDnZhegvd",
        unsafe {
            sys::cusolverDnZhegvd(
                handle,
                itype,
                jobz,
                uplo,
                n,
                a,
                lda,
                b,
                ldb,
                w,
                work,
                lwork,
                info,
            )
        },
    )
}

/// Returns the size of the device workspace for finding all generalized eigenvalues, with Hermitian complex `f64` matrices. It counts elements, not bytes.
///
/// Calls `cusolverDnZhegvd_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `b` and `w` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnZhegvd_bufferSize"))]
#[inline]
pub unsafe fn dn_zhegvd_buffer_size(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    b: *const sys::cuDoubleComplex,
    ldb: c_int,
    w: *const f64,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZhegvd_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnZhegvd_bufferSize",
        unsafe {
            sys::cusolverDnZhegvd_bufferSize(
                handle,
                itype,
                jobz,
                uplo,
                n,
                a,
                lda,
                b,
                ldb,
                w,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Finds a range of the generalized eigenvalues of two column-major Hermitian complex `f64` matrices, and gives their number. `B` has to be positive definite, and both are overwritten.
///
/// Calls `cusolverDnZhegvdx`, and returns `meig`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `b`, `w`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The array of eigenvalues needs room for `n` real values for each problem, on the device.
#[doc(alias("cusolverDnZhegvdx"))]
#[inline]
pub unsafe fn dn_zhegvdx(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
    b: *mut sys::cuDoubleComplex,
    ldb: c_int,
    vl: f64,
    vu: f64,
    il: c_int,
    iu: c_int,
    w: *mut f64,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZhegvdx)?;
    let mut meig = 0;
    check_for(
        "cusolverDnZhegvdx",
        unsafe {
            sys::cusolverDnZhegvdx(
                handle,
                itype,
                jobz,
                range,
                uplo,
                n,
                a,
                lda,
                b,
                ldb,
                vl,
                vu,
                il,
                iu,
                &raw mut meig,
                w,
                work,
                lwork,
                info,
            )
        },
        meig,
    )
}

/// Returns the size of the device workspace for finding a range of generalized eigenvalues, with Hermitian complex `f64` matrices. It counts elements, not bytes.
///
/// Calls `cusolverDnZhegvdx_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `b` and `w` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnZhegvdx_bufferSize"))]
#[inline]
pub unsafe fn dn_zhegvdx_buffer_size(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    b: *const sys::cuDoubleComplex,
    ldb: c_int,
    vl: f64,
    vu: f64,
    il: c_int,
    iu: c_int,
    meig: &mut c_int,
    w: *const f64,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZhegvdx_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnZhegvdx_bufferSize",
        unsafe {
            sys::cusolverDnZhegvdx_bufferSize(
                handle,
                itype,
                jobz,
                range,
                uplo,
                n,
                a,
                lda,
                b,
                ldb,
                vl,
                vu,
                il,
                iu,
                ptr::from_mut(meig),
                w,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Solves a generalized eigenproblem such as `A * x = lambda * B * x` for column-major Hermitian complex `f64` matrices, by Jacobi's method. `B` has to be positive definite, and both are overwritten.
///
/// Calls `cusolverDnZhegvj`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `b`, `w`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The array of eigenvalues needs room for `n` real values for each problem, on the device.
/// - No other thread may use `params` during the call, since the solver writes its report there.
#[doc(alias("cusolverDnZhegvj"))]
#[inline]
pub unsafe fn dn_zhegvj(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
    b: *mut sys::cuDoubleComplex,
    ldb: c_int,
    w: *mut f64,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    info: *mut c_int,
    params: sys::syevjInfo_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZhegvj)?;
    check(
        "cusolverDnZhegvj",
        unsafe {
            sys::cusolverDnZhegvj(
                handle,
                itype,
                jobz,
                uplo,
                n,
                a,
                lda,
                b,
                ldb,
                w,
                work,
                lwork,
                info,
                params,
            )
        },
    )
}

/// Returns the size of the device workspace for finding generalized eigenvalues by Jacobi's method, with Hermitian complex `f64` matrices. It counts elements, not bytes.
///
/// Calls `cusolverDnZhegvj_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `params` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `b` and `w` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnZhegvj_bufferSize"))]
#[inline]
pub unsafe fn dn_zhegvj_buffer_size(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    b: *const sys::cuDoubleComplex,
    ldb: c_int,
    w: *const f64,
    params: sys::syevjInfo_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZhegvj_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnZhegvj_bufferSize",
        unsafe {
            sys::cusolverDnZhegvj_bufferSize(
                handle,
                itype,
                jobz,
                uplo,
                n,
                a,
                lda,
                b,
                ldb,
                w,
                &raw mut lwork,
                params,
            )
        },
        lwork,
    )
}

/// Reduces a column-major Hermitian complex `f64` matrix to real tridiagonal form by Householder reflections. The diagonal goes to `d`, and the one beside it to `e`.
///
/// Calls `cusolverDnZhetrd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `d`, `e`, `tau`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d` needs room for `n` elements, and `e` and `tau` for `n - 1`.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnZhetrd"))]
#[inline]
pub unsafe fn dn_zhetrd(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
    d: *mut f64,
    e: *mut f64,
    tau: *mut sys::cuDoubleComplex,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZhetrd)?;
    check(
        "cusolverDnZhetrd",
        unsafe {
            sys::cusolverDnZhetrd(handle, uplo, n, a, lda, d, e, tau, work, lwork, info)
        },
    )
}

/// Returns the size of the device workspace for a reduction to tridiagonal form, with Hermitian complex `f64` matrices. It counts elements, not bytes.
///
/// Calls `cusolverDnZhetrd_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `d`, `e` and `tau` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnZhetrd_bufferSize"))]
#[inline]
pub unsafe fn dn_zhetrd_buffer_size(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    d: *const f64,
    e: *const f64,
    tau: *const sys::cuDoubleComplex,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZhetrd_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnZhetrd_bufferSize",
        unsafe {
            sys::cusolverDnZhetrd_bufferSize(
                handle,
                uplo,
                n,
                a,
                lda,
                d,
                e,
                tau,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Swaps rows `k1` to `k2` of a column-major complex `f64` matrix with the rows that the pivots name. Rows count from 1.
///
/// Calls `cusolverDnZlaswp`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `dev_ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each pivot that is read must name a row of the matrix.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnZlaswp"))]
#[inline]
pub unsafe fn dn_zlaswp(
    handle: sys::cusolverDnHandle_t,
    n: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
    k1: c_int,
    k2: c_int,
    dev_ipiv: *const c_int,
    incx: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZlaswp)?;
    check(
        "cusolverDnZlaswp",
        unsafe { sys::cusolverDnZlaswp(handle, n, a, lda, k1, k2, dev_ipiv, incx) },
    )
}

/// Overwrites a column-major triangle of complex `f64` with `U * U^H` if it is upper, or `L^H * L` if it is lower.
///
/// Calls `cusolverDnZlauum`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `work` and `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnZlauum"))]
#[inline]
pub unsafe fn dn_zlauum(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    dev_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZlauum)?;
    check(
        "cusolverDnZlauum",
        unsafe { sys::cusolverDnZlauum(handle, uplo, n, a, lda, work, lwork, dev_info) },
    )
}

/// Returns the size of the device workspace for the product of a triangle and its conjugate transpose in complex `f64`. It counts elements, not bytes.
///
/// Calls `cusolverDnZlauum_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnZlauum_bufferSize"))]
#[inline]
pub unsafe fn dn_zlauum_buffer_size(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZlauum_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnZlauum_bufferSize",
        unsafe {
            sys::cusolverDnZlauum_bufferSize(handle, uplo, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Overwrites one triangle of a positive definite column-major matrix of complex `f64` with its Cholesky factor. A matrix that is not positive definite shows only in the info value, on the device.
///
/// Calls `cusolverDnZpotrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `workspace` and `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnZpotrf"))]
#[inline]
pub unsafe fn dn_zpotrf(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
    workspace: *mut sys::cuDoubleComplex,
    lwork: c_int,
    dev_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZpotrf)?;
    check(
        "cusolverDnZpotrf",
        unsafe {
            sys::cusolverDnZpotrf(handle, uplo, n, a, lda, workspace, lwork, dev_info)
        },
    )
}

/// Overwrites each of a batch of positive definite column-major complex `f64` matrices with its Cholesky factor. A failure shows only in that matrix's entry of `info_array`.
///
/// Calls `cusolverDnZpotrfBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `aarray` and `info_array` must point to enough host or device memory, as the reference requires, until the work is done.
/// - There must be memory for `batch_size` problems, and for as many info values.
/// - Each array of pointers must itself be device memory, with `batch_size` device addresses of matrices that do not overlap.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnZpotrfBatched"))]
#[inline]
pub unsafe fn dn_zpotrf_batched(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    aarray: *mut *mut sys::cuDoubleComplex,
    lda: c_int,
    info_array: *mut c_int,
    batch_size: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZpotrfBatched)?;
    check(
        "cusolverDnZpotrfBatched",
        unsafe {
            sys::cusolverDnZpotrfBatched(
                handle,
                uplo,
                n,
                aarray,
                lda,
                info_array,
                batch_size,
            )
        },
    )
}

/// Returns the size of the device workspace for a Cholesky factorization in complex `f64`. It counts elements, not bytes.
///
/// Calls `cusolverDnZpotrf_bufferSize`, and returns `Lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnZpotrf_bufferSize"))]
#[inline]
pub unsafe fn dn_zpotrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZpotrf_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnZpotrf_bufferSize",
        unsafe {
            sys::cusolverDnZpotrf_bufferSize(handle, uplo, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Inverts a positive definite complex `f64` matrix in place, from the Cholesky factor that `potrf` made. It writes one triangle only.
///
/// Calls `cusolverDnZpotri`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `work` and `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnZpotri"))]
#[inline]
pub unsafe fn dn_zpotri(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    dev_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZpotri)?;
    check(
        "cusolverDnZpotri",
        unsafe { sys::cusolverDnZpotri(handle, uplo, n, a, lda, work, lwork, dev_info) },
    )
}

/// Returns the size of the device workspace for an inverse from a Cholesky factor in complex `f64`. It counts elements, not bytes.
///
/// Calls `cusolverDnZpotri_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnZpotri_bufferSize"))]
#[inline]
pub unsafe fn dn_zpotri_buffer_size(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZpotri_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnZpotri_bufferSize",
        unsafe {
            sys::cusolverDnZpotri_bufferSize(handle, uplo, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Solves `A * X = B` for column-major matrices of complex `f64`, from the Cholesky factor that `potrf` made. `X` overwrites `B`.
///
/// Calls `cusolverDnZpotrs`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `b` and `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnZpotrs"))]
#[inline]
pub unsafe fn dn_zpotrs(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    nrhs: c_int,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    b: *mut sys::cuDoubleComplex,
    ldb: c_int,
    dev_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZpotrs)?;
    check(
        "cusolverDnZpotrs",
        unsafe { sys::cusolverDnZpotrs(handle, uplo, n, nrhs, a, lda, b, ldb, dev_info) },
    )
}

/// Solves a batch of complex `f64` systems in place, from the Cholesky factors that `potrfBatched` made. Each may have only one right-hand side.
///
/// Calls `cusolverDnZpotrsBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `b` and `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each array of pointers must itself be device memory, with `batch_size` device addresses of matrices that do not overlap.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnZpotrsBatched"))]
#[inline]
pub unsafe fn dn_zpotrs_batched(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    nrhs: c_int,
    a: *mut *mut sys::cuDoubleComplex,
    lda: c_int,
    b: *mut *mut sys::cuDoubleComplex,
    ldb: c_int,
    d_info: *mut c_int,
    batch_size: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZpotrsBatched)?;
    check(
        "cusolverDnZpotrsBatched",
        unsafe {
            sys::cusolverDnZpotrsBatched(
                handle,
                uplo,
                n,
                nrhs,
                a,
                lda,
                b,
                ldb,
                d_info,
                batch_size,
            )
        },
    )
}

/// Factors a symmetric column-major matrix of complex `f64` in place, as `L * D * L^T` or `U * D * U^T`. It need not be positive definite. A singular one shows only in `info`, on the device.
///
/// Calls `cusolverDnZsytrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `ipiv`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The pivots need room for `n` integers on the device.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnZsytrf"))]
#[inline]
pub unsafe fn dn_zsytrf(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
    ipiv: *mut c_int,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZsytrf)?;
    check(
        "cusolverDnZsytrf",
        unsafe {
            sys::cusolverDnZsytrf(handle, uplo, n, a, lda, ipiv, work, lwork, info)
        },
    )
}

/// Returns the size of the device workspace for a symmetric indefinite factorization in complex `f64`. It counts elements, not bytes.
///
/// Calls `cusolverDnZsytrf_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnZsytrf_bufferSize"))]
#[inline]
pub unsafe fn dn_zsytrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    n: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZsytrf_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnZsytrf_bufferSize",
        unsafe { sys::cusolverDnZsytrf_bufferSize(handle, n, a, lda, &raw mut lwork) },
        lwork,
    )
}

/// Inverts a symmetric complex `f64` matrix in place, from the factors that `sytrf` made.
///
/// Calls `cusolverDnZsytri`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `ipiv`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The pivots must be those that the factorization wrote, since they are used as row numbers.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnZsytri"))]
#[inline]
pub unsafe fn dn_zsytri(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
    ipiv: *const c_int,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZsytri)?;
    check(
        "cusolverDnZsytri",
        unsafe {
            sys::cusolverDnZsytri(handle, uplo, n, a, lda, ipiv, work, lwork, info)
        },
    )
}

/// Returns the size of the device workspace for an inverse from a symmetric indefinite factorization in complex `f64`. It counts elements, not bytes.
///
/// Calls `cusolverDnZsytri_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnZsytri_bufferSize"))]
#[inline]
pub unsafe fn dn_zsytri_buffer_size(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
    ipiv: *const c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZsytri_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnZsytri_bufferSize",
        unsafe {
            sys::cusolverDnZsytri_bufferSize(
                handle,
                uplo,
                n,
                a,
                lda,
                ipiv,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Forms the unitary complex `f64` matrix of a reduction to bidiagonal form, in place of the Householder vectors that stand for it.
///
/// Calls `cusolverDnZungbr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `tau`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must have an element for each reflector.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnZungbr"))]
#[inline]
pub unsafe fn dn_zungbr(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    m: c_int,
    n: c_int,
    k: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
    tau: *const sys::cuDoubleComplex,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZungbr)?;
    check(
        "cusolverDnZungbr",
        unsafe {
            sys::cusolverDnZungbr(handle, side, m, n, k, a, lda, tau, work, lwork, info)
        },
    )
}

/// Returns the size of the device workspace for forming the unitary complex `f64` matrix of a reduction to bidiagonal form. It counts elements, not bytes.
///
/// Calls `cusolverDnZungbr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `tau` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnZungbr_bufferSize"))]
#[inline]
pub unsafe fn dn_zungbr_buffer_size(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    m: c_int,
    n: c_int,
    k: c_int,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    tau: *const sys::cuDoubleComplex,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZungbr_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnZungbr_bufferSize",
        unsafe {
            sys::cusolverDnZungbr_bufferSize(
                handle,
                side,
                m,
                n,
                k,
                a,
                lda,
                tau,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Forms the unitary complex `f64` matrix of a QR factorization, in place of the Householder vectors that stand for it.
///
/// Calls `cusolverDnZungqr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `tau`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must have an element for each reflector.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnZungqr"))]
#[inline]
pub unsafe fn dn_zungqr(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    k: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
    tau: *const sys::cuDoubleComplex,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZungqr)?;
    check(
        "cusolverDnZungqr",
        unsafe { sys::cusolverDnZungqr(handle, m, n, k, a, lda, tau, work, lwork, info) },
    )
}

/// Returns the size of the device workspace for forming the unitary complex `f64` matrix of a QR factorization. It counts elements, not bytes.
///
/// Calls `cusolverDnZungqr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `tau` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnZungqr_bufferSize"))]
#[inline]
pub unsafe fn dn_zungqr_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    k: c_int,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    tau: *const sys::cuDoubleComplex,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZungqr_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnZungqr_bufferSize",
        unsafe {
            sys::cusolverDnZungqr_bufferSize(
                handle,
                m,
                n,
                k,
                a,
                lda,
                tau,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Forms the unitary complex `f64` matrix of a reduction to tridiagonal form, in place of the Householder vectors that stand for it.
///
/// Calls `cusolverDnZungtr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `tau`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must have an element for each reflector.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnZungtr"))]
#[inline]
pub unsafe fn dn_zungtr(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
    tau: *const sys::cuDoubleComplex,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZungtr)?;
    check(
        "cusolverDnZungtr",
        unsafe { sys::cusolverDnZungtr(handle, uplo, n, a, lda, tau, work, lwork, info) },
    )
}

/// Returns the size of the device workspace for forming the unitary complex `f64` matrix of a reduction to tridiagonal form. It counts elements, not bytes.
///
/// Calls `cusolverDnZungtr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a` and `tau` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnZungtr_bufferSize"))]
#[inline]
pub unsafe fn dn_zungtr_buffer_size(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    tau: *const sys::cuDoubleComplex,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZungtr_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnZungtr_bufferSize",
        unsafe {
            sys::cusolverDnZungtr_bufferSize(
                handle,
                uplo,
                n,
                a,
                lda,
                tau,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Multiplies `C` in place by the unitary complex `f64` matrix of a QR factorization, without forming that matrix. It may be transposed, and on either side.
///
/// Calls `cusolverDnZunmqr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `tau`, `c`, `work` and `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must have an element for each reflector.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnZunmqr"))]
#[inline]
pub unsafe fn dn_zunmqr(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    tau: *const sys::cuDoubleComplex,
    c: *mut sys::cuDoubleComplex,
    ldc: c_int,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    dev_info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZunmqr)?;
    check(
        "cusolverDnZunmqr",
        unsafe {
            sys::cusolverDnZunmqr(
                handle,
                side,
                trans,
                m,
                n,
                k,
                a,
                lda,
                tau,
                c,
                ldc,
                work,
                lwork,
                dev_info,
            )
        },
    )
}

/// Returns the size of the device workspace for multiplying by the unitary complex `f64` matrix of a QR factorization. It counts elements, not bytes.
///
/// Calls `cusolverDnZunmqr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `tau` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnZunmqr_bufferSize"))]
#[inline]
pub unsafe fn dn_zunmqr_buffer_size(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    tau: *const sys::cuDoubleComplex,
    c: *const sys::cuDoubleComplex,
    ldc: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZunmqr_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnZunmqr_bufferSize",
        unsafe {
            sys::cusolverDnZunmqr_bufferSize(
                handle,
                side,
                trans,
                m,
                n,
                k,
                a,
                lda,
                tau,
                c,
                ldc,
                &raw mut lwork,
            )
        },
        lwork,
    )
}

/// Multiplies `C` in place by the unitary complex `f64` matrix of a reduction to tridiagonal form, without forming that matrix. It may be transposed, and on either side.
///
/// Calls `cusolverDnZunmtr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `tau`, `c`, `work` and `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must have an element for each reflector.
/// - The workspace must be device memory for as many elements as the matching `_bufferSize` call gave for these arguments.
/// - The matrices, and the info value if there is one, must be device memory. Each matrix needs all of its columns, its leading dimension apart. No other thread may use the handle during the call.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
#[doc(alias("cusolverDnZunmtr"))]
#[inline]
pub unsafe fn dn_zunmtr(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
    tau: *mut sys::cuDoubleComplex,
    c: *mut sys::cuDoubleComplex,
    ldc: c_int,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZunmtr)?;
    check(
        "cusolverDnZunmtr",
        unsafe {
            sys::cusolverDnZunmtr(
                handle,
                side,
                uplo,
                trans,
                m,
                n,
                a,
                lda,
                tau,
                c,
                ldc,
                work,
                lwork,
                info,
            )
        },
    )
}

/// Returns the size of the device workspace for multiplying by the unitary complex `f64` matrix of a reduction to tridiagonal form. It counts elements, not bytes.
///
/// Calls `cusolverDnZunmtr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `tau` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusolverDnZunmtr_bufferSize"))]
#[inline]
pub unsafe fn dn_zunmtr_buffer_size(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    tau: *const sys::cuDoubleComplex,
    c: *const sys::cuDoubleComplex,
    ldc: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverDnZunmtr_bufferSize)?;
    let mut lwork = 0;
    check_for(
        "cusolverDnZunmtr_bufferSize",
        unsafe {
            sys::cusolverDnZunmtr_bufferSize(
                handle,
                side,
                uplo,
                trans,
                m,
                n,
                a,
                lda,
                tau,
                c,
                ldc,
                &raw mut lwork,
            )
        },
        lwork,
    )
}
