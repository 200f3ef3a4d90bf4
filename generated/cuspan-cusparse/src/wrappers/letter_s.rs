// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=398604b164519736a9947395751961310152004a86eb7c2ac1a0696e6ab82e6a
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter s".

use core::ffi::{c_int, c_void};
use core::ptr;
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Computes `C = alpha * op(A) * op(B) + beta * C` for dense `A` and `B`, at the stored entries of the sparse `C` only. The work is only queued.
///
/// Calls `cusparseSDDMM`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `mat_a`, `mat_b` and `mat_c` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `beta` and `external_buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each descriptor must be true of its device memory, which must live until the work is done.
/// - The output must not overlap an input. A buffer that was preprocessed must be unchanged since then, as must the matrix's indices.
/// - The buffer must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - Scalars must have the type of the computation, and be where the handle's pointer mode says: on the host, or on the device.
#[doc(alias("cusparseSDDMM"))]
#[inline]
pub unsafe fn sddmm(
    handle: sys::cusparseHandle_t,
    op_a: sys::cusparseOperation_t,
    op_b: sys::cusparseOperation_t,
    alpha: *const c_void,
    mat_a: sys::cusparseConstDnMatDescr_t,
    mat_b: sys::cusparseConstDnMatDescr_t,
    beta: *const c_void,
    mat_c: sys::cusparseSpMatDescr_t,
    compute_type: sys::cudaDataType,
    alg: sys::cusparseSDDMMAlg_t,
    external_buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSDDMM)?;
    check(
        "cusparseSDDMM",
        unsafe {
            sys::cusparseSDDMM(
                handle,
                op_a,
                op_b,
                alpha,
                mat_a,
                mat_b,
                beta,
                mat_c,
                compute_type,
                alg,
                external_buffer,
            )
        },
    )
}

/// Returns the bytes of device workspace needed for a dense matrix product that is sampled at a sparse pattern.
///
/// Calls `cusparseSDDMM_bufferSize`, and returns `bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `mat_a`, `mat_b` and `mat_c` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars must have the type of the computation, and be where the handle's pointer mode says: on the host, or on the device.
#[doc(alias("cusparseSDDMM_bufferSize"))]
#[inline]
pub unsafe fn sddmm_buffer_size(
    handle: sys::cusparseHandle_t,
    op_a: sys::cusparseOperation_t,
    op_b: sys::cusparseOperation_t,
    alpha: *const c_void,
    mat_a: sys::cusparseConstDnMatDescr_t,
    mat_b: sys::cusparseConstDnMatDescr_t,
    beta: *const c_void,
    mat_c: sys::cusparseSpMatDescr_t,
    compute_type: sys::cudaDataType,
    alg: sys::cusparseSDDMMAlg_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSDDMM_bufferSize)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseSDDMM_bufferSize",
        unsafe {
            sys::cusparseSDDMM_bufferSize(
                handle,
                op_a,
                op_b,
                alpha,
                mat_a,
                mat_b,
                beta,
                mat_c,
                compute_type,
                alg,
                &raw mut buffer_size,
            )
        },
        buffer_size,
    )
}

/// Studies the sparse pattern ahead of a dense matrix product that is sampled at a sparse pattern, to make repeated calls faster. It is optional, and leaves what it learns in the workspace.
///
/// Calls `cusparseSDDMM_preprocess`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `mat_a`, `mat_b` and `mat_c` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `external_buffer` is used after the call returns, and must stay valid until the library is done with it.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each descriptor must be true of its device memory, which must live until the work is done.
/// - The buffer must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The sparse matrix's descriptor remembers the buffer, so no other thread may use that descriptor during the call. The buffer and the matrix's indices must stay unchanged for the calls that rely on it.
/// - Scalars must have the type of the computation, and be where the handle's pointer mode says: on the host, or on the device.
#[doc(alias("cusparseSDDMM_preprocess"))]
#[inline]
pub unsafe fn sddmm_preprocess(
    handle: sys::cusparseHandle_t,
    op_a: sys::cusparseOperation_t,
    op_b: sys::cusparseOperation_t,
    alpha: *const c_void,
    mat_a: sys::cusparseConstDnMatDescr_t,
    mat_b: sys::cusparseConstDnMatDescr_t,
    beta: *const c_void,
    mat_c: sys::cusparseSpMatDescr_t,
    compute_type: sys::cudaDataType,
    alg: sys::cusparseSDDMMAlg_t,
    external_buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSDDMM_preprocess)?;
    check(
        "cusparseSDDMM_preprocess",
        unsafe {
            sys::cusparseSDDMM_preprocess(
                handle,
                op_a,
                op_b,
                alpha,
                mat_a,
                mat_b,
                beta,
                mat_c,
                compute_type,
                alg,
                external_buffer,
            )
        },
    )
}

/// Converts a BSR matrix of `f32` to CSR. Every element of each block becomes an entry, zeros too.
///
/// Calls `cusparseSbsr2csr`.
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
#[doc(alias("cusparseSbsr2csr"))]
#[inline]
pub unsafe fn sbsr2csr(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const f32,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    block_dim: c_int,
    descr_c: sys::cusparseMatDescr_t,
    csr_sorted_val_c: *mut f32,
    csr_sorted_row_ptr_c: *mut c_int,
    csr_sorted_col_ind_c: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSbsr2csr)?;
    check(
        "cusparseSbsr2csr",
        unsafe {
            sys::cusparseSbsr2csr(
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

/// Overwrites the lower triangle of a BSR matrix of `f32` with its incomplete Cholesky factor, with no fill-in. Ask the `_zeroPivot` call whether it broke down.
///
/// Calls `cusparseSbsric02`.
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
#[doc(alias("cusparseSbsric02"))]
#[inline]
pub unsafe fn sbsric02(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *mut f32,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_dim: c_int,
    info: sys::bsric02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSbsric02)?;
    check(
        "cusparseSbsric02",
        unsafe {
            sys::cusparseSbsric02(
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

/// Analyses the pattern ahead of an incomplete Cholesky factorization of a BSR matrix of `f32`. It also notes any diagonal entry that is missing.
///
/// Calls `cusparseSbsric02_analysis`.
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
#[doc(alias("cusparseSbsric02_analysis"))]
#[inline]
pub unsafe fn sbsric02_analysis(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *const f32,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_dim: c_int,
    info: sys::bsric02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    input_buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSbsric02_analysis)?;
    check(
        "cusparseSbsric02_analysis",
        unsafe {
            sys::cusparseSbsric02_analysis(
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

/// Returns the bytes of device workspace needed for an incomplete Cholesky factorization of a BSR matrix of `f32`.
///
/// Calls `cusparseSbsric02_bufferSize`, and returns `pBufferSizeInBytes`.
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
#[doc(alias("cusparseSbsric02_bufferSize"))]
#[inline]
pub unsafe fn sbsric02_buffer_size(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *mut f32,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_dim: c_int,
    info: sys::bsric02Info_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSbsric02_bufferSize)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseSbsric02_bufferSize",
        unsafe {
            sys::cusparseSbsric02_bufferSize(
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

/// Returns the bytes of device workspace needed for an incomplete Cholesky factorization of a BSR matrix of `f32`. It gives a `usize`, where the plain form gives an `int`.
///
/// Calls `cusparseSbsric02_bufferSizeExt`, and returns `pBufferSize`.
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
#[doc(alias("cusparseSbsric02_bufferSizeExt"))]
#[inline]
pub unsafe fn sbsric02_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *mut f32,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_size: c_int,
    info: sys::bsric02Info_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSbsric02_bufferSizeExt)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseSbsric02_bufferSizeExt",
        unsafe {
            sys::cusparseSbsric02_bufferSizeExt(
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

/// Overwrites a BSR matrix of `f32` with its incomplete LU factors, with no fill-in and no pivoting. Ask the `_zeroPivot` call whether it broke down.
///
/// Calls `cusparseSbsrilu02`.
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
#[doc(alias("cusparseSbsrilu02"))]
#[inline]
pub unsafe fn sbsrilu02(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *mut f32,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_dim: c_int,
    info: sys::bsrilu02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSbsrilu02)?;
    check(
        "cusparseSbsrilu02",
        unsafe {
            sys::cusparseSbsrilu02(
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

/// Analyses the pattern ahead of an incomplete LU factorization of a BSR matrix of `f32`. It also notes any diagonal entry that is missing.
///
/// Calls `cusparseSbsrilu02_analysis`.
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
#[doc(alias("cusparseSbsrilu02_analysis"))]
#[inline]
pub unsafe fn sbsrilu02_analysis(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *mut f32,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_dim: c_int,
    info: sys::bsrilu02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSbsrilu02_analysis)?;
    check(
        "cusparseSbsrilu02_analysis",
        unsafe {
            sys::cusparseSbsrilu02_analysis(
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

/// Returns the bytes of device workspace needed for an incomplete LU factorization of a BSR matrix of `f32`.
///
/// Calls `cusparseSbsrilu02_bufferSize`, and returns `pBufferSizeInBytes`.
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
#[doc(alias("cusparseSbsrilu02_bufferSize"))]
#[inline]
pub unsafe fn sbsrilu02_buffer_size(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *mut f32,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_dim: c_int,
    info: sys::bsrilu02Info_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSbsrilu02_bufferSize)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseSbsrilu02_bufferSize",
        unsafe {
            sys::cusparseSbsrilu02_bufferSize(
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

/// Returns the bytes of device workspace needed for an incomplete LU factorization of a BSR matrix of `f32`. It gives a `usize`, where the plain form gives an `int`.
///
/// Calls `cusparseSbsrilu02_bufferSizeExt`, and returns `pBufferSize`.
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
#[doc(alias("cusparseSbsrilu02_bufferSizeExt"))]
#[inline]
pub unsafe fn sbsrilu02_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *mut f32,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_size: c_int,
    info: sys::bsrilu02Info_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSbsrilu02_bufferSizeExt)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseSbsrilu02_bufferSizeExt",
        unsafe {
            sys::cusparseSbsrilu02_bufferSizeExt(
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

/// Chooses whether the incomplete LU factorization of a BSR matrix of `f32` replaces pivots no larger than `tol` with `boost_val`.
///
/// Calls `cusparseSbsrilu02_numericBoost`.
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
#[doc(alias("cusparseSbsrilu02_numericBoost"))]
#[inline]
pub unsafe fn sbsrilu02_numeric_boost(
    handle: sys::cusparseHandle_t,
    info: sys::bsrilu02Info_t,
    enable_boost: c_int,
    tol: *mut f64,
    boost_val: *mut f32,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSbsrilu02_numericBoost)?;
    check(
        "cusparseSbsrilu02_numericBoost",
        unsafe {
            sys::cusparseSbsrilu02_numericBoost(
                handle,
                info,
                enable_boost,
                tol,
                boost_val,
            )
        },
    )
}

/// Multiplies a BSR matrix of `f32` by a column-major dense one: `C = alpha * A * op(B) + beta * C`. `mb`, `kb` and `nnzb` count blocks.
///
/// Calls `cusparseSbsrmm`.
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
#[doc(alias("cusparseSbsrmm"))]
#[inline]
pub unsafe fn sbsrmm(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    trans_b: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    kb: c_int,
    nnzb: c_int,
    alpha: *const f32,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const f32,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    block_size: c_int,
    b: *const f32,
    ldb: c_int,
    beta: *const f32,
    c: *mut f32,
    ldc: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSbsrmm)?;
    check(
        "cusparseSbsrmm",
        unsafe {
            sys::cusparseSbsrmm(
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

/// Multiplies a BSR matrix of `f32` by a dense vector: `y = alpha * A * x + beta * y`. `mb`, `nb` and `nnzb` count blocks.
///
/// Calls `cusparseSbsrmv`.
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
#[doc(alias("cusparseSbsrmv"))]
#[inline]
pub unsafe fn sbsrmv(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    alpha: *const f32,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const f32,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    block_dim: c_int,
    x: *const f32,
    beta: *const f32,
    y: *mut f32,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSbsrmv)?;
    check(
        "cusparseSbsrmv",
        unsafe {
            sys::cusparseSbsrmv(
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

/// Analyses the pattern ahead of solving for several vectors with a triangular BSR matrix of `f32`. It also notes any diagonal entry that is missing.
///
/// Calls `cusparseSbsrsm2_analysis`.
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
#[doc(alias("cusparseSbsrsm2_analysis"))]
#[inline]
pub unsafe fn sbsrsm2_analysis(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    trans_xy: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *const f32,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_size: c_int,
    info: sys::bsrsm2Info_t,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSbsrsm2_analysis)?;
    check(
        "cusparseSbsrsm2_analysis",
        unsafe {
            sys::cusparseSbsrsm2_analysis(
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

/// Returns the bytes of device workspace needed for solving for several vectors with a triangular BSR matrix of `f32`.
///
/// Calls `cusparseSbsrsm2_bufferSize`, and returns `pBufferSizeInBytes`.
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
#[doc(alias("cusparseSbsrsm2_bufferSize"))]
#[inline]
pub unsafe fn sbsrsm2_buffer_size(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    trans_xy: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *mut f32,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_size: c_int,
    info: sys::bsrsm2Info_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSbsrsm2_bufferSize)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseSbsrsm2_bufferSize",
        unsafe {
            sys::cusparseSbsrsm2_bufferSize(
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

/// Returns the bytes of device workspace needed for solving for several vectors with a triangular BSR matrix of `f32`. It gives a `usize`, where the plain form gives an `int`.
///
/// Calls `cusparseSbsrsm2_bufferSizeExt`, and returns `pBufferSize`.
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
#[doc(alias("cusparseSbsrsm2_bufferSizeExt"))]
#[inline]
pub unsafe fn sbsrsm2_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    trans_b: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *mut f32,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_size: c_int,
    info: sys::bsrsm2Info_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSbsrsm2_bufferSizeExt)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseSbsrsm2_bufferSizeExt",
        unsafe {
            sys::cusparseSbsrsm2_bufferSizeExt(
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

/// Solves for several column-major right-hand sides at once, with a triangular BSR matrix of `f32` that has been analysed.
///
/// Calls `cusparseSbsrsm2_solve`.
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
#[doc(alias("cusparseSbsrsm2_solve"))]
#[inline]
pub unsafe fn sbsrsm2_solve(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    trans_xy: sys::cusparseOperation_t,
    mb: c_int,
    n: c_int,
    nnzb: c_int,
    alpha: *const f32,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val: *const f32,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    block_size: c_int,
    info: sys::bsrsm2Info_t,
    b: *const f32,
    ldb: c_int,
    x: *mut f32,
    ldx: c_int,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSbsrsm2_solve)?;
    check(
        "cusparseSbsrsm2_solve",
        unsafe {
            sys::cusparseSbsrsm2_solve(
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

/// Analyses the pattern ahead of solving for a vector with a triangular BSR matrix of `f32`. It also notes any diagonal entry that is missing.
///
/// Calls `cusparseSbsrsv2_analysis`.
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
#[doc(alias("cusparseSbsrsv2_analysis"))]
#[inline]
pub unsafe fn sbsrsv2_analysis(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const f32,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    block_dim: c_int,
    info: sys::bsrsv2Info_t,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSbsrsv2_analysis)?;
    check(
        "cusparseSbsrsv2_analysis",
        unsafe {
            sys::cusparseSbsrsv2_analysis(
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

/// Returns the bytes of device workspace needed for solving for a vector with a triangular BSR matrix of `f32`.
///
/// Calls `cusparseSbsrsv2_bufferSize`, and returns `pBufferSizeInBytes`.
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
#[doc(alias("cusparseSbsrsv2_bufferSize"))]
#[inline]
pub unsafe fn sbsrsv2_buffer_size(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *mut f32,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    block_dim: c_int,
    info: sys::bsrsv2Info_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSbsrsv2_bufferSize)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseSbsrsv2_bufferSize",
        unsafe {
            sys::cusparseSbsrsv2_bufferSize(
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

/// Returns the bytes of device workspace needed for solving for a vector with a triangular BSR matrix of `f32`. It gives a `usize`, where the plain form gives an `int`.
///
/// Calls `cusparseSbsrsv2_bufferSizeExt`, and returns `pBufferSize`.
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
#[doc(alias("cusparseSbsrsv2_bufferSizeExt"))]
#[inline]
pub unsafe fn sbsrsv2_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    mb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *mut f32,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    block_size: c_int,
    info: sys::bsrsv2Info_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSbsrsv2_bufferSizeExt)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseSbsrsv2_bufferSizeExt",
        unsafe {
            sys::cusparseSbsrsv2_bufferSizeExt(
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

/// Solves `op(A) * x = alpha * f` with a triangular BSR matrix of `f32` that has been analysed.
///
/// Calls `cusparseSbsrsv2_solve`.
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
#[doc(alias("cusparseSbsrsv2_solve"))]
#[inline]
pub unsafe fn sbsrsv2_solve(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    mb: c_int,
    nnzb: c_int,
    alpha: *const f32,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const f32,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    block_dim: c_int,
    info: sys::bsrsv2Info_t,
    f: *const f32,
    x: *mut f32,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSbsrsv2_solve)?;
    check(
        "cusparseSbsrsv2_solve",
        unsafe {
            sys::cusparseSbsrsv2_solve(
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

/// Multiplies chosen block rows of a BSR matrix of `f32` by a dense vector. The rest of `y` stays as it is, and each row has its own start and end offset.
///
/// Calls `cusparseSbsrxmv`.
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
#[doc(alias("cusparseSbsrxmv"))]
#[inline]
pub unsafe fn sbsrxmv(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    trans_a: sys::cusparseOperation_t,
    size_of_mask: c_int,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    alpha: *const f32,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const f32,
    bsr_sorted_mask_ptr_a: *const c_int,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_end_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    block_dim: c_int,
    x: *const f32,
    beta: *const f32,
    y: *mut f32,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSbsrxmv)?;
    check(
        "cusparseSbsrxmv",
        unsafe {
            sys::cusparseSbsrxmv(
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

/// Writes a sparse vector's values into a dense vector at its indices, and leaves the other elements alone. The work is only queued.
///
/// Calls `cusparseScatter`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `vec_x` and `vec_y` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each descriptor must be true of its device memory, which must live until the work is done.
#[doc(alias("cusparseScatter"))]
#[inline]
pub unsafe fn scatter(
    handle: sys::cusparseHandle_t,
    vec_x: sys::cusparseConstSpVecDescr_t,
    vec_y: sys::cusparseDnVecDescr_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseScatter)?;
    check("cusparseScatter", unsafe { sys::cusparseScatter(handle, vec_x, vec_y) })
}

/// Converts a CSR matrix of `f32` to BSR with square blocks. The row offsets come from `cusparseXcsr2bsrNnz`.
///
/// Calls `cusparseScsr2bsr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier. Use `scsr2gebsr`.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `descr_c` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_sorted_val_a`, `csr_sorted_row_ptr_a`, `csr_sorted_col_ind_a`, `bsr_sorted_val_c`, `bsr_sorted_row_ptr_c` and `bsr_sorted_col_ind_c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The counting step must have been done for this same input, and the output arrays need room for what it counted.
#[deprecated(note = "use `scsr2gebsr`")]
#[doc(alias("cusparseScsr2bsr"))]
#[inline]
pub unsafe fn scsr2bsr(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const f32,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    block_dim: c_int,
    descr_c: sys::cusparseMatDescr_t,
    bsr_sorted_val_c: *mut f32,
    bsr_sorted_row_ptr_c: *mut c_int,
    bsr_sorted_col_ind_c: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseScsr2bsr)?;
    check(
        "cusparseScsr2bsr",
        unsafe {
            sys::cusparseScsr2bsr(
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

/// Copies a CSR matrix of `f32` without the entries whose magnitude is at most `tol`. The counts come from `nnz_compress`.
///
/// Calls `cusparseScsr2csr_compress`.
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
#[doc(alias("cusparseScsr2csr_compress"))]
#[inline]
pub unsafe fn scsr2csr_compress(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const f32,
    csr_sorted_col_ind_a: *const c_int,
    csr_sorted_row_ptr_a: *const c_int,
    nnz_a: c_int,
    nnz_per_row: *const c_int,
    csr_sorted_val_c: *mut f32,
    csr_sorted_col_ind_c: *mut c_int,
    csr_sorted_row_ptr_c: *mut c_int,
    tol: f32,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseScsr2csr_compress)?;
    let _turn = call::device_wait();
    check(
        "cusparseScsr2csr_compress",
        unsafe {
            sys::cusparseScsr2csr_compress(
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

/// Puts a CSR matrix of `f32` back in the order that it had before `csru2csr` sorted it.
///
/// Calls `cusparseScsr2csru`.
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
#[doc(alias("cusparseScsr2csru"))]
#[inline]
pub unsafe fn scsr2csru(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val: *mut f32,
    csr_row_ptr: *const c_int,
    csr_col_ind: *mut c_int,
    info: sys::csru2csrInfo_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseScsr2csru)?;
    check(
        "cusparseScsr2csru",
        unsafe {
            sys::cusparseScsr2csru(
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

/// Converts a CSR matrix of `f32` to BSR with rectangular blocks. The row offsets come from `cusparseXcsr2gebsrNnz`.
///
/// Calls `cusparseScsr2gebsr`.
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
#[doc(alias("cusparseScsr2gebsr"))]
#[inline]
pub unsafe fn scsr2gebsr(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const f32,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    descr_c: sys::cusparseMatDescr_t,
    bsr_sorted_val_c: *mut f32,
    bsr_sorted_row_ptr_c: *mut c_int,
    bsr_sorted_col_ind_c: *mut c_int,
    row_block_dim: c_int,
    col_block_dim: c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseScsr2gebsr)?;
    check(
        "cusparseScsr2gebsr",
        unsafe {
            sys::cusparseScsr2gebsr(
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

/// Returns the bytes of device workspace needed to convert a CSR matrix to general BSR, in `f32`.
///
/// Calls `cusparseScsr2gebsr_bufferSize`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_sorted_val_a`, `csr_sorted_row_ptr_a` and `csr_sorted_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseScsr2gebsr_bufferSize"))]
#[inline]
pub unsafe fn scsr2gebsr_buffer_size(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const f32,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    row_block_dim: c_int,
    col_block_dim: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseScsr2gebsr_bufferSize)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseScsr2gebsr_bufferSize",
        unsafe {
            sys::cusparseScsr2gebsr_bufferSize(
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

/// Returns the bytes of device workspace needed to convert a CSR matrix to general BSR, in `f32`. It gives a `usize`, where the plain form gives an `int`.
///
/// Calls `cusparseScsr2gebsr_bufferSizeExt`, and returns `pBufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_sorted_val_a`, `csr_sorted_row_ptr_a` and `csr_sorted_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseScsr2gebsr_bufferSizeExt"))]
#[inline]
pub unsafe fn scsr2gebsr_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const f32,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    row_block_dim: c_int,
    col_block_dim: c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseScsr2gebsr_bufferSizeExt)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseScsr2gebsr_bufferSizeExt",
        unsafe {
            sys::cusparseScsr2gebsr_bufferSizeExt(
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

/// Colours the graph of a CSR matrix of `f32` so that neighbours differ, and can order the rows by colour. The pattern has to be symmetric.
///
/// Calls `cusparseScsrcolor`.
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
#[doc(alias("cusparseScsrcolor"))]
#[inline]
pub unsafe fn scsrcolor(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const f32,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    fraction_to_color: *const f32,
    ncolors: *mut c_int,
    coloring: *mut c_int,
    reordering: *mut c_int,
    info: sys::cusparseColorInfo_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseScsrcolor)?;
    let _turn = call::device_wait();
    check(
        "cusparseScsrcolor",
        unsafe {
            sys::cusparseScsrcolor(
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

/// Adds two CSR matrices of `f32`: `C = alpha * A + beta * B`. The row offsets of `C` come from `cusparseXcsrgeam2Nnz`.
///
/// Calls `cusparseScsrgeam2`.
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
#[doc(alias("cusparseScsrgeam2"))]
#[inline]
pub unsafe fn scsrgeam2(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    descr_a: sys::cusparseMatDescr_t,
    nnz_a: c_int,
    csr_sorted_val_a: *const f32,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    beta: *const f32,
    descr_b: sys::cusparseMatDescr_t,
    nnz_b: c_int,
    csr_sorted_val_b: *const f32,
    csr_sorted_row_ptr_b: *const c_int,
    csr_sorted_col_ind_b: *const c_int,
    descr_c: sys::cusparseMatDescr_t,
    csr_sorted_val_c: *mut f32,
    csr_sorted_row_ptr_c: *mut c_int,
    csr_sorted_col_ind_c: *mut c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseScsrgeam2)?;
    check(
        "cusparseScsrgeam2",
        unsafe {
            sys::cusparseScsrgeam2(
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

/// Returns the bytes of device workspace needed to add two CSR matrices of `f32`.
///
/// Calls `cusparseScsrgeam2_bufferSizeExt`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a`, `descr_b` and `descr_c` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `csr_sorted_val_a`, `csr_sorted_row_ptr_a`, `csr_sorted_col_ind_a`, `beta`, `csr_sorted_val_b`, `csr_sorted_row_ptr_b`, `csr_sorted_col_ind_b`, `csr_sorted_val_c`, `csr_sorted_row_ptr_c` and `csr_sorted_col_ind_c` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseScsrgeam2_bufferSizeExt"))]
#[inline]
pub unsafe fn scsrgeam2_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    descr_a: sys::cusparseMatDescr_t,
    nnz_a: c_int,
    csr_sorted_val_a: *const f32,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    beta: *const f32,
    descr_b: sys::cusparseMatDescr_t,
    nnz_b: c_int,
    csr_sorted_val_b: *const f32,
    csr_sorted_row_ptr_b: *const c_int,
    csr_sorted_col_ind_b: *const c_int,
    descr_c: sys::cusparseMatDescr_t,
    csr_sorted_val_c: *const f32,
    csr_sorted_row_ptr_c: *const c_int,
    csr_sorted_col_ind_c: *const c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseScsrgeam2_bufferSizeExt)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseScsrgeam2_bufferSizeExt",
        unsafe {
            sys::cusparseScsrgeam2_bufferSizeExt(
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

/// Overwrites the lower triangle of a CSR matrix of `f32` with its incomplete Cholesky factor, with no fill-in. Ask the `_zeroPivot` call whether it broke down.
///
/// Calls `cusparseScsric02`.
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
#[doc(alias("cusparseScsric02"))]
#[inline]
pub unsafe fn scsric02(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a_val_m: *mut f32,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    info: sys::csric02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseScsric02)?;
    check(
        "cusparseScsric02",
        unsafe {
            sys::cusparseScsric02(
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

/// Analyses the pattern ahead of an incomplete Cholesky factorization of a CSR matrix of `f32`. It also notes any diagonal entry that is missing.
///
/// Calls `cusparseScsric02_analysis`.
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
#[doc(alias("cusparseScsric02_analysis"))]
#[inline]
pub unsafe fn scsric02_analysis(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const f32,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    info: sys::csric02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseScsric02_analysis)?;
    check(
        "cusparseScsric02_analysis",
        unsafe {
            sys::cusparseScsric02_analysis(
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

/// Returns the bytes of device workspace needed for an incomplete Cholesky factorization of a CSR matrix of `f32`.
///
/// Calls `cusparseScsric02_bufferSize`, and returns `pBufferSizeInBytes`.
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
#[doc(alias("cusparseScsric02_bufferSize"))]
#[inline]
pub unsafe fn scsric02_buffer_size(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *mut f32,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    info: sys::csric02Info_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseScsric02_bufferSize)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseScsric02_bufferSize",
        unsafe {
            sys::cusparseScsric02_bufferSize(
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

/// Returns the bytes of device workspace needed for an incomplete Cholesky factorization of a CSR matrix of `f32`. It gives a `usize`, where the plain form gives an `int`.
///
/// Calls `cusparseScsric02_bufferSizeExt`, and returns `pBufferSize`.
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
#[doc(alias("cusparseScsric02_bufferSizeExt"))]
#[inline]
pub unsafe fn scsric02_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val: *mut f32,
    csr_sorted_row_ptr: *const c_int,
    csr_sorted_col_ind: *const c_int,
    info: sys::csric02Info_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseScsric02_bufferSizeExt)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseScsric02_bufferSizeExt",
        unsafe {
            sys::cusparseScsric02_bufferSizeExt(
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

/// Overwrites a CSR matrix of `f32` with its incomplete LU factors, with no fill-in and no pivoting. Ask the `_zeroPivot` call whether it broke down.
///
/// Calls `cusparseScsrilu02`.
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
#[doc(alias("cusparseScsrilu02"))]
#[inline]
pub unsafe fn scsrilu02(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a_val_m: *mut f32,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    info: sys::csrilu02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseScsrilu02)?;
    check(
        "cusparseScsrilu02",
        unsafe {
            sys::cusparseScsrilu02(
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

/// Analyses the pattern ahead of an incomplete LU factorization of a CSR matrix of `f32`. It also notes any diagonal entry that is missing.
///
/// Calls `cusparseScsrilu02_analysis`.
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
#[doc(alias("cusparseScsrilu02_analysis"))]
#[inline]
pub unsafe fn scsrilu02_analysis(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const f32,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    info: sys::csrilu02Info_t,
    policy: sys::cusparseSolvePolicy_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseScsrilu02_analysis)?;
    check(
        "cusparseScsrilu02_analysis",
        unsafe {
            sys::cusparseScsrilu02_analysis(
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

/// Returns the bytes of device workspace needed for an incomplete LU factorization of a CSR matrix of `f32`.
///
/// Calls `cusparseScsrilu02_bufferSize`, and returns `pBufferSizeInBytes`.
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
#[doc(alias("cusparseScsrilu02_bufferSize"))]
#[inline]
pub unsafe fn scsrilu02_buffer_size(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *mut f32,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    info: sys::csrilu02Info_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseScsrilu02_bufferSize)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseScsrilu02_bufferSize",
        unsafe {
            sys::cusparseScsrilu02_bufferSize(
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

/// Returns the bytes of device workspace needed for an incomplete LU factorization of a CSR matrix of `f32`. It gives a `usize`, where the plain form gives an `int`.
///
/// Calls `cusparseScsrilu02_bufferSizeExt`, and returns `pBufferSize`.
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
#[doc(alias("cusparseScsrilu02_bufferSizeExt"))]
#[inline]
pub unsafe fn scsrilu02_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    m: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val: *mut f32,
    csr_sorted_row_ptr: *const c_int,
    csr_sorted_col_ind: *const c_int,
    info: sys::csrilu02Info_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseScsrilu02_bufferSizeExt)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseScsrilu02_bufferSizeExt",
        unsafe {
            sys::cusparseScsrilu02_bufferSizeExt(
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

/// Chooses whether the incomplete LU factorization of a CSR matrix of `f32` replaces pivots no larger than `tol` with `boost_val`.
///
/// Calls `cusparseScsrilu02_numericBoost`.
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
#[doc(alias("cusparseScsrilu02_numericBoost"))]
#[inline]
pub unsafe fn scsrilu02_numeric_boost(
    handle: sys::cusparseHandle_t,
    info: sys::csrilu02Info_t,
    enable_boost: c_int,
    tol: *mut f64,
    boost_val: *mut f32,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseScsrilu02_numericBoost)?;
    check(
        "cusparseScsrilu02_numericBoost",
        unsafe {
            sys::cusparseScsrilu02_numericBoost(
                handle,
                info,
                enable_boost,
                tol,
                boost_val,
            )
        },
    )
}

/// Sorts each row of a CSR matrix of `f32` by column, values too, and keeps the permutation in `info`.
///
/// Calls `cusparseScsru2csr`.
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
#[doc(alias("cusparseScsru2csr"))]
#[inline]
pub unsafe fn scsru2csr(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_val: *mut f32,
    csr_row_ptr: *const c_int,
    csr_col_ind: *mut c_int,
    info: sys::csru2csrInfo_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseScsru2csr)?;
    let _turn = call::device_wait();
    check(
        "cusparseScsru2csr",
        unsafe {
            sys::cusparseScsru2csr(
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

/// Returns the bytes of device workspace needed to sort a CSR matrix of `f32`, or to undo that.
///
/// Calls `cusparseScsru2csr_bufferSizeExt`, and returns `pBufferSizeInBytes`.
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
#[doc(alias("cusparseScsru2csr_bufferSizeExt"))]
#[inline]
pub unsafe fn scsru2csr_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    csr_val: *mut f32,
    csr_row_ptr: *const c_int,
    csr_col_ind: *mut c_int,
    info: sys::csru2csrInfo_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseScsru2csr_bufferSizeExt)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseScsru2csr_bufferSizeExt",
        unsafe {
            sys::cusparseScsru2csr_bufferSizeExt(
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

/// Sets whether the diagonal is taken to be all ones, whatever is stored there.
///
/// Calls `cusparseSetMatDiagType`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that is changed, during the call.
///
/// Without `unsafe`: `owned::MatDescr::set_diag_type`.
#[doc(alias("cusparseSetMatDiagType"))]
#[inline]
pub unsafe fn set_mat_diag_type(
    descr_a: sys::cusparseMatDescr_t,
    diag_type: sys::cusparseDiagType_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSetMatDiagType)?;
    check(
        "cusparseSetMatDiagType",
        unsafe { sys::cusparseSetMatDiagType(descr_a, diag_type) },
    )
}

/// Sets whether the lower or the upper triangle of the matrix is used.
///
/// Calls `cusparseSetMatFillMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that is changed, during the call.
///
/// Without `unsafe`: `owned::MatDescr::set_fill_mode`.
#[doc(alias("cusparseSetMatFillMode"))]
#[inline]
pub unsafe fn set_mat_fill_mode(
    descr_a: sys::cusparseMatDescr_t,
    fill_mode: sys::cusparseFillMode_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSetMatFillMode)?;
    check(
        "cusparseSetMatFillMode",
        unsafe { sys::cusparseSetMatFillMode(descr_a, fill_mode) },
    )
}

/// Sets whether the matrix's indices count from 0 or from 1.
///
/// Calls `cusparseSetMatIndexBase`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that is changed, during the call.
///
/// Without `unsafe`: `owned::MatDescr::set_index_base`.
#[doc(alias("cusparseSetMatIndexBase"))]
#[inline]
pub unsafe fn set_mat_index_base(
    descr_a: sys::cusparseMatDescr_t,
    base: sys::cusparseIndexBase_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSetMatIndexBase)?;
    check(
        "cusparseSetMatIndexBase",
        unsafe { sys::cusparseSetMatIndexBase(descr_a, base) },
    )
}

/// Sets whether the matrix is general, symmetric, Hermitian or triangular. Most routines take only general ones.
///
/// Calls `cusparseSetMatType`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `descr_a` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that is changed, during the call.
///
/// Without `unsafe`: `owned::MatDescr::set_matrix_type`.
#[doc(alias("cusparseSetMatType"))]
#[inline]
pub unsafe fn set_mat_type(
    descr_a: sys::cusparseMatDescr_t,
    type_: sys::cusparseMatrixType_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSetMatType)?;
    check("cusparseSetMatType", unsafe { sys::cusparseSetMatType(descr_a, type_) })
}

/// Sets whether scalars such as `alpha`, and scalar results, are in host or in device memory. A new handle has them on the host.
///
/// Calls `cusparseSetPointerMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - No other thread may use the object that is changed, during the call.
///
/// Without `unsafe`: `owned::Handle::set_pointer_mode`.
#[doc(alias("cusparseSetPointerMode"))]
#[inline]
pub unsafe fn set_pointer_mode(
    handle: sys::cusparseHandle_t,
    mode: sys::cusparsePointerMode_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSetPointerMode)?;
    check("cusparseSetPointerMode", unsafe { sys::cusparseSetPointerMode(handle, mode) })
}

/// Sets the stream on which the handle queues its work. Null stands for the default stream.
///
/// Calls `cusparseSetStream`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `stream_id` must be a live handle, or a special value that the reference allows.
/// - The stream must be of the handle's device, and must live for as long as the handle uses it.
/// - No other thread may use the object that is changed, during the call.
#[doc(alias("cusparseSetStream"))]
#[inline]
pub unsafe fn set_stream(
    handle: sys::cusparseHandle_t,
    stream_id: sys::cudaStream_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSetStream)?;
    check("cusparseSetStream", unsafe { sys::cusparseSetStream(handle, stream_id) })
}

/// Converts a BSR matrix of `f32` with rectangular blocks to CSR. Every element of each block becomes an entry, zeros too.
///
/// Calls `cusparseSgebsr2csr`.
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
#[doc(alias("cusparseSgebsr2csr"))]
#[inline]
pub unsafe fn sgebsr2csr(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const f32,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    row_block_dim: c_int,
    col_block_dim: c_int,
    descr_c: sys::cusparseMatDescr_t,
    csr_sorted_val_c: *mut f32,
    csr_sorted_row_ptr_c: *mut c_int,
    csr_sorted_col_ind_c: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSgebsr2csr)?;
    check(
        "cusparseSgebsr2csr",
        unsafe {
            sys::cusparseSgebsr2csr(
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

/// Reorders the blocks of a BSR matrix of `f32` from block rows to block columns. The blocks themselves are not transposed.
///
/// Calls `cusparseSgebsr2gebsc`.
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
#[doc(alias("cusparseSgebsr2gebsc"))]
#[inline]
pub unsafe fn sgebsr2gebsc(
    handle: sys::cusparseHandle_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    bsr_sorted_val: *const f32,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    row_block_dim: c_int,
    col_block_dim: c_int,
    bsc_val: *mut f32,
    bsc_row_ind: *mut c_int,
    bsc_col_ptr: *mut c_int,
    copy_values: sys::cusparseAction_t,
    idx_base: sys::cusparseIndexBase_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSgebsr2gebsc)?;
    check(
        "cusparseSgebsr2gebsc",
        unsafe {
            sys::cusparseSgebsr2gebsc(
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

/// Returns the bytes of device workspace needed to convert a general BSR matrix to block columns, in `f32`.
///
/// Calls `cusparseSgebsr2gebsc_bufferSize`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `bsr_sorted_val`, `bsr_sorted_row_ptr` and `bsr_sorted_col_ind` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseSgebsr2gebsc_bufferSize"))]
#[inline]
pub unsafe fn sgebsr2gebsc_buffer_size(
    handle: sys::cusparseHandle_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    bsr_sorted_val: *const f32,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    row_block_dim: c_int,
    col_block_dim: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSgebsr2gebsc_bufferSize)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseSgebsr2gebsc_bufferSize",
        unsafe {
            sys::cusparseSgebsr2gebsc_bufferSize(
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

/// Returns the bytes of device workspace needed to convert a general BSR matrix to block columns, in `f32`. It gives a `usize`, where the plain form gives an `int`.
///
/// Calls `cusparseSgebsr2gebsc_bufferSizeExt`, and returns `pBufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `bsr_sorted_val`, `bsr_sorted_row_ptr` and `bsr_sorted_col_ind` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseSgebsr2gebsc_bufferSizeExt"))]
#[inline]
pub unsafe fn sgebsr2gebsc_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    bsr_sorted_val: *const f32,
    bsr_sorted_row_ptr: *const c_int,
    bsr_sorted_col_ind: *const c_int,
    row_block_dim: c_int,
    col_block_dim: c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSgebsr2gebsc_bufferSizeExt)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseSgebsr2gebsc_bufferSizeExt",
        unsafe {
            sys::cusparseSgebsr2gebsc_bufferSizeExt(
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

/// Converts a BSR matrix of `f32` to another block size. The row offsets come from `cusparseXgebsr2gebsrNnz`.
///
/// Calls `cusparseSgebsr2gebsr`.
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
#[doc(alias("cusparseSgebsr2gebsr"))]
#[inline]
pub unsafe fn sgebsr2gebsr(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const f32,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    row_block_dim_a: c_int,
    col_block_dim_a: c_int,
    descr_c: sys::cusparseMatDescr_t,
    bsr_sorted_val_c: *mut f32,
    bsr_sorted_row_ptr_c: *mut c_int,
    bsr_sorted_col_ind_c: *mut c_int,
    row_block_dim_c: c_int,
    col_block_dim_c: c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSgebsr2gebsr)?;
    check(
        "cusparseSgebsr2gebsr",
        unsafe {
            sys::cusparseSgebsr2gebsr(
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

/// Returns the bytes of device workspace needed to change the block size of a general BSR matrix, in `f32`.
///
/// Calls `cusparseSgebsr2gebsr_bufferSize`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `bsr_sorted_val_a`, `bsr_sorted_row_ptr_a` and `bsr_sorted_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseSgebsr2gebsr_bufferSize"))]
#[inline]
pub unsafe fn sgebsr2gebsr_buffer_size(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const f32,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    row_block_dim_a: c_int,
    col_block_dim_a: c_int,
    row_block_dim_c: c_int,
    col_block_dim_c: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSgebsr2gebsr_bufferSize)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseSgebsr2gebsr_bufferSize",
        unsafe {
            sys::cusparseSgebsr2gebsr_bufferSize(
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

/// Returns the bytes of device workspace needed to change the block size of a general BSR matrix, in `f32`. It gives a `usize`, where the plain form gives an `int`.
///
/// Calls `cusparseSgebsr2gebsr_bufferSizeExt`, and returns `pBufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `bsr_sorted_val_a`, `bsr_sorted_row_ptr_a` and `bsr_sorted_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseSgebsr2gebsr_bufferSizeExt"))]
#[inline]
pub unsafe fn sgebsr2gebsr_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_val_a: *const f32,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    row_block_dim_a: c_int,
    col_block_dim_a: c_int,
    row_block_dim_c: c_int,
    col_block_dim_c: c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSgebsr2gebsr_bufferSizeExt)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseSgebsr2gebsr_bufferSizeExt",
        unsafe {
            sys::cusparseSgebsr2gebsr_bufferSizeExt(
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

/// Multiplies a column-major dense matrix of `f32` by a sparse vector: `y = alpha * op(A) * x + beta * y`.
///
/// Calls `cusparseSgemvi`.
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
#[doc(alias("cusparseSgemvi"))]
#[inline]
pub unsafe fn sgemvi(
    handle: sys::cusparseHandle_t,
    trans_a: sys::cusparseOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    a: *const f32,
    lda: c_int,
    nnz: c_int,
    x_val: *const f32,
    x_ind: *const c_int,
    beta: *const f32,
    y: *mut f32,
    idx_base: sys::cusparseIndexBase_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSgemvi)?;
    check(
        "cusparseSgemvi",
        unsafe {
            sys::cusparseSgemvi(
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

/// Returns the size of the device workspace for multiplying a dense matrix of `f32` by a sparse vector.
///
/// Calls `cusparseSgemvi_bufferSize`, and returns `pBufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
#[doc(alias("cusparseSgemvi_bufferSize"))]
#[inline]
pub unsafe fn sgemvi_buffer_size(
    handle: sys::cusparseHandle_t,
    trans_a: sys::cusparseOperation_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSgemvi_bufferSize)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseSgemvi_bufferSize",
        unsafe {
            sys::cusparseSgemvi_bufferSize(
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

/// Solves a batch of pentadiagonal systems in `f32` by QR, stored with element 0 of every system first, then element 1. It overwrites `x`, and may overwrite the diagonals.
///
/// Calls `cusparseSgpsvInterleavedBatch`.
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
#[doc(alias("cusparseSgpsvInterleavedBatch"))]
#[inline]
pub unsafe fn sgpsv_interleaved_batch(
    handle: sys::cusparseHandle_t,
    algo: c_int,
    m: c_int,
    ds: *mut f32,
    dl: *mut f32,
    d: *mut f32,
    du: *mut f32,
    dw: *mut f32,
    x: *mut f32,
    batch_count: c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSgpsvInterleavedBatch)?;
    check(
        "cusparseSgpsvInterleavedBatch",
        unsafe {
            sys::cusparseSgpsvInterleavedBatch(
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

/// Returns the bytes of device workspace needed to solve an interleaved batch of pentadiagonal systems, in `f32`.
///
/// Calls `cusparseSgpsvInterleavedBatch_bufferSizeExt`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `ds`, `dl`, `d`, `du`, `dw` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseSgpsvInterleavedBatch_bufferSizeExt"))]
#[inline]
pub unsafe fn sgpsv_interleaved_batch_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    algo: c_int,
    m: c_int,
    ds: *const f32,
    dl: *const f32,
    d: *const f32,
    du: *const f32,
    dw: *const f32,
    x: *const f32,
    batch_count: c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusparseSgpsvInterleavedBatch_bufferSizeExt,
    )?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseSgpsvInterleavedBatch_bufferSizeExt",
        unsafe {
            sys::cusparseSgpsvInterleavedBatch_bufferSizeExt(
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

/// Solves a tridiagonal system in `f32` with pivoting, and overwrites the column-major right-hand sides. The first element of `dl` and the last of `du` have to be zero.
///
/// Calls `cusparseSgtsv2`.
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
#[doc(alias("cusparseSgtsv2"))]
#[inline]
pub unsafe fn sgtsv2(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    dl: *const f32,
    d: *const f32,
    du: *const f32,
    b: *mut f32,
    ldb: c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSgtsv2)?;
    check(
        "cusparseSgtsv2",
        unsafe { sys::cusparseSgtsv2(handle, m, n, dl, d, du, b, ldb, buffer) },
    )
}

/// Solves a batch of tridiagonal systems in `f32` that lie `batch_stride` elements apart, without pivoting. The solutions overwrite `x`.
///
/// Calls `cusparseSgtsv2StridedBatch`.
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
#[doc(alias("cusparseSgtsv2StridedBatch"))]
#[inline]
pub unsafe fn sgtsv2_strided_batch(
    handle: sys::cusparseHandle_t,
    m: c_int,
    dl: *const f32,
    d: *const f32,
    du: *const f32,
    x: *mut f32,
    batch_count: c_int,
    batch_stride: c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSgtsv2StridedBatch)?;
    check(
        "cusparseSgtsv2StridedBatch",
        unsafe {
            sys::cusparseSgtsv2StridedBatch(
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

/// Returns the bytes of device workspace needed to solve a strided batch of tridiagonal systems, in `f32`.
///
/// Calls `cusparseSgtsv2StridedBatch_bufferSizeExt`, and returns `bufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `dl`, `d`, `du` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseSgtsv2StridedBatch_bufferSizeExt"))]
#[inline]
pub unsafe fn sgtsv2_strided_batch_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    m: c_int,
    dl: *const f32,
    d: *const f32,
    du: *const f32,
    x: *const f32,
    batch_count: c_int,
    batch_stride: c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusparseSgtsv2StridedBatch_bufferSizeExt,
    )?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseSgtsv2StridedBatch_bufferSizeExt",
        unsafe {
            sys::cusparseSgtsv2StridedBatch_bufferSizeExt(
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

/// Returns the bytes of device workspace needed to solve a tridiagonal system with pivoting, in `f32`.
///
/// Calls `cusparseSgtsv2_bufferSizeExt`, and returns `bufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `dl`, `d`, `du` and `b` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseSgtsv2_bufferSizeExt"))]
#[inline]
pub unsafe fn sgtsv2_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    dl: *const f32,
    d: *const f32,
    du: *const f32,
    b: *const f32,
    ldb: c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSgtsv2_bufferSizeExt)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseSgtsv2_bufferSizeExt",
        unsafe {
            sys::cusparseSgtsv2_bufferSizeExt(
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

/// Solves a tridiagonal system in `f32` without pivoting, which is faster and less stable, and overwrites the right-hand sides. The first element of `dl` and the last of `du` have to be zero.
///
/// Calls `cusparseSgtsv2_nopivot`.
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
#[doc(alias("cusparseSgtsv2_nopivot"))]
#[inline]
pub unsafe fn sgtsv2_nopivot(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    dl: *const f32,
    d: *const f32,
    du: *const f32,
    b: *mut f32,
    ldb: c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSgtsv2_nopivot)?;
    check(
        "cusparseSgtsv2_nopivot",
        unsafe { sys::cusparseSgtsv2_nopivot(handle, m, n, dl, d, du, b, ldb, buffer) },
    )
}

/// Returns the bytes of device workspace needed to solve a tridiagonal system without pivoting, in `f32`.
///
/// Calls `cusparseSgtsv2_nopivot_bufferSizeExt`, and returns `bufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `dl`, `d`, `du` and `b` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseSgtsv2_nopivot_bufferSizeExt"))]
#[inline]
pub unsafe fn sgtsv2_nopivot_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    dl: *const f32,
    d: *const f32,
    du: *const f32,
    b: *const f32,
    ldb: c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusparseSgtsv2_nopivot_bufferSizeExt,
    )?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseSgtsv2_nopivot_bufferSizeExt",
        unsafe {
            sys::cusparseSgtsv2_nopivot_bufferSizeExt(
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

/// Solves a batch of tridiagonal systems in `f32`, stored with element 0 of every system first, then element 1. `algo` is 0 for Thomas's method, 1 for pivoted LU or 2 for QR. It overwrites `x`, and may overwrite the diagonals.
///
/// Calls `cusparseSgtsvInterleavedBatch`.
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
#[doc(alias("cusparseSgtsvInterleavedBatch"))]
#[inline]
pub unsafe fn sgtsv_interleaved_batch(
    handle: sys::cusparseHandle_t,
    algo: c_int,
    m: c_int,
    dl: *mut f32,
    d: *mut f32,
    du: *mut f32,
    x: *mut f32,
    batch_count: c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSgtsvInterleavedBatch)?;
    check(
        "cusparseSgtsvInterleavedBatch",
        unsafe {
            sys::cusparseSgtsvInterleavedBatch(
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

/// Returns the bytes of device workspace needed to solve an interleaved batch of tridiagonal systems, in `f32`.
///
/// Calls `cusparseSgtsvInterleavedBatch_bufferSizeExt`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `dl`, `d`, `du` and `x` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseSgtsvInterleavedBatch_bufferSizeExt"))]
#[inline]
pub unsafe fn sgtsv_interleaved_batch_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    algo: c_int,
    m: c_int,
    dl: *const f32,
    d: *const f32,
    du: *const f32,
    x: *const f32,
    batch_count: c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusparseSgtsvInterleavedBatch_bufferSizeExt,
    )?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseSgtsvInterleavedBatch_bufferSizeExt",
        unsafe {
            sys::cusparseSgtsvInterleavedBatch_bufferSizeExt(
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

/// Counts the nonzeros of a column-major dense matrix of `f32`, in each row or column and in all.
///
/// Calls `cusparseSnnz`.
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
#[doc(alias("cusparseSnnz"))]
#[inline]
pub unsafe fn snnz(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descr_a: sys::cusparseMatDescr_t,
    a: *const f32,
    lda: c_int,
    nnz_per_row_col: *mut c_int,
    nnz_total_dev_host_ptr: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSnnz)?;
    let _turn = call::device_wait();
    check(
        "cusparseSnnz",
        unsafe {
            sys::cusparseSnnz(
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

/// Counts the entries of a CSR matrix of `f32` whose magnitude is above `tol`, in each row and in all.
///
/// Calls `cusparseSnnz_compress`.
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
#[doc(alias("cusparseSnnz_compress"))]
#[inline]
pub unsafe fn snnz_compress(
    handle: sys::cusparseHandle_t,
    m: c_int,
    descr: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const f32,
    csr_sorted_row_ptr_a: *const c_int,
    nnz_per_row: *mut c_int,
    nnz_c: *mut c_int,
    tol: f32,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSnnz_compress)?;
    let _turn = call::device_wait();
    check(
        "cusparseSnnz_compress",
        unsafe {
            sys::cusparseSnnz_compress(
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

/// Adds two sparse matrices: `C = alpha * op(A) + beta * op(B)`.
///
/// Calls `cusparseSpGEAM`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `mat_a`, `mat_b`, `mat_c` and `spgeam_descr` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `beta` and `external_buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each descriptor must be true of its device memory, which must live until the work is done.
/// - Scalars must have the type of the computation, and be where the handle's pointer mode says: on the host, or on the device.
/// - The step that counts the result's entries must be done, with its buffers unchanged, and the result must have arrays for that many.
/// - The buffer must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - No other thread may use the operation's descriptor during the call, and every step must get the same matrices and options.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.3")]
#[doc(alias("cusparseSpGEAM"))]
#[inline]
pub unsafe fn spgeam(
    handle: sys::cusparseHandle_t,
    op_a: sys::cusparseOperation_t,
    op_b: sys::cusparseOperation_t,
    alpha: *const c_void,
    mat_a: sys::cusparseSpMatDescr_t,
    beta: *const c_void,
    mat_b: sys::cusparseSpMatDescr_t,
    mat_c: sys::cusparseSpMatDescr_t,
    compute_type: sys::cudaDataType,
    alg: sys::cusparseSpGEAMAlg_t,
    spgeam_descr: sys::cusparseSpGEAMDescr_t,
    external_buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpGEAM)?;
    check(
        "cusparseSpGEAM",
        unsafe {
            sys::cusparseSpGEAM(
                handle,
                op_a,
                op_b,
                alpha,
                mat_a,
                beta,
                mat_b,
                mat_c,
                compute_type,
                alg,
                spgeam_descr,
                external_buffer,
            )
        },
    )
}

/// Returns the bytes of device workspace needed for the sum of two sparse matrices.
///
/// Calls `cusparseSpGEAM_bufferSize`, and returns `bufferSize`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `mat_a`, `mat_b`, `mat_c` and `spgeam_descr` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars must have the type of the computation, and be where the handle's pointer mode says: on the host, or on the device.
/// - No other thread may use the operation's descriptor during the call, and every step must get the same matrices and options.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.3")]
#[doc(alias("cusparseSpGEAM_bufferSize"))]
#[inline]
pub unsafe fn spgeam_buffer_size(
    handle: sys::cusparseHandle_t,
    op_a: sys::cusparseOperation_t,
    op_b: sys::cusparseOperation_t,
    alpha: *const c_void,
    mat_a: sys::cusparseSpMatDescr_t,
    beta: *const c_void,
    mat_b: sys::cusparseSpMatDescr_t,
    mat_c: sys::cusparseSpMatDescr_t,
    compute_type: sys::cudaDataType,
    alg: sys::cusparseSpGEAMAlg_t,
    spgeam_descr: sys::cusparseSpGEAMDescr_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpGEAM_bufferSize)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseSpGEAM_bufferSize",
        unsafe {
            sys::cusparseSpGEAM_bufferSize(
                handle,
                op_a,
                op_b,
                alpha,
                mat_a,
                beta,
                mat_b,
                mat_c,
                compute_type,
                alg,
                spgeam_descr,
                &raw mut buffer_size,
            )
        },
        buffer_size,
    )
}

/// Makes the object that carries state between the steps of the sum of two sparse matrices. Free what it makes with `spgeam_destroy_descr`.
///
/// Calls `cusparseSpGEAM_createDescr`, and returns `descr`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.3")]
#[doc(alias("cusparseSpGEAM_createDescr"))]
#[inline]
pub fn spgeam_create_descr() -> Result<sys::cusparseSpGEAMDescr_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpGEAM_createDescr)?;
    let mut descr = sys::cusparseSpGEAMDescr_t::default();
    check_for(
        "cusparseSpGEAM_createDescr",
        unsafe { sys::cusparseSpGEAM_createDescr(&raw mut descr) },
        descr,
    )
}

/// Frees the object that carries state between the steps of the sum of two sparse matrices.
///
/// Calls `cusparseSpGEAM_destroyDescr`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `descr` must be a live handle, or a special value that the reference allows.
/// - Work that was queued with it must be done.
/// - No other thread, and no later step of an operation, may still use the object. It must not be used or destroyed again.
///
/// Without `unsafe`: dropping an `owned::SpGeamDescr`.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.3")]
#[doc(alias("cusparseSpGEAM_destroyDescr"))]
#[inline]
pub unsafe fn spgeam_destroy_descr(
    descr: sys::cusparseSpGEAMDescr_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpGEAM_destroyDescr)?;
    check(
        "cusparseSpGEAM_destroyDescr",
        unsafe { sys::cusparseSpGEAM_destroyDescr(descr) },
    )
}

/// Counts the entries in the sum of two sparse matrices, so that you can allocate the result's arrays.
///
/// Calls `cusparseSpGEAM_nnz`.
///
/// Since CUDA 13.3.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `mat_a`, `mat_b`, `mat_c` and `spgeam_descr` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `external_buffer` is used after the call returns, and must stay valid until the library is done with it.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each descriptor must be true of its device memory, which must live until the work is done.
/// - Scalars must have the type of the computation, and be where the handle's pointer mode says: on the host, or on the device.
/// - No other thread may use the result's descriptor, whose number of entries is set. If the result has offsets, their array must be allocated.
/// - The buffer must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - No other thread may use the operation's descriptor during the call, and every step must get the same matrices and options.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.3")]
#[doc(alias("cusparseSpGEAM_nnz"))]
#[inline]
pub unsafe fn spgeam_nnz(
    handle: sys::cusparseHandle_t,
    op_a: sys::cusparseOperation_t,
    op_b: sys::cusparseOperation_t,
    alpha: *const c_void,
    mat_a: sys::cusparseSpMatDescr_t,
    beta: *const c_void,
    mat_b: sys::cusparseSpMatDescr_t,
    mat_c: sys::cusparseSpMatDescr_t,
    compute_type: sys::cudaDataType,
    alg: sys::cusparseSpGEAMAlg_t,
    spgeam_descr: sys::cusparseSpGEAMDescr_t,
    external_buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpGEAM_nnz)?;
    check(
        "cusparseSpGEAM_nnz",
        unsafe {
            sys::cusparseSpGEAM_nnz(
                handle,
                op_a,
                op_b,
                alpha,
                mat_a,
                beta,
                mat_b,
                mat_c,
                compute_type,
                alg,
                spgeam_descr,
                external_buffer,
            )
        },
    )
}

/// Computes the product of two sparse matrices into the workspace, and sets the result's number of entries. With a null buffer it only gives the bytes needed.
///
/// Calls `cusparseSpGEMM_compute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `mat_a`, `mat_b`, `mat_c` and `spgemm_descr` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `external_buffer2` is used after the call returns, and must stay valid until the library is done with it.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - No other thread may use the result's descriptor, whose number of entries is set. If the result has offsets, their array must be allocated.
/// - Each buffer, unless null, must be device memory of the size that is passed with it.
/// - The work must have been estimated with this descriptor.
/// - The buffer must stay allocated and unchanged until `cusparseSpGEMM_copy` is done.
/// - Each descriptor must be true of its device memory, which must live until the work is done.
/// - Scalars must have the type of the computation, and be where the handle's pointer mode says: on the host, or on the device.
/// - No other thread may use the operation's descriptor during the call, and every step must get the same matrices and options.
#[doc(alias("cusparseSpGEMM_compute"))]
#[inline]
pub unsafe fn spgemm_compute(
    handle: sys::cusparseHandle_t,
    op_a: sys::cusparseOperation_t,
    op_b: sys::cusparseOperation_t,
    alpha: *const c_void,
    mat_a: sys::cusparseConstSpMatDescr_t,
    mat_b: sys::cusparseConstSpMatDescr_t,
    beta: *const c_void,
    mat_c: sys::cusparseSpMatDescr_t,
    compute_type: sys::cudaDataType,
    alg: sys::cusparseSpGEMMAlg_t,
    spgemm_descr: sys::cusparseSpGEMMDescr_t,
    buffer_size2: &mut usize,
    external_buffer2: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpGEMM_compute)?;
    check(
        "cusparseSpGEMM_compute",
        unsafe {
            sys::cusparseSpGEMM_compute(
                handle,
                op_a,
                op_b,
                alpha,
                mat_a,
                mat_b,
                beta,
                mat_c,
                compute_type,
                alg,
                spgemm_descr,
                ptr::from_mut(buffer_size2),
                external_buffer2,
            )
        },
    )
}

/// Copies a computed product of two sparse matrices from the workspace to the result's arrays, as the last step.
///
/// Calls `cusparseSpGEMM_copy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `mat_a`, `mat_b`, `mat_c` and `spgemm_descr` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Scalars must have the type of the computation, and be where the handle's pointer mode says: on the host, or on the device.
/// - The step that counts the result's entries must be done, with its buffers unchanged, and the result must have arrays for that many.
/// - Each descriptor must be true of its device memory, which must live until the work is done.
/// - No other thread may use the operation's descriptor during the call, and every step must get the same matrices and options.
#[doc(alias("cusparseSpGEMM_copy"))]
#[inline]
pub unsafe fn spgemm_copy(
    handle: sys::cusparseHandle_t,
    op_a: sys::cusparseOperation_t,
    op_b: sys::cusparseOperation_t,
    alpha: *const c_void,
    mat_a: sys::cusparseConstSpMatDescr_t,
    mat_b: sys::cusparseConstSpMatDescr_t,
    beta: *const c_void,
    mat_c: sys::cusparseSpMatDescr_t,
    compute_type: sys::cudaDataType,
    alg: sys::cusparseSpGEMMAlg_t,
    spgemm_descr: sys::cusparseSpGEMMDescr_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpGEMM_copy)?;
    check(
        "cusparseSpGEMM_copy",
        unsafe {
            sys::cusparseSpGEMM_copy(
                handle,
                op_a,
                op_b,
                alpha,
                mat_a,
                mat_b,
                beta,
                mat_c,
                compute_type,
                alg,
                spgemm_descr,
            )
        },
    )
}

/// Makes the object that carries state between the steps of the product of two sparse matrices. Free what it makes with `spgemm_destroy_descr`.
///
/// Calls `cusparseSpGEMM_createDescr`, and returns `descr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[doc(alias("cusparseSpGEMM_createDescr"))]
#[inline]
pub fn spgemm_create_descr() -> Result<sys::cusparseSpGEMMDescr_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpGEMM_createDescr)?;
    let mut descr = sys::cusparseSpGEMMDescr_t::default();
    check_for(
        "cusparseSpGEMM_createDescr",
        unsafe { sys::cusparseSpGEMM_createDescr(&raw mut descr) },
        descr,
    )
}

/// Frees the object that carries state between the steps of the product of two sparse matrices.
///
/// Calls `cusparseSpGEMM_destroyDescr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `descr` must be a live handle, or a special value that the reference allows.
/// - Work that was queued with it must be done.
/// - No other thread, and no later step of an operation, may still use the object. It must not be used or destroyed again.
///
/// Without `unsafe`: dropping an `owned::SpGemmDescr`.
#[doc(alias("cusparseSpGEMM_destroyDescr"))]
#[inline]
pub unsafe fn spgemm_destroy_descr(
    descr: sys::cusparseSpGEMMDescr_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpGEMM_destroyDescr)?;
    check(
        "cusparseSpGEMM_destroyDescr",
        unsafe { sys::cusparseSpGEMM_destroyDescr(descr) },
    )
}

/// Works out the bytes that computing a sparse product needs, for the algorithms that limit memory. Call it with a null buffer to learn its own need, and then with the buffer.
///
/// Calls `cusparseSpGEMM_estimateMemory`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `mat_a`, `mat_b`, `mat_c` and `spgemm_descr` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `external_buffer3` is used after the call returns, and must stay valid until the library is done with it.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each descriptor must be true of its device memory, which must live until the work is done.
/// - Scalars must have the type of the computation, and be where the handle's pointer mode says: on the host, or on the device.
/// - Each buffer, unless null, must be device memory of the size that is passed with it.
/// - The work must have been estimated with this descriptor.
/// - No other thread may use the operation's descriptor during the call, and every step must get the same matrices and options.
#[doc(alias("cusparseSpGEMM_estimateMemory"))]
#[inline]
pub unsafe fn spgemm_estimate_memory(
    handle: sys::cusparseHandle_t,
    op_a: sys::cusparseOperation_t,
    op_b: sys::cusparseOperation_t,
    alpha: *const c_void,
    mat_a: sys::cusparseConstSpMatDescr_t,
    mat_b: sys::cusparseConstSpMatDescr_t,
    beta: *const c_void,
    mat_c: sys::cusparseSpMatDescr_t,
    compute_type: sys::cudaDataType,
    alg: sys::cusparseSpGEMMAlg_t,
    spgemm_descr: sys::cusparseSpGEMMDescr_t,
    chunk_fraction: f32,
    buffer_size3: &mut usize,
    external_buffer3: *mut c_void,
    buffer_size2: Option<&mut usize>,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpGEMM_estimateMemory)?;
    check(
        "cusparseSpGEMM_estimateMemory",
        unsafe {
            sys::cusparseSpGEMM_estimateMemory(
                handle,
                op_a,
                op_b,
                alpha,
                mat_a,
                mat_b,
                beta,
                mat_c,
                compute_type,
                alg,
                spgemm_descr,
                chunk_fraction,
                ptr::from_mut(buffer_size3),
                external_buffer3,
                call::optional_ptr_mut(buffer_size2),
            )
        },
    )
}

/// Returns how many products of single entries a product of two sparse matrices takes.
///
/// Calls `cusparseSpGEMM_getNumProducts`, and returns `num_prods`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `spgemm_descr` must be a live handle, or a special value that the reference allows.
/// - The work must have been estimated with this descriptor.
#[doc(alias("cusparseSpGEMM_getNumProducts"))]
#[inline]
pub unsafe fn spgemm_get_num_products(
    spgemm_descr: sys::cusparseSpGEMMDescr_t,
) -> Result<i64, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpGEMM_getNumProducts)?;
    let mut num_prods = 0;
    check_for(
        "cusparseSpGEMM_getNumProducts",
        unsafe { sys::cusparseSpGEMM_getNumProducts(spgemm_descr, &raw mut num_prods) },
        num_prods,
    )
}

/// Sizes up the product of two sparse matrices, as its first step. Call it with a null buffer to learn the bytes needed, and then with the buffer.
///
/// Calls `cusparseSpGEMM_workEstimation`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `mat_a`, `mat_b`, `mat_c` and `spgemm_descr` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `external_buffer1` is used after the call returns, and must stay valid until the library is done with it.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Scalars must have the type of the computation, and be where the handle's pointer mode says: on the host, or on the device.
/// - The buffer must stay allocated and unchanged until `cusparseSpGEMM_copy` is done.
/// - Each descriptor must be true of its device memory, which must live until the work is done.
/// - Each buffer, unless null, must be device memory of the size that is passed with it.
/// - No other thread may use the operation's descriptor during the call, and every step must get the same matrices and options.
#[doc(alias("cusparseSpGEMM_workEstimation"))]
#[inline]
pub unsafe fn spgemm_work_estimation(
    handle: sys::cusparseHandle_t,
    op_a: sys::cusparseOperation_t,
    op_b: sys::cusparseOperation_t,
    alpha: *const c_void,
    mat_a: sys::cusparseConstSpMatDescr_t,
    mat_b: sys::cusparseConstSpMatDescr_t,
    beta: *const c_void,
    mat_c: sys::cusparseSpMatDescr_t,
    compute_type: sys::cudaDataType,
    alg: sys::cusparseSpGEMMAlg_t,
    spgemm_descr: sys::cusparseSpGEMMDescr_t,
    buffer_size1: &mut usize,
    external_buffer1: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpGEMM_workEstimation)?;
    check(
        "cusparseSpGEMM_workEstimation",
        unsafe {
            sys::cusparseSpGEMM_workEstimation(
                handle,
                op_a,
                op_b,
                alpha,
                mat_a,
                mat_b,
                beta,
                mat_c,
                compute_type,
                alg,
                spgemm_descr,
                ptr::from_mut(buffer_size1),
                external_buffer1,
            )
        },
    )
}

/// Computes the values of a sparse product whose pattern is prepared. Call it again whenever the inputs' values change.
///
/// Calls `cusparseSpGEMMreuse_compute`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `mat_a`, `mat_b`, `mat_c` and `spgemm_descr` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The three earlier steps must be done, and no matrix's pattern may have changed since.
/// - Each descriptor must be true of its device memory, which must live until the work is done.
/// - Scalars must have the type of the computation, and be where the handle's pointer mode says: on the host, or on the device.
/// - Buffers 1 and 2 must live until the `nnz` step is done, buffer 3 until the `copy` step is, and buffers 4 and 5 until the last `compute` is.
/// - No other thread may use the operation's descriptor during the call, and every step must get the same matrices and options.
#[doc(alias("cusparseSpGEMMreuse_compute"))]
#[inline]
pub unsafe fn spgemm_reuse_compute(
    handle: sys::cusparseHandle_t,
    op_a: sys::cusparseOperation_t,
    op_b: sys::cusparseOperation_t,
    alpha: *const c_void,
    mat_a: sys::cusparseConstSpMatDescr_t,
    mat_b: sys::cusparseConstSpMatDescr_t,
    beta: *const c_void,
    mat_c: sys::cusparseSpMatDescr_t,
    compute_type: sys::cudaDataType,
    alg: sys::cusparseSpGEMMAlg_t,
    spgemm_descr: sys::cusparseSpGEMMDescr_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpGEMMreuse_compute)?;
    check(
        "cusparseSpGEMMreuse_compute",
        unsafe {
            sys::cusparseSpGEMMreuse_compute(
                handle,
                op_a,
                op_b,
                alpha,
                mat_a,
                mat_b,
                beta,
                mat_c,
                compute_type,
                alg,
                spgemm_descr,
            )
        },
    )
}

/// Writes the pattern of a sparse product that will be repeated to the result, as its third step. With a null buffer it only gives the bytes needed.
///
/// Calls `cusparseSpGEMMreuse_copy`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `mat_a`, `mat_b`, `mat_c` and `spgemm_descr` must be a live handle, or a special value that the reference allows.
/// - `external_buffer5` is used after the call returns, and must stay valid until the library is done with it.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - The step that counts the result's entries must be done, with its buffers unchanged, and the result must have arrays for that many.
/// - Each buffer, unless null, must be device memory of the size that is passed with it.
/// - Each descriptor must be true of its device memory, which must live until the work is done.
/// - Buffers 1 and 2 must live until the `nnz` step is done, buffer 3 until the `copy` step is, and buffers 4 and 5 until the last `compute` is.
/// - No other thread may use the operation's descriptor during the call, and every step must get the same matrices and options.
#[doc(alias("cusparseSpGEMMreuse_copy"))]
#[inline]
pub unsafe fn spgemm_reuse_copy(
    handle: sys::cusparseHandle_t,
    op_a: sys::cusparseOperation_t,
    op_b: sys::cusparseOperation_t,
    mat_a: sys::cusparseConstSpMatDescr_t,
    mat_b: sys::cusparseConstSpMatDescr_t,
    mat_c: sys::cusparseSpMatDescr_t,
    alg: sys::cusparseSpGEMMAlg_t,
    spgemm_descr: sys::cusparseSpGEMMDescr_t,
    buffer_size5: &mut usize,
    external_buffer5: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpGEMMreuse_copy)?;
    check(
        "cusparseSpGEMMreuse_copy",
        unsafe {
            sys::cusparseSpGEMMreuse_copy(
                handle,
                op_a,
                op_b,
                mat_a,
                mat_b,
                mat_c,
                alg,
                spgemm_descr,
                ptr::from_mut(buffer_size5),
                external_buffer5,
            )
        },
    )
}

/// Counts the entries of a sparse product that will be repeated, as its second step. With null buffers it only gives the bytes needed.
///
/// Calls `cusparseSpGEMMreuse_nnz`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `mat_a`, `mat_b`, `mat_c` and `spgemm_descr` must be a live handle, or a special value that the reference allows.
/// - Each of `external_buffer2`, `external_buffer3` and `external_buffer4` is used after the call returns, and must stay valid until the library is done with it.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each descriptor must be true of its device memory, which must live until the work is done.
/// - No other thread may use the result's descriptor, whose number of entries is set. If the result has offsets, their array must be allocated.
/// - Each buffer, unless null, must be device memory of the size that is passed with it.
/// - The work must have been estimated with this descriptor.
/// - No other thread may use the operation's descriptor during the call, and every step must get the same matrices and options.
/// - Buffers 1 and 2 must live until the `nnz` step is done, buffer 3 until the `copy` step is, and buffers 4 and 5 until the last `compute` is.
#[doc(alias("cusparseSpGEMMreuse_nnz"))]
#[inline]
pub unsafe fn spgemm_reuse_nnz(
    handle: sys::cusparseHandle_t,
    op_a: sys::cusparseOperation_t,
    op_b: sys::cusparseOperation_t,
    mat_a: sys::cusparseConstSpMatDescr_t,
    mat_b: sys::cusparseConstSpMatDescr_t,
    mat_c: sys::cusparseSpMatDescr_t,
    alg: sys::cusparseSpGEMMAlg_t,
    spgemm_descr: sys::cusparseSpGEMMDescr_t,
    buffer_size2: &mut usize,
    external_buffer2: *mut c_void,
    buffer_size3: &mut usize,
    external_buffer3: *mut c_void,
    buffer_size4: &mut usize,
    external_buffer4: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpGEMMreuse_nnz)?;
    check(
        "cusparseSpGEMMreuse_nnz",
        unsafe {
            sys::cusparseSpGEMMreuse_nnz(
                handle,
                op_a,
                op_b,
                mat_a,
                mat_b,
                mat_c,
                alg,
                spgemm_descr,
                ptr::from_mut(buffer_size2),
                external_buffer2,
                ptr::from_mut(buffer_size3),
                external_buffer3,
                ptr::from_mut(buffer_size4),
                external_buffer4,
            )
        },
    )
}

/// Sizes up a sparse product that will be repeated with the same patterns, as its first step. With a null buffer it only gives the bytes needed.
///
/// Calls `cusparseSpGEMMreuse_workEstimation`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `mat_a`, `mat_b`, `mat_c` and `spgemm_descr` must be a live handle, or a special value that the reference allows.
/// - `external_buffer1` is used after the call returns, and must stay valid until the library is done with it.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each descriptor must be true of its device memory, which must live until the work is done.
/// - Each buffer, unless null, must be device memory of the size that is passed with it.
/// - Buffers 1 and 2 must live until the `nnz` step is done, buffer 3 until the `copy` step is, and buffers 4 and 5 until the last `compute` is.
/// - No other thread may use the operation's descriptor during the call, and every step must get the same matrices and options.
#[doc(alias("cusparseSpGEMMreuse_workEstimation"))]
#[inline]
pub unsafe fn spgemm_reuse_work_estimation(
    handle: sys::cusparseHandle_t,
    op_a: sys::cusparseOperation_t,
    op_b: sys::cusparseOperation_t,
    mat_a: sys::cusparseConstSpMatDescr_t,
    mat_b: sys::cusparseConstSpMatDescr_t,
    mat_c: sys::cusparseSpMatDescr_t,
    alg: sys::cusparseSpGEMMAlg_t,
    spgemm_descr: sys::cusparseSpGEMMDescr_t,
    buffer_size1: &mut usize,
    external_buffer1: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpGEMMreuse_workEstimation)?;
    check(
        "cusparseSpGEMMreuse_workEstimation",
        unsafe {
            sys::cusparseSpGEMMreuse_workEstimation(
                handle,
                op_a,
                op_b,
                mat_a,
                mat_b,
                mat_c,
                alg,
                spgemm_descr,
                ptr::from_mut(buffer_size1),
                external_buffer1,
            )
        },
    )
}

/// Multiplies a sparse matrix by a dense one: `C = alpha * op(A) * op(B) + beta * C`. The work is only queued.
///
/// Calls `cusparseSpMM`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `mat_a`, `mat_b` and `mat_c` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `beta` and `external_buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each descriptor must be true of its device memory, which must live until the work is done.
/// - Scalars must have the type of the computation, and be where the handle's pointer mode says: on the host, or on the device.
/// - The output must not overlap an input. A buffer that was preprocessed must be unchanged since then, as must the matrix's indices.
/// - The buffer must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
#[doc(alias("cusparseSpMM"))]
#[inline]
pub unsafe fn spmm(
    handle: sys::cusparseHandle_t,
    op_a: sys::cusparseOperation_t,
    op_b: sys::cusparseOperation_t,
    alpha: *const c_void,
    mat_a: sys::cusparseConstSpMatDescr_t,
    mat_b: sys::cusparseConstDnMatDescr_t,
    beta: *const c_void,
    mat_c: sys::cusparseDnMatDescr_t,
    compute_type: sys::cudaDataType,
    alg: sys::cusparseSpMMAlg_t,
    external_buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpMM)?;
    check(
        "cusparseSpMM",
        unsafe {
            sys::cusparseSpMM(
                handle,
                op_a,
                op_b,
                alpha,
                mat_a,
                mat_b,
                beta,
                mat_c,
                compute_type,
                alg,
                external_buffer,
            )
        },
    )
}

/// Runs a planned product of a sparse and a dense matrix, with the plan's own operators.
///
/// Calls `cusparseSpMMOp`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - `external_buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each descriptor must be true of its device memory, which must live until the work is done.
/// - The buffer must be device memory with the bytes that making the plan gave, and the plan's handle and descriptors must still live.
#[doc(alias("cusparseSpMMOp"))]
#[inline]
pub unsafe fn spmm_op(
    plan: sys::cusparseSpMMOpPlan_t,
    external_buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpMMOp)?;
    check("cusparseSpMMOp", unsafe { sys::cusparseSpMMOp(plan, external_buffer) })
}

/// Compiles a product of a sparse and a dense matrix that adds, multiplies and finishes with your own device functions. It also gives the bytes of workspace needed. Free what it makes with `spmm_op_destroy_plan`.
///
/// Calls `cusparseSpMMOp_createPlan`, and returns `plan` and `SpMMWorkspaceSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `mat_a`, `mat_b` and `mat_c` must be a live handle, or a special value that the reference allows.
/// - Each of `add_operation_ltoir_buffer`, `mul_operation_ltoir_buffer` and `epilogue_ltoir_buffer` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Each operator must be well-formed code of the given size, with the signature that cuSPARSE expects, and sound to run. The handle and the descriptors must outlive the plan.
#[doc(alias("cusparseSpMMOp_createPlan"))]
#[inline]
pub unsafe fn spmm_op_create_plan(
    handle: sys::cusparseHandle_t,
    op_a: sys::cusparseOperation_t,
    op_b: sys::cusparseOperation_t,
    mat_a: sys::cusparseConstSpMatDescr_t,
    mat_b: sys::cusparseConstDnMatDescr_t,
    mat_c: sys::cusparseDnMatDescr_t,
    compute_type: sys::cudaDataType,
    alg: sys::cusparseSpMMOpAlg_t,
    add_operation_ltoir_buffer: *const c_void,
    add_operation_buffer_size: usize,
    mul_operation_ltoir_buffer: *const c_void,
    mul_operation_buffer_size: usize,
    epilogue_ltoir_buffer: *const c_void,
    epilogue_buffer_size: usize,
) -> Result<(sys::cusparseSpMMOpPlan_t, usize), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpMMOp_createPlan)?;
    let mut plan = sys::cusparseSpMMOpPlan_t::default();
    let mut spmm_workspace_size = 0;
    let _turn = call::device_wait();
    check_for(
        "cusparseSpMMOp_createPlan",
        unsafe {
            sys::cusparseSpMMOp_createPlan(
                handle,
                &raw mut plan,
                op_a,
                op_b,
                mat_a,
                mat_b,
                mat_c,
                compute_type,
                alg,
                add_operation_ltoir_buffer,
                add_operation_buffer_size,
                mul_operation_ltoir_buffer,
                mul_operation_buffer_size,
                epilogue_ltoir_buffer,
                epilogue_buffer_size,
                &raw mut spmm_workspace_size,
            )
        },
        (plan, spmm_workspace_size),
    )
}

/// Frees the plan of a matrix product with custom operators.
///
/// Calls `cusparseSpMMOp_destroyPlan`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `plan` must be a live handle, or a special value that the reference allows.
/// - Work that was queued with it must be done.
/// - No other thread, and no later step of an operation, may still use the object. It must not be used or destroyed again.
///
/// Without `unsafe`: dropping an `owned::SpMmOpPlan`.
#[doc(alias("cusparseSpMMOp_destroyPlan"))]
#[inline]
pub unsafe fn spmm_op_destroy_plan(
    plan: sys::cusparseSpMMOpPlan_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpMMOp_destroyPlan)?;
    let _turn = call::device_wait();
    check("cusparseSpMMOp_destroyPlan", unsafe { sys::cusparseSpMMOp_destroyPlan(plan) })
}

/// Returns the bytes of device workspace needed for the product of a sparse and a dense matrix.
///
/// Calls `cusparseSpMM_bufferSize`, and returns `bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `mat_a`, `mat_b` and `mat_c` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars must have the type of the computation, and be where the handle's pointer mode says: on the host, or on the device.
#[doc(alias("cusparseSpMM_bufferSize"))]
#[inline]
pub unsafe fn spmm_buffer_size(
    handle: sys::cusparseHandle_t,
    op_a: sys::cusparseOperation_t,
    op_b: sys::cusparseOperation_t,
    alpha: *const c_void,
    mat_a: sys::cusparseConstSpMatDescr_t,
    mat_b: sys::cusparseConstDnMatDescr_t,
    beta: *const c_void,
    mat_c: sys::cusparseDnMatDescr_t,
    compute_type: sys::cudaDataType,
    alg: sys::cusparseSpMMAlg_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpMM_bufferSize)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseSpMM_bufferSize",
        unsafe {
            sys::cusparseSpMM_bufferSize(
                handle,
                op_a,
                op_b,
                alpha,
                mat_a,
                mat_b,
                beta,
                mat_c,
                compute_type,
                alg,
                &raw mut buffer_size,
            )
        },
        buffer_size,
    )
}

/// Studies the sparse pattern ahead of the product of a sparse and a dense matrix, to make repeated calls faster. It is optional, and leaves what it learns in the workspace.
///
/// Calls `cusparseSpMM_preprocess`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `mat_a`, `mat_b` and `mat_c` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `external_buffer` is used after the call returns, and must stay valid until the library is done with it.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each descriptor must be true of its device memory, which must live until the work is done.
/// - The buffer must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The sparse matrix's descriptor remembers the buffer, so no other thread may use that descriptor during the call. The buffer and the matrix's indices must stay unchanged for the calls that rely on it.
/// - Scalars must have the type of the computation, and be where the handle's pointer mode says: on the host, or on the device.
#[doc(alias("cusparseSpMM_preprocess"))]
#[inline]
pub unsafe fn spmm_preprocess(
    handle: sys::cusparseHandle_t,
    op_a: sys::cusparseOperation_t,
    op_b: sys::cusparseOperation_t,
    alpha: *const c_void,
    mat_a: sys::cusparseConstSpMatDescr_t,
    mat_b: sys::cusparseConstDnMatDescr_t,
    beta: *const c_void,
    mat_c: sys::cusparseDnMatDescr_t,
    compute_type: sys::cudaDataType,
    alg: sys::cusparseSpMMAlg_t,
    external_buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpMM_preprocess)?;
    check(
        "cusparseSpMM_preprocess",
        unsafe {
            sys::cusparseSpMM_preprocess(
                handle,
                op_a,
                op_b,
                alpha,
                mat_a,
                mat_b,
                beta,
                mat_c,
                compute_type,
                alg,
                external_buffer,
            )
        },
    )
}

/// Multiplies a sparse matrix by a dense vector: `y = alpha * op(A) * x + beta * y`. The work is only queued.
///
/// Calls `cusparseSpMV`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `mat_a`, `vec_x` and `vec_y` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `beta` and `external_buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each descriptor must be true of its device memory, which must live until the work is done.
/// - The output must not overlap an input. A buffer that was preprocessed must be unchanged since then, as must the matrix's indices.
/// - The buffer must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - Scalars must have the type of the computation, and be where the handle's pointer mode says: on the host, or on the device.
#[doc(alias("cusparseSpMV"))]
#[inline]
pub unsafe fn spmv(
    handle: sys::cusparseHandle_t,
    op_a: sys::cusparseOperation_t,
    alpha: *const c_void,
    mat_a: sys::cusparseConstSpMatDescr_t,
    vec_x: sys::cusparseConstDnVecDescr_t,
    beta: *const c_void,
    vec_y: sys::cusparseDnVecDescr_t,
    compute_type: sys::cudaDataType,
    alg: sys::cusparseSpMVAlg_t,
    external_buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpMV)?;
    check(
        "cusparseSpMV",
        unsafe {
            sys::cusparseSpMV(
                handle,
                op_a,
                alpha,
                mat_a,
                vec_x,
                beta,
                vec_y,
                compute_type,
                alg,
                external_buffer,
            )
        },
    )
}

/// Returns the bytes of device workspace needed for the product of a sparse matrix and a dense vector.
///
/// Calls `cusparseSpMV_bufferSize`, and returns `bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `mat_a`, `vec_x` and `vec_y` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars must have the type of the computation, and be where the handle's pointer mode says: on the host, or on the device.
#[doc(alias("cusparseSpMV_bufferSize"))]
#[inline]
pub unsafe fn spmv_buffer_size(
    handle: sys::cusparseHandle_t,
    op_a: sys::cusparseOperation_t,
    alpha: *const c_void,
    mat_a: sys::cusparseConstSpMatDescr_t,
    vec_x: sys::cusparseConstDnVecDescr_t,
    beta: *const c_void,
    vec_y: sys::cusparseDnVecDescr_t,
    compute_type: sys::cudaDataType,
    alg: sys::cusparseSpMVAlg_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpMV_bufferSize)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseSpMV_bufferSize",
        unsafe {
            sys::cusparseSpMV_bufferSize(
                handle,
                op_a,
                alpha,
                mat_a,
                vec_x,
                beta,
                vec_y,
                compute_type,
                alg,
                &raw mut buffer_size,
            )
        },
        buffer_size,
    )
}

/// Studies the sparse pattern ahead of the product of a sparse matrix and a dense vector, to make repeated calls faster. It is optional, and leaves what it learns in the workspace.
///
/// Calls `cusparseSpMV_preprocess`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `mat_a`, `vec_x` and `vec_y` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha` and `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `external_buffer` is used after the call returns, and must stay valid until the library is done with it.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each descriptor must be true of its device memory, which must live until the work is done.
/// - The buffer must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The sparse matrix's descriptor remembers the buffer, so no other thread may use that descriptor during the call. The buffer and the matrix's indices must stay unchanged for the calls that rely on it.
/// - Scalars must have the type of the computation, and be where the handle's pointer mode says: on the host, or on the device.
#[doc(alias("cusparseSpMV_preprocess"))]
#[inline]
pub unsafe fn spmv_preprocess(
    handle: sys::cusparseHandle_t,
    op_a: sys::cusparseOperation_t,
    alpha: *const c_void,
    mat_a: sys::cusparseConstSpMatDescr_t,
    vec_x: sys::cusparseConstDnVecDescr_t,
    beta: *const c_void,
    vec_y: sys::cusparseDnVecDescr_t,
    compute_type: sys::cudaDataType,
    alg: sys::cusparseSpMVAlg_t,
    external_buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpMV_preprocess)?;
    check(
        "cusparseSpMV_preprocess",
        unsafe {
            sys::cusparseSpMV_preprocess(
                handle,
                op_a,
                alpha,
                mat_a,
                vec_x,
                beta,
                vec_y,
                compute_type,
                alg,
                external_buffer,
            )
        },
    )
}

/// Reads an attribute of a sparse matrix, such as which triangle counts, into host memory.
///
/// Calls `cusparseSpMatGetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `sp_mat_descr` must be a live handle, or a special value that the reference allows.
/// - `data` must point to what the reference requires, of the right size and in the right kind of memory.
/// - `data` must point to `data_size` bytes on the host, of the attribute's type.
///
/// Without `unsafe`: the methods for attributes of `owned::SpMat`.
#[doc(alias("cusparseSpMatGetAttribute"))]
#[inline]
pub unsafe fn sp_mat_get_attribute(
    sp_mat_descr: sys::cusparseConstSpMatDescr_t,
    attribute: sys::cusparseSpMatAttribute_t,
    data: *mut c_void,
    data_size: usize,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpMatGetAttribute)?;
    check(
        "cusparseSpMatGetAttribute",
        unsafe {
            sys::cusparseSpMatGetAttribute(sp_mat_descr, attribute, data, data_size)
        },
    )
}

/// Returns the format in which a sparse matrix is stored, such as CSR or COO.
///
/// Calls `cusparseSpMatGetFormat`, and returns `format`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `sp_mat_descr` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::SpMat::format`.
#[doc(alias("cusparseSpMatGetFormat"))]
#[inline]
pub unsafe fn sp_mat_get_format(
    sp_mat_descr: sys::cusparseConstSpMatDescr_t,
) -> Result<sys::cusparseFormat_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpMatGetFormat)?;
    let mut format = sys::cusparseFormat_t::default();
    check_for(
        "cusparseSpMatGetFormat",
        unsafe { sys::cusparseSpMatGetFormat(sp_mat_descr, &raw mut format) },
        format,
    )
}

/// Returns whether the indices of a sparse matrix count from 0 or from 1.
///
/// Calls `cusparseSpMatGetIndexBase`, and returns `idxBase`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `sp_mat_descr` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::SpMat::index_base`.
#[doc(alias("cusparseSpMatGetIndexBase"))]
#[inline]
pub unsafe fn sp_mat_get_index_base(
    sp_mat_descr: sys::cusparseConstSpMatDescr_t,
) -> Result<sys::cusparseIndexBase_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpMatGetIndexBase)?;
    let mut idx_base = sys::cusparseIndexBase_t::default();
    check_for(
        "cusparseSpMatGetIndexBase",
        unsafe { sys::cusparseSpMatGetIndexBase(sp_mat_descr, &raw mut idx_base) },
        idx_base,
    )
}

/// Returns a sparse matrix's numbers of rows, of columns and of stored entries.
///
/// Calls `cusparseSpMatGetSize`, and returns `rows`, `cols` and `nnz`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `sp_mat_descr` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::SpMat::size`.
#[doc(alias("cusparseSpMatGetSize"))]
#[inline]
pub unsafe fn sp_mat_get_size(
    sp_mat_descr: sys::cusparseConstSpMatDescr_t,
) -> Result<(i64, i64, i64), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpMatGetSize)?;
    let mut rows = 0;
    let mut cols = 0;
    let mut nnz = 0;
    check_for(
        "cusparseSpMatGetSize",
        unsafe {
            sys::cusparseSpMatGetSize(
                sp_mat_descr,
                &raw mut rows,
                &raw mut cols,
                &raw mut nnz,
            )
        },
        (rows, cols, nnz),
    )
}

/// Returns how many sparse matrices the descriptor stands for.
///
/// Calls `cusparseSpMatGetStridedBatch`, and returns `batchCount`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `sp_mat_descr` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::SpMat::strided_batch`.
#[doc(alias("cusparseSpMatGetStridedBatch"))]
#[inline]
pub unsafe fn sp_mat_get_strided_batch(
    sp_mat_descr: sys::cusparseConstSpMatDescr_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpMatGetStridedBatch)?;
    let mut batch_count = 0;
    check_for(
        "cusparseSpMatGetStridedBatch",
        unsafe { sys::cusparseSpMatGetStridedBatch(sp_mat_descr, &raw mut batch_count) },
        batch_count,
    )
}

/// Returns the device address of the values of a sparse matrix.
///
/// Calls `cusparseSpMatGetValues`, and returns `values`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `sp_mat_descr` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::SpMat::values`.
#[doc(alias("cusparseSpMatGetValues"))]
#[inline]
pub unsafe fn sp_mat_get_values(
    sp_mat_descr: sys::cusparseSpMatDescr_t,
) -> Result<*mut c_void, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpMatGetValues)?;
    let mut values = ptr::null_mut();
    check_for(
        "cusparseSpMatGetValues",
        unsafe { sys::cusparseSpMatGetValues(sp_mat_descr, &raw mut values) },
        values,
    )
}

/// Sets an attribute of a sparse matrix, such as which triangle a triangular solve uses.
///
/// Calls `cusparseSpMatSetAttribute`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `sp_mat_descr` must be a live handle, or a special value that the reference allows.
/// - `data` must point to what the reference requires, of the right size and in the right kind of memory.
/// - No other thread may use the object that is changed, during the call.
/// - `data` must point to `data_size` bytes on the host, of the attribute's type.
///
/// Without `unsafe`: the methods for attributes of `owned::SpMat`.
#[doc(alias("cusparseSpMatSetAttribute"))]
#[inline]
pub unsafe fn sp_mat_set_attribute(
    sp_mat_descr: sys::cusparseSpMatDescr_t,
    attribute: sys::cusparseSpMatAttribute_t,
    data: *mut c_void,
    data_size: usize,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpMatSetAttribute)?;
    check(
        "cusparseSpMatSetAttribute",
        unsafe {
            sys::cusparseSpMatSetAttribute(sp_mat_descr, attribute, data, data_size)
        },
    )
}

/// Points the descriptor of a sparse matrix at other values in device memory, without copying them.
///
/// Calls `cusparseSpMatSetValues`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `sp_mat_descr` must be a live handle, or a special value that the reference allows.
/// - `values` is used after the call returns, and must stay valid until the library is done with it.
/// - Whenever a routine uses the arrays, they must be device memory of the sizes and types that the descriptor states, aligned for those types.
/// - No other thread may use the object that is changed, during the call.
#[doc(alias("cusparseSpMatSetValues"))]
#[inline]
pub unsafe fn sp_mat_set_values(
    sp_mat_descr: sys::cusparseSpMatDescr_t,
    values: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpMatSetValues)?;
    check(
        "cusparseSpMatSetValues",
        unsafe { sys::cusparseSpMatSetValues(sp_mat_descr, values) },
    )
}

/// Analyses a sparse triangular matrix, ahead of solving with it for a matrix. One analysis serves many solves.
///
/// Calls `cusparseSpSM_analysis`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `mat_a`, `mat_b`, `mat_c` and `spsm_descr` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `external_buffer` is used after the call returns, and must stay valid until the library is done with it.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each descriptor must be true of its device memory, which must live until the work is done.
/// - Scalars must have the type of the computation, and be where the handle's pointer mode says: on the host, or on the device.
/// - The buffer must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The buffer must stay allocated and unchanged until the last solve is done, although the solve does not name it.
/// - No other thread may use the operation's descriptor during the call, and every step must get the same matrices and options.
#[doc(alias("cusparseSpSM_analysis"))]
#[inline]
pub unsafe fn spsm_analysis(
    handle: sys::cusparseHandle_t,
    op_a: sys::cusparseOperation_t,
    op_b: sys::cusparseOperation_t,
    alpha: *const c_void,
    mat_a: sys::cusparseConstSpMatDescr_t,
    mat_b: sys::cusparseConstDnMatDescr_t,
    mat_c: sys::cusparseDnMatDescr_t,
    compute_type: sys::cudaDataType,
    alg: sys::cusparseSpSMAlg_t,
    spsm_descr: sys::cusparseSpSMDescr_t,
    external_buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpSM_analysis)?;
    check(
        "cusparseSpSM_analysis",
        unsafe {
            sys::cusparseSpSM_analysis(
                handle,
                op_a,
                op_b,
                alpha,
                mat_a,
                mat_b,
                mat_c,
                compute_type,
                alg,
                spsm_descr,
                external_buffer,
            )
        },
    )
}

/// Returns the bytes of device workspace needed for a sparse triangular solve for a matrix.
///
/// Calls `cusparseSpSM_bufferSize`, and returns `bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `mat_a`, `mat_b`, `mat_c` and `spsm_descr` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars must have the type of the computation, and be where the handle's pointer mode says: on the host, or on the device.
/// - No other thread may use the operation's descriptor during the call, and every step must get the same matrices and options.
#[doc(alias("cusparseSpSM_bufferSize"))]
#[inline]
pub unsafe fn spsm_buffer_size(
    handle: sys::cusparseHandle_t,
    op_a: sys::cusparseOperation_t,
    op_b: sys::cusparseOperation_t,
    alpha: *const c_void,
    mat_a: sys::cusparseConstSpMatDescr_t,
    mat_b: sys::cusparseConstDnMatDescr_t,
    mat_c: sys::cusparseDnMatDescr_t,
    compute_type: sys::cudaDataType,
    alg: sys::cusparseSpSMAlg_t,
    spsm_descr: sys::cusparseSpSMDescr_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpSM_bufferSize)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseSpSM_bufferSize",
        unsafe {
            sys::cusparseSpSM_bufferSize(
                handle,
                op_a,
                op_b,
                alpha,
                mat_a,
                mat_b,
                mat_c,
                compute_type,
                alg,
                spsm_descr,
                &raw mut buffer_size,
            )
        },
        buffer_size,
    )
}

/// Makes the object that carries state between the steps of a sparse triangular solve for a matrix. Free what it makes with `spsm_destroy_descr`.
///
/// Calls `cusparseSpSM_createDescr`, and returns `descr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[doc(alias("cusparseSpSM_createDescr"))]
#[inline]
pub fn spsm_create_descr() -> Result<sys::cusparseSpSMDescr_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpSM_createDescr)?;
    let mut descr = sys::cusparseSpSMDescr_t::default();
    check_for(
        "cusparseSpSM_createDescr",
        unsafe { sys::cusparseSpSM_createDescr(&raw mut descr) },
        descr,
    )
}

/// Frees the object that carries state between the steps of a sparse triangular solve for a matrix.
///
/// Calls `cusparseSpSM_destroyDescr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `descr` must be a live handle, or a special value that the reference allows.
/// - Work that was queued with it must be done.
/// - No other thread, and no later step of an operation, may still use the object. It must not be used or destroyed again.
///
/// Without `unsafe`: dropping an `owned::SpSmDescr`.
#[doc(alias("cusparseSpSM_destroyDescr"))]
#[inline]
pub unsafe fn spsm_destroy_descr(descr: sys::cusparseSpSMDescr_t) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpSM_destroyDescr)?;
    check("cusparseSpSM_destroyDescr", unsafe { sys::cusparseSpSM_destroyDescr(descr) })
}

/// Solves `op(A) * C = alpha * op(B)` for the dense `C`, with a sparse triangular matrix that has been analysed. The work is only queued.
///
/// Calls `cusparseSpSM_solve`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `mat_a`, `mat_b`, `mat_c` and `spsm_descr` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each descriptor must be true of its device memory, which must live until the work is done.
/// - Scalars must have the type of the computation, and be where the handle's pointer mode says: on the host, or on the device.
/// - No other thread may use the operation's descriptor during the call, and every step must get the same matrices and options.
/// - The analysis must have been done with this descriptor and matrix, and its buffer must still be allocated and unchanged.
#[doc(alias("cusparseSpSM_solve"))]
#[inline]
pub unsafe fn spsm_solve(
    handle: sys::cusparseHandle_t,
    op_a: sys::cusparseOperation_t,
    op_b: sys::cusparseOperation_t,
    alpha: *const c_void,
    mat_a: sys::cusparseConstSpMatDescr_t,
    mat_b: sys::cusparseConstDnMatDescr_t,
    mat_c: sys::cusparseDnMatDescr_t,
    compute_type: sys::cudaDataType,
    alg: sys::cusparseSpSMAlg_t,
    spsm_descr: sys::cusparseSpSMDescr_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpSM_solve)?;
    check(
        "cusparseSpSM_solve",
        unsafe {
            sys::cusparseSpSM_solve(
                handle,
                op_a,
                op_b,
                alpha,
                mat_a,
                mat_b,
                mat_c,
                compute_type,
                alg,
                spsm_descr,
            )
        },
    )
}

/// Gives an analysed triangular solve for a matrix new values, for all entries or for the diagonal alone. The pattern stays, so it needs no new analysis.
///
/// Calls `cusparseSpSM_updateMatrix`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `spsm_descr` must be a live handle, or a special value that the reference allows.
/// - `new_values` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - No other thread may use the operation's descriptor during the call, and every step must get the same matrices and options.
/// - The analysis must have been done with this descriptor and matrix, and its buffer must still be allocated and unchanged.
/// - `new_values` must be device memory of the matrix's type, with a value for each entry, or for each row if only the diagonal changes.
#[doc(alias("cusparseSpSM_updateMatrix"))]
#[inline]
pub unsafe fn spsm_update_matrix(
    handle: sys::cusparseHandle_t,
    spsm_descr: sys::cusparseSpSMDescr_t,
    new_values: *mut c_void,
    update_part: sys::cusparseSpSMUpdate_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpSM_updateMatrix)?;
    check(
        "cusparseSpSM_updateMatrix",
        unsafe {
            sys::cusparseSpSM_updateMatrix(handle, spsm_descr, new_values, update_part)
        },
    )
}

/// Analyses a sparse triangular matrix, ahead of solving with it for a vector. One analysis serves many solves.
///
/// Calls `cusparseSpSV_analysis`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `mat_a`, `vec_x`, `vec_y` and `spsv_descr` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `external_buffer` is used after the call returns, and must stay valid until the library is done with it.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each descriptor must be true of its device memory, which must live until the work is done.
/// - Scalars must have the type of the computation, and be where the handle's pointer mode says: on the host, or on the device.
/// - The buffer must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
/// - The buffer must stay allocated and unchanged until the last solve is done, although the solve does not name it.
/// - No other thread may use the operation's descriptor during the call, and every step must get the same matrices and options.
#[doc(alias("cusparseSpSV_analysis"))]
#[inline]
pub unsafe fn spsv_analysis(
    handle: sys::cusparseHandle_t,
    op_a: sys::cusparseOperation_t,
    alpha: *const c_void,
    mat_a: sys::cusparseConstSpMatDescr_t,
    vec_x: sys::cusparseConstDnVecDescr_t,
    vec_y: sys::cusparseDnVecDescr_t,
    compute_type: sys::cudaDataType,
    alg: sys::cusparseSpSVAlg_t,
    spsv_descr: sys::cusparseSpSVDescr_t,
    external_buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpSV_analysis)?;
    check(
        "cusparseSpSV_analysis",
        unsafe {
            sys::cusparseSpSV_analysis(
                handle,
                op_a,
                alpha,
                mat_a,
                vec_x,
                vec_y,
                compute_type,
                alg,
                spsv_descr,
                external_buffer,
            )
        },
    )
}

/// Returns the bytes of device workspace needed for a sparse triangular solve for a vector.
///
/// Calls `cusparseSpSV_bufferSize`, and returns `bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `mat_a`, `vec_x`, `vec_y` and `spsv_descr` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars must have the type of the computation, and be where the handle's pointer mode says: on the host, or on the device.
/// - No other thread may use the operation's descriptor during the call, and every step must get the same matrices and options.
#[doc(alias("cusparseSpSV_bufferSize"))]
#[inline]
pub unsafe fn spsv_buffer_size(
    handle: sys::cusparseHandle_t,
    op_a: sys::cusparseOperation_t,
    alpha: *const c_void,
    mat_a: sys::cusparseConstSpMatDescr_t,
    vec_x: sys::cusparseConstDnVecDescr_t,
    vec_y: sys::cusparseDnVecDescr_t,
    compute_type: sys::cudaDataType,
    alg: sys::cusparseSpSVAlg_t,
    spsv_descr: sys::cusparseSpSVDescr_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpSV_bufferSize)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseSpSV_bufferSize",
        unsafe {
            sys::cusparseSpSV_bufferSize(
                handle,
                op_a,
                alpha,
                mat_a,
                vec_x,
                vec_y,
                compute_type,
                alg,
                spsv_descr,
                &raw mut buffer_size,
            )
        },
        buffer_size,
    )
}

/// Makes the object that carries state between the steps of a sparse triangular solve for a vector. Free what it makes with `spsv_destroy_descr`.
///
/// Calls `cusparseSpSV_createDescr`, and returns `descr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
#[doc(alias("cusparseSpSV_createDescr"))]
#[inline]
pub fn spsv_create_descr() -> Result<sys::cusparseSpSVDescr_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpSV_createDescr)?;
    let mut descr = sys::cusparseSpSVDescr_t::default();
    check_for(
        "cusparseSpSV_createDescr",
        unsafe { sys::cusparseSpSV_createDescr(&raw mut descr) },
        descr,
    )
}

/// Frees the object that carries state between the steps of a sparse triangular solve for a vector.
///
/// Calls `cusparseSpSV_destroyDescr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `descr` must be a live handle, or a special value that the reference allows.
/// - Work that was queued with it must be done.
/// - No other thread, and no later step of an operation, may still use the object. It must not be used or destroyed again.
///
/// Without `unsafe`: dropping an `owned::SpSvDescr`.
#[doc(alias("cusparseSpSV_destroyDescr"))]
#[inline]
pub unsafe fn spsv_destroy_descr(descr: sys::cusparseSpSVDescr_t) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpSV_destroyDescr)?;
    check("cusparseSpSV_destroyDescr", unsafe { sys::cusparseSpSV_destroyDescr(descr) })
}

/// Solves `op(A) * y = alpha * x` for `y`, with a sparse triangular matrix that has been analysed. The work is only queued.
///
/// Calls `cusparseSpSV_solve`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `mat_a`, `vec_x`, `vec_y` and `spsv_descr` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each descriptor must be true of its device memory, which must live until the work is done.
/// - Scalars must have the type of the computation, and be where the handle's pointer mode says: on the host, or on the device.
/// - No other thread may use the operation's descriptor during the call, and every step must get the same matrices and options.
/// - The analysis must have been done with this descriptor and matrix, and its buffer must still be allocated and unchanged.
#[doc(alias("cusparseSpSV_solve"))]
#[inline]
pub unsafe fn spsv_solve(
    handle: sys::cusparseHandle_t,
    op_a: sys::cusparseOperation_t,
    alpha: *const c_void,
    mat_a: sys::cusparseConstSpMatDescr_t,
    vec_x: sys::cusparseConstDnVecDescr_t,
    vec_y: sys::cusparseDnVecDescr_t,
    compute_type: sys::cudaDataType,
    alg: sys::cusparseSpSVAlg_t,
    spsv_descr: sys::cusparseSpSVDescr_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpSV_solve)?;
    check(
        "cusparseSpSV_solve",
        unsafe {
            sys::cusparseSpSV_solve(
                handle,
                op_a,
                alpha,
                mat_a,
                vec_x,
                vec_y,
                compute_type,
                alg,
                spsv_descr,
            )
        },
    )
}

/// Gives an analysed triangular solve for a vector new values, for all entries or for the diagonal alone. The pattern stays, so it needs no new analysis.
///
/// Calls `cusparseSpSV_updateMatrix`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `spsv_descr` must be a live handle, or a special value that the reference allows.
/// - `new_values` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - No other thread may use the operation's descriptor during the call, and every step must get the same matrices and options.
/// - The analysis must have been done with this descriptor and matrix, and its buffer must still be allocated and unchanged.
/// - `new_values` must be device memory of the matrix's type, with a value for each entry, or for each row if only the diagonal changes.
#[doc(alias("cusparseSpSV_updateMatrix"))]
#[inline]
pub unsafe fn spsv_update_matrix(
    handle: sys::cusparseHandle_t,
    spsv_descr: sys::cusparseSpSVDescr_t,
    new_values: *mut c_void,
    update_part: sys::cusparseSpSVUpdate_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpSV_updateMatrix)?;
    check(
        "cusparseSpSV_updateMatrix",
        unsafe {
            sys::cusparseSpSV_updateMatrix(handle, spsv_descr, new_values, update_part)
        },
    )
}

/// Computes the dot product of a sparse vector, which may be conjugated, and a dense one.
///
/// Calls `cusparseSpVV`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `vec_x` and `vec_y` must be a live handle, or a special value that the reference allows.
/// - Each of `result` and `external_buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each descriptor must be true of its device memory, which must live until the work is done.
/// - Scalars must have the type of the computation, and be where the handle's pointer mode says: on the host, or on the device.
/// - The buffer must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
#[doc(alias("cusparseSpVV"))]
#[inline]
pub unsafe fn spvv(
    handle: sys::cusparseHandle_t,
    op_x: sys::cusparseOperation_t,
    vec_x: sys::cusparseConstSpVecDescr_t,
    vec_y: sys::cusparseConstDnVecDescr_t,
    result: *mut c_void,
    compute_type: sys::cudaDataType,
    external_buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpVV)?;
    check(
        "cusparseSpVV",
        unsafe {
            sys::cusparseSpVV(
                handle,
                op_x,
                vec_x,
                vec_y,
                result,
                compute_type,
                external_buffer,
            )
        },
    )
}

/// Returns the bytes of device workspace needed for the dot product of a sparse and a dense vector.
///
/// Calls `cusparseSpVV_bufferSize`, and returns `bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `vec_x` and `vec_y` must be a live handle, or a special value that the reference allows.
/// - `result` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseSpVV_bufferSize"))]
#[inline]
pub unsafe fn spvv_buffer_size(
    handle: sys::cusparseHandle_t,
    op_x: sys::cusparseOperation_t,
    vec_x: sys::cusparseConstSpVecDescr_t,
    vec_y: sys::cusparseConstDnVecDescr_t,
    result: *const c_void,
    compute_type: sys::cudaDataType,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpVV_bufferSize)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseSpVV_bufferSize",
        unsafe {
            sys::cusparseSpVV_bufferSize(
                handle,
                op_x,
                vec_x,
                vec_y,
                result,
                compute_type,
                &raw mut buffer_size,
            )
        },
        buffer_size,
    )
}

/// Returns a sparse vector's length, number of entries, device addresses, types and index base.
///
/// Calls `cusparseSpVecGet`, and returns `size`, `nnz`, `indices`, `values`, `idxType`, `idxBase` and `valueType`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `sp_vec_descr` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::SpVec::parts`.
#[doc(alias("cusparseSpVecGet"))]
#[inline]
pub unsafe fn sp_vec_get(
    sp_vec_descr: sys::cusparseSpVecDescr_t,
) -> Result<
    (
        i64,
        i64,
        *mut c_void,
        *mut c_void,
        sys::cusparseIndexType_t,
        sys::cusparseIndexBase_t,
        sys::cudaDataType,
    ),
    Error,
> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpVecGet)?;
    let mut size = 0;
    let mut nnz = 0;
    let mut indices = ptr::null_mut();
    let mut values = ptr::null_mut();
    let mut idx_type = sys::cusparseIndexType_t::default();
    let mut idx_base = sys::cusparseIndexBase_t::default();
    let mut value_type = sys::cudaDataType::default();
    check_for(
        "cusparseSpVecGet",
        unsafe {
            sys::cusparseSpVecGet(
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

/// Returns whether the indices of a sparse vector count from 0 or from 1.
///
/// Calls `cusparseSpVecGetIndexBase`, and returns `idxBase`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `sp_vec_descr` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::SpVec::index_base`.
#[doc(alias("cusparseSpVecGetIndexBase"))]
#[inline]
pub unsafe fn sp_vec_get_index_base(
    sp_vec_descr: sys::cusparseConstSpVecDescr_t,
) -> Result<sys::cusparseIndexBase_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpVecGetIndexBase)?;
    let mut idx_base = sys::cusparseIndexBase_t::default();
    check_for(
        "cusparseSpVecGetIndexBase",
        unsafe { sys::cusparseSpVecGetIndexBase(sp_vec_descr, &raw mut idx_base) },
        idx_base,
    )
}

/// Returns the device address of the values of a sparse vector.
///
/// Calls `cusparseSpVecGetValues`, and returns `values`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `sp_vec_descr` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::SpVec::values`.
#[doc(alias("cusparseSpVecGetValues"))]
#[inline]
pub unsafe fn sp_vec_get_values(
    sp_vec_descr: sys::cusparseSpVecDescr_t,
) -> Result<*mut c_void, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpVecGetValues)?;
    let mut values = ptr::null_mut();
    check_for(
        "cusparseSpVecGetValues",
        unsafe { sys::cusparseSpVecGetValues(sp_vec_descr, &raw mut values) },
        values,
    )
}

/// Points the descriptor of a sparse vector at other values in device memory, without copying them.
///
/// Calls `cusparseSpVecSetValues`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `sp_vec_descr` must be a live handle, or a special value that the reference allows.
/// - `values` is used after the call returns, and must stay valid until the library is done with it.
/// - Whenever a routine uses the arrays, they must be device memory of the sizes and types that the descriptor states, aligned for those types.
/// - No other thread may use the object that is changed, during the call.
#[doc(alias("cusparseSpVecSetValues"))]
#[inline]
pub unsafe fn sp_vec_set_values(
    sp_vec_descr: sys::cusparseSpVecDescr_t,
    values: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpVecSetValues)?;
    check(
        "cusparseSpVecSetValues",
        unsafe { sys::cusparseSpVecSetValues(sp_vec_descr, values) },
    )
}

/// Writes a sparse matrix out as a dense one, with zeros where it has no entry.
///
/// Calls `cusparseSparseToDense`.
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
/// - The buffer must be device memory with the bytes that the matching `_bufferSize` call gave for these arguments.
#[doc(alias("cusparseSparseToDense"))]
#[inline]
pub unsafe fn sparse_to_dense(
    handle: sys::cusparseHandle_t,
    mat_a: sys::cusparseConstSpMatDescr_t,
    mat_b: sys::cusparseDnMatDescr_t,
    alg: sys::cusparseSparseToDenseAlg_t,
    external_buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSparseToDense)?;
    check(
        "cusparseSparseToDense",
        unsafe { sys::cusparseSparseToDense(handle, mat_a, mat_b, alg, external_buffer) },
    )
}

/// Returns the bytes of device workspace needed for converting a sparse matrix to a dense one.
///
/// Calls `cusparseSparseToDense_bufferSize`, and returns `bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `mat_a` and `mat_b` must be a live handle, or a special value that the reference allows.
#[doc(alias("cusparseSparseToDense_bufferSize"))]
#[inline]
pub unsafe fn sparse_to_dense_buffer_size(
    handle: sys::cusparseHandle_t,
    mat_a: sys::cusparseConstSpMatDescr_t,
    mat_b: sys::cusparseDnMatDescr_t,
    alg: sys::cusparseSparseToDenseAlg_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSparseToDense_bufferSize)?;
    let mut buffer_size = 0;
    check_for(
        "cusparseSparseToDense_bufferSize",
        unsafe {
            sys::cusparseSparseToDense_bufferSize(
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

/// Copies the entries whose magnitude is above a threshold from a CSR matrix of `f32` to a CSR matrix. The row offsets come from the `Nnz` step.
///
/// Calls `cusparseSpruneCsr2csr`.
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
#[doc(alias("cusparseSpruneCsr2csr"))]
#[inline]
pub unsafe fn sprune_csr2csr(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const f32,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    threshold: *const f32,
    descr_c: sys::cusparseMatDescr_t,
    csr_sorted_val_c: *mut f32,
    csr_sorted_row_ptr_c: *const c_int,
    csr_sorted_col_ind_c: *mut c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpruneCsr2csr)?;
    check(
        "cusparseSpruneCsr2csr",
        unsafe {
            sys::cusparseSpruneCsr2csr(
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

/// Copies a CSR matrix of `f32` to a CSR matrix, without the given percentage of entries that are smallest in magnitude. The row offsets come from the `Nnz` step.
///
/// Calls `cusparseSpruneCsr2csrByPercentage`.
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
#[doc(alias("cusparseSpruneCsr2csrByPercentage"))]
#[inline]
pub unsafe fn sprune_csr2csr_by_percentage(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const f32,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    percentage: f32,
    descr_c: sys::cusparseMatDescr_t,
    csr_sorted_val_c: *mut f32,
    csr_sorted_row_ptr_c: *const c_int,
    csr_sorted_col_ind_c: *mut c_int,
    info: sys::pruneInfo_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpruneCsr2csrByPercentage)?;
    check(
        "cusparseSpruneCsr2csrByPercentage",
        unsafe {
            sys::cusparseSpruneCsr2csrByPercentage(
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

/// Returns the bytes of device workspace needed to prune a CSR matrix of `f32` by a percentage.
///
/// Calls `cusparseSpruneCsr2csrByPercentage_bufferSizeExt`, and returns `pBufferSizeInBytes`.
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
#[doc(alias("cusparseSpruneCsr2csrByPercentage_bufferSizeExt"))]
#[inline]
pub unsafe fn sprune_csr2csr_by_percentage_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const f32,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    percentage: f32,
    descr_c: sys::cusparseMatDescr_t,
    csr_sorted_val_c: *const f32,
    csr_sorted_row_ptr_c: *const c_int,
    csr_sorted_col_ind_c: *const c_int,
    info: sys::pruneInfo_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusparseSpruneCsr2csrByPercentage_bufferSizeExt,
    )?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseSpruneCsr2csrByPercentage_bufferSizeExt",
        unsafe {
            sys::cusparseSpruneCsr2csrByPercentage_bufferSizeExt(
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

/// Computes the row offsets and the number of entries that are left when a CSR matrix of `f32` is pruned by a threshold.
///
/// Calls `cusparseSpruneCsr2csrNnz`.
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
#[doc(alias("cusparseSpruneCsr2csrNnz"))]
#[inline]
pub unsafe fn sprune_csr2csr_nnz(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const f32,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    threshold: *const f32,
    descr_c: sys::cusparseMatDescr_t,
    csr_sorted_row_ptr_c: *mut c_int,
    nnz_total_dev_host_ptr: *mut c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpruneCsr2csrNnz)?;
    let _turn = call::device_wait();
    check(
        "cusparseSpruneCsr2csrNnz",
        unsafe {
            sys::cusparseSpruneCsr2csrNnz(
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

/// Computes the row offsets and the number of entries that are left when a CSR matrix of `f32` is pruned by a percentage.
///
/// Calls `cusparseSpruneCsr2csrNnzByPercentage`.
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
#[doc(alias("cusparseSpruneCsr2csrNnzByPercentage"))]
#[inline]
pub unsafe fn sprune_csr2csr_nnz_by_percentage(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const f32,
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
        &crate::symbols::cusparseSpruneCsr2csrNnzByPercentage,
    )?;
    let _turn = call::device_wait();
    check(
        "cusparseSpruneCsr2csrNnzByPercentage",
        unsafe {
            sys::cusparseSpruneCsr2csrNnzByPercentage(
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

/// Returns the bytes of device workspace needed to prune a CSR matrix of `f32` by a threshold.
///
/// Calls `cusparseSpruneCsr2csr_bufferSizeExt`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `descr_c` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_sorted_val_a`, `csr_sorted_row_ptr_a`, `csr_sorted_col_ind_a`, `threshold`, `csr_sorted_val_c`, `csr_sorted_row_ptr_c` and `csr_sorted_col_ind_c` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseSpruneCsr2csr_bufferSizeExt"))]
#[inline]
pub unsafe fn sprune_csr2csr_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz_a: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_val_a: *const f32,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    threshold: *const f32,
    descr_c: sys::cusparseMatDescr_t,
    csr_sorted_val_c: *const f32,
    csr_sorted_row_ptr_c: *const c_int,
    csr_sorted_col_ind_c: *const c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusparseSpruneCsr2csr_bufferSizeExt,
    )?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseSpruneCsr2csr_bufferSizeExt",
        unsafe {
            sys::cusparseSpruneCsr2csr_bufferSizeExt(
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

/// Copies the entries whose magnitude is above a threshold from a column-major dense matrix of `f32` to a CSR matrix. The row offsets come from the `Nnz` step.
///
/// Calls `cusparseSpruneDense2csr`.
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
#[doc(alias("cusparseSpruneDense2csr"))]
#[inline]
pub unsafe fn sprune_dense2csr(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    a: *const f32,
    lda: c_int,
    threshold: *const f32,
    descr_c: sys::cusparseMatDescr_t,
    csr_sorted_val_c: *mut f32,
    csr_sorted_row_ptr_c: *const c_int,
    csr_sorted_col_ind_c: *mut c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpruneDense2csr)?;
    check(
        "cusparseSpruneDense2csr",
        unsafe {
            sys::cusparseSpruneDense2csr(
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

/// Copies a column-major dense matrix of `f32` to a CSR matrix, without the given percentage of entries that are smallest in magnitude. The row offsets come from the `Nnz` step.
///
/// Calls `cusparseSpruneDense2csrByPercentage`.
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
#[doc(alias("cusparseSpruneDense2csrByPercentage"))]
#[inline]
pub unsafe fn sprune_dense2csr_by_percentage(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    a: *const f32,
    lda: c_int,
    percentage: f32,
    descr_c: sys::cusparseMatDescr_t,
    csr_sorted_val_c: *mut f32,
    csr_sorted_row_ptr_c: *const c_int,
    csr_sorted_col_ind_c: *mut c_int,
    info: sys::pruneInfo_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusparseSpruneDense2csrByPercentage,
    )?;
    check(
        "cusparseSpruneDense2csrByPercentage",
        unsafe {
            sys::cusparseSpruneDense2csrByPercentage(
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

/// Returns the bytes of device workspace needed to prune a column-major dense matrix of `f32` by a percentage.
///
/// Calls `cusparseSpruneDense2csrByPercentage_bufferSizeExt`, and returns `pBufferSizeInBytes`.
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
#[doc(alias("cusparseSpruneDense2csrByPercentage_bufferSizeExt"))]
#[inline]
pub unsafe fn sprune_dense2csr_by_percentage_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    a: *const f32,
    lda: c_int,
    percentage: f32,
    descr_c: sys::cusparseMatDescr_t,
    csr_sorted_val_c: *const f32,
    csr_sorted_row_ptr_c: *const c_int,
    csr_sorted_col_ind_c: *const c_int,
    info: sys::pruneInfo_t,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusparseSpruneDense2csrByPercentage_bufferSizeExt,
    )?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseSpruneDense2csrByPercentage_bufferSizeExt",
        unsafe {
            sys::cusparseSpruneDense2csrByPercentage_bufferSizeExt(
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

/// Computes the row offsets and the number of entries that are left when a column-major dense matrix of `f32` is pruned by a threshold.
///
/// Calls `cusparseSpruneDense2csrNnz`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_c` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `threshold`, `csr_row_ptr_c`, `nnz_total_dev_host_ptr` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Scalars and scalar results that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
/// - `a` must be device memory with `n` columns, `lda` elements apart.
/// - The output offsets need room for one more integer than the result has rows, or block rows.
#[doc(alias("cusparseSpruneDense2csrNnz"))]
#[inline]
pub unsafe fn sprune_dense2csr_nnz(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    a: *const f32,
    lda: c_int,
    threshold: *const f32,
    descr_c: sys::cusparseMatDescr_t,
    csr_row_ptr_c: *mut c_int,
    nnz_total_dev_host_ptr: *mut c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseSpruneDense2csrNnz)?;
    let _turn = call::device_wait();
    check(
        "cusparseSpruneDense2csrNnz",
        unsafe {
            sys::cusparseSpruneDense2csrNnz(
                handle,
                m,
                n,
                a,
                lda,
                threshold,
                descr_c,
                csr_row_ptr_c,
                nnz_total_dev_host_ptr,
                buffer,
            )
        },
    )
}

/// Computes the row offsets and the number of entries that are left when a column-major dense matrix of `f32` is pruned by a percentage.
///
/// Calls `cusparseSpruneDense2csrNnzByPercentage`.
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
#[doc(alias("cusparseSpruneDense2csrNnzByPercentage"))]
#[inline]
pub unsafe fn sprune_dense2csr_nnz_by_percentage(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    a: *const f32,
    lda: c_int,
    percentage: f32,
    descr_c: sys::cusparseMatDescr_t,
    csr_row_ptr_c: *mut c_int,
    nnz_total_dev_host_ptr: *mut c_int,
    info: sys::pruneInfo_t,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusparseSpruneDense2csrNnzByPercentage,
    )?;
    let _turn = call::device_wait();
    check(
        "cusparseSpruneDense2csrNnzByPercentage",
        unsafe {
            sys::cusparseSpruneDense2csrNnzByPercentage(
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

/// Returns the bytes of device workspace needed to prune a column-major dense matrix of `f32` by a threshold.
///
/// Calls `cusparseSpruneDense2csr_bufferSizeExt`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_c` must be a live handle, or a special value that the reference allows.
/// - Each of `a`, `threshold`, `csr_sorted_val_c`, `csr_sorted_row_ptr_c` and `csr_sorted_col_ind_c` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseSpruneDense2csr_bufferSizeExt"))]
#[inline]
pub unsafe fn sprune_dense2csr_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    a: *const f32,
    lda: c_int,
    threshold: *const f32,
    descr_c: sys::cusparseMatDescr_t,
    csr_sorted_val_c: *const f32,
    csr_sorted_row_ptr_c: *const c_int,
    csr_sorted_col_ind_c: *const c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cusparseSpruneDense2csr_bufferSizeExt,
    )?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseSpruneDense2csr_bufferSizeExt",
        unsafe {
            sys::cusparseSpruneDense2csr_bufferSizeExt(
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
