// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=b12d5264d2ea83fe655834c9fd9fe448c3aa8901e3faef8432b46330687cec09
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter i".

use core::ffi::{c_int, c_void};
use cuspan_loader::call;
use crate::error::{Error, check};
use crate::sys;

/// Finds the first element of largest magnitude in a vector whose type is an argument. The index counts from 1, and the call blocks if it goes to the host.
///
/// Calls `cublasIamaxEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasIamaxEx)?;
    check(
        "cublasIamaxEx",
        unsafe { sys::cublasIamaxEx(handle, n, x, x_type, incx, result) },
    )
}

/// Finds the first element of largest magnitude in a vector whose type is an argument. The index counts from 1, and the call blocks if it goes to the host. Its sizes and strides are 64-bit.
///
/// Calls `cublasIamaxEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasIamaxEx_64)?;
    check(
        "cublasIamaxEx_64",
        unsafe { sys::cublasIamaxEx_64(handle, n, x, x_type, incx, result) },
    )
}

/// Finds the first element of smallest magnitude in a vector whose type is an argument. The index counts from 1, and the call blocks if it goes to the host.
///
/// Calls `cublasIaminEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasIaminEx)?;
    check(
        "cublasIaminEx",
        unsafe { sys::cublasIaminEx(handle, n, x, x_type, incx, result) },
    )
}

/// Finds the first element of smallest magnitude in a vector whose type is an argument. The index counts from 1, and the call blocks if it goes to the host. Its sizes and strides are 64-bit.
///
/// Calls `cublasIaminEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - Each type argument must be the true type of the memory that it describes.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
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
    let _inside = call::delay_exit(&crate::symbols::cublasIaminEx_64)?;
    check(
        "cublasIaminEx_64",
        unsafe { sys::cublasIaminEx_64(handle, n, x, x_type, incx, result) },
    )
}

/// Finds the first element of largest magnitude in a vector of complex `f32`, and gives its index, counted from 1. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host.
///
/// Calls `cublasIcamax_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasIcamax_v2", "cublasIcamax"))]
#[inline]
pub unsafe fn icamax(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const sys::cuComplex,
    incx: c_int,
    result: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasIcamax_v2)?;
    check("cublasIcamax_v2", unsafe { sys::cublasIcamax_v2(handle, n, x, incx, result) })
}

/// Finds the first element of largest magnitude in a vector of complex `f32`, and gives its index, counted from 1. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// Calls `cublasIcamax_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasIcamax_v2_64", "cublasIcamax_64"))]
#[inline]
pub unsafe fn icamax_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const sys::cuComplex,
    incx: i64,
    result: *mut i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasIcamax_v2_64)?;
    check(
        "cublasIcamax_v2_64",
        unsafe { sys::cublasIcamax_v2_64(handle, n, x, incx, result) },
    )
}

/// Finds the first element of smallest magnitude in a vector of complex `f32`, and gives its index, counted from 1. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host.
///
/// Calls `cublasIcamin_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasIcamin_v2", "cublasIcamin"))]
#[inline]
pub unsafe fn icamin(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const sys::cuComplex,
    incx: c_int,
    result: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasIcamin_v2)?;
    check("cublasIcamin_v2", unsafe { sys::cublasIcamin_v2(handle, n, x, incx, result) })
}

/// Finds the first element of smallest magnitude in a vector of complex `f32`, and gives its index, counted from 1. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// Calls `cublasIcamin_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasIcamin_v2_64", "cublasIcamin_64"))]
#[inline]
pub unsafe fn icamin_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const sys::cuComplex,
    incx: i64,
    result: *mut i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasIcamin_v2_64)?;
    check(
        "cublasIcamin_v2_64",
        unsafe { sys::cublasIcamin_v2_64(handle, n, x, incx, result) },
    )
}

/// Finds the first element of largest magnitude in a vector of `f64`, and gives its index, counted from 1. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host.
///
/// Calls `cublasIdamax_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasIdamax_v2", "cublasIdamax"))]
#[inline]
pub unsafe fn idamax(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const f64,
    incx: c_int,
    result: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasIdamax_v2)?;
    check("cublasIdamax_v2", unsafe { sys::cublasIdamax_v2(handle, n, x, incx, result) })
}

/// Finds the first element of largest magnitude in a vector of `f64`, and gives its index, counted from 1. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// Calls `cublasIdamax_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasIdamax_v2_64", "cublasIdamax_64"))]
#[inline]
pub unsafe fn idamax_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const f64,
    incx: i64,
    result: *mut i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasIdamax_v2_64)?;
    check(
        "cublasIdamax_v2_64",
        unsafe { sys::cublasIdamax_v2_64(handle, n, x, incx, result) },
    )
}

/// Finds the first element of smallest magnitude in a vector of `f64`, and gives its index, counted from 1. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host.
///
/// Calls `cublasIdamin_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasIdamin_v2", "cublasIdamin"))]
#[inline]
pub unsafe fn idamin(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const f64,
    incx: c_int,
    result: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasIdamin_v2)?;
    check("cublasIdamin_v2", unsafe { sys::cublasIdamin_v2(handle, n, x, incx, result) })
}

/// Finds the first element of smallest magnitude in a vector of `f64`, and gives its index, counted from 1. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// Calls `cublasIdamin_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasIdamin_v2_64", "cublasIdamin_64"))]
#[inline]
pub unsafe fn idamin_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const f64,
    incx: i64,
    result: *mut i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasIdamin_v2_64)?;
    check(
        "cublasIdamin_v2_64",
        unsafe { sys::cublasIdamin_v2_64(handle, n, x, incx, result) },
    )
}

/// Finds the first element of largest magnitude in a vector of `f32`, and gives its index, counted from 1. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host.
///
/// Calls `cublasIsamax_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasIsamax_v2", "cublasIsamax"))]
#[inline]
pub unsafe fn isamax(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const f32,
    incx: c_int,
    result: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasIsamax_v2)?;
    check("cublasIsamax_v2", unsafe { sys::cublasIsamax_v2(handle, n, x, incx, result) })
}

/// Finds the first element of largest magnitude in a vector of `f32`, and gives its index, counted from 1. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// Calls `cublasIsamax_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasIsamax_v2_64", "cublasIsamax_64"))]
#[inline]
pub unsafe fn isamax_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const f32,
    incx: i64,
    result: *mut i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasIsamax_v2_64)?;
    check(
        "cublasIsamax_v2_64",
        unsafe { sys::cublasIsamax_v2_64(handle, n, x, incx, result) },
    )
}

/// Finds the first element of smallest magnitude in a vector of `f32`, and gives its index, counted from 1. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host.
///
/// Calls `cublasIsamin_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasIsamin_v2", "cublasIsamin"))]
#[inline]
pub unsafe fn isamin(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const f32,
    incx: c_int,
    result: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasIsamin_v2)?;
    check("cublasIsamin_v2", unsafe { sys::cublasIsamin_v2(handle, n, x, incx, result) })
}

/// Finds the first element of smallest magnitude in a vector of `f32`, and gives its index, counted from 1. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// Calls `cublasIsamin_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasIsamin_v2_64", "cublasIsamin_64"))]
#[inline]
pub unsafe fn isamin_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const f32,
    incx: i64,
    result: *mut i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasIsamin_v2_64)?;
    check(
        "cublasIsamin_v2_64",
        unsafe { sys::cublasIsamin_v2_64(handle, n, x, incx, result) },
    )
}

/// Finds the first element of largest magnitude in a vector of complex `f64`, and gives its index, counted from 1. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host.
///
/// Calls `cublasIzamax_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasIzamax_v2", "cublasIzamax"))]
#[inline]
pub unsafe fn izamax(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    result: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasIzamax_v2)?;
    check("cublasIzamax_v2", unsafe { sys::cublasIzamax_v2(handle, n, x, incx, result) })
}

/// Finds the first element of largest magnitude in a vector of complex `f64`, and gives its index, counted from 1. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// Calls `cublasIzamax_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasIzamax_v2_64", "cublasIzamax_64"))]
#[inline]
pub unsafe fn izamax_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    result: *mut i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasIzamax_v2_64)?;
    check(
        "cublasIzamax_v2_64",
        unsafe { sys::cublasIzamax_v2_64(handle, n, x, incx, result) },
    )
}

/// Finds the first element of smallest magnitude in a vector of complex `f64`, and gives its index, counted from 1. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host.
///
/// Calls `cublasIzamin_v2`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasIzamin_v2", "cublasIzamin"))]
#[inline]
pub unsafe fn izamin(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    result: *mut c_int,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasIzamin_v2)?;
    check("cublasIzamin_v2", unsafe { sys::cublasIzamin_v2(handle, n, x, incx, result) })
}

/// Finds the first element of smallest magnitude in a vector of complex `f64`, and gives its index, counted from 1. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// Calls `cublasIzamin_v2_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
///
/// # Safety
///
/// - `handle` must be a live handle, or a special value that the reference allows.
/// - Each of `x` and `result` must point to enough host or device memory, as the reference requires, until the work is done.
/// - The work can go on after the call returns. Until it is done, nothing else may write what it reads, or touch what it writes.
/// - `result` must be where the handle's pointer mode says: on the host, or on the device.
/// - Each vector must be device memory that spans `1 + (n - 1) * |stride|` elements, for its own stride.
#[doc(alias("cublasIzamin_v2_64", "cublasIzamin_64"))]
#[inline]
pub unsafe fn izamin_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    result: *mut i64,
) -> Result<(), Error> {
    let _inside = call::delay_exit(&crate::symbols::cublasIzamin_v2_64)?;
    check(
        "cublasIzamin_v2_64",
        unsafe { sys::cublasIzamin_v2_64(handle, n, x, incx, result) },
    )
}
