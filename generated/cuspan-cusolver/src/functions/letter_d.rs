// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=288a5a638dd545c217fedf383931d1937452cd5afe4a465d9b62fa718abba5be
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter d".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_char, c_int, c_longlong, c_schar, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Solves a least-squares problem by QR and iterative refinement, for column-major complex `f32`, factoring in the same precision. `A` may not have more columns than rows. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// The C function `cusolverDnCCgels`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCCgels(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut sys::cuComplex,
    ldda: sys::cusolver_int_t,
    dB: *mut sys::cuComplex,
    lddb: sys::cusolver_int_t,
    dX: *mut sys::cuComplex,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: usize,
    iter: *mut sys::cusolver_int_t,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnCCgels,
            handle,
            m,
            n,
            nrhs,
            dA,
            ldda,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
            iter,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a least-squares problem in complex `f32`, factoring in the same precision.
///
/// The C function `cusolverDnCCgels_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCCgels_bufferSize(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut sys::cuComplex,
    ldda: sys::cusolver_int_t,
    dB: *mut sys::cuComplex,
    lddb: sys::cusolver_int_t,
    dX: *mut sys::cuComplex,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnCCgels_bufferSize,
            handle,
            m,
            n,
            nrhs,
            dA,
            ldda,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
        )
    }
}

/// Solves `A * X = B` by LU and iterative refinement, for column-major complex `f32`, factoring in the same precision. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// The C function `cusolverDnCCgesv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCCgesv(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut sys::cuComplex,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    dB: *mut sys::cuComplex,
    lddb: sys::cusolver_int_t,
    dX: *mut sys::cuComplex,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: usize,
    iter: *mut sys::cusolver_int_t,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnCCgesv,
            handle,
            n,
            nrhs,
            dA,
            ldda,
            dipiv,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
            iter,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a square system in complex `f32`, factoring in the same precision.
///
/// The C function `cusolverDnCCgesv_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCCgesv_bufferSize(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut sys::cuComplex,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    dB: *mut sys::cuComplex,
    lddb: sys::cusolver_int_t,
    dX: *mut sys::cuComplex,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnCCgesv_bufferSize,
            handle,
            n,
            nrhs,
            dA,
            ldda,
            dipiv,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
        )
    }
}

/// Solves a least-squares problem by QR and iterative refinement, for column-major complex `f32`, factoring in bfloat16. `A` may not have more columns than rows. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// The C function `cusolverDnCEgels`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCEgels(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut sys::cuComplex,
    ldda: sys::cusolver_int_t,
    dB: *mut sys::cuComplex,
    lddb: sys::cusolver_int_t,
    dX: *mut sys::cuComplex,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: usize,
    iter: *mut sys::cusolver_int_t,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnCEgels,
            handle,
            m,
            n,
            nrhs,
            dA,
            ldda,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
            iter,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a least-squares problem in complex `f32`, factoring in bfloat16.
///
/// The C function `cusolverDnCEgels_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCEgels_bufferSize(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut sys::cuComplex,
    ldda: sys::cusolver_int_t,
    dB: *mut sys::cuComplex,
    lddb: sys::cusolver_int_t,
    dX: *mut sys::cuComplex,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnCEgels_bufferSize,
            handle,
            m,
            n,
            nrhs,
            dA,
            ldda,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
        )
    }
}

/// Solves `A * X = B` by LU and iterative refinement, for column-major complex `f32`, factoring in bfloat16. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// The C function `cusolverDnCEgesv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCEgesv(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut sys::cuComplex,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    dB: *mut sys::cuComplex,
    lddb: sys::cusolver_int_t,
    dX: *mut sys::cuComplex,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: usize,
    iter: *mut sys::cusolver_int_t,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnCEgesv,
            handle,
            n,
            nrhs,
            dA,
            ldda,
            dipiv,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
            iter,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a square system in complex `f32`, factoring in bfloat16.
///
/// The C function `cusolverDnCEgesv_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCEgesv_bufferSize(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut sys::cuComplex,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    dB: *mut sys::cuComplex,
    lddb: sys::cusolver_int_t,
    dX: *mut sys::cuComplex,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnCEgesv_bufferSize,
            handle,
            n,
            nrhs,
            dA,
            ldda,
            dipiv,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
        )
    }
}

/// Solves a least-squares problem by QR and iterative refinement, for column-major complex `f32`, factoring in half precision. `A` may not have more columns than rows. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// The C function `cusolverDnCKgels`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCKgels(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut sys::cuComplex,
    ldda: sys::cusolver_int_t,
    dB: *mut sys::cuComplex,
    lddb: sys::cusolver_int_t,
    dX: *mut sys::cuComplex,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: usize,
    iter: *mut sys::cusolver_int_t,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnCKgels,
            handle,
            m,
            n,
            nrhs,
            dA,
            ldda,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
            iter,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a least-squares problem in complex `f32`, factoring in half precision.
///
/// The C function `cusolverDnCKgels_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCKgels_bufferSize(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut sys::cuComplex,
    ldda: sys::cusolver_int_t,
    dB: *mut sys::cuComplex,
    lddb: sys::cusolver_int_t,
    dX: *mut sys::cuComplex,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnCKgels_bufferSize,
            handle,
            m,
            n,
            nrhs,
            dA,
            ldda,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
        )
    }
}

/// Solves `A * X = B` by LU and iterative refinement, for column-major complex `f32`, factoring in half precision. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// The C function `cusolverDnCKgesv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCKgesv(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut sys::cuComplex,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    dB: *mut sys::cuComplex,
    lddb: sys::cusolver_int_t,
    dX: *mut sys::cuComplex,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: usize,
    iter: *mut sys::cusolver_int_t,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnCKgesv,
            handle,
            n,
            nrhs,
            dA,
            ldda,
            dipiv,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
            iter,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a square system in complex `f32`, factoring in half precision.
///
/// The C function `cusolverDnCKgesv_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCKgesv_bufferSize(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut sys::cuComplex,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    dB: *mut sys::cuComplex,
    lddb: sys::cusolver_int_t,
    dX: *mut sys::cuComplex,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnCKgesv_bufferSize,
            handle,
            n,
            nrhs,
            dA,
            ldda,
            dipiv,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
        )
    }
}

/// Solves a least-squares problem by QR and iterative refinement, for column-major complex `f32`, factoring in TF32. `A` may not have more columns than rows. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// The C function `cusolverDnCYgels`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCYgels(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut sys::cuComplex,
    ldda: sys::cusolver_int_t,
    dB: *mut sys::cuComplex,
    lddb: sys::cusolver_int_t,
    dX: *mut sys::cuComplex,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: usize,
    iter: *mut sys::cusolver_int_t,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnCYgels,
            handle,
            m,
            n,
            nrhs,
            dA,
            ldda,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
            iter,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a least-squares problem in complex `f32`, factoring in TF32.
///
/// The C function `cusolverDnCYgels_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCYgels_bufferSize(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut sys::cuComplex,
    ldda: sys::cusolver_int_t,
    dB: *mut sys::cuComplex,
    lddb: sys::cusolver_int_t,
    dX: *mut sys::cuComplex,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnCYgels_bufferSize,
            handle,
            m,
            n,
            nrhs,
            dA,
            ldda,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
        )
    }
}

/// Solves `A * X = B` by LU and iterative refinement, for column-major complex `f32`, factoring in TF32. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// The C function `cusolverDnCYgesv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCYgesv(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut sys::cuComplex,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    dB: *mut sys::cuComplex,
    lddb: sys::cusolver_int_t,
    dX: *mut sys::cuComplex,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: usize,
    iter: *mut sys::cusolver_int_t,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnCYgesv,
            handle,
            n,
            nrhs,
            dA,
            ldda,
            dipiv,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
            iter,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a square system in complex `f32`, factoring in TF32.
///
/// The C function `cusolverDnCYgesv_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCYgesv_bufferSize(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut sys::cuComplex,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    dB: *mut sys::cuComplex,
    lddb: sys::cusolver_int_t,
    dX: *mut sys::cuComplex,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnCYgesv_bufferSize,
            handle,
            n,
            nrhs,
            dA,
            ldda,
            dipiv,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
        )
    }
}

/// Reduces a column-major complex `f32` matrix to bidiagonal form by Householder reflections. It may not have more columns than rows.
///
/// The C function `cusolverDnCgebrd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCgebrd(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    A: *mut sys::cuComplex,
    lda: c_int,
    D: *mut f32,
    E: *mut f32,
    TAUQ: *mut sys::cuComplex,
    TAUP: *mut sys::cuComplex,
    Work: *mut sys::cuComplex,
    Lwork: c_int,
    devInfo: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnCgebrd,
            handle,
            m,
            n,
            A,
            lda,
            D,
            E,
            TAUQ,
            TAUP,
            Work,
            Lwork,
            devInfo,
        )
    }
}

/// Returns the size of the device workspace for a reduction to bidiagonal form in complex `f32`. It counts elements, not bytes.
///
/// The C function `cusolverDnCgebrd_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCgebrd_bufferSize(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    Lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call4(&symbols::cusolverDnCgebrd_bufferSize, handle, m, n, Lwork) }
}

/// Factors a column-major matrix of complex `f32` in place, as `Q * R`. `Q` is left as Householder vectors below the diagonal, with their scalars in `tau`.
///
/// The C function `cusolverDnCgeqrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCgeqrf(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    A: *mut sys::cuComplex,
    lda: c_int,
    TAU: *mut sys::cuComplex,
    Workspace: *mut sys::cuComplex,
    Lwork: c_int,
    devInfo: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverDnCgeqrf,
            handle,
            m,
            n,
            A,
            lda,
            TAU,
            Workspace,
            Lwork,
            devInfo,
        )
    }
}

/// Returns the size of the device workspace for a QR factorization in complex `f32`. It counts elements, not bytes.
///
/// The C function `cusolverDnCgeqrf_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCgeqrf_bufferSize(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    A: *mut sys::cuComplex,
    lda: c_int,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(&symbols::cusolverDnCgeqrf_bufferSize, handle, m, n, A, lda, lwork)
    }
}

/// Computes the singular values of a column-major matrix of complex `f32`, largest first, and on request `U` and `V^H`. It destroys `A`, which may not have more columns than rows. Check `info`, on the device.
///
/// The C function `cusolverDnCgesvd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCgesvd(
    handle: sys::cusolverDnHandle_t,
    jobu: c_schar,
    jobvt: c_schar,
    m: c_int,
    n: c_int,
    A: *mut sys::cuComplex,
    lda: c_int,
    S: *mut f32,
    U: *mut sys::cuComplex,
    ldu: c_int,
    VT: *mut sys::cuComplex,
    ldvt: c_int,
    work: *mut sys::cuComplex,
    lwork: c_int,
    rwork: *mut f32,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cusolverDnCgesvd,
            handle,
            jobu,
            jobvt,
            m,
            n,
            A,
            lda,
            S,
            U,
            ldu,
            VT,
            ldvt,
            work,
            lwork,
            rwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for a singular value decomposition in complex `f32`. It counts elements, not bytes.
///
/// The C function `cusolverDnCgesvd_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCgesvd_bufferSize(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call4(&symbols::cusolverDnCgesvd_bufferSize, handle, m, n, lwork) }
}

/// Approximates the `rank` largest singular values, and on request their vectors, for a batch of tall column-major complex `f32` matrices. Small singular values may be inaccurate.
///
/// The C function `cusolverDnCgesvdaStridedBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCgesvdaStridedBatched(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    rank: c_int,
    m: c_int,
    n: c_int,
    d_A: *const sys::cuComplex,
    lda: c_int,
    strideA: c_longlong,
    d_S: *mut f32,
    strideS: c_longlong,
    d_U: *mut sys::cuComplex,
    ldu: c_int,
    strideU: c_longlong,
    d_V: *mut sys::cuComplex,
    ldv: c_int,
    strideV: c_longlong,
    d_work: *mut sys::cuComplex,
    lwork: c_int,
    d_info: *mut c_int,
    h_R_nrmF: *mut f64,
    batchSize: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call21(
            &symbols::cusolverDnCgesvdaStridedBatched,
            handle,
            jobz,
            rank,
            m,
            n,
            d_A,
            lda,
            strideA,
            d_S,
            strideS,
            d_U,
            ldu,
            strideU,
            d_V,
            ldv,
            strideV,
            d_work,
            lwork,
            d_info,
            h_R_nrmF,
            batchSize,
        )
    }
}

/// Returns the size of the device workspace for a batch of approximate singular value decompositions in complex `f32`. It counts elements, not bytes.
///
/// The C function `cusolverDnCgesvdaStridedBatched_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCgesvdaStridedBatched_bufferSize(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    rank: c_int,
    m: c_int,
    n: c_int,
    d_A: *const sys::cuComplex,
    lda: c_int,
    strideA: c_longlong,
    d_S: *const f32,
    strideS: c_longlong,
    d_U: *const sys::cuComplex,
    ldu: c_int,
    strideU: c_longlong,
    d_V: *const sys::cuComplex,
    ldv: c_int,
    strideV: c_longlong,
    lwork: *mut c_int,
    batchSize: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call18(
            &symbols::cusolverDnCgesvdaStridedBatched_bufferSize,
            handle,
            jobz,
            rank,
            m,
            n,
            d_A,
            lda,
            strideA,
            d_S,
            strideS,
            d_U,
            ldu,
            strideU,
            d_V,
            ldv,
            strideV,
            lwork,
            batchSize,
        )
    }
}

/// Computes the singular values of a column-major complex `f32` matrix by Jacobi's method, and on request the vectors. It destroys `A`, and gives `V` rather than `V^H`. Check `info`, on the device, for convergence.
///
/// The C function `cusolverDnCgesvdj`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCgesvdj(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    econ: c_int,
    m: c_int,
    n: c_int,
    A: *mut sys::cuComplex,
    lda: c_int,
    S: *mut f32,
    U: *mut sys::cuComplex,
    ldu: c_int,
    V: *mut sys::cuComplex,
    ldv: c_int,
    work: *mut sys::cuComplex,
    lwork: c_int,
    info: *mut c_int,
    params: sys::gesvdjInfo_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cusolverDnCgesvdj,
            handle,
            jobz,
            econ,
            m,
            n,
            A,
            lda,
            S,
            U,
            ldu,
            V,
            ldv,
            work,
            lwork,
            info,
            params,
        )
    }
}

/// Computes singular value decompositions of a batch of complex `f32` matrices of at most 32 by 32, by Jacobi's method. The matrices are column-major, lie one after another, and are destroyed.
///
/// The C function `cusolverDnCgesvdjBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCgesvdjBatched(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    m: c_int,
    n: c_int,
    A: *mut sys::cuComplex,
    lda: c_int,
    S: *mut f32,
    U: *mut sys::cuComplex,
    ldu: c_int,
    V: *mut sys::cuComplex,
    ldv: c_int,
    work: *mut sys::cuComplex,
    lwork: c_int,
    info: *mut c_int,
    params: sys::gesvdjInfo_t,
    batchSize: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cusolverDnCgesvdjBatched,
            handle,
            jobz,
            m,
            n,
            A,
            lda,
            S,
            U,
            ldu,
            V,
            ldv,
            work,
            lwork,
            info,
            params,
            batchSize,
        )
    }
}

/// Returns the size of the device workspace for a batch of singular value decompositions by Jacobi's method in complex `f32`. It counts elements, not bytes.
///
/// The C function `cusolverDnCgesvdjBatched_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCgesvdjBatched_bufferSize(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    m: c_int,
    n: c_int,
    A: *const sys::cuComplex,
    lda: c_int,
    S: *const f32,
    U: *const sys::cuComplex,
    ldu: c_int,
    V: *const sys::cuComplex,
    ldv: c_int,
    lwork: *mut c_int,
    params: sys::gesvdjInfo_t,
    batchSize: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnCgesvdjBatched_bufferSize,
            handle,
            jobz,
            m,
            n,
            A,
            lda,
            S,
            U,
            ldu,
            V,
            ldv,
            lwork,
            params,
            batchSize,
        )
    }
}

/// Returns the size of the device workspace for a singular value decomposition by Jacobi's method in complex `f32`. It counts elements, not bytes.
///
/// The C function `cusolverDnCgesvdj_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCgesvdj_bufferSize(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    econ: c_int,
    m: c_int,
    n: c_int,
    A: *const sys::cuComplex,
    lda: c_int,
    S: *const f32,
    U: *const sys::cuComplex,
    ldu: c_int,
    V: *const sys::cuComplex,
    ldv: c_int,
    lwork: *mut c_int,
    params: sys::gesvdjInfo_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnCgesvdj_bufferSize,
            handle,
            jobz,
            econ,
            m,
            n,
            A,
            lda,
            S,
            U,
            ldu,
            V,
            ldv,
            lwork,
            params,
        )
    }
}

/// Factors a column-major matrix of complex `f32` in place, as `P * A = L * U`. Pivots count from 1, and null for them turns pivoting off. A singular matrix shows only in the info value, on the device.
///
/// The C function `cusolverDnCgetrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCgetrf(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    A: *mut sys::cuComplex,
    lda: c_int,
    Workspace: *mut sys::cuComplex,
    devIpiv: *mut c_int,
    devInfo: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverDnCgetrf,
            handle,
            m,
            n,
            A,
            lda,
            Workspace,
            devIpiv,
            devInfo,
        )
    }
}

/// Returns the size of the device workspace for an LU factorization in complex `f32`. It counts elements, not bytes.
///
/// The C function `cusolverDnCgetrf_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCgetrf_bufferSize(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    A: *mut sys::cuComplex,
    lda: c_int,
    Lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(&symbols::cusolverDnCgetrf_bufferSize, handle, m, n, A, lda, Lwork)
    }
}

/// Solves `op(A) * X = B` for column-major matrices of complex `f32`, from the LU factors that `getrf` made. `X` overwrites `B`.
///
/// The C function `cusolverDnCgetrs`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCgetrs(
    handle: sys::cusolverDnHandle_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    nrhs: c_int,
    A: *const sys::cuComplex,
    lda: c_int,
    devIpiv: *const c_int,
    B: *mut sys::cuComplex,
    ldb: c_int,
    devInfo: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverDnCgetrs,
            handle,
            trans,
            n,
            nrhs,
            A,
            lda,
            devIpiv,
            B,
            ldb,
            devInfo,
        )
    }
}

/// Computes all eigenvalues of a column-major Hermitian complex `f32` matrix, smallest first, by divide and conquer. It overwrites `A`, with the eigenvectors if they are asked for. Check `info`, on the device.
///
/// The C function `cusolverDnCheevd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCheevd(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut sys::cuComplex,
    lda: c_int,
    W: *mut f32,
    work: *mut sys::cuComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverDnCheevd,
            handle,
            jobz,
            uplo,
            n,
            A,
            lda,
            W,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for finding all eigenvalues, with Hermitian complex `f32` matrices. It counts elements, not bytes.
///
/// The C function `cusolverDnCheevd_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCheevd_bufferSize(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const sys::cuComplex,
    lda: c_int,
    W: *const f32,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverDnCheevd_bufferSize,
            handle,
            jobz,
            uplo,
            n,
            A,
            lda,
            W,
            lwork,
        )
    }
}

/// Computes the eigenvalues of a column-major Hermitian complex `f32` matrix in a range of values or of indices, which count from 1. It gives their number, and overwrites `A`, with the eigenvectors if they are asked for.
///
/// The C function `cusolverDnCheevdx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCheevdx(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut sys::cuComplex,
    lda: c_int,
    vl: f32,
    vu: f32,
    il: c_int,
    iu: c_int,
    meig: *mut c_int,
    W: *mut f32,
    work: *mut sys::cuComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cusolverDnCheevdx,
            handle,
            jobz,
            range,
            uplo,
            n,
            A,
            lda,
            vl,
            vu,
            il,
            iu,
            meig,
            W,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for finding a range of eigenvalues, with Hermitian complex `f32` matrices. It counts elements, not bytes.
///
/// The C function `cusolverDnCheevdx_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCheevdx_bufferSize(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const sys::cuComplex,
    lda: c_int,
    vl: f32,
    vu: f32,
    il: c_int,
    iu: c_int,
    meig: *mut c_int,
    W: *const f32,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnCheevdx_bufferSize,
            handle,
            jobz,
            range,
            uplo,
            n,
            A,
            lda,
            vl,
            vu,
            il,
            iu,
            meig,
            W,
            lwork,
        )
    }
}

/// Computes all eigenvalues of a column-major Hermitian complex `f32` matrix by Jacobi's method, which suits small ones. It overwrites `A`, with the eigenvectors if they are asked for. Check `info`, on the device, for convergence.
///
/// The C function `cusolverDnCheevj`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCheevj(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut sys::cuComplex,
    lda: c_int,
    W: *mut f32,
    work: *mut sys::cuComplex,
    lwork: c_int,
    info: *mut c_int,
    params: sys::syevjInfo_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusolverDnCheevj,
            handle,
            jobz,
            uplo,
            n,
            A,
            lda,
            W,
            work,
            lwork,
            info,
            params,
        )
    }
}

/// Computes the eigenvalues of a batch of Hermitian complex `f32` matrices by Jacobi's method. The matrices are column-major and lie one after another. They are overwritten, with the eigenvectors if those are asked for.
///
/// The C function `cusolverDnCheevjBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCheevjBatched(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut sys::cuComplex,
    lda: c_int,
    W: *mut f32,
    work: *mut sys::cuComplex,
    lwork: c_int,
    info: *mut c_int,
    params: sys::syevjInfo_t,
    batchSize: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnCheevjBatched,
            handle,
            jobz,
            uplo,
            n,
            A,
            lda,
            W,
            work,
            lwork,
            info,
            params,
            batchSize,
        )
    }
}

/// Returns the size of the device workspace for a batch of eigenproblems by Jacobi's method, with Hermitian complex `f32` matrices. It counts elements, not bytes.
///
/// The C function `cusolverDnCheevjBatched_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCheevjBatched_bufferSize(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const sys::cuComplex,
    lda: c_int,
    W: *const f32,
    lwork: *mut c_int,
    params: sys::syevjInfo_t,
    batchSize: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverDnCheevjBatched_bufferSize,
            handle,
            jobz,
            uplo,
            n,
            A,
            lda,
            W,
            lwork,
            params,
            batchSize,
        )
    }
}

/// Returns the size of the device workspace for finding eigenvalues by Jacobi's method, with Hermitian complex `f32` matrices. It counts elements, not bytes.
///
/// The C function `cusolverDnCheevj_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCheevj_bufferSize(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const sys::cuComplex,
    lda: c_int,
    W: *const f32,
    lwork: *mut c_int,
    params: sys::syevjInfo_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverDnCheevj_bufferSize,
            handle,
            jobz,
            uplo,
            n,
            A,
            lda,
            W,
            lwork,
            params,
        )
    }
}

/// Solves a generalized eigenproblem such as `A * x = lambda * B * x` for column-major Hermitian complex `f32` matrices, by divide and conquer. `B` has to be positive definite, and both are overwritten.
///
/// The C function `cusolverDnChegvd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnChegvd(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut sys::cuComplex,
    lda: c_int,
    B: *mut sys::cuComplex,
    ldb: c_int,
    W: *mut f32,
    work: *mut sys::cuComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusolverDnChegvd,
            handle,
            itype,
            jobz,
            uplo,
            n,
            A,
            lda,
            B,
            ldb,
            W,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for finding all generalized eigenvalues, with Hermitian complex `f32` matrices. It counts elements, not bytes.
///
/// The C function `cusolverDnChegvd_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnChegvd_bufferSize(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const sys::cuComplex,
    lda: c_int,
    B: *const sys::cuComplex,
    ldb: c_int,
    W: *const f32,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusolverDnChegvd_bufferSize,
            handle,
            itype,
            jobz,
            uplo,
            n,
            A,
            lda,
            B,
            ldb,
            W,
            lwork,
        )
    }
}

/// Finds a range of the generalized eigenvalues of two column-major Hermitian complex `f32` matrices, and gives their number. `B` has to be positive definite, and both are overwritten.
///
/// The C function `cusolverDnChegvdx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnChegvdx(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut sys::cuComplex,
    lda: c_int,
    B: *mut sys::cuComplex,
    ldb: c_int,
    vl: f32,
    vu: f32,
    il: c_int,
    iu: c_int,
    meig: *mut c_int,
    W: *mut f32,
    work: *mut sys::cuComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call19(
            &symbols::cusolverDnChegvdx,
            handle,
            itype,
            jobz,
            range,
            uplo,
            n,
            A,
            lda,
            B,
            ldb,
            vl,
            vu,
            il,
            iu,
            meig,
            W,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for finding a range of generalized eigenvalues, with Hermitian complex `f32` matrices. It counts elements, not bytes.
///
/// The C function `cusolverDnChegvdx_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnChegvdx_bufferSize(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const sys::cuComplex,
    lda: c_int,
    B: *const sys::cuComplex,
    ldb: c_int,
    vl: f32,
    vu: f32,
    il: c_int,
    iu: c_int,
    meig: *mut c_int,
    W: *const f32,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call17(
            &symbols::cusolverDnChegvdx_bufferSize,
            handle,
            itype,
            jobz,
            range,
            uplo,
            n,
            A,
            lda,
            B,
            ldb,
            vl,
            vu,
            il,
            iu,
            meig,
            W,
            lwork,
        )
    }
}

/// Solves a generalized eigenproblem such as `A * x = lambda * B * x` for column-major Hermitian complex `f32` matrices, by Jacobi's method. `B` has to be positive definite, and both are overwritten.
///
/// The C function `cusolverDnChegvj`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnChegvj(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut sys::cuComplex,
    lda: c_int,
    B: *mut sys::cuComplex,
    ldb: c_int,
    W: *mut f32,
    work: *mut sys::cuComplex,
    lwork: c_int,
    info: *mut c_int,
    params: sys::syevjInfo_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnChegvj,
            handle,
            itype,
            jobz,
            uplo,
            n,
            A,
            lda,
            B,
            ldb,
            W,
            work,
            lwork,
            info,
            params,
        )
    }
}

/// Returns the size of the device workspace for finding generalized eigenvalues by Jacobi's method, with Hermitian complex `f32` matrices. It counts elements, not bytes.
///
/// The C function `cusolverDnChegvj_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnChegvj_bufferSize(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const sys::cuComplex,
    lda: c_int,
    B: *const sys::cuComplex,
    ldb: c_int,
    W: *const f32,
    lwork: *mut c_int,
    params: sys::syevjInfo_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnChegvj_bufferSize,
            handle,
            itype,
            jobz,
            uplo,
            n,
            A,
            lda,
            B,
            ldb,
            W,
            lwork,
            params,
        )
    }
}

/// Reduces a column-major Hermitian complex `f32` matrix to real tridiagonal form by Householder reflections. The diagonal goes to `d`, and the one beside it to `e`.
///
/// The C function `cusolverDnChetrd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnChetrd(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut sys::cuComplex,
    lda: c_int,
    d: *mut f32,
    e: *mut f32,
    tau: *mut sys::cuComplex,
    work: *mut sys::cuComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusolverDnChetrd,
            handle,
            uplo,
            n,
            A,
            lda,
            d,
            e,
            tau,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for a reduction to tridiagonal form, with Hermitian complex `f32` matrices. It counts elements, not bytes.
///
/// The C function `cusolverDnChetrd_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnChetrd_bufferSize(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const sys::cuComplex,
    lda: c_int,
    d: *const f32,
    e: *const f32,
    tau: *const sys::cuComplex,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverDnChetrd_bufferSize,
            handle,
            uplo,
            n,
            A,
            lda,
            d,
            e,
            tau,
            lwork,
        )
    }
}

/// Swaps rows `k1` to `k2` of a column-major complex `f32` matrix with the rows that the pivots name. Rows count from 1.
///
/// The C function `cusolverDnClaswp`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnClaswp(
    handle: sys::cusolverDnHandle_t,
    n: c_int,
    A: *mut sys::cuComplex,
    lda: c_int,
    k1: c_int,
    k2: c_int,
    devIpiv: *const c_int,
    incx: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverDnClaswp,
            handle,
            n,
            A,
            lda,
            k1,
            k2,
            devIpiv,
            incx,
        )
    }
}

/// Overwrites a column-major triangle of complex `f32` with `U * U^H` if it is upper, or `L^H * L` if it is lower.
///
/// The C function `cusolverDnClauum`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnClauum(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut sys::cuComplex,
    lda: c_int,
    work: *mut sys::cuComplex,
    lwork: c_int,
    devInfo: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverDnClauum,
            handle,
            uplo,
            n,
            A,
            lda,
            work,
            lwork,
            devInfo,
        )
    }
}

/// Returns the size of the device workspace for the product of a triangle and its conjugate transpose in complex `f32`. It counts elements, not bytes.
///
/// The C function `cusolverDnClauum_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnClauum_bufferSize(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut sys::cuComplex,
    lda: c_int,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cusolverDnClauum_bufferSize,
            handle,
            uplo,
            n,
            A,
            lda,
            lwork,
        )
    }
}

/// Overwrites one triangle of a positive definite column-major matrix of complex `f32` with its Cholesky factor. A matrix that is not positive definite shows only in the info value, on the device.
///
/// The C function `cusolverDnCpotrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCpotrf(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut sys::cuComplex,
    lda: c_int,
    Workspace: *mut sys::cuComplex,
    Lwork: c_int,
    devInfo: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverDnCpotrf,
            handle,
            uplo,
            n,
            A,
            lda,
            Workspace,
            Lwork,
            devInfo,
        )
    }
}

/// Overwrites each of a batch of positive definite column-major complex `f32` matrices with its Cholesky factor. A failure shows only in that matrix's entry of `info_array`.
///
/// The C function `cusolverDnCpotrfBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCpotrfBatched(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    Aarray: *mut *mut sys::cuComplex,
    lda: c_int,
    infoArray: *mut c_int,
    batchSize: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cusolverDnCpotrfBatched,
            handle,
            uplo,
            n,
            Aarray,
            lda,
            infoArray,
            batchSize,
        )
    }
}

/// Returns the size of the device workspace for a Cholesky factorization in complex `f32`. It counts elements, not bytes.
///
/// The C function `cusolverDnCpotrf_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCpotrf_bufferSize(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut sys::cuComplex,
    lda: c_int,
    Lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cusolverDnCpotrf_bufferSize,
            handle,
            uplo,
            n,
            A,
            lda,
            Lwork,
        )
    }
}

/// Inverts a positive definite complex `f32` matrix in place, from the Cholesky factor that `potrf` made. It writes one triangle only.
///
/// The C function `cusolverDnCpotri`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCpotri(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut sys::cuComplex,
    lda: c_int,
    work: *mut sys::cuComplex,
    lwork: c_int,
    devInfo: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverDnCpotri,
            handle,
            uplo,
            n,
            A,
            lda,
            work,
            lwork,
            devInfo,
        )
    }
}

/// Returns the size of the device workspace for an inverse from a Cholesky factor in complex `f32`. It counts elements, not bytes.
///
/// The C function `cusolverDnCpotri_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCpotri_bufferSize(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut sys::cuComplex,
    lda: c_int,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cusolverDnCpotri_bufferSize,
            handle,
            uplo,
            n,
            A,
            lda,
            lwork,
        )
    }
}

/// Solves `A * X = B` for column-major matrices of complex `f32`, from the Cholesky factor that `potrf` made. `X` overwrites `B`.
///
/// The C function `cusolverDnCpotrs`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCpotrs(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    nrhs: c_int,
    A: *const sys::cuComplex,
    lda: c_int,
    B: *mut sys::cuComplex,
    ldb: c_int,
    devInfo: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverDnCpotrs,
            handle,
            uplo,
            n,
            nrhs,
            A,
            lda,
            B,
            ldb,
            devInfo,
        )
    }
}

/// Solves a batch of complex `f32` systems in place, from the Cholesky factors that `potrfBatched` made. Each may have only one right-hand side.
///
/// The C function `cusolverDnCpotrsBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCpotrsBatched(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    nrhs: c_int,
    A: *mut *mut sys::cuComplex,
    lda: c_int,
    B: *mut *mut sys::cuComplex,
    ldb: c_int,
    d_info: *mut c_int,
    batchSize: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverDnCpotrsBatched,
            handle,
            uplo,
            n,
            nrhs,
            A,
            lda,
            B,
            ldb,
            d_info,
            batchSize,
        )
    }
}

/// Makes a handle for the dense solvers on the current device. That is slow, so keep the handle and reuse it. Free what it makes with `cusolverDnDestroy`.
///
/// The C function `cusolverDnCreate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCreate(
    handle: *mut sys::cusolverDnHandle_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverDnCreate, handle) }
}

/// Makes default settings for finding singular values by Jacobi's method. A solver also leaves its report in them. Free what it makes with `cusolverDnDestroyGesvdjInfo`.
///
/// The C function `cusolverDnCreateGesvdjInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCreateGesvdjInfo(
    info: *mut sys::gesvdjInfo_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverDnCreateGesvdjInfo, info) }
}

/// Makes the options that the generic dense routines take, with the default algorithms. Free what it makes with `cusolverDnDestroyParams`.
///
/// The C function `cusolverDnCreateParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCreateParams(
    params: *mut sys::cusolverDnParams_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverDnCreateParams, params) }
}

/// Makes default settings for finding eigenvalues by Jacobi's method. A solver also leaves its report in them. Free what it makes with `cusolverDnDestroySyevjInfo`.
///
/// The C function `cusolverDnCreateSyevjInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCreateSyevjInfo(
    info: *mut sys::syevjInfo_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverDnCreateSyevjInfo, info) }
}

/// Factors a symmetric column-major matrix of complex `f32` in place, as `L * D * L^T` or `U * D * U^T`. It need not be positive definite. A singular one shows only in `info`, on the device.
///
/// The C function `cusolverDnCsytrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCsytrf(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut sys::cuComplex,
    lda: c_int,
    ipiv: *mut c_int,
    work: *mut sys::cuComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverDnCsytrf,
            handle,
            uplo,
            n,
            A,
            lda,
            ipiv,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for a symmetric indefinite factorization in complex `f32`. It counts elements, not bytes.
///
/// The C function `cusolverDnCsytrf_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCsytrf_bufferSize(
    handle: sys::cusolverDnHandle_t,
    n: c_int,
    A: *mut sys::cuComplex,
    lda: c_int,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(&symbols::cusolverDnCsytrf_bufferSize, handle, n, A, lda, lwork)
    }
}

/// Inverts a symmetric complex `f32` matrix in place, from the factors that `sytrf` made.
///
/// The C function `cusolverDnCsytri`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCsytri(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut sys::cuComplex,
    lda: c_int,
    ipiv: *const c_int,
    work: *mut sys::cuComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverDnCsytri,
            handle,
            uplo,
            n,
            A,
            lda,
            ipiv,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for an inverse from a symmetric indefinite factorization in complex `f32`. It counts elements, not bytes.
///
/// The C function `cusolverDnCsytri_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCsytri_bufferSize(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut sys::cuComplex,
    lda: c_int,
    ipiv: *const c_int,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cusolverDnCsytri_bufferSize,
            handle,
            uplo,
            n,
            A,
            lda,
            ipiv,
            lwork,
        )
    }
}

/// Forms the unitary complex `f32` matrix of a reduction to bidiagonal form, in place of the Householder vectors that stand for it.
///
/// The C function `cusolverDnCungbr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCungbr(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    m: c_int,
    n: c_int,
    k: c_int,
    A: *mut sys::cuComplex,
    lda: c_int,
    tau: *const sys::cuComplex,
    work: *mut sys::cuComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusolverDnCungbr,
            handle,
            side,
            m,
            n,
            k,
            A,
            lda,
            tau,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for forming the unitary complex `f32` matrix of a reduction to bidiagonal form. It counts elements, not bytes.
///
/// The C function `cusolverDnCungbr_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCungbr_bufferSize(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    m: c_int,
    n: c_int,
    k: c_int,
    A: *const sys::cuComplex,
    lda: c_int,
    tau: *const sys::cuComplex,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverDnCungbr_bufferSize,
            handle,
            side,
            m,
            n,
            k,
            A,
            lda,
            tau,
            lwork,
        )
    }
}

/// Forms the unitary complex `f32` matrix of a QR factorization, in place of the Householder vectors that stand for it.
///
/// The C function `cusolverDnCungqr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCungqr(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    k: c_int,
    A: *mut sys::cuComplex,
    lda: c_int,
    tau: *const sys::cuComplex,
    work: *mut sys::cuComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverDnCungqr,
            handle,
            m,
            n,
            k,
            A,
            lda,
            tau,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for forming the unitary complex `f32` matrix of a QR factorization. It counts elements, not bytes.
///
/// The C function `cusolverDnCungqr_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCungqr_bufferSize(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    k: c_int,
    A: *const sys::cuComplex,
    lda: c_int,
    tau: *const sys::cuComplex,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverDnCungqr_bufferSize,
            handle,
            m,
            n,
            k,
            A,
            lda,
            tau,
            lwork,
        )
    }
}

/// Forms the unitary complex `f32` matrix of a reduction to tridiagonal form, in place of the Householder vectors that stand for it.
///
/// The C function `cusolverDnCungtr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCungtr(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut sys::cuComplex,
    lda: c_int,
    tau: *const sys::cuComplex,
    work: *mut sys::cuComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverDnCungtr,
            handle,
            uplo,
            n,
            A,
            lda,
            tau,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for forming the unitary complex `f32` matrix of a reduction to tridiagonal form. It counts elements, not bytes.
///
/// The C function `cusolverDnCungtr_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCungtr_bufferSize(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const sys::cuComplex,
    lda: c_int,
    tau: *const sys::cuComplex,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cusolverDnCungtr_bufferSize,
            handle,
            uplo,
            n,
            A,
            lda,
            tau,
            lwork,
        )
    }
}

/// Multiplies `C` in place by the unitary complex `f32` matrix of a QR factorization, without forming that matrix. It may be transposed, and on either side.
///
/// The C function `cusolverDnCunmqr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCunmqr(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    A: *const sys::cuComplex,
    lda: c_int,
    tau: *const sys::cuComplex,
    C: *mut sys::cuComplex,
    ldc: c_int,
    work: *mut sys::cuComplex,
    lwork: c_int,
    devInfo: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnCunmqr,
            handle,
            side,
            trans,
            m,
            n,
            k,
            A,
            lda,
            tau,
            C,
            ldc,
            work,
            lwork,
            devInfo,
        )
    }
}

/// Returns the size of the device workspace for multiplying by the unitary complex `f32` matrix of a QR factorization. It counts elements, not bytes.
///
/// The C function `cusolverDnCunmqr_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCunmqr_bufferSize(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    A: *const sys::cuComplex,
    lda: c_int,
    tau: *const sys::cuComplex,
    C: *const sys::cuComplex,
    ldc: c_int,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnCunmqr_bufferSize,
            handle,
            side,
            trans,
            m,
            n,
            k,
            A,
            lda,
            tau,
            C,
            ldc,
            lwork,
        )
    }
}

/// Multiplies `C` in place by the unitary complex `f32` matrix of a reduction to tridiagonal form, without forming that matrix. It may be transposed, and on either side.
///
/// The C function `cusolverDnCunmtr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCunmtr(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    A: *mut sys::cuComplex,
    lda: c_int,
    tau: *mut sys::cuComplex,
    C: *mut sys::cuComplex,
    ldc: c_int,
    work: *mut sys::cuComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnCunmtr,
            handle,
            side,
            uplo,
            trans,
            m,
            n,
            A,
            lda,
            tau,
            C,
            ldc,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for multiplying by the unitary complex `f32` matrix of a reduction to tridiagonal form. It counts elements, not bytes.
///
/// The C function `cusolverDnCunmtr_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnCunmtr_bufferSize(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    A: *const sys::cuComplex,
    lda: c_int,
    tau: *const sys::cuComplex,
    C: *const sys::cuComplex,
    ldc: c_int,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnCunmtr_bufferSize,
            handle,
            side,
            uplo,
            trans,
            m,
            n,
            A,
            lda,
            tau,
            C,
            ldc,
            lwork,
        )
    }
}

/// Solves a least-squares problem by QR and iterative refinement, for column-major `f64`, factoring in bfloat16. `A` may not have more columns than rows. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// The C function `cusolverDnDBgels`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDBgels(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut f64,
    ldda: sys::cusolver_int_t,
    dB: *mut f64,
    lddb: sys::cusolver_int_t,
    dX: *mut f64,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: usize,
    iter: *mut sys::cusolver_int_t,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnDBgels,
            handle,
            m,
            n,
            nrhs,
            dA,
            ldda,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
            iter,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a least-squares problem in `f64`, factoring in bfloat16.
///
/// The C function `cusolverDnDBgels_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDBgels_bufferSize(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut f64,
    ldda: sys::cusolver_int_t,
    dB: *mut f64,
    lddb: sys::cusolver_int_t,
    dX: *mut f64,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnDBgels_bufferSize,
            handle,
            m,
            n,
            nrhs,
            dA,
            ldda,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
        )
    }
}

/// Solves `A * X = B` by LU and iterative refinement, for column-major `f64`, factoring in bfloat16. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// The C function `cusolverDnDBgesv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDBgesv(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut f64,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    dB: *mut f64,
    lddb: sys::cusolver_int_t,
    dX: *mut f64,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: usize,
    iter: *mut sys::cusolver_int_t,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnDBgesv,
            handle,
            n,
            nrhs,
            dA,
            ldda,
            dipiv,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
            iter,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a square system in `f64`, factoring in bfloat16.
///
/// The C function `cusolverDnDBgesv_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDBgesv_bufferSize(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut f64,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    dB: *mut f64,
    lddb: sys::cusolver_int_t,
    dX: *mut f64,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnDBgesv_bufferSize,
            handle,
            n,
            nrhs,
            dA,
            ldda,
            dipiv,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
        )
    }
}

/// Solves a least-squares problem by QR and iterative refinement, for column-major `f64`, factoring in the same precision. `A` may not have more columns than rows. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// The C function `cusolverDnDDgels`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDDgels(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut f64,
    ldda: sys::cusolver_int_t,
    dB: *mut f64,
    lddb: sys::cusolver_int_t,
    dX: *mut f64,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: usize,
    iter: *mut sys::cusolver_int_t,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnDDgels,
            handle,
            m,
            n,
            nrhs,
            dA,
            ldda,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
            iter,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a least-squares problem in `f64`, factoring in the same precision.
///
/// The C function `cusolverDnDDgels_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDDgels_bufferSize(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut f64,
    ldda: sys::cusolver_int_t,
    dB: *mut f64,
    lddb: sys::cusolver_int_t,
    dX: *mut f64,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnDDgels_bufferSize,
            handle,
            m,
            n,
            nrhs,
            dA,
            ldda,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
        )
    }
}

/// Solves `A * X = B` by LU and iterative refinement, for column-major `f64`, factoring in the same precision. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// The C function `cusolverDnDDgesv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDDgesv(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut f64,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    dB: *mut f64,
    lddb: sys::cusolver_int_t,
    dX: *mut f64,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: usize,
    iter: *mut sys::cusolver_int_t,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnDDgesv,
            handle,
            n,
            nrhs,
            dA,
            ldda,
            dipiv,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
            iter,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a square system in `f64`, factoring in the same precision.
///
/// The C function `cusolverDnDDgesv_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDDgesv_bufferSize(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut f64,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    dB: *mut f64,
    lddb: sys::cusolver_int_t,
    dX: *mut f64,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnDDgesv_bufferSize,
            handle,
            n,
            nrhs,
            dA,
            ldda,
            dipiv,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
        )
    }
}

/// Solves a least-squares problem by QR and iterative refinement, for column-major `f64`, factoring in half precision. `A` may not have more columns than rows. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// The C function `cusolverDnDHgels`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDHgels(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut f64,
    ldda: sys::cusolver_int_t,
    dB: *mut f64,
    lddb: sys::cusolver_int_t,
    dX: *mut f64,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: usize,
    iter: *mut sys::cusolver_int_t,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnDHgels,
            handle,
            m,
            n,
            nrhs,
            dA,
            ldda,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
            iter,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a least-squares problem in `f64`, factoring in half precision.
///
/// The C function `cusolverDnDHgels_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDHgels_bufferSize(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut f64,
    ldda: sys::cusolver_int_t,
    dB: *mut f64,
    lddb: sys::cusolver_int_t,
    dX: *mut f64,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnDHgels_bufferSize,
            handle,
            m,
            n,
            nrhs,
            dA,
            ldda,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
        )
    }
}

/// Solves `A * X = B` by LU and iterative refinement, for column-major `f64`, factoring in half precision. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// The C function `cusolverDnDHgesv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDHgesv(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut f64,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    dB: *mut f64,
    lddb: sys::cusolver_int_t,
    dX: *mut f64,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: usize,
    iter: *mut sys::cusolver_int_t,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnDHgesv,
            handle,
            n,
            nrhs,
            dA,
            ldda,
            dipiv,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
            iter,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a square system in `f64`, factoring in half precision.
///
/// The C function `cusolverDnDHgesv_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDHgesv_bufferSize(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut f64,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    dB: *mut f64,
    lddb: sys::cusolver_int_t,
    dX: *mut f64,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnDHgesv_bufferSize,
            handle,
            n,
            nrhs,
            dA,
            ldda,
            dipiv,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
        )
    }
}

/// Solves a least-squares problem by QR and iterative refinement, for column-major `f64`, factoring in `f32`. `A` may not have more columns than rows. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// The C function `cusolverDnDSgels`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDSgels(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut f64,
    ldda: sys::cusolver_int_t,
    dB: *mut f64,
    lddb: sys::cusolver_int_t,
    dX: *mut f64,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: usize,
    iter: *mut sys::cusolver_int_t,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnDSgels,
            handle,
            m,
            n,
            nrhs,
            dA,
            ldda,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
            iter,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a least-squares problem in `f64`, factoring in `f32`.
///
/// The C function `cusolverDnDSgels_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDSgels_bufferSize(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut f64,
    ldda: sys::cusolver_int_t,
    dB: *mut f64,
    lddb: sys::cusolver_int_t,
    dX: *mut f64,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnDSgels_bufferSize,
            handle,
            m,
            n,
            nrhs,
            dA,
            ldda,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
        )
    }
}

/// Solves `A * X = B` by LU and iterative refinement, for column-major `f64`, factoring in `f32`. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// The C function `cusolverDnDSgesv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDSgesv(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut f64,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    dB: *mut f64,
    lddb: sys::cusolver_int_t,
    dX: *mut f64,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: usize,
    iter: *mut sys::cusolver_int_t,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnDSgesv,
            handle,
            n,
            nrhs,
            dA,
            ldda,
            dipiv,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
            iter,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a square system in `f64`, factoring in `f32`.
///
/// The C function `cusolverDnDSgesv_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDSgesv_bufferSize(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut f64,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    dB: *mut f64,
    lddb: sys::cusolver_int_t,
    dX: *mut f64,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnDSgesv_bufferSize,
            handle,
            n,
            nrhs,
            dA,
            ldda,
            dipiv,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
        )
    }
}

/// Solves a least-squares problem by QR and iterative refinement, for column-major `f64`, factoring in TF32. `A` may not have more columns than rows. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// The C function `cusolverDnDXgels`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDXgels(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut f64,
    ldda: sys::cusolver_int_t,
    dB: *mut f64,
    lddb: sys::cusolver_int_t,
    dX: *mut f64,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: usize,
    iter: *mut sys::cusolver_int_t,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnDXgels,
            handle,
            m,
            n,
            nrhs,
            dA,
            ldda,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
            iter,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a least-squares problem in `f64`, factoring in TF32.
///
/// The C function `cusolverDnDXgels_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDXgels_bufferSize(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut f64,
    ldda: sys::cusolver_int_t,
    dB: *mut f64,
    lddb: sys::cusolver_int_t,
    dX: *mut f64,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnDXgels_bufferSize,
            handle,
            m,
            n,
            nrhs,
            dA,
            ldda,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
        )
    }
}

/// Solves `A * X = B` by LU and iterative refinement, for column-major `f64`, factoring in TF32. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// The C function `cusolverDnDXgesv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDXgesv(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut f64,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    dB: *mut f64,
    lddb: sys::cusolver_int_t,
    dX: *mut f64,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: usize,
    iter: *mut sys::cusolver_int_t,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnDXgesv,
            handle,
            n,
            nrhs,
            dA,
            ldda,
            dipiv,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
            iter,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a square system in `f64`, factoring in TF32.
///
/// The C function `cusolverDnDXgesv_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDXgesv_bufferSize(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut f64,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    dB: *mut f64,
    lddb: sys::cusolver_int_t,
    dX: *mut f64,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnDXgesv_bufferSize,
            handle,
            n,
            nrhs,
            dA,
            ldda,
            dipiv,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
        )
    }
}

/// Frees a handle of the dense solvers, and the memory that it holds.
///
/// The C function `cusolverDnDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDestroy(
    handle: sys::cusolverDnHandle_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverDnDestroy, handle) }
}

/// Frees the settings for finding singular values by Jacobi's method.
///
/// The C function `cusolverDnDestroyGesvdjInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDestroyGesvdjInfo(
    info: sys::gesvdjInfo_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverDnDestroyGesvdjInfo, info) }
}

/// Frees the options of the generic dense routines.
///
/// The C function `cusolverDnDestroyParams`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDestroyParams(
    params: sys::cusolverDnParams_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverDnDestroyParams, params) }
}

/// Frees the settings for finding eigenvalues by Jacobi's method.
///
/// The C function `cusolverDnDestroySyevjInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDestroySyevjInfo(
    info: sys::syevjInfo_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverDnDestroySyevjInfo, info) }
}

/// Reduces a column-major `f64` matrix to bidiagonal form by Householder reflections. It may not have more columns than rows.
///
/// The C function `cusolverDnDgebrd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDgebrd(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    A: *mut f64,
    lda: c_int,
    D: *mut f64,
    E: *mut f64,
    TAUQ: *mut f64,
    TAUP: *mut f64,
    Work: *mut f64,
    Lwork: c_int,
    devInfo: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnDgebrd,
            handle,
            m,
            n,
            A,
            lda,
            D,
            E,
            TAUQ,
            TAUP,
            Work,
            Lwork,
            devInfo,
        )
    }
}

/// Returns the size of the device workspace for a reduction to bidiagonal form in `f64`. It counts elements, not bytes.
///
/// The C function `cusolverDnDgebrd_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDgebrd_bufferSize(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    Lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call4(&symbols::cusolverDnDgebrd_bufferSize, handle, m, n, Lwork) }
}

/// Factors a column-major matrix of `f64` in place, as `Q * R`. `Q` is left as Householder vectors below the diagonal, with their scalars in `tau`.
///
/// The C function `cusolverDnDgeqrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDgeqrf(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    A: *mut f64,
    lda: c_int,
    TAU: *mut f64,
    Workspace: *mut f64,
    Lwork: c_int,
    devInfo: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverDnDgeqrf,
            handle,
            m,
            n,
            A,
            lda,
            TAU,
            Workspace,
            Lwork,
            devInfo,
        )
    }
}

/// Returns the size of the device workspace for a QR factorization in `f64`. It counts elements, not bytes.
///
/// The C function `cusolverDnDgeqrf_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDgeqrf_bufferSize(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    A: *mut f64,
    lda: c_int,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(&symbols::cusolverDnDgeqrf_bufferSize, handle, m, n, A, lda, lwork)
    }
}

/// Computes the singular values of a column-major matrix of `f64`, largest first, and on request `U` and `V^H`. It destroys `A`, which may not have more columns than rows. Check `info`, on the device.
///
/// The C function `cusolverDnDgesvd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDgesvd(
    handle: sys::cusolverDnHandle_t,
    jobu: c_schar,
    jobvt: c_schar,
    m: c_int,
    n: c_int,
    A: *mut f64,
    lda: c_int,
    S: *mut f64,
    U: *mut f64,
    ldu: c_int,
    VT: *mut f64,
    ldvt: c_int,
    work: *mut f64,
    lwork: c_int,
    rwork: *mut f64,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cusolverDnDgesvd,
            handle,
            jobu,
            jobvt,
            m,
            n,
            A,
            lda,
            S,
            U,
            ldu,
            VT,
            ldvt,
            work,
            lwork,
            rwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for a singular value decomposition in `f64`. It counts elements, not bytes.
///
/// The C function `cusolverDnDgesvd_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDgesvd_bufferSize(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call4(&symbols::cusolverDnDgesvd_bufferSize, handle, m, n, lwork) }
}

/// Approximates the `rank` largest singular values, and on request their vectors, for a batch of tall column-major `f64` matrices. Small singular values may be inaccurate.
///
/// The C function `cusolverDnDgesvdaStridedBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDgesvdaStridedBatched(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    rank: c_int,
    m: c_int,
    n: c_int,
    d_A: *const f64,
    lda: c_int,
    strideA: c_longlong,
    d_S: *mut f64,
    strideS: c_longlong,
    d_U: *mut f64,
    ldu: c_int,
    strideU: c_longlong,
    d_V: *mut f64,
    ldv: c_int,
    strideV: c_longlong,
    d_work: *mut f64,
    lwork: c_int,
    d_info: *mut c_int,
    h_R_nrmF: *mut f64,
    batchSize: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call21(
            &symbols::cusolverDnDgesvdaStridedBatched,
            handle,
            jobz,
            rank,
            m,
            n,
            d_A,
            lda,
            strideA,
            d_S,
            strideS,
            d_U,
            ldu,
            strideU,
            d_V,
            ldv,
            strideV,
            d_work,
            lwork,
            d_info,
            h_R_nrmF,
            batchSize,
        )
    }
}

/// Returns the size of the device workspace for a batch of approximate singular value decompositions in `f64`. It counts elements, not bytes.
///
/// The C function `cusolverDnDgesvdaStridedBatched_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDgesvdaStridedBatched_bufferSize(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    rank: c_int,
    m: c_int,
    n: c_int,
    d_A: *const f64,
    lda: c_int,
    strideA: c_longlong,
    d_S: *const f64,
    strideS: c_longlong,
    d_U: *const f64,
    ldu: c_int,
    strideU: c_longlong,
    d_V: *const f64,
    ldv: c_int,
    strideV: c_longlong,
    lwork: *mut c_int,
    batchSize: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call18(
            &symbols::cusolverDnDgesvdaStridedBatched_bufferSize,
            handle,
            jobz,
            rank,
            m,
            n,
            d_A,
            lda,
            strideA,
            d_S,
            strideS,
            d_U,
            ldu,
            strideU,
            d_V,
            ldv,
            strideV,
            lwork,
            batchSize,
        )
    }
}

/// Computes the singular values of a column-major `f64` matrix by Jacobi's method, and on request the vectors. It destroys `A`, and gives `V` rather than `V^H`. Check `info`, on the device, for convergence.
///
/// The C function `cusolverDnDgesvdj`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDgesvdj(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    econ: c_int,
    m: c_int,
    n: c_int,
    A: *mut f64,
    lda: c_int,
    S: *mut f64,
    U: *mut f64,
    ldu: c_int,
    V: *mut f64,
    ldv: c_int,
    work: *mut f64,
    lwork: c_int,
    info: *mut c_int,
    params: sys::gesvdjInfo_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cusolverDnDgesvdj,
            handle,
            jobz,
            econ,
            m,
            n,
            A,
            lda,
            S,
            U,
            ldu,
            V,
            ldv,
            work,
            lwork,
            info,
            params,
        )
    }
}

/// Computes singular value decompositions of a batch of `f64` matrices of at most 32 by 32, by Jacobi's method. The matrices are column-major, lie one after another, and are destroyed.
///
/// The C function `cusolverDnDgesvdjBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDgesvdjBatched(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    m: c_int,
    n: c_int,
    A: *mut f64,
    lda: c_int,
    S: *mut f64,
    U: *mut f64,
    ldu: c_int,
    V: *mut f64,
    ldv: c_int,
    work: *mut f64,
    lwork: c_int,
    info: *mut c_int,
    params: sys::gesvdjInfo_t,
    batchSize: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cusolverDnDgesvdjBatched,
            handle,
            jobz,
            m,
            n,
            A,
            lda,
            S,
            U,
            ldu,
            V,
            ldv,
            work,
            lwork,
            info,
            params,
            batchSize,
        )
    }
}

/// Returns the size of the device workspace for a batch of singular value decompositions by Jacobi's method in `f64`. It counts elements, not bytes.
///
/// The C function `cusolverDnDgesvdjBatched_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDgesvdjBatched_bufferSize(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    m: c_int,
    n: c_int,
    A: *const f64,
    lda: c_int,
    S: *const f64,
    U: *const f64,
    ldu: c_int,
    V: *const f64,
    ldv: c_int,
    lwork: *mut c_int,
    params: sys::gesvdjInfo_t,
    batchSize: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnDgesvdjBatched_bufferSize,
            handle,
            jobz,
            m,
            n,
            A,
            lda,
            S,
            U,
            ldu,
            V,
            ldv,
            lwork,
            params,
            batchSize,
        )
    }
}

/// Returns the size of the device workspace for a singular value decomposition by Jacobi's method in `f64`. It counts elements, not bytes.
///
/// The C function `cusolverDnDgesvdj_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDgesvdj_bufferSize(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    econ: c_int,
    m: c_int,
    n: c_int,
    A: *const f64,
    lda: c_int,
    S: *const f64,
    U: *const f64,
    ldu: c_int,
    V: *const f64,
    ldv: c_int,
    lwork: *mut c_int,
    params: sys::gesvdjInfo_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnDgesvdj_bufferSize,
            handle,
            jobz,
            econ,
            m,
            n,
            A,
            lda,
            S,
            U,
            ldu,
            V,
            ldv,
            lwork,
            params,
        )
    }
}

/// Factors a column-major matrix of `f64` in place, as `P * A = L * U`. Pivots count from 1, and null for them turns pivoting off. A singular matrix shows only in the info value, on the device.
///
/// The C function `cusolverDnDgetrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDgetrf(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    A: *mut f64,
    lda: c_int,
    Workspace: *mut f64,
    devIpiv: *mut c_int,
    devInfo: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverDnDgetrf,
            handle,
            m,
            n,
            A,
            lda,
            Workspace,
            devIpiv,
            devInfo,
        )
    }
}

/// Returns the size of the device workspace for an LU factorization in `f64`. It counts elements, not bytes.
///
/// The C function `cusolverDnDgetrf_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDgetrf_bufferSize(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    A: *mut f64,
    lda: c_int,
    Lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(&symbols::cusolverDnDgetrf_bufferSize, handle, m, n, A, lda, Lwork)
    }
}

/// Solves `op(A) * X = B` for column-major matrices of `f64`, from the LU factors that `getrf` made. `X` overwrites `B`.
///
/// The C function `cusolverDnDgetrs`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDgetrs(
    handle: sys::cusolverDnHandle_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    nrhs: c_int,
    A: *const f64,
    lda: c_int,
    devIpiv: *const c_int,
    B: *mut f64,
    ldb: c_int,
    devInfo: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverDnDgetrs,
            handle,
            trans,
            n,
            nrhs,
            A,
            lda,
            devIpiv,
            B,
            ldb,
            devInfo,
        )
    }
}

/// Swaps rows `k1` to `k2` of a column-major `f64` matrix with the rows that the pivots name. Rows count from 1.
///
/// The C function `cusolverDnDlaswp`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDlaswp(
    handle: sys::cusolverDnHandle_t,
    n: c_int,
    A: *mut f64,
    lda: c_int,
    k1: c_int,
    k2: c_int,
    devIpiv: *const c_int,
    incx: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverDnDlaswp,
            handle,
            n,
            A,
            lda,
            k1,
            k2,
            devIpiv,
            incx,
        )
    }
}

/// Overwrites a column-major triangle of `f64` with `U * U^H` if it is upper, or `L^H * L` if it is lower.
///
/// The C function `cusolverDnDlauum`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDlauum(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut f64,
    lda: c_int,
    work: *mut f64,
    lwork: c_int,
    devInfo: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverDnDlauum,
            handle,
            uplo,
            n,
            A,
            lda,
            work,
            lwork,
            devInfo,
        )
    }
}

/// Returns the size of the device workspace for the product of a triangle and its conjugate transpose in `f64`. It counts elements, not bytes.
///
/// The C function `cusolverDnDlauum_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDlauum_bufferSize(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut f64,
    lda: c_int,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cusolverDnDlauum_bufferSize,
            handle,
            uplo,
            n,
            A,
            lda,
            lwork,
        )
    }
}

/// Forms the orthogonal `f64` matrix of a reduction to bidiagonal form, in place of the Householder vectors that stand for it.
///
/// The C function `cusolverDnDorgbr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDorgbr(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    m: c_int,
    n: c_int,
    k: c_int,
    A: *mut f64,
    lda: c_int,
    tau: *const f64,
    work: *mut f64,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusolverDnDorgbr,
            handle,
            side,
            m,
            n,
            k,
            A,
            lda,
            tau,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for forming the orthogonal `f64` matrix of a reduction to bidiagonal form. It counts elements, not bytes.
///
/// The C function `cusolverDnDorgbr_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDorgbr_bufferSize(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    m: c_int,
    n: c_int,
    k: c_int,
    A: *const f64,
    lda: c_int,
    tau: *const f64,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverDnDorgbr_bufferSize,
            handle,
            side,
            m,
            n,
            k,
            A,
            lda,
            tau,
            lwork,
        )
    }
}

/// Forms the orthogonal `f64` matrix of a QR factorization, in place of the Householder vectors that stand for it.
///
/// The C function `cusolverDnDorgqr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDorgqr(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    k: c_int,
    A: *mut f64,
    lda: c_int,
    tau: *const f64,
    work: *mut f64,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverDnDorgqr,
            handle,
            m,
            n,
            k,
            A,
            lda,
            tau,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for forming the orthogonal `f64` matrix of a QR factorization. It counts elements, not bytes.
///
/// The C function `cusolverDnDorgqr_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDorgqr_bufferSize(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    k: c_int,
    A: *const f64,
    lda: c_int,
    tau: *const f64,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverDnDorgqr_bufferSize,
            handle,
            m,
            n,
            k,
            A,
            lda,
            tau,
            lwork,
        )
    }
}

/// Forms the orthogonal `f64` matrix of a reduction to tridiagonal form, in place of the Householder vectors that stand for it.
///
/// The C function `cusolverDnDorgtr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDorgtr(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut f64,
    lda: c_int,
    tau: *const f64,
    work: *mut f64,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverDnDorgtr,
            handle,
            uplo,
            n,
            A,
            lda,
            tau,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for forming the orthogonal `f64` matrix of a reduction to tridiagonal form. It counts elements, not bytes.
///
/// The C function `cusolverDnDorgtr_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDorgtr_bufferSize(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const f64,
    lda: c_int,
    tau: *const f64,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cusolverDnDorgtr_bufferSize,
            handle,
            uplo,
            n,
            A,
            lda,
            tau,
            lwork,
        )
    }
}

/// Multiplies `C` in place by the orthogonal `f64` matrix of a QR factorization, without forming that matrix. It may be transposed, and on either side.
///
/// The C function `cusolverDnDormqr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDormqr(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    A: *const f64,
    lda: c_int,
    tau: *const f64,
    C: *mut f64,
    ldc: c_int,
    work: *mut f64,
    lwork: c_int,
    devInfo: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnDormqr,
            handle,
            side,
            trans,
            m,
            n,
            k,
            A,
            lda,
            tau,
            C,
            ldc,
            work,
            lwork,
            devInfo,
        )
    }
}

/// Returns the size of the device workspace for multiplying by the orthogonal `f64` matrix of a QR factorization. It counts elements, not bytes.
///
/// The C function `cusolverDnDormqr_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDormqr_bufferSize(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    A: *const f64,
    lda: c_int,
    tau: *const f64,
    C: *const f64,
    ldc: c_int,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnDormqr_bufferSize,
            handle,
            side,
            trans,
            m,
            n,
            k,
            A,
            lda,
            tau,
            C,
            ldc,
            lwork,
        )
    }
}

/// Multiplies `C` in place by the orthogonal `f64` matrix of a reduction to tridiagonal form, without forming that matrix. It may be transposed, and on either side.
///
/// The C function `cusolverDnDormtr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDormtr(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    A: *mut f64,
    lda: c_int,
    tau: *mut f64,
    C: *mut f64,
    ldc: c_int,
    work: *mut f64,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnDormtr,
            handle,
            side,
            uplo,
            trans,
            m,
            n,
            A,
            lda,
            tau,
            C,
            ldc,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for multiplying by the orthogonal `f64` matrix of a reduction to tridiagonal form. It counts elements, not bytes.
///
/// The C function `cusolverDnDormtr_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDormtr_bufferSize(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    A: *const f64,
    lda: c_int,
    tau: *const f64,
    C: *const f64,
    ldc: c_int,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnDormtr_bufferSize,
            handle,
            side,
            uplo,
            trans,
            m,
            n,
            A,
            lda,
            tau,
            C,
            ldc,
            lwork,
        )
    }
}

/// Overwrites one triangle of a positive definite column-major matrix of `f64` with its Cholesky factor. A matrix that is not positive definite shows only in the info value, on the device.
///
/// The C function `cusolverDnDpotrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDpotrf(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut f64,
    lda: c_int,
    Workspace: *mut f64,
    Lwork: c_int,
    devInfo: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverDnDpotrf,
            handle,
            uplo,
            n,
            A,
            lda,
            Workspace,
            Lwork,
            devInfo,
        )
    }
}

/// Overwrites each of a batch of positive definite column-major `f64` matrices with its Cholesky factor. A failure shows only in that matrix's entry of `info_array`.
///
/// The C function `cusolverDnDpotrfBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDpotrfBatched(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    Aarray: *mut *mut f64,
    lda: c_int,
    infoArray: *mut c_int,
    batchSize: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cusolverDnDpotrfBatched,
            handle,
            uplo,
            n,
            Aarray,
            lda,
            infoArray,
            batchSize,
        )
    }
}

/// Returns the size of the device workspace for a Cholesky factorization in `f64`. It counts elements, not bytes.
///
/// The C function `cusolverDnDpotrf_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDpotrf_bufferSize(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut f64,
    lda: c_int,
    Lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cusolverDnDpotrf_bufferSize,
            handle,
            uplo,
            n,
            A,
            lda,
            Lwork,
        )
    }
}

/// Inverts a positive definite `f64` matrix in place, from the Cholesky factor that `potrf` made. It writes one triangle only.
///
/// The C function `cusolverDnDpotri`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDpotri(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut f64,
    lda: c_int,
    work: *mut f64,
    lwork: c_int,
    devInfo: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverDnDpotri,
            handle,
            uplo,
            n,
            A,
            lda,
            work,
            lwork,
            devInfo,
        )
    }
}

/// Returns the size of the device workspace for an inverse from a Cholesky factor in `f64`. It counts elements, not bytes.
///
/// The C function `cusolverDnDpotri_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDpotri_bufferSize(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut f64,
    lda: c_int,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cusolverDnDpotri_bufferSize,
            handle,
            uplo,
            n,
            A,
            lda,
            lwork,
        )
    }
}

/// Solves `A * X = B` for column-major matrices of `f64`, from the Cholesky factor that `potrf` made. `X` overwrites `B`.
///
/// The C function `cusolverDnDpotrs`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDpotrs(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    nrhs: c_int,
    A: *const f64,
    lda: c_int,
    B: *mut f64,
    ldb: c_int,
    devInfo: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverDnDpotrs,
            handle,
            uplo,
            n,
            nrhs,
            A,
            lda,
            B,
            ldb,
            devInfo,
        )
    }
}

/// Solves a batch of `f64` systems in place, from the Cholesky factors that `potrfBatched` made. Each may have only one right-hand side.
///
/// The C function `cusolverDnDpotrsBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDpotrsBatched(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    nrhs: c_int,
    A: *mut *mut f64,
    lda: c_int,
    B: *mut *mut f64,
    ldb: c_int,
    d_info: *mut c_int,
    batchSize: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverDnDpotrsBatched,
            handle,
            uplo,
            n,
            nrhs,
            A,
            lda,
            B,
            ldb,
            d_info,
            batchSize,
        )
    }
}

/// Computes all eigenvalues of a column-major symmetric `f64` matrix, smallest first, by divide and conquer. It overwrites `A`, with the eigenvectors if they are asked for. Check `info`, on the device.
///
/// The C function `cusolverDnDsyevd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDsyevd(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut f64,
    lda: c_int,
    W: *mut f64,
    work: *mut f64,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverDnDsyevd,
            handle,
            jobz,
            uplo,
            n,
            A,
            lda,
            W,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for finding all eigenvalues, with symmetric `f64` matrices. It counts elements, not bytes.
///
/// The C function `cusolverDnDsyevd_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDsyevd_bufferSize(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const f64,
    lda: c_int,
    W: *const f64,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverDnDsyevd_bufferSize,
            handle,
            jobz,
            uplo,
            n,
            A,
            lda,
            W,
            lwork,
        )
    }
}

/// Computes the eigenvalues of a column-major symmetric `f64` matrix in a range of values or of indices, which count from 1. It gives their number, and overwrites `A`, with the eigenvectors if they are asked for.
///
/// The C function `cusolverDnDsyevdx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDsyevdx(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut f64,
    lda: c_int,
    vl: f64,
    vu: f64,
    il: c_int,
    iu: c_int,
    meig: *mut c_int,
    W: *mut f64,
    work: *mut f64,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cusolverDnDsyevdx,
            handle,
            jobz,
            range,
            uplo,
            n,
            A,
            lda,
            vl,
            vu,
            il,
            iu,
            meig,
            W,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for finding a range of eigenvalues, with symmetric `f64` matrices. It counts elements, not bytes.
///
/// The C function `cusolverDnDsyevdx_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDsyevdx_bufferSize(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const f64,
    lda: c_int,
    vl: f64,
    vu: f64,
    il: c_int,
    iu: c_int,
    meig: *mut c_int,
    W: *const f64,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnDsyevdx_bufferSize,
            handle,
            jobz,
            range,
            uplo,
            n,
            A,
            lda,
            vl,
            vu,
            il,
            iu,
            meig,
            W,
            lwork,
        )
    }
}

/// Computes all eigenvalues of a column-major symmetric `f64` matrix by Jacobi's method, which suits small ones. It overwrites `A`, with the eigenvectors if they are asked for. Check `info`, on the device, for convergence.
///
/// The C function `cusolverDnDsyevj`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDsyevj(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut f64,
    lda: c_int,
    W: *mut f64,
    work: *mut f64,
    lwork: c_int,
    info: *mut c_int,
    params: sys::syevjInfo_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusolverDnDsyevj,
            handle,
            jobz,
            uplo,
            n,
            A,
            lda,
            W,
            work,
            lwork,
            info,
            params,
        )
    }
}

/// Computes the eigenvalues of a batch of symmetric `f64` matrices by Jacobi's method. The matrices are column-major and lie one after another. They are overwritten, with the eigenvectors if those are asked for.
///
/// The C function `cusolverDnDsyevjBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDsyevjBatched(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut f64,
    lda: c_int,
    W: *mut f64,
    work: *mut f64,
    lwork: c_int,
    info: *mut c_int,
    params: sys::syevjInfo_t,
    batchSize: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnDsyevjBatched,
            handle,
            jobz,
            uplo,
            n,
            A,
            lda,
            W,
            work,
            lwork,
            info,
            params,
            batchSize,
        )
    }
}

/// Returns the size of the device workspace for a batch of eigenproblems by Jacobi's method, with symmetric `f64` matrices. It counts elements, not bytes.
///
/// The C function `cusolverDnDsyevjBatched_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDsyevjBatched_bufferSize(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const f64,
    lda: c_int,
    W: *const f64,
    lwork: *mut c_int,
    params: sys::syevjInfo_t,
    batchSize: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverDnDsyevjBatched_bufferSize,
            handle,
            jobz,
            uplo,
            n,
            A,
            lda,
            W,
            lwork,
            params,
            batchSize,
        )
    }
}

/// Returns the size of the device workspace for finding eigenvalues by Jacobi's method, with symmetric `f64` matrices. It counts elements, not bytes.
///
/// The C function `cusolverDnDsyevj_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDsyevj_bufferSize(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const f64,
    lda: c_int,
    W: *const f64,
    lwork: *mut c_int,
    params: sys::syevjInfo_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverDnDsyevj_bufferSize,
            handle,
            jobz,
            uplo,
            n,
            A,
            lda,
            W,
            lwork,
            params,
        )
    }
}

/// Solves a generalized eigenproblem such as `A * x = lambda * B * x` for column-major symmetric `f64` matrices, by divide and conquer. `B` has to be positive definite, and both are overwritten.
///
/// The C function `cusolverDnDsygvd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDsygvd(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut f64,
    lda: c_int,
    B: *mut f64,
    ldb: c_int,
    W: *mut f64,
    work: *mut f64,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusolverDnDsygvd,
            handle,
            itype,
            jobz,
            uplo,
            n,
            A,
            lda,
            B,
            ldb,
            W,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for finding all generalized eigenvalues, with symmetric `f64` matrices. It counts elements, not bytes.
///
/// The C function `cusolverDnDsygvd_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDsygvd_bufferSize(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const f64,
    lda: c_int,
    B: *const f64,
    ldb: c_int,
    W: *const f64,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusolverDnDsygvd_bufferSize,
            handle,
            itype,
            jobz,
            uplo,
            n,
            A,
            lda,
            B,
            ldb,
            W,
            lwork,
        )
    }
}

/// Finds a range of the generalized eigenvalues of two column-major symmetric `f64` matrices, and gives their number. `B` has to be positive definite, and both are overwritten.
///
/// The C function `cusolverDnDsygvdx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDsygvdx(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut f64,
    lda: c_int,
    B: *mut f64,
    ldb: c_int,
    vl: f64,
    vu: f64,
    il: c_int,
    iu: c_int,
    meig: *mut c_int,
    W: *mut f64,
    work: *mut f64,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call19(
            &symbols::cusolverDnDsygvdx,
            handle,
            itype,
            jobz,
            range,
            uplo,
            n,
            A,
            lda,
            B,
            ldb,
            vl,
            vu,
            il,
            iu,
            meig,
            W,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for finding a range of generalized eigenvalues, with symmetric `f64` matrices. It counts elements, not bytes.
///
/// The C function `cusolverDnDsygvdx_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDsygvdx_bufferSize(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const f64,
    lda: c_int,
    B: *const f64,
    ldb: c_int,
    vl: f64,
    vu: f64,
    il: c_int,
    iu: c_int,
    meig: *mut c_int,
    W: *const f64,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call17(
            &symbols::cusolverDnDsygvdx_bufferSize,
            handle,
            itype,
            jobz,
            range,
            uplo,
            n,
            A,
            lda,
            B,
            ldb,
            vl,
            vu,
            il,
            iu,
            meig,
            W,
            lwork,
        )
    }
}

/// Solves a generalized eigenproblem such as `A * x = lambda * B * x` for column-major symmetric `f64` matrices, by Jacobi's method. `B` has to be positive definite, and both are overwritten.
///
/// The C function `cusolverDnDsygvj`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDsygvj(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut f64,
    lda: c_int,
    B: *mut f64,
    ldb: c_int,
    W: *mut f64,
    work: *mut f64,
    lwork: c_int,
    info: *mut c_int,
    params: sys::syevjInfo_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnDsygvj,
            handle,
            itype,
            jobz,
            uplo,
            n,
            A,
            lda,
            B,
            ldb,
            W,
            work,
            lwork,
            info,
            params,
        )
    }
}

/// Returns the size of the device workspace for finding generalized eigenvalues by Jacobi's method, with symmetric `f64` matrices. It counts elements, not bytes.
///
/// The C function `cusolverDnDsygvj_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDsygvj_bufferSize(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const f64,
    lda: c_int,
    B: *const f64,
    ldb: c_int,
    W: *const f64,
    lwork: *mut c_int,
    params: sys::syevjInfo_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnDsygvj_bufferSize,
            handle,
            itype,
            jobz,
            uplo,
            n,
            A,
            lda,
            B,
            ldb,
            W,
            lwork,
            params,
        )
    }
}

/// Reduces a column-major symmetric `f64` matrix to real tridiagonal form by Householder reflections. The diagonal goes to `d`, and the one beside it to `e`.
///
/// The C function `cusolverDnDsytrd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDsytrd(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut f64,
    lda: c_int,
    d: *mut f64,
    e: *mut f64,
    tau: *mut f64,
    work: *mut f64,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusolverDnDsytrd,
            handle,
            uplo,
            n,
            A,
            lda,
            d,
            e,
            tau,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for a reduction to tridiagonal form, with symmetric `f64` matrices. It counts elements, not bytes.
///
/// The C function `cusolverDnDsytrd_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDsytrd_bufferSize(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const f64,
    lda: c_int,
    d: *const f64,
    e: *const f64,
    tau: *const f64,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverDnDsytrd_bufferSize,
            handle,
            uplo,
            n,
            A,
            lda,
            d,
            e,
            tau,
            lwork,
        )
    }
}

/// Factors a symmetric column-major matrix of `f64` in place, as `L * D * L^T` or `U * D * U^T`. It need not be positive definite. A singular one shows only in `info`, on the device.
///
/// The C function `cusolverDnDsytrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDsytrf(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut f64,
    lda: c_int,
    ipiv: *mut c_int,
    work: *mut f64,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverDnDsytrf,
            handle,
            uplo,
            n,
            A,
            lda,
            ipiv,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for a symmetric indefinite factorization in `f64`. It counts elements, not bytes.
///
/// The C function `cusolverDnDsytrf_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDsytrf_bufferSize(
    handle: sys::cusolverDnHandle_t,
    n: c_int,
    A: *mut f64,
    lda: c_int,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(&symbols::cusolverDnDsytrf_bufferSize, handle, n, A, lda, lwork)
    }
}

/// Inverts a symmetric `f64` matrix in place, from the factors that `sytrf` made.
///
/// The C function `cusolverDnDsytri`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDsytri(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut f64,
    lda: c_int,
    ipiv: *const c_int,
    work: *mut f64,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverDnDsytri,
            handle,
            uplo,
            n,
            A,
            lda,
            ipiv,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for an inverse from a symmetric indefinite factorization in `f64`. It counts elements, not bytes.
///
/// The C function `cusolverDnDsytri_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnDsytri_bufferSize(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut f64,
    lda: c_int,
    ipiv: *const c_int,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cusolverDnDsytri_bufferSize,
            handle,
            uplo,
            n,
            A,
            lda,
            ipiv,
            lwork,
        )
    }
}

/// Factors a column-major matrix in place as `Q * R`, with the type as an argument. `Q` is left as Householder vectors.
///
/// The C function `cusolverDnGeqrf`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier. Use `cusolverDnXgeqrf`.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, removed in 13.0")]
#[cfg_attr(not(cuspan_releases), deprecated(note = "use `cusolverDnXgeqrf`"))]
#[inline]
pub unsafe fn cusolverDnGeqrf(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    m: i64,
    n: i64,
    dataTypeA: sys::cudaDataType,
    A: *mut c_void,
    lda: i64,
    dataTypeTau: sys::cudaDataType,
    tau: *mut c_void,
    computeType: sys::cudaDataType,
    pBuffer: *mut c_void,
    workspaceInBytes: usize,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusolverDnGeqrf,
            handle,
            params,
            m,
            n,
            dataTypeA,
            A,
            lda,
            dataTypeTau,
            tau,
            computeType,
            pBuffer,
            workspaceInBytes,
            info,
        )
    }
}

/// Returns the bytes of device workspace needed for a QR factorization.
///
/// The C function `cusolverDnGeqrf_bufferSize`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier. Use `cusolverDnXgeqrf_bufferSize`.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, removed in 13.0")]
#[cfg_attr(not(cuspan_releases), deprecated(note = "use `cusolverDnXgeqrf_bufferSize`"))]
#[inline]
pub unsafe fn cusolverDnGeqrf_bufferSize(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    m: i64,
    n: i64,
    dataTypeA: sys::cudaDataType,
    A: *const c_void,
    lda: i64,
    dataTypeTau: sys::cudaDataType,
    tau: *const c_void,
    computeType: sys::cudaDataType,
    workspaceInBytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusolverDnGeqrf_bufferSize,
            handle,
            params,
            m,
            n,
            dataTypeA,
            A,
            lda,
            dataTypeTau,
            tau,
            computeType,
            workspaceInBytes,
        )
    }
}

/// Computes the singular values of a column-major matrix, and on request `U` and `V^H`, with the types as arguments. It destroys `A`, which may not have more columns than rows.
///
/// The C function `cusolverDnGesvd`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier. Use `cusolverDnXgesvd`.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, removed in 13.0")]
#[cfg_attr(not(cuspan_releases), deprecated(note = "use `cusolverDnXgesvd`"))]
#[inline]
pub unsafe fn cusolverDnGesvd(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobu: c_schar,
    jobvt: c_schar,
    m: i64,
    n: i64,
    dataTypeA: sys::cudaDataType,
    A: *mut c_void,
    lda: i64,
    dataTypeS: sys::cudaDataType,
    S: *mut c_void,
    dataTypeU: sys::cudaDataType,
    U: *mut c_void,
    ldu: i64,
    dataTypeVT: sys::cudaDataType,
    VT: *mut c_void,
    ldvt: i64,
    computeType: sys::cudaDataType,
    pBuffer: *mut c_void,
    workspaceInBytes: usize,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call21(
            &symbols::cusolverDnGesvd,
            handle,
            params,
            jobu,
            jobvt,
            m,
            n,
            dataTypeA,
            A,
            lda,
            dataTypeS,
            S,
            dataTypeU,
            U,
            ldu,
            dataTypeVT,
            VT,
            ldvt,
            computeType,
            pBuffer,
            workspaceInBytes,
            info,
        )
    }
}

/// Returns the bytes of device workspace needed for a singular value decomposition.
///
/// The C function `cusolverDnGesvd_bufferSize`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier. Use `cusolverDnXgesvd_bufferSize`.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, removed in 13.0")]
#[cfg_attr(not(cuspan_releases), deprecated(note = "use `cusolverDnXgesvd_bufferSize`"))]
#[inline]
pub unsafe fn cusolverDnGesvd_bufferSize(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobu: c_schar,
    jobvt: c_schar,
    m: i64,
    n: i64,
    dataTypeA: sys::cudaDataType,
    A: *const c_void,
    lda: i64,
    dataTypeS: sys::cudaDataType,
    S: *const c_void,
    dataTypeU: sys::cudaDataType,
    U: *const c_void,
    ldu: i64,
    dataTypeVT: sys::cudaDataType,
    VT: *const c_void,
    ldvt: i64,
    computeType: sys::cudaDataType,
    workspaceInBytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call19(
            &symbols::cusolverDnGesvd_bufferSize,
            handle,
            params,
            jobu,
            jobvt,
            m,
            n,
            dataTypeA,
            A,
            lda,
            dataTypeS,
            S,
            dataTypeU,
            U,
            ldu,
            dataTypeVT,
            VT,
            ldvt,
            computeType,
            workspaceInBytes,
        )
    }
}

/// Returns whether routines have to give the same bits on every run, or may vary to be faster.
///
/// The C function `cusolverDnGetDeterministicMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnGetDeterministicMode(
    handle: sys::cusolverDnHandle_t,
    mode: *mut sys::cusolverDeterministicMode_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusolverDnGetDeterministicMode, handle, mode) }
}

/// Returns the mask that says whether emulated arithmetic has to get infinities and NaNs right.
///
/// The C function `cusolverDnGetEmulationSpecialValuesSupport`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
#[inline]
pub unsafe fn cusolverDnGetEmulationSpecialValuesSupport(
    handle: sys::cusolverDnHandle_t,
    mask: *mut sys::cudaEmulationSpecialValuesSupport_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::cusolverDnGetEmulationSpecialValuesSupport, handle, mask)
    }
}

/// Returns when the handle emulates floating-point arithmetic, if the math mode allows it: always, or only where it is faster.
///
/// The C function `cusolverDnGetEmulationStrategy`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[inline]
pub unsafe fn cusolverDnGetEmulationStrategy(
    handle: sys::cusolverDnHandle_t,
    strategy: *mut sys::cudaEmulationStrategy_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusolverDnGetEmulationStrategy, handle, strategy) }
}

/// Returns how many bits fixed-point emulation adds to the mantissa length that it picks. It has to be zero if that length is fixed.
///
/// The C function `cusolverDnGetFixedPointEmulationMantissaBitOffset`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
#[inline]
pub unsafe fn cusolverDnGetFixedPointEmulationMantissaBitOffset(
    handle: sys::cusolverDnHandle_t,
    mantissaBitOffset: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cusolverDnGetFixedPointEmulationMantissaBitOffset,
            handle,
            mantissaBitOffset,
        )
    }
}

/// Returns whether fixed-point emulation keeps a fixed number of mantissa bits, or picks one to suit the data.
///
/// The C function `cusolverDnGetFixedPointEmulationMantissaControl`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
#[inline]
pub unsafe fn cusolverDnGetFixedPointEmulationMantissaControl(
    handle: sys::cusolverDnHandle_t,
    control: *mut sys::cudaEmulationMantissaControl_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cusolverDnGetFixedPointEmulationMantissaControl,
            handle,
            control,
        )
    }
}

/// Returns the most mantissa bits that fixed-point emulation may keep.
///
/// The C function `cusolverDnGetFixedPointEmulationMaxMantissaBitCount`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
#[inline]
pub unsafe fn cusolverDnGetFixedPointEmulationMaxMantissaBitCount(
    handle: sys::cusolverDnHandle_t,
    mantissaBitCount: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cusolverDnGetFixedPointEmulationMaxMantissaBitCount,
            handle,
            mantissaBitCount,
        )
    }
}

/// Returns whether the handle may emulate `f32` or `f64` arithmetic with narrower types.
///
/// The C function `cusolverDnGetMathMode`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[inline]
pub unsafe fn cusolverDnGetMathMode(
    handle: sys::cusolverDnHandle_t,
    mode: *mut sys::cusolverMathMode_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusolverDnGetMathMode, handle, mode) }
}

/// Returns the stream on which this handle of the dense solvers queues its work.
///
/// The C function `cusolverDnGetStream`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnGetStream(
    handle: sys::cusolverDnHandle_t,
    streamId: *mut sys::cudaStream_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusolverDnGetStream, handle, streamId) }
}

/// Factors a column-major matrix in place as `P * A = L * U`, with the type as an argument. Check `info`, on the device.
///
/// The C function `cusolverDnGetrf`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier. Use `cusolverDnXgetrf`.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, removed in 13.0")]
#[cfg_attr(not(cuspan_releases), deprecated(note = "use `cusolverDnXgetrf`"))]
#[inline]
pub unsafe fn cusolverDnGetrf(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    m: i64,
    n: i64,
    dataTypeA: sys::cudaDataType,
    A: *mut c_void,
    lda: i64,
    ipiv: *mut i64,
    computeType: sys::cudaDataType,
    pBuffer: *mut c_void,
    workspaceInBytes: usize,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnGetrf,
            handle,
            params,
            m,
            n,
            dataTypeA,
            A,
            lda,
            ipiv,
            computeType,
            pBuffer,
            workspaceInBytes,
            info,
        )
    }
}

/// Returns the bytes of device workspace needed for an LU factorization.
///
/// The C function `cusolverDnGetrf_bufferSize`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier. Use `cusolverDnXgetrf_bufferSize`.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, removed in 13.0")]
#[cfg_attr(not(cuspan_releases), deprecated(note = "use `cusolverDnXgetrf_bufferSize`"))]
#[inline]
pub unsafe fn cusolverDnGetrf_bufferSize(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    m: i64,
    n: i64,
    dataTypeA: sys::cudaDataType,
    A: *const c_void,
    lda: i64,
    computeType: sys::cudaDataType,
    workspaceInBytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverDnGetrf_bufferSize,
            handle,
            params,
            m,
            n,
            dataTypeA,
            A,
            lda,
            computeType,
            workspaceInBytes,
        )
    }
}

/// Solves `op(A) * X = B` from LU factors, with the types as arguments. `X` overwrites `B`.
///
/// The C function `cusolverDnGetrs`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier. Use `cusolverDnXgetrs`.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, removed in 13.0")]
#[cfg_attr(not(cuspan_releases), deprecated(note = "use `cusolverDnXgetrs`"))]
#[inline]
pub unsafe fn cusolverDnGetrs(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    trans: sys::cublasOperation_t,
    n: i64,
    nrhs: i64,
    dataTypeA: sys::cudaDataType,
    A: *const c_void,
    lda: i64,
    ipiv: *const i64,
    dataTypeB: sys::cudaDataType,
    B: *mut c_void,
    ldb: i64,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusolverDnGetrs,
            handle,
            params,
            trans,
            n,
            nrhs,
            dataTypeA,
            A,
            lda,
            ipiv,
            dataTypeB,
            B,
            ldb,
            info,
        )
    }
}

/// Makes an empty report for a solver with iterative refinement to fill. Free what it makes with `cusolverDnIRSInfosDestroy`.
///
/// The C function `cusolverDnIRSInfosCreate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnIRSInfosCreate(
    infos_ptr: *mut sys::cusolverDnIRSInfos_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverDnIRSInfosCreate, infos_ptr) }
}

/// Frees a report of iterative refinement, along with its history of residuals.
///
/// The C function `cusolverDnIRSInfosDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnIRSInfosDestroy(
    infos: sys::cusolverDnIRSInfos_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverDnIRSInfosDestroy, infos) }
}

/// Returns the limit on iterations under which the solve ran.
///
/// The C function `cusolverDnIRSInfosGetMaxIters`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnIRSInfosGetMaxIters(
    infos: sys::cusolverDnIRSInfos_t,
    maxiters: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusolverDnIRSInfosGetMaxIters, infos, maxiters) }
}

/// Returns how many iterations the solve took in all.
///
/// The C function `cusolverDnIRSInfosGetNiters`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnIRSInfosGetNiters(
    infos: sys::cusolverDnIRSInfos_t,
    niters: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusolverDnIRSInfosGetNiters, infos, niters) }
}

/// Returns how many iterations the outer loop of the solve took.
///
/// The C function `cusolverDnIRSInfosGetOuterNiters`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnIRSInfosGetOuterNiters(
    infos: sys::cusolverDnIRSInfos_t,
    outer_niters: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::cusolverDnIRSInfosGetOuterNiters, infos, outer_niters)
    }
}

/// Returns the address of the recorded residual norms, which the report owns. They exist only if they were requested before the solve.
///
/// The C function `cusolverDnIRSInfosGetResidualHistory`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnIRSInfosGetResidualHistory(
    infos: sys::cusolverDnIRSInfos_t,
    residual_history: *mut *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cusolverDnIRSInfosGetResidualHistory,
            infos,
            residual_history,
        )
    }
}

/// Asks the solver that fills this report to record the residual's norm at each iteration.
///
/// The C function `cusolverDnIRSInfosRequestResidual`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnIRSInfosRequestResidual(
    infos: sys::cusolverDnIRSInfos_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverDnIRSInfosRequestResidual, infos) }
}

/// Makes settings for iterative refinement. The two precisions and the method have to be set before a solver takes them. Free what it makes with `cusolverDnIRSParamsDestroy`.
///
/// The C function `cusolverDnIRSParamsCreate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnIRSParamsCreate(
    params_ptr: *mut sys::cusolverDnIRSParams_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverDnIRSParamsCreate, params_ptr) }
}

/// Frees the settings of iterative refinement.
///
/// The C function `cusolverDnIRSParamsDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnIRSParamsDestroy(
    params: sys::cusolverDnIRSParams_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverDnIRSParamsDestroy, params) }
}

/// Makes the solver return what it has if refinement does not converge, with no second try in full precision.
///
/// The C function `cusolverDnIRSParamsDisableFallback`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnIRSParamsDisableFallback(
    params: sys::cusolverDnIRSParams_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverDnIRSParamsDisableFallback, params) }
}

/// Lets the solver start again in the data's own precision if refinement does not converge. That is the default.
///
/// The C function `cusolverDnIRSParamsEnableFallback`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnIRSParamsEnableFallback(
    params: sys::cusolverDnIRSParams_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverDnIRSParamsEnableFallback, params) }
}

/// Returns the most iterations that refinement may take in all.
///
/// The C function `cusolverDnIRSParamsGetMaxIters`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnIRSParamsGetMaxIters(
    params: sys::cusolverDnIRSParams_t,
    maxiters: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusolverDnIRSParamsGetMaxIters, params, maxiters) }
}

/// Sets the most iterations that refinement may take in all.
///
/// The C function `cusolverDnIRSParamsSetMaxIters`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnIRSParamsSetMaxIters(
    params: sys::cusolverDnIRSParams_t,
    maxiters: sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusolverDnIRSParamsSetMaxIters, params, maxiters) }
}

/// Sets the most iterations of the inner solver, for methods that nest one solver in another.
///
/// The C function `cusolverDnIRSParamsSetMaxItersInner`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnIRSParamsSetMaxItersInner(
    params: sys::cusolverDnIRSParams_t,
    maxiters_inner: sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cusolverDnIRSParamsSetMaxItersInner,
            params,
            maxiters_inner,
        )
    }
}

/// Chooses the method that refines a solution, such as classical refinement or GMRES.
///
/// The C function `cusolverDnIRSParamsSetRefinementSolver`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnIRSParamsSetRefinementSolver(
    params: sys::cusolverDnIRSParams_t,
    refinement_solver: sys::cusolverIRSRefinement_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cusolverDnIRSParamsSetRefinementSolver,
            params,
            refinement_solver,
        )
    }
}

/// Sets the narrowest type in which the solver may factor the matrix.
///
/// The C function `cusolverDnIRSParamsSetSolverLowestPrecision`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnIRSParamsSetSolverLowestPrecision(
    params: sys::cusolverDnIRSParams_t,
    solver_lowest_precision: sys::cusolverPrecType_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cusolverDnIRSParamsSetSolverLowestPrecision,
            params,
            solver_lowest_precision,
        )
    }
}

/// Sets the type of the matrices that the solver takes and gives.
///
/// The C function `cusolverDnIRSParamsSetSolverMainPrecision`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnIRSParamsSetSolverMainPrecision(
    params: sys::cusolverDnIRSParams_t,
    solver_main_precision: sys::cusolverPrecType_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cusolverDnIRSParamsSetSolverMainPrecision,
            params,
            solver_main_precision,
        )
    }
}

/// Sets both the type of the data, and the narrowest type in which it may be factored.
///
/// The C function `cusolverDnIRSParamsSetSolverPrecisions`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnIRSParamsSetSolverPrecisions(
    params: sys::cusolverDnIRSParams_t,
    solver_main_precision: sys::cusolverPrecType_t,
    solver_lowest_precision: sys::cusolverPrecType_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cusolverDnIRSParamsSetSolverPrecisions,
            params,
            solver_main_precision,
            solver_lowest_precision,
        )
    }
}

/// Sets the tolerance at which refinement counts as converged.
///
/// The C function `cusolverDnIRSParamsSetTol`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnIRSParamsSetTol(
    params: sys::cusolverDnIRSParams_t,
    val: f64,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusolverDnIRSParamsSetTol, params, val) }
}

/// Sets the tolerance of the inner solver, for methods that nest one solver in another.
///
/// The C function `cusolverDnIRSParamsSetTolInner`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnIRSParamsSetTolInner(
    params: sys::cusolverDnIRSParams_t,
    val: f64,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusolverDnIRSParamsSetTolInner, params, val) }
}

/// Solves a least-squares problem by iterative refinement, with the precisions and the method that the settings name. It gives the number of iterations, which is negative if refinement failed.
///
/// The C function `cusolverDnIRSXgels`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnIRSXgels(
    handle: sys::cusolverDnHandle_t,
    gels_irs_params: sys::cusolverDnIRSParams_t,
    gels_irs_infos: sys::cusolverDnIRSInfos_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut c_void,
    ldda: sys::cusolver_int_t,
    dB: *mut c_void,
    lddb: sys::cusolver_int_t,
    dX: *mut c_void,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: usize,
    niters: *mut sys::cusolver_int_t,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cusolverDnIRSXgels,
            handle,
            gels_irs_params,
            gels_irs_infos,
            m,
            n,
            nrhs,
            dA,
            ldda,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
            niters,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a least-squares problem by iterative refinement with these settings.
///
/// The C function `cusolverDnIRSXgels_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnIRSXgels_bufferSize(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnIRSParams_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    lwork_bytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cusolverDnIRSXgels_bufferSize,
            handle,
            params,
            m,
            n,
            nrhs,
            lwork_bytes,
        )
    }
}

/// Solves a square system by iterative refinement, with the precisions and the method that the settings name. It gives the number of iterations, which is negative if refinement failed.
///
/// The C function `cusolverDnIRSXgesv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnIRSXgesv(
    handle: sys::cusolverDnHandle_t,
    gesv_irs_params: sys::cusolverDnIRSParams_t,
    gesv_irs_infos: sys::cusolverDnIRSInfos_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut c_void,
    ldda: sys::cusolver_int_t,
    dB: *mut c_void,
    lddb: sys::cusolver_int_t,
    dX: *mut c_void,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: usize,
    niters: *mut sys::cusolver_int_t,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cusolverDnIRSXgesv,
            handle,
            gesv_irs_params,
            gesv_irs_infos,
            n,
            nrhs,
            dA,
            ldda,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
            niters,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a square system by iterative refinement with these settings.
///
/// The C function `cusolverDnIRSXgesv_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnIRSXgesv_bufferSize(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnIRSParams_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    lwork_bytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cusolverDnIRSXgesv_bufferSize,
            handle,
            params,
            n,
            nrhs,
            lwork_bytes,
        )
    }
}

/// Turns the dense solvers' log off for the rest of the process.
///
/// The C function `cusolverDnLoggerForceDisable`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnLoggerForceDisable() -> Result<
    sys::cusolverStatus_t,
    Unavailable,
> {
    unsafe { Symbol::call0(&symbols::cusolverDnLoggerForceDisable) }
}

/// Opens the file at a path, and sends the dense solvers' log to it.
///
/// The C function `cusolverDnLoggerOpenFile`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnLoggerOpenFile(
    logFile: *const c_char,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverDnLoggerOpenFile, logFile) }
}

/// Sets the function that receives each message of the dense solvers' log.
///
/// The C function `cusolverDnLoggerSetCallback`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnLoggerSetCallback(
    callback: sys::cusolverDnLoggerCallback_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverDnLoggerSetCallback, callback) }
}

/// Sends the dense solvers' log to a C `FILE` that is already open.
///
/// The C function `cusolverDnLoggerSetFile`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnLoggerSetFile(
    file: *mut sys::FILE,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverDnLoggerSetFile, file) }
}

/// Sets how much the dense solvers log, from 0 for nothing to 5 for every call.
///
/// The C function `cusolverDnLoggerSetLevel`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnLoggerSetLevel(
    level: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverDnLoggerSetLevel, level) }
}

/// Chooses the kinds of message that the dense solvers log, with one bit for each kind.
///
/// The C function `cusolverDnLoggerSetMask`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnLoggerSetMask(
    mask: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverDnLoggerSetMask, mask) }
}

/// Overwrites one triangle of a positive definite column-major matrix with its Cholesky factor, with the type as an argument. Check `info`, on the device.
///
/// The C function `cusolverDnPotrf`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier. Use `cusolverDnXpotrf`.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, removed in 13.0")]
#[cfg_attr(not(cuspan_releases), deprecated(note = "use `cusolverDnXpotrf`"))]
#[inline]
pub unsafe fn cusolverDnPotrf(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    dataTypeA: sys::cudaDataType,
    A: *mut c_void,
    lda: i64,
    computeType: sys::cudaDataType,
    pBuffer: *mut c_void,
    workspaceInBytes: usize,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusolverDnPotrf,
            handle,
            params,
            uplo,
            n,
            dataTypeA,
            A,
            lda,
            computeType,
            pBuffer,
            workspaceInBytes,
            info,
        )
    }
}

/// Returns the bytes of device workspace needed for a Cholesky factorization.
///
/// The C function `cusolverDnPotrf_bufferSize`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier. Use `cusolverDnXpotrf_bufferSize`.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, removed in 13.0")]
#[cfg_attr(not(cuspan_releases), deprecated(note = "use `cusolverDnXpotrf_bufferSize`"))]
#[inline]
pub unsafe fn cusolverDnPotrf_bufferSize(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    dataTypeA: sys::cudaDataType,
    A: *const c_void,
    lda: i64,
    computeType: sys::cudaDataType,
    workspaceInBytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverDnPotrf_bufferSize,
            handle,
            params,
            uplo,
            n,
            dataTypeA,
            A,
            lda,
            computeType,
            workspaceInBytes,
        )
    }
}

/// Solves `A * X = B` from a Cholesky factor, with the types as arguments. `X` overwrites `B`.
///
/// The C function `cusolverDnPotrs`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier. Use `cusolverDnXpotrs`.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, removed in 13.0")]
#[cfg_attr(not(cuspan_releases), deprecated(note = "use `cusolverDnXpotrs`"))]
#[inline]
pub unsafe fn cusolverDnPotrs(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    nrhs: i64,
    dataTypeA: sys::cudaDataType,
    A: *const c_void,
    lda: i64,
    dataTypeB: sys::cudaDataType,
    B: *mut c_void,
    ldb: i64,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnPotrs,
            handle,
            params,
            uplo,
            n,
            nrhs,
            dataTypeA,
            A,
            lda,
            dataTypeB,
            B,
            ldb,
            info,
        )
    }
}

/// Solves a least-squares problem by QR and iterative refinement, for column-major `f32`, factoring in bfloat16. `A` may not have more columns than rows. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// The C function `cusolverDnSBgels`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSBgels(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut f32,
    ldda: sys::cusolver_int_t,
    dB: *mut f32,
    lddb: sys::cusolver_int_t,
    dX: *mut f32,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: usize,
    iter: *mut sys::cusolver_int_t,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnSBgels,
            handle,
            m,
            n,
            nrhs,
            dA,
            ldda,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
            iter,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a least-squares problem in `f32`, factoring in bfloat16.
///
/// The C function `cusolverDnSBgels_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSBgels_bufferSize(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut f32,
    ldda: sys::cusolver_int_t,
    dB: *mut f32,
    lddb: sys::cusolver_int_t,
    dX: *mut f32,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnSBgels_bufferSize,
            handle,
            m,
            n,
            nrhs,
            dA,
            ldda,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
        )
    }
}

/// Solves `A * X = B` by LU and iterative refinement, for column-major `f32`, factoring in bfloat16. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// The C function `cusolverDnSBgesv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSBgesv(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut f32,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    dB: *mut f32,
    lddb: sys::cusolver_int_t,
    dX: *mut f32,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: usize,
    iter: *mut sys::cusolver_int_t,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnSBgesv,
            handle,
            n,
            nrhs,
            dA,
            ldda,
            dipiv,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
            iter,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a square system in `f32`, factoring in bfloat16.
///
/// The C function `cusolverDnSBgesv_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSBgesv_bufferSize(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut f32,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    dB: *mut f32,
    lddb: sys::cusolver_int_t,
    dX: *mut f32,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnSBgesv_bufferSize,
            handle,
            n,
            nrhs,
            dA,
            ldda,
            dipiv,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
        )
    }
}

/// Solves a least-squares problem by QR and iterative refinement, for column-major `f32`, factoring in half precision. `A` may not have more columns than rows. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// The C function `cusolverDnSHgels`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSHgels(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut f32,
    ldda: sys::cusolver_int_t,
    dB: *mut f32,
    lddb: sys::cusolver_int_t,
    dX: *mut f32,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: usize,
    iter: *mut sys::cusolver_int_t,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnSHgels,
            handle,
            m,
            n,
            nrhs,
            dA,
            ldda,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
            iter,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a least-squares problem in `f32`, factoring in half precision.
///
/// The C function `cusolverDnSHgels_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSHgels_bufferSize(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut f32,
    ldda: sys::cusolver_int_t,
    dB: *mut f32,
    lddb: sys::cusolver_int_t,
    dX: *mut f32,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnSHgels_bufferSize,
            handle,
            m,
            n,
            nrhs,
            dA,
            ldda,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
        )
    }
}

/// Solves `A * X = B` by LU and iterative refinement, for column-major `f32`, factoring in half precision. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// The C function `cusolverDnSHgesv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSHgesv(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut f32,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    dB: *mut f32,
    lddb: sys::cusolver_int_t,
    dX: *mut f32,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: usize,
    iter: *mut sys::cusolver_int_t,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnSHgesv,
            handle,
            n,
            nrhs,
            dA,
            ldda,
            dipiv,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
            iter,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a square system in `f32`, factoring in half precision.
///
/// The C function `cusolverDnSHgesv_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSHgesv_bufferSize(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut f32,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    dB: *mut f32,
    lddb: sys::cusolver_int_t,
    dX: *mut f32,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnSHgesv_bufferSize,
            handle,
            n,
            nrhs,
            dA,
            ldda,
            dipiv,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
        )
    }
}

/// Solves a least-squares problem by QR and iterative refinement, for column-major `f32`, factoring in the same precision. `A` may not have more columns than rows. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// The C function `cusolverDnSSgels`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSSgels(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut f32,
    ldda: sys::cusolver_int_t,
    dB: *mut f32,
    lddb: sys::cusolver_int_t,
    dX: *mut f32,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: usize,
    iter: *mut sys::cusolver_int_t,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnSSgels,
            handle,
            m,
            n,
            nrhs,
            dA,
            ldda,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
            iter,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a least-squares problem in `f32`, factoring in the same precision.
///
/// The C function `cusolverDnSSgels_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSSgels_bufferSize(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut f32,
    ldda: sys::cusolver_int_t,
    dB: *mut f32,
    lddb: sys::cusolver_int_t,
    dX: *mut f32,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnSSgels_bufferSize,
            handle,
            m,
            n,
            nrhs,
            dA,
            ldda,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
        )
    }
}

/// Solves `A * X = B` by LU and iterative refinement, for column-major `f32`, factoring in the same precision. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// The C function `cusolverDnSSgesv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSSgesv(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut f32,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    dB: *mut f32,
    lddb: sys::cusolver_int_t,
    dX: *mut f32,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: usize,
    iter: *mut sys::cusolver_int_t,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnSSgesv,
            handle,
            n,
            nrhs,
            dA,
            ldda,
            dipiv,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
            iter,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a square system in `f32`, factoring in the same precision.
///
/// The C function `cusolverDnSSgesv_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSSgesv_bufferSize(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut f32,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    dB: *mut f32,
    lddb: sys::cusolver_int_t,
    dX: *mut f32,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnSSgesv_bufferSize,
            handle,
            n,
            nrhs,
            dA,
            ldda,
            dipiv,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
        )
    }
}

/// Solves a least-squares problem by QR and iterative refinement, for column-major `f32`, factoring in TF32. `A` may not have more columns than rows. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// The C function `cusolverDnSXgels`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSXgels(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut f32,
    ldda: sys::cusolver_int_t,
    dB: *mut f32,
    lddb: sys::cusolver_int_t,
    dX: *mut f32,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: usize,
    iter: *mut sys::cusolver_int_t,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnSXgels,
            handle,
            m,
            n,
            nrhs,
            dA,
            ldda,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
            iter,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a least-squares problem in `f32`, factoring in TF32.
///
/// The C function `cusolverDnSXgels_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSXgels_bufferSize(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut f32,
    ldda: sys::cusolver_int_t,
    dB: *mut f32,
    lddb: sys::cusolver_int_t,
    dX: *mut f32,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnSXgels_bufferSize,
            handle,
            m,
            n,
            nrhs,
            dA,
            ldda,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
        )
    }
}

/// Solves `A * X = B` by LU and iterative refinement, for column-major `f32`, factoring in TF32. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// The C function `cusolverDnSXgesv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSXgesv(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut f32,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    dB: *mut f32,
    lddb: sys::cusolver_int_t,
    dX: *mut f32,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: usize,
    iter: *mut sys::cusolver_int_t,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnSXgesv,
            handle,
            n,
            nrhs,
            dA,
            ldda,
            dipiv,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
            iter,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a square system in `f32`, factoring in TF32.
///
/// The C function `cusolverDnSXgesv_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSXgesv_bufferSize(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut f32,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    dB: *mut f32,
    lddb: sys::cusolver_int_t,
    dX: *mut f32,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnSXgesv_bufferSize,
            handle,
            n,
            nrhs,
            dA,
            ldda,
            dipiv,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
        )
    }
}

/// Chooses the algorithm that one of the generic dense routines uses with these options.
///
/// The C function `cusolverDnSetAdvOptions`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSetAdvOptions(
    params: sys::cusolverDnParams_t,
    function: sys::cusolverDnFunction_t,
    algo: sys::cusolverAlgMode_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cusolverDnSetAdvOptions, params, function, algo) }
}

/// Sets whether routines have to give the same bits on every run, or may vary to be faster.
///
/// The C function `cusolverDnSetDeterministicMode`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSetDeterministicMode(
    handle: sys::cusolverDnHandle_t,
    mode: sys::cusolverDeterministicMode_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusolverDnSetDeterministicMode, handle, mode) }
}

/// Sets the mask that says whether emulated arithmetic has to get infinities and NaNs right.
///
/// The C function `cusolverDnSetEmulationSpecialValuesSupport`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
#[inline]
pub unsafe fn cusolverDnSetEmulationSpecialValuesSupport(
    handle: sys::cusolverDnHandle_t,
    mask: sys::cudaEmulationSpecialValuesSupport_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(&symbols::cusolverDnSetEmulationSpecialValuesSupport, handle, mask)
    }
}

/// Sets when the handle emulates floating-point arithmetic, if the math mode allows it: always, or only where it is faster.
///
/// The C function `cusolverDnSetEmulationStrategy`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[inline]
pub unsafe fn cusolverDnSetEmulationStrategy(
    handle: sys::cusolverDnHandle_t,
    strategy: sys::cudaEmulationStrategy_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusolverDnSetEmulationStrategy, handle, strategy) }
}

/// Sets how many bits fixed-point emulation adds to the mantissa length that it picks. It has to be zero if that length is fixed.
///
/// The C function `cusolverDnSetFixedPointEmulationMantissaBitOffset`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
#[inline]
pub unsafe fn cusolverDnSetFixedPointEmulationMantissaBitOffset(
    handle: sys::cusolverDnHandle_t,
    mantissaBitOffset: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cusolverDnSetFixedPointEmulationMantissaBitOffset,
            handle,
            mantissaBitOffset,
        )
    }
}

/// Sets whether fixed-point emulation keeps a fixed number of mantissa bits, or picks one to suit the data.
///
/// The C function `cusolverDnSetFixedPointEmulationMantissaControl`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
#[inline]
pub unsafe fn cusolverDnSetFixedPointEmulationMantissaControl(
    handle: sys::cusolverDnHandle_t,
    control: sys::cudaEmulationMantissaControl_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cusolverDnSetFixedPointEmulationMantissaControl,
            handle,
            control,
        )
    }
}

/// Sets the most mantissa bits that fixed-point emulation may keep.
///
/// The C function `cusolverDnSetFixedPointEmulationMaxMantissaBitCount`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
#[inline]
pub unsafe fn cusolverDnSetFixedPointEmulationMaxMantissaBitCount(
    handle: sys::cusolverDnHandle_t,
    mantissaBitCount: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call2(
            &symbols::cusolverDnSetFixedPointEmulationMaxMantissaBitCount,
            handle,
            mantissaBitCount,
        )
    }
}

/// Sets whether the handle may emulate `f32` or `f64` arithmetic with narrower types.
///
/// The C function `cusolverDnSetMathMode`.
///
/// Since CUDA 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.0")]
#[inline]
pub unsafe fn cusolverDnSetMathMode(
    handle: sys::cusolverDnHandle_t,
    mode: sys::cusolverMathMode_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusolverDnSetMathMode, handle, mode) }
}

/// Sets the stream on which this handle of the dense solvers queues its work.
///
/// The C function `cusolverDnSetStream`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSetStream(
    handle: sys::cusolverDnHandle_t,
    streamId: sys::cudaStream_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusolverDnSetStream, handle, streamId) }
}

/// Reduces a column-major `f32` matrix to bidiagonal form by Householder reflections. It may not have more columns than rows.
///
/// The C function `cusolverDnSgebrd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSgebrd(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    A: *mut f32,
    lda: c_int,
    D: *mut f32,
    E: *mut f32,
    TAUQ: *mut f32,
    TAUP: *mut f32,
    Work: *mut f32,
    Lwork: c_int,
    devInfo: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnSgebrd,
            handle,
            m,
            n,
            A,
            lda,
            D,
            E,
            TAUQ,
            TAUP,
            Work,
            Lwork,
            devInfo,
        )
    }
}

/// Returns the size of the device workspace for a reduction to bidiagonal form in `f32`. It counts elements, not bytes.
///
/// The C function `cusolverDnSgebrd_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSgebrd_bufferSize(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    Lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call4(&symbols::cusolverDnSgebrd_bufferSize, handle, m, n, Lwork) }
}

/// Factors a column-major matrix of `f32` in place, as `Q * R`. `Q` is left as Householder vectors below the diagonal, with their scalars in `tau`.
///
/// The C function `cusolverDnSgeqrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSgeqrf(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    A: *mut f32,
    lda: c_int,
    TAU: *mut f32,
    Workspace: *mut f32,
    Lwork: c_int,
    devInfo: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverDnSgeqrf,
            handle,
            m,
            n,
            A,
            lda,
            TAU,
            Workspace,
            Lwork,
            devInfo,
        )
    }
}

/// Returns the size of the device workspace for a QR factorization in `f32`. It counts elements, not bytes.
///
/// The C function `cusolverDnSgeqrf_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSgeqrf_bufferSize(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    A: *mut f32,
    lda: c_int,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(&symbols::cusolverDnSgeqrf_bufferSize, handle, m, n, A, lda, lwork)
    }
}

/// Computes the singular values of a column-major matrix of `f32`, largest first, and on request `U` and `V^H`. It destroys `A`, which may not have more columns than rows. Check `info`, on the device.
///
/// The C function `cusolverDnSgesvd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSgesvd(
    handle: sys::cusolverDnHandle_t,
    jobu: c_schar,
    jobvt: c_schar,
    m: c_int,
    n: c_int,
    A: *mut f32,
    lda: c_int,
    S: *mut f32,
    U: *mut f32,
    ldu: c_int,
    VT: *mut f32,
    ldvt: c_int,
    work: *mut f32,
    lwork: c_int,
    rwork: *mut f32,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cusolverDnSgesvd,
            handle,
            jobu,
            jobvt,
            m,
            n,
            A,
            lda,
            S,
            U,
            ldu,
            VT,
            ldvt,
            work,
            lwork,
            rwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for a singular value decomposition in `f32`. It counts elements, not bytes.
///
/// The C function `cusolverDnSgesvd_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSgesvd_bufferSize(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call4(&symbols::cusolverDnSgesvd_bufferSize, handle, m, n, lwork) }
}

/// Approximates the `rank` largest singular values, and on request their vectors, for a batch of tall column-major `f32` matrices. Small singular values may be inaccurate.
///
/// The C function `cusolverDnSgesvdaStridedBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSgesvdaStridedBatched(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    rank: c_int,
    m: c_int,
    n: c_int,
    d_A: *const f32,
    lda: c_int,
    strideA: c_longlong,
    d_S: *mut f32,
    strideS: c_longlong,
    d_U: *mut f32,
    ldu: c_int,
    strideU: c_longlong,
    d_V: *mut f32,
    ldv: c_int,
    strideV: c_longlong,
    d_work: *mut f32,
    lwork: c_int,
    d_info: *mut c_int,
    h_R_nrmF: *mut f64,
    batchSize: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call21(
            &symbols::cusolverDnSgesvdaStridedBatched,
            handle,
            jobz,
            rank,
            m,
            n,
            d_A,
            lda,
            strideA,
            d_S,
            strideS,
            d_U,
            ldu,
            strideU,
            d_V,
            ldv,
            strideV,
            d_work,
            lwork,
            d_info,
            h_R_nrmF,
            batchSize,
        )
    }
}

/// Returns the size of the device workspace for a batch of approximate singular value decompositions in `f32`. It counts elements, not bytes.
///
/// The C function `cusolverDnSgesvdaStridedBatched_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSgesvdaStridedBatched_bufferSize(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    rank: c_int,
    m: c_int,
    n: c_int,
    d_A: *const f32,
    lda: c_int,
    strideA: c_longlong,
    d_S: *const f32,
    strideS: c_longlong,
    d_U: *const f32,
    ldu: c_int,
    strideU: c_longlong,
    d_V: *const f32,
    ldv: c_int,
    strideV: c_longlong,
    lwork: *mut c_int,
    batchSize: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call18(
            &symbols::cusolverDnSgesvdaStridedBatched_bufferSize,
            handle,
            jobz,
            rank,
            m,
            n,
            d_A,
            lda,
            strideA,
            d_S,
            strideS,
            d_U,
            ldu,
            strideU,
            d_V,
            ldv,
            strideV,
            lwork,
            batchSize,
        )
    }
}

/// Computes the singular values of a column-major `f32` matrix by Jacobi's method, and on request the vectors. It destroys `A`, and gives `V` rather than `V^H`. Check `info`, on the device, for convergence.
///
/// The C function `cusolverDnSgesvdj`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSgesvdj(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    econ: c_int,
    m: c_int,
    n: c_int,
    A: *mut f32,
    lda: c_int,
    S: *mut f32,
    U: *mut f32,
    ldu: c_int,
    V: *mut f32,
    ldv: c_int,
    work: *mut f32,
    lwork: c_int,
    info: *mut c_int,
    params: sys::gesvdjInfo_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cusolverDnSgesvdj,
            handle,
            jobz,
            econ,
            m,
            n,
            A,
            lda,
            S,
            U,
            ldu,
            V,
            ldv,
            work,
            lwork,
            info,
            params,
        )
    }
}

/// Computes singular value decompositions of a batch of `f32` matrices of at most 32 by 32, by Jacobi's method. The matrices are column-major, lie one after another, and are destroyed.
///
/// The C function `cusolverDnSgesvdjBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSgesvdjBatched(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    m: c_int,
    n: c_int,
    A: *mut f32,
    lda: c_int,
    S: *mut f32,
    U: *mut f32,
    ldu: c_int,
    V: *mut f32,
    ldv: c_int,
    work: *mut f32,
    lwork: c_int,
    info: *mut c_int,
    params: sys::gesvdjInfo_t,
    batchSize: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cusolverDnSgesvdjBatched,
            handle,
            jobz,
            m,
            n,
            A,
            lda,
            S,
            U,
            ldu,
            V,
            ldv,
            work,
            lwork,
            info,
            params,
            batchSize,
        )
    }
}

/// Returns the size of the device workspace for a batch of singular value decompositions by Jacobi's method in `f32`. It counts elements, not bytes.
///
/// The C function `cusolverDnSgesvdjBatched_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSgesvdjBatched_bufferSize(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    m: c_int,
    n: c_int,
    A: *const f32,
    lda: c_int,
    S: *const f32,
    U: *const f32,
    ldu: c_int,
    V: *const f32,
    ldv: c_int,
    lwork: *mut c_int,
    params: sys::gesvdjInfo_t,
    batchSize: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnSgesvdjBatched_bufferSize,
            handle,
            jobz,
            m,
            n,
            A,
            lda,
            S,
            U,
            ldu,
            V,
            ldv,
            lwork,
            params,
            batchSize,
        )
    }
}

/// Returns the size of the device workspace for a singular value decomposition by Jacobi's method in `f32`. It counts elements, not bytes.
///
/// The C function `cusolverDnSgesvdj_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSgesvdj_bufferSize(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    econ: c_int,
    m: c_int,
    n: c_int,
    A: *const f32,
    lda: c_int,
    S: *const f32,
    U: *const f32,
    ldu: c_int,
    V: *const f32,
    ldv: c_int,
    lwork: *mut c_int,
    params: sys::gesvdjInfo_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnSgesvdj_bufferSize,
            handle,
            jobz,
            econ,
            m,
            n,
            A,
            lda,
            S,
            U,
            ldu,
            V,
            ldv,
            lwork,
            params,
        )
    }
}

/// Factors a column-major matrix of `f32` in place, as `P * A = L * U`. Pivots count from 1, and null for them turns pivoting off. A singular matrix shows only in the info value, on the device.
///
/// The C function `cusolverDnSgetrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSgetrf(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    A: *mut f32,
    lda: c_int,
    Workspace: *mut f32,
    devIpiv: *mut c_int,
    devInfo: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverDnSgetrf,
            handle,
            m,
            n,
            A,
            lda,
            Workspace,
            devIpiv,
            devInfo,
        )
    }
}

/// Returns the size of the device workspace for an LU factorization in `f32`. It counts elements, not bytes.
///
/// The C function `cusolverDnSgetrf_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSgetrf_bufferSize(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    A: *mut f32,
    lda: c_int,
    Lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(&symbols::cusolverDnSgetrf_bufferSize, handle, m, n, A, lda, Lwork)
    }
}

/// Solves `op(A) * X = B` for column-major matrices of `f32`, from the LU factors that `getrf` made. `X` overwrites `B`.
///
/// The C function `cusolverDnSgetrs`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSgetrs(
    handle: sys::cusolverDnHandle_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    nrhs: c_int,
    A: *const f32,
    lda: c_int,
    devIpiv: *const c_int,
    B: *mut f32,
    ldb: c_int,
    devInfo: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverDnSgetrs,
            handle,
            trans,
            n,
            nrhs,
            A,
            lda,
            devIpiv,
            B,
            ldb,
            devInfo,
        )
    }
}

/// Swaps rows `k1` to `k2` of a column-major `f32` matrix with the rows that the pivots name. Rows count from 1.
///
/// The C function `cusolverDnSlaswp`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSlaswp(
    handle: sys::cusolverDnHandle_t,
    n: c_int,
    A: *mut f32,
    lda: c_int,
    k1: c_int,
    k2: c_int,
    devIpiv: *const c_int,
    incx: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverDnSlaswp,
            handle,
            n,
            A,
            lda,
            k1,
            k2,
            devIpiv,
            incx,
        )
    }
}

/// Overwrites a column-major triangle of `f32` with `U * U^H` if it is upper, or `L^H * L` if it is lower.
///
/// The C function `cusolverDnSlauum`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSlauum(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut f32,
    lda: c_int,
    work: *mut f32,
    lwork: c_int,
    devInfo: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverDnSlauum,
            handle,
            uplo,
            n,
            A,
            lda,
            work,
            lwork,
            devInfo,
        )
    }
}

/// Returns the size of the device workspace for the product of a triangle and its conjugate transpose in `f32`. It counts elements, not bytes.
///
/// The C function `cusolverDnSlauum_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSlauum_bufferSize(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut f32,
    lda: c_int,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cusolverDnSlauum_bufferSize,
            handle,
            uplo,
            n,
            A,
            lda,
            lwork,
        )
    }
}

/// Forms the orthogonal `f32` matrix of a reduction to bidiagonal form, in place of the Householder vectors that stand for it.
///
/// The C function `cusolverDnSorgbr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSorgbr(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    m: c_int,
    n: c_int,
    k: c_int,
    A: *mut f32,
    lda: c_int,
    tau: *const f32,
    work: *mut f32,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusolverDnSorgbr,
            handle,
            side,
            m,
            n,
            k,
            A,
            lda,
            tau,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for forming the orthogonal `f32` matrix of a reduction to bidiagonal form. It counts elements, not bytes.
///
/// The C function `cusolverDnSorgbr_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSorgbr_bufferSize(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    m: c_int,
    n: c_int,
    k: c_int,
    A: *const f32,
    lda: c_int,
    tau: *const f32,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverDnSorgbr_bufferSize,
            handle,
            side,
            m,
            n,
            k,
            A,
            lda,
            tau,
            lwork,
        )
    }
}

/// Forms the orthogonal `f32` matrix of a QR factorization, in place of the Householder vectors that stand for it.
///
/// The C function `cusolverDnSorgqr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSorgqr(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    k: c_int,
    A: *mut f32,
    lda: c_int,
    tau: *const f32,
    work: *mut f32,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverDnSorgqr,
            handle,
            m,
            n,
            k,
            A,
            lda,
            tau,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for forming the orthogonal `f32` matrix of a QR factorization. It counts elements, not bytes.
///
/// The C function `cusolverDnSorgqr_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSorgqr_bufferSize(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    k: c_int,
    A: *const f32,
    lda: c_int,
    tau: *const f32,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverDnSorgqr_bufferSize,
            handle,
            m,
            n,
            k,
            A,
            lda,
            tau,
            lwork,
        )
    }
}

/// Forms the orthogonal `f32` matrix of a reduction to tridiagonal form, in place of the Householder vectors that stand for it.
///
/// The C function `cusolverDnSorgtr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSorgtr(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut f32,
    lda: c_int,
    tau: *const f32,
    work: *mut f32,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverDnSorgtr,
            handle,
            uplo,
            n,
            A,
            lda,
            tau,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for forming the orthogonal `f32` matrix of a reduction to tridiagonal form. It counts elements, not bytes.
///
/// The C function `cusolverDnSorgtr_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSorgtr_bufferSize(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const f32,
    lda: c_int,
    tau: *const f32,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cusolverDnSorgtr_bufferSize,
            handle,
            uplo,
            n,
            A,
            lda,
            tau,
            lwork,
        )
    }
}

/// Multiplies `C` in place by the orthogonal `f32` matrix of a QR factorization, without forming that matrix. It may be transposed, and on either side.
///
/// The C function `cusolverDnSormqr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSormqr(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    A: *const f32,
    lda: c_int,
    tau: *const f32,
    C: *mut f32,
    ldc: c_int,
    work: *mut f32,
    lwork: c_int,
    devInfo: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnSormqr,
            handle,
            side,
            trans,
            m,
            n,
            k,
            A,
            lda,
            tau,
            C,
            ldc,
            work,
            lwork,
            devInfo,
        )
    }
}

/// Returns the size of the device workspace for multiplying by the orthogonal `f32` matrix of a QR factorization. It counts elements, not bytes.
///
/// The C function `cusolverDnSormqr_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSormqr_bufferSize(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    A: *const f32,
    lda: c_int,
    tau: *const f32,
    C: *const f32,
    ldc: c_int,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnSormqr_bufferSize,
            handle,
            side,
            trans,
            m,
            n,
            k,
            A,
            lda,
            tau,
            C,
            ldc,
            lwork,
        )
    }
}

/// Multiplies `C` in place by the orthogonal `f32` matrix of a reduction to tridiagonal form, without forming that matrix. It may be transposed, and on either side.
///
/// The C function `cusolverDnSormtr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSormtr(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    A: *mut f32,
    lda: c_int,
    tau: *mut f32,
    C: *mut f32,
    ldc: c_int,
    work: *mut f32,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnSormtr,
            handle,
            side,
            uplo,
            trans,
            m,
            n,
            A,
            lda,
            tau,
            C,
            ldc,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for multiplying by the orthogonal `f32` matrix of a reduction to tridiagonal form. It counts elements, not bytes.
///
/// The C function `cusolverDnSormtr_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSormtr_bufferSize(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    A: *const f32,
    lda: c_int,
    tau: *const f32,
    C: *const f32,
    ldc: c_int,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnSormtr_bufferSize,
            handle,
            side,
            uplo,
            trans,
            m,
            n,
            A,
            lda,
            tau,
            C,
            ldc,
            lwork,
        )
    }
}

/// Overwrites one triangle of a positive definite column-major matrix of `f32` with its Cholesky factor. A matrix that is not positive definite shows only in the info value, on the device.
///
/// The C function `cusolverDnSpotrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSpotrf(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut f32,
    lda: c_int,
    Workspace: *mut f32,
    Lwork: c_int,
    devInfo: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverDnSpotrf,
            handle,
            uplo,
            n,
            A,
            lda,
            Workspace,
            Lwork,
            devInfo,
        )
    }
}

/// Overwrites each of a batch of positive definite column-major `f32` matrices with its Cholesky factor. A failure shows only in that matrix's entry of `info_array`.
///
/// The C function `cusolverDnSpotrfBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSpotrfBatched(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    Aarray: *mut *mut f32,
    lda: c_int,
    infoArray: *mut c_int,
    batchSize: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cusolverDnSpotrfBatched,
            handle,
            uplo,
            n,
            Aarray,
            lda,
            infoArray,
            batchSize,
        )
    }
}

/// Returns the size of the device workspace for a Cholesky factorization in `f32`. It counts elements, not bytes.
///
/// The C function `cusolverDnSpotrf_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSpotrf_bufferSize(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut f32,
    lda: c_int,
    Lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cusolverDnSpotrf_bufferSize,
            handle,
            uplo,
            n,
            A,
            lda,
            Lwork,
        )
    }
}

/// Inverts a positive definite `f32` matrix in place, from the Cholesky factor that `potrf` made. It writes one triangle only.
///
/// The C function `cusolverDnSpotri`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSpotri(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut f32,
    lda: c_int,
    work: *mut f32,
    lwork: c_int,
    devInfo: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverDnSpotri,
            handle,
            uplo,
            n,
            A,
            lda,
            work,
            lwork,
            devInfo,
        )
    }
}

/// Returns the size of the device workspace for an inverse from a Cholesky factor in `f32`. It counts elements, not bytes.
///
/// The C function `cusolverDnSpotri_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSpotri_bufferSize(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut f32,
    lda: c_int,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cusolverDnSpotri_bufferSize,
            handle,
            uplo,
            n,
            A,
            lda,
            lwork,
        )
    }
}

/// Solves `A * X = B` for column-major matrices of `f32`, from the Cholesky factor that `potrf` made. `X` overwrites `B`.
///
/// The C function `cusolverDnSpotrs`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSpotrs(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    nrhs: c_int,
    A: *const f32,
    lda: c_int,
    B: *mut f32,
    ldb: c_int,
    devInfo: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverDnSpotrs,
            handle,
            uplo,
            n,
            nrhs,
            A,
            lda,
            B,
            ldb,
            devInfo,
        )
    }
}

/// Solves a batch of `f32` systems in place, from the Cholesky factors that `potrfBatched` made. Each may have only one right-hand side.
///
/// The C function `cusolverDnSpotrsBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSpotrsBatched(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    nrhs: c_int,
    A: *mut *mut f32,
    lda: c_int,
    B: *mut *mut f32,
    ldb: c_int,
    d_info: *mut c_int,
    batchSize: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverDnSpotrsBatched,
            handle,
            uplo,
            n,
            nrhs,
            A,
            lda,
            B,
            ldb,
            d_info,
            batchSize,
        )
    }
}

/// Computes all eigenvalues of a column-major symmetric `f32` matrix, smallest first, by divide and conquer. It overwrites `A`, with the eigenvectors if they are asked for. Check `info`, on the device.
///
/// The C function `cusolverDnSsyevd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSsyevd(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut f32,
    lda: c_int,
    W: *mut f32,
    work: *mut f32,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverDnSsyevd,
            handle,
            jobz,
            uplo,
            n,
            A,
            lda,
            W,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for finding all eigenvalues, with symmetric `f32` matrices. It counts elements, not bytes.
///
/// The C function `cusolverDnSsyevd_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSsyevd_bufferSize(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const f32,
    lda: c_int,
    W: *const f32,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverDnSsyevd_bufferSize,
            handle,
            jobz,
            uplo,
            n,
            A,
            lda,
            W,
            lwork,
        )
    }
}

/// Computes the eigenvalues of a column-major symmetric `f32` matrix in a range of values or of indices, which count from 1. It gives their number, and overwrites `A`, with the eigenvectors if they are asked for.
///
/// The C function `cusolverDnSsyevdx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSsyevdx(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut f32,
    lda: c_int,
    vl: f32,
    vu: f32,
    il: c_int,
    iu: c_int,
    meig: *mut c_int,
    W: *mut f32,
    work: *mut f32,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cusolverDnSsyevdx,
            handle,
            jobz,
            range,
            uplo,
            n,
            A,
            lda,
            vl,
            vu,
            il,
            iu,
            meig,
            W,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for finding a range of eigenvalues, with symmetric `f32` matrices. It counts elements, not bytes.
///
/// The C function `cusolverDnSsyevdx_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSsyevdx_bufferSize(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const f32,
    lda: c_int,
    vl: f32,
    vu: f32,
    il: c_int,
    iu: c_int,
    meig: *mut c_int,
    W: *const f32,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnSsyevdx_bufferSize,
            handle,
            jobz,
            range,
            uplo,
            n,
            A,
            lda,
            vl,
            vu,
            il,
            iu,
            meig,
            W,
            lwork,
        )
    }
}

/// Computes all eigenvalues of a column-major symmetric `f32` matrix by Jacobi's method, which suits small ones. It overwrites `A`, with the eigenvectors if they are asked for. Check `info`, on the device, for convergence.
///
/// The C function `cusolverDnSsyevj`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSsyevj(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut f32,
    lda: c_int,
    W: *mut f32,
    work: *mut f32,
    lwork: c_int,
    info: *mut c_int,
    params: sys::syevjInfo_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusolverDnSsyevj,
            handle,
            jobz,
            uplo,
            n,
            A,
            lda,
            W,
            work,
            lwork,
            info,
            params,
        )
    }
}

/// Computes the eigenvalues of a batch of symmetric `f32` matrices by Jacobi's method. The matrices are column-major and lie one after another. They are overwritten, with the eigenvectors if those are asked for.
///
/// The C function `cusolverDnSsyevjBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSsyevjBatched(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut f32,
    lda: c_int,
    W: *mut f32,
    work: *mut f32,
    lwork: c_int,
    info: *mut c_int,
    params: sys::syevjInfo_t,
    batchSize: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnSsyevjBatched,
            handle,
            jobz,
            uplo,
            n,
            A,
            lda,
            W,
            work,
            lwork,
            info,
            params,
            batchSize,
        )
    }
}

/// Returns the size of the device workspace for a batch of eigenproblems by Jacobi's method, with symmetric `f32` matrices. It counts elements, not bytes.
///
/// The C function `cusolverDnSsyevjBatched_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSsyevjBatched_bufferSize(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const f32,
    lda: c_int,
    W: *const f32,
    lwork: *mut c_int,
    params: sys::syevjInfo_t,
    batchSize: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverDnSsyevjBatched_bufferSize,
            handle,
            jobz,
            uplo,
            n,
            A,
            lda,
            W,
            lwork,
            params,
            batchSize,
        )
    }
}

/// Returns the size of the device workspace for finding eigenvalues by Jacobi's method, with symmetric `f32` matrices. It counts elements, not bytes.
///
/// The C function `cusolverDnSsyevj_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSsyevj_bufferSize(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const f32,
    lda: c_int,
    W: *const f32,
    lwork: *mut c_int,
    params: sys::syevjInfo_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverDnSsyevj_bufferSize,
            handle,
            jobz,
            uplo,
            n,
            A,
            lda,
            W,
            lwork,
            params,
        )
    }
}

/// Solves a generalized eigenproblem such as `A * x = lambda * B * x` for column-major symmetric `f32` matrices, by divide and conquer. `B` has to be positive definite, and both are overwritten.
///
/// The C function `cusolverDnSsygvd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSsygvd(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut f32,
    lda: c_int,
    B: *mut f32,
    ldb: c_int,
    W: *mut f32,
    work: *mut f32,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusolverDnSsygvd,
            handle,
            itype,
            jobz,
            uplo,
            n,
            A,
            lda,
            B,
            ldb,
            W,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for finding all generalized eigenvalues, with symmetric `f32` matrices. It counts elements, not bytes.
///
/// The C function `cusolverDnSsygvd_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSsygvd_bufferSize(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const f32,
    lda: c_int,
    B: *const f32,
    ldb: c_int,
    W: *const f32,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusolverDnSsygvd_bufferSize,
            handle,
            itype,
            jobz,
            uplo,
            n,
            A,
            lda,
            B,
            ldb,
            W,
            lwork,
        )
    }
}

/// Finds a range of the generalized eigenvalues of two column-major symmetric `f32` matrices, and gives their number. `B` has to be positive definite, and both are overwritten.
///
/// The C function `cusolverDnSsygvdx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSsygvdx(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut f32,
    lda: c_int,
    B: *mut f32,
    ldb: c_int,
    vl: f32,
    vu: f32,
    il: c_int,
    iu: c_int,
    meig: *mut c_int,
    W: *mut f32,
    work: *mut f32,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call19(
            &symbols::cusolverDnSsygvdx,
            handle,
            itype,
            jobz,
            range,
            uplo,
            n,
            A,
            lda,
            B,
            ldb,
            vl,
            vu,
            il,
            iu,
            meig,
            W,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for finding a range of generalized eigenvalues, with symmetric `f32` matrices. It counts elements, not bytes.
///
/// The C function `cusolverDnSsygvdx_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSsygvdx_bufferSize(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const f32,
    lda: c_int,
    B: *const f32,
    ldb: c_int,
    vl: f32,
    vu: f32,
    il: c_int,
    iu: c_int,
    meig: *mut c_int,
    W: *const f32,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call17(
            &symbols::cusolverDnSsygvdx_bufferSize,
            handle,
            itype,
            jobz,
            range,
            uplo,
            n,
            A,
            lda,
            B,
            ldb,
            vl,
            vu,
            il,
            iu,
            meig,
            W,
            lwork,
        )
    }
}

/// Solves a generalized eigenproblem such as `A * x = lambda * B * x` for column-major symmetric `f32` matrices, by Jacobi's method. `B` has to be positive definite, and both are overwritten.
///
/// The C function `cusolverDnSsygvj`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSsygvj(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut f32,
    lda: c_int,
    B: *mut f32,
    ldb: c_int,
    W: *mut f32,
    work: *mut f32,
    lwork: c_int,
    info: *mut c_int,
    params: sys::syevjInfo_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnSsygvj,
            handle,
            itype,
            jobz,
            uplo,
            n,
            A,
            lda,
            B,
            ldb,
            W,
            work,
            lwork,
            info,
            params,
        )
    }
}

/// Returns the size of the device workspace for finding generalized eigenvalues by Jacobi's method, with symmetric `f32` matrices. It counts elements, not bytes.
///
/// The C function `cusolverDnSsygvj_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSsygvj_bufferSize(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const f32,
    lda: c_int,
    B: *const f32,
    ldb: c_int,
    W: *const f32,
    lwork: *mut c_int,
    params: sys::syevjInfo_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnSsygvj_bufferSize,
            handle,
            itype,
            jobz,
            uplo,
            n,
            A,
            lda,
            B,
            ldb,
            W,
            lwork,
            params,
        )
    }
}

/// Reduces a column-major symmetric `f32` matrix to real tridiagonal form by Householder reflections. The diagonal goes to `d`, and the one beside it to `e`.
///
/// The C function `cusolverDnSsytrd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSsytrd(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut f32,
    lda: c_int,
    d: *mut f32,
    e: *mut f32,
    tau: *mut f32,
    work: *mut f32,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusolverDnSsytrd,
            handle,
            uplo,
            n,
            A,
            lda,
            d,
            e,
            tau,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for a reduction to tridiagonal form, with symmetric `f32` matrices. It counts elements, not bytes.
///
/// The C function `cusolverDnSsytrd_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSsytrd_bufferSize(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const f32,
    lda: c_int,
    d: *const f32,
    e: *const f32,
    tau: *const f32,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverDnSsytrd_bufferSize,
            handle,
            uplo,
            n,
            A,
            lda,
            d,
            e,
            tau,
            lwork,
        )
    }
}

/// Factors a symmetric column-major matrix of `f32` in place, as `L * D * L^T` or `U * D * U^T`. It need not be positive definite. A singular one shows only in `info`, on the device.
///
/// The C function `cusolverDnSsytrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSsytrf(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut f32,
    lda: c_int,
    ipiv: *mut c_int,
    work: *mut f32,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverDnSsytrf,
            handle,
            uplo,
            n,
            A,
            lda,
            ipiv,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for a symmetric indefinite factorization in `f32`. It counts elements, not bytes.
///
/// The C function `cusolverDnSsytrf_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSsytrf_bufferSize(
    handle: sys::cusolverDnHandle_t,
    n: c_int,
    A: *mut f32,
    lda: c_int,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(&symbols::cusolverDnSsytrf_bufferSize, handle, n, A, lda, lwork)
    }
}

/// Inverts a symmetric `f32` matrix in place, from the factors that `sytrf` made.
///
/// The C function `cusolverDnSsytri`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSsytri(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut f32,
    lda: c_int,
    ipiv: *const c_int,
    work: *mut f32,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverDnSsytri,
            handle,
            uplo,
            n,
            A,
            lda,
            ipiv,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for an inverse from a symmetric indefinite factorization in `f32`. It counts elements, not bytes.
///
/// The C function `cusolverDnSsytri_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnSsytri_bufferSize(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut f32,
    lda: c_int,
    ipiv: *const c_int,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cusolverDnSsytri_bufferSize,
            handle,
            uplo,
            n,
            A,
            lda,
            ipiv,
            lwork,
        )
    }
}

/// Computes all eigenvalues of a symmetric or Hermitian column-major matrix, with the types as arguments. It overwrites `A`, with the eigenvectors if they are asked for.
///
/// The C function `cusolverDnSyevd`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier. Use `cusolverDnXsyevd`.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, removed in 13.0")]
#[cfg_attr(not(cuspan_releases), deprecated(note = "use `cusolverDnXsyevd`"))]
#[inline]
pub unsafe fn cusolverDnSyevd(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    dataTypeA: sys::cudaDataType,
    A: *mut c_void,
    lda: i64,
    dataTypeW: sys::cudaDataType,
    W: *mut c_void,
    computeType: sys::cudaDataType,
    pBuffer: *mut c_void,
    workspaceInBytes: usize,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnSyevd,
            handle,
            params,
            jobz,
            uplo,
            n,
            dataTypeA,
            A,
            lda,
            dataTypeW,
            W,
            computeType,
            pBuffer,
            workspaceInBytes,
            info,
        )
    }
}

/// Returns the bytes of device workspace needed for all eigenvalues of a symmetric or Hermitian matrix.
///
/// The C function `cusolverDnSyevd_bufferSize`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier. Use `cusolverDnXsyevd_bufferSize`.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, removed in 13.0")]
#[cfg_attr(not(cuspan_releases), deprecated(note = "use `cusolverDnXsyevd_bufferSize`"))]
#[inline]
pub unsafe fn cusolverDnSyevd_bufferSize(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    dataTypeA: sys::cudaDataType,
    A: *const c_void,
    lda: i64,
    dataTypeW: sys::cudaDataType,
    W: *const c_void,
    computeType: sys::cudaDataType,
    workspaceInBytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnSyevd_bufferSize,
            handle,
            params,
            jobz,
            uplo,
            n,
            dataTypeA,
            A,
            lda,
            dataTypeW,
            W,
            computeType,
            workspaceInBytes,
        )
    }
}

/// Computes a range of the eigenvalues of a symmetric or Hermitian column-major matrix, with the types as arguments. It gives their number, and overwrites `A`.
///
/// The C function `cusolverDnSyevdx`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier. Use `cusolverDnXsyevdx`.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, removed in 13.0")]
#[cfg_attr(not(cuspan_releases), deprecated(note = "use `cusolverDnXsyevdx`"))]
#[inline]
pub unsafe fn cusolverDnSyevdx(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    dataTypeA: sys::cudaDataType,
    A: *mut c_void,
    lda: i64,
    vl: *mut c_void,
    vu: *mut c_void,
    il: i64,
    iu: i64,
    meig64: *mut i64,
    dataTypeW: sys::cudaDataType,
    W: *mut c_void,
    computeType: sys::cudaDataType,
    pBuffer: *mut c_void,
    workspaceInBytes: usize,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call20(
            &symbols::cusolverDnSyevdx,
            handle,
            params,
            jobz,
            range,
            uplo,
            n,
            dataTypeA,
            A,
            lda,
            vl,
            vu,
            il,
            iu,
            meig64,
            dataTypeW,
            W,
            computeType,
            pBuffer,
            workspaceInBytes,
            info,
        )
    }
}

/// Returns the bytes of device workspace needed for some eigenvalues of a symmetric or Hermitian matrix.
///
/// The C function `cusolverDnSyevdx_bufferSize`.
///
/// Since CUDA 12.4 or earlier; gone from the headers in 13.0.
/// **Deprecated** since 12.4 or earlier. Use `cusolverDnXsyevdx_bufferSize`.
/// It stays callable wherever the library still exports it.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, removed in 13.0")]
#[cfg_attr(
    not(cuspan_releases),
    deprecated(note = "use `cusolverDnXsyevdx_bufferSize`")
)]
#[inline]
pub unsafe fn cusolverDnSyevdx_bufferSize(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    dataTypeA: sys::cudaDataType,
    A: *const c_void,
    lda: i64,
    vl: *mut c_void,
    vu: *mut c_void,
    il: i64,
    iu: i64,
    h_meig: *mut i64,
    dataTypeW: sys::cudaDataType,
    W: *const c_void,
    computeType: sys::cudaDataType,
    workspaceInBytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call18(
            &symbols::cusolverDnSyevdx_bufferSize,
            handle,
            params,
            jobz,
            range,
            uplo,
            n,
            dataTypeA,
            A,
            lda,
            vl,
            vu,
            il,
            iu,
            h_meig,
            dataTypeW,
            W,
            computeType,
            workspaceInBytes,
        )
    }
}

/// Computes the eigenvalues of a general square column-major matrix, and on request its eigenvectors. It destroys `A`. Check `info`, on the device.
///
/// The C function `cusolverDnXgeev`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.6")]
#[inline]
pub unsafe fn cusolverDnXgeev(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobvl: sys::cusolverEigMode_t,
    jobvr: sys::cusolverEigMode_t,
    n: i64,
    dataTypeA: sys::cudaDataType,
    A: *mut c_void,
    lda: i64,
    dataTypeW: sys::cudaDataType,
    W: *mut c_void,
    dataTypeVL: sys::cudaDataType,
    VL: *mut c_void,
    ldvl: i64,
    dataTypeVR: sys::cudaDataType,
    VR: *mut c_void,
    ldvr: i64,
    computeType: sys::cudaDataType,
    bufferOnDevice: *mut c_void,
    workspaceInBytesOnDevice: usize,
    bufferOnHost: *mut c_void,
    workspaceInBytesOnHost: usize,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call22(
            &symbols::cusolverDnXgeev,
            handle,
            params,
            jobvl,
            jobvr,
            n,
            dataTypeA,
            A,
            lda,
            dataTypeW,
            W,
            dataTypeVL,
            VL,
            ldvl,
            dataTypeVR,
            VR,
            ldvr,
            computeType,
            bufferOnDevice,
            workspaceInBytesOnDevice,
            bufferOnHost,
            workspaceInBytesOnHost,
            info,
        )
    }
}

/// Returns the bytes of device workspace, and then of host workspace, needed for the eigenvalues of a general matrix.
///
/// The C function `cusolverDnXgeev_bufferSize`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.6")]
#[inline]
pub unsafe fn cusolverDnXgeev_bufferSize(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobvl: sys::cusolverEigMode_t,
    jobvr: sys::cusolverEigMode_t,
    n: i64,
    dataTypeA: sys::cudaDataType,
    A: *const c_void,
    lda: i64,
    dataTypeW: sys::cudaDataType,
    W: *const c_void,
    dataTypeVL: sys::cudaDataType,
    VL: *const c_void,
    ldvl: i64,
    dataTypeVR: sys::cudaDataType,
    VR: *const c_void,
    ldvr: i64,
    computeType: sys::cudaDataType,
    workspaceInBytesOnDevice: *mut usize,
    workspaceInBytesOnHost: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call19(
            &symbols::cusolverDnXgeev_bufferSize,
            handle,
            params,
            jobvl,
            jobvr,
            n,
            dataTypeA,
            A,
            lda,
            dataTypeW,
            W,
            dataTypeVL,
            VL,
            ldvl,
            dataTypeVR,
            VR,
            ldvr,
            computeType,
            workspaceInBytesOnDevice,
            workspaceInBytesOnHost,
        )
    }
}

/// Factors a column-major matrix of a type that the call names in place, as `Q * R`. `Q` is left as Householder vectors below the diagonal, with their scalars in `tau`.
///
/// The C function `cusolverDnXgeqrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnXgeqrf(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    m: i64,
    n: i64,
    dataTypeA: sys::cudaDataType,
    A: *mut c_void,
    lda: i64,
    dataTypeTau: sys::cudaDataType,
    tau: *mut c_void,
    computeType: sys::cudaDataType,
    bufferOnDevice: *mut c_void,
    workspaceInBytesOnDevice: usize,
    bufferOnHost: *mut c_void,
    workspaceInBytesOnHost: usize,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cusolverDnXgeqrf,
            handle,
            params,
            m,
            n,
            dataTypeA,
            A,
            lda,
            dataTypeTau,
            tau,
            computeType,
            bufferOnDevice,
            workspaceInBytesOnDevice,
            bufferOnHost,
            workspaceInBytesOnHost,
            info,
        )
    }
}

/// Returns the bytes of device workspace, and then of host workspace, needed for a QR factorization.
///
/// The C function `cusolverDnXgeqrf_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnXgeqrf_bufferSize(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    m: i64,
    n: i64,
    dataTypeA: sys::cudaDataType,
    A: *const c_void,
    lda: i64,
    dataTypeTau: sys::cudaDataType,
    tau: *const c_void,
    computeType: sys::cudaDataType,
    workspaceInBytesOnDevice: *mut usize,
    workspaceInBytesOnHost: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnXgeqrf_bufferSize,
            handle,
            params,
            m,
            n,
            dataTypeA,
            A,
            lda,
            dataTypeTau,
            tau,
            computeType,
            workspaceInBytesOnDevice,
            workspaceInBytesOnHost,
        )
    }
}

/// Computes the singular values of a column-major matrix of a type that the call names, largest first, and on request `U` and `V^H`. It destroys `A`, which may not have more columns than rows. Check `info`, on the device.
///
/// The C function `cusolverDnXgesvd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnXgesvd(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobu: c_schar,
    jobvt: c_schar,
    m: i64,
    n: i64,
    dataTypeA: sys::cudaDataType,
    A: *mut c_void,
    lda: i64,
    dataTypeS: sys::cudaDataType,
    S: *mut c_void,
    dataTypeU: sys::cudaDataType,
    U: *mut c_void,
    ldu: i64,
    dataTypeVT: sys::cudaDataType,
    VT: *mut c_void,
    ldvt: i64,
    computeType: sys::cudaDataType,
    bufferOnDevice: *mut c_void,
    workspaceInBytesOnDevice: usize,
    bufferOnHost: *mut c_void,
    workspaceInBytesOnHost: usize,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call23(
            &symbols::cusolverDnXgesvd,
            handle,
            params,
            jobu,
            jobvt,
            m,
            n,
            dataTypeA,
            A,
            lda,
            dataTypeS,
            S,
            dataTypeU,
            U,
            ldu,
            dataTypeVT,
            VT,
            ldvt,
            computeType,
            bufferOnDevice,
            workspaceInBytesOnDevice,
            bufferOnHost,
            workspaceInBytesOnHost,
            info,
        )
    }
}

/// Returns the bytes of device workspace, and then of host workspace, needed for a singular value decomposition.
///
/// The C function `cusolverDnXgesvd_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnXgesvd_bufferSize(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobu: c_schar,
    jobvt: c_schar,
    m: i64,
    n: i64,
    dataTypeA: sys::cudaDataType,
    A: *const c_void,
    lda: i64,
    dataTypeS: sys::cudaDataType,
    S: *const c_void,
    dataTypeU: sys::cudaDataType,
    U: *const c_void,
    ldu: i64,
    dataTypeVT: sys::cudaDataType,
    VT: *const c_void,
    ldvt: i64,
    computeType: sys::cudaDataType,
    workspaceInBytesOnDevice: *mut usize,
    workspaceInBytesOnHost: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call20(
            &symbols::cusolverDnXgesvd_bufferSize,
            handle,
            params,
            jobu,
            jobvt,
            m,
            n,
            dataTypeA,
            A,
            lda,
            dataTypeS,
            S,
            dataTypeU,
            U,
            ldu,
            dataTypeVT,
            VT,
            ldvt,
            computeType,
            workspaceInBytesOnDevice,
            workspaceInBytesOnHost,
        )
    }
}

/// Returns the residual that Jacobi's method for singular values reached in its last run. Batched runs do not report one.
///
/// The C function `cusolverDnXgesvdjGetResidual`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnXgesvdjGetResidual(
    handle: sys::cusolverDnHandle_t,
    info: sys::gesvdjInfo_t,
    residual: *mut f64,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cusolverDnXgesvdjGetResidual, handle, info, residual)
    }
}

/// Returns how many sweeps Jacobi's method for singular values made in its last run. Batched runs do not report this.
///
/// The C function `cusolverDnXgesvdjGetSweeps`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnXgesvdjGetSweeps(
    handle: sys::cusolverDnHandle_t,
    info: sys::gesvdjInfo_t,
    executed_sweeps: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cusolverDnXgesvdjGetSweeps,
            handle,
            info,
            executed_sweeps,
        )
    }
}

/// Sets the most sweeps that Jacobi's method for singular values may make. The default is 100.
///
/// The C function `cusolverDnXgesvdjSetMaxSweeps`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnXgesvdjSetMaxSweeps(
    info: sys::gesvdjInfo_t,
    max_sweeps: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusolverDnXgesvdjSetMaxSweeps, info, max_sweeps) }
}

/// Chooses whether the batched Jacobi solver sorts its singular values. Zero turns sorting off.
///
/// The C function `cusolverDnXgesvdjSetSortEig`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnXgesvdjSetSortEig(
    info: sys::gesvdjInfo_t,
    sort_svd: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusolverDnXgesvdjSetSortEig, info, sort_svd) }
}

/// Sets the accuracy at which Jacobi's method for singular values stops. The default is the machine's precision.
///
/// The C function `cusolverDnXgesvdjSetTolerance`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnXgesvdjSetTolerance(
    info: sys::gesvdjInfo_t,
    tolerance: f64,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusolverDnXgesvdjSetTolerance, info, tolerance) }
}

/// Computes a singular value decomposition by way of the polar decomposition, and gives `V` rather than `V^H`. It destroys `A`, and returns how far it had to perturb a nearly singular one.
///
/// The C function `cusolverDnXgesvdp`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnXgesvdp(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobz: sys::cusolverEigMode_t,
    econ: c_int,
    m: i64,
    n: i64,
    dataTypeA: sys::cudaDataType,
    A: *mut c_void,
    lda: i64,
    dataTypeS: sys::cudaDataType,
    S: *mut c_void,
    dataTypeU: sys::cudaDataType,
    U: *mut c_void,
    ldu: i64,
    dataTypeV: sys::cudaDataType,
    V: *mut c_void,
    ldv: i64,
    computeType: sys::cudaDataType,
    bufferOnDevice: *mut c_void,
    workspaceInBytesOnDevice: usize,
    bufferOnHost: *mut c_void,
    workspaceInBytesOnHost: usize,
    d_info: *mut c_int,
    h_err_sigma: *mut f64,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call24(
            &symbols::cusolverDnXgesvdp,
            handle,
            params,
            jobz,
            econ,
            m,
            n,
            dataTypeA,
            A,
            lda,
            dataTypeS,
            S,
            dataTypeU,
            U,
            ldu,
            dataTypeV,
            V,
            ldv,
            computeType,
            bufferOnDevice,
            workspaceInBytesOnDevice,
            bufferOnHost,
            workspaceInBytesOnHost,
            d_info,
            h_err_sigma,
        )
    }
}

/// Returns the bytes of device workspace, and then of host workspace, needed for a singular value decomposition by way of the polar one.
///
/// The C function `cusolverDnXgesvdp_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnXgesvdp_bufferSize(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobz: sys::cusolverEigMode_t,
    econ: c_int,
    m: i64,
    n: i64,
    dataTypeA: sys::cudaDataType,
    A: *const c_void,
    lda: i64,
    dataTypeS: sys::cudaDataType,
    S: *const c_void,
    dataTypeU: sys::cudaDataType,
    U: *const c_void,
    ldu: i64,
    dataTypeV: sys::cudaDataType,
    V: *const c_void,
    ldv: i64,
    computeType: sys::cudaDataType,
    workspaceInBytesOnDevice: *mut usize,
    workspaceInBytesOnHost: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call20(
            &symbols::cusolverDnXgesvdp_bufferSize,
            handle,
            params,
            jobz,
            econ,
            m,
            n,
            dataTypeA,
            A,
            lda,
            dataTypeS,
            S,
            dataTypeU,
            U,
            ldu,
            dataTypeV,
            V,
            ldv,
            computeType,
            workspaceInBytesOnDevice,
            workspaceInBytesOnHost,
        )
    }
}

/// Approximates the `k` largest singular values of a column-major matrix, and on request their vectors, by random sampling. `p` is the oversampling, and `A` is destroyed.
///
/// The C function `cusolverDnXgesvdr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnXgesvdr(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobu: c_schar,
    jobv: c_schar,
    m: i64,
    n: i64,
    k: i64,
    p: i64,
    niters: i64,
    dataTypeA: sys::cudaDataType,
    A: *mut c_void,
    lda: i64,
    dataTypeSrand: sys::cudaDataType,
    Srand: *mut c_void,
    dataTypeUrand: sys::cudaDataType,
    Urand: *mut c_void,
    ldUrand: i64,
    dataTypeVrand: sys::cudaDataType,
    Vrand: *mut c_void,
    ldVrand: i64,
    computeType: sys::cudaDataType,
    bufferOnDevice: *mut c_void,
    workspaceInBytesOnDevice: usize,
    bufferOnHost: *mut c_void,
    workspaceInBytesOnHost: usize,
    d_info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call26(
            &symbols::cusolverDnXgesvdr,
            handle,
            params,
            jobu,
            jobv,
            m,
            n,
            k,
            p,
            niters,
            dataTypeA,
            A,
            lda,
            dataTypeSrand,
            Srand,
            dataTypeUrand,
            Urand,
            ldUrand,
            dataTypeVrand,
            Vrand,
            ldVrand,
            computeType,
            bufferOnDevice,
            workspaceInBytesOnDevice,
            bufferOnHost,
            workspaceInBytesOnHost,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace, and then of host workspace, needed for a randomized singular value decomposition.
///
/// The C function `cusolverDnXgesvdr_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnXgesvdr_bufferSize(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobu: c_schar,
    jobv: c_schar,
    m: i64,
    n: i64,
    k: i64,
    p: i64,
    niters: i64,
    dataTypeA: sys::cudaDataType,
    A: *const c_void,
    lda: i64,
    dataTypeSrand: sys::cudaDataType,
    Srand: *const c_void,
    dataTypeUrand: sys::cudaDataType,
    Urand: *const c_void,
    ldUrand: i64,
    dataTypeVrand: sys::cudaDataType,
    Vrand: *const c_void,
    ldVrand: i64,
    computeType: sys::cudaDataType,
    workspaceInBytesOnDevice: *mut usize,
    workspaceInBytesOnHost: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call23(
            &symbols::cusolverDnXgesvdr_bufferSize,
            handle,
            params,
            jobu,
            jobv,
            m,
            n,
            k,
            p,
            niters,
            dataTypeA,
            A,
            lda,
            dataTypeSrand,
            Srand,
            dataTypeUrand,
            Urand,
            ldUrand,
            dataTypeVrand,
            Vrand,
            ldVrand,
            computeType,
            workspaceInBytesOnDevice,
            workspaceInBytesOnHost,
        )
    }
}

/// Factors a column-major matrix of a type that the call names in place, as `P * A = L * U`. Pivots count from 1, and null for them turns pivoting off. A singular matrix shows only in the info value, on the device.
///
/// The C function `cusolverDnXgetrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnXgetrf(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    m: i64,
    n: i64,
    dataTypeA: sys::cudaDataType,
    A: *mut c_void,
    lda: i64,
    ipiv: *mut i64,
    computeType: sys::cudaDataType,
    bufferOnDevice: *mut c_void,
    workspaceInBytesOnDevice: usize,
    bufferOnHost: *mut c_void,
    workspaceInBytesOnHost: usize,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnXgetrf,
            handle,
            params,
            m,
            n,
            dataTypeA,
            A,
            lda,
            ipiv,
            computeType,
            bufferOnDevice,
            workspaceInBytesOnDevice,
            bufferOnHost,
            workspaceInBytesOnHost,
            info,
        )
    }
}

/// Returns the bytes of device workspace, and then of host workspace, needed for an LU factorization.
///
/// The C function `cusolverDnXgetrf_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnXgetrf_bufferSize(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    m: i64,
    n: i64,
    dataTypeA: sys::cudaDataType,
    A: *const c_void,
    lda: i64,
    computeType: sys::cudaDataType,
    workspaceInBytesOnDevice: *mut usize,
    workspaceInBytesOnHost: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverDnXgetrf_bufferSize,
            handle,
            params,
            m,
            n,
            dataTypeA,
            A,
            lda,
            computeType,
            workspaceInBytesOnDevice,
            workspaceInBytesOnHost,
        )
    }
}

/// Solves `op(A) * X = B` for column-major matrices of a type that the call names, from the LU factors that `getrf` made. `X` overwrites `B`.
///
/// The C function `cusolverDnXgetrs`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnXgetrs(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    trans: sys::cublasOperation_t,
    n: i64,
    nrhs: i64,
    dataTypeA: sys::cudaDataType,
    A: *const c_void,
    lda: i64,
    ipiv: *const i64,
    dataTypeB: sys::cudaDataType,
    B: *mut c_void,
    ldb: i64,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusolverDnXgetrs,
            handle,
            params,
            trans,
            n,
            nrhs,
            dataTypeA,
            A,
            lda,
            ipiv,
            dataTypeB,
            B,
            ldb,
            info,
        )
    }
}

/// Factors a Hermitian column-major matrix in place, as `L * D * L^H` or `U * D * U^H`. It need not be positive definite. Check `info`, on the device.
///
/// The C function `cusolverDnXhetrf`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.4")]
#[inline]
pub unsafe fn cusolverDnXhetrf(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    dataTypeA: sys::cudaDataType,
    A: *mut c_void,
    lda: i64,
    ipiv: *mut i64,
    computeType: sys::cudaDataType,
    bufferOnDevice: *mut c_void,
    workspaceInBytesOnDevice: usize,
    bufferOnHost: *mut c_void,
    workspaceInBytesOnHost: usize,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnXhetrf,
            handle,
            params,
            uplo,
            n,
            dataTypeA,
            A,
            lda,
            ipiv,
            computeType,
            bufferOnDevice,
            workspaceInBytesOnDevice,
            bufferOnHost,
            workspaceInBytesOnHost,
            info,
        )
    }
}

/// Returns the bytes of device workspace, and then of host workspace, needed for a Hermitian indefinite factorization.
///
/// The C function `cusolverDnXhetrf_bufferSize`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.4")]
#[inline]
pub unsafe fn cusolverDnXhetrf_bufferSize(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    dataTypeA: sys::cudaDataType,
    A: *const c_void,
    lda: i64,
    ipiv: *const i64,
    computeType: sys::cudaDataType,
    workspaceInBytesOnDevice: *mut usize,
    workspaceInBytesOnHost: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusolverDnXhetrf_bufferSize,
            handle,
            params,
            uplo,
            n,
            dataTypeA,
            A,
            lda,
            ipiv,
            computeType,
            workspaceInBytesOnDevice,
            workspaceInBytesOnHost,
        )
    }
}

/// Solves a Hermitian system from the factors that `cusolverDnXhetrf` made, and overwrites `B` with the solution.
///
/// The C function `cusolverDnXhetrs`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.4")]
#[inline]
pub unsafe fn cusolverDnXhetrs(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    nrhs: i64,
    dataTypeA: sys::cudaDataType,
    A: *const c_void,
    lda: i64,
    ipiv: *const i64,
    dataTypeB: sys::cudaDataType,
    B: *mut c_void,
    ldb: i64,
    bufferOnDevice: *mut c_void,
    workspaceInBytesOnDevice: usize,
    bufferOnHost: *mut c_void,
    workspaceInBytesOnHost: usize,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call17(
            &symbols::cusolverDnXhetrs,
            handle,
            params,
            uplo,
            n,
            nrhs,
            dataTypeA,
            A,
            lda,
            ipiv,
            dataTypeB,
            B,
            ldb,
            bufferOnDevice,
            workspaceInBytesOnDevice,
            bufferOnHost,
            workspaceInBytesOnHost,
            info,
        )
    }
}

/// Returns the bytes of device workspace, and then of host workspace, needed for solving with a Hermitian indefinite factorization.
///
/// The C function `cusolverDnXhetrs_bufferSize`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.4")]
#[inline]
pub unsafe fn cusolverDnXhetrs_bufferSize(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    nrhs: i64,
    dataTypeA: sys::cudaDataType,
    A: *const c_void,
    lda: i64,
    ipiv: *const i64,
    dataTypeB: sys::cudaDataType,
    B: *mut c_void,
    ldb: i64,
    workspaceInBytesOnDevice: *mut usize,
    workspaceInBytesOnHost: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnXhetrs_bufferSize,
            handle,
            params,
            uplo,
            n,
            nrhs,
            dataTypeA,
            A,
            lda,
            ipiv,
            dataTypeB,
            B,
            ldb,
            workspaceInBytesOnDevice,
            workspaceInBytesOnHost,
        )
    }
}

/// Forms the triangular matrix `T` that joins `k` Householder reflectors into one, `I - V * T * V^H`.
///
/// The C function `cusolverDnXlarft`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnXlarft(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    direct: sys::cusolverDirectMode_t,
    storev: sys::cusolverStorevMode_t,
    n: i64,
    k: i64,
    dataTypeV: sys::cudaDataType,
    V: *const c_void,
    ldv: i64,
    dataTypeTau: sys::cudaDataType,
    tau: *const c_void,
    dataTypeT: sys::cudaDataType,
    T: *mut c_void,
    ldt: i64,
    computeType: sys::cudaDataType,
    bufferOnDevice: *mut c_void,
    workspaceInBytesOnDevice: usize,
    bufferOnHost: *mut c_void,
    workspaceInBytesOnHost: usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call19(
            &symbols::cusolverDnXlarft,
            handle,
            params,
            direct,
            storev,
            n,
            k,
            dataTypeV,
            V,
            ldv,
            dataTypeTau,
            tau,
            dataTypeT,
            T,
            ldt,
            computeType,
            bufferOnDevice,
            workspaceInBytesOnDevice,
            bufferOnHost,
            workspaceInBytesOnHost,
        )
    }
}

/// Returns the bytes of device workspace, and then of host workspace, needed for the triangular factor of a block reflector.
///
/// The C function `cusolverDnXlarft_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnXlarft_bufferSize(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    direct: sys::cusolverDirectMode_t,
    storev: sys::cusolverStorevMode_t,
    n: i64,
    k: i64,
    dataTypeV: sys::cudaDataType,
    V: *const c_void,
    ldv: i64,
    dataTypeTau: sys::cudaDataType,
    tau: *const c_void,
    dataTypeT: sys::cudaDataType,
    T: *mut c_void,
    ldt: i64,
    computeType: sys::cudaDataType,
    workspaceInBytesOnDevice: *mut usize,
    workspaceInBytesOnHost: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call17(
            &symbols::cusolverDnXlarft_bufferSize,
            handle,
            params,
            direct,
            storev,
            n,
            k,
            dataTypeV,
            V,
            ldv,
            dataTypeTau,
            tau,
            dataTypeT,
            T,
            ldt,
            computeType,
            workspaceInBytesOnDevice,
            workspaceInBytesOnHost,
        )
    }
}

/// Splits a column-major matrix into one with orthonormal columns times a positive semidefinite `H`. The first overwrites `A`, which may not have more columns than rows.
///
/// The C function `cusolverDnXpolar`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
#[inline]
pub unsafe fn cusolverDnXpolar(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    uplo: sys::cublasFillMode_t,
    M: i64,
    N: i64,
    dataTypeA: sys::cudaDataType,
    A: *mut c_void,
    lda: i64,
    dataTypeH: sys::cudaDataType,
    H: *mut c_void,
    ldh: i64,
    computeType: sys::cudaDataType,
    bufferOnDevice: *mut c_void,
    workspaceInBytesOnDevice: usize,
    bufferOnHost: *mut c_void,
    workspaceInBytesOnHost: usize,
    d_res_nrm: *mut f64,
    d_A_nrmF: *mut f64,
    d_rcond: *mut f64,
    d_info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call20(
            &symbols::cusolverDnXpolar,
            handle,
            params,
            uplo,
            M,
            N,
            dataTypeA,
            A,
            lda,
            dataTypeH,
            H,
            ldh,
            computeType,
            bufferOnDevice,
            workspaceInBytesOnDevice,
            bufferOnHost,
            workspaceInBytesOnHost,
            d_res_nrm,
            d_A_nrmF,
            d_rcond,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace, and then of host workspace, needed for a polar decomposition.
///
/// The C function `cusolverDnXpolar_bufferSize`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
#[inline]
pub unsafe fn cusolverDnXpolar_bufferSize(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    uplo: sys::cublasFillMode_t,
    M: i64,
    N: i64,
    dataTypeA: sys::cudaDataType,
    A: *const c_void,
    lda: i64,
    dataTypeH: sys::cudaDataType,
    H: *const c_void,
    ldh: i64,
    computeType: sys::cudaDataType,
    workspaceInBytesOnDevice: *mut usize,
    workspaceInBytesOnHost: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnXpolar_bufferSize,
            handle,
            params,
            uplo,
            M,
            N,
            dataTypeA,
            A,
            lda,
            dataTypeH,
            H,
            ldh,
            computeType,
            workspaceInBytesOnDevice,
            workspaceInBytesOnHost,
        )
    }
}

/// Overwrites one triangle of a positive definite column-major matrix of a type that the call names with its Cholesky factor. A matrix that is not positive definite shows only in the info value, on the device.
///
/// The C function `cusolverDnXpotrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnXpotrf(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    dataTypeA: sys::cudaDataType,
    A: *mut c_void,
    lda: i64,
    computeType: sys::cudaDataType,
    bufferOnDevice: *mut c_void,
    workspaceInBytesOnDevice: usize,
    bufferOnHost: *mut c_void,
    workspaceInBytesOnHost: usize,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusolverDnXpotrf,
            handle,
            params,
            uplo,
            n,
            dataTypeA,
            A,
            lda,
            computeType,
            bufferOnDevice,
            workspaceInBytesOnDevice,
            bufferOnHost,
            workspaceInBytesOnHost,
            info,
        )
    }
}

/// Returns the bytes of device workspace, and then of host workspace, needed for a Cholesky factorization.
///
/// The C function `cusolverDnXpotrf_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnXpotrf_bufferSize(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    dataTypeA: sys::cudaDataType,
    A: *const c_void,
    lda: i64,
    computeType: sys::cudaDataType,
    workspaceInBytesOnDevice: *mut usize,
    workspaceInBytesOnHost: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverDnXpotrf_bufferSize,
            handle,
            params,
            uplo,
            n,
            dataTypeA,
            A,
            lda,
            computeType,
            workspaceInBytesOnDevice,
            workspaceInBytesOnHost,
        )
    }
}

/// Solves `A * X = B` for column-major matrices of a type that the call names, from the Cholesky factor that `potrf` made. `X` overwrites `B`.
///
/// The C function `cusolverDnXpotrs`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnXpotrs(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    nrhs: i64,
    dataTypeA: sys::cudaDataType,
    A: *const c_void,
    lda: i64,
    dataTypeB: sys::cudaDataType,
    B: *mut c_void,
    ldb: i64,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnXpotrs,
            handle,
            params,
            uplo,
            n,
            nrhs,
            dataTypeA,
            A,
            lda,
            dataTypeB,
            B,
            ldb,
            info,
        )
    }
}

/// Computes the eigenvalues of a symmetric tridiagonal matrix by divide and conquer, and on request its eigenvectors. The eigenvalues overwrite the diagonal `d`.
///
/// The C function `cusolverDnXstedc`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
#[inline]
pub unsafe fn cusolverDnXstedc(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    compz: sys::cusolverEigComp_t,
    n: i64,
    dataTypeDE: sys::cudaDataType,
    D: *mut c_void,
    E: *mut c_void,
    dataTypeZ: sys::cudaDataType,
    Z: *mut c_void,
    ldz: i64,
    computeType: sys::cudaDataType,
    bufferOnDevice: *mut c_void,
    workspaceInBytesOnDevice: usize,
    bufferOnHost: *mut c_void,
    workspaceInBytesOnHost: usize,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cusolverDnXstedc,
            handle,
            params,
            compz,
            n,
            dataTypeDE,
            D,
            E,
            dataTypeZ,
            Z,
            ldz,
            computeType,
            bufferOnDevice,
            workspaceInBytesOnDevice,
            bufferOnHost,
            workspaceInBytesOnHost,
            info,
        )
    }
}

/// Returns the bytes of device workspace, and then of host workspace, needed for the eigenvalues of a tridiagonal matrix.
///
/// The C function `cusolverDnXstedc_bufferSize`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
#[inline]
pub unsafe fn cusolverDnXstedc_bufferSize(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    compz: sys::cusolverEigComp_t,
    n: i64,
    dataTypeDE: sys::cudaDataType,
    D: *const c_void,
    E: *const c_void,
    dataTypeZ: sys::cudaDataType,
    Z: *const c_void,
    ldz: i64,
    computeType: sys::cudaDataType,
    workspaceInBytesOnDevice: *mut usize,
    workspaceInBytesOnHost: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusolverDnXstedc_bufferSize,
            handle,
            params,
            compz,
            n,
            dataTypeDE,
            D,
            E,
            dataTypeZ,
            Z,
            ldz,
            computeType,
            workspaceInBytesOnDevice,
            workspaceInBytesOnHost,
        )
    }
}

/// Computes the eigenvalues of a batch of symmetric or Hermitian matrices, which are column-major and lie one after another. They are overwritten, with the eigenvectors if those are asked for.
///
/// The C function `cusolverDnXsyevBatched`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.6")]
#[inline]
pub unsafe fn cusolverDnXsyevBatched(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    dataTypeA: sys::cudaDataType,
    A: *mut c_void,
    lda: i64,
    dataTypeW: sys::cudaDataType,
    W: *mut c_void,
    computeType: sys::cudaDataType,
    bufferOnDevice: *mut c_void,
    workspaceInBytesOnDevice: usize,
    bufferOnHost: *mut c_void,
    workspaceInBytesOnHost: usize,
    info: *mut c_int,
    batchSize: i64,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call17(
            &symbols::cusolverDnXsyevBatched,
            handle,
            params,
            jobz,
            uplo,
            n,
            dataTypeA,
            A,
            lda,
            dataTypeW,
            W,
            computeType,
            bufferOnDevice,
            workspaceInBytesOnDevice,
            bufferOnHost,
            workspaceInBytesOnHost,
            info,
            batchSize,
        )
    }
}

/// Returns the bytes of device workspace, and then of host workspace, needed for a batch of symmetric or Hermitian eigenproblems.
///
/// The C function `cusolverDnXsyevBatched_bufferSize`.
///
/// Since CUDA 12.6.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 12.6")]
#[inline]
pub unsafe fn cusolverDnXsyevBatched_bufferSize(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    dataTypeA: sys::cudaDataType,
    A: *const c_void,
    lda: i64,
    dataTypeW: sys::cudaDataType,
    W: *const c_void,
    computeType: sys::cudaDataType,
    workspaceInBytesOnDevice: *mut usize,
    workspaceInBytesOnHost: *mut usize,
    batchSize: i64,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnXsyevBatched_bufferSize,
            handle,
            params,
            jobz,
            uplo,
            n,
            dataTypeA,
            A,
            lda,
            dataTypeW,
            W,
            computeType,
            workspaceInBytesOnDevice,
            workspaceInBytesOnHost,
            batchSize,
        )
    }
}

/// Computes all eigenvalues of a symmetric or Hermitian column-major matrix, smallest first, with the types as arguments. It overwrites `A`, with the eigenvectors if they are asked for. Check `info`, on the device.
///
/// The C function `cusolverDnXsyevd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnXsyevd(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    dataTypeA: sys::cudaDataType,
    A: *mut c_void,
    lda: i64,
    dataTypeW: sys::cudaDataType,
    W: *mut c_void,
    computeType: sys::cudaDataType,
    bufferOnDevice: *mut c_void,
    workspaceInBytesOnDevice: usize,
    bufferOnHost: *mut c_void,
    workspaceInBytesOnHost: usize,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cusolverDnXsyevd,
            handle,
            params,
            jobz,
            uplo,
            n,
            dataTypeA,
            A,
            lda,
            dataTypeW,
            W,
            computeType,
            bufferOnDevice,
            workspaceInBytesOnDevice,
            bufferOnHost,
            workspaceInBytesOnHost,
            info,
        )
    }
}

/// Returns the bytes of device workspace, and then of host workspace, needed for all eigenvalues of a symmetric or Hermitian matrix.
///
/// The C function `cusolverDnXsyevd_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnXsyevd_bufferSize(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    dataTypeA: sys::cudaDataType,
    A: *const c_void,
    lda: i64,
    dataTypeW: sys::cudaDataType,
    W: *const c_void,
    computeType: sys::cudaDataType,
    workspaceInBytesOnDevice: *mut usize,
    workspaceInBytesOnHost: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusolverDnXsyevd_bufferSize,
            handle,
            params,
            jobz,
            uplo,
            n,
            dataTypeA,
            A,
            lda,
            dataTypeW,
            W,
            computeType,
            workspaceInBytesOnDevice,
            workspaceInBytesOnHost,
        )
    }
}

/// Computes the eigenvalues of a symmetric or Hermitian column-major matrix in a range of values or of indices, which count from 1. It gives their number, and overwrites `A`, with the eigenvectors if they are asked for.
///
/// The C function `cusolverDnXsyevdx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnXsyevdx(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    dataTypeA: sys::cudaDataType,
    A: *mut c_void,
    lda: i64,
    vl: *mut c_void,
    vu: *mut c_void,
    il: i64,
    iu: i64,
    meig64: *mut i64,
    dataTypeW: sys::cudaDataType,
    W: *mut c_void,
    computeType: sys::cudaDataType,
    bufferOnDevice: *mut c_void,
    workspaceInBytesOnDevice: usize,
    bufferOnHost: *mut c_void,
    workspaceInBytesOnHost: usize,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call22(
            &symbols::cusolverDnXsyevdx,
            handle,
            params,
            jobz,
            range,
            uplo,
            n,
            dataTypeA,
            A,
            lda,
            vl,
            vu,
            il,
            iu,
            meig64,
            dataTypeW,
            W,
            computeType,
            bufferOnDevice,
            workspaceInBytesOnDevice,
            bufferOnHost,
            workspaceInBytesOnHost,
            info,
        )
    }
}

/// Returns the bytes of device workspace, and then of host workspace, needed for some eigenvalues of a symmetric or Hermitian matrix.
///
/// The C function `cusolverDnXsyevdx_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnXsyevdx_bufferSize(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    dataTypeA: sys::cudaDataType,
    A: *const c_void,
    lda: i64,
    vl: *mut c_void,
    vu: *mut c_void,
    il: i64,
    iu: i64,
    h_meig: *mut i64,
    dataTypeW: sys::cudaDataType,
    W: *const c_void,
    computeType: sys::cudaDataType,
    workspaceInBytesOnDevice: *mut usize,
    workspaceInBytesOnHost: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call19(
            &symbols::cusolverDnXsyevdx_bufferSize,
            handle,
            params,
            jobz,
            range,
            uplo,
            n,
            dataTypeA,
            A,
            lda,
            vl,
            vu,
            il,
            iu,
            h_meig,
            dataTypeW,
            W,
            computeType,
            workspaceInBytesOnDevice,
            workspaceInBytesOnHost,
        )
    }
}

/// Returns the residual that Jacobi's method for eigenvalues reached in its last run. Batched runs do not report one.
///
/// The C function `cusolverDnXsyevjGetResidual`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnXsyevjGetResidual(
    handle: sys::cusolverDnHandle_t,
    info: sys::syevjInfo_t,
    residual: *mut f64,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cusolverDnXsyevjGetResidual, handle, info, residual)
    }
}

/// Returns how many sweeps Jacobi's method for eigenvalues made in its last run. Batched runs do not report this.
///
/// The C function `cusolverDnXsyevjGetSweeps`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnXsyevjGetSweeps(
    handle: sys::cusolverDnHandle_t,
    info: sys::syevjInfo_t,
    executed_sweeps: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cusolverDnXsyevjGetSweeps, handle, info, executed_sweeps)
    }
}

/// Sets the most sweeps that Jacobi's method for eigenvalues may make. The default is 100.
///
/// The C function `cusolverDnXsyevjSetMaxSweeps`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnXsyevjSetMaxSweeps(
    info: sys::syevjInfo_t,
    max_sweeps: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusolverDnXsyevjSetMaxSweeps, info, max_sweeps) }
}

/// Chooses whether the batched Jacobi solver sorts its eigenvalues. Zero turns sorting off.
///
/// The C function `cusolverDnXsyevjSetSortEig`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnXsyevjSetSortEig(
    info: sys::syevjInfo_t,
    sort_eig: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusolverDnXsyevjSetSortEig, info, sort_eig) }
}

/// Sets the accuracy at which Jacobi's method for eigenvalues stops. The default is the machine's precision.
///
/// The C function `cusolverDnXsyevjSetTolerance`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnXsyevjSetTolerance(
    info: sys::syevjInfo_t,
    tolerance: f64,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusolverDnXsyevjSetTolerance, info, tolerance) }
}

/// Solves a batch of generalized symmetric or Hermitian eigenproblems whose matrices lie at fixed strides. Each `B` has to be positive definite, and the matrices are overwritten.
///
/// The C function `cusolverDnXsygvStridedBatched`.
///
/// Since CUDA 13.5.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.5")]
#[inline]
pub unsafe fn cusolverDnXsygvStridedBatched(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    dataTypeA: sys::cudaDataType,
    A: *mut c_void,
    lda: i64,
    strideA: i64,
    dataTypeB: sys::cudaDataType,
    B: *mut c_void,
    ldb: i64,
    strideB: i64,
    dataTypeW: sys::cudaDataType,
    W: *mut c_void,
    strideW: i64,
    computeType: sys::cudaDataType,
    batchSize: i64,
    bufferOnDevice: *mut c_void,
    workspaceInBytesOnDevice: usize,
    bufferOnHost: *mut c_void,
    workspaceInBytesOnHost: usize,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call24(
            &symbols::cusolverDnXsygvStridedBatched,
            handle,
            params,
            itype,
            jobz,
            uplo,
            n,
            dataTypeA,
            A,
            lda,
            strideA,
            dataTypeB,
            B,
            ldb,
            strideB,
            dataTypeW,
            W,
            strideW,
            computeType,
            batchSize,
            bufferOnDevice,
            workspaceInBytesOnDevice,
            bufferOnHost,
            workspaceInBytesOnHost,
            info,
        )
    }
}

/// Returns the bytes of device workspace, and then of host workspace, needed for a batch of generalized eigenproblems.
///
/// The C function `cusolverDnXsygvStridedBatched_bufferSize`.
///
/// Since CUDA 13.5.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.5")]
#[inline]
pub unsafe fn cusolverDnXsygvStridedBatched_bufferSize(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    dataTypeA: sys::cudaDataType,
    A: *const c_void,
    lda: i64,
    strideA: i64,
    dataTypeB: sys::cudaDataType,
    B: *const c_void,
    ldb: i64,
    strideB: i64,
    dataTypeW: sys::cudaDataType,
    W: *const c_void,
    strideW: i64,
    computeType: sys::cudaDataType,
    batchSize: i64,
    workspaceInBytesOnDevice: *mut usize,
    workspaceInBytesOnHost: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call21(
            &symbols::cusolverDnXsygvStridedBatched_bufferSize,
            handle,
            params,
            itype,
            jobz,
            uplo,
            n,
            dataTypeA,
            A,
            lda,
            strideA,
            dataTypeB,
            B,
            ldb,
            strideB,
            dataTypeW,
            W,
            strideW,
            computeType,
            batchSize,
            workspaceInBytesOnDevice,
            workspaceInBytesOnHost,
        )
    }
}

/// Solves a generalized symmetric or Hermitian eigenproblem such as `A * x = lambda * B * x`, with the types as arguments. `B` has to be positive definite, and both matrices are overwritten.
///
/// The C function `cusolverDnXsygvd`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
#[inline]
pub unsafe fn cusolverDnXsygvd(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    dataTypeA: sys::cudaDataType,
    d_A: *mut c_void,
    lda: i64,
    dataTypeB: sys::cudaDataType,
    d_B: *mut c_void,
    ldb: i64,
    dataTypeW: sys::cudaDataType,
    d_W: *mut c_void,
    computeType: sys::cudaDataType,
    bufferOnDevice: *mut c_void,
    workspaceInBytesOnDevice: usize,
    bufferOnHost: *mut c_void,
    workspaceInBytesOnHost: usize,
    d_info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call20(
            &symbols::cusolverDnXsygvd,
            handle,
            params,
            itype,
            jobz,
            uplo,
            n,
            dataTypeA,
            d_A,
            lda,
            dataTypeB,
            d_B,
            ldb,
            dataTypeW,
            d_W,
            computeType,
            bufferOnDevice,
            workspaceInBytesOnDevice,
            bufferOnHost,
            workspaceInBytesOnHost,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace, and then of host workspace, needed for all eigenvalues of a generalized problem.
///
/// The C function `cusolverDnXsygvd_bufferSize`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
#[inline]
pub unsafe fn cusolverDnXsygvd_bufferSize(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    dataTypeA: sys::cudaDataType,
    d_A: *const c_void,
    lda: i64,
    dataTypeB: sys::cudaDataType,
    d_B: *const c_void,
    ldb: i64,
    dataTypeW: sys::cudaDataType,
    d_W: *const c_void,
    computeType: sys::cudaDataType,
    workspaceInBytesOnDevice: *mut usize,
    workspaceInBytesOnHost: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call17(
            &symbols::cusolverDnXsygvd_bufferSize,
            handle,
            params,
            itype,
            jobz,
            uplo,
            n,
            dataTypeA,
            d_A,
            lda,
            dataTypeB,
            d_B,
            ldb,
            dataTypeW,
            d_W,
            computeType,
            workspaceInBytesOnDevice,
            workspaceInBytesOnHost,
        )
    }
}

/// Finds a range of the generalized eigenvalues of two symmetric or Hermitian matrices, and gives their number. `B` has to be positive definite, and both are overwritten.
///
/// The C function `cusolverDnXsygvdx`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
#[inline]
pub unsafe fn cusolverDnXsygvdx(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    dataTypeA: sys::cudaDataType,
    d_A: *mut c_void,
    lda: i64,
    dataTypeB: sys::cudaDataType,
    d_B: *mut c_void,
    ldb: i64,
    vl: *mut c_void,
    vu: *mut c_void,
    il: i64,
    iu: i64,
    meig: *mut i64,
    dataTypeW: sys::cudaDataType,
    d_W: *mut c_void,
    computeType: sys::cudaDataType,
    bufferOnDevice: *mut c_void,
    workspaceInBytesOnDevice: usize,
    bufferOnHost: *mut c_void,
    workspaceInBytesOnHost: usize,
    d_info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call26(
            &symbols::cusolverDnXsygvdx,
            handle,
            params,
            itype,
            jobz,
            range,
            uplo,
            n,
            dataTypeA,
            d_A,
            lda,
            dataTypeB,
            d_B,
            ldb,
            vl,
            vu,
            il,
            iu,
            meig,
            dataTypeW,
            d_W,
            computeType,
            bufferOnDevice,
            workspaceInBytesOnDevice,
            bufferOnHost,
            workspaceInBytesOnHost,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace, and then of host workspace, needed for some eigenvalues of a generalized problem.
///
/// The C function `cusolverDnXsygvdx_bufferSize`.
///
/// Since CUDA 13.2.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.2")]
#[inline]
pub unsafe fn cusolverDnXsygvdx_bufferSize(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    dataTypeA: sys::cudaDataType,
    d_A: *const c_void,
    lda: i64,
    dataTypeB: sys::cudaDataType,
    d_B: *const c_void,
    ldb: i64,
    vl: *mut c_void,
    vu: *mut c_void,
    il: i64,
    iu: i64,
    meig: *mut i64,
    dataTypeW: sys::cudaDataType,
    d_W: *const c_void,
    computeType: sys::cudaDataType,
    workspaceInBytesOnDevice: *mut usize,
    workspaceInBytesOnHost: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call22(
            &symbols::cusolverDnXsygvdx_bufferSize,
            handle,
            params,
            itype,
            jobz,
            uplo,
            n,
            dataTypeA,
            d_A,
            lda,
            dataTypeB,
            d_B,
            ldb,
            vl,
            vu,
            il,
            iu,
            meig,
            dataTypeW,
            d_W,
            computeType,
            workspaceInBytesOnDevice,
            workspaceInBytesOnHost,
        )
    }
}

/// Factors a symmetric column-major matrix of a type that the call names in place, as `L * D * L^T` or `U * D * U^T`. It need not be positive definite. A singular one shows only in `info`, on the device.
///
/// The C function `cusolverDnXsytrf`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.4")]
#[inline]
pub unsafe fn cusolverDnXsytrf(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    dataTypeA: sys::cudaDataType,
    A: *mut c_void,
    lda: i64,
    ipiv: *mut i64,
    computeType: sys::cudaDataType,
    bufferOnDevice: *mut c_void,
    workspaceInBytesOnDevice: usize,
    bufferOnHost: *mut c_void,
    workspaceInBytesOnHost: usize,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnXsytrf,
            handle,
            params,
            uplo,
            n,
            dataTypeA,
            A,
            lda,
            ipiv,
            computeType,
            bufferOnDevice,
            workspaceInBytesOnDevice,
            bufferOnHost,
            workspaceInBytesOnHost,
            info,
        )
    }
}

/// Returns the bytes of device workspace, and then of host workspace, needed for a symmetric indefinite factorization.
///
/// The C function `cusolverDnXsytrf_bufferSize`.
///
/// Since CUDA 13.4.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[cfg_attr(cuspan_releases, deprecated = "cuspan: CUDA, since 13.4")]
#[inline]
pub unsafe fn cusolverDnXsytrf_bufferSize(
    handle: sys::cusolverDnHandle_t,
    params: sys::cusolverDnParams_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    dataTypeA: sys::cudaDataType,
    A: *const c_void,
    lda: i64,
    ipiv: *const i64,
    computeType: sys::cudaDataType,
    workspaceInBytesOnDevice: *mut usize,
    workspaceInBytesOnHost: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusolverDnXsytrf_bufferSize,
            handle,
            params,
            uplo,
            n,
            dataTypeA,
            A,
            lda,
            ipiv,
            computeType,
            workspaceInBytesOnDevice,
            workspaceInBytesOnHost,
        )
    }
}

/// Solves a symmetric system from the factors that `sytrf` made, and overwrites `B` with the solution. Its pivots are 64-bit, so those of a typed `sytrf` have to be widened.
///
/// The C function `cusolverDnXsytrs`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnXsytrs(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    nrhs: i64,
    dataTypeA: sys::cudaDataType,
    A: *const c_void,
    lda: i64,
    ipiv: *const i64,
    dataTypeB: sys::cudaDataType,
    B: *mut c_void,
    ldb: i64,
    bufferOnDevice: *mut c_void,
    workspaceInBytesOnDevice: usize,
    bufferOnHost: *mut c_void,
    workspaceInBytesOnHost: usize,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cusolverDnXsytrs,
            handle,
            uplo,
            n,
            nrhs,
            dataTypeA,
            A,
            lda,
            ipiv,
            dataTypeB,
            B,
            ldb,
            bufferOnDevice,
            workspaceInBytesOnDevice,
            bufferOnHost,
            workspaceInBytesOnHost,
            info,
        )
    }
}

/// Returns the bytes of device workspace, and then of host workspace, needed for solving with a symmetric indefinite factorization.
///
/// The C function `cusolverDnXsytrs_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnXsytrs_bufferSize(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: i64,
    nrhs: i64,
    dataTypeA: sys::cudaDataType,
    A: *const c_void,
    lda: i64,
    ipiv: *const i64,
    dataTypeB: sys::cudaDataType,
    B: *mut c_void,
    ldb: i64,
    workspaceInBytesOnDevice: *mut usize,
    workspaceInBytesOnHost: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusolverDnXsytrs_bufferSize,
            handle,
            uplo,
            n,
            nrhs,
            dataTypeA,
            A,
            lda,
            ipiv,
            dataTypeB,
            B,
            ldb,
            workspaceInBytesOnDevice,
            workspaceInBytesOnHost,
        )
    }
}

/// Inverts a column-major triangular matrix in place. A singular matrix shows only in the info value, on the device.
///
/// The C function `cusolverDnXtrtri`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnXtrtri(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    dataTypeA: sys::cudaDataType,
    A: *mut c_void,
    lda: i64,
    bufferOnDevice: *mut c_void,
    workspaceInBytesOnDevice: usize,
    bufferOnHost: *mut c_void,
    workspaceInBytesOnHost: usize,
    devInfo: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnXtrtri,
            handle,
            uplo,
            diag,
            n,
            dataTypeA,
            A,
            lda,
            bufferOnDevice,
            workspaceInBytesOnDevice,
            bufferOnHost,
            workspaceInBytesOnHost,
            devInfo,
        )
    }
}

/// Returns the bytes of device workspace, and then of host workspace, needed for inverting a triangular matrix.
///
/// The C function `cusolverDnXtrtri_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnXtrtri_bufferSize(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    diag: sys::cublasDiagType_t,
    n: i64,
    dataTypeA: sys::cudaDataType,
    A: *mut c_void,
    lda: i64,
    workspaceInBytesOnDevice: *mut usize,
    workspaceInBytesOnHost: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverDnXtrtri_bufferSize,
            handle,
            uplo,
            diag,
            n,
            dataTypeA,
            A,
            lda,
            workspaceInBytesOnDevice,
            workspaceInBytesOnHost,
        )
    }
}

/// Solves a least-squares problem by QR and iterative refinement, for column-major complex `f64`, factoring in complex `f32`. `A` may not have more columns than rows. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// The C function `cusolverDnZCgels`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZCgels(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    dB: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    dX: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: usize,
    iter: *mut sys::cusolver_int_t,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnZCgels,
            handle,
            m,
            n,
            nrhs,
            dA,
            ldda,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
            iter,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a least-squares problem in complex `f64`, factoring in complex `f32`.
///
/// The C function `cusolverDnZCgels_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZCgels_bufferSize(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    dB: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    dX: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnZCgels_bufferSize,
            handle,
            m,
            n,
            nrhs,
            dA,
            ldda,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
        )
    }
}

/// Solves `A * X = B` by LU and iterative refinement, for column-major complex `f64`, factoring in complex `f32`. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// The C function `cusolverDnZCgesv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZCgesv(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    dB: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    dX: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: usize,
    iter: *mut sys::cusolver_int_t,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnZCgesv,
            handle,
            n,
            nrhs,
            dA,
            ldda,
            dipiv,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
            iter,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a square system in complex `f64`, factoring in complex `f32`.
///
/// The C function `cusolverDnZCgesv_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZCgesv_bufferSize(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    dB: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    dX: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnZCgesv_bufferSize,
            handle,
            n,
            nrhs,
            dA,
            ldda,
            dipiv,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
        )
    }
}

/// Solves a least-squares problem by QR and iterative refinement, for column-major complex `f64`, factoring in bfloat16. `A` may not have more columns than rows. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// The C function `cusolverDnZEgels`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZEgels(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    dB: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    dX: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: usize,
    iter: *mut sys::cusolver_int_t,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnZEgels,
            handle,
            m,
            n,
            nrhs,
            dA,
            ldda,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
            iter,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a least-squares problem in complex `f64`, factoring in bfloat16.
///
/// The C function `cusolverDnZEgels_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZEgels_bufferSize(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    dB: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    dX: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnZEgels_bufferSize,
            handle,
            m,
            n,
            nrhs,
            dA,
            ldda,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
        )
    }
}

/// Solves `A * X = B` by LU and iterative refinement, for column-major complex `f64`, factoring in bfloat16. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// The C function `cusolverDnZEgesv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZEgesv(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    dB: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    dX: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: usize,
    iter: *mut sys::cusolver_int_t,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnZEgesv,
            handle,
            n,
            nrhs,
            dA,
            ldda,
            dipiv,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
            iter,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a square system in complex `f64`, factoring in bfloat16.
///
/// The C function `cusolverDnZEgesv_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZEgesv_bufferSize(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    dB: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    dX: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnZEgesv_bufferSize,
            handle,
            n,
            nrhs,
            dA,
            ldda,
            dipiv,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
        )
    }
}

/// Solves a least-squares problem by QR and iterative refinement, for column-major complex `f64`, factoring in half precision. `A` may not have more columns than rows. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// The C function `cusolverDnZKgels`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZKgels(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    dB: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    dX: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: usize,
    iter: *mut sys::cusolver_int_t,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnZKgels,
            handle,
            m,
            n,
            nrhs,
            dA,
            ldda,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
            iter,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a least-squares problem in complex `f64`, factoring in half precision.
///
/// The C function `cusolverDnZKgels_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZKgels_bufferSize(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    dB: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    dX: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnZKgels_bufferSize,
            handle,
            m,
            n,
            nrhs,
            dA,
            ldda,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
        )
    }
}

/// Solves `A * X = B` by LU and iterative refinement, for column-major complex `f64`, factoring in half precision. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// The C function `cusolverDnZKgesv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZKgesv(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    dB: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    dX: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: usize,
    iter: *mut sys::cusolver_int_t,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnZKgesv,
            handle,
            n,
            nrhs,
            dA,
            ldda,
            dipiv,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
            iter,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a square system in complex `f64`, factoring in half precision.
///
/// The C function `cusolverDnZKgesv_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZKgesv_bufferSize(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    dB: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    dX: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnZKgesv_bufferSize,
            handle,
            n,
            nrhs,
            dA,
            ldda,
            dipiv,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
        )
    }
}

/// Solves a least-squares problem by QR and iterative refinement, for column-major complex `f64`, factoring in TF32. `A` may not have more columns than rows. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// The C function `cusolverDnZYgels`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZYgels(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    dB: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    dX: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: usize,
    iter: *mut sys::cusolver_int_t,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnZYgels,
            handle,
            m,
            n,
            nrhs,
            dA,
            ldda,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
            iter,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a least-squares problem in complex `f64`, factoring in TF32.
///
/// The C function `cusolverDnZYgels_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZYgels_bufferSize(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    dB: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    dX: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnZYgels_bufferSize,
            handle,
            m,
            n,
            nrhs,
            dA,
            ldda,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
        )
    }
}

/// Solves `A * X = B` by LU and iterative refinement, for column-major complex `f64`, factoring in TF32. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// The C function `cusolverDnZYgesv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZYgesv(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    dB: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    dX: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: usize,
    iter: *mut sys::cusolver_int_t,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnZYgesv,
            handle,
            n,
            nrhs,
            dA,
            ldda,
            dipiv,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
            iter,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a square system in complex `f64`, factoring in TF32.
///
/// The C function `cusolverDnZYgesv_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZYgesv_bufferSize(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    dB: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    dX: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnZYgesv_bufferSize,
            handle,
            n,
            nrhs,
            dA,
            ldda,
            dipiv,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
        )
    }
}

/// Solves a least-squares problem by QR and iterative refinement, for column-major complex `f64`, factoring in the same precision. `A` may not have more columns than rows. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// The C function `cusolverDnZZgels`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZZgels(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    dB: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    dX: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: usize,
    iter: *mut sys::cusolver_int_t,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnZZgels,
            handle,
            m,
            n,
            nrhs,
            dA,
            ldda,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
            iter,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a least-squares problem in complex `f64`, factoring in the same precision.
///
/// The C function `cusolverDnZZgels_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZZgels_bufferSize(
    handle: sys::cusolverDnHandle_t,
    m: sys::cusolver_int_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    dB: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    dX: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnZZgels_bufferSize,
            handle,
            m,
            n,
            nrhs,
            dA,
            ldda,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
        )
    }
}

/// Solves `A * X = B` by LU and iterative refinement, for column-major complex `f64`, factoring in the same precision. It gives the number of iterations, which is negative if it fell back on the data's precision.
///
/// The C function `cusolverDnZZgesv`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZZgesv(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    dB: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    dX: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: usize,
    iter: *mut sys::cusolver_int_t,
    d_info: *mut sys::cusolver_int_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnZZgesv,
            handle,
            n,
            nrhs,
            dA,
            ldda,
            dipiv,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
            iter,
            d_info,
        )
    }
}

/// Returns the bytes of device workspace needed to solve a square system in complex `f64`, factoring in the same precision.
///
/// The C function `cusolverDnZZgesv_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZZgesv_bufferSize(
    handle: sys::cusolverDnHandle_t,
    n: sys::cusolver_int_t,
    nrhs: sys::cusolver_int_t,
    dA: *mut sys::cuDoubleComplex,
    ldda: sys::cusolver_int_t,
    dipiv: *mut sys::cusolver_int_t,
    dB: *mut sys::cuDoubleComplex,
    lddb: sys::cusolver_int_t,
    dX: *mut sys::cuDoubleComplex,
    lddx: sys::cusolver_int_t,
    dWorkspace: *mut c_void,
    lwork_bytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnZZgesv_bufferSize,
            handle,
            n,
            nrhs,
            dA,
            ldda,
            dipiv,
            dB,
            lddb,
            dX,
            lddx,
            dWorkspace,
            lwork_bytes,
        )
    }
}

/// Reduces a column-major complex `f64` matrix to bidiagonal form by Householder reflections. It may not have more columns than rows.
///
/// The C function `cusolverDnZgebrd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZgebrd(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    A: *mut sys::cuDoubleComplex,
    lda: c_int,
    D: *mut f64,
    E: *mut f64,
    TAUQ: *mut sys::cuDoubleComplex,
    TAUP: *mut sys::cuDoubleComplex,
    Work: *mut sys::cuDoubleComplex,
    Lwork: c_int,
    devInfo: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnZgebrd,
            handle,
            m,
            n,
            A,
            lda,
            D,
            E,
            TAUQ,
            TAUP,
            Work,
            Lwork,
            devInfo,
        )
    }
}

/// Returns the size of the device workspace for a reduction to bidiagonal form in complex `f64`. It counts elements, not bytes.
///
/// The C function `cusolverDnZgebrd_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZgebrd_bufferSize(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    Lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call4(&symbols::cusolverDnZgebrd_bufferSize, handle, m, n, Lwork) }
}

/// Factors a column-major matrix of complex `f64` in place, as `Q * R`. `Q` is left as Householder vectors below the diagonal, with their scalars in `tau`.
///
/// The C function `cusolverDnZgeqrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZgeqrf(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    A: *mut sys::cuDoubleComplex,
    lda: c_int,
    TAU: *mut sys::cuDoubleComplex,
    Workspace: *mut sys::cuDoubleComplex,
    Lwork: c_int,
    devInfo: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverDnZgeqrf,
            handle,
            m,
            n,
            A,
            lda,
            TAU,
            Workspace,
            Lwork,
            devInfo,
        )
    }
}

/// Returns the size of the device workspace for a QR factorization in complex `f64`. It counts elements, not bytes.
///
/// The C function `cusolverDnZgeqrf_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZgeqrf_bufferSize(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    A: *mut sys::cuDoubleComplex,
    lda: c_int,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(&symbols::cusolverDnZgeqrf_bufferSize, handle, m, n, A, lda, lwork)
    }
}

/// Computes the singular values of a column-major matrix of complex `f64`, largest first, and on request `U` and `V^H`. It destroys `A`, which may not have more columns than rows. Check `info`, on the device.
///
/// The C function `cusolverDnZgesvd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZgesvd(
    handle: sys::cusolverDnHandle_t,
    jobu: c_schar,
    jobvt: c_schar,
    m: c_int,
    n: c_int,
    A: *mut sys::cuDoubleComplex,
    lda: c_int,
    S: *mut f64,
    U: *mut sys::cuDoubleComplex,
    ldu: c_int,
    VT: *mut sys::cuDoubleComplex,
    ldvt: c_int,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    rwork: *mut f64,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cusolverDnZgesvd,
            handle,
            jobu,
            jobvt,
            m,
            n,
            A,
            lda,
            S,
            U,
            ldu,
            VT,
            ldvt,
            work,
            lwork,
            rwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for a singular value decomposition in complex `f64`. It counts elements, not bytes.
///
/// The C function `cusolverDnZgesvd_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZgesvd_bufferSize(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call4(&symbols::cusolverDnZgesvd_bufferSize, handle, m, n, lwork) }
}

/// Approximates the `rank` largest singular values, and on request their vectors, for a batch of tall column-major complex `f64` matrices. Small singular values may be inaccurate.
///
/// The C function `cusolverDnZgesvdaStridedBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZgesvdaStridedBatched(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    rank: c_int,
    m: c_int,
    n: c_int,
    d_A: *const sys::cuDoubleComplex,
    lda: c_int,
    strideA: c_longlong,
    d_S: *mut f64,
    strideS: c_longlong,
    d_U: *mut sys::cuDoubleComplex,
    ldu: c_int,
    strideU: c_longlong,
    d_V: *mut sys::cuDoubleComplex,
    ldv: c_int,
    strideV: c_longlong,
    d_work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    d_info: *mut c_int,
    h_R_nrmF: *mut f64,
    batchSize: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call21(
            &symbols::cusolverDnZgesvdaStridedBatched,
            handle,
            jobz,
            rank,
            m,
            n,
            d_A,
            lda,
            strideA,
            d_S,
            strideS,
            d_U,
            ldu,
            strideU,
            d_V,
            ldv,
            strideV,
            d_work,
            lwork,
            d_info,
            h_R_nrmF,
            batchSize,
        )
    }
}

/// Returns the size of the device workspace for a batch of approximate singular value decompositions in complex `f64`. It counts elements, not bytes.
///
/// The C function `cusolverDnZgesvdaStridedBatched_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZgesvdaStridedBatched_bufferSize(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    rank: c_int,
    m: c_int,
    n: c_int,
    d_A: *const sys::cuDoubleComplex,
    lda: c_int,
    strideA: c_longlong,
    d_S: *const f64,
    strideS: c_longlong,
    d_U: *const sys::cuDoubleComplex,
    ldu: c_int,
    strideU: c_longlong,
    d_V: *const sys::cuDoubleComplex,
    ldv: c_int,
    strideV: c_longlong,
    lwork: *mut c_int,
    batchSize: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call18(
            &symbols::cusolverDnZgesvdaStridedBatched_bufferSize,
            handle,
            jobz,
            rank,
            m,
            n,
            d_A,
            lda,
            strideA,
            d_S,
            strideS,
            d_U,
            ldu,
            strideU,
            d_V,
            ldv,
            strideV,
            lwork,
            batchSize,
        )
    }
}

/// Computes the singular values of a column-major complex `f64` matrix by Jacobi's method, and on request the vectors. It destroys `A`, and gives `V` rather than `V^H`. Check `info`, on the device, for convergence.
///
/// The C function `cusolverDnZgesvdj`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZgesvdj(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    econ: c_int,
    m: c_int,
    n: c_int,
    A: *mut sys::cuDoubleComplex,
    lda: c_int,
    S: *mut f64,
    U: *mut sys::cuDoubleComplex,
    ldu: c_int,
    V: *mut sys::cuDoubleComplex,
    ldv: c_int,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    info: *mut c_int,
    params: sys::gesvdjInfo_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cusolverDnZgesvdj,
            handle,
            jobz,
            econ,
            m,
            n,
            A,
            lda,
            S,
            U,
            ldu,
            V,
            ldv,
            work,
            lwork,
            info,
            params,
        )
    }
}

/// Computes singular value decompositions of a batch of complex `f64` matrices of at most 32 by 32, by Jacobi's method. The matrices are column-major, lie one after another, and are destroyed.
///
/// The C function `cusolverDnZgesvdjBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZgesvdjBatched(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    m: c_int,
    n: c_int,
    A: *mut sys::cuDoubleComplex,
    lda: c_int,
    S: *mut f64,
    U: *mut sys::cuDoubleComplex,
    ldu: c_int,
    V: *mut sys::cuDoubleComplex,
    ldv: c_int,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    info: *mut c_int,
    params: sys::gesvdjInfo_t,
    batchSize: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cusolverDnZgesvdjBatched,
            handle,
            jobz,
            m,
            n,
            A,
            lda,
            S,
            U,
            ldu,
            V,
            ldv,
            work,
            lwork,
            info,
            params,
            batchSize,
        )
    }
}

/// Returns the size of the device workspace for a batch of singular value decompositions by Jacobi's method in complex `f64`. It counts elements, not bytes.
///
/// The C function `cusolverDnZgesvdjBatched_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZgesvdjBatched_bufferSize(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    m: c_int,
    n: c_int,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    S: *const f64,
    U: *const sys::cuDoubleComplex,
    ldu: c_int,
    V: *const sys::cuDoubleComplex,
    ldv: c_int,
    lwork: *mut c_int,
    params: sys::gesvdjInfo_t,
    batchSize: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnZgesvdjBatched_bufferSize,
            handle,
            jobz,
            m,
            n,
            A,
            lda,
            S,
            U,
            ldu,
            V,
            ldv,
            lwork,
            params,
            batchSize,
        )
    }
}

/// Returns the size of the device workspace for a singular value decomposition by Jacobi's method in complex `f64`. It counts elements, not bytes.
///
/// The C function `cusolverDnZgesvdj_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZgesvdj_bufferSize(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    econ: c_int,
    m: c_int,
    n: c_int,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    S: *const f64,
    U: *const sys::cuDoubleComplex,
    ldu: c_int,
    V: *const sys::cuDoubleComplex,
    ldv: c_int,
    lwork: *mut c_int,
    params: sys::gesvdjInfo_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnZgesvdj_bufferSize,
            handle,
            jobz,
            econ,
            m,
            n,
            A,
            lda,
            S,
            U,
            ldu,
            V,
            ldv,
            lwork,
            params,
        )
    }
}

/// Factors a column-major matrix of complex `f64` in place, as `P * A = L * U`. Pivots count from 1, and null for them turns pivoting off. A singular matrix shows only in the info value, on the device.
///
/// The C function `cusolverDnZgetrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZgetrf(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    A: *mut sys::cuDoubleComplex,
    lda: c_int,
    Workspace: *mut sys::cuDoubleComplex,
    devIpiv: *mut c_int,
    devInfo: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverDnZgetrf,
            handle,
            m,
            n,
            A,
            lda,
            Workspace,
            devIpiv,
            devInfo,
        )
    }
}

/// Returns the size of the device workspace for an LU factorization in complex `f64`. It counts elements, not bytes.
///
/// The C function `cusolverDnZgetrf_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZgetrf_bufferSize(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    A: *mut sys::cuDoubleComplex,
    lda: c_int,
    Lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(&symbols::cusolverDnZgetrf_bufferSize, handle, m, n, A, lda, Lwork)
    }
}

/// Solves `op(A) * X = B` for column-major matrices of complex `f64`, from the LU factors that `getrf` made. `X` overwrites `B`.
///
/// The C function `cusolverDnZgetrs`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZgetrs(
    handle: sys::cusolverDnHandle_t,
    trans: sys::cublasOperation_t,
    n: c_int,
    nrhs: c_int,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    devIpiv: *const c_int,
    B: *mut sys::cuDoubleComplex,
    ldb: c_int,
    devInfo: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverDnZgetrs,
            handle,
            trans,
            n,
            nrhs,
            A,
            lda,
            devIpiv,
            B,
            ldb,
            devInfo,
        )
    }
}

/// Computes all eigenvalues of a column-major Hermitian complex `f64` matrix, smallest first, by divide and conquer. It overwrites `A`, with the eigenvectors if they are asked for. Check `info`, on the device.
///
/// The C function `cusolverDnZheevd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZheevd(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut sys::cuDoubleComplex,
    lda: c_int,
    W: *mut f64,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverDnZheevd,
            handle,
            jobz,
            uplo,
            n,
            A,
            lda,
            W,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for finding all eigenvalues, with Hermitian complex `f64` matrices. It counts elements, not bytes.
///
/// The C function `cusolverDnZheevd_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZheevd_bufferSize(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    W: *const f64,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverDnZheevd_bufferSize,
            handle,
            jobz,
            uplo,
            n,
            A,
            lda,
            W,
            lwork,
        )
    }
}

/// Computes the eigenvalues of a column-major Hermitian complex `f64` matrix in a range of values or of indices, which count from 1. It gives their number, and overwrites `A`, with the eigenvectors if they are asked for.
///
/// The C function `cusolverDnZheevdx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZheevdx(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut sys::cuDoubleComplex,
    lda: c_int,
    vl: f64,
    vu: f64,
    il: c_int,
    iu: c_int,
    meig: *mut c_int,
    W: *mut f64,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cusolverDnZheevdx,
            handle,
            jobz,
            range,
            uplo,
            n,
            A,
            lda,
            vl,
            vu,
            il,
            iu,
            meig,
            W,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for finding a range of eigenvalues, with Hermitian complex `f64` matrices. It counts elements, not bytes.
///
/// The C function `cusolverDnZheevdx_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZheevdx_bufferSize(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    vl: f64,
    vu: f64,
    il: c_int,
    iu: c_int,
    meig: *mut c_int,
    W: *const f64,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnZheevdx_bufferSize,
            handle,
            jobz,
            range,
            uplo,
            n,
            A,
            lda,
            vl,
            vu,
            il,
            iu,
            meig,
            W,
            lwork,
        )
    }
}

/// Computes all eigenvalues of a column-major Hermitian complex `f64` matrix by Jacobi's method, which suits small ones. It overwrites `A`, with the eigenvectors if they are asked for. Check `info`, on the device, for convergence.
///
/// The C function `cusolverDnZheevj`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZheevj(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut sys::cuDoubleComplex,
    lda: c_int,
    W: *mut f64,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    info: *mut c_int,
    params: sys::syevjInfo_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusolverDnZheevj,
            handle,
            jobz,
            uplo,
            n,
            A,
            lda,
            W,
            work,
            lwork,
            info,
            params,
        )
    }
}

/// Computes the eigenvalues of a batch of Hermitian complex `f64` matrices by Jacobi's method. The matrices are column-major and lie one after another. They are overwritten, with the eigenvectors if those are asked for.
///
/// The C function `cusolverDnZheevjBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZheevjBatched(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut sys::cuDoubleComplex,
    lda: c_int,
    W: *mut f64,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    info: *mut c_int,
    params: sys::syevjInfo_t,
    batchSize: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnZheevjBatched,
            handle,
            jobz,
            uplo,
            n,
            A,
            lda,
            W,
            work,
            lwork,
            info,
            params,
            batchSize,
        )
    }
}

/// Returns the size of the device workspace for a batch of eigenproblems by Jacobi's method, with Hermitian complex `f64` matrices. It counts elements, not bytes.
///
/// The C function `cusolverDnZheevjBatched_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZheevjBatched_bufferSize(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    W: *const f64,
    lwork: *mut c_int,
    params: sys::syevjInfo_t,
    batchSize: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverDnZheevjBatched_bufferSize,
            handle,
            jobz,
            uplo,
            n,
            A,
            lda,
            W,
            lwork,
            params,
            batchSize,
        )
    }
}

/// Returns the size of the device workspace for finding eigenvalues by Jacobi's method, with Hermitian complex `f64` matrices. It counts elements, not bytes.
///
/// The C function `cusolverDnZheevj_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZheevj_bufferSize(
    handle: sys::cusolverDnHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    W: *const f64,
    lwork: *mut c_int,
    params: sys::syevjInfo_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverDnZheevj_bufferSize,
            handle,
            jobz,
            uplo,
            n,
            A,
            lda,
            W,
            lwork,
            params,
        )
    }
}

/// Solves a generalized eigenproblem such as `A * x = lambda * B * x` for column-major Hermitian complex `f64` matrices, by divide and conquer. `B` has to be positive definite, and both are overwritten.
///
/// The C function `cusolverDnZhegvd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZhegvd(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut sys::cuDoubleComplex,
    lda: c_int,
    B: *mut sys::cuDoubleComplex,
    ldb: c_int,
    W: *mut f64,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusolverDnZhegvd,
            handle,
            itype,
            jobz,
            uplo,
            n,
            A,
            lda,
            B,
            ldb,
            W,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for finding all generalized eigenvalues, with Hermitian complex `f64` matrices. It counts elements, not bytes.
///
/// The C function `cusolverDnZhegvd_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZhegvd_bufferSize(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    B: *const sys::cuDoubleComplex,
    ldb: c_int,
    W: *const f64,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusolverDnZhegvd_bufferSize,
            handle,
            itype,
            jobz,
            uplo,
            n,
            A,
            lda,
            B,
            ldb,
            W,
            lwork,
        )
    }
}

/// Finds a range of the generalized eigenvalues of two column-major Hermitian complex `f64` matrices, and gives their number. `B` has to be positive definite, and both are overwritten.
///
/// The C function `cusolverDnZhegvdx`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZhegvdx(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut sys::cuDoubleComplex,
    lda: c_int,
    B: *mut sys::cuDoubleComplex,
    ldb: c_int,
    vl: f64,
    vu: f64,
    il: c_int,
    iu: c_int,
    meig: *mut c_int,
    W: *mut f64,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call19(
            &symbols::cusolverDnZhegvdx,
            handle,
            itype,
            jobz,
            range,
            uplo,
            n,
            A,
            lda,
            B,
            ldb,
            vl,
            vu,
            il,
            iu,
            meig,
            W,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for finding a range of generalized eigenvalues, with Hermitian complex `f64` matrices. It counts elements, not bytes.
///
/// The C function `cusolverDnZhegvdx_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZhegvdx_bufferSize(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    range: sys::cusolverEigRange_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    B: *const sys::cuDoubleComplex,
    ldb: c_int,
    vl: f64,
    vu: f64,
    il: c_int,
    iu: c_int,
    meig: *mut c_int,
    W: *const f64,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call17(
            &symbols::cusolverDnZhegvdx_bufferSize,
            handle,
            itype,
            jobz,
            range,
            uplo,
            n,
            A,
            lda,
            B,
            ldb,
            vl,
            vu,
            il,
            iu,
            meig,
            W,
            lwork,
        )
    }
}

/// Solves a generalized eigenproblem such as `A * x = lambda * B * x` for column-major Hermitian complex `f64` matrices, by Jacobi's method. `B` has to be positive definite, and both are overwritten.
///
/// The C function `cusolverDnZhegvj`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZhegvj(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut sys::cuDoubleComplex,
    lda: c_int,
    B: *mut sys::cuDoubleComplex,
    ldb: c_int,
    W: *mut f64,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    info: *mut c_int,
    params: sys::syevjInfo_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnZhegvj,
            handle,
            itype,
            jobz,
            uplo,
            n,
            A,
            lda,
            B,
            ldb,
            W,
            work,
            lwork,
            info,
            params,
        )
    }
}

/// Returns the size of the device workspace for finding generalized eigenvalues by Jacobi's method, with Hermitian complex `f64` matrices. It counts elements, not bytes.
///
/// The C function `cusolverDnZhegvj_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZhegvj_bufferSize(
    handle: sys::cusolverDnHandle_t,
    itype: sys::cusolverEigType_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    B: *const sys::cuDoubleComplex,
    ldb: c_int,
    W: *const f64,
    lwork: *mut c_int,
    params: sys::syevjInfo_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnZhegvj_bufferSize,
            handle,
            itype,
            jobz,
            uplo,
            n,
            A,
            lda,
            B,
            ldb,
            W,
            lwork,
            params,
        )
    }
}

/// Reduces a column-major Hermitian complex `f64` matrix to real tridiagonal form by Householder reflections. The diagonal goes to `d`, and the one beside it to `e`.
///
/// The C function `cusolverDnZhetrd`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZhetrd(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut sys::cuDoubleComplex,
    lda: c_int,
    d: *mut f64,
    e: *mut f64,
    tau: *mut sys::cuDoubleComplex,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusolverDnZhetrd,
            handle,
            uplo,
            n,
            A,
            lda,
            d,
            e,
            tau,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for a reduction to tridiagonal form, with Hermitian complex `f64` matrices. It counts elements, not bytes.
///
/// The C function `cusolverDnZhetrd_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZhetrd_bufferSize(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    d: *const f64,
    e: *const f64,
    tau: *const sys::cuDoubleComplex,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverDnZhetrd_bufferSize,
            handle,
            uplo,
            n,
            A,
            lda,
            d,
            e,
            tau,
            lwork,
        )
    }
}

/// Swaps rows `k1` to `k2` of a column-major complex `f64` matrix with the rows that the pivots name. Rows count from 1.
///
/// The C function `cusolverDnZlaswp`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZlaswp(
    handle: sys::cusolverDnHandle_t,
    n: c_int,
    A: *mut sys::cuDoubleComplex,
    lda: c_int,
    k1: c_int,
    k2: c_int,
    devIpiv: *const c_int,
    incx: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverDnZlaswp,
            handle,
            n,
            A,
            lda,
            k1,
            k2,
            devIpiv,
            incx,
        )
    }
}

/// Overwrites a column-major triangle of complex `f64` with `U * U^H` if it is upper, or `L^H * L` if it is lower.
///
/// The C function `cusolverDnZlauum`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZlauum(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut sys::cuDoubleComplex,
    lda: c_int,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    devInfo: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverDnZlauum,
            handle,
            uplo,
            n,
            A,
            lda,
            work,
            lwork,
            devInfo,
        )
    }
}

/// Returns the size of the device workspace for the product of a triangle and its conjugate transpose in complex `f64`. It counts elements, not bytes.
///
/// The C function `cusolverDnZlauum_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZlauum_bufferSize(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut sys::cuDoubleComplex,
    lda: c_int,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cusolverDnZlauum_bufferSize,
            handle,
            uplo,
            n,
            A,
            lda,
            lwork,
        )
    }
}

/// Overwrites one triangle of a positive definite column-major matrix of complex `f64` with its Cholesky factor. A matrix that is not positive definite shows only in the info value, on the device.
///
/// The C function `cusolverDnZpotrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZpotrf(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut sys::cuDoubleComplex,
    lda: c_int,
    Workspace: *mut sys::cuDoubleComplex,
    Lwork: c_int,
    devInfo: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverDnZpotrf,
            handle,
            uplo,
            n,
            A,
            lda,
            Workspace,
            Lwork,
            devInfo,
        )
    }
}

/// Overwrites each of a batch of positive definite column-major complex `f64` matrices with its Cholesky factor. A failure shows only in that matrix's entry of `info_array`.
///
/// The C function `cusolverDnZpotrfBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZpotrfBatched(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    Aarray: *mut *mut sys::cuDoubleComplex,
    lda: c_int,
    infoArray: *mut c_int,
    batchSize: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cusolverDnZpotrfBatched,
            handle,
            uplo,
            n,
            Aarray,
            lda,
            infoArray,
            batchSize,
        )
    }
}

/// Returns the size of the device workspace for a Cholesky factorization in complex `f64`. It counts elements, not bytes.
///
/// The C function `cusolverDnZpotrf_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZpotrf_bufferSize(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut sys::cuDoubleComplex,
    lda: c_int,
    Lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cusolverDnZpotrf_bufferSize,
            handle,
            uplo,
            n,
            A,
            lda,
            Lwork,
        )
    }
}

/// Inverts a positive definite complex `f64` matrix in place, from the Cholesky factor that `potrf` made. It writes one triangle only.
///
/// The C function `cusolverDnZpotri`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZpotri(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut sys::cuDoubleComplex,
    lda: c_int,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    devInfo: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverDnZpotri,
            handle,
            uplo,
            n,
            A,
            lda,
            work,
            lwork,
            devInfo,
        )
    }
}

/// Returns the size of the device workspace for an inverse from a Cholesky factor in complex `f64`. It counts elements, not bytes.
///
/// The C function `cusolverDnZpotri_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZpotri_bufferSize(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut sys::cuDoubleComplex,
    lda: c_int,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cusolverDnZpotri_bufferSize,
            handle,
            uplo,
            n,
            A,
            lda,
            lwork,
        )
    }
}

/// Solves `A * X = B` for column-major matrices of complex `f64`, from the Cholesky factor that `potrf` made. `X` overwrites `B`.
///
/// The C function `cusolverDnZpotrs`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZpotrs(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    nrhs: c_int,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    B: *mut sys::cuDoubleComplex,
    ldb: c_int,
    devInfo: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverDnZpotrs,
            handle,
            uplo,
            n,
            nrhs,
            A,
            lda,
            B,
            ldb,
            devInfo,
        )
    }
}

/// Solves a batch of complex `f64` systems in place, from the Cholesky factors that `potrfBatched` made. Each may have only one right-hand side.
///
/// The C function `cusolverDnZpotrsBatched`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZpotrsBatched(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    nrhs: c_int,
    A: *mut *mut sys::cuDoubleComplex,
    lda: c_int,
    B: *mut *mut sys::cuDoubleComplex,
    ldb: c_int,
    d_info: *mut c_int,
    batchSize: c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverDnZpotrsBatched,
            handle,
            uplo,
            n,
            nrhs,
            A,
            lda,
            B,
            ldb,
            d_info,
            batchSize,
        )
    }
}

/// Factors a symmetric column-major matrix of complex `f64` in place, as `L * D * L^T` or `U * D * U^T`. It need not be positive definite. A singular one shows only in `info`, on the device.
///
/// The C function `cusolverDnZsytrf`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZsytrf(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut sys::cuDoubleComplex,
    lda: c_int,
    ipiv: *mut c_int,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverDnZsytrf,
            handle,
            uplo,
            n,
            A,
            lda,
            ipiv,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for a symmetric indefinite factorization in complex `f64`. It counts elements, not bytes.
///
/// The C function `cusolverDnZsytrf_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZsytrf_bufferSize(
    handle: sys::cusolverDnHandle_t,
    n: c_int,
    A: *mut sys::cuDoubleComplex,
    lda: c_int,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(&symbols::cusolverDnZsytrf_bufferSize, handle, n, A, lda, lwork)
    }
}

/// Inverts a symmetric complex `f64` matrix in place, from the factors that `sytrf` made.
///
/// The C function `cusolverDnZsytri`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZsytri(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut sys::cuDoubleComplex,
    lda: c_int,
    ipiv: *const c_int,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverDnZsytri,
            handle,
            uplo,
            n,
            A,
            lda,
            ipiv,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for an inverse from a symmetric indefinite factorization in complex `f64`. It counts elements, not bytes.
///
/// The C function `cusolverDnZsytri_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZsytri_bufferSize(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut sys::cuDoubleComplex,
    lda: c_int,
    ipiv: *const c_int,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cusolverDnZsytri_bufferSize,
            handle,
            uplo,
            n,
            A,
            lda,
            ipiv,
            lwork,
        )
    }
}

/// Forms the unitary complex `f64` matrix of a reduction to bidiagonal form, in place of the Householder vectors that stand for it.
///
/// The C function `cusolverDnZungbr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZungbr(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    m: c_int,
    n: c_int,
    k: c_int,
    A: *mut sys::cuDoubleComplex,
    lda: c_int,
    tau: *const sys::cuDoubleComplex,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusolverDnZungbr,
            handle,
            side,
            m,
            n,
            k,
            A,
            lda,
            tau,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for forming the unitary complex `f64` matrix of a reduction to bidiagonal form. It counts elements, not bytes.
///
/// The C function `cusolverDnZungbr_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZungbr_bufferSize(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    m: c_int,
    n: c_int,
    k: c_int,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    tau: *const sys::cuDoubleComplex,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverDnZungbr_bufferSize,
            handle,
            side,
            m,
            n,
            k,
            A,
            lda,
            tau,
            lwork,
        )
    }
}

/// Forms the unitary complex `f64` matrix of a QR factorization, in place of the Householder vectors that stand for it.
///
/// The C function `cusolverDnZungqr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZungqr(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    k: c_int,
    A: *mut sys::cuDoubleComplex,
    lda: c_int,
    tau: *const sys::cuDoubleComplex,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverDnZungqr,
            handle,
            m,
            n,
            k,
            A,
            lda,
            tau,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for forming the unitary complex `f64` matrix of a QR factorization. It counts elements, not bytes.
///
/// The C function `cusolverDnZungqr_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZungqr_bufferSize(
    handle: sys::cusolverDnHandle_t,
    m: c_int,
    n: c_int,
    k: c_int,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    tau: *const sys::cuDoubleComplex,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverDnZungqr_bufferSize,
            handle,
            m,
            n,
            k,
            A,
            lda,
            tau,
            lwork,
        )
    }
}

/// Forms the unitary complex `f64` matrix of a reduction to tridiagonal form, in place of the Householder vectors that stand for it.
///
/// The C function `cusolverDnZungtr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZungtr(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *mut sys::cuDoubleComplex,
    lda: c_int,
    tau: *const sys::cuDoubleComplex,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverDnZungtr,
            handle,
            uplo,
            n,
            A,
            lda,
            tau,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for forming the unitary complex `f64` matrix of a reduction to tridiagonal form. It counts elements, not bytes.
///
/// The C function `cusolverDnZungtr_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZungtr_bufferSize(
    handle: sys::cusolverDnHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    tau: *const sys::cuDoubleComplex,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cusolverDnZungtr_bufferSize,
            handle,
            uplo,
            n,
            A,
            lda,
            tau,
            lwork,
        )
    }
}

/// Multiplies `C` in place by the unitary complex `f64` matrix of a QR factorization, without forming that matrix. It may be transposed, and on either side.
///
/// The C function `cusolverDnZunmqr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZunmqr(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    tau: *const sys::cuDoubleComplex,
    C: *mut sys::cuDoubleComplex,
    ldc: c_int,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    devInfo: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnZunmqr,
            handle,
            side,
            trans,
            m,
            n,
            k,
            A,
            lda,
            tau,
            C,
            ldc,
            work,
            lwork,
            devInfo,
        )
    }
}

/// Returns the size of the device workspace for multiplying by the unitary complex `f64` matrix of a QR factorization. It counts elements, not bytes.
///
/// The C function `cusolverDnZunmqr_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZunmqr_bufferSize(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    k: c_int,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    tau: *const sys::cuDoubleComplex,
    C: *const sys::cuDoubleComplex,
    ldc: c_int,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnZunmqr_bufferSize,
            handle,
            side,
            trans,
            m,
            n,
            k,
            A,
            lda,
            tau,
            C,
            ldc,
            lwork,
        )
    }
}

/// Multiplies `C` in place by the unitary complex `f64` matrix of a reduction to tridiagonal form, without forming that matrix. It may be transposed, and on either side.
///
/// The C function `cusolverDnZunmtr`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZunmtr(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    A: *mut sys::cuDoubleComplex,
    lda: c_int,
    tau: *mut sys::cuDoubleComplex,
    C: *mut sys::cuDoubleComplex,
    ldc: c_int,
    work: *mut sys::cuDoubleComplex,
    lwork: c_int,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverDnZunmtr,
            handle,
            side,
            uplo,
            trans,
            m,
            n,
            A,
            lda,
            tau,
            C,
            ldc,
            work,
            lwork,
            info,
        )
    }
}

/// Returns the size of the device workspace for multiplying by the unitary complex `f64` matrix of a reduction to tridiagonal form. It counts elements, not bytes.
///
/// The C function `cusolverDnZunmtr_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverDnZunmtr_bufferSize(
    handle: sys::cusolverDnHandle_t,
    side: sys::cublasSideMode_t,
    uplo: sys::cublasFillMode_t,
    trans: sys::cublasOperation_t,
    m: c_int,
    n: c_int,
    A: *const sys::cuDoubleComplex,
    lda: c_int,
    tau: *const sys::cuDoubleComplex,
    C: *const sys::cuDoubleComplex,
    ldc: c_int,
    lwork: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverDnZunmtr_bufferSize,
            handle,
            side,
            uplo,
            trans,
            m,
            n,
            A,
            lda,
            tau,
            C,
            ldc,
            lwork,
        )
    }
}
