// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=39992dd7c286ac2b20ed5130310b80fe7d1be0af9f38e85494e348f7b7c51de3
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter z".

use core::ffi::{c_int, c_void};
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Converts a BSR matrix of complex `f64` to CSR. Every element of each block becomes an entry, zeros too.
///
/// Calls `cusparseZbsr2csr`.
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
#[doc(alias("cusparseZbsr2csr"))]
#[inline]
pub unsafe fn zbsr2csr(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const sys::cuDoubleComplex,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    block_dim: c_int,
    descr_c: sys::cusparseMatDescr_t,
    csr_sorted_val_c: *mut sys::cuDoubleComplex,
    csr_sorted_row_ptr_c: *mut c_int,
    csr_sorted_col_ind_c: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZbsr2csr)?;
    check(
        "cusparseZbsr2csr",
        unsafe {
            sys::cusparseZbsr2csr(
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

/// Overwrites the lower triangle of a BSR matrix of complex `f64` with its incomplete Cholesky factor, with no fill-in. Ask the `_zeroPivot` call whether it broke down.
///
/// Calls `cusparseZbsric02`.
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
#[doc(alias("cusparseZbsric02"))]
#[inline]
pub unsafe fn zbsric02(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *mut sys::cuDoubleComplex,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_dim: c_int,
    info: sys::bsric02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZbsric02)?;
    check(
        "cusparseZbsric02",
        unsafe {
            sys::cusparseZbsric02(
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

/// Analyses the pattern ahead of an incomplete Cholesky factorization of a BSR matrix of complex `f64`. It also notes any diagonal entry that is missing.
///
/// Calls `cusparseZbsric02_analysis`.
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
#[doc(alias("cusparseZbsric02_analysis"))]
#[inline]
pub unsafe fn zbsric02_analysis(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *const sys::cuDoubleComplex,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_dim: c_int,
    info: sys::bsric02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    input_buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZbsric02_analysis)?;
    check(
        "cusparseZbsric02_analysis",
        unsafe {
            sys::cusparseZbsric02_analysis(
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

/// Returns the bytes of device workspace needed for an incomplete Cholesky factorization of a BSR matrix of complex `f64`.
///
/// Calls `cusparseZbsric02_bufferSize`, and returns `pBufferSizeInBytes`.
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
#[doc(alias("cusparseZbsric02_bufferSize"))]
#[inline]
pub unsafe fn zbsric02_buffer_size(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *mut sys::cuDoubleComplex,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_dim: c_int,
    info: sys::bsric02Info_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZbsric02_bufferSize)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseZbsric02_bufferSize",
        unsafe {
            sys::cusparseZbsric02_bufferSize(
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

/// Returns the bytes of device workspace needed for an incomplete Cholesky factorization of a BSR matrix of complex `f64`. It gives a `usize`, where the plain form gives an `int`.
///
/// Calls `cusparseZbsric02_bufferSizeExt`, and returns `pBufferSize`.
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
#[doc(alias("cusparseZbsric02_bufferSizeExt"))]
#[inline]
pub unsafe fn zbsric02_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *mut sys::cuDoubleComplex,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_size: c_int,
    info: sys::bsric02Info_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZbsric02_bufferSizeExt)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseZbsric02_bufferSizeExt",
        unsafe {
            sys::cusparseZbsric02_bufferSizeExt(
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

/// Overwrites a BSR matrix of complex `f64` with its incomplete LU factors, with no fill-in and no pivoting. Ask the `_zeroPivot` call whether it broke down.
///
/// Calls `cusparseZbsrilu02`.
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
#[doc(alias("cusparseZbsrilu02"))]
#[inline]
pub unsafe fn zbsrilu02(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *mut sys::cuDoubleComplex,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_dim: c_int,
    info: sys::bsrilu02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZbsrilu02)?;
    check(
        "cusparseZbsrilu02",
        unsafe {
            sys::cusparseZbsrilu02(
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

/// Analyses the pattern ahead of an incomplete LU factorization of a BSR matrix of complex `f64`. It also notes any diagonal entry that is missing.
///
/// Calls `cusparseZbsrilu02_analysis`.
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
#[doc(alias("cusparseZbsrilu02_analysis"))]
#[inline]
pub unsafe fn zbsrilu02_analysis(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *mut sys::cuDoubleComplex,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_dim: c_int,
    info: sys::bsrilu02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZbsrilu02_analysis)?;
    check(
        "cusparseZbsrilu02_analysis",
        unsafe {
            sys::cusparseZbsrilu02_analysis(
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

/// Returns the bytes of device workspace needed for an incomplete LU factorization of a BSR matrix of complex `f64`.
///
/// Calls `cusparseZbsrilu02_bufferSize`, and returns `pBufferSizeInBytes`.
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
#[doc(alias("cusparseZbsrilu02_bufferSize"))]
#[inline]
pub unsafe fn zbsrilu02_buffer_size(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *mut sys::cuDoubleComplex,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_dim: c_int,
    info: sys::bsrilu02Info_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZbsrilu02_bufferSize)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseZbsrilu02_bufferSize",
        unsafe {
            sys::cusparseZbsrilu02_bufferSize(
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

/// Returns the bytes of device workspace needed for an incomplete LU factorization of a BSR matrix of complex `f64`. It gives a `usize`, where the plain form gives an `int`.
///
/// Calls `cusparseZbsrilu02_bufferSizeExt`, and returns `pBufferSize`.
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
#[doc(alias("cusparseZbsrilu02_bufferSizeExt"))]
#[inline]
pub unsafe fn zbsrilu02_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *mut sys::cuDoubleComplex,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_size: c_int,
    info: sys::bsrilu02Info_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZbsrilu02_bufferSizeExt)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseZbsrilu02_bufferSizeExt",
        unsafe {
            sys::cusparseZbsrilu02_bufferSizeExt(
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

/// Chooses whether the incomplete LU factorization of a BSR matrix of complex `f64` replaces pivots no larger than `tol` with `boost_val`.
///
/// Calls `cusparseZbsrilu02_numericBoost`.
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
#[doc(alias("cusparseZbsrilu02_numericBoost"))]
#[inline]
pub unsafe fn zbsrilu02_numeric_boost(
    handle: sys::cusparseHandle_t,
    info: sys::bsrilu02Info_t,
    enable_boost: c_int,
    tol: *mut f64,
    boost_val: *mut sys::cuDoubleComplex,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZbsrilu02_numericBoost)?;
    check(
        "cusparseZbsrilu02_numericBoost",
        unsafe {
            sys::cusparseZbsrilu02_numericBoost(
                handle,
                info,
                enable_boost,
                tol,
                boost_val,
            )
        },
    )
}

/// Multiplies a BSR matrix of complex `f64` by a column-major dense one: `C = alpha * A * op(B) + beta * C`. `mb`, `kb` and `nnzb` count blocks.
///
/// Calls `cusparseZbsrmm`.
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
#[doc(alias("cusparseZbsrmm"))]
#[inline]
pub unsafe fn zbsrmm(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    trans_b: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    kb: c_int,
    nnzb: c_int,
    alpha: *const sys::cuDoubleComplex,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const sys::cuDoubleComplex,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    block_size: c_int,
    b: *const sys::cuDoubleComplex,
    ldb: c_int,
    beta: *const sys::cuDoubleComplex,
    c: *mut sys::cuDoubleComplex,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZbsrmm)?;
    check(
        "cusparseZbsrmm",
        unsafe {
            sys::cusparseZbsrmm(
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

/// Multiplies a BSR matrix of complex `f64` by a dense vector: `y = alpha * A * x + beta * y`. `mb`, `nb` and `nnzb` count blocks.
///
/// Calls `cusparseZbsrmv`.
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
#[doc(alias("cusparseZbsrmv"))]
#[inline]
pub unsafe fn zbsrmv(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    alpha: *const sys::cuDoubleComplex,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const sys::cuDoubleComplex,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    block_dim: c_int,
    x: *const sys::cuDoubleComplex,
    beta: *const sys::cuDoubleComplex,
    y: *mut sys::cuDoubleComplex,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZbsrmv)?;
    check(
        "cusparseZbsrmv",
        unsafe {
            sys::cusparseZbsrmv(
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

/// Analyses the pattern ahead of solving for several vectors with a triangular BSR matrix of complex `f64`. It also notes any diagonal entry that is missing.
///
/// Calls `cusparseZbsrsm2_analysis`.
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
#[doc(alias("cusparseZbsrsm2_analysis"))]
#[inline]
pub unsafe fn zbsrsm2_analysis(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    trans_xy: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *const sys::cuDoubleComplex,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_size: c_int,
    info: sys::bsrsm2Info_t,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZbsrsm2_analysis)?;
    check(
        "cusparseZbsrsm2_analysis",
        unsafe {
            sys::cusparseZbsrsm2_analysis(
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

/// Returns the bytes of device workspace needed for solving for several vectors with a triangular BSR matrix of complex `f64`.
///
/// Calls `cusparseZbsrsm2_bufferSize`, and returns `pBufferSizeInBytes`.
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
#[doc(alias("cusparseZbsrsm2_bufferSize"))]
#[inline]
pub unsafe fn zbsrsm2_buffer_size(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    trans_xy: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *mut sys::cuDoubleComplex,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_size: c_int,
    info: sys::bsrsm2Info_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZbsrsm2_bufferSize)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseZbsrsm2_bufferSize",
        unsafe {
            sys::cusparseZbsrsm2_bufferSize(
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

/// Returns the bytes of device workspace needed for solving for several vectors with a triangular BSR matrix of complex `f64`. It gives a `usize`, where the plain form gives an `int`.
///
/// Calls `cusparseZbsrsm2_bufferSizeExt`, and returns `pBufferSize`.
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
#[doc(alias("cusparseZbsrsm2_bufferSizeExt"))]
#[inline]
pub unsafe fn zbsrsm2_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    trans_b: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *mut sys::cuDoubleComplex,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_size: c_int,
    info: sys::bsrsm2Info_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZbsrsm2_bufferSizeExt)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseZbsrsm2_bufferSizeExt",
        unsafe {
            sys::cusparseZbsrsm2_bufferSizeExt(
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

/// Solves for several column-major right-hand sides at once, with a triangular BSR matrix of complex `f64` that has been analysed.
///
/// Calls `cusparseZbsrsm2_solve`.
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
#[doc(alias("cusparseZbsrsm2_solve"))]
#[inline]
pub unsafe fn zbsrsm2_solve(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    trans_xy: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    nnzb: c_int,
    alpha: *const sys::cuDoubleComplex,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *const sys::cuDoubleComplex,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_size: c_int,
    info: sys::bsrsm2Info_t,
    b: *const sys::cuDoubleComplex,
    ldb: c_int,
    x: *mut sys::cuDoubleComplex,
    ldx: c_int,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZbsrsm2_solve)?;
    check(
        "cusparseZbsrsm2_solve",
        unsafe {
            sys::cusparseZbsrsm2_solve(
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

/// Analyses the pattern ahead of solving for a vector with a triangular BSR matrix of complex `f64`. It also notes any diagonal entry that is missing.
///
/// Calls `cusparseZbsrsv2_analysis`.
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
#[doc(alias("cusparseZbsrsv2_analysis"))]
#[inline]
pub unsafe fn zbsrsv2_analysis(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const sys::cuDoubleComplex,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    block_dim: c_int,
    info: sys::bsrsv2Info_t,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZbsrsv2_analysis)?;
    check(
        "cusparseZbsrsv2_analysis",
        unsafe {
            sys::cusparseZbsrsv2_analysis(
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

/// Returns the bytes of device workspace needed for solving for a vector with a triangular BSR matrix of complex `f64`.
///
/// Calls `cusparseZbsrsv2_bufferSize`, and returns `pBufferSizeInBytes`.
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
#[doc(alias("cusparseZbsrsv2_bufferSize"))]
#[inline]
pub unsafe fn zbsrsv2_buffer_size(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *mut sys::cuDoubleComplex,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    block_dim: c_int,
    info: sys::bsrsv2Info_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZbsrsv2_bufferSize)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseZbsrsv2_bufferSize",
        unsafe {
            sys::cusparseZbsrsv2_bufferSize(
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

/// Returns the bytes of device workspace needed for solving for a vector with a triangular BSR matrix of complex `f64`. It gives a `usize`, where the plain form gives an `int`.
///
/// Calls `cusparseZbsrsv2_bufferSizeExt`, and returns `pBufferSize`.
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
#[doc(alias("cusparseZbsrsv2_bufferSizeExt"))]
#[inline]
pub unsafe fn zbsrsv2_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *mut sys::cuDoubleComplex,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    block_size: c_int,
    info: sys::bsrsv2Info_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZbsrsv2_bufferSizeExt)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseZbsrsv2_bufferSizeExt",
        unsafe {
            sys::cusparseZbsrsv2_bufferSizeExt(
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

/// Solves `op(A) * x = alpha * f` with a triangular BSR matrix of complex `f64` that has been analysed.
///
/// Calls `cusparseZbsrsv2_solve`.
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
#[doc(alias("cusparseZbsrsv2_solve"))]
#[inline]
pub unsafe fn zbsrsv2_solve(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    mb: c_int,
    nnzb: c_int,
    alpha: *const sys::cuDoubleComplex,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const sys::cuDoubleComplex,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    block_dim: c_int,
    info: sys::bsrsv2Info_t,
    f: *const sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZbsrsv2_solve)?;
    check(
        "cusparseZbsrsv2_solve",
        unsafe {
            sys::cusparseZbsrsv2_solve(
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

/// Multiplies chosen block rows of a BSR matrix of complex `f64` by a dense vector. The rest of `y` stays as it is, and each row has its own start and end offset.
///
/// Calls `cusparseZbsrxmv`.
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
#[doc(alias("cusparseZbsrxmv"))]
#[inline]
pub unsafe fn zbsrxmv(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    size_of_mask: c_int,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    alpha: *const sys::cuDoubleComplex,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const sys::cuDoubleComplex,
    bsr_sorted_mask_ptr_a: *const c_int,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_end_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    block_dim: c_int,
    x: *const sys::cuDoubleComplex,
    beta: *const sys::cuDoubleComplex,
    y: *mut sys::cuDoubleComplex,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZbsrxmv)?;
    check(
        "cusparseZbsrxmv",
        unsafe {
            sys::cusparseZbsrxmv(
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

/// Converts a CSR matrix of complex `f64` to BSR with square blocks. The row offsets come from `cusparseXcsr2bsrNnz`.
///
/// Calls `cusparseZcsr2bsr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier. Use `zcsr2gebsr`.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `descr_c` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_sorted_val_a`, `csr_sorted_row_ptr_a`, `csr_sorted_col_ind_a`, `bsr_sorted_val_c`, `bsr_sorted_row_ptr_c` and `bsr_sorted_col_ind_c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The counting step must have been done for this same input, and the output arrays need room for what it counted.
#[deprecated(note = "use `zcsr2gebsr`")]
#[doc(alias("cusparseZcsr2bsr"))]
#[inline]
pub unsafe fn zcsr2bsr(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const sys::cuDoubleComplex,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    block_dim: c_int,
    descr_c: sys::cusparseMatDescr_t,
    bsr_sorted_val_c: *mut sys::cuDoubleComplex,
    bsr_sorted_row_ptr_c: *mut c_int,
    bsr_sorted_col_ind_c: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZcsr2bsr)?;
    check(
        "cusparseZcsr2bsr",
        unsafe {
            sys::cusparseZcsr2bsr(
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

/// Copies a CSR matrix of complex `f64` without the entries whose magnitude is at most `tol`. The counts come from `nnz_compress`.
///
/// Calls `cusparseZcsr2csr_compress`.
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
#[doc(alias("cusparseZcsr2csr_compress"))]
#[inline]
pub unsafe fn zcsr2csr_compress(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const sys::cuDoubleComplex,
    csr_sorted_col_ind_a: *const c_int,
    csr_sorted_row_ptr_a: *const c_int,
    nnz_a: c_int,
    nnz_per_row: *const c_int,
    csr_sorted_val_c: *mut sys::cuDoubleComplex,
    csr_sorted_col_ind_c: *mut c_int,
    csr_sorted_row_ptr_c: *mut c_int,
    tol: sys::cuDoubleComplex,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZcsr2csr_compress)?;
    let _turn = call::device_wait();
    check(
        "cusparseZcsr2csr_compress",
        unsafe {
            sys::cusparseZcsr2csr_compress(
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

/// Puts a CSR matrix of complex `f64` back in the order that it had before `csru2csr` sorted it.
///
/// Calls `cusparseZcsr2csru`.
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
#[doc(alias("cusparseZcsr2csru"))]
#[inline]
pub unsafe fn zcsr2csru(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val: *mut sys::cuDoubleComplex,
    csr_row_ptr: *const c_int,
    csr_col_ind: *mut c_int,
    info: sys::csru2csrInfo_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZcsr2csru)?;
    check(
        "cusparseZcsr2csru",
        unsafe {
            sys::cusparseZcsr2csru(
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

/// Converts a CSR matrix of complex `f64` to BSR with rectangular blocks. The row offsets come from `cusparseXcsr2gebsrNnz`.
///
/// Calls `cusparseZcsr2gebsr`.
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
#[doc(alias("cusparseZcsr2gebsr"))]
#[inline]
pub unsafe fn zcsr2gebsr(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const sys::cuDoubleComplex,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    descr_c: sys::cusparseMatDescr_t,
    bsr_sorted_val_c: *mut sys::cuDoubleComplex,
    bsr_sorted_row_ptr_c: *mut c_int,
    bsr_sorted_col_ind_c: *mut c_int,
    row_block_dim: c_int,
    col_block_dim: c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZcsr2gebsr)?;
    check(
        "cusparseZcsr2gebsr",
        unsafe {
            sys::cusparseZcsr2gebsr(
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

/// Returns the bytes of device workspace needed to convert a CSR matrix to general BSR, in complex `f64`.
///
/// Calls `cusparseZcsr2gebsr_bufferSize`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_sorted_val_a`, `csr_sorted_row_ptr_a` and `csr_sorted_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseZcsr2gebsr_bufferSize"))]
#[inline]
pub unsafe fn zcsr2gebsr_buffer_size(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const sys::cuDoubleComplex,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    row_block_dim: c_int,
    col_block_dim: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZcsr2gebsr_bufferSize)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseZcsr2gebsr_bufferSize",
        unsafe {
            sys::cusparseZcsr2gebsr_bufferSize(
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

/// Returns the bytes of device workspace needed to convert a CSR matrix to general BSR, in complex `f64`. It gives a `usize`, where the plain form gives an `int`.
///
/// Calls `cusparseZcsr2gebsr_bufferSizeExt`, and returns `pBufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_sorted_val_a`, `csr_sorted_row_ptr_a` and `csr_sorted_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseZcsr2gebsr_bufferSizeExt"))]
#[inline]
pub unsafe fn zcsr2gebsr_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const sys::cuDoubleComplex,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    row_block_dim: c_int,
    col_block_dim: c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZcsr2gebsr_bufferSizeExt)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseZcsr2gebsr_bufferSizeExt",
        unsafe {
            sys::cusparseZcsr2gebsr_bufferSizeExt(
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

/// Colours the graph of a CSR matrix of complex `f64` so that neighbours differ, and can order the rows by colour. The pattern has to be symmetric.
///
/// Calls `cusparseZcsrcolor`.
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
#[doc(alias("cusparseZcsrcolor"))]
#[inline]
pub unsafe fn zcsrcolor(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const sys::cuDoubleComplex,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    fraction_to_color: *const f64,
    ncolors: *mut c_int,
    coloring: *mut c_int,
    reordering: *mut c_int,
    info: sys::cusparseColorInfo_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZcsrcolor)?;
    let _turn = call::device_wait();
    check(
        "cusparseZcsrcolor",
        unsafe {
            sys::cusparseZcsrcolor(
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

/// Adds two CSR matrices of complex `f64`: `C = alpha * A + beta * B`. The row offsets of `C` come from `cusparseXcsrgeam2Nnz`.
///
/// Calls `cusparseZcsrgeam2`.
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
#[doc(alias("cusparseZcsrgeam2"))]
#[inline]
pub unsafe fn zcsrgeam2(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    descr_a: sys::cusparseMatDescr_t,
    nnz_a: c_int,
    csr_sorted_val_a: *const sys::cuDoubleComplex,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    beta: *const sys::cuDoubleComplex,
    descr_b: sys::cusparseMatDescr_t,
    nnz_b: c_int,
    csr_sorted_val_b: *const sys::cuDoubleComplex,
    csr_sorted_row_ptr_b: *const c_int,
    csr_sorted_col_ind_b: *const c_int,
    descr_c: sys::cusparseMatDescr_t,
    csr_sorted_val_c: *mut sys::cuDoubleComplex,
    csr_sorted_row_ptr_c: *mut c_int,
    csr_sorted_col_ind_c: *mut c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZcsrgeam2)?;
    check(
        "cusparseZcsrgeam2",
        unsafe {
            sys::cusparseZcsrgeam2(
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

/// Returns the bytes of device workspace needed to add two CSR matrices of complex `f64`.
///
/// Calls `cusparseZcsrgeam2_bufferSizeExt`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a`, `descr_b` and `descr_c` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `csr_sorted_val_a`, `csr_sorted_row_ptr_a`, `csr_sorted_col_ind_a`, `beta`, `csr_sorted_val_b`, `csr_sorted_row_ptr_b`, `csr_sorted_col_ind_b`, `csr_sorted_val_c`, `csr_sorted_row_ptr_c` and `csr_sorted_col_ind_c` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseZcsrgeam2_bufferSizeExt"))]
#[inline]
pub unsafe fn zcsrgeam2_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    descr_a: sys::cusparseMatDescr_t,
    nnz_a: c_int,
    csr_sorted_val_a: *const sys::cuDoubleComplex,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    beta: *const sys::cuDoubleComplex,
    descr_b: sys::cusparseMatDescr_t,
    nnz_b: c_int,
    csr_sorted_val_b: *const sys::cuDoubleComplex,
    csr_sorted_row_ptr_b: *const c_int,
    csr_sorted_col_ind_b: *const c_int,
    descr_c: sys::cusparseMatDescr_t,
    csr_sorted_val_c: *const sys::cuDoubleComplex,
    csr_sorted_row_ptr_c: *const c_int,
    csr_sorted_col_ind_c: *const c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZcsrgeam2_bufferSizeExt)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseZcsrgeam2_bufferSizeExt",
        unsafe {
            sys::cusparseZcsrgeam2_bufferSizeExt(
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

/// Overwrites the lower triangle of a CSR matrix of complex `f64` with its incomplete Cholesky factor, with no fill-in. Ask the `_zeroPivot` call whether it broke down.
///
/// Calls `cusparseZcsric02`.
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
#[doc(alias("cusparseZcsric02"))]
#[inline]
pub unsafe fn zcsric02(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a_val_m: *mut sys::cuDoubleComplex,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    info: sys::csric02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZcsric02)?;
    check(
        "cusparseZcsric02",
        unsafe {
            sys::cusparseZcsric02(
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

/// Analyses the pattern ahead of an incomplete Cholesky factorization of a CSR matrix of complex `f64`. It also notes any diagonal entry that is missing.
///
/// Calls `cusparseZcsric02_analysis`.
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
#[doc(alias("cusparseZcsric02_analysis"))]
#[inline]
pub unsafe fn zcsric02_analysis(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const sys::cuDoubleComplex,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    info: sys::csric02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZcsric02_analysis)?;
    check(
        "cusparseZcsric02_analysis",
        unsafe {
            sys::cusparseZcsric02_analysis(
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

/// Returns the bytes of device workspace needed for an incomplete Cholesky factorization of a CSR matrix of complex `f64`.
///
/// Calls `cusparseZcsric02_bufferSize`, and returns `pBufferSizeInBytes`.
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
#[doc(alias("cusparseZcsric02_bufferSize"))]
#[inline]
pub unsafe fn zcsric02_buffer_size(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *mut sys::cuDoubleComplex,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    info: sys::csric02Info_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZcsric02_bufferSize)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseZcsric02_bufferSize",
        unsafe {
            sys::cusparseZcsric02_bufferSize(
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

/// Returns the bytes of device workspace needed for an incomplete Cholesky factorization of a CSR matrix of complex `f64`. It gives a `usize`, where the plain form gives an `int`.
///
/// Calls `cusparseZcsric02_bufferSizeExt`, and returns `pBufferSize`.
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
#[doc(alias("cusparseZcsric02_bufferSizeExt"))]
#[inline]
pub unsafe fn zcsric02_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val: *mut sys::cuDoubleComplex,
    csr_sorted_row_ptr: *const c_int,
    csr_sorted_col_ind: *const c_int,
    info: sys::csric02Info_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZcsric02_bufferSizeExt)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseZcsric02_bufferSizeExt",
        unsafe {
            sys::cusparseZcsric02_bufferSizeExt(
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

/// Overwrites a CSR matrix of complex `f64` with its incomplete LU factors, with no fill-in and no pivoting. Ask the `_zeroPivot` call whether it broke down.
///
/// Calls `cusparseZcsrilu02`.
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
#[doc(alias("cusparseZcsrilu02"))]
#[inline]
pub unsafe fn zcsrilu02(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a_val_m: *mut sys::cuDoubleComplex,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    info: sys::csrilu02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZcsrilu02)?;
    check(
        "cusparseZcsrilu02",
        unsafe {
            sys::cusparseZcsrilu02(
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

/// Analyses the pattern ahead of an incomplete LU factorization of a CSR matrix of complex `f64`. It also notes any diagonal entry that is missing.
///
/// Calls `cusparseZcsrilu02_analysis`.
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
#[doc(alias("cusparseZcsrilu02_analysis"))]
#[inline]
pub unsafe fn zcsrilu02_analysis(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const sys::cuDoubleComplex,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    info: sys::csrilu02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZcsrilu02_analysis)?;
    check(
        "cusparseZcsrilu02_analysis",
        unsafe {
            sys::cusparseZcsrilu02_analysis(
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

/// Returns the bytes of device workspace needed for an incomplete LU factorization of a CSR matrix of complex `f64`.
///
/// Calls `cusparseZcsrilu02_bufferSize`, and returns `pBufferSizeInBytes`.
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
#[doc(alias("cusparseZcsrilu02_bufferSize"))]
#[inline]
pub unsafe fn zcsrilu02_buffer_size(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *mut sys::cuDoubleComplex,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    info: sys::csrilu02Info_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZcsrilu02_bufferSize)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseZcsrilu02_bufferSize",
        unsafe {
            sys::cusparseZcsrilu02_bufferSize(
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

/// Returns the bytes of device workspace needed for an incomplete LU factorization of a CSR matrix of complex `f64`. It gives a `usize`, where the plain form gives an `int`.
///
/// Calls `cusparseZcsrilu02_bufferSizeExt`, and returns `pBufferSize`.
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
#[doc(alias("cusparseZcsrilu02_bufferSizeExt"))]
#[inline]
pub unsafe fn zcsrilu02_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val: *mut sys::cuDoubleComplex,
    csr_sorted_row_ptr: *const c_int,
    csr_sorted_col_ind: *const c_int,
    info: sys::csrilu02Info_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZcsrilu02_bufferSizeExt)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseZcsrilu02_bufferSizeExt",
        unsafe {
            sys::cusparseZcsrilu02_bufferSizeExt(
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

/// Chooses whether the incomplete LU factorization of a CSR matrix of complex `f64` replaces pivots no larger than `tol` with `boost_val`.
///
/// Calls `cusparseZcsrilu02_numericBoost`.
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
#[doc(alias("cusparseZcsrilu02_numericBoost"))]
#[inline]
pub unsafe fn zcsrilu02_numeric_boost(
    handle: sys::cusparseHandle_t,
    info: sys::csrilu02Info_t,
    enable_boost: c_int,
    tol: *mut f64,
    boost_val: *mut sys::cuDoubleComplex,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZcsrilu02_numericBoost)?;
    check(
        "cusparseZcsrilu02_numericBoost",
        unsafe {
            sys::cusparseZcsrilu02_numericBoost(
                handle,
                info,
                enable_boost,
                tol,
                boost_val,
            )
        },
    )
}

/// Sorts each row of a CSR matrix of complex `f64` by column, values too, and keeps the permutation in `info`.
///
/// Calls `cusparseZcsru2csr`.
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
#[doc(alias("cusparseZcsru2csr"))]
#[inline]
pub unsafe fn zcsru2csr(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val: *mut sys::cuDoubleComplex,
    csr_row_ptr: *const c_int,
    csr_col_ind: *mut c_int,
    info: sys::csru2csrInfo_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZcsru2csr)?;
    let _turn = call::device_wait();
    check(
        "cusparseZcsru2csr",
        unsafe {
            sys::cusparseZcsru2csr(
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

/// Returns the bytes of device workspace needed to sort a CSR matrix of complex `f64`, or to undo that.
///
/// Calls `cusparseZcsru2csr_bufferSizeExt`, and returns `pBufferSizeInBytes`.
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
#[doc(alias("cusparseZcsru2csr_bufferSizeExt"))]
#[inline]
pub unsafe fn zcsru2csr_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    csr_val: *mut sys::cuDoubleComplex,
    csr_row_ptr: *const c_int,
    csr_col_ind: *mut c_int,
    info: sys::csru2csrInfo_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZcsru2csr_bufferSizeExt)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseZcsru2csr_bufferSizeExt",
        unsafe {
            sys::cusparseZcsru2csr_bufferSizeExt(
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

/// Converts a BSR matrix of complex `f64` with rectangular blocks to CSR. Every element of each block becomes an entry, zeros too.
///
/// Calls `cusparseZgebsr2csr`.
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
#[doc(alias("cusparseZgebsr2csr"))]
#[inline]
pub unsafe fn zgebsr2csr(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const sys::cuDoubleComplex,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    row_block_dim: c_int,
    col_block_dim: c_int,
    descr_c: sys::cusparseMatDescr_t,
    csr_sorted_val_c: *mut sys::cuDoubleComplex,
    csr_sorted_row_ptr_c: *mut c_int,
    csr_sorted_col_ind_c: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZgebsr2csr)?;
    check(
        "cusparseZgebsr2csr",
        unsafe {
            sys::cusparseZgebsr2csr(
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

/// Reorders the blocks of a BSR matrix of complex `f64` from block rows to block columns. The blocks themselves are not transposed.
///
/// Calls `cusparseZgebsr2gebsc`.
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
#[doc(alias("cusparseZgebsr2gebsc"))]
#[inline]
pub unsafe fn zgebsr2gebsc(
    handle: sys::cusparseHandle_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    bsr_sorted_val: *const sys::cuDoubleComplex,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    row_block_dim: c_int,
    col_block_dim: c_int,
    bsc_val: *mut sys::cuDoubleComplex,
    bsc_row_ind: *mut c_int,
    bsc_col_ptr: *mut c_int,
    copy_values: sys::cusparseAction_t,
    idx_base: sys::cusparseIndexBase_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZgebsr2gebsc)?;
    check(
        "cusparseZgebsr2gebsc",
        unsafe {
            sys::cusparseZgebsr2gebsc(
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

/// Returns the bytes of device workspace needed to convert a general BSR matrix to block columns, in complex `f64`.
///
/// Calls `cusparseZgebsr2gebsc_bufferSize`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `bsr_sorted_val`, `bsr_sorted_row_ptr` and `bsr_sorted_col_ind` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseZgebsr2gebsc_bufferSize"))]
#[inline]
pub unsafe fn zgebsr2gebsc_buffer_size(
    handle: sys::cusparseHandle_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    bsr_sorted_val: *const sys::cuDoubleComplex,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    row_block_dim: c_int,
    col_block_dim: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZgebsr2gebsc_bufferSize)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseZgebsr2gebsc_bufferSize",
        unsafe {
            sys::cusparseZgebsr2gebsc_bufferSize(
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

/// Returns the bytes of device workspace needed to convert a general BSR matrix to block columns, in complex `f64`. It gives a `usize`, where the plain form gives an `int`.
///
/// Calls `cusparseZgebsr2gebsc_bufferSizeExt`, and returns `pBufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `bsr_sorted_val`, `bsr_sorted_row_ptr` and `bsr_sorted_col_ind` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseZgebsr2gebsc_bufferSizeExt"))]
#[inline]
pub unsafe fn zgebsr2gebsc_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    bsr_sorted_val: *const sys::cuDoubleComplex,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    row_block_dim: c_int,
    col_block_dim: c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZgebsr2gebsc_bufferSizeExt)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseZgebsr2gebsc_bufferSizeExt",
        unsafe {
            sys::cusparseZgebsr2gebsc_bufferSizeExt(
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

/// Converts a BSR matrix of complex `f64` to another block size. The row offsets come from `cusparseXgebsr2gebsrNnz`.
///
/// Calls `cusparseZgebsr2gebsr`.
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
#[doc(alias("cusparseZgebsr2gebsr"))]
#[inline]
pub unsafe fn zgebsr2gebsr(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const sys::cuDoubleComplex,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    row_block_dim_a: c_int,
    col_block_dim_a: c_int,
    descr_c: sys::cusparseMatDescr_t,
    bsr_sorted_val_c: *mut sys::cuDoubleComplex,
    bsr_sorted_row_ptr_c: *mut c_int,
    bsr_sorted_col_ind_c: *mut c_int,
    row_block_dim_c: c_int,
    col_block_dim_c: c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZgebsr2gebsr)?;
    check(
        "cusparseZgebsr2gebsr",
        unsafe {
            sys::cusparseZgebsr2gebsr(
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

/// Returns the bytes of device workspace needed to change the block size of a general BSR matrix, in complex `f64`.
///
/// Calls `cusparseZgebsr2gebsr_bufferSize`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `bsr_sorted_val_a`, `bsr_sorted_row_ptr_a` and `bsr_sorted_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseZgebsr2gebsr_bufferSize"))]
#[inline]
pub unsafe fn zgebsr2gebsr_buffer_size(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const sys::cuDoubleComplex,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    row_block_dim_a: c_int,
    col_block_dim_a: c_int,
    row_block_dim_c: c_int,
    col_block_dim_c: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZgebsr2gebsr_bufferSize)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseZgebsr2gebsr_bufferSize",
        unsafe {
            sys::cusparseZgebsr2gebsr_bufferSize(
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

/// Returns the bytes of device workspace needed to change the block size of a general BSR matrix, in complex `f64`. It gives a `usize`, where the plain form gives an `int`.
///
/// Calls `cusparseZgebsr2gebsr_bufferSizeExt`, and returns `pBufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `bsr_sorted_val_a`, `bsr_sorted_row_ptr_a` and `bsr_sorted_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseZgebsr2gebsr_bufferSizeExt"))]
#[inline]
pub unsafe fn zgebsr2gebsr_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const sys::cuDoubleComplex,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    row_block_dim_a: c_int,
    col_block_dim_a: c_int,
    row_block_dim_c: c_int,
    col_block_dim_c: c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZgebsr2gebsr_bufferSizeExt)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseZgebsr2gebsr_bufferSizeExt",
        unsafe {
            sys::cusparseZgebsr2gebsr_bufferSizeExt(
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

/// Multiplies a column-major dense matrix of complex `f64` by a sparse vector: `y = alpha * op(A) * x + beta * y`.
///
/// Calls `cusparseZgemvi`.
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
#[doc(alias("cusparseZgemvi"))]
#[inline]
pub unsafe fn zgemvi(
    handle: sys::cusparseHandle_t,
    trans_a: sys::cusparseOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuDoubleComplex,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    nnz: c_int,
    x_val: *const sys::cuDoubleComplex,
    x_ind: *const c_int,
    beta: *const sys::cuDoubleComplex,
    y: *mut sys::cuDoubleComplex,
    idx_base: sys::cusparseIndexBase_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZgemvi)?;
    check(
        "cusparseZgemvi",
        unsafe {
            sys::cusparseZgemvi(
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

/// Returns the size of the device workspace for multiplying a dense matrix of complex `f64` by a sparse vector.
///
/// Calls `cusparseZgemvi_bufferSize`, and returns `pBufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
#[doc(alias("cusparseZgemvi_bufferSize"))]
#[inline]
pub unsafe fn zgemvi_buffer_size(
    handle: sys::cusparseHandle_t,
    trans_a: sys::cusparseOperation_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZgemvi_bufferSize)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseZgemvi_bufferSize",
        unsafe {
            sys::cusparseZgemvi_bufferSize(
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

/// Solves a batch of pentadiagonal systems in complex `f64` by QR, stored with element 0 of every system first, then element 1. It overwrites `x`, and may overwrite the diagonals.
///
/// Calls `cusparseZgpsvInterleavedBatch`.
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
#[doc(alias("cusparseZgpsvInterleavedBatch"))]
#[inline]
pub unsafe fn zgpsv_interleaved_batch(
    handle: sys::cusparseHandle_t,
    algo: c_int,
    m: c_int,
    ds: *mut sys::cuDoubleComplex,
    dl: *mut sys::cuDoubleComplex,
    d: *mut sys::cuDoubleComplex,
    du: *mut sys::cuDoubleComplex,
    dw: *mut sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
    batch_count: c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZgpsvInterleavedBatch)?;
    check(
        "cusparseZgpsvInterleavedBatch",
        unsafe {
            sys::cusparseZgpsvInterleavedBatch(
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

/// Returns the bytes of device workspace needed to solve an interleaved batch of pentadiagonal systems, in complex `f64`.
///
/// Calls `cusparseZgpsvInterleavedBatch_bufferSizeExt`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `ds`, `dl`, `d`, `du`, `dw` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseZgpsvInterleavedBatch_bufferSizeExt"))]
#[inline]
pub unsafe fn zgpsv_interleaved_batch_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    algo: c_int,
    m: c_int,
    ds: *const sys::cuDoubleComplex,
    dl: *const sys::cuDoubleComplex,
    d: *const sys::cuDoubleComplex,
    du: *const sys::cuDoubleComplex,
    dw: *const sys::cuDoubleComplex,
    x: *const sys::cuDoubleComplex,
    batch_count: c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusparseZgpsvInterleavedBatch_bufferSizeExt,
    )?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseZgpsvInterleavedBatch_bufferSizeExt",
        unsafe {
            sys::cusparseZgpsvInterleavedBatch_bufferSizeExt(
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

/// Solves a tridiagonal system in complex `f64` with pivoting, and overwrites the column-major right-hand sides. The first element of `dl` and the last of `du` have to be zero.
///
/// Calls `cusparseZgtsv2`.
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
#[doc(alias("cusparseZgtsv2"))]
#[inline]
pub unsafe fn zgtsv2(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    dl: *const sys::cuDoubleComplex,
    d: *const sys::cuDoubleComplex,
    du: *const sys::cuDoubleComplex,
    b: *mut sys::cuDoubleComplex,
    ldb: c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZgtsv2)?;
    check(
        "cusparseZgtsv2",
        unsafe { sys::cusparseZgtsv2(handle, m, n, dl, d, du, b, ldb, buffer) },
    )
}

/// Solves a batch of tridiagonal systems in complex `f64` that lie `batch_stride` elements apart, without pivoting. The solutions overwrite `x`.
///
/// Calls `cusparseZgtsv2StridedBatch`.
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
#[doc(alias("cusparseZgtsv2StridedBatch"))]
#[inline]
pub unsafe fn zgtsv2_strided_batch(
    handle: sys::cusparseHandle_t,
    m: c_int,
    dl: *const sys::cuDoubleComplex,
    d: *const sys::cuDoubleComplex,
    du: *const sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
    batch_count: c_int,
    batch_stride: c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZgtsv2StridedBatch)?;
    check(
        "cusparseZgtsv2StridedBatch",
        unsafe {
            sys::cusparseZgtsv2StridedBatch(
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

/// Returns the bytes of device workspace needed to solve a strided batch of tridiagonal systems, in complex `f64`.
///
/// Calls `cusparseZgtsv2StridedBatch_bufferSizeExt`, and returns `bufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `dl`, `d`, `du` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseZgtsv2StridedBatch_bufferSizeExt"))]
#[inline]
pub unsafe fn zgtsv2_strided_batch_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    m: c_int,
    dl: *const sys::cuDoubleComplex,
    d: *const sys::cuDoubleComplex,
    du: *const sys::cuDoubleComplex,
    x: *const sys::cuDoubleComplex,
    batch_count: c_int,
    batch_stride: c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusparseZgtsv2StridedBatch_bufferSizeExt,
    )?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseZgtsv2StridedBatch_bufferSizeExt",
        unsafe {
            sys::cusparseZgtsv2StridedBatch_bufferSizeExt(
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

/// Returns the bytes of device workspace needed to solve a tridiagonal system with pivoting, in complex `f64`.
///
/// Calls `cusparseZgtsv2_bufferSizeExt`, and returns `bufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `dl`, `d`, `du` and `b` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseZgtsv2_bufferSizeExt"))]
#[inline]
pub unsafe fn zgtsv2_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    dl: *const sys::cuDoubleComplex,
    d: *const sys::cuDoubleComplex,
    du: *const sys::cuDoubleComplex,
    b: *const sys::cuDoubleComplex,
    ldb: c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZgtsv2_bufferSizeExt)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseZgtsv2_bufferSizeExt",
        unsafe {
            sys::cusparseZgtsv2_bufferSizeExt(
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

/// Solves a tridiagonal system in complex `f64` without pivoting, which is faster and less stable, and overwrites the right-hand sides. The first element of `dl` and the last of `du` have to be zero.
///
/// Calls `cusparseZgtsv2_nopivot`.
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
#[doc(alias("cusparseZgtsv2_nopivot"))]
#[inline]
pub unsafe fn zgtsv2_nopivot(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    dl: *const sys::cuDoubleComplex,
    d: *const sys::cuDoubleComplex,
    du: *const sys::cuDoubleComplex,
    b: *mut sys::cuDoubleComplex,
    ldb: c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZgtsv2_nopivot)?;
    check(
        "cusparseZgtsv2_nopivot",
        unsafe { sys::cusparseZgtsv2_nopivot(handle, m, n, dl, d, du, b, ldb, buffer) },
    )
}

/// Returns the bytes of device workspace needed to solve a tridiagonal system without pivoting, in complex `f64`.
///
/// Calls `cusparseZgtsv2_nopivot_bufferSizeExt`, and returns `bufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `dl`, `d`, `du` and `b` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseZgtsv2_nopivot_bufferSizeExt"))]
#[inline]
pub unsafe fn zgtsv2_nopivot_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    dl: *const sys::cuDoubleComplex,
    d: *const sys::cuDoubleComplex,
    du: *const sys::cuDoubleComplex,
    b: *const sys::cuDoubleComplex,
    ldb: c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusparseZgtsv2_nopivot_bufferSizeExt,
    )?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseZgtsv2_nopivot_bufferSizeExt",
        unsafe {
            sys::cusparseZgtsv2_nopivot_bufferSizeExt(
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

/// Solves a batch of tridiagonal systems in complex `f64`, stored with element 0 of every system first, then element 1. `algo` is 0 for Thomas's method, 1 for pivoted LU or 2 for QR. It overwrites `x`, and may overwrite the diagonals.
///
/// Calls `cusparseZgtsvInterleavedBatch`.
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
#[doc(alias("cusparseZgtsvInterleavedBatch"))]
#[inline]
pub unsafe fn zgtsv_interleaved_batch(
    handle: sys::cusparseHandle_t,
    algo: c_int,
    m: c_int,
    dl: *mut sys::cuDoubleComplex,
    d: *mut sys::cuDoubleComplex,
    du: *mut sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
    batch_count: c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZgtsvInterleavedBatch)?;
    check(
        "cusparseZgtsvInterleavedBatch",
        unsafe {
            sys::cusparseZgtsvInterleavedBatch(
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

/// Returns the bytes of device workspace needed to solve an interleaved batch of tridiagonal systems, in complex `f64`.
///
/// Calls `cusparseZgtsvInterleavedBatch_bufferSizeExt`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `dl`, `d`, `du` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseZgtsvInterleavedBatch_bufferSizeExt"))]
#[inline]
pub unsafe fn zgtsv_interleaved_batch_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    algo: c_int,
    m: c_int,
    dl: *const sys::cuDoubleComplex,
    d: *const sys::cuDoubleComplex,
    du: *const sys::cuDoubleComplex,
    x: *const sys::cuDoubleComplex,
    batch_count: c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusparseZgtsvInterleavedBatch_bufferSizeExt,
    )?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseZgtsvInterleavedBatch_bufferSizeExt",
        unsafe {
            sys::cusparseZgtsvInterleavedBatch_bufferSizeExt(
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

/// Counts the nonzeros of a column-major dense matrix of complex `f64`, in each row or column and in all.
///
/// Calls `cusparseZnnz`.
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
#[doc(alias("cusparseZnnz"))]
#[inline]
pub unsafe fn znnz(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descr_a: sys::cusparseMatDescr_t,
    a: *const sys::cuDoubleComplex,
    lda: c_int,
    nnz_per_row_col: *mut c_int,
    nnz_total_dev_host_ptr: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZnnz)?;
    let _turn = call::device_wait();
    check(
        "cusparseZnnz",
        unsafe {
            sys::cusparseZnnz(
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

/// Counts the entries of a CSR matrix of complex `f64` whose magnitude is above `tol`, in each row and in all.
///
/// Calls `cusparseZnnz_compress`.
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
#[doc(alias("cusparseZnnz_compress"))]
#[inline]
pub unsafe fn znnz_compress(
    handle: sys::cusparseHandle_t,
    m: c_int,
    descr: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const sys::cuDoubleComplex,
    csr_sorted_row_ptr_a: *const c_int,
    nnz_per_row: *mut c_int,
    nnz_c: *mut c_int,
    tol: sys::cuDoubleComplex,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseZnnz_compress)?;
    let _turn = call::device_wait();
    check(
        "cusparseZnnz_compress",
        unsafe {
            sys::cusparseZnnz_compress(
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
