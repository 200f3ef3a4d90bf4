// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=c37e9881b33ded94edfcfab2fd8873b79d1405a06b5e290b98fe60fa55cb3c68
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter g".

use core::ffi::{c_int, c_longlong, c_void};
use core::ptr;
use cuspan_loader::call;
use crate::error::{Error, check, check_for};
use crate::sys;

/// Queues a batch of column-major matrix products of one shape, with their types and the precision as arguments. Arrays of pointers in device memory give the operands.
///
/// Calls `cublasGemmBatchedEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `aarray`, `barray`, `beta` and `carray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Each array of pointers must itself be device memory, with one device address for each problem. No two outputs may overlap.
/// - On the device, `op(A)` must be `m` by `k`, `op(B)` `k` by `n`, and `C` `m` by `n`, each with its leading dimension. `C` must not overlap `A` or `B`.
/// - The scalars must have the type that goes with `compute_type`, which need not be that of the matrices.
#[doc(alias("cublasGemmBatchedEx"))]
#[inline]
pub unsafe fn gemm_batched_ex(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const c_void,
    aarray: *const *const c_void,
    atype: sys::cudaDataType,
    lda: c_int,
    barray: *const *const c_void,
    btype: sys::cudaDataType,
    ldb: c_int,
    beta: *const c_void,
    carray: *const *mut c_void,
    ctype: sys::cudaDataType,
    ldc: c_int,
    batch_count: c_int,
    compute_type: sys::cublasComputeType_t,
    algo: sys::cublasGemmAlgo_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasGemmBatchedEx)?;
    check(
        "cublasGemmBatchedEx",
        unsafe {
            sys::cublasGemmBatchedEx(
                handle,
                transa,
                transb,
                m,
                n,
                k,
                alpha,
                aarray,
                atype,
                lda,
                barray,
                btype,
                ldb,
                beta,
                carray,
                ctype,
                ldc,
                batch_count,
                compute_type,
                algo,
            )
        },
    )
}

/// Queues a batch of column-major matrix products of one shape, with their types and the precision as arguments. Arrays of pointers in device memory give the operands. Its sizes and strides are 64-bit.
///
/// Calls `cublasGemmBatchedEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `aarray`, `barray`, `beta` and `carray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - Each array of pointers must itself be device memory, with one device address for each problem. No two outputs may overlap.
/// - On the device, `op(A)` must be `m` by `k`, `op(B)` `k` by `n`, and `C` `m` by `n`, each with its leading dimension. `C` must not overlap `A` or `B`.
/// - The scalars must have the type that goes with `compute_type`, which need not be that of the matrices.
#[doc(alias("cublasGemmBatchedEx_64"))]
#[inline]
pub unsafe fn gemm_batched_ex_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const c_void,
    aarray: *const *const c_void,
    atype: sys::cudaDataType,
    lda: i64,
    barray: *const *const c_void,
    btype: sys::cudaDataType,
    ldb: i64,
    beta: *const c_void,
    carray: *const *mut c_void,
    ctype: sys::cudaDataType,
    ldc: i64,
    batch_count: i64,
    compute_type: sys::cublasComputeType_t,
    algo: sys::cublasGemmAlgo_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasGemmBatchedEx_64)?;
    check(
        "cublasGemmBatchedEx_64",
        unsafe {
            sys::cublasGemmBatchedEx_64(
                handle,
                transa,
                transb,
                m,
                n,
                k,
                alpha,
                aarray,
                atype,
                lda,
                barray,
                btype,
                ldb,
                beta,
                carray,
                ctype,
                ldc,
                batch_count,
                compute_type,
                algo,
            )
        },
    )
}

/// Multiplies two column-major matrices, with their types and the precision as arguments: `C = alpha * op(A) * op(B) + beta * C`. The work is only queued.
///
/// Calls `cublasGemmEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `b`, `beta` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `op(A)` must be `m` by `k`, `op(B)` `k` by `n`, and `C` `m` by `n`, each with its leading dimension. `C` must not overlap `A` or `B`.
/// - The scalars must have the type that goes with `compute_type`, which need not be that of the matrices.
#[doc(alias("cublasGemmEx"))]
#[inline]
pub unsafe fn gemm_ex(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const c_void,
    a: *const c_void,
    atype: sys::cudaDataType,
    lda: c_int,
    b: *const c_void,
    btype: sys::cudaDataType,
    ldb: c_int,
    beta: *const c_void,
    c: *mut c_void,
    ctype: sys::cudaDataType,
    ldc: c_int,
    compute_type: sys::cublasComputeType_t,
    algo: sys::cublasGemmAlgo_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasGemmEx)?;
    check(
        "cublasGemmEx",
        unsafe {
            sys::cublasGemmEx(
                handle,
                transa,
                transb,
                m,
                n,
                k,
                alpha,
                a,
                atype,
                lda,
                b,
                btype,
                ldb,
                beta,
                c,
                ctype,
                ldc,
                compute_type,
                algo,
            )
        },
    )
}

/// Multiplies two column-major matrices, with their types and the precision as arguments: `C = alpha * op(A) * op(B) + beta * C`. The work is only queued. Its sizes and strides are 64-bit.
///
/// Calls `cublasGemmEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `b`, `beta` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `op(A)` must be `m` by `k`, `op(B)` `k` by `n`, and `C` `m` by `n`, each with its leading dimension. `C` must not overlap `A` or `B`.
/// - The scalars must have the type that goes with `compute_type`, which need not be that of the matrices.
#[doc(alias("cublasGemmEx_64"))]
#[inline]
pub unsafe fn gemm_ex_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const c_void,
    a: *const c_void,
    atype: sys::cudaDataType,
    lda: i64,
    b: *const c_void,
    btype: sys::cudaDataType,
    ldb: i64,
    beta: *const c_void,
    c: *mut c_void,
    ctype: sys::cudaDataType,
    ldc: i64,
    compute_type: sys::cublasComputeType_t,
    algo: sys::cublasGemmAlgo_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasGemmEx_64)?;
    check(
        "cublasGemmEx_64",
        unsafe {
            sys::cublasGemmEx_64(
                handle,
                transa,
                transb,
                m,
                n,
                k,
                alpha,
                a,
                atype,
                lda,
                b,
                btype,
                ldb,
                beta,
                c,
                ctype,
                ldc,
                compute_type,
                algo,
            )
        },
    )
}

/// Queues groups of column-major matrix products, each group with its own shape and scalars, and with the types as arguments. The arrays of matrix pointers are in device memory, and the other arrays on the host.
///
/// Calls `cublasGemmGroupedBatchedEx`.
///
/// Since CUDA 12.5.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha_array`, `aarray`, `barray`, `beta_array` and `carray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - Each array of matrix pointers must be device memory, with an address for every product of every group. The arrays of scalars must be on the host, with an entry for each group. No two outputs may overlap.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `op(A)` must be `m` by `k`, `op(B)` `k` by `n`, and `C` `m` by `n`, each with its leading dimension. `C` must not overlap `A` or `B`.
/// - The scalars must have the type that goes with `compute_type`, which need not be that of the matrices.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.5")]
#[doc(alias("cublasGemmGroupedBatchedEx"))]
#[inline]
pub unsafe fn gemm_grouped_batched_ex(
    handle: sys::cublasHandle_t,
    transa_array: &[sys::cublasOperation_t],
    transb_array: &[sys::cublasOperation_t],
    m_array: &[c_int],
    n_array: &[c_int],
    k_array: &[c_int],
    alpha_array: *const c_void,
    aarray: *const *const c_void,
    atype: sys::cudaDataType,
    lda_array: &[c_int],
    barray: *const *const c_void,
    btype: sys::cudaDataType,
    ldb_array: &[c_int],
    beta_array: *const c_void,
    carray: *const *mut c_void,
    ctype: sys::cudaDataType,
    ldc_array: &[c_int],
    group_size: &[c_int],
    compute_type: sys::cublasComputeType_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasGemmGroupedBatchedEx)?;
    call::same_len(
        "cublasGemmGroupedBatchedEx",
        "transb_array",
        transa_array.len(),
        transb_array.len(),
    )?;
    call::same_len(
        "cublasGemmGroupedBatchedEx",
        "m_array",
        transa_array.len(),
        m_array.len(),
    )?;
    call::same_len(
        "cublasGemmGroupedBatchedEx",
        "n_array",
        transa_array.len(),
        n_array.len(),
    )?;
    call::same_len(
        "cublasGemmGroupedBatchedEx",
        "k_array",
        transa_array.len(),
        k_array.len(),
    )?;
    call::same_len(
        "cublasGemmGroupedBatchedEx",
        "lda_array",
        transa_array.len(),
        lda_array.len(),
    )?;
    call::same_len(
        "cublasGemmGroupedBatchedEx",
        "ldb_array",
        transa_array.len(),
        ldb_array.len(),
    )?;
    call::same_len(
        "cublasGemmGroupedBatchedEx",
        "ldc_array",
        transa_array.len(),
        ldc_array.len(),
    )?;
    call::same_len(
        "cublasGemmGroupedBatchedEx",
        "group_size",
        transa_array.len(),
        group_size.len(),
    )?;
    let group_count = call::count(
        "cublasGemmGroupedBatchedEx",
        "transa_array",
        transa_array.len(),
    )?;
    check(
        "cublasGemmGroupedBatchedEx",
        unsafe {
            sys::cublasGemmGroupedBatchedEx(
                handle,
                call::slice_ptr(transa_array),
                call::slice_ptr(transb_array),
                call::slice_ptr(m_array),
                call::slice_ptr(n_array),
                call::slice_ptr(k_array),
                alpha_array,
                aarray,
                atype,
                call::slice_ptr(lda_array),
                barray,
                btype,
                call::slice_ptr(ldb_array),
                beta_array,
                carray,
                ctype,
                call::slice_ptr(ldc_array),
                group_count,
                call::slice_ptr(group_size),
                compute_type,
            )
        },
    )
}

/// Queues groups of column-major matrix products, each group with its own shape and scalars, and with the types as arguments. The arrays of matrix pointers are in device memory, and the other arrays on the host. Its sizes and strides are 64-bit.
///
/// Calls `cublasGemmGroupedBatchedEx_64`.
///
/// Since CUDA 12.5.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha_array`, `aarray`, `barray`, `beta_array` and `carray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - Each array of matrix pointers must be device memory, with an address for every product of every group. The arrays of scalars must be on the host, with an entry for each group. No two outputs may overlap.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `op(A)` must be `m` by `k`, `op(B)` `k` by `n`, and `C` `m` by `n`, each with its leading dimension. `C` must not overlap `A` or `B`.
/// - The scalars must have the type that goes with `compute_type`, which need not be that of the matrices.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.5")]
#[doc(alias("cublasGemmGroupedBatchedEx_64"))]
#[inline]
pub unsafe fn gemm_grouped_batched_ex_64(
    handle: sys::cublasHandle_t,
    transa_array: &[sys::cublasOperation_t],
    transb_array: &[sys::cublasOperation_t],
    m_array: &[i64],
    n_array: &[i64],
    k_array: &[i64],
    alpha_array: *const c_void,
    aarray: *const *const c_void,
    atype: sys::cudaDataType,
    lda_array: &[i64],
    barray: *const *const c_void,
    btype: sys::cudaDataType,
    ldb_array: &[i64],
    beta_array: *const c_void,
    carray: *const *mut c_void,
    ctype: sys::cudaDataType,
    ldc_array: &[i64],
    group_size: &[i64],
    compute_type: sys::cublasComputeType_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasGemmGroupedBatchedEx_64)?;
    call::same_len(
        "cublasGemmGroupedBatchedEx_64",
        "transb_array",
        transa_array.len(),
        transb_array.len(),
    )?;
    call::same_len(
        "cublasGemmGroupedBatchedEx_64",
        "m_array",
        transa_array.len(),
        m_array.len(),
    )?;
    call::same_len(
        "cublasGemmGroupedBatchedEx_64",
        "n_array",
        transa_array.len(),
        n_array.len(),
    )?;
    call::same_len(
        "cublasGemmGroupedBatchedEx_64",
        "k_array",
        transa_array.len(),
        k_array.len(),
    )?;
    call::same_len(
        "cublasGemmGroupedBatchedEx_64",
        "lda_array",
        transa_array.len(),
        lda_array.len(),
    )?;
    call::same_len(
        "cublasGemmGroupedBatchedEx_64",
        "ldb_array",
        transa_array.len(),
        ldb_array.len(),
    )?;
    call::same_len(
        "cublasGemmGroupedBatchedEx_64",
        "ldc_array",
        transa_array.len(),
        ldc_array.len(),
    )?;
    call::same_len(
        "cublasGemmGroupedBatchedEx_64",
        "group_size",
        transa_array.len(),
        group_size.len(),
    )?;
    let group_count = call::count(
        "cublasGemmGroupedBatchedEx_64",
        "transa_array",
        transa_array.len(),
    )?;
    check(
        "cublasGemmGroupedBatchedEx_64",
        unsafe {
            sys::cublasGemmGroupedBatchedEx_64(
                handle,
                call::slice_ptr(transa_array),
                call::slice_ptr(transb_array),
                call::slice_ptr(m_array),
                call::slice_ptr(n_array),
                call::slice_ptr(k_array),
                alpha_array,
                aarray,
                atype,
                call::slice_ptr(lda_array),
                barray,
                btype,
                call::slice_ptr(ldb_array),
                beta_array,
                carray,
                ctype,
                call::slice_ptr(ldc_array),
                group_count,
                call::slice_ptr(group_size),
                compute_type,
            )
        },
    )
}

/// Queues a batch of column-major matrix products of one shape, with their types and the precision as arguments. The operands lie at fixed strides, counted in elements.
///
/// Calls `cublasGemmStridedBatchedEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `b`, `beta` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - Each operand must have room for `batch_count` problems at its stride. No two outputs may overlap.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `op(A)` must be `m` by `k`, `op(B)` `k` by `n`, and `C` `m` by `n`, each with its leading dimension. `C` must not overlap `A` or `B`.
/// - The scalars must have the type that goes with `compute_type`, which need not be that of the matrices.
#[doc(alias("cublasGemmStridedBatchedEx"))]
#[inline]
pub unsafe fn gemm_strided_batched_ex(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const c_void,
    a: *const c_void,
    atype: sys::cudaDataType,
    lda: c_int,
    stride_a: c_longlong,
    b: *const c_void,
    btype: sys::cudaDataType,
    ldb: c_int,
    stride_b: c_longlong,
    beta: *const c_void,
    c: *mut c_void,
    ctype: sys::cudaDataType,
    ldc: c_int,
    stride_c: c_longlong,
    batch_count: c_int,
    compute_type: sys::cublasComputeType_t,
    algo: sys::cublasGemmAlgo_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasGemmStridedBatchedEx)?;
    check(
        "cublasGemmStridedBatchedEx",
        unsafe {
            sys::cublasGemmStridedBatchedEx(
                handle,
                transa,
                transb,
                m,
                n,
                k,
                alpha,
                a,
                atype,
                lda,
                stride_a,
                b,
                btype,
                ldb,
                stride_b,
                beta,
                c,
                ctype,
                ldc,
                stride_c,
                batch_count,
                compute_type,
                algo,
            )
        },
    )
}

/// Queues a batch of column-major matrix products of one shape, with their types and the precision as arguments. The operands lie at fixed strides, counted in elements. Its sizes and strides are 64-bit.
///
/// Calls `cublasGemmStridedBatchedEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `alpha`, `a`, `b`, `beta` and `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - Each operand must have room for `batch_count` problems at its stride. No two outputs may overlap.
/// - Scalars that are passed by pointer must be where the handle's pointer mode says: on the host, or on the device.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - On the device, `op(A)` must be `m` by `k`, `op(B)` `k` by `n`, and `C` `m` by `n`, each with its leading dimension. `C` must not overlap `A` or `B`.
/// - The scalars must have the type that goes with `compute_type`, which need not be that of the matrices.
#[doc(alias("cublasGemmStridedBatchedEx_64"))]
#[inline]
pub unsafe fn gemm_strided_batched_ex_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const c_void,
    a: *const c_void,
    atype: sys::cudaDataType,
    lda: i64,
    stride_a: c_longlong,
    b: *const c_void,
    btype: sys::cudaDataType,
    ldb: i64,
    stride_b: c_longlong,
    beta: *const c_void,
    c: *mut c_void,
    ctype: sys::cudaDataType,
    ldc: i64,
    stride_c: c_longlong,
    batch_count: i64,
    compute_type: sys::cublasComputeType_t,
    algo: sys::cublasGemmAlgo_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasGemmStridedBatchedEx_64)?;
    check(
        "cublasGemmStridedBatchedEx_64",
        unsafe {
            sys::cublasGemmStridedBatchedEx_64(
                handle,
                transa,
                transb,
                m,
                n,
                k,
                alpha,
                a,
                atype,
                lda,
                stride_a,
                b,
                btype,
                ldb,
                stride_b,
                beta,
                c,
                ctype,
                ldc,
                stride_c,
                batch_count,
                compute_type,
                algo,
            )
        },
    )
}

/// Returns whether routines may use atomic operations. Those can be faster, but their results may differ from run to run.
///
/// Calls `cublasGetAtomicsMode`, and returns `mode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::Handle::atomics_mode`.
#[doc(alias("cublasGetAtomicsMode"))]
#[inline]
pub unsafe fn get_atomics_mode(
    handle: sys::cublasHandle_t,
) -> Result<sys::cublasAtomicsMode_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasGetAtomicsMode)?;
    let mut mode = sys::cublasAtomicsMode_t::default();
    check_for(
        "cublasGetAtomicsMode",
        unsafe { sys::cublasGetAtomicsMode(handle, &raw mut mode) },
        mode,
    )
}

/// Returns the version of the CUDA runtime inside cuBLAS.
///
/// Calls `cublasGetCudartVersion`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[doc(alias("cublasGetCudartVersion"))]
#[inline]
pub fn get_cudart_version() -> Result<usize, Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasGetCudartVersion)?;
    let answer = unsafe { sys::cublasGetCudartVersion() }?;
    Ok(answer)
}

/// Returns the mask that says whether emulated arithmetic has to get infinities and NaNs right.
///
/// Calls `cublasGetEmulationSpecialValuesSupport`, and returns `mask`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::Handle::emulation_special_values_support`.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[doc(alias("cublasGetEmulationSpecialValuesSupport"))]
#[inline]
pub unsafe fn get_emulation_special_values_support(
    handle: sys::cublasHandle_t,
) -> Result<sys::cudaEmulationSpecialValuesSupport, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cublasGetEmulationSpecialValuesSupport,
    )?;
    let mut mask = sys::cudaEmulationSpecialValuesSupport::default();
    check_for(
        "cublasGetEmulationSpecialValuesSupport",
        unsafe { sys::cublasGetEmulationSpecialValuesSupport(handle, &raw mut mask) },
        mask,
    )
}

/// Returns when the handle emulates floating-point arithmetic, if that is allowed: always, or only where it is faster.
///
/// Calls `cublasGetEmulationStrategy`, and returns `emulationStrategy`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::Handle::emulation_strategy`.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.9")]
#[doc(alias("cublasGetEmulationStrategy"))]
#[inline]
pub unsafe fn get_emulation_strategy(
    handle: sys::cublasHandle_t,
) -> Result<sys::cublasEmulationStrategy_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasGetEmulationStrategy)?;
    let mut emulation_strategy = sys::cublasEmulationStrategy_t::default();
    check_for(
        "cublasGetEmulationStrategy",
        unsafe { sys::cublasGetEmulationStrategy(handle, &raw mut emulation_strategy) },
        emulation_strategy,
    )
}

/// Returns the device address at which fixed-point emulation reports how many mantissa bits it kept.
///
/// Calls `cublasGetFixedPointEmulationMantissaBitCountPointer`, and returns `mantissaBitCount`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[doc(alias("cublasGetFixedPointEmulationMantissaBitCountPointer"))]
#[inline]
pub unsafe fn get_fixed_point_emulation_mantissa_bit_count_pointer(
    handle: sys::cublasHandle_t,
) -> Result<*mut c_int, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cublasGetFixedPointEmulationMantissaBitCountPointer,
    )?;
    let mut mantissa_bit_count = ptr::null_mut();
    check_for(
        "cublasGetFixedPointEmulationMantissaBitCountPointer",
        unsafe {
            sys::cublasGetFixedPointEmulationMantissaBitCountPointer(
                handle,
                &raw mut mantissa_bit_count,
            )
        },
        mantissa_bit_count,
    )
}

/// Returns how many bits fixed-point emulation adds to the mantissa length that it picks. A negative number gives up accuracy for speed.
///
/// Calls `cublasGetFixedPointEmulationMantissaBitOffset`, and returns `mantissaBitOffset`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::Handle::fixed_point_emulation_mantissa_bit_offset`.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[doc(alias("cublasGetFixedPointEmulationMantissaBitOffset"))]
#[inline]
pub unsafe fn get_fixed_point_emulation_mantissa_bit_offset(
    handle: sys::cublasHandle_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cublasGetFixedPointEmulationMantissaBitOffset,
    )?;
    let mut mantissa_bit_offset = 0;
    check_for(
        "cublasGetFixedPointEmulationMantissaBitOffset",
        unsafe {
            sys::cublasGetFixedPointEmulationMantissaBitOffset(
                handle,
                &raw mut mantissa_bit_offset,
            )
        },
        mantissa_bit_offset,
    )
}

/// Returns whether fixed-point emulation keeps a fixed number of mantissa bits, or picks one to suit the data.
///
/// Calls `cublasGetFixedPointEmulationMantissaControl`, and returns `mantissaControl`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::Handle::fixed_point_emulation_mantissa_control`.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[doc(alias("cublasGetFixedPointEmulationMantissaControl"))]
#[inline]
pub unsafe fn get_fixed_point_emulation_mantissa_control(
    handle: sys::cublasHandle_t,
) -> Result<sys::cudaEmulationMantissaControl, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cublasGetFixedPointEmulationMantissaControl,
    )?;
    let mut mantissa_control = sys::cudaEmulationMantissaControl::default();
    check_for(
        "cublasGetFixedPointEmulationMantissaControl",
        unsafe {
            sys::cublasGetFixedPointEmulationMantissaControl(
                handle,
                &raw mut mantissa_control,
            )
        },
        mantissa_control,
    )
}

/// Returns the most mantissa bits that fixed-point emulation may keep.
///
/// Calls `cublasGetFixedPointEmulationMaxMantissaBitCount`, and returns `maxMantissaBitCount`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::Handle::fixed_point_emulation_max_mantissa_bit_count`.
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[doc(alias("cublasGetFixedPointEmulationMaxMantissaBitCount"))]
#[inline]
pub unsafe fn get_fixed_point_emulation_max_mantissa_bit_count(
    handle: sys::cublasHandle_t,
) -> Result<c_int, Error> {
    let _inside = call::delay_exit(
        &crate::symbols::cublasGetFixedPointEmulationMaxMantissaBitCount,
    )?;
    let mut max_mantissa_bit_count = 0;
    check_for(
        "cublasGetFixedPointEmulationMaxMantissaBitCount",
        unsafe {
            sys::cublasGetFixedPointEmulationMaxMantissaBitCount(
                handle,
                &raw mut max_mantissa_bit_count,
            )
        },
        max_mantissa_bit_count,
    )
}

/// Returns the function that receives each message of cuBLAS's log.
///
/// Calls `cublasGetLoggerCallback`, and returns `userCallback`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[doc(alias("cublasGetLoggerCallback"))]
#[inline]
pub fn get_logger_callback() -> Result<sys::cublasLogCallback, Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasGetLoggerCallback)?;
    let mut user_callback = None;
    check_for(
        "cublasGetLoggerCallback",
        unsafe { sys::cublasGetLoggerCallback(&raw mut user_callback) },
        user_callback,
    )
}

/// Returns which trades of precision for speed the handle may make, such as TF32 or emulation.
///
/// Calls `cublasGetMathMode`, and returns `mode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::Handle::math_mode`.
#[doc(alias("cublasGetMathMode"))]
#[inline]
pub unsafe fn get_math_mode(
    handle: sys::cublasHandle_t,
) -> Result<sys::cublasMath_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasGetMathMode)?;
    let mut mode = sys::cublasMath_t::default();
    check_for(
        "cublasGetMathMode",
        unsafe { sys::cublasGetMathMode(handle, &raw mut mode) },
        mode,
    )
}

/// Copies a block of a column-major matrix from the device to the host, and blocks until the host memory may be used again. The element size is in bytes, and the leading dimensions are in elements.
///
/// Calls `cublasGetMatrix`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - Each of `a` and `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Until the copy is done, nothing else may write its source or touch its destination.
/// - Each matrix must hold `cols` columns of `rows` elements of `elem_size` bytes, its leading dimension apart.
#[doc(alias("cublasGetMatrix"))]
#[inline]
pub unsafe fn get_matrix(
    rows: c_int,
    cols: c_int,
    elem_size: c_int,
    a: *const c_void,
    lda: c_int,
    b: *mut c_void,
    ldb: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasGetMatrix)?;
    check(
        "cublasGetMatrix",
        unsafe { sys::cublasGetMatrix(rows, cols, elem_size, a, lda, b, ldb) },
    )
}

/// Copies a block of a column-major matrix from the device to the host, in the order of a stream. The element size is in bytes, and the leading dimensions are in elements.
///
/// Calls `cublasGetMatrixAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` is used after the call returns, and must stay valid until the library is done with it.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each matrix must hold `cols` columns of `rows` elements of `elem_size` bytes, its leading dimension apart.
#[doc(alias("cublasGetMatrixAsync"))]
#[inline]
pub unsafe fn get_matrix_async(
    rows: c_int,
    cols: c_int,
    elem_size: c_int,
    a: *const c_void,
    lda: c_int,
    b: *mut c_void,
    ldb: c_int,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasGetMatrixAsync)?;
    check(
        "cublasGetMatrixAsync",
        unsafe {
            sys::cublasGetMatrixAsync(rows, cols, elem_size, a, lda, b, ldb, stream)
        },
    )
}

/// Copies a block of a column-major matrix from the device to the host, in the order of a stream. The element size is in bytes, and the leading dimensions are in elements. Its sizes and strides are 64-bit.
///
/// Calls `cublasGetMatrixAsync_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` is used after the call returns, and must stay valid until the library is done with it.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each matrix must hold `cols` columns of `rows` elements of `elem_size` bytes, its leading dimension apart.
#[doc(alias("cublasGetMatrixAsync_64"))]
#[inline]
pub unsafe fn get_matrix_async_64(
    rows: i64,
    cols: i64,
    elem_size: i64,
    a: *const c_void,
    lda: i64,
    b: *mut c_void,
    ldb: i64,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasGetMatrixAsync_64)?;
    check(
        "cublasGetMatrixAsync_64",
        unsafe {
            sys::cublasGetMatrixAsync_64(rows, cols, elem_size, a, lda, b, ldb, stream)
        },
    )
}

/// Copies a block of a column-major matrix from the device to the host, and blocks until the host memory may be used again. The element size is in bytes, and the leading dimensions are in elements. Its sizes and strides are 64-bit.
///
/// Calls `cublasGetMatrix_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - Each of `a` and `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Until the copy is done, nothing else may write its source or touch its destination.
/// - Each matrix must hold `cols` columns of `rows` elements of `elem_size` bytes, its leading dimension apart.
#[doc(alias("cublasGetMatrix_64"))]
#[inline]
pub unsafe fn get_matrix_64(
    rows: i64,
    cols: i64,
    elem_size: i64,
    a: *const c_void,
    lda: i64,
    b: *mut c_void,
    ldb: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasGetMatrix_64)?;
    check(
        "cublasGetMatrix_64",
        unsafe { sys::cublasGetMatrix_64(rows, cols, elem_size, a, lda, b, ldb) },
    )
}

/// Returns whether scalars such as `alpha`, and scalar results, are in host or in device memory. A new handle has them on the host.
///
/// Calls `cublasGetPointerMode_v2`, and returns `mode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::Handle::pointer_mode`.
#[doc(alias("cublasGetPointerMode_v2", "cublasGetPointerMode"))]
#[inline]
pub unsafe fn get_pointer_mode(
    handle: sys::cublasHandle_t,
) -> Result<sys::cublasPointerMode_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasGetPointerMode_v2)?;
    let mut mode = sys::cublasPointerMode_t::default();
    check_for(
        "cublasGetPointerMode_v2",
        unsafe { sys::cublasGetPointerMode_v2(handle, &raw mut mode) },
        mode,
    )
}

/// Returns one part of the loaded cuBLAS's version: major, minor or patch.
///
/// Calls `cublasGetProperty`, and returns `value`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[doc(alias("cublasGetProperty"))]
#[inline]
pub fn get_property(type_: sys::libraryPropertyType) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasGetProperty)?;
    let mut value = 0;
    check_for(
        "cublasGetProperty",
        unsafe { sys::cublasGetProperty(type_, &raw mut value) },
        value,
    )
}

/// Returns how many multiprocessors the handle tunes its kernels for. Zero stands for all that the device has.
///
/// Calls `cublasGetSmCountTarget`, and returns `smCountTarget`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::Handle::sm_count_target`.
#[doc(alias("cublasGetSmCountTarget"))]
#[inline]
pub unsafe fn get_sm_count_target(handle: sys::cublasHandle_t) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasGetSmCountTarget)?;
    let mut sm_count_target = 0;
    check_for(
        "cublasGetSmCountTarget",
        unsafe { sys::cublasGetSmCountTarget(handle, &raw mut sm_count_target) },
        sm_count_target,
    )
}

/// Returns the C name of a status, such as `CUBLAS_STATUS_SUCCESS`.
///
/// Calls `cublasGetStatusName`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[doc(alias("cublasGetStatusName"))]
#[inline]
pub fn get_status_name(status_: sys::cublasStatus_t) -> Result<String, Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasGetStatusName)?;
    let answer = unsafe { sys::cublasGetStatusName(status_) }?;
    let answer = unsafe { call::string_at(answer) };
    Ok(answer)
}

/// Returns a short description of a status, in English.
///
/// Calls `cublasGetStatusString`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[doc(alias("cublasGetStatusString"))]
#[inline]
pub fn get_status_string(status_: sys::cublasStatus_t) -> Result<String, Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasGetStatusString)?;
    let answer = unsafe { sys::cublasGetStatusString(status_) }?;
    let answer = unsafe { call::string_at(answer) };
    Ok(answer)
}

/// Returns the stream on which the handle queues its work. Null stands for the default stream.
///
/// Calls `cublasGetStream_v2`, and returns `streamId`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::Handle::stream`.
#[doc(alias("cublasGetStream_v2", "cublasGetStream"))]
#[inline]
pub unsafe fn get_stream(
    handle: sys::cublasHandle_t,
) -> Result<sys::cudaStream_t, Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasGetStream_v2)?;
    let mut stream_id = sys::cudaStream_t::default();
    check_for(
        "cublasGetStream_v2",
        unsafe { sys::cublasGetStream_v2(handle, &raw mut stream_id) },
        stream_id,
    )
}

/// Copies a strided vector from the device to the host, and blocks until the host memory may be used again. The element size is in bytes, and the strides are in elements.
///
/// Calls `cublasGetVector`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - Each of `x` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Until the copy is done, nothing else may write its source or touch its destination.
/// - Each vector must span `1 + (n - 1) * stride` elements of `elem_size` bytes, for its own stride.
#[doc(alias("cublasGetVector"))]
#[inline]
pub unsafe fn get_vector(
    n: c_int,
    elem_size: c_int,
    x: *const c_void,
    incx: c_int,
    y: *mut c_void,
    incy: c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasGetVector)?;
    check(
        "cublasGetVector",
        unsafe { sys::cublasGetVector(n, elem_size, x, incx, y, incy) },
    )
}

/// Copies a strided vector from the device to the host, in the order of a stream. The element size is in bytes, and the strides are in elements.
///
/// Calls `cublasGetVectorAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `device_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `host_ptr` is used after the call returns, and must stay valid until the library is done with it.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each vector must span `1 + (n - 1) * stride` elements of `elem_size` bytes, for its own stride.
#[doc(alias("cublasGetVectorAsync"))]
#[inline]
pub unsafe fn get_vector_async(
    n: c_int,
    elem_size: c_int,
    device_ptr: *const c_void,
    incx: c_int,
    host_ptr: *mut c_void,
    incy: c_int,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasGetVectorAsync)?;
    check(
        "cublasGetVectorAsync",
        unsafe {
            sys::cublasGetVectorAsync(
                n,
                elem_size,
                device_ptr,
                incx,
                host_ptr,
                incy,
                stream,
            )
        },
    )
}

/// Copies a strided vector from the device to the host, in the order of a stream. The element size is in bytes, and the strides are in elements. Its sizes and strides are 64-bit.
///
/// Calls `cublasGetVectorAsync_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `device_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `host_ptr` is used after the call returns, and must stay valid until the library is done with it.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Each vector must span `1 + (n - 1) * stride` elements of `elem_size` bytes, for its own stride.
#[doc(alias("cublasGetVectorAsync_64"))]
#[inline]
pub unsafe fn get_vector_async_64(
    n: i64,
    elem_size: i64,
    device_ptr: *const c_void,
    incx: i64,
    host_ptr: *mut c_void,
    incy: i64,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasGetVectorAsync_64)?;
    check(
        "cublasGetVectorAsync_64",
        unsafe {
            sys::cublasGetVectorAsync_64(
                n,
                elem_size,
                device_ptr,
                incx,
                host_ptr,
                incy,
                stream,
            )
        },
    )
}

/// Copies a strided vector from the device to the host, and blocks until the host memory may be used again. The element size is in bytes, and the strides are in elements. Its sizes and strides are 64-bit.
///
/// Calls `cublasGetVector_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - Each of `x` and `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Until the copy is done, nothing else may write its source or touch its destination.
/// - Each vector must span `1 + (n - 1) * stride` elements of `elem_size` bytes, for its own stride.
#[doc(alias("cublasGetVector_64"))]
#[inline]
pub unsafe fn get_vector_64(
    n: i64,
    elem_size: i64,
    x: *const c_void,
    incx: i64,
    y: *mut c_void,
    incy: i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasGetVector_64)?;
    check(
        "cublasGetVector_64",
        unsafe { sys::cublasGetVector_64(n, elem_size, x, incx, y, incy) },
    )
}

/// Returns the version of the loaded cuBLAS as one number.
///
/// Calls `cublasGetVersion_v2`, and returns `version`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
///
/// Without `unsafe`: `owned::Handle::version`.
#[doc(alias("cublasGetVersion_v2", "cublasGetVersion"))]
#[inline]
pub unsafe fn get_version(handle: sys::cublasHandle_t) -> Result<c_int, Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasGetVersion_v2)?;
    let mut version = 0;
    check_for(
        "cublasGetVersion_v2",
        unsafe { sys::cublasGetVersion_v2(handle, &raw mut version) },
        version,
    )
}
