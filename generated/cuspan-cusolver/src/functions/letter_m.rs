// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=b48fec795fd6f73fcf09d1f123b605bf2ecf19290fa07170f7eea80018c99cfd
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "letter m".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cusolverMgCreate`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverMgCreate(
    handle: *mut sys::cusolverMgHandle_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverMgCreate, handle) }
}

/// The C function `cusolverMgCreateDeviceGrid`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverMgCreateDeviceGrid(
    grid: *mut sys::cudaLibMgGrid_t,
    numRowDevices: i32,
    numColDevices: i32,
    deviceId: *const i32,
    mapping: sys::cusolverMgGridMapping_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call5(
            &symbols::cusolverMgCreateDeviceGrid,
            grid,
            numRowDevices,
            numColDevices,
            deviceId,
            mapping,
        )
    }
}

/// The C function `cusolverMgCreateMatrixDesc`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverMgCreateMatrixDesc(
    desc: *mut sys::cudaLibMgMatrixDesc_t,
    numRows: i64,
    numCols: i64,
    rowBlockSize: i64,
    colBlockSize: i64,
    dataType: sys::cudaDataType,
    grid: sys::cudaLibMgGrid_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call7(
            &symbols::cusolverMgCreateMatrixDesc,
            desc,
            numRows,
            numCols,
            rowBlockSize,
            colBlockSize,
            dataType,
            grid,
        )
    }
}

/// The C function `cusolverMgDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverMgDestroy(
    handle: sys::cusolverMgHandle_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverMgDestroy, handle) }
}

/// The C function `cusolverMgDestroyGrid`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverMgDestroyGrid(
    grid: sys::cudaLibMgGrid_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverMgDestroyGrid, grid) }
}

/// The C function `cusolverMgDestroyMatrixDesc`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverMgDestroyMatrixDesc(
    desc: sys::cudaLibMgMatrixDesc_t,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe { Symbol::call1(&symbols::cusolverMgDestroyMatrixDesc, desc) }
}

/// The C function `cusolverMgDeviceSelect`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverMgDeviceSelect(
    handle: sys::cusolverMgHandle_t,
    nbDevices: c_int,
    deviceId: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cusolverMgDeviceSelect, handle, nbDevices, deviceId)
    }
}

/// The C function `cusolverMgGetrf`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverMgGetrf(
    handle: sys::cusolverMgHandle_t,
    M: c_int,
    N: c_int,
    array_d_A: *mut *mut c_void,
    IA: c_int,
    JA: c_int,
    descrA: sys::cudaLibMgMatrixDesc_t,
    array_d_IPIV: *mut *mut c_int,
    computeType: sys::cudaDataType,
    array_d_work: *mut *mut c_void,
    lwork: i64,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverMgGetrf,
            handle,
            M,
            N,
            array_d_A,
            IA,
            JA,
            descrA,
            array_d_IPIV,
            computeType,
            array_d_work,
            lwork,
            info,
        )
    }
}

/// The C function `cusolverMgGetrf_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverMgGetrf_bufferSize(
    handle: sys::cusolverMgHandle_t,
    M: c_int,
    N: c_int,
    array_d_A: *mut *mut c_void,
    IA: c_int,
    JA: c_int,
    descrA: sys::cudaLibMgMatrixDesc_t,
    array_d_IPIV: *mut *mut c_int,
    computeType: sys::cudaDataType,
    lwork: *mut i64,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call10(
            &symbols::cusolverMgGetrf_bufferSize,
            handle,
            M,
            N,
            array_d_A,
            IA,
            JA,
            descrA,
            array_d_IPIV,
            computeType,
            lwork,
        )
    }
}

/// The C function `cusolverMgGetrs`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverMgGetrs(
    handle: sys::cusolverMgHandle_t,
    TRANS: sys::cublasOperation_t,
    N: c_int,
    NRHS: c_int,
    array_d_A: *mut *mut c_void,
    IA: c_int,
    JA: c_int,
    descrA: sys::cudaLibMgMatrixDesc_t,
    array_d_IPIV: *mut *mut c_int,
    array_d_B: *mut *mut c_void,
    IB: c_int,
    JB: c_int,
    descrB: sys::cudaLibMgMatrixDesc_t,
    computeType: sys::cudaDataType,
    array_d_work: *mut *mut c_void,
    lwork: i64,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call17(
            &symbols::cusolverMgGetrs,
            handle,
            TRANS,
            N,
            NRHS,
            array_d_A,
            IA,
            JA,
            descrA,
            array_d_IPIV,
            array_d_B,
            IB,
            JB,
            descrB,
            computeType,
            array_d_work,
            lwork,
            info,
        )
    }
}

/// The C function `cusolverMgGetrs_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverMgGetrs_bufferSize(
    handle: sys::cusolverMgHandle_t,
    TRANS: sys::cublasOperation_t,
    N: c_int,
    NRHS: c_int,
    array_d_A: *mut *mut c_void,
    IA: c_int,
    JA: c_int,
    descrA: sys::cudaLibMgMatrixDesc_t,
    array_d_IPIV: *mut *mut c_int,
    array_d_B: *mut *mut c_void,
    IB: c_int,
    JB: c_int,
    descrB: sys::cudaLibMgMatrixDesc_t,
    computeType: sys::cudaDataType,
    lwork: *mut i64,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call15(
            &symbols::cusolverMgGetrs_bufferSize,
            handle,
            TRANS,
            N,
            NRHS,
            array_d_A,
            IA,
            JA,
            descrA,
            array_d_IPIV,
            array_d_B,
            IB,
            JB,
            descrB,
            computeType,
            lwork,
        )
    }
}

/// The C function `cusolverMgPotrf`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverMgPotrf(
    handle: sys::cusolverMgHandle_t,
    uplo: sys::cublasFillMode_t,
    N: c_int,
    array_d_A: *mut *mut c_void,
    IA: c_int,
    JA: c_int,
    descrA: sys::cudaLibMgMatrixDesc_t,
    computeType: sys::cudaDataType,
    array_d_work: *mut *mut c_void,
    lwork: i64,
    h_info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusolverMgPotrf,
            handle,
            uplo,
            N,
            array_d_A,
            IA,
            JA,
            descrA,
            computeType,
            array_d_work,
            lwork,
            h_info,
        )
    }
}

/// The C function `cusolverMgPotrf_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverMgPotrf_bufferSize(
    handle: sys::cusolverMgHandle_t,
    uplo: sys::cublasFillMode_t,
    N: c_int,
    array_d_A: *mut *mut c_void,
    IA: c_int,
    JA: c_int,
    descrA: sys::cudaLibMgMatrixDesc_t,
    computeType: sys::cudaDataType,
    lwork: *mut i64,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverMgPotrf_bufferSize,
            handle,
            uplo,
            N,
            array_d_A,
            IA,
            JA,
            descrA,
            computeType,
            lwork,
        )
    }
}

/// The C function `cusolverMgPotri`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverMgPotri(
    handle: sys::cusolverMgHandle_t,
    uplo: sys::cublasFillMode_t,
    N: c_int,
    array_d_A: *mut *mut c_void,
    IA: c_int,
    JA: c_int,
    descrA: sys::cudaLibMgMatrixDesc_t,
    computeType: sys::cudaDataType,
    array_d_work: *mut *mut c_void,
    lwork: i64,
    h_info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cusolverMgPotri,
            handle,
            uplo,
            N,
            array_d_A,
            IA,
            JA,
            descrA,
            computeType,
            array_d_work,
            lwork,
            h_info,
        )
    }
}

/// The C function `cusolverMgPotri_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverMgPotri_bufferSize(
    handle: sys::cusolverMgHandle_t,
    uplo: sys::cublasFillMode_t,
    N: c_int,
    array_d_A: *mut *mut c_void,
    IA: c_int,
    JA: c_int,
    descrA: sys::cudaLibMgMatrixDesc_t,
    computeType: sys::cudaDataType,
    lwork: *mut i64,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call9(
            &symbols::cusolverMgPotri_bufferSize,
            handle,
            uplo,
            N,
            array_d_A,
            IA,
            JA,
            descrA,
            computeType,
            lwork,
        )
    }
}

/// The C function `cusolverMgPotrs`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverMgPotrs(
    handle: sys::cusolverMgHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    nrhs: c_int,
    array_d_A: *mut *mut c_void,
    IA: c_int,
    JA: c_int,
    descrA: sys::cudaLibMgMatrixDesc_t,
    array_d_B: *mut *mut c_void,
    IB: c_int,
    JB: c_int,
    descrB: sys::cudaLibMgMatrixDesc_t,
    computeType: sys::cudaDataType,
    array_d_work: *mut *mut c_void,
    lwork: i64,
    h_info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call16(
            &symbols::cusolverMgPotrs,
            handle,
            uplo,
            n,
            nrhs,
            array_d_A,
            IA,
            JA,
            descrA,
            array_d_B,
            IB,
            JB,
            descrB,
            computeType,
            array_d_work,
            lwork,
            h_info,
        )
    }
}

/// The C function `cusolverMgPotrs_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverMgPotrs_bufferSize(
    handle: sys::cusolverMgHandle_t,
    uplo: sys::cublasFillMode_t,
    n: c_int,
    nrhs: c_int,
    array_d_A: *mut *mut c_void,
    IA: c_int,
    JA: c_int,
    descrA: sys::cudaLibMgMatrixDesc_t,
    array_d_B: *mut *mut c_void,
    IB: c_int,
    JB: c_int,
    descrB: sys::cudaLibMgMatrixDesc_t,
    computeType: sys::cudaDataType,
    lwork: *mut i64,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverMgPotrs_bufferSize,
            handle,
            uplo,
            n,
            nrhs,
            array_d_A,
            IA,
            JA,
            descrA,
            array_d_B,
            IB,
            JB,
            descrB,
            computeType,
            lwork,
        )
    }
}

/// The C function `cusolverMgSyevd`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverMgSyevd(
    handle: sys::cusolverMgHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    N: c_int,
    array_d_A: *mut *mut c_void,
    IA: c_int,
    JA: c_int,
    descrA: sys::cudaLibMgMatrixDesc_t,
    W: *mut c_void,
    dataTypeW: sys::cudaDataType,
    computeType: sys::cudaDataType,
    array_d_work: *mut *mut c_void,
    lwork: i64,
    info: *mut c_int,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call14(
            &symbols::cusolverMgSyevd,
            handle,
            jobz,
            uplo,
            N,
            array_d_A,
            IA,
            JA,
            descrA,
            W,
            dataTypeW,
            computeType,
            array_d_work,
            lwork,
            info,
        )
    }
}

/// The C function `cusolverMgSyevd_bufferSize`.
///
/// Since CUDA 12.4 or earlier.
/// **Deprecated** since 13.0.
/// [Reference](https://docs.nvidia.com/cuda/cusolver/index.html).
#[inline]
pub unsafe fn cusolverMgSyevd_bufferSize(
    handle: sys::cusolverMgHandle_t,
    jobz: sys::cusolverEigMode_t,
    uplo: sys::cublasFillMode_t,
    N: c_int,
    array_d_A: *mut *mut c_void,
    IA: c_int,
    JA: c_int,
    descrA: sys::cudaLibMgMatrixDesc_t,
    W: *mut c_void,
    dataTypeW: sys::cudaDataType,
    computeType: sys::cudaDataType,
    lwork: *mut i64,
) -> Result<sys::cusolverStatus_t, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cusolverMgSyevd_bufferSize,
            handle,
            jobz,
            uplo,
            N,
            array_d_A,
            IA,
            JA,
            descrA,
            W,
            dataTypeW,
            computeType,
            lwork,
        )
    }
}
