// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=b27304227223a98cbb547bc1862d59635b3ec013d8664adfea46aabebddb4c69
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter s".

use core::ffi::{c_int, c_void};
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Calls `cusolverSpCcsrcholBufferInfo`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_row_ptr_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpCcsrcholBufferInfo"))]
#[inline]
pub unsafe fn sp_ccsrchol_buffer_info(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const sys::cuComplex,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    info: sys::csrcholInfo_t,
) -> Result<(usize, usize), Error> {
    let mut internal_data_in_bytes = 0;
    let mut workspace_in_bytes = 0;
    let _turn = call::device_wait();
    check_for(
        "cusolverSpCcsrcholBufferInfo",
        unsafe {
            sys::cusolverSpCcsrcholBufferInfo(
                handle,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                info,
                &raw mut internal_data_in_bytes,
                &raw mut workspace_in_bytes,
            )
        },
        (internal_data_in_bytes, workspace_in_bytes),
    )
}

/// Calls `cusolverSpCcsrcholBufferInfoHost`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpCcsrcholBufferInfoHost"))]
#[inline]
pub unsafe fn sp_ccsrchol_buffer_info_host(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const sys::cuComplex,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    info: sys::csrcholInfoHost_t,
) -> Result<(usize, usize), Error> {
    let mut internal_data_in_bytes = 0;
    let mut workspace_in_bytes = 0;
    check_for(
        "cusolverSpCcsrcholBufferInfoHost",
        unsafe {
            sys::cusolverSpCcsrcholBufferInfoHost(
                handle,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                info,
                &raw mut internal_data_in_bytes,
                &raw mut workspace_in_bytes,
            )
        },
        (internal_data_in_bytes, workspace_in_bytes),
    )
}

/// Calls `cusolverSpCcsrcholDiag`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `diag` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpCcsrcholDiag"))]
#[inline]
pub unsafe fn sp_ccsrchol_diag(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrcholInfo_t,
    diag: *mut f32,
) -> Result<(), Error> {
    check(
        "cusolverSpCcsrcholDiag",
        unsafe { sys::cusolverSpCcsrcholDiag(handle, info, diag) },
    )
}

/// Calls `cusolverSpCcsrcholFactor`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_row_ptr_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpCcsrcholFactor"))]
#[inline]
pub unsafe fn sp_ccsrchol_factor(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const sys::cuComplex,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    info: sys::csrcholInfo_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpCcsrcholFactor",
        unsafe {
            sys::cusolverSpCcsrcholFactor(
                handle,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                info,
                buffer,
            )
        },
    )
}

/// Calls `cusolverSpCcsrcholFactorHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpCcsrcholFactorHost"))]
#[inline]
pub unsafe fn sp_ccsrchol_factor_host(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const sys::cuComplex,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    info: sys::csrcholInfoHost_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpCcsrcholFactorHost",
        unsafe {
            sys::cusolverSpCcsrcholFactorHost(
                handle,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                info,
                buffer,
            )
        },
    )
}

/// Calls `cusolverSpCcsrcholSolve`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpCcsrcholSolve"))]
#[inline]
pub unsafe fn sp_ccsrchol_solve(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    b: *const sys::cuComplex,
    x: *mut sys::cuComplex,
    info: sys::csrcholInfo_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpCcsrcholSolve",
        unsafe { sys::cusolverSpCcsrcholSolve(handle, n, b, x, info, buffer) },
    )
}

/// Calls `cusolverSpCcsrcholSolveHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `b` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpCcsrcholSolveHost"))]
#[inline]
pub unsafe fn sp_ccsrchol_solve_host(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    b: *const sys::cuComplex,
    x: *mut sys::cuComplex,
    info: sys::csrcholInfoHost_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpCcsrcholSolveHost",
        unsafe { sys::cusolverSpCcsrcholSolveHost(handle, n, b, x, info, buffer) },
    )
}

/// Calls `cusolverSpCcsrcholZeroPivot`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpCcsrcholZeroPivot"))]
#[inline]
pub unsafe fn sp_ccsrchol_zero_pivot(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrcholInfo_t,
    tol: f32,
) -> Result<c_int, Error> {
    let mut position = 0;
    check_for(
        "cusolverSpCcsrcholZeroPivot",
        unsafe {
            sys::cusolverSpCcsrcholZeroPivot(handle, info, tol, &raw mut position)
        },
        position,
    )
}

/// Calls `cusolverSpCcsrcholZeroPivotHost`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpCcsrcholZeroPivotHost"))]
#[inline]
pub unsafe fn sp_ccsrchol_zero_pivot_host(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrcholInfoHost_t,
    tol: f32,
) -> Result<c_int, Error> {
    let mut position = 0;
    check_for(
        "cusolverSpCcsrcholZeroPivotHost",
        unsafe {
            sys::cusolverSpCcsrcholZeroPivotHost(handle, info, tol, &raw mut position)
        },
        position,
    )
}

/// Calls `cusolverSpCcsreigsHost`, and returns `num_eigs`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpCcsreigsHost"))]
#[inline]
pub unsafe fn sp_ccsreigs_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const sys::cuComplex,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    left_bottom_corner: sys::cuComplex,
    right_upper_corner: sys::cuComplex,
) -> Result<c_int, Error> {
    let mut num_eigs = 0;
    check_for(
        "cusolverSpCcsreigsHost",
        unsafe {
            sys::cusolverSpCcsreigsHost(
                handle,
                m,
                nnz,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                left_bottom_corner,
                right_upper_corner,
                &raw mut num_eigs,
            )
        },
        num_eigs,
    )
}

/// Calls `cusolverSpCcsreigvsi`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_row_ptr_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x0` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `mu` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpCcsreigvsi"))]
#[inline]
pub unsafe fn sp_ccsreigvsi(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const sys::cuComplex,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    mu0: sys::cuComplex,
    x0: *const sys::cuComplex,
    maxite: c_int,
    eps: f32,
    mu: *mut sys::cuComplex,
    x: *mut sys::cuComplex,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "cusolverSpCcsreigvsi",
        unsafe {
            sys::cusolverSpCcsreigvsi(
                handle,
                m,
                nnz,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                mu0,
                x0,
                maxite,
                eps,
                mu,
                x,
            )
        },
    )
}

/// Calls `cusolverSpCcsreigvsiHost`, and returns `mu`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x0` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpCcsreigvsiHost"))]
#[inline]
pub unsafe fn sp_ccsreigvsi_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const sys::cuComplex,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    mu0: sys::cuComplex,
    x0: *const sys::cuComplex,
    maxite: c_int,
    tol: f32,
    x: *mut sys::cuComplex,
) -> Result<sys::cuComplex, Error> {
    let mut mu = sys::cuComplex::default();
    let guard = call::Guard::new(&crate::symbols::cusolverSpCcsreigvsiHost);
    let status = unsafe {
        sys::cusolverSpCcsreigvsiHost(
            handle,
            m,
            nnz,
            descr_a,
            csr_val_a,
            csr_row_ptr_a,
            csr_col_ind_a,
            mu0,
            x0,
            maxite,
            tol,
            guard.output(&raw mut mu),
            x,
        )
    };
    check_for("cusolverSpCcsreigvsiHost", guard.finish(status), mu)
}

/// Calls `cusolverSpCcsrlsqvqrHost`, and returns `rankA` and `min_norm`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `b` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `p` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpCcsrlsqvqrHost"))]
#[inline]
pub unsafe fn sp_ccsrlsqvqr_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const sys::cuComplex,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    b: *const sys::cuComplex,
    tol: f32,
    x: *mut sys::cuComplex,
    p: *mut c_int,
) -> Result<(c_int, f32), Error> {
    let mut rank_a = 0;
    let mut min_norm = 0.0;
    check_for(
        "cusolverSpCcsrlsqvqrHost",
        unsafe {
            sys::cusolverSpCcsrlsqvqrHost(
                handle,
                m,
                n,
                nnz,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                b,
                tol,
                &raw mut rank_a,
                x,
                p,
                &raw mut min_norm,
            )
        },
        (rank_a, min_norm),
    )
}

/// Calls `cusolverSpCcsrlsvchol`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_row_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_col_ind` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpCcsrlsvchol"))]
#[inline]
pub unsafe fn sp_ccsrlsvchol(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val: *const sys::cuComplex,
    csr_row_ptr: *const c_int,
    csr_col_ind: *const c_int,
    b: *const sys::cuComplex,
    tol: f32,
    reorder: c_int,
    x: *mut sys::cuComplex,
) -> Result<c_int, Error> {
    let mut singularity = 0;
    let _turn = call::device_wait();
    check_for(
        "cusolverSpCcsrlsvchol",
        unsafe {
            sys::cusolverSpCcsrlsvchol(
                handle,
                m,
                nnz,
                descr_a,
                csr_val,
                csr_row_ptr,
                csr_col_ind,
                b,
                tol,
                reorder,
                x,
                &raw mut singularity,
            )
        },
        singularity,
    )
}

/// Calls `cusolverSpCcsrlsvcholHost`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `b` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpCcsrlsvcholHost"))]
#[inline]
pub unsafe fn sp_ccsrlsvchol_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val: *const sys::cuComplex,
    csr_row_ptr: *const c_int,
    csr_col_ind: *const c_int,
    b: *const sys::cuComplex,
    tol: f32,
    reorder: c_int,
    x: *mut sys::cuComplex,
) -> Result<c_int, Error> {
    let mut singularity = 0;
    check_for(
        "cusolverSpCcsrlsvcholHost",
        unsafe {
            sys::cusolverSpCcsrlsvcholHost(
                handle,
                m,
                nnz,
                descr_a,
                csr_val,
                csr_row_ptr,
                csr_col_ind,
                b,
                tol,
                reorder,
                x,
                &raw mut singularity,
            )
        },
        singularity,
    )
}

/// Calls `cusolverSpCcsrlsvluHost`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `b` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpCcsrlsvluHost"))]
#[inline]
pub unsafe fn sp_ccsrlsvlu_host(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const sys::cuComplex,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    b: *const sys::cuComplex,
    tol: f32,
    reorder: c_int,
    x: *mut sys::cuComplex,
) -> Result<c_int, Error> {
    let mut singularity = 0;
    check_for(
        "cusolverSpCcsrlsvluHost",
        unsafe {
            sys::cusolverSpCcsrlsvluHost(
                handle,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                b,
                tol,
                reorder,
                x,
                &raw mut singularity,
            )
        },
        singularity,
    )
}

/// Calls `cusolverSpCcsrlsvqr`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_row_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_col_ind` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpCcsrlsvqr"))]
#[inline]
pub unsafe fn sp_ccsrlsvqr(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val: *const sys::cuComplex,
    csr_row_ptr: *const c_int,
    csr_col_ind: *const c_int,
    b: *const sys::cuComplex,
    tol: f32,
    reorder: c_int,
    x: *mut sys::cuComplex,
) -> Result<c_int, Error> {
    let mut singularity = 0;
    let _turn = call::device_wait();
    check_for(
        "cusolverSpCcsrlsvqr",
        unsafe {
            sys::cusolverSpCcsrlsvqr(
                handle,
                m,
                nnz,
                descr_a,
                csr_val,
                csr_row_ptr,
                csr_col_ind,
                b,
                tol,
                reorder,
                x,
                &raw mut singularity,
            )
        },
        singularity,
    )
}

/// Calls `cusolverSpCcsrlsvqrHost`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `b` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpCcsrlsvqrHost"))]
#[inline]
pub unsafe fn sp_ccsrlsvqr_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const sys::cuComplex,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    b: *const sys::cuComplex,
    tol: f32,
    reorder: c_int,
    x: *mut sys::cuComplex,
) -> Result<c_int, Error> {
    let mut singularity = 0;
    check_for(
        "cusolverSpCcsrlsvqrHost",
        unsafe {
            sys::cusolverSpCcsrlsvqrHost(
                handle,
                m,
                nnz,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                b,
                tol,
                reorder,
                x,
                &raw mut singularity,
            )
        },
        singularity,
    )
}

/// Calls `cusolverSpCcsrluBufferInfoHost`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpCcsrluBufferInfoHost"))]
#[inline]
pub unsafe fn sp_ccsrlu_buffer_info_host(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const sys::cuComplex,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    info: sys::csrluInfoHost_t,
) -> Result<(usize, usize), Error> {
    let mut internal_data_in_bytes = 0;
    let mut workspace_in_bytes = 0;
    check_for(
        "cusolverSpCcsrluBufferInfoHost",
        unsafe {
            sys::cusolverSpCcsrluBufferInfoHost(
                handle,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                info,
                &raw mut internal_data_in_bytes,
                &raw mut workspace_in_bytes,
            )
        },
        (internal_data_in_bytes, workspace_in_bytes),
    )
}

/// Calls `cusolverSpCcsrluExtractHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `p` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `q` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `descr_l` must be a live handle, or a special value that the reference allows.
/// - `csr_val_l` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_l` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_l` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `descr_u` must be a live handle, or a special value that the reference allows.
/// - `csr_val_u` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_u` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_u` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpCcsrluExtractHost"))]
#[inline]
pub unsafe fn sp_ccsrlu_extract_host(
    handle: sys::cusolverSpHandle_t,
    p: *mut c_int,
    q: *mut c_int,
    descr_l: sys::cusparseMatDescr_t,
    csr_val_l: *mut sys::cuComplex,
    csr_row_ptr_l: *mut c_int,
    csr_col_ind_l: *mut c_int,
    descr_u: sys::cusparseMatDescr_t,
    csr_val_u: *mut sys::cuComplex,
    csr_row_ptr_u: *mut c_int,
    csr_col_ind_u: *mut c_int,
    info: sys::csrluInfoHost_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpCcsrluExtractHost",
        unsafe {
            sys::cusolverSpCcsrluExtractHost(
                handle,
                p,
                q,
                descr_l,
                csr_val_l,
                csr_row_ptr_l,
                csr_col_ind_l,
                descr_u,
                csr_val_u,
                csr_row_ptr_u,
                csr_col_ind_u,
                info,
                buffer,
            )
        },
    )
}

/// Calls `cusolverSpCcsrluFactorHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpCcsrluFactorHost"))]
#[inline]
pub unsafe fn sp_ccsrlu_factor_host(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const sys::cuComplex,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    info: sys::csrluInfoHost_t,
    pivot_threshold: f32,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpCcsrluFactorHost",
        unsafe {
            sys::cusolverSpCcsrluFactorHost(
                handle,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                info,
                pivot_threshold,
                buffer,
            )
        },
    )
}

/// Calls `cusolverSpCcsrluSolveHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `b` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpCcsrluSolveHost"))]
#[inline]
pub unsafe fn sp_ccsrlu_solve_host(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    b: *const sys::cuComplex,
    x: *mut sys::cuComplex,
    info: sys::csrluInfoHost_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpCcsrluSolveHost",
        unsafe { sys::cusolverSpCcsrluSolveHost(handle, n, b, x, info, buffer) },
    )
}

/// Calls `cusolverSpCcsrluZeroPivotHost`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpCcsrluZeroPivotHost"))]
#[inline]
pub unsafe fn sp_ccsrlu_zero_pivot_host(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrluInfoHost_t,
    tol: f32,
) -> Result<c_int, Error> {
    let mut position = 0;
    check_for(
        "cusolverSpCcsrluZeroPivotHost",
        unsafe {
            sys::cusolverSpCcsrluZeroPivotHost(handle, info, tol, &raw mut position)
        },
        position,
    )
}

/// Calls `cusolverSpCcsrqrBufferInfo`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_row_ptr_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpCcsrqrBufferInfo"))]
#[inline]
pub unsafe fn sp_ccsrqr_buffer_info(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const sys::cuComplex,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    info: sys::csrqrInfo_t,
) -> Result<(usize, usize), Error> {
    let mut internal_data_in_bytes = 0;
    let mut workspace_in_bytes = 0;
    let _turn = call::device_wait();
    check_for(
        "cusolverSpCcsrqrBufferInfo",
        unsafe {
            sys::cusolverSpCcsrqrBufferInfo(
                handle,
                m,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                info,
                &raw mut internal_data_in_bytes,
                &raw mut workspace_in_bytes,
            )
        },
        (internal_data_in_bytes, workspace_in_bytes),
    )
}

/// Calls `cusolverSpCcsrqrBufferInfoBatched`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_row_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_col_ind` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpCcsrqrBufferInfoBatched"))]
#[inline]
pub unsafe fn sp_ccsrqr_buffer_info_batched(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val: *const sys::cuComplex,
    csr_row_ptr: *const c_int,
    csr_col_ind: *const c_int,
    batch_size: c_int,
    info: sys::csrqrInfo_t,
) -> Result<(usize, usize), Error> {
    let mut internal_data_in_bytes = 0;
    let mut workspace_in_bytes = 0;
    let _turn = call::device_wait();
    check_for(
        "cusolverSpCcsrqrBufferInfoBatched",
        unsafe {
            sys::cusolverSpCcsrqrBufferInfoBatched(
                handle,
                m,
                n,
                nnz,
                descr_a,
                csr_val,
                csr_row_ptr,
                csr_col_ind,
                batch_size,
                info,
                &raw mut internal_data_in_bytes,
                &raw mut workspace_in_bytes,
            )
        },
        (internal_data_in_bytes, workspace_in_bytes),
    )
}

/// Calls `cusolverSpCcsrqrBufferInfoHost`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpCcsrqrBufferInfoHost"))]
#[inline]
pub unsafe fn sp_ccsrqr_buffer_info_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const sys::cuComplex,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    info: sys::csrqrInfoHost_t,
) -> Result<(usize, usize), Error> {
    let mut internal_data_in_bytes = 0;
    let mut workspace_in_bytes = 0;
    check_for(
        "cusolverSpCcsrqrBufferInfoHost",
        unsafe {
            sys::cusolverSpCcsrqrBufferInfoHost(
                handle,
                m,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                info,
                &raw mut internal_data_in_bytes,
                &raw mut workspace_in_bytes,
            )
        },
        (internal_data_in_bytes, workspace_in_bytes),
    )
}

/// Calls `cusolverSpCcsrqrFactor`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpCcsrqrFactor"))]
#[inline]
pub unsafe fn sp_ccsrqr_factor(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    b: *mut sys::cuComplex,
    x: *mut sys::cuComplex,
    info: sys::csrqrInfo_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpCcsrqrFactor",
        unsafe { sys::cusolverSpCcsrqrFactor(handle, m, n, nnz_a, b, x, info, buffer) },
    )
}

/// Calls `cusolverSpCcsrqrFactorHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `b` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpCcsrqrFactorHost"))]
#[inline]
pub unsafe fn sp_ccsrqr_factor_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    b: *mut sys::cuComplex,
    x: *mut sys::cuComplex,
    info: sys::csrqrInfoHost_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpCcsrqrFactorHost",
        unsafe {
            sys::cusolverSpCcsrqrFactorHost(handle, m, n, nnz_a, b, x, info, buffer)
        },
    )
}

/// Calls `cusolverSpCcsrqrSetup`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_row_ptr_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpCcsrqrSetup"))]
#[inline]
pub unsafe fn sp_ccsrqr_setup(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const sys::cuComplex,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    mu: sys::cuComplex,
    info: sys::csrqrInfo_t,
) -> Result<(), Error> {
    check(
        "cusolverSpCcsrqrSetup",
        unsafe {
            sys::cusolverSpCcsrqrSetup(
                handle,
                m,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                mu,
                info,
            )
        },
    )
}

/// Calls `cusolverSpCcsrqrSetupHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpCcsrqrSetupHost"))]
#[inline]
pub unsafe fn sp_ccsrqr_setup_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const sys::cuComplex,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    mu: sys::cuComplex,
    info: sys::csrqrInfoHost_t,
) -> Result<(), Error> {
    check(
        "cusolverSpCcsrqrSetupHost",
        unsafe {
            sys::cusolverSpCcsrqrSetupHost(
                handle,
                m,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                mu,
                info,
            )
        },
    )
}

/// Calls `cusolverSpCcsrqrSolve`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpCcsrqrSolve"))]
#[inline]
pub unsafe fn sp_ccsrqr_solve(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    b: *mut sys::cuComplex,
    x: *mut sys::cuComplex,
    info: sys::csrqrInfo_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpCcsrqrSolve",
        unsafe { sys::cusolverSpCcsrqrSolve(handle, m, n, b, x, info, buffer) },
    )
}

/// Calls `cusolverSpCcsrqrSolveHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `b` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpCcsrqrSolveHost"))]
#[inline]
pub unsafe fn sp_ccsrqr_solve_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    b: *mut sys::cuComplex,
    x: *mut sys::cuComplex,
    info: sys::csrqrInfoHost_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpCcsrqrSolveHost",
        unsafe { sys::cusolverSpCcsrqrSolveHost(handle, m, n, b, x, info, buffer) },
    )
}

/// Calls `cusolverSpCcsrqrZeroPivot`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpCcsrqrZeroPivot"))]
#[inline]
pub unsafe fn sp_ccsrqr_zero_pivot(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrqrInfo_t,
    tol: f32,
) -> Result<c_int, Error> {
    let mut position = 0;
    check_for(
        "cusolverSpCcsrqrZeroPivot",
        unsafe { sys::cusolverSpCcsrqrZeroPivot(handle, info, tol, &raw mut position) },
        position,
    )
}

/// Calls `cusolverSpCcsrqrZeroPivotHost`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpCcsrqrZeroPivotHost"))]
#[inline]
pub unsafe fn sp_ccsrqr_zero_pivot_host(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrqrInfoHost_t,
    tol: f32,
) -> Result<c_int, Error> {
    let mut position = 0;
    check_for(
        "cusolverSpCcsrqrZeroPivotHost",
        unsafe {
            sys::cusolverSpCcsrqrZeroPivotHost(handle, info, tol, &raw mut position)
        },
        position,
    )
}

/// Calls `cusolverSpCcsrqrsvBatched`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_row_ptr_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpCcsrqrsvBatched"))]
#[inline]
pub unsafe fn sp_ccsrqrsv_batched(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const sys::cuComplex,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    b: *const sys::cuComplex,
    x: *mut sys::cuComplex,
    batch_size: c_int,
    info: sys::csrqrInfo_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpCcsrqrsvBatched",
        unsafe {
            sys::cusolverSpCcsrqrsvBatched(
                handle,
                m,
                n,
                nnz,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                b,
                x,
                batch_size,
                info,
                buffer,
            )
        },
    )
}

/// Calls `cusolverSpCcsrzfdHost`, and returns `numnz`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `p` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpCcsrzfdHost"))]
#[inline]
pub unsafe fn sp_ccsrzfd_host(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const sys::cuComplex,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    p: *mut c_int,
) -> Result<c_int, Error> {
    let mut numnz = 0;
    check_for(
        "cusolverSpCcsrzfdHost",
        unsafe {
            sys::cusolverSpCcsrzfdHost(
                handle,
                n,
                nnz,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                p,
                &raw mut numnz,
            )
        },
        numnz,
    )
}

/// Calls `cusolverSpCreate`, and returns `handle`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[doc(alias("cusolverSpCreate"))]
#[inline]
pub fn sp_create() -> Result<sys::cusolverSpHandle_t, Error> {
    let mut handle = sys::cusolverSpHandle_t::default();
    check_for(
        "cusolverSpCreate",
        unsafe { sys::cusolverSpCreate(&raw mut handle) },
        handle,
    )
}

/// Calls `cusolverSpCreateCsrcholInfo`, and returns `info`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[doc(alias("cusolverSpCreateCsrcholInfo"))]
#[inline]
pub fn sp_create_csrchol_info() -> Result<sys::csrcholInfo_t, Error> {
    let mut info = sys::csrcholInfo_t::default();
    check_for(
        "cusolverSpCreateCsrcholInfo",
        unsafe { sys::cusolverSpCreateCsrcholInfo(&raw mut info) },
        info,
    )
}

/// Calls `cusolverSpCreateCsrcholInfoHost`, and returns `info`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[doc(alias("cusolverSpCreateCsrcholInfoHost"))]
#[inline]
pub fn sp_create_csrchol_info_host() -> Result<sys::csrcholInfoHost_t, Error> {
    let mut info = sys::csrcholInfoHost_t::default();
    check_for(
        "cusolverSpCreateCsrcholInfoHost",
        unsafe { sys::cusolverSpCreateCsrcholInfoHost(&raw mut info) },
        info,
    )
}

/// Calls `cusolverSpCreateCsrluInfoHost`, and returns `info`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[doc(alias("cusolverSpCreateCsrluInfoHost"))]
#[inline]
pub fn sp_create_csrlu_info_host() -> Result<sys::csrluInfoHost_t, Error> {
    let mut info = sys::csrluInfoHost_t::default();
    check_for(
        "cusolverSpCreateCsrluInfoHost",
        unsafe { sys::cusolverSpCreateCsrluInfoHost(&raw mut info) },
        info,
    )
}

/// Calls `cusolverSpCreateCsrqrInfo`, and returns `info`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[doc(alias("cusolverSpCreateCsrqrInfo"))]
#[inline]
pub fn sp_create_csrqr_info() -> Result<sys::csrqrInfo_t, Error> {
    let mut info = sys::csrqrInfo_t::default();
    check_for(
        "cusolverSpCreateCsrqrInfo",
        unsafe { sys::cusolverSpCreateCsrqrInfo(&raw mut info) },
        info,
    )
}

/// Calls `cusolverSpCreateCsrqrInfoHost`, and returns `info`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[doc(alias("cusolverSpCreateCsrqrInfoHost"))]
#[inline]
pub fn sp_create_csrqr_info_host() -> Result<sys::csrqrInfoHost_t, Error> {
    let mut info = sys::csrqrInfoHost_t::default();
    check_for(
        "cusolverSpCreateCsrqrInfoHost",
        unsafe { sys::cusolverSpCreateCsrqrInfoHost(&raw mut info) },
        info,
    )
}

/// Calls `cusolverSpDcsrcholBufferInfo`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_row_ptr_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDcsrcholBufferInfo"))]
#[inline]
pub unsafe fn sp_dcsrchol_buffer_info(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const f64,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    info: sys::csrcholInfo_t,
) -> Result<(usize, usize), Error> {
    let mut internal_data_in_bytes = 0;
    let mut workspace_in_bytes = 0;
    let _turn = call::device_wait();
    check_for(
        "cusolverSpDcsrcholBufferInfo",
        unsafe {
            sys::cusolverSpDcsrcholBufferInfo(
                handle,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                info,
                &raw mut internal_data_in_bytes,
                &raw mut workspace_in_bytes,
            )
        },
        (internal_data_in_bytes, workspace_in_bytes),
    )
}

/// Calls `cusolverSpDcsrcholBufferInfoHost`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDcsrcholBufferInfoHost"))]
#[inline]
pub unsafe fn sp_dcsrchol_buffer_info_host(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const f64,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    info: sys::csrcholInfoHost_t,
) -> Result<(usize, usize), Error> {
    let mut internal_data_in_bytes = 0;
    let mut workspace_in_bytes = 0;
    check_for(
        "cusolverSpDcsrcholBufferInfoHost",
        unsafe {
            sys::cusolverSpDcsrcholBufferInfoHost(
                handle,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                info,
                &raw mut internal_data_in_bytes,
                &raw mut workspace_in_bytes,
            )
        },
        (internal_data_in_bytes, workspace_in_bytes),
    )
}

/// Calls `cusolverSpDcsrcholDiag`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `diag` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDcsrcholDiag"))]
#[inline]
pub unsafe fn sp_dcsrchol_diag(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrcholInfo_t,
    diag: *mut f64,
) -> Result<(), Error> {
    check(
        "cusolverSpDcsrcholDiag",
        unsafe { sys::cusolverSpDcsrcholDiag(handle, info, diag) },
    )
}

/// Calls `cusolverSpDcsrcholFactor`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_row_ptr_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDcsrcholFactor"))]
#[inline]
pub unsafe fn sp_dcsrchol_factor(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const f64,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    info: sys::csrcholInfo_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpDcsrcholFactor",
        unsafe {
            sys::cusolverSpDcsrcholFactor(
                handle,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                info,
                buffer,
            )
        },
    )
}

/// Calls `cusolverSpDcsrcholFactorHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDcsrcholFactorHost"))]
#[inline]
pub unsafe fn sp_dcsrchol_factor_host(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const f64,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    info: sys::csrcholInfoHost_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpDcsrcholFactorHost",
        unsafe {
            sys::cusolverSpDcsrcholFactorHost(
                handle,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                info,
                buffer,
            )
        },
    )
}

/// Calls `cusolverSpDcsrcholSolve`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDcsrcholSolve"))]
#[inline]
pub unsafe fn sp_dcsrchol_solve(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    b: *const f64,
    x: *mut f64,
    info: sys::csrcholInfo_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpDcsrcholSolve",
        unsafe { sys::cusolverSpDcsrcholSolve(handle, n, b, x, info, buffer) },
    )
}

/// Calls `cusolverSpDcsrcholSolveHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `b` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDcsrcholSolveHost"))]
#[inline]
pub unsafe fn sp_dcsrchol_solve_host(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    b: *const f64,
    x: *mut f64,
    info: sys::csrcholInfoHost_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpDcsrcholSolveHost",
        unsafe { sys::cusolverSpDcsrcholSolveHost(handle, n, b, x, info, buffer) },
    )
}

/// Calls `cusolverSpDcsrcholZeroPivot`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDcsrcholZeroPivot"))]
#[inline]
pub unsafe fn sp_dcsrchol_zero_pivot(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrcholInfo_t,
    tol: f64,
) -> Result<c_int, Error> {
    let mut position = 0;
    check_for(
        "cusolverSpDcsrcholZeroPivot",
        unsafe {
            sys::cusolverSpDcsrcholZeroPivot(handle, info, tol, &raw mut position)
        },
        position,
    )
}

/// Calls `cusolverSpDcsrcholZeroPivotHost`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDcsrcholZeroPivotHost"))]
#[inline]
pub unsafe fn sp_dcsrchol_zero_pivot_host(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrcholInfoHost_t,
    tol: f64,
) -> Result<c_int, Error> {
    let mut position = 0;
    check_for(
        "cusolverSpDcsrcholZeroPivotHost",
        unsafe {
            sys::cusolverSpDcsrcholZeroPivotHost(handle, info, tol, &raw mut position)
        },
        position,
    )
}

/// Calls `cusolverSpDcsreigsHost`, and returns `num_eigs`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDcsreigsHost"))]
#[inline]
pub unsafe fn sp_dcsreigs_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const f64,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    left_bottom_corner: sys::cuDoubleComplex,
    right_upper_corner: sys::cuDoubleComplex,
) -> Result<c_int, Error> {
    let mut num_eigs = 0;
    check_for(
        "cusolverSpDcsreigsHost",
        unsafe {
            sys::cusolverSpDcsreigsHost(
                handle,
                m,
                nnz,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                left_bottom_corner,
                right_upper_corner,
                &raw mut num_eigs,
            )
        },
        num_eigs,
    )
}

/// Calls `cusolverSpDcsreigvsi`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_row_ptr_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x0` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `mu` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDcsreigvsi"))]
#[inline]
pub unsafe fn sp_dcsreigvsi(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const f64,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    mu0: f64,
    x0: *const f64,
    maxite: c_int,
    eps: f64,
    mu: *mut f64,
    x: *mut f64,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "cusolverSpDcsreigvsi",
        unsafe {
            sys::cusolverSpDcsreigvsi(
                handle,
                m,
                nnz,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                mu0,
                x0,
                maxite,
                eps,
                mu,
                x,
            )
        },
    )
}

/// Calls `cusolverSpDcsreigvsiHost`, and returns `mu`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x0` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDcsreigvsiHost"))]
#[inline]
pub unsafe fn sp_dcsreigvsi_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const f64,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    mu0: f64,
    x0: *const f64,
    maxite: c_int,
    tol: f64,
    x: *mut f64,
) -> Result<f64, Error> {
    let mut mu = 0.0;
    check_for(
        "cusolverSpDcsreigvsiHost",
        unsafe {
            sys::cusolverSpDcsreigvsiHost(
                handle,
                m,
                nnz,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                mu0,
                x0,
                maxite,
                tol,
                &raw mut mu,
                x,
            )
        },
        mu,
    )
}

/// Calls `cusolverSpDcsrlsqvqrHost`, and returns `rankA` and `min_norm`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `b` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `p` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDcsrlsqvqrHost"))]
#[inline]
pub unsafe fn sp_dcsrlsqvqr_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const f64,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    b: *const f64,
    tol: f64,
    x: *mut f64,
    p: *mut c_int,
) -> Result<(c_int, f64), Error> {
    let mut rank_a = 0;
    let mut min_norm = 0.0;
    check_for(
        "cusolverSpDcsrlsqvqrHost",
        unsafe {
            sys::cusolverSpDcsrlsqvqrHost(
                handle,
                m,
                n,
                nnz,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                b,
                tol,
                &raw mut rank_a,
                x,
                p,
                &raw mut min_norm,
            )
        },
        (rank_a, min_norm),
    )
}

/// Calls `cusolverSpDcsrlsvchol`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_row_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_col_ind` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDcsrlsvchol"))]
#[inline]
pub unsafe fn sp_dcsrlsvchol(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val: *const f64,
    csr_row_ptr: *const c_int,
    csr_col_ind: *const c_int,
    b: *const f64,
    tol: f64,
    reorder: c_int,
    x: *mut f64,
) -> Result<c_int, Error> {
    let mut singularity = 0;
    let _turn = call::device_wait();
    check_for(
        "cusolverSpDcsrlsvchol",
        unsafe {
            sys::cusolverSpDcsrlsvchol(
                handle,
                m,
                nnz,
                descr_a,
                csr_val,
                csr_row_ptr,
                csr_col_ind,
                b,
                tol,
                reorder,
                x,
                &raw mut singularity,
            )
        },
        singularity,
    )
}

/// Calls `cusolverSpDcsrlsvcholHost`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `b` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDcsrlsvcholHost"))]
#[inline]
pub unsafe fn sp_dcsrlsvchol_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val: *const f64,
    csr_row_ptr: *const c_int,
    csr_col_ind: *const c_int,
    b: *const f64,
    tol: f64,
    reorder: c_int,
    x: *mut f64,
) -> Result<c_int, Error> {
    let mut singularity = 0;
    check_for(
        "cusolverSpDcsrlsvcholHost",
        unsafe {
            sys::cusolverSpDcsrlsvcholHost(
                handle,
                m,
                nnz,
                descr_a,
                csr_val,
                csr_row_ptr,
                csr_col_ind,
                b,
                tol,
                reorder,
                x,
                &raw mut singularity,
            )
        },
        singularity,
    )
}

/// Calls `cusolverSpDcsrlsvluHost`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `b` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDcsrlsvluHost"))]
#[inline]
pub unsafe fn sp_dcsrlsvlu_host(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const f64,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    b: *const f64,
    tol: f64,
    reorder: c_int,
    x: *mut f64,
) -> Result<c_int, Error> {
    let mut singularity = 0;
    check_for(
        "cusolverSpDcsrlsvluHost",
        unsafe {
            sys::cusolverSpDcsrlsvluHost(
                handle,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                b,
                tol,
                reorder,
                x,
                &raw mut singularity,
            )
        },
        singularity,
    )
}

/// Calls `cusolverSpDcsrlsvqr`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_row_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_col_ind` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDcsrlsvqr"))]
#[inline]
pub unsafe fn sp_dcsrlsvqr(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val: *const f64,
    csr_row_ptr: *const c_int,
    csr_col_ind: *const c_int,
    b: *const f64,
    tol: f64,
    reorder: c_int,
    x: *mut f64,
) -> Result<c_int, Error> {
    let mut singularity = 0;
    let _turn = call::device_wait();
    check_for(
        "cusolverSpDcsrlsvqr",
        unsafe {
            sys::cusolverSpDcsrlsvqr(
                handle,
                m,
                nnz,
                descr_a,
                csr_val,
                csr_row_ptr,
                csr_col_ind,
                b,
                tol,
                reorder,
                x,
                &raw mut singularity,
            )
        },
        singularity,
    )
}

/// Calls `cusolverSpDcsrlsvqrHost`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `b` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDcsrlsvqrHost"))]
#[inline]
pub unsafe fn sp_dcsrlsvqr_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const f64,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    b: *const f64,
    tol: f64,
    reorder: c_int,
    x: *mut f64,
) -> Result<c_int, Error> {
    let mut singularity = 0;
    check_for(
        "cusolverSpDcsrlsvqrHost",
        unsafe {
            sys::cusolverSpDcsrlsvqrHost(
                handle,
                m,
                nnz,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                b,
                tol,
                reorder,
                x,
                &raw mut singularity,
            )
        },
        singularity,
    )
}

/// Calls `cusolverSpDcsrluBufferInfoHost`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDcsrluBufferInfoHost"))]
#[inline]
pub unsafe fn sp_dcsrlu_buffer_info_host(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const f64,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    info: sys::csrluInfoHost_t,
) -> Result<(usize, usize), Error> {
    let mut internal_data_in_bytes = 0;
    let mut workspace_in_bytes = 0;
    check_for(
        "cusolverSpDcsrluBufferInfoHost",
        unsafe {
            sys::cusolverSpDcsrluBufferInfoHost(
                handle,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                info,
                &raw mut internal_data_in_bytes,
                &raw mut workspace_in_bytes,
            )
        },
        (internal_data_in_bytes, workspace_in_bytes),
    )
}

/// Calls `cusolverSpDcsrluExtractHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `p` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `q` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `descr_l` must be a live handle, or a special value that the reference allows.
/// - `csr_val_l` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_l` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_l` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `descr_u` must be a live handle, or a special value that the reference allows.
/// - `csr_val_u` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_u` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_u` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDcsrluExtractHost"))]
#[inline]
pub unsafe fn sp_dcsrlu_extract_host(
    handle: sys::cusolverSpHandle_t,
    p: *mut c_int,
    q: *mut c_int,
    descr_l: sys::cusparseMatDescr_t,
    csr_val_l: *mut f64,
    csr_row_ptr_l: *mut c_int,
    csr_col_ind_l: *mut c_int,
    descr_u: sys::cusparseMatDescr_t,
    csr_val_u: *mut f64,
    csr_row_ptr_u: *mut c_int,
    csr_col_ind_u: *mut c_int,
    info: sys::csrluInfoHost_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpDcsrluExtractHost",
        unsafe {
            sys::cusolverSpDcsrluExtractHost(
                handle,
                p,
                q,
                descr_l,
                csr_val_l,
                csr_row_ptr_l,
                csr_col_ind_l,
                descr_u,
                csr_val_u,
                csr_row_ptr_u,
                csr_col_ind_u,
                info,
                buffer,
            )
        },
    )
}

/// Calls `cusolverSpDcsrluFactorHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDcsrluFactorHost"))]
#[inline]
pub unsafe fn sp_dcsrlu_factor_host(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const f64,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    info: sys::csrluInfoHost_t,
    pivot_threshold: f64,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpDcsrluFactorHost",
        unsafe {
            sys::cusolverSpDcsrluFactorHost(
                handle,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                info,
                pivot_threshold,
                buffer,
            )
        },
    )
}

/// Calls `cusolverSpDcsrluSolveHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `b` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDcsrluSolveHost"))]
#[inline]
pub unsafe fn sp_dcsrlu_solve_host(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    b: *const f64,
    x: *mut f64,
    info: sys::csrluInfoHost_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpDcsrluSolveHost",
        unsafe { sys::cusolverSpDcsrluSolveHost(handle, n, b, x, info, buffer) },
    )
}

/// Calls `cusolverSpDcsrluZeroPivotHost`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDcsrluZeroPivotHost"))]
#[inline]
pub unsafe fn sp_dcsrlu_zero_pivot_host(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrluInfoHost_t,
    tol: f64,
) -> Result<c_int, Error> {
    let mut position = 0;
    check_for(
        "cusolverSpDcsrluZeroPivotHost",
        unsafe {
            sys::cusolverSpDcsrluZeroPivotHost(handle, info, tol, &raw mut position)
        },
        position,
    )
}

/// Calls `cusolverSpDcsrqrBufferInfo`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_row_ptr_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDcsrqrBufferInfo"))]
#[inline]
pub unsafe fn sp_dcsrqr_buffer_info(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const f64,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    info: sys::csrqrInfo_t,
) -> Result<(usize, usize), Error> {
    let mut internal_data_in_bytes = 0;
    let mut workspace_in_bytes = 0;
    let _turn = call::device_wait();
    check_for(
        "cusolverSpDcsrqrBufferInfo",
        unsafe {
            sys::cusolverSpDcsrqrBufferInfo(
                handle,
                m,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                info,
                &raw mut internal_data_in_bytes,
                &raw mut workspace_in_bytes,
            )
        },
        (internal_data_in_bytes, workspace_in_bytes),
    )
}

/// Calls `cusolverSpDcsrqrBufferInfoBatched`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_row_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_col_ind` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDcsrqrBufferInfoBatched"))]
#[inline]
pub unsafe fn sp_dcsrqr_buffer_info_batched(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val: *const f64,
    csr_row_ptr: *const c_int,
    csr_col_ind: *const c_int,
    batch_size: c_int,
    info: sys::csrqrInfo_t,
) -> Result<(usize, usize), Error> {
    let mut internal_data_in_bytes = 0;
    let mut workspace_in_bytes = 0;
    let _turn = call::device_wait();
    check_for(
        "cusolverSpDcsrqrBufferInfoBatched",
        unsafe {
            sys::cusolverSpDcsrqrBufferInfoBatched(
                handle,
                m,
                n,
                nnz,
                descr_a,
                csr_val,
                csr_row_ptr,
                csr_col_ind,
                batch_size,
                info,
                &raw mut internal_data_in_bytes,
                &raw mut workspace_in_bytes,
            )
        },
        (internal_data_in_bytes, workspace_in_bytes),
    )
}

/// Calls `cusolverSpDcsrqrBufferInfoHost`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDcsrqrBufferInfoHost"))]
#[inline]
pub unsafe fn sp_dcsrqr_buffer_info_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const f64,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    info: sys::csrqrInfoHost_t,
) -> Result<(usize, usize), Error> {
    let mut internal_data_in_bytes = 0;
    let mut workspace_in_bytes = 0;
    check_for(
        "cusolverSpDcsrqrBufferInfoHost",
        unsafe {
            sys::cusolverSpDcsrqrBufferInfoHost(
                handle,
                m,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                info,
                &raw mut internal_data_in_bytes,
                &raw mut workspace_in_bytes,
            )
        },
        (internal_data_in_bytes, workspace_in_bytes),
    )
}

/// Calls `cusolverSpDcsrqrFactor`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDcsrqrFactor"))]
#[inline]
pub unsafe fn sp_dcsrqr_factor(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    b: *mut f64,
    x: *mut f64,
    info: sys::csrqrInfo_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpDcsrqrFactor",
        unsafe { sys::cusolverSpDcsrqrFactor(handle, m, n, nnz_a, b, x, info, buffer) },
    )
}

/// Calls `cusolverSpDcsrqrFactorHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `b` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDcsrqrFactorHost"))]
#[inline]
pub unsafe fn sp_dcsrqr_factor_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    b: *mut f64,
    x: *mut f64,
    info: sys::csrqrInfoHost_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpDcsrqrFactorHost",
        unsafe {
            sys::cusolverSpDcsrqrFactorHost(handle, m, n, nnz_a, b, x, info, buffer)
        },
    )
}

/// Calls `cusolverSpDcsrqrSetup`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_row_ptr_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDcsrqrSetup"))]
#[inline]
pub unsafe fn sp_dcsrqr_setup(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const f64,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    mu: f64,
    info: sys::csrqrInfo_t,
) -> Result<(), Error> {
    check(
        "cusolverSpDcsrqrSetup",
        unsafe {
            sys::cusolverSpDcsrqrSetup(
                handle,
                m,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                mu,
                info,
            )
        },
    )
}

/// Calls `cusolverSpDcsrqrSetupHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDcsrqrSetupHost"))]
#[inline]
pub unsafe fn sp_dcsrqr_setup_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const f64,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    mu: f64,
    info: sys::csrqrInfoHost_t,
) -> Result<(), Error> {
    check(
        "cusolverSpDcsrqrSetupHost",
        unsafe {
            sys::cusolverSpDcsrqrSetupHost(
                handle,
                m,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                mu,
                info,
            )
        },
    )
}

/// Calls `cusolverSpDcsrqrSolve`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDcsrqrSolve"))]
#[inline]
pub unsafe fn sp_dcsrqr_solve(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    b: *mut f64,
    x: *mut f64,
    info: sys::csrqrInfo_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpDcsrqrSolve",
        unsafe { sys::cusolverSpDcsrqrSolve(handle, m, n, b, x, info, buffer) },
    )
}

/// Calls `cusolverSpDcsrqrSolveHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `b` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDcsrqrSolveHost"))]
#[inline]
pub unsafe fn sp_dcsrqr_solve_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    b: *mut f64,
    x: *mut f64,
    info: sys::csrqrInfoHost_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpDcsrqrSolveHost",
        unsafe { sys::cusolverSpDcsrqrSolveHost(handle, m, n, b, x, info, buffer) },
    )
}

/// Calls `cusolverSpDcsrqrZeroPivot`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDcsrqrZeroPivot"))]
#[inline]
pub unsafe fn sp_dcsrqr_zero_pivot(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrqrInfo_t,
    tol: f64,
) -> Result<c_int, Error> {
    let mut position = 0;
    check_for(
        "cusolverSpDcsrqrZeroPivot",
        unsafe { sys::cusolverSpDcsrqrZeroPivot(handle, info, tol, &raw mut position) },
        position,
    )
}

/// Calls `cusolverSpDcsrqrZeroPivotHost`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDcsrqrZeroPivotHost"))]
#[inline]
pub unsafe fn sp_dcsrqr_zero_pivot_host(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrqrInfoHost_t,
    tol: f64,
) -> Result<c_int, Error> {
    let mut position = 0;
    check_for(
        "cusolverSpDcsrqrZeroPivotHost",
        unsafe {
            sys::cusolverSpDcsrqrZeroPivotHost(handle, info, tol, &raw mut position)
        },
        position,
    )
}

/// Calls `cusolverSpDcsrqrsvBatched`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_row_ptr_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDcsrqrsvBatched"))]
#[inline]
pub unsafe fn sp_dcsrqrsv_batched(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const f64,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    b: *const f64,
    x: *mut f64,
    batch_size: c_int,
    info: sys::csrqrInfo_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpDcsrqrsvBatched",
        unsafe {
            sys::cusolverSpDcsrqrsvBatched(
                handle,
                m,
                n,
                nnz,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                b,
                x,
                batch_size,
                info,
                buffer,
            )
        },
    )
}

/// Calls `cusolverSpDcsrzfdHost`, and returns `numnz`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `p` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDcsrzfdHost"))]
#[inline]
pub unsafe fn sp_dcsrzfd_host(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const f64,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    p: *mut c_int,
) -> Result<c_int, Error> {
    let mut numnz = 0;
    check_for(
        "cusolverSpDcsrzfdHost",
        unsafe {
            sys::cusolverSpDcsrzfdHost(
                handle,
                n,
                nnz,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                p,
                &raw mut numnz,
            )
        },
        numnz,
    )
}

/// Calls `cusolverSpDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDestroy"))]
#[inline]
pub unsafe fn sp_destroy(handle: sys::cusolverSpHandle_t) -> Result<(), Error> {
    let _turn = call::device_wait();
    check("cusolverSpDestroy", unsafe { sys::cusolverSpDestroy(handle) })
}

/// Calls `cusolverSpDestroyCsrcholInfo`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDestroyCsrcholInfo"))]
#[inline]
pub unsafe fn sp_destroy_csrchol_info(info: sys::csrcholInfo_t) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "cusolverSpDestroyCsrcholInfo",
        unsafe { sys::cusolverSpDestroyCsrcholInfo(info) },
    )
}

/// Calls `cusolverSpDestroyCsrcholInfoHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDestroyCsrcholInfoHost"))]
#[inline]
pub unsafe fn sp_destroy_csrchol_info_host(
    info: sys::csrcholInfoHost_t,
) -> Result<(), Error> {
    check(
        "cusolverSpDestroyCsrcholInfoHost",
        unsafe { sys::cusolverSpDestroyCsrcholInfoHost(info) },
    )
}

/// Calls `cusolverSpDestroyCsrluInfoHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDestroyCsrluInfoHost"))]
#[inline]
pub unsafe fn sp_destroy_csrlu_info_host(
    info: sys::csrluInfoHost_t,
) -> Result<(), Error> {
    check(
        "cusolverSpDestroyCsrluInfoHost",
        unsafe { sys::cusolverSpDestroyCsrluInfoHost(info) },
    )
}

/// Calls `cusolverSpDestroyCsrqrInfo`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDestroyCsrqrInfo"))]
#[inline]
pub unsafe fn sp_destroy_csrqr_info(info: sys::csrqrInfo_t) -> Result<(), Error> {
    let _turn = call::device_wait();
    check("cusolverSpDestroyCsrqrInfo", unsafe { sys::cusolverSpDestroyCsrqrInfo(info) })
}

/// Calls `cusolverSpDestroyCsrqrInfoHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpDestroyCsrqrInfoHost"))]
#[inline]
pub unsafe fn sp_destroy_csrqr_info_host(
    info: sys::csrqrInfoHost_t,
) -> Result<(), Error> {
    check(
        "cusolverSpDestroyCsrqrInfoHost",
        unsafe { sys::cusolverSpDestroyCsrqrInfoHost(info) },
    )
}

/// Calls `cusolverSpGetStream`, and returns `streamId`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpGetStream"))]
#[inline]
pub unsafe fn sp_get_stream(
    handle: sys::cusolverSpHandle_t,
) -> Result<sys::cudaStream_t, Error> {
    let mut stream_id = sys::cudaStream_t::default();
    check_for(
        "cusolverSpGetStream",
        unsafe { sys::cusolverSpGetStream(handle, &raw mut stream_id) },
        stream_id,
    )
}

/// Calls `cusolverSpScsrcholBufferInfo`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_row_ptr_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpScsrcholBufferInfo"))]
#[inline]
pub unsafe fn sp_scsrchol_buffer_info(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const f32,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    info: sys::csrcholInfo_t,
) -> Result<(usize, usize), Error> {
    let mut internal_data_in_bytes = 0;
    let mut workspace_in_bytes = 0;
    let _turn = call::device_wait();
    check_for(
        "cusolverSpScsrcholBufferInfo",
        unsafe {
            sys::cusolverSpScsrcholBufferInfo(
                handle,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                info,
                &raw mut internal_data_in_bytes,
                &raw mut workspace_in_bytes,
            )
        },
        (internal_data_in_bytes, workspace_in_bytes),
    )
}

/// Calls `cusolverSpScsrcholBufferInfoHost`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpScsrcholBufferInfoHost"))]
#[inline]
pub unsafe fn sp_scsrchol_buffer_info_host(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const f32,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    info: sys::csrcholInfoHost_t,
) -> Result<(usize, usize), Error> {
    let mut internal_data_in_bytes = 0;
    let mut workspace_in_bytes = 0;
    check_for(
        "cusolverSpScsrcholBufferInfoHost",
        unsafe {
            sys::cusolverSpScsrcholBufferInfoHost(
                handle,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                info,
                &raw mut internal_data_in_bytes,
                &raw mut workspace_in_bytes,
            )
        },
        (internal_data_in_bytes, workspace_in_bytes),
    )
}

/// Calls `cusolverSpScsrcholDiag`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `diag` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpScsrcholDiag"))]
#[inline]
pub unsafe fn sp_scsrchol_diag(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrcholInfo_t,
    diag: *mut f32,
) -> Result<(), Error> {
    check(
        "cusolverSpScsrcholDiag",
        unsafe { sys::cusolverSpScsrcholDiag(handle, info, diag) },
    )
}

/// Calls `cusolverSpScsrcholFactor`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_row_ptr_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpScsrcholFactor"))]
#[inline]
pub unsafe fn sp_scsrchol_factor(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const f32,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    info: sys::csrcholInfo_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpScsrcholFactor",
        unsafe {
            sys::cusolverSpScsrcholFactor(
                handle,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                info,
                buffer,
            )
        },
    )
}

/// Calls `cusolverSpScsrcholFactorHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpScsrcholFactorHost"))]
#[inline]
pub unsafe fn sp_scsrchol_factor_host(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const f32,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    info: sys::csrcholInfoHost_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpScsrcholFactorHost",
        unsafe {
            sys::cusolverSpScsrcholFactorHost(
                handle,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                info,
                buffer,
            )
        },
    )
}

/// Calls `cusolverSpScsrcholSolve`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpScsrcholSolve"))]
#[inline]
pub unsafe fn sp_scsrchol_solve(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    b: *const f32,
    x: *mut f32,
    info: sys::csrcholInfo_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpScsrcholSolve",
        unsafe { sys::cusolverSpScsrcholSolve(handle, n, b, x, info, buffer) },
    )
}

/// Calls `cusolverSpScsrcholSolveHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `b` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpScsrcholSolveHost"))]
#[inline]
pub unsafe fn sp_scsrchol_solve_host(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    b: *const f32,
    x: *mut f32,
    info: sys::csrcholInfoHost_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpScsrcholSolveHost",
        unsafe { sys::cusolverSpScsrcholSolveHost(handle, n, b, x, info, buffer) },
    )
}

/// Calls `cusolverSpScsrcholZeroPivot`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpScsrcholZeroPivot"))]
#[inline]
pub unsafe fn sp_scsrchol_zero_pivot(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrcholInfo_t,
    tol: f32,
) -> Result<c_int, Error> {
    let mut position = 0;
    check_for(
        "cusolverSpScsrcholZeroPivot",
        unsafe {
            sys::cusolverSpScsrcholZeroPivot(handle, info, tol, &raw mut position)
        },
        position,
    )
}

/// Calls `cusolverSpScsrcholZeroPivotHost`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpScsrcholZeroPivotHost"))]
#[inline]
pub unsafe fn sp_scsrchol_zero_pivot_host(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrcholInfoHost_t,
    tol: f32,
) -> Result<c_int, Error> {
    let mut position = 0;
    check_for(
        "cusolverSpScsrcholZeroPivotHost",
        unsafe {
            sys::cusolverSpScsrcholZeroPivotHost(handle, info, tol, &raw mut position)
        },
        position,
    )
}

/// Calls `cusolverSpScsreigsHost`, and returns `num_eigs`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpScsreigsHost"))]
#[inline]
pub unsafe fn sp_scsreigs_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const f32,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    left_bottom_corner: sys::cuComplex,
    right_upper_corner: sys::cuComplex,
) -> Result<c_int, Error> {
    let mut num_eigs = 0;
    check_for(
        "cusolverSpScsreigsHost",
        unsafe {
            sys::cusolverSpScsreigsHost(
                handle,
                m,
                nnz,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                left_bottom_corner,
                right_upper_corner,
                &raw mut num_eigs,
            )
        },
        num_eigs,
    )
}

/// Calls `cusolverSpScsreigvsi`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_row_ptr_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x0` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `mu` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpScsreigvsi"))]
#[inline]
pub unsafe fn sp_scsreigvsi(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const f32,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    mu0: f32,
    x0: *const f32,
    maxite: c_int,
    eps: f32,
    mu: *mut f32,
    x: *mut f32,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "cusolverSpScsreigvsi",
        unsafe {
            sys::cusolverSpScsreigvsi(
                handle,
                m,
                nnz,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                mu0,
                x0,
                maxite,
                eps,
                mu,
                x,
            )
        },
    )
}

/// Calls `cusolverSpScsreigvsiHost`, and returns `mu`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x0` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpScsreigvsiHost"))]
#[inline]
pub unsafe fn sp_scsreigvsi_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const f32,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    mu0: f32,
    x0: *const f32,
    maxite: c_int,
    tol: f32,
    x: *mut f32,
) -> Result<f32, Error> {
    let mut mu = 0.0;
    check_for(
        "cusolverSpScsreigvsiHost",
        unsafe {
            sys::cusolverSpScsreigvsiHost(
                handle,
                m,
                nnz,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                mu0,
                x0,
                maxite,
                tol,
                &raw mut mu,
                x,
            )
        },
        mu,
    )
}

/// Calls `cusolverSpScsrlsqvqrHost`, and returns `rankA` and `min_norm`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `b` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `p` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpScsrlsqvqrHost"))]
#[inline]
pub unsafe fn sp_scsrlsqvqr_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const f32,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    b: *const f32,
    tol: f32,
    x: *mut f32,
    p: *mut c_int,
) -> Result<(c_int, f32), Error> {
    let mut rank_a = 0;
    let mut min_norm = 0.0;
    check_for(
        "cusolverSpScsrlsqvqrHost",
        unsafe {
            sys::cusolverSpScsrlsqvqrHost(
                handle,
                m,
                n,
                nnz,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                b,
                tol,
                &raw mut rank_a,
                x,
                p,
                &raw mut min_norm,
            )
        },
        (rank_a, min_norm),
    )
}

/// Calls `cusolverSpScsrlsvchol`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_row_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_col_ind` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpScsrlsvchol"))]
#[inline]
pub unsafe fn sp_scsrlsvchol(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val: *const f32,
    csr_row_ptr: *const c_int,
    csr_col_ind: *const c_int,
    b: *const f32,
    tol: f32,
    reorder: c_int,
    x: *mut f32,
) -> Result<c_int, Error> {
    let mut singularity = 0;
    let _turn = call::device_wait();
    check_for(
        "cusolverSpScsrlsvchol",
        unsafe {
            sys::cusolverSpScsrlsvchol(
                handle,
                m,
                nnz,
                descr_a,
                csr_val,
                csr_row_ptr,
                csr_col_ind,
                b,
                tol,
                reorder,
                x,
                &raw mut singularity,
            )
        },
        singularity,
    )
}

/// Calls `cusolverSpScsrlsvcholHost`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `b` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpScsrlsvcholHost"))]
#[inline]
pub unsafe fn sp_scsrlsvchol_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val: *const f32,
    csr_row_ptr: *const c_int,
    csr_col_ind: *const c_int,
    b: *const f32,
    tol: f32,
    reorder: c_int,
    x: *mut f32,
) -> Result<c_int, Error> {
    let mut singularity = 0;
    check_for(
        "cusolverSpScsrlsvcholHost",
        unsafe {
            sys::cusolverSpScsrlsvcholHost(
                handle,
                m,
                nnz,
                descr_a,
                csr_val,
                csr_row_ptr,
                csr_col_ind,
                b,
                tol,
                reorder,
                x,
                &raw mut singularity,
            )
        },
        singularity,
    )
}

/// Calls `cusolverSpScsrlsvluHost`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `b` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpScsrlsvluHost"))]
#[inline]
pub unsafe fn sp_scsrlsvlu_host(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const f32,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    b: *const f32,
    tol: f32,
    reorder: c_int,
    x: *mut f32,
) -> Result<c_int, Error> {
    let mut singularity = 0;
    check_for(
        "cusolverSpScsrlsvluHost",
        unsafe {
            sys::cusolverSpScsrlsvluHost(
                handle,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                b,
                tol,
                reorder,
                x,
                &raw mut singularity,
            )
        },
        singularity,
    )
}

/// Calls `cusolverSpScsrlsvqr`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_row_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_col_ind` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpScsrlsvqr"))]
#[inline]
pub unsafe fn sp_scsrlsvqr(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val: *const f32,
    csr_row_ptr: *const c_int,
    csr_col_ind: *const c_int,
    b: *const f32,
    tol: f32,
    reorder: c_int,
    x: *mut f32,
) -> Result<c_int, Error> {
    let mut singularity = 0;
    let _turn = call::device_wait();
    check_for(
        "cusolverSpScsrlsvqr",
        unsafe {
            sys::cusolverSpScsrlsvqr(
                handle,
                m,
                nnz,
                descr_a,
                csr_val,
                csr_row_ptr,
                csr_col_ind,
                b,
                tol,
                reorder,
                x,
                &raw mut singularity,
            )
        },
        singularity,
    )
}

/// Calls `cusolverSpScsrlsvqrHost`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `b` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpScsrlsvqrHost"))]
#[inline]
pub unsafe fn sp_scsrlsvqr_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const f32,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    b: *const f32,
    tol: f32,
    reorder: c_int,
    x: *mut f32,
) -> Result<c_int, Error> {
    let mut singularity = 0;
    check_for(
        "cusolverSpScsrlsvqrHost",
        unsafe {
            sys::cusolverSpScsrlsvqrHost(
                handle,
                m,
                nnz,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                b,
                tol,
                reorder,
                x,
                &raw mut singularity,
            )
        },
        singularity,
    )
}

/// Calls `cusolverSpScsrluBufferInfoHost`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpScsrluBufferInfoHost"))]
#[inline]
pub unsafe fn sp_scsrlu_buffer_info_host(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const f32,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    info: sys::csrluInfoHost_t,
) -> Result<(usize, usize), Error> {
    let mut internal_data_in_bytes = 0;
    let mut workspace_in_bytes = 0;
    check_for(
        "cusolverSpScsrluBufferInfoHost",
        unsafe {
            sys::cusolverSpScsrluBufferInfoHost(
                handle,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                info,
                &raw mut internal_data_in_bytes,
                &raw mut workspace_in_bytes,
            )
        },
        (internal_data_in_bytes, workspace_in_bytes),
    )
}

/// Calls `cusolverSpScsrluExtractHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `p` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `q` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `descr_l` must be a live handle, or a special value that the reference allows.
/// - `csr_val_l` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_l` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_l` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `descr_u` must be a live handle, or a special value that the reference allows.
/// - `csr_val_u` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_u` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_u` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpScsrluExtractHost"))]
#[inline]
pub unsafe fn sp_scsrlu_extract_host(
    handle: sys::cusolverSpHandle_t,
    p: *mut c_int,
    q: *mut c_int,
    descr_l: sys::cusparseMatDescr_t,
    csr_val_l: *mut f32,
    csr_row_ptr_l: *mut c_int,
    csr_col_ind_l: *mut c_int,
    descr_u: sys::cusparseMatDescr_t,
    csr_val_u: *mut f32,
    csr_row_ptr_u: *mut c_int,
    csr_col_ind_u: *mut c_int,
    info: sys::csrluInfoHost_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpScsrluExtractHost",
        unsafe {
            sys::cusolverSpScsrluExtractHost(
                handle,
                p,
                q,
                descr_l,
                csr_val_l,
                csr_row_ptr_l,
                csr_col_ind_l,
                descr_u,
                csr_val_u,
                csr_row_ptr_u,
                csr_col_ind_u,
                info,
                buffer,
            )
        },
    )
}

/// Calls `cusolverSpScsrluFactorHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpScsrluFactorHost"))]
#[inline]
pub unsafe fn sp_scsrlu_factor_host(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const f32,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    info: sys::csrluInfoHost_t,
    pivot_threshold: f32,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpScsrluFactorHost",
        unsafe {
            sys::cusolverSpScsrluFactorHost(
                handle,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                info,
                pivot_threshold,
                buffer,
            )
        },
    )
}

/// Calls `cusolverSpScsrluSolveHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `b` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpScsrluSolveHost"))]
#[inline]
pub unsafe fn sp_scsrlu_solve_host(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    b: *const f32,
    x: *mut f32,
    info: sys::csrluInfoHost_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpScsrluSolveHost",
        unsafe { sys::cusolverSpScsrluSolveHost(handle, n, b, x, info, buffer) },
    )
}

/// Calls `cusolverSpScsrluZeroPivotHost`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpScsrluZeroPivotHost"))]
#[inline]
pub unsafe fn sp_scsrlu_zero_pivot_host(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrluInfoHost_t,
    tol: f32,
) -> Result<c_int, Error> {
    let mut position = 0;
    check_for(
        "cusolverSpScsrluZeroPivotHost",
        unsafe {
            sys::cusolverSpScsrluZeroPivotHost(handle, info, tol, &raw mut position)
        },
        position,
    )
}

/// Calls `cusolverSpScsrqrBufferInfo`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_row_ptr_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpScsrqrBufferInfo"))]
#[inline]
pub unsafe fn sp_scsrqr_buffer_info(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const f32,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    info: sys::csrqrInfo_t,
) -> Result<(usize, usize), Error> {
    let mut internal_data_in_bytes = 0;
    let mut workspace_in_bytes = 0;
    let _turn = call::device_wait();
    check_for(
        "cusolverSpScsrqrBufferInfo",
        unsafe {
            sys::cusolverSpScsrqrBufferInfo(
                handle,
                m,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                info,
                &raw mut internal_data_in_bytes,
                &raw mut workspace_in_bytes,
            )
        },
        (internal_data_in_bytes, workspace_in_bytes),
    )
}

/// Calls `cusolverSpScsrqrBufferInfoBatched`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_row_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_col_ind` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpScsrqrBufferInfoBatched"))]
#[inline]
pub unsafe fn sp_scsrqr_buffer_info_batched(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val: *const f32,
    csr_row_ptr: *const c_int,
    csr_col_ind: *const c_int,
    batch_size: c_int,
    info: sys::csrqrInfo_t,
) -> Result<(usize, usize), Error> {
    let mut internal_data_in_bytes = 0;
    let mut workspace_in_bytes = 0;
    let _turn = call::device_wait();
    check_for(
        "cusolverSpScsrqrBufferInfoBatched",
        unsafe {
            sys::cusolverSpScsrqrBufferInfoBatched(
                handle,
                m,
                n,
                nnz,
                descr_a,
                csr_val,
                csr_row_ptr,
                csr_col_ind,
                batch_size,
                info,
                &raw mut internal_data_in_bytes,
                &raw mut workspace_in_bytes,
            )
        },
        (internal_data_in_bytes, workspace_in_bytes),
    )
}

/// Calls `cusolverSpScsrqrBufferInfoHost`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpScsrqrBufferInfoHost"))]
#[inline]
pub unsafe fn sp_scsrqr_buffer_info_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const f32,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    info: sys::csrqrInfoHost_t,
) -> Result<(usize, usize), Error> {
    let mut internal_data_in_bytes = 0;
    let mut workspace_in_bytes = 0;
    check_for(
        "cusolverSpScsrqrBufferInfoHost",
        unsafe {
            sys::cusolverSpScsrqrBufferInfoHost(
                handle,
                m,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                info,
                &raw mut internal_data_in_bytes,
                &raw mut workspace_in_bytes,
            )
        },
        (internal_data_in_bytes, workspace_in_bytes),
    )
}

/// Calls `cusolverSpScsrqrFactor`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpScsrqrFactor"))]
#[inline]
pub unsafe fn sp_scsrqr_factor(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    b: *mut f32,
    x: *mut f32,
    info: sys::csrqrInfo_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpScsrqrFactor",
        unsafe { sys::cusolverSpScsrqrFactor(handle, m, n, nnz_a, b, x, info, buffer) },
    )
}

/// Calls `cusolverSpScsrqrFactorHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `b` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpScsrqrFactorHost"))]
#[inline]
pub unsafe fn sp_scsrqr_factor_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    b: *mut f32,
    x: *mut f32,
    info: sys::csrqrInfoHost_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpScsrqrFactorHost",
        unsafe {
            sys::cusolverSpScsrqrFactorHost(handle, m, n, nnz_a, b, x, info, buffer)
        },
    )
}

/// Calls `cusolverSpScsrqrSetup`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_row_ptr_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpScsrqrSetup"))]
#[inline]
pub unsafe fn sp_scsrqr_setup(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const f32,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    mu: f32,
    info: sys::csrqrInfo_t,
) -> Result<(), Error> {
    check(
        "cusolverSpScsrqrSetup",
        unsafe {
            sys::cusolverSpScsrqrSetup(
                handle,
                m,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                mu,
                info,
            )
        },
    )
}

/// Calls `cusolverSpScsrqrSetupHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpScsrqrSetupHost"))]
#[inline]
pub unsafe fn sp_scsrqr_setup_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const f32,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    mu: f32,
    info: sys::csrqrInfoHost_t,
) -> Result<(), Error> {
    check(
        "cusolverSpScsrqrSetupHost",
        unsafe {
            sys::cusolverSpScsrqrSetupHost(
                handle,
                m,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                mu,
                info,
            )
        },
    )
}

/// Calls `cusolverSpScsrqrSolve`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpScsrqrSolve"))]
#[inline]
pub unsafe fn sp_scsrqr_solve(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    b: *mut f32,
    x: *mut f32,
    info: sys::csrqrInfo_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpScsrqrSolve",
        unsafe { sys::cusolverSpScsrqrSolve(handle, m, n, b, x, info, buffer) },
    )
}

/// Calls `cusolverSpScsrqrSolveHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `b` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpScsrqrSolveHost"))]
#[inline]
pub unsafe fn sp_scsrqr_solve_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    b: *mut f32,
    x: *mut f32,
    info: sys::csrqrInfoHost_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpScsrqrSolveHost",
        unsafe { sys::cusolverSpScsrqrSolveHost(handle, m, n, b, x, info, buffer) },
    )
}

/// Calls `cusolverSpScsrqrZeroPivot`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpScsrqrZeroPivot"))]
#[inline]
pub unsafe fn sp_scsrqr_zero_pivot(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrqrInfo_t,
    tol: f32,
) -> Result<c_int, Error> {
    let mut position = 0;
    check_for(
        "cusolverSpScsrqrZeroPivot",
        unsafe { sys::cusolverSpScsrqrZeroPivot(handle, info, tol, &raw mut position) },
        position,
    )
}

/// Calls `cusolverSpScsrqrZeroPivotHost`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpScsrqrZeroPivotHost"))]
#[inline]
pub unsafe fn sp_scsrqr_zero_pivot_host(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrqrInfoHost_t,
    tol: f32,
) -> Result<c_int, Error> {
    let mut position = 0;
    check_for(
        "cusolverSpScsrqrZeroPivotHost",
        unsafe {
            sys::cusolverSpScsrqrZeroPivotHost(handle, info, tol, &raw mut position)
        },
        position,
    )
}

/// Calls `cusolverSpScsrqrsvBatched`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_row_ptr_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpScsrqrsvBatched"))]
#[inline]
pub unsafe fn sp_scsrqrsv_batched(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const f32,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    b: *const f32,
    x: *mut f32,
    batch_size: c_int,
    info: sys::csrqrInfo_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpScsrqrsvBatched",
        unsafe {
            sys::cusolverSpScsrqrsvBatched(
                handle,
                m,
                n,
                nnz,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                b,
                x,
                batch_size,
                info,
                buffer,
            )
        },
    )
}

/// Calls `cusolverSpScsrzfdHost`, and returns `numnz`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `p` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpScsrzfdHost"))]
#[inline]
pub unsafe fn sp_scsrzfd_host(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const f32,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    p: *mut c_int,
) -> Result<c_int, Error> {
    let mut numnz = 0;
    check_for(
        "cusolverSpScsrzfdHost",
        unsafe {
            sys::cusolverSpScsrzfdHost(
                handle,
                n,
                nnz,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                p,
                &raw mut numnz,
            )
        },
        numnz,
    )
}

/// Calls `cusolverSpSetStream`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `stream_id` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpSetStream"))]
#[inline]
pub unsafe fn sp_set_stream(
    handle: sys::cusolverSpHandle_t,
    stream_id: sys::cudaStream_t,
) -> Result<(), Error> {
    check("cusolverSpSetStream", unsafe { sys::cusolverSpSetStream(handle, stream_id) })
}

/// Calls `cusolverSpXcsrcholAnalysis`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_row_ptr_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpXcsrcholAnalysis"))]
#[inline]
pub unsafe fn sp_xcsrchol_analysis(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    info: sys::csrcholInfo_t,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "cusolverSpXcsrcholAnalysis",
        unsafe {
            sys::cusolverSpXcsrcholAnalysis(
                handle,
                n,
                nnz_a,
                descr_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                info,
            )
        },
    )
}

/// Calls `cusolverSpXcsrcholAnalysisHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpXcsrcholAnalysisHost"))]
#[inline]
pub unsafe fn sp_xcsrchol_analysis_host(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    info: sys::csrcholInfoHost_t,
) -> Result<(), Error> {
    check(
        "cusolverSpXcsrcholAnalysisHost",
        unsafe {
            sys::cusolverSpXcsrcholAnalysisHost(
                handle,
                n,
                nnz_a,
                descr_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                info,
            )
        },
    )
}

/// Calls `cusolverSpXcsrissymHost`, and returns `issym`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_end_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpXcsrissymHost"))]
#[inline]
pub unsafe fn sp_xcsrissym_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_row_ptr_a: *const c_int,
    csr_end_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
) -> Result<c_int, Error> {
    let mut issym = 0;
    check_for(
        "cusolverSpXcsrissymHost",
        unsafe {
            sys::cusolverSpXcsrissymHost(
                handle,
                m,
                nnz_a,
                descr_a,
                csr_row_ptr_a,
                csr_end_ptr_a,
                csr_col_ind_a,
                &raw mut issym,
            )
        },
        issym,
    )
}

/// Calls `cusolverSpXcsrluAnalysisHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpXcsrluAnalysisHost"))]
#[inline]
pub unsafe fn sp_xcsrlu_analysis_host(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    info: sys::csrluInfoHost_t,
) -> Result<(), Error> {
    check(
        "cusolverSpXcsrluAnalysisHost",
        unsafe {
            sys::cusolverSpXcsrluAnalysisHost(
                handle,
                n,
                nnz_a,
                descr_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                info,
            )
        },
    )
}

/// Calls `cusolverSpXcsrluNnzHost`, and returns `nnzLRef` and `nnzURef`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpXcsrluNnzHost"))]
#[inline]
pub unsafe fn sp_xcsrlu_nnz_host(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrluInfoHost_t,
) -> Result<(c_int, c_int), Error> {
    let mut nnz_l_ref = 0;
    let mut nnz_u_ref = 0;
    check_for(
        "cusolverSpXcsrluNnzHost",
        unsafe {
            sys::cusolverSpXcsrluNnzHost(
                handle,
                &raw mut nnz_l_ref,
                &raw mut nnz_u_ref,
                info,
            )
        },
        (nnz_l_ref, nnz_u_ref),
    )
}

/// Calls `cusolverSpXcsrmetisndHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `options` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `p` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpXcsrmetisndHost"))]
#[inline]
pub unsafe fn sp_xcsrmetisnd_host(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    options: *const i64,
    p: *mut c_int,
) -> Result<(), Error> {
    check(
        "cusolverSpXcsrmetisndHost",
        unsafe {
            sys::cusolverSpXcsrmetisndHost(
                handle,
                n,
                nnz_a,
                descr_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                options,
                p,
            )
        },
    )
}

/// Calls `cusolverSpXcsrpermHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `p` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `q` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `map` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpXcsrpermHost"))]
#[inline]
pub unsafe fn sp_xcsrperm_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_row_ptr_a: *mut c_int,
    csr_col_ind_a: *mut c_int,
    p: *const c_int,
    q: *const c_int,
    map: *mut c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpXcsrpermHost",
        unsafe {
            sys::cusolverSpXcsrpermHost(
                handle,
                m,
                n,
                nnz_a,
                descr_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                p,
                q,
                map,
                buffer,
            )
        },
    )
}

/// Calls `cusolverSpXcsrperm_bufferSizeHost`, and returns `bufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `p` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `q` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpXcsrperm_bufferSizeHost"))]
#[inline]
pub unsafe fn sp_xcsrperm_buffer_size_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    p: *const c_int,
    q: *const c_int,
) -> Result<usize, Error> {
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusolverSpXcsrperm_bufferSizeHost",
        unsafe {
            sys::cusolverSpXcsrperm_bufferSizeHost(
                handle,
                m,
                n,
                nnz_a,
                descr_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                p,
                q,
                &raw mut buffer_size_in_bytes,
            )
        },
        buffer_size_in_bytes,
    )
}

/// Calls `cusolverSpXcsrqrAnalysis`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_row_ptr_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpXcsrqrAnalysis"))]
#[inline]
pub unsafe fn sp_xcsrqr_analysis(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    info: sys::csrqrInfo_t,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "cusolverSpXcsrqrAnalysis",
        unsafe {
            sys::cusolverSpXcsrqrAnalysis(
                handle,
                m,
                n,
                nnz_a,
                descr_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                info,
            )
        },
    )
}

/// Calls `cusolverSpXcsrqrAnalysisBatched`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_row_ptr_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpXcsrqrAnalysisBatched"))]
#[inline]
pub unsafe fn sp_xcsrqr_analysis_batched(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    info: sys::csrqrInfo_t,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "cusolverSpXcsrqrAnalysisBatched",
        unsafe {
            sys::cusolverSpXcsrqrAnalysisBatched(
                handle,
                m,
                n,
                nnz_a,
                descr_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                info,
            )
        },
    )
}

/// Calls `cusolverSpXcsrqrAnalysisHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpXcsrqrAnalysisHost"))]
#[inline]
pub unsafe fn sp_xcsrqr_analysis_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    info: sys::csrqrInfoHost_t,
) -> Result<(), Error> {
    check(
        "cusolverSpXcsrqrAnalysisHost",
        unsafe {
            sys::cusolverSpXcsrqrAnalysisHost(
                handle,
                m,
                n,
                nnz_a,
                descr_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                info,
            )
        },
    )
}

/// Calls `cusolverSpXcsrsymamdHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `p` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpXcsrsymamdHost"))]
#[inline]
pub unsafe fn sp_xcsrsymamd_host(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    p: *mut c_int,
) -> Result<(), Error> {
    check(
        "cusolverSpXcsrsymamdHost",
        unsafe {
            sys::cusolverSpXcsrsymamdHost(
                handle,
                n,
                nnz_a,
                descr_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                p,
            )
        },
    )
}

/// Calls `cusolverSpXcsrsymmdqHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `p` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpXcsrsymmdqHost"))]
#[inline]
pub unsafe fn sp_xcsrsymmdq_host(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    p: *mut c_int,
) -> Result<(), Error> {
    check(
        "cusolverSpXcsrsymmdqHost",
        unsafe {
            sys::cusolverSpXcsrsymmdqHost(
                handle,
                n,
                nnz_a,
                descr_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                p,
            )
        },
    )
}

/// Calls `cusolverSpXcsrsymrcmHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `p` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpXcsrsymrcmHost"))]
#[inline]
pub unsafe fn sp_xcsrsymrcm_host(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    p: *mut c_int,
) -> Result<(), Error> {
    check(
        "cusolverSpXcsrsymrcmHost",
        unsafe {
            sys::cusolverSpXcsrsymrcmHost(
                handle,
                n,
                nnz_a,
                descr_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                p,
            )
        },
    )
}

/// Calls `cusolverSpZcsrcholBufferInfo`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_row_ptr_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpZcsrcholBufferInfo"))]
#[inline]
pub unsafe fn sp_zcsrchol_buffer_info(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const sys::cuDoubleComplex,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    info: sys::csrcholInfo_t,
) -> Result<(usize, usize), Error> {
    let mut internal_data_in_bytes = 0;
    let mut workspace_in_bytes = 0;
    let _turn = call::device_wait();
    check_for(
        "cusolverSpZcsrcholBufferInfo",
        unsafe {
            sys::cusolverSpZcsrcholBufferInfo(
                handle,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                info,
                &raw mut internal_data_in_bytes,
                &raw mut workspace_in_bytes,
            )
        },
        (internal_data_in_bytes, workspace_in_bytes),
    )
}

/// Calls `cusolverSpZcsrcholBufferInfoHost`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpZcsrcholBufferInfoHost"))]
#[inline]
pub unsafe fn sp_zcsrchol_buffer_info_host(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const sys::cuDoubleComplex,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    info: sys::csrcholInfoHost_t,
) -> Result<(usize, usize), Error> {
    let mut internal_data_in_bytes = 0;
    let mut workspace_in_bytes = 0;
    check_for(
        "cusolverSpZcsrcholBufferInfoHost",
        unsafe {
            sys::cusolverSpZcsrcholBufferInfoHost(
                handle,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                info,
                &raw mut internal_data_in_bytes,
                &raw mut workspace_in_bytes,
            )
        },
        (internal_data_in_bytes, workspace_in_bytes),
    )
}

/// Calls `cusolverSpZcsrcholDiag`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `diag` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpZcsrcholDiag"))]
#[inline]
pub unsafe fn sp_zcsrchol_diag(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrcholInfo_t,
    diag: *mut f64,
) -> Result<(), Error> {
    check(
        "cusolverSpZcsrcholDiag",
        unsafe { sys::cusolverSpZcsrcholDiag(handle, info, diag) },
    )
}

/// Calls `cusolverSpZcsrcholFactor`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_row_ptr_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpZcsrcholFactor"))]
#[inline]
pub unsafe fn sp_zcsrchol_factor(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const sys::cuDoubleComplex,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    info: sys::csrcholInfo_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpZcsrcholFactor",
        unsafe {
            sys::cusolverSpZcsrcholFactor(
                handle,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                info,
                buffer,
            )
        },
    )
}

/// Calls `cusolverSpZcsrcholFactorHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpZcsrcholFactorHost"))]
#[inline]
pub unsafe fn sp_zcsrchol_factor_host(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const sys::cuDoubleComplex,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    info: sys::csrcholInfoHost_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpZcsrcholFactorHost",
        unsafe {
            sys::cusolverSpZcsrcholFactorHost(
                handle,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                info,
                buffer,
            )
        },
    )
}

/// Calls `cusolverSpZcsrcholSolve`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpZcsrcholSolve"))]
#[inline]
pub unsafe fn sp_zcsrchol_solve(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    b: *const sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
    info: sys::csrcholInfo_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpZcsrcholSolve",
        unsafe { sys::cusolverSpZcsrcholSolve(handle, n, b, x, info, buffer) },
    )
}

/// Calls `cusolverSpZcsrcholSolveHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `b` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpZcsrcholSolveHost"))]
#[inline]
pub unsafe fn sp_zcsrchol_solve_host(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    b: *const sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
    info: sys::csrcholInfoHost_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpZcsrcholSolveHost",
        unsafe { sys::cusolverSpZcsrcholSolveHost(handle, n, b, x, info, buffer) },
    )
}

/// Calls `cusolverSpZcsrcholZeroPivot`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpZcsrcholZeroPivot"))]
#[inline]
pub unsafe fn sp_zcsrchol_zero_pivot(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrcholInfo_t,
    tol: f64,
) -> Result<c_int, Error> {
    let mut position = 0;
    check_for(
        "cusolverSpZcsrcholZeroPivot",
        unsafe {
            sys::cusolverSpZcsrcholZeroPivot(handle, info, tol, &raw mut position)
        },
        position,
    )
}

/// Calls `cusolverSpZcsrcholZeroPivotHost`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpZcsrcholZeroPivotHost"))]
#[inline]
pub unsafe fn sp_zcsrchol_zero_pivot_host(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrcholInfoHost_t,
    tol: f64,
) -> Result<c_int, Error> {
    let mut position = 0;
    check_for(
        "cusolverSpZcsrcholZeroPivotHost",
        unsafe {
            sys::cusolverSpZcsrcholZeroPivotHost(handle, info, tol, &raw mut position)
        },
        position,
    )
}

/// Calls `cusolverSpZcsreigsHost`, and returns `num_eigs`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpZcsreigsHost"))]
#[inline]
pub unsafe fn sp_zcsreigs_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const sys::cuDoubleComplex,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    left_bottom_corner: sys::cuDoubleComplex,
    right_upper_corner: sys::cuDoubleComplex,
) -> Result<c_int, Error> {
    let mut num_eigs = 0;
    check_for(
        "cusolverSpZcsreigsHost",
        unsafe {
            sys::cusolverSpZcsreigsHost(
                handle,
                m,
                nnz,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                left_bottom_corner,
                right_upper_corner,
                &raw mut num_eigs,
            )
        },
        num_eigs,
    )
}

/// Calls `cusolverSpZcsreigvsi`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_row_ptr_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x0` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `mu` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpZcsreigvsi"))]
#[inline]
pub unsafe fn sp_zcsreigvsi(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const sys::cuDoubleComplex,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    mu0: sys::cuDoubleComplex,
    x0: *const sys::cuDoubleComplex,
    maxite: c_int,
    eps: f64,
    mu: *mut sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
) -> Result<(), Error> {
    let _turn = call::device_wait();
    check(
        "cusolverSpZcsreigvsi",
        unsafe {
            sys::cusolverSpZcsreigvsi(
                handle,
                m,
                nnz,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                mu0,
                x0,
                maxite,
                eps,
                mu,
                x,
            )
        },
    )
}

/// Calls `cusolverSpZcsreigvsiHost`, and returns `mu`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x0` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpZcsreigvsiHost"))]
#[inline]
pub unsafe fn sp_zcsreigvsi_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const sys::cuDoubleComplex,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    mu0: sys::cuDoubleComplex,
    x0: *const sys::cuDoubleComplex,
    maxite: c_int,
    tol: f64,
    x: *mut sys::cuDoubleComplex,
) -> Result<sys::cuDoubleComplex, Error> {
    let mut mu = sys::cuDoubleComplex::default();
    let guard = call::Guard::new(&crate::symbols::cusolverSpZcsreigvsiHost);
    let status = unsafe {
        sys::cusolverSpZcsreigvsiHost(
            handle,
            m,
            nnz,
            descr_a,
            csr_val_a,
            csr_row_ptr_a,
            csr_col_ind_a,
            mu0,
            x0,
            maxite,
            tol,
            guard.output(&raw mut mu),
            x,
        )
    };
    check_for("cusolverSpZcsreigvsiHost", guard.finish(status), mu)
}

/// Calls `cusolverSpZcsrlsqvqrHost`, and returns `rankA` and `min_norm`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `b` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `p` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpZcsrlsqvqrHost"))]
#[inline]
pub unsafe fn sp_zcsrlsqvqr_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const sys::cuDoubleComplex,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    b: *const sys::cuDoubleComplex,
    tol: f64,
    x: *mut sys::cuDoubleComplex,
    p: *mut c_int,
) -> Result<(c_int, f64), Error> {
    let mut rank_a = 0;
    let mut min_norm = 0.0;
    check_for(
        "cusolverSpZcsrlsqvqrHost",
        unsafe {
            sys::cusolverSpZcsrlsqvqrHost(
                handle,
                m,
                n,
                nnz,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                b,
                tol,
                &raw mut rank_a,
                x,
                p,
                &raw mut min_norm,
            )
        },
        (rank_a, min_norm),
    )
}

/// Calls `cusolverSpZcsrlsvchol`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_row_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_col_ind` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpZcsrlsvchol"))]
#[inline]
pub unsafe fn sp_zcsrlsvchol(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val: *const sys::cuDoubleComplex,
    csr_row_ptr: *const c_int,
    csr_col_ind: *const c_int,
    b: *const sys::cuDoubleComplex,
    tol: f64,
    reorder: c_int,
    x: *mut sys::cuDoubleComplex,
) -> Result<c_int, Error> {
    let mut singularity = 0;
    let _turn = call::device_wait();
    check_for(
        "cusolverSpZcsrlsvchol",
        unsafe {
            sys::cusolverSpZcsrlsvchol(
                handle,
                m,
                nnz,
                descr_a,
                csr_val,
                csr_row_ptr,
                csr_col_ind,
                b,
                tol,
                reorder,
                x,
                &raw mut singularity,
            )
        },
        singularity,
    )
}

/// Calls `cusolverSpZcsrlsvcholHost`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `b` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpZcsrlsvcholHost"))]
#[inline]
pub unsafe fn sp_zcsrlsvchol_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val: *const sys::cuDoubleComplex,
    csr_row_ptr: *const c_int,
    csr_col_ind: *const c_int,
    b: *const sys::cuDoubleComplex,
    tol: f64,
    reorder: c_int,
    x: *mut sys::cuDoubleComplex,
) -> Result<c_int, Error> {
    let mut singularity = 0;
    check_for(
        "cusolverSpZcsrlsvcholHost",
        unsafe {
            sys::cusolverSpZcsrlsvcholHost(
                handle,
                m,
                nnz,
                descr_a,
                csr_val,
                csr_row_ptr,
                csr_col_ind,
                b,
                tol,
                reorder,
                x,
                &raw mut singularity,
            )
        },
        singularity,
    )
}

/// Calls `cusolverSpZcsrlsvluHost`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `b` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpZcsrlsvluHost"))]
#[inline]
pub unsafe fn sp_zcsrlsvlu_host(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const sys::cuDoubleComplex,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    b: *const sys::cuDoubleComplex,
    tol: f64,
    reorder: c_int,
    x: *mut sys::cuDoubleComplex,
) -> Result<c_int, Error> {
    let mut singularity = 0;
    check_for(
        "cusolverSpZcsrlsvluHost",
        unsafe {
            sys::cusolverSpZcsrlsvluHost(
                handle,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                b,
                tol,
                reorder,
                x,
                &raw mut singularity,
            )
        },
        singularity,
    )
}

/// Calls `cusolverSpZcsrlsvqr`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_row_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_col_ind` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpZcsrlsvqr"))]
#[inline]
pub unsafe fn sp_zcsrlsvqr(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val: *const sys::cuDoubleComplex,
    csr_row_ptr: *const c_int,
    csr_col_ind: *const c_int,
    b: *const sys::cuDoubleComplex,
    tol: f64,
    reorder: c_int,
    x: *mut sys::cuDoubleComplex,
) -> Result<c_int, Error> {
    let mut singularity = 0;
    let _turn = call::device_wait();
    check_for(
        "cusolverSpZcsrlsvqr",
        unsafe {
            sys::cusolverSpZcsrlsvqr(
                handle,
                m,
                nnz,
                descr_a,
                csr_val,
                csr_row_ptr,
                csr_col_ind,
                b,
                tol,
                reorder,
                x,
                &raw mut singularity,
            )
        },
        singularity,
    )
}

/// Calls `cusolverSpZcsrlsvqrHost`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `b` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpZcsrlsvqrHost"))]
#[inline]
pub unsafe fn sp_zcsrlsvqr_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const sys::cuDoubleComplex,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    b: *const sys::cuDoubleComplex,
    tol: f64,
    reorder: c_int,
    x: *mut sys::cuDoubleComplex,
) -> Result<c_int, Error> {
    let mut singularity = 0;
    check_for(
        "cusolverSpZcsrlsvqrHost",
        unsafe {
            sys::cusolverSpZcsrlsvqrHost(
                handle,
                m,
                nnz,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                b,
                tol,
                reorder,
                x,
                &raw mut singularity,
            )
        },
        singularity,
    )
}

/// Calls `cusolverSpZcsrluBufferInfoHost`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpZcsrluBufferInfoHost"))]
#[inline]
pub unsafe fn sp_zcsrlu_buffer_info_host(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const sys::cuDoubleComplex,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    info: sys::csrluInfoHost_t,
) -> Result<(usize, usize), Error> {
    let mut internal_data_in_bytes = 0;
    let mut workspace_in_bytes = 0;
    check_for(
        "cusolverSpZcsrluBufferInfoHost",
        unsafe {
            sys::cusolverSpZcsrluBufferInfoHost(
                handle,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                info,
                &raw mut internal_data_in_bytes,
                &raw mut workspace_in_bytes,
            )
        },
        (internal_data_in_bytes, workspace_in_bytes),
    )
}

/// Calls `cusolverSpZcsrluExtractHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `p` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `q` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `descr_l` must be a live handle, or a special value that the reference allows.
/// - `csr_val_l` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_l` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_l` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `descr_u` must be a live handle, or a special value that the reference allows.
/// - `csr_val_u` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_u` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_u` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpZcsrluExtractHost"))]
#[inline]
pub unsafe fn sp_zcsrlu_extract_host(
    handle: sys::cusolverSpHandle_t,
    p: *mut c_int,
    q: *mut c_int,
    descr_l: sys::cusparseMatDescr_t,
    csr_val_l: *mut sys::cuDoubleComplex,
    csr_row_ptr_l: *mut c_int,
    csr_col_ind_l: *mut c_int,
    descr_u: sys::cusparseMatDescr_t,
    csr_val_u: *mut sys::cuDoubleComplex,
    csr_row_ptr_u: *mut c_int,
    csr_col_ind_u: *mut c_int,
    info: sys::csrluInfoHost_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpZcsrluExtractHost",
        unsafe {
            sys::cusolverSpZcsrluExtractHost(
                handle,
                p,
                q,
                descr_l,
                csr_val_l,
                csr_row_ptr_l,
                csr_col_ind_l,
                descr_u,
                csr_val_u,
                csr_row_ptr_u,
                csr_col_ind_u,
                info,
                buffer,
            )
        },
    )
}

/// Calls `cusolverSpZcsrluFactorHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpZcsrluFactorHost"))]
#[inline]
pub unsafe fn sp_zcsrlu_factor_host(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const sys::cuDoubleComplex,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    info: sys::csrluInfoHost_t,
    pivot_threshold: f64,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpZcsrluFactorHost",
        unsafe {
            sys::cusolverSpZcsrluFactorHost(
                handle,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                info,
                pivot_threshold,
                buffer,
            )
        },
    )
}

/// Calls `cusolverSpZcsrluSolveHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `b` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpZcsrluSolveHost"))]
#[inline]
pub unsafe fn sp_zcsrlu_solve_host(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    b: *const sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
    info: sys::csrluInfoHost_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpZcsrluSolveHost",
        unsafe { sys::cusolverSpZcsrluSolveHost(handle, n, b, x, info, buffer) },
    )
}

/// Calls `cusolverSpZcsrluZeroPivotHost`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpZcsrluZeroPivotHost"))]
#[inline]
pub unsafe fn sp_zcsrlu_zero_pivot_host(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrluInfoHost_t,
    tol: f64,
) -> Result<c_int, Error> {
    let mut position = 0;
    check_for(
        "cusolverSpZcsrluZeroPivotHost",
        unsafe {
            sys::cusolverSpZcsrluZeroPivotHost(handle, info, tol, &raw mut position)
        },
        position,
    )
}

/// Calls `cusolverSpZcsrqrBufferInfo`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_row_ptr_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpZcsrqrBufferInfo"))]
#[inline]
pub unsafe fn sp_zcsrqr_buffer_info(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const sys::cuDoubleComplex,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    info: sys::csrqrInfo_t,
) -> Result<(usize, usize), Error> {
    let mut internal_data_in_bytes = 0;
    let mut workspace_in_bytes = 0;
    let _turn = call::device_wait();
    check_for(
        "cusolverSpZcsrqrBufferInfo",
        unsafe {
            sys::cusolverSpZcsrqrBufferInfo(
                handle,
                m,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                info,
                &raw mut internal_data_in_bytes,
                &raw mut workspace_in_bytes,
            )
        },
        (internal_data_in_bytes, workspace_in_bytes),
    )
}

/// Calls `cusolverSpZcsrqrBufferInfoBatched`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_row_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_col_ind` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpZcsrqrBufferInfoBatched"))]
#[inline]
pub unsafe fn sp_zcsrqr_buffer_info_batched(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val: *const sys::cuDoubleComplex,
    csr_row_ptr: *const c_int,
    csr_col_ind: *const c_int,
    batch_size: c_int,
    info: sys::csrqrInfo_t,
) -> Result<(usize, usize), Error> {
    let mut internal_data_in_bytes = 0;
    let mut workspace_in_bytes = 0;
    let _turn = call::device_wait();
    check_for(
        "cusolverSpZcsrqrBufferInfoBatched",
        unsafe {
            sys::cusolverSpZcsrqrBufferInfoBatched(
                handle,
                m,
                n,
                nnz,
                descr_a,
                csr_val,
                csr_row_ptr,
                csr_col_ind,
                batch_size,
                info,
                &raw mut internal_data_in_bytes,
                &raw mut workspace_in_bytes,
            )
        },
        (internal_data_in_bytes, workspace_in_bytes),
    )
}

/// Calls `cusolverSpZcsrqrBufferInfoHost`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpZcsrqrBufferInfoHost"))]
#[inline]
pub unsafe fn sp_zcsrqr_buffer_info_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const sys::cuDoubleComplex,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    info: sys::csrqrInfoHost_t,
) -> Result<(usize, usize), Error> {
    let mut internal_data_in_bytes = 0;
    let mut workspace_in_bytes = 0;
    check_for(
        "cusolverSpZcsrqrBufferInfoHost",
        unsafe {
            sys::cusolverSpZcsrqrBufferInfoHost(
                handle,
                m,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                info,
                &raw mut internal_data_in_bytes,
                &raw mut workspace_in_bytes,
            )
        },
        (internal_data_in_bytes, workspace_in_bytes),
    )
}

/// Calls `cusolverSpZcsrqrFactor`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpZcsrqrFactor"))]
#[inline]
pub unsafe fn sp_zcsrqr_factor(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    b: *mut sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
    info: sys::csrqrInfo_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpZcsrqrFactor",
        unsafe { sys::cusolverSpZcsrqrFactor(handle, m, n, nnz_a, b, x, info, buffer) },
    )
}

/// Calls `cusolverSpZcsrqrFactorHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `b` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpZcsrqrFactorHost"))]
#[inline]
pub unsafe fn sp_zcsrqr_factor_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    b: *mut sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
    info: sys::csrqrInfoHost_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpZcsrqrFactorHost",
        unsafe {
            sys::cusolverSpZcsrqrFactorHost(handle, m, n, nnz_a, b, x, info, buffer)
        },
    )
}

/// Calls `cusolverSpZcsrqrSetup`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_row_ptr_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpZcsrqrSetup"))]
#[inline]
pub unsafe fn sp_zcsrqr_setup(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const sys::cuDoubleComplex,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    mu: sys::cuDoubleComplex,
    info: sys::csrqrInfo_t,
) -> Result<(), Error> {
    check(
        "cusolverSpZcsrqrSetup",
        unsafe {
            sys::cusolverSpZcsrqrSetup(
                handle,
                m,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                mu,
                info,
            )
        },
    )
}

/// Calls `cusolverSpZcsrqrSetupHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpZcsrqrSetupHost"))]
#[inline]
pub unsafe fn sp_zcsrqr_setup_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const sys::cuDoubleComplex,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    mu: sys::cuDoubleComplex,
    info: sys::csrqrInfoHost_t,
) -> Result<(), Error> {
    check(
        "cusolverSpZcsrqrSetupHost",
        unsafe {
            sys::cusolverSpZcsrqrSetupHost(
                handle,
                m,
                n,
                nnz_a,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                mu,
                info,
            )
        },
    )
}

/// Calls `cusolverSpZcsrqrSolve`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpZcsrqrSolve"))]
#[inline]
pub unsafe fn sp_zcsrqr_solve(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    b: *mut sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
    info: sys::csrqrInfo_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpZcsrqrSolve",
        unsafe { sys::cusolverSpZcsrqrSolve(handle, m, n, b, x, info, buffer) },
    )
}

/// Calls `cusolverSpZcsrqrSolveHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `b` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpZcsrqrSolveHost"))]
#[inline]
pub unsafe fn sp_zcsrqr_solve_host(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    b: *mut sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
    info: sys::csrqrInfoHost_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpZcsrqrSolveHost",
        unsafe { sys::cusolverSpZcsrqrSolveHost(handle, m, n, b, x, info, buffer) },
    )
}

/// Calls `cusolverSpZcsrqrZeroPivot`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpZcsrqrZeroPivot"))]
#[inline]
pub unsafe fn sp_zcsrqr_zero_pivot(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrqrInfo_t,
    tol: f64,
) -> Result<c_int, Error> {
    let mut position = 0;
    check_for(
        "cusolverSpZcsrqrZeroPivot",
        unsafe { sys::cusolverSpZcsrqrZeroPivot(handle, info, tol, &raw mut position) },
        position,
    )
}

/// Calls `cusolverSpZcsrqrZeroPivotHost`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpZcsrqrZeroPivotHost"))]
#[inline]
pub unsafe fn sp_zcsrqr_zero_pivot_host(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrqrInfoHost_t,
    tol: f64,
) -> Result<c_int, Error> {
    let mut position = 0;
    check_for(
        "cusolverSpZcsrqrZeroPivotHost",
        unsafe {
            sys::cusolverSpZcsrqrZeroPivotHost(handle, info, tol, &raw mut position)
        },
        position,
    )
}

/// Calls `cusolverSpZcsrqrsvBatched`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_row_ptr_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must be a live handle, or a special value that the reference allows.
/// - `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpZcsrqrsvBatched"))]
#[inline]
pub unsafe fn sp_zcsrqrsv_batched(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const sys::cuDoubleComplex,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    b: *const sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
    batch_size: c_int,
    info: sys::csrqrInfo_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    check(
        "cusolverSpZcsrqrsvBatched",
        unsafe {
            sys::cusolverSpZcsrqrsvBatched(
                handle,
                m,
                n,
                nnz,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                b,
                x,
                batch_size,
                info,
                buffer,
            )
        },
    )
}

/// Calls `cusolverSpZcsrzfdHost`, and returns `numnz`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - `csr_val_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_row_ptr_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `p` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cusolverSpZcsrzfdHost"))]
#[inline]
pub unsafe fn sp_zcsrzfd_host(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val_a: *const sys::cuDoubleComplex,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
    p: *mut c_int,
) -> Result<c_int, Error> {
    let mut numnz = 0;
    check_for(
        "cusolverSpZcsrzfdHost",
        unsafe {
            sys::cusolverSpZcsrzfdHost(
                handle,
                n,
                nnz,
                descr_a,
                csr_val_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                p,
                &raw mut numnz,
            )
        },
        numnz,
    )
}
