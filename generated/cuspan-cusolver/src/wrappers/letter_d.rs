// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=64e6c23d59c15df16e874ed109b374ad0aff9677e3766e804d6fa0967c75560c
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter d".

use core::ffi::{c_int, c_longlong, c_schar, c_void};
use core::ptr;
use std::path::Path;
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `cusolverDnCCgels`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCCgels_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCCgesv`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCCgesv_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCEgels`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCEgels_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCEgesv`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCEgesv_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCKgels`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCKgels_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCKgesv`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCKgesv_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCYgels`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCYgels_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCYgesv`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCYgesv_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCgebrd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `e` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tauq` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `taup` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCgebrd_bufferSize`, and returns `Lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnCgebrd_bufferSize"))]
#[inline]
pub unsafe fn dn_cgebrd_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
) -> Result<c_int, Error> {
    let mut lwork = 0;
    check_for(
        "cusolverDnCgebrd_bufferSize",
        unsafe { sys::cusolverDnCgebrd_bufferSize(handle, m, n, &raw mut lwork) },
        lwork,
    )
}

/// Calls `cusolverDnCgeqrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnCgeqrf",
        unsafe {
            sys::cusolverDnCgeqrf(handle, m, n, a, lda, tau, workspace, lwork, dev_info)
        },
    )
}

/// Calls `cusolverDnCgeqrf_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnCgeqrf_bufferSize"))]
#[inline]
pub unsafe fn dn_cgeqrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
) -> Result<c_int, Error> {
    let mut lwork = 0;
    check_for(
        "cusolverDnCgeqrf_bufferSize",
        unsafe {
            sys::cusolverDnCgeqrf_bufferSize(handle, m, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Calls `cusolverDnCgesvd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `u` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `vt` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `rwork` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCgesvd_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnCgesvd_bufferSize"))]
#[inline]
pub unsafe fn dn_cgesvd_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
) -> Result<c_int, Error> {
    let mut lwork = 0;
    check_for(
        "cusolverDnCgesvd_bufferSize",
        unsafe { sys::cusolverDnCgesvd_bufferSize(handle, m, n, &raw mut lwork) },
        lwork,
    )
}

/// Calls `cusolverDnCgesvdaStridedBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_u` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_v` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `r_nrm_f` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCgesvdaStridedBatched_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_u` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_v` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCgesvdj`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `u` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `v` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCgesvdjBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `u` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `v` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCgesvdjBatched_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `u` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `v` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCgesvdj_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `u` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `v` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCgetrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnCgetrf",
        unsafe {
            sys::cusolverDnCgetrf(handle, m, n, a, lda, workspace, dev_ipiv, dev_info)
        },
    )
}

/// Calls `cusolverDnCgetrf_bufferSize`, and returns `Lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnCgetrf_bufferSize"))]
#[inline]
pub unsafe fn dn_cgetrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
) -> Result<c_int, Error> {
    let mut lwork = 0;
    check_for(
        "cusolverDnCgetrf_bufferSize",
        unsafe {
            sys::cusolverDnCgetrf_bufferSize(handle, m, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Calls `cusolverDnCgetrs`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCheevd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnCheevd",
        unsafe {
            sys::cusolverDnCheevd(handle, jobz, uplo, n, a, lda, w, work, lwork, info)
        },
    )
}

/// Calls `cusolverDnCheevd_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCheevdx`, and returns `meig`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCheevdx_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCheevj`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCheevjBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCheevjBatched_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCheevj_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnChegvd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnChegvd_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnChegvdx`, and returns `meig`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnChegvdx_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnChegvj`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnChegvj_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnChetrd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `e` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnChetrd",
        unsafe {
            sys::cusolverDnChetrd(handle, uplo, n, a, lda, d, e, tau, work, lwork, info)
        },
    )
}

/// Calls `cusolverDnChetrd_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `e` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnClaswp`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnClaswp",
        unsafe { sys::cusolverDnClaswp(handle, n, a, lda, k1, k2, dev_ipiv, incx) },
    )
}

/// Calls `cusolverDnClauum`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnClauum",
        unsafe { sys::cusolverDnClauum(handle, uplo, n, a, lda, work, lwork, dev_info) },
    )
}

/// Calls `cusolverDnClauum_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnClauum_bufferSize"))]
#[inline]
pub unsafe fn dn_clauum_buffer_size(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
) -> Result<c_int, Error> {
    let mut lwork = 0;
    check_for(
        "cusolverDnClauum_bufferSize",
        unsafe {
            sys::cusolverDnClauum_bufferSize(handle, uplo, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Calls `cusolverDnCpotrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnCpotrf",
        unsafe {
            sys::cusolverDnCpotrf(handle, uplo, n, a, lda, workspace, lwork, dev_info)
        },
    )
}

/// Calls `cusolverDnCpotrfBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `aarray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info_array` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCpotrf_bufferSize`, and returns `Lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnCpotrf_bufferSize"))]
#[inline]
pub unsafe fn dn_cpotrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
) -> Result<c_int, Error> {
    let mut lwork = 0;
    check_for(
        "cusolverDnCpotrf_bufferSize",
        unsafe {
            sys::cusolverDnCpotrf_bufferSize(handle, uplo, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Calls `cusolverDnCpotri`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnCpotri",
        unsafe { sys::cusolverDnCpotri(handle, uplo, n, a, lda, work, lwork, dev_info) },
    )
}

/// Calls `cusolverDnCpotri_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnCpotri_bufferSize"))]
#[inline]
pub unsafe fn dn_cpotri_buffer_size(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
) -> Result<c_int, Error> {
    let mut lwork = 0;
    check_for(
        "cusolverDnCpotri_bufferSize",
        unsafe {
            sys::cusolverDnCpotri_bufferSize(handle, uplo, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Calls `cusolverDnCpotrs`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnCpotrs",
        unsafe { sys::cusolverDnCpotrs(handle, uplo, n, nrhs, a, lda, b, ldb, dev_info) },
    )
}

/// Calls `cusolverDnCpotrsBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCreate`, and returns `handle`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[doc(alias("cusolverDnCreate"))]
#[inline]
pub fn dn_create() -> Result<sys::cusolverDnHandle_t, Error> {
    let mut handle = sys::cusolverDnHandle_t::default();
    check_for(
        "cusolverDnCreate",
        unsafe { sys::cusolverDnCreate(&raw mut handle) },
        handle,
    )
}

/// Calls `cusolverDnCreateGesvdjInfo`, and returns `info`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[doc(alias("cusolverDnCreateGesvdjInfo"))]
#[inline]
pub fn dn_create_gesvdj_info() -> Result<sys::gesvdjInfo_t, Error> {
    let mut info = sys::gesvdjInfo_t::default();
    check_for(
        "cusolverDnCreateGesvdjInfo",
        unsafe { sys::cusolverDnCreateGesvdjInfo(&raw mut info) },
        info,
    )
}

/// Calls `cusolverDnCreateParams`, and returns `params`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[doc(alias("cusolverDnCreateParams"))]
#[inline]
pub fn dn_create_params() -> Result<sys::cusolverDnParams_t, Error> {
    let mut params = sys::cusolverDnParams_t::default();
    check_for(
        "cusolverDnCreateParams",
        unsafe { sys::cusolverDnCreateParams(&raw mut params) },
        params,
    )
}

/// Calls `cusolverDnCreateSyevjInfo`, and returns `info`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[doc(alias("cusolverDnCreateSyevjInfo"))]
#[inline]
pub fn dn_create_syevj_info() -> Result<sys::syevjInfo_t, Error> {
    let mut info = sys::syevjInfo_t::default();
    check_for(
        "cusolverDnCreateSyevjInfo",
        unsafe { sys::cusolverDnCreateSyevjInfo(&raw mut info) },
        info,
    )
}

/// Calls `cusolverDnCsytrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnCsytrf",
        unsafe {
            sys::cusolverDnCsytrf(handle, uplo, n, a, lda, ipiv, work, lwork, info)
        },
    )
}

/// Calls `cusolverDnCsytrf_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnCsytrf_bufferSize"))]
#[inline]
pub unsafe fn dn_csytrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    n: c_int,
    a: *mut sys::cuComplex,
    lda: c_int,
) -> Result<c_int, Error> {
    let mut lwork = 0;
    check_for(
        "cusolverDnCsytrf_bufferSize",
        unsafe { sys::cusolverDnCsytrf_bufferSize(handle, n, a, lda, &raw mut lwork) },
        lwork,
    )
}

/// Calls `cusolverDnCsytri`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnCsytri",
        unsafe {
            sys::cusolverDnCsytri(handle, uplo, n, a, lda, ipiv, work, lwork, info)
        },
    )
}

/// Calls `cusolverDnCsytri_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCungbr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnCungbr",
        unsafe {
            sys::cusolverDnCungbr(handle, side, m, n, k, a, lda, tau, work, lwork, info)
        },
    )
}

/// Calls `cusolverDnCungbr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCungqr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnCungqr",
        unsafe { sys::cusolverDnCungqr(handle, m, n, k, a, lda, tau, work, lwork, info) },
    )
}

/// Calls `cusolverDnCungqr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCungtr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnCungtr",
        unsafe { sys::cusolverDnCungtr(handle, uplo, n, a, lda, tau, work, lwork, info) },
    )
}

/// Calls `cusolverDnCungtr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCunmqr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCunmqr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCunmtr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnCunmtr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDBgels`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDBgels_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDBgesv`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDBgesv_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDDgels`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDDgels_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDDgesv`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDDgesv_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDHgels`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDHgels_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDHgesv`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDHgesv_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDSgels`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDSgels_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDSgesv`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDSgesv_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDXgels`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDXgels_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDXgesv`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDXgesv_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnDestroy"))]
#[inline]
pub unsafe fn dn_destroy(handle: sys::cusolverDnHandle_t) -> Result<(), Error> {
    let _turn = call::device_wait();
    check("cusolverDnDestroy", unsafe { sys::cusolverDnDestroy(handle) })
}

/// Calls `cusolverDnDestroyGesvdjInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnDestroyGesvdjInfo"))]
#[inline]
pub unsafe fn dn_destroy_gesvdj_info(info: sys::gesvdjInfo_t) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "cusolverDnDestroyGesvdjInfo",
        unsafe { sys::cusolverDnDestroyGesvdjInfo(info) },
    )
}

/// Calls `cusolverDnDestroyParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnDestroyParams"))]
#[inline]
pub unsafe fn dn_destroy_params(params: sys::cusolverDnParams_t) -> Result<(), Error> {
    let _turn = call::device_wait();
    check("cusolverDnDestroyParams", unsafe { sys::cusolverDnDestroyParams(params) })
}

/// Calls `cusolverDnDestroySyevjInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnDestroySyevjInfo"))]
#[inline]
pub unsafe fn dn_destroy_syevj_info(info: sys::syevjInfo_t) -> Result<(), Error> {
    let _turn = call::device_wait();
    check("cusolverDnDestroySyevjInfo", unsafe { sys::cusolverDnDestroySyevjInfo(info) })
}

/// Calls `cusolverDnDgebrd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `e` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tauq` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `taup` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDgebrd_bufferSize`, and returns `Lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnDgebrd_bufferSize"))]
#[inline]
pub unsafe fn dn_dgebrd_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
) -> Result<c_int, Error> {
    let mut lwork = 0;
    check_for(
        "cusolverDnDgebrd_bufferSize",
        unsafe { sys::cusolverDnDgebrd_bufferSize(handle, m, n, &raw mut lwork) },
        lwork,
    )
}

/// Calls `cusolverDnDgeqrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnDgeqrf",
        unsafe {
            sys::cusolverDnDgeqrf(handle, m, n, a, lda, tau, workspace, lwork, dev_info)
        },
    )
}

/// Calls `cusolverDnDgeqrf_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnDgeqrf_bufferSize"))]
#[inline]
pub unsafe fn dn_dgeqrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    a: *mut f64,
    lda: c_int,
) -> Result<c_int, Error> {
    let mut lwork = 0;
    check_for(
        "cusolverDnDgeqrf_bufferSize",
        unsafe {
            sys::cusolverDnDgeqrf_bufferSize(handle, m, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Calls `cusolverDnDgesvd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `u` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `vt` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `rwork` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDgesvd_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnDgesvd_bufferSize"))]
#[inline]
pub unsafe fn dn_dgesvd_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
) -> Result<c_int, Error> {
    let mut lwork = 0;
    check_for(
        "cusolverDnDgesvd_bufferSize",
        unsafe { sys::cusolverDnDgesvd_bufferSize(handle, m, n, &raw mut lwork) },
        lwork,
    )
}

/// Calls `cusolverDnDgesvdaStridedBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_u` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_v` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `r_nrm_f` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDgesvdaStridedBatched_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_u` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_v` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDgesvdj`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `u` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `v` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDgesvdjBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `u` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `v` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDgesvdjBatched_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `u` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `v` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDgesvdj_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `u` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `v` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDgetrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnDgetrf",
        unsafe {
            sys::cusolverDnDgetrf(handle, m, n, a, lda, workspace, dev_ipiv, dev_info)
        },
    )
}

/// Calls `cusolverDnDgetrf_bufferSize`, and returns `Lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnDgetrf_bufferSize"))]
#[inline]
pub unsafe fn dn_dgetrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    a: *mut f64,
    lda: c_int,
) -> Result<c_int, Error> {
    let mut lwork = 0;
    check_for(
        "cusolverDnDgetrf_bufferSize",
        unsafe {
            sys::cusolverDnDgetrf_bufferSize(handle, m, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Calls `cusolverDnDgetrs`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDlaswp`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnDlaswp",
        unsafe { sys::cusolverDnDlaswp(handle, n, a, lda, k1, k2, dev_ipiv, incx) },
    )
}

/// Calls `cusolverDnDlauum`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnDlauum",
        unsafe { sys::cusolverDnDlauum(handle, uplo, n, a, lda, work, lwork, dev_info) },
    )
}

/// Calls `cusolverDnDlauum_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnDlauum_bufferSize"))]
#[inline]
pub unsafe fn dn_dlauum_buffer_size(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f64,
    lda: c_int,
) -> Result<c_int, Error> {
    let mut lwork = 0;
    check_for(
        "cusolverDnDlauum_bufferSize",
        unsafe {
            sys::cusolverDnDlauum_bufferSize(handle, uplo, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Calls `cusolverDnDorgbr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnDorgbr",
        unsafe {
            sys::cusolverDnDorgbr(handle, side, m, n, k, a, lda, tau, work, lwork, info)
        },
    )
}

/// Calls `cusolverDnDorgbr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDorgqr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnDorgqr",
        unsafe { sys::cusolverDnDorgqr(handle, m, n, k, a, lda, tau, work, lwork, info) },
    )
}

/// Calls `cusolverDnDorgqr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDorgtr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnDorgtr",
        unsafe { sys::cusolverDnDorgtr(handle, uplo, n, a, lda, tau, work, lwork, info) },
    )
}

/// Calls `cusolverDnDorgtr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDormqr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDormqr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDormtr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDormtr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDpotrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnDpotrf",
        unsafe {
            sys::cusolverDnDpotrf(handle, uplo, n, a, lda, workspace, lwork, dev_info)
        },
    )
}

/// Calls `cusolverDnDpotrfBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `aarray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info_array` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDpotrf_bufferSize`, and returns `Lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnDpotrf_bufferSize"))]
#[inline]
pub unsafe fn dn_dpotrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f64,
    lda: c_int,
) -> Result<c_int, Error> {
    let mut lwork = 0;
    check_for(
        "cusolverDnDpotrf_bufferSize",
        unsafe {
            sys::cusolverDnDpotrf_bufferSize(handle, uplo, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Calls `cusolverDnDpotri`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnDpotri",
        unsafe { sys::cusolverDnDpotri(handle, uplo, n, a, lda, work, lwork, dev_info) },
    )
}

/// Calls `cusolverDnDpotri_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnDpotri_bufferSize"))]
#[inline]
pub unsafe fn dn_dpotri_buffer_size(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f64,
    lda: c_int,
) -> Result<c_int, Error> {
    let mut lwork = 0;
    check_for(
        "cusolverDnDpotri_bufferSize",
        unsafe {
            sys::cusolverDnDpotri_bufferSize(handle, uplo, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Calls `cusolverDnDpotrs`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnDpotrs",
        unsafe { sys::cusolverDnDpotrs(handle, uplo, n, nrhs, a, lda, b, ldb, dev_info) },
    )
}

/// Calls `cusolverDnDpotrsBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDsyevd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnDsyevd",
        unsafe {
            sys::cusolverDnDsyevd(handle, jobz, uplo, n, a, lda, w, work, lwork, info)
        },
    )
}

/// Calls `cusolverDnDsyevd_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDsyevdx`, and returns `meig`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDsyevdx_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDsyevj`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDsyevjBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDsyevjBatched_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDsyevj_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDsygvd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDsygvd_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDsygvdx`, and returns `meig`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDsygvdx_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDsygvj`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDsygvj_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDsytrd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `e` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnDsytrd",
        unsafe {
            sys::cusolverDnDsytrd(handle, uplo, n, a, lda, d, e, tau, work, lwork, info)
        },
    )
}

/// Calls `cusolverDnDsytrd_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `e` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnDsytrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnDsytrf",
        unsafe {
            sys::cusolverDnDsytrf(handle, uplo, n, a, lda, ipiv, work, lwork, info)
        },
    )
}

/// Calls `cusolverDnDsytrf_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnDsytrf_bufferSize"))]
#[inline]
pub unsafe fn dn_dsytrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    n: c_int,
    a: *mut f64,
    lda: c_int,
) -> Result<c_int, Error> {
    let mut lwork = 0;
    check_for(
        "cusolverDnDsytrf_bufferSize",
        unsafe { sys::cusolverDnDsytrf_bufferSize(handle, n, a, lda, &raw mut lwork) },
        lwork,
    )
}

/// Calls `cusolverDnDsytri`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnDsytri",
        unsafe {
            sys::cusolverDnDsytri(handle, uplo, n, a, lda, ipiv, work, lwork, info)
        },
    )
}

/// Calls `cusolverDnDsytri_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnGeqrf`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnGeqrf_bufferSize`, and returns `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnGesvd`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `u` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `vt` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnGesvd_bufferSize`, and returns `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `u` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `vt` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnGetDeterministicMode`, and returns `mode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnGetDeterministicMode"))]
#[inline]
pub unsafe fn dn_get_deterministic_mode(
    handle: sys::cusolverDnHandle_t,
) -> Result<sys::cusolverDeterministicMode_t, Error> {
    let mut mode = sys::cusolverDeterministicMode_t::default();
    check_for(
        "cusolverDnGetDeterministicMode",
        unsafe { sys::cusolverDnGetDeterministicMode(handle, &raw mut mode) },
        mode,
    )
}

/// Calls `cusolverDnGetEmulationSpecialValuesSupport`, and returns `mask`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnGetEmulationSpecialValuesSupport"))]
#[inline]
pub unsafe fn dn_get_emulation_special_values_support(
    handle: sys::cusolverDnHandle_t,
) -> Result<sys::cudaEmulationSpecialValuesSupport_t, Error> {
    let mut mask = sys::cudaEmulationSpecialValuesSupport_t::default();
    check_for(
        "cusolverDnGetEmulationSpecialValuesSupport",
        unsafe {
            sys::cusolverDnGetEmulationSpecialValuesSupport(handle, &raw mut mask)
        },
        mask,
    )
}

/// Calls `cusolverDnGetEmulationStrategy`, and returns `strategy`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnGetEmulationStrategy"))]
#[inline]
pub unsafe fn dn_get_emulation_strategy(
    handle: sys::cusolverDnHandle_t,
) -> Result<sys::cudaEmulationStrategy_t, Error> {
    let mut strategy = sys::cudaEmulationStrategy_t::default();
    check_for(
        "cusolverDnGetEmulationStrategy",
        unsafe { sys::cusolverDnGetEmulationStrategy(handle, &raw mut strategy) },
        strategy,
    )
}

/// Calls `cusolverDnGetFixedPointEmulationMantissaBitOffset`, and returns `mantissaBitOffset`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnGetFixedPointEmulationMantissaBitOffset"))]
#[inline]
pub unsafe fn dn_get_fixed_point_emulation_mantissa_bit_offset(
    handle: sys::cusolverDnHandle_t,
) -> Result<c_int, Error> {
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

/// Calls `cusolverDnGetFixedPointEmulationMantissaControl`, and returns `control`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnGetFixedPointEmulationMantissaControl"))]
#[inline]
pub unsafe fn dn_get_fixed_point_emulation_mantissa_control(
    handle: sys::cusolverDnHandle_t,
) -> Result<sys::cudaEmulationMantissaControl_t, Error> {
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

/// Calls `cusolverDnGetFixedPointEmulationMaxMantissaBitCount`, and returns `mantissaBitCount`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnGetFixedPointEmulationMaxMantissaBitCount"))]
#[inline]
pub unsafe fn dn_get_fixed_point_emulation_max_mantissa_bit_count(
    handle: sys::cusolverDnHandle_t,
) -> Result<c_int, Error> {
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

/// Calls `cusolverDnGetMathMode`, and returns `mode`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnGetMathMode"))]
#[inline]
pub unsafe fn dn_get_math_mode(
    handle: sys::cusolverDnHandle_t,
) -> Result<sys::cusolverMathMode_t, Error> {
    let mut mode = sys::cusolverMathMode_t::default();
    check_for(
        "cusolverDnGetMathMode",
        unsafe { sys::cusolverDnGetMathMode(handle, &raw mut mode) },
        mode,
    )
}

/// Calls `cusolverDnGetStream`, and returns `streamId`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnGetStream"))]
#[inline]
pub unsafe fn dn_get_stream(
    handle: sys::cusolverDnHandle_t,
) -> Result<sys::cudaStream_t, Error> {
    let mut stream_id = sys::cudaStream_t::default();
    check_for(
        "cusolverDnGetStream",
        unsafe { sys::cusolverDnGetStream(handle, &raw mut stream_id) },
        stream_id,
    )
}

/// Calls `cusolverDnGetrf`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnGetrf_bufferSize`, and returns `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnGetrs`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnIRSInfosCreate`, and returns `infos_ptr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[doc(alias("cusolverDnIRSInfosCreate"))]
#[inline]
pub fn dn_irs_infos_create() -> Result<sys::cusolverDnIRSInfos_t, Error> {
    let mut infos_ptr = sys::cusolverDnIRSInfos_t::default();
    check_for(
        "cusolverDnIRSInfosCreate",
        unsafe { sys::cusolverDnIRSInfosCreate(&raw mut infos_ptr) },
        infos_ptr,
    )
}

/// Calls `cusolverDnIRSInfosDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `infos` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnIRSInfosDestroy"))]
#[inline]
pub unsafe fn dn_irs_infos_destroy(
    infos: sys::cusolverDnIRSInfos_t,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check("cusolverDnIRSInfosDestroy", unsafe { sys::cusolverDnIRSInfosDestroy(infos) })
}

/// Calls `cusolverDnIRSInfosGetMaxIters`, and returns `maxiters`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `infos` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnIRSInfosGetMaxIters"))]
#[inline]
pub unsafe fn dn_irs_infos_get_max_iters(
    infos: sys::cusolverDnIRSInfos_t,
) -> Result<sys::cusolver_int_t, Error> {
    let mut maxiters = 0;
    check_for(
        "cusolverDnIRSInfosGetMaxIters",
        unsafe { sys::cusolverDnIRSInfosGetMaxIters(infos, &raw mut maxiters) },
        maxiters,
    )
}

/// Calls `cusolverDnIRSInfosGetNiters`, and returns `niters`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `infos` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnIRSInfosGetNiters"))]
#[inline]
pub unsafe fn dn_irs_infos_get_niters(
    infos: sys::cusolverDnIRSInfos_t,
) -> Result<sys::cusolver_int_t, Error> {
    let mut niters = 0;
    check_for(
        "cusolverDnIRSInfosGetNiters",
        unsafe { sys::cusolverDnIRSInfosGetNiters(infos, &raw mut niters) },
        niters,
    )
}

/// Calls `cusolverDnIRSInfosGetOuterNiters`, and returns `outer_niters`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `infos` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnIRSInfosGetOuterNiters"))]
#[inline]
pub unsafe fn dn_irs_infos_get_outer_niters(
    infos: sys::cusolverDnIRSInfos_t,
) -> Result<sys::cusolver_int_t, Error> {
    let mut outer_niters = 0;
    check_for(
        "cusolverDnIRSInfosGetOuterNiters",
        unsafe { sys::cusolverDnIRSInfosGetOuterNiters(infos, &raw mut outer_niters) },
        outer_niters,
    )
}

/// Calls `cusolverDnIRSInfosGetResidualHistory`, and returns `residual_history`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `infos` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnIRSInfosGetResidualHistory"))]
#[inline]
pub unsafe fn dn_irs_infos_get_residual_history(
    infos: sys::cusolverDnIRSInfos_t,
) -> Result<*mut c_void, Error> {
    let mut residual_history = ptr::null_mut();
    check_for(
        "cusolverDnIRSInfosGetResidualHistory",
        unsafe {
            sys::cusolverDnIRSInfosGetResidualHistory(infos, &raw mut residual_history)
        },
        residual_history,
    )
}

/// Calls `cusolverDnIRSInfosRequestResidual`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `infos` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnIRSInfosRequestResidual"))]
#[inline]
pub unsafe fn dn_irs_infos_request_residual(
    infos: sys::cusolverDnIRSInfos_t,
) -> Result<(), Error> {
    check(
        "cusolverDnIRSInfosRequestResidual",
        unsafe { sys::cusolverDnIRSInfosRequestResidual(infos) },
    )
}

/// Calls `cusolverDnIRSParamsCreate`, and returns `params_ptr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[doc(alias("cusolverDnIRSParamsCreate"))]
#[inline]
pub fn dn_irs_params_create() -> Result<sys::cusolverDnIRSParams_t, Error> {
    let mut params_ptr = sys::cusolverDnIRSParams_t::default();
    check_for(
        "cusolverDnIRSParamsCreate",
        unsafe { sys::cusolverDnIRSParamsCreate(&raw mut params_ptr) },
        params_ptr,
    )
}

/// Calls `cusolverDnIRSParamsDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnIRSParamsDestroy"))]
#[inline]
pub unsafe fn dn_irs_params_destroy(
    params: sys::cusolverDnIRSParams_t,
) -> Result<(), Error> {
    check(
        "cusolverDnIRSParamsDestroy",
        unsafe { sys::cusolverDnIRSParamsDestroy(params) },
    )
}

/// Calls `cusolverDnIRSParamsDisableFallback`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnIRSParamsDisableFallback"))]
#[inline]
pub unsafe fn dn_irs_params_disable_fallback(
    params: sys::cusolverDnIRSParams_t,
) -> Result<(), Error> {
    check(
        "cusolverDnIRSParamsDisableFallback",
        unsafe { sys::cusolverDnIRSParamsDisableFallback(params) },
    )
}

/// Calls `cusolverDnIRSParamsEnableFallback`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnIRSParamsEnableFallback"))]
#[inline]
pub unsafe fn dn_irs_params_enable_fallback(
    params: sys::cusolverDnIRSParams_t,
) -> Result<(), Error> {
    check(
        "cusolverDnIRSParamsEnableFallback",
        unsafe { sys::cusolverDnIRSParamsEnableFallback(params) },
    )
}

/// Calls `cusolverDnIRSParamsGetMaxIters`, and returns `maxiters`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnIRSParamsGetMaxIters"))]
#[inline]
pub unsafe fn dn_irs_params_get_max_iters(
    params: sys::cusolverDnIRSParams_t,
) -> Result<sys::cusolver_int_t, Error> {
    let mut maxiters = 0;
    check_for(
        "cusolverDnIRSParamsGetMaxIters",
        unsafe { sys::cusolverDnIRSParamsGetMaxIters(params, &raw mut maxiters) },
        maxiters,
    )
}

/// Calls `cusolverDnIRSParamsSetMaxIters`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnIRSParamsSetMaxIters"))]
#[inline]
pub unsafe fn dn_irs_params_set_max_iters(
    params: sys::cusolverDnIRSParams_t,
    maxiters: sys::cusolver_int_t,
) -> Result<(), Error> {
    check(
        "cusolverDnIRSParamsSetMaxIters",
        unsafe { sys::cusolverDnIRSParamsSetMaxIters(params, maxiters) },
    )
}

/// Calls `cusolverDnIRSParamsSetMaxItersInner`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnIRSParamsSetMaxItersInner"))]
#[inline]
pub unsafe fn dn_irs_params_set_max_iters_inner(
    params: sys::cusolverDnIRSParams_t,
    maxiters_inner: sys::cusolver_int_t,
) -> Result<(), Error> {
    check(
        "cusolverDnIRSParamsSetMaxItersInner",
        unsafe { sys::cusolverDnIRSParamsSetMaxItersInner(params, maxiters_inner) },
    )
}

/// Calls `cusolverDnIRSParamsSetRefinementSolver`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnIRSParamsSetRefinementSolver"))]
#[inline]
pub unsafe fn dn_irs_params_set_refinement_solver(
    params: sys::cusolverDnIRSParams_t,
    refinement_solver: sys::cusolverIRSRefinement_t,
) -> Result<(), Error> {
    check(
        "cusolverDnIRSParamsSetRefinementSolver",
        unsafe { sys::cusolverDnIRSParamsSetRefinementSolver(params, refinement_solver) },
    )
}

/// Calls `cusolverDnIRSParamsSetSolverLowestPrecision`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnIRSParamsSetSolverLowestPrecision"))]
#[inline]
pub unsafe fn dn_irs_params_set_solver_lowest_precision(
    params: sys::cusolverDnIRSParams_t,
    solver_lowest_precision: sys::cusolverPrecType_t,
) -> Result<(), Error> {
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

/// Calls `cusolverDnIRSParamsSetSolverMainPrecision`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnIRSParamsSetSolverMainPrecision"))]
#[inline]
pub unsafe fn dn_irs_params_set_solver_main_precision(
    params: sys::cusolverDnIRSParams_t,
    solver_main_precision: sys::cusolverPrecType_t,
) -> Result<(), Error> {
    check(
        "cusolverDnIRSParamsSetSolverMainPrecision",
        unsafe {
            sys::cusolverDnIRSParamsSetSolverMainPrecision(params, solver_main_precision)
        },
    )
}

/// Calls `cusolverDnIRSParamsSetSolverPrecisions`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnIRSParamsSetSolverPrecisions"))]
#[inline]
pub unsafe fn dn_irs_params_set_solver_precisions(
    params: sys::cusolverDnIRSParams_t,
    solver_main_precision: sys::cusolverPrecType_t,
    solver_lowest_precision: sys::cusolverPrecType_t,
) -> Result<(), Error> {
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

/// Calls `cusolverDnIRSParamsSetTol`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnIRSParamsSetTol"))]
#[inline]
pub unsafe fn dn_irs_params_set_tol(
    params: sys::cusolverDnIRSParams_t,
    val: f64,
) -> Result<(), Error> {
    check(
        "cusolverDnIRSParamsSetTol",
        unsafe { sys::cusolverDnIRSParamsSetTol(params, val) },
    )
}

/// Calls `cusolverDnIRSParamsSetTolInner`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnIRSParamsSetTolInner"))]
#[inline]
pub unsafe fn dn_irs_params_set_tol_inner(
    params: sys::cusolverDnIRSParams_t,
    val: f64,
) -> Result<(), Error> {
    check(
        "cusolverDnIRSParamsSetTolInner",
        unsafe { sys::cusolverDnIRSParamsSetTolInner(params, val) },
    )
}

/// Calls `cusolverDnIRSXgels`, and returns `niters`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `gels_irs_params` must be a live handle, or a special value that the reference allows.
/// - `gels_irs_infos` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnIRSXgels_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnIRSXgels_bufferSize"))]
#[inline]
pub unsafe fn dn_irs_xgels_buffer_size(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnIRSParams_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
) -> Result<usize, Error> {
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

/// Calls `cusolverDnIRSXgesv`, and returns `niters`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `gesv_irs_params` must be a live handle, or a special value that the reference allows.
/// - `gesv_irs_infos` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnIRSXgesv_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnIRSXgesv_bufferSize"))]
#[inline]
pub unsafe fn dn_irs_xgesv_buffer_size(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnIRSParams_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
) -> Result<usize, Error> {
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

/// Calls `cusolverDnLoggerForceDisable`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[doc(alias("cusolverDnLoggerForceDisable"))]
#[inline]
pub fn dn_logger_force_disable() -> Result<(), Error> {
    check("cusolverDnLoggerForceDisable", unsafe { sys::cusolverDnLoggerForceDisable() })
}

/// Calls `cusolverDnLoggerOpenFile`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnLoggerOpenFile"))]
#[inline]
pub unsafe fn dn_logger_open_file(log_file: impl AsRef<Path>) -> Result<(), Error> {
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

/// Calls `cusolverDnLoggerSetCallback`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `callback` must be sound to call, from any thread, for as long as the library keeps it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnLoggerSetCallback"))]
#[inline]
pub unsafe fn dn_logger_set_callback(
    callback: sys::cusolverDnLoggerCallback_t,
) -> Result<(), Error> {
    check(
        "cusolverDnLoggerSetCallback",
        unsafe { sys::cusolverDnLoggerSetCallback(callback) },
    )
}

/// Calls `cusolverDnLoggerSetFile`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `file` is used after the call returns, and must stay valid until the library is done with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnLoggerSetFile"))]
#[inline]
pub unsafe fn dn_logger_set_file(file: *mut sys::FILE) -> Result<(), Error> {
    check("cusolverDnLoggerSetFile", unsafe { sys::cusolverDnLoggerSetFile(file) })
}

/// Calls `cusolverDnLoggerSetLevel`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[doc(alias("cusolverDnLoggerSetLevel"))]
#[inline]
pub fn dn_logger_set_level(level: c_int) -> Result<(), Error> {
    check("cusolverDnLoggerSetLevel", unsafe { sys::cusolverDnLoggerSetLevel(level) })
}

/// Calls `cusolverDnLoggerSetMask`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[doc(alias("cusolverDnLoggerSetMask"))]
#[inline]
pub fn dn_logger_set_mask(mask: c_int) -> Result<(), Error> {
    check("cusolverDnLoggerSetMask", unsafe { sys::cusolverDnLoggerSetMask(mask) })
}

/// Calls `cusolverDnPotrf`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnPotrf_bufferSize`, and returns `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnPotrs`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSBgels`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSBgels_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSBgesv`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSBgesv_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSHgels`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSHgels_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSHgesv`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSHgesv_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSSgels`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSSgels_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSSgesv`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSSgesv_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSXgels`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSXgels_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSXgesv`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSXgesv_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSetAdvOptions`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnSetAdvOptions"))]
#[inline]
pub unsafe fn dn_set_adv_options(
    params: sys::cusolverDnParams_t,
    function: sys::cusolverDnFunction_t,
    algo: sys::cusolverAlgMode_t,
) -> Result<(), Error> {
    check(
        "cusolverDnSetAdvOptions",
        unsafe { sys::cusolverDnSetAdvOptions(params, function, algo) },
    )
}

/// Calls `cusolverDnSetDeterministicMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnSetDeterministicMode"))]
#[inline]
pub unsafe fn dn_set_deterministic_mode(
    handle: sys::cusolverDnHandle_t,
    mode: sys::cusolverDeterministicMode_t,
) -> Result<(), Error> {
    check(
        "cusolverDnSetDeterministicMode",
        unsafe { sys::cusolverDnSetDeterministicMode(handle, mode) },
    )
}

/// Calls `cusolverDnSetEmulationSpecialValuesSupport`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnSetEmulationSpecialValuesSupport"))]
#[inline]
pub unsafe fn dn_set_emulation_special_values_support(
    handle: sys::cusolverDnHandle_t,
    mask: sys::cudaEmulationSpecialValuesSupport_t,
) -> Result<(), Error> {
    check(
        "cusolverDnSetEmulationSpecialValuesSupport",
        unsafe { sys::cusolverDnSetEmulationSpecialValuesSupport(handle, mask) },
    )
}

/// Calls `cusolverDnSetEmulationStrategy`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnSetEmulationStrategy"))]
#[inline]
pub unsafe fn dn_set_emulation_strategy(
    handle: sys::cusolverDnHandle_t,
    strategy: sys::cudaEmulationStrategy_t,
) -> Result<(), Error> {
    check(
        "cusolverDnSetEmulationStrategy",
        unsafe { sys::cusolverDnSetEmulationStrategy(handle, strategy) },
    )
}

/// Calls `cusolverDnSetFixedPointEmulationMantissaBitOffset`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnSetFixedPointEmulationMantissaBitOffset"))]
#[inline]
pub unsafe fn dn_set_fixed_point_emulation_mantissa_bit_offset(
    handle: sys::cusolverDnHandle_t,
    mantissa_bit_offset: c_int,
) -> Result<(), Error> {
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

/// Calls `cusolverDnSetFixedPointEmulationMantissaControl`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnSetFixedPointEmulationMantissaControl"))]
#[inline]
pub unsafe fn dn_set_fixed_point_emulation_mantissa_control(
    handle: sys::cusolverDnHandle_t,
    control: sys::cudaEmulationMantissaControl_t,
) -> Result<(), Error> {
    check(
        "cusolverDnSetFixedPointEmulationMantissaControl",
        unsafe { sys::cusolverDnSetFixedPointEmulationMantissaControl(handle, control) },
    )
}

/// Calls `cusolverDnSetFixedPointEmulationMaxMantissaBitCount`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnSetFixedPointEmulationMaxMantissaBitCount"))]
#[inline]
pub unsafe fn dn_set_fixed_point_emulation_max_mantissa_bit_count(
    handle: sys::cusolverDnHandle_t,
    mantissa_bit_count: c_int,
) -> Result<(), Error> {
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

/// Calls `cusolverDnSetMathMode`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnSetMathMode"))]
#[inline]
pub unsafe fn dn_set_math_mode(
    handle: sys::cusolverDnHandle_t,
    mode: sys::cusolverMathMode_t,
) -> Result<(), Error> {
    check("cusolverDnSetMathMode", unsafe { sys::cusolverDnSetMathMode(handle, mode) })
}

/// Calls `cusolverDnSetStream`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `stream_id` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnSetStream"))]
#[inline]
pub unsafe fn dn_set_stream(
    handle: sys::cusolverDnHandle_t,
    stream_id: sys::cudaStream_t,
) -> Result<(), Error> {
    check("cusolverDnSetStream", unsafe { sys::cusolverDnSetStream(handle, stream_id) })
}

/// Calls `cusolverDnSgebrd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `e` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tauq` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `taup` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSgebrd_bufferSize`, and returns `Lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnSgebrd_bufferSize"))]
#[inline]
pub unsafe fn dn_sgebrd_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
) -> Result<c_int, Error> {
    let mut lwork = 0;
    check_for(
        "cusolverDnSgebrd_bufferSize",
        unsafe { sys::cusolverDnSgebrd_bufferSize(handle, m, n, &raw mut lwork) },
        lwork,
    )
}

/// Calls `cusolverDnSgeqrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnSgeqrf",
        unsafe {
            sys::cusolverDnSgeqrf(handle, m, n, a, lda, tau, workspace, lwork, dev_info)
        },
    )
}

/// Calls `cusolverDnSgeqrf_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnSgeqrf_bufferSize"))]
#[inline]
pub unsafe fn dn_sgeqrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    a: *mut f32,
    lda: c_int,
) -> Result<c_int, Error> {
    let mut lwork = 0;
    check_for(
        "cusolverDnSgeqrf_bufferSize",
        unsafe {
            sys::cusolverDnSgeqrf_bufferSize(handle, m, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Calls `cusolverDnSgesvd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `u` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `vt` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `rwork` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSgesvd_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnSgesvd_bufferSize"))]
#[inline]
pub unsafe fn dn_sgesvd_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
) -> Result<c_int, Error> {
    let mut lwork = 0;
    check_for(
        "cusolverDnSgesvd_bufferSize",
        unsafe { sys::cusolverDnSgesvd_bufferSize(handle, m, n, &raw mut lwork) },
        lwork,
    )
}

/// Calls `cusolverDnSgesvdaStridedBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_u` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_v` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `r_nrm_f` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSgesvdaStridedBatched_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_u` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_v` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSgesvdj`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `u` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `v` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSgesvdjBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `u` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `v` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSgesvdjBatched_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `u` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `v` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSgesvdj_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `u` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `v` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSgetrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnSgetrf",
        unsafe {
            sys::cusolverDnSgetrf(handle, m, n, a, lda, workspace, dev_ipiv, dev_info)
        },
    )
}

/// Calls `cusolverDnSgetrf_bufferSize`, and returns `Lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnSgetrf_bufferSize"))]
#[inline]
pub unsafe fn dn_sgetrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    a: *mut f32,
    lda: c_int,
) -> Result<c_int, Error> {
    let mut lwork = 0;
    check_for(
        "cusolverDnSgetrf_bufferSize",
        unsafe {
            sys::cusolverDnSgetrf_bufferSize(handle, m, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Calls `cusolverDnSgetrs`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSlaswp`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnSlaswp",
        unsafe { sys::cusolverDnSlaswp(handle, n, a, lda, k1, k2, dev_ipiv, incx) },
    )
}

/// Calls `cusolverDnSlauum`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnSlauum",
        unsafe { sys::cusolverDnSlauum(handle, uplo, n, a, lda, work, lwork, dev_info) },
    )
}

/// Calls `cusolverDnSlauum_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnSlauum_bufferSize"))]
#[inline]
pub unsafe fn dn_slauum_buffer_size(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f32,
    lda: c_int,
) -> Result<c_int, Error> {
    let mut lwork = 0;
    check_for(
        "cusolverDnSlauum_bufferSize",
        unsafe {
            sys::cusolverDnSlauum_bufferSize(handle, uplo, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Calls `cusolverDnSorgbr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnSorgbr",
        unsafe {
            sys::cusolverDnSorgbr(handle, side, m, n, k, a, lda, tau, work, lwork, info)
        },
    )
}

/// Calls `cusolverDnSorgbr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSorgqr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnSorgqr",
        unsafe { sys::cusolverDnSorgqr(handle, m, n, k, a, lda, tau, work, lwork, info) },
    )
}

/// Calls `cusolverDnSorgqr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSorgtr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnSorgtr",
        unsafe { sys::cusolverDnSorgtr(handle, uplo, n, a, lda, tau, work, lwork, info) },
    )
}

/// Calls `cusolverDnSorgtr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSormqr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSormqr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSormtr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSormtr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSpotrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnSpotrf",
        unsafe {
            sys::cusolverDnSpotrf(handle, uplo, n, a, lda, workspace, lwork, dev_info)
        },
    )
}

/// Calls `cusolverDnSpotrfBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `aarray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info_array` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSpotrf_bufferSize`, and returns `Lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnSpotrf_bufferSize"))]
#[inline]
pub unsafe fn dn_spotrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f32,
    lda: c_int,
) -> Result<c_int, Error> {
    let mut lwork = 0;
    check_for(
        "cusolverDnSpotrf_bufferSize",
        unsafe {
            sys::cusolverDnSpotrf_bufferSize(handle, uplo, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Calls `cusolverDnSpotri`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnSpotri",
        unsafe { sys::cusolverDnSpotri(handle, uplo, n, a, lda, work, lwork, dev_info) },
    )
}

/// Calls `cusolverDnSpotri_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnSpotri_bufferSize"))]
#[inline]
pub unsafe fn dn_spotri_buffer_size(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut f32,
    lda: c_int,
) -> Result<c_int, Error> {
    let mut lwork = 0;
    check_for(
        "cusolverDnSpotri_bufferSize",
        unsafe {
            sys::cusolverDnSpotri_bufferSize(handle, uplo, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Calls `cusolverDnSpotrs`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnSpotrs",
        unsafe { sys::cusolverDnSpotrs(handle, uplo, n, nrhs, a, lda, b, ldb, dev_info) },
    )
}

/// Calls `cusolverDnSpotrsBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSsyevd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnSsyevd",
        unsafe {
            sys::cusolverDnSsyevd(handle, jobz, uplo, n, a, lda, w, work, lwork, info)
        },
    )
}

/// Calls `cusolverDnSsyevd_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSsyevdx`, and returns `meig`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSsyevdx_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSsyevj`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSsyevjBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSsyevjBatched_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSsyevj_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSsygvd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSsygvd_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSsygvdx`, and returns `meig`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSsygvdx_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSsygvj`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSsygvj_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSsytrd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `e` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnSsytrd",
        unsafe {
            sys::cusolverDnSsytrd(handle, uplo, n, a, lda, d, e, tau, work, lwork, info)
        },
    )
}

/// Calls `cusolverDnSsytrd_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `e` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSsytrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnSsytrf",
        unsafe {
            sys::cusolverDnSsytrf(handle, uplo, n, a, lda, ipiv, work, lwork, info)
        },
    )
}

/// Calls `cusolverDnSsytrf_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnSsytrf_bufferSize"))]
#[inline]
pub unsafe fn dn_ssytrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    n: c_int,
    a: *mut f32,
    lda: c_int,
) -> Result<c_int, Error> {
    let mut lwork = 0;
    check_for(
        "cusolverDnSsytrf_bufferSize",
        unsafe { sys::cusolverDnSsytrf_bufferSize(handle, n, a, lda, &raw mut lwork) },
        lwork,
    )
}

/// Calls `cusolverDnSsytri`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnSsytri",
        unsafe {
            sys::cusolverDnSsytri(handle, uplo, n, a, lda, ipiv, work, lwork, info)
        },
    )
}

/// Calls `cusolverDnSsytri_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSyevd`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSyevd_bufferSize`, and returns `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSyevdx`, and returns `meig64`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `vl` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `vu` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnSyevdx_bufferSize`, and returns `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `vl` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `vu` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXgeev`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `vl` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `vr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXgeev_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `vl` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `vr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXgeqrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXgeqrf_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXgesvd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `u` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `vt` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXgesvd_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `u` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `vt` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXgesvdjGetResidual`, and returns `residual`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnXgesvdjGetResidual"))]
#[inline]
pub unsafe fn dn_xgesvdj_get_residual(
    handle: sys::cusolverDnHandle_t,
    info: sys::gesvdjInfo_t,
) -> Result<f64, Error> {
    let mut residual = 0.0;
    check_for(
        "cusolverDnXgesvdjGetResidual",
        unsafe { sys::cusolverDnXgesvdjGetResidual(handle, info, &raw mut residual) },
        residual,
    )
}

/// Calls `cusolverDnXgesvdjGetSweeps`, and returns `executed_sweeps`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnXgesvdjGetSweeps"))]
#[inline]
pub unsafe fn dn_xgesvdj_get_sweeps(
    handle: sys::cusolverDnHandle_t,
    info: sys::gesvdjInfo_t,
) -> Result<c_int, Error> {
    let mut executed_sweeps = 0;
    check_for(
        "cusolverDnXgesvdjGetSweeps",
        unsafe {
            sys::cusolverDnXgesvdjGetSweeps(handle, info, &raw mut executed_sweeps)
        },
        executed_sweeps,
    )
}

/// Calls `cusolverDnXgesvdjSetMaxSweeps`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnXgesvdjSetMaxSweeps"))]
#[inline]
pub unsafe fn dn_xgesvdj_set_max_sweeps(
    info: sys::gesvdjInfo_t,
    max_sweeps: c_int,
) -> Result<(), Error> {
    check(
        "cusolverDnXgesvdjSetMaxSweeps",
        unsafe { sys::cusolverDnXgesvdjSetMaxSweeps(info, max_sweeps) },
    )
}

/// Calls `cusolverDnXgesvdjSetSortEig`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnXgesvdjSetSortEig"))]
#[inline]
pub unsafe fn dn_xgesvdj_set_sort_eig(
    info: sys::gesvdjInfo_t,
    sort_svd: c_int,
) -> Result<(), Error> {
    check(
        "cusolverDnXgesvdjSetSortEig",
        unsafe { sys::cusolverDnXgesvdjSetSortEig(info, sort_svd) },
    )
}

/// Calls `cusolverDnXgesvdjSetTolerance`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnXgesvdjSetTolerance"))]
#[inline]
pub unsafe fn dn_xgesvdj_set_tolerance(
    info: sys::gesvdjInfo_t,
    tolerance: f64,
) -> Result<(), Error> {
    check(
        "cusolverDnXgesvdjSetTolerance",
        unsafe { sys::cusolverDnXgesvdjSetTolerance(info, tolerance) },
    )
}

/// Calls `cusolverDnXgesvdp`, and returns `h_err_sigma`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `u` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `v` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXgesvdp_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `u` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `v` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXgesvdr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `srand` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `urand` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `vrand` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXgesvdr_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `srand` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `urand` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `vrand` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXgetrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXgetrf_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXgetrs`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXhetrf`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXhetrf_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXhetrs`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXhetrs_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXlarft`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `v` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `t` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXlarft_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `v` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `t` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXpolar`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `h` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `d_res_nrm` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_a_nrm_f` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_rcond` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXpolar_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `h` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXpotrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXpotrf_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXpotrs`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXstedc`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `d` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `e` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `z` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXstedc_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `d` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `e` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `z` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXsyevBatched`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXsyevBatched_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXsyevd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXsyevd_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXsyevdx`, and returns `meig64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `vl` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `vu` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXsyevdx_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `vl` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `vu` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXsyevjGetResidual`, and returns `residual`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnXsyevjGetResidual"))]
#[inline]
pub unsafe fn dn_xsyevj_get_residual(
    handle: sys::cusolverDnHandle_t,
    info: sys::syevjInfo_t,
) -> Result<f64, Error> {
    let mut residual = 0.0;
    check_for(
        "cusolverDnXsyevjGetResidual",
        unsafe { sys::cusolverDnXsyevjGetResidual(handle, info, &raw mut residual) },
        residual,
    )
}

/// Calls `cusolverDnXsyevjGetSweeps`, and returns `executed_sweeps`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnXsyevjGetSweeps"))]
#[inline]
pub unsafe fn dn_xsyevj_get_sweeps(
    handle: sys::cusolverDnHandle_t,
    info: sys::syevjInfo_t,
) -> Result<c_int, Error> {
    let mut executed_sweeps = 0;
    check_for(
        "cusolverDnXsyevjGetSweeps",
        unsafe {
            sys::cusolverDnXsyevjGetSweeps(handle, info, &raw mut executed_sweeps)
        },
        executed_sweeps,
    )
}

/// Calls `cusolverDnXsyevjSetMaxSweeps`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnXsyevjSetMaxSweeps"))]
#[inline]
pub unsafe fn dn_xsyevj_set_max_sweeps(
    info: sys::syevjInfo_t,
    max_sweeps: c_int,
) -> Result<(), Error> {
    check(
        "cusolverDnXsyevjSetMaxSweeps",
        unsafe { sys::cusolverDnXsyevjSetMaxSweeps(info, max_sweeps) },
    )
}

/// Calls `cusolverDnXsyevjSetSortEig`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnXsyevjSetSortEig"))]
#[inline]
pub unsafe fn dn_xsyevj_set_sort_eig(
    info: sys::syevjInfo_t,
    sort_eig: c_int,
) -> Result<(), Error> {
    check(
        "cusolverDnXsyevjSetSortEig",
        unsafe { sys::cusolverDnXsyevjSetSortEig(info, sort_eig) },
    )
}

/// Calls `cusolverDnXsyevjSetTolerance`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnXsyevjSetTolerance"))]
#[inline]
pub unsafe fn dn_xsyevj_set_tolerance(
    info: sys::syevjInfo_t,
    tolerance: f64,
) -> Result<(), Error> {
    check(
        "cusolverDnXsyevjSetTolerance",
        unsafe { sys::cusolverDnXsyevjSetTolerance(info, tolerance) },
    )
}

/// Calls `cusolverDnXsygvStridedBatched`.
///
/// Since CUDA 13.5.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXsygvStridedBatched_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 13.5.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXsygvd`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXsygvd_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXsygvdx`, and returns `meig`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `vl` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `vu` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `d_w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXsygvdx_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `vl` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `vu` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `d_w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXsytrf`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXsytrf_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXsytrs`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXsytrs_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXtrtri`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_device` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `buffer_on_host` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnXtrtri_bufferSize`, and returns `workspaceInBytesOnDevice` and `workspaceInBytesOnHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZCgels`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZCgels_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZCgesv`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZCgesv_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZEgels`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZEgels_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZEgesv`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZEgesv_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZKgels`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZKgels_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZKgesv`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZKgesv_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZYgels`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZYgels_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZYgesv`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZYgesv_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZZgels`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZZgels_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZZgesv`, and returns `iter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZZgesv_bufferSize`, and returns `lwork_bytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZgebrd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `e` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tauq` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `taup` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZgebrd_bufferSize`, and returns `Lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnZgebrd_bufferSize"))]
#[inline]
pub unsafe fn dn_zgebrd_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
) -> Result<c_int, Error> {
    let mut lwork = 0;
    check_for(
        "cusolverDnZgebrd_bufferSize",
        unsafe { sys::cusolverDnZgebrd_bufferSize(handle, m, n, &raw mut lwork) },
        lwork,
    )
}

/// Calls `cusolverDnZgeqrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnZgeqrf",
        unsafe {
            sys::cusolverDnZgeqrf(handle, m, n, a, lda, tau, workspace, lwork, dev_info)
        },
    )
}

/// Calls `cusolverDnZgeqrf_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnZgeqrf_bufferSize"))]
#[inline]
pub unsafe fn dn_zgeqrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
) -> Result<c_int, Error> {
    let mut lwork = 0;
    check_for(
        "cusolverDnZgeqrf_bufferSize",
        unsafe {
            sys::cusolverDnZgeqrf_bufferSize(handle, m, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Calls `cusolverDnZgesvd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `u` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `vt` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `rwork` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZgesvd_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnZgesvd_bufferSize"))]
#[inline]
pub unsafe fn dn_zgesvd_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
) -> Result<c_int, Error> {
    let mut lwork = 0;
    check_for(
        "cusolverDnZgesvd_bufferSize",
        unsafe { sys::cusolverDnZgesvd_bufferSize(handle, m, n, &raw mut lwork) },
        lwork,
    )
}

/// Calls `cusolverDnZgesvdaStridedBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_u` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_v` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `r_nrm_f` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZgesvdaStridedBatched_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_u` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_v` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZgesvdj`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `u` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `v` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZgesvdjBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `u` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `v` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZgesvdjBatched_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `u` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `v` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZgesvdj_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `u` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `v` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZgetrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnZgetrf",
        unsafe {
            sys::cusolverDnZgetrf(handle, m, n, a, lda, workspace, dev_ipiv, dev_info)
        },
    )
}

/// Calls `cusolverDnZgetrf_bufferSize`, and returns `Lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnZgetrf_bufferSize"))]
#[inline]
pub unsafe fn dn_zgetrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
) -> Result<c_int, Error> {
    let mut lwork = 0;
    check_for(
        "cusolverDnZgetrf_bufferSize",
        unsafe {
            sys::cusolverDnZgetrf_bufferSize(handle, m, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Calls `cusolverDnZgetrs`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZheevd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnZheevd",
        unsafe {
            sys::cusolverDnZheevd(handle, jobz, uplo, n, a, lda, w, work, lwork, info)
        },
    )
}

/// Calls `cusolverDnZheevd_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZheevdx`, and returns `meig`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZheevdx_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZheevj`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZheevjBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZheevjBatched_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZheevj_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZhegvd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZhegvd_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZhegvdx`, and returns `meig`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZhegvdx_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZhegvj`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZhegvj_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `w` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `params` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZhetrd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `e` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnZhetrd",
        unsafe {
            sys::cusolverDnZhetrd(handle, uplo, n, a, lda, d, e, tau, work, lwork, info)
        },
    )
}

/// Calls `cusolverDnZhetrd_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `e` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZlaswp`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnZlaswp",
        unsafe { sys::cusolverDnZlaswp(handle, n, a, lda, k1, k2, dev_ipiv, incx) },
    )
}

/// Calls `cusolverDnZlauum`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnZlauum",
        unsafe { sys::cusolverDnZlauum(handle, uplo, n, a, lda, work, lwork, dev_info) },
    )
}

/// Calls `cusolverDnZlauum_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnZlauum_bufferSize"))]
#[inline]
pub unsafe fn dn_zlauum_buffer_size(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
) -> Result<c_int, Error> {
    let mut lwork = 0;
    check_for(
        "cusolverDnZlauum_bufferSize",
        unsafe {
            sys::cusolverDnZlauum_bufferSize(handle, uplo, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Calls `cusolverDnZpotrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnZpotrf",
        unsafe {
            sys::cusolverDnZpotrf(handle, uplo, n, a, lda, workspace, lwork, dev_info)
        },
    )
}

/// Calls `cusolverDnZpotrfBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `aarray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info_array` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZpotrf_bufferSize`, and returns `Lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnZpotrf_bufferSize"))]
#[inline]
pub unsafe fn dn_zpotrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
) -> Result<c_int, Error> {
    let mut lwork = 0;
    check_for(
        "cusolverDnZpotrf_bufferSize",
        unsafe {
            sys::cusolverDnZpotrf_bufferSize(handle, uplo, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Calls `cusolverDnZpotri`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnZpotri",
        unsafe { sys::cusolverDnZpotri(handle, uplo, n, a, lda, work, lwork, dev_info) },
    )
}

/// Calls `cusolverDnZpotri_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnZpotri_bufferSize"))]
#[inline]
pub unsafe fn dn_zpotri_buffer_size(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
) -> Result<c_int, Error> {
    let mut lwork = 0;
    check_for(
        "cusolverDnZpotri_bufferSize",
        unsafe {
            sys::cusolverDnZpotri_bufferSize(handle, uplo, n, a, lda, &raw mut lwork)
        },
        lwork,
    )
}

/// Calls `cusolverDnZpotrs`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnZpotrs",
        unsafe { sys::cusolverDnZpotrs(handle, uplo, n, nrhs, a, lda, b, ldb, dev_info) },
    )
}

/// Calls `cusolverDnZpotrsBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZsytrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnZsytrf",
        unsafe {
            sys::cusolverDnZsytrf(handle, uplo, n, a, lda, ipiv, work, lwork, info)
        },
    )
}

/// Calls `cusolverDnZsytrf_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverDnZsytrf_bufferSize"))]
#[inline]
pub unsafe fn dn_zsytrf_buffer_size(
    handle: sys::cusolverDnHandle_t,
    n: c_int,
    a: *mut sys::cuDoubleComplex,
    lda: c_int,
) -> Result<c_int, Error> {
    let mut lwork = 0;
    check_for(
        "cusolverDnZsytrf_bufferSize",
        unsafe { sys::cusolverDnZsytrf_bufferSize(handle, n, a, lda, &raw mut lwork) },
        lwork,
    )
}

/// Calls `cusolverDnZsytri`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnZsytri",
        unsafe {
            sys::cusolverDnZsytri(handle, uplo, n, a, lda, ipiv, work, lwork, info)
        },
    )
}

/// Calls `cusolverDnZsytri_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZungbr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnZungbr",
        unsafe {
            sys::cusolverDnZungbr(handle, side, m, n, k, a, lda, tau, work, lwork, info)
        },
    )
}

/// Calls `cusolverDnZungbr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZungqr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnZungqr",
        unsafe { sys::cusolverDnZungqr(handle, m, n, k, a, lda, tau, work, lwork, info) },
    )
}

/// Calls `cusolverDnZungqr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZungtr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
    check(
        "cusolverDnZungtr",
        unsafe { sys::cusolverDnZungtr(handle, uplo, n, a, lda, tau, work, lwork, info) },
    )
}

/// Calls `cusolverDnZungtr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZunmqr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZunmqr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZunmtr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `work` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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

/// Calls `cusolverDnZunmtr_bufferSize`, and returns `lwork`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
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
