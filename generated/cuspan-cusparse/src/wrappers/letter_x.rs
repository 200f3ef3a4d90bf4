// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=18c687f124528ac7d7505ad8ee8094fa2299e4872859b07227072218f929d11a
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter x".

use core::ffi::{c_int, c_void};
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Reports the first zero pivot met in an incomplete Cholesky factorization of a BSR matrix, or -1. It waits for the device, and fails with `CUSPARSE_STATUS_ZERO_PIVOT` if there is one.
///
/// Calls `cusparseXbsric02_zeroPivot`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - `position` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars and scalar results that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - `info` must hold an analysis, and the workspace that went with it must still be allocated.
#[doc(alias("cusparseXbsric02_zeroPivot"))]
#[inline]
pub unsafe fn xbsric02_zero_pivot(
    handle: sys::cusparseHandle_t,
    info: sys::bsric02Info_t,
    position: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseXbsric02_zeroPivot)?;
    let _turn = call::device_wait();
    check(
        "cusparseXbsric02_zeroPivot",
        unsafe { sys::cusparseXbsric02_zeroPivot(handle, info, position) },
    )
}

/// Reports the first zero pivot met in an incomplete LU factorization of a BSR matrix, or -1. It waits for the device, and fails with `CUSPARSE_STATUS_ZERO_PIVOT` if there is one.
///
/// Calls `cusparseXbsrilu02_zeroPivot`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - `position` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars and scalar results that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - `info` must hold an analysis, and the workspace that went with it must still be allocated.
#[doc(alias("cusparseXbsrilu02_zeroPivot"))]
#[inline]
pub unsafe fn xbsrilu02_zero_pivot(
    handle: sys::cusparseHandle_t,
    info: sys::bsrilu02Info_t,
    position: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseXbsrilu02_zeroPivot)?;
    let _turn = call::device_wait();
    check(
        "cusparseXbsrilu02_zeroPivot",
        unsafe { sys::cusparseXbsrilu02_zeroPivot(handle, info, position) },
    )
}

/// Reports the first zero pivot met in solving for several vectors with a triangular BSR matrix, or -1. It waits for the device, and fails with `CUSPARSE_STATUS_ZERO_PIVOT` if there is one.
///
/// Calls `cusparseXbsrsm2_zeroPivot`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - `position` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars and scalar results that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - `info` must hold an analysis, and the workspace that went with it must still be allocated.
#[doc(alias("cusparseXbsrsm2_zeroPivot"))]
#[inline]
pub unsafe fn xbsrsm2_zero_pivot(
    handle: sys::cusparseHandle_t,
    info: sys::bsrsm2Info_t,
    position: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseXbsrsm2_zeroPivot)?;
    let _turn = call::device_wait();
    check(
        "cusparseXbsrsm2_zeroPivot",
        unsafe { sys::cusparseXbsrsm2_zeroPivot(handle, info, position) },
    )
}

/// Reports the first zero pivot met in solving for a vector with a triangular BSR matrix, or -1. It waits for the device, and fails with `CUSPARSE_STATUS_ZERO_PIVOT` if there is one.
///
/// Calls `cusparseXbsrsv2_zeroPivot`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - `position` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars and scalar results that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - `info` must hold an analysis, and the workspace that went with it must still be allocated.
#[doc(alias("cusparseXbsrsv2_zeroPivot"))]
#[inline]
pub unsafe fn xbsrsv2_zero_pivot(
    handle: sys::cusparseHandle_t,
    info: sys::bsrsv2Info_t,
    position: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseXbsrsv2_zeroPivot)?;
    let _turn = call::device_wait();
    check(
        "cusparseXbsrsv2_zeroPivot",
        unsafe { sys::cusparseXbsrsv2_zeroPivot(handle, info, position) },
    )
}

/// Compresses the sorted row indices of a COO matrix into CSR row offsets.
///
/// Calls `cusparseXcoo2csr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `coo_row_ind` and `csr_sorted_row_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The output offsets need room for one more integer than the result has rows, or block rows.
#[doc(alias("cusparseXcoo2csr"))]
#[inline]
pub unsafe fn xcoo2csr(
    handle: sys::cusparseHandle_t,
    coo_row_ind: *const c_int,
    nnz: c_int,
    m: c_int,
    csr_sorted_row_ptr: *mut c_int,
    idx_base: sys::cusparseIndexBase_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseXcoo2csr)?;
    check(
        "cusparseXcoo2csr",
        unsafe {
            sys::cusparseXcoo2csr(
                handle,
                coo_row_ind,
                nnz,
                m,
                csr_sorted_row_ptr,
                idx_base,
            )
        },
    )
}

/// Sorts the indices of a COO matrix by column, in place. It reorders `p` likewise, so that you can gather the values.
///
/// Calls `cusparseXcoosortByColumn`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `coo_rows_a`, `coo_cols_a`, `p` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
/// - `p` must be `nnz` integers on the device.
#[doc(alias("cusparseXcoosortByColumn"))]
#[inline]
pub unsafe fn xcoosort_by_column(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    coo_rows_a: *mut c_int,
    coo_cols_a: *mut c_int,
    p: *mut c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseXcoosortByColumn)?;
    check(
        "cusparseXcoosortByColumn",
        unsafe {
            sys::cusparseXcoosortByColumn(
                handle,
                m,
                n,
                nnz,
                coo_rows_a,
                coo_cols_a,
                p,
                buffer,
            )
        },
    )
}

/// Sorts the indices of a COO matrix by row, in place. It reorders `p` likewise, so that you can gather the values.
///
/// Calls `cusparseXcoosortByRow`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `coo_rows_a`, `coo_cols_a`, `p` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
/// - `p` must be `nnz` integers on the device.
#[doc(alias("cusparseXcoosortByRow"))]
#[inline]
pub unsafe fn xcoosort_by_row(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    coo_rows_a: *mut c_int,
    coo_cols_a: *mut c_int,
    p: *mut c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseXcoosortByRow)?;
    check(
        "cusparseXcoosortByRow",
        unsafe {
            sys::cusparseXcoosortByRow(
                handle,
                m,
                n,
                nnz,
                coo_rows_a,
                coo_cols_a,
                p,
                buffer,
            )
        },
    )
}

/// Returns the bytes of device workspace needed to sort the indices of a COO matrix.
///
/// Calls `cusparseXcoosort_bufferSizeExt`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `coo_rows_a` and `coo_cols_a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseXcoosort_bufferSizeExt"))]
#[inline]
pub unsafe fn xcoosort_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    coo_rows_a: *const c_int,
    coo_cols_a: *const c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseXcoosort_bufferSizeExt)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseXcoosort_bufferSizeExt",
        unsafe {
            sys::cusparseXcoosort_bufferSizeExt(
                handle,
                m,
                n,
                nnz,
                coo_rows_a,
                coo_cols_a,
                &raw mut buffer_size_in_bytes,
            )
        },
        buffer_size_in_bytes,
    )
}

/// Sorts the row indices within each column of a CSC matrix, in place. It reorders `p` likewise, so that you can gather the values.
///
/// Calls `cusparseXcscsort`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csc_col_ptr_a`, `csc_row_ind_a`, `p` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
/// - `p` must be `nnz` integers on the device.
#[doc(alias("cusparseXcscsort"))]
#[inline]
pub unsafe fn xcscsort(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csc_col_ptr_a: *const c_int,
    csc_row_ind_a: *mut c_int,
    p: *mut c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseXcscsort)?;
    check(
        "cusparseXcscsort",
        unsafe {
            sys::cusparseXcscsort(
                handle,
                m,
                n,
                nnz,
                descr_a,
                csc_col_ptr_a,
                csc_row_ind_a,
                p,
                buffer,
            )
        },
    )
}

/// Returns the bytes of device workspace needed to sort the indices of a CSC matrix.
///
/// Calls `cusparseXcscsort_bufferSizeExt`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `csc_col_ptr_a` and `csc_row_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseXcscsort_bufferSizeExt"))]
#[inline]
pub unsafe fn xcscsort_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    csc_col_ptr_a: *const c_int,
    csc_row_ind_a: *const c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseXcscsort_bufferSizeExt)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseXcscsort_bufferSizeExt",
        unsafe {
            sys::cusparseXcscsort_bufferSizeExt(
                handle,
                m,
                n,
                nnz,
                csc_col_ptr_a,
                csc_row_ind_a,
                &raw mut buffer_size_in_bytes,
            )
        },
        buffer_size_in_bytes,
    )
}

/// Computes the block row offsets and the number of blocks that a CSR matrix has as BSR, with square blocks.
///
/// Calls `cusparseXcsr2bsrNnz`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier. Use `xcsr2gebsr_nnz`.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `descr_c` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_sorted_row_ptr_a`, `csr_sorted_col_ind_a`, `bsr_sorted_row_ptr_c` and `nnz_total_dev_host_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Scalars and scalar results that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The output offsets need room for one more integer than the result has rows, or block rows.
#[deprecated(note = "use `xcsr2gebsr_nnz`")]
#[doc(alias("cusparseXcsr2bsrNnz"))]
#[inline]
pub unsafe fn xcsr2bsr_nnz(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    block_dim: c_int,
    descr_c: sys::cusparseMatDescr_t,
    bsr_sorted_row_ptr_c: *mut c_int,
    nnz_total_dev_host_ptr: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseXcsr2bsrNnz)?;
    let _turn = call::device_wait();
    check(
        "cusparseXcsr2bsrNnz",
        unsafe {
            sys::cusparseXcsr2bsrNnz(
                handle,
                dir_a,
                m,
                n,
                descr_a,
                csr_sorted_row_ptr_a,
                csr_sorted_col_ind_a,
                block_dim,
                descr_c,
                bsr_sorted_row_ptr_c,
                nnz_total_dev_host_ptr,
            )
        },
    )
}

/// Expands the row offsets of a CSR matrix into a row index for each entry, as COO has.
///
/// Calls `cusparseXcsr2coo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_sorted_row_ptr` and `coo_row_ind` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `coo_row_ind` needs room for `nnz` integers.
#[doc(alias("cusparseXcsr2coo"))]
#[inline]
pub unsafe fn xcsr2coo(
    handle: sys::cusparseHandle_t,
    csr_sorted_row_ptr: *const c_int,
    nnz: c_int,
    m: c_int,
    coo_row_ind: *mut c_int,
    idx_base: sys::cusparseIndexBase_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseXcsr2coo)?;
    check(
        "cusparseXcsr2coo",
        unsafe {
            sys::cusparseXcsr2coo(
                handle,
                csr_sorted_row_ptr,
                nnz,
                m,
                coo_row_ind,
                idx_base,
            )
        },
    )
}

/// Computes the block row offsets and the number of blocks that a CSR matrix has as BSR, with rectangular blocks.
///
/// Calls `cusparseXcsr2gebsrNnz`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `descr_c` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_sorted_row_ptr_a`, `csr_sorted_col_ind_a`, `bsr_sorted_row_ptr_c`, `nnz_total_dev_host_ptr` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Scalars and scalar results that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
/// - The output offsets need room for one more integer than the result has rows, or block rows.
#[doc(alias("cusparseXcsr2gebsrNnz"))]
#[inline]
pub unsafe fn xcsr2gebsr_nnz(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    m: c_int,
    n: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    descr_c: sys::cusparseMatDescr_t,
    bsr_sorted_row_ptr_c: *mut c_int,
    row_block_dim: c_int,
    col_block_dim: c_int,
    nnz_total_dev_host_ptr: *mut c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseXcsr2gebsrNnz)?;
    let _turn = call::device_wait();
    check(
        "cusparseXcsr2gebsrNnz",
        unsafe {
            sys::cusparseXcsr2gebsrNnz(
                handle,
                dir_a,
                m,
                n,
                descr_a,
                csr_sorted_row_ptr_a,
                csr_sorted_col_ind_a,
                descr_c,
                bsr_sorted_row_ptr_c,
                row_block_dim,
                col_block_dim,
                nnz_total_dev_host_ptr,
                buffer,
            )
        },
    )
}

/// Computes the row offsets of the sum of two CSR matrices, and its number of entries.
///
/// Calls `cusparseXcsrgeam2Nnz`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a`, `descr_b` and `descr_c` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_sorted_row_ptr_a`, `csr_sorted_col_ind_a`, `csr_sorted_row_ptr_b`, `csr_sorted_col_ind_b`, `csr_sorted_row_ptr_c`, `nnz_total_dev_host_ptr` and `workspace` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
/// - Scalars and scalar results that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The output offsets need room for one more integer than the result has rows, or block rows.
#[doc(alias("cusparseXcsrgeam2Nnz"))]
#[inline]
pub unsafe fn xcsrgeam2_nnz(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    descr_a: sys::cusparseMatDescr_t,
    nnz_a: c_int,
    csr_sorted_row_ptr_a: *const c_int,
    csr_sorted_col_ind_a: *const c_int,
    descr_b: sys::cusparseMatDescr_t,
    nnz_b: c_int,
    csr_sorted_row_ptr_b: *const c_int,
    csr_sorted_col_ind_b: *const c_int,
    descr_c: sys::cusparseMatDescr_t,
    csr_sorted_row_ptr_c: *mut c_int,
    nnz_total_dev_host_ptr: *mut c_int,
    workspace: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseXcsrgeam2Nnz)?;
    let _turn = call::device_wait();
    check(
        "cusparseXcsrgeam2Nnz",
        unsafe {
            sys::cusparseXcsrgeam2Nnz(
                handle,
                m,
                n,
                descr_a,
                nnz_a,
                csr_sorted_row_ptr_a,
                csr_sorted_col_ind_a,
                descr_b,
                nnz_b,
                csr_sorted_row_ptr_b,
                csr_sorted_col_ind_b,
                descr_c,
                csr_sorted_row_ptr_c,
                nnz_total_dev_host_ptr,
                workspace,
            )
        },
    )
}

/// Reports the first zero pivot met in an incomplete Cholesky factorization of a CSR matrix, or -1. It waits for the device, and fails with `CUSPARSE_STATUS_ZERO_PIVOT` if there is one.
///
/// Calls `cusparseXcsric02_zeroPivot`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - `position` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars and scalar results that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - `info` must hold an analysis, and the workspace that went with it must still be allocated.
#[doc(alias("cusparseXcsric02_zeroPivot"))]
#[inline]
pub unsafe fn xcsric02_zero_pivot(
    handle: sys::cusparseHandle_t,
    info: sys::csric02Info_t,
    position: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseXcsric02_zeroPivot)?;
    let _turn = call::device_wait();
    check(
        "cusparseXcsric02_zeroPivot",
        unsafe { sys::cusparseXcsric02_zeroPivot(handle, info, position) },
    )
}

/// Reports the first zero pivot met in an incomplete LU factorization of a CSR matrix, or -1. It waits for the device, and fails with `CUSPARSE_STATUS_ZERO_PIVOT` if there is one.
///
/// Calls `cusparseXcsrilu02_zeroPivot`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `info` must be a live handle, or a special value that the reference allows.
/// - `position` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Scalars and scalar results that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - `info` must hold an analysis, and the workspace that went with it must still be allocated.
#[doc(alias("cusparseXcsrilu02_zeroPivot"))]
#[inline]
pub unsafe fn xcsrilu02_zero_pivot(
    handle: sys::cusparseHandle_t,
    info: sys::csrilu02Info_t,
    position: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseXcsrilu02_zeroPivot)?;
    let _turn = call::device_wait();
    check(
        "cusparseXcsrilu02_zeroPivot",
        unsafe { sys::cusparseXcsrilu02_zeroPivot(handle, info, position) },
    )
}

/// Sorts the column indices within each row of a CSR matrix, in place. It reorders `p` likewise, so that you can gather the values.
///
/// Calls `cusparseXcsrsort`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle` and `descr_a` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_row_ptr_a`, `csr_col_ind_a`, `p` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
/// - `p` must be `nnz` integers on the device.
#[doc(alias("cusparseXcsrsort"))]
#[inline]
pub unsafe fn xcsrsort(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descr_a: sys::cusparseMatDescr_t,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *mut c_int,
    p: *mut c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseXcsrsort)?;
    check(
        "cusparseXcsrsort",
        unsafe {
            sys::cusparseXcsrsort(
                handle,
                m,
                n,
                nnz,
                descr_a,
                csr_row_ptr_a,
                csr_col_ind_a,
                p,
                buffer,
            )
        },
    )
}

/// Returns the bytes of device workspace needed to sort the indices of a CSR matrix.
///
/// Calls `cusparseXcsrsort_bufferSizeExt`, and returns `pBufferSizeInBytes`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `csr_row_ptr_a` and `csr_col_ind_a` must point to enough host or device memory, as the reference requires, until the work is done.
#[doc(alias("cusparseXcsrsort_bufferSizeExt"))]
#[inline]
pub unsafe fn xcsrsort_buffer_size_ext(
    handle: sys::cusparseHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    csr_row_ptr_a: *const c_int,
    csr_col_ind_a: *const c_int,
) -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseXcsrsort_bufferSizeExt)?;
    let mut buffer_size_in_bytes = 0;
    check_for(
        "cusparseXcsrsort_bufferSizeExt",
        unsafe {
            sys::cusparseXcsrsort_bufferSizeExt(
                handle,
                m,
                n,
                nnz,
                csr_row_ptr_a,
                csr_col_ind_a,
                &raw mut buffer_size_in_bytes,
            )
        },
        buffer_size_in_bytes,
    )
}

/// Converts the pattern of a BSR matrix with rectangular blocks to CSR, without its values.
///
/// Calls `cusparseXgebsr2csr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `descr_c` must be a live handle, or a special value that the reference allows.
/// - Each of `bsr_sorted_row_ptr_a`, `bsr_sorted_col_ind_a`, `csr_sorted_row_ptr_c` and `csr_sorted_col_ind_c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - The output needs room for an entry for each element of each block, and for one more offset than it has rows.
#[doc(alias("cusparseXgebsr2csr"))]
#[inline]
pub unsafe fn xgebsr2csr(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    row_block_dim: c_int,
    col_block_dim: c_int,
    descr_c: sys::cusparseMatDescr_t,
    csr_sorted_row_ptr_c: *mut c_int,
    csr_sorted_col_ind_c: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseXgebsr2csr)?;
    check(
        "cusparseXgebsr2csr",
        unsafe {
            sys::cusparseXgebsr2csr(
                handle,
                dir_a,
                mb,
                nb,
                descr_a,
                bsr_sorted_row_ptr_a,
                bsr_sorted_col_ind_a,
                row_block_dim,
                col_block_dim,
                descr_c,
                csr_sorted_row_ptr_c,
                csr_sorted_col_ind_c,
            )
        },
    )
}

/// Computes the block row offsets and the number of blocks that a BSR matrix has with another block size.
///
/// Calls `cusparseXgebsr2gebsrNnz`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - Each of `handle`, `descr_a` and `descr_c` must be a live handle, or a special value that the reference allows.
/// - Each of `bsr_sorted_row_ptr_a`, `bsr_sorted_col_ind_a`, `bsr_sorted_row_ptr_c`, `nnz_total_dev_host_ptr` and `buffer` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The sparse input must be well formed device arrays of the stated sizes, with offsets and indices in range for the index base: cuSPARSE does not check them.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Scalars and scalar results that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The workspace must be device memory of the size that the matching size query gave, aligned to 128 bytes.
/// - The output offsets need room for one more integer than the result has rows, or block rows.
#[doc(alias("cusparseXgebsr2gebsrNnz"))]
#[inline]
pub unsafe fn xgebsr2gebsr_nnz(
    handle: sys::cusparseHandle_t,
    dir_a: sys::cusparseDirection_t,
    mb: c_int,
    nb: c_int,
    nnzb: c_int,
    descr_a: sys::cusparseMatDescr_t,
    bsr_sorted_row_ptr_a: *const c_int,
    bsr_sorted_col_ind_a: *const c_int,
    row_block_dim_a: c_int,
    col_block_dim_a: c_int,
    descr_c: sys::cusparseMatDescr_t,
    bsr_sorted_row_ptr_c: *mut c_int,
    row_block_dim_c: c_int,
    col_block_dim_c: c_int,
    nnz_total_dev_host_ptr: *mut c_int,
    buffer: *mut c_void,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseXgebsr2gebsrNnz)?;
    let _turn = call::device_wait();
    check(
        "cusparseXgebsr2gebsrNnz",
        unsafe {
            sys::cusparseXgebsr2gebsrNnz(
                handle,
                dir_a,
                mb,
                nb,
                nnzb,
                descr_a,
                bsr_sorted_row_ptr_a,
                bsr_sorted_col_ind_a,
                row_block_dim_a,
                col_block_dim_a,
                descr_c,
                bsr_sorted_row_ptr_c,
                row_block_dim_c,
                col_block_dim_c,
                nnz_total_dev_host_ptr,
                buffer,
            )
        },
    )
}
