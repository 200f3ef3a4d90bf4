// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=03e51e2ca3917b9ca41f9065ddee6fe14a2130f6b8bcc6b05c75a109b36d92f1
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter s".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// Returns the bytes that a sparse Cholesky factorization in complex `f32` keeps on the device, and then the bytes of workspace that you supply.
///
/// The C function `cusolverSpCcsrcholBufferInfo`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCcsrcholBufferInfo(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const sys::cuComplex,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    info: sys::csrcholInfo_t,
    internalDataInBytes: *mut usize,
    workspaceInBytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverSpCcsrcholBufferInfo,
            handle,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            info,
            internalDataInBytes,
            workspaceInBytes,
        )
    }
}

/// Returns the bytes that a sparse Cholesky factorization in complex `f32` keeps on the host, and then the bytes of workspace that you supply.
///
/// The C function `cusolverSpCcsrcholBufferInfoHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCcsrcholBufferInfoHost(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const sys::cuComplex,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    info: sys::csrcholInfoHost_t,
    internalDataInBytes: *mut usize,
    workspaceInBytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverSpCcsrcholBufferInfoHost,
            handle,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            info,
            internalDataInBytes,
            workspaceInBytes,
        )
    }
}

/// Copies the diagonal of a sparse Cholesky factorization in complex `f32` to an array of real numbers on the device.
///
/// The C function `cusolverSpCcsrcholDiag`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCcsrcholDiag(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrcholInfo_t,
    diag: *mut f32,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cusolverSpCcsrcholDiag, handle, info, diag) }
}

/// Computes the Cholesky factor of an analysed positive definite CSR matrix of complex `f32`, on the device. The factor stays in `info`.
///
/// The C function `cusolverSpCcsrcholFactor`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCcsrcholFactor(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const sys::cuComplex,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    info: sys::csrcholInfo_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverSpCcsrcholFactor,
            handle,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            info,
            pBuffer,
        )
    }
}

/// Computes the Cholesky factor of an analysed positive definite CSR matrix of complex `f32`, on the host. The factor stays in `info`.
///
/// The C function `cusolverSpCcsrcholFactorHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCcsrcholFactorHost(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const sys::cuComplex,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    info: sys::csrcholInfoHost_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverSpCcsrcholFactorHost,
            handle,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            info,
            pBuffer,
        )
    }
}

/// Solves for one complex `f32` right-hand side on the device, with the sparse Cholesky factor in `info`.
///
/// The C function `cusolverSpCcsrcholSolve`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCcsrcholSolve(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    b: *const sys::cuComplex,
    x: *mut sys::cuComplex,
    info: sys::csrcholInfo_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(&symbols::cusolverSpCcsrcholSolve, handle, n, b, x, info, pBuffer)
    }
}

/// Solves for one complex `f32` right-hand side on the host, with the sparse Cholesky factor in `info`.
///
/// The C function `cusolverSpCcsrcholSolveHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCcsrcholSolveHost(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    b: *const sys::cuComplex,
    x: *mut sys::cuComplex,
    info: sys::csrcholInfoHost_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cusolverSpCcsrcholSolveHost,
            handle,
            n,
            b,
            x,
            info,
            pBuffer,
        )
    }
}

/// Finds the first pivot that `tol` counts as zero in a sparse Cholesky factorization in complex `f32` on the device. It gives -1 if there is none.
///
/// The C function `cusolverSpCcsrcholZeroPivot`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCcsrcholZeroPivot(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrcholInfo_t,
    tol: f32,
    position: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(&symbols::cusolverSpCcsrcholZeroPivot, handle, info, tol, position)
    }
}

/// Finds the first pivot that `tol` counts as zero in a sparse Cholesky factorization in complex `f32` on the host. It gives -1 if there is none.
///
/// The C function `cusolverSpCcsrcholZeroPivotHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCcsrcholZeroPivotHost(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrcholInfoHost_t,
    tol: f32,
    position: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cusolverSpCcsrcholZeroPivotHost,
            handle,
            info,
            tol,
            position,
        )
    }
}

/// Counts the eigenvalues of a CSR matrix of complex `f32` that lie in a rectangle of the complex plane, on the host.
///
/// The C function `cusolverSpCcsreigsHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCcsreigsHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const sys::cuComplex,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    left_bottom_corner: sys::cuComplex,
    right_upper_corner: sys::cuComplex,
    num_eigs: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverSpCcsreigsHost,
            handle,
            m,
            nnz,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            left_bottom_corner,
            right_upper_corner,
            num_eigs,
        )
    }
}

/// Finds the eigenvalue near `mu0` of a CSR matrix of complex `f32`, and its vector, by shifted inverse iteration on the device.
///
/// The C function `cusolverSpCcsreigvsi`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCcsreigvsi(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const sys::cuComplex,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    mu0: sys::cuComplex,
    x0: *const sys::cuComplex,
    maxite: c_int,
    eps: f32,
    mu: *mut sys::cuComplex,
    x: *mut sys::cuComplex,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusolverSpCcsreigvsi,
            handle,
            m,
            nnz,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            mu0,
            x0,
            maxite,
            eps,
            mu,
            x,
        )
    }
}

/// Finds the eigenvalue near `mu0` of a CSR matrix of complex `f32`, and its vector, by shifted inverse iteration on the host.
///
/// The C function `cusolverSpCcsreigvsiHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCcsreigvsiHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const sys::cuComplex,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    mu0: sys::cuComplex,
    x0: *const sys::cuComplex,
    maxite: c_int,
    tol: f32,
    mu: *mut sys::cuComplex,
    x: *mut sys::cuComplex,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusolverSpCcsreigvsiHost,
            handle,
            m,
            nnz,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            mu0,
            x0,
            maxite,
            tol,
            mu,
            x,
        )
    }
}

/// Solves a least-squares problem for a CSR matrix of complex `f32` on the host, by QR with column pivoting. It gives the numerical rank and the residual's norm.
///
/// The C function `cusolverSpCcsrlsqvqrHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCcsrlsqvqrHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const sys::cuComplex,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    b: *const sys::cuComplex,
    tol: f32,
    rankA: *mut c_int,
    x: *mut sys::cuComplex,
    p: *mut c_int,
    min_norm: *mut f32,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverSpCcsrlsqvqrHost,
            handle,
            m,
            n,
            nnz,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            b,
            tol,
            rankA,
            x,
            p,
            min_norm,
        )
    }
}

/// Solves `A * x = b` for a square complex `f32` CSR matrix by Cholesky factorization, with the arrays on the device. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// The C function `cusolverSpCcsrlsvchol`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCcsrlsvchol(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrVal: *const sys::cuComplex,
    csrRowPtr: *const c_int,
    csrColInd: *const c_int,
    b: *const sys::cuComplex,
    tol: f32,
    reorder: c_int,
    x: *mut sys::cuComplex,
    singularity: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverSpCcsrlsvchol,
            handle,
            m,
            nnz,
            descrA,
            csrVal,
            csrRowPtr,
            csrColInd,
            b,
            tol,
            reorder,
            x,
            singularity,
        )
    }
}

/// Solves `A * x = b` for a square complex `f32` CSR matrix by Cholesky factorization, with the arrays on the host. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// The C function `cusolverSpCcsrlsvcholHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCcsrlsvcholHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrVal: *const sys::cuComplex,
    csrRowPtr: *const c_int,
    csrColInd: *const c_int,
    b: *const sys::cuComplex,
    tol: f32,
    reorder: c_int,
    x: *mut sys::cuComplex,
    singularity: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverSpCcsrlsvcholHost,
            handle,
            m,
            nnz,
            descrA,
            csrVal,
            csrRowPtr,
            csrColInd,
            b,
            tol,
            reorder,
            x,
            singularity,
        )
    }
}

/// Solves `A * x = b` for a square complex `f32` CSR matrix by LU factorization, with the arrays on the host. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// The C function `cusolverSpCcsrlsvluHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCcsrlsvluHost(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const sys::cuComplex,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    b: *const sys::cuComplex,
    tol: f32,
    reorder: c_int,
    x: *mut sys::cuComplex,
    singularity: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverSpCcsrlsvluHost,
            handle,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            b,
            tol,
            reorder,
            x,
            singularity,
        )
    }
}

/// Solves `A * x = b` for a square complex `f32` CSR matrix by QR factorization, with the arrays on the device. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// The C function `cusolverSpCcsrlsvqr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCcsrlsvqr(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrVal: *const sys::cuComplex,
    csrRowPtr: *const c_int,
    csrColInd: *const c_int,
    b: *const sys::cuComplex,
    tol: f32,
    reorder: c_int,
    x: *mut sys::cuComplex,
    singularity: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverSpCcsrlsvqr,
            handle,
            m,
            nnz,
            descrA,
            csrVal,
            csrRowPtr,
            csrColInd,
            b,
            tol,
            reorder,
            x,
            singularity,
        )
    }
}

/// Solves `A * x = b` for a square complex `f32` CSR matrix by QR factorization, with the arrays on the host. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// The C function `cusolverSpCcsrlsvqrHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCcsrlsvqrHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const sys::cuComplex,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    b: *const sys::cuComplex,
    tol: f32,
    reorder: c_int,
    x: *mut sys::cuComplex,
    singularity: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverSpCcsrlsvqrHost,
            handle,
            m,
            nnz,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            b,
            tol,
            reorder,
            x,
            singularity,
        )
    }
}

/// Returns the bytes that a sparse LU factorization in complex `f32` keeps on the host, and then the bytes of workspace that you supply.
///
/// The C function `cusolverSpCcsrluBufferInfoHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCcsrluBufferInfoHost(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const sys::cuComplex,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    info: sys::csrluInfoHost_t,
    internalDataInBytes: *mut usize,
    workspaceInBytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverSpCcsrluBufferInfoHost,
            handle,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            info,
            internalDataInBytes,
            workspaceInBytes,
        )
    }
}

/// Copies the two permutations and the CSR factors out of a sparse LU factorization in complex `f32`, on the host.
///
/// The C function `cusolverSpCcsrluExtractHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCcsrluExtractHost(
    handle: sys::cusolverSpHandle_t,
    P: *mut c_int,
    Q: *mut c_int,
    descrL: sys::cusparseMatDescr_t,
    csrValL: *mut sys::cuComplex,
    csrRowPtrL: *mut c_int,
    csrColIndL: *mut c_int,
    descrU: sys::cusparseMatDescr_t,
    csrValU: *mut sys::cuComplex,
    csrRowPtrU: *mut c_int,
    csrColIndU: *mut c_int,
    info: sys::csrluInfoHost_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusolverSpCcsrluExtractHost,
            handle,
            P,
            Q,
            descrL,
            csrValL,
            csrRowPtrL,
            csrColIndL,
            descrU,
            csrValU,
            csrRowPtrU,
            csrColIndU,
            info,
            pBuffer,
        )
    }
}

/// Computes the LU factors of an analysed CSR matrix of complex `f32` on the host, with threshold pivoting. The factors stay in `info`.
///
/// The C function `cusolverSpCcsrluFactorHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCcsrluFactorHost(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const sys::cuComplex,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    info: sys::csrluInfoHost_t,
    pivot_threshold: f32,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverSpCcsrluFactorHost,
            handle,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            info,
            pivot_threshold,
            pBuffer,
        )
    }
}

/// Solves for one complex `f32` right-hand side on the host, with the sparse LU factors in `info`.
///
/// The C function `cusolverSpCcsrluSolveHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCcsrluSolveHost(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    b: *const sys::cuComplex,
    x: *mut sys::cuComplex,
    info: sys::csrluInfoHost_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cusolverSpCcsrluSolveHost,
            handle,
            n,
            b,
            x,
            info,
            pBuffer,
        )
    }
}

/// Finds the first pivot that `tol` counts as zero in a sparse LU factorization in complex `f32` on the host. It gives -1 if there is none.
///
/// The C function `cusolverSpCcsrluZeroPivotHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCcsrluZeroPivotHost(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrluInfoHost_t,
    tol: f32,
    position: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cusolverSpCcsrluZeroPivotHost,
            handle,
            info,
            tol,
            position,
        )
    }
}

/// Returns the bytes that a sparse QR factorization in complex `f32` keeps on the device, and then the bytes of workspace that you supply.
///
/// The C function `cusolverSpCcsrqrBufferInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCcsrqrBufferInfo(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const sys::cuComplex,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    info: sys::csrqrInfo_t,
    internalDataInBytes: *mut usize,
    workspaceInBytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusolverSpCcsrqrBufferInfo,
            handle,
            m,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            info,
            internalDataInBytes,
            workspaceInBytes,
        )
    }
}

/// Returns the bytes that a batch of sparse QR solves in complex `f32` keeps on the device, and then the bytes of workspace that you supply.
///
/// The C function `cusolverSpCcsrqrBufferInfoBatched`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCcsrqrBufferInfoBatched(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrVal: *const sys::cuComplex,
    csrRowPtr: *const c_int,
    csrColInd: *const c_int,
    batchSize: c_int,
    info: sys::csrqrInfo_t,
    internalDataInBytes: *mut usize,
    workspaceInBytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverSpCcsrqrBufferInfoBatched,
            handle,
            m,
            n,
            nnz,
            descrA,
            csrVal,
            csrRowPtr,
            csrColInd,
            batchSize,
            info,
            internalDataInBytes,
            workspaceInBytes,
        )
    }
}

/// Returns the bytes that a sparse QR factorization in complex `f32` keeps on the host, and then the bytes of workspace that you supply.
///
/// The C function `cusolverSpCcsrqrBufferInfoHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCcsrqrBufferInfoHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const sys::cuComplex,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    info: sys::csrqrInfoHost_t,
    internalDataInBytes: *mut usize,
    workspaceInBytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusolverSpCcsrqrBufferInfoHost,
            handle,
            m,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            info,
            internalDataInBytes,
            workspaceInBytes,
        )
    }
}

/// Computes the QR factors of the complex `f32` matrix that was loaded, on the device. Unless `b` and `x` are null it also solves for `x`, and overwrites `b`.
///
/// The C function `cusolverSpCcsrqrFactor`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCcsrqrFactor(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    b: *mut sys::cuComplex,
    x: *mut sys::cuComplex,
    info: sys::csrqrInfo_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverSpCcsrqrFactor,
            handle,
            m,
            n,
            nnzA,
            b,
            x,
            info,
            pBuffer,
        )
    }
}

/// Computes the QR factors of the complex `f32` matrix that was loaded, on the host. Unless `b` and `x` are null it also solves for `x`, and overwrites `b`.
///
/// The C function `cusolverSpCcsrqrFactorHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCcsrqrFactorHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    b: *mut sys::cuComplex,
    x: *mut sys::cuComplex,
    info: sys::csrqrInfoHost_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverSpCcsrqrFactorHost,
            handle,
            m,
            n,
            nnzA,
            b,
            x,
            info,
            pBuffer,
        )
    }
}

/// Loads the values of `A - mu * I` for a sparse QR factorization in complex `f32`, on the device.
///
/// The C function `cusolverSpCcsrqrSetup`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCcsrqrSetup(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const sys::cuComplex,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    mu: sys::cuComplex,
    info: sys::csrqrInfo_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverSpCcsrqrSetup,
            handle,
            m,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            mu,
            info,
        )
    }
}

/// Loads the values of `A - mu * I` for a sparse QR factorization in complex `f32`, on the host.
///
/// The C function `cusolverSpCcsrqrSetupHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCcsrqrSetupHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const sys::cuComplex,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    mu: sys::cuComplex,
    info: sys::csrqrInfoHost_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverSpCcsrqrSetupHost,
            handle,
            m,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            mu,
            info,
        )
    }
}

/// Solves for one complex `f32` right-hand side on the device, with the sparse QR factors in `info`. It overwrites `b`.
///
/// The C function `cusolverSpCcsrqrSolve`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCcsrqrSolve(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    b: *mut sys::cuComplex,
    x: *mut sys::cuComplex,
    info: sys::csrqrInfo_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cusolverSpCcsrqrSolve, handle, m, n, b, x, info, pBuffer)
    }
}

/// Solves for one complex `f32` right-hand side on the host, with the sparse QR factors in `info`. It overwrites `b`.
///
/// The C function `cusolverSpCcsrqrSolveHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCcsrqrSolveHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    b: *mut sys::cuComplex,
    x: *mut sys::cuComplex,
    info: sys::csrqrInfoHost_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cusolverSpCcsrqrSolveHost,
            handle,
            m,
            n,
            b,
            x,
            info,
            pBuffer,
        )
    }
}

/// Finds the first pivot that `tol` counts as zero in a sparse QR factorization in complex `f32` on the device. It gives -1 if there is none.
///
/// The C function `cusolverSpCcsrqrZeroPivot`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCcsrqrZeroPivot(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrqrInfo_t,
    tol: f32,
    position: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(&symbols::cusolverSpCcsrqrZeroPivot, handle, info, tol, position)
    }
}

/// Finds the first pivot that `tol` counts as zero in a sparse QR factorization in complex `f32` on the host. It gives -1 if there is none.
///
/// The C function `cusolverSpCcsrqrZeroPivotHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCcsrqrZeroPivotHost(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrqrInfoHost_t,
    tol: f32,
    position: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cusolverSpCcsrqrZeroPivotHost,
            handle,
            info,
            tol,
            position,
        )
    }
}

/// Solves a batch of complex `f32` systems or least-squares problems that share one CSR pattern, by QR on the device. Their values lie one problem after another.
///
/// The C function `cusolverSpCcsrqrsvBatched`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCcsrqrsvBatched(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const sys::cuComplex,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    b: *const sys::cuComplex,
    x: *mut sys::cuComplex,
    batchSize: c_int,
    info: sys::csrqrInfo_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusolverSpCcsrqrsvBatched,
            handle,
            m,
            n,
            nnz,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            b,
            x,
            batchSize,
            info,
            pBuffer,
        )
    }
}

/// Finds a row permutation that moves nonzeros onto the diagonal of a CSR matrix of complex `f32`, on the host. It gives how many diagonal entries are then nonzero.
///
/// The C function `cusolverSpCcsrzfdHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCcsrzfdHost(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const sys::cuComplex,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    P: *mut c_int,
    numnz: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverSpCcsrzfdHost,
            handle,
            n,
            nnz,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            P,
            numnz,
        )
    }
}

/// Makes a handle for the sparse solvers on the current device. That is slow, so keep the handle and reuse it. Free what it makes with `cusolverSpDestroy`.
///
/// The C function `cusolverSpCreate`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCreate(
    handle: *mut sys::cusolverSpHandle_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverSpCreate, handle) }
}

/// Makes an empty object to hold a sparse Cholesky factorization on the device. Free what it makes with `cusolverSpDestroyCsrcholInfo`.
///
/// The C function `cusolverSpCreateCsrcholInfo`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCreateCsrcholInfo(
    info: *mut sys::csrcholInfo_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverSpCreateCsrcholInfo, info) }
}

/// Makes an empty object to hold a sparse Cholesky factorization on the host. Free what it makes with `cusolverSpDestroyCsrcholInfoHost`.
///
/// The C function `cusolverSpCreateCsrcholInfoHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCreateCsrcholInfoHost(
    info: *mut sys::csrcholInfoHost_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverSpCreateCsrcholInfoHost, info) }
}

/// Makes an empty object to hold a sparse LU factorization on the host. Free what it makes with `cusolverSpDestroyCsrluInfoHost`.
///
/// The C function `cusolverSpCreateCsrluInfoHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCreateCsrluInfoHost(
    info: *mut sys::csrluInfoHost_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverSpCreateCsrluInfoHost, info) }
}

/// Makes an empty object to hold a sparse QR factorization on the device. Free what it makes with `cusolverSpDestroyCsrqrInfo`.
///
/// The C function `cusolverSpCreateCsrqrInfo`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCreateCsrqrInfo(
    info: *mut sys::csrqrInfo_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverSpCreateCsrqrInfo, info) }
}

/// Makes an empty object to hold a sparse QR factorization on the host. Free what it makes with `cusolverSpDestroyCsrqrInfoHost`.
///
/// The C function `cusolverSpCreateCsrqrInfoHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpCreateCsrqrInfoHost(
    info: *mut sys::csrqrInfoHost_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverSpCreateCsrqrInfoHost, info) }
}

/// Returns the bytes that a sparse Cholesky factorization in `f64` keeps on the device, and then the bytes of workspace that you supply.
///
/// The C function `cusolverSpDcsrcholBufferInfo`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDcsrcholBufferInfo(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const f64,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    info: sys::csrcholInfo_t,
    internalDataInBytes: *mut usize,
    workspaceInBytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverSpDcsrcholBufferInfo,
            handle,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            info,
            internalDataInBytes,
            workspaceInBytes,
        )
    }
}

/// Returns the bytes that a sparse Cholesky factorization in `f64` keeps on the host, and then the bytes of workspace that you supply.
///
/// The C function `cusolverSpDcsrcholBufferInfoHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDcsrcholBufferInfoHost(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const f64,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    info: sys::csrcholInfoHost_t,
    internalDataInBytes: *mut usize,
    workspaceInBytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverSpDcsrcholBufferInfoHost,
            handle,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            info,
            internalDataInBytes,
            workspaceInBytes,
        )
    }
}

/// Copies the diagonal of a sparse Cholesky factorization in `f64` to an array of real numbers on the device.
///
/// The C function `cusolverSpDcsrcholDiag`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDcsrcholDiag(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrcholInfo_t,
    diag: *mut f64,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cusolverSpDcsrcholDiag, handle, info, diag) }
}

/// Computes the Cholesky factor of an analysed positive definite CSR matrix of `f64`, on the device. The factor stays in `info`.
///
/// The C function `cusolverSpDcsrcholFactor`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDcsrcholFactor(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const f64,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    info: sys::csrcholInfo_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverSpDcsrcholFactor,
            handle,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            info,
            pBuffer,
        )
    }
}

/// Computes the Cholesky factor of an analysed positive definite CSR matrix of `f64`, on the host. The factor stays in `info`.
///
/// The C function `cusolverSpDcsrcholFactorHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDcsrcholFactorHost(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const f64,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    info: sys::csrcholInfoHost_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverSpDcsrcholFactorHost,
            handle,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            info,
            pBuffer,
        )
    }
}

/// Solves for one `f64` right-hand side on the device, with the sparse Cholesky factor in `info`.
///
/// The C function `cusolverSpDcsrcholSolve`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDcsrcholSolve(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    b: *const f64,
    x: *mut f64,
    info: sys::csrcholInfo_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(&symbols::cusolverSpDcsrcholSolve, handle, n, b, x, info, pBuffer)
    }
}

/// Solves for one `f64` right-hand side on the host, with the sparse Cholesky factor in `info`.
///
/// The C function `cusolverSpDcsrcholSolveHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDcsrcholSolveHost(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    b: *const f64,
    x: *mut f64,
    info: sys::csrcholInfoHost_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cusolverSpDcsrcholSolveHost,
            handle,
            n,
            b,
            x,
            info,
            pBuffer,
        )
    }
}

/// Finds the first pivot that `tol` counts as zero in a sparse Cholesky factorization in `f64` on the device. It gives -1 if there is none.
///
/// The C function `cusolverSpDcsrcholZeroPivot`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDcsrcholZeroPivot(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrcholInfo_t,
    tol: f64,
    position: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(&symbols::cusolverSpDcsrcholZeroPivot, handle, info, tol, position)
    }
}

/// Finds the first pivot that `tol` counts as zero in a sparse Cholesky factorization in `f64` on the host. It gives -1 if there is none.
///
/// The C function `cusolverSpDcsrcholZeroPivotHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDcsrcholZeroPivotHost(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrcholInfoHost_t,
    tol: f64,
    position: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cusolverSpDcsrcholZeroPivotHost,
            handle,
            info,
            tol,
            position,
        )
    }
}

/// Counts the eigenvalues of a CSR matrix of `f64` that lie in a rectangle of the complex plane, on the host.
///
/// The C function `cusolverSpDcsreigsHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDcsreigsHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const f64,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    left_bottom_corner: sys::cuDoubleComplex,
    right_upper_corner: sys::cuDoubleComplex,
    num_eigs: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverSpDcsreigsHost,
            handle,
            m,
            nnz,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            left_bottom_corner,
            right_upper_corner,
            num_eigs,
        )
    }
}

/// Finds the eigenvalue near `mu0` of a CSR matrix of `f64`, and its vector, by shifted inverse iteration on the device.
///
/// The C function `cusolverSpDcsreigvsi`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDcsreigvsi(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const f64,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    mu0: f64,
    x0: *const f64,
    maxite: c_int,
    eps: f64,
    mu: *mut f64,
    x: *mut f64,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusolverSpDcsreigvsi,
            handle,
            m,
            nnz,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            mu0,
            x0,
            maxite,
            eps,
            mu,
            x,
        )
    }
}

/// Finds the eigenvalue near `mu0` of a CSR matrix of `f64`, and its vector, by shifted inverse iteration on the host.
///
/// The C function `cusolverSpDcsreigvsiHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDcsreigvsiHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const f64,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    mu0: f64,
    x0: *const f64,
    maxite: c_int,
    tol: f64,
    mu: *mut f64,
    x: *mut f64,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusolverSpDcsreigvsiHost,
            handle,
            m,
            nnz,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            mu0,
            x0,
            maxite,
            tol,
            mu,
            x,
        )
    }
}

/// Solves a least-squares problem for a CSR matrix of `f64` on the host, by QR with column pivoting. It gives the numerical rank and the residual's norm.
///
/// The C function `cusolverSpDcsrlsqvqrHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDcsrlsqvqrHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const f64,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    b: *const f64,
    tol: f64,
    rankA: *mut c_int,
    x: *mut f64,
    p: *mut c_int,
    min_norm: *mut f64,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverSpDcsrlsqvqrHost,
            handle,
            m,
            n,
            nnz,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            b,
            tol,
            rankA,
            x,
            p,
            min_norm,
        )
    }
}

/// Solves `A * x = b` for a square `f64` CSR matrix by Cholesky factorization, with the arrays on the device. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// The C function `cusolverSpDcsrlsvchol`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDcsrlsvchol(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrVal: *const f64,
    csrRowPtr: *const c_int,
    csrColInd: *const c_int,
    b: *const f64,
    tol: f64,
    reorder: c_int,
    x: *mut f64,
    singularity: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverSpDcsrlsvchol,
            handle,
            m,
            nnz,
            descrA,
            csrVal,
            csrRowPtr,
            csrColInd,
            b,
            tol,
            reorder,
            x,
            singularity,
        )
    }
}

/// Solves `A * x = b` for a square `f64` CSR matrix by Cholesky factorization, with the arrays on the host. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// The C function `cusolverSpDcsrlsvcholHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDcsrlsvcholHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrVal: *const f64,
    csrRowPtr: *const c_int,
    csrColInd: *const c_int,
    b: *const f64,
    tol: f64,
    reorder: c_int,
    x: *mut f64,
    singularity: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverSpDcsrlsvcholHost,
            handle,
            m,
            nnz,
            descrA,
            csrVal,
            csrRowPtr,
            csrColInd,
            b,
            tol,
            reorder,
            x,
            singularity,
        )
    }
}

/// Solves `A * x = b` for a square `f64` CSR matrix by LU factorization, with the arrays on the host. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// The C function `cusolverSpDcsrlsvluHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDcsrlsvluHost(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const f64,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    b: *const f64,
    tol: f64,
    reorder: c_int,
    x: *mut f64,
    singularity: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverSpDcsrlsvluHost,
            handle,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            b,
            tol,
            reorder,
            x,
            singularity,
        )
    }
}

/// Solves `A * x = b` for a square `f64` CSR matrix by QR factorization, with the arrays on the device. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// The C function `cusolverSpDcsrlsvqr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDcsrlsvqr(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrVal: *const f64,
    csrRowPtr: *const c_int,
    csrColInd: *const c_int,
    b: *const f64,
    tol: f64,
    reorder: c_int,
    x: *mut f64,
    singularity: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverSpDcsrlsvqr,
            handle,
            m,
            nnz,
            descrA,
            csrVal,
            csrRowPtr,
            csrColInd,
            b,
            tol,
            reorder,
            x,
            singularity,
        )
    }
}

/// Solves `A * x = b` for a square `f64` CSR matrix by QR factorization, with the arrays on the host. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// The C function `cusolverSpDcsrlsvqrHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDcsrlsvqrHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const f64,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    b: *const f64,
    tol: f64,
    reorder: c_int,
    x: *mut f64,
    singularity: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverSpDcsrlsvqrHost,
            handle,
            m,
            nnz,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            b,
            tol,
            reorder,
            x,
            singularity,
        )
    }
}

/// Returns the bytes that a sparse LU factorization in `f64` keeps on the host, and then the bytes of workspace that you supply.
///
/// The C function `cusolverSpDcsrluBufferInfoHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDcsrluBufferInfoHost(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const f64,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    info: sys::csrluInfoHost_t,
    internalDataInBytes: *mut usize,
    workspaceInBytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverSpDcsrluBufferInfoHost,
            handle,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            info,
            internalDataInBytes,
            workspaceInBytes,
        )
    }
}

/// Copies the two permutations and the CSR factors out of a sparse LU factorization in `f64`, on the host.
///
/// The C function `cusolverSpDcsrluExtractHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDcsrluExtractHost(
    handle: sys::cusolverSpHandle_t,
    P: *mut c_int,
    Q: *mut c_int,
    descrL: sys::cusparseMatDescr_t,
    csrValL: *mut f64,
    csrRowPtrL: *mut c_int,
    csrColIndL: *mut c_int,
    descrU: sys::cusparseMatDescr_t,
    csrValU: *mut f64,
    csrRowPtrU: *mut c_int,
    csrColIndU: *mut c_int,
    info: sys::csrluInfoHost_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusolverSpDcsrluExtractHost,
            handle,
            P,
            Q,
            descrL,
            csrValL,
            csrRowPtrL,
            csrColIndL,
            descrU,
            csrValU,
            csrRowPtrU,
            csrColIndU,
            info,
            pBuffer,
        )
    }
}

/// Computes the LU factors of an analysed CSR matrix of `f64` on the host, with threshold pivoting. The factors stay in `info`.
///
/// The C function `cusolverSpDcsrluFactorHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDcsrluFactorHost(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const f64,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    info: sys::csrluInfoHost_t,
    pivot_threshold: f64,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverSpDcsrluFactorHost,
            handle,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            info,
            pivot_threshold,
            pBuffer,
        )
    }
}

/// Solves for one `f64` right-hand side on the host, with the sparse LU factors in `info`.
///
/// The C function `cusolverSpDcsrluSolveHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDcsrluSolveHost(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    b: *const f64,
    x: *mut f64,
    info: sys::csrluInfoHost_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cusolverSpDcsrluSolveHost,
            handle,
            n,
            b,
            x,
            info,
            pBuffer,
        )
    }
}

/// Finds the first pivot that `tol` counts as zero in a sparse LU factorization in `f64` on the host. It gives -1 if there is none.
///
/// The C function `cusolverSpDcsrluZeroPivotHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDcsrluZeroPivotHost(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrluInfoHost_t,
    tol: f64,
    position: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cusolverSpDcsrluZeroPivotHost,
            handle,
            info,
            tol,
            position,
        )
    }
}

/// Returns the bytes that a sparse QR factorization in `f64` keeps on the device, and then the bytes of workspace that you supply.
///
/// The C function `cusolverSpDcsrqrBufferInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDcsrqrBufferInfo(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const f64,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    info: sys::csrqrInfo_t,
    internalDataInBytes: *mut usize,
    workspaceInBytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusolverSpDcsrqrBufferInfo,
            handle,
            m,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            info,
            internalDataInBytes,
            workspaceInBytes,
        )
    }
}

/// Returns the bytes that a batch of sparse QR solves in `f64` keeps on the device, and then the bytes of workspace that you supply.
///
/// The C function `cusolverSpDcsrqrBufferInfoBatched`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDcsrqrBufferInfoBatched(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrVal: *const f64,
    csrRowPtr: *const c_int,
    csrColInd: *const c_int,
    batchSize: c_int,
    info: sys::csrqrInfo_t,
    internalDataInBytes: *mut usize,
    workspaceInBytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverSpDcsrqrBufferInfoBatched,
            handle,
            m,
            n,
            nnz,
            descrA,
            csrVal,
            csrRowPtr,
            csrColInd,
            batchSize,
            info,
            internalDataInBytes,
            workspaceInBytes,
        )
    }
}

/// Returns the bytes that a sparse QR factorization in `f64` keeps on the host, and then the bytes of workspace that you supply.
///
/// The C function `cusolverSpDcsrqrBufferInfoHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDcsrqrBufferInfoHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const f64,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    info: sys::csrqrInfoHost_t,
    internalDataInBytes: *mut usize,
    workspaceInBytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusolverSpDcsrqrBufferInfoHost,
            handle,
            m,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            info,
            internalDataInBytes,
            workspaceInBytes,
        )
    }
}

/// Computes the QR factors of the `f64` matrix that was loaded, on the device. Unless `b` and `x` are null it also solves for `x`, and overwrites `b`.
///
/// The C function `cusolverSpDcsrqrFactor`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDcsrqrFactor(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    b: *mut f64,
    x: *mut f64,
    info: sys::csrqrInfo_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverSpDcsrqrFactor,
            handle,
            m,
            n,
            nnzA,
            b,
            x,
            info,
            pBuffer,
        )
    }
}

/// Computes the QR factors of the `f64` matrix that was loaded, on the host. Unless `b` and `x` are null it also solves for `x`, and overwrites `b`.
///
/// The C function `cusolverSpDcsrqrFactorHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDcsrqrFactorHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    b: *mut f64,
    x: *mut f64,
    info: sys::csrqrInfoHost_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverSpDcsrqrFactorHost,
            handle,
            m,
            n,
            nnzA,
            b,
            x,
            info,
            pBuffer,
        )
    }
}

/// Loads the values of `A - mu * I` for a sparse QR factorization in `f64`, on the device.
///
/// The C function `cusolverSpDcsrqrSetup`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDcsrqrSetup(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const f64,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    mu: f64,
    info: sys::csrqrInfo_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverSpDcsrqrSetup,
            handle,
            m,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            mu,
            info,
        )
    }
}

/// Loads the values of `A - mu * I` for a sparse QR factorization in `f64`, on the host.
///
/// The C function `cusolverSpDcsrqrSetupHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDcsrqrSetupHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const f64,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    mu: f64,
    info: sys::csrqrInfoHost_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverSpDcsrqrSetupHost,
            handle,
            m,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            mu,
            info,
        )
    }
}

/// Solves for one `f64` right-hand side on the device, with the sparse QR factors in `info`. It overwrites `b`.
///
/// The C function `cusolverSpDcsrqrSolve`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDcsrqrSolve(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    b: *mut f64,
    x: *mut f64,
    info: sys::csrqrInfo_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cusolverSpDcsrqrSolve, handle, m, n, b, x, info, pBuffer)
    }
}

/// Solves for one `f64` right-hand side on the host, with the sparse QR factors in `info`. It overwrites `b`.
///
/// The C function `cusolverSpDcsrqrSolveHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDcsrqrSolveHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    b: *mut f64,
    x: *mut f64,
    info: sys::csrqrInfoHost_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cusolverSpDcsrqrSolveHost,
            handle,
            m,
            n,
            b,
            x,
            info,
            pBuffer,
        )
    }
}

/// Finds the first pivot that `tol` counts as zero in a sparse QR factorization in `f64` on the device. It gives -1 if there is none.
///
/// The C function `cusolverSpDcsrqrZeroPivot`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDcsrqrZeroPivot(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrqrInfo_t,
    tol: f64,
    position: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(&symbols::cusolverSpDcsrqrZeroPivot, handle, info, tol, position)
    }
}

/// Finds the first pivot that `tol` counts as zero in a sparse QR factorization in `f64` on the host. It gives -1 if there is none.
///
/// The C function `cusolverSpDcsrqrZeroPivotHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDcsrqrZeroPivotHost(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrqrInfoHost_t,
    tol: f64,
    position: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cusolverSpDcsrqrZeroPivotHost,
            handle,
            info,
            tol,
            position,
        )
    }
}

/// Solves a batch of `f64` systems or least-squares problems that share one CSR pattern, by QR on the device. Their values lie one problem after another.
///
/// The C function `cusolverSpDcsrqrsvBatched`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDcsrqrsvBatched(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const f64,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    b: *const f64,
    x: *mut f64,
    batchSize: c_int,
    info: sys::csrqrInfo_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusolverSpDcsrqrsvBatched,
            handle,
            m,
            n,
            nnz,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            b,
            x,
            batchSize,
            info,
            pBuffer,
        )
    }
}

/// Finds a row permutation that moves nonzeros onto the diagonal of a CSR matrix of `f64`, on the host. It gives how many diagonal entries are then nonzero.
///
/// The C function `cusolverSpDcsrzfdHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDcsrzfdHost(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const f64,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    P: *mut c_int,
    numnz: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverSpDcsrzfdHost,
            handle,
            n,
            nnz,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            P,
            numnz,
        )
    }
}

/// Frees a handle of the sparse solvers, and the memory that it holds.
///
/// The C function `cusolverSpDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDestroy(
    handle: sys::cusolverSpHandle_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverSpDestroy, handle) }
}

/// Frees a sparse Cholesky factorization that is held on the device.
///
/// The C function `cusolverSpDestroyCsrcholInfo`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDestroyCsrcholInfo(
    info: sys::csrcholInfo_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverSpDestroyCsrcholInfo, info) }
}

/// Frees a sparse Cholesky factorization that is held on the host.
///
/// The C function `cusolverSpDestroyCsrcholInfoHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDestroyCsrcholInfoHost(
    info: sys::csrcholInfoHost_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverSpDestroyCsrcholInfoHost, info) }
}

/// Frees a sparse LU factorization that is held on the host.
///
/// The C function `cusolverSpDestroyCsrluInfoHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDestroyCsrluInfoHost(
    info: sys::csrluInfoHost_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverSpDestroyCsrluInfoHost, info) }
}

/// Frees a sparse QR factorization that is held on the device.
///
/// The C function `cusolverSpDestroyCsrqrInfo`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDestroyCsrqrInfo(
    info: sys::csrqrInfo_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverSpDestroyCsrqrInfo, info) }
}

/// Frees a sparse QR factorization that is held on the host.
///
/// The C function `cusolverSpDestroyCsrqrInfoHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpDestroyCsrqrInfoHost(
    info: sys::csrqrInfoHost_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverSpDestroyCsrqrInfoHost, info) }
}

/// Returns the stream on which this handle of the sparse solvers queues its work.
///
/// The C function `cusolverSpGetStream`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpGetStream(
    handle: sys::cusolverSpHandle_t,
    streamId: *mut sys::cudaStream_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusolverSpGetStream, handle, streamId) }
}

/// Returns the bytes that a sparse Cholesky factorization in `f32` keeps on the device, and then the bytes of workspace that you supply.
///
/// The C function `cusolverSpScsrcholBufferInfo`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpScsrcholBufferInfo(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const f32,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    info: sys::csrcholInfo_t,
    internalDataInBytes: *mut usize,
    workspaceInBytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverSpScsrcholBufferInfo,
            handle,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            info,
            internalDataInBytes,
            workspaceInBytes,
        )
    }
}

/// Returns the bytes that a sparse Cholesky factorization in `f32` keeps on the host, and then the bytes of workspace that you supply.
///
/// The C function `cusolverSpScsrcholBufferInfoHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpScsrcholBufferInfoHost(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const f32,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    info: sys::csrcholInfoHost_t,
    internalDataInBytes: *mut usize,
    workspaceInBytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverSpScsrcholBufferInfoHost,
            handle,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            info,
            internalDataInBytes,
            workspaceInBytes,
        )
    }
}

/// Copies the diagonal of a sparse Cholesky factorization in `f32` to an array of real numbers on the device.
///
/// The C function `cusolverSpScsrcholDiag`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpScsrcholDiag(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrcholInfo_t,
    diag: *mut f32,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cusolverSpScsrcholDiag, handle, info, diag) }
}

/// Computes the Cholesky factor of an analysed positive definite CSR matrix of `f32`, on the device. The factor stays in `info`.
///
/// The C function `cusolverSpScsrcholFactor`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpScsrcholFactor(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const f32,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    info: sys::csrcholInfo_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverSpScsrcholFactor,
            handle,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            info,
            pBuffer,
        )
    }
}

/// Computes the Cholesky factor of an analysed positive definite CSR matrix of `f32`, on the host. The factor stays in `info`.
///
/// The C function `cusolverSpScsrcholFactorHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpScsrcholFactorHost(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const f32,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    info: sys::csrcholInfoHost_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverSpScsrcholFactorHost,
            handle,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            info,
            pBuffer,
        )
    }
}

/// Solves for one `f32` right-hand side on the device, with the sparse Cholesky factor in `info`.
///
/// The C function `cusolverSpScsrcholSolve`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpScsrcholSolve(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    b: *const f32,
    x: *mut f32,
    info: sys::csrcholInfo_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(&symbols::cusolverSpScsrcholSolve, handle, n, b, x, info, pBuffer)
    }
}

/// Solves for one `f32` right-hand side on the host, with the sparse Cholesky factor in `info`.
///
/// The C function `cusolverSpScsrcholSolveHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpScsrcholSolveHost(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    b: *const f32,
    x: *mut f32,
    info: sys::csrcholInfoHost_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cusolverSpScsrcholSolveHost,
            handle,
            n,
            b,
            x,
            info,
            pBuffer,
        )
    }
}

/// Finds the first pivot that `tol` counts as zero in a sparse Cholesky factorization in `f32` on the device. It gives -1 if there is none.
///
/// The C function `cusolverSpScsrcholZeroPivot`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpScsrcholZeroPivot(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrcholInfo_t,
    tol: f32,
    position: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(&symbols::cusolverSpScsrcholZeroPivot, handle, info, tol, position)
    }
}

/// Finds the first pivot that `tol` counts as zero in a sparse Cholesky factorization in `f32` on the host. It gives -1 if there is none.
///
/// The C function `cusolverSpScsrcholZeroPivotHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpScsrcholZeroPivotHost(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrcholInfoHost_t,
    tol: f32,
    position: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cusolverSpScsrcholZeroPivotHost,
            handle,
            info,
            tol,
            position,
        )
    }
}

/// Counts the eigenvalues of a CSR matrix of `f32` that lie in a rectangle of the complex plane, on the host.
///
/// The C function `cusolverSpScsreigsHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpScsreigsHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const f32,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    left_bottom_corner: sys::cuComplex,
    right_upper_corner: sys::cuComplex,
    num_eigs: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverSpScsreigsHost,
            handle,
            m,
            nnz,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            left_bottom_corner,
            right_upper_corner,
            num_eigs,
        )
    }
}

/// Finds the eigenvalue near `mu0` of a CSR matrix of `f32`, and its vector, by shifted inverse iteration on the device.
///
/// The C function `cusolverSpScsreigvsi`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpScsreigvsi(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const f32,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    mu0: f32,
    x0: *const f32,
    maxite: c_int,
    eps: f32,
    mu: *mut f32,
    x: *mut f32,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusolverSpScsreigvsi,
            handle,
            m,
            nnz,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            mu0,
            x0,
            maxite,
            eps,
            mu,
            x,
        )
    }
}

/// Finds the eigenvalue near `mu0` of a CSR matrix of `f32`, and its vector, by shifted inverse iteration on the host.
///
/// The C function `cusolverSpScsreigvsiHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpScsreigvsiHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const f32,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    mu0: f32,
    x0: *const f32,
    maxite: c_int,
    tol: f32,
    mu: *mut f32,
    x: *mut f32,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusolverSpScsreigvsiHost,
            handle,
            m,
            nnz,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            mu0,
            x0,
            maxite,
            tol,
            mu,
            x,
        )
    }
}

/// Solves a least-squares problem for a CSR matrix of `f32` on the host, by QR with column pivoting. It gives the numerical rank and the residual's norm.
///
/// The C function `cusolverSpScsrlsqvqrHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpScsrlsqvqrHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const f32,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    b: *const f32,
    tol: f32,
    rankA: *mut c_int,
    x: *mut f32,
    p: *mut c_int,
    min_norm: *mut f32,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverSpScsrlsqvqrHost,
            handle,
            m,
            n,
            nnz,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            b,
            tol,
            rankA,
            x,
            p,
            min_norm,
        )
    }
}

/// Solves `A * x = b` for a square `f32` CSR matrix by Cholesky factorization, with the arrays on the device. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// The C function `cusolverSpScsrlsvchol`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpScsrlsvchol(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrVal: *const f32,
    csrRowPtr: *const c_int,
    csrColInd: *const c_int,
    b: *const f32,
    tol: f32,
    reorder: c_int,
    x: *mut f32,
    singularity: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverSpScsrlsvchol,
            handle,
            m,
            nnz,
            descrA,
            csrVal,
            csrRowPtr,
            csrColInd,
            b,
            tol,
            reorder,
            x,
            singularity,
        )
    }
}

/// Solves `A * x = b` for a square `f32` CSR matrix by Cholesky factorization, with the arrays on the host. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// The C function `cusolverSpScsrlsvcholHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpScsrlsvcholHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrVal: *const f32,
    csrRowPtr: *const c_int,
    csrColInd: *const c_int,
    b: *const f32,
    tol: f32,
    reorder: c_int,
    x: *mut f32,
    singularity: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverSpScsrlsvcholHost,
            handle,
            m,
            nnz,
            descrA,
            csrVal,
            csrRowPtr,
            csrColInd,
            b,
            tol,
            reorder,
            x,
            singularity,
        )
    }
}

/// Solves `A * x = b` for a square `f32` CSR matrix by LU factorization, with the arrays on the host. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// The C function `cusolverSpScsrlsvluHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpScsrlsvluHost(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const f32,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    b: *const f32,
    tol: f32,
    reorder: c_int,
    x: *mut f32,
    singularity: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverSpScsrlsvluHost,
            handle,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            b,
            tol,
            reorder,
            x,
            singularity,
        )
    }
}

/// Solves `A * x = b` for a square `f32` CSR matrix by QR factorization, with the arrays on the device. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// The C function `cusolverSpScsrlsvqr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpScsrlsvqr(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrVal: *const f32,
    csrRowPtr: *const c_int,
    csrColInd: *const c_int,
    b: *const f32,
    tol: f32,
    reorder: c_int,
    x: *mut f32,
    singularity: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverSpScsrlsvqr,
            handle,
            m,
            nnz,
            descrA,
            csrVal,
            csrRowPtr,
            csrColInd,
            b,
            tol,
            reorder,
            x,
            singularity,
        )
    }
}

/// Solves `A * x = b` for a square `f32` CSR matrix by QR factorization, with the arrays on the host. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// The C function `cusolverSpScsrlsvqrHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpScsrlsvqrHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const f32,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    b: *const f32,
    tol: f32,
    reorder: c_int,
    x: *mut f32,
    singularity: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverSpScsrlsvqrHost,
            handle,
            m,
            nnz,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            b,
            tol,
            reorder,
            x,
            singularity,
        )
    }
}

/// Returns the bytes that a sparse LU factorization in `f32` keeps on the host, and then the bytes of workspace that you supply.
///
/// The C function `cusolverSpScsrluBufferInfoHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpScsrluBufferInfoHost(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const f32,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    info: sys::csrluInfoHost_t,
    internalDataInBytes: *mut usize,
    workspaceInBytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverSpScsrluBufferInfoHost,
            handle,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            info,
            internalDataInBytes,
            workspaceInBytes,
        )
    }
}

/// Copies the two permutations and the CSR factors out of a sparse LU factorization in `f32`, on the host.
///
/// The C function `cusolverSpScsrluExtractHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpScsrluExtractHost(
    handle: sys::cusolverSpHandle_t,
    P: *mut c_int,
    Q: *mut c_int,
    descrL: sys::cusparseMatDescr_t,
    csrValL: *mut f32,
    csrRowPtrL: *mut c_int,
    csrColIndL: *mut c_int,
    descrU: sys::cusparseMatDescr_t,
    csrValU: *mut f32,
    csrRowPtrU: *mut c_int,
    csrColIndU: *mut c_int,
    info: sys::csrluInfoHost_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusolverSpScsrluExtractHost,
            handle,
            P,
            Q,
            descrL,
            csrValL,
            csrRowPtrL,
            csrColIndL,
            descrU,
            csrValU,
            csrRowPtrU,
            csrColIndU,
            info,
            pBuffer,
        )
    }
}

/// Computes the LU factors of an analysed CSR matrix of `f32` on the host, with threshold pivoting. The factors stay in `info`.
///
/// The C function `cusolverSpScsrluFactorHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpScsrluFactorHost(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const f32,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    info: sys::csrluInfoHost_t,
    pivot_threshold: f32,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverSpScsrluFactorHost,
            handle,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            info,
            pivot_threshold,
            pBuffer,
        )
    }
}

/// Solves for one `f32` right-hand side on the host, with the sparse LU factors in `info`.
///
/// The C function `cusolverSpScsrluSolveHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpScsrluSolveHost(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    b: *const f32,
    x: *mut f32,
    info: sys::csrluInfoHost_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cusolverSpScsrluSolveHost,
            handle,
            n,
            b,
            x,
            info,
            pBuffer,
        )
    }
}

/// Finds the first pivot that `tol` counts as zero in a sparse LU factorization in `f32` on the host. It gives -1 if there is none.
///
/// The C function `cusolverSpScsrluZeroPivotHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpScsrluZeroPivotHost(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrluInfoHost_t,
    tol: f32,
    position: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cusolverSpScsrluZeroPivotHost,
            handle,
            info,
            tol,
            position,
        )
    }
}

/// Returns the bytes that a sparse QR factorization in `f32` keeps on the device, and then the bytes of workspace that you supply.
///
/// The C function `cusolverSpScsrqrBufferInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpScsrqrBufferInfo(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const f32,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    info: sys::csrqrInfo_t,
    internalDataInBytes: *mut usize,
    workspaceInBytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusolverSpScsrqrBufferInfo,
            handle,
            m,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            info,
            internalDataInBytes,
            workspaceInBytes,
        )
    }
}

/// Returns the bytes that a batch of sparse QR solves in `f32` keeps on the device, and then the bytes of workspace that you supply.
///
/// The C function `cusolverSpScsrqrBufferInfoBatched`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpScsrqrBufferInfoBatched(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrVal: *const f32,
    csrRowPtr: *const c_int,
    csrColInd: *const c_int,
    batchSize: c_int,
    info: sys::csrqrInfo_t,
    internalDataInBytes: *mut usize,
    workspaceInBytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverSpScsrqrBufferInfoBatched,
            handle,
            m,
            n,
            nnz,
            descrA,
            csrVal,
            csrRowPtr,
            csrColInd,
            batchSize,
            info,
            internalDataInBytes,
            workspaceInBytes,
        )
    }
}

/// Returns the bytes that a sparse QR factorization in `f32` keeps on the host, and then the bytes of workspace that you supply.
///
/// The C function `cusolverSpScsrqrBufferInfoHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpScsrqrBufferInfoHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const f32,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    info: sys::csrqrInfoHost_t,
    internalDataInBytes: *mut usize,
    workspaceInBytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusolverSpScsrqrBufferInfoHost,
            handle,
            m,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            info,
            internalDataInBytes,
            workspaceInBytes,
        )
    }
}

/// Computes the QR factors of the `f32` matrix that was loaded, on the device. Unless `b` and `x` are null it also solves for `x`, and overwrites `b`.
///
/// The C function `cusolverSpScsrqrFactor`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpScsrqrFactor(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    b: *mut f32,
    x: *mut f32,
    info: sys::csrqrInfo_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverSpScsrqrFactor,
            handle,
            m,
            n,
            nnzA,
            b,
            x,
            info,
            pBuffer,
        )
    }
}

/// Computes the QR factors of the `f32` matrix that was loaded, on the host. Unless `b` and `x` are null it also solves for `x`, and overwrites `b`.
///
/// The C function `cusolverSpScsrqrFactorHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpScsrqrFactorHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    b: *mut f32,
    x: *mut f32,
    info: sys::csrqrInfoHost_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverSpScsrqrFactorHost,
            handle,
            m,
            n,
            nnzA,
            b,
            x,
            info,
            pBuffer,
        )
    }
}

/// Loads the values of `A - mu * I` for a sparse QR factorization in `f32`, on the device.
///
/// The C function `cusolverSpScsrqrSetup`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpScsrqrSetup(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const f32,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    mu: f32,
    info: sys::csrqrInfo_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverSpScsrqrSetup,
            handle,
            m,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            mu,
            info,
        )
    }
}

/// Loads the values of `A - mu * I` for a sparse QR factorization in `f32`, on the host.
///
/// The C function `cusolverSpScsrqrSetupHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpScsrqrSetupHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const f32,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    mu: f32,
    info: sys::csrqrInfoHost_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverSpScsrqrSetupHost,
            handle,
            m,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            mu,
            info,
        )
    }
}

/// Solves for one `f32` right-hand side on the device, with the sparse QR factors in `info`. It overwrites `b`.
///
/// The C function `cusolverSpScsrqrSolve`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpScsrqrSolve(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    b: *mut f32,
    x: *mut f32,
    info: sys::csrqrInfo_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cusolverSpScsrqrSolve, handle, m, n, b, x, info, pBuffer)
    }
}

/// Solves for one `f32` right-hand side on the host, with the sparse QR factors in `info`. It overwrites `b`.
///
/// The C function `cusolverSpScsrqrSolveHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpScsrqrSolveHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    b: *mut f32,
    x: *mut f32,
    info: sys::csrqrInfoHost_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cusolverSpScsrqrSolveHost,
            handle,
            m,
            n,
            b,
            x,
            info,
            pBuffer,
        )
    }
}

/// Finds the first pivot that `tol` counts as zero in a sparse QR factorization in `f32` on the device. It gives -1 if there is none.
///
/// The C function `cusolverSpScsrqrZeroPivot`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpScsrqrZeroPivot(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrqrInfo_t,
    tol: f32,
    position: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(&symbols::cusolverSpScsrqrZeroPivot, handle, info, tol, position)
    }
}

/// Finds the first pivot that `tol` counts as zero in a sparse QR factorization in `f32` on the host. It gives -1 if there is none.
///
/// The C function `cusolverSpScsrqrZeroPivotHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpScsrqrZeroPivotHost(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrqrInfoHost_t,
    tol: f32,
    position: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cusolverSpScsrqrZeroPivotHost,
            handle,
            info,
            tol,
            position,
        )
    }
}

/// Solves a batch of `f32` systems or least-squares problems that share one CSR pattern, by QR on the device. Their values lie one problem after another.
///
/// The C function `cusolverSpScsrqrsvBatched`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpScsrqrsvBatched(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const f32,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    b: *const f32,
    x: *mut f32,
    batchSize: c_int,
    info: sys::csrqrInfo_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusolverSpScsrqrsvBatched,
            handle,
            m,
            n,
            nnz,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            b,
            x,
            batchSize,
            info,
            pBuffer,
        )
    }
}

/// Finds a row permutation that moves nonzeros onto the diagonal of a CSR matrix of `f32`, on the host. It gives how many diagonal entries are then nonzero.
///
/// The C function `cusolverSpScsrzfdHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpScsrzfdHost(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const f32,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    P: *mut c_int,
    numnz: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverSpScsrzfdHost,
            handle,
            n,
            nnz,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            P,
            numnz,
        )
    }
}

/// Sets the stream on which this handle of the sparse solvers queues its work.
///
/// The C function `cusolverSpSetStream`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpSetStream(
    handle: sys::cusolverSpHandle_t,
    streamId: sys::cudaStream_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call2(&symbols::cusolverSpSetStream, handle, streamId) }
}

/// Analyses the pattern of a CSR matrix on the device, as the first step of its Cholesky factorization.
///
/// The C function `cusolverSpXcsrcholAnalysis`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpXcsrcholAnalysis(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    info: sys::csrcholInfo_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cusolverSpXcsrcholAnalysis,
            handle,
            n,
            nnzA,
            descrA,
            csrRowPtrA,
            csrColIndA,
            info,
        )
    }
}

/// Analyses the pattern of a CSR matrix on the host, as the first step of its Cholesky factorization.
///
/// The C function `cusolverSpXcsrcholAnalysisHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpXcsrcholAnalysisHost(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    info: sys::csrcholInfoHost_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cusolverSpXcsrcholAnalysisHost,
            handle,
            n,
            nnzA,
            descrA,
            csrRowPtrA,
            csrColIndA,
            info,
        )
    }
}

/// Tests whether the pattern of a CSR matrix on the host is symmetric, and gives 1 if so.
///
/// The C function `cusolverSpXcsrissymHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpXcsrissymHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrRowPtrA: *const c_int,
    csrEndPtrA: *const c_int,
    csrColIndA: *const c_int,
    issym: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverSpXcsrissymHost,
            handle,
            m,
            nnzA,
            descrA,
            csrRowPtrA,
            csrEndPtrA,
            csrColIndA,
            issym,
        )
    }
}

/// Analyses the pattern of a CSR matrix on the host, as the first step of its LU factorization.
///
/// The C function `cusolverSpXcsrluAnalysisHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpXcsrluAnalysisHost(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    info: sys::csrluInfoHost_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cusolverSpXcsrluAnalysisHost,
            handle,
            n,
            nnzA,
            descrA,
            csrRowPtrA,
            csrColIndA,
            info,
        )
    }
}

/// Returns how many entries `L` and `U` have in a sparse LU factorization on the host.
///
/// The C function `cusolverSpXcsrluNnzHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpXcsrluNnzHost(
    handle: sys::cusolverSpHandle_t,
    nnzLRef: *mut c_int,
    nnzURef: *mut c_int,
    info: sys::csrluInfoHost_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(&symbols::cusolverSpXcsrluNnzHost, handle, nnzLRef, nnzURef, info)
    }
}

/// Finds a symmetric permutation of a CSR matrix that lessens fill-in, by METIS's nested dissection. It runs on the host, and leaves the matrix as it is.
///
/// The C function `cusolverSpXcsrmetisndHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpXcsrmetisndHost(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    options: *const i64,
    p: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverSpXcsrmetisndHost,
            handle,
            n,
            nnzA,
            descrA,
            csrRowPtrA,
            csrColIndA,
            options,
            p,
        )
    }
}

/// Permutes the rows and columns of a CSR pattern in place, on the host. Fill `map` with 0, 1, 2 and so on beforehand, and it tells where each value comes from.
///
/// The C function `cusolverSpXcsrpermHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpXcsrpermHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrRowPtrA: *mut c_int,
    csrColIndA: *mut c_int,
    p: *const c_int,
    q: *const c_int,
    map: *mut c_int,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusolverSpXcsrpermHost,
            handle,
            m,
            n,
            nnzA,
            descrA,
            csrRowPtrA,
            csrColIndA,
            p,
            q,
            map,
            pBuffer,
        )
    }
}

/// Returns the bytes of host workspace needed to permute a CSR matrix.
///
/// The C function `cusolverSpXcsrperm_bufferSizeHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpXcsrperm_bufferSizeHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    p: *const c_int,
    q: *const c_int,
    bufferSizeInBytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverSpXcsrperm_bufferSizeHost,
            handle,
            m,
            n,
            nnzA,
            descrA,
            csrRowPtrA,
            csrColIndA,
            p,
            q,
            bufferSizeInBytes,
        )
    }
}

/// Analyses the pattern of a CSR matrix on the device, as the first step of its QR factorization.
///
/// The C function `cusolverSpXcsrqrAnalysis`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpXcsrqrAnalysis(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    info: sys::csrqrInfo_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverSpXcsrqrAnalysis,
            handle,
            m,
            n,
            nnzA,
            descrA,
            csrRowPtrA,
            csrColIndA,
            info,
        )
    }
}

/// Analyses the pattern that a batch of CSR matrices share, as the first step of solving them by QR.
///
/// The C function `cusolverSpXcsrqrAnalysisBatched`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpXcsrqrAnalysisBatched(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    info: sys::csrqrInfo_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverSpXcsrqrAnalysisBatched,
            handle,
            m,
            n,
            nnzA,
            descrA,
            csrRowPtrA,
            csrColIndA,
            info,
        )
    }
}

/// Analyses the pattern of a CSR matrix on the host, as the first step of its QR factorization.
///
/// The C function `cusolverSpXcsrqrAnalysisHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpXcsrqrAnalysisHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    info: sys::csrqrInfoHost_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverSpXcsrqrAnalysisHost,
            handle,
            m,
            n,
            nnzA,
            descrA,
            csrRowPtrA,
            csrColIndA,
            info,
        )
    }
}

/// Finds a symmetric permutation of a CSR matrix that lessens fill-in, by approximate minimum degree. It runs on the host, and leaves the matrix as it is.
///
/// The C function `cusolverSpXcsrsymamdHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpXcsrsymamdHost(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    p: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cusolverSpXcsrsymamdHost,
            handle,
            n,
            nnzA,
            descrA,
            csrRowPtrA,
            csrColIndA,
            p,
        )
    }
}

/// Finds a symmetric permutation of a CSR matrix that lessens fill-in, by minimum degree on a quotient graph. It runs on the host, and leaves the matrix as it is.
///
/// The C function `cusolverSpXcsrsymmdqHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpXcsrsymmdqHost(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    p: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cusolverSpXcsrsymmdqHost,
            handle,
            n,
            nnzA,
            descrA,
            csrRowPtrA,
            csrColIndA,
            p,
        )
    }
}

/// Finds a symmetric permutation of a CSR matrix that narrows its band, by reverse Cuthill-McKee. It runs on the host, and leaves the matrix as it is.
///
/// The C function `cusolverSpXcsrsymrcmHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpXcsrsymrcmHost(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    p: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cusolverSpXcsrsymrcmHost,
            handle,
            n,
            nnzA,
            descrA,
            csrRowPtrA,
            csrColIndA,
            p,
        )
    }
}

/// Returns the bytes that a sparse Cholesky factorization in complex `f64` keeps on the device, and then the bytes of workspace that you supply.
///
/// The C function `cusolverSpZcsrcholBufferInfo`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpZcsrcholBufferInfo(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const sys::cuDoubleComplex,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    info: sys::csrcholInfo_t,
    internalDataInBytes: *mut usize,
    workspaceInBytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverSpZcsrcholBufferInfo,
            handle,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            info,
            internalDataInBytes,
            workspaceInBytes,
        )
    }
}

/// Returns the bytes that a sparse Cholesky factorization in complex `f64` keeps on the host, and then the bytes of workspace that you supply.
///
/// The C function `cusolverSpZcsrcholBufferInfoHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpZcsrcholBufferInfoHost(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const sys::cuDoubleComplex,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    info: sys::csrcholInfoHost_t,
    internalDataInBytes: *mut usize,
    workspaceInBytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverSpZcsrcholBufferInfoHost,
            handle,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            info,
            internalDataInBytes,
            workspaceInBytes,
        )
    }
}

/// Copies the diagonal of a sparse Cholesky factorization in complex `f64` to an array of real numbers on the device.
///
/// The C function `cusolverSpZcsrcholDiag`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpZcsrcholDiag(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrcholInfo_t,
    diag: *mut f64,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call3(&symbols::cusolverSpZcsrcholDiag, handle, info, diag) }
}

/// Computes the Cholesky factor of an analysed positive definite CSR matrix of complex `f64`, on the device. The factor stays in `info`.
///
/// The C function `cusolverSpZcsrcholFactor`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpZcsrcholFactor(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const sys::cuDoubleComplex,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    info: sys::csrcholInfo_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverSpZcsrcholFactor,
            handle,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            info,
            pBuffer,
        )
    }
}

/// Computes the Cholesky factor of an analysed positive definite CSR matrix of complex `f64`, on the host. The factor stays in `info`.
///
/// The C function `cusolverSpZcsrcholFactorHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpZcsrcholFactorHost(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const sys::cuDoubleComplex,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    info: sys::csrcholInfoHost_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverSpZcsrcholFactorHost,
            handle,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            info,
            pBuffer,
        )
    }
}

/// Solves for one complex `f64` right-hand side on the device, with the sparse Cholesky factor in `info`.
///
/// The C function `cusolverSpZcsrcholSolve`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpZcsrcholSolve(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    b: *const sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
    info: sys::csrcholInfo_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(&symbols::cusolverSpZcsrcholSolve, handle, n, b, x, info, pBuffer)
    }
}

/// Solves for one complex `f64` right-hand side on the host, with the sparse Cholesky factor in `info`.
///
/// The C function `cusolverSpZcsrcholSolveHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpZcsrcholSolveHost(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    b: *const sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
    info: sys::csrcholInfoHost_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cusolverSpZcsrcholSolveHost,
            handle,
            n,
            b,
            x,
            info,
            pBuffer,
        )
    }
}

/// Finds the first pivot that `tol` counts as zero in a sparse Cholesky factorization in complex `f64` on the device. It gives -1 if there is none.
///
/// The C function `cusolverSpZcsrcholZeroPivot`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpZcsrcholZeroPivot(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrcholInfo_t,
    tol: f64,
    position: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(&symbols::cusolverSpZcsrcholZeroPivot, handle, info, tol, position)
    }
}

/// Finds the first pivot that `tol` counts as zero in a sparse Cholesky factorization in complex `f64` on the host. It gives -1 if there is none.
///
/// The C function `cusolverSpZcsrcholZeroPivotHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpZcsrcholZeroPivotHost(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrcholInfoHost_t,
    tol: f64,
    position: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cusolverSpZcsrcholZeroPivotHost,
            handle,
            info,
            tol,
            position,
        )
    }
}

/// Counts the eigenvalues of a CSR matrix of complex `f64` that lie in a rectangle of the complex plane, on the host.
///
/// The C function `cusolverSpZcsreigsHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpZcsreigsHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const sys::cuDoubleComplex,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    left_bottom_corner: sys::cuDoubleComplex,
    right_upper_corner: sys::cuDoubleComplex,
    num_eigs: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverSpZcsreigsHost,
            handle,
            m,
            nnz,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            left_bottom_corner,
            right_upper_corner,
            num_eigs,
        )
    }
}

/// Finds the eigenvalue near `mu0` of a CSR matrix of complex `f64`, and its vector, by shifted inverse iteration on the device.
///
/// The C function `cusolverSpZcsreigvsi`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpZcsreigvsi(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const sys::cuDoubleComplex,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    mu0: sys::cuDoubleComplex,
    x0: *const sys::cuDoubleComplex,
    maxite: c_int,
    eps: f64,
    mu: *mut sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusolverSpZcsreigvsi,
            handle,
            m,
            nnz,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            mu0,
            x0,
            maxite,
            eps,
            mu,
            x,
        )
    }
}

/// Finds the eigenvalue near `mu0` of a CSR matrix of complex `f64`, and its vector, by shifted inverse iteration on the host.
///
/// The C function `cusolverSpZcsreigvsiHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpZcsreigvsiHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const sys::cuDoubleComplex,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    mu0: sys::cuDoubleComplex,
    x0: *const sys::cuDoubleComplex,
    maxite: c_int,
    tol: f64,
    mu: *mut sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusolverSpZcsreigvsiHost,
            handle,
            m,
            nnz,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            mu0,
            x0,
            maxite,
            tol,
            mu,
            x,
        )
    }
}

/// Solves a least-squares problem for a CSR matrix of complex `f64` on the host, by QR with column pivoting. It gives the numerical rank and the residual's norm.
///
/// The C function `cusolverSpZcsrlsqvqrHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpZcsrlsqvqrHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const sys::cuDoubleComplex,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    b: *const sys::cuDoubleComplex,
    tol: f64,
    rankA: *mut c_int,
    x: *mut sys::cuDoubleComplex,
    p: *mut c_int,
    min_norm: *mut f64,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverSpZcsrlsqvqrHost,
            handle,
            m,
            n,
            nnz,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            b,
            tol,
            rankA,
            x,
            p,
            min_norm,
        )
    }
}

/// Solves `A * x = b` for a square complex `f64` CSR matrix by Cholesky factorization, with the arrays on the device. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// The C function `cusolverSpZcsrlsvchol`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpZcsrlsvchol(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrVal: *const sys::cuDoubleComplex,
    csrRowPtr: *const c_int,
    csrColInd: *const c_int,
    b: *const sys::cuDoubleComplex,
    tol: f64,
    reorder: c_int,
    x: *mut sys::cuDoubleComplex,
    singularity: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverSpZcsrlsvchol,
            handle,
            m,
            nnz,
            descrA,
            csrVal,
            csrRowPtr,
            csrColInd,
            b,
            tol,
            reorder,
            x,
            singularity,
        )
    }
}

/// Solves `A * x = b` for a square complex `f64` CSR matrix by Cholesky factorization, with the arrays on the host. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// The C function `cusolverSpZcsrlsvcholHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpZcsrlsvcholHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrVal: *const sys::cuDoubleComplex,
    csrRowPtr: *const c_int,
    csrColInd: *const c_int,
    b: *const sys::cuDoubleComplex,
    tol: f64,
    reorder: c_int,
    x: *mut sys::cuDoubleComplex,
    singularity: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverSpZcsrlsvcholHost,
            handle,
            m,
            nnz,
            descrA,
            csrVal,
            csrRowPtr,
            csrColInd,
            b,
            tol,
            reorder,
            x,
            singularity,
        )
    }
}

/// Solves `A * x = b` for a square complex `f64` CSR matrix by LU factorization, with the arrays on the host. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// The C function `cusolverSpZcsrlsvluHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpZcsrlsvluHost(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const sys::cuDoubleComplex,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    b: *const sys::cuDoubleComplex,
    tol: f64,
    reorder: c_int,
    x: *mut sys::cuDoubleComplex,
    singularity: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverSpZcsrlsvluHost,
            handle,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            b,
            tol,
            reorder,
            x,
            singularity,
        )
    }
}

/// Solves `A * x = b` for a square complex `f64` CSR matrix by QR factorization, with the arrays on the device. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// The C function `cusolverSpZcsrlsvqr`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpZcsrlsvqr(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrVal: *const sys::cuDoubleComplex,
    csrRowPtr: *const c_int,
    csrColInd: *const c_int,
    b: *const sys::cuDoubleComplex,
    tol: f64,
    reorder: c_int,
    x: *mut sys::cuDoubleComplex,
    singularity: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverSpZcsrlsvqr,
            handle,
            m,
            nnz,
            descrA,
            csrVal,
            csrRowPtr,
            csrColInd,
            b,
            tol,
            reorder,
            x,
            singularity,
        )
    }
}

/// Solves `A * x = b` for a square complex `f64` CSR matrix by QR factorization, with the arrays on the host. It gives the index at which the factorization broke down, or -1 if it did not.
///
/// The C function `cusolverSpZcsrlsvqrHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpZcsrlsvqrHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const sys::cuDoubleComplex,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    b: *const sys::cuDoubleComplex,
    tol: f64,
    reorder: c_int,
    x: *mut sys::cuDoubleComplex,
    singularity: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverSpZcsrlsvqrHost,
            handle,
            m,
            nnz,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            b,
            tol,
            reorder,
            x,
            singularity,
        )
    }
}

/// Returns the bytes that a sparse LU factorization in complex `f64` keeps on the host, and then the bytes of workspace that you supply.
///
/// The C function `cusolverSpZcsrluBufferInfoHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpZcsrluBufferInfoHost(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const sys::cuDoubleComplex,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    info: sys::csrluInfoHost_t,
    internalDataInBytes: *mut usize,
    workspaceInBytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverSpZcsrluBufferInfoHost,
            handle,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            info,
            internalDataInBytes,
            workspaceInBytes,
        )
    }
}

/// Copies the two permutations and the CSR factors out of a sparse LU factorization in complex `f64`, on the host.
///
/// The C function `cusolverSpZcsrluExtractHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpZcsrluExtractHost(
    handle: sys::cusolverSpHandle_t,
    P: *mut c_int,
    Q: *mut c_int,
    descrL: sys::cusparseMatDescr_t,
    csrValL: *mut sys::cuDoubleComplex,
    csrRowPtrL: *mut c_int,
    csrColIndL: *mut c_int,
    descrU: sys::cusparseMatDescr_t,
    csrValU: *mut sys::cuDoubleComplex,
    csrRowPtrU: *mut c_int,
    csrColIndU: *mut c_int,
    info: sys::csrluInfoHost_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusolverSpZcsrluExtractHost,
            handle,
            P,
            Q,
            descrL,
            csrValL,
            csrRowPtrL,
            csrColIndL,
            descrU,
            csrValU,
            csrRowPtrU,
            csrColIndU,
            info,
            pBuffer,
        )
    }
}

/// Computes the LU factors of an analysed CSR matrix of complex `f64` on the host, with threshold pivoting. The factors stay in `info`.
///
/// The C function `cusolverSpZcsrluFactorHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpZcsrluFactorHost(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const sys::cuDoubleComplex,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    info: sys::csrluInfoHost_t,
    pivot_threshold: f64,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverSpZcsrluFactorHost,
            handle,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            info,
            pivot_threshold,
            pBuffer,
        )
    }
}

/// Solves for one complex `f64` right-hand side on the host, with the sparse LU factors in `info`.
///
/// The C function `cusolverSpZcsrluSolveHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpZcsrluSolveHost(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    b: *const sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
    info: sys::csrluInfoHost_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call6(
            &symbols::cusolverSpZcsrluSolveHost,
            handle,
            n,
            b,
            x,
            info,
            pBuffer,
        )
    }
}

/// Finds the first pivot that `tol` counts as zero in a sparse LU factorization in complex `f64` on the host. It gives -1 if there is none.
///
/// The C function `cusolverSpZcsrluZeroPivotHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 12.8.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpZcsrluZeroPivotHost(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrluInfoHost_t,
    tol: f64,
    position: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cusolverSpZcsrluZeroPivotHost,
            handle,
            info,
            tol,
            position,
        )
    }
}

/// Returns the bytes that a sparse QR factorization in complex `f64` keeps on the device, and then the bytes of workspace that you supply.
///
/// The C function `cusolverSpZcsrqrBufferInfo`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpZcsrqrBufferInfo(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const sys::cuDoubleComplex,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    info: sys::csrqrInfo_t,
    internalDataInBytes: *mut usize,
    workspaceInBytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusolverSpZcsrqrBufferInfo,
            handle,
            m,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            info,
            internalDataInBytes,
            workspaceInBytes,
        )
    }
}

/// Returns the bytes that a batch of sparse QR solves in complex `f64` keeps on the device, and then the bytes of workspace that you supply.
///
/// The C function `cusolverSpZcsrqrBufferInfoBatched`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpZcsrqrBufferInfoBatched(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrVal: *const sys::cuDoubleComplex,
    csrRowPtr: *const c_int,
    csrColInd: *const c_int,
    batchSize: c_int,
    info: sys::csrqrInfo_t,
    internalDataInBytes: *mut usize,
    workspaceInBytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverSpZcsrqrBufferInfoBatched,
            handle,
            m,
            n,
            nnz,
            descrA,
            csrVal,
            csrRowPtr,
            csrColInd,
            batchSize,
            info,
            internalDataInBytes,
            workspaceInBytes,
        )
    }
}

/// Returns the bytes that a sparse QR factorization in complex `f64` keeps on the host, and then the bytes of workspace that you supply.
///
/// The C function `cusolverSpZcsrqrBufferInfoHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpZcsrqrBufferInfoHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const sys::cuDoubleComplex,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    info: sys::csrqrInfoHost_t,
    internalDataInBytes: *mut usize,
    workspaceInBytes: *mut usize,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusolverSpZcsrqrBufferInfoHost,
            handle,
            m,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            info,
            internalDataInBytes,
            workspaceInBytes,
        )
    }
}

/// Computes the QR factors of the complex `f64` matrix that was loaded, on the device. Unless `b` and `x` are null it also solves for `x`, and overwrites `b`.
///
/// The C function `cusolverSpZcsrqrFactor`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpZcsrqrFactor(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    b: *mut sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
    info: sys::csrqrInfo_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverSpZcsrqrFactor,
            handle,
            m,
            n,
            nnzA,
            b,
            x,
            info,
            pBuffer,
        )
    }
}

/// Computes the QR factors of the complex `f64` matrix that was loaded, on the host. Unless `b` and `x` are null it also solves for `x`, and overwrites `b`.
///
/// The C function `cusolverSpZcsrqrFactorHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpZcsrqrFactorHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    b: *mut sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
    info: sys::csrqrInfoHost_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call8(
            &symbols::cusolverSpZcsrqrFactorHost,
            handle,
            m,
            n,
            nnzA,
            b,
            x,
            info,
            pBuffer,
        )
    }
}

/// Loads the values of `A - mu * I` for a sparse QR factorization in complex `f64`, on the device.
///
/// The C function `cusolverSpZcsrqrSetup`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpZcsrqrSetup(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const sys::cuDoubleComplex,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    mu: sys::cuDoubleComplex,
    info: sys::csrqrInfo_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverSpZcsrqrSetup,
            handle,
            m,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            mu,
            info,
        )
    }
}

/// Loads the values of `A - mu * I` for a sparse QR factorization in complex `f64`, on the host.
///
/// The C function `cusolverSpZcsrqrSetupHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpZcsrqrSetupHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnzA: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const sys::cuDoubleComplex,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    mu: sys::cuDoubleComplex,
    info: sys::csrqrInfoHost_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverSpZcsrqrSetupHost,
            handle,
            m,
            n,
            nnzA,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            mu,
            info,
        )
    }
}

/// Solves for one complex `f64` right-hand side on the device, with the sparse QR factors in `info`. It overwrites `b`.
///
/// The C function `cusolverSpZcsrqrSolve`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpZcsrqrSolve(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    b: *mut sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
    info: sys::csrqrInfo_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(&symbols::cusolverSpZcsrqrSolve, handle, m, n, b, x, info, pBuffer)
    }
}

/// Solves for one complex `f64` right-hand side on the host, with the sparse QR factors in `info`. It overwrites `b`.
///
/// The C function `cusolverSpZcsrqrSolveHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpZcsrqrSolveHost(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    b: *mut sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
    info: sys::csrqrInfoHost_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cusolverSpZcsrqrSolveHost,
            handle,
            m,
            n,
            b,
            x,
            info,
            pBuffer,
        )
    }
}

/// Finds the first pivot that `tol` counts as zero in a sparse QR factorization in complex `f64` on the device. It gives -1 if there is none.
///
/// The C function `cusolverSpZcsrqrZeroPivot`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpZcsrqrZeroPivot(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrqrInfo_t,
    tol: f64,
    position: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(&symbols::cusolverSpZcsrqrZeroPivot, handle, info, tol, position)
    }
}

/// Finds the first pivot that `tol` counts as zero in a sparse QR factorization in complex `f64` on the host. It gives -1 if there is none.
///
/// The C function `cusolverSpZcsrqrZeroPivotHost`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpZcsrqrZeroPivotHost(
    handle: sys::cusolverSpHandle_t,
    info: sys::csrqrInfoHost_t,
    tol: f64,
    position: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call4(
            &symbols::cusolverSpZcsrqrZeroPivotHost,
            handle,
            info,
            tol,
            position,
        )
    }
}

/// Solves a batch of complex `f64` systems or least-squares problems that share one CSR pattern, by QR on the device. Their values lie one problem after another.
///
/// The C function `cusolverSpZcsrqrsvBatched`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpZcsrqrsvBatched(
    handle: sys::cusolverSpHandle_t,
    m: c_int,
    n: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const sys::cuDoubleComplex,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    b: *const sys::cuDoubleComplex,
    x: *mut sys::cuDoubleComplex,
    batchSize: c_int,
    info: sys::csrqrInfo_t,
    pBuffer: *mut c_void,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call13(
            &symbols::cusolverSpZcsrqrsvBatched,
            handle,
            m,
            n,
            nnz,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            b,
            x,
            batchSize,
            info,
            pBuffer,
        )
    }
}

/// Finds a row permutation that moves nonzeros onto the diagonal of a CSR matrix of complex `f64`, on the host. It gives how many diagonal entries are then nonzero.
///
/// The C function `cusolverSpZcsrzfdHost`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverSpZcsrzfdHost(
    handle: sys::cusolverSpHandle_t,
    n: c_int,
    nnz: c_int,
    descrA: sys::cusparseMatDescr_t,
    csrValA: *const sys::cuDoubleComplex,
    csrRowPtrA: *const c_int,
    csrColIndA: *const c_int,
    P: *mut c_int,
    numnz: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverSpZcsrzfdHost,
            handle,
            n,
            nnz,
            descrA,
            csrValA,
            csrRowPtrA,
            csrColIndA,
            P,
            numnz,
        )
    }
}
