// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=f5b997103593267b74009a686af493e05c9a2469710c7ca00b4c6fd2beb27ddc
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter i".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};
pub use self::cublasIcamax_v2 as cublasIcamax;
pub use self::cublasIcamax_v2_64 as cublasIcamax_64;
pub use self::cublasIcamin_v2 as cublasIcamin;
pub use self::cublasIcamin_v2_64 as cublasIcamin_64;
pub use self::cublasIdamax_v2 as cublasIdamax;
pub use self::cublasIdamax_v2_64 as cublasIdamax_64;
pub use self::cublasIdamin_v2 as cublasIdamin;
pub use self::cublasIdamin_v2_64 as cublasIdamin_64;
pub use self::cublasIsamax_v2 as cublasIsamax;
pub use self::cublasIsamax_v2_64 as cublasIsamax_64;
pub use self::cublasIsamin_v2 as cublasIsamin;
pub use self::cublasIsamin_v2_64 as cublasIsamin_64;
pub use self::cublasIzamax_v2 as cublasIzamax;
pub use self::cublasIzamax_v2_64 as cublasIzamax_64;
pub use self::cublasIzamin_v2 as cublasIzamin;
pub use self::cublasIzamin_v2_64 as cublasIzamin_64;

/// Finds the first element of largest magnitude in a vector whose type is an argument. The index counts from 1, and the call blocks if it goes to the host.
///
/// The C function `cublasIamaxEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasIamaxEx(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const c_void,
    xType: sys::cudaDataType,
    incx: c_int,
    result: *mut c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call6(&symbols::cublasIamaxEx, handle, n, x, xType, incx, result) }
}

/// Finds the first element of largest magnitude in a vector whose type is an argument. The index counts from 1, and the call blocks if it goes to the host. Its sizes and strides are 64-bit.
///
/// The C function `cublasIamaxEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasIamaxEx_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const c_void,
    xType: sys::cudaDataType,
    incx: i64,
    result: *mut i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(&symbols::cublasIamaxEx_64, handle, n, x, xType, incx, result)
    }
}

/// Finds the first element of smallest magnitude in a vector whose type is an argument. The index counts from 1, and the call blocks if it goes to the host.
///
/// The C function `cublasIaminEx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasIaminEx(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const c_void,
    xType: sys::cudaDataType,
    incx: c_int,
    result: *mut c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call6(&symbols::cublasIaminEx, handle, n, x, xType, incx, result) }
}

/// Finds the first element of smallest magnitude in a vector whose type is an argument. The index counts from 1, and the call blocks if it goes to the host. Its sizes and strides are 64-bit.
///
/// The C function `cublasIaminEx_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasIaminEx_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const c_void,
    xType: sys::cudaDataType,
    incx: i64,
    result: *mut i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(&symbols::cublasIaminEx_64, handle, n, x, xType, incx, result)
    }
}

/// Finds the first element of largest magnitude in a vector of complex `f32`, and gives its index, counted from 1. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host.
///
/// The C function `cublasIcamax_v2`, also called `cublasIcamax`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasIcamax_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const sys::cuComplex,
    incx: c_int,
    result: *mut c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasIcamax_v2, handle, n, x, incx, result) }
}

/// Finds the first element of largest magnitude in a vector of complex `f32`, and gives its index, counted from 1. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// The C function `cublasIcamax_v2_64`, also called `cublasIcamax_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasIcamax_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const sys::cuComplex,
    incx: i64,
    result: *mut i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasIcamax_v2_64, handle, n, x, incx, result) }
}

/// Finds the first element of smallest magnitude in a vector of complex `f32`, and gives its index, counted from 1. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host.
///
/// The C function `cublasIcamin_v2`, also called `cublasIcamin`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasIcamin_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const sys::cuComplex,
    incx: c_int,
    result: *mut c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasIcamin_v2, handle, n, x, incx, result) }
}

/// Finds the first element of smallest magnitude in a vector of complex `f32`, and gives its index, counted from 1. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// The C function `cublasIcamin_v2_64`, also called `cublasIcamin_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasIcamin_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const sys::cuComplex,
    incx: i64,
    result: *mut i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasIcamin_v2_64, handle, n, x, incx, result) }
}

/// Finds the first element of largest magnitude in a vector of `f64`, and gives its index, counted from 1. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host.
///
/// The C function `cublasIdamax_v2`, also called `cublasIdamax`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasIdamax_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const f64,
    incx: c_int,
    result: *mut c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasIdamax_v2, handle, n, x, incx, result) }
}

/// Finds the first element of largest magnitude in a vector of `f64`, and gives its index, counted from 1. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// The C function `cublasIdamax_v2_64`, also called `cublasIdamax_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasIdamax_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const f64,
    incx: i64,
    result: *mut i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasIdamax_v2_64, handle, n, x, incx, result) }
}

/// Finds the first element of smallest magnitude in a vector of `f64`, and gives its index, counted from 1. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host.
///
/// The C function `cublasIdamin_v2`, also called `cublasIdamin`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasIdamin_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const f64,
    incx: c_int,
    result: *mut c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasIdamin_v2, handle, n, x, incx, result) }
}

/// Finds the first element of smallest magnitude in a vector of `f64`, and gives its index, counted from 1. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// The C function `cublasIdamin_v2_64`, also called `cublasIdamin_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasIdamin_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const f64,
    incx: i64,
    result: *mut i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasIdamin_v2_64, handle, n, x, incx, result) }
}

/// Finds the first element of largest magnitude in a vector of `f32`, and gives its index, counted from 1. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host.
///
/// The C function `cublasIsamax_v2`, also called `cublasIsamax`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasIsamax_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const f32,
    incx: c_int,
    result: *mut c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasIsamax_v2, handle, n, x, incx, result) }
}

/// Finds the first element of largest magnitude in a vector of `f32`, and gives its index, counted from 1. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// The C function `cublasIsamax_v2_64`, also called `cublasIsamax_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasIsamax_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const f32,
    incx: i64,
    result: *mut i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasIsamax_v2_64, handle, n, x, incx, result) }
}

/// Finds the first element of smallest magnitude in a vector of `f32`, and gives its index, counted from 1. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host.
///
/// The C function `cublasIsamin_v2`, also called `cublasIsamin`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasIsamin_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const f32,
    incx: c_int,
    result: *mut c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasIsamin_v2, handle, n, x, incx, result) }
}

/// Finds the first element of smallest magnitude in a vector of `f32`, and gives its index, counted from 1. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// The C function `cublasIsamin_v2_64`, also called `cublasIsamin_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasIsamin_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const f32,
    incx: i64,
    result: *mut i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasIsamin_v2_64, handle, n, x, incx, result) }
}

/// Finds the first element of largest magnitude in a vector of complex `f64`, and gives its index, counted from 1. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host.
///
/// The C function `cublasIzamax_v2`, also called `cublasIzamax`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasIzamax_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    result: *mut c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasIzamax_v2, handle, n, x, incx, result) }
}

/// Finds the first element of largest magnitude in a vector of complex `f64`, and gives its index, counted from 1. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// The C function `cublasIzamax_v2_64`, also called `cublasIzamax_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasIzamax_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    result: *mut i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasIzamax_v2_64, handle, n, x, incx, result) }
}

/// Finds the first element of smallest magnitude in a vector of complex `f64`, and gives its index, counted from 1. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host.
///
/// The C function `cublasIzamin_v2`, also called `cublasIzamin`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasIzamin_v2(
    handle: sys::cublasHandle_t,
    n: c_int,
    x: *const sys::cuDoubleComplex,
    incx: c_int,
    result: *mut c_int,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasIzamin_v2, handle, n, x, incx, result) }
}

/// Finds the first element of smallest magnitude in a vector of complex `f64`, and gives its index, counted from 1. A complex number's magnitude here is `|re| + |im|`. The call blocks if the result goes to the host. Its sizes and strides are 64-bit.
///
/// The C function `cublasIzamin_v2_64`, also called `cublasIzamin_64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cublas/index.html).
#[inline]
pub unsafe fn cublasIzamin_v2_64(
    handle: sys::cublasHandle_t,
    n: i64,
    x: *const sys::cuDoubleComplex,
    incx: i64,
    result: *mut i64,
) -> Result<sys::cublasStatus_t, Unavailable> {
    unsafe { Symbol::call5(&symbols::cublasIzamin_v2_64, handle, n, x, incx, result) }
}
