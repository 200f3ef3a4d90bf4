// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=1f922f99a8dd52c94797fff7ada8d7c9c9b2b5acfe23b56e3a2aac6c6eb96135
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter i".

use core::ffi::{c_int, c_void};
use crate::error::{Error, check};
use crate::sys;

/// Calls `cublasIamaxEx`.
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
#[doc(alias("cublasIamaxEx"))]
#[inline]
pub unsafe fn iamax_ex(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const c_void,
    x_type: sys::cudaDataType,
    incx: c_int,
    result: *mut c_int,
) -> Result<(), Error> {
    check(
        "cublasIamaxEx",
        unsafe { sys::cublasIamaxEx(handle, n, x, x_type, incx, result) },
    )
}

/// Calls `cublasIamaxEx_64`.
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
#[doc(alias("cublasIamaxEx_64"))]
#[inline]
pub unsafe fn iamax_ex_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const c_void,
    x_type: sys::cudaDataType,
    incx: i64,
    result: *mut i64,
) -> Result<(), Error> {
    check(
        "cublasIamaxEx_64",
        unsafe { sys::cublasIamaxEx_64(handle, n, x, x_type, incx, result) },
    )
}

/// Calls `cublasIaminEx`.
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
#[doc(alias("cublasIaminEx"))]
#[inline]
pub unsafe fn iamin_ex(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const c_void,
    x_type: sys::cudaDataType,
    incx: c_int,
    result: *mut c_int,
) -> Result<(), Error> {
    check(
        "cublasIaminEx",
        unsafe { sys::cublasIaminEx(handle, n, x, x_type, incx, result) },
    )
}

/// Calls `cublasIaminEx_64`.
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
#[doc(alias("cublasIaminEx_64"))]
#[inline]
pub unsafe fn iamin_ex_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const c_void,
    x_type: sys::cudaDataType,
    incx: i64,
    result: *mut i64,
) -> Result<(), Error> {
    check(
        "cublasIaminEx_64",
        unsafe { sys::cublasIaminEx_64(handle, n, x, x_type, incx, result) },
    )
}

/// Calls `cublasIcamax_v2`.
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
#[doc(alias("cublasIcamax_v2", "cublasIcamax"))]
#[inline]
pub unsafe fn icamax(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const sys::cuComplex,
    incx: c_int,
    result: *mut c_int,
) -> Result<(), Error> {
    check("cublasIcamax_v2", unsafe { sys::cublasIcamax_v2(handle, n, x, incx, result) })
}

/// Calls `cublasIcamax_v2_64`.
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
#[doc(alias("cublasIcamax_v2_64", "cublasIcamax_64"))]
#[inline]
pub unsafe fn icamax_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const sys::cuComplex,
    incx: i64,
    result: *mut i64,
) -> Result<(), Error> {
    check(
        "cublasIcamax_v2_64",
        unsafe { sys::cublasIcamax_v2_64(handle, n, x, incx, result) },
    )
}

/// Calls `cublasIcamin_v2`.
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
#[doc(alias("cublasIcamin_v2", "cublasIcamin"))]
#[inline]
pub unsafe fn icamin(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const sys::cuComplex,
    incx: c_int,
    result: *mut c_int,
) -> Result<(), Error> {
    check("cublasIcamin_v2", unsafe { sys::cublasIcamin_v2(handle, n, x, incx, result) })
}

/// Calls `cublasIcamin_v2_64`.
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
#[doc(alias("cublasIcamin_v2_64", "cublasIcamin_64"))]
#[inline]
pub unsafe fn icamin_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const sys::cuComplex,
    incx: i64,
    result: *mut i64,
) -> Result<(), Error> {
    check(
        "cublasIcamin_v2_64",
        unsafe { sys::cublasIcamin_v2_64(handle, n, x, incx, result) },
    )
}

/// Calls `cublasIdamax_v2`.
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
#[doc(alias("cublasIdamax_v2", "cublasIdamax"))]
#[inline]
pub unsafe fn idamax(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const f64,
    incx: c_int,
    result: *mut c_int,
) -> Result<(), Error> {
    check("cublasIdamax_v2", unsafe { sys::cublasIdamax_v2(handle, n, x, incx, result) })
}

/// Calls `cublasIdamax_v2_64`.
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
#[doc(alias("cublasIdamax_v2_64", "cublasIdamax_64"))]
#[inline]
pub unsafe fn idamax_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const f64,
    incx: i64,
    result: *mut i64,
) -> Result<(), Error> {
    check(
        "cublasIdamax_v2_64",
        unsafe { sys::cublasIdamax_v2_64(handle, n, x, incx, result) },
    )
}

/// Calls `cublasIdamin_v2`.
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
#[doc(alias("cublasIdamin_v2", "cublasIdamin"))]
#[inline]
pub unsafe fn idamin(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const f64,
    incx: c_int,
    result: *mut c_int,
) -> Result<(), Error> {
    check("cublasIdamin_v2", unsafe { sys::cublasIdamin_v2(handle, n, x, incx, result) })
}

/// Calls `cublasIdamin_v2_64`.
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
#[doc(alias("cublasIdamin_v2_64", "cublasIdamin_64"))]
#[inline]
pub unsafe fn idamin_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const f64,
    incx: i64,
    result: *mut i64,
) -> Result<(), Error> {
    check(
        "cublasIdamin_v2_64",
        unsafe { sys::cublasIdamin_v2_64(handle, n, x, incx, result) },
    )
}

/// Calls `cublasIsamax_v2`.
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
#[doc(alias("cublasIsamax_v2", "cublasIsamax"))]
#[inline]
pub unsafe fn isamax(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const f32,
    incx: c_int,
    result: *mut c_int,
) -> Result<(), Error> {
    check("cublasIsamax_v2", unsafe { sys::cublasIsamax_v2(handle, n, x, incx, result) })
}

/// Calls `cublasIsamax_v2_64`.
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
#[doc(alias("cublasIsamax_v2_64", "cublasIsamax_64"))]
#[inline]
pub unsafe fn isamax_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const f32,
    incx: i64,
    result: *mut i64,
) -> Result<(), Error> {
    check(
        "cublasIsamax_v2_64",
        unsafe { sys::cublasIsamax_v2_64(handle, n, x, incx, result) },
    )
}

/// Calls `cublasIsamin_v2`.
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
#[doc(alias("cublasIsamin_v2", "cublasIsamin"))]
#[inline]
pub unsafe fn isamin(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const f32,
    incx: c_int,
    result: *mut c_int,
) -> Result<(), Error> {
    check("cublasIsamin_v2", unsafe { sys::cublasIsamin_v2(handle, n, x, incx, result) })
}

/// Calls `cublasIsamin_v2_64`.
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
#[doc(alias("cublasIsamin_v2_64", "cublasIsamin_64"))]
#[inline]
pub unsafe fn isamin_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const f32,
    incx: i64,
    result: *mut i64,
) -> Result<(), Error> {
    check(
        "cublasIsamin_v2_64",
        unsafe { sys::cublasIsamin_v2_64(handle, n, x, incx, result) },
    )
}

/// Calls `cublasIzamax_v2`.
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
#[doc(alias("cublasIzamax_v2", "cublasIzamax"))]
#[inline]
pub unsafe fn izamax(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    result: *mut c_int,
) -> Result<(), Error> {
    check("cublasIzamax_v2", unsafe { sys::cublasIzamax_v2(handle, n, x, incx, result) })
}

/// Calls `cublasIzamax_v2_64`.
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
#[doc(alias("cublasIzamax_v2_64", "cublasIzamax_64"))]
#[inline]
pub unsafe fn izamax_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    result: *mut i64,
) -> Result<(), Error> {
    check(
        "cublasIzamax_v2_64",
        unsafe { sys::cublasIzamax_v2_64(handle, n, x, incx, result) },
    )
}

/// Calls `cublasIzamin_v2`.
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
#[doc(alias("cublasIzamin_v2", "cublasIzamin"))]
#[inline]
pub unsafe fn izamin(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    result: *mut c_int,
) -> Result<(), Error> {
    check("cublasIzamin_v2", unsafe { sys::cublasIzamin_v2(handle, n, x, incx, result) })
}

/// Calls `cublasIzamin_v2_64`.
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
#[doc(alias("cublasIzamin_v2_64", "cublasIzamin_64"))]
#[inline]
pub unsafe fn izamin_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    result: *mut i64,
) -> Result<(), Error> {
    check(
        "cublasIzamin_v2_64",
        unsafe { sys::cublasIzamin_v2_64(handle, n, x, incx, result) },
    )
}
