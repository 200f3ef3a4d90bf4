// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=e0d4011c4edef1dabe6fc4411e52237c58dc70bbf35455e3830a28235ba184b2
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter s".

use core::ffi::{c_int, c_void};
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Returns the bytes that a sparse Cholesky factorization in complex `f32` keeps on the device, and then the bytes of workspace that you supply.
///
/// Calls `cusolverSpCcsrcholBufferInfo`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a` and `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must hold the analysis of this same pattern.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCcsrcholBufferInfo)?;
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

/// Returns the bytes that a sparse Cholesky factorization in complex `f32` keeps on the host, and then the bytes of workspace that you supply.
///
/// Calls `cusolverSpCcsrcholBufferInfoHost`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a` and `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must hold the analysis of this same pattern.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCcsrcholBufferInfoHost)?;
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

/// Copies the diagonal of a sparse Cholesky factorization in complex `f32` to an array of real numbers on the device.
///
/// Calls `cusolverSpCcsrcholDiag`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - `diag` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `diag` needs room for one value for each row.
/// - `info` must hold a finished factorization, of the same type and size.
#[doc(alias("cusolverSpCcsrcholDiag"))]
#[inline]
pub unsafe fn sp_ccsrchol_diag(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrcholInfo_t,
    diag: *mut f32,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCcsrcholDiag)?;
    check(
        "cusolverSpCcsrcholDiag",
        unsafe { sys::cusolverSpCcsrcholDiag(handle, info, diag) },
    )
}

/// Computes the Cholesky factor of an analysed positive definite CSR matrix of complex `f32`, on the device. The factor stays in `info`.
///
/// Calls `cusolverSpCcsrcholFactor`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `info` must hold the analysis of this same pattern.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - The `BufferInfo` step must have been done, for this type and for no smaller a problem.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCcsrcholFactor)?;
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

/// Computes the Cholesky factor of an analysed positive definite CSR matrix of complex `f32`, on the host. The factor stays in `info`.
///
/// Calls `cusolverSpCcsrcholFactorHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a` and `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must hold the analysis of this same pattern.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - The `BufferInfo` step must have been done, for this type and for no smaller a problem.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCcsrcholFactorHost)?;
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

/// Solves for one complex `f32` right-hand side on the device, with the sparse Cholesky factor in `info`.
///
/// Calls `cusolverSpCcsrcholSolve`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `b`, `x` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
/// - `info` must hold a finished factorization, of the same type and size.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCcsrcholSolve)?;
    check(
        "cusolverSpCcsrcholSolve",
        unsafe { sys::cusolverSpCcsrcholSolve(handle, n, b, x, info, buffer) },
    )
}

/// Solves for one complex `f32` right-hand side on the host, with the sparse Cholesky factor in `info`.
///
/// Calls `cusolverSpCcsrcholSolveHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `b`, `x` and `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
/// - `info` must hold a finished factorization, of the same type and size.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCcsrcholSolveHost)?;
    check(
        "cusolverSpCcsrcholSolveHost",
        unsafe { sys::cusolverSpCcsrcholSolveHost(handle, n, b, x, info, buffer) },
    )
}

/// Finds the first pivot that `tol` counts as zero in a sparse Cholesky factorization in complex `f32` on the device. It gives -1 if there is none.
///
/// Calls `cusolverSpCcsrcholZeroPivot`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - `info` must hold a finished factorization, of the same type and size.
#[doc(alias("cusolverSpCcsrcholZeroPivot"))]
#[inline]
pub unsafe fn sp_ccsrchol_zero_pivot(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrcholInfo_t,
    tol: f32,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCcsrcholZeroPivot)?;
    let mut position = 0;
    check_for(
        "cusolverSpCcsrcholZeroPivot",
        unsafe {
            sys::cusolverSpCcsrcholZeroPivot(handle, info, tol, &raw mut position)
        },
        position,
    )
}

/// Finds the first pivot that `tol` counts as zero in a sparse Cholesky factorization in complex `f32` on the host. It gives -1 if there is none.
///
/// Calls `cusolverSpCcsrcholZeroPivotHost`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - `info` must hold a finished factorization, of the same type and size.
#[doc(alias("cusolverSpCcsrcholZeroPivotHost"))]
#[inline]
pub unsafe fn sp_ccsrchol_zero_pivot_host(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrcholInfoHost_t,
    tol: f32,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCcsrcholZeroPivotHost)?;
    let mut position = 0;
    check_for(
        "cusolverSpCcsrcholZeroPivotHost",
        unsafe {
            sys::cusolverSpCcsrcholZeroPivotHost(handle, info, tol, &raw mut position)
        },
        position,
    )
}

/// Counts the eigenvalues of a CSR matrix of complex `f32` that lie in a rectangle of the complex plane, on the host.
///
/// Calls `cusolverSpCcsreigsHost`, and returns `num_eigs`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a` and `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCcsreigsHost)?;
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

/// Finds the eigenvalue near `mu0` of a CSR matrix of complex `f32`, and its vector, by shifted inverse iteration on the device.
///
/// Calls `cusolverSpCcsreigvsi`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a`, `x0`, `mu` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `x0` and `x` must each have `m` elements.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCcsreigvsi)?;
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

/// Finds the eigenvalue near `mu0` of a CSR matrix of complex `f32`, and its vector, by shifted inverse iteration on the host.
///
/// Calls `cusolverSpCcsreigvsiHost`, and returns `mu`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a`, `x0` and `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x0` and `x` must each have `m` elements.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCcsreigvsiHost)?;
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

/// Solves a least-squares problem for a CSR matrix of complex `f32` on the host, by QR with column pivoting. It gives the numerical rank and the residual's norm.
///
/// Calls `cusolverSpCcsrlsqvqrHost`, and returns `rankA` and `min_norm`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a`, `b`, `x` and `p` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
/// - `p` needs room for `n` integers.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCcsrlsqvqrHost)?;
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

/// Solves `A * x = b` for a square complex `f32` CSR matrix by Cholesky factorization, with the arrays on the device. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// Calls `cusolverSpCcsrlsvchol`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val`, `csr_row_ptr`, `csr_col_ind`, `b` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCcsrlsvchol)?;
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

/// Solves `A * x = b` for a square complex `f32` CSR matrix by Cholesky factorization, with the arrays on the host. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// Calls `cusolverSpCcsrlsvcholHost`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val`, `csr_row_ptr`, `csr_col_ind`, `b` and `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCcsrlsvcholHost)?;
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

/// Solves `A * x = b` for a square complex `f32` CSR matrix by LU factorization, with the arrays on the host. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// Calls `cusolverSpCcsrlsvluHost`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a`, `b` and `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCcsrlsvluHost)?;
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

/// Solves `A * x = b` for a square complex `f32` CSR matrix by QR factorization, with the arrays on the device. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// Calls `cusolverSpCcsrlsvqr`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val`, `csr_row_ptr`, `csr_col_ind`, `b` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCcsrlsvqr)?;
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

/// Solves `A * x = b` for a square complex `f32` CSR matrix by QR factorization, with the arrays on the host. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// Calls `cusolverSpCcsrlsvqrHost`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a`, `b` and `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCcsrlsvqrHost)?;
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

/// Returns the bytes that a sparse LU factorization in complex `f32` keeps on the host, and then the bytes of workspace that you supply.
///
/// Calls `cusolverSpCcsrluBufferInfoHost`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a` and `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must hold the analysis of this same pattern.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCcsrluBufferInfoHost)?;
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

/// Copies the two permutations and the CSR factors out of a sparse LU factorization in complex `f32`, on the host.
///
/// Calls `cusolverSpCcsrluExtractHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_l`, `descr_u` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `p`, `q`, `csr_val_l`, `csr_row_ptr_l`, `csr_col_ind_l`, `csr_val_u`, `csr_row_ptr_u`, `csr_col_ind_u` and `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - The factors' arrays need room for the entries that `cusolverSpXcsrluNnzHost` counted, and each permutation for one integer for each row.
/// - `info` must hold a finished factorization, of the same type and size.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCcsrluExtractHost)?;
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

/// Computes the LU factors of an analysed CSR matrix of complex `f32` on the host, with threshold pivoting. The factors stay in `info`.
///
/// Calls `cusolverSpCcsrluFactorHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a` and `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must hold the analysis of this same pattern.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - The `BufferInfo` step must have been done, for this type and for no smaller a problem.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCcsrluFactorHost)?;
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

/// Solves for one complex `f32` right-hand side on the host, with the sparse LU factors in `info`.
///
/// Calls `cusolverSpCcsrluSolveHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `b`, `x` and `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
/// - `info` must hold a finished factorization, of the same type and size.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCcsrluSolveHost)?;
    check(
        "cusolverSpCcsrluSolveHost",
        unsafe { sys::cusolverSpCcsrluSolveHost(handle, n, b, x, info, buffer) },
    )
}

/// Finds the first pivot that `tol` counts as zero in a sparse LU factorization in complex `f32` on the host. It gives -1 if there is none.
///
/// Calls `cusolverSpCcsrluZeroPivotHost`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - `info` must hold a finished factorization, of the same type and size.
#[doc(alias("cusolverSpCcsrluZeroPivotHost"))]
#[inline]
pub unsafe fn sp_ccsrlu_zero_pivot_host(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrluInfoHost_t,
    tol: f32,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCcsrluZeroPivotHost)?;
    let mut position = 0;
    check_for(
        "cusolverSpCcsrluZeroPivotHost",
        unsafe {
            sys::cusolverSpCcsrluZeroPivotHost(handle, info, tol, &raw mut position)
        },
        position,
    )
}

/// Returns the bytes that a sparse QR factorization in complex `f32` keeps on the device, and then the bytes of workspace that you supply.
///
/// Calls `cusolverSpCcsrqrBufferInfo`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a` and `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must hold the analysis of this same pattern.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCcsrqrBufferInfo)?;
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

/// Returns the bytes that a batch of sparse QR solves in complex `f32` keeps on the device, and then the bytes of workspace that you supply.
///
/// Calls `cusolverSpCcsrqrBufferInfoBatched`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val`, `csr_row_ptr` and `csr_col_ind` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must hold the analysis of this same pattern.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCcsrqrBufferInfoBatched)?;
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

/// Returns the bytes that a sparse QR factorization in complex `f32` keeps on the host, and then the bytes of workspace that you supply.
///
/// Calls `cusolverSpCcsrqrBufferInfoHost`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a` and `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must hold the analysis of this same pattern.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCcsrqrBufferInfoHost)?;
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

/// Computes the QR factors of the complex `f32` matrix that was loaded, on the device. Unless `b` and `x` are null it also solves for `x`, and overwrites `b`.
///
/// Calls `cusolverSpCcsrqrFactor`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `b`, `x` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `info` must hold the analysis of this same pattern.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - The `Setup` step must have loaded the values. Unless they are null, `b` must have `m` elements and `x` must have `n`.
/// - The `BufferInfo` step must have been done, for this type and for no smaller a problem.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCcsrqrFactor)?;
    check(
        "cusolverSpCcsrqrFactor",
        unsafe { sys::cusolverSpCcsrqrFactor(handle, m, n, nnz_a, b, x, info, buffer) },
    )
}

/// Computes the QR factors of the complex `f32` matrix that was loaded, on the host. Unless `b` and `x` are null it also solves for `x`, and overwrites `b`.
///
/// Calls `cusolverSpCcsrqrFactorHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `b`, `x` and `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must hold the analysis of this same pattern.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - The `Setup` step must have loaded the values. Unless they are null, `b` must have `m` elements and `x` must have `n`.
/// - The `BufferInfo` step must have been done, for this type and for no smaller a problem.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCcsrqrFactorHost)?;
    check(
        "cusolverSpCcsrqrFactorHost",
        unsafe {
            sys::cusolverSpCcsrqrFactorHost(handle, m, n, nnz_a, b, x, info, buffer)
        },
    )
}

/// Loads the values of `A - mu * I` for a sparse QR factorization in complex `f32`, on the device.
///
/// Calls `cusolverSpCcsrqrSetup`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a` and `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `info` must hold the analysis of this same pattern.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - The `BufferInfo` step must have been done, for this type and for no smaller a problem.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCcsrqrSetup)?;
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

/// Loads the values of `A - mu * I` for a sparse QR factorization in complex `f32`, on the host.
///
/// Calls `cusolverSpCcsrqrSetupHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a` and `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must hold the analysis of this same pattern.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - The `BufferInfo` step must have been done, for this type and for no smaller a problem.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCcsrqrSetupHost)?;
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

/// Solves for one complex `f32` right-hand side on the device, with the sparse QR factors in `info`. It overwrites `b`.
///
/// Calls `cusolverSpCcsrqrSolve`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `b`, `x` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
/// - `info` must hold a finished factorization, of the same type and size.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCcsrqrSolve)?;
    check(
        "cusolverSpCcsrqrSolve",
        unsafe { sys::cusolverSpCcsrqrSolve(handle, m, n, b, x, info, buffer) },
    )
}

/// Solves for one complex `f32` right-hand side on the host, with the sparse QR factors in `info`. It overwrites `b`.
///
/// Calls `cusolverSpCcsrqrSolveHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `b`, `x` and `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
/// - `info` must hold a finished factorization, of the same type and size.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCcsrqrSolveHost)?;
    check(
        "cusolverSpCcsrqrSolveHost",
        unsafe { sys::cusolverSpCcsrqrSolveHost(handle, m, n, b, x, info, buffer) },
    )
}

/// Finds the first pivot that `tol` counts as zero in a sparse QR factorization in complex `f32` on the device. It gives -1 if there is none.
///
/// Calls `cusolverSpCcsrqrZeroPivot`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - `info` must hold a finished factorization, of the same type and size.
#[doc(alias("cusolverSpCcsrqrZeroPivot"))]
#[inline]
pub unsafe fn sp_ccsrqr_zero_pivot(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrqrInfo_t,
    tol: f32,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCcsrqrZeroPivot)?;
    let mut position = 0;
    check_for(
        "cusolverSpCcsrqrZeroPivot",
        unsafe { sys::cusolverSpCcsrqrZeroPivot(handle, info, tol, &raw mut position) },
        position,
    )
}

/// Finds the first pivot that `tol` counts as zero in a sparse QR factorization in complex `f32` on the host. It gives -1 if there is none.
///
/// Calls `cusolverSpCcsrqrZeroPivotHost`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - `info` must hold a finished factorization, of the same type and size.
#[doc(alias("cusolverSpCcsrqrZeroPivotHost"))]
#[inline]
pub unsafe fn sp_ccsrqr_zero_pivot_host(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrqrInfoHost_t,
    tol: f32,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCcsrqrZeroPivotHost)?;
    let mut position = 0;
    check_for(
        "cusolverSpCcsrqrZeroPivotHost",
        unsafe {
            sys::cusolverSpCcsrqrZeroPivotHost(handle, info, tol, &raw mut position)
        },
        position,
    )
}

/// Solves a batch of complex `f32` systems or least-squares problems that share one CSR pattern, by QR on the device. Their values lie one problem after another.
///
/// Calls `cusolverSpCcsrqrsvBatched`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a`, `b`, `x` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `info` must hold the analysis of this same pattern.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
/// - The `BufferInfo` step must have been done, for this type and for no smaller a problem.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCcsrqrsvBatched)?;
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

/// Finds a row permutation that moves nonzeros onto the diagonal of a CSR matrix of complex `f32`, on the host. It gives how many diagonal entries are then nonzero.
///
/// Calls `cusolverSpCcsrzfdHost`, and returns `numnz`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a` and `p` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - `p` needs room for `n` integers.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCcsrzfdHost)?;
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

/// Makes a handle for the sparse solvers on the current device. That is slow, so keep the handle and reuse it. Free what it makes with `sp_destroy`.
///
/// Calls `cusolverSpCreate`, and returns `handle`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[doc(alias("cusolverSpCreate"))]
#[inline]
pub fn sp_create() -> Result<sys::cusolverSpHandle_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCreate)?;
    let mut handle = sys::cusolverSpHandle_t::default();
    check_for(
        "cusolverSpCreate",
        unsafe { sys::cusolverSpCreate(&raw mut handle) },
        handle,
    )
}

/// Makes an empty object to hold a sparse Cholesky factorization on the device. Free what it makes with `sp_destroy_csrchol_info`.
///
/// Calls `cusolverSpCreateCsrcholInfo`, and returns `info`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[doc(alias("cusolverSpCreateCsrcholInfo"))]
#[inline]
pub fn sp_create_csrchol_info() -> Result<sys::csrcholInfo_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCreateCsrcholInfo)?;
    let mut info = sys::csrcholInfo_t::default();
    check_for(
        "cusolverSpCreateCsrcholInfo",
        unsafe { sys::cusolverSpCreateCsrcholInfo(&raw mut info) },
        info,
    )
}

/// Makes an empty object to hold a sparse Cholesky factorization on the host. Free what it makes with `sp_destroy_csrchol_info_host`.
///
/// Calls `cusolverSpCreateCsrcholInfoHost`, and returns `info`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[doc(alias("cusolverSpCreateCsrcholInfoHost"))]
#[inline]
pub fn sp_create_csrchol_info_host() -> Result<sys::csrcholInfoHost_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCreateCsrcholInfoHost)?;
    let mut info = sys::csrcholInfoHost_t::default();
    check_for(
        "cusolverSpCreateCsrcholInfoHost",
        unsafe { sys::cusolverSpCreateCsrcholInfoHost(&raw mut info) },
        info,
    )
}

/// Makes an empty object to hold a sparse LU factorization on the host. Free what it makes with `sp_destroy_csrlu_info_host`.
///
/// Calls `cusolverSpCreateCsrluInfoHost`, and returns `info`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[doc(alias("cusolverSpCreateCsrluInfoHost"))]
#[inline]
pub fn sp_create_csrlu_info_host() -> Result<sys::csrluInfoHost_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCreateCsrluInfoHost)?;
    let mut info = sys::csrluInfoHost_t::default();
    check_for(
        "cusolverSpCreateCsrluInfoHost",
        unsafe { sys::cusolverSpCreateCsrluInfoHost(&raw mut info) },
        info,
    )
}

/// Makes an empty object to hold a sparse QR factorization on the device. Free what it makes with `sp_destroy_csrqr_info`.
///
/// Calls `cusolverSpCreateCsrqrInfo`, and returns `info`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[doc(alias("cusolverSpCreateCsrqrInfo"))]
#[inline]
pub fn sp_create_csrqr_info() -> Result<sys::csrqrInfo_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCreateCsrqrInfo)?;
    let mut info = sys::csrqrInfo_t::default();
    check_for(
        "cusolverSpCreateCsrqrInfo",
        unsafe { sys::cusolverSpCreateCsrqrInfo(&raw mut info) },
        info,
    )
}

/// Makes an empty object to hold a sparse QR factorization on the host. Free what it makes with `sp_destroy_csrqr_info_host`.
///
/// Calls `cusolverSpCreateCsrqrInfoHost`, and returns `info`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[doc(alias("cusolverSpCreateCsrqrInfoHost"))]
#[inline]
pub fn sp_create_csrqr_info_host() -> Result<sys::csrqrInfoHost_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverSpCreateCsrqrInfoHost)?;
    let mut info = sys::csrqrInfoHost_t::default();
    check_for(
        "cusolverSpCreateCsrqrInfoHost",
        unsafe { sys::cusolverSpCreateCsrqrInfoHost(&raw mut info) },
        info,
    )
}

/// Returns the bytes that a sparse Cholesky factorization in `f64` keeps on the device, and then the bytes of workspace that you supply.
///
/// Calls `cusolverSpDcsrcholBufferInfo`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a` and `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must hold the analysis of this same pattern.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDcsrcholBufferInfo)?;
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

/// Returns the bytes that a sparse Cholesky factorization in `f64` keeps on the host, and then the bytes of workspace that you supply.
///
/// Calls `cusolverSpDcsrcholBufferInfoHost`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a` and `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must hold the analysis of this same pattern.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDcsrcholBufferInfoHost)?;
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

/// Copies the diagonal of a sparse Cholesky factorization in `f64` to an array of real numbers on the device.
///
/// Calls `cusolverSpDcsrcholDiag`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - `diag` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `diag` needs room for one value for each row.
/// - `info` must hold a finished factorization, of the same type and size.
#[doc(alias("cusolverSpDcsrcholDiag"))]
#[inline]
pub unsafe fn sp_dcsrchol_diag(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrcholInfo_t,
    diag: *mut f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDcsrcholDiag)?;
    check(
        "cusolverSpDcsrcholDiag",
        unsafe { sys::cusolverSpDcsrcholDiag(handle, info, diag) },
    )
}

/// Computes the Cholesky factor of an analysed positive definite CSR matrix of `f64`, on the device. The factor stays in `info`.
///
/// Calls `cusolverSpDcsrcholFactor`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `info` must hold the analysis of this same pattern.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - The `BufferInfo` step must have been done, for this type and for no smaller a problem.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDcsrcholFactor)?;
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

/// Computes the Cholesky factor of an analysed positive definite CSR matrix of `f64`, on the host. The factor stays in `info`.
///
/// Calls `cusolverSpDcsrcholFactorHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a` and `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must hold the analysis of this same pattern.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - The `BufferInfo` step must have been done, for this type and for no smaller a problem.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDcsrcholFactorHost)?;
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

/// Solves for one `f64` right-hand side on the device, with the sparse Cholesky factor in `info`.
///
/// Calls `cusolverSpDcsrcholSolve`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `b`, `x` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
/// - `info` must hold a finished factorization, of the same type and size.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDcsrcholSolve)?;
    check(
        "cusolverSpDcsrcholSolve",
        unsafe { sys::cusolverSpDcsrcholSolve(handle, n, b, x, info, buffer) },
    )
}

/// Solves for one `f64` right-hand side on the host, with the sparse Cholesky factor in `info`.
///
/// Calls `cusolverSpDcsrcholSolveHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `b`, `x` and `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
/// - `info` must hold a finished factorization, of the same type and size.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDcsrcholSolveHost)?;
    check(
        "cusolverSpDcsrcholSolveHost",
        unsafe { sys::cusolverSpDcsrcholSolveHost(handle, n, b, x, info, buffer) },
    )
}

/// Finds the first pivot that `tol` counts as zero in a sparse Cholesky factorization in `f64` on the device. It gives -1 if there is none.
///
/// Calls `cusolverSpDcsrcholZeroPivot`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - `info` must hold a finished factorization, of the same type and size.
#[doc(alias("cusolverSpDcsrcholZeroPivot"))]
#[inline]
pub unsafe fn sp_dcsrchol_zero_pivot(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrcholInfo_t,
    tol: f64,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDcsrcholZeroPivot)?;
    let mut position = 0;
    check_for(
        "cusolverSpDcsrcholZeroPivot",
        unsafe {
            sys::cusolverSpDcsrcholZeroPivot(handle, info, tol, &raw mut position)
        },
        position,
    )
}

/// Finds the first pivot that `tol` counts as zero in a sparse Cholesky factorization in `f64` on the host. It gives -1 if there is none.
///
/// Calls `cusolverSpDcsrcholZeroPivotHost`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - `info` must hold a finished factorization, of the same type and size.
#[doc(alias("cusolverSpDcsrcholZeroPivotHost"))]
#[inline]
pub unsafe fn sp_dcsrchol_zero_pivot_host(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrcholInfoHost_t,
    tol: f64,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDcsrcholZeroPivotHost)?;
    let mut position = 0;
    check_for(
        "cusolverSpDcsrcholZeroPivotHost",
        unsafe {
            sys::cusolverSpDcsrcholZeroPivotHost(handle, info, tol, &raw mut position)
        },
        position,
    )
}

/// Counts the eigenvalues of a CSR matrix of `f64` that lie in a rectangle of the complex plane, on the host.
///
/// Calls `cusolverSpDcsreigsHost`, and returns `num_eigs`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a` and `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDcsreigsHost)?;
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

/// Finds the eigenvalue near `mu0` of a CSR matrix of `f64`, and its vector, by shifted inverse iteration on the device.
///
/// Calls `cusolverSpDcsreigvsi`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a`, `x0`, `mu` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `x0` and `x` must each have `m` elements.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDcsreigvsi)?;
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

/// Finds the eigenvalue near `mu0` of a CSR matrix of `f64`, and its vector, by shifted inverse iteration on the host.
///
/// Calls `cusolverSpDcsreigvsiHost`, and returns `mu`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a`, `x0` and `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x0` and `x` must each have `m` elements.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDcsreigvsiHost)?;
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

/// Solves a least-squares problem for a CSR matrix of `f64` on the host, by QR with column pivoting. It gives the numerical rank and the residual's norm.
///
/// Calls `cusolverSpDcsrlsqvqrHost`, and returns `rankA` and `min_norm`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a`, `b`, `x` and `p` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
/// - `p` needs room for `n` integers.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDcsrlsqvqrHost)?;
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

/// Solves `A * x = b` for a square `f64` CSR matrix by Cholesky factorization, with the arrays on the device. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// Calls `cusolverSpDcsrlsvchol`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val`, `csr_row_ptr`, `csr_col_ind`, `b` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDcsrlsvchol)?;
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

/// Solves `A * x = b` for a square `f64` CSR matrix by Cholesky factorization, with the arrays on the host. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// Calls `cusolverSpDcsrlsvcholHost`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val`, `csr_row_ptr`, `csr_col_ind`, `b` and `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDcsrlsvcholHost)?;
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

/// Solves `A * x = b` for a square `f64` CSR matrix by LU factorization, with the arrays on the host. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// Calls `cusolverSpDcsrlsvluHost`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a`, `b` and `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDcsrlsvluHost)?;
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

/// Solves `A * x = b` for a square `f64` CSR matrix by QR factorization, with the arrays on the device. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// Calls `cusolverSpDcsrlsvqr`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val`, `csr_row_ptr`, `csr_col_ind`, `b` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDcsrlsvqr)?;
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

/// Solves `A * x = b` for a square `f64` CSR matrix by QR factorization, with the arrays on the host. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// Calls `cusolverSpDcsrlsvqrHost`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a`, `b` and `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDcsrlsvqrHost)?;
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

/// Returns the bytes that a sparse LU factorization in `f64` keeps on the host, and then the bytes of workspace that you supply.
///
/// Calls `cusolverSpDcsrluBufferInfoHost`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a` and `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must hold the analysis of this same pattern.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDcsrluBufferInfoHost)?;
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

/// Copies the two permutations and the CSR factors out of a sparse LU factorization in `f64`, on the host.
///
/// Calls `cusolverSpDcsrluExtractHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_l`, `descr_u` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `p`, `q`, `csr_val_l`, `csr_row_ptr_l`, `csr_col_ind_l`, `csr_val_u`, `csr_row_ptr_u`, `csr_col_ind_u` and `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - The factors' arrays need room for the entries that `cusolverSpXcsrluNnzHost` counted, and each permutation for one integer for each row.
/// - `info` must hold a finished factorization, of the same type and size.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDcsrluExtractHost)?;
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

/// Computes the LU factors of an analysed CSR matrix of `f64` on the host, with threshold pivoting. The factors stay in `info`.
///
/// Calls `cusolverSpDcsrluFactorHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a` and `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must hold the analysis of this same pattern.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - The `BufferInfo` step must have been done, for this type and for no smaller a problem.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDcsrluFactorHost)?;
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

/// Solves for one `f64` right-hand side on the host, with the sparse LU factors in `info`.
///
/// Calls `cusolverSpDcsrluSolveHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `b`, `x` and `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
/// - `info` must hold a finished factorization, of the same type and size.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDcsrluSolveHost)?;
    check(
        "cusolverSpDcsrluSolveHost",
        unsafe { sys::cusolverSpDcsrluSolveHost(handle, n, b, x, info, buffer) },
    )
}

/// Finds the first pivot that `tol` counts as zero in a sparse LU factorization in `f64` on the host. It gives -1 if there is none.
///
/// Calls `cusolverSpDcsrluZeroPivotHost`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - `info` must hold a finished factorization, of the same type and size.
#[doc(alias("cusolverSpDcsrluZeroPivotHost"))]
#[inline]
pub unsafe fn sp_dcsrlu_zero_pivot_host(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrluInfoHost_t,
    tol: f64,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDcsrluZeroPivotHost)?;
    let mut position = 0;
    check_for(
        "cusolverSpDcsrluZeroPivotHost",
        unsafe {
            sys::cusolverSpDcsrluZeroPivotHost(handle, info, tol, &raw mut position)
        },
        position,
    )
}

/// Returns the bytes that a sparse QR factorization in `f64` keeps on the device, and then the bytes of workspace that you supply.
///
/// Calls `cusolverSpDcsrqrBufferInfo`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a` and `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must hold the analysis of this same pattern.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDcsrqrBufferInfo)?;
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

/// Returns the bytes that a batch of sparse QR solves in `f64` keeps on the device, and then the bytes of workspace that you supply.
///
/// Calls `cusolverSpDcsrqrBufferInfoBatched`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val`, `csr_row_ptr` and `csr_col_ind` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must hold the analysis of this same pattern.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDcsrqrBufferInfoBatched)?;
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

/// Returns the bytes that a sparse QR factorization in `f64` keeps on the host, and then the bytes of workspace that you supply.
///
/// Calls `cusolverSpDcsrqrBufferInfoHost`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a` and `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must hold the analysis of this same pattern.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDcsrqrBufferInfoHost)?;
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

/// Computes the QR factors of the `f64` matrix that was loaded, on the device. Unless `b` and `x` are null it also solves for `x`, and overwrites `b`.
///
/// Calls `cusolverSpDcsrqrFactor`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `b`, `x` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `info` must hold the analysis of this same pattern.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - The `Setup` step must have loaded the values. Unless they are null, `b` must have `m` elements and `x` must have `n`.
/// - The `BufferInfo` step must have been done, for this type and for no smaller a problem.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDcsrqrFactor)?;
    check(
        "cusolverSpDcsrqrFactor",
        unsafe { sys::cusolverSpDcsrqrFactor(handle, m, n, nnz_a, b, x, info, buffer) },
    )
}

/// Computes the QR factors of the `f64` matrix that was loaded, on the host. Unless `b` and `x` are null it also solves for `x`, and overwrites `b`.
///
/// Calls `cusolverSpDcsrqrFactorHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `b`, `x` and `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must hold the analysis of this same pattern.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - The `Setup` step must have loaded the values. Unless they are null, `b` must have `m` elements and `x` must have `n`.
/// - The `BufferInfo` step must have been done, for this type and for no smaller a problem.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDcsrqrFactorHost)?;
    check(
        "cusolverSpDcsrqrFactorHost",
        unsafe {
            sys::cusolverSpDcsrqrFactorHost(handle, m, n, nnz_a, b, x, info, buffer)
        },
    )
}

/// Loads the values of `A - mu * I` for a sparse QR factorization in `f64`, on the device.
///
/// Calls `cusolverSpDcsrqrSetup`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a` and `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `info` must hold the analysis of this same pattern.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - The `BufferInfo` step must have been done, for this type and for no smaller a problem.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDcsrqrSetup)?;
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

/// Loads the values of `A - mu * I` for a sparse QR factorization in `f64`, on the host.
///
/// Calls `cusolverSpDcsrqrSetupHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a` and `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must hold the analysis of this same pattern.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - The `BufferInfo` step must have been done, for this type and for no smaller a problem.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDcsrqrSetupHost)?;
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

/// Solves for one `f64` right-hand side on the device, with the sparse QR factors in `info`. It overwrites `b`.
///
/// Calls `cusolverSpDcsrqrSolve`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `b`, `x` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
/// - `info` must hold a finished factorization, of the same type and size.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDcsrqrSolve)?;
    check(
        "cusolverSpDcsrqrSolve",
        unsafe { sys::cusolverSpDcsrqrSolve(handle, m, n, b, x, info, buffer) },
    )
}

/// Solves for one `f64` right-hand side on the host, with the sparse QR factors in `info`. It overwrites `b`.
///
/// Calls `cusolverSpDcsrqrSolveHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `b`, `x` and `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
/// - `info` must hold a finished factorization, of the same type and size.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDcsrqrSolveHost)?;
    check(
        "cusolverSpDcsrqrSolveHost",
        unsafe { sys::cusolverSpDcsrqrSolveHost(handle, m, n, b, x, info, buffer) },
    )
}

/// Finds the first pivot that `tol` counts as zero in a sparse QR factorization in `f64` on the device. It gives -1 if there is none.
///
/// Calls `cusolverSpDcsrqrZeroPivot`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - `info` must hold a finished factorization, of the same type and size.
#[doc(alias("cusolverSpDcsrqrZeroPivot"))]
#[inline]
pub unsafe fn sp_dcsrqr_zero_pivot(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrqrInfo_t,
    tol: f64,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDcsrqrZeroPivot)?;
    let mut position = 0;
    check_for(
        "cusolverSpDcsrqrZeroPivot",
        unsafe { sys::cusolverSpDcsrqrZeroPivot(handle, info, tol, &raw mut position) },
        position,
    )
}

/// Finds the first pivot that `tol` counts as zero in a sparse QR factorization in `f64` on the host. It gives -1 if there is none.
///
/// Calls `cusolverSpDcsrqrZeroPivotHost`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - `info` must hold a finished factorization, of the same type and size.
#[doc(alias("cusolverSpDcsrqrZeroPivotHost"))]
#[inline]
pub unsafe fn sp_dcsrqr_zero_pivot_host(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrqrInfoHost_t,
    tol: f64,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDcsrqrZeroPivotHost)?;
    let mut position = 0;
    check_for(
        "cusolverSpDcsrqrZeroPivotHost",
        unsafe {
            sys::cusolverSpDcsrqrZeroPivotHost(handle, info, tol, &raw mut position)
        },
        position,
    )
}

/// Solves a batch of `f64` systems or least-squares problems that share one CSR pattern, by QR on the device. Their values lie one problem after another.
///
/// Calls `cusolverSpDcsrqrsvBatched`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a`, `b`, `x` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `info` must hold the analysis of this same pattern.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
/// - The `BufferInfo` step must have been done, for this type and for no smaller a problem.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDcsrqrsvBatched)?;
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

/// Finds a row permutation that moves nonzeros onto the diagonal of a CSR matrix of `f64`, on the host. It gives how many diagonal entries are then nonzero.
///
/// Calls `cusolverSpDcsrzfdHost`, and returns `numnz`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a` and `p` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - `p` needs room for `n` integers.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDcsrzfdHost)?;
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

/// Frees a handle of the sparse solvers, and the memory that it holds.
///
/// Calls `cusolverSpDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - No thread or pending work may still use the object, and it must not be used or destroyed again.
///
/// Without `unsafe`: dropping an `owned::SpHandle`.
#[doc(alias("cusolverSpDestroy"))]
#[inline]
pub unsafe fn sp_destroy(handle: sys::cusolverSpHandle_t) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDestroy)?;
    let _turn = call::device_wait();
    check("cusolverSpDestroy", unsafe { sys::cusolverSpDestroy(handle) })
}

/// Frees a sparse Cholesky factorization that is held on the device.
///
/// Calls `cusolverSpDestroyCsrcholInfo`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `info` must be a live handle, or a special value that the reference allows.
/// - No thread or pending work may still use the object, and it must not be used or destroyed again.
///
/// Without `unsafe`: dropping an `owned::CsrcholInfo`.
#[doc(alias("cusolverSpDestroyCsrcholInfo"))]
#[inline]
pub unsafe fn sp_destroy_csrchol_info(info: sys::csrcholInfo_t) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDestroyCsrcholInfo)?;
    let _turn = call::device_wait();
    check(
        "cusolverSpDestroyCsrcholInfo",
        unsafe { sys::cusolverSpDestroyCsrcholInfo(info) },
    )
}

/// Frees a sparse Cholesky factorization that is held on the host.
///
/// Calls `cusolverSpDestroyCsrcholInfoHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `info` must be a live handle, or a special value that the reference allows.
/// - No thread or pending work may still use the object, and it must not be used or destroyed again.
///
/// Without `unsafe`: dropping an `owned::CsrcholInfoHost`.
#[doc(alias("cusolverSpDestroyCsrcholInfoHost"))]
#[inline]
pub unsafe fn sp_destroy_csrchol_info_host(
    info: sys::csrcholInfoHost_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDestroyCsrcholInfoHost)?;
    check(
        "cusolverSpDestroyCsrcholInfoHost",
        unsafe { sys::cusolverSpDestroyCsrcholInfoHost(info) },
    )
}

/// Frees a sparse LU factorization that is held on the host.
///
/// Calls `cusolverSpDestroyCsrluInfoHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `info` must be a live handle, or a special value that the reference allows.
/// - No thread or pending work may still use the object, and it must not be used or destroyed again.
///
/// Without `unsafe`: dropping an `owned::CsrluInfoHost`.
#[doc(alias("cusolverSpDestroyCsrluInfoHost"))]
#[inline]
pub unsafe fn sp_destroy_csrlu_info_host(
    info: sys::csrluInfoHost_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDestroyCsrluInfoHost)?;
    check(
        "cusolverSpDestroyCsrluInfoHost",
        unsafe { sys::cusolverSpDestroyCsrluInfoHost(info) },
    )
}

/// Frees a sparse QR factorization that is held on the device.
///
/// Calls `cusolverSpDestroyCsrqrInfo`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `info` must be a live handle, or a special value that the reference allows.
/// - No thread or pending work may still use the object, and it must not be used or destroyed again.
///
/// Without `unsafe`: dropping an `owned::CsrqrInfo`.
#[doc(alias("cusolverSpDestroyCsrqrInfo"))]
#[inline]
pub unsafe fn sp_destroy_csrqr_info(info: sys::csrqrInfo_t) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDestroyCsrqrInfo)?;
    let _turn = call::device_wait();
    check("cusolverSpDestroyCsrqrInfo", unsafe { sys::cusolverSpDestroyCsrqrInfo(info) })
}

/// Frees a sparse QR factorization that is held on the host.
///
/// Calls `cusolverSpDestroyCsrqrInfoHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `info` must be a live handle, or a special value that the reference allows.
/// - No thread or pending work may still use the object, and it must not be used or destroyed again.
///
/// Without `unsafe`: dropping an `owned::CsrqrInfoHost`.
#[doc(alias("cusolverSpDestroyCsrqrInfoHost"))]
#[inline]
pub unsafe fn sp_destroy_csrqr_info_host(
    info: sys::csrqrInfoHost_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverSpDestroyCsrqrInfoHost)?;
    check(
        "cusolverSpDestroyCsrqrInfoHost",
        unsafe { sys::cusolverSpDestroyCsrqrInfoHost(info) },
    )
}

/// Returns the stream on which this handle of the sparse solvers queues its work.
///
/// Calls `cusolverSpGetStream`, and returns `streamId`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::SpHandle::stream`.
#[doc(alias("cusolverSpGetStream"))]
#[inline]
pub unsafe fn sp_get_stream(
    handle: sys::cusolverSpHandle_t,
) -> Result<sys::cudaStream_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverSpGetStream)?;
    let mut stream_id = sys::cudaStream_t::default();
    check_for(
        "cusolverSpGetStream",
        unsafe { sys::cusolverSpGetStream(handle, &raw mut stream_id) },
        stream_id,
    )
}

/// Returns the bytes that a sparse Cholesky factorization in `f32` keeps on the device, and then the bytes of workspace that you supply.
///
/// Calls `cusolverSpScsrcholBufferInfo`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a` and `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must hold the analysis of this same pattern.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpScsrcholBufferInfo)?;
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

/// Returns the bytes that a sparse Cholesky factorization in `f32` keeps on the host, and then the bytes of workspace that you supply.
///
/// Calls `cusolverSpScsrcholBufferInfoHost`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a` and `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must hold the analysis of this same pattern.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpScsrcholBufferInfoHost)?;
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

/// Copies the diagonal of a sparse Cholesky factorization in `f32` to an array of real numbers on the device.
///
/// Calls `cusolverSpScsrcholDiag`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - `diag` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `diag` needs room for one value for each row.
/// - `info` must hold a finished factorization, of the same type and size.
#[doc(alias("cusolverSpScsrcholDiag"))]
#[inline]
pub unsafe fn sp_scsrchol_diag(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrcholInfo_t,
    diag: *mut f32,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverSpScsrcholDiag)?;
    check(
        "cusolverSpScsrcholDiag",
        unsafe { sys::cusolverSpScsrcholDiag(handle, info, diag) },
    )
}

/// Computes the Cholesky factor of an analysed positive definite CSR matrix of `f32`, on the device. The factor stays in `info`.
///
/// Calls `cusolverSpScsrcholFactor`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `info` must hold the analysis of this same pattern.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - The `BufferInfo` step must have been done, for this type and for no smaller a problem.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpScsrcholFactor)?;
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

/// Computes the Cholesky factor of an analysed positive definite CSR matrix of `f32`, on the host. The factor stays in `info`.
///
/// Calls `cusolverSpScsrcholFactorHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a` and `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must hold the analysis of this same pattern.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - The `BufferInfo` step must have been done, for this type and for no smaller a problem.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpScsrcholFactorHost)?;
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

/// Solves for one `f32` right-hand side on the device, with the sparse Cholesky factor in `info`.
///
/// Calls `cusolverSpScsrcholSolve`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `b`, `x` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
/// - `info` must hold a finished factorization, of the same type and size.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpScsrcholSolve)?;
    check(
        "cusolverSpScsrcholSolve",
        unsafe { sys::cusolverSpScsrcholSolve(handle, n, b, x, info, buffer) },
    )
}

/// Solves for one `f32` right-hand side on the host, with the sparse Cholesky factor in `info`.
///
/// Calls `cusolverSpScsrcholSolveHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `b`, `x` and `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
/// - `info` must hold a finished factorization, of the same type and size.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpScsrcholSolveHost)?;
    check(
        "cusolverSpScsrcholSolveHost",
        unsafe { sys::cusolverSpScsrcholSolveHost(handle, n, b, x, info, buffer) },
    )
}

/// Finds the first pivot that `tol` counts as zero in a sparse Cholesky factorization in `f32` on the device. It gives -1 if there is none.
///
/// Calls `cusolverSpScsrcholZeroPivot`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - `info` must hold a finished factorization, of the same type and size.
#[doc(alias("cusolverSpScsrcholZeroPivot"))]
#[inline]
pub unsafe fn sp_scsrchol_zero_pivot(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrcholInfo_t,
    tol: f32,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverSpScsrcholZeroPivot)?;
    let mut position = 0;
    check_for(
        "cusolverSpScsrcholZeroPivot",
        unsafe {
            sys::cusolverSpScsrcholZeroPivot(handle, info, tol, &raw mut position)
        },
        position,
    )
}

/// Finds the first pivot that `tol` counts as zero in a sparse Cholesky factorization in `f32` on the host. It gives -1 if there is none.
///
/// Calls `cusolverSpScsrcholZeroPivotHost`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - `info` must hold a finished factorization, of the same type and size.
#[doc(alias("cusolverSpScsrcholZeroPivotHost"))]
#[inline]
pub unsafe fn sp_scsrchol_zero_pivot_host(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrcholInfoHost_t,
    tol: f32,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverSpScsrcholZeroPivotHost)?;
    let mut position = 0;
    check_for(
        "cusolverSpScsrcholZeroPivotHost",
        unsafe {
            sys::cusolverSpScsrcholZeroPivotHost(handle, info, tol, &raw mut position)
        },
        position,
    )
}

/// Counts the eigenvalues of a CSR matrix of `f32` that lie in a rectangle of the complex plane, on the host.
///
/// Calls `cusolverSpScsreigsHost`, and returns `num_eigs`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a` and `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpScsreigsHost)?;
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

/// Finds the eigenvalue near `mu0` of a CSR matrix of `f32`, and its vector, by shifted inverse iteration on the device.
///
/// Calls `cusolverSpScsreigvsi`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a`, `x0`, `mu` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `x0` and `x` must each have `m` elements.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpScsreigvsi)?;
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

/// Finds the eigenvalue near `mu0` of a CSR matrix of `f32`, and its vector, by shifted inverse iteration on the host.
///
/// Calls `cusolverSpScsreigvsiHost`, and returns `mu`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a`, `x0` and `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x0` and `x` must each have `m` elements.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpScsreigvsiHost)?;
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

/// Solves a least-squares problem for a CSR matrix of `f32` on the host, by QR with column pivoting. It gives the numerical rank and the residual's norm.
///
/// Calls `cusolverSpScsrlsqvqrHost`, and returns `rankA` and `min_norm`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a`, `b`, `x` and `p` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
/// - `p` needs room for `n` integers.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpScsrlsqvqrHost)?;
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

/// Solves `A * x = b` for a square `f32` CSR matrix by Cholesky factorization, with the arrays on the device. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// Calls `cusolverSpScsrlsvchol`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val`, `csr_row_ptr`, `csr_col_ind`, `b` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpScsrlsvchol)?;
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

/// Solves `A * x = b` for a square `f32` CSR matrix by Cholesky factorization, with the arrays on the host. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// Calls `cusolverSpScsrlsvcholHost`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val`, `csr_row_ptr`, `csr_col_ind`, `b` and `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpScsrlsvcholHost)?;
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

/// Solves `A * x = b` for a square `f32` CSR matrix by LU factorization, with the arrays on the host. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// Calls `cusolverSpScsrlsvluHost`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a`, `b` and `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpScsrlsvluHost)?;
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

/// Solves `A * x = b` for a square `f32` CSR matrix by QR factorization, with the arrays on the device. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// Calls `cusolverSpScsrlsvqr`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val`, `csr_row_ptr`, `csr_col_ind`, `b` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpScsrlsvqr)?;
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

/// Solves `A * x = b` for a square `f32` CSR matrix by QR factorization, with the arrays on the host. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// Calls `cusolverSpScsrlsvqrHost`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a`, `b` and `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpScsrlsvqrHost)?;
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

/// Returns the bytes that a sparse LU factorization in `f32` keeps on the host, and then the bytes of workspace that you supply.
///
/// Calls `cusolverSpScsrluBufferInfoHost`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a` and `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must hold the analysis of this same pattern.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpScsrluBufferInfoHost)?;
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

/// Copies the two permutations and the CSR factors out of a sparse LU factorization in `f32`, on the host.
///
/// Calls `cusolverSpScsrluExtractHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_l`, `descr_u` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `p`, `q`, `csr_val_l`, `csr_row_ptr_l`, `csr_col_ind_l`, `csr_val_u`, `csr_row_ptr_u`, `csr_col_ind_u` and `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - The factors' arrays need room for the entries that `cusolverSpXcsrluNnzHost` counted, and each permutation for one integer for each row.
/// - `info` must hold a finished factorization, of the same type and size.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpScsrluExtractHost)?;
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

/// Computes the LU factors of an analysed CSR matrix of `f32` on the host, with threshold pivoting. The factors stay in `info`.
///
/// Calls `cusolverSpScsrluFactorHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a` and `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must hold the analysis of this same pattern.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - The `BufferInfo` step must have been done, for this type and for no smaller a problem.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpScsrluFactorHost)?;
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

/// Solves for one `f32` right-hand side on the host, with the sparse LU factors in `info`.
///
/// Calls `cusolverSpScsrluSolveHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `b`, `x` and `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
/// - `info` must hold a finished factorization, of the same type and size.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpScsrluSolveHost)?;
    check(
        "cusolverSpScsrluSolveHost",
        unsafe { sys::cusolverSpScsrluSolveHost(handle, n, b, x, info, buffer) },
    )
}

/// Finds the first pivot that `tol` counts as zero in a sparse LU factorization in `f32` on the host. It gives -1 if there is none.
///
/// Calls `cusolverSpScsrluZeroPivotHost`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - `info` must hold a finished factorization, of the same type and size.
#[doc(alias("cusolverSpScsrluZeroPivotHost"))]
#[inline]
pub unsafe fn sp_scsrlu_zero_pivot_host(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrluInfoHost_t,
    tol: f32,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverSpScsrluZeroPivotHost)?;
    let mut position = 0;
    check_for(
        "cusolverSpScsrluZeroPivotHost",
        unsafe {
            sys::cusolverSpScsrluZeroPivotHost(handle, info, tol, &raw mut position)
        },
        position,
    )
}

/// Returns the bytes that a sparse QR factorization in `f32` keeps on the device, and then the bytes of workspace that you supply.
///
/// Calls `cusolverSpScsrqrBufferInfo`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a` and `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must hold the analysis of this same pattern.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpScsrqrBufferInfo)?;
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

/// Returns the bytes that a batch of sparse QR solves in `f32` keeps on the device, and then the bytes of workspace that you supply.
///
/// Calls `cusolverSpScsrqrBufferInfoBatched`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val`, `csr_row_ptr` and `csr_col_ind` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must hold the analysis of this same pattern.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpScsrqrBufferInfoBatched)?;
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

/// Returns the bytes that a sparse QR factorization in `f32` keeps on the host, and then the bytes of workspace that you supply.
///
/// Calls `cusolverSpScsrqrBufferInfoHost`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a` and `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must hold the analysis of this same pattern.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpScsrqrBufferInfoHost)?;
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

/// Computes the QR factors of the `f32` matrix that was loaded, on the device. Unless `b` and `x` are null it also solves for `x`, and overwrites `b`.
///
/// Calls `cusolverSpScsrqrFactor`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `b`, `x` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `info` must hold the analysis of this same pattern.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - The `Setup` step must have loaded the values. Unless they are null, `b` must have `m` elements and `x` must have `n`.
/// - The `BufferInfo` step must have been done, for this type and for no smaller a problem.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpScsrqrFactor)?;
    check(
        "cusolverSpScsrqrFactor",
        unsafe { sys::cusolverSpScsrqrFactor(handle, m, n, nnz_a, b, x, info, buffer) },
    )
}

/// Computes the QR factors of the `f32` matrix that was loaded, on the host. Unless `b` and `x` are null it also solves for `x`, and overwrites `b`.
///
/// Calls `cusolverSpScsrqrFactorHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `b`, `x` and `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must hold the analysis of this same pattern.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - The `Setup` step must have loaded the values. Unless they are null, `b` must have `m` elements and `x` must have `n`.
/// - The `BufferInfo` step must have been done, for this type and for no smaller a problem.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpScsrqrFactorHost)?;
    check(
        "cusolverSpScsrqrFactorHost",
        unsafe {
            sys::cusolverSpScsrqrFactorHost(handle, m, n, nnz_a, b, x, info, buffer)
        },
    )
}

/// Loads the values of `A - mu * I` for a sparse QR factorization in `f32`, on the device.
///
/// Calls `cusolverSpScsrqrSetup`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a` and `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `info` must hold the analysis of this same pattern.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - The `BufferInfo` step must have been done, for this type and for no smaller a problem.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpScsrqrSetup)?;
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

/// Loads the values of `A - mu * I` for a sparse QR factorization in `f32`, on the host.
///
/// Calls `cusolverSpScsrqrSetupHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a` and `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must hold the analysis of this same pattern.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - The `BufferInfo` step must have been done, for this type and for no smaller a problem.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpScsrqrSetupHost)?;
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

/// Solves for one `f32` right-hand side on the device, with the sparse QR factors in `info`. It overwrites `b`.
///
/// Calls `cusolverSpScsrqrSolve`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `b`, `x` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
/// - `info` must hold a finished factorization, of the same type and size.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpScsrqrSolve)?;
    check(
        "cusolverSpScsrqrSolve",
        unsafe { sys::cusolverSpScsrqrSolve(handle, m, n, b, x, info, buffer) },
    )
}

/// Solves for one `f32` right-hand side on the host, with the sparse QR factors in `info`. It overwrites `b`.
///
/// Calls `cusolverSpScsrqrSolveHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `b`, `x` and `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
/// - `info` must hold a finished factorization, of the same type and size.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpScsrqrSolveHost)?;
    check(
        "cusolverSpScsrqrSolveHost",
        unsafe { sys::cusolverSpScsrqrSolveHost(handle, m, n, b, x, info, buffer) },
    )
}

/// Finds the first pivot that `tol` counts as zero in a sparse QR factorization in `f32` on the device. It gives -1 if there is none.
///
/// Calls `cusolverSpScsrqrZeroPivot`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - `info` must hold a finished factorization, of the same type and size.
#[doc(alias("cusolverSpScsrqrZeroPivot"))]
#[inline]
pub unsafe fn sp_scsrqr_zero_pivot(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrqrInfo_t,
    tol: f32,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverSpScsrqrZeroPivot)?;
    let mut position = 0;
    check_for(
        "cusolverSpScsrqrZeroPivot",
        unsafe { sys::cusolverSpScsrqrZeroPivot(handle, info, tol, &raw mut position) },
        position,
    )
}

/// Finds the first pivot that `tol` counts as zero in a sparse QR factorization in `f32` on the host. It gives -1 if there is none.
///
/// Calls `cusolverSpScsrqrZeroPivotHost`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - `info` must hold a finished factorization, of the same type and size.
#[doc(alias("cusolverSpScsrqrZeroPivotHost"))]
#[inline]
pub unsafe fn sp_scsrqr_zero_pivot_host(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrqrInfoHost_t,
    tol: f32,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverSpScsrqrZeroPivotHost)?;
    let mut position = 0;
    check_for(
        "cusolverSpScsrqrZeroPivotHost",
        unsafe {
            sys::cusolverSpScsrqrZeroPivotHost(handle, info, tol, &raw mut position)
        },
        position,
    )
}

/// Solves a batch of `f32` systems or least-squares problems that share one CSR pattern, by QR on the device. Their values lie one problem after another.
///
/// Calls `cusolverSpScsrqrsvBatched`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a`, `b`, `x` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `info` must hold the analysis of this same pattern.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
/// - The `BufferInfo` step must have been done, for this type and for no smaller a problem.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpScsrqrsvBatched)?;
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

/// Finds a row permutation that moves nonzeros onto the diagonal of a CSR matrix of `f32`, on the host. It gives how many diagonal entries are then nonzero.
///
/// Calls `cusolverSpScsrzfdHost`, and returns `numnz`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a` and `p` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - `p` needs room for `n` integers.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpScsrzfdHost)?;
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

/// Sets the stream on which this handle of the sparse solvers queues its work.
///
/// Calls `cusolverSpSetStream`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `stream_id` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that is changed, during the call.
/// - The stream must be of the handle's device, and must live for as long as the handle uses it.
#[doc(alias("cusolverSpSetStream"))]
#[inline]
pub unsafe fn sp_set_stream(
    handle: sys::cusolverSpHandle_t,
    stream_id: sys::cudaStream_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverSpSetStream)?;
    check("cusolverSpSetStream", unsafe { sys::cusolverSpSetStream(handle, stream_id) })
}

/// Analyses the pattern of a CSR matrix on the device, as the first step of its Cholesky factorization.
///
/// Calls `cusolverSpXcsrcholAnalysis`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_row_ptr_a` and `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpXcsrcholAnalysis)?;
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

/// Analyses the pattern of a CSR matrix on the host, as the first step of its Cholesky factorization.
///
/// Calls `cusolverSpXcsrcholAnalysisHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_row_ptr_a` and `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpXcsrcholAnalysisHost)?;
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

/// Tests whether the pattern of a CSR matrix on the host is symmetric, and gives 1 if so.
///
/// Calls `cusolverSpXcsrissymHost`, and returns `issym`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_row_ptr_a`, `csr_end_ptr_a` and `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpXcsrissymHost)?;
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

/// Analyses the pattern of a CSR matrix on the host, as the first step of its LU factorization.
///
/// Calls `cusolverSpXcsrluAnalysisHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_row_ptr_a` and `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpXcsrluAnalysisHost)?;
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

/// Returns how many entries `L` and `U` have in a sparse LU factorization on the host.
///
/// Calls `cusolverSpXcsrluNnzHost`, and returns `nnzLRef` and `nnzURef`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - `info` must hold a finished factorization, of the same type and size.
#[doc(alias("cusolverSpXcsrluNnzHost"))]
#[inline]
pub unsafe fn sp_xcsrlu_nnz_host(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrluInfoHost_t,
) -> Result<(c_int, c_int), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverSpXcsrluNnzHost)?;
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

/// Finds a symmetric permutation of a CSR matrix that lessens fill-in, by METIS's nested dissection. It runs on the host, and leaves the matrix as it is.
///
/// Calls `cusolverSpXcsrmetisndHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_row_ptr_a`, `csr_col_ind_a`, `options` and `p` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - `p` needs room for `n` integers.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpXcsrmetisndHost)?;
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

/// Permutes the rows and columns of a CSR pattern in place, on the host. Fill `map` with 0, 1, 2 and so on beforehand, and it tells where each value comes from.
///
/// Calls `cusolverSpXcsrpermHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_row_ptr_a`, `csr_col_ind_a`, `p`, `q`, `map` and `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `p` and `q` must be permutations of the rows and of the columns, `map` must have an integer for each entry, and the buffer must have the size that `cusolverSpXcsrperm_bufferSizeHost` gave.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpXcsrpermHost)?;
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

/// Returns the bytes of host workspace needed to permute a CSR matrix.
///
/// Calls `cusolverSpXcsrperm_bufferSizeHost`, and returns `bufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_row_ptr_a`, `csr_col_ind_a`, `p` and `q` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpXcsrperm_bufferSizeHost)?;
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

/// Analyses the pattern of a CSR matrix on the device, as the first step of its QR factorization.
///
/// Calls `cusolverSpXcsrqrAnalysis`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_row_ptr_a` and `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpXcsrqrAnalysis)?;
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

/// Analyses the pattern that a batch of CSR matrices share, as the first step of solving them by QR.
///
/// Calls `cusolverSpXcsrqrAnalysisBatched`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_row_ptr_a` and `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpXcsrqrAnalysisBatched)?;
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

/// Analyses the pattern of a CSR matrix on the host, as the first step of its QR factorization.
///
/// Calls `cusolverSpXcsrqrAnalysisHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_row_ptr_a` and `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpXcsrqrAnalysisHost)?;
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

/// Finds a symmetric permutation of a CSR matrix that lessens fill-in, by approximate minimum degree. It runs on the host, and leaves the matrix as it is.
///
/// Calls `cusolverSpXcsrsymamdHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_row_ptr_a`, `csr_col_ind_a` and `p` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - `p` needs room for `n` integers.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpXcsrsymamdHost)?;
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

/// Finds a symmetric permutation of a CSR matrix that lessens fill-in, by minimum degree on a quotient graph. It runs on the host, and leaves the matrix as it is.
///
/// Calls `cusolverSpXcsrsymmdqHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_row_ptr_a`, `csr_col_ind_a` and `p` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - `p` needs room for `n` integers.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpXcsrsymmdqHost)?;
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

/// Finds a symmetric permutation of a CSR matrix that narrows its band, by reverse Cuthill-McKee. It runs on the host, and leaves the matrix as it is.
///
/// Calls `cusolverSpXcsrsymrcmHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_row_ptr_a`, `csr_col_ind_a` and `p` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - `p` needs room for `n` integers.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpXcsrsymrcmHost)?;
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

/// Returns the bytes that a sparse Cholesky factorization in complex `f64` keeps on the device, and then the bytes of workspace that you supply.
///
/// Calls `cusolverSpZcsrcholBufferInfo`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a` and `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must hold the analysis of this same pattern.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpZcsrcholBufferInfo)?;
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

/// Returns the bytes that a sparse Cholesky factorization in complex `f64` keeps on the host, and then the bytes of workspace that you supply.
///
/// Calls `cusolverSpZcsrcholBufferInfoHost`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a` and `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must hold the analysis of this same pattern.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpZcsrcholBufferInfoHost)?;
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

/// Copies the diagonal of a sparse Cholesky factorization in complex `f64` to an array of real numbers on the device.
///
/// Calls `cusolverSpZcsrcholDiag`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - `diag` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `diag` needs room for one value for each row.
/// - `info` must hold a finished factorization, of the same type and size.
#[doc(alias("cusolverSpZcsrcholDiag"))]
#[inline]
pub unsafe fn sp_zcsrchol_diag(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrcholInfo_t,
    diag: *mut f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverSpZcsrcholDiag)?;
    check(
        "cusolverSpZcsrcholDiag",
        unsafe { sys::cusolverSpZcsrcholDiag(handle, info, diag) },
    )
}

/// Computes the Cholesky factor of an analysed positive definite CSR matrix of complex `f64`, on the device. The factor stays in `info`.
///
/// Calls `cusolverSpZcsrcholFactor`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `info` must hold the analysis of this same pattern.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - The `BufferInfo` step must have been done, for this type and for no smaller a problem.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpZcsrcholFactor)?;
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

/// Computes the Cholesky factor of an analysed positive definite CSR matrix of complex `f64`, on the host. The factor stays in `info`.
///
/// Calls `cusolverSpZcsrcholFactorHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a` and `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must hold the analysis of this same pattern.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - The `BufferInfo` step must have been done, for this type and for no smaller a problem.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpZcsrcholFactorHost)?;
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

/// Solves for one complex `f64` right-hand side on the device, with the sparse Cholesky factor in `info`.
///
/// Calls `cusolverSpZcsrcholSolve`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `b`, `x` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
/// - `info` must hold a finished factorization, of the same type and size.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpZcsrcholSolve)?;
    check(
        "cusolverSpZcsrcholSolve",
        unsafe { sys::cusolverSpZcsrcholSolve(handle, n, b, x, info, buffer) },
    )
}

/// Solves for one complex `f64` right-hand side on the host, with the sparse Cholesky factor in `info`.
///
/// Calls `cusolverSpZcsrcholSolveHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `b`, `x` and `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
/// - `info` must hold a finished factorization, of the same type and size.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpZcsrcholSolveHost)?;
    check(
        "cusolverSpZcsrcholSolveHost",
        unsafe { sys::cusolverSpZcsrcholSolveHost(handle, n, b, x, info, buffer) },
    )
}

/// Finds the first pivot that `tol` counts as zero in a sparse Cholesky factorization in complex `f64` on the device. It gives -1 if there is none.
///
/// Calls `cusolverSpZcsrcholZeroPivot`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - `info` must hold a finished factorization, of the same type and size.
#[doc(alias("cusolverSpZcsrcholZeroPivot"))]
#[inline]
pub unsafe fn sp_zcsrchol_zero_pivot(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrcholInfo_t,
    tol: f64,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverSpZcsrcholZeroPivot)?;
    let mut position = 0;
    check_for(
        "cusolverSpZcsrcholZeroPivot",
        unsafe {
            sys::cusolverSpZcsrcholZeroPivot(handle, info, tol, &raw mut position)
        },
        position,
    )
}

/// Finds the first pivot that `tol` counts as zero in a sparse Cholesky factorization in complex `f64` on the host. It gives -1 if there is none.
///
/// Calls `cusolverSpZcsrcholZeroPivotHost`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - `info` must hold a finished factorization, of the same type and size.
#[doc(alias("cusolverSpZcsrcholZeroPivotHost"))]
#[inline]
pub unsafe fn sp_zcsrchol_zero_pivot_host(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrcholInfoHost_t,
    tol: f64,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverSpZcsrcholZeroPivotHost)?;
    let mut position = 0;
    check_for(
        "cusolverSpZcsrcholZeroPivotHost",
        unsafe {
            sys::cusolverSpZcsrcholZeroPivotHost(handle, info, tol, &raw mut position)
        },
        position,
    )
}

/// Counts the eigenvalues of a CSR matrix of complex `f64` that lie in a rectangle of the complex plane, on the host.
///
/// Calls `cusolverSpZcsreigsHost`, and returns `num_eigs`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a` and `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpZcsreigsHost)?;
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

/// Finds the eigenvalue near `mu0` of a CSR matrix of complex `f64`, and its vector, by shifted inverse iteration on the device.
///
/// Calls `cusolverSpZcsreigvsi`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a`, `x0`, `mu` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `x0` and `x` must each have `m` elements.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpZcsreigvsi)?;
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

/// Finds the eigenvalue near `mu0` of a CSR matrix of complex `f64`, and its vector, by shifted inverse iteration on the host.
///
/// Calls `cusolverSpZcsreigvsiHost`, and returns `mu`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a`, `x0` and `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `x0` and `x` must each have `m` elements.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpZcsreigvsiHost)?;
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

/// Solves a least-squares problem for a CSR matrix of complex `f64` on the host, by QR with column pivoting. It gives the numerical rank and the residual's norm.
///
/// Calls `cusolverSpZcsrlsqvqrHost`, and returns `rankA` and `min_norm`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a`, `b`, `x` and `p` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
/// - `p` needs room for `n` integers.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpZcsrlsqvqrHost)?;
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

/// Solves `A * x = b` for a square complex `f64` CSR matrix by Cholesky factorization, with the arrays on the device. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// Calls `cusolverSpZcsrlsvchol`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val`, `csr_row_ptr`, `csr_col_ind`, `b` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpZcsrlsvchol)?;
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

/// Solves `A * x = b` for a square complex `f64` CSR matrix by Cholesky factorization, with the arrays on the host. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// Calls `cusolverSpZcsrlsvcholHost`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val`, `csr_row_ptr`, `csr_col_ind`, `b` and `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpZcsrlsvcholHost)?;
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

/// Solves `A * x = b` for a square complex `f64` CSR matrix by LU factorization, with the arrays on the host. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// Calls `cusolverSpZcsrlsvluHost`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a`, `b` and `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpZcsrlsvluHost)?;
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

/// Solves `A * x = b` for a square complex `f64` CSR matrix by QR factorization, with the arrays on the device. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// Calls `cusolverSpZcsrlsvqr`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val`, `csr_row_ptr`, `csr_col_ind`, `b` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpZcsrlsvqr)?;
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

/// Solves `A * x = b` for a square complex `f64` CSR matrix by QR factorization, with the arrays on the host. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// Calls `cusolverSpZcsrlsvqrHost`, and returns `singularity`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a`, `b` and `x` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpZcsrlsvqrHost)?;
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

/// Returns the bytes that a sparse LU factorization in complex `f64` keeps on the host, and then the bytes of workspace that you supply.
///
/// Calls `cusolverSpZcsrluBufferInfoHost`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a` and `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must hold the analysis of this same pattern.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpZcsrluBufferInfoHost)?;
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

/// Copies the two permutations and the CSR factors out of a sparse LU factorization in complex `f64`, on the host.
///
/// Calls `cusolverSpZcsrluExtractHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_l`, `descr_u` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `p`, `q`, `csr_val_l`, `csr_row_ptr_l`, `csr_col_ind_l`, `csr_val_u`, `csr_row_ptr_u`, `csr_col_ind_u` and `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - The factors' arrays need room for the entries that `cusolverSpXcsrluNnzHost` counted, and each permutation for one integer for each row.
/// - `info` must hold a finished factorization, of the same type and size.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpZcsrluExtractHost)?;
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

/// Computes the LU factors of an analysed CSR matrix of complex `f64` on the host, with threshold pivoting. The factors stay in `info`.
///
/// Calls `cusolverSpZcsrluFactorHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a` and `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must hold the analysis of this same pattern.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - The `BufferInfo` step must have been done, for this type and for no smaller a problem.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpZcsrluFactorHost)?;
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

/// Solves for one complex `f64` right-hand side on the host, with the sparse LU factors in `info`.
///
/// Calls `cusolverSpZcsrluSolveHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `b`, `x` and `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
/// - `info` must hold a finished factorization, of the same type and size.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpZcsrluSolveHost)?;
    check(
        "cusolverSpZcsrluSolveHost",
        unsafe { sys::cusolverSpZcsrluSolveHost(handle, n, b, x, info, buffer) },
    )
}

/// Finds the first pivot that `tol` counts as zero in a sparse LU factorization in complex `f64` on the host. It gives -1 if there is none.
///
/// Calls `cusolverSpZcsrluZeroPivotHost`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - `info` must hold a finished factorization, of the same type and size.
#[doc(alias("cusolverSpZcsrluZeroPivotHost"))]
#[inline]
pub unsafe fn sp_zcsrlu_zero_pivot_host(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrluInfoHost_t,
    tol: f64,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverSpZcsrluZeroPivotHost)?;
    let mut position = 0;
    check_for(
        "cusolverSpZcsrluZeroPivotHost",
        unsafe {
            sys::cusolverSpZcsrluZeroPivotHost(handle, info, tol, &raw mut position)
        },
        position,
    )
}

/// Returns the bytes that a sparse QR factorization in complex `f64` keeps on the device, and then the bytes of workspace that you supply.
///
/// Calls `cusolverSpZcsrqrBufferInfo`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a` and `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must hold the analysis of this same pattern.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpZcsrqrBufferInfo)?;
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

/// Returns the bytes that a batch of sparse QR solves in complex `f64` keeps on the device, and then the bytes of workspace that you supply.
///
/// Calls `cusolverSpZcsrqrBufferInfoBatched`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val`, `csr_row_ptr` and `csr_col_ind` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must hold the analysis of this same pattern.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpZcsrqrBufferInfoBatched)?;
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

/// Returns the bytes that a sparse QR factorization in complex `f64` keeps on the host, and then the bytes of workspace that you supply.
///
/// Calls `cusolverSpZcsrqrBufferInfoHost`, and returns `internalDataInBytes` and `workspaceInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a` and `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must hold the analysis of this same pattern.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpZcsrqrBufferInfoHost)?;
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

/// Computes the QR factors of the complex `f64` matrix that was loaded, on the device. Unless `b` and `x` are null it also solves for `x`, and overwrites `b`.
///
/// Calls `cusolverSpZcsrqrFactor`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `b`, `x` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `info` must hold the analysis of this same pattern.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - The `Setup` step must have loaded the values. Unless they are null, `b` must have `m` elements and `x` must have `n`.
/// - The `BufferInfo` step must have been done, for this type and for no smaller a problem.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpZcsrqrFactor)?;
    check(
        "cusolverSpZcsrqrFactor",
        unsafe { sys::cusolverSpZcsrqrFactor(handle, m, n, nnz_a, b, x, info, buffer) },
    )
}

/// Computes the QR factors of the complex `f64` matrix that was loaded, on the host. Unless `b` and `x` are null it also solves for `x`, and overwrites `b`.
///
/// Calls `cusolverSpZcsrqrFactorHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `b`, `x` and `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must hold the analysis of this same pattern.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - The `Setup` step must have loaded the values. Unless they are null, `b` must have `m` elements and `x` must have `n`.
/// - The `BufferInfo` step must have been done, for this type and for no smaller a problem.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpZcsrqrFactorHost)?;
    check(
        "cusolverSpZcsrqrFactorHost",
        unsafe {
            sys::cusolverSpZcsrqrFactorHost(handle, m, n, nnz_a, b, x, info, buffer)
        },
    )
}

/// Loads the values of `A - mu * I` for a sparse QR factorization in complex `f64`, on the device.
///
/// Calls `cusolverSpZcsrqrSetup`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a` and `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `info` must hold the analysis of this same pattern.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - The `BufferInfo` step must have been done, for this type and for no smaller a problem.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpZcsrqrSetup)?;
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

/// Loads the values of `A - mu * I` for a sparse QR factorization in complex `f64`, on the host.
///
/// Calls `cusolverSpZcsrqrSetupHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a` and `csr_col_ind_a` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `info` must hold the analysis of this same pattern.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - The `BufferInfo` step must have been done, for this type and for no smaller a problem.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpZcsrqrSetupHost)?;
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

/// Solves for one complex `f64` right-hand side on the device, with the sparse QR factors in `info`. It overwrites `b`.
///
/// Calls `cusolverSpZcsrqrSolve`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `b`, `x` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
/// - `info` must hold a finished factorization, of the same type and size.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpZcsrqrSolve)?;
    check(
        "cusolverSpZcsrqrSolve",
        unsafe { sys::cusolverSpZcsrqrSolve(handle, m, n, b, x, info, buffer) },
    )
}

/// Solves for one complex `f64` right-hand side on the host, with the sparse QR factors in `info`. It overwrites `b`.
///
/// Calls `cusolverSpZcsrqrSolveHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `b`, `x` and `buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
/// - `info` must hold a finished factorization, of the same type and size.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpZcsrqrSolveHost)?;
    check(
        "cusolverSpZcsrqrSolveHost",
        unsafe { sys::cusolverSpZcsrqrSolveHost(handle, m, n, b, x, info, buffer) },
    )
}

/// Finds the first pivot that `tol` counts as zero in a sparse QR factorization in complex `f64` on the device. It gives -1 if there is none.
///
/// Calls `cusolverSpZcsrqrZeroPivot`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - `info` must hold a finished factorization, of the same type and size.
#[doc(alias("cusolverSpZcsrqrZeroPivot"))]
#[inline]
pub unsafe fn sp_zcsrqr_zero_pivot(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrqrInfo_t,
    tol: f64,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverSpZcsrqrZeroPivot)?;
    let mut position = 0;
    check_for(
        "cusolverSpZcsrqrZeroPivot",
        unsafe { sys::cusolverSpZcsrqrZeroPivot(handle, info, tol, &raw mut position) },
        position,
    )
}

/// Finds the first pivot that `tol` counts as zero in a sparse QR factorization in complex `f64` on the host. It gives -1 if there is none.
///
/// Calls `cusolverSpZcsrqrZeroPivotHost`, and returns `position`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - `info` must hold a finished factorization, of the same type and size.
#[doc(alias("cusolverSpZcsrqrZeroPivotHost"))]
#[inline]
pub unsafe fn sp_zcsrqr_zero_pivot_host(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrqrInfoHost_t,
    tol: f64,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusolverSpZcsrqrZeroPivotHost)?;
    let mut position = 0;
    check_for(
        "cusolverSpZcsrqrZeroPivotHost",
        unsafe {
            sys::cusolverSpZcsrqrZeroPivotHost(handle, info, tol, &raw mut position)
        },
        position,
    )
}

/// Solves a batch of complex `f64` systems or least-squares problems that share one CSR pattern, by QR on the device. Their values lie one problem after another.
///
/// Calls `cusolverSpZcsrqrsvBatched`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a`, `b`, `x` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `info` must hold the analysis of this same pattern.
/// - The buffer must have the bytes of workspace that the `BufferInfo` step gave.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - For each system, `b` must have an element for each row of the matrix, and `x` for each column.
/// - The `BufferInfo` step must have been done, for this type and for no smaller a problem.
/// - No other thread or pending work may use `info` during the call.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpZcsrqrsvBatched)?;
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

/// Finds a row permutation that moves nonzeros onto the diagonal of a CSR matrix of complex `f64`, on the host. It gives how many diagonal entries are then nonzero.
///
/// Calls `cusolverSpZcsrzfdHost`, and returns `numnz`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val_a`, `csr_row_ptr_a`, `csr_col_ind_a` and `p` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - The CSR arrays must be well formed in the descriptor's index base: row offsets that never fall and that agree with the number of entries, and column indices in range.
/// - `p` needs room for `n` integers.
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
    let _inside = call::delay_exit(&crate::symbols::cusolverSpZcsrzfdHost)?;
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
