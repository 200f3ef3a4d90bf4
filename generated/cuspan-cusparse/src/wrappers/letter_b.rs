// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=664546065fcc89055ea94032ee6a9aab4940d0c5d2d2ceb965f387b33d9be96d
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter b".

use core::ffi::{c_int, c_void};
use core::ptr;
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Returns the sizes, device addresses, types and index base of a matrix in Blocked-ELL format.
///
/// Calls `cusparseBlockedEllGet`, and returns `rows`, `cols`, `ellBlockSize`, `ellCols`, `ellColInd`, `ellValue`, `ellIdxType`, `idxBase` and `valueType`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusparse/index.html).
///
/// # Safety
///
/// - `sp_mat_descr` must be a live handle, or a special value that the reference allows.
/// - The matrix must have the format that the function is named for.
#[doc(alias("cusparseBlockedEllGet"))]
#[inline]
pub unsafe fn blocked_ell_get(
    sp_mat_descr: sys::cusparseSpMatDescr_t,
) -> Result<
    (
        i64,
        i64,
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
    let _inside = call::delay_exit(&crate::symbols::cusparseBlockedEllGet)?;
    let mut rows = 0;
    let mut cols = 0;
    let mut ell_block_size = 0;
    let mut ell_cols = 0;
    let mut ell_col_ind = ptr::null_mut();
    let mut ell_value = ptr::null_mut();
    let mut ell_idx_type = sys::cusparseIndexType_t::default();
    let mut idx_base = sys::cusparseIndexBase_t::default();
    let mut value_type = sys::cudaDataType::default();
    check_for(
        "cusparseBlockedEllGet",
        unsafe {
            sys::cusparseBlockedEllGet(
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

/// Makes a descriptor in block sparse row (BSR) format stand for a batch of matrices at fixed strides. The strides count elements.
///
/// Calls `cusparseBsrSetStridedBatch`.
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
#[doc(alias("cusparseBsrSetStridedBatch"))]
#[inline]
pub unsafe fn bsr_set_strided_batch(
    sp_mat_descr: sys::cusparseSpMatDescr_t,
    batch_count: c_int,
    offsets_batch_stride: i64,
    columns_batch_stride: i64,
    values_batch_stride: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cusparseBsrSetStridedBatch)?;
    check(
        "cusparseBsrSetStridedBatch",
        unsafe {
            sys::cusparseBsrSetStridedBatch(
                sp_mat_descr,
                batch_count,
                offsets_batch_stride,
                columns_batch_stride,
                values_batch_stride,
            )
        },
    )
}
