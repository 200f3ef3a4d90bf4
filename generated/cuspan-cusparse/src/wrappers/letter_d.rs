// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=506a74655f513ce87e76e66eecb0c74f97a51e092b409ef423044aae04809998
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter d".

use core::ffi::{c_int, c_void};
use core::ptr;
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Converts a BSR matrix of `f64` to CSR. Every element of each block becomes an entry, zeros too.
///
/// Calls `cusparseDbsr2csr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `descr_c` must be a live handle, or a special value that the reference allows.
/// - Each of `bsr_sorted_val_a`, `bsr_sorted_row_ptr_a`, `bsr_sorted_col_ind_a`, `csr_sorted_val_c`, `csr_sorted_row_ptr_c` and `csr_sorted_col_ind_c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The output needs room for an entry for each element of each block, and for one more offset than it has rows.
#[doc(alias("cusparseDbsr2csr"))]
#[inline]
pub unsafe fn dbsr2csr(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const f64,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    block_dim: c_int,
    descr_c: sys::cusparseMatDescr_t,
    csr_sorted_val_c: *mut f64,
    csr_sorted_row_ptr_c: *mut c_int,
    csr_sorted_col_ind_c: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDbsr2csr)?;
    check(
        "cusparseDbsr2csr",
        unsafe {
            sys::cusparseDbsr2csr(
                handle,
                dir_a,
                mb,
                nb,
                descr_a,
                bsr_sorted_val_a,
                bsr_sorted_row_ptr_a,
                bsr_sorted_col_ind_a,
                block_dim,
                descr_c,
                csr_sorted_val_c,
                csr_sorted_row_ptr_c,
                csr_sorted_col_ind_c,
            )
        },
    )
}

/// Overwrites the lower triangle of a BSR matrix of `f64` with its incomplete Cholesky factor, with no fill-in. Ask the `_zeroPivot` call whether it broke down.
///
/// Calls `cusparseDbsric02`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `bsr_sorted_val`, `bsr_sorted_row_ptr`, `bsr_sorted_col_ind` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
/// - `info` must hold the analysis of this same pattern, and the workspace must be as the analysis left it.
/// - No other thread may use `info` during the call.
#[doc(alias("cusparseDbsric02"))]
#[inline]
pub unsafe fn dbsric02(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *mut f64,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_dim: c_int,
    info: sys::bsric02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDbsric02)?;
    check(
        "cusparseDbsric02",
        unsafe {
            sys::cusparseDbsric02(
                handle,
                dir_a,
                mb,
                nnzb,
                descr_a,
                bsr_sorted_val,
                bsr_sorted_row_ptr,
                bsr_sorted_col_ind,
                block_dim,
                info,
                policy,
                buffer,
            )
        },
    )
}

/// Analyses the pattern ahead of an incomplete Cholesky factorization of a BSR matrix of `f64`. It also notes any diagonal entry that is missing.
///
/// Calls `cusparseDbsric02_analysis`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `bsr_sorted_val`, `bsr_sorted_row_ptr`, `bsr_sorted_col_ind` and `input_buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
/// - No other thread may use `info` during the call.
#[doc(alias("cusparseDbsric02_analysis"))]
#[inline]
pub unsafe fn dbsric02_analysis(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *const f64,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_dim: c_int,
    info: sys::bsric02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    input_buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDbsric02_analysis)?;
    check(
        "cusparseDbsric02_analysis",
        unsafe {
            sys::cusparseDbsric02_analysis(
                handle,
                dir_a,
                mb,
                nnzb,
                descr_a,
                bsr_sorted_val,
                bsr_sorted_row_ptr,
                bsr_sorted_col_ind,
                block_dim,
                info,
                policy,
                input_buffer,
            )
        },
    )
}

/// Returns the bytes of device workspace needed for an incomplete Cholesky factorization of a BSR matrix of `f64`.
///
/// Calls `cusparseDbsric02_bufferSize`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `bsr_sorted_val`, `bsr_sorted_row_ptr` and `bsr_sorted_col_ind` must point to enough host or device memory, as the reference requires, until the work is done.
/// - No other thread may use `info` during the call.
#[doc(alias("cusparseDbsric02_bufferSize"))]
#[inline]
pub unsafe fn dbsric02_buffer_size(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *mut f64,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_dim: c_int,
    info: sys::bsric02Info_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDbsric02_bufferSize)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseDbsric02_bufferSize",
        unsafe {
            sys::cusparseDbsric02_bufferSize(
                handle,
                dir_a,
                mb,
                nnzb,
                descr_a,
                bsr_sorted_val,
                bsr_sorted_row_ptr,
                bsr_sorted_col_ind,
                block_dim,
                info,
                &raw mut buffer_size_in_bytes,
            )
        },
        buffer_size_in_bytes,
    )
}

/// Returns the bytes of device workspace needed for an incomplete Cholesky factorization of a BSR matrix of `f64`. It gives a `usize`, where the plain form gives an `int`.
///
/// Calls `cusparseDbsric02_bufferSizeExt`, and returns `pBufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `bsr_sorted_val`, `bsr_sorted_row_ptr` and `bsr_sorted_col_ind` must point to enough host or device memory, as the reference requires, until the work is done.
/// - No other thread may use `info` during the call.
#[doc(alias("cusparseDbsric02_bufferSizeExt"))]
#[inline]
pub unsafe fn dbsric02_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *mut f64,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_size: c_int,
    info: sys::bsric02Info_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDbsric02_bufferSizeExt)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseDbsric02_bufferSizeExt",
        unsafe {
            sys::cusparseDbsric02_bufferSizeExt(
                handle,
                dir_a,
                mb,
                nnzb,
                descr_a,
                bsr_sorted_val,
                bsr_sorted_row_ptr,
                bsr_sorted_col_ind,
                block_size,
                info,
                &raw mut buffer_size,
            )
        },
        buffer_size,
    )
}

/// Overwrites a BSR matrix of `f64` with its incomplete LU factors, with no fill-in and no pivoting. Ask the `_zeroPivot` call whether it broke down.
///
/// Calls `cusparseDbsrilu02`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `bsr_sorted_val`, `bsr_sorted_row_ptr`, `bsr_sorted_col_ind` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
/// - `info` must hold the analysis of this same pattern, and the workspace must be as the analysis left it.
/// - No other thread may use `info` during the call.
#[doc(alias("cusparseDbsrilu02"))]
#[inline]
pub unsafe fn dbsrilu02(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *mut f64,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_dim: c_int,
    info: sys::bsrilu02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDbsrilu02)?;
    check(
        "cusparseDbsrilu02",
        unsafe {
            sys::cusparseDbsrilu02(
                handle,
                dir_a,
                mb,
                nnzb,
                descr_a,
                bsr_sorted_val,
                bsr_sorted_row_ptr,
                bsr_sorted_col_ind,
                block_dim,
                info,
                policy,
                buffer,
            )
        },
    )
}

/// Analyses the pattern ahead of an incomplete LU factorization of a BSR matrix of `f64`. It also notes any diagonal entry that is missing.
///
/// Calls `cusparseDbsrilu02_analysis`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `bsr_sorted_val`, `bsr_sorted_row_ptr`, `bsr_sorted_col_ind` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
/// - No other thread may use `info` during the call.
#[doc(alias("cusparseDbsrilu02_analysis"))]
#[inline]
pub unsafe fn dbsrilu02_analysis(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *mut f64,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_dim: c_int,
    info: sys::bsrilu02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDbsrilu02_analysis)?;
    check(
        "cusparseDbsrilu02_analysis",
        unsafe {
            sys::cusparseDbsrilu02_analysis(
                handle,
                dir_a,
                mb,
                nnzb,
                descr_a,
                bsr_sorted_val,
                bsr_sorted_row_ptr,
                bsr_sorted_col_ind,
                block_dim,
                info,
                policy,
                buffer,
            )
        },
    )
}

/// Returns the bytes of device workspace needed for an incomplete LU factorization of a BSR matrix of `f64`.
///
/// Calls `cusparseDbsrilu02_bufferSize`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `bsr_sorted_val`, `bsr_sorted_row_ptr` and `bsr_sorted_col_ind` must point to enough host or device memory, as the reference requires, until the work is done.
/// - No other thread may use `info` during the call.
#[doc(alias("cusparseDbsrilu02_bufferSize"))]
#[inline]
pub unsafe fn dbsrilu02_buffer_size(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *mut f64,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_dim: c_int,
    info: sys::bsrilu02Info_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDbsrilu02_bufferSize)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseDbsrilu02_bufferSize",
        unsafe {
            sys::cusparseDbsrilu02_bufferSize(
                handle,
                dir_a,
                mb,
                nnzb,
                descr_a,
                bsr_sorted_val,
                bsr_sorted_row_ptr,
                bsr_sorted_col_ind,
                block_dim,
                info,
                &raw mut buffer_size_in_bytes,
            )
        },
        buffer_size_in_bytes,
    )
}

/// Returns the bytes of device workspace needed for an incomplete LU factorization of a BSR matrix of `f64`. It gives a `usize`, where the plain form gives an `int`.
///
/// Calls `cusparseDbsrilu02_bufferSizeExt`, and returns `pBufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `bsr_sorted_val`, `bsr_sorted_row_ptr` and `bsr_sorted_col_ind` must point to enough host or device memory, as the reference requires, until the work is done.
/// - No other thread may use `info` during the call.
#[doc(alias("cusparseDbsrilu02_bufferSizeExt"))]
#[inline]
pub unsafe fn dbsrilu02_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *mut f64,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_size: c_int,
    info: sys::bsrilu02Info_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDbsrilu02_bufferSizeExt)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseDbsrilu02_bufferSizeExt",
        unsafe {
            sys::cusparseDbsrilu02_bufferSizeExt(
                handle,
                dir_a,
                mb,
                nnzb,
                descr_a,
                bsr_sorted_val,
                bsr_sorted_row_ptr,
                bsr_sorted_col_ind,
                block_size,
                info,
                &raw mut buffer_size,
            )
        },
        buffer_size,
    )
}

/// Chooses whether the incomplete LU factorization of a BSR matrix of `f64` replaces pivots no larger than `tol` with `boost_val`.
///
/// Calls `cusparseDbsrilu02_numericBoost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `tol` and `boost_val` is used after the call returns, and must stay valid until the library is done with it.
/// - Scalars and scalar results that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - No other thread may use the object that is changed, during the call.
#[doc(alias("cusparseDbsrilu02_numericBoost"))]
#[inline]
pub unsafe fn dbsrilu02_numeric_boost(
    handle: sys::cusparseHandle_t,
    info: sys::bsrilu02Info_t,
    enable_boost: c_int,
    tol: *mut f64,
    boost_val: *mut f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDbsrilu02_numericBoost)?;
    check(
        "cusparseDbsrilu02_numericBoost",
        unsafe {
            sys::cusparseDbsrilu02_numericBoost(
                handle,
                info,
                enable_boost,
                tol,
                boost_val,
            )
        },
    )
}

/// Multiplies a BSR matrix of `f64` by a column-major dense one: `C = alpha * A * op(B) + beta * C`. `mb`, `kb` and `nnzb` count blocks.
///
/// Calls `cusparseDbsrmm`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `bsr_sorted_val_a`, `bsr_sorted_row_ptr_a`, `bsr_sorted_col_ind_a`, `b`, `beta` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The dense operands must be device memory that covers whole blocks, even where the last block is padding.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Scalars and scalar results that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
#[doc(alias("cusparseDbsrmm"))]
#[inline]
pub unsafe fn dbsrmm(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    trans_b: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    kb: c_int,
    nnzb: c_int,
    alpha: *const f64,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const f64,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    block_size: c_int,
    b: *const f64,
    ldb: c_int,
    beta: *const f64,
    c: *mut f64,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDbsrmm)?;
    check(
        "cusparseDbsrmm",
        unsafe {
            sys::cusparseDbsrmm(
                handle,
                dir_a,
                trans_a,
                trans_b,
                mb,
                n,
                kb,
                nnzb,
                alpha,
                descr_a,
                bsr_sorted_val_a,
                bsr_sorted_row_ptr_a,
                bsr_sorted_col_ind_a,
                block_size,
                b,
                ldb,
                beta,
                c,
                ldc,
            )
        },
    )
}

/// Multiplies a BSR matrix of `f64` by a dense vector: `y = alpha * A * x + beta * y`. `mb`, `nb` and `nnzb` count blocks.
///
/// Calls `cusparseDbsrmv`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.1.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `bsr_sorted_val_a`, `bsr_sorted_row_ptr_a`, `bsr_sorted_col_ind_a`, `x`, `beta` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The dense operands must be device memory that covers whole blocks, even where the last block is padding.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Scalars and scalar results that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
#[doc(alias("cusparseDbsrmv"))]
#[inline]
pub unsafe fn dbsrmv(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    alpha: *const f64,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const f64,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    block_dim: c_int,
    x: *const f64,
    beta: *const f64,
    y: *mut f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDbsrmv)?;
    check(
        "cusparseDbsrmv",
        unsafe {
            sys::cusparseDbsrmv(
                handle,
                dir_a,
                trans_a,
                mb,
                nb,
                nnzb,
                alpha,
                descr_a,
                bsr_sorted_val_a,
                bsr_sorted_row_ptr_a,
                bsr_sorted_col_ind_a,
                block_dim,
                x,
                beta,
                y,
            )
        },
    )
}

/// Analyses the pattern ahead of solving for several vectors with a triangular BSR matrix of `f64`. It also notes any diagonal entry that is missing.
///
/// Calls `cusparseDbsrsm2_analysis`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `bsr_sorted_val`, `bsr_sorted_row_ptr`, `bsr_sorted_col_ind` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
/// - No other thread may use `info` during the call.
#[doc(alias("cusparseDbsrsm2_analysis"))]
#[inline]
pub unsafe fn dbsrsm2_analysis(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    trans_xy: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *const f64,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_size: c_int,
    info: sys::bsrsm2Info_t,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDbsrsm2_analysis)?;
    check(
        "cusparseDbsrsm2_analysis",
        unsafe {
            sys::cusparseDbsrsm2_analysis(
                handle,
                dir_a,
                trans_a,
                trans_xy,
                mb,
                n,
                nnzb,
                descr_a,
                bsr_sorted_val,
                bsr_sorted_row_ptr,
                bsr_sorted_col_ind,
                block_size,
                info,
                policy,
                buffer,
            )
        },
    )
}

/// Returns the bytes of device workspace needed for solving for several vectors with a triangular BSR matrix of `f64`.
///
/// Calls `cusparseDbsrsm2_bufferSize`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `bsr_sorted_val`, `bsr_sorted_row_ptr` and `bsr_sorted_col_ind` must point to enough host or device memory, as the reference requires, until the work is done.
/// - No other thread may use `info` during the call.
#[doc(alias("cusparseDbsrsm2_bufferSize"))]
#[inline]
pub unsafe fn dbsrsm2_buffer_size(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    trans_xy: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *mut f64,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_size: c_int,
    info: sys::bsrsm2Info_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDbsrsm2_bufferSize)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseDbsrsm2_bufferSize",
        unsafe {
            sys::cusparseDbsrsm2_bufferSize(
                handle,
                dir_a,
                trans_a,
                trans_xy,
                mb,
                n,
                nnzb,
                descr_a,
                bsr_sorted_val,
                bsr_sorted_row_ptr,
                bsr_sorted_col_ind,
                block_size,
                info,
                &raw mut buffer_size_in_bytes,
            )
        },
        buffer_size_in_bytes,
    )
}

/// Returns the bytes of device workspace needed for solving for several vectors with a triangular BSR matrix of `f64`. It gives a `usize`, where the plain form gives an `int`.
///
/// Calls `cusparseDbsrsm2_bufferSizeExt`, and returns `pBufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `bsr_sorted_val`, `bsr_sorted_row_ptr` and `bsr_sorted_col_ind` must point to enough host or device memory, as the reference requires, until the work is done.
/// - No other thread may use `info` during the call.
#[doc(alias("cusparseDbsrsm2_bufferSizeExt"))]
#[inline]
pub unsafe fn dbsrsm2_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    trans_b: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *mut f64,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_size: c_int,
    info: sys::bsrsm2Info_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDbsrsm2_bufferSizeExt)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseDbsrsm2_bufferSizeExt",
        unsafe {
            sys::cusparseDbsrsm2_bufferSizeExt(
                handle,
                dir_a,
                trans_a,
                trans_b,
                mb,
                n,
                nnzb,
                descr_a,
                bsr_sorted_val,
                bsr_sorted_row_ptr,
                bsr_sorted_col_ind,
                block_size,
                info,
                &raw mut buffer_size,
            )
        },
        buffer_size,
    )
}

/// Solves for several column-major right-hand sides at once, with a triangular BSR matrix of `f64` that has been analysed.
///
/// Calls `cusparseDbsrsm2_solve`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `bsr_sorted_val`, `bsr_sorted_row_ptr`, `bsr_sorted_col_ind`, `b`, `x` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The dense operands must be device memory that covers whole blocks, even where the last block is padding.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Scalars and scalar results that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
/// - `info` must hold the analysis of this same pattern, and the workspace must be as the analysis left it.
/// - No other thread may use `info` during the call.
#[doc(alias("cusparseDbsrsm2_solve"))]
#[inline]
pub unsafe fn dbsrsm2_solve(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    trans_xy: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    nnzb: c_int,
    alpha: *const f64,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *const f64,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_size: c_int,
    info: sys::bsrsm2Info_t,
    b: *const f64,
    ldb: c_int,
    x: *mut f64,
    ldx: c_int,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDbsrsm2_solve)?;
    check(
        "cusparseDbsrsm2_solve",
        unsafe {
            sys::cusparseDbsrsm2_solve(
                handle,
                dir_a,
                trans_a,
                trans_xy,
                mb,
                n,
                nnzb,
                alpha,
                descr_a,
                bsr_sorted_val,
                bsr_sorted_row_ptr,
                bsr_sorted_col_ind,
                block_size,
                info,
                b,
                ldb,
                x,
                ldx,
                policy,
                buffer,
            )
        },
    )
}

/// Analyses the pattern ahead of solving for a vector with a triangular BSR matrix of `f64`. It also notes any diagonal entry that is missing.
///
/// Calls `cusparseDbsrsv2_analysis`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `bsr_sorted_val_a`, `bsr_sorted_row_ptr_a`, `bsr_sorted_col_ind_a` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
/// - No other thread may use `info` during the call.
#[doc(alias("cusparseDbsrsv2_analysis"))]
#[inline]
pub unsafe fn dbsrsv2_analysis(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const f64,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    block_dim: c_int,
    info: sys::bsrsv2Info_t,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDbsrsv2_analysis)?;
    check(
        "cusparseDbsrsv2_analysis",
        unsafe {
            sys::cusparseDbsrsv2_analysis(
                handle,
                dir_a,
                trans_a,
                mb,
                nnzb,
                descr_a,
                bsr_sorted_val_a,
                bsr_sorted_row_ptr_a,
                bsr_sorted_col_ind_a,
                block_dim,
                info,
                policy,
                buffer,
            )
        },
    )
}

/// Returns the bytes of device workspace needed for solving for a vector with a triangular BSR matrix of `f64`.
///
/// Calls `cusparseDbsrsv2_bufferSize`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `bsr_sorted_val_a`, `bsr_sorted_row_ptr_a` and `bsr_sorted_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - No other thread may use `info` during the call.
#[doc(alias("cusparseDbsrsv2_bufferSize"))]
#[inline]
pub unsafe fn dbsrsv2_buffer_size(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *mut f64,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    block_dim: c_int,
    info: sys::bsrsv2Info_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDbsrsv2_bufferSize)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseDbsrsv2_bufferSize",
        unsafe {
            sys::cusparseDbsrsv2_bufferSize(
                handle,
                dir_a,
                trans_a,
                mb,
                nnzb,
                descr_a,
                bsr_sorted_val_a,
                bsr_sorted_row_ptr_a,
                bsr_sorted_col_ind_a,
                block_dim,
                info,
                &raw mut buffer_size_in_bytes,
            )
        },
        buffer_size_in_bytes,
    )
}

/// Returns the bytes of device workspace needed for solving for a vector with a triangular BSR matrix of `f64`. It gives a `usize`, where the plain form gives an `int`.
///
/// Calls `cusparseDbsrsv2_bufferSizeExt`, and returns `pBufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `bsr_sorted_val_a`, `bsr_sorted_row_ptr_a` and `bsr_sorted_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - No other thread may use `info` during the call.
#[doc(alias("cusparseDbsrsv2_bufferSizeExt"))]
#[inline]
pub unsafe fn dbsrsv2_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *mut f64,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    block_size: c_int,
    info: sys::bsrsv2Info_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDbsrsv2_bufferSizeExt)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseDbsrsv2_bufferSizeExt",
        unsafe {
            sys::cusparseDbsrsv2_bufferSizeExt(
                handle,
                dir_a,
                trans_a,
                mb,
                nnzb,
                descr_a,
                bsr_sorted_val_a,
                bsr_sorted_row_ptr_a,
                bsr_sorted_col_ind_a,
                block_size,
                info,
                &raw mut buffer_size,
            )
        },
        buffer_size,
    )
}

/// Solves `op(A) * x = alpha * f` with a triangular BSR matrix of `f64` that has been analysed.
///
/// Calls `cusparseDbsrsv2_solve`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `bsr_sorted_val_a`, `bsr_sorted_row_ptr_a`, `bsr_sorted_col_ind_a`, `f`, `x` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The dense operands must be device memory that covers whole blocks, even where the last block is padding.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Scalars and scalar results that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
/// - `info` must hold the analysis of this same pattern, and the workspace must be as the analysis left it.
/// - No other thread may use `info` during the call.
#[doc(alias("cusparseDbsrsv2_solve"))]
#[inline]
pub unsafe fn dbsrsv2_solve(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    mb: c_int,
    nnzb: c_int,
    alpha: *const f64,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const f64,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    block_dim: c_int,
    info: sys::bsrsv2Info_t,
    f: *const f64,
    x: *mut f64,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDbsrsv2_solve)?;
    check(
        "cusparseDbsrsv2_solve",
        unsafe {
            sys::cusparseDbsrsv2_solve(
                handle,
                dir_a,
                trans_a,
                mb,
                nnzb,
                alpha,
                descr_a,
                bsr_sorted_val_a,
                bsr_sorted_row_ptr_a,
                bsr_sorted_col_ind_a,
                block_dim,
                info,
                f,
                x,
                policy,
                buffer,
            )
        },
    )
}

/// Multiplies chosen block rows of a BSR matrix of `f64` by a dense vector. The rest of `y` stays as it is, and each row has its own start and end offset.
///
/// Calls `cusparseDbsrxmv`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `bsr_sorted_val_a`, `bsr_sorted_mask_ptr_a`, `bsr_sorted_row_ptr_a`, `bsr_sorted_end_ptr_a`, `bsr_sorted_col_ind_a`, `x`, `beta` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The dense operands must be device memory that covers whole blocks, even where the last block is padding.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Scalars and scalar results that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
#[doc(alias("cusparseDbsrxmv"))]
#[inline]
pub unsafe fn dbsrxmv(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    size_of_mask: c_int,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    alpha: *const f64,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const f64,
    bsr_sorted_mask_ptr_a: *const c_int,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_end_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    block_dim: c_int,
    x: *const f64,
    beta: *const f64,
    y: *mut f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDbsrxmv)?;
    check(
        "cusparseDbsrxmv",
        unsafe {
            sys::cusparseDbsrxmv(
                handle,
                dir_a,
                trans_a,
                size_of_mask,
                mb,
                nb,
                nnzb,
                alpha,
                descr_a,
                bsr_sorted_val_a,
                bsr_sorted_mask_ptr_a,
                bsr_sorted_row_ptr_a,
                bsr_sorted_end_ptr_a,
                bsr_sorted_col_ind_a,
                block_dim,
                x,
                beta,
                y,
            )
        },
    )
}

/// Converts a CSR matrix of `f64` to BSR with square blocks. The row offsets come from `cusparseXcsr2bsrNnz`.
///
/// Calls `cusparseDcsr2bsr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier. Use `dcsr2gebsr`.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `descr_c` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_sorted_val_a`, `csr_sorted_row_ptr_a`, `csr_sorted_col_ind_a`, `bsr_sorted_val_c`, `bsr_sorted_row_ptr_c` and `bsr_sorted_col_ind_c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The counting step must have been done for this same input, and the output arrays need room for what it counted.
#[deprecated(note = "use `dcsr2gebsr`")]
#[doc(alias("cusparseDcsr2bsr"))]
#[inline]
pub unsafe fn dcsr2bsr(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const f64,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    block_dim: c_int,
    descr_c: sys::cusparseMatDescr_t,
    bsr_sorted_val_c: *mut f64,
    bsr_sorted_row_ptr_c: *mut c_int,
    bsr_sorted_col_ind_c: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDcsr2bsr)?;
    check(
        "cusparseDcsr2bsr",
        unsafe {
            sys::cusparseDcsr2bsr(
                handle,
                dir_a,
                m,
                n,
                descr_a,
                csr_sorted_val_a,
                csr_sorted_row_ptr_a,
                csr_sorted_col_ind_a,
                block_dim,
                descr_c,
                bsr_sorted_val_c,
                bsr_sorted_row_ptr_c,
                bsr_sorted_col_ind_c,
            )
        },
    )
}

/// Copies a CSR matrix of `f64` without the entries whose magnitude is at most `tol`. The counts come from `nnz_compress`.
///
/// Calls `cusparseDcsr2csr_compress`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_sorted_val_a`, `csr_sorted_col_ind_a`, `csr_sorted_row_ptr_a`, `nnz_per_row`, `csr_sorted_val_c`, `csr_sorted_col_ind_c` and `csr_sorted_row_ptr_c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The counting step must have been done for this same input, and the output arrays need room for what it counted.
#[doc(alias("cusparseDcsr2csr_compress"))]
#[inline]
pub unsafe fn dcsr2csr_compress(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const f64,
    csr_sorted_col_ind_a: *const c_int,
    csr_sorted_row_ptr_a: *const c_int,
    nnz_a: c_int,
    nnz_per_row: *const c_int,
    csr_sorted_val_c: *mut f64,
    csr_sorted_col_ind_c: *mut c_int,
    csr_sorted_row_ptr_c: *mut c_int,
    tol: f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDcsr2csr_compress)?;
    let _turn = call::device_wait();
    check(
        "cusparseDcsr2csr_compress",
        unsafe {
            sys::cusparseDcsr2csr_compress(
                handle,
                m,
                n,
                descr_a,
                csr_sorted_val_a,
                csr_sorted_col_ind_a,
                csr_sorted_row_ptr_a,
                nnz_a,
                nnz_per_row,
                csr_sorted_val_c,
                csr_sorted_col_ind_c,
                csr_sorted_row_ptr_c,
                tol,
            )
        },
    )
}

/// Puts a CSR matrix of `f64` back in the order that it had before `csru2csr` sorted it.
///
/// Calls `cusparseDcsr2csru`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val`, `csr_row_ptr`, `csr_col_ind` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `info` must hold the permutation that sorted this same matrix.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
/// - No other thread may use `info` during the call.
#[doc(alias("cusparseDcsr2csru"))]
#[inline]
pub unsafe fn dcsr2csru(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val: *mut f64,
    csr_row_ptr: *const c_int,
    csr_col_ind: *mut c_int,
    info: sys::csru2csrInfo_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDcsr2csru)?;
    check(
        "cusparseDcsr2csru",
        unsafe {
            sys::cusparseDcsr2csru(
                handle,
                m,
                n,
                nnz,
                descr_a,
                csr_val,
                csr_row_ptr,
                csr_col_ind,
                info,
                buffer,
            )
        },
    )
}

/// Converts a CSR matrix of `f64` to BSR with rectangular blocks. The row offsets come from `cusparseXcsr2gebsrNnz`.
///
/// Calls `cusparseDcsr2gebsr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `descr_c` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_sorted_val_a`, `csr_sorted_row_ptr_a`, `csr_sorted_col_ind_a`, `bsr_sorted_val_c`, `bsr_sorted_row_ptr_c`, `bsr_sorted_col_ind_c` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The counting step must have been done for this same input, and the output arrays need room for what it counted.
#[doc(alias("cusparseDcsr2gebsr"))]
#[inline]
pub unsafe fn dcsr2gebsr(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const f64,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    descr_c: sys::cusparseMatDescr_t,
    bsr_sorted_val_c: *mut f64,
    bsr_sorted_row_ptr_c: *mut c_int,
    bsr_sorted_col_ind_c: *mut c_int,
    row_block_dim: c_int,
    col_block_dim: c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDcsr2gebsr)?;
    check(
        "cusparseDcsr2gebsr",
        unsafe {
            sys::cusparseDcsr2gebsr(
                handle,
                dir_a,
                m,
                n,
                descr_a,
                csr_sorted_val_a,
                csr_sorted_row_ptr_a,
                csr_sorted_col_ind_a,
                descr_c,
                bsr_sorted_val_c,
                bsr_sorted_row_ptr_c,
                bsr_sorted_col_ind_c,
                row_block_dim,
                col_block_dim,
                buffer,
            )
        },
    )
}

/// Returns the bytes of device workspace needed to convert a CSR matrix to general BSR, in `f64`.
///
/// Calls `cusparseDcsr2gebsr_bufferSize`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_sorted_val_a`, `csr_sorted_row_ptr_a` and `csr_sorted_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseDcsr2gebsr_bufferSize"))]
#[inline]
pub unsafe fn dcsr2gebsr_buffer_size(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const f64,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    row_block_dim: c_int,
    col_block_dim: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDcsr2gebsr_bufferSize)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseDcsr2gebsr_bufferSize",
        unsafe {
            sys::cusparseDcsr2gebsr_bufferSize(
                handle,
                dir_a,
                m,
                n,
                descr_a,
                csr_sorted_val_a,
                csr_sorted_row_ptr_a,
                csr_sorted_col_ind_a,
                row_block_dim,
                col_block_dim,
                &raw mut buffer_size_in_bytes,
            )
        },
        buffer_size_in_bytes,
    )
}

/// Returns the bytes of device workspace needed to convert a CSR matrix to general BSR, in `f64`. It gives a `usize`, where the plain form gives an `int`.
///
/// Calls `cusparseDcsr2gebsr_bufferSizeExt`, and returns `pBufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_sorted_val_a`, `csr_sorted_row_ptr_a` and `csr_sorted_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseDcsr2gebsr_bufferSizeExt"))]
#[inline]
pub unsafe fn dcsr2gebsr_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const f64,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    row_block_dim: c_int,
    col_block_dim: c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDcsr2gebsr_bufferSizeExt)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseDcsr2gebsr_bufferSizeExt",
        unsafe {
            sys::cusparseDcsr2gebsr_bufferSizeExt(
                handle,
                dir_a,
                m,
                n,
                descr_a,
                csr_sorted_val_a,
                csr_sorted_row_ptr_a,
                csr_sorted_col_ind_a,
                row_block_dim,
                col_block_dim,
                &raw mut buffer_size,
            )
        },
        buffer_size,
    )
}

/// Colours the graph of a CSR matrix of `f64` so that neighbours differ, and can order the rows by colour. The pattern has to be symmetric.
///
/// Calls `cusparseDcsrcolor`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_sorted_val_a`, `csr_sorted_row_ptr_a`, `csr_sorted_col_ind_a`, `fraction_to_color`, `ncolors`, `coloring` and `reordering` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `coloring`, and `reordering` unless it is null, need room for `m` integers on the device.
/// - No other thread may use `info` during the call.
#[doc(alias("cusparseDcsrcolor"))]
#[inline]
pub unsafe fn dcsrcolor(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const f64,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    fraction_to_color: *const f64,
    ncolors: *mut c_int,
    coloring: *mut c_int,
    reordering: *mut c_int,
    info: sys::cusparseColorInfo_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDcsrcolor)?;
    let _turn = call::device_wait();
    check(
        "cusparseDcsrcolor",
        unsafe {
            sys::cusparseDcsrcolor(
                handle,
                m,
                nnz,
                descr_a,
                csr_sorted_val_a,
                csr_sorted_row_ptr_a,
                csr_sorted_col_ind_a,
                fraction_to_color,
                ncolors,
                coloring,
                reordering,
                info,
            )
        },
    )
}

/// Adds two CSR matrices of `f64`: `C = alpha * A + beta * B`. The row offsets of `C` come from `cusparseXcsrgeam2Nnz`.
///
/// Calls `cusparseDcsrgeam2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a`, `descr_b` and `descr_c` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `csr_sorted_val_a`, `csr_sorted_row_ptr_a`, `csr_sorted_col_ind_a`, `beta`, `csr_sorted_val_b`, `csr_sorted_row_ptr_b`, `csr_sorted_col_ind_b`, `csr_sorted_val_c`, `csr_sorted_row_ptr_c`, `csr_sorted_col_ind_c` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The counting step must have been done for this same input, and the output arrays need room for what it counted.
/// - Scalars and scalar results that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
#[doc(alias("cusparseDcsrgeam2"))]
#[inline]
pub unsafe fn dcsrgeam2(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    alpha: *const f64,
    descr_a: sys::cusparseMatDescr_t,
    nnz_a: c_int,
    csr_sorted_val_a: *const f64,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    beta: *const f64,
    descr_b: sys::cusparseMatDescr_t,
    nnz_b: c_int,
    csr_sorted_val_b: *const f64,
    csr_sorted_row_ptr_b: *const c_int,
    csr_sorted_col_ind_b: *const c_int,
    descr_c: sys::cusparseMatDescr_t,
    csr_sorted_val_c: *mut f64,
    csr_sorted_row_ptr_c: *mut c_int,
    csr_sorted_col_ind_c: *mut c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDcsrgeam2)?;
    check(
        "cusparseDcsrgeam2",
        unsafe {
            sys::cusparseDcsrgeam2(
                handle,
                m,
                n,
                alpha,
                descr_a,
                nnz_a,
                csr_sorted_val_a,
                csr_sorted_row_ptr_a,
                csr_sorted_col_ind_a,
                beta,
                descr_b,
                nnz_b,
                csr_sorted_val_b,
                csr_sorted_row_ptr_b,
                csr_sorted_col_ind_b,
                descr_c,
                csr_sorted_val_c,
                csr_sorted_row_ptr_c,
                csr_sorted_col_ind_c,
                buffer,
            )
        },
    )
}

/// Returns the bytes of device workspace needed to add two CSR matrices of `f64`.
///
/// Calls `cusparseDcsrgeam2_bufferSizeExt`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a`, `descr_b` and `descr_c` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `csr_sorted_val_a`, `csr_sorted_row_ptr_a`, `csr_sorted_col_ind_a`, `beta`, `csr_sorted_val_b`, `csr_sorted_row_ptr_b`, `csr_sorted_col_ind_b`, `csr_sorted_val_c`, `csr_sorted_row_ptr_c` and `csr_sorted_col_ind_c` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseDcsrgeam2_bufferSizeExt"))]
#[inline]
pub unsafe fn dcsrgeam2_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    alpha: *const f64,
    descr_a: sys::cusparseMatDescr_t,
    nnz_a: c_int,
    csr_sorted_val_a: *const f64,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    beta: *const f64,
    descr_b: sys::cusparseMatDescr_t,
    nnz_b: c_int,
    csr_sorted_val_b: *const f64,
    csr_sorted_row_ptr_b: *const c_int,
    csr_sorted_col_ind_b: *const c_int,
    descr_c: sys::cusparseMatDescr_t,
    csr_sorted_val_c: *const f64,
    csr_sorted_row_ptr_c: *const c_int,
    csr_sorted_col_ind_c: *const c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDcsrgeam2_bufferSizeExt)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseDcsrgeam2_bufferSizeExt",
        unsafe {
            sys::cusparseDcsrgeam2_bufferSizeExt(
                handle,
                m,
                n,
                alpha,
                descr_a,
                nnz_a,
                csr_sorted_val_a,
                csr_sorted_row_ptr_a,
                csr_sorted_col_ind_a,
                beta,
                descr_b,
                nnz_b,
                csr_sorted_val_b,
                csr_sorted_row_ptr_b,
                csr_sorted_col_ind_b,
                descr_c,
                csr_sorted_val_c,
                csr_sorted_row_ptr_c,
                csr_sorted_col_ind_c,
                &raw mut buffer_size_in_bytes,
            )
        },
        buffer_size_in_bytes,
    )
}

/// Overwrites the lower triangle of a CSR matrix of `f64` with its incomplete Cholesky factor, with no fill-in. Ask the `_zeroPivot` call whether it broke down.
///
/// Calls `cusparseDcsric02`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_sorted_val_a_val_m`, `csr_sorted_row_ptr_a`, `csr_sorted_col_ind_a` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
/// - `info` must hold the analysis of this same pattern, and the workspace must be as the analysis left it.
/// - No other thread may use `info` during the call.
#[doc(alias("cusparseDcsric02"))]
#[inline]
pub unsafe fn dcsric02(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a_val_m: *mut f64,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    info: sys::csric02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDcsric02)?;
    check(
        "cusparseDcsric02",
        unsafe {
            sys::cusparseDcsric02(
                handle,
                m,
                nnz,
                descr_a,
                csr_sorted_val_a_val_m,
                csr_sorted_row_ptr_a,
                csr_sorted_col_ind_a,
                info,
                policy,
                buffer,
            )
        },
    )
}

/// Analyses the pattern ahead of an incomplete Cholesky factorization of a CSR matrix of `f64`. It also notes any diagonal entry that is missing.
///
/// Calls `cusparseDcsric02_analysis`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_sorted_val_a`, `csr_sorted_row_ptr_a`, `csr_sorted_col_ind_a` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
/// - No other thread may use `info` during the call.
#[doc(alias("cusparseDcsric02_analysis"))]
#[inline]
pub unsafe fn dcsric02_analysis(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const f64,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    info: sys::csric02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDcsric02_analysis)?;
    check(
        "cusparseDcsric02_analysis",
        unsafe {
            sys::cusparseDcsric02_analysis(
                handle,
                m,
                nnz,
                descr_a,
                csr_sorted_val_a,
                csr_sorted_row_ptr_a,
                csr_sorted_col_ind_a,
                info,
                policy,
                buffer,
            )
        },
    )
}

/// Returns the bytes of device workspace needed for an incomplete Cholesky factorization of a CSR matrix of `f64`.
///
/// Calls `cusparseDcsric02_bufferSize`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_sorted_val_a`, `csr_sorted_row_ptr_a` and `csr_sorted_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - No other thread may use `info` during the call.
#[doc(alias("cusparseDcsric02_bufferSize"))]
#[inline]
pub unsafe fn dcsric02_buffer_size(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *mut f64,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    info: sys::csric02Info_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDcsric02_bufferSize)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseDcsric02_bufferSize",
        unsafe {
            sys::cusparseDcsric02_bufferSize(
                handle,
                m,
                nnz,
                descr_a,
                csr_sorted_val_a,
                csr_sorted_row_ptr_a,
                csr_sorted_col_ind_a,
                info,
                &raw mut buffer_size_in_bytes,
            )
        },
        buffer_size_in_bytes,
    )
}

/// Returns the bytes of device workspace needed for an incomplete Cholesky factorization of a CSR matrix of `f64`. It gives a `usize`, where the plain form gives an `int`.
///
/// Calls `cusparseDcsric02_bufferSizeExt`, and returns `pBufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_sorted_val`, `csr_sorted_row_ptr` and `csr_sorted_col_ind` must point to enough host or device memory, as the reference requires, until the work is done.
/// - No other thread may use `info` during the call.
#[doc(alias("cusparseDcsric02_bufferSizeExt"))]
#[inline]
pub unsafe fn dcsric02_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val: *mut f64,
    csr_sorted_row_ptr: *const c_int,
    csr_sorted_col_ind: *const c_int,
    info: sys::csric02Info_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDcsric02_bufferSizeExt)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseDcsric02_bufferSizeExt",
        unsafe {
            sys::cusparseDcsric02_bufferSizeExt(
                handle,
                m,
                nnz,
                descr_a,
                csr_sorted_val,
                csr_sorted_row_ptr,
                csr_sorted_col_ind,
                info,
                &raw mut buffer_size,
            )
        },
        buffer_size,
    )
}

/// Overwrites a CSR matrix of `f64` with its incomplete LU factors, with no fill-in and no pivoting. Ask the `_zeroPivot` call whether it broke down.
///
/// Calls `cusparseDcsrilu02`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_sorted_val_a_val_m`, `csr_sorted_row_ptr_a`, `csr_sorted_col_ind_a` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
/// - `info` must hold the analysis of this same pattern, and the workspace must be as the analysis left it.
/// - No other thread may use `info` during the call.
#[doc(alias("cusparseDcsrilu02"))]
#[inline]
pub unsafe fn dcsrilu02(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a_val_m: *mut f64,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    info: sys::csrilu02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDcsrilu02)?;
    check(
        "cusparseDcsrilu02",
        unsafe {
            sys::cusparseDcsrilu02(
                handle,
                m,
                nnz,
                descr_a,
                csr_sorted_val_a_val_m,
                csr_sorted_row_ptr_a,
                csr_sorted_col_ind_a,
                info,
                policy,
                buffer,
            )
        },
    )
}

/// Analyses the pattern ahead of an incomplete LU factorization of a CSR matrix of `f64`. It also notes any diagonal entry that is missing.
///
/// Calls `cusparseDcsrilu02_analysis`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_sorted_val_a`, `csr_sorted_row_ptr_a`, `csr_sorted_col_ind_a` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
/// - No other thread may use `info` during the call.
#[doc(alias("cusparseDcsrilu02_analysis"))]
#[inline]
pub unsafe fn dcsrilu02_analysis(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const f64,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    info: sys::csrilu02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDcsrilu02_analysis)?;
    check(
        "cusparseDcsrilu02_analysis",
        unsafe {
            sys::cusparseDcsrilu02_analysis(
                handle,
                m,
                nnz,
                descr_a,
                csr_sorted_val_a,
                csr_sorted_row_ptr_a,
                csr_sorted_col_ind_a,
                info,
                policy,
                buffer,
            )
        },
    )
}

/// Returns the bytes of device workspace needed for an incomplete LU factorization of a CSR matrix of `f64`.
///
/// Calls `cusparseDcsrilu02_bufferSize`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_sorted_val_a`, `csr_sorted_row_ptr_a` and `csr_sorted_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - No other thread may use `info` during the call.
#[doc(alias("cusparseDcsrilu02_bufferSize"))]
#[inline]
pub unsafe fn dcsrilu02_buffer_size(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *mut f64,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    info: sys::csrilu02Info_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDcsrilu02_bufferSize)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseDcsrilu02_bufferSize",
        unsafe {
            sys::cusparseDcsrilu02_bufferSize(
                handle,
                m,
                nnz,
                descr_a,
                csr_sorted_val_a,
                csr_sorted_row_ptr_a,
                csr_sorted_col_ind_a,
                info,
                &raw mut buffer_size_in_bytes,
            )
        },
        buffer_size_in_bytes,
    )
}

/// Returns the bytes of device workspace needed for an incomplete LU factorization of a CSR matrix of `f64`. It gives a `usize`, where the plain form gives an `int`.
///
/// Calls `cusparseDcsrilu02_bufferSizeExt`, and returns `pBufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_sorted_val`, `csr_sorted_row_ptr` and `csr_sorted_col_ind` must point to enough host or device memory, as the reference requires, until the work is done.
/// - No other thread may use `info` during the call.
#[doc(alias("cusparseDcsrilu02_bufferSizeExt"))]
#[inline]
pub unsafe fn dcsrilu02_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val: *mut f64,
    csr_sorted_row_ptr: *const c_int,
    csr_sorted_col_ind: *const c_int,
    info: sys::csrilu02Info_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDcsrilu02_bufferSizeExt)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseDcsrilu02_bufferSizeExt",
        unsafe {
            sys::cusparseDcsrilu02_bufferSizeExt(
                handle,
                m,
                nnz,
                descr_a,
                csr_sorted_val,
                csr_sorted_row_ptr,
                csr_sorted_col_ind,
                info,
                &raw mut buffer_size,
            )
        },
        buffer_size,
    )
}

/// Chooses whether the incomplete LU factorization of a CSR matrix of `f64` replaces pivots no larger than `tol` with `boost_val`.
///
/// Calls `cusparseDcsrilu02_numericBoost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `tol` and `boost_val` is used after the call returns, and must stay valid until the library is done with it.
/// - Scalars and scalar results that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - No other thread may use the object that is changed, during the call.
#[doc(alias("cusparseDcsrilu02_numericBoost"))]
#[inline]
pub unsafe fn dcsrilu02_numeric_boost(
    handle: sys::cusparseHandle_t,
    info: sys::csrilu02Info_t,
    enable_boost: c_int,
    tol: *mut f64,
    boost_val: *mut f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDcsrilu02_numericBoost)?;
    check(
        "cusparseDcsrilu02_numericBoost",
        unsafe {
            sys::cusparseDcsrilu02_numericBoost(
                handle,
                info,
                enable_boost,
                tol,
                boost_val,
            )
        },
    )
}

/// Sorts each row of a CSR matrix of `f64` by column, values too, and keeps the permutation in `info`.
///
/// Calls `cusparseDcsru2csr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val`, `csr_row_ptr`, `csr_col_ind` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
/// - No other thread may use `info` during the call.
#[doc(alias("cusparseDcsru2csr"))]
#[inline]
pub unsafe fn dcsru2csr(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val: *mut f64,
    csr_row_ptr: *const c_int,
    csr_col_ind: *mut c_int,
    info: sys::csru2csrInfo_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDcsru2csr)?;
    let _turn = call::device_wait();
    check(
        "cusparseDcsru2csr",
        unsafe {
            sys::cusparseDcsru2csr(
                handle,
                m,
                n,
                nnz,
                descr_a,
                csr_val,
                csr_row_ptr,
                csr_col_ind,
                info,
                buffer,
            )
        },
    )
}

/// Returns the bytes of device workspace needed to sort a CSR matrix of `f64`, or to undo that.
///
/// Calls `cusparseDcsru2csr_bufferSizeExt`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val`, `csr_row_ptr` and `csr_col_ind` must point to enough host or device memory, as the reference requires, until the work is done.
/// - No other thread may use `info` during the call.
#[doc(alias("cusparseDcsru2csr_bufferSizeExt"))]
#[inline]
pub unsafe fn dcsru2csr_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    csr_val: *mut f64,
    csr_row_ptr: *const c_int,
    csr_col_ind: *mut c_int,
    info: sys::csru2csrInfo_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDcsru2csr_bufferSizeExt)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseDcsru2csr_bufferSizeExt",
        unsafe {
            sys::cusparseDcsru2csr_bufferSizeExt(
                handle,
                m,
                n,
                nnz,
                csr_val,
                csr_row_ptr,
                csr_col_ind,
                info,
                &raw mut buffer_size_in_bytes,
            )
        },
        buffer_size_in_bytes,
    )
}

/// Counts the nonzeros of a dense matrix, as the first step in making it sparse. Read the count from the sparse matrix, and give that one arrays to match.
///
/// Calls `cusparseDenseToSparse_analysis`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `mat_a` and `mat_b` must be a live handle, or a special value that the reference allows.
/// - `external_buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each descriptor must be true of its device memory, which must live until the work is done.
/// - No other thread may use the result's descriptor, whose number of entries is set. If the result has offsets, their array must be allocated.
/// - The buffer must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
#[doc(alias("cusparseDenseToSparse_analysis"))]
#[inline]
pub unsafe fn dense_to_sparse_analysis(
    handle: sys::cusparseHandle_t,
    mat_a: sys::cusparseConstDnMatDescr_t,
    mat_b: sys::cusparseSpMatDescr_t,
    alg: sys::cusparseDenseToSparseAlg_t,
    external_buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDenseToSparse_analysis)?;
    check(
        "cusparseDenseToSparse_analysis",
        unsafe {
            sys::cusparseDenseToSparse_analysis(
                handle,
                mat_a,
                mat_b,
                alg,
                external_buffer,
            )
        },
    )
}

/// Returns the bytes of device workspace needed for converting a dense matrix to a sparse one.
///
/// Calls `cusparseDenseToSparse_bufferSize`, and returns `bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `mat_a` and `mat_b` must be a live handle, or a special value that the reference allows.
#[doc(alias("cusparseDenseToSparse_bufferSize"))]
#[inline]
pub unsafe fn dense_to_sparse_buffer_size(
    handle: sys::cusparseHandle_t,
    mat_a: sys::cusparseConstDnMatDescr_t,
    mat_b: sys::cusparseSpMatDescr_t,
    alg: sys::cusparseDenseToSparseAlg_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDenseToSparse_bufferSize)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseDenseToSparse_bufferSize",
        unsafe {
            sys::cusparseDenseToSparse_bufferSize(
                handle,
                mat_a,
                mat_b,
                alg,
                &raw mut buffer_size,
            )
        },
        buffer_size,
    )
}

/// Fills a sparse matrix's arrays from a dense matrix that has been analysed.
///
/// Calls `cusparseDenseToSparse_convert`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `mat_a` and `mat_b` must be a live handle, or a special value that the reference allows.
/// - `external_buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each descriptor must be true of its device memory, which must live until the work is done.
/// - The step that counts the result's entries must be done, with its buffers unchanged, and the result must have arrays for that many.
/// - The buffer must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
#[doc(alias("cusparseDenseToSparse_convert"))]
#[inline]
pub unsafe fn dense_to_sparse_convert(
    handle: sys::cusparseHandle_t,
    mat_a: sys::cusparseConstDnMatDescr_t,
    mat_b: sys::cusparseSpMatDescr_t,
    alg: sys::cusparseDenseToSparseAlg_t,
    external_buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDenseToSparse_convert)?;
    check(
        "cusparseDenseToSparse_convert",
        unsafe {
            sys::cusparseDenseToSparse_convert(
                handle,
                mat_a,
                mat_b,
                alg,
                external_buffer,
            )
        },
    )
}

/// Frees a cuSPARSE handle and the memory that it holds.
///
/// Calls `cusparseDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Work that was queued with it must be done.
/// - No other thread, and no later step of an operation, may still use the object. It must not be used or destroyed again.
///
/// Without `unsafe`: dropping an `owned::Handle`.
#[doc(alias("cusparseDestroy"))]
#[inline]
pub unsafe fn destroy(handle: sys::cusparseHandle_t) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDestroy)?;
    let _turn = call::device_wait();
    check("cusparseDestroy", unsafe { sys::cusparseDestroy(handle) })
}

/// Frees the object that holds the state of an incomplete Cholesky factorization of a BSR matrix.
///
/// Calls `cusparseDestroyBsric02Info`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Work that was queued with it must be done.
/// - No other thread, and no later step of an operation, may still use the object. It must not be used or destroyed again.
///
/// Without `unsafe`: dropping an `owned::Bsric02Info`.
#[doc(alias("cusparseDestroyBsric02Info"))]
#[inline]
pub unsafe fn destroy_bsric02_info(info: sys::bsric02Info_t) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDestroyBsric02Info)?;
    let _turn = call::device_wait();
    check("cusparseDestroyBsric02Info", unsafe { sys::cusparseDestroyBsric02Info(info) })
}

/// Frees the object that holds the state of an incomplete LU factorization of a BSR matrix.
///
/// Calls `cusparseDestroyBsrilu02Info`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Work that was queued with it must be done.
/// - No other thread, and no later step of an operation, may still use the object. It must not be used or destroyed again.
///
/// Without `unsafe`: dropping an `owned::Bsrilu02Info`.
#[doc(alias("cusparseDestroyBsrilu02Info"))]
#[inline]
pub unsafe fn destroy_bsrilu02_info(info: sys::bsrilu02Info_t) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDestroyBsrilu02Info)?;
    let _turn = call::device_wait();
    check(
        "cusparseDestroyBsrilu02Info",
        unsafe { sys::cusparseDestroyBsrilu02Info(info) },
    )
}

/// Frees the object that holds the state of a triangular BSR solve for a matrix.
///
/// Calls `cusparseDestroyBsrsm2Info`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Work that was queued with it must be done.
/// - No other thread, and no later step of an operation, may still use the object. It must not be used or destroyed again.
///
/// Without `unsafe`: dropping an `owned::Bsrsm2Info`.
#[doc(alias("cusparseDestroyBsrsm2Info"))]
#[inline]
pub unsafe fn destroy_bsrsm2_info(info: sys::bsrsm2Info_t) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDestroyBsrsm2Info)?;
    let _turn = call::device_wait();
    check("cusparseDestroyBsrsm2Info", unsafe { sys::cusparseDestroyBsrsm2Info(info) })
}

/// Frees the object that holds the state of a triangular BSR solve for a vector.
///
/// Calls `cusparseDestroyBsrsv2Info`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Work that was queued with it must be done.
/// - No other thread, and no later step of an operation, may still use the object. It must not be used or destroyed again.
///
/// Without `unsafe`: dropping an `owned::Bsrsv2Info`.
#[doc(alias("cusparseDestroyBsrsv2Info"))]
#[inline]
pub unsafe fn destroy_bsrsv2_info(info: sys::bsrsv2Info_t) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDestroyBsrsv2Info)?;
    let _turn = call::device_wait();
    check("cusparseDestroyBsrsv2Info", unsafe { sys::cusparseDestroyBsrsv2Info(info) })
}

/// Frees the object that holds the state of the colouring of a graph.
///
/// Calls `cusparseDestroyColorInfo`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Work that was queued with it must be done.
/// - No other thread, and no later step of an operation, may still use the object. It must not be used or destroyed again.
///
/// Without `unsafe`: dropping an `owned::ColorInfo`.
#[doc(alias("cusparseDestroyColorInfo"))]
#[inline]
pub unsafe fn destroy_color_info(info: sys::cusparseColorInfo_t) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDestroyColorInfo)?;
    let _turn = call::device_wait();
    check("cusparseDestroyColorInfo", unsafe { sys::cusparseDestroyColorInfo(info) })
}

/// Frees the object that holds the state of an incomplete Cholesky factorization of a CSR matrix.
///
/// Calls `cusparseDestroyCsric02Info`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Work that was queued with it must be done.
/// - No other thread, and no later step of an operation, may still use the object. It must not be used or destroyed again.
///
/// Without `unsafe`: dropping an `owned::Csric02Info`.
#[doc(alias("cusparseDestroyCsric02Info"))]
#[inline]
pub unsafe fn destroy_csric02_info(info: sys::csric02Info_t) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDestroyCsric02Info)?;
    let _turn = call::device_wait();
    check("cusparseDestroyCsric02Info", unsafe { sys::cusparseDestroyCsric02Info(info) })
}

/// Frees the object that holds the state of an incomplete LU factorization of a CSR matrix.
///
/// Calls `cusparseDestroyCsrilu02Info`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Work that was queued with it must be done.
/// - No other thread, and no later step of an operation, may still use the object. It must not be used or destroyed again.
///
/// Without `unsafe`: dropping an `owned::Csrilu02Info`.
#[doc(alias("cusparseDestroyCsrilu02Info"))]
#[inline]
pub unsafe fn destroy_csrilu02_info(info: sys::csrilu02Info_t) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDestroyCsrilu02Info)?;
    let _turn = call::device_wait();
    check(
        "cusparseDestroyCsrilu02Info",
        unsafe { sys::cusparseDestroyCsrilu02Info(info) },
    )
}

/// Frees the object that holds the state of the sorting of a CSR matrix.
///
/// Calls `cusparseDestroyCsru2csrInfo`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Work that was queued with it must be done.
/// - No other thread, and no later step of an operation, may still use the object. It must not be used or destroyed again.
///
/// Without `unsafe`: dropping an `owned::Csru2csrInfo`.
#[doc(alias("cusparseDestroyCsru2csrInfo"))]
#[inline]
pub unsafe fn destroy_csru2csr_info(info: sys::csru2csrInfo_t) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDestroyCsru2csrInfo)?;
    let _turn = call::device_wait();
    check(
        "cusparseDestroyCsru2csrInfo",
        unsafe { sys::cusparseDestroyCsru2csrInfo(info) },
    )
}

/// Frees the descriptor of a dense matrix, and leaves its device memory alone.
///
/// Calls `cusparseDestroyDnMat`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `dn_mat_descr` must be a live handle, or a special value that the reference allows.
/// - No other thread, and no later step of an operation, may still use the object. It must not be used or destroyed again.
///
/// Without `unsafe`: dropping an `owned::DnMat`.
#[doc(alias("cusparseDestroyDnMat"))]
#[inline]
pub unsafe fn destroy_dn_mat(
    dn_mat_descr: sys::cusparseConstDnMatDescr_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDestroyDnMat)?;
    check("cusparseDestroyDnMat", unsafe { sys::cusparseDestroyDnMat(dn_mat_descr) })
}

/// Frees the descriptor of a dense vector, and leaves its device memory alone.
///
/// Calls `cusparseDestroyDnVec`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `dn_vec_descr` must be a live handle, or a special value that the reference allows.
/// - No other thread, and no later step of an operation, may still use the object. It must not be used or destroyed again.
///
/// Without `unsafe`: dropping an `owned::DnVec`.
#[doc(alias("cusparseDestroyDnVec"))]
#[inline]
pub unsafe fn destroy_dn_vec(
    dn_vec_descr: sys::cusparseConstDnVecDescr_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDestroyDnVec)?;
    check("cusparseDestroyDnVec", unsafe { sys::cusparseDestroyDnVec(dn_vec_descr) })
}

/// Frees a matrix descriptor of the routines for one element type.
///
/// Calls `cusparseDestroyMatDescr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - No other thread, and no later step of an operation, may still use the object. It must not be used or destroyed again.
///
/// Without `unsafe`: dropping an `owned::MatDescr`.
#[doc(alias("cusparseDestroyMatDescr"))]
#[inline]
pub unsafe fn destroy_mat_descr(descr_a: sys::cusparseMatDescr_t) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDestroyMatDescr)?;
    check("cusparseDestroyMatDescr", unsafe { sys::cusparseDestroyMatDescr(descr_a) })
}

/// Frees the object that holds the state of pruning by percentage.
///
/// Calls `cusparseDestroyPruneInfo`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `info` must be a live handle, or a special value that the reference allows.
/// - Work that was queued with it must be done.
/// - No other thread, and no later step of an operation, may still use the object. It must not be used or destroyed again.
///
/// Without `unsafe`: dropping an `owned::PruneInfo`.
#[doc(alias("cusparseDestroyPruneInfo"))]
#[inline]
pub unsafe fn destroy_prune_info(info: sys::pruneInfo_t) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDestroyPruneInfo)?;
    let _turn = call::device_wait();
    check("cusparseDestroyPruneInfo", unsafe { sys::cusparseDestroyPruneInfo(info) })
}

/// Frees the descriptor of a sparse matrix, and leaves its device memory alone.
///
/// Calls `cusparseDestroySpMat`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `sp_mat_descr` must be a live handle, or a special value that the reference allows.
/// - No other thread, and no later step of an operation, may still use the object. It must not be used or destroyed again.
///
/// Without `unsafe`: dropping an `owned::SpMat`.
#[doc(alias("cusparseDestroySpMat"))]
#[inline]
pub unsafe fn destroy_sp_mat(
    sp_mat_descr: sys::cusparseConstSpMatDescr_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDestroySpMat)?;
    check("cusparseDestroySpMat", unsafe { sys::cusparseDestroySpMat(sp_mat_descr) })
}

/// Frees the descriptor of a sparse vector, and leaves its device memory alone.
///
/// Calls `cusparseDestroySpVec`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `sp_vec_descr` must be a live handle, or a special value that the reference allows.
/// - No other thread, and no later step of an operation, may still use the object. It must not be used or destroyed again.
///
/// Without `unsafe`: dropping an `owned::SpVec`.
#[doc(alias("cusparseDestroySpVec"))]
#[inline]
pub unsafe fn destroy_sp_vec(
    sp_vec_descr: sys::cusparseConstSpVecDescr_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDestroySpVec)?;
    check("cusparseDestroySpVec", unsafe { sys::cusparseDestroySpVec(sp_vec_descr) })
}

/// Converts a BSR matrix of `f64` with rectangular blocks to CSR. Every element of each block becomes an entry, zeros too.
///
/// Calls `cusparseDgebsr2csr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `descr_c` must be a live handle, or a special value that the reference allows.
/// - Each of `bsr_sorted_val_a`, `bsr_sorted_row_ptr_a`, `bsr_sorted_col_ind_a`, `csr_sorted_val_c`, `csr_sorted_row_ptr_c` and `csr_sorted_col_ind_c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The output needs room for an entry for each element of each block, and for one more offset than it has rows.
#[doc(alias("cusparseDgebsr2csr"))]
#[inline]
pub unsafe fn dgebsr2csr(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const f64,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    row_block_dim: c_int,
    col_block_dim: c_int,
    descr_c: sys::cusparseMatDescr_t,
    csr_sorted_val_c: *mut f64,
    csr_sorted_row_ptr_c: *mut c_int,
    csr_sorted_col_ind_c: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDgebsr2csr)?;
    check(
        "cusparseDgebsr2csr",
        unsafe {
            sys::cusparseDgebsr2csr(
                handle,
                dir_a,
                mb,
                nb,
                descr_a,
                bsr_sorted_val_a,
                bsr_sorted_row_ptr_a,
                bsr_sorted_col_ind_a,
                row_block_dim,
                col_block_dim,
                descr_c,
                csr_sorted_val_c,
                csr_sorted_row_ptr_c,
                csr_sorted_col_ind_c,
            )
        },
    )
}

/// Reorders the blocks of a BSR matrix of `f64` from block rows to block columns. The blocks themselves are not transposed.
///
/// Calls `cusparseDgebsr2gebsc`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `bsr_sorted_val`, `bsr_sorted_row_ptr`, `bsr_sorted_col_ind`, `bsc_val`, `bsc_row_ind`, `bsc_col_ptr` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The output needs room for as many entries as the input has, and for one more offset than there are columns, or block columns.
#[doc(alias("cusparseDgebsr2gebsc"))]
#[inline]
pub unsafe fn dgebsr2gebsc(
    handle: sys::cusparseHandle_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    bsr_sorted_val: *const f64,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    row_block_dim: c_int,
    col_block_dim: c_int,
    bsc_val: *mut f64,
    bsc_row_ind: *mut c_int,
    bsc_col_ptr: *mut c_int,
    copy_values: sys::cusparseAction_t,
    idx_base: sys::cusparseIndexBase_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDgebsr2gebsc)?;
    check(
        "cusparseDgebsr2gebsc",
        unsafe {
            sys::cusparseDgebsr2gebsc(
                handle,
                mb,
                nb,
                nnzb,
                bsr_sorted_val,
                bsr_sorted_row_ptr,
                bsr_sorted_col_ind,
                row_block_dim,
                col_block_dim,
                bsc_val,
                bsc_row_ind,
                bsc_col_ptr,
                copy_values,
                idx_base,
                buffer,
            )
        },
    )
}

/// Returns the bytes of device workspace needed to convert a general BSR matrix to block columns, in `f64`.
///
/// Calls `cusparseDgebsr2gebsc_bufferSize`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `bsr_sorted_val`, `bsr_sorted_row_ptr` and `bsr_sorted_col_ind` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseDgebsr2gebsc_bufferSize"))]
#[inline]
pub unsafe fn dgebsr2gebsc_buffer_size(
    handle: sys::cusparseHandle_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    bsr_sorted_val: *const f64,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    row_block_dim: c_int,
    col_block_dim: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDgebsr2gebsc_bufferSize)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseDgebsr2gebsc_bufferSize",
        unsafe {
            sys::cusparseDgebsr2gebsc_bufferSize(
                handle,
                mb,
                nb,
                nnzb,
                bsr_sorted_val,
                bsr_sorted_row_ptr,
                bsr_sorted_col_ind,
                row_block_dim,
                col_block_dim,
                &raw mut buffer_size_in_bytes,
            )
        },
        buffer_size_in_bytes,
    )
}

/// Returns the bytes of device workspace needed to convert a general BSR matrix to block columns, in `f64`. It gives a `usize`, where the plain form gives an `int`.
///
/// Calls `cusparseDgebsr2gebsc_bufferSizeExt`, and returns `pBufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `bsr_sorted_val`, `bsr_sorted_row_ptr` and `bsr_sorted_col_ind` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseDgebsr2gebsc_bufferSizeExt"))]
#[inline]
pub unsafe fn dgebsr2gebsc_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    bsr_sorted_val: *const f64,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    row_block_dim: c_int,
    col_block_dim: c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDgebsr2gebsc_bufferSizeExt)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseDgebsr2gebsc_bufferSizeExt",
        unsafe {
            sys::cusparseDgebsr2gebsc_bufferSizeExt(
                handle,
                mb,
                nb,
                nnzb,
                bsr_sorted_val,
                bsr_sorted_row_ptr,
                bsr_sorted_col_ind,
                row_block_dim,
                col_block_dim,
                &raw mut buffer_size,
            )
        },
        buffer_size,
    )
}

/// Converts a BSR matrix of `f64` to another block size. The row offsets come from `cusparseXgebsr2gebsrNnz`.
///
/// Calls `cusparseDgebsr2gebsr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `descr_c` must be a live handle, or a special value that the reference allows.
/// - Each of `bsr_sorted_val_a`, `bsr_sorted_row_ptr_a`, `bsr_sorted_col_ind_a`, `bsr_sorted_val_c`, `bsr_sorted_row_ptr_c`, `bsr_sorted_col_ind_c` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The counting step must have been done for this same input, and the output arrays need room for what it counted.
#[doc(alias("cusparseDgebsr2gebsr"))]
#[inline]
pub unsafe fn dgebsr2gebsr(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const f64,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    row_block_dim_a: c_int,
    col_block_dim_a: c_int,
    descr_c: sys::cusparseMatDescr_t,
    bsr_sorted_val_c: *mut f64,
    bsr_sorted_row_ptr_c: *mut c_int,
    bsr_sorted_col_ind_c: *mut c_int,
    row_block_dim_c: c_int,
    col_block_dim_c: c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDgebsr2gebsr)?;
    check(
        "cusparseDgebsr2gebsr",
        unsafe {
            sys::cusparseDgebsr2gebsr(
                handle,
                dir_a,
                mb,
                nb,
                nnzb,
                descr_a,
                bsr_sorted_val_a,
                bsr_sorted_row_ptr_a,
                bsr_sorted_col_ind_a,
                row_block_dim_a,
                col_block_dim_a,
                descr_c,
                bsr_sorted_val_c,
                bsr_sorted_row_ptr_c,
                bsr_sorted_col_ind_c,
                row_block_dim_c,
                col_block_dim_c,
                buffer,
            )
        },
    )
}

/// Returns the bytes of device workspace needed to change the block size of a general BSR matrix, in `f64`.
///
/// Calls `cusparseDgebsr2gebsr_bufferSize`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `bsr_sorted_val_a`, `bsr_sorted_row_ptr_a` and `bsr_sorted_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseDgebsr2gebsr_bufferSize"))]
#[inline]
pub unsafe fn dgebsr2gebsr_buffer_size(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const f64,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    row_block_dim_a: c_int,
    col_block_dim_a: c_int,
    row_block_dim_c: c_int,
    col_block_dim_c: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDgebsr2gebsr_bufferSize)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseDgebsr2gebsr_bufferSize",
        unsafe {
            sys::cusparseDgebsr2gebsr_bufferSize(
                handle,
                dir_a,
                mb,
                nb,
                nnzb,
                descr_a,
                bsr_sorted_val_a,
                bsr_sorted_row_ptr_a,
                bsr_sorted_col_ind_a,
                row_block_dim_a,
                col_block_dim_a,
                row_block_dim_c,
                col_block_dim_c,
                &raw mut buffer_size_in_bytes,
            )
        },
        buffer_size_in_bytes,
    )
}

/// Returns the bytes of device workspace needed to change the block size of a general BSR matrix, in `f64`. It gives a `usize`, where the plain form gives an `int`.
///
/// Calls `cusparseDgebsr2gebsr_bufferSizeExt`, and returns `pBufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `bsr_sorted_val_a`, `bsr_sorted_row_ptr_a` and `bsr_sorted_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseDgebsr2gebsr_bufferSizeExt"))]
#[inline]
pub unsafe fn dgebsr2gebsr_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const f64,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    row_block_dim_a: c_int,
    col_block_dim_a: c_int,
    row_block_dim_c: c_int,
    col_block_dim_c: c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDgebsr2gebsr_bufferSizeExt)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseDgebsr2gebsr_bufferSizeExt",
        unsafe {
            sys::cusparseDgebsr2gebsr_bufferSizeExt(
                handle,
                dir_a,
                mb,
                nb,
                nnzb,
                descr_a,
                bsr_sorted_val_a,
                bsr_sorted_row_ptr_a,
                bsr_sorted_col_ind_a,
                row_block_dim_a,
                col_block_dim_a,
                row_block_dim_c,
                col_block_dim_c,
                &raw mut buffer_size,
            )
        },
        buffer_size,
    )
}

/// Multiplies a column-major dense matrix of `f64` by a sparse vector: `y = alpha * op(A) * x + beta * y`.
///
/// Calls `cusparseDgemvi`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `x_val`, `x_ind`, `beta`, `y` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Scalars and scalar results that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
/// - `a` must be device memory with `n` columns, `lda` elements apart.
#[doc(alias("cusparseDgemvi"))]
#[inline]
pub unsafe fn dgemvi(
    handle: sys::cusparseHandle_t,
    trans_a: sys::cusparseOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const f64,
    a: *const f64,
    lda: c_int,
    nnz: c_int,
    x_val: *const f64,
    x_ind: *const c_int,
    beta: *const f64,
    y: *mut f64,
    idx_base: sys::cusparseIndexBase_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDgemvi)?;
    check(
        "cusparseDgemvi",
        unsafe {
            sys::cusparseDgemvi(
                handle,
                trans_a,
                m,
                n,
                alpha,
                a,
                lda,
                nnz,
                x_val,
                x_ind,
                beta,
                y,
                idx_base,
                buffer,
            )
        },
    )
}

/// Returns the size of the device workspace for multiplying a dense matrix of `f64` by a sparse vector.
///
/// Calls `cusparseDgemvi_bufferSize`, and returns `pBufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
#[doc(alias("cusparseDgemvi_bufferSize"))]
#[inline]
pub unsafe fn dgemvi_buffer_size(
    handle: sys::cusparseHandle_t,
    trans_a: sys::cusparseOperation_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDgemvi_bufferSize)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseDgemvi_bufferSize",
        unsafe {
            sys::cusparseDgemvi_bufferSize(
                handle,
                trans_a,
                m,
                n,
                nnz,
                &raw mut buffer_size,
            )
        },
        buffer_size,
    )
}

/// Solves a batch of pentadiagonal systems in `f64` by QR, stored with element 0 of every system first, then element 1. It overwrites `x`, and may overwrite the diagonals.
///
/// Calls `cusparseDgpsvInterleavedBatch`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `ds`, `dl`, `d`, `du`, `dw`, `x` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
/// - On the device, each array must have `m * batch_count` elements.
#[doc(alias("cusparseDgpsvInterleavedBatch"))]
#[inline]
pub unsafe fn dgpsv_interleaved_batch(
    handle: sys::cusparseHandle_t,
    algo: c_int,
    m: c_int,
    ds: *mut f64,
    dl: *mut f64,
    d: *mut f64,
    du: *mut f64,
    dw: *mut f64,
    x: *mut f64,
    batch_count: c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDgpsvInterleavedBatch)?;
    check(
        "cusparseDgpsvInterleavedBatch",
        unsafe {
            sys::cusparseDgpsvInterleavedBatch(
                handle,
                algo,
                m,
                ds,
                dl,
                d,
                du,
                dw,
                x,
                batch_count,
                buffer,
            )
        },
    )
}

/// Returns the bytes of device workspace needed to solve an interleaved batch of pentadiagonal systems, in `f64`.
///
/// Calls `cusparseDgpsvInterleavedBatch_bufferSizeExt`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `ds`, `dl`, `d`, `du`, `dw` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseDgpsvInterleavedBatch_bufferSizeExt"))]
#[inline]
pub unsafe fn dgpsv_interleaved_batch_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    algo: c_int,
    m: c_int,
    ds: *const f64,
    dl: *const f64,
    d: *const f64,
    du: *const f64,
    dw: *const f64,
    x: *const f64,
    batch_count: c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusparseDgpsvInterleavedBatch_bufferSizeExt,
    )?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseDgpsvInterleavedBatch_bufferSizeExt",
        unsafe {
            sys::cusparseDgpsvInterleavedBatch_bufferSizeExt(
                handle,
                algo,
                m,
                ds,
                dl,
                d,
                du,
                dw,
                x,
                batch_count,
                &raw mut buffer_size_in_bytes,
            )
        },
        buffer_size_in_bytes,
    )
}

/// Solves a tridiagonal system in `f64` with pivoting, and overwrites the column-major right-hand sides. The first element of `dl` and the last of `du` have to be zero.
///
/// Calls `cusparseDgtsv2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `dl`, `d`, `du`, `b` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
/// - On the device, each diagonal must have `m` elements, and `b` must have `n` columns, `ldb` elements apart.
#[doc(alias("cusparseDgtsv2"))]
#[inline]
pub unsafe fn dgtsv2(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    dl: *const f64,
    d: *const f64,
    du: *const f64,
    b: *mut f64,
    ldb: c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDgtsv2)?;
    check(
        "cusparseDgtsv2",
        unsafe { sys::cusparseDgtsv2(handle, m, n, dl, d, du, b, ldb, buffer) },
    )
}

/// Solves a batch of tridiagonal systems in `f64` that lie `batch_stride` elements apart, without pivoting. The solutions overwrite `x`.
///
/// Calls `cusparseDgtsv2StridedBatch`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `dl`, `d`, `du`, `x` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
/// - On the device, each array must have `batch_count` runs of `m` elements, `batch_stride` apart.
#[doc(alias("cusparseDgtsv2StridedBatch"))]
#[inline]
pub unsafe fn dgtsv2_strided_batch(
    handle: sys::cusparseHandle_t,
    m: c_int,
    dl: *const f64,
    d: *const f64,
    du: *const f64,
    x: *mut f64,
    batch_count: c_int,
    batch_stride: c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDgtsv2StridedBatch)?;
    check(
        "cusparseDgtsv2StridedBatch",
        unsafe {
            sys::cusparseDgtsv2StridedBatch(
                handle,
                m,
                dl,
                d,
                du,
                x,
                batch_count,
                batch_stride,
                buffer,
            )
        },
    )
}

/// Returns the bytes of device workspace needed to solve a strided batch of tridiagonal systems, in `f64`.
///
/// Calls `cusparseDgtsv2StridedBatch_bufferSizeExt`, and returns `bufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `dl`, `d`, `du` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseDgtsv2StridedBatch_bufferSizeExt"))]
#[inline]
pub unsafe fn dgtsv2_strided_batch_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    m: c_int,
    dl: *const f64,
    d: *const f64,
    du: *const f64,
    x: *const f64,
    batch_count: c_int,
    batch_stride: c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusparseDgtsv2StridedBatch_bufferSizeExt,
    )?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseDgtsv2StridedBatch_bufferSizeExt",
        unsafe {
            sys::cusparseDgtsv2StridedBatch_bufferSizeExt(
                handle,
                m,
                dl,
                d,
                du,
                x,
                batch_count,
                batch_stride,
                &raw mut buffer_size_in_bytes,
            )
        },
        buffer_size_in_bytes,
    )
}

/// Returns the bytes of device workspace needed to solve a tridiagonal system with pivoting, in `f64`.
///
/// Calls `cusparseDgtsv2_bufferSizeExt`, and returns `bufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `dl`, `d`, `du` and `b` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseDgtsv2_bufferSizeExt"))]
#[inline]
pub unsafe fn dgtsv2_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    dl: *const f64,
    d: *const f64,
    du: *const f64,
    b: *const f64,
    ldb: c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDgtsv2_bufferSizeExt)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseDgtsv2_bufferSizeExt",
        unsafe {
            sys::cusparseDgtsv2_bufferSizeExt(
                handle,
                m,
                n,
                dl,
                d,
                du,
                b,
                ldb,
                &raw mut buffer_size_in_bytes,
            )
        },
        buffer_size_in_bytes,
    )
}

/// Solves a tridiagonal system in `f64` without pivoting, which is faster and less stable, and overwrites the right-hand sides. The first element of `dl` and the last of `du` have to be zero.
///
/// Calls `cusparseDgtsv2_nopivot`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `dl`, `d`, `du`, `b` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
/// - On the device, each diagonal must have `m` elements, and `b` must have `n` columns, `ldb` elements apart.
#[doc(alias("cusparseDgtsv2_nopivot"))]
#[inline]
pub unsafe fn dgtsv2_nopivot(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    dl: *const f64,
    d: *const f64,
    du: *const f64,
    b: *mut f64,
    ldb: c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDgtsv2_nopivot)?;
    check(
        "cusparseDgtsv2_nopivot",
        unsafe { sys::cusparseDgtsv2_nopivot(handle, m, n, dl, d, du, b, ldb, buffer) },
    )
}

/// Returns the bytes of device workspace needed to solve a tridiagonal system without pivoting, in `f64`.
///
/// Calls `cusparseDgtsv2_nopivot_bufferSizeExt`, and returns `bufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `dl`, `d`, `du` and `b` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseDgtsv2_nopivot_bufferSizeExt"))]
#[inline]
pub unsafe fn dgtsv2_nopivot_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    dl: *const f64,
    d: *const f64,
    du: *const f64,
    b: *const f64,
    ldb: c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusparseDgtsv2_nopivot_bufferSizeExt,
    )?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseDgtsv2_nopivot_bufferSizeExt",
        unsafe {
            sys::cusparseDgtsv2_nopivot_bufferSizeExt(
                handle,
                m,
                n,
                dl,
                d,
                du,
                b,
                ldb,
                &raw mut buffer_size_in_bytes,
            )
        },
        buffer_size_in_bytes,
    )
}

/// Solves a batch of tridiagonal systems in `f64`, stored with element 0 of every system first, then element 1. `algo` is 0 for Thomas's method, 1 for pivoted LU or 2 for QR. It overwrites `x`, and may overwrite the diagonals.
///
/// Calls `cusparseDgtsvInterleavedBatch`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `dl`, `d`, `du`, `x` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
/// - On the device, each array must have `m * batch_count` elements.
#[doc(alias("cusparseDgtsvInterleavedBatch"))]
#[inline]
pub unsafe fn dgtsv_interleaved_batch(
    handle: sys::cusparseHandle_t,
    algo: c_int,
    m: c_int,
    dl: *mut f64,
    d: *mut f64,
    du: *mut f64,
    x: *mut f64,
    batch_count: c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDgtsvInterleavedBatch)?;
    check(
        "cusparseDgtsvInterleavedBatch",
        unsafe {
            sys::cusparseDgtsvInterleavedBatch(
                handle,
                algo,
                m,
                dl,
                d,
                du,
                x,
                batch_count,
                buffer,
            )
        },
    )
}

/// Returns the bytes of device workspace needed to solve an interleaved batch of tridiagonal systems, in `f64`.
///
/// Calls `cusparseDgtsvInterleavedBatch_bufferSizeExt`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `dl`, `d`, `du` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseDgtsvInterleavedBatch_bufferSizeExt"))]
#[inline]
pub unsafe fn dgtsv_interleaved_batch_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    algo: c_int,
    m: c_int,
    dl: *const f64,
    d: *const f64,
    du: *const f64,
    x: *const f64,
    batch_count: c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusparseDgtsvInterleavedBatch_bufferSizeExt,
    )?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseDgtsvInterleavedBatch_bufferSizeExt",
        unsafe {
            sys::cusparseDgtsvInterleavedBatch_bufferSizeExt(
                handle,
                algo,
                m,
                dl,
                d,
                du,
                x,
                batch_count,
                &raw mut buffer_size_in_bytes,
            )
        },
        buffer_size_in_bytes,
    )
}

/// Returns a dense matrix's shape, leading dimension, device address, type and order.
///
/// Calls `cusparseDnMatGet`, and returns `rows`, `cols`, `ld`, `values`, `type` and `order`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `dn_mat_descr` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::DnMat::parts`.
#[doc(alias("cusparseDnMatGet"))]
#[inline]
pub unsafe fn dn_mat_get(
    dn_mat_descr: sys::cusparseDnMatDescr_t,
) -> Result<
    (i64, i64, i64, *mut c_void, sys::cudaDataType, sys::cusparseOrder_t),
    Error,
> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDnMatGet)?;
    let mut rows = 0;
    let mut cols = 0;
    let mut ld = 0;
    let mut values = ptr::null_mut();
    let mut type_ = sys::cudaDataType::default();
    let mut order = sys::cusparseOrder_t::default();
    check_for(
        "cusparseDnMatGet",
        unsafe {
            sys::cusparseDnMatGet(
                dn_mat_descr,
                &raw mut rows,
                &raw mut cols,
                &raw mut ld,
                &raw mut values,
                &raw mut type_,
                &raw mut order,
            )
        },
        (rows, cols, ld, values, type_, order),
    )
}

/// Returns how many dense matrices the descriptor stands for, and their stride in elements.
///
/// Calls `cusparseDnMatGetStridedBatch`, and returns `batchCount` and `batchStride`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `dn_mat_descr` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::DnMat::strided_batch`.
#[doc(alias("cusparseDnMatGetStridedBatch"))]
#[inline]
pub unsafe fn dn_mat_get_strided_batch(
    dn_mat_descr: sys::cusparseConstDnMatDescr_t,
) -> Result<(c_int, i64), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDnMatGetStridedBatch)?;
    let mut batch_count = 0;
    let mut batch_stride = 0;
    check_for(
        "cusparseDnMatGetStridedBatch",
        unsafe {
            sys::cusparseDnMatGetStridedBatch(
                dn_mat_descr,
                &raw mut batch_count,
                &raw mut batch_stride,
            )
        },
        (batch_count, batch_stride),
    )
}

/// Returns the device address of the values of a dense matrix.
///
/// Calls `cusparseDnMatGetValues`, and returns `values`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `dn_mat_descr` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::DnMat::values`.
#[doc(alias("cusparseDnMatGetValues"))]
#[inline]
pub unsafe fn dn_mat_get_values(
    dn_mat_descr: sys::cusparseDnMatDescr_t,
) -> Result<*mut c_void, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDnMatGetValues)?;
    let mut values = ptr::null_mut();
    check_for(
        "cusparseDnMatGetValues",
        unsafe { sys::cusparseDnMatGetValues(dn_mat_descr, &raw mut values) },
        values,
    )
}

/// Makes a dense matrix's descriptor stand for a batch of matrices at a fixed stride. The stride counts elements.
///
/// Calls `cusparseDnMatSetStridedBatch`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `dn_mat_descr` must be a live handle, or a special value that the reference allows.
/// - The arrays must have room for `batch_count` matrices at these strides.
/// - No other thread may use the object that is changed, during the call.
#[doc(alias("cusparseDnMatSetStridedBatch"))]
#[inline]
pub unsafe fn dn_mat_set_strided_batch(
    dn_mat_descr: sys::cusparseDnMatDescr_t,
    batch_count: c_int,
    batch_stride: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDnMatSetStridedBatch)?;
    check(
        "cusparseDnMatSetStridedBatch",
        unsafe {
            sys::cusparseDnMatSetStridedBatch(dn_mat_descr, batch_count, batch_stride)
        },
    )
}

/// Points the descriptor of a dense matrix at other values in device memory, without copying them.
///
/// Calls `cusparseDnMatSetValues`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `dn_mat_descr` must be a live handle, or a special value that the reference allows.
/// - `values` is used after the call returns, and must stay valid until the library is done with it.
/// - Whenever a routine uses the arrays, they must be device memory of the sizes and types that the descriptor states, aligned for those types.
/// - No other thread may use the object that is changed, during the call.
#[doc(alias("cusparseDnMatSetValues"))]
#[inline]
pub unsafe fn dn_mat_set_values(
    dn_mat_descr: sys::cusparseDnMatDescr_t,
    values: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDnMatSetValues)?;
    check(
        "cusparseDnMatSetValues",
        unsafe { sys::cusparseDnMatSetValues(dn_mat_descr, values) },
    )
}

/// Returns a dense vector's length, the device address of its values, and their type.
///
/// Calls `cusparseDnVecGet`, and returns `size`, `values` and `valueType`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `dn_vec_descr` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::DnVec::parts`.
#[doc(alias("cusparseDnVecGet"))]
#[inline]
pub unsafe fn dn_vec_get(
    dn_vec_descr: sys::cusparseDnVecDescr_t,
) -> Result<(i64, *mut c_void, sys::cudaDataType), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDnVecGet)?;
    let mut size = 0;
    let mut values = ptr::null_mut();
    let mut value_type = sys::cudaDataType::default();
    check_for(
        "cusparseDnVecGet",
        unsafe {
            sys::cusparseDnVecGet(
                dn_vec_descr,
                &raw mut size,
                &raw mut values,
                &raw mut value_type,
            )
        },
        (size, values, value_type),
    )
}

/// Returns the device address of the values of a dense vector.
///
/// Calls `cusparseDnVecGetValues`, and returns `values`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `dn_vec_descr` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::DnVec::values`.
#[doc(alias("cusparseDnVecGetValues"))]
#[inline]
pub unsafe fn dn_vec_get_values(
    dn_vec_descr: sys::cusparseDnVecDescr_t,
) -> Result<*mut c_void, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDnVecGetValues)?;
    let mut values = ptr::null_mut();
    check_for(
        "cusparseDnVecGetValues",
        unsafe { sys::cusparseDnVecGetValues(dn_vec_descr, &raw mut values) },
        values,
    )
}

/// Points the descriptor of a dense vector at other values in device memory, without copying them.
///
/// Calls `cusparseDnVecSetValues`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `dn_vec_descr` must be a live handle, or a special value that the reference allows.
/// - `values` is used after the call returns, and must stay valid until the library is done with it.
/// - Whenever a routine uses the arrays, they must be device memory of the sizes and types that the descriptor states, aligned for those types.
/// - No other thread may use the object that is changed, during the call.
#[doc(alias("cusparseDnVecSetValues"))]
#[inline]
pub unsafe fn dn_vec_set_values(
    dn_vec_descr: sys::cusparseDnVecDescr_t,
    values: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDnVecSetValues)?;
    check(
        "cusparseDnVecSetValues",
        unsafe { sys::cusparseDnVecSetValues(dn_vec_descr, values) },
    )
}

/// Counts the nonzeros of a column-major dense matrix of `f64`, in each row or column and in all.
///
/// Calls `cusparseDnnz`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `nnz_per_row_col` and `nnz_total_dev_host_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Scalars and scalar results that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - `a` must be device memory with `n` columns, `lda` elements apart.
/// - The array of counts needs room for one integer for each row, or each column if columns are counted.
#[doc(alias("cusparseDnnz"))]
#[inline]
pub unsafe fn dnnz(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descr_a: sys::cusparseMatDescr_t,
    a: *const f64,
    lda: c_int,
    nnz_per_row_col: *mut c_int,
    nnz_total_dev_host_ptr: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDnnz)?;
    let _turn = call::device_wait();
    check(
        "cusparseDnnz",
        unsafe {
            sys::cusparseDnnz(
                handle,
                dir_a,
                m,
                n,
                descr_a,
                a,
                lda,
                nnz_per_row_col,
                nnz_total_dev_host_ptr,
            )
        },
    )
}

/// Counts the entries of a CSR matrix of `f64` whose magnitude is above `tol`, in each row and in all.
///
/// Calls `cusparseDnnz_compress`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_sorted_val_a`, `csr_sorted_row_ptr_a`, `nnz_per_row` and `nnz_c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Scalars and scalar results that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The array of counts needs room for one integer for each row, or each column if columns are counted.
#[doc(alias("cusparseDnnz_compress"))]
#[inline]
pub unsafe fn dnnz_compress(
    handle: sys::cusparseHandle_t,
    m: c_int,
    descr: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const f64,
    csr_sorted_row_ptr_a: *const c_int,
    nnz_per_row: *mut c_int,
    nnz_c: *mut c_int,
    tol: f64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDnnz_compress)?;
    let _turn = call::device_wait();
    check(
        "cusparseDnnz_compress",
        unsafe {
            sys::cusparseDnnz_compress(
                handle,
                m,
                descr,
                csr_sorted_val_a,
                csr_sorted_row_ptr_a,
                nnz_per_row,
                nnz_c,
                tol,
            )
        },
    )
}

/// Copies the entries whose magnitude is above a threshold from a CSR matrix of `f64` to a CSR matrix. The row offsets come from the `Nnz` step.
///
/// Calls `cusparseDpruneCsr2csr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `descr_c` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_sorted_val_a`, `csr_sorted_row_ptr_a`, `csr_sorted_col_ind_a`, `threshold`, `csr_sorted_val_c`, `csr_sorted_row_ptr_c`, `csr_sorted_col_ind_c` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The counting step must have been done for this same input, and the output arrays need room for what it counted.
/// - Scalars and scalar results that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
#[doc(alias("cusparseDpruneCsr2csr"))]
#[inline]
pub unsafe fn dprune_csr2csr(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const f64,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    threshold: *const f64,
    descr_c: sys::cusparseMatDescr_t,
    csr_sorted_val_c: *mut f64,
    csr_sorted_row_ptr_c: *const c_int,
    csr_sorted_col_ind_c: *mut c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDpruneCsr2csr)?;
    check(
        "cusparseDpruneCsr2csr",
        unsafe {
            sys::cusparseDpruneCsr2csr(
                handle,
                m,
                n,
                nnz_a,
                descr_a,
                csr_sorted_val_a,
                csr_sorted_row_ptr_a,
                csr_sorted_col_ind_a,
                threshold,
                descr_c,
                csr_sorted_val_c,
                csr_sorted_row_ptr_c,
                csr_sorted_col_ind_c,
                buffer,
            )
        },
    )
}

/// Copies a CSR matrix of `f64` to a CSR matrix, without the given percentage of entries that are smallest in magnitude. The row offsets come from the `Nnz` step.
///
/// Calls `cusparseDpruneCsr2csrByPercentage`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a`, `descr_c` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_sorted_val_a`, `csr_sorted_row_ptr_a`, `csr_sorted_col_ind_a`, `csr_sorted_val_c`, `csr_sorted_row_ptr_c`, `csr_sorted_col_ind_c` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The counting step must have been done for this same input, and the output arrays need room for what it counted.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
/// - No other thread may use `info` during the call.
#[doc(alias("cusparseDpruneCsr2csrByPercentage"))]
#[inline]
pub unsafe fn dprune_csr2csr_by_percentage(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const f64,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    percentage: f32,
    descr_c: sys::cusparseMatDescr_t,
    csr_sorted_val_c: *mut f64,
    csr_sorted_row_ptr_c: *const c_int,
    csr_sorted_col_ind_c: *mut c_int,
    info: sys::pruneInfo_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDpruneCsr2csrByPercentage)?;
    check(
        "cusparseDpruneCsr2csrByPercentage",
        unsafe {
            sys::cusparseDpruneCsr2csrByPercentage(
                handle,
                m,
                n,
                nnz_a,
                descr_a,
                csr_sorted_val_a,
                csr_sorted_row_ptr_a,
                csr_sorted_col_ind_a,
                percentage,
                descr_c,
                csr_sorted_val_c,
                csr_sorted_row_ptr_c,
                csr_sorted_col_ind_c,
                info,
                buffer,
            )
        },
    )
}

/// Returns the bytes of device workspace needed to prune a CSR matrix of `f64` by a percentage.
///
/// Calls `cusparseDpruneCsr2csrByPercentage_bufferSizeExt`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a`, `descr_c` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_sorted_val_a`, `csr_sorted_row_ptr_a`, `csr_sorted_col_ind_a`, `csr_sorted_val_c`, `csr_sorted_row_ptr_c` and `csr_sorted_col_ind_c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - No other thread may use `info` during the call.
#[doc(alias("cusparseDpruneCsr2csrByPercentage_bufferSizeExt"))]
#[inline]
pub unsafe fn dprune_csr2csr_by_percentage_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const f64,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    percentage: f32,
    descr_c: sys::cusparseMatDescr_t,
    csr_sorted_val_c: *const f64,
    csr_sorted_row_ptr_c: *const c_int,
    csr_sorted_col_ind_c: *const c_int,
    info: sys::pruneInfo_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusparseDpruneCsr2csrByPercentage_bufferSizeExt,
    )?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseDpruneCsr2csrByPercentage_bufferSizeExt",
        unsafe {
            sys::cusparseDpruneCsr2csrByPercentage_bufferSizeExt(
                handle,
                m,
                n,
                nnz_a,
                descr_a,
                csr_sorted_val_a,
                csr_sorted_row_ptr_a,
                csr_sorted_col_ind_a,
                percentage,
                descr_c,
                csr_sorted_val_c,
                csr_sorted_row_ptr_c,
                csr_sorted_col_ind_c,
                info,
                &raw mut buffer_size_in_bytes,
            )
        },
        buffer_size_in_bytes,
    )
}

/// Computes the row offsets and the number of entries that are left when a CSR matrix of `f64` is pruned by a threshold.
///
/// Calls `cusparseDpruneCsr2csrNnz`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `descr_c` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_sorted_val_a`, `csr_sorted_row_ptr_a`, `csr_sorted_col_ind_a`, `threshold`, `csr_sorted_row_ptr_c`, `nnz_total_dev_host_ptr` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Scalars and scalar results that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
/// - The output offsets need room for one more integer than the result has rows, or block rows.
#[doc(alias("cusparseDpruneCsr2csrNnz"))]
#[inline]
pub unsafe fn dprune_csr2csr_nnz(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const f64,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    threshold: *const f64,
    descr_c: sys::cusparseMatDescr_t,
    csr_sorted_row_ptr_c: *mut c_int,
    nnz_total_dev_host_ptr: *mut c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDpruneCsr2csrNnz)?;
    let _turn = call::device_wait();
    check(
        "cusparseDpruneCsr2csrNnz",
        unsafe {
            sys::cusparseDpruneCsr2csrNnz(
                handle,
                m,
                n,
                nnz_a,
                descr_a,
                csr_sorted_val_a,
                csr_sorted_row_ptr_a,
                csr_sorted_col_ind_a,
                threshold,
                descr_c,
                csr_sorted_row_ptr_c,
                nnz_total_dev_host_ptr,
                buffer,
            )
        },
    )
}

/// Computes the row offsets and the number of entries that are left when a CSR matrix of `f64` is pruned by a percentage.
///
/// Calls `cusparseDpruneCsr2csrNnzByPercentage`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a`, `descr_c` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_sorted_val_a`, `csr_sorted_row_ptr_a`, `csr_sorted_col_ind_a`, `csr_sorted_row_ptr_c`, `nnz_total_dev_host_ptr` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Scalars and scalar results that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
/// - The output offsets need room for one more integer than the result has rows, or block rows.
/// - No other thread may use `info` during the call.
#[doc(alias("cusparseDpruneCsr2csrNnzByPercentage"))]
#[inline]
pub unsafe fn dprune_csr2csr_nnz_by_percentage(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const f64,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    percentage: f32,
    descr_c: sys::cusparseMatDescr_t,
    csr_sorted_row_ptr_c: *mut c_int,
    nnz_total_dev_host_ptr: *mut c_int,
    info: sys::pruneInfo_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusparseDpruneCsr2csrNnzByPercentage,
    )?;
    let _turn = call::device_wait();
    check(
        "cusparseDpruneCsr2csrNnzByPercentage",
        unsafe {
            sys::cusparseDpruneCsr2csrNnzByPercentage(
                handle,
                m,
                n,
                nnz_a,
                descr_a,
                csr_sorted_val_a,
                csr_sorted_row_ptr_a,
                csr_sorted_col_ind_a,
                percentage,
                descr_c,
                csr_sorted_row_ptr_c,
                nnz_total_dev_host_ptr,
                info,
                buffer,
            )
        },
    )
}

/// Returns the bytes of device workspace needed to prune a CSR matrix of `f64` by a threshold.
///
/// Calls `cusparseDpruneCsr2csr_bufferSizeExt`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `descr_c` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_sorted_val_a`, `csr_sorted_row_ptr_a`, `csr_sorted_col_ind_a`, `threshold`, `csr_sorted_val_c`, `csr_sorted_row_ptr_c` and `csr_sorted_col_ind_c` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseDpruneCsr2csr_bufferSizeExt"))]
#[inline]
pub unsafe fn dprune_csr2csr_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const f64,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    threshold: *const f64,
    descr_c: sys::cusparseMatDescr_t,
    csr_sorted_val_c: *const f64,
    csr_sorted_row_ptr_c: *const c_int,
    csr_sorted_col_ind_c: *const c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusparseDpruneCsr2csr_bufferSizeExt,
    )?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseDpruneCsr2csr_bufferSizeExt",
        unsafe {
            sys::cusparseDpruneCsr2csr_bufferSizeExt(
                handle,
                m,
                n,
                nnz_a,
                descr_a,
                csr_sorted_val_a,
                csr_sorted_row_ptr_a,
                csr_sorted_col_ind_a,
                threshold,
                descr_c,
                csr_sorted_val_c,
                csr_sorted_row_ptr_c,
                csr_sorted_col_ind_c,
                &raw mut buffer_size_in_bytes,
            )
        },
        buffer_size_in_bytes,
    )
}

/// Copies the entries whose magnitude is above a threshold from a column-major dense matrix of `f64` to a CSR matrix. The row offsets come from the `Nnz` step.
///
/// Calls `cusparseDpruneDense2csr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_c` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `threshold`, `csr_sorted_val_c`, `csr_sorted_row_ptr_c`, `csr_sorted_col_ind_c` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The counting step must have been done for this same input, and the output arrays need room for what it counted.
/// - Scalars and scalar results that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
/// - `a` must be device memory with `n` columns, `lda` elements apart.
#[doc(alias("cusparseDpruneDense2csr"))]
#[inline]
pub unsafe fn dprune_dense2csr(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    a: *const f64,
    lda: c_int,
    threshold: *const f64,
    descr_c: sys::cusparseMatDescr_t,
    csr_sorted_val_c: *mut f64,
    csr_sorted_row_ptr_c: *const c_int,
    csr_sorted_col_ind_c: *mut c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDpruneDense2csr)?;
    check(
        "cusparseDpruneDense2csr",
        unsafe {
            sys::cusparseDpruneDense2csr(
                handle,
                m,
                n,
                a,
                lda,
                threshold,
                descr_c,
                csr_sorted_val_c,
                csr_sorted_row_ptr_c,
                csr_sorted_col_ind_c,
                buffer,
            )
        },
    )
}

/// Copies a column-major dense matrix of `f64` to a CSR matrix, without the given percentage of entries that are smallest in magnitude. The row offsets come from the `Nnz` step.
///
/// Calls `cusparseDpruneDense2csrByPercentage`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_c` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `csr_sorted_val_c`, `csr_sorted_row_ptr_c`, `csr_sorted_col_ind_c` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The counting step must have been done for this same input, and the output arrays need room for what it counted.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
/// - `a` must be device memory with `n` columns, `lda` elements apart.
/// - No other thread may use `info` during the call.
#[doc(alias("cusparseDpruneDense2csrByPercentage"))]
#[inline]
pub unsafe fn dprune_dense2csr_by_percentage(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    a: *const f64,
    lda: c_int,
    percentage: f32,
    descr_c: sys::cusparseMatDescr_t,
    csr_sorted_val_c: *mut f64,
    csr_sorted_row_ptr_c: *const c_int,
    csr_sorted_col_ind_c: *mut c_int,
    info: sys::pruneInfo_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusparseDpruneDense2csrByPercentage,
    )?;
    check(
        "cusparseDpruneDense2csrByPercentage",
        unsafe {
            sys::cusparseDpruneDense2csrByPercentage(
                handle,
                m,
                n,
                a,
                lda,
                percentage,
                descr_c,
                csr_sorted_val_c,
                csr_sorted_row_ptr_c,
                csr_sorted_col_ind_c,
                info,
                buffer,
            )
        },
    )
}

/// Returns the bytes of device workspace needed to prune a column-major dense matrix of `f64` by a percentage.
///
/// Calls `cusparseDpruneDense2csrByPercentage_bufferSizeExt`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_c` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `csr_sorted_val_c`, `csr_sorted_row_ptr_c` and `csr_sorted_col_ind_c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - No other thread may use `info` during the call.
#[doc(alias("cusparseDpruneDense2csrByPercentage_bufferSizeExt"))]
#[inline]
pub unsafe fn dprune_dense2csr_by_percentage_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    a: *const f64,
    lda: c_int,
    percentage: f32,
    descr_c: sys::cusparseMatDescr_t,
    csr_sorted_val_c: *const f64,
    csr_sorted_row_ptr_c: *const c_int,
    csr_sorted_col_ind_c: *const c_int,
    info: sys::pruneInfo_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusparseDpruneDense2csrByPercentage_bufferSizeExt,
    )?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseDpruneDense2csrByPercentage_bufferSizeExt",
        unsafe {
            sys::cusparseDpruneDense2csrByPercentage_bufferSizeExt(
                handle,
                m,
                n,
                a,
                lda,
                percentage,
                descr_c,
                csr_sorted_val_c,
                csr_sorted_row_ptr_c,
                csr_sorted_col_ind_c,
                info,
                &raw mut buffer_size_in_bytes,
            )
        },
        buffer_size_in_bytes,
    )
}

/// Computes the row offsets and the number of entries that are left when a column-major dense matrix of `f64` is pruned by a threshold.
///
/// Calls `cusparseDpruneDense2csrNnz`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_c` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `threshold`, `csr_sorted_row_ptr_c`, `nnz_total_dev_host_ptr` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Scalars and scalar results that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
/// - `a` must be device memory with `n` columns, `lda` elements apart.
/// - The output offsets need room for one more integer than the result has rows, or block rows.
#[doc(alias("cusparseDpruneDense2csrNnz"))]
#[inline]
pub unsafe fn dprune_dense2csr_nnz(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    a: *const f64,
    lda: c_int,
    threshold: *const f64,
    descr_c: sys::cusparseMatDescr_t,
    csr_sorted_row_ptr_c: *mut c_int,
    nnz_total_dev_host_ptr: *mut c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseDpruneDense2csrNnz)?;
    let _turn = call::device_wait();
    check(
        "cusparseDpruneDense2csrNnz",
        unsafe {
            sys::cusparseDpruneDense2csrNnz(
                handle,
                m,
                n,
                a,
                lda,
                threshold,
                descr_c,
                csr_sorted_row_ptr_c,
                nnz_total_dev_host_ptr,
                buffer,
            )
        },
    )
}

/// Computes the row offsets and the number of entries that are left when a column-major dense matrix of `f64` is pruned by a percentage.
///
/// Calls `cusparseDpruneDense2csrNnzByPercentage`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_c` and `info` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `csr_row_ptr_c`, `nnz_total_dev_host_ptr` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Scalars and scalar results that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
/// - `a` must be device memory with `n` columns, `lda` elements apart.
/// - The output offsets need room for one more integer than the result has rows, or block rows.
/// - No other thread may use `info` during the call.
#[doc(alias("cusparseDpruneDense2csrNnzByPercentage"))]
#[inline]
pub unsafe fn dprune_dense2csr_nnz_by_percentage(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    a: *const f64,
    lda: c_int,
    percentage: f32,
    descr_c: sys::cusparseMatDescr_t,
    csr_row_ptr_c: *mut c_int,
    nnz_total_dev_host_ptr: *mut c_int,
    info: sys::pruneInfo_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusparseDpruneDense2csrNnzByPercentage,
    )?;
    let _turn = call::device_wait();
    check(
        "cusparseDpruneDense2csrNnzByPercentage",
        unsafe {
            sys::cusparseDpruneDense2csrNnzByPercentage(
                handle,
                m,
                n,
                a,
                lda,
                percentage,
                descr_c,
                csr_row_ptr_c,
                nnz_total_dev_host_ptr,
                info,
                buffer,
            )
        },
    )
}

/// Returns the bytes of device workspace needed to prune a column-major dense matrix of `f64` by a threshold.
///
/// Calls `cusparseDpruneDense2csr_bufferSizeExt`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_c` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `threshold`, `csr_sorted_val_c`, `csr_sorted_row_ptr_c` and `csr_sorted_col_ind_c` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseDpruneDense2csr_bufferSizeExt"))]
#[inline]
pub unsafe fn dprune_dense2csr_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    a: *const f64,
    lda: c_int,
    threshold: *const f64,
    descr_c: sys::cusparseMatDescr_t,
    csr_sorted_val_c: *const f64,
    csr_sorted_row_ptr_c: *const c_int,
    csr_sorted_col_ind_c: *const c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusparseDpruneDense2csr_bufferSizeExt,
    )?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseDpruneDense2csr_bufferSizeExt",
        unsafe {
            sys::cusparseDpruneDense2csr_bufferSizeExt(
                handle,
                m,
                n,
                a,
                lda,
                threshold,
                descr_c,
                csr_sorted_val_c,
                csr_sorted_row_ptr_c,
                csr_sorted_col_ind_c,
                &raw mut buffer_size_in_bytes,
            )
        },
        buffer_size_in_bytes,
    )
}
