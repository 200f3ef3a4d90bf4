// CUSPAN-GENERATED-DO-NOT-MODIFY-THIS-FILE: format=1; content-sha256=c5966ac5b7020c0a9d4e8403f549b35821cd734edecc96e9096deb4706bb977f
// Made by `cuspan-codegen regen` from CUDA 12.4.1, 12.5.1, 12.6.3, 12.8.1, 12.9.1, 13.0.2, 13.1.1, 13.2.1, 13.3.1, 13.4.3, 13.5.1.

//! The group "general".

#![allow(clippy::missing_safety_doc)]

use core::ffi::{c_int, c_longlong, c_void};
use cuspan_loader::Unavailable;
use cuspan_loader::raw::Symbol;
use crate::{symbols, sys};

/// The C function `cufftCreate`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[inline]
pub unsafe fn cufftCreate(
    handle: *mut sys::cufftHandle,
) -> Result<sys::cufftResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cufftCreate, handle) }
}

/// The C function `cufftDestroy`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[inline]
pub unsafe fn cufftDestroy(
    plan: sys::cufftHandle,
) -> Result<sys::cufftResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cufftDestroy, plan) }
}

/// The C function `cufftEstimate1d`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[inline]
pub unsafe fn cufftEstimate1d(
    nx: c_int,
    type_: sys::cufftType,
    batch: c_int,
    workSize: *mut usize,
) -> Result<sys::cufftResult, Unavailable> {
    unsafe { Symbol::call4(&symbols::cufftEstimate1d, nx, type_, batch, workSize) }
}

/// The C function `cufftEstimate2d`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[inline]
pub unsafe fn cufftEstimate2d(
    nx: c_int,
    ny: c_int,
    type_: sys::cufftType,
    workSize: *mut usize,
) -> Result<sys::cufftResult, Unavailable> {
    unsafe { Symbol::call4(&symbols::cufftEstimate2d, nx, ny, type_, workSize) }
}

/// The C function `cufftEstimate3d`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[inline]
pub unsafe fn cufftEstimate3d(
    nx: c_int,
    ny: c_int,
    nz: c_int,
    type_: sys::cufftType,
    workSize: *mut usize,
) -> Result<sys::cufftResult, Unavailable> {
    unsafe { Symbol::call5(&symbols::cufftEstimate3d, nx, ny, nz, type_, workSize) }
}

/// The C function `cufftEstimateMany`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[inline]
pub unsafe fn cufftEstimateMany(
    rank: c_int,
    n: *mut c_int,
    inembed: *mut c_int,
    istride: c_int,
    idist: c_int,
    onembed: *mut c_int,
    ostride: c_int,
    odist: c_int,
    type_: sys::cufftType,
    batch: c_int,
    workSize: *mut usize,
) -> Result<sys::cufftResult, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cufftEstimateMany,
            rank,
            n,
            inembed,
            istride,
            idist,
            onembed,
            ostride,
            odist,
            type_,
            batch,
            workSize,
        )
    }
}

/// The C function `cufftExecC2C`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[inline]
pub unsafe fn cufftExecC2C(
    plan: sys::cufftHandle,
    idata: *mut sys::cufftComplex,
    odata: *mut sys::cufftComplex,
    direction: c_int,
) -> Result<sys::cufftResult, Unavailable> {
    unsafe { Symbol::call4(&symbols::cufftExecC2C, plan, idata, odata, direction) }
}

/// The C function `cufftExecC2R`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[inline]
pub unsafe fn cufftExecC2R(
    plan: sys::cufftHandle,
    idata: *mut sys::cufftComplex,
    odata: *mut sys::cufftReal,
) -> Result<sys::cufftResult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cufftExecC2R, plan, idata, odata) }
}

/// The C function `cufftExecD2Z`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[inline]
pub unsafe fn cufftExecD2Z(
    plan: sys::cufftHandle,
    idata: *mut sys::cufftDoubleReal,
    odata: *mut sys::cufftDoubleComplex,
) -> Result<sys::cufftResult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cufftExecD2Z, plan, idata, odata) }
}

/// The C function `cufftExecR2C`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[inline]
pub unsafe fn cufftExecR2C(
    plan: sys::cufftHandle,
    idata: *mut sys::cufftReal,
    odata: *mut sys::cufftComplex,
) -> Result<sys::cufftResult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cufftExecR2C, plan, idata, odata) }
}

/// The C function `cufftExecZ2D`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[inline]
pub unsafe fn cufftExecZ2D(
    plan: sys::cufftHandle,
    idata: *mut sys::cufftDoubleComplex,
    odata: *mut sys::cufftDoubleReal,
) -> Result<sys::cufftResult, Unavailable> {
    unsafe { Symbol::call3(&symbols::cufftExecZ2D, plan, idata, odata) }
}

/// The C function `cufftExecZ2Z`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[inline]
pub unsafe fn cufftExecZ2Z(
    plan: sys::cufftHandle,
    idata: *mut sys::cufftDoubleComplex,
    odata: *mut sys::cufftDoubleComplex,
    direction: c_int,
) -> Result<sys::cufftResult, Unavailable> {
    unsafe { Symbol::call4(&symbols::cufftExecZ2Z, plan, idata, odata, direction) }
}

/// The C function `cufftGetPlanPropertyInt64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[inline]
pub unsafe fn cufftGetPlanPropertyInt64(
    plan: sys::cufftHandle,
    property: sys::cufftProperty,
    returnPtrValue: *mut c_longlong,
) -> Result<sys::cufftResult, Unavailable> {
    unsafe {
        Symbol::call3(
            &symbols::cufftGetPlanPropertyInt64,
            plan,
            property,
            returnPtrValue,
        )
    }
}

/// The C function `cufftGetProperty`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[inline]
pub unsafe fn cufftGetProperty(
    type_: sys::libraryPropertyType,
    value: *mut c_int,
) -> Result<sys::cufftResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cufftGetProperty, type_, value) }
}

/// The C function `cufftGetSize`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[inline]
pub unsafe fn cufftGetSize(
    handle: sys::cufftHandle,
    workSize: *mut usize,
) -> Result<sys::cufftResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cufftGetSize, handle, workSize) }
}

/// The C function `cufftGetSize1d`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[inline]
pub unsafe fn cufftGetSize1d(
    handle: sys::cufftHandle,
    nx: c_int,
    type_: sys::cufftType,
    batch: c_int,
    workSize: *mut usize,
) -> Result<sys::cufftResult, Unavailable> {
    unsafe {
        Symbol::call5(&symbols::cufftGetSize1d, handle, nx, type_, batch, workSize)
    }
}

/// The C function `cufftGetSize2d`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[inline]
pub unsafe fn cufftGetSize2d(
    handle: sys::cufftHandle,
    nx: c_int,
    ny: c_int,
    type_: sys::cufftType,
    workSize: *mut usize,
) -> Result<sys::cufftResult, Unavailable> {
    unsafe { Symbol::call5(&symbols::cufftGetSize2d, handle, nx, ny, type_, workSize) }
}

/// The C function `cufftGetSize3d`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[inline]
pub unsafe fn cufftGetSize3d(
    handle: sys::cufftHandle,
    nx: c_int,
    ny: c_int,
    nz: c_int,
    type_: sys::cufftType,
    workSize: *mut usize,
) -> Result<sys::cufftResult, Unavailable> {
    unsafe {
        Symbol::call6(&symbols::cufftGetSize3d, handle, nx, ny, nz, type_, workSize)
    }
}

/// The C function `cufftGetSizeMany`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[inline]
pub unsafe fn cufftGetSizeMany(
    handle: sys::cufftHandle,
    rank: c_int,
    n: *mut c_int,
    inembed: *mut c_int,
    istride: c_int,
    idist: c_int,
    onembed: *mut c_int,
    ostride: c_int,
    odist: c_int,
    type_: sys::cufftType,
    batch: c_int,
    workArea: *mut usize,
) -> Result<sys::cufftResult, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cufftGetSizeMany,
            handle,
            rank,
            n,
            inembed,
            istride,
            idist,
            onembed,
            ostride,
            odist,
            type_,
            batch,
            workArea,
        )
    }
}

/// The C function `cufftGetSizeMany64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[inline]
pub unsafe fn cufftGetSizeMany64(
    plan: sys::cufftHandle,
    rank: c_int,
    n: *mut c_longlong,
    inembed: *mut c_longlong,
    istride: c_longlong,
    idist: c_longlong,
    onembed: *mut c_longlong,
    ostride: c_longlong,
    odist: c_longlong,
    type_: sys::cufftType,
    batch: c_longlong,
    workSize: *mut usize,
) -> Result<sys::cufftResult, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cufftGetSizeMany64,
            plan,
            rank,
            n,
            inembed,
            istride,
            idist,
            onembed,
            ostride,
            odist,
            type_,
            batch,
            workSize,
        )
    }
}

/// The C function `cufftGetVersion`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[inline]
pub unsafe fn cufftGetVersion(
    version: *mut c_int,
) -> Result<sys::cufftResult, Unavailable> {
    unsafe { Symbol::call1(&symbols::cufftGetVersion, version) }
}

/// The C function `cufftMakePlan1d`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[inline]
pub unsafe fn cufftMakePlan1d(
    plan: sys::cufftHandle,
    nx: c_int,
    type_: sys::cufftType,
    batch: c_int,
    workSize: *mut usize,
) -> Result<sys::cufftResult, Unavailable> {
    unsafe { Symbol::call5(&symbols::cufftMakePlan1d, plan, nx, type_, batch, workSize) }
}

/// The C function `cufftMakePlan2d`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[inline]
pub unsafe fn cufftMakePlan2d(
    plan: sys::cufftHandle,
    nx: c_int,
    ny: c_int,
    type_: sys::cufftType,
    workSize: *mut usize,
) -> Result<sys::cufftResult, Unavailable> {
    unsafe { Symbol::call5(&symbols::cufftMakePlan2d, plan, nx, ny, type_, workSize) }
}

/// The C function `cufftMakePlan3d`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[inline]
pub unsafe fn cufftMakePlan3d(
    plan: sys::cufftHandle,
    nx: c_int,
    ny: c_int,
    nz: c_int,
    type_: sys::cufftType,
    workSize: *mut usize,
) -> Result<sys::cufftResult, Unavailable> {
    unsafe {
        Symbol::call6(&symbols::cufftMakePlan3d, plan, nx, ny, nz, type_, workSize)
    }
}

/// The C function `cufftMakePlanMany`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[inline]
pub unsafe fn cufftMakePlanMany(
    plan: sys::cufftHandle,
    rank: c_int,
    n: *mut c_int,
    inembed: *mut c_int,
    istride: c_int,
    idist: c_int,
    onembed: *mut c_int,
    ostride: c_int,
    odist: c_int,
    type_: sys::cufftType,
    batch: c_int,
    workSize: *mut usize,
) -> Result<sys::cufftResult, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cufftMakePlanMany,
            plan,
            rank,
            n,
            inembed,
            istride,
            idist,
            onembed,
            ostride,
            odist,
            type_,
            batch,
            workSize,
        )
    }
}

/// The C function `cufftMakePlanMany64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[inline]
pub unsafe fn cufftMakePlanMany64(
    plan: sys::cufftHandle,
    rank: c_int,
    n: *mut c_longlong,
    inembed: *mut c_longlong,
    istride: c_longlong,
    idist: c_longlong,
    onembed: *mut c_longlong,
    ostride: c_longlong,
    odist: c_longlong,
    type_: sys::cufftType,
    batch: c_longlong,
    workSize: *mut usize,
) -> Result<sys::cufftResult, Unavailable> {
    unsafe {
        Symbol::call12(
            &symbols::cufftMakePlanMany64,
            plan,
            rank,
            n,
            inembed,
            istride,
            idist,
            onembed,
            ostride,
            odist,
            type_,
            batch,
            workSize,
        )
    }
}

/// The C function `cufftPlan1d`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[inline]
pub unsafe fn cufftPlan1d(
    plan: *mut sys::cufftHandle,
    nx: c_int,
    type_: sys::cufftType,
    batch: c_int,
) -> Result<sys::cufftResult, Unavailable> {
    unsafe { Symbol::call4(&symbols::cufftPlan1d, plan, nx, type_, batch) }
}

/// The C function `cufftPlan2d`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[inline]
pub unsafe fn cufftPlan2d(
    plan: *mut sys::cufftHandle,
    nx: c_int,
    ny: c_int,
    type_: sys::cufftType,
) -> Result<sys::cufftResult, Unavailable> {
    unsafe { Symbol::call4(&symbols::cufftPlan2d, plan, nx, ny, type_) }
}

/// The C function `cufftPlan3d`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[inline]
pub unsafe fn cufftPlan3d(
    plan: *mut sys::cufftHandle,
    nx: c_int,
    ny: c_int,
    nz: c_int,
    type_: sys::cufftType,
) -> Result<sys::cufftResult, Unavailable> {
    unsafe { Symbol::call5(&symbols::cufftPlan3d, plan, nx, ny, nz, type_) }
}

/// The C function `cufftPlanMany`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[inline]
pub unsafe fn cufftPlanMany(
    plan: *mut sys::cufftHandle,
    rank: c_int,
    n: *mut c_int,
    inembed: *mut c_int,
    istride: c_int,
    idist: c_int,
    onembed: *mut c_int,
    ostride: c_int,
    odist: c_int,
    type_: sys::cufftType,
    batch: c_int,
) -> Result<sys::cufftResult, Unavailable> {
    unsafe {
        Symbol::call11(
            &symbols::cufftPlanMany,
            plan,
            rank,
            n,
            inembed,
            istride,
            idist,
            onembed,
            ostride,
            odist,
            type_,
            batch,
        )
    }
}

/// The C function `cufftResetPlanProperty`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[inline]
pub unsafe fn cufftResetPlanProperty(
    plan: sys::cufftHandle,
    property: sys::cufftProperty,
) -> Result<sys::cufftResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cufftResetPlanProperty, plan, property) }
}

/// The C function `cufftSetAutoAllocation`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[inline]
pub unsafe fn cufftSetAutoAllocation(
    plan: sys::cufftHandle,
    autoAllocate: c_int,
) -> Result<sys::cufftResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cufftSetAutoAllocation, plan, autoAllocate) }
}

/// The C function `cufftSetPlanPropertyInt64`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[inline]
pub unsafe fn cufftSetPlanPropertyInt64(
    plan: sys::cufftHandle,
    property: sys::cufftProperty,
    inputValueInt: c_longlong,
) -> Result<sys::cufftResult, Unavailable> {
    unsafe {
        Symbol::call3(&symbols::cufftSetPlanPropertyInt64, plan, property, inputValueInt)
    }
}

/// The C function `cufftSetStream`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[inline]
pub unsafe fn cufftSetStream(
    plan: sys::cufftHandle,
    stream: sys::cudaStream_t,
) -> Result<sys::cufftResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cufftSetStream, plan, stream) }
}

/// The C function `cufftSetWorkArea`.
///
/// Since CUDA 12.4 or earlier.
/// [Reference](https://docs.nvidia.com/cuda/cufft/index.html).
#[inline]
pub unsafe fn cufftSetWorkArea(
    plan: sys::cufftHandle,
    workArea: *mut c_void,
) -> Result<sys::cufftResult, Unavailable> {
    unsafe { Symbol::call2(&symbols::cufftSetWorkArea, plan, workArea) }
}
