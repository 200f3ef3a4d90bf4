// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=1cfa2dbbe1ae11fcdc9d4f1e1245f40082f56e5584b38c02a9a2a13b814ead85
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter c".

use core::ffi::{c_int, c_void};
use core::ptr;
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Converts a BSR matrix of complex `f32` to CSR. Every element of each block becomes an entry, zeros too.
///
/// Calls `cusparseCbsr2csr`.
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
#[doc(alias("cusparseCbsr2csr"))]
#[inline]
pub unsafe fn cbsr2csr(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const sys::cuComplex,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    block_dim: c_int,
    descr_c: sys::cusparseMatDescr_t,
    csr_sorted_val_c: *mut sys::cuComplex,
    csr_sorted_row_ptr_c: *mut c_int,
    csr_sorted_col_ind_c: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCbsr2csr)?;
    check(
        "cusparseCbsr2csr",
        unsafe {
            sys::cusparseCbsr2csr(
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

/// Overwrites the lower triangle of a BSR matrix of complex `f32` with its incomplete Cholesky factor, with no fill-in. Ask the `_zeroPivot` call whether it broke down.
///
/// Calls `cusparseCbsric02`.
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
#[doc(alias("cusparseCbsric02"))]
#[inline]
pub unsafe fn cbsric02(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *mut sys::cuComplex,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_dim: c_int,
    info: sys::bsric02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCbsric02)?;
    check(
        "cusparseCbsric02",
        unsafe {
            sys::cusparseCbsric02(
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

/// Analyses the pattern ahead of an incomplete Cholesky factorization of a BSR matrix of complex `f32`. It also notes any diagonal entry that is missing.
///
/// Calls `cusparseCbsric02_analysis`.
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
#[doc(alias("cusparseCbsric02_analysis"))]
#[inline]
pub unsafe fn cbsric02_analysis(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *const sys::cuComplex,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_dim: c_int,
    info: sys::bsric02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    input_buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCbsric02_analysis)?;
    check(
        "cusparseCbsric02_analysis",
        unsafe {
            sys::cusparseCbsric02_analysis(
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

/// Returns the bytes of device workspace needed for an incomplete Cholesky factorization of a BSR matrix of complex `f32`.
///
/// Calls `cusparseCbsric02_bufferSize`, and returns `pBufferSizeInBytes`.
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
#[doc(alias("cusparseCbsric02_bufferSize"))]
#[inline]
pub unsafe fn cbsric02_buffer_size(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *mut sys::cuComplex,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_dim: c_int,
    info: sys::bsric02Info_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCbsric02_bufferSize)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseCbsric02_bufferSize",
        unsafe {
            sys::cusparseCbsric02_bufferSize(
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

/// Returns the bytes of device workspace needed for an incomplete Cholesky factorization of a BSR matrix of complex `f32`. It gives a `usize`, where the plain form gives an `int`.
///
/// Calls `cusparseCbsric02_bufferSizeExt`, and returns `pBufferSize`.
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
#[doc(alias("cusparseCbsric02_bufferSizeExt"))]
#[inline]
pub unsafe fn cbsric02_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *mut sys::cuComplex,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_size: c_int,
    info: sys::bsric02Info_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCbsric02_bufferSizeExt)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseCbsric02_bufferSizeExt",
        unsafe {
            sys::cusparseCbsric02_bufferSizeExt(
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

/// Overwrites a BSR matrix of complex `f32` with its incomplete LU factors, with no fill-in and no pivoting. Ask the `_zeroPivot` call whether it broke down.
///
/// Calls `cusparseCbsrilu02`.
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
#[doc(alias("cusparseCbsrilu02"))]
#[inline]
pub unsafe fn cbsrilu02(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *mut sys::cuComplex,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_dim: c_int,
    info: sys::bsrilu02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCbsrilu02)?;
    check(
        "cusparseCbsrilu02",
        unsafe {
            sys::cusparseCbsrilu02(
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

/// Analyses the pattern ahead of an incomplete LU factorization of a BSR matrix of complex `f32`. It also notes any diagonal entry that is missing.
///
/// Calls `cusparseCbsrilu02_analysis`.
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
#[doc(alias("cusparseCbsrilu02_analysis"))]
#[inline]
pub unsafe fn cbsrilu02_analysis(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *mut sys::cuComplex,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_dim: c_int,
    info: sys::bsrilu02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCbsrilu02_analysis)?;
    check(
        "cusparseCbsrilu02_analysis",
        unsafe {
            sys::cusparseCbsrilu02_analysis(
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

/// Returns the bytes of device workspace needed for an incomplete LU factorization of a BSR matrix of complex `f32`.
///
/// Calls `cusparseCbsrilu02_bufferSize`, and returns `pBufferSizeInBytes`.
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
#[doc(alias("cusparseCbsrilu02_bufferSize"))]
#[inline]
pub unsafe fn cbsrilu02_buffer_size(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *mut sys::cuComplex,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_dim: c_int,
    info: sys::bsrilu02Info_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCbsrilu02_bufferSize)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseCbsrilu02_bufferSize",
        unsafe {
            sys::cusparseCbsrilu02_bufferSize(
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

/// Returns the bytes of device workspace needed for an incomplete LU factorization of a BSR matrix of complex `f32`. It gives a `usize`, where the plain form gives an `int`.
///
/// Calls `cusparseCbsrilu02_bufferSizeExt`, and returns `pBufferSize`.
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
#[doc(alias("cusparseCbsrilu02_bufferSizeExt"))]
#[inline]
pub unsafe fn cbsrilu02_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *mut sys::cuComplex,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_size: c_int,
    info: sys::bsrilu02Info_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCbsrilu02_bufferSizeExt)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseCbsrilu02_bufferSizeExt",
        unsafe {
            sys::cusparseCbsrilu02_bufferSizeExt(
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

/// Chooses whether the incomplete LU factorization of a BSR matrix of complex `f32` replaces pivots no larger than `tol` with `boost_val`.
///
/// Calls `cusparseCbsrilu02_numericBoost`.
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
#[doc(alias("cusparseCbsrilu02_numericBoost"))]
#[inline]
pub unsafe fn cbsrilu02_numeric_boost(
    handle: sys::cusparseHandle_t,
    info: sys::bsrilu02Info_t,
    enable_boost: c_int,
    tol: *mut f64,
    boost_val: *mut sys::cuComplex,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCbsrilu02_numericBoost)?;
    check(
        "cusparseCbsrilu02_numericBoost",
        unsafe {
            sys::cusparseCbsrilu02_numericBoost(
                handle,
                info,
                enable_boost,
                tol,
                boost_val,
            )
        },
    )
}

/// Multiplies a BSR matrix of complex `f32` by a column-major dense one: `C = alpha * A * op(B) + beta * C`. `mb`, `kb` and `nnzb` count blocks.
///
/// Calls `cusparseCbsrmm`.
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
#[doc(alias("cusparseCbsrmm"))]
#[inline]
pub unsafe fn cbsrmm(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    trans_b: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    kb: c_int,
    nnzb: c_int,
    alpha: *const sys::cuComplex,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const sys::cuComplex,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    block_size: c_int,
    b: *const sys::cuComplex,
    ldb: c_int,
    beta: *const sys::cuComplex,
    c: *mut sys::cuComplex,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCbsrmm)?;
    check(
        "cusparseCbsrmm",
        unsafe {
            sys::cusparseCbsrmm(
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

/// Multiplies a BSR matrix of complex `f32` by a dense vector: `y = alpha * A * x + beta * y`. `mb`, `nb` and `nnzb` count blocks.
///
/// Calls `cusparseCbsrmv`.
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
#[doc(alias("cusparseCbsrmv"))]
#[inline]
pub unsafe fn cbsrmv(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    alpha: *const sys::cuComplex,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const sys::cuComplex,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    block_dim: c_int,
    x: *const sys::cuComplex,
    beta: *const sys::cuComplex,
    y: *mut sys::cuComplex,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCbsrmv)?;
    check(
        "cusparseCbsrmv",
        unsafe {
            sys::cusparseCbsrmv(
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

/// Analyses the pattern ahead of solving for several vectors with a triangular BSR matrix of complex `f32`. It also notes any diagonal entry that is missing.
///
/// Calls `cusparseCbsrsm2_analysis`.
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
#[doc(alias("cusparseCbsrsm2_analysis"))]
#[inline]
pub unsafe fn cbsrsm2_analysis(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    trans_xy: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *const sys::cuComplex,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_size: c_int,
    info: sys::bsrsm2Info_t,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCbsrsm2_analysis)?;
    check(
        "cusparseCbsrsm2_analysis",
        unsafe {
            sys::cusparseCbsrsm2_analysis(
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

/// Returns the bytes of device workspace needed for solving for several vectors with a triangular BSR matrix of complex `f32`.
///
/// Calls `cusparseCbsrsm2_bufferSize`, and returns `pBufferSizeInBytes`.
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
#[doc(alias("cusparseCbsrsm2_bufferSize"))]
#[inline]
pub unsafe fn cbsrsm2_buffer_size(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    trans_xy: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *mut sys::cuComplex,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_size: c_int,
    info: sys::bsrsm2Info_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCbsrsm2_bufferSize)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseCbsrsm2_bufferSize",
        unsafe {
            sys::cusparseCbsrsm2_bufferSize(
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

/// Returns the bytes of device workspace needed for solving for several vectors with a triangular BSR matrix of complex `f32`. It gives a `usize`, where the plain form gives an `int`.
///
/// Calls `cusparseCbsrsm2_bufferSizeExt`, and returns `pBufferSize`.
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
#[doc(alias("cusparseCbsrsm2_bufferSizeExt"))]
#[inline]
pub unsafe fn cbsrsm2_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    trans_b: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *mut sys::cuComplex,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_size: c_int,
    info: sys::bsrsm2Info_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCbsrsm2_bufferSizeExt)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseCbsrsm2_bufferSizeExt",
        unsafe {
            sys::cusparseCbsrsm2_bufferSizeExt(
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

/// Solves for several column-major right-hand sides at once, with a triangular BSR matrix of complex `f32` that has been analysed.
///
/// Calls `cusparseCbsrsm2_solve`.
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
#[doc(alias("cusparseCbsrsm2_solve"))]
#[inline]
pub unsafe fn cbsrsm2_solve(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    trans_xy: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    nnzb: c_int,
    alpha: *const sys::cuComplex,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *const sys::cuComplex,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_size: c_int,
    info: sys::bsrsm2Info_t,
    b: *const sys::cuComplex,
    ldb: c_int,
    x: *mut sys::cuComplex,
    ldx: c_int,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCbsrsm2_solve)?;
    check(
        "cusparseCbsrsm2_solve",
        unsafe {
            sys::cusparseCbsrsm2_solve(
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

/// Analyses the pattern ahead of solving for a vector with a triangular BSR matrix of complex `f32`. It also notes any diagonal entry that is missing.
///
/// Calls `cusparseCbsrsv2_analysis`.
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
#[doc(alias("cusparseCbsrsv2_analysis"))]
#[inline]
pub unsafe fn cbsrsv2_analysis(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const sys::cuComplex,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    block_dim: c_int,
    info: sys::bsrsv2Info_t,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCbsrsv2_analysis)?;
    check(
        "cusparseCbsrsv2_analysis",
        unsafe {
            sys::cusparseCbsrsv2_analysis(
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

/// Returns the bytes of device workspace needed for solving for a vector with a triangular BSR matrix of complex `f32`.
///
/// Calls `cusparseCbsrsv2_bufferSize`, and returns `pBufferSizeInBytes`.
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
#[doc(alias("cusparseCbsrsv2_bufferSize"))]
#[inline]
pub unsafe fn cbsrsv2_buffer_size(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *mut sys::cuComplex,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    block_dim: c_int,
    info: sys::bsrsv2Info_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCbsrsv2_bufferSize)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseCbsrsv2_bufferSize",
        unsafe {
            sys::cusparseCbsrsv2_bufferSize(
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

/// Returns the bytes of device workspace needed for solving for a vector with a triangular BSR matrix of complex `f32`. It gives a `usize`, where the plain form gives an `int`.
///
/// Calls `cusparseCbsrsv2_bufferSizeExt`, and returns `pBufferSize`.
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
#[doc(alias("cusparseCbsrsv2_bufferSizeExt"))]
#[inline]
pub unsafe fn cbsrsv2_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *mut sys::cuComplex,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    block_size: c_int,
    info: sys::bsrsv2Info_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCbsrsv2_bufferSizeExt)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseCbsrsv2_bufferSizeExt",
        unsafe {
            sys::cusparseCbsrsv2_bufferSizeExt(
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

/// Solves `op(A) * x = alpha * f` with a triangular BSR matrix of complex `f32` that has been analysed.
///
/// Calls `cusparseCbsrsv2_solve`.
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
#[doc(alias("cusparseCbsrsv2_solve"))]
#[inline]
pub unsafe fn cbsrsv2_solve(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    mb: c_int,
    nnzb: c_int,
    alpha: *const sys::cuComplex,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const sys::cuComplex,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    block_dim: c_int,
    info: sys::bsrsv2Info_t,
    f: *const sys::cuComplex,
    x: *mut sys::cuComplex,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCbsrsv2_solve)?;
    check(
        "cusparseCbsrsv2_solve",
        unsafe {
            sys::cusparseCbsrsv2_solve(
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

/// Multiplies chosen block rows of a BSR matrix of complex `f32` by a dense vector. The rest of `y` stays as it is, and each row has its own start and end offset.
///
/// Calls `cusparseCbsrxmv`.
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
#[doc(alias("cusparseCbsrxmv"))]
#[inline]
pub unsafe fn cbsrxmv(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    size_of_mask: c_int,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    alpha: *const sys::cuComplex,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const sys::cuComplex,
    bsr_sorted_mask_ptr_a: *const c_int,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_end_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    block_dim: c_int,
    x: *const sys::cuComplex,
    beta: *const sys::cuComplex,
    y: *mut sys::cuComplex,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCbsrxmv)?;
    check(
        "cusparseCbsrxmv",
        unsafe {
            sys::cusparseCbsrxmv(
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

/// Converts a CSR matrix of complex `f32` to BSR with square blocks. The row offsets come from `cusparseXcsr2bsrNnz`.
///
/// Calls `cusparseCcsr2bsr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier. Use `ccsr2gebsr`.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `descr_c` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_sorted_val_a`, `csr_sorted_row_ptr_a`, `csr_sorted_col_ind_a`, `bsr_sorted_val_c`, `bsr_sorted_row_ptr_c` and `bsr_sorted_col_ind_c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The counting step must have been done for this same input, and the output arrays need room for what it counted.
#[deprecated(note = "use `ccsr2gebsr`")]
#[doc(alias("cusparseCcsr2bsr"))]
#[inline]
pub unsafe fn ccsr2bsr(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const sys::cuComplex,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    block_dim: c_int,
    descr_c: sys::cusparseMatDescr_t,
    bsr_sorted_val_c: *mut sys::cuComplex,
    bsr_sorted_row_ptr_c: *mut c_int,
    bsr_sorted_col_ind_c: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCcsr2bsr)?;
    check(
        "cusparseCcsr2bsr",
        unsafe {
            sys::cusparseCcsr2bsr(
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

/// Copies a CSR matrix of complex `f32` without the entries whose magnitude is at most `tol`. The counts come from `nnz_compress`.
///
/// Calls `cusparseCcsr2csr_compress`.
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
#[doc(alias("cusparseCcsr2csr_compress"))]
#[inline]
pub unsafe fn ccsr2csr_compress(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const sys::cuComplex,
    csr_sorted_col_ind_a: *const c_int,
    csr_sorted_row_ptr_a: *const c_int,
    nnz_a: c_int,
    nnz_per_row: *const c_int,
    csr_sorted_val_c: *mut sys::cuComplex,
    csr_sorted_col_ind_c: *mut c_int,
    csr_sorted_row_ptr_c: *mut c_int,
    tol: sys::cuComplex,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCcsr2csr_compress)?;
    let _turn = call::device_wait();
    check(
        "cusparseCcsr2csr_compress",
        unsafe {
            sys::cusparseCcsr2csr_compress(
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

/// Puts a CSR matrix of complex `f32` back in the order that it had before `csru2csr` sorted it.
///
/// Calls `cusparseCcsr2csru`.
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
#[doc(alias("cusparseCcsr2csru"))]
#[inline]
pub unsafe fn ccsr2csru(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val: *mut sys::cuComplex,
    csr_row_ptr: *const c_int,
    csr_col_ind: *mut c_int,
    info: sys::csru2csrInfo_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCcsr2csru)?;
    check(
        "cusparseCcsr2csru",
        unsafe {
            sys::cusparseCcsr2csru(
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

/// Converts a CSR matrix of complex `f32` to BSR with rectangular blocks. The row offsets come from `cusparseXcsr2gebsrNnz`.
///
/// Calls `cusparseCcsr2gebsr`.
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
#[doc(alias("cusparseCcsr2gebsr"))]
#[inline]
pub unsafe fn ccsr2gebsr(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const sys::cuComplex,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    descr_c: sys::cusparseMatDescr_t,
    bsr_sorted_val_c: *mut sys::cuComplex,
    bsr_sorted_row_ptr_c: *mut c_int,
    bsr_sorted_col_ind_c: *mut c_int,
    row_block_dim: c_int,
    col_block_dim: c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCcsr2gebsr)?;
    check(
        "cusparseCcsr2gebsr",
        unsafe {
            sys::cusparseCcsr2gebsr(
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

/// Returns the bytes of device workspace needed to convert a CSR matrix to general BSR, in complex `f32`.
///
/// Calls `cusparseCcsr2gebsr_bufferSize`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_sorted_val_a`, `csr_sorted_row_ptr_a` and `csr_sorted_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseCcsr2gebsr_bufferSize"))]
#[inline]
pub unsafe fn ccsr2gebsr_buffer_size(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const sys::cuComplex,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    row_block_dim: c_int,
    col_block_dim: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCcsr2gebsr_bufferSize)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseCcsr2gebsr_bufferSize",
        unsafe {
            sys::cusparseCcsr2gebsr_bufferSize(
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

/// Returns the bytes of device workspace needed to convert a CSR matrix to general BSR, in complex `f32`. It gives a `usize`, where the plain form gives an `int`.
///
/// Calls `cusparseCcsr2gebsr_bufferSizeExt`, and returns `pBufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_sorted_val_a`, `csr_sorted_row_ptr_a` and `csr_sorted_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseCcsr2gebsr_bufferSizeExt"))]
#[inline]
pub unsafe fn ccsr2gebsr_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const sys::cuComplex,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    row_block_dim: c_int,
    col_block_dim: c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCcsr2gebsr_bufferSizeExt)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseCcsr2gebsr_bufferSizeExt",
        unsafe {
            sys::cusparseCcsr2gebsr_bufferSizeExt(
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

/// Colours the graph of a CSR matrix of complex `f32` so that neighbours differ, and can order the rows by colour. The pattern has to be symmetric.
///
/// Calls `cusparseCcsrcolor`.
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
#[doc(alias("cusparseCcsrcolor"))]
#[inline]
pub unsafe fn ccsrcolor(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const sys::cuComplex,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    fraction_to_color: *const f32,
    ncolors: *mut c_int,
    coloring: *mut c_int,
    reordering: *mut c_int,
    info: sys::cusparseColorInfo_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCcsrcolor)?;
    let _turn = call::device_wait();
    check(
        "cusparseCcsrcolor",
        unsafe {
            sys::cusparseCcsrcolor(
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

/// Adds two CSR matrices of complex `f32`: `C = alpha * A + beta * B`. The row offsets of `C` come from `cusparseXcsrgeam2Nnz`.
///
/// Calls `cusparseCcsrgeam2`.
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
#[doc(alias("cusparseCcsrgeam2"))]
#[inline]
pub unsafe fn ccsrgeam2(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuComplex,
    descr_a: sys::cusparseMatDescr_t,
    nnz_a: c_int,
    csr_sorted_val_a: *const sys::cuComplex,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    beta: *const sys::cuComplex,
    descr_b: sys::cusparseMatDescr_t,
    nnz_b: c_int,
    csr_sorted_val_b: *const sys::cuComplex,
    csr_sorted_row_ptr_b: *const c_int,
    csr_sorted_col_ind_b: *const c_int,
    descr_c: sys::cusparseMatDescr_t,
    csr_sorted_val_c: *mut sys::cuComplex,
    csr_sorted_row_ptr_c: *mut c_int,
    csr_sorted_col_ind_c: *mut c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCcsrgeam2)?;
    check(
        "cusparseCcsrgeam2",
        unsafe {
            sys::cusparseCcsrgeam2(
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

/// Returns the bytes of device workspace needed to add two CSR matrices of complex `f32`.
///
/// Calls `cusparseCcsrgeam2_bufferSizeExt`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a`, `descr_b` and `descr_c` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `csr_sorted_val_a`, `csr_sorted_row_ptr_a`, `csr_sorted_col_ind_a`, `beta`, `csr_sorted_val_b`, `csr_sorted_row_ptr_b`, `csr_sorted_col_ind_b`, `csr_sorted_val_c`, `csr_sorted_row_ptr_c` and `csr_sorted_col_ind_c` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseCcsrgeam2_bufferSizeExt"))]
#[inline]
pub unsafe fn ccsrgeam2_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuComplex,
    descr_a: sys::cusparseMatDescr_t,
    nnz_a: c_int,
    csr_sorted_val_a: *const sys::cuComplex,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    beta: *const sys::cuComplex,
    descr_b: sys::cusparseMatDescr_t,
    nnz_b: c_int,
    csr_sorted_val_b: *const sys::cuComplex,
    csr_sorted_row_ptr_b: *const c_int,
    csr_sorted_col_ind_b: *const c_int,
    descr_c: sys::cusparseMatDescr_t,
    csr_sorted_val_c: *const sys::cuComplex,
    csr_sorted_row_ptr_c: *const c_int,
    csr_sorted_col_ind_c: *const c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCcsrgeam2_bufferSizeExt)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseCcsrgeam2_bufferSizeExt",
        unsafe {
            sys::cusparseCcsrgeam2_bufferSizeExt(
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

/// Overwrites the lower triangle of a CSR matrix of complex `f32` with its incomplete Cholesky factor, with no fill-in. Ask the `_zeroPivot` call whether it broke down.
///
/// Calls `cusparseCcsric02`.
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
#[doc(alias("cusparseCcsric02"))]
#[inline]
pub unsafe fn ccsric02(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a_val_m: *mut sys::cuComplex,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    info: sys::csric02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCcsric02)?;
    check(
        "cusparseCcsric02",
        unsafe {
            sys::cusparseCcsric02(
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

/// Analyses the pattern ahead of an incomplete Cholesky factorization of a CSR matrix of complex `f32`. It also notes any diagonal entry that is missing.
///
/// Calls `cusparseCcsric02_analysis`.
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
#[doc(alias("cusparseCcsric02_analysis"))]
#[inline]
pub unsafe fn ccsric02_analysis(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const sys::cuComplex,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    info: sys::csric02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCcsric02_analysis)?;
    check(
        "cusparseCcsric02_analysis",
        unsafe {
            sys::cusparseCcsric02_analysis(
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

/// Returns the bytes of device workspace needed for an incomplete Cholesky factorization of a CSR matrix of complex `f32`.
///
/// Calls `cusparseCcsric02_bufferSize`, and returns `pBufferSizeInBytes`.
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
#[doc(alias("cusparseCcsric02_bufferSize"))]
#[inline]
pub unsafe fn ccsric02_buffer_size(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *mut sys::cuComplex,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    info: sys::csric02Info_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCcsric02_bufferSize)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseCcsric02_bufferSize",
        unsafe {
            sys::cusparseCcsric02_bufferSize(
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

/// Returns the bytes of device workspace needed for an incomplete Cholesky factorization of a CSR matrix of complex `f32`. It gives a `usize`, where the plain form gives an `int`.
///
/// Calls `cusparseCcsric02_bufferSizeExt`, and returns `pBufferSize`.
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
#[doc(alias("cusparseCcsric02_bufferSizeExt"))]
#[inline]
pub unsafe fn ccsric02_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val: *mut sys::cuComplex,
    csr_sorted_row_ptr: *const c_int,
    csr_sorted_col_ind: *const c_int,
    info: sys::csric02Info_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCcsric02_bufferSizeExt)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseCcsric02_bufferSizeExt",
        unsafe {
            sys::cusparseCcsric02_bufferSizeExt(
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

/// Overwrites a CSR matrix of complex `f32` with its incomplete LU factors, with no fill-in and no pivoting. Ask the `_zeroPivot` call whether it broke down.
///
/// Calls `cusparseCcsrilu02`.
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
#[doc(alias("cusparseCcsrilu02"))]
#[inline]
pub unsafe fn ccsrilu02(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a_val_m: *mut sys::cuComplex,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    info: sys::csrilu02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCcsrilu02)?;
    check(
        "cusparseCcsrilu02",
        unsafe {
            sys::cusparseCcsrilu02(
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

/// Analyses the pattern ahead of an incomplete LU factorization of a CSR matrix of complex `f32`. It also notes any diagonal entry that is missing.
///
/// Calls `cusparseCcsrilu02_analysis`.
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
#[doc(alias("cusparseCcsrilu02_analysis"))]
#[inline]
pub unsafe fn ccsrilu02_analysis(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const sys::cuComplex,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    info: sys::csrilu02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCcsrilu02_analysis)?;
    check(
        "cusparseCcsrilu02_analysis",
        unsafe {
            sys::cusparseCcsrilu02_analysis(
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

/// Returns the bytes of device workspace needed for an incomplete LU factorization of a CSR matrix of complex `f32`.
///
/// Calls `cusparseCcsrilu02_bufferSize`, and returns `pBufferSizeInBytes`.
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
#[doc(alias("cusparseCcsrilu02_bufferSize"))]
#[inline]
pub unsafe fn ccsrilu02_buffer_size(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *mut sys::cuComplex,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    info: sys::csrilu02Info_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCcsrilu02_bufferSize)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseCcsrilu02_bufferSize",
        unsafe {
            sys::cusparseCcsrilu02_bufferSize(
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

/// Returns the bytes of device workspace needed for an incomplete LU factorization of a CSR matrix of complex `f32`. It gives a `usize`, where the plain form gives an `int`.
///
/// Calls `cusparseCcsrilu02_bufferSizeExt`, and returns `pBufferSize`.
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
#[doc(alias("cusparseCcsrilu02_bufferSizeExt"))]
#[inline]
pub unsafe fn ccsrilu02_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val: *mut sys::cuComplex,
    csr_sorted_row_ptr: *const c_int,
    csr_sorted_col_ind: *const c_int,
    info: sys::csrilu02Info_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCcsrilu02_bufferSizeExt)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseCcsrilu02_bufferSizeExt",
        unsafe {
            sys::cusparseCcsrilu02_bufferSizeExt(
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

/// Chooses whether the incomplete LU factorization of a CSR matrix of complex `f32` replaces pivots no larger than `tol` with `boost_val`.
///
/// Calls `cusparseCcsrilu02_numericBoost`.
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
#[doc(alias("cusparseCcsrilu02_numericBoost"))]
#[inline]
pub unsafe fn ccsrilu02_numeric_boost(
    handle: sys::cusparseHandle_t,
    info: sys::csrilu02Info_t,
    enable_boost: c_int,
    tol: *mut f64,
    boost_val: *mut sys::cuComplex,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCcsrilu02_numericBoost)?;
    check(
        "cusparseCcsrilu02_numericBoost",
        unsafe {
            sys::cusparseCcsrilu02_numericBoost(
                handle,
                info,
                enable_boost,
                tol,
                boost_val,
            )
        },
    )
}

/// Sorts each row of a CSR matrix of complex `f32` by column, values too, and keeps the permutation in `info`.
///
/// Calls `cusparseCcsru2csr`.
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
#[doc(alias("cusparseCcsru2csr"))]
#[inline]
pub unsafe fn ccsru2csr(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val: *mut sys::cuComplex,
    csr_row_ptr: *const c_int,
    csr_col_ind: *mut c_int,
    info: sys::csru2csrInfo_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCcsru2csr)?;
    let _turn = call::device_wait();
    check(
        "cusparseCcsru2csr",
        unsafe {
            sys::cusparseCcsru2csr(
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

/// Returns the bytes of device workspace needed to sort a CSR matrix of complex `f32`, or to undo that.
///
/// Calls `cusparseCcsru2csr_bufferSizeExt`, and returns `pBufferSizeInBytes`.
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
#[doc(alias("cusparseCcsru2csr_bufferSizeExt"))]
#[inline]
pub unsafe fn ccsru2csr_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    csr_val: *mut sys::cuComplex,
    csr_row_ptr: *const c_int,
    csr_col_ind: *mut c_int,
    info: sys::csru2csrInfo_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCcsru2csr_bufferSizeExt)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseCcsru2csr_bufferSizeExt",
        unsafe {
            sys::cusparseCcsru2csr_bufferSizeExt(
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

/// Converts a BSR matrix of complex `f32` with rectangular blocks to CSR. Every element of each block becomes an entry, zeros too.
///
/// Calls `cusparseCgebsr2csr`.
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
#[doc(alias("cusparseCgebsr2csr"))]
#[inline]
pub unsafe fn cgebsr2csr(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const sys::cuComplex,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    row_block_dim: c_int,
    col_block_dim: c_int,
    descr_c: sys::cusparseMatDescr_t,
    csr_sorted_val_c: *mut sys::cuComplex,
    csr_sorted_row_ptr_c: *mut c_int,
    csr_sorted_col_ind_c: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCgebsr2csr)?;
    check(
        "cusparseCgebsr2csr",
        unsafe {
            sys::cusparseCgebsr2csr(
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

/// Reorders the blocks of a BSR matrix of complex `f32` from block rows to block columns. The blocks themselves are not transposed.
///
/// Calls `cusparseCgebsr2gebsc`.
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
#[doc(alias("cusparseCgebsr2gebsc"))]
#[inline]
pub unsafe fn cgebsr2gebsc(
    handle: sys::cusparseHandle_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    bsr_sorted_val: *const sys::cuComplex,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    row_block_dim: c_int,
    col_block_dim: c_int,
    bsc_val: *mut sys::cuComplex,
    bsc_row_ind: *mut c_int,
    bsc_col_ptr: *mut c_int,
    copy_values: sys::cusparseAction_t,
    idx_base: sys::cusparseIndexBase_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCgebsr2gebsc)?;
    check(
        "cusparseCgebsr2gebsc",
        unsafe {
            sys::cusparseCgebsr2gebsc(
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

/// Returns the bytes of device workspace needed to convert a general BSR matrix to block columns, in complex `f32`.
///
/// Calls `cusparseCgebsr2gebsc_bufferSize`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `bsr_sorted_val`, `bsr_sorted_row_ptr` and `bsr_sorted_col_ind` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseCgebsr2gebsc_bufferSize"))]
#[inline]
pub unsafe fn cgebsr2gebsc_buffer_size(
    handle: sys::cusparseHandle_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    bsr_sorted_val: *const sys::cuComplex,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    row_block_dim: c_int,
    col_block_dim: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCgebsr2gebsc_bufferSize)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseCgebsr2gebsc_bufferSize",
        unsafe {
            sys::cusparseCgebsr2gebsc_bufferSize(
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

/// Returns the bytes of device workspace needed to convert a general BSR matrix to block columns, in complex `f32`. It gives a `usize`, where the plain form gives an `int`.
///
/// Calls `cusparseCgebsr2gebsc_bufferSizeExt`, and returns `pBufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `bsr_sorted_val`, `bsr_sorted_row_ptr` and `bsr_sorted_col_ind` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseCgebsr2gebsc_bufferSizeExt"))]
#[inline]
pub unsafe fn cgebsr2gebsc_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    bsr_sorted_val: *const sys::cuComplex,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    row_block_dim: c_int,
    col_block_dim: c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCgebsr2gebsc_bufferSizeExt)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseCgebsr2gebsc_bufferSizeExt",
        unsafe {
            sys::cusparseCgebsr2gebsc_bufferSizeExt(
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

/// Converts a BSR matrix of complex `f32` to another block size. The row offsets come from `cusparseXgebsr2gebsrNnz`.
///
/// Calls `cusparseCgebsr2gebsr`.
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
#[doc(alias("cusparseCgebsr2gebsr"))]
#[inline]
pub unsafe fn cgebsr2gebsr(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const sys::cuComplex,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    row_block_dim_a: c_int,
    col_block_dim_a: c_int,
    descr_c: sys::cusparseMatDescr_t,
    bsr_sorted_val_c: *mut sys::cuComplex,
    bsr_sorted_row_ptr_c: *mut c_int,
    bsr_sorted_col_ind_c: *mut c_int,
    row_block_dim_c: c_int,
    col_block_dim_c: c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCgebsr2gebsr)?;
    check(
        "cusparseCgebsr2gebsr",
        unsafe {
            sys::cusparseCgebsr2gebsr(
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

/// Returns the bytes of device workspace needed to change the block size of a general BSR matrix, in complex `f32`.
///
/// Calls `cusparseCgebsr2gebsr_bufferSize`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `bsr_sorted_val_a`, `bsr_sorted_row_ptr_a` and `bsr_sorted_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseCgebsr2gebsr_bufferSize"))]
#[inline]
pub unsafe fn cgebsr2gebsr_buffer_size(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const sys::cuComplex,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    row_block_dim_a: c_int,
    col_block_dim_a: c_int,
    row_block_dim_c: c_int,
    col_block_dim_c: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCgebsr2gebsr_bufferSize)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseCgebsr2gebsr_bufferSize",
        unsafe {
            sys::cusparseCgebsr2gebsr_bufferSize(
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

/// Returns the bytes of device workspace needed to change the block size of a general BSR matrix, in complex `f32`. It gives a `usize`, where the plain form gives an `int`.
///
/// Calls `cusparseCgebsr2gebsr_bufferSizeExt`, and returns `pBufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `bsr_sorted_val_a`, `bsr_sorted_row_ptr_a` and `bsr_sorted_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseCgebsr2gebsr_bufferSizeExt"))]
#[inline]
pub unsafe fn cgebsr2gebsr_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const sys::cuComplex,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    row_block_dim_a: c_int,
    col_block_dim_a: c_int,
    row_block_dim_c: c_int,
    col_block_dim_c: c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCgebsr2gebsr_bufferSizeExt)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseCgebsr2gebsr_bufferSizeExt",
        unsafe {
            sys::cusparseCgebsr2gebsr_bufferSizeExt(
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

/// Multiplies a column-major dense matrix of complex `f32` by a sparse vector: `y = alpha * op(A) * x + beta * y`.
///
/// Calls `cusparseCgemvi`.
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
#[doc(alias("cusparseCgemvi"))]
#[inline]
pub unsafe fn cgemvi(
    handle: sys::cusparseHandle_t,
    trans_a: sys::cusparseOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const sys::cuComplex,
    a: *const sys::cuComplex,
    lda: c_int,
    nnz: c_int,
    x_val: *const sys::cuComplex,
    x_ind: *const c_int,
    beta: *const sys::cuComplex,
    y: *mut sys::cuComplex,
    idx_base: sys::cusparseIndexBase_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCgemvi)?;
    check(
        "cusparseCgemvi",
        unsafe {
            sys::cusparseCgemvi(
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

/// Returns the size of the device workspace for multiplying a dense matrix of complex `f32` by a sparse vector.
///
/// Calls `cusparseCgemvi_bufferSize`, and returns `pBufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
#[doc(alias("cusparseCgemvi_bufferSize"))]
#[inline]
pub unsafe fn cgemvi_buffer_size(
    handle: sys::cusparseHandle_t,
    trans_a: sys::cusparseOperation_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCgemvi_bufferSize)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseCgemvi_bufferSize",
        unsafe {
            sys::cusparseCgemvi_bufferSize(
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

/// Solves a batch of pentadiagonal systems in complex `f32` by QR, stored with element 0 of every system first, then element 1. It overwrites `x`, and may overwrite the diagonals.
///
/// Calls `cusparseCgpsvInterleavedBatch`.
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
#[doc(alias("cusparseCgpsvInterleavedBatch"))]
#[inline]
pub unsafe fn cgpsv_interleaved_batch(
    handle: sys::cusparseHandle_t,
    algo: c_int,
    m: c_int,
    ds: *mut sys::cuComplex,
    dl: *mut sys::cuComplex,
    d: *mut sys::cuComplex,
    du: *mut sys::cuComplex,
    dw: *mut sys::cuComplex,
    x: *mut sys::cuComplex,
    batch_count: c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCgpsvInterleavedBatch)?;
    check(
        "cusparseCgpsvInterleavedBatch",
        unsafe {
            sys::cusparseCgpsvInterleavedBatch(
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

/// Returns the bytes of device workspace needed to solve an interleaved batch of pentadiagonal systems, in complex `f32`.
///
/// Calls `cusparseCgpsvInterleavedBatch_bufferSizeExt`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `ds`, `dl`, `d`, `du`, `dw` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseCgpsvInterleavedBatch_bufferSizeExt"))]
#[inline]
pub unsafe fn cgpsv_interleaved_batch_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    algo: c_int,
    m: c_int,
    ds: *const sys::cuComplex,
    dl: *const sys::cuComplex,
    d: *const sys::cuComplex,
    du: *const sys::cuComplex,
    dw: *const sys::cuComplex,
    x: *const sys::cuComplex,
    batch_count: c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusparseCgpsvInterleavedBatch_bufferSizeExt,
    )?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseCgpsvInterleavedBatch_bufferSizeExt",
        unsafe {
            sys::cusparseCgpsvInterleavedBatch_bufferSizeExt(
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

/// Solves a tridiagonal system in complex `f32` with pivoting, and overwrites the column-major right-hand sides. The first element of `dl` and the last of `du` have to be zero.
///
/// Calls `cusparseCgtsv2`.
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
#[doc(alias("cusparseCgtsv2"))]
#[inline]
pub unsafe fn cgtsv2(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    dl: *const sys::cuComplex,
    d: *const sys::cuComplex,
    du: *const sys::cuComplex,
    b: *mut sys::cuComplex,
    ldb: c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCgtsv2)?;
    check(
        "cusparseCgtsv2",
        unsafe { sys::cusparseCgtsv2(handle, m, n, dl, d, du, b, ldb, buffer) },
    )
}

/// Solves a batch of tridiagonal systems in complex `f32` that lie `batch_stride` elements apart, without pivoting. The solutions overwrite `x`.
///
/// Calls `cusparseCgtsv2StridedBatch`.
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
#[doc(alias("cusparseCgtsv2StridedBatch"))]
#[inline]
pub unsafe fn cgtsv2_strided_batch(
    handle: sys::cusparseHandle_t,
    m: c_int,
    dl: *const sys::cuComplex,
    d: *const sys::cuComplex,
    du: *const sys::cuComplex,
    x: *mut sys::cuComplex,
    batch_count: c_int,
    batch_stride: c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCgtsv2StridedBatch)?;
    check(
        "cusparseCgtsv2StridedBatch",
        unsafe {
            sys::cusparseCgtsv2StridedBatch(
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

/// Returns the bytes of device workspace needed to solve a strided batch of tridiagonal systems, in complex `f32`.
///
/// Calls `cusparseCgtsv2StridedBatch_bufferSizeExt`, and returns `bufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `dl`, `d`, `du` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseCgtsv2StridedBatch_bufferSizeExt"))]
#[inline]
pub unsafe fn cgtsv2_strided_batch_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    m: c_int,
    dl: *const sys::cuComplex,
    d: *const sys::cuComplex,
    du: *const sys::cuComplex,
    x: *const sys::cuComplex,
    batch_count: c_int,
    batch_stride: c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusparseCgtsv2StridedBatch_bufferSizeExt,
    )?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseCgtsv2StridedBatch_bufferSizeExt",
        unsafe {
            sys::cusparseCgtsv2StridedBatch_bufferSizeExt(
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

/// Returns the bytes of device workspace needed to solve a tridiagonal system with pivoting, in complex `f32`.
///
/// Calls `cusparseCgtsv2_bufferSizeExt`, and returns `bufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `dl`, `d`, `du` and `b` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseCgtsv2_bufferSizeExt"))]
#[inline]
pub unsafe fn cgtsv2_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    dl: *const sys::cuComplex,
    d: *const sys::cuComplex,
    du: *const sys::cuComplex,
    b: *const sys::cuComplex,
    ldb: c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCgtsv2_bufferSizeExt)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseCgtsv2_bufferSizeExt",
        unsafe {
            sys::cusparseCgtsv2_bufferSizeExt(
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

/// Solves a tridiagonal system in complex `f32` without pivoting, which is faster and less stable, and overwrites the right-hand sides. The first element of `dl` and the last of `du` have to be zero.
///
/// Calls `cusparseCgtsv2_nopivot`.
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
#[doc(alias("cusparseCgtsv2_nopivot"))]
#[inline]
pub unsafe fn cgtsv2_nopivot(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    dl: *const sys::cuComplex,
    d: *const sys::cuComplex,
    du: *const sys::cuComplex,
    b: *mut sys::cuComplex,
    ldb: c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCgtsv2_nopivot)?;
    check(
        "cusparseCgtsv2_nopivot",
        unsafe { sys::cusparseCgtsv2_nopivot(handle, m, n, dl, d, du, b, ldb, buffer) },
    )
}

/// Returns the bytes of device workspace needed to solve a tridiagonal system without pivoting, in complex `f32`.
///
/// Calls `cusparseCgtsv2_nopivot_bufferSizeExt`, and returns `bufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `dl`, `d`, `du` and `b` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseCgtsv2_nopivot_bufferSizeExt"))]
#[inline]
pub unsafe fn cgtsv2_nopivot_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    dl: *const sys::cuComplex,
    d: *const sys::cuComplex,
    du: *const sys::cuComplex,
    b: *const sys::cuComplex,
    ldb: c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusparseCgtsv2_nopivot_bufferSizeExt,
    )?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseCgtsv2_nopivot_bufferSizeExt",
        unsafe {
            sys::cusparseCgtsv2_nopivot_bufferSizeExt(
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

/// Solves a batch of tridiagonal systems in complex `f32`, stored with element 0 of every system first, then element 1. `algo` is 0 for Thomas's method, 1 for pivoted LU or 2 for QR. It overwrites `x`, and may overwrite the diagonals.
///
/// Calls `cusparseCgtsvInterleavedBatch`.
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
#[doc(alias("cusparseCgtsvInterleavedBatch"))]
#[inline]
pub unsafe fn cgtsv_interleaved_batch(
    handle: sys::cusparseHandle_t,
    algo: c_int,
    m: c_int,
    dl: *mut sys::cuComplex,
    d: *mut sys::cuComplex,
    du: *mut sys::cuComplex,
    x: *mut sys::cuComplex,
    batch_count: c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCgtsvInterleavedBatch)?;
    check(
        "cusparseCgtsvInterleavedBatch",
        unsafe {
            sys::cusparseCgtsvInterleavedBatch(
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

/// Returns the bytes of device workspace needed to solve an interleaved batch of tridiagonal systems, in complex `f32`.
///
/// Calls `cusparseCgtsvInterleavedBatch_bufferSizeExt`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `dl`, `d`, `du` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseCgtsvInterleavedBatch_bufferSizeExt"))]
#[inline]
pub unsafe fn cgtsv_interleaved_batch_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    algo: c_int,
    m: c_int,
    dl: *const sys::cuComplex,
    d: *const sys::cuComplex,
    du: *const sys::cuComplex,
    x: *const sys::cuComplex,
    batch_count: c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusparseCgtsvInterleavedBatch_bufferSizeExt,
    )?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseCgtsvInterleavedBatch_bufferSizeExt",
        unsafe {
            sys::cusparseCgtsvInterleavedBatch_bufferSizeExt(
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

/// Counts the nonzeros of a column-major dense matrix of complex `f32`, in each row or column and in all.
///
/// Calls `cusparseCnnz`.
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
#[doc(alias("cusparseCnnz"))]
#[inline]
pub unsafe fn cnnz(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descr_a: sys::cusparseMatDescr_t,
    a: *const sys::cuComplex,
    lda: c_int,
    nnz_per_row_col: *mut c_int,
    nnz_total_dev_host_ptr: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCnnz)?;
    let _turn = call::device_wait();
    check(
        "cusparseCnnz",
        unsafe {
            sys::cusparseCnnz(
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

/// Counts the entries of a CSR matrix of complex `f32` whose magnitude is above `tol`, in each row and in all.
///
/// Calls `cusparseCnnz_compress`.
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
#[doc(alias("cusparseCnnz_compress"))]
#[inline]
pub unsafe fn cnnz_compress(
    handle: sys::cusparseHandle_t,
    m: c_int,
    descr: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const sys::cuComplex,
    csr_sorted_row_ptr_a: *const c_int,
    nnz_per_row: *mut c_int,
    nnz_c: *mut c_int,
    tol: sys::cuComplex,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCnnz_compress)?;
    let _turn = call::device_wait();
    check(
        "cusparseCnnz_compress",
        unsafe {
            sys::cusparseCnnz_compress(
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

/// Returns the sizes, device addresses, types and index base of a matrix in Blocked-ELL format. The data is for reading only.
///
/// Calls `cusparseConstBlockedEllGet`, and returns `rows`, `cols`, `ellBlockSize`, `ellCols`, `ellColInd`, `ellValue`, `ellIdxType`, `idxBase` and `valueType`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `sp_mat_descr` must be a live handle, or a special value that the reference allows.
/// - The matrix must have the format that the function is named for.
#[doc(alias("cusparseConstBlockedEllGet"))]
#[inline]
pub unsafe fn const_blocked_ell_get(
    sp_mat_descr: sys::cusparseConstSpMatDescr_t,
) -> Result<
    (
        i64,
        i64,
        i64,
        i64,
        *const c_void,
        *const c_void,
        sys::cusparseIndexType_t,
        sys::cusparseIndexBase_t,
        sys::cudaDataType,
    ),
    Error,
> {
    let _inside = call::delay_exit(&crate::symbols::cusparseConstBlockedEllGet)?;
    let mut rows = 0;
    let mut cols = 0;
    let mut ell_block_size = 0;
    let mut ell_cols = 0;
    let mut ell_col_ind = ptr::null();
    let mut ell_value = ptr::null();
    let mut ell_idx_type = sys::cusparseIndexType_t::default();
    let mut idx_base = sys::cusparseIndexBase_t::default();
    let mut value_type = sys::cudaDataType::default();
    check_for(
        "cusparseConstBlockedEllGet",
        unsafe {
            sys::cusparseConstBlockedEllGet(
                sp_mat_descr,
                &raw mut rows,
                &raw mut cols,
                &raw mut ell_block_size,
                &raw mut ell_cols,
                &raw mut ell_col_ind,
                &raw mut ell_value,
                &raw mut ell_idx_type,
                &raw mut idx_base,
                &raw mut value_type,
            )
        },
        (
            rows,
            cols,
            ell_block_size,
            ell_cols,
            ell_col_ind,
            ell_value,
            ell_idx_type,
            idx_base,
            value_type,
        ),
    )
}

/// Returns the sizes, device addresses, types and index base of a matrix in coordinate (COO) format. The data is for reading only.
///
/// Calls `cusparseConstCooGet`, and returns `rows`, `cols`, `nnz`, `cooRowInd`, `cooColInd`, `cooValues`, `idxType`, `idxBase` and `valueType`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `sp_mat_descr` must be a live handle, or a special value that the reference allows.
/// - The matrix must have the format that the function is named for.
#[doc(alias("cusparseConstCooGet"))]
#[inline]
pub unsafe fn const_coo_get(
    sp_mat_descr: sys::cusparseConstSpMatDescr_t,
) -> Result<
    (
        i64,
        i64,
        i64,
        *const c_void,
        *const c_void,
        *const c_void,
        sys::cusparseIndexType_t,
        sys::cusparseIndexBase_t,
        sys::cudaDataType,
    ),
    Error,
> {
    let _inside = call::delay_exit(&crate::symbols::cusparseConstCooGet)?;
    let mut rows = 0;
    let mut cols = 0;
    let mut nnz = 0;
    let mut coo_row_ind = ptr::null();
    let mut coo_col_ind = ptr::null();
    let mut coo_values = ptr::null();
    let mut idx_type = sys::cusparseIndexType_t::default();
    let mut idx_base = sys::cusparseIndexBase_t::default();
    let mut value_type = sys::cudaDataType::default();
    check_for(
        "cusparseConstCooGet",
        unsafe {
            sys::cusparseConstCooGet(
                sp_mat_descr,
                &raw mut rows,
                &raw mut cols,
                &raw mut nnz,
                &raw mut coo_row_ind,
                &raw mut coo_col_ind,
                &raw mut coo_values,
                &raw mut idx_type,
                &raw mut idx_base,
                &raw mut value_type,
            )
        },
        (
            rows,
            cols,
            nnz,
            coo_row_ind,
            coo_col_ind,
            coo_values,
            idx_type,
            idx_base,
            value_type,
        ),
    )
}

/// Returns the sizes, device addresses, types and index base of a matrix in compressed sparse column (CSC) format. The data is for reading only.
///
/// Calls `cusparseConstCscGet`, and returns `rows`, `cols`, `nnz`, `cscColOffsets`, `cscRowInd`, `cscValues`, `cscColOffsetsType`, `cscRowIndType`, `idxBase` and `valueType`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `sp_mat_descr` must be a live handle, or a special value that the reference allows.
/// - The matrix must have the format that the function is named for.
#[doc(alias("cusparseConstCscGet"))]
#[inline]
pub unsafe fn const_csc_get(
    sp_mat_descr: sys::cusparseConstSpMatDescr_t,
) -> Result<
    (
        i64,
        i64,
        i64,
        *const c_void,
        *const c_void,
        *const c_void,
        sys::cusparseIndexType_t,
        sys::cusparseIndexType_t,
        sys::cusparseIndexBase_t,
        sys::cudaDataType,
    ),
    Error,
> {
    let _inside = call::delay_exit(&crate::symbols::cusparseConstCscGet)?;
    let mut rows = 0;
    let mut cols = 0;
    let mut nnz = 0;
    let mut csc_col_offsets = ptr::null();
    let mut csc_row_ind = ptr::null();
    let mut csc_values = ptr::null();
    let mut csc_col_offsets_type = sys::cusparseIndexType_t::default();
    let mut csc_row_ind_type = sys::cusparseIndexType_t::default();
    let mut idx_base = sys::cusparseIndexBase_t::default();
    let mut value_type = sys::cudaDataType::default();
    check_for(
        "cusparseConstCscGet",
        unsafe {
            sys::cusparseConstCscGet(
                sp_mat_descr,
                &raw mut rows,
                &raw mut cols,
                &raw mut nnz,
                &raw mut csc_col_offsets,
                &raw mut csc_row_ind,
                &raw mut csc_values,
                &raw mut csc_col_offsets_type,
                &raw mut csc_row_ind_type,
                &raw mut idx_base,
                &raw mut value_type,
            )
        },
        (
            rows,
            cols,
            nnz,
            csc_col_offsets,
            csc_row_ind,
            csc_values,
            csc_col_offsets_type,
            csc_row_ind_type,
            idx_base,
            value_type,
        ),
    )
}

/// Returns the sizes, device addresses, types and index base of a matrix in compressed sparse row (CSR) format. The data is for reading only.
///
/// Calls `cusparseConstCsrGet`, and returns `rows`, `cols`, `nnz`, `csrRowOffsets`, `csrColInd`, `csrValues`, `csrRowOffsetsType`, `csrColIndType`, `idxBase` and `valueType`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `sp_mat_descr` must be a live handle, or a special value that the reference allows.
/// - The matrix must have the format that the function is named for.
#[doc(alias("cusparseConstCsrGet"))]
#[inline]
pub unsafe fn const_csr_get(
    sp_mat_descr: sys::cusparseConstSpMatDescr_t,
) -> Result<
    (
        i64,
        i64,
        i64,
        *const c_void,
        *const c_void,
        *const c_void,
        sys::cusparseIndexType_t,
        sys::cusparseIndexType_t,
        sys::cusparseIndexBase_t,
        sys::cudaDataType,
    ),
    Error,
> {
    let _inside = call::delay_exit(&crate::symbols::cusparseConstCsrGet)?;
    let mut rows = 0;
    let mut cols = 0;
    let mut nnz = 0;
    let mut csr_row_offsets = ptr::null();
    let mut csr_col_ind = ptr::null();
    let mut csr_values = ptr::null();
    let mut csr_row_offsets_type = sys::cusparseIndexType_t::default();
    let mut csr_col_ind_type = sys::cusparseIndexType_t::default();
    let mut idx_base = sys::cusparseIndexBase_t::default();
    let mut value_type = sys::cudaDataType::default();
    check_for(
        "cusparseConstCsrGet",
        unsafe {
            sys::cusparseConstCsrGet(
                sp_mat_descr,
                &raw mut rows,
                &raw mut cols,
                &raw mut nnz,
                &raw mut csr_row_offsets,
                &raw mut csr_col_ind,
                &raw mut csr_values,
                &raw mut csr_row_offsets_type,
                &raw mut csr_col_ind_type,
                &raw mut idx_base,
                &raw mut value_type,
            )
        },
        (
            rows,
            cols,
            nnz,
            csr_row_offsets,
            csr_col_ind,
            csr_values,
            csr_row_offsets_type,
            csr_col_ind_type,
            idx_base,
            value_type,
        ),
    )
}

/// Returns a dense matrix's shape, leading dimension, device address, type and order. The data is for reading only.
///
/// Calls `cusparseConstDnMatGet`, and returns `rows`, `cols`, `ld`, `values`, `type` and `order`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `dn_mat_descr` must be a live handle, or a special value that the reference allows.
#[doc(alias("cusparseConstDnMatGet"))]
#[inline]
pub unsafe fn const_dn_mat_get(
    dn_mat_descr: sys::cusparseConstDnMatDescr_t,
) -> Result<
    (i64, i64, i64, *const c_void, sys::cudaDataType, sys::cusparseOrder_t),
    Error,
> {
    let _inside = call::delay_exit(&crate::symbols::cusparseConstDnMatGet)?;
    let mut rows = 0;
    let mut cols = 0;
    let mut ld = 0;
    let mut values = ptr::null();
    let mut type_ = sys::cudaDataType::default();
    let mut order = sys::cusparseOrder_t::default();
    check_for(
        "cusparseConstDnMatGet",
        unsafe {
            sys::cusparseConstDnMatGet(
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

/// Returns the device address of the values of a dense matrix. The data is for reading only.
///
/// Calls `cusparseConstDnMatGetValues`, and returns `values`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `dn_mat_descr` must be a live handle, or a special value that the reference allows.
#[doc(alias("cusparseConstDnMatGetValues"))]
#[inline]
pub unsafe fn const_dn_mat_get_values(
    dn_mat_descr: sys::cusparseConstDnMatDescr_t,
) -> Result<*const c_void, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseConstDnMatGetValues)?;
    let mut values = ptr::null();
    check_for(
        "cusparseConstDnMatGetValues",
        unsafe { sys::cusparseConstDnMatGetValues(dn_mat_descr, &raw mut values) },
        values,
    )
}

/// Returns a dense vector's length, the device address of its values, and their type. The data is for reading only.
///
/// Calls `cusparseConstDnVecGet`, and returns `size`, `values` and `valueType`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `dn_vec_descr` must be a live handle, or a special value that the reference allows.
#[doc(alias("cusparseConstDnVecGet"))]
#[inline]
pub unsafe fn const_dn_vec_get(
    dn_vec_descr: sys::cusparseConstDnVecDescr_t,
) -> Result<(i64, *const c_void, sys::cudaDataType), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseConstDnVecGet)?;
    let mut size = 0;
    let mut values = ptr::null();
    let mut value_type = sys::cudaDataType::default();
    check_for(
        "cusparseConstDnVecGet",
        unsafe {
            sys::cusparseConstDnVecGet(
                dn_vec_descr,
                &raw mut size,
                &raw mut values,
                &raw mut value_type,
            )
        },
        (size, values, value_type),
    )
}

/// Returns the device address of the values of a dense vector. The data is for reading only.
///
/// Calls `cusparseConstDnVecGetValues`, and returns `values`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `dn_vec_descr` must be a live handle, or a special value that the reference allows.
#[doc(alias("cusparseConstDnVecGetValues"))]
#[inline]
pub unsafe fn const_dn_vec_get_values(
    dn_vec_descr: sys::cusparseConstDnVecDescr_t,
) -> Result<*const c_void, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseConstDnVecGetValues)?;
    let mut values = ptr::null();
    check_for(
        "cusparseConstDnVecGetValues",
        unsafe { sys::cusparseConstDnVecGetValues(dn_vec_descr, &raw mut values) },
        values,
    )
}

/// Returns the device address of the values of a sparse matrix. The data is for reading only.
///
/// Calls `cusparseConstSpMatGetValues`, and returns `values`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `sp_mat_descr` must be a live handle, or a special value that the reference allows.
#[doc(alias("cusparseConstSpMatGetValues"))]
#[inline]
pub unsafe fn const_sp_mat_get_values(
    sp_mat_descr: sys::cusparseConstSpMatDescr_t,
) -> Result<*const c_void, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseConstSpMatGetValues)?;
    let mut values = ptr::null();
    check_for(
        "cusparseConstSpMatGetValues",
        unsafe { sys::cusparseConstSpMatGetValues(sp_mat_descr, &raw mut values) },
        values,
    )
}

/// Returns a sparse vector's length, number of entries, device addresses, types and index base. The data is for reading only.
///
/// Calls `cusparseConstSpVecGet`, and returns `size`, `nnz`, `indices`, `values`, `idxType`, `idxBase` and `valueType`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `sp_vec_descr` must be a live handle, or a special value that the reference allows.
#[doc(alias("cusparseConstSpVecGet"))]
#[inline]
pub unsafe fn const_sp_vec_get(
    sp_vec_descr: sys::cusparseConstSpVecDescr_t,
) -> Result<
    (
        i64,
        i64,
        *const c_void,
        *const c_void,
        sys::cusparseIndexType_t,
        sys::cusparseIndexBase_t,
        sys::cudaDataType,
    ),
    Error,
> {
    let _inside = call::delay_exit(&crate::symbols::cusparseConstSpVecGet)?;
    let mut size = 0;
    let mut nnz = 0;
    let mut indices = ptr::null();
    let mut values = ptr::null();
    let mut idx_type = sys::cusparseIndexType_t::default();
    let mut idx_base = sys::cusparseIndexBase_t::default();
    let mut value_type = sys::cudaDataType::default();
    check_for(
        "cusparseConstSpVecGet",
        unsafe {
            sys::cusparseConstSpVecGet(
                sp_vec_descr,
                &raw mut size,
                &raw mut nnz,
                &raw mut indices,
                &raw mut values,
                &raw mut idx_type,
                &raw mut idx_base,
                &raw mut value_type,
            )
        },
        (size, nnz, indices, values, idx_type, idx_base, value_type),
    )
}

/// Returns the device address of the values of a sparse vector. The data is for reading only.
///
/// Calls `cusparseConstSpVecGetValues`, and returns `values`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `sp_vec_descr` must be a live handle, or a special value that the reference allows.
#[doc(alias("cusparseConstSpVecGetValues"))]
#[inline]
pub unsafe fn const_sp_vec_get_values(
    sp_vec_descr: sys::cusparseConstSpVecDescr_t,
) -> Result<*const c_void, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseConstSpVecGetValues)?;
    let mut values = ptr::null();
    check_for(
        "cusparseConstSpVecGetValues",
        unsafe { sys::cusparseConstSpVecGetValues(sp_vec_descr, &raw mut values) },
        values,
    )
}

/// Returns the sizes, device addresses, types and index base of a matrix in coordinate (COO) format.
///
/// Calls `cusparseCooGet`, and returns `rows`, `cols`, `nnz`, `cooRowInd`, `cooColInd`, `cooValues`, `idxType`, `idxBase` and `valueType`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `sp_mat_descr` must be a live handle, or a special value that the reference allows.
/// - The matrix must have the format that the function is named for.
#[doc(alias("cusparseCooGet"))]
#[inline]
pub unsafe fn coo_get(
    sp_mat_descr: sys::cusparseSpMatDescr_t,
) -> Result<
    (
        i64,
        i64,
        i64,
        *mut c_void,
        *mut c_void,
        *mut c_void,
        sys::cusparseIndexType_t,
        sys::cusparseIndexBase_t,
        sys::cudaDataType,
    ),
    Error,
> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCooGet)?;
    let mut rows = 0;
    let mut cols = 0;
    let mut nnz = 0;
    let mut coo_row_ind = ptr::null_mut();
    let mut coo_col_ind = ptr::null_mut();
    let mut coo_values = ptr::null_mut();
    let mut idx_type = sys::cusparseIndexType_t::default();
    let mut idx_base = sys::cusparseIndexBase_t::default();
    let mut value_type = sys::cudaDataType::default();
    check_for(
        "cusparseCooGet",
        unsafe {
            sys::cusparseCooGet(
                sp_mat_descr,
                &raw mut rows,
                &raw mut cols,
                &raw mut nnz,
                &raw mut coo_row_ind,
                &raw mut coo_col_ind,
                &raw mut coo_values,
                &raw mut idx_type,
                &raw mut idx_base,
                &raw mut value_type,
            )
        },
        (
            rows,
            cols,
            nnz,
            coo_row_ind,
            coo_col_ind,
            coo_values,
            idx_type,
            idx_base,
            value_type,
        ),
    )
}

/// Points a matrix in coordinate (COO) format at other device arrays for its indices and values, without copying them.
///
/// Calls `cusparseCooSetPointers`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `sp_mat_descr` must be a live handle, or a special value that the reference allows.
/// - Each of `coo_rows`, `coo_columns` and `coo_values` is used after the call returns, and must stay valid until the library is done with it.
/// - The matrix must have the format that the function is named for.
/// - Offsets and indices that a routine reads must be in range for the shape and the index base: cuSPARSE does not check them.
/// - Whenever a routine uses the arrays, they must be device memory of the sizes and types that the descriptor states, aligned for those types.
/// - No other thread may use the object that is changed, during the call.
#[doc(alias("cusparseCooSetPointers"))]
#[inline]
pub unsafe fn coo_set_pointers(
    sp_mat_descr: sys::cusparseSpMatDescr_t,
    coo_rows: *mut c_void,
    coo_columns: *mut c_void,
    coo_values: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCooSetPointers)?;
    check(
        "cusparseCooSetPointers",
        unsafe {
            sys::cusparseCooSetPointers(sp_mat_descr, coo_rows, coo_columns, coo_values)
        },
    )
}

/// Makes a descriptor in coordinate (COO) format stand for a batch of matrices at fixed strides. The strides count elements.
///
/// Calls `cusparseCooSetStridedBatch`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `sp_mat_descr` must be a live handle, or a special value that the reference allows.
/// - The matrix must have the format that the function is named for.
/// - The arrays must have room for `batch_count` matrices at these strides.
/// - No other thread may use the object that is changed, during the call.
#[doc(alias("cusparseCooSetStridedBatch"))]
#[inline]
pub unsafe fn coo_set_strided_batch(
    sp_mat_descr: sys::cusparseSpMatDescr_t,
    batch_count: c_int,
    batch_stride: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCooSetStridedBatch)?;
    check(
        "cusparseCooSetStridedBatch",
        unsafe {
            sys::cusparseCooSetStridedBatch(sp_mat_descr, batch_count, batch_stride)
        },
    )
}

/// Makes a cuSPARSE handle for the current device. Keep the handle and reuse it. Free what it makes with `destroy`.
///
/// Calls `cusparseCreate`, and returns `handle`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[doc(alias("cusparseCreate"))]
#[inline]
pub fn create() -> Result<sys::cusparseHandle_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCreate)?;
    let mut handle = sys::cusparseHandle_t::default();
    check_for("cusparseCreate", unsafe { sys::cusparseCreate(&raw mut handle) }, handle)
}

/// Describes a sparse matrix in Blocked-ELL format. The descriptor borrows the device arrays, and copies nothing. Free what it makes with `destroy_sp_mat`.
///
/// Calls `cusparseCreateBlockedEll`, and returns `spMatDescr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `ell_col_ind` and `ell_value` is used after the call returns, and must stay valid until the library is done with it.
/// - Offsets and indices that a routine reads must be in range for the shape and the index base: cuSPARSE does not check them.
/// - Whenever a routine uses the arrays, they must be device memory of the sizes and types that the descriptor states, aligned for those types.
#[doc(alias("cusparseCreateBlockedEll"))]
#[inline]
pub unsafe fn create_blocked_ell(
    rows: i64,
    cols: i64,
    ell_block_size: i64,
    ell_cols: i64,
    ell_col_ind: *mut c_void,
    ell_value: *mut c_void,
    ell_idx_type: sys::cusparseIndexType_t,
    idx_base: sys::cusparseIndexBase_t,
    value_type: sys::cudaDataType,
) -> Result<sys::cusparseSpMatDescr_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCreateBlockedEll)?;
    let mut sp_mat_descr = sys::cusparseSpMatDescr_t::default();
    check_for(
        "cusparseCreateBlockedEll",
        unsafe {
            sys::cusparseCreateBlockedEll(
                &raw mut sp_mat_descr,
                rows,
                cols,
                ell_block_size,
                ell_cols,
                ell_col_ind,
                ell_value,
                ell_idx_type,
                idx_base,
                value_type,
            )
        },
        sp_mat_descr,
    )
}

/// Describes a sparse matrix in block sparse row (BSR) format. The descriptor borrows the device arrays, and copies nothing. Free what it makes with `destroy_sp_mat`.
///
/// Calls `cusparseCreateBsr`, and returns `spMatDescr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `bsr_row_offsets`, `bsr_col_ind` and `bsr_values` is used after the call returns, and must stay valid until the library is done with it.
/// - Offsets and indices that a routine reads must be in range for the shape and the index base: cuSPARSE does not check them.
/// - Whenever a routine uses the arrays, they must be device memory of the sizes and types that the descriptor states, aligned for those types.
#[doc(alias("cusparseCreateBsr"))]
#[inline]
pub unsafe fn create_bsr(
    brows: i64,
    bcols: i64,
    bnnz: i64,
    row_block_size: i64,
    col_block_size: i64,
    bsr_row_offsets: *mut c_void,
    bsr_col_ind: *mut c_void,
    bsr_values: *mut c_void,
    bsr_row_offsets_type: sys::cusparseIndexType_t,
    bsr_col_ind_type: sys::cusparseIndexType_t,
    idx_base: sys::cusparseIndexBase_t,
    value_type: sys::cudaDataType,
    order: sys::cusparseOrder_t,
) -> Result<sys::cusparseSpMatDescr_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCreateBsr)?;
    let mut sp_mat_descr = sys::cusparseSpMatDescr_t::default();
    check_for(
        "cusparseCreateBsr",
        unsafe {
            sys::cusparseCreateBsr(
                &raw mut sp_mat_descr,
                brows,
                bcols,
                bnnz,
                row_block_size,
                col_block_size,
                bsr_row_offsets,
                bsr_col_ind,
                bsr_values,
                bsr_row_offsets_type,
                bsr_col_ind_type,
                idx_base,
                value_type,
                order,
            )
        },
        sp_mat_descr,
    )
}

/// Makes an empty object to hold the state of an incomplete Cholesky factorization of a BSR matrix. Free what it makes with `destroy_bsric02_info`.
///
/// Calls `cusparseCreateBsric02Info`, and returns `info`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[doc(alias("cusparseCreateBsric02Info"))]
#[inline]
pub fn create_bsric02_info() -> Result<sys::bsric02Info_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCreateBsric02Info)?;
    let mut info = sys::bsric02Info_t::default();
    check_for(
        "cusparseCreateBsric02Info",
        unsafe { sys::cusparseCreateBsric02Info(&raw mut info) },
        info,
    )
}

/// Makes an empty object to hold the state of an incomplete LU factorization of a BSR matrix. Free what it makes with `destroy_bsrilu02_info`.
///
/// Calls `cusparseCreateBsrilu02Info`, and returns `info`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[doc(alias("cusparseCreateBsrilu02Info"))]
#[inline]
pub fn create_bsrilu02_info() -> Result<sys::bsrilu02Info_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCreateBsrilu02Info)?;
    let mut info = sys::bsrilu02Info_t::default();
    check_for(
        "cusparseCreateBsrilu02Info",
        unsafe { sys::cusparseCreateBsrilu02Info(&raw mut info) },
        info,
    )
}

/// Makes an empty object to hold the state of a triangular BSR solve for a matrix. Free what it makes with `destroy_bsrsm2_info`.
///
/// Calls `cusparseCreateBsrsm2Info`, and returns `info`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[doc(alias("cusparseCreateBsrsm2Info"))]
#[inline]
pub fn create_bsrsm2_info() -> Result<sys::bsrsm2Info_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCreateBsrsm2Info)?;
    let mut info = sys::bsrsm2Info_t::default();
    check_for(
        "cusparseCreateBsrsm2Info",
        unsafe { sys::cusparseCreateBsrsm2Info(&raw mut info) },
        info,
    )
}

/// Makes an empty object to hold the state of a triangular BSR solve for a vector. Free what it makes with `destroy_bsrsv2_info`.
///
/// Calls `cusparseCreateBsrsv2Info`, and returns `info`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[doc(alias("cusparseCreateBsrsv2Info"))]
#[inline]
pub fn create_bsrsv2_info() -> Result<sys::bsrsv2Info_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCreateBsrsv2Info)?;
    let mut info = sys::bsrsv2Info_t::default();
    check_for(
        "cusparseCreateBsrsv2Info",
        unsafe { sys::cusparseCreateBsrsv2Info(&raw mut info) },
        info,
    )
}

/// Makes an empty object to hold the state of the colouring of a graph. Free what it makes with `destroy_color_info`.
///
/// Calls `cusparseCreateColorInfo`, and returns `info`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[doc(alias("cusparseCreateColorInfo"))]
#[inline]
pub fn create_color_info() -> Result<sys::cusparseColorInfo_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCreateColorInfo)?;
    let mut info = sys::cusparseColorInfo_t::default();
    check_for(
        "cusparseCreateColorInfo",
        unsafe { sys::cusparseCreateColorInfo(&raw mut info) },
        info,
    )
}

/// Describes a sparse matrix in Blocked-ELL format. The descriptor borrows the device arrays, and copies nothing. The data is for reading only. Free what it makes with `destroy_sp_mat`.
///
/// Calls `cusparseCreateConstBlockedEll`, and returns `spMatDescr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `ell_col_ind` and `ell_value` is used after the call returns, and must stay valid until the library is done with it.
/// - Offsets and indices that a routine reads must be in range for the shape and the index base: cuSPARSE does not check them.
/// - Whenever a routine uses the arrays, they must be device memory of the sizes and types that the descriptor states, aligned for those types.
/// - The descriptor must never be passed where a routine writes.
#[doc(alias("cusparseCreateConstBlockedEll"))]
#[inline]
pub unsafe fn create_const_blocked_ell(
    rows: i64,
    cols: i64,
    ell_block_size: i64,
    ell_cols: i64,
    ell_col_ind: *const c_void,
    ell_value: *const c_void,
    ell_idx_type: sys::cusparseIndexType_t,
    idx_base: sys::cusparseIndexBase_t,
    value_type: sys::cudaDataType,
) -> Result<sys::cusparseConstSpMatDescr_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCreateConstBlockedEll)?;
    let mut sp_mat_descr = sys::cusparseConstSpMatDescr_t::default();
    check_for(
        "cusparseCreateConstBlockedEll",
        unsafe {
            sys::cusparseCreateConstBlockedEll(
                &raw mut sp_mat_descr,
                rows,
                cols,
                ell_block_size,
                ell_cols,
                ell_col_ind,
                ell_value,
                ell_idx_type,
                idx_base,
                value_type,
            )
        },
        sp_mat_descr,
    )
}

/// Describes a sparse matrix in block sparse row (BSR) format. The descriptor borrows the device arrays, and copies nothing. The data is for reading only. Free what it makes with `destroy_sp_mat`.
///
/// Calls `cusparseCreateConstBsr`, and returns `spMatDescr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `bsr_row_offsets`, `bsr_col_ind` and `bsr_values` is used after the call returns, and must stay valid until the library is done with it.
/// - Offsets and indices that a routine reads must be in range for the shape and the index base: cuSPARSE does not check them.
/// - Whenever a routine uses the arrays, they must be device memory of the sizes and types that the descriptor states, aligned for those types.
/// - The descriptor must never be passed where a routine writes.
#[doc(alias("cusparseCreateConstBsr"))]
#[inline]
pub unsafe fn create_const_bsr(
    brows: i64,
    bcols: i64,
    bnnz: i64,
    row_block_dim: i64,
    col_block_dim: i64,
    bsr_row_offsets: *const c_void,
    bsr_col_ind: *const c_void,
    bsr_values: *const c_void,
    bsr_row_offsets_type: sys::cusparseIndexType_t,
    bsr_col_ind_type: sys::cusparseIndexType_t,
    idx_base: sys::cusparseIndexBase_t,
    value_type: sys::cudaDataType,
    order: sys::cusparseOrder_t,
) -> Result<sys::cusparseConstSpMatDescr_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCreateConstBsr)?;
    let mut sp_mat_descr = sys::cusparseConstSpMatDescr_t::default();
    check_for(
        "cusparseCreateConstBsr",
        unsafe {
            sys::cusparseCreateConstBsr(
                &raw mut sp_mat_descr,
                brows,
                bcols,
                bnnz,
                row_block_dim,
                col_block_dim,
                bsr_row_offsets,
                bsr_col_ind,
                bsr_values,
                bsr_row_offsets_type,
                bsr_col_ind_type,
                idx_base,
                value_type,
                order,
            )
        },
        sp_mat_descr,
    )
}

/// Describes a sparse matrix in coordinate (COO) format. The descriptor borrows the device arrays, and copies nothing. The data is for reading only. Free what it makes with `destroy_sp_mat`.
///
/// Calls `cusparseCreateConstCoo`, and returns `spMatDescr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `coo_row_ind`, `coo_col_ind` and `coo_values` is used after the call returns, and must stay valid until the library is done with it.
/// - Offsets and indices that a routine reads must be in range for the shape and the index base: cuSPARSE does not check them.
/// - Whenever a routine uses the arrays, they must be device memory of the sizes and types that the descriptor states, aligned for those types.
/// - The descriptor must never be passed where a routine writes.
#[doc(alias("cusparseCreateConstCoo"))]
#[inline]
pub unsafe fn create_const_coo(
    rows: i64,
    cols: i64,
    nnz: i64,
    coo_row_ind: *const c_void,
    coo_col_ind: *const c_void,
    coo_values: *const c_void,
    coo_idx_type: sys::cusparseIndexType_t,
    idx_base: sys::cusparseIndexBase_t,
    value_type: sys::cudaDataType,
) -> Result<sys::cusparseConstSpMatDescr_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCreateConstCoo)?;
    let mut sp_mat_descr = sys::cusparseConstSpMatDescr_t::default();
    check_for(
        "cusparseCreateConstCoo",
        unsafe {
            sys::cusparseCreateConstCoo(
                &raw mut sp_mat_descr,
                rows,
                cols,
                nnz,
                coo_row_ind,
                coo_col_ind,
                coo_values,
                coo_idx_type,
                idx_base,
                value_type,
            )
        },
        sp_mat_descr,
    )
}

/// Describes a sparse matrix in compressed sparse column (CSC) format. The descriptor borrows the device arrays, and copies nothing. The data is for reading only. Free what it makes with `destroy_sp_mat`.
///
/// Calls `cusparseCreateConstCsc`, and returns `spMatDescr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `csc_col_offsets`, `csc_row_ind` and `csc_values` is used after the call returns, and must stay valid until the library is done with it.
/// - Offsets and indices that a routine reads must be in range for the shape and the index base: cuSPARSE does not check them.
/// - Whenever a routine uses the arrays, they must be device memory of the sizes and types that the descriptor states, aligned for those types.
/// - The descriptor must never be passed where a routine writes.
#[doc(alias("cusparseCreateConstCsc"))]
#[inline]
pub unsafe fn create_const_csc(
    rows: i64,
    cols: i64,
    nnz: i64,
    csc_col_offsets: *const c_void,
    csc_row_ind: *const c_void,
    csc_values: *const c_void,
    csc_col_offsets_type: sys::cusparseIndexType_t,
    csc_row_ind_type: sys::cusparseIndexType_t,
    idx_base: sys::cusparseIndexBase_t,
    value_type: sys::cudaDataType,
) -> Result<sys::cusparseConstSpMatDescr_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCreateConstCsc)?;
    let mut sp_mat_descr = sys::cusparseConstSpMatDescr_t::default();
    check_for(
        "cusparseCreateConstCsc",
        unsafe {
            sys::cusparseCreateConstCsc(
                &raw mut sp_mat_descr,
                rows,
                cols,
                nnz,
                csc_col_offsets,
                csc_row_ind,
                csc_values,
                csc_col_offsets_type,
                csc_row_ind_type,
                idx_base,
                value_type,
            )
        },
        sp_mat_descr,
    )
}

/// Describes a sparse matrix in compressed sparse row (CSR) format. The descriptor borrows the device arrays, and copies nothing. The data is for reading only. Free what it makes with `destroy_sp_mat`.
///
/// Calls `cusparseCreateConstCsr`, and returns `spMatDescr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `csr_row_offsets`, `csr_col_ind` and `csr_values` is used after the call returns, and must stay valid until the library is done with it.
/// - Offsets and indices that a routine reads must be in range for the shape and the index base: cuSPARSE does not check them.
/// - Whenever a routine uses the arrays, they must be device memory of the sizes and types that the descriptor states, aligned for those types.
/// - The descriptor must never be passed where a routine writes.
#[doc(alias("cusparseCreateConstCsr"))]
#[inline]
pub unsafe fn create_const_csr(
    rows: i64,
    cols: i64,
    nnz: i64,
    csr_row_offsets: *const c_void,
    csr_col_ind: *const c_void,
    csr_values: *const c_void,
    csr_row_offsets_type: sys::cusparseIndexType_t,
    csr_col_ind_type: sys::cusparseIndexType_t,
    idx_base: sys::cusparseIndexBase_t,
    value_type: sys::cudaDataType,
) -> Result<sys::cusparseConstSpMatDescr_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCreateConstCsr)?;
    let mut sp_mat_descr = sys::cusparseConstSpMatDescr_t::default();
    check_for(
        "cusparseCreateConstCsr",
        unsafe {
            sys::cusparseCreateConstCsr(
                &raw mut sp_mat_descr,
                rows,
                cols,
                nnz,
                csr_row_offsets,
                csr_col_ind,
                csr_values,
                csr_row_offsets_type,
                csr_col_ind_type,
                idx_base,
                value_type,
            )
        },
        sp_mat_descr,
    )
}

/// Describes a row-major or column-major dense matrix in device memory. The descriptor borrows the values, and `ld` counts elements. The data is for reading only. Free what it makes with `destroy_dn_mat`.
///
/// Calls `cusparseCreateConstDnMat`, and returns `dnMatDescr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `values` is used after the call returns, and must stay valid until the library is done with it.
/// - Whenever a routine uses the arrays, they must be device memory of the sizes and types that the descriptor states, aligned for those types.
/// - The descriptor must never be passed where a routine writes.
#[doc(alias("cusparseCreateConstDnMat"))]
#[inline]
pub unsafe fn create_const_dn_mat(
    rows: i64,
    cols: i64,
    ld: i64,
    values: *const c_void,
    value_type: sys::cudaDataType,
    order: sys::cusparseOrder_t,
) -> Result<sys::cusparseConstDnMatDescr_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCreateConstDnMat)?;
    let mut dn_mat_descr = sys::cusparseConstDnMatDescr_t::default();
    check_for(
        "cusparseCreateConstDnMat",
        unsafe {
            sys::cusparseCreateConstDnMat(
                &raw mut dn_mat_descr,
                rows,
                cols,
                ld,
                values,
                value_type,
                order,
            )
        },
        dn_mat_descr,
    )
}

/// Describes a dense vector in device memory. The descriptor borrows the values, and copies nothing. The data is for reading only. Free what it makes with `destroy_dn_vec`.
///
/// Calls `cusparseCreateConstDnVec`, and returns `dnVecDescr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `values` is used after the call returns, and must stay valid until the library is done with it.
/// - Whenever a routine uses the arrays, they must be device memory of the sizes and types that the descriptor states, aligned for those types.
/// - The descriptor must never be passed where a routine writes.
#[doc(alias("cusparseCreateConstDnVec"))]
#[inline]
pub unsafe fn create_const_dn_vec(
    size: i64,
    values: *const c_void,
    value_type: sys::cudaDataType,
) -> Result<sys::cusparseConstDnVecDescr_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCreateConstDnVec)?;
    let mut dn_vec_descr = sys::cusparseConstDnVecDescr_t::default();
    check_for(
        "cusparseCreateConstDnVec",
        unsafe {
            sys::cusparseCreateConstDnVec(
                &raw mut dn_vec_descr,
                size,
                values,
                value_type,
            )
        },
        dn_vec_descr,
    )
}

/// Describes a sparse matrix in sliced ELL format. The descriptor borrows the device arrays, and copies nothing. The data is for reading only. Free what it makes with `destroy_sp_mat`.
///
/// Calls `cusparseCreateConstSlicedEll`, and returns `spMatDescr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `sell_slice_offsets`, `sell_col_ind` and `sell_values` is used after the call returns, and must stay valid until the library is done with it.
/// - Offsets and indices that a routine reads must be in range for the shape and the index base: cuSPARSE does not check them.
/// - Whenever a routine uses the arrays, they must be device memory of the sizes and types that the descriptor states, aligned for those types.
/// - The descriptor must never be passed where a routine writes.
#[doc(alias("cusparseCreateConstSlicedEll"))]
#[inline]
pub unsafe fn create_const_sliced_ell(
    rows: i64,
    cols: i64,
    nnz: i64,
    sell_values_size: i64,
    slice_size: i64,
    sell_slice_offsets: *const c_void,
    sell_col_ind: *const c_void,
    sell_values: *const c_void,
    sell_slice_offsets_type: sys::cusparseIndexType_t,
    sell_col_ind_type: sys::cusparseIndexType_t,
    idx_base: sys::cusparseIndexBase_t,
    value_type: sys::cudaDataType,
) -> Result<sys::cusparseConstSpMatDescr_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCreateConstSlicedEll)?;
    let mut sp_mat_descr = sys::cusparseConstSpMatDescr_t::default();
    check_for(
        "cusparseCreateConstSlicedEll",
        unsafe {
            sys::cusparseCreateConstSlicedEll(
                &raw mut sp_mat_descr,
                rows,
                cols,
                nnz,
                sell_values_size,
                slice_size,
                sell_slice_offsets,
                sell_col_ind,
                sell_values,
                sell_slice_offsets_type,
                sell_col_ind_type,
                idx_base,
                value_type,
            )
        },
        sp_mat_descr,
    )
}

/// Describes a sparse vector by its length, indices and values. The descriptor borrows the device arrays, and copies nothing. The data is for reading only. Free what it makes with `destroy_sp_vec`.
///
/// Calls `cusparseCreateConstSpVec`, and returns `spVecDescr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `indices` and `values` is used after the call returns, and must stay valid until the library is done with it.
/// - Offsets and indices that a routine reads must be in range for the shape and the index base: cuSPARSE does not check them.
/// - Whenever a routine uses the arrays, they must be device memory of the sizes and types that the descriptor states, aligned for those types.
/// - The descriptor must never be passed where a routine writes.
#[doc(alias("cusparseCreateConstSpVec"))]
#[inline]
pub unsafe fn create_const_sp_vec(
    size: i64,
    nnz: i64,
    indices: *const c_void,
    values: *const c_void,
    idx_type: sys::cusparseIndexType_t,
    idx_base: sys::cusparseIndexBase_t,
    value_type: sys::cudaDataType,
) -> Result<sys::cusparseConstSpVecDescr_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCreateConstSpVec)?;
    let mut sp_vec_descr = sys::cusparseConstSpVecDescr_t::default();
    check_for(
        "cusparseCreateConstSpVec",
        unsafe {
            sys::cusparseCreateConstSpVec(
                &raw mut sp_vec_descr,
                size,
                nnz,
                indices,
                values,
                idx_type,
                idx_base,
                value_type,
            )
        },
        sp_vec_descr,
    )
}

/// Describes a sparse matrix in coordinate (COO) format. The descriptor borrows the device arrays, and copies nothing. Free what it makes with `destroy_sp_mat`.
///
/// Calls `cusparseCreateCoo`, and returns `spMatDescr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `coo_row_ind`, `coo_col_ind` and `coo_values` is used after the call returns, and must stay valid until the library is done with it.
/// - Offsets and indices that a routine reads must be in range for the shape and the index base: cuSPARSE does not check them.
/// - Whenever a routine uses the arrays, they must be device memory of the sizes and types that the descriptor states, aligned for those types.
#[doc(alias("cusparseCreateCoo"))]
#[inline]
pub unsafe fn create_coo(
    rows: i64,
    cols: i64,
    nnz: i64,
    coo_row_ind: *mut c_void,
    coo_col_ind: *mut c_void,
    coo_values: *mut c_void,
    coo_idx_type: sys::cusparseIndexType_t,
    idx_base: sys::cusparseIndexBase_t,
    value_type: sys::cudaDataType,
) -> Result<sys::cusparseSpMatDescr_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCreateCoo)?;
    let mut sp_mat_descr = sys::cusparseSpMatDescr_t::default();
    check_for(
        "cusparseCreateCoo",
        unsafe {
            sys::cusparseCreateCoo(
                &raw mut sp_mat_descr,
                rows,
                cols,
                nnz,
                coo_row_ind,
                coo_col_ind,
                coo_values,
                coo_idx_type,
                idx_base,
                value_type,
            )
        },
        sp_mat_descr,
    )
}

/// Describes a sparse matrix in compressed sparse column (CSC) format. The descriptor borrows the device arrays, and copies nothing. Free what it makes with `destroy_sp_mat`.
///
/// Calls `cusparseCreateCsc`, and returns `spMatDescr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `csc_col_offsets`, `csc_row_ind` and `csc_values` is used after the call returns, and must stay valid until the library is done with it.
/// - Offsets and indices that a routine reads must be in range for the shape and the index base: cuSPARSE does not check them.
/// - Whenever a routine uses the arrays, they must be device memory of the sizes and types that the descriptor states, aligned for those types.
#[doc(alias("cusparseCreateCsc"))]
#[inline]
pub unsafe fn create_csc(
    rows: i64,
    cols: i64,
    nnz: i64,
    csc_col_offsets: *mut c_void,
    csc_row_ind: *mut c_void,
    csc_values: *mut c_void,
    csc_col_offsets_type: sys::cusparseIndexType_t,
    csc_row_ind_type: sys::cusparseIndexType_t,
    idx_base: sys::cusparseIndexBase_t,
    value_type: sys::cudaDataType,
) -> Result<sys::cusparseSpMatDescr_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCreateCsc)?;
    let mut sp_mat_descr = sys::cusparseSpMatDescr_t::default();
    check_for(
        "cusparseCreateCsc",
        unsafe {
            sys::cusparseCreateCsc(
                &raw mut sp_mat_descr,
                rows,
                cols,
                nnz,
                csc_col_offsets,
                csc_row_ind,
                csc_values,
                csc_col_offsets_type,
                csc_row_ind_type,
                idx_base,
                value_type,
            )
        },
        sp_mat_descr,
    )
}

/// Describes a sparse matrix in compressed sparse row (CSR) format. The descriptor borrows the device arrays, and copies nothing. Free what it makes with `destroy_sp_mat`.
///
/// Calls `cusparseCreateCsr`, and returns `spMatDescr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `csr_row_offsets`, `csr_col_ind` and `csr_values` is used after the call returns, and must stay valid until the library is done with it.
/// - Offsets and indices that a routine reads must be in range for the shape and the index base: cuSPARSE does not check them.
/// - Whenever a routine uses the arrays, they must be device memory of the sizes and types that the descriptor states, aligned for those types.
#[doc(alias("cusparseCreateCsr"))]
#[inline]
pub unsafe fn create_csr(
    rows: i64,
    cols: i64,
    nnz: i64,
    csr_row_offsets: *mut c_void,
    csr_col_ind: *mut c_void,
    csr_values: *mut c_void,
    csr_row_offsets_type: sys::cusparseIndexType_t,
    csr_col_ind_type: sys::cusparseIndexType_t,
    idx_base: sys::cusparseIndexBase_t,
    value_type: sys::cudaDataType,
) -> Result<sys::cusparseSpMatDescr_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCreateCsr)?;
    let mut sp_mat_descr = sys::cusparseSpMatDescr_t::default();
    check_for(
        "cusparseCreateCsr",
        unsafe {
            sys::cusparseCreateCsr(
                &raw mut sp_mat_descr,
                rows,
                cols,
                nnz,
                csr_row_offsets,
                csr_col_ind,
                csr_values,
                csr_row_offsets_type,
                csr_col_ind_type,
                idx_base,
                value_type,
            )
        },
        sp_mat_descr,
    )
}

/// Makes an empty object to hold the state of an incomplete Cholesky factorization of a CSR matrix. Free what it makes with `destroy_csric02_info`.
///
/// Calls `cusparseCreateCsric02Info`, and returns `info`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[doc(alias("cusparseCreateCsric02Info"))]
#[inline]
pub fn create_csric02_info() -> Result<sys::csric02Info_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCreateCsric02Info)?;
    let mut info = sys::csric02Info_t::default();
    check_for(
        "cusparseCreateCsric02Info",
        unsafe { sys::cusparseCreateCsric02Info(&raw mut info) },
        info,
    )
}

/// Makes an empty object to hold the state of an incomplete LU factorization of a CSR matrix. Free what it makes with `destroy_csrilu02_info`.
///
/// Calls `cusparseCreateCsrilu02Info`, and returns `info`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[doc(alias("cusparseCreateCsrilu02Info"))]
#[inline]
pub fn create_csrilu02_info() -> Result<sys::csrilu02Info_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCreateCsrilu02Info)?;
    let mut info = sys::csrilu02Info_t::default();
    check_for(
        "cusparseCreateCsrilu02Info",
        unsafe { sys::cusparseCreateCsrilu02Info(&raw mut info) },
        info,
    )
}

/// Makes an empty object to hold the state of the sorting of a CSR matrix. Free what it makes with `destroy_csru2csr_info`.
///
/// Calls `cusparseCreateCsru2csrInfo`, and returns `info`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[doc(alias("cusparseCreateCsru2csrInfo"))]
#[inline]
pub fn create_csru2csr_info() -> Result<sys::csru2csrInfo_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCreateCsru2csrInfo)?;
    let mut info = sys::csru2csrInfo_t::default();
    check_for(
        "cusparseCreateCsru2csrInfo",
        unsafe { sys::cusparseCreateCsru2csrInfo(&raw mut info) },
        info,
    )
}

/// Describes a row-major or column-major dense matrix in device memory. The descriptor borrows the values, and `ld` counts elements. Free what it makes with `destroy_dn_mat`.
///
/// Calls `cusparseCreateDnMat`, and returns `dnMatDescr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `values` is used after the call returns, and must stay valid until the library is done with it.
/// - Whenever a routine uses the arrays, they must be device memory of the sizes and types that the descriptor states, aligned for those types.
#[doc(alias("cusparseCreateDnMat"))]
#[inline]
pub unsafe fn create_dn_mat(
    rows: i64,
    cols: i64,
    ld: i64,
    values: *mut c_void,
    value_type: sys::cudaDataType,
    order: sys::cusparseOrder_t,
) -> Result<sys::cusparseDnMatDescr_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCreateDnMat)?;
    let mut dn_mat_descr = sys::cusparseDnMatDescr_t::default();
    check_for(
        "cusparseCreateDnMat",
        unsafe {
            sys::cusparseCreateDnMat(
                &raw mut dn_mat_descr,
                rows,
                cols,
                ld,
                values,
                value_type,
                order,
            )
        },
        dn_mat_descr,
    )
}

/// Describes a dense vector in device memory. The descriptor borrows the values, and copies nothing. Free what it makes with `destroy_dn_vec`.
///
/// Calls `cusparseCreateDnVec`, and returns `dnVecDescr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `values` is used after the call returns, and must stay valid until the library is done with it.
/// - Whenever a routine uses the arrays, they must be device memory of the sizes and types that the descriptor states, aligned for those types.
#[doc(alias("cusparseCreateDnVec"))]
#[inline]
pub unsafe fn create_dn_vec(
    size: i64,
    values: *mut c_void,
    value_type: sys::cudaDataType,
) -> Result<sys::cusparseDnVecDescr_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCreateDnVec)?;
    let mut dn_vec_descr = sys::cusparseDnVecDescr_t::default();
    check_for(
        "cusparseCreateDnVec",
        unsafe {
            sys::cusparseCreateDnVec(&raw mut dn_vec_descr, size, values, value_type)
        },
        dn_vec_descr,
    )
}

/// Fills a device array with 0 to `n - 1`, as the permutation that a sort starts from.
///
/// Calls `cusparseCreateIdentityPermutation`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `p` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `p` needs room for `n` integers on the device.
#[doc(alias("cusparseCreateIdentityPermutation"))]
#[inline]
pub unsafe fn create_identity_permutation(
    handle: sys::cusparseHandle_t,
    n: c_int,
    p: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCreateIdentityPermutation)?;
    check(
        "cusparseCreateIdentityPermutation",
        unsafe { sys::cusparseCreateIdentityPermutation(handle, n, p) },
    )
}

/// Makes a matrix descriptor for the routines of one element type. It starts as a general matrix whose indices count from 0. Free what it makes with `destroy_mat_descr`.
///
/// Calls `cusparseCreateMatDescr`, and returns `descrA`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[doc(alias("cusparseCreateMatDescr"))]
#[inline]
pub fn create_mat_descr() -> Result<sys::cusparseMatDescr_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCreateMatDescr)?;
    let mut descr_a = sys::cusparseMatDescr_t::default();
    check_for(
        "cusparseCreateMatDescr",
        unsafe { sys::cusparseCreateMatDescr(&raw mut descr_a) },
        descr_a,
    )
}

/// Makes an empty object to hold the state of pruning by percentage. Free what it makes with `destroy_prune_info`.
///
/// Calls `cusparseCreatePruneInfo`, and returns `info`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[doc(alias("cusparseCreatePruneInfo"))]
#[inline]
pub fn create_prune_info() -> Result<sys::pruneInfo_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCreatePruneInfo)?;
    let mut info = sys::pruneInfo_t::default();
    check_for(
        "cusparseCreatePruneInfo",
        unsafe { sys::cusparseCreatePruneInfo(&raw mut info) },
        info,
    )
}

/// Describes a sparse matrix in sliced ELL format. The descriptor borrows the device arrays, and copies nothing. Free what it makes with `destroy_sp_mat`.
///
/// Calls `cusparseCreateSlicedEll`, and returns `spMatDescr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `sell_slice_offsets`, `sell_col_ind` and `sell_values` is used after the call returns, and must stay valid until the library is done with it.
/// - Offsets and indices that a routine reads must be in range for the shape and the index base: cuSPARSE does not check them.
/// - Whenever a routine uses the arrays, they must be device memory of the sizes and types that the descriptor states, aligned for those types.
#[doc(alias("cusparseCreateSlicedEll"))]
#[inline]
pub unsafe fn create_sliced_ell(
    rows: i64,
    cols: i64,
    nnz: i64,
    sell_values_size: i64,
    slice_size: i64,
    sell_slice_offsets: *mut c_void,
    sell_col_ind: *mut c_void,
    sell_values: *mut c_void,
    sell_slice_offsets_type: sys::cusparseIndexType_t,
    sell_col_ind_type: sys::cusparseIndexType_t,
    idx_base: sys::cusparseIndexBase_t,
    value_type: sys::cudaDataType,
) -> Result<sys::cusparseSpMatDescr_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCreateSlicedEll)?;
    let mut sp_mat_descr = sys::cusparseSpMatDescr_t::default();
    check_for(
        "cusparseCreateSlicedEll",
        unsafe {
            sys::cusparseCreateSlicedEll(
                &raw mut sp_mat_descr,
                rows,
                cols,
                nnz,
                sell_values_size,
                slice_size,
                sell_slice_offsets,
                sell_col_ind,
                sell_values,
                sell_slice_offsets_type,
                sell_col_ind_type,
                idx_base,
                value_type,
            )
        },
        sp_mat_descr,
    )
}

/// Describes a sparse vector by its length, indices and values. The descriptor borrows the device arrays, and copies nothing. Free what it makes with `destroy_sp_vec`.
///
/// Calls `cusparseCreateSpVec`, and returns `spVecDescr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `indices` and `values` is used after the call returns, and must stay valid until the library is done with it.
/// - Offsets and indices that a routine reads must be in range for the shape and the index base: cuSPARSE does not check them.
/// - Whenever a routine uses the arrays, they must be device memory of the sizes and types that the descriptor states, aligned for those types.
#[doc(alias("cusparseCreateSpVec"))]
#[inline]
pub unsafe fn create_sp_vec(
    size: i64,
    nnz: i64,
    indices: *mut c_void,
    values: *mut c_void,
    idx_type: sys::cusparseIndexType_t,
    idx_base: sys::cusparseIndexBase_t,
    value_type: sys::cudaDataType,
) -> Result<sys::cusparseSpVecDescr_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCreateSpVec)?;
    let mut sp_vec_descr = sys::cusparseSpVecDescr_t::default();
    check_for(
        "cusparseCreateSpVec",
        unsafe {
            sys::cusparseCreateSpVec(
                &raw mut sp_vec_descr,
                size,
                nnz,
                indices,
                values,
                idx_type,
                idx_base,
                value_type,
            )
        },
        sp_vec_descr,
    )
}

/// Returns the sizes, device addresses, types and index base of a matrix in compressed sparse column (CSC) format.
///
/// Calls `cusparseCscGet`, and returns `rows`, `cols`, `nnz`, `cscColOffsets`, `cscRowInd`, `cscValues`, `cscColOffsetsType`, `cscRowIndType`, `idxBase` and `valueType`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `sp_mat_descr` must be a live handle, or a special value that the reference allows.
/// - The matrix must have the format that the function is named for.
#[doc(alias("cusparseCscGet"))]
#[inline]
pub unsafe fn csc_get(
    sp_mat_descr: sys::cusparseSpMatDescr_t,
) -> Result<
    (
        i64,
        i64,
        i64,
        *mut c_void,
        *mut c_void,
        *mut c_void,
        sys::cusparseIndexType_t,
        sys::cusparseIndexType_t,
        sys::cusparseIndexBase_t,
        sys::cudaDataType,
    ),
    Error,
> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCscGet)?;
    let mut rows = 0;
    let mut cols = 0;
    let mut nnz = 0;
    let mut csc_col_offsets = ptr::null_mut();
    let mut csc_row_ind = ptr::null_mut();
    let mut csc_values = ptr::null_mut();
    let mut csc_col_offsets_type = sys::cusparseIndexType_t::default();
    let mut csc_row_ind_type = sys::cusparseIndexType_t::default();
    let mut idx_base = sys::cusparseIndexBase_t::default();
    let mut value_type = sys::cudaDataType::default();
    check_for(
        "cusparseCscGet",
        unsafe {
            sys::cusparseCscGet(
                sp_mat_descr,
                &raw mut rows,
                &raw mut cols,
                &raw mut nnz,
                &raw mut csc_col_offsets,
                &raw mut csc_row_ind,
                &raw mut csc_values,
                &raw mut csc_col_offsets_type,
                &raw mut csc_row_ind_type,
                &raw mut idx_base,
                &raw mut value_type,
            )
        },
        (
            rows,
            cols,
            nnz,
            csc_col_offsets,
            csc_row_ind,
            csc_values,
            csc_col_offsets_type,
            csc_row_ind_type,
            idx_base,
            value_type,
        ),
    )
}

/// Points a matrix in compressed sparse column (CSC) format at other device arrays for its indices and values, without copying them.
///
/// Calls `cusparseCscSetPointers`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `sp_mat_descr` must be a live handle, or a special value that the reference allows.
/// - Each of `csc_col_offsets`, `csc_row_ind` and `csc_values` is used after the call returns, and must stay valid until the library is done with it.
/// - The matrix must have the format that the function is named for.
/// - Offsets and indices that a routine reads must be in range for the shape and the index base: cuSPARSE does not check them.
/// - Whenever a routine uses the arrays, they must be device memory of the sizes and types that the descriptor states, aligned for those types.
/// - No other thread may use the object that is changed, during the call.
#[doc(alias("cusparseCscSetPointers"))]
#[inline]
pub unsafe fn csc_set_pointers(
    sp_mat_descr: sys::cusparseSpMatDescr_t,
    csc_col_offsets: *mut c_void,
    csc_row_ind: *mut c_void,
    csc_values: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCscSetPointers)?;
    check(
        "cusparseCscSetPointers",
        unsafe {
            sys::cusparseCscSetPointers(
                sp_mat_descr,
                csc_col_offsets,
                csc_row_ind,
                csc_values,
            )
        },
    )
}

/// Converts a CSR matrix to CSC, which is the same as transposing it. It can convert the pattern alone.
///
/// Calls `cusparseCsr2cscEx2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val`, `csr_row_ptr`, `csr_col_ind`, `csc_val`, `csc_col_ptr`, `csc_row_ind` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The output needs room for as many entries as the input has, and for one more offset than there are columns, or block columns.
/// - The buffer must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
#[doc(alias("cusparseCsr2cscEx2"))]
#[inline]
pub unsafe fn csr2csc_ex2(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    csr_val: *const c_void,
    csr_row_ptr: *const c_int,
    csr_col_ind: *const c_int,
    csc_val: *mut c_void,
    csc_col_ptr: *mut c_int,
    csc_row_ind: *mut c_int,
    val_type: sys::cudaDataType,
    copy_values: sys::cusparseAction_t,
    idx_base: sys::cusparseIndexBase_t,
    alg: sys::cusparseCsr2CscAlg_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCsr2cscEx2)?;
    check(
        "cusparseCsr2cscEx2",
        unsafe {
            sys::cusparseCsr2cscEx2(
                handle,
                m,
                n,
                nnz,
                csr_val,
                csr_row_ptr,
                csr_col_ind,
                csc_val,
                csc_col_ptr,
                csc_row_ind,
                val_type,
                copy_values,
                idx_base,
                alg,
                buffer,
            )
        },
    )
}

/// Returns the bytes of device workspace needed to convert a CSR matrix to CSC.
///
/// Calls `cusparseCsr2cscEx2_bufferSize`, and returns `bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_val`, `csr_row_ptr`, `csr_col_ind`, `csc_val`, `csc_col_ptr` and `csc_row_ind` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseCsr2cscEx2_bufferSize"))]
#[inline]
pub unsafe fn csr2csc_ex2_buffer_size(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    csr_val: *const c_void,
    csr_row_ptr: *const c_int,
    csr_col_ind: *const c_int,
    csc_val: *mut c_void,
    csc_col_ptr: *mut c_int,
    csc_row_ind: *mut c_int,
    val_type: sys::cudaDataType,
    copy_values: sys::cusparseAction_t,
    idx_base: sys::cusparseIndexBase_t,
    alg: sys::cusparseCsr2CscAlg_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCsr2cscEx2_bufferSize)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseCsr2cscEx2_bufferSize",
        unsafe {
            sys::cusparseCsr2cscEx2_bufferSize(
                handle,
                m,
                n,
                nnz,
                csr_val,
                csr_row_ptr,
                csr_col_ind,
                csc_val,
                csc_col_ptr,
                csc_row_ind,
                val_type,
                copy_values,
                idx_base,
                alg,
                &raw mut buffer_size,
            )
        },
        buffer_size,
    )
}

/// Returns the sizes, device addresses, types and index base of a matrix in compressed sparse row (CSR) format.
///
/// Calls `cusparseCsrGet`, and returns `rows`, `cols`, `nnz`, `csrRowOffsets`, `csrColInd`, `csrValues`, `csrRowOffsetsType`, `csrColIndType`, `idxBase` and `valueType`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `sp_mat_descr` must be a live handle, or a special value that the reference allows.
/// - The matrix must have the format that the function is named for.
#[doc(alias("cusparseCsrGet"))]
#[inline]
pub unsafe fn csr_get(
    sp_mat_descr: sys::cusparseSpMatDescr_t,
) -> Result<
    (
        i64,
        i64,
        i64,
        *mut c_void,
        *mut c_void,
        *mut c_void,
        sys::cusparseIndexType_t,
        sys::cusparseIndexType_t,
        sys::cusparseIndexBase_t,
        sys::cudaDataType,
    ),
    Error,
> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCsrGet)?;
    let mut rows = 0;
    let mut cols = 0;
    let mut nnz = 0;
    let mut csr_row_offsets = ptr::null_mut();
    let mut csr_col_ind = ptr::null_mut();
    let mut csr_values = ptr::null_mut();
    let mut csr_row_offsets_type = sys::cusparseIndexType_t::default();
    let mut csr_col_ind_type = sys::cusparseIndexType_t::default();
    let mut idx_base = sys::cusparseIndexBase_t::default();
    let mut value_type = sys::cudaDataType::default();
    check_for(
        "cusparseCsrGet",
        unsafe {
            sys::cusparseCsrGet(
                sp_mat_descr,
                &raw mut rows,
                &raw mut cols,
                &raw mut nnz,
                &raw mut csr_row_offsets,
                &raw mut csr_col_ind,
                &raw mut csr_values,
                &raw mut csr_row_offsets_type,
                &raw mut csr_col_ind_type,
                &raw mut idx_base,
                &raw mut value_type,
            )
        },
        (
            rows,
            cols,
            nnz,
            csr_row_offsets,
            csr_col_ind,
            csr_values,
            csr_row_offsets_type,
            csr_col_ind_type,
            idx_base,
            value_type,
        ),
    )
}

/// Points a matrix in compressed sparse row (CSR) format at other device arrays for its indices and values, without copying them.
///
/// Calls `cusparseCsrSetPointers`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `sp_mat_descr` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_row_offsets`, `csr_col_ind` and `csr_values` is used after the call returns, and must stay valid until the library is done with it.
/// - The matrix must have the format that the function is named for.
/// - Offsets and indices that a routine reads must be in range for the shape and the index base: cuSPARSE does not check them.
/// - Whenever a routine uses the arrays, they must be device memory of the sizes and types that the descriptor states, aligned for those types.
/// - No other thread may use the object that is changed, during the call.
#[doc(alias("cusparseCsrSetPointers"))]
#[inline]
pub unsafe fn csr_set_pointers(
    sp_mat_descr: sys::cusparseSpMatDescr_t,
    csr_row_offsets: *mut c_void,
    csr_col_ind: *mut c_void,
    csr_values: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCsrSetPointers)?;
    check(
        "cusparseCsrSetPointers",
        unsafe {
            sys::cusparseCsrSetPointers(
                sp_mat_descr,
                csr_row_offsets,
                csr_col_ind,
                csr_values,
            )
        },
    )
}

/// Makes a descriptor in compressed sparse row (CSR) format stand for a batch of matrices at fixed strides. The strides count elements.
///
/// Calls `cusparseCsrSetStridedBatch`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `sp_mat_descr` must be a live handle, or a special value that the reference allows.
/// - The matrix must have the format that the function is named for.
/// - The arrays must have room for `batch_count` matrices at these strides.
/// - No other thread may use the object that is changed, during the call.
#[doc(alias("cusparseCsrSetStridedBatch"))]
#[inline]
pub unsafe fn csr_set_strided_batch(
    sp_mat_descr: sys::cusparseSpMatDescr_t,
    batch_count: c_int,
    offsets_batch_stride: i64,
    columns_values_batch_stride: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseCsrSetStridedBatch)?;
    check(
        "cusparseCsrSetStridedBatch",
        unsafe {
            sys::cusparseCsrSetStridedBatch(
                sp_mat_descr,
                batch_count,
                offsets_batch_stride,
                columns_values_batch_stride,
            )
        },
    )
}
