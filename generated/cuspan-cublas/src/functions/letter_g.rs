// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=0a9eb340e56f74358c6764b7edbc9c4bb842b5cf58b179b6f41aa0b31203587b
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter g".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_char, c_int, c_longlong, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};
pub use self::cublasGetPointerMode_v2 as cublasGetPointerMode;
pub use self::cublasGetStream_v2 as cublasGetStream;
pub use self::cublasGetVersion_v2 as cublasGetVersion;

/// Queues a batch of column-major matrix products of one shape, with their types and the precision as arguments. Arrays of pointers in device memory give the operands.
///
/// The C function `cublasGemmBatchedEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasGemmBatchedEx(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const c_void,
    Aarray: *const *const c_void,
    Atype: sys::cudaDataType,
    lda: c_int,
    Barray: *const *const c_void,
    Btype: sys::cudaDataType,
    ldb: c_int,
    beta: *const c_void,
    Carray: *const *mut c_void,
    Ctype: sys::cudaDataType,
    ldc: c_int,
    batchCount: c_int,
    computeType: sys::cublasComputeType_t,
    algo: sys::cublasGemmAlgo_t,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call20(
            &symbols::cublasGemmBatchedEx,
            handle,
            transa,
            transb,
            m,
            n,
            k,
            alpha,
            Aarray,
            Atype,
            lda,
            Barray,
            Btype,
            ldb,
            beta,
            Carray,
            Ctype,
            ldc,
            batchCount,
            computeType,
            algo,
        )
    }
}

/// Queues a batch of column-major matrix products of one shape, with their types and the precision as arguments. Arrays of pointers in device memory give the operands. Its sizes and strides are 64-bit.
///
/// The C function `cublasGemmBatchedEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasGemmBatchedEx_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const c_void,
    Aarray: *const *const c_void,
    Atype: sys::cudaDataType,
    lda: i64,
    Barray: *const *const c_void,
    Btype: sys::cudaDataType,
    ldb: i64,
    beta: *const c_void,
    Carray: *const *mut c_void,
    Ctype: sys::cudaDataType,
    ldc: i64,
    batchCount: i64,
    computeType: sys::cublasComputeType_t,
    algo: sys::cublasGemmAlgo_t,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call20(
            &symbols::cublasGemmBatchedEx_64,
            handle,
            transa,
            transb,
            m,
            n,
            k,
            alpha,
            Aarray,
            Atype,
            lda,
            Barray,
            Btype,
            ldb,
            beta,
            Carray,
            Ctype,
            ldc,
            batchCount,
            computeType,
            algo,
        )
    }
}

/// Multiplies two column-major matrices, with their types and the precision as arguments: `C = alpha * op(A) * op(B) + beta * C`. The work is only queued.
///
/// The C function `cublasGemmEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasGemmEx(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const c_void,
    A: *const c_void,
    Atype: sys::cudaDataType,
    lda: c_int,
    B: *const c_void,
    Btype: sys::cudaDataType,
    ldb: c_int,
    beta: *const c_void,
    C: *mut c_void,
    Ctype: sys::cudaDataType,
    ldc: c_int,
    computeType: sys::cublasComputeType_t,
    algo: sys::cublasGemmAlgo_t,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call19(
            &symbols::cublasGemmEx,
            handle,
            transa,
            transb,
            m,
            n,
            k,
            alpha,
            A,
            Atype,
            lda,
            B,
            Btype,
            ldb,
            beta,
            C,
            Ctype,
            ldc,
            computeType,
            algo,
        )
    }
}

/// Multiplies two column-major matrices, with their types and the precision as arguments: `C = alpha * op(A) * op(B) + beta * C`. The work is only queued. Its sizes and strides are 64-bit.
///
/// The C function `cublasGemmEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasGemmEx_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const c_void,
    A: *const c_void,
    Atype: sys::cudaDataType,
    lda: i64,
    B: *const c_void,
    Btype: sys::cudaDataType,
    ldb: i64,
    beta: *const c_void,
    C: *mut c_void,
    Ctype: sys::cudaDataType,
    ldc: i64,
    computeType: sys::cublasComputeType_t,
    algo: sys::cublasGemmAlgo_t,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call19(
            &symbols::cublasGemmEx_64,
            handle,
            transa,
            transb,
            m,
            n,
            k,
            alpha,
            A,
            Atype,
            lda,
            B,
            Btype,
            ldb,
            beta,
            C,
            Ctype,
            ldc,
            computeType,
            algo,
        )
    }
}

/// Queues groups of column-major matrix products, each group with its own shape and scalars, and with the types as arguments. The arrays of matrix pointers are in device memory, and the other arrays on the host.
///
/// The C function `cublasGemmGroupedBatchedEx`.
///
/// Since CUDA 12.5.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.5")]
#[inline]
pub unsafe fn cublasGemmGroupedBatchedEx(
    handle: sys::cublasHandle_t,
    transa_array: *const sys::cublasOperation_t,
    transb_array: *const sys::cublasOperation_t,
    m_array: *const c_int,
    n_array: *const c_int,
    k_array: *const c_int,
    alpha_array: *const c_void,
    Aarray: *const *const c_void,
    Atype: sys::cudaDataType,
    lda_array: *const c_int,
    Barray: *const *const c_void,
    Btype: sys::cudaDataType,
    ldb_array: *const c_int,
    beta_array: *const c_void,
    Carray: *const *mut c_void,
    Ctype: sys::cudaDataType,
    ldc_array: *const c_int,
    group_count: c_int,
    group_size: *const c_int,
    computeType: sys::cublasComputeType_t,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call20(
            &symbols::cublasGemmGroupedBatchedEx,
            handle,
            transa_array,
            transb_array,
            m_array,
            n_array,
            k_array,
            alpha_array,
            Aarray,
            Atype,
            lda_array,
            Barray,
            Btype,
            ldb_array,
            beta_array,
            Carray,
            Ctype,
            ldc_array,
            group_count,
            group_size,
            computeType,
        )
    }
}

/// Queues groups of column-major matrix products, each group with its own shape and scalars, and with the types as arguments. The arrays of matrix pointers are in device memory, and the other arrays on the host. Its sizes and strides are 64-bit.
///
/// The C function `cublasGemmGroupedBatchedEx_64`.
///
/// Since CUDA 12.5.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.5")]
#[inline]
pub unsafe fn cublasGemmGroupedBatchedEx_64(
    handle: sys::cublasHandle_t,
    transa_array: *const sys::cublasOperation_t,
    transb_array: *const sys::cublasOperation_t,
    m_array: *const i64,
    n_array: *const i64,
    k_array: *const i64,
    alpha_array: *const c_void,
    Aarray: *const *const c_void,
    Atype: sys::cudaDataType,
    lda_array: *const i64,
    Barray: *const *const c_void,
    Btype: sys::cudaDataType,
    ldb_array: *const i64,
    beta_array: *const c_void,
    Carray: *const *mut c_void,
    Ctype: sys::cudaDataType,
    ldc_array: *const i64,
    group_count: i64,
    group_size: *const i64,
    computeType: sys::cublasComputeType_t,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call20(
            &symbols::cublasGemmGroupedBatchedEx_64,
            handle,
            transa_array,
            transb_array,
            m_array,
            n_array,
            k_array,
            alpha_array,
            Aarray,
            Atype,
            lda_array,
            Barray,
            Btype,
            ldb_array,
            beta_array,
            Carray,
            Ctype,
            ldc_array,
            group_count,
            group_size,
            computeType,
        )
    }
}

/// Queues a batch of column-major matrix products of one shape, with their types and the precision as arguments. The operands lie at fixed strides, counted in elements.
///
/// The C function `cublasGemmStridedBatchedEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasGemmStridedBatchedEx(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const c_void,
    A: *const c_void,
    Atype: sys::cudaDataType,
    lda: c_int,
    strideA: c_longlong,
    B: *const c_void,
    Btype: sys::cudaDataType,
    ldb: c_int,
    strideB: c_longlong,
    beta: *const c_void,
    C: *mut c_void,
    Ctype: sys::cudaDataType,
    ldc: c_int,
    strideC: c_longlong,
    batchCount: c_int,
    computeType: sys::cublasComputeType_t,
    algo: sys::cublasGemmAlgo_t,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call23(
            &symbols::cublasGemmStridedBatchedEx,
            handle,
            transa,
            transb,
            m,
            n,
            k,
            alpha,
            A,
            Atype,
            lda,
            strideA,
            B,
            Btype,
            ldb,
            strideB,
            beta,
            C,
            Ctype,
            ldc,
            strideC,
            batchCount,
            computeType,
            algo,
        )
    }
}

/// Queues a batch of column-major matrix products of one shape, with their types and the precision as arguments. The operands lie at fixed strides, counted in elements. Its sizes and strides are 64-bit.
///
/// The C function `cublasGemmStridedBatchedEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasGemmStridedBatchedEx_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const c_void,
    A: *const c_void,
    Atype: sys::cudaDataType,
    lda: i64,
    strideA: c_longlong,
    B: *const c_void,
    Btype: sys::cudaDataType,
    ldb: i64,
    strideB: c_longlong,
    beta: *const c_void,
    C: *mut c_void,
    Ctype: sys::cudaDataType,
    ldc: i64,
    strideC: c_longlong,
    batchCount: i64,
    computeType: sys::cublasComputeType_t,
    algo: sys::cublasGemmAlgo_t,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call23(
            &symbols::cublasGemmStridedBatchedEx_64,
            handle,
            transa,
            transb,
            m,
            n,
            k,
            alpha,
            A,
            Atype,
            lda,
            strideA,
            B,
            Btype,
            ldb,
            strideB,
            beta,
            C,
            Ctype,
            ldc,
            strideC,
            batchCount,
            computeType,
            algo,
        )
    }
}

/// Returns whether routines may use atomic operations. Those can be faster, but their results may differ from run to run.
///
/// The C function `cublasGetAtomicsMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasGetAtomicsMode(
    handle: sys::cublasHandle_t,
    mode: *mut sys::cublasAtomicsMode_t,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cublasGetAtomicsMode, handle, mode) }
}

/// Returns the version of the CUDA runtime inside cuBLAS.
///
/// The C function `cublasGetCudartVersion`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasGetCudartVersion() -> Result<usize, Unavailable> {
    unsafe { Symbol::call0(&symbols::cublasGetCudartVersion) }
}

/// Returns the mask that says whether emulated arithmetic has to get infinities and NaNs right.
///
/// The C function `cublasGetEmulationSpecialValuesSupport`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[inline]
pub unsafe fn cublasGetEmulationSpecialValuesSupport(
    handle: sys::cublasHandle_t,
    mask: *mut sys::cudaEmulationSpecialValuesSupport,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::cublasGetEmulationSpecialValuesSupport, handle, mask)
    }
}

/// Returns when the handle emulates floating-point arithmetic, if that is allowed: always, or only where it is faster.
///
/// The C function `cublasGetEmulationStrategy`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.9")]
#[inline]
pub unsafe fn cublasGetEmulationStrategy(
    handle: sys::cublasHandle_t,
    emulationStrategy: *mut sys::cublasEmulationStrategy_t,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::cublasGetEmulationStrategy, handle, emulationStrategy)
    }
}

/// Returns the device address at which fixed-point emulation reports how many mantissa bits it kept.
///
/// The C function `cublasGetFixedPointEmulationMantissaBitCountPointer`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[inline]
pub unsafe fn cublasGetFixedPointEmulationMantissaBitCountPointer(
    handle: sys::cublasHandle_t,
    mantissaBitCount: *mut *mut c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cublasGetFixedPointEmulationMantissaBitCountPointer,
            handle,
            mantissaBitCount,
        )
    }
}

/// Returns how many bits fixed-point emulation adds to the mantissa length that it picks. A negative number gives up accuracy for speed.
///
/// The C function `cublasGetFixedPointEmulationMantissaBitOffset`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[inline]
pub unsafe fn cublasGetFixedPointEmulationMantissaBitOffset(
    handle: sys::cublasHandle_t,
    mantissaBitOffset: *mut c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cublasGetFixedPointEmulationMantissaBitOffset,
            handle,
            mantissaBitOffset,
        )
    }
}

/// Returns whether fixed-point emulation keeps a fixed number of mantissa bits, or picks one to suit the data.
///
/// The C function `cublasGetFixedPointEmulationMantissaControl`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[inline]
pub unsafe fn cublasGetFixedPointEmulationMantissaControl(
    handle: sys::cublasHandle_t,
    mantissaControl: *mut sys::cudaEmulationMantissaControl,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cublasGetFixedPointEmulationMantissaControl,
            handle,
            mantissaControl,
        )
    }
}

/// Returns the most mantissa bits that fixed-point emulation may keep.
///
/// The C function `cublasGetFixedPointEmulationMaxMantissaBitCount`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[inline]
pub unsafe fn cublasGetFixedPointEmulationMaxMantissaBitCount(
    handle: sys::cublasHandle_t,
    maxMantissaBitCount: *mut c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cublasGetFixedPointEmulationMaxMantissaBitCount,
            handle,
            maxMantissaBitCount,
        )
    }
}

/// Returns the function that receives each message of cuBLAS's log.
///
/// The C function `cublasGetLoggerCallback`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasGetLoggerCallback(
    userCallback: *mut sys::cublasLogCallback,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cublasGetLoggerCallback, userCallback) }
}

/// Returns which trades of precision for speed the handle may make, such as TF32 or emulation.
///
/// The C function `cublasGetMathMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasGetMathMode(
    handle: sys::cublasHandle_t,
    mode: *mut sys::cublasMath_t,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cublasGetMathMode, handle, mode) }
}

/// Copies a block of a column-major matrix from the device to the host, and blocks until the host memory may be used again. The element size is in bytes, and the leading dimensions are in elements.
///
/// The C function `cublasGetMatrix`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasGetMatrix(
    rows: c_int,
    cols: c_int,
    elemSize: c_int,
    A: *const c_void,
    lda: c_int,
    B: *mut c_void,
    ldb: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cublasGetMatrix, rows, cols, elemSize, A, lda, B, ldb)
    }
}

/// Copies a block of a column-major matrix from the device to the host, in the order of a stream. The element size is in bytes, and the leading dimensions are in elements.
///
/// The C function `cublasGetMatrixAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasGetMatrixAsync(
    rows: c_int,
    cols: c_int,
    elemSize: c_int,
    A: *const c_void,
    lda: c_int,
    B: *mut c_void,
    ldb: c_int,
    stream: sys::cudaStream_t,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasGetMatrixAsync,
            rows,
            cols,
            elemSize,
            A,
            lda,
            B,
            ldb,
            stream,
        )
    }
}

/// Copies a block of a column-major matrix from the device to the host, in the order of a stream. The element size is in bytes, and the leading dimensions are in elements. Its sizes and strides are 64-bit.
///
/// The C function `cublasGetMatrixAsync_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasGetMatrixAsync_64(
    rows: i64,
    cols: i64,
    elemSize: i64,
    A: *const c_void,
    lda: i64,
    B: *mut c_void,
    ldb: i64,
    stream: sys::cudaStream_t,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cublasGetMatrixAsync_64,
            rows,
            cols,
            elemSize,
            A,
            lda,
            B,
            ldb,
            stream,
        )
    }
}

/// Copies a block of a column-major matrix from the device to the host, and blocks until the host memory may be used again. The element size is in bytes, and the leading dimensions are in elements. Its sizes and strides are 64-bit.
///
/// The C function `cublasGetMatrix_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasGetMatrix_64(
    rows: i64,
    cols: i64,
    elemSize: i64,
    A: *const c_void,
    lda: i64,
    B: *mut c_void,
    ldb: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cublasGetMatrix_64, rows, cols, elemSize, A, lda, B, ldb)
    }
}

/// Returns whether scalars such as `alpha`, and scalar results, are in host or in device memory. A new handle has them on the host.
///
/// The C function `cublasGetPointerMode_v2`, also called `cublasGetPointerMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasGetPointerMode_v2(
    handle: sys::cublasHandle_t,
    mode: *mut sys::cublasPointerMode_t,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cublasGetPointerMode_v2, handle, mode) }
}

/// Returns one part of the loaded cuBLAS's version: major, minor or patch.
///
/// The C function `cublasGetProperty`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasGetProperty(
    type_: sys::libraryPropertyType,
    value: *mut c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cublasGetProperty, type_, value) }
}

/// Returns how many multiprocessors the handle tunes its kernels for. Zero stands for all that the device has.
///
/// The C function `cublasGetSmCountTarget`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasGetSmCountTarget(
    handle: sys::cublasHandle_t,
    smCountTarget: *mut c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cublasGetSmCountTarget, handle, smCountTarget) }
}

/// Returns the C name of a status, such as `CUBLAS_STATUS_SUCCESS`.
///
/// The C function `cublasGetStatusName`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasGetStatusName(
    status: sys::cublasStatus_t,
) -> Result<*const c_char, Unavailable> {
    unsafe { Symbol::call1(&symbols::cublasGetStatusName, status) }
}

/// Returns a short description of a status, in English.
///
/// The C function `cublasGetStatusString`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasGetStatusString(
    status: sys::cublasStatus_t,
) -> Result<*const c_char, Unavailable> {
    unsafe { Symbol::call1(&symbols::cublasGetStatusString, status) }
}

/// Returns the stream on which the handle queues its work. Null stands for the default stream.
///
/// The C function `cublasGetStream_v2`, also called `cublasGetStream`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasGetStream_v2(
    handle: sys::cublasHandle_t,
    streamId: *mut sys::cudaStream_t,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cublasGetStream_v2, handle, streamId) }
}

/// Copies a strided vector from the device to the host, and blocks until the host memory may be used again. The element size is in bytes, and the strides are in elements.
///
/// The C function `cublasGetVector`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasGetVector(
    n: c_int,
    elemSize: c_int,
    x: *const c_void,
    incx: c_int,
    y: *mut c_void,
    incy: c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call6(&symbols::cublasGetVector, n, elemSize, x, incx, y, incy) }
}

/// Copies a strided vector from the device to the host, in the order of a stream. The element size is in bytes, and the strides are in elements.
///
/// The C function `cublasGetVectorAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasGetVectorAsync(
    n: c_int,
    elemSize: c_int,
    devicePtr: *const c_void,
    incx: c_int,
    hostPtr: *mut c_void,
    incy: c_int,
    stream: sys::cudaStream_t,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cublasGetVectorAsync,
            n,
            elemSize,
            devicePtr,
            incx,
            hostPtr,
            incy,
            stream,
        )
    }
}

/// Copies a strided vector from the device to the host, in the order of a stream. The element size is in bytes, and the strides are in elements. Its sizes and strides are 64-bit.
///
/// The C function `cublasGetVectorAsync_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasGetVectorAsync_64(
    n: i64,
    elemSize: i64,
    devicePtr: *const c_void,
    incx: i64,
    hostPtr: *mut c_void,
    incy: i64,
    stream: sys::cudaStream_t,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cublasGetVectorAsync_64,
            n,
            elemSize,
            devicePtr,
            incx,
            hostPtr,
            incy,
            stream,
        )
    }
}

/// Copies a strided vector from the device to the host, and blocks until the host memory may be used again. The element size is in bytes, and the strides are in elements. Its sizes and strides are 64-bit.
///
/// The C function `cublasGetVector_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasGetVector_64(
    n: i64,
    elemSize: i64,
    x: *const c_void,
    incx: i64,
    y: *mut c_void,
    incy: i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call6(&symbols::cublasGetVector_64, n, elemSize, x, incx, y, incy) }
}

/// Returns the version of the loaded cuBLAS as one number.
///
/// The C function `cublasGetVersion_v2`, also called `cublasGetVersion`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasGetVersion_v2(
    handle: sys::cublasHandle_t,
    version: *mut c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cublasGetVersion_v2, handle, version) }
}
