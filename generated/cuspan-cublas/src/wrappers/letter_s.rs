// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=fe3976af822408e7cd0baf455f869234b98398e136096b4d79b22aa831a656f9
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter s".

use core::ffi::{c_int, c_longlong, c_void};
use cuspan_loader::call;
use crate::error::{Error, check};
use crate::sys;

/// Calls `cublasSasum_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSasum_v2", "cublasSasum"))]
#[inline]
pub unsafe fn sasum(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const f32,
    incx: c_int,
    result: *mut f32,
) -> Result<(), Error> {
    check("cublasSasum_v2", unsafe { sys::cublasSasum_v2(handle, n, x, incx, result) })
}

/// Calls `cublasSasum_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSasum_v2_64", "cublasSasum_64"))]
#[inline]
pub unsafe fn sasum_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const f32,
    incx: i64,
    result: *mut f32,
) -> Result<(), Error> {
    check(
        "cublasSasum_v2_64",
        unsafe { sys::cublasSasum_v2_64(handle, n, x, incx, result) },
    )
}

/// Calls `cublasSaxpy_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSaxpy_v2", "cublasSaxpy"))]
#[inline]
pub unsafe fn saxpy(
    handle: sys::cublasHandle_t,
    n: c_int,
    alpha: *const f32,
    x: *const f32,
    incx: c_int,
    y: *mut f32,
    incy: c_int,
) -> Result<(), Error> {
    check(
        "cublasSaxpy_v2",
        unsafe { sys::cublasSaxpy_v2(handle, n, alpha, x, incx, y, incy) },
    )
}

/// Calls `cublasSaxpy_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSaxpy_v2_64", "cublasSaxpy_64"))]
#[inline]
pub unsafe fn saxpy_64(
    handle: sys::cublasHandle_t,
    n: i64,
    alpha: *const f32,
    x: *const f32,
    incx: i64,
    y: *mut f32,
    incy: i64,
) -> Result<(), Error> {
    check(
        "cublasSaxpy_v2_64",
        unsafe { sys::cublasSaxpy_v2_64(handle, n, alpha, x, incx, y, incy) },
    )
}

/// Calls `cublasScalEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasScalEx"))]
#[inline]
pub unsafe fn scal_ex(
    handle: sys::cublasHandle_t,
    n: c_int,
    alpha: *const c_void,
    alpha_type: sys::cudaDataType,
    x: *mut c_void,
    x_type: sys::cudaDataType,
    incx: c_int,
    execution_type: sys::cudaDataType,
) -> Result<(), Error> {
    check(
        "cublasScalEx",
        unsafe {
            sys::cublasScalEx(
                handle,
                n,
                alpha,
                alpha_type,
                x,
                x_type,
                incx,
                execution_type,
            )
        },
    )
}

/// Calls `cublasScalEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasScalEx_64"))]
#[inline]
pub unsafe fn scal_ex_64(
    handle: sys::cublasHandle_t,
    n: i64,
    alpha: *const c_void,
    alpha_type: sys::cudaDataType,
    x: *mut c_void,
    x_type: sys::cudaDataType,
    incx: i64,
    execution_type: sys::cudaDataType,
) -> Result<(), Error> {
    check(
        "cublasScalEx_64",
        unsafe {
            sys::cublasScalEx_64(
                handle,
                n,
                alpha,
                alpha_type,
                x,
                x_type,
                incx,
                execution_type,
            )
        },
    )
}

/// Calls `cublasScasum_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasScasum_v2", "cublasScasum"))]
#[inline]
pub unsafe fn scasum(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const sys::cuComplex,
    incx: c_int,
    result: *mut f32,
) -> Result<(), Error> {
    check("cublasScasum_v2", unsafe { sys::cublasScasum_v2(handle, n, x, incx, result) })
}

/// Calls `cublasScasum_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasScasum_v2_64", "cublasScasum_64"))]
#[inline]
pub unsafe fn scasum_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const sys::cuComplex,
    incx: i64,
    result: *mut f32,
) -> Result<(), Error> {
    check(
        "cublasScasum_v2_64",
        unsafe { sys::cublasScasum_v2_64(handle, n, x, incx, result) },
    )
}

/// Calls `cublasScnrm2_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasScnrm2_v2", "cublasScnrm2"))]
#[inline]
pub unsafe fn scnrm2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const sys::cuComplex,
    incx: c_int,
    result: *mut f32,
) -> Result<(), Error> {
    check("cublasScnrm2_v2", unsafe { sys::cublasScnrm2_v2(handle, n, x, incx, result) })
}

/// Calls `cublasScnrm2_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasScnrm2_v2_64", "cublasScnrm2_64"))]
#[inline]
pub unsafe fn scnrm2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const sys::cuComplex,
    incx: i64,
    result: *mut f32,
) -> Result<(), Error> {
    check(
        "cublasScnrm2_v2_64",
        unsafe { sys::cublasScnrm2_v2_64(handle, n, x, incx, result) },
    )
}

/// Calls `cublasScopy_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasScopy_v2", "cublasScopy"))]
#[inline]
pub unsafe fn scopy(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const f32,
    incx: c_int,
    y: *mut f32,
    incy: c_int,
) -> Result<(), Error> {
    check("cublasScopy_v2", unsafe { sys::cublasScopy_v2(handle, n, x, incx, y, incy) })
}

/// Calls `cublasScopy_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasScopy_v2_64", "cublasScopy_64"))]
#[inline]
pub unsafe fn scopy_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const f32,
    incx: i64,
    y: *mut f32,
    incy: i64,
) -> Result<(), Error> {
    check(
        "cublasScopy_v2_64",
        unsafe { sys::cublasScopy_v2_64(handle, n, x, incx, y, incy) },
    )
}

/// Calls `cublasSdgmm`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSdgmm"))]
#[inline]
pub unsafe fn sdgmm(
    handle: sys::cublasHandle_t,
    mode: sys::cublasSideMode_t,
    m: c_int,
    n: c_int,
    a: *const f32,
    lda: c_int,
    x: *const f32,
    incx: c_int,
    c: *mut f32,
    ldc: c_int,
) -> Result<(), Error> {
    check(
        "cublasSdgmm",
        unsafe { sys::cublasSdgmm(handle, mode, m, n, a, lda, x, incx, c, ldc) },
    )
}

/// Calls `cublasSdgmm_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSdgmm_64"))]
#[inline]
pub unsafe fn sdgmm_64(
    handle: sys::cublasHandle_t,
    mode: sys::cublasSideMode_t,
    m: i64,
    n: i64,
    a: *const f32,
    lda: i64,
    x: *const f32,
    incx: i64,
    c: *mut f32,
    ldc: i64,
) -> Result<(), Error> {
    check(
        "cublasSdgmm_64",
        unsafe { sys::cublasSdgmm_64(handle, mode, m, n, a, lda, x, incx, c, ldc) },
    )
}

/// Calls `cublasSdot_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSdot_v2", "cublasSdot"))]
#[inline]
pub unsafe fn sdot(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const f32,
    incx: c_int,
    y: *const f32,
    incy: c_int,
    result: *mut f32,
) -> Result<(), Error> {
    check(
        "cublasSdot_v2",
        unsafe { sys::cublasSdot_v2(handle, n, x, incx, y, incy, result) },
    )
}

/// Calls `cublasSdot_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSdot_v2_64", "cublasSdot_64"))]
#[inline]
pub unsafe fn sdot_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const f32,
    incx: i64,
    y: *const f32,
    incy: i64,
    result: *mut f32,
) -> Result<(), Error> {
    check(
        "cublasSdot_v2_64",
        unsafe { sys::cublasSdot_v2_64(handle, n, x, incx, y, incy, result) },
    )
}

/// Calls `cublasSetAtomicsMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSetAtomicsMode"))]
#[inline]
pub unsafe fn set_atomics_mode(
    handle: sys::cublasHandle_t,
    mode: sys::cublasAtomicsMode_t,
) -> Result<(), Error> {
    check("cublasSetAtomicsMode", unsafe { sys::cublasSetAtomicsMode(handle, mode) })
}

/// Calls `cublasSetEmulationSpecialValuesSupport`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSetEmulationSpecialValuesSupport"))]
#[inline]
pub unsafe fn set_emulation_special_values_support(
    handle: sys::cublasHandle_t,
    mask: sys::cudaEmulationSpecialValuesSupport,
) -> Result<(), Error> {
    check(
        "cublasSetEmulationSpecialValuesSupport",
        unsafe { sys::cublasSetEmulationSpecialValuesSupport(handle, mask) },
    )
}

/// Calls `cublasSetEmulationStrategy`.
///
/// Since CUDA 12.9.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSetEmulationStrategy"))]
#[inline]
pub unsafe fn set_emulation_strategy(
    handle: sys::cublasHandle_t,
    emulation_strategy: sys::cublasEmulationStrategy_t,
) -> Result<(), Error> {
    check(
        "cublasSetEmulationStrategy",
        unsafe { sys::cublasSetEmulationStrategy(handle, emulation_strategy) },
    )
}

/// Calls `cublasSetFixedPointEmulationMantissaBitCountPointer`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `mantissa_bit_count` is used after the call returns, and must stay valid until the library is done with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSetFixedPointEmulationMantissaBitCountPointer"))]
#[inline]
pub unsafe fn set_fixed_point_emulation_mantissa_bit_count_pointer(
    handle: sys::cublasHandle_t,
    mantissa_bit_count: *mut c_int,
) -> Result<(), Error> {
    check(
        "cublasSetFixedPointEmulationMantissaBitCountPointer",
        unsafe {
            sys::cublasSetFixedPointEmulationMantissaBitCountPointer(
                handle,
                mantissa_bit_count,
            )
        },
    )
}

/// Calls `cublasSetFixedPointEmulationMantissaBitOffset`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSetFixedPointEmulationMantissaBitOffset"))]
#[inline]
pub unsafe fn set_fixed_point_emulation_mantissa_bit_offset(
    handle: sys::cublasHandle_t,
    mantissa_bit_offset: c_int,
) -> Result<(), Error> {
    check(
        "cublasSetFixedPointEmulationMantissaBitOffset",
        unsafe {
            sys::cublasSetFixedPointEmulationMantissaBitOffset(
                handle,
                mantissa_bit_offset,
            )
        },
    )
}

/// Calls `cublasSetFixedPointEmulationMantissaControl`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSetFixedPointEmulationMantissaControl"))]
#[inline]
pub unsafe fn set_fixed_point_emulation_mantissa_control(
    handle: sys::cublasHandle_t,
    mantissa_control: sys::cudaEmulationMantissaControl,
) -> Result<(), Error> {
    check(
        "cublasSetFixedPointEmulationMantissaControl",
        unsafe {
            sys::cublasSetFixedPointEmulationMantissaControl(handle, mantissa_control)
        },
    )
}

/// Calls `cublasSetFixedPointEmulationMaxMantissaBitCount`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSetFixedPointEmulationMaxMantissaBitCount"))]
#[inline]
pub unsafe fn set_fixed_point_emulation_max_mantissa_bit_count(
    handle: sys::cublasHandle_t,
    max_mantissa_bit_count: c_int,
) -> Result<(), Error> {
    check(
        "cublasSetFixedPointEmulationMaxMantissaBitCount",
        unsafe {
            sys::cublasSetFixedPointEmulationMaxMantissaBitCount(
                handle,
                max_mantissa_bit_count,
            )
        },
    )
}

/// Calls `cublasSetLoggerCallback`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `user_callback` must be sound to call, from any thread, for as long as the library keeps it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSetLoggerCallback"))]
#[inline]
pub unsafe fn set_logger_callback(
    user_callback: sys::cublasLogCallback,
) -> Result<(), Error> {
    check(
        "cublasSetLoggerCallback",
        unsafe { sys::cublasSetLoggerCallback(user_callback) },
    )
}

/// Calls `cublasSetMathMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSetMathMode"))]
#[inline]
pub unsafe fn set_math_mode(
    handle: sys::cublasHandle_t,
    mode: sys::cublasMath_t,
) -> Result<(), Error> {
    check("cublasSetMathMode", unsafe { sys::cublasSetMathMode(handle, mode) })
}

/// Calls `cublasSetMatrix`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSetMatrix"))]
#[inline]
pub unsafe fn set_matrix(
    rows: c_int,
    cols: c_int,
    elem_size: c_int,
    a: *const c_void,
    lda: c_int,
    b: *mut c_void,
    ldb: c_int,
) -> Result<(), Error> {
    check(
        "cublasSetMatrix",
        unsafe { sys::cublasSetMatrix(rows, cols, elem_size, a, lda, b, ldb) },
    )
}

/// Calls `cublasSetMatrixAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `a` is used after the call returns, and must stay valid until the library is done with it.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSetMatrixAsync"))]
#[inline]
pub unsafe fn set_matrix_async(
    rows: c_int,
    cols: c_int,
    elem_size: c_int,
    a: *const c_void,
    lda: c_int,
    b: *mut c_void,
    ldb: c_int,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check(
        "cublasSetMatrixAsync",
        unsafe {
            sys::cublasSetMatrixAsync(rows, cols, elem_size, a, lda, b, ldb, stream)
        },
    )
}

/// Calls `cublasSetMatrixAsync_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `a` is used after the call returns, and must stay valid until the library is done with it.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSetMatrixAsync_64"))]
#[inline]
pub unsafe fn set_matrix_async_64(
    rows: i64,
    cols: i64,
    elem_size: i64,
    a: *const c_void,
    lda: i64,
    b: *mut c_void,
    ldb: i64,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check(
        "cublasSetMatrixAsync_64",
        unsafe {
            sys::cublasSetMatrixAsync_64(rows, cols, elem_size, a, lda, b, ldb, stream)
        },
    )
}

/// Calls `cublasSetMatrix_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSetMatrix_64"))]
#[inline]
pub unsafe fn set_matrix_64(
    rows: i64,
    cols: i64,
    elem_size: i64,
    a: *const c_void,
    lda: i64,
    b: *mut c_void,
    ldb: i64,
) -> Result<(), Error> {
    check(
        "cublasSetMatrix_64",
        unsafe { sys::cublasSetMatrix_64(rows, cols, elem_size, a, lda, b, ldb) },
    )
}

/// Calls `cublasSetPointerMode_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSetPointerMode_v2", "cublasSetPointerMode"))]
#[inline]
pub unsafe fn set_pointer_mode(
    handle: sys::cublasHandle_t,
    mode: sys::cublasPointerMode_t,
) -> Result<(), Error> {
    check(
        "cublasSetPointerMode_v2",
        unsafe { sys::cublasSetPointerMode_v2(handle, mode) },
    )
}

/// Calls `cublasSetSmCountTarget`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSetSmCountTarget"))]
#[inline]
pub unsafe fn set_sm_count_target(
    handle: sys::cublasHandle_t,
    sm_count_target: c_int,
) -> Result<(), Error> {
    check(
        "cublasSetSmCountTarget",
        unsafe { sys::cublasSetSmCountTarget(handle, sm_count_target) },
    )
}

/// Calls `cublasSetStream_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `stream_id` must be a live handle, or a special value that the reference allows.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSetStream_v2", "cublasSetStream"))]
#[inline]
pub unsafe fn set_stream(
    handle: sys::cublasHandle_t,
    stream_id: sys::cudaStream_t,
) -> Result<(), Error> {
    check("cublasSetStream_v2", unsafe { sys::cublasSetStream_v2(handle, stream_id) })
}

/// Calls `cublasSetVector`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `device_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSetVector"))]
#[inline]
pub unsafe fn set_vector(
    n: c_int,
    elem_size: c_int,
    x: *const c_void,
    incx: c_int,
    device_ptr: *mut c_void,
    incy: c_int,
) -> Result<(), Error> {
    check(
        "cublasSetVector",
        unsafe { sys::cublasSetVector(n, elem_size, x, incx, device_ptr, incy) },
    )
}

/// Calls `cublasSetVectorAsync`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `host_ptr` is used after the call returns, and must stay valid until the library is done with it.
/// - `device_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSetVectorAsync"))]
#[inline]
pub unsafe fn set_vector_async(
    n: c_int,
    elem_size: c_int,
    host_ptr: *const c_void,
    incx: c_int,
    device_ptr: *mut c_void,
    incy: c_int,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check(
        "cublasSetVectorAsync",
        unsafe {
            sys::cublasSetVectorAsync(
                n,
                elem_size,
                host_ptr,
                incx,
                device_ptr,
                incy,
                stream,
            )
        },
    )
}

/// Calls `cublasSetVectorAsync_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `host_ptr` is used after the call returns, and must stay valid until the library is done with it.
/// - `device_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `stream` must be a live handle, or a special value that the reference allows.
/// - Memory that the arguments name is used after the call returns. It must stay valid until the work is done, and until then nothing else may write what the work reads, or touch what it writes.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSetVectorAsync_64"))]
#[inline]
pub unsafe fn set_vector_async_64(
    n: i64,
    elem_size: i64,
    host_ptr: *const c_void,
    incx: i64,
    device_ptr: *mut c_void,
    incy: i64,
    stream: sys::cudaStream_t,
) -> Result<(), Error> {
    check(
        "cublasSetVectorAsync_64",
        unsafe {
            sys::cublasSetVectorAsync_64(
                n,
                elem_size,
                host_ptr,
                incx,
                device_ptr,
                incy,
                stream,
            )
        },
    )
}

/// Calls `cublasSetVector_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `device_ptr` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSetVector_64"))]
#[inline]
pub unsafe fn set_vector_64(
    n: i64,
    elem_size: i64,
    x: *const c_void,
    incx: i64,
    device_ptr: *mut c_void,
    incy: i64,
) -> Result<(), Error> {
    check(
        "cublasSetVector_64",
        unsafe { sys::cublasSetVector_64(n, elem_size, x, incx, device_ptr, incy) },
    )
}

/// Calls `cublasSetWorkspace_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `workspace` is used after the call returns, and must stay valid until the library is done with it.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSetWorkspace_v2", "cublasSetWorkspace"))]
#[inline]
pub unsafe fn set_workspace(
    handle: sys::cublasHandle_t,
    workspace: *mut c_void,
    workspace_size_in_bytes: usize,
) -> Result<(), Error> {
    check(
        "cublasSetWorkspace_v2",
        unsafe { sys::cublasSetWorkspace_v2(handle, workspace, workspace_size_in_bytes) },
    )
}

/// Calls `cublasSgbmv_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSgbmv_v2", "cublasSgbmv"))]
#[inline]
pub unsafe fn sgbmv(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    kl: c_int,
    ku: c_int,
    alpha: *const f32,
    a: *const f32,
    lda: c_int,
    x: *const f32,
    incx: c_int,
    beta: *const f32,
    y: *mut f32,
    incy: c_int,
) -> Result<(), Error> {
    check(
        "cublasSgbmv_v2",
        unsafe {
            sys::cublasSgbmv_v2(
                handle,
                trans,
                m,
                n,
                kl,
                ku,
                alpha,
                a,
                lda,
                x,
                incx,
                beta,
                y,
                incy,
            )
        },
    )
}

/// Calls `cublasSgbmv_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSgbmv_v2_64", "cublasSgbmv_64"))]
#[inline]
pub unsafe fn sgbmv_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    kl: i64,
    ku: i64,
    alpha: *const f32,
    a: *const f32,
    lda: i64,
    x: *const f32,
    incx: i64,
    beta: *const f32,
    y: *mut f32,
    incy: i64,
) -> Result<(), Error> {
    check(
        "cublasSgbmv_v2_64",
        unsafe {
            sys::cublasSgbmv_v2_64(
                handle,
                trans,
                m,
                n,
                kl,
                ku,
                alpha,
                a,
                lda,
                x,
                incx,
                beta,
                y,
                incy,
            )
        },
    )
}

/// Calls `cublasSgeam`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSgeam"))]
#[inline]
pub unsafe fn sgeam(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    a: *const f32,
    lda: c_int,
    beta: *const f32,
    b: *const f32,
    ldb: c_int,
    c: *mut f32,
    ldc: c_int,
) -> Result<(), Error> {
    check(
        "cublasSgeam",
        unsafe {
            sys::cublasSgeam(
                handle,
                transa,
                transb,
                m,
                n,
                alpha,
                a,
                lda,
                beta,
                b,
                ldb,
                c,
                ldc,
            )
        },
    )
}

/// Calls `cublasSgeam_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSgeam_64"))]
#[inline]
pub unsafe fn sgeam_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const f32,
    a: *const f32,
    lda: i64,
    beta: *const f32,
    b: *const f32,
    ldb: i64,
    c: *mut f32,
    ldc: i64,
) -> Result<(), Error> {
    check(
        "cublasSgeam_64",
        unsafe {
            sys::cublasSgeam_64(
                handle,
                transa,
                transb,
                m,
                n,
                alpha,
                a,
                lda,
                beta,
                b,
                ldb,
                c,
                ldc,
            )
        },
    )
}

/// Calls `cublasSgelsBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `aarray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `carray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - `dev_info_array` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSgelsBatched"))]
#[inline]
pub unsafe fn sgels_batched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    nrhs: c_int,
    aarray: *const *mut f32,
    lda: c_int,
    carray: *const *mut f32,
    ldc: c_int,
    info: *mut c_int,
    dev_info_array: *mut c_int,
    batch_size: c_int,
) -> Result<(), Error> {
    check(
        "cublasSgelsBatched",
        unsafe {
            sys::cublasSgelsBatched(
                handle,
                trans,
                m,
                n,
                nrhs,
                aarray,
                lda,
                carray,
                ldc,
                info,
                dev_info_array,
                batch_size,
            )
        },
    )
}

/// Calls `cublasSgemmBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `aarray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `barray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `carray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSgemmBatched"))]
#[inline]
pub unsafe fn sgemm_batched(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const f32,
    aarray: *const *const f32,
    lda: c_int,
    barray: *const *const f32,
    ldb: c_int,
    beta: *const f32,
    carray: *const *mut f32,
    ldc: c_int,
    batch_count: c_int,
) -> Result<(), Error> {
    check(
        "cublasSgemmBatched",
        unsafe {
            sys::cublasSgemmBatched(
                handle,
                transa,
                transb,
                m,
                n,
                k,
                alpha,
                aarray,
                lda,
                barray,
                ldb,
                beta,
                carray,
                ldc,
                batch_count,
            )
        },
    )
}

/// Calls `cublasSgemmBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `aarray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `barray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `carray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSgemmBatched_64"))]
#[inline]
pub unsafe fn sgemm_batched_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const f32,
    aarray: *const *const f32,
    lda: i64,
    barray: *const *const f32,
    ldb: i64,
    beta: *const f32,
    carray: *const *mut f32,
    ldc: i64,
    batch_count: i64,
) -> Result<(), Error> {
    check(
        "cublasSgemmBatched_64",
        unsafe {
            sys::cublasSgemmBatched_64(
                handle,
                transa,
                transb,
                m,
                n,
                k,
                alpha,
                aarray,
                lda,
                barray,
                ldb,
                beta,
                carray,
                ldc,
                batch_count,
            )
        },
    )
}

/// Calls `cublasSgemmEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSgemmEx"))]
#[inline]
pub unsafe fn sgemm_ex(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const f32,
    a: *const c_void,
    atype: sys::cudaDataType,
    lda: c_int,
    b: *const c_void,
    btype: sys::cudaDataType,
    ldb: c_int,
    beta: *const f32,
    c: *mut c_void,
    ctype: sys::cudaDataType,
    ldc: c_int,
) -> Result<(), Error> {
    check(
        "cublasSgemmEx",
        unsafe {
            sys::cublasSgemmEx(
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
            )
        },
    )
}

/// Calls `cublasSgemmEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSgemmEx_64"))]
#[inline]
pub unsafe fn sgemm_ex_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const f32,
    a: *const c_void,
    atype: sys::cudaDataType,
    lda: i64,
    b: *const c_void,
    btype: sys::cudaDataType,
    ldb: i64,
    beta: *const f32,
    c: *mut c_void,
    ctype: sys::cudaDataType,
    ldc: i64,
) -> Result<(), Error> {
    check(
        "cublasSgemmEx_64",
        unsafe {
            sys::cublasSgemmEx_64(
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
            )
        },
    )
}

/// Calls `cublasSgemmGroupedBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha_array` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `aarray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `barray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta_array` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `carray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSgemmGroupedBatched"))]
#[inline]
pub unsafe fn sgemm_grouped_batched(
    handle: sys::cublasHandle_t,
    transa_array: &[sys::cublasOperation_t],
    transb_array: &[sys::cublasOperation_t],
    m_array: &[c_int],
    n_array: &[c_int],
    k_array: &[c_int],
    alpha_array: *const f32,
    aarray: *const *const f32,
    lda_array: &[c_int],
    barray: *const *const f32,
    ldb_array: &[c_int],
    beta_array: *const f32,
    carray: *const *mut f32,
    ldc_array: &[c_int],
    group_size: &[c_int],
) -> Result<(), Error> {
    call::same_len(
        "cublasSgemmGroupedBatched",
        "transb_array",
        transa_array.len(),
        transb_array.len(),
    )?;
    call::same_len(
        "cublasSgemmGroupedBatched",
        "m_array",
        transa_array.len(),
        m_array.len(),
    )?;
    call::same_len(
        "cublasSgemmGroupedBatched",
        "n_array",
        transa_array.len(),
        n_array.len(),
    )?;
    call::same_len(
        "cublasSgemmGroupedBatched",
        "k_array",
        transa_array.len(),
        k_array.len(),
    )?;
    call::same_len(
        "cublasSgemmGroupedBatched",
        "lda_array",
        transa_array.len(),
        lda_array.len(),
    )?;
    call::same_len(
        "cublasSgemmGroupedBatched",
        "ldb_array",
        transa_array.len(),
        ldb_array.len(),
    )?;
    call::same_len(
        "cublasSgemmGroupedBatched",
        "ldc_array",
        transa_array.len(),
        ldc_array.len(),
    )?;
    call::same_len(
        "cublasSgemmGroupedBatched",
        "group_size",
        transa_array.len(),
        group_size.len(),
    )?;
    let group_count = call::count(
        "cublasSgemmGroupedBatched",
        "transa_array",
        transa_array.len(),
    )?;
    check(
        "cublasSgemmGroupedBatched",
        unsafe {
            sys::cublasSgemmGroupedBatched(
                handle,
                call::slice_ptr(transa_array),
                call::slice_ptr(transb_array),
                call::slice_ptr(m_array),
                call::slice_ptr(n_array),
                call::slice_ptr(k_array),
                alpha_array,
                aarray,
                call::slice_ptr(lda_array),
                barray,
                call::slice_ptr(ldb_array),
                beta_array,
                carray,
                call::slice_ptr(ldc_array),
                group_count,
                call::slice_ptr(group_size),
            )
        },
    )
}

/// Calls `cublasSgemmGroupedBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha_array` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `aarray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `barray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta_array` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `carray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSgemmGroupedBatched_64"))]
#[inline]
pub unsafe fn sgemm_grouped_batched_64(
    handle: sys::cublasHandle_t,
    transa_array: &[sys::cublasOperation_t],
    transb_array: &[sys::cublasOperation_t],
    m_array: &[i64],
    n_array: &[i64],
    k_array: &[i64],
    alpha_array: *const f32,
    aarray: *const *const f32,
    lda_array: &[i64],
    barray: *const *const f32,
    ldb_array: &[i64],
    beta_array: *const f32,
    carray: *const *mut f32,
    ldc_array: &[i64],
    group_size: &[i64],
) -> Result<(), Error> {
    call::same_len(
        "cublasSgemmGroupedBatched_64",
        "transb_array",
        transa_array.len(),
        transb_array.len(),
    )?;
    call::same_len(
        "cublasSgemmGroupedBatched_64",
        "m_array",
        transa_array.len(),
        m_array.len(),
    )?;
    call::same_len(
        "cublasSgemmGroupedBatched_64",
        "n_array",
        transa_array.len(),
        n_array.len(),
    )?;
    call::same_len(
        "cublasSgemmGroupedBatched_64",
        "k_array",
        transa_array.len(),
        k_array.len(),
    )?;
    call::same_len(
        "cublasSgemmGroupedBatched_64",
        "lda_array",
        transa_array.len(),
        lda_array.len(),
    )?;
    call::same_len(
        "cublasSgemmGroupedBatched_64",
        "ldb_array",
        transa_array.len(),
        ldb_array.len(),
    )?;
    call::same_len(
        "cublasSgemmGroupedBatched_64",
        "ldc_array",
        transa_array.len(),
        ldc_array.len(),
    )?;
    call::same_len(
        "cublasSgemmGroupedBatched_64",
        "group_size",
        transa_array.len(),
        group_size.len(),
    )?;
    let group_count = call::count(
        "cublasSgemmGroupedBatched_64",
        "transa_array",
        transa_array.len(),
    )?;
    check(
        "cublasSgemmGroupedBatched_64",
        unsafe {
            sys::cublasSgemmGroupedBatched_64(
                handle,
                call::slice_ptr(transa_array),
                call::slice_ptr(transb_array),
                call::slice_ptr(m_array),
                call::slice_ptr(n_array),
                call::slice_ptr(k_array),
                alpha_array,
                aarray,
                call::slice_ptr(lda_array),
                barray,
                call::slice_ptr(ldb_array),
                beta_array,
                carray,
                call::slice_ptr(ldc_array),
                group_count,
                call::slice_ptr(group_size),
            )
        },
    )
}

/// Calls `cublasSgemmStridedBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSgemmStridedBatched"))]
#[inline]
pub unsafe fn sgemm_strided_batched(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const f32,
    a: *const f32,
    lda: c_int,
    stride_a: c_longlong,
    b: *const f32,
    ldb: c_int,
    stride_b: c_longlong,
    beta: *const f32,
    c: *mut f32,
    ldc: c_int,
    stride_c: c_longlong,
    batch_count: c_int,
) -> Result<(), Error> {
    check(
        "cublasSgemmStridedBatched",
        unsafe {
            sys::cublasSgemmStridedBatched(
                handle,
                transa,
                transb,
                m,
                n,
                k,
                alpha,
                a,
                lda,
                stride_a,
                b,
                ldb,
                stride_b,
                beta,
                c,
                ldc,
                stride_c,
                batch_count,
            )
        },
    )
}

/// Calls `cublasSgemmStridedBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSgemmStridedBatched_64"))]
#[inline]
pub unsafe fn sgemm_strided_batched_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const f32,
    a: *const f32,
    lda: i64,
    stride_a: c_longlong,
    b: *const f32,
    ldb: i64,
    stride_b: c_longlong,
    beta: *const f32,
    c: *mut f32,
    ldc: i64,
    stride_c: c_longlong,
    batch_count: i64,
) -> Result<(), Error> {
    check(
        "cublasSgemmStridedBatched_64",
        unsafe {
            sys::cublasSgemmStridedBatched_64(
                handle,
                transa,
                transb,
                m,
                n,
                k,
                alpha,
                a,
                lda,
                stride_a,
                b,
                ldb,
                stride_b,
                beta,
                c,
                ldc,
                stride_c,
                batch_count,
            )
        },
    )
}

/// Calls `cublasSgemm_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSgemm_v2", "cublasSgemm"))]
#[inline]
pub unsafe fn sgemm(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    alpha: *const f32,
    a: *const f32,
    lda: c_int,
    b: *const f32,
    ldb: c_int,
    beta: *const f32,
    c: *mut f32,
    ldc: c_int,
) -> Result<(), Error> {
    check(
        "cublasSgemm_v2",
        unsafe {
            sys::cublasSgemm_v2(
                handle,
                transa,
                transb,
                m,
                n,
                k,
                alpha,
                a,
                lda,
                b,
                ldb,
                beta,
                c,
                ldc,
            )
        },
    )
}

/// Calls `cublasSgemm_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSgemm_v2_64", "cublasSgemm_64"))]
#[inline]
pub unsafe fn sgemm_64(
    handle: sys::cublasHandle_t,
    transa: sys::cublasOperation_t,
    transb: sys::cublasOperation_t,
    m: i64,
    n: i64,
    k: i64,
    alpha: *const f32,
    a: *const f32,
    lda: i64,
    b: *const f32,
    ldb: i64,
    beta: *const f32,
    c: *mut f32,
    ldc: i64,
) -> Result<(), Error> {
    check(
        "cublasSgemm_v2_64",
        unsafe {
            sys::cublasSgemm_v2_64(
                handle,
                transa,
                transb,
                m,
                n,
                k,
                alpha,
                a,
                lda,
                b,
                ldb,
                beta,
                c,
                ldc,
            )
        },
    )
}

/// Calls `cublasSgemvBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `aarray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `xarray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `yarray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSgemvBatched"))]
#[inline]
pub unsafe fn sgemv_batched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    aarray: *const *const f32,
    lda: c_int,
    xarray: *const *const f32,
    incx: c_int,
    beta: *const f32,
    yarray: *const *mut f32,
    incy: c_int,
    batch_count: c_int,
) -> Result<(), Error> {
    check(
        "cublasSgemvBatched",
        unsafe {
            sys::cublasSgemvBatched(
                handle,
                trans,
                m,
                n,
                alpha,
                aarray,
                lda,
                xarray,
                incx,
                beta,
                yarray,
                incy,
                batch_count,
            )
        },
    )
}

/// Calls `cublasSgemvBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `aarray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `xarray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `yarray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSgemvBatched_64"))]
#[inline]
pub unsafe fn sgemv_batched_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const f32,
    aarray: *const *const f32,
    lda: i64,
    xarray: *const *const f32,
    incx: i64,
    beta: *const f32,
    yarray: *const *mut f32,
    incy: i64,
    batch_count: i64,
) -> Result<(), Error> {
    check(
        "cublasSgemvBatched_64",
        unsafe {
            sys::cublasSgemvBatched_64(
                handle,
                trans,
                m,
                n,
                alpha,
                aarray,
                lda,
                xarray,
                incx,
                beta,
                yarray,
                incy,
                batch_count,
            )
        },
    )
}

/// Calls `cublasSgemvStridedBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSgemvStridedBatched"))]
#[inline]
pub unsafe fn sgemv_strided_batched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    a: *const f32,
    lda: c_int,
    stride_a: c_longlong,
    x: *const f32,
    incx: c_int,
    stridex: c_longlong,
    beta: *const f32,
    y: *mut f32,
    incy: c_int,
    stridey: c_longlong,
    batch_count: c_int,
) -> Result<(), Error> {
    check(
        "cublasSgemvStridedBatched",
        unsafe {
            sys::cublasSgemvStridedBatched(
                handle,
                trans,
                m,
                n,
                alpha,
                a,
                lda,
                stride_a,
                x,
                incx,
                stridex,
                beta,
                y,
                incy,
                stridey,
                batch_count,
            )
        },
    )
}

/// Calls `cublasSgemvStridedBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSgemvStridedBatched_64"))]
#[inline]
pub unsafe fn sgemv_strided_batched_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const f32,
    a: *const f32,
    lda: i64,
    stride_a: c_longlong,
    x: *const f32,
    incx: i64,
    stridex: c_longlong,
    beta: *const f32,
    y: *mut f32,
    incy: i64,
    stridey: c_longlong,
    batch_count: i64,
) -> Result<(), Error> {
    check(
        "cublasSgemvStridedBatched_64",
        unsafe {
            sys::cublasSgemvStridedBatched_64(
                handle,
                trans,
                m,
                n,
                alpha,
                a,
                lda,
                stride_a,
                x,
                incx,
                stridex,
                beta,
                y,
                incy,
                stridey,
                batch_count,
            )
        },
    )
}

/// Calls `cublasSgemv_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSgemv_v2", "cublasSgemv"))]
#[inline]
pub unsafe fn sgemv(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    a: *const f32,
    lda: c_int,
    x: *const f32,
    incx: c_int,
    beta: *const f32,
    y: *mut f32,
    incy: c_int,
) -> Result<(), Error> {
    check(
        "cublasSgemv_v2",
        unsafe {
            sys::cublasSgemv_v2(
                handle,
                trans,
                m,
                n,
                alpha,
                a,
                lda,
                x,
                incx,
                beta,
                y,
                incy,
            )
        },
    )
}

/// Calls `cublasSgemv_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSgemv_v2_64", "cublasSgemv_64"))]
#[inline]
pub unsafe fn sgemv_64(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    m: i64,
    n: i64,
    alpha: *const f32,
    a: *const f32,
    lda: i64,
    x: *const f32,
    incx: i64,
    beta: *const f32,
    y: *mut f32,
    incy: i64,
) -> Result<(), Error> {
    check(
        "cublasSgemv_v2_64",
        unsafe {
            sys::cublasSgemv_v2_64(
                handle,
                trans,
                m,
                n,
                alpha,
                a,
                lda,
                x,
                incx,
                beta,
                y,
                incy,
            )
        },
    )
}

/// Calls `cublasSgeqrfBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `aarray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `tau_array` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSgeqrfBatched"))]
#[inline]
pub unsafe fn sgeqrf_batched(
    handle: sys::cublasHandle_t,
    m: c_int,
    n: c_int,
    aarray: *const *mut f32,
    lda: c_int,
    tau_array: *const *mut f32,
    info: *mut c_int,
    batch_size: c_int,
) -> Result<(), Error> {
    check(
        "cublasSgeqrfBatched",
        unsafe {
            sys::cublasSgeqrfBatched(
                handle,
                m,
                n,
                aarray,
                lda,
                tau_array,
                info,
                batch_size,
            )
        },
    )
}

/// Calls `cublasSger_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSger_v2", "cublasSger"))]
#[inline]
pub unsafe fn sger(
    handle: sys::cublasHandle_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    x: *const f32,
    incx: c_int,
    y: *const f32,
    incy: c_int,
    a: *mut f32,
    lda: c_int,
) -> Result<(), Error> {
    check(
        "cublasSger_v2",
        unsafe { sys::cublasSger_v2(handle, m, n, alpha, x, incx, y, incy, a, lda) },
    )
}

/// Calls `cublasSger_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSger_v2_64", "cublasSger_64"))]
#[inline]
pub unsafe fn sger_64(
    handle: sys::cublasHandle_t,
    m: i64,
    n: i64,
    alpha: *const f32,
    x: *const f32,
    incx: i64,
    y: *const f32,
    incy: i64,
    a: *mut f32,
    lda: i64,
) -> Result<(), Error> {
    check(
        "cublasSger_v2_64",
        unsafe { sys::cublasSger_v2_64(handle, m, n, alpha, x, incx, y, incy, a, lda) },
    )
}

/// Calls `cublasSgetrfBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `p` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSgetrfBatched"))]
#[inline]
pub unsafe fn sgetrf_batched(
    handle: sys::cublasHandle_t,
    n: c_int,
    a: *const *mut f32,
    lda: c_int,
    p: *mut c_int,
    info: *mut c_int,
    batch_size: c_int,
) -> Result<(), Error> {
    check(
        "cublasSgetrfBatched",
        unsafe { sys::cublasSgetrfBatched(handle, n, a, lda, p, info, batch_size) },
    )
}

/// Calls `cublasSgetriBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `p` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSgetriBatched"))]
#[inline]
pub unsafe fn sgetri_batched(
    handle: sys::cublasHandle_t,
    n: c_int,
    a: *const *const f32,
    lda: c_int,
    p: *const c_int,
    c: *const *mut f32,
    ldc: c_int,
    info: *mut c_int,
    batch_size: c_int,
) -> Result<(), Error> {
    check(
        "cublasSgetriBatched",
        unsafe {
            sys::cublasSgetriBatched(handle, n, a, lda, p, c, ldc, info, batch_size)
        },
    )
}

/// Calls `cublasSgetrsBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `aarray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `dev_ipiv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `barray` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to host memory, with room for all that the reference says the call reads or writes there.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSgetrsBatched"))]
#[inline]
pub unsafe fn sgetrs_batched(
    handle: sys::cublasHandle_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    nrhs: c_int,
    aarray: *const *const f32,
    lda: c_int,
    dev_ipiv: *const c_int,
    barray: *const *mut f32,
    ldb: c_int,
    info: *mut c_int,
    batch_size: c_int,
) -> Result<(), Error> {
    check(
        "cublasSgetrsBatched",
        unsafe {
            sys::cublasSgetrsBatched(
                handle,
                trans,
                n,
                nrhs,
                aarray,
                lda,
                dev_ipiv,
                barray,
                ldb,
                info,
                batch_size,
            )
        },
    )
}

/// Calls `cublasSmatinvBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ainv` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `info` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSmatinvBatched"))]
#[inline]
pub unsafe fn smatinv_batched(
    handle: sys::cublasHandle_t,
    n: c_int,
    a: *const *const f32,
    lda: c_int,
    ainv: *const *mut f32,
    lda_inv: c_int,
    info: *mut c_int,
    batch_size: c_int,
) -> Result<(), Error> {
    check(
        "cublasSmatinvBatched",
        unsafe {
            sys::cublasSmatinvBatched(handle, n, a, lda, ainv, lda_inv, info, batch_size)
        },
    )
}

/// Calls `cublasSnrm2_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSnrm2_v2", "cublasSnrm2"))]
#[inline]
pub unsafe fn snrm2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const f32,
    incx: c_int,
    result: *mut f32,
) -> Result<(), Error> {
    check("cublasSnrm2_v2", unsafe { sys::cublasSnrm2_v2(handle, n, x, incx, result) })
}

/// Calls `cublasSnrm2_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSnrm2_v2_64", "cublasSnrm2_64"))]
#[inline]
pub unsafe fn snrm2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const f32,
    incx: i64,
    result: *mut f32,
) -> Result<(), Error> {
    check(
        "cublasSnrm2_v2_64",
        unsafe { sys::cublasSnrm2_v2_64(handle, n, x, incx, result) },
    )
}

/// Calls `cublasSrot_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSrot_v2", "cublasSrot"))]
#[inline]
pub unsafe fn srot(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *mut f32,
    incx: c_int,
    y: *mut f32,
    incy: c_int,
    c: *const f32,
    s: *const f32,
) -> Result<(), Error> {
    check(
        "cublasSrot_v2",
        unsafe { sys::cublasSrot_v2(handle, n, x, incx, y, incy, c, s) },
    )
}

/// Calls `cublasSrot_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSrot_v2_64", "cublasSrot_64"))]
#[inline]
pub unsafe fn srot_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *mut f32,
    incx: i64,
    y: *mut f32,
    incy: i64,
    c: *const f32,
    s: *const f32,
) -> Result<(), Error> {
    check(
        "cublasSrot_v2_64",
        unsafe { sys::cublasSrot_v2_64(handle, n, x, incx, y, incy, c, s) },
    )
}

/// Calls `cublasSrotg_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `s` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSrotg_v2", "cublasSrotg"))]
#[inline]
pub unsafe fn srotg(
    handle: sys::cublasHandle_t,
    a: *mut f32,
    b: *mut f32,
    c: *mut f32,
    s: *mut f32,
) -> Result<(), Error> {
    check("cublasSrotg_v2", unsafe { sys::cublasSrotg_v2(handle, a, b, c, s) })
}

/// Calls `cublasSrotm_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `param` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSrotm_v2", "cublasSrotm"))]
#[inline]
pub unsafe fn srotm(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *mut f32,
    incx: c_int,
    y: *mut f32,
    incy: c_int,
    param: *const f32,
) -> Result<(), Error> {
    check(
        "cublasSrotm_v2",
        unsafe { sys::cublasSrotm_v2(handle, n, x, incx, y, incy, param) },
    )
}

/// Calls `cublasSrotm_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `param` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSrotm_v2_64", "cublasSrotm_64"))]
#[inline]
pub unsafe fn srotm_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *mut f32,
    incx: i64,
    y: *mut f32,
    incy: i64,
    param: *const f32,
) -> Result<(), Error> {
    check(
        "cublasSrotm_v2_64",
        unsafe { sys::cublasSrotm_v2_64(handle, n, x, incx, y, incy, param) },
    )
}

/// Calls `cublasSrotmg_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `d1` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `d2` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x1` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y1` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `param` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSrotmg_v2", "cublasSrotmg"))]
#[inline]
pub unsafe fn srotmg(
    handle: sys::cublasHandle_t,
    d1: *mut f32,
    d2: *mut f32,
    x1: *mut f32,
    y1: *const f32,
    param: *mut f32,
) -> Result<(), Error> {
    check(
        "cublasSrotmg_v2",
        unsafe { sys::cublasSrotmg_v2(handle, d1, d2, x1, y1, param) },
    )
}

/// Calls `cublasSsbmv_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSsbmv_v2", "cublasSsbmv"))]
#[inline]
pub unsafe fn ssbmv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    k: c_int,
    alpha: *const f32,
    a: *const f32,
    lda: c_int,
    x: *const f32,
    incx: c_int,
    beta: *const f32,
    y: *mut f32,
    incy: c_int,
) -> Result<(), Error> {
    check(
        "cublasSsbmv_v2",
        unsafe {
            sys::cublasSsbmv_v2(
                handle,
                uplo,
                n,
                k,
                alpha,
                a,
                lda,
                x,
                incx,
                beta,
                y,
                incy,
            )
        },
    )
}

/// Calls `cublasSsbmv_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSsbmv_v2_64", "cublasSsbmv_64"))]
#[inline]
pub unsafe fn ssbmv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    k: i64,
    alpha: *const f32,
    a: *const f32,
    lda: i64,
    x: *const f32,
    incx: i64,
    beta: *const f32,
    y: *mut f32,
    incy: i64,
) -> Result<(), Error> {
    check(
        "cublasSsbmv_v2_64",
        unsafe {
            sys::cublasSsbmv_v2_64(
                handle,
                uplo,
                n,
                k,
                alpha,
                a,
                lda,
                x,
                incx,
                beta,
                y,
                incy,
            )
        },
    )
}

/// Calls `cublasSscal_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSscal_v2", "cublasSscal"))]
#[inline]
pub unsafe fn sscal(
    handle: sys::cublasHandle_t,
    n: c_int,
    alpha: *const f32,
    x: *mut f32,
    incx: c_int,
) -> Result<(), Error> {
    check("cublasSscal_v2", unsafe { sys::cublasSscal_v2(handle, n, alpha, x, incx) })
}

/// Calls `cublasSscal_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSscal_v2_64", "cublasSscal_64"))]
#[inline]
pub unsafe fn sscal_64(
    handle: sys::cublasHandle_t,
    n: i64,
    alpha: *const f32,
    x: *mut f32,
    incx: i64,
) -> Result<(), Error> {
    check(
        "cublasSscal_v2_64",
        unsafe { sys::cublasSscal_v2_64(handle, n, alpha, x, incx) },
    )
}

/// Calls `cublasSspmv_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ap` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSspmv_v2", "cublasSspmv"))]
#[inline]
pub unsafe fn sspmv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const f32,
    ap: *const f32,
    x: *const f32,
    incx: c_int,
    beta: *const f32,
    y: *mut f32,
    incy: c_int,
) -> Result<(), Error> {
    check(
        "cublasSspmv_v2",
        unsafe {
            sys::cublasSspmv_v2(handle, uplo, n, alpha, ap, x, incx, beta, y, incy)
        },
    )
}

/// Calls `cublasSspmv_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ap` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSspmv_v2_64", "cublasSspmv_64"))]
#[inline]
pub unsafe fn sspmv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const f32,
    ap: *const f32,
    x: *const f32,
    incx: i64,
    beta: *const f32,
    y: *mut f32,
    incy: i64,
) -> Result<(), Error> {
    check(
        "cublasSspmv_v2_64",
        unsafe {
            sys::cublasSspmv_v2_64(handle, uplo, n, alpha, ap, x, incx, beta, y, incy)
        },
    )
}

/// Calls `cublasSspr2_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ap` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSspr2_v2", "cublasSspr2"))]
#[inline]
pub unsafe fn sspr2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const f32,
    x: *const f32,
    incx: c_int,
    y: *const f32,
    incy: c_int,
    ap: *mut f32,
) -> Result<(), Error> {
    check(
        "cublasSspr2_v2",
        unsafe { sys::cublasSspr2_v2(handle, uplo, n, alpha, x, incx, y, incy, ap) },
    )
}

/// Calls `cublasSspr2_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ap` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSspr2_v2_64", "cublasSspr2_64"))]
#[inline]
pub unsafe fn sspr2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const f32,
    x: *const f32,
    incx: i64,
    y: *const f32,
    incy: i64,
    ap: *mut f32,
) -> Result<(), Error> {
    check(
        "cublasSspr2_v2_64",
        unsafe { sys::cublasSspr2_v2_64(handle, uplo, n, alpha, x, incx, y, incy, ap) },
    )
}

/// Calls `cublasSspr_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ap` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSspr_v2", "cublasSspr"))]
#[inline]
pub unsafe fn sspr(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const f32,
    x: *const f32,
    incx: c_int,
    ap: *mut f32,
) -> Result<(), Error> {
    check(
        "cublasSspr_v2",
        unsafe { sys::cublasSspr_v2(handle, uplo, n, alpha, x, incx, ap) },
    )
}

/// Calls `cublasSspr_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ap` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSspr_v2_64", "cublasSspr_64"))]
#[inline]
pub unsafe fn sspr_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const f32,
    x: *const f32,
    incx: i64,
    ap: *mut f32,
) -> Result<(), Error> {
    check(
        "cublasSspr_v2_64",
        unsafe { sys::cublasSspr_v2_64(handle, uplo, n, alpha, x, incx, ap) },
    )
}

/// Calls `cublasSswap_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSswap_v2", "cublasSswap"))]
#[inline]
pub unsafe fn sswap(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *mut f32,
    incx: c_int,
    y: *mut f32,
    incy: c_int,
) -> Result<(), Error> {
    check("cublasSswap_v2", unsafe { sys::cublasSswap_v2(handle, n, x, incx, y, incy) })
}

/// Calls `cublasSswap_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSswap_v2_64", "cublasSswap_64"))]
#[inline]
pub unsafe fn sswap_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *mut f32,
    incx: i64,
    y: *mut f32,
    incy: i64,
) -> Result<(), Error> {
    check(
        "cublasSswap_v2_64",
        unsafe { sys::cublasSswap_v2_64(handle, n, x, incx, y, incy) },
    )
}

/// Calls `cublasSsymm_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSsymm_v2", "cublasSsymm"))]
#[inline]
pub unsafe fn ssymm(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    a: *const f32,
    lda: c_int,
    b: *const f32,
    ldb: c_int,
    beta: *const f32,
    c: *mut f32,
    ldc: c_int,
) -> Result<(), Error> {
    check(
        "cublasSsymm_v2",
        unsafe {
            sys::cublasSsymm_v2(
                handle,
                side,
                uplo,
                m,
                n,
                alpha,
                a,
                lda,
                b,
                ldb,
                beta,
                c,
                ldc,
            )
        },
    )
}

/// Calls `cublasSsymm_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSsymm_v2_64", "cublasSsymm_64"))]
#[inline]
pub unsafe fn ssymm_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    m: i64,
    n: i64,
    alpha: *const f32,
    a: *const f32,
    lda: i64,
    b: *const f32,
    ldb: i64,
    beta: *const f32,
    c: *mut f32,
    ldc: i64,
) -> Result<(), Error> {
    check(
        "cublasSsymm_v2_64",
        unsafe {
            sys::cublasSsymm_v2_64(
                handle,
                side,
                uplo,
                m,
                n,
                alpha,
                a,
                lda,
                b,
                ldb,
                beta,
                c,
                ldc,
            )
        },
    )
}

/// Calls `cublasSsymv_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSsymv_v2", "cublasSsymv"))]
#[inline]
pub unsafe fn ssymv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const f32,
    a: *const f32,
    lda: c_int,
    x: *const f32,
    incx: c_int,
    beta: *const f32,
    y: *mut f32,
    incy: c_int,
) -> Result<(), Error> {
    check(
        "cublasSsymv_v2",
        unsafe {
            sys::cublasSsymv_v2(handle, uplo, n, alpha, a, lda, x, incx, beta, y, incy)
        },
    )
}

/// Calls `cublasSsymv_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSsymv_v2_64", "cublasSsymv_64"))]
#[inline]
pub unsafe fn ssymv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const f32,
    a: *const f32,
    lda: i64,
    x: *const f32,
    incx: i64,
    beta: *const f32,
    y: *mut f32,
    incy: i64,
) -> Result<(), Error> {
    check(
        "cublasSsymv_v2_64",
        unsafe {
            sys::cublasSsymv_v2_64(
                handle,
                uplo,
                n,
                alpha,
                a,
                lda,
                x,
                incx,
                beta,
                y,
                incy,
            )
        },
    )
}

/// Calls `cublasSsyr2_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSsyr2_v2", "cublasSsyr2"))]
#[inline]
pub unsafe fn ssyr2(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const f32,
    x: *const f32,
    incx: c_int,
    y: *const f32,
    incy: c_int,
    a: *mut f32,
    lda: c_int,
) -> Result<(), Error> {
    check(
        "cublasSsyr2_v2",
        unsafe { sys::cublasSsyr2_v2(handle, uplo, n, alpha, x, incx, y, incy, a, lda) },
    )
}

/// Calls `cublasSsyr2_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSsyr2_v2_64", "cublasSsyr2_64"))]
#[inline]
pub unsafe fn ssyr2_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const f32,
    x: *const f32,
    incx: i64,
    y: *const f32,
    incy: i64,
    a: *mut f32,
    lda: i64,
) -> Result<(), Error> {
    check(
        "cublasSsyr2_v2_64",
        unsafe {
            sys::cublasSsyr2_v2_64(handle, uplo, n, alpha, x, incx, y, incy, a, lda)
        },
    )
}

/// Calls `cublasSsyr2k_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSsyr2k_v2", "cublasSsyr2k"))]
#[inline]
pub unsafe fn ssyr2k(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const f32,
    a: *const f32,
    lda: c_int,
    b: *const f32,
    ldb: c_int,
    beta: *const f32,
    c: *mut f32,
    ldc: c_int,
) -> Result<(), Error> {
    check(
        "cublasSsyr2k_v2",
        unsafe {
            sys::cublasSsyr2k_v2(
                handle,
                uplo,
                trans,
                n,
                k,
                alpha,
                a,
                lda,
                b,
                ldb,
                beta,
                c,
                ldc,
            )
        },
    )
}

/// Calls `cublasSsyr2k_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSsyr2k_v2_64", "cublasSsyr2k_64"))]
#[inline]
pub unsafe fn ssyr2k_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const f32,
    a: *const f32,
    lda: i64,
    b: *const f32,
    ldb: i64,
    beta: *const f32,
    c: *mut f32,
    ldc: i64,
) -> Result<(), Error> {
    check(
        "cublasSsyr2k_v2_64",
        unsafe {
            sys::cublasSsyr2k_v2_64(
                handle,
                uplo,
                trans,
                n,
                k,
                alpha,
                a,
                lda,
                b,
                ldb,
                beta,
                c,
                ldc,
            )
        },
    )
}

/// Calls `cublasSsyr_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSsyr_v2", "cublasSsyr"))]
#[inline]
pub unsafe fn ssyr(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    alpha: *const f32,
    x: *const f32,
    incx: c_int,
    a: *mut f32,
    lda: c_int,
) -> Result<(), Error> {
    check(
        "cublasSsyr_v2",
        unsafe { sys::cublasSsyr_v2(handle, uplo, n, alpha, x, incx, a, lda) },
    )
}

/// Calls `cublasSsyr_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSsyr_v2_64", "cublasSsyr_64"))]
#[inline]
pub unsafe fn ssyr_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    alpha: *const f32,
    x: *const f32,
    incx: i64,
    a: *mut f32,
    lda: i64,
) -> Result<(), Error> {
    check(
        "cublasSsyr_v2_64",
        unsafe { sys::cublasSsyr_v2_64(handle, uplo, n, alpha, x, incx, a, lda) },
    )
}

/// Calls `cublasSsyrk_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSsyrk_v2", "cublasSsyrk"))]
#[inline]
pub unsafe fn ssyrk(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const f32,
    a: *const f32,
    lda: c_int,
    beta: *const f32,
    c: *mut f32,
    ldc: c_int,
) -> Result<(), Error> {
    check(
        "cublasSsyrk_v2",
        unsafe {
            sys::cublasSsyrk_v2(handle, uplo, trans, n, k, alpha, a, lda, beta, c, ldc)
        },
    )
}

/// Calls `cublasSsyrk_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSsyrk_v2_64", "cublasSsyrk_64"))]
#[inline]
pub unsafe fn ssyrk_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const f32,
    a: *const f32,
    lda: i64,
    beta: *const f32,
    c: *mut f32,
    ldc: i64,
) -> Result<(), Error> {
    check(
        "cublasSsyrk_v2_64",
        unsafe {
            sys::cublasSsyrk_v2_64(
                handle,
                uplo,
                trans,
                n,
                k,
                alpha,
                a,
                lda,
                beta,
                c,
                ldc,
            )
        },
    )
}

/// Calls `cublasSsyrkx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSsyrkx"))]
#[inline]
pub unsafe fn ssyrkx(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    k: c_int,
    alpha: *const f32,
    a: *const f32,
    lda: c_int,
    b: *const f32,
    ldb: c_int,
    beta: *const f32,
    c: *mut f32,
    ldc: c_int,
) -> Result<(), Error> {
    check(
        "cublasSsyrkx",
        unsafe {
            sys::cublasSsyrkx(
                handle,
                uplo,
                trans,
                n,
                k,
                alpha,
                a,
                lda,
                b,
                ldb,
                beta,
                c,
                ldc,
            )
        },
    )
}

/// Calls `cublasSsyrkx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `beta` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSsyrkx_64"))]
#[inline]
pub unsafe fn ssyrkx_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    n: i64,
    k: i64,
    alpha: *const f32,
    a: *const f32,
    lda: i64,
    b: *const f32,
    ldb: i64,
    beta: *const f32,
    c: *mut f32,
    ldc: i64,
) -> Result<(), Error> {
    check(
        "cublasSsyrkx_64",
        unsafe {
            sys::cublasSsyrkx_64(
                handle,
                uplo,
                trans,
                n,
                k,
                alpha,
                a,
                lda,
                b,
                ldb,
                beta,
                c,
                ldc,
            )
        },
    )
}

/// Calls `cublasStbmv_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasStbmv_v2", "cublasStbmv"))]
#[inline]
pub unsafe fn stbmv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    k: c_int,
    a: *const f32,
    lda: c_int,
    x: *mut f32,
    incx: c_int,
) -> Result<(), Error> {
    check(
        "cublasStbmv_v2",
        unsafe { sys::cublasStbmv_v2(handle, uplo, trans, diag, n, k, a, lda, x, incx) },
    )
}

/// Calls `cublasStbmv_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasStbmv_v2_64", "cublasStbmv_64"))]
#[inline]
pub unsafe fn stbmv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    k: i64,
    a: *const f32,
    lda: i64,
    x: *mut f32,
    incx: i64,
) -> Result<(), Error> {
    check(
        "cublasStbmv_v2_64",
        unsafe {
            sys::cublasStbmv_v2_64(handle, uplo, trans, diag, n, k, a, lda, x, incx)
        },
    )
}

/// Calls `cublasStbsv_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasStbsv_v2", "cublasStbsv"))]
#[inline]
pub unsafe fn stbsv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    k: c_int,
    a: *const f32,
    lda: c_int,
    x: *mut f32,
    incx: c_int,
) -> Result<(), Error> {
    check(
        "cublasStbsv_v2",
        unsafe { sys::cublasStbsv_v2(handle, uplo, trans, diag, n, k, a, lda, x, incx) },
    )
}

/// Calls `cublasStbsv_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasStbsv_v2_64", "cublasStbsv_64"))]
#[inline]
pub unsafe fn stbsv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    k: i64,
    a: *const f32,
    lda: i64,
    x: *mut f32,
    incx: i64,
) -> Result<(), Error> {
    check(
        "cublasStbsv_v2_64",
        unsafe {
            sys::cublasStbsv_v2_64(handle, uplo, trans, diag, n, k, a, lda, x, incx)
        },
    )
}

/// Calls `cublasStpmv_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `ap` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasStpmv_v2", "cublasStpmv"))]
#[inline]
pub unsafe fn stpmv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    ap: *const f32,
    x: *mut f32,
    incx: c_int,
) -> Result<(), Error> {
    check(
        "cublasStpmv_v2",
        unsafe { sys::cublasStpmv_v2(handle, uplo, trans, diag, n, ap, x, incx) },
    )
}

/// Calls `cublasStpmv_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `ap` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasStpmv_v2_64", "cublasStpmv_64"))]
#[inline]
pub unsafe fn stpmv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    ap: *const f32,
    x: *mut f32,
    incx: i64,
) -> Result<(), Error> {
    check(
        "cublasStpmv_v2_64",
        unsafe { sys::cublasStpmv_v2_64(handle, uplo, trans, diag, n, ap, x, incx) },
    )
}

/// Calls `cublasStpsv_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `ap` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasStpsv_v2", "cublasStpsv"))]
#[inline]
pub unsafe fn stpsv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    ap: *const f32,
    x: *mut f32,
    incx: c_int,
) -> Result<(), Error> {
    check(
        "cublasStpsv_v2",
        unsafe { sys::cublasStpsv_v2(handle, uplo, trans, diag, n, ap, x, incx) },
    )
}

/// Calls `cublasStpsv_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `ap` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasStpsv_v2_64", "cublasStpsv_64"))]
#[inline]
pub unsafe fn stpsv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    ap: *const f32,
    x: *mut f32,
    incx: i64,
) -> Result<(), Error> {
    check(
        "cublasStpsv_v2_64",
        unsafe { sys::cublasStpsv_v2_64(handle, uplo, trans, diag, n, ap, x, incx) },
    )
}

/// Calls `cublasStpttr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `ap` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasStpttr"))]
#[inline]
pub unsafe fn stpttr(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    ap: *const f32,
    a: *mut f32,
    lda: c_int,
) -> Result<(), Error> {
    check("cublasStpttr", unsafe { sys::cublasStpttr(handle, uplo, n, ap, a, lda) })
}

/// Calls `cublasStrmm_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasStrmm_v2", "cublasStrmm"))]
#[inline]
pub unsafe fn strmm(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    a: *const f32,
    lda: c_int,
    b: *const f32,
    ldb: c_int,
    c: *mut f32,
    ldc: c_int,
) -> Result<(), Error> {
    check(
        "cublasStrmm_v2",
        unsafe {
            sys::cublasStrmm_v2(
                handle,
                side,
                uplo,
                trans,
                diag,
                m,
                n,
                alpha,
                a,
                lda,
                b,
                ldb,
                c,
                ldc,
            )
        },
    )
}

/// Calls `cublasStrmm_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `c` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasStrmm_v2_64", "cublasStrmm_64"))]
#[inline]
pub unsafe fn strmm_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: i64,
    n: i64,
    alpha: *const f32,
    a: *const f32,
    lda: i64,
    b: *const f32,
    ldb: i64,
    c: *mut f32,
    ldc: i64,
) -> Result<(), Error> {
    check(
        "cublasStrmm_v2_64",
        unsafe {
            sys::cublasStrmm_v2_64(
                handle,
                side,
                uplo,
                trans,
                diag,
                m,
                n,
                alpha,
                a,
                lda,
                b,
                ldb,
                c,
                ldc,
            )
        },
    )
}

/// Calls `cublasStrmv_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasStrmv_v2", "cublasStrmv"))]
#[inline]
pub unsafe fn strmv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    a: *const f32,
    lda: c_int,
    x: *mut f32,
    incx: c_int,
) -> Result<(), Error> {
    check(
        "cublasStrmv_v2",
        unsafe { sys::cublasStrmv_v2(handle, uplo, trans, diag, n, a, lda, x, incx) },
    )
}

/// Calls `cublasStrmv_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasStrmv_v2_64", "cublasStrmv_64"))]
#[inline]
pub unsafe fn strmv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    a: *const f32,
    lda: i64,
    x: *mut f32,
    incx: i64,
) -> Result<(), Error> {
    check(
        "cublasStrmv_v2_64",
        unsafe { sys::cublasStrmv_v2_64(handle, uplo, trans, diag, n, a, lda, x, incx) },
    )
}

/// Calls `cublasStrsmBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasStrsmBatched"))]
#[inline]
pub unsafe fn strsm_batched(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    a: *const *const f32,
    lda: c_int,
    b: *const *mut f32,
    ldb: c_int,
    batch_count: c_int,
) -> Result<(), Error> {
    check(
        "cublasStrsmBatched",
        unsafe {
            sys::cublasStrsmBatched(
                handle,
                side,
                uplo,
                trans,
                diag,
                m,
                n,
                alpha,
                a,
                lda,
                b,
                ldb,
                batch_count,
            )
        },
    )
}

/// Calls `cublasStrsmBatched_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasStrsmBatched_64"))]
#[inline]
pub unsafe fn strsm_batched_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: i64,
    n: i64,
    alpha: *const f32,
    a: *const *const f32,
    lda: i64,
    b: *const *mut f32,
    ldb: i64,
    batch_count: i64,
) -> Result<(), Error> {
    check(
        "cublasStrsmBatched_64",
        unsafe {
            sys::cublasStrsmBatched_64(
                handle,
                side,
                uplo,
                trans,
                diag,
                m,
                n,
                alpha,
                a,
                lda,
                b,
                ldb,
                batch_count,
            )
        },
    )
}

/// Calls `cublasStrsm_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasStrsm_v2", "cublasStrsm"))]
#[inline]
pub unsafe fn strsm(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: c_int,
    n: c_int,
    alpha: *const f32,
    a: *const f32,
    lda: c_int,
    b: *mut f32,
    ldb: c_int,
) -> Result<(), Error> {
    check(
        "cublasStrsm_v2",
        unsafe {
            sys::cublasStrsm_v2(
                handle,
                side,
                uplo,
                trans,
                diag,
                m,
                n,
                alpha,
                a,
                lda,
                b,
                ldb,
            )
        },
    )
}

/// Calls `cublasStrsm_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `alpha` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `b` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasStrsm_v2_64", "cublasStrsm_64"))]
#[inline]
pub unsafe fn strsm_64(
    handle: sys::cublasHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    m: i64,
    n: i64,
    alpha: *const f32,
    a: *const f32,
    lda: i64,
    b: *mut f32,
    ldb: i64,
) -> Result<(), Error> {
    check(
        "cublasStrsm_v2_64",
        unsafe {
            sys::cublasStrsm_v2_64(
                handle,
                side,
                uplo,
                trans,
                diag,
                m,
                n,
                alpha,
                a,
                lda,
                b,
                ldb,
            )
        },
    )
}

/// Calls `cublasStrsv_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasStrsv_v2", "cublasStrsv"))]
#[inline]
pub unsafe fn strsv(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: c_int,
    a: *const f32,
    lda: c_int,
    x: *mut f32,
    incx: c_int,
) -> Result<(), Error> {
    check(
        "cublasStrsv_v2",
        unsafe { sys::cublasStrsv_v2(handle, uplo, trans, diag, n, a, lda, x, incx) },
    )
}

/// Calls `cublasStrsv_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasStrsv_v2_64", "cublasStrsv_64"))]
#[inline]
pub unsafe fn strsv_64(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    a: *const f32,
    lda: i64,
    x: *mut f32,
    incx: i64,
) -> Result<(), Error> {
    check(
        "cublasStrsv_v2_64",
        unsafe { sys::cublasStrsv_v2_64(handle, uplo, trans, diag, n, a, lda, x, incx) },
    )
}

/// Calls `cublasStrttp`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `a` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `ap` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasStrttp"))]
#[inline]
pub unsafe fn strttp(
    handle: sys::cublasHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    a: *const f32,
    lda: c_int,
    ap: *mut f32,
) -> Result<(), Error> {
    check("cublasStrttp", unsafe { sys::cublasStrttp(handle, uplo, n, a, lda, ap) })
}

/// Calls `cublasSwapEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSwapEx"))]
#[inline]
pub unsafe fn swap_ex(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *mut c_void,
    x_type: sys::cudaDataType,
    incx: c_int,
    y: *mut c_void,
    y_type: sys::cudaDataType,
    incy: c_int,
) -> Result<(), Error> {
    check(
        "cublasSwapEx",
        unsafe { sys::cublasSwapEx(handle, n, x, x_type, incx, y, y_type, incy) },
    )
}

/// Calls `cublasSwapEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - `x` must point to enough host or device memory, as the reference requires, until the work is done.
/// - `y` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Nothing that the call frees, resets or changes may still be in use, on any thread.
#[doc(alias("cublasSwapEx_64"))]
#[inline]
pub unsafe fn swap_ex_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *mut c_void,
    x_type: sys::cudaDataType,
    incx: i64,
    y: *mut c_void,
    y_type: sys::cudaDataType,
    incy: i64,
) -> Result<(), Error> {
    check(
        "cublasSwapEx_64",
        unsafe { sys::cublasSwapEx_64(handle, n, x, x_type, incx, y, y_type, incy) },
    )
}
